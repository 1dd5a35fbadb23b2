//! What the people who are the sky do to the arena: their names on gifts, and their cheers.

use giftfall_shared::protocol::SkyGift;
use giftfall_shared::sim::{ItemId, PlayerId};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

use super::{Actor, Labelling, Stage};
use crate::art::picture;
use crate::audio::Sound;
use crate::avatar::TICK_SECONDS;
use crate::paint::{Canvas, TextStyle, palette};
use crate::ui::{Element, centred};
use crate::view::Moment;
use crate::view::particles::Particle;
use crate::words::tr;

const TAG_SIZE: f32 = 28.0;
const MAX_NAME_WIDTH: f32 = 220.0;
/// From a gift's middle to the near edge of its tag, in the arena's units.
const STRING_LENGTH: f32 = 46.0;
/// Longer than the gap between two rounds of cheers, so that steady cheering adds up.
const CHEER_SECONDS: f32 = 1.2;
/// So many cheers at once are as loud as they get, and raise the most hearts.
const ROAR: f32 = 36.0;

struct Tag {
    item: ItemId,
    name: String,
    /// Someone at this machine dropped it.
    is_own: bool,
}

/// A run of cheers for one player.
struct Cheering {
    player: PlayerId,
    count: u16,
    /// Since the latest.
    seconds: f32,
}

#[derive(Default)]
pub(super) struct Sky {
    /// One's own are first, and so have the first claim to a place.
    tags: Vec<Tag>,
    cheerings: Vec<Cheering>,
}

impl Sky {
    pub fn tick(&mut self, moment: &Moment) {
        let gifts = moment.room.into_iter().flat_map(|room| &room.sky_gifts);
        let tag = |gift: &SkyGift| Tag {
            item: gift.item,
            name: gift.name.clone(),
            is_own: moment.is_own(gift.from),
        };
        self.tags.clear();
        self.tags.extend(gifts.filter(|gift| moment.world.item(gift.item).is_some()).map(tag));
        tiny_sort::stable::sort_by_key(&mut self.tags, |tag| !tag.is_own);
        self.cheerings.retain_mut(|cheering| {
            cheering.seconds += TICK_SECONDS;
            cheering.seconds < CHEER_SECONDS
        });
    }
}

impl Stage {
    pub fn cheer(&mut self, cheers: &[(PlayerId, u16)]) {
        let mut loudest: Option<(f32, f32)> = None;
        for actor in &self.actors {
            let player = actor.player.id;
            let Some(&(_, count)) = cheers.iter().find(|cheer| cheer.0 == player) else { continue };
            let earlier = self.sky.cheerings.extract_if(.., |run| run.player == player).next();
            let total = earlier.map_or(0, |run| run.count).saturating_add(count);
            self.sky.cheerings.push(Cheering { player, count: total, seconds: 0.0 });

            let strength = (f32::from(count) / ROAR).min(1.0).sqrt();
            let from = actor.root() - Vec2::Y * 150.0;
            let heart = Particle::new(picture!("effects/heart"), from, palette::BLUSH);
            let heart = Particle { drag: 2.5, scale: [0.6, 1.1], seconds: 0.9, ..heart };
            self.particles.burst(heart, (strength * 6.0).ceil() as u32, 380.0, 70.0);
            if loudest.is_none_or(|(most, _)| strength > most) {
                loudest = Some((strength, from.x));
            }
        }
        if let Some((strength, x)) = loudest {
            self.noises.play(Sound::Cheer, x).volume(0.6 * strength);
        }
    }

    /// `None` while the sky is doing nothing.
    pub fn describe_sky(&self) -> Option<Element> {
        let gifts = self.sky.tags.iter();
        let gifts =
            gifts.map(|tag| Element::item(("gift", tag.item), tr!("sky-gift", name = tag.name)));
        let cheers = self.cheered().map(|(actor, &Cheering { player, count, .. })| {
            Element::item(("cheers", player), tr!("sky-cheers", name = actor.seat.name, count))
        });
        let items: Vec<_> = gifts.chain(cheers).collect();
        (!items.is_empty()).then(|| Element::list("sky", tr!("sky-label"), items))
    }

    fn cheered(&self) -> impl Iterator<Item = (&Actor, &Cheering)> {
        self.sky.cheerings.iter().filter_map(|cheering| {
            Some((self.actors.iter().find(|actor| actor.player.id == cheering.player)?, cheering))
        })
    }

    /// A tag flies beside its gift, clear of any parachute, and on the left only near the right edge.
    /// Other people's are left out where they would hide the arena, or are no help to a phone's player.
    pub(super) fn draw_gift_tags(&self, canvas: &mut Canvas, labelling: Labelling, blend: f32) {
        let (camera, size) = (canvas.scene.camera, canvas.legible(TAG_SIZE));
        let shows_all = !canvas.is_cramped() && !labelling.is_spare;
        for tag in self.sky.tags.iter().filter(|tag| tag.is_own || shows_all) {
            let Some(prop) = self.props.iter().find(|prop| prop.item.id == tag.item) else {
                continue;
            };
            let gift = camera.shrink(prop.drawn_position(blend));
            let name = canvas.shortened(&tag.name, size, MAX_NAME_WIDTH * size / TAG_SIZE);
            let (width, height) = (canvas.text_width(&name, size) + size * 0.8, size * 1.3);
            let reach = STRING_LENGTH * camera.zoom + width / 2.0;
            let plates =
                [reach, -reach].map(|aside| centred(gift + Vec2::X * aside, width, height));
            let is_clear = |plate: &Rect| plate.y >= 0.0 && canvas.is_free(*plate);
            let Some(plate) = plates.into_iter().find(is_clear) else { continue };
            canvas.reserve(plate);
            canvas.line(gift, plate.center(), 2.5, palette::GOLD);
            canvas.fill_box(plate, 10.0, if tag.is_own { palette::GOLD } else { palette::SNOW });
            canvas.outline_box(plate, 10.0, 2.5, palette::INK);
            canvas.text(&name, plate.center(), TextStyle::new(size, palette::INK));
        }
    }

    /// With reduced motion no hearts fly, and one stands beside the head of each who is being cheered.
    pub(super) fn draw_still_hearts(&self, canvas: &mut Canvas, blend: f32) {
        for (actor, _) in self.cheered().filter(|_| self.is_calm) {
            let beside = canvas.scene.camera.shrink(actor.overhead(blend) + vec2(56.0, 30.0));
            canvas.stamp(picture!("effects/heart"), beside, 1.0, palette::BLUSH);
        }
    }
}
