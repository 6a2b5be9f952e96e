//! Scripts made at random, and scripts from a file.

use super::grammar::{DEFINITIONS, GRAMMAR, VARIABLES};
use super::{Arguments, BothEvaluators, EvaluatorChoice, Unloaded, history};
use crate::games::Limits;
use crate::games::chance::{Role, Stream, Streams};

fn expand(form: &str, depth: usize, stream: &mut Stream) -> String {
    let mut parts = form.split('§');
    let start = parts.next().unwrap().to_owned();
    parts.fold(start, |text, part| {
        let forms = GRAMMAR.iter().find(|rule| part.starts_with(rule.0)).unwrap().1;
        let is_last = stream.index(4) < depth;
        let form = forms[stream.index(if is_last { 2 } else { forms.len() })];
        [text, expand(form, depth + 1, stream), part[1..].to_owned()].concat()
    })
}

fn mentions(text: &str, name: &str) -> bool {
    text.split(|it: char| !it.is_alphanumeric() && it != '_').any(|word| word == name)
}

/// Declares only what the script mentions, since parsing is most of this test's time.
pub fn script(stream: &mut Stream, is_at_top_level: bool) -> String {
    let body = expand("§s\n§s\nprint(§e);", 0, stream);
    let used: Vec<_> = VARIABLES.iter().filter(|it| mentions(&body, it.0)).collect();
    let declared: String =
        used.iter().map(|(name, value)| format!("let {name} = {value}; ")).collect();
    let names: Vec<&str> = used.iter().map(|it| it.0).collect();
    let body = format!("{declared}\n{{\n{body}\n}}");
    let mut text = match is_at_top_level {
        true => {
            // The top level has no history, no chance, no `this` and nothing to return to.
            let body = (body.replace("history", "[#{ guess: 123, hit: 1, miss: 0, sim: 10 }]"))
                .replace("rand(", "min(1, ")
                .replace("shuffle(", "reverse(")
                .replace("this.kept", "kept.kept")
                .replace("return ", "");
            format!(
                "let kept = #{{}}; {body}\nconst ALL = [{}];\nfn make_guess(history) {{ ALL }}",
                names.join(", ")
            )
        }
        false => format!("fn make_guess(history) {{\n{body}\n[{}]\n}}", names.join(", ")),
    };
    for (name, definition) in DEFINITIONS {
        if mentions(&text, name) {
            text = format!("{definition}\n{text}");
        }
    }
    text
}

#[derive(Debug, Default)]
struct Counts {
    not_rhai: u64,
    compared: u64,
    with_a_fault: u64,
    declined: u64,
}

impl Counts {
    fn compare(&mut self, text: &str, both: Result<BothEvaluators, Unloaded>) {
        let (is_at_fault, was_declined) = match both {
            Err(Unloaded::NotRhai) => return self.not_rhai += 1,
            Err(Unloaded::AtFault { was_declined }) => (true, was_declined),
            Ok(mut both) => {
                let seen = both.agree(Arguments::History(&history()));
                if !both.memory.is_blank() {
                    both.agree(Arguments::History(&history()));
                }
                (seen.result.starts_with("Err"), both.was_declined())
            }
        };
        if was_declined && std::env::var_os("SAKUSEN_TEST_SHOW_DECLINED").is_some() {
            println!("// declined, at fault: {is_at_fault}\n{text}\n");
        }
        self.compared += 1;
        self.with_a_fault += u64::from(is_at_fault);
        self.declined += u64::from(was_declined);
    }
}

/// `SAKUSEN_TEST_SCRIPTS` sets the number of scripts, and `SAKUSEN_TEST_SEED` the random seed.
#[test]
fn generated_scripts_agree() {
    let setting = |name, usual| std::env::var(name).map_or(usual, |it| it.parse().unwrap());
    let streams = Streams::new(setting("SAKUSEN_TEST_SEED", 1), "scripts", Role::Player);
    let mut counts = Counts::default();
    for number in 0..setting("SAKUSEN_TEST_SCRIPTS", 5000) {
        let stream = &mut streams.game(number);
        let is_at_top_level = number % 16 == 0;
        let text = script(stream, is_at_top_level);
        // One script in five gets tight random limits, so that it is stopped at an arbitrary place.
        let is_tight = number % 5 == 0;
        let operations = if is_tight { 1 + stream.below(150) } else { 30_000 };
        let limits = Limits {
            numeron_operations: operations,
            top_level_operations: if is_at_top_level { operations } else { 30_000 },
            call_depth: if is_tight { 1 + stream.below(5) } else { 12 },
            ..Limits::default()
        };
        let both = match is_at_top_level {
            true => BothEvaluators::new(&text, &limits),
            false => BothEvaluators::load(&text, &limits, EvaluatorChoice::Ours).0,
        };
        counts.compare(&text, both);
    }
    println!("{counts:?}");
    assert!(
        counts.not_rhai < counts.compared / 10 && counts.with_a_fault < counts.compared / 2,
        "{counts:?}"
    );
    assert!(counts.declined <= counts.compared / 100, "{counts:?}");
}

/// `SAKUSEN_TEST_SNIPPETS` names a file with a JSON array of scripts. Each runs as a top level, and
/// also as a function's body. The scripts from Rhai's own tests need `RUST_MIN_STACK=268435456`.
#[test]
#[ignore = "needs a file of scripts"]
fn snippets_agree() {
    let path = std::env::var("SAKUSEN_TEST_SNIPPETS").expect("it names the file of scripts");
    let file = std::fs::read(path).unwrap();
    let limits = Limits {
        numeron_operations: 20_000,
        top_level_operations: 20_000,
        call_depth: 30,
        ..Limits::default()
    };
    let (mut at_top_level, mut in_function) = (Counts::default(), Counts::default());
    for snippet in serde_json::from_slice::<Vec<String>>(&file).unwrap() {
        let text = format!("fn make_guess(history) {{ 1 }}\n{snippet}");
        at_top_level.compare(&text, BothEvaluators::new(&text, &limits));
        let text = as_function(&snippet);
        in_function.compare(&text, BothEvaluators::new(&text, &limits));
    }
    println!("at the top level: {at_top_level:?}\nin a function: {in_function:?}");
}

/// Moves the snippet's functions out, and makes the rest the body of `make_guess`.
fn as_function(snippet: &str) -> String {
    let (mut functions, mut body) = (String::new(), String::new());
    let (mut depth, mut is_in_function, mut copied) = (0, false, 0);
    for token in crate::script::lexer::code(snippet) {
        let start = token.start;
        match token.text {
            "fn" | "private" if depth == 0 && !is_in_function => {
                body += &snippet[copied..start];
                (is_in_function, copied) = (true, start);
            }
            "{" => depth += 1,
            "}" => {
                depth -= 1;
                if depth == 0 && is_in_function {
                    functions += &snippet[copied..=start];
                    (is_in_function, copied) = (false, start + 1);
                }
            }
            _ => {}
        }
    }
    format!("{functions}\nfn make_guess(history) {{\n{body}{}\n}}", &snippet[copied..])
}
