//! Requests to the server.

use std::time::Duration;

use gloo::{
    net::http::{Method, RequestBuilder},
    timers::future::sleep,
};
use serde::de::{DeserializeOwned, IgnoredAny};
use tammi_online::{
    Act, Error,
    wire::{API, GameState, Problem, Secret},
};
use web_sys::AbortSignal;

use crate::page::browser;

const PATIENCE_MILLISECONDS: u32 = 15_000;
pub(super) const RETRY: Duration = Duration::from_secs(2);

pub(super) fn url(route: &str) -> String {
    browser::beside(&format!("{}/{route}", API.trim_start_matches('/')))
}

pub(crate) async fn has_server() -> bool {
    get::<IgnoredAny>("health").await.is_ok()
}

pub(super) fn new_token() -> Secret {
    Secret::from_bytes(browser::random_bytes())
}

pub(super) async fn get<T: DeserializeOwned>(route: &str) -> Result<T, Error> {
    send(RequestBuilder::new(&url(route)), None).await
}

/// For a request that carries its own token, and so is safe to send again when its answer is lost.
pub(super) async fn post<T: DeserializeOwned>(
    route: &str,
    body: &impl serde::Serialize,
) -> Result<T, Error> {
    let json = serde_json::to_string(body).expect("a request is plain data");
    match send(posting(route), Some(&json)).await {
        Err(Error::Unreachable(_) | Error::TimedOut) => send(posting(route), Some(&json)).await,
        answer => answer,
    }
}

/// A move is sent until the server has it, or the screen is no longer `wanted`.
pub(super) async fn act(
    id: &str,
    token: &str,
    act: Act,
    is_wanted: impl Fn() -> bool,
) -> Result<Box<GameState>, Error> {
    let (route, json) = act.request();
    loop {
        let request = posting(&format!("games/{id}/{route}"))
            .header("Authorization", &format!("Bearer {token}"));
        match send(request, Some(&json)).await {
            Err(error) if error.is_passing() && act.is_repeatable() && is_wanted() => {
                sleep(RETRY).await
            }
            answer => return answer,
        }
    }
}

fn posting(route: &str) -> RequestBuilder {
    RequestBuilder::new(&url(route)).method(Method::POST).header("Content-Type", "application/json")
}

async fn send<T: DeserializeOwned>(
    request: RequestBuilder,
    body: Option<&str>,
) -> Result<T, Error> {
    let patience = AbortSignal::timeout_with_u32(PATIENCE_MILLISECONDS);
    let lost = |error: gloo::net::Error| match patience.aborted() {
        true => Error::TimedOut,
        false => Error::Unreachable(error.to_string()),
    };
    let request = request.abort_signal(Some(&patience));
    let request = match body {
        Some(body) => request.body(body),
        None => request.build(),
    };
    let response = request.map_err(lost)?.send().await.map_err(lost)?;
    let json = response.text().await.map_err(lost)?;
    if !response.ok() {
        return Err(serde_json::from_str::<Problem>(&json)
            .map_or(Error::Status(response.status()), Error::Refused));
    }
    serde_json::from_str(&json).map_err(|error| Error::BadReply(error.to_string()))
}
