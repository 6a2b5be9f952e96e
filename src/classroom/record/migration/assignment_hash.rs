//! The hash that releases up to 0.1.0 gave an assignment: that of a JSON form of their own types.
//!
//! Their folders identify the assignment by nothing else, so that form is rebuilt here, from the
//! keys of the assignment's file. The order of its keys matters.

use serde_json::{Value, json};

use crate::games::Limits;
use crate::scoring::assignment::{Assignment, TEACHERS_SCRIPT};
use crate::storage::digest;
use crate::text::harmless_line;

const LIMITS: &str = "source_bytes call_depth memory_mib output_bytes jump_operations \
    numeron_operations top_level_operations jump_seconds numeron_seconds top_level_seconds \
    jump_games jump_min_games jump_budget numeron_games numeron_min_games numeron_budget";

pub fn old_assignment_hash(assignment: &Assignment) -> String {
    let (keys, limits) = (assignment.grading_keys(), &assignment.conditions.limits);
    let title = assignment.written_title().filter(|it| !it.trim().is_empty());
    let title = title.filter(|_| !assignment.by_game).unwrap_or("Sakusen");
    let manual_tests = list(&keys["manual_tests"], |it| only(it, "name points hidden place"));
    digest::hex_of(&without_nulls(json!({
        "title": harmless_line(title),
        "due": keys["due"],
        "seed": keys["seed"],
        "policy": if keys["sampled"] == true { "Sampled" } else { "ExactWithinBudget" },
        "rules": conditions(limits, &assignment.conditions.withheld),
        "tests": list(&keys["tests"], |it| test(it, limits)),
        "manual_tests": (!assignment.manual_tests.is_empty()).then_some(manual_tests),
        "late_penalty": keys["late_penalty"],
        "omitted_tests": keys["omitted_tests"],
        "by_game": keys["by_game"],
    })))
}

fn test(keys: &Value, limits: &Limits) -> Value {
    let mut test = only(keys, "name task measure points none full hidden file public");
    test["task"] = task(keys, limits);
    test["public"] = json!((keys["public"] == true).then_some(true));
    without_nulls(test)
}

fn task(keys: &Value, limits: &Limits) -> Value {
    let is_jump = keys["game"] == "jump";
    let player = |name: &Value| match name.as_str() {
        Some(name) => {
            let name = name[..1].to_uppercase() + &name[1..];
            if is_jump { json!({ "Jump": name }) } else { json!({ "Numeron": name }) }
        }
        None if name.is_null() => Value::Null,
        None => json!({ "Script": [
            { "name": TEACHERS_SCRIPT, "text": name["text"] },
            conditions(&limits.at_least_default(), &[]),
        ] }),
    };
    let (opponent, reference) = (player(&keys["opponent"]), player(&keys["reference"]));
    let is_played = |seat: &&str| is_jump && keys.get("seat").is_none_or(|it| it == seat);
    let seats = ["first", "second"].into_iter().filter(is_played);
    let seats = Value::from_iter(seats.map(|it| json!({ "width": keys["width"], "seat": it })));
    match keys["measure"].as_str().unwrap_or_default() {
        "wins" => json!({ "Jump": { "opponent": opponent, "seat": seats[0] } }),
        "duel" => json!({ "Duel": { "opponent": opponent } }),
        "legal" if is_jump => {
            let opponent = if opponent.is_null() { player(&json!("random")) } else { opponent };
            json!({ "Survival": { "opponent": opponent, "seats": seats } })
        }
        "same_moves" => {
            let model =
                without_nulls(json!({ "Reference": reference, "Answers": keys["answers"] }));
            json!({ "SameMoves": { "game": keys["game"], "seats": seats, "model": model } })
        }
        "calls" => {
            let cases = list(&keys["cases"], |it| only(it, "call expect"));
            json!({ "Calls": { "game": keys["game"], "cases": cases, "reference": reference } })
        }
        "varies" => json!({ "Varies": keys["of"].as_str().unwrap_or("guesses") }),
        "contradictions" => json!("Contradictions"),
        _ => json!("Sweep"),
    }
}

fn conditions(limits: &Limits, withheld: &[String]) -> Value {
    json!({ "limits": only(&json!(limits), LIMITS), "withheld": withheld, "assignment": null })
}

/// A table of these keys, in this order.
fn only(table: &Value, keys: &str) -> Value {
    keys.split(' ').map(|key| (key, table[key].clone())).collect()
}

fn list(items: &Value, each: impl Fn(&Value) -> Value) -> Value {
    items.as_array().into_iter().flatten().map(each).collect()
}

fn without_nulls(mut table: Value) -> Value {
    table.as_object_mut().into_iter().for_each(|it| it.retain(|_, value| !value.is_null()));
    table
}
