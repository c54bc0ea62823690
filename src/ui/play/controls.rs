//! The buttons around the board. Each group is a component, since a move changes few of them.

use yew::prelude::*;

use crate::game::SIZES;
use crate::game::daily::Streak;
use crate::language::Lang;
use crate::puzzle::Size;
use crate::state::play::Action;
use crate::state::{Place, route, session};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, on, size_choices};

#[derive(PartialEq, Properties)]
pub struct PickProps {
    pub lang: Lang,
    pub size: Size,
    /// Whether the player's own classic game is shown.
    pub is_at_home: bool,
    pub streak: Streak,
    pub send: Callback<Action>,
}

#[function_component]
pub fn Pick(&PickProps { lang, size, is_at_home, streak, ref send }: &PickProps) -> Html {
    let is_other_size = !SIZES.contains(&size);
    let href = if is_at_home { route::todays_daily(size) } else { route::PLAY.into() };
    html! {
        <>
            <div class={classes!("sizes", is_other_size.then_some("with-fourth"))}>
                { size_choices(lang, size, send.reform(Action::ChooseSize)) }
                <button
                    class={classes!("open-sizes", is_other_size.then_some("chosen"))}
                    aria-haspopup="dialog"
                    title={lang.other_sizes()}
                    onclick={on(send, Action::ShowSizes(size))}
                >
                    <span class="unseen">{ lang.other_sizes() }</span>
                    if is_other_size {
                        { size.to_string() }
                    } else {
                        { Icon::Down.view() }
                    }
                </button>
            </div>
            <a class="button door other-game" {href}>
                if is_at_home {
                    { Icon::Calendar.view() }{ lang.daily() }{ streak_badge(streak, lang) }
                } else {
                    { Icon::Leave.view() }{ lang.my_game() }
                }
            </a>
            <button
                class="door open-ways"
                aria-haspopup="dialog"
                onclick={on(send, Action::ShowWays)}
            >
                { Icon::Ways.view() }{ lang.ways_to_play() }
            </button>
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
                if streak.is_done {
                    { Icon::Done.view() }
                }
                { streak.days }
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
    pub is_won: bool,
    /// What takes the place of those three.
    pub after_win: Option<Html>,
    /// False where a win's card has it.
    pub has_shuffle: bool,
    pub has_menu: bool,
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
                hidden={props.is_won && !enabled}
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
            { props.after_win.clone().unwrap_or_default() }
            if props.has_shuffle {
                { tool("shuffle", Icon::Shuffle, lang.shuffle(), true, Shuffle) }
            }
            <button
                class="open-menu"
                id={id_of(Place::Menu)}
                aria-haspopup="dialog"
                hidden={!props.has_menu}
                onclick={on(&props.send, Action::ShowMenu)}
            >
                { Icon::More.view() }
                { lang.more() }
            </button>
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
