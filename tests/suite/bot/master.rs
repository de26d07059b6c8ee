//! Master: the network is one more term, and the search keeps its promises with it.

use sparmino::arena::Contest;
use sparmino::bot::{Brain, Budget, Level, Position, Searcher, Style, Term, explain};
use sparmino::config::Settings;
use sparmino::files::Document;
use sparmino::pilot::Bot;
use sparmino::players::{BotSpec, Player};
use sparmino::rules::{Board, Instructions, Piece, Ruleset, Stack};

use super::positions;
use crate::harness::{NEVER, assert_mentions, bot};

fn master(nodes: u64) -> Brain {
    let mut brain = Brain::new(Style::Master.profile(), Level::MAX);
    brain.budget = Budget::Nodes(nodes);
    brain
}

#[test]
fn its_terms_sum_to_its_score_within_its_budget() {
    let (mut brain, mut judged, mut foreseen) = (master(8000), 0, 0);
    brain.profile.weights.set(Term::Futures, 8);
    for rules in Ruleset::presets() {
        for position in positions(Style::Ren, rules, 40) {
            let thought = Searcher::new(rules.clone()).think(&position, &brain);
            assert!(thought.nodes <= 8000, "{}", thought.nodes);
            for line in &thought.lines {
                let explanation = explain(rules, &position, &brain, line);
                assert_eq!(explanation.total(), line.score, "{}", rules.name);
                assert!(line.moves.len() <= position.previews.len() + 1);
                judged += usize::from(explanation.points(Term::Network) != 0);
                foreseen += usize::from(explanation.points(Term::Futures) != 0);
            }
        }
    }
    assert!(judged > 100 && foreseen > 20, "{judged} {foreseen}");
}

#[test]
fn it_plays_the_same_on_every_instruction_set_and_repeatably_on_two_threads() {
    let rules = Ruleset::preset("tetrio").unwrap();
    let positions = positions(Style::Ren, &rules, 40);
    let think = |position, brain: &Brain, set| {
        let thought = Searcher::new(rules.clone()).on(set).think(position, brain);
        (thought.nodes, thought.lines)
    };
    for position in &positions {
        let [vector, portable] = [Instructions::best(), Instructions::portable()]
            .map(|set| think(position, &master(8000), set));
        assert_eq!(vector, portable);
    }
    let mut brain = master(100_000);
    brain.threads = 2;
    let [first, second] = [(); 2].map(|()| think(&positions[39], &brain, Instructions::best()));
    assert_eq!(first, second);
}

#[test]
fn a_named_term_steers_it() {
    let stack = Stack { board: Board::from_rows(&["#########."; 4]), garbage_rows: 0 };
    let position = Position::new(stack, Piece::I, &Piece::parse_queue("OLJ").unwrap());
    let quads = |weight| {
        let (rules, mut brain) = (Ruleset::default(), master(4000));
        brain.profile.weights.set(Term::Attack, weight);
        brain.profile.weights.set(Term::Quad, weight);
        let thought = Searcher::new(rules.clone()).think(&position, &brain);
        explain(&rules, &position, &brain, &thought.lines[0]).count(Term::Quad)
    };
    assert_eq!([quads(i32::MIN), quads(i32::MAX)], [0, 1]);
}

#[test]
fn it_beats_the_default_bot_with_as_many_nodes() {
    let spec = BotSpec { nodes: Some(4000), ..BotSpec::new(Style::Master, 10) };
    let seats = [Bot::own(&spec, Style::Master.profile()), bot(Style::TSpin, 4)];
    let report = Contest::new(seats, Ruleset::default(), 5, 20).run(2, &NEVER, |_, _| {});
    assert!(report.score() > 0.6, "{}", report.score());
}

#[test]
fn a_seat_and_the_settings_can_name_it() {
    let seat = |text: &str| text.parse::<Player>();
    assert_eq!(seat("bot:style=master"), Ok(Player::Bot(BotSpec::new(Style::Master, 10))));
    assert_eq!(seat("bot:level=3,style=Master"), Ok(Player::Bot(BotSpec::new(Style::Master, 3))));
    assert_mentions(seat("bot:style=mister").unwrap_err(), &["mister", "ren", "master"]);
    let mut settings = Settings::default();
    settings.game.seats[1] = seat("bot:style=master").unwrap();
    assert_eq!(Settings::from_ron(&settings.to_ron()).unwrap().game.seats, settings.game.seats);
}
