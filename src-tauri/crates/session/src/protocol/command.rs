//! Reading a command, and handing it to its feature.

use chrono::NaiveDate;
use mancala_engine::Level;
use mancala_puzzles::{PuzzleGame, Theme};
use mancala_rules::{LineText, Rules, Side};
use serde::de::Error;
use serde_json::Value;

use super::context::Context;
use super::reply::{Done, Gives, Reply, Update};
use crate::failure::Failure;
use crate::features::analysis::best_turn::BestTurnView;
use crate::features::analysis::boards::AnalysisChange;
use crate::features::analysis::view::AnalysisView;
use crate::features::coach::analysis::Analysis;
use crate::features::coach::attempt::Attempt;
use crate::features::coach::hint::Hint;
use crate::features::coach::review::ReviewView;
use crate::features::daily::view::DailyDate;
use crate::features::puzzles::view::{PuzzleAnswer, PuzzleView, ThemeView};
use crate::features::records::book::RecordBook;
use crate::features::settings::preferences::Preferences;
use crate::features::share::commands::read_pasted;
use crate::features::share::pasted::tokens::Synonym;
use crate::features::share::pasted::view::Readings;
use crate::game::mode::Mode;
use crate::game::players::Name;
use crate::game::preset::Preset;
use crate::game::replay::Replay;
use crate::game::setup::Setup;
use crate::json;
use crate::notice::Notice;
use crate::now::Now;
use crate::save::import::ImportSummary;
use crate::search::{Halt, Oracle};
use crate::stamp::Stamp;

macro_rules! commands {
    ($($feature:ident { $(
        $(#[$doc:meta])*
        $name:ident($($(#[$ts:meta])* $argument:ident: $type:ty),* $(,)?) -> $reply:ty;
    )* })*) => {
        /// The name of every command that [`Command::parse`] knows.
        pub const COMMANDS: &[&str] = &[$($(stringify!($name),)*)*];

        $($(mod $name {
            #[allow(unused_imports, reason = "some commands take no arguments")]
            use super::*;

            #[derive(Clone, Debug)]
            #[cfg_attr(test, derive(ts_rs::TS), ts(optional_fields = nullable))]
            pub(super) struct Arguments {
                $($(#[cfg_attr(test, $ts)])* pub $argument: $type),*
            }

            impl Arguments {
                #[allow(unused_variables, reason = "some commands take no arguments")]
                pub(super) fn read(object: &json::Object) -> Result<Self, String> {
                    Ok(Self { $($argument: json::field(object, stringify!($argument))?),* })
                }
            }

            #[cfg(test)]
            #[derive(ts_rs::TS)]
            #[expect(dead_code, reason = "only its declaration is used")]
            pub(super) struct Signature {
                #[ts(inline)]
                args: Arguments,
                reply: $reply,
            }
        })*)*

        #[derive(Clone, Debug)]
        #[expect(non_camel_case_types, reason = "each is named as on the wire")]
        enum Call {
            $($($name($name::Arguments),)*)*
        }

        impl Call {
            fn read(command: &str, arguments: &json::Object) -> Result<Self, String> {
                match command {
                    $($(stringify!($name) => $name::Arguments::read(arguments).map(Self::$name),)*)*
                    _ => Err(serde_json::Error::unknown_variant(command, COMMANDS).to_string()),
                }
            }
        }

        /// Each command's arguments and reply.
        #[cfg(test)]
        #[derive(ts_rs::TS)]
        #[expect(dead_code, reason = "only its declaration is used")]
        pub(super) struct Commands {
            $($($(#[$doc])* #[ts(inline)] $name: $name::Signature,)*)*
        }

        impl Command {
            pub(crate) fn run(self, context: &mut Context, now: Now, oracle: Oracle<'_>) -> Result<Done, Halt> {
                match self.0 {
                    $($(Call::$name($name::Arguments { $($argument),* }) => {
                        Ok(Gives::<$reply>::done(context.$feature(now, oracle).$name($($argument),*)?))
                    })*)*
                }
            }
        }
    };
}

include!("commands.rs");

/// A well-formed command.
#[derive(Clone, Debug)]
pub struct Command(Call);

impl Command {
    /// Reads one of [`COMMANDS`] with its arguments: a JSON object, or null for none.
    pub fn parse(command: &str, arguments: Value) -> Result<Self, Failure> {
        Self::parse_text(command, &arguments.to_string())
    }

    /// Like [`parse`](Self::parse), for arguments that are still JSON text.
    pub fn parse_text(command: &str, arguments: &str) -> Result<Self, Failure> {
        read_arguments(command, arguments, |object| Call::read(command, object)).map(Self)
    }
}

/// Serves the one command that needs no session, for a host that loads its code apart.
pub fn list_readings(arguments: &str) -> Result<Reply, Failure> {
    let list_readings::Arguments { text, synonyms, turn } =
        read_arguments("list_readings", arguments, list_readings::Arguments::read)?;
    Ok(Reply::new(&read_pasted(&text, synonyms, turn)?))
}

fn read_arguments<T>(
    command: &str,
    arguments: &str,
    read: impl FnOnce(&json::Object) -> Result<T, String>,
) -> Result<T, Failure> {
    let object = match arguments.trim_ascii() {
        "null" => Ok(json::Object::new()),
        text if text.starts_with('{') => json::from_text(text),
        _ => Err("arguments must be an object".into()),
    };
    (object.and_then(|object| read(&object)))
        .map_err(|cause| Failure::BadRequest { detail: format!("{command}: {cause}") })
}
