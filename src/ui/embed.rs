//! A board and its playback alone, filling a frame of any size.

use yew::prelude::*;

use super::parts::follower::Shown;
use super::parts::{Icon, icon_button, on, scrubber, thumbnail};
use crate::browser::page;
use crate::language::Lang;
use crate::notation::ReadError;
use crate::notation::link::goal_text;
use crate::notation::moves::{self, Notation};
use crate::puzzle::{Goal, Target};
use crate::solver::Bounds;
use crate::state::embed::{EmbedPage, NoPlayback, Playback};
use crate::state::follower::{Follow, Follower};

pub fn view(page: &EmbedPage, lang: Lang, send: &Callback<Follow>) -> Html {
    let solver = page::link_to(&page.in_the_solver);
    let playback = match &page.playback {
        Ok(playback) => playback,
        Err(cause) => return no_playback(cause, solver, lang),
    };
    let size = playback.follower.walkthrough.start.size();
    html! {
        <div class={format!("embed w{} h{}", size.width(), size.height())}>
            { answer(playback, solver, lang) }
            { Shown::new(&playback.follower, lang, send.clone()).board() }
            { controls(&playback.follower, lang, send) }
        </div>
    }
}

fn answer(playback: &Playback, solver: String, lang: Lang) -> Html {
    let proof = playback.search.proof();
    let (status, class, standing) = match proof.bounds() {
        Bounds::Proved(0) => ("optimal", "soft", lang.already_solved()),
        Bounds::Proved(_) => ("optimal", "proved", lang.proved_optimal()),
        Bounds::Crossed { .. } => ("unproved", "soft", lang.bounds_crossed()),
        _ if playback.search.is_running() => ("searching", "soft", lang.searching()),
        _ => ("unproved", "soft", lang.not_proved()),
    };
    let problem = proof.problem();
    let solution = moves::write(problem.board(), proof.best().unwrap_or_default(), Notation::Tiles);
    let length = proof.best().map(|best| lang.length_of(best, proof.metric()));
    let other_length = proof.best().map(|best| lang.length_of(best, proof.metric().other()));
    html! {
        <div
            class="summary-line"
            data-testid="result"
            data-status={status}
            data-goal={goal_text(problem.target())}
            data-solution={solution}
        >
            <div class="length" role="status">
                <h1>{ length.unwrap_or_else(|| lang.board_label(problem.size())) }</h1>
                <p {class}>{ standing }</p>
                <p class="soft">{ other_length.unwrap_or_default() }</p>
            </div>
            { unusual_goal(problem.target(), lang).unwrap_or_default() }
            <a
                class="button quiet square"
                href={solver}
                target="_blank"
                aria-label={lang.open_in_solver()}
                title={lang.open_in_solver()}
            >
                { Icon::NewTab.view() }
            </a>
        </div>
    }
}

/// A length means nothing without its goal, and a viewer assumes the usual one.
fn unusual_goal(target: &Target, lang: Lang) -> Option<Html> {
    let name = lang.goal_is(&lang.goal_in_full(target));
    (target.goal() != Goal::GapLast).then(|| {
        html! {
            <span class="its-goal" role="img" aria-label={name.clone()} title={name}>
                { lang.goal_label() }{ thumbnail(target.board(), None) }
            </span>
        }
    })
}

fn controls(follower: &Follower, lang: Lang, send: &Callback<Follow>) -> Html {
    let Follower { walkthrough, at, .. } = follower;
    let last = walkthrough.steps.len();
    let instruction = match walkthrough.steps.get(*at) {
        Some(step) => lang.slide(&step.tiles, step.direction),
        None if last > 0 => lang.solved().into(),
        None => String::new(),
    };
    let progress = lang.made_along(walkthrough, *at);
    let (icon, label) = match follower.is_playing() {
        true => (Icon::Pause, lang.pause()),
        false => (Icon::Play, lang.play()),
    };
    html! {
        <div class="playback">
            <p class="told" role="status">{ instruction }</p>
            { icon_button(icon, label, last > 0, on(send, Follow::PlayOrPause)) }
            { scrubber(lang.position(), *at, last, progress, send.reform(Follow::Seek)) }
            { icon_button(Icon::Back, lang.step_back(), *at > 0, on(send, Follow::Back)) }
            <button
                class="square"
                data-testid="next"
                aria-label={lang.step_forward()}
                title={lang.step_forward()}
                aria-disabled={(*at == last).then_some("true")}
                onclick={on(send, Follow::Forward)}
            >
                { Icon::Forward.view() }
            </button>
        </div>
    }
}

fn no_playback(cause: &NoPlayback, solver: String, lang: Lang) -> Html {
    let (status, heading, why) = match cause {
        NoPlayback::Unread(error @ ReadError::Ambiguous { .. }) => {
            ("ambiguous", lang.board_in_doubt().into(), lang.read_error(error))
        }
        NoPlayback::Unread(error) => {
            ("invalid", lang.link_not_played().into(), lang.read_error(error))
        }
        NoPlayback::Unsolvable(board, goal) => (
            "unsolvable",
            lang.cannot_reach(&lang.goal_in_full(goal)),
            lang.why_unreachable(board, goal),
        ),
    };
    html! {
        <div class="unembedded stack" data-testid="result" data-status={status} data-solution="">
            <h1>{ heading }</h1>
            <p class="small">{ why }</p>
            <a class="button" href={solver} target="_blank">{ lang.open_in_solver() }</a>
        </div>
    }
}
