//! Every link that a chat can hold, opened at any time.

use mancala_session::SaveProblem;
use mancala_tests::App;
use serde_json::{Value, json};

use super::ada_and_bo;

/// Opens a link that must add nothing, from another mode, and gives what the player is told.
fn tap_in_vain(app: &mut App, link: &str) -> Value {
    let held =
        |app: &mut App| [app.document()["games"]["byLink"].take(), app.document()["links"].take()];
    let before = held(app);
    app.open_mode("classic");
    let news = app.tap(link);
    assert_eq!((held(app), app.mode()), (before, "byLink".into()));
    news
}

#[test]
fn your_own_link_shows_the_game_as_it_stands() {
    let (mut ada, mut bo, invitation) = ada_and_bo("classic");
    assert_eq!(tap_in_vain(&mut ada, &invitation), "own");
    assert_eq!(ada.link_status(), "waiting");
    ada.tap(&bo.answer_turn());
    assert_eq!(tap_in_vain(&mut ada, &invitation), "own");
    assert_eq!(ada.link_status(), "yourTurn");
}

#[test]
fn the_same_link_twice_keeps_a_turn_that_is_not_sent() {
    let (_, mut bo, invitation) = ada_and_bo("classic");
    assert_eq!(tap_in_vain(&mut bo, &invitation), "repeated");
    bo.play_turn();
    assert_eq!(tap_in_vain(&mut bo, &invitation), "repeated");
    assert_eq!(bo.link_status(), "toSend");
}

#[test]
fn an_old_link_takes_nothing_back() {
    let (mut ada, mut bo, invitation) = ada_and_bo("classic");
    ada.tap(&bo.answer_turn());
    assert_eq!(tap_in_vain(&mut bo, &invitation), "old");
    bo.tap(&ada.answer_turn());
    assert_eq!(tap_in_vain(&mut bo, &invitation), "old");
}

#[test]
fn a_device_that_has_never_seen_the_game_plays_a_turn_and_the_first_catches_up() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    ada.tap(&bo.answer_turn());
    let mut chat = App::first_launch();
    chat.join(&ada.answer_turn());
    assert_eq!(chat.view()["game"]["names"], json!(["Bo", "Ada"]));
    let from_chat = chat.answer_turn();

    assert_eq!(tap_in_vain(&mut bo, &from_chat), "playsForYou");
    bo.call("accept_link", json!({ "link": from_chat }));
    assert_eq!((bo.moves(), bo.link_status()), (chat.moves(), &json!("waiting")));
    assert_eq!(ada.tap(&from_chat), "turn");
    assert_eq!(bo.tap(&ada.answer_turn()), "turn");
    assert_eq!((bo.moves(), bo.link_games().len()), (ada.moves(), 1));
}

#[test]
fn a_turn_that_was_taken_back_and_is_answered_after_all_leaves_one_game() {
    let since: [fn(&mut App); 3] = [
        |_| {},
        |bo| bo.sow(3),
        |bo| {
            bo.sow(3);
            bo.answer_turn();
        },
    ];
    for play_again in since {
        let (mut ada, mut bo, _) = ada_and_bo("classic");
        let first_thought = bo.answer_turn();
        bo.press("mark_unsent");
        bo.press("undo");
        play_again(&mut bo);
        bo.reopen();
        assert_eq!(tap_in_vain(&mut bo, &first_thought), "own");

        ada.tap(&first_thought);
        assert_eq!(bo.tap(&ada.answer_turn()), "answeredAfterAll");
        assert_eq!((bo.moves(), bo.link_games().len()), (ada.moves(), 1));
        assert_eq!(ada.tap(&bo.answer_turn()), "turn");
    }
}

#[test]
fn an_answer_to_a_turn_that_could_not_be_saved_is_understood_after_a_question() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    bo.disk = Err(SaveProblem::Full);
    ada.tap(&bo.answer_turn());
    bo.disk = Ok(());
    bo.reopen();
    bo.sow(3);
    let answer = ada.answer_turn();
    assert_eq!(bo.tap(&answer), "playsForYou");
    bo.call("accept_link", json!({ "link": answer }));
    assert_eq!((bo.moves(), bo.link_games().len()), (ada.moves(), 1));
}

#[test]
fn an_answer_comes_even_if_the_app_was_closed_while_it_shared() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    bo.play_turn();
    ada.tap(bo.view()["byLink"]["toSend"].as_str().unwrap());
    bo.reopen();
    assert_eq!(bo.tap(&ada.answer_turn()), "turn");
    assert_eq!((bo.moves(), &bo.view()["canUndo"]), (ada.moves(), &json!(false)));
}

#[test]
fn a_history_that_differs_is_kept_beside_the_one_held_and_both_go_on() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    let mut second_thoughts = App::open(bo.save.as_deref(), None);
    ada.tap(&bo.answer_turn());
    second_thoughts.sow(3);

    assert_eq!(ada.tap(&second_thoughts.answer_turn()), "different");
    for friend in [&mut second_thoughts, &mut bo] {
        assert_eq!(ada.tap(&friend.send()), "repeated");
        assert_eq!(friend.tap(&ada.answer_turn()), "turn");
        assert_eq!(ada.tap(&friend.answer_turn()), "turn");
        assert_eq!((ada.moves(), ada.link_games().len()), (friend.moves(), 2));
        friend.tap(&ada.answer_turn());
    }
}

#[test]
fn two_friends_who_answer_one_invitation_alike_get_a_game_each() {
    let (mut ada, mut bo, invitation) = ada_and_bo("classic");
    let mut cy = App::first_launch();
    cy.join(&invitation);
    cy.call("name_yourself", json!({ "name": "Cy" }));

    assert_eq!([ada.tap(&bo.answer_turn()), ada.tap(&cy.answer_turn())], ["turn", "different"]);
    let friends: Vec<Value> = ada.link_games().iter().map(|game| game["friend"].clone()).collect();
    assert_eq!(friends, ["Cy", "Bo"]);
}

#[test]
fn a_link_is_found_however_a_chat_or_a_mail_program_has_treated_it() {
    let (ada, _, link) = ada_and_bo("classic");
    let (address, code) = link.split_once("#game=").unwrap();
    let tapped = [
        format!("mancala://open#game={code}"),
        format!("mancala://open/#game={code}"),
        format!("{address}?fbclid=x1#game={code}"),
        format!("{link})."),
        link.to_uppercase(),
        format!(
            "https://mail.example/safe?url=https%3A%2F%2Fexample.org%2F%23game%3D{code}&data=5"
        ),
    ];
    let broken = |width| {
        let lines: Vec<_> = link.as_bytes().chunks(width).map(String::from_utf8_lossy).collect();
        format!("> {}\n> See you at 5", lines.join("\r\n> "))
    };
    let pasted = [
        format!("[12:45, 25/12/2026] Ada: Your turn at Mancala:\n{link} beat 3 of us"),
        format!("{link}\nAgain: <{link}>"),
        format!("{address}#game={}\u{200b}{}", &code[..9], &code[9..]),
    ];
    let assert_opens = |link: &str| {
        let mut bo = App::first_launch();
        assert_eq!((bo.tap(link), bo.moves()), (json!("unseated"), ada.moves()), "{link}");
    };
    tapped.iter().for_each(|link| assert_opens(link));
    for text in tapped.into_iter().chain(pasted).chain((20..60).map(broken)) {
        let readings = App::first_launch().call("list_readings", json!({ "text": text }));
        assert_eq!(readings["games"], json!([]), "{text}");
        assert_opens(readings["byLink"].as_str().unwrap());
    }
}

#[test]
fn a_pasted_turn_must_be_whole_and_alone() {
    let (_, mut bo, invitation) = ada_and_bo("classic");
    let answer = bo.answer_turn();
    let mut code =
        |command, text: &str| bo.refusal(command, json!({ "text": text }))["code"].take();
    assert_eq!(code("list_readings", &invitation[..invitation.len() - 3]), "linkDamaged");
    assert_eq!(code("list_readings", &format!("{invitation}\n{answer}")), "severalGames");
}

#[test]
fn a_link_of_release_1_still_ignores_its_fragment() {
    let mut app = App::first_launch();
    app.call("open_link", json!({ "link": "https://example.org/?daily=1#game=x" }));
    assert_eq!(app.mode(), "daily");
}
