//! The HTTP that comes before a WebSocket, or in place of one.

use std::cell::RefCell;
use std::convert::Infallible;
use std::net::IpAddr;
use std::path::PathBuf;
use std::time::Duration;

use http_body_util::{Either, Full};
use hyper::body::{Bytes, Incoming};
use hyper::header::{CACHE_CONTROL, HeaderValue};
use hyper::{Request, Response, StatusCode};
use hyper_tungstenite::HyperWebsocketStream;
use hyper_util::rt::{TokioIo, TokioTimer};
use tokio::net::TcpStream;
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::protocol::WebSocketConfig;

use super::public::Public;

pub const MAX_REQUEST_BYTES: usize = 8 << 10;
const MAX_HEAD_BYTES: usize = 16 << 10;
const HEAD_TIME: Duration = Duration::from_secs(5);
/// How long a connection may take over the page's files.
const DOWNLOAD_TIME: Duration = Duration::from_secs(300);

const GREETING: &str = "This is a Sparmino server. Paste this page's address under Online in the game, \
or run: sparmino join ADDRESS\n";

/// Answers requests, with the files in `web` if there is such a folder, and tells of each
/// forwarded address. If one asks for a WebSocket, gives it.
pub async fn answer(
    stream: TcpStream,
    web: Option<PathBuf>,
    on_forwarded: &impl Fn(IpAddr),
) -> Option<HyperWebsocketStream> {
    let (upgrade, web) = (&RefCell::new(None), &web);
    let respond = hyper::service::service_fn(|mut request: Request<Incoming>| async move {
        forwarded_for(&request).into_iter().for_each(on_forwarded);
        let config = WebSocketConfig::default()
            .read_buffer_size(1 << 10)
            .max_message_size(Some(MAX_REQUEST_BYTES))
            .max_frame_size(Some(MAX_REQUEST_BYTES));
        Ok::<_, Infallible>(match (hyper_tungstenite::upgrade(&mut request, Some(config)), web) {
            (Ok((response, socket)), _) => {
                upgrade.replace(Some(socket));
                response.map(Either::Left)
            }
            (Err(_), None) => plain(StatusCode::OK, GREETING).map(Either::Left),
            (Err(_), Some(folder)) => {
                let caching = HeaderValue::from_static(caching_of(request.uri().path()));
                match Public::files_in(folder).try_call(request).await {
                    Ok(mut file) => {
                        file.headers_mut().insert(CACHE_CONTROL, caching);
                        file.map(Either::Right)
                    }
                    Err(_) => {
                        plain(StatusCode::NOT_FOUND, "There is no such file.\n").map(Either::Left)
                    }
                }
            }
        })
    });
    let mut http = hyper::server::conn::http1::Builder::new();
    http.max_buf_size(MAX_HEAD_BYTES).timer(TokioTimer::new()).header_read_timeout(HEAD_TIME);
    let served = http.serve_connection(TokioIo::new(stream), respond).with_upgrades();
    timeout(if web.is_some() { DOWNLOAD_TIME } else { HEAD_TIME }, served).await.ok()?.ok()?;
    upgrade.take()?.await.ok()
}

/// A build's folder is a number made from its contents, so its files never change. Kept by the
/// browser, they let a game start workers after the server has gone.
fn caching_of(path: &str) -> &'static str {
    let is_of_build = path.rsplit('/').nth(1).is_some_and(|folder| folder.parse::<u32>().is_ok());
    let is_page = path.ends_with('/') || path.ends_with(".html");
    if is_of_build && !is_page { "max-age=31536000, immutable" } else { "no-cache" }
}

fn plain(status: StatusCode, text: &'static str) -> Response<Full<Bytes>> {
    let response = Response::builder()
        .status(status)
        .header("content-type", "text/plain; charset=utf-8")
        .header("connection", "close");
    response.body(text.into()).expect("the headers are valid")
}

/// The last entry is the proxy's own; any before it came from the visitor. It may have a port.
fn forwarded_for(request: &Request<Incoming>) -> Option<IpAddr> {
    let header = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    let entry = header.as_bytes().rsplit(|&byte| byte == b',').next()?;
    let entry = str::from_utf8(entry).ok()?.trim();
    let address = |text: &str| text.trim_matches(['[', ']']).parse().ok();
    address(entry).or_else(|| address(entry.rsplit_once(':')?.0))
}
