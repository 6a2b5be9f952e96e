//! The flags and the kinds of value that several commands share.

use std::path::PathBuf;

use clap::builder::{PathBufValueParser, PossibleValuesParser, TypedValueParser};
use clap::{Args, ValueEnum};
use strum::VariantArray;

use crate::app::GameChoice;
use crate::games::board::{Colour, MAX_CELLS, Width};
use crate::games::numeron::Code;
use crate::games::{Order, Side};
use crate::language::{Language, Message, messages};
use crate::script::settings::Setting;
use crate::storage::files::has_ending;
use crate::text::typed;

messages! {
    enum BadValue in "usage-value-" {
        WholeNumber { least: String, most: String },
        Script,
    }
}

pub fn game() -> impl TypedValueParser<Value = GameChoice> {
    PathBufValueParser::new().map(GameChoice::from)
}

pub fn width() -> impl TypedValueParser<Value = Width> {
    whole_number(1, MAX_CELLS as u64).map(|cells| Width(cells as u8))
}

pub fn colour() -> impl TypedValueParser<Value = Colour> {
    PossibleValuesParser::new(["black", "white"])
        .map(|it| if it == "black" { Colour::Black } else { Colour::White })
}

pub fn side() -> impl TypedValueParser<Value = Side> {
    PossibleValuesParser::new(["a", "b"]).map(|it| if it == "a" { Side::A } else { Side::B })
}

fn language() -> impl TypedValueParser<Value = Language> {
    let names = PossibleValuesParser::new(Language::VARIANTS.iter().map(<&str>::from));
    names.map(|name| name.parse().expect("it is one of the names"))
}

/// Parses the path of an output file. A `.rhai` path is refused: if the user forgets the flag's
/// value, the script named after the flag would otherwise be overwritten.
pub fn output() -> impl TypedValueParser<Value = PathBuf> {
    PathBufValueParser::new().try_map(|path| match has_ending(&path, "rhai") {
        true => Err(Message::from(BadValue::Script)),
        false => Ok(path),
    })
}

pub fn positive() -> impl TypedValueParser<Value = u64> {
    whole_number(1, 1_000_000_000_000)
}

pub fn whole_number(least: u64, most: u64) -> impl TypedValueParser<Value = u64> {
    move |text: &str| {
        let number = typed(text).parse().ok().filter(|number| (least..=most).contains(number));
        let [least, most] = [least, most].map(|it| it.to_string());
        number.ok_or_else(|| Message::from(BadValue::WholeNumber { least, most }))
    }
}

pub fn secret(text: &str) -> Result<Code, Message> {
    typed(text).parse::<Code>().map_err(Message::from)
}

#[derive(Clone, Copy, PartialEq, ValueEnum)]
pub enum First {
    A,
    B,
    Alternate,
}

#[derive(Clone, Args)]
pub struct SeatArgs {
    #[arg(long, value_parser = width())]
    pub width: Option<Width>,
    #[arg(long, default_value = "alternate")]
    pub first: First,
}

impl SeatArgs {
    pub fn order(&self) -> Option<Order> {
        match self.first {
            First::A => Some(Order::First),
            First::B => Some(Order::Second),
            First::Alternate => None,
        }
    }
}

#[derive(Clone, Default, Args)]
pub struct AssignmentArg {
    #[arg(long, value_name = "NAME|FILE")]
    pub assignment: Option<PathBuf>,
}

#[derive(Clone, Default, Args)]
pub struct GameArg {
    #[arg(long, value_parser = game(), value_name = "jump|numeron|FILE")]
    pub game: Option<GameChoice>,
}

#[derive(Clone, Args)]
pub struct SeedArg {
    #[arg(long, value_parser = whole_number(0, u64::MAX))]
    pub seed: Option<u64>,
}

#[derive(Clone, Args)]
pub struct SetArg {
    #[arg(long, value_name = "NAME=VALUE")]
    pub set: Vec<Setting>,
}

#[derive(Clone, Args)]
pub struct StartArg {
    #[arg(long, value_name = "POSITION")]
    pub start: Option<String>,
}

#[derive(Clone, Args)]
pub struct JobsArg {
    #[arg(long, value_parser = whole_number(1, 256).map(|it| it as u16), value_name = "N")]
    pub jobs: Option<u16>,
}

/// The flags that every command takes.
#[derive(Clone, Copy, Default, Args)]
pub struct OutputArgs {
    #[arg(long, global = true)]
    pub json: bool,
    #[arg(long, global = true, value_parser = language())]
    pub lang: Option<Language>,
    #[arg(long, global = true)]
    pub all_printed: bool,
}
