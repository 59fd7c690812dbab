//! One player's waters: their ships, and the shots that have landed there.

use super::cell::{Cell, Size};
use super::refusal::Refusal;
use super::ship::{FLEET, Position, Ship};

const WATER: u8 = b'~';
const MISS: u8 = b'M';
const HIT: u8 = b'H';

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    Ship(Ship),
    Miss,
    Hit(Ship),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Miss,
    Hit(Ship),
    Sunk(Ship),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    marks: Vec<Mark>,
    // These follow from the marks. They are kept up to date so that a turn needn't work them out.
    symbols: Vec<u8>,
    damage: [usize; FLEET.len()],
    misses: usize,
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        let cells = size.get() * size.get();
        Self {
            size,
            marks: vec![Mark::Water; cells],
            symbols: vec![WATER; cells],
            damage: [0; FLEET.len()],
            misses: 0,
        }
    }

    pub fn mark_rows(&self) -> impl Iterator<Item = &[Mark]> {
        self.marks.chunks(self.size.get())
    }

    /// The map in ASCII, as the screen and the save show it.
    pub fn symbol_rows(&self) -> impl Iterator<Item = &[u8]> {
        self.symbols.chunks(self.size.get())
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let side = self.size.get();
        let cells = (0..).map_while(move |index| Cell::new(index / side, index % side, self.size));
        cells.map(|cell| (cell, self.mark(cell)))
    }

    pub fn damage(&self, ship: Ship) -> usize {
        self.damage[ship as usize]
    }

    pub fn is_sunk(&self, ship: Ship) -> bool {
        self.damage(ship) == ship.length()
    }

    pub fn afloat(&self) -> usize {
        FLEET.iter().filter(|&&ship| !self.is_sunk(ship)).count()
    }

    /// The opponent's hits on these waters.
    pub fn hits(&self) -> usize {
        self.damage.iter().sum()
    }

    /// The opponent's misses on these waters.
    pub fn misses(&self) -> usize {
        self.misses
    }

    pub(super) fn untried_cells(&self) -> usize {
        self.marks.len() - self.hits() - self.misses
    }

    pub(super) fn was_fired_at(&self, cell: Cell) -> bool {
        matches!(self.mark(cell), Mark::Miss | Mark::Hit(_))
    }

    /// The cells that `ship` would cover, if it may lie there.
    pub(super) fn berth(&self, ship: Ship, position: Position) -> Result<Vec<Cell>, Refusal> {
        let cells = position.cells(ship, self.size);
        let cells = cells.ok_or(Refusal::CrossesEdge(ship, position))?;
        for &at in &cells {
            if let Mark::Ship(other) = self.mark(at) {
                return Err(Refusal::Overlaps { ship, other, at });
            }
        }
        Ok(cells)
    }

    pub(super) fn place(&mut self, ship: Ship, position: Position) -> Result<(), Refusal> {
        for cell in self.berth(ship, position)? {
            self.set(self.index(cell), Mark::Ship(ship));
        }
        Ok(())
    }

    /// Turns the unhit parts of these ships into water.
    pub(super) fn erase(&mut self, ships: &[Ship]) {
        for index in 0..self.marks.len() {
            if matches!(self.marks[index], Mark::Ship(ship) if ships.contains(&ship)) {
                self.set(index, Mark::Water);
            }
        }
    }

    /// Lands a shot on a cell that hasn't been fired at.
    pub(super) fn strike(&mut self, cell: Cell) -> Outcome {
        let Mark::Ship(ship) = self.mark(cell) else {
            self.set(self.index(cell), Mark::Miss);
            self.misses += 1;
            return Outcome::Miss;
        };
        self.set(self.index(cell), Mark::Hit(ship));
        self.damage[ship as usize] += 1;
        if self.is_sunk(ship) {
            Outcome::Sunk(ship)
        } else {
            Outcome::Hit(ship)
        }
    }

    fn mark(&self, cell: Cell) -> Mark {
        self.marks[self.index(cell)]
    }

    fn set(&mut self, index: usize, mark: Mark) {
        self.marks[index] = mark;
        self.symbols[index] = match mark {
            Mark::Water => WATER,
            Mark::Ship(ship) => ship.letter() as u8,
            Mark::Miss => MISS,
            Mark::Hit(_) => HIT,
        };
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size.get() + cell.column()
    }
}
