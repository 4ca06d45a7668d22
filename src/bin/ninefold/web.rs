//! The files of the web page, embedded, and the step viewer that is put together from some of them.

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

/// The modules of the step viewer, each after those that it imports.
const VIEWER: &[(&str, &str)] = embedded![
    "js/dom.js",
    "js/grid.js",
    "js/scene.js",
    "js/board.js",
    "js/walk.js",
    "js/lesson.js",
    "js/stepper.js",
    "js/viewer.js"
];

const STYLES: &[(&str, &str)] = embedded!["css/theme.css", "css/board.css", "css/page.css"];

const OTHERS: &[(&str, &str)] = embedded![
    "index.html",
    "icon.svg",
    "js/main.js",
    "js/address.js",
    "js/api.js",
    "js/app.js",
    "js/clues.js",
    "js/download.js",
    "js/explain.js",
    "js/game.js",
    "js/hint.js",
    "js/keys.js",
    "js/new.js",
    "js/open.js",
    "js/play.js",
    "js/replay.js",
    "js/runs.js",
    "js/search.js",
    "js/frame.js",
    "js/work.js",
];

/// The media type and the text of the file at a path of the server.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, text) = VIEWER.iter().chain(STYLES).chain(OTHERS).find(|&&(known, _)| known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        _ => "image/svg+xml",
    };
    Some((kind, text))
}

/// One HTML file that shows the explained puzzles in this JSON, and needs nothing else.
pub fn viewer(puzzles: &str) -> String {
    // Joined into one module, they need no imports. Each import is on one line, and top-level names are distinct.
    let lines = VIEWER.iter().flat_map(|(_, module)| module.lines()).filter(|line| !line.starts_with("import "));
    let script = lines.collect::<Vec<_>>().join("\n");
    let style: String = STYLES.iter().map(|&(_, style)| style).collect();
    // No text of a user's can then end the element. It is filled in last, so that none is taken for a slot either.
    let puzzles = puzzles.replace('<', "\\u003c");
    include_str!("../../../web/viewer.html")
        .replacen("/* style */", &style, 1)
        .replacen("/* script */", &script, 1)
        .replacen("/* lessons */", &puzzles, 1)
}
