//! Writes sheets of every pose, the wardrobe and film strips, drawn by the game's own renderer.
//!
//!     cargo run --release --example poses -- DIR

use std::path::PathBuf;
use std::process::ExitCode;

use giftfall::art::{Kit, Outfit, Rgb, library};
use giftfall::avatar::{Animator, Carry, Dive, Hands, Reaction, Situation, Stance};
use giftfall::paint::{Canvas, PICTURE, Screen, TextStyle, Tint, palette, place};
use giftfall::platform::desktop::{self, window};
use giftfall::view::{Extras, Figure, Wrapping};
use giftfall_shared::protocol::Look;
use giftfall_shared::sim::{ItemId, ItemKind};
use glam::{Vec2, vec2};
use macroquad::math::Rect;

/// A figure that is put through its paces and photographed along the way.
struct Model {
    outfit: Outfit,
    animator: Animator,
    situation: Situation,
    extras: Extras,
    carry: Option<Carry>,
    falling: Option<Vec2>,
}

#[derive(Clone)]
struct Photo {
    caption: String,
    outfit: Outfit,
    pose: giftfall::avatar::Pose,
    extras: Extras,
    gift: Option<(Vec2, f32)>,
}

impl Model {
    fn new(colour: usize, choices: &[String]) -> Self {
        let look = Look { seed: colour as u32 * 7 + 1, choices: choices.to_vec() };
        let outfit = Outfit::of(&look, colour as u8);
        let animator = Animator::new(outfit.motions, Vec2::ZERO, 1.0, 3);
        let extras = Extras { sack: Some(0.6 + 0.08 * (colour % 8) as f32), ..Extras::default() };
        Self {
            outfit,
            animator,
            situation: Situation::default(),
            extras,
            carry: None,
            falling: None,
        }
    }

    /// Runs for `ticks`, moving by `per_tick` on each.
    fn go(&mut self, ticks: u32, per_tick: Vec2) -> &mut Self {
        for _ in 0..ticks {
            self.situation.root += per_tick;
            self.situation.airborne = self.situation.root.y < -0.01;
            if let Some(carry) = &mut self.carry {
                carry.tick(self.animator.posture());
                self.situation.hands = carry.hands();
            }
            if self.carry.take_if(|carry| carry.is_in_the_sack()).is_some() {
                self.situation = Situation { root: self.situation.root, ..Situation::default() };
            }
            self.animator.tick(&Situation { build: self.outfit.build, ..self.situation });
        }
        self
    }

    fn wait(&mut self, ticks: u32) -> &mut Self {
        self.go(ticks, Vec2::ZERO)
    }

    fn react(&mut self, reaction: Reaction) -> &mut Self {
        self.animator.react(reaction);
        self
    }

    fn with(&mut self, change: impl FnOnce(&mut Self)) -> &mut Self {
        change(self);
        self
    }

    fn reach_for(&mut self, gift: Vec2) -> &mut Self {
        self.falling = Some(gift);
        self.situation.hands = Hands::Reach(gift.max(vec2(-90.0, -178.0)));
        self.situation.look_at = Some(gift);
        self
    }

    fn catch(&mut self) -> &mut Self {
        self.carry = self.falling.take().map(|gift| Carry::new(gift, true));
        self.react(Reaction::Delight)
    }

    fn arm(&mut self, hands: Hands) -> &mut Self {
        self.situation.hands = hands;
        self.extras.in_hand =
            (hands != Hands::Free).then(|| Wrapping::of(ItemId(3), ItemKind::Ornament));
        self
    }

    fn photo(&self, caption: impl ToString) -> Photo {
        let gift = self
            .carry
            .map(|carry| (carry.position, carry.scale))
            .or(self.falling.map(|at| (at, 1.0)));
        Photo {
            caption: caption.to_string(),
            outfit: self.outfit,
            pose: self.animator.pose(1.0),
            extras: self.extras,
            gift,
        }
    }
}

fn actions() -> Vec<Photo> {
    let mut colours = 0..;
    let mut model = || Model::new(colours.next().unwrap_or(0), &[]);
    let stance = |stance| move |model: &mut Model| model.situation.stance = stance;
    let steer_back = |model: &mut Model| model.situation.steering = -1.0;
    vec![
        model().wait(5).photo("stand"),
        model().go(43, Vec2::X * 6.0).photo("walk"),
        model().go(42, Vec2::X * 10.0).photo("run"),
        model().go(40, Vec2::X * 10.0).with(steer_back).go(5, Vec2::X * 8.0).photo("skid"),
        model().go(10, Vec2::NEG_Y * 3.0).photo("jump"),
        model().go(10, Vec2::NEG_Y * 8.0).go(10, Vec2::Y * 8.0).wait(3).photo("land"),
        model().reach_for(vec2(30.0, -170.0)).wait(14).photo("reach"),
        model().reach_for(vec2(30.0, -150.0)).wait(14).catch().wait(8).photo("catch"),
        model().arm(Hands::Armed).wait(20).photo("armed"),
        model().arm(Hands::WindUp).wait(9).photo("wind-up"),
        model()
            .arm(Hands::WindUp)
            .wait(9)
            .arm(Hands::Free)
            .react(Reaction::Throw)
            .wait(8)
            .photo("throw"),
        model()
            .with(|model| model.extras.soot = 1.0)
            .react(Reaction::Stagger)
            .wait(14)
            .photo("stagger"),
        model().react(Reaction::NearMiss).wait(16).photo("near miss"),
        model()
            .with(stance(Stance::Victory))
            .with(|model| model.extras.crown = 1.0)
            .wait(30)
            .photo("victory"),
        model().with(stance(Stance::Applause)).wait(30).photo("applause"),
        model().with(stance(Stance::Defeat)).wait(30).photo("defeat"),
    ]
}

fn moves() -> Vec<Photo> {
    let mut colours = 0..;
    let mut model = |situation| Model { situation, ..Model::new(colours.next().unwrap_or(0), &[]) };
    let (plain, forwards) =
        (Situation::default(), Situation { steering: 1.0, ..Situation::default() });
    let swerve = |steering| Situation { steering, can_swerve: true, ..plain };
    let skate = Situation { on_ice: true, ..forwards };
    let heavy = Situation { is_burdened: true, ..forwards };
    let fill_sack = |model: &mut Model| model.extras.sack = Some(1.4);
    vec![
        model(swerve(1.0)).go(14, vec2(5.0, -2.0)).photo("swerve"),
        model(swerve(-1.0)).go(14, vec2(2.0, -2.0)).photo("swerve back"),
        model(plain).react(Reaction::Soar).go(14, Vec2::NEG_Y * 2.0).photo("soar"),
        model(skate).go(40, Vec2::X * 8.0).photo("skate"),
        model(skate).go(51, Vec2::X * 8.0).photo("skate"),
        model(skate).go(62, Vec2::X * 8.0).photo("skate"),
        model(Situation { on_ice: true, ..plain }).go(40, Vec2::X * 4.0).photo("drift"),
        model(heavy).with(fill_sack).go(43, Vec2::X * 4.2).photo("heavy sack"),
        model(plain).react(Reaction::Heave).wait(8).photo("heave"),
        model(plain).react(Reaction::Heave).wait(18).photo("deliver"),
        model(Situation { hands: Hands::Balance(vec2(46.0, -84.0)), ..plain })
            .wait(20)
            .photo("balance"),
        model(Situation { hands: Hands::Balance(vec2(46.0, -84.0)), sway: 0.9, ..plain })
            .wait(20)
            .photo("teeter"),
        model(Situation { hands: Hands::Balance(vec2(80.0, -2.0)), ..plain })
            .wait(20)
            .photo("set down"),
        model(Situation { hands: Hands::Juggle(vec2(64.0, -86.0)), ..plain })
            .wait(20)
            .photo("juggle"),
        model(plain).react(Reaction::Toss).wait(8).photo("toss"),
        model(plain).react(Reaction::Cheer).wait(20).photo("cheer"),
        model(Situation { stance: Stance::Riding, ..plain }).wait(20).photo("ride"),
        model(plain).with(|model| model.extras.scorch = 1.0).wait(5).photo("scorched"),
    ]
}

fn gestures() -> Vec<Photo> {
    let all = library()
        .motions
        .iter()
        .map(|(name, set)| (name.as_str(), set))
        .chain([("emote", &library().emotes)])
        .flat_map(|(name, set)| set.gestures.iter().map(move |gesture| (name, gesture)));
    let photos = all.enumerate().map(|(colour, (name, gesture))| {
        let mut model = Model::new(colour, &[format!("motion:{name}")]);
        model.animator.idle.begin(gesture);
        model.extras.sack = None;
        model
            .wait(((gesture.seconds + 0.25) * 60.0) as u32)
            .photo(format!("{name}: {}", gesture.name))
    });
    photos.collect()
}

fn wardrobe(slots: &[&str]) -> Vec<Photo> {
    let wardrobe = &library().wardrobe;

    let choices = slots.iter().flat_map(|slot| {
        wardrobe.choices(slot).into_iter().map(move |name| format!("{slot}:{name}"))
    });
    let photos = choices.enumerate().map(|(colour, choice)| {
        let mut model = Model::new(colour, &[choice.clone(), "hat:earmuffs".to_owned()]);
        model.extras.sack = None;
        model.wait(5).photo(choice)
    });
    photos.collect()
}

/// The same photos, in what stars unlock and in each build by turns. Every third is in a team's kit.
fn in_unlocks(photos: Vec<Photo>) -> Vec<Photo> {
    let wardrobe = &library().wardrobe;
    let kit = |colour, jersey| Kit {
        colour: Rgb::hex(colour),
        trim: None,
        jersey: &library().pictures[jersey],
    };
    let kits = [kit(0xff8a33, "kits/suns"), kit(0x3b8cf0, "kits/moons")];
    let dress = |(index, photo): (usize, Photo)| {
        let mut look = Look { seed: index as u32, choices: Vec::new() };
        for slot in ["hat", "hair", "face", "jacket", "shoes", "build"] {
            let mut names = wardrobe.choices(slot);
            names.retain(|name| slot == "build" || wardrobe.stars_for(slot, name) > 0);
            // A slot with only one leaves room for what is free.
            look.choose(slot, names.get(index % names.len().max(3)).map(String::as_str));
        }
        let kit = (index % 3 == 2).then_some(kits[index % 2]);
        Photo { outfit: Outfit::of(&look, index as u8).in_kit(kit), ..photo }
    };
    photos.into_iter().enumerate().map(dress).collect()
}

/// Sixteen photos, with `between` before each.
fn strip(mut model: Model, mut between: impl FnMut(&mut Model, u32) -> &mut Model) -> Vec<Photo> {
    (0..16).map(|frame| between(&mut model, frame).photo(frame + 1)).collect()
}

fn stride(colour: usize, per_tick: f32) -> Vec<Photo> {
    let mut model = Model::new(colour, &["motion:classic".to_owned()]);
    model.go(60, Vec2::X * per_tick);
    strip(model, |model, _| model.go(2, Vec2::X * per_tick))
}

fn sheets() -> Vec<(&'static str, Vec<Photo>)> {
    let catch = strip(Model::new(1, &[]), |model, frame| match frame {
        ..5 => model.reach_for(vec2(26.0, -254.0 + 26.0 * frame as f32)).wait(3),
        5 => model.catch().wait(3),
        _ => model.wait(3),
    });
    let throw = strip(Model::new(3, &[]), |model, frame| match frame {
        0 => model.arm(Hands::Armed).wait(20),
        1..6 => model.arm(Hands::WindUp).wait(2),
        6 => model.arm(Hands::Free).react(Reaction::Throw).wait(2),
        _ => model.wait(2),
    });
    let slide = strip(Model::new(2, &[]), |model, frame| {
        let (dive, ticks, speed) = match frame {
            0..3 => (Some(Dive::Crouch), 4, 0.0),
            3..6 => (Some(Dive::Glide), 2, 16.0),
            6..8 => (Some(Dive::Glide), 10, 10.0),
            8..14 => (Some(Dive::Rise), 4, 0.0),
            _ => (None, 4, 0.0),
        };
        model.situation.dive = dive;
        model.go(ticks, Vec2::X * speed)
    });
    let tumble = strip(Model::new(4, &[]), |model, frame| {
        if frame == 0 {
            model.react(Reaction::Stagger).animator.tumble(-1.0);
        }
        let rise = if frame < 10 { 4.5 - frame as f32 } else { 0.0 };
        model.go(3, vec2(if frame < 10 { -6.0 } else { 0.0 }, -rise))
    });
    vec![
        ("poses", actions()),
        ("moves", moves()),
        ("unlocks-poses", in_unlocks(actions())),
        ("unlocks-moves", in_unlocks(moves())),
        ("unlocks-slide", in_unlocks(slide.clone())),
        ("strip-slide", slide),
        ("strip-tumble", tumble),
        ("gestures", gestures()),
        ("wardrobe-heads", wardrobe(&["hat", "hair", "hair-colour"])),
        ("wardrobe-bodies", wardrobe(&["jacket", "shoes", "skin"])),
        ("wardrobe-figures", wardrobe(&["build", "face"])),
        ("strip-walk", stride(0, 6.0)),
        ("strip-run", stride(2, 10.0)),
        ("strip-catch", catch),
        ("strip-throw", throw),
    ]
}

fn draw_sheet(canvas: &mut Canvas, photos: &[Photo]) {
    canvas.fill_box(
        Rect::new(-9.0, -9.0, PICTURE.x + 18.0, PICTURE.y + 18.0),
        1.0,
        Rgb::hex(0x4a52a4),
    );
    let columns = photos.len().div_ceil(3).max(6);
    let cell = PICTURE / vec2(columns as f32, 3.0);
    for (index, photo) in photos.iter().enumerate() {
        let feet = vec2((index % columns) as f32 + 0.5, (index / columns) as f32 + 0.87) * cell;
        canvas.fill_box(Rect::new(feet.x - 70.0, feet.y, 140.0, 3.0), 1.0, palette::FROST);
        let posture = &photo.pose.posture;
        let frame = place(feet + Vec2::Y * posture.root.y, 0.0, 1.12)
            * place(-posture.root, 0.0, 1.0)
            * posture.frame();
        let figure = Figure { frame, ..Figure::new(photo.pose, &photo.outfit, photo.extras) };
        figure.draw_body(canvas);
        if let Some((at, scale)) = photo.gift {
            Wrapping::of(ItemId(9), ItemKind::Gift).draw(
                canvas,
                frame * place(at, 0.0, scale),
                Tint::NONE,
            );
        }
        figure.draw_near_arm(canvas);
        canvas.text(
            &photo.caption,
            feet + Vec2::Y * 20.0,
            TextStyle::new(19.0, palette::SNOW).within(cell.x - 10.0),
        );
    }
}

fn main() -> ExitCode {
    let Some(folder) = std::env::args_os().nth(1).map(PathBuf::from) else {
        eprintln!("usage: cargo run --release --example poses -- DIR");
        return ExitCode::from(2);
    };
    let created =
        std::fs::create_dir_all(&folder).map_err(|error| format!("{}: {error}", folder.display()));
    let written = created.and_then(|()| {
        window::run(window::SizeMemory::fixed(1600, 900), async move |mut screen: Screen, _| {
            let mut canvas = desktop::canvas();
            for (name, photos) in sheets() {
                macroquad::window::next_frame().await;
                canvas.paint(Screen::plain_layout(), |canvas| draw_sheet(canvas, &photos));
                screen.present(&mut canvas);
                let path = folder.join(format!("{name}.png"));
                macroquad::texture::get_screen_data().export_png(&path.to_string_lossy());
                println!("{}", path.display());
            }
        })
    });
    written
        .inspect_err(|reason| eprintln!("{reason}"))
        .map_or(ExitCode::FAILURE, |()| ExitCode::SUCCESS)
}
