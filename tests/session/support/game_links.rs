//! Games by link as a player handles them, and links made by hand from docs/players/notation.md.

use base32::Alphabet;
use crc::{CRC_32_ISO_HDLC, Crc};
use mancala_rules::Side;
use serde_json::{Value, json};

use crate::App;

const ADDRESS: &str = "https://example.org/mancala/";

/// The link whose code is `contents` and their checksum.
pub fn seal(contents: &[u8]) -> String {
    let checksum = Crc::<u32>::new(&CRC_32_ISO_HDLC).checksum(contents).to_be_bytes();
    let alphabet = Alphabet::Rfc4648Lower { padding: false };
    format!("{ADDRESS}#game={}", base32::encode(alphabet, &[contents, &checksum].concat()))
}

impl App {
    pub fn invite(&mut self, variant: &str, name: &str) {
        self.call("new_link_game", json!({ "variant": variant, "name": name }));
    }

    /// Sows the pit nearest the store until the turn has passed.
    pub fn play_turn(&mut self) {
        while self.position().turn() == Some(Side::Bottom) {
            let nearest = self.view()["board"]["moves"].as_array().unwrap().last().unwrap();
            self.sow(nearest["from"]["pit"].as_u64().unwrap() as u8);
        }
    }

    /// Taps Send, and gives the link.
    pub fn send(&mut self) -> String {
        let link = format!("{ADDRESS}{}", self.view()["byLink"]["toSend"].as_str().unwrap());
        self.press("mark_sent");
        link
    }

    /// Plays a turn and sends it.
    pub fn answer_turn(&mut self) -> String {
        self.play_turn();
        self.send()
    }

    /// Opens a link, and gives what the player is told of it.
    pub fn tap(&mut self, link: &str) -> Value {
        self.call("open_link", json!({ "link": link }))["arrival"]["news"].take()
    }

    pub fn take_seat(&mut self, side: Side) {
        self.call("take_seat", json!({ "revision": self.revision(), "side": side }));
    }

    /// Opens a link to a game that is not held, as the one whom it was sent to.
    pub fn join(&mut self, link: &str) {
        assert_eq!(self.tap(link), "unseated", "{link}");
        self.take_seat(Side::Bottom);
    }

    pub fn link_status(&self) -> &Value {
        &self.view()["byLink"]["onBoard"]["status"]
    }

    pub fn link_games(&self) -> Vec<Value> {
        self.view()["byLink"]["games"].as_array().unwrap().clone()
    }
}
