//! The built program on a pseudo-terminal: start-up, keys, saving and memory. The baseline is `cat`
//! on the same kind of terminal. Memory is read from `/proc`, and so only on Linux.
//!
//! `cargo bench --bench latency -- PROGRAM` races another build instead, such as an earlier release.

use std::fs;
use std::io::{Read, Write};
use std::path::Path;
use std::thread::sleep;
use std::time::{Duration, Instant};

use jiff::ToSpan;
use jiff::civil::{Date, date};
use popnroll::app::model::content::{Challenge, Kind, Measure};
use popnroll::app::model::play::{
    AnySession, Assignment, Assistance, ChallengeInfo, Daily, Ending, Exercise, GameId,
    ListSession, Mode, QuestionList, Session,
};
use popnroll::app::model::progress::{Autosave, Change, Progress, TrainingChange};
use popnroll::app::save::Disk;
use popnroll::app::solving;
use popnroll::app::text::{Name, joined};
use popnroll::pipes::generator::{Recipe, Seed, generate};
use popnroll::pipes::solver::{Budget, Cancel, solve};
use popnroll::pipes::{Board, Moves, Size};
use popnroll::push_pop::{Position, Rules, coach};
use portable_pty::{Child, CommandBuilder, MasterPty, PtySize, native_pty_system};
use tempfile::TempDir;

const PROGRAM: &str = env!("CARGO_BIN_EXE_popnroll");
const RUNS: usize = 51;
/// The end of a synchronized update.
const END_OF_FRAME: &str = "\x1b[?2026l";
const REPAINT: &[u8] = b"\x0c";

struct Running {
    child: Box<dyn Child + Send + Sync>,
    screen: Box<dyn Read + Send>,
    keyboard: Box<dyn Write + Send>,
    _terminal: Box<dyn MasterPty + Send>,
    /// From just before the program was started until its first frame was whole.
    start: Duration,
}

impl Running {
    fn new(command: &[&str], home: &Path, first: &str) -> Self {
        let pair = native_pty_system().openpty(PtySize::default()).unwrap();
        let mut command = CommandBuilder::from_argv(command.iter().map(Into::into).collect());
        command.env_clear();
        command.env("HOME", home);
        command.env("COLORTERM", "truecolor");
        command.cwd(home);
        let (screen, keyboard) =
            (pair.master.try_clone_reader().unwrap(), pair.master.take_writer().unwrap());
        let started = Instant::now();
        let child = pair.slave.spawn_command(command).unwrap();
        let mut running =
            Self { child, screen, keyboard, _terminal: pair.master, start: Duration::ZERO };
        running.read_until(first);
        running.start = started.elapsed();
        running
    }

    fn game(home: &Path, arguments: &[&str]) -> Self {
        Self::build(PROGRAM, home, arguments)
    }

    fn build(program: &str, home: &Path, arguments: &[&str]) -> Self {
        Self::new(
            &[&[program, "--no-animation", "--data-dir", "."], arguments].concat(),
            home,
            "help",
        )
    }

    /// Reads up to the end of the frame or line that holds `text`.
    fn read_until(&mut self, text: &str) {
        let (mut seen, mut chunk) = (String::new(), vec![0; 1 << 16]);
        while !(seen.contains(text) && (seen.ends_with(END_OF_FRAME) || seen.ends_with('\n'))) {
            let length = self.screen.read(&mut chunk).unwrap();
            assert!(length > 0, "the program ended");
            seen.push_str(&String::from_utf8_lossy(&chunk[..length]));
        }
    }

    /// The time from each key to its whole answer, typed as fast as a person could.
    fn keys<'a>(&mut self, keys: impl IntoIterator<Item = &'a str>) -> Vec<Duration> {
        let answer = |key: &str| {
            sleep(Duration::from_millis(40));
            let pressed = Instant::now();
            self.keyboard.write_all(key.as_bytes()).unwrap();
            self.read_until("");
            pressed.elapsed()
        };
        keys.into_iter().take(RUNS).map(answer).collect()
    }

    fn peak_memory(&self) -> String {
        let status =
            fs::read_to_string(format!("/proc/{}/status", self.child.process_id().unwrap()));
        let line = |status: &str| {
            Some(status.lines().find_map(|line| line.strip_prefix("VmHWM:"))?.trim().to_owned())
        };
        status.ok().as_deref().and_then(line).unwrap_or_else(|| "unknown".to_owned())
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        self.child.kill().ok();
        self.child.wait().ok();
    }
}

fn median(mut times: Vec<Duration>) -> Duration {
    times.sort_unstable();
    times[times.len() / 2]
}

fn report(what: &str, times: Vec<Duration>, baseline: Duration) {
    let (worst, median) = (times.iter().copied().max().unwrap(), median(times));
    let ratio = median.div_duration_f64(baseline);
    println!("{what:<34} median {median:>9.2?}  worst {worst:>9.2?}  {ratio:>6.2}x baseline");
}

fn repeated(mut measure: impl FnMut() -> Duration) -> Vec<Duration> {
    (0..RUNS).map(|_| measure()).collect()
}

fn timed(work: impl FnOnce()) -> Duration {
    let started = Instant::now();
    work();
    started.elapsed()
}

fn unplayed(board: Board, name: Name, par: Option<Moves>) -> AnySession {
    let info = ChallengeInfo::single(Challenge::Level(board), name);
    AnySession::of(ChallengeInfo { par: par.map(Measure::Moves), ..info })
}

/// One game of `pushes`, after `solved` different boards.
fn long_career(pushes: usize, solved: usize) -> Vec<Change> {
    let level = |number: usize| {
        let filler: Vec<_> = (0..4)
            .map(|place| ["x", "v", "h", "j", "l", "q"][number / 6_usize.pow(place) % 6])
            .collect();
        let board: Board = format!("SE../..../..../{}:rl", filler.concat()).parse().unwrap();
        unplayed(board, Name::new("level.txt"), Some(Moves::new(0)))
    };
    let list = QuestionList::chosen(Name::new("fives.txt"), "5".parse().unwrap());
    let mut game =
        ListSession::new(list, Mode::Classic(Rules::STANDARD), GameId(1), Date::default());
    for position in (0..3).cycle().take(pushes) {
        game.play(Position::new(position)).unwrap();
    }
    let sessions = (0..solved).map(level).chain([AnySession::List(Box::new(game))]);
    sessions.flat_map(|session| Autosave::default().record(session, &Progress::default())).collect()
}

/// A thousand solved levels and a hundred daily sprints, each with its moves.
fn kept_games() -> Vec<Change> {
    let recipe = Recipe::new(Size::STANDARD, Moves::new(13)..=Moves::new(20));
    let level = |seed| {
        let start = *generate(&recipe, Seed::new(seed), &Cancel::default()).unwrap().board();
        let verdict = solve(&start, &Budget::default());
        let moves = joined(verdict.solution().unwrap(), " ");
        let level = unplayed(start, Name::new(format!("Level {seed}")), verdict.par());
        level.with_moves(&moves, Assistance::Unassisted).unwrap()
    };
    let sprint = |(date, id)| {
        let list = QuestionList::daily(Daily::on_time(date));
        let mut game = ListSession::new(list, Mode::Daily, GameId(id), date);
        coach::play(game.game().clone()).for_each(|push| _ = game.play(push.position()).unwrap());
        AnySession::List(Box::new(game))
    };
    let sprints = date(2026, 1, 1).series(1.day()).zip(0..100).map(sprint);
    let sessions = (0..1000).map(level).chain(sprints);
    sessions.flat_map(|session| Autosave::default().record(session, &Progress::default())).collect()
}

/// Starts with no save and with one of `changes`, and gives those two homes. The starts take turns, so
/// that a change in the machine's speed touches both.
fn compare_starts(what: &str, changes: &[Change]) -> [TempDir; 2] {
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    assert!(Disk::new(Some(homes[1].path())).save(changes).error.is_none());
    let size = fs::metadata(homes[1].path().join("save.toml")).unwrap().len();
    println!("\n{what}: a save of {} kB", size / 1000);
    let starts = (0..RUNS)
        .map(|_| homes.each_ref().map(|home| Running::game(home.path(), &[]).start).into());
    let (empty, full): (Vec<_>, Vec<_>) = starts.unzip();
    report("first frame (baseline: no save)", full, median(empty));
    homes
}

/// Each game gets each key in turn, and the first is the baseline.
fn compare_keys(what: &str, games: &mut [Running; 2], keys: [&str; 2]) {
    let keys = keys.into_iter().cycle().take(2 * RUNS);
    let times = keys.map(|key| games.each_mut().map(|game| game.keys([key])[0]).into());
    let (baseline, times): (Vec<_>, Vec<_>) = times.unzip();
    report(what, times, median(baseline));
}

fn start_with_kept_games() {
    let homes = compare_starts("1000 solves and 100 sprints with their moves", &kept_games());
    println!("{:<34} {}", "  peak memory", Running::game(homes[1].path(), &[]).peak_memory());
}

/// Ten rated challenges a day for a thousand days, of both games, half of them lost.
fn training() -> Vec<Change> {
    let (mut progress, mut changes) = (Progress::default(), Vec::new());
    for (date, day) in date(2024, 1, 1).series(1.day()).zip(0..1000) {
        for (kind, count) in [Kind::Level, Kind::Puzzle].repeat(5).into_iter().zip(0..) {
            let recipe = progress.coming(kind, Exercise::Rated).unwrap();
            let rated =
                solving::generate(&recipe, Seed::new(day).nth(count), &Cancel::default()).unwrap();
            let ending =
                if rated.appraisal.rating.get() < 1500 { Ending::Won } else { Ending::Lost };
            let ended = TrainingChange::Ended(rated.challenge.clone(), ending, date);
            for change in
                [TrainingChange::Dealt(Assignment { exercise: Exercise::Rated, rated }), ended]
            {
                changes.push(Change::Training(kind, change.into()));
                progress.apply(&changes[changes.len() - 1]);
            }
        }
    }
    changes
}

/// Against a newcomer's, by turns.
fn after_years_of_training() {
    let homes = compare_starts("10000 rated challenges", &training());

    // Both play the same board, since the time of a key depends on what it redraws.
    let mut games = homes
        .each_ref()
        .map(|home| Running::game(home.path(), &["--code", "Sx.x/xxxv/vxxx/lhHE:dl"]));
    // The par comes in a frame of its own, which must not pass for the answer to a key.
    sleep(Duration::from_millis(200));
    for game in &mut games {
        game.keyboard.write_all(b"c").unwrap();
        game.read_until("Close");
        game.keys(["\r"]);
    }
    compare_keys("a slide or an undo", &mut games, ["\r", "u"]);
    drop(games);
    let mut games = homes.each_ref().map(|home| Running::game(home.path(), &[]));
    for game in &mut games {
        game.keys(["j", "j", "\r", "k", "k", "k", "\r", "\r"]);
    }
    compare_keys("an arrow in a rated level", &mut games, ["l", "h"]);
}

/// By turns, with the `rival` as the baseline.
fn race(rival: &str) {
    let homes = [(); 2].map(|()| TempDir::new().unwrap());
    let start = |arguments: &[&str]| {
        [(rival, &homes[0]), (PROGRAM, &homes[1])]
            .map(|(program, home)| Running::build(program, home.path(), arguments))
    };
    let alone = |program| Running::build(program, homes[0].path(), &[]).start;
    let (theirs, ours): (Vec<_>, Vec<_>) =
        (0..4 * RUNS).map(|_| [rival, PROGRAM].map(alone).into()).unzip();
    report("first frame of the menu", ours, median(theirs));
    for (name, arguments, keys) in [
        ("the menu", &[][..], ["j", "k"]),
        ("a level", &["--code", "Sx.x/xxxv/vxxx/lhHE:dl"], ["l", "h"]),
        ("a puzzle", &["--code", ".,3,5/.,25,./.,1,.:5"], ["l", "h"]),
    ] {
        let mut games = start(arguments);
        // The par comes in a frame of its own, which must not pass for the answer to a key.
        sleep(Duration::from_millis(200));
        for game in &mut games {
            game.keyboard.write_all(REPAINT).unwrap();
            game.read_until("help");
        }
        compare_keys(&format!("a key in {name}"), &mut games, keys);
        let [theirs, ours] = games.each_ref().map(Running::peak_memory);
        println!("{:<34} {ours} against {theirs}", "  peak memory");
    }
}

fn main() {
    if let Some(rival) = std::env::args().skip(1).find(|word| !word.starts_with('-')) {
        return race(&rival);
    }
    let home = TempDir::new().unwrap();
    let home = home.path();
    fs::write(home.join("greeting"), "ready\n").unwrap();
    let cat = || Running::new(&["/bin/cat", "greeting", "-"], home, "ready");
    let start = median(repeated(|| cat().start));
    let echo = median(cat().keys(["\n"].into_iter().cycle()));
    println!(
        "baseline: cat starts in {start:.2?}, answers in {echo:.2?}, peaks at {}\n",
        cat().peak_memory()
    );

    report("first frame of the menu", repeated(|| Running::game(home, &[]).start), start);
    let screens = [
        ("menu", &[][..], ["j", "k"]),
        ("Push and Pop", &["\r", "j", "l", "j", "\r"][..], ["4", "u"]),
        ("A puzzle", &["\r", "\r"][..], ["l", "h"]),
        ("Roll the Ball", &["j", "\r", "\r", "h"][..], ["l", "h"]),
        ("Roll the Ball, sliding", &["j", "\r", "\r", "h", "j"][..], ["\x1b[1;2C", "\x1b[1;2D"]),
    ];
    for (name, way_there, keys) in screens {
        let home = TempDir::new().unwrap();
        let mut game = Running::game(home.path(), &[]);
        game.keys(way_there.iter().copied());
        report(&format!("a key: {name}"), game.keys(keys.into_iter().cycle()), echo);
        println!("{:<34} {}", "  peak memory", game.peak_memory());
    }

    start_with_kept_games();
    after_years_of_training();
    for (pushes, solved) in [(10_000, 100), (100_000, 1000)] {
        let (home, changes) = (TempDir::new().unwrap(), long_career(pushes, solved));
        let (home, mut disk) = (home.path(), Disk::new(Some(home.path())));
        assert!(disk.save(&changes).error.is_none());
        let bytes = fs::read(home.join("save.toml")).unwrap();
        println!(
            "\n{pushes} pushes and {solved} solved boards: a save of {} kB",
            bytes.len() / 1000
        );

        let write = || {
            fs::File::create(home.join("copy"))
                .and_then(|mut file| file.write_all(&bytes).and(file.sync_all()))
                .unwrap();
        };
        let plain_write = median(repeated(|| timed(write)));
        report(
            "save (baseline: write and sync)",
            repeated(|| timed(|| drop(disk.save(&changes[changes.len() - 1..])))),
            plain_write,
        );
        report("first frame of the menu", repeated(|| Running::game(home, &[]).start), start);
        let mut game = Running::game(home, &[]);
        game.keys(["\r"]);
        report("a push", game.keys(["1", "2", "0"].into_iter().cycle()), echo);
        report("an undo", game.keys(["u"].into_iter().cycle()), echo);
        println!("{:<34} {}", "  peak memory", game.peak_memory());
    }
}
