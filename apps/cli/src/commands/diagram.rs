//! `tammi diagram`

use std::{
    io::Write,
    num::NonZeroUsize,
    path::{Path, PathBuf},
    process::ExitCode,
    time::Duration,
};

use anyhow::{Context, Result, bail};
use clap::{
    ValueEnum,
    builder::{PossibleValuesParser, TypedValueParser},
};
use tammi_core::{Game, Side, Square};
use tammi_diagram::{Animation, Diagram, PieceSet, Style};
use tammi_store::Content;
use tammi_text::{Text, say};

use crate::{
    arguments::{Fen, wrong_call},
    input, output,
};

#[derive(clap::Args)]
pub(crate) struct Args {
    /// A file of games; SVG and PNG show a game's last position, and GIF plays it through
    #[arg(conflicts_with = "fen")]
    file: Option<PathBuf>,

    #[command(flatten)]
    fen: Fen,

    /// The picture to write: a name that ends in .svg, .png or .gif, or - for standard output
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,

    /// The format [default: from the name]
    #[arg(long, value_name = "FORMAT")]
    to: Option<Format>,

    /// Which game of the file [default: 1]
    #[arg(long, value_name = "N", requires = "file")]
    game: Option<NonZeroUsize>,

    /// Stop after this many plies; 0 is the start
    #[arg(long, value_name = "N", requires = "file")]
    ply: Option<usize>,

    /// Draw an arrow, as in 11-15 or 2x11x18; may be repeated
    #[arg(long, value_name = "PATH", value_delimiter = ',')]
    arrow: Vec<tammi_core::Path>,

    /// Tint squares, as in 14,18
    #[arg(long, value_name = "SQUARES", value_delimiter = ',')]
    highlight: Vec<Square>,

    /// The width and height in pixels, from 64 to 4096
    #[arg(long, value_name = "PIXELS", default_value_t = 680, value_parser = size())]
    size: u16,

    /// Seconds a ply in a GIF, from 0.02 to 60
    #[arg(long, value_name = "SECONDS", default_value = "1", value_parser = pace)]
    pace: Duration,

    #[command(flatten)]
    look: Look,
}

/// How diagrams look, here and in `tammi convert --to html`.
#[derive(clap::Args)]
#[command(next_help_heading = "Diagrams")]
pub(crate) struct Look {
    /// The board and pieces
    #[arg(long, default_value = "tournament", value_parser = piece_set())]
    set: PieceSet,

    /// Put Black at the bottom
    #[arg(long)]
    flip: bool,

    /// Leave out the square numbers
    #[arg(long)]
    no_numbers: bool,
}

impl Look {
    pub(crate) fn style(&self) -> Style {
        let bottom = if self.flip { Side::Black } else { Side::White };
        Style::default().pieces(self.set).seen_by(bottom).numbers(!self.no_numbers)
    }
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
enum Format {
    Svg,
    Png,
    Gif,
}

pub(crate) fn run(args: &Args, text: &Text) -> Result<ExitCode> {
    let by_name = || Format::from_str(args.output.extension()?.to_str()?, true).ok();
    let Some(format) = args.to.or_else(by_name) else { wrong_call(text, "picture-no-format") };
    if format == Format::Gif && !(args.arrow.is_empty() && args.highlight.is_empty()) {
        wrong_call(text, "picture-no-arrows");
    }
    let mut game = match &args.file {
        Some(file) => read_game(file, args.game, text)?,
        None => Game::from_position(args.fen.position(text)?),
    };
    if let Some(ply) = args.ply {
        let plies = game.moves().len();
        if ply > plies {
            bail!(say!(text, "picture-no-ply", plies));
        }
        (ply..plies).for_each(|_| _ = game.undo());
    }

    let style = args.look.style().size(args.size);
    let content = match format {
        Format::Svg => Content::Svg,
        Format::Png => Content::Png,
        Format::Gif => Content::Gif,
    };
    let mut out = output::Out::open(Some(&args.output), content, args.file.as_slice(), text)?;
    match format {
        Format::Svg => out.write_all(diagram(&game, style, args).to_svg().as_bytes()),
        Format::Png => out.write_all(&diagram(&game, style, args).to_png()),
        Format::Gif => Animation::new(&game, style).pace(args.pace).write_gif(&mut out),
    }?;
    out.finish(true)?;
    Ok(ExitCode::SUCCESS)
}

fn diagram(game: &Game, style: Style, args: &Args) -> Diagram {
    let last_move = game.moves().last().into_iter().flat_map(|mv| mv.path().to_vec());
    let tinted = args.highlight.iter().copied().chain(last_move);
    let diagram = Diagram::new(game.position(), style).highlight(tinted);
    args.arrow.iter().fold(diagram, |diagram, path| diagram.arrow(path.iter().copied()))
}

fn read_game(path: &Path, number: Option<NonZeroUsize>, text: &Text) -> Result<Game> {
    let (name, wanted) = (path.to_string_lossy(), number.map_or(1, NonZeroUsize::get));
    let mut games = input::games(path, text);
    let found = games.find(|entry| entry.as_ref().map_or(true, |entry| entry.number() == wanted));
    let entry = found
        .with_context(|| say!(text, "picture-no-game", file = name.clone(), game = wanted))??;
    if let Some(error) = text.game_error(&name, &entry) {
        bail!(error);
    }
    let mut notes = text.game_warnings(&name, &entry);
    if number.is_none() && games.next().is_some() {
        notes.push(say!(text, "picture-first-game", file = name.clone()));
    }
    notes.iter().for_each(|note| output::note(note));
    Ok(entry.record().game())
}

fn piece_set() -> impl TypedValueParser<Value = PieceSet> {
    let ids = PieceSet::ALL.iter().map(|set| set.key());
    PossibleValuesParser::new(ids).map(|id| PieceSet::from_key(&id).unwrap_or_default())
}

fn size() -> impl TypedValueParser<Value = u16> {
    clap::value_parser!(u16)
        .range(i64::from(*Style::SIZES.start())..=i64::from(*Style::SIZES.end()))
}

fn pace(seconds: &str) -> Result<Duration, &'static str> {
    let seconds = seconds.parse().ok().filter(|seconds| (0.02..=60.0).contains(seconds));
    seconds.map(Duration::from_secs_f64).ok_or("give a number of seconds from 0.02 to 60")
}
