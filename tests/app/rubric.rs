//! The games that `popnroll mark` plays.

use popnroll::app::marking::judge::Course;
use popnroll::app::marking::rubric::{Lost, RULES, Rule, Script, Topic};
use popnroll::push_pop::{Game, Position, Rules};

/// For each push that scores, the number of lines in each of its waves; and whether the game ends.
fn waves(script: &Script, rules: Rules) -> (Vec<Vec<usize>>, bool) {
    let mut game = Game::new(rules, script.list());
    let positions = script.answers().iter().filter_map(|it| u8::try_from(it.0).ok());
    let pushes = positions.filter_map(|it| game.push(Position::new(it)).ok());
    let scoring = pushes.filter(|push| !push.waves().is_empty());
    let waves = scoring.map(|it| it.waves().iter().map(|wave| wave.matches().len()).collect());
    (waves.collect(), game.is_over())
}

#[test]
fn whatever_is_lost_each_game_scores_just_what_its_rule_is_about() {
    let is_avoidable = |it: &Topic| matches!(it, Topic::Shape(_) | Topic::Line(_));
    let avoidable: Vec<_> = RULES.iter().map(|it| it.topic).filter(is_avoidable).collect();
    for subset in 0..1_u32 << avoidable.len() {
        let is_in = |(bit, _): &(usize, &Topic)| subset >> bit & 1 == 1;
        let topics: Vec<_> = avoidable.iter().enumerate().filter(is_in).map(|it| *it.1).collect();
        let mut lost = Lost::default();
        for &topic in &topics {
            lost.add(topic);
        }
        // With all three lost, all three are played.
        let shapes = 3 - topics.iter().filter(|it| matches!(it, Topic::Shape(_))).count() % 3;
        let rules = Rules::STANDARD.with_depth([3, 5, 9][subset as usize % 3]).unwrap();
        for Rule { name, topic, .. } in &RULES {
            let expected = match topic {
                Topic::Shape(_) | Topic::Uncovering | Topic::NoEarlyEnd => vec![vec![1]],
                Topic::Total => vec![vec![1]; 2],
                Topic::Line(_) => vec![vec![1]; shapes],
                Topic::OuterDigits => vec![vec![1]; 2 * shapes],
                Topic::Crossing => vec![vec![2]],
                Topic::TwoWaves => vec![vec![1; 2]],
                Topic::ThreeWaves => vec![vec![1; 3]],
                _ => Vec::new(),
            };
            for game in lost.games(*topic, Course { rules, ..Course::STANDARD }) {
                let expected = (expected.clone(), *topic == Topic::End);
                assert_eq!(waves(&game, rules), expected, "{name} without {topics:?}");
            }
        }
    }
}
