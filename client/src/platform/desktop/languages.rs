//! Every file in `client/words`, built in.

use std::task::Poll;

use giftfall_shared::language::choose;
use include_dir::{Dir, include_dir};

use crate::platform::{Languages, OfferedLanguage};
use crate::words;

static FILES: Dir = include_dir!("$CARGO_MANIFEST_DIR/words");

pub struct BuiltInLanguages {
    offered: Vec<OfferedLanguage>,
    /// Tags, the best first.
    preferred: Vec<String>,
}

impl BuiltInLanguages {
    pub fn of_the_system() -> Self {
        Self::preferring(sys_locale::get_locales().collect())
    }

    pub fn preferring(preferred: Vec<String>) -> Self {
        let offered = FILES.files().filter_map(|file| {
            let tag = file.path().to_str()?.strip_suffix(".ftl")?.to_owned();
            let [name, name_in_english] = words::names_of_language(file.contents_utf8()?)?;
            Some(OfferedLanguage { tag, name, name_in_english })
        });
        Self { offered: offered.collect(), preferred }
    }
}

impl Languages for BuiltInLanguages {
    fn offered(&self) -> &[OfferedLanguage] {
        &self.offered
    }

    fn automatic(&self) -> String {
        choose(&self.preferred, self.offered.iter().map(|language| &*language.tag)).to_owned()
    }

    fn source(&mut self, tag: &str) -> Poll<Option<String>> {
        let file = FILES.get_file(format!("{tag}.ftl"));
        Poll::Ready(file.and_then(|file| file.contents_utf8()).map(str::to_owned))
    }
}
