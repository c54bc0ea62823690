//! The player's own game of a size: choosing it, keeping it fresh, and naming it in the address.
//!
//! `own_size` is always the size of this tab's own classic game. A variant's is in its address.

use super::effect::Effect;
use super::route;
use super::services::Services;
use super::session::{Action, Choice};
use crate::game::SIZES;
use crate::game::relay::Relay;
use crate::game::variant::{Category, Variant};
use crate::puzzle::Size;

/// Half an hour. Whoever comes back to their own game after this long wants a new one.
const WIN_SHOWN_MS: u64 = 1_800_000;

/// A daily, a relay and a variant go on in the new size, if they have it.
pub(super) fn choose_size(size: Size, own_size: &mut Size, services: &mut Services) {
    let variant = services.session.game().variant;
    if variant == Variant::Classic {
        keep_size(size, own_size, services);
    }
    let address = match services.route.game(services.now.today) {
        Some(Ok(Choice::Daily(_, date))) if SIZES.contains(&size) => route::daily(date, size),
        Some(Ok(Choice::Relay(_))) if size == Relay::nearest_to(size).first() => {
            route::relay(Relay::nearest_to(size))
        }
        Some(_) => route::own(Category { size, variant }),
        None => {
            services.play(Action::Open(Choice::Own(size.into())));
            return replace_old_win(services);
        }
    };
    services.ask(Effect::GoTo(address));
}

/// Deals a new game in place of the player's own, if that was won long ago or on an earlier visit.
pub(super) fn replace_old_win(services: &mut Services) {
    let session = &services.session;
    let recent = services.now.calendar.saturating_sub(WIN_SHOWN_MS).max(services.visit_began);
    if session.shows_own() && session.game().is_won() && session.played_at() < recent {
        services.play(Action::Shuffle);
    }
}

/// Makes the address name the game that is now on the screen.
pub(super) fn follow_with_address(own_size: &mut Size, services: &mut Services) {
    let session = &services.session;
    if !session.shows_own() {
        return services.ask(Effect::GoTo(route::shelved(session.key())));
    }
    let category = session.game().category();
    let named = services.route.game(services.now.today);
    if named != Some(Ok(Choice::Own(category))) {
        let is_classic = category.variant == Variant::Classic;
        if is_classic {
            keep_size(category.size, own_size, services);
        }
        if named.is_some() || !is_classic {
            services.ask(Effect::GoTo(route::own(category)));
        }
    }
}

/// For a size that the player has chosen. One that an address names is for this tab alone.
pub(super) fn keep_size(size: Size, own_size: &mut Size, services: &mut Services) {
    *own_size = size;
    services.storage().change_settings(|settings| settings.size = size);
}
