//! The lines that a result is shared in.

use popnroll::app::model::content::lists;
use popnroll::app::model::play::{Mode, Part, QuestionList};
use popnroll::app::settings::ThemeName;
use popnroll::app::text::Name;
use popnroll::app::ui::screen::Launch;
use popnroll::app::ui::screens::browse::Calendar;
use popnroll::pipes::solver::{self, Budget};

use crate::daily::shown_board;
use crate::player::{LEVEL_ONE, Player, ROOMY, Setup, TRAPDOOR};

/// They are on screen too.
fn shared(player: &mut Player) -> Vec<String> {
    let text = player.look().press("s").shell.take_shared().unwrap();
    text.lines().inspect(|line| _ = player.sees(line)).map(str::to_owned).collect()
}

#[test]
fn a_level_and_a_puzzle_give_their_result_a_picture_and_their_code() {
    let command = format!("popnroll --code {ROOMY}");
    let level = ["popnroll: level.txt", "★☆☆ 4 moves (par 2), unassisted", "▇▇▇▇▁", &command];
    assert_eq!(shared(Player::new().stray()), level);
    let command = format!("popnroll --code {TRAPDOOR}");
    let puzzle =
        ["popnroll: Shared puzzle", "★★☆ 70 points (best 70), assisted", "■■■■■■■■■■", &command];
    assert_eq!(shared(Player::new().on_puzzle(TRAPDOOR).press("t 6")), puzzle);
    let again = shared(Player::new().on_puzzle(TRAPDOOR).press("t 6 r 6"));
    assert_eq!(again[1], "★★★ 70 points (best 70) in 2 tries, after an assisted try");
    assert_eq!(
        shared(Player::new().on_puzzle(TRAPDOOR).press("0"))[1],
        "Not solved yet, unassisted"
    );
}

#[test]
fn the_seed_of_a_random_list_outlasts_a_relaunch_and_gives_a_friend_the_same_game() {
    let mut player = Player::new();
    player
        .press("enter down down enter enter 0")
        .relaunch()
        .press("enter")
        .press("1 2 3 4 5 6 7 8");
    let lines = shared(player.push_blindly());
    let seed = lines[3].strip_prefix("popnroll --sprint ").unwrap().parse().unwrap();
    assert_eq!(shared(Player::new().on_seed(seed).push_blindly())[1..], lines[1..]);
    player.on_seed(seed).sees("(assisted)");
}

#[test]
fn a_friends_list_leaves_ones_own_game_alone() {
    let mut player = Player::new();
    player
        .press("enter down down enter enter 0 1 esc")
        .on_seed(7)
        .sees("Pushes: 0")
        .misses("assisted");
    player
        .press("0")
        .save()
        .misses("Another")
        .relaunch()
        .on_seed(7)
        .sees("Pushes: 1")
        .misses("assisted");
    player.press("esc down enter down down enter enter").sees("Pushes: 2");
}

#[test]
fn other_lists_are_named_as_the_command_line_knows_them() {
    let own = QuestionList::chosen(Name::new("my $list.txt"), "1 5 9 0".parse().unwrap());
    let bundled = || QuestionList::bundled(&lists::ALL[4]).unwrap();
    let config = "push_pop.depth = 1";
    let classic =
        Mode::Classic(Setup { config, ..Setup::default() }.start().shell.context().config.rules);
    for (list, mode, command) in [
        (bundled(), Mode::Sprint, "popnroll --sprint q5"),
        (bundled(), classic, "popnroll --classic q5"),
        (own, classic, "popnroll './my $list.txt'"),
    ] {
        let lines = shared(Player::new().launch(Launch::List(list, mode)).push_blindly());
        assert_eq!((lines[3].as_str(), lines[0].contains("depth 1")), (command, mode == classic));
    }
}

#[test]
fn a_daily_gives_its_date_and_says_if_it_was_late() {
    let mut player = Player::new();
    player.open(|context| Calendar::open(context.today)).press("left enter enter").push_blindly();
    let lines = shared(&mut player);
    assert_eq!(
        [&lines[0], &lines[3]],
        ["popnroll: Daily sprint 2027-01-03, late", "popnroll daily 2027-01-03"]
    );
}

#[test]
fn the_ascii_theme_shares_ascii_that_markdown_leaves_alone() {
    let games: [fn(&mut Player) -> &mut Player; 3] = [
        |player| player.on_board(LEVEL_ONE).press("enter"),
        |player| player.on_puzzle(TRAPDOOR).press("6"),
        |player| player.on_seed(5).push_blindly(),
    ];
    for game in games {
        let lines =
            shared(game(&mut Setup { theme: ThemeName::Ascii, ..Setup::default() }.start()));
        let text = lines.concat();
        assert!(!text.contains(['_', '*', '~', '#', '`', '|', '=', '+']), "{text}");
        assert!(lines.iter().all(|it| it.starts_with(char::is_alphanumeric)), "{text}");
        assert!(text.is_ascii() && !text.contains('?'), "{text}");
    }
}

#[test]
fn a_day_is_shared_as_one_card_whose_tries_outlast_a_relaunch_and_stop_at_three_stars() {
    let mut player = Player::new();
    player
        .open(|context| Calendar::open(context.today))
        .press("s")
        .sees("Finish a game of this day");
    let board = shown_board(player.on_daily(Part::Level));
    let first = solver::solve(&board, &Budget::default()).solution().unwrap()[0];
    let wrong = board.slides().find(|&it| it != first).unwrap();
    let astray = |player: &mut Player, way_back| {
        let cells = [wrong.from(), wrong.to()].map(|it| (it.row() + 1, it.column() + 1));
        player.drag(&cells).sees("Moves: 1").press(way_back);
    };
    astray(&mut player, "u y u");
    astray(&mut player, "r");
    astray(player.relaunch().on_daily(Part::Level), "u");
    player.solve(&board).look().press("r").solve(&board).look();
    player.press("s").click("Share the whole day");
    let card = player.shell.take_shared().unwrap();
    let lines: Vec<_> = card.lines().collect();
    assert!(
        lines[2].starts_with("Level ★★★ ") && lines[2].ends_with(") in 3 tries, unassisted"),
        "{card}"
    );
    let others = [
        "popnroll: Daily 2027-01-04",
        "Sprint not played",
        "Puzzle not played",
        "popnroll daily 2027-01-04",
    ];
    assert_eq!([lines[0], lines[1], lines[3], lines[4]], others);
    assert_eq!(shared(player.relaunch().open(|context| Calendar::open(context.today))), lines);
}

#[test]
fn a_command_is_shown_whole_or_not_at_all() {
    let code = "S%h%h%h%h%q/%r%h%h%h%h%j/%l%h%h%h%h%q/%r%h%h%h%h%j/%l%h%h%h.%q/xxxx%hE:ru";
    let mut player = Player::new();
    player.on_board(code).press("c");
    assert_eq!(player.shell.take_shared(), Some(format!("popnroll --code {code}")));
    player.resize(89, 24).sees(&format!("popnroll --code {code}"));
    player.resize(80, 24).sees(code).misses("--code");
    player.resize(60, 18).sees("too long for this window").misses("%h");
}
