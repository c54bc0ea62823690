//! Picking a photo, and moving and zooming it before it is cropped.

use web_sys::{File, HtmlCanvasElement};
use yew::prelude::*;

use crate::browser::page;
use crate::browser::photo::{self, Original};
use crate::game::crop::Crop;
use crate::language::Lang;
use crate::puzzle::Direction;
use crate::state::PhotoError;
use crate::ui::parts::{Sheet, button, direction_of_key, file_button};

/// Of the square's side, for an arrow key.
const KEY_STEP: f64 = 0.05;
/// For a key, or a notch of the wheel.
const ZOOM_STEP: f64 = 1.1;
/// How far a notch of the wheel scrolls, in CSS pixels.
const NOTCH: f64 = 100.0;

#[derive(PartialEq, Properties)]
pub struct PickerProps {
    pub lang: Lang,
    pub on_taken: Callback<Result<(), PhotoError>>,
}

pub enum Message {
    Picked(File),
    Opened(Result<Original, PhotoError>),
    Pointer(PointerEvent),
    Wheel(WheelEvent),
    Key(KeyboardEvent),
    Zoom(Option<f64>),
    Use,
    Closed,
}

#[derive(Default)]
pub struct PhotoPicker {
    framing: Option<(Original, Crop)>,
    canvas: NodeRef,
    /// Each pointer that is down, by its id, with its place in shares of the square's side.
    fingers: Vec<(i32, [f64; 2])>,
}

impl Component for PhotoPicker {
    type Message = Message;
    type Properties = PickerProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let on_taken = context.props().on_taken.clone();
        let before = self.crop();
        let after = match message {
            Message::Picked(file) => {
                context.link().send_future(async { Message::Opened(Original::open(file).await) });
                return false;
            }
            Message::Opened(Ok(original)) => {
                let crop = Crop::new(original.size());
                self.framing = Some((original, crop));
                return true;
            }
            Message::Opened(Err(error)) => {
                on_taken.emit(Err(error));
                return false;
            }
            Message::Use => {
                if let Some(canvas) = self.canvas.cast::<HtmlCanvasElement>() {
                    let taken = photo::take(&canvas);
                    wasm_bindgen_futures::spawn_local(async move { on_taken.emit(taken.await) });
                    Sheet::close_around(&canvas);
                }
                return false;
            }
            Message::Closed => {
                *self = Self::default();
                return true;
            }
            Message::Pointer(pointer) => before.and_then(|crop| self.dragged(crop, &pointer)),
            Message::Wheel(wheel) => before.map(|crop| zoomed_by(crop, -wheel.delta_y() / NOTCH)),
            Message::Key(key) => before.and_then(|crop| steered(crop, &key)),
            Message::Zoom(zoom) => before.zip(zoom).map(|(crop, zoom)| crop.zoomed_to(zoom)),
        };
        if let Some(((_, crop), after)) = self.framing.as_mut().zip(after) {
            *crop = after;
        }
        self.crop() != before
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let link = context.link();
        let on_close = link.callback(|()| Message::Closed);
        html! {
            <>
                { file_button(lang.choose_photo(), "image/*", link.callback(Message::Picked)) }
                if let Some(crop) = self.crop() {
                    <Sheet {lang} title={lang.crop_photo()} {on_close}>
                        { self.controls(crop, context) }
                    </Sheet>
                }
            </>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        if let Some(((original, crop), canvas)) = self.framing.as_ref().zip(self.canvas.cast()) {
            original.draw(*crop, &canvas);
        }
    }
}

impl PhotoPicker {
    fn crop(&self) -> Option<Crop> {
        self.framing.as_ref().map(|&(_, crop)| crop)
    }

    fn controls(&self, crop: Crop, context: &Context<Self>) -> Html {
        let lang = context.props().lang;
        let link = context.link();
        let pointer = link.callback(Message::Pointer);
        let onwheel = link.callback(|wheel: WheelEvent| {
            wheel.prevent_default();
            Message::Wheel(wheel)
        });
        let onkeydown = link.callback(move |key: KeyboardEvent| {
            steered(crop, &key).inspect(|_| key.prevent_default());
            Message::Key(key)
        });
        // The slider is in per cent.
        let [value, most] =
            [crop.zoom(), Crop::MOST_ZOOM].map(|it| ((it * 100.0).round() as u32).to_string());
        let oninput = link.callback(|event: InputEvent| {
            let per_cent = page::value_of(&event).parse::<u32>().ok();
            Message::Zoom(per_cent.map(|per_cent| f64::from(per_cent) / 100.0))
        });
        html! {
            <div class="crop scrolls stack">
                <canvas
                    ref={&self.canvas}
                    role="application"
                    tabindex="0"
                    aria-label={lang.crop_photo()}
                    aria-describedby="how-to-crop"
                    onpointerdown={&pointer}
                    onpointermove={&pointer}
                    onpointerup={&pointer}
                    onpointercancel={pointer}
                    {onwheel}
                    {onkeydown}
                />
                <p class="soft small" id="how-to-crop">{ lang.how_to_crop() }</p>
                <label class="field">
                    { lang.zoom() }
                    <input class="scrubber" type="range" min="100" max={most} {value} {oninput} />
                </label>
                { button("primary", lang.use_photo(), link.callback(|_| Message::Use)) }
            </div>
        }
    }

    /// The photo follows the middle of the fingers, and grows as they part.
    fn dragged(&mut self, crop: Crop, pointer: &PointerEvent) -> Option<Crop> {
        let canvas = self.canvas.cast::<HtmlCanvasElement>()?;
        let id = pointer.pointer_id();
        let side = f64::from(canvas.client_width().max(1));
        let place = [pointer.client_x(), pointer.client_y()].map(|part| f64::from(part) / side);
        if pointer.type_() != "pointermove" || pointer.buttons() == 0 {
            self.fingers.retain(|&(other, _)| other != id);
            if pointer.type_() == "pointerdown" {
                let _ = canvas.set_pointer_capture(id);
                self.fingers.push((id, place));
            }
            return None;
        }
        let (_, known) = self.fingers.iter_mut().find(|(other, _)| *other == id)?;
        let from = std::mem::replace(known, place);
        let count = self.fingers.len() as f64;
        let pushed = crop.pushed([0, 1].map(|axis| (place[axis] - from[axis]) / count));
        let Some(&(_, other)) = self.fingers.iter().find(|(other, _)| *other != id) else {
            return Some(pushed);
        };
        let apart = |[x, y]: [f64; 2]| ((x - other[0]).powi(2) + (y - other[1]).powi(2)).sqrt();
        Some(pushed.zoomed_to(crop.zoom() * apart(place) / apart(from)))
    }
}

/// An arrow moves the photo its way, as it does a tile.
fn steered(crop: Crop, key: &KeyboardEvent) -> Option<Crop> {
    Some(match (direction_of_key(&key.key()), key.key().as_str()) {
        _ if key.ctrl_key() || key.meta_key() || key.alt_key() => return None,
        (Some(Direction::Up), _) => crop.pushed([0.0, -KEY_STEP]),
        (Some(Direction::Left), _) => crop.pushed([-KEY_STEP, 0.0]),
        (Some(Direction::Right), _) => crop.pushed([KEY_STEP, 0.0]),
        (Some(Direction::Down), _) => crop.pushed([0.0, KEY_STEP]),
        (None, "+" | "=") => zoomed_by(crop, 1.0),
        (None, "-") => zoomed_by(crop, -1.0),
        _ => return None,
    })
}

fn zoomed_by(crop: Crop, steps: f64) -> Crop {
    let factor = 1.0 + (ZOOM_STEP - 1.0) * steps.abs();
    crop.zoomed_to(if steps < 0.0 { crop.zoom() / factor } else { crop.zoom() * factor })
}
