//! The HTTP API, and the site beside it.

mod acts;
mod document;
mod events;
mod extract;
mod games;
mod gate;
mod refusal;
mod site;

use std::{path::Path, sync::Arc};

use axum::{Json, Router, extract::State, http::HeaderValue, response::IntoResponse, routing::get};
use serde_json::{Value, json};
use tammi_online::wire::{API, Code, Problem};
use utoipa_axum::{router::OpenApiRouter, routes};

use crate::{hall::Hall, store::CANNOT_WRITE};
pub(crate) use {events::LONGEST_STREAM, refusal::Refusal};

pub(crate) fn router(hall: Arc<Hall>, site: Option<&Path>, origins: Vec<HeaderValue>) -> Router {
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

    let router = router
        .route(&format!("{API}/openapi.json"), get(async move || Json(&*document).into_response()))
        .with_state(hall.clone())
        .merge(site::router(site))
        .method_not_allowed_fallback(async || {
            Refusal(Problem::new(Code::WrongMethod, "the route does not take this method"))
        });
    gate::guard(router, hall, origins)
}

/// Whether the server is up, and can store a move.
#[utoipa::path(get, path = "/health", responses((status = 200, description = "It can")))]
async fn health(State(hall): State<Arc<Hall>>) -> Result<Json<Value>, Refusal> {
    if hall.store.uptime.is_halted() {
        return Err(Problem::new(Code::Busy, CANNOT_WRITE).into());
    }
    Ok(Json(json!({ "status": "ok", "version": env!("CARGO_PKG_VERSION") })))
}
