//! Making requests, with limits on time and size.

use std::{
    collections::BTreeMap,
    io::{self, BufRead, Read},
    sync::{Mutex, PoisonError},
    thread,
    time::Duration,
};

use backon::{BackoffBuilder, BlockingRetryable, ExponentialBuilder};
use reqwest::{
    Method, StatusCode, Url,
    blocking::{Client, RequestBuilder, Response},
    header::RETRY_AFTER,
    redirect::Policy,
};
use serde::de::DeserializeOwned;
use url::Host;

use crate::Error;

const TO_CONNECT: Duration = Duration::from_secs(10);
/// For the whole of a request that is not a stream.
const TO_ANSWER: Duration = Duration::from_secs(20);
const LONGEST_REPLY: u64 = 4 << 20;
const LONGEST_LINE: u64 = 1 << 20;

/// A request that fails if the server is ever silent for `patience`.
pub(crate) fn request(
    method: Method,
    url: Url,
    patience: Duration,
) -> Result<RequestBuilder, Error> {
    static CLIENTS: Mutex<BTreeMap<(bool, bool, Duration), Client>> = Mutex::new(BTreeMap::new());
    let key = (url.scheme() == "https", is_local(&url), patience);
    let mut clients = CLIENTS.lock().unwrap_or_else(PoisonError::into_inner);
    let client = match clients.get(&key) {
        Some(client) => client.clone(),
        None => build(key).map_err(|error| broken(&error))?,
    };
    Ok(clients.entry(key).or_insert(client).request(method, url))
}

pub(crate) fn is_local(url: &Url) -> bool {
    match url.host() {
        Some(Host::Ipv4(address)) => address.is_loopback() || address.is_unspecified(),
        Some(Host::Ipv6(address)) => address.is_loopback() || address.is_unspecified(),
        host => host == Some(Host::Domain("localhost")),
    }
}

fn build((is_secure, is_local, patience): (bool, bool, Duration)) -> reqwest::Result<Client> {
    let mut builder = Client::builder()
        .user_agent(concat!("tammi/", env!("CARGO_PKG_VERSION")))
        // Following a redirect could carry a secret to a server that did not issue it.
        .redirect(Policy::none())
        .connect_timeout(TO_CONNECT)
        // Sooner than the server closes an idle connection.
        .pool_idle_timeout(Duration::from_secs(15))
        .timeout(patience);
    if !is_secure {
        // Loading the system's certificates is slow, and fails where it has none.
        builder = builder.tls_certs_only([]);
    }
    if is_local { builder.no_proxy() } else { builder }.build()
}

/// Sends a request. Any status but a success is an error.
pub(crate) fn send(request: RequestBuilder) -> Result<Response, Error> {
    successful(request.send().map_err(|error| broken(&error))?)
}

/// Sends a request to a Tammi server and reads the reply, slowing down if the server asks for a short wait.
pub(crate) fn ask(request: &RequestBuilder) -> Result<Vec<u8>, Error> {
    let mut patience = TO_ANSWER;
    loop {
        let request = request.try_clone().expect("its body is not a stream").timeout(TO_ANSWER);
        let response = request.send().map_err(|error| broken(&error))?;
        let seconds =
            response.headers().get(RETRY_AFTER).and_then(|it| it.to_str().ok()?.parse().ok());
        let wait = Duration::from_secs(seconds.unwrap_or(1).max(1));
        if response.status() != StatusCode::TOO_MANY_REQUESTS || wait > patience {
            return bytes(successful(response)?);
        }
        thread::sleep(wait);
        patience -= wait;
    }
}

/// As [`ask`], for a request that is safe to repeat and whose reply must not be lost.
pub(crate) fn insist(request: &RequestBuilder) -> Result<Vec<u8>, Error> {
    // A proxy answers with a bare status when it has lost the server's reply.
    let is_lost = |error: &Error| error.is_passing() && error.code().is_none();
    (|| ask(request)).retry(waits().take(2)).when(is_lost).call()
}

fn successful(response: Response) -> Result<Response, Error> {
    let status = response.status();
    if status.is_success() {
        return Ok(response);
    }
    Err(bytes(response).and_then(json).map_or(Error::Status(status.as_u16()), Error::Refused))
}

fn bytes(response: Response) -> Result<Vec<u8>, Error> {
    let mut body = Vec::new();
    let read = response.take(LONGEST_REPLY + 1).read_to_end(&mut body);
    match read.map_err(|error| broken(&error))? as u64 {
        ..=LONGEST_REPLY => Ok(body),
        _ => Err(Error::bad_reply("it is too long")),
    }
}

pub(crate) fn json<T: DeserializeOwned>(reply: Vec<u8>) -> Result<T, Error> {
    serde_json::from_slice(&reply).map_err(Error::bad_reply)
}

/// The next line of a stream, without its ending; `None` at the end.
pub(crate) fn line(stream: &mut impl BufRead) -> Result<Option<Vec<u8>>, Error> {
    let mut line = Vec::new();
    let read = stream.take(LONGEST_LINE).read_until(b'\n', &mut line);
    match read.map_err(|error| broken(&error))? as u64 {
        0 => Ok(None),
        LONGEST_LINE => Err(Error::bad_reply("a line is too long")),
        _ => Ok(Some(line.trim_ascii_end().to_vec())),
    }
}

/// The waits between tries: short at first, and spread so that clients do not all return at once.
pub(crate) fn waits() -> impl Iterator<Item = Duration> + Send + Sync + Unpin {
    ExponentialBuilder::new()
        .with_min_delay(Duration::from_millis(100))
        .with_max_delay(Duration::from_secs(3))
        .without_max_times()
        .with_jitter()
        .build()
}

/// The innermost cause is the one that a person can act on, and it holds no address.
fn broken(error: &(dyn std::error::Error + 'static)) -> Error {
    let inner = error.downcast_ref::<io::Error>().and_then(io::Error::get_ref);
    let first = inner.map_or(error, |inner| inner);
    let mut reason = String::new();
    for cause in std::iter::successors(Some(first), |cause| cause.source()) {
        if cause.downcast_ref().is_some_and(reqwest::Error::is_timeout) {
            return Error::TimedOut;
        }
        reason = cause.to_string();
    }
    Error::Unreachable(reason)
}
