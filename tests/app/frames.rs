//! The bytes that lead from one frame to the next.

use popnroll::app::runtime::terminal::encoder::changes;
use popnroll::app::ui::widgets::Frame;
use proptest::prelude::*;
use proptest::sample::select;
use ratatui::backend::{Backend, CrosstermBackend};
use ratatui::buffer::Buffer;
use ratatui::layout::Rect;
use ratatui::style::{Color, Modifier, Style};
use ratatui::text::Span;

const AREA: Rect = Rect::new(0, 0, 8, 3);

fn frames() -> impl Strategy<Value = Buffer> {
    let colour = || select(&[Color::Reset, Color::Red, Color::White, Color::Rgb(1, 2, 3)][..]);
    let text = select(&["a", "  ", " ", "▄▄", "漢", "x y"][..]);
    let attributes = select(vec![Modifier::empty(), Modifier::BOLD, Modifier::REVERSED]);
    let span = (text, colour(), colour(), attributes).prop_map(|(text, fg, bg, it)| {
        Span::styled(text, Style::new().fg(fg).bg(bg).add_modifier(it))
    });
    prop::collection::vec(prop::collection::vec(span, 0..7), 3).prop_map(|rows| {
        let mut frame = Buffer::empty(AREA);
        for (row, y) in rows.into_iter().zip(0..) {
            frame.set_line(0, y, &row.into(), AREA.width);
        }
        frame
    })
}

fn shown(buffer: Buffer) -> Frame {
    Frame { buffer, ..Frame::default() }
}

/// What a person would see of `bytes`.
fn looks(bytes: &[u8]) -> Vec<String> {
    let [rows, columns] = [AREA.height, AREA.width].map(|it| it.try_into().unwrap());
    let mut terminal = vt100::Parser::new(rows, columns, 0);
    terminal.process(bytes);
    let look = |cell: &vt100::Cell| match cell.contents().trim() {
        _ if cell.is_wide_continuation() => String::new(),
        "" if !cell.inverse() => format!("{:?}", cell.bgcolor()),
        text => {
            format!("{:?}", (text, cell.fgcolor(), cell.bgcolor(), cell.bold(), cell.inverse()))
        }
    };
    AREA.positions().map(|at| look(terminal.screen().cell(at.y, at.x).unwrap())).collect()
}

proptest! {
    #![proptest_config(ProptestConfig {
        rng_seed: proptest::test_runner::RngSeed::Fixed(1),
        failure_persistence: None,
        ..ProptestConfig::default()
    })]

    #[test]
    fn changes_lead_to_what_ratatui_would_draw(first in frames(), second in frames()) {
        crossterm::style::force_color_output(true);
        let mut expected = Vec::new();
        let cells = Buffer::empty(AREA).diff(&second);
        CrosstermBackend::new(&mut expected).draw(cells.into_iter()).unwrap();
        let [first, second] = [first, second].map(shown);
        let text = changes(&Frame::default(), &first) + &changes(&first, &second);
        prop_assert_eq!(looks(text.as_bytes()), looks(&expected));
        prop_assert_eq!(changes(&second, &second), "");
    }
}

#[test]
fn the_cells_beside_an_erased_block_are_painted_too() {
    let [before, frame] = ["  ▄  ", "     "].map(|row| shown(Buffer::with_lines([row])));
    assert!(
        changes(&before, &frame).contains("\x1b[1;2H   \x1b"),
        "{:?}",
        changes(&before, &frame)
    );
}
