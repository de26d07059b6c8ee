//! One WebSocket connection, on a thread of its own so that no frame waits for it.

use std::sync::mpsc::{Receiver, channel};
use std::time::{Duration, Instant};

use futures_util::{SinkExt, StreamExt};
use tokio::sync::mpsc;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;
use tokio_tungstenite::tungstenite::{Error, Message};

use crate::platform::Delivery;
use crate::words::t;

/// Reading stops while so many messages wait to be taken.
const MAX_WAITING: usize = 4096;
/// How long a dropped socket may take to send what it was given.
const FLUSH_TIME: Duration = Duration::from_millis(100);
const PARTING_TIME: Duration = Duration::from_secs(1);

pub struct Socket {
    outgoing: Option<mpsc::UnboundedSender<String>>,
    arrivals: mpsc::Receiver<Delivery>,
    /// Closes when all has been sent.
    flushed: Receiver<()>,
}

impl Socket {
    /// A message of more than `most_bytes` ends the connection.
    pub fn open(url: String, most_bytes: usize) -> Self {
        let (outgoing, queued) = mpsc::unbounded_channel();
        let (arrived, arrivals) = mpsc::channel(MAX_WAITING);
        let (flushing, flushed) = channel();
        std::thread::spawn(move || {
            let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build();
            let ended = runtime.map_err(Error::Io).and_then(|runtime| {
                let ended =
                    runtime.block_on(converse(&url, most_bytes, queued, &arrived, move || {
                        drop(flushing)
                    }));
                // Looking a name up cannot be cancelled.
                runtime.shutdown_background();
                ended
            });
            let _ = arrived.blocking_send((Err(explain(ended)), Instant::now()));
        });
        Self { outgoing: Some(outgoing), arrivals, flushed }
    }

    pub fn send(&self, text: String) {
        let _ = self.outgoing.as_ref().map(|outgoing| outgoing.send(text));
    }

    /// A hidden window plays on, so nothing need stand in for it.
    pub fn stand_in_when_hidden(&self, _words: [String; 3]) {}

    pub fn receive(&mut self) -> Option<Delivery> {
        self.arrivals.try_recv().ok()
    }
}

impl Drop for Socket {
    /// A goodbye must get out before the program ends.
    fn drop(&mut self) {
        self.outgoing = None;
        let _ = self.flushed.recv_timeout(FLUSH_TIME);
    }
}

fn explain(ended: Result<(), Error>) -> String {
    match ended {
        Ok(()) => t!("problem-closed").to_owned(),
        Err(Error::Io(error)) => error.to_string(),
        Err(Error::Http(response)) => {
            t!("problem-other-server", status = response.status())
        }
        Err(error) => error.to_string(),
    }
}

async fn converse(
    url: &str,
    most_bytes: usize,
    mut queued: mpsc::UnboundedReceiver<String>,
    arrived: &mpsc::Sender<Delivery>,
    on_flushed: impl FnOnce(),
) -> Result<(), Error> {
    let config =
        WebSocketConfig::default().read_buffer_size(8 << 10).max_message_size(Some(most_bytes));
    let mut early = Vec::new();
    let abandoned = async {
        while let Some(text) = queued.recv().await {
            early.push(text);
        }
    };
    let (socket, _) = tokio::select! {
        connected = tokio_tungstenite::connect_async_with_config(url, Some(config), true) => connected?,
        () = abandoned => return Ok(()),
    };
    let (mut sink, mut source) = socket.split();
    let write = async {
        for text in early {
            sink.send(Message::text(text)).await?;
        }
        while let Some(text) = queued.recv().await {
            sink.send(Message::text(text)).await?;
        }
        sink.close().await
    };
    let read = async {
        while let Some(message) = source.next().await {
            if let Message::Text(text) = message? {
                let _ = arrived.send((Ok(text.to_string()), Instant::now())).await;
            }
        }
        Ok(())
    };
    let write_and_linger = async {
        let written = write.await;
        on_flushed();
        // A refusal may still be unread, and closing now could reset what was just sent.
        tokio::time::sleep(PARTING_TIME).await;
        written
    };
    let dropped = async {
        arrived.closed().await;
        tokio::time::sleep(PARTING_TIME).await;
    };
    tokio::select! {
        ended = read => ended,
        ended = write_and_linger => ended,
        () = dropped => Ok(()),
    }
}
