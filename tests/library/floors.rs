//! Imports run only downward, by the table of modules in the docs.

use std::collections::HashMap;
use std::path::{Path, PathBuf};

fn files(path: &Path) -> Vec<PathBuf> {
    match path.read_dir() {
        Ok(entries) => entries.flat_map(|entry| files(&entry.unwrap().path())).collect(),
        Err(_) => vec![path.to_owned()],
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

#[test]
fn no_test_hides_where_cargo_would_not_run_it() {
    for file in files(Path::new("src")) {
        assert!(!std::fs::read_to_string(&file).unwrap().contains("#[test]"), "{} has a test", file.display());
    }
}
