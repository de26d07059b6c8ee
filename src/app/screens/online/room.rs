//! The screen of a room, which shows its lobby or its round.

use std::sync::Arc;

use super::lobby::Lobby;
use crate::app::screen::prelude::*;
use crate::app::screens::result_card::{GUARD_SECONDS, QUIET_SECONDS, ResultCard};
use crate::app::ui::figures::Totals;
use crate::online::{Host, Invitation, News, Round, Status, Visit};
use crate::replay::Replay;

uses! { settings, mut toasts, mut router, mut storage, mut sounds }

/// The set on show.
#[derive(Default)]
pub(super) struct Bout {
    pub show: Show,
    /// Those that are over.
    pub rounds: Vec<Arc<Replay>>,
    pub totals: Totals,
    pub result: Option<ResultCard>,
    pub has_menu: bool,
    /// The seconds until the result takes keys.
    guard: f32,
}

pub struct RoomScreen {
    // Before the host, so that its goodbye is heard.
    pub(super) visit: Visit,
    pub(super) host: Option<Host>,
    pub(super) lobby: Lobby,
    pub(super) bout: Option<Bout>,
}

impl RoomScreen {
    pub fn new(invitation: Invitation, host: Option<Host>) -> Self {
        Self { visit: Visit::new(invitation), lobby: Lobby::new(host.as_ref()), host, bout: None }
    }

    pub(super) fn round(&self) -> Option<(&Round, &Bout)> {
        self.visit.round.as_ref().zip(self.bout.as_ref())
    }

    pub(super) fn toggle_ready(&mut self, uses: &Uses) {
        if self.visit.is_ready() {
            self.visit.stop_being_ready();
        } else {
            self.visit.get_ready(uses.settings.first_player.handling);
        }
    }

    fn heed(&mut self, news: News, uses: &mut Uses) {
        match news {
            News::Remark(text) => uses.toasts.complain(text),
            News::Began => {
                let Bout { rounds, totals, .. } = self.bout.take().unwrap_or_default();
                self.bout = Some(Bout { rounds, totals, ..Bout::default() });
            }
            News::Ended { replay, .. } => {
                replay.notes.iter().for_each(|note| uses.toasts.complain(&note.text));
                let bout = self.bout.get_or_insert_default();
                let set_of = |round: &Replay| round.header.round().map(|(set, _)| set.to_owned());
                let last_set = bout.rounds.last().and_then(|last| set_of(last));
                if last_set.is_none() || last_set != set_of(&replay) {
                    (bout.rounds, bout.totals) = Default::default();
                }
                bout.totals.add_recorded(&replay);
                bout.rounds.push(replay);
                (bout.guard, bout.has_menu) = (GUARD_SECONDS, false);
            }
        }
    }
}

impl Screen for RoomScreen {
    type Uses<'a> = Uses<'a>;

    fn name(&self) -> &'static str {
        match (self.round(), &self.visit.status) {
            (Some((_, bout)), _) if bout.result.is_some() => "Result",
            (Some((round, _)), _) if round.is_over() => "Round over",
            (Some((round, _)), _) if round.game().ticks_played() == 0 => "Ready",
            (Some((round, _)), _) if round.own_seat().is_none() => "Watching",
            (Some(_), _) => "Match",
            (None, Status::Arriving) => "Connecting",
            (None, Status::Gone(_)) => "Not connected",
            (None, Status::Present | Status::Returning(_)) => "Room",
        }
    }

    fn wants_keys(&self) -> bool {
        self.round().is_some_and(|(round, bout)| {
            round.own_seat().is_some()
                && !bout.has_menu
                && (bout.result.is_none() || bout.guard > 0.0)
        })
    }

    fn is_played(&self) -> bool {
        true
    }

    /// The others do not wait for a touch.
    fn is_animating(&self) -> bool {
        !self.visit.is_gone() || self.bout.as_ref().is_some_and(|bout| bout.guard > 0.0)
    }

    fn on_stage(&self) -> Option<(&Match, &Show)> {
        self.round().map(|(round, bout)| (round.game(), &bout.show))
    }

    fn shown(&mut self, uses: &mut Uses) {
        self.lobby.rules.reload(uses.storage);
    }

    /// No round may start while another screen is on top.
    fn pause(&mut self) {
        self.visit.stop_being_ready();
        self.visit.send();
    }

    /// Another screen would leave the board unattended.
    fn paste(&mut self, _text: String) -> Option<String> {
        None
    }

    fn takes_files(&self) -> bool {
        !self.visit.room.is_playing || self.visit.is_gone()
    }

    fn gesture(&mut self, Gesture { action, pressed, .. }: Gesture, uses: &mut Uses) {
        let Some((round, bout)) = self.visit.round.as_mut().zip(self.bout.as_mut()) else { return };
        match (action, action.key(), pressed) {
            (_, Some(key), _) if !(round.is_over() || (pressed && bout.has_menu)) => {
                round.key(key, pressed);
            }
            (_, Some(_), true) if bout.guard > 0.0 => bout.guard = bout.guard.max(QUIET_SECONDS),
            (Action::Pause, _, true) if bout.result.is_none() => bout.has_menu ^= true,
            (Action::Restart, _, true) if bout.result.is_some() && bout.guard <= 0.0 => {
                self.toggle_ready(uses);
            }
            _ => {}
        }
    }

    /// A drop would otherwise cost the seat, and perhaps the room.
    fn update_beneath(&mut self) {
        self.visit.poll();
    }

    fn update(&mut self, seconds: f32, uses: &mut Uses) {
        self.visit.poll();
        self.visit.take_news().into_iter().for_each(|news| self.heed(news, uses));
        let has_ended = !self.visit.room.is_playing || self.visit.is_gone();
        let Some((round, bout)) = self.visit.round.as_mut().zip(self.bout.as_mut()) else { return };
        if has_ended && round.is_over() && bout.result.is_none() {
            (bout.result, bout.has_menu) = (ResultCard::new(&bout.rounds), false);
        }
        bout.guard -= seconds;
        let events = std::mem::take(&mut round.events);
        bout.show.update(seconds, round.game(), &events);
        if round.is_over() {
            bout.show.end();
        }
        let own = [0, 1].map(|seat| round.own_seat().is_none_or(|own| own == seat));
        uses.sounds.follow_match(round.game(), &bout.show, own, &uses.settings.sound);
    }

    fn ui(&mut self, ui: &mut Ui, uses: &mut Uses) {
        if self.round().is_some() {
            self.show_round(ui, uses)
        } else {
            self.show_lobby(ui, uses)
        }
        self.visit.send();
    }
}
