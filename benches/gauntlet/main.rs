//! The Gauntlet's balance: how often each bot wins, and with what.
//!
//! `cargo bench --bench gauntlet -- [FIRST_SEED [COUNT]]`. Tune on seeds below a million, and report on others.

mod bots;

use std::sync::atomic::{AtomicU64, Ordering};
use std::{env, thread};

use popnroll::push_pop::gauntlet::{Boss, Charm, Gauntlet, Stage, Stake};

use self::bots::{Bot, Choosing, Record};

/// No two have a charm in common.
const THEMES: [(&str, &[&str]); 4] = [
    (
        "Long cascades",
        &["Shuffle", "Abacus", "Sevens", "Oddball", "Elbows", "Avalanche", "Ivy", "Bedrock"],
    ),
    (
        "Same digits",
        &[
            "Mirror",
            "Triplets",
            "Collector",
            "Low Tide",
            "Aces",
            "Hot Streak",
            "Outskirts",
            "Pillars",
        ],
    ),
    (
        "The centre",
        &["Crosswise", "Comet", "Bullseye", "Pinwheel", "Crossfire", "Miner", "Cellar", "Stride"],
    ),
    (
        "Chosen digits",
        &[
            "Spyglass",
            "Nudge",
            "Pocket",
            "Sieve",
            "Early Bird",
            "Patience",
            "Staircase",
            "Snowball",
        ],
    ),
];

struct Seeds {
    first: u64,
    count: u64,
}

impl Seeds {
    fn play(&self, ahead: usize, choosing: Choosing, stake: Stake) -> Vec<Record> {
        let next = AtomicU64::new(self.first);
        let work = || {
            let seeds = std::iter::repeat_with(|| next.fetch_add(1, Ordering::Relaxed));
            let seeds = seeds.take_while(|&seed| seed < self.first + self.count);
            seeds
                .map(|seed| Bot { ahead, choosing }.play(Gauntlet::new(seed, stake)))
                .collect::<Vec<_>>()
        };
        let cores = thread::available_parallelism().map_or(1, usize::from);
        thread::scope(|scope| {
            let threads: Vec<_> = (0..cores).map(|_| scope.spawn(work)).collect();
            threads.into_iter().flat_map(|it| it.join().expect("no panic")).collect()
        })
    }
}

#[expect(clippy::cast_precision_loss, reason = "small counts")]
fn percent(part: usize, whole: usize) -> f64 {
    100.0 * part as f64 / whole.max(1) as f64
}

fn with_stage(records: &[Record], stage: Stage) -> impl Iterator<Item = &Gauntlet> + Clone {
    records.iter().map(|it| &it.gauntlet).filter(move |it| it.stage() == stage)
}

fn report(name: &str, stake: Stake, records: &[Record]) {
    let total = |count: fn(&Record) -> u32| records.iter().map(count).sum::<u32>() as usize;
    let rounds = records.iter().map(|it| it.gauntlet.results().len()).sum();
    let mut losses = [0; 12];
    with_stage(records, Stage::Lost).for_each(|it| losses[usize::from(it.number().get()) - 1] += 1);
    println!(
        "{name:<24} stake {stake}  wins {:5.1}%  cascades {:4.1}%  pushes a round {:.1}  of one push {:4.1}%  losses by round {losses:?}",
        percent(with_stage(records, Stage::Won).count(), records.len()),
        percent(total(|it| it.cascades), total(|it| it.pushes)),
        percent(total(|it| it.pushes), rounds) / 100.0,
        percent(total(|it| it.instant_rounds), rounds),
    );
}

fn report_charms(informed: &[Record]) {
    let wins = with_stage(informed, Stage::Won);
    println!("\nCharms in the {} winning builds of the informed bots", wins.clone().count());
    let held = |charm| wins.clone().filter(|it| it.build().holds(charm)).count();
    let mut charms: Vec<_> = Charm::all().map(|charm| (held(charm), charm)).collect();
    charms.sort_by_key(|it| it.0);
    for (count, charm) in charms.into_iter().rev() {
        let uses = informed.iter().flat_map(|it| &it.tools).filter(|&&it| it == charm).count();
        let uses = charm.tool().map(|_| format!("  used {uses} times")).unwrap_or_default();
        println!("{charm:<12} {:5.1}%{uses}", percent(count, wins.clone().count()));
    }
}

fn report_bosses(records: &[Record]) {
    let enders: Vec<_> =
        with_stage(records, Stage::Lost).filter_map(|it| it.round().boss()).collect();
    println!(
        "\nOf the {} gauntlets that a boss ended, as a multiple of an even share",
        enders.len()
    );
    for boss in Boss::all() {
        let ended = enders.iter().filter(|&&it| it == boss).count();
        println!("{boss:<14} {:.2}", percent(ended * Boss::all().count(), enders.len()) / 100.0);
    }
}

fn main() {
    let mut numbers = env::args().filter_map(|argument| argument.parse().ok());
    let seeds =
        Seeds { first: numbers.next().unwrap_or(1_000_000), count: numbers.next().unwrap_or(300) };
    let [first, .., fifth] = Stake::ALL;
    let play = |name, ahead, choosing, stake| {
        let records = seeds.play(ahead, choosing, stake);
        report(name, stake, &records);
        records
    };
    play("Random pushes", 0, Choosing::Any, first);
    let any = play("One ahead, any charm", 1, Choosing::Any, first);
    let mut records = Vec::new();
    for (name, ahead) in [("One ahead, informed", 1), ("Three ahead, informed", 3)] {
        for stake in [first, fifth] {
            records.extend(play(name, ahead, Choosing::Informed, stake));
        }
    }
    report_charms(&records);
    records.extend(any);
    report_bosses(&records);

    println!("\nTwo ahead, and bent on one theme");
    for (name, charms) in THEMES {
        let records = play(name, 2, Choosing::Towards(charms), first);
        let on_theme = |it: &&Gauntlet| {
            it.build().held().filter(|(_, held)| charms.contains(&held.charm().name())).count() >= 4
        };
        println!(
            "  {} of its wins held four or five of the theme",
            with_stage(&records, Stage::Won).filter(on_theme).count()
        );
    }
}
