//! A match in which a blunder stops the clock, and its piece is offered again.

use std::collections::VecDeque;

use super::{Play, PlayKind, Uses};
use crate::app::screen::prelude::*;
use crate::app::screens::comparison::{Comparison, Diagrams};
use crate::app::screens::result_card::QUIET_SECONDS;
use crate::app::screens::sheet;
use crate::app::view::{self, Canvas};
use crate::bot::Profile;
use crate::coach::{Judge, Judgement, Lookout, Turn, blunder_in};
use crate::practice::Opener;
use crate::saved::Records;

/// The match waits for a judge that is so many pieces behind.
const MOST_UNJUDGED: usize = 3;

struct Blunder {
    turn: Turn,
    judgement: Judgement,
    shows_best: bool,
    step: usize,
}

struct Teaching {
    seat: usize,
    openers: Vec<Opener>,
    lookout: Lookout,
    /// Each move with those before it, the oldest first.
    unjudged: VecDeque<Vec<Turn>>,
    judging: Option<Background<Option<(Turn, Judgement)>>>,
    /// While the clock is stopped for it.
    blunder: Option<Blunder>,
    /// The one whose piece is being played again.
    retried: Option<Blunder>,
}

/// Against the player's usual opponent. It is practice, so it counts for nothing.
pub fn teaching(router: &mut Router) {
    router.build(|uses: &mut Uses| {
        let mut game = uses.settings.game.clone().with_equal(uses.storage.load::<Records>().rating);
        if game.opposing_bot().is_none() {
            game.keep_own_pace();
        }
        (game.practice, game.cheese) = (true, 0);
        let (seat, openers) = (game.humans().next()?, Opener::all(&uses.storage.folders.openers()));
        let (unjudged, judging, blunder, retried) = Default::default();
        let (lookout, openers) = (Lookout::new(seat), openers.value);
        let kind = Teaching { seat, openers, lookout, unjudged, judging, blunder, retried };
        Play::new(kind, game, uses)
    });
}

/// Drops all that was known of the pieces to come, after the match has jumped.
fn start_over(Play { kind, session, .. }: &mut Play<Teaching>) {
    kind.lookout.jump(session.game());
    kind.unjudged.clear();
    (kind.judging, kind.blunder, kind.retried) = (None, None, None);
}

fn pieces_placed(game: &Match, seat: usize) -> u32 {
    game.seat(seat).map_or(0, |seat| seat.stats().pieces)
}

fn offer_again(play: &mut Play<Teaching>, blunder: Blunder) {
    while pieces_placed(play.session.game(), play.kind.seat) >= blunder.turn.number()
        && play.aid(Action::Undo, Profile::impartial_master)
    {}
    start_over(play);
    play.kind.retried = Some(blunder);
}

impl Blunder {
    /// The better move stays hidden until it is asked for.
    fn ui(&mut self, ui: &mut Ui, game: &Match, display: &Display) {
        let Self { turn, judgement, shows_best, step } = self;
        let words = |ui: &mut Ui| {
            let said = &judgement.verdict;
            let share = (100.0 * said.chance_lost / said.chance).round();
            widgets::headline(ui, t!("teaching-cost", share = share), 17.0, RED);
            ui.label(said.sentence());
        };
        let played =
            |ui: &mut Ui, boards: &Diagrams<'_>| boards.played(ui, t!("drill-played"), judgement);
        let lines = shows_best.then_some((&*judgement, step));
        let comparison =
            Comparison { display, rules: game.rules(), situation: &turn.situation, lines };
        comparison.show(ui, words, played, |ui| {
            *shows_best = *shows_best || ui.button(t!("teaching-show-best")).clicked();
        });
    }
}

impl PlayKind for Teaching {
    const LAB_FIRST: Option<bool> = None;
    const AIDS: &[Action] = &[Action::Undo, Action::Hint];

    fn began(play: &mut Play<Self>, _: &mut Uses) {
        start_over(play);
    }

    fn holds_clock(&self) -> bool {
        self.unjudged.len() >= MOST_UNJUDGED
    }

    fn is_busy(&self) -> bool {
        self.blunder.is_none() && (self.judging.is_some() || !self.unjudged.is_empty())
    }

    fn interrupts(&self) -> bool {
        self.blunder.is_some()
    }

    fn update(play: &mut Play<Self>, _: f32, _: &mut Uses) {
        let kind = &mut play.kind;
        if let Some(work) = kind.judging.take_if(|work| !work.is_running())
            && let Some((turn, judgement)) = work.take()
        {
            kind.blunder = Some(Blunder { turn, judgement, shows_best: false, step: 0 });
            // Keys that were meant for the next piece must press no button.
            play.guard = QUIET_SECONDS;
        }
        if kind.judging.is_none()
            && kind.blunder.is_none()
            && let Some(turns) = kind.unjudged.pop_front()
        {
            let asked =
                (turns, Judge::new(play.session.game().rules().clone()), kind.openers.clone());
            kind.judging = Some(Background::ask(asked, |(turns, judge, openers), outlet| {
                outlet.send(blunder_in(turns, &judge, &openers));
            }));
        }
    }

    fn follow(Play { kind, session, .. }: &mut Play<Self>, _: &mut Uses) {
        if let Some(turns) = kind.lookout.see(session.game(), &session.events) {
            kind.unjudged.push_back(turns);
            kind.retried = None;
        }
    }

    fn aid(play: &mut Play<Self>, action: Action, _: &mut Uses) {
        if play.aid(action, Profile::impartial_master)
            && matches!(action, Action::Undo | Action::Redo)
        {
            start_over(play);
        }
    }

    fn marks(&self, canvas: &mut Canvas<'_>, game: &Match, seat: usize) {
        let Some(Blunder { turn, judgement, shows_best, .. }) = &self.retried else { return };
        let Some(own) = game.seat(seat).filter(|_| seat == self.seat) else { return };
        if *own.matrix() != turn.situation.matrix {
            return;
        }
        canvas.ghost(turn.played.location, RED);
        let best = judgement.best.first().location;
        match shows_best {
            true => view::hint(canvas, best, own.piece().is_some_and(|it| it.piece != best.piece)),
            false => view::beside_hold(canvas, t!("teaching-once-more")),
        }
    }

    fn interruption(play: &mut Play<Self>, ui: &mut Ui, uses: &mut Uses) {
        let Some(mut blunder) = play.kind.blunder.take() else { return };
        let (mut retries, mut plays_on) = (false, false);
        let actions = |ui: &mut Ui, _: &mut Blunder| {
            retries = default_focus(primary(ui, t!("teaching-retry"))).clicked();
            plays_on = ui.button(t!("teaching-play-on")).clicked();
        };
        let (game, display) = (play.session.game(), &uses.settings.display);
        let contents = |ui: &mut Ui, blunder: &mut Blunder| blunder.ui(ui, game, display);
        let is_left = sheet::page(ui, &mut blunder, t!("teaching-stopped"), actions, contents);
        if retries {
            offer_again(play, blunder);
        } else if !plays_on && !is_left {
            return play.kind.blunder = Some(blunder);
        }
        play.guard = 0.0;
        play.resume();
    }
}
