//! Drawing one frame. The baseline is a frame of that size filled with one line of text.

use std::time::Duration;

use divan::Bencher;
use popnroll::app::model::content::campaign::campaign;
use popnroll::app::model::content::pack::LevelIndex;
use popnroll::app::model::session::{List, Mode};
use popnroll::app::settings::config::Config;
use popnroll::app::ui::context::{Clock, Context};
use popnroll::app::ui::screens::Destination;
use popnroll::app::ui::shell::Shell;
use popnroll::app::ui::theme::{Depth, Environment, Theme, ThemeName};
use ratatui::buffer::Buffer;
use ratatui::layout::Size;

const SIZES: [Size; 2] = [Size::new(80, 24), Size::new(160, 50)];

fn main() {
    divan::main();
}

fn draw(bencher: Bencher, size: Size, depth: Depth, destination: Option<Destination>) {
    let theme = Theme::new(None, Environment { theme: ThemeName::Dark, depth });
    let clock = Clock { now: Duration::ZERO, today: jiff::civil::Date::default };
    let mut shell =
        Shell::new(Context::new(Config::defaults().unwrap(), theme, clock, None, 0), size);
    if let Some(destination) = destination {
        shell.open(destination);
    }
    bencher.bench_local(|| shell.render());
}

fn last_level() -> Destination {
    Destination::Level(campaign(), LevelIndex(99))
}

#[divan::bench(args = SIZES)]
fn baseline(bencher: Bencher, size: Size) {
    let line = "x".repeat(size.width.into());
    bencher.bench(|| Buffer::with_lines(std::iter::repeat_n(line.as_str(), size.height.into())));
}

#[divan::bench(args = SIZES)]
fn menu(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, None);
}

#[divan::bench(args = SIZES)]
fn picker(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, Some(Destination::Picker(campaign())));
}

#[divan::bench(args = SIZES)]
fn pipes(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, Some(last_level()));
}

#[divan::bench(args = SIZES)]
fn pipes_in_256_colours(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Indexed, Some(last_level()));
}

#[divan::bench(args = SIZES)]
fn push_pop(bencher: Bencher, size: Size) {
    draw(bencher, size, Depth::Millions, Some(Destination::PushPop(List::random(0), Mode::Sprint)));
}
