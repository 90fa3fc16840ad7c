//! The app's commands, each with its name, icon, key and the times when it can be used.

use egui::{Key, KeyboardShortcut, Modifiers};

use crate::look::Icon;
use crate::model::Model;

macro_rules! verbs {
    ($($name:ident $id:literal $icon:ident $($modifiers:ident $key:ident)?,)*) => {
        /// Something that a menu, a button or a key asks for.
        #[derive(Clone, Copy, Debug, PartialEq)]
        pub(crate) enum Verb { $($name),* }

        impl Verb {
            pub(crate) const ALL: &[Self] = &[$(Self::$name),*];

            /// The id of its name.
            pub(crate) fn message(self) -> &'static str {
                match self { $(Self::$name => concat!("verb-", $id)),* }
            }

            pub(crate) fn icon(self) -> Icon {
                match self { $(Self::$name => Icon::$icon),* }
            }

            pub(crate) fn shortcut(self) -> Option<KeyboardShortcut> {
                match self {
                    $(Self::$name => None$(.or(Some(KeyboardShortcut::new($modifiers, Key::$key))))?),*
                }
            }
        }
    };
}

const PLAIN: Modifiers = Modifiers::NONE;
const COMMAND: Modifiers = Modifiers::COMMAND;
const SHIFTED: Modifiers = Modifiers::COMMAND.plus(Modifiers::SHIFT);

// A key pressed with Shift also matches the same key without it, so those with Shift come first.
verbs! {
    SaveAs "save-as" SaveAll SHIFTED S,
    Redo "redo" Redo2 SHIFTED Z,
    CopyFen "copy-fen" Grid3x3 SHIFTED C,
    NewGame "new-game" Plus COMMAND N,
    Online "online" Globe,
    Open "open" FolderOpen COMMAND O,
    PlayedGames "played-games" Trophy,
    Save "save" Save COMMAND S,
    Games "games" List COMMAND L,
    PreviousGame "previous-game" ArrowUp PLAIN PageUp,
    NextGame "next-game" ArrowDown PLAIN PageDown,
    Settings "settings" Settings COMMAND Comma,
    Quit "quit" LogOut COMMAND Q,
    Undo "undo" Undo2 COMMAND Z,
    CopyPdn "copy-pdn" Copy COMMAND C,
    Paste "paste" ClipboardPaste COMMAND V,
    SetUp "set-up" PencilRuler COMMAND E,
    Hint "hint" Lightbulb PLAIN H,
    OfferDraw "offer-draw" Handshake,
    Resign "resign" Flag,
    Rematch "rematch" RefreshCw PLAIN R,
    Play "play" Play PLAIN P,
    Study "study" BookOpen PLAIN S,
    Analyse "analyse" Activity PLAIN A,
    Learn "learn" GraduationCap,
    Puzzles "puzzles" Puzzle,
    Review "review" ChartLine,
    OutsideEngine "outside-engine" Plug,
    Flip "flip" ArrowUpDown PLAIN F,
    Numbers "numbers" Hash PLAIN N,
    FocusBoard "focus-board" Keyboard PLAIN B,
    First "first" ChevronFirst PLAIN Home,
    Back "back" ChevronLeft PLAIN ArrowLeft,
    Forward "forward" ChevronRight PLAIN ArrowRight,
    Last "last" ChevronLast PLAIN End,
    PreviousLine "previous-line" ChevronUp PLAIN ArrowUp,
    NextLine "next-line" ChevronDown PLAIN ArrowDown,
    Promote "promote" ArrowUpToLine,
    Delete "delete" Trash2 PLAIN Delete,
    Help "help" CircleQuestionMark PLAIN F1,
}

impl Verb {
    pub(crate) fn is_enabled(self, model: &Model) -> bool {
        let session = model.session();
        let playing = !session.is_studying() && session.outcome().is_none();
        match self {
            Self::Undo | Self::Redo | Self::Play if model.online().is_some() => false,
            Self::Hint | Self::Analyse | Self::Study | Self::SetUp | Self::Review
                if model.is_contest() =>
            {
                false
            }
            Self::Resign if model.online().is_some() && !model.is_contest() => false,
            Self::Rematch if model.online().is_some_and(|live| live.seat().is_none()) => false,
            Self::OfferDraw
                if model.online().is_some_and(|live| live.state().awaited().is_none()) =>
            {
                false
            }
            Self::Games => model.file.as_ref().is_some_and(|file| file.rows.len() > 1),
            Self::PreviousGame => model.neighbouring_game(-1).is_some(),
            Self::NextGame => model.neighbouring_game(1).is_some(),
            Self::Review => session.record().main_line().next().is_some(),
            Self::Undo => model.can_undo(),
            Self::Redo => model.can_redo(),
            Self::Hint => model.may_move(),
            Self::Play => !session.is_studying() || model.position().outcome().is_none(),
            Self::OfferDraw => {
                playing && model.person().is_some() && session.draw_offer().is_none()
            }
            Self::Resign => playing && model.person().is_some(),
            Self::Rematch => !session.is_studying() && session.outcome().is_some(),
            Self::Promote => {
                session.is_studying() && !session.record().is_main_line(session.cursor())
            }
            Self::Delete => session.is_studying() && model.node().parent().is_some(),
            Self::First | Self::Back | Self::Forward | Self::Last => model.reach(self).is_some(),
            Self::PreviousLine | Self::NextLine => model.reach(self).is_some(),
            _ => true,
        }
    }

    /// Whether it makes sense while the game's board is not on screen.
    pub(crate) fn works_anywhere(self) -> bool {
        matches!(
            self,
            Self::NewGame
                | Self::Online
                | Self::Learn
                | Self::Puzzles
                | Self::Open
                | Self::PlayedGames
                | Self::Save
                | Self::SaveAs
                | Self::Games
                | Self::Settings
                | Self::OutsideEngine
                | Self::Quit
                | Self::Paste
                | Self::Flip
                | Self::Numbers
                | Self::Help
        )
    }
}
