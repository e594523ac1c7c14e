//! The shape of the source, as `docs/maintainers/architecture.md` draws it: what may import what.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;
use std::sync::LazyLock;

use syn::visit::{self, Visit};
use syn::{Item, UseTree};

/// Each list is from the top down: a module imports only from those after it.
const LAYERS: [(&str, &str); 5] = [
    ("crate", "app pipes push_pop rating history stars budget seed lines excerpt"),
    ("crate::app", "cli marking runtime ui solving save files model settings text"),
    ("crate::app::ui", "shell screens screen summaries context widgets theme"),
    ("crate::app::ui::screens", "launcher browse edit pipes push_pop play dialogs"),
    ("crate::app::model", "authoring progress play analysis content"),
];

/// Only these touch the machine.
const IMPURE: [&str; 6] = [
    "crate::app::cli",
    "crate::app::marking",
    "crate::app::runtime",
    "crate::app::solving",
    "crate::app::save",
    "crate::app::files",
];
const MACHINE: &str = "std::fs std::io std::env std::process std::thread std::net \
    std::time::Instant std::time::SystemTime std::hash::RandomState jiff::Zoned jiff::Timestamp \
    crossterm::terminal .exists .try_exists .is_dir .is_file .canonicalize .metadata .read_dir";

/// For each module, every path that it names, and every method that it calls, after a dot.
#[derive(Clone)]
struct Source(BTreeMap<String, Module>);

#[derive(Clone, Default)]
struct Module {
    paths: BTreeSet<String>,
    /// What each name that it imports stands for.
    imports: BTreeMap<String, String>,
}

impl Module {
    fn import(&mut self, prefix: &str, tree: &UseTree) {
        let (path, alias) = match tree {
            UseTree::Path(it) => return self.import(&format!("{prefix}{}::", it.ident), &it.tree),
            UseTree::Group(it) => return it.items.iter().for_each(|it| self.import(prefix, it)),
            UseTree::Name(it) => (format!("{prefix}{}", it.ident), None),
            UseTree::Rename(it) => (format!("{prefix}{}", it.ident), Some(it.rename.to_string())),
            UseTree::Glob(_) => (format!("{prefix}*"), None),
        };
        let path = path.trim_end_matches("::self");
        let name = alias.unwrap_or_else(|| path.rsplit("::").next().unwrap().to_owned());
        self.paths.insert(path.to_owned());
        self.imports.insert(name, path.to_owned());
    }
}

impl Visit<'_> for Module {
    fn visit_item(&mut self, item: &Item) {
        match item {
            Item::Use(import) => self.import("", &import.tree),
            // Unit tests may reach anywhere.
            Item::Mod(inline) if inline.ident == "tests" => {}
            _ => visit::visit_item(self, item),
        }
    }

    fn visit_visibility(&mut self, _: &syn::Visibility) {}

    fn visit_path(&mut self, path: &syn::Path) {
        let names: Vec<_> = path.segments.iter().map(|part| part.ident.to_string()).collect();
        self.paths.extend((names.len() > 1).then(|| names.join("::")));
        visit::visit_path(self, path);
    }

    fn visit_expr_method_call(&mut self, call: &syn::ExprMethodCall) {
        self.paths.insert(format!(".{}", call.method));
        visit::visit_expr_method_call(self, call);
    }
}

fn is_within(path: &str, module: &str) -> bool {
    path.strip_prefix(module).is_some_and(|rest| rest.is_empty() || rest.starts_with("::"))
}

/// The child of `parent` that `path` is in.
fn child<'a>(path: &'a str, parent: &str) -> Option<&'a str> {
    path.strip_prefix(parent)?.strip_prefix("::")?.split("::").next()
}

impl Source {
    fn of_the_crate() -> Self {
        static PARSED: LazyLock<Source> = LazyLock::new(|| {
            let mut source = Source(BTreeMap::new());
            source.read("crate", &Path::new(env!("CARGO_MANIFEST_DIR")).join("src"));
            source
        });
        PARSED.clone()
    }

    fn read(&mut self, parent: &str, folder: &Path) {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            let name = format!("{parent}::{}", path.file_stem().unwrap().display());
            if path.is_dir() {
                self.read(&name, &path);
            } else if path.extension() == Some("rs".as_ref()) && name != "crate::main" {
                self.add(name.trim_end_matches("::lib"), &fs::read_to_string(path).unwrap());
            }
        }
    }

    fn add(&mut self, name: &str, text: &str) {
        self.0.entry(name.to_owned()).or_default().visit_file(&syn::parse_file(text).unwrap());
    }

    /// `path` as `module` means it, followed through re-exports to where it is defined.
    fn resolve(&self, module: &str, path: &str) -> String {
        let (first, rest) = path.split_once("::").unwrap_or((path, ""));
        let inner = format!("{module}::{first}");
        let next = match first {
            "crate" => "crate",
            "self" => module,
            "super" => module.rsplit_once("::").unwrap().0,
            _ if self.0.contains_key(&inner) => &inner,
            _ => {
                let full = self.0[module].imports.get(first).filter(|it| !is_within(it, first));
                let Some(full) = full else { return path.to_owned() };
                return self.resolve(module, &path.replacen(first, full, 1));
            }
        };
        let found = self.resolve(next, rest);
        if found == rest { format!("{next}::{rest}") } else { found }
    }

    /// Each module, with each thing that it uses.
    fn uses(&self) -> impl Iterator<Item = (&str, String)> {
        self.0.iter().flat_map(move |(name, module)| {
            module.paths.iter().map(move |path| (name.as_str(), self.resolve(name, path)))
        })
    }

    fn upward_imports(&self) -> BTreeSet<String> {
        let mut faults = BTreeSet::new();
        for (user, used) in self.uses() {
            for (parent, layers) in LAYERS {
                let depth = |path| layers.split(' ').position(|it| Some(it) == child(path, parent));
                if child(user, parent).is_some() && depth(user).is_none() {
                    faults.insert(format!("{user} is in no layer"));
                } else if depth(&used).is_some_and(|depth_used| Some(depth_used) < depth(user)) {
                    faults.insert(format!("{user} uses {used}"));
                }
            }
        }
        faults
    }

    /// The imports between siblings that lie on a cycle.
    fn cycles(&self) -> BTreeSet<String> {
        let (uses, mut faults): (Vec<_>, _) = (self.uses().collect(), BTreeSet::new());
        for parent in self.0.keys() {
            let mut edges: BTreeSet<_> = uses
                .iter()
                .filter_map(|(user, used)| child(user, parent).zip(child(used, parent)))
                .filter(|(from, to)| from != to)
                .collect();
            // Whatever has no way in or no way on is on no cycle.
            while let Some(&end) = edges.iter().find(|(from, to)| {
                !(edges.iter().any(|it| it.0 == *to) && edges.iter().any(|it| it.1 == *from))
            }) {
                edges.remove(&end);
            }
            faults.extend(edges.iter().map(|(from, to)| format!("{parent}: {from} uses {to}")));
        }
        faults
    }

    fn forbidden_uses(&self) -> BTreeSet<String> {
        let is_forbidden = |(user, used): &(&str, String)| {
            let is_pure = !IMPURE.iter().any(|layer| is_within(user, layer));
            let touches = MACHINE.split(' ').chain(IMPURE).any(|it| is_within(used, it));
            let may_draw = ["crate::app::ui", "crate::app::runtime"];
            // Plain data, which undo keeps of a deleted file.
            is_pure && touches && used != "std::fs::Permissions"
                || is_within(used, "ratatui") && !may_draw.iter().any(|it| is_within(user, it))
        };
        self.uses().filter(is_forbidden).map(|(user, used)| format!("{user} uses {used}")).collect()
    }
}

#[test]
fn layers_import_only_downwards() {
    assert_eq!(Source::of_the_crate().upward_imports(), BTreeSet::new());
}

#[test]
fn sibling_modules_form_no_cycle() {
    assert_eq!(Source::of_the_crate().cycles(), BTreeSet::new());
}

#[test]
fn rules_model_and_screens_touch_no_machine_and_only_screens_draw() {
    assert_eq!(Source::of_the_crate().forbidden_uses(), BTreeSet::new());
}

#[test]
fn each_kind_of_fault_is_found() {
    let with = |name, text| {
        let mut source = Source::of_the_crate();
        source.add(name, text);
        source
    };
    let upward =
        with("crate::app::model::content::pack", "fn f() { crate::app::ui::shell::Shell::new() }");
    assert_eq!(upward.upward_imports().len(), 1);
    // Through the parent's re-export.
    let cycle = with("crate::pipes::tile", "use super::Board;").cycles();
    assert!(cycle.contains("crate::pipes: tile uses board"), "{cycle:?}");
    let impure = "use std::{fs, fmt}; fn f(path: &Path) { path.exists(); }";
    assert_eq!(with("crate::app::ui::screens::browse::menu", impure).forbidden_uses().len(), 2);
    assert_eq!(
        with("crate::app::model::content::pack", "use ratatui::Frame;").forbidden_uses().len(),
        1
    );
}
