//! Which sounds are due. `synth` makes them, and `host::audio` plays them.

pub mod synth;

use bevy_egui::egui::{self, output::OutputEvent};
pub use synth::Effect;

use super::view::{Beat, COUNT_TICKS, Show, danger};
use crate::config::Sound;
use crate::rules::Spin;
use crate::sim::{EventKind, Lock, Match};

/// How far a seat's sounds lean to its side.
const SPREAD: f32 = 0.45;
const OPPONENT_GAIN: f32 = 0.45;
/// No frame plays more, however fast the match or its replay runs.
const MAX_DUE: usize = 12;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Voice {
    pub effect: Effect,
    pub pan: f32,
    pub gain: f32,
}

#[derive(Default)]
pub struct Sounds {
    pub due: Vec<Voice>,
    /// The danger that the music tells of, from 0 to 1.
    pub tension: f32,
    count: Option<u32>,
}

impl Sounds {
    pub fn play(&mut self, effect: Effect) {
        self.add(Voice { effect, pan: 0.0, gain: 1.0 });
    }

    fn add(&mut self, voice: Voice) {
        if self.due.len() < MAX_DUE && !self.due.contains(&voice) {
            self.due.push(voice);
        }
    }

    /// Sounds a frame of a match, in which `own` marks the seats that the listener plays or follows.
    pub fn follow_match(&mut self, game: &Match, show: &Show, own: [bool; 2], settings: &Sound) {
        let count =
            game.setup().countdown.ticks().saturating_sub(game.tick()).div_ceil(COUNT_TICKS);
        match (self.count.replace(count), count) {
            (Some(1), 0) => self.play(Effect::Go),
            (before, 1..) if before != Some(count) => self.play(Effect::Count),
            _ => {}
        }
        let alone = game.seat(0).is_none() || game.seat(1).is_none();
        let followed = (0..2).filter(|&seat| own[seat] && game.outcome().is_none());
        let tension =
            followed.filter_map(|seat| Some(danger(&game.seat(seat)?))).fold(0.0, f32::max);
        if std::mem::replace(&mut self.tension, tension) < 1.0
            && tension >= 1.0
            && settings.own_sounds
        {
            self.play(Effect::Danger);
        }

        for &(seat, beat) in &show.beats {
            let pan = if alone { 0.0 } else { [-SPREAD, SPREAD][seat] };
            let is_heard = if own[seat] { settings.own_sounds } else { settings.opponent_sounds };
            let gain = if own[seat] { 1.0 } else { OPPONENT_GAIN };
            let hard_dropped = show.beats.iter().any(|&(whose, beat)| {
                whose == seat && matches!(beat, Beat::Event(EventKind::HardDropped { .. }))
            });
            match beat {
                Beat::Event(EventKind::Lost(_)) => {
                    self.play(if own[seat] && !own[1 - seat] { Effect::Loss } else { Effect::Win })
                }
                Beat::Won => {}
                _ if !is_heard => {}
                // Either side's spike is news.
                Beat::Spike(_) => self.add(Voice { effect: Effect::Spike, pan, gain: 1.0 }),
                Beat::Event(EventKind::Shifted | EventKind::SoftDropped) if !own[seat] => {}
                Beat::Event(kind) => effects(kind, hard_dropped)
                    .for_each(|effect| self.add(Voice { effect, pan, gain })),
            }
        }
    }

    /// Sounds a click, or the focus moving on from `focus`.
    pub fn follow_menus(&mut self, context: &egui::Context, focus: Option<egui::Id>) {
        let has =
            |kind: fn(&OutputEvent) -> bool| context.output(|all| all.events.iter().any(kind));
        if has(|event| matches!(event, OutputEvent::Clicked(_))) {
            self.play(Effect::MenuSelect);
        } else if focus.is_some() && has(|event| matches!(event, OutputEvent::FocusGained(_))) {
            self.play(Effect::MenuMove);
        }
    }
}

fn effects(kind: EventKind, hard_dropped: bool) -> impl Iterator<Item = Effect> {
    let one = |effect| [Some(effect), None, None];
    let effects = match kind {
        EventKind::Shifted => one(Effect::Move),
        EventKind::SoftDropped => one(Effect::SoftDrop),
        EventKind::Rotated(_, Spin::None) => one(Effect::Rotate),
        EventKind::Rotated(..) => one(Effect::Spin),
        EventKind::Held => one(Effect::Hold),
        EventKind::HardDropped { .. } => one(Effect::HardDrop),
        EventKind::Locked(lock) if lock.clear.lines > 0 => clear_effects(&lock),
        EventKind::Locked(_) if !hard_dropped => one(Effect::Lock),
        EventKind::Cancelled(_) => one(Effect::Cancel),
        EventKind::GarbageQueued(_) => one(Effect::GarbageIncoming),
        EventKind::GarbageRose(_) => one(Effect::GarbageRise),
        EventKind::Locked(_) | EventKind::Spawned | EventKind::Lost(_) => [None; 3],
    };
    effects.into_iter().flatten()
}

fn clear_effects(lock: &Lock) -> [Option<Effect>; 3] {
    let clear = match lock.clear.spin {
        _ if lock.clear.perfect => Effect::PerfectClear,
        Spin::None => Effect::Clear(lock.clear.lines.min(4)),
        Spin::Mini => Effect::MiniClear,
        Spin::Full => Effect::SpinClear(lock.clear.lines.min(3)),
    };
    let combo = lock.chain.combo.saturating_sub(1).min(Effect::MAX_COMBO.into()) as u8;
    [
        Some(clear),
        lock.attack.back_to_back.then_some(Effect::BackToBack),
        (combo > 0).then_some(Effect::Combo(combo)),
    ]
}
