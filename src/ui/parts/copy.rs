use gloo_timers::callback::Timeout;
use web_sys::{HtmlElement, HtmlTextAreaElement};
use yew::prelude::*;

use super::{Icon, icon_button};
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
#[derive(Default)]
pub struct CopyButton {
    outcome: Outcome,
    /// Whether that has yet to be drawn.
    is_new: bool,
    button: NodeRef,
    text_box: NodeRef,
}

#[derive(Default)]
pub enum Outcome {
    #[default]
    None,
    Copied {
        _until: Timeout,
    },
    Refused(String),
}

impl Component for CopyButton {
    type Message = Outcome;
    type Properties = CopyProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, _: &Context<Self>, outcome: Outcome) -> bool {
        // The box is about to go, and would take the focus with it.
        if matches!(self.outcome, Outcome::Refused(_)) {
            let _ = self.button.cast::<HtmlElement>().map(|button| button.focus());
        }
        self.outcome = outcome;
        self.is_new = true;
        true
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if std::mem::take(&mut self.is_new)
            && let Some(text_box) = self.text_box.cast::<HtmlTextAreaElement>()
        {
            let _ = text_box.focus();
            text_box.select();
        }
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
                    Some(_) => Outcome::Copied {
                        _until: Timeout::new(2000, move || later.send_message(Outcome::None)),
                    },
                    None => Outcome::Refused(text),
                }
            });
        };
        let is_copied = matches!(self.outcome, Outcome::Copied { .. });
        let close = context.link().callback(|_| Outcome::None);
        html! {
            <>
                <button
                    class={is_copied.then_some("copied")}
                    aria-label={in_full.clone().filter(|_| !is_copied)}
                    {title}
                    ref={&self.button}
                    onclick={copy}
                >
                    { if is_copied { lang.copied().into() } else { label.clone() } }
                </button>
                <span class="unseen" role="status">
                    { if is_copied { lang.copied() } else { "" } }
                </span>
                if let Outcome::Refused(text) = &self.outcome {
                    <div class="by-hand">
                        <label class="field wide">
                            <span>{ lang.copy_by_hand() }</span>
                            <textarea
                                readonly=true
                                rows="3"
                                value={text.clone()}
                                ref={&self.text_box}
                            />
                        </label>
                        { icon_button(Icon::Close, lang.dismiss(), true, close) }
                    </div>
                }
            </>
        }
    }
}
