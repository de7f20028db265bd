//! Mangala and Oware: their written rules, and the reference games.

use mancala_rules::{
    Event, Line, MoveError, Packed, Pit, Position, Rules, SetupError, Side, Sower, StopReason,
    Then, Trail,
};

const START: &str = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b";

fn line(rules: Rules, position: &str, moves: &str) -> Line {
    Line::parse(position, moves, rules).unwrap()
}

fn last_events(line: &Line) -> Vec<Event> {
    line.sowings().last().unwrap().events
}

#[test]
fn each_rule_of_mangala() {
    for (rule, before, pit, after) in [
        ("the first stone stays", START, "1", "1,5,5,5,4,4:0/4,4,4,4,4,4:0/t"),
        (
            "a single stone moves on",
            "1,2,0,0,0,0:0/1,0,0,0,0,0:0/b",
            "1",
            "0,3,0,0,0,0:0/1,0,0,0,0,0:0/t",
        ),
        ("the store earns another move", START, "4", "4,4,4,1,5,5:1/4,4,4,4,4,4:0/b"),
        (
            "a lap sows the starting pit",
            "14,0,0,0,0,0:0/0,0,0,0,0,1:0/b",
            "1",
            "2,1,1,1,1,1:1/1,1,1,1,1,2:0/t",
        ),
        (
            "an even pit is captured",
            "1,0,0,0,0,3:20/3,1,0,0,0,0:20/b",
            "6",
            "1,0,0,0,0,1:25/0,1,0,0,0,0:20/t",
        ),
        ("a lone stone captures", "1,0,0,1:0/1,0,5,0:0/b", "1", "0,0,0,1:6/1,0,0,0:0/t"),
        (
            "the empty row takes the rest",
            "0,0,0,0,0,1:22/0,0,3,0,0,2:20/b",
            "6",
            "0,0,0,0,0,0:28/0,0,0,0,0,0:20/-",
        ),
        (
            "even if a capture emptied it",
            "5,0,0,0,0,3:0/1,0,0,0,0,0:0/b",
            "6",
            "0,0,0,0,0,0:3/0,0,0,0,0,0:6/-",
        ),
    ] {
        assert_eq!(line(Rules::Mangala, before, pit).end().to_string(), after, "{rule}");
    }
    let stays = |pit| {
        last_events(&line(Rules::Mangala, "14,1,2,0,0,0:0/0,0,0,0,0,1:0/b", pit))
            .iter()
            .filter(|event| matches!(event, Event::StoneStays { .. }))
            .count()
    };
    assert_eq!(["1", "2", "3"].map(stays), [1, 0, 1]);
}

#[test]
fn each_rule_of_oware() {
    for (rule, before, pit, after) in [
        ("no store is sown", START, "6", "4,4,4,4,4,0:0/5,5,5,5,4,4:0/t"),
        (
            "a lap passes over the pit",
            "12,0,0,0,0,0:0/4,4,4,4,4,4:0/b",
            "1",
            "0,2,1,1,1,1:0/5,5,5,5,5,5:0/t",
        ),
        (
            "twos and threes are captured backwards",
            "9,0,0,0,0,4:0/1,3,2,1,9,0:0/b",
            "6",
            "9,0,0,0,0,0:5/2,4,0,0,9,0:0/t",
        ),
        (
            "taking everything takes nothing",
            "1,0,0,0,0,2:21/1,2,0,0,0,0:21/b",
            "6",
            "1,0,0,0,0,0:21/2,3,0,0,0,0:21/t",
        ),
        (
            "more than half ends it",
            "3,0,0,0,0,1:23/1,4,0,0,0,0:16/b",
            "6",
            "0,0,0,0,0,0:28/0,0,0,0,0,0:20/-",
        ),
        (
            "so does a row that cannot be fed",
            "0,0,0,0,0,1:23/0,1,0,0,0,0:23/b",
            "6",
            "0,0,0,0,0,0:23/0,0,0,0,0,0:25/-",
        ),
    ] {
        assert_eq!(line(Rules::Oware, before, pit).end().to_string(), after, "{rule}");
    }
}

#[test]
fn an_empty_row_must_be_fed_and_is_a_position_only_in_oware() {
    let text = "3,0,0,1,2,0:21/0,0,0,0,0,0:21/b";
    let (hungry, pit) = (line(Rules::Oware, text, ""), |number| Pit::new(number).unwrap());
    assert_eq!(Vec::from_iter(hungry.legal_pits()), [pit(5)]);
    assert_eq!(hungry.next_sowing(pit(1)), Err(MoveError::MustFeed(pit(1))));
    assert_eq!(Position::parse(text, Rules::Mangala), Err(SetupError::EmptyRow.into()));
    assert_eq!(Position::parse("1,0:0/0,0:0/b", Rules::Oware), Err(SetupError::NoMove.into()));
    let emptied = line(Rules::Oware, "0,0,0,0,0,1:20/3,0,0,0,0,4:20/b", "6");
    assert_eq!(last_events(&emptied).last(), Some(&Event::MustFeed { side: Side::Top }));
}

#[test]
fn a_repeat_ends_oware_and_is_forgotten_with_the_moves() {
    let mut game = line(Rules::Oware, "0,0,0,0,0,1:23/0,0,0,0,0,1:23/b", "661122334455");
    assert_eq!(game.end().to_string(), "0,0,0,0,0,0:24/0,0,0,0,0,0:24/-");
    assert!(last_events(&game).contains(&Event::Stop { reason: StopReason::Repeat }));
    game.truncate(11);
    let afresh = Line::new(game.end(), Rules::Oware);
    let ends = |line: &Line| line.next_sowings().all(|sowing| sowing.after.turn().is_none());
    assert_eq!([ends(&game), ends(&afresh)], [true, false]);
}

#[test]
fn both_sowings_follow_every_reference_game() {
    let games = crate::vectors::rows(include_str!("../vectors/games.tsv"));
    assert_eq!(games.len(), 300);
    for [rules, moves, before_last, last] in games {
        let game = line(rules.parse().unwrap(), START, moves);
        let ends = game.positions().last_chunk().unwrap().map(|it| it.to_string());
        assert_eq!(ends, [before_last, last]);

        let (sower, mut trail) = (Sower::new(6, game.rules()), Trail::of(&[]));
        for plain in game.sowings() {
            let (board, lead) =
                (Packed::new(&plain.before).unwrap(), plain.before.margin(plain.mover));
            trail.push(board);
            let fast = sower.sow_after(&trail, board, lead, plain.pit.index());
            assert_eq!(
                fast.board,
                Packed::new(&plain.after).unwrap_or_default(),
                "{rules} {moves}"
            );
            assert_eq!(lead + fast.gain, plain.after.margin(plain.mover));
            assert_eq!(fast.then == Then::Again, plain.goes_again());
        }
    }
}
