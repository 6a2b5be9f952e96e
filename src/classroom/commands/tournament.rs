//! `tournament`: a round robin, and ratings.

use std::path::PathBuf;

use serde::{Deserialize, Serialize};

use super::class_record;
use super::grade::{how_it_was_read, job_count, resumable};
use crate::app::Activity;
use crate::app::App;
use crate::app::Command;
use crate::app::CommandAnswer;
use crate::app::GameChoice;
use crate::app::players::refuse_a_misspelt_opponent;
use crate::classroom::doubt::DoubtKind;
use crate::classroom::intake::{IntakeOptions, Layout};
use crate::classroom::marking::Entry;
use crate::classroom::overrides::OverrideSheet;
use crate::classroom::pages::tournament as report;
use crate::classroom::record::{ClassOptions, ClassRecord, SeenIndex};
use crate::classroom::run::{players_of, usual_game};
use crate::classroom::store::Store;
use crate::classroom::students::{CandidateWork, Class, Student, StudentIndex, Work};
use crate::classroom::tournament::{NamedPlayer, Standings, Tournament, give_aliases};
use crate::desktop::Disk;
use crate::desktop::files::Draft;
use crate::games::board::matches::BoardOptions;
use crate::games::board::{BoardRules, Width};
use crate::games::{Conditions, Failure, GameFamily};
use crate::jobs::PlayerSpec;
use crate::jobs::board_games::{GameRequest, Solver};
use crate::jobs::matches::MatchGame;
use crate::language::{Language, Message, Result, ensure, messages, to_json};
use crate::report::{Block, Document, Tone};
use crate::scoring::assignment::Assignment;
use crate::scoring::slot::Slot;
use crate::text::with_id;

const ALIASES: &str = "aliases.csv";

messages! {
    enum TournamentNote in "tournament-" {
        BothGames,
        WidthOffABoard,
        AliasKey { path: PathBuf },
        WithheldWarnings { count: usize },
        Files { folder: PathBuf, files: Message },
    }
}

#[derive(Clone, Debug, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct TournamentRequest {
    /// Scripts, folders, zips, output folders of `grade`, and built-in opponents.
    pub players: Vec<PathBuf>,
    /// The number of games that each pair plays.
    pub games: u64,
    pub out: PathBuf,
    /// Whether to replace students' names with aliases. Only `aliases.csv` has the real names.
    #[serde(default)]
    pub aliases: bool,
    /// The students who do not play, by their names or ids.
    #[serde(default)]
    pub exclude: Vec<String>,
    /// The assignment to play, in a download that holds several.
    pub folder: Option<String>,
    pub roster: Option<PathBuf>,
    /// A marks file. Only its rows that choose a file or set lateness are used.
    pub marks: Option<PathBuf>,
    /// Overrules the layout that the download seems to have.
    pub layout: Option<Layout>,
    pub jobs: Option<usize>,
    pub seed: Option<u64>,
    /// For a board game, the only width to play on.
    pub width: Option<Width>,
    pub game: Option<GameChoice>,
    pub assignment: Option<PathBuf>,
}

#[derive(Serialize)]
#[serde(transparent)]
pub struct TournamentAnswer {
    pub standings: Standings,
    #[serde(skip)]
    document: Document,
}

impl Command for TournamentRequest {
    type Answer = TournamentAnswer;

    fn run(&self, app: &mut App) -> Result<TournamentAnswer, Failure> {
        let (builtins, paths) = builtins_and_paths(&self.players)?;
        let (folders, paths) = class_record::classes_and_downloads(&paths);
        let mut record = ClassRecord::default();
        class_record::take_in(&mut record, &folders, self.options(), &self.out)?;
        let assignment = match class_record::assignment(&record)? {
            None => app.assignment(None)?,
            named => named,
        };
        let mut conditions = app.conditions_of(assignment.as_ref(), self.game.as_ref())?;
        // Without an assignment, the game's default one decides which of a student's files plays.
        let usual = match conditions.rules {
            BoardRules::Jump => Assignment::for_any_script(),
            BoardRules::File(_) => Assignment::of_game(&app.game_info(&conditions.rules)?, &[]),
        };
        let class = self.read_class(&mut record, &folders, &paths, assignment.as_ref(), &usual)?;
        let game = match app
            .family_of(self.game.as_ref())
            .or(assignment.as_ref().and_then(Assignment::only_game))
        {
            None if builtins.is_empty() => common_game(&class.students)?,
            wanted => app.game_of(&builtins.iter().collect::<Vec<_>>(), wanted)?,
        };
        let builtin_specs = builtins.clone();
        let builtins = builtins.into_iter().map(|builtin| NamedPlayer {
            name: builtin.name().to_owned(),
            file: String::new(),
            spec: Ok(builtin),
        });
        let slot = assignment.as_ref().unwrap_or(&usual).slot_of_strategy(game);
        if let (Some(assignment), None) = (&assignment, app.family_of(self.game.as_ref())) {
            conditions.rules = assignment.conditions_for(&slot).rules;
        }
        let seen = SeenIndex::of(&record.last_seen);
        let mut students =
            class.students.iter().map(|it| player(it, &slot, &seen, &conditions)).collect();
        let key = self.aliases.then(|| give_aliases(&mut students));
        let (game, title) = match game {
            GameFamily::Board => {
                let (rules, mut info) = (&conditions.rules, app.game_info(&conditions.rules)?);
                if let (Some(assignment), None) = (&assignment, self.width) {
                    assignment.narrow_to_tested_widths(&mut info);
                }
                let seats = info.seats(self.width, None)?;
                // Solving a game, where that can be done, finds any fault in its rules before play.
                for seats in seats.chunk_by(|a, b| a.width == b.width) {
                    app.prepare(
                        &GameRequest::new(rules, seats, Solver::Preferred)
                            .played_by(&builtin_specs),
                    )?;
                }
                let options =
                    BoardOptions { openings: true, ..BoardOptions::new(rules.clone(), seats) };
                (MatchGame::Board(options), info.title)
            }
            GameFamily::Numeron => {
                ensure!(self.width.is_none(), TournamentNote::WidthOffABoard);
                (MatchGame::Numeron, game.into())
            }
        };
        let seats = game.on_a_board().map_or(1, |it| it.seats.len() as u64);
        let tournament = Tournament {
            game,
            title,
            players: students.into_iter().chain(builtins).collect(),
            is_anonymous: self.aliases,
            games: self.games.next_multiple_of(seats),
            // The default seed is fixed, so that running the same command again can resume. The
            // assignment's seed is not used, because it is secret and this one is published.
            seed: self.seed.unwrap_or(1),
        };

        let jobs = job_count(self.jobs, &conditions.limits);
        let (store, stage) = (Store::open(&self.out)?, app.observer.begin(Activity::Playing));
        let standings =
            tournament.play(&store, &*app.runner, jobs, &|it| stage.set(it)).map_err(resumable)?;
        let files = save(&standings, key.as_deref(), &store, app.language())?;

        let mut document = Document::default();
        document.text(report::summary(&standings));
        document.append(report::report(&standings, report::TERMINAL_COLUMNS));
        if self.aliases {
            let count = class.warnings.len();
            document.blocks.extend((count > 0).then(|| {
                Block::Text(Tone::Bad, TournamentNote::WithheldWarnings { count }.into())
            }));
            document.aside(TournamentNote::AliasKey { path: self.out.join(ALIASES) });
        } else {
            document.append(how_it_was_read(&class));
        }
        assignment
            .iter()
            .flat_map(class_record::notes_on_gone_rules)
            .for_each(|it| document.aside(it));
        if assignment.is_none() && self.game.is_none() {
            app.unused_game().into_iter().for_each(|it| document.say(Tone::Bad, it));
        }
        document.aside(TournamentNote::Files { folder: self.out.clone(), files });
        Ok(TournamentAnswer { standings, document })
    }
}

impl CommandAnswer for TournamentAnswer {
    fn into_document(self) -> Document {
        self.document
    }
}

impl TournamentRequest {
    fn options(&self) -> ClassOptions {
        let (roster, marks, folder) =
            (self.roster.clone(), self.marks.clone(), self.folder.clone());
        let options =
            ClassOptions { roster, marks, folder, layout: self.layout, ..ClassOptions::default() };
        options.with_assignment(self.assignment.as_deref())
    }

    /// Reads the class, keeping only the students who handed something in and are not excluded.
    fn read_class(
        &self,
        record: &mut ClassRecord,
        folders: &[PathBuf],
        paths: &[PathBuf],
        named: Option<&Assignment>,
        usual: &Assignment,
    ) -> Result<Class> {
        let assignment = named.unwrap_or(usual);
        if !paths.is_empty() {
            let mut intake = IntakeOptions::of(assignment);
            intake.skip.push(self.out.clone());
            if let Some(GameChoice::File(rules)) = &self.game {
                intake.skip.push(rules.clone());
            }
            let download = class_record::read(record, paths, intake, self.layout.is_some())?;
            record.add(download);
        }
        let sheets: Vec<OverrideSheet> = match &record.options.marks {
            Some(path) => vec![OverrideSheet::read(path, named)?],
            None => folders
                .iter()
                .map(|it| OverrideSheet::in_folder(it, named))
                .collect::<Result<_>>()?,
        };
        let marks = OverrideSheet::only_about_hand_ins(sheets);
        let mut class = Class::of(record, assignment, &marks.for_hand_ins())?;
        marks.by_student(&class, |_| f64::MAX)?;
        let index = StudentIndex::of(&class.students);
        let excluded =
            self.exclude.iter().map(|who| index.find(who)).collect::<Result<Vec<_>>>()?;
        let students = class.students.into_iter().enumerate();
        let plays = |(row, it): &(usize, Student)| {
            it.hand_ins().next().is_some() && !excluded.contains(row)
        };
        class.students = students.filter(plays).map(|it| it.1).collect();
        class.layouts.retain(|_, _| !paths.is_empty());
        Ok(class)
    }
}

fn builtins_and_paths(names: &[PathBuf]) -> Result<(Vec<PlayerSpec>, Vec<PathBuf>), Failure> {
    let (mut builtins, mut paths) = (Vec::new(), Vec::new());
    for name in names {
        match PlayerSpec::builtin(&name.to_string_lossy()) {
            Some(builtin) if builtins.contains(&builtin) => {}
            Some(builtin) => builtins.push(builtin),
            None => {
                refuse_a_misspelt_opponent(&Disk, name)?;
                paths.push(name.clone());
            }
        }
    }
    Ok((builtins, paths))
}

fn common_game(students: &[Student]) -> Result<GameFamily> {
    let play_both = GameFamily::ALL.into_iter().all(|game| players_of(game, students) >= 2);
    ensure!(!play_both, TournamentNote::BothGames);
    Ok(usual_game(students))
}

/// A student's player. If they have both an on-time and a late script, the one that `grade` counted
/// plays. If they have not been graded, the late one plays, since it is newer.
fn player(
    student: &Student,
    slot: &Slot,
    seen: &SeenIndex,
    conditions: &Conditions,
) -> NamedPlayer {
    let name = with_id(&student.name, student.id.as_deref());
    let counted = seen.find(&student.keys()).and_then(|it| it.work.scripts.get(&slot.file_name()));
    let rank =
        |it: &CandidateWork| it.work.script().map(|script| Some(&script.digest.0) == counted);
    let best = student.candidates(slot).into_iter().max_by_key(rank).expect("there is always one");
    let mixed = student.doubts.iter().find(|it| it.kind == DoubtKind::WhichAssignment);
    let work = mixed.map_or(best.work, |it| Work::InDoubt(it.clone()));
    let Entry { file, source, .. } = Entry::of(&work, slot.clone(), &conditions.limits);
    NamedPlayer { name, file, spec: source.map(|source| PlayerSpec::script(source, conditions)) }
}

/// Writes the tournament's files, and lists them. Only the page depends on the language.
fn save(
    standings: &Standings,
    key: Option<&[[String; 2]]>,
    store: &Store,
    language: Language,
) -> Result<Message> {
    let json = to_json(standings, Language::English);
    let files = [
        ("tournament.json", format!("{json:#}\n").into_bytes()),
        ("standings.csv", report::standings_csv(standings)?),
        ("crosstable.csv", report::crosstable_csv(standings)?),
        ("tournament.html", report::page(standings, language).into_bytes()),
    ];
    let key = key.map(report::aliases_csv).transpose()?.map(|bytes| (ALIASES, bytes));
    let drafts = files.iter().chain(&key).map(|(name, bytes)| Draft::of(&store.path(name), bytes));
    store.finish(drafts.collect::<Result<_>>()?)?;
    Ok(Message::list(files.map(|(name, _)| Message::verbatim(name))))
}
