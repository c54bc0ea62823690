//! What was read from a picture: a line about it, or the panel in which it is checked.

use yew::prelude::*;

use super::advice::{advice, way_on};
use super::outline::OutlineEditor;
use super::{boards, tools};
use crate::game::pieces;
use crate::language::Lang;
use crate::picture::Kind;
use crate::state::Place;
use crate::state::solve::picture::{Scan, Stage, Tool};
use crate::state::solve::{Action, Picture};
use crate::ui::effects::id_of;
use crate::ui::parts::{Icon, button, icon_button, on};

pub fn view(scan: Option<&Scan>, lang: Lang, send: &Callback<Action>) -> Html {
    let send = send.reform(Action::Picture);
    let spoken = scan.filter(|scan| scan.stage != Stage::Accepted).map(|scan| advice(scan, lang));
    html! {
        <>
            { scan.map(|scan| section(scan, lang, &send)).unwrap_or_default() }
            <p class="unseen" role="status">{ spoken.unwrap_or_default() }</p>
        </>
    }
}

fn section(scan: &Scan, lang: Lang, send: &Callback<Picture>) -> Html {
    let current = scan.current();
    let status = match current {
        Some(_) => "read",
        None if scan.is_working() => "working",
        None => "failed",
    };
    let homes = current.filter(|findings| findings.is_matched).map(|findings| {
        pieces::homes(&findings.as_read).iter().map(usize::to_string).collect::<Vec<_>>().join(" ")
    });
    let (class, content) = match scan.stage {
        Stage::Checking(tool) => ("reading card stack", panel(scan, tool, lang, send)),
        Stage::Unread => ("reading notice", notice(scan, lang, send)),
        Stage::Accepted => ("reading row small", accepted(lang, send)),
    };
    html! {
        <section
            id={id_of(Place::Reading)}
            class={classes!(class, (scan.tool() == Some(Tool::Corners)).then_some("outlining"))}
            tabindex="-1"
            aria-label={lang.your_picture()}
            data-testid="reading"
            data-status={status}
            data-tiles={current.map(|findings| findings.as_read.to_string())}
            data-doubtful={current.map(|findings| findings.doubtful.len().to_string())}
            data-homes={homes}
        >
            { content }
        </section>
    }
}

fn notice(scan: &Scan, lang: Lang, send: &Callback<Picture>) -> Html {
    html! {
        <>
            <p>{ advice(scan, lang) }</p>
            { way_on(scan, lang, send) }
            { discard_button(lang, send) }
        </>
    }
}

fn accepted(lang: Lang, send: &Callback<Picture>) -> Html {
    html! {
        <>
            <span class="soft">{ lang.read_from_picture() }</span>
            { button("link", lang.check_again(), on(send, Picture::Reopen)) }
        </>
    }
}

fn panel(scan: &Scan, tool: Tool, lang: Lang, send: &Callback<Picture>) -> Html {
    let check = send.reform(Picture::Check);
    let title = match (tool, scan.kind()) {
        (Tool::Corners, _) => lang.place_the_corners(),
        (_, Some(Kind::Pieces)) => lang.arrange_the_pieces(),
        _ => lang.check_the_reading(),
    };
    let findings = scan.findings.as_ref();
    let outlined = scan.source.as_ref().and_then(|source| source.whole.clone().zip(source.outline));
    let picture = match outlined.filter(|_| tool == Tool::Corners) {
        Some((whole, outline)) => {
            html! { <OutlineEditor {lang} {whole} {outline} send={&check} /> }
        }
        None => findings.map(|it| boards::pictured(it, tool, lang, &check)).unwrap_or_default(),
    };
    let is_large = findings.is_some_and(|findings| findings.board.size().width() > 5);
    let layout = match (tool, scan.kind()) {
        (Tool::Corners, _) => None,
        _ if is_large => Some("large-boards"),
        (Tool::Swap, Some(Kind::Pieces)) => Some("arranging"),
        _ => None,
    };
    let is_warning = scan.failure.is_some()
        || scan.was_early
        || scan.current().is_some_and(|findings| findings.mismatch.is_some());
    html! {
        <>
            <div class="headline">
                <h2>{ title }</h2>
                { discard_button(lang, send) }
            </div>
            <div class={classes!("pair", layout)}>
                { picture }
                { findings.map(|it| boards::read(it, tool, lang, &check)).unwrap_or_default() }
            </div>
            <div class={classes!("advice", "small", is_warning.then_some("notice"))}>
                <p>{ advice(scan, lang) }</p>
                { way_on(scan, lang, send) }
            </div>
            { tools::view(scan, tool, lang, &check) }
        </>
    }
}

fn discard_button(lang: Lang, send: &Callback<Picture>) -> Html {
    icon_button(Icon::Close, lang.discard_picture(), true, on(send, Picture::Discard))
}
