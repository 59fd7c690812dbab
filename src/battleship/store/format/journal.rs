//! The moves since the last save: the saved game on the first line, then a line for each move.

use anyhow::{Context, Result, ensure};

use super::record::Record;
use super::{json, load};
use crate::battleship::rules::{Cell, Game, Move, Orientation, Position, Size};
use crate::player::Player;

pub struct Journal {
    /// The game that the moves follow.
    saved: Game,
    text: String,
}

impl Journal {
    /// A journal with no moves, for the game that the save file is to hold.
    pub fn new(saved: &Game) -> Result<Self> {
        Ok(Self {
            saved: saved.clone(),
            text: serde_json::to_string(&Record::of(saved))? + "\n",
        })
    }

    /// What the file should hold.
    pub fn bytes(&self) -> &[u8] {
        self.text.as_bytes()
    }

    pub fn saved_game(&self) -> &Game {
        &self.saved
    }

    pub fn moves(&self) -> usize {
        self.text.lines().skip(1).count()
    }

    pub fn push(&mut self, action: &Move) {
        self.text += &(spell_move(action) + "\n");
    }

    /// The game on a file's first line.
    pub fn first_game(bytes: &[u8]) -> Result<Game> {
        let text = json::decode(bytes);
        let first = text.split(['\r', '\n']).next().unwrap_or_default();
        load::game(first.as_bytes()).context("Its first line won't load")
    }

    /// Plays a file's moves on the saved game. After an error, the earlier moves stand.
    pub fn recover(&mut self, bytes: &[u8], game: &mut Game) -> Result<()> {
        if bytes.is_empty() {
            return Ok(());
        }
        let text = json::decode(bytes)
            .replace("\r\n", "\n")
            .replace('\r', "\n");
        let (first, rest) = text.split_once('\n').unwrap_or((&text, ""));
        let mut start = load::game(first.as_bytes()).context("Its first line is damaged")?;
        if start == *game {
            return self.play(rest, game);
        }
        // A kill just after a save leaves a journal whose moves are all in that save.
        let played = Self::new(&start)?.play(rest, &mut start);
        // A bad line may stop such a journal at an earlier turn of this same game.
        let stops_short = played.is_err() && start == game.at_turn(start.history().turns());
        ensure!(start == *game || stops_short, "It doesn't match the save.");
        played
    }

    fn play(&mut self, lines: &str, game: &mut Game) -> Result<()> {
        for (number, line) in (2..).zip(lines.split_inclusive('\n')) {
            if line.trim().is_empty() {
                continue;
            }
            let (line, size) = (line.to_lowercase(), game.rules().size);
            // Editors may leave off the last line end, but `fire A1` may also be a torn `fire A10`.
            ensure!(
                line.ends_with('\n') || parse_move(&format!("{line}0"), size).is_none(),
                "Line {number} has no line end, so it may be cut short."
            );
            let action = parse_move(&line, size);
            let action = action.with_context(|| format!("Line {number} is not a move."))?;
            game.apply(&action)
                .with_context(|| format!("Line {number} breaks the rules"))?;
            self.push(&action);
        }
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
    let (word, rest) = line.split_once(char::is_whitespace).unwrap_or((line, ""));
    match (word, rest.trim()) {
        ("place", position) => {
            let (first, orientation) = position.rsplit_once(char::is_whitespace)?;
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
