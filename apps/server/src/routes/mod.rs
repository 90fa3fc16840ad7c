//! The HTTP API.

mod acts;
mod document;
mod events;
mod extract;
mod games;
mod refusal;

use std::{net::IpAddr, sync::Arc, time::Instant};

use axum::{
    Json, Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
    routing::get,
};
use serde_json::{Value, json};
use tammi_online::wire::{API, Code, Problem};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{hall::Hall, limits::Address, store::CANNOT_WRITE};
pub(crate) use {events::LONGEST_STREAM, refusal::Refusal};

/// What someone sees who opens an invite in a browser.
const PAGE: &str = "This is a Tammi server, for playing checkers.

To play, paste the whole invite into Tammi's window, under Game > Play online, or run

    tammi-client join INVITE

To watch, run

    tammi-client watch LINK
";

pub(crate) fn router(hall: Arc<Hall>) -> Router {
    let api = OpenApiRouter::new()
        .routes(routes!(health))
        .routes(routes!(games::lobby))
        .routes(routes!(games::open))
        .routes(routes!(games::state))
        .routes(routes!(games::pdn))
        .routes(routes!(games::join))
        .routes(routes!(events::stream))
        .routes(routes!(acts::play))
        .routes(routes!(acts::draw))
        .routes(routes!(acts::resign))
        .routes(routes!(acts::rematch));
    let (router, document) = OpenApiRouter::new().nest(API, api).split_for_parts();
    let document = Arc::new(document::complete(document));

    router
        .route(&format!("{API}/openapi.json"), get(async move || Json(&*document).into_response()))
        .route("/", get(PAGE))
        .route("/games/{id}", get(PAGE))
        .fallback(async || Refusal(Problem::new(Code::NotFound, "there is no such route")))
        .method_not_allowed_fallback(async || {
            Refusal(Problem::new(Code::WrongMethod, "the route does not take this method"))
        })
        .layer(middleware::from_fn_with_state(hall.clone(), gate))
        .with_state(hall)
}

/// Whether the server is up, and can store a move.
#[utoipa::path(get, path = "/health", responses((status = 200, description = "It can")))]
async fn health(State(hall): State<Arc<Hall>>) -> Result<Json<Value>, Refusal> {
    if hall.store.uptime.is_halted() {
        return Err(Problem::new(Code::Busy, CANNOT_WRITE).into());
    }
    Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })))
}

/// Finds out who is asking, holds them to the rate, and logs the request.
async fn gate(State(hall): State<Arc<Hall>>, mut request: Request, next: Next) -> Response {
    let started = Instant::now();
    if let Some(client) = forwarded_for(&request).filter(|_| hall.limits.behind_proxy) {
        request.extensions_mut().insert(Address::from(client));
    }
    let address: Address = *request.extensions().get().expect("the listener gives the address");
    // The route and not the path, which the client writes and might put a secret in.
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match hall.allowances.count_request(address) {
        Ok(()) => next.run(request).await,
        Err(problem) => ([(header::RETRY_AFTER, "1")], Refusal(problem)).into_response(),
    };
    let headers = response.headers_mut();
    headers.insert(header::X_CONTENT_TYPE_OPTIONS, HeaderValue::from_static("nosniff"));
    headers.insert(header::CACHE_CONTROL, HeaderValue::from_static("no-store"));
    tracing::info!(
        %method,
        route = route.as_ref().map(MatchedPath::as_str),
        status = response.status().as_u16(),
        ms = started.elapsed().as_millis() as u64,
        address = %address.0,
        "request"
    );
    response
}

/// The last address is the one that the proxy added; the client can write those before it.
fn forwarded_for(request: &Request) -> Option<IpAddr> {
    let last = request.headers().get_all("x-forwarded-for").iter().next_back()?;
    last.to_str().ok()?.rsplit(',').next()?.trim().parse().ok()
}
