//! Choosing the span, rules and opponent that the answers are about.

use crate::app::screen::prelude::*;
use crate::app::screens::sheet;
use crate::app::ui::rules_label;
use crate::coach::progress::{PlayedRound, Scope, Span};
use crate::files::printable;
use crate::replay::local_date;

const SPANS: [Span; 7] = [
    Span::Latest(20),
    Span::Latest(50),
    Span::Latest(200),
    Span::Days(1),
    Span::Days(7),
    Span::Days(30),
    Span::All,
];
/// The others are found by typing.
const MOST_OPPONENTS: usize = 8;

fn day(seconds: i64) -> String {
    local_date(seconds, t!("progress-date"))
}

fn span_name(span: Span) -> String {
    match span {
        Span::Latest(count) => t!("progress-span-rounds", count = count),
        Span::Days(count) => t!("progress-span-days", count = count),
        Span::Between(first, last) if day(first) == day(last) => day(first),
        Span::Between(first, last) => format!("{} – {}", day(first), day(last)),
        Span::All => t!("progress-span-all").to_owned(),
    }
}

fn opponent_name(name: &str) -> String {
    printable(&bot_form::shown_name(name), 28)
}

/// The words on the button that opens the choice. `round` is any within the scope.
pub fn label(scope: &Scope, round: Option<&PlayedRound>) -> String {
    let rules = scope.rules.as_ref().and(round).map(|round| rules_label(&round.rules));
    let narrowed =
        Vec::from_iter(rules.into_iter().chain(scope.opponent.as_deref().map(opponent_name)));
    let rest = if narrowed.is_empty() {
        t!("progress-everybody").to_owned()
    } else {
        narrowed.join(" · ")
    };
    format!("{} · {rest}", span_name(scope.span))
}

/// What there is to choose from.
pub struct ScopeChoice {
    /// For each day played, when its first round and its last started.
    days: Vec<[i64; 2]>,
    /// A round of each, the commonest first.
    rules: Vec<PlayedRound>,
    opponents: Vec<String>,
    search: String,
}

impl ScopeChoice {
    /// `rounds` are in the order played.
    pub fn new(rounds: &[PlayedRound]) -> Self {
        let dated = Vec::from_iter(rounds.iter().map(|round| (day(round.started), round.started)));
        let days = dated.chunk_by(|a, b| a.0 == b.0).map(|day| [day[0].1, day[day.len() - 1].1]);
        let tally = |name| PlayedRound::tally(rounds, name).into_iter().map(|(round, _)| round);
        Self {
            days: days.collect(),
            rules: tally(|round| Some(&round.rules.name)).cloned().collect(),
            opponents: tally(|it| it.opponent.as_ref())
                .flat_map(|it| it.opponent.clone())
                .collect(),
            search: String::new(),
        }
    }

    /// Says whether it is done with. `count` rounds are within `scope`.
    pub fn ui(&mut self, ui: &mut Ui, scope: &mut Scope, count: usize) -> bool {
        sheet::dialog(ui, t!("progress-scope"), |ui| {
            let spans = SPANS.map(|span| (span, span_name(span)));
            ui.horizontal_wrapped(|ui| form::chips(ui, &mut scope.span, spans));
            self.dates(ui, &mut scope.span);
            section(ui, t!("library-rules"));
            let own =
                self.rules.iter().map(|it| (Some(it.rules.name.clone()), rules_label(&it.rules)));
            let rules = [(None, t!("progress-any-rules").to_owned())].into_iter().chain(own);
            ui.horizontal_wrapped(|ui| form::chips(ui, &mut scope.rules, rules));
            section(ui, t!("progress-opponent"));
            self.opponents(ui, &mut scope.opponent);
            ui.add_space(6.0);
            primary(ui, &t!("progress-show", count = count).to_uppercase()).clicked()
        })
    }

    fn dates(&self, ui: &mut Ui, span: &mut Span) {
        let [_, .., [_, end]] = self.days[..] else { return };
        let is_on = matches!(span, Span::Between(..));
        if form::chip(ui, is_on, t!("progress-span-dates")).clicked() && !is_on {
            *span = Span::Between(self.days[0][0], end);
        }
        let Span::Between(first, last) = span else { return };
        for (side, name) in [t!("progress-from"), t!("progress-until")].into_iter().enumerate() {
            let (seconds, top) = ([*first, *last][side], self.days.len() - 1);
            let mut at = self.days.partition_point(|day| day[1] < seconds).min(top);
            let label = ui.label(format!("{name} {}", day(seconds)));
            ui.spacing_mut().slider_width = ui.available_width() - 8.0;
            if ui
                .add(form::slider(&mut at, 0..=top).show_value(false))
                .labelled_by(label.id)
                .changed()
            {
                let [begins, ends] = self.days[at];
                (*first, *last) = match side {
                    0 => (begins, ends.max(*last)),
                    _ => (begins.min(*first), ends),
                };
            }
        }
    }

    fn opponents(&mut self, ui: &mut Ui, chosen: &mut Option<String>) {
        if self.opponents.len() > MOST_OPPONENTS {
            let width = ui.available_width();
            ui.add(widgets::field(&mut self.search, t!("progress-find-opponent"), width));
        }
        let search = self.search.trim().to_lowercase();
        let matches = |name: &&String| opponent_name(name).to_lowercase().contains(&search);
        let mut names =
            Vec::from_iter(self.opponents.iter().filter(matches).take(MOST_OPPONENTS).cloned());
        names.extend(chosen.clone().filter(|own| !names.contains(own)));
        let own = names.iter().map(|name| (Some(name.clone()), opponent_name(name)));
        let offered = [(None, t!("progress-any-opponent").to_owned())].into_iter().chain(own);
        ui.horizontal_wrapped(|ui| form::chips(ui, chosen, offered));
    }
}
