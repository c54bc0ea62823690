use gloo_timers::callback::Timeout;
use yew::prelude::*;

use crate::browser::sharing;
use crate::language::Lang;

#[derive(PartialEq, Properties)]
pub struct CopyProps {
    pub lang: Lang,
    pub label: AttrValue,
    /// What it copies, if the label does not say.
    #[prop_or_default]
    pub title: Option<AttrValue>,
    /// For a screen reader, where several have the same label.
    #[prop_or_default]
    pub in_full: Option<AttrValue>,
    /// Asked at the click.
    pub text: Callback<(), String>,
}

/// Copies a text and says so. Where the browser refuses, it shows the text to be copied by hand.
pub enum CopyButton {
    Idle,
    Copied { _until: Timeout },
    Refused(String),
}

impl Component for CopyButton {
    type Message = Self;
    type Properties = CopyProps;

    fn create(_: &Context<Self>) -> Self {
        Self::Idle
    }

    fn update(&mut self, _: &Context<Self>, state: Self) -> bool {
        *self = state;
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let CopyProps { lang, label, title, in_full, text } = context.props();
        let link = context.link().clone();
        let text = text.clone();
        let copy = move |_| {
            let text = text.emit(());
            let later = link.clone();
            let copied = sharing::copy(&text);
            link.send_future(async move {
                match copied.await {
                    Some(_) => Self::Copied {
                        _until: Timeout::new(2000, move || later.send_message(Self::Idle)),
                    },
                    None => Self::Refused(text),
                }
            });
        };
        let is_copied = matches!(self, Self::Copied { .. });
        html! {
            <>
                <button
                    class={is_copied.then_some("copied")}
                    aria-label={in_full.clone().filter(|_| !is_copied)}
                    {title}
                    onclick={copy}
                >
                    { if is_copied { lang.copied().into() } else { label.clone() } }
                </button>
                <span class="unseen" role="status">
                    { if is_copied { lang.copied() } else { "" } }
                </span>
                if let Self::Refused(text) = self {
                    <label class="field wide">
                        { lang.copy_by_hand() }
                        <textarea readonly=true rows="3" value={text.clone()} />
                    </label>
                }
            </>
        }
    }
}
