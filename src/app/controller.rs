//! Turns buttons going down and up into actions, in the order in which they came.

use crate::config::{Action, Button, Chord, GameSettings, Settings};

/// An action starting or ending, for the first or second set of controls.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Gesture {
    pub controls: usize,
    pub action: Action,
    pub pressed: bool,
}

impl Gesture {
    fn ended(self) -> Self {
        Self { pressed: false, ..self }
    }
}

/// A button on the keyboard, or on the gamepad with this number.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Source {
    pub button: Button,
    pub pad: Option<usize>,
}

#[derive(Default)]
pub struct Controller {
    /// The buttons that are down, each with what its press started.
    down: Vec<(Source, Option<Gesture>)>,
}

impl Controller {
    /// Whether Ctrl is down, and if so whether its press has done something by itself.
    fn control_key(&self) -> Option<bool> {
        let down = self.down.iter().find(|(source, _)| source.button.is_control());
        down.map(|(_, gesture)| gesture.is_some())
    }

    /// `button`, or its shortcut if Ctrl is down.
    pub fn chord(&self, button: Button, settings: &Settings) -> Chord {
        if self.control_key().is_some() && !button.is_control() && !button.is_pad() {
            Chord::shortcut(button, &settings.key_labels)
        } else {
            button.into()
        }
    }

    /// `game` is the match on screen. With two people in it each has a gamepad; otherwise every
    /// one is the first player's.
    pub fn press(
        &mut self,
        source: Source,
        settings: &Settings,
        game: Option<&GameSettings>,
    ) -> Vec<Gesture> {
        if self.down.iter().any(|(down, _)| *down == source) {
            return Vec::new();
        }
        let owners = match source.pad {
            _ if game.is_none_or(|game| game.humans().count() < 2) => 0..1,
            Some(pad) => pad.min(1)..pad.min(1) + 1,
            None => 0..2,
        };
        let chord = self.chord(source.button, settings);
        // Fingers overlap in play, so a shortcut that could do nothing must not swallow a key.
        let plays_with_control = self.control_key() == Some(true);
        let is_idle = |action: &Action| {
            plays_with_control
                && action.is_for_practice()
                && !game.is_some_and(GameSettings::is_practice)
        };
        let bound = |controls: usize| {
            let action = |chord| settings.controls()[controls].keys.actions_of(chord).next();
            let action = action(chord)
                .filter(|action| !is_idle(action))
                .or_else(|| action(source.button.into()));
            Some((controls, action?))
        };
        // Pause and the like are bound once, for everybody.
        let common = || bound(0).filter(|(_, action)| action.key().is_none());
        // Either player's steering comes before what they share.
        let own =
            owners.filter_map(bound).min_by_key(|(_, it)| !chord.control && it.key().is_none());
        let started = |(controls, action)| Gesture { controls, action, pressed: true };
        let gesture = own.or_else(common).map(started);
        // A second key for an action that is held counts as a fresh press.
        let again = gesture.filter(|&gesture| self.holds(gesture)).map(Gesture::ended);
        self.down.push((source, gesture));
        again.into_iter().chain(gesture).collect()
    }

    pub fn release(&mut self, source: Source) -> Option<Gesture> {
        let index = self.down.iter().position(|(down, _)| *down == source)?;
        let (_, gesture) = self.down.remove(index);
        gesture.filter(|&gesture| !self.holds(gesture)).map(Gesture::ended)
    }

    pub fn release_all(&mut self) -> Vec<Gesture> {
        let held = self.down.drain(..).filter_map(|(_, gesture)| gesture);
        held.map(Gesture::ended).collect()
    }

    fn holds(&self, gesture: Gesture) -> bool {
        self.down.iter().any(|&(_, held)| held == Some(gesture))
    }
}
