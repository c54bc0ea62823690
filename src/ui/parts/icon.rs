use yew::prelude::*;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Icon {
    Undo,
    Redo,
    Hint,
    Shuffle,
    Back,
    Play,
    Pause,
    Forward,
    Leave,
    Swap,
    Close,
    Settings,
    Done,
    Star,
    Delete,
    Calendar,
    Erase,
    Camera,
    Picture,
    Turn,
    Share,
    NewTab,
    Ways,
    More,
    Down,
    Shelf,
}

impl Icon {
    pub fn view(self) -> Html {
        let outline = match self {
            Self::Undo => "M8 5 3 10l5 5M3 10h12a5 5 0 0 1 0 10h-3",
            Self::Redo => "m16 5 5 5-5 5M21 10H9a5 5 0 0 0 0 10h3",
            Self::Hint => {
                "M10 21h4M9.5 17.5c0-3.5-3.5-4-3.5-8.5a6 6 0 0 1 12 0c0 4.5-3.5 5-3.5 8.5z"
            }
            Self::Shuffle => {
                "M3 7h2c6 0 6 10 12 10h4M3 17h2c6 0 6-10 12-10h4M18 4l3 3-3 3M18 14l3 3-3 3"
            }
            Self::Back => "m15 6-6 6 6 6",
            Self::Play => "M8 5v14l11-7z",
            Self::Pause => "M9 5v14M15 5v14",
            Self::Forward => "m9 6 6 6-6 6",
            Self::Leave => "M20 12H4m7-7-7 7 7 7",
            Self::Swap => "M4 8h16m-4-4 4 4-4 4M20 16H4m4-4-4 4 4 4",
            Self::Close => "m7 7 10 10M17 7 7 17",
            Self::Settings => {
                "M3 7h10M19 7h2M3 17h2M11 17h10M16 4a3 3 0 1 0 .01 0M8 14a3 3 0 1 0 .01 0"
            }
            Self::Done => "m5 13 5 5 9-11",
            Self::Star => {
                "m12 3 2.8 5.9 6.4.8-4.7 4.4 1.2 6.4-5.7-3.2-5.7 3.2 1.2-6.4-4.7-4.4 6.4-.8z"
            }
            Self::Delete => "M5 7h14M10 4h4M7 7l1 13h8l1-13",
            Self::Erase => "M9 6h12v12H9l-6-6zM12 9.5l5 5M17 9.5l-5 5",
            Self::Camera => "M3 8h4l2-3h6l2 3h4v11H3zM12 9.5a3.5 3.5 0 1 0 .01 0",
            Self::Picture => "M4 5h16v14H4zM4 16l5-5 7 8M13 15l2-2 5 4M15.5 8.5v.1",
            Self::Turn => "M19.5 14.5a8 8 0 1 1-1.5-7.8L20 9M20 4v5h-5",
            Self::Share => "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
            Self::NewTab => "M14 4h6v6M20 4l-9 9M18 14v6H4V6h6",
            Self::Ways => "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM17 13.5v7M13.5 17h7",
            Self::More => "M5 11a1 1 0 1 0 .01 0M12 11a1 1 0 1 0 .01 0M19 11a1 1 0 1 0 .01 0",
            Self::Shelf => "M4 10h16v10H4zM6 6.5h12M8 3h8",
            Self::Down => "m7 10 5 5 5-5",
            Self::Calendar => "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
        };
        html! {
            <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
                <path d={outline} />
            </svg>
        }
    }
}
