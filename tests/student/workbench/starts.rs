//! Starting again: after a stop, while it is running, and while its port is busy.

use serde_json::{Value, json};

use super::Server;
use crate::common::Folder;
use crate::support::{LOWEST, desk, list, short_assignment, text};

/// The assignment, and the scripts with the one in use last.
fn session(server: &Server) -> (Value, Vec<String>) {
    let news = server.settled();
    let scripts = list(&news["scripts"]).iter().map(|it| text(&it["name"]).to_owned());
    (news["assignment"]["name"].clone(), scripts.collect())
}

fn exercise() -> Folder {
    let folder = Folder::new();
    folder.run("init --assignment jump-steps");
    folder
}

#[test]
fn a_plain_start_carries_on_with_the_exercise_and_the_file_saved_last() {
    let folder = exercise();
    let server = Server::start(&folder, "--assignment jump-steps");
    server.settled();
    server.save(&folder, "step3.rhai", LOWEST);
    let before = session(&server);
    assert_eq!((text(&before.0), before.1.len(), &*before.1[6]), ("jump-steps", 7, "step3.rhai"));
    drop(server);
    folder.write("other.rhai", LOWEST).feed(&["repl", "other.rhai"], "");
    assert_eq!(session(&Server::start(&folder, "")), before);
    assert_eq!(
        session(&Server::start(&folder, "other.rhai")),
        (Value::Null, vec!["other.rhai".into()])
    );
    let (assignment, scripts) = session(&Server::start(&folder, "./step5.rhai"));
    assert_eq!((text(&assignment), scripts.len(), &*scripts[6]), ("jump-steps", 7, "step5.rhai"));
}

#[test]
fn the_workbench_carries_on_from_the_repl() {
    let folder = desk();
    folder.write("short.toml", short_assignment(""));
    let typed = ":load low.rhai high.rhai any.rhai\n:unload any.rhai\n:watch score --assignment short.toml\n";
    folder.feed(&["repl"], typed);
    let scripts = vec!["low.rhai".to_owned(), "high.rhai".to_owned()];
    assert_eq!(session(&Server::start(&folder, "")), (json!("short.toml"), scripts));
    for gone in ["short.toml", "low.rhai"] {
        std::fs::remove_file(folder.path(gone)).unwrap();
    }
    assert_eq!(session(&Server::start(&folder, "")), (Value::Null, vec!["high.rhai".into()]));
}

#[test]
fn a_store_from_someone_else_has_only_scripts_loaded() {
    let folder = desk();
    let content = json!([{ "assignment": null, "scripts": ["notes.txt", "low.rhai"] }]);
    folder.write("notes.txt", "private");
    folder.write(".sakusen/sessions.json", json!({ "format": 1, "content": content }).to_string());
    assert_eq!(session(&Server::start(&folder, "")).1, ["low.rhai"]);
}

#[test]
fn a_second_start_hands_over_to_the_first_and_ends() {
    let folder = exercise();
    folder.write("low.rhai", LOWEST).write("next.rhai", LOWEST);
    let first = Server::start(&folder, "low.rhai");
    let port = first.host.split_once(':').unwrap().1;
    for (arguments, assignment, in_use, count) in [
        (String::new(), Value::Null, "low.rhai", 1),
        (format!("next.rhai --port {port}"), Value::Null, "next.rhai", 2),
        ("--assignment jump-steps".to_owned(), json!("jump-steps"), "step1.rhai", 7),
    ] {
        let mut second = Server::start(&folder, &arguments);
        assert_eq!((&second.host, &second.root), (&first.host, &first.root));
        assert!(second.child.wait().unwrap().success());
        first
            .news_when(|news| list(&news["scripts"]).last().is_some_and(|it| it["name"] == in_use));
        let (name, scripts) = session(&first);
        assert_eq!((name, scripts.len()), (assignment, count));
    }
    assert_eq!(Server::typing(&folder, "repl", ":web --no-open --json\n").root, first.root);
}

#[test]
fn starts_at_the_same_moment_share_one_workbench() {
    let folder = desk();
    let servers = std::thread::scope(|scope| {
        [(); 3]
            .map(|()| scope.spawn(|| Server::start(&folder, "low.rhai")))
            .map(|it| it.join().unwrap())
    });
    assert!(servers.iter().all(|it| it.root == servers[0].root && it.host == servers[0].host));
}

#[test]
fn the_page_cannot_pose_as_a_second_start_and_the_store_holds_no_secret() {
    let folder = desk();
    let server = Server::start(&folder, "low.rhai");
    server.settled();
    let (secret, opening) = (server.root.trim_matches('/'), json!({ "files": ["high.rhai"] }));
    let sent =
        server.send(&format!("POST /start/{secret}"), &server.own_host(), &opening.to_string());
    assert_eq!(sent.status, 403);
    for file in std::fs::read_dir(folder.path(".sakusen")).unwrap() {
        assert!(!std::fs::read_to_string(file.unwrap().path()).unwrap().contains(secret));
    }
}

#[test]
fn pins_and_the_draft_survive_a_busy_port() {
    let folder = desk();
    let first = Server::start(&folder, "");
    let position = json!({ "board": crate::support::START, "to_move": "black" });
    first.answer(
        "change-notebook",
        json!({ "change": "keep", "list": "pinned", "position": position }),
    );
    let change = json!({ "change": "write", "key": "title", "text": "敗因", "replaces": [""] });
    let (before, host) = (first.answer("change-notebook", change), first.host.clone());
    drop(first);
    let (other, port) = (desk(), host.rsplit(':').next().unwrap());
    let _busy = Server::start(&other, &format!("--port {port}"));
    let second = Server::start(&folder, "");
    let after = second.answer("notebook", json!({}));
    assert_ne!(second.host, host);
    assert_eq!((&after["pinned"], &after["texts"]["title"]), (&before["pinned"], &json!("敗因")));
}

/// The first release's pins are in the browser, which shows them only to a page on the same port.
#[cfg(target_os = "linux")]
#[test]
fn the_first_releases_port_is_returned_to_until_its_page_has_been_opened() {
    if std::env::var_os("SAKUSEN_TEST_BINARY").is_some() {
        return;
    }
    let (folder, port) = (desk(), super::free_port());
    drop(Server::start(&folder, ""));
    let all = std::fs::read_dir(folder.path(".home/.local/share/sakusen/workbench")).unwrap();
    let file = all.map(|it| it.unwrap().path()).find(|it| it.extension().is_none()).unwrap();
    // As that release wrote it, but for the port.
    let released = r#"{"format":1,"port":34579,"secret":"06ffeaea41d331be24dd0fe2b0101c55","made":{"secs_since_epoch":1798779296,"nanos_since_epoch":679848288}}"#;
    std::fs::write(file, released.replace("34579", &port.to_string())).unwrap();
    let host = format!("127.0.0.1:{port}");
    let start_while_busy = || {
        let _busy = std::net::TcpListener::bind(&host).unwrap();
        let server = Server::start(&folder, "");
        server.answer("browser-emptied", json!({}));
        server.host.clone()
    };
    assert_ne!(start_while_busy(), host);
    let server = Server::start(&folder, "");
    assert_eq!(server.host, host);
    server.answer("browser-emptied", json!({}));
    drop(server);
    let moved = start_while_busy();
    assert_eq!(Server::start(&folder, "").host, moved);
}
