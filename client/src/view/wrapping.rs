//! How an item looks. It follows from the item's id, so everyone sees the same.

use giftfall_shared::sim::{ItemId, ItemKind, Power, Rules};
use glam::Affine2;

use super::modes;
use crate::art::{Dyes, Picture, Rgb, library, picture};
use crate::paint::{Canvas, Tint, palette};

/// Paper and ribbon. None is gold, which is the bundle's.
const PAPERS: [(u32, u32); 6] = [
    (0xf0524c, 0xfff3c9),
    (0x39b3f2, 0xfff3c9),
    (0x43c97d, 0xff6a62),
    (0xb77cf5, 0xffe27a),
    (0xff8fc6, 0xffffff),
    (0xf4f0ff, 0xf0524c),
];

/// Where sides vie for ornaments, those that are still falling are in neither's colour.
const NOBODYS: Rgb = Rgb::hex(0xf2a6e8);

#[derive(Clone, Copy, Debug)]
pub struct Wrapping {
    pub kind: ItemKind,
    pub dyes: Dyes,
    pub is_a_snowball: bool,
    pub(super) picture: &'static Picture,
    /// From −1 to 1; sets how it tumbles.
    pub(super) quirk: f32,
}

impl Wrapping {
    pub fn of(id: ItemId, kind: ItemKind) -> Self {
        // By the drop that it came from, so that an ornament keeps its colour when thrown.
        let mut random = fastrand::Rng::with_seed(id.drop_count().into());
        let papers = if kind == ItemKind::Ornament { &PAPERS[..4] } else { &PAPERS };
        let (paper, ribbon) = papers[random.usize(..papers.len())];
        let designs = || library().folder("items/gift/");
        let picture = match kind {
            ItemKind::Gift => designs().nth(random.usize(..designs().count().max(1))),
            ItemKind::Bundle => Some(picture!("items/bundle")),
            ItemKind::Coal => Some(picture!("items/coal")),
            ItemKind::Ornament => Some(picture!("items/ornament")),
            ItemKind::Golden => Some(picture!("items/golden")),
            ItemKind::Parcel => Some(picture!("items/parcel")),
            ItemKind::Power(Power::Magnet) => Some(picture!("items/magnet")),
            ItemKind::Power(Power::Net) => Some(picture!("items/net")),
            ItemKind::Power(Power::Umbrella) => Some(picture!("items/umbrella")),
        };
        let dyes = match kind {
            ItemKind::Bundle | ItemKind::Golden => Dyes::new(palette::GOLD, palette::BERRY),
            _ => Dyes::new(Rgb::hex(paper), Rgb::hex(ribbon)),
        };
        let picture = picture.unwrap_or(picture!("items/gift-open"));
        Self { kind, dyes, is_a_snowball: false, picture, quirk: random.f32() * 2.0 - 1.0 }
    }

    pub(super) fn in_round(id: ItemId, kind: ItemKind, rules: &Rules) -> Self {
        let plain = Self::of(id, kind);
        match kind {
            ItemKind::Ornament if rules.specials.rearm_ticks.is_some() => {
                Self { is_a_snowball: true, picture: picture!("items/snowball"), ..plain }
            }
            ItemKind::Ornament if rules.spawning.staple == kind => plain.in_colour(Some(NOBODYS)),
            ItemKind::Gift => Self {
                picture: modes::of(rules.mode).gift_picture().unwrap_or(plain.picture),
                ..plain
            },
            _ => plain,
        }
    }

    /// An ornament takes the colour of the side that has it.
    pub(super) fn in_colour(self, colour: Option<Rgb>) -> Self {
        let colour = colour.filter(|_| self.kind == ItemKind::Ornament);
        Self { dyes: Dyes { main: colour.unwrap_or(self.dyes.main), ..self.dyes }, ..self }
    }

    /// Every paper that a gift may come in, and the bundle's.
    pub(super) fn all_dyes() -> impl Iterator<Item = Dyes> {
        let papers = PAPERS.map(|(paper, ribbon)| Dyes::new(Rgb::hex(paper), Rgb::hex(ribbon)));
        papers.into_iter().chain([Dyes::new(palette::GOLD, palette::BERRY)])
    }

    pub fn draw(&self, canvas: &mut Canvas, placement: Affine2, tint: Tint) {
        canvas.draw_dyed(self.picture, &self.dyes, placement, tint);
    }
}
