//! The page's files, which are built into the program. Each is served under its path in `src/`,
//! so that the modules' imports hold for the type checker too.

use std::borrow::Cow;
use std::path::Path;

pub const INDEX: &str = "web/page/index.html";

macro_rules! page_files {
    ($($name:literal,)*) => { &[$(($name, include_str!(concat!("../", $name)))),*] };
}

const FILES: &[(&str, &str)] = page_files![
    "report/html/board.css",
    "report/html/modules/board.js",
    "report/html/modules/memory.js",
    "report/html/modules/replay.js",
    "report/html/modules/stones.js",
    "report/html/page.css",
    "web/page/board/analysis.js",
    "web/page/board/choices.js",
    "web/page/board/graph.js",
    "web/page/board/line.js",
    "web/page/board/live.js",
    "web/page/board/play.js",
    "web/page/board/setup.js",
    "web/page/board/sidelines.js",
    "web/page/board/sitting.js",
    "web/page/board/sources.js",
    "web/page/board/style.css",
    "web/page/board/turns.js",
    "web/page/board/watch.js",
    "web/page/checks.js",
    "web/page/icon.svg",
    "web/page/index.html",
    "web/page/main.js",
    "web/page/migration.js",
    "web/page/notices.js",
    "web/page/numeron/duel.js",
    "web/page/numeron/numeron.css",
    "web/page/numeron/pieces.js",
    "web/page/numeron/secret.js",
    "web/page/numeron/sweep.js",
    "web/page/numeron/tree.js",
    "web/page/numeron/view.js",
    "web/page/picker.js",
    "web/page/practice.js",
    "web/page/report.js",
    "web/page/router.js",
    "web/page/score/detail.js",
    "web/page/score/history.js",
    "web/page/score/pins.js",
    "web/page/score/saves.js",
    "web/page/score/scorer.js",
    "web/page/score/table.js",
    "web/page/score/view.js",
    "web/page/scripts.js",
    "web/page/shell.css",
    "web/page/store.js",
    "web/page/study/files.js",
    "web/page/study/job.js",
    "web/page/study/position.js",
    "web/page/study/study.css",
    "web/page/transport.js",
    "web/page/views.js",
    "web/page/widgets.js",
    "web/page/words.js",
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
    let built_in = || FILES.iter().find(|it| it.0 == name).map(|it| it.1.into());
    Some((media_type, being_edited(name).map(Cow::from).or_else(built_in)?))
}

fn being_edited(name: &str) -> Option<String> {
    let sources = std::env::var_os("SAKUSEN_PAGE_FILES").filter(|_| cfg!(debug_assertions))?;
    let sources = Path::new(&sources).canonicalize().ok()?;
    let path = sources.join(name).canonicalize().ok().filter(|it| it.starts_with(&sources))?;
    std::fs::read_to_string(path).ok()
}
