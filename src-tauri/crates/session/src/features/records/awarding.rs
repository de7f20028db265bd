//! Which medals and fair starts the player holds, and the winning of more.

use mancala_engine::Level;

use super::medals::{Award, Feat, Finale, HeldStart, MedalFor};
use super::tallies::Tallies;
use crate::game::Game;
use crate::game::fair::{FAIR_STARTS, challenge_number};
use crate::game::haul::{Haul, Medal};
use crate::game::mode::Mode;
use crate::game::preset::Preset;

impl Tallies {
    /// Bronze is read from the wins, so those from before there were medals have earned it.
    pub fn holds(&self, award: Award) -> bool {
        match award.feat() {
            Feat::Win => self.has_beaten(award.preset, award.level),
            Feat::HoldFairStart => !self.held.is_empty(),
            _ => self.medals.contains(&award),
        }
    }

    pub fn medals_from(&self, preset: Preset, level: Level) -> Vec<Medal> {
        Award::all_of(preset, level).filter(|&it| self.holds(it)).map(|it| it.medal).collect()
    }

    /// The best medal that `game` can still win, from an opponent who has given one before.
    pub fn at_stake(&self, mode: Mode, game: &Game) -> Option<MedalFor> {
        let (preset, level) = Preset::recorded_in(mode).zip(game.opponent.level())?;
        let is_open = |award: &Award| !self.holds(*award) && award.feat().is_open_in(mode, game);
        let best = Award::all_of(preset, level).filter(is_open).last()?;
        let bronze = Award { medal: Medal::Bronze, ..best };
        (game.finishes == 0 && self.holds(bronze)).then(|| best.into())
    }

    pub fn has_held(&self, number: u8) -> bool {
        self.held.contains(&HeldStart(number))
    }

    /// The first that is not held yet, looking from number `from` on and then round again.
    pub fn fair_start_to_hold(&self, from: u8) -> Option<u8> {
        (from..=*FAIR_STARTS.end()).chain(FAIR_STARTS).find(|&number| !self.has_held(number))
    }

    pub fn finale(&self) -> Option<Finale> {
        if self.fair_start_to_hold(1).is_none() {
            return Some(Finale::FairStarts);
        }
        self.has_beaten(Preset::Classic, Level::Master).then_some(Finale::Master)
    }

    /// Gives what a game has won by its end, which is not in its tally yet. Like a win, that is
    /// settled when it first ends.
    pub fn award(&mut self, mode: Mode, game: &Game) -> Haul {
        let opponent = Preset::recorded_in(mode).zip(game.opponent.level());
        let Some((preset, level)) = opponent.filter(|_| game.finishes == 1) else {
            return Haul::default();
        };
        let is_won = |award: &Award| !self.holds(*award) && award.feat().is_done_by(mode, game);
        let won = Vec::from_iter(Award::all_of(preset, level).filter(is_won));
        let held = challenge_number(mode, game)
            .filter(|&number| !self.has_held(number) && Feat::HoldFairStart.is_done_by(mode, game));
        self.held.extend(held.map(HeldStart));
        self.medals
            .extend(won.iter().filter(|it| !matches!(it.feat(), Feat::Win | Feat::HoldFairStart)));
        Haul { medals: won.iter().map(|award| award.medal).collect(), fair_start: held.is_some() }
    }
}
