//! The coin stack's state and rules.

use std::fmt;

use crate::number::Bounded;
use crate::player::Player;

#[derive(Clone, Copy, Debug)]
pub struct Rules {
    pub stack: Bounded<1, 1_000_000>,
    pub max_take: Bounded<1, 1_000>,
    pub last_loses: bool,
    pub first: Player,
}

impl Default for Rules {
    fn default() -> Self {
        Self {
            stack: Bounded::nearest(21),
            max_take: Bounded::nearest(3),
            last_loses: false,
            first: Player::default(),
        }
    }
}

impl Rules {
    /// The coins in a round of two takes: whatever one player takes, the other can reach this total.
    pub fn round(self) -> usize {
        self.max_take.get() + 1
    }
}

#[derive(Clone, Copy, Debug)]
pub enum Move {
    Take(usize),
    Undo,
}

#[derive(Debug)]
pub struct Game {
    rules: Rules,
    /// The coins left after each move so far.
    stacks: Vec<usize>,
}

impl Game {
    pub fn new(rules: Rules) -> Self {
        Self {
            rules,
            stacks: Vec::new(),
        }
    }

    pub fn rules(&self) -> Rules {
        self.rules
    }

    pub fn coins(&self) -> usize {
        *self.stacks.last().unwrap_or(&self.rules.stack.get())
    }

    pub fn to_move(&self) -> Player {
        match self.stacks.len() % 2 {
            0 => self.rules.first,
            _ => self.rules.first.other(),
        }
    }

    pub fn winner(&self) -> Option<Player> {
        match self.coins() {
            0 if self.rules.last_loses => Some(self.to_move()),
            0 => Some(self.to_move().other()),
            _ => None,
        }
    }

    pub fn can_undo(&self) -> bool {
        !self.stacks.is_empty()
    }

    pub fn apply(&mut self, action: Move) -> Result<(), Refusal> {
        let (coins, max_take) = (self.coins(), self.rules.max_take.get());
        match action {
            Move::Take(take) if !(1..=max_take).contains(&take) => {
                Err(Refusal::OutOfRange(max_take))
            }
            Move::Take(take) if take > coins => Err(Refusal::TooFewLeft(coins)),
            Move::Take(take) => {
                self.stacks.push(coins - take);
                Ok(())
            }
            Move::Undo => self.stacks.pop().map(drop).ok_or(Refusal::NothingToUndo),
        }
    }

    /// The take that wins against any play, if there is one.
    ///
    /// It leaves whole rounds, and one coin more if the last coin loses.
    pub fn winning_take(&self) -> Option<usize> {
        let spare = usize::from(self.rules.last_loses);
        let take = self.coins().saturating_sub(spare) % self.rules.round();
        (take > 0).then_some(take)
    }
}

#[derive(Debug, PartialEq, Eq)]
pub enum Refusal {
    OutOfRange(usize),
    TooFewLeft(usize),
    NothingToUndo,
}

impl fmt::Display for Refusal {
    // Scripts depend on the first two sentences, "1 coins" included.
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::OutOfRange(most) => {
                write!(
                    f,
                    "You can only take between 1 and {most} coins during each turn."
                )
            }
            Self::TooFewLeft(coins) => {
                write!(f, "There are only {coins} coins remaining for you to take.")
            }
            Self::NothingToUndo => write!(f, "There is no move to undo yet."),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn game(stack: usize, max_take: usize, last_loses: bool) -> Game {
        Game::new(Rules {
            stack: Bounded::new(stack).unwrap(),
            max_take: Bounded::new(max_take).unwrap(),
            last_loses,
            first: Player::One,
        })
    }

    #[test]
    fn the_range_is_checked_before_the_stack() {
        let mut game = game(2, 3, false);
        assert_eq!(game.apply(Move::Take(0)), Err(Refusal::OutOfRange(3)));
        assert_eq!(game.apply(Move::Take(4)), Err(Refusal::OutOfRange(3)));
        assert_eq!(game.apply(Move::Take(3)), Err(Refusal::TooFewLeft(2)));
        assert_eq!((game.coins(), game.to_move()), (2, Player::One));
    }

    #[test]
    fn the_last_coin_wins_or_loses() {
        for (last_loses, winner) in [(false, Player::Two), (true, Player::One)] {
            let mut game = game(4, 3, last_loses);
            game.apply(Move::Take(3)).unwrap();
            assert_eq!(game.winner(), None);
            game.apply(Move::Take(1)).unwrap();
            assert_eq!(game.winner(), Some(winner));
        }
    }

    #[test]
    fn undo_returns_the_coins_and_the_turn() {
        let mut game = game(21, 3, false);
        game.apply(Move::Take(2)).unwrap();
        game.apply(Move::Undo).unwrap();
        assert_eq!((game.coins(), game.to_move()), (21, Player::One));
        assert_eq!(game.apply(Move::Undo), Err(Refusal::NothingToUndo));
    }

    #[test]
    fn the_hint_agrees_with_a_search_of_every_move() {
        for last_loses in [false, true] {
            for max_take in 1..=8 {
                // Whether the player who faces this many coins can force a win.
                let mut wins = vec![last_loses];
                for stack in 1..=60 {
                    let best = (1..=max_take.min(stack)).find(|take| !wins[stack - take]);
                    wins.push(best.is_some());
                    let game = game(stack, max_take, last_loses);
                    assert_eq!(game.winning_take(), best, "{game:?}");
                }
            }
        }
    }
}
