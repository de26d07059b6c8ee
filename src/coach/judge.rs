//! Weighs a move against the best one, by the chance of winning that each leaves.

use std::cmp::Reverse;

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
/// The terms that look further than a person can.
const PAST_SIGHT: [Term; 2] = [Term::Futures, Term::ClearFinder];
/// With fewer previews, attack in hand counts double: what it leaves may never be used.
const FEW_PREVIEWS: usize = 3;
/// So many points of a line's score multiply the odds of winning by e.
const POINTS_PER_LOG_ODDS: i64 = 3300;
/// What a line that does not last is behind, in points.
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
    chance: Chance,
    left: Chance,
}

impl Weighed {
    fn loss(&self) -> f64 {
        self.chance.above(self.left)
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

    /// It goes by the known pieces alone, and holds nobody to a clear that only the solver finds.
    fn brain(&self, position: &Position) -> Brain {
        let mut brain = Brain::new(self.profile.clone(), Level::MAX);
        (brain.budget, brain.previews) = (Budget::Nodes(NODES), u8::MAX);
        let weights = &mut brain.profile.weights;
        PAST_SIGHT.into_iter().for_each(|term| weights.set(term, 0));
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
        PAST_SIGHT
            .into_iter()
            .for_each(|term| brain.profile.weights.set(term, self.profile.weights[term]));
        self.plan(position, &brain, None)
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

    /// The moves that are worth weighing, after a search that came to `thought`.
    fn candidates(&self, position: &Position, thought: &Thought) -> Vec<Placement> {
        let mut brain = self.brain(position);
        (brain.horizon, brain.budget) = (SHORT_PLAN, Budget::Nodes(NODES / 4));
        let plain = self.think(position, &brain, None).best().map(|line| line.moves[0]);
        let kill = self.onslaught(position, None).map(|plan| plan.first());
        let mut moves = Vec::new();
        for other in thought.ranking.iter().copied().take(CANDIDATES).chain(plain).chain(kill) {
            moves.extend((!moves.contains(&other)).then_some(other));
        }
        moves
    }

    /// The bot's `choice`, and an even match as it would stand after `played` by the scores of
    /// their lines. Each has a search of its own, so that neither is flattered by a wider beam.
    fn weigh_by_score(&self, position: &Position, choice: Placement, played: &Plan) -> Weighed {
        let rival = (choice != played.first())
            .then(|| self.plan(position, &self.brain(position), Some(choice)));
        let points = match rival.flatten().filter(|rival| !rival.explanation.loses) {
            Some(_) if played.explanation.loses => DOOM,
            Some(rival) => i64::from(rival.line.score - played.line.score).max(0),
            None => 0,
        };
        let left = Chance::at_odds(-points * Chance::E_TO_ONE / POINTS_PER_LOG_ODDS);
        Weighed {
            best: if points > 0 { choice } else { played.first() },
            chance: Chance::EVEN,
            left,
        }
    }

    fn weigh(&self, situation: &Situation, played: &Plan) -> Option<Weighed> {
        let (own, position) = (situation.side(), &situation.position);
        let thought = self.think(position, &self.brain(position), None);
        let mut by_score = self.weigh_by_score(position, thought.best()?.moves[0], played);
        // A large claim is made only for a move that also holds up past the previews.
        if Grade::of(by_score.loss()) >= Grade::Mistake {
            by_score = self.weigh_by_score(position, self.best(position)?.first(), played);
        }
        if self.mode.is_some() {
            return Some(by_score);
        }
        // Whoever plays alone is set against their like on an empty board.
        let other = situation.opponent.as_ref().map(|other| other.side()).unwrap_or_else(|| Side {
            position: Position::new(Stack::default(), position.current.piece, &position.previews),
            form: own.form,
        });
        // The best of many rough chances is overrated. So a quick look chooses the rival, and a
        // steadier one weighs it afresh.
        let mut quick = Odds::new(&self.rules, [&own, &other], 1);
        let rivals =
            self.candidates(position, &thought).into_iter().filter(|&it| it != played.first());
        let rival = rivals.min_by_key(|&rival| Reverse(quick.after(rival, QUICK_OUTCOMES)));
        let mut steady = Odds::new(&self.rules, [&own, &other], STEADY_EFFORT);
        let left = steady.after(played.first(), usize::MAX);
        let mut weighed = Weighed { best: played.first(), chance: left, left };
        let choice = Some(by_score.best).filter(|&it| it != played.first() && Some(it) != rival);
        for best in rival.into_iter().chain(choice) {
            let chance = steady.after(best, usize::MAX);
            // The network is blunt about shape and spare attack, so the scores count where they see more.
            let scored = chance.if_even_at(by_score.left.for_the_other());
            let left = if best == by_score.best { left.min(scored) } else { left };
            if chance.above(left) > weighed.loss() {
                weighed = Weighed { best, chance, left };
            }
        }
        if situation.opponent.is_none() {
            (weighed.chance, weighed.left) =
                (Chance::EVEN, weighed.left.if_even_at(weighed.chance));
        }
        Some(weighed)
    }

    /// The chance of winning before the move. It is even without an opponent.
    pub fn chance(&self, situation: &Situation) -> Chance {
        situation.opponent.as_ref().map_or(Chance::EVEN, |other| {
            Odds::new(&self.rules, [&situation.side(), &other.side()], STEADY_EFFORT).now()
        })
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
        let Weighed { best, mut chance, mut left } = self.weigh(situation, &played)?;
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
        let grade = Grade::of(chance_lost);
        let kill = (grade > Grade::Best).then(|| self.kill(situation, best.first())).flatten();
        let kill = kill.filter(|_| self.kill(situation, played.first()).is_none());
        let misses_kill = kill.is_some();
        let tops_out = left == Chance::NONE && played.explanation.loses;
        let is_needless = tops_out && !best.explanation.loses;
        let reason = if grade >= Grade::Inaccuracy || misses_kill || is_needless {
            best = kill.unwrap_or(best);
            let shapes = [0, 1]
                .map(|moves| explain(&self.rules, position, &brain, &played.line.opening(moves)));
            Some(Case::new(situation, [&played, &best], shapes, misses_kill, self.mode).reason())
        } else {
            tops_out.then(Reason::no_defence)
        };
        let book = book.map(str::to_owned);
        let before = self.chance(situation).into();
        let verdict = Verdict { before, chance: chance.into(), chance_lost, book, reason };
        Some(Judgement { best, played, verdict })
    }
}
