//! Refusals.

use serde::{Deserialize, Serialize};

/// Why a server refused a request, as `application/problem+json` (RFC 9457).
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[error("{detail}")]
#[non_exhaustive]
pub struct Problem {
    /// The name of the HTTP status.
    pub title: String,
    /// The HTTP status.
    pub status: u16,
    /// The cause, for programs.
    pub code: Code,
    /// The cause, in English.
    pub detail: String,
}

/// The kinds of refusal.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "openapi", derive(utoipa::ToSchema))]
#[serde(rename_all = "snake_case")]
#[non_exhaustive]
pub enum Code {
    /// The body is not JSON, or a header makes no sense.
    Malformed,
    /// The request has no bearer token.
    NoToken,
    /// The token is for no seat of this game.
    WrongToken,
    /// The invite is missing, wrong or already used.
    WrongInvite,
    /// There is no such game or route.
    NotFound,
    /// The route does not take this method.
    WrongMethod,
    /// The request took too long to arrive.
    TooSlow,
    /// It is the other side's move, or another ply is next.
    OutOfTurn,
    /// The game waits for its second player.
    NotStarted,
    /// Both seats are taken.
    Full,
    /// The game has ended.
    Over,
    /// There is no offer to answer, or one cannot be made now.
    NoOffer,
    /// The game has had no such event.
    UnknownEvent,
    /// The body is too long.
    TooLarge,
    /// A field has a value that cannot be used.
    Invalid,
    /// The rules do not allow the move.
    IllegalMove,
    /// This address has reached one of its limits.
    TooMany,
    /// The server has reached one of its own.
    Busy,
    /// The request is from a page of another site.
    // Serde needs `Failed` to be last, and its number is public.
    WrongOrigin = 19,
    /// The server could not do its work. A code of a later version reads as this.
    #[serde(other)]
    Failed = 18,
}

impl Problem {
    /// A problem with the HTTP status of its kind.
    pub fn new(code: Code, detail: impl Into<String>) -> Self {
        use Code::*;
        let (status, title) = match code {
            Malformed => (400, "Bad Request"),
            NoToken => (401, "Unauthorized"),
            WrongToken | WrongInvite | WrongOrigin => (403, "Forbidden"),
            NotFound => (404, "Not Found"),
            WrongMethod => (405, "Method Not Allowed"),
            TooSlow => (408, "Request Timeout"),
            OutOfTurn | NotStarted | Full | Over | NoOffer | UnknownEvent => (409, "Conflict"),
            TooLarge => (413, "Content Too Large"),
            Invalid | IllegalMove => (422, "Unprocessable Content"),
            TooMany => (429, "Too Many Requests"),
            Failed => (500, "Internal Server Error"),
            Busy => (503, "Service Unavailable"),
        };
        Self { title: title.to_owned(), status, code, detail: detail.into() }
    }
}
