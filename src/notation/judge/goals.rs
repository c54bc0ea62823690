//! Gives each start its goal.

use super::shapes::lay;
use crate::notation::asker::Asker;
use crate::notation::choice::Meaning;
use crate::notation::findings::{Aim, Entry, Findings, Label};
use crate::notation::{Note, ReadError, Reading};
use crate::puzzle::{Board, Goal, Target};

/// Returns the starts. A goal at the top is for the boards below it, and one at the bottom for
/// those above.
pub fn aim(findings: &mut Findings, asker: &mut Asker) -> Vec<Entry> {
    // The goals above each run of starts, and then those below the last.
    let mut goals: Vec<Vec<Aim>> = vec![Vec::new()];
    let mut runs: Vec<Vec<Entry>> = Vec::new();
    let has_start = findings.entries.iter().any(|entry| entry.lead.label != Some(Label::Goal));
    if !has_start {
        asker.ask(ReadError::OnlyAGoal, &[Meaning::LeaveOut]);
    }
    for mut entry in std::mem::take(&mut findings.entries) {
        let above = &mut goals[runs.len()];
        above.append(&mut entry.lead.goals);
        if entry.lead.label == Some(Label::Goal) && has_start {
            above.append(&mut entry.goals);
            above.push(Aim::shown(entry.reading));
        } else if let (Some(run), true) = (runs.last_mut(), above.is_empty()) {
            run.push(entry);
        } else {
            runs.push(vec![entry]);
            goals.push(Vec::new());
        }
    }
    let below = &mut goals[runs.len()];
    below.append(&mut findings.pending.goals);
    below.extend(
        (findings.pending.label == Some(Label::Goal))
            .then_some(Aim::Unread(ReadError::UnreadableGoal)),
    );
    goals.iter_mut().for_each(Vec::dedup);

    let (mut from_above, mut from_below) = (!goals[0].is_empty(), !goals[runs.len()].is_empty());
    if runs.len() > 1 && !from_above && !from_below {
        let options = [Meaning::GoalsBelow, Meaning::GoalsAbove];
        from_above = asker.ask(ReadError::UnlabelledBoards, &options) == Meaning::GoalsAbove;
        from_below = !from_above;
    }
    let is_alone = runs.iter().map(Vec::len).sum::<usize>() == 1;
    for (nth, run) in runs.iter_mut().enumerate() {
        let shared = goals[nth]
            .iter()
            .filter(|_| from_above)
            .chain(goals[nth + 1].iter().filter(|_| from_below));
        for entry in run {
            let shared = shared.clone().filter(|_| is_alone || entry.goals.is_empty());
            let mut goals = entry.goals.iter().chain(shared);
            let reading = std::mem::replace(&mut entry.reading, Err(ReadError::NoBoard));
            entry.reading = reading.and_then(|reading| goals.try_fold(reading, aimed));
        }
    }
    let mut starts: Vec<Entry> = runs.into_iter().flatten().collect();
    ask_about_mention(&mut starts, findings.mention.take(), asker);
    account_for_absent_tiles(&mut starts);
    starts
}

pub fn aimed(reading: Reading, goal: &Aim) -> Result<Reading, ReadError> {
    let size = reading.board.size();
    let target = match goal {
        Aim::Unread(error) => return Err(error.clone()),
        Aim::GapAt(home) => Target::in_order(size, *home),
        Aim::Named(goal) => Target::of(size, *goal),
        Aim::Shown(goal) => {
            let mut goal = goal.clone();
            if goal.is_flat() && !goal.is_square() && goal.board.size().cells() != size.cells() {
                return Err(ReadError::UnreadableGoal);
            }
            if goal.is_flat() && goal.board.size().cells() == size.cells() {
                let tiles = goal.board.tiles().to_vec();
                lay(&mut goal, size, tiles);
            }
            Target::new(goal.board)
        }
    };
    let note = reading.goal.is_none().then(|| Note::GoalGiven(target.clone()));
    let mut reading = reading.aimed_at(target)?;
    reading.notes.extend(note);
    Ok(reading)
}

/// Words that may be about the goal matter only to a board that has none.
fn ask_about_mention(
    starts: &mut [Entry],
    mention: Option<(String, Option<Goal>)>,
    asker: &mut Asker,
) {
    let lacks_goal = |entry: &Entry| entry.reading.as_ref().is_ok_and(|it| it.goal.is_none());
    let Some((text, named)) =
        mention.filter(|it| it.1 != Some(Goal::GapLast) && starts.iter().any(lacks_goal))
    else {
        return;
    };
    let mut options = Goal::NAMED.map(Meaning::Goal);
    options.sort_by_key(|&option| Some(option) != named.map(Meaning::Goal));
    if let Meaning::Goal(goal) = asker.ask(ReadError::GoalMentioned { text }, &options) {
        for entry in starts.iter_mut().filter(|entry| lacks_goal(entry)) {
            entry.reading = entry.reading.clone().and_then(|it| aimed(it, &Aim::Named(goal)));
        }
    }
}

/// Among boards that are numbered as usual, one with a tile taken out has a typo.
fn account_for_absent_tiles(starts: &mut [Entry]) {
    let is_odd = |entry: &Entry| {
        entry.reading.as_ref().is_ok_and(|it| it.goal.is_none() && it.has_tile_taken_out())
    };
    let are_few = 2 * starts.iter().filter(|entry| is_odd(entry)).count() <= starts.len();
    for entry in starts.iter_mut().filter(|entry| is_odd(entry)) {
        let Ok(reading) = &mut entry.reading else { continue };
        let (size, tiles) = (reading.board.size(), reading.board.tiles().to_vec());
        match Board::new(size, tiles.clone()) {
            Err(wrong) if are_few => {
                entry.reading = Err(ReadError::WrongTiles { size, tiles, wrong })
            }
            _ => reading.notes.push(Note::TakenOut(reading.board.absent_number())),
        }
    }
}
