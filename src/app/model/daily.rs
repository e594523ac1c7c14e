//! The three puzzles of a date. They depend on nothing else, so everyone gets the same ones.

use jiff::civil::{self, Date};

use super::challenge::PuzzleGrade;
use crate::pipes::generator::{Recipe, Seed, Weekday};
use crate::push_pop::Questions;

pub fn questions(date: Date) -> Questions {
    Questions::random(number(date))
}

pub fn level(date: Date) -> (Recipe, Seed) {
    let weekday = match date.weekday() {
        civil::Weekday::Monday => Weekday::Monday,
        civil::Weekday::Tuesday => Weekday::Tuesday,
        civil::Weekday::Wednesday => Weekday::Wednesday,
        civil::Weekday::Thursday => Weekday::Thursday,
        civil::Weekday::Friday => Weekday::Friday,
        civil::Weekday::Saturday => Weekday::Saturday,
        civil::Weekday::Sunday => Weekday::Sunday,
    };
    (Recipe::daily(weekday), Seed::new(number(date)))
}

pub fn puzzle(date: Date) -> (PuzzleGrade, Seed) {
    use civil::Weekday::{Friday, Monday, Saturday, Sunday, Thursday, Tuesday, Wednesday};
    let grade = match date.weekday() {
        Monday => PuzzleGrade::Easy,
        Tuesday | Wednesday | Thursday | Friday => PuzzleGrade::Medium,
        Saturday | Sunday => PuzzleGrade::Hard,
    };
    (grade, Seed::new(number(date)))
}

/// 2027-01-31 is 20270131.
fn number(date: Date) -> u64 {
    let (year, month, day) = (date.year().into(), date.month().into(), date.day().into());
    [year, month, day].into_iter().fold(0, |number, part: i64| number * 100 + part.unsigned_abs())
}
