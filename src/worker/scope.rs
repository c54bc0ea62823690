//! The worker's loop. It owns the clock, and yields often enough to hear a Stop.

use std::cell::RefCell;
use std::rc::Rc;

use wasm_bindgen::prelude::*;
use web_sys::{DedicatedWorkerGlobalScope, MessageChannel, MessageEvent, MessagePort};

use super::message::READY;
use super::{Engine, Reply};

const SLICE_MS: f64 = 15.0;
const HEARTBEAT_MS: f64 = 120.0;
/// A step that seems longer was suspended, or the clock was set.
const LONGEST_STEP_MS: f64 = 250.0;

struct Scope {
    global: DedicatedWorkerGlobalScope,
    /// A message to oneself yields without the delay that a timer has.
    wake_up: MessagePort,
    waking: bool,
    engine: Engine,
    last_reply: f64,
}

impl Scope {
    fn work(&mut self) {
        let began = js_sys::Date::now();
        let mut now = began;
        while self.engine.is_busy() && (0.0..SLICE_MS).contains(&(now - began)) {
            if let Some(reply) = self.engine.step() {
                self.send(reply);
            }
            let before = std::mem::replace(&mut now, js_sys::Date::now());
            self.engine.spend((now - before).clamp(0.0, LONGEST_STEP_MS));
        }
        if !self.engine.is_busy() {
            return;
        }
        if (now - self.last_reply).abs() >= HEARTBEAT_MS {
            let reply = self.engine.heartbeat();
            self.send(reply);
        }
        if !self.waking {
            self.waking = self.wake_up.post_message(&JsValue::NULL).is_ok();
        }
    }

    fn send(&mut self, mut reply: Reply) {
        reply.memory = memory_bytes();
        self.last_reply = js_sys::Date::now();
        if let Ok(text) = serde_json::to_string(&reply) {
            // If this fails, the page's watchdog notices the silence.
            let _ = self.global.post_message(&text.into());
        }
    }
}

/// The worker's entry point.
pub fn start() -> Result<(), JsValue> {
    let global: DedicatedWorkerGlobalScope = js_sys::global().unchecked_into();
    let channel = MessageChannel::new()?;
    let engine = Engine::default();
    let scope = Scope {
        global: global.clone(),
        wake_up: channel.port1(),
        waking: false,
        engine,
        last_reply: 0.0,
    };
    let scope = Rc::new(RefCell::new(scope));
    let listener = Closure::<dyn Fn(MessageEvent)>::new(move |event: MessageEvent| {
        let mut scope = scope.borrow_mut();
        match event.data().as_string().and_then(|text| serde_json::from_str(&text).ok()) {
            Some(request) => {
                scope.engine.receive(request);
                scope.last_reply = js_sys::Date::now();
            }
            None => scope.waking = false,
        }
        scope.work();
    });
    let listener = listener.into_js_value();
    global.set_onmessage(Some(listener.unchecked_ref()));
    channel.port2().set_onmessage(Some(listener.unchecked_ref()));
    global.post_message(&READY.into())
}

fn memory_bytes() -> usize {
    let memory: js_sys::WebAssembly::Memory = wasm_bindgen::memory().unchecked_into();
    memory.buffer().unchecked_into::<js_sys::ArrayBuffer>().byte_length() as usize
}
