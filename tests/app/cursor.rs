//! Where the terminal's cursor rests, which a screen reader follows.

use popnroll::app::settings::ThemeName;
use popnroll::app::ui::screens::edit::editor;

use crate::editor::DRAW_A_PATH;
use crate::player::{Player, ROOMY, Setup};
use crate::robustness::OPENINGS;

/// The text around the cursor, with `«` before its cell.
fn around(player: &Player) -> String {
    let (at, text) = (player.shell.render().cursor, player.text());
    let row: Vec<_> = text.lines().nth(at.y.into()).unwrap().chars().collect();
    let (before, after) = row.split_at(row.len().min(at.x.into()));
    let before: String = before[before.len().saturating_sub(8)..].iter().collect();
    let after: String = after.iter().take(16).collect();
    format!("{before:>8}«{}", after.trim_end())
}

fn player() -> Player {
    Setup { theme: ThemeName::Mono, ..Setup::default() }.start()
}

#[test]
fn on_every_screen_it_is_on_what_is_chosen() {
    let line = |opening: fn(&mut Player) -> &mut Player| {
        let mut player = player();
        let text = opening(&mut player).text();
        let title: Vec<_> = text.lines().next().unwrap().split_whitespace().take(5).collect();
        format!("{:44}{}", title.join(" "), around(&player))
    };
    insta::with_settings!({prepend_module_to_snapshot => false, omit_expression => true}, {
        insta::assert_snapshot!("cursors", OPENINGS.map(line).join("\n"));
    });
}

#[test]
fn it_follows_the_keys_over_a_board_and_through_a_name() {
    let mut player = Player::new();
    let start = player.on_board(ROOMY).shell.render().cursor;
    let moved = player.press("right").shell.render().cursor;
    assert!(moved.y == start.y && moved.x > start.x + 3, "{start} {moved}");
    player.open(editor::latest_level).press(DRAW_A_PATH).press("s m a z e left left");
    assert!(around(&player).contains("ma«ze"), "{}", around(&player));
    assert!(around(player.press("down")).contains("«Cancel"), "{}", around(&player));
}
