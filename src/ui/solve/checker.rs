//! Check my solution.

use yew::prelude::*;

use crate::browser::page;
use crate::game::review;
use crate::language::Lang;
use crate::notation::moves::Notation;
use crate::puzzle::Solvable;
use crate::state::route;
use crate::state::solve::{Action, SolvePage};
use crate::ui::parts::{button, link_button, menu, on};

const FORMS: [Option<Notation>; 3] =
    [None, Some(Notation::TileDirections), Some(Notation::GapDirections)];

pub fn view(page: &SolvePage, problem: &Solvable, lang: Lang, send: &Callback<Action>) -> Html {
    let finding = page.finding(problem);
    let report = finding.as_ref().map(|finding| match finding {
        Ok(finding) => lang.finding(&finding.checked, finding.standing),
        Err(error) => lang.moves_error(error),
    });
    let checked = finding.as_ref().map(|finding| finding.as_ref().map(|it| &it.checked));
    let status = checked.map(|checked| checked.map_or("invalid", |checked| checked.status()));
    let written = checked.and_then(Result::ok).map_or(0, |checked| checked.written);
    let review = finding
        .and_then(Result::ok)
        .filter(|finding| (1..=review::MOVE_LIMIT).contains(&finding.checked.moves.len()))
        .map(|finding| route::review_moves(&finding.problem, &finding.checked.moves));
    let forms = menu(
        lang.letters_mean(),
        FORMS.map(|form| form.map_or(lang.whichever_fits(), |form| lang.form(form)).into()).into(),
        FORMS.iter().position(|&form| form == page.checker.form).unwrap_or_default(),
        send.reform(|index: usize| Action::CheckAs(FORMS[index])),
    );
    let earlier = page.checker.text_for_another(problem.board()).map(|text| {
        button("link", lang.check_earlier_moves(), on(send, Action::CheckMoves(text.into())))
    });
    let oninput = send.reform(|event: InputEvent| Action::CheckMoves(page::value_of(&event)));
    html! {
        <>
            <label class="field wide">
                { lang.your_moves() }
                <textarea
                    data-testid="your-moves"
                    rows="2"
                    spellcheck="false"
                    autocapitalize="off"
                    value={page.checker.text_for(problem.board()).to_owned()}
                    {oninput}
                />
            </label>
            { earlier.unwrap_or_default() }
            <p
                class="notes"
                role="status"
                data-testid="verdict"
                data-status={status}
                data-moves={written.to_string()}
            >
                { report.unwrap_or_default() }
            </p>
            { forms }
            if let Some(href) = review {
                <div class="row">{ link_button(lang.review_these_moves(), href) }</div>
            }
        </>
    }
}
