//! A whole game: whose turn it is, and what each move does.

use rand::{Rng, RngExt};

use super::cell::Cell;
use super::grid::{Grid, Mark};
use super::history::{Event, History, Outcome, Shot};
use super::house::Rules;
use super::refusal::Refusal;
use super::ship::{Berth, FLEET, Orientation, Position, Ship};
use crate::names::Names;
use crate::player::{PerPlayer, Player};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Move {
    Place(Position),
    /// This player asks to take back the last ship placed.
    Undo(Player),
    /// All the shots of one turn, so that a salvo is never half applied.
    Fire(Vec<Cell>),
    /// The last shot or salvo never happened.
    TakeBack,
    /// The player to fire gives up.
    Resign,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stage {
    Placing(Player, Ship),
    Firing(Player),
    Won(Player),
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    names: Names,
    history: History,
    grids: PerPlayer<Grid>,
}

impl Game {
    pub fn new(rules: Rules, names: Names) -> Self {
        Self {
            rules,
            names,
            history: History::default(),
            grids: PerPlayer::from_fn(|_| Grid::new(rules.size)),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn names(&self) -> &Names {
        &self.names
    }

    pub fn history(&self) -> &History {
        &self.history
    }

    pub fn grid(&self, owner: Player) -> &Grid {
        &self.grids[owner]
    }

    /// Who is to do what next, as the history has it.
    pub fn stage(&self) -> Stage {
        for player in Player::BOTH {
            if let Some(&ship) = FLEET.get(self.history.fleet(player).count()) {
                return Stage::Placing(player, ship);
            }
        }
        match self.history.last() {
            Some(Event::Fired(by, _)) if self.afloat(by.other()) == 0 => Stage::Won(*by),
            Some(Event::Fired(by, shots)) if self.earns_another(shots) => Stage::Firing(*by),
            Some(Event::Fired(by, _)) => Stage::Firing(by.other()),
            Some(Event::Resigned(loser)) => Stage::Won(loser.other()),
            Some(Event::Placed(..)) | None => Stage::Firing(self.rules.first),
        }
    }

    pub fn winner(&self) -> Option<Player> {
        match self.stage() {
            Stage::Won(winner) => Some(winner),
            Stage::Placing(..) | Stage::Firing(_) => None,
        }
    }

    /// Whether each player must be kept from seeing the other's ships. The game's end reveals them.
    pub fn fleets_are_secret(&self) -> bool {
        self.rules.hidden && self.winner().is_none()
    }

    /// Whether the game has a move in it and no winner yet.
    pub fn is_under_way(&self) -> bool {
        self.history.last().is_some() && self.winner().is_none()
    }

    /// How many cells the player to fire must name.
    pub fn shots_due(&self) -> usize {
        let rule = self.rules.shots;
        match self.stage() {
            Stage::Firing(player) if rule.has_salvos() => {
                let untried = self.grids[player.other()].untried_cells();
                rule.shots_per_turn(self.afloat(player)).min(untried)
            }
            Stage::Firing(_) | Stage::Placing(..) | Stage::Won(_) => 1,
        }
    }

    /// Makes a move. A refused move changes nothing.
    pub fn apply(&mut self, action: &Move) -> Result<(), Refusal> {
        match action {
            Move::Place(position) => self.place(*position),
            Move::Undo(asker) => self.undo(*asker),
            Move::Fire(targets) => self.fire(targets),
            Move::TakeBack => self.take_back(),
            Move::Resign => self.resign(),
        }
    }

    /// The game as it stood after this many turns of battle.
    pub fn at_turn(&self, turn: usize) -> Self {
        let mut earlier = self.clone();
        for _ in turn..self.history.turns() {
            earlier.step_back();
        }
        earlier
    }

    /// A legal position for the next ship, each as likely as any other.
    pub fn random_position(&self, rng: &mut impl Rng) -> Option<Position> {
        let Stage::Placing(player, ship) = self.stage() else {
            return None;
        };
        let size = self.rules.size;
        // Even the smallest map always has room, so a few draws are enough.
        loop {
            let row = rng.random_range(0..size.get());
            let column = rng.random_range(0..size.get());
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
        let waters = &self.grids[self.shooter()?.other()];
        if targets.len() > self.shots_due() {
            return Err(self.wrong_count(targets));
        }
        for (earlier, &cell) in targets.iter().enumerate() {
            if let Mark::Miss | Mark::Hit(_) = waters.mark(cell)? {
                return Err(Refusal::AlreadyFiredAt(cell));
            }
            if targets[..earlier].contains(&cell) {
                return Err(Refusal::NamedTwice(cell));
            }
        }
        Ok(())
    }

    /// Checks that there is a ship that this player may take back.
    pub fn check_undo(&self, asker: Player) -> Result<(), Refusal> {
        match self.history.last() {
            None => Err(Refusal::NothingToUndo),
            Some(Event::Fired(..) | Event::Resigned(_)) => Err(Refusal::UndoAfterShot),
            Some(Event::Placed(owner, _)) if self.fleets_are_secret() && *owner != asker => {
                Err(Refusal::NotYourShip)
            }
            Some(Event::Placed(..)) => Ok(()),
        }
    }

    fn place(&mut self, position: Position) -> Result<(), Refusal> {
        let Stage::Placing(player, ship) = self.stage() else {
            return Err(Refusal::AllPlaced);
        };
        let berth = self.grids[player].berth(ship, position)?;
        self.grids[player].change(berth.cells(), |_| Mark::Ship(ship));
        self.history.push(Event::Placed(player, berth));
        Ok(())
    }

    fn undo(&mut self, asker: Player) -> Result<(), Refusal> {
        self.check_undo(asker)?;
        self.step_back();
        Ok(())
    }

    fn fire(&mut self, targets: &[Cell]) -> Result<(), Refusal> {
        let shooter = self.shooter()?;
        self.check_targets(targets)?;
        if targets.len() < self.shots_due() {
            return Err(self.wrong_count(targets));
        }
        let shots: Vec<Shot> = targets.iter().map(|&at| self.strike(shooter, at)).collect();
        self.history.push(Event::Fired(shooter, shots));
        Ok(())
    }

    fn take_back(&mut self) -> Result<(), Refusal> {
        self.history
            .last_shots()
            .ok_or(Refusal::NothingToTakeBack)?;
        // The winning shot stands.
        self.shooter()?;
        self.step_back();
        Ok(())
    }

    fn resign(&mut self) -> Result<(), Refusal> {
        let loser = self.shooter().or(Err(Refusal::NothingToResign))?;
        self.history.push(Event::Resigned(loser));
        Ok(())
    }

    /// Lands one shot on the other player's waters.
    fn strike(&mut self, by: Player, at: Cell) -> Shot {
        let waters = &mut self.grids[by.other()];
        waters.change(&[at], Mark::after_shot);
        let mut fleet = self.history.fleet(by.other());
        let outcome = match fleet.find(|berth| berth.cells().contains(&at)) {
            Some(berth) if waters.is_sunk(berth) => Outcome::Sunk(berth.ship()),
            Some(berth) => Outcome::Hit(berth.ship()),
            None => Outcome::Miss,
        };
        Shot { at, outcome }
    }

    /// Takes the last event out of the history and off the map.
    fn step_back(&mut self) {
        match self.history.pop() {
            Some(Event::Placed(owner, berth)) => {
                self.grids[owner].change(berth.cells(), |_| Mark::Water);
            }
            Some(Event::Fired(by, shots)) => {
                for shot in shots {
                    self.grids[by.other()].change(&[shot.at], Mark::before_shot);
                }
            }
            Some(Event::Resigned(_)) | None => {}
        }
    }

    fn shooter(&self) -> Result<Player, Refusal> {
        match self.stage() {
            Stage::Firing(player) => Ok(player),
            Stage::Placing(..) | Stage::Won(_) => Err(Refusal::NotInBattle),
        }
    }

    /// How many of `owner`'s ships are not sunk.
    fn afloat(&self, owner: Player) -> usize {
        let is_afloat = |berth: &&Berth| !self.grids[owner].is_sunk(berth);
        self.history.fleet(owner).filter(is_afloat).count()
    }

    fn earns_another(&self, shots: &[Shot]) -> bool {
        let hit = shots.iter().any(|shot| shot.outcome != Outcome::Miss);
        hit && self.rules.shots.hit_earns_a_turn()
    }

    fn wrong_count(&self, targets: &[Cell]) -> Refusal {
        Refusal::ShotCount {
            due: self.shots_due(),
            named: targets.len(),
        }
    }
}
