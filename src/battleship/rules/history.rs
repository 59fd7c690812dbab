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
    pub at: Cell,
    pub outcome: Outcome,
}

/// A move that stands. One that is taken back leaves the history.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Event {
    Placed(Player, Berth),
    Fired(Player, Vec<Shot>),
    Resigned(Player),
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct History(Vec<Event>);

impl History {
    pub(super) fn push(&mut self, event: Event) {
        self.0.push(event);
    }

    pub(super) fn pop(&mut self) -> Option<Event> {
        self.0.pop()
    }

    pub fn last(&self) -> Option<&Event> {
        self.0.last()
    }

    /// Who has just fired, and what that did.
    pub fn last_shots(&self) -> Option<(Player, &[Shot])> {
        match self.last()? {
            Event::Fired(by, shots) => Some((*by, shots)),
            _ => None,
        }
    }

    pub fn resigned(&self) -> Option<Player> {
        match self.last()? {
            Event::Resigned(loser) => Some(*loser),
            _ => None,
        }
    }

    /// The ships that `owner` has placed so far.
    pub fn fleet(&self, owner: Player) -> impl Iterator<Item = &Berth> {
        let own = self.placings().filter(move |(by, _)| *by == owner);
        own.map(|(_, berth)| berth)
    }

    /// The cells that `shooter` has fired at.
    pub fn targets(&self, shooter: Player) -> impl DoubleEndedIterator<Item = Cell> {
        let shots = self.0.iter().flat_map(move |event| match event {
            Event::Fired(by, shots) if *by == shooter => &shots[..],
            _ => &[],
        });
        shots.map(|shot| shot.at)
    }

    /// How many turns of battle there have been. Resigning is one.
    pub fn turns(&self) -> usize {
        self.0.len() - self.placings().count()
    }

    /// The ships placed, which come before all other events.
    fn placings(&self) -> impl Iterator<Item = (Player, &Berth)> {
        self.0.iter().map_while(|event| match event {
            Event::Placed(owner, berth) => Some((*owner, berth)),
            _ => None,
        })
    }
}
