//! Imports run only downward: between modules by the table in the docs, and between files without a circle.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

use crate::imports::{Crate, Imports};

/// The roots of the crates whose files must not import one another in a circle.
const CRATES: &[&str] = &["src/lib.rs", "src/bin/ninefold/main.rs", "bindings/python/src/lib.rs"];

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => Vec::from_iter(path.extension().is_some_and(|kind| kind == "rs").then(|| path.to_owned())),
    }
}

#[test]
fn a_module_imports_only_from_the_floors_below_it() {
    let docs = std::fs::read_to_string("docs/architecture.md").unwrap();
    let row = |line: &'_ str| {
        let (floor, rest) = line.strip_prefix("| ")?.split_once(" | `")?;
        Some((rest.split(['`', '/']).next()?.to_owned(), floor.parse::<u32>().ok()?))
    };
    let floors: HashMap<String, u32> = docs.lines().filter_map(row).collect();

    for file in files(Path::new("src")) {
        let module = Path::new(file.iter().nth(1).unwrap()).file_stem().unwrap().to_str().unwrap();
        if ["lib", "bin"].contains(&module) {
            continue;
        }
        let text = std::fs::read_to_string(&file).unwrap();
        let code = text.lines().filter(|line| !line.trim().starts_with("//"));
        let paths = code.flat_map(|line| line.split("crate::").skip(1));
        for path in paths.flat_map(|path| path.strip_prefix('{').map_or(vec![path], |list| list.split(", ").collect()))
        {
            let imported = path.split(|c: char| !c.is_alphanumeric()).next().unwrap();
            let is_below = floors.get(imported).is_some_and(|floor| *floor < floors[module]);
            assert!(imported == module || is_below, "{} imports {imported}", file.display());
        }
    }
}

/// A way from the last file of `path` back to one that is already on it. Files that lead to no circle are dropped from
/// `imports`, so that none is searched twice.
fn circle_from(path: &mut Vec<PathBuf>, imports: &mut Imports) -> Option<Vec<PathBuf>> {
    let (file, earlier) = path.split_last()?;
    if let Some(start) = earlier.iter().position(|other| other == file) {
        return Some(path[start..].to_vec());
    }
    for imported in imports.remove(file)? {
        path.push(imported);
        if let Some(circle) = circle_from(path, imports) {
            return Some(circle);
        }
        path.pop();
    }
    None
}

fn circle_in(mut imports: Imports) -> Option<Vec<PathBuf>> {
    let files: Vec<PathBuf> = imports.keys().cloned().collect();
    files.into_iter().find_map(|file| circle_from(&mut vec![file], &mut imports))
}

#[test]
fn no_files_import_one_another_in_a_circle() {
    // The published package has no bindings.
    for root in CRATES.iter().map(Path::new).filter(|root| root.starts_with("src") || Path::new("bindings").exists()) {
        assert_eq!(circle_in(Crate::read(root).imports()), None, "each of these files imports the next");
    }
}

#[test]
fn a_circle_is_seen_through_lists_and_re_exports() {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("circle");
    std::fs::create_dir_all(&folder).unwrap();
    let write = |name: &str, code: &str| std::fs::write(folder.join(name), code).unwrap();
    write("lib.rs", "mod a;\nmod b;\npub use a::A;\npub struct Shared;\n");
    write("a.rs", "use crate::{Shared, b::{self}};\npub struct A(b::B, Shared);\n");

    write("b.rs", "// super::A\npub struct B;\nconst TEXT: &str = \"super::A\";\n");
    assert_eq!(circle_in(Crate::read(&folder.join("lib.rs")).imports()), None);

    write("b.rs", "pub struct B(Box<super::A>);\n");
    let circle = ["a.rs", "b.rs", "a.rs"].map(|name| folder.join(name));
    assert_eq!(circle_in(Crate::read(&folder.join("lib.rs")).imports()), Some(circle.to_vec()));
}

#[test]
fn no_test_hides_where_cargo_would_not_run_it() {
    for file in files(Path::new("src")) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains("#[test]"), "{} has a test", file.display());
    }
}
