//! A game that comes through a chat program.

use crossterm::event::Event;
use jiff::civil::date;
use popnroll::app::model::content::campaign;
use popnroll::app::model::play::{Invitation, ListSeed, QuestionList};
use popnroll::push_pop::gauntlet::Stake;

use crate::player::{LEVEL_ONE, Player, ROOMY, TRAPDOOR};

fn challenge(code: &str) -> Invitation {
    Invitation::Challenge(code.parse().unwrap())
}

fn commands() -> Vec<(String, Invitation)> {
    let (twisted, long_hand) =
        (campaign::twists().levels[40].start.clone().unwrap(), "12,3,5/.,25,./.,1,.:574");
    let list = || QuestionList::shared(ListSeed(123_456_789));
    vec![
        (format!("popnroll --code {twisted}"), Invitation::Challenge(twisted)),
        (format!("popnroll --code {long_hand}"), challenge(long_hand)),
        (long_hand.to_owned(), challenge(long_hand)),
        (ROOMY.to_owned(), challenge(ROOMY)),
        ("popnroll --sprint 123456789".to_owned(), Invitation::Sprint(list())),
        ("popnroll --classic=123456789".to_owned(), Invitation::Classic(list())),
        (
            "popnroll --gauntlet 77 --stake 3".to_owned(),
            Invitation::Gauntlet(77, Stake::new(3).unwrap()),
        ),
        ("popnroll daily 2026-01-31".to_owned(), Invitation::Daily(date(2026, 1, 31))),
    ]
}

#[test]
fn a_command_survives_what_is_put_around_it() {
    let messages = [
        "`@`",
        "```\n@\n```",
        "“@”",
        "try this: @. Took me 12 tries!",
        "**@**\r\n12:30 PM",
        "> popnroll: Puzzle 7\n> ★★★ 70 points (best 70), unassisted\n> ■■■■■■■■■■\n> @\n3 tries, see https://example.org/a/b",
        "Score 70\n@",
        "@…can you beat 900?",
        "@—good luck",
    ];
    for (command, invitation) in commands() {
        for message in messages {
            for hyphens in ["--", "—", "–"] {
                let text = message.replace('@', &command.replace("--", hyphens));
                assert_eq!(Invitation::find(&text).as_ref(), Ok(&invitation), "{text}");
            }
        }
    }
}

#[test]
fn a_command_survives_a_break_or_an_invisible_character_anywhere() {
    for (command, invitation) in commands() {
        for at in 0..command.len() {
            for noise in ["\n", "\r\n> ", "\u{200b}", "\u{ad}", "\u{2060}", "\u{feff}", "\u{202a}"]
            {
                let text = format!("{}{noise}{}", &command[..at], &command[at..]);
                assert_eq!(Invitation::find(&text).as_ref(), Ok(&invitation), "{text:?}");
            }
        }
    }
}

fn paste<'a>(player: &'a mut Player, text: &str) -> &'a mut Player {
    player.send(&Event::Paste(text.to_owned())).work()
}

#[test]
fn a_whole_result_that_is_pasted_into_the_menu_opens_its_game() {
    let mut player = Player::new();
    let shared =
        player.on_puzzle(TRAPDOOR).press("6").look().press("s").shell.take_shared().unwrap();
    paste(&mut Player::new(), &shared).sees("Shared puzzle").press("6").sees("70");
    paste(&mut Player::new(), "popnroll --sprint q2").sees("q2.txt");
    paste(&mut Player::new(), "popnroll —gauntlet 7").sees("Round 1");
    paste(Player::new().press("down enter"), "popnroll daily 2024-02-29").sees("Thursday 29 Feb");
    paste(Player::new().on_board(ROOMY), TRAPDOOR).misses("Shared puzzle");
}

#[test]
fn anything_else_opens_nothing_and_says_why() {
    let mut player = Player::new();
    let file = player.folder().join("level.txt");
    std::fs::write(&file, LEVEL_ONE).unwrap();
    let refused = [
        (format!("popnroll {}", file.display()), "there is no game in it"),
        ("q\r\x1b[2J".to_owned(), "there is no game in it"),
        ("look: Sxxx/vxxx/vhx/l.HE:dl".to_owned(), "row 3 has 3"),
        ("popnroll daily 2999-01-01".to_owned(), "has not come yet"),
        ("popnroll --gauntlet 7 --stake 9".to_owned(), "expected 1, 2, 3, 4 or 5"),
    ];
    for (text, why) in refused {
        paste(&mut player, &text).sees(why).sees("Quit");
    }
}
