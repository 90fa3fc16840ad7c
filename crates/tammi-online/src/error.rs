//! What can go wrong on the network.

use crate::wire::{Code, Problem};

/// Why something could not be done online. Text in it may come from the server, so make it safe before printing.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The text is not the address of a server.
    #[error("not the address of a server")]
    BadAddress,
    /// The text is not an invite, or the link to a game.
    #[error("not an invite or the link to a game")]
    BadLink,
    /// The text is not a PlayStrategy user's name, or the address of a game there.
    #[error("not a user's name or the address of a game")]
    BadSource,
    /// The connection could not be made, or broke, for the system's reason given.
    #[error("the connection failed: {0}")]
    Unreachable(String),
    /// The server did not answer in time.
    #[error("the server did not answer in time")]
    TimedOut,
    /// A Tammi server refused.
    #[error(transparent)]
    Refused(#[from] Problem),
    /// Something else answered with this HTTP status.
    #[error("the server answered with status {0}")]
    Status(u16),
    /// The site has no such user or game.
    #[error("there is no such user or game")]
    NotFound,
    /// The reply is not what it should be, for the reason given.
    #[error("the reply makes no sense: {0}")]
    BadReply(String),
}

impl Error {
    /// Whether trying again later may help.
    pub fn is_passing(&self) -> bool {
        let status = match self {
            Self::Unreachable(_) | Self::TimedOut => return true,
            Self::Refused(problem) => problem.status,
            Self::Status(status) => *status,
            _ => return false,
        };
        matches!(status, 408 | 429 | 500..)
    }

    /// Whether a Tammi server refused only because the game had moved on.
    pub fn is_untimely(&self) -> bool {
        matches!(self, Self::Refused(problem) if problem.status == 409)
    }

    /// The kind of a Tammi server's refusal.
    pub fn code(&self) -> Option<Code> {
        if let Self::Refused(problem) = self { Some(problem.code) } else { None }
    }

    pub(crate) fn bad_reply(reason: impl ToString) -> Self {
        Self::BadReply(reason.to_string())
    }
}
