mod imports;

use proptest::prelude::*;

use super::*;

const ENGLISH: &str = "\
Identifier,Full name,Status,Grade,Maximum Grade,Grade can be changed,Last modified (grade),Feedback comments
Participant 21,Student A,Submitted,,50.00,Yes,-,\"- good,\nso far\"
Participant 22,学生一,Submitted,,50.00,Yes,-,
";
const GERMAN: &str = "\
ID;Vollständiger Name;ID-Nummer;Status;Bewertung;Bestwertung;Änderbar;Zuletzt geändert
Teilnehmer/in21;Student A;1001;Abgegeben;;24,00;Ja;-
Teilnehmer/in23;Student C;1003;Keine Abgabe;13,50;24,00;Ja;-
";

fn row(student: &str, id: &str, score: Option<f64>) -> GradeRow {
    GradeRow {
        withdrawn_comments: Vec::new(),
        is_team: false,
        student: student.into(),
        lms_name: None,
        number: None,
        place: Some(student.into()),
        page: String::new(),
        raw_score: None,
        id: Some(id.into()),
        lms: Some(Lms::Moodle),
        file: "jump.rhai".into(),
        score,
        max_score: 100.0,
        verdict: crate::games::Verdict::Ok,
        is_settled: score.is_some(),
        is_excused: false,
        canvas_upload: None,
        comments: Vec::new(),
        notes: Message::default(),
        tests: Vec::new(),
    }
}

fn class() -> [GradeRow; 2] {
    [row("Student A", "21", Some(66.67)), row("学生一", "22", Some(0.0))]
}

fn lines(bytes: Vec<u8>) -> Vec<String> {
    String::from_utf8(bytes).unwrap().split_terminator("\r\n").map(String::from).collect()
}

fn warnings(file: &ImportFile) -> Vec<String> {
    file.warnings.iter().map(Message::to_string).collect()
}

fn fill(sheet: impl AsRef<[u8]>, rows: &[GradeRow]) -> ImportFile {
    Worksheet::parse(sheet.as_ref()).unwrap().fill(rows).unwrap()
}

#[test]
fn grades_have_the_union_of_tests_and_no_zero_for_a_failure() {
    let tests =
        |tests: &[(&str, _)]| tests.iter().map(|&(name, score)| (name.into(), score)).collect();
    let rows = [
        GradeRow { tests: tests(&[("b", Some(0.1 + 0.2))]), ..row("学生一", "1", Some(0.3)) },
        GradeRow {
            id: None,
            notes: Message::verbatim("late,\ntwice"),
            tests: tests(&[("a", Some(10.0)), ("b", None)]),
            ..row("Student A", "", None)
        },
    ];
    assert_eq!(
        lines(grades_csv(&rows).unwrap()),
        [
            "\u{feff}student,id,file,score,max_score,verdict,b,a,notes",
            "学生一,1,jump.rhai,0.3,100,ok,0.3,,",
            "Student A,,jump.rhai,,100,ok,,10,\"late, twice\"",
        ]
    );
}

#[test]
fn no_text_is_a_formula_but_numbers_keep_their_sign() {
    let texts = ["=1+1", "+1", "-1", "@A1", "\t=1", "＝1", "a;=1", "a-b"].map(CsvCell::from);
    let numbers = [-12.5, -0.0, f64::NAN, 1500.0].map(CsvCell::Number);
    assert_eq!(
        lines(spreadsheet([texts.into(), numbers.into()]).unwrap()),
        ["\u{feff}'=1+1,'+1,'-1,'@A1,' =1,'＝1,a;'=1,a-b", "-12.5,0,,1500"]
    );
}

#[test]
fn a_worksheet_is_scaled_and_keeps_its_other_cells() {
    let filled = fill(ENGLISH, &class());
    assert_eq!(filled.warnings, []);
    assert_eq!(
        lines(filled.bytes),
        [
            &format!("\u{feff}{}", ENGLISH.lines().next().unwrap()),
            "Participant 21,Student A,Submitted,33.34,50.00,Yes,-,\"- good,\nso far\"",
            "Participant 22,学生一,Submitted,0,50.00,Yes,-,",
        ]
    );
}

#[test]
fn however_it_was_saved_moodle_gets_the_same_file() {
    let with =
        |separator| ENGLISH.replace(',', separator).replace(&format!("good{separator}"), "good,");
    let utf16 = |text: String| text.encode_utf16().flat_map(u16::to_le_bytes).collect::<Vec<_>>();
    let padded = ENGLISH.replace("\nP", ",\r\n,,,\r\n,P").replace("Identifier", ",Identifier");
    for saved in [
        format!("\u{feff}sep=;\r\n{}", with(";")).into_bytes(),
        format!("Assignment 1,,,,,,,\n\n{ENGLISH}\n,,\n").into_bytes(),
        ENGLISH.replace("\nP", "\rP").replace("-,\n", "-").into_bytes(),
        padded.into_bytes(),
        utf16(format!("\u{feff}{}", with("\t"))),
        encoding_rs::SHIFT_JIS.encode(ENGLISH).0.into_owned(),
    ] {
        assert_eq!(lines(fill(saved, &class()).bytes), lines(fill(ENGLISH, &class()).bytes));
    }
}

#[test]
fn what_a_student_typed_into_the_worksheet_is_no_formula() {
    let sheet = ENGLISH.replace("Student A,Submitted", "=Student A,@A1");
    assert_eq!(
        lines(fill(sheet, &class()).bytes)[1],
        "Participant 21,'=Student A,'@A1,33.34,50.00,Yes,-,\"- good,\nso far\""
    );
}

#[test]
fn a_remark_under_the_header_is_left_out() {
    let filled = fill(ENGLISH.replacen('\n', "\n-,-,-,points,points,-,date,text\n", 1), &class());
    assert_eq!(filled.bytes, fill(ENGLISH, &class()).bytes);
    assert_eq!(warnings(&filled), ["left out of the worksheet, for naming no participant: row 2"]);
}

#[test]
fn japanese_columns_are_found_by_name() {
    let sheet = "氏名,ID,最大評点,ステータス,評点\nStudent A,参加者21,10.00,提出済み,\n";
    let filled = fill(encoding_rs::SHIFT_JIS.encode(sheet).0, &class());
    assert_eq!(lines(filled.bytes)[1], "Student A,参加者21,10.00,提出済み,6.67");
}

#[test]
fn other_languages_go_by_structure_and_both_sides_are_warned_of() {
    let outsider = GradeRow { lms: Some(Lms::Canvas), ..row("Student D", "23", Some(1.0)) };
    let filled = fill(GERMAN, &[&class()[..], &[outsider]].concat());
    assert_eq!(
        lines(filled.bytes.clone())[1..],
        [
            "Teilnehmer/in21,Student A,1001,Abgegeben,16,\"24,00\",Ja,-",
            "Teilnehmer/in23,Student C,1003,Keine Abgabe,13.5,\"24,00\",Ja,-",
        ]
    );
    assert_eq!(
        warnings(&filled),
        [
            "graded, but not in the worksheet: 学生一 (22); Student D (23)",
            "in the worksheet, but not among the submissions, so left as they were: Student C (23)",
            "nobody is marked late, because the worksheet has no status column in English or Japanese",
        ]
    );
}

#[test]
fn an_old_grade_never_passes_for_a_new_one() {
    let sheet = ENGLISH.replace(",,50", ",7,50") + "Total,,,14\n";
    let rows =
        [GradeRow { max_score: 10.0, ..row("A", "21", Some(12.0)) }, row("学生一", "22", None)];
    let filled = fill(sheet, &rows);
    let lines = lines(filled.bytes.clone());
    assert_eq!(lines.len(), 2);
    assert!(lines[1].contains("Submitted,50,"));
    let expected = [
        "maximum, since Moodle takes no more: Student A (21) 60",
        "worksheet's: Student A",
        "row 4",
        "different totals",
    ];
    assert_eq!(filled.warnings.len(), expected.len());
    for (warning, words) in warnings(&filled).iter().zip(expected) {
        assert!(warning.contains(words), "{warning}");
    }
}

#[test]
fn two_submissions_with_one_id_get_no_grade() {
    let filled = fill(ENGLISH, &[row("学生一", "22", Some(1.0)), row("学生 一", "22", Some(2.0))]);
    assert!(warnings(&filled)[1].contains("several submissions"));
    assert_eq!(lines(filled.bytes).len(), 2);
}

#[test]
fn a_sheet_that_would_need_a_guess_is_refused() {
    let two_fit = "Id,Nom,Service,Groupe,Statut,Note,Max,Modifiable,Date\nP21,A,,7,Remis,,20,Oui,-";
    for (sheet, cause) in [
        ("PK\x03\x04".into(), "save as CSV"),
        ("\0\0\0\0".into(), "encoding"),
        (String::new(), "not a grading worksheet"),
        ("student,id,file,score,max_score,verdict\nA,1,a,2,3,ok".into(), "not a grading worksheet"),
        (ENGLISH.replace("Maximum Grade", "Scale"), "scale"),
        (ENGLISH.replace("Status", "Grade"), "two columns"),
        (ENGLISH.replace(",Grade,", ",Mine,"), "no \"Grade\" column"),
        (ENGLISH.replace("50.00", "0.00"), "above zero"),
        (ENGLISH.replace("50.00", "\"1,000\""), "\"1,000\""),
        (ENGLISH.replace(" 22", " 21"), "repeats"),
        (ENGLISH.replace("-,\n", "-,,more\n"), "more cells"),
        (GERMAN.replace("24,00", "gut"), "cannot find"),
        (two_fit.into(), "\"Service\" or \"Note\""),
    ] {
        let error = Worksheet::parse(String::as_bytes(&sheet)).unwrap_err().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn numbers_are_read_in_either_convention() {
    for text in
        ["1000", "1000,00", "1,000.00", "1.000,00", "1 000,0", "１０００", "1000.000", "1,0E+03"]
    {
        assert_eq!(number::parse(text), Some(1000.0), "{text}");
    }
    for text in ["", ".", "1,000", "inf", "1e999", "50%"] {
        assert_eq!(number::parse(text), None, "{text}");
    }
}

proptest! {
    #![proptest_config(crate::testing::seeded())]

    #[test]
    fn any_bytes_are_filled_or_refused(
        noise in any::<Vec<u8>>(),
        damage in prop::collection::vec(any::<(usize, u8)>(), 0..4),
    ) {
        for mut bytes in [noise, ENGLISH.into(), GERMAN.into()] {
            for &(at, byte) in &damage {
                bytes.insert(at % (bytes.len() + 1), byte);
            }
            if let Ok(sheet) = Worksheet::parse(&bytes) {
                let filled = sheet.fill(&class()).unwrap().bytes;
                // A strict reader, like Moodle's, refuses rows of unequal length.
                prop_assert!(csv::Reader::from_reader(&*filled).records().all(|row| row.is_ok()));
            }
        }
    }

    #[test]
    fn any_name_stays_in_one_harmless_cell(name in prop::collection::vec(any::<char>(), 0..12)) {
        let bytes = grades_csv(&[row(&String::from_iter(name), "1", None)]).unwrap();
        let record = csv::Reader::from_reader(&*bytes).records().next().unwrap().unwrap();
        prop_assert!(!record[0].trim_start().starts_with(['=', '+', '-', '@']));
        prop_assert!(!record[0].contains(char::is_control));
    }
}
