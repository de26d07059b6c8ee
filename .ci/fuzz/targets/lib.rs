//! What the targets do with a file that its reader accepted.

use std::fmt::Debug;
use std::sync::atomic::AtomicBool;

use sparmino::arena::Table;
use sparmino::bot::Profile;
use sparmino::config::{Settings, import_text};
use sparmino::files::{Document, decode};
use sparmino::pilot::Bot;
use sparmino::players::BotSpec;
use sparmino::sim::{Input, Key, Match, Setup};

/// Whatever is read must be saved in a form that reads the same.
pub fn read<T: Document + PartialEq + Debug>(bytes: &[u8]) -> Option<T> {
    T::from_ron(&decode(bytes)).ok().inspect(survives_saving)
}

fn survives_saving<T: Document + PartialEq + Debug>(value: &T) {
    assert_eq!(T::from_ron(&value.to_ron()).as_ref(), Ok(value));
}

pub fn import(text: &str) {
    if let Ok(loaded) = import_text(text, &Settings::default()) {
        survives_saving(&loaded.value);
        press_every_key(&loaded.value);
    }
}

pub fn press_every_key(settings: &Settings) {
    let setup = settings.game.setup(0, settings.controls().map(|controls| controls.handling));
    assert_eq!(setup.validate(), Ok(()));
    let mut game = Match::new(setup);
    for key in Key::ALL {
        game.idle(u32::MAX);
        game.step(&[Input::tap(0, key), Input::tap(1, key)].concat());
    }
}

pub fn let_bots_play(setup: Setup, profile: Profile) {
    let bot = Bot::own(&BotSpec { nodes: Some(100), ..BotSpec::default() }, profile);
    let mut table = Table::new(setup, [Some(&bot); 2]);
    table.play_out(3, &AtomicBool::new(false));
    assert!(table.recorder.replay().verify().is_ok());
}
