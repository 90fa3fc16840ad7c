//! Problems as responses.

use axum::{
    Json,
    http::{StatusCode, header},
    response::{IntoResponse, Response},
};
use tammi_online::wire::{Code, Problem};

pub(crate) struct Refusal(pub(crate) Problem);

impl From<Problem> for Refusal {
    fn from(problem: Problem) -> Self {
        Self(problem)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let status =
            StatusCode::from_u16(self.0.status).unwrap_or(StatusCode::INTERNAL_SERVER_ERROR);
        let advice = match self.0.code {
            Code::NoToken => Some((header::WWW_AUTHENTICATE, "Bearer")),
            Code::Busy => Some((header::RETRY_AFTER, "5")),
            // A game or a stream has to end first.
            Code::TooMany => Some((header::RETRY_AFTER, "60")),
            _ => None,
        };
        let kind = [(header::CONTENT_TYPE, "application/problem+json")];
        (status, kind, advice.map(|it| [it]), Json(self.0)).into_response()
    }
}
