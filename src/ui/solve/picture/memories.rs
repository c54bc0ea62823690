//! The remembered pictures: the way to their list, and the list.

use yew::prelude::*;

use super::images::Image;
use crate::browser::clock;
use crate::language::Lang;
use crate::state::solve::picture::{Memories, Memory, Recall, time_of};
use crate::state::solve::{Action, Picture};
use crate::ui::parts::{Sheet, delete_button, on, restore_button};

pub fn link(memories: &Memories, lang: Lang, send: &Callback<Action>) -> Html {
    let onclick = on(send, Action::Picture(Picture::Recall(Recall::ShowList(true))));
    html! {
        if !memories.all.is_empty() {
            <button class="link open-memories" aria-haspopup="dialog" {onclick}>
                { lang.remembered_count(memories.kept().count()) }
            </button>
        }
    }
}

pub fn sheet(memories: &Memories, lang: Lang, send: &Callback<Action>) -> Html {
    let send = send.reform(|action| Action::Picture(Picture::Recall(action)));
    let on_close = on(&send, Recall::ShowList(false));
    html! {
        <Sheet {lang} title={lang.remembered_pictures()} {on_close}>
            if memories.has_failed {
                <div class="notice" role="alert"><p>{ lang.memories_not_stored() }</p></div>
            }
            <div class="scrolls stack">
                <p class="soft small">{ lang.about_remembered_pictures() }</p>
                <ul class="shelf memories">
                    { for memories.all.iter().map(|memory| row(memory, lang, &send)) }
                </ul>
            </div>
        </Sheet>
    }
}

fn row(Memory { picture, is_removed }: &Memory, lang: Lang, send: &Callback<Recall>) -> Html {
    let id = picture.id;
    let date = clock::written(time_of(picture.revision), lang.tag());
    let (second_line, button) = if *is_removed {
        (lang.removed().into(), restore_button(id, lang.undo(), on(send, Recall::Restore(id))))
    } else {
        let label = lang.remove_picture(&date);
        (date, delete_button(id, label, on(send, Recall::Remove(id))))
    };
    html! {
        <li key={id} class={is_removed.then_some("removed")}>
            <div class="game">
                <Image image={&picture.image} alt="" />
                <span class="about">
                    <strong>{ picture.size.to_string() }</strong>
                    <span class="soft">{ second_line }</span>
                </span>
            </div>
            { button }
        </li>
    }
}
