//! What the review says: of the turn that is shown, of each mistake, and of the whole game.

use ratatui::layout::Constraint::{Fill, Length};
use ratatui::layout::{Layout, Rect};
use ratatui::text::{Line, Span};

use super::{Choice, ReviewScreen, Reviewable};
use crate::app::model::play::{Cost, Judgement, Marked, Reading, Reviewed};
use crate::app::text::{capitalised, counted};
use crate::app::ui::context::Context;
use crate::app::ui::theme::{Theme, Tone};
use crate::app::ui::widgets::list::scroll_to;
use crate::app::ui::widgets::{Click, Surface, length, wrapped};

/// The list of mistakes starts no higher, so that it stays put as the text above it changes.
const LIST_ROW: u16 = 7;

/// `None` is for one that has not come yet.
pub fn verdict<R: Reviewable>(
    judgement: Option<Judgement<Choice<R>>>,
    theme: Theme,
) -> Span<'static> {
    let is_estimate = matches!(R::Session::MARKED, Marked::Costliest(_));
    match judgement {
        None => theme.dim("Working it out…"),
        Some(Judgement::Best) if is_estimate => theme.good("As good as the coach's push."),
        Some(Judgement::Best) => theme.good(format!("No {} was better.", R::WORDS.turn)),
        Some(Judgement::Kept) => theme.good("No points in view are lost."),
        Some(Judgement::Moot) => theme.dim("It was too late by then."),
        Some(Judgement::Undecided) => theme.gold("The solver could not decide this in time."),
        Some(Judgement::Mistake { cost, .. }) => theme.bad(match cost {
            Cost::Moves(moves) => format!("That cost {}.", counted(moves, "move")),
            Cost::Points(points) => format!("That cost {}.", counted(points, "point")),
            Cost::Clearing => "After that, nothing clears the board.".to_owned(),
            Cost::Estimate(points) => format!("Estimated cost: {points}."),
            Cost::Broken(_) => "That breaks a cascade.".to_owned(),
            Cost::Missed(_) => "That misses a cascade.".to_owned(),
        }),
    }
}

fn in_short(cost: Cost) -> String {
    match cost {
        Cost::Moves(moves) => format!("+{moves}"),
        Cost::Points(points) | Cost::Broken(points) | Cost::Missed(points) => format!("-{points}"),
        Cost::Clearing => "lost".to_owned(),
        Cost::Estimate(points) => format!("~{points}"),
    }
}

/// For the list, where it has costs of several kinds.
const fn kind(cost: Cost) -> &'static str {
    match cost {
        Cost::Missed(_) => "missed",
        Cost::Broken(_) => "broke",
        Cost::Estimate(_) => "coach",
        Cost::Moves(_) | Cost::Points(_) | Cost::Clearing => "",
    }
}

impl<R: Reviewable> ReviewScreen<R> {
    pub(super) fn draw_commentary(&self, surface: &mut Surface, area: Rect, context: &Context) {
        let [_, area] = Layout::vertical([Length((area.height > 12).into()), Fill(1)]).areas(area);
        let (mut lines, mistakes) = (self.account(area.width, context), self.review.mistakes());
        let rows = |lines: &[Line<'static>]| length(wrapped(lines.to_vec()).line_count(area.width));
        let list_rows = length(mistakes.len().min(3) + 1);
        if rows(&lines) + 1 + list_rows > area.height {
            lines.retain(|line| line.width() > 0);
        }
        let usual = LIST_ROW.max(area.height / 2).min(area.height.saturating_sub(list_rows));
        let [text, list] =
            Layout::vertical([Length(usual.max(rows(&lines) + 1)), Fill(1)]).areas(area);
        surface.render(wrapped(lines), text);
        if !mistakes.is_empty() && list.height > 1 {
            self.draw_mistakes(surface, &mistakes, list, context);
        }
    }

    fn account(&self, width: u16, context: &Context) -> Vec<Line<'static>> {
        let (review, theme, shown, turn) =
            (&self.review, context.theme, self.shown(), self.shown_turn());
        let (number, total) = (review.moves_before(shown) + 1, review.moves_before(review.end()));
        let mut lines = vec![match turn.played {
            Some(_) => {
                theme.strong(format!("{} {number}", capitalised(R::WORDS.turn)))
                    + theme.dim(format!(" of {total}"))
            }
            None => theme.strong("The end").into(),
        }];
        if let Some(Reading::Exactly(reading)) = review.readings()[shown] {
            let standing = theme.dim(R::standing(reading));
            if lines[0].width() + 3 + standing.width() <= width.into() {
                lines[0].extend([theme.plain("   "), standing]);
            } else {
                lines.push(standing.into());
            }
        }
        let Some(played) = turn.played else { return lines };
        lines.extend(R::caption(&turn, context));
        lines.push(Line::default());
        lines.extend(R::mistake(&turn, context).unwrap_or_else(|| {
            let name = |choice| R::name(choice, &self.session, context);
            let better = turn.better.map(|it| theme.dim("Better: ") + theme.good(name(it)));
            let verdict = verdict::<R>(review.judgement(shown), theme).into();
            [theme.field("You played: ", name(played)), verdict].into_iter().chain(better).collect()
        }));
        lines.extend(R::reasons(&turn, context).0);
        lines
    }

    fn draw_mistakes(
        &self,
        surface: &mut Surface,
        mistakes: &[(usize, Cost)],
        area: Rect,
        context: &Context,
    ) {
        let (review, theme, shown) = (&self.review, context.theme, self.shown());
        let is_ranked = matches!(R::Session::MARKED, Marked::Costliest(_));
        let column = |played: &str, kind: &str| match area.width {
            _ if is_ranked => format!(" {kind:<7}"),
            36.. => format!(" {played:<12}"),
            _ => String::new(),
        };
        let mut rows = area.rows();
        if let Some(head) = rows.next() {
            surface.line(theme.dim(format!("     {}Cost Better", column("Played", ""))), head);
        }
        let near = mistakes.iter().position(|&(turn, _)| turn == shown);
        let near =
            near.or_else(|| mistakes.iter().position(|&(turn, _)| turn > shown)).unwrap_or(0);
        let first = scroll_to(near, usize::from(area.height - 1), mistakes.len());
        for (&(turn, cost), row) in mistakes[first..].iter().zip(rows) {
            let name = |choice| R::name(choice, &self.session, context);
            let Some((choice, Judgement::Mistake { better, .. })) =
                review.choice(turn).zip(review.judgement(turn))
            else {
                continue;
            };
            let (tone, mark) =
                if turn == shown { (Tone::Strong, '►') } else { (Tone::Plain, ' ') };
            let number = review.moves_before(turn) + 1;
            let line = theme
                .span(tone, format!("{mark}{number:>3}.{}", column(&name(choice), kind(cost))))
                + theme.bad(format!("{:>4} ", in_short(cost)))
                + theme.span(tone, name(better));
            surface.line(line, row);
            surface.hotspot(row, Click::Item(turn));
            if turn == shown {
                surface.choose(row);
            }
        }
    }

    /// For the status line.
    pub(super) fn summary(&self, theme: Theme) -> Line<'static> {
        let (review, mistakes, noun) = (&self.review, self.review.mistakes(), R::WORDS.turn);
        if !review.is_complete() {
            return theme.dim(format!("Reviewing… {} of {}", review.judged(), review.end())).into();
        }
        let moves =
            |&(_, cost): &(usize, Cost)| if let Cost::Moves(it) = cost { it.get() } else { 0 };
        let summary = match (R::Session::MARKED, mistakes.first()) {
            (_, None) if review.undecided() > 0 => theme.plain("No mistake was found."),
            (Marked::Costliest(_), None) => theme.good("The coach finds nothing to improve."),
            (_, None) => theme.good("A perfect game."),
            (Marked::All, _) => {
                let total: u32 = mistakes.iter().map(moves).sum();
                theme.plain(format!(
                    "{} cost {}.",
                    counted(mistakes.len(), "mistake"),
                    counted(total, noun)
                ))
            }
            (Marked::First, Some(&(turn, _))) => theme
                .plain(format!("After {noun} {}, the best clearing was out of reach.", turn + 1)),
            (Marked::Costliest(_), Some((_, Cost::Estimate(_)))) => {
                theme.plain("The costliest pushes, by the coach's estimate, are marked.")
            }
            (Marked::Costliest(_), _) => {
                theme.plain("Lost cascades come first, then the coach's estimates.")
            }
        };
        let doubt = Some(review.undecided()).filter(|&count| count > 0);
        let doubt = doubt.map(|count| {
            theme.gold(format!(" The solver left {} undecided.", counted(count, noun)))
        });
        summary + doubt.unwrap_or_default()
    }
}
