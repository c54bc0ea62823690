//! The list of levels, and stars.

use yew::prelude::*;

use crate::game::levels::Level;
use crate::language::Lang;
use crate::state::more::More;
use crate::state::play::Action;
use crate::ui::parts::{Icon, on};

const MOST_STARS: usize = 3;

pub fn stars(count: usize, lang: Lang) -> Html {
    html! {
        <span class="stars" role="img" aria-label={lang.stars_of_three(count)}>
            for nth in 0..MOST_STARS {
                <span class={(nth < count).then_some("earned")}>{ Icon::Star.view() }</span>
            }
        </span>
    }
}

pub fn view(more: &More, lang: Lang, send: &Callback<Action>) -> Html {
    let next = more.next_level();
    let entry = |level: Level| {
        let earned = more.stars(level);
        let about = lang.about_level(level, level.start().size(), level.par());
        html! {
            <li>
                <button
                    class={(next == Some(level)).then_some("next-level")}
                    aria-label={lang.paragraph(&[about.clone(), lang.stars_of_three(earned)])}
                    title={about}
                    onclick={on(send, Action::PlayLevel(level))}
                >
                    { level.number() }
                    { stars(earned, lang) }
                </button>
            </li>
        }
    };
    html! {
        <>
            <ol class="levels">{ for Level::all().map(entry) }</ol>
            <p class="soft small">{ lang.about_levels() }</p>
        </>
    }
}
