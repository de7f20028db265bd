use mancala_rules::{Packed, Position, Rules, Sower, Then, parse_moves};

pub fn rows(table: &str) -> Vec<[&str; 4]> {
    let lines = table.lines().filter(|line| !line.starts_with('#'));
    lines.map(|line| line.split('\t').collect::<Vec<_>>().try_into().unwrap()).collect()
}

#[test]
fn every_reference_move_gives_its_position() {
    let rows = rows(include_str!("../vectors/moves.tsv"));
    assert_eq!(rows.len(), 1140);
    for [rules, before, pit, after] in rows {
        let position: Position = before.parse().unwrap();
        let played = position.play(&parse_moves(pit).unwrap(), rules.parse().unwrap()).unwrap();
        assert_eq!(played.to_string(), after, "{rules} {before} pit {pit}");
    }
}

fn perft(sower: &Sower, board: Packed, depth: u32) -> u64 {
    let pits = (0..sower.pits()).filter(|&index| board.stones(index) > 0);
    pits.map(|index| match sower.sow(board, index) {
        _ if depth == 1 => 1,
        sown if sown.then == Then::Over => 0,
        sown => perft(sower, sown.board, depth - 1),
    })
    .sum()
}

#[test]
fn the_fast_sowing_counts_the_reference_sequences() {
    let rows = rows(include_str!("../vectors/perft.tsv"));
    assert_eq!(rows.len(), 6);
    for [rules, position, depth, count] in rows {
        let position: Position = position.parse().unwrap();
        let sower = Sower::new(position.pits(), rules.parse::<Rules>().unwrap());
        let counted = perft(&sower, Packed::new(&position).unwrap(), depth.parse().unwrap());
        assert_eq!(counted.to_string(), count, "{rules} {position}");
    }
}
