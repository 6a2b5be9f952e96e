//! A person's Numeron duel in the workbench. Each request replays the duel from a list of steps, so
//! that the page's URL can hold the whole game.

use serde::{Deserialize, Serialize};

use super::JsonOnly;
use super::secrets::{CountedTurn, typed_code, with_counts};
use crate::app::json::FaultJson;
use crate::app::play::{LiveDuel, LiveGame, NumeronTurn, PlayRequest};
use crate::app::{App, Command, GameChoice, PlayerChoice};
use crate::games::chance::Stream;
use crate::games::numeron::{Answer, Code, Turn, candidates};
use crate::games::{Failure, Fault, Outcome, Printout, Side};
use crate::jobs::turns::Reply;
use crate::language::Message;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct DuelRequest {
    pub player: PlayerChoice,
    /// Who guesses first. The person is side A.
    pub first: Side,
    pub seed: u64,
    pub steps: Vec<DuelStep>,
}

/// One action of the person in a duel. A guess or a secret is the text that the person typed.
#[derive(Clone, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
pub enum DuelStep {
    Guess(String),
    Answer(Turn),
    /// The person tells their secret, which is used to correct their first wrong answer. The page
    /// asks for the secret after a contradiction, and also at the end of the game, since the person
    /// could win by a wrong answer that contradicts nothing.
    Reveal(String),
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
pub struct DuelAnswer {
    /// The steps of the request that were played. If a step answers a guess that the opponent no
    /// longer makes, for example because its script was edited, that step and all later steps are
    /// left out.
    steps: Vec<DuelStep>,
    #[serde(flatten)]
    stage: DuelStage,
    person: Search,
    opponent: Search,
    /// The answer that was corrected, if the last step revealed the person's secret.
    corrected: Option<Correction>,
    fault: Option<FaultJson>,
    printed: Message,
    /// The opponent's random stream before it chose its secret, and then before each of its
    /// guesses.
    streams: Vec<Stream>,
}

#[derive(Serialize)]
#[serde(tag = "stage", rename_all = "lowercase")]
#[cfg_attr(test, derive(ts_rs::TS))]
enum DuelStage {
    Guess,
    Answer {
        guess: Code,
        answers: Vec<Answer>,
    },
    /// No secret fits all the person's answers. `guess` is the opponent's next guess. It is `None`
    /// if the opponent returned -1, which is the correct reply here, or had a fault.
    Contradiction {
        guess: Option<Code>,
    },
    Over {
        outcome: Outcome,
        secret: Option<Code>,
        /// The person's secret, if they have told it and all their answers fit it.
        checked: Option<Code>,
    },
}

/// One side's guesses so far, and the secrets that still fit the answers to them.
#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Search {
    turns: Vec<CountedTurn>,
    fitting: Vec<Code>,
}

#[derive(Serialize)]
#[cfg_attr(test, derive(ts_rs::TS))]
struct Correction {
    /// Which of the person's answers was wrong, counted from 1.
    number: usize,
    said: Turn,
    right: Answer,
}

/// What the opponent has printed, and its fault.
#[derive(Default)]
struct OpponentOutput {
    printed: Vec<Message>,
    fault: Option<Fault>,
}

impl OpponentOutput {
    fn note<T>(&mut self, reply: Reply<T>) -> Option<T> {
        self.printed.push(Printout::in_words(&reply.printed));
        reply.choice.map_err(|fault| self.fault = Some(fault)).ok()
    }

    /// Has the opponent play until the person must.
    fn let_opponent_play(&mut self, game: &mut LiveDuel, app: &mut App) -> Result<(), Failure> {
        if game.turn() == NumeronTurn::OpponentSetsSecret {
            self.note(game.opponent_sets_secret(app)?);
        }
        if game.turn() == NumeronTurn::OpponentGuesses {
            self.note(game.opponent_guesses(app)?);
        }
        Ok(())
    }
}

impl Command for DuelRequest {
    type Answer = JsonOnly<DuelAnswer>;

    fn run(&self, app: &mut App) -> Result<Self::Answer, Failure> {
        let mut game = self.new_game(app)?;
        let (mut output, mut steps, mut corrected) = (OpponentOutput::default(), Vec::new(), None);
        output.let_opponent_play(&mut game, app)?;
        let mut told = None;
        for step in &self.steps {
            corrected = None;
            steps.push(match (step, game.turn()) {
                (DuelStep::Guess(text), NumeronTurn::PersonGuesses) => {
                    let guess = typed_code(text)?;
                    game.person_guesses(guess)?;
                    DuelStep::Guess(guess.into())
                }
                (DuelStep::Answer(turn), NumeronTurn::PersonAnswers(to)) if turn.guess == to => {
                    game.person_answers(turn.answer)?;
                    step.clone()
                }
                (DuelStep::Reveal(text), NumeronTurn::Contradiction | NumeronTurn::Over) => {
                    let secret = *told.insert(typed_code(text)?);
                    corrected = game.wrong_answers(secret).first().map(|&(index, said)| {
                        Correction { number: index + 1, said, right: said.guess.answer(secret) }
                    });
                    game.mend(secret)?;
                    DuelStep::Reveal(secret.into())
                }
                _ => break,
            });
            output.let_opponent_play(&mut game, app)?;
        }
        let stage = match (game.turn(), game.record()) {
            (_, Some(record)) => {
                let checked = told.filter(|&secret| game.wrong_answers(secret).is_empty());
                DuelStage::Over { outcome: record.result, secret: game.revealed_secret(), checked }
            }
            (NumeronTurn::PersonAnswers(guess), _) => {
                DuelStage::Answer { guess, answers: Answer::all().collect() }
            }
            (NumeronTurn::Contradiction, _) => {
                let guess = output.note(game.opponent_on_contradiction(app)?).flatten();
                DuelStage::Contradiction { guess }
            }
            _ => DuelStage::Guess,
        };
        let [person, opponent] = [Side::A, Side::B].map(|side| Search {
            turns: with_counts(game.history(side)),
            fitting: candidates(game.history(side)),
        });
        let fault = output.fault.as_ref().map(Into::into);
        let printed = Message::joined(output.printed, Message::default());
        let streams = game.opponents_streams();
        Ok(JsonOnly(DuelAnswer {
            steps,
            stage,
            person,
            opponent,
            corrected,
            fault,
            printed,
            streams,
        }))
    }
}

impl DuelRequest {
    fn new_game(&self, app: &mut App) -> Result<LiveDuel, Failure> {
        let request = PlayRequest {
            start: None,
            game: GameChoice::Numeron,
            player: Some(self.player.clone()),
            width: None,
            first: Some(self.first),
            save: None,
            seed: Some(self.seed),
        };
        match request.run(app)?.next_game(app)? {
            LiveGame::Numeron(game) => Ok(*game),
            LiveGame::Board(_) => unreachable!("the game is Numeron"),
        }
    }
}
