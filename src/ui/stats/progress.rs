//! Bests, averages and the chart of progress, for one category.

use yew::prelude::*;

use crate::game::records::Score;
use crate::game::speed::averages::{trimmed_averages, whole};
use crate::language::Lang;
use crate::state::stats::{Action, StatsPage};
use crate::text::{clock, tenths};
use crate::ui::parts::chart::{Chart, legend};
use crate::ui::parts::{Choices, figure, table};

/// More points than a chart has room for are thinned to about this many.
const POINTS: usize = 240;
/// The numbers of games that are averaged. Each average appears once there are that many.
const WINDOWS: [usize; 2] = [5, 12];

/// One figure of each game that counts; `None` for a DNF.
fn series(page: &StatsPage, figure: fn(Score) -> u32) -> Vec<Option<u32>> {
    page.scores.iter().map(|score| score.map(figure)).collect()
}

pub fn records(page: &StatsPage, written: fn(u32) -> String, lang: Lang) -> Html {
    let times = series(page, |score| score.ms);
    let moves = series(page, |score| score.moves);
    let or_dash = |text: Option<String>| Html::from(text.unwrap_or_else(|| "–".into()));
    let row = |(window, is_best): (usize, bool)| {
        let average = |values, written: &dyn Fn(u64) -> String| {
            let averages = trimmed_averages(values, window).into_iter();
            let average = match is_best {
                true => averages.min_by_key(|average| average.unwrap_or(u64::MAX)),
                false => averages.last(),
            };
            or_dash(average.map(|average| average.map_or(lang.dnf().into(), written)))
        };
        let name = if is_best { lang.best_average(window) } else { lang.current_average(window) };
        vec![
            name.into(),
            average(&times, &|hundredths| written(whole(hundredths))),
            average(&moves, &|hundredths| tenths(hundredths, 100)),
        ]
    };
    let windows = WINDOWS.into_iter().filter(|&window| window <= page.scores.len());
    let rows: Vec<_> =
        windows.flat_map(|window| [(window, false), (window, true)]).map(row).collect();
    let mut notes = vec![lang.what_counts().into()];
    notes.extend((!rows.is_empty()).then(|| lang.about_averages().into()));
    let fastest = or_dash(page.bests.ms.map(|best| written(best.value)));
    let fewest = or_dash(page.bests.moves.map(|best| best.value.to_string()));
    html! {
        <section class="card stack">
            <h2 class="unseen">{ lang.best() }</h2>
            <dl class="counters">
                { figure(lang.fastest_time(), None, fastest) }
                { figure(lang.fewest_moves(), None, fewest) }
            </dl>
            if !rows.is_empty() {
                { table(&[lang.average(), lang.time(), lang.moves_label()], rows) }
            }
            <p class="soft small">{ lang.paragraph(&notes) }</p>
        </section>
    }
}

pub fn chart(page: &StatsPage, lang: Lang, send: &Callback<Action>) -> Option<Html> {
    let values =
        series(page, if page.charts_moves { |score| score.moves } else { |score| score.ms });
    let values: Vec<u32> = values.into_iter().flatten().collect();
    let last = values.len().checked_sub(1).filter(|_| values.len() >= WINDOWS[0])?;
    let stride = values.len().div_ceil(POINTS);
    // Counted from the end, so that the latest game is always drawn.
    let is_drawn = |&(at, _): &(usize, u64)| (last - at).is_multiple_of(stride);
    let games = || values.iter().map(|&value| u64::from(value)).enumerate().filter(is_drawn);
    let unit = if page.charts_moves { 1 } else { 1000 };
    let highest = games().map(|(_, value)| value.div_ceil(unit)).max();
    let mut chart = Chart::up_to(last, highest.unwrap_or(0));
    chart.range[1] *= unit;

    let finished: Vec<_> = values.iter().copied().map(Some).collect();
    let averages = trimmed_averages(&finished, WINDOWS[0]).into_iter().flatten().map(|it| it / 100);
    let paths = vec![
        ("dots", games().map(|game| chart.through([game, game])).collect()),
        ("line", chart.through((WINDOWS[0] - 1..).zip(averages).filter(is_drawn))),
    ];
    let written = if page.charts_moves {
        |moves: u64| moves.to_string()
    } else {
        |ms: u64| clock(ms.min(u32::MAX.into()) as u32)
    };
    let summary = lang.progress_summary(&written(values[0].into()), &written(values[last].into()));
    let ticks = ["1".into(), lang.games_axis().into(), values.len().to_string()];
    let figures = Choices::named(
        lang.progress(),
        &[lang.time(), lang.moves_label()],
        page.charts_moves.into(),
        send.reform(|index| Action::ChartMoves(index == 1)),
    );
    Some(html! {
        <section class="card stack">
            <div class="headline">
                <h2>{ lang.progress() }</h2>
                { figures.view() }
            </div>
            { chart.view(summary, paths, written, ticks) }
            { legend(&[("dots", lang.each_game()), ("line", lang.average_of_five())]) }
        </section>
    })
}
