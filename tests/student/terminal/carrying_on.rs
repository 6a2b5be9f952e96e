//! A second session in the same folder.

use super::screen::Screen;
use super::{ASK, save_by_rename, with_script};
use crate::common::Folder;
use crate::support::*;

#[test]
fn a_plain_start_has_the_last_script_and_its_saves_but_a_pipe_loads_nothing() {
    let folder = Folder::new();
    let mut screen = with_script(&folder);
    save_by_rename(&folder, HIGHEST);
    screen.wait_for("Reloaded s.rhai");
    screen.press(":quit\r");
    assert!(screen.ends_well());
    let (mut screen, welcome) = Screen::open(&folder, &[], false);
    assert_shows(&welcome, &["Loaded s.rhai"]);
    assert_eq!(screen.enter(ASK), "11");
    assert_shows(&screen.enter(":history 1"), &[LOWEST.trim()]);
    assert_eq!(folder.feed(&["repl"], "1 + 1\n").out, "2\n");
}
