//! Contests, their statistics, and the tuner.

use sparmino::arena::{Contest, Finding, Score, Tuning};
use sparmino::bot::{Profile, Style, Term};
use sparmino::files::Document;
use sparmino::pilot::Bot;
use sparmino::players::BotSpec;
use sparmino::rules::Ruleset;
use sparmino::sim::Random;

use crate::harness::{NEVER, bot};

/// A profile that digs its own grave.
pub fn ruined() -> Profile {
    let mut profile = Style::TSpin.profile();
    for term in [Term::Holes, Term::Lids, Term::HoleRows, Term::RowBreaks, Term::Cover] {
        profile.weights.set(term, i32::MAX);
    }
    profile
}

#[test]
fn the_result_does_not_depend_on_the_number_of_jobs() {
    let contest = Contest {
        max_pieces: 60,
        ..Contest::new([bot(Style::TSpin, 2), bot(Style::Ren, 2)], Ruleset::default(), 4, 10)
    };
    let [one, three] = [1, 3].map(|jobs| {
        let mut checksums = Vec::new();
        contest.run(jobs, &NEVER, |_, game| checksums.push(game.replay.checkpoints));
        checksums
    });
    assert_eq!((one.len(), &one), (10, &three));
}

#[test]
fn equal_bots_score_exactly_half_because_each_pair_swaps_seats() {
    let report = Contest::new([(); 2].map(|()| bot(Style::TSpin, 1)), Ruleset::default(), 0, 10)
        .run(2, &NEVER, |_, _| {});
    assert_eq!(
        (report.seats[0].wins, report.seats[0].attack),
        (report.seats[1].wins, report.seats[1].attack)
    );
    assert!(report.seats[0].wins > 0);
}

#[test]
fn the_sequential_test_calls_a_ruined_profile_worse_and_stops() {
    let bots = [Bot::own(&BotSpec::default(), ruined()), bot(Style::TSpin, 4)];
    let report = Contest { sequential: true, ..Contest::new(bots, Ruleset::default(), 0, 800) }
        .run(2, &NEVER, |_, _| {});
    assert_eq!(report.pairs.verdict(), Finding::Worse);
    assert!(report.games < 40);
}

fn pair(random: &mut Random, per_cent: u32) -> f64 {
    f64::from(u8::from(random.below(100) < per_cent) + u8::from(random.below(100) < per_cent)) / 2.0
}

#[test]
fn the_stopping_rule_is_seldom_wrong_and_usually_decides() {
    let verdicts = |per_cent| {
        let stream = |seed| {
            let (mut random, mut score) = (Random::new(seed, per_cent), Score::default());
            // The panel looks after every pair, up to 800 games.
            for _ in 0..400 {
                if score.verdict() != Finding::Unclear {
                    break;
                }
                score.add(pair(&mut random, per_cent as u32));
            }
            score.verdict()
        };
        (0..10_000).map(stream).collect::<Vec<_>>()
    };
    let false_calls = verdicts(50).iter().filter(|&&verdict| verdict != Finding::Unclear).count();
    let right_calls = verdicts(60).iter().filter(|&&verdict| verdict == Finding::Better).count();
    println!("{false_calls} false calls at 50%, {right_calls} right ones at 60%, of 10,000");
    assert!(false_calls <= 600 && right_calls >= 8000);
}

#[test]
fn the_interval_covers_the_truth_19_times_in_20() {
    for per_cent in [50, 75, 90] {
        let covers = |&seed: &u64| {
            let (mut random, mut score) = (Random::new(seed, 1), Score::default());
            (0..50).for_each(|_| score.add(pair(&mut random, per_cent)));
            let [low, high] = score.interval();
            (low..=high).contains(&(f64::from(per_cent) / 100.0))
        };
        let covered = (0..2000).filter(covers).count();
        assert!((1870..=1970).contains(&covered), "{covered} of 2,000 at {per_cent}%");
    }
    assert_eq!(Score::elo(0.75).map(f64::round), Some(191.0));
}

#[test]
fn tuning_resumes_from_its_checkpoint_and_leaves_locked_weights() {
    let mut straight = Tuning::new(ruined(), Default::default(), &[Term::Attack], 300, 1);
    straight.round(2, &NEVER);
    let mut resumed = Tuning::from_ron(&straight.to_ron()).unwrap();
    assert!(straight.round(2, &NEVER) && resumed.round(1, &NEVER));
    assert_eq!(straight, resumed);
    assert_eq!(straight.result().weights[Term::Attack], ruined().weights[Term::Attack]);
    assert_ne!(straight.result().weights, ruined().weights);
}

#[test]
fn tuning_mends_a_bad_weight() {
    let mut start = Style::TSpin.profile();
    start.weights.set(Term::RowBreaks, 0);
    let locked: Vec<Term> =
        Term::ALL.iter().copied().filter(|&term| term != Term::RowBreaks).collect();
    let mut tuning = Tuning::new(start, Default::default(), &locked, 500, 0);
    (0..4).for_each(|_| assert!(tuning.round(2, &NEVER)));
    assert!(
        tuning.result().weights[Term::RowBreaks] < -5,
        "{}",
        tuning.result().weights[Term::RowBreaks]
    );
}

#[test]
fn a_bot_with_a_speed_of_its_own_keeps_it_in_either_seat() {
    let seat = |text: &str| Bot::of(&text.parse().unwrap(), Default::default()).unwrap().unwrap();
    let bots = [seat("bot:level=2,pps=1"), seat("bot:level=2,pps=4")];
    let contest = Contest { max_pieces: 21, ..Contest::new(bots, Ruleset::default(), 0, 2) };
    for game in 0..2 {
        // Each places its first piece at once, and five seconds pass.
        assert_eq!(contest.play(game, &NEVER).unwrap().seats.map(|seat| seat.pieces), [6, 21]);
    }
}
