//! The web app's files, and the links that lead into it.

use std::path::Path;

use axum::{
    Router,
    extract::{self, Request},
    http::{HeaderValue, header},
    middleware::{self, Next},
    response::{Redirect, Response},
    routing::{any, get},
};
use tammi_online::wire::{Code, GameId, Problem};
use tower_http::{compression::CompressionLayer, services::ServeDir};

use super::refusal::Refusal;

/// What someone sees who opens an invite in a browser, if there is no site.
const PAGE: &str = "This is a Tammi server, for playing checkers.

To play, paste the whole invite into Tammi's window, under Game > Play online, or run

    tammi-client join INVITE

To watch, run

    tammi-client watch LINK
";

pub(super) fn router(site: Option<&Path>) -> Router {
    let missing = any(async || no_route());
    let Some(site) = site else {
        return Router::new()
            .route("/", get(PAGE))
            .route("/games/{id}", get(PAGE))
            .fallback(missing);
    };
    let files = ServeDir::new(site).precompressed_br().precompressed_gzip();
    Router::new()
        .route("/games/{id}", get(enter))
        .fallback_service(files.call_fallback_on_method_not_allowed(true).fallback(missing))
        .layer(CompressionLayer::new())
        .layer(middleware::from_fn(let_cache))
}

fn no_route() -> Refusal {
    Refusal(Problem::new(Code::NotFound, "there is no such route"))
}

/// The address is relative, since a proxy may have stripped a path. The browser carries the invite over by itself.
async fn enter(extract::Path(id): extract::Path<String>) -> Result<Redirect, Refusal> {
    Ok(Redirect::to(&format!("../?game={}", GameId::new(&id).ok_or_else(no_route)?)))
}

/// A folder `app-HASH` is named after what is in it, and so never changes. Any other file may.
async fn let_cache(request: Request, next: Next) -> Response {
    let folder = request.uri().path().strip_prefix("/app-").and_then(|it| it.split_once('/'));
    let is_fixed = folder
        .is_some_and(|(hash, _)| hash.len() >= 8 && hash.bytes().all(|it| it.is_ascii_hexdigit()));
    let mut response = next.run(request).await;
    if response.status().as_u16() < 400 {
        let rule = if is_fixed { "public, max-age=31536000, immutable" } else { "no-cache" };
        response.headers_mut().insert(header::CACHE_CONTROL, HeaderValue::from_static(rule));
    }
    response
}
