//! Undo, redo, restart and replay, in both games.

use std::fmt::Debug;

use popnroll::history::{History, Play, Step};
use popnroll::pipes;
use popnroll::push_pop::{self, Position, PushError, Questions, Rules};
use proptest::prelude::*;
use proptest::sample::Index;

use crate::support::{any_board, game, seeded, tops};

fn after_pushes(positions: &[u8]) -> History<push_pop::Game> {
    let mut history = History::new(game(Rules::STANDARD, "1470"));
    for &position in positions {
        history.play(Position::new(position)).unwrap();
    }
    history
}

#[test]
fn a_fresh_history_has_nothing_to_undo_redo_or_restart() {
    let mut history = after_pushes(&[]);
    assert_eq!((history.undo(), history.redo(), history.restart()), (None, None, false));
}

#[test]
fn a_move_forgets_what_could_be_redone_but_a_refused_one_does_not() {
    let mut history = after_pushes(&[0, 1]);
    history.undo();
    history.play(Position::new(99)).unwrap_err();
    assert_eq!(history.next_step(), Some(Step::Move(Position::new(1))));
    history.play(Position::new(2)).unwrap();
    assert_eq!((history.redo(), tops(history.current()).as_str()), (None, "1-4------"));
}

#[test]
fn a_restart_is_one_step_that_can_be_undone() {
    let mut history = after_pushes(&[0, 1]);
    assert_eq!((history.restart(), history.restart()), (true, false));
    assert_eq!((history.current(), history.moves().count()), (history.start(), 0));
    assert_eq!(history.undo(), Some(Step::Restart));
    assert_eq!(tops(history.current()), "14-------");
}

#[test]
fn replay_checks_even_the_undone_steps() {
    let steps = [Step::Move(Position::new(0)); 6];
    let replayed = History::replay(game(Rules::STANDARD, "1470"), steps, 2);
    assert_eq!(replayed.err(), Some(PushError::Full(Position::new(0))));
}

#[test]
fn replay_stops_a_stray_cursor_at_the_end() {
    let played = after_pushes(&[0, 1]);
    let replayed = History::replay(played.start().clone(), played.steps().to_vec(), 99).unwrap();
    assert_eq!((replayed.cursor(), replayed.current()), (2, played.current()));
}

#[derive(Clone, Debug)]
enum Action {
    Play(Index),
    Restart,
    Undo(usize),
    Redo(usize),
}

/// Enough moves to pass several of a history's checkpoints, and undos that go back across them.
fn long_scripts() -> impl Strategy<Value = Vec<Action>> {
    let action = prop_oneof![
        400 => any::<Index>().prop_map(Action::Play),
        10 => Just(Action::Restart),
        6 => (1..10_usize).prop_map(Action::Undo),
        1 => (100..200_usize).prop_map(Action::Undo),
        6 => (1..200_usize).prop_map(Action::Redo),
    ];
    prop::collection::vec(action, 900)
}

/// Runs `script` on a history, and on a plain list of every state to compare it with.
fn check_against_a_list_of_states<G>(
    start: &G,
    script: &[Action],
    moves_in: impl Fn(&G) -> Vec<G::Move>,
) where
    G: Play<Error: Debug> + PartialEq + Debug,
{
    let mut history = History::new(start.clone());
    let (mut states, mut cursor) = (vec![start.clone()], 0);
    for action in script {
        let mut state = states[cursor].clone();
        let is_new_step = match action {
            Action::Play(pick) => {
                let moves = moves_in(&state);
                let choice = moves.get(pick.index(moves.len().max(1)));
                choice.is_some_and(|&choice| {
                    let accepted = state.play(choice).is_ok();
                    assert_eq!(history.play(choice).is_ok(), accepted);
                    accepted
                })
            }
            Action::Restart => {
                state = start.clone();
                history.restart()
            }
            &Action::Undo(times) => {
                cursor -= times.min(cursor);
                (0..times).for_each(|_| _ = history.undo());
                false
            }
            &Action::Redo(times) => {
                cursor = (cursor + times).min(states.len() - 1);
                (0..times).for_each(|_| _ = history.redo());
                false
            }
        };
        if is_new_step {
            cursor += 1;
            states.splice(cursor.., [state]);
        }
        assert_eq!((history.cursor(), history.current()), (cursor, &states[cursor]));
    }

    let from_moves = History::replay(start.clone(), history.moves().map(Step::Move), usize::MAX);
    assert_eq!(from_moves.unwrap().current(), history.current());

    let replayed = History::replay(start.clone(), history.steps().to_vec(), cursor).unwrap();
    assert_eq!(replayed.current(), history.current());
    for mut history in [history, replayed] {
        while history.undo().is_some() {
            assert_eq!(history.current(), &states[history.cursor()]);
        }
        for state in &states[1..] {
            assert!(history.redo().is_some());
            assert_eq!(history.current(), state);
        }
        assert!(history.redo().is_none());
    }
}

proptest! {
    #![proptest_config(seeded(6))]

    #[test]
    fn undo_restores_and_redo_repeats_in_push_and_pop(seed: u64, script in long_scripts()) {
        let start = push_pop::Game::new(Rules::STANDARD, Questions::random(seed));
        check_against_a_list_of_states(&start, &script, |game| game.rules().positions().collect());
    }

    #[test]
    fn undo_restores_and_redo_repeats_in_pipes(board in any_board(), script in long_scripts()) {
        let start = pipes::Game::new(board);
        check_against_a_list_of_states(&start, &script, |game| game.board().slides().collect());
    }
}
