//! Explains a mistake so that its bug can be found:
//!
//! ```text
//! push 6 (onto 2): expected score 30, found 20
//!
//! Before               Expected             Got
//! QUESTION: [2 5 8]    QUESTION: [5 8 6]    QUESTION: [5 8 6]
//! SCORE: 0             SCORE: 30            SCORE: 20  <- differs
//! 2 2 7 | 2 2 1        - - - | 0 0 0        - - - | 0 0 0
//! ```

use unicode_truncate::UnicodeTruncateStr;

use super::{Judge, Problem, Reply, Step, Then};
use crate::app::marking::printout::{Line, Part, Printout};
use crate::app::text::{counted, joined, printable};
use crate::push_pop::{Game, Match, Push, Wave};

const COLUMN: usize = 21;
/// Of a program's own output.
const MOST_LINES: usize = 12;
const MOST_COLUMNS: usize = 160;

/// All of its text is printable.
#[derive(Clone, Debug)]
pub struct Mistake {
    /// Where it happened, what was expected and what was found.
    pub headline: String,
    /// The same, but it leaves the grids to the details.
    pub brief: String,
    /// The line of the output that shows it, if one does.
    pub line: Option<usize>,
    /// The lines that go below the headline.
    pub details: Vec<String>,
}

impl Mistake {
    pub(super) fn new(judge: &Judge, reply: &Reply, problem: Problem) -> Self {
        let printout = &reply.printout;
        let wrong = || judge.wrong_parts(printout).filter_map(|it| Some((it, printout.shown(it)?)));
        let what = match problem {
            Problem::WrongBoard => {
                let faults = wrong().map(|(part, shown)| {
                    let found = shown.text.unicode_truncate(MOST_COLUMNS).0;
                    format!("expected {part} {}, found {found}", part.of(&judge.game))
                });
                joined(faults, "; ")
            }
            _ if let Then::Hangs(time) = reply.then => {
                let (seconds, awaited) = (time.as_secs_f64(), expected(judge, reply, problem));
                format!("it hung; after {seconds} s we were still waiting for {awaited}")
            }
            _ => format!("expected {}, {}", expected(judge, reply, problem), found(reply, problem)),
        };
        let has_a_wrong_grid = wrong().any(|(part, _)| matches!(part, Part::Tops | Part::Sizes));
        let briefly = match problem {
            Problem::WrongBoard if has_a_wrong_grid => diagnosis(judge, printout),
            _ => what.clone(),
        };
        let mut paragraphs = Vec::new();
        if problem != Problem::NoEnd {
            paragraphs.extend([boards(judge, printout), sum(judge, printout)]);
        }
        match (problem, printout.below_the_board()) {
            (Problem::WrongBoard, _) => {}
            (Problem::Breakdown | Problem::EarlyEnd, below @ [_, ..]) => {
                paragraphs.push(last_lines(below));
            }
            _ => paragraphs.push(last_lines(&printout.lines)),
        }
        paragraphs.retain(|it| !it.is_empty());
        Self {
            headline: printable(&format!("{}: {what}", place(judge))),
            brief: printable(&format!("{}: {briefly}", place(judge))),
            line: wrong().next().map(|(_, shown)| shown.line),
            details: paragraphs.join(&String::new()),
        }
    }
}

fn place(judge: &Judge) -> String {
    let pushes = judge.game.pushes().get();
    match &judge.step {
        Step::Start => "before push 1".to_owned(),
        Step::Push(push) => {
            format!("push {pushes} (onto {})", judge.course.answer_for(push.position()))
        }
        Step::Refusal(answer, why) => {
            let why = if why.is_some() { "it is full" } else { "there is no such stack" };
            format!("push {} (onto {answer}, which must be refused: {why})", pushes + 1)
        }
        Step::Quit | Step::AfterTheEnd => format!("after push {pushes}"),
    }
}

/// What wrong grids look like.
fn diagnosis(judge: &Judge, printout: &Printout) -> String {
    match &judge.step {
        Step::Push(push)
            if let Some(wave) = push.waves().iter().find(|it| printout.shows(it.stacks())) =>
        {
            format!("the board is as it was before wave {} should have popped", wave.combo())
        }
        Step::Push(_) if printout.shows(judge.before.stacks()) => {
            "the board has not changed, as if the position had been refused".to_owned()
        }
        _ => "the board is not as expected".to_owned(),
    }
}

fn expected(judge: &Judge, reply: &Reply, problem: Problem) -> String {
    let missing: Vec<_> = judge.missing_parts(&reply.printout).collect();
    let is_board_due = matches!(judge.step, Step::Start | Step::Push(_)) && !missing.is_empty();
    match problem {
        Problem::EarlyEnd if !is_board_due => "play to go on".to_owned(),
        Problem::NoBoard if reply.printout.has_a_board() => {
            format!("the board's {}", joined(missing, " and "))
        }
        _ if is_board_due && problem != Problem::NoEnd => "a board".to_owned(),
        _ if judge.has_quit => "the program to end at -1".to_owned(),
        _ if judge.game.is_over() => "the game to end, since every stack is full".to_owned(),
        _ => "the next prompt".to_owned(),
    }
}

fn found(reply: &Reply, problem: Problem) -> String {
    match (&reply.then, problem) {
        (Then::Crashes(None), Problem::Breakdown) => "but it crashed".to_owned(),
        (Then::Crashes(Some(signal)), Problem::Breakdown) => format!("but it crashed ({signal})"),
        (Then::Floods, _) => "but it printed without end".to_owned(),
        (_, Problem::NoEnd) => "but play goes on".to_owned(),
        (Then::Ends, Problem::EarlyEnd) => "but it ended".to_owned(),
        (_, Problem::EarlyEnd) => "but it says that the game is over".to_owned(),
        (Then::Ends, _) => "found none".to_owned(),
        (Then::AsksForPosition, _) if !reply.printout.has_a_board() => {
            "but it asked again, as if the position had been refused".to_owned()
        }
        _ => "found none before it waited for input".to_owned(),
    }
}

fn boards(judge: &Judge, printout: &Printout) -> Vec<String> {
    let of_game = |heading, game: &Game| board(heading, |part| Some(part.of(game)));
    let got = |part| printout.shown(part).map(|it| it.text);
    let mut columns = Vec::new();
    if !matches!(judge.step, Step::Start) {
        columns.push(of_game("Before", &judge.before));
    }
    columns.push(of_game("Expected", &judge.game));
    if Part::ALL.into_iter().any(|part| got(part).is_some()) {
        let expected = of_game("", &judge.game);
        // The expected board, but with these `parts` as the program showed them.
        let with_its = |parts: &[Part]| {
            board("", |it| got(it).filter(|_| parts.contains(&it)).or(Some(it.of(&judge.game))))
        };
        let (judged, all) = (with_its(&judge.parts), with_its(&Part::ALL));
        let marks = (0..expected.len()).map(|line| match &expected[line] {
            right if *right != judged[line] => "  <- differs",
            right if *right != all[line] => "  (not judged here)",
            _ => "",
        });
        columns.push(
            board("Got", got).into_iter().zip(marks).map(|(line, mark)| line + mark).collect(),
        );
    }
    let line = |index: usize| {
        let line = joined(columns.iter().map(|it| format!("{:COLUMN$}", it[index])), "");
        printable(line.trim_end().unicode_truncate(MOST_COLUMNS).0)
    };
    (0..columns[0].len()).map(line).collect()
}

/// Six lines, with `?` for what is missing.
fn board(heading: &str, part: impl Fn(Part) -> Option<String>) -> Vec<String> {
    let [preview, score, tops, sizes] = Part::ALL.map(|it| part(it).unwrap_or("?".to_owned()));
    let row = |grid: &str, index| grid.split(" / ").nth(index).unwrap_or("?").to_owned();
    let rows = (0..3).map(|index| format!("{} | {}", row(&tops, index), row(&sizes, index)));
    let header = [heading.to_owned(), format!("QUESTION: [{preview}]"), format!("SCORE: {score}")];
    header.into_iter().chain(rows).collect()
}

/// Each line that scores, and "10×1 + 10×2 + 10×3 = 60; yours added 30".
fn sum(judge: &Judge, printout: &Printout) -> Vec<String> {
    let Step::Push(push) = &judge.step else { return Vec::new() };
    let score = printout.shown(Part::Score).filter(|_| judge.parts.contains(&Part::Score));
    let score = score.and_then(|it| it.text.parse::<i64>().ok());
    let added = score.map(|it| i128::from(it) - i128::from(judge.before.score().get()));
    let yours = added.map(|it| format!("; yours added {it}")).unwrap_or_default();
    if push.waves().is_empty() {
        let is_amiss = added.is_some_and(|it| it != 0);
        return Vec::from_iter(is_amiss.then(|| format!("No line scores{yours}")));
    }
    let term =
        |(wave, line): (&Wave, &Match)| format!("{}×{}", line.pattern().points(), wave.combo());
    let lines = scoring_lines(push).map(|(wave, line)| {
        let positions = line.positions().iter().map(|&it| judge.course.answer_for(it));
        let (digits, positions) = (joined(line.digits(), " "), joined(positions, " "));
        format!("Wave {}: {digits} at positions {positions}", wave.combo())
    });
    let terms = joined(scoring_lines(push).map(term), " + ");
    lines.chain([format!("{terms} = {}{yours}", push.points())]).collect()
}

fn scoring_lines(push: &Push) -> impl Iterator<Item = (&Wave, &Match)> {
    push.waves().iter().flat_map(|wave| wave.matches().iter().map(move |line| (wave, line)))
}

/// The end of an output, without repeats. A long stack trace keeps its first lines, which name the cause.
pub fn last_lines(lines: &[Line]) -> Vec<String> {
    if lines.is_empty() {
        return vec!["It printed nothing.".to_owned()];
    }
    let quoted = |line: &Line| {
        let text = printable(&line.text.replace('\t', "    "));
        format!("  | {}", text.unicode_truncate(MOST_COLUMNS).0.trim_end())
    };
    let mut lines = lines.to_vec();
    lines.dedup_by(|one, other| one.text == other.text && one.row().is_none());
    let (earlier, last) = lines.split_at(lines.len().saturating_sub(MOST_LINES));
    let names_the_cause = |it: &Line| it.reports_a_crash() || it.dense.contains("error:");
    let cause = earlier.iter().position(names_the_cause).map_or(&[][..], |at| &earlier[at..]);
    let (kept, left_out) = cause.split_at(cause.len().min(MOST_LINES / 3));
    let gap =
        (!left_out.is_empty()).then(|| format!("  ({})", counted(left_out.len(), "more line")));
    let heading = ["Its output ends with:".to_owned()].into_iter();
    heading.chain(kept.iter().map(quoted)).chain(gap).chain(last.iter().map(quoted)).collect()
}
