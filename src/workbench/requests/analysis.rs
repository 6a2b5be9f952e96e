//! The requests of the workbench's views for practice, Numeron, and pinned or reported positions.

use crate::app::PlayerChoice;
use crate::app::analysis::duel::{DuelAnswer, DuelRequest};
use crate::app::analysis::mistakes::{MistakesAnswer, MistakesRequest};
use crate::app::analysis::positions::{AssessAnswer, AssessRequest};
use crate::app::analysis::secrets::{
    BranchAnswer, BranchRequest, HistogramAnswer, HistogramRequest, SecretAnswer, SecretRequest,
};
use crate::games::Failure;
use crate::workbench::call::PageCall;

/// Replaces a player's name from the page with the player itself. Fails if the name is not one that
/// the page may use.
fn admit(call: &PageCall, choice: &mut PlayerChoice) -> Result<(), Failure> {
    if let PlayerChoice::Named(name) = choice {
        *choice = call.player(&name.to_string_lossy())?;
    }
    Ok(())
}

/// Declares handlers that run a request of `app`, once the listed fields have been through [`admit`].
macro_rules! handlers {
    ($($name:ident($request:ty) -> $reply:ty: $($player:ident),+;)*) => {$(
        pub fn $name(
            call: &mut PageCall,
            mut request: $request,
        ) -> Result<$reply, Failure> {
            $(if let Some(choice) = Option::<&mut PlayerChoice>::from(&mut request.$player) {
                admit(call, choice)?;
            })+
            Ok(call.app.run(&request)?.0)
        }
    )*};
}

handlers! {
    duel(DuelRequest) -> DuelAnswer: player;
    histogram(HistogramRequest) -> HistogramAnswer: player;
    branch(BranchRequest) -> Option<BranchAnswer>: player;
    secret(SecretRequest) -> SecretAnswer: player;
    mistakes(MistakesRequest) -> MistakesAnswer: player, opponent;
    assess(AssessRequest) -> AssessAnswer: player;
}
