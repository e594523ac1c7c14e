//! The rules that a program is marked on, and a short game for each.
//!
//! One bug should cost few points. So the rules are tried in order, and a game leaves out whatever has
//! lost its point already: without diagonals, the lines that cross are a row and a column.

mod script;

pub use self::script::Script;
use self::script::Shape;
use super::judge::{Answer, Course};
use super::printout::Part;

pub struct Rule {
    pub name: &'static str,
    pub statement: &'static str,
    pub topic: Topic,
}

/// Three positions, from 0.
type Line = [u8; 3];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Topic {
    Shown(Part),
    Shape(Shape),
    Total,
    Line(Line),
    /// Two triples of digits that must not score.
    NearMiss([[u8; 3]; 2]),
    BentLine,
    OuterDigits,
    Uncovering,
    Crossing,
    TwoWaves,
    ThreeWaves,
    FullStack,
    OutOfRange,
    Repeat,
    NoEarlyEnd,
    End,
    Quit,
}

const TOP_ROW: Line = [0, 1, 2];
const BOTTOM_ROW: Line = [6, 7, 8];
const LEFT_COLUMN: Line = [0, 3, 6];
const RIGHT_COLUMN: Line = [2, 5, 8];
const DIAGONAL: Line = [0, 4, 8];

const fn rule(name: &'static str, statement: &'static str, topic: Topic) -> Rule {
    Rule { name, statement, topic }
}

const fn line(name: &'static str, line: Line) -> Rule {
    rule(name, "This line scores and pops like any other.", Topic::Line(line))
}

#[rustfmt::skip]
pub static RULES: [Rule; 30] = [
    rule("tops", "The Game grid shows the digit that was pushed last on each stack.", Topic::Shown(Part::Tops)),
    rule("sizes", "The Size grid shows how many digits each stack holds.", Topic::Shown(Part::Sizes)),
    rule("preview", "QUESTION shows the next three digits of the list.", Topic::Shown(Part::Preview)),
    rule("same digits", "Three equal tops in a line score 10 and pop.", Topic::Shape(Shape::Same)),
    rule("rising run", "Three tops that rise by one score 30 and pop.", Topic::Shape(Shape::Rising)),
    rule("falling run", "Three tops that fall by one score 30 and pop.", Topic::Shape(Shape::Falling)),
    rule("total score", "Points add up, and each push starts its combo at 1.", Topic::Total),
    line("top row", TOP_ROW),
    line("middle row", [3, 4, 5]),
    line("bottom row", BOTTOM_ROW),
    line("left column", LEFT_COLUMN),
    line("middle column", [1, 4, 7]),
    line("right column", RIGHT_COLUMN),
    line("main diagonal", DIAGONAL),
    line("other diagonal", [2, 4, 6]),
    rule("near miss 9 0 1", "A run does not wrap around from 9 to 0.", Topic::NearMiss([[9, 0, 1], [0, 9, 8]])),
    rule("near miss 1 3 5", "A run goes in steps of one.", Topic::NearMiss([[1, 3, 5], [8, 6, 4]])),
    rule("near miss 3 5 4", "A run is in order, and goes one way.", Topic::NearMiss([[3, 5, 4], [7, 6, 7]])),
    rule("bent line", "Only a row, a column or a diagonal is a line.", Topic::BentLine),
    rule("digits 0 and 9", "0 and 9 are digits like any other, and an empty stack has none.", Topic::OuterDigits),
    rule("uncovering", "A pop takes only the top digit, and shows the one below.", Topic::Uncovering),
    rule("crossing lines", "Lines that match at once all score, and the digit that they share pops once.", Topic::Crossing),
    rule("two waves", "A line that a pop uncovers scores too, times 2.", Topic::TwoWaves),
    rule("three waves", "Waves go on while any line matches, and the third scores times 3.", Topic::ThreeWaves),
    rule("full stack", "A full stack refuses the digit, which is kept for the next position.", Topic::FullStack),
    rule("out of range", "A position off the board is refused, and the digit is kept.", Topic::OutOfRange),
    rule("list starts again", "When the list runs out, it and the preview start again.", Topic::Repeat),
    rule("no early end", "Play goes on while any stack has room, even if only a pop makes it.", Topic::NoEarlyEnd),
    rule("end of the game", "When every stack is full, the board is shown and the game ends.", Topic::End),
    rule("quit", "-1 ends the program.", Topic::Quit),
];

/// What a program has been seen to get wrong.
#[derive(Default)]
pub struct Lost(Vec<Topic>);

impl Lost {
    pub fn add(&mut self, topic: Topic) {
        self.0.push(topic);
    }

    /// No other rule can then be told from its boards.
    pub fn has_both_grids(&self) -> bool {
        self.has(Topic::Shown(Part::Tops)) && self.has(Topic::Shown(Part::Sizes))
    }

    pub fn has(&self, topic: Topic) -> bool {
        self.0.contains(&topic)
    }

    /// The games for `topic`, of which one must pass. There are several while no line has been tried.
    pub fn games(&self, topic: Topic, course: Course) -> Vec<Script> {
        let script = Script::new(course, self.parts(topic));
        let (shapes, depth) = (self.shapes(), course.rules.depth());
        let (shape, line) = (shapes[0], self.lines()[0]);
        let (low, middle, high) = (shape.around(2), shape.around(5), shape.around(7));
        vec![match topic {
            Topic::Shown(Part::Tops) => script.pushes([(3, 1), (8, 5), (5, 6), (1, 1)]),
            Topic::Shown(_) => script.pushes([(6, 4), (2, 0), (8, 4)]),
            Topic::Shape(shape) => {
                let game = |line| script.clone().lay(line, shape.around(4));
                return [TOP_ROW, LEFT_COLUMN, DIAGONAL].map(game).into();
            }
            Topic::Total => {
                let game = |(one, other)| {
                    let begun = script.clone().lay_part(one, low, 0..2).lay_part(other, high, 0..2);
                    begun.lay_part(one, low, [2]).lay_part(other, high, [2])
                };
                return [(TOP_ROW, BOTTOM_ROW), (LEFT_COLUMN, RIGHT_COLUMN)].map(game).into();
            }
            // Each stack of the line is once the last to be pushed on.
            Topic::Line(line) => {
                let rounds =
                    shapes.into_iter().zip([(2, [0, 1, 2]), (4, [2, 0, 1]), (7, [1, 2, 0])]);
                rounds.fold(script, |it, (shape, (digit, order))| {
                    it.lay_part(line, shape.around(digit), order)
                })
            }
            Topic::NearMiss([first, second]) => {
                let (one, other) = self.two_lines(Meeting::Apart);
                script.lay(one, first).lay(other, second)
            }
            Topic::BentLine => script.lay([2, 3, 4], middle),
            // An empty stack that is stored as 0 or -1 would complete each of these too soon.
            Topic::OuterDigits => {
                let rounds = shapes.into_iter().flat_map(|it| [it.lowest(), it.highest()]);
                let popped = rounds.fold(script, |it, digits| it.lay_part(line, digits, [1, 2, 0]));
                popped.pushes([(0, line[1]), (1, line[2])])
            }
            Topic::Uncovering => script.pushes([(8, line[0]), (6, line[1])]).lay(line, low),
            Topic::Crossing => script.cross(self.two_lines(Meeting::Crossing), shape),
            Topic::TwoWaves => {
                script.cascade(&[(line, low), (line, shapes[shapes.len() - 1].around(7))])
            }
            Topic::ThreeWaves => {
                let (first, second) = self.two_lines(Meeting::Crossing);
                script.cascade(&[(first, low), (second, shape.around(8)), (second, middle)])
            }
            Topic::FullStack => {
                let digits = [3, 8, 5, 1, 7, 2, 6, 4, 9].into_iter().take(depth.into());
                script.pushes(digits.map(|digit| (digit, 4))).refused(4).pushes([(6, 0)])
            }
            Topic::OutOfRange => {
                // Some courses give -2 a meaning.
                let below = if course.first_position == Answer(0) { -3 } else { -1 };
                script.pushes([(3, 4)]).refused(9).refused(below).pushes([(8, 0)])
            }
            Topic::Repeat => script.repeating([5, 8, 2, 6], [0, 1, 5, 6, 7, 1, 5, 6, 0]),
            Topic::NoEarlyEnd => {
                let nearly_full = script.fill(depth - 1, &[]).fill(1, &line);
                // The stack that is left with room is another than at the end of the game.
                let others: Vec<_> = (0..9).filter(|it| !line[1..].contains(it)).collect();
                nearly_full.lay(line, low).fill(1, &others)
            }
            Topic::End => script.fill(depth, &[]),
            Topic::Quit => script.pushes([(3, 4)]).quit(),
        }]
    }

    fn parts(&self, topic: Topic) -> Vec<Part> {
        let is_about_points = matches!(
            topic,
            Topic::Shape(_) | Topic::Total | Topic::Crossing | Topic::TwoWaves | Topic::ThreeWaves
        );
        let is_judged = |&part: &Part| match (topic, part) {
            (Topic::Shown(own), _) => part == own,
            (_, Part::Score) => is_about_points || !self.has(Topic::Total),
            _ => !self.has(Topic::Shown(part)),
        };
        Part::ALL.into_iter().filter(is_judged).collect()
    }

    fn shapes(&self) -> Vec<Shape> {
        self.sound(|topic| if let Topic::Shape(shape) = topic { Some(shape) } else { None })
    }

    fn lines(&self) -> Vec<Line> {
        self.sound(|topic| if let Topic::Line(line) = topic { Some(line) } else { None })
    }

    /// Those of one kind of topic that are not lost, or all of them if all are.
    fn sound<T>(&self, of_kind: impl Fn(Topic) -> Option<T>) -> Vec<T> {
        let topics = || RULES.iter().map(|rule| rule.topic);
        let sound: Vec<_> = topics().filter(|&it| !self.has(it)).filter_map(&of_kind).collect();
        if sound.is_empty() { topics().filter_map(of_kind).collect() } else { sound }
    }

    /// Lines that are apart are opposite edges, so that they complete no third line.
    fn two_lines(&self, meeting: Meeting) -> (Line, Line) {
        let lines = self.lines();
        let fits = |(one, other): &(Line, Line)| {
            let shared: Vec<_> = one.iter().filter(|it| other.contains(it)).collect();
            match meeting {
                Meeting::Crossing => shared.len() == 1,
                Meeting::Apart => shared.is_empty() && one[1] + other[1] == 8,
            }
        };
        let mut pairs = lines.iter().flat_map(|&one| lines.iter().map(move |&other| (one, other)));
        pairs.find(fits).unwrap_or(match meeting {
            Meeting::Crossing => (TOP_ROW, LEFT_COLUMN),
            Meeting::Apart => (TOP_ROW, BOTTOM_ROW),
        })
    }
}

#[derive(Clone, Copy)]
enum Meeting {
    Apart,
    Crossing,
}
