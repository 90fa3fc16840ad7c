//! Who is at the keyboard: the list of learners, and the questions of the first minute.

use std::io::{self, IsTerminal, Write};

use anyhow::Result;
use tammi_coach::{Experience, Learner, Learners};
use tammi_store::Home;
use tammi_term::{Prompt, paragraph};
use tammi_text::{Text, say};

use crate::report;

/// The learners of this machine. Where there is no folder to keep them in, they last for one run.
pub(crate) struct Pupil {
    home: Option<Home>,
    pub(crate) learners: Learners,
    text: Text,
}

/// The learner whose level and help apply. A script gets the same game whoever last played.
pub(crate) fn at_keyboard() -> Learner {
    let home = Home::find().ok().filter(|_| io::stdin().is_terminal());
    home.map(|home| Learners::load_or_stand_in(&home).0.current().clone()).unwrap_or_default()
}

/// The current learner's folders.
pub(crate) fn home() -> Result<Home, tammi_store::Error> {
    Home::find().map(|home| Learners::load_or_stand_in(&home).0.home(&home))
}

impl Pupil {
    /// Reads the list, with a warning if its file is damaged.
    pub(crate) fn load(text: &Text) -> Self {
        let home = Home::find().ok();
        let (learners, damage) = home.as_ref().map(Learners::load_or_stand_in).unwrap_or_default();
        if let Some(damage) = damage {
            report::warning(text, &text.stood_in(&damage));
        }
        Self { home, learners, text: *text }
    }

    /// Changes the list and stores it.
    pub(crate) fn change(&mut self, change: impl Fn(&mut Learners)) -> Result<(), String> {
        let Some(home) = &self.home else {
            change(&mut self.learners);
            return Ok(());
        };
        let text = self.text;
        let told = |error| say!(text, "learner-not-saved", reason = text.store_error(&error));
        self.learners.change(home, change).map_err(told)
    }

    /// The same, for when play should go on whether or not it could be stored.
    pub(crate) fn note(&mut self, change: impl Fn(&mut Learners)) {
        if let Err(reason) = self.change(change) {
            report::warning(&self.text, &reason);
        }
    }

    /// Asks a person who they are if several share the machine, and once how well they play. Gives that answer if it
    /// has just been given.
    pub(crate) fn greet(&mut self) -> Result<Option<Experience>> {
        let mut prompt = Prompt::new()?;
        if !prompt.is_interactive() {
            return Ok(None);
        }
        if self.learners.all().count() > 1 {
            self.ask_who(&mut prompt)?;
        }
        if self.learners.current().experience().is_some() {
            return Ok(None);
        }
        let answer = self.ask_experience(&mut prompt)?;
        self.note(|learners| learners.current_mut().answer(answer));
        tell(&say!(self.text, "welcome-change"))?;
        Ok(Some(answer))
    }

    fn ask_who(&mut self, prompt: &mut Prompt) -> Result<()> {
        let text = self.text;
        let (numbers, names): (Vec<_>, Vec<_>) =
            self.learners.all().map(|(number, it)| (number, text.learner(it))).unzip();
        menu(&say!(text, "learner-who"), &names)?;
        loop {
            let name = text.learner(self.learners.current());
            let answer = ask(prompt, &say!(text, "learner-choose", name))?;
            let place = answer.parse::<usize>().ok().map(|it| it.wrapping_sub(1));
            let place = place
                .or_else(|| names.iter().position(|it| it.to_lowercase() == answer.to_lowercase()));
            match (place.map(|place| numbers.get(place)), self.learners.clone().add(&answer)) {
                _ if answer.is_empty() => {}
                (Some(Some(&number)), _) => self.note(|learners| learners.choose(number)),
                (Some(None), _) => continue,
                (None, Ok(())) => self.note(|learners| _ = learners.add(&answer)),
                (None, Err(error)) => {
                    tell(&text.name_error(error))?;
                    continue;
                }
            }
            return tell(&say!(
                text,
                "learner-greeting",
                name = text.learner(self.learners.current())
            ));
        }
    }

    fn ask_experience(&self, prompt: &mut Prompt) -> Result<Experience> {
        let text = self.text;
        let answers: Vec<_> = Experience::ALL.iter().map(|&it| text.experience(it)).collect();
        menu(
            &format!("{}. {}", say!(text, "welcome-title"), say!(text, "welcome-question")),
            &answers,
        )?;
        loop {
            let number =
                ask(prompt, &say!(text, "welcome-choose"))?.trim_end_matches('.').parse::<usize>();
            if let Some(&answer) =
                number.ok().and_then(|it| Experience::ALL.get(it.wrapping_sub(1)))
            {
                return Ok(answer);
            }
        }
    }
}

/// Asks a question whose usual answer is yes.
pub(crate) fn agrees(question: &str, text: &Text) -> Result<bool> {
    let answer = ask(&mut Prompt::new()?, question)?.to_lowercase();
    Ok(!say!(text, "play-answers-no").split(' ').any(|no| no == answer))
}

/// Ctrl-C and Ctrl-D end the program, which has nothing to save yet.
fn ask(prompt: &mut Prompt, question: &str) -> Result<String> {
    let Some(answer) = prompt.read(&format!("{question} "))? else { std::process::exit(0) };
    Ok(answer.trim().to_owned())
}

fn menu(question: &str, answers: &[String]) -> Result<()> {
    tell(question)?;
    (1..).zip(answers).try_for_each(|(number, answer)| tell(&format!("  {number}. {answer}")))
}

fn tell(words: &str) -> Result<()> {
    Ok(io::stdout().write_all(paragraph(words).as_bytes())?)
}
