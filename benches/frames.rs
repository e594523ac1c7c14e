//! Drawing one frame. The baseline is a frame of that size filled with one line of text.

use crossterm::event::{Event, KeyCode};
use divan::Bencher;
use jiff::civil::Date;
use popnroll::app::model::content::LevelIndex;
use popnroll::app::model::content::campaign::{self, puzzles};
use popnroll::app::model::play::{
    AnySession, Counting, GameId, GauntletSession, ListSession, Mode, QuestionList, Session,
};
use popnroll::app::settings::{Config, ThemeName};
use popnroll::app::ui::context::Context;
use popnroll::app::ui::screen::{Launch, Requests, launch};
use popnroll::app::ui::screens::browse::Picker;
use popnroll::app::ui::shell::Shell;
use popnroll::app::ui::theme::{Depth, Environment, Theme};
use popnroll::push_pop::gauntlet::{Gauntlet, Move, Slot, Stake};
use popnroll::push_pop::{Position, Rules};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

const SIZES: [Size; 2] = [Size::new(80, 24), Size::new(160, 50)];

fn main() {
    divan::main();
}

fn opened(size: Size, depth: Depth, opening: impl FnOnce(&Context) -> Requests) -> Shell {
    let theme = Theme::new(None, Environment { theme: ThemeName::Dark, depth });
    let mut shell =
        Shell::new(Context::new(Config::defaults().unwrap(), theme, Date::default(), 0), size);
    shell.carry_out(opening(shell.context()));
    shell
}

fn draw(bencher: Bencher, size: Size, depth: Depth, opening: fn(&Context) -> Requests) {
    let shell = opened(size, depth, opening);
    bencher.bench_local(|| shell.render());
}

/// A typed push and its frame, on each stack of each of the `games` in turn.
fn push(bencher: Bencher, size: Size, games: &[AnySession]) {
    let mut cases = games.iter().flat_map(|game| ('0'..='8').map(move |key| (game, key))).cycle();
    let next = || {
        let (game, key) = cases.next().unwrap();
        let shell = opened(size, Depth::Millions, |_| launch(Launch::Resume(game.clone())));
        (shell, Event::Key(KeyCode::Char(key).into()))
    };
    bencher.with_inputs(next).bench_local_refs(|(shell, key)| {
        shell.handle(key);
        shell.render()
    });
}

/// After 30 pushes each.
#[divan::bench(args = SIZES, sample_count = 900)]
fn push_in_a_sprint(bencher: Bencher, size: Size) {
    let sprint = |seed| {
        let mut game = ListSession::new(
            QuestionList::random(seed),
            Mode::Sprint,
            GameId(seed),
            Date::default(),
        );
        let stacks = (0..9).cycle().take(30).map(Position::new);
        stacks.for_each(|stack| drop(game.play(stack)));
        game.into()
    };
    push(bencher, size, &(0..10).map(sprint).collect::<Vec<_>>());
}

/// With five charms each.
#[divan::bench(args = SIZES, sample_count = 900)]
fn push_in_a_gauntlet(bencher: Bencher, size: Size) {
    let gauntlet = |seed| {
        let mut game =
            GauntletSession::new(Gauntlet::new(seed, Stake::FIRST), GameId(seed), Counting::Counts);
        while !game.gauntlet.build().is_full() {
            let round = game.gauntlet.round();
            let points = |&it: &Position| round.clone().push(it).ok().map(|it| it.push().points());
            let best = Rules::STANDARD.positions().max_by_key(points)?;
            game.play(Move::Push(best))
                .or_else(|_| game.play(Move::Take(Slot::ALL[0], None)))
                .ok()?;
        }
        Some(game.into())
    };
    push(bencher, size, &(0..).filter_map(gauntlet).take(10).collect::<Vec<_>>());
}

fn last_level(_: &Context) -> Requests {
    launch(Launch::InPack(campaign::levels(), LevelIndex(99)))
}

#[divan::bench(args = SIZES)]
fn baseline(bencher: Bencher, size: Size) {
    let line = "x".repeat(size.width.into());
    bencher.bench(|| Buffer::with_lines(std::iter::repeat_n(line.as_str(), size.height.into())));
}

#[divan::bench(args = SIZES)]
fn menu(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |_| Vec::new());
}

#[divan::bench(args = SIZES)]
fn picker(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |_| Picker::open(campaign::levels()));
}

#[divan::bench(args = SIZES)]
fn pipes(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, last_level);
}

#[divan::bench(args = SIZES)]
fn pipes_in_256_colours(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Indexed, last_level);
}

#[divan::bench(args = SIZES)]
fn classic(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |context| {
        launch(Launch::List(QuestionList::random(0), Mode::Classic(context.config.rules)))
    });
}

#[divan::bench(args = SIZES)]
fn puzzle(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |_| launch(Launch::InPack(puzzles(), LevelIndex(59))));
}

#[divan::bench(args = SIZES)]
fn sprint(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |_| {
        launch(Launch::List(QuestionList::random(0), Mode::Sprint))
    });
}
