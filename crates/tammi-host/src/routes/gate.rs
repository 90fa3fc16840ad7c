//! What every request passes on its way in, and every response on its way out.

use std::{
    net::IpAddr,
    sync::Arc,
    time::{Duration, Instant},
};

use axum::{
    Router,
    extract::{MatchedPath, Request, State},
    http::{HeaderMap, HeaderName, HeaderValue, Method, header},
    middleware::{self, Next},
    response::{IntoResponse, Response},
};
use tammi_online::wire::{Code, Problem};
use tower_http::cors::CorsLayer;

use super::refusal::Refusal;
use crate::{hall::Hall, limits::Address};

/// Each is set on any response that does not have it.
const HEADERS: [(&str, &str); 8] = [
    ("cache-control", "no-store"),
    (
        "content-security-policy",
        "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'self'; \
         img-src 'self' data: blob:; font-src 'self'; connect-src 'self'; worker-src 'self'; \
         manifest-src 'self'; base-uri 'none'; form-action 'self'; frame-ancestors 'none'",
    ),
    ("cross-origin-opener-policy", "same-origin"),
    ("cross-origin-resource-policy", "same-origin"),
    ("permissions-policy", "camera=(), geolocation=(), microphone=()"),
    ("referrer-policy", "no-referrer"),
    ("x-content-type-options", "nosniff"),
    ("x-frame-options", "DENY"),
];

pub(super) fn guard(router: Router, hall: Arc<Hall>, origins: Vec<HeaderValue>) -> Router {
    let router =
        router.layer(middleware::from_fn_with_state((hall, origins.as_slice().into()), gate));
    if origins.is_empty() {
        return router;
    }
    // This is outermost, so that a page may read why the gate has refused it.
    router.layer(
        CorsLayer::new()
            .allow_origin(origins)
            .allow_methods([Method::GET, Method::POST])
            .allow_headers([
                header::AUTHORIZATION,
                header::CONTENT_TYPE,
                HeaderName::from_static("last-event-id"),
            ])
            .expose_headers([header::RETRY_AFTER])
            .max_age(Duration::from_secs(7200)),
    )
}

/// Finds out who is asking, holds them to the rate and the origins, and logs the request.
async fn gate(
    State((hall, origins)): State<(Arc<Hall>, Arc<[HeaderValue]>)>,
    mut request: Request,
    next: Next,
) -> Response {
    let started = Instant::now();
    if let Some(client) = forwarded_for(&request).filter(|_| hall.limits.behind_proxy) {
        request.extensions_mut().insert(Address::from(client));
    }
    let address: Address = *request.extensions().get().expect("the listener gives the address");
    // The route and not the path, which the client writes and might put a secret in.
    let (method, route) =
        (request.method().clone(), request.extensions().get::<MatchedPath>().cloned());
    let mut response = match hall.allowances.count_request(address) {
        Ok(()) if is_foreign(request.headers(), &origins) => {
            let detail =
                "pages of another site may use this server only if --allow-origin names it";
            Refusal(Problem::new(Code::WrongOrigin, detail)).into_response()
        }
        Ok(()) => next.run(request).await,
        Err(problem) => ([(header::RETRY_AFTER, "1")], Refusal(problem)).into_response(),
    };
    for (name, value) in HEADERS {
        response.headers_mut().entry(name).or_insert(HeaderValue::from_static(value));
    }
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

/// Whether a page of another site has made the request. Browsers send `Sec-Fetch-Site` only over TLS and loopback, and
/// a proxy may change `Host`, so either may vouch for it.
fn is_foreign(headers: &HeaderMap, allowed: &[HeaderValue]) -> bool {
    let text = |name| headers.get(name).and_then(|it| it.to_str().ok());
    let host = text("origin").and_then(|it| Some(it.split_once("://")?.1));
    let is_own =
        text("sec-fetch-site") == Some("same-origin") || host.is_some() && host == text("host");
    headers.get(header::ORIGIN).is_some_and(|origin| !is_own && !allowed.contains(origin))
}
