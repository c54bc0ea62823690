//! The switch between the fewest moves and the fewest taps.

use yew::prelude::*;

use super::Choices;
use crate::language::Lang;
use crate::puzzle::Metric;

pub fn metric_switch(chosen: Metric, lang: Lang, choose: &Callback<Metric>) -> Html {
    let names = Metric::ALL.map(|metric| lang.fewest_in(metric));
    let choose = choose.reform(|index: usize| Metric::ALL[index]);
    html! {
        <div class="metric" title={lang.about_taps()}>
            { Choices::named(lang.shortest_means(), &names, chosen as usize, choose).view() }
        </div>
    }
}
