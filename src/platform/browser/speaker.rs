//! Sounds, mixed by Web Audio on a thread of its own.

use std::time::Duration;

use wasm_bindgen::prelude::*;

#[wasm_bindgen(raw_module = "./speaker.js")]
extern "C" {
    pub type Speaker;
    pub type Samples;
    pub type Loop;

    #[wasm_bindgen(constructor, catch)]
    fn new() -> Result<Speaker, JsValue>;
    #[wasm_bindgen(method)]
    pub fn play(this: &Speaker, sound: &Samples, gain: f32, pan: f32);
    #[wasm_bindgen(method, js_name = startLoop)]
    pub fn start_loop(this: &Speaker, sound: &Samples) -> Option<Loop>;
    #[wasm_bindgen(js_name = soundOf)]
    fn sound_of(samples: &[f32], sample_rate: u32) -> Samples;
    fn fade(of: &Loop, gain: f32, seconds: f32);
}

impl Speaker {
    pub fn open() -> Option<Self> {
        Self::new().ok()
    }
}

impl Samples {
    pub fn new(frames: &[[f32; 2]], sample_rate: u32) -> Self {
        sound_of(frames.as_flattened(), sample_rate)
    }
}

impl Loop {
    pub fn fade_to(&mut self, gain: f32, duration: Duration) {
        fade(self, gain, duration.as_secs_f32());
    }
}
