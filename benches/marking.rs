//! Times `popnroll mark` on a right Java program, against the same games with all their input piped in.
//! It needs a JDK.
//!
//! ```text
//! cargo bench --bench marking
//! ```

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::{Duration, Instant};

use popnroll::app::marking::judge::Course;
use popnroll::app::marking::rubric::{Lost, RULES};
use popnroll::app::text::joined;

const SOURCE: &str = include_str!("../tests/fixtures/students/PushPopGame.java");
const STUDENTS: u32 = 6;
const ROUNDS: usize = 5;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

fn succeed(command: &mut Command, input: &str) -> Result<()> {
    let mut child = command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
    child.stdin.take().ok_or("no input")?.write_all(input.as_bytes())?;
    child
        .wait_with_output()?
        .status
        .success()
        .then_some(())
        .ok_or(format!("{command:?} failed").into())
}

fn piped(folder: &Path) -> Result<()> {
    for rule in &RULES {
        let game = &Lost::default().games(rule.topic, Course::STANDARD)[0];
        fs::write(folder.join("list"), joined(game.list().digits(), " "))?;
        let mut java = Command::new("java");
        java.args(["PushPopGame", "list"]).env("PIPED", "").current_dir(folder);
        succeed(&mut java, &format!("{}\n-1\n", joined(game.answers(), "\n")))?;
    }
    Ok(())
}

fn mark(folder: &Path, what: &[&str]) -> Result<()> {
    let mut popnroll = Command::new(env!("CARGO_BIN_EXE_popnroll"));
    popnroll.args(["mark", "--run", "java PushPopGame {list}"]).args(what);
    succeed(popnroll.current_dir(folder), "")
}

fn timed(work: impl FnOnce() -> Result<()>) -> Result<Duration> {
    let start = Instant::now();
    work().map(|()| start.elapsed())
}

fn main() -> Result<()> {
    let class = tempfile::tempdir()?;
    for student in (0..STUDENTS).map(|it| class.path().join(it.to_string())) {
        fs::create_dir(&student)?;
        fs::write(student.join("PushPopGame.java"), SOURCE)?;
        let mut javac = Command::new("javac");
        succeed(javac.args(["-encoding", "UTF-8", "PushPopGame.java"]).current_dir(&student), "")?;
    }
    let (one, mut times) = (class.path().join("0"), [const { Vec::new() }; 3]);
    for _ in 0..ROUNDS {
        times[0].push(timed(|| piped(&one))?);
        times[1].push(timed(|| mark(&one, &[]))?);
        times[2].push(timed(|| mark(class.path(), &["--each", "."]))? / STUDENTS);
    }
    let medians = times.map(|mut it| it.select_nth_unstable(ROUNDS / 2).1.as_secs_f64());
    for (name, time) in ["Piped", "Marked alone", "Marked in a class"].into_iter().zip(medians) {
        println!("{name:18}{time:5.2} s for each program, {:.2}× piped", time / medians[0]);
    }
    Ok(())
}
