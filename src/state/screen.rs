//! The page that is shown.

use super::class::ClassPage;
use super::embed::EmbedPage;
use super::play::PlayPage;
use super::review::ReviewPage;
use super::solve::SolvePage;
use super::stats::StatsPage;

/// With its state. Leaving a page ends its searches.
pub enum Screen {
    Play(Box<PlayPage>),
    /// For the code of the page that the address names.
    Waiting,
    Solve(Box<SolvePage>),
    Class(Box<ClassPage>),
    Guide,
    Stats(Box<StatsPage>),
    Review(Box<ReviewPage>),
    Embed(Box<EmbedPage>),
}
