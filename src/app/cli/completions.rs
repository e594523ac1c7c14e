//! `popnroll completions`. The generated scripts for zsh and fish need mending.

use clap::{Arg, Command, CommandFactory, ValueEnum, ValueHint};
use clap_complete::Shell;

use super::args::Args;
use crate::app::text::joined;

const ZSH_COMMANDS: &str = r#"":: :_popnroll_commands""#;
const ZSH_COMMANDS_OR_FILES: &str =
    r#"":: : _alternative 'commands: :_popnroll_commands' 'files:file:_files'""#;
/// After a path in that place, the program's own options go on.
const ZSH_CASES: &str = "case $line[1] in\n";
const ZSH_CASES_WITH_A_PATH: &str =
    "case $line[1] in\n            (*[./]*) _popnroll && ret=0 ;;\n";
/// The script finds the subcommand with `argparse`, which gives up if the last option still lacks its
/// value. One more word will do as that value, and does no harm as a flag.
const FISH_WORDS: &str = "set -e cmd[1]";
const FISH_WORDS_AND_ONE_MORE: &str = "set -e cmd[1]; set -a cmd --help";

pub fn script(shell: Shell) -> String {
    // With a path before its subcommand, zsh's script would look for that one word too late.
    let program = if shell == Shell::Zsh { Args::without_path() } else { Args::command() };
    let mut program = with_hints(program).mut_subcommands(with_hints);
    let mut script = Vec::new();
    clap_complete::generate(shell, &mut program, "popnroll", &mut script);
    let script = String::from_utf8_lossy(&script);
    match shell {
        Shell::Zsh => script.replacen(ZSH_COMMANDS, ZSH_COMMANDS_OR_FILES, 1).replacen(
            ZSH_CASES,
            ZSH_CASES_WITH_A_PATH,
            1,
        ),
        Shell::Fish => {
            script.replace(FISH_WORDS, FISH_WORDS_AND_ONE_MORE) + &fish_arguments(&program)
        }
        _ => script.into_owned(),
    }
}

/// A value that is not said to be a path is none.
fn with_hints(command: Command) -> Command {
    command.mut_args(|arg| {
        let is_unhinted =
            arg.get_action().takes_values() && arg.get_value_hint() == ValueHint::Unknown;
        if is_unhinted { arg.value_hint(ValueHint::Other) } else { arg }
    })
}

/// fish's script says nothing of arguments, and so offers files for all of them.
fn fish_arguments(program: &Command) -> String {
    let takes_a_path = |arg: &Arg| arg.get_value_hint() != ValueHint::Other;
    let pathless = program.get_subcommands().filter(|it| !it.get_positionals().any(takes_a_path));
    let (pathless, shells) =
        (joined(pathless.map(Command::get_name), " "), joined(Shell::value_variants(), " "));
    format!(
        "complete -c popnroll -n '__fish_popnroll_using_subcommand {pathless}' -f\n\
         complete -c popnroll -n '__fish_popnroll_using_subcommand completions' -a '{shells}'\n"
    )
}
