//! The box for a solve that was made elsewhere.

use yew::prelude::*;

use crate::browser::page;
use crate::game::speed::reconstruction::Reconstruction;
use crate::language::Lang;
use crate::state::route;
use crate::state::speed::pasted::Pasted;
use crate::state::speed::training::Action;

const EXAMPLE: &str = "5 1 2 4/9 6 3 8/13 10 7 11/0 14 15 12\nD3L2U2LU";

pub fn view(pasted: &Pasted, lang: Lang, send: &Callback<Action>) -> Html {
    let solves = pasted.reading.iter().flatten().flatten();
    let finding = |(start, moves): &Reconstruction| match start.is_solved_by(moves) {
        true => lang.pasted_solves(start.size(), &lang.moves(moves.len())),
        false => lang.pasted_stops_short(start.size(), &lang.moves(moves.len())),
    };
    let findings = match &pasted.reading {
        Some(Err(error)) => vec![lang.reconstruction_error(error)],
        _ => solves.clone().map(finding).collect(),
    };
    let oninput = send.reform(|event: InputEvent| Action::Paste(page::value_of(&event)));
    html! {
        <>
            <label class="field wide">
                { lang.paste_a_solve() }
                <textarea
                    rows="3"
                    spellcheck="false"
                    autocapitalize="off"
                    placeholder={EXAMPLE}
                    value={pasted.text.clone()}
                    {oninput}
                />
            </label>
            <p class="notes small" role="status">{ lang.paragraph(&findings) }</p>
            for (start, moves) in solves {
                <a class="button" href={route::review_moves(start, moves)}>
                    { lang.review_of(start.size()) }
                </a>
            }
        </>
    }
}
