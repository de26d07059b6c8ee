//! What Progress says of many rounds, and how sure it is.

use std::collections::BTreeMap;

use sparmino::coach::progress::{
    Answers, Curve, Death, Digest, Gauge, Outlook, PlayedRound, Scope, Shortfall, Span, Yardstick,
};
use sparmino::coach::{
    Cause, Cost, Fault, Figures, Flag, Measure, Reason, Sample, Stretch, Trend, Weakness,
};
use sparmino::players::ladder;
use sparmino::rules::{Ruleset, TICKS_PER_SECOND};
use sparmino::saved::Rating;
use sparmino::sim::Random;

use super::review;
use crate::harness::{NEVER, recorded_duel};

const DAY: i64 = 24 * 3600;

/// A minute of 120 pieces and 40 lines, on the day of its number.
fn round(number: i64) -> (PlayedRound, Digest) {
    let mut digest = Digest::default();
    (digest.accuracy, digest.flagged.pieces) = (Some(80.0), 120);
    let round = PlayedRound {
        started: number * DAY,
        opponent: Some("ann".to_owned()),
        won: Some(false),
        pieces: 120,
        attack: 40,
        ticks: 60 * TICKS_PER_SECOND,
        ..PlayedRound::default()
    };
    (round, digest)
}

fn answers(count: i64, mut change: impl FnMut(i64, &mut PlayedRound, &mut Digest)) -> Answers {
    let mut rounds = Vec::from_iter((0..count).map(round));
    (0..).zip(&mut rounds).for_each(|(number, (round, digest))| change(number, round, digest));
    let rounds = Vec::from_iter(rounds.iter().map(|(round, digest)| (round, Some(digest))));
    Answers::of(&rounds, &BTreeMap::new(), None)
}

pub fn death(cause: Cause) -> Option<Death> {
    Some(Death { cause, sentence: Reason::no_defence().sentences.remove(0), piece: 9 })
}

#[test]
fn a_scope_takes_the_latest_of_those_that_fit() {
    let mut rounds = Vec::from_iter((0..10).map(|number| round(number).0));
    for at in [1, 4, 5] {
        rounds[at].opponent = Some("bo".to_owned());
    }
    (rounds[4].rules.name, rounds[8].rules.name) = ("other".to_owned(), "other".to_owned());
    let select = |span, rules: Option<&str>, opponent: Option<&str>| {
        let [rules, opponent] = [rules, opponent].map(|name| name.map(str::to_owned));
        Scope { span, rules, opponent }.select(&rounds, 9 * DAY + 1)
    };
    assert_eq!(select(Span::Latest(3), None, None), [7, 8, 9]);
    assert_eq!(select(Span::Latest(2), None, Some("bo")), [4, 5]);
    assert_eq!(select(Span::Days(2), None, None), [8, 9]);
    assert_eq!(select(Span::Between(2 * DAY, 4 * DAY), None, None), [2, 3, 4]);
    assert_eq!(select(Span::All, Some("other"), None), [4, 8]);
    assert_eq!(select(Span::All, Some("other"), Some("bo")), [4]);
}

#[test]
fn the_commonest_death_is_sure_only_with_enough_of_a_lead() {
    let of = |spikes: i64, others: i64| {
        answers(spikes + others, |number, _, digest| {
            digest.death = death(if number < spikes { Cause::Spike } else { Cause::Greed });
        })
    };
    assert_eq!(of(2, 5).deaths, [(Cause::Greed, 5), (Cause::Spike, 2)]);
    let sure = [(3, 0), (6, 4), (55, 45), (17, 3), (70, 30)].map(|(a, b)| of(a, b).is_death_sure);
    assert_eq!(sure, [false, false, false, true, true]);
}

#[test]
fn habits_gaps_and_luck_add_up_over_the_rounds() {
    let flag = |fault, chance_lost| Flag { piece: 1, fault, chance_lost };
    let answers = answers(12, |number, _, digest| {
        digest.flagged.flags = vec![flag(Fault::Digging, 0.125); if number < 6 { 6 } else { 2 }];
        digest.flagged.flags.push(flag(Fault::Misdrops, 0.0625));
        let cost = |weakness, chance, opponent| Cost { weakness, chance, opponent, moves: 1 };
        digest.costs =
            vec![cost(Weakness::Fault(Fault::Digging), 0.5, 0.5), cost(Weakness::Speed, 0.25, 0.0)];
        digest.luck = -0.125;
    });
    let habits = Vec::from_iter(answers.habits.iter().map(|habit| (habit.fault, habit.moves)));
    assert_eq!(habits, [(Fault::Digging, 48), (Fault::Misdrops, 12)]);
    assert!(answers.is_habit_sure);
    assert_eq!(
        [0, 1].map(|rank| answers.habits[rank].trend_in_words()),
        [
            "Getting better: once in 20 pieces at first, once in 60 pieces lately.",
            "No clear change: once in 120 pieces at first, once in 120 pieces lately."
        ]
    );
    let gap = answers.widest_gap.unwrap();
    assert_eq!((gap.weakness, gap.gap(), answers.luck), (Weakness::Speed, 3.0, -1.5));
}

#[test]
fn luck_seldom_passes_for_a_trend_and_a_real_change_is_seen() {
    let clear_in_400 = |rounds: u32, gain: f64| {
        let is_clear = |&seed: &u64| {
            let mut random = Random::new(seed, 0);
            let samples = Vec::from_iter((0..rounds).map(|round| {
                let per = f64::from(1 + random.below(3));
                let rate = f64::from(30 + random.below(21));
                Sample { amount: per * (rate + if 2 * round < rounds { 0.0 } else { gain }), per }
            }));
            Trend::of(&samples).unwrap().is_clear
        };
        (0..400).filter(is_clear).count()
    };
    assert!(clear_in_400(10, 0.0) <= 12 && clear_in_400(50, 0.0) <= 12);
    assert!(clear_in_400(50, 8.0) >= 360);
}

#[test]
fn the_outlook_follows_the_clear_changes() {
    let outlook = |count, speed: i32, attack: i32| {
        let changed = answers(count, |number, round, _| {
            let later = i32::from(2 * number >= count);
            round.pieces = round.pieces.saturating_add_signed(later * speed);
            round.attack = round.attack.saturating_add_signed(later * attack);
        });
        changed.outlook()
    };
    assert_eq!(
        [(9, 20, 20), (10, 0, 0), (10, 20, 0), (10, 0, -9), (10, 20, -9), (500, 1, 0)]
            .map(|(count, speed, attack)| outlook(count, speed, attack)),
        [
            Outlook::TooEarly,
            Outlook::Steady,
            Outlook::Better,
            Outlook::Worse,
            Outlook::Mixed,
            Outlook::Steady
        ]
    );
}

#[test]
fn losing_to_a_new_opponent_is_not_getting_worse() {
    let against = |later: &str| {
        answers(20, |number, round, _| match number {
            ..10 => round.won = Some(true),
            _ => round.opponent = Some(later.to_owned()),
        })
    };
    assert_eq!(["ann", "bo"].map(|it| against(it).outlook()), [Outlook::Worse, Outlook::Steady]);
}

#[test]
fn an_earlier_judges_accuracies_are_plotted_and_make_no_trend() {
    let rounds = Vec::from_iter((0..12).map(round));
    let judged = |at: usize| (&rounds[at].0, Some(&rounds[at].1).filter(|_| at >= 6));
    let noted = (0..12).map(|number| (number * DAY, 40.0)).collect();
    let answers = Answers::of(&Vec::from_iter((0..12).map(judged)), &noted, None);
    let dots = &answers.curves[Gauge::Accuracy as usize].dots;
    assert_eq!((dots[0], dots[11]), ([1.0, 40.0], [12.0, 80.0]));
    assert_eq!((answers.judged, answers.trends[Gauge::Accuracy as usize]), (6, None));
}

#[test]
fn thousands_of_rounds_make_few_dots() {
    let curve = Curve::of((0..3000).map(|at| Some(Sample { amount: f64::from(at), per: 1.0 })));
    assert_eq!((curve.dots.len(), curve.dots[0], curve.rate), (60, [25.5, 24.5], 1499.5));
}

#[test]
fn the_rung_above_is_measured_and_agrees_with_the_ladder() {
    let above = |points| {
        let rating = Rating { points, deviation: 50, rounds: 9, updated: 0 };
        Yardstick::above(rating, &Ruleset::default())
    };
    assert_eq!([0, 5000].map(|points| above(points).rung), [2, ladder().len()]);
    let (yardstick, rung) = (above(ladder()[6].rating + 30), &ladder()[7]);
    let mut figures = Figures::default();
    yardstick.measure(&NEVER, |so_far| figures = so_far.clone());
    let ratio = |measure: Measure, listed: f64| measure.of(&figures).unwrap() / listed;
    let ratios =
        [ratio(Measure::Pps, rung.speed.into()), ratio(Measure::Apm, rung.attack_a_minute.into())];
    assert!((ratios[0] - 1.0).abs() < 0.03 && (ratios[1] - 1.0).abs() < 0.15, "{ratios:?}");
}

#[test]
fn a_shortfall_in_attack_is_put_down_to_speed_or_to_each_piece() {
    let minute = |pieces, attack| Figures {
        whole: Stretch { pieces, attack, ticks: 60 * TICKS_PER_SECOND, ..Stretch::default() },
        ..Figures::default()
    };
    assert_eq!(
        [(80, 60), (80, 40), (120, 40), (100, 40)]
            .map(|(pieces, attack)| Shortfall::of(&minute(pieces, attack), &minute(120, 60))),
        [Shortfall::None, Shortfall::Speed, Shortfall::AttackPerPiece, Shortfall::Both].map(Some)
    );
    assert_eq!(Shortfall::of(&Figures::default(), &minute(120, 60)), None);
}

#[test]
fn a_kept_digest_is_found_by_its_round_unless_it_is_damaged() {
    let (folder, replay) = (tempfile::tempdir().unwrap(), recorded_duel([0, 0], 2, 30));
    let named = |key: &str| PlayedRound { key: key.to_owned(), ..PlayedRound::default() };
    let (folder, made) = (folder.path(), Digest::of(&replay, 1, &review(&replay, 1), None));
    made.keep(folder, &named("one")).unwrap();
    assert_eq!(Digest::kept(folder, &named("one")), Some(made));
    assert_eq!(Digest::kept(folder, &named("two")), None);

    let file = folder.join("digests/one.ron");
    let text = std::fs::read_to_string(&file).unwrap();
    for (sound, damaged) in [("judge: ", "judge: 9"), ("accuracy: Some(", "accuracy: Some(99")] {
        std::fs::write(&file, text.replacen(sound, damaged, 1)).unwrap();
        assert_eq!(Digest::kept(folder, &named("one")), None, "{damaged}");
    }
}
