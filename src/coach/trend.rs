//! Whether a rate has changed over a run of rounds by more than luck explains.

/// What one round adds to a rate, such as its pieces and its seconds.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Sample {
    pub amount: f64,
    pub per: f64,
}

impl Sample {
    /// Of all of them together; 0 if they are of nothing.
    pub fn rate(samples: &[Self]) -> f64 {
        let per: f64 = samples.iter().map(|it| it.per).sum();
        if per > 0.0 { samples.iter().map(|it| it.amount).sum::<f64>() / per } else { 0.0 }
    }

    /// Whether their rate is above 0 by more than luck explains.
    pub fn is_surely_positive(samples: &[Self]) -> bool {
        samples.len() >= Trend::LEAST_ROUNDS / 2
            && Self::rate(samples) > errors(2.0, samples) * Self::variance(samples).sqrt()
    }

    /// Of their rate, by how far it moves without each round. So rounds are taken as independent,
    /// but not the moves within one.
    fn variance(samples: &[Self]) -> f64 {
        let (rate, per) = (Self::rate(samples), samples.iter().map(|it| it.per).sum::<f64>());
        samples.iter().map(|it| ((it.amount - rate * it.per) / (per - it.per)).powi(2)).sum()
    }
}

/// So many standard errors, widened as Student's t is: few rounds understate their own spread.
fn errors(count: f64, samples: &[Sample]) -> f64 {
    count + (count.powi(3) + count) / (4.0 * (samples.len() - 1) as f64)
}

/// A rate in the earlier half of some rounds, and in the later.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Trend {
    pub earlier: f64,
    pub later: f64,
    /// Whether the difference is more than luck explains.
    pub is_clear: bool,
}

impl Trend {
    pub const LEAST_ROUNDS: usize = 10;
    /// In standard errors. More than the usual two, since a player is shown several trends at once.
    const CLEAR: f64 = 2.5;
    /// Over thousands of rounds, a change can be certain and yet too small to feel.
    const LEAST_CHANGE: f64 = 0.01;

    /// `samples` are in the order played.
    pub fn of(samples: &[Sample]) -> Option<Self> {
        (samples.len() >= Self::LEAST_ROUNDS).then(|| {
            let halves = <[_; 2]>::from(samples.split_at(samples.len() / 2));
            let [earlier, later] = halves.map(Sample::rate);
            let error = halves.map(Sample::variance).iter().sum::<f64>().sqrt();
            let luck = errors(Self::CLEAR, halves[0]) * error;
            let least = luck.max(Self::LEAST_CHANGE * earlier.abs());
            Self { earlier, later, is_clear: (later - earlier).abs() > least }
        })
    }

    /// Whether it went up; `None` unless the change is clear.
    pub fn has_risen(self) -> Option<bool> {
        self.is_clear.then_some(self.later > self.earlier)
    }
}
