//! The words of `--help`, which are found by the names of commands and flags.

use strum::VariantArray;

use crate::language::{Message, Phrase, messages};

messages! {
    #[derive(Clone, Copy, VariantArray)]
    enum CommandSummary in "about-" {
        Sakusen,
        Repl,
        Web,
        Init,
        Check,
        Play,
        Match,
        Sweep,
        Score,
        Tune,
        Explain,
        Solve,
        Review,
        Replay,
        Refute,
        Compare,
        Rules,
        Grade,
        Tournament,
        Export,
        Gradescope,
        Autograde,
        Completions,
        Help,
    }

    /// A flag's name alone serves every command that has no words of its own for it.
    #[derive(Clone, Copy, VariantArray)]
    enum FlagSummary in "flag-" {
        Help,
        Version,
        Json,
        Lang,
        AllPrinted,
        Width,
        First,
        Assignment,
        Game,
        Seed,
        Jobs,
        Layout,
        Folder,
        Out,
        Script,
        Set,
        Start,
        ReplScripts,
        WebScripts,
        WebPort,
        WebNoOpen,
        InitDir,
        InitAssignment,
        InitRules,
        CheckPosition,
        CheckHistory,
        CheckSetAnswer,
        CheckChance,
        PlayGame,
        PlayPlayer,
        PlayWidth,
        PlayFirst,
        PlaySave,
        MatchPlayers,
        MatchExact,
        MatchGames,
        MatchOpenings,
        MatchReplay,
        MatchSave,
        SweepPlayer,
        MatchSet,
        ScoreScripts,
        ScoreAssignment,
        ScoreGame,
        ScoreSolutions,
        TuneVary,
        TuneAgainst,
        TuneGames,
        TuneAssignment,
        ExplainPosition,
        ExplainHistory,
        ExplainToMove,
        ExplainAgainst,
        ExplainChance,
        SolvePosition,
        SolveToMove,
        ReviewSubjects,
        ReviewSide,
        ReviewSecret,
        ReviewGames,
        ReviewMarkdown,
        ReviewHtml,
        ReviewQuiz,
        ReplayRecord,
        ReplayStep,
        RefuteSave,
        ComparePlayers,
        RulesFile,
        GradePaths,
        GradeAssignment,
        GradeRoster,
        GradeMarks,
        GradeAdd,
        GradeLate,
        GradeArchive,
        GradeMoodle,
        GradeCanvasPoints,
        GradeAppeal,
        GradeNoShipped,
        TournamentEntrants,
        TournamentGames,
        TournamentAliases,
        TournamentExclude,
        TournamentRoster,
        TournamentMarks,
        ExportAssignment,
        ExportOut,
        ExportProgram,
        GradescopeAssignment,
        GradescopeBinary,
        GradescopeOut,
        AutogradeSubmission,
        AutogradeResults,
        CompletionsShell,
    }
}

pub fn of_command(command: &str) -> Option<Message> {
    find::<CommandSummary>(&format!("about-{command}"))
}

/// `id` is the name of the flag's field.
pub fn of_flag(command: &str, id: &str) -> Option<Message> {
    let flag = id.replace('_', "-");
    find::<FlagSummary>(&format!("flag-{command}-{flag}"))
        .or_else(|| find::<FlagSummary>(&format!("flag-{flag}")))
}

fn find<P: Phrase + VariantArray + Copy>(code: &str) -> Option<Message> {
    P::VARIANTS.iter().find(|it| it.code() == code).map(|&it| it.into())
}
