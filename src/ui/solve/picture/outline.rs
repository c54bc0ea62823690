//! The whole picture, with the board's outline and its four handles.

use web_sys::Element;
use yew::prelude::*;

use super::images::Image;
use crate::game::pieces::Jpeg;
use crate::language::Lang;
use crate::picture::Outline;
use crate::puzzle::Direction;
use crate::state::solve::picture::{Check, grid_lines};
use crate::ui::parts::{direction_of_key, sometimes};

/// How far an arrow key moves a corner, as a share of the picture, without Shift and with it.
const KEY_STEPS: [f32; 2] = [0.01, 0.05];

#[derive(PartialEq, Properties)]
pub struct OutlineProps {
    pub lang: Lang,
    pub whole: Jpeg,
    pub outline: Outline,
    pub send: Callback<Check>,
}

/// A press takes the nearest corner and keeps its distance from it, so no finger need hide one.
struct Grip {
    pointer: i32,
    corner: usize,
    offset: [f32; 2],
}

#[derive(Default)]
pub struct OutlineEditor {
    frame: NodeRef,
    grip: Option<Grip>,
}

impl Component for OutlineEditor {
    type Message = PointerEvent;
    type Properties = OutlineProps;

    fn create(_: &Context<Self>) -> Self {
        Self::default()
    }

    fn update(&mut self, context: &Context<Self>, event: PointerEvent) -> bool {
        let OutlineProps { outline, send, .. } = context.props();
        if let Some(action) = self.meaning(&event, outline) {
            send.emit(action);
        }
        false
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let OutlineProps { lang, whole, outline, .. } = props;
        let corners = outline.corners;
        let sides = (0..4).map(|nth| line([corners[nth], corners[(nth + 1) % 4]]));
        let on_pointer = context.link().callback(|event| event);
        html! {
            <div class="outline-editor">
                <div
                    ref={&self.frame}
                    onpointerdown={&on_pointer}
                    onpointermove={&on_pointer}
                    onpointerup={&on_pointer}
                    onpointercancel={&on_pointer}
                >
                    <Image image={whole} alt={lang.your_picture()} />
                    <svg>
                        <g class="between">{ for grid_lines(outline).into_iter().map(line) }</g>
                        <g>{ for sides }</g>
                        { for (0..4).map(|nth| handle(props, nth)) }
                    </svg>
                </div>
            </div>
        }
    }
}

impl OutlineEditor {
    fn meaning(&mut self, event: &PointerEvent, outline: &Outline) -> Option<Check> {
        let frame = self.frame.cast::<Element>()?;
        let bounds = frame.get_bounding_client_rect();
        let sides = [bounds.width(), bounds.height()].map(|side| side.max(1.0) as f32);
        let place = [
            (event.client_x() as f32 - bounds.left() as f32) / sides[0],
            (event.client_y() as f32 - bounds.top() as f32) / sides[1],
        ];
        let pointer = event.pointer_id();
        if event.type_() == "pointerdown" && event.button() == 0 {
            let offset =
                |corner: usize| [0, 1].map(|axis| outline.corners[corner][axis] - place[axis]);
            let pixels = |[x, y]: [f32; 2]| ((x * sides[0]).abs() + (y * sides[1]).abs()) as u32;
            let corner = (0..4).min_by_key(|&corner| pixels(offset(corner)))?;
            // So that a drag which leaves the picture still ends.
            let _ = frame.set_pointer_capture(pointer);
            self.grip = Some(Grip { pointer, corner, offset: offset(corner) });
            return None;
        }
        let is_held = event.type_() == "pointermove" && event.buttons() & 1 == 1;
        self.grip.take_if(|grip| grip.pointer == pointer && !is_held);
        let grip = self.grip.as_ref().filter(|grip| grip.pointer == pointer)?;
        Some(Check::MoveCorner(grip.corner, [0, 1].map(|axis| place[axis] + grip.offset[axis])))
    }
}

fn line([[x1, y1], [x2, y2]]: [[f32; 2]; 2]) -> Html {
    html! { <line x1={length(x1)} y1={length(y1)} x2={length(x2)} y2={length(y2)} /> }
}

fn handle(&OutlineProps { lang, outline, ref send, .. }: &OutlineProps, nth: usize) -> Html {
    let [x, y] = outline.corners[nth];
    let onkeydown = sometimes(send, move |key: KeyboardEvent| {
        let step = KEY_STEPS[usize::from(key.shift_key())];
        let place = match direction_of_key(&key.key()).filter(|_| !key.alt_key())? {
            Direction::Up => [x, y - step],
            Direction::Left => [x - step, y],
            Direction::Right => [x + step, y],
            Direction::Down => [x, y + step],
        };
        key.prevent_default();
        Some(Check::MoveCorner(nth, place))
    });
    let [across, down] = [x, y].map(|share| (share * 100.0).round() as u8);
    html! {
        <circle
            cx={length(x)}
            cy={length(y)}
            r="14"
            role="slider"
            tabindex="0"
            aria-label={lang.corner(nth)}
            aria-valuenow={across.to_string()}
            aria-valuetext={lang.corner_place(across, down)}
            {onkeydown}
        />
    }
}

/// A share of the picture's width or height, as SVG takes it.
fn length(share: f32) -> String {
    format!("{}e-2%", (share * 10_000.0) as i32)
}
