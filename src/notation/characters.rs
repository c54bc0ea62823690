//! From bytes to text, and from the many ways to write a character to one.

/// UTF-8, unless a byte-order mark says UTF-16.
pub fn decode(bytes: &[u8]) -> String {
    encoding_rs::UTF_8.decode(bytes).0.into_owned()
}

/// Lower case, with ASCII in place of its look-alikes.
pub fn even_out(text: &str) -> String {
    let text = text.replace('\0', "").replace("\r\n", "\n");
    let text = text.replace("\\\\", "\n").replace("\\n", "\n").replace("\\t", "\t");
    let text: String =
        text.chars().filter_map(plain).map(|character| character.to_ascii_lowercase()).collect();
    // A code fence or a triple quote is not an empty string.
    text.replace("\"\"\"", "")
}

fn plain(character: char) -> Option<char> {
    let shifted = |zero: char, to: char| {
        char::from_u32(u32::from(character) - u32::from(zero) + u32::from(to))
    };
    Some(match character {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' | '\u{2060}' => return None,
        '\u{fe0f}' | '\u{20e3}' => return None,
        '！'..='～' => plain(shifted('！', '!')?)?,
        '٠'..='٩' => shifted('٠', '0')?,
        '۰'..='۹' => shifted('۰', '0')?,
        '\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        '\n' | '\t' => character,
        '、' | '&' => ',',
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
        '(' | '{' | '【' | '⟨' | '⎡' | '⎢' | '⎣' => '[',
        ')' | '}' | '】' | '⟩' | '⎤' | '⎥' | '⎦' => ']',
        '\'' | '`' | '‘'..='‟' => '"',
        _ if character.is_whitespace() => ' ',
        _ => character,
    })
}
