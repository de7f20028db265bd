use mancala_rules::{Position, Rules, format_moves};
use mancala_session::Failure;
use mancala_tests::games::{line, random_game};
use mancala_tests::{App, readers};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const START: &str = "3,3,3,3:0/3,3,3,3:0/b";

fn read(text: &str) -> Result<Value, Failure> {
    let mut readings = App::first_launch().try_call("list_readings", json!({ "text": text }))?;
    Ok(readings["games"][0]["study"]["line"].take())
}

#[test]
fn every_shared_text_and_link_reads_back_to_the_same_game() {
    let (mut app, mut random) = (App::first_launch(), Pcg32::seed_from_u64(7));
    for (rules, pits) in Rules::all_kalah().flat_map(|rules| (1..=7).map(move |pits| (rules, pits)))
    {
        let start = Position::start(pits, random.random_range(1..=8)).unwrap();
        let game = random_game(start, rules, &mut random);
        let cut = random.random_range(0..game.len());
        for (from, to) in [(0, 0), (0, game.len()), (cut, game.len()), (game.len(), game.len())] {
            let position = start.play(&game[..from], rules).unwrap().to_string();
            let shared = line(&position, &format_moves(&game[from..to]), rules);
            let study = app.call("study", json!({ "line": shared }));
            let (text, query) = (study["text"].as_str().unwrap(), study["query"].as_str().unwrap());
            let link = format!("https://example.org/mancala/{query}");
            for pasted in [text, &link, &format!("Look:\r\n{text}\r\n{link}\r\n")] {
                let found = app.call("list_readings", json!({ "text": pasted }));
                assert_eq!(found["games"][0]["study"]["line"], shared, "{pasted}");
                assert_eq!(found["games"][1], Value::Null, "{pasted}");
            }
            let opened = app.call("open_link", json!({ "link": format!("mancala://open{query}") }));
            assert_eq!(opened["study"]["line"], shared, "{query}");
        }
    }
}

#[test]
fn pasted_text_is_read_as_people_type_it() {
    for text in [
        "3,3,3,3:0/3,3,3,3:0/b 214 refill,standard,single",
        "\u{feff} 3, 3, 3, 3 : 0 / 3, 3, 3, 3 : 0 / B  2 1 4  Refill, Standard, Single\r\n",
        "3,3,3,3:0/3,3,3,3:0/b\r\n21\r\n4\r\nrefill,standard,single",
        "Position: 3,3,3,3:0/3,3,3,3:0/b\nRules: refill,standard,single\nMoves: 2, 1, 4",
        "On 1/2/2027 I played \"3,3,3,3:0/3,3,3,3:0/b 214 refill,standard,single\" and won by 6!",
        "3,3,3,3:0/3,3,3,3:0/b\u{a0}214\u{a0}refill,standard,single",
        "3,3,3,3:0/3,3,3,3:0/b\t214\trefill,standard,single",
        "see (https://example.org/?position=3,3,3,3:0/3,3,3,3:0/b&moves=214&rules=refill,standard,single).",
        "?moves=214&amp;rules=refill%2Cstandard%2Csingle&amp;position=3%2C3%2C3%2C3%3A0%2F3%2C3%2C3%2C3%3A0%2Fb",
    ] {
        assert_eq!(read(text), Ok(line(START, "214", Rules::STANDARD_KALAH)), "{text}");
    }
}

#[test]
fn wrong_text_gets_a_message_that_names_the_cause() {
    for (text, cause) in [
        ("hello", "noPosition"),
        ("3,3,3:0/3,3,3,3:0/b", "unevenRows"),
        ("3,3,3,3:0/3,3,3,3:0/x", "badTurn"),
        ("99,99:0/1,1:0/b", "120"),
        ("3,3,3,3:0/3,3,3,3:0/b 22", r#""moveFromEmptyPit","args":{"number":2,"pit":2}"#),
        ("3,3,3,3:0/3,3,3,3:0/b 29", r#""moveFromNoPit","args":{"number":2,"pit":9}"#),
        ("?moves=2&rules=refil,standard,single", r#""unknownRule","args":{"text":"refil""#),
        (&" ".repeat(5000), "textTooLong"),
    ] {
        let message = read(text).unwrap_err().to_string();
        assert!(message.contains(cause), "{text:.40}: {message}");
    }
}

#[test]
fn a_link_that_the_app_made_is_whole_or_refused() {
    let (app, classic) = (&mut App::first_launch(), "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b");
    for (moves, rules) in [("25525652", Rules::AVALANCHE), ("", Rules::default())] {
        let study = app.call("study", json!({ "line": line(classic, moves, rules) }));
        let link = format!("https://example.org/{}", study["query"].as_str().unwrap());
        let cuts =
            (0..link.len()).flat_map(|at| ["", ".", "&"].map(|end| [&link[..at], end].concat()));
        for cut in cuts.chain([link.replace("moves=2", "moves=").replace("skip", "refill")]) {
            assert!(app.try_call("open_link", json!({ "link": cut })).is_err(), "{cut}");
            assert!(read(&cut).is_err(), "{cut}");
        }
        let unchecked = format!("?{}", link.split_once('&').unwrap().1);
        for whole in [link.to_uppercase(), link.replace(',', "%2C") + "&from=chat", unchecked] {
            assert_eq!(app.call("open_link", json!({ "link": whole }))["study"], study, "{whole}");
        }
    }
}

#[test]
fn no_cut_and_no_stray_symbol_breaks_a_reader() {
    let link = format!("?position={START}&moves=214&rules=skip,none,relay");
    for whole in [START, "2 1,4", &link, &format!("{START} 214 skip,none,relay")] {
        for (before, after) in (0..=whole.len()).map(|at| whole.split_at(at)) {
            let strays =
                ["é", "\u{2013}", ",", "/", "%", "9"].map(|s| format!("{before}{s}{after}"));
            for text in strays.iter().map(String::as_str).chain([before, after]) {
                readers::position(text);
                readers::moves(text);
                readers::link(text);
            }
        }
    }
}
