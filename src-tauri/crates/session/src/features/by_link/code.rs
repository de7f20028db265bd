//! A game as the code in a link: `#game=` and base 32, laid out in docs/players/notation.md.
//!
//! Only letters and digits are used, in either case, because chats take `_` for emphasis and drop a
//! last `-`. Every version keeps the first byte for its number and the last four for the checksum.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc, NoTable};
use mancala_rules::{Line, Pit, Side};

use super::game::link_byte_of;
use crate::failure::Failure;
use crate::game::players::{Name, Names};
use crate::game::preset::Preset;
use crate::text::simplify;

const KEY: &str = "#game=";
/// The key of a link that a mail filter has put inside one of its own.
const ESCAPED_KEY: &str = "%23game%3d";
const VERSION: u8 = 1;
const ALPHABET: Alphabet = Alphabet::Rfc4648Lower { padding: false };
const CHECKSUM: Crc<u32, NoTable> = Crc::<u32, NoTable>::new(&CRC_32_ISO_HDLC);

/// A game as its sender sees it, at the end of their turn.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct GameLink {
    pub(super) id: u32,
    pub(super) line: Line,
    pub(super) names: Names,
}

impl GameLink {
    /// `None` unless the bottom side has just handed over, or ended the game.
    pub(super) fn new(id: u32, line: Line, names: Names) -> Option<Self> {
        let last_mover = line.positions().iter().rev().nth(1).and_then(|before| before.turn());
        let is_handed_over =
            line.end().turn() != Some(Side::Bottom) && last_mover != Some(Side::Top);
        is_handed_over.then_some(Self { id, line, names })
    }

    /// Whether `link` has the key, whatever follows it.
    pub fn is_in(link: &str) -> bool {
        code_in(link).is_some()
    }

    pub fn parse(link: &str) -> Result<Self, Failure> {
        let bytes =
            code_in(link).and_then(|code| checked_bytes(&code)).ok_or(Failure::LinkDamaged)?;
        match bytes[..] {
            [VERSION, number, ref rest @ ..] => {
                let start = Preset::link_starts()
                    .find(|&(byte, _)| byte == number)
                    .ok_or(Failure::LinkNewer)?
                    .1;
                Self::read(start, rest).ok_or(Failure::LinkDamaged)
            }
            [version, ..] if version > VERSION => Err(Failure::LinkNewer),
            _ => Err(Failure::LinkDamaged),
        }
    }

    /// The part of a link from its `#`.
    pub fn fragment(&self) -> Option<String> {
        let moved_second = self.line.start().turn() == Some(Side::Top);
        let mut bytes = vec![VERSION, link_byte_of(&self.line)?, moved_second.into()];
        bytes.extend(self.id.to_be_bytes());
        for side in [Side::Bottom, Side::Top] {
            let units = self.names.of(side).as_str().encode_utf16();
            bytes.push(units.clone().count() as u8);
            bytes.extend(units.flat_map(u16::to_be_bytes));
        }
        for pair in self.line.moves().chunks(2) {
            bytes.push(pair[0].number() << 4 | pair.get(1).map_or(0, |pit| pit.number()));
        }
        bytes.extend(CHECKSUM.checksum(&bytes).to_be_bytes());
        Some(KEY.to_owned() + &base32::encode(ALPHABET, &bytes))
    }

    fn read(start: Line, bytes: &[u8]) -> Option<Self> {
        let (moved_second, rest) = bytes.split_first()?;
        let (id, rest) = rest.split_first_chunk::<4>()?;
        let (sender, rest) = read_name(rest)?;
        let (receiver, moves) = read_name(rest)?;
        let mut line = match moved_second {
            0 => start,
            1 => start.turned(),
            _ => return None,
        };
        let mut numbers: Vec<u8> = moves.iter().flat_map(|byte| [byte >> 4, byte & 15]).collect();
        numbers.pop_if(|last| *last == 0);
        for number in numbers {
            line.sow(Pit::new(number)?).ok()?;
        }
        Self::new(u32::from_be_bytes(*id), line, Names::new(sender, receiver))
    }
}

/// The letters and digits after the key.
fn code_in(link: &str) -> Option<String> {
    let link = simplify(link).to_ascii_lowercase();
    let (_, rest) = link.split_once(KEY).or_else(|| link.split_once(ESCAPED_KEY))?;
    Some(rest.chars().take_while(char::is_ascii_alphanumeric).collect())
}

/// What `code` holds before its checksum, if that is right.
fn checked_bytes(code: &str) -> Option<Vec<u8>> {
    // The last letter has bits to spare, which the checksum does not cover.
    let bytes = base32::decode(ALPHABET, code).filter(|it| base32::encode(ALPHABET, it) == code)?;
    let (contents, checksum) = bytes.split_last_chunk::<4>()?;
    (CHECKSUM.checksum(contents).to_be_bytes() == *checksum).then(|| contents.to_vec())
}

fn read_name(bytes: &[u8]) -> Option<(Name, &[u8])> {
    let (&length, rest) = bytes.split_first()?;
    let (name, rest) = rest.split_at_checked(2 * usize::from(length))?;
    let units: Vec<u16> = name.as_chunks::<2>().0.iter().copied().map(u16::from_be_bytes).collect();
    Some((String::from_utf16(&units).ok()?.into(), rest))
}
