//! The real binary among a desktop's other parts: clipboard, window manager, compositor and sound.

use std::fs;

use sparmino::config::Settings;
use sparmino::files::Document;
use sparmino::online::{Status, Visit};
use sparmino::rules::TICKS_PER_SECOND;
use sparmino::sim::Handling;

use super::desktop::Desktop;
use crate::harness::{Process, wait_for};
use crate::online::{host, invitation};

const FUMEN: &str = "v115@9gF8DeF8DeF8DeF8NeAgH";
const LINK: &str = "http://127.0.0.1:7341/#abcdefghijkmnp";
/// X's codes for the keys at the places of Ctrl and of a US keyboard's V and full stop.
const CONTROL: &str = "37";
const AT_V: &str = "55";
const AT_FULL_STOP: &str = "60";
const COPIED: &str = "xclip -out -selection clipboard";

impl Desktop {
    /// The clipboard holds `text` for as long as the process lives.
    fn copy(&self, text: &str) -> Process {
        fs::write(self.home.path().join("copied"), text).unwrap();
        let owner = self.run("xclip -quiet -selection clipboard copied");
        wait_for("the clipboard", || self.ask(COPIED) == text);
        owner
    }

    /// Ctrl is down for `seconds` before and after the key. With 0 it all falls in one frame.
    fn with_control(&self, key: &str, seconds: &str) {
        let [down, up] = ["keydown", "keyup"].map(|way| [way, "--delay", "0", CONTROL]);
        let tap = ["sleep", seconds, "key", "--delay", "0", key, "sleep", seconds];
        assert!(self.xdotool(&[&down[..], &tap, &up].concat()));
    }

    /// The window's left, top, right and bottom edges.
    fn edges(&self) -> [i32; 4] {
        let window = self.ask_xdotool(&["search", "--name", "^Sparmino"]).unwrap();
        let facts = self.ask(&format!("xwininfo -id {window}"));
        let [x, y, width, height] = ["upper-left X:", "upper-left Y:", "Width:", "Height:"]
            .map(|name| facts.split_once(name).unwrap().1.split_whitespace().next().unwrap())
            .map(|number| number.parse::<i32>().unwrap());
        [x, y, x + width, y + height]
    }

    fn at_title(&mut self, variables: &[(&str, &str)]) {
        self.start(self.command(&[]).envs(variables.iter().copied()), "Title");
    }
}

#[test]
fn a_link_or_fumen_pasted_outside_a_field_opens_under_any_layout() {
    for (layout, key) in [("us", AT_V), ("ru", AT_V), ("us dvorak", AT_FULL_STOP)] {
        let mut desktop = Desktop::new();
        desktop.ask(&format!("setxkbmap {layout}"));
        desktop.at_title(&[]);
        for (text, place, seconds) in [(LINK, "Online", "0.5"), (FUMEN, "Sandbox", "0")] {
            let _owner = desktop.copy(&format!("{text}\n"));
            desktop.with_control(key, seconds);
            desktop.reach(place);
            desktop.press(&["Escape"]);
            desktop.reach("Title");
        }
    }
}

#[test]
fn shift_and_insert_pastes_too() {
    let mut desktop = Desktop::new();
    desktop.at_title(&[]);
    let _owner = desktop.copy(FUMEN);
    desktop.press(&["shift+Insert"]);
    desktop.reach("Sandbox");
}

#[test]
fn a_field_takes_what_is_pasted_once_however_quick_the_keys() {
    const NAME_FIELD: [&str; 2] = ["760", "280"];
    let mut desktop = Desktop::new();
    desktop.ask("setxkbmap ru");
    desktop.at_title(&[]);
    let owner = desktop.copy(LINK);
    desktop.with_control(AT_V, "0");
    desktop.reach("Online");
    drop(owner);
    let _owner = desktop.copy("abc");
    let click = ["sleep", "1", "click", "1", "sleep", "1"];
    desktop.xdotool(&[&["mousemove"], &NAME_FIELD[..], &click].concat());
    desktop.with_control(AT_V, "0.5");
    desktop.with_control(AT_V, "0");
    let file = desktop.home.path().join("settings.ron");
    wait_for("the name", || Settings::load(&file).is_ok_and(|now| now.player_name == "abcabc"));
}

#[test]
fn the_first_window_keeps_to_the_free_part_of_the_screen() {
    const PANEL: i32 = 60;
    // A small laptop, one whose pixels are enlarged, and a screen with room to spare.
    for (width, height, scale, whole) in
        [(1366, 768, "1", false), (1920, 1080, "1.5", false), (1920, 1080, "1", true)]
    {
        let mut desktop = Desktop::sized(&format!("{width}x{height}"));
        let margins = format!("<margins><bottom>{PANEL}</bottom></margins>");
        let settings =
            format!("<openbox_config xmlns='http://openbox.org/3.4/rc'>{margins}</openbox_config>");
        let file = desktop.home.path().join("rc.xml");
        fs::write(&file, settings).unwrap();
        let _manager = desktop.run(&format!("openbox --config-file {}", file.display()));
        wait_for("the manager", || desktop.ask("xprop -root _NET_WORKAREA").contains('='));
        desktop.at_title(&[("WINIT_X11_SCALE_FACTOR", scale)]);
        wait_for("the window to fit", || {
            let [left, top, right, bottom] = desktop.edges();
            let fits = left >= 0 && top >= 0 && right <= width && bottom <= height - PANEL;
            fits && whole == ([right - left, bottom - top] == [1280, 720])
        });
    }
}

#[test]
fn without_a_window_manager_the_first_window_keeps_to_the_screen() {
    let mut desktop = Desktop::sized("1024x600");
    desktop.at_title(&[]);
    wait_for("the window to fit", || desktop.edges() == [0, 0, 1024, 600]);
}

#[test]
fn an_audio_device_that_comes_after_the_start_is_played_on() {
    let mut desktop = Desktop::new();
    let [devices, heard] = ["alsa.conf", "heard"].map(|name| desktop.home.path().join(name));
    fs::write(&devices, "pcm.other.type null").unwrap();
    desktop.at_title(&[("ALSA_CONFIG_PATH", devices.to_str().unwrap())]);

    // ALSA reads its configuration again when that is another file.
    let device = format!("pcm.default {{ type file slave.pcm.type null file {heard:?} }}");
    fs::write(devices.with_extension("new"), device).unwrap();
    fs::rename(devices.with_extension("new"), &devices).unwrap();
    wait_for("a sound", || {
        desktop.press(&["Down"]);
        fs::read(&heard).is_ok_and(|samples| samples.iter().any(|&byte| byte != 0))
    });
}

#[test]
fn under_wayland_a_hidden_window_plays_its_online_round_on() {
    let host = host();
    let mut friend = Visit::new(invitation(&host.own_link(), "Ann"));
    wait_for("the room", || {
        friend.poll();
        friend.status == Status::Present
    });

    let mut desktop = Desktop::new();
    let home = desktop.home.path().to_owned();
    let mut settings = Settings::load(&home.join("settings.ron")).unwrap();
    // Weston 10 crashes on the window's own frame.
    (settings.display.vsync, settings.display.fullscreen) = (true, true);
    settings.save(&home.join("settings.ron")).unwrap();
    // Left alone, it blanks the screen and calls for no more frames, as for any hidden window.
    let _compositor = desktop.run(
        "weston --backend=x11-backend.so --use-pixman --no-config --width=1280 --height=720 \
         --socket=wayland --idle-time=3",
    );
    wait_for("the compositor", || {
        home.join("wayland").exists()
            && desktop.xdotool(&["search", "--class", "^Weston", "windowfocus"])
    });
    let mut game = desktop.command(&["join", &friend.link().to_string()]);
    game.env_remove("DISPLAY").env("WAYLAND_DISPLAY", home.join("wayland"));
    desktop.game = Some(Process(game.spawn().unwrap()));
    wait_for("the round", || {
        if !friend.is_ready() {
            friend.get_ready(Handling::default());
        }
        desktop.xdotool(&["key", "Return", "sleep", "0.5"]);
        friend.poll();
        friend.round.is_some()
    });

    let mut hidden_at = None;
    wait_for("five seconds of the hidden board", || {
        friend.poll();
        let round = friend.round.as_ref().unwrap();
        assert!(!round.is_over(), "{:?}", round.game().outcome());
        let now = round.game().tick();
        if desktop.pixels(360).chunks(4).all(|pixel| pixel[..3] == [0; 3]) {
            hidden_at.get_or_insert(now);
        }
        hidden_at.is_some_and(|then| now > then + round.lag(1) + 5 * TICKS_PER_SECOND)
    });
}
