//! The arguments. Their doc comments are the text of `--help`.

use std::ffi::OsStr;
use std::ops::RangeInclusive;
use std::path::PathBuf;
use std::time::Duration;

use clap::{CommandFactory, Parser, Subcommand, ValueHint, value_parser};
use color_eyre::eyre::{Result, ensure};
use jiff::civil::Date;

use crate::app::files::content;
use crate::app::marking::examiner::DEPTHS;
use crate::app::marking::judge::{Answer, Course};
use crate::app::model::content::Challenge;
use crate::app::model::play::QuestionList;
use crate::app::model::play::invitation::{code, date, list, seed, stake};
use crate::app::settings::{Config, Motion, ThemeName};
use crate::app::solving::Limits;
use crate::pipes::generator::Difficulty;
use crate::pipes::{Moves, Size, Twist};
use crate::push_pop::Rules;
use crate::push_pop::gauntlet::Stake;
use crate::rating::Rating;

/// Two puzzle games for the terminal: Push and Pop, and Roll the Ball.
#[derive(Debug, Parser)]
#[command(name = "popnroll", version, after_help = "Without arguments, popnroll opens its menu.")]
pub struct Args {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub target: Target,
    #[command(flatten)]
    pub options: Options,
}

impl Args {
    /// The same arguments, but for the path that may stand where a subcommand does.
    pub fn without_path() -> clap::Command {
        let whole = Self::command();
        clap::Command::new("popnroll")
            .version(env!("CARGO_PKG_VERSION"))
            .args(whole.get_arguments().filter(|it| !it.is_positional()))
            .subcommands(whole.get_subcommands())
    }
}

#[derive(Debug, clap::Args)]
pub struct Target {
    /// A question list, a level, a pack file or a folder of levels to play
    #[arg(value_name = "FILE|FOLDER", value_hint = ValueHint::AnyPath, conflicts_with_all = ["code", "sprint", "classic", "gauntlet"])]
    pub path: Option<PathBuf>,
    /// Play a code, such as Sxxx/vxxx/vhxx/l.HE:dl or .,3,5/.,25,./.,1,.:5
    #[arg(long, value_parser = code)]
    pub code: Option<Challenge>,
    /// Play a sprint on the random list with this number, or on one of q1 to q5
    #[arg(long, value_name = "SEED", value_parser = list, conflicts_with = "code")]
    pub sprint: Option<QuestionList>,
    /// Play Classic on such a list
    #[arg(long, value_name = "SEED", value_parser = list, conflicts_with_all = ["code", "sprint"])]
    pub classic: Option<QuestionList>,
    /// Play the gauntlet with this number
    #[arg(long, value_name = "SEED", value_parser = seed, conflicts_with_all = ["code", "sprint", "classic"])]
    pub gauntlet: Option<u64>,
    /// The stake of that gauntlet, 1 to 5 [default: 1]
    #[arg(long, value_name = "N", value_parser = stake, requires = "gauntlet")]
    pub stake: Option<Stake>,
    /// Play line by line and in words, for a screen reader or a script
    #[arg(long)]
    pub plain: bool,
}

impl Target {
    pub fn refuse_with_subcommand(&self) -> Result<()> {
        let is_empty = self.path.is_none() && self.code.is_none() && !self.plain;
        ensure!(is_empty, "a file, --code or --plain cannot come before a command; try --help");
        let has_list = self.sprint.is_some() || self.classic.is_some();
        ensure!(!has_list, "--sprint or --classic cannot come before a command; try --help");
        ensure!(self.gauntlet.is_none(), "--gauntlet cannot come before a command; try --help");
        Ok(())
    }
}

#[derive(Debug, clap::Args)]
#[command(next_help_heading = "Settings")]
pub struct Options {
    /// Read this config.toml instead of the one in your config folder
    #[arg(long, global = true, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub config: Option<PathBuf>,
    /// Keep progress and your own levels in this folder
    #[arg(long, global = true, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub data_dir: Option<PathBuf>,
    /// Use this theme for now
    #[arg(long, global = true)]
    pub theme: Option<ThemeName>,
    /// Show the result of every move at once
    #[arg(long, global = true)]
    no_animation: bool,
}

impl Options {
    pub fn load_config(&self) -> Result<Config> {
        let config = content::read_config(self.config.as_deref())?;
        Ok(if self.no_animation { Config { motion: Motion::Instant, ..config } } else { config })
    }
}

#[derive(Debug, Subcommand)]
pub enum Command {
    /// Open the calendar of dailies
    Daily {
        /// The day to play, such as 2027-01-31 [default: today]
        #[arg(value_parser = date)]
        date: Option<Date>,
    },
    /// Validate files or folders; show each board, its code, its par or best score, and its rating
    Check(CheckArgs),
    /// Print a best solution for each level or puzzle
    Solve(SearchArgs),
    /// Replay a claimed solution, or mark a console session, under the standard rules
    Verify(VerifyArgs),
    /// Build and run a student's Push and Pop, and mark it rule by rule
    Mark(MarkArgs),
    /// Write levels and puzzles as a page for printing
    Print(PrintArgs),
    /// Write new levels or puzzles, to a par or to a rating
    Generate(GenerateArgs),
    /// Edit a level, a puzzle, a pack file or a folder
    Edit(EditArgs),
    /// Let the coach play a question list
    Coach(CoachArgs),
    /// Print the default config.toml
    Config,
    /// Print a completion script for a shell
    Completions { shell: clap_complete::Shell },
    /// Write the man pages
    Man {
        /// The folder to write to
        #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
        out: PathBuf,
    },
}

#[derive(Debug, clap::Args)]
pub struct Inputs {
    /// Files or folders
    #[arg(value_name = "PATH", required_unless_present = "code", value_hint = ValueHint::AnyPath)]
    pub paths: Vec<PathBuf>,
    /// The code of a level or a puzzle; may be given more than once
    #[arg(long)]
    pub code: Vec<String>,
}

#[derive(Debug, clap::Args)]
pub struct LimitArgs {
    /// The time for each level
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    timeout: Duration,
    /// The memory for all searches together
    #[arg(long, value_name = "MB", default_value_t = 512, value_parser = value_parser!(u32).range(1..))]
    memory: u32,
}

impl LimitArgs {
    pub const fn get(&self) -> Limits {
        Limits { time: self.timeout, megabytes: self.memory as usize }
    }
}

#[derive(Debug, clap::Args)]
pub struct SearchArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    #[command(flatten)]
    pub limits: LimitArgs,
    /// Print one JSON object for each file
    #[arg(long)]
    pub json: bool,
}

#[derive(Debug, clap::Args)]
pub struct CheckArgs {
    #[command(flatten)]
    pub search: SearchArgs,
    /// Go into the folders and pack files within a folder
    #[arg(short, long)]
    pub recursive: bool,
    /// Report only the problems
    #[arg(short, long)]
    pub quiet: bool,
    /// Fail a file in a folder that seems meant as a level, but would be passed over
    #[arg(long)]
    pub strict: bool,
}

#[derive(Debug, clap::Args)]
#[command(mut_group("CourseArgs", |it| it.requires("transcript")))]
pub struct VerifyArgs {
    /// A level, a puzzle, a question list, or a level of a pack file as in PACK.toml#3
    #[arg(required_unless_present = "code", value_hint = ValueHint::FilePath)]
    pub file: Option<PathBuf>,
    /// The code of a level or a puzzle
    #[arg(long, conflicts_with = "file")]
    pub code: Option<String>,
    /// Slides such as 32d or [3,2] to [4,2], or positions; or what solve prints [default: standard input]
    #[arg(long, value_name = "TEXT", allow_hyphen_values = true)]
    pub moves: Option<String>,
    /// Mark this console session of Push and Pop; - is standard input. For redirected output, give --moves too
    #[arg(long, value_name = "FILE", conflicts_with = "code", value_hint = ValueHint::FilePath)]
    pub transcript: Option<PathBuf>,
    #[command(flatten)]
    pub course: CourseArgs,
    #[command(flatten)]
    pub limits: LimitArgs,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

/// How a course varies the assignment.
#[derive(Debug, clap::Args)]
pub struct CourseArgs {
    /// The position of the top left stack, 0 or 1
    #[arg(long, value_name = "N", default_value_t = 0, value_parser = value_parser!(i64).range(0..=1))]
    first_position: i64,
    /// How many digits a stack holds, 3 to 9
    #[arg(long, value_name = "N", default_value = "5", value_parser = depth)]
    depth: Rules,
}

impl CourseArgs {
    pub const fn get(&self) -> Course {
        Course { rules: self.depth, first_position: Answer(self.first_position) }
    }
}

#[derive(Debug, clap::Args)]
pub struct MarkArgs {
    /// The folder of one program [default: the current one]
    #[arg(value_hint = ValueHint::DirPath)]
    pub folder: Option<PathBuf>,
    /// Mark every folder in this one, side by side
    #[arg(long, value_name = "DIR", conflicts_with = "folder", value_hint = ValueHint::DirPath)]
    pub each: Option<PathBuf>,
    /// The shell command that builds a program, such as 'javac *.java'
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    pub build: Option<String>,
    /// The one that runs it, such as 'java Main {list}', where {list} is the list's file
    #[arg(long, value_name = "COMMAND", value_hint = ValueHint::CommandString)]
    pub run: String,
    #[command(flatten)]
    pub course: CourseArgs,
    /// Write a row for each student, with a column for each rule
    #[arg(long, value_name = "FILE", value_hint = ValueHint::FilePath)]
    pub csv: Option<PathBuf>,
    /// Write each student's feedback into this folder
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub feedback: Option<PathBuf>,
    /// Print one JSON object for each program, as Gradescope reads it
    #[arg(long)]
    pub json: bool,
    /// The time for each reply of a program; its build has ten times as long
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    pub timeout: Duration,
    /// Let the programs read this file or folder too; may be given more than once
    #[arg(long, value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub readable: Vec<PathBuf>,
    /// Let the programs read, write and connect wherever you can
    #[arg(long)]
    pub unconfined: bool,
}

#[derive(Debug, clap::Args)]
pub struct PrintArgs {
    #[command(flatten)]
    pub inputs: Inputs,
    /// The page to write
    #[arg(long, value_name = "FILE.html", value_parser = page, value_hint = ValueHint::FilePath)]
    pub out: PathBuf,
    /// Write the answer key to this page
    #[arg(long, value_name = "FILE.html", value_parser = page, value_hint = ValueHint::FilePath)]
    pub key: Option<PathBuf>,
    /// Add the answer key to the handout itself, on pages of its own
    #[arg(long)]
    pub solutions: bool,
    /// The heading [default: the name of the pack or the game]
    #[arg(long, value_name = "TEXT")]
    pub title: Option<String>,
    #[command(flatten)]
    pub limits: LimitArgs,
}

#[derive(Debug, clap::Args)]
pub struct GenerateArgs {
    /// The folder to write to; nothing in it is overwritten
    #[arg(long, value_name = "DIR", value_hint = ValueHint::DirPath)]
    pub out: PathBuf,
    /// The cells along each edge, 3 to 6
    #[arg(long, value_name = "N", default_value = "4", value_parser = size)]
    pub size: Size,
    /// The pars, both ends included; or a band: easy, medium, hard or expert
    #[arg(long, value_name = "MIN..MAX", default_value = "medium", value_parser = pars)]
    pub par: Pars,
    /// Aim for this rating instead, 600 to 2600 [default for puzzles: 1300]
    #[arg(long, value_name = "N", value_parser = rating, conflicts_with_all = ["par", "spread"], allow_negative_numbers = true)]
    pub rating: Option<Rating>,
    /// Write puzzles of Push and Pop, one code to a file
    #[arg(long, conflicts_with_all = ["size", "par", "spread", "course", "twists"])]
    pub puzzles: bool,
    /// Space the pars evenly over their range
    #[arg(long)]
    pub spread: bool,
    /// Keep to the assignment's size, words and sides, and write no header
    #[arg(long, conflicts_with = "twists")]
    pub course: bool,
    /// Give each level these twists: wall, gem, crossing, cog, portal [default with no list: one or two]
    #[arg(long, value_name = "LIST", num_args = 0..=1, value_delimiter = ',', value_parser = twist)]
    pub twists: Option<Vec<Twist>>,
    /// How many levels or puzzles, at most 10000
    #[arg(long, value_name = "N", default_value_t = 10, value_parser = value_parser!(u16).range(1..=10_000))]
    pub count: u16,
    /// The same seed gives the same levels [default: a random one]
    #[arg(long, value_name = "N")]
    pub seed: Option<u64>,
}

#[derive(Debug, clap::Args)]
pub struct EditArgs {
    /// The level, puzzle, folder or pack file (.toml) to edit or create
    #[arg(value_name = "PATH", value_hint = ValueHint::AnyPath)]
    pub file: Option<PathBuf>,
    /// Start from the code of a level or a puzzle
    #[arg(long, value_parser = code)]
    pub code: Option<Challenge>,
}

#[derive(Debug, clap::Args)]
pub struct CoachArgs {
    /// A question list
    #[arg(value_hint = ValueHint::FilePath)]
    pub file: PathBuf,
    /// How many pushes, at most 100000
    #[arg(long, value_name = "N", default_value_t = 100, value_parser = value_parser!(u32).range(0..=100_000))]
    pub pushes: u32,
    /// Print one JSON object
    #[arg(long)]
    pub json: bool,
}

fn seconds(text: &str) -> Result<Duration, &'static str> {
    let time = text.parse().ok().and_then(|seconds| Duration::try_from_secs_f64(seconds).ok());
    time.filter(|time| !time.is_zero()).ok_or("expected a number of seconds above 0")
}

/// So that a slip cannot write over a level.
fn page(text: &str) -> Result<PathBuf, &'static str> {
    let is_html = |it: &OsStr| ["html", "htm"].iter().any(|known| it.eq_ignore_ascii_case(known));
    let path = Some(PathBuf::from(text)).filter(|path| path.extension().is_some_and(is_html));
    path.ok_or("expected a name that ends in .html; a browser can print that as a PDF")
}

fn depth(text: &str) -> Result<Rules, &'static str> {
    let depth = text.parse().ok().filter(|it| DEPTHS.contains(it));
    depth.and_then(|it| Rules::STANDARD.with_depth(it).ok()).ok_or("expected 3 to 9")
}

fn rating(text: &str) -> Result<Rating, String> {
    text.parse().map_err(|_| {
        format!("expected a whole number from {} to {}", Rating::LOWEST, Rating::HIGHEST)
    })
}

fn twist(name: &str) -> Result<Twist, &'static str> {
    let is_named = |twist: &Twist| {
        twist.to_string().eq_ignore_ascii_case(name.trim().trim_end_matches(['s', 'S']))
    };
    Twist::all().find(is_named).ok_or("expected wall, gem, crossing, cog or portal")
}

fn size(text: &str) -> Result<Size, &'static str> {
    text.parse().ok().and_then(Size::new).ok_or("expected 3, 4, 5 or 6")
}

#[derive(Clone, Debug)]
pub enum Pars {
    Range(RangeInclusive<Moves>),
    Band(Difficulty),
}

impl Pars {
    pub fn on(&self, size: Size) -> RangeInclusive<Moves> {
        let bands = match size {
            Size::SMALLEST => [(2, 4), (5, 8), (9, 13), (14, 20)],
            Size::STANDARD => [(3, 6), (7, 12), (13, 20), (21, 30)],
            _ => [(4, 7), (8, 12), (13, 17), (18, 24)],
        };
        match *self {
            Self::Range(ref range) => range.clone(),
            Self::Band(band) => {
                Moves::new(bands[band as usize].0)..=Moves::new(bands[band as usize].1)
            }
        }
    }
}

fn pars(text: &str) -> Result<Pars, &'static str> {
    if let Some(band) = Difficulty::all().find(|it| it.to_string().eq_ignore_ascii_case(text)) {
        return Ok(Pars::Band(band));
    }
    let (least, most) = text.split_once("..").unwrap_or((text, text));
    match (least.parse(), most.trim_start_matches('=').parse()) {
        (Ok(least), Ok(most)) if least <= most => {
            Ok(Pars::Range(Moves::new(least)..=Moves::new(most)))
        }
        _ => Err(
            "expected two whole numbers, the smaller first, as in 10..20; or easy, medium, hard or expert",
        ),
    }
}
