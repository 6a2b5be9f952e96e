//! Every command, on files that make it say much. The files' own words are all Japanese or code.

use crate::common::Folder;

const LOWEST: &str = "fn myplay(board, width) { moves(board, 1)[0] }";

const ASSIGNMENT: &str = "format = 1\ntitle = '課題'\nseed = 1\nmethod = 'sampled'\n\
    [limits]\njump_games = 20\njump_min_games = 10\n\
    [[test]]\ngame = 'jump'\nopponent = 'greedy'\nwidth = 9\nseat = 'first'\npoints = 10\n\
    [[test]]\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 5\n";

const SCRIPTS: [(&str, &str); 9] = [
    ("a.rhai", LOWEST),
    ("b.rhai", "const N = 1;\nfn myplay(board, width) { moves(board, 1)[-N] }"),
    (
        "c.rhai",
        "fn myplay(board, width) { print(width); if rand(9) == 0 { board[99] } else { log(1.0); moves(board, 1)[0] } }",
    ),
    ("d.rhai", "def myplay(board, width):\n    x++\n"),
    ("e.rhai", "fn myplay(board, width) { for i in 0..20000 { print(i); } 0 }"),
    ("n.rhai", "fn make_guess(history) { candidates(history).get(0) ?? -1 }"),
    ("p.rhai", "fn make_guess(history) { if history.len() < 2 { 123 } else { 1123 } }"),
    ("クラス/山田.rhai", LOWEST),
    ("クラス/鈴木.rhai", LOWEST),
];

/// Each command line, and what is typed into it.
pub const COMMANDS: &[(&str, &str)] = &[
    ("init w1 --assignment jump-steps", ""),
    ("score w1 --assignment jump-steps", ""),
    ("init w2 --assignment numeron-exam", ""),
    ("score w2 --assignment numeron-exam", ""),
    ("check w1/step1.rhai", ""),
    ("check a.rhai", ""),
    ("check c.rhai", ""),
    ("check d.rhai", ""),
    ("check p.rhai", ""),
    ("check n.rhai --history 0123:12", ""),
    ("check x.rhai", ""),
    ("match c.rhai greedy --games 8 --seed 1", ""),
    ("match a.rhai b.rhai --exact", ""),
    ("match c.rhai greedy --seed 1 --replay 1 --save g", ""),
    ("match n.rhai p.rhai --games 2 --seed 1 --save h", ""),
    ("match a.rhai", ""),
    ("match --games x", ""),
    ("replay g/game-1.toml", ""),
    ("replay h/game-1.toml --step", "\n\nb\nq\n"),
    ("replay a.rhai", ""),
    ("replay k.toml", ""),
    ("review g/game-1.toml --html r3.html", ""),
    ("review h/game-1.toml --markdown r3.md", ""),
    ("review a.rhai greedy --width 9 --games 4 --seed 1 --quiz", "0\n1\n2\nquit\n"),
    ("compare n.rhai optimal --assignment m.toml", ""),
    ("score n.rhai --assignment a.rhai", ""),
    ("score --solutions --assignment k.toml", ""),
    ("sweep optimal", ""),
    ("sweep p.rhai", ""),
    ("score a.rhai c.rhai d.rhai --assignment k.toml", ""),
    ("tune b.rhai --vary N=1,9 --assignment k.toml", ""),
    ("compare a.rhai c.rhai --assignment k.toml", ""),
    ("explain e.rhai --position 110122002/111000222", ""),
    ("explain n.rhai --history 0123:12,4567:01", ""),
    ("trace b.rhai --position 110122002/111000222", ""),
    ("trace p.rhai --history 0123:12,4567:01", ""),
    ("profile b.rhai", ""),
    ("debug b.rhai --position 110122002/111000222", "\n\nb\nq\n"),
    ("solve 110122002/111000222", ""),
    ("review b.rhai greedy --width 9 --games 4 --seed 1 --markdown r1.md --html r1.html", ""),
    ("review n.rhai --secret 0132 --markdown r2.md --html r2.html", ""),
    ("refute b.rhai --width 9 --first b", ""),
    ("play jump c.rhai --width 9 --seed 1", "x\nundo\n5\n2\nhint\nquit\n"),
    ("play numeron sequential --seed 1", "1\n0123\n9\n0 0\nquit\n"),
    ("grade クラス --assignment k.toml --out 採点 --no-shipped", ""),
    (
        "grade クラス --assignment l.toml --out 調整 --no-shipped --roster 名簿.csv --marks 採点表.csv --late",
        "",
    ),
    ("tournament クラス greedy --games 4 --out 対戦", ""),
    ("tournament クラス greedy --games 4 --out 別名 --aliases", ""),
    ("export k.toml --out k2.toml", ""),
    ("init w3 --rules tic-tac-toe", ""),
    ("rules w3/tic_tac_toe_rules.rhai", ""),
    ("rules a.rhai", ""),
    ("grade クラス --assignment w3/assignment.toml --out 自作", ""),
    ("tournament 自作 perfect --games 4 --out 自作の対戦", ""),
    ("export w3/assignment.toml --out w3.zip", ""),
    ("gradescope k.toml --binary a.rhai", ""),
    ("autograde w1 --assignment k.toml --results k.json", ""),
    (
        "repl",
        ":help\n:help helpers\n:help opponents\n:help keywords\n:help builtins\n:help sim\n:help expert\n\
        :help myplay\n:help match\n:help for\n:x\ncheck\n:load a.rhai c.rhai d.rhai\n:lang\n\
        :watch check b.rhai --position 110122002/111000222\n:unwatch\n:score a.rhai --assignment k.toml\n\
        :history\n:unload\nlen(1, 2)\n:quit\n",
    ),
];

pub fn furnish(folder: &Folder) {
    SCRIPTS
        .iter()
        .fold(folder, |it, (name, text)| it.write(name, text))
        .write("k.toml", ASSIGNMENT);
    folder.write("クラス/佐藤.rhai", SCRIPTS[2].1).write("クラス/田中.rhai", SCRIPTS[3].1);
    folder.write("m.toml", "format = 1\n[[test]]\ngame = 'numeron'\nmeasure = 'mean'\npoints = 1\nnone = 9\nfull = 5\n");
    let report = "[[test]]\nmeasure = 'manual'\nname = 'レポート'\npoints = 5\n";
    folder.write("l.toml", format!("late_penalty = 0.1\n{ASSIGNMENT}{report}"));
    folder.write("名簿.csv", "id,name\n1,山田\n2,鈴木\n3,佐藤\n4,田中\n5,高橋\n6,伊藤\n");
    folder.write("採点表.csv", "student,レポート,add,score,comment\n山田,4,1,,よい\n鈴木,,,EX,\n");
    folder.write("クラス/高橋.rhai", SCRIPTS[4].1);
}

/// The names of the commands, as the program's own help lists them.
pub fn command_names() -> Vec<String> {
    let help = Folder::new().run("--help").out;
    let listed = help.lines().skip_while(|line| *line != "Commands:").skip(1);
    let names = listed.take_while(|line| !line.is_empty()).filter(|line| !line.starts_with("   "));
    names.map(|line| line.split_whitespace().next().unwrap().to_owned()).collect()
}

/// [`COMMANDS`], and each command's help.
pub fn lines() -> Vec<(String, &'static str)> {
    let helps =
        command_names().into_iter().map(|name| format!("help {name}")).chain(["--help".to_owned()]);
    COMMANDS
        .iter()
        .map(|&(line, input)| (line.to_owned(), input))
        .chain(helps.map(|it| (it, "")))
        .collect()
}

#[test]
fn no_command_is_left_out() {
    let is_toured = |name: &str| COMMANDS.iter().any(|it| it.0.split(' ').next() == Some(name));
    let others = Vec::from_iter(command_names().into_iter().filter(|name| !is_toured(name)));
    // The workbench's views are walked in a browser, and these two print code and help alone.
    assert_eq!(others, ["web", "completions", "help"]);
}
