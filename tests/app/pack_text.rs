//! Edits of a pack file's text, in every layout that TOML allows.

use std::path::Path;

use popnroll::app::model::authoring::{PackEdit, pack_text};
use popnroll::app::model::content::{LevelIndex, Pack, pack_file};
use proptest::prelude::*;
use proptest::sample::select;

use crate::robustness::seeded;

/// `@` is a code, and `~` a comment; each gets a number of its own.
const LAYOUTS: [&str; 8] = [
    "~\nname = 'P' ~\n\n~\n[[chapter]] ~\nidea = 'Idea'\n\n~\n\n~\n[[chapter.level]] ~\n~\ntitle = 'A' ~\ncode = '@' ~\n~\nbest = 70 ~\n~\n\n\
     [[chapter]]\n[[chapter.level]]\ncode = '@'\n~\n[[chapter.level]]\ntip = \"\"\"\n# no comment\"\"\"\ncode = '@'\n~",
    "name = 'P'\n[[level]]\ncode = '@' ~\n  ~\n  [[level]]\n  code = '@'\n[[chapter]]\nidea = 'Idea'\n[[ chapter . level ]]\n'code' = '@'",
    "name = 'P'\n~\n[[chapter.level]]\ncode = '@'\n[[chapter.level]]\ncode = '@'\ntitle = 'B'\n[chapter]\nidea = 'Idea' ~\n",
    "name = 'P'\nlevel = [ ~\n  ~\n  { code = '@', par = 1 }, ~\n  { title = 'B', code = '@' } ~\n  ~\n] ~\n",
    "name='P'\nlevel=[{code='@'},{code='@',title='B'},{best=1,code='@'}]",
    "name = 'P'\n[[chapter]]\nidea = 'Idea'\nlevel = [\n  { ~\n    code = '@', ~\n  }\n  , { code = '@' }\n]\n[[chapter]]\n~\n[[chapter.level]] ~\ncode = '@'\n",
    "name = 'P'\nchapter = [{ idea = 'Idea', level = [{ code = '@' }] }, ~\n  { level = [{ code = '@' },] }]\n",
    "name = 'P'\nchapter = [{}, { level = [{ code = '@' }, ~\n { code = '@' }] }, { idea = 'Idea' }]\n",
];

fn code(number: usize) -> String {
    format!(".,.,./.,.,./.,.,.:{number}")
}

fn filled_in(layout: &str, line_end: &str) -> String {
    let fill = |(number, character)| match character {
        '@' => code(number),
        '~' => format!("# note {number}."),
        '\n' => line_end.to_owned(),
        other => String::from(other),
    };
    layout.chars().enumerate().map(fill).collect()
}

fn outline(text: &str) -> Option<Pack> {
    pack_file::parse(Path::new("p.toml"), text).ok()
}

fn levels(text: &str) -> Vec<(Option<String>, String)> {
    let entries = outline(text).into_iter().flat_map(|pack| pack.levels);
    entries.map(|it| (it.title.map(|it| it.to_string()), it.start.unwrap().to_string())).collect()
}

fn notes(text: &str) -> Vec<&str> {
    let mut notes: Vec<_> =
        text.split("# note ").skip(1).map(|it| &it[..it.find('.').unwrap()]).collect();
    notes.sort_unstable();
    notes
}

fn edit_for(text: &str, kind: u8, place: usize) -> Option<PackEdit> {
    let new = code(9000 + place).parse().unwrap();
    let Some(pack) = outline(text) else { return Some(PackEdit::Append(new)) };
    let index = LevelIndex(place % pack.levels.len());
    Some(match kind {
        0 => PackEdit::Retitle(index, "It's \"#1\"".into()),
        1 => PackEdit::Retitle(index, String::new()),
        2 => PackEdit::Replace(index, new),
        3 => PackEdit::Append(new),
        4 => PackEdit::Duplicate(index),
        5 | 6 => PackEdit::Delete(index),
        _ => pack.step(index, if kind.is_multiple_of(2) { 1 } else { -1 })?,
    })
}

proptest! {
    #![proptest_config(seeded(1500))]

    #[test]
    fn an_edit_does_what_it_says_and_drops_no_comment_or_idea(
        layout in select(&LAYOUTS[..]),
        line_end in select(&["\n", "\r\n", "\r"][..]),
        edits in prop::collection::vec((0..11_u8, 0..12_usize), 1..8),
    ) {
        let first = filled_in(layout, line_end);
        let mut text = first.clone();
        for (kind, place) in edits {
            let Some(edit) = edit_for(&text, kind, place) else { continue };
            let mut expected = levels(&text);
            match &edit {
                PackEdit::Retitle(at, title) => expected[at.0].0 = Some(title.clone()).filter(|it| !it.is_empty()),
                PackEdit::Replace(at, code) => expected[at.0].1 = code.to_string(),
                PackEdit::Append(code) => expected.push((None, code.to_string())),
                PackEdit::Duplicate(at) => expected.insert(at.0, expected[at.0].clone()),
                PackEdit::Delete(at) => _ = expected.remove(at.0),
                PackEdit::Swap(one, other) => expected.swap(one.0, other.0),
                PackEdit::ToChapter(..) | PackEdit::Rename(_) => {}
            }
            text = pack_text::edited(&text, &edit).unwrap();
            prop_assert!(pack_file::opens(&text), "{edit:?} gave\n{text}");
            prop_assert_eq!(levels(&text), expected, "{:?} gave\n{}", edit, text);
            prop_assert_eq!(notes(&text), notes(&first), "{:?} gave\n{}", edit, text);
            prop_assert_eq!(text.contains("'Idea'"), first.contains("'Idea'"));
        }
    }
}

#[test]
fn all_that_an_edit_is_not_about_stays_byte_for_byte() {
    let (first, second) = (LevelIndex(0), LevelIndex(1));
    let round_trips = [
        [PackEdit::Swap(first, second), PackEdit::Swap(second, first)],
        [PackEdit::Duplicate(first), PackEdit::Delete(second)],
        [PackEdit::Retitle(first, "New".into()), PackEdit::Retitle(first, String::new())],
    ];
    for text in [LAYOUTS[1], LAYOUTS[2], LAYOUTS[3], LAYOUTS[4]].map(|it| filled_in(it, "\r\n")) {
        for [there, back] in &round_trips {
            let changed = pack_text::edited(&text, there).unwrap();
            assert_ne!(changed, text);
            assert_eq!(pack_text::edited(&changed, back).unwrap(), text, "{there:?}");
        }
    }
}

#[test]
fn a_deleted_levels_comments_stay_where_it_was() {
    let text = "name = 'P'\n\n# CC BY 4.0\n[[level]]\ncode = 'a' # easy\n\n[[level]]\ncode = 'b'\n";
    let expected = "name = 'P'\n\n# CC BY 4.0\n# easy\n\n[[level]]\ncode = 'b'\n";
    assert_eq!(pack_text::edited(text, &PackEdit::Delete(LevelIndex(0))).unwrap(), expected);
}
