//! The coach: how well it plays, what it may know, and whether its reasons are true.

use std::collections::HashSet;
use std::mem::discriminant;

use popnroll::push_pop::coach::{self, Knowledge, Reason};
use popnroll::push_pop::{Digit, Game, Position, Push, Pushes, Questions, Rules, Score};

fn rules(size: u8, depth: u8, preview: u8) -> Rules {
    let rules = Rules::STANDARD.with_size(size).and_then(|rules| rules.with_depth(depth));
    rules.and_then(|rules| rules.with_preview(preview)).unwrap()
}

/// A game on a list written without spaces, after pushes at `positions`.
fn game_after(rules: Rules, digits: &str, positions: &[u8]) -> Game {
    let mut game = Game::new(rules, digits.replace("", " ").parse().unwrap());
    for &position in positions {
        game.push(Position::new(position)).unwrap();
    }
    game
}

fn coach_score(game: Game) -> u64 {
    coach::play(game).map(|push| push.points().get()).sum()
}

fn advice(game: &Game) -> (u8, String) {
    let advice = coach::advise(&Knowledge::of(game)).unwrap();
    (advice.position().get(), advice.reason().to_string())
}

/// The benchmark plays all 40. Exact scores show that the advice is the same on every platform;
/// they change when the coach does.
#[test]
fn sprints_score_three_times_the_greedy_players_points() {
    let (mut scores, mut greedy_total) = (Vec::new(), 0);
    for row in include_str!("../../data/sprints.tsv").lines().skip(1).take(3) {
        let (digits, greedy_score) = row.split_once('\t').unwrap();
        scores
            .push(coach_score(game_after(Rules::STANDARD, digits, &[]).with_limit(Pushes::SPRINT)));
        greedy_total += greedy_score.parse::<u64>().unwrap();
    }
    assert!(scores.iter().sum::<u64>() >= 3 * greedy_total, "{scores:?} against {greedy_total}");
    assert_eq!(scores, [2050, 1780, 2260]);
}

#[test]
fn it_keeps_an_endless_game_alive() {
    for (rules, pushes) in [(rules(3, 5, 2), 1000), (rules(4, 9, 2), 600), (rules(5, 9, 2), 600)] {
        let game = Game::new(rules, Questions::random(1));
        assert_eq!(coach::play(game).take(pushes).count(), pushes, "{rules:?}");
    }
}

#[test]
fn it_gives_legal_advice_under_all_rules() {
    for size in 3..=5 {
        for (depth, preview) in (1..=9).zip((1..=5).cycle()) {
            let game = Game::new(rules(size, depth, preview), Questions::random(2));
            assert_eq!(coach::play(game.with_limit(Pushes::new(6))).count(), 6);
        }
    }
}

#[test]
fn it_copes_with_deep_stacks_of_one_digit() {
    for size in 3..=5 {
        // Leaving a diagonal and a corner empty keeps every line from popping.
        let is_used = |at: &u8| at % size != (at / size + 1) % size && at % size != at / size;
        let stacks = (0..size * size).filter(is_used).filter(|&at| at != size - 1);
        let positions: Vec<_> = stacks.flat_map(|at| [at; 8]).collect();
        let game = game_after(rules(size, 9, 5), "7", &positions);
        assert_eq!(game.score(), Score::new(0));
        let limit = Pushes::new(game.pushes().get() + 5);
        assert!(coach_score(game.with_limit(limit)) > 0, "size {size}");
    }
}

#[test]
fn it_advises_until_the_game_is_over_even_when_all_is_lost() {
    let mut game = game_after(rules(3, 1, 3), "050949772", &[0, 1, 2, 3, 4, 5, 6, 7]);
    assert_eq!(advice(&game), (8, "Uses the only stack with room".to_owned()));
    game.push(Position::new(8)).unwrap();
    assert_eq!(coach::advise(&Knowledge::of(&game)), None);

    let finished = game_after(Rules::STANDARD, "1", &[0]).with_limit(Pushes::new(1));
    assert_eq!(coach::advise(&Knowledge::of(&finished)), None);
}

#[test]
fn it_finds_the_specifications_combo_on_the_last_push() {
    let game = game_after(Rules::STANDARD, "9554723225", &[1, 1, 2, 4, 5, 8, 8, 6, 7]);
    let last_push = game.with_limit(Pushes::new(10));
    assert_eq!(advice(&last_push), (0, "Scores 60 in 2 waves".to_owned()));
}

#[test]
fn knowledge_stops_at_the_preview_and_can_go_to_another_thread() {
    let knowledge = |digits| Knowledge::of(&game_after(Rules::STANDARD, digits, &[4]));
    assert_eq!(knowledge("1234567"), knowledge("1234000"));
    assert_ne!(knowledge("1234567"), knowledge("1230567"));

    let sent = knowledge("1234567");
    let elsewhere = std::thread::spawn(move || coach::advise(&sent)).join().unwrap();
    assert_eq!(elsewhere, coach::advise(&knowledge("1234000")));
}

#[test]
fn every_reason_is_true_and_short() {
    let games = [
        Game::new(Rules::STANDARD, Questions::random(3)).with_limit(Pushes::new(60)),
        Game::new(rules(3, 5, 2), Questions::random(4)).with_limit(Pushes::SPRINT),
        Game::new(rules(3, 1, 2), Questions::random(5)),
        Game::new(rules(4, 3, 2), Questions::random(6)),
        Game::new(rules(5, 5, 1), Questions::random(7)),
    ];
    let mut kinds = HashSet::new();
    for game in games {
        let mut witness = Witness::new(game);
        for _ in 0..150 {
            let Some(advice) = coach::advise(&Knowledge::of(&witness.game)) else { break };
            let (reason, words) = (advice.reason(), advice.reason().to_string());
            assert!(witness.confirms(advice.position(), reason), "{words}: {:?}", witness.stacks);
            assert!(words.is_ascii() && words.len() <= 44 && !words.ends_with('.'), "{words}");
            kinds.insert(discriminant(&reason));
        }
    }
    assert_eq!(kinds.len(), 8, "the games call for every kind of reason");
}

/// Follows a game, remembers the buried digits, and checks claims without the coach's help.
struct Witness {
    game: Game,
    /// Each stack's digits, the top first.
    stacks: Vec<Vec<Digit>>,
}

impl Witness {
    fn new(game: Game) -> Self {
        Self { stacks: vec![Vec::new(); game.rules().positions().len()], game }
    }

    /// Makes the push, and says whether `reason` is true of it.
    fn confirms(&mut self, position: Position, reason: Reason) -> bool {
        let choices = pushes_from(&self.game).count();
        let covered = self.game.stacks().top(position);
        let push = self.push(position);
        let stack = usize::from(position.get());
        match reason {
            Reason::Scores(points, waves) => {
                (points, waves.get().into()) == (push.points(), push.waves().len())
            }
            _ if !push.waves().is_empty() => false,
            Reason::OnlyRoom => choices == 1,
            Reason::SetsUp(points) => {
                can_score(&self.game, points.get(), self.game.rules().preview() - 1)
            }
            Reason::CompletesHiddenLine => self.lines_using(stack, 0).contains(&0),
            Reason::Buries(digit) => {
                covered == Some(digit) && !self.lines_using(stack, 1).is_empty()
            }
            Reason::WaitsFor(digit) => self.patterns_through(stack).any(|pattern| {
                let mut lacking =
                    pattern.iter().filter(|(at, d)| self.stacks[*at].first() != Some(d));
                lacking.next().is_some_and(|&(at, wanted)| wanted == digit && self.has_room(at))
                    && lacking.next().is_none()
            }),
            Reason::ExtendsLine => !self.lines_using(stack, 0).is_empty(),
            Reason::Parks(digit) => digit == push.digit(),
            _ => false,
        }
    }

    fn push(&mut self, position: Position) -> Push {
        let push = self.game.push(position).unwrap();
        self.stacks[usize::from(position.get())].insert(0, push.digit());
        for (position, stack) in self.game.rules().positions().zip(&mut self.stacks) {
            stack.drain(..push.waves().iter().filter(|wave| wave.pops(position)).count());
        }
        push
    }

    fn has_room(&self, stack: usize) -> bool {
        self.stacks[stack].len() < self.game.rules().depth().into()
    }

    /// How many digits each line lacks, of those that could be made from the digit under `cover`
    /// others in `stack`, at least one more digit on the board, and pushes where there is room.
    fn lines_using(&self, stack: usize, cover: usize) -> Vec<usize> {
        let lacking = |pattern: Vec<(usize, Digit)>| {
            let uses_it = pattern.contains(&(stack, *self.stacks[stack].get(cover)?));
            let gaps: Vec<_> =
                pattern.iter().filter(|(at, d)| !self.stacks[*at].contains(d)).collect();
            let can_be_filled = gaps.iter().all(|(at, _)| self.has_room(*at));
            (uses_it && can_be_filled && gaps.len() + 2 <= pattern.len()).then_some(gaps.len())
        };
        self.patterns_through(stack).filter_map(lacking).collect()
    }

    /// Every way to make a line through `stack` score, as a digit for each of its stacks.
    fn patterns_through(&self, stack: usize) -> impl Iterator<Item = Vec<(usize, Digit)>> {
        let size = usize::from(self.game.rules().size());
        let line = move |(first, step)| (0..size).map(|n| first + n * step).collect::<Vec<usize>>();
        let lines =
            [(stack - stack % size, 1), (stack % size, size), (0, size + 1), (size - 1, size - 1)];
        lines.map(line).into_iter().filter(move |line| line.contains(&stack)).flat_map(|line| {
            let starts = (0..10).flat_map(|first| [-1, 0, 1].map(|step| (first, step)));
            starts.filter_map(move |(first, step): (i32, i32)| {
                let digit = |n: i32| Digit::new(u8::try_from(first + n * step).ok()?);
                line.iter().zip(0..).map(|(&at, n)| Some((at, digit(n)?))).collect()
            })
        })
    }
}

/// The game after each push that the rules allow.
fn pushes_from(game: &Game) -> impl Iterator<Item = (Game, Push)> {
    game.rules().positions().filter_map(|position| {
        let mut next = game.clone();
        next.push(position).ok().map(|push| (next, push))
    })
}

/// Whether some `pushes` pushes, or fewer, score exactly `points`.
fn can_score(game: &Game, points: u64, pushes: u8) -> bool {
    points == 0
        || pushes > 0
            && pushes_from(game).any(|(next, push)| {
                let rest = points.checked_sub(push.points().get());
                rest.is_some_and(|rest| can_score(&next, rest, pushes - 1))
            })
}

#[test]
fn the_last_push_of_a_sprint_is_assessed_by_its_points_and_a_refused_one_not_at_all() {
    let game = game_after(Rules::STANDARD, "345", &[0, 1]).with_limit(Pushes::new(3));
    let loss = |position| {
        coach::assess(&Knowledge::of(&game), Position::new(position)).map(|it| it.loss().get())
    };
    assert_eq!([2, 8, 9].map(loss), [Some(0), Some(30), None]);
}
