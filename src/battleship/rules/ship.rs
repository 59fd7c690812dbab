//! The fleet, and where a ship can lie.

use std::fmt;

use anyhow::{Result, bail, ensure};

use super::cell::{Cell, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ship {
    PatrolBoat,
    AircraftCarrier,
    Battleship,
    Destroyer,
    Submarine,
    Cruiser,
}

/// Each player's ships, in the order of placing.
pub const FLEET: [Ship; 6] = [
    Ship::PatrolBoat,
    Ship::AircraftCarrier,
    Ship::Battleship,
    Ship::Destroyer,
    Ship::Submarine,
    Ship::Cruiser,
];

impl Ship {
    pub fn name(self) -> &'static str {
        match self {
            Self::PatrolBoat => "Patrol Boat",
            Self::AircraftCarrier => "Aircraft Carrier",
            Self::Battleship => "Battleship",
            Self::Destroyer => "Destroyer",
            Self::Submarine => "Submarine",
            Self::Cruiser => "Cruiser",
        }
    }

    pub fn letter(self) -> char {
        match self {
            Self::PatrolBoat => 'P',
            Self::AircraftCarrier => 'A',
            Self::Battleship => 'B',
            Self::Destroyer => 'D',
            Self::Submarine => 'S',
            Self::Cruiser => 'C',
        }
    }

    pub fn length(self) -> usize {
        match self {
            Self::PatrolBoat | Self::Submarine => 2,
            Self::Destroyer | Self::Cruiser => 3,
            Self::Battleship => 4,
            Self::AircraftCarrier => 5,
        }
    }
}

impl fmt::Display for Ship {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Orientation {
    Horizontal,
    Vertical,
}

impl Orientation {
    pub const BOTH: [Self; 2] = [Self::Horizontal, Self::Vertical];

    pub fn parse(word: &str) -> Option<Self> {
        match word.trim().to_lowercase().as_str() {
            "h" | "horizontal" | "right" | "across" => Some(Self::Horizontal),
            "v" | "vertical" | "down" => Some(Self::Vertical),
            _ => None,
        }
    }
}

impl fmt::Display for Orientation {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Horizontal => "horizontal",
            Self::Vertical => "vertical",
        })
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    pub first: Cell,
    pub orientation: Orientation,
}

impl Position {
    /// The position that gives `ship` these two ends, in either order.
    pub fn between([one, other]: [Cell; 2], ship: Ship) -> Result<Self> {
        let down = one.row().abs_diff(other.row());
        let across = one.column().abs_diff(other.column());
        let orientation = match (down, across) {
            (0, _) => Orientation::Horizontal,
            (_, 0) => Orientation::Vertical,
            _ => {
                bail!("{one} and {other} share no row or column, and a ship can't lie diagonally.")
            }
        };
        let length = down + across + 1;
        ensure!(
            length == ship.length(),
            "The {ship} must be {} cells long, but those ends make it {length}.",
            ship.length()
        );
        Ok(Self {
            first: one.min(other),
            orientation,
        })
    }
}

/// A ship, and the cells that it covers.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Berth {
    ship: Ship,
    position: Position,
    cells: Vec<Cell>,
}

impl Berth {
    /// Lays a ship from its position. `None` if it would cross an edge.
    pub(super) fn new(ship: Ship, position: Position, size: Size) -> Option<Self> {
        let (row, column) = (position.first.row(), position.first.column());
        let cells = (0..ship.length()).map(|step| match position.orientation {
            Orientation::Horizontal => Cell::new(row, column + step, size),
            Orientation::Vertical => Cell::new(row + step, column, size),
        });
        let cells = cells.collect::<Option<_>>()?;
        Some(Self {
            ship,
            position,
            cells,
        })
    }

    pub fn ship(&self) -> Ship {
        self.ship
    }

    pub fn position(&self) -> Position {
        self.position
    }

    pub fn cells(&self) -> &[Cell] {
        &self.cells
    }

    /// The ship's two ends, the top or left one first.
    pub fn ends(&self) -> [Cell; 2] {
        [self.cells[0], self.cells[self.cells.len() - 1]]
    }
}
