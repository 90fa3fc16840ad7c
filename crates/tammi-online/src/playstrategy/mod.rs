//! Downloading English games from PlayStrategy.

mod game;
mod source;

use std::{
    fmt,
    io::BufReader,
    time::{Duration, Instant},
};

use reqwest::{Method, blocking::Response, header::ACCEPT};

use self::{game::SiteGame, source::Subject};
use crate::{Error, client::http};
pub use {game::Fetched, source::Source};

/// The site sends a keep-alive after 70 s of silence.
const LONGEST_SILENCE: Duration = Duration::from_secs(100);
/// How often in a row a request is made again without a game having come.
const TRIES: u32 = 3;

/// The games of a [`Source`], newest first, fetched as the iterator is driven. It ends after its first error.
///
/// It makes one request at a time, waits a minute when the site says that there have been too many, and goes on from
/// the last game if the connection breaks.
pub struct Download {
    source: Source,
    pause: Duration,
    stream: Option<BufReader<Response>>,
    resume_at: Option<Instant>,
    /// When the last game given was made, in milliseconds from 1970.
    until: Option<u64>,
    left: Option<u64>,
    failures: u32,
}

impl Download {
    /// All of a source's games.
    pub fn new(source: Source) -> Self {
        let left = matches!(source.subject, Subject::Game(_)).then_some(1);
        let pause = Duration::from_secs(60);
        Self { source, pause, stream: None, resume_at: None, until: None, left, failures: 0 }
    }

    /// Only so many of the newest.
    #[must_use]
    pub fn at_most(self, games: u64) -> Self {
        Self { left: Some(self.left.map_or(games, |left| left.min(games))), ..self }
    }

    /// Waits this long when told to, in place of the minute that the real site asks for.
    #[must_use]
    pub fn pause(self, pause: Duration) -> Self {
        Self { pause, ..self }
    }

    fn connect(&self) -> Result<Response, Error> {
        let mut url = self.source.site.clone();
        // The site compares the whole header, and answers anything else with text that lacks the starting position.
        let accept = match &self.source.subject {
            Subject::Game(id) => {
                url.set_path(&format!("/game/export/{id}"));
                "application/json"
            }
            Subject::User(name) => {
                url.set_path(&format!("/api/games/user/{name}"));
                let numbers = [("max", self.left), ("until", self.until)].into_iter();
                url.query_pairs_mut()
                    .append_pair("perfType", "english")
                    .extend_pairs(numbers.filter_map(|(key, it)| Some((key, it?.to_string()))));
                "application/x-ndjson"
            }
        };
        http::send(http::request(Method::GET, url, LONGEST_SILENCE)?.header(ACCEPT, accept))
    }

    fn read(&mut self) -> Result<Option<Fetched>, Error> {
        let mut stream =
            self.stream.take().map_or_else(|| self.connect().map(BufReader::new), Ok)?;
        let Some(line) = http::line(&mut stream)? else {
            return match self.source.subject {
                Subject::Game(_) => Err(Error::bad_reply("it is empty")),
                Subject::User(_) => Ok(None),
            };
        };
        self.stream = Some(stream);
        if matches!(line.as_slice(), b"" | b"{}") {
            return Ok(Some(Fetched::Searching));
        }
        let game: SiteGame = serde_json::from_slice(&line).map_err(Error::bad_reply)?;
        (self.until, self.failures) = (Some(game.created_at), 0);
        self.left = self.left.map(|left| left - 1);
        Ok(Some(game.read(&self.source.site)))
    }
}

impl Iterator for Download {
    type Item = Result<Fetched, Error>;

    fn next(&mut self) -> Option<Self::Item> {
        if self.left == Some(0) {
            return None;
        }
        if let Some(resume_at) = self.resume_at.take() {
            let left = || resume_at.saturating_duration_since(Instant::now());
            std::thread::sleep(left().min(Duration::from_secs(1)));
            if !left().is_zero() {
                self.resume_at = Some(resume_at);
                return Some(Ok(Fetched::Waiting(left())));
            }
        }
        match self.read() {
            Ok(Some(fetched)) => Some(Ok(fetched)),
            // A site that cannot be reached at all is reported at once.
            Err(error)
                if self.failures < TRIES
                    && (error == Error::Status(429)
                        || error.is_passing() && self.until.is_some()) =>
            {
                let wait = if error == Error::Status(429) { self.pause } else { self.pause / 20 };
                (self.resume_at, self.failures) = (Some(Instant::now() + wait), self.failures + 1);
                Some(Ok(Fetched::Waiting(wait)))
            }
            end => {
                self.left = Some(0);
                end.map_err(|it| if it == Error::Status(404) { Error::NotFound } else { it })
                    .transpose()
            }
        }
    }
}

impl fmt::Debug for Download {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Download").field("source", &self.source).finish_non_exhaustive()
    }
}
