//! Where to dial next, among the nodes of a cluster. With a lone server it is always that one.

use super::Target;

const MAX_KNOWN: usize = 12;
const MAX_PER_ATTEMPT: usize = 4;

#[derive(Debug)]
pub(super) struct Candidates {
    /// What the player gave. It may be a load balancer, and is never forgotten.
    home: Target,
    /// The most promising first.
    known: Vec<Target>,
}

impl Candidates {
    pub fn new(mut home: Target) -> Self {
        home.room = None;
        Self { known: vec![home.clone()], home }
    }

    /// In order of preference.
    pub fn next_attempt(&self) -> &[Target] {
        &self.known[..self.known.len().min(MAX_PER_ATTEMPT)]
    }

    /// After a stay in a room at `current`, whose welcome listed `nodes`.
    pub fn learn(&mut self, current: &Target, nodes: &[String]) {
        let listed: Vec<_> =
            nodes.iter().filter_map(|url| self.acceptable(url)).take(MAX_KNOWN - 2).collect();
        self.known.clear();
        for target in [current.clone()].into_iter().chain(listed).chain([self.home.clone()]) {
            if !self.known.contains(&target) {
                self.known.push(target);
            }
        }
    }

    /// Returns false if the URL is not one to follow.
    pub fn redirect(&mut self, url: &str) -> bool {
        let Some(target) = self.acceptable(url) else { return false };
        self.known.retain(|known| *known != target);
        if self.known.len() >= MAX_KNOWN {
            self.known.retain(|known| *known == self.home);
        }
        self.known.insert(0, target);
        true
    }

    pub fn would_lose_encryption(&self, url: &str) -> bool {
        self.acceptable(url).is_none() && url.parse::<Target>().is_ok()
    }

    /// After an attempt that came to nothing.
    pub fn move_on(&mut self) {
        self.known.rotate_left(1);
    }

    /// A token that came over TLS is never sent without it.
    pub fn acceptable(&self, url: &str) -> Option<Target> {
        url.parse::<Target>().ok().filter(|target| target.secure || !self.home.secure)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn hosts(candidates: &Candidates) -> Vec<&str> {
        candidates.next_attempt().iter().map(|target| target.host.as_str()).collect()
    }

    #[test]
    fn the_last_node_comes_first_and_every_other_gets_its_turn() {
        let mut candidates = Candidates::new("home/r/KX7QT".parse().unwrap());
        let nodes = ["b", "c", "home:2412", "d"].map(|host| format!("ws://{host}/ws"));
        candidates.learn(&"a".parse().unwrap(), &nodes);
        assert_eq!(hosts(&candidates), ["a", "b", "c", "home"]);
        candidates.move_on();
        assert_eq!(hosts(&candidates), ["b", "c", "home", "d"]);
        assert!(candidates.redirect(&nodes[3]));
        assert_eq!(hosts(&candidates), ["d", "b", "c", "home"]);
    }

    #[test]
    fn a_secure_game_is_never_sent_to_a_plain_address() {
        let mut candidates = Candidates::new("https://home".parse().unwrap());
        assert!(!candidates.redirect("ws://other/ws") && !candidates.redirect("nonsense here"));
        candidates.learn(
            &"https://home".parse().unwrap(),
            &["ws://plain/ws".into(), "wss://safe/ws".into()],
        );
        assert_eq!(hosts(&candidates), ["home", "safe"]);
    }
}
