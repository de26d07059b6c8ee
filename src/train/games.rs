//! Plays a game, and turns nodes out of its searches into lessons.

use std::sync::atomic::{AtomicBool, Ordering};

use crate::arena::{Contest, Table};
use crate::bot::lesson::{Future, Overheard, RIVALS, Rivals, View};
use crate::bot::{Brain, Budget, Position, Searcher, Style, Term};
use crate::pilot::{Bot, position_of};
use crate::players::BotSpec;
use crate::rules::{HoleChange, Ruleset};
use crate::sim::{EventKind, Random};

/// Short games keep rounds short, and still get well past the opening.
const MAX_PIECES: u32 = 160;
/// A wide beam finds the nodes that the network overrates, and those are what it must learn.
const GAME_NODES: u64 = 8000;
const LESSONS_PER_MOVE: usize = 16;
/// So many of them come from the last layer.
const LAST_LAYER_LESSONS: usize = 6;
/// One game in so many is against Ren, whose long combos Master would not otherwise meet.
const REN_GAMES: u32 = 3;
const REN_NODES: u64 = 20_000;
/// A lesson's search sees this many pieces beyond those that it places.
const EXTRA_PREVIEWS: usize = 2;

pub struct Lesson {
    pub views: [View; RIVALS],
    /// What each rival's search reached; `None` if it topped out.
    pub scores: [Option<i32>; RIVALS],
    pub family: usize,
    pub threat: f32,
}

#[derive(Default)]
pub struct Harvest {
    pub lessons: Vec<Lesson>,
    /// Master's.
    pub pieces: u32,
    pub attack: u32,
    /// Games that Master won and lost against Ren.
    pub against_ren: [u32; 2],
}

pub struct Teacher {
    player: Brain,
    /// Makes the lessons' searches.
    prober: Brain,
}

impl Teacher {
    /// Each lesson's search places `horizon` pieces with `nodes` nodes.
    pub fn new(mut player: Brain, horizon: usize, nodes: u64) -> Self {
        for term in [Term::Foresight, Term::Futures, Term::ClearFinder, Term::Forecast] {
            player.profile.weights.set(term, 0);
        }
        player.budget = Budget::Nodes(GAME_NODES);
        let mut prober = player.clone();
        (prober.horizon, prober.previews, prober.budget) = (horizon, u8::MAX, Budget::Nodes(nodes));
        // What these add would be counted again by every later plan.
        prober.profile.weights.set(Term::EarlyAttack, 0);
        // A lesson's attacks come as a forecast.
        prober.profile.weights.set(Term::Forecast, 1);
        Self { player, prober }
    }

    /// `None` if stopped.
    pub fn play(&self, rules: &Ruleset, seed: u64, stop: &AtomicBool) -> Option<Harvest> {
        let mut random = Random::new(seed, u64::MAX);
        let meets_ren = random.below(REN_GAMES) == 0;
        let ren = BotSpec { nodes: Some(REN_NODES), ..BotSpec::new(Style::Ren, 10) };
        let (ren, own) =
            (Bot::own(&ren, Style::Ren.profile()), Bot::of_brain("", self.player.clone()));
        let bots = [&own, if meets_ren { &ren } else { &own }];
        let setup = Contest::new(bots.map(Clone::clone), rules.clone(), seed, 1).setup(0);
        let mut table = Table::new(setup, bots.map(Some));
        let learners = 0..if meets_ren { 1 } else { 2 };
        table.seated[learners.clone()]
            .iter_mut()
            .flatten()
            .for_each(|seated| drop(seated.searcher.overhear()));
        let mut rivals = Vec::new();
        // For each seat and each of its pieces, the attacks that arrived before it.
        let mut arrivals = [vec![Vec::new()], vec![Vec::new()]];

        while !table.recorder.is_finished() && table.pieces() < MAX_PIECES {
            (!stop.load(Ordering::Relaxed)).then_some(())?;
            let positions = [0, 1].map(|seat| position_of(table.game(), seat, usize::MAX));
            for event in table.step(&[], stop) {
                let arrivals = &mut arrivals[event.seat];
                match event.kind {
                    EventKind::Locked(_) => arrivals.push(Vec::new()),
                    EventKind::GarbageQueued(lines) => arrivals.last_mut()?.push(lines),
                    _ => {}
                }
            }
            for seat in learners.clone() {
                let Some(position) = table.choices[seat].as_ref().and(positions[seat].as_ref())
                else {
                    continue;
                };
                let judged = table.seated[seat].as_mut()?.searcher.overhear();
                rivals.extend(pick_rivals(
                    &Overheard::new(judged, rules, position, &self.player),
                    &mut random,
                ));
            }
        }

        let arrivals = if meets_ren { arrivals[0].clone() } else { arrivals.concat() };
        let (mut harvest, mut searcher) = (Harvest::default(), Searcher::new(rules.clone()));
        for rivals in rivals {
            (!stop.load(Ordering::Relaxed)).then_some(())?;
            let future = self.future(&rivals, rules, &arrivals, &mut random);
            let scores = std::array::from_fn(|rival| {
                self.probe(&mut searcher, &rivals.position(rival, &future))
            });
            let (views, family, threat) = (rivals.views, rivals.family, rivals.threat());
            harvest.lessons.push(Lesson { views, scores, family, threat });
        }
        let stats = table.game().seat(0)?.stats();
        (harvest.pieces, harvest.attack) = (stats.pieces, stats.attack);
        let winner = table.game().winner();
        if meets_ren {
            harvest.against_ren = [0, 1].map(|seat| u32::from(winner == Some(seat)));
        }
        Some(harvest)
    }

    fn probe(&self, searcher: &mut Searcher, position: &Position) -> Option<i32> {
        searcher.forget();
        let thought = searcher.think(position, &self.prober);
        let survives = |moves| moves == self.prober.horizon && !thought.ranking.is_empty();
        thought.best().filter(|line| survives(line.moves.len())).map(|line| line.score)
    }

    /// Deals on from the bag, and borrows attacks from another moment of the game.
    fn future(
        &self,
        rivals: &Rivals,
        rules: &Ruleset,
        arrivals: &[Vec<u32>],
        random: &mut Random,
    ) -> Future {
        let horizon = self.prober.horizon;
        let (mut pieces, mut bag) = (rivals.known.clone(), rivals.bag);
        while pieces.len() < horizon + random.below(EXTRA_PREVIEWS as u32 + 1) as usize {
            let left: Vec<_> = bag.iter().collect();
            let piece = left[random.below(left.len() as u32) as usize];
            pieces.push(piece);
            bag = bag.after_dealing(piece);
        }

        let from = random.below(arrivals.len() as u32) as usize;
        let moments = arrivals.iter().cycle().skip(from).take(horizon);
        let arrivals_of =
            |attacks: &Vec<u32>| attacks.iter().sum::<u32>().min(u8::MAX.into()) as u8;
        let arriving = moments.map(arrivals_of).collect();

        let sizes = arrivals.iter().cycle().skip(from + horizon).take(arrivals.len()).flatten();
        let mut holes = Vec::new();
        let mut hole = None;
        for row in sizes.chain(&[u32::MAX]).flat_map(|&lines| 0..lines).take(rivals.most_risen()) {
            let wanders = matches!(rules.garbage.hole, HoleChange::OneRowIn(rows) if random.below(rows.into()) == 0);
            if row == 0 || wanders {
                hole = Some(random.column(hole));
            }
            holes.extend(hole.map(usize::from));
        }
        Future { pieces, bag, holes, arriving }
    }
}

/// The last layer decides the move and the best nodes decide the layer, so both are favoured.
fn pick_rivals(heard: &Overheard<'_>, random: &mut Random) -> Vec<Rivals> {
    let Some(last) = heard.depth().checked_sub(1) else { return Vec::new() };
    let rivals = |lesson| {
        let depth =
            if lesson < LAST_LAYER_LESSONS { last } else { random.below(last as u32 + 1) as usize };
        heard.rivals(depth, |len| random.below(len as u32).min(random.below(len as u32)) as usize)
    };
    (0..LESSONS_PER_MOVE).map(rivals).collect()
}
