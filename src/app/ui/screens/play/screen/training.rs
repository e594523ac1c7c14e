//! What Training adds to the play screen: what is at stake, the end of the first try, and its card.

use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::PlayScreen;
use super::playable::{Playable, Warning};
use crate::app::model::analysis::Job;
use crate::app::model::content::{Challenge, Kind, Measure};
use crate::app::model::play::{
    Assignment, Assistance, ChallengeInfo, Ending, Exercise, Session, motif_idea,
};
use crate::app::model::progress::{Change, Skill, Streak, Training, TrainingChange};
use crate::app::settings::Action;
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::screen::{Requests, Topic, record};
use crate::app::ui::screens::dialogs::topics;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::{Button, Surface};

/// How the first try ended, and how the player stood before it.
pub(super) struct FirstTry {
    assignment: Assignment,
    ending: Ending,
    skill: Skill,
    streak: Streak,
}

impl FirstTry {
    /// What it did to the rating or the streak.
    fn effect(&self, theme: Theme) -> Line<'static> {
        let (rating, is_won) = (self.assignment.rated.appraisal.rating, self.ending == Ending::Won);
        let tone = if is_won { Tone::Good } else { Tone::Bad };
        match self.assignment.exercise {
            Exercise::Rated => {
                theme.field("Rating: ", self.skill.after(rating, self.ending))
                    + theme.span(tone, format!(" {:+}", self.skill.change(rating, self.ending)))
            }
            Exercise::Streak if is_won && self.streak.length >= self.streak.best.max(1) => {
                theme.field("Streak: ", self.streak.after(self.ending).length)
                    + theme.gold(", your best")
            }
            Exercise::Streak if is_won => {
                theme.field("Streak: ", self.streak.after(self.ending).length)
            }
            Exercise::Streak => theme.bad(format!("Streak over at {}", self.streak.length)).into(),
            Exercise::Failures if is_won => theme.good("One failure fewer").into(),
            Exercise::Failures => theme.plain("It will come again").into(),
            Exercise::Practice(_) | Exercise::Free(_) => theme.dim("Practice is unrated").into(),
        }
    }
}

impl<P: Playable> PlayScreen<P> {
    /// The assignment whose first try this is.
    fn assignment<'a>(&self, context: &'a Context) -> Option<&'a Assignment> {
        let challenge = &self.session.info().filter(|_| self.is_recorded())?.challenge;
        context.progress.training(challenge.kind()).assignment_of(challenge)
    }

    /// Of a challenge that is played to win or lose, and not for stars.
    fn training_info(&self) -> Option<&ChallengeInfo> {
        self.session.info().filter(|info| self.is_recorded() && info.is_assigned())
    }

    pub fn is_training(&self) -> bool {
        self.training_info().is_some()
    }

    pub fn is_first_try(&self, context: &Context) -> bool {
        self.assignment(context).is_some()
    }

    /// Whether the first try has ended, so that nothing more can be lost by seeing the answer.
    pub fn is_after_first_try(&self, context: &Context) -> bool {
        self.is_training() && self.assignment(context).is_none()
    }

    pub fn has_stakes(&self, context: &Context) -> bool {
        self.assignment(context).is_some_and(|it| it.exercise.has_stakes())
    }

    /// Ends the first try if the session has, or else if the player `chose` to.
    pub(super) fn end_first_try(&mut self, chosen: Option<Ending>, context: &Context) -> Requests {
        let Some(assignment) = self.assignment(context).cloned() else { return Vec::new() };
        let Some(ending) = self.session.ending(assignment.rated.par).or(chosen) else {
            return Vec::new();
        };
        let kind = assignment.rated.challenge.kind();
        let change =
            TrainingChange::Ended(assignment.rated.challenge.clone(), ending, context.today);
        let &Training { skill, streak, .. } = context.progress.training(kind);
        self.first_try = Some(FirstTry { assignment, ending, skill, streak });
        record([Change::Training(kind, change.into())])
    }

    /// What follows this challenge in Training, unless the last failure has been put right.
    pub(super) fn next_exercise(&self, context: &Context) -> Option<(Kind, Exercise)> {
        let info = self.session.info()?;
        let (kind, exercise) = (info.challenge.kind(), info.exercise()?);
        let has_run_out =
            exercise == Exercise::Failures && context.progress.training(kind).failures.is_empty();
        (!has_run_out).then_some((kind, exercise))
    }

    /// Makes the next challenge, as soon as it is known how hard that is to be.
    pub(super) fn preparation(&self, context: &Context) -> Option<Job> {
        let (kind, exercise) = self.next_exercise(context).filter(|_| !self.has_stakes(context))?;
        context.preparation(kind, exercise)
    }

    /// Why the player may not go on to the next challenge.
    pub(super) fn objection_to_skipping(&self, context: &Context) -> Option<String> {
        let Assignment { exercise, rated } = self.assignment(context)?;
        let (noun, key) = (P::PROFILE.noun, Self::key(Action::GiveUp, context));
        let has_skipped = context.progress.training(rated.challenge.kind()).streak.has_skipped;
        match exercise {
            Exercise::Rated => Some(format!("Finish this {noun} first, or give it up with {key}")),
            Exercise::Streak if has_skipped => {
                Some(format!("You have used your skip; {key} gives up"))
            }
            _ => None,
        }
    }

    pub(super) fn training_warning(&self, action: Action, context: &Context) -> Option<Warning> {
        let assignment = self.assignment(context).filter(|it| it.exercise.has_stakes())?;
        let (question, button) = match action {
            Action::Hint => ("Take a hint?", "Hint"),
            Action::Route => ("Show the route?", "Show"),
            Action::Triggers => ("Show the triggers?", "Show"),
            Action::Restart if self.session.has_moves() => ("Start a second try?", "Restart"),
            Action::GiveUp => ("Give up?", "Give up"),
            Action::Next => {
                let cost = "A streak has only one skip.".into();
                return Some(Warning { question: "Skip this one?", cost, button: "Skip" });
            }
            _ => return None,
        };
        let training = context.progress.training(assignment.rated.challenge.kind());
        let mut cost = if assignment.exercise == Exercise::Rated {
            let points = -training.skill.change(assignment.rated.appraisal.rating, Ending::Lost);
            format!(
                "That loses this {}, and {} of your rating.",
                P::PROFILE.noun,
                counted(points, "point")
            )
        } else {
            format!("That ends your streak at {}.", training.streak.length)
        };
        if action == Action::Restart {
            cost += " Undo costs nothing.";
        }
        Some(Warning { question, cost: cost.into(), button })
    }

    /// The games' own pages speak of stars. Only a twist needs more explaining than Training does.
    pub(super) fn training_help(&self) -> Option<&'static Topic> {
        match &self.training_info()?.challenge {
            Challenge::Level(board) if board.grid().twists().next().is_some() => None,
            _ => Some(&topics::TRAINING),
        }
    }

    /// For the title bar.
    pub fn training_aside(&self, context: &Context) -> Option<String> {
        let info = self.training_info()?;
        let training = context.progress.training(info.challenge.kind());
        Some(match info.exercise()? {
            Exercise::Rated => format!("Rating {}", training.skill),
            Exercise::Streak => format!("Best {}", training.streak.best),
            Exercise::Failures => format!("{} left", training.failures.len()),
            Exercise::Practice(_) | Exercise::Free(_) => "Unrated".to_owned(),
        })
    }

    /// In place of the stars to play for: what is at stake, or what became of it.
    pub fn stakes(&self, context: &Context) -> Option<Line<'static>> {
        let theme = context.theme;
        let Some(Assignment { exercise, rated }) = self.assignment(context) else {
            let effect = self.first_try.as_ref().map(|it| it.effect(theme));
            return effect
                .or_else(|| self.is_training().then(|| theme.dim("No longer counts").into()));
        };
        let training = context.progress.training(rated.challenge.kind());
        let change =
            |ending| format!("{:+}", training.skill.change(rated.appraisal.rating, ending));
        Some(match exercise {
            Exercise::Rated => {
                theme.dim("Win ")
                    + theme.good(change(Ending::Won))
                    + theme.dim("  Loss ")
                    + theme.bad(change(Ending::Lost))
            }
            Exercise::Streak => {
                let skip = if training.streak.has_skipped { "  No skip" } else { "  1 skip" };
                theme.field("Streak: ", training.streak.length) + theme.dim(skip)
            }
            _ => theme.dim("Nothing is at stake").into(),
        })
    }

    pub fn training_tip(&self, context: &Context) -> Option<String> {
        let info = self.training_info()?;
        let best = if info.challenge.kind() == Kind::Level { "par" } else { "the best score" };
        Some(match (info.exercise()?, self.assignment(context)) {
            (Exercise::Practice(motif), _) => motif_idea(motif).to_owned(),
            (_, None) => {
                let appraisal = self.first_try.as_ref()?.assignment.rated.appraisal;
                let idea = appraisal.motifs.iter().last().map(motif_idea).unwrap_or_default();
                format!("It is rated {}. {idea}", appraisal.rating)
            }
            (Exercise::Failures, _) => {
                format!("Only {best} at the first try takes it off your list.")
            }
            _ => {
                format!("Only {best} wins. Undo is free until the end; a hint or a restart loses.")
            }
        })
    }

    /// After a loss, the way to learn from it comes first.
    pub(super) fn training_buttons(&self, context: &Context) -> Option<Vec<Button>> {
        let exercise = self.training_info()?.exercise()?;
        let is_lost = self.first_try.as_ref().is_some_and(|it| it.ending == Ending::Lost);
        let next = match exercise {
            _ if self.objection(Action::Next, context).is_some() => {
                Button::new("Back", Action::Back)
            }
            Exercise::Streak if is_lost => Button::new("New streak", Action::Next),
            _ => Button::new("Next", Action::Next),
        };
        let (solution, again) =
            (Button::new("Solution", Action::Watch), Button::new("Try again", Action::Restart));
        Some(match (self.is_at_par(), self.session.has_moves()) {
            (true, _) => vec![next, Button::REVIEW, Button::SHARE],
            (false, true) => vec![Button::REVIEW, next, solution, again],
            (false, false) => vec![solution, next, again],
        })
    }

    fn is_at_par(&self) -> bool {
        self.session
            .info()
            .is_some_and(|info| info.par.is_some() && info.par == self.session.result())
    }

    /// Only now are the challenge's rating and themes shown, which would have given it away.
    pub fn draw_training_result(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let theme = context.theme;
        let result = self.session.info().and_then(|info| {
            let par = theme.dim(format!(", {} {}", info.challenge.kind().par_name(), info.par?));
            Some(theme.strong(self.session.result()?.in_words()) + par)
        });
        let mut text = Vec::from_iter(result);
        text.extend(self.stakes(context));
        if let Some(first_try) = &self.first_try {
            let appraisal = first_try.assignment.rated.appraisal;
            text.extend([
                Line::default(),
                theme.dim("It is rated ") + theme.plain(appraisal.rating),
            ]);
            let motifs = Some(appraisal.motifs).filter(|it| !it.is_empty());
            text.extend(motifs.map(|it| theme.accent(capitalised(it)).into()));
        }
        self.focus.card(self.verdict(theme), text, &self.buttons(context)).draw(surface, area);
    }

    fn verdict(&self, theme: Theme) -> Span<'static> {
        let is_won = self.first_try.as_ref().is_some_and(|it| it.ending == Ending::Won);
        match self.session.result() {
            None if self.has_given_up => theme.bad("Given up"),
            None => theme.bad("Not cleared"),
            Some(Measure::Moves(_)) if !self.is_at_par() => theme.bad("Over par"),
            Some(Measure::Points(_)) if !self.is_at_par() => theme.bad("Not the best"),
            Some(Measure::Moves(_)) if is_won => theme.good("Par!"),
            Some(Measure::Points(_)) if is_won => theme.good("Best score!"),
            Some(_) if self.session.assistance() == Assistance::Assisted => {
                theme.strong("Solved with help")
            }
            Some(_) => theme.strong("Solved at last"),
        }
    }
}
