//! Text as people paste it. `§` stands for Classic's start, `¶` for Quick's, `¤` for a middle game.

use mancala_rules::{Position, Rules, Side, format_moves};
use mancala_tests::App;
use mancala_tests::games::{line, random_game};
use rand::seq::IndexedRandom;
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

const CLASSIC: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";
const QUICK: &str = "3,3,3,3:0/3,3,3,3:0/b";
const MIDDLE: &str = "3,0,5,1,2,0:12/0,4,1,0,6,2:12/b";

fn expand(text: &str) -> String {
    text.replace('§', CLASSIC).replace('¶', QUICK).replace('¤', MIDDLE)
}

fn abridge(study: &Value) -> String {
    let text = study["text"].as_str().unwrap().replace(" skip,standard,single", "");
    text.replace(CLASSIC, "§").replace(QUICK, "¶").replace(MIDDLE, "¤")
}

/// Each reading, with what it leaves out in angle brackets; or `!` and the refusal.
fn describe(app: &mut App, arguments: Value) -> String {
    let readings = match app.try_call("list_readings", arguments) {
        Ok(readings) => readings,
        Err(failure) => {
            return format!(
                "! {}",
                failure
                    .to_string()
                    .replace(['"', '{', '}'], "")
                    .replace("code:", "")
                    .replace(",args:", " ")
            );
        }
    };
    let with_left_out = |what: String, own: &Value| {
        let lists = [own, &readings["leftOut"]].into_iter().filter_map(Value::as_array);
        let pieces = Vec::from_iter(lists.flatten().filter_map(Value::as_str)).join("|");
        if pieces.is_empty() { what } else { format!("{what} <{pieces}>") }
    };
    let games = readings["games"].as_array().unwrap().iter();
    let games = games.map(|game| with_left_out(abridge(&game["study"]), &game["leftOut"]));
    let daily = readings["daily"].as_str().map(|_| with_left_out("Daily".into(), &Value::Null));
    Vec::from_iter(games.chain(daily)).join(" | ")
}

fn outcome(app: &mut App, text: &str) -> String {
    describe(app, json!({ "text": expand(text) }))
}

/// A refusal need only begin as expected, and so need readings that end in `…`.
fn check(cases: &[(&str, &str)]) {
    let app = &mut App::first_launch();
    let wrong = cases.iter().filter_map(|&(text, expected)| {
        let got = outcome(app, text);
        let start = expected.strip_suffix('…').or(expected.starts_with('!').then_some(expected));
        let is_right = start.map_or(got == expected, |start| got.starts_with(start));
        (!is_right).then(|| format!("\n{text:?} gave {got}, not {expected}"))
    });
    let wrong: String = wrong.collect();
    assert!(wrong.is_empty(), "{wrong}");
}

fn check_all(expected: &str, texts: &[&str]) {
    check(&texts.iter().map(|&text| (text, expected)).collect::<Vec<_>>());
}

#[test]
fn moves_are_read_whatever_parts_them() {
    #[rustfmt::skip]
    check_all("§ 361", &[
        "§ 3-6-1", "§ 3.6.1", "§ 3;6;1", "§ 3→6→1", "§ 3 -> 6 -> 1", "§ 3/6/1", "§ 3:6:1", "§ 3|6|1",
        "§ 3+6+1", "§ 3_6_1", "§ 3 – 6 — 1", "§ 3. 6. 1.", "§ 3! 6 1?",
        "§ (361)", "§ [3, 6, 1]", "§ (3) (6) (1)", "§ - 361", "§: 361", "§361",
        "“§” “361”", "«§» «361»", "`§ 361`", "**§** _361_", "```\n§\n361\n```", "§\n- 3\n- 6\n- 1",
        "§\n• 3\n• 6\n• 1", "> §\n> 361", ">> §\r\n>> 36\r\n>> 1", "§ \u{200e}361",
        "\u{2066}§\u{2069} \u{202b}3\u{ad}6\u{2060}1\u{202c}", "§ ３６１", "§ ٣٦١", "§ ۳،۶،۱", "§ ३६१",
        "§ 3️⃣6️⃣1️⃣", "§ ③⑥①", "§ 𝟑𝟔𝟏", "§ 361 🎉", "§ 3、6、1。",
        "４，４，４，４，４，４：０／４，４，４，４，４，４：０／ｂ　３６１",
        "4 4 4 4 4 4:0/4 4 4 4 4 4:0/b 361", "> 4,4,4,4,4,4:0/4,4,\n> 4,4,4,4:0/b 361",
        "moves 361", "361.", "Classic 361", "Moves: 3, 6, 1", "\"361\"", "§ moves=361",
        "{\"position\": \"§\", \"moves\": \"361\"}", "position=§&moves=361",
        "§ 1. 3 6 2. 1", "§ 1.36 2.1", "§\n1) 3\n2) 6\n3) 1", "§ 1: 36 2: 1", "§ 12. 36 13. 1",
        "§ C F A", "§ moves: c f a", "§ CFA", "§ 1. C F 2. A", "c, f, a", "§ В Е А", "§ ج، و، أ",
    ]);
    check_all("§ 3621", &["§ 1. 3 6 2. 2 1", "1. 36 2. 21", "§ 1:36 2:21", "§ 36 21"]);
    check(&[("¤ E F D", "¤ 564"), ("¤ هـ و د", "¤ 564"), ("§ moves: c f", "§ 36")]);
}

#[test]
fn whatever_is_not_used_is_shown() {
    check(&[
        ("§ 3 6 a", "§ 36 <a>"),
        ("§ third pit then sixth", "§ <third pit then sixth>"),
        ("¤ no stealing", "¤ <no stealing>"),
        ("¤ sans prise", "¤ <sans prise>"),
        ("§ 三六一", "§ <三六一>"),
        ("§ 36l", "§ <36l>"),
        ("§ 1 Avalanch", "§ 1 <Avalanch> | …"),
        ("§ 361 Sungka", "§ 361 <Sungka>"),
        ("§ 361 refil,standard,single", "§ 361 <refil,standard,single>"),
        ("§ Moves: none", "§ <none|Moves> | …"),
        ("[12:45, 25/12/2026] Anna: § 361", "§ 361 <12:45, 25/12/2026] Anna>"),
        ("Puzzle #12: § 361 12:45", "§ 361 <Puzzle #12|12:45>"),
        ("1. § 361", "§ 361 <1>"),
        ("§ 361\nOn 25 Dec, Anna wrote:\n> § 361", "§ 361 <…"),
        ("§ I had a good game", "§ <I had a good game>"),
    ]);
    #[rustfmt::skip]
    let asides = [
        "12:45 PM", "1:23:45", "5 pm", "12.45 Uhr", "25 Dec 2026", "25/12/2026", "2026-12-25",
        "25 de diciembre de 2026", "2026年12月25日", "I won by 6", "Final score 25-23",
        "It captures 5 stones", "thanks, bob42", "https://example.org/42/1", "Я выиграл на 6",
    ];
    for aside in asides {
        check(&[
            (&format!("§\n{aside}"), "§ <…"),
            (&format!("{aside}\n§ 361\n{aside}"), "§ 361 <…"),
        ]);
    }
}

/// A letter or digit that is neither used nor shown could be another, and nothing would change.
#[test]
fn every_letter_and_digit_is_used_or_shown() {
    #[rustfmt::skip]
    let pieces = [
        "§", "¶", "¤", "3", "6 1", "25", "0", "11", "c f", "E", "a", "bad", "В", "و", "t", "1.", "2.",
        "moves", "position", "rules", "Classic", "Quick", "Avalanche", "Standard Kalah", "skip",
        "none", "refill,none,relay", "no captures", "12:45", "25/12/2026", "Player 2:", "P2", "not",
        "ходы", "第3步", "Çığ", "3 0 5 1 2 0 (14)", "0 4 1 0 6 2 (10)", "[3,3,3,3,0,3,3,3,3,0]",
    ];
    let (app, random) = (&mut App::first_launch(), &mut Pcg32::seed_from_u64(21));
    let mut readings = |text: &str| app.try_call("list_readings", json!({ "text": text }));
    let mut read = 0;
    for _ in 0..120 {
        let parts = (0..random.random_range(1..7)).flat_map(|_| {
            [*pieces.choose(random).unwrap(), *[" ", " ", "\n", ", ", ": "].choose(random).unwrap()]
        });
        let text = expand(&String::from_iter(parts));
        let whole = readings(&text);
        if whole.is_err() {
            continue;
        }
        read += 1;
        for (at, symbol) in text.char_indices().filter(|(_, symbol)| symbol.is_alphanumeric()) {
            let other = symbol.to_digit(10).map_or('z', |it| if it == 1 { '2' } else { '1' });
            let changed = format!("{}{other}{}", &text[..at], &text[at + symbol.len_utf8()..]);
            assert!(readings(&changed) != whole, "{symbol} at {at} of {text:?} is lost");
        }
    }
    assert!(read > 50, "only {read} texts were read");
}

#[test]
fn what_may_be_moves_is_offered() {
    check(&[
        ("§ should I play 3?", "§ <3|should I play> | § 3 <should I play>"),
        ("§ ходы 361", "§ <361|ходы> | § 361 <ходы>"),
        ("§ Züge: c f", "§ <c f|Züge> | § 36 <Züge>"),
        ("§ 走361步", "§ <361|走|步> | § 361 <走|步>"),
        ("§ 3 then 6, then 1", "§ 361 <then|then> | …"),
        ("§ Move 1: 3, Move 2: 6", "§ <3|6|Move 1|Move 2> | § 36 <…"),
        ("§ 36 #1", "§ 36 <1> | § 361"),
        ("§ 36\n2-1", "§ 36 <2-1> | § 3621"),
        ("§ 3 11", "§ 311 | § 45 | § 46"),
        ("§ 1 8", "§ 11 | § 12 | § 22 | § 23"),
        ("§ 3 6 8 2", "§ 3612"),
        ("25140", "§ 36251"),
        ("52140", "§ 63251"),
        ("§ or ¶", "§ <…"),
        ("Quick, moves 24", "¶ 24 | § 24 <Quick>"),
        ("§ 3-3", "! moveFromEmptyPit number:2,pit:3"),
        ("§ 3691", "! moveFromNoPit number:3,pit:9"),
        ("I have 2 cats", "! noPosition"),
    ]);
}

#[test]
fn the_move_that_fails_is_named_in_the_numbering_that_gets_furthest() {
    let (start, usual): (Position, _) = (CLASSIC.parse().unwrap(), Rules::default());
    let app = &mut App::first_launch();
    let mut named = 0;
    for seed in 0..40 {
        let game = random_game(start, Rules::STANDARD_KALAH, &mut Pcg32::seed_from_u64(seed));
        let turn = |ply, rules| start.play(&game[..ply], rules).ok().map(|it| it.turn());
        let Some(ply) = (0..game.len()).find(|&ply| {
            turn(ply, usual) != turn(ply, Rules::STANDARD_KALAH) || turn(ply + 1, usual).is_none()
        }) else {
            continue;
        };
        let numbers = game.iter().enumerate().map(|(ply, pit)| {
            let is_far = turn(ply, Rules::STANDARD_KALAH) == Some(Some(Side::Top));
            (pit.number() + if is_far { 7 } else { 0 }).to_string()
        });
        let text = Vec::from_iter(numbers).join(" ");
        let whole = format!("§ {} refill,standard,single", format_moves(&game));
        for text in [text.clone(), format!("§\nMine was\n{text}")] {
            let failure = outcome(app, &text);
            assert!(
                failure.starts_with("! move") && failure.contains(&format!(" number:{},", ply + 1))
            );
        }
        assert!(outcome(app, &format!("{text} Standard Kalah")).contains(&whole));
        named += 1;
    }
    assert!(named > 0);
}

#[test]
fn rules_are_read_by_their_names() {
    #[rustfmt::skip]
    check_all("§ 1 refill,none,relay", &[
        "§ 1 refill none relay", "§ 1 Avalanche", "Avalanche: § 1", "§ avalanche 1",
        "§ 1 (AVALANCHE)", "§ 1 relay/refill/none", "§ 1 refill-none-relay", "§ 1\nRules: Avalanche",
        "§ 1 refill, relay, no captures", "§ 1 Avalanche refill,none,relay", "Avalanche 1",
    ]);
    check(&[
        ("§ 1 Standard Kalah", "§ 1 refill,standard,single"),
        ("§ 1 Classic", "§ 1"),
        ("§ 1 no captures", "§ 1 skip,none,single"),
        ("§ 361 my pit is empty", "§ 361 <empty|my pit is> | § 361 skip,empty,single <my pit is>"),
        ("§ 361 not Avalanche", "§ 361 <Avalanche|not> | § 361 refill,none,relay <not>"),
        ("§ 1 Avalanche skip", "§ 1 refill,none,relay <skip> | § 1 skip,none,relay <Avalanche>"),
    ]);
    let app = &mut App::first_launch();
    for (name, text) in [("Lawine", "LAWINE"), ("Çığ", "çığ"), ("雪崩", "雪崩"), ("السيل", "السيل")]
    {
        let text = expand(&format!("§ 1 {text}"));
        let arguments = json!({ "text": text, "synonyms": [[name, "avalanche"]] });
        assert_eq!(describe(app, arguments), "§ 1 refill,none,relay");
    }
}

#[test]
fn mangala_and_oware_are_read_by_their_own_rules() {
    let starved = "3,0,0,1,2,0:21/0,0,0,0,0,0:21/b";
    check(&[
        ("§ 36 Mangala", "§ 36 mangala"),
        ("Awalé: § C F", "§ 36 oware"),
        ("oware 36", "§ 36 oware"),
        ("§ 361 in Oware", "§ 361 <Oware|in> | § 361 oware <in>"),
        ("§ 1 Oware Avalanche", "§ 1 oware <Avalanche> | § 1 refill,none,relay <Oware>"),
        ("§ 1 Oware no captures", "§ 1 oware <no captures>"),
        ("?moves=1&rules=oware Classic", "§ 1 oware <Classic> | § 1"),
        (&format!("{starved} 5 oware"), &format!("{starved} 5 oware")),
        ("Oware [3,0,0,1,2,0,21,0,0,0,0,0,0,21]", &format!("{starved} oware | …")),
    ]);
    let app = &mut App::first_launch();
    let mut code =
        |text: String| app.refusal("list_readings", json!({ "text": text }))["code"].take();
    assert_eq!(code(format!("{starved} 1 oware")), "moveMustFeed");
    assert_eq!(code(starved.into()), "emptyRow");
}

#[test]
fn the_letters_of_every_language_are_read() {
    let folder = concat!(env!("CARGO_MANIFEST_DIR"), "/ui/src/locales");
    let texts =
        std::fs::read_dir(folder).unwrap().map(|it| std::fs::read_to_string(it.unwrap().path()));
    let all = String::from_iter(texts.flatten());
    let alphabets = Vec::from_iter(all.lines().filter_map(|it| it.strip_prefix("pitLetters = ")));
    assert!(alphabets.len() >= 11);
    for (letter, pit) in alphabets.iter().flat_map(|letters| letters.split(' ').zip(1..)) {
        let board = "1,1,1,1,1,1,1:0/1,1,1,1,1,1,1:0/b";
        check(&[(&format!("{board} {letter}"), &format!("{board} {pit}"))]);
    }
}

#[test]
fn a_bare_list_of_counts_is_offered_in_each_order() {
    let app = &mut App::first_launch();
    let board = "3,0,5,1,2,0:14/0,4,1,0,6,2:10/b";
    for text in [
        "[3,0,5,1,2,0,14,0,4,1,0,6,2,10]",
        "[3,0,5,1,2,0,0,4,1,0,6,2,14,10]",
        "[14,3,0,5,1,2,0,10,0,4,1,0,6,2]",
        "14\t10\t3\t0\t5\t1\t2\t0\t0\t4\t1\t0\t6\t2\r\n",
        "<6,14,10,3,0,5,1,2,0,0,4,1,0,6,2>",
        "[[3,0,5,1,2,0],[0,4,1,0,6,2],[14,10]]",
        "3,0,5,1,2,0:14/0,4,1,0,6,2:10",
        "Me: 3 0 5 1 2 0 (14)\nThem: 0 4 1 0 6 2 (10)",
        "Соперник: 2 6 0 1 4 0 (10)\nЯ: 3 0 5 1 2 0 (14)",
        "Player 1: 3 0 5 1 2 0 | 14\nPlayer 2: 0 4 1 0 6 2 | 10",
        "玩家1：3 0 5 1 2 0（14）\n玩家2：0 4 1 0 6 2（10）",
        "  2 - 6 - 0 - 1 - 4 - 0\n10 ----------------- 14\n  3 - 0 - 5 - 1 - 2 - 0",
        "   2 6 0 1 4 0\nP2 10      14 P1\n   3 0 5 1 2 0",
        "+--+--+\n| 2| 6| 0| 1| 4| 0|\n|10|   |14|\n| 3| 0| 5| 1| 2| 0|\n+--+--+",
        "I lost by 4, 12:45\nTop: 10\n2 6 0 1 4 0\n3 0 5 1 2 0\nBottom: 14",
    ] {
        let offered = outcome(app, text);
        assert!(offered.split(" | ").any(|it| it.starts_with(board)), "{text} gave {offered}");
    }
    let list = "[4,4,0,5,5,0,2,5,5,5,5,4,4,0]";
    check(&[
        ("<3,10,2,1,2,3,4,2,0>", "1,2,3:10/4,2,0:2/b | …"),
        ("[4,4,4,4,4,4,0,4,4,4,4,4,4,0]", "§ | …"),
        ("[4,4,4,4,4,4,0,4,4,4,4,4,4,0] 361", "§ 361 | …"),
        (&format!("{list} t"), "4,4,0,5,5,0:2/5,5,5,5,4,4:0/t | …"),
        (&format!("{list} P2 to play"), "4,4,0,5,5,0:2/5,5,5,5,4,4:0/b <P2 to play> | …"),
        ("3 1 5 2 4 3 3 1 5 2 4 3", "§ 315243315243 | 3,1,5,2,4,3:0/3,1,5,2,4,3:0/b"),
        ("moves 3 1 5 2 4 3 3 1 5 2 4 3", "§ 315243315243"),
        ("3 1 5 2 4 3 3 1", "§ 31524331"),
        ("4 4 4 4 4 4 0 4 4 4 4 4 4", "! badCountList"),
        ("Me: 3 0 5 1 2 0 (14)\nThem: 0 4 1 0 6 (10)", "! badCountList"),
    ]);
    let for_top = app.call("list_readings", json!({ "text": list, "turn": "top" }));
    assert_eq!(for_top["isTurnAssumed"], true);
    assert_eq!(for_top["games"][0]["study"]["boards"][0]["turn"], "top");
}

#[test]
fn a_link_is_read_whole_wherever_a_mail_program_breaks_it() {
    let app = &mut App::first_launch();
    let mut check_broken = |pieces: &[&str], gap: &str, whole: &str| {
        let text = format!("Look:\n{}\nWhat now?\n12:45", pieces.join(gap));
        let found = outcome(app, &text);
        assert!(
            found.starts_with(&format!("{whole} <Look|")) && !found.contains(" | "),
            "{text}: {found}"
        );
    };
    let link = |start: &str, moves: &str| {
        let game = json!({ "line": line(start, moves, Rules::STANDARD_KALAH) });
        let study = App::first_launch().call("study", game);
        format!("https://example.org/{}", study["query"].as_str().unwrap())
    };
    let short = link(QUICK, "24");
    for (at, gap) in (1..short.len()).zip(["\n", "\r\n> ", " "].into_iter().cycle()) {
        check_broken(&[&short[..at], &short[at..]], gap, "¶ 24 refill,standard,single");
    }
    let start: Position = CLASSIC.parse().unwrap();
    let game = random_game(start, Rules::STANDARD_KALAH, &mut Pcg32::seed_from_u64(3));
    let moves = format_moves(&game);
    let long = link(CLASSIC, &moves);
    for width in [12, 20, 31, 40, 64, 72, 76] {
        let lines = long.as_bytes().chunks(width).map(|line| str::from_utf8(line).unwrap());
        check_broken(
            &lines.collect::<Vec<_>>(),
            "\n",
            &format!("§ {moves} refill,standard,single"),
        );
    }
}

#[test]
fn a_link_is_the_same_opened_or_pasted_with_what_a_sentence_leaves_on_it() {
    let app = &mut App::first_launch();
    let links = [
        ("?moves=361", "§ 361"),
        ("?position=§", "§"),
        ("?position=0:1/0:2/-", "0:1/0:2/-"),
        ("?position=§&moves=1&rules=refill,none,relay", "§ 1 refill,none,relay"),
        ("?daily=1", "Daily"),
        ("?daily=2026-03-27", "Daily"),
    ];
    for (query, game) in links {
        for end in ["", ".", ")", ",", ").", "!", "?", "”", "%29", "%E2%80%9D", "。", "'", ">", "*"]
        {
            let link = expand(&format!("https://example.org/{query}{end}"));
            assert_eq!(outcome(app, &link), game, "{link}");
            let study = &app.call("open_link", json!({ "link": link }))["study"];
            assert_eq!(
                if study.is_null() { "Daily".into() } else { abridge(study) },
                game,
                "{link}"
            );
        }
    }
    check(&[
        ("[game](https://example.org/?moves=361) & more", "§ 361 <game|more>"),
        ("https://mail.example/?url=https%3A%2F%2Fexample.org%2F%3Fmoves%3D361&id=77", "§ 361"),
        ("Mancala Daily\nBest: +16\nmancala://open?daily=1", "Daily <Mancala Daily|Best: +16>"),
        ("I won by 4!\nhttps://example.org/?moves=36", "§ 36 <I won by 4>"),
        ("https://example.org/?daily=2026-\n03-27", "Daily"),
        ("https://example.org/?moves=36\n12", "§ 36 <12> | § 3612"),
        ("https://example.org/?moves=1 Avalanche", "§ 1 <Avalanche> | § 1 refill,none,relay"),
        ("https://example.org/?position=§&moves=36…", "! linkCut"),
        ("https://example.org/?position=§&moves=36&rul", "! linkCut"),
        ("mancala://open?daily=1 mancala://open?daily=2026-03-27", "! severalGames"),
    ]);
}
