//! The list of learners.

use std::{fmt, path::PathBuf};

use serde::{Deserialize, Serialize};
use tammi_store::{Document, Error, Home};

use super::{Experience, Learner};
use crate::Progress;

/// Everybody who uses a device, and who is using it now. It is kept in `learners.json` in the data folder.
///
/// A learner's number is their place in the list, which only grows. Number 0 is always there, and has the progress and
/// games that were stored before there was a list.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Learners {
    current: u32,
    first: Learner,
    others: Vec<Learner>,
}

/// Why a name will not do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum NameError {
    /// It has nothing to read.
    Empty,
    /// It has more than [`Learners::LONGEST_NAME`] characters.
    TooLong,
    /// Another learner has it.
    Taken,
}

impl fmt::Display for NameError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::Empty => "the name is empty",
            Self::TooLong => "the name is too long",
            Self::Taken => "another learner has that name",
        })
    }
}

impl std::error::Error for NameError {}

impl Document for Learners {
    const VERSION: u32 = 1;
}

impl Learners {
    /// In characters.
    pub const LONGEST_NAME: usize = 24;

    /// Reads the list, or if its file is newer or damaged the one that [stands in](tammi_store::load_or_stand_in).
    pub fn load_or_stand_in(home: &Home) -> (Self, Option<Error>) {
        let (learners, _, damage) = tammi_store::load_or_stand_in(&path(home));
        (learners, damage)
    }

    /// Makes a change to the file as it is now, which another window may have added to. If the current learner has a
    /// new answer, their [rating starts](Progress::start_as) by it.
    ///
    /// # Errors
    /// Passes on the system's. The change is then made here only.
    pub fn change<T>(&mut self, home: &Home, change: impl Fn(&mut Self) -> T) -> Result<T, Error> {
        let (before, (_, file, _)) =
            (self.clone(), tammi_store::load_or_stand_in::<Self>(&path(home)));
        change(self);
        let result;
        (result, *self) = tammi_store::update(file, |stored: &mut Self| {
            stored.choose(before.number());
            (change(stored), stored.clone())
        })?;
        if let Some(answer) = self.new_answer(&before) {
            Progress::default().change(&self.home(home), |it| it.start_as(answer))?;
        }
        Ok(result)
    }

    /// The current learner's answer, if they had given another or none in an earlier state of the list.
    pub fn new_answer(&self, before: &Self) -> Option<Experience> {
        let old = before.ever().nth(self.number() as usize).and_then(|(_, it)| it.experience());
        self.current().experience().filter(|&answer| Some(answer) != old)
    }

    /// The current learner's folders.
    pub fn home(&self, home: &Home) -> Home {
        home.of_learner(self.number())
    }

    /// The current learner's number.
    pub fn number(&self) -> u32 {
        if self.get(self.current).is_some() { self.current } else { 0 }
    }

    /// Whoever is using the device.
    pub fn current(&self) -> &Learner {
        self.get(self.current).unwrap_or(&self.first)
    }

    /// The same, to change.
    pub fn current_mut(&mut self) -> &mut Learner {
        match self.number() {
            0 => &mut self.first,
            number => &mut self.others[number as usize - 1],
        }
    }

    /// The learners, each with their number.
    pub fn all(&self) -> impl Iterator<Item = (u32, &Learner)> {
        self.ever().filter(|&(number, learner)| number == 0 || !learner.is_removed)
    }

    /// The number of the learner with this name, in capitals or not.
    pub fn find(&self, name: &str) -> Option<u32> {
        self.bearer(&tidy(name).ok()?).filter(|&number| self.get(number).is_some())
    }

    /// Makes the learner of this number the current one, if there is such a learner.
    pub fn choose(&mut self, number: u32) {
        if self.get(number).is_some() {
            self.current = number;
        }
    }

    /// Adds a learner, and makes them the current one. The name of one who was removed brings that one back.
    ///
    /// # Errors
    /// If the name will not do.
    pub fn add(&mut self, name: &str) -> Result<(), NameError> {
        let name = tidy(name)?;
        self.current = match self.bearer(&name) {
            Some(number) if self.get(number).is_some() => return Err(NameError::Taken),
            Some(number) => {
                self.others[number as usize - 1].is_removed = false;
                number
            }
            None => {
                let mut learner = Learner::default();
                learner.name = name;
                self.others.push(learner);
                self.others.len() as u32
            }
        };
        Ok(())
    }

    /// Gives the current learner a name.
    ///
    /// # Errors
    /// If it will not do.
    pub fn rename(&mut self, name: &str) -> Result<(), NameError> {
        let name = tidy(name)?;
        if self.bearer(&name).is_some_and(|number| number != self.number()) {
            return Err(NameError::Taken);
        }
        self.current_mut().name = name;
        Ok(())
    }

    /// Takes a learner off the list, and leaves their files. The first cannot be removed.
    pub fn remove(&mut self, number: u32) {
        if let Some(learner) =
            (number as usize).checked_sub(1).and_then(|at| self.others.get_mut(at))
        {
            learner.is_removed = true;
        }
    }

    fn get(&self, number: u32) -> Option<&Learner> {
        self.all().find(|it| it.0 == number).map(|it| it.1)
    }

    fn ever(&self) -> impl Iterator<Item = (u32, &Learner)> {
        (0..).zip([&self.first].into_iter().chain(&self.others))
    }

    fn bearer(&self, name: &str) -> Option<u32> {
        self.ever().find(|(_, it)| it.name.to_lowercase() == name.to_lowercase()).map(|it| it.0)
    }
}

fn path(home: &Home) -> PathBuf {
    home.data_dir().join("learners.json")
}

/// One space between words, and no control characters.
fn tidy(name: &str) -> Result<String, NameError> {
    let words =
        name.split(|c: char| c.is_whitespace() || c.is_control()).filter(|it| !it.is_empty());
    let name = words.collect::<Vec<_>>().join(" ");
    match name.chars().count() {
        0 => Err(NameError::Empty),
        length if length > Learners::LONGEST_NAME => Err(NameError::TooLong),
        _ => Ok(name),
    }
}
