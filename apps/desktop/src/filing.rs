//! Opening, saving and leaving games, so that nothing is lost on the way.

use std::collections::{HashMap, VecDeque};
use std::path::{Path, PathBuf};

use egui::ViewportCommand;
use tammi_online::{Live, Seats};
use tammi_pdn::{Entry, GameResult, NodeId, Record};
use tammi_play::Pasted;
use tammi_session::{Player, Series, Session};
use tammi_store::{Autosave, Error, History, KeptGame};
use tammi_text::say;

use crate::action::{Action, Next, Request};
use crate::cx::Cx;
use crate::files::{self, OpenFile};
use crate::host::Host;
use crate::model::Model;
use crate::notice::Notice;
use crate::picker::{Picker, Question};
use crate::task::Task;
use crate::verbs;

/// What a job comes back with.
enum Done {
    Opened(PathBuf, Option<(OpenFile, Entry)>),
    Turned(OpenFile, Entry),
    Saved(OpenFile, Record, Option<Next>),
    Pasted(Pasted),
    /// One of the person's own games, and whether it is to be reviewed.
    Reopened(Record, Autosave, bool),
    /// A game after which its match has another.
    Following(Box<KeptGame>),
    /// The game of this number was to go into the history.
    Kept(u64, Autosave, Result<(), Error>),
    /// An online game, and whether its seat could be stored.
    Connected(Result<Box<Live>, tammi_online::Error>, Result<(), Error>),
    /// The id of a title, and the cause.
    Failed(&'static str, Error),
    Nothing,
}

#[derive(Default)]
pub(crate) struct Filing {
    job: Task<Done>,
    waiting: VecDeque<Request>,
    /// It opens a file, or else saves one and then goes on to whatever is next.
    picker: Picker<Option<Option<Next>>>,
    /// The place in the history of each game, by its number.
    places: HashMap<u64, Autosave>,
    /// Whether unsaved work has been dealt with, so that the window may close.
    pub(crate) is_closing: bool,
}

impl Filing {
    pub(crate) fn request(&mut self, request: Request, model: &mut Model, host: &Host) {
        // Of a game that is played faster than it can be written, only the latest state matters.
        if let Request::Keep(number, _) = request {
            self.waiting.pop_back_if(|last| matches!(last, Request::Keep(it, _) if *it == number));
        }
        self.waiting.push_back(request);
        self.tend(model, host);
    }

    pub(crate) fn tend(&mut self, model: &mut Model, host: &Host) {
        if let Some(done) = self.job.take() {
            self.conclude(done, model, host);
            host.ctx.request_repaint();
        }
        while let Some(request) = self.waiting.pop_front_if(|_| !self.job.is_running()) {
            self.begin(request, model, host);
        }
    }

    /// Finishes what is being written. Only for use once the window has closed.
    pub(crate) fn finish(&mut self, model: &mut Model, host: &Host) {
        self.waiting.retain(|request| matches!(request, Request::Keep(..)));
        while let Some(done) = self.job.wait() {
            self.conclude(done, model, host);
            self.tend(model, host);
        }
    }

    /// Holds the window open while there is work to save or to ask about.
    pub(crate) fn guard_closing(&mut self, model: &mut Model, host: &Host) {
        let is_asked = host.ctx.input(|input| input.viewport().close_requested());
        if is_asked && !self.is_closing && (model.is_changed() || self.job.is_running()) {
            host.ctx.send_viewport_cmd(ViewportCommand::CancelClose);
            host.ctx.send_viewport_cmd(ViewportCommand::Minimized(false));
            self.request(Request::Leave(Next::Quit), model, host);
        }
    }

    pub(crate) fn show_picker(&mut self, cx: &Cx<'_>) {
        match self.picker.show(cx) {
            Some((path, None)) => cx.leave_for(Next::File(path)),
            Some((mut path, Some(next))) => {
                if path.extension().is_none() {
                    path.set_extension("pdn");
                }
                cx.act(Action::File(Request::Save(Some(path), next)));
            }
            None => {}
        }
    }

    fn ask(&mut self, to_save: Option<Option<Next>>, model: &Model) {
        let name = || model.file.as_ref().map_or_else(|| "game.pdn".to_owned(), OpenFile::name);
        let title = if to_save.is_some() { "picker-save" } else { "picker-open" };
        let question = Question {
            save_as: to_save.is_some().then(name),
            folder: model.settings.recent.first().and_then(|it| it.parent()).map(Path::to_owned),
            ..Question::for_games(model.text, title)
        };
        self.picker.ask(question, to_save);
    }

    fn start(
        &mut self,
        host: &Host,
        failure: &'static str,
        job: impl FnOnce() -> Result<Done, Error> + Send + 'static,
    ) {
        self.job = host.spawn(move || job().unwrap_or_else(|error| Done::Failed(failure, error)));
    }

    fn begin(&mut self, request: Request, model: &mut Model, host: &Host) {
        match request {
            Request::Open => self.ask(None, model),
            Request::SaveAs => self.ask(Some(None), model),
            Request::Leave(next) if model.is_changed() => model.effects.push(Action::Confirm(next)),
            Request::Leave(next) | Request::Discard(next) => self.go_on(next, model, host),
            Request::Save(None, Some(next)) if model.is_mine && model.file.is_none() => {
                model.keep();
                model.effects.push(Action::File(Request::Leave(next)));
            }
            Request::Save(path, next) => {
                let (file, record) = (model.file.clone(), model.session().record_so_far());
                let Some(path) = path.or_else(|| Some(file.as_ref()?.path().to_owned())) else {
                    return self.ask(Some(next), model);
                };
                self.start(host, "failed-save", move || {
                    Ok(Done::Saved(OpenFile::save(file.as_ref(), &path, &record)?, record, next))
                });
            }
            Request::Keep(number, record) => {
                let (place, history) = (self.places.remove(&number), History::new(&host.home));
                self.job = host.spawn(move || {
                    if let Some(twin) =
                        place.is_none().then(|| twin_of(&record, &history)).flatten()
                    {
                        return Done::Kept(number, twin, Ok(()));
                    }
                    let mut place = place.unwrap_or_else(|| history.begin());
                    let result = place.save(&record);
                    Done::Kept(number, place, result)
                });
            }
            Request::Resume => {
                let history = History::new(&host.home);
                self.start(host, "failed-open", move || {
                    // Damage is named in the list of games.
                    match history.games(drop).next() {
                        Some(last) if last.is_offered() => reopen(&last, false),
                        Some(last) if Series::awaits_a_game()(last.record().tags()) => {
                            Ok(Done::Following(Box::new(last)))
                        }
                        _ => Ok(Done::Nothing),
                    }
                });
            }
            Request::Paste(text) => {
                self.job = host.spawn(move || Done::Pasted(Pasted::read(text.as_bytes())))
            }
        }
    }

    fn go_on(&mut self, next: Next, model: &mut Model, host: &Host) {
        let (ctx, home, text) = (host.ctx.clone(), host.home.clone(), model.text);
        let wake = move || ctx.request_repaint();
        match next {
            Next::Game(session) => model.replace(*session, None),
            Next::Pasted(first, count) => {
                let among = || Notice::news(say!(text, "notice-pasted-first", count));
                model.replace(Session::studying(first.record().clone(), NodeId::ROOT), None);
                model.notice = (count > 1).then(among);
                model.report(*first);
            }
            Next::File(path) => {
                model.tell(say!(text, "notice-opening", file = files::name(&path)));
                self.start(host, "failed-open", move || {
                    OpenFile::open(&path, 0).map(|found| Done::Opened(path, found))
                });
            }
            Next::Listed(index) => {
                let Some(file) = model.list().cloned() else { return };
                self.start(host, "failed-open", move || {
                    file.turn_to(index).map(|(file, entry)| Done::Turned(file, entry))
                });
            }
            Next::Mine { game, to_review } => {
                self.start(host, "failed-open", move || reopen(&game, to_review));
            }
            Next::Seated(seat) => {
                self.job = host.spawn(move || {
                    let live = Live::sit(&seat, wake).map(Box::new);
                    Done::Connected(live, Seats::keep(&home, &seat, None))
                });
            }
            Next::Watching(link) => {
                let watch = move || Done::Connected(Live::watch(&link, wake).map(Box::new), Ok(()));
                self.job = host.spawn(watch);
            }
            Next::Quit => {
                self.is_closing = true;
                host.ctx.send_viewport_cmd(ViewportCommand::Close);
            }
        }
    }

    fn conclude(&mut self, done: Done, model: &mut Model, host: &Host) {
        let text = model.text;
        match done {
            Done::Opened(_, Some((file, entry)))
                if file.rows.len() > 1 || entry.final_position().is_some() =>
            {
                model.settings.remember(file.path());
                model
                    .effects
                    .extend((file.rows.len() > 1).then_some(Action::Verb(verbs::GAMES.name)));
                show_entry(model, file, entry);
            }
            Done::Opened(path, unusable) => {
                let mut reason = say!(text, "failed-no-games", file = files::name(&path));
                if let Some(error) = unusable.as_ref().and_then(|(_, entry)| entry.error()) {
                    reason = format!("{reason}\n\n{}", text.diagnostic(error));
                }
                fail(model, "failed-open", reason);
            }
            Done::Turned(file, entry) => show_entry(model, file, entry),
            Done::Saved(file, record, next) => {
                let (number, count, name) = (file.index + 1, file.rows.len(), file.name());
                model.tell(match count {
                    1 => say!(text, "notice-saved", file = name),
                    _ => say!(text, "notice-saved-among", number, count, file = name),
                });
                model.settings.remember(file.path());
                model.file = Some(file);
                model.set_saved(record);
                if let Some(next) = next {
                    self.go_on(next, model, host);
                }
            }
            Done::Pasted(Pasted::Position(setup)) => match setup.try_into() {
                Ok(position) if model.screen() != Some(verbs::SET_UP.name) => {
                    let study = Session::studying(Record::from_position(position), NodeId::ROOT);
                    self.begin(Request::Leave(study.into()), model, host);
                }
                _ => model.effects.push(Action::SetUp(setup)),
            },
            Done::Pasted(Pasted::Games(mut games)) => {
                let (count, first) = (games.len(), Box::new(games.swap_remove(0)));
                self.begin(Request::Leave(Next::Pasted(first, count)), model, host);
            }
            Done::Pasted(Pasted::BadPosition(error)) => {
                fail(model, "failed-paste", text.fen_error(&error));
            }
            Done::Pasted(_) => fail(model, "failed-paste", say!(text, "paste-nothing")),
            Done::Reopened(record, place, to_review) => {
                if to_review || record.tags().result() != GameResult::Unknown {
                    model.replace(Session::studying(record, NodeId::ROOT), None);
                } else {
                    model.replace(Session::from_record(record, [Player::Human; 2]), None);
                    model.tell(say!(text, "notice-resumed"));
                }
                model.is_mine = true;
                model.effects.extend(to_review.then_some(Action::Verb(verbs::REVIEW.name)));
                self.places.insert(model.game_number(), place);
            }
            Done::Following(game) => self.go_on(Next::following(&game), model, host),
            Done::Kept(number, place, result) => {
                self.places.insert(number, place);
                model.keepings += 1;
                let Err(error) = result else { return };
                model.warn(say!(text, "failed-history", reason = text.store_error(&error)));
                // It is unsaved work after all, so leaving it will ask where it is to go.
                if number == model.game_number() && model.file.is_none() {
                    model.is_mine = false;
                    model.set_saved(Record::new());
                }
            }
            Done::Connected(live, kept) => {
                if let Err(error) = kept {
                    let reason = text.store_error(&error);
                    fail(model, "verb-online", say!(text, "online-seat-not-kept", reason));
                }
                match live {
                    Ok(live) => model.go_online(*live),
                    Err(error) => fail(model, "verb-online", text.online_error(&error)),
                }
            }
            Done::Failed(title, error) => fail(model, title, text.store_error(&error)),
            Done::Nothing => {}
        }
    }
}

/// The place of an online game that has been kept before, which is known by its link.
fn twin_of(record: &Record, history: &History) -> Option<Autosave> {
    let is_over = record.tags().result() != GameResult::Unknown;
    let link = record.tags().get("Site").filter(|site| is_over && site.starts_with("http"))?;
    let twin = history.games(drop).find(|game| game.record().tags().get("Site") == Some(link))?;
    twin.reopen().ok().map(|(_, place)| place)
}

fn reopen(game: &KeptGame, to_review: bool) -> Result<Done, Error> {
    game.reopen().map(|(record, place)| Done::Reopened(record, place, to_review))
}

fn fail(model: &mut Model, title: &'static str, reason: String) {
    model.notice = None;
    model.effects.push(Action::Fail(title, reason));
}

fn show_entry(model: &mut Model, file: OpenFile, entry: Entry) {
    let (text, number, count) = (model.text, file.index + 1, file.rows.len());
    let place = say!(text, "notice-game-of", number, count, file = file.name());

    // An unfinished game against the engine is taken up where it was left.
    let resumed = Session::from_record(entry.record().clone(), [Player::Human; 2]);
    let goes_on =
        resumed.lone_human().is_some() && resumed.outcome().is_none() && entry.error().is_none();
    let session =
        if goes_on { resumed } else { Session::studying(entry.record().clone(), NodeId::ROOT) };
    model.replace(session, Some(file));
    model.notice = (count > 1).then(|| Notice::news(place));
    model.report(entry);
}
