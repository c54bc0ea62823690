//! What a win shows, beside the finished board.

use yew::prelude::*;

use super::levels::{continue_button, play_picture, stars};
use super::senders::Senders;
use crate::browser::{page, sharing};
use crate::game::play::{Game, Origin};
use crate::language::Lang;
use crate::state::play::{Action, PlayPage};
use crate::state::session::{self, Session};
use crate::state::thread::Next;
use crate::state::win::{Win, Yardstick};
use crate::state::{Model, Place, route};
use crate::text::stopwatch;
use crate::ui::effects::id_of;
use crate::ui::parts::{CopyButton, button, on};

/// The verdict, and the one thing to do next.
pub fn card(page: &PlayPage, next: Next, model: &Model, senders: &Senders) -> Html {
    let lang = model.lang();
    let session = model.session();
    let game = session.game();
    let win = page.win.as_ref();
    let measure = match win.and_then(Win::yardstick) {
        Some(Yardstick::Shortest(length)) => Some(lang.shortest_is(length)),
        Some(Yardstick::BestFound(length)) => Some(lang.best_found_is(length)),
        None => win.is_some_and(Win::is_being_measured).then(|| lang.finding_shortest().into()),
    };
    let content = html! {
        <>
            <div class="verdict">
                <h2>{ lang.solved() }</h2>
                if let Some(count) = win.and_then(|win| win.stars(game)) {
                    { stars(count, lang) }
                }
                <span class="badges">{ for badges(page, session, lang) }</span>
            </div>
            <p class="score">
                <strong>
                    { lang.moves(game.move_count()) }{ " · " }{ stopwatch(game.elapsed()) }
                </strong>
                { " " }<span class="soft" aria-live="polite">{ measure.unwrap_or_default() }</span>
            </p>
            <div class="next">
                { next_action(next, game, lang, &senders.page) }
                if let Some(chapter) = page.finished_chapter {
                    { play_picture(chapter.picture(), lang, senders) }
                }
            </div>
        </>
    };
    win_card(content, lang)
}

/// The quiet ones, which stand where Undo, Redo and Hint were.
pub fn other_ways_on(
    page: &PlayPage,
    session: &Session,
    lang: Lang,
    send: &Callback<Action>,
) -> Html {
    let game = session.game();
    let review = route::review_game(session.result().unwrap_or(game.id));
    let yardstick = page.win.as_ref().and_then(Win::yardstick);
    let retry = on(send, Action::Game(session::Action::Restart));
    html! {
        <>
            { button("retry", lang.retry_label(), retry) }
            <a class="button" data-testid="open-review" href={review}>{ lang.review_page() }</a>
            { share(shared_text(game, yardstick, lang), lang) }
        </>
    }
}

fn next_action(next: Next, game: &Game, lang: Lang, send: &Callback<Action>) -> Html {
    match next {
        Next::Level(level) => continue_button(level, lang, send),
        Next::TodaysDaily => html! {
            <a class="button primary" href={route::todays_daily(game.size())}>
                { lang.play_todays_daily() }
            </a>
        },
        Next::NewGame => html! {
            <button
                class="primary"
                data-testid="shuffle"
                onclick={on(send, Action::Game(session::Action::Shuffle))}
            >
                { lang.new_game() }
            </button>
        },
    }
}

pub fn win_card(content: Html, lang: Lang) -> Html {
    html! {
        <section
            class="win card"
            id={id_of(Place::Win)}
            tabindex="-1"
            data-testid="solved"
            aria-label={lang.solved()}
        >
            { content }
        </section>
    }
}

fn badges(page: &PlayPage, session: &Session, lang: Lang) -> impl Iterator<Item = Html> {
    let game = session.game();
    let news = match session.bests_held() {
        [true, true] => Some(lang.new_best_both()),
        [true, false] => Some(lang.new_best_moves()),
        [false, true] => Some(lang.new_best_time()),
        [false, false] => game.helped.then(|| lang.helped_label()),
    };
    let streak = page.thread.streak;
    let origin = match game.origin {
        Origin::Daily(date) if date == streak.on && streak.days > 0 => {
            Some(lang.streak(&lang.days(streak.days)))
        }
        origin => lang.origin(origin),
    };
    let badge = |class: &'static str, words: String| html! { <span {class}>{ words }</span> };
    let variant = game.variant.unless_classic().map(|variant| lang.variant(variant).into());
    let labels = variant.into_iter().chain(origin).map(move |label| badge("badge", label));
    let class = if game.helped { "badge" } else { "badge good" };
    let reward =
        page.finished_chapter.map(|_| badge("badge good", lang.picture_uncovered().into()));
    labels.chain(news.map(|news| badge(class, news.into()))).chain(reward)
}

/// For Speed's card, which leaves Shuffle where the finger expects it.
pub fn next_game(game: &Game, lang: Lang, send: &Callback<Action>) -> Html {
    if let Origin::Level(level) = game.origin
        && let Some(next) = level.next()
    {
        return continue_button(next, lang, send);
    }
    button("primary", lang.new_game(), on(send, Action::Game(session::Action::Shuffle)))
}

/// A line about the win, and a link to the same board.
fn shared_text(game: &Game, yardstick: Option<Yardstick>, lang: Lang) -> String {
    let size = game.size();
    let (name, link) = match game.origin {
        Origin::Daily(date) | Origin::OtherDay(date) => {
            (format!("{size}, {date}"), route::daily(date, size))
        }
        Origin::Level(level) => (format!("{size}, {}", lang.level(level)), route::level(level)),
        _ => {
            let variant = game.variant.unless_classic().map(|it| format!(", {}", lang.variant(it)));
            let name = size.to_string() + &variant.unwrap_or_default();
            (name, route::play_as(game.start(), game.variant))
        }
    };
    let against = match yardstick {
        Some(Yardstick::Shortest(length)) => lang.against_shortest(length),
        Some(Yardstick::BestFound(length)) => lang.against_best_found(length),
        None => String::new(),
    };
    let help = if game.helped { lang.with_hints() } else { "" };
    let moves = lang.moves(game.move_count());
    let line = lang.shared_line(&name, &moves, &against, &stopwatch(game.elapsed()));
    format!("{line}{help} {}", page::link_to(&link))
}

/// Through the system's share sheet, or else the clipboard.
fn share(text: String, lang: Lang) -> Html {
    if sharing::can_share() {
        button("", lang.share(), Callback::from(move |_| sharing::share(&text)))
    } else {
        html! { <CopyButton {lang} label={lang.share()} text={move |()| text.clone()} /> }
    }
}
