//! A second, naive Battleship that shares no code with the real one.
//! It invents games, and says what their saves must hold.

use rand::rngs::Xoshiro256PlusPlus;
use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use serde_json::{Value, json};

pub type Random = Xoshiro256PlusPlus;
pub type Cell = (usize, usize);

pub const FLEET: [(&str, usize); 6] = [
    ("Patrol Boat", 2),
    ("Aircraft Carrier", 5),
    ("Battleship", 4),
    ("Destroyer", 3),
    ("Submarine", 2),
    ("Cruiser", 3),
];

/// Every combination of hidden fleets and shot rule.
pub const VARIANTS: [(bool, &str); 6] = [
    (false, "one"),
    (false, "again"),
    (false, "salvo"),
    (true, "one"),
    (true, "again"),
    (true, "salvo"),
];

/// The input that places a ship at the start of each row from A to F, with a hidden game's pauses.
pub const FLEET_IN_ROWS: &str = "\nh A1\nh B1\nh C1\nh D1\nh E1\nh F1\n\n";

/// The input for the shortest game with `--shots again`, hidden or not. Its last shot is F3.
pub fn quickest_win() -> String {
    let cells = (0..FLEET.len()).flat_map(|ship| ship_cells((ship, 0), true, ship));
    FLEET_IN_ROWS.repeat(2) + &String::from_iter(cells.map(|cell| spell(cell) + "\n"))
}

pub fn random(seed: usize) -> Random {
    Random::seed_from_u64(seed as u64)
}

pub fn spell((row, column): Cell) -> String {
    format!(
        "{}{}{}",
        "A".repeat(row / 26),
        char::from(b'A' + (row % 26) as u8),
        column + 1
    )
}

pub fn read_cell(text: &str) -> Cell {
    let (letters, number) = text.split_at(text.find(char::is_numeric).unwrap());
    let row = letters
        .bytes()
        .fold(0, |row, letter| row * 26 + usize::from(letter - b'@'));
    (row - 1, number.parse::<usize>().unwrap() - 1)
}

fn ship_cells((row, column): Cell, across: bool, ship: usize) -> Vec<Cell> {
    let steps = 0..FLEET[ship].1;
    steps
        .map(|step| {
            if across {
                (row, column + step)
            } else {
                (row + step, column)
            }
        })
        .collect()
}

fn orientation(ship: &[Cell]) -> &'static str {
    if ship[0].0 == ship[1].0 {
        "horizontal"
    } else {
        "vertical"
    }
}

#[derive(Clone, PartialEq)]
pub struct Referee {
    size: usize,
    hidden: bool,
    rule: String,
    ships: [Vec<Vec<Cell>>; 2],
    shots: [Vec<Cell>; 2],
    first: usize,
    shooter: usize,
    resigned: Option<usize>,
    /// Every cell whose result was ever shown, even if the shot was taken back.
    shown: [Vec<Cell>; 2],
    /// Who fired each turn, and at what.
    turns: Vec<(usize, Vec<Cell>)>,
}

/// One move: the line to type (and the yes that it needs), and the game after it.
pub struct Step {
    pub line: String,
    pub game: Referee,
}

impl Step {
    /// How the line that completes the move is echoed.
    pub fn echo(&self) -> String {
        format!(": {}", self.line.lines().last().unwrap())
    }

    /// Blank lines pass a hidden game's pauses, and do no harm elsewhere.
    pub fn input(&self) -> String {
        format!("\n{}\n\n", self.line)
    }
}

/// The input that plays all these moves.
pub fn typed(steps: &[Step]) -> String {
    steps.iter().map(Step::input).collect()
}

impl Referee {
    pub fn new(size: usize, (hidden, rule): (bool, &str)) -> Self {
        let rule = rule.to_owned();
        Self {
            size,
            hidden,
            rule,
            ships: Default::default(),
            shots: Default::default(),
            first: 0,
            shooter: 0,
            resigned: None,
            shown: Default::default(),
            turns: Vec::new(),
        }
    }

    pub fn opened_by(self, first: usize) -> Self {
        Self {
            first,
            shooter: first,
            ..self
        }
    }

    /// The arguments that start this game.
    pub fn arguments(&self) -> String {
        let hidden = if self.hidden { "--hidden" } else { "" };
        let (size, rule, first) = (self.size, &self.rule, self.first + 1);
        format!("new --size {size} --shots {rule} --first {first} {hidden}")
    }

    pub fn placer(&self) -> Option<usize> {
        (0..2).find(|&player| self.ships[player].len() < 6)
    }

    pub fn winner(&self) -> Option<usize> {
        let has_lost = |player| self.resigned == Some(player) || self.afloat(player) == 0;
        (0..2).find(|&player| self.placer().is_none() && has_lost(1 - player))
    }

    pub fn mover(&self) -> Option<usize> {
        self.winner()
            .is_none()
            .then(|| self.placer().unwrap_or(self.shooter))
    }

    pub fn fleet(&self, owner: usize) -> &[Vec<Cell>] {
        &self.ships[owner]
    }

    /// The game before its first turn of battle, and after each one.
    pub fn turns(&self) -> Vec<Self> {
        let mut game = Self::new(self.size, (self.hidden, &self.rule)).opened_by(self.first);
        game.ships = self.ships.clone();
        let mut games = vec![game.clone()];
        for (_, cells) in &self.turns {
            game.fire(cells);
            games.push(game.clone());
        }
        games.extend(self.resigned.map(|_| self.clone()));
        games
    }

    /// The sentences that report the last turn, and the win.
    pub fn results(&self, names: &[String; 2]) -> Vec<String> {
        let mut sentences = Vec::from_iter(
            self.winner()
                .map(|winner| format!("{} wins!", names[winner])),
        );
        sentences.extend(
            self.resigned
                .map(|loser| format!("{} resigns.", names[loser])),
        );
        let (Some((player, cells)), None) = (self.turns.last(), self.resigned) else {
            return sentences;
        };
        for (index, cell) in cells.iter().enumerate() {
            let mut ships = self.ships[1 - player].iter().zip(FLEET);
            let landed =
                |part| self.shots[*player].contains(part) && !cells[index + 1..].contains(part);
            let result = match ships.find(|(ship, _)| ship.contains(cell)) {
                Some((ship, (name, _))) if ship.iter().all(landed) => format!("hit, {name} sunk!"),
                Some((_, (name, _))) => format!("hit, {name}."),
                None => "miss.".to_owned(),
            };
            sentences.push(format!(
                "{} fires at {}: {result}",
                names[*player],
                spell(*cell)
            ));
        }
        sentences
    }

    /// The one sentence that sums up the last turn in a window, if it had several shots.
    /// The shooter's name, which comes first, is left out.
    pub fn salvo(&self) -> Option<String> {
        let (player, cells) = self.turns.last().filter(|_| self.resigned.is_none())?;
        let target = &self.ships[1 - player];
        let (mut sunk, mut hit) = (Vec::new(), Vec::new());
        for (ship, (name, _)) in target.iter().zip(FLEET) {
            let struck = cells.iter().filter(|cell| ship.contains(cell));
            let struck = Vec::from_iter(struck.copied().map(spell)).join(" ");
            let is_sunk = self.hit_cells(1 - player, ship) == *ship;
            if !struck.is_empty() {
                let list = if is_sunk { &mut sunk } else { &mut hit };
                list.push(format!("{name} at {struck}"));
            }
        }
        let missed = cells.iter().filter(|cell| !target.concat().contains(cell));
        let clauses = [
            format!("sinks {}", sunk.join(", ")),
            format!("hits {}", hit.join(", ")),
            format!(
                "misses {}",
                Vec::from_iter(missed.copied().map(spell)).join(" ")
            ),
        ];
        let clauses = Vec::from_iter(clauses.into_iter().filter(|clause| !clause.ends_with(' ')));
        (cells.len() > 1).then(|| clauses.join("; ") + ".")
    }

    fn hit_cells(&self, owner: usize, ship: &[Cell]) -> Vec<Cell> {
        ship.iter()
            .copied()
            .filter(|cell| self.shots[1 - owner].contains(cell))
            .collect()
    }

    fn afloat(&self, owner: usize) -> usize {
        self.ships[owner]
            .iter()
            .filter(|ship| self.hit_cells(owner, ship) != **ship)
            .count()
    }

    fn due(&self) -> usize {
        let untried = self.size * self.size - self.shots[self.shooter].len();
        if self.rule == "salvo" {
            self.afloat(self.shooter).min(untried)
        } else {
            1
        }
    }

    fn is_on_map(&self, (row, column): Cell) -> bool {
        row < self.size && column < self.size
    }

    fn has_room(&self, owner: usize, ship: &[Cell]) -> bool {
        let taken = self.ships[owner].concat();
        ship.iter()
            .all(|cell| self.is_on_map(*cell) && !taken.contains(cell))
    }

    fn fire(&mut self, cells: &[Cell]) {
        let player = self.shooter;
        assert!(self.placer().is_none() && self.winner().is_none() && cells.len() == self.due());
        for cell in cells {
            assert!(self.is_on_map(*cell) && !self.shots[player].contains(cell));
            self.shots[player].push(*cell);
            self.shown[player].push(*cell);
        }
        self.turns.push((player, cells.to_vec()));
        if self.rule != "again" || !self.ships[1 - player].concat().contains(&cells[0]) {
            self.shooter = 1 - player;
        }
    }

    pub fn any_cell(&self, rng: &mut Random) -> Cell {
        (
            rng.random_range(0..self.size),
            rng.random_range(0..self.size),
        )
    }

    /// A whole random game from here, with some ships and shots taken back on the way.
    /// A few end with a resignation.
    pub fn play_out(&self, rng: &mut Random) -> Vec<Step> {
        let (mut game, mut steps) = (self.clone(), Vec::new());
        while game.winner().is_none() {
            let line = match game.placer() {
                Some(player) => game.place_or_undo(player, rng),
                None if !game.turns.is_empty() && rng.random_bool(0.1) => game.take_back(),
                None if game.turns.len() >= 8 && rng.random_bool(0.01) => game.resign(),
                None => game.fire_somewhere(rng),
            };
            steps.push(Step {
                line,
                game: game.clone(),
            });
        }
        steps
    }

    fn place_or_undo(&mut self, player: usize, rng: &mut Random) -> String {
        if rng.random_bool(0.15) {
            let owner = if self.ships[player].is_empty() && !self.hidden {
                0
            } else {
                player
            };
            if self.ships[owner].pop().is_some() {
                return "undo".to_owned();
            }
        }
        loop {
            let ship = ship_cells(self.any_cell(rng), rng.random(), self.ships[player].len());
            if self.has_room(player, &ship) {
                let line = format!("{} {}", orientation(&ship), spell(ship[0]));
                self.ships[player].push(ship);
                return line;
            }
        }
    }

    fn take_back(&mut self) -> String {
        let (player, cells) = self.turns.pop().unwrap();
        self.shots[player].retain(|cell| !cells.contains(cell));
        self.shooter = player;
        "takeback\ny".to_owned()
    }

    pub fn resign(&mut self) -> String {
        assert!(self.placer().is_none() && self.winner().is_none());
        self.resigned = Some(self.shooter);
        "resign\ny".to_owned()
    }

    fn fire_somewhere(&mut self, rng: &mut Random) -> String {
        let (ships, mut cells) = (self.ships[1 - self.shooter].concat(), Vec::new());
        while cells.len() < self.due() {
            let cell = if rng.random_bool(0.8) {
                *ships.choose(rng).unwrap()
            } else {
                self.any_cell(rng)
            };
            if !cells.contains(&cell) && !self.shots[self.shooter].contains(&cell) {
                cells.push(cell);
            }
        }
        self.fire(&cells);
        cells.into_iter().map(spell).collect::<Vec<_>>().join(" ")
    }

    /// The same battle, with the ships moved wherever no shot could tell the difference.
    pub fn with_ships_moved(&self, rng: &mut Random) -> Self {
        let mut twin = self.clone();
        for _ in 0..2000 {
            let (owner, index) = (rng.random_range(0..2), rng.random_range(0..6));
            let old = twin.ships[owner].remove(index);
            let new = ship_cells(twin.any_cell(rng), rng.random(), index);
            let known = |ship: &[Cell]| {
                Vec::from_iter(
                    self.shown[1 - owner]
                        .iter()
                        .filter(|cell| ship.contains(cell)),
                )
            };
            let same = twin.has_room(owner, &new) && known(&new) == known(&old);
            twin.ships[owner].insert(index, if same { new } else { old });
        }
        twin
    }

    /// The lines that place both fleets.
    pub fn placing(&self) -> Vec<String> {
        let line = |ship: &Vec<Cell>| format!("{} {}", orientation(ship), spell(ship[0]));
        self.ships.iter().flatten().map(line).collect()
    }

    pub fn save(&self) -> Value {
        let mut save = json!({
            "format": "hotseat-battleship",
            "version": 1,
            "rules": { "size": self.size, "hidden": self.hidden, "shots": self.rule },
            "to_move": self.mover().map(|player| player + 1),
            "winner": self.winner().map(|player| player + 1),
            "players": [self.player(0), self.player(1)],
        });
        if self.first == 1 {
            save["rules"]["first"] = 2.into();
            save["version"] = 2.into();
        }
        if let Some(loser) = self.resigned {
            save["resigned"] = (loser + 1).into();
            save["version"] = 2.into();
        }
        save
    }

    fn player(&self, player: usize) -> Value {
        let mut map = vec![vec!['~'; self.size]; self.size];
        let mut ships = Vec::new();
        for (ship, (name, length)) in self.ships[player].iter().zip(FLEET) {
            for &(row, column) in ship {
                map[row][column] = name.chars().next().unwrap();
            }
            let hits = self.hit_cells(player, ship).len();
            ships.push(json!({
                "name": name, "at": spell(ship[0]), "orientation": orientation(ship),
                "hits": hits, "sunk": hits == length,
            }));
        }
        for &(row, column) in &self.shots[1 - player] {
            map[row][column] = if map[row][column] == '~' { 'M' } else { 'H' };
        }
        let hits = self
            .hit_cells(1 - player, &self.ships[1 - player].concat())
            .len();
        json!({
            "name": format!("Player {}", player + 1),
            "hits": hits,
            "misses": self.shots[player].len() - hits,
            "ships": ships,
            "shots": self.shots[player].iter().copied().map(spell).collect::<Vec<_>>(),
            "map": map.iter().map(String::from_iter).collect::<Vec<_>>(),
        })
    }

    /// Panics unless a save holds a game that the rules allow, with all its figures right.
    pub fn check(save: &Value) {
        let (rules, players) = (&save["rules"], &save["players"]);
        let (size, rule) = (
            rules["size"].as_u64().unwrap(),
            rules["shots"].as_str().unwrap(),
        );
        assert!((10..=50).contains(&size) && ["one", "again", "salvo"].contains(&rule));
        let mut game = Self::new(size as usize, (rules["hidden"] == true, rule))
            .opened_by(usize::from(rules["first"] == 2));
        let list = |player: usize, key: &str| players[player][key].as_array().unwrap();
        let cell = |value: &Value| read_cell(value.as_str().unwrap());
        for player in 0..2 {
            for (index, ship) in list(player, "ships").iter().enumerate() {
                let ship = ship_cells(
                    cell(&ship["at"]),
                    ship["orientation"] == "horizontal",
                    index,
                );
                assert!(game.placer() == Some(player) && game.has_room(player, &ship));
                game.ships[player].push(ship);
            }
        }
        while let rest @ [_, ..] = &list(game.shooter, "shots")[game.shots[game.shooter].len()..] {
            game.fire(&rest[..game.due()].iter().map(cell).collect::<Vec<_>>());
        }
        if !save["resigned"].is_null() {
            game.resign();
        }
        let mut expected = game.save();
        for player in 0..2 {
            expected["players"][player]["name"] = players[player]["name"].clone();
        }
        assert_eq!(*save, expected);
    }
}
