//! A part that is encoded once for each change, not once for each save.

use std::ops::{Deref, DerefMut};
use std::sync::OnceLock;

use serde::{Serialize, Serializer};
use serde_json::value::{RawValue, to_raw_value};

use super::Part;
use super::reader::{Reader, Slot};

/// A value with its JSON, which is forgotten whenever the value may change.
#[derive(Clone, Debug, Default)]
pub(crate) struct Cached<T> {
    value: T,
    json: OnceLock<Box<RawValue>>,
}

impl<T> Cached<Option<T>> {
    pub fn is_absent(&self) -> bool {
        self.value.is_none()
    }
}

impl<T> Deref for Cached<T> {
    type Target = T;

    fn deref(&self) -> &T {
        &self.value
    }
}

impl<T> DerefMut for Cached<T> {
    fn deref_mut(&mut self) -> &mut T {
        self.json.take();
        &mut self.value
    }
}

impl<T: PartialEq> PartialEq for Cached<T> {
    fn eq(&self, other: &Self) -> bool {
        self.value == other.value
    }
}

impl<T: Serialize> Serialize for Cached<T> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let encode = || to_raw_value(&self.value).expect("every key of the document is text");
        self.json.get_or_init(encode).serialize(serializer)
    }
}

impl<T: Part> Part for Cached<T> {
    const REQUIRED: bool = T::REQUIRED;

    fn read(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Option<Self> {
        let value = T::read(reader, slot, spare.map(Deref::deref))?;
        Some(Self { value, json: OnceLock::new() })
    }
}
