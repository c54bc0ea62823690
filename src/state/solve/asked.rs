//! The page's screens as its address names them.

use crate::state::route::{self, Route};
use crate::state::services::Services;

const STEPS: &str = "steps";

/// What the address asks for. While there are no such steps, Enter is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Asked {
    Enter,
    Follow,
}

impl Asked {
    pub(super) fn by(route: &Route) -> Self {
        let follows = route.get("start").is_some() || route.get("view").as_deref() == Some(STEPS);
        if follows { Self::Follow } else { Self::Enter }
    }

    /// A link's board and goal stay in it.
    pub(super) fn address(self, route: &Route) -> String {
        let own = match self {
            Self::Enter => String::new(),
            Self::Follow => format!("view={STEPS}"),
        };
        address_with(route, &["start", "view", "row"], &own)
    }
}

pub(super) fn is_linked(services: &Services) -> bool {
    services.route.get("board").is_some()
}

/// The solver's address, with one part in place of those that have these names.
pub(super) fn address_with(route: &Route, names: &[&str], own: &str) -> String {
    let is_kept = |part: &&str| {
        part.split('=')
            .next()
            .is_some_and(|name| !matches!(name, "" | "lang") && !names.contains(&name))
    };
    let query = route.query.split('&').filter(is_kept).chain([own]).collect::<Vec<_>>().join("&");
    format!("{}?{query}", route::SOLVE).trim_end_matches(['?', '&']).into()
}
