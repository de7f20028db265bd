//! What a game is, when it is played by link.

use chrono::NaiveDate;
use mancala_rules::{Line, Side};

use crate::game::Game;
use crate::game::facts::{Correspondence, Facts};
use crate::game::players::{Name, Names, Opponent};
use crate::game::preset::Preset;
use crate::game::random::Random;
use crate::now::Now;

impl Game {
    /// A game that you begin, against a friend who has no name yet.
    pub fn invitation(preset: Preset, name: Name, label: Name, now: Now) -> Self {
        let id = id_from(now.seed());
        let link =
            Correspondence { id, claimed: true, label, name_unsent: true, ..Default::default() };
        let names = Names::new(name, Name::default());
        Self::by_link(link, preset.deal(Side::Bottom, now.seed()), names, now.today())
    }

    /// The same start with the other moving first. Its id follows from this game's, so two friends
    /// who both offer a rematch offer the same one.
    pub(super) fn rematch(&self, today: NaiveDate) -> Option<Self> {
        let Correspondence { id, label, name_unsent, .. } =
            self.link().cloned().filter(|link| link.claimed)?;
        let id = id_from(id.into());
        let link = Correspondence { id, claimed: true, label, name_unsent, ..Default::default() };
        Some(Self::by_link(link, self.line.turned().first_moves(0), self.names.clone(), today))
    }

    /// The players' names, with the friend's label in place of theirs.
    pub fn shown_names(&self) -> Names {
        let label = self.link().map(|link| link.label.clone()).unwrap_or_default();
        Names::new(Name::default(), label).or(&self.names)
    }

    /// Whether a saved game is one that links can carry.
    pub fn is_by_link(&self) -> bool {
        let Some(link) = self.link() else { return false };
        (self.opponent, self.your_side) == (Opponent::Elsewhere, Side::Bottom)
            && (self.line.played_by(Side::Top)..=self.line.moves().len()).contains(&link.settled())
            && link_byte_of(&self.line).is_some()
    }

    pub(super) fn by_link(
        link: Correspondence,
        line: Line,
        names: Names,
        today: NaiveDate,
    ) -> Self {
        let game = Self::dealt(line, None, 0, today);
        Self { opponent: Opponent::Elsewhere, names, facts: Facts::ByLink(link), ..game }
    }
}

fn id_from(seed: u64) -> u32 {
    Random::new(seed).below(u32::MAX as usize) as u32
}

/// The byte of the start of `line`, whoever moves first in it.
pub(super) fn link_byte_of(line: &Line) -> Option<u8> {
    let start = line.first_movers_start();
    Preset::link_starts().find(|(_, known)| *known == start).map(|(byte, _)| byte)
}
