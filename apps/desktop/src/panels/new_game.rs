//! Choosing the sides, the level, the clock and the way to start.

use egui::{RichText, Ui, vec2};
use tammi_ai::Level;
use tammi_coach::Challenge;
use tammi_core::{Piece, Side};
use tammi_openings::{Ballot, Style};
use tammi_session::{MOST_ODDS, Session, TimeControl};
use tammi_text::say;

use crate::action::Action;
use crate::cx::Cx;
use crate::look::{Colours, bold, widgets};
use crate::settings::GameChoice;

const CLOCKS: [&str; 4] = ["3+2", "5+3", "15+10", "30/60"];

const ANSWERS: &[&str] = &["answer-start", "answer-cancel"];

pub(super) fn show(choice: &mut GameChoice, cx: &Cx<'_>) -> bool {
    let answer = widgets::dialog(&cx.host.ctx, cx.text, "verb-new-game", 460.0, ANSWERS, |ui| {
        for side in Side::BOTH {
            player(ui, cx, side, &mut choice.engine[side.index()]);
        }
        ui.add_enabled_ui(choice.engine.contains(&true), |ui| level(ui, cx, &mut choice.level));
        note_guest(ui, cx);
        if choice.engine[0] != choice.engine[1] && choice.start == Style::default().key() {
            odds(ui, cx, &mut choice.odds);
        }
        if cx.model.is_simple() && choice.ballot.is_empty() {
            (choice.clock, choice.start) = (String::new(), Style::default().key().into());
            (choice.pairs, choice.tournament) = (0, false);
            return true;
        }
        let ready = clock(ui, cx, &mut choice.clock, CLOCKS);
        start(ui, cx, &mut choice.start);
        terms(ui, cx, choice) && ready
    });
    if answer == Some(0) {
        let mut options = choice.options();
        (options.pairs, options.is_tournament) = (choice.pairs, choice.tournament);
        options.ballot = ballot(choice).and_then(Result::ok);
        choice.ballot.clear();
        cx.set(|settings| settings.game = choice.clone());
        cx.change_learners(|it| {
            it.current_mut().challenge = Challenge::new(choice.level, choice.odds)
        });
        cx.leave_for(Session::new(&options).into());
    } else if answer.is_some() {
        cx.set(|settings| settings.game.ballot.clear());
    }
    answer.is_some()
}

/// The ballot that has been asked for, or else those that fit what is typed.
fn ballot(choice: &GameChoice) -> Option<Result<&'static Ballot, Vec<&'static Ballot>>> {
    let style = Style::from_key(&choice.start).filter(|it| !it.ballots().is_empty())?;
    (!choice.ballot.trim().is_empty()).then(|| style.pick(&choice.ballot))
}

/// The ballot, the length of the match and its rules. Returns whether they can be used.
fn terms(ui: &mut Ui, cx: &Cx<'_>, choice: &mut GameChoice) -> bool {
    if choice.start != Style::default().key() {
        widgets::field(ui, &mut choice.ballot, &say!(cx.text, "ballot-chosen"));
    }
    let picked = ballot(choice);
    match &picked {
        Some(Ok(ballot)) => widgets::note(ui, cx.text.ballot(ballot)),
        Some(Err(fitting)) => widgets::note(ui, cx.text.no_one_ballot(fitting)),
        None => {}
    }
    let name = say!(cx.text, "series-length");
    widgets::caption(ui, &name);
    let lengths = [0, 1, 2, 3, 6, 12, 20].map(|pairs: u8| (pairs, (2 * pairs).max(1).to_string()));
    widgets::choice_of(ui, &name, &mut choice.pairs, &lengths);
    ui.checkbox(&mut choice.tournament, say!(cx.text, "series-tournament"));
    picked.is_none_or(|it| it.is_ok())
}

/// Asks at what level to play from the position shown.
pub(super) fn show_from_here(chosen: &mut u8, cx: &Cx<'_>) -> bool {
    let answer = widgets::dialog(&cx.host.ctx, cx.text, "editor-play", 460.0, ANSWERS, |ui| {
        ui.label(say!(cx.text, "new-from-here", side = cx.model.position().turn()));
        level(ui, cx, chosen);
        note_guest(ui, cx);
        true
    });
    if answer == Some(0) {
        cx.set(|settings| settings.game.level = *chosen);
        cx.act(Action::PlayOn);
    }
    answer.is_some()
}

/// Says that the level will not be the opponent's, if an outside engine plays.
fn note_guest(ui: &mut Ui, cx: &Cx<'_>) {
    let choice = &cx.model.settings.outside;
    if choice.plays {
        ui.weak(say!(cx.text, "outside-new-game", name = choice.name()));
    }
}

fn player(ui: &mut Ui, cx: &Cx<'_>, side: Side, engine: &mut bool) {
    ui.horizontal(|ui| {
        let swatch = ui.allocate_space(vec2(34.0, 34.0)).1;
        widgets::piece(ui, swatch, cx.model.settings.set(), Piece::man(side));
        ui.label(RichText::new(cx.text.side(side)).font(bold(14.0)));
        if side == Side::Black {
            ui.label(RichText::new(say!(cx.text, "new-moves-first")).size(12.5).weak());
        }
        ui.add_space((ui.available_width() - 250.0).max(0.0));
        let kinds = [(false, say!(cx.text, "new-person")), (true, say!(cx.text, "new-computer"))];
        widgets::choice_of(ui, &cx.text.side(side), engine, &kinds);
    });
}

pub(crate) fn level(ui: &mut Ui, cx: &Cx<'_>, level: &mut u8) {
    let name = say!(cx.text, "new-level");
    widgets::caption(ui, &format!("{name}: {}", cx.text.level_name(*level)));
    let levels: Vec<_> = (Level::MIN.number()..=Level::MAX.number())
        .map(|level| (level, level.to_string()))
        .collect();
    widgets::choice_of(ui, &name, level, &levels);
}

fn odds(ui: &mut Ui, cx: &Cx<'_>, men: &mut u8) {
    let name = say!(cx.text, "odds-title");
    widgets::caption(ui, &format!("{name}: {}", say!(cx.text, "odds-about", count = *men)));
    let label = |men: u8| if men == 0 { say!(cx.text, "odds-none") } else { men.to_string() };
    widgets::choice_of(ui, &name, men, &Vec::from_iter((0..=MOST_ODDS).map(|it| (it, label(it)))));
}

/// Returns whether what is chosen or typed can be used.
pub(crate) fn clock(ui: &mut Ui, cx: &Cx<'_>, clock: &mut String, usual: [&str; 4]) -> bool {
    widgets::caption(ui, &say!(cx.text, "new-clock"));
    ui.horizontal(|ui| {
        let mut choices = vec![("", say!(cx.text, "new-no-clock"))];
        choices.extend(usual.map(|clock| (clock, clock.to_owned())));
        let mut chosen = choices.iter().map(|it| it.0).find(|it| it == clock).unwrap_or("?");
        let changed =
            ui.allocate_ui(vec2(380.0, 32.0), |ui| widgets::choice(ui, &mut chosen, &choices));
        if changed.inner {
            *clock = chosen.to_owned();
        }
        widgets::field(ui, clock, &say!(cx.text, "new-own-clock"));
    });
    let colours = Colours::of(ui);
    let (words, ink) = match clock.parse::<TimeControl>() {
        _ if clock.trim().is_empty() => (say!(cx.text, "new-clock-none"), colours.weak),
        Ok(control) if control.days_a_move().is_some() => {
            (cx.text.time_control(Some(control)), colours.weak)
        }
        Ok(control) if let Some(words) = cx.text.repeating_clock(control) => (words, colours.weak),
        Ok(control) => {
            let minutes = (control.base().as_secs_f64() / 0.6).round() / 100.0;
            (
                say!(cx.text, "new-clock-means", minutes, seconds = control.increment().as_secs()),
                colours.weak,
            )
        }
        Err(_) => (say!(cx.text, "new-clock-wrong"), colours.danger),
    };
    ui.label(RichText::new(words).size(12.5).color(ink));
    ink != colours.danger
}

pub(crate) fn start(ui: &mut Ui, cx: &Cx<'_>, key: &mut String) {
    widgets::caption(ui, &say!(cx.text, "new-start"));
    let mut style = Style::from_key(key).unwrap_or_default();
    let styles: Vec<_> = Style::ALL.iter().map(|&style| (style, cx.text.style(style))).collect();
    for pair in styles.chunks(2) {
        widgets::choice(ui, &mut style, pair);
    }
    *key = style.key().to_owned();
    ui.label(RichText::new(cx.text.get(&format!("new-about-{key}"))).size(12.5).weak());
}
