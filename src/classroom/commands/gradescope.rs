//! `gradescope`: an assignment packed as an autograder.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::classroom::gradescope::{autograder_zip, check_binary, looks_like_sakusen};
use crate::desktop::Disk;
use crate::desktop::files;
use crate::games::Failure;
use crate::language::{Language, Message, bail, messages};
use crate::report::{Document, Tone};
use crate::scoring::assignment::Assignment;

const BUILD: &str = "RUSTFLAGS=\"-C target-feature=+crt-static\" \
    cargo build --release --target x86_64-unknown-linux-gnu";
const BUILT: &str = "target/x86_64-unknown-linux-gnu/release/sakusen";

messages! {
    enum PackingNote in "gradescope-" {
        WouldNotRun { path: PathBuf, cause: Message, build: String, built: PathBuf },
        NotSakusen { path: PathBuf },
        Wrote { path: PathBuf },
        DrewSeed { seed: String },
        LatenessIsItsOwn,
        InEnglish { language: String },
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct GradescopeRequest {
    pub assignment: PathBuf,
    /// A static Linux build of Sakusen to include. The default is the running program.
    pub binary: Option<PathBuf>,
    pub out: PathBuf,
}

#[derive(Serialize)]
pub struct GradescopeAnswer {
    pub written: Vec<String>,
    #[serde(skip)]
    document: Document,
}

impl Command for GradescopeRequest {
    type Answer = GradescopeAnswer;

    fn run(&self, app: &mut App) -> Result<GradescopeAnswer, Failure> {
        let mut assignment = Assignment::open(&Disk, &self.assignment)?;
        let drawn_seed = (!assignment.has_own_seed()).then(|| app.environment.secret_seed());
        assignment.seed = drawn_seed.unwrap_or(assignment.seed);
        app.check_assignment(&assignment)?;
        let path =
            self.binary.clone().map_or_else(std::env::current_exe, Ok).map_err(Message::from)?;
        let binary = std::fs::read(&path).map_err(files::cannot_read(&path))?;
        if let Err(cause) = check_binary(&binary) {
            let (build, built) = (BUILD.to_owned(), BUILT.into());
            bail!(PackingNote::WouldNotRun { path, cause, build, built });
        }
        let zip = autograder_zip(&assignment, &binary).map_err(files::cannot_write(&self.out))?;
        files::write(&self.out, zip)?;
        let mut document = Document::default();
        if !looks_like_sakusen(&binary) {
            document.say(Tone::Bad, PackingNote::NotSakusen { path });
        }
        document.text(PackingNote::Wrote { path: self.out.clone() });
        if let Some(seed) = drawn_seed {
            document.text(PackingNote::DrewSeed { seed: seed.to_string() });
        }
        if assignment.late_penalty.is_some() {
            document.aside(PackingNote::LatenessIsItsOwn);
        }
        // On Gradescope the output is in English unless the assignment sets `language`.
        if assignment.language.is_none() && app.language() != Language::default() {
            document.aside(PackingNote::InEnglish { language: app.language().to_string() });
        }
        Ok(GradescopeAnswer { written: vec![self.out.display().to_string()], document })
    }
}

impl CommandAnswer for GradescopeAnswer {
    fn into_document(self) -> Document {
        self.document
    }
}
