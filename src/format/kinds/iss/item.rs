//! One item of a text as constraints, for the types that may stand anywhere.

use std::cell::OnceCell;
use std::collections::HashSet;

use super::codes::{self, Machine};
use super::names::{GROUPS, LINES};
use crate::format::base::terms::{look_and_say, named, remainder_groups};
use crate::model::{Cell, Constraint, Digit, DigitPattern, DigitSet, GroupKind, IndexerKind, LineKind};

/// Its errors are the ends of sentences.
pub struct Item<'a> {
    pub kind: &'a str,
    pub arguments: Vec<&'a str>,
    pub size: usize,
    /// Whether a clued rank may be shared.
    pub ranks_may_tie: bool,
}

type Read<T> = Result<T, String>;

impl Item<'_> {
    /// `None` for a type that is not known, or that speaks of the whole grid.
    pub fn constraints(&self) -> Option<Read<Vec<Constraint>>> {
        self.read().transpose()
    }

    fn read(&self) -> Read<Option<Vec<Constraint>>> {
        use Constraint::*;
        let line = |kind: LineKind| Ok::<_, String>(vec![Line { kind, cells: self.cells(1)? }]);
        Ok(Some(match self.kind {
            "" | "Given" => self.arguments.iter().map(|given| self.given(given)).collect::<Read<_>>()?,
            "Cage" => self.cage()?,
            "AllDifferent" => vec![self.all_different()?],
            "RellikCage" => vec![Group { kind: GroupKind::Rellik(self.number(0)?), cells: self.cells(1)? }],
            "Arrow" => vec![self.arrow(1, self.cells(0)?)?],
            "PillArrow" => vec![self.arrow(self.number(0)? as usize, self.cells(1)?)?],
            "Whisper" if self.cell(0).is_ok() => vec![Line { kind: LineKind::Whispers(5), cells: self.cells(0)? }],
            "Whisper" => line(LineKind::Whispers(self.number(0)?))?,
            "Lockout" => line(LineKind::Lockout(self.number(0)?))?,
            "Lunchbox" => line(LineKind::Lunchbox(self.number(0)?))?,
            "Modular" => match self.number(0)? as usize {
                3 => line(LineKind::Modular)?,
                0 => return Err("needs a modulus above 0".into()),
                modulus => {
                    vec![GroupLine {
                        cells: self.cells(1)?,
                        groups: remainder_groups(self.size, modulus.min(self.size)),
                    }]
                }
            },
            "SumLine" => vec![self.sum_line()?],
            "WhiteDot" => self.on_edges(|cells| Difference { cells, difference: 1 })?,
            "BlackDot" => self.on_edges(|cells| Ratio { cells, ratio: 2 })?,
            "X" => self.on_edges(X)?,
            "V" => self.on_edges(V)?,
            "GreaterThan" => self.on_edges(GreaterThan)?,
            "Quad" => {
                let corner = self.cell(0)?;
                let cells = [(0, 0), (0, 1), (1, 0), (1, 1)].map(|(down, right)| corner.shifted(down, right)).into();
                vec![Quadruple { cells, digits: self.digits(self.arguments[1..].iter().copied())? }]
            }
            "ContainAtLeast" => {
                vec![Quadruple { digits: self.digits(self.text(0)?.split('_'))?, cells: self.cells(1)? }]
            }
            "ContainExact" => {
                let mut digits = self.digits(self.text(0)?.split('_'))?;
                digits.sort_unstable();
                let counts = digits.chunk_by(Digit::eq).map(|same| (same.len() as u32, same[0])).collect();
                vec![LookAndSay { cells: self.cells(1)?, counts }]
            }
            "LookAndSay" => {
                let counts = look_and_say(self.text(0)?, self.size)?;
                vec![LookAndSay { cells: self.cells(1)?, counts }]
            }
            "Indexing" => {
                let kind = named(&[("R", IndexerKind::Row), ("C", IndexerKind::Column)], self.text(0)?);
                let kind = kind.ok_or("needs R or C before its cells")?;
                self.cells(1)?.into_iter().map(|cell| Indexer { kind, cell }).collect()
            }
            "Sum" => vec![self.sum()?],
            "EqualSum" => vec![EqualSums { groups: self.pieces(&self.arguments)? }],
            "SameValues" => {
                let (count, cells) = (self.number(0)? as usize, self.cells(1)?);
                if count == 0 || !cells.len().is_multiple_of(count) {
                    return Err(format!("has {} cells, which do not make {count} equal sets", cells.len()));
                }
                vec![SameValues { groups: cells.chunks(cells.len() / count).map(Vec::from).collect() }]
            }
            "LittleKiller" => vec![self.little_killer()?],
            "Sandwich" => vec![Sandwich { sum: self.number(0)?, clue: self.ends_of_line(1)?[0] }],
            "XSum" => self.outside(|clue, place| Ok(XSum { clue, sum: self.number(place)? }))?,
            "Skyscraper" => self.outside(|clue, place| Ok(Skyscraper { clue, count: self.number(place)? }))?,
            "HiddenSkyscraper" => {
                self.outside(|clue, place| Ok(HiddenSkyscraper { clue, digit: self.digit(self.text(place)?)? }))?
            }
            "NumberedRoom" => {
                self.outside(|clue, place| Ok(NumberedRoom { clue, digit: self.digit(self.text(place)?)? }))?
            }
            "FullRank" => self
                .outside(|clue, place| Ok(FullRank { clue, rank: self.number(place)?, may_tie: self.ranks_may_tie }))?,
            "Pair" | "Binary" => {
                let allowed = self.table()?;
                self.named_groups(|group| Ok(RelationLine { cells: self.cells_in(group)?, allowed: allowed.clone() }))?
            }
            "PairX" | "BinaryX" => {
                let allowed = self.table()?;
                self.named_groups(|group| Ok(RelationGroup { cells: self.cells_in(group)?, allowed: allowed.clone() }))?
            }
            "Regex" => {
                let pattern: DigitPattern =
                    codes::read_pattern(self.text(0)?)?.parse().map_err(|error| format!("is not read: {error}"))?;
                self.named_groups(|group| Ok(Regex { cells: self.cells_in(group)?, pattern: pattern.clone() }))?
            }
            "NFA" => self.automata()?,
            other => match (named(&LINES, other), named(&GROUPS, other)) {
                (Some(kind), _) => vec![Line { kind, cells: self.cells(0)? }],
                (_, Some(kind)) => vec![Group { kind, cells: self.cells(0)? }],
                (None, None) => return Ok(None),
            },
        }))
    }

    pub fn text(&self, place: usize) -> Read<&str> {
        self.arguments.get(place).copied().ok_or_else(|| "has too few arguments".to_owned())
    }

    pub fn number(&self, place: usize) -> Read<u32> {
        whole_number(self.text(place)?)
    }

    pub fn cell(&self, place: usize) -> Read<Cell> {
        self.cell_named(self.text(place)?)
    }

    /// The arguments from this place on, of which there must be one at least.
    fn cells(&self, from: usize) -> Read<Vec<Cell>> {
        self.text(from)?;
        self.cells_in(&self.arguments[from..])
    }

    fn cells_in(&self, names: &[&str]) -> Read<Vec<Cell>> {
        names.iter().map(|name| self.cell_named(name)).collect()
    }

    fn cell_named(&self, name: &str) -> Read<Cell> {
        let cell = match name.as_bytes() {
            &[b'R' | b'r', row, b'C' | b'c', column] => self.coordinate(row).zip(self.coordinate(column)),
            _ => None,
        };
        let cell = cell.map(|(row, column)| Cell::new(row, column));
        cell.ok_or_else(|| format!("has {name:?} where a cell of a {0}x{0} grid is needed, such as R1C2", self.size))
    }

    fn coordinate(&self, symbol: u8) -> Option<u8> {
        char::from(symbol)
            .to_digit(36)
            .filter(|&number| (1..=self.size).contains(&(number as usize)))
            .map(|number| number as u8)
    }

    fn digit(&self, text: &str) -> Read<Digit> {
        let digit = text.parse().ok().and_then(Digit::new).filter(|digit| digit.index() < self.size);
        digit.ok_or_else(|| format!("has {text:?} where a digit from 1 to {} is needed", self.size))
    }

    fn digits<'t>(&self, texts: impl Iterator<Item = &'t str>) -> Read<Vec<Digit>> {
        texts.map(|text| self.digit(text)).collect()
    }

    /// `R1C1_5`, or with several digits those that the cell may hold.
    fn given(&self, text: &str) -> Read<Constraint> {
        let mut parts = text.split('_');
        Ok(Constraint::OneOf { cell: self.cell_named(parts.next().unwrap_or(""))?, digits: self.digits(parts)? })
    }

    /// A cell that is listed twice counts twice in the sum.
    fn cage(&self) -> Read<Vec<Constraint>> {
        let (sum, listed) = (Some(self.number(0)?).filter(|&sum| sum > 0), self.cells(1)?);
        let cells = without_repeats(listed.clone());
        if cells.len() == listed.len() || sum.is_none() {
            return Ok(vec![Constraint::Cage { cells, sum }]);
        }
        let terms = listed.into_iter().map(|cell| (1, cell)).collect();
        Ok(vec![Constraint::Cage { cells, sum: None }, Constraint::Sum { terms, total: whole_number(self.text(0)?)? }])
    }

    fn all_different(&self) -> Read<Constraint> {
        let cells = without_repeats(self.cells(0)?);
        Ok(if cells.len() == self.size { Constraint::Region { cells } } else { Constraint::Cage { cells, sum: None } })
    }

    fn arrow(&self, bulb_length: usize, cells: Vec<Cell>) -> Read<Constraint> {
        let bulb = cells.get(..bulb_length).filter(|bulb| !bulb.is_empty()).ok_or("has too few cells for its pill")?;
        let mut sorted = bulb.to_vec();
        sorted.sort_unstable();
        Ok(Constraint::Arrow { bulb: sorted, line: cells[bulb_length - 1..].to_vec() })
    }

    fn sum_line(&self) -> Read<Constraint> {
        let (kind, is_loop) = (LineKind::SumLine(self.number(0)?), self.arguments.last() == Some(&"LOOP"));
        let mut cells =
            self.cells_in(self.arguments.get(1..self.arguments.len() - usize::from(is_loop)).unwrap_or(&[]))?;
        if is_loop {
            cells.extend(cells.first().copied());
        } else if cells.len() > 1 && cells.first() == cells.last() {
            return Err("ends where it starts; a closed line ends with ~LOOP instead".into());
        }
        Ok(Constraint::Line { kind, cells })
    }

    /// A mark between each cell and every later one that shares an edge with it.
    fn on_edges(&self, mark: fn([Cell; 2]) -> Constraint) -> Read<Vec<Constraint>> {
        let cells = without_repeats(self.cells(0)?);
        let pairs =
            (0..cells.len()).flat_map(|nth| Vec::from_iter(cells[nth + 1..].iter().map(|&later| [cells[nth], later])));
        let marks = Vec::from_iter(pairs.filter(|[a, b]| a.steps_to(*b) == 1).map(mark));
        if marks.is_empty() { Err("has no two cells that share an edge".into()) } else { Ok(marks) }
    }

    /// `12~cells`, or with weights `12_=_2_-1~cells`.
    fn sum(&self) -> Read<Constraint> {
        let (text, cells) = (self.text(0)?, self.cells(1)?);
        let (total, weights) = match text.split_once("_=_") {
            Some((total, weights)) => (total, weights.split('_').map(whole_number).collect::<Read<_>>()?),
            None => (text, vec![1; cells.len()]),
        };
        if weights.len() != cells.len() {
            return Err(format!("has {} weights for {} cells", weights.len(), cells.len()));
        }
        Ok(Constraint::Sum { terms: weights.into_iter().zip(cells).collect(), total: whole_number(total)? })
    }

    /// Groups of cells with `-` between them.
    fn pieces(&self, names: &[&str]) -> Read<Vec<Vec<Cell>>> {
        names.split(|&name| name == "-").map(|piece| self.cells_in(piece)).collect()
    }

    /// The side on which the first cell lies says which way the diagonal runs.
    fn little_killer(&self) -> Read<Constraint> {
        let (sum, first, last) = (self.number(0)?, self.cell(1)?, self.size as u8);
        let (down, right) = match (first.row(), first.column()) {
            (_, 1) => (1, 1),
            (1, _) => (1, -1),
            (_, column) if column == last => (-1, -1),
            (row, _) if row == last => (-1, 1),
            _ => return Err("must start at the edge of the grid".into()),
        };
        Ok(Constraint::LittleKiller { clue: first.shifted(-down, -right), first, sum })
    }

    /// The places for clues at the two ends of a row such as `R3`, or of a column.
    fn ends_of_line(&self, place: usize) -> Read<[Cell; 2]> {
        let (name, ends) = (self.text(place)?, [0, self.size as u8 + 1]);
        let ends = match *name.as_bytes() {
            [b'R' | b'r', row] => self.coordinate(row).map(|row| ends.map(|end| Cell::new(row, end))),
            [b'C' | b'c', column] => self.coordinate(column).map(|column| ends.map(|end| Cell::new(end, column))),
            _ => None,
        };
        ends.ok_or_else(|| format!("has {name:?} where a row or a column is needed, such as R3"))
    }

    /// A line, and then a clue for each of its ends, which may be left empty.
    fn outside(&self, clue: impl Fn(Cell, usize) -> Read<Constraint>) -> Read<Vec<Constraint>> {
        let ends = self.ends_of_line(0)?.into_iter().zip(1..);
        ends.filter(|&(_, place)| self.text(place).is_ok_and(|text| !text.is_empty()))
            .map(|(end, place)| clue(end, place))
            .collect()
    }

    fn table(&self) -> Read<Vec<DigitSet>> {
        // The older types have these two symbols the other way round.
        let swapped = |symbol: char| match symbol {
            '-' => '_',
            '_' => '-',
            other => other,
        };
        let code = self.text(0)?;
        let code = if self.kind.starts_with("Binary") { code.chars().map(swapped).collect() } else { code.to_owned() };
        Ok(codes::read_table(&code, self.size)?)
    }

    fn automata(&self) -> Read<Vec<Constraint>> {
        let machine = Machine::read(self.text(0)?)?;
        let whole = OnceCell::new();
        self.named_groups(|group| {
            let pieces = self.pieces(group)?;
            let build = || machine.automaton(self.size, &Vec::from_iter(pieces.iter().map(Vec::len)));
            let automaton = if pieces.len() == 1 { whole.get_or_init(build).clone() } else { build() };
            Ok(Constraint::Sequence { cells: pieces.concat(), automaton: automaton? })
        })
    }

    /// After a code come groups of cells. An empty argument starts a new group, and so does `_name`, which also names
    /// those that follow.
    fn named_groups(&self, constraint: impl Fn(&[&str]) -> Read<Constraint>) -> Read<Vec<Constraint>> {
        let mut all = Vec::new();
        for run in self.arguments[1..].chunk_by(|_, next| !next.starts_with('_')) {
            let name = run[0].strip_prefix('_').map(codes::read_name);
            let groups =
                run[usize::from(name.is_some())..].split(|text| text.is_empty()).filter(|group| !group.is_empty());
            let constraints = groups.map(&constraint).collect::<Read<Vec<Constraint>>>()?;
            match name.filter(|name| !name.is_empty() && !constraints.is_empty()) {
                Some(name) => all.push(Constraint::All { constraints, name: Some(name) }),
                None => all.extend(constraints),
            }
        }
        Ok(all)
    }
}

fn without_repeats(mut cells: Vec<Cell>) -> Vec<Cell> {
    let mut seen = HashSet::new();
    cells.retain(|&cell| seen.insert(cell));
    cells
}

fn whole_number<T: std::str::FromStr>(text: &str) -> Read<T> {
    text.parse().map_err(|_| format!("has {text:?} where a whole number is needed"))
}
