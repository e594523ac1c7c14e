//! The assignment problem, for one kind of pipe.
//!
//! The solver's `Matching` also uses the Hungarian method, but on all the tiles of one route at once,
//! and with the tiles that are in the way. Players count neither.

use crate::pipes::packed::{PerSlot, Slot, Slots};

/// The least sum of `steps(copy, slot)` that gives each `wanted` slot one of `copies` for itself.
/// `None` if there are too few.
pub fn least_steps(copies: Slots, wanted: Slots, steps: impl Fn(Slot, Slot) -> u8) -> Option<u16> {
    let mut homes = PerSlot::<Option<Slot>>::default();
    let (mut slot_potential, mut copy_potential) = <(PerSlot<i16>, PerSlot<i16>)>::default();
    let mut total = 0;
    for newcomer in wanted {
        // Dijkstra's search for a free copy. Each has its cost, and the copy whose home it would take.
        let mut paths: PerSlot<(i16, Option<Slot>)> =
            copies.iter().map(|copy| (copy, (i16::MAX, None))).collect();
        let (mut reached, mut last, mut slot, mut cost) = (Slots::NONE, None, Some(newcomer), 0);
        while let Some(from) = slot {
            for copy in copies - reached {
                let step =
                    i16::from(steps(copy, from)) - slot_potential[from] - copy_potential[copy];
                paths[copy] = paths[copy].min((cost + step, last));
            }
            let nearest = (copies - reached).iter().min_by_key(|&copy| paths[copy].0)?;
            (last, slot, cost) = (Some(nearest), homes[nearest], paths[nearest].0);
            reached |= Slots::of(nearest);
        }
        total += cost;
        slot_potential[newcomer] += cost;
        for copy in reached {
            copy_potential[copy] -= cost - paths[copy].0;
            homes[copy].into_iter().for_each(|home| slot_potential[home] += cost - paths[copy].0);
        }
        while let Some(copy) = last {
            last = paths[copy].1;
            homes[copy] = last.map_or(Some(newcomer), |displaced| homes[displaced]);
        }
    }
    total.try_into().ok()
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::seed::{Seed, StableRng};

    fn by_trying_all(
        copies: Slots,
        mut wanted: Slots,
        steps: &PerSlot<PerSlot<u8>>,
    ) -> Option<u16> {
        let Some(slot) = wanted.pop() else { return Some(0) };
        let with = |copy| {
            Some(
                u16::from(steps[copy][slot])
                    + by_trying_all(copies - Slots::of(copy), wanted, steps)?,
            )
        };
        copies.iter().filter_map(with).min()
    }

    #[test]
    fn it_finds_what_trying_every_pairing_does() {
        let mut rng = StableRng::new(Seed::new(1));
        for _ in 0..2000 {
            let [copies, wanted] = [(); 2].map(|()| Slots::from_bits(rng.within(0..=127).into()));
            let mut row = |copy| {
                (
                    copy,
                    wanted
                        .iter()
                        .map(|it| (it, rng.pick(&[1, 2, 3, 5, 9, 120]).unwrap()))
                        .collect(),
                )
            };
            let steps: PerSlot<PerSlot<u8>> = copies.iter().map(&mut row).collect();
            assert_eq!(
                least_steps(copies, wanted, |copy, slot| steps[copy][slot]),
                by_trying_all(copies, wanted, &steps)
            );
        }
    }
}
