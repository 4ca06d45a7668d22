//! Why a step is true, in words. Everything is read from its pattern.

use super::{Notation, listed};
use crate::model::{Candidate, Cell, DigitSet, Link, Role, Step, Technique};

impl Notation {
    /// Why a step is true, as a clause: `every place for 7 in box 1 is in row 2`.
    pub fn reason(&self, step: &Step) -> String {
        Teller { notation: self, step }.argument().0
    }

    /// Why a step is true and what follows, as a sentence.
    pub fn sentence(&self, step: &Step) -> String {
        let text = match (Teller { notation: self, step }).argument() {
            (reason, consequence) if consequence.is_empty() => format!("{reason}."),
            (reason, consequence) => format!("{reason}, so {consequence}."),
        };
        // The name of a cell keeps its small letter.
        let mut letters = text.chars();
        match (letters.next(), letters.clone().next()) {
            (Some(first), Some(second)) if !second.is_ascii_digit() => first.to_uppercase().chain(letters).collect(),
            _ => text,
        }
    }
}

struct Teller<'a> {
    notation: &'a Notation,
    step: &'a Step,
}

impl Teller<'_> {
    /// The reason, and what follows from it unless that goes without saying.
    fn argument(&self) -> (String, String) {
        use Technique::*;
        let (digits, house, cells) = (self.digits(), self.house(0), self.listed(&self.step.pattern.cells));
        match self.step.technique {
            FullHouse => {
                (format!("{cells} is the last open cell of {house}, which lacks only {digits}"), String::new())
            }
            NakedSingle => (format!("{digits} is the only candidate left in {cells}"), String::new()),
            HiddenSingle => (format!("{cells} is the only place for {digits} in {house}"), String::new()),
            Pointing | Claiming => (
                format!("every place for {digits} in {house} is in {}", self.house(1)),
                format!("the rest of {} cannot hold it", self.house(1)),
            ),
            NakedSubset(_) => (
                format!("in {house}, {cells} take only {digits}"),
                "no other cell there can hold these digits".to_owned(),
            ),
            HiddenSubset(_) => {
                (format!("in {house}, {digits} fit only in {cells}"), "these cells hold nothing else".to_owned())
            }
            Constraint => self.notation.constraint_argument(self.step),
            InniesAndOuties => self.notation.house_sum_argument(self.step),
            Fish(_) | FinnedFish(_) | SashimiFish(_) => self.fish(),
            Skyscraper | TwoStringKite | TurbotFish | EmptyRectangle => self.turbot(),
            ColorTrap | ColorWrap => self.colors(),
            XyWing | XyzWing | WWing => self.wing(),
            UniqueRectangle(_) | HiddenRectangle => self.rectangle(),
            BugPlusOne => (
                format!(
                    "without the {digits} in {cells}, every open cell would have two candidates and every digit two \
                     places in each house, which never leaves exactly one solution"
                ),
                format!("{cells} is {digits}"),
            ),
            RemotePair | XChain | XyChain | Aic | GroupedAic => self.chain(),
            AlsXz | AlsXyWing => self.almost_locked(),
            SueDeCoq => self.sue_de_coq(),
            technique if technique.is_forcing() => self.forcing(),
            technique => (format!("{cells} form the pattern of a {}", technique.title()), String::new()),
        }
    }

    fn fish(&self) -> (String, String) {
        let houses = &self.step.pattern.houses;
        let (base, cover) = houses.split_at(houses.len() / 2);
        let (digit, base, cover) = (self.digits(), self.notation.houses(base), self.notation.houses(cover));
        let fish = format!("the places for {digit} in {base} all lie in {cover}");
        match &self.cells_as(Role::Extra, 0)[..] {
            [] => (fish, format!("they use up the {digit}s of {cover}, and no other cell there can hold one")),
            fins => (
                format!("either {} is {digit}, or {fish}", self.either(fins)),
                format!("no other cell of {cover} that sees {} can hold it", self.listed(fins)),
            ),
        }
    }

    fn turbot(&self) -> (String, String) {
        let (digit, [start, near, far, end]) = (self.digits(), std::array::from_fn(|nth| self.node(nth)));
        let joint = match self.step.technique {
            Technique::EmptyRectangle => format!(
                "{} has {digit} in {start} or {near}, and if it is in {near}, then {} has it in {end}",
                self.house(1),
                self.house(0)
            ),
            _ => format!(
                "{} and {} each have two places for {digit}, and {near} and {far} cannot both hold it",
                self.house(0),
                self.house(1)
            ),
        };
        (joint, format!("{start} or {end} is {digit}, and no cell that sees them can be"))
    }

    fn colors(&self) -> (String, String) {
        let (digit, on, off) =
            (self.digits(), self.listed(&self.cells_as(Role::On, 0)), self.listed(&self.cells_as(Role::Off, 0)));
        let web = format!("by the houses with two places for {digit}, it is either in {on} or else in {off}");
        match self.step.technique {
            Technique::ColorTrap => (web, "no cell that sees both groups can hold it".to_owned()),
            _ => (web + ", but two cells of the second group see each other", "that group cannot hold it".to_owned()),
        }
    }

    fn wing(&self) -> (String, String) {
        let z = self.notation.digits(self.struck_digits());
        if self.step.technique == Technique::WWing {
            let x = self.notation.digits(self.step.pattern.digits - self.struck_digits());
            let (wings, house) = (self.set(0), self.house(0));
            let reason = format!("{wings} cannot both be {x}, as {house} would have no place left for it");
            return (reason, format!("one of them is {z}, and no cell that sees both can be"));
        }
        let (pivot, wings) = (self.part(Role::Core, 0), format!("{} or {}", self.set(0), self.set(1)));
        match self.step.technique {
            Technique::XyWing => (
                format!("whichever digit {pivot} takes, {wings} is left with {z}"),
                "no cell that sees both can hold it".to_owned(),
            ),
            _ => (
                format!("either {pivot} is {z}, or it leaves {wings} with {z}"),
                "no cell that sees all three can hold it".to_owned(),
            ),
        }
    }

    fn rectangle(&self) -> (String, String) {
        let (pair, corners, roofs) =
            (self.digits(), self.listed(&self.cells_as(Role::Core, 0)), self.cells_as(Role::Extra, 0));
        let twin = format!("if {corners} held only {pair}, these could be swapped for a second solution");
        let (extras, struck) = (self.digits_as(Role::Extra, 0), self.notation.digits(self.struck_digits()));
        let one_roof = format!(
            "{} holds {}",
            self.either(&roofs),
            listed(extras.iter().map(|digit| self.notation.digit(digit)), "or")
        );
        let confined = self.notation.digits(self.digits_as(Role::Set, 0));
        let lines = self.notation.houses(&self.step.pattern.houses);
        match self.step.technique {
            Technique::UniqueRectangle(1) => (twin, one_roof),
            Technique::UniqueRectangle(2 | 5) => (twin, format!("{one_roof}, and no cell that sees them can")),
            Technique::UniqueRectangle(3) => {
                (twin, format!("{one_roof}, which with {} makes a naked subset in {lines}", self.set(0)))
            }
            _ => {
                let targets: Vec<Cell> = self.step.eliminations.iter().map(|struck| struck.cell).collect();
                let force = format!(
                    "as {confined} has no other place in {lines}, a {struck} in {} would force that",
                    self.either(&targets)
                );
                (format!("{twin}; {force}"), format!("{struck} leaves {}", self.listed(&targets)))
            }
        }
    }

    fn chain(&self) -> (String, String) {
        let links = self.links();
        let (start, end) =
            (links.first().map_or(&[][..], |link| &link.from), links.last().map_or(&[][..], |link| &link.to));
        if self.step.technique == Technique::RemotePair {
            let (digits, path) = (self.digits(), (0..links.len() + 1).step_by(2).map(|nth| self.node(nth)));
            let ends = format!("{} and {}", self.node(0), self.node(links.len()));
            return (
                format!("{digits} alternate along {}", listed(path, "and")),
                format!("{ends} hold both, and no cell that sees the two can hold either"),
            );
        }
        let reason = format!("by the chain, if {} then {}", self.claim(start, false), self.claim(end, true));
        match start == end {
            true => (reason, self.claim(start, true)),
            false => (reason, "one of the two is true, and whatever conflicts with both is false".to_owned()),
        }
    }

    fn almost_locked(&self) -> (String, String) {
        let (first, second, z) = (self.set(0), self.set(1), self.notation.digits(self.struck_digits()));
        let joint = |nth: usize| {
            self.links()
                .get(nth)
                .and_then(|link| link.to.first())
                .map_or(String::new(), |to| self.notation.digit(to.digit))
        };
        let outcome = format!("one of the two holds {z}, and it leaves the cells that see all its places in both");
        match (self.step.technique, self.step.pattern.digits.len()) {
            (Technique::AlsXz, 1) => (
                format!(
                    "{first} and {second} each have one digit more than cells, and they cannot both hold {}",
                    joint(1)
                ),
                outcome,
            ),
            (Technique::AlsXz, _) => (
                format!(
                    "{first} and {second} each have one digit more than cells, and only one can hold each of {}",
                    self.digits()
                ),
                "they share those out, and each holds all its other digits".to_owned(),
            ),
            _ => (
                format!(
                    "{first}, {second} and {} each have one digit more than cells, and the middle set holds {} or {}, which \
                     the first or the last then lacks",
                    self.set(2),
                    joint(1),
                    joint(3)
                ),
                outcome.replace("the two", "those two"),
            ),
        }
    }

    fn sue_de_coq(&self) -> (String, String) {
        let (core, line, region) = (self.part(Role::Core, 0), self.house(0), self.house(1));
        let reason = format!(
            "{core}, with {} in {line} and {} in {region}, have only as many digits as cells, and can use none twice in a house",
            self.set(0),
            self.set(1)
        );
        let digits_of = |role: Role, nth: usize| self.digits_as(role, nth);
        let confined =
            |side: usize| (digits_of(Role::Core, 0) - digits_of(Role::Set, 1 - side)) | digits_of(Role::Set, side);
        let [in_line, in_region] = [0, 1].map(|side| self.notation.digits(confined(side)));
        (reason, format!("{in_line} leave the rest of {line}, and {in_region} the rest of {region}"))
    }

    fn forcing(&self) -> (String, String) {
        let (step, is_placement) = (self.step, !self.step.placements.is_empty());
        let made = if is_placement { &step.placements } else { &step.eliminations };
        let (conclusion, assumed) = (self.claim(made, is_placement), self.candidates_as(Role::Core, 0));
        let supposing = format!("supposing that {}", self.claim(made, !is_placement));
        match (self.candidates_as(Role::Contradiction, 0), assumed) {
            ([clash], _) => {
                let (cell, digit) = (self.notation.cell(clash.cell), self.notation.digit(clash.digit));
                (format!("{supposing}, {cell} must be {digit} and also cannot be"), conclusion)
            }
            _ if step.pattern.chains.len() == 1 => (format!("{supposing} leads to the opposite"), conclusion),
            (_, [one]) => {
                (format!("whether or not {}, it follows that {conclusion}", self.claim(&[*one], true)), String::new())
            }
            (_, [first, second, ..]) if first.cell == second.cell => (
                format!("whichever digit {} takes, it follows that {conclusion}", self.notation.cell(first.cell)),
                String::new(),
            ),
            _ => {
                let digit = self.notation.digits(self.digits_as(Role::Core, 0));
                (format!("wherever {digit} goes in {}, it follows that {conclusion}", self.house(0)), String::new())
            }
        }
    }

    /// `r1c2 is 3`, or `none of r1c23 is 3`.
    fn claim(&self, node: &[Candidate], holds: bool) -> String {
        let cells = self.notation.cells(node.iter().map(|candidate| candidate.cell));
        let digit = self.notation.digits(node.iter().map(|candidate| candidate.digit).collect());
        match (node.len(), holds) {
            (1, true) => format!("{cells} is {digit}"),
            (1, false) => format!("{cells} is not {digit}"),
            (_, true) => format!("one of {cells} is {digit}"),
            (_, false) => format!("none of {cells} is {digit}"),
        }
    }

    fn links(&self) -> &[Link] {
        self.step.pattern.chains.first().map_or(&[], Vec::as_slice)
    }

    /// The cells of a node of the chain.
    fn node(&self, nth: usize) -> String {
        let node = self.links().get(nth).map(|link| &link.from).or(self.links().last().map(|link| &link.to));
        self.notation.cells(node.into_iter().flatten().map(|candidate| candidate.cell))
    }

    fn candidates_as(&self, role: Role, nth: usize) -> &[Candidate] {
        self.step.pattern.parts_as(role).nth(nth).map_or(&[], |part| &part.candidates)
    }

    fn cells_as(&self, role: Role, nth: usize) -> Vec<Cell> {
        let mut cells: Vec<Cell> = self.candidates_as(role, nth).iter().map(|candidate| candidate.cell).collect();
        cells.dedup();
        cells
    }

    fn digits_as(&self, role: Role, nth: usize) -> DigitSet {
        self.candidates_as(role, nth).iter().map(|candidate| candidate.digit).collect()
    }

    /// `(127)r1c23`
    fn part(&self, role: Role, nth: usize) -> String {
        format!(
            "({}){}",
            self.notation.candidates(self.digits_as(role, nth)),
            self.notation.cells(self.cells_as(role, nth))
        )
    }

    fn set(&self, nth: usize) -> String {
        self.part(Role::Set, nth)
    }

    fn struck_digits(&self) -> DigitSet {
        self.step.eliminations.iter().map(|struck| struck.digit).collect()
    }

    fn digits(&self) -> String {
        self.notation.digits(self.step.pattern.digits)
    }

    fn house(&self, nth: usize) -> String {
        self.notation.house(self.step.pattern.houses.get(nth).copied().unwrap_or(usize::MAX))
    }

    fn listed(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.notation.cell(cell)), "and")
    }

    fn either(&self, cells: &[Cell]) -> String {
        listed(cells.iter().map(|&cell| self.notation.cell(cell)), "or")
    }
}
