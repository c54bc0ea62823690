//! How the solver page's work is stored: a long text, and the place in a solution.

use super::asked::Asked;
use super::page::SolvePage;
use crate::game::draft::Draft;
use crate::save::Drafts;
use crate::state::follower::Follower;
use crate::state::services::Services;
use crate::state::texts::{self, Stored};

impl SolvePage {
    /// To be called before another page is shown.
    pub(in crate::state) fn leave(&mut self, services: &mut Services) {
        self.read_typed_text(services);
        let has_begun = |steps: &Follower| steps.at > 0 || self.asked == Asked::Follow;
        let is_midway = self.follower().is_some_and(|it| has_begun(it) && !it.is_at_the_end());
        services.left_steps = is_midway.then(|| Asked::Enter.address(&services.route));
        self.work.stop();
    }

    pub(super) fn remember(&self, services: &mut Services) {
        let Some(solving) = self.solving() else { return };
        services.standings.note(&solving.problem, &solving.search);
        if let Some(mut progress) = solving.progress() {
            let board = solving.search.proof().problem().board();
            progress.checker_text = self.checker.text_for(board).into();
            services.storage().save_progress(progress);
        }
    }

    pub(in crate::state) fn hear_from_storage(&mut self, news: Stored, services: &mut Services) {
        match texts::hear(news, &self.entry.draft) {
            Some(Ok(draft)) => self.show(draft, services),
            Some(Err(refusal)) => self.refusal = Some(refusal),
            None => {}
        }
    }

    /// A list belongs to the classroom, unless it is still being typed.
    pub(in crate::state) fn give_up_list(&mut self, services: &mut Services) -> Option<Draft> {
        let list = &self.entry.draft;
        list.list().filter(|_| !self.is_typing_on)?;
        if self.link.is_none() {
            Drafts::SOLVER.save(services.storage(), &Draft::empty(list.size()), list, false);
        }
        let mut list = list.clone();
        list.goal.use_up();
        Some(list)
    }
}
