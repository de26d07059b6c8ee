//! Imports `misamino.ini`, to mean what it means to MisaMino, which refuses no value.

mod ini;
mod keys;

use std::path::Path;

use ini::Ini;

use super::{Bindings, BotSpeed, Controls, GameSettings, KeyPreset, PaceMode, Settings, Sound};
use crate::bot::Style;
use crate::files::Problem;
use crate::players::{BotSpec, Player};
use crate::rules::{ComboRule, Frames, HalfTurn, HoleChange, Ruleset};
use crate::sim::{Handling, Pace, SoftDrop};
use crate::words::t;

const QUEUE_LIMIT: u16 = 100;
const LEAST_FOUR_WIDE_LEVEL: u8 = 6;
const MAX_FRAMES: i32 = Frames::MAX.thousandths() as i32 / 1000;
const SEATS: [&str; 2] = ["AI_P1", "AI_P2"];
const PLUG_IN: i32 = -1;
const DOWNSTACK: i32 = 5;

/// `path` is where the text came from, if from a file: the player's keys lie beside it.
pub fn import(
    text: &str,
    path: Option<&Path>,
    base: &Settings,
    warnings: &mut Vec<Problem>,
) -> Result<Settings, Problem> {
    let mut ini = Ini::parse(text, warnings);
    let (game, handling) = (game(&mut ini), handling(&mut ini));
    let sound = sound(&mut ini, base.sound);
    if !ini.finish() {
        return Err(Problem::new(t!("problem-no-ini")));
    }
    let mut keys = base.first_player.keys.clone();
    if keys == Bindings::default() {
        keys = Bindings::preset(KeyPreset::MisaMino);
    }
    if let Some(file) = path.and_then(keys::file_beside) {
        let read = keys::import(&file, &base.key_labels, &mut keys);
        warnings.extend(read.unwrap_or_else(|problem| vec![problem]));
    }
    Ok(Settings { game, first_player: Controls { handling, keys }, sound, ..base.clone() })
}

fn frames(ini: &mut Ini<'_>, section: &str, key: &str, default: u32) -> Frames {
    Frames::whole(ini.nearest(section, key, 0..=MAX_FRAMES).unwrap_or(default))
}

fn game(ini: &mut Ini<'_>) -> GameSettings {
    let rules = rules(ini);
    let mut seats = SEATS.map(|section| player(ini, section));
    allow_four_wide(ini, &mut seats, &rules);
    let pieces = SEATS.map(|section| {
        ini.nearest(section, "PieceMul", 1..=Pace::MAX_PIECES.into()).unwrap_or(1) as u8
    });
    let long_turns = ini.switch("Rule", "KOS_turnbase") == Some(true);
    GameSettings {
        seats,
        pace: match ini.switch("Rule", "turnbase") {
            Some(false) => PaceMode::Free,
            _ if long_turns => PaceMode::TurnsOfSeven,
            _ => PaceMode::Mirror,
        },
        pieces_per_turn: if long_turns { [1; 2] } else { pieces },
        bot_speed: BotSpeed::Keys {
            delay: frames(ini, "AI", "delay", 30),
            between: frames(ini, "AI", "move", 20),
        },
        gravity: None,
        same_pieces: ini.switch("Rule", "samesequence").unwrap_or(true),
        rules,
        ..GameSettings::default()
    }
}

fn player(ini: &mut Ini<'_>, section: &str) -> Player {
    let level = ini.nearest(section, "level", 0..=10).unwrap_or(4) as u8;
    let plugin = ini.line(section, "dllplugin");
    let style = match ini.within(section, "style", PLUG_IN..=DOWNSTACK, |_| DOWNSTACK) {
        Some(PLUG_IN) => {
            let line = plugin.or_else(|| ini.line(section, "style"));
            ini.warn(line, t!("problem-ini-plugin", section = section));
            Style::TSpin
        }
        Some(0) if section == SEATS[0] => return Player::Human,
        Some(1) => Style::TSpinPlus,
        Some(3) => Style::Ren,
        Some(4) => Style::NoHold,
        Some(DOWNSTACK) => Style::Downstack,
        _ => Style::TSpin,
    };
    Player::Bot(BotSpec::new(style, level))
}

fn allow_four_wide(ini: &mut Ini<'_>, seats: &mut [Player; 2], rules: &Ruleset) {
    let written = ini.switch("AI", "4w");
    let garbage = &rules.garbage;
    let allowed = written.unwrap_or(true)
        && garbage.cancel
        && garbage.buffer
        && garbage.blocking
        && rules.attack.combo != ComboRule::Table(ComboRule::TABLES[0].to_vec());
    let mut applied = false;
    for seat in seats {
        if let Player::Bot(spec) = seat
            && allowed
            && spec.level.get() >= LEAST_FOUR_WIDE_LEVEL
            && ![Style::NoHold, Style::Downstack].contains(&spec.style)
        {
            (spec.style, applied) = (Style::FourWide, true);
        }
    }
    if written == Some(true) && !applied {
        let line = ini.line("AI", "4w");
        ini.warn(line, t!("problem-ini-4w"));
    }
}

fn rules(ini: &mut Ini<'_>) -> Ruleset {
    let mut rules = Ruleset::default();
    let table = ini.within("Rule", "combo_table_style", 0..=2, |_| 0).unwrap_or(0);
    rules.attack.combo = ComboRule::Table(ComboRule::TABLES[table as usize].to_vec());
    if ini.switch("Rule", "spin180") == Some(true) {
        rules.half_turn = HalfTurn::NoKicks;
    }
    let garbage = &mut rules.garbage;
    garbage.cancel = ini.switch("Rule", "GarbageCancel").unwrap_or(true);
    garbage.buffer = ini.switch("Rule", "GarbageBuffer").unwrap_or(true);
    garbage.blocking = ini.switch("Rule", "GarbageBlocking").unwrap_or(true);
    // MisaMino splits an attack only as it leaves the buffer.
    garbage.hole = match ini.within("Rule", "GarbageStyle", 0..=2, |_| 2) {
        Some(1) if garbage.buffer => HoleChange::EveryRows(2),
        Some(2) if garbage.buffer => HoleChange::EveryRows(1),
        _ => HoleChange::Never,
    };
    garbage.queue_limit = Some(QUEUE_LIMIT);
    add_rules_of_forks(ini, &mut rules);
    rules
}

/// Forks of MisaMino add keys, and disagree on their sections.
fn section_of(ini: &Ini<'_>, key: &str) -> String {
    ini.sections_with(key).next().unwrap_or_default()
}

fn add_rules_of_forks(ini: &mut Ini<'_>, rules: &mut Ruleset) {
    let mut number = |key, most| ini.nearest(&section_of(ini, key), key, 0..=most);
    rules.garbage.cap = number("GarbageCap", 255).filter(|&cap| cap > 0).map(|cap| cap as u8);
    let [delay, other_name] =
        ["GarbageDelay", "DelayedAttackTime"].map(|key| number(key, MAX_FRAMES * 1000 / 60));
    rules.garbage.delay = Frames::from_millis(delay.max(other_name).unwrap_or(0));
    if let Some(previews) = number("next", Ruleset::MAX_PREVIEWS.into()) {
        rules.previews = previews as u8;
    }
    [rules.infinite_hold, rules.lock_out] =
        ["InfinityHold", "lockout"].map(|key| ini.switch(&section_of(ini, key), key) == Some(true));
}

fn handling(ini: &mut Ini<'_>) -> Handling {
    let das = frames(ini, "Player", "das", 8);
    let delay = frames(ini, "Player", "softdropdas", 10);
    let tenths = ini.nearest("Player", "softdropdelay", 0..=MAX_FRAMES * 10).unwrap_or(10);
    let (soft_drop, soft_drop_delay) = match ini.switch("Player", "tojsoftdrop") {
        // MisaMino then charges soft drop against `das`, ten times as fast as a direction.
        Some(false) => (SoftDrop::Instant, Frames::whole(das.thousandths() / 10_000)),
        _ if tenths == 0 => (SoftDrop::Instant, delay),
        _ => (SoftDrop::RowEvery(Frames::from_thousandths(tenths * 100)), delay),
    };
    // Under a bot's sections, `arr` is the speed of that bot's keys.
    let elsewhere = ini.sections_with("arr").find(|name| !name.to_uppercase().starts_with("AI"));
    let arr_section = elsewhere.filter(|_| ini.line("Player", "arr").is_none());
    let arr = frames(ini, arr_section.as_deref().unwrap_or("Player"), "arr", 0);
    Handling { das, arr, soft_drop, soft_drop_delay, ..Handling::MISAMINO }
}

fn sound(ini: &mut Ini<'_>, base: Sound) -> Sound {
    let music = match ini.switch("Sound", "bgm") {
        Some(false) => 0,
        Some(true) if base.music == 0 => Sound::default().music,
        _ => base.music,
    };
    Sound {
        own_sounds: ini.switch("Sound", "p1sfx").unwrap_or(base.own_sounds),
        opponent_sounds: ini.switch("Sound", "p2sfx").unwrap_or(base.opponent_sounds),
        music,
        ..base
    }
}
