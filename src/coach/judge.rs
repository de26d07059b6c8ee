//! Weighs a move against the best one that the bot finds.

use serde::{Deserialize, Serialize};

use super::chance::{Prospect, log_odds, logistic};
use super::reasons::{Case, KILL_HEIGHT, KILL_PIECES};
use super::{Grade, Plan, Reason, Situation, Verdict};
use crate::bot::{Brain, Budget, Incoming, Level, Position, Profile, Searcher, Term, explain};
use crate::practice::Family;
use crate::rules::{Placement, Ruleset, VISIBLE_HEIGHT};
use crate::sim::Random;

/// The nodes of each search at the first look, and at the second that any mistake gets.
const FIRST_LOOK: u64 = 30_000;
const SECOND_LOOK: u64 = 120_000;
/// The second look also goes past the previews: by so many pieces, guessed so many times.
const GUESSED_PIECES: usize = 4;
const GUESSES: u64 = 4;
const NODES_A_GUESS: u64 = 50_000;
/// The points of a line's score that multiply the odds of winning by e, from `sparmino bench fit`.
const POINTS_PER_LOG_ODDS: f64 = 3300.0;
/// A smaller loss is mostly the judge's own error: play-outs find about a third of it.
const SURE_LOSS: f64 = 0.09;
/// In log-odds: what it costs that no line survives, and that this very move tops out. The first
/// is less than sure because the search cannot dig through garbage that has yet to rise.
const DOOM: f64 = 2.5;
const TOP_OUT: f64 = 12.0;
/// The least that a missed kill costs, in log-odds.
const MISSED_KILL: f64 = 1.0;
/// With fewer previews, attack in hand counts double: what it leaves may never be used.
const FEW_PREVIEWS: usize = 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement {
    pub best: Plan,
    /// The best that could follow the move that was played.
    pub played: Plan,
    pub verdict: Verdict,
}

/// The two lines of one look.
struct Look {
    best: Plan,
    played: Plan,
    /// In log-odds.
    loss: f64,
}

/// How far `played` is behind `best`, in log-odds.
fn loss(best: &Plan, played: &Plan) -> f64 {
    let danger = |plan: &Plan| match (plan.explanation.loses, plan.steps().len()) {
        (false, _) => 0.0,
        (true, 1) => TOP_OUT,
        (true, _) => DOOM,
    };
    if best.explanation.loses || played.explanation.loses {
        danger(played) - danger(best)
    } else {
        f64::from(best.line.score - played.line.score) / POINTS_PER_LOG_ODDS
    }
}

/// The bot at one fixed strength, so that grades compare from match to match.
#[derive(Clone, Serialize, Deserialize)]
pub struct Judge {
    rules: Ruleset,
    mode: Option<Family>,
    profile: Profile,
}

impl Judge {
    /// Master, who plays to win.
    pub fn new(rules: Ruleset) -> Self {
        Self::of_mode(rules, None)
    }

    /// One who plays for the goal of a practice mode, if there is one.
    pub fn of_mode(rules: Ruleset, mode: Option<Family>) -> Self {
        Self { rules, mode, profile: mode.map_or_else(Profile::impartial_master, Family::adviser) }
    }

    pub fn rules(&self) -> &Ruleset {
        &self.rules
    }

    pub fn mode(&self) -> Option<Family> {
        self.mode
    }

    fn brain(&self, position: &Position, nodes: u64) -> Brain {
        let mut brain = Brain::new(self.profile.clone(), Level::MAX);
        (brain.budget, brain.previews) = (Budget::Nodes(nodes), u8::MAX);
        let weights = &mut brain.profile.weights;
        // A first look weighs moves by the known pieces, so it must choose the best by them too.
        if nodes < SECOND_LOOK {
            weights.set(Term::Futures, 0);
        }
        if position.previews.len() < FEW_PREVIEWS {
            weights.set(Term::Attack, 2 * weights[Term::Attack]);
        }
        brain
    }

    /// Each search starts afresh, so that none depends on those before it.
    fn search(&self, position: &Position, first: Option<Placement>, nodes: u64) -> Option<Plan> {
        let (mut searcher, brain) =
            (Searcher::new(self.rules.clone()), self.brain(position, nodes));
        let thought = match first {
            Some(first) => searcher.think_after(position, &brain, first),
            None => searcher.think(position, &brain),
        };
        Some(Plan::new(&self.rules, position, &brain, thought.lines.into_iter().next()?))
    }

    pub fn best(&self, position: &Position) -> Option<Plan> {
        self.search(position, None, SECOND_LOOK)
    }

    pub(super) fn prospect(&self, situation: &Situation) -> Option<Prospect> {
        Some(Prospect::of(situation, &self.search(&situation.position, None, FIRST_LOOK)?))
    }

    /// The chance of winning from here. `None` without an opponent.
    pub fn win_chance(&self, situation: &Situation) -> Option<f64> {
        let other = self.prospect(situation.opponent.as_deref()?)?;
        Some(logistic(log_odds(&self.prospect(situation)?, &other)))
    }

    /// A line whose first attacks leave the opponent none that survives. The judge itself is in no
    /// hurry to attack, so this search is told to be.
    fn kill(&self, situation: &Situation, first: Option<Placement>, nodes: u64) -> Option<Plan> {
        let (opponent, height) =
            (situation.opponent.as_deref()?, situation.position.opponent_height);
        (height >= KILL_HEIGHT).then_some(())?;
        let mut hunter = self.clone();
        for term in [Term::Finisher, Term::EarlyAttack] {
            hunter.profile.weights.set(term, *term.range().end());
        }
        let plan = hunter.search(&situation.position, first, nodes)?;
        let sent = plan.total(KILL_PIECES, |step| step.sent);
        (sent > 0 && height + sent >= VISIBLE_HEIGHT as u32 && !plan.explanation.loses)
            .then_some(())?;
        let mut hit = opponent.position.clone();
        let attacks = plan.steps().iter().zip(1..).take(KILL_PIECES);
        hit.garbage.extend(
            attacks
                .filter(|(step, _)| step.sent > 0)
                .map(|(step, pieces_away)| Incoming { lines: step.sent, pieces_away }),
        );
        let loses =
            |position| self.search(position, None, nodes).is_none_or(|plan| plan.explanation.loses);
        (loses(&hit) && !loses(&opponent.position)).then_some(plan)
    }

    /// A kill that was there before `played`, and is not after it, at both looks.
    fn missed_kill(&self, situation: &Situation, played: Placement) -> Option<Plan> {
        let missed = |nodes| {
            let kill = self.kill(situation, None, nodes)?;
            let is_kept = kill.first() == played.canonical()
                || self.kill(situation, Some(played), nodes).is_some();
            (!is_kept).then_some(kill)
        };
        missed(FIRST_LOOK).and_then(|_| missed(SECOND_LOOK))
    }

    /// `choice` is what a free search of as many nodes gave.
    fn look(
        &self,
        situation: &Situation,
        choice: Plan,
        played: Placement,
        nodes: u64,
    ) -> Option<Look> {
        let same = |plan: Plan| Look { best: plan.clone(), played: plan, loss: 0.0 };
        if choice.first() == played.canonical() {
            return Some(same(choice));
        }
        // Both moves get a search of their own, so that neither is flattered by a wider beam.
        let played = self.search(&situation.position, Some(played), nodes)?;
        let best = self.search(&situation.position, Some(choice.first()), nodes)?;
        let loss = loss(&best, &played);
        if loss <= 0.0 {
            return Some(same(played));
        }
        Some(Look { best, played, loss })
    }

    /// The mean loss over guesses at the unseen pieces. A move that only puts its payoff off, or
    /// whose rival is overrated where the previews end, loses little here.
    fn loss_further_on(&self, position: &Position, look: &Look) -> Option<f64> {
        let guessed = |guess| {
            let (mut longer, mut random) = (position.clone(), Random::new(guess, 0));
            let rest = random.bag().into_iter().filter(|&piece| position.bag.contains(piece));
            for piece in rest.chain(random.bag()).take(GUESSED_PIECES) {
                longer.previews.push(piece);
                longer.bag = longer.bag.after_dealing(piece);
            }
            let after = |plan: &Plan| self.search(&longer, Some(plan.first()), NODES_A_GUESS);
            let (best, played) = (after(&look.best)?, after(&look.played)?);
            Some(loss(&best, &played))
        };
        Some(((0..GUESSES).map(guessed).sum::<Option<f64>>()? / GUESSES as f64).max(0.0))
    }

    fn reason(&self, situation: &Situation, look: &Look, misses_kill: bool) -> Reason {
        let (position, line) = (&situation.position, &look.played.line);
        let brain = self.brain(position, 0);
        let shapes =
            [0, 1].map(|moves| explain(&self.rules, position, &brain, &line.opening(moves)));
        Case::new(situation, [&look.played, &look.best], shapes, misses_kill, self.mode).reason()
    }

    /// `None` if the move cannot be made with what could be seen.
    pub fn judge(&self, situation: &Situation, played: Placement) -> Option<Judgement> {
        self.judge_within(situation, played, None)
    }

    /// The same for a move of an opener or plan, whose payoff may lie past the previews. It loses
    /// nothing unless it is deadly.
    pub(super) fn judge_within(
        &self,
        situation: &Situation,
        played: Placement,
        book: Option<&str>,
    ) -> Option<Judgement> {
        let position = &situation.position;
        let choice = self.search(position, None, FIRST_LOOK)?;
        let other = situation.opponent.as_deref().and_then(|opponent| self.prospect(opponent));
        let odds = other.map_or(0.0, |other| log_odds(&Prospect::of(situation, &choice), &other));
        let cost_of = |loss: f64| logistic(odds) - logistic(odds - loss);
        let (cost, mut most) = (|look: &Look| cost_of(look.loss), 1.0);

        let mut look = self.look(situation, choice, played, FIRST_LOOK)?;
        let book = book.filter(|_| !look.played.explanation.loses);
        let kill = self.missed_kill(situation, played).filter(|_| book.is_none());
        let misses_kill = kill.is_some();
        if book.is_some() {
            look.loss = 0.0;
        } else if let Some(best) = kill {
            look = Look { best, loss: look.loss.max(MISSED_KILL), ..look };
        } else if Grade::of(cost(&look)) >= Grade::Mistake {
            let second = self.look(situation, self.best(position)?, played, SECOND_LOOK)?;
            // Only what every look sees is held against a move.
            look = Look { loss: look.loss.min(second.loss), ..second };
            if !look.played.explanation.loses && Grade::of(cost(&look)) >= Grade::Mistake {
                let further = cost_of(self.loss_further_on(position, &look)?);
                // What the visible pieces show still makes it an inaccuracy.
                most = further.max(Grade::Inaccuracy.least_loss());
                if cost(&look).min(further) < SURE_LOSS {
                    most = most.min(Grade::Inaccuracy.most_loss());
                }
            }
        }
        let lost = cost(&look).min(most);
        let reason = (Grade::of(lost) >= Grade::Inaccuracy)
            .then(|| self.reason(situation, &look, misses_kill));
        // Downward, so that no grade changes.
        let [chance, chance_lost] =
            [logistic(odds), lost].map(|chance| (chance * 1e4 + 1e-9).floor() / 1e4);
        let verdict = Verdict { chance, chance_lost, book: book.map(str::to_owned), reason };
        Some(Judgement { best: look.best, played: look.played, verdict })
    }
}
