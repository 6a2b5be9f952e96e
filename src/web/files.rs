//! The page's files, which are built into the program. Each is served under its path in `src/`, so
//! that the same import paths work in the browser and in the type checker.

use std::borrow::Cow;
use std::path::Path;

use include_dir::{Dir, include_dir};

pub const INDEX: &str = "workbench/page/index.html";

/// Cargo does not notice a new file in these folders, so touch `files.rs` after adding one.
static FOLDERS: [(&str, Dir); 2] = [
    ("workbench/page/", include_dir!("$CARGO_MANIFEST_DIR/src/workbench/page")),
    ("report/html/modules/", include_dir!("$CARGO_MANIFEST_DIR/src/report/html/modules")),
];

/// These style sheets are embedded one by one, because their folder also holds Rust files.
const STYLE_SHEETS: [(&str, &str); 2] = [
    ("report/html/board.css", include_str!("../report/html/board.css")),
    ("report/html/page.css", include_str!("../report/html/page.css")),
];

/// A file's media type and text.
pub fn find(name: &str) -> Option<(&'static str, Cow<'static, str>)> {
    let media_type = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "svg" => "image/svg+xml",
        _ => return None,
    };
    let text = being_edited(name).map(Cow::from).or_else(|| embedded(name).map(Cow::from))?;
    Some((media_type, text))
}

fn embedded(name: &str) -> Option<&'static str> {
    let mut folders = FOLDERS.iter();
    let file = folders.find_map(|(prefix, folder)| folder.get_file(name.strip_prefix(prefix)?));
    file.map_or_else(
        || Some(STYLE_SHEETS.iter().find(|it| it.0 == name)?.1),
        |it| it.contents_utf8(),
    )
}

fn being_edited(name: &str) -> Option<String> {
    let sources = std::env::var_os("SAKUSEN_PAGE_FILES").filter(|_| cfg!(debug_assertions))?;
    let sources = Path::new(&sources).canonicalize().ok()?;
    let path = sources.join(name).canonicalize().ok().filter(|it| it.starts_with(&sources))?;
    std::fs::read_to_string(path).ok()
}
