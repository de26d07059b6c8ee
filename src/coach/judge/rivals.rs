//! Which other moves a person could fairly be advised.

use std::cell::OnceCell;
use std::cmp::Reverse;

use super::lead::is_plainly_ahead;
use super::{Candidate, Judge, NODES, behind};
use crate::bot::{Budget, Odds, Position, Term};
use crate::coach::defence::{best_case, counted};
use crate::coach::textbook::Textbook;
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

/// Whether `played` covers cells, and more than `rival` does.
fn spares_a_cell(position: &Position, rival: Placement, played: Placement) -> bool {
    let covered = |placement: Placement| {
        let mut board = position.stack.board;
        board.lock(placement.location);
        board.covered(0..WIDTH)
    };
    covered(played) > covered(rival).max(position.stack.board.covered(0..WIDTH))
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
    fn candidates(&self, position: &Position, urgent: [Option<Placement>; 2]) -> Vec<Placement> {
        let mut brain = self.brain(position);
        let thought = self.think(position, &brain, None);
        (brain.horizon, brain.budget) = (SHORT_PLAN, Budget::Nodes(NODES / 4));
        let short = self.think(position, &brain, None);
        let [choice, short] = [&thought, &short].map(|it| Some(it.best()?.moves[0]));
        let textbook = Textbook { rules: &self.rules, position }.choice();
        let leading = thought.ranking.iter().copied().take(CANDIDATES);
        let mut moves = Vec::new();
        let others = [short, textbook].into_iter().chain(urgent).flatten();
        for other in choice.into_iter().chain(leading).chain(others) {
            moves.extend((!moves.contains(&other)).then_some(other));
        }
        moves
    }

    /// The lines that a person could be advised in place of `played`. The bot's favourite is tried
    /// first, then a parry, and then the best at a `quick` look.
    pub(super) fn rivals(
        &self,
        situation: &Situation,
        played: &Candidate,
        mut quick: Odds<'_>,
    ) -> Vec<Candidate> {
        let (Situation { position, matrix, .. }, first) = (situation, played.plan.first());
        let textbook = Textbook { rules: &self.rules, position };
        let to_beat = textbook.mark(first).map(|(pieces, points)| (pieces, points + TEXTBOOK_LEAD));
        let left = quick.after(first, QUICK_OUTCOMES);
        let onslaught = self.onslaught(position, None).map(|plan| plan.first());
        let makes_a_hole = played.plan.leaves_a_hole(matrix);
        let parry = self.parry(situation, &played.plan);
        let others =
            self.candidates(position, [onslaught, parry]).into_iter().filter(|&it| it != first);
        let mut fair = Vec::from_iter(others.map(|it| (it, quick.after(it, QUICK_OUTCOMES))));
        fair.retain(|&(it, chance)| {
            let is_plain = makes_a_hole
                || [onslaught, parry].contains(&Some(it))
                || chance.above(left) >= PLAIN_GAIN;
            is_plain || spares_a_cell(position, it, first) || textbook.mark(it) > to_beat
        });
        if let [_, rest @ ..] = &mut fair[..] {
            rest.sort_by_key(|&(it, chance)| Reverse((Some(it) == parry, chance)));
        }

        let (brain, own_future) = (self.brain(position), OnceCell::new());
        let kills = |rival| self.missed_kill(situation, rival, &played.shown).is_some();
        let is_easy = |line: &Plan| line.is_easy(&self.rules, situation);
        let sprint =
            |moves| Some(counted(first, moves, situation, &self.rules, &brain)?.balance(situation));
        let is_roof = [&played.plan, &played.shown]
            .iter()
            .all(|line| line.roofs_a_spin() && !line.leaves_a_hole(matrix));
        let advised = |(rival, _)| {
            let plan = self.plan(position, &brain, Some(rival))?;
            let is_decisive =
                played.plan.explanation.loses || Some(rival) == onslaught && kills(rival);
            let leads = behind(&played.plan, &plan) >= MASTER_LEAD;
            (is_decisive || leads || makes_a_hole || Some(rival) == parry).then_some(())?;
            let versions = textbook.versions(&plan, &brain).map(|it| (is_easy(&it), it));
            let (is_keyable, mut shown) =
                versions.min_by_key(|(is_easy, it)| Reverse((*is_easy, it.balance(situation))))?;
            let lasts = |least| {
                let own = own_future.get_or_init(|| textbook.future(first));
                textbook.future(rival).lead_over(own) >= least
            };
            let spares = spares_a_cell(position, rival, first)
                || makes_a_hole && !shown.leaves_a_hole(matrix);
            let parries = parry.is_some()
                && shown.cancels_what_rises_on(&played.shown)
                && shown.keeps_up_with(&played.shown, situation)
                && Keying::of(&self.rules, position, rival).is_none();
            let is_advised = if is_decisive || parries && lasts(-LASTING_LEAD) {
                true
            } else if spares && !is_roof && (leads || makes_a_hole) {
                if !shown.keeps_up_with(&played.shown, situation) {
                    shown = best_case(shown, situation, &self.rules, &brain);
                }
                let is_worth_it = shown.keeps_up_with(&played.shown, situation)
                    || played.shown.leaves_a_hole(matrix) && !shown.leaves_a_hole(matrix);
                is_worth_it && !shown.only_reorders(&played.shown) && lasts(-LASTING_LEAD)
            } else {
                let is_ahead = is_plainly_ahead(&shown, &played.shown, situation, sprint);
                let is_new = !shown.only_reorders(&played.shown);
                leads && is_ahead && is_keyable && is_new && lasts(LASTING_LEAD)
            };
            is_advised.then_some(Candidate { plan, shown })
        };
        fair.into_iter().take(TRIED).filter_map(advised).take(WEIGHED).collect()
    }
}
