//! Bringing in a game or a position: pasted, from a file or in a link.

use std::cell::RefCell;

use gloo::file::{File, FileReadError, futures::read_as_bytes};
use tammi_core::Side;
use tammi_pdn::{Entry, Mend, Record};
use tammi_play::Pasted;
use tammi_text::{Text, printable, say};
use yew::prelude::*;

use crate::{
    page::{
        board::drawing::View,
        browser,
        cx::{Cx, Plain},
        parts::*,
    },
    route::Route,
};

/// The page reads on its own thread, so a collection larger than this is left to the desktop's library.
pub(super) const MOST_MEGABYTES: u64 = 4;
const AT_A_TIME: usize = 30;
const MOST_WARNINGS: usize = 3;
/// About as many as a browser has room for.
pub(super) const MOST_KEPT_AT_ONCE: usize = 2000;

thread_local! {
    /// What is in the field. It outlives the screen, so that the back button finds it again.
    static TYPED: RefCell<String> = const { RefCell::new(String::new()) };
}

/// Takes text that was pasted anywhere on the page.
pub(crate) fn paste(cx: &Cx, text: String) {
    let opens_at_once = read(cx, text.as_bytes()).is_none();
    TYPED.set(text);
    if !opens_at_once {
        browser::reenter(&Route::Open);
    }
}

/// The game in a link, as `show` shows it, or else why there is none.
pub(super) fn linked(cx: &Cx, packed: &str, show: impl Fn(Record) -> Html) -> Html {
    let entry = Route::unpack(packed).and_then(|pdn| tammi_pdn::Reader::new(&pdn[..]).next()?.ok());
    match entry.filter(|entry| entry.error().is_none()) {
        Some(entry) => show(entry.into_record()),
        None => html! {
            <div class="page">
                <h1>{say!(cx.text, "web-open-title")}</h1>
                {problem(Some(say!(cx.text, "web-bad-link")))}
                {link(say!(cx.text, "web-tab-play"), &Route::Play(None))}
            </div>
        },
    }
}

/// Games to choose from, or what is wrong.
type Reading = Result<Vec<Entry>, String>;

/// Goes straight to a position or a lone sound game. For anything else it gives what there is to show.
fn read(cx: &Cx, bytes: &[u8]) -> Option<Reading> {
    if bytes.len() as u64 > MOST_MEGABYTES << 20 {
        return Some(Err(say!(cx.text, "web-too-large", megabytes = MOST_MEGABYTES)));
    }
    match Pasted::read(bytes) {
        Pasted::Position(setup) => browser::go(&Route::Position(setup.to_string())),
        Pasted::Games(entries) if entries.len() == 1 && entries[0].error().is_none() => {
            open(cx, &entries[0])
        }
        Pasted::Games(entries) => return Some(Ok(entries)),
        Pasted::BadPosition(error) => return Some(Err(cx.text.fen_error(&error))),
        _ => return Some(Err(say!(cx.text, "web-nothing-to-open"))),
    }
    None
}

fn open(cx: &Cx, entry: &Entry) {
    cx.set_out(entry.record(), true);
    let warnings = entry.warnings().iter().take(MOST_WARNINGS).map(|it| cx.text.diagnostic(it));
    if let Some(warnings) = warnings.reduce(|all, next| all + "\n" + &next) {
        cx.notify(warnings);
    }
}

pub(super) enum Message {
    Type(String),
    Read,
    Chosen(File),
    Loaded(Result<Vec<u8>, FileReadError>),
    Pick(usize),
    Mend(usize, Mend),
    More,
    KeepAll,
}

pub(super) struct Open {
    reading: Option<Reading>,
    shown: usize,
    /// The mends of each game that is shown, which take some finding.
    mends: Vec<Vec<Mend>>,
}

impl Component for Open {
    type Message = Message;
    type Properties = Plain;

    fn create(context: &Context<Self>) -> Self {
        let typed = TYPED.with_borrow(String::clone);
        // Coming back to what has been opened must not open it again.
        let is_settled = match Pasted::read(typed.as_bytes()) {
            Pasted::Games(entries) => entries.len() == 1 && entries[0].error().is_none(),
            pasted => typed.is_empty() || matches!(pasted, Pasted::Position(_)),
        };
        let reading = (!is_settled).then(|| read(&context.props().cx, typed.as_bytes())).flatten();
        let mut open = Self { reading, shown: AT_A_TIME, mends: Vec::new() };
        open.find_mends();
        open
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let cx = &context.props().cx;
        match message {
            Message::Type(text) => {
                TYPED.set(text);
                return true;
            }
            Message::Read => self.reading = read(cx, TYPED.with_borrow(String::clone).as_bytes()),
            Message::Chosen(file) => context.link().send_future(async move {
                Message::Loaded(read_as_bytes(&file.slice(0, (MOST_MEGABYTES << 20) + 1)).await)
            }),
            Message::Loaded(Ok(bytes)) => self.reading = read(cx, &bytes),
            Message::Loaded(Err(error)) => {
                self.reading = Some(Err(format!("{}: {error}", say!(cx.text, "failed-open"))));
            }
            Message::Pick(index) => {
                if let Some(Ok(entries)) = &self.reading {
                    open(cx, &entries[index]);
                }
            }
            Message::Mend(index, mend) => {
                if let Some(Ok(entries)) = &mut self.reading {
                    entries[index] = entries[index].mended(&mend);
                    if entries[index].error().is_none() {
                        open(cx, &entries[index]);
                    }
                }
            }
            Message::More => self.shown += AT_A_TIME,
            Message::KeepAll => {
                cx.shelf.add_games(
                    self.entries().iter().map(Entry::record),
                    browser::timestamp(),
                    browser::new_id,
                );
                browser::go(&Route::Games);
            }
        }
        self.find_mends();
        true
    }

    fn view(&self, context: &Context<Self>) -> Html {
        let (link, text, typed) =
            (context.link(), context.props().cx.text, TYPED.with_borrow(String::clone));
        let entries = self.entries();
        let rows = entries.iter().zip(&self.mends).enumerate().map(|(index, (entry, mends))| {
            let mends = mends.iter().cloned().map(|mend| {
                let label = say!(text, "web-mend", mend = text.mend(&mend));
                button(label, Some(link.callback(move |_| Message::Mend(index, mend.clone()))))
            });
            game(text, entry, mends.collect(), link.callback(move |_| Message::Pick(index)))
        });
        html! {
            <div class="page">
                <h1>{say!(text, "web-open-title")}</h1>
                <div class="card code">
                    {area(say!(text, "web-paste-here"), &typed, 7, &link.callback(Message::Type))}
                    {problem(self.reading.as_ref().and_then(|it| it.as_ref().err()).cloned())}
                    <div class="buttons">
                        {file_button(say!(text, "web-choose-file"), &link.callback(Message::Chosen))}
                        {primary(say!(text, "answer-open"), (!typed.trim().is_empty()).then(|| link.callback(|_| Message::Read)))}
                    </div>
                </div>
                if entries.len() > 1 { <h2>{say!(text, "games-count", count = entries.len())}</h2> }
                if (2..=MOST_KEPT_AT_ONCE).contains(&entries.len()) && entries.iter().all(|it| it.error().is_none()) {
                    {button(say!(text, "web-keep-all"), Some(link.callback(|_| Message::KeepAll)))}
                }
                if !entries.is_empty() { <ul class="rows">{for rows}</ul> }
                if entries.len() > self.shown { {button(say!(text, "web-more"), Some(link.callback(|_| Message::More)))} }
            </div>
        }
    }
}

impl Open {
    fn entries(&self) -> &[Entry] {
        if let Some(Ok(entries)) = &self.reading { entries } else { &[] }
    }

    fn find_mends(&mut self) {
        self.mends = self.entries().iter().take(self.shown).map(Entry::mends).collect();
    }
}

fn game(text: Text, entry: &Entry, mends: Vec<Html>, onclick: Callback<MouseEvent>) -> Html {
    let record = entry.record();
    let name =
        |side| record.tags().player(side).map_or(text.side(side), |it| printable(it).into_owned());
    let detail = ["Event", "Date", "Result"].into_iter().filter_map(|tag| record.tags().known(tag));
    let detail = match entry.error() {
        Some(_) => say!(text, "web-open-part"),
        None => Vec::from_iter(detail).join(" · "),
    };
    html! {
        <li class="entry">
            {problem(entry.error().map(|error| text.diagnostic(error)))}
            if !mends.is_empty() { <div class="buttons chips">{for mends}</div> }
            <button class="row" {onclick}>
                {View(Side::Black).thumbnail(&record[record.end()].position())}
                <div><strong>{Side::BOTH.map(name).join(" – ")}</strong><span class="muted">{detail}</span></div>
            </button>
        </li>
    }
}
