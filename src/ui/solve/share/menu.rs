//! The Share button, and the sheet that it opens.

use yew::prelude::*;

use super::shared::{Shared, Solution};
use crate::browser::{page, sharing};
use crate::language::Lang;
use crate::notation::moves::{self, Form};
use crate::state::route;
use crate::state::solve::SolvePage;
use crate::ui::parts::{CopyButton, Icon, Sheet, button};

const FORMS: [Form; 4] = [Form::Tiles, Form::TileDirections, Form::GapDirections, Form::Boards];

/// One small button, or nothing until the board is complete.
pub fn view(page: &SolvePage, lang: Lang) -> Html {
    Shared::of(page).map(|shared| html! { <ShareMenu {lang} {shared} /> }).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    lang: Lang,
    shared: Shared,
}

#[derive(Default)]
struct ShareMenu {
    is_open: bool,
}

impl Component for ShareMenu {
    /// Whether it is to be open.
    type Message = bool;
    type Properties = MenuProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, is_open: bool) -> bool {
        self.is_open = is_open;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &MenuProps { lang, ref shared } = context.props();
        let open = context.link().callback(|_| true);
        let on_close = context.link().callback(|()| false);
        html! {
            <>
                <button class="quiet open-share" aria-haspopup="dialog" onclick={open}>
                    { Icon::Share.view() }{ lang.share() }
                </button>
                if self.is_open {
                    <Sheet {lang} title={lang.share()} {on_close}>
                        <div class="share scrolls stack">
                            { link(shared, lang) }
                            { shared.solution.as_ref().map(|it| notations(it, lang)) }
                        </div>
                    </Sheet>
                }
            </>
        }
    }
}

fn link(shared: &Shared, lang: Lang) -> Html {
    let address = page::link_to(&route::solve(&shared.board, &shared.target));
    let sent = address.clone();
    html! {
        <div class="ways">
            <CopyButton {lang} label={lang.copy_link()} text={move |()| address.clone()} />
            if sharing::can_share() {
                { button("", lang.send_link(), Callback::from(move |_| sharing::share(&sent))) }
            }
        </div>
    }
}

fn notations(solution: &Solution, lang: Lang) -> Html {
    let notation = |form| {
        let walkthrough = solution.walkthrough.clone();
        let write = move |()| moves::write(walkthrough.start.board(), &walkthrough.moves, form);
        // Every board of a long solution is too much to write until it is wanted.
        let sample = (form != Form::Boards).then(|| write(()));
        html! {
            <li>
                <div class="about">
                    <p><strong>{ lang.form(form) }</strong></p>
                    <p class="soft">{ lang.about_form(form) }</p>
                    { sample.map(|sample| html! { <code>{ sample }</code> }) }
                </div>
                <CopyButton
                    {lang}
                    label={lang.copy()}
                    in_full={lang.copy_form(form)}
                    text={write}
                />
            </li>
        }
    };
    let length = lang.moves(solution.walkthrough.moves.len());
    html! {
        <>
            <p class="small">
                { lang.what_is_shared(&length, solution.method, solution.has_alike_pieces) }
            </p>
            <ul class="copies">{ for FORMS.map(notation) }</ul>
        </>
    }
}
