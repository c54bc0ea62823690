//! The Yew components.

use yew::prelude::*;

#[function_component]
fn App() -> Html {
    html! { <main /> }
}

pub fn start() {
    yew::Renderer::<App>::new().render();
}
