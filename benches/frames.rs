//! Drawing one frame. The baseline is a frame of that size filled with one line of text.

use divan::Bencher;
use jiff::civil::Date;
use popnroll::app::model::campaign::{campaign, puzzles};
use popnroll::app::model::lists::QuestionList;
use popnroll::app::model::mode::Mode;
use popnroll::app::model::pack::LevelIndex;
use popnroll::app::settings::config::Config;
use popnroll::app::ui::context::Context;
use popnroll::app::ui::screen::Requests;
use popnroll::app::ui::screens::level;
use popnroll::app::ui::screens::picker::Picker;
use popnroll::app::ui::screens::push_pop::PushPopScreen;
use popnroll::app::ui::shell::Shell;
use popnroll::app::ui::theme::{Depth, Environment, Theme, ThemeName};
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

fn last_level(context: &Context) -> Requests {
    level::in_pack(campaign(), LevelIndex(99), context)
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
    draw(bencher, size, Depth::Millions, |_| Picker::open(campaign()));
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
        PushPopScreen::open(QuestionList::random(0), Mode::Classic(context.config.rules), context)
    });
}

#[divan::bench(args = SIZES)]
fn puzzle(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |context| {
        level::in_pack(puzzles(), LevelIndex(59), context)
    });
}

#[divan::bench(args = SIZES)]
fn sprint(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, |context| {
        PushPopScreen::open(QuestionList::random(0), Mode::Sprint, context)
    });
}
