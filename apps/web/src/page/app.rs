//! The frame of the page: its links, its notices, and which screen is shown.

use std::{rc::Rc, time::Duration};

use gloo::{
    events::EventListener,
    timers::callback::Timeout,
    utils::{document, document_element, window},
};
use tammi_coach::Learners;
use tammi_core::{Piece, Side};
use tammi_text::say;
use wasm_bindgen::JsCast;
use web_sys::{ClipboardEvent, HtmlElement, ServiceWorker};
use yew::prelude::*;

use super::{
    browser::{self, Local, listen},
    cx::{Cx, Request},
    parts::{icon, piece_art},
    screens,
    thinker::Thinker,
    updates,
};
use crate::{
    route::Route,
    settings::Settings,
    shelf::{LEARNERS, SETTINGS, Shelf, Trouble},
};

/// A notice stays for long enough to be seen, and then to be read.
const NOTICE_TIME: Duration = Duration::from_secs(3);
const LETTER_TIME: Duration = Duration::from_millis(50);

#[derive(PartialEq, Properties)]
pub(super) struct Props {
    pub(super) worker_url: String,
}

pub(super) enum Message {
    Asked(Request),
    Moved,
    ChangedOutside,
    Pasted(String),
    NoticeOver,
    WorkerFailed,
    FoundServer(bool),
    Updated(ServiceWorker),
    Replaced,
}

pub(super) struct App {
    cx: Cx,
    route: Route,
    /// Counts changes of address. Each begins its screen afresh.
    visit: u64,
    has_moved: bool,
    notice: Option<(String, Timeout)>,
    update: Option<ServiceWorker>,
    _listeners: [EventListener; 3],
}

impl Component for App {
    type Message = Message;
    type Properties = Props;

    fn create(context: &Context<Self>) -> Self {
        let link = context.link();
        let shelf = Rc::new(Shelf::new(Local::open()));
        let settings: Settings = shelf.read_or_new(SETTINGS);
        let learners: Learners = shelf.read_or_new(LEARNERS);
        shelf.turn_to(learners.number());
        let on_failure = link.callback(|()| Message::WorkerFailed);
        let cx = Cx {
            text: settings.text(browser::language()),
            settings: settings.into(),
            learners: learners.into(),
            shelf,
            outside_changes: 0,
            has_server: false,
            thinker: Thinker::new(context.props().worker_url.clone(), on_failure),
            page: link.callback(Message::Asked),
        };
        wasm_bindgen_futures::spawn_local(updates::watch(
            link.callback(Message::Updated),
            link.callback(|()| Message::Replaced),
        ));
        link.send_future(async { Message::FoundServer(screens::has_server().await) });
        let on = |name, message: fn() -> Message| {
            let link = link.clone();
            listen(&window(), name, move |_: &Event| link.send_message(message()))
        };
        let paste = link.callback(Message::Pasted);
        let _listeners = [
            on("hashchange", || Message::Moved),
            on("storage", || Message::ChangedOutside),
            listen(&document(), "paste", move |event: &ClipboardEvent| {
                let data = event.clipboard_data().filter(|_| !browser::is_for_a_control(event));
                if let Some(text) = data.and_then(|data| data.get_data("text").ok()) {
                    paste.emit(text);
                }
            }),
        ];
        let route = screens::settle(&cx, browser::route());
        Self { cx, route, visit: 0, has_moved: false, notice: None, update: None, _listeners }
    }

    fn update(&mut self, context: &Context<Self>, message: Message) -> bool {
        let link = context.link();
        match message {
            Message::Asked(Request::Notice(words)) => {
                let link = link.clone();
                let timer =
                    browser::after(NOTICE_TIME + LETTER_TIME * words.len() as u32, move || {
                        link.send_message(Message::NoticeOver)
                    });
                self.notice = Some((words, timer));
            }
            Message::Asked(Request::Refresh) => {
                self.cx.settings = Rc::new(self.cx.shelf.read_or_new(SETTINGS));
                self.cx.text = self.cx.settings.text(browser::language());
                self.follow_learner();
            }
            Message::Moved => {
                self.cx.thinker.want(None);
                self.route = screens::settle(&self.cx, browser::route());
                (self.visit, self.has_moved) = (self.visit + 1, true);
            }
            Message::ChangedOutside => {
                self.cx.outside_changes += 1;
                link.send_message(Message::Asked(Request::Refresh));
            }
            Message::Pasted(text) => screens::paste(&self.cx, text),
            Message::NoticeOver => self.notice = None,
            Message::WorkerFailed => self.cx.notify(say!(self.cx.text, "web-worker-failed")),
            Message::FoundServer(has_server) => self.cx.has_server = has_server,
            Message::Updated(waiting) => self.update = Some(waiting),
            Message::Replaced if self.cx.shelf.trouble().is_none() => {
                _ = window().location().reload()
            }
            Message::Replaced => self.update = None,
        }
        true
    }

    fn view(&self, _: &Context<Self>) -> Html {
        html! {
            <div class={classes!(self.cx.settings.numbers.then_some("numbered"))}>
                <header class="top">
                    <a class="brand" href="#/play">{piece_art(Piece::king(Side::Black))}{"Tammi"}</a>
                    <nav>{for self.tabs().map(|tab| self.tab(tab))}</nav>
                </header>
                <main tabindex="-1">
                    <div>{self.banner()}</div>
                    <div>{for [html! { <div key={self.visit}>{screens::show(&self.cx, &self.route)}</div> }]}</div>
                    <div class="toast" role="status">
                        if let Some((words, _)) = &self.notice { <p>{words}</p> }
                    </div>
                </main>
            </div>
        }
    }

    fn rendered(&mut self, _: &Context<Self>, _: bool) {
        let (root, text) = (document_element(), self.cx.text);
        for (name, value) in [
            ("lang", text.language().code()),
            ("data-theme", &self.cx.settings.theme),
            ("data-set", self.cx.settings.set()),
        ] {
            if root.get_attribute(name).as_deref() != Some(value) {
                _ = root.set_attribute(name, value);
            }
        }
        document().set_title(&format!("{} · Tammi", text.get(tab_of(&self.route).1)));
        if std::mem::take(&mut self.has_moved) {
            // As after following any link, a screen reader begins at the top.
            if let Ok(Some(main)) = document().query_selector("main") {
                _ = main.unchecked_into::<HtmlElement>().focus();
            }
            window().scroll_to_with_x_and_y(0.0, 0.0);
        }
    }
}

/// The icon and the message of the link that a screen is under.
fn tab_of(route: &Route) -> (&'static str, &'static str) {
    match route {
        Route::Play(_) | Route::Recap(_) => ("play", "web-tab-play"),
        Route::Lobby | Route::Online(..) => ("online", "web-tab-online"),
        Route::Learn | Route::Lesson(_) | Route::Puzzles(_) => ("learn", "web-tab-learn"),
        Route::Ballots | Route::Repertoire | Route::Drill(..) => ("learn", "web-tab-learn"),
        Route::Games => ("games", "web-tab-games"),
        Route::Settings | Route::Learners => ("settings", "web-tab-settings"),
        _ => ("study", "web-tab-study"),
    }
}

impl App {
    /// If another tab has handed the device to somebody else, what is shown here is no longer theirs.
    fn follow_learner(&mut self) {
        let learners: Learners = self.cx.shelf.read_or_new(LEARNERS);
        let is_another = learners.number() != self.cx.learners.number();
        self.cx.shelf.turn_to(learners.number());
        self.cx.learners = learners.into();
        if is_another && !matches!(self.route, Route::Learners | Route::Online(..)) {
            self.route = Route::Learners;
            browser::redirect(&self.route);
        }
    }

    fn tabs(&self) -> impl Iterator<Item = Route> {
        let is_online = self.cx.has_server || tab_of(&self.route) == tab_of(&Route::Lobby);
        [
            Route::Play(None),
            Route::Lobby,
            Route::Learn,
            Route::Study(None),
            Route::Games,
            Route::Settings,
        ]
        .into_iter()
        .filter(move |route| is_online || *route != Route::Lobby)
        .filter(|route| {
            *route != Route::Study(None)
                || !self.cx.is_simple()
                || tab_of(route) == tab_of(&self.route)
        })
    }

    fn tab(&self, route: Route) -> Html {
        let (picture, label) = tab_of(&route);
        let current = (picture == tab_of(&self.route).0).then_some("page");
        html! {
            <a key={picture} href={route.to_string()} aria-current={current}>
                {icon(picture)}{self.cx.text.get(label)}
            </a>
        }
    }

    /// An update reloads the page, so none is offered while something is not stored.
    fn banner(&self) -> Html {
        let text = self.cx.text;
        let warn = |words| html! { <p class="banner warn" role="alert">{words}</p> };
        match (self.cx.shelf.trouble(), self.update.clone()) {
            (Some(Trouble::Refused), _) => warn(say!(text, "web-storage-refused")),
            (Some(Trouble::Unreadable), _) => warn(say!(text, "web-storage-unreadable")),
            (None, Some(waiting)) => html! {
                <p class="banner">
                    {say!(text, "web-update-ready")}
                    <button class="link" onclick={move |_| _ = waiting.post_message(&"take over".into())}>
                        {say!(text, "web-update")}
                    </button>
                </p>
            },
            (None, None) => Html::default(),
        }
    }
}
