//! How games begin: asked for, joined, or as a rematch.

use std::time::Duration;

use tammi_ai::Level;
use tammi_core::{Position, Side};
use tammi_online::wire::{
    Code, GameState, Happening, Join, NewGame, Occupant, Problem, Secret, Status, Ticket,
};
use tammi_openings::Style;
use tammi_session::{Command, Options, Session, TimeControl};

use super::{Game, HOUR};
use crate::secret;

const LONGEST_NAME: usize = 40;

impl Game {
    /// A game as a player has asked for it, with `token` for their seat.
    pub(crate) fn open(wanted: &NewGame, token: &Secret, now: Duration) -> Result<Self, Problem> {
        let side = wanted.side.unwrap_or(Side::BOTH[fastrand::usize(..2)]);
        let mut opening = GameState::new(secret::id_for(token), &Session::new(&options(wanted)?));
        opening.lobby = wanted.lobby;
        opening.seat(side, occupant(wanted.name.as_deref())?);
        let mut game = Self::new(opening, now);
        game.tokens[side.index()] = Some(secret::hash(token.as_str()));
        if let Some(level) = wanted.level {
            Level::new(level).ok_or_else(|| invalid("level", "it is from 1 to 10"))?;
            game.begin(!side, Occupant::engine(level), now);
        } else {
            game.invite = Some(secret::hash(&secret::invite_for(token)));
        }
        Ok(game)
    }

    /// The seat that a token is for, with the invite if it is that token's to give.
    pub(crate) fn ticket(&self, token: &Secret) -> Result<Ticket, Problem> {
        let invite =
            Some(secret::invite_for(token)).filter(|it| self.invite == Some(secret::hash(it)));
        Ok(Ticket::new(
            self.state.id.clone(),
            self.side_of(token.as_str())?,
            token.as_str().to_owned(),
            invite,
        ))
    }

    /// Whoever asks again with the same token gets the same seat. The invite alone gives nothing once it is used.
    pub(crate) fn join(&mut self, join: &Join, now: Duration) -> Result<Ticket, Problem> {
        let token = join.token.clone().unwrap_or_else(secret::draw);
        if let Ok(ticket) = self.ticket(&token) {
            return Ok(ticket);
        }
        let code = join.invite.as_deref().and_then(|link| link.trim().rsplit('#').next());
        let is_invited =
            code.map_or(self.state.lobby, |code| self.invite == Some(secret::hash(code)));
        if !is_invited {
            return Err(Problem::new(
                Code::WrongInvite,
                "the invite is missing, wrong or already used",
            ));
        }
        if self.state.status.is_over() {
            return Err(Problem::new(Code::Over, "the game is over"));
        }
        let free = Side::BOTH.into_iter().find(|&side| self.state.player(side).is_none());
        let side = free.ok_or_else(|| Problem::new(Code::Full, "both seats are taken"))?;
        self.begin(side, occupant(join.name.as_deref())?, now);
        (self.tokens[side.index()], self.invite) = (Some(secret::hash(token.as_str())), None);
        self.ticket(&token)
    }

    /// Offers a rematch. If the other side wants one too, it gives the new game.
    pub(crate) fn rematch(&mut self, side: Side, now: Duration) -> Result<Option<Self>, Problem> {
        if self.state.rematch.is_some()
            || self.state.rematch_offer == Some(side) && !self.is_closed(now)
        {
            return Ok(None);
        }
        if self.state.status != Status::Finished || self.is_closed(now) {
            let detail = "a rematch can be had only in the ten minutes after a game has finished";
            return Err(Problem::new(Code::NoOffer, detail));
        }
        let session = self.session();
        if self.state.rematch_offer.is_none() && self.engine().is_none() {
            self.tell(Happening::RematchOffered { side }, &session, now);
            return Ok(None);
        }
        let next = self.with_sides_swapped(now);
        self.tell(Happening::Rematch { game: next.state.id.clone() }, &session, now);
        Ok(Some(next))
    }

    fn with_sides_swapped(&self, now: Duration) -> Self {
        let mut session = self.session();
        session.set_second_of_pair(self.is_second_of_pair);
        let session = session.rematch(fastrand::u64(..), Some(tammi_store::today()));
        let mut opening = GameState::new(secret::id_for(&secret::draw()), &session);
        (opening.black, opening.lobby) = (self.state.white.clone(), self.state.lobby);
        let mut next = Self::new(opening, now);
        next.tokens = [self.tokens[1], self.tokens[0]];
        next.is_second_of_pair = session.is_second_of_pair();
        if let Some(player) = self.state.black.clone() {
            next.begin(Side::White, player, now);
        }
        next
    }

    /// Seats the second player.
    fn begin(&mut self, side: Side, player: Occupant, now: Duration) {
        let mut session = self.session();
        if self.is_correspondence() {
            _ = session.apply(Command::Resume, now);
        }
        self.tell(Happening::Joined { side, player }, &session, now);
    }
}

fn options(wanted: &NewGame) -> Result<Options, Problem> {
    let style = wanted.ballot.as_deref().map_or(Some(Style::default()), Style::from_key);
    let style =
        style.ok_or_else(|| invalid("ballot", "it is two-move, three-move or eleven-man"))?;
    let mut options = Options::default();
    (options.style, options.lot, options.date) =
        (style, fastrand::u64(..), Some(tammi_store::today()));
    options.time_control = wanted.clock.as_deref().map(time_control).transpose()?;
    if let Some(fen) = &wanted.fen {
        options.start = fen.parse::<Position>().map_err(|error| invalid("fen", error))?;
        if style != Style::default() {
            return Err(invalid(
                "fen",
                "a game begins from a position or from a ballot, not from both",
            ));
        }
        if options.start.outcome().is_some() {
            return Err(invalid("fen", "the game is already over there"));
        }
    }
    Ok(options)
}

/// A longer clock would keep an abandoned game for months.
fn time_control(text: &str) -> Result<TimeControl, Problem> {
    let fits = |it: &TimeControl| {
        let is_short = it.base().max(it.increment()) <= 24 * HOUR && it.moves_a_period().is_none();
        it.days_a_move().map_or(is_short, |days| days <= 30)
    };
    let why = "it is minutes and an increment in seconds, as in 5+3, up to a day; or days a move, from 1d to 30d";
    text.parse().ok().filter(fits).ok_or_else(|| invalid("clock", why))
}

fn occupant(name: Option<&str>) -> Result<Occupant, Problem> {
    let name = name.map(str::trim).filter(|name| !name.is_empty()).unwrap_or("Anonymous");
    if name.chars().count() > LONGEST_NAME {
        return Err(invalid("name", format_args!("it may have {LONGEST_NAME} characters")));
    }
    let steers = |c| matches!(c, '\u{2028}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    if name.contains(char::is_control) || name.contains(steers) {
        return Err(invalid("name", "it may have no control characters"));
    }
    Ok(Occupant::named(name))
}

fn invalid(field: &str, why: impl std::fmt::Display) -> Problem {
    Problem::new(Code::Invalid, format!("`{field}` cannot be used: {why}"))
}
