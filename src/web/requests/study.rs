//! What the views of practice, Numeron and kept positions ask.

use serde::Serialize;

use crate::app::PlayerChoice;
use crate::app::analysis::duel::DuelRequest;
use crate::app::analysis::mistakes::MistakesRequest;
use crate::app::analysis::positions::AssessRequest;
use crate::app::analysis::secrets::{BranchRequest, HistogramRequest, SecretRequest};
use crate::games::Failure;
use crate::web::call::WebCall;

/// Replaces a name from the page by the player that the workbench offers under it.
fn admit(call: &WebCall, choice: &mut PlayerChoice) -> Result<(), Failure> {
    if let PlayerChoice::Named(name) = choice {
        *choice = call.player(&name.to_string_lossy())?;
    }
    Ok(())
}

/// Each runs its request as it came, but for the fields that name a player.
macro_rules! handlers {
    ($($name:ident($request:ty): $($player:ident),+;)*) => {$(
        pub fn $name(
            call: &mut WebCall,
            mut request: $request,
        ) -> Result<impl Serialize + use<>, Failure> {
            $(if let Some(choice) = Option::<&mut PlayerChoice>::from(&mut request.$player) {
                admit(call, choice)?;
            })+
            call.app.run(&request)
        }
    )*};
}

handlers! {
    duel(DuelRequest): player;
    histogram(HistogramRequest): player;
    branch(BranchRequest): player;
    secret(SecretRequest): player;
    mistakes(MistakesRequest): player, opponent;
    assess(AssessRequest): player;
}
