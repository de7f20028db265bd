//! The built program, as scripts use it.
#![expect(clippy::unwrap_used, reason = "these helpers run only in tests")]

use std::io::{BufRead, BufReader, Write};
use std::process::{Child, Command, Stdio};

use chrono::NaiveDate;
use mancala_rules::Position;
use mancala_session::{daily_position, fair_starts};

const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";
const QUICK: &str = "3,3,3,3:0/3,3,3,3:0/b";
const AFTER_36: &str = "4,4,0,5,5,0:2/5,5,5,5,4,4:0/t";

fn spawn(arguments: &str) -> Child {
    let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
    command.args(arguments.split(' ')).stdin(Stdio::piped());
    command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn().unwrap()
}

/// Standard output, standard error and the exit status.
fn run(arguments: &str, input: impl AsRef<[u8]>) -> (String, String, i32) {
    let mut child = spawn(arguments);
    child.stdin.take().unwrap().write_all(input.as_ref()).unwrap();
    let output = child.wait_with_output().unwrap();
    let [out, error] = [output.stdout, output.stderr].map(|it| String::from_utf8(it).unwrap());
    (out, error, output.status.code().unwrap())
}

fn answer(arguments: &str) -> String {
    let (out, error, status) = run(arguments, "");
    assert_eq!((error.as_str(), status), ("", 0), "{arguments}");
    out.strip_suffix('\n').unwrap().into()
}

#[test]
fn play_prints_the_position_after_the_moves() {
    assert_eq!(answer(&format!("play {CLASSIC} 36")), AFTER_36);
    assert_eq!(answer(&format!("play {CLASSIC}")), CLASSIC);
    let lap = "play 13,1,0,0,0,0:0/1,1,1,1,1,1:0/b 1";
    assert_eq!(answer(lap), "0,3,1,1,1,1:1/2,2,2,2,2,2:0/t");
    let refilled = answer(&format!("{lap} --rules REFILL,standard,single"));
    assert_eq!(refilled, "0,2,1,1,1,1:4/2,2,2,2,2,0:0/t");
}

#[test]
fn fair_starts_prints_a_position_a_line() {
    let printed = answer("fair-starts");
    assert!(printed.lines().map(|line| line.parse::<Position>().unwrap()).eq(fair_starts()));
    let (out, error, status) = run("fair-starts --rules refill,none,relay", "");
    assert_eq!((out.as_str(), error.contains("usual rules"), status), ("", true, 1));
}

#[test]
fn perft_counts_the_reference_sequences() {
    for line in include_str!("../../../../tests/vectors/perft.tsv").lines().skip(1) {
        let [rules, position, depth, count] =
            line.split('\t').collect::<Vec<_>>().try_into().unwrap();
        assert_eq!(answer(&format!("perft {depth} {position} --rules {rules}")), count);
    }
    assert_eq!(answer(&format!("perft 0 {QUICK}")), "1");
    assert_eq!(answer("perft 2 1:0/1:0/b"), "0");
}

#[test]
fn solve_prints_margins_for_the_side_to_move_with_the_stores() {
    assert_eq!(answer(&format!("solve {CLASSIC}")), "8");
    assert_eq!(answer(&format!("solve --no-book {QUICK}")), "6");
    assert_eq!(answer(&format!("solve --each {QUICK}")), "-4,6,2,-2");
    assert_eq!(answer(&format!("solve --each --plain {QUICK}")), "-4,6,2,-2");
    assert_eq!(answer(&format!("solve --rules mangala {CLASSIC}")), "0");
    assert_eq!(answer("solve --each 1,0,0,0,1,1:19/1,5,0,3,1,2:14/t"), "-2,2,x,4,4,-4");
    assert_eq!(answer(&format!("solve --memory 16 --rules refill,empty,single {QUICK}")), "8");
}

#[test]
fn solve_gives_the_same_answers_on_any_number_of_threads() {
    for threads in [1, 2, 5] {
        let solve = format!("solve --threads {threads} --rules refill,empty,single");
        assert_eq!(answer(&format!("{solve} 3,3,3,3,3:0/3,3,3,3,3:0/b")), "8");
    }
    assert_eq!(run(&format!("solve --threads 0 {QUICK}"), "").2, 2);
}

#[test]
fn certify_passes_the_shipped_book() {
    let report = answer("certify --sample 2 --threads 1");
    assert!(report.contains("first player's margin +8\nclosed above 34 stones: "), "{report}");
    assert!(report.contains("solved again without the book: 2 of "), "{report}");
    let report = answer("certify --rules mangala --sample 2 --threads 1");
    assert!(report.contains("first player's margin +0\nclosed above 32 stones: "), "{report}");
}

#[test]
fn certify_fails_on_a_book_that_is_damaged_wrong_or_open() {
    let file = std::path::Path::new(env!("CARGO_TARGET_TMPDIR")).join("certify.bin");
    let complaint = |bytes: &[u8]| {
        std::fs::write(&file, bytes).unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_mancala-cli"));
        let output = command.args(["certify", "--data"]).arg(&file).output().unwrap();
        assert_eq!((output.stdout.len(), output.status.code()), (0, Some(1)));
        String::from_utf8(output.stderr).unwrap()
    };
    let (header, body) = mancala_engine::shipped_data(Default::default()).split_at(12);
    let sealed = |body: &[u8]| {
        let sum = crc::Crc::<u32>::new(&crc::CRC_32_ISO_HDLC).checksum(body);
        [&header[..8], &sum.to_le_bytes(), body].concat()
    };
    assert!(complaint(&[header, &body[1..]].concat()).contains("damaged"));

    // The last board's value, at its most.
    let mut wrong = body.to_vec();
    *wrong.last_mut().unwrap() |= 0b1111_1100;
    assert!(complaint(&sealed(&wrong)).contains("does not agree"));

    // Kalah's, with no networks, and a start that leads nowhere.
    assert!(complaint(&sealed(&[0; 5])).contains(&format!("no pit for {CLASSIC}")));
}

#[test]
fn best_prints_the_computers_pit() {
    assert_eq!(answer(&format!("best --level master {CLASSIC}")), "3");
    assert_eq!(answer(&format!("best --level Medium --seed 1 {CLASSIC}")), "6");
    let easy = |seed| answer(&format!("best --level easy --seed {seed} {CLASSIC}"));
    assert!((1..10).any(|seed| easy(seed) != easy(0)));
}

#[test]
fn daily_prints_the_apps_board_and_guesses_at_no_date() {
    let board = daily_position(NaiveDate::from_ymd_opt(2028, 2, 29).unwrap());
    assert_eq!(answer("daily 2028-02-29"), board.to_string());
    assert!(answer("daily").ends_with(":0/b"));
    for date in ["2027-02-29", "01-02-03", "1/2/2027", "tomorrow"] {
        let (out, error, status) = run(&format!("daily {date}"), "");
        assert_eq!((out.as_str(), status), ("error\n", 1));
        assert!(error.contains("YYYY-MM-DD"), "{error}");
    }
}

#[test]
fn daily_target_prints_the_apps_target_and_its_game() {
    let golden = include_str!("../../../../tests/fixtures/targets.tsv").lines().last().unwrap();
    let (date, expected) = golden.split_once('\t').unwrap();
    assert_eq!(answer(&format!("daily --target {date}")), expected.replace('\t', " "));
    assert_eq!(answer("daily --target").split(' ').count(), 2);
    assert_eq!(run("daily --target 2027-02-29", "").2, 1);
}

#[test]
fn match_reports_the_first_players_results() {
    let perfect = format!("match master master --position {QUICK} --opening 0 --games 4");
    let expected = "master against master\nwins 2, losses 2, draws 0, score 50.0%\n\
                    mean margin +0.00, 95% interval -6.79 to +6.79";
    assert_eq!(answer(&perfect), expected);
    assert!(answer(&format!("{perfect} --a-first")).contains("wins 4, losses 0, draws 0"));

    let seeded = |seed| answer(&format!("match greedy random --games 40 --seed {seed}"));
    assert_eq!(seeded(1), seeded(1));
    assert_ne!(seeded(1), seeded(2));
    assert!(seeded(1).contains("mean margin +"));
}

/// Hard's thousand games take minutes, so they are left to `./dev bench engine`.
#[test]
fn each_level_up_to_medium_is_a_fair_step_above_the_last() {
    let score = |a, b| -> f64 {
        let report = answer(&format!("match {a} {b} --games 1000"));
        report.split_once("score ").unwrap().1.split_once('%').unwrap().0.parse().unwrap()
    };
    let first = score("beginner", "random");
    assert!((45.0..=60.0).contains(&first), "beginner scores {first}");
    for pair in ["beginner", "easy", "casual", "steady", "medium"].windows(2) {
        let step = score(pair[1], pair[0]);
        assert!((65.0..=87.0).contains(&step), "{} scores {step}", pair[1]);
    }
}

#[test]
fn lines_are_read_as_people_type_them() {
    let typed = format!(
        "\u{feff}{CLASSIC} 36\r\n\r\n  \n 4, 4,4,4,4,4 : 0 / 4,4,4,4,4,4:0 / B  3 6 \r{CLASSIC}\t3,6"
    );
    let expected = (format!("{AFTER_36}\n").repeat(3), String::new(), 0);
    assert_eq!(run("play", &typed), expected);
    let utf16: Vec<u8> = typed.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert_eq!(run("play", utf16), expected);
}

#[test]
fn a_bad_line_is_named_with_its_cause_and_keeps_the_answers_in_step() {
    let long = format!("{CLASSIC} {}", " 3".repeat(3000));
    let bad = [
        ("4,4:0/4,4,4:0/b", "the rows differ in length"),
        ("0,1:0/1,1:0/b 1", "move 1: pit 1 is empty"),
        ("1,1:0/1,1:0/b 3", "this board has no pit 3"),
        ("1:0/1:0/b 11", "move 2: the game is over"),
        ("100,1:0/19,1:0/b", "at most 120 stones"),
        (&long, "longer than 4 KB"),
        ("hello", "\"hello\": a position is written"),
        ("1,1:0/1,1:0/b 1-2", "\"1-2\": a move is a pit number"),
        ("1,1:0/1,1:0/b 1 25/12/2026", "\"25/12/2026\": a move is"),
        ("1,1:0/1,1:0/b \u{200e}1", "\"\\u{200e}1\": a move is"),
        ("1,1:0/1,1:0/b 1 Avalanche", "\"Avalanche\": rules are not read from a line"),
        ("1,1:0/1,1:0/b 1 skip,none,relay", "give them as --rules"),
    ];
    for (line, cause) in bad {
        let (out, error, status) = run("play", format!("{QUICK}\r\n\r\n{line}\r\n{QUICK}\r\n"));
        assert_eq!((out, status), (format!("{QUICK}\nerror\n{QUICK}\n"), 1));
        assert!(error.starts_with("mancala-cli: line 3: ") && error.contains(cause), "{error}");
    }
    assert!(run("play", b"4,\xff:0/4,4:0/b\n").1.contains("line 1: the text is not UTF-8"));
    for command in ["solve", "best --level easy"] {
        assert!(run(command, "0:1/0:1/-\n").1.contains("line 1: the game is over"));
        let after = run("play", format!("{QUICK} 24\n")).0;
        assert_eq!(run(command, format!("{QUICK} 24\n")), run(command, after));
    }
}

#[test]
fn a_bad_option_is_refused_with_its_cause() {
    let bad = [
        ("solve --rules skip,all,single", "\"all\" is not a rule here"),
        ("best --level expert", "beginner, easy, casual, steady, medium, hard, master"),
        ("match easy nobody", "random or greedy"),
        ("match easy easy --games 0", "0 is not in 1.."),
    ];
    for (arguments, cause) in bad {
        let (out, error, status) = run(arguments, "");
        assert!(out.is_empty() && status == 2 && error.contains(cause), "{error}");
    }
}

#[test]
fn each_line_is_answered_at_once_and_a_closed_pipe_is_no_failure() {
    let mut child = spawn("solve");
    let mut input = child.stdin.take().unwrap();
    let mut lines = BufReader::new(child.stdout.take().unwrap()).lines();
    writeln!(input, "{QUICK}").unwrap();
    assert_eq!(lines.next().unwrap().unwrap(), "6");

    drop(lines);
    writeln!(input, "{QUICK}").unwrap();
    drop(input);
    let output = child.wait_with_output().unwrap();
    assert!(output.status.success() && output.stderr.is_empty());
}

#[test]
fn puzzles_lists_lines_that_play_and_solve_accept() {
    let listing = answer("puzzles");
    let rows: Vec<Vec<&str>> = listing.lines().map(|line| line.split(' ').collect()).collect();
    assert!(rows.len() >= 1000);
    assert!(rows.iter().all(|row| row.len() == 4 && row[3].parse::<u16>().is_ok()));
    let games: String =
        rows.iter().take(200).map(|row| format!("{} {}\n", row[0], row[1])).collect();
    let (_, error, status) = run("play", games);
    assert_eq!((error.as_str(), status), ("", 0));

    let (start, first_pit) = (rows[0][0], rows[0][1].parse::<usize>().unwrap());
    let margins = answer(&format!("solve --each {start}"));
    let wins = margins.split(',').map(|margin| margin.parse().is_ok_and(|it: i32| it > 0));
    assert!(wins.eq((1..=6).map(|pit| pit == first_pit)));
    assert_eq!(run("puzzles --rules refill,standard,single", "").2, 1);
    for rules in ["mangala", "oware", "refill,none,relay"] {
        assert!(answer(&format!("puzzles --rules {rules}")).lines().count() >= 200);
    }
}

#[test]
#[cfg(target_os = "linux")]
fn many_threads_do_not_exhaust_a_limited_address_space() {
    let script = format!("ulimit -v 1000000; exec \"$0\" solve --threads 256 {QUICK}");
    let output =
        Command::new("sh").args(["-c", &script, env!("CARGO_BIN_EXE_mancala-cli")]).output();
    assert_eq!(String::from_utf8(output.unwrap().stdout).unwrap(), "6\n");
}

#[test]
fn the_other_games_count_the_reference_sequences() {
    for (rules, counts) in [
        ("mangala", &[6, 36, 213, 1233, 6956, 38116, 204921][..]),
        ("oware", &[6, 36, 190, 1014, 5219, 27332, 139157, 711414]),
    ] {
        for (count, depth) in counts.iter().zip(1..) {
            assert_eq!(
                answer(&format!("perft --rules {rules} {depth} {CLASSIC}")),
                count.to_string()
            );
        }
    }
}

#[test]
fn oware_is_answered_for_the_game_so_far_and_never_with_an_estimate() {
    let circling = "--rules Oware 0,0,0,0,0,1:23/0,0,0,0,0,1:23/b";
    assert_eq!(answer(&format!("play {circling} 661122334455")), "0,0,0,0,0,0:24/0,0,0,0,0,0:24/-");
    assert_eq!(answer(&format!("perft 13 {circling}")), "0");
    assert_eq!(answer(&format!("solve --each {circling} 66112233445")), "x,x,x,x,0,x");
    let hungry = "--rules oware 3,0,0,1,2,0:21/0,0,0,0,0,0:21/b";
    assert_eq!(answer(&format!("best --level beginner {hungry}")), "5");
    assert_eq!(answer(&format!("best --level master --time 5 {hungry}")), "5");
    assert!(run(&format!("play {hungry} 1"), "").1.contains("does not reach"));
    let (out, error, status) = run(&format!("solve --rules oware {CLASSIC}"), "");
    assert!((out.as_str(), status) == ("error\n", 1) && error.contains("no proof"), "{error}");
}
