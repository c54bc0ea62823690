//! The Share button, and the sheet that it opens.

use yew::prelude::*;

use super::shared::{Shared, Solution};
use crate::browser::{page, sharing};
use crate::language::Lang;
use crate::notation::moves::{self, Notation};
use crate::state::route;
use crate::state::solve::SolvePage;
use crate::ui::parts::{CopyButton, Icon, Printer, Sheet, button};

const FORMS: [Notation; 4] =
    [Notation::Tiles, Notation::TileDirections, Notation::GapDirections, Notation::Boards];
const IFRAME_SHAPE: &str =
    r#"width="320" height="460" loading="lazy" style="border: 0; max-width: 100%""#;

/// One small button, or nothing until the board is complete.
pub fn view(page: &SolvePage, lang: Lang) -> Html {
    Shared::of(page).map(|shared| html! { <ShareMenu {lang} {shared} /> }).unwrap_or_default()
}

#[derive(PartialEq, Properties)]
struct MenuProps {
    lang: Lang,
    shared: Shared,
}

#[derive(Clone, Copy)]
enum Message {
    Open,
    Close,
    Print,
}

#[derive(Default)]
struct ShareMenu {
    is_open: bool,
    print_requests: usize,
}

impl Component for ShareMenu {
    type Message = Message;
    type Properties = MenuProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, message: Message) -> bool {
        match message {
            Message::Open => self.is_open = true,
            Message::Close => self.is_open = false,
            Message::Print => self.print_requests += 1,
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let &MenuProps { lang, ref shared } = context.props();
        let open = context.link().callback(|_| Message::Open);
        let on_close = context.link().callback(|()| Message::Close);
        let print = context.link().callback(|_| Message::Print);
        html! {
            <>
                <button class="quiet open-share" aria-haspopup="dialog" onclick={open}>
                    { Icon::Share.view() }{ lang.share() }
                </button>
                if self.is_open {
                    <Sheet {lang} title={lang.share()} {on_close}>
                        <div class="share scrolls stack">
                            { ways(shared, lang, print) }
                            if let Some(solution) = &shared.solution {
                                { notations(solution, lang) }
                            }
                            if shared.is_solvable {
                                { embedding(shared, lang) }
                            }
                        </div>
                    </Sheet>
                }
                if let Some(content) = shared.solution.clone() {
                    <Printer<Solution> {lang} {content} requests={self.print_requests} />
                }
            </>
        }
    }
}

fn ways(shared: &Shared, lang: Lang, print: Callback<MouseEvent>) -> Html {
    let address =
        page::link_to(&route::counting(shared.metric, route::solve(&shared.board, &shared.target)));
    let sent = address.clone();
    html! {
        <div class="ways-out">
            <CopyButton {lang} label={lang.copy_link()} text={move |()| address.clone()} />
            if sharing::can_share() {
                { button("", lang.send_link(), Callback::from(move |_| sharing::share(&sent))) }
            }
            if shared.solution.is_some() {
                { button("", lang.print(), print) }
            }
        </div>
    }
}

fn embedding(shared: &Shared, lang: Lang) -> Html {
    let address = page::link_to(&route::counting(
        shared.metric,
        route::embed(&shared.board, &shared.target, lang),
    ));
    let code = format!(
        "<iframe src=\"{}\" title=\"{}\" {IFRAME_SHAPE}></iframe>",
        address.replace('&', "&amp;"),
        lang.embedded_title(shared.board.size()),
    );
    let copyable = Copyable {
        name: lang.embed(),
        about: lang.about_embed(),
        sample: Some(code.clone()),
        action: lang.copy_embed(),
        text: Callback::from(move |()| code.clone()),
    };
    copyable.view(lang)
}

fn notations(solution: &Solution, lang: Lang) -> Html {
    let notation = |form| {
        let walkthrough = solution.walkthrough.clone();
        let write = move |()| moves::write(walkthrough.start.board(), &walkthrough.moves, form);
        let copyable = Copyable {
            name: lang.form(form),
            about: lang.about_form(form),
            // Every board of a long solution is too much to write until it is wanted.
            sample: (form != Notation::Boards).then(|| write(())),
            action: lang.copy_form(form),
            text: write.into(),
        };
        copyable.view(lang)
    };
    html! {
        <div>
            <h3>{ lang.what_is_shared(&solution.walkthrough, solution.method) }</h3>
            { for FORMS.map(notation) }
        </div>
    }
}

/// A row of the menu.
struct Copyable {
    name: &'static str,
    about: &'static str,
    sample: Option<String>,
    /// The button's name for a screen reader.
    action: &'static str,
    text: Callback<(), String>,
}

impl Copyable {
    fn view(self, lang: Lang) -> Html {
        html! {
            <div class="copyable">
                <div class="about">
                    <p><strong>{ self.name }</strong></p>
                    <p class="soft">{ self.about }</p>
                    if let Some(sample) = self.sample {
                        <code>{ sample }</code>
                    }
                </div>
                <CopyButton {lang} label={lang.copy()} in_full={self.action} text={self.text} />
            </div>
        }
    }
}
