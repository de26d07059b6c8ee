//! Weighs a move against the best one, by the chance of winning that each leaves.

use serde::{Deserialize, Serialize};

use super::reasons::{Case, KILL_HEIGHT, KILL_PIECES};
use super::{Grade, Plan, Reason, Situation, Verdict};
use crate::bot::{
    Brain, Budget, Chance, Incoming, Level, Odds, Position, Profile, Searcher, Side, Term, Thought,
    explain,
};
use crate::practice::Family;
use crate::rules::{Placement, Ruleset, Stack, VISIBLE_HEIGHT};

/// The nodes of a search for moves to weigh or for a line to show, and of one for a hint.
const NODES: u64 = 20_000;
const HINT_NODES: u64 = 120_000;
/// So many of the search's first moves are weighed.
const CANDIDATES: usize = 3;
/// The pieces that a person plans for, which may call for a plainer move than the whole queue does.
const SHORT_PLAN: usize = 3;
/// A quick look at a move meets only so many of the pieces and holes that may follow it. A steady
/// one meets all, with searches so many times as wide.
const QUICK_OUTCOMES: usize = 3;
const STEADY_EFFORT: u64 = 4;
/// With fewer previews, attack in hand counts double: what it leaves may never be used.
const FEW_PREVIEWS: usize = 3;
/// A practice mode has no opponent to beat. So many points of its own bot multiply the odds by e.
const POINTS_PER_LOG_ODDS: i64 = 3300;
/// What a line that does not last costs there, in points.
const DOOM: i64 = 8000;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement {
    pub best: Plan,
    /// The best that could follow the move that was played.
    pub played: Plan,
    pub verdict: Verdict,
}

/// The best move, and the chance that it and the played one leave.
struct Weighed {
    best: Placement,
    chances: [Chance; 2],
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

    /// It goes by the known pieces alone.
    fn brain(&self, position: &Position) -> Brain {
        let mut brain = Brain::new(self.profile.clone(), Level::MAX);
        (brain.budget, brain.previews) = (Budget::Nodes(NODES), u8::MAX);
        let weights = &mut brain.profile.weights;
        weights.set(Term::Futures, 0);
        if position.previews.len() < FEW_PREVIEWS {
            weights.set(Term::Attack, 2 * weights[Term::Attack]);
        }
        brain
    }

    /// Each search starts afresh, so that none depends on those before it.
    fn think(&self, position: &Position, brain: &Brain, first: Option<Placement>) -> Thought {
        let mut searcher = Searcher::new(self.rules.clone());
        match first {
            Some(first) => searcher.think_after(position, brain, first),
            None => searcher.think(position, brain),
        }
    }

    fn plan(&self, position: &Position, brain: &Brain, first: Option<Placement>) -> Option<Plan> {
        let line = self.think(position, brain, first).lines.into_iter().next()?;
        Some(Plan::new(&self.rules, position, brain, line))
    }

    /// The bot's own choice, whoever the opponent is.
    pub fn best(&self, position: &Position) -> Option<Plan> {
        let mut brain = self.brain(position);
        brain.budget = Budget::Nodes(HINT_NODES);
        brain.profile.weights.set(Term::Futures, self.profile.weights[Term::Futures]);
        self.plan(position, &brain, None)
    }

    /// The chance of winning before the move. `None` without an opponent.
    pub fn win_chance(&self, situation: &Situation) -> Option<f64> {
        let sides = [situation.side(), situation.opponent.as_ref()?.side()];
        Some(Odds::new(&self.rules, sides.each_ref(), STEADY_EFFORT).now().into())
    }

    /// A line whose first attacks would fill the opponent's matrix. The judge itself is in no hurry
    /// to attack, so this search is told to be.
    fn onslaught(&self, position: &Position, first: Option<Placement>) -> Option<Plan> {
        (position.opponent_height >= KILL_HEIGHT).then_some(())?;
        let mut hunter = self.brain(position);
        for term in [Term::Finisher, Term::EarlyAttack] {
            hunter.profile.weights.set(term, *term.range().end());
        }
        let plan = self.plan(position, &hunter, first).filter(|plan| !plan.explanation.loses)?;
        let sent = plan.total(KILL_PIECES, |step| step.sent);
        (sent > 0 && position.opponent_height + sent >= VISIBLE_HEIGHT as u32).then_some(plan)
    }

    /// One that starts with `first`, and leaves the opponent no line that survives.
    fn kill(&self, situation: &Situation, first: Placement) -> Option<Plan> {
        let plan = self.onslaught(&situation.position, Some(first))?;
        let opponent = &situation.opponent.as_deref()?.position;
        let mut hit = opponent.clone();
        let attacks = plan.steps().iter().zip(1..).take(KILL_PIECES);
        hit.garbage.extend(
            attacks
                .filter(|(step, _)| step.sent > 0)
                .map(|(step, pieces_away)| Incoming { lines: step.sent, pieces_away }),
        );
        let loses = |position| {
            let plan = self.plan(position, &self.brain(position), None);
            plan.is_none_or(|plan| plan.explanation.loses)
        };
        (loses(&hit) && !loses(opponent)).then_some(plan)
    }

    /// The moves that are worth weighing against `played`.
    fn rivals(&self, position: &Position, played: Placement) -> Vec<Placement> {
        let mut brain = self.brain(position);
        let thought = self.think(position, &brain, None);
        let first = |thought: &Thought| thought.best().map(|line| line.moves[0]);
        (brain.horizon, brain.budget) = (SHORT_PLAN, Budget::Nodes(NODES / 4));
        let plain = first(&self.think(position, &brain, None));
        let kill = self.onslaught(position, None).map(|plan| plan.first());
        let leading =
            first(&thought).into_iter().chain(thought.ranking.iter().copied().take(CANDIDATES));
        let mut rivals = Vec::new();
        for rival in leading.chain(plain).chain(kill) {
            if rival != played && !rivals.contains(&rival) {
                rivals.push(rival);
            }
        }
        rivals
    }

    /// The best of many rough chances is overrated. So a quick look chooses the rival, and a
    /// steadier one weighs it afresh.
    fn weigh_by_chance(&self, situation: &Situation, played: Placement) -> Weighed {
        let own = situation.side();
        // Whoever plays alone is set against their like on an empty board.
        let other = situation.opponent.as_ref().map(|other| other.side()).unwrap_or_else(|| {
            let Position { current, previews, .. } = &own.position;
            let position = Position::new(Stack::default(), current.piece, previews);
            Side { position, form: own.form }
        });
        let mut quick = Odds::new(&self.rules, [&own, &other], 1);
        let rivals = self.rivals(&own.position, played).into_iter();
        let rival =
            rivals.min_by_key(|&rival| std::cmp::Reverse(quick.after(rival, QUICK_OUTCOMES)));

        let mut steady = Odds::new(&self.rules, [&own, &other], STEADY_EFFORT);
        let mut weigh = |placement| (placement, steady.after(placement, usize::MAX));
        let own = weigh(played);
        let (best, chance) = rival.map(weigh).filter(|rival| rival.1 > own.1).unwrap_or(own);
        let chances = match situation.opponent {
            Some(_) => [chance, own.1],
            None => [Chance::EVEN, own.1.if_even_at(chance)],
        };
        Weighed { best, chances }
    }

    /// Both moves get a search of their own, so that neither is flattered by a wider beam.
    fn weigh_by_goal(&self, position: &Position, played: &Plan) -> Option<Weighed> {
        let brain = self.brain(position);
        let choice = self.plan(position, &brain, None)?.first();
        let best = self.plan(position, &brain, Some(choice))?;
        let points = match [&best, played].map(|plan| plan.explanation.loses) {
            [false, false] => i64::from(best.line.score - played.line.score),
            [false, true] => DOOM,
            [true, _] => 0,
        };
        let left = Chance::at_odds(-points.max(0) * Chance::E_TO_ONE / POINTS_PER_LOG_ODDS);
        let best = if points > 0 { choice } else { played.first() };
        Some(Weighed { best, chances: [Chance::EVEN, left] })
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
        let (position, brain) = (&situation.position, self.brain(&situation.position));
        let played = self.plan(position, &brain, Some(played))?;
        let Weighed { best, chances: [mut chance, mut left] } = match self.mode {
            None => self.weigh_by_chance(situation, played.first()),
            Some(_) => self.weigh_by_goal(position, &played)?,
        };
        let book = book.filter(|_| !played.explanation.loses);
        match (book, &situation.opponent) {
            (None, _) => {}
            (Some(_), Some(_)) => chance = left,
            (Some(_), None) => left = chance,
        }
        let mut best = if best == played.first() {
            played.clone()
        } else {
            self.plan(position, &brain, Some(best))?
        };

        let chance_lost = chance.above(left);
        let reason = if Grade::of(chance_lost) >= Grade::Inaccuracy {
            let is_missed = |_: &Plan| self.kill(situation, played.first()).is_none();
            let kill = self.kill(situation, best.first()).filter(is_missed);
            let misses_kill = kill.is_some();
            best = kill.unwrap_or(best);
            let shapes = [0, 1]
                .map(|moves| explain(&self.rules, position, &brain, &played.line.opening(moves)));
            Some(Case::new(situation, [&played, &best], shapes, misses_kill, self.mode).reason())
        } else {
            (left == Chance::NONE && best.explanation.loses).then(Reason::no_defence)
        };
        let book = book.map(str::to_owned);
        let verdict = Verdict { chance: chance.into(), chance_lost, book, reason };
        Some(Judgement { best, played, verdict })
    }
}
