//! The sheet behind "Ways to play".

use yew::prelude::*;

use super::senders::Senders;
use super::{calendar, levels, pictures};
use crate::game::variant::Variant;
use crate::state::play::{self, Action};
use crate::state::thread::Thread;
use crate::state::ways::{Browse, Part, Ways};
use crate::state::{Model, Screen};
use crate::ui::parts::{Choices, Sheet, on};

/// `later` gives the parts that are not in the first download, or what stands in for them.
pub fn view(
    ways: &Ways,
    thread: &Thread,
    model: &Model,
    senders: &Senders,
    later: &dyn Fn() -> Html,
) -> Html {
    let lang = model.lang();
    let send = &senders.page;
    let parts = Choices::named(
        lang.ways_to_play(),
        &lang.parts_of_ways(),
        ways.part as usize,
        send.reform(|nth: usize| Action::Browse(Browse::Part(Part::ALL[nth]))),
    );
    let content = match ways.part {
        Part::Levels => levels::view(thread, model, senders),
        Part::Calendar | Part::Pictures => later(),
    };
    html! {
        <Sheet {lang} title={lang.ways_to_play()} on_close={on(send, Action::SheetClosed)}>
            <div class="ways">
                { variants(model, send) }
                { parts.view() }
                // The key lets each part begin at its own top.
                <div class="part scrolls stack" key={ways.part as u8}>{ content }</div>
            </div>
        </Sheet>
    }
}

/// Only `ui::later` may name this.
pub fn later_part(model: &Model, senders: &Senders) -> Html {
    let Screen::Play(page) = model.screen() else { return Html::default() };
    match &page.sheet {
        Some(play::Sheet::Ways(ways)) if ways.part == Part::Calendar => {
            calendar::view(ways, model, &senders.page)
        }
        _ => pictures::view(&page.thread.journey, model, &senders.app),
    }
}

fn variants(model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let session = model.session();
    let is_shown = |variant| session.shows_own() && session.game().variant == variant;
    html! {
        <div class="variants" role="group" aria-label={lang.variants()}>
            for variant in Variant::ALL {
                <button
                    aria-current={is_shown(variant).then_some("true")}
                    title={lang.variant_idea(variant)}
                    onclick={on(send, Action::ChooseVariant(variant))}
                >
                    <svg viewBox="0 0 24 24" aria-hidden="true"><path d={emblem(variant)} /></svg>
                    { lang.variant(variant) }
                </button>
            }
        </div>
    }
}

fn emblem(variant: Variant) -> &'static str {
    match variant {
        Variant::Classic => "M5 6h14M5 12h14M5 18h9m-2.5-2.5L14 18l-2.5 2.5",
        Variant::Snake => "M5 6h11a3 3 0 0 1 0 6H8a3 3 0 0 0 0 6h11m-2.5-2.5L19 18l-2.5 2.5",
        Variant::Snail => {
            "M4 5h12q3 0 3 3v8q0 3-3 3H8q-3 0-3-3v-2q0-3 3-3h6m-2-2.5 2.5 2.5-2.5 2.5"
        }
        Variant::Missing => {
            "M5 5h5v5H5zM5 14h5v5H5zM14 14h5v5h-5zM14 5h.01M19 5h.01M14 10h.01M19 10h.01"
        }
        Variant::Blind => "M4 9c4 7 12 7 16 0M12 14.5V18M7.5 13 5.5 16M16.5 13l2 3",
    }
}
