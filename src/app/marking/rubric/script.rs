//! A test game, built push by push: the list to give a program, and what to type.

use super::Line;
use crate::app::marking::judge::{Answer, Course, Judge};
use crate::app::marking::printout::Part;
use crate::push_pop::{Digit, Position, Questions};

/// Tops in which no line matches or nearly does, even if one of them is changed to 1, 2 or 3.
const FILLING: [u8; 9] = [5, 8, 6, 6, 9, 5, 8, 5, 9];
/// They fill the last preview, so that the list need not start again.
const SPARE: [u8; 3] = [4, 1, 7];

/// How three tops match.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Shape {
    Same,
    Rising,
    Falling,
}

impl Shape {
    pub(super) const fn around(self, middle: u8) -> [u8; 3] {
        match self {
            Self::Same => [middle; 3],
            Self::Rising => [middle - 1, middle, middle + 1],
            Self::Falling => [middle + 1, middle, middle - 1],
        }
    }

    pub(super) fn lowest(self) -> [u8; 3] {
        self.around(u8::from(self != Self::Same))
    }

    pub(super) fn highest(self) -> [u8; 3] {
        self.around(9 - u8::from(self != Self::Same))
    }

    /// With a 5 at `index`.
    fn through_five(self, index: usize) -> [u8; 3] {
        self.around(10 - self.around(5)[index])
    }
}

#[derive(Clone)]
pub struct Script {
    course: Course,
    parts: Vec<Part>,
    digits: Vec<u8>,
    spare: &'static [u8],
    answers: Vec<Answer>,
}

impl Script {
    pub(super) const fn new(course: Course, parts: Vec<Part>) -> Self {
        Self { course, parts, digits: Vec::new(), spare: &SPARE, answers: Vec::new() }
    }

    pub fn list(&self) -> Questions {
        let digits = self.digits.iter().chain(self.spare).filter_map(|&it| Digit::new(it));
        Questions::new(digits).expect("every game has a push")
    }

    pub fn answers(&self) -> &[Answer] {
        &self.answers
    }

    pub fn judge(&self) -> Judge {
        Judge::new(self.course, self.list(), &self.parts)
    }

    /// Each is a digit and its position.
    pub(super) fn pushes(mut self, pushes: impl IntoIterator<Item = (u8, u8)>) -> Self {
        for (digit, position) in pushes {
            self.digits.push(digit);
            self.answers.push(self.course.answer_for(Position::new(position)));
        }
        self
    }

    /// A position that takes no digit, counted from the first.
    pub(super) fn refused(mut self, position: i64) -> Self {
        self.answers.push(Answer(self.course.first_position.0 + position));
        self
    }

    pub(super) fn quit(mut self) -> Self {
        self.answers.push(Answer::QUIT);
        self
    }

    pub(super) fn lay(self, line: Line, digits: [u8; 3]) -> Self {
        self.lay_part(line, digits, 0..3)
    }

    pub(super) fn lay_part(
        self,
        line: Line,
        digits: [u8; 3],
        indexes: impl IntoIterator<Item = usize>,
    ) -> Self {
        self.pushes(indexes.into_iter().map(|it| (digits[it], line[it])))
    }

    pub(super) fn repeating(self, list: [u8; 4], positions: [u8; 9]) -> Self {
        let script = self.pushes(list.into_iter().cycle().zip(positions));
        Self { digits: list.into(), spare: &[], ..script }
    }

    pub(super) fn fill(self, layers: u8, but_for: &[u8]) -> Self {
        let layer = || FILLING.into_iter().zip(0..).filter(|(_, it)| !but_for.contains(it));
        self.pushes((0..layers).flat_map(|_| layer()))
    }

    /// The last push completes both lines. A digit lies below it, which a second pop would take.
    pub(super) fn cross(self, (one, other): (Line, Line), shape: Shape) -> Self {
        let shared = one.into_iter().find(|it| other.contains(it)).unwrap_or(one[0]);
        let arms = [one, other].into_iter().flat_map(|line| {
            let index = line.iter().position(|&it| it == shared).unwrap_or(0);
            shape.through_five(index).into_iter().zip(line).filter(move |it| it.1 != shared)
        });
        self.pushes([(9, shared)]).pushes(arms).pushes([(5, shared)])
    }

    /// The last push sets off these waves, in order. The stacks are built one by one, the later waves'
    /// behind a covered stack, so that nothing matches before.
    pub(super) fn cascade(self, waves: &[(Line, [u8; 3])]) -> Self {
        let (first, last) = (waves[0].0, waves[waves.len() - 1].0);
        let mut positions: Vec<_> = (0..9).collect();
        positions.sort_by_key(|it| (!last.contains(it), !first.contains(it)));
        let stack = |position| {
            let pushes = waves.iter().rev().flat_map(|(line, digits)| digits.iter().zip(line));
            pushes.map(|(&digit, &it)| (digit, it)).filter(move |it| it.1 == position)
        };
        self.pushes(positions.into_iter().flat_map(stack))
    }
}
