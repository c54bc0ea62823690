//! The guide's sections.

use yew::prelude::*;

use super::lesson::LessonView;
use super::parity::ParityToy;
use crate::browser::page;
use crate::game::depths::BOARDS_BY_DEPTH;
use crate::game::lessons::Lesson;
use crate::language::Lang;
use crate::state::route;
use crate::text::grouped;
use crate::ui::parts::chart::Chart;
use crate::ui::parts::table;

fn paragraphs(texts: &[&'static str]) -> Html {
    texts.iter().map(|&text| html! { <p>{ text }</p> }).collect()
}

fn how_to_play(lang: Lang) -> Html {
    html! {
        <>
            { paragraphs(&[lang.play_aim(), lang.play_counting()]) }
            <LessonView {lang} lesson={Lesson::Taps} />
        </>
    }
}

fn method(lang: Lang) -> Html {
    html! {
        <>
            { paragraphs(&[lang.method_idea()]) }
            for lesson in Lesson::METHOD {
                <LessonView {lang} {lesson} />
            }
        </>
    }
}

fn parity(lang: Lang) -> Html {
    html! {
        <>
            { paragraphs(&[lang.parity_inversions()]) }
            <ul>
                <li>{ lang.parity_odd_width() }</li>
                <li>{ lang.parity_even_width() }</li>
            </ul>
            { paragraphs(&[lang.parity_why()]) }
            <ParityToy {lang} />
        </>
    }
}

fn lengths(lang: Lang) -> Html {
    let chart = Chart { right: 8 * BOARDS_BY_DEPTH.len(), range: [0, 25_000] };
    let depths = || BOARDS_BY_DEPTH.iter().map(|&boards| u64::from(boards)).enumerate();
    let bars =
        depths().map(|(depth, boards)| chart.bar(8 * depth + 1, 8 * depth + 7, boards)).collect();
    let sizes = [
        ["3×3", "181,440", "31"],
        ["4×4", "10,461,394,944,000", "80"],
        ["5×5", lang.about_5x5_boards(), lang.unknown()],
    ];
    let sizes = sizes.map(|row| row.map(Html::from).into()).into();
    let counts = depths().map(|(depth, boards)| vec![depth.into(), grouped(boards).into()]);
    let summary = lang.depth_chart_summary().into();
    let ticks = ["0".into(), lang.fewest_moves().into(), "31".into()];
    html! {
        <>
            { table(&[lang.size(), lang.solvable_boards(), lang.most_moves()], sizes) }
            { paragraphs(&[lang.lengths_3x3(), lang.lengths_4x4()]) }
            <figure class="card stack">
                <figcaption>{ lang.depth_chart() }</figcaption>
                { chart.view(summary, vec![("bars", bars)], grouped, ticks) }
                <details class="fold">
                    <summary>{ lang.as_a_table() }</summary>
                    { table(&[lang.fewest_moves(), lang.solvable_boards()], counts.collect()) }
                </details>
            </figure>
        </>
    }
}

fn solver(lang: Lang) -> Html {
    let steps = [
        lang.solver_estimate(),
        lang.solver_deepening(),
        lang.solver_bounds(),
        lang.solver_proof(),
    ];
    html! {
        <>
            { paragraphs(&steps) }
            <p><a href={route::CLASS}>{ lang.to_the_classroom() }</a></p>
        </>
    }
}

fn questions(lang: Lang) -> Html {
    html! {
        <div class="folds">
            for [question, answer] in lang.questions_and_answers() {
                <details class="fold">
                    <summary>{ question }</summary>
                    <p>{ answer }</p>
                </details>
            }
        </div>
    }
}

#[derive(PartialEq, Properties)]
pub struct GuideProps {
    pub lang: Lang,
}

#[function_component]
pub fn GuidePage(&GuideProps { lang }: &GuideProps) -> Html {
    let sections = [
        ("play", lang.how_to_play(), how_to_play(lang)),
        ("method", lang.the_layer_method(), method(lang)),
        ("parity", lang.why_half_are_unsolvable(), parity(lang)),
        ("lengths", lang.how_many_moves(), lengths(lang)),
        ("solver", lang.how_the_solver_works(), solver(lang)),
        ("questions", lang.questions(), questions(lang)),
    ];
    html! {
        <article class="page guide">
            <h1>{ lang.guide_title() }</h1>
            <nav class="contents" aria-label={lang.contents()}>
                for &(id, title, _) in &sections {
                    // A second click changes no address, so the model hears nothing of it.
                    <a href={route::guide(id)} onclick={move |_| page::show_section(id)}>
                        { title }
                    </a>
                }
            </nav>
            for (id, title, content) in sections {
                <section class="stack" {id} tabindex="-1">
                    <h2>{ title }</h2>
                    { content }
                </section>
            }
        </article>
    }
}
