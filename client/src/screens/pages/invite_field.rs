//! The field for an invite. Its text is the context's, so that it outlasts a join that fails.

use std::any::Any;

use giftfall_shared::session::find_invite;
use macroquad::math::Rect;

use crate::screens::{Context, Next};
use crate::ui::{Element, Interaction};

/// Longer than the link of any arena.
pub const MAX_MESSAGE_CHARS: usize = 10_000;

pub fn describe(label: String, area: Rect, action: impl Any, context: &Context) -> Element {
    Element::field("invite", label, (&context.typed_invite, MAX_MESSAGE_CHARS), area, action)
}

/// A pasted message that has an invite in it replaces all else, and only its invite is kept.
pub fn follow_typing(interaction: &Interaction, context: &mut Context) {
    if let Some(typing) = &interaction.typing {
        context.typed_invite = invite_in(&typing.pasted).unwrap_or_else(|| typing.text.clone());
    }
}

/// Replaces the field's text.
pub fn paste(message: &str, context: &mut Context) {
    let line =
        || message.trim().replace(char::is_control, " ").chars().take(MAX_MESSAGE_CHARS).collect();
    context.typed_invite = invite_in(message).unwrap_or_else(line);
}

/// Any other link of the game's is opened as soon as the field has one, and leaves it empty.
pub fn take_link(context: &mut Context) -> Option<Next> {
    Next::of_link(context.typed_invite.clone()).inspect(|_| context.typed_invite.clear())
}

fn invite_in(message: &str) -> Option<String> {
    let target = find_invite(message)?;
    Some(target.invite(target.room?))
}
