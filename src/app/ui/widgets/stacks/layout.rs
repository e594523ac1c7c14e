//! Where Push and Pop's parts go. As room shrinks, large digits go first, then the panel.

use ratatui::layout::{self, Rect, Size};

use crate::app::model::play::Visibility;
use crate::app::ui::widgets::centred;
use crate::push_pop::{Position, Rules};

const PANEL: u16 = 20;
const WIDEST_PANEL: u16 = 44;
const TALLEST_CELL: u16 = 13;
/// Enough for `QUESTION: [0 1 2 3 4]` and a score beside it.
const HEADER: u16 = 36;
/// The least pitch at which an open stack can be played.
const FLAT_CELL: Size = Size::new(12, 2);
/// The least at which it can be shown, since a picture has no ghost.
const FLAT_PICTURE: Size = Size::new(10, 2);
/// The least at which its slabs lie one under the other.
const UPRIGHT_CELL: Size = Size::new(9, 5);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Detail {
    /// With big digits and pips.
    Full,
    Bare,
}

/// A square of cards.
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
    /// The largest that fits, at the top left of `area`. With little room, it shows only the tops.
    pub fn picture(rules: Rules, visibility: Visibility, area: Rect) -> Option<Self> {
        let (corner, side) = (area.as_position(), u16::from(rules.size()));
        let open = Some(Self::open(area)).filter(|grid| {
            let Size { width, height } = grid.pitch;
            let least = if height < UPRIGHT_CELL.height { FLAT_PICTURE } else { UPRIGHT_CELL };
            visibility == Visibility::Open
                && width >= least.width
                && area.height + 1 >= side * least.height
        });
        let (pitch, detail) = match (area.height / side).min(area.width / side / 2) {
            0..3 => return open,
            3 => (Size::new(6, 3), Detail::Bare),
            height => (Size::new(2 * height, height), Detail::Full),
        };
        open.or(Some(Self { corner, side, pitch, detail, visibility: Visibility::Tops }))
    }

    /// Open stacks, at the top left of `area`. It has no gap after its last row.
    fn open(area: Rect) -> Self {
        let side = u16::from(Rules::STANDARD.size());
        let across = area.width / side;
        let height = ((area.height + 1) / side).min((across / 2).max(UPRIGHT_CELL.height));
        let height = height.clamp(FLAT_CELL.height, TALLEST_CELL);
        let pitch = Size::new(across.min((5 * height / 2 + 2).max(17)), height);
        Self {
            corner: area.as_position(),
            side,
            pitch,
            detail: Detail::Full,
            visibility: Visibility::Open,
        }
    }

    #[must_use]
    pub fn centred_in(self, area: Rect) -> Self {
        Self { corner: centred(area, self.area().width, self.area().height).as_position(), ..self }
    }

    pub fn area(&self) -> Rect {
        let height = self.side * self.pitch.height - u16::from(self.visibility == Visibility::Open);
        Rect::new(self.corner.x, self.corner.y, self.side * self.pitch.width, height)
    }

    /// A card and the gaps after it.
    pub fn cell(&self, position: Position) -> Rect {
        let (index, Size { width, height }) = (u16::from(position.get()), self.pitch);
        let (x, y) = (index % self.side * width, index / self.side * height);
        Rect::new(self.corner.x + x, self.corner.y + y, width, height)
    }

    pub(super) fn card(&self, position: Position) -> Rect {
        let cell = self.cell(position);
        Rect { width: cell.width - 1, height: cell.height - 1, ..cell }
    }
}

#[derive(Clone, Copy, Debug)]
pub struct StacksLayout {
    /// For the digits to come. It has several rows where they are large.
    pub header: Rect,
    /// Beside the header.
    pub score: Rect,
    pub grid: GridLayout,
    /// Only Classic has one.
    pub sizes: Option<SizeGrid>,
    pub panel: Option<Rect>,
}

#[derive(Clone, Copy, Debug)]
pub struct SizeGrid {
    pub grid: GridLayout,
    /// The row of both grids' names.
    pub(super) labels: Rect,
}

impl StacksLayout {
    pub fn least_size(rules: Rules, visibility: Visibility) -> Size {
        let side = u16::from(rules.size());
        match visibility {
            Visibility::Tops => ClassicPlan::SMALLEST.size(side),
            Visibility::Open => Size::new(2 + side * FLAT_CELL.width, 1 + side * FLAT_CELL.height),
        }
    }

    pub fn fit(rules: Rules, visibility: Visibility, body: Rect) -> Self {
        match visibility {
            Visibility::Tops => Self::classic(rules, body),
            Visibility::Open => Self::open(body, PANEL),
        }
    }

    /// Its panel is at least `wanted` wide, as far as the board can spare that.
    pub fn open(body: Rect, wanted: u16) -> Self {
        let width = body.width.saturating_sub(2);
        let has_panel = width >= 3 * FLAT_CELL.width + PANEL;
        let (header, gap) = match body.height {
            _ if !has_panel => (1, 0),
            39.. if width >= 100 => (6, 1),
            21.. => (3, 1),
            rows => (1, u16::from(rows > 15)),
        };
        // Without a panel, two rows under the board say what it would have.
        let (beside, below) = if has_panel {
            (wanted.min(width - 3 * FLAT_CELL.width).max(width * 3 / 10), 0)
        } else {
            (0, 2)
        };
        let room = Size::new(width - beside, body.height.saturating_sub(header + gap + below));
        let grid = GridLayout::open(room.into());
        let Size { width: across, height: down } = grid.area().into();

        let beside = if has_panel { (width - across).min(WIDEST_PANEL) } else { 0 };
        let all = centred(body, across + beside, header + gap + down + below);
        let x =
            if has_panel { all.x + across + u16::from(beside > PANEL) } else { all.right() - 12 };
        let column = Rect { x, width: all.right() - x, ..all };
        let panel = Rect { y: all.y + header, height: body.height, ..column }.intersection(body);
        Self {
            header: Rect { width: x - 1 - all.x, height: header, ..all },
            score: Rect { height: header, ..column },
            grid: GridLayout { corner: layout::Position::new(all.x, all.y + header + gap), ..grid },
            sizes: None,
            panel: has_panel
                .then_some(Rect { height: panel.height.min((gap + down).max(14)), ..panel }),
        }
    }

    fn classic(rules: Rules, body: Rect) -> Self {
        let side = u16::from(rules.size());
        let fits = |plan: &ClassicPlan| {
            plan.size(side).width <= body.width && plan.size(side).height + plan.air <= body.height
        };
        let plan =
            ClassicPlan::all(rules.depth().into()).find(fits).unwrap_or(ClassicPlan::SMALLEST);

        // Spare rows go below the header, then below the labels; spare columns, to the panel.
        let least = plan.size(side);
        let spare = body.height.saturating_sub(least.height);
        let (under_header, under_labels) = (u16::from(spare >= 1), u16::from(spare >= 3));
        let widening =
            if plan.panel > 0 { (body.width - least.width).saturating_sub(2).min(8) } else { 0 };
        let all =
            centred(body, least.width - 2 + widening, least.height + under_header + under_labels);

        let header = Rect { height: 1, ..all };
        let labels = Rect { y: all.y + 1 + under_header, ..header };
        let grid = |x, width| GridLayout {
            corner: layout::Position::new(x, labels.y + 1 + under_labels),
            side,
            pitch: Size::new(width, plan.height),
            detail: plan.detail,
            visibility: Visibility::Tops,
        };
        let tops = grid(all.x, plan.top);
        let sizes = grid(tops.area().right() + 2, plan.size);
        let x = sizes.area().right() + 1 + widening / 4;
        let panel = Rect { x, y: labels.y, ..all }.intersection(all);
        // The score stands over the Size grid, unless the question is in the way.
        let question = 11 + 2 * u16::from(rules.preview());
        let score =
            Rect { x: sizes.area().x.max(all.x + question + 2), ..header }.intersection(header);
        Self {
            header,
            score,
            grid: tops,
            sizes: Some(SizeGrid { grid: sizes, labels }),
            panel: (plan.panel > 0).then_some(panel),
        }
    }
}

/// The height of a cell, its width in each grid, and the room for the rest.
#[derive(Clone, Copy)]
struct ClassicPlan {
    height: u16,
    top: u16,
    size: u16,
    detail: Detail,
    panel: u16,
    /// The rows that it leaves free, for gaps or for a status line that wraps.
    air: u16,
}

impl ClassicPlan {
    const SMALLEST: Self = Self::bare((2, 6, 4), 0);

    const fn bare((height, top, size): (u16, u16, u16), panel: u16) -> Self {
        Self { height, top, size, detail: Detail::Bare, panel, air: 0 }
    }

    /// The best first.
    fn all(pips: u16) -> impl Iterator<Item = Self> {
        let full = (4..=TALLEST_CELL).rev().map(move |height| {
            let size = ((height + 3).max(pips + 1) / 2 * 2).max(pips + 1);
            Self { detail: Detail::Full, air: 2, ..Self::bare((height, 2 * height, size), PANEL) }
        });
        let cells = [(4, 8, 6), (4, 6, 6), (3, 8, 6), (3, 6, 6), (4, 6, 4), (3, 6, 4), (2, 6, 4)];
        let bare = |panel| cells.map(|cell| Self::bare(cell, panel));
        full.chain(bare(PANEL)).chain(bare(0))
    }

    const fn size(self, side: u16) -> Size {
        let panel = if self.panel > 0 { self.panel + 1 } else { 0 };
        let width = side * (self.top + self.size) + 2 + panel;
        Size::new(2 + if width < HEADER { HEADER } else { width }, 2 + side * self.height)
    }
}
