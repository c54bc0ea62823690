//! A wooden click, made on the spot, and vibration.

use std::cell::{Cell, OnceCell};

use gloo_events::EventListener;
use wasm_bindgen::JsValue;
use web_sys::{AudioContext, AudioContextState};

use super::clock::steady;
use super::js::{navigator, window};
use super::page;

/// A struck block rings at pitches that are not in tune with one another, and the higher die first.
/// Each is a multiple of the lowest, with its loudness and its length in seconds.
const PARTIALS: [(f32, f32, f64); 3] = [(1.0, 0.22, 0.07), (2.6, 0.09, 0.035), (4.9, 0.04, 0.015)];
/// In hertz. A move plays the first, and a win all of them.
const NOTES: [f32; 4] = [440.0, 554.0, 659.0, 880.0];
const SECONDS_APART: f64 = 0.09;
/// A speaker takes a moment to start. A click that has waited longer no longer answers its move.
const STALE_MS: u64 = 250;

thread_local! {
    /// Made at the first move, since a browser keeps one silent that is made sooner.
    static SPEAKER: OnceCell<Option<AudioContext>> = const { OnceCell::new() };
    /// The steady time of the latest click that has not sounded, and whether it is a win's.
    static WAITING: Cell<Option<(u64, bool)>> = const { Cell::new(None) };
}

/// Some browsers allow this only during a tap or a key, and none for a hover.
pub fn wake_speaker() -> Option<AudioContext> {
    let speaker = SPEAKER.with(|speaker| speaker.get_or_init(new_speaker).clone())?;
    if speaker.state() != AudioContextState::Running {
        let _ = speaker.resume();
    }
    Some(speaker)
}

/// Where there is no sound to be had, the game goes on without.
pub fn click(is_win: bool) {
    WAITING.set(Some((steady(), is_win)));
    wake_speaker().inspect(play_waiting);
}

fn new_speaker() -> Option<AudioContext> {
    let speaker = AudioContext::new().ok()?;
    let started = speaker.clone();
    EventListener::new(&speaker, "statechange", move |_| play_waiting(&started)).forget();
    Some(speaker)
}

/// The clock of a speaker that is not running stands still, so its notes would pile up.
fn play_waiting(speaker: &AudioContext) {
    if speaker.state() == AudioContextState::Running
        && let Some((_, is_win)) = WAITING.take().filter(|(at, _)| steady() < at + STALE_MS)
    {
        for (nth, &pitch) in NOTES.iter().take(if is_win { NOTES.len() } else { 1 }).enumerate() {
            let _ = knock(speaker, pitch, speaker.current_time() + nth as f64 * SECONDS_APART);
        }
    }
}

fn knock(speaker: &AudioContext, pitch: f32, at: f64) -> Result<(), JsValue> {
    for (multiple, loudness, length) in PARTIALS {
        let tone = speaker.create_oscillator()?;
        let volume = speaker.create_gain()?;
        tone.frequency().set_value(pitch * multiple);
        volume.gain().set_value_at_time(loudness, at)?;
        volume.gain().exponential_ramp_to_value_at_time(0.001, at + length)?;
        tone.connect_with_audio_node(&volume)?.connect_with_audio_node(&speaker.destination())?;
        tone.start_with_when(at)?;
        tone.stop_with_when(at + length)?;
    }
    Ok(())
}

/// Desktops and Firefox on Android have the function too, but it does nothing there.
pub fn has_motor() -> bool {
    let is_firefox = navigator("userAgent").as_string().is_some_and(|it| it.contains("Firefox/"));
    can_vibrate() && page::matches("(pointer: coarse)") && !is_firefox
}

fn can_vibrate() -> bool {
    navigator("vibrate").is_function()
}

pub fn vibrate(ms: u32) {
    if can_vibrate() {
        window().navigator().vibrate_with_duration(ms);
    }
}
