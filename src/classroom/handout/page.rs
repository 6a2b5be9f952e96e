//! `sakusen.html`, the workbench as one file, and the class's assignment that `export` puts in it.

use std::collections::BTreeMap;
use std::ops::Range;
use std::path::{Path, PathBuf};

use serde::Serialize;

use crate::language::{Language, Result, ensure, messages};

/// The page's name beside the program, in a release archive and in a class's zip.
pub const PAGE_FILE: &str = "sakusen.html";

// `.ci/page` writes these tags.
const SHIPPED_TAG: &str = r#"<script type="application/json" id="sakusen-shipped">"#;
const CLASS_TAG: &str = r#"<script type="application/json" id="sakusen-class">"#;
const VERSION_TAG: &str = r#"<meta name="generator" content="Sakusen "#;

const VERSION: &str = env!("CARGO_PKG_VERSION");
const CLASS_FORMAT: u32 = 1;

messages! {
    enum PageError in "handout-page-" {
        NotSakusen { path: PathBuf },
        CutShort { path: PathBuf },
        OtherVersion { path: PathBuf, found: String, own: String },
    }
}

/// What the page opens on. `src/browser/page` reads it.
#[derive(Serialize)]
pub struct PageClass<'a> {
    /// The same in every language. With `folder`, it keeps two classes' work apart in one browser.
    pub title: &'a str,
    /// The name of the folder that holds the teacher's assignment, or of a built-in assignment.
    pub folder: String,
    /// If `None`, the page follows the browser's language.
    pub language: Option<Language>,
    /// Which of `files` is the assignment.
    pub assignment: &'a str,
    pub files: BTreeMap<&'a str, &'a str>,
    /// Which of `files` the student edits.
    pub starters: Vec<&'a str>,
    /// The shipped scripts that the assignment names, by their names.
    pub shipped: BTreeMap<&'a str, &'a str>,
}

pub struct Page {
    /// The file that it was read from: the page itself, or a release archive.
    pub path: PathBuf,
    html: String,
    /// Where the class is in `html`: `null`, or another class if the page was exported before.
    class: Range<usize>,
}

impl Page {
    pub fn new(bytes: Vec<u8>, path: &Path) -> Result<Page> {
        let path = path.to_owned();
        let not_sakusen = || PageError::NotSakusen { path: path.clone() };
        let mut html = String::from_utf8(bytes).map_err(|_| not_sakusen())?;
        // The shipped scripts answer the built-in exercises, so a class must not get them.
        if let Some(scripts) = between(&html, SHIPPED_TAG, "</script>") {
            html.replace_range(scripts, "{}");
        }
        let (version, class) =
            (between(&html, VERSION_TAG, "\""), between(&html, CLASS_TAG, "</script>"));
        // Nearly all of the file is scripts, so a download that broke off ends inside one.
        let is_cut = html.rfind("<script") > html.rfind("</script>");
        let is_ours = version.is_some() || class.is_some();
        ensure!(!(is_ours && is_cut), PageError::CutShort { path });
        let class = class.ok_or_else(not_sakusen)?;
        // Another version may refuse the assignment's keys, or score a script differently.
        let found = version.map_or(VERSION, |it| &html[it]).to_owned();
        ensure!(found == VERSION, PageError::OtherVersion { path, found, own: VERSION.to_owned() });
        Ok(Page { path, html, class })
    }

    /// The page with this class in place of whatever it held.
    pub fn filled(&self, class: &PageClass) -> String {
        #[derive(Serialize)]
        struct Versioned<'a> {
            format: u32,
            #[serde(flatten)]
            class: &'a PageClass<'a>,
        }
        let json = serde_json::to_string(&Versioned { format: CLASS_FORMAT, class });
        // Without `<`, no text can end the element or open a comment in it.
        let json = json.expect("every key is a string").replace('<', "\\u003c");
        [&self.html[..self.class.start], &json, &self.html[self.class.end..]].concat()
    }
}

fn between(text: &str, before: &str, after: &str) -> Option<Range<usize>> {
    let start = text.find(before)? + before.len();
    Some(start..start + text[start..].find(after)?)
}
