//! The plain search that the solver is held to: every push, through the public game.

use popnroll::push_pop::{Game, Score};

/// The best score of a clearing, and how many there are.
pub fn search(game: &Game) -> (Option<Score>, u64) {
    if game.is_over() {
        return (game.is_cleared().then(|| game.score()), game.is_cleared().into());
    }
    let after = |position| {
        let mut game = game.clone();
        game.push(position).is_ok().then(|| search(&game))
    };
    let results = game.rules().positions().filter_map(after);
    results.fold((None, 0), |(best, sum), (score, count)| (best.max(score), sum + count))
}
