mod choosing;
mod layouts;
mod paths;
mod systems;
mod zips;

use std::fs;
use std::io::{Cursor, Write};
use std::path::Path;

use tempfile::TempDir;
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use super::*;
use crate::classroom::doubt::{Doubt, DoubtKind};
use crate::classroom::intake::Layout;
use crate::classroom::intake::Lms;
use crate::games::GameFamily;
use crate::scoring::slot::Slot;

const JUMP: &[u8] = b"fn myplay(board, width) { moves(board, 1)[0] }";
const JUMP_2: &[u8] = b"fn myplay(board, width) { moves(board, 1)[-1] }";
const NUMERON: &[u8] = b"fn make_guess(history) { candidates(history)[0] }";
const BOTH: &[u8] = b"fn myplay(board, width) { 2 }\nfn make_guess(history) { 123 }";
const BOTH_2: &[u8] = b"fn myplay(board, width) { 11 }\nfn make_guess(history) { 456 }";
const PDF: &[u8] = b"%PDF-1.7\0";
const SOURCE_BYTES: u64 = 1000;

/// Names that end in `/` are empty folders.
type Files<'a> = [(&'a str, &'a [u8])];

fn zip(files: &Files) -> Vec<u8> {
    let mut writer = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, bytes) in files {
        writer.start_file(name, SimpleFileOptions::default()).unwrap();
        writer.write_all(bytes).unwrap();
    }
    writer.finish().unwrap().into_inner()
}

fn folder(files: &Files) -> TempDir {
    let folder = TempDir::new().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        if name.ends_with('/') {
            fs::create_dir_all(path).unwrap();
        } else {
            fs::create_dir_all(path.parent().unwrap()).unwrap();
            fs::write(path, bytes).unwrap();
        }
    }
    folder
}

fn read_paths(base: &Path, paths: &[&str], skip: &[&str]) -> Result<Class> {
    let within = |names: &[&str]| names.iter().map(|name| base.join(name)).collect::<Vec<_>>();
    read_class(&within(paths), IntakeOptions { skip: within(skip), ..Default::default() })
}

fn read_class(paths: &[PathBuf], options: IntakeOptions) -> Result<Class> {
    let mut assignment = Assignment::for_any_script();
    assignment.conditions.limits.source_bytes = SOURCE_BYTES;
    Class::read(paths, &IntakeOptions { source_bytes: SOURCE_BYTES, ..options }, &assignment)
}

/// The scripts that may count, each with the games that it is chosen for.
fn chosen(student: &Student) -> Vec<(&SubmittedScript, Vec<GameFamily>)> {
    let mut all: Vec<(&SubmittedScript, Vec<GameFamily>)> = Vec::new();
    for choice in &student.selection.choices {
        let Ok(script) = choice.script.as_ref().map(|&it| &student.scripts[it]) else { continue };
        match all.iter_mut().find(|it| it.0.file == script.file) {
            Some((_, games)) => games.push(choice.slot.game),
            None => all.push((script, vec![choice.slot.game])),
        }
    }
    all.extend(student.selection.without_a_game.map(|it| (&student.scripts[it], Vec::new())));
    all
}

fn first_script(student: &Student) -> Vec<u8> {
    chosen(student)[0].0.bytes().unwrap()
}

fn work_for_jump(student: &Student) -> Work<'_> {
    student.candidates(&Slot::from(GameFamily::Board)).remove(0).work
}

#[track_caller]
fn doubt_about_jump(student: &Student) -> Doubt {
    let Work::InDoubt(doubt) = work_for_jump(student) else { panic!("it is in no doubt") };
    doubt
}

fn all_passed_over(class: &Class) -> Vec<PassedOver> {
    let mut all = class.passed_over.clone();
    all.extend(class.students.iter().flat_map(Student::passed_over));
    all.sort_by(|a, b| a.file.cmp(&b.file));
    all
}

/// Reads a class from a zip, and deletes the zip, so the scripts must have been copied out of it.
fn read_zip(bytes: &[u8]) -> Result<Class> {
    read_paths(folder(&[("class.zip", bytes)]).path(), &["class.zip"], &[])
}

/// Reads the files both as a folder and as a zip, which must agree in every word.
fn read(files: &Files) -> Class {
    let folder = folder(files);
    let on_disk = read_paths(folder.path(), &["."], &[]).unwrap();
    let zipped = read_zip(&zip(files)).unwrap();
    let in_full = |class: &Class| -> Vec<_> {
        let bytes = |s: &Student| s.scripts.iter().map(|s| s.bytes().unwrap()).collect::<Vec<_>>();
        class.students.iter().map(|s| (notes(s), bytes(s))).collect()
    };
    assert_eq!(rows(&on_disk), rows(&zipped));
    assert_eq!(in_full(&on_disk), in_full(&zipped));
    assert_eq!(all_passed_over(&on_disk), all_passed_over(&zipped));
    zipped
}

/// A line for each student: `name #id: file [games] ...`.
fn rows(class: &Class) -> Vec<String> {
    let row = |student: &Student| {
        let id = student.id.as_ref().map_or(String::new(), |id| format!(" #{id}"));
        let scripts: Vec<_> =
            chosen(student).iter().map(|(it, games)| format!(" {} {games:?}", it.file)).collect();
        format!("{}{id}:{}", student.name, scripts.concat())
    };
    class.students.iter().map(row).collect()
}

fn notes(student: &Student) -> String {
    let doubt = match work_for_jump(student) {
        Work::InDoubt(doubt) => Some(doubt.described()),
        _ => None,
    };
    Message::sentences(doubt.into_iter().chain(student.remarks())).to_string()
}

fn passed_over(class: &Class) -> Vec<String> {
    all_passed_over(class).iter().map(|entry| format!("{}: {}", entry.file, entry.reason)).collect()
}

#[track_caller]
fn assert_mentions(text: impl ToString, words: &str) {
    let text = text.to_string();
    assert!(text.contains(words), "{text:?} does not mention {words:?}");
}
