//! What release 0.2 has added to the library, pinned as in `signatures.rs`. Lines may be added here, and never changed.

#![allow(clippy::type_complexity, clippy::unneeded_struct_pattern)]

use std::collections::BTreeMap;
use std::time::Duration;

use ninefold::jobs::*;
use ninefold::terminal::*;
use ninefold::textbook::{CellOrder, Effort, Textbook, ValueOrder};
use ninefold::*;
use serde_json::{Map, Value};

const _: () = {
    let _: fn(Api, Budget) -> Api = Api::budget;
    let _: fn(&Api, &[u8]) -> Result<Value, RequestError> = Api::respond_to_photo;

    let _: fn(Book, Font) -> Book = Book::font;
    let _: fn(Book, bool) -> Book = Book::large_print;
    let _: fn(&Book) -> Vec<String> = Book::phrases;
    let _: fn(Book, BookSettings) -> Result<Book, BookError> = Book::settings;

    let _: fn(Budget, &Cancel) -> Budget = Budget::cancel;
    let _: fn() -> Budget = Budget::new;
    let _: fn(Budget, Duration) -> Budget = Budget::timeout;
    let _: fn(Budget, u64) -> Budget = Budget::work;

    let _: fn(Checker, Budget) -> Checker = Checker::budget;
    let _: fn(&Checker, &Puzzle) -> Conflict = Checker::conflict;
    let _: fn(&Checker, &Puzzle, &Grid) -> Option<Vec<usize>> = Checker::redundant_constraints;

    let _: fn() -> Vec<ConstraintType> = Constraint::catalogue;
    let _: fn(&Value) -> Result<Vec<Constraint>, ConstraintError> = Constraint::list_from_json;
    let _: fn(&Constraint) -> &'static str = Constraint::type_name;

    let _: fn(&ConstraintType) -> &Constraint = ConstraintType::example;

    let _: fn(&Correction, &Notation) -> String = Correction::describe;

    let _: fn(Count) -> bool = Count::is_exact;

    let _: fn(&CsvRow, &[&str]) -> String = CsvRow::header;
    let _: fn(&CsvRow, &[&str]) -> String = CsvRow::line;
    let _: fn(&Record) -> CsvRow = CsvRow::of;

    let _: fn(&DigitPattern) -> &str = DigitPattern::as_str;
    let _: fn(&DigitPattern) -> &Automaton = DigitPattern::automaton;

    let _: fn(&Disguise, &Grid) -> Grid = Disguise::moved;

    let _: fn(Font, Vec<u8>) -> Result<Font, BookError> = Font::bold;
    let _: fn(Vec<u8>) -> Result<Font, BookError> = Font::new;

    let _: fn(&str) -> Option<Format> = Format::from_extension;
    let _: fn(Format) -> bool = Format::is_for_play;

    let _: fn(&GenerateRequest, &Budget) -> Result<Generator, RequestError> = GenerateRequest::generator;
    let _: fn(&GenerateRequest, &Budget) -> Result<Reply<Option<GenerateAnswer>>, RequestError> = GenerateRequest::run;

    let _: fn(Generator, Budget) -> Generator = Generator::budget;
    let _: fn(Generator) -> Generator = Generator::unrated;

    let _: fn(Magnitude) -> f64 = Magnitude::get;
    let _: fn(Magnitude) -> f64 = Magnitude::log10;

    let _: fn(Minimizer, Budget) -> Minimizer = Minimizer::budget;
    let _: fn(Minimizer, &Cancel) -> Minimizer = Minimizer::cancel;
    let _: fn(Minimizer, Option<Keep>) -> Minimizer = Minimizer::keep;
    let _: fn(&Minimizer, &Puzzle) -> Result<Minimized, NoAnswer> = Minimizer::minimize;
    let _: fn(u64) -> Minimizer = Minimizer::new;
    let _: fn(Minimizer, Symmetry) -> Minimizer = Minimizer::symmetry;
    let _: fn(Minimizer, Duration) -> Minimizer = Minimizer::timeout;

    let _: fn(&Notation, &Step) -> Vec<String> = Notation::reasons;
    let _: fn(&Notation, &Step) -> String = Notation::title;

    let _: fn(&Notes) -> Vec<String> = Notes::inferred;
    let _: fn(&Notes) -> Vec<String> = Notes::left_out;
    let _: fn(&Notes) -> Vec<String> = Notes::undrawn;

    let _: fn(Picture<'static>) -> Picture<'static> = Picture::grid_only;
    let _: fn(Picture<'static>, &'static [DigitSet]) -> Picture<'static> = Picture::marks;
    let _: fn(&Picture<'static>, u32, &Font) -> Result<Vec<u8>, BookError> = Picture::to_png;

    let _: fn(&Position) -> usize = Position::open_cells;

    let _: fn(&PrintRequest, Record, &Budget) -> (Status, BookEntry) = PrintRequest::book_entry;
    let _: fn(&PrintRequest) -> Result<Book, RequestError> = PrintRequest::empty_book;

    let _: fn(PrintedFile) -> Vec<u8> = PrintedFile::into_bytes;

    let _: fn(&Puzzle) -> Map<String, Value> = Puzzle::rule_fields;

    let _: fn(Rater, Budget) -> Rater = Rater::budget;

    let _: fn(&ReadError) -> String = ReadError::cause;

    let _: fn(ReadOptions) -> ReadOptions = ReadOptions::photos;
    let _: fn(ReadOptions) -> ReadOptions = ReadOptions::skip_scripts;

    let _: fn(&ReadSettings) -> Result<ReadOptions, RequestError> = ReadSettings::options;

    let _: fn(&Reader<'static>) -> Option<u64> = Reader::late_line;
    let _: fn(Reader<'static>, bool) -> Reader<'static> = Reader::patient;

    let _: fn(&Record, &str) -> Option<Grid> = Record::answer_in;
    let _: fn(&Record) -> Record = Record::playable;

    let _: fn(Solver, Budget) -> Solver = Solver::budget;
    let _: fn(&Solver, &Puzzle, u64) -> Option<Estimate> = Solver::estimate;

    let _: fn(Status) -> bool = Status::is_improper;
    let _: fn(Status) -> &'static str = Status::name;
    let _: fn(Status) -> Option<NoAnswer> = Status::why_no_answer;

    let _: fn(&Step, &Position, usize) -> Option<(Position, Step)> = Step::at_reason;

    let _: fn(&Symbols) -> bool = Symbols::are_numbers;
    let _: fn(&Symbols) -> Option<String> = Symbols::name;

    let _: fn(TextBoard, bool) -> TextBoard = TextBoard::colour;
    let _: fn(&mut TextBoard, Cell, Tone) = TextBoard::mark;
    let _: fn(&Layout) -> TextBoard = TextBoard::new;
    let _: fn(&Record, Option<&Grid>) -> TextBoard = TextBoard::of;

    let _: fn(Textbook, Budget) -> Textbook = Textbook::budget;

    let _: fn(Tone, &str, bool) -> String = Tone::apply;

    let _: fn(Tutor, Budget) -> Tutor = Tutor::budget;
    let _: fn(Tutor, bool) -> Tutor = Tutor::draft;
    let _: fn(Tutor, bool) -> Tutor = Tutor::to_digit;

    let _: fn(&Record) -> Result<Grid, RequestError> = canonical_form;
    let _: fn(&Record, &Position, &Step, bool) -> String = draw_step;
    let _: fn(&Record) -> Result<ClassicGrid, RequestError> = equivalence_key;
    let _: fn(&str, Fields, &Record, &Budget) -> Result<Value, RequestError> = run_named;
};

// The type of each public field.
const _: () = {
    let _: fn(BookEntry) -> Option<String> = |own| own.small_print;
    let _: fn(BookSettings) -> Option<String> = |own| own.title;
    let _: fn(BookSettings) -> Option<String> = |own| own.subtitle;
    let _: fn(BookSettings) -> Option<String> = |own| own.author;
    let _: fn(BookSettings) -> Option<String> = |own| own.copyright;
    let _: fn(BookSettings) -> Option<String> = |own| own.isbn;
    let _: fn(BookSettings) -> bool = |own| own.contents;
    let _: fn(BookSettings) -> bool = |own| own.how_to_play;
    let _: fn(BookSettings) -> bool = |own| own.dividers;
    let _: fn(BookSettings) -> Option<String> = |own| own.language;
    let _: fn(BookSettings) -> BTreeMap<String, String> = |own| own.words;
    let _: fn(Broken) -> String = |own| own.text;
    let _: fn(Broken) -> Vec<Cell> = |own| own.cells;
    let _: fn(BrokenAnswer) -> Vec<Broken> = |own| own.broken;
    let _: fn(CandidatesAnswer) -> Option<Vec<DigitSet>> = |own| own.candidates;
    let _: fn(CandidatesAnswer) -> Option<Vec<DigitSet>> = |own| own.found;
    let _: fn(CandidatesAnswer) -> Option<Vec<DigitSet>> = |own| own.possible;
    let _: fn(CandidatesRequest) -> usize = |own| own.threads;
    let _: fn(CandidatesRequest) -> Option<Vec<String>> = |own| own.found;
    let _: fn(CandidatesRequest) -> Option<Vec<String>> = |own| own.possible;
    let _: fn(CheckAnswer) -> Diagnosis = |own| own.diagnosis;
    let _: fn(CheckAnswer) -> Vec<String> = |own| own.repair_texts;
    let _: fn(CheckAnswer) -> Option<Broken> = |own| own.broken;
    let _: fn(CheckAnswer) -> Option<Mistakes> = |own| own.mistakes;
    let _: fn(CheckAnswer) -> Option<Vec<Cell>> = |own| own.redundant;
    let _: fn(CheckAnswer) -> Option<Vec<usize>> = |own| own.redundant_constraints;
    let _: fn(CheckAnswer) -> Option<Conflict> = |own| own.conflict;
    let _: fn(CheckAnswer) -> Option<Score> = |own| own.score;
    let _: fn(CheckRequest) -> bool = |own| own.minimal;
    let _: fn(CheckRequest) -> bool = |own| own.conflict;
    let _: fn(CheckRequest) -> bool = |own| own.score;
    let _: fn(CheckRequest) -> Option<Duration> = |own| own.time_for_repairs;
    let _: fn(Conflict) -> Selection = |own| own.members;
    let _: fn(Conflict) -> bool = |own| own.is_complete;
    let _: fn(ConvertAnswer) -> String = |own| own.text;
    let _: fn(ConvertAnswer) -> bool = |own| own.loses_progress;
    let _: fn(ConvertRequest) -> Format = |own| own.to;
    let _: fn(ConvertRequest) -> bool = |own| own.canonical;
    let _: fn(ConvertRequest) -> bool = |own| own.as_drawings;
    let _: fn(Correction) -> usize = |own| own.constraint;
    let _: fn(Correction) -> Constraint = |own| own.corrected;
    let _: fn(CountAnswer) -> Count = |own| own.count;
    let _: fn(CountRequest) -> u64 = |own| own.limit;
    let _: fn(CountRequest) -> usize = |own| own.threads;
    let _: fn(Diagnosis) -> Option<[Grid; 2]> = |own| own.pair;
    let _: fn(Diagnosis) -> Vec<Correction> = |own| own.corrections;
    let _: fn(Disguise) -> Grid = |own| own.puzzle;
    let _: fn(Disguise) -> Option<Grid> = |own| own.solution;
    let _: fn(Estimate) -> Magnitude = |own| own.estimate;
    let _: fn(Estimate) -> Magnitude = |own| own.low;
    let _: fn(Estimate) -> Magnitude = |own| own.high;
    let _: fn(Estimate) -> bool = |own| own.is_exact;
    let _: fn(EstimateRequest) -> u64 = |own| own.seed;
    let _: fn(ExplainAnswer) -> Explanation = |own| own.explanation;
    let _: fn(ExplainRequest) -> Option<Family> = |own| own.technique;
    let _: fn(ExplainRequest) -> Vec<Family> = |own| own.without;
    let _: fn(ExplainRequest) -> bool = |own| own.draft;
    let _: fn(ExplainRequest) -> bool = |own| own.illustrated;
    let _: fn(GenerateAnswer) -> Generated = |own| own.made;
    let _: fn(GenerateRequest) -> usize = |own| own.size;
    let _: fn(GenerateRequest) -> Vec<String> = |own| own.variants;
    let _: fn(GenerateRequest) -> Option<(usize, usize)> = |own| own.boxes;
    let _: fn(GenerateRequest) -> Option<Grade> = |own| own.difficulty;
    let _: fn(GenerateRequest) -> Option<(Rating, Rating)> = |own| own.rating;
    let _: fn(GenerateRequest) -> Option<Technique> = |own| own.technique;
    let _: fn(GenerateRequest) -> Symmetry = |own| own.symmetry;
    let _: fn(GenerateRequest) -> bool = |own| own.minimal;
    let _: fn(GenerateRequest) -> Option<(usize, usize)> = |own| own.clues;
    let _: fn(GenerateRequest) -> bool = |own| own.typical_clues;
    let _: fn(GenerateRequest) -> Option<String> = |own| own.pattern;
    let _: fn(GenerateRequest) -> u64 = |own| own.seed;
    let _: fn(GenerateRequest) -> u64 = |own| own.start;
    let _: fn(HintAnswer) -> Hint = |own| own.hint;
    let _: fn(HintAnswer) -> Position = |own| own.position;
    let _: fn(HintRequest) -> Option<Family> = |own| own.technique;
    let _: fn(HintRequest) -> Vec<Family> = |own| own.without;
    let _: fn(HintRequest) -> bool = |own| own.all;
    let _: fn(HintRequest) -> bool = |own| own.to_digit;
    let _: fn(HintRequest) -> Reveal = |own| own.reveal;
    let _: fn(HintRequest) -> bool = |own| own.draft;
    let _: fn(HintRequest) -> bool = |own| own.illustrated;
    let _: fn(MinimizeAnswer) -> Record = |own| own.minimized;
    let _: fn(MinimizeAnswer) -> Selection = |own| own.removed;
    let _: fn(MinimizeAnswer) -> bool = |own| own.is_complete;
    let _: fn(MinimizeRequest) -> u64 = |own| own.seed;
    let _: fn(MinimizeRequest) -> Symmetry = |own| own.symmetry;
    let _: fn(MinimizeRequest) -> Option<Keep> = |own| own.keep;
    let _: fn(Minimized) -> Puzzle = |own| own.puzzle;
    let _: fn(Minimized) -> Selection = |own| own.removed;
    let _: fn(Minimized) -> bool = |own| own.is_complete;
    let _: fn(PrintAnswer) -> PrintedFile = |own| own.file;
    let _: fn(PrintAnswer) -> Vec<String> = |own| own.warnings;
    let _: fn(PrintRequest) -> Option<FileKind> = |own| own.to;
    let _: fn(PrintRequest) -> Option<String> = |own| own.title;
    let _: fn(PrintRequest) -> Option<Filling> = |own| own.show;
    let _: fn(PrintRequest) -> Option<usize> = |own| own.step;
    let _: fn(PrintRequest) -> Option<Vec<String>> = |own| own.marks;
    let _: fn(PrintRequest) -> bool = |own| own.grid_only;
    let _: fn(PrintRequest) -> Option<u32> = |own| own.dpi;
    let _: fn(PrintRequest) -> bool = |own| own.large_print;
    let _: fn(PrintRequest) -> Option<Font> = |own| own.font;
    let _: fn(PrintRequest) -> Option<Paper> = |own| own.paper;
    let _: fn(PrintRequest) -> Option<usize> = |own| own.per_page;
    let _: fn(PrintRequest) -> bool = |own| own.no_answers;
    let _: fn(PrintRequest) -> Option<Duration> = |own| own.time_for_a_grade;
    let _: fn(PromptAnswer) -> String = |own| own.prompt;
    let _: fn(RateRequest) -> Option<Rating> = |own| own.cap;
    let _: fn(ReadSettings) -> Format = |own| own.from;
    let _: fn(ReadSettings) -> Option<Symbols> = |own| own.symbols;
    let _: fn(ReadSettings) -> Vec<String> = |own| own.variants;
    let _: fn(ReadSettings) -> Option<(usize, usize)> = |own| own.boxes;
    let _: fn(ReadSettings) -> Option<String> = |own| own.regions;
    let _: fn(ReadSettings) -> Option<Value> = |own| own.constraints;
    let _: fn(ReadSettings) -> bool = |own| own.skip_scripts;
    let _: fn(Record) -> Option<Vec<Cell>> = |own| own.doubtful;
    let _: fn(Selection) -> Vec<Cell> = |own| own.clues;
    let _: fn(Selection) -> Vec<usize> = |own| own.constraints;
    let _: fn(ShuffleAnswer) -> Vec<Disguise> = |own| own.copies;
    let _: fn(ShuffleRequest) -> u64 = |own| own.copies;
    let _: fn(ShuffleRequest) -> u64 = |own| own.seed;
    let _: fn(SolutionsAnswer) -> Vec<Grid> = |own| own.solutions;
    let _: fn(SolutionsAnswer) -> CountAnswer = |own| own.count;
    let _: fn(SolutionsRequest) -> u64 = |own| own.limit;
    let _: fn(SolveAnswer) -> Option<Grid> = |own| own.solution;
    let _: fn(SolveRequest) -> bool = |own| own.first;
    let _: fn(Step) -> Vec<StepReason> = |own| own.reasons;
    let _: fn(StepReason) -> ReasonKind = |own| own.kind;
    let _: fn(StepReason) -> usize = |own| own.depth;
    let _: fn(StepReason) -> Vec<Candidate> = |own| own.placements;
    let _: fn(StepReason) -> Vec<Candidate> = |own| own.eliminations;
    let _: fn(StepReason) -> Vec<Cell> = |own| own.cells;
    let _: fn(StepReason) -> Vec<usize> = |own| own.houses;
    let _: fn(StepReason) -> Vec<usize> = |own| own.constraints;
    let _: fn(StudyAnswer) -> Option<Grid> = |own| own.solution;
    let _: fn(StudyAnswer) -> Effort = |own| own.effort;
    let _: fn(StudyAnswer) -> Option<Position> = |own| own.position;
    let _: fn(StudyAnswer) -> Vec<TraceEvent> = |own| own.trace;
    let _: fn(StudyAnswer) -> Option<u64> = |own| own.trace_length;
    let _: fn(StudyRequest) -> Rules = |own| own.rules;
    let _: fn(StudyRequest) -> CellOrder = |own| own.cell_order;
    let _: fn(StudyRequest) -> ValueOrder = |own| own.value_order;
    let _: fn(StudyRequest) -> u64 = |own| own.seed;
    let _: fn(StudyRequest) -> bool = |own| own.no_search;
    let _: fn(StudyRequest) -> bool = |own| own.trace;
    let _: fn(SuggestAnswer) -> Vec<Suggestion> = |own| own.suggestions;
    let _: fn(SuggestRequest) -> u64 = |own| own.seed;
    let _: fn(Suggestion) -> Addition = |own| own.addition;
    let _: fn(Suggestion) -> Estimate = |own| own.solutions;
    let _: fn(TraceEvent) -> EventKind = |own| own.event;
    let _: fn(TraceEvent) -> usize = |own| own.depth;
    let _: fn(TraceEvent) -> String = |own| own.text;
};

// Each variant.
const _: () = {
    let _: fn(Addition) -> bool = |own| matches!(own, Addition::Clue { .. } | Addition::Constraint { .. });
    let _: fn(Banned) -> bool =
        |own| matches!(own, Banned::Difference { .. } | Banned::Ratio { .. } | Banned::Sum { .. });
    let _: fn(Constraint) -> bool = |own| {
        matches!(
            own,
            Constraint::Group { .. }
                | Constraint::LookAndSay { .. }
                | Constraint::EqualSums { .. }
                | Constraint::SameValues { .. }
                | Constraint::GreaterThan { .. }
                | Constraint::OneOf { .. }
                | Constraint::GroupLine { .. }
                | Constraint::NumberedRoom { .. }
                | Constraint::HiddenSkyscraper { .. }
                | Constraint::FullRank { .. }
                | Constraint::NoRankTies { .. }
                | Constraint::Ban { .. }
                | Constraint::GlobalEntropy { .. }
                | Constraint::AntiTaxicab { .. }
                | Constraint::DutchFlatmates { .. }
                | Constraint::RelationLine { .. }
                | Constraint::RelationGroup { .. }
                | Constraint::Regex { .. }
                | Constraint::Any { .. }
                | Constraint::All { .. }
                | Constraint::Replicate { .. }
        )
    };
    let _: fn(EdgeMark) -> bool =
        |own| matches!(own, EdgeMark::WhiteDot { .. } | EdgeMark::BlackDot { .. } | EdgeMark::Xv { .. });
    let _: fn(EventKind) -> bool = |own| {
        matches!(
            own,
            EventKind::Clue { .. }
                | EventKind::Placement { .. }
                | EventKind::Elimination { .. }
                | EventKind::Guess { .. }
                | EventKind::Contradiction { .. }
                | EventKind::Backtrack { .. }
        )
    };
    let _: fn(Fault) -> bool =
        |own| matches!(own, Fault::OtherKind { .. } | Fault::Map { .. } | Fault::Scripts { .. } | Fault::Photo { .. });
    let _: fn(FileKind) -> bool =
        |own| matches!(own, FileKind::Pdf { .. } | FileKind::Svg { .. } | FileKind::Png { .. });
    let _: fn(Filling) -> bool = |own| matches!(own, Filling::Solution { .. } | Filling::Candidates { .. });
    let _: fn(Format) -> bool = |own| {
        matches!(
            own,
            Format::SudokuMaker { .. } | Format::SudokuMakerLink { .. } | Format::Iss { .. } | Format::IssLink { .. }
        )
    };
    let _: fn(GroupKind) -> bool =
        |own| matches!(own, GroupKind::CountingCircles { .. } | GroupKind::Rellik { .. } | GroupKind::Equality { .. });
    let _: fn(Keep) -> bool = |own| matches!(own, Keep::Clues { .. } | Keep::Constraints { .. });
    let _: fn(LayoutError) -> bool = |own| matches!(own, LayoutError::Nesting { .. });
    let _: fn(LineKind) -> bool = |own| {
        matches!(
            own,
            LineKind::Progression { .. }
                | LineKind::SumLine { .. }
                | LineKind::RegionTotal { .. }
                | LineKind::Lunchbox { .. }
                | LineKind::ValueIndexer { .. }
                | LineKind::CountDistinct { .. }
        )
    };
    let _: fn(PhotoError) -> bool = |own| {
        matches!(
            own,
            PhotoError::Damaged { .. }
                | PhotoError::TooManyPixels { .. }
                | PhotoError::NoGrid { .. }
                | PhotoError::PartOfGrid { .. }
                | PhotoError::LargerGrid { .. }
                | PhotoError::NoDigits { .. }
                | PhotoError::Drawings { .. }
                | PhotoError::Layout { .. }
        )
    };
    let _: fn(PrintedFile) -> bool =
        |own| matches!(own, PrintedFile::Svg { .. } | PrintedFile::Pdf { .. } | PrintedFile::Png { .. });
    let _: fn(RateAnswer) -> bool = |own| matches!(own, RateAnswer::Rated { .. } | RateAnswer::Above { .. });
    let _: fn(ReasonKind) -> bool = |own| {
        matches!(
            own,
            ReasonKind::Assumption { .. }
                | ReasonKind::Deduction { .. }
                | ReasonKind::Contradiction { .. }
                | ReasonKind::Conclusion { .. }
        )
    };
    let _: fn(Remedy) -> bool =
        |own| matches!(own, Remedy::Jigsaw { .. } | Remedy::Table { .. } | Remedy::SkipScripts { .. });
    let _: fn(RequestError) -> bool = |own| {
        matches!(
            own,
            RequestError::Route { .. }
                | RequestError::Json { .. }
                | RequestError::Field { .. }
                | RequestError::Unreadable { .. }
                | RequestError::Impossible { .. }
        )
    };
    let _: fn(Reveal) -> bool =
        |own| matches!(own, Reveal::Where { .. } | Reveal::Technique { .. } | Reveal::Move { .. });
    let _: fn(Status) -> bool = |own| {
        matches!(
            own,
            Status::Unique { .. }
                | Status::Solved { .. }
                | Status::Multiple { .. }
                | Status::None { .. }
                | Status::Open { .. }
                | Status::GaveUp { .. }
                | Status::Unreadable { .. }
                | Status::Read { .. }
        )
    };
    let _: fn(Technique) -> bool = |own| {
        matches!(
            own,
            Technique::LawOfLeftovers { .. }
                | Technique::CommonPeers { .. }
                | Technique::Counting { .. }
                | Technique::EqualCells { .. }
                | Technique::WhatIf { .. }
                | Technique::CaseAnalysis { .. }
                | Technique::AvoidableRectangle { .. }
                | Technique::IncompleteRectangle { .. }
                | Technique::MultiColors { .. }
                | Technique::ContinuousLoop { .. }
                | Technique::FrankenFish { .. }
                | Technique::FinnedFrankenFish { .. }
                | Technique::AlsChain { .. }
                | Technique::DeathBlossom { .. }
                | Technique::AlsAic { .. }
        )
    };
    let _: fn(Tone) -> bool = |own| {
        matches!(
            own,
            Tone::Plain { .. }
                | Tone::Clue { .. }
                | Tone::Found { .. }
                | Tone::Guess { .. }
                | Tone::Wrong { .. }
                | Tone::Faint { .. }
                | Tone::Right { .. }
                | Tone::Pattern { .. }
                | Tone::Counterpart { .. }
        )
    };
};

// The generic functions, with one choice of their types.
const _: () = {
    let _: fn(Fields) -> Result<SolveRequest, RequestError> = from_fields;
    let _: fn(Outcome) -> Option<Grid> = Outcome::into_solution;
    let _: fn(&mut Position, Cell, Digit) = Position::eliminate;
    let _: fn(&mut TextBoard, Cell, u8, Tone) = TextBoard::write;
    let _: fn(&mut TextBoard, Cell, Vec<(u8, Tone)>, &str) = TextBoard::write_candidates;
    let _: fn(usize, u8, fn(&u8, Digit) -> Vec<u8>, fn(&u8) -> bool) -> Result<Automaton, LayoutError> =
        Automaton::with_choices;
    let _: fn() -> Vec<&'static str> = || names().chain(Api::routes()).collect();
    let _: fn(&ShuffleRequest, &Record) -> Option<Disguise> =
        |request, record| request.disguises(record, 0).ok()?.next();
    let _: fn(&SolveRequest, &[Record], &Budget) -> Vec<Result<Reply<SolveAnswer>, RequestError>> = Job::run_batch;
    let _: fn(Reply<u8>) -> (Status, u8) = |reply| (reply.status, reply.answer);
    let _: fn() -> Result<(), ()> =
        || stream::run_in_order(1, 0..1, |item: u8, emitter| _ = emitter.emit(item), |_| Ok(()));
};
