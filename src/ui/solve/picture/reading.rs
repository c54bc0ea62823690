//! What was read from a picture: a line about it, or the panel in which it is checked.

use yew::prelude::*;

use super::advice::Advice;
use super::intake::finished_buttons;
use super::outline::OutlineEditor;
use super::{boards, tools};
use crate::language::Lang;
use crate::state::Place;
use crate::state::solve::picture::{Assembly, Check, Findings, Scan, Stage, Tool};
use crate::state::solve::{Action, Picture, SolvePage};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, button, icon_button, on};
use crate::ui::solve::solve_button;

pub fn view(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let scan = page.scan.as_ref();
    let stored = page.has_only_stored_picture().then(|| {
        let line = way_to_check(lang, &send.reform(Action::Picture));
        html! { <div class="reading row small links">{ line }</div> }
    });
    let unaccepted = scan.filter(|scan| scan.stage != Stage::Accepted);
    let spoken = unaccepted.map(|scan| Advice::on(scan, lang).words);
    html! {
        <>
            { scan.map(|scan| section(scan, lang, send)).or(stored).unwrap_or_default() }
            <p class="unseen" role="status">{ spoken.unwrap_or_default() }</p>
        </>
    }
}

/// Whether [`view`] is a line about the picture that the board came from.
pub fn is_a_line(page: &SolvePage) -> bool {
    let is_accepted = |scan: &Scan| scan.stage == Stage::Accepted;
    page.scan.as_ref().map_or_else(|| page.has_only_stored_picture(), is_accepted)
}

pub fn way_back(page: &SolvePage, lang: Lang, send: &Callback<Action>) -> Html {
    let bring_back = on(send, Action::Picture(Picture::BringBack));
    html! {
        if page.has_check_set_aside() {
            { button("link bring-back", lang.bring_picture_back(), bring_back) }
        }
    }
}

fn section(scan: &Scan, lang: Lang, send: &Callback<Action>) -> Html {
    let current = scan.current();
    let status = match current {
        _ if scan.is_working() => "working",
        Some(_) => "read",
        None => "failed",
    };
    let homes = current.and_then(Findings::assembly).map(|assembly| {
        assembly.proposal.homes().iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    });
    let of_picture = send.reform(Action::Picture);
    let (class, content) = match scan.stage {
        Stage::Checking(tool) => (panel_class(scan, tool), panel(scan, tool, lang, send)),
        Stage::Unread => ("notice", notice(scan, lang, &of_picture)),
        Stage::Accepted => ("row small links", accepted(scan, lang, &of_picture)),
    };
    html! {
        <section
            id={id_of(Place::Reading)}
            class={classes!("reading", class, current.is_none().then_some("stale"))}
            tabindex="-1"
            aria-label={lang.your_picture()}
            data-testid="reading"
            data-status={status}
            data-tiles={current.map(|findings| findings.as_read.to_string())}
            data-doubtful={current.map(|findings| findings.doubtful().len().to_string())}
            data-homes={homes}
        >
            { content }
        </section>
    }
}

fn notice(scan: &Scan, lang: Lang, send: &Callback<Picture>) -> Html {
    let Advice { words, way_on, .. } = Advice::on(scan, lang);
    html! {
        <>
            <p>{ words }</p>
            if let Some((label, action)) = way_on {
                { button("", label, on(send, action)) }
            }
            { discard_button(lang, send) }
        </>
    }
}

/// For a picture that was solved unchecked, the answer itself has the way back.
fn accepted(scan: &Scan, lang: Lang, send: &Callback<Picture>) -> Html {
    html! {
        <>
            if scan.was_unchecked {
                <span class="soft">{ lang.not_that_picture() }</span>
                { finished_buttons(lang, &send.reform(Picture::Check)) }
            } else {
                { way_to_check(lang, send) }
            }
        </>
    }
}

fn way_to_check(lang: Lang, send: &Callback<Picture>) -> Html {
    html! {
        <>
            <span class="soft">{ lang.read_from_picture() }</span>
            { button("link", lang.check_again(), on(send, Picture::Reopen)) }
        </>
    }
}

fn panel_class(scan: &Scan, tool: Tool) -> &'static str {
    match (tool, scan.assembly()) {
        (Tool::Corners, _) => "card stack outlining",
        (_, Some(_)) => "card stack proposal",
        (_, None) => "card stack",
    }
}

/// Each part is always one node, so that the buttons keep their elements and the focus.
fn panel(scan: &Scan, tool: Tool, lang: Lang, send: &Callback<Action>) -> Html {
    let of_picture = send.reform(Action::Picture);
    let check = of_picture.reform(Picture::Check);
    let title = match (tool, scan.assembly()) {
        (Tool::Corners, _) => lang.place_the_corners(),
        (Tool::Gap, _) => lang.which_cell_is_empty(),
        (Tool::Swap, Some(_)) => lang.is_this_the_picture(),
        (Tool::Swap, None) => lang.check_the_reading(),
    };
    let findings = scan.findings.as_ref();
    let [mut picture, made] =
        findings.map(|it| boards::view(it, tool, lang, &check)).unwrap_or_default();
    let outlined = scan.source.as_ref().and_then(|source| source.whole.clone().zip(source.outline));
    if let Some((whole, outline)) = outlined.filter(|_| tool == Tool::Corners) {
        picture = html! { <OutlineEditor {lang} {whole} {outline} send={&check} /> };
    }
    let is_large = findings.is_some_and(|findings| findings.as_read.size().width() > 5);
    let Advice { words, is_warning, way_on } = Advice::on(scan, lang);
    let way_on = way_on.map(|(label, action)| button("link", label, on(&of_picture, action)));
    let answers = scan.assembly().filter(|_| tool == Tool::Swap);
    let answers = answers.map(|it| answers_to(it, scan.can_be_accepted(), lang, send));
    html! {
        <>
            <div class="headline">
                <h2>{ title }</h2>
                { discard_button(lang, &of_picture) }
            </div>
            <div class={classes!("pair", is_large.then_some("large-boards"))}>
                { picture }{ made }
            </div>
            <div class={classes!("advice", "small", is_warning.then_some("notice"))}>
                <p>{ words }{ " " }{ way_on.unwrap_or_default() }</p>
            </div>
            { answers.unwrap_or_default() }
            { tools::view(scan, tool, lang, &check) }
        </>
    }
}

/// To "Is this the picture?"
fn answers_to(assembly: &Assembly, is_ready: bool, lang: Lang, send: &Callback<Action>) -> Html {
    let check = send.reform(|action| Action::Picture(Picture::Check(action)));
    html! {
        <div class="answers">
            { solve_button::view(lang.yes_solve().into(), is_ready, send) }
            { button("", lang.next_guess(), on(&check, Check::Another)) }
            { icon_button(Icon::Undo, lang.undo(), assembly.can_undo(), on(&check, Check::Undo)) }
        </div>
    }
}

fn discard_button(lang: Lang, send: &Callback<Picture>) -> Html {
    icon_button(Icon::Close, lang.discard_picture(), true, on(send, Picture::Discard))
}
