//! The fingers that are down, and what each of them does.

use std::collections::BTreeMap;

use bevy_egui::egui::{Context, Event, Pos2, TouchPhase};

use super::swipe::Swipe;
use super::{Pad, Pass, pass};
use crate::app::controller::Gesture;
use crate::config::Action;
use crate::rules::{HalfTurn, Ruleset};

/// A thumb that misses a button by this much still presses it.
const SLACK: f32 = 14.0;
/// A thumb may slide among these. Sliding onto any other would cost a piece.
const SLIDING: [Action; 3] = [Action::Left, Action::Right, Action::SoftDrop];

enum Finger {
    On(Action),
    Swiping(Swipe),
}

#[derive(Default)]
pub struct Fingers {
    pub is_on: bool,
    /// The last one drawn. It lasts while the screen wants keys, as over a result's first moment.
    pad: Option<Pad>,
    is_drawn: bool,
    down: BTreeMap<u64, Finger>,
    /// What the screen has been told is down.
    held: Vec<Action>,
}

fn gesture(action: Action, pressed: bool) -> Gesture {
    Gesture { controls: 0, action, pressed }
}

fn tap(action: Action) -> [Gesture; 2] {
    [true, false].map(|pressed| gesture(action, pressed))
}

impl Pad {
    fn button_at(&self, point: Pos2) -> Option<Action> {
        let apart =
            self.buttons.iter().map(|(action, rect)| (rect.distance_to_pos(point), *action));
        let nearest = apart.min_by(|a, b| a.0.total_cmp(&b.0));
        nearest.filter(|(apart, _)| *apart <= SLACK).map(|(_, action)| action)
    }

    fn finger_at(&self, point: Pos2) -> Option<Finger> {
        if self.tools.iter().any(|tool| tool.contains(point)) {
            return None;
        }
        let swipe = || Finger::Swiping(Swipe::new(point, self.surface));
        self.button_at(point).map(Finger::On).or(self.surface.contains(point).then(swipe))
    }
}

impl Fingers {
    pub fn feel(&mut self, event: &Event) -> Vec<Gesture> {
        let &Event::Touch { id, phase, pos, .. } = event else { return Vec::new() };
        let mut taps = Vec::new();
        match (phase, self.down.get_mut(&id.0), &self.pad) {
            (TouchPhase::Start, _, pad) => {
                self.is_on = true;
                self.down.extend(pad.as_ref().and_then(|pad| Some((id.0, pad.finger_at(pos)?))));
            }
            (TouchPhase::Move, Some(Finger::On(own)), Some(pad)) if SLIDING.contains(own) => {
                *own = pad.button_at(pos).filter(|other| SLIDING.contains(other)).unwrap_or(*own);
            }
            (TouchPhase::Move, Some(Finger::Swiping(swipe)), _) => taps = swipe.go(pos),
            (TouchPhase::End, Some(Finger::Swiping(swipe)), _) => {
                taps = swipe.go(pos);
                taps.extend(swipe.end());
            }
            _ => {}
        }
        if matches!(phase, TouchPhase::End | TouchPhase::Cancel) {
            self.down.remove(&id.0);
        }
        self.changes().into_iter().chain(taps.into_iter().flat_map(tap)).collect()
    }

    /// Whether `event` is a click that no widget must get: thumbs that are still playing would
    /// press whatever a result puts under them.
    pub fn withholds(&self, event: &Event) -> bool {
        let (&Event::PointerButton { pos, pressed: true, .. }, Some(pad)) = (event, &self.pad)
        else {
            return false;
        };
        !self.is_drawn && pad.finger_at(pos).is_some()
    }

    pub fn update(&mut self, seconds: f32) -> Vec<Gesture> {
        for finger in self.down.values_mut() {
            if let Finger::Swiping(swipe) = finger {
                swipe.age(seconds);
            }
        }
        self.changes()
    }

    pub fn release_all(&mut self) -> Vec<Gesture> {
        self.down.clear();
        self.pad = None;
        self.changes()
    }

    fn changes(&mut self) -> Vec<Gesture> {
        let mut now = Vec::from_iter(self.down.values().filter_map(|finger| match finger {
            Finger::On(action) => Some(*action),
            Finger::Swiping(swipe) => swipe.held(),
        }));
        now.sort();
        now.dedup();
        let before = std::mem::replace(&mut self.held, now.clone());
        let ended = before.iter().filter(|it| !now.contains(it)).map(|&it| gesture(it, false));
        let begun = now.iter().filter(|it| !before.contains(it)).map(|&it| gesture(it, true));
        ended.chain(begun).collect()
    }

    /// Before the screen draws, with the rules of the match that is being steered, if one is.
    pub fn begin_pass(&self, context: &Context, rules: Option<&Ruleset>) {
        let optional = rules.into_iter().flat_map(|rules| {
            [(Action::Hold, rules.hold), (Action::TurnHalf, rules.half_turn != HalfTurn::Off)]
        });
        let begun = Pass {
            is_on: self.is_on,
            is_live: rules.is_some(),
            idle: optional.filter(|(_, works)| !works).map(|(action, _)| action).collect(),
            held: self.held.clone(),
            ..Pass::default()
        };
        pass(context, |pass| *pass = begun);
    }

    /// Gives the tap of a tool, if there was one.
    pub fn end_pass(&mut self, context: &Context) -> Vec<Gesture> {
        let Pass { is_on, is_live, pad, tapped, .. } = pass(context, |pass| pass.clone());
        self.is_drawn = pad.is_some();
        self.pad = pad.or(self.pad.take()).filter(|_| is_on && is_live);
        tapped.into_iter().flat_map(tap).collect()
    }
}
