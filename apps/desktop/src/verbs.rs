//! Every command. To add one, define it here and give it a place in [`MENUS`], which also gives it its key.

use egui::{Key, Modifiers};
use tammi_coach::Selection;
use tammi_online::Act;
use tammi_play::{Edit, Way};
use tammi_session::Command;
use tammi_store::today;
use tammi_text::say;

use crate::action::{Action, Next, Request, Subject};
use crate::look::Icon;
use crate::model::Model;
use crate::verb::{Allowed, Verb};

/// Each menu's title, and its verbs in groups.
pub(crate) const MENUS: [(&str, &[&[Verb]]); 5] = [
    (
        "menu-file",
        &[
            &[NEW_GAME, MY_GAMES, OPEN],
            &[SAVE, SAVE_AS],
            &[GAMES, PREVIOUS_GAME, NEXT_GAME],
            &[QUIT],
        ],
    ),
    (
        "menu-edit",
        &[&[UNDO, REDO], &[COPY_PDN, COPY_FEN, PASTE], &[PROMOTE, REPLACE, DELETE], &[SET_UP]],
    ),
    (
        "menu-game",
        &[
            &[ONLINE, HOST],
            &[PLAY, STUDY, ANALYSE, SOLVE],
            &[HINT, DRAW, RESIGN, REMATCH],
            &[BOOK, OUTSIDE_ENGINE],
        ],
    ),
    (
        "menu-coach",
        &[
            &[LEARN, PUZZLES, REVIEW],
            &[BALLOTS, OPPONENT, REPERTOIRE, ADD_LINE],
            &[WORKSHEET, LEARNERS],
        ],
    ),
    ("menu-view", &[&[FLIP, NUMBERS, FOCUS_BOARD], &STEPS, &[SETTINGS, ANALYST, HELP]]),
];

pub(crate) fn all() -> impl Iterator<Item = &'static Verb> {
    MENUS.iter().flat_map(|(_, groups)| groups.iter().copied().flatten())
}

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;
const SHIFTED: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

fn need(is_so: bool, reason: &'static str) -> Allowed {
    if is_so { Ok(()) } else { Err(Some(reason)) }
}

fn at_board(model: &Model) -> Allowed {
    need(model.screen().is_none(), "why-away")
}

/// For a verb that needs no reason when it has nothing to work on.
fn plainly(model: &Model, is_so: bool) -> Allowed {
    if is_so && model.screen().is_none() { Ok(()) } else { Err(None) }
}

fn offline(model: &Model) -> Allowed {
    at_board(model).and(need(model.online().is_none(), "online-not-here"))
}

fn no_contest(model: &Model) -> Allowed {
    at_board(model).and(may_be_helped(model))
}

fn may_be_helped(model: &Model) -> Allowed {
    model.why_unaided().map_or(Ok(()), |reason| Err(Some(reason)))
}

fn in_study(model: &Model) -> Allowed {
    at_board(model).and(need(model.session().is_studying(), "why-not-studying"))
}

fn in_play(model: &Model) -> Allowed {
    let is_on = !model.session().is_studying() && model.session().outcome().is_none();
    let is_seated = model.person().is_some() && (model.online().is_none() || model.is_contest());
    at_board(model).and(need(is_on && is_seated, "why-not-playing"))
}

fn leave_for(next: Next) -> Option<Action> {
    Some(Action::File(Request::Leave(next)))
}

pub(crate) const NEW_GAME: Verb = Verb::new("verb-new-game", Icon::Plus).key(COMMAND, Key::N);
pub(crate) const MY_GAMES: Verb = Verb::new("verb-my-games", Icon::Trophy).key(COMMAND, Key::G);
pub(crate) const OPEN: Verb = Verb::new("verb-open", Icon::FolderOpen)
    .key(COMMAND, Key::O)
    .does(|_| Some(Action::File(Request::Open)));
const SAVE: Verb = Verb::new("verb-save", Icon::Save)
    .key(COMMAND, Key::S)
    .does(|_| Some(Action::File(Request::Save(None, None))));
pub(crate) const SAVE_AS: Verb = Verb::new("verb-save-as", Icon::SaveAll)
    .key(SHIFTED, Key::S)
    .does(|_| Some(Action::File(Request::SaveAs)));
pub(crate) const GAMES: Verb = Verb::new("verb-games", Icon::List)
    .key(COMMAND, Key::L)
    .when(|model| need(model.list().is_some_and(|file| file.rows.len() > 1), "why-no-list"))
    .does(|model| (model.screen() == Some("verb-games")).then_some(Action::ShowBoard));
const PREVIOUS_GAME: Verb = Verb::new("verb-previous-game", Icon::ArrowUp)
    .key(PLAIN, Key::PageUp)
    .when(|model| plainly(model, model.neighbouring_game(-1).is_some()))
    .does(|model| leave_for(Next::Listed(model.neighbouring_game(-1)?)));
const NEXT_GAME: Verb = Verb::new("verb-next-game", Icon::ArrowDown)
    .key(PLAIN, Key::PageDown)
    .when(|model| plainly(model, model.neighbouring_game(1).is_some()))
    .does(|model| leave_for(Next::Listed(model.neighbouring_game(1)?)));
const QUIT: Verb =
    Verb::new("verb-quit", Icon::LogOut).key(COMMAND, Key::Q).does(|_| leave_for(Next::Quit));

pub(crate) const UNDO: Verb = Verb::new("verb-undo", Icon::Undo2)
    .key(COMMAND, Key::Z)
    .when(|model| offline(model).and(plainly(model, model.can_undo())))
    .does(|_| Some(Action::Command(Command::Undo)));
const REDO: Verb = Verb::new("verb-redo", Icon::Redo2)
    .key(SHIFTED, Key::Z)
    .when(|model| offline(model).and(plainly(model, model.can_redo())))
    .does(|_| Some(Action::Command(Command::Redo)));
pub(crate) const COPY_PDN: Verb =
    Verb::new("verb-copy-pdn", Icon::Copy).key(COMMAND, Key::C).when(at_board).does(|model| {
        let pdn = model.session().record_so_far().to_string();
        Some(Action::Copy(pdn, say!(model.text, "notice-copied-pdn")))
    });
const COPY_FEN: Verb =
    Verb::new("verb-copy-fen", Icon::Grid3x3).key(SHIFTED, Key::C).when(at_board).does(|model| {
        Some(Action::Copy(model.position().to_string(), say!(model.text, "notice-copied-fen")))
    });
const PASTE: Verb = Verb::new("verb-paste", Icon::ClipboardPaste)
    .key(COMMAND, Key::V)
    .does(|_| Some(Action::Paste));
pub(crate) const PROMOTE: Verb = Verb::new("verb-promote", Icon::ArrowUpToLine)
    .when(|model| {
        let is_main = model.session().record().is_main_line(model.session().cursor());
        in_study(model).and(need(!is_main, "why-main-line"))
    })
    .does(|_| Some(Action::Edit(Edit::Promote)));
pub(crate) const REPLACE: Verb = Verb::new("verb-replace", Icon::Replace)
    .when(|model| in_study(model).and(plainly(model, model.node().parent().is_some())))
    .does(|_| Some(Action::Replace));
pub(crate) const DELETE: Verb = Verb::new("verb-delete", Icon::Trash2)
    .key(PLAIN, Key::Delete)
    .when(|model| in_study(model).and(plainly(model, model.node().parent().is_some())))
    .does(|_| Some(Action::Edit(Edit::Delete)));
pub(crate) const SET_UP: Verb = Verb::new("verb-set-up", Icon::PencilRuler)
    .key(COMMAND, Key::E)
    .when(no_contest)
    .does(|model| Some(Action::SetUp(model.position().into())));

pub(crate) const ONLINE: Verb = Verb::new("verb-online", Icon::Globe);
pub(crate) const HOST: Verb = Verb::new("verb-host", Icon::QrCode);
/// One's own game keeps its players. For any other, a dialog asks for the level.
pub(crate) const PLAY: Verb = Verb::new("verb-play", Icon::Play)
    .key(PLAIN, Key::P)
    .when(|model| {
        let is_stuck = model.session().is_studying() && model.position().outcome().is_some();
        offline(model).and(need(!is_stuck, "editor-over"))
    })
    .does(|model| {
        let session = model.session();
        let is_playing = !session.is_studying() && !session.is_browsing();
        (is_playing || model.has_own_players()).then_some(Action::PlayOn)
    });
pub(crate) const STUDY: Verb = Verb::new("verb-study", Icon::BookOpen)
    .key(PLAIN, Key::S)
    .when(no_contest)
    .does(|_| Some(Action::Command(Command::Study)));
pub(crate) const ANALYSE: Verb = Verb::new("verb-analyse", Icon::Activity)
    .key(PLAIN, Key::A)
    .when(no_contest)
    .does(|_| Some(Action::Analyse));
pub(crate) const SOLVE: Verb = Verb::new("verb-solve", Icon::KeyRound)
    .key(PLAIN, Key::V)
    .when(|model| no_contest(model).and(need(model.position().outcome().is_none(), "editor-over")));
pub(crate) const BOOK: Verb = Verb::new("verb-book", Icon::BookMarked);
pub(crate) const HINT: Verb = Verb::new("verb-hint", Icon::Lightbulb)
    .key(PLAIN, Key::H)
    .when(|model| no_contest(model).and(need(model.may_move(), "why-not-your-move")))
    .does(|_| Some(Action::Hint));
pub(crate) const DRAW: Verb = Verb::new("verb-offer-draw", Icon::Handshake)
    .when(|model| {
        let has_begun = model.online().is_none_or(|live| live.state().awaited().is_some());
        in_play(model)?;
        need(has_begun, "why-not-playing")?;
        need(model.session().draw_offer().is_none(), "draw-title")
    })
    .does(|model| Some(Action::Command(Command::OfferDraw(model.person()?))));
pub(crate) const RESIGN: Verb = Verb::new("verb-resign", Icon::Flag).when(in_play);
pub(crate) const REMATCH: Verb = Verb::new("verb-rematch", Icon::RefreshCw)
    .key(PLAIN, Key::R)
    .when(|model| at_board(model).and(need(model.may_rematch(), "why-not-over")))
    .does(|model| match model.online() {
        Some(_) => Some(Action::Send(Act::Rematch)),
        None => leave_for(model.session().rematch(fastrand::u64(..), Some(today())).into()),
    });
pub(crate) const OUTSIDE_ENGINE: Verb = Verb::new("verb-outside-engine", Icon::Plug);

const LEARN: Verb = Verb::new("verb-learn", Icon::GraduationCap)
    .does(|_| Some(Action::Class(Subject::Lessons(None))));
const PUZZLES: Verb = Verb::new("verb-puzzles", Icon::Puzzle)
    .does(|_| Some(Action::Class(Subject::Puzzles(Selection::default()))));
pub(crate) const REVIEW: Verb = Verb::new("verb-review", Icon::ChartLine)
    .when(|model| {
        let has_moves = model.session().record().main_line().next().is_some();
        no_contest(model).and(need(has_moves, "why-no-moves"))
    })
    .does(|model| {
        let session = model.session();
        let is_short = model.learners.current().help.short_review && !session.is_studying();
        let side = session.lone_human().filter(|_| is_short)?;
        Some(Action::Class(Subject::Recap(session.game().clone(), side)))
    });
pub(crate) const WORKSHEET: Verb = Verb::new("worksheet-verb", Icon::Printer);
pub(crate) const LEARNERS: Verb = Verb::new("verb-learners", Icon::User);

pub(crate) const BALLOTS: Verb = Verb::new("verb-ballots", Icon::Layers).when(may_be_helped);
pub(crate) const OPPONENT: Verb = Verb::new("verb-opponent", Icon::UserSearch).when(may_be_helped);
pub(crate) const REPERTOIRE: Verb =
    Verb::new("verb-repertoire", Icon::Dumbbell).when(may_be_helped);
pub(crate) const ADD_LINE: Verb =
    Verb::new("verb-add-line", Icon::ListPlus).key(PLAIN, Key::L).when(|model| {
        at_board(model).and(need(model.node().parent().is_some(), "repertoire-no-moves"))
    });
pub(crate) const ANALYST: Verb = Verb::new("verb-analysis-settings", Icon::Cpu);

pub(crate) const FLIP: Verb =
    Verb::new("verb-flip", Icon::ArrowUpDown).key(PLAIN, Key::F).does(|_| Some(Action::Flip));
const NUMBERS: Verb = Verb::new("verb-numbers", Icon::Hash).key(PLAIN, Key::N).does(|model| {
    let mut settings = model.settings.clone();
    settings.numbers ^= true;
    Some(Action::Settings(Box::new(settings)))
});
const FOCUS_BOARD: Verb = Verb::new("verb-focus-board", Icon::Keyboard)
    .key(PLAIN, Key::B)
    .does(|_| Some(Action::FocusBoard));
pub(crate) const SETTINGS: Verb =
    Verb::new("verb-settings", Icon::Settings).key(COMMAND, Key::Comma);
pub(crate) const HELP: Verb = Verb::new("verb-help", Icon::CircleQuestionMark).key(PLAIN, Key::F1);

macro_rules! step {
    ($way:expr, $name:literal, $icon:ident, $key:ident) => {
        Verb::new($name, Icon::$icon)
            .key(PLAIN, Key::$key)
            .when(|model| plainly(model, $way.reach(model.session()).is_some()))
            .does(|model| $way.reach(model.session()).map(Action::GoTo))
    };
}

pub(crate) const STEPS: [Verb; 6] = [
    step!(Way::First, "verb-first", ChevronFirst, Home),
    step!(Way::Back(1), "verb-back", ChevronLeft, ArrowLeft),
    step!(Way::Forward(1), "verb-forward", ChevronRight, ArrowRight),
    step!(Way::Last, "verb-last", ChevronLast, End),
    step!(Way::PreviousLine, "verb-previous-line", ChevronUp, ArrowUp),
    step!(Way::NextLine, "verb-next-line", ChevronDown, ArrowDown),
];
