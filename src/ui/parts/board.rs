//! The one board that the game, the solver, the guide and the review all draw.
//!
//! Tiles keep their order in the document and move by transform, so a slide changes one class.
//! Screen readers and keyboards get a second layer, of cells in reading order.

use std::mem::discriminant;

use gloo_events::{EventListener, EventListenerOptions};
use wasm_bindgen::JsCast;
use web_sys::{Element, EventTarget, HtmlElement};
use yew::prelude::*;

use super::direction_of_key;
use super::preview::Preview;
use super::tile::{CellKind, RowView, TileView, piece_classes, place_classes};
use crate::browser;
use crate::browser::clock::stamp_of;
use crate::browser::hover::Hover;
use crate::browser::pointer::Presses;
use crate::game::look::Look;
use crate::game::touch::Touch;
use crate::language::Lang;
use crate::puzzle::{Board, Cell, Direction, GAP, Goal, Size, Target, Tile};
use crate::state::Place;
use crate::ui::effects::id_of;

#[derive(Clone, Default, PartialEq)]
pub enum Handling {
    #[default]
    None,
    /// Taps, drags and arrow keys. A line that is dragged home counts as a tap on its tile.
    Slide(Callback<Touch>),
    /// The same, each with the steady time of its event.
    Timed(Callback<Vec<(Touch, u64)>>),
    /// Like `Timed`, but there are no drags: each cell that a pointer enters counts as tapped.
    Hover(Callback<Vec<(Touch, u64)>>),
    /// Taps and drags; each cell is a button, and arrow keys move the focus among them.
    Pick(Callback<Touch>),
    /// Taps and swipes, which move no tile themselves.
    Steer(Callback<Touch>),
}

impl Handling {
    fn slides(&self) -> bool {
        !matches!(self, Self::None | Self::Pick(_) | Self::Steer(_))
    }
}

/// What only the game's own board has.
#[derive(Clone, PartialEq)]
pub struct GameLink {
    pub preview: Preview,
    /// Hears when a hovering pointer leaves the board, and when it last clicked there.
    on_leave: Callback<Option<u64>>,
}

impl GameLink {
    pub fn new(on_leave: Callback<Option<u64>>) -> Self {
        Self { preview: Preview::default(), on_leave }
    }
}

#[derive(PartialEq, Properties)]
pub struct BoardProps {
    pub lang: Lang,
    pub board: Board,
    #[prop_or_else(|| Target::of(Size::FOUR, Goal::GapLast))]
    pub target: Target,
    /// Whether it is the page's main board.
    #[prop_or_default]
    pub main: bool,
    #[prop_or_default]
    pub marked: Vec<Tile>,
    /// The marked tiles' next move, drawn on the first of them.
    #[prop_or_default]
    pub arrow: Option<Direction>,
    /// The cells to tap for the next few steps, in order.
    #[prop_or_default]
    pub dots: Vec<Cell>,
    /// Cells that are outlined, each with the tile that is on its way there.
    #[prop_or_default]
    pub destinations: Vec<(Cell, Tile)>,
    #[prop_or_default]
    pub look: Look,
    /// If the tiles are pieces of the solver's picture: the board as that picture has it.
    #[prop_or_default]
    pub pictured: Option<Board>,
    /// Cells that may have been misread.
    #[prop_or_default]
    pub doubtful: Vec<Cell>,
    /// Cells whose pieces the user has put there.
    #[prop_or_default]
    pub pinned: Vec<Cell>,
    #[prop_or_default]
    pub handling: Handling,
    #[prop_or_default]
    pub game: Option<GameLink>,
}

#[derive(Default)]
pub struct BoardView {
    tray: NodeRef,
    well: NodeRef,
    cells: NodeRef,
    presses: Presses,
    hover: Hover,
    /// The browser's own rather than Yew's, which cannot cancel a touch's scrolling.
    listeners: Vec<EventListener>,
}

pub fn shape_classes(size: Size) -> String {
    format!("tray w{} h{}", size.width(), size.height())
}

/// For the area of a board that has just been solved.
pub fn confetti() -> Html {
    html! { <div class="confetti">{ for (0..14).map(|_| html! { <i /> }) }</div> }
}

impl Component for BoardView {
    type Message = Event;
    type Properties = BoardProps;

    fn create(context: &Context<Self>) -> Self {
        let tray = context.props().game.as_ref().map(|game| game.preview.tray.clone());
        Self { tray: tray.unwrap_or_default(), ..Self::default() }
    }

    fn update(&mut self, context: &Context<Self>, event: Event) -> bool {
        let props = context.props();
        match &props.handling {
            Handling::None => {}
            Handling::Slide(send) | Handling::Pick(send) | Handling::Steer(send) => {
                self.meaning(&event, props).into_iter().for_each(|touch| send.emit(touch));
            }
            Handling::Timed(send) | Handling::Hover(send) => {
                let touches = self.timed_meaning(&event, props);
                if !touches.is_empty() {
                    send.emit(touches);
                }
                if let Some(game) = props.game.as_ref().filter(|_| self.hover.has_just_left()) {
                    game.on_leave.emit(self.hover.clicked_at());
                }
            }
        }
        false
    }

    fn changed(&mut self, context: &Context<Self>, old: &BoardProps) -> bool {
        let props = context.props();
        if props.board != old.board {
            self.presses.let_go_of_tiles();
        }
        if discriminant(&props.handling) != discriminant(&old.handling) {
            self.presses.let_go_of_tiles();
            self.presses = Presses::default();
            self.hover = Hover::default();
            self.listeners.clear();
        }
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let props = context.props();
        let size = props.board.size();
        let slides = props.handling.slides();
        html! {
            <div
                class={tray_classes(props)}
                ref={&self.tray}
                data-testid={props.main.then_some("board")}
                data-tiles={props.board.to_string()}
            >
                <div class="well" ref={&self.well}>
                    <div class="tiles" aria-hidden="true" key={size.to_string()}>
                        { tiles(props) }
                    </div>
                    { overlay(props) }
                    <div
                        class="cells"
                        key="cells"
                        ref={&self.cells}
                        id={(props.main && slides).then(|| id_of(Place::Tiles))}
                        role={if slides { "grid" } else { "table" }}
                        tabindex={slides.then_some("0")}
                        aria-label={props.lang.board_label(size)}
                    >
                        { rows(props) }
                    </div>
                </div>
            </div>
        }
    }

    fn rendered(&mut self, context: &Context<Self>, _: bool) {
        if self.listeners.is_empty()
            && let Some(tray) = self.tray.cast::<Element>()
        {
            self.listeners = listeners(&tray, context);
        }
    }
}

impl BoardView {
    fn timed_meaning(&mut self, event: &Event, props: &BoardProps) -> Vec<(Touch, u64)> {
        let steers =
            matches!(props.handling, Handling::Hover(_)) && event.type_().starts_with("pointer");
        match self.cells.cast::<Element>().filter(|_| steers) {
            Some(cells) => self.hover.follow(event.unchecked_ref(), &cells, props.board.size()),
            None => Vec::from_iter(self.meaning(event, props).map(|it| (it, stamp_of(event)))),
        }
    }

    fn meaning(&mut self, event: &Event, props: &BoardProps) -> Option<Touch> {
        let slides = props.handling.slides();
        // A second thumb may let go before the first one's move is drawn.
        let ahead = props.game.as_ref().and_then(|game| game.preview.board());
        let board = ahead.as_ref().unwrap_or(&props.board);
        let well = self.well.cast::<Element>()?;
        let pointer = event.unchecked_ref::<PointerEvent>();
        match event.type_().as_str() {
            "keydown" if !slides => {
                let _ = neighbour_of(event, &well, board.size())?.focus();
            }
            "keydown" => return arrow_of(event).map(Touch::Swipe),
            // One that no pointer made: from a keyboard or a screen reader.
            "click" if pointer.detail() == 0 => return cell_of(event).map(Touch::Tap),
            "pointerdown" => self.presses.press(pointer, &well, board),
            "pointermove" => {
                self.presses.follow(pointer);
                if slides && ahead.is_none() {
                    self.presses.push_line(pointer, &well, board);
                }
            }
            "pointerup" if slides => return self.presses.slide(pointer, board),
            "pointerup" if matches!(props.handling, Handling::Steer(_)) => {
                return self.presses.steer(pointer);
            }
            "pointerup" => return self.presses.pick(pointer, &well, board),
            "pointercancel" => self.presses.cancel(pointer),
            _ => {}
        }
        None
    }
}

fn listeners(tray: &Element, context: &Context<BoardView>) -> Vec<EventListener> {
    let handling = &context.props().handling;
    if *handling == Handling::None {
        return Vec::new();
    }
    let options = EventListenerOptions::enable_prevent_default();
    let pass_on = |target: &EventTarget, name| {
        let link = context.link().clone();
        EventListener::new(target, name, move |event| link.send_message(event.clone()))
    };
    let cancel =
        |name| EventListener::new_with_options(tray, name, options, Event::prevent_default);
    let mut listeners = Vec::from(["pointerdown", "click"].map(|name| pass_on(tray, name)));
    if matches!(handling, Handling::Hover(_)) {
        // A fast hand overshoots the board's edge.
        listeners.push(pass_on(&browser::window(), "pointermove"));
    } else {
        listeners.push(pass_on(tray, "pointermove"));
    }
    listeners.extend(["pointerup", "pointercancel"].map(|name| pass_on(tray, name)));
    // Otherwise the browser takes a swipe for a fling, and spends the next tap on stopping it.
    listeners.push(cancel("touchmove"));
    if handling.slides() {
        // Otherwise the browser follows each tap with mouse events, which delay its frame.
        listeners.push(cancel("touchend"));
    }
    if handling.slides() || matches!(handling, Handling::Pick(_)) {
        let link = context.link().clone();
        listeners.push(EventListener::new_with_options(tray, "keydown", options, move |event| {
            if arrow_of(event).is_some() {
                event.prevent_default();
                link.send_message(event.clone());
            }
        }));
    }
    listeners
}

fn cell_of(event: &Event) -> Option<Cell> {
    event.target_dyn_into::<Element>()?.get_attribute("data-cell")?.parse().ok()
}

/// The button that an arrow key leads to, unless it leads off the board.
fn neighbour_of(key: &Event, well: &Element, size: Size) -> Option<HtmlElement> {
    let next = size.neighbour(cell_of(key)?, arrow_of(key)?)?;
    well.query_selector(&format!("button[data-cell='{next}']")).ok()??.dyn_into().ok()
}

fn arrow_of(event: &Event) -> Option<Direction> {
    let key = event.dyn_ref::<KeyboardEvent>().filter(|key| !key.alt_key() && !key.meta_key())?;
    direction_of_key(&key.key())
}

fn tray_classes(props: &BoardProps) -> String {
    let mut classes = shape_classes(props.board.size());
    if props.handling != Handling::None {
        classes += " handled";
    }
    if props.pictured.is_some() {
        classes += " pictured pieces";
    }
    if props.look.is_blind {
        classes += " blind";
    }
    if let Some(picture) = props.look.picture {
        classes += if props.look.corner_numbers { " pictured numbered " } else { " pictured " };
        classes += picture.class();
    }
    classes
}

fn tiles(props: &BoardProps) -> Html {
    let size = props.board.size();
    let homes = props.target.homes();
    // A board that is being entered may have a goal of another size, and then no tile is home.
    let fits = props.target.size() == size && !props.look.is_blind;
    let view = |tile: Tile| {
        let home = if fits { homes[usize::from(tile)] } else { size.cells() };
        Some(html! {
            <TileView
                {tile}
                {size}
                {home}
                piece={props.pictured.as_ref().and_then(|it| it.cell_of(tile)).unwrap_or(home)}
                cell={props.board.cell_of(tile)?}
                band={props.look.colours.band(size, home)}
                is_alike={props.look.alike >> home & 1 == 1}
                is_marked={props.marked.contains(&tile)}
                arrow={props.arrow.filter(|_| props.marked.first() == Some(&tile))}
                is_on_main_board={props.main}
            />
        })
    };
    props.board.numbers().filter_map(view).collect()
}

/// What is drawn over the tiles.
fn overlay(props: &BoardProps) -> Html {
    let size = props.board.size();
    let gap = props.board.gap();
    let completes_picture = props.look.picture.is_some() && props.board == *props.target.board();
    // A cell that is tapped twice has both numbers in one dot.
    let dot = |(nth, &cell): (usize, &Cell)| {
        let turns = props.dots.iter().zip(1..).filter(|&(&other, _)| other == cell);
        let turns: Vec<_> = turns.map(|(_, turn)| u8::to_string(&turn)).collect();
        let dot = html! { <span class={place_classes(size, cell)}>{ turns.join("·") }</span> };
        (!props.dots[..nth].contains(&cell)).then_some(dot)
    };
    let mark = |&cell: &Cell| html! { <div class={place_classes(size, cell)} /> };
    html! {
        <div aria-hidden="true" key="overlay">
            <div class="dots">
                { for props.dots.iter().enumerate().filter_map(dot) }
            </div>
            <div class="destinations">
                for &(cell, tile) in &props.destinations {
                    <div class={place_classes(size, cell)}>
                        if props.board.tiles()[cell] != tile && tile != GAP {
                            <span>{ tile }</span>
                        }
                    </div>
                }
            </div>
            <div class="doubts">{ for props.doubtful.iter().map(mark) }</div>
            <div class="pins">{ for props.pinned.iter().map(mark) }</div>
            if completes_picture {
                <div class={format!("tile last {}", place_classes(size, gap))}>
                    <span class={piece_classes(size, gap)} />
                </div>
            }
        </div>
    }
}

fn rows(props: &BoardProps) -> Html {
    let width = props.board.size().width();
    let kind = match props.handling {
        Handling::None | Handling::Steer(_) => CellKind::Plain,
        Handling::Slide(_) | Handling::Timed(_) | Handling::Hover(_) => CellKind::InGrid,
        Handling::Pick(_) => CellKind::Button {
            picked: props.marked.clone(),
            doubtful: props.doubtful.clone(),
            pinned: props.pinned.clone(),
        },
    };
    let view = |(nth, tiles): (usize, &[Tile])| {
        let first_cell = nth * width;
        let tiles = tiles.to_vec();
        let is_blind = props.look.is_blind;
        html! { <RowView lang={props.lang} {first_cell} {tiles} {is_blind} kind={kind.clone()} /> }
    };
    props.board.tiles().chunks(width).enumerate().map(view).collect()
}
