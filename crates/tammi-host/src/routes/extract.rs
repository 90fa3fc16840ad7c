//! The parts of a request, each refused with a problem of its own.

use std::{sync::Arc, time::Duration};

use axum::{
    extract::{FromRequest, FromRequestParts, Path, Request},
    http::{header, request::Parts},
};
use serde::de::DeserializeOwned;
use tammi_core::Side;
use tammi_online::wire::{Code, Problem};

use super::refusal::Refusal;
use crate::{hall::Hall, room::Room};

const LONGEST_BODY: usize = 4096;
const TO_SEND_BODY: Duration = Duration::from_secs(10);

/// The game that the path names.
pub(super) struct Named(pub(super) Arc<Room>);

impl FromRequestParts<Arc<Hall>> for Named {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Refusal> {
        let id = Path::<String>::from_request_parts(parts, hall).await.map(|Path(id)| id);
        Ok(Self(hall.find(&id.unwrap_or_default()).await?))
    }
}

/// That game, and the seat that the bearer token is for.
pub(super) struct Seated(pub(super) Arc<Room>, pub(super) Side);

impl FromRequestParts<Arc<Hall>> for Seated {
    type Rejection = Refusal;

    async fn from_request_parts(parts: &mut Parts, hall: &Arc<Hall>) -> Result<Self, Refusal> {
        let Named(room) = Named::from_request_parts(parts, hall).await?;
        let header = parts.headers.get(header::AUTHORIZATION).and_then(|it| it.to_str().ok());
        let missing = || Problem::new(Code::NoToken, "this needs `Authorization: Bearer TOKEN`");
        let bearer = header
            .and_then(|it| it.split_once(' '))
            .filter(|(scheme, _)| scheme.eq_ignore_ascii_case("bearer"));
        let (_, token) = bearer.ok_or_else(missing)?;
        let side = room.game().side_of(token.trim())?;
        Ok(Self(room, side))
    }
}

/// A JSON object, whatever type the request says it has. An empty body is an empty object.
pub(super) struct Object<T>(pub(super) T);

impl<T: DeserializeOwned, S: Sync> FromRequest<S> for Object<T> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self, Refusal> {
        let body = axum::body::to_bytes(request.into_body(), LONGEST_BODY);
        let body = tokio::time::timeout(TO_SEND_BODY, body)
            .await
            .map_err(|_| Problem::new(Code::TooSlow, "the body did not come in time"))?
            .map_err(|_| {
                Problem::new(Code::TooLarge, format!("a body may have {LONGEST_BODY} bytes"))
            })?;
        let json = match body.strip_prefix("\u{feff}".as_bytes()).unwrap_or(&body).trim_ascii() {
            [] => b"{}",
            json @ [b'{', ..] => json,
            _ => return Err(Problem::new(Code::Malformed, "the body is not a JSON object").into()),
        };
        serde_json::from_slice(json).map(Self).map_err(|error| {
            let code = if error.is_data() { Code::Invalid } else { Code::Malformed };
            Problem::new(code, format!("the body cannot be used: {error}")).into()
        })
    }
}
