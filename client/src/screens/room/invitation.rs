//! The room's invite: which address goes into it, and the ways to send it.
//!
//! A server in the house whose port is forwarded has two addresses. Many routers don't loop the one
//! for the internet back into the house, so the player can switch to the other.

use std::rc::Rc;

use giftfall_shared::session::{Confirmed, Target};
use giftfall_shared::sim::Phase;
use macroquad::math::Rect;

use super::command::{Command, InviteCommand};
use crate::platform::{Forwarding, Hosting};
use crate::screens::Context;
use crate::screens::addresses::{is_in_a_house, is_loopback};
use crate::ui::{Element, Qr};
use crate::viewport::Shape;
use crate::words::tr;

pub struct Invitation {
    /// The address that this machine knows the server by or, for a host, its own on the network.
    address: Target,
    hosting: Option<Box<dyn Hosting>>,
    /// What a host's router has said.
    pub forwarding: Option<Forwarding>,
    pub has_two_addresses: bool,
    is_for_the_house: bool,
    /// Empty until the room has been reached.
    pub link: String,
    qr: Option<Rc<Qr>>,
}

/// Scripts read this line, so it is in no player's language.
fn print(link: &str, context: &Context) {
    context.platform.system.print(&format!("invite: {link}"));
}

impl Invitation {
    pub fn of_a_guest(address: Target) -> Self {
        Self {
            address,
            hosting: None,
            forwarding: None,
            has_two_addresses: false,
            is_for_the_house: false,
            link: String::new(),
            qr: None,
        }
    }

    pub fn of_a_host(hosting: Box<dyn Hosting>) -> Self {
        let address = hosting.for_guests();
        Self { hosting: Some(hosting), ..Self::of_a_guest(address) }
    }

    pub fn is_hosting(&self) -> bool {
        self.hosting.is_some()
    }

    /// The one in its link.
    pub fn server(&self) -> Target {
        self.link.parse().unwrap_or_else(|_| self.address.clone())
    }

    pub fn is_loopback(&self) -> bool {
        is_loopback(&self.server())
    }

    /// `is_on_show` if the invite's page is open.
    pub fn follow(&mut self, room: &Confirmed, is_on_show: bool, context: &mut Context) {
        self.choose_the_link(room, context);
        let Some(hosting) = &mut self.hosting else { return };
        let public_room = room.info.public.then_some(room.welcome.room);
        context.report(hosting.announce(public_room, &context.name()));
        let forwarding = hosting.forwarding();
        if self.forwarding.as_ref() != Some(&forwarding) {
            tell_the_host(&forwarding, room, is_on_show, context);
            self.is_for_the_house &= forwarding.is_wanted;
            self.forwarding = Some(forwarding);
        }
    }

    fn choose_the_link(&mut self, room: &Confirmed, context: &Context) {
        let public: Option<Target> = match &self.forwarding {
            Some(forwarding) => forwarding.outside.clone(),
            None => room.public_url.as_ref().and_then(|url| url.parse().ok()),
        };
        self.has_two_addresses = public.as_ref().is_some_and(|public| {
            self.is_hosting() || (is_in_a_house(&self.address) && !is_in_a_house(public))
        });
        let public = public.filter(|_| !(self.has_two_addresses && self.is_for_the_house));
        let link = public.as_ref().unwrap_or(&self.address).invite(room.welcome.room);
        if self.link.is_empty() {
            print(&link, context);
        }
        if link != self.link {
            (self.qr, self.link) = (Qr::of(&link).map(Rc::new), link);
        }
    }

    pub fn carry_out(&mut self, command: InviteCommand, context: &mut Context) {
        match command {
            InviteCommand::Copy if context.platform.clipboard.copy(&self.link) => {
                context.toast(tr!("invite-copied"));
            }
            InviteCommand::Copy => context.toast(tr!("invite-no-clipboard")),
            InviteCommand::Share => context.platform.system.share(&self.link),
            InviteCommand::SwitchAddress => self.is_for_the_house ^= true,
            InviteCommand::SetForwarding(is_wanted) => {
                if let Some(hosting) = &mut self.hosting {
                    context.report(hosting.set_forwarding(is_wanted));
                }
            }
        }
    }

    /// Has `element` look like the link's QR code.
    pub fn as_a_code(&self, element: Element, area: Rect) -> Element {
        let qr = self.qr.clone();
        element.painted(area, move |canvas, _| qr.iter().for_each(|qr| qr.draw(canvas, area)))
    }

    /// `None` if there is only one address.
    pub fn address_switch(&self, area: Rect) -> Option<Element> {
        self.has_two_addresses.then(|| {
            let audience = tr!("invite-audience", is_for_the_house = self.is_for_the_house);
            let switch = |_| Command::Invite(InviteCommand::SwitchAddress);
            Element::stepper("audience", tr!("invite-audience-label"), audience, area, switch)
        })
    }
}

/// Of news from the router.
fn tell_the_host(
    forwarding: &Forwarding,
    room: &Confirmed,
    is_on_show: bool,
    context: &mut Context,
) {
    if let Some(outside) = &forwarding.outside {
        print(&outside.invite(room.welcome.room), context);
    }
    if forwarding.has_failed {
        context.platform.system.complain(&forwarding.story());
        // Only a desk's lobby has room to tell it, and a round leaves no time to read it.
        let is_untold = context.layout().shape != Shape::Desk && !is_on_show;
        if is_untold && room.world.round.phase == Phase::Lobby {
            context.toast(forwarding.story());
        }
    }
}
