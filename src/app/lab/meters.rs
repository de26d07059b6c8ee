//! Quick games in the background: what a bot does beside its style's own, and how often it wins.

use super::compare::odds_bar;
use super::subject::{Bench, Subject};
use crate::app::screen::prelude::*;
use crate::arena::{Conduct, Contest, Report};
use crate::bot::{Brain, Budget, Dial};
use crate::pilot::Bot;
use crate::platform::Outlet;
use crate::rules::Ruleset;

/// A dial must rest for so long before games begin, since a browser ends a worker to cancel it.
const SETTLING_SECONDS: f32 = 0.15;
/// A stronger bot is measured with this search, to answer in time.
const MOST_NODES: u64 = 8000;
/// The pieces of each game. The first answer soon, and the rest are long enough that the opening
/// does not count for too much.
const GAMES: [u32; 6] = [100, 100, 200, 300, 300, 300];
const DUELS: u32 = 100;
/// All seeds are fixed, so that the same setting always reads the same.
const DUEL_SEED: u64 = 1;

/// The room that a meter takes, and the part of it for each of its two numbers.
pub const WIDTH: f32 = 122.0;
const NUMBER_WIDTH: f32 = 37.0;

struct Gauge {
    brain: Brain,
    conduct: Background<Option<Conduct>>,
}

impl Gauge {
    fn start(rules: &Ruleset, brain: Brain) -> Self {
        fn play((rules, brain): (Ruleset, Brain), outlet: &Outlet<Option<Conduct>>) {
            let mut conduct = Conduct::default();
            for (game, pieces) in (0..).zip(GAMES) {
                conduct += Conduct::of(&rules, &brain, game, pieces, outlet.cancel);
                outlet.send(Some(conduct.clone()));
            }
        }
        Self { conduct: Background::ask((rules.clone(), brain.clone()), play), brain }
    }

    fn measure(&self, dial: Dial) -> Option<f64> {
        self.conduct.read().as_ref().map(|conduct| conduct.measure(dial))
    }
}

/// On one thread, so that the match on show keeps the others.
fn duel(contest: Contest, outlet: &Outlet<Report>) {
    // Half a pair has no interval, so the figures move by whole pairs.
    contest.run(1, outlet.cancel, |report, _| {
        if report.games.is_multiple_of(2) {
            outlet.send(report.clone());
        }
    });
}

#[derive(Default)]
pub struct Meters {
    /// The style's own and the bot's, and for how long they have stood still.
    wanted: Option<([Brain; 2], f32)>,
    own: Option<Gauge>,
    /// `None` for a bot that plays as its style does.
    changed: Option<Gauge>,
    strength: Option<Background<Report>>,
}

impl Meters {
    pub fn follow(&mut self, seconds: f32, subject: &Subject, session: &Session) {
        let (spec, rules) = (subject.spec(session), &session.settings.rules);
        let is_own = subject.edited.plays_like(&subject.reference);
        let brains =
            [&subject.reference, if is_own { &subject.reference } else { &subject.edited }];
        let brains = brains.map(|profile| {
            let brain = spec.brain_with(profile.clone());
            let nodes = if let Budget::Nodes(nodes) = brain.budget { nodes } else { MOST_NODES };
            let mut brain = brain.cut_to(nodes.min(MOST_NODES));
            // Saving or renaming it changes nothing that is measured.
            brain.profile.name.clone_from(&subject.reference.name);
            brain
        });
        self.wanted.take_if(|(wanted, _)| *wanted != brains);
        let ([own, changed], still_for) = self.wanted.get_or_insert((brains, 0.0));
        *still_for += seconds;
        self.own.take_if(|gauge| gauge.brain != *own);
        self.changed.take_if(|gauge| gauge.brain != *changed);
        self.strength.take_if(|_| self.own.is_none() || self.changed.is_none());
        if *still_for < SETTLING_SECONDS {
            return;
        }
        let own = self.own.get_or_insert_with(|| Gauge::start(rules, own.clone()));
        if is_own {
            return;
        }
        let changed = self.changed.get_or_insert_with(|| Gauge::start(rules, changed.clone()));
        if self.strength.is_none() && !own.conduct.is_running() && !changed.conduct.is_running() {
            let bots = [changed, own].map(|gauge| Bot::of_brain("", gauge.brain.clone()));
            let contest = Contest::new(bots, rules.clone(), DUEL_SEED, DUELS);
            self.strength = Some(Background::ask(contest, duel));
        }
    }

    /// Nobody is looking, so the long games stop.
    pub fn rest(&mut self) {
        self.strength.take_if(|games| games.is_running());
        self.wanted = None;
    }

    pub fn is_busy(&self) -> bool {
        let is_due = |([own, changed], _): &([Brain; 2], f32)| match &self.strength {
            Some(games) => games.is_running(),
            None => own != changed || self.own.as_ref().is_none_or(|it| it.conduct.is_running()),
        };
        self.wanted.as_ref().is_some_and(is_due)
    }

    /// How often the bot beats its style's own. It keeps its height, so that no dial moves under a
    /// finger.
    pub fn strength(&self, ui: &mut Ui, subject: &Subject) {
        let style = bot_form::style_name(subject.reference.style);
        let (rect, _) = ui.allocate_exact_size(vec2(ui.available_width(), 54.0), Sense::hover());
        let ui = &mut ui.new_child(egui::UiBuilder::new().max_rect(rect));
        ui.spacing_mut().item_spacing.y = 2.0;
        if subject.edited.plays_like(&subject.reference) {
            return drop(note(ui, t!("lab-drag-a-dial")));
        }
        match self.strength.as_ref().map(Background::read).filter(|report| report.games > 0) {
            Some(report) => {
                let score = (report.score() * 100.0).round();
                let words = t!("lab-strength", score = score, style = style);
                widgets::cut(ui, RichText::new(words).font(theme::display(15.0)));
                odds_bar(ui, &report);
            }
            None => widgets::progress(ui, None, t!("lab-playing-style", style = style)),
        }
        let (painter, font, corner) = (ui.painter(), theme::body(12.0), Align2::RIGHT_BOTTOM);
        let end = rect.right_bottom() + vec2(0.0, 4.0);
        let now = painter.text(end, corner, t!("lab-now"), font.clone(), TEXT);
        let end = pos2((end.x - NUMBER_WIDTH).min(now.left() - 6.0), end.y);
        painter.text(end, corner, style, font, GOLD);
    }

    /// A bar with a gold tick for the style's own, then both numbers, ending at `end`.
    pub fn meter(&self, ui: &mut Ui, subject: &Subject, dial: Dial, end: egui::Pos2) {
        let is_own = subject.edited.plays_like(&subject.reference);
        let [own, changed] = [&self.own, &self.changed].map(|it| it.as_ref()?.measure(dial));
        let now = if is_own { own } else { changed };
        let number = |value: Option<f64>| match value {
            Some(value) => format!("{value:.*}", usize::from(value < 99.95)),
            None => "…".to_owned(),
        };
        let rect = Align2::RIGHT_CENTER.anchor_size(end, vec2(WIDTH, 16.0));
        let words = format!("{}: {}", dial.measure_name(), number(now));
        let response = ui.interact(rect, ui.id().with(dial.key()), Sense::hover());
        widgets::name(&response, WidgetType::Label, words);

        let (painter, right) = (ui.painter(), Align2::RIGHT_CENTER);
        painter.text(end, right, number(now), theme::display(14.0), TEXT);
        if !is_own {
            painter.text(
                end - vec2(NUMBER_WIDTH, 0.0),
                right,
                number(own),
                theme::body(12.0),
                GOLD,
            );
        }
        let track = rect.shrink2(vec2(0.0, 4.5)).with_max_x(end.x - 2.0 * NUMBER_WIDTH + 4.0);
        painter.rect_filled(track, 2, RAISED);
        let Some((usual, now)) = own.zip(now) else { return };
        let full = (2.0 * usual).max(now).max(1.0);
        let x = |value: f64| egui::lerp(track.x_range(), (value / full) as f32);
        painter.rect_filled(track.with_max_x(x(now)), 2, SEATS[subject.seat]);
        painter.vline(x(usual), track.y_range().expand(2.5), (2.0, GOLD));
    }

    /// The strength and every meter, without the dials.
    pub fn table(&self, ui: &mut Ui, Bench { subject, session, .. }: &Bench) {
        ui.scope(|ui| {
            ui.spacing_mut().item_spacing.y = 0.0;
            self.strength(ui, subject);
            ui.add_space(4.0);
            for dial in super::dials::under(&session.settings.rules) {
                let (row, _) =
                    ui.allocate_exact_size(vec2(ui.available_width(), 17.0), Sense::hover());
                let (name, font, room) =
                    (dial.measure_name(), theme::body(12.0), row.width() - WIDTH);
                let (start, left) = (row.left_center(), Align2::LEFT_CENTER);
                widgets::paint_cut(ui.painter(), start, left, name, font, MUTED, room - 4.0);
                self.meter(ui, subject, dial, row.right_center());
            }
        });
    }
}
