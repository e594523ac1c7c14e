//! Boards that are drawn from a seed, so that a solver can be measured on some that it never met.

use popnroll::pipes::Board;
use rand::RngExt;
use rand::seq::{IndexedRandom, SliceRandom};
use rand_pcg::Pcg32;

/// The solver was tuned on seeds below this one.
const FIRST_SEED: u64 = 1_000_000;

/// Each with its letter in a code.
const DIRECTIONS: [(char, isize, isize); 4] =
    [('u', -1, 0), ('r', 0, 1), ('d', 1, 0), ('l', 0, -1)];
/// Each with the two directions in which it is open.
const PIPES: [(char, [usize; 2]); 6] =
    [('v', [0, 2]), ('h', [1, 3]), ('l', [0, 1]), ('r', [1, 2]), ('q', [2, 3]), ('j', [0, 3])];

/// Without end, and of each of `sizes` in turn. A number on the command line is the first seed.
pub fn boards(sizes: &[usize]) -> impl Iterator<Item = Board> {
    let first = std::env::args().find_map(|word| word.parse().ok()).unwrap_or(FIRST_SEED);
    sizes.iter().cycle().zip(first..).map(|(&size, seed)| board(size, seed))
}

/// A route, spare pipes, plain tiles and holes, with all that can move shuffled outright.
fn board(size: usize, seed: u64) -> Board {
    let mut random = Pcg32::new(seed, size as u64);
    loop {
        if let Some(board) = try_board(size, &mut random).filter(|board| !board.is_solved()) {
            return board;
        }
    }
}

fn try_board(size: usize, random: &mut Pcg32) -> Option<Board> {
    let (mut cell, length) =
        (random.random_range(0..size * size), random.random_range(size..=2 * size + 1));
    let (mut tiles, mut headings) = (vec![None; size * size], Vec::new());
    tiles[cell] = Some('S');
    let mut bolts = random.random_range(0..=2);
    for left in (0..length).rev() {
        let heading = random.random_range(0..DIRECTIONS.len());
        if let Some(last) = headings.last() {
            let is_open = |ends: &[usize; 2]| ends.contains(&heading) && ends.contains(&(last ^ 2));
            let (pipe, _) = PIPES.iter().find(|(_, ends)| is_open(ends))?;
            let is_bolted = random.random_range(0..=left) < bolts;
            bolts -= usize::from(is_bolted);
            tiles[cell] = Some(if is_bolted { pipe.to_ascii_uppercase() } else { *pipe });
        }
        let (_, down, right) = DIRECTIONS[heading];
        let step = |at: usize, by| at.checked_add_signed(by).filter(|&it| it < size);
        cell = step(cell / size, down)? * size + step(cell % size, right)?;
        if tiles[cell].replace('E').is_some() {
            return None;
        }
        headings.push(heading);
    }
    let (holes, spare_pipes) = match size {
        4 => (random.random_range(1..=5), random.random_range(0.2..0.9)),
        _ => (random.random_range(2..=size + 2), random.random_range(0.0..0.8)),
    };
    for (index, tile) in tiles.iter_mut().filter(|tile| tile.is_none()).enumerate() {
        let spare = if random.random_bool(spare_pipes) { PIPES.choose(random)?.0 } else { 'x' };
        *tile = Some(if index < holes { '.' } else { spare });
    }
    let mut tiles: Vec<_> = tiles.into_iter().flatten().collect();
    let mut loose: Vec<_> = tiles.iter().copied().filter(|it| !it.is_uppercase()).collect();
    loose.shuffle(random);
    for (tile, other) in tiles.iter_mut().filter(|it| !it.is_uppercase()).zip(loose) {
        *tile = other;
    }
    let rows: Vec<String> = tiles.chunks(size).map(String::from_iter).collect();
    let [start, end] = [*headings.first()?, headings.last()? ^ 2].map(|it| DIRECTIONS[it].0);
    format!("{}:{start}{end}", rows.join("/")).parse().ok()
}
