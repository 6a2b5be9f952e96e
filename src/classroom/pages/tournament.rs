//! A tournament's standings and crosstable.

use rustc_hash::FxHashMap;

use crate::classroom::gradebook::{CsvCell, spreadsheet};
use crate::classroom::tournament::{Standings, shown_alias};
use crate::language::{Language, Message, Result, messages};
use crate::report::Block;
use crate::report::Document;
use crate::report::Table;
use crate::report::Tone;
use crate::report::cells;
use crate::report::html::Exhibits;
use crate::text::percent;

/// A wider crosstable does not fit a terminal.
pub const TERMINAL_COLUMNS: usize = 20;

messages! {
    enum TournamentText in "tournament-" {
        Title,
        Summary { game: Message, players: usize, games: u64, seed: String },
        Standings,
        TimedOut { pairs: usize },
        Crosstable,
        HowToRead,
        OnlyTheFirst { shown: usize },
        Absent,
    }

    enum StandingsColumn in "tournament-column-" {
        Player, Rating, Interval, Score, Won, Drawn, Lost, Forfeited, Why,
    }
}

pub fn summary(it: &Standings) -> Message {
    let (players, seed) = (it.standings.len(), it.seed.to_string());
    TournamentText::Summary { game: it.title.clone(), players, games: it.games_per_pair, seed }
        .into()
}

pub fn page(it: &Standings, language: Language) -> String {
    let mut document = report(it, usize::MAX);
    let crosstable =
        document.blocks.iter().position(|it| matches!(it, Block::Table(table) if table.crosstable));
    let exhibits = Block::Exhibits(exhibits_of(it));
    document.blocks.insert(crosstable.expect("the report has one"), exhibits);
    document.to_html(&TournamentText::Title.into(), &summary(it), language)
}

/// The crosstable covers the first `columns` players.
pub fn report(it: &Standings, columns: usize) -> Document {
    let mut document = Document::default();
    document.heading(TournamentText::Standings);
    document.table(standings(it));
    if it.pairs_to_retry > 0 {
        document.say(Tone::Bad, TournamentText::TimedOut { pairs: it.pairs_to_retry });
    }

    let shown = it.standings.len().min(columns);
    let part = (shown < it.standings.len()).then_some(TournamentText::OnlyTheFirst { shown });
    document.heading(TournamentText::Crosstable);
    document.aside(Message::sentences([Some(TournamentText::HowToRead), part]));
    document.table(crosstable(it, shown));

    if !it.absent.is_empty() {
        let mut table = Table::new([StandingsColumn::Player, StandingsColumn::Why]);
        for absentee in &it.absent {
            let why = [Message::from(absentee.verdict), absentee.summary.clone()];
            table.row(cells![
                it.shown_name(&absentee.player),
                Message::joined(why, Message::verbatim(": "))
            ]);
        }
        document.heading(TournamentText::Absent);
        document.table(table);
    }
    document
}

fn standings(it: &Standings) -> Table {
    use StandingsColumn::*;
    let header = cells!['#', Player, Rating, Interval, Score, Won, Drawn, Lost, Forfeited];
    let mut table = Table { sortable: true, ..Table::new(header) };
    for row in &it.standings {
        let ([low, high], record) = (row.interval, row.record);
        table.row(cells![
            row.rank,
            it.shown_name(&row.player),
            row.rating.to_string(),
            format!("{low} - {high}"),
            percent(row.score),
            record.wins,
            record.draws,
            record.losses,
            record.forfeits,
        ]);
    }
    table
}

fn crosstable(it: &Standings, shown: usize) -> Table {
    let header =
        [StandingsColumn::Player.into()].into_iter().chain((1..=shown).map(Message::verbatim));
    let mut table = Table { crosstable: true, ..Table::new(header) };
    for ((row, scores), number) in it.standings.iter().zip(&it.crosstable).zip(1..=shown) {
        let cells = scores[..shown]
            .iter()
            .map(|score| score.map_or("-".to_owned(), |it| format!("{:.0}", 100.0 * it)));
        let name = Message::joined(
            [format!("{number}.").into(), it.shown_name(&row.player)],
            " ".to_owned(),
        );
        table.row([name].into_iter().chain(cells.map(Message::from)));
    }
    table
}

pub fn standings_csv(it: &Standings) -> Result<Vec<u8>> {
    let header =
        ["rank", "player", "rating", "low", "high", "score", "wins", "draws", "losses", "forfeits"];
    let rows = it.standings.iter().map(|row| {
        let record = [row.record.wins, row.record.draws, row.record.losses, row.record.forfeits];
        let figures = [row.rating, row.interval[0], row.interval[1], four_places(row.score)];
        let figures =
            figures.into_iter().chain(record.map(|count| count as f64)).map(CsvCell::Number);
        [CsvCell::Number(row.rank as f64), row.player.as_str().into()]
            .into_iter()
            .chain(figures)
            .collect()
    });
    spreadsheet([header.map(CsvCell::from).into()].into_iter().chain(rows))
}

pub fn crosstable_csv(it: &Standings) -> Result<Vec<u8>> {
    let names = || it.standings.iter().map(|row| CsvCell::from(row.player.as_str()));
    let rows = names().zip(&it.crosstable).map(|(name, scores)| {
        [name].into_iter().chain(scores.iter().map(|score| score.map(four_places).into())).collect()
    });
    spreadsheet([["player".into()].into_iter().chain(names()).collect()].into_iter().chain(rows))
}

/// The file that maps aliases to players. `key` has each alias with its player's real name. The
/// Japanese alias is listed too, so the file suits a page in either language.
pub fn aliases_csv(key: &[[String; 2]]) -> Result<Vec<u8>> {
    let japanese: Vec<String> =
        key.iter().map(|[alias, _]| shown_alias(alias).text(Language::Japanese)).collect();
    let rows = key.iter().zip(&japanese).map(|([alias, player], japanese)| {
        [alias, player, japanese].map(|it| it.as_str().into()).into()
    });
    spreadsheet([["alias", "player", "alias_ja"].map(CsvCell::from).into()].into_iter().chain(rows))
}

fn four_places(share: f64) -> f64 {
    (share * 1e4).round() / 1e4
}

fn exhibits_of(standings: &Standings) -> Exhibits {
    let table = &standings.head_to_head;
    let (mut games, mut places) = (Vec::new(), FxHashMap::default());
    let mut cells = vec![Vec::new(); table.len()];
    for (row, pairs) in cells.iter_mut().zip(table) {
        row.extend(pairs.iter().map(|pair| {
            let exhibit = pair.game.as_ref()?;
            Some(*places.entry(exhibit).or_insert_with(|| {
                games.push(exhibit.as_str().to_owned());
                games.len() - 1
            }))
        }));
    }
    Exhibits {
        game: standings.family,
        players: standings.standings.iter().map(|it| standings.shown_name(&it.player)).collect(),
        games_per_pair: standings.games_per_pair,
        wins: table.iter().map(|row| row.iter().map(|pair| pair.wins).collect()).collect(),
        games,
        cells,
    }
}
