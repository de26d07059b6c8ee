//! A network learns from one board, and not from who wins. So against an opponent in sight its
//! weights shift, as `assets/weights/stance.ron` says.

use std::sync::LazyLock;

use serde::Deserialize;

use super::keyed::Changes;
use super::network::trusted;
use super::{Term, Weights};
use crate::files::parse_ron;
use crate::rules::{ComboRule, Ruleset};

/// The fit saw little beyond so many steps from the usual.
const MOST_STEPS: i32 = 2;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
struct Stance {
    always: Changes,
    height: Response,
    threat: Response,
    combo_table: Changes,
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

/// What a bot with `weights` adds to them, as far as it trusts its network.
pub(super) fn against(rules: &Ruleset, height: u32, threat: u32, weights: &Weights) -> Changes {
    let by_rules = match rules.attack.combo {
        ComboRule::Table(_) => &STANCE.combo_table,
        ComboRule::Multiplier => &Changes::NONE,
    };
    Changes(std::array::from_fn(|index| {
        let term = Term::ALL[index];
        let response = STANCE.height.to(height, term) + STANCE.threat.to(threat, term);
        trusted(STANCE.always[term] + response + by_rules[term], weights)
    }))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::bot::Style;

    #[test]
    fn a_response_grows_by_steps_and_stops_at_two_either_way() {
        let mut add = Changes::NONE;
        add.0[Term::Attack as usize] = 8;
        let response = Response { usual: 14, step: 4, add };
        let points = [0, 6, 13, 14, 18, 22, u32::MAX].map(|it| response.to(it, Term::Attack));
        assert_eq!(points, [-16, -16, -2, 0, 8, 16, 16]);
    }

    #[test]
    fn the_combo_table_shifts_are_taken_only_under_a_table() {
        let (weights, term) = (Style::Master.profile().played(), Term::TableCombo);
        let (height, threat) = (STANCE.height.usual as u32, STANCE.threat.usual as u32);
        let shifts = ["toj", "guideline", "tetrio"].map(|name| {
            let rules = Ruleset::preset(name).unwrap();
            against(&rules, height, threat, &weights)[term] - STANCE.always[term]
        });
        assert_ne!(STANCE.combo_table[term], 0);
        assert_eq!(shifts, [STANCE.combo_table[term], STANCE.combo_table[term], 0]);
    }

    #[test]
    fn only_a_bot_with_a_network_takes_a_stance() {
        let rules = Ruleset::default();
        for style in Style::ALL {
            let shifts = against(&rules, 20, 20, &style.profile().played()).0 != Changes::NONE.0;
            assert_eq!(shifts, style == Style::Master, "{style:?}");
        }
    }
}
