//! Putting the site together from `apps/web/site` and the compiled module.

use std::{
    hash::{DefaultHasher, Hash, Hasher},
    path::{Path, PathBuf},
};

use anyhow::Result;
use xshell::Shell;

const SOURCE: &str = "apps/web/site";
/// What is kept at the top. Everything else is in a folder named for its contents, so that no cache mixes two versions.
const PAGES: [&str; 3] = ["index.html", "manifest.webmanifest", "sw.js"];

/// Replaces `site` with a new one. `bindings` is the folder that wasm-bindgen wrote.
pub(super) fn assemble(shell: &Shell, bindings: &Path, site: &Path) -> Result<()> {
    let source = Path::new(SOURCE);
    let mut paths: Vec<PathBuf> = shell.read_dir(source.join("app"))?;
    paths.extend(["tammi.js", "tammi_bg.wasm"].map(|name| bindings.join(name)));
    let mut files = Vec::new();
    for path in paths {
        let name = path.file_name().unwrap_or_default().to_string_lossy().into_owned();
        files.push((name, shell.read_binary_file(path)?));
    }
    // One sheet is one request.
    let sheets = shell.read_dir(source.join("style"))?.into_iter().map(|it| shell.read_file(it));
    files.push(("style.css".into(), sheets.collect::<Result<String, _>>()?.into_bytes()));
    let pages = PAGES.map(|name| shell.read_file(source.join(name)));
    let pages = pages.into_iter().collect::<Result<Vec<_>, _>>()?;

    let mut hasher = DefaultHasher::new();
    (&files, &pages).hash(&mut hasher);
    let app = format!("app-{:016x}", hasher.finish());
    shell.remove_path(site)?;
    for (name, bytes) in &files {
        shell.write_file(site.join(&app).join(name), bytes)?;
    }
    let names: Vec<_> = files.iter().map(|(name, _)| name.as_str()).collect();
    for (name, page) in PAGES.iter().zip(pages) {
        let page = page.replace("{{app}}", &app).replace("{{files}}", &names.join(" "));
        shell.write_file(site.join(name), page)?;
    }
    Ok(())
}
