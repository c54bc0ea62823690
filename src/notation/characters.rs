//! From bytes to text, and from the many ways to write a character to one.

/// In bytes, for one board or its moves.
pub const TEXT_LIMIT: usize = 64 * 1024;
/// In bytes.
pub const LIST_LIMIT: usize = 4 * 1024 * 1024;
/// UTF-16 takes two bytes a character, and two more for its mark.
#[cfg(any(feature = "page", feature = "cli"))]
pub const FILE_LIMIT: usize = 2 * LIST_LIMIT + 2;

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// With one kind of line break, and without what is there only for other programs.
pub fn tidy(text: &str) -> std::borrow::Cow<'_, str> {
    const BREAKS: [char; 4] = ['\r', '\u{85}', '\u{2028}', '\u{2029}'];
    let text = text.trim_start_matches('\u{feff}');
    if text.is_ascii() && !text.contains('\r') && !text.contains('\0') {
        return text.into();
    }
    text.replace('\0', "").replace("\r\n", "\n").replace(BREAKS, "\n").into()
}

/// Lower case, with ASCII in place of its look-alikes. The lines stay as they are.
pub fn even_out(text: &str) -> String {
    let mut even =
        if text.is_ascii() { text.to_owned() } else { text.chars().filter_map(plain).collect() };
    even.make_ascii_lowercase();
    if even.contains('\\') {
        // The end of a row in LaTeX, and the escapes of a string in code.
        even = even.replace("\\\\", " /").replace("\\n", " /").replace("\\t", " \t");
    }
    even
}

fn plain(character: char) -> Option<char> {
    let shifted = |zero: char, to: char| {
        char::from_u32(u32::from(character) - u32::from(zero) + u32::from(to))
    };
    Some(match character {
        _ if character.is_ascii() => character,
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => return None,
        '\u{fe0f}' | '\u{20e3}' => return None,
        '！'..='～' => shifted('！', '!')?,
        '٠'..='٩' => shifted('٠', '0')?,
        '۰'..='۹' => shifted('۰', '0')?,
        '、' => ',',
        '。' => '.',
        '￪' | '⬆' | '⇧' => '↑',
        '￩' | '⬅' | '⇦' => '←',
        '￫' | '➡' | '⇨' | '⟶' | '⮕' => '→',
        '￬' | '⬇' | '⇩' => '↓',
        '×' | '✕' | '✖' => 'x',
        '‐'..='―' | '−' => '-',
        '│' | '┃' | '║' | '¦' => '|',
        '─'..='╿' => '-',
        '·' | '•' | '∅' | '█' | '■'..='◿' | '☐' | '⬛' | '⬜' | '␣' => '_',
        '【' | '⟨' | '⎡' | '⎢' | '⎣' => '[',
        '】' | '⟩' | '⎤' | '⎥' | '⎦' => ']',
        '‘'..='‟' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}

/// Enough of a user's text to find it by.
pub fn shortened(text: &str) -> String {
    let mut characters = text.trim().chars();
    let short: String = characters.by_ref().take(48).collect();
    short + characters.next().map_or("", |_| "…")
}
