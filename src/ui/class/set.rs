//! Set: the order's form, and the boards that come of it.

use std::rc::Rc;

use yew::prelude::*;

use super::fields;
use crate::classroom::Exercise;
use crate::game::{read_size, size_text};
use crate::language::Lang;
use crate::puzzle::Size;
use crate::save::OrderForm;
use crate::state::class::{Action, ClassPage, Field, Set, Setter};
use crate::text::grouped;
use crate::ui::parts::{Icon, Printer, button, icon_button, on, sizes, thumbnail};

/// Drawing more would hold up the page.
const MOST_TILES_SHOWN: usize = 2000;

pub fn view(setter: &Setter, page: &ClassPage, lang: Lang, send: &Callback<Action>) -> Html {
    let (status, found) = match setter {
        Setter::Idle => {
            let advice = html! {
                <><h2>{ lang.what_a_depth_is() }</h2><p>{ lang.how_to_set() }</p></>
            };
            ("idle", advice)
        }
        Setter::Making(_) => {
            let making = html! {
                <>
                    <div class="headline">
                        <h2>{ lang.searching() }</h2>
                        { fields::stop_button(lang, send) }
                    </div>
                    if let Some(done) = setter.progress() {
                        { fields::progress(done, Lang::so_many_done, lang) }
                    }
                </>
            };
            ("searching", making)
        }
        Setter::Made(set) => ("optimal", made(set, page.print_requests, lang, send)),
        Setter::Failed(fault) => ("invalid", fields::alert(lang.set_fault(fault))),
    };
    html! {
        <>
            <div class="stack">
                { form(&page.settings.order, lang, send) }
                { fields::start_button(lang.make_the_set(), send) }
            </div>
            { fields::result(status, found) }
        </>
    }
}

fn form(form: &OrderForm, lang: Lang, send: &Callback<Action>) -> Html {
    let size = read_size(&form.size).unwrap_or(Size::THREE);
    let choose_size = fields::writing(Field::Size, send).reform(size_text);
    let number = |label, field, text| fields::line(label, (field, text), "numeric", send);
    html! {
        <div class="class-form">
            <div class="across">{ sizes::view(size, lang, &choose_size) }</div>
            { fields::line(lang.depths_label(), (Field::Depths, &form.depths), "text", send) }
            { number(lang.boards_of_each(), Field::Count, &form.count) }
            { number(lang.unsolvable_too(), Field::Unsolvable, &form.unsolvable) }
            <div class="with-button">
                { number(lang.seed_label(), Field::Seed, &form.seed) }
                { icon_button(Icon::Shuffle, lang.another_seed(), true, on(send, Action::NewSeed)) }
            </div>
            { fields::goal((Field::Goal, &form.goal), size, lang, send) }
        </div>
    }
}

fn made(set: &Rc<Set>, requests: usize, lang: Lang, send: &Callback<Action>) -> Html {
    let shown = MOST_TILES_SHOWN / set.order.size.cells();
    let more = set.exercises.len().saturating_sub(shown);
    let figure = |(exercise, number): (&Exercise, usize)| {
        html! {
            <li data-testid="exercise" data-tiles={exercise.board.to_string()}>
                { thumbnail(&exercise.board, None) }
                <span class="unseen">{ exercise.board.to_string() }</span>
                <span><b>{ number }</b>{ " " }{ lang.depth_of(exercise) }</span>
            </li>
        }
    };
    html! {
        <>
            <div class="headline" role="status">
                <h2>{ lang.board_count(set.exercises.len()) }</h2>
                <span class="badge good">{ lang.each_depth_proved() }</span>
            </div>
            <div class="uses">
                { button("primary", lang.print_worksheet(), on(send, Action::Print)) }
                { button("", lang.download_csv(), on(send, Action::Download(lang))) }
                { button("", lang.download_key(), on(send, Action::DownloadKey)) }
                { button("", lang.compare_on_these(), on(send, Action::CompareOnSet)) }
            </div>
            <ol class="exercises">{ for set.exercises.iter().zip(1..).take(shown).map(figure) }</ol>
            if more > 0 {
                <p class="small soft">{ lang.so_many_more(&grouped(more as u64)) }</p>
            }
            <Printer<Rc<Set>> {lang} content={set.clone()} {requests} />
        </>
    }
}
