//! One bot as the lab has it: its dials and weights as edited, as saved, and on disk.

use std::collections::BTreeSet;
use std::path::PathBuf;

use crate::app::screen::prelude::*;
use crate::bot::{Dial, Profile, Style, Term};
use crate::files::printable;
use crate::pilot::Bot;
use crate::platform::{FileFacts, store};
use crate::players::{BotSpec, Player};
use crate::replay::NoteKind;

const MAX_UNDO: usize = 200;
/// How often the weights file is looked at.
const WATCH_SECONDS: f32 = 0.5;

/// A weights file has been renamed or deleted.
pub struct Moved {
    pub from: PathBuf,
    /// Its new path and name.
    pub to: Option<(PathBuf, String)>,
}

impl Moved {
    /// Keeps a bot from naming a file that is gone. False if it did not name this one.
    pub fn apply(&self, spec: &mut BotSpec) -> bool {
        let named = spec.weights.as_ref() == Some(&self.from);
        if named {
            spec.weights = self.to.as_ref().map(|(path, _)| path.clone());
        }
        named
    }
}

/// A dial or weight in which two profiles differ.
pub struct Change {
    key: &'static str,
    pub name: &'static str,
    pub values: [i32; 2],
}

pub fn changes<'a>(old: &'a Profile, new: &'a Profile) -> impl Iterator<Item = Change> + 'a {
    let dials = Dial::ALL.into_iter().filter(|&dial| old.dials[dial] != new.dials[dial]);
    let dials = dials.map(|it| (it.key(), it.name(), [old.dials[it], new.dials[it]]));
    let terms = old.weights.differences(&new.weights);
    let terms = terms.map(|it| (it.key(), it.name(), [old.weights[it], new.weights[it]]));
    dials.chain(terms).map(|(key, name, values)| Change { key, name, values })
}

/// What a bot is measured against: its style, or Master if it plays like a person.
pub fn yardstick(profile: &Profile) -> Style {
    if profile.person.is_some() { Style::Master } else { profile.style }
}

pub struct Subject {
    pub seat: usize,
    pub edited: Profile,
    pub saved: Profile,
    /// The profile of its [`yardstick`].
    pub reference: Profile,
    /// As of the last finished change, which the replay knows of.
    committed: Profile,
    undo: Vec<Profile>,
    /// Edits that another style or file took the place of before they were saved.
    displaced: Vec<Profile>,
    /// The terms that the tuner leaves alone.
    pub locked: BTreeSet<Term>,
    /// What is wrong with the file on disk.
    pub file_problem: Option<Problem>,
    file_stamp: Option<FileFacts>,
    watch_in: f32,
}

fn stamp(spec: &BotSpec) -> Option<FileFacts> {
    store::facts(spec.weights.as_ref()?).ok()
}

/// What each of the lab's tabs works on.
pub struct Bench<'a> {
    pub subject: &'a mut Subject,
    pub session: &'a mut Session,
    /// Not while a person plays.
    pub can_type: bool,
}

impl Bench<'_> {
    pub fn spec(&self) -> BotSpec {
        self.subject.spec(self.session)
    }
}

impl Subject {
    pub fn of(session: &Session, seat: usize) -> Option<Self> {
        let profile = session.hands.pilots[seat].as_ref()?.bot().brain()?.profile.clone();
        let mut subject = Self {
            seat,
            edited: profile.clone(),
            saved: profile.clone(),
            reference: yardstick(&profile).profile(),
            committed: profile,
            undo: Vec::new(),
            displaced: Vec::new(),
            locked: BTreeSet::new(),
            file_problem: None,
            file_stamp: None,
            watch_in: 0.0,
        };
        subject.file_stamp = stamp(&subject.spec(session));
        Some(subject)
    }

    pub fn spec(&self, session: &Session) -> BotSpec {
        match &session.settings.seats[self.seat] {
            Player::Bot(spec) => spec.clone(),
            _ => BotSpec::default(),
        }
    }

    /// Changes the bot's level, time, style or file. Another style or file brings its weights.
    pub fn set_spec(&mut self, session: &mut Session, spec: BotSpec) -> Result<(), Problem> {
        let old = self.spec(session);
        if (spec.style, &spec.weights, &spec.dials) != (old.style, &old.weights, &old.dials) {
            self.adopt(spec.profile()?, &spec);
        }
        session.settings.seats[self.seat] = Player::Bot(spec);
        Ok(())
    }

    /// Makes the file at `path`, which holds `profile`, the bot's own.
    pub fn use_file(&mut self, session: &mut Session, path: PathBuf, profile: Profile) {
        let spec = BotSpec { weights: Some(path), dials: Default::default(), ..self.spec(session) };
        self.adopt(profile, &spec);
        session.settings.seats[self.seat] = Player::Bot(spec);
    }

    /// Follows the bot's file to its new name. If it was deleted, the style's weights come back.
    pub fn follow(&mut self, session: &mut Session, moved: &Moved) {
        let mut spec = self.spec(session);
        if !moved.apply(&mut spec) {
            return;
        }
        match &moved.to {
            Some((_, name)) => {
                (self.saved.name, self.edited.name) = (name.clone(), name.clone());
                self.file_stamp = stamp(&spec);
            }
            None => self.adopt(spec.style.profile(), &spec),
        }
        session.settings.seats[self.seat] = Player::Bot(spec);
        self.apply(session);
    }

    /// Weights that were edited here and that no file is known to hold.
    pub fn unsaved(&self) -> impl Iterator<Item = &Profile> {
        self.displaced.iter().chain(self.is_edited().then_some(&self.edited))
    }

    pub fn is_edited(&self) -> bool {
        !self.edited.plays_like(&self.saved)
    }

    fn adopt(&mut self, profile: Profile, spec: &BotSpec) {
        self.displaced.retain(|earlier| !earlier.plays_like(&profile));
        if self.is_edited() && !self.edited.plays_like(&profile) {
            self.displaced.push(self.edited.clone());
        }
        self.reference = yardstick(&profile).profile();
        (self.saved, self.edited, self.file_problem, self.file_stamp) =
            (profile.clone(), profile, None, stamp(spec));
    }

    /// As it plays now, and under a name that says whether it is edited.
    pub fn bot(&self, session: &Session) -> Bot {
        let mut bot = Bot::own(&self.spec(session), self.edited.clone());
        let name = &session.settings.names()[self.seat];
        bot.rename(&if self.is_edited() { bot_form::edited_name(name) } else { name.clone() });
        bot
    }

    pub fn apply(&self, session: &mut Session) {
        let bot = self.bot(session);
        session.hands.pilots[self.seat].iter_mut().for_each(|pilot| pilot.set_bot(bot.clone()));
    }

    /// A new round's replay names the bot as it was saved, so the edits are noted again.
    pub fn begin_round(&mut self, session: &mut Session) {
        self.apply(session);
        self.committed.clone_from(&self.saved);
        self.note(session);
    }

    /// Ends a change, such as one drag of a slider: it becomes a step of undo and a note in the
    /// replay. True if there was one.
    pub fn commit(&mut self, session: &mut Session) -> bool {
        if self.edited.plays_like(&self.committed) {
            return false;
        }
        self.undo.drain(..self.undo.len().saturating_sub(MAX_UNDO));
        self.undo.push(self.committed.clone());
        // Weights mean something else in another style.
        self.undo.retain(|earlier| earlier.style == self.edited.style);
        self.note(session);
        true
    }

    fn note(&mut self, session: &mut Session) {
        let changes = changes(&self.committed, &self.edited)
            .map(|Change { key, values: [old, new], .. }| format!("{key} {old} to {new}"));
        if let Some(text) = changes.reduce(|all, change| all + ", " + &change) {
            session.recorder.note(self.seat, NoteKind::Weights, &text);
        }
        self.committed.clone_from(&self.edited);
    }

    pub fn can_undo(&self) -> bool {
        !self.undo.is_empty()
    }

    pub fn undo(&mut self, session: &mut Session) {
        if let Some(earlier) = self.undo.pop() {
            (self.edited.dials, self.edited.weights) = (earlier.dials, earlier.weights);
            self.note(session);
        }
    }

    /// Reloads the weights file when it changes. A broken one leaves the last good values.
    pub fn update(&mut self, seconds: f32, session: &mut Session, toasts: &mut Toasts) {
        self.watch_in -= seconds;
        if self.watch_in > 0.0 {
            return;
        }
        self.watch_in = WATCH_SECONDS;
        let spec = self.spec(session);
        let now = stamp(&spec);
        if now.is_none() || now == self.file_stamp {
            return;
        }
        self.file_stamp = now;
        match spec.profile() {
            Ok(profile) => {
                self.adopt(profile, &spec);
                self.apply(session);
                self.commit(session);
                toasts.tell(t!("lab-reloaded", name = printable(&self.saved.name, 80)));
            }
            Err(problem) => toasts.complain(self.file_problem.insert(problem)),
        }
    }
}
