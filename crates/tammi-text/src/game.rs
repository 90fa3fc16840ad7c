//! A game in progress, in words: players, ballots, events and refused commands.

use std::{cmp::Ordering, time::Duration};

use tammi_core::{Move, Position, Side};
use tammi_openings::{Ballot, Style, opening_name};
use tammi_pdn::Results;
use tammi_session::{Event, Player, Refusal, Session, TimeControl};
use tammi_words::say;

use crate::Text;

impl Text {
    /// A time control, or the lack of one, in a few words.
    pub fn time_control(&self, control: Option<TimeControl>) -> String {
        match (control, control.and_then(TimeControl::days_a_move)) {
            (_, Some(days)) => say!(self, "online-days", count = days),
            (Some(control), _) => control.to_string(),
            _ => say!(self, "online-no-clock"),
        }
    }

    /// What happened, as a sentence.
    pub fn event(&self, event: &Event) -> String {
        match *event {
            Event::Moved { before, mv, .. } => self.moved(before.turn(), mv),
            Event::TookBack(plies) => say!(self, "event-took-back", count = plies),
            Event::Reopened => say!(self, "event-reopened"),
            Event::DrawOffered(side) => say!(self, "event-draw-offered", side),
            Event::DrawDeclined(side) => say!(self, "event-draw-declined", side),
            Event::Ended(outcome) => self.outcome(outcome),
            _ => format!("{event:?}"),
        }
    }

    /// A sentence for a legal move, and another for the crowning if there is one.
    pub fn played(&self, before: &Position, mv: Move) -> Vec<String> {
        [self.moved(before.turn(), mv)].into_iter().chain(self.crowning(before, mv)).collect()
    }

    fn moved(&self, side: Side, mv: Move) -> String {
        say!(
            self,
            if mv.is_capture() { "event-captured" } else { "event-moved" },
            side,
            "move" = mv,
            count = mv.captured().len()
        )
    }

    /// Why a command was not carried out, as a sentence.
    pub fn refusal(&self, refusal: &Refusal) -> String {
        match refusal {
            Refusal::Move(error) => self.move_error(error),
            Refusal::NothingToUndo => say!(self, "refused-nothing-to-undo"),
            Refusal::NothingToRedo => say!(self, "refused-nothing-to-redo"),
            Refusal::NoSuchMove => say!(self, "refused-no-such-move"),
            Refusal::NoOffer => say!(self, "refused-no-offer"),
            Refusal::Tournament => say!(self, "refused-tournament"),
            Refusal::Studying => say!(self, "refused-studying"),
            _ => refusal.to_string(),
        }
    }

    /// What kind of player this is.
    pub fn player(&self, player: Player) -> String {
        match player {
            Player::Engine { level, .. } => say!(self, "player-engine", level),
            Player::Remote => say!(self, "online-free-seat"),
            _ => say!(self, "player-human"),
        }
    }

    /// A word or two for an engine level from 1 to 10.
    pub fn level_name(&self, level: u8) -> String {
        say!(self, "level-name", level)
    }

    /// The name of a way to start.
    pub fn style(&self, style: Style) -> String {
        self.get(&format!("style-{}", style.key()))
    }

    /// Wins, draws and losses, as part of a sentence.
    pub fn results(&self, results: Results) -> String {
        let Results { wins, draws, losses, .. } = results;
        say!(self, "results-count", wins, draws, losses)
    }

    /// Which game of its match a game is, and how the match stands.
    pub fn series(&self, session: &Session) -> Option<String> {
        let (series, person) = (session.series()?, session.lone_human());
        let side = person.unwrap_or(Side::Black);
        let standing = series.results(side);
        let state = match standing.wins.cmp(&standing.losses) {
            _ if !series.is_over() => {
                say!(self, "series-game", game = series.game(), games = series.games())
            }
            Ordering::Equal => say!(self, "series-drawn"),
            Ordering::Greater if person.is_some() => say!(self, "series-you-win"),
            Ordering::Greater => say!(self, "series-won", side),
            Ordering::Less => say!(self, "series-won", side = !side),
        };
        let results = self.results(standing);
        Some(match person {
            _ if standing.games == 0 => state,
            Some(_) => format!("{state} {}", say!(self, "series-yours", results)),
            None => format!("{state} {}", say!(self, "series-sides", side, results)),
        })
    }

    /// What to call the game that follows one which is over.
    pub fn again(&self, session: &Session) -> String {
        match session.series().is_some_and(|it| it.is_between_games()) {
            true => say!(self, "series-next-game"),
            false => say!(self, "ending-again"),
        }
    }

    /// What a clock that repeats means, as a sentence.
    pub fn repeating_clock(&self, control: TimeControl) -> Option<String> {
        let (moves, minutes) = (control.moves_a_period()?, control.base().as_secs_f64() / 60.0);
        Some(say!(self, "clock-repeating", moves, minutes = (minutes * 100.0).round() / 100.0))
    }

    /// Why some text [picks](Style::pick) no ballot, given those that fit it.
    pub fn no_one_ballot(&self, fitting: &[&Ballot]) -> String {
        const LISTED: usize = 12;
        let mut numbers: Vec<_> =
            fitting.iter().take(LISTED).map(|it| it.number().to_string()).collect();
        numbers.extend((fitting.len() > LISTED).then(|| "…".to_owned()));
        match fitting.len() {
            0 => say!(self, "ballot-none"),
            count => say!(self, "ballot-several", count, numbers = numbers.join(", ")),
        }
    }

    /// A ballot's number and name, or what stands for the games that have none.
    pub fn short_ballot(&self, ballot: Option<&Ballot>) -> String {
        let Some(ballot) = ballot else { return say!(self, "report-no-ballot") };
        format!("{} {}", ballot.number(), ballot.name().unwrap_or_default())
    }

    /// A ballot's deck, number and moves, and its name if it has one.
    pub fn ballot(&self, ballot: &Ballot) -> String {
        let moves: Vec<_> = ballot.game().moves().iter().map(ToString::to_string).collect();
        let name = opening_name(ballot.game().position())
            .map(|name| format!(" ({name})"))
            .unwrap_or_default();
        format!("{} {}: {}{name}", self.style(ballot.style()), ballot.number(), moves.join(" "))
    }
}

/// Time as a game clock shows it: `1:05:00`, `4:59`, and under ten seconds `0:09.4`.
pub fn clock_face(time: Duration) -> String {
    let (hours, minutes, seconds) =
        (time.as_secs() / 3600, time.as_secs() / 60 % 60, time.as_secs() % 60);
    match time.as_secs() {
        ..10 => format!("0:{seconds:02}.{}", time.subsec_millis() / 100),
        10..3600 => format!("{minutes}:{seconds:02}"),
        _ => format!("{hours}:{minutes:02}:{seconds:02}"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::Language;

    #[test]
    fn a_clock_shows_hours_or_tenths_only_when_they_matter() {
        let faces =
            [3_900_000, 299_900, 9_450].map(|millis| clock_face(Duration::from_millis(millis)));
        assert_eq!(faces, ["1:05:00", "4:59", "0:09.4"]);
    }

    #[test]
    fn counts_take_their_plurals() {
        let told = [1, 2].map(|plies| Text::new(Language::Finnish).event(&Event::TookBack(plies)));
        assert_eq!(told, ["Siirto peruutettiin.", "2 siirtoa peruutettiin."]);
    }

    #[test]
    fn a_ballot_is_told_with_its_name() {
        let ballot = Style::TwoMove.ballots().iter().find(|ballot| ballot.number() == 31).unwrap();
        assert_eq!(
            Text::new(Language::English).ballot(ballot),
            "Two-move ballot 31: 11-15 22-18 (Single Corner)"
        );
        assert!(
            Style::ALL
                .iter()
                .all(|style| Text::new(Language::Finnish).has(&format!("style-{}", style.key())))
        );
    }
}
