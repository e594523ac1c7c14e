//! Training in one game, as it is stored.

use std::collections::BTreeMap;
use std::ops::Not;

use serde::{Deserialize, Serialize};

use super::values::{Encode, Text, append};
use crate::app::model::content::{Challenge, Kind, RatedChallenge};
use crate::app::model::play::{Assignment, Exercise};
use crate::app::model::progress::{MotifRecord, Offset, Skill, Streak, Training};
use crate::rating::{Appraisal, Motif, Rating};

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct StoredTraining {
    rating: f64,
    deviation: f64,
    volatility: f64,
    offset: i16,
    wins: u32,
    streak: u16,
    #[serde(default, skip_serializing_if = "Not::not")]
    skipped: bool,
    best_streak: u16,
    /// These two have one entry to a line of one string, which is much quicker to read than tables.
    history: String,
    failures: String,
    #[serde(default, skip_serializing_if = "BTreeMap::is_empty")]
    themes: BTreeMap<String, (u32, u32, f64)>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    assigned: Vec<StoredAssignment>,
}

#[derive(Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct StoredAssignment {
    exercise: Text<Exercise>,
    challenge: Text<RatedChallenge>,
}

impl StoredTraining {
    /// `None` if there has been none.
    pub fn of(training: &Training) -> Option<Self> {
        let [rating, deviation, volatility] = training.skill.figures();
        let (mut history, mut number) = (String::new(), itoa::Buffer::new());
        for (date, ratings) in &training.history {
            append(&mut history, date);
            for rating in ratings {
                history.extend([" ", number.format(rating.get())]);
            }
            history.push('\n');
        }
        let theme = |(motif, it): (&Motif, &MotifRecord)| {
            (motif.encoded(), (it.played, it.wins, it.expected))
        };
        let assigned = |Assignment { exercise, rated }: &Assignment| StoredAssignment {
            exercise: Text(*exercise),
            challenge: Text(rated.clone()),
        };
        (*training != Training::default()).then(|| Self {
            rating,
            deviation,
            volatility,
            offset: training.offset.points(),
            wins: training.wins,
            streak: training.streak.length,
            skipped: training.streak.has_skipped,
            best_streak: training.streak.best,
            history,
            failures: training.failures.iter().map(|it| it.encoded() + "\n").collect(),
            themes: training.motifs.iter().map(theme).collect(),
            assigned: training.assignments.iter().map(assigned).collect(),
        })
    }

    pub fn restore(self, kind: Kind) -> Option<Training> {
        let day = |line: &str| {
            let mut words = line.split_ascii_whitespace();
            let date = words.next()?.parse().ok()?;
            Some((date, words.map(|word| word.parse().ok()).collect::<Option<_>>()?))
        };
        let theme = |(name, (played, wins, expected)): (String, (_, _, f64))| {
            let record = expected.is_finite().then_some(MotifRecord { played, wins, expected })?;
            Some((Motif::decode(&name)?, record))
        };
        let of_kind = |rated: RatedChallenge| (rated.challenge.kind() == kind).then_some(rated);
        let failure = |line| of_kind(RatedChallenge::decode(line)?);
        let assignment = |StoredAssignment { exercise, challenge }| {
            Some(Assignment { exercise: exercise.0, rated: of_kind(challenge.0)? })
        };
        Some(Training {
            skill: Skill::new([self.rating, self.deviation, self.volatility])?,
            offset: Offset::ALL.into_iter().find(|offset| offset.points() == self.offset)?,
            assignments: self.assigned.into_iter().map(assignment).collect::<Option<_>>()?,
            failures: entries(&self.failures).map(failure).collect::<Option<_>>()?,
            history: entries(&self.history).map(day).collect::<Option<_>>()?,
            wins: self.wins,
            motifs: self.themes.into_iter().map(theme).collect::<Option<_>>()?,
            streak: Streak {
                length: self.streak,
                has_skipped: self.skipped,
                best: self.best_streak,
            },
        })
    }
}

fn entries(text: &str) -> impl Iterator<Item = &str> {
    text.lines().map(str::trim).filter(|line| !line.is_empty())
}

/// `Sxx/.vx/lhE:dl; 1; 620; make room, walls`: its code, par, rating and themes.
impl Encode for RatedChallenge {
    fn encode(&self, text: &mut String) {
        let Appraisal { rating, motifs } = self.appraisal;
        append(text, format_args!("{}; {}; {rating}; {motifs}", self.challenge, self.par));
        text.truncate(text.trim_end().len());
    }

    fn decode(text: &str) -> Option<Self> {
        let fields: Vec<_> = text.split(';').map(str::trim).collect();
        let [code, par, rating, motifs] = fields[..] else { return None };
        let (challenge, rating) = (Challenge::decode(code)?, rating.parse::<Rating>().ok()?);
        let par = challenge.kind().measure(par.parse().ok()?)?;
        let motifs = motifs.split_terminator(", ").map(Motif::decode).collect::<Option<_>>()?;
        Some(Self { challenge, par, appraisal: Appraisal { rating, motifs } })
    }
}

/// `rated`, `streak`, `failures`, or the theme that is practised. Free play is stored as its grade.
impl Encode for Exercise {
    fn encode(&self, text: &mut String) {
        match self {
            Self::Rated => text.push_str("rated"),
            Self::Streak => text.push_str("streak"),
            Self::Failures => text.push_str("failures"),
            Self::Practice(motif) => motif.encode(text),
            Self::Free(grade) => grade.encode(text),
        }
    }

    fn decode(text: &str) -> Option<Self> {
        let named = [Self::Rated, Self::Streak, Self::Failures].into_iter();
        named.chain(Motif::all().map(Self::Practice)).find(|it| it.encoded() == text)
    }
}
