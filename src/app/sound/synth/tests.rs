//! What can be measured of good sound: headroom, silence at the edges, even levels and pitch.

use std::sync::LazyLock;

use super::arrangement::Music;
use super::effects::Class;
use super::level::{loudness, peak};
use super::score::{SECTIONS, pitch};
use super::signal::{RATE, hertz, samples_in};
use super::*;

static CUES: LazyLock<Vec<(Effect, Vec<f32>)>> =
    LazyLock::new(|| Effect::all().map(|effect| (effect, effect.render())).collect());
static MUSIC: LazyLock<Music> = LazyLock::new(music);

fn mean(samples: &[f32]) -> f32 {
    samples.iter().sum::<f32>() / samples.len() as f32
}

fn channels(stem: &[[f32; 2]]) -> [Vec<f32>; 2] {
    [0, 1].map(|side| stem.iter().map(|frame| frame[side]).collect())
}

/// The note with the most energy in the first tenth of a second.
fn strongest_pitch(samples: &[f32]) -> u8 {
    let energy = |&note: &u8| {
        let turn = std::f32::consts::TAU * hertz(note) / RATE;
        let along = |wave: fn(f32) -> f32| -> f32 {
            (0..samples_in(0.1)).map(|index| samples[index] * wave(turn * index as f32)).sum()
        };
        along(f32::sin).hypot(along(f32::cos)).to_bits()
    };
    (40..110).max_by_key(energy).unwrap()
}

#[test]
fn effects_leave_headroom_and_have_no_offset() {
    for (effect, samples) in CUES.iter() {
        assert!(peak(samples) < 0.5, "{effect:?} peaks at {}", peak(samples));
        assert!(mean(samples).abs() < 1e-4, "{effect:?} is offset by {}", mean(samples));
    }
}

#[test]
fn effects_start_at_once_and_without_clicks() {
    for (effect, samples) in CUES.iter() {
        assert!(peak(&samples[..2]) < 1e-3, "{effect:?} starts with a click");
        assert!(peak(&samples[samples.len() - 32..]) < 1e-4, "{effect:?} ends with a click");
        assert!(
            peak(&samples[..samples_in(0.002)]) > 0.1 * peak(samples),
            "{effect:?} starts late"
        );
    }
}

#[test]
fn effects_are_the_same_every_time() {
    assert!(CUES.iter().all(|(effect, samples)| effect.render() == *samples));
}

#[test]
fn counts_out_of_range_sound_like_the_nearest() {
    assert_eq!(Effect::Combo(0).render(), Effect::Combo(1).render());
    assert_eq!(Effect::Combo(u8::MAX).render(), Effect::Combo(Effect::MAX_COMBO).render());
    assert_eq!(Effect::Clear(9).render(), Effect::Clear(4).render());
}

#[test]
fn each_class_is_even_and_louder_than_the_one_before() {
    let mut loudest_so_far = f32::MIN;
    for class in [Class::Frequent, Class::Event, Class::Fanfare] {
        let members = CUES.iter().filter(|(effect, _)| effect.class() == class);
        let mut levels: Vec<f32> = members.map(|(_, samples)| loudness(samples)).collect();
        levels.sort_by(f32::total_cmp);
        let (quietest, loudest) = (levels[0], levels[levels.len() - 1]);
        assert!(loudest - quietest < 2.5, "{class:?}: {levels:?}");
        assert!(quietest > loudest_so_far + 3.0, "{class:?}: {levels:?}");
        loudest_so_far = loudest;
    }
}

#[test]
fn frequent_effects_have_faded_by_the_next_press() {
    for (effect, samples) in CUES.iter().filter(|(effect, _)| effect.class() == Class::Frequent) {
        let tail = samples.get(samples_in(0.1)..).unwrap_or_default();
        assert!(peak(tail) < 0.1 * peak(samples), "{effect:?}");
    }
}

#[test]
fn combos_rise_over_three_octaves() {
    let heard = |count| strongest_pitch(&Effect::Combo(count).render());
    let notes: Vec<u8> = (1..=Effect::MAX_COMBO).map(heard).collect();
    assert!(notes.is_sorted_by(|lower, higher| lower < higher), "{notes:?}");
    assert_eq!((notes[0], notes[notes.len() - 1]), (pitch("B3"), pitch("B6")));
}

#[test]
fn every_bar_of_melody_has_eight_eighths() {
    for (_, melody) in SECTIONS.iter().flat_map(|(_, bars)| bars) {
        assert_eq!(melody.split(' ').count(), 8, "{melody}");
    }
}

#[test]
fn the_stems_match_and_never_clip() {
    let Music { calm, tension } = &*MUSIC;
    assert_eq!(calm.len(), tension.len());
    assert!((samples_in(55.0)..samples_in(65.0)).contains(&calm.len()));
    let mut pairs = calm.as_flattened().iter().zip(tension.as_flattened());
    assert!(pairs.all(|(calm, tense)| calm.abs() < 0.5 && (calm + tense).abs() < 0.5));
}

#[test]
fn the_stems_loop_without_a_step_a_gap_or_an_offset() {
    for channel in [&MUSIC.calm, &MUSIC.tension].into_iter().flat_map(|stem| channels(stem)) {
        let around = [&channel[channel.len() - 32..], &channel[..32]].concat();
        let mut steps: Vec<f32> = around.windows(2).map(|pair| pair[1] - pair[0]).collect();
        let seam = steps.remove(31);
        assert!(seam.abs() <= peak(&steps), "{seam} among {steps:?}");
        assert!(channel.chunks_exact(samples_in(0.25)).all(|stretch| peak(stretch) > 0.01));
        assert!(mean(&channel).abs() < 1e-4);
    }
}
