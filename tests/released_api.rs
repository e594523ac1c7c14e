//! Uses every public item of release 0.1.0 as a program written against it may. The file is frozen:
//! if it stops compiling or passing, mend the library. A later release gets a file of its own.

use std::error::Error;
use std::fmt::{Debug, Display};
use std::hash::Hash;
use std::iter::Sum;
use std::ops::{AddAssign, RangeInclusive};
use std::panic::{RefUnwindSafe, UnwindSafe};
use std::str::FromStr;

use popnroll::history::{History, Play, Step};
use popnroll::pipes::generator::{self, Difficulty, GenerateError, Level, Recipe, Seed, Weekday};
use popnroll::pipes::level::{self, LevelError};
use popnroll::pipes::solver::{self, Budget, Cancel, Limit, Obstacle, Verdict};
use popnroll::pipes::{
    self, Board, BoardError, Cell, CodeError, Grid, Moves, Passage, Pipe, Side, Size, Slide,
    SlideError, Stars, Tile,
};
use popnroll::push_pop::coach::{self, Advice, Knowledge, Reason};
use popnroll::push_pop::{
    self, Combo, Digit, Match, Pattern, Position, Push, PushError, Pushes, Questions,
    QuestionsError, Rules, RulesError, Score, Stacks, Wave,
};

type Checked = Result<(), Box<dyn Error>>;

const LEVEL_ONE: &str = "Sxxx/vxxx/vhxx/l.HE:dl";

/// Compiles only while each type has the traits, and those that every type had.
macro_rules! implement {
    ($($type:ty),+: $($traits:tt)+) => {
        const _: fn() = || {
            fn has<T>()
            where
                T: Clone + Debug + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe + $($traits)+,
            {
            }
            $(has::<$type>();)+
        };
    };
}

implement!(Cell, Moves, Combo, Digit, Position, Pushes, Score: Copy + Ord + Hash + Display + Default);
implement!(Board, Grid, Side, Size, Difficulty: Copy + Ord + Hash + Display);
implement!(Pipe, Tile, Stars, Weekday, Rules: Copy + Ord + Hash);
implement!(Slide, Seed, Pattern: Copy + Eq + Hash);
implement!(Step<Slide>, Passage, Limit: Copy + Eq);
implement!(Obstacle, Reason, Pattern: Copy + Eq + Display);
implement!(Recipe, Level, Verdict, Stacks, Push, Wave, Match, Advice, Knowledge: Eq);
implement!(Budget, Cancel: Default);
implement!(History<pipes::Game>, History<push_pop::Game>: Sized);
implement!(SlideError, GenerateError, PushError: Copy + Eq + Error);
implement!(BoardError, CodeError, LevelError, QuestionsError, RulesError: Eq + Error);
implement!(CodeError: From<BoardError>);
implement!(Board, Grid: FromStr<Err = CodeError>);
implement!(Questions: Eq + Hash + FromStr<Err = QuestionsError>);
implement!(Score: AddAssign + Sum);
implement!(pipes::Game: Eq + Play<Move = Slide, Outcome = (), Error = SlideError>);
implement!(push_pop::Game: Eq + Play<Move = Position, Outcome = Push, Error = PushError>);

/// Compiles only while each of these is a `const fn` of these types.
const _: () = {
    const fn _pipes(board: &Board, game: &pipes::Game, level: &Level, error: &LevelError) {
        let (cell, side): (Cell, Side) = (Cell::new(0, 0), Side::Up.opposite().clockwise());
        let (slide, size): (Slide, Size) = (Slide::new(cell, side), board.size());
        let _: (u8, u8, Cell, Side) = (cell.row(), cell.column(), slide.from(), slide.towards());
        let _: (u8, usize, bool, Size) =
            (size.get(), size.area(), size.contains(cell), board.grid().size());
        let _: (bool, Option<Pipe>, Tile) =
            (Tile::Free.is_movable(), Tile::Free.pipe(), Tile::Free.turned());
        let _: (&Board, u32, pipes::Game) =
            (game.board(), game.moves().get(), pipes::Game::new(*board));
        let _: (&Board, Option<Moves>) = (level.board(), Stars::One.allowance(level.par()));
        let _: (Recipe, Seed) = (Recipe::new(size, Moves::new(0)..=Moves::new(1)), Seed::new(0));
        let _: Option<usize> = error.line();
    }

    const fn _push_pop(game: &push_pop::Game, push: &Push, wave: &Wave, line: &Match) {
        let (rules, stacks): (Rules, &Stacks) = (game.rules(), game.stacks());
        let _: [u8; 3] = [rules.size(), rules.depth(), stacks.rules().preview()];
        let _: (u32, u64, u8) = (game.pushes().get(), game.score().get(), game.best_combo().get());
        let _: (u8, u8) = (push.position().get(), push.digit().get());
        let _: (&Stacks, Combo) = (wave.stacks(), wave.combo());
        let _: [Score; 3] = [line.pattern().points(), line.points(), Score::new(0)];
        let _: (Option<Digit>, Position, Pushes, Combo) =
            (Digit::new(0), Position::new(0), Pushes::new(0), Combo::new(0));
    }

    const fn _coach(advice: &Advice, error: &QuestionsError) -> (Position, Reason, Option<usize>) {
        (advice.position(), advice.reason(), error.line())
    }
};

/// Compiles only while the enums that were released as complete gain no variant.
const _: fn(Side, Stars, Weekday, Step<()>, Verdict) = |side, stars, weekday, step, verdict| {
    use Weekday::{Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday};
    let (Side::Up | Side::Right | Side::Down | Side::Left) = side;
    let (Stars::One | Stars::Two | Stars::Three) = stars;
    let (Monday | Tuesday | Wednesday | Thursday | Friday | Saturday | Sunday) = weekday;
    let (Step::Move(()) | Step::Restart) = step;
    let (Verdict::Optimal(_) | Verdict::Unsolvable(_) | Verdict::Undecided { .. }) = verdict;
};

/// A game of a program's own, which needs no more of [`Play`] than it did.
#[derive(Clone)]
struct Counter(u8);

impl Play for Counter {
    type Move = u8;
    type Outcome = u8;
    type Error = ();

    fn play(&mut self, more: u8) -> Result<u8, ()> {
        self.0 = self.0.checked_add(more).ok_or(())?;
        Ok(self.0)
    }
}

#[test]
fn history() {
    let mut history = History::new(Counter(1));
    assert_eq!([history.play(2), history.play(255)], [Ok(3), Err(())]);
    assert!(history.restart());
    assert_eq!(history.undo(), Some(Step::Restart));
    assert_eq!(history.steps(), [Step::Move(2), Step::Restart]);
    assert_eq!((history.start().0, history.current().0, history.cursor()), (1, 3, 1_usize));
    assert_eq!(history.last_step(), Some(Step::Move(2)));
    assert_eq!(history.moves().collect::<Vec<u8>>(), [2]);

    let mut again = History::replay(Counter(1), history.steps().to_vec(), 0).unwrap();
    assert_eq!((again.redo(), again.next_step()), (Some(Step::Move(2)), Some(Step::Restart)));
    again.forget_undone();
    assert_eq!(again.next_step(), None);
}

#[test]
fn geometry_and_tiles() {
    use Pipe::{DownLeft, DownRight, Horizontal, UpLeft, UpRight, Vertical};
    assert_eq!(Side::ALL, [Side::Up, Side::Right, Side::Down, Side::Left]);
    let sizes = [Size::SMALLEST, Size::STANDARD, Size::new(5).unwrap(), Size::LARGEST];
    assert!(Size::all().eq(sizes));
    let mut cells = Size::SMALLEST.cells();
    assert_eq!((cells.clone().count(), cells.nth(3)), (9, Some(Cell::new(1, 0))));
    assert_eq!(Cell::default().neighbour(Side::Right, Size::STANDARD), Some(Cell::new(0, 1)));
    assert_eq!(format!("{} {} {}", Cell::new(2, 1), Side::Up, Size::STANDARD), "[3,2] up 4x4");

    assert!([Vertical, Horizontal, UpLeft, UpRight, DownLeft, DownRight].is_sorted());
    assert_eq!(Pipe::joining(Side::Left, Side::Up), Some(UpLeft));
    assert_eq!(UpLeft.exit(Side::Up), Some(Side::Left));
    let (pipe, bolted) = (Tile::Pipe(Vertical), Tile::Bolted(Vertical));
    let (starter, end) = (Tile::Starter(Side::Up), Tile::End(Side::Up));
    assert!([Tile::Free, Tile::Plain, pipe, bolted, starter, end].is_sorted());
}

#[test]
fn grids_and_boards() -> Checked {
    let (first, second) = (Cell::new(0, 0), Cell::new(0, 1));
    let mut grid = Grid::from_fn(Size::SMALLEST, |_: Cell| Tile::Free);
    assert_eq!(Board::new(grid), Err(BoardError::NoStarter));
    // The iterator does not borrow the grid.
    let tiles = grid.tiles();
    grid.set(first, Tile::Starter(Side::Right));
    assert_eq!(tiles.clone().chain(tiles).next(), Some((first, Tile::Free)));
    assert_eq!((grid.get(second), grid[second]), (Some(Tile::Free), Tile::Free));
    let Passage { cell, entry, exit, .. } = grid.path()[0];
    assert_eq!((cell, entry, exit), (first, None, Some(Side::Right)));

    let mut board: Board = LEVEL_ONE.parse()?;
    let slide = Slide::new(Cell::new(2, 1), Side::Down);
    assert_eq!((slide.to(), slide.reversed().towards()), (Cell::new(3, 1), Side::Up));
    assert_eq!(
        (board.slides().next(), board.slides_from(slide.from())?),
        (Some(slide), vec![slide])
    );
    assert_eq!(board.canonical().to_string(), "xxxS/xxxv/xxhv/EH.j:dr");
    board.slide(slide)?;
    assert!(board.is_solved() && board.path().len() == 7);

    let mut game = pipes::Game::new(LEVEL_ONE.parse()?);
    game.slide(slide)?;
    assert_eq!(game.slide(slide), Err(SlideError::Solved));
    assert_eq!(Stars::earned(game.moves(), Moves::of(&[slide])) as u8, 3);
    Ok(())
}

#[test]
fn errors_of_boards_and_slides() -> Checked {
    use SlideError::{Blocked, Bolted, Edge, End, HemmedIn, NoTile, Starter};
    let board: Board = LEVEL_ONE.parse()?;
    let refusals = [(3, 1), (3, 2), (0, 0), (3, 3), (9, 9), (0, 3)]
        .map(|(row, column)| board.slides_from(Cell::new(row, column)).unwrap_err());
    assert_eq!(refusals, [NoTile, Bolted, Starter, End, Edge, HemmedIn]);
    assert_eq!({ board }.slide(Slide::new(Cell::new(1, 0), Side::Down)), Err(Blocked));

    let (one, other) = (Cell::new(0, 0), Cell::new(0, 1));
    let error = |code: &str| code.parse::<Board>().unwrap_err();
    assert_eq!(error("S../.../...:dl"), CodeError::Board(BoardError::NoEnd));
    assert_eq!(error("SS./.../..E:dl"), BoardError::SecondStarter(one, other).into());
    assert_eq!(error("EE./.../..S:dl"), BoardError::SecondEnd(one, other).into());
    assert_eq!(error("S../.../..E:z"), CodeError::Sides("z".to_owned()));
    assert_eq!(error("SE:dl"), CodeError::RowCount(1_usize));
    assert_eq!(error("S?./.../..E:dl"), CodeError::Letter('?'));
    let CodeError::RowLength { row, found, expected, .. } = error("S../../..E:dl") else {
        panic!("another error");
    };
    assert_eq!([row, found, expected], [2_usize, 2, 3]);
    Ok(())
}

#[test]
fn level_files() -> Checked {
    let text: String = level::write(&LEVEL_ONE.parse()?);
    assert!(level::is_level(&text));
    assert_eq!(level::parse(&text)?.to_string(), LEVEL_ONE);
    assert_eq!(level::parse("1,Pype,00").map_err(|error: LevelError| error.line()), Err(Some(1)));
    Ok(())
}

#[test]
fn solving() -> Checked {
    let verdict: Verdict = solver::solve(&LEVEL_ONE.parse()?, &Budget::default());
    let slides = vec![Slide::new(Cell::new(2, 1), Side::Down)];
    assert_eq!((verdict.par(), verdict.solution()), (Some(Moves::new(1)), Some(&slides[..])));
    assert_eq!(verdict, Verdict::Optimal(slides));
    for (code, why) in [("Sxx/x.x/xxE:dl", Obstacle::NoRoute), ("Svx/xxx/Exx:du", Obstacle::Jammed)]
    {
        assert_eq!(solver::solve(&code.parse()?, &Budget::default()), Verdict::Unsolvable(why));
    }

    let cancel = Cancel::default();
    cancel.cancel();
    assert!(cancel.is_cancelled());
    for (budget, expected) in [
        (Budget::default().with_nodes(0_u64), Limit::Nodes),
        (Budget::default().with_memory(0_usize), Limit::Memory),
        (Budget::default().with_cancel(cancel), Limit::Cancelled),
    ] {
        let verdict = solver::solve(&"rrxl/q.Ej/lSx./hh.x:ld".parse()?, &budget);
        let Verdict::Undecided { limit, best, .. } = verdict else { panic!("{verdict:?}") };
        assert_eq!((limit, best), (expected, None::<Vec<Slide>>));
    }
    Ok(())
}

#[test]
fn generating() -> Checked {
    use Difficulty::{Easy, Expert, Hard, Medium};
    let (seed, cancel) = (Seed::new(20_261_225), Cancel::default());
    let pars = |least, most| -> RangeInclusive<Moves> { Moves::new(least)..=Moves::new(most) };
    assert!(Difficulty::all().take(4).eq([Easy, Medium, Hard, Expert]));
    assert_eq!(Recipe::graded(Size::STANDARD, Medium).par(), pars(7, 12));
    let level: Level = generator::generate(&Recipe::daily(Weekday::Friday), seed, &cancel)?;
    assert_eq!(level.board().to_string(), "rvqx/.lQq/VSJx/lE.x:rl");

    let scramble = |board: &Board, par| generator::scramble(board, par, seed.nth(1_u64), &cancel);
    let (drawing, out_of_reach) = ("S../v../E..:du".parse()?, Moves::new(99));
    assert_eq!(scramble(&drawing, Moves::new(2))?.par(), Moves::new(2));
    assert_eq!(scramble(level.board(), Moves::new(2)), Err(GenerateError::NotSolved));
    assert!(matches!(
        scramble(&drawing, out_of_reach),
        Err(GenerateError::ParNotReached { par, highest, .. }) if highest < par
    ));

    let generate = |par| generator::generate(&Recipe::new(Size::SMALLEST, par), seed, &cancel);
    assert!(matches!(
        generate(pars(2, 1)),
        Err(GenerateError::EmptyRange { min, max, .. }) if min > max
    ));
    assert!(matches!(
        generate(pars(500, 600)),
        Err(GenerateError::RangeNotMet { size: Size::SMALLEST, min, max, highest, .. })
            if highest < min && min < max
    ));
    cancel.cancel();
    assert_eq!(generate(pars(1, 2)), Err(GenerateError::Cancelled));
    Ok(())
}

#[test]
fn questions_and_rules() -> Checked {
    let digits = [9, 4, 1].map(|digit| Digit::new(digit).unwrap());
    assert_eq!(Questions::random(20_261_225_u64).digits()[..3], digits);
    assert_eq!(Questions::new(digits), Some("9 4 1".parse()?));
    assert!(Questions::resembles("9 4 12"));

    let rules: Rules = Rules::STANDARD.with_size(4)?.with_depth(2)?.with_preview(1)?;
    let positions = rules.positions();
    assert_eq!((positions.clone().len(), positions.last()), (16, Some(Position::new(15))));
    let _: RulesError = rules.with_size(9).unwrap_err();
    Ok(())
}

#[test]
fn pushing() -> Checked {
    let mut game = push_pop::Game::new(Rules::STANDARD.with_depth(1)?, "1 2 3".parse()?)
        .with_limit(Pushes::new(3));
    assert!(game.preview().map(Digit::get).eq([1, 2, 3]));
    let [first, second, third, none] = [0, 1, 2, 9].map(Position::new);
    game.push(first)?;
    assert_eq!(game.push(first), Err(PushError::Full(first)));
    assert_eq!(game.push(none), Err(PushError::NoSuchStack(none)));
    let stacks = game.stacks();
    assert_eq!((stacks.top(first), stacks.size(first)), (Digit::new(1), 1_u8));
    assert!(stacks.is_full(first) && !stacks.are_all_full());

    game.push(second)?;
    let push: Push = game.push(third)?;
    let wave: &Wave = &push.waves()[0];
    let line: &Match = &wave.matches()[0];
    assert!(wave.pops(first) && line.positions() == [first, second, third]);
    assert_eq!((line.pattern(), line.digits()[2]), (Pattern::Run, push.digit()));
    assert_eq!(
        [push.points(), wave.points(), Pattern::Same.points()],
        [30, 30, 10].map(Score::new)
    );
    assert_eq!((game.pushes_left(), game.is_over()), (Some(Pushes::new(0)), true));
    assert_eq!(game.push(first), Err(PushError::Over));
    Ok(())
}

#[test]
fn coaching() -> Checked {
    let game = push_pop::Game::new(Rules::STANDARD, "0 1 2 3 4 5 6 7 8 9 8 7 6 5 4 3 2 1".parse()?)
        .with_limit(Pushes::SPRINT);
    let advice: Option<Advice> = coach::advise(&Knowledge::of(&game));
    let pushes: Vec<Push> = coach::play(game).collect();
    assert_eq!(advice.map(|advice| advice.position()), Some(pushes[0].position()));
    assert_eq!(pushes.iter().map(Push::points).sum::<Score>(), Score::new(2350));

    let (points, digit) = (Score::new(30), Digit::default());
    let reasons = [
        Reason::Scores(points, Combo::new(1)),
        Reason::OnlyRoom,
        Reason::SetsUp(points),
        Reason::CompletesHiddenLine,
        Reason::Buries(digit),
        Reason::WaitsFor(digit),
        Reason::ExtendsLine,
        Reason::Parks(digit),
    ];
    assert!(reasons.iter().map(Reason::to_string).all(|text| text.len() <= 44 && text.is_ascii()));
    Ok(())
}
