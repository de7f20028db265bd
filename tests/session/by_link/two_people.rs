//! Two people over several devices, against a model that knows who really played what.

use std::collections::{BTreeMap, BTreeSet};

use mancala_rules::{Position, Rules, Side, parse_moves};
use mancala_tests::App;
use rand::seq::{IndexedRandom, IteratorRandom};
use rand::{Rng, SeedableRng};
use rand_pcg::Pcg32;
use serde_json::{Value, json};

/// A turn is known by all the moves of its game, up to its own last.
type Turns = BTreeSet<String>;

struct Device {
    app: App,
    /// Those that were played here, or that its owner has said were theirs.
    owned_to: Turns,
}

struct Person {
    name: &'static str,
    /// Where they sit in a game that is seen from Ada's side.
    side: Side,
    devices: [Device; 2],
    played: Turns,
}

#[derive(Clone)]
struct Message {
    link: String,
    /// The seat that it was sent from.
    seat: Side,
    moves: String,
}

/// Each sowing of `side`'s in a game of Quick that Ada began.
fn turns_of(side: Side, moves: &str) -> Turns {
    let mut board = Position::start(4, 3).unwrap();
    let sowings = parse_moves(moves).unwrap().into_iter().enumerate().filter(|&(_, pit)| {
        let mover = board.turn();
        board = board.sow(pit, Rules::default()).unwrap();
        mover == Some(side)
    });
    sowings.map(|(index, _)| moves[..=index].to_owned()).collect()
}

fn play_turn(app: &mut App, random: &mut Pcg32) {
    while app.link_status() == "yourTurn" {
        app.sow(app.position().legal_pits(Default::default()).choose(random).unwrap().number());
    }
}

impl Device {
    fn new() -> Self {
        Self { app: App::first_launch(), owned_to: Turns::new() }
    }

    /// The moves of each game in which a seat is taken, which must be the one at `side`.
    fn games(&mut self, side: Side) -> Vec<String> {
        let save = self.app.document();
        let games =
            save["games"].get("byLink").into_iter().chain(save["links"].as_array().unwrap());
        let moves = |game: &Value| {
            let is_adas = game["line"]["position"].as_str().unwrap().ends_with('b');
            assert_eq!(is_adas, side == Side::Bottom, "the seat that was chosen stays");
            game["line"]["moves"].as_str().unwrap().to_owned()
        };
        games.filter(|game| game["link"]["claimed"] == true).map(moves).collect()
    }

    fn turns(&mut self, side: Side, of: Side) -> Turns {
        self.games(side).iter().flat_map(|moves| turns_of(of, moves)).collect()
    }
}

impl Person {
    /// Opens a link and answers whatever is asked truthfully, if not always at the first try.
    fn open(&mut self, device: usize, message: &Message, random: &mut Pcg32) -> String {
        let (side, device) = (self.side, &mut self.devices[device]);
        let friends_turns = device.turns(side, !side);
        let news = device.app.tap(&message.link).as_str().unwrap().to_owned();
        assert!(device.turns(side, side).is_subset(&device.owned_to), "played for them: {news}");

        let claimed = turns_of(side, &message.moves);
        let is_true = claimed.is_subset(&self.played);
        if news == "unseated" && is_true && random.random_bool(0.9) {
            let mut seat = if message.seat == side { Side::Top } else { Side::Bottom };
            // The game may have gone further here than in this link.
            let shown = turns_of(side, &device.app.moves());
            if shown.is_subset(&self.played) {
                if random.random_bool(0.2) {
                    device.app.take_seat(!seat);
                    seat = Side::Top;
                }
                device.app.take_seat(seat);
                let _ = device.app.try_call("name_yourself", json!({ "name": self.name }));
                device.owned_to.extend(shown);
            }
        } else if news == "playsForYou" && is_true {
            device.app.call("accept_link", json!({ "link": message.link }));
            device.owned_to.extend(claimed);
        }
        assert!(device.turns(side, side).is_subset(&self.played));
        assert!(friends_turns.is_subset(&device.turns(side, !side)), "lost by: {news}");
        news
    }

    /// Plays if it is their turn, and gives the link if there is one to send.
    fn play(&mut self, device: usize, random: &mut Pcg32) -> Option<Message> {
        let Device { app, owned_to } = &mut self.devices[device];
        if app.link_status() == "yourTurn" {
            play_turn(app, random);
            owned_to.extend(turns_of(self.side, &app.moves()));
            self.played.extend(turns_of(self.side, &app.moves()));
        }
        app.view()["byLink"]["toSend"].as_str()?;
        Some(Message { link: app.send(), seat: self.side, moves: app.moves() })
    }
}

/// Someone takes the receiver's seat in a browser that keeps nothing, and plays their turn.
fn answer_for_the_other(message: &Message, random: &mut Pcg32) -> Option<Message> {
    let mut browser = App::first_launch();
    browser.join(&message.link);
    browser.position().turn()?;
    play_turn(&mut browser, random);
    Some(Message { link: browser.send(), seat: !message.seat, moves: browser.moves() })
}

#[test]
fn nobodys_turn_is_ever_played_for_them_unasked() {
    let mut seen = BTreeMap::<String, u32>::new();
    for seed in 0..40 {
        let random = &mut Pcg32::seed_from_u64(seed);
        let names = [["Ada", "Bo"], ["", ""], ["Ada", ""], ["Al", "Al"]][seed as usize % 4];
        let mut people = [(names[0], Side::Bottom), (names[1], Side::Top)].map(|(name, side)| {
            Person { name, side, devices: [Device::new(), Device::new()], played: Turns::new() }
        });
        people[0].devices[0].app.invite("quick", names[0]);
        let mut chat = Vec::from_iter(people[0].play(0, random));
        for _ in 0..50 {
            let (person, device) =
                (&mut people[random.random_range(0..2)], random.random_range(0..2));
            let recent = if random.random_bool(0.6) { chat.len().min(2) } else { chat.len() };
            let message = chat[chat.len() - recent..].choose(random).unwrap().clone();
            match random.random_range(0..20) {
                0 => person.devices[1] = Device::new(),
                1 => person.devices[device].app.reopen(),
                2 => chat.extend(answer_for_the_other(&message, random)),
                3..=5 => {
                    let app = &mut person.devices[device].app;
                    if app.try_press("mark_unsent").is_ok() {
                        app.press("undo");
                    }
                }
                _ => {
                    *seen.entry(person.open(device, &message, random)).or_default() += 1;
                    let sent = random.random_bool(0.7).then(|| person.play(device, random));
                    // Not every link that is handed over reaches the chat.
                    chat.extend(sent.flatten().filter(|_| random.random_bool(0.85)));
                }
            }
        }
        for device in people.iter_mut().flat_map(|person| &mut person.devices) {
            device.app.reopen();
            assert_eq!(device.app.view()["notices"], json!([]), "seed {seed}");
        }
    }
    seen.retain(|_, &mut count| count >= 5);
    let kinds = [
        "answeredAfterAll",
        "different",
        "old",
        "own",
        "playsForYou",
        "repeated",
        "turn",
        "unseated",
    ];
    assert_eq!(Vec::from_iter(seen.keys()), kinds);
}
