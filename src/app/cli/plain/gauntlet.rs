//! The Gauntlet line by line. It says all that the screen shows, in ASCII.

use std::io::{self, Write};

use color_eyre::eyre::Result;

use super::{Console, PUSH_AND_POP, stack_in_words, stack_lines};
use crate::app::model::play::gauntlet_words::{boss_notice, ending, formulas, round_verdict};
use crate::app::text::{counted, joined};
use crate::app::ui::theme::to_ascii;
use crate::excerpt::Excerpt;
use crate::push_pop::gauntlet::{Account, Gauntlet, Held, Move, RoundNumber, Slot, Stage};
use crate::push_pop::{Position, Rules};

/// What an answer does.
#[derive(Clone, Copy)]
enum Answer {
    Play(Move),
    /// Takes a sixth charm, once the player has said which one it replaces.
    Take(Slot),
}

/// A question, and every line that answers it.
struct Question {
    prompt: String,
    answers: Vec<(String, Answer)>,
}

pub fn play(mut gauntlet: Gauntlet, console: &mut Console) -> Result<()> {
    writeln!(
        console.out,
        "Gauntlet {}, stake {}\n{PUSH_AND_POP}",
        gauntlet.seed(),
        gauntlet.stake()
    )?;
    print_round(&gauntlet, console.out)?;
    let mut taking = None;
    while !gauntlet.is_over() {
        let question = Question::new(&gauntlet, taking);
        let line = console.ask(&format!("{}: ", question.prompt))?;
        let answer = match line.as_deref() {
            None | Some("-1") => Answer::Play(Move::GiveUp),
            Some(line) if let Some(answer) = question.answer(line) => answer,
            Some(line) => {
                writeln!(console.out, "{} is not one of the choices", Excerpt(line))?;
                continue;
            }
        };
        match answer {
            Answer::Take(slot) => taking = Some(slot),
            Answer::Play(choice) => match gauntlet.play(choice) {
                Ok(account) => {
                    taking = None;
                    account.map_or(Ok(()), |account| print_account(&account, console.out))?;
                    print_state(&gauntlet, console.out)?;
                }
                Err(why) => writeln!(console.out, "{why}")?,
            },
        }
    }
    Ok(())
}

impl Question {
    fn new(gauntlet: &Gauntlet, taking: Option<Slot>) -> Self {
        let build = gauntlet.build();
        let none = ("n".to_owned(), Answer::Play(Move::Pass));
        if gauntlet.stage() == Stage::Playing {
            let tools = build.held().filter(|(_, held)| held.charm().tool().is_some());
            let tools: Vec<_> = tools
                .map(|(slot, held)| {
                    (held.charm().name().to_lowercase(), Answer::Play(Move::Use(slot)))
                })
                .collect();
            let words = tools.iter().map(|(word, _)| format!("or {word}"));
            let prompt = joined(["Stack 0 to 8".to_owned()].into_iter().chain(words), ", ");
            let stacks = Rules::STANDARD
                .positions()
                .map(|it| (it.to_string(), Answer::Play(Move::Push(it))));
            return Self {
                prompt: prompt + " (-1 to give up)",
                answers: stacks.chain(tools).collect(),
            };
        }
        if let Some(offered) = taking {
            let charms =
                joined(build.held().map(|(slot, held)| format!("{slot} {}", held.charm())), ", ");
            let answers =
                Slot::ALL.map(|it| (it.to_string(), Answer::Play(Move::Take(offered, Some(it)))));
            let prompt = format!("Replace {charms}, or n to take none");
            return Self { prompt, answers: answers.into_iter().chain([none]).collect() };
        }
        let take = |slot| {
            if build.is_full() { Answer::Take(slot) } else { Answer::Play(Move::Take(slot, None)) }
        };
        let mut answers: Vec<_> =
            gauntlet.offer().map(|(slot, _)| (slot.to_string(), take(slot))).collect();
        let mut prompt =
            format!("Take {}, or n for none", joined(answers.iter().map(|it| &it.0), ", "));
        if build.spares() >= Gauntlet::REDRAW_COST {
            prompt += ", or r for a new offer";
            answers.push(("r".to_owned(), Answer::Play(Move::Redraw)));
        }
        answers.push(none);
        Self { prompt, answers }
    }

    fn answer(&self, line: &str) -> Option<Answer> {
        self.answers.iter().find(|(word, _)| word.eq_ignore_ascii_case(line)).map(|it| it.1)
    }
}

fn print(out: &mut dyn Write, line: &str) -> io::Result<()> {
    writeln!(out, "{}", line.replace('…', "...").chars().map(to_ascii).collect::<String>())
}

fn described(held: Held) -> String {
    let uses = held.uses_left().map(|uses| format!(" ({} left)", counted(uses, "use")));
    format!("{}: {}{}", held.charm(), held.text(), uses.unwrap_or_default())
}

fn print_state(gauntlet: &Gauntlet, out: &mut dyn Write) -> io::Result<()> {
    match gauntlet.stage() {
        Stage::Playing => print_round(gauntlet, out),
        Stage::Choosing => print_offer(gauntlet, out),
        Stage::Won | Stage::Lost => print_ending(gauntlet, out),
    }
}

fn print_charms(gauntlet: &Gauntlet, out: &mut dyn Write) -> io::Result<()> {
    gauntlet
        .build()
        .held()
        .try_for_each(|(_, held)| print(out, &format!("You hold {}", described(held))))
}

fn print_round(gauntlet: &Gauntlet, out: &mut dyn Write) -> io::Result<()> {
    let (round, stacks) = (gauntlet.round(), gauntlet.round().stacks());
    let (number, last, lives) = (gauntlet.number(), RoundNumber::LAST, gauntlet.lives());
    let pushes = counted(round.pushes_left(), "push");
    writeln!(
        out,
        "\nRound {number} of {last}. Score {} of {}, {pushes} left. Lives: {lives}",
        round.score(),
        round.quota()
    )?;
    if round.pushes().get() == 0 {
        boss_notice(gauntlet).map_or(Ok(()), |notice| print(out, &notice))?;
        print_charms(gauntlet, out)?;
    }
    let stack = |position: Position| {
        let digit = |(depth, digit)| {
            if depth > 0 && round.hides_buried() { "hidden".to_owned() } else { format!("{digit}") }
        };
        let words =
            stack_in_words(position, stacks.digits(position).iter().rev().enumerate().map(digit));
        words + if round.shut().contains(&position) { " It is shut." } else { "" }
    };
    writeln!(out, "{}", stack_lines(stack).join("\n"))?;
    let wild = if round.is_wild() { ", the first wild" } else { "" };
    let kept = round.kept().map(|digit| format!(". Kept: {digit}")).unwrap_or_default();
    let uses = round
        .build()
        .held()
        .filter_map(|(_, it)| Some(format!(". {}: {} left", it.charm(), it.uses_left()?)));
    writeln!(out, "Next: {}{wild}{kept}{}", joined(round.preview(), " "), joined(uses, ""))
}

fn print_account(account: &Account, out: &mut dyn Write) -> io::Result<()> {
    for (wave, sums) in account.waves() {
        for (line, sum) in wave.matches().iter().zip(sums) {
            let (digits, stacks) = (joined(line.digits(), " "), joined(line.positions(), " "));
            let charms =
                joined(sum.firings().iter().map(|(charm, it)| format!("; {charm} {it}")), "");
            let [formula, ..] = formulas(sum);
            print(
                out,
                &format!(
                    "Wave {}: {digits} at {stacks}: {formula}{}{charms}",
                    wave.combo(),
                    sum.total()
                ),
            )?;
        }
    }
    Ok(())
}

fn print_offer(gauntlet: &Gauntlet, out: &mut dyn Write) -> io::Result<()> {
    let (spares, cost, (next, quota)) =
        (gauntlet.build().spares(), Gauntlet::REDRAW_COST, gauntlet.next_round());
    writeln!(out, "\n{}. Lives: {}", round_verdict(gauntlet).join(": "), gauntlet.lives())?;
    writeln!(
        out,
        "Round {next} asks for {quota}. You have {}; a new offer costs {cost}.",
        counted(spares, "spare push")
    )?;
    boss_notice(gauntlet).map_or(Ok(()), |notice| print(out, &notice))?;
    print_charms(gauntlet, out)?;
    gauntlet.offer().try_for_each(|(slot, charm)| {
        print(out, &format!("{slot}. {}. {}", described(charm.into()), charm.detail()))
    })
}

fn print_ending(gauntlet: &Gauntlet, out: &mut dyn Write) -> io::Result<()> {
    writeln!(out)?;
    for result in gauntlet.results() {
        writeln!(out, "Round {}: {} of {}", result.number, result.score, result.quota)?;
    }
    print_charms(gauntlet, out)?;
    if let Some(best) = gauntlet.best_push() {
        let (points, waves) = (best.account.push().points(), best.account.push().waves().len());
        writeln!(
            out,
            "Best push: {points}, with {} in round {}",
            counted(waves, "wave"),
            best.round
        )?;
    }
    writeln!(out, "{}", ending(gauntlet))
}
