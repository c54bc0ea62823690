//! The cache, and the tables that threads share.

use std::fs;
use std::path::{Path, PathBuf};
use std::sync::Arc;

use super::Solver;
use super::cache::{Cache, Event};
use super::journal::Journal;
use crate::puzzle::testing::{classes, published};
use crate::puzzle::{Metric, Size, Solvable};
use crate::search::{Stock, Store, Strength};
use crate::solver::Proof;

fn files(folder: &Path) -> Vec<(PathBuf, Vec<u8>)> {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    let mut files: Vec<_> = paths.map(|path| (path.clone(), fs::read(path).unwrap())).collect();
    files.sort();
    files
}

#[test]
fn a_file_is_read_back_only_if_it_is_whole_and_under_its_own_name() {
    let folder = tempfile::tempdir().unwrap();
    let cache = Cache::new(folder.path().join("not yet made"));
    assert!(cache.read("a").is_none());
    cache.write("a", b"content");
    assert_eq!(cache.read("a").as_deref(), Some(&b"content"[..]));
    assert_eq!(cache.events(), [Event::KeptTables]);

    let path = cache.folder().join("a");
    let whole = fs::read(&path).unwrap();
    fs::write(cache.folder().join("b"), &whole).unwrap();
    assert!(cache.read("b").is_none());
    for place in 0..whole.len() {
        let mut flipped = whole.clone();
        flipped[place] ^= 1;
        for damaged in [&flipped[..], &whole[..place], &[&whole[..], &whole[..=place]].concat()] {
            fs::write(&path, damaged).unwrap();
            assert!(cache.read("a").is_none());
        }
    }
    assert_eq!(cache.events(), [Event::KeptTables, Event::PassedOverBadFile]);
}

#[test]
fn a_folder_that_cannot_be_made_is_reported() {
    let file = tempfile::NamedTempFile::new().unwrap();
    let cache = Cache::new(file.path().join("folder"));
    cache.write("a", b"content");
    assert!(matches!(cache.events()[..], [Event::CouldNotWrite(_)]));
}

#[test]
fn threads_build_one_set_together_and_a_bad_file_is_built_again() {
    let folder = tempfile::tempdir().unwrap();
    let build = || {
        let cache = Arc::new(Cache::new(folder.path().into()));
        let stock = Stock::new(160_000_000, Some(cache.clone()));
        let finish = || {
            let build = stock.build(classes(Size::FIVE)[0], Strength::Strong).unwrap();
            while build.advance().unwrap().is_none() {}
            build
        };
        let builds = std::thread::scope(|scope| {
            [(); 3].map(|()| scope.spawn(finish)).map(|thread| thread.join().unwrap())
        });
        assert!(builds.iter().all(|build| Arc::ptr_eq(build, &builds[0])));
        assert!(stock.build(classes(Size::FOUR)[0], Strength::Strong).is_err());
        cache.events()
    };
    assert_eq!(build(), [Event::KeptTables]);
    let sound = files(folder.path());
    assert_eq!(sound.len(), 5 + 1);
    assert_eq!(build(), []);
    let stock = Stock::new(160_000_000, Some(Arc::new(Cache::new(folder.path().into()))));
    let stored = classes(Size::FIVE).into_iter().map(|class| stock.has_stored(class));
    assert!(stored.eq([true, false, false, false, false, false]));

    let [(first, table), .., (last, automaton)] = &sound[..] else { panic!() };
    fs::write(first, [&table[..1000], &[!table[1000]], &table[1001..]].concat()).unwrap();
    fs::write(last, &automaton[..automaton.len() / 2]).unwrap();
    assert_eq!(build(), [Event::PassedOverBadFile, Event::KeptTables]);
    assert!(files(folder.path()) == sound);
}

#[test]
fn a_proof_that_was_cut_short_goes_on_for_its_own_problem_alone() {
    let folder = tempfile::tempdir().unwrap();
    let solver = || Solver::new().with_cache_folder(Some(folder.path().into()));
    let (problem, fewest) = published("hard10").pop().unwrap();
    let journal = |problem: &Solvable| Journal::new(solver().cache().unwrap().clone(), problem);
    let half = solver().solve(&problem, |progress| progress.proving.is_none_or(|done| done < 50));
    assert!(!half.is_proved_optimal());
    journal(&problem).write(&half.proof);

    let in_taps = problem.clone().with_metric(Metric::Taps);
    let mut other = Proof::new(in_taps.clone());
    journal(&in_taps).resume(&mut other);
    assert_eq!(other, Proof::new(in_taps));

    let mut least_done = u8::MAX;
    let mut resuming = solver();
    let whole = resuming.solve(&problem, |progress| {
        least_done = least_done.min(progress.proving.unwrap_or(u8::MAX));
        true
    });
    assert!(whole.is_proved_optimal() && whole.moves.len() == fewest);
    assert_eq!(least_done, 50);
    assert_eq!(resuming.cache().unwrap().events()[0], Event::ResumedProof);
    assert_eq!(files(folder.path()), []);
}
