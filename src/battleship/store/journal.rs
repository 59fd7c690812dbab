//! The moves since the last save: the saved game on the first line, then a line for each move.

use std::fs::File;
use std::io::{self, Seek, SeekFrom, Write};
use std::path::PathBuf;

use anyhow::{Result, anyhow};

use super::record::Record;
use super::{disk, load};
use crate::battleship::rules::{Cell, Game, Move, Orientation, Position, Size};
use crate::player::Player;

pub struct Journal {
    path: PathBuf,
    /// Opened by the first move, so that looking at a game changes nothing.
    file: Option<File>,
    /// How many of the file's bytes are whole lines of this game.
    length: u64,
    /// Kept after a failed write and tried again, since a gap would make a different game.
    unwritten: String,
    moves: usize,
}

impl Journal {
    /// A journal with no moves, for the game that the save file holds.
    pub fn new(path: PathBuf, saved: &Game) -> Result<Self> {
        Ok(Self {
            path,
            file: None,
            length: 0,
            unwritten: serde_json::to_string(&Record::of(saved))? + "\n",
            moves: 0,
        })
    }

    pub fn moves(&self) -> usize {
        self.moves
    }

    pub fn is_written(&self) -> bool {
        self.unwritten.is_empty()
    }

    /// Plays the file's moves on the saved game. After an error, the earlier moves stand.
    pub fn recover(&mut self, game: &mut Game) -> Result<()> {
        let bytes = disk::read(&self.path)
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
        self.unwritten.clear();
        self.length = first.len() as u64;
        for (number, line) in (2..).zip(lines) {
            let action = parse_move(&String::from_utf8_lossy(line), game.rules().size);
            let action = action.ok_or_else(|| anyhow!("Line {number} is not a move."))?;
            game.apply(&action)
                .map_err(|refusal| anyhow!("Line {number} breaks the rules: {refusal}"))?;
            self.length += line.len() as u64;
            self.moves += 1;
        }
        Ok(())
    }

    /// One write and no sync: that survives a kill, and keeps a move as quick as typing it.
    pub fn append(&mut self, action: &Move) -> io::Result<()> {
        self.unwritten.push_str(&spell_move(action));
        self.unwritten.push('\n');
        let length = self.length + self.unwritten.len() as u64;
        disk::check_size(length)?;
        let mut file = match self.file.take() {
            Some(file) => file,
            None => self.open_at_end()?,
        };
        file.write_all(self.unwritten.as_bytes())?;
        self.file = Some(file);
        self.length = length;
        self.unwritten.clear();
        Ok(())
    }

    /// Cuts off a torn line, or another game's journal.
    fn open_at_end(&self) -> io::Result<File> {
        let mut file = disk::open(&self.path)?;
        file.set_len(self.length)?;
        file.seek(SeekFrom::Start(self.length))?;
        Ok(file)
    }
}

fn spell_move(action: &Move) -> String {
    match action {
        Move::Place(Position { first, orientation }) => format!("place {first} {orientation}"),
        Move::Undo(asker) => format!("undo {}", asker.number()),
        Move::Fire(cells) => cells
            .iter()
            .fold("fire".to_owned(), |line, cell| format!("{line} {cell}")),
    }
}

fn parse_move(line: &str, size: Size) -> Option<Move> {
    match line.trim().split_once(' ')? {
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
        _ => None,
    }
}
