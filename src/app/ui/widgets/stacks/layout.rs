//! Where Push and Pop's parts go. As room shrinks, big digits and pips go first, then the panel.

use ratatui::layout::{self, Rect, Size};

use crate::app::ui::widgets::centred;
use crate::push_pop::{Position, Rules};

const PANEL: u16 = 20;
const TALLEST_CELL: u16 = 13;
/// Enough for `QUESTION: [0 1 2 3 4]` and a score beside it.
const HEADER: u16 = 36;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    /// With big digits and pips.
    Full,
    Bare,
}

/// One of the two grids.
#[derive(Clone, Copy, Debug)]
pub struct GridLayout {
    corner: layout::Position,
    side: u16,
    /// A card and the gap after it.
    pitch: Size,
    pub(super) detail: Detail,
}

impl GridLayout {
    /// The largest grid of tops that fits at the top left of `area`.
    pub fn picture(rules: Rules, area: Rect) -> Option<Self> {
        let side = u16::from(rules.size());
        let height = (area.height / side).min(area.width / side / 2);
        let (pitch, detail) = match height {
            0..3 => return None,
            3 => (Size::new(6, 3), Detail::Bare),
            _ => (Size::new(2 * height, height), Detail::Full),
        };
        Some(Self { corner: area.as_position(), side, pitch, detail })
    }

    pub const fn area(&self) -> Rect {
        Rect::new(
            self.corner.x,
            self.corner.y,
            self.side * self.pitch.width,
            self.side * self.pitch.height,
        )
    }

    pub fn cell(&self, position: Position) -> Rect {
        let (index, Size { width, height }) = (u16::from(position.get()), self.pitch);
        Rect::new(
            self.corner.x + index % self.side * width,
            self.corner.y + index / self.side * height,
            width,
            height,
        )
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StacksLayout {
    /// The row of the question and the score.
    pub header: Rect,
    /// The row of the grids' names.
    pub labels: Rect,
    pub tops: GridLayout,
    pub sizes: GridLayout,
    /// From the labels' row down.
    pub panel: Option<Rect>,
}

/// The height of a cell, and its width in each grid.
#[derive(Clone, Copy)]
struct Plan {
    height: u16,
    top: u16,
    size: u16,
    detail: Detail,
    panel: u16,
}

const SMALLEST: Plan = Plan { height: 2, top: 6, size: 4, detail: Detail::Bare, panel: 0 };

impl Plan {
    const fn size(self, side: u16) -> Size {
        let panel = if self.panel > 0 { self.panel + 1 } else { 0 };
        let width = side * (self.top + self.size) + 2 + panel;
        Size::new(2 + if width < HEADER { HEADER } else { width }, 2 + side * self.height)
    }
}

impl StacksLayout {
    pub fn least_size(rules: Rules) -> Size {
        SMALLEST.size(rules.size().into())
    }

    pub fn fit(rules: Rules, body: Rect) -> Self {
        let (side, pips) = (u16::from(rules.size()), u16::from(rules.depth()));
        let full = (4..=TALLEST_CELL).rev().map(|height| {
            let size = (height + 3).max(pips + 1) / 2 * 2;
            Plan {
                height,
                top: 2 * height,
                size: size.max(pips + 1),
                detail: Detail::Full,
                panel: PANEL,
            }
        });
        let cells = [(4, 8, 6), (4, 6, 6), (3, 8, 6), (3, 6, 6), (4, 6, 4), (3, 6, 4), (2, 6, 4)];
        let bare = |panel| {
            cells.map(|(height, top, size)| Plan { height, top, size, detail: Detail::Bare, panel })
        };
        let fits = |plan: &Plan| {
            plan.size(side).width <= body.width
                && plan.size(side).height + u16::from(plan.detail == Detail::Full) * 2
                    <= body.height
        };
        let plan = full.chain(bare(PANEL)).chain(bare(0)).find(fits).unwrap_or(SMALLEST);

        // Spare rows go below the header, then below the labels; spare columns, to the panel.
        let least = plan.size(side);
        let spare = body.height.saturating_sub(least.height);
        let (under_header, under_labels) = (u16::from(spare >= 1), u16::from(spare >= 3));
        let widening =
            if plan.panel > 0 { (body.width - least.width).saturating_sub(2).min(8) } else { 0 };
        let all =
            centred(body, least.width - 2 + widening, least.height + under_header + under_labels);

        let labels = Rect { y: all.y + 1 + under_header, height: 1, ..all };
        let grid = |x, width| GridLayout {
            corner: layout::Position::new(x, labels.y + 1 + under_labels),
            side,
            pitch: Size::new(width, plan.height),
            detail: plan.detail,
        };
        let tops = grid(all.x, plan.top);
        let sizes = grid(tops.area().right() + 2, plan.size);
        let x = sizes.area().right() + 1 + widening / 4;
        let panel = Rect::new(
            x,
            labels.y,
            all.right().saturating_sub(x),
            all.bottom().saturating_sub(labels.y),
        );
        Self {
            header: Rect { height: 1, ..all },
            labels,
            tops,
            sizes,
            panel: (plan.panel > 0).then_some(panel),
        }
    }
}
