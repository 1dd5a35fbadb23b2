//! All the SVGs, by name. Each is read when it is first asked for, so one that is not on show costs
//! the game's start nothing.

use std::collections::BTreeMap;
use std::ops::{Bound, Index};
use std::sync::OnceLock;

use super::{BrokenAsset, Picture};

/// A picture's name is its path under `assets`, without the extension.
#[derive(Default)]
pub struct Pictures(BTreeMap<String, Entry>);

struct Entry {
    id: usize,
    source: &'static str,
    picture: OnceLock<Picture>,
}

impl Entry {
    fn parse(&self, name: &str) -> Result<Picture, BrokenAsset> {
        Picture::parse(self.id, self.source)
            .map_err(|problem| BrokenAsset::new(&format!("{name}.svg"), problem))
    }

    /// The tests prove that every embedded picture can be read.
    fn picture(&self, name: &str) -> &Picture {
        self.picture.get_or_init(|| self.parse(name).unwrap_or_else(|error| panic!("{error}")))
    }
}

impl Pictures {
    pub(super) fn add(&mut self, name: &str, source: &'static str) {
        let entry = Entry { id: self.0.len(), source, picture: OnceLock::new() };
        self.0.insert(name.to_owned(), entry);
    }

    pub(super) fn check(&self) -> Result<(), BrokenAsset> {
        self.0.iter().try_for_each(|(name, entry)| entry.parse(name).map(drop))
    }

    pub fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().map(String::as_str)
    }

    pub fn has(&self, name: &str) -> bool {
        self.0.contains_key(name)
    }

    pub fn get(&self, name: &str) -> Option<&Picture> {
        self.0.get(name).map(|entry| entry.picture(name))
    }

    /// Those whose name starts with `folder`, in order.
    pub(super) fn folder(&self, folder: &str) -> impl Iterator<Item = &Picture> {
        let from = self.0.range::<str, _>((Bound::Included(folder), Bound::Unbounded));
        from.take_while(move |(name, _)| name.starts_with(folder))
            .map(|(name, entry)| entry.picture(name))
    }

    /// The names of those that have been read so far.
    pub fn read_so_far(&self) -> impl Iterator<Item = &str> {
        self.names().filter(|&name| self.0[name].picture.get().is_some())
    }
}

impl<Name: AsRef<str> + ?Sized> Index<&Name> for Pictures {
    type Output = Picture;

    fn index(&self, name: &Name) -> &Picture {
        self.0[name.as_ref()].picture(name.as_ref())
    }
}
