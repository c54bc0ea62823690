//! Imports point one way: down the list of layers, and never in a circle of files.
//!
//! A name that a module only passes on counts as its true home's. Tests may import anything.

use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use syn::visit::{self, Visit};

/// Each may use those before it.
const LAYERS: [&str; 16] = [
    "language",
    "picture",
    "puzzle",
    "notation",
    "search",
    "worker",
    "solver",
    "classroom",
    "game",
    "save",
    "state",
    "text",
    "library",
    "terminal",
    "browser",
    "ui",
];

/// From the crate's root.
type ModulePath = Vec<String>;

#[derive(Default)]
struct Module {
    /// Each path that it mentions, as written.
    mentions: Vec<Vec<String>>,
    /// What each of its `use` items calls by which name.
    names: BTreeMap<String, Vec<String>>,
    children: Vec<String>,
}

impl Module {
    fn add_use(&mut self, mut path: Vec<String>, tree: &syn::UseTree) {
        let (last, name) = match tree {
            syn::UseTree::Path(step) => {
                path.push(step.ident.to_string());
                return self.add_use(path, &step.tree);
            }
            syn::UseTree::Group(group) => {
                return group.items.iter().for_each(|tree| self.add_use(path.clone(), tree));
            }
            syn::UseTree::Glob(_) => return self.mentions.push(path),
            syn::UseTree::Name(name) => (&name.ident, &name.ident),
            syn::UseTree::Rename(rename) => (&rename.ident, &rename.rename),
        };
        path.push(last.to_string());
        self.names.insert(name.to_string(), path.clone());
        self.mentions.push(path);
    }
}

impl Visit<'_> for Module {
    fn visit_item_mod(&mut self, item: &syn::ItemMod) {
        let is_for_tests =
            ["tests", "testing"].iter().any(|it| item.ident.to_string().ends_with(it));
        // An inline module only passes names on.
        if item.content.is_none() && !is_for_tests {
            self.children.push(item.ident.to_string());
        }
    }

    fn visit_item_use(&mut self, item: &syn::ItemUse) {
        self.add_use(Vec::new(), &item.tree);
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        if path.segments.len() > 1 {
            self.mentions.push(path.segments.iter().map(|step| step.ident.to_string()).collect());
        }
        visit::visit_path(self, path);
    }
}

#[derive(Default)]
struct Crate(BTreeMap<ModulePath, Module>);

impl Crate {
    fn read(source_of: &dyn Fn(&[String]) -> String) -> Self {
        let mut modules = Self::default();
        let mut unread = vec![ModulePath::new()];
        while let Some(path) = unread.pop() {
            let mut module = Module::default();
            module.visit_file(&syn::parse_file(&source_of(&path)).unwrap());
            let below = |child: &String| [&path[..], std::slice::from_ref(child)].concat();
            unread.extend(module.children.iter().map(below));
            modules.0.insert(path, module);
        }
        modules
    }

    /// The module that defines what `path` means in `from`. For another crate's, `from` itself.
    fn home(&self, from: &ModulePath, path: &[String]) -> ModulePath {
        let mut here = from.clone();
        for step in path {
            let module = &self.0[&here];
            match step.as_str() {
                "crate" => here.clear(),
                "super" => drop(here.pop()),
                "self" => {}
                _ if module.children.contains(step) => here.push(step.clone()),
                _ => match module.names.get(step).filter(|named| named[0] != *step) {
                    Some(named) => return self.home(&here, named),
                    None => break,
                },
            }
        }
        here
    }

    fn imports(&self, from: &ModulePath) -> BTreeSet<ModulePath> {
        let homes = self.0[from].mentions.iter().map(|path| self.home(from, path));
        homes.filter(|home| home != from).collect()
    }

    fn upward_imports(&self) -> Vec<String> {
        let layer = |path: &ModulePath| match path.first() {
            Some(name) => LAYERS.iter().position(|layer| layer == name).expect("a listed layer"),
            None => LAYERS.len(),
        };
        let mut found = Vec::new();
        for from in self.0.keys() {
            for to in self.imports(from).iter().filter(|to| layer(to) > layer(from)) {
                found.push(format!("{} → {}", from.join("::"), to.join("::")));
            }
        }
        found
    }

    fn modules_in_circles(&self) -> Vec<String> {
        let imports: BTreeMap<_, _> =
            self.0.keys().map(|path| (path, self.imports(path))).collect();
        let reaches_itself = |start: &&ModulePath| {
            let mut reached = BTreeSet::new();
            let mut waiting = vec![*start];
            while let Some(path) = waiting.pop() {
                waiting.extend(imports[path].iter().filter(|next| reached.insert(*next)));
            }
            reached.contains(start)
        };
        self.0.keys().filter(reaches_itself).map(|path| path.join("::")).collect()
    }
}

fn own_source(module: &[String]) -> String {
    let base = Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module.join("/"));
    let files = [base.with_extension("rs"), base.join("mod.rs"), base.join("lib.rs")];
    files.iter().find_map(|file| std::fs::read_to_string(file).ok()).unwrap()
}

#[test]
fn imports_point_one_way() {
    let modules = Crate::read(&own_source);
    assert_eq!(modules.upward_imports(), [""; 0]);
    assert_eq!(modules.modules_in_circles(), [""; 0]);
}

#[test]
fn a_wrong_import_is_found_even_behind_a_re_export() {
    let modules = Crate::read(&|module| {
        String::from(match module.join("::").as_str() {
            "" => "mod puzzle; mod ui;",
            "puzzle" => "mod a; mod b; pub use a::A;",
            "puzzle::a" => "use super::b::B; pub struct A;",
            "puzzle::b" => "pub struct B(super::A); fn draw() { crate::ui::draw() }",
            _ => "pub fn draw() {}",
        })
    });
    assert_eq!(modules.upward_imports(), ["puzzle::b → ui"]);
    assert_eq!(modules.modules_in_circles(), ["puzzle::a", "puzzle::b"]);
}
