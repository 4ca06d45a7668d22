//! The files of the web page, embedded, and the step viewer that is put together from some of them.

use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::{Map, json};

macro_rules! embedded {
    ($($name:literal),* $(,)?) => { &[$(($name, include_str!(concat!("../../../web/", $name)))),*] };
}

/// The modules of the step viewer.
const VIEWER: &[(&str, &str)] = embedded![
    "js/board.js",
    "js/describe.js",
    "js/dom.js",
    "js/grid.js",
    "js/pointer.js",
    "js/scene.js",
    "js/stepper.js",
    "js/viewer.js",
    "js/walk.js",
    "js/zoom.js",
];

const STYLES: &[(&str, &str)] =
    embedded!["css/theme.css", "css/board.css", "css/page.css", "css/panels.css", "css/dialogs.css"];

const OTHERS: &[(&str, &str)] = embedded![
    "index.html",
    "icon.svg",
    "css/photo.css",
    "css/workbench.css",
    "exercises.json",
    "lessons.json",
    "js/address.js",
    "js/api.js",
    "js/app.js",
    "js/broken.js",
    "js/clues.js",
    "js/coach.js",
    "js/download.js",
    "js/explain.js",
    "js/frame.js",
    "js/game.js",
    "js/grade.js",
    "js/hint.js",
    "js/history.js",
    "js/keypad.js",
    "js/keys.js",
    "js/main.js",
    "js/new.js",
    "js/offers.js",
    "js/open.js",
    "js/photo/corners.js",
    "js/photo/dialog.js",
    "js/photo/picture.js",
    "js/photo/review.js",
    "js/play.js",
    "js/practice.js",
    "js/recent.js",
    "js/replay.js",
    "js/runs.js",
    "js/saves.js",
    "js/search.js",
    "js/set.js",
    "js/spoilers.js",
    "js/start.js",
    "js/storage.js",
    "js/timer.js",
    "js/toast.js",
    "js/work.js",
    "js/workbench/analysis.js",
    "js/workbench/catalogue.js",
    "js/workbench/draft.js",
    "js/workbench/easel.js",
    "js/workbench/editor.js",
    "js/workbench/fields.js",
    "js/workbench/highlights.js",
    "js/workbench/inspector.js",
    "js/workbench/pen.js",
    "js/workbench/publish.js",
    "js/workbench/regions.js",
    "js/workbench/rulebook.js",
    "js/workbench/shapes.js",
    "js/workbench/sketch.js",
    "js/workbench/spots.js",
    "js/workbench/toolbox.js",
    "js/workbench/verdict.js",
    "js/workbench/workbench.js",
];

/// The media type and the text of the file at a path of the server.
pub fn file(path: &str) -> Option<(&'static str, &'static str)> {
    let name = if path == "/" { "index.html" } else { path.strip_prefix('/')? };
    let &(_, text) = VIEWER.iter().chain(STYLES).chain(OTHERS).find(|&&(known, _)| known == name)?;
    let kind = match name.rsplit_once('.')?.1 {
        "html" => "text/html; charset=utf-8",
        "css" => "text/css; charset=utf-8",
        "js" => "text/javascript; charset=utf-8",
        "json" => "application/json",
        _ => "image/svg+xml",
    };
    Some((kind, text))
}

/// One HTML file that shows the explained puzzles in this JSON, and needs nothing else.
pub fn viewer(puzzles: &str) -> String {
    // An import map holds each module as a data URL. Those have no folder, so the modules import each other by name.
    let entry = |&(path, module): &(&str, &str)| {
        let module = BASE64_STANDARD.encode(module.replace(" from \"./", " from \"page/"));
        (path.replace("js/", "page/"), json!(format!("data:text/javascript;base64,{module}")))
    };
    let modules = json!({ "imports": Map::from_iter(VIEWER.iter().map(entry)) });
    let style: String = STYLES.iter().map(|&(_, style)| style).collect();
    // No text of a user's can then end the element. It is filled in last, so that none is taken for a slot either.
    let puzzles = puzzles.replace('<', "\\u003c");
    include_str!("../../../web/viewer.html")
        .replacen("/* style */", &style, 1)
        .replacen("/* modules */", &modules.to_string(), 1)
        .replacen("/* puzzles */", &puzzles, 1)
}
