//! One player's waters: their ships, and the shots that have landed there.

use super::cell::{Cell, Size};
use super::refusal::Refusal;
use super::ship::{FLEET, Position, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    Ship(Ship),
    Miss,
    Hit(Ship),
}

impl Mark {
    /// The ASCII character for this mark, on the screen and in a save.
    pub fn symbol(self) -> u8 {
        match self {
            Self::Water => b'~',
            Self::Ship(ship) => ship.letter(),
            Self::Miss => b'M',
            Self::Hit(_) => b'H',
        }
    }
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
    // Counted as shots land, so that a turn never has to search the map.
    damage: [usize; FLEET.len()],
    misses: usize,
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        Self {
            size,
            marks: vec![Mark::Water; size.get() * size.get()],
            damage: [0; FLEET.len()],
            misses: 0,
        }
    }

    pub fn rows(&self) -> impl Iterator<Item = &[Mark]> {
        self.marks.chunks(self.size.get())
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        let side = self.size.get();
        let marks = self.marks.iter().enumerate();
        marks.filter_map(move |(at, &mark)| {
            Some((Cell::new(at / side, at % side, self.size)?, mark))
        })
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
        matches!(self.marks[self.index(cell)], Mark::Miss | Mark::Hit(_))
    }

    /// The cells that `ship` would cover, if it may lie there.
    pub(super) fn berth(&self, ship: Ship, position: Position) -> Result<Vec<Cell>, Refusal> {
        let cells = position.cells(ship, self.size);
        let cells = cells.ok_or(Refusal::CrossesEdge(ship, position))?;
        for &at in &cells {
            if let Mark::Ship(other) = self.marks[self.index(at)] {
                return Err(Refusal::Overlaps { ship, other, at });
            }
        }
        Ok(cells)
    }

    pub(super) fn place(&mut self, ship: Ship, position: Position) -> Result<(), Refusal> {
        for cell in self.berth(ship, position)? {
            let index = self.index(cell);
            self.marks[index] = Mark::Ship(ship);
        }
        Ok(())
    }

    /// Turns the unhit parts of these ships into water.
    pub(super) fn erase(&mut self, ships: &[Ship]) {
        for mark in &mut self.marks {
            if matches!(mark, Mark::Ship(ship) if ships.contains(ship)) {
                *mark = Mark::Water;
            }
        }
    }

    /// Lands a shot on a cell that hasn't been fired at.
    pub(super) fn strike(&mut self, cell: Cell) -> Outcome {
        let index = self.index(cell);
        let Mark::Ship(ship) = self.marks[index] else {
            self.marks[index] = Mark::Miss;
            self.misses += 1;
            return Outcome::Miss;
        };
        self.marks[index] = Mark::Hit(ship);
        self.damage[ship as usize] += 1;
        if self.is_sunk(ship) {
            Outcome::Sunk(ship)
        } else {
            Outcome::Hit(ship)
        }
    }

    fn index(&self, cell: Cell) -> usize {
        cell.row() * self.size.get() + cell.column()
    }
}
