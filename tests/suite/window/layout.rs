//! Every screen, put through the audit.

use sparmino::config::Opening;

use super::Game;

/// A test for each line: its name, and a game that shows the screen.
macro_rules! screens {
    ($($name:ident: $game:expr;)*) => {
        $(#[test]
        fn $name() {
            $game.audit();
        })*
    };
}

fn from_title(labels: &[&str]) -> Game {
    Game::at_title().after(labels)
}

// The title, a first visit and the settings.
screens! {
    title: from_title(&[]);
    first_question: Game::newcomer(Opening::Title);
    first_controls: Game::newcomer(Opening::Match).after(&["Jstris"]);
    first_controls_by_touch: Game::newcomer(Opening::Match).touched().after(&["Jstris"]);
    settings_general: from_title(&["Settings"]);
    settings_handling: from_title(&["Settings", "Handling"]);
    settings_controls: from_title(&["Settings", "Controls"]);
    settings_look: from_title(&["Settings", "Look"]);
    settings_files: from_title(&["Settings", "Files"]);
    settings_tried_by_touch: from_title(&["Settings"]).touched().after(&["TRY IT"]);
}

// Playing.

// Match setup, results and online play.

// Practice, and one's matches.

// The lab.
