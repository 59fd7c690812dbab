//! What lasts from one game to the next: the score, and the terms of a rematch.

use crate::battleship;
use crate::coins;
use crate::names::Names;
use crate::player::{PerPlayer, Player};

/// All that it takes to play a game again.
#[derive(Clone)]
pub struct Terms {
    pub game: Kind,
    pub names: Names,
}

#[derive(Clone, Copy)]
pub enum Kind {
    Coins(coins::game::Rules),
    Battleship(battleship::rules::Rules),
}

#[derive(Default)]
pub struct Evening {
    wins: PerPlayer<usize>,
    /// `None` until a game has ended. The score belongs to these names.
    rematch: Option<Terms>,
}

impl Evening {
    pub fn record(&mut self, winner: Player, mut terms: Terms) {
        self.rename(&terms.names);
        self.wins[winner] += 1;
        match &mut terms.game {
            Kind::Coins(rules) => rules.first = rules.first.other(),
            Kind::Battleship(rules) => rules.first = rules.first.other(),
        }
        self.rematch = Some(terms);
    }

    /// New names start a new score.
    pub fn rename(&mut self, names: &Names) {
        if let Some(terms) = self.rematch.as_mut().filter(|terms| terms.names != *names) {
            terms.names = names.clone();
            self.wins = PerPlayer::default();
        }
    }

    pub fn rematch(&self) -> Option<&Terms> {
        self.rematch.as_ref()
    }

    /// `Ann leads 2-1.` or `Level at 1-1.`
    pub fn score(&self) -> Option<String> {
        let leader = Player::BOTH
            .into_iter()
            .max_by_key(|&player| self.wins[player])?;
        let (name, most, fewest) = (
            &self.rematch()?.names[leader],
            self.wins[leader],
            self.wins[leader.other()],
        );
        Some(if most == fewest {
            format!("Level at {most}-{fewest}.")
        } else {
            format!("{name} leads {most}-{fewest}.")
        })
    }
}

impl Terms {
    /// `Coin stack, Bo starts`.
    pub fn summary(&self) -> String {
        let (game, first) = match self.game {
            Kind::Coins(rules) => ("Coin stack", rules.first),
            Kind::Battleship(rules) => ("Battleship", rules.first),
        };
        format!("{game}, {} starts", &self.names[first])
    }
}
