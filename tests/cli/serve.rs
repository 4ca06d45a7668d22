//! The server, over real connections.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::TcpStream;
use std::process::{Child, Command, Stdio};

use serde_json::{Value, json};

use super::{BINARY, PUZZLE, SOLUTION, ninefold};

/// No 4x4 is that hard, so the work goes on until it is stopped.
const ENDLESS: &str = r#"{"size": 4, "difficulty": "extreme"}"#;

struct Server {
    process: Child,
    address: String,
}

struct Response {
    status: u16,
    head: String,
    body: String,
}

impl Server {
    fn start(options: &[&str]) -> Self {
        let mut command = Command::new(BINARY);
        command.args(["serve", "--port", "0"]).args(options).stdout(Stdio::piped()).stderr(Stdio::null());
        let (mut process, mut url) = (command.spawn().unwrap(), String::new());
        BufReader::new(process.stdout.as_mut().unwrap()).read_line(&mut url).unwrap();
        let address = url.strip_prefix("http://").unwrap().strip_suffix("/\n").unwrap().to_owned();
        Self { process, address }
    }

    fn open(&self, line: &str, headers: &str, body: &str) -> TcpStream {
        let mut stream = TcpStream::connect(&self.address).unwrap();
        let host = if headers.contains("Host:") { String::new() } else { format!("Host: {}\r\n", self.address) };
        let length = body.len();
        write!(stream, "{line} HTTP/1.1\r\n{host}{headers}Connection: close\r\nContent-Length: {length}\r\n\r\n{body}")
            .unwrap();
        stream
    }

    fn send(&self, line: &str, headers: &str, body: &str) -> Response {
        let mut text = String::new();
        self.open(line, headers, body).read_to_string(&mut text).unwrap();
        let (head, body) = text.split_once("\r\n\r\n").unwrap();
        Response { status: head[9..12].parse().unwrap(), head: head.to_owned(), body: body.to_owned() }
    }

    fn solve(&self, headers: &str) -> Response {
        self.send("POST /api/solve", headers, &json!({ "puzzle": PUZZLE }).to_string())
    }

    /// The server may not yet have seen what other connections did.
    fn solves_in_the_end_with(&self, status: u16) -> bool {
        (0..100).any(|_| self.solve("").status == status)
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        _ = self.process.kill();
        _ = self.process.wait();
    }
}

impl Response {
    fn json(&self) -> Value {
        serde_json::from_str(&self.body).unwrap()
    }
}

#[test]
fn it_serves_every_file_of_the_page_on_loopback() {
    let server = Server::start(&[]);
    assert!(server.address.starts_with("127.0.0.1:"));
    let page = server.send("GET /?from=a-link", "", "");
    assert!(page.body.starts_with("<!doctype html>"));
    assert!(page.head.contains("content-security-policy: default-src 'none'; script-src 'self';"));
    for (folder, ending, kind) in [("js", ".js", "text/javascript"), ("css", ".css", "text/css")] {
        let names = std::fs::read_dir(format!("web/{folder}")).unwrap().map(|file| file.unwrap().file_name());
        for name in names.map(|name| name.into_string().unwrap()).filter(|name| name.ends_with(ending)) {
            let file = server.send(&format!("GET /{folder}/{name}"), "", "");
            assert!(file.status == 200 && file.head.contains(kind), "{name}");
        }
    }
    assert_eq!(server.solve("").json()["solution"], SOLUTION);
}

#[test]
fn a_wrong_request_gets_its_status_and_cause() {
    let server = Server::start(&[]);
    let too_long = " ".repeat((2 << 20) + 1);
    for (line, body, status, cause) in [
        ("GET /../Cargo.toml", "", 404, "no such page"),
        ("POST /api/cheat", "{}", 404, "no route is called `cheat`"),
        ("GET /api/solve", "", 405, "takes POST"),
        ("POST /", "", 405, "takes GET"),
        ("POST /api/solve", "{", 400, "not a JSON object"),
        ("POST /api/solve", &too_long, 413, "limit of 2 MiB"),
    ] {
        let response = server.send(line, "", body);
        assert_eq!(response.status, status, "{line}");
        assert!(response.json()["error"].as_str().unwrap().contains(cause), "{}", response.body);
    }
}

#[test]
fn other_names_and_origins_are_refused() {
    let server = Server::start(&["--allow-host", "classroom.test"]);
    for (headers, status) in [
        ("Host: localhost:1\r\nOrigin: http://localhost:1\r\n", 200),
        ("Host: [::1]:1\r\n", 200),
        ("Host: Classroom.test\r\nOrigin: https://classroom.test\r\n", 200),
        ("Host: elsewhere.test\r\nOrigin: http://elsewhere.test\r\n", 403),
        ("Host: localhost.elsewhere.test\r\n", 403),
        ("Host: localhost:1\r\nOrigin: http://localhost:2\r\n", 403),
        ("Origin: http://elsewhere.test\r\n", 403),
        ("Origin: null\r\n", 403),
    ] {
        assert_eq!(server.solve(headers).status, status, "{headers}");
    }
    assert_eq!(server.send("GET /", "Host: elsewhere.test\r\n", "").status, 403);
}

#[test]
fn hard_requests_do_not_block_others_and_end_with_their_clients() {
    let server = Server::start(&["--timeout", "100000"]);
    let mut clients = vec![server.open("POST /api/generate", "", ENDLESS)];
    assert_eq!(server.solve("").status, 200);
    clients.extend((1..16).map(|_| server.open("POST /api/generate", "", ENDLESS)));
    // One that raced with a solve for the last thread still gets it, since it waits for a moment.
    assert!(server.solves_in_the_end_with(503));
    drop(clients);
    assert!(server.solves_in_the_end_with(200));
}

#[test]
fn a_connection_past_the_limit_waits_its_turn() {
    let server = Server::start(&[]);
    let idle = Vec::from_iter((0..200).map(|_| TcpStream::connect(&server.address).unwrap()));
    let (mut waiting, mut response) = (server.open("GET /", "", ""), String::new());
    waiting.set_read_timeout(Some(std::time::Duration::from_millis(100))).unwrap();
    assert!(waiting.read_to_string(&mut response).is_err());
    drop(idle);
    waiting.set_read_timeout(None).unwrap();
    waiting.read_to_string(&mut response).unwrap();
    assert!(response.starts_with("HTTP/1.1 200"));
}

#[test]
fn a_request_cannot_raise_the_time_limit() {
    let request = ENDLESS.replace('{', r#"{"timeout": 1e300, "#);
    let response = Server::start(&["--timeout", "0.05"]).send("POST /api/generate", "", &request);
    assert_eq!(response.json(), json!({ "status": "gave-up" }));
}

#[test]
fn a_taken_port_is_named() {
    let server = Server::start(&[]);
    let port = server.address.rsplit_once(':').unwrap().1;
    let message = format!("error: port {port} is taken by another program; choose another with --port, [..]\n");
    ninefold(&["serve", "--port", port]).assert().code(2).stderr_eq(message);
}

#[test]
fn the_viewer_is_written_for_proper_puzzles_and_never_over_an_input() {
    let folder = tempfile::tempdir().unwrap();
    let explain = |arguments: &[&str]| ninefold(&["explain", "--html"]).args(arguments).current_dir(folder.path());
    let read = |name: &str| std::fs::read_to_string(folder.path().join(name));

    std::fs::write(folder.path().join("puzzle.txt"), PUZZLE).unwrap();
    explain(&["puzzle.txt"]).stdin(PUZZLE).assert().code(2).stderr_eq("error: --html names the file to write, [..]\n");
    assert_eq!(read("puzzle.txt").unwrap(), PUZZLE);

    let complaint = "error: <argument 1>:1: the puzzle has several solutions; `check` says more\n";
    explain(&["steps.html", super::SEVERAL]).assert().code(1).stderr_eq(complaint);
    assert!(read("steps.html").is_err());

    explain(&["steps.html", "puzzle.txt"]).assert().success();
    assert!(read("steps.html").unwrap().contains(r#""technique":"pointing","text""#));
    explain(&["steps.html", "puzzle.txt", "--without", "locked"]).assert().success();
    assert!(!read("steps.html").unwrap().contains(r#""technique":"pointing","text""#));
}
