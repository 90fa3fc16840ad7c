//! The native window.

use std::error::Error;
use std::path::Path;

use egui::ViewportBuilder;
use tammi_store::Home;
use tammi_text::Language;

use crate::app::App;
use crate::host::{Host, Liberties};
use crate::settings::{SMALLEST_WINDOW, Settings};

const ICON: &[u8] = include_bytes!("../assets/tammi.png");

/// Opens the window, on a file if one is given, and returns when it has been closed.
///
/// `language` is a code such as `fi`, to use in place of the one in the settings.
///
/// # Errors
/// Fails if there is no home folder or no window can be opened. A bad file is reported in the window.
pub(crate) fn run(file: Option<&Path>, language: Option<&str>) -> Result<(), Box<dyn Error>> {
    let home = Home::find()?;
    let settings = Settings::load(&home);
    let window = settings.as_ref().map(|settings| settings.window).unwrap_or_default();
    let viewport = ViewportBuilder::default()
        .with_app_id("tammi")
        .with_icon(eframe::icon_data::from_png_bytes(ICON)?)
        .with_inner_size(window.size)
        .with_min_inner_size(SMALLEST_WINDOW)
        .with_maximized(window.maximised);
    let options = eframe::NativeOptions { viewport, ..Default::default() };
    let create = |creation: &eframe::CreationContext<'_>| {
        let host = Host::new(&creation.egui_ctx, home, Liberties::ALL);
        let mut app = App::start(settings, host, language.and_then(Language::from_code));
        if let Some(file) = file {
            app.open(file);
        }
        Ok(Box::new(app) as Box<dyn eframe::App>)
    };
    eframe::run_native("Tammi", options, Box::new(create))
        .map_err(|error| format!("the window could not be opened: {error}").into())
}
