//! The facts about cascades, checked by playing them out.

use popnroll::push_pop::cascades::{Fate, fate, triggers};
use popnroll::push_pop::{Digit, Game, Position, Push, Pushes, Questions, Rules, Score};

/// Each position of some sprints of few or many different digits, with the push that is made there.
fn turns() -> impl Iterator<Item = (Game, Position)> {
    (0..9_u8).flat_map(|seed| {
        let random = Questions::random(seed.into());
        let digits = random
            .digits()
            .iter()
            .filter_map(|it| Digit::new(it.get() % [4, 7, 10][usize::from(seed % 3)]));
        let mut game =
            Game::new(Rules::STANDARD, Questions::new(digits).unwrap()).with_limit(Pushes::new(60));
        let choices = Questions::random(u64::from(seed) + 100).digits().to_vec();
        choices.into_iter().filter_map(move |choice| {
            let (before, position) = (game.clone(), Position::new(choice.get()));
            game.push(position).ok().map(|_| (before, position))
        })
    })
}

/// The same board, with other digits to come.
fn with_digits(game: &Game, digits: impl IntoIterator<Item = Digit>) -> Game {
    Game::from_stacks(game.stacks().clone(), Questions::new(digits).unwrap()).unwrap()
}

fn after(game: &Game, position: Position) -> Option<(Game, Push)> {
    let mut game = game.clone();
    game.push(position).ok().map(|push| (game, push))
}

#[test]
fn the_triggers_are_every_push_that_would_pop() {
    for (game, _) in turns() {
        let games = (0..).map_while(Digit::new).map(|digit| with_digits(&game, [digit]));
        let pushes =
            games.flat_map(|game| game.rules().positions().filter_map(move |it| after(&game, it)));
        let popping: Vec<_> =
            pushes.map(|(_, push)| push).filter(|it| !it.waves().is_empty()).collect();
        let found = triggers(game.stacks());
        assert!(found.len() == popping.len() && popping.iter().all(|push| found.contains(push)));
        assert!(found.is_sorted_by(|one, next| one.points() >= next.points()));
    }
}

#[test]
fn what_is_said_to_be_lost_could_have_been_had() {
    let (mut missed, mut broken) = (0, 0);
    for (game, played) in turns() {
        match fate(&game, played) {
            Some(Fate::Missed(loss)) => {
                let mut copy = game.clone();
                for push in loss.set_up().iter().chain([loss.trigger()]) {
                    assert_eq!(copy.push(push.position()).as_ref(), Ok(push));
                }
                assert!(loss.set_up().len() < 3 && loss.trigger().waves().len() > 1);
                assert_eq!(fate(&game, loss.better()), Some(Fate::Kept));
                missed += 1;
            }
            Some(Fate::Broken(loss)) => {
                let left = triggers(after(&game, played).unwrap().0.stacks());
                assert!(triggers(game.stacks()).contains(loss.trigger()));
                assert!(left.iter().all(|it| it.points() < loss.trigger().points()));
                assert_eq!(fate(&game, loss.better()), Some(Fate::Kept));
                broken += 1;
            }
            Some(Fate::Kept) | None => {}
        }
    }
    assert!(missed > 20 && broken > 2, "{missed} and {broken}");
}

#[test]
fn no_digit_beyond_the_preview_counts() {
    for (game, played) in turns().filter(|(game, _)| game.pushes().get() < 50).step_by(3) {
        assert_eq!(fate(&game, played), fate(&with_digits(&game, game.preview()), played));
    }
}

#[test]
fn a_cascade_that_is_built_higher_is_not_lost() {
    // A 1 on stack 5 would set off two waves. Under a lid of 8s they make three.
    let start =
        Game::from_stacks(".,4,./1,51,./.,6,.".parse().unwrap(), "8 9 9 1 8 8".parse().unwrap())
            .unwrap();
    for (moves, score, is_made_up_for) in
        [([4, 2, 2, 5, 0, 8], 120, true), ([4, 2, 2, 5, 0, 6], 0, false)]
    {
        let mut games = vec![start.clone()];
        for position in moves.map(Position::new) {
            games.push(after(games.last().unwrap(), position).unwrap().0);
        }
        let Some(Fate::Broken(loss)) = fate(&start, Position::new(4)) else {
            panic!("it is covered")
        };
        assert_eq!(
            (games[6].score(), loss.is_made_up_for(&games)),
            (Score::new(score), is_made_up_for)
        );
    }
}
