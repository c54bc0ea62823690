//! The page's screens as its address names them.

use crate::state::route::{self, Route};

const STEPS: &str = "steps";

/// What the address asks for. While there are no such steps, Enter is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Enter,
    Follow,
    /// The steps of a list's row, counted from 0.
    Row(usize),
}

impl Asked {
    pub(super) fn by(route: &Route) -> Self {
        let row = route.get("row").and_then(|row| row.parse::<usize>().ok()?.checked_sub(1));
        let follows = route.get("start").is_some() || route.get("view").as_deref() == Some(STEPS);
        row.map_or(if follows { Self::Follow } else { Self::Enter }, Self::Row)
    }

    /// A link's board and goal stay in it.
    pub(super) fn address(self, route: &Route) -> String {
        let own = match self {
            Self::Enter => String::new(),
            Self::Follow => format!("view={STEPS}"),
            Self::Row(index) => format!("row={}", index + 1),
        };
        let parts = route.query.split('&').filter(|part| {
            !matches!(part.split('=').next(), Some("" | "start" | "view" | "row" | "lang"))
        });
        let query = parts.chain([own.as_str()]).collect::<Vec<_>>().join("&");
        format!("{}?{query}", route::SOLVE).trim_end_matches(['?', '&']).into()
    }
}
