//! The examples at the end of each command's help.

/// The example command lines for a command, each without the leading `sakusen`.
pub fn of(command: &str) -> &'static [&'static str] {
    match command {
        "sakusen" => {
            &["init", "match jump.rhai random --exact", "repl jump.rhai", "grade submissions.zip"]
        }
        "repl" => &["repl jump.rhai", "repl jump.rhai --assignment assignment.toml"],
        "web" => &["web", "web jump.rhai", "web jump.rhai --port 8080 --no-open"],
        "init" => &["init", "init week3", "init week4 --rules hexapawn"],
        "check" => &[
            "check jump.rhai",
            "check jump.rhai --position 110122002/111000222",
            "check numeron.rhai --history 0123:12,4567:01",
        ],
        "play" => &["play jump", "play jump greedy --width 10 --first opponent", "play numeron"],
        "match" => &[
            "match jump.rhai expert --exact",
            "match jump.rhai greedy --width 9 --games 1000 --seed 7",
            "match old.rhai new.rhai --openings",
            "match jump.rhai expert --start 110122002/111000222 --first a --exact",
        ],
        "sweep" => &["sweep numeron.rhai", "sweep optimal"],
        "score" => &["score jump.rhai", "score old.rhai new.rhai", "score jump.rhai --set DEPTH=3"],
        "tune" => &[
            "tune jump.rhai --vary DEPTH=1..=4",
            "tune jump.rhai --vary JUMP=1,2 --vary EDGE=-0.5,0.5 --against greedy",
        ],
        "explain" => &[
            "explain jump.rhai --position 110122002/111000222",
            "explain numeron.rhai --history 0123:12,4567:01",
        ],
        "trace" => &[
            "trace jump.rhai --position 110122002/111000222",
            "trace numeron.rhai --history 0123:12 --from 500 --steps 20",
        ],
        "debug" => &[
            "debug jump.rhai --position 110122002/111000222",
            "debug jump.rhai --record games/game-3.toml --turn 7",
            "debug --test 2 --assignment assignment.toml",
        ],
        "profile" => &["profile jump.rhai", "profile numeron.rhai --history 0123:12"],
        "solve" => &["solve 111000222/111000222", "solve 1110000222/1110000222 --to-move white"],
        "review" => &[
            "review jump.rhai expert --markdown report.md",
            "review games/game-3.toml",
            "review jump.rhai greedy --quiz",
            "review numeron.rhai --secret 9876",
        ],
        "replay" => &["replay games/game-3.toml --step"],
        "refute" => &["refute jump.rhai", "refute jump.rhai --width 9 --save lines"],
        "compare" => &["compare old.rhai new.rhai", "compare minimax numeron.rhai"],
        "rules" => &["rules my_game.rhai", "rules othello_rules.rhai --width 4"],
        "grade" => &[
            "grade jump.rhai",
            "grade submissions.zip --assignment assignment.toml",
            "grade submissions.zip --moodle worksheet.csv",
        ],
        "tournament" => {
            &["tournament submissions.zip expert greedy", "tournament scripts --game numeron"]
        }
        "export" => &[
            "export assignment.toml --out class.html",
            "export assignment.toml --out class.zip --program sakusen.exe",
            "export assignment.toml --out handout/assignment.toml",
        ],
        "gradescope" => &["gradescope assignment.toml --binary static/sakusen"],
        "autograde" => &["autograde submission --assignment jump --results results.json"],
        "completions" => &[
            "completions bash > ~/.local/share/bash-completion/completions/sakusen",
            "completions powershell >> $PROFILE",
        ],
        _ => &[],
    }
}

/// Whether the command's help should list the built-in opponents.
pub fn takes_players(command: &str) -> bool {
    ["sakusen", "play", "match", "sweep", "review", "compare", "tournament"].contains(&command)
}
