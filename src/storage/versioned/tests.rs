use proptest::prelude::*;

use super::*;
use crate::language::Language;
use crate::storage::memory::MemoryFiles;

const GOOD: &str = "format = 1\nname = \"表\"\ncount = 0x10\nshare = 1_0.5\nshown = true\n\
                    words = [\"a\", \"b\"]\n[inner]\ntongue = \"ja\"\n";

#[derive(Debug, PartialEq, Deserialize)]
#[serde(deny_unknown_fields)]
struct Sample {
    format: i64,
    name: String,
    count: u8,
    share: f64,
    shown: Option<bool>,
    words: Vec<Spanned<String>>,
    inner: InnerSample,
}

#[derive(Debug, PartialEq, Deserialize)]
struct InnerSample {
    tongue: Language,
}

fn sample(text: &str) -> Result<Sample> {
    let sample = VersionedToml::parse(text, 1).and_then(|file| file.get());
    sample.map_err(|error| error.shown(text, Path::new("a.toml")))
}

#[test]
fn values_and_places_are_those_that_the_toml_crate_reads() {
    let (ours, theirs) = (sample(GOOD).unwrap(), toml::from_str::<Sample>(GOOD).unwrap());
    assert_eq!(ours.words[1].span(), theirs.words[1].span());
    assert_eq!(ours, theirs);
}

#[test]
fn each_slip_has_its_own_cause_and_line() {
    for (from, to, line, code, english) in [
        ("format = 1", "format = 2", 1, "newer-format", "upgrade"),
        ("format = 1", "format = 0", 1, "no-such-format", "write `format = 1`"),
        ("format = 1", "format = \"1\"", 1, "wrong-kind", "without quotes"),
        ("format", "```toml\nformat", 1, "code-fence", "delete"),
        ("name", "field", 2, "unknown-key", "unknown key `field`"),
        ("name", "Name", 2, "unknown-key", "mean `name`"),
        ("name =", "name:", 2, "not-key-and-value", "key = value"),
        ("name =", "name\u{3000}=", 2, "odd-space", "U+3000"),
        ("= \"表\"", "=\u{a0}\"表\"", 2, "odd-space", "U+00A0"),
        ("\"表\"", "“表”", 2, "full-width", "`\"`"),
        ("\"表\"", "第３回", 2, "unquoted", "quotes"),
        ("\"表\"", "\"（表", 2, "bad-quotes", "quote"),
        ("\"表\"", "\"C:\\class\"", 2, "backslash", "`/`"),
        ("\"表\"", "2026-04-01", 2, "wrong-kind", "in quotes"),
        ("0x10", "１６", 3, "full-width", "`1`"),
        ("0x10", "1,000", 3, "bad-number", "1_000"),
        ("0x10", "2027/1/15 23:59", 3, "bad-date", "2027-01-15T23:59:00"),
        ("0x10", "2027-02-30", 3, "bad-date", "2027-01-15T23:59:00"),
        ("0x10", "-1", 3, "wrong-kind", "0 or more"),
        ("0x10", "256", 3, "wrong-value", "`count`"),
        ("0x10", "", 3, "no-value", "after `=`"),
        ("0x10", "1 // one", 3, "foreign-comment", "`#`"),
        ("share", "count", 4, "given-twice", "`count`"),
        ("true", "True", 5, "bad-boolean", "lower case"),
        ("\"a\", ", "\n\"a\"\n", 8, "bad-list", "commas"),
        ("[inner]", "[inner", 7, "bad-heading", "brackets"),
        ("[inner]", "[inner]\n[inner]", 8, "heading-twice", "[[inner]]"),
        ("tongue = \"ja\"", "", 7, "missing-key", "`tongue`"),
        ("\"ja\"", "\"ＪＡ\"", 8, "unknown-word", "mean `ja`"),
    ] {
        let error = sample(&GOOD.replace(from, to)).unwrap_err();
        let text = error.text(Language::English);
        assert_eq!(error.code().unwrap(), format!("toml-{code}"), "{text}");
        assert!(text.contains(&format!("a.toml:{line}:")) && text.contains(english), "{text}");
    }
}

#[test]
fn a_file_past_the_limit_is_refused_unparsed() {
    let (files, path) = (MemoryFiles::default(), Path::new("a.toml"));
    let padded = |bytes: usize| GOOD.to_owned() + "#".repeat(bytes - GOOD.len()).as_str();
    files.write(path, padded(1 << 20).as_bytes()).unwrap();
    assert_eq!(read::<Sample>(&files, path, 1), sample(GOOD));
    files.write(path, padded((1 << 20) + 1).as_bytes()).unwrap();
    assert_eq!(read::<Sample>(&files, path, 1).unwrap_err().code(), Some("storage-too-large"));
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_damage_is_judged_as_the_toml_crate_judges_it(
        at in "format = 1\n".len()..GOOD.len(),
        damage in "[-0-9a-z\"'\\[\\]=,.#\n]{0,2}|\\PC{0,3}",
    ) {
        let (before, after) = (GOOD.floor_char_boundary(at), GOOD.ceil_char_boundary(at + 1));
        let text = [&GOOD[..before], &damage, &GOOD[after..]].concat();
        let ours = sample(&text).map_err(|error| error.text(Language::Japanese));
        prop_assert_eq!(ours.ok(), toml::from_str(&text).ok());
    }
}
