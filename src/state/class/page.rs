//! What the classroom page holds, and how each action changes it.

use rand::RngExt;

use super::action::{Action, Change, Field};
use super::batch_csv;
use super::known::KnownAnswers;
use super::list::{Edit, Listing};
use super::setter::Setter;
use super::tracer::TraceFault;
use super::work::Work;
use crate::classroom::sheets;
use crate::game::draft::Draft;
use crate::notation::{Meaning, ReadError, link};
use crate::puzzle::Size;
use crate::save::{Classwork, Drafts, Job};
use crate::state::effect::{Effect, Place};
use crate::state::follower::Follow;
use crate::state::route;
use crate::state::services::Services;
use crate::state::texts::{self, Refusal, Stored};

/// Short enough to write on a blackboard.
const SEEDS: std::ops::Range<u32> = 1..100_000;

pub struct ClassPage {
    pub settings: Classwork,
    pub listing: Listing,
    /// A link's board, which Compare takes in place of the list.
    pub linked: Option<Result<Draft, ReadError>>,
    pub work: Work,
    /// How often Print has been pressed.
    pub print_requests: usize,
    /// Whether the browser's Back is known to lead from a row to its list.
    has_list_behind: bool,
}

/// For the model.
impl ClassPage {
    pub(in crate::state) fn open(services: &mut Services) -> Self {
        services.pool.warm_up();
        let draft = Drafts::CLASS.latest(services.storage());
        Self::with_list(draft, services)
    }

    /// `draft` is the one that is stored, but its text need not be there yet.
    pub(in crate::state) fn with_list(draft: Draft, services: &mut Services) -> Self {
        let mut page = Self {
            settings: services.storage().classwork(),
            listing: Listing::stored(draft, services),
            linked: None,
            work: Work::Mark(None),
            print_requests: 0,
            has_list_behind: false,
        };
        page.show_address(services);
        page
    }

    pub(in crate::state) fn follow_address(&mut self, services: &mut Services) {
        self.read_typed_text(services);
        let is_same = asked_job(services) == Some(self.settings.job)
            && self.linked.is_none()
            && services.route.get("board").is_none();
        if is_same { self.show_row(services) } else { self.show_address(services) }
    }

    /// To be called before another page is shown.
    pub(in crate::state) fn leave(&mut self, services: &mut Services) {
        self.read_typed_text(services);
        self.work.stop(services);
    }

    pub(in crate::state) fn apply(&mut self, action: Action, services: &mut Services) {
        if !matches!(action, Action::Type(_)) {
            self.read_typed_text(services);
        }
        let before = self.settings.clone();
        self.act(action, services);
        self.save_settings(&before, services);
    }

    pub(in crate::state) fn hear_from_storage(&mut self, news: Stored, services: &mut Services) {
        if let (Stored::Found(KnownAnswers::KEY, _), Some(batch)) = (&news, self.work.batch_mut()) {
            batch.take_known_answers(services);
        }
        match texts::hear(news, &self.listing.draft) {
            Some(Ok(draft)) => {
                self.listing = Listing::stored(draft, services);
                self.renew_list_work(services);
            }
            Some(Err(refusal)) => self.listing.refusal = Some(refusal),
            None => {}
        }
    }

    /// Says whether there is anything new to show.
    pub(in crate::state) fn catch_up(&mut self, services: &mut Services) -> bool {
        let is_due = self.listing.unread.due().is_some_and(|due| due <= services.now.steady);
        if is_due {
            self.read_typed_text(services);
        }
        self.work.catch_up(services) || is_due
    }

    pub(in crate::state) fn next_wake(&self) -> Option<u64> {
        self.work.next_wake().into_iter().chain(self.listing.unread.due()).min()
    }
}

impl ClassPage {
    fn act(&mut self, action: Action, services: &mut Services) {
        match (action, &mut self.work) {
            (Action::Type(text), _) => {
                if self.listing.unread.hold(text, &self.listing.draft, services.now.steady) {
                    self.read_typed_text(services);
                }
            }
            // The text has been read on the way here.
            (Action::LeaveBox, _) => {}
            (Action::FileRead(file), _) => match texts::text_of_file(file) {
                Ok(text) => self.edit(Edit::Paste(text.into()), services),
                Err(refusal) => self.listing.refusal = Some(refusal),
            },
            // The button that was pressed has gone.
            (Action::Edit(edit @ Edit::Answer(_)), Work::Mark(None) | Work::Compare(None)) => {
                self.edit(edit, services);
                services.ask(Effect::Focus(Place::Solve));
            }
            (Action::Edit(edit @ Edit::Goal(_)), work) => {
                let was_running = work.is_running();
                self.edit(edit, services);
                self.go_on_if(was_running, services);
            }
            (Action::Edit(edit), _) => self.edit(edit, services),
            (Action::Take(offer), _) => {
                let edit = match offer.is_from_zero {
                    true => Edit::Answer(vec![Meaning::FromZero]),
                    false => Edit::Goal(offer.problem.goal()),
                };
                self.edit(edit, services);
                self.start(services);
            }
            (Action::Change(change), _) => self.change(change, services),
            (Action::NewSeed, _) => {
                let seed = services.random.random_range(SEEDS).to_string();
                self.change(Change::Write(Field::Seed, seed), services);
                self.start(services);
            }
            (Action::TimeLimit(seconds), _) => {
                services.storage().save_list_time_limit(seconds);
                self.work.batch_mut().into_iter().for_each(|batch| batch.seconds = seconds);
            }
            (Action::Start, _) => self.start(services),
            (Action::Stop, work) => {
                self.settings.is_set_made &= !matches!(work, Work::Set(_));
                work.stop(services);
            }
            (Action::Download(lang), work) => {
                work.download(lang).into_iter().for_each(|download| services.ask(download));
            }
            (Action::DownloadKey, Work::Set(Setter::Made(set))) => {
                let key = sheets::of_key(&set.exercises, &set.order.target());
                services.ask(batch_csv::download("key", &key));
            }
            (Action::Print, _) => self.print_requests += 1,
            (Action::CompareOnSet, Work::Set(Setter::Made(set))) => {
                let text = sheets::of_set(&set.exercises, &set.order.target());
                self.edit(Edit::Paste(text.replace("\r\n", "\n").into()), services);
                services.ask(Effect::GoTo(route::class(Job::Compare)));
            }
            (Action::OpenRow(index), _) => {
                self.has_list_behind = true;
                services.go_to(route::class_row(index));
                self.show_row(services);
            }
            (Action::CloseRow, _) if services.route.get("row").is_some() => {
                let list = route::class(Job::Mark);
                match std::mem::take(&mut self.has_list_behind) {
                    true => services.go_back_to(&list),
                    false => services.rewrite_address(list),
                }
                self.show_row(services);
            }
            (Action::Follow(step), Work::Mark(Some(batch))) => batch.follow(step, services),
            (Action::Follow(step), Work::Trace(Ok(traced))) => {
                let at = &mut self.settings.trace.step;
                let wanted = match step {
                    Follow::Seek(step) => step,
                    Follow::Back => at.saturating_sub(1),
                    Follow::Forward => at.saturating_add(1),
                    _ => *at,
                };
                *at = wanted.min(traced.last_step());
            }
            // Its job has been left.
            (Action::DownloadKey | Action::CompareOnSet | Action::CloseRow, _) => {}
            (Action::Follow(_), _) => {}
        }
    }

    fn show_address(&mut self, services: &mut Services) {
        let before = self.settings.clone();
        match asked_job(services) {
            Some(job) => self.settings.job = job,
            None => services.rewrite_address(route::class(self.settings.job)),
        }
        self.linked = None;
        match (link::text_of(&services.route.query), self.settings.job) {
            (Some(Ok(text)), Job::Trace) => {
                let goal = Classwork::default().trace.goal;
                Change::Write(Field::TracedGoal, goal).make(&mut self.settings);
                Change::Write(Field::TracedBoard, text).make(&mut self.settings);
                services.rewrite_address(route::class(Job::Trace));
            }
            (Some(text), Job::Compare | Job::Trace) => self.linked = Some(text.map(draft_of)),
            _ => {}
        }
        self.save_settings(&before, services);
        self.renew_work(services);
        if self.linked.is_some() && !self.work.is_complete_comparison() {
            self.start(services);
        }
    }

    fn show_row(&mut self, services: &mut Services) {
        let row = services.route.get("row").and_then(|row| row.parse::<usize>().ok());
        match (&mut self.work, row.and_then(|row| row.checked_sub(1))) {
            (Work::Mark(Some(batch)), Some(index)) => batch.open(index, services),
            (Work::Mark(Some(batch)), None) => batch.opened = None,
            _ => {}
        }
    }

    fn save_settings(&self, before: &Classwork, services: &mut Services) {
        if self.settings != *before {
            services.storage().save_classwork(&self.settings);
        }
    }

    fn read_typed_text(&mut self, services: &mut Services) {
        if let Some(text) = self.listing.unread.take() {
            self.edit(Edit::Paste(text), services);
        }
    }

    fn edit(&mut self, edit: Edit, services: &mut Services) {
        let is_hidden = match &self.work {
            Work::Mark(batch) => batch.as_ref().is_some_and(|batch| batch.opened.is_some()),
            Work::Compare(_) => self.linked.is_some(),
            Work::Set(_) | Work::Trace(_) => true,
        };
        let metric_in = |listing: &Listing| listing.read()?.ok()?.metric();
        let metric_before = metric_in(&self.listing);
        // Undo is a key too, which reaches the page wherever it is.
        if edit == Edit::Undo && is_hidden || !self.listing.edit(edit, services) {
            return;
        }
        // A table that we wrote says what it counts.
        if let Some(metric) = metric_in(&self.listing).filter(|&it| Some(it) != metric_before) {
            self.settings.metric = metric;
            services.storage().save_classwork(&self.settings);
        }
        self.renew_list_work(services);
    }

    fn change(&mut self, change: Change, services: &mut Services) {
        let is_only_shown = matches!(change, Change::Filter(_) | Change::Chart(_));
        let was_running = self.work.is_running();
        change.make(&mut self.settings);
        if !is_only_shown {
            self.linked.take_if(|_| self.settings.job == Job::Trace);
            self.renew_work(services);
            self.go_on_if(was_running, services);
        }
    }

    /// A run outlasts a change of its settings. A set that is being made begins again by itself.
    fn go_on_if(&mut self, was_running: bool, services: &mut Services) {
        if was_running && self.settings.job != Job::Set && !self.work.is_complete_comparison() {
            self.start(services);
        }
    }

    fn start(&mut self, services: &mut Services) {
        match &mut self.work {
            Work::Set(setter) => {
                *setter = Setter::start(&self.settings.order, services);
                self.settings.is_set_made = true;
                services.ask(Effect::Reveal(Place::Result));
            }
            Work::Mark(Some(batch)) => batch.solve(),
            Work::Compare(Some(comparer)) => comparer.start(services),
            Work::Mark(None) | Work::Compare(None) if self.listing.draft.is_empty() => {
                self.listing.refusal = Some(Refusal::Unread(ReadError::NoBoard));
            }
            Work::Mark(None) | Work::Compare(None) | Work::Trace(_) => {}
        }
    }

    fn renew_list_work(&mut self, services: &mut Services) {
        if matches!(self.work, Work::Mark(_) | Work::Compare(_)) && self.linked.is_none() {
            self.renew_work(services);
        }
    }

    fn renew_work(&mut self, services: &mut Services) {
        self.work.stop(services);
        let draft = self.linked.as_ref().map_or(Some(&self.listing.draft), |it| it.as_ref().ok());
        self.work = match (self.settings.job, &self.linked) {
            (Job::Trace, Some(Err(error))) => Work::Trace(Err(TraceFault::Unread(error.clone()))),
            _ => Work::new(&self.settings, draft, services),
        };
        self.show_row(services);
    }
}

fn asked_job(services: &Services) -> Option<Job> {
    let name = services.route.get("view")?;
    Job::ALL.into_iter().find(|job| job.name() == name)
}

fn draft_of(text: String) -> Draft {
    let mut draft = Draft::empty(Size::FOUR);
    draft.paste(&text);
    draft
}
