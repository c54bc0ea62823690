//! What stands around every page: the header and notices.

use yew::prelude::*;

use super::parts::{Icon, button, icon_button, on};
use crate::browser::{page, pwa};
use crate::game::look::Theme;
use crate::language::Lang;
use crate::save::Trouble;
use crate::state::route::{self, Page};
use crate::state::{Action, Model, photo};

const PAGES_IN_HEADER: [(Page, &str); 4] = [
    (Page::Play, route::PLAY),
    (Page::Solve, route::SOLVE),
    (Page::Guide, route::GUIDE),
    (Page::Stats, route::STATS),
];

#[derive(PartialEq, Properties)]
pub struct HeaderProps {
    pub lang: Lang,
    pub page: Page,
    pub theme: Theme,
    pub can_install: bool,
    pub send: Callback<Action>,
}

/// It also names the document and sets its theme, which is all that an embedded board needs.
pub struct Header;

impl Component for Header {
    type Message = ();
    type Properties = HeaderProps;

    fn create(_: &Context<Self>) -> Self {
        Self
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let lang = props.lang;
        if props.page == Page::Embed {
            return Html::default();
        }
        html! {
            <header class="header">
                <span class="brand">
                    <span class="logo" aria-hidden="true" />
                    <span class="name">{ lang.app_name() }</span>
                </span>
                <nav aria-label={lang.pages()}>
                    for (page, href) in PAGES_IN_HEADER {
                        <a {href} aria-current={(page == props.page).then_some("page")}>
                            { lang.page_name(page) }
                        </a>
                    }
                </nav>
                <button
                    class="quiet language"
                    lang={lang.other().tag()}
                    onclick={on(&props.send, Action::SwitchLanguage)}
                >
                    { lang.other().own_name() }
                </button>
                <button
                    class={classes!("quiet", "open-settings", props.can_install.then_some("news"))}
                    aria-label={lang.settings()}
                    aria-haspopup="dialog"
                    title={lang.settings()}
                    onclick={on(&props.send, Action::ShowSettings(true))}
                >
                    { Icon::Settings.view() }
                </button>
            </header>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        let HeaderProps { lang, page, theme, .. } = context.props();
        page::set_title(&lang.title(lang.page_name(*page)), lang.tag());
        page::set_theme(theme.name());
    }
}

fn backup_link(lang: Lang) -> Html {
    html! { <>{ " " }<a href={route::BACKUP}>{ lang.go_to_backup() }</a></> }
}

pub fn notices(model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    // The key keeps a notice from inheriting the buttons of the one that it replaces.
    let notice = |key: &str, words: Html, offer: Option<Html>, dismiss: Action| {
        html! {
            <div class="notice" {key}>
                <p>{ words }</p>
                { offer.unwrap_or_default() }
                { icon_button(Icon::Close, lang.dismiss(), true, on(send, dismiss)) }
            </div>
        }
    };
    let about_trouble = |&trouble: &Trouble| {
        let needs_backup = matches!(trouble, Trouble::Full | Trouble::Blocked);
        // In the sentence, since beside it a phone has no room for both.
        let link = needs_backup.then(|| backup_link(lang));
        let words = html! { <>{ lang.trouble(trouble) }{ link.unwrap_or_default() }</> };
        notice(lang.trouble(trouble), words, None, Action::Dismiss(trouble))
    };
    let about_update = || {
        let reload = button("primary", lang.reload(), Callback::from(|_| pwa::apply_update()));
        notice("update", lang.update_ready().into(), Some(reload), Action::PostponeUpdate)
    };
    let about_protection = || {
        let protect = button("", lang.protect(), on(send, Action::Protect(true)));
        notice("protection", lang.offer_protection().into(), Some(protect), Action::Protect(false))
    };
    let about_photo = |error| {
        notice(
            "photo",
            lang.photo_error(error).into(),
            None,
            Action::Photo(photo::Action::DismissTrouble),
        )
    };
    html! {
        <div class="notices" role="status">
            { for model.troubles().iter().map(about_trouble) }
            { for model.photo_trouble().map(about_photo) }
            { for model.offers_protection().then(about_protection) }
            { for (pwa::has_update() && !model.is_update_postponed()).then(about_update) }
        </div>
    }
}
