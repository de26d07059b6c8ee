//! A network learns from one board, and not from who wins. So against an opponent in sight its
//! weights shift, as `assets/weights/stance.ron` says.

use std::sync::LazyLock;

use serde::Deserialize;

use super::keyed::Changes;
use super::network::trusted;
use super::{Brain, Budget, Term, Weights};
use crate::files::parse_ron;
use crate::rules::{ComboRule, Ruleset};

/// The fit saw little beyond so many steps from the usual.
const MOST_STEPS: i32 = 2;
/// The least budget of a broad search: that of level 8.
const BROAD_NODES: u64 = 16_000;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stance {
    always: Changes,
    height: Response,
    threat: Response,
    broad: Changes,
}

/// What to `add` for each `step` that a count is above the `usual`, and to take away below it.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Response {
    usual: i32,
    step: i32,
    add: Changes,
}

impl Response {
    fn to(&self, count: u32, term: Term) -> i32 {
        let reach = MOST_STEPS * self.step;
        let above = (-self.usual).saturating_add_unsigned(count).clamp(-reach, reach);
        self.add[term] * above / self.step
    }
}

static STANCE: LazyLock<Stance> = LazyLock::new(|| {
    let text = include_str!("../../assets/weights/stance.ron");
    parse_ron(text, &mut Vec::new()).expect("the built-in stance is valid")
});

/// Whether it searches broadly under a combo table. Any budget of time is taken to be broad.
pub(super) fn is_broad(brain: &Brain, rules: &Ruleset) -> bool {
    matches!(rules.attack.combo, ComboRule::Table(_))
        && !matches!(brain.cut_from.unwrap_or(brain.budget), Budget::Nodes(..BROAD_NODES))
}

/// What a bot with `weights` adds to them, as far as it trusts its network.
pub(super) fn against(height: u32, threat: u32, is_broad: bool, weights: &Weights) -> Changes {
    Changes(std::array::from_fn(|index| {
        let term = Term::ALL[index];
        let response = STANCE.height.to(height, term) + STANCE.threat.to(threat, term);
        let broad = if is_broad { STANCE.broad[term] } else { 0 };
        trusted(STANCE.always[term] + response + broad, weights)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::node::Context;
    use crate::bot::{Forecast, Level, Position, Style};
    use crate::rules::{Piece, Stack};

    #[test]
    fn a_response_grows_by_steps_and_stops_at_two_either_way() {
        let mut add = Changes::NONE;
        add.0[Term::Attack as usize] = 8;
        let response = Response { usual: 14, step: 4, add };
        let points = [0, 6, 13, 14, 18, 22, u32::MAX].map(|it| response.to(it, Term::Attack));
        assert_eq!(points, [-16, -16, -2, 0, 8, 16, 16]);
    }

    #[test]
    fn the_broad_stance_begins_at_level_eight_under_a_table_and_stays_in_a_brief_search() {
        let mut position = Position::new(Stack::default(), Piece::I, &[Piece::T]);
        position.forecast = Forecast::of(position.clone());
        let [narrow, broad] =
            [7, 8].map(|it| Brain::new(Style::Master.profile(), Level::clamped(it)));
        for (name, shifts) in [("toj", true), ("tetrio", false)] {
            let rules = Ruleset::preset(name).unwrap();
            let weights = |brain: &Brain| Context::new(&rules, &position, brain).weights;
            assert_eq!(weights(&narrow) != weights(&broad), shifts, "{name}");
            assert_eq!(weights(&broad.cut_to(4000)), weights(&broad), "{name}");
        }
    }

    #[test]
    fn only_a_bot_with_a_network_takes_a_stance() {
        for style in Style::ALL {
            let shifts = against(20, 20, true, &style.profile().played()).0 != Changes::NONE.0;
            assert_eq!(shifts, style == Style::Master, "{style:?}");
        }
    }
}
