//! The moves since the last save: the saved game on the first line, then a line for each move.

use std::io::{self, Seek, SeekFrom, Write};
use std::path::Path;

use anyhow::{Result, anyhow};

use super::record::Record;
use super::{disk, load};
use crate::battleship::rules::{Cell, Game, Move, Orientation, Position, Size};
use crate::player::Player;

#[derive(Default)]
pub struct Journal {
    /// What the file should hold. It is empty while no save holds this game.
    text: Vec<u8>,
    /// How much of that the file is known to hold.
    written: usize,
    moves: usize,
}

impl Journal {
    /// A journal with no moves, for the game that the save file holds.
    pub fn new(saved: &Game) -> Result<Self> {
        let text = serde_json::to_string(&Record::of(saved))? + "\n";
        Ok(Self {
            text: text.into(),
            ..Self::default()
        })
    }

    pub fn follows_a_save(&self) -> bool {
        !self.text.is_empty()
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_written(&self) -> bool {
        self.follows_a_save() && self.written == self.text.len()
    }

    /// Plays the file's moves on the saved game. After an error, the earlier moves stand.
    pub fn recover(&mut self, path: &Path, game: &mut Game) -> Result<()> {
        let bytes = disk::read(path)
            .map_err(|error| anyhow!("{error}."))?
            .unwrap_or_default();
        // A line without its ending is torn: `fire A1` may be the start of `fire A10`.
        let mut lines = bytes
            .split_inclusive(|&byte| byte == b'\n')
            .filter(|line| line.ends_with(b"\n"));
        let is_this_game = |line: &&[u8]| load::game(line).is_ok_and(|saved| saved == *game);
        let Some(first) = lines.next().filter(is_this_game) else {
            return Ok(());
        };
        self.text = first.to_vec();
        for (number, line) in (2..).zip(lines) {
            let action = parse_move(&String::from_utf8_lossy(line), game.rules().size);
            let action = action.ok_or_else(|| anyhow!("Line {number} is not a move."))?;
            game.apply(&action)
                .map_err(|refusal| anyhow!("Line {number} breaks the rules: {refusal}"))?;
            self.text.extend(line);
            self.written = self.text.len();
            self.moves += 1;
        }
        Ok(())
    }

    /// No sync: a write survives a kill, and keeps a move as quick as typing it.
    /// What fails to be written is tried again with the next move, so that there is no gap.
    pub fn append(&mut self, path: &Path, action: &Move) -> io::Result<()> {
        self.moves += 1;
        if !self.follows_a_save() {
            return Ok(());
        }
        writeln!(self.text, "{}", spell_move(action))?;
        disk::check_size(self.text.len() as u64)?;
        let mut file = disk::open(path)?;
        // This cuts off a torn line, or another game's journal.
        file.set_len(self.written as u64)?;
        file.seek(SeekFrom::End(0))?;
        file.write_all(&self.text[self.written..])?;
        self.written = self.text.len();
        Ok(())
    }
}

fn spell_move(action: &Move) -> String {
    match action {
        Move::Place(Position { first, orientation }) => format!("place {first} {orientation}"),
        Move::Undo(asker) => format!("undo {}", asker.number()),
        Move::Fire(cells) => cells
            .iter()
            .fold("fire".to_owned(), |line, cell| format!("{line} {cell}")),
        Move::TakeBack => "takeback".to_owned(),
        Move::Resign => "resign".to_owned(),
    }
}

fn parse_move(line: &str, size: Size) -> Option<Move> {
    let line = line.trim();
    match line.split_once(' ').unwrap_or((line, "")) {
        ("place", position) => {
            let (first, orientation) = position.split_once(' ')?;
            Some(Move::Place(Position {
                first: Cell::parse(first, size).ok()?,
                orientation: Orientation::parse(orientation)?,
            }))
        }
        ("undo", "1") => Some(Move::Undo(Player::One)),
        ("undo", "2") => Some(Move::Undo(Player::Two)),
        ("fire", cells) => Cell::parse_all(cells, size).ok().map(Move::Fire),
        ("takeback", "") => Some(Move::TakeBack),
        ("resign", "") => Some(Move::Resign),
        _ => None,
    }
}
