//! Which sounds are due. `synth` makes them, and `host::audio` plays them.

pub mod synth;

use bevy_egui::egui::{self, output::OutputEvent};
pub use synth::Cue;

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
    pub cue: Cue,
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
    pub fn play(&mut self, cue: Cue) {
        self.add(Voice { cue, pan: 0.0, gain: 1.0 });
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
            (Some(1), 0) => self.play(Cue::Go),
            (before, 1..) if before != Some(count) => self.play(Cue::Count),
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
            self.play(Cue::Danger);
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
                    self.play(if own[seat] && !own[1 - seat] { Cue::Loss } else { Cue::Win })
                }
                Beat::Won => {}
                _ if !is_heard => {}
                // Either side's spike is news.
                Beat::Spike(_) => self.add(Voice { cue: Cue::Spike, pan, gain: 1.0 }),
                Beat::Event(EventKind::Shifted | EventKind::SoftDropped) if !own[seat] => {}
                Beat::Event(kind) => {
                    cues(kind, hard_dropped).for_each(|cue| self.add(Voice { cue, pan, gain }))
                }
            }
        }
    }

    /// Sounds a click, or the focus moving on from `focus`.
    pub fn follow_menus(&mut self, context: &egui::Context, focus: Option<egui::Id>) {
        let has =
            |kind: fn(&OutputEvent) -> bool| context.output(|all| all.events.iter().any(kind));
        if has(|event| matches!(event, OutputEvent::Clicked(_))) {
            self.play(Cue::MenuSelect);
        } else if focus.is_some() && has(|event| matches!(event, OutputEvent::FocusGained(_))) {
            self.play(Cue::MenuMove);
        }
    }
}

fn cues(kind: EventKind, hard_dropped: bool) -> impl Iterator<Item = Cue> {
    let one = |cue| [Some(cue), None, None];
    let cues = match kind {
        EventKind::Shifted => one(Cue::Move),
        EventKind::SoftDropped => one(Cue::SoftDrop),
        EventKind::Rotated(_, Spin::None) => one(Cue::Rotate),
        EventKind::Rotated(..) => one(Cue::Spin),
        EventKind::Held => one(Cue::Hold),
        EventKind::HardDropped { .. } => one(Cue::HardDrop),
        EventKind::Locked(lock) if lock.clear.lines > 0 => clear_cues(&lock),
        EventKind::Locked(_) if !hard_dropped => one(Cue::Lock),
        EventKind::Cancelled(_) => one(Cue::Cancel),
        EventKind::GarbageQueued(_) => one(Cue::GarbageIncoming),
        EventKind::GarbageRose(_) => one(Cue::GarbageRise),
        EventKind::Locked(_) | EventKind::Spawned | EventKind::Lost(_) => [None; 3],
    };
    cues.into_iter().flatten()
}

fn clear_cues(lock: &Lock) -> [Option<Cue>; 3] {
    let clear = match lock.clear.spin {
        _ if lock.clear.perfect => Cue::PerfectClear,
        Spin::None => Cue::Clear(lock.clear.lines.min(4)),
        Spin::Mini => Cue::MiniClear,
        Spin::Full => Cue::SpinClear(lock.clear.lines.min(3)),
    };
    let combo = lock.chain.combo.saturating_sub(1).min(Cue::MAX_COMBO.into()) as u8;
    [
        Some(clear),
        lock.attack.back_to_back.then_some(Cue::BackToBack),
        (combo > 0).then_some(Cue::Combo(combo)),
    ]
}
