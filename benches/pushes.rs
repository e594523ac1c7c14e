//! A typed push and its frame in a gauntlet. The baseline is the same in a sprint, and the two take turns,
//! since the machine's speed drifts.

use std::hint::black_box;
use std::time::{Duration, Instant};

use crossterm::event::{Event, KeyCode};
use jiff::civil::Date;
use popnroll::app::model::play::{
    AnySession, Counting, GameId, GauntletSession, ListSession, Mode, QuestionList, Session,
};
use popnroll::app::settings::{Config, ThemeName};
use popnroll::app::ui::context::Context;
use popnroll::app::ui::screen::{Launch, launch};
use popnroll::app::ui::shell::Shell;
use popnroll::app::ui::theme::{Depth, Environment, Theme};
use popnroll::push_pop::gauntlet::{Gauntlet, Move, Slot, Stake};
use popnroll::push_pop::{Position, Rules};
use ratatui::layout::Size;

/// After 30 pushes.
fn sprint(seed: u64) -> AnySession {
    let mut game =
        ListSession::new(QuestionList::random(seed), Mode::Sprint, GameId(seed), Date::default());
    (0..9).cycle().take(30).for_each(|stack| drop(game.play(Position::new(stack))));
    game.into()
}

/// With five charms, if a greedy player lives so long.
fn gauntlet(seed: u64) -> Option<AnySession> {
    let mut game =
        GauntletSession::new(Gauntlet::new(seed, Stake::FIRST), GameId(seed), Counting::Counts);
    while !game.gauntlet.build().is_full() {
        let round = game.gauntlet.round();
        let points = |&it: &Position| round.clone().push(it).ok().map(|it| it.push().points());
        let best = Rules::STANDARD.positions().max_by_key(points)?;
        game.play(Move::Push(best)).or_else(|_| game.play(Move::Take(Slot::ALL[0], None))).ok()?;
    }
    Some(game.into())
}

fn time(game: &AnySession, key: char, size: Size) -> Duration {
    let theme = Theme::new(None, Environment { theme: ThemeName::Dark, depth: Depth::Millions });
    let mut shell =
        Shell::new(Context::new(Config::defaults().unwrap(), theme, Date::default(), 0), size);
    shell.carry_out(launch(Launch::Resume(game.clone())));
    shell.render();
    let start = Instant::now();
    shell.handle(&Event::Key(KeyCode::Char(key).into()));
    black_box(shell.render());
    start.elapsed()
}

fn main() {
    let pairs: Vec<_> = (0..).map(sprint).zip((0..).filter_map(gauntlet)).take(200).collect();
    for size in [Size::new(80, 24), Size::new(160, 50)] {
        let cases = pairs.iter().flat_map(|pair| ('0'..='8').map(move |key| (pair, key)));
        let times = cases
            .map(|((sprint, gauntlet), key)| (time(sprint, key, size), time(gauntlet, key, size)));
        let [sprint, gauntlet] = <[Vec<_>; 2]>::from(times.unzip()).map(|mut times| {
            times.sort();
            times[times.len() / 2]
        });
        let ratio = gauntlet.div_duration_f64(sprint);
        println!(
            "{size}: medians of {sprint:.0?} in a sprint and {gauntlet:.0?} in a gauntlet, {ratio:.2}×"
        );
    }
}
