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
    detail: &'static str,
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

const fn is_sum([a, b, c]: [u8; 3]) -> bool {
    a + c == b
}

const fn is_seven([a, b, c]: [u8; 3]) -> bool {
    a + b + c == 7
}

fn are_odd(tops: [u8; 3]) -> bool {
    tops.iter().all(|top| top % 2 == 1)
}

macro_rules! charms {
    ($($family:ident $name:literal $emblem:literal $text:literal $detail:literal $effects:expr;)*) => {
        &[$(Entry {
            family: Family::$family,
            name: $name,
            emblem: $emblem,
            text: $text,
            detail: $detail,
            effects: &$effects,
        }),*]
    };
}

static CHARMS: &[Entry] = charms! {
    Pattern "Stride" "246" "2 4 6 and 1 3 5 pop, for ×4"
        "Digits that step up or down by two are a run, and that line scores ×4."
        [Pattern(Run, is_stride), Times(|pop| when(pop.passes(is_stride), 4))];
    Pattern "Shuffle" "312" "Runs pop in any order; +10"
        "3 5 4 and 4 3 5 pop as 3 4 5 does, and every run scores 10 more."
        [Pattern(Run, is_shuffled_run), Plus(|pop| when(pop.is(Run), 10))];
    Pattern "Mirror" "353" "Equal ends pop, as in 3 5 3"
        "A line whose two ends are equal counts as same digits, for 10 points."
        [Pattern(Same, |[a, _, c]| a == c)];
    Pattern "Abacus" "2+3" "2 5 3 pops, as 2 + 3 = 5"
        "A line pops if its ends add up to its middle, for 20 points and 50 more."
        [Pattern(Special, is_sum), Plus(|pop| when(pop.passes(is_sum), 50))];
    Pattern "Sevens" "=7" "Lines that add up to 7 pop"
        "Such as 1 2 4 or 3 1 3, for 20 points and 30 more."
        [Pattern(Special, is_seven), Plus(|pop| when(pop.passes(is_seven), 30))];
    Pattern "Oddball" "551" "Any three odd digits pop"
        "Such as 5 5 1, for 20 points. Every line of odd digits scores 60 more."
        [Pattern(Special, are_odd), Plus(|pop| when(pop.passes(are_odd), 60))];

    Line "Elbows" "##./#../..." "Corner bends pop, for +40"
        "Each corner and its two neighbours are a line too, which scores 40 more." [
        Lines(&[[1, 0, 3], [1, 2, 5], [3, 6, 7], [5, 8, 7]]),
        Plus(|pop| when(pop.is_bent() && !pop.crosses_centre(), 40)),
    ];
    Line "Pinwheel" ".#./.##/..." "Centre bends pop, for ×2"
        "The four lines that turn a corner at the centre pop too, and score ×2." [
        Lines(&[[1, 4, 3], [1, 4, 5], [3, 4, 7], [5, 4, 7]]),
        Times(|pop| when(pop.is_bent() && pop.crosses_centre(), 2)),
    ];
    Line "Crosswise" "#.#/.#./#.#" "Diagonals score ×4"
        "Both long diagonals score ×4, in every wave."
        [Times(|pop| when(pop.is_diagonal(), 4))];
    Line "Pillars" ".#./.#./.#." "Columns score ×3"
        "All three columns score ×3, in every wave."
        [Times(|pop| when(pop.is_column(), 3))];
    Line "Horizon" ".../###/..." "Rows score +130"
        "All three rows score 130 more, before anything multiplies them."
        [Plus(|pop| when(pop.is_row(), 130))];

    Points "Miner" "+12" "+12 for each digit buried"
        "A line scores 12 more for each digit that lies under its three tops."
        [Plus(|pop| 12 * pop.buried().sum::<u64>())];
    Points "Bullseye" "+90" "+90 through the centre"
        "Every line that uses the centre stack scores 90 more."
        [Plus(|pop| when(pop.crosses_centre(), 90))];
    Points "Triplets" "555" "Same digits score +100"
        "A line of same digits, such as 5 5 5, scores 110 and not 10."
        [Plus(|pop| when(pop.is(Same), 100))];
    Points "Staircase" "+80" "Runs score +80"
        "A run, such as 3 4 5, scores 110 and not 30."
        [Plus(|pop| when(pop.is(Run), 80))];
    Points "Face Value" "456" "Adds 5 × the digits' sum"
        "High digits pay best: 4 5 6 adds up to 15, and so scores 75 more."
        [Plus(|pop| 5 * pop.digits().sum::<u64>())];
    Points "Bedrock" "+60" "+60 for each stack emptied"
        "A line scores 60 more for each of its stacks that it leaves empty."
        [Plus(|pop| pop.buried().map(|under| when(under == 0, 60)).sum())];
    Points "Nest Egg" "+3" "+3 a spare push, up to +120"
        "Every line scores 3 more for each spare push that you have not spent."
        [Plus(|pop| 3 * u64::from(pop.spares.min(40)))];

    Multiplier "Avalanche" "×15" "Waves: ×1 ×3 ×6 ×10 ×15"
        "Wave 2 scores ×3 and not ×2, wave 3 scores ×6, and so on up to ×15."
        [Waves(|wave| (1..=wave.min(5)).sum())];
    Multiplier "Crossfire" "×2" "Two lines at once score ×2"
        "Lines that pop in one wave are multiplied by how many they are."
        [Times(|pop| pop.wave.matches().len() as u64)];
    Multiplier "Hot Streak" "×××" "Keep popping for ×2, ×3, ×4"
        "Each push that pops adds 1 to this factor. A push that does not resets it."
        [Times(|pop| u64::from(pop.streak) + 1)];
    Multiplier "Patience" "×2" "×2 unless you just popped"
        "A whole push scores ×2, unless the push before it popped something."
        [Times(|pop| when(pop.streak == 0, 2))];
    Multiplier "Early Bird" "×2" "×2 on the first 3 pushes"
        "All that the first three pushes of a round pop scores ×2."
        [Times(|pop| when(pop.pushes_made < 3, 2))];
    Multiplier "Last Gasp" "×3" "×3 on the last 5 pushes"
        "Build with the first pushes of a round, and pop with the last five for ×3."
        [Times(|pop| when(pop.pushes_left <= 5, 3))];
    Multiplier "Aces" "1×3" "Lines with a 1 score ×3"
        "Such as 1 2 3 or 1 1 1. More than one 1 is still ×3."
        [Times(|pop| when(pop.digits().any(|it| it == 1), 3))];
    Multiplier "Outskirts" "###/#.#/###" "Lines off the centre: ×2"
        "Every line that does not use the centre stack scores ×2."
        [Times(|pop| when(!pop.crosses_centre(), 2))];

    Growth "Snowball" "+{}" "+{} a line; grows by 1"
        "It adds to every line, and each time is worth 1 more for good."
        [Grows { start: 20, step: 1, when: |_| true }];
    Growth "Ivy" "+{}" "+{} past wave 1; grows by 4"
        "It adds to each line of a later wave, and each time is worth 4 more for good."
        [Grows { start: 40, step: 4, when: |pop| pop.wave_number() > 1 }];
    Growth "Collector" "+{}" "+{} on same; grows by 5"
        "It adds to each line of same digits, and each time is worth 5 more for good."
        [Grows { start: 30, step: 5, when: |pop| pop.is(Same) }];
    Growth "Comet" "+{}" "+{} diagonals; grows by 15"
        "It adds to each diagonal, and each time is worth 15 more for good."
        [Grows { start: 70, step: 15, when: |pop| pop.is_diagonal() }];

    Tool "Pocket" "<>" "Keep a digit, and score it"
        "Swaps the next digit with your pocket. A 6 in there adds 60 to every line." [
        Effect::Tool(Tool::Keep, None),
        Plus(|pop| pop.kept.map_or(0, |digit| 10 * u64::from(digit.get()))),
    ];
    Tool "Sieve" ">>" "Skip a digit; then push ×2"
        "Throws the next digit away. All that your next push pops then scores ×2."
        [Effect::Tool(Tool::Discard, Some(3)), AfterUse(2)];
    Tool "Nudge" "+1" "Next digit +1; then push ×2"
        "Adds 1 to the next digit, and 6 becomes 1. All that it pops scores ×2."
        [Effect::Tool(Tool::Raise, Some(3)), AfterUse(2)];
    Tool "Joker" "?" "The next digit is wild"
        "It becomes whichever digit scores most on the stack that you choose."
        [Effect::Tool(Tool::Wild, Some(5))];
    Tool "Spyglass" "5>" "See 5 digits; +15 a line"
        "You see five digits coming and not three, and every line scores 15 more."
        [Terms(|it| it.preview = 5), Plus(|_| 15)];

    Deal "Low Tide" "1-4" "No 5s or 6s; +10 a line"
        "With only 1 to 4, lines come easily, and each scores 10 more."
        [Terms(|it| it.highest = 4), Plus(|_| 10)];
    Deal "Cellar" "3+1" "A fourth layer; +15 a line"
        "Every stack is dealt four digits and not three, and lines score 15 more."
        [Terms(|it| it.layers += 1), Plus(|_| 15)];
    Deal "Overtime" "+2" "2 more pushes; +10, +20…"
        "Lines score 10 more on a round's first push, 20 on its second, and so on."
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

    /// A sentence or two for what its [line of text](super::Held::text) leaves unsaid.
    pub const fn detail(self) -> &'static str {
        self.0.detail
    }

    /// What it lets the player do, if anything.
    pub fn tool(self) -> Option<Tool> {
        self.tool_and_uses().map(|(tool, _)| tool)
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
