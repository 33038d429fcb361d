//! Tower on the command line: its perks, its flags and its traces.

use serde_json::{Value, json};

use crate::home::{TempHome, json_lines};

fn simulate(home: &TempHome, flags: &str) -> Vec<Value> {
    json_lines(&home.run(&format!("simulate tower {flags}")))
}

fn events<'a>(trace: &'a [Value], name: &str) -> Vec<&'a Value> {
    trace.iter().filter(|line| line["event"] == name).collect()
}

#[test]
fn the_list_of_perks_has_the_paddles_the_fusions_and_a_text_for_each_level() {
    let list = json_lines(&TempHome::new().run("perks --json")).remove(0);
    let perks = list.as_array().unwrap();
    let count_of = |kind: &str| perks.iter().filter(|perk| perk["kind"] == kind).count();
    assert_eq!(["power", "control", "risk", "paddle", "fusion"].map(count_of), [22, 15, 8, 5, 15]);
    assert!(perks.iter().all(|perk| perk["levels"] == perk["texts"].as_array().unwrap().len()));
    let storm = perks.iter().find(|perk| perk["id"] == "storm").unwrap();
    assert_eq!(storm["from"], json!(["spark", "hail"]));
}

#[test]
fn a_trace_has_each_wall_its_time_and_its_bricks_and_the_bot_takes_what_it_prefers() {
    let flags = "--seed 3 --tier 2 --paddle gunboat --perks storm --prefer quake,drill --trace";
    let trace = simulate(&TempHome::new(), flags);
    let end = trace.last().unwrap();
    assert_eq!(
        [&end["outcome"], &end["tier"], &end["paddle"]],
        [&json!("won"), &json!(2), &json!("gunboat")]
    );
    let (stages, clears) = (events(&trace, "stage"), events(&trace, "cleared"));
    assert!(stages.len() == 9 && stages[7]["rows"].as_array().unwrap().len() > 30);
    let bricks: u64 = clears.iter().map(|line| line["bricks"].as_u64().unwrap()).sum();
    assert!(clears.len() == 9 && end["bricks"] == bricks);
    for offer in events(&trace, "offer") {
        let offered = offer["perks"].as_array().unwrap();
        let preferred =
            ["crack", "hammer", "drill"].into_iter().find(|id| offered.contains(&json!(id)));
        assert!(preferred.is_none_or(|id| offer["taken"] == id), "{offer}");
    }
    assert_eq!(end["perks"][0], "storm");
}

#[test]
fn a_climb_goes_past_the_summit_but_a_daily_does_not_and_the_idle_bot_loses() {
    let home = TempHome::new();
    let climb = simulate(&home, "--seed 1 --climb --perks storm,quake").remove(0);
    assert!(climb["outcome"] == "lost" && climb["stage"].as_u64() > Some(9));
    let daily = simulate(&home, "--daily 2026-12-25 --climb --perks storm,quake").remove(0);
    assert!(daily["outcome"] == "won" && daily["stage"] == 9 && daily["seed"] == 20_261_225);
    assert!(
        simulate(&home, "--seed 1 --games 5 --skill idle").iter().all(|it| it["outcome"] == "lost")
    );
}

#[test]
fn flags_that_make_no_sense_are_usage_errors() {
    for command in [
        "simulate arcade --perks net",
        "simulate arcade --climb",
        "simulate tower --tier 9",
        "simulate tower --paddle spark",
        "play tower --daily --tier 2",
    ] {
        assert_eq!(TempHome::new().run(command).code, Some(2), "{command}");
    }
}
