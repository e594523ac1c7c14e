//! Every charm. To add one, add an entry to [`CHARMS`], and measure the balance again.

use std::fmt;

use super::effect::Effect::{self, AfterUse, Grows, Lines, Pattern, Plus, Terms, Times, Waves};
use super::effect::Tool;
use crate::push_pop::Pattern::{Run, Same, Special};

/// A change of the rules that the player may hold. It displays as its name.
#[derive(Clone, Copy)]
pub struct Charm(&'static Entry);

/// The kind of change that a charm makes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Family {
    /// Other digits pop.
    Pattern,
    /// Other stacks pop together, or some lines are worth more.
    Line,
    /// It adds to a line's points.
    Points,
    /// It multiplies them.
    Multiplier,
    /// It is worth more each time that it fires.
    Growth,
    /// It gives the player a say in the digits.
    Tool,
    /// It changes what a round begins with.
    Deal,
}

struct Entry {
    family: Family,
    /// Saves know it by this.
    name: &'static str,
    emblem: &'static str,
    /// In this and in the emblem, `{}` stands for what it has grown to.
    text: &'static str,
    effects: &'static [Effect],
}

/// `amount` if the condition holds, and else nothing.
const fn when(holds: bool, amount: u64) -> u64 {
    if holds { amount } else { 0 }
}

const fn is_stride([a, b, c]: [u8; 3]) -> bool {
    a + 2 == b && b + 2 == c
}

fn is_shuffled_run(mut tops: [u8; 3]) -> bool {
    tops.sort_unstable();
    tops == [0, 1, 2].map(|step| tops[0] + step)
}

fn are_odd(tops: [u8; 3]) -> bool {
    tops.iter().all(|top| top % 2 == 1)
}

macro_rules! charms {
    ($($family:ident $name:literal $emblem:literal $text:literal $effects:expr;)*) => {
        &[$(Entry {
            family: Family::$family,
            name: $name,
            emblem: $emblem,
            text: $text,
            effects: &$effects,
        }),*]
    };
}

static CHARMS: &[Entry] = charms! {
    Pattern "Stride" "246" "2 4 6 and 1 3 5 pop, for ×4" [
        Pattern(Run, is_stride),
        Times(|pop| when(pop.passes(is_stride), 4)),
    ];
    Pattern "Shuffle" "312" "Runs pop in any order" [Pattern(Run, is_shuffled_run)];
    Pattern "Mirror" "353" "3 5 3 pops as same digits" [Pattern(Same, |[a, _, c]| a == c)];
    Pattern "Abacus" "2+3" "2 3 5 pops, as 2 + 3 = 5" [Pattern(Special, |[a, b, c]| a + b == c)];
    Pattern "Tenner" "=10" "Lines that add up to 10 pop" [Pattern(Special, |[a, b, c]| a + b + c == 10)];
    Pattern "Oddball" "551" "Three odds pop, for +60" [
        Pattern(Special, are_odd),
        Plus(|pop| when(pop.passes(are_odd), 60)),
    ];

    Line "Elbows" "##./#../..." "Corner bends pop, for +40" [
        Lines(&[[1, 0, 3], [1, 2, 5], [3, 6, 7], [5, 8, 7]]),
        Plus(|pop| when(pop.is_bent() && !pop.crosses_centre(), 40)),
    ];
    Line "Pinwheel" ".#./.##/..." "Centre bends pop, for ×2" [
        Lines(&[[1, 4, 3], [1, 4, 5], [3, 4, 7], [5, 4, 7]]),
        Times(|pop| when(pop.is_bent() && pop.crosses_centre(), 2)),
    ];
    Line "Crosswise" "#../.#./..#" "Diagonals score ×4" [Times(|pop| when(pop.is_diagonal(), 4))];
    Line "Pillars" "#.#/#.#/#.#" "Columns score ×3" [Times(|pop| when(pop.is_column(), 3))];
    Line "Horizon" ".../###/..." "Rows score +120" [Plus(|pop| when(pop.is_row(), 120))];

    Points "Miner" "+10" "+10 per digit underneath" [Plus(|pop| 10 * pop.buried().sum::<u64>())];
    Points "Bullseye" "+60" "+60 through the centre" [Plus(|pop| when(pop.crosses_centre(), 60))];
    Points "Triplets" "+90" "Same digits score +90" [Plus(|pop| when(pop.is(Same), 90))];
    Points "Staircase" "+70" "Runs score +70" [Plus(|pop| when(pop.is(Run), 70))];
    Points "Face Value" "456" "Adds 4 × the line's digits" [Plus(|pop| 4 * pop.digits().sum::<u64>())];
    Points "Bedrock" "+50" "+50 for each stack emptied"
        [Plus(|pop| pop.buried().map(|under| when(under == 0, 50)).sum())];
    Points "Nest Egg" "+2" "+2 for each spare you hold" [Plus(|pop| 2 * u64::from(pop.spares))];

    Multiplier "Avalanche" "136" "Waves count 1, 3, 6, 10, 15" [Waves(|wave| (1..=wave.min(5)).sum())];
    Multiplier "Crossfire" "×2" "2 lines at once: ×2, 3: ×3…" [Times(|pop| pop.wave.matches().len() as u64)];
    Multiplier "Hot Streak" "×××" "Pops in a row: ×2, ×3, ×4…" [Times(|pop| u64::from(pop.streak) + 1)];
    Multiplier "Patience" "×2" "×2 unless you just popped" [Times(|pop| when(pop.streak == 0, 2))];
    Multiplier "Early Bird" "×2" "×2 on the first 3 pushes" [Times(|pop| when(pop.pushes_made < 3, 2))];
    Multiplier "Last Gasp" "×3" "×3 on the last 5 pushes" [Times(|pop| when(pop.pushes_left <= 5, 3))];
    Multiplier "Aces" "1×3" "Lines with a 1 score ×3" [Times(|pop| when(pop.digits().any(|it| it == 1), 3))];
    Multiplier "Outskirts" "###/#.#/###" "×2 if it avoids the centre" [Times(|pop| when(!pop.crosses_centre(), 2))];

    Growth "Snowball" "+{}" "+{} a line; grows by 1" [Grows { start: 20, step: 1, when: |_| true }];
    Growth "Ivy" "+{}" "+{} past wave 1; grows by 4"
        [Grows { start: 20, step: 4, when: |pop| pop.wave_number() > 1 }];
    Growth "Collector" "+{}" "+{} for same; grows by 5" [Grows { start: 30, step: 5, when: |pop| pop.is(Same) }];
    Growth "Comet" "+{}" "+{} diagonals; grows by 12" [Grows { start: 60, step: 12, when: |pop| pop.is_diagonal() }];

    Tool "Pocket" "<>" "Keep a digit; adds 10 × it" [
        Effect::Tool(Tool::Keep, None),
        Plus(|pop| pop.kept.map_or(0, |digit| 10 * u64::from(digit.get()))),
    ];
    Tool "Sieve" "-1" "Drop a digit; the next is ×2" [Effect::Tool(Tool::Discard, Some(4)), AfterUse(2)];
    Tool "Nudge" "+1" "Raise a digit; it scores ×2" [Effect::Tool(Tool::Raise, Some(4)), AfterUse(2)];
    Tool "Joker" "?" "Make a digit wild, for ×2" [Effect::Tool(Tool::Wild, Some(1)), AfterUse(2)];
    Tool "Spyglass" ">>>" "See 5 digits; +15 a line" [Terms(|it| it.preview = 5), Plus(|_| 15)];

    Deal "Low Tide" "1-4" "No 5s or 6s; +10 a line" [Terms(|it| it.highest = 4), Plus(|_| 10)];
    Deal "Cellar" "3+1" "A fourth layer; +10 a line" [Terms(|it| it.layers += 1), Plus(|_| 10)];
    Deal "Overtime" "+2" "2 more pushes; +10 per push"
        [Terms(|it| it.pushes += 2), Plus(|pop| 10 * (u64::from(pop.pushes_made) + 1))];
};

impl Charm {
    /// Family by family.
    pub fn all() -> impl Iterator<Item = Self> + Clone {
        CHARMS.iter().map(Self)
    }

    /// The one with this name, in either case.
    pub fn named(name: &str) -> Option<Self> {
        Self::all().find(|charm| charm.name().eq_ignore_ascii_case(name))
    }

    /// What it is called.
    pub const fn name(self) -> &'static str {
        self.0.name
    }

    /// The kind of change that it makes.
    pub const fn family(self) -> Family {
        self.0.family
    }

    /// What it lets the player do, if anything.
    pub fn tool(self) -> Option<Tool> {
        self.tool_and_uses().map(|(tool, _)| tool)
    }

    /// Whether it ever has a part in a line's [sum](super::Sum).
    pub fn can_fire(self) -> bool {
        self.effects().iter().any(|effect| !matches!(effect, Effect::Tool(..) | Terms(_)))
    }

    pub(super) fn tool_and_uses(self) -> Option<(Tool, Option<u8>)> {
        self.effects().iter().find_map(|effect| match *effect {
            Effect::Tool(tool, uses) => Some((tool, uses)),
            _ => None,
        })
    }

    pub(super) const fn effects(self) -> &'static [Effect] {
        self.0.effects
    }

    pub(super) const fn templates(self) -> [&'static str; 2] {
        [self.0.emblem, self.0.text]
    }
}

impl PartialEq for Charm {
    fn eq(&self, other: &Self) -> bool {
        self.name() == other.name()
    }
}

impl Eq for Charm {}

impl fmt::Debug for Charm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Charm {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.pad(self.name())
    }
}

impl fmt::Display for Family {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Debug::fmt(self, f)
    }
}
