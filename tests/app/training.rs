//! Training: the rating, streaks, practice, failures, and what each keeps.

use jiff::civil::date;
use popnroll::app::model::content::{Challenge, Kind, RatedChallenge, campaign};
use popnroll::app::model::play::{Ending, Exercise};
use popnroll::app::model::progress::{Change, Skill, Training, TrainingChange};
use popnroll::app::save::format;
use popnroll::app::text::joined;
use popnroll::app::ui::screen::{Launch, record};
use popnroll::app::ui::screens::browse::Records;
use popnroll::pipes::Twist;
use popnroll::push_pop::puzzle::solver::{Budget, solve};
use popnroll::rating::{Motif, Rating};

use crate::player::{Player, board_of, key_event};

const KINDS: [Kind; 2] = [Kind::Level, Kind::Puzzle];

impl Player {
    pub fn on_training(&mut self, kind: Kind, exercise: Exercise) -> &mut Self {
        self.launch(Launch::Training(kind, exercise))
    }

    /// The challenge that was dealt last.
    fn assigned(&self) -> RatedChallenge {
        let challenge = &self.progress().games[0].info().unwrap().challenge;
        self.training(challenge.kind()).assignment_of(challenge).unwrap().rated.clone()
    }

    fn training(&self, kind: Kind) -> &Training {
        self.progress().training(kind)
    }

    fn rating(&self, kind: Kind) -> u16 {
        self.training(kind).skill.rating().get()
    }

    fn play_best(&mut self, challenge: &Challenge) -> &mut Self {
        match challenge {
            Challenge::Level(board) => self.solve(board),
            Challenge::Puzzle(it) => self
                .press(&joined(solve(it, &Budget::default()).clearing().unwrap().positions(), " ")),
        }
    }

    pub fn win(&mut self) -> &mut Self {
        self.play_best(&self.assigned().challenge).wait(10_000).look()
    }

    pub fn give_up(&mut self) -> &mut Self {
        self.press("x left enter").look()
    }

    /// Plays so many rated challenges over some days, and loses those with a step back or patience.
    pub fn train(&mut self, kind: Kind, challenges: i8) -> &mut Self {
        self.on_training(kind, Exercise::Rated);
        for count in 0..challenges {
            self.setup.today = date(2027, 1, 4 + count / 5);
            let motifs = self.wait(0).assigned().appraisal.motifs;
            let is_weak =
                motifs.contains(Motif::ParkATile) || motifs.contains(Motif::TurnPointsDown);
            if is_weak { self.give_up() } else { self.win() }.press("n");
        }
        self.press("esc")
    }

    /// A legal move that is not the last.
    fn make_a_move(&mut self) -> &mut Self {
        let slide = board_of(&self.assigned().challenge).slides().last().unwrap();
        let (down, across) = (slide.from().row().into(), slide.from().column().into());
        self.press(&["up left ".repeat(5), "down ".repeat(down), "right ".repeat(across)].concat());
        self.press(&format!("space {}", slide.towards())).sees("Moves: 1")
    }
}

/// The figures come from the formulas of Glickman's paper.
#[test]
fn the_rating_is_glicko_2_and_settles() {
    let first = Skill::default();
    assert_eq!(
        (first.to_string(), first.figures().map(|it| it.to_string())),
        ("700?".into(), ["700", "500", "0.09"].map(String::from))
    );
    let [rating, deviation, _] = first.after(Rating::new(700), Ending::Won).figures();
    assert!(
        (rating - 936.85).abs() < 0.1 && (deviation - 291.38).abs() < 0.1,
        "{rating} {deviation}"
    );

    let even = |skill: Skill, ending| skill.after(skill.rating(), ending);
    let after = |pairs| [Ending::Won, Ending::Lost].repeat(pairs).into_iter().fold(first, even);
    let settled = after(7);
    assert!(after(5).to_string().ends_with('?'));
    assert_eq!(settled.to_string(), settled.rating().to_string());
}

#[test]
fn a_win_raises_the_rating_and_only_then_shows_the_challenges_own() {
    for kind in KINDS {
        let mut player = Player::new();
        let first = player
            .on_training(kind, Exercise::Rated)
            .sees("Rating 700?")
            .misses("is rated")
            .assigned();
        let gain = player.training(kind).skill.change(first.appraisal.rating, Ending::Won);
        player.sees(&format!("Win +{gain}")).win().sees(&format!("{}? +{gain}", 700 + gain));
        player.sees(&format!("is rated {}", first.appraisal.rating));
        let second = player.press("enter").assigned().appraisal.rating;
        assert!(second.distance(Rating::new(player.rating(kind))) <= Rating::TOLERANCE);
        assert_eq!(i32::from(player.relaunch().rating(kind)), 700 + gain);
        assert!(player.progress().solves.is_empty() && player.progress().games.len() == 1);
    }
}

#[test]
fn help_a_restart_and_giving_up_each_ask_first_and_lose_once() {
    for (kind, key) in [
        (Kind::Level, "t"),
        (Kind::Level, "g"),
        (Kind::Level, "r"),
        (Kind::Level, "x"),
        (Kind::Puzzle, "t"),
        (Kind::Puzzle, "g"),
        (Kind::Puzzle, "x"),
    ] {
        let mut player = Player::new();
        let challenge = player.on_training(kind, Exercise::Rated).assigned().challenge;
        if key == "r" {
            player.make_a_move();
        }
        player.press(key).sees("points of your rating").press("enter");
        assert_eq!(player.rating(kind), 700, "{key}");
        let lowered = player.press(key).press("left enter").rating(kind);
        assert!(lowered < 700, "{key}");
        player.look().press("r").play_best(&challenge).sees("Solved ").relaunch();
        assert_eq!((player.rating(kind), player.training(kind).played()), (lowered, 1), "{key}");
    }
}

#[test]
fn a_second_press_on_the_menu_pushes_nothing() {
    let mut player = Player::new();
    player.press("enter up up enter enter enter space");
    assert!(!player.progress().games[0].has_steps());
    assert!(player.look().press("enter").progress().games.iter().all(|it| it.has_steps()));
}

#[test]
fn the_screen_says_when_the_next_step_could_lose() {
    let mut player = Player::new();
    player.on_training(Kind::Puzzle, Exercise::Rated).sees("with 2 digits").misses("final");
    player.press("0").sees("This push is final");
    let rated = player.on_training(Kind::Level, Exercise::Rated).make_a_move().assigned();
    let mut slide = board_of(&rated.challenge).slides().last().unwrap();
    for _ in 1..rated.par.number() {
        slide = slide.reversed();
        player.misses("Par is spent").press(&format!("space {}", slide.towards()));
    }
    player.sees("Par is spent").resize(60, 18).sees("Par is spent");
}

#[test]
fn a_challenge_that_is_lost_gives_way_to_one_that_counts() {
    let mut player = Player::new();
    let lost = player.on_training(Kind::Level, Exercise::Rated).assigned();
    player
        .press("t left enter enter")
        .sees(&format!("It is rated {}", lost.appraisal.rating))
        .relaunch();
    assert_ne!(player.on_training(Kind::Level, Exercise::Rated).sees("Win +").assigned(), lost);
}

#[test]
fn undo_is_free() {
    let mut player = Player::new();
    player.on_training(Kind::Level, Exercise::Rated).make_a_move().press("u").win().sees("Par!");
    assert_eq!(player.training(Kind::Level).wins, 1);
}

#[test]
fn a_lesser_result_loses_for_good_and_leads_to_the_review() {
    let mut player = Player::new();
    let start = player.on_training(Kind::Level, Exercise::Rated).assigned().challenge;
    let mut board = *board_of(&start);
    let slide = board.slides().last().unwrap();
    board.slide(slide).unwrap();
    player.make_a_move().press(&format!("space {}", slide.towards().opposite())).play_best(&start);
    player.sees("Over par").look().press("enter").sees("Review").sees("mistake");
    assert_eq!(player.training(Kind::Level).failures[0].challenge, start);

    let start = player.on_training(Kind::Puzzle, Exercise::Rated).assigned().challenge;
    player
        .press("1 1")
        .sees("Not cleared")
        .look()
        .press("r")
        .play_best(&start)
        .sees("Solved at last");
    assert_eq!(
        (player.training(Kind::Puzzle).wins, player.training(Kind::Puzzle).played()),
        (0, 1)
    );
    assert!(player.progress().answers_seen.is_empty());
}

#[test]
fn a_challenge_cannot_be_dodged() {
    let mut player = Player::new();
    let first = player.on_training(Kind::Level, Exercise::Rated).make_a_move().assigned();
    player.press("n").sees("Finish this level first").press("w").sees("Solve the level first");
    player.relaunch().on_training(Kind::Level, Exercise::Rated).sees("Moves: 1").relaunch();
    assert!(player.press("right x left enter").progress().games.is_empty());
    assert_eq!(player.on_training(Kind::Level, Exercise::Rated).assigned(), first);

    // Nor can it be tried out under its code.
    player.press("esc").on_board(&first.challenge.to_string()).press("t").sees("of your rating");
    assert_eq!(player.rating(Kind::Level), 700);
}

#[test]
fn two_windows_rate_a_challenge_once() {
    let mut one = Player::new();
    let mut other = one.on_training(Kind::Puzzle, Exercise::Rated).save().twin();
    other.on_training(Kind::Puzzle, Exercise::Rated);
    let rating = one.win().save().rating(Kind::Puzzle);
    other.give_up().save();
    assert_eq!((other.rating(Kind::Puzzle), other.training(Kind::Puzzle).played()), (rating, 1));
}

#[test]
fn the_difficulty_moves_the_next_challenge() {
    let mut player = Player::new();
    player.press("down enter down down down enter up up enter enter").sees("Difficulty: hardest");
    let rating =
        player.relaunch().on_training(Kind::Level, Exercise::Rated).assigned().appraisal.rating;
    assert!(rating.distance(Rating::new(1300)) <= Rating::TOLERANCE);
}

#[test]
fn the_next_challenge_is_there_before_it_is_asked_for() {
    let mut player = Player::new();
    player.press("down enter down down down enter").send(&key_event("enter")).sees("Moves: 0");
    player.win().send(&key_event("enter")).sees("Moves: 0");
}

#[test]
fn a_streak_rises_has_one_skip_and_ends_at_the_first_failure() {
    let mut player = Player::new();
    let first = player.on_training(Kind::Puzzle, Exercise::Streak).assigned();
    for _ in 0..4 {
        player.win().press("enter");
    }
    let skipped = player.sees("Streak: 4").assigned();
    assert!(skipped.appraisal.rating > first.appraisal.rating);
    assert_ne!(player.press("n left enter").assigned(), skipped);
    player.relaunch().press("enter n").sees("You have used your skip");
    player
        .give_up()
        .sees("Streak over at 4")
        .click("New streak")
        .sees("Streak: 0  1 skip")
        .sees("Best 4");
    assert_eq!(
        (player.rating(Kind::Puzzle), player.training(Kind::Puzzle).failures.len()),
        (700, 1)
    );
}

#[test]
fn practice_has_its_theme_and_costs_nothing() {
    let mut player = Player::new();
    player
        .press("down enter down down down enter down down enter down enter")
        .sees("Practice: Step back");
    assert!(player.assigned().appraisal.motifs.contains(Motif::StepBack));
    player.press("t").sees("to go").press("n").win().sees("Practice is unrated");
    assert_eq!(*player.training(Kind::Level), Training::default());
}

#[test]
fn a_failure_comes_back_only_when_asked_for_and_until_it_is_won() {
    let mut player = Player::new();
    player.on_training(Kind::Level, Exercise::Failures).sees("You have no failures");
    let failed = player.on_training(Kind::Level, Exercise::Rated).assigned();
    let rating = player.press("t left enter esc").rating(Kind::Level);
    assert_eq!(player.on_training(Kind::Level, Exercise::Failures).assigned(), failed);
    player
        .press("x")
        .look()
        .sees("enter choose")
        .sees("It will come again")
        .click("Solution")
        .press("esc n");
    player.win().sees("One failure fewer").press("n").sees("No further level");
    assert_eq!(
        (player.rating(Kind::Level), player.training(Kind::Level).failures.len()),
        (rating, 0)
    );
    assert_ne!(player.on_training(Kind::Level, Exercise::Rated).assigned(), failed);
}

#[test]
fn a_twist_appears_once_a_level_with_it_is_solved() {
    let twists = |player: &mut Player| -> Vec<Twist> {
        player.on_training(Kind::Level, Exercise::Rated).win().press("n").win().press("n");
        board_of(&player.assigned().challenge).grid().twists().collect()
    };
    assert_eq!(twists(&mut Player::new()), []);
    let with_a_cog = campaign::twists().levels[30].start.clone().unwrap();
    assert_eq!(
        twists(Player::new().on_board(&with_a_cog.to_string()).play_best(&with_a_cog).look()),
        [Twist::Cog]
    );
}

#[test]
fn the_records_rank_the_themes() {
    let mut player = Player::new();
    player.train(Kind::Puzzle, 20).relaunch().open(|it| Records::open_training(Kind::Puzzle, it));
    player.sees("20 rated puzzles").sees("4 Jan 2027").sees("7 Jan 2027");
    let (heading, theme) = (player.find("Weakest"), player.find("Turn points down"));
    assert_eq!((theme.x, theme.y), (heading.x, heading.y + 1));
}

#[test]
fn ten_thousand_attempts_take_little_room() {
    let mut player = Player::new();
    let assignment =
        player.on_training(Kind::Level, Exercise::Rated).training(Kind::Level).assignments[0]
            .clone();
    let changes = (0..10_000).flat_map(|count| {
        let ending = if count % 2 == 0 { Ending::Won } else { Ending::Lost };
        let ended =
            TrainingChange::Ended(assignment.rated.challenge.clone(), ending, date(2027, 1, 4));
        [TrainingChange::Dealt(assignment.clone()), ended]
    });
    let mut progress = player.progress().clone();
    changes.for_each(|change| progress.apply(&Change::Training(Kind::Level, change.into())));
    let text = format::write(&progress).unwrap();
    assert!(text.len() < 60_000, "{}", text.len());
    assert_eq!(
        format::read(text.as_bytes()).unwrap().progress.level_training,
        progress.level_training
    );
    player.begin(|_| record([Change::Reset]));
    assert_eq!(*player.training(Kind::Level), Training::default());
}
