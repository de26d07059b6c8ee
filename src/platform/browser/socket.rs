//! One WebSocket connection.

use std::sync::mpsc::{Receiver, channel};

use wasm_bindgen::prelude::*;

use crate::platform::{Delivery, Instant};

#[wasm_bindgen(raw_module = "./socket.js")]
extern "C" {
    type Connection;
    #[wasm_bindgen(constructor)]
    fn new(url: &str, most: usize, hear: JsValue) -> Connection;
    #[wasm_bindgen(method)]
    fn send(this: &Connection, text: &str);
    #[wasm_bindgen(method, js_name = standInWhenHidden)]
    fn stand_in_when_hidden(this: &Connection, unready: &str, ping: &str, hello: &str);
    #[wasm_bindgen(method)]
    fn close(this: &Connection);
}

pub struct Socket {
    connection: Connection,
    arrivals: Receiver<Delivery>,
}

impl Socket {
    pub fn open(url: String, most_bytes: usize) -> Self {
        let (arrived, arrivals) = channel();
        let hear = Closure::<dyn Fn(_, _)>::new(move |text: String, is_end: bool| {
            let _ = arrived.send((if is_end { Err(text) } else { Ok(text) }, Instant::now()));
        });
        Self { connection: Connection::new(&url, most_bytes, hear.into_js_value()), arrivals }
    }

    pub fn send(&self, text: String) {
        self.connection.send(&text);
    }

    /// A hidden tab gets no frames. So the page says `unready` on hiding, tests the line with
    /// `ping`, and after a drop holds the seat with `hello` until this socket is dropped.
    pub fn stand_in_when_hidden(&self, [unready, ping, hello]: [String; 3]) {
        self.connection.stand_in_when_hidden(&unready, &ping, &hello);
    }

    pub fn receive(&mut self) -> Option<Delivery> {
        self.arrivals.try_recv().ok()
    }
}

impl Drop for Socket {
    fn drop(&mut self) {
        self.connection.close();
    }
}
