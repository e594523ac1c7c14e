//! The solver against a breadth-first oracle, known pars and its budgets.

mod bfs;
mod listed;
mod random;

use std::thread;

use bfs::Answer;
use popnroll::pipes::solver::{Budget, Cancel, Limit, Obstacle, Verdict, solve, solve_reporting};
use popnroll::pipes::{Board, Moves};
use random::{Recipe, Shuffle};

/// Far beyond what can be proven in any time.
const HOPELESS: &str = "xxjjlx/x.Exxh/xjHSxq/.xhrrx/xxxlhj/.xxhhq:uu";
const MEGABYTE: usize = 1 << 20;

fn board(code: &str) -> Board {
    code.parse().unwrap()
}

fn verdict(code: &str) -> Verdict {
    solve(&board(code), &Budget::default())
}

fn limit(verdict: &Verdict) -> Option<Limit> {
    match verdict {
        Verdict::Undecided { limit, .. } => Some(*limit),
        Verdict::Optimal(_) | Verdict::Unsolvable(_) => None,
    }
}

#[track_caller]
fn assert_decides(board: &Board, answer: Answer) {
    let verdict = solve(board, &Budget::default());
    let is_right = listed::is_right(board, &verdict, answer) && limit(&verdict).is_none();
    assert!(is_right, "{board}: expected {answer:?}, found {verdict:?}");
}

/// Compares `count` boards that the oracle can decide.
fn assert_agrees_with_oracle(recipe: Recipe, count: usize) {
    let answered = recipe.boards(1).map(|board| (board, bfs::search(&board, 20_000)));
    for (board, answer) in answered.filter(|&(_, answer)| answer != Answer::Unknown).take(count) {
        assert_decides(&board, answer);
    }
}

#[test]
fn agrees_with_the_oracle_on_3x3_boards() {
    let recipe = Recipe { size: 3, holes: 5, decoys: 0.6, bolts: 0.1, shuffle: Shuffle::Outright };
    assert_agrees_with_oracle(recipe, 3000);
}

#[test]
fn agrees_with_the_oracle_on_4x4_boards() {
    let recipe = Recipe { size: 4, holes: 8, decoys: 0.3, bolts: 0.2, shuffle: Shuffle::Outright };
    assert_agrees_with_oracle(recipe, 500);
}

#[test]
fn agrees_with_the_oracle_among_corridors_and_rings() {
    let recipe = Recipe { size: 5, holes: 5, decoys: 0.6, bolts: 0.5, shuffle: Shuffle::Outright };
    assert_agrees_with_oracle(recipe, 400);
    assert_agrees_with_oracle(Recipe { shuffle: Shuffle::Slides(400), ..recipe }, 400);
}

#[test]
fn agrees_with_the_oracle_on_6x6_boards() {
    let shuffle = Shuffle::Slides(30);
    assert_agrees_with_oracle(Recipe { size: 6, holes: 3, decoys: 0.5, bolts: 0.1, shuffle }, 150);
}

#[test]
fn finds_the_listed_answers() {
    let all = [listed::SMALL, listed::SLOW, listed::LARGE].into_iter().flat_map(listed::parse);
    for listed in all.filter(|listed| listed.answer != Answer::Unknown) {
        assert_decides(&listed.board, listed.answer);
    }
}

#[test]
fn every_solvable_shuffled_board_soon_has_a_solution() {
    let budget = Budget::default().with_nodes(2_000_000);
    for listed in listed::parse(listed::SHUFFLED) {
        let (board, verdict) = (listed.board, solve(&listed.board, &budget));
        assert!(listed::is_right(&board, &verdict, listed.answer), "{board}: {verdict:?}");
        let is_solvable = matches!(listed.answer, Answer::Par(_));
        assert!(verdict.solution().is_some() || !is_solvable, "{board}: {verdict:?}");
    }
}

#[test]
fn unproven_solutions_are_not_absurd() {
    let budget = Budget::default().with_nodes(8_000_000);
    for (code, known) in [
        ("Sxxjqx/Lh.rlj/.rxh../jxql.l/Exxxxx/.xjxxx:dd", 39),
        ("xSx.Qx/h.Ehhx/xhxjxh/lxlljh/.v.xxq/hx.jxx:rr", 23),
        ("xhxxvx/lvxxx./xxxxxx/SxE..x/xx.xxx/xxJxxx:dd", 63),
    ] {
        let found = solve(&board(code), &budget).solution().map(<[_]>::len);
        assert!(found.is_some_and(|found| found <= known * 5 / 4), "{code}: {found:?}");
    }
}

#[test]
fn reported_bounds_close_in_on_par() {
    let board = board("Sxxjqx/Lh.rlj/.rxh../jxql.l/Exxxxx/.xjxxx:dd");
    let (par, mut reports) = (Moves::new(39), Vec::new());
    let budget = Budget::default().with_nodes(3_000_000);
    let verdict = solve_reporting(&board, &budget, |bounds| reports.push(bounds.clone()));
    assert_eq!(verdict, solve(&board, &budget));
    assert!(reports.is_sorted_by_key(|bounds| bounds.at_least));
    assert!(reports.iter().all(|bounds| bounds.at_least <= par));
    let lengths: Vec<_> =
        reports.iter().filter_map(|it| it.best.as_deref()).map(Moves::of).collect();
    assert!(lengths.iter().rev().is_sorted() && lengths.last() >= Some(&par), "{lengths:?}");
}

#[test]
fn a_solved_board_needs_no_moves_and_no_budget() {
    let nothing = Budget::default().with_nodes(0).with_memory(0);
    for code in ["SE./.../...:rl", "ShE/xxx/xxx:rl"] {
        assert_eq!(solve(&board(code), &nothing), Verdict::Optimal(Vec::new()), "{code}");
    }
}

#[test]
fn tells_missing_pipes_from_stuck_ones() {
    for (code, obstacle) in [
        ("S.E/.v./...:rl", Obstacle::NoRoute),
        ("S.E/.h./...:ul", Obstacle::NoRoute),
        ("S.E/.h./...:rr", Obstacle::NoRoute),
        ("SVE/VVV/VVV:rl", Obstacle::NoRoute),
        ("S...../....../....../....../....../.....E:rl", Obstacle::NoRoute),
        ("SxE/xhx/xxx:rl", Obstacle::Jammed),
        ("SxE/VhV/.V.:rl", Obstacle::Jammed),
        ("SxE/V.V/VhV:rl", Obstacle::Jammed),
    ] {
        assert_eq!(verdict(code), Verdict::Unsolvable(obstacle), "{code}");
    }
}

#[test]
fn tiles_on_a_ring_keep_their_order() {
    assert_eq!(verdict("ShxhE/VxVhV/V.xxV/VVVVV/VVVVV:rl"), Verdict::Unsolvable(Obstacle::Jammed));
    assert!(verdict("ShhxE/VhVxV/V.xxV/VVVVV/VVVVV:rl").par().is_some());
}

#[test]
fn solves_a_board_that_is_nearly_empty() {
    let code = "S....E/....../....../....../....../.hhhh.:rl";
    assert_decides(&board(code), Answer::Par(Moves::new(20)));
}

#[test]
fn an_easy_board_with_countless_routes_takes_little_work() {
    let board = board("S.hhhq/vhjlrv/qrljqv/jlqrhv/rqvhjv/ljrqlE:ru");
    let budget = Budget::default().with_nodes(10_000).with_memory(MEGABYTE);
    assert_eq!(solve(&board, &budget).par(), Some(Moves::new(1)));
}

#[test]
fn a_blocked_end_takes_little_work_among_countless_routes() {
    let board = board("S.hhhq/vhjlrv/qrljqv/jlqrhv/rqvhjH/ljrqlE:ru");
    let verdict = solve(&board, &Budget::default().with_nodes(100));
    assert_eq!(verdict, Verdict::Unsolvable(Obstacle::NoRoute));
}

#[test]
fn no_budget_makes_an_answer_wrong() {
    let known = listed::parse(listed::SMALL).into_iter().filter(|it| it.has_bfs_states);
    for (listed, power) in known.zip((0..22).cycle()) {
        let full = Budget::default;
        for budget in [full().with_nodes(1 << power), full().with_memory(1 << power)] {
            let verdict = solve(&listed.board, &budget);
            let is_right = listed::is_right(&listed.board, &verdict, listed.answer);
            assert!(is_right, "{} with {budget:?}: {verdict:?}", listed.board);
        }
    }
}

#[test]
fn out_of_nodes_it_still_has_a_solution_and_always_the_same() {
    let (board, budget) = (board(HOPELESS), Budget::default().with_nodes(2_000_000));
    let verdict = solve(&board, &budget);
    assert_eq!(limit(&verdict), Some(Limit::Nodes));
    assert!(verdict.solution().is_some() && listed::is_right(&board, &verdict, Answer::Unknown));
    assert_eq!(verdict.par(), None);
    assert_eq!(solve(&board, &budget), verdict);
}

#[test]
fn a_megabyte_is_enough_for_easy_boards_only() {
    let budget = Budget::default().with_memory(MEGABYTE);
    assert_eq!(solve(&board("x.Ex/.jx./lxrQ/xhxS:ud"), &budget).par(), Some(Moves::new(9)));
    let verdict = solve(&board(HOPELESS), &budget);
    assert_eq!(limit(&verdict), Some(Limit::Memory));
    assert!(verdict.solution().is_some());
}

#[test]
fn with_strict_memory_a_verdict_is_that_of_plenty_or_else_none() {
    let mut short = 0;
    for code in ["x.Ex/.jx./lxrQ/xhxS:ud", ".xlx/qxSx/Exxx/lhHj:dd", "rx.l/.ErQ/Lvjh/SHjh:rl"] {
        let plenty = solve(&board(code), &Budget::default());
        for memory in [MEGABYTE / 64, MEGABYTE / 8, MEGABYTE, 64 * MEGABYTE] {
            let budget = Budget::default().with_memory(memory).with_strict_memory();
            let verdict = solve(&board(code), &budget);
            short += usize::from(verdict != plenty);
            assert!(verdict == plenty || limit(&verdict) == Some(Limit::Memory), "{code} {memory}");
        }
    }
    assert!((1..12).contains(&short), "{short}");
}

#[test]
fn another_thread_can_cancel() {
    let cancel = Cancel::default();
    let budget = Budget::default().with_cancel(cancel.clone());
    let search = thread::spawn(move || solve(&board(HOPELESS), &budget));
    cancel.cancel();
    assert_eq!(limit(&search.join().unwrap()), Some(Limit::Cancelled));
}

#[test]
fn every_core_changes_neither_a_verdict_nor_where_the_nodes_run_out() {
    let board = board("qxxhr/qQ.vq/Sxvxx/r.Qr./l.E.q:uu");
    let verdicts = [500_000, 2_000_000, 20_000_000].map(|nodes| {
        let budget = Budget::default().with_nodes(nodes);
        let verdict = solve(&board, &budget);
        assert_eq!(verdict, solve(&board, &budget.with_every_core()), "{nodes} nodes");
        verdict.par()
    });
    assert_eq!(verdicts, [None, None, Some(Moves::new(33))]);
}
