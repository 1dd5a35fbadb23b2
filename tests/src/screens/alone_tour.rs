//! The scenes of the title, the calendar, the daily sky and a challenge's arrival.

use giftfall::platform::Connectivity;
use giftfall_shared::alone::{Challenge, LocalDate, doors};
use giftfall_shared::sim::Help;

use super::tour::{NAMES, Tour};
use super::{KeyUse, Rig, friends_run};

impl Rig {
    /// Gives the first doors so many stars each, as if they had been played.
    pub fn earn_stars(&mut self, stars: &[u8]) {
        for (&door, &stars) in doors().iter().zip(stars) {
            self.app.context.progress.note_level(door, stars.into(), stars);
        }
        self.frame(|_| {});
    }

    /// As if the player had made `run` on its own day.
    pub fn note_day(&mut self, run: &Challenge, medals: u8) {
        let date = LocalDate { day: run.day, offset_quarter_hours: 0 };
        self.app.context.progress.note_day(run, medals, date);
        self.frame(|_| {});
    }
}

impl<F: FnMut(&str, KeyUse, &mut Rig)> Tour<F> {
    /// It ends on a new machine, so that the other scenes are a newcomer's.
    pub(super) fn ways_to_play_alone(&mut self) {
        self.calendar("calendar-new");
        self.page("Today's sky", "daily-new");
        self.rig.earn_stars(&[3, 3, 2, 1, 3, 0, 2, 1, 1, 2]);
        self.calendar("calendar");

        let today = self.rig.app.context.today();
        let mut run = friends_run(today, NAMES[1], Help::NoHits);
        for (ago, medals) in [(5, 0), (3, 1), (2, 3), (1, 2)] {
            run.day = today.plus(-ago);
            self.rig.note_day(&run, medals);
        }
        self.scene("title-returning", KeyUse::WorkControls);
        self.page("Today's sky", "daily-waiting");
        run.day = today;
        self.rig.note_day(&run, 2);
        self.rig.press("Today's sky");
        self.scene("daily", KeyUse::WorkControls);
        self.page("Race a friend", "challenge-paste");
        self.back();
        self.arrivals(&run);

        self.rig.earn_stars(&vec![3; doors().len()]);
        self.calendar("calendar-full");
        for (name, connectivity) in
            [("title-offline", Connectivity::Offline), ("title-static", Connectivity::NoServer)]
        {
            self.rig.party().connectivity = connectivity;
            self.rig.wait(0.1);
            self.scene(name, KeyUse::WorkControls);
        }
        self.rig = Rig::new(self.rig.display(), NAMES[0]);
    }

    fn calendar(&mut self, name: &str) {
        self.rig.press("Calendar");
        self.rig.wait(3.0);
        self.scene(name, KeyUse::WorkControls);
        self.back();
    }

    fn arrivals(&mut self, todays: &Challenge) {
        let next_years = friends_run(todays.day.plus(280), NAMES[0], Help::None).link();
        let mut of_other_rules = todays.clone();
        of_other_rules.day = todays.day.plus(-1);
        for (name, link) in [
            ("challenge-arrival", todays.link()),
            ("challenge-arrival-future", next_years),
            ("challenge-cut", todays.link()[..40].to_owned()),
            ("challenge-other-rules", of_other_rules.link()),
        ] {
            self.rig.follow_link(&link);
            self.scene(name, KeyUse::WorkControls);
            self.back();
        }
    }
}
