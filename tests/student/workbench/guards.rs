//! Who may ask, and for which files.

use serde_json::{Value, json};

use super::Server;
use crate::common::Folder;
use crate::support::{LOWEST, desk, myplay, text};

fn ask_script(server: &Server, player: &str) -> Value {
    let line = json!({ "first": "black", "moves": [] });
    server.ask("board-move", json!({ "line": line, "player": player, "seed": 1 }))
}

#[test]
fn nothing_is_served_without_the_secret() {
    let folder = desk();
    let server = Server::start(&folder, "low.rhai");
    assert!(server.host.starts_with("127.0.0.1:") && server.root.len() == 34, "{}", server.root);
    assert_eq!(server.get("").status, 200);
    let wrong = format!("/{}/", "0".repeat(32));
    for root in ["/", &wrong, &server.root[..20], "/visit/", "/visit/1/../"] {
        for request in
            ["GET {}", "GET {}news", "GET {}files/workbench/page/main.js", "POST {}ask/files"]
        {
            let response = server.send(&request.replace("{}", root), &server.own_host(), "{}");
            assert!([403, 404].contains(&response.status), "{request} at {root}");
            assert!(!(response.head + &response.body).contains(&server.root));
        }
    }
}

#[test]
fn another_host_or_origin_is_refused_even_with_the_secret() {
    let folder = desk();
    let server = Server::start(&folder, "");
    let (own, port) = (server.own_host(), server.host.split_once(':').unwrap().1);
    let status = |headers: &str| {
        server.send(&format!("POST {}ask/files", server.root), headers, "{}").status
    };
    assert_eq!(status(&format!("{own}\r\nOrigin: http://{}", server.host)), 200);
    assert_eq!(status(&format!("Host: localhost:{port}")), 200);
    for headers in [
        format!("Host: other.example:{port}"),
        format!("Host: localhost.other.example:{port}"),
        "Host: 127.0.0.1".to_owned(),
        "Accept: */*".to_owned(),
        format!("{own}\r\nOrigin: http://other.example"),
        format!("{own}\r\nOrigin: http://127.0.0.1:1"),
        format!("{own}\r\nOrigin: null"),
    ] {
        assert_eq!(status(&headers), 403, "{headers}");
    }
}

#[test]
fn the_policy_is_strict_and_requests_are_bounded() {
    let folder = desk();
    let server = Server::start(&folder, "");
    for path in ["", "files/workbench/page/main.js", "nothing"] {
        let head = server.get(path).head;
        assert!(head.contains("content-security-policy: default-src 'none';"), "{head}");
        assert!(head.contains("nosniff") && !head.contains("unsafe"), "{head}");
    }
    assert_eq!(server.post("load", &json!({ "script": "x".repeat(300_000) })).status, 413);
    assert_eq!(server.post("grade", &json!({})).status, 404);
    assert_eq!(
        server.ask("files", json!({ "folder": ".." }))["failure"]["code"],
        "workbench-malformed"
    );
    for path in ["files/low.rhai", "files/web/mod.rs", "files/../low.rhai", "low.rhai"] {
        assert_eq!(server.get(path).status, 404, "{path}");
    }
}

#[test]
fn only_the_folders_files_and_those_named_at_the_start_are_read() {
    let (folder, elsewhere) = (desk(), desk());
    let [named, unnamed] =
        ["low.rhai", "high.rhai"].map(|it| elsewhere.path(it).display().to_string());
    folder.write("week/deep.rhai", LOWEST).write("notes.txt", LOWEST);
    let server = Server::start(&folder, &named);
    for name in ["high.rhai", "week/deep.rhai", &named] {
        assert!(ask_script(&server, name)["answer"]["route"]["from"].is_number(), "{name}");
    }
    let neighbour = elsewhere.path("").file_name().unwrap().to_string_lossy().into_owned();
    let climbing =
        [format!("../{neighbour}/high.rhai"), format!("week/../../{neighbour}/high.rhai")];
    let mut refused =
        vec![&*unnamed, &climbing[0], &climbing[1], "notes.txt", "absent.rhai", "week", ""];
    #[cfg(unix)]
    for (target, link, name) in [
        (elsewhere.path("high.rhai"), "link.rhai", "link.rhai"),
        (elsewhere.path(""), "door", "door/high.rhai"),
        (folder.path("notes.txt"), "disguised.rhai", "disguised.rhai"),
    ] {
        std::os::unix::fs::symlink(target, folder.path(link)).unwrap();
        refused.push(name);
    }
    refused.push("week/../low.rhai");
    let offered = server.answer("files", json!({}))["scripts"].clone();
    for name in refused {
        let record = name.replace(".rhai", ".toml");
        elsewhere.write("high.toml", "format = 1");
        let loading = server.ask("load", json!({ "script": name }));
        for told in [
            ask_script(&server, name),
            loading,
            server.ask("board-record", json!({ "record": record })),
        ] {
            assert_eq!(told["failure"]["code"], "workbench-not-offered", "{name}: {told}");
        }
        assert!(!offered.as_array().unwrap().contains(&json!(name)), "{name}");
    }
}

#[cfg(unix)]
#[test]
fn a_loaded_script_that_becomes_a_link_to_elsewhere_is_dropped() {
    let (folder, elsewhere) = (desk(), Folder::new());
    let server = Server::start(&folder, "");
    server.answer("load", json!({ "script": "low.rhai" }));
    server.loaded();
    elsewhere.write("diary.rhai", "private words");
    std::os::unix::fs::symlink(elsewhere.path("diary.rhai"), folder.path("link")).unwrap();
    std::fs::rename(folder.path("link"), folder.path("low.rhai")).unwrap();
    server.news_when(|news| {
        assert!(!news.to_string().contains("private"), "{news}");
        news["scripts"] == json!([])
    });
    server.answer("load", json!({ "script": "high.rhai" }));
    server.settled();
    assert!(!folder.read(".sakusen/versions.json").contains("private"));
}

#[test]
fn the_starters_overwrite_nothing() {
    let folder = Folder::new();
    folder.write("jump.rhai", LOWEST);
    let server = Server::start(&folder, "");
    server.answer("write-starters", json!({}));
    server.news_when(|news| news["scripts"][1]["version"].is_string());
    assert_eq!(folder.read("jump.rhai"), LOWEST);
    assert!(folder.read("numeron.rhai").contains("fn make_guess"));
}

#[test]
fn the_starters_are_the_assignments_own() {
    let folder = Folder::new();
    let server = Server::start(&folder, "--assignment jump-steps");
    server.answer("write-starters", json!({}));
    server.news_when(|news| news["scripts"][6]["name"] == "step1.rhai");
    assert!(!folder.path("numeron.rhai").exists());
}

#[test]
fn a_scripts_text_stays_text() {
    let folder = Folder::new();
    folder.write("a.rhai", myplay(r#"throw "<img src=x>";"#)).write("b.rhai", "<img src=x>");
    let server = Server::start(&folder, "b.rhai a.rhai");
    let news = server.news_when(|news| news["scripts"][1]["version"].is_string());
    for html in
        [&news["scripts"][0]["load_error"], &ask_script(&server, "a.rhai")["answer"]["fault"]]
    {
        assert!(text(html).contains("img src=x&gt;") && !text(html).contains("<img"), "{html}");
    }
}

#[test]
fn a_restart_keeps_the_address_and_a_taken_port_is_explained() {
    let folder = desk();
    let first = Server::start(&folder, "");
    let (host, root) = (first.host.clone(), first.root.clone());
    let other_folder = desk();
    let run =
        other_folder.run(&format!("web --no-open --port {}", host.split_once(':').unwrap().1));
    assert!(run.status == 2 && run.err.contains("--port"), "{}", run.err);
    assert_ne!(Server::start(&other_folder, "").root, root);
    drop(first);
    let second = Server::start(&folder, "");
    assert_eq!((&second.host, &second.root), (&host, &root));
}
