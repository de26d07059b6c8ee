//! The mean of a benchmark's samples.

use std::fmt;

/// It prints at the precision asked for, with what its samples can tell: nothing for none, and no
/// margin for one.
#[derive(Clone, Copy)]
pub struct Mean {
    pub value: f64,
    /// Half the width of its 95% interval.
    pub margin: f64,
}

impl Mean {
    pub fn of(samples: impl IntoIterator<Item = f64>) -> Self {
        let samples = Vec::from_iter(samples);
        let count = samples.len() as f64;
        let value = samples.iter().sum::<f64>() / count;
        let squares: f64 = samples.iter().map(|sample| (sample - value).powi(2)).sum();
        Self { value, margin: 1.96 * (squares / (count - 1.0) / count).sqrt() }
    }

    /// By more than chance would make it.
    pub fn exceeds(self, other: Self) -> bool {
        self.value - other.value > self.margin.hypot(other.margin)
    }
}

impl fmt::Display for Mean {
    fn fmt(&self, out: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (Self { value, margin }, digits) = (self, out.precision().unwrap_or(0));
        let sign = if out.sign_plus() && *value >= 0.0 { "+" } else { "" };
        let text = match (value.is_nan(), margin.is_nan()) {
            (true, _) => "none".to_owned(),
            (_, true) => format!("{sign}{value:.digits$}"),
            _ => format!("{sign}{value:.digits$} ± {margin:.digits$}"),
        };
        write!(out, "{text:>width$}", width = out.width().unwrap_or(0))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_mean_says_only_what_its_samples_can() {
        // The standard error of 1 and 3 is 1.
        let texts =
            [&[][..], &[1.0], &[1.0, 3.0]].map(|it| format!("{:+.2}", Mean::of(it.to_vec())));
        assert_eq!(texts, ["none", "+1.00", "+2.00 ± 1.96"]);
        assert_eq!(format!("{:8}", Mean::of([-1.0, -3.0])), "  -2 ± 2");
    }
}
