//! Reading JSON a piece at a time, so that a damaged piece costs no other.
//!
//! No tree is built of what is passed over, which keeps memory in proportion to the file.

use serde::Deserialize;
use serde::de::DeserializeOwned;
use serde_json::value::RawValue;

use crate::failure::Failure;
use crate::json;

/// A cause may quote the file.
const MAX_CAUSE_CHARS: usize = 120;

/// A place in the document, and what stands there.
pub(crate) struct Slot<'a> {
    path: String,
    json: Option<&'a RawValue>,
}

impl Slot<'_> {
    pub fn is_missing(&self) -> bool {
        self.json.is_none()
    }
}

/// The fields of a JSON object, each still unread.
pub(crate) struct Fields<'a> {
    path: String,
    fields: json::Object<'a>,
}

impl<'a> Fields<'a> {
    pub fn get(&self, key: &str) -> Slot<'a> {
        Slot { path: format!("{}/{key}", self.path), json: self.fields.get(key).copied() }
    }

    pub fn keys(&self) -> impl Iterator<Item = &str> {
        self.fields.keys().map(String::as_str)
    }
}

/// Each read gives `None` for a damaged slot, and the first such damage is remembered.
#[derive(Default)]
pub(crate) struct Reader {
    pub first_damage: Option<Failure>,
    /// Some damaged entry had no spare.
    pub has_lost: bool,
}

impl Reader {
    pub fn root(document: &RawValue) -> Slot<'_> {
        Slot { path: String::new(), json: Some(document) }
    }

    pub fn fields<'a>(&mut self, slot: Slot<'a>) -> Option<Fields<'a>> {
        Some(Fields { fields: self.parse(&slot)?, path: slot.path })
    }

    pub fn elements<'a>(
        &mut self,
        slot: Slot<'a>,
    ) -> Option<impl Iterator<Item = Slot<'a>> + use<'a>> {
        let all: Vec<&RawValue> = self.parse(&slot)?;
        let element =
            move |(index, json)| Slot { path: format!("{}/{index}", slot.path), json: Some(json) };
        Some(all.into_iter().enumerate().map(element))
    }

    pub fn value<T: DeserializeOwned>(&mut self, slot: &Slot) -> Option<T> {
        // serde would take a list for a struct's fields in order.
        if slot.json.is_some_and(|json| json.get().starts_with('[')) {
            return self.refuse(slot, "it should not be a list");
        }
        self.parse(slot)
    }

    pub fn refuse<T>(&mut self, slot: &Slot, cause: &str) -> Option<T> {
        let excerpt = |text: &str| String::from_iter(text.chars().take(MAX_CAUSE_CHARS));
        self.first_damage.get_or_insert_with(|| Failure::FilePartDamaged {
            part: excerpt(slot.path.split('/').nth(1).unwrap_or_default()),
            detail: format!("{}: {}", excerpt(slot.path.trim_start_matches('/')), excerpt(cause)),
        });
        None
    }

    fn parse<'a, T: Deserialize<'a>>(&mut self, slot: &Slot<'a>) -> Option<T> {
        let Some(json) = slot.json else { return self.refuse(slot, "it is missing") };
        json::from_text(json.get()).map_or_else(|cause| self.refuse(slot, &cause), Some)
    }
}
