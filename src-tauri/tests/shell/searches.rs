//! Searches beside other commands.

use std::thread;

use mancala_session::Failure;
use mancala_shell::Ticket;
use serde_json::{Value, json};

use crate::support::{App, Device, shown};

/// Starts a search that no engine could finish, and does `meanwhile` once it has its turn.
fn during_endless_search(app: &App, meanwhile: impl FnOnce()) -> Result<Value, Failure> {
    let mut line = app.update()["view"]["line"].take();
    line["position"] = "8,8,8,8,8,8,8:0/8,8,8,8,8,8,8:0/b".into();
    thread::scope(|scope| {
        let search = scope.spawn(|| app.call(1, "analyse", json!({ "line": line, "deep": true })));
        while app.0.searcher().newest() != Ticket(1) && !search.is_finished() {
            thread::yield_now();
        }
        meanwhile();
        search.join().expect("the search does not panic")
    })
}

#[test]
fn a_move_is_served_while_the_engine_thinks_and_a_stop_ends_the_search() {
    let device = Device::new();
    let app = device.open();
    let searched = during_endless_search(&app, || {
        assert_eq!(shown(&app.sow(3)).0, "3");
        app.0.searcher().stop_before(Ticket(2));
    });
    assert_eq!(searched, Err(Failure::Stopped));
}

#[test]
fn a_new_search_ends_the_one_before_it() {
    let device = Device::new();
    let app = device.open();
    let searched = during_endless_search(&app, || {
        let update = app.sow(1);
        let reply = app.call(2, "ai_reply", json!({ "revision": update["revision"] })).unwrap();
        assert_eq!(shown(&reply).0.len(), 2);
    });
    assert_eq!(searched, Err(Failure::Stopped));
}

#[test]
fn a_reloaded_page_ends_the_old_search() {
    let device = Device::new();
    let app = device.open();
    let searched = during_endless_search(&app, || app.0.searcher().forget_page());
    assert_eq!(searched, Err(Failure::Stopped));
}

#[test]
fn a_stop_ends_just_the_searches_asked_before_it_whichever_arrives_first() {
    let device = Device::new();
    let app = device.open();
    let revision = json!({ "revision": app.sow(1)["revision"] });

    app.0.searcher().stop_before(Ticket(2));
    assert_eq!(app.call(1, "ai_reply", revision.clone()), Err(Failure::Stopped));
    assert_eq!(shown(&app.update()).0, "1");

    assert_eq!(shown(&app.call(3, "ai_reply", revision).unwrap()).0.len(), 2);
    app.0.searcher().stop_before(Ticket(2));
    assert_eq!(app.0.searcher().newest(), Ticket(3));
}
