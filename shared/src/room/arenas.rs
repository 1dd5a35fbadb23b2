//! The arenas that a room can play: its server's, and those that the host brings by their links.
//!
//! A room holds each arena that its choice names, and no other. Those are in its checkpoint, so it
//! plays what was chosen even on a server that has other files. A host's own arena is named by its id.

use std::sync::{Arc, LazyLock};

use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::protocol::{Choice, MAX_ARENAS_IN_A_MIX, MAX_OWN_ARENAS, Refusal, SHUFFLE};
use crate::sim::{Arena, ArenaDocument, catalogue};

/// What all of a server's rooms have, in order of name. The default is the built-in ones.
#[derive(Clone, Debug)]
pub struct ServerArenas(Arc<[Arc<Arena>]>);

impl ServerArenas {
    /// A file that has the name of a built-in arena replaces it.
    pub fn with_files(files: Vec<Arena>) -> Self {
        let mut all: Vec<_> = files.iter().chain(&catalogue().arenas).collect();
        tiny_sort::stable::sort_by_key(&mut all, |arena| &arena.name);
        all.dedup_by_key(|arena| arena.name.clone());
        Self(all.into_iter().cloned().map(Arc::new).collect())
    }
}

impl Default for ServerArenas {
    fn default() -> Self {
        static BUILT_IN: LazyLock<ServerArenas> =
            LazyLock::new(|| ServerArenas::with_files(Vec::new()));
        BUILT_IN.clone()
    }
}

#[derive(Clone, Debug, Default)]
pub struct Arenas {
    pub server: ServerArenas,
    held: Vec<Arc<Arena>>,
}

impl Serialize for Arenas {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        self.held.iter().map(Arc::as_ref).collect::<Vec<_>>().serialize(serializer)
    }
}

impl<'de> Deserialize<'de> for Arenas {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let held = Vec::<Arena>::deserialize(deserializer)?;
        if held.len() > MAX_ARENAS_IN_A_MIX + 1 {
            return Err(serde::de::Error::custom("too many arenas"));
        }
        Ok(Self { held: held.into_iter().map(Arc::new).collect(), ..Self::default() })
    }
}

fn named<'a>(arenas: &'a [Arc<Arena>], name: &str) -> Option<&'a Arc<Arena>> {
    arenas.iter().find(|arena| arena.name == name)
}

impl Arenas {
    pub fn get(&self, name: &str) -> Option<&Arc<Arena>> {
        named(&self.held, name).or_else(|| named(&self.server.0, name))
    }

    /// The server's, and then the room's own.
    pub fn all(&self) -> impl Iterator<Item = &Arc<Arena>> + Clone {
        let servers = self.server.0.iter().filter_map(|arena| self.get(&arena.name));
        servers.chain(self.own())
    }

    fn own(&self) -> impl Iterator<Item = &Arc<Arena>> + Clone {
        self.held.iter().filter(|arena| named(&self.server.0, &arena.name).is_none())
    }

    /// Those that a shuffle may come to.
    pub fn in_the_mix(&self, choice: &Choice) -> Vec<&Arena> {
        let mix: Vec<_> = choice.arenas.iter().filter_map(|name| self.get(name)).collect();
        let mix = if mix.is_empty() { self.server.0.iter().collect() } else { mix };
        mix.into_iter().map(Arc::as_ref).collect()
    }

    /// What a room would have with `choice`, in which it puts each link's name in place of the link.
    pub fn for_choice(&self, choice: &mut Choice) -> Result<Self, Refusal> {
        let mut next = Self { server: self.server.clone(), held: Vec::new() };
        if choice.arenas.len() > MAX_ARENAS_IN_A_MIX {
            return Err(Refusal::MixTooLong);
        }
        let mut links = 0;
        let mut hold = |key: &str, asked: &str| -> Result<String, Refusal> {
            let arena = match self.get(asked) {
                Some(arena) => Arc::clone(arena),
                None if ArenaDocument::is_linked_in(asked) => {
                    links += 1;
                    if links > MOST_LINKS_READ {
                        return Err(Refusal::TooManyArenas);
                    }
                    let document = ArenaDocument::from_unchecked_link(asked)?;
                    let id = document.id();
                    let known = named(&next.held, &id).or_else(|| self.get(&id));
                    // A server's file can have any name, even another arena's id.
                    match known.filter(|known| known.document.as_deref() == Some(&document)) {
                        Some(known) => Arc::clone(known),
                        None => Arc::new(document.build_as(&id)?),
                    }
                }
                None => return Err(self.not_offered(key, asked)),
            };
            if named(&next.held, &arena.name).is_none() {
                next.held.push(Arc::clone(&arena));
            }
            Ok(arena.name.clone())
        };

        let mut mix = Vec::new();
        for asked in &choice.arenas {
            let name = hold("arenas", asked)?;
            if !mix.contains(&name) {
                mix.push(name);
            }
        }
        choice.arenas = mix;
        if choice.arena != SHUFFLE {
            choice.arena = hold("arena", &choice.arena)?;
        }
        // A room that has moved may have brought more than a host can, and keeps them.
        if next.own().count() > MAX_OWN_ARENAS.max(self.own().count()) {
            return Err(Refusal::TooManyArenas);
        }
        Ok(next)
    }

    fn not_offered(&self, key: &str, asked: &str) -> Refusal {
        let shuffle = (key == "arena").then(|| SHUFFLE.to_owned());
        let names = self.all().map(|arena| arena.name.clone());
        Refusal::not_offered(key, asked, shuffle.into_iter().chain(names).collect())
    }
}

/// In one request: a full mix, and one of those again as the chosen arena.
pub const MOST_LINKS_READ: usize = MAX_OWN_ARENAS + 1;
