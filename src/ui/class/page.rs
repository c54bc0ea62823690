//! The page's frame: its four jobs, of which one is open.

use yew::prelude::*;

use super::{batch, comparison, set, trace};
use crate::language::Lang;
use crate::save::Job;
use crate::state::class::{Action, ClassPage, Work};
use crate::state::route;

pub fn view(page: &ClassPage, lang: Lang, send: &Callback<Action>) -> Html {
    let open = page.settings.job;
    let work = match &page.work {
        Work::Set(setter) => set::view(setter, page, lang, send),
        Work::Mark(list) => batch::view(list.as_ref(), page, lang, send),
        Work::Compare(comparer) => comparison::view(comparer.as_ref(), page, lang, send),
        Work::Trace(traced) => trace::view(traced, page, lang, send),
    };
    html! {
        <div class="page classroom">
            <header>
                <h1>{ lang.class_page() }</h1>
                <nav aria-label={lang.class_page()}>
                    for job in Job::ALL {
                        <a href={route::class(job)} aria-current={(job == open).then_some("page")}>
                            { lang.job(job) }
                        </a>
                    }
                </nav>
                <p class="soft">{ lang.about_job(open) }</p>
            </header>
            <div class="job" key={open.name()} aria-busy={page.work.is_busy().to_string()}>
                { work }
            </div>
        </div>
    }
}
