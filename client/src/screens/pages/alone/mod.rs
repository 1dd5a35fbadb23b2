//! The ways into playing alone: the calendar, today's sky, and a friend's challenge.
//!
//! They only show what has been earned, and open a run. The run's own screen notes what comes of it.

mod arrival;
mod calendar;
mod daily;
mod day_card;
mod door;
mod link;
mod outlook;
mod street;

pub use arrival::arrival_page;
pub use calendar::Calendar;
pub use daily::Daily;
pub use door::{DoorView, draw_tag};
pub use outlook::Outlook;
