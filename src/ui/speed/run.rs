//! A relay as a whole, over the review of one of its boards.

use yew::prelude::*;

use crate::language::Lang;
use crate::state::route;
use crate::state::speed::replay::Replay;

pub fn relay_boards(replay: &Replay, lang: Lang) -> Option<Html> {
    let run = replay.run.as_ref()?;
    let name = lang.relay_from(run.relay.first());
    let (score, taps) = run.sum(None);
    Some(html! {
        <nav class="run card" aria-label={name.clone()}>
            <p>
                <strong>{ name }</strong>{ " · " }
                { lang.solve_figures(score, taps) }
            </p>
            <div class="row">
                for leg in &run.legs {
                    <a
                        class="button"
                        href={route::review_game(leg.result)}
                        aria-current={(leg.size == replay.solve.start.size()).then_some("page")}
                    >
                        { lang.leg(leg) }
                    </a>
                }
            </div>
        </nav>
    })
}
