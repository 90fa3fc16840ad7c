//! Times whole frames, from input to triangles, with no window and so no drawing by the GPU.
//!
//! Prints a line for each scene: its name, and the median and the 99th percentile in milliseconds.
//! Given a large file of games, it also scrolls through that file's list.

use std::error::Error;
use std::path::Path;
use std::time::{Duration, Instant};
use std::{fs, thread};

use egui::{Context, Event, Key, Modifiers, Pos2, RawInput, Rect, vec2};
use tammi_core::{Game, Move, Position};
use tammi_desktop::App;
use tammi_pdn::{Mark, NodeId, Record};

const PLIES: usize = 400;
const COMMENT: &str =
    "This holds the centre for now, though the other side can exchange out of it at once.";

struct Window {
    ctx: Context,
    app: App,
}

impl Window {
    fn open(home: &Path, file: &Path) -> Self {
        let ctx = Context::default();
        let mut window = Self { app: App::new(&ctx, home), ctx };
        window.app.open(file);
        let name = file.file_name().unwrap_or_default().to_string_lossy();
        let deadline = Instant::now() + Duration::from_secs(60);
        while !window.frame(None).1.is_some_and(|title| title.contains(&*name)) {
            assert!(Instant::now() < deadline, "{name} did not open");
            thread::sleep(Duration::from_millis(10));
        }
        window
    }

    /// Runs a frame, and gives its cost and the window's new title.
    fn frame(&mut self, key: Option<Key>) -> (Duration, Option<String>) {
        let modifiers = Modifiers::NONE;
        let press =
            |key| Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
        let input = RawInput {
            screen_rect: Some(Rect::from_min_size(Pos2::ZERO, vec2(1920.0, 1080.0))),
            events: key.map(press).into_iter().collect(),
            ..RawInput::default()
        };
        let start = Instant::now();
        let mut output = self.ctx.run_ui(input, |ui| self.app.show(ui));
        let shapes = std::mem::take(&mut output.shapes);
        std::hint::black_box(self.ctx.tessellate(shapes, output.pixels_per_point));
        let cost = start.elapsed();

        let mut commands = output.viewport_output.values().flat_map(|it| &it.commands);
        let title = commands.find_map(|command| match command {
            egui::ViewportCommand::Title(title) => Some(title.clone()),
            _ => None,
        });
        output.drop_without_applying_deltas();
        (cost, title)
    }

    /// Presses a key in every third frame, so that the others are spent in mid-animation.
    fn measure(&mut self, scene: &str, key: Key) {
        let keys = (0..3 * PLIES).map(|frame| (frame % 3 == 0).then_some(key));
        let mut costs: Vec<_> = keys.map(|key| self.frame(key).0.as_secs_f64() * 1e3).collect();
        costs.sort_by(f64::total_cmp);
        println!("{scene}\t{:.2}\t{:.2}", costs[costs.len() / 2], costs[costs.len() * 99 / 100]);
    }
}

/// Any move, though one that offers no capture is preferred, so that the board stays full.
fn quiet_move(position: Position, luck: &mut fastrand::Rng) -> Option<Move> {
    let mut moves = position.legal_moves();
    luck.shuffle(&mut moves);
    moves.into_iter().min_by_key(|&mv| position.play_unchecked(mv).has_capture())
}

/// 200 moves a side, with a comment on every third ply and a variation at every tenth.
fn annotated_game() -> Result<Record, Box<dyn Error>> {
    let (mut luck, mut game) = (fastrand::Rng::with_seed(1), Game::new());
    while game.moves().len() < PLIES {
        match quiet_move(game.position(), &mut luck) {
            Some(mv) => game.push(mv)?,
            None => game = Game::new(),
        }
    }
    let mut record = Record::from_game(&game);
    for (ply, id) in record.main_line().enumerate().collect::<Vec<_>>() {
        if ply % 3 == 0 {
            record[id].set_comment(&format!("{COMMENT} ({ply})"));
            record[id].add_mark(Mark::INTERESTING);
        }
        let mut at = record[id].parent().unwrap_or(NodeId::ROOT);
        for _ in 0..if ply % 10 == 0 { 8 } else { 0 } {
            if let Some(mv) = luck.choice(record[at].position().legal_moves()) {
                at = record.add_move(at, mv)?;
            }
        }
    }
    Ok(record)
}

fn main() -> Result<(), Box<dyn Error>> {
    let home = tempfile::tempdir()?;
    let game = home.path().join("annotated.pdn");
    fs::write(&game, annotated_game()?.to_string())?;

    Window::open(home.path(), &game).measure("200-move game", Key::ArrowRight);
    let mut window = Window::open(home.path(), &game);
    window.ctx.enable_accesskit();
    window.measure("200-move game, screen reader on", Key::ArrowRight);
    if let Some(archive) = std::env::args_os().nth(1) {
        Window::open(home.path(), archive.as_ref())
            .measure("archive's list, paging", Key::PageDown);
    }
    Ok(())
}
