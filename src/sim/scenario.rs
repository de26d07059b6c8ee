//! A `Setup` together with all that it has no field for.

use std::ops::{Deref, DerefMut};

use serde::{Deserialize, Serialize};

use super::{Course, Feed, Setup, VERSION};
use crate::files::{OutOfRange, Version};
use crate::rules::{ExtraRules, Rate, Rules, TICKS_PER_SECOND};

/// All that a match needs besides its commands. It lends the fields of its [`Setup`].
///
/// ```
/// use sparmino::rules::Rules;
/// use sparmino::sim::{Match, Scenario, Setup};
///
/// let game = Match::start(Scenario::new(Setup::default(), Rules::preset("tetrio").unwrap()));
/// assert_eq!(game.seat(0).unwrap().piece().unwrap().y, 21);
/// ```
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Scenario {
    /// The part that [`Match::new`](super::Match::new) takes.
    pub setup: Setup,
    /// What the setup has no field for.
    pub more: Additions,
    /// The version of the simulation that plays it.
    pub simulation: Version<VERSION>,
}

/// What a [`Scenario`] adds to its [`Setup`]. The default adds nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
#[non_exhaustive]
pub struct Additions {
    version: Version<1>,
    /// Played together with the setup's ruleset.
    pub rules: ExtraRules,
    /// If the seats run on their own.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) apart: Option<[Feed; 2]>,
    #[serde(skip_serializing_if = "Option::is_none")]
    pub(crate) course: Option<Course>,
}

impl Additions {
    pub(crate) fn is_empty(&self) -> bool {
        *self == Self::default()
    }
}

impl Scenario {
    /// `setup`, played by `rules` in place of its own.
    pub fn new(setup: Setup, rules: Rules) -> Self {
        let mut scenario = Self::from(Setup { rules: rules.base, ..setup });
        scenario.more.rules = rules.extra;
        scenario
    }

    /// The setup's rules with the extra ones.
    pub fn all_rules(&self) -> Rules {
        Rules { base: self.setup.rules.clone(), extra: self.more.rules }
    }

    /// Checks what the types alone cannot.
    pub fn validate(&self) -> Result<(), OutOfRange> {
        self.setup.validate()?;
        self.more.apart.iter().flatten().try_for_each(Feed::validate)?;
        let seats = self.seats.iter().flatten().count();
        self.more.course.iter().try_for_each(|course| course.validate(seats))?;
        self.more.rules.validate()
    }

    /// The speed of gravity during the tick that starts at `tick`.
    pub(crate) fn gravity_at(&self, tick: u32) -> Rate {
        let grace = u32::from(self.more.rules.gravity_grace) * TICKS_PER_SECOND;
        let rising = self.ticks_played(tick).saturating_sub(grace);
        self.gravity.map_or(Rate::ZERO, |gravity| gravity.speed_after(rising))
    }
}

impl From<Setup> for Scenario {
    fn from(setup: Setup) -> Self {
        Self { setup, more: Additions::default(), simulation: Version::default() }
    }
}

impl Deref for Scenario {
    type Target = Setup;

    fn deref(&self) -> &Setup {
        &self.setup
    }
}

impl DerefMut for Scenario {
    fn deref_mut(&mut self) -> &mut Setup {
        &mut self.setup
    }
}
