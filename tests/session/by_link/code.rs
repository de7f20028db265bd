//! The code in a link, against docs/players/notation.md.

use mancala_rules::{Position, Rules, Side, format_moves};
use mancala_session::fair_starts;
use mancala_tests::game_links::seal;
use mancala_tests::games::random_game;
use mancala_tests::{App, readers};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

use super::ada_and_bo;

/// Classic, game 7: "A" moved first, sowed pits 3 and 6, and does not know the friend's name.
const EXAMPLE: [u8; 12] = [1, 0, 0, 0, 0, 0, 7, 1, 0, b'A', 0, 0x36];

fn example_with(index: usize, byte: u8) -> String {
    let mut contents = EXAMPLE;
    contents[index] = byte;
    seal(&contents)
}

/// Opens a link that must change nothing, and gives the cause.
fn refusal(app: &mut App, link: &str) -> Value {
    let before = app.export();
    let mut failure = app.refusal("open_link", json!({ "link": link }));
    assert_eq!(app.export(), before);
    failure["code"].take()
}

#[test]
fn the_documented_example_is_read_and_answered_as_documented() {
    let link = seal(&EXAMPLE);
    let (_, code) = link.split_once('#').unwrap();
    assert!(include_str!("../../../docs/players/notation.md").contains(code), "{code}");
    let mut app = App::first_launch();
    app.join(&link);
    assert_eq!((app.moves(), &app.view()["game"]["names"]), ("36".into(), &json!(["", "A"])));
    app.sow(1);
    assert_eq!(app.send(), seal(&[1, 0, 1, 0, 0, 0, 7, 0, 1, 0, b'A', 0x36, 0x10]));
}

#[test]
fn each_start_keeps_its_number() {
    let start = |number| {
        let mut app = App::first_launch();
        app.tap(&seal(&[1, number, 1, 0, 0, 0, 7, 0, 0]));
        app.position()
    };
    assert_eq!(start(1), Position::start(4, 3).unwrap());
    assert_eq!(start(3).to_string(), "3,4,5,4,4,4:0/4,4,4,4,4,4:0/b");
    assert_eq!(start(23).to_string(), "4,4,4,4,4,4:0/5,4,4,2,4,5:0/b");
    assert!(fair_starts().zip(3..).all(|(fair, number)| fair == start(number)));
}

#[test]
fn sixty_sowings_and_two_long_names_fit_in_200_letters_and_digits() {
    let (start, rules) = (Position::start(6, 4).unwrap(), Rules::default());
    let random = &mut Pcg32::seed_from_u64(0);
    let ends_with_yours = |moves: &Vec<_>| {
        moves.len() == 60 && start.play(&moves[..59], rules).unwrap().turn() == Some(Side::Bottom)
    };
    let moves = std::iter::repeat_with(|| random_game(start, rules, random)).find(ends_with_yours);
    let (mut ada, moves) = (App::first_launch(), format_moves(&moves.unwrap()));
    let names = ["ễ".repeat(16), "W".repeat(16)];
    ada.invite("classic", "");
    ada.edit_save(|save| {
        let game = &mut save["games"]["byLink"];
        (game["line"]["moves"], game["names"]) = (json!(moves), json!(names));
        game["link"]["shared"] = 60.into();
    });

    let fragment = ada.view()["byLink"]["toSend"].as_str().unwrap();
    assert_eq!(fragment.len(), 178);
    assert!(fragment.strip_prefix("#game=").unwrap().bytes().all(|it| it.is_ascii_alphanumeric()));
    let mut bo = App::first_launch();
    bo.tap(fragment);
    assert_eq!((bo.moves(), &bo.view()["game"]["names"][1]), (moves, &json!(names[0])));
}

#[test]
fn a_link_that_is_cut_or_altered_anywhere_is_refused() {
    let (_, mut bo, link) = ada_and_bo("classic");
    for at in link.find('=').unwrap() + 1..link.len() {
        let (before, after) = (&link[..at], &link[at + 1..]);
        let others = ('a'..='z').chain('0'..='9').filter(|&it| !link[at..].starts_with(it));
        let altered = others.map(|other| format!("{before}{other}{after}"));
        for damaged in
            altered.chain([before.into(), format!("{before}…"), format!("{before}{after}")])
        {
            assert_eq!(refusal(&mut bo, &damaged), "linkDamaged", "{damaged}");
        }
    }
    assert_eq!(refusal(&mut bo, &format!("{link}a")), "linkDamaged");
    assert_eq!(refusal(&mut bo, &link.repeat(1000)), "linkTooLong");
}

#[test]
fn a_right_checksum_does_not_excuse_a_game_that_nobody_could_send() {
    let app = &mut App::first_launch();
    let faults = [
        ("no version", 0, 0),
        ("neither moved first", 2, 2),
        ("the last turn is the receiver's", 2, 1),
        ("a name past the end", 7, 9),
        ("half a character", 8, 0xd8),
        ("in the middle of a turn", 11, 0x30),
        ("an empty pit", 11, 0x33),
        ("no such pit", 11, 0x70),
        ("a gap in the moves", 11, 0x06),
    ];
    for (fault, index, byte) in faults {
        assert_eq!(refusal(app, &example_with(index, byte)), "linkDamaged", "{fault}");
    }
}

#[test]
fn a_later_version_or_start_asks_for_an_update() {
    let app = &mut App::first_launch();
    for link in [example_with(0, 2), seal(&[9]), example_with(1, 200)] {
        assert_eq!(refusal(app, &link), "linkNewer");
    }
}

#[test]
fn a_name_arrives_as_one_short_line_of_the_text_that_was_typed() {
    for name in ["<b>&\"'{ $x }", "محمد", "👩‍👩‍👧 Zoë", "#game=aaaa"] {
        let (mut ada, mut bo) = (App::first_launch(), App::first_launch());
        ada.invite("quick", name);
        bo.tap(&ada.answer_turn());
        assert_eq!(bo.link_games()[0]["friend"], name);
    }
    let forged = format!("\u{202e}a\n{}", "b".repeat(97));
    let units = forged.encode_utf16().flat_map(u16::to_be_bytes);
    let contents: Vec<u8> =
        [1, 0, 0, 0, 0, 0, 7, 100].into_iter().chain(units).chain([0, 0x36]).collect();
    let mut bo = App::first_launch();
    bo.tap(&seal(&contents));
    assert_eq!(bo.link_games()[0]["friend"], format!("a{}", "b".repeat(15)));
}

#[test]
fn random_links_to_one_game_never_cost_a_move() {
    let random = &mut Pcg32::seed_from_u64(15);
    let quick = Position::start(4, 3).unwrap();
    let mut opened = 0;
    for _ in 0..150 {
        let games = [(); 2].map(|()| random_game(quick, Rules::default(), random));
        let mut bytes = Vec::new();
        for _ in 0..8 {
            let game = &games[random.random_range(0..2)];
            let mut contents = vec![1, 1, random.random_range(0..2), 0, 0, 0, 7];
            for _ in 0..2 {
                contents.extend(
                    [&[0][..], &[0], &[1, 0, b'A'], &[1, 0, b'B']][random.random_range(0..4)],
                );
            }
            let pairs = game[..random.random_range(0..=game.len())].chunks(2);
            contents.extend(
                pairs.map(|it| it[0].number() << 4 | it.get(1).map_or(0, |pit| pit.number())),
            );
            if random.random_bool(0.2) {
                let at = random.random_range(0..contents.len());
                contents[at] = random.random();
            }
            bytes.extend(contents.into_iter().chain([255]));
        }
        opened += readers::game_links(&bytes);
    }
    assert!(opened > 300, "{opened}");
}
