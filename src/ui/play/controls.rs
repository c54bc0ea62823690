//! The buttons around the board. Each group is a component, since a move changes few of them.

use yew::prelude::*;

use crate::game::SIZES;
use crate::game::daily::Streak;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::Key;
use crate::state::more::Part;
use crate::state::play::Action;
use crate::state::{route, session};
use crate::ui::parts::{Icon, button, on, size_choices};

#[derive(PartialEq, Properties)]
pub struct PickProps {
    pub lang: Lang,
    pub size: Size,
    pub shows_own: bool,
    pub streak: Streak,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Pick(props: &PickProps) -> Html {
    let &PickProps { lang, size, streak, ref send, .. } = props;
    let is_other_size = !SIZES.contains(&size);
    let part = if is_other_size { Part::Sizes } else { Part::Levels };
    let href = if props.shows_own { route::todays_daily(size) } else { route::PLAY.into() };
    html! {
        <>
            <div class="sizes">
                { size_choices(lang, size, send.reform(Action::ChooseSize)) }
                <button
                    class={classes!("open-more", is_other_size.then_some("chosen"))}
                    aria-haspopup="dialog"
                    onclick={on(send, Action::ShowMore(part))}
                >
                    if is_other_size {
                        <span class="unseen">{ lang.more() }</span>{ size.to_string() }
                    } else {
                        { lang.more() }
                    }
                </button>
            </div>
            <a class="button quiet other-game" {href}>
                if props.shows_own {
                    { Icon::Calendar.view() }{ lang.daily() }{ streak_badge(streak, lang) }
                } else {
                    { Icon::Back.view() }{ lang.my_game() }
                }
            </a>
        </>
    }
}

fn streak_badge(streak: Streak, lang: Lang) -> Html {
    html! {
        if streak.days > 0 {
            <span
                class={classes!("badge", streak.is_done.then_some("good"))}
                role="img"
                aria-label={lang.streak_in_full(streak)}
                title={lang.streak_in_full(streak)}
            >
                { streak.is_done.then(|| Icon::Done.view()) }{ streak.days }
            </span>
        }
    }
}

#[derive(PartialEq, Properties)]
pub struct ToolsProps {
    pub lang: Lang,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_hint: bool,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Tools(props: &ToolsProps) -> Html {
    use session::Action::{Hint, Redo, Shuffle, Undo};

    let lang = props.lang;
    let tool = |id: &'static str, icon: Icon, label: &'static str, enabled: bool, action| {
        html! {
            <button
                data-testid={id}
                aria-disabled={(!enabled).then_some("true")}
                onclick={on(&props.send, Action::Game(action))}
            >
                { icon.view() }
                { label }
            </button>
        }
    };
    html! {
        <div class="tools">
            { tool("undo", Icon::Undo, lang.undo(), props.can_undo, Undo) }
            { tool("redo", Icon::Redo, lang.redo(), props.can_redo, Redo) }
            { tool("hint", Icon::Hint, lang.hint(), props.can_hint, Hint) }
            { tool("shuffle", Icon::Shuffle, lang.shuffle(), true, Shuffle) }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct ExtrasProps {
    pub lang: Lang,
    /// The game that can be brought back, and its moves.
    pub last_left: Option<(Key, usize)>,
    pub unfinished: usize,
    pub has_deleted: bool,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Extras(props: &ExtrasProps) -> Html {
    let &ExtrasProps { lang, last_left, unfinished, has_deleted, ref send } = props;
    let bring_back = last_left.map(|(key, moves)| {
        let action = Action::Game(session::Action::BringBack(key));
        button("link bring-back", lang.bring_back(&lang.moves(moves)), on(send, action))
    });
    let open_shelf = (unfinished > 0 || has_deleted).then(|| {
        button("link open-shelf", lang.open_shelf(unfinished), on(send, Action::ShowShelf))
    });
    let class = classes!("extras", open_shelf.is_some().then_some("with-shelf"));
    html! {
        <div {class}>
            { bring_back.unwrap_or_default() }
            // A link could be opened in another tab, without the click that counts as help.
            <button
                class="link ask-solver"
                title={lang.counts_as_a_hint()}
                onclick={on(send, Action::SolveThisPosition)}
            >
                { lang.solve_this_position() }
            </button>
            { open_shelf.unwrap_or_default() }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct KeyLegendProps {
    pub lang: Lang,
    pub letter_keys: bool,
    pub speed: bool,
    pub hover: bool,
}

#[function_component]
pub fn KeyLegend(&KeyLegendProps { lang, letter_keys, speed, hover }: &KeyLegendProps) -> Html {
    let mut entries = if letter_keys {
        vec![
            ("← ↑ ↓ → WASD", lang.slide_key()),
            ("Z", lang.undo()),
            ("Y", lang.redo()),
            ("H", lang.hint()),
            ("N", lang.shuffle()),
            ("P", lang.pause()),
        ]
    } else {
        vec![("← ↑ ↓ →", lang.slide_key()), ("Ctrl Z", lang.undo()), ("Ctrl Y", lang.redo())]
    };
    if speed {
        entries.retain(|&(_, meaning)| meaning != lang.shuffle());
        entries.push((lang.space_key(), lang.shuffle()));
        entries.extend(hover.then_some(("Ctrl", lang.suspend_hover())));
    }
    html! {
        <ul class="keys" aria-label={lang.keys()}>
            for (keys, meaning) in entries {
                <li><kbd>{ keys }</kbd>{ " " }{ meaning }</li>
            }
        </ul>
    }
}
