//! The page's one Solve button, wherever it stands.

use yew::prelude::*;

use crate::state::Place;
use crate::state::solve::Action;
use crate::ui::effects::id_of;
use crate::ui::parts::on;

pub fn view(label: String, is_enabled: bool, send: &Callback<Action>) -> Html {
    html! {
        <button
            id={id_of(Place::Solve)}
            class="primary large"
            data-testid="solve"
            aria-disabled={(!is_enabled).then_some("true")}
            onclick={on(send, Action::Solve)}
        >
            { label }
        </button>
    }
}
