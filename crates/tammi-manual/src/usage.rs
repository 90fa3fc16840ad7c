//! A program's help, and its answer to a wrong call, in the user's language.

use std::{env, ffi::OsString, io::Write, process};

use clap::{Arg, Command, Error, Parser, builder::StyledStr, error::ErrorKind};
use tammi_words::Language;

use crate::phrasebook::{self, exact, translate};

/// Reads the program's arguments, or else [exits](exit).
pub fn parse<Arguments: Parser>() -> Arguments {
    let arguments: Vec<_> = env::args_os().collect();
    Arguments::try_parse_from(&arguments)
        .unwrap_or_else(|error| exit(Arguments::command(), &arguments, error))
}

/// Ends the program with the help or the error that these arguments gave, in the language that `--lang` among them
/// names, or else in the system's.
pub fn exit(program: Command, arguments: &[OsString], error: Error) -> ! {
    let language = language(arguments);
    if language != Language::Finnish {
        error.exit();
    }
    let error = Translator::run(program).0.try_get_matches_from(arguments).err().unwrap_or(error);
    let mut words = match error.kind() {
        ErrorKind::DisplayHelp | ErrorKind::DisplayHelpOnMissingArgumentOrSubcommand => {
            error.render().ansi().to_string()
        }
        _ => translate(&error.render().to_string(), language),
    };
    // Clap has no setting for these.
    for word in ["Usage:", "[OPTIONS]", "[COMMAND]"] {
        words = words.replace(word, exact(word).unwrap_or(word));
    }
    _ = match error.use_stderr() {
        true => write!(anstream::stderr(), "{words}"),
        false => write!(anstream::stdout(), "{words}"),
    };
    process::exit(error.exit_code())
}

/// The lines of a program's help that have no Finnish.
pub fn untranslated(program: Command) -> Vec<String> {
    Translator::run(program).1
}

fn language(arguments: &[OsString]) -> Language {
    let words = arguments.iter().filter_map(|it| it.to_str()).take_while(|&it| it != "--");
    let mut words = words.flat_map(|it| it.splitn(2, '=')).skip_while(|&it| it != "--lang");
    words.nth(1).and_then(Language::from_code).unwrap_or_else(Language::of_user)
}

#[derive(Default)]
struct Translator {
    missing: Vec<String>,
}

impl Translator {
    fn run(mut program: Command) -> (Command, Vec<String>) {
        // This adds the flags and commands that clap supplies itself.
        program.build();
        let mut translator = Self::default();
        (translator.command(program), translator.missing)
    }

    fn text(&mut self, english: &str) -> String {
        let lines = english.split('\n').map(|line| {
            phrasebook::line(line).unwrap_or_else(|| {
                self.missing.push(line.to_owned());
                line.to_owned()
            })
        });
        lines.collect::<Vec<_>>().join("\n")
    }

    fn styled(&mut self, english: Option<&StyledStr>) -> Option<String> {
        english.map(|it| self.text(&it.to_string()))
    }

    fn heading(&mut self, english: &str) -> Option<&'static str> {
        self.text(english);
        exact(english)
    }

    fn command(&mut self, mut command: Command) -> Command {
        if let Some(about) = self.styled(command.get_about()) {
            command = command.about(about);
        }
        if let Some(about) = self.styled(command.get_long_about()) {
            command = command.long_about(about);
        }
        if let Some(words) = self.styled(command.get_after_help()) {
            command = command.after_help(words);
        }
        command
            .subcommand_help_heading(exact("Commands").unwrap_or_default())
            .subcommand_value_name(exact("COMMAND").unwrap_or_default())
            .mut_args(|arg| self.argument(arg))
            .mut_subcommands(|command| self.command(command))
    }

    fn argument(&mut self, mut arg: Arg) -> Arg {
        if arg.is_hide_set() {
            return arg;
        }
        let usual = if arg.is_positional() { "Arguments" } else { "Options" };
        let heading = self.heading(arg.get_help_heading().unwrap_or(usual));
        let (help, long_help) = (self.styled(arg.get_help()), self.styled(arg.get_long_help()));
        let mut help = help.unwrap_or_default();
        if arg.get_action().takes_values() {
            help = format!("{help}{}", self.values(&arg)).trim_start().to_owned();
            let names = arg.get_value_names().unwrap_or_default().iter();
            let names: Vec<_> =
                names.map(|name| exact(name).map_or_else(|| name.clone(), Into::into)).collect();
            arg = arg.value_names(names).hide_default_value(true).hide_possible_values(true);
        }
        let arg = arg.help(help).help_heading(heading.unwrap_or(usual));
        long_help.into_iter().fold(arg, Arg::long_help)
    }

    /// What clap would add about the default and the choices.
    fn values(&mut self, arg: &Arg) -> String {
        let defaults = arg.get_default_values().iter().map(|it| it.to_string_lossy().into_owned());
        let choices = arg.get_possible_values().into_iter().filter(|it| !it.is_hide_set());
        let choices = choices.map(|choice| match self.styled(choice.get_help()) {
            Some(help) => format!("{} ({help})", choice.get_name()),
            None => choice.get_name().to_owned(),
        });
        let lists = [("default", defaults.collect()), ("possible values", Vec::from_iter(choices))];
        let lists = lists.into_iter().filter(|(_, list)| !list.is_empty());
        lists.map(|(name, list)| self.text(&format!(" [{name}: {}]", list.join(", ")))).collect()
    }
}
