//! Describes a cascade that is waiting to be set off.

use super::amount::{Amount, ONE, amount_of};
use crate::push_pop::coach::threats::Threat;
use crate::push_pop::line_table::{Digits, LineTable};
use crate::push_pop::packed_stacks::{Cascade, PackedStacks, Positions};
use crate::push_pop::{Combo, Position, Score, Standard};

/// All zero where there is no such cascade.
pub type Chain = [Amount; 16];

/// That there is one, how large it is, how long it can wait, and how it can grow. The *spare* stacks,
/// which it leaves alone, can take digits without spoiling it. The `lines` are those of `table`.
pub fn describe(
    threat: &Threat<'_>,
    stacks: &PackedStacks,
    lines: &[Positions],
    table: &LineTable,
) -> Chain {
    let mut after = stacks.clone();
    let Cascade { points, waves } = threat.trigger(&mut after, table);
    let depth = table.rules().depth();
    let room = |position: Position| Amount::from(depth - stacks.height(position));
    let (mut popped, mut spare_room, mut full_stacks, mut unemptied) = (0, 0, 0, 0);
    let mut spare = Positions::default();
    for position in table.rules().positions() {
        let left = after.height(position);
        let lost = Amount::from(stacks.height(position) - left);
        popped += lost;
        spare_room += Amount::from(lost == 0) * room(position);
        full_stacks += Amount::from(lost > 0 && room(position) == 0);
        unemptied += Amount::from(lost > 0 && left > 0);
        if lost == 0 && room(position) > 0 && !threat.line.contains(&position) {
            spare.insert(position);
        }
    }
    let line_room = threat.line.iter().map(|&position| room(position)).min().unwrap_or(0);
    let covered_room = threat.placed().map(|(position, _)| room(position)).max().unwrap_or(0);

    let covered: Positions = threat.placed().filter(|it| it.1 > 0).map(|it| it.0).collect();
    let (mut through_cover, mut heads, mut spare_lines) = (0, 0, 0);
    for &line in lines {
        let is_free = line.without(spare | covered).is_empty();
        through_cover += Amount::from(line.meets(covered));
        heads += Amount::from(is_free && line.meets(covered));
        spare_lines += Amount::from(is_free && !line.meets(covered));
    }
    let tails = tails(threat, spare, stacks, lines, table);
    [
        ONE,
        amount_of(points),
        Amount::from(waves.get()) * ONE / 4,
        popped * ONE / 8,
        spare_room.min(16) * ONE / 16,
        Amount::try_from(spare.len()).unwrap_or(0) * ONE / 4,
        full_stacks * ONE / 2,
        unemptied * ONE / 4,
        line_room.min(2) * ONE / 2,
        covered_room.min(3) * ONE / 2,
        through_cover * ONE / 4,
        heads * ONE / 4,
        spare_lines * ONE / 4,
        tails.iter().map(|gain| Amount::from(gain.get() > 0) * ONE / 4).sum(),
        amount_of(tails.into_iter().sum()),
        amount_of(tails.into_iter().max().unwrap_or_default()),
    ]
}

/// For each digit, the most that it would add to the cascade of `threat`, if it waited on a `spare`
/// stack for the rest of a line to be uncovered.
fn tails(
    threat: &Threat<'_>,
    spare: Positions,
    stacks: &PackedStacks,
    lines: &[Positions],
    table: &LineTable,
) -> [Score; Digits::COUNT] {
    let (mut gains, mut stacks) = ([Score::default(); _], stacks.clone());
    let mut wave = threat.pop(&mut stacks);
    let mut uncovered: Positions = threat.placed().map(|(position, _)| position).collect();
    while !uncovered.is_empty() {
        wave = Combo::new(wave.get() + 1);
        for (line, positions) in table.lines_of::<3>().iter().zip(lines) {
            if !positions.meets(uncovered) {
                continue;
            }
            let fitting = |slot: usize| table.fitting(slot % 3, stacks.top(line[slot % 3]));
            for gap in (0..3).filter(|&slot| spare.contains(line[slot])) {
                if let Some(template) = table.first_of(fitting(gap + 1) & fitting(gap + 2)) {
                    let gain = &mut gains[usize::from(template.digits[gap].get())];
                    *gain = Standard.points_in(wave, template.pattern).max(*gain);
                }
            }
        }
        (uncovered, _) = stacks.next_wave::<3>(wave, table);
        stacks.pop_tops(uncovered);
    }
    gains
}
