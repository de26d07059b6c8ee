//! The window in each language.

use sparmino::app::Model;
use sparmino::app::egui::Shape;
use sparmino::config::{Launch, Opening, Settings};
use sparmino::saved::Folders;
use sparmino::words::Language;

use super::Game;

impl Game {
    /// Starts again in the same home.
    fn reopen(&mut self, system_language: Language) {
        let launch = Launch::in_folders(Folders::within(self.home.path()));
        let settings = Settings { welcome: sparmino::config::Welcome::Done, ..launch.settings };
        *self.model() = Model::new(Launch { system_language, settings, ..launch });
        self.settle();
    }

    /// Whether a text with `letters` is painted, and none of them as the box for a missing one.
    fn paints(&self, letters: &str) -> bool {
        self.ui.output().shapes.iter().any(|shape| match &shape.shape {
            Shape::Text(text) if text.galley.text().contains(letters) => {
                let font = text.galley.job.sections[0].format.font_id.clone();
                self.ui.ctx.fonts_mut(|fonts| fonts.has_glyphs(&font, letters))
            }
            _ => false,
        })
    }
}

#[test]
fn a_language_is_chosen_by_its_own_name_takes_effect_at_once_and_is_kept() {
    let mut game = Game::at_title().after(&["Settings"]);
    for (name, back) in [("简体中文", "返回"), ("日本語", "戻る"), ("한국어", "뒤로")]
    {
        assert!(game.paints(name), "{name}");
        game.click(name);
        assert!(game.shows(back) && !game.shows("Back"), "{name}");
    }
    assert!(game.paints("설정"));
    assert_eq!(game.closed::<Settings>("settings.ron").language, Some(Language::Korean));
}

#[test]
fn the_system_s_language_is_spoken_until_another_is_chosen() {
    let mut game = Game::at_title();
    game.reopen(Language::Japanese);
    game = game.after(&["設定", "English"]);
    assert!(game.shows("Back"));
}

#[test]
fn a_correction_takes_effect_and_a_bad_one_is_named_and_left_out() {
    let mut game = Game::at_title();
    let folder = game.home.path().join("languages/ja");
    std::fs::create_dir_all(&folder).unwrap();
    std::fs::write(
        folder.join("mine.ftl"),
        "\u{feff}settings = せってい\r\nsettings-das = 横溜め時間\r\n",
    )
    .unwrap();
    std::fs::write(folder.join("slip.ftl"), "back = かえる\nbak = かえる\n").unwrap();
    game.reopen(Language::Japanese);
    assert!(game.shows("slip.ftl（2行目）: `bak` というメッセージはありません"));
    game.click("せってい");
    assert!(game.shows("戻る") && !game.shows("かえる"));
    // The help that it leaves out stays.
    assert_eq!(sparmino::words::text("settings-das"), "横溜め時間");
    assert!(!sparmino::words::text("settings-das.help").is_ascii());
}

#[test]
fn a_problem_from_another_thread_is_told_in_the_window_s_language() {
    let mut game = Game::launch(Opening::Title, |it| it.language = Some(Language::Korean));
    let file = game.home.path().join("empty.ron");
    std::fs::write(&file, "").unwrap();
    game.open_file(&file);
    game.settle();
    assert!(game.shows("empty.ron: 파일이 비어 있습니다"));
}

#[test]
fn a_name_gets_its_letters_in_english_too() {
    let name = "みさ俄羅테트";
    let mut game = Game::playing(|settings| settings.player_name = name.to_owned());
    game.until("the system's fonts, which .ci/packages --tests installs", |game| game.paints(name));
}
