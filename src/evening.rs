//! What lasts from one game to the next: the players' names, their scores and the rematch.

use std::cmp::Ordering;

use crate::names::Names;
use crate::player::Player;
use crate::{battleship, coins};

/// One of the two games, with its rules.
#[derive(Clone, Copy)]
pub enum GameRules {
    Coins(coins::game::Rules),
    Battleship(battleship::rules::Rules),
}

struct Rematch {
    rules: GameRules,
    /// The last game's names, if it had its own from `custom` or a save.
    guests: Option<Names>,
}

/// Who beat whom. The names are in lower case, since `ann` is the same person as `Ann`.
#[derive(PartialEq, Eq)]
struct Win {
    winner: String,
    loser: String,
}

impl Win {
    fn of(winner: Player, names: &Names) -> Self {
        Self {
            winner: names[winner].to_lowercase(),
            loser: names[winner.other()].to_lowercase(),
        }
    }
}

pub struct Evening {
    /// From `--names` or the menu. `None` until the players have given any.
    chosen_names: Option<Names>,
    wins: Vec<Win>,
    /// `None` until a game has ended.
    rematch: Option<Rematch>,
}

impl Evening {
    pub fn new(chosen_names: Option<Names>) -> Self {
        Self {
            chosen_names,
            wins: Vec::new(),
            rematch: None,
        }
    }

    pub fn chosen_names(&self) -> Option<&Names> {
        self.chosen_names.as_ref()
    }

    /// What the players of a new game are called.
    pub fn names(&self) -> Names {
        self.chosen_names.clone().unwrap_or_default()
    }

    /// Sets the names for every later game, a rematch included.
    pub fn rename(&mut self, names: Names) {
        self.chosen_names = Some(names);
        if let Some(rematch) = &mut self.rematch {
            rematch.guests = None;
        }
    }

    /// Counts a win, and offers that game again with the other player starting.
    pub fn record(&mut self, winner: Player, mut rules: GameRules, names: &Names) {
        self.wins.push(Win::of(winner, names));
        match &mut rules {
            GameRules::Coins(rules) => rules.first = rules.first.other(),
            GameRules::Battleship(rules) => rules.first = rules.first.other(),
        }
        let guests = (*names != self.names()).then(|| names.clone());
        self.rematch = Some(Rematch { rules, guests });
    }

    /// The game that `r` would start, and who would play it.
    pub fn rematch(&self) -> Option<(GameRules, Names)> {
        let Rematch { rules, guests } = self.rematch.as_ref()?;
        Some((*rules, guests.clone().unwrap_or_else(|| self.names())))
    }

    /// The score of the pair who would play the rematch: `Ann leads 2-1.` or `Level at 1-1.`
    pub fn score(&self) -> Option<String> {
        let (_, names) = self.rematch()?;
        let [one, two] = Player::BOTH.map(|player| {
            let wanted = Win::of(player, &names);
            self.wins.iter().filter(|&win| *win == wanted).count()
        });
        Some(match one.cmp(&two) {
            Ordering::Equal => format!("Level at {one}-{two}."),
            Ordering::Greater => format!("{} leads {one}-{two}.", &names[Player::One]),
            Ordering::Less => format!("{} leads {two}-{one}.", &names[Player::Two]),
        })
    }

    /// The score and the rematch, for the menu: `Ann leads 2-1. Coin stack, Bo starts`.
    pub fn summary(&self) -> Option<String> {
        let (rules, names) = self.rematch()?;
        let (game, first) = match rules {
            GameRules::Coins(rules) => ("Coin stack", rules.first),
            GameRules::Battleship(rules) => ("Battleship", rules.first),
        };
        Some(format!(
            "{} {game}, {} starts",
            self.score()?,
            &names[first]
        ))
    }
}
