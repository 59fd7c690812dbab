//! One player's waters: their ships, and the shots that have landed there.

use super::cell::{Cell, Size};
use super::refusal::Refusal;
use super::ship::{Berth, Position, Ship};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mark {
    Water,
    Ship(Ship),
    Miss,
    Hit(Ship),
}

impl Mark {
    pub fn letter(self) -> char {
        match self {
            Self::Water => '~',
            Self::Ship(ship) => ship.letter(),
            Self::Miss => 'M',
            Self::Hit(_) => 'H',
        }
    }

    pub(super) fn after_shot(self) -> Self {
        match self {
            Self::Water | Self::Miss => Self::Miss,
            Self::Ship(ship) | Self::Hit(ship) => Self::Hit(ship),
        }
    }

    pub(super) fn before_shot(self) -> Self {
        match self {
            Self::Water | Self::Miss => Self::Water,
            Self::Ship(ship) | Self::Hit(ship) => Self::Ship(ship),
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Grid {
    size: Size,
    rows: Vec<Vec<Mark>>,
}

impl Grid {
    pub(super) fn new(size: Size) -> Self {
        let rows = vec![vec![Mark::Water; size.get()]; size.get()];
        Self { size, rows }
    }

    pub fn rows(&self) -> &[Vec<Mark>] {
        &self.rows
    }

    pub fn marks(&self) -> impl Iterator<Item = (Cell, Mark)> {
        Cell::all(self.size).zip(self.rows.iter().flatten().copied())
    }

    /// What is at a cell. It refuses a cell off this map, which a larger map may have allowed.
    pub fn mark(&self, cell: Cell) -> Result<Mark, Refusal> {
        let row = self.rows.get(cell.row());
        let mark = row.and_then(|row| row.get(cell.column()));
        mark.copied().ok_or(Refusal::OffMap(cell, self.size))
    }

    /// The opponent's hits on these waters.
    pub fn hits(&self) -> usize {
        self.count(|mark| matches!(mark, Mark::Hit(_)))
    }

    /// The opponent's misses on these waters.
    pub fn misses(&self) -> usize {
        self.count(|mark| mark == Mark::Miss)
    }

    /// The cells in which a ship has been hit.
    pub fn wounds(&self, berth: &Berth) -> impl Iterator<Item = Cell> {
        let cells = berth.cells().iter().copied();
        cells.filter(|&cell| matches!(self.mark(cell), Ok(Mark::Hit(_))))
    }

    /// How many times a ship has been hit.
    pub fn damage(&self, berth: &Berth) -> usize {
        self.wounds(berth).count()
    }

    pub fn is_sunk(&self, berth: &Berth) -> bool {
        self.damage(berth) == berth.ship().length()
    }

    pub(super) fn untried_cells(&self) -> usize {
        self.count(|mark| matches!(mark, Mark::Water | Mark::Ship(_)))
    }

    /// Where `ship` would lie, if there is room for it.
    pub(super) fn berth(&self, ship: Ship, position: Position) -> Result<Berth, Refusal> {
        self.mark(position.first)?;
        let berth = Berth::new(ship, position, self.size);
        let berth = berth.ok_or(Refusal::CrossesEdge(ship, position))?;
        for &at in berth.cells() {
            if let Mark::Ship(other) = self.mark(at)? {
                return Err(Refusal::Overlaps { ship, other, at });
            }
        }
        Ok(berth)
    }

    /// Changes the marks of cells that were checked against this grid.
    pub(super) fn change(&mut self, cells: &[Cell], change: impl Fn(Mark) -> Mark) {
        for cell in cells {
            let mark = &mut self.rows[cell.row()][cell.column()];
            *mark = change(*mark);
        }
    }

    fn count(&self, counts: impl Fn(Mark) -> bool) -> usize {
        let marks = self.rows.iter().flatten();
        marks.filter(|&&mark| counts(mark)).count()
    }
}
