//! Taking up games from files, and putting them away.

use std::{io, path::Path};

use anyhow::{Context, Result, anyhow, bail};
use tammi_core::Side;
use tammi_library::{Added, Library};
use tammi_pdn::{Entry, GameResult, Reader, Status};
use tammi_session::{Series, Session};
use tammi_store::{Error, ErrorKind, GameFile, Home, KeptGame, Summary, today};
use tammi_text::say;

use super::terminal::Terminal;
use crate::{input, output};

const GAMES_LISTED: usize = 18;

impl Terminal {
    /// Takes up a file's game. With `takes_part`, one that has an illegal move is taken as far as that.
    pub(super) fn load(&mut self, path: &Path, number: usize, takes_part: bool) -> Result<()> {
        let text = self.text();
        let explain = |error: Error| anyhow!(text.store_error(&error));
        let (entry, file) = if path == Path::new("-") && !takes_part {
            (from_standard_input(number).map_err(explain)?, None)
        } else {
            let mut file = GameFile::open(path).map_err(explain)?;
            (file.load(number - 1).map_err(explain)?, Some(file))
        };
        let place = |diagnostic| {
            format!("{}: {}", path.display(), text.diagnostic_in_game(number, diagnostic))
        };
        if let Some(error) =
            entry.error().filter(|_| !takes_part || entry.status() != Status::Illegal)
        {
            bail!(place(error));
        }

        self.begin(Session::from_record(entry.record().clone(), self.options.players));
        if let Some(mut file) = file {
            self.listed = file.games().to_vec();
            let title = title(&self.listed[number - 1]);
            self.screen.say(say!(text, "play-loaded", number, count = self.listed.len(), title));
            // A finished game is history: what is played on from it is saved beside it, not over it.
            if entry.record().tags().result() != GameResult::Unknown {
                file.release();
            }
            self.files.adopt(file);
        }
        entry
            .warnings()
            .iter()
            .chain(entry.error())
            .for_each(|diagnostic| self.screen.refuse(&place(diagnostic)));
        if entry.error().is_some() {
            self.screen.refuse(&say!(text, "play-loaded-in-part"));
        }
        self.describe_place();
        if let Some(outcome) = self
            .table
            .session()
            .outcome()
            .filter(|_| !self.table.session().game().moves().is_empty())
        {
            self.screen.say(format!(
                "{}\n{}",
                text.outcome(outcome),
                say!(text, "play-record-ends")
            ));
        }
        Ok(())
    }

    pub(super) fn list_games(&mut self, wanted: &str) -> Result<()> {
        let (text, wanted) = (self.text(), wanted.to_lowercase());
        let titles = (1..).zip(&self.listed).map(|(number, game)| (number, title(game)));
        let fitting: Vec<(usize, _)> =
            titles.filter(|(_, title)| title.to_lowercase().contains(&wanted)).collect();
        if fitting.is_empty() {
            bail!(text.get(if self.listed.is_empty() { "play-no-file" } else { "play-no-games" }));
        }
        for (number, title) in fitting.iter().take(GAMES_LISTED) {
            self.screen.say(format!("{number:>6}  {title}"));
        }
        if fitting.len() > GAMES_LISTED {
            self.screen.say(say!(text, "play-more-games", count = fitting.len() - GAMES_LISTED));
        }
        Ok(())
    }

    /// The newest game of the history that fits, other than this one. Damage is named, and passed over.
    fn find_game(&self, mut fits: impl FnMut(&KeptGame) -> bool) -> Option<KeptGame> {
        let tell = |damage| self.screen.refuse(&self.text().store_error(&damage));
        let is_this = |game: &_| self.files.autosave.as_ref().is_some_and(|it| it.keeps(game));
        self.files.history.as_ref()?.games(tell).find(|game| fits(game) && !is_this(game))
    }

    /// Goes on with the game of this number in the history, or else with the newest game or match that is unfinished.
    pub(super) fn resume(&mut self, number: Option<usize>) -> Result<()> {
        let (text, mut awaits_a_game) = (self.text(), Series::awaits_a_game());
        let game = match number {
            Some(_) => input::own_games(number, &text)?.next().map(|(_, game)| game),
            None => self.find_game(|it| awaits_a_game(it.record().tags()) || it.is_unfinished()),
        };
        let game = game.with_context(|| say!(text, "play-nothing-to-resume"))?;
        if number.is_some() || game.is_unfinished() {
            return self.take_up(&game);
        }
        self.begin(
            Session::from_record(game.record().clone(), self.options.players)
                .rematch(0, Some(today())),
        );
        if let Some(ballot) = self.table.session().ballot() {
            self.screen.say(text.ballot(ballot));
        }
        Ok(())
    }

    fn take_up(&mut self, game: &KeptGame) -> Result<()> {
        let (record, autosave) =
            game.reopen().map_err(|it| anyhow!(self.text().store_error(&it)))?;
        self.begin(Session::from_record(record.clone(), self.options.players));
        self.files.resume(&record, autosave);
        self.describe_place();
        Ok(())
    }

    /// Asks whether to go on with an unfinished game, and tells whether it was taken up. A script's lines are
    /// meant for a new game, so it is only told of the old one.
    pub(super) fn offer_to_resume(&mut self) -> Result<bool> {
        let Some(mut game) = self.find_game(KeptGame::is_offered) else { return Ok(false) };
        let (text, last) = (self.text(), &game.record()[game.record().end()]);
        let number = last.move_number() + usize::from(last.side() == Side::White);
        if !self.prompt.is_interactive() {
            self.screen.refuse(&say!(text, "play-mention-resume", number));
            return Ok(false);
        }
        let Some(answer) = self.prompt.read(&(say!(text, "play-offer-resume", number) + " "))?
        else {
            std::process::exit(0);
        };
        let declines = say!(text, "play-answers-no")
            .split(' ')
            .any(|no| answer.trim().eq_ignore_ascii_case(no));
        if !declines {
            return self.take_up(&game).map(|()| true);
        }
        // If that fails, it is only offered once more.
        _ = game.set_aside();
        Ok(false)
    }

    pub(super) fn save_to(&mut self, path: &Path) -> Result<()> {
        if path == Path::new("-") {
            self.screen.say(self.table.session().record_so_far().to_string());
            return Ok(());
        }
        let text = self.text();
        output::format(Some(path), &text)?;
        let index = self
            .files
            .save_to(path, self.table.session())
            .map_err(|error| anyhow!(text.store_error(&error)))?;
        self.screen.say(say!(
            text,
            "play-saved",
            number = index + 1,
            file = path.display().to_string()
        ));
        Ok(())
    }

    pub(super) fn keep(&mut self) -> Result<()> {
        let text = self.text();
        let path = Home::find().and_then(|home| home.data_file(Library::FILE_NAME));
        let library = Library::open(path.map_err(|error| anyhow!(text.store_error(&error)))?);
        let added =
            library.and_then(|mut library| library.add(&self.table.session().record_so_far()));
        let (told, id) = match added.map_err(|error| anyhow!(text.library_error(&error)))? {
            Added::New(id) => ("play-kept", id),
            Added::Duplicate(id) => ("play-kept-already", id),
        };
        self.screen.say(say!(text, told, number = id.to_string()));
        Ok(())
    }
}

fn from_standard_input(number: usize) -> Result<Entry, Error> {
    let entry = Reader::new(io::stdin().lock())
        .nth(number - 1)
        .unwrap_or(Err(io::ErrorKind::UnexpectedEof.into()));
    entry.map_err(|error| Error::new("-", ErrorKind::Io(error)))
}

/// Who played whom, where, and how it ended.
fn title(game: &Summary) -> String {
    let names = Side::BOTH.map(|side| game.player(side));
    let players = names
        .iter()
        .any(Option::is_some)
        .then(|| names.map(|name| name.unwrap_or("?")).join(" - "));
    let parts = [players, game.event().map(str::to_owned), Some(game.result().to_string())];
    parts.into_iter().flatten().collect::<Vec<_>>().join(", ")
}
