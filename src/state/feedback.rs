//! The sound and the vibration that answer a move.

use super::effect::Effect;
use super::services::Services;
use super::session::Session;
use crate::game::play::GameId;
use crate::puzzle::Cell;
use crate::save::Settings;

const MOVE_MS: u32 = 8;
const WIN_MS: u32 = 60;

/// Enough of a game to tell whether an action has slid its tiles.
pub(super) struct Before {
    game: GameId,
    gap: Cell,
}

impl Before {
    pub fn of(session: &Session) -> Self {
        Self { game: session.game().id, gap: session.game().board().gap() }
    }

    pub fn answer(self, settings: Settings, services: &mut Services) {
        let game = services.session.game();
        let has_slid = game.id == self.game && game.board().gap() != self.gap;
        let is_win = game.is_won();
        let click = settings.sound.then_some(Effect::Click { is_win });
        let pulse =
            settings.vibration.then_some(Effect::Vibrate(if is_win { WIN_MS } else { MOVE_MS }));
        if has_slid {
            // Moves that are played together get one answer.
            services.effects.retain(|it| !matches!(it, Effect::Click { .. } | Effect::Vibrate(_)));
            services.effects.extend(click.into_iter().chain(pulse));
        }
    }
}
