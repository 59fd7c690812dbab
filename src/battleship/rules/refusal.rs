//! Why the rules refuse a move.

use std::{error::Error, fmt};

use super::cell::{BadCell, Cell, Size};
use super::ship::{Orientation, Position, Ship};
use crate::text::counted;

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    OffMap(Cell, Size),
    CrossesEdge(Ship, Position),
    Overlaps { ship: Ship, other: Ship, at: Cell },
    AllPlaced,
    NothingToUndo,
    NotYourShip,
    UndoAfterShot,
    NothingToTakeBack,
    NothingToResign,
    NotInBattle,
    AlreadyFiredAt(Cell),
    NamedTwice(Cell),
    ShotCount { due: usize, named: usize },
}

impl fmt::Display for Refusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OffMap(cell, size) => BadCell::OffMap(cell.to_string(), *size).fmt(f),
            Self::CrossesEdge(ship, Position { first, orientation }) => {
                let edge = match orientation {
                    Orientation::Horizontal => "right",
                    Orientation::Vertical => "bottom",
                };
                write!(
                    f,
                    "From {first}, the {ship} would cross the {edge} edge of the map."
                )
            }
            Self::Overlaps { ship, other, at } => {
                write!(f, "The {ship} would overlap the {other} at {at}.")
            }
            Self::AllPlaced => write!(f, "All the ships are already placed."),
            Self::NothingToUndo => write!(f, "There is no ship to take back yet."),
            Self::NotYourShip => write!(
                f,
                "With hidden fleets, undo reaches only your own ships, while you place them."
            ),
            Self::UndoAfterShot => write!(
                f,
                "Undo never takes back a shot: type takeback to ask for that."
            ),
            Self::NothingToTakeBack => write!(f, "There is no shot to take back yet."),
            Self::NothingToResign => write!(
                f,
                "You can resign only in battle: to leave before it, type quit."
            ),
            Self::NotInBattle => write!(f, "Shots can be fired only during the battle."),
            Self::AlreadyFiredAt(cell) => write!(f, "You have already fired at {cell}."),
            Self::NamedTwice(cell) => write!(f, "You have named {cell} twice in this salvo."),
            Self::ShotCount { due, named } => {
                write!(f, "This turn has {}, not {named}.", counted(*due, "shot"))
            }
        }
    }
}

impl Error for Refusal {}
