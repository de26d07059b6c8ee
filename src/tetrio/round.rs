//! Plays each player's stream alone, checks it, and records the two together.

use rayon::prelude::*;

use super::chance::{Holes, bags};
use super::check::check;
use super::file::{Contents, Recording};
use super::guided::GuidedSeat;
use super::{Imported, timing};
use crate::files::Problem;
use crate::replay::{Header, Import, Recorder, Replay};
use crate::rules::Piece;
use crate::sim::{Feed, Input, SeatSetup, Setup};
use crate::words::t;

/// The bags kept beyond those that were played, for a take-over.
const BAGS_TO_COME: usize = 150;

pub fn replays(set: &Contents) -> Imported {
    let (match_id, score) = (identity(set), set.score());
    let mut started = set.date.unwrap_or_else(|| jiff::Timestamp::now().as_second());
    let mut headers = Vec::new();
    for (round, number) in set.rounds.iter().zip(1..) {
        let name = |seat: usize| set.players.get(seat).map_or("Nobody", String::as_str).to_owned();
        let mut header = Header::new(setup(round), [0, 1].map(name));
        let rounds = set.rounds.len() as u16;
        header.import = Some(Import { match_id: match_id.clone(), round: number, rounds, score });
        header.started = started;
        headers.push(header);
        started += i64::from(round[0].frames / 60) + 1;
    }
    let rounds = headers.into_par_iter().zip(&set.rounds).enumerate();
    let replay = |(index, (header, round)): (usize, (_, &Vec<_>))| {
        replay(header, round).map_err(|problem| problem.in_round(index + 1))
    };
    Imported { players: set.players.clone(), score, rounds: rounds.map(replay).collect() }
}

/// Files of private rooms have no id. The library finds other copies by the seed at its start.
fn identity(set: &Contents) -> String {
    let first = &set.rounds[0];
    let frames = first.iter().map(|recording| recording.frames).max().unwrap_or(0);
    format!("{:x}-{frames:x}-{:x}", first[0].options.seed.unsigned_abs(), set.rounds.len())
}

fn setup(round: &[Recording]) -> Setup {
    let first = &round[0].options;
    let seat =
        |seat: usize| Some(SeatSetup { handling: round.get(seat)?.options.handling, start: None });
    let feed = |seat: usize| {
        let Some(Recording { options, stats, .. }) = round.get(seat) else {
            return Feed::default();
        };
        let bag = Piece::ALL.len();
        let count = (stats.pieces as usize / bag + BAGS_TO_COME).min(Feed::MAX_PIECES / bag);
        Feed { pieces: bags(options.seed, count, options.no_szo), guided: true }
    };
    Setup {
        rules: first.rules.clone(),
        apart: Some([0, 1].map(feed)),
        seed: first.seed.unsigned_abs(),
        gravity: Some(first.gravity),
        seats: [0, 1].map(seat),
        ..Setup::default()
    }
}

fn replay(header: Header, round: &[Recording]) -> Result<Replay, Problem> {
    if round.iter().any(|own| own.options.rules != round[0].options.rules) {
        return Err(Problem::new(t!("problem-different-rules")));
    }
    if round.iter().any(|own| own.undoes) {
        return Err(Problem::new(t!("problem-undo")));
    }
    let mut inputs = Vec::new();
    for (seat, recording @ Recording { options, .. }) in round.iter().enumerate() {
        let mut alone = header.setup.clone();
        alone.seats = [alone.seats[seat].take(), None];
        alone.apart.iter_mut().for_each(|feeds| feeds.rotate_left(seat));
        let mut stream = GuidedSeat::new(alone, Holes::new(options.seed, options.messiness));
        timing::play(recording, &mut stream);
        check(&stream, recording, round.get(1 - seat))?;
        inputs
            .extend(stream.commands.iter().map(|&(tick, command)| (tick, Input { seat, command })));
    }
    let mut recorder = Recorder::new(header);
    recorder.merge(inputs, 0);
    match recorder.game().outcome() {
        Some(_) => Ok(recorder.replay().clone()),
        None => Err(Problem::new("it has more inputs than a replay can hold")),
    }
}
