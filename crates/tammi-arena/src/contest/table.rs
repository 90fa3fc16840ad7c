//! One thread's two engines, which play one pair after another.

use tammi_ai::Stop;
use tammi_core::Side;
use tammi_endgame::Tables;
use tammi_pdn::Record;

use super::{
    Match, MatchError,
    referee::{End, Referee},
    schedule::Schedule,
    sheet::{self, Round, Terms},
};
use crate::{Pace, Seat};

pub(super) struct Table<'a> {
    contest: &'a Match,
    terms: &'a Terms,
    schedule: &'a Schedule<'a>,
    draw_tables: Option<&'a Tables>,
    stop: &'a Stop,
    /// By player. One is empty until it is needed, and again after a fault.
    seats: [Option<Seat>; 2],
}

impl<'a> Table<'a> {
    pub(super) fn new(
        contest: &'a Match,
        terms: &'a Terms,
        schedule: &'a Schedule<'a>,
        draw_tables: Option<&'a Tables>,
        stop: &'a Stop,
    ) -> Self {
        Self { contest, terms, schedule, draw_tables, stop, seats: [None, None] }
    }

    /// Both games of a pair; `None` if the match was stopped first.
    pub(super) fn play(&mut self, pair: u64) -> Result<Option<[Record; 2]>, MatchError> {
        let Some(first) = self.play_game(Round { pair, black: 0 })? else { return Ok(None) };
        Ok(self.play_game(Round { pair, black: 1 })?.map(|second| [first, second]))
    }

    fn play_game(&mut self, round: Round) -> Result<Option<Record>, MatchError> {
        if self.stop.is_stopped() {
            return Ok(None);
        }
        let players = Side::BOTH.map(|side| round.player(side));
        let mut seats = [self.take_seat(players[0])?, self.take_seat(players[1])?];
        for (seat, player) in seats.iter_mut().zip(players) {
            if self.contest.players[player].setting("seed").is_none() {
                seat.reseed((self.schedule.seed(round.pair) >> 34) + player as u64 + 1);
            }
        }
        let mut names =
            [0, 1].map(|side| self.contest.players[players[side]].label(&seats[side].name()));
        if names[0] == names[1] {
            names = [0, 1].map(|side| format!("{} #{}", names[side], players[side] + 1));
        }
        let paces = players.map(|player| self.contest.pace_of(player));
        let opening = self.schedule.opening(round.pair);
        let opening_plies = opening.moves().len();
        let mut referee =
            Referee::new(opening, paces, self.contest.adjudication, self.draw_tables.cloned());
        let Some(end) = referee.play(seats.each_mut(), self.stop) else { return Ok(None) };
        for (side, seat) in Side::BOTH.into_iter().zip(seats) {
            let has_failed = matches!(end, End::Forfeit(loser, _) if loser == side);
            self.seats[round.player(side)] = (!has_failed).then_some(seat);
        }
        Ok(Some(sheet::write(self.terms, round, &names, opening_plies, &referee, &end)))
    }

    fn take_seat(&mut self, index: usize) -> Result<Seat, MatchError> {
        if let Some(seat) = self.seats[index].take() {
            return Ok(seat);
        }
        let player = &self.contest.players[index];
        let defaults = [
            ("book", player.setting("book-file").is_some().to_string()),
            ("tables", player.setting("endgame").is_some().to_string()),
            ("threads", "1".to_owned()),
            ("hash", hash_for(self.contest.pace_of(index)).to_string()),
        ];
        Seat::start_with(player, &defaults, self.contest.patience)
            .map_err(|fault| MatchError::Player { player: player.to_string(), fault })
    }
}

/// In MiB. The table is cleared for each game, and clearing a large one would take longer than a game of
/// small searches.
fn hash_for(pace: Pace) -> u64 {
    const NODES_A_MEBIBYTE: u64 = 4096;
    match pace {
        Pace::Nodes(nodes) => (nodes / NODES_A_MEBIBYTE).clamp(1, 128).next_power_of_two(),
        Pace::Depth(depth) => 1 << (depth / 2).saturating_sub(3).min(7),
        _ => 128,
    }
}
