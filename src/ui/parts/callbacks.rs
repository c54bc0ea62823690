//! From the browser's events to actions.

use web_sys::File;
use yew::Callback;

use crate::browser::files;
use crate::puzzle::Direction;
use crate::state::FileError;

/// A callback that sends this action, whatever the event.
pub fn on<Event, Action: Clone + 'static>(
    send: &Callback<Action>,
    action: Action,
) -> Callback<Event> {
    send.reform(move |_| action.clone())
}

/// A callback that passes on only the events for which `meaning` has one.
pub fn sometimes<Event, T: 'static>(
    send: &Callback<T>,
    meaning: impl Fn(Event) -> Option<T> + 'static,
) -> Callback<Event> {
    let send = send.clone();
    Callback::from(move |event| meaning(event).into_iter().for_each(|meant| send.emit(meant)))
}

/// A callback that reads a file of up to `limit` bytes, and sends its text.
pub fn reading_files(limit: usize, send: Callback<Result<String, FileError>>) -> Callback<File> {
    Callback::from(move |file| {
        let send = send.clone();
        wasm_bindgen_futures::spawn_local(
            async move { send.emit(files::text_of(file, limit).await) },
        );
    })
}

pub fn direction_of_key(key: &str) -> Option<Direction> {
    match key {
        "ArrowUp" => Some(Direction::Up),
        "ArrowLeft" => Some(Direction::Left),
        "ArrowRight" => Some(Direction::Right),
        "ArrowDown" => Some(Direction::Down),
        _ => None,
    }
}
