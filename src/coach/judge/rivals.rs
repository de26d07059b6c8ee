//! Which other moves a person could fairly be advised.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::lead::{is_plainly_ahead, is_worth_its_risk};
use super::{Candidate, Judge, NODES, behind};
use crate::bot::{Brain, Budget, Odds, Position, Term, Thought};
use crate::coach::defence::{best_case, counted};
use crate::coach::plan::IN_SIGHT;
use crate::coach::reasons::Trace;
use crate::coach::textbook::{Future, Textbook};
use crate::coach::{Keying, Plan, Situation};
use crate::rules::{Placement, WIDTH};

/// So many of the search's first moves are weighed.
const CANDIDATES: usize = 3;
/// The pieces that a person plans for, which may call for a plainer move than the whole queue does.
const SHORT_PLAN: usize = 3;
/// A quick look at a move meets only so many of the pieces and holes that may follow it.
const QUICK_OUTCOMES: usize = 3;
/// A move that gains so much at a quick look is advised, even if it does not look sound.
const PLAIN_GAIN: f64 = 0.1;
/// The points by which a rival's line must lead, for the T-spin style and for Master: about two
/// lines of attack, and one. Between closer moves, the chance's own noise would decide.
const TEXTBOOK_LEAD: i32 = 300;
const MASTER_LEAD: i64 = 150;
/// The same for the T-spin style past the previews. A rival that spares a cell or cancels may trail by as much.
const LASTING_LEAD: i32 = 500;
/// Lower down, garbage is often taken on purpose, to send the attack that would cancel it.
const DANGER: u32 = 16;
/// No more moves than this get a search of their own, and no more of those are weighed.
const TRIED: usize = 4;
const WEIGHED: usize = 2;

/// Whether `played` covers cells, and `rival` none.
fn spares_a_cell(position: &Position, rival: Placement, played: Placement) -> bool {
    let covered = |placement: Placement| {
        let mut board = position.stack.board;
        board.lock(placement.location);
        board.covered(0..WIDTH)
    };
    (covered(rival)..covered(played)).contains(&position.stack.board.covered(0..WIDTH))
}

impl Judge {
    /// The move that does most against garbage which `played` lets rise into danger.
    fn parry(&self, situation: &Situation, played: &Plan) -> Option<Placement> {
        let lifted = played.matrices(&situation.matrix)[1].board().height();
        (played.steps()[0].risen > 0 && lifted >= DANGER).then_some(())?;
        let mut brain = self.brain(&situation.position);
        (brain.horizon, brain.budget) = (SHORT_PLAN, Budget::Nodes(NODES / 4));
        let mut weights = brain.profile.played();
        weights.set(Term::Counter, *Term::Counter.range().end());
        weights.set(Term::GarbageTaken, *Term::GarbageTaken.range().start());
        brain.profile.play_by(weights);
        let plan = self.plan(&situation.position, &brain, None)?;
        (plan.steps()[0].cancelled > 0).then(|| plan.first())
    }

    /// The moves that are worth weighing, the bot's own choice first.
    fn candidates(
        &self,
        position: &Position,
        thought: &Thought,
        urgent: [Option<Placement>; 2],
    ) -> Vec<Placement> {
        let mut brain = self.brain(position);
        (brain.horizon, brain.budget) = (SHORT_PLAN, Budget::Nodes(NODES / 4));
        let short = self.think(position, &brain, None);
        let [choice, short] = [thought, &short].map(|it| Some(it.best()?.moves[0]));
        let textbook = Textbook { rules: &self.rules, position }.choice();
        let leading = thought.ranking.iter().copied().take(CANDIDATES);
        let mut moves = Vec::new();
        let others = [short, textbook].into_iter().chain(urgent).flatten();
        for other in choice.into_iter().chain(leading).chain(others) {
            moves.extend((!moves.contains(&other)).then_some(other));
        }
        moves
    }
}

/// A line that a person could be advised in place of the played one.
pub(super) struct Advice {
    pub line: Candidate,
    /// Whether nothing but its line speaks for it.
    pub is_subtle: bool,
}

/// A played move, and what is known of it when other moves are set against it.
pub(super) struct Rivalry<'a> {
    judge: &'a Judge,
    situation: &'a Situation,
    played: &'a Candidate,
    trace: Trace<'a>,
    brain: Brain,
    thought: Thought,
    textbook: Textbook<'a>,
    onslaught: Option<Placement>,
    parry: Option<Placement>,
    makes_a_hole: bool,
    future: OnceCell<Future>,
    /// The best balance of its first move alone, of two moves from it, and so on.
    sprints: [OnceCell<Option<i64>>; IN_SIGHT],
}

impl<'a> Rivalry<'a> {
    pub fn new(judge: &'a Judge, situation: &'a Situation, played: &'a Candidate) -> Self {
        let position = &situation.position;
        let brain = judge.brain(position);
        Self {
            judge,
            situation,
            played,
            trace: Trace::new(&played.plan, &situation.matrix),
            thought: judge.think(position, &brain, None),
            brain,
            textbook: Textbook { rules: &judge.rules, position },
            onslaught: judge.onslaught(position, None).map(|plan| plan.first()),
            parry: judge.parry(situation, &played.plan),
            makes_a_hole: played.plan.leaves_a_hole(&situation.matrix),
            future: OnceCell::new(),
            sprints: Default::default(),
        }
    }

    pub fn advice(&self, quick: Odds<'_>) -> Vec<Advice> {
        let tried = self.contenders(quick).into_iter().take(TRIED);
        tried.filter_map(|rival| self.advised(rival)).take(WEIGHED).collect()
    }

    /// The bot's own line, if it starts otherwise and is ahead of a played line that lasts.
    pub fn favourite(&self) -> Option<Plan> {
        let (line, played) = (self.thought.best()?.clone(), &self.played.plan);
        (line.moves[0] != played.first() && !played.explanation.loses).then_some(())?;
        let plan = Plan::new(&self.judge.rules, &self.situation.position, &self.brain, line);
        (behind(played, &plan) >= MASTER_LEAD).then_some(plan)
    }

    /// The bot's favourite first, then a parry, and then the best at a `quick` look.
    fn contenders(&self, mut quick: Odds<'_>) -> Vec<Placement> {
        let (position, first) = (&self.situation.position, self.played.plan.first());
        let to_beat =
            self.textbook.mark(first).map(|(pieces, points)| (pieces, points + TEXTBOOK_LEAD));
        let (left, urgent) = (quick.after(first, QUICK_OUTCOMES), [self.onslaught, self.parry]);
        let others = self
            .judge
            .candidates(position, &self.thought, urgent)
            .into_iter()
            .filter(|&it| it != first);
        let mut fair = Vec::from_iter(others.map(|it| (it, quick.after(it, QUICK_OUTCOMES))));
        fair.retain(|&(it, chance)| {
            let is_plain =
                self.makes_a_hole || urgent.contains(&Some(it)) || chance.above(left) >= PLAIN_GAIN;
            is_plain || spares_a_cell(position, it, first) || self.textbook.mark(it) > to_beat
        });
        if let [_, rest @ ..] = &mut fair[..] {
            rest.sort_by_key(|&(it, chance)| Reverse((Some(it) == self.parry, chance)));
        }
        fair.into_iter().map(|(rival, _)| rival).collect()
    }

    fn advised(&self, rival: Placement) -> Option<Advice> {
        let &Self { judge, situation, played, .. } = self;
        let plan = judge.plan(&situation.position, &self.brain, Some(rival))?;
        let kills = || judge.missed_kill(situation, rival, &played.shown).is_some();
        let is_decisive = played.plan.explanation.loses || Some(rival) == self.onslaught && kills();
        let leads = behind(&played.plan, &plan) >= MASTER_LEAD;
        (is_decisive || leads || self.makes_a_hole || Some(rival) == self.parry).then_some(())?;
        let versions = self.textbook.versions(&plan, &self.brain);
        let (is_easy, shown) = (versions.map(|it| (it.is_easy(&judge.rules, situation), it)))
            .min_by_key(|(is_easy, it)| Reverse((*is_easy, it.balance(situation))))?;
        let (shown, is_subtle) = if is_decisive || self.parries(&shown) {
            (shown, false)
        } else if (leads || self.makes_a_hole) && self.spares(&shown) {
            (self.worth_sparing(shown)?, false)
        } else {
            let spares = spares_a_cell(&situation.position, rival, played.plan.first());
            (Some(shown).filter(|shown| leads && is_easy && self.outdoes(shown))?, !spares)
        };
        Some(Advice { line: Candidate { plan, shown }, is_subtle })
    }

    /// Whether `line` leads by `least` points past the previews.
    fn lasts(&self, line: &Plan, least: i32) -> bool {
        let own = self.future.get_or_init(|| self.textbook.future(self.played.plan.first()));
        self.textbook.future(line.first()).lead_over(own) >= least
    }

    fn parries(&self, line: &Plan) -> bool {
        self.parry.is_some()
            && line.cancels_what_rises_on(&self.played.shown)
            && line.keeps_up_with(&self.played.shown, self.situation)
            && Keying::of(&self.judge.rules, &self.situation.position, line.first()).is_none()
            && self.lasts(line, -LASTING_LEAD)
    }

    /// Whether `line` leaves open a cell that the played move covers, and not for a spin. A gap
    /// that is soon mended is a fair price for a clear, and one row of garbage for a plain clear.
    /// A move that clears nothing spares no cell by covering more, as badly.
    fn spares(&self, line: &Plan) -> bool {
        let (Situation { position, matrix, .. }, played) = (self.situation, self.played);
        let is_roof = |line: &&Plan| line.roofs_a_spin() && !line.leaves_a_hole(matrix);
        let (own, other) = (&self.trace, Trace::new(line, matrix));
        let gaps = own.newly_covered();
        let is_cheese = !own.first().clear.is_difficult()
            && matches!(gaps[..], [cell] if Some(cell) == self.situation.garbage_hole());
        let is_paid_for = own.first().clear.lines > 0 && (!self.makes_a_hole || is_cheese);
        let more = other.newly_covered().len().saturating_sub(gaps.len());
        let is_no_better = other.first().clear.lines == 0
            && if own.seals() { more > 1 && other.seals() } else { more > 0 };
        let spares = spares_a_cell(position, line.first(), played.plan.first())
            || self.makes_a_hole && !line.leaves_a_hole(matrix) && !is_no_better;
        spares && !is_paid_for && ![&played.plan, &played.shown].iter().all(is_roof)
    }

    /// The way to show `line`, which spares a cell, unless that costs more than the cell does.
    fn worth_sparing(&self, mut line: Plan) -> Option<Plan> {
        let (situation, played) = (self.situation, &self.played.shown);
        if !line.keeps_up_with(played, situation) {
            line = best_case(line, situation, &self.judge.rules, &self.brain);
        }
        let is_worth_it = line.keeps_up_with(played, situation)
            || played.leaves_a_hole(&situation.matrix) && !line.leaves_a_hole(&situation.matrix);
        let is_sound = is_worth_its_risk(&line, played, situation) && !line.only_reorders(played);
        (is_worth_it && is_sound && self.lasts(&line, -LASTING_LEAD)).then_some(line)
    }

    fn outdoes(&self, line: &Plan) -> bool {
        let (situation, played) = (self.situation, &self.played.shown);
        let sprint = |moves: usize| {
            let line = || counted(played.first(), moves, situation, &self.judge.rules, &self.brain);
            *self.sprints[moves - 1].get_or_init(|| Some(line()?.balance(situation)))
        };
        !line.only_reorders(played)
            && is_plainly_ahead(line, played, situation, sprint)
            && self.lasts(line, LASTING_LEAD)
    }
}
