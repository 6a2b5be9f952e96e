//! Round robins in both games.

use serde_json::Value;

use crate::support::*;

fn standing<'a>(tournament: &'a Value, player: &str) -> &'a Value {
    let found = list(&tournament["standings"]).iter().find(|it| it["player"] == player);
    found.unwrap_or_else(|| panic!("no {player} in {tournament:#}"))
}

/// The score of one player against another.
fn against(tournament: &Value, player: &str, other: &str) -> f64 {
    let place = |name| list(&tournament["standings"]).iter().position(|it| it["player"] == name);
    number(&tournament["crosstable"][place(player).unwrap()][place(other).unwrap()])
}

#[test]
fn a_jump_tournament_is_the_same_in_every_format_and_for_any_jobs() {
    let folder = class("", &[("high", HIGHEST), ("low", LOWEST), ("学生一", RANDOM)]);
    let line = "tournament class perfect --games 38";
    let tournament = folder.json(&format!("{line} --jobs 1"));
    assert_eq!(tournament, read_json(&folder, "tournament/tournament.json"));
    assert_eq!(tournament["games_per_pair"], 40);
    assert_eq!(standing(&tournament, "perfect")["rank"], 1);
    assert_eq!(standing(&tournament, "high")["rank"], 2);
    let both_ways = against(&tournament, "high", "low") + against(&tournament, "low", "high");
    assert!((both_ways - 1.0).abs() < 1e-9);

    let players = column(&csv_rows(&folder, "tournament/standings.csv"), "player");
    assert_eq!(players[..2], ["perfect", "high"]);
    assert_eq!(csv_rows(&folder, "tournament/crosstable.csv")[0][1..], players);
    assert_has(&succeed(&folder, &format!("{line} --jobs 3 --out again")), "Crosstable");
    for file in ["tournament.json", "tournament.html"] {
        let [first, second] =
            ["tournament", "again"].map(|it| folder.read(&format!("{it}/{file}")));
        assert_has(&first, "学生一");
        assert_eq!(first, second);
    }
}

#[test]
fn deterministic_scripts_meet_in_many_different_games() {
    let folder = class("", &[("high", HIGHEST), ("low", LOWEST)]);
    let wins = [1, 2, 3].map(|seed| {
        let tournament = folder.json(&format!("tournament class --games 200 --seed {seed}"));
        number(&standing(&tournament, "high")["wins"])
    });
    // Four games played fifty times each would give the same count for every seed.
    assert!(wins.iter().any(|&count| count != wins[0]), "{wins:?}");
}

#[test]
fn twins_share_their_openings_and_so_their_rank_and_rating() {
    let scripts = [("a", HIGHEST), ("b", LOWEST), ("c", HIGHEST), ("d", "fn myplay(b, w) { -1 }")];
    let tournament = class("", &scripts).json("tournament class greedy expert --games 20");
    assert_eq!(against(&tournament, "a", "c"), 0.5);
    for key in ["wins", "rank", "rating", "interval"] {
        assert_eq!(standing(&tournament, "a")[key], standing(&tournament, "c")[key], "{key}");
    }
}

#[test]
fn a_clean_sweep_has_finite_ratings() {
    let folder = class("", &[("a", HIGHEST), ("b", "fn myplay(board, width) { -1 }")]);
    let tournament = folder.json("tournament class");
    assert_eq!(standing(&tournament, "a")["wins"], 100);
    for player in list(&tournament["standings"]) {
        let [low, high] = [0, 1].map(|end| number(&player["interval"][end]));
        let rating = number(&player["rating"]);
        assert!(0.0 < low && low < rating && rating < high && high < 3000.0, "{player}");
    }
}

#[test]
fn a_fault_costs_only_that_scripts_games() {
    let folder = class(&quick("limits.jump_operations = 5000"), &[("a", RANDOM), ("z", LOWEST)]);
    let line = "tournament class --assignment a.toml --games 40";
    let before = folder.json(line);
    folder.write("class/endless.rhai", ENDLESS).write("class/broken.rhai", BROKEN);
    let after = folder.json(&format!("{line} --out afresh"));
    assert_eq!(against(&after, "a", "z"), against(&before, "a", "z"));
    assert_eq!(["a", "endless", "z"].map(|it| &standing(&after, it)["forfeits"]), [0, 80, 0]);
    assert_eq!(after["absent"][0]["player"], "broken");
    assert_eq!(after["absent"][0]["verdict"], "compile_error");
}

#[test]
fn numeron_secrets_are_uniform_whatever_a_script_would_choose() {
    let forfeiter = format!("{FIRST_THAT_FITS}\nfn set_answer() {{ 1111 }}");
    let folder = class("", &[("a", &forfeiter), ("b", "fn make_guess(history) { 1111 }")]);
    let tournament = folder.json("tournament class optimal --games 60");
    assert_eq!(tournament["game"], "numeron");
    assert_eq!(standing(&tournament, "a")["forfeits"], 0);
    assert!(number(&standing(&tournament, "a")["draws"]) > 0.0);
    assert_eq!(standing(&tournament, "b")["losses"], 120);
}

#[test]
fn a_killed_tournament_resumes() {
    let limits = format!("{NO_OPERATION_LIMIT}limits.jump_seconds = 60");
    let folder = class(&quick(&limits), &[("a", RANDOM), ("b", LOWEST), ("c", ENDLESS)]);
    let line = "tournament class --assignment a.toml --games 8 --jobs 1";
    let pairs_played = || {
        let journal = std::fs::read_to_string(folder.path("tournament/.state/pairs"));
        journal.unwrap_or_default().lines().filter(|line| line.ends_with(']')).count()
    };
    drop(Running::until(&folder, line, || pairs_played() == 1));
    folder.write("class/c.rhai", HIGHEST);
    assert_eq!(folder.json(line), folder.json(&format!("{line} --out afresh")));
    assert_eq!(pairs_played(), 3);
}

#[test]
fn only_the_page_depends_on_the_language() {
    let folder = class("", &[("a", HIGHEST), ("b", LOWEST), ("c", BROKEN)]);
    succeed(&folder, "tournament class --games 8 --out en");
    assert_has(&succeed(&folder, "tournament class --games 8 --out ja --lang ja"), "順位表");
    for file in ["tournament.json", "standings.csv", "crosstable.csv"] {
        assert_eq!(folder.read(&format!("en/{file}")), folder.read(&format!("ja/{file}")));
    }
    assert_has(&folder.read("ja/tournament.html"), "対局できなかったプレイヤー");
}

#[test]
fn players_of_one_name_are_told_apart() {
    let folder = class("", &[("greedy", "fn myplay(board, width) { -1 }")]);
    folder.write("old/jump.rhai", LOWEST).write("new/jump.rhai", HIGHEST);
    let tournament = folder.json("tournament old/jump.rhai new/jump.rhai class greedy --games 20");
    let players = column(&csv_rows(&folder, "tournament/standings.csv"), "player");
    let named =
        |part: &str| match players.iter().filter(|it| it.contains(part)).collect::<Vec<_>>()[..] {
            [player] => player.as_str(),
            _ => panic!("not one `{part}` in {players:?}"),
        };
    assert!(against(&tournament, named("new"), named("old")) > 0.5);
    assert_eq!(against(&tournament, "greedy", named("greedy.rhai")), 1.0);
}

#[cfg(target_os = "linux")]
#[test]
fn a_pair_that_the_machine_fails_is_neither_counted_nor_kept() {
    let large = "fn myplay(board, width) { let a = []; a.pad(100_000_000, 0); moves(board, 1)[0] }";
    let limits = "limits.memory_mib = 4000\nlimits.jump_operations = 1_000_000_000_000";
    let folder = class(&quick(limits), &[("a", HIGHEST), ("b", LOWEST), ("c", large)]);
    let line = "ulimit -v 1200000; \"$0\" tournament class --assignment a.toml --games 4 --jobs 1";
    let run = folder.program("sh").args(["-c", line, crate::common::BINARY]).output().unwrap();
    let error = String::from_utf8_lossy(&run.stderr);
    assert_eq!(run.status.code(), Some(2), "{error}");
    assert_has(&error, "2 pairs could not be played");
    assert_has(&error, "b against c");
    assert!(!folder.path("tournament/tournament.json").exists());
    assert_eq!(folder.read("tournament/.state/pairs").trim().lines().count(), 1);
}

#[test]
fn an_unclear_field_is_refused() {
    let both = format!("{HIGHEST}\n{FIRST_THAT_FITS}");
    let folder = class("", &[("a", &both), ("b", &both)]);
    assert_has(&refusal(&folder, "tournament class"), "--game");
    assert_has(&refusal(&folder, "tournament class/a.rhai --game jump"), "two players");
    assert_has(&refusal(&folder, "tournament class gredy"), "`greedy`");
}

#[test]
fn aliases_leave_no_name_but_in_their_key() {
    let folder = class("", &[("studenta", LOWEST), ("studentb", HIGHEST), ("studentc", BROKEN)]);
    let shown = succeed(&folder, "tournament class greedy --games 4 --aliases");
    let files = ["tournament.json", "tournament.html", "standings.csv", "crosstable.csv"];
    for text in
        files.map(|name| folder.read(&format!("tournament/{name}"))).into_iter().chain([shown])
    {
        assert!(
            !text.contains("studenta") && !text.contains("studentb") && !text.contains("studentc"),
            "{text}"
        );
        assert_has(&text, "greedy");
    }
    assert_eq!(
        column(&csv_rows(&folder, "tournament/aliases.csv"), "player"),
        ["studenta", "studentb", "studentc"]
    );
}

#[test]
fn a_japanese_reader_gets_aliases_in_katakana_and_the_same_data() {
    let folder = class("", &[("studenta", LOWEST), ("studentb", HIGHEST), ("studentc", BROKEN)]);
    let line = "tournament class greedy --games 4 --aliases";
    succeed(&folder, &format!("{line} --lang en --out en"));
    let shown = succeed(&folder, &format!("{line} --lang ja --out ja"));
    for name in ["tournament.json", "standings.csv", "crosstable.csv", "aliases.csv"] {
        assert_eq!(folder.read(&format!("en/{name}")), folder.read(&format!("ja/{name}")));
    }
    let key = csv_rows(&folder, "ja/aliases.csv");
    for (alias, japanese) in column(&key, "alias").iter().zip(column(&key, "alias_ja")) {
        for text in [&shown, &folder.read("ja/tournament.html")] {
            assert!(text.contains(&japanese) && !text.contains(alias), "{text}");
        }
        assert_has(&folder.read("en/tournament.html"), alias);
    }
}

#[test]
fn the_page_holds_each_pairs_wins_in_the_order_of_the_standings() {
    let folder = class("", &[]);
    let tournament = folder.json("tournament random greedy expert --games 20");
    let page = folder.read("tournament/tournament.html");
    let (_, data) = page.split_once(r#"<script type="application/json">"#).unwrap();
    let data: serde_json::Value =
        serde_json::from_str(data.split_once("</script>").unwrap().0).unwrap();
    for (row, wins) in list(&data["wins"]).iter().enumerate() {
        assert_eq!(data["players"][row], tournament["standings"][row]["player"]);
        for (wins, score) in list(wins).iter().zip(list(&tournament["crosstable"][row])) {
            assert_eq!(number(wins) / 20.0, score.as_f64().unwrap_or(0.0));
        }
    }
}

#[test]
fn of_several_exercises_the_strategy_plays_under_the_rosters_name() {
    let step = "[[test]]\nfile = 'q2'\ngame = 'jump'\nmeasure = 'legal'\nwidth = 9\npoints = 1";
    let scripts =
        [("2401/q1", HIGHEST), ("2401/q2", BROKEN), ("2402/one", BROKEN), ("2402/two", LOWEST)];
    let folder = class(&format!("{}name = 'play'\nfile = 'q1'\n{step}", quick("")), &scripts);
    folder.write("roster.csv", "id,name\n2401,Ann\n2402,Bob\n2403,Cat\n");
    folder.write("marks.csv", "student,test,file\nBob,play,two.rhai\n");
    let flags = "--assignment a.toml --games 8 --roster roster.csv --marks marks.csv";
    let tournament = folder.json(&format!("tournament class {flags}"));
    assert!(against(&tournament, "Ann (2401)", "Bob (2402)") > 0.5);
    assert_eq!(list(&tournament["absent"]).len(), 0);
    folder.write("marks.csv", "student,file\nBob,three.rhai\n");
    assert_has(&refusal(&folder, &format!("tournament class {flags}")), "line 2");
}
