use mancala_rules::{Position, Rules, format_moves, parse_moves};

#[test]
fn text_is_read_as_people_type_it() {
    let typed: Position = "\u{feff} 3, 3 ,3,3 : 0 /\t3,3,3,3:0 / B\r\n".parse().unwrap();
    assert_eq!(typed, Position::start(4, 3).unwrap());
    assert_eq!(" Refill, NONE ,relay".parse(), Ok(Rules::AVALANCHE));
    assert_eq!(format_moves(&parse_moves("3 6, 1\r\n").unwrap()), "361");
}

#[test]
fn a_bad_position_names_its_cause() {
    for (text, cause) in [
        ("", "is written BOTTOM:STORE"),
        ("1,1:0/1:0/b", "differ in length"),
        ("1,1,1,1,1,1,1,1:0/1,1,1,1,1,1,1,1:0/b", "1 to 7 pits, not 8"),
        ("60:1/60:0/b", "at most 120 stones, not 121"),
        ("999:0/1:0/b", "\"999\" is not a count"),
        ("1 1:0/1:0/b", "\"1 1\" is not a count"),
        ("-1:0/1:0/b", "\"-1\" is not a count"),
        ("1/1:0/b", "needs one colon"),
        ("1:0/1:0/x", "the turn is b, t or -"),
        ("0:0/1:0/t", "a row is empty"),
        ("1:0/0:0/-", "still in the pits"),
        (&"1".repeat(4097), "longer than 4 KB"),
    ] {
        let message = text.parse::<Position>().unwrap_err().to_string();
        assert!(message.contains(cause), "{text}: {message}");
    }
}

#[test]
fn bad_moves_and_rules_name_their_cause() {
    assert!(parse_moves("38").unwrap_err().to_string().ends_with("not '8'"));
    assert!(parse_moves("0").unwrap_err().to_string().ends_with("not '0'"));
    let message = |text: &str| text.parse::<Rules>().unwrap_err().to_string();
    assert!(message("skip,standard").contains("lap,capture,sowing"));
    assert!(message("skip,all,single").ends_with("standard, empty, none"));
    let start = Position::start(6, 4).unwrap();
    let illegal = start.play(&parse_moves("33").unwrap(), Rules::default()).unwrap_err();
    assert_eq!(illegal.to_string(), "move 2: pit 3 is empty");
}
