//! Hints and the editor on a board whose par is not proven in time.

use popnroll::app::model::analysis::{Job, JobOutput, JobResult};
use popnroll::app::model::progress::Draft;
use popnroll::app::ui::screens::edit::editor;
use popnroll::pipes::Board;
use popnroll::pipes::solver::{Bounds, Budget, solve, solve_reporting};

use crate::player::{Player, key_event, level};

const DEEP: &str = "xhxxvx/lvxxx./xxxxxx/SxE..x/xx.xxx/xxJxxx:dd";

fn budget(nodes: u64) -> Budget {
    Budget::default().with_nodes(nodes)
}

/// The first bounds that hold a solution, and how they read.
fn early_bounds(board: &Board) -> (Bounds, String) {
    let mut reports = Vec::new();
    solve_reporting(board, &budget(1_000_000), |bounds| reports.push(bounds.clone()));
    let bounds = reports.into_iter().find(|bounds| bounds.best.is_some()).unwrap();
    let range = format!("{} to {}", bounds.at_least, bounds.best.as_ref().unwrap().len());
    (bounds, range)
}

/// Gives each search that is wanted the `output` for its board.
fn answer(player: &mut Player, output: impl Fn(&Board) -> JobOutput) -> &mut Player {
    for job in player.shell.pending().jobs {
        let Job::Solve(board, _) = job else { panic!("{job:?} is no search") };
        player.shell.receive(JobResult { output: output(&board), job });
    }
    player
}

/// The words on screen to the right of the board, as one line.
fn panel(player: &Player) -> String {
    let (left, text) = (usize::from(player.find("Moves: ").x), player.text());
    let lines = text.lines().map(|line| line.chars().skip(left).collect::<String>() + " ");
    lines.collect::<String>().split_whitespace().collect::<Vec<_>>().join(" ")
}

fn moves_to_go(player: &Player) -> usize {
    let panel = panel(player);
    let (before, _) = panel.split_once(" to go").unwrap_or_else(|| panic!("{panel}"));
    before.rsplit(' ').nth(1).unwrap().parse().unwrap()
}

#[test]
fn a_hint_shows_the_bounds_on_par_while_the_search_goes_on() {
    let (board, mut player) = (DEEP.parse().unwrap(), Player::new());
    let (bounds, range) = early_bounds(&board);
    player.begin(level(board)).send(&key_event("t")).sees("Par: ?").sees("Searching");
    answer(&mut player, |_| JobOutput::Bounds(bounds.clone())).sees(&format!("Par: {range}"));
    assert!(panel(&player).contains(&format!("The shortest way has {range}. Searching")));
    answer(&mut player, |board| JobOutput::Verdict(solve(board, &budget(1)))).misses("Searching");
    player.sees(&format!("Par: {range}"));
}

#[test]
fn unproven_hints_lead_to_the_end_with_the_count_falling() {
    let mut player = Player::new();
    player.begin(level(DEEP.parse().unwrap()));
    // A fresh search may well find a longer way than the one before it did.
    let mut budgets = [600_000, 20_000, 1, 60_000].map(budget).into_iter().cycle();
    let mut counts = Vec::new();
    while !player.text().contains("Solved") {
        let budget = budgets.next().unwrap();
        player.send(&key_event("t"));
        answer(&mut player, |board| JobOutput::Verdict(solve(board, &budget)));
        counts.push(moves_to_go(&player));
        assert!(counts.is_sorted_by(|one, next| next < one), "{counts:?}");
        player.send(&key_event("enter"));
    }
    assert!(counts.len() > 40 && counts.last() == Some(&1), "{counts:?}");
}

#[test]
fn the_editor_shows_the_bounds_on_par_while_the_search_goes_on() {
    let (board, mut player): (Board, _) = (DEEP.parse().unwrap(), Player::new());
    let (bounds, range) = early_bounds(&board);
    let draft = Draft::unchanged(None, DEEP.parse().unwrap());
    player.begin(|context| editor::open(&draft, context)).sees("solving…");
    answer(&mut player, |_| JobOutput::Bounds(bounds.clone()));
    player.sees(&format!("par {range}, solving…"));
    answer(&mut player, |board| JobOutput::Verdict(solve(board, &budget(1))));
    player.sees(&format!("par {range}, not proven"));
}
