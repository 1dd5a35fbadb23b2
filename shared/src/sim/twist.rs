//! A change to the rules of one round.

use serde::{Deserialize, Serialize};

use super::{Rules, ticks_in_ms};
use crate::user_toml;

/// What a client is told of a twist. Its effects are in the rules' numbers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct TwistInfo {
    pub name: String,
    /// Only the players and the items are lit.
    pub dark: bool,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(deny_unknown_fields, rename_all = "kebab-case")]
pub struct Twist {
    pub name: String,
    #[serde(default)]
    dark: bool,
    gravity_percent: Option<u8>,
    jump_percent: Option<u8>,
    drop_percent: Option<u8>,
    coal_percent: Option<u8>,
    golden_percent: Option<u8>,
    bounces: Option<u8>,
    rearm_ms: Option<u16>,
}

impl Twist {
    pub(super) fn parse_all(text: &str) -> Result<Vec<Self>, String> {
        #[derive(Deserialize)]
        struct File {
            twist: Vec<Twist>,
        }
        Ok(user_toml::parse_text::<File>(text)?.twist)
    }

    pub(super) fn changes_what_falls(&self) -> bool {
        let shares = [self.drop_percent, self.coal_percent, self.golden_percent];
        shares.iter().any(Option::is_some) || self.rearm_ms.is_some()
    }

    pub(super) fn apply(&self, rules: &mut Rules) {
        let percent = |percent: Option<u8>| percent.map_or(100, i32::from);
        for gravity in
            [&mut rules.moving.gravity, &mut rules.items.gravity, &mut rules.throwing.gravity]
        {
            gravity.0 = gravity.percent(percent(self.gravity_percent)).0.max(1);
        }
        rules.moving.jump_speed = rules.moving.jump_speed.percent(percent(self.jump_percent));

        let spawning = &mut rules.spawning;
        spawning.scale_rates(percent(self.drop_percent) as u32);
        spawning.coal_percent = self.coal_percent.map_or(spawning.coal_percent, u32::from);
        rules.specials.golden_percent = self.golden_percent.map_or(0, u32::from);
        rules.specials.extra_bounces = self.bounces.map_or(0, |bounces| bounces.saturating_sub(1));
        rules.specials.rearm_ticks = self.rearm_ms.map(ticks_in_ms);
        if self.rearm_ms.is_some() {
            spawning.ornament_percent = 0;
        }

        rules.twist = Some(TwistInfo { name: self.name.clone(), dark: self.dark });
    }
}
