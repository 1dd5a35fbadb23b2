//! The editor's edits, with no screen.

use giftfall::screens::editor::blank_document;
use giftfall::screens::editor::model::{
    ArenaEdit, ArenaSetting, COLUMNS, Draft, EditRefusal, Grip, MOST_UNDOS, Piece, PieceKind,
    PieceSetting, ROWS, Spot,
};
use giftfall_shared::sim::{ArenaDocument, Theme, Thirds, catalogue};
use giftfall_tests::arenas::generate;
use proptest::prelude::*;
use proptest::sample::{Index, select};
use proptest::test_runner::RngSeed;

const GRIPS: [Grip; 4] = [Grip::Body, Grip::LeftEnd, Grip::RightEnd, Grip::FarEnd];
const ARENA_SETTINGS: [ArenaSetting; 6] = {
    use ArenaSetting::*;
    [Theme, Width, Height, WindSpeed, GustLength, GustPeriod]
};

/// An edit, before it is known which pieces there are.
#[derive(Clone, Debug)]
enum Whim {
    Ready(ArenaEdit),
    Drag(Index, Grip, Spot),
    Adjust(Index, Index, i32),
    Remove(Index),
}

impl Whim {
    fn edit(&self, document: &ArenaDocument) -> Option<ArenaEdit> {
        let pieces = Piece::all_in(document);
        let pick = |index: &Index| (!pieces.is_empty()).then(|| *index.get(&pieces));
        Some(match self {
            Self::Ready(edit) => edit.clone(),
            &Self::Drag(ref index, grip, by) => ArenaEdit::Drag { piece: pick(index)?, grip, by },
            Self::Adjust(index, setting, way) => {
                let piece = pick(index).filter(|piece| !piece.settings().is_empty())?;
                ArenaEdit::Adjust(piece, *setting.get(piece.settings()), *way)
            }
            Self::Remove(index) => ArenaEdit::Remove(pick(index)?),
        })
    }
}

fn whims() -> impl Strategy<Value = Vec<Whim>> {
    let within = |x, y| prop_oneof![20 => (x, y), 1 => any::<(i16, i16)>()].prop_map(Spot::from);
    let (spot, way) = (|| within(-100..2700_i16, -100..1400_i16), || select(vec![-1, 1]));
    let place = (select(PieceKind::ALL.to_vec()), spot(), proptest::option::of(spot()));
    let drag = (any::<Index>(), select(GRIPS.to_vec()), within(-900..900, -500..500));
    let whim = prop_oneof![
        4 => place.prop_map(|(kind, from, to)| Whim::Ready(ArenaEdit::Place { kind, from, to })),
        4 => drag.prop_map(|(index, grip, by)| Whim::Drag(index, grip, by)),
        3 => (any::<[Index; 2]>(), way()).prop_map(|([piece, setting], way)| Whim::Adjust(piece, setting, way)),
        1 => any::<Index>().prop_map(Whim::Remove),
        3 => (select(ARENA_SETTINGS.to_vec()), way())
            .prop_map(|(setting, way)| Whim::Ready(ArenaEdit::AdjustArena(setting, way))),
    ];
    proptest::collection::vec(whim, 1..60)
}

fn built_in(name: &str) -> ArenaDocument {
    *catalogue().arena(name).unwrap().document.clone().unwrap()
}

fn documents() -> impl Strategy<Value = ArenaDocument> {
    let built_in: Vec<_> = catalogue().arenas.iter().map(|arena| built_in(&arena.name)).collect();
    prop_oneof![Just(blank_document()), select(built_in), any::<u64>().prop_map(generate)]
}

fn is_on_the_grid(piece: Piece) -> bool {
    let ((left, right), far_end) = (piece.span(), piece.to_far_end().unwrap_or_default());
    let y = match piece {
        Piece::Platform(platform) => platform.y,
        Piece::Bell(bell) => bell.y,
        Piece::Chimney(_) | Piece::Chute(_) => 0,
    };
    [left, right, far_end.x].iter().all(|x| x % COLUMNS.pitch == 0) && y % ROWS.pitch == 0
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), ..ProptestConfig::default() })]

    #[test]
    fn whatever_is_done_the_arena_passes_the_check_and_all_of_it_can_be_undone_and_redone(
        first in documents(),
        has_a_mirror: bool,
        whims in whims(),
    ) {
        let (mut draft, mut history) = (Draft::new(first.clone()).unwrap(), vec![first]);
        draft.has_a_mirror = has_a_mirror;
        for whim in whims {
            let Some(edit) = whim.edit(draft.document()) else { continue };
            let outcome = draft.apply(&edit);
            let document = draft.document();
            prop_assert_eq!(document.build(), Ok(draft.arena().clone()));
            prop_assert!(draft.selected().is_none_or(|it| Piece::all_in(document).contains(&it)));
            if Some(document) != history.last() {
                prop_assert_eq!(outcome, Ok(()));
                history.push(document.clone());
            }
        }
        for before in history.iter().rev().skip(1) {
            draft.undo();
            prop_assert_eq!(draft.document(), before);
        }
        prop_assert!(!draft.can_undo());
        history.iter().for_each(|_| draft.redo());
        prop_assert_eq!(Some(draft.document()), history.last());
    }

    #[test]
    fn an_arena_that_is_drawn_in_the_mirror_stays_on_the_grid_and_alike_on_both_sides(whims in whims()) {
        let mut draft = Draft::new(blank_document()).unwrap();
        for whim in whims {
            let Some(edit) = whim.edit(draft.document()) else { continue };
            let outcome = draft.apply(&edit);
            prop_assert_ne!(outcome, Err(EditRefusal::NoRoom), "{:?}", edit);
            let document = draft.document().clone();
            prop_assert!(Piece::all_in(&document).into_iter().all(is_on_the_grid), "{document:?}");
            prop_assert!(Draft::new(document.clone()).unwrap().has_a_mirror, "{edit:?} {document:?}");
        }
    }
}

fn place(draft: &mut Draft, kind: PieceKind, x: i16, y: i16) -> Result<(), EditRefusal> {
    draft.apply(&ArenaEdit::Place { kind, from: Spot::new(x, y), to: None })
}

fn drag(draft: &mut Draft, piece: Piece, grip: Grip, x: i16, y: i16) {
    draft.apply(&ArenaEdit::Drag { piece, grip, by: Spot::new(x, y) }).unwrap();
}

fn spans(draft: &Draft) -> Vec<(i16, i16)> {
    Piece::all_in(draft.document()).into_iter().map(Piece::span).collect()
}

#[test]
fn twins_run_opposite_ways_become_one_on_the_axis_and_part_again() {
    let mut draft = Draft::new(blank_document()).unwrap();
    place(&mut draft, PieceKind::Belt, 400, 135).unwrap();
    let belts: Vec<_> = draft.document().platforms.iter().map(|it| (it.left, it.belt)).collect();
    assert_eq!(belts, [(200, 90), (1400, -90)]);
    for (grip, x, expected) in [
        (Grip::LeftEnd, 100, vec![(300, 600), (1400, 1700)]),
        (Grip::Body, 500, vec![(850, 1150)]),
        (Grip::RightEnd, 100, vec![(750, 1250)]),
        (Grip::Body, -500, vec![(250, 750), (1250, 1750)]),
    ] {
        let piece = draft.selected().unwrap();
        drag(&mut draft, piece, grip, x, 0);
        assert_eq!(spans(&draft), expected);
    }
    let piece = draft.selected().unwrap();
    let into_its_twin = ArenaEdit::Drag { piece, grip: Grip::RightEnd, by: Spot::new(250, 0) };
    assert_eq!(draft.apply(&into_its_twin), Err(EditRefusal::BeltsMeet));
    draft.apply(&ArenaEdit::Remove(piece)).unwrap();
    assert_eq!(spans(&draft), []);
}

#[test]
fn chutes_that_pour_in_turn_are_twins_and_go_on_taking_turns() {
    let mut draft = Draft::new(built_in("workshop")).unwrap();
    let chute = Piece::Chute(draft.document().chutes[0]);
    draft.apply(&ArenaEdit::Adjust(chute, PieceSetting::Period, 1)).unwrap();
    let times = draft.document().chutes.iter().map(|chute| (chute.every_ms, chute.offset_ms));
    assert_eq!(Vec::from_iter(times), [(20_000, 0), (20_000, 10_000)]);
}

#[test]
fn a_chimney_follows_its_floor_and_comes_down_when_that_no_longer_holds_it() {
    let mut draft = Draft::new(blank_document()).unwrap();
    place(&mut draft, PieceKind::Platform, 450, 135).unwrap();
    place(&mut draft, PieceKind::Chimney, 550, 120).unwrap();
    let feet =
        |draft: &Draft| Vec::from_iter(draft.document().chimneys.iter().map(|it| (it.x, it.y)));
    let floor = |draft: &Draft| Piece::Platform(draft.document().platforms[0]);
    let piece = floor(&draft);
    drag(&mut draft, piece, Grip::Body, -100, 90);
    assert_eq!(feet(&draft), [(450, 225), (1550, 225)]);
    let piece = floor(&draft);
    for edit in [
        ArenaEdit::Drag { piece, grip: Grip::RightEnd, by: Spot::new(-100, 0) },
        ArenaEdit::Adjust(piece, PieceSetting::Thirds, 1),
        ArenaEdit::Remove(piece),
    ] {
        draft.apply(&edit).unwrap();
        assert_eq!(feet(&draft), [(450, 0), (1550, 0)], "{edit:?}");
        draft.undo();
    }
    assert_eq!(draft.document().platforms[0].thirds, Thirds::ALL);
}

#[test]
fn only_what_is_touched_leaves_a_files_own_numbers() {
    let look = giftfall::art::theme(Theme::Village);
    let (light, tune) = (look.light.clone(), look.tune.clone());
    let first = ArenaDocument { light: Some(light), tune: Some(tune), ..built_in("ridge") };
    let mut draft = Draft::new(first.clone()).unwrap();
    draft.apply(&ArenaEdit::Title("Mine".to_owned())).unwrap();
    assert_eq!(*draft.document(), ArenaDocument { title: "Mine".to_owned(), ..first.clone() });

    drag(&mut draft, Piece::Platform(first.platforms[2]), Grip::Body, 10, 45);
    let changed = draft.document();
    assert_eq!((changed.platforms[2].left, changed.platforms[2].y), (1000, 180));
    assert_eq!(changed.platforms[3..], first.platforms[3..]);
    assert!(changed.stops.is_empty() && changed.breaks_per_minute.is_none());
    assert!(changed.light.is_some() && !first.stops.is_empty());
    draft.apply(&ArenaEdit::AdjustArena(ArenaSetting::Theme, 1)).unwrap();
    assert!(draft.document().light.is_none() && draft.document().tune.is_none());
}

#[test]
fn lists_and_undos_are_bounded() {
    let mut draft = Draft::new(blank_document()).unwrap();
    (1..=12).for_each(|column| place(&mut draft, PieceKind::Bell, 50 * column, 450).unwrap());
    let too_many = Err(EditRefusal::TooMany(PieceKind::Bell));
    assert_eq!(place(&mut draft, PieceKind::Bell, 1000, 450), too_many);
    assert_eq!(draft.apply(&ArenaEdit::Title("🎁".repeat(300))), Err(EditRefusal::TooLong));
    (0..MOST_UNDOS).for_each(|count| draft.apply(&ArenaEdit::Title(count.to_string())).unwrap());
    (0..2 * MOST_UNDOS).for_each(|_| draft.undo());
    assert_eq!((draft.document().title.as_str(), draft.document().bells.len()), ("", 24));
}
