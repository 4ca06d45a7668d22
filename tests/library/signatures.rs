//! The signature of every public function that is not generic. A change that would break a program does not compile.
//! Lines may be added here, and never changed. The generic functions are called in `jobs.rs`.

#![allow(clippy::type_complexity)]

use std::ops::RangeInclusive;
use std::time::Duration;

use ninefold::textbook::*;
use ninefold::*;
use serde_json::Value;

const _: () = {
    let _: fn() -> Api = Api::new;
    let _: fn(Api, Duration) -> Api = Api::timeout;
    let _: fn(Api, &Cancel) -> Api = Api::cancel;
    let _: fn(&Api, &str, &[u8]) -> Result<Value, RequestError> = Api::respond;

    let _: fn(&Assessment) -> Value = Assessment::to_json;
    let _: fn(&Assessment) -> Grade = Assessment::grade;

    let _: fn(&Attempt) -> bool = Attempt::misses_rating;
    let _: fn(&Attempt) -> bool = Attempt::misses_technique;
    let _: fn(&Attempt) -> bool = Attempt::has_excess_clues;
    let _: fn(&Attempt) -> bool = Attempt::has_redundant_clues;

    let _: fn(&Batch) -> usize = Batch::len;
    let _: fn(Batch) -> Vec<Result<Record, ReadError>> = Batch::into_records;

    let _: fn() -> Book = Book::new;
    let _: fn(Book, Paper) -> Book = Book::paper;
    let _: fn(Book, usize) -> Book = Book::per_page;
    let _: fn(Book, &str) -> Result<Book, BookError> = Book::title;
    let _: fn(&mut Book, BookEntry) -> Result<(), BookError> = Book::add;
    let _: fn(&Book) -> bool = Book::is_legible;
    let _: fn(&Book) -> Result<Vec<u8>, BookError> = Book::to_pdf;

    let _: fn() -> Cancel = Cancel::new;
    let _: fn(&Cancel) = Cancel::cancel;
    let _: fn(&Cancel) -> bool = Cancel::is_cancelled;

    let _: fn(u8, u8) -> Cell = Cell::new;
    let _: fn(Cell) -> u8 = Cell::row;
    let _: fn(Cell) -> u8 = Cell::column;

    let _: fn() -> Checker = Checker::new;
    let _: fn(Checker, Duration) -> Checker = Checker::timeout;
    let _: fn(Checker, &Cancel) -> Checker = Checker::cancel;
    let _: fn(&Checker, &Puzzle) -> Diagnosis = Checker::check;
    let _: fn(&Checker, &Puzzle, Outcome) -> Diagnosis = Checker::diagnose;
    let _: fn(&Checker, &Puzzle, Option<&Position>, &Outcome) -> Option<Mistakes> = Checker::mistakes;
    let _: fn(&Checker, &Puzzle) -> Option<Vec<Cell>> = Checker::redundant_clues;
    let _: fn(&Checker, &Puzzle, &Grid) -> Score = Checker::score;

    let _: fn(&ClassicBatch) -> &[ClassicGrid] = ClassicBatch::grids;
    let _: fn(&ClassicBatch) -> u64 = ClassicBatch::first_line;

    let _: fn(&ClassicGrid) -> ClassicGrid = ClassicGrid::canonical;
    let _: ClassicGrid = ClassicGrid::EMPTY;
    let _: fn([u8; 81]) -> Result<ClassicGrid, PuzzleError> = ClassicGrid::new;
    let _: fn(&[u8]) -> Option<ClassicGrid> = ClassicGrid::from_line;
    let _: fn(&ClassicGrid) -> &[u8; 81] = ClassicGrid::values;
    let _: fn(&ClassicGrid) -> [u8; 81] = ClassicGrid::to_line;
    let _: fn(&Grid) -> Option<ClassicGrid> = ClassicGrid::from_grid;

    let _: fn(&Columns) -> &str = Columns::text;
    let _: fn(&Columns) -> char = Columns::separator;
    let _: fn(&Columns) -> Vec<String> = Columns::names;

    let _: fn(&Constraint, &Grid) -> bool = Constraint::holds;
    let _: fn(&Constraint) -> &'static str = Constraint::name;
    let _: fn(&Constraint) -> bool = Constraint::is_global;
    let _: fn(&Constraint, usize) -> Vec<Cell> = Constraint::cells;

    let _: fn(Count) -> &'static str = Count::status;
    let _: fn(Count) -> u64 = Count::found;

    let _: fn(&Diagnosis, &Notation) -> Value = Diagnosis::to_json;

    let _: u8 = Digit::MAX;
    let _: fn(u8) -> Option<Digit> = Digit::new;
    let _: fn(Digit) -> u8 = Digit::get;
    let _: fn(Digit) -> char = Digit::symbol;

    let _: DigitSet = DigitSet::EMPTY;
    let _: fn(usize) -> DigitSet = DigitSet::up_to;
    let _: fn(DigitSet) -> usize = DigitSet::len;
    let _: fn(DigitSet) -> bool = DigitSet::is_empty;
    let _: fn(DigitSet, Digit) -> bool = DigitSet::contains;
    let _: fn(DigitSet) -> Option<Digit> = DigitSet::first;
    let _: fn(DigitSet) -> Option<Digit> = DigitSet::single;
    let _: fn(DigitSet) -> Digits = DigitSet::iter;

    let _: fn(&Explanation, &Notation) -> Value = Explanation::to_json;
    let _: fn(&Explanation, usize) -> Option<(Position, &Step)> = Explanation::step;
    let _: fn(&Explanation) -> Vec<(Technique, usize)> = Explanation::summary;

    let _: &[Format] = Format::ALL;
    let _: fn(Format) -> &'static str = Format::name;
    let _: fn(Format, &Record) -> Result<String, WriteError> = Format::write;
    let _: fn(Format, &Record) -> String = Format::opening;
    let _: fn(Format) -> &'static str = Format::closing;
    let _: fn(Format) -> bool = Format::keeps_progress;

    let _: fn(&Generator) -> Result<Generated, GenerateError> = Generator::generate;
    let _: fn(&Generator, usize) -> Result<Vec<Generated>, GenerateError> = Generator::generate_batch;
    let _: fn(LayoutBuilder, u64) -> Generator = Generator::new;
    let _: fn(Generator, Grade) -> Generator = Generator::difficulty;
    let _: fn(Generator, RangeInclusive<Rating>) -> Generator = Generator::rating;
    let _: fn(Generator, Technique) -> Generator = Generator::technique;
    let _: fn(Generator, RangeInclusive<usize>) -> Generator = Generator::clues;
    let _: fn(Generator, bool) -> Generator = Generator::minimal;
    let _: fn(Generator, Symmetry) -> Generator = Generator::symmetry;
    let _: fn(Generator, bool) -> Generator = Generator::jigsaw;
    let _: fn(Generator, bool) -> Generator = Generator::killer;
    let _: fn(&Generator) -> Result<Layout, LayoutError> = Generator::layout;
    let _: fn(Generator, u64) -> Generator = Generator::start;
    let _: fn(Generator, bool) -> Generator = Generator::rated;
    let _: fn(Generator, bool) -> Generator = Generator::keep_repeats;
    let _: fn(Generator, usize) -> Generator = Generator::threads;
    let _: fn(Generator, Duration) -> Generator = Generator::timeout;
    let _: fn(Generator, &Cancel) -> Generator = Generator::cancel;

    let _: &[Grade] = Grade::ALL;
    let _: fn(Grade) -> RangeInclusive<Rating> = Grade::ratings;

    let _: fn(&Layout) -> Grid = Grid::empty;
    let _: fn(&Layout, &[u8]) -> Result<Grid, PuzzleError> = Grid::new;
    let _: fn(&Grid) -> &Layout = Grid::layout;
    let _: fn(&Grid) -> &[Option<Digit>] = Grid::digits;
    let _: fn(&Grid, Cell) -> Option<Digit> = Grid::get;
    let _: fn(&mut Grid, Cell, Option<Digit>) -> Result<(), PuzzleError> = Grid::set;
    let _: fn(&Grid) -> bool = Grid::is_full;

    let _: fn() -> GridSet = GridSet::new;
    let _: fn(&GridSet) -> usize = GridSet::len;
    let _: fn(&GridSet) -> bool = GridSet::is_empty;
    let _: fn(&GridSet, &ClassicGrid) -> bool = GridSet::contains;
    let _: fn(&mut GridSet, &ClassicGrid) -> bool = GridSet::insert;

    let _: fn(&House) -> HouseKind = House::kind;
    let _: fn(&House) -> usize = House::number;
    let _: fn(&House) -> &[Cell] = House::cells;

    let _: fn() -> Layout = Layout::classic;
    let _: fn(usize) -> Result<Layout, LayoutError> = Layout::square;
    let _: fn() -> Layout = Layout::samurai;
    let _: fn(usize) -> LayoutBuilder = Layout::builder;
    let _: fn(&Layout) -> usize = Layout::size;
    let _: fn(&Layout) -> DigitSet = Layout::digits;
    let _: fn(&Layout) -> &[Cell] = Layout::cells;
    let _: fn(&Layout) -> usize = Layout::span;
    let _: fn(&Layout) -> &[House] = Layout::houses;
    let _: fn(&Layout) -> &[Variant] = Layout::variants;
    let _: fn(&Layout) -> &[Constraint] = Layout::constraints;
    let _: fn(&Layout, Cell) -> Option<usize> = Layout::index_of;
    let _: fn(&Layout, Cell, Cell) -> bool = Layout::sees;
    let _: fn(&Layout, Cell) -> Option<&House> = Layout::region_of;
    let _: fn(&Layout) -> bool = Layout::is_classic;

    let _: fn(LayoutBuilder, usize, usize) -> LayoutBuilder = LayoutBuilder::boxes;
    let _: fn(LayoutBuilder) -> LayoutBuilder = LayoutBuilder::latin;
    let _: fn(LayoutBuilder) -> LayoutBuilder = LayoutBuilder::samurai;
    let _: fn(LayoutBuilder, Variant) -> LayoutBuilder = LayoutBuilder::variant;
    let _: fn(LayoutBuilder, Constraint) -> LayoutBuilder = LayoutBuilder::constraint;
    let _: fn(LayoutBuilder) -> Result<Layout, LayoutError> = LayoutBuilder::build;

    let _: fn(&Mistakes) -> bool = Mistakes::is_empty;
    let _: fn(&Mistakes, &Notation) -> Vec<String> = Mistakes::sentences;
    let _: fn(&Position, &Grid) -> Mistakes = Mistakes::find;
    let _: fn(&Mistakes) -> Value = Mistakes::to_json;

    let _: fn(NoAnswer) -> &'static str = NoAnswer::status;

    let _: fn(&Notation, &Step) -> Vec<String> = Notation::chains;
    let _: fn(&Notation, usize) -> String = Notation::constraint;
    let _: fn(&Notation, &Step) -> String = Notation::reason;
    let _: fn(&Notation, &Step) -> String = Notation::sentence;
    let _: fn(&Notation, &Step) -> String = Notation::whereabouts;
    let _: fn(&Layout) -> Notation = Notation::new;
    let _: fn(Notation, &Symbols) -> Notation = Notation::symbols;
    let _: fn(Notation, bool) -> Notation = Notation::lettered_rows;
    let _: fn(&Notation, Cell) -> String = Notation::cell;
    let _: fn(&Notation, Digit) -> String = Notation::digit;
    let _: fn(&Notation, Candidate) -> String = Notation::placement;
    let _: fn(&Notation, Candidate) -> String = Notation::elimination;
    let _: fn(&Notation, DigitSet) -> String = Notation::digits;
    let _: fn(&Notation, usize) -> String = Notation::house;
    let _: fn(&Notation, &[usize]) -> String = Notation::houses;
    let _: fn(&Notation, DigitSet) -> String = Notation::candidates;
    let _: fn(&Notation, &Step) -> String = Notation::moves;
    let _: fn(&Notation, &Clash) -> String = Notation::clash;

    let _: fn(&Notes) -> Option<&str> = Notes::author;
    let _: fn(&Notes) -> Option<&str> = Notes::ruleset;
    let _: fn(&Notes) -> Vec<String> = Notes::ignored;

    let _: fn(&Outcome) -> Option<&Grid> = Outcome::<Grid>::solution;
    let _: fn(&Outcome) -> &'static str = Outcome::<Grid>::status;
    let _: fn(Outcome) -> Result<Grid, NoAnswer> = Outcome::<Grid>::into_only_solution;

    let _: Paper = Paper::A4;
    let _: Paper = Paper::A5;
    let _: Paper = Paper::LETTER;

    let _: fn(&'static Puzzle) -> Picture<'static> = Picture::new;
    let _: fn(&'static Record) -> Picture<'static> = Picture::of;
    let _: fn(Picture<'static>, &Symbols) -> Picture<'static> = Picture::symbols;
    let _: fn(Picture<'static>, &'static str) -> Picture<'static> = Picture::title;
    let _: fn(Picture<'static>, &'static Grid) -> Picture<'static> = Picture::digits;
    let _: fn(Picture<'static>, &'static Position) -> Picture<'static> = Picture::position;
    let _: fn(Picture<'static>, &'static Position, &'static Step) -> Picture<'static> = Picture::step;
    let _: fn(&Picture<'static>) -> Vec<String> = Picture::rules;
    let _: fn(&Picture<'static>) -> String = Picture::to_svg;

    let _: fn(&Puzzle) -> Position = Position::new;
    let _: fn(&Puzzle, &Grid) -> Position = Position::with_entries;
    let _: fn(&Position) -> &Layout = Position::layout;
    let _: fn(&Position) -> &Grid = Position::placed;
    let _: fn(&Position, Cell) -> DigitSet = Position::candidates;
    let _: fn(&mut Position, &Step) = Position::apply;
    let _: fn(&Position) -> bool = Position::has_marks;
    let _: fn(&Position) -> bool = Position::is_full;

    let _: fn(Grid) -> Puzzle = Puzzle::new;
    let _: fn(&Layout, Vec<DigitSet>) -> Result<Puzzle, PuzzleError> = Puzzle::from_marks;
    let _: fn(&Puzzle) -> &Layout = Puzzle::layout;
    let _: fn(&Puzzle) -> &Grid = Puzzle::clues;
    let _: fn(&Puzzle) -> bool = Puzzle::has_marks;
    let _: fn(&Puzzle) -> Vec<Clash> = Puzzle::clashes;
    let _: fn(&Puzzle, &Grid) -> bool = Puzzle::is_solved_by;

    let _: fn(u64) -> Random = Random::new;
    let _: fn(u64, u64) -> Random = Random::for_item;
    let _: fn(&mut Random, usize) -> usize = Random::below;

    let _: fn() -> Rater = Rater::new;
    let _: fn(Rater, Rating) -> Rater = Rater::cap;
    let _: fn(Rater, Duration) -> Rater = Rater::timeout;
    let _: fn(Rater, &Cancel) -> Rater = Rater::cancel;
    let _: fn(&Rater, &Puzzle) -> Result<Assessment, NoAnswer> = Rater::rate;
    let _: fn(&Rater, &Puzzle) -> Result<Grade, NoAnswer> = Rater::grade;

    let _: Rating = Rating::BEYOND;
    let _: fn(u8) -> Rating = Rating::from_tenths;
    let _: fn(Rating) -> u8 = Rating::tenths;
    let _: fn(Rating) -> Grade = Rating::grade;

    let _: fn(&ReadError) -> Option<&Row> = ReadError::row;
    let _: fn(&ReadError) -> Option<u64> = ReadError::line;
    let _: fn(&ReadError) -> &Fault = ReadError::fault;
    let _: fn(&ReadError) -> Option<Remedy> = ReadError::remedy;
    let _: fn(&ReadError) -> bool = ReadError::is_fatal;

    let _: fn() -> ReadOptions = ReadOptions::new;
    let _: fn(ReadOptions, Format) -> ReadOptions = ReadOptions::format;
    let _: fn(ReadOptions, Symbols) -> ReadOptions = ReadOptions::symbols;
    let _: fn(ReadOptions, Variant) -> ReadOptions = ReadOptions::variant;
    let _: fn(ReadOptions, &str) -> Result<ReadOptions, UnknownName> = ReadOptions::variant_named;
    let _: fn(ReadOptions, Constraint) -> ReadOptions = ReadOptions::constraint;
    let _: fn(ReadOptions, usize, usize) -> ReadOptions = ReadOptions::boxes;
    let _: fn(ReadOptions) -> ReadOptions = ReadOptions::latin;
    let _: fn(ReadOptions, &str) -> ReadOptions = ReadOptions::regions;
    let _: fn(ReadOptions) -> ReadOptions = ReadOptions::jigsaw;
    let _: fn(&ReadOptions, usize) -> Result<Layout, LayoutError> = ReadOptions::layout;

    let _: fn(&mut Reader<'static>, usize) -> Option<Batch> = Reader::next_batch;
    let _: fn(&Reader<'static>) -> Option<Skipped> = Reader::skipped;
    let _: fn(Reader<'static>) -> Result<Record, ReadError> = Reader::into_only_record;

    let _: fn(&Record) -> Notation = Record::notation;
    let _: fn(&Record) -> Position = Record::position;
    let _: fn(&Record) -> Option<&str> = Record::heading;

    let _: fn(&Repair, &Grid, &Notation) -> String = Repair::describe;

    let _: fn(&Row) -> &str = Row::text;
    let _: fn(&Row) -> Option<&Columns> = Row::columns;
    let _: fn(&Row) -> Option<Vec<String>> = Row::fields;

    let _: fn(&mut Random) -> Shuffle = Shuffle::random;
    let _: fn(&Shuffle, &ClassicGrid) -> ClassicGrid = Shuffle::apply;

    let _: fn(&Solver, &Puzzle) -> Outcome<Vec<DigitSet>> = Solver::candidates;
    let _: fn() -> Solver = Solver::new;
    let _: fn(Solver, bool) -> Solver = Solver::first;
    let _: fn(Solver, usize) -> Solver = Solver::threads;
    let _: fn(Solver, Duration) -> Solver = Solver::timeout;
    let _: fn(Solver, &Cancel) -> Solver = Solver::cancel;

    let _: fn(&Step, &Position) -> Vec<Cell> = Step::where_cells;
    let _: fn(&Step, &Notation) -> Value = Step::to_json;

    let _: fn(&Swap, &Grid, &Notation) -> String = Swap::describe;

    let _: fn(&Symbols, &Grid) -> String = Symbols::line;

    let _: &[Symmetry] = Symmetry::ALL;
    let _: fn(Symmetry) -> &'static str = Symmetry::name;

    let _: fn(&str) -> Result<Vec<Technique>, UnknownName> = Technique::family;
    let _: &[Technique] = Technique::LADDER;
    let _: fn(Technique) -> bool = Technique::is_single;
    let _: fn(Technique) -> bool = Technique::assumes_uniqueness;
    let _: fn(Technique) -> bool = Technique::is_forcing;
    let _: fn(Technique) -> String = Technique::title;

    let _: fn() -> Tutor = Tutor::new;
    let _: fn(Tutor, Duration) -> Tutor = Tutor::timeout;
    let _: fn(Tutor, &Cancel) -> Tutor = Tutor::cancel;
    let _: fn(&Tutor, &Puzzle, Option<&Position>) -> Result<Hint, NoAnswer> = Tutor::hint;
    let _: fn(&Tutor, &Puzzle, Option<&Position>) -> Result<Hint, NoAnswer> = Tutor::all_hints;
    let _: fn(&Tutor, &Puzzle, Option<&Position>) -> Result<Explanation, NoAnswer> = Tutor::explain;

    let _: &[Variant] = Variant::ALL;
    let _: fn(Variant) -> &'static str = Variant::name;

    let _: &[CellOrder] = CellOrder::ALL;

    let _: fn(Contradiction, &Layout) -> Vec<Cell> = Contradiction::cells;

    let _: fn(&Event<'static>, &Notation) -> String = Event::describe;

    let _: fn() -> Textbook = Textbook::new;
    let _: fn(Textbook, &[Technique]) -> Textbook = Textbook::rules;
    let _: fn(Technique) -> bool = Textbook::accepts;
    let _: fn(Textbook, CellOrder) -> Textbook = Textbook::cell_order;
    let _: fn(Textbook, ValueOrder) -> Textbook = Textbook::value_order;
    let _: fn(Textbook, Random) -> Textbook = Textbook::random;
    let _: fn(Textbook, Duration) -> Textbook = Textbook::timeout;
    let _: fn(Textbook, &Cancel) -> Textbook = Textbook::cancel;

    let _: &[ValueOrder] = ValueOrder::ALL;

    let _: fn(&str) -> Result<Vec<Technique>, RuleError> = rules_named;
    let _: fn(&Layout, usize, &mut Random) -> Option<Puzzle> = random_puzzle;
};

const _: () = {
    const fn is_shared<T: Clone + std::fmt::Debug + Send + Sync>() {}
    is_shared::<(Api, Book, Checker, Generator, Rater, Solver, Textbook, Tutor)>();
    is_shared::<(Assessment, Diagnosis, Explanation, Generated, Hint, Layout, Outcome, Position, Puzzle, Record)>();

    const fn is_error<T: std::error::Error + Send + Sync + 'static>() {}
    is_error::<BookError>();
    is_error::<GenerateError>();
    is_error::<LayoutError>();
    is_error::<NoAnswer>();
    is_error::<ParseCellError>();
    is_error::<ParsePaperError>();
    is_error::<ParseRatingError>();
    is_error::<ParseSymbolsError>();
    is_error::<PuzzleError>();
    is_error::<ReadError>();
    is_error::<RequestError>();
    is_error::<RuleError>();
    is_error::<UnknownName>();
    is_error::<WriteError>();
};
