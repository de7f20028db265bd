//! The engine, stepped by the worker so that it can read its messages between slices.
//!
//! It is a module of its own, since the first screen needs no search. Tasks and answers pass
//! between it and the session's module as JSON text.

use mancala_engine::{APP_MEMORY, Engine, Progress, SLICE_NODES};
use wasm_bindgen::prelude::{JsError, wasm_bindgen};

/// WebAssembly on a phone is several times slower than the native code that a slice is cut for.
const STEP_NODES: u32 = SLICE_NODES / 8;

/// Runs one search at a time.
#[wasm_bindgen]
pub struct WebEngine(Engine);

#[wasm_bindgen]
impl WebEngine {
    /// An engine within the app's memory budget, as yet without its data.
    #[wasm_bindgen(js_name = forApp)]
    pub fn for_app() -> Self {
        Self(Engine::new(APP_MEMORY))
    }

    /// Takes in one game's data file. Returns whether it was such a file.
    #[wasm_bindgen(js_name = loadData)]
    pub fn load_data(&mut self, bytes: &[u8]) -> bool {
        self.0.load_data(bytes).is_ok()
    }

    /// Starts a search, dropping any earlier one.
    pub fn begin(&mut self, task: &str) -> Result<(), JsError> {
        self.0.begin(serde_json::from_str(task)?);
        Ok(())
    }

    /// Searches for one short slice. Returns whether the answer is final.
    pub fn step(&mut self) -> bool {
        self.0.step(STEP_NODES) == Progress::Done
    }

    /// Whether the search must go on although its time is up.
    #[wasm_bindgen(js_name = owesProof)]
    pub fn owes_proof(&self) -> bool {
        self.0.owes_proof()
    }

    /// The best answer so far.
    pub fn answer(&self) -> Result<String, JsError> {
        Ok(serde_json::to_string(&self.0.answer())?)
    }
}
