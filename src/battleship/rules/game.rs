//! A whole game: whose turn it is, and what each move does.

use rand::{Rng, RngExt};

use super::cell::Cell;
use super::grid::{Grid, Outcome};
use super::house::{Rules, ShotRule};
use super::refusal::Refusal;
use super::ship::{FLEET, Orientation, Position, Ship};
use crate::names::Names;
use crate::player::{PerPlayer, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Position),
    /// This player asks to take back the last ship placed.
    Undo(Player),
    /// All the shots of one turn, so that a salvo is never half applied.
    Fire(Vec<Cell>),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing(Player, Ship),
    Firing(Player),
    Won(Player),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Shot {
    pub by: Player,
    pub at: Cell,
    pub outcome: Outcome,
}

/// What one player has done, in order. Two logs and the rules define a game.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Log {
    pub positions: Vec<Position>,
    pub shots: Vec<Cell>,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    names: Names,
    grids: PerPlayer<Grid>,
    logs: PerPlayer<Log>,
    shooter: Player,
    last_shots: Vec<Shot>,
}

impl Game {
    pub fn new(rules: Rules, names: Names) -> Self {
        Self {
            rules,
            names,
            grids: PerPlayer::from_fn(|_| Grid::new(rules.size)),
            logs: PerPlayer::default(),
            shooter: Player::One,
            last_shots: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn grid(&self, owner: Player) -> &Grid {
        &self.grids[owner]
    }

    pub fn logs(&self) -> &PerPlayer<Log> {
        &self.logs
    }

    /// What the latest turn did. It is empty until the first shot.
    pub fn last_shots(&self) -> &[Shot] {
        &self.last_shots
    }

    pub fn stage(&self) -> Stage {
        for player in Player::BOTH {
            if let Some(&ship) = FLEET.get(self.logs[player].positions.len()) {
                return Stage::Placing(player, ship);
            }
            if self.grids[player].afloat() == 0 {
                return Stage::Won(player.other());
            }
        }
        Stage::Firing(self.shooter)
    }

    /// Whether the game has a move in it and no winner yet.
    pub fn is_under_way(&self) -> bool {
        self.last_placed().is_some() && !matches!(self.stage(), Stage::Won(_))
    }

    /// The ship placed most recently, and its owner.
    pub fn last_placed(&self) -> Option<(Player, Ship)> {
        [Player::Two, Player::One].into_iter().find_map(|player| {
            let last = self.logs[player].positions.len().checked_sub(1)?;
            Some((player, FLEET[last]))
        })
    }

    /// How many cells the player to fire must name.
    pub fn shots_due(&self) -> usize {
        match self.rules.shots {
            ShotRule::One | ShotRule::Again => 1,
            ShotRule::Salvo => {
                let untried = self.grids[self.shooter.other()].untried_cells();
                self.grids[self.shooter].afloat().min(untried)
            }
        }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, action: &Move) -> Result<(), Refusal> {
        match action {
            Move::Place(position) => self.place(*position),
            Move::Undo(asker) => self.undo(*asker),
            Move::Fire(targets) => self.fire(targets),
        }
    }

    /// The move that `logs` hold for this point of the game, if they reach so far.
    pub fn next_move(&self, logs: &PerPlayer<Log>) -> Option<Move> {
        match self.stage() {
            Stage::Placing(player, _) => {
                let placed = self.logs[player].positions.len();
                logs[player].positions.get(placed).copied().map(Move::Place)
            }
            Stage::Firing(player) => {
                let to_come = logs[player].shots.get(self.logs[player].shots.len()..)?;
                let turn = to_come.chunks(self.shots_due()).next()?;
                Some(Move::Fire(turn.to_vec()))
            }
            Stage::Won(_) => None,
        }
    }

    /// A legal position for the next ship, each as likely as any other.
    pub fn random_position(&self, rng: &mut impl Rng) -> Option<Position> {
        let Stage::Placing(player, ship) = self.stage() else {
            return None;
        };
        let size = self.rules.size;
        // Even the smallest map always has room, so a few draws are enough.
        loop {
            let [row, column] = [(); 2].map(|()| rng.random_range(0..size.get()));
            let position = Position {
                first: Cell::new(row, column, size)?,
                orientation: Orientation::BOTH[rng.random_range(0..2)],
            };
            if self.grids[player].berth(ship, position).is_ok() {
                return Some(position);
            }
        }
    }

    /// Checks the targets of a turn, which may still be too few to fire.
    pub fn check_targets(&self, targets: &[Cell]) -> Result<(), Refusal> {
        let Stage::Firing(player) = self.stage() else {
            return Err(Refusal::NotInBattle);
        };
        if targets.len() > self.shots_due() {
            return Err(self.wrong_count(targets));
        }
        for (earlier, &cell) in targets.iter().enumerate() {
            if self.grids[player.other()].was_fired_at(cell) {
                return Err(Refusal::AlreadyFiredAt(cell));
            }
            if targets[..earlier].contains(&cell) {
                return Err(Refusal::NamedTwice(cell));
            }
        }
        Ok(())
    }

    fn place(&mut self, position: Position) -> Result<(), Refusal> {
        let Stage::Placing(player, ship) = self.stage() else {
            return Err(Refusal::AllPlaced);
        };
        self.grids[player].place(ship, position)?;
        self.logs[player].positions.push(position);
        Ok(())
    }

    fn undo(&mut self, asker: Player) -> Result<(), Refusal> {
        if !self.last_shots.is_empty() {
            return Err(Refusal::ShotsAreFinal);
        }
        let (owner, ship) = self.last_placed().ok_or(Refusal::NothingToUndo)?;
        if self.rules.hidden && owner != asker {
            return Err(Refusal::NotYourShip);
        }
        self.grids[owner].erase(&[ship]);
        self.logs[owner].positions.pop();
        Ok(())
    }

    fn fire(&mut self, targets: &[Cell]) -> Result<(), Refusal> {
        self.check_targets(targets)?;
        if targets.len() < self.shots_due() {
            return Err(self.wrong_count(targets));
        }
        let by = self.shooter;
        self.logs[by].shots.extend(targets);
        self.last_shots.clear();
        for &at in targets {
            let outcome = self.grids[by.other()].strike(at);
            self.last_shots.push(Shot { by, at, outcome });
        }
        let missed = self
            .last_shots
            .iter()
            .all(|shot| shot.outcome == Outcome::Miss);
        if missed || self.rules.shots != ShotRule::Again {
            self.shooter = by.other();
        }
        Ok(())
    }

    fn wrong_count(&self, targets: &[Cell]) -> Refusal {
        Refusal::ShotCount {
            due: self.shots_due(),
            named: targets.len(),
        }
    }
}
