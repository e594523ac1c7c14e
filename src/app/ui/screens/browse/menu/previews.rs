//! What the preview of each item of the menu shows.

mod training;

use ratatui::text::Line;

use super::items::{Item, Page, next_level};
use super::preview_card::{Picture, Preview};
use super::samples::{combo, popping, sample, sample_of};
use super::saved::{Saved, SavedKind};
use crate::app::model::content::{
    AnyRecipe, Bundled, Challenge, Drawing, Kind, StackDrawing, TileDrawing, TileSet, campaign,
};
use crate::app::model::play::{AnySession, Mode, Part, Session, Visibility, daily};
use crate::app::model::progress::{KnownPack, Role, TableKey};
use crate::app::settings::{Action, Scope};
use crate::app::text::{Name, capitalised, counted, joined};
use crate::app::ui::context::Context;
use crate::app::ui::screens::edit::editor;
use crate::app::ui::summaries::{daily_result, pack_tally};
use crate::app::ui::theme::Tone;
use crate::app::ui::theme::palette::Ink;
use crate::app::ui::widgets::concat;
use crate::pipes::Size;
use crate::push_pop::gauntlet::{Charm, Gauntlet, Stake};

pub fn of(item: Item, context: &Context) -> Preview {
    let mut preview = of_item(item, context);
    let more = item.more(context).and_then(|page| match page {
        Page::Saved(kind) if kind != SavedKind::Finished => {
            let others = kind.all(context).skip(1).count();
            (others > 0).then(|| format!(" {others} more saved"))
        }
        _ => page.as_more(context).map(|words| format!(" {words}")),
    });
    if let Some(more) = more {
        let key = context.theme.accent(context.config.keys.label(Action::Right, Scope::Menus));
        preview.progress.extend([Line::default(), key + context.theme.dim(more)]);
    }
    preview
}

fn of_item(item: Item, context: &Context) -> Preview {
    match item {
        Item::Continue | Item::Saved(..) | Item::Back => {
            saved(item.saved(context).as_ref(), context)
        }
        // The other pages of saved work are no items, but lie to the right of one.
        Item::Page(Page::Saved(_)) => packs(sample(Size::STANDARD)),
        Item::Page(Page::PushPop) => push_pop(context),
        Item::NextPuzzle | Item::Puzzles => puzzles(context),
        Item::Classic | Item::Page(Page::Lists(Mode::Classic(_))) => Preview::new(
            popping(Visibility::Tops),
            "Classic",
            "The original, on a random list. Buried digits stay hidden.",
        )
        .and(best(context, |key| matches!(key.mode, Mode::Classic(_)))),
        Item::Page(Page::Lists(Mode::Sprint | Mode::Daily)) => {
            Preview::new(combo(), "Sprint", "100 pushes. Chase the coach's score for a medal.")
                .and(best(context, |key| key.mode == Mode::Sprint))
        }
        Item::Gauntlet | Item::Page(Page::Stakes) => gauntlet(context),
        Item::Stake(stake) => of_stake(stake, context),
        Item::Page(Page::CoachLists) => Preview::new(
            combo(),
            "Watch the coach",
            "See how buried lines turn into long combos, with a reason for each push.",
        ),
        Item::Play(mode, bundled) => list(Some(mode), bundled, context),
        Item::Watch(bundled) => list(None, bundled, context),
        Item::Page(Page::Pipes) | Item::NextLevel | Item::Levels => levels(context),
        Item::Twists => twists(context),
        Item::Page(Page::Training(page)) => training::of_page(page, context),
        Item::Train(kind, exercise) => training::of_exercise(kind, exercise, context),
        Item::Offset(kind) => training::of_offset(kind, context),
        Item::TrainingRecords(kind) => training::of_records(kind, context),
        Item::MyLevels => my_levels(sample(Size::STANDARD)),
        Item::Editor => level_editor(sample(Size::SMALLEST), context),
        Item::PuzzleEditor => puzzle_editor(combo(), context),
        Item::OpenPack => open_pack(),
        Item::NewPack => new_pack(),
        Item::Page(Page::Daily) => Preview::new(
            combo(),
            context.today.strftime("%A %-d %B"),
            "Three games, the same for everyone.",
        )
        .and(today(context)),
        Item::Daily(Part::Sprint) => {
            Preview::new(combo(), "Today's sprint", "Your first try counts, if unassisted.")
                .and(today(context))
        }
        Item::Daily(Part::Level) => daily_challenge(Kind::Level, context),
        Item::Daily(Part::Puzzle) => daily_challenge(Kind::Puzzle, context),
        Item::Calendar => Preview::new(
            Picture::None,
            "Calendar",
            "Your results day by day. Past days can be played late.",
        )
        .and(today(context)),
        Item::Records => Preview::new(
            Picture::None,
            "Records",
            "Your stars, best scores, medals and daily results.",
        )
        .and(pack_tally(&campaign::levels(), context).into_iter().chain(best(context, |_| true))),
        Item::Theme => Preview::new(
            sample(Size::STANDARD),
            "Theme",
            "Dark, light, mono (no colour) or ascii. Your choice is kept.",
        ),
        Item::Quit | Item::Page(Page::Main) => {
            Preview::new(Picture::None, "Quit", "Every game will be as you left it.")
        }
    }
}

fn twists(context: &Context) -> Preview {
    let blurb = "A second campaign: walls, gems, crossings, cogs and portals.";
    Preview::new(sample_of(TileSet::Twisted, Size::STANDARD), "Twists", blurb)
        .and(pack_tally(&campaign::twists(), context))
}

fn gauntlet(context: &Context) -> Preview {
    if let Some(under_way) = Item::Gauntlet.saved(context) {
        return saved(Some(&under_way), context);
    }
    let (theme, records) = (context.theme, &context.progress.gauntlets);
    let dealt = Gauntlet::new(0, Stake::FIRST).round().stacks().clone();
    let blurb = "Twelve rounds, rising quotas, and charms that bend the rules.";
    let charms = format!("{} of {}", records.charms_met(), Charm::all().count());
    Preview::new(Picture::Stacks(dealt.into(), Visibility::Open), "Gauntlet", blurb).and([
        theme.field("Wins: ", Stake::ALL.map(|it| records.wins_at(it)).iter().sum::<usize>()),
        theme.field("Charms: ", charms),
    ])
}

fn of_stake(stake: Stake, context: &Context) -> Preview {
    let (theme, records) = (context.theme, &context.progress.gauntlets);
    let hardships = Stake::ALL.into_iter().filter(|&it| it <= stake).filter_map(Stake::hardship);
    let hardships = hardships.map(|it| theme.plain(format!("• {it}")).into());
    let standing = if stake > records.highest_open() {
        theme.dim("Not open yet").into()
    } else {
        theme.field("Wins: ", records.wins_at(stake))
    };
    Preview::new(
        Picture::None,
        format!("Stake {stake}"),
        "A new gauntlet. A win opens the next stake, which is harder.",
    )
    .and([standing, Line::default()].into_iter().chain(hardships))
}

fn saved(saved: Option<&Saved>, context: &Context) -> Preview {
    match saved {
        Some(Saved::Game(session)) => game(session, context),
        Some(saved @ Saved::Draft(draft)) => {
            Preview::new(Picture::of(&draft.drawing), saved.label(), "An unsaved drawing.")
        }
        Some(Saved::Pack(known)) => pack(known, context),
        None => Preview::new(Picture::None, "", ""),
    }
}

fn game(session: &AnySession, context: &Context) -> Preview {
    match session {
        AnySession::Level(level) => Preview::new(
            Picture::Board(*level.board().grid()),
            "Roll the Ball",
            &level.name().to_string(),
        )
        .and([context.theme.field("Moves: ", level.moves())]),
        AnySession::Puzzle(puzzle) => {
            let picture =
                Picture::Stacks(Box::new(puzzle.game().stacks().clone()), Visibility::Open);
            Preview::new(picture, "Push and Pop", &puzzle.name().to_string())
                .and([context.theme.field("Pushes: ", puzzle.game().pushes())])
        }
        AnySession::Gauntlet(session) => {
            let (gauntlet, round) = (&session.gauntlet, session.gauntlet.round());
            let visibility = if round.hides_buried() { Visibility::Tops } else { Visibility::Open };
            let charms = joined(gauntlet.build().held().map(|(_, held)| held.charm()), ", ");
            let score = format!("{} of {}", round.score(), round.quota());
            Preview::new(
                Picture::Stacks(round.stacks().clone().into(), visibility),
                session.name(),
                &charms,
            )
            .and([
                context.theme.field("Stake: ", gauntlet.stake()),
                context.theme.field("Score: ", score),
            ])
        }
        AnySession::List(session) => {
            let (game, blurb) =
                (session.game(), format!("{}, {}", session.mode.label(), session.list.name));
            Preview::new(
                Picture::Stacks(Box::new(game.stacks().clone()), session.mode.visibility()),
                "Push and Pop",
                &blurb,
            )
            .and([
                context.theme.field("Score: ", game.score()),
                context.theme.field("Pushes: ", game.pushes()),
            ])
        }
    }
}

/// `mode` is `None` for a list that the coach is to play.
fn list(mode: Option<Mode>, bundled: Option<&Bundled>, context: &Context) -> Preview {
    let (theme, questions) = (context.theme, bundled.and_then(|it| it.questions().ok()));
    let preview = match bundled {
        Some(bundled) => Preview::new(Picture::None, bundled.file, bundled.blurb),
        None => Preview::new(Picture::None, "Random list", "Different digits in every game."),
    };
    let digits = questions.iter().flat_map(|questions| {
        let digit = |&digit| theme.span(Tone::Bold(Ink::Digit(digit)), format!("{digit} "));
        let digits: Line<'_> = questions.digits().iter().take(16).map(digit).collect();
        [digits + theme.dim('…'), Line::default()]
    });
    let best = best(context, |key| Some(key.mode) == mode && key.questions == questions);
    let cost = theme.dim("Your next sprint on this list will count as assisted.").into();
    preview.and(digits.chain(best).chain((mode.is_none() && bundled.is_some()).then_some(cost)))
}

fn levels(context: &Context) -> Preview {
    let (campaign, next) = (campaign::levels(), next_level(Kind::Level, context));
    let picture = campaign.start(next).map_or(Picture::None, |it| Picture::of(&it.into()));
    Preview::new(picture, "Roll the Ball", "Slide the pipes until the ball can roll home.")
        .and(pack_tally(&campaign, context))
}

fn push_pop(context: &Context) -> Preview {
    let tally = pack_tally(&campaign::puzzles(), context);
    Preview::new(combo(), "Push and Pop", "Stack digits, line them up, and set off combos.")
        .and(tally.into_iter().chain(best(context, |_| true)))
}

fn puzzles(context: &Context) -> Preview {
    let campaign = campaign::puzzles();
    let blurb = if context.progress.solves.keys().all(|it| it.kind() != Kind::Puzzle) {
        "Clear the board with a few digits. Start here to learn the game."
    } else {
        "Clear the board with a few digits."
    };
    let next = campaign.start(next_level(Kind::Puzzle, context));
    let picture = next.map_or(Picture::None, |it| Picture::of(&it.into()));
    Preview::new(picture, "Puzzles", blurb).and(pack_tally(&campaign, context))
}

fn best(context: &Context, counts: impl Fn(&TableKey) -> bool) -> Option<Line<'static>> {
    let tables = context.progress.tables.iter().filter(|table| counts(&table.key));
    let best = tables.filter_map(|table| table.entries.first()).min_by_key(|entry| entry.rank());
    best.map(|entry| context.theme.field("Best: ", entry.score))
}

fn daily_challenge(kind: Kind, context: &Context) -> Preview {
    let recipe = daily::recipe(kind, context.today);
    let (picture, twists) = match &recipe {
        AnyRecipe::Level(it) if it.has_twists() => {
            (sample_of(TileSet::Twisted, Size::STANDARD), ", with twists")
        }
        AnyRecipe::Level(_) => (sample(Size::STANDARD), ""),
        AnyRecipe::Puzzle(_) => (combo(), ""),
    };
    let rating =
        recipe.rating().map(|it| format!("Rated about {it}{twists}. ")).unwrap_or_default();
    let blurb = rating + "Sunday's is the hardest.";
    Preview::new(picture, format!("Today's {}", kind.noun()), &blurb).and(today(context))
}

fn today(context: &Context) -> Vec<Line<'static>> {
    let theme = context.theme;
    let line = |part: Part| {
        let result = daily_result(part, context.today, context);
        let name = theme.dim(format!("{}: ", capitalised(part.noun())));
        concat([name.into(), result.unwrap_or_else(|| theme.plain("to play").into())])
    };
    let streak = counted(context.progress.days.streak(context.today), "day");
    Part::ALL.into_iter().map(line).chain([theme.field("Streak: ", streak)]).collect()
}

fn my_levels(picture: Picture) -> Preview {
    Preview::new(picture, "My levels", "Play the levels that you saved in the editor.")
}

fn level_editor(picture: Picture, context: &Context) -> Preview {
    let blurb = "Draw a level, and the solver tells you its par.";
    with_any_draft::<TileDrawing>(Preview::new(picture, "Level editor", blurb), context)
}

fn puzzle_editor(picture: Picture, context: &Context) -> Preview {
    let blurb = "Stack some digits, and the solver finds the best score.";
    with_any_draft::<StackDrawing>(Preview::new(picture, "Puzzle editor", blurb), context)
}

fn with_any_draft<D: Drawing>(blank: Preview, context: &Context) -> Preview {
    match editor::latest::<D>(context) {
        draft if draft.is_unsaved() => Preview::new(
            Picture::of(&draft.drawing),
            blank.heading,
            "Go on with your unsaved drawing.",
        ),
        _ => blank,
    }
}

fn packs(picture: Picture) -> Preview {
    Preview::new(picture, "Packs", "Play other people's levels, and make packs of your own.")
}

fn open_pack() -> Preview {
    Preview::new(
        Picture::None,
        "Open a pack",
        "Play a pack file or a folder of levels that you were sent.",
    )
}

fn new_pack() -> Preview {
    Preview::new(
        Picture::None,
        "New pack",
        "Gather levels or puzzles of your own, to send as one file.",
    )
}

fn pack(pack: &KnownPack, context: &Context) -> Preview {
    let picture = pack.first.as_ref().map_or(Picture::None, |it| Picture::of(&it.into()));
    let count = counted(pack.levels, pack.first.as_ref().map_or("level", Challenge::noun));
    let blurb = format!("{count}{}.", if pack.role == Role::Author { " of your own" } else { "" });
    let file = Some(Name::of(&pack.path)).filter(|file| *file != pack.name);
    Preview::new(picture, &pack.name, &blurb).and(file.map(|file| context.theme.dim(file).into()))
}
