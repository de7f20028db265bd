//! The crate's modules import each other in one direction, and a layer only from those below it.
#![expect(clippy::unwrap_used, reason = "these helpers run only in tests")]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

type Imports = BTreeMap<String, BTreeSet<String>>;

/// From the top. What is in none of them is at the bottom, for all to use.
const LAYERS: [&[&str]; 4] =
    [&["session", "protocol"], &["save", "state"], &["features"], &["game"]];

fn sources(folder: &Path, module: &str, found: &mut BTreeMap<String, String>) {
    for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
        let name = path.file_stem().unwrap().to_str().unwrap();
        let module = if name == "mod" { module.into() } else { format!("{module}::{name}") };
        if path.is_dir() {
            sources(&path, &module, found);
        } else if name != "lib" {
            found.insert(module, fs::read_to_string(path).unwrap());
        }
    }
}

/// Each path that `code` spells out from `crate`, `super` or `self`, a list in braces taken apart.
fn paths_in(code: &str, module: &str) -> Vec<String> {
    let parent = module.rsplit_once("::").unwrap().0;
    let is_in_path = |symbol: char| symbol.is_alphanumeric() || "_:".contains(symbol);
    let mut paths = Vec::new();
    for (root, meant) in [("crate::", "crate"), ("super::", parent), ("self::", module)] {
        for after in code.split(root).skip(1) {
            let (path, rest) = after.split_at(after.find(|it| !is_in_path(it)).unwrap());
            let list = rest.strip_prefix('{').map_or("", |rest| rest.split_once('}').unwrap().0);
            paths.extend(list.split(',').map(|name| format!("{meant}::{path}{}::", name.trim())));
        }
    }
    paths
}

fn imports() -> Imports {
    let mut files = BTreeMap::new();
    sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src"), "crate", &mut files);
    let imported_by = |(module, text): (&String, &String)| {
        let lines = text.lines().filter(|line| !line.trim().starts_with("//"));
        let owner = |path: String| {
            let owner = files.keys().rfind(|name| path.starts_with(&format!("{name}::")));
            owner.unwrap_or_else(|| panic!("{module} reaches {path} through lib.rs")).clone()
        };
        // In a module inside a file, `super` is that file.
        let code =
            Vec::from_iter(lines.filter(|line| !line.contains("    use super::"))).join("\n");
        (
            module.clone(),
            paths_in(&code, module).into_iter().map(owner).filter(|it| it != module).collect(),
        )
    };
    files.iter().map(imported_by).collect()
}

/// What is left once every module that leads to no circle has been taken away.
fn circling(mut imports: Imports) -> Vec<String> {
    let is_leaf = |all: &Imports, used: &BTreeSet<_>| !used.iter().any(|it| all.contains_key(it));
    while let Some((leaf, _)) = imports.iter().find(|(_, used)| is_leaf(&imports, used)) {
        imports.remove(&leaf.clone());
    }
    imports.into_keys().collect()
}

#[test]
fn no_modules_import_each_other_in_a_circle() {
    let mut imports = imports();
    assert_eq!(circling(imports.clone()), [""; 0]);
    imports.get_mut("crate::now").unwrap().insert("crate::session".into());
    assert!(circling(imports).contains(&"crate::state".into()), "the check can fail");
}

#[test]
fn no_features_import_each_other_in_a_circle() {
    let feature = |module: &String| {
        Some(module.strip_prefix("crate::features::")?.split(':').next()?.to_owned())
    };
    let mut features = Imports::new();
    for (module, used) in imports() {
        let Some(own) = feature(&module) else { continue };
        features
            .entry(own.clone())
            .or_default()
            .extend(used.iter().filter_map(feature).filter(|it| *it != own));
    }
    assert!(features["play"].contains("daily"));
    assert_eq!(circling(features), [""; 0]);
}

#[test]
fn no_module_imports_from_a_higher_layer() {
    let depth = |module: &str| {
        let top = module.split("::").nth(1).unwrap();
        LAYERS.iter().position(|layer| layer.contains(&top)).unwrap_or(LAYERS.len())
    };
    for (module, used) in imports() {
        assert_eq!(used.iter().find(|used| depth(used) < depth(&module)), None, "{module}");
    }
}
