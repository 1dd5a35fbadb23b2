//! With text at twice its size, every page is read to its end, and every control is scrolled to.

use super::*;

const ZOOM: f32 = 2.0;

/// A page that scrolls may have a line half out of the window, above or below.
fn faults_in_view(rig: &mut Rig) -> Vec<String> {
    rig.draw();
    let height = rig.canvas.layout.picture.pixels.y;
    let is_in_view = |line: &Lettering| line.area.y >= 0.0 && line.area.bottom() <= height;
    rig.canvas.letterings.iter_mut().for_each(|lines| lines.retain(is_in_view));
    fit_faults(&rig.canvas)
}

fn places(rig: &Rig) -> Vec<Rect> {
    rig.controls().iter().map(|control| control.place()).collect()
}

fn turn_to_the_top(rig: &mut Rig) {
    let mut before = Vec::new();
    while std::mem::replace(&mut before, places(rig)) != before {
        rig.key(KeyCode::PageUp);
    }
}

fn reading_faults(rig: &mut Rig) -> Vec<String> {
    let layout = rig.app.context.layout();
    let is_a_page = rig.app.form.is_in_large_print();
    if !is_a_page {
        return faults_in_view(rig);
    }
    turn_to_the_top(rig);
    let mut faults = faults_in_view(rig);
    let (mut unseen, mut sizes) = (vec![true; places(rig).len()], Vec::new());
    loop {
        let before = places(rig);
        for (unseen, place) in unseen.iter_mut().zip(&before) {
            *unseen &= !layout.area.contains(place.center());
        }
        sizes.extend(rig.canvas.letterings.iter().flatten().map(|line| line.size_px));
        rig.key(KeyCode::PageDown);
        if places(rig) == before {
            break;
        }
        faults.extend(faults_in_view(rig));
    }
    let unreached = rig.controls().into_iter().zip(unseen).filter(|&(_, unseen)| unseen);
    faults
        .extend(unreached.map(|(control, _)| format!("{:?} never comes into view", control.label)));
    // A page's words are usually 24 units high. Captions are smaller, and so is a word that is too long.
    sizes.sort_by(f32::total_cmp);
    let [small, largest] =
        [sizes.len() / 10, sizes.len() - 1].map(|at| sizes[at] / layout.sheet.scale);
    let is_large = small >= ZOOM * 13.5 && largest >= ZOOM * 24.0;
    faults
        .extend((!is_large).then(|| format!("its text is {small:.0} to {largest:.0} units high")));
    turn_to_the_top(rig);
    rig.take_up_the_usual_device();
    faults
}

fn check(display: Display, player_counts: &[usize]) {
    let (display, mut faults, mut pages) = (Display { text_zoom: ZOOM, ..display }, Vec::new(), 0);
    let mut look = |scene: &str, _: KeyUse, rig: &mut Rig| {
        let has_a_page = rig.app.tree.walk().any(|element| element.role == Role::Page);
        assert!(rig.app.form.is_in_large_print() || !has_a_page, "{scene}");
        pages += usize::from(rig.app.form.is_in_large_print());
        // The keyboard on the screen keeps its size.
        let reading = if scene == "keyboard" { Vec::new() } else { reading_faults(rig) };
        let found = [reading, tree_faults(&rig.app.tree)].concat();
        faults.extend(found.iter().map(|fault| format!("{scene}: {fault}")));
    };
    player_counts.iter().for_each(|&players| tour(display, players, &mut look));
    run_tour(display, &mut look);
    assert!(faults.is_empty() && pages > 60, "in {pages} pages:\n{}", faults.join("\n"));
}

#[test]
fn on_a_small_phone() {
    check(Display::SMALL_PHONE, &[1, 25]);
}

#[test]
fn on_an_upright_phone() {
    check(Display::UPRIGHT, &[1, 4]);
}

#[test]
fn in_a_small_window() {
    check(Display::SMALL, &[1, 8]);
}
