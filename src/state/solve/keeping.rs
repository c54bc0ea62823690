//! How the solver page's work is stored: long texts, lists' answers, and the place in a solution.

use std::rc::Rc;

use super::action::Stored;
use super::asked::Asked;
use super::known::KnownAnswers;
use super::page::{Refusal, SolvePage};
use super::work::Work;
use crate::game::draft::{Draft, Source, Text};
use crate::notation::{LIST_LIMIT, TEXT_LIMIT};
use crate::state::effect::Effect;
use crate::state::services::Services;

impl SolvePage {
    /// To be called before another page is shown.
    pub(in crate::state) fn leave(&mut self, services: &mut Services) {
        self.read_typed_text(services);
        let is_midway = self.follower().is_some_and(|it| it.at > 0 && !it.is_at_the_end());
        services.followed_link =
            (self.link.is_some() && is_midway).then(|| Asked::Enter.address(&services.route));
        self.work.stop(services);
    }

    pub(super) fn remember(&self, services: &mut Services) {
        let Some(solving) = self.solving() else { return };
        if let Some(mut progress) = solving.progress() {
            let board = solving.search.proof().problem().board();
            progress.checker_text = self.checker.text_for(board).into();
            services.storage().save_progress(progress);
        }
    }

    pub(super) fn store_text(&self, services: &mut Services) {
        let is_long =
            |text: &&Rc<Text>| (Draft::SHORT_TEXT + 1..=LIST_LIMIT).contains(&text.written.len());
        if let Some(text) = self.entry.draft.as_text().filter(is_long) {
            services.store_text(text.key, text.written.clone());
        }
    }

    pub(super) fn seek_text(&self, services: &mut Services) {
        if let Source::Awaited(key, ..) = self.entry.draft.source {
            services.ask(Effect::FindText(key));
        } else if self.entry.draft.text().len() <= TEXT_LIMIT {
            // It may have come from a backup or an earlier release, and so be stored only once.
            self.store_text(services);
        }
    }

    pub(super) fn hear_from_storage(&mut self, news: Stored, services: &mut Services) {
        match (news, &self.entry.draft.source) {
            (Stored::Found(KnownAnswers::KEY, text), _) => {
                services.answers.take_stored(&text.unwrap_or_default());
                if let Work::List(batch) = &mut self.work {
                    batch.take_known_answers(services);
                }
            }
            (Stored::Found(found, text), Source::Awaited(key, answers, size)) if found == *key => {
                let Some(text) = text else { return self.refusal = Some(Refusal::TextMissing) };
                let source = Source::Text(Text::new(text.into(), answers.clone()).into(), *size);
                self.show(Draft { source, ..self.entry.draft.clone() }, services);
            }
            (Stored::Found(..), _) => {}
            (Stored::Failed, _) => self.refusal = Some(Refusal::TextNotStored),
        }
    }
}
