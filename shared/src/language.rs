//! Which of the game's languages suits someone. The server words its pages by the same rule as the game.

/// The one that has every message.
pub const ENGLISH: &str = "en";

/// The first of `wanted` that is offered: as it is, or else in another country's form.
pub fn choose<'a>(
    wanted: impl IntoIterator<Item = impl AsRef<str>>,
    offered: impl Iterator<Item = &'a str> + Clone,
) -> &'a str {
    let chosen = wanted.into_iter().find_map(|tag| {
        let tag = tag.as_ref().trim();
        let exact = offered.clone().find(|offer| offer.eq_ignore_ascii_case(tag));
        exact.or_else(|| offered.clone().find(|offer| stem(offer).eq_ignore_ascii_case(stem(tag))))
    });
    chosen.unwrap_or(ENGLISH)
}

/// `pt`, of `pt-BR` or `pt_BR`.
fn stem(tag: &str) -> &str {
    tag.split(['-', '_']).next().unwrap_or(tag)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_first_wish_that_can_be_met_is() {
        let chosen = |wanted: &str| choose(wanted.split(','), ["de", "pt", "pt-PT"].into_iter());
        let wishes = ["sv, DE_at,pt", "pt-pt", "pt-BR,de", "sv", "", "-", "*"];
        assert_eq!(wishes.map(chosen), ["de", "pt-PT", "pt", "en", "en", "en", "en"]);
    }
}
