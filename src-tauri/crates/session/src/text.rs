//! One character for each that keyboards, chats and word processors write in several ways.

/// The zero of each common script's digits: Arabic, Persian, Devanagari, Bengali, Thai, Burmese.
const ZEROS: [u32; 6] = [0x660, 0x6f0, 0x966, 0x9e6, 0xe50, 0x1040];

/// `text` with ASCII digits and punctuation, and with no invisible mark or quoting in its margin.
pub(crate) fn simplify(text: &str) -> String {
    let mut simple = String::new();
    let mut in_margin = true;
    for symbol in text.chars().filter_map(plain) {
        in_margin = symbol == '\n' || in_margin && matches!(symbol, ' ' | '>' | '|');
        match symbol {
            '…' => simple.push_str("..."),
            '>' | '|' if in_margin => {}
            _ => simple.push(symbol),
        }
    }
    simple
}

fn plain(symbol: char) -> Option<char> {
    let code = u32::from(symbol);
    let digit = |value| char::from_digit(value, 10);
    Some(match symbol {
        '\n'..='\r' | '\u{85}' | '\u{2028}' | '\u{2029}' => '\n',
        _ if symbol.is_whitespace() => ' ',
        _ if symbol.is_control() => return None,
        // Soft hyphens, tatweel, joiners, direction marks, and what makes an emoji of a digit.
        '\u{640}' => return None,
        '\u{ad}' | '\u{61c}' | '\u{200b}'..='\u{200f}' | '\u{202a}'..='\u{202e}' => return None,
        '\u{2060}'..='\u{206f}' | '\u{20e3}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}' => return None,
        '！'..='～' => return char::from_u32(code - 0xfee0),
        '①'..='⑨' => return digit(code - 0x245f),
        '𝟎'..='𝟿' => return digit((code - 0x1d7ce) % 10),
        '‐'..='―' | '−' => '-',
        '‘'..='‟' | '«' | '»' | '‹' | '›' | '〈'..='】' => '"',
        '←'..='⇿' | '➔'..='➾' | '⟶' | '▶' => '>',
        '•' | '·' | '・' => '*',
        '،' | '、' => ',',
        '؛' => ';',
        '。' => '.',
        '⁄' | '∕' => '/',
        _ => ZEROS.iter().find_map(|&zero| digit(code.wrapping_sub(zero))).unwrap_or(symbol),
    })
}
