//! How two whole lines differ in attack, garbage and height.

use super::{Case, PLAIN_GAP, WHOLE_LINE};
use crate::bot::{Step, Term};
use crate::words::{Message, msg};

impl Case<'_> {
    fn end_heights(&self) -> [u32; 2] {
        [&self.played, &self.best].map(|line| line.last_board().height())
    }

    /// The attack that the played line lacks, and the height that it has more.
    pub(super) fn gap(&self) -> i64 {
        let [attack, at_best] = self.totals(|step| step.attack.total()).map(i64::from);
        let [height, lowest] = self.end_heights().map(i64::from);
        (at_best - attack) * i64::from(self.wants_attack()) + height - lowest
    }

    /// A figure of each whole line, the played one's first.
    pub(super) fn totals(&self, figure: fn(&Step) -> u32) -> [u32; 2] {
        [&self.played, &self.best].map(|trace| trace.plan.total(WHOLE_LINE, figure))
    }

    pub(super) fn attacks_less(&self) -> bool {
        let [played, best] = self.totals(|step| step.attack.total());
        played < best && self.wants_attack()
    }

    /// How the whole line falls short, in the sentence `id`.
    pub(super) fn shortfall(&self, id: &'static str) -> Option<Message> {
        let [attack, best] = self.totals(|step| step.attack.total());
        let [lines, rows] = [self.totals(|step| step.risen), self.end_heights()]
            .map(|[played, best]| played.saturating_sub(best));
        // Garbage that the better line only holds back is still to come.
        let [cancelled, at_best] = self.totals(|step| step.cancelled);
        let lines = lines.min(at_best.saturating_sub(cancelled));
        let gaps =
            [(self.attacks_less(), "attack"), (lines >= 2, "garbage"), (rows >= 2, "height")];
        let gaps = Vec::from_iter(gaps.iter().filter(|gap| gap.0).map(|gap| gap.1)).join("-");
        (!gaps.is_empty()).then(|| {
            msg!(id, gaps = gaps, attack = attack, best = best, lines = lines, rows = rows)
        })
    }

    /// The attack that the better line gives up.
    pub(super) fn price(&self) -> Option<Message> {
        let [attack, best] = self.totals(|step| step.attack.total());
        (attack > best && self.wants_attack())
            .then(|| msg!("reason-price", attack = attack, best = best))
    }

    /// For lines that differ only in their sums, or in what they leave.
    pub(super) fn without_cause(&self) -> Vec<Message> {
        let pieces = self.played.plan.steps().len();
        if let Some(sums) = self.shortfall("reason-falls-short").filter(|_| self.gap() >= PLAIN_GAP)
        {
            return vec![sums, msg!("reason-over-pieces", pieces = pieces)];
        }
        let [holes, at_best] =
            [&self.played, &self.best].map(|line| line.plan.explanation.count(Term::Holes));
        vec![match holes - at_best {
            cells @ 1.. => msg!("reason-more-covered", cells = cells, pieces = pieces),
            _ if self.wants_attack() => msg!("reason-less-to-attack-from", pieces = pieces),
            _ => msg!("reason-rougher", pieces = pieces),
        }]
    }
}
