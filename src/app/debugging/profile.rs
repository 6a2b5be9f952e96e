//! `profile`: where a script's operations go, in one call or in the games of `check`.

use serde::{Deserialize, Serialize};

use super::CallChoice;
use crate::app::check::CheckRequest;
use crate::app::json::{FaultJson, serialize_as};
use crate::app::{Activity, App, Command, CommandAnswer, Figure, Status};
use crate::games::{CallInput, Failure, Fault, ScriptCall};
use crate::jobs::check::Coverage;
use crate::jobs::debugging::{ProfileGames, ProfiledGames, TraceCall};
use crate::language::Message;
use crate::report::debugging::profile::CostliestCall;
use crate::report::debugging::{self, CallFigure};
use crate::report::{Block, Document};
use crate::script::Source;
use crate::script::tracing::Profile;

#[derive(Clone, Debug, Default, Deserialize)]
#[serde(transparent)]
pub struct ProfileRequest {
    /// The call to profile. If no call is named, a strategy is profiled over the games of `check`.
    pub call: CallChoice,
}

pub struct ProfileAnswer {
    source: Source,
    pub profile: Profile,
    /// Whether the profile covers whole games, rather than one call.
    is_of_games: bool,
    pub costliest: Option<CostliestCall>,
    pub fault: Option<Fault>,
}

impl Command for ProfileRequest {
    type Answer = ProfileAnswer;

    fn run(&self, app: &mut App) -> Result<ProfileAnswer, Failure> {
        let CallChoice { script, settings, game, assignment, .. } = self.call.clone();
        let conditions = app.conditions(assignment.as_deref(), game.as_ref())?;
        if self.call.names_a_call()
            || self.call.source(script.as_ref(), None, &conditions, app)?.is_rules_file()
        {
            return self.of_one_call(app);
        }
        let request =
            CheckRequest { script, settings, game, assignment, ..CheckRequest::default() };
        let mut job = ProfileGames(request.plan(app)??.job);
        if job.0.coverage.games.is_empty() {
            // The script's tests play no games, so profile it in every game that it can play.
            job.0.coverage = Coverage::whole(None);
        }
        let ProfiledGames { profile, costliest, checked } = app.job(Activity::Tracing, &job)?;
        let limits = &job.0.conditions.limits;
        let costliest = costliest.map(|(operations, call)| {
            let limit =
                call.input.family().map_or(limits.top_level(), |it| limits.call(it)).operations;
            CostliestCall { call, operations, limit }
        });
        let (source, fault) = (job.0.source, checked.fault);
        Ok(ProfileAnswer { source, profile, is_of_games: true, costliest, fault })
    }
}

impl ProfileRequest {
    fn of_one_call(&self, app: &mut App) -> Result<ProfileAnswer, Failure> {
        let job = TraceCall { subject: self.call.resolve(app)?.subject, from: 1, count: 0 };
        let (summary, _) = app.job(Activity::Tracing, &job)?;
        let (operations, limit) = (summary.ending.operations, summary.ending.operation_limit);
        Ok(ProfileAnswer {
            source: job.subject.source,
            profile: summary.profile,
            is_of_games: false,
            costliest: Some(CostliestCall { call: job.subject.call, operations, limit }),
            fault: summary.ending.choice.err(),
        })
    }
}

impl CommandAnswer for ProfileAnswer {
    fn into_document(self) -> Document {
        let ProfileAnswer { source, profile, is_of_games, costliest, fault } = self;
        let mut document =
            debugging::profile::report(&source, &profile, costliest.as_ref(), is_of_games);
        document.blocks.extend(fault.map(Block::Fault));
        document
    }

    fn status(&self) -> Status {
        if self.fault.is_some() { Status::ScriptAtFault } else { Status::Done }
    }

    fn figures(&self) -> Vec<Figure> {
        let most = self.costliest.iter().filter(|_| self.is_of_games);
        let most = most.map(|it| Figure::count(CallFigure::CostliestCall, it.operations));
        [Figure::count(CallFigure::Operations, self.profile.operations)]
            .into_iter()
            .chain(most)
            .collect()
    }
}

#[derive(Serialize)]
struct ProfileJson<'a> {
    script: &'a str,
    #[serde(flatten)]
    fault: FaultJson,
    #[serde(flatten)]
    profile: &'a Profile,
    costliest: Option<CostliestJson<'a>>,
}

#[derive(Serialize)]
struct CostliestJson<'a> {
    operations: u64,
    limit: u64,
    #[serde(skip_serializing_if = "Option::is_none")]
    position: Option<String>,
    #[serde(skip_serializing_if = "Option::is_none")]
    history: Option<&'a [crate::games::numeron::Turn]>,
}

serialize_as!(ProfileAnswer => ProfileJson);

impl<'a> From<&'a ProfileAnswer> for ProfileJson<'a> {
    fn from(answer: &'a ProfileAnswer) -> Self {
        let costliest = |it: &'a CostliestCall| {
            let ScriptCall { input, .. } = &it.call;
            CostliestJson {
                operations: it.operations,
                limit: it.limit,
                position: if let CallInput::Board(board) = input {
                    Some(board.to_string())
                } else {
                    None
                },
                history: if let CallInput::History(turns) = input { Some(turns) } else { None },
            }
        };
        ProfileJson {
            script: &answer.source.name,
            fault: answer
                .fault
                .as_ref()
                .map_or_else(|| FaultJson::none(Message::default()), FaultJson::from),
            profile: &answer.profile,
            costliest: answer.costliest.as_ref().map(costliest),
        }
    }
}
