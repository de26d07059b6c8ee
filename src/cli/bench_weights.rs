//! The parts of `sparmino bench` that check the dials and the terms.

use std::sync::atomic::AtomicBool;

use super::mean::Mean;
use super::output::{CommandResult, say};
use crate::arena::{Conduct, Sweep, gather};
use crate::bot::{Brain, Dial, Level, Style, Term};
use crate::rules::Ruleset;

/// The dials were tuned on games before this one.
const FIRST_GAME: u64 = 1_000_000;

fn played<T: Send>(games: u64, play: impl Fn(u64, &AtomicBool) -> T + Sync) -> Vec<T> {
    gather(games, |game, stop| Some(play(FIRST_GAME + game, stop)))
}

fn cell(mean: Mean) -> String {
    format!("{mean:19.2}")
}

pub fn dials(games: u64, styles: &[Style]) -> CommandResult {
    const PIECES: u32 = 300;
    const VALUES: [i32; 5] = [-100, -50, 0, 50, 100];
    let heading = String::from_iter(VALUES.map(|value| format!("{value:>19}")));
    for style in styles {
        say!("Dials of {} at level 8, {games} games of {PIECES} pieces", style.name())?;
        say!("  {:<15}{heading}  top-outs alone", "")?;
        for dial in Dial::ALL {
            let mut presets = ["toj", "tetrio"].into_iter().filter_map(Ruleset::preset);
            let rules = presets.find(|rules| dial.applies_under(rules)).unwrap_or_default();
            let mut top_outs = 0;
            let cells = VALUES.map(|value| {
                let mut brain = Brain::new(style.profile(), Level::clamped(8));
                brain.profile.dials.set(dial, value);
                let all = played(games, |game, stop| {
                    let mut conduct = Conduct::for_dial(dial, &rules, &brain, game, PIECES, stop);
                    if conduct.alone.pieces == 0 && value.abs() == *Dial::RANGE.end() {
                        conduct +=
                            Conduct::for_dial(Dial::Quads, &rules, &brain, game, PIECES, stop);
                    }
                    conduct
                });
                top_outs += all.iter().map(|one| one.top_outs).sum::<u32>();
                cell(Mean::of(all.iter().map(|one| one.measure(dial))))
            });
            say!("  {:<15}{}  {top_outs}", dial.key(), cells.concat())?;
        }
    }
    Ok(())
}

pub fn terms(games: u64, styles: &[Style]) -> CommandResult {
    const PIECES: u32 = 200;
    for &style in styles {
        say!(
            "Terms of {} at level 6: counts in 100 pieces, {games} games of {PIECES}",
            style.name()
        )?;
        say!("  {:<18}{:>19}{:>19}{:>19}", "", "lowest", "own", "highest")?;
        for &term in Term::ALL {
            let sweep = Sweep::new(term, style);
            let counts = sweep.weights().map(|weight| {
                Mean::of(played(games, |game, stop| sweep.count(weight, game, PIECES, stop)))
            });
            let exceeds = |a: usize, b: usize| counts[a].exceeds(counts[b]);
            let verdict = match (exceeds(2, 0), exceeds(0, 1) || exceeds(1, 2)) {
                (true, false) => "",
                (true, true) => "  rises, but not all the way",
                (false, _) => "  no clear rise",
            };
            say!("  {:<18}{}{verdict}", term.key(), counts.map(cell).concat())?;
        }
    }
    Ok(())
}
