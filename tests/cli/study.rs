use snapbox::str;

use crate::*;

fn objects(arguments: &[&str]) -> Vec<serde_json::Value> {
    let output = ninefold(&["study", "--json"]).args(arguments).output().unwrap();
    String::from_utf8(output.stdout).unwrap().lines().map(|line| serde_json::from_str(line).unwrap()).collect()
}

#[test]
fn each_puzzle_gets_its_result_and_effort() {
    let expected =
        format!("{SOLUTION}\tguesses=25\tdepth=9\tbacktracks=19\tseconds=[..]\nno solution\tguesses=0[..]\n");
    ninefold(&["study", PUZZLE, CLASHING]).assert().success().stdout_eq(expected);
}

#[test]
fn without_search_the_candidates_are_shown() {
    let [left] = &objects(&["--no-search", PUZZLE])[..] else { panic!() };
    assert_eq!((&left["open_cells"], &left["search_space"]), (&61.into(), &"4.63e38".into()));
    assert_eq!((&left["status"], &left["candidates"][1]), (&"open".into(), &"1679".into()));
    assert_eq!(objects(&["--no-search", &".".repeat(625)])[0]["search_space"], "5.16e873");
}

#[test]
fn the_trace_tells_each_event_with_its_reason() {
    let output =
        ninefold(&["study", "--trace", "--essay-names", "--rules", "naked-single", "12....3...4....."]).output();
    let text = String::from_utf8(output.unwrap().stdout).unwrap();
    snapbox::assert_data_eq!(text.split("\tseconds").next().unwrap(), snapbox::file!["snapshots/trace.txt"]);
    let events = objects(&["--trace", PUZZLE]);
    assert_eq!(events.iter().filter(|event| event["event"] == "guess").count(), 25);
}

#[test]
fn a_seed_names_the_same_random_puzzles_on_any_number_of_threads() {
    let run = |threads| {
        let all = objects(&["--random", "300", "--seed", "5", "--value-order", "random", "-j", threads]);
        all.iter().map(|object| (object["puzzle"].clone(), object["guesses"].clone())).collect::<Vec<_>>()
    };
    assert_eq!(run("1").len(), 300);
    assert_eq!(run("1"), run("3"));
}

#[test]
fn the_summary_agrees_with_the_single_results() {
    let mut guesses: Vec<f64> = objects(&["samples/hard.txt"]).iter().map(|o| o["guesses"].as_f64().unwrap()).collect();
    guesses.sort_by(f64::total_cmp);
    let mean = guesses.iter().sum::<f64>() / 20.0;
    let deviation = (guesses.iter().map(|count| (count - mean).powi(2)).sum::<f64>() / 20.0).sqrt();
    let summary = &objects(&["--summary", "samples/hard.txt"])[0];
    let expected =
        [("mean", mean), ("median", guesses[9]), ("p90", guesses[17]), ("max", guesses[19]), ("deviation", deviation)];
    for (name, value) in expected {
        assert!((summary["guesses"][name].as_f64().unwrap() - value).abs() < 1e-6, "{name}");
    }
    assert_eq!(summary["solved"], 20);
}

#[test]
fn the_experiments_report_on_the_whole_set() {
    let growth = &objects(&["--random", "250", "--growth", "--seed", "1"])[0]["growth"];
    assert_eq!(growth.as_array().unwrap().iter().map(|row| &row["puzzles"]).collect::<Vec<_>>(), [10, 100, 250]);

    let repeated = &objects(&["--repeat", "40", "--seed", "1", PUZZLE])[0];
    assert_eq!(
        repeated["histogram"].as_array().unwrap().iter().map(|bar| bar["count"].as_u64().unwrap()).sum::<u64>(),
        40
    );
    assert!(repeated["guesses"]["deviation"].as_f64().unwrap() > 0.0);

    assert_eq!(objects(&["--slower-than", "0.000000001", PUZZLE])[0]["puzzle"], PUZZLE);
    assert_eq!(objects(&["--slower-than", "1000", PUZZLE]).len(), 1);

    let table = objects(&[
        "--compare",
        "--timeout",
        "60",
        "--rules",
        "naked-single",
        "--rules",
        "singles",
        "--cell-order",
        "fewest,first",
        PUZZLE,
    ]);
    assert_eq!(table.iter().map(|entry| &entry["guesses"]["max"]).collect::<Vec<_>>(), [130.0, 3011.0, 25.0, 19.0]);
}

#[test]
fn stalled_puzzles_are_counted() {
    let stalled =
        ninefold(&["study", "--summary", "--rules", "none", "--cell-order", "first", "--timeout", "0.001", PUZZLE])
            .assert();
    stalled
        .code(3)
        .stdout_eq("With [..]\nsolved 0 of 1 puzzle, [..]; gave up on 1 at 1 ms, counted as far as that.\n...\n");
}

#[test]
fn the_plot_has_a_curve_for_each_solver() {
    let folder = tempfile::tempdir().unwrap();
    ninefold(&["study", "--random", "100", "--plot", "tail.svg", "-o", "report.txt"])
        .current_dir(folder.path())
        .assert()
        .success();
    let svg = std::fs::read_to_string(folder.path().join("tail.svg")).unwrap();
    assert_eq!(svg.matches("<polyline").count(), 2);
    assert!(svg.ends_with("</svg>\n") && !svg.contains("NaN") && folder.path().join("report.txt").exists());
}

#[cfg(unix)]
#[test]
fn the_replay_ends_on_the_solution() {
    let screen = terminal::screen(&["study", "--animate", "--speed", "100000", SEVERAL], false).replace("\x1b[K", "");
    let last_frame = screen.rsplit("\x1b[H").next().unwrap().replace("\x1b[J", "");
    snapbox::assert_data_eq!(
        last_frame,
        str![[r#"
┌────────┬────────┐
│[1 ][2 ]│[3 ][4 ]│
│[3 ][4 ]│[1 ][2 ]│
├────────┼────────┤
│(2 )(1 )│ 4   3  │
│ 4   3  │ 2   1  │
└────────┴────────┘
place r4c4=1: 1 is the only candidate left in r4c4 (naked-single)
Guesses in force: r3c1=2 r3c2=1
Guesses: 2, backtracks: 0, depth: 3
Eliminations: clue 16, naked-single 2, hidden-single 0, guess 4

"#]]
    );
    ninefold(&["study", "--animate", SEVERAL]).assert().code(2);
}
