//! Any game for two on a board: matches, exact odds, best chances, reviews, refutations and records.
//!
//! All of it is written over [`BoardGame`] and [`SolvedGame`]. What it gives is plain data, such as
//! a [`Diagram`] or a [`Line`], which can be shown without the rules.

pub mod analysis;
mod arrivals;
mod cell;
mod chances;
mod diagram;
pub mod disagreement;
mod forecast;
mod game;
pub mod imitation;
mod info;
mod line;
pub mod matches;
mod moves;
mod notation;
mod opponent;
mod player;
mod record;
pub mod refute;
pub mod review;
mod rules;
mod seat;
pub mod series;
mod solved;
pub mod subtask;
pub mod trial;
mod value;
mod walk;

pub use arrivals::Arrival;
pub use cell::{Cell, Colour, Width};
pub use chances::{ChanceTables, Chances};
pub use diagram::{Board, Diagram, MAX_CELLS, Perspective};
pub use game::{BoardGame, MoveSet, PositionNumber, SolvedGame, WalkSize};
pub use info::GameInfo;
pub use line::{Line, Ply, Situation};
pub use moves::{Move, Route};
pub use opponent::Opponent;
pub use player::{BoardPlayer, BoardScript, brief_context, context};
pub use record::{BoardPlay, BoardRecord};
pub use rules::{BoardRules, RulesFile};
pub use seat::Seat;
pub use solved::{SolvedMove, SolvedPosition};
pub use value::Value;
