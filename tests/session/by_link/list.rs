//! Several games at once.

use mancala_tests::App;
use serde_json::{Value, json};

use super::{ada_and_bo, finish};

fn stamp(app: &App, index: usize) -> Value {
    json!({ "game": app.link_games()[index]["stamp"] })
}

fn listed(app: &App, key: &str) -> Vec<Value> {
    app.link_games().iter().map(|game| game[key].clone()).collect()
}

#[test]
fn games_go_on_side_by_side_and_are_in_the_save_and_the_export() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    ada.open_mode("classic");
    ada.sow(3);
    ada.invite("quick", "Ada L");
    ada.play_turn();
    bo.invite("avalanche", "Bo");
    ada.join(&bo.answer_turn());
    ada.call("name_yourself", json!({ "name": "Ada L" }));
    assert_eq!(ada.view()["game"]["names"], json!(["Ada L", "Bo"]));
    assert_eq!(listed(&ada, "status"), ["yourTurn", "toSend", "waiting"]);

    ada.call("open_link_game", stamp(&ada, 2));
    ada.reopen();
    assert_eq!(listed(&ada, "variant"), ["classic", "avalanche", "quick"]);
    assert_eq!(listed(&ada, "number"), [1, 3, 2]);
    let (mut other, text) = (App::first_launch(), json!({ "text": ada.export() }));
    assert_eq!(other.call("inspect_import", text.clone())["incoming"]["gamesUnderWay"], 1);
    other.call("import_save", text);
    assert_eq!(other.view()["byLink"], ada.view()["byLink"]);
    other.open_mode("classic");
    assert_eq!(other.moves(), "3");
}

#[test]
fn only_the_game_that_was_asked_about_is_removed_and_its_link_brings_it_back() {
    let (mut ada, mut bo, _) = ada_and_bo("classic");
    let (before_the_answer, answer) = (stamp(&ada, 0), bo.answer_turn());
    ada.tap(&answer);
    assert_eq!(ada.refusal("remove_link_game", before_the_answer)["code"], "changedSinceAsked");

    ada.invite("quick", "Ada");
    ada.call("remove_link_game", stamp(&ada, 0));
    assert_eq!((ada.moves(), listed(&ada, "variant")), (bo.moves(), vec![json!("classic")]));
    ada.call("remove_link_game", stamp(&ada, 0));
    ada.reopen();
    assert_eq!((ada.mode(), ada.link_games().len()), ("classic".into(), 0));

    ada.tap(&answer);
    assert_eq!((ada.moves(), &ada.view()["game"]["names"]), (bo.moves(), &json!(["Ada", "Bo"])));
}

#[test]
fn a_31st_game_waits_for_room_unless_one_is_finished() {
    let (mut ada, mut bo, _) = ada_and_bo("quick");
    (1..30).for_each(|_| ada.invite("classic", "Ada"));
    let mut cy = App::first_launch();
    cy.entropy = 2_000_000;
    cy.invite("classic", "Cy");
    let (invitation, before) = (cy.answer_turn(), ada.export());

    let attempts = [
        ("open_link", json!({ "link": invitation })),
        ("new_link_game", json!({ "variant": "quick", "name": "" })),
    ];
    for (command, arguments) in attempts {
        let failure = ada.refusal(command, arguments);
        assert_eq!(
            json!([failure["code"], failure["args"]]),
            json!(["linkGamesFull", { "most": 30 }])
        );
        assert_eq!(ada.export(), before);
    }

    ada.tap(&bo.answer_turn());
    finish(&mut ada, &mut bo);
    // As when fifty other games have ended since.
    ada.edit_save(|save| save["recent"] = json!([]));
    ada.tap(&invitation);
    assert_eq!(ada.update["arrival"]["displaced"], "Bo");
    ada.reopen();
    assert_eq!(ada.link_games().len(), 30);
    assert!(!listed(&ada, "status").contains(&json!("over")));
    assert_eq!(ada.call("get_records", Value::Null)["recent"][0]["names"], json!(["Ada", "Bo"]));
}

#[test]
fn a_damaged_game_costs_no_other() {
    let damages: [fn(&mut Value); 4] = [
        |game| game["link"] = Value::Null,
        |game| game["link"]["shared"] = 99.into(),
        |game| game["level"] = "easy".into(),
        |game| game["line"]["position"] = "5,5,5,5:0/5,5,5,5:0/b".into(),
    ];
    for damage in damages {
        let mut ada = App::first_launch();
        ["classic", "quick", "avalanche"].into_iter().for_each(|it| ada.invite(it, "Ada"));
        ada.backup = None;
        ada.edit_save(|save| damage(&mut save["links"][0]));
        assert_eq!(listed(&ada, "variant"), ["avalanche", "classic"]);
        assert_eq!(ada.view()["notices"], json!(["partLost"]));
    }
}
