//! The review, the history and the guide as they were last left, for Back to return to.

use super::route::Route;
use super::screen::Screen;

pub(super) struct Left {
    route: Route,
    pub screen: Screen,
    pub scrolled: f64,
}

#[derive(Default)]
pub(super) struct LeftPages(Vec<Left>);

impl LeftPages {
    pub fn keep(&mut self, route: Route, mut screen: Screen, scrolled: f64) {
        match &mut screen {
            // These find their places again in storage.
            Screen::Play(_) | Screen::Solve(_) | Screen::Class(_) | Screen::Waiting => return,
            // It is left only by starting afresh.
            Screen::Embed(_) => return,
            Screen::Review(page) => page.leave(),
            Screen::Guide | Screen::Stats(_) => {}
        }
        self.0.retain(|left| left.route.page != route.page);
        self.0.push(Left { route, screen, scrolled });
    }

    /// The page that was left at this address.
    pub fn take(&mut self, route: &Route) -> Option<Left> {
        let nth = self.0.iter().position(|left| left.route == *route)?;
        Some(self.0.swap_remove(nth))
    }
}
