//! Drawing one frame. The baseline is a frame of that size filled with one line of text.

use divan::Bencher;
use jiff::civil::Date;
use popnroll::app::model::content::LevelIndex;
use popnroll::app::model::content::campaign::{self, puzzles};
use popnroll::app::model::play::{Mode, QuestionList};
use popnroll::app::settings::{Config, ThemeName};
use popnroll::app::ui::context::Context;
use popnroll::app::ui::screen::{Launch, Requests, launch};
use popnroll::app::ui::screens::browse::Picker;
use popnroll::app::ui::shell::Shell;
use popnroll::app::ui::theme::{Depth, Environment, Theme};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

const SIZES: [Size; 2] = [Size::new(80, 24), Size::new(160, 50)];

fn main() {
    divan::main();
}

fn draw(bencher: Bencher, size: Size, depth: Depth, opening: fn(&Context) -> Requests) {
    let theme = Theme::new(None, Environment { theme: ThemeName::Dark, depth });
    let mut shell =
        Shell::new(Context::new(Config::defaults().unwrap(), theme, Date::default(), 0), size);
    shell.carry_out(opening(shell.context()));
    bencher.bench_local(|| shell.render());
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
