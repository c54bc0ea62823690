//! The chapters with their levels, and stars.

use yew::prelude::*;

use super::senders::Senders;
use crate::game::journey::{Chapter, Journey};
use crate::game::levels::Level;
use crate::game::look::Picture;
use crate::game::play::Origin;
use crate::game::records::MOST_STARS;
use crate::language::Lang;
use crate::state::play::Action;
use crate::state::thread::Thread;
use crate::state::{self, Model, Place, Preference};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, on};

pub fn stars(count: usize, lang: Lang) -> Html {
    html! {
        <span class="stars" role="img" aria-label={lang.stars_of(count, MOST_STARS)}>
            for nth in 0..MOST_STARS {
                <span class={(nth < count).then_some("earned")}>{ Icon::Star.view() }</span>
            }
        </span>
    }
}

pub fn continue_button(level: Level, lang: Lang, send: &Callback<Action>) -> Html {
    html! {
        <button class="primary" data-testid="continue" onclick={on(send, Action::PlayLevel(level))}>
            { lang.continue_at(level) }
        </button>
    }
}

/// The game that is left waits on the shelf.
pub fn play_picture(picture: Picture, lang: Lang, senders: &Senders) -> Html {
    let (app, page) = (senders.app.clone(), senders.page.clone());
    let onclick = move |_| {
        app.emit(state::Action::Prefer(Preference::Picture(Some(picture))));
        page.emit(Action::PlayAfresh);
    };
    html! { <button class="play-picture" {onclick}>{ lang.play_the_picture() }</button> }
}

pub fn view(thread: &Thread, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let journey = &thread.journey;
    let current = match model.session().game().origin {
        Origin::Level(level) if journey.stars(level) == 0 => Some(level),
        _ => thread.next_level(model.session()),
    };
    let current = current.or(journey.last_won.is_none().then_some(Level::FIRST));
    let section = |chapter: Chapter| {
        let is_current = current.map(Chapter::of) == Some(chapter);
        let entry = |level| entry(level, journey, current == Some(level), lang, &senders.page);
        html! {
            <section class="chapter" id={is_current.then(|| id_of(Place::Chapter))}>
                <div class="headline">
                    <h3>
                        <small>{ lang.chapter_number(chapter.number()) }</small>{ " " }
                        { lang.chapter_name(chapter) }
                    </h3>
                    { total(journey.stars_in(chapter), Chapter::STARS, lang) }
                </div>
                <ol class={classes!("levels", chapter.picture().class())}>
                    { for chapter.levels().map(entry) }
                </ol>
                if journey.has_finished(chapter) {
                    { play_picture(chapter.picture(), lang, senders) }
                }
            </section>
        }
    };
    html! {
        <>
            <div class="journey">
                <p class="soft">{ lang.about_chapters() }</p>
                { total(journey.all_stars(), Journey::STARS, lang) }
            </div>
            { for Chapter::all().map(section) }
            <p class="soft small">{ lang.about_levels() }</p>
        </>
    }
}

fn total(count: usize, most: usize, lang: Lang) -> Html {
    html! {
        <span class="stars total" role="img" aria-label={lang.stars_of(count, most)}>
            <span class="earned">{ Icon::Star.view() }</span>{ format!("{count}/{most}") }
        </span>
    }
}

/// A wooden tile until it is finished, and then a piece of the picture.
fn entry(
    level: Level,
    journey: &Journey,
    is_current: bool,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let earned = journey.stars(level);
    let size = level.start().size();
    let about = lang.about_level(level, size, level.par());
    html! {
        <li>
            <button
                class={(earned > 0).then_some("passed")}
                aria-current={is_current.then_some("step")}
                aria-label={lang.paragraph(&[about.clone(), lang.stars_of(earned, MOST_STARS)])}
                title={about}
                onclick={on(send, Action::PlayLevel(level))}
            >
                <strong>{ level.number() }</strong>
                if earned > 0 {
                    { stars(earned, lang) }
                } else {
                    <small aria-hidden="true" data-size={size.to_string()} />
                }
            </button>
        </li>
    }
}
