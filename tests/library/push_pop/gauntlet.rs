//! The Gauntlet.

use popnroll::push_pop::gauntlet::{
    Account, Boss, Build, Charm, Family, Gauntlet, Held, Move, MoveError, Round, RoundNumber, Slot,
    Stage, Stake, Sum,
};
use popnroll::push_pop::{Digit, Position, PushError, Rules, Score, Wave};
use proptest::prelude::*;
use proptest::sample::{select, subsequence};

use crate::support::seeded;

const NO_QUOTA: Score = Score::new(u64::MAX);
const A: Slot = Slot::ALL[0];

fn build(charms: &str) -> Build {
    charms.split(", ").filter(|it| !it.is_empty()).map(|it| Charm::named(it).unwrap()).collect()
}

fn dealt(seed: u64, charms: &str, boss: &str) -> Round {
    Round::deal(seed, build(charms), Stake::FIRST, Boss::named(boss), NO_QUOTA)
}

/// `code` is a board and the digits to come, as in a puzzle's code.
fn round(charms: &str, boss: &str, code: &str) -> Round {
    let (board, digits) = code.split_once(':').unwrap();
    let digits = digits.bytes().map(|it| Digit::new(it - b'0').unwrap());
    dealt(0, charms, boss).with_deal(board.parse().unwrap(), digits)
}

/// A digit pushes onto that stack, and `a` uses the first charm. Gives the points of them all.
fn play(round: &mut Round, moves: &str) -> u64 {
    for choice in moves.bytes() {
        match choice {
            b'a' => round.use_tool(A).unwrap(),
            _ => drop(round.push(Position::new(choice - b'0')).unwrap()),
        }
    }
    round.score().get()
}

fn preview(round: &Round) -> String {
    round.preview().map(|digit| digit.to_string()).collect()
}

/// The push with the most points, or with the fewest.
fn push(round: &Round, is_trying: bool) -> Move {
    let points = |it| Some((round.clone().push(it).ok()?.push().points(), it));
    let pushes = Rules::STANDARD.positions().filter_map(points);
    Move::Push(if is_trying { pushes.max() } else { pushes.min() }.unwrap().1)
}

fn finish_round(gauntlet: &mut Gauntlet, is_trying: bool) {
    while gauntlet.stage() == Stage::Playing {
        gauntlet.play(push(gauntlet.round(), is_trying)).unwrap();
    }
}

/// `3 4 5` along the top row, after a push onto stack 2.
const TOP_RUN: &str = "3,4,./.,.,./.,.,.:5";
/// `5 5 5` on a diagonal, and then `3 2 1` down the middle, after a push onto stack 6.
const TWO_WAVES: &str = ".,3,5/.,25,./.,1,.:5";

/// For each charm, a deal, some moves, and their points without it and with it.
const WORKED: &[(&str, &str, &str, u64, u64)] = &[
    ("Stride", "6,4,./.,.,./.,.,.:2", "2", 0, 30 * 4),
    ("Shuffle", "4,3,./.,.,./.,.,.:5", "2", 0, 30 + 10),
    ("Mirror", "3,5,./.,.,./.,.,.:3", "2", 0, 10),
    ("Abacus", "3,5,./.,.,./.,.,.:2", "2", 0, 20 + 50),
    ("Sevens", "4,1,./.,.,./.,.,.:2", "2", 0, 20 + 30),
    ("Oddball", "5,5,./.,.,./.,.,.:1", "2", 0, 20 + 60),
    ("Elbows", "4,3,./.,.,./.,.,.:5", "3", 0, 30 + 40),
    ("Pinwheel", ".,3,./.,4,./.,.,.:5", "5", 0, 30 * 2),
    ("Crosswise", TWO_WAVES, "6", 70, 10 * 4 + 60),
    ("Pillars", TWO_WAVES, "6", 70, 10 + 60 * 3),
    ("Horizon", TOP_RUN, "2", 30, 30 + 130),
    ("Miner", "883,4,9/.,.,./.,.,.:5", "2", 30, 30 + 3 * 12),
    ("Bullseye", TWO_WAVES, "6", 70, 70 + 90 * 3),
    ("Triplets", TWO_WAVES, "6", 70, 70 + 100),
    ("Staircase", TWO_WAVES, "6", 70, 70 + 80 * 2),
    ("Face Value", TOP_RUN, "2", 30, 30 + 5 * 12),
    ("Bedrock", "93,4,./.,.,./.,.,.:5", "2", 30, 30 + 2 * 60),
    ("Nest Egg", TOP_RUN, "2", 30, 30),
    ("Avalanche", TWO_WAVES, "6", 70, 10 + 30 * 3),
    ("Crossfire", "3,4,./.,.,5/.,.,5:5", "2", 40, 40 * 2),
    ("Hot Streak", "3,4,./.,.,./7,7,.:57", "28", 40, 30 + 10 * 2),
    ("Patience", "3,4,./.,.,./7,7,.:57", "28", 40, 30 * 2 + 10),
    ("Early Bird", "3,4,./.,.,./7,7,.:0057", "4428", 40, 30 * 2 + 10),
    ("Last Gasp", "3,4,./.,.,./7,7,.:000057", "444428", 40, 30 + 10 * 3),
    ("Aces", TWO_WAVES, "6", 70, 10 + 60 * 3),
    ("Outskirts", TOP_RUN, "2", 30, 30 * 2),
    ("Snowball", TWO_WAVES, "6", 70, 10 + 20 + (30 + 21) * 2),
    ("Ivy", TWO_WAVES, "6", 70, 10 + (30 + 40) * 2),
    ("Collector", TWO_WAVES, "6", 70, 70 + 30),
    ("Comet", TWO_WAVES, "6", 70, 70 + 70),
    ("Pocket", "3,4,./.,.,./.,.,.:65", "a2", 0, 30 + 10 * 6),
    ("Sieve", "3,4,./.,.,./.,.,.:15", "a2", 0, 30 * 2),
    ("Nudge", "3,4,./.,.,./.,.,.:4", "a2", 0, 30 * 2),
    ("Joker", "3,4,./.,.,./.,.,.:1", "a2", 0, 30),
    ("Spyglass", TOP_RUN, "2", 30, 30 + 15),
    ("Low Tide", TOP_RUN, "2", 30, 30 + 10),
    ("Cellar", TOP_RUN, "2", 30, 30 + 15),
    ("Overtime", "3,4,./.,.,./.,.,.:05", "82", 30, 30 + 2 * 10),
];

#[test]
fn every_charm_scores_as_its_line_says() {
    for charm in Charm::all() {
        let worked = WORKED.iter().find(|it| it.0 == charm.name());
        let &(name, code, moves, without, with) = worked.expect("a worked example");
        assert_eq!(play(&mut round("", "", code), &moves.replace('a', "")), without, "{name}");
        assert_eq!(play(&mut round(name, "", code), moves), with, "{name}");
    }
}

#[test]
fn there_are_enough_charms_and_each_fits_its_card() {
    use Family::{Deal, Growth, Line, Multiplier, Pattern, Points, Tool};
    assert!(Charm::all().count() >= 30 && Boss::all().count() >= 8);
    for family in [Pattern, Line, Points, Multiplier, Growth, Tool, Deal] {
        assert!(Charm::all().filter(|it| it.family() == family).count() >= 3, "{family}");
    }
    for charm in Charm::all() {
        let text = Held::from(charm).text();
        assert!(charm.name().len() <= 10 && text.chars().count() <= 28, "{charm}: {text}");
        assert!(charm.detail().chars().count() <= 78, "{charm}");
        assert_eq!(Charm::all().filter(|&it| it == charm).count(), 1);
    }
}

#[test]
fn a_sum_adds_before_it_multiplies_and_names_its_charms() {
    let mut round = round("Pillars, Staircase, Horizon, Ivy, Avalanche", "", TWO_WAVES);
    let account = round.push(Position::new(6)).unwrap();
    let sum = &account.waves().nth(1).unwrap().1[0];
    let firings: Vec<_> = sum.firings().iter().map(|(charm, it)| format!("{charm} {it}")).collect();
    assert_eq!(firings, ["Pillars ×3", "Staircase +80", "Ivy +40", "Avalanche ×3"]);
    assert_eq!(sum.total().get(), (30 + 80 + 40) * 3 * 3);
    let earned: Vec<_> = round.build().held().map(|(_, held)| held.earned().get()).collect();
    assert_eq!(earned, [150 * 3 * 2, 80 * 9, 0, 40 * 9, 150 * 3]);
    assert_eq!(round.build().held().nth(3).unwrap().1.text(), "+44 past wave 1; grows by 4");
}

#[test]
fn tools_cost_no_push_and_run_out() {
    let mut pocket = round("Pocket", "", ".,.,./.,.,./.,.,.:1234");
    play(&mut pocket, "a0a");
    assert_eq!(
        (preview(&pocket).as_str(), pocket.kept(), pocket.pushes().get()),
        ("14", Digit::new(3), 1)
    );

    let mut nudge = round("Nudge", "", ".,.,./.,.,./.,.,.:4");
    play(&mut nudge, "aaa");
    assert_eq!((preview(&nudge).as_str(), nudge.use_tool(A)), ("1", Err(MoveError::UsedUp)));

    let mut joker = round("Joker, Aces", "", ".,.,./.,.,./.,.,.:44");
    play(&mut joker, "aaa");
    assert_eq!(joker.push(Position::new(0)).unwrap().push().digit().get(), 4);
    assert_eq!(joker.build().held().next().unwrap().1.uses_left(), Some(4));
    assert_eq!(joker.use_tool(Slot::ALL[1]), Err(MoveError::NoTool));
}

#[test]
fn digits_last_for_every_push_whatever_the_tools_take() {
    let mut round = dealt(1, "Sieve, Pocket", "");
    play(&mut round, "aaa");
    round.use_tool(Slot::ALL[1]).unwrap();
    play(&mut round, "0123456780");
    assert!(round.is_over() && preview(&round).is_empty());
}

#[test]
fn each_boss_changes_its_rule() {
    let points = |boss, code, moves| play(&mut round("", boss, code), moves);
    let refusal = |boss, stack| dealt(0, "", boss).push(Position::new(stack)).err();
    assert_eq!([refusal("The Lid", 4), refusal("The Lid", 0)], [Some(MoveError::Shut), None]);
    assert_eq!([refusal("The Posts", 4), refusal("The Posts", 0)], [None, Some(MoveError::Shut)]);
    assert!(dealt(0, "", "The Lid").stacks().is_full(Position::new(4)));
    assert_eq!(points("The Rook", TWO_WAVES, "6"), 0);
    assert_eq!(points("The Leveller", TOP_RUN, "2"), 10);
    assert_eq!(points("The Damper", "111,111,11/.,.,./.,.,.:1", "2"), 10 + 20 + 20);
    assert!(dealt(0, "", "The Fog").hides_buried());
    assert_eq!(preview(&dealt(0, "Spyglass", "The Blinkers")).len(), 1);
    assert_eq!(dealt(0, "Overtime", "The Miser").pushes_left().get(), 6);
    assert!(dealt(0, "", "The Stranger").stacks().to_string().contains('7'));
    assert_eq!(dealt(0, "", "The Shallows").stacks().size(Position::new(0)), 2);
}

#[test]
fn an_imagined_round_keeps_what_is_in_view_and_nothing_else() {
    let [one, other] = ["12,.,./.,.,./.,.,.:1234", "32,.,./.,.,./.,.,.:1235"];
    let imagined = |boss, code| round("", boss, code).imagined(7);
    assert_eq!(imagined("The Fog", one), imagined("The Fog", other));
    assert_eq!(preview(&imagined("The Fog", one)), "123");
    assert_eq!(imagined("", one).stacks(), round("", "", one).stacks());
}

#[test]
fn quotas_rise_at_every_stake_whoever_the_boss_is() {
    let rounds: Vec<_> = RoundNumber::all().collect();
    for (stake, boss) in
        Stake::ALL.into_iter().flat_map(|it| Boss::all().map(move |boss| (it, boss)))
    {
        let quota =
            |round: RoundNumber| stake.quota(round, round.get().is_multiple_of(3).then_some(boss));
        assert!(rounds.windows(2).all(|it| quota(it[0]) < quota(it[1])), "{stake} {boss}");
    }
}

#[test]
fn each_stake_adds_a_hardship() {
    let hardships = Stake::ALL.map(|stake| {
        let mut gauntlet = Gauntlet::new(1, stake);
        let (round, lives) = (gauntlet.round().clone(), gauntlet.lives());
        finish_round(&mut gauntlet, stake.lives() == 1);
        (round.quota().get(), gauntlet.offer().count(), round.pushes_left().get(), lives)
    });
    assert_eq!(hardships[..4], [(80, 3, 10, 2), (110, 3, 10, 2), (110, 2, 10, 2), (110, 2, 8, 2)]);
    assert_eq!(hardships[4].3, 1);
}

#[test]
fn a_missed_quota_costs_a_life_and_the_second_ends_it() {
    let mut gauntlet = Gauntlet::new(1, Stake::FIRST);
    assert_eq!(gauntlet.play(Move::Pass), Err(MoveError::OutOfTurn));
    finish_round(&mut gauntlet, false);
    assert_eq!((gauntlet.stage(), gauntlet.lives()), (Stage::Choosing, 1));
    assert_eq!(gauntlet.play(Move::Redraw), Err(MoveError::TooFewSpares(Gauntlet::REDRAW_COST)));
    gauntlet.play(Move::Pass).unwrap();
    finish_round(&mut gauntlet, false);
    assert_eq!((gauntlet.stage(), gauntlet.number().get()), (Stage::Lost, 2));
    assert_eq!(gauntlet.play(Move::GiveUp), Err(PushError::Over.into()));
}

#[test]
fn two_players_of_one_seed_meet_the_same_boards_as_far_as_their_charms_allow() {
    let mut pair = [true, false].map(|is_trying| {
        let mut gauntlet = Gauntlet::new(5, Stake::FIRST);
        finish_round(&mut gauntlet, is_trying);
        gauntlet
    });
    assert!(pair[0].offer().eq(pair[1].offer()) && pair[0].next_boss() == pair[1].next_boss());
    assert!(pair.iter_mut().all(|it| it.play(Move::Pass).is_ok()));
    assert_eq!(pair[0].round().stacks(), pair[1].round().stacks());

    let (usual, deeper) = (dealt(3, "", ""), dealt(3, "Cellar", ""));
    let under = |it| &deeper.stacks().digits(it)[1..] == usual.stacks().digits(it);
    assert!(Rules::STANDARD.positions().all(under));
    let low = preview(&dealt(3, "Low Tide", ""));
    assert!(
        preview(&usual)
            .chars()
            .zip(low.chars())
            .all(|(usual, low)| low <= '4' && (usual == low || usual > '4'))
    );
}

#[test]
fn every_build_of_patterns_and_lines_is_dealt_a_whole_board() {
    let is_among = |it: &Charm| {
        it.family() == Family::Pattern || ["Elbows", "Pinwheel", "Low Tide"].contains(&it.name())
    };
    let charms: Vec<_> = Charm::all().filter(is_among).collect();
    for subset in (0..1_u32 << charms.len()).filter(|it| it.count_ones() == 5) {
        let build: Build =
            charms.iter().zip(0..).filter(|it| subset >> it.1 & 1 == 1).map(|it| *it.0).collect();
        let round = Round::deal(0, build.clone(), Stake::FIRST, None, NO_QUOTA);
        assert_eq!(round.stacks().size(Position::new(8)), 3, "{build:?}");
    }
}

#[test]
fn a_round_begins_with_a_digit_that_cannot_win_it() {
    let is_won_at_once = |round: &Round| {
        Rules::STANDARD
            .positions()
            .any(|it| round.clone().push(it).unwrap().push().points().get() >= 100)
    };
    let deals = |quota| {
        (0..40).map(move |seed| Round::deal(seed, build("Pillars"), Stake::FIRST, None, quota))
    };
    assert!(deals(NO_QUOTA).filter(is_won_at_once).count() >= 5);
    assert_eq!(deals(Score::new(100)).filter(is_won_at_once).count(), 0);
}

fn any_move() -> impl Strategy<Value = Option<Move>> {
    let slot = || select(&Slot::ALL[..]);
    prop_oneof![
        12 => Just(None),
        1 => (0..11_u8).prop_map(|it| Some(Move::Push(Position::new(it)))),
        3 => slot().prop_map(|it| Some(Move::Use(it))),
        6 => (slot(), prop::option::of(slot())).prop_map(|(it, old)| Some(Move::Take(it, old))),
        1 => Just(Some(Move::Redraw)),
    ]
}

proptest! {
    #![proptest_config(seeded(100))]

    #[test]
    fn any_build_against_any_boss_is_dealt_a_board_at_rest_and_can_score(
        seed: u64,
        charms in subsequence(Charm::all().collect::<Vec<_>>(), 5),
        boss in select(Boss::all().collect::<Vec<_>>()),
    ) {
        let round = Round::deal(seed, charms.into_iter().collect(), Stake::ALL[4], Some(boss), NO_QUOTA);
        // A line that matched already would pop at a push elsewhere.
        for position in Rules::STANDARD.positions() {
            prop_assert!(round.stacks().size(position) >= 2);
            let Ok(account) = round.clone().push(position) else { continue };
            let mut lines = account.push().waves().iter().take(1).flat_map(Wave::matches);
            prop_assert!(lines.all(|line| line.positions().contains(&position)));
        }
        let mut round = round.with_deal("3,.,5/.,.,./.,.,.".parse()?, Digit::new(4));
        prop_assert!(play(&mut round, "1") > 0);
    }

    #[test]
    fn a_refused_move_changes_nothing_and_an_account_adds_up(
        seed: u64,
        moves in prop::collection::vec(any_move(), 250),
    ) {
        let mut gauntlet = Gauntlet::new(seed, Stake::FIRST);
        for choice in moves {
            let before = gauntlet.clone();
            let is_playing = gauntlet.stage() == Stage::Playing;
            let Some(choice) = choice.or_else(|| is_playing.then(|| push(gauntlet.round(), true))) else { continue };
            match gauntlet.play(choice) {
                Err(_) => prop_assert_eq!(&gauntlet, &before),
                Ok(Some(ref account)) if let Some(first) = account.push().waves().first() => {
                    let sums: Vec<_> = account.waves().map(|(_, sums)| sums.to_vec()).collect();
                    let total: Score = sums.iter().flatten().map(Sum::total).sum();
                    prop_assert_eq!(before.round().score() + total, gauntlet.round().score());
                    let retold = Account::retold(first.stacks().clone(), account.push().position(), sums);
                    prop_assert_eq!(retold.as_ref(), Some(account));
                }
                Ok(_) => prop_assert!(gauntlet.offer().all(|(_, it)| !gauntlet.build().holds(it))),
            }
        }
    }
}
