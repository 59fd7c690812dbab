//! What has happened in a game, in order. Everything else about the game follows from it.

use super::cell::Cell;
use super::ship::{Berth, Ship};
use crate::player::Player;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit(Ship),
    Sunk(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Player,
    pub at: Cell,
    pub outcome: Outcome,
}

/// A move that stands. One that is taken back leaves the history.
#[derive(Clone, Copy)]
pub enum Event<'a> {
    Placed(Player, &'a Berth),
    Fired(Player, &'a [Shot]),
    Resigned(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History {
    placings: Vec<(Player, Berth)>,
    /// One list holds every shot, since a list for each turn would take much more memory.
    shots: Vec<Shot>,
    /// Where in `shots` each turn begins.
    turn_starts: Vec<usize>,
    resigned: Option<Player>,
}

impl History {
    pub(super) fn push_placing(&mut self, owner: Player, berth: Berth) {
        self.placings.push((owner, berth));
    }

    pub(super) fn push_turn(&mut self, shots: &[Shot]) {
        self.turn_starts.push(self.shots.len());
        self.shots.extend(shots);
    }

    pub(super) fn push_resignation(&mut self, loser: Player) {
        self.resigned = Some(loser);
    }

    /// Forgets the last event.
    pub(super) fn pop(&mut self) {
        if self.resigned.is_some() {
            self.resigned = None;
        } else if let Some(start) = self.turn_starts.pop() {
            self.shots.truncate(start);
        } else {
            self.placings.pop();
        }
    }

    pub fn last(&self) -> Option<Event<'_>> {
        if let Some(loser) = self.resigned {
            Some(Event::Resigned(loser))
        } else if let Some(&start) = self.turn_starts.last() {
            Some(Event::Fired(self.shots[start].by, &self.shots[start..]))
        } else {
            let (owner, berth) = self.placings.last()?;
            Some(Event::Placed(*owner, berth))
        }
    }

    /// Who has just fired, and what that did.
    pub fn last_shots(&self) -> Option<(Player, &[Shot])> {
        match self.last()? {
            Event::Fired(by, shots) => Some((by, shots)),
            _ => None,
        }
    }

    pub fn resigned(&self) -> Option<Player> {
        self.resigned
    }

    /// The ships that `owner` has placed so far.
    pub fn fleet(&self, owner: Player) -> impl Iterator<Item = &Berth> {
        let own = self.placings.iter().filter(move |(by, _)| *by == owner);
        own.map(|(_, berth)| berth)
    }

    /// The cells that `shooter` has fired at.
    pub fn targets(&self, shooter: Player) -> impl DoubleEndedIterator<Item = Cell> {
        let own = self.shots.iter().filter(move |shot| shot.by == shooter);
        own.map(|shot| shot.at)
    }

    /// How many turns of battle there have been. Resigning is one.
    pub fn turns(&self) -> usize {
        self.turn_starts.len() + usize::from(self.resigned.is_some())
    }
}
