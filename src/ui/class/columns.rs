//! How a table's columns were read.

use yew::prelude::*;

use crate::game::draft::Draft;
use crate::language::Lang;
use crate::notation::{Column, Meaning, Role};
use crate::state::class::{Action, Edit};
use crate::text::capitalised;
use crate::ui::parts::menu;

pub fn view(draft: &Draft, lang: Lang, send: &Callback<Action>) -> Html {
    let list = draft.as_text().and_then(|text| text.read.as_ref().ok());
    let columns = list.map_or(&[][..], |list| &list.columns);
    let column = |(nth, column): (usize, &Column)| {
        let others: Vec<Role> = columns.iter().map(|column| column.role).collect();
        let choose = send.reform(move |index: usize| {
            let role = Role::ALL[index];
            // The column that had the role gives it up.
            let former = (0..others.len()).filter(|&other| others[other] == role);
            let given_up = former.map(|other| Meaning::Column(other, Role::Unused));
            Action::Edit(Edit::Answer(given_up.chain([Meaning::Column(nth, role)]).collect()))
        });
        let name = column.heading.clone().unwrap_or_else(|| lang.column_number(nth + 1));
        let roles = Role::ALL.map(|role| capitalised(lang.role(role).into()));
        html! {
            <li class={(column.role == Role::Unused).then_some("unused")} data-testid="column">
                { menu(name, roles.into(), column.role as usize, choose) }
                <span class="soft">{ &column.example }</span>
            </li>
        }
    };
    let is_filled = |(_, column): &(usize, &Column)| !column.example.is_empty();
    html! {
        if columns.len() > 1 {
            <section class="roles small">
                <h2>{ lang.how_columns_were_read() }</h2>
                <ul>{ for columns.iter().enumerate().filter(is_filled).map(column) }</ul>
            </section>
        }
    }
}
