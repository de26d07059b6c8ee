//! The page of a set: the ways to it and from it, what it keeps, and its picture.

use std::sync::LazyLock;

use egui_kittest::kittest::{NodeT, Queryable};
use sparmino::coach::{Fault, Reason, Review, ReviewedMove, RoundReport, SetReport, Weakness};
use sparmino::practice::Opener;
use sparmino::replay::{Replay, SetScore};

use super::backup::type_path;
use super::{Game, equal};
use crate::harness::{NEVER, recorded_duel, wait_for};
use crate::import::files::match_of_three;

struct Judged {
    replay: Replay,
    report: RoundReport,
    reviews: [Review; 2],
}

/// A set that Ann, a beginner, lost 0–2.
static SET: LazyLock<[Judged; 2]> = LazyLock::new(|| {
    let mut score = SetScore::new(2);
    [1, 2].map(|round| {
        let mut replay = recorded_duel([0, 5], round.into(), 400);
        assert_eq!(replay.winner(), Some(1));
        let header = &mut replay.header;
        (header.players, header.humans) = (["Ann", "Bo"].map(str::to_owned), [true, false]);
        score.round = round;
        header.set = score.place(7);
        score = score.after(Some(1));
        let made = RoundReport::make(&replay, &Opener::built_in(), [None, None], 2, &NEVER, |_| {});
        let (report, reviews) = made.unwrap();
        Judged { replay, report, reviews }
    })
});

/// With that set in the library, and the reports of its first `kept` rounds.
fn with_the_set(kept: usize) -> Game {
    let game = Game::at_title();
    let folder = game.home.path().join("reviews");
    game.library().add(&SET.each_ref().map(|round| Ok(round.replay.clone())));
    for Judged { replay, report, reviews } in &SET[..kept] {
        report.keep(&folder, replay).unwrap();
        (0..2).for_each(|seat| reviews[seat].keep(&folder, replay, seat).unwrap());
    }
    game.after(&["Your matches", "REPORT"])
}

pub fn reported() -> Game {
    with_the_set(2).showing("Rounds lost")
}

/// Before anything is judged, and with the question of which player the user is.
pub fn imported() -> Game {
    let mut game = Game::at_title();
    game.drop_text(&match_of_three());
    game
}

fn set_report(seat: usize) -> SetReport {
    SetReport::of(SET.iter().map(|round| (&round.report, seat)))
}

#[test]
fn the_rounds_are_judged_in_the_background_and_kept() {
    let game = with_the_set(1);
    assert!(game.ui.state().place() == "Report" && game.shows("Judging every move"));
    let game = game.showing("Rounds lost");
    let folder = game.home.path().join("reviews");
    for Judged { replay, report, reviews } in &*SET {
        assert!(game.shows(&report.ending.as_ref().unwrap().sentence.to_string()));
        assert_eq!(RoundReport::kept(&folder, replay).as_ref(), Some(report));
        assert_eq!(Review::kept(&folder, replay, 1).as_ref(), Some(&reviews[1]));
    }
}

#[test]
fn either_player_s_shares_add_up_on_the_page_to_the_rounds_they_won() {
    let mut game = reported();
    for (name, seat, result, verdict) in [("Ann", 0, 0, "Lost "), ("Bo", 1, 20, "Won ")] {
        game.click(&format!("Report for {name}"));
        let tenths = |row: &str| {
            let rows = game.ui.query_all_by_label_contains(row).filter_map(|it| it.value());
            let mut figures = rows.filter_map(|it| {
                it.strip_prefix(row)?.trim().replace('−', "-").replace('.', "").parse::<i32>().ok()
            });
            figures.next().unwrap()
        };
        let steps = set_report(seat).shares.factors().map(|(factor, _)| tenths(factor.name()));
        assert_eq!(tenths("At the start") + steps.iter().sum::<i32>(), result);
        assert!(
            tenths("Result") == result
                && ["on", "mostly on"].iter().any(|it| game.shows(&format!("{verdict}{it} ")))
        );
        let report = set_report(seat);
        match report.costs.first() {
            Some(cost) => assert!(game.shows(&cost.sentence(report.rounds))),
            // The winner, five levels up, may have given up next to nothing.
            None => assert!(name == "Bo" && game.shows("No weakness stands out in")),
        }
    }
}

#[test]
fn a_last_chance_is_one_press_from_its_piece_in_hand() {
    let mut game = reported();
    let (round, chance) =
        SET.iter().find_map(|round| Some((round, round.report.last_chance.as_ref()?))).unwrap();
    game.click("Take over");
    game.until("the match", |game| game.ui.state().session().is_some());
    let played = game.ui.state().session().unwrap().game();
    assert_eq!(played.setup().seed, round.replay.header.setup.seed);
    assert_eq!(game.seat(0).stats().pieces + 1, chance.piece);
    assert_eq!(game.seat(0).matrix().board(), chance.picture.matrix().board());
}

#[test]
fn a_turning_point_opens_its_move() {
    let mut game = reported();
    let points = set_report(0).turning_points;
    assert!(!points.is_empty());
    for (round, episode) in points {
        game.click(&format!("Review round {}, piece {}", round + 1, episode.piece));
        game = game.showing(&format!("Piece {}", episode.piece));
        assert!(game.model().place().starts_with("Review"));
        game.click("Back");
    }
}

#[test]
fn a_weakness_leads_to_drills_of_its_moves_or_else_to_the_practice_that_fits() {
    let fault = set_report(0).costs.iter().find_map(|cost| match cost.weakness {
        Weakness::Fault(fault) if fault != Fault::Misdrops => Some(fault),
        _ => None,
    });
    for (chance_lost, is_drilled) in [(0.2, true), (0.0, false)] {
        let mut game = reported();
        for Judged { replay, reviews: [review, _], .. } in &*SET {
            let mut review = review.clone();
            for ReviewedMove { verdict, .. } in &mut review.moves {
                (verdict.chance, verdict.chance_lost, verdict.book) = (0.5, chance_lost, None);
                verdict.reason = Some(Reason::new(fault.unwrap(), Vec::new(), Vec::new()));
            }
            review.keep(&game.home.path().join("reviews"), replay, 0).unwrap();
        }
        game.click("Drill");
        assert_eq!(game.model().place() == "Drill", is_drilled);
        assert_eq!(game.shows("the practice that fits"), !is_drilled);
    }
}

#[test]
fn a_result_leads_to_the_report_and_back_to_its_rematch() {
    let game = equal::lost_set();
    assert!(!game.home.path().join("reviews").exists());
    let mut game = game.after(&["Report"]).showing("Rounds lost");
    assert!(game.shows("Round 2"));
    game = game.after(&["Back", "NEXT MATCH"]);
    assert_eq!(game.model().place(), "Ready");
}

#[test]
fn on_a_phone_a_tab_scrolls_to_its_part() {
    let mut game = reported().turned_upright();
    for (tab, heading) in [("How each plays", "HOW EACH PLAYS"), ("Rounds", "ROUNDS")] {
        let is_in_sight =
            |game: &Game| (0.0..200.0).contains(&game.ui.get_by_label(heading).rect().top());
        assert!(!is_in_sight(&game));
        game.click(tab);
        assert!(is_in_sight(&game), "{heading}");
    }
}

#[test]
fn a_tab_stays_chosen_when_another_part_is_in_sight_too() {
    let mut game = reported();
    for tab in ["Rounds", "How each plays", "Result"] {
        game.click(tab);
        assert_eq!(game.target(tab).accesskit_node().toggled(), Some(true.into()), "{tab}");
    }
}

#[test]
fn what_is_being_read_stays_in_place_as_the_rounds_above_it_fill_in() {
    let mut game = with_the_set(0).turned_upright().showing("Wells by column");
    game.click("How each plays");
    let top = |game: &Game| game.ui.get_by_label("HOW EACH PLAYS").rect().top();
    let before = top(&game);
    let game = game.showing("Rounds lost");
    assert!((top(&game) - before).abs() < 2.0, "from {before} to {}", top(&game));
}

/// MessagePack is how a browser's workers hand it over.
#[cfg(feature = "train")]
#[test]
fn a_report_comes_whole_from_a_worker() {
    let sent = (SET[0].report.clone(), Opener::built_in());
    let packed = rmp_serde::to_vec_named(&sent).unwrap();
    assert_eq!(rmp_serde::from_slice::<(RoundReport, Vec<Opener>)>(&packed).unwrap(), sent);
}

#[test]
fn the_picture_is_the_whole_page_and_the_same_from_any_window() {
    let [wide, upright] = [reported(), reported().turned_upright()].map(|mut game| {
        let outside = tempfile::tempdir().unwrap();
        game.click("Save picture");
        type_path(&mut game, outside.path());
        wait_for("the dialog to close", || {
            game.click("Save here");
            !game.shows("Save here")
        });
        let file = std::fs::read_dir(outside.path()).unwrap().next().unwrap().unwrap().path();
        assert!(file.to_string_lossy().ends_with("-ann-bo.png"), "{file:?}");
        std::fs::read(file).unwrap()
    });
    assert!(wide == upright);
    let mut reader = png::Decoder::new(std::io::Cursor::new(wide)).read_info().unwrap();
    let mut pixels = vec![0; reader.output_buffer_size().unwrap()];
    let frame = reader.next_frame(&mut pixels).unwrap();
    assert!(frame.width == 1800 && frame.height > 1500);
    // The first seat's colour fills its name's slab at the top, and writes its figures at the foot.
    let teal = |rows: &[u8]| rows.chunks(3).filter(|pixel| pixel == &[62, 224, 214]).count();
    let (top, foot) =
        (&pixels[..300 * frame.line_size], &pixels[pixels.len() - 400 * frame.line_size..]);
    assert!(teal(top) > 40_000 && teal(foot) > 100);
}
