use proptest::prelude::*;

use super::*;
use crate::classroom::intake::limits::*;

/// Offsets in an entry of the table of contents.
const FLAGS: usize = 8;
const METHOD: usize = 10;
const CHECKSUM: usize = 16;
const UNPACKED_SIZE: usize = 24;

fn positions(bytes: &[u8], part: &[u8]) -> Vec<usize> {
    (0..bytes.len()).filter(|&at| bytes[at..].starts_with(part)).collect()
}

/// Overwrites one field of every entry.
fn forge(mut zip: Vec<u8>, field: usize, value: &[u8]) -> Vec<u8> {
    for at in positions(&zip, b"PK\x01\x02") {
        zip[at + field..][..value.len()].copy_from_slice(value);
    }
    zip
}

/// A zip whose names are raw bytes. They are patched in over ASCII names, to keep the UTF-8 flag
/// off.
fn zip_with_raw_names(names: &[&[u8]]) -> Vec<u8> {
    let stand_ins: Vec<_> =
        names.iter().zip('a'..).map(|(name, c)| c.to_string().repeat(name.len())).collect();
    let mut bytes = zip(&stand_ins.iter().map(|name| (&**name, JUMP)).collect::<Vec<_>>());
    for (name, stand_in) in names.iter().zip(&stand_ins) {
        for at in positions(&bytes, stand_in.as_bytes()) {
            bytes[at..][..name.len()].copy_from_slice(name);
        }
    }
    bytes
}

fn zip_of_many(count: usize, ending: &str) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    let stored = SimpleFileOptions::default().compression_method(::zip::CompressionMethod::Stored);
    for number in 0..count {
        writer.start_file(format!("{number}.{ending}"), stored).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn nested(zips: usize) -> Vec<u8> {
    (1..zips).fold(zip(&[("hw.rhai", JUMP)]), |inner, _| zip(&[("inner.zip", &inner)]))
}

fn bad_zips() -> [(Vec<u8>, &'static str); 7] {
    let good = || zip(&[("hw.rhai", JUMP)]);
    [
        (b"not a zip".to_vec(), "damaged"),
        (good()[..60].to_vec(), "damaged"),
        (forge(good(), CHECKSUM, &[0; 4]), "damaged"),
        (forge(good(), UNPACKED_SIZE, &[5, 0, 0, 0]), "damaged"),
        (forge(good(), FLAGS, &[1, 0]), "encrypted"),
        (forge(good(), METHOD, &[14, 0]), "compression method"),
        (zip_with_raw_names(&[b"same.rhai", b"same.rhai"]), "same name"),
    ]
}

#[test]
fn names_are_decoded_before_they_are_split() {
    let cp932 = encoding_rs::SHIFT_JIS.encode("学生表\\課題ソ.rhai").0;
    let class = read_zip(&zip_with_raw_names(&[&cp932, "学生二/課題.rhai".as_bytes()])).unwrap();
    assert_eq!(
        rows(&class),
        ["学生二: 学生二/課題.rhai [Board]", "学生表: 学生表/課題ソ.rhai [Board]"]
    );

    let class = read_zip(&zip_with_raw_names(&[b"Sch\x81ler A.rhai"])).unwrap();
    assert_eq!(class.students[0].name, "Schüler A");
}

#[test]
fn no_name_leads_out_of_the_class_or_into_a_terminal() {
    let names = ["../../a.rhai", "/b.rhai", "C:\\c.rhai", "d/../a/x.rhai", "e\x1b\n.rhai"];
    let class = read_zip(&zip(&names.map(|name| (name, JUMP)))).unwrap();
    let files: Vec<_> = class.students.iter().map(|student| &student.scripts[0].file).collect();
    assert_eq!(files, ["a.rhai", "b.rhai", "c.rhai", "d/a/x.rhai", "e␛ .rhai"]);
}

#[test]
fn links_and_endless_folders_are_passed_over() {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    writer.add_symlink("A/jump.rhai", "../key.rhai", SimpleFileOptions::default()).unwrap();
    writer.start_file("B/".repeat(20_000) + "jump.rhai", SimpleFileOptions::default()).unwrap();
    let class = read_zip(&writer.finish().unwrap().into_inner()).unwrap();
    assert_eq!(rows(&class), ["A:", "B:"]);
    assert_mentions(&all_passed_over(&class)[0].reason, "link");
    assert_mentions(&all_passed_over(&class)[1].reason, "too many folders");
}

#[test]
fn a_students_bad_zip_costs_only_that_student() {
    let huge = (STUDENT_BYTES as u32 + 1).to_le_bytes();
    let past_limits = [
        (forge(zip(&[("hw.rhai", JUMP)]), UNPACKED_SIZE, &huge), "limit of 256 MiB"),
        (zip_of_many(STUDENT_ENTRIES + 1, "pdf"), "5,001 entries"),
        (nested(ZIP_NESTING + 1), "limit of 3 zips"),
    ];
    for (bad, cause) in bad_zips().into_iter().chain(past_limits) {
        let class = read(&[("A.zip", &bad), ("B.zip", &nested(ZIP_NESTING))]);
        assert_eq!(rows(&class), ["A:", "B: B.zip/inner.zip/inner.zip/hw.rhai [Board]"]);
        assert_mentions(notes(&class.students[0]), cause);
        assert_mentions(&all_passed_over(&class)[0].reason, cause);
    }
}

#[test]
fn a_script_beside_too_many_zips_is_still_graded() {
    let (empty, names) = (zip(&[]), (0..=STUDENT_ZIPS).map(|n| format!("A/{n}.zip")));
    let names: Vec<_> = names.collect();
    let mut files: Vec<_> = names.iter().map(|name| (&**name, &*empty)).collect();
    files.push(("A/jump.rhai", JUMP));
    let class = read(&files);
    assert_eq!(rows(&class), ["A: A/jump.rhai [Board]"]);
    assert_mentions(notes(&class.students[0]), "limit of 20 zips");
}

#[test]
fn the_teachers_bad_zip_is_an_error() {
    let huge = (STUDENT_BYTES as u32).to_le_bytes();
    let past_limits = [
        (forge(zip_of_many(17, "zip"), UNPACKED_SIZE, &huge), "limit of 4 GiB"),
        (zip_of_many(CLASS_ENTRIES + 1, "pdf"), "100,001 entries"),
        (nested(ZIP_NESTING + 1), "limit of 3 zips"),
    ];
    for (bad, cause) in bad_zips().into_iter().chain(past_limits) {
        let error = read_zip(&bad).err().unwrap();
        assert_mentions(&error, cause);
        assert_mentions(&error, ".zip: it ");
    }
}

#[test]
fn an_endless_table_of_contents_is_cut_off() {
    let names: Vec<_> = (0..INDEX_BYTES / 60_000 + 1).map(|n| format!("{n:060000}")).collect();
    let bytes = zip(&names.iter().map(|name| (&**name, &b""[..])).collect::<Vec<_>>());
    assert_mentions(read_zip(&bytes).err().unwrap(), "table of contents");
}

fn entry_name() -> impl Strategy<Value = String> {
    let pieces = "/ / \\ _ _ @ . .. 1 20 LATE anon a jump .rhai .txt .zip 表 \u{3099} \0 \
                  _assignsubmission_file _text.html reportlist.xlsx __MACOSX";
    let piece = prop_oneof![
        9 => prop::sample::select(pieces.split(' ').collect::<Vec<_>>()).prop_map(String::from),
        1 => any::<char>().prop_map(String::from),
    ];
    prop::collection::vec(piece, 1..9).prop_map(|pieces| pieces.concat())
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_names_give_a_sound_class(names in prop::collection::btree_set(entry_name(), 1..8)) {
        let contents = [JUMP, BOTH, JUMP_2, NUMERON, PDF].into_iter().cycle();
        let files: Vec<_> = names.iter().map(String::as_str).zip(contents).collect();
        for student in read_zip(&zip(&files)).iter().flat_map(|class| &class.students) {
            prop_assert!(!student.name.is_empty() && !student.name.contains(char::is_control));
            for game in GameFamily::ALL {
                prop_assert!(student.scripts.iter().filter(|s| s.games.contains(&game)).count() <= 1);
            }
        }
    }

    #[test]
    fn damage_anywhere_never_panics(damage in prop::collection::vec(any::<(usize, u8)>(), 1..4)) {
        let mut bytes = zip(&[("A/hw.zip", &nested(2)), ("B/jump.rhai", JUMP)]);
        for (at, byte) in damage {
            let at = at % bytes.len();
            bytes[at] = byte;
        }
        let _ = read_zip(&bytes);
    }
}
