//! The workbench's server, as a page or an intruder meets it. `.ci/browser` drives the page itself.

mod editor;
mod guards;
mod report;
mod requests;
mod rules;
mod starts;
mod versions;
mod workspace;

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{TcpListener, TcpStream};
use std::process::{Child, Stdio};
use std::time::{Duration, Instant};

use serde_json::Value;

use crate::common::Folder;

const PATIENCE: Duration = Duration::from_secs(60);

/// A running workbench, which is stopped when this is dropped.
struct Server {
    child: Child,
    /// `127.0.0.1:PORT`
    host: String,
    /// `/SECRET/`
    root: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(folder: &Folder, arguments: &str) -> Server {
        Server::typing(folder, &format!("web --no-open --json {arguments}"), "")
    }

    /// Runs the program until it prints its address, having typed `input`.
    fn typing(folder: &Folder, arguments: &str, input: &str) -> Server {
        let mut command = folder.command(&arguments.split_whitespace().collect::<Vec<_>>());
        command.env("HOME", folder.path(".home")).env_remove("XDG_DATA_HOME");
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null());
        let mut child = command.spawn().unwrap();
        child.stdin.as_mut().unwrap().write_all(input.as_bytes()).unwrap();
        let lines = BufReader::new(child.stdout.as_mut().unwrap()).lines().map(Result::unwrap);
        let told: Value = lines.filter_map(|line| serde_json::from_str(&line).ok()).next().unwrap();
        let url = told["url"].as_str().unwrap().strip_prefix("http://").unwrap();
        let (host, root) = url.split_at(url.find('/').unwrap());
        Server { host: host.to_owned(), root: root.to_owned(), child }
    }

    /// HTTP/1.0, so that the answer comes in one piece and ends with the connection.
    fn begin(&self, request: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.host).unwrap();
        stream.set_read_timeout(Some(PATIENCE)).unwrap();
        let framing = format!("Content-Type: application/json\r\nContent-Length: {}", body.len());
        // A body that is too large is refused before it has all been sent.
        write!(stream, "{request} HTTP/1.0\r\n{headers}\r\n{framing}\r\n\r\n{body}").ok();
        stream
    }

    fn send(&self, request: &str, headers: &str, body: &str) -> Response {
        let mut bytes = Vec::new();
        self.begin(request, headers, body).read_to_end(&mut bytes).ok();
        let text = String::from_utf8(bytes).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.into(), body: body.into() }
    }

    fn own_host(&self) -> String {
        format!("Host: {}", self.host)
    }

    fn get(&self, path: &str) -> Response {
        self.send(&format!("GET {}{path}", self.root), &self.own_host(), "")
    }

    fn post(&self, name: &str, params: &Value) -> Response {
        self.send(&format!("POST {}ask/{name}", self.root), &self.own_host(), &params.to_string())
    }

    /// The last line, with an `answer` or a `failure`.
    fn ask(&self, name: &str, params: Value) -> Value {
        serde_json::from_str(self.post(name, &params).body.lines().last().unwrap()).unwrap()
    }

    #[track_caller]
    fn answer(&self, name: &str, params: Value) -> Value {
        let last = self.ask(name, params);
        last.get("answer").unwrap_or_else(|| panic!("{last}")).clone()
    }

    /// Follows the news until this holds of it.
    #[track_caller]
    fn news_when(&self, holds: impl Fn(&Value) -> bool) -> Value {
        let (started, mut revision) = (Instant::now(), String::new());
        loop {
            let news: Value =
                serde_json::from_str(&self.get(&format!("news?after={revision}")).body).unwrap();
            if holds(&news) {
                return news;
            }
            assert!(started.elapsed() < PATIENCE, "{news:#}");
            revision = news["revision"].as_str().unwrap().to_owned();
        }
    }

    /// The news once some scripts have come, and none is still loading.
    fn settled(&self) -> Value {
        self.news_when(|news| news["scripts"][0].is_object() && news["loading"] == false)
    }

    fn loaded(&self) -> Value {
        self.news_when(|news| news["scripts"][0]["version"].is_string())["scripts"][0].clone()
    }
}

fn free_port() -> u16 {
    TcpListener::bind("127.0.0.1:0").unwrap().local_addr().unwrap().port()
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}
