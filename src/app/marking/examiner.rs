//! Builds a student's program, plays the rubric's games against it, and gives its marks.

use std::io;
use std::path::Path;
use std::time::Duration;

use super::console::{Console, Limits, Manner};
use super::judge::{Answer, Course, Then, last_lines};
use super::printout::Part;
use super::rubric::{Lost, RULES, Rule, Script, Topic};
use super::sandbox::{self, Confinement, Exit, Sandbox};
use crate::app::text::{FileError, capitalised, joined};
use crate::budget::Cancel;
use crate::push_pop::Position;

/// Where the command that runs a program takes the list's file.
pub const LIST: &str = "{list}";
/// Three waves need three digits on one stack.
pub const DEPTHS: std::ops::RangeInclusive<u8> = 3..=9;
const MOST_BYTES_OF_A_REPLY: usize = 64 << 10;
const MOST_BYTES_OF_A_BUILD: usize = 1 << 20;
const REPLIES_TO_A_BUILD: u32 = 10;

pub struct Examiner {
    pub build: Option<String>,
    pub run: String,
    pub course: Course,
    /// For each reply.
    pub timeout: Duration,
    pub confinement: Option<Confinement>,
    pub cancel: Cancel,
}

/// Printable lines, of which the first sums up the rest.
pub type Feedback = Vec<String>;

pub enum Outcome {
    Passed,
    Failed(Feedback),
    /// An earlier failure left no way to try it.
    NotTried,
}

pub struct Marks {
    pub build_failure: Option<Feedback>,
    /// One for each rule.
    pub outcomes: Vec<(&'static Rule, Outcome)>,
    /// A variant of the assignment under which a game that failed passes.
    pub likelier_course: Option<Course>,
}

impl Marks {
    pub fn score(&self) -> usize {
        self.outcomes.iter().filter(|(_, it)| matches!(it, Outcome::Passed)).count()
    }
}

/// One program under examination.
struct Examination<'a> {
    examiner: &'a Examiner,
    sandbox: Sandbox<'a>,
    manner: Manner,
}

/// A game that failed.
struct Failure {
    feedback: Feedback,
    /// Another try would cost as long again.
    has_hung: bool,
}

impl Examiner {
    /// An error is ours, and says nothing of the program.
    pub fn mark(&self, folder: &Path) -> Result<Marks, FileError> {
        if self.cancel.is_cancelled() {
            return Err(FileError::io(folder, &io::ErrorKind::Interrupted.into()));
        }
        let sandbox = Sandbox::copy_of(folder, self.confinement.as_ref())?;
        let mut examination = Examination { examiner: self, sandbox, manner: Manner::default() };
        examination.marks().map_err(|error| FileError::io(folder, &error))
    }
}

impl Examination<'_> {
    fn marks(&mut self) -> io::Result<Marks> {
        let build_failure = self.build()?;
        let (mut lost, mut outcomes, mut has_hung) = (Lost::default(), Vec::new(), false);
        for rule in &RULES {
            if build_failure.is_some() || lost.has_both_grids() {
                outcomes.push((rule, Outcome::NotTried));
            } else if let Some(failure) = self.try_rule(&lost, rule.topic, self.examiner.course)? {
                lost.add(rule.topic);
                has_hung |= failure.has_hung;
                outcomes.push((rule, Outcome::Failed(failure.feedback)));
            } else {
                outcomes.push((rule, Outcome::Passed));
            }
        }
        let likelier_course = if has_hung { None } else { self.likelier_course(&lost)? };
        Ok(Marks { build_failure, outcomes, likelier_course })
    }

    fn build(&mut self) -> io::Result<Option<Feedback>> {
        let Some(command) = &self.examiner.build else { return Ok(None) };
        let time = self.examiner.timeout.saturating_mul(REPLIES_TO_A_BUILD);
        let limits = Limits { time, bytes: MOST_BYTES_OF_A_BUILD };
        let (printout, end) = Console::new(
            self.sandbox.start(command)?,
            limits,
            &self.examiner.cancel,
            &mut self.manner,
        )
        .run_out()?;
        let headline = match end {
            Ok(Exit::Code(0)) => return Ok(None),
            Ok(Exit::Code(code)) => format!("The build failed, with exit code {code}."),
            Ok(Exit::Signal(name)) => format!("The build crashed ({name})."),
            Err(Then::Floods) => "The build printed without end.".to_owned(),
            Err(_) => format!("The build had not ended after {} s.", time.as_secs_f64()),
        };
        Ok(Some([vec![headline], last_lines(&printout.lines)].concat()))
    }

    /// The first failure, unless some game passes.
    fn try_rule(
        &mut self,
        lost: &Lost,
        topic: Topic,
        course: Course,
    ) -> io::Result<Option<Failure>> {
        let mut first = None;
        for game in lost.games(topic, course) {
            let Some(failure) = self.play(&game, course)? else { return Ok(None) };
            if first.get_or_insert(failure).has_hung {
                break;
            }
        }
        Ok(first)
    }

    fn play(&mut self, game: &Script, course: Course) -> io::Result<Option<Failure>> {
        let list = sandbox::quoted(&self.sandbox.write_list(&game.list())?);
        let limits = Limits { time: self.examiner.timeout, bytes: MOST_BYTES_OF_A_REPLY };
        let process = self.sandbox.start(&self.examiner.run.replace(LIST, &list))?;
        let (mut console, mut judge) =
            (Console::new(process, limits, &self.examiner.cancel, &mut self.manner), game.judge());
        let mut typed = Vec::new();
        loop {
            let reply = console.reply(|it| judge.accepts(it))?;
            if let Err(mistake) = judge.check(&reply) {
                let mut feedback = vec![
                    format!("{}.", capitalised(mistake.brief)),
                    format!("List:      {}", joined(game.list().digits(), " ")),
                ];
                feedback.extend(
                    (!typed.is_empty()).then(|| format!("Positions: {}", joined(&typed, " "))),
                );
                feedback.extend([String::new()].into_iter().chain(mistake.details));
                return Ok(Some(Failure {
                    feedback,
                    has_hung: matches!(reply.then, Then::Hangs(_)),
                }));
            }
            // It may wait at "Bye", or at a prompt in other words. A position tells which.
            let is_in_doubt = typed.len() == game.answers().len()
                && judge.has_ended()
                && reply.then == Then::Waits
                && !reply.printout.ends_with_any(&["y/n", "yes/no"]);
            let probe = is_in_doubt.then(|| course.answer_for(Position::new(0)));
            let Some(answer) = game.answers().get(typed.len()).copied().or(probe) else {
                return Ok(None);
            };
            console.type_in(answer);
            judge.enter(&reply, answer);
            typed.push(answer);
        }
    }

    fn likelier_course(&mut self, lost: &Lost) -> io::Result<Option<Course>> {
        let (given, tops, nothing) =
            (self.examiner.course, Topic::Shown(Part::Tops), Lost::default());
        let mut passes =
            |topic, lost, course| self.try_rule(lost, topic, course).map(|it| it.is_none());
        let renumbered = Course { first_position: Answer(1 - given.first_position.0), ..given };
        let (course, lost, is_depth_in_doubt) =
            if lost.has(tops) && passes(tops, &nothing, renumbered)? {
                (renumbered, &nothing, !passes(Topic::FullStack, &nothing, renumbered)?)
            } else {
                (given, lost, lost.has(Topic::FullStack) && lost.has(Topic::End))
            };
        let depths = DEPTHS.filter(|&it| is_depth_in_doubt && it != given.rules.depth());
        for rules in depths.filter_map(|depth| given.rules.with_depth(depth).ok()) {
            if passes(Topic::FullStack, lost, Course { rules, ..course })? {
                return Ok(Some(Course { rules, ..course }));
            }
        }
        Ok((course != given).then_some(course))
    }
}
