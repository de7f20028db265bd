//! Games by link, between sessions that share nothing but links.

mod code;
mod links;
mod list;
mod play;
mod seats;
mod two_people;

use mancala_tests::App;
use serde_json::json;

/// Ada has sent her first turn, and Bo has opened it and given his name. Also gives that link.
fn ada_and_bo(variant: &str) -> (App, App, String) {
    let (mut ada, mut bo) = (App::first_launch(), App::first_launch());
    bo.entropy = 1_000_000;
    ada.invite(variant, "Ada");
    let invitation = ada.answer_turn();
    bo.join(&invitation);
    bo.call("name_yourself", json!({ "name": "Bo" }));
    (ada, bo, invitation)
}

/// Plays on until both have seen the end, and gives the last link.
fn finish(ada: &mut App, bo: &mut App) -> String {
    let (mut mover, mut other) = if ada.link_status() == "waiting" { (bo, ada) } else { (ada, bo) };
    loop {
        let link = mover.answer_turn();
        assert_eq!(other.tap(&link), "turn");
        if other.link_status() == "over" {
            return link;
        }
        (mover, other) = (other, mover);
    }
}
