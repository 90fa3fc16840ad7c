//! Opens the real window on a sample game, and saves a picture of it at the path given.

use std::error::Error;
use std::fs::{self, File};
use std::sync::Arc;
use std::sync::mpsc::{self, Sender};
use std::time::Duration;

use egui::{ColorImage, Context, Event, Key, Modifiers, RawInput, Ui, ViewportCommand};
use tammi_desktop::App;

const SETTINGS: &str = r#"{"version": 1, "language": "en", "theme": "dark"}"#;
/// The keys to press and when, in seconds: to the end of the game, and then analysis on.
const KEYS: [(f64, Key); 2] = [(2.0, Key::End), (2.5, Key::A)];
const SHUTTER: f64 = 8.0;

struct Sitting {
    app: App,
    keys_pressed: usize,
    picture: Option<Sender<Arc<ColorImage>>>,
}

impl eframe::App for Sitting {
    fn raw_input_hook(&mut self, ctx: &Context, input: &mut RawInput) {
        // Wherever the real pointer is, it must not light anything up.
        input.events.clear();
        if let Some(&(_, key)) = KEYS.get(self.keys_pressed).filter(|(due, _)| ctx.time() > *due) {
            let modifiers = Modifiers::NONE;
            let press =
                Event::Key { key, physical_key: None, pressed: true, repeat: false, modifiers };
            input.events.push(press);
            self.keys_pressed += 1;
        }
    }

    fn ui(&mut self, ui: &mut Ui, _: &mut eframe::Frame) {
        self.app.show(ui);
        let ctx = ui.ctx().clone();
        ctx.request_repaint_after(Duration::from_millis(250));
        if let Some(sender) = self.picture.take_if(|_| ctx.time() > SHUTTER) {
            ui.ctx().request_screenshot(move |picture| {
                sender.send(picture).expect("main is waiting");
                ctx.send_viewport_cmd(ViewportCommand::Close);
            });
        }
    }
}

fn main() -> Result<(), Box<dyn Error>> {
    let out = std::env::args_os().nth(1).ok_or("name the PNG file to write")?;
    let home = tempfile::tempdir()?;
    let game = home.path().join("game.pdn");
    fs::write(home.path().join("desktop.json"), SETTINGS)?;
    fs::write(&game, include_str!("game.pdn"))?;

    let (sender, receiver) = mpsc::channel();
    let viewport = egui::ViewportBuilder::default().with_inner_size([1180.0, 800.0]);
    // Dithering is noise, which would make the file several times as large.
    let options = eframe::NativeOptions { viewport, dithering: false, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let mut app = App::new(&creation.egui_ctx, home.path());
        app.open(&game);
        Ok(Box::new(Sitting { app, keys_pressed: 0, picture: Some(sender) }) as _)
    };
    eframe::run_native("Tammi", options, Box::new(create))?;

    let picture = receiver.recv()?;
    let [width, height] = picture.resolution().map(|side| side as u32);
    let mut encoder = png::Encoder::new(File::create(out)?, width, height);
    encoder.set_color(png::ColorType::Rgb);
    encoder.set_compression(png::Compression::High);
    let rgb: Vec<_> = picture.pixels().iter().flat_map(|it| [it.r(), it.g(), it.b()]).collect();
    let mut writer = encoder.write_header()?;
    writer.write_image_data(&rgb)?;
    Ok(writer.finish()?)
}
