//! Where Push and Pop's parts go. As room shrinks, big digits and pips go first, then the panel.

use ratatui::layout::{self, Rect, Size};

use crate::app::model::play::Visibility;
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
    pub(super) visibility: Visibility,
}

impl GridLayout {
    /// The largest grid of tops that fits at the top left of `area`.
    pub fn picture(rules: Rules, visibility: Visibility, area: Rect) -> Option<Self> {
        let (side, buried) = (u16::from(rules.size()), u16::from(visibility == Visibility::Open));
        let height = (area.height / side).min((area.width / side).saturating_sub(buried) / 2);
        let (pitch, detail, visibility) = match height {
            0..3 => return None,
            3 => (Size::new(6, 3), Detail::Bare, Visibility::Tops),
            _ => (Size::new(2 * height + buried, height), Detail::Full, visibility),
        };
        Some(Self { corner: area.as_position(), side, pitch, detail, visibility })
    }

    /// In the middle of `area`, with its cards as wide as they are in play if there is room.
    #[must_use]
    pub fn spread_in(mut self, area: Rect) -> Self {
        if self.visibility == Visibility::Open {
            self.pitch.width = (area.width / self.side).min((2 * self.pitch.height + 2).max(12));
            self.detail = if self.pitch.height < 5 { Detail::Bare } else { self.detail };
        }
        Self { corner: centred(area, self.area().width, self.area().height).as_position(), ..self }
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
    /// The question and the score: one row, or several where the digits are large.
    pub header: Rect,
    /// The row of the grids' names.
    pub labels: Rect,
    pub tops: GridLayout,
    pub sizes: GridLayout,
    /// From the labels' row down.
    pub panel: Option<Rect>,
}

/// The height of a cell, its width in each grid, and the room for the rest.
#[derive(Clone, Copy)]
struct Plan {
    height: u16,
    top: u16,
    size: u16,
    detail: Detail,
    header: u16,
    panel: u16,
    /// The rows that it leaves free, for gaps or for a status line that wraps.
    air: u16,
}

impl Plan {
    const fn bare((height, top, size): (u16, u16, u16), panel: u16) -> Self {
        Self { height, top, size, detail: Detail::Bare, header: 1, panel, air: 0 }
    }

    const fn smallest(visibility: Visibility) -> Self {
        Self::bare((2, if matches!(visibility, Visibility::Open) { 12 } else { 6 }, 4), 0)
    }

    /// The best first.
    fn for_tops(pips: u16) -> impl Iterator<Item = Self> {
        let full = (4..=TALLEST_CELL).rev().map(move |height| {
            let size = ((height + 3).max(pips + 1) / 2 * 2).max(pips + 1);
            Self { detail: Detail::Full, air: 2, ..Self::bare((height, 2 * height, size), PANEL) }
        });
        let cells = [(4, 8, 6), (4, 6, 6), (3, 8, 6), (3, 6, 6), (4, 6, 4), (3, 6, 4), (2, 6, 4)];
        let bare = |panel| cells.map(|cell| Self::bare(cell, panel));
        full.chain(bare(PANEL)).chain(bare(0))
    }

    fn for_open_stacks() -> impl Iterator<Item = Self> {
        let full = (5..=TALLEST_CELL).rev().flat_map(|height| {
            let sizes = [height + 3, height + 2].map(|width| width / 2 * 2);
            let plan = move |size, header| Self {
                detail: Detail::Full,
                header,
                air: 1,
                ..Self::bare((height, 2 * height + 2, size), PANEL)
            };
            let headers = [if height >= 8 { 7 } else { 4 }, if height > 10 { 7 } else { 4 }];
            headers.into_iter().flat_map(move |header| sizes.map(|size| plan(size, header)))
        });
        let cells = [(4, 12, 6), (4, 12, 4), (3, 12, 6), (3, 12, 4), (2, 12, 4)];
        let without_panel = cells.map(|cell| Self { air: 2, ..Self::bare(cell, 0) });
        full.chain(cells.map(|cell| Self::bare(cell, PANEL))).chain(without_panel)
    }

    const fn size(self, side: u16) -> Size {
        let panel = if self.panel > 0 { self.panel + 1 } else { 0 };
        let width = side * (self.top + self.size) + 2 + panel;
        Size::new(
            2 + if width < HEADER { HEADER } else { width },
            self.header + 1 + side * self.height,
        )
    }
}

impl StacksLayout {
    pub fn least_size(rules: Rules, visibility: Visibility) -> Size {
        Plan::smallest(visibility).size(rules.size().into())
    }

    pub fn fit(rules: Rules, visibility: Visibility, mut body: Rect) -> Self {
        let side = u16::from(rules.size());
        let fits = |plan: &Plan| {
            plan.size(side).width <= body.width && plan.size(side).height + plan.air <= body.height
        };
        let plan = match visibility {
            Visibility::Tops => Plan::for_tops(rules.depth().into()).find(fits),
            Visibility::Open => Plan::for_open_stacks().find(fits),
        };
        let plan = plan.unwrap_or(Plan::smallest(visibility));
        if plan.panel == 0 {
            body.height -= plan.air;
        }

        // Spare rows go below the header, then below the labels; spare columns, to the panel.
        let least = plan.size(side);
        let spare = body.height.saturating_sub(least.height);
        let (under_header, under_labels) = (u16::from(spare >= 1), u16::from(spare >= 3));
        // Large digits end in half a blank row, and need the room more above them.
        let over_header = u16::from(plan.header > 1 && spare == 1);
        let widening =
            if plan.panel > 0 { (body.width - least.width).saturating_sub(2).min(8) } else { 0 };
        let all =
            centred(body, least.width - 2 + widening, least.height + under_header + under_labels);

        let labels = Rect { y: all.y + plan.header + under_header, height: 1, ..all };
        let grid = |x, width| GridLayout {
            corner: layout::Position::new(x, labels.y + 1 + under_labels),
            side,
            pitch: Size::new(width, plan.height),
            detail: plan.detail,
            visibility,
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
            header: Rect { y: all.y + over_header, height: plan.header, ..all },
            labels,
            tops,
            sizes,
            panel: (plan.panel > 0).then_some(panel),
        }
    }
}
