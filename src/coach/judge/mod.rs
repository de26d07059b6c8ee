//! Weighs a move against the best one, by the chance of winning that each leaves.

mod lead;
mod rivals;

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use rivals::Rivalry;

use super::defence::best_case;
use super::reasons::{Case, KILL_HEIGHT, KILL_PIECES, Kill, Killer, Stakes};
use super::textbook::Textbook;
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
/// A steady look at a move meets all the pieces and holes that may follow it, with searches so many
/// times as wide as a quick one.
const STEADY_EFFORT: u64 = 4;
/// The terms that look further than a person can.
const PAST_SIGHT: [Term; 2] = [Term::Futures, Term::ClearFinder];
/// With fewer previews, attack in hand counts double: what it leaves may never be used.
const FEW_PREVIEWS: usize = 3;
/// So many points of a line's score multiply the odds of winning by e. Games played on from two
/// moves differ by that much more than the network says, which has only met scores of short searches.
const POINTS_PER_LOG_ODDS: i64 = 8000;
/// The same in practice, which has no winner and so only the scores.
const POINTS_IN_PRACTICE: i64 = 5000;
/// In an even match, a smaller gain that shows only along a line may be the chance's own error.
const NOISE: f64 = 0.03;
/// The lead of a line that no person can be asked to see counts half, and for no more points than
/// leave the played move a good one.
const UNSEEN_POINTS: i64 = 450;
/// What a line that does not last is behind, in points.
const DOOM: i64 = 8000;
/// With a smaller lead in lines, whether an attack kills hangs on luck.
const KILL_LEAD: u32 = 3;
const OVER_THE_TOP: u32 = VISIBLE_HEIGHT as u32 + 3;

#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Judgement {
    pub best: Plan,
    /// The best that could follow the move that was played.
    pub played: Plan,
    pub verdict: Verdict,
}

impl Judgement {
    /// A move of an opener or plan, whose payoff may lie past the previews, loses nothing unless
    /// it is deadly.
    pub(super) fn excuse(&mut self, book: String, situation: &Situation) {
        if self.played.explanation.loses {
            return;
        }
        let verdict = &mut self.verdict;
        if situation.opponent.is_some() {
            verdict.chance = verdict.chance_left();
        }
        (verdict.chance_lost, verdict.book, verdict.reason) = (0.0, Some(book), None);
        self.best = self.played.clone();
    }
}

/// A first move, with the bot's line from it.
struct Candidate {
    /// What its chance goes by.
    plan: Plan,
    /// What the player is shown, and the words are read off.
    shown: Plan,
}

/// A better line than the played one, if there is any, and the chance that each of the two leaves.
struct Weighed {
    better: Option<Plan>,
    /// Whether a person could be held to that line.
    is_advice: bool,
    before: Chance,
    chance: Chance,
    left: Chance,
}

impl Weighed {
    fn loss(&self) -> f64 {
        self.chance.above(self.left)
    }
}

/// The points by which `plan` is behind `other`.
fn behind(plan: &Plan, other: &Plan) -> i64 {
    match [plan, other].map(|plan| plan.explanation.loses) {
        [_, true] => 0,
        [true, false] => DOOM,
        [false, false] => i64::from(other.line.score - plan.line.score).max(0),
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
        let mut weights = brain.profile.played();
        PAST_SIGHT.into_iter().for_each(|term| weights.set(term, 0));
        if position.previews.len() < FEW_PREVIEWS {
            weights.set(Term::Attack, 2 * weights[Term::Attack]);
        }
        brain.profile.play_by(weights);
        brain
    }

    /// Each search starts afresh, so that none depends on those before it.
    fn think(&self, position: &Position, brain: &Brain, first: Option<Placement>) -> Thought {
        Searcher::new(self.rules.clone()).think_from(position, brain, first)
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

    /// One that starts with `first`, where `played` has none and sends clearly less in a piece more.
    /// For an opponent who stands well over the top already, the kill has been sent.
    fn missed_kill(
        &self,
        situation: &Situation,
        first: Placement,
        played: &Plan,
    ) -> Option<(Plan, Kill)> {
        (situation.position.opponent_height < OVER_THE_TOP).then_some(())?;
        let plan = self.kill(situation, first)?;
        let pieces = 1 + plan.steps().iter().take(KILL_PIECES).rposition(|step| step.sent > 0)?;
        let lines = plan.total(pieces, |step| step.sent);
        let is_more = lines >= played.total(pieces + 1, |step| step.sent) + KILL_LEAD;
        let is_missed = is_more && self.kill(situation, played.first()).is_none();
        is_missed.then_some((plan, Kill { pieces, lines }))
    }

    fn killer(&self, situation: &Situation, played: &Plan) -> Option<Killer> {
        (played.explanation.loses && situation.queued() > 0).then_some(())?;
        let rises_if_it_lives = |lines| {
            let calm = situation.with_only(lines);
            let plan = self.plan(&calm, &self.brain(&calm), Some(played.first()))?;
            let lives = plan.steps().len() > played.steps().len() || !plan.explanation.loses;
            lives.then(|| plan.steps()[0].risen)
        };
        match played.steps() {
            [first, ..] if first.risen == 0 => {
                rises_if_it_lives(0).map(|_| Killer::Queued(situation.queued()))
            }
            [only] => {
                let earlier = situation.queued().saturating_sub(situation.came_in_turn);
                let late = only.risen.saturating_sub(rises_if_it_lives(earlier)?);
                (late > 0).then_some(Killer::Late(late))
            }
            _ => None,
        }
    }

    /// An even match as it would stand after `played`, by its score beside that of `choice`. Each
    /// has a search of its own, so that neither is flattered by a wider beam.
    fn weigh_by_score(&self, position: &Position, choice: Placement, played: &Plan) -> Weighed {
        let rival = (choice != played.first())
            .then(|| self.plan(position, &self.brain(position), Some(choice)));
        let better = rival.flatten().filter(|rival| behind(played, rival) > 0);
        let points = better.as_ref().map_or(0, |better| behind(played, better));
        Weighed {
            better,
            is_advice: true,
            before: Chance::EVEN,
            chance: Chance::EVEN,
            left: Chance::EVEN.less(points, POINTS_IN_PRACTICE),
        }
    }

    fn weigh_in_practice(&self, position: &Position, played: &Plan) -> Option<Weighed> {
        let choice = self.think(position, &self.brain(position), None).best()?.moves[0];
        let weighed = self.weigh_by_score(position, choice, played);
        if Grade::of(weighed.loss()) < Grade::Mistake {
            return Some(weighed);
        }
        // A large claim is made only for a move that also holds up past the previews.
        Some(self.weigh_by_score(position, self.best(position)?.first(), played))
    }

    fn weigh(&self, situation: &Situation, played: &Candidate) -> Weighed {
        let (own, position) = (situation.side(), &situation.position);
        // Whoever plays alone is set against their like on an empty board.
        let other = situation.opponent.as_ref().map(|other| other.side()).unwrap_or_else(|| Side {
            position: Position::new(Stack::default(), position.current.piece, &position.previews),
            form: own.form,
        });
        // The best of many rough chances is overrated. So a quick look chooses the rivals, and a
        // steadier one weighs them afresh.
        let quick = Odds::new(&self.rules, [&own, &other], 1);
        let rivalry = Rivalry::new(self, situation, played);
        let advice = rivalry.advice(quick);
        let mut steady = Odds::new(&self.rules, [&own, &other], STEADY_EFFORT);
        let mut chance_after = |plan: &Plan| {
            let lines = advice.iter().map(|it| &it.line).chain([played]);
            let points = lines.map(|it| behind(plan, &it.plan)).fold(0, i64::max);
            steady.along(&plan.line.moves, usize::MAX).less(points, POINTS_PER_LOG_ODDS)
        };
        let left = chance_after(&played.plan);
        let rivals = Vec::from_iter(advice.iter().filter_map(|it| {
            let chance = chance_after(&it.line.plan);
            let is_noise = it.is_subtle && Chance::EVEN.above(left.if_even_at(chance)) < NOISE;
            (!is_noise).then_some((&it.line.shown, chance))
        }));
        // Of lines that are as good as each other, the plainer advice is the one that attacks first.
        let top = rivals.iter().fold(left, |top, &(_, chance)| top.max(chance));
        let is_best = |chance| chance > left && Grade::of(top.above(chance)) == Grade::Best;
        let wait =
            |plan: &Plan| plan.steps().iter().take_while(|it| it.attack.total() == 0).count();
        let best = rivals.into_iter().filter(|it| is_best(it.1)).min_by_key(|it| wait(it.0));
        let (better, chance, left) = if let Some((plan, chance)) = best {
            (Some(plan.clone()), chance, left)
        } else if let Some(plan) = rivalry.favourite() {
            let points = (behind(&played.plan, &plan) / 2).min(UNSEEN_POINTS);
            (Some(plan), left, left.less(points, POINTS_PER_LOG_ODDS))
        } else {
            (None, left, left)
        };
        let (before, chance, left) = match situation.opponent {
            Some(_) => (steady.now(), chance, left),
            None => (Chance::EVEN, Chance::EVEN, left.if_even_at(chance)),
        };
        Weighed { better, is_advice: best.is_some(), before, chance, left }
    }

    /// The chance of winning before the move. It is even without an opponent.
    pub fn chance(&self, situation: &Situation) -> Chance {
        situation.opponent.as_ref().map_or(Chance::EVEN, |other| {
            Odds::new(&self.rules, [&situation.side(), &other.side()], STEADY_EFFORT).now()
        })
    }

    /// `None` if the move cannot be made with what could be seen.
    pub fn judge(&self, situation: &Situation, played: Placement) -> Option<Judgement> {
        let (position, brain) = (&situation.position, self.brain(&situation.position));
        let plan = self.plan(position, &brain, Some(played))?;
        let (weighed, played) = if self.mode.is_some() {
            (self.weigh_in_practice(position, &plan)?, plan)
        } else {
            // Master's line may end on a tower that it trusts, and would make the move look worse.
            let versions = Textbook { rules: &self.rules, position }.versions(&plan, &brain);
            let shown = versions.min_by_key(|it| Reverse(it.balance(situation)))?;
            let shown = best_case(shown, situation, &self.rules, &brain);
            let played = Candidate { plan, shown };
            (self.weigh(situation, &played), played.shown)
        };
        let Weighed { better, is_advice, before, chance, left } = weighed;
        let mut best = better.unwrap_or_else(|| played.clone());

        let chance_lost = chance.above(left);
        let grade = Grade::of(chance_lost);
        let kill = (is_advice && grade > Grade::Best)
            .then(|| self.missed_kill(situation, best.first(), &played));
        let (killing, kill) = kill.flatten().unzip();
        let tops_out = left == Chance::NONE && played.explanation.loses;
        let is_needless = tops_out && !best.explanation.loses;
        let reason = if grade >= Grade::Inaccuracy || kill.is_some() || is_needless {
            best = killing.unwrap_or(best);
            let shapes = [(&played, 0), (&played, 1), (&best, 1)].map(|(plan, moves)| {
                explain(&self.rules, position, &brain, &plan.line.opening(moves))
            });
            let stakes = Stakes { missed_kill: kill, killer: self.killer(situation, &played) };
            let plans = [&played, &best];
            Some(Case::new(situation, plans, shapes, stakes, chance.into(), self.mode).reason())
        } else {
            if grade == Grade::Best {
                best = played.clone();
            }
            tops_out.then(Reason::no_defence)
        };
        let (before, chance) = (before.into(), chance.into());
        let verdict = Verdict { before, chance, chance_lost, book: None, leaves: None, reason };
        Some(Judgement { best, played, verdict })
    }
}
