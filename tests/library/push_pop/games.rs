//! Push and Pop under the standard rules.

use popnroll::push_pop::{Combo, Game, Pattern, Position, PushError, Pushes, Rules, Score};

use crate::support::{game, push_all, tops};

fn preview(game: &Game) -> String {
    game.preview().map(|digit| digit.to_string()).collect()
}

#[test]
fn the_reference_games_end_in_their_listed_states() {
    let rows: Vec<_> = include_str!("../../data/push-pop-games.tsv").lines().skip(1).collect();
    assert_eq!(rows.len(), 100);
    let mut refusals = 0;
    for row in rows {
        let fields: Vec<_> = row.split('\t').collect();
        let mut game = game(Rules::STANDARD, fields[0]);
        for position in fields[1].bytes() {
            refusals += usize::from(game.push(Position::new(position - b'0')).is_err());
        }
        let sizes = game.rules().positions().map(|at| game.stacks().size(at).to_string());
        let state = [
            game.score().to_string(),
            tops(&game),
            sizes.collect(),
            game.best_combo().to_string(),
            if game.is_over() { "yes" } else { "no" }.to_owned(),
        ];
        assert_eq!(state, fields[2..], "{row}");
    }
    assert!(refusals > 0, "some games push onto full stacks");
}

#[test]
fn the_specifications_combo_tells_its_story_wave_by_wave() {
    let mut game = game(Rules::STANDARD, "9554723225");
    let push = push_all(&mut game, &[1, 1, 2, 4, 5, 8, 8, 6, 7, 0]);

    let mut story = Vec::new();
    for wave in push.waves() {
        for line in wave.matches() {
            let digits: Vec<_> = line.digits().iter().map(|digit| digit.get()).collect();
            let stacks: Vec<_> = line.positions().iter().map(|position| position.get()).collect();
            let (combo, pattern, points) = (wave.combo(), line.pattern(), line.points());
            story.push(format!("wave {combo}: {digits:?} {pattern} at {stacks:?} for {points}"));
        }
    }
    assert_eq!(
        story,
        [
            "wave 1: [5, 5, 5] same at [0, 1, 2] for 10",
            "wave 1: [5, 4, 3] run at [0, 4, 8] for 30",
            "wave 2: [2, 2, 2] same at [6, 7, 8] for 20",
        ]
    );
    assert_eq!(tops(&game), "-9---7---");
    assert_eq!((push.points(), game.score()), (Score::new(60), Score::new(60)));
    assert_eq!(game.best_combo(), Combo::new(2));
}

#[test]
fn every_line_scores_the_patterns_and_nothing_else() {
    let lines =
        [[0, 1, 2], [3, 4, 5], [6, 7, 8], [0, 3, 6], [1, 4, 7], [2, 5, 8], [0, 4, 8], [2, 4, 6]];
    let (same, run) = (Some(Pattern::Same), Some(Pattern::Run));
    let patterns = [("555", same), ("000", same), ("345", run), ("543", run), ("789", run)];
    let others = ["354", "135", "901", "890", "343", "556"].map(|digits| (digits, None));
    for line in lines {
        for (digits, expected) in patterns.into_iter().chain(others) {
            let push = push_all(&mut game(Rules::STANDARD, digits), &line);
            let found = push.waves().first().map(|wave| wave.matches()[0].pattern());
            assert_eq!(found, expected, "{digits} at {line:?}");
        }
    }
}

#[test]
fn a_line_with_an_empty_stack_or_a_bend_does_not_score() {
    for positions in [&[0, 2][..], &[0, 1, 5], &[1, 2, 3], &[1, 5, 6]] {
        let mut game = game(Rules::STANDARD, "5");
        push_all(&mut game, positions);
        assert_eq!(game.score(), Score::new(0), "{positions:?}");
    }
}

#[test]
fn a_stack_on_two_lines_pops_once() {
    let mut game = game(Rules::STANDARD, "955555");
    let push = push_all(&mut game, &[0, 1, 2, 3, 6, 0]);
    assert_eq!((push.points(), tops(&game).as_str()), (Score::new(20), "9--------"));
}

#[test]
fn the_multiplier_starts_again_with_each_push() {
    let mut game = game(Rules::STANDARD, "345");
    push_all(&mut game, &[0, 1, 2, 0, 1, 2]);
    assert_eq!((game.score(), game.best_combo()), (Score::new(60), Combo::new(1)));
}

#[test]
fn the_preview_slides_and_wraps() {
    let mut game = game(Rules::STANDARD, "1470");
    for expected in ["147", "470", "701", "014", "147"] {
        assert_eq!(preview(&game), expected);
        push_all(&mut game, &[0]);
    }
}

#[test]
fn a_list_shorter_than_the_preview_repeats() {
    assert_eq!(preview(&game(Rules::STANDARD, "47")), "474");
}

#[test]
fn a_refused_push_uses_up_nothing() {
    let mut game = game(Rules::STANDARD, "1470");
    push_all(&mut game, &[4; 5]);
    let before = game.clone();
    let (full, absent) = (Position::new(4), Position::new(9));
    assert_eq!(game.push(full), Err(PushError::Full(full)));
    assert_eq!(game.push(absent), Err(PushError::NoSuchStack(absent)));
    assert_eq!(game, before);
}

#[test]
fn a_limit_ends_the_game() {
    let mut game = game(Rules::STANDARD, "1").with_limit(Pushes::new(2));
    push_all(&mut game, &[0]);
    assert_eq!((game.pushes_left(), game.is_over()), (Some(Pushes::new(1)), false));
    push_all(&mut game, &[0]);
    assert_eq!(game.push(Position::new(1)), Err(PushError::Over));
}
