//! Reading a repertoire and comparing it with the library and the person's games, on another thread.

use std::path::PathBuf;

use tammi_coach::{Departure, Drill, Drills, Gap, Repertoire, Reviewer};
use tammi_library::{Opponent, Replies};
use tammi_openings::{Ballot, Style};
use tammi_store::{History, seconds_now};
use tammi_text::{Text, say};

use crate::action::Focus;
use crate::host::Host;

/// So many gaps are listed or filled at a time, and so many games are listed.
pub(super) const AT_A_TIME: usize = 10;

#[derive(Clone, PartialEq)]
pub(super) struct Source {
    pub(super) path: PathBuf,
    pub(super) focus: Focus,
    /// Goes up when the file has been added to.
    pub(super) revision: u64,
    pub(super) text: Text,
}

pub(super) struct Survey {
    pub(super) lines: Repertoire,
    /// A sitting that has yet to begin.
    pub(super) drill: Drill,
    pub(super) gaps: Vec<Gap>,
    /// Each with the game's number in My games.
    pub(super) departures: Vec<(usize, Departure)>,
    /// What could not be read, and has been done without.
    pub(super) problems: Vec<String>,
}

impl Source {
    pub(super) fn ballot(&self) -> Result<Option<&'static Ballot>, String> {
        let named = Some(self.focus.ballot.trim()).filter(|it| !it.is_empty());
        let picked = named.map(|it| Style::ThreeMove.pick(it)).transpose();
        picked.map_err(|fitting| self.text.no_one_ballot(&fitting))
    }

    /// The lines as far as they are legal, and where they are not.
    fn read(&self) -> Result<(Repertoire, Vec<String>), String> {
        let entries = Repertoire::read(&self.path).map_err(|it| self.text.store_error(&it))?;
        let name = crate::files::name(&self.path);
        let problems = entries.iter().filter_map(|it| self.text.game_error(&name, it));
        let problems = problems.take(3).collect();
        let legal = entries.into_iter().filter(|it| it.final_position().is_some());
        let records = legal.map(|entry| entry.into_record()).collect();
        Ok((Repertoire::within(self.focus.side, records, self.ballot()?), problems))
    }

    /// The library's replies, or the opponent's, with anything that is to be said of them.
    fn replies(&self, host: &Host) -> Result<(Replies, Option<String>), String> {
        let (side, name) = (!self.focus.side, self.focus.opponent.trim());
        let mut replies = match host.library() {
            Ok(library) => Replies::new(library),
            Err(error) => return Ok((Replies::default(), Some(self.text.library_error(&error)))),
        };
        if name.is_empty() {
            return Ok((replies, None));
        }
        match replies.keep_to(side, name, self.ballot()?.map(|it| it.game().position())) {
            Opponent::Unknown => {
                replies.finish().map_err(|error| self.text.library_error(&error))?;
                Err(say!(self.text, "repertoire-no-opponent", name, side))
            }
            Opponent::NeverThere => {
                Ok((replies, Some(say!(self.text, "repertoire-never-there", name, side))))
            }
            Opponent::Found => Ok((replies, None)),
        }
    }

    pub(super) fn survey(&self, host: &Host) -> Result<Survey, String> {
        let ((lines, mut problems), (mut replies, remark)) = (self.read()?, self.replies(host)?);
        let (drills, damage) = Drills::load_or_stand_in(&host.home);
        let theirs = match self.focus.opponent.trim() {
            "" => lines.clone(),
            _ => lines.clone().against(|line| replies.after(line)),
        };
        let gaps = lines.gaps(|line| replies.after(line));
        problems.extend(damage.map(|it| self.text.stood_in(&it)));
        problems.extend(remark);
        problems.extend(replies.finish().err().map(|it| self.text.library_error(&it)));
        let games = (1..).zip(History::new(&host.home).games(drop));
        let departures =
            games.filter_map(|(number, it)| Some((number, lines.departure_of_own(it.record())?)));
        let departures = departures.take(AT_A_TIME).collect();
        let drill = Drill::new(theirs, &drills, seconds_now());
        Ok(Survey { lines, drill, gaps, departures, problems })
    }

    /// Adds answers to the file, and tells how many.
    pub(super) fn fill(&self, host: &Host, mut reviewer: Reviewer) -> Result<usize, String> {
        let (mut lines, mut replies, ballot) =
            (self.read()?.0, self.replies(host)?.0, self.ballot()?);
        let filled = lines.fill(AT_A_TIME, &mut reviewer, |line| replies.after(line));
        for (_, line) in &filled {
            Repertoire::add_to_file(&self.path, line, ballot)
                .map_err(|it| self.text.store_error(&it))?;
        }
        Ok(filled.len())
    }
}
