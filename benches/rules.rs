//! The rules. Each group's `baseline` does the least that its task could take.

use std::hint::black_box;

use divan::Bencher;
use popnroll::history::History;
use popnroll::pipes::{Board, Cell, Side, Slide, level};
use popnroll::push_pop::{Game, Position, Rules};

fn main() {
    divan::main();
}

fn level_one() -> Board {
    "Sxxx/vxxx/vhxx/l.HE:dl".parse().unwrap()
}

/// One push short of the 60-point combo at position 0.
fn before_the_combo() -> Game {
    let mut game = Game::new(Rules::STANDARD, "9 5 5 4 7 2 3 2 2 5".parse().unwrap());
    for position in [1, 1, 2, 4, 5, 8, 8, 6, 7] {
        game.push(Position::new(position)).unwrap();
    }
    game
}

mod push {
    use super::{Bencher, Position, before_the_combo, black_box};

    #[divan::bench]
    fn baseline_copy_of_the_game(bencher: Bencher) {
        let game = before_the_combo();
        bencher.bench(|| black_box(&game).clone());
    }

    #[divan::bench]
    fn that_pops_nothing(bencher: Bencher) {
        bencher.with_inputs(before_the_combo).bench_refs(|game| game.push(Position::new(3)));
    }

    #[divan::bench]
    fn that_pops_two_waves(bencher: Bencher) {
        bencher.with_inputs(before_the_combo).bench_refs(|game| game.push(Position::new(0)));
    }
}

mod undo {
    use super::{Bencher, Game, History, Position, Rules};

    /// The shortest game is the baseline.
    #[divan::bench(args = [100, 10_000, 100_000])]
    fn and_redo_after(bencher: Bencher, pushes: usize) {
        let mut history = History::new(Game::new(Rules::STANDARD, "5".parse().unwrap()));
        for position in (0..3).cycle().take(pushes) {
            history.play(Position::new(position)).unwrap();
        }
        bencher.bench_local(|| (history.undo(), history.redo()));
    }
}

mod pipes {
    use super::{Bencher, Cell, Side, Slide, black_box, level, level_one};

    #[divan::bench]
    fn baseline_count_of_a_files_lines(bencher: Bencher) {
        let text = level::write(&level_one());
        bencher.bench(|| black_box(&text).lines().count());
    }

    #[divan::bench]
    fn parse_the_file(bencher: Bencher) {
        let text = level::write(&level_one());
        bencher.bench(|| level::parse(black_box(&text)));
    }

    #[divan::bench]
    fn slide_and_follow_the_path(bencher: Bencher) {
        let slide = Slide::new(Cell::new(2, 1), Side::Down);
        bencher.with_inputs(level_one).bench_refs(|board| (board.slide(slide), board.is_solved()));
    }
}
