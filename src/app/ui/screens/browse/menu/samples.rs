//! Pictures for the previews that have no game of their own to show.

use super::preview_card::Picture;
use crate::app::model::content::TileSet;
use crate::app::model::play::Visibility;
use crate::pipes::{Grid, Size};
use crate::push_pop::{Game, Position, Rules};

/// A path with a piece missing, for each size.
const SAMPLES: [&str; 4] = [
    "Sx./lq./x.E:dl",
    "Sxrq/lh.v/x.xE/.xjx:du",
    "Sx.rq/lqx.v/xl.jv/.xxrj/xv.LE:dl",
    "Sx.xrq/lhqx.v/x.l.jv/xrxx.v/.vxrHj/xx.LhE:dl",
];
const TWISTED_SAMPLES: [&str; 4] = [
    "SX./%l@q./X.E:dl",
    "SXrP/lh%j./x.c@q/P.XE:dulr",
    "SX.rP/l%hqv./X.c@j./xrjxX/PvX.E:dllr",
    "SX.xrP/l%hqxv./X.lc.@q/xrxv.v/.vXl%Hj/PX.xxE:dllr",
];

pub fn sample(size: Size) -> Picture {
    sample_of(TileSet::Classic, size)
}

pub fn sample_of(tiles: TileSet, size: Size) -> Picture {
    let codes = if tiles == TileSet::Classic { SAMPLES } else { TWISTED_SAMPLES };
    let mut grids = codes.iter().filter_map(|code| code.parse::<Grid>().ok());
    grids.find(|grid| grid.size() == size).map_or(Picture::None, Picture::Board)
}

pub fn combo() -> Picture {
    popping(Visibility::Open)
}

/// The moment at which 5 5 5 and 5 4 3 pop together.
pub fn popping(visibility: Visibility) -> Picture {
    let wave = "9 5 5 4 7 2 3 2 2 5".parse().ok().and_then(|questions| {
        let mut game = Game::new(Rules::STANDARD, questions);
        let pushes =
            [1, 1, 2, 4, 5, 8, 8, 6, 7, 0].map(|position| game.push(Position::new(position)));
        pushes.into_iter().flatten().find_map(|push| push.waves().first().cloned())
    });
    wave.map_or(Picture::None, |wave| Picture::Combo(Box::new(wave), visibility))
}
