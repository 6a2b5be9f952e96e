//! The zip that `export` writes for a class.

use std::collections::BTreeMap;
use std::io::{Cursor, Read, Write};

use crate::common::Folder;
use crate::support::{HIGHEST, LOWEST, jump_test, quick, refusal, succeed};

pub const WINDOWS: &[u8] = b"MZ\0\0 autograde";
const LINUX: &[u8] = b"\x7fELF autograde, and enough other bytes to stand for a program's header";
const MAC: &[u8] = b"\xcf\xfa\xed\xfe autograde";

/// Each entry's mode and bytes.
pub fn unpacked(folder: &Folder, name: &str) -> BTreeMap<String, (u32, Vec<u8>)> {
    let mut zip = zip::ZipArchive::new(std::fs::File::open(folder.path(name)).unwrap()).unwrap();
    let entry = |index| {
        let (mut entry, mut bytes) = (zip.by_index(index).unwrap(), Vec::new());
        entry.read_to_end(&mut bytes).unwrap();
        // A name that is not flagged as UTF-8 would be read as CP437.
        (entry.name().unwrap().into_owned(), (entry.unix_mode().unwrap() & 0o777, bytes))
    };
    let count =
        zip::ZipArchive::new(std::fs::File::open(folder.path(name)).unwrap()).unwrap().len();
    (0..count).map(entry).collect()
}

pub fn release(files: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        zip.start_file(format!("sakusen-1/{name}"), zip::write::SimpleFileOptions::DEFAULT)
            .unwrap();
        zip.write_all(bytes).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn teachers_folder() -> Folder {
    let keys = "language = 'ja'\nseed = 987654321\nstarters = ['start/課題.rhai']\nsolutions = ['best.rhai']";
    let hidden = jump_test("random") + "hidden = true\nname = 'top secret'\n";
    let folder = Folder::new();
    folder.write("a.toml", quick(keys) + &hidden).write("start/課題.rhai", LOWEST);
    folder.write("best.rhai", HIGHEST).write("sakusen.exe", WINDOWS);
    folder
}

#[test]
fn the_zip_holds_what_a_student_needs_and_no_secret() {
    let folder = teachers_folder();
    succeed(&folder, "export a.toml --out class.zip --program sakusen.exe");
    let files = unpacked(&folder, "class.zip");
    let guide = "はじめにお読みください.html";
    let names = ["assignment.toml", "sakusen.d.rhai", "sakusen.exe", guide, "課題.rhai"];
    assert_eq!(Vec::from_iter(files.keys()), names);
    assert_eq!(files["sakusen.exe"], (0o755, WINDOWS.to_vec()));
    assert_eq!(files["課題.rhai"], (0o644, LOWEST.into()));
    let student = Folder::new();
    for (name, (_, bytes)) in &files {
        let text = String::from_utf8_lossy(bytes);
        for secret in ["987654321", "top secret", "best.rhai", HIGHEST] {
            assert!(!text.contains(secret), "{name} holds {secret}");
        }
        student.write(name, bytes);
    }
    assert!(student.read(guide).contains("<code>sakusen.exe</code> をダブルクリック"));
    let card = &student.json("score 課題.rhai --assignment assignment.toml")["scripts"][0];
    assert_eq!(card["max_score"], 10.0);

    succeed(&folder, "export a.toml --out again.ZIP --program sakusen.exe");
    let [first, again] =
        ["class.zip", "again.ZIP"].map(|it| std::fs::read(folder.path(it)).unwrap());
    assert!(first == again);
}

#[test]
fn a_release_archive_gives_its_program_and_licences() {
    let folder = Folder::new();
    for (system, name, program) in
        [("win", "sakusen.exe", WINDOWS), ("linux", "sakusen", LINUX), ("mac", "sakusen", MAC)]
    {
        let files = [(name, program), ("LICENSE", b"MIT"), ("README.md", b"Hello")];
        folder.write(&format!("sakusen-1-{system}.zip"), release(&files));
    }
    let programs = ["win", "linux", "mac"].map(|it| format!("--program sakusen-1-{it}.zip"));
    succeed(&folder, &format!("export numeron --out class.zip {}", programs.join(" ")));
    let files = unpacked(&folder, "class.zip");
    let programs = files.iter().filter(|(_, (mode, _))| *mode == 0o755).map(|(name, _)| name);
    assert_eq!(Vec::from_iter(programs), ["sakusen-1-linux", "sakusen-1-mac", "sakusen.exe"]);
    assert_eq!(files["licences/sakusen-1-mac/LICENSE"].1, b"MIT");
    assert!(files.contains_key("numeron.rhai") && files.contains_key("START-HERE.html"));
    assert_eq!(files.len(), 10);
}

#[test]
fn a_program_that_cannot_be_used_is_named_and_nothing_is_written() {
    let folder = teachers_folder();
    folder.write("other/SAKUSEN.EXE", WINDOWS).write("cut.zip", "PK");
    folder.write("empty.zip", release(&[("README.md", b"Hello")]));
    for (programs, cause) in [
        ("absent.exe", "there is no program absent.exe"),
        ("best.rhai", "best.rhai is not a program"),
        ("other", "other is not a program"),
        ("cut.zip", "cut.zip cannot be read as a zip"),
        ("empty.zip", "empty.zip is not a release archive"),
        ("sakusen.exe --program other/SAKUSEN.EXE", "two files called `SAKUSEN.EXE`"),
    ] {
        let error = refusal(&folder, &format!("export a.toml --out c.zip --program {programs}"));
        assert!(error.contains(cause) && !folder.path("c.zip").exists(), "{error}");
    }
    assert!(refusal(&folder, "export a.toml --program sakusen.exe").contains("--out class.zip"));
    let error = refusal(&folder, "export a.toml --out empty.zip --program empty.zip");
    assert!(error.contains("choose another name"), "{error}");
    assert!(succeed(&folder, "export a.toml --out c.zip").contains("holds no program"));
}

#[test]
fn the_teachers_starter_is_noted_and_changes_no_hash() {
    let folder = teachers_folder();
    folder.write("class/ann.rhai", format!("// Ann\n{LOWEST}")).write("class/bob.rhai", HIGHEST);
    succeed(&folder, "grade class --assignment a.toml --no-shipped --lang en");
    assert!(folder.read("grades/feedback/ann.html").contains("is the starter"));
    assert!(!folder.read("grades/feedback/bob.html").contains("is the starter"));

    let text = folder.read("a.toml");
    let plain = text.lines().filter(|it| !it.contains(".rhai")).collect::<Vec<_>>().join("\n");
    folder.write("plain.toml", plain);
    let hash = |name: &str| {
        folder.json(&format!("score best.rhai --assignment {name}"))["assignment_hash"].clone()
    };
    assert_eq!(hash("a.toml"), hash("plain.toml"));

    for (keys, cause) in [
        ("starters = ['absent.rhai']", "there is no file `absent.rhai`"),
        ("starters = ['best.rhai']\nsolutions = ['./best.rhai']", "holds an answer"),
        ("starters = ['best.rhai', 'best.rhai']", "two starters"),
    ] {
        folder.write("wrong.toml", quick(keys));
        assert!(refusal(&folder, "export wrong.toml").contains(cause), "{keys}");
    }
}

#[test]
fn the_description_and_the_due_date_reach_the_guide_and_the_copy() {
    let keys = "title_ja = '第 3 週'\ndescription = \"Beat `greedy`.\\n<b>Alone</b>.\"\n\
                description_ja = '一人で解いてください。'\ndue = 2027-01-15";
    let folder = Folder::new();
    let report = "[[test]]\nname = 'report'\ntitle_ja = 'レポート'\nmeasure = 'manual'\npoints = 5";
    folder.write("a.toml", quick(keys) + report);
    for (language, guide, parts) in [
        (
            "en",
            "START-HERE.html",
            ["Week 3", "Beat <code>greedy</code>.\n&lt;b&gt;Alone", "marks: report"],
        ),
        ("ja", "はじめにお読みください.html", ["第 3 週", "一人で解いてください。", "レポート"]),
    ] {
        succeed(&folder, &format!("export a.toml --out class.zip --lang {language}"));
        let files = unpacked(&folder, "class.zip");
        let [page, copy] =
            [guide, "assignment.toml"].map(|it| String::from_utf8_lossy(&files[it].1));
        assert!(
            parts.iter().all(|it| page.contains(it)) && page.contains("2027-01-15 23:59"),
            "{page}"
        );
        assert!(copy.contains("Beat `greedy`") && copy.contains("due = 2027-01-15\n"), "{copy}");
    }
}
