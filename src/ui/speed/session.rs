//! The session's panel. Its tables are components, so that a move draws none of them.

use yew::prelude::*;

use super::coach::CoachView;
use super::figures::Figures;
use super::paste;
use super::shared::SharedTally;
use super::solves::Solves;
use crate::game::speed::attempts::Event;
use crate::language::Lang;
use crate::state::speed::training::{Action, Training, View};
use crate::state::{Place, play};
use crate::ui::effects::id_of;
use crate::ui::parts::{Choices, button, on};
use crate::ui::play::Senders;

pub fn view(training: &Training, lang: Lang, senders: &Senders) -> Html {
    let tally = SharedTally(training.tally.clone());
    let event = training.tally.event;
    let send = &senders.train;
    let events = Choices::named(
        lang.event(),
        &[lang.one_board(), lang.relay()],
        matches!(event, Event::Relay(_)).into(),
        senders.page.reform(|nth| play::Action::ChooseRelay(nth == 1)),
    );
    let views = Choices::named(
        lang.session_view(),
        &lang.session_views(),
        training.view as usize,
        send.reform(|nth: usize| Action::Show(View::ALL[nth])),
    );
    let content = match training.view {
        View::Solves => html! {
            <Solves {lang} tally={tally.clone()} most_rows={training.most_rows} {send} />
        },
        View::Coach => html! {
            <CoachView
                {lang}
                size={event.size()}
                report={training.coach.report.clone()}
                progress={training.coach.progress()}
                {send}
            />
        },
        View::Paste => paste::view(&training.pasted, lang, send),
    };
    let restore_dnf = || button("link", lang.restore_dnf(), on(send, Action::RestoreDnf));
    let news = training.has_news.then(|| lang.new_bests(&training.tally).join(". "));
    html! {
        <section
            class="session card stack"
            id={id_of(Place::Session)}
            tabindex="-1"
            data-testid="session"
            aria-label={lang.session()}
        >
            <div class="headline">
                <h2>{ lang.session() }</h2>
                { events.view() }
            </div>
            <Figures {lang} {tally} has_news={training.has_news} />
            { views.view() }
            <div class="scrolls stack">{ content }</div>
            if training.view == View::Solves {
                if training.can_restore_dnf() {
                    { restore_dnf() }
                }
                { turn_over(training, lang, send).unwrap_or_default() }
            }
            <p class="unseen" role="status">{ news.unwrap_or_default() }</p>
        </section>
    }
}

/// Ends the session, or takes that back.
fn turn_over(training: &Training, lang: Lang, send: &Callback<Action>) -> Option<Html> {
    let (label, action) = if training.can_resume_session() {
        (lang.resume_session(), Action::ResumeSession)
    } else {
        training.tally.session().last().map(|_| (lang.new_session(), Action::NewSession))?
    };
    Some(button("", label, on(send, action)))
}
