//! Reads which source files a file imports from.

use std::collections::{BTreeMap, BTreeSet};
use std::path::{Path, PathBuf};

/// The names in a path such as `super::search::Verdict`.
type Names = Vec<String>;

/// For each file: the other files that define something that it names.
pub type Imports = BTreeMap<PathBuf, BTreeSet<PathBuf>>;

/// The files of one crate, by the path of their module.
pub struct Crate(BTreeMap<Names, Source>);

struct Source {
    file: PathBuf,
    /// What each name of a `use` stands for, be it public or not.
    aliases: BTreeMap<String, Names>,
    /// The paths that the file itself needs. A `pub use` only passes a name on, and so is not among them.
    needed: Vec<Names>,
}

impl Crate {
    /// `root` is the crate's `lib.rs` or `main.rs`. The other files are found by their `mod` lines.
    pub fn read(root: &Path) -> Self {
        let mut modules = BTreeMap::new();
        let mut unread = vec![(Names::new(), root.to_owned())];
        while let Some((module, file)) = unread.pop() {
            let text = std::fs::read_to_string(&file).unwrap();
            let tokens = tokens(&text);
            let is_folder = module.is_empty() || file.ends_with("mod.rs");
            let folder = if is_folder { file.parent().unwrap().to_owned() } else { file.with_extension("") };
            for window in tokens.windows(3) {
                if let ["mod", name, ";"] = *window {
                    let plain = folder.join(name).with_extension("rs");
                    let child = if plain.exists() { plain } else { folder.join(name).join("mod.rs") };
                    unread.push(([&module[..], &[name.to_owned()]].concat(), child));
                }
            }
            modules.insert(module, Source::new(file, &tokens));
        }
        Self(modules)
    }

    pub fn imports(&self) -> Imports {
        let mut imports = BTreeMap::new();
        for (module, source) in &self.0 {
            let homes = source.needed.iter().filter_map(|path| self.home_of(path, module));
            imports.insert(source.file.clone(), homes.filter(|&file| *file != source.file).cloned().collect());
        }
        imports
    }

    /// The file that defines what `path` means in `module`, past any re-exports. A name from another crate counts as
    /// the module's own.
    fn home_of(&self, path: &[String], module: &[String]) -> Option<&PathBuf> {
        let source = self.0.get(module)?;
        let Some((first, rest)) = path.split_first() else { return Some(&source.file) };
        let child = [module, std::slice::from_ref(first)].concat();
        match first.as_str() {
            "crate" => self.home_of(rest, &[]),
            "self" => self.home_of(rest, module),
            "super" => self.home_of(rest, module.split_last()?.1),
            _ if self.0.contains_key(&child) => self.home_of(rest, &child),
            _ => match source.aliases.get(first) {
                Some(alias) if alias[0] != *first => self.home_of(&[alias, rest].concat(), module),
                _ => Some(&source.file),
            },
        }
    }
}

impl Source {
    fn new(file: PathBuf, tokens: &[&str]) -> Self {
        let mut source = Self { file, aliases: BTreeMap::new(), needed: Vec::new() };
        let mut next = 0;
        while let Some(&token) = tokens.get(next) {
            let before = if next == 0 { "" } else { tokens[next - 1] };
            if token == "use" && tokens[next + 1] != "<" {
                let is_public = matches!(before, "pub" | ")");
                next += 1;
                source.read_use(tokens, &mut next, Names::new(), is_public);
            } else if is_name(token) && before != "." {
                let path = read_path(tokens, &mut next);
                // A lone name is the file's own, unless a `use` has brought it in.
                if path.len() > 1 || source.aliases.contains_key(token) {
                    source.needed.push(path);
                }
            } else {
                next += 1;
            }
        }
        source
    }

    /// Reads a tree such as `a::{b, c::{d as e}}`, all of whose paths start with `prefix`.
    fn read_use(&mut self, tokens: &[&str], next: &mut usize, prefix: Names, is_public: bool) {
        let mut path = [prefix, read_path(tokens, next)].concat();
        if tokens[*next] == "{" {
            while tokens[*next] != "}" {
                *next += 1;
                if tokens[*next] != "}" {
                    self.read_use(tokens, next, path.clone(), is_public);
                }
            }
            *next += 1;
            return;
        }
        path.pop_if(|last| last == "self");
        match tokens[*next] {
            "*" => *next += 1,
            "as" => {
                self.aliases.insert(tokens[*next + 1].to_owned(), path.clone());
                *next += 2;
            }
            _ => _ = self.aliases.insert(path[path.len() - 1].clone(), path.clone()),
        }
        if !is_public {
            self.needed.push(path);
        }
    }
}

fn read_path(tokens: &[&str], next: &mut usize) -> Names {
    let mut path = Names::new();
    while tokens.get(*next).is_some_and(|token| is_name(token)) {
        path.push(tokens[*next].to_owned());
        *next += 1;
        if !tokens[*next..].starts_with(&[":", ":"]) {
            break;
        }
        *next += 2;
    }
    path
}

fn is_name(token: &str) -> bool {
    token.starts_with(is_in_name)
}

fn is_in_name(character: char) -> bool {
    character.is_alphanumeric() || character == '_'
}

/// The names and the punctuation of some code, without its comments and strings.
fn tokens(mut code: &str) -> Vec<&str> {
    let mut tokens = Vec::new();
    while let Some(first) = code.chars().next() {
        let past = |start: usize, end: &str| start + code[start..].find(end).unwrap() + end.len();
        let length = if code.starts_with("//") {
            past(0, "\n")
        } else if code.starts_with("'\"'") || code.starts_with("'\\\"'") {
            past(1, "'")
        } else if code.starts_with("r#\"") {
            past(3, "\"#")
        } else if code.starts_with("r\"") {
            past(2, "\"")
        } else if first == '"' {
            string_length(code)
        } else if first.is_whitespace() {
            first.len_utf8()
        } else {
            let length = if is_in_name(first) { code.find(|c| !is_in_name(c)).unwrap() } else { first.len_utf8() };
            tokens.push(&code[..length]);
            length
        };
        code = &code[length..];
    }
    tokens
}

/// The length of the string literal that `code` starts with.
fn string_length(code: &str) -> usize {
    let mut end = 1;
    while code.as_bytes()[end] != b'"' {
        end += if code.as_bytes()[end] == b'\\' { 2 } else { 1 };
    }
    end + 1
}
