//! The settings sheet.

use yew::prelude::*;

use super::keys;
use super::parts::{Choices, CopyButton, Sheet, button, on, switch};
use crate::browser::{feedback, page, pwa};
use crate::game::look::{Colours, Theme};
use crate::state::{Action, Model, Preference, route};

pub fn view(model: &Model, send: &Callback<Action>) -> Html {
    let lang = model.lang();
    let settings = model.settings();
    let themes = Choices::named(
        lang.theme(),
        &lang.themes(),
        settings.theme as usize,
        send.reform(|nth: usize| Action::Prefer(Preference::Theme(Theme::ALL[nth]))),
    );
    let colours = Choices::named(
        lang.tile_colours(),
        &lang.colourings(),
        settings.colours as usize,
        send.reform(|nth: usize| Action::Prefer(Preference::Colours(Colours::ALL[nth]))),
    );
    html! {
        <Sheet {lang} title={lang.settings()} on_close={on(send, Action::ShowSettings(false))}>
            <div class="settings scrolls stack">
                { themes.labelled() }
                { colours.labelled() }
                <div>
                    { switch(lang.sound(), settings, |it| &mut it.sound, send) }
                    if feedback::has_motor() {
                        { switch(lang.vibration(), settings, |it| &mut it.vibration, send) }
                    }
                    if has_keys() || !settings.letter_keys {
                        { switch(lang.letter_keys(), settings, |it| &mut it.letter_keys, send) }
                    }
                </div>
                <div>
                    { switch(lang.speed_mode(), settings, |it| &mut it.speed, send) }
                    <p class="soft small">{ lang.about_speed() }</p>
                    if settings.speed {
                        { switch(lang.hover(), settings, |it| &mut it.hover, send) }
                        { switch(lang.animation(), settings, |it| &mut it.animation, send) }
                    }
                </div>
                { installing(model) }
                <CopyButton
                    {lang}
                    label={lang.found_a_problem()}
                    text={Callback::from(|()| pwa::report())}
                />
                <p class="soft small">{ lang.about_the_report() }</p>
            </div>
        </Sheet>
    }
}

/// No browser tells whether there is a keyboard. One comes with a mouse, or shows itself in use.
fn has_keys() -> bool {
    page::matches("(any-hover: hover)") || keys::has_been_used()
}

fn installing(model: &Model) -> Html {
    let lang = model.lang();
    let session = model.session();
    let has_saves = session.game().is_in_progress() || session.bests().moves.is_some();
    html! {
        if pwa::can_install() {
            { button("primary", lang.install(), Callback::from(|_| pwa::install())) }
        } else if pwa::is_ios_browser() {
            <p>{ lang.install_on_ios() }</p>
            if has_saves {
                <p>
                    { lang.ios_keeps_saves_apart() }{ " " }
                    <a href={route::BACKUP}>{ lang.go_to_backup() }</a>
                </p>
            }
        }
    }
}
