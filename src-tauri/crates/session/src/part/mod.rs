//! The parts of a document, each read alone, so that a damaged one costs no other.
//!
//! To save something new, implement [`SavedValue`] for it and add a field to a [`parts!`] struct: the
//! value itself, an `Option`, a `Vec` or a `BTreeMap` of it. Writing, reading, mending from the
//! backup and importing all follow from that.

pub mod cached;
pub mod reader;

use std::collections::BTreeMap;

use chrono::{Datelike, NaiveDate};
use mancala_engine::Level;
use serde::de::value::{Error, StrDeserializer};
use serde::de::{DeserializeOwned, IntoDeserializer};

use self::reader::{Fields, Reader, Slot};

/// A value that is kept or lost as one.
pub(crate) trait SavedValue: DeserializeOwned + Clone + PartialEq {
    /// Whether a document that lacks it is damaged. Only what version 1 had can be.
    const REQUIRED: bool = false;

    /// What is wrong with a value that could be decoded.
    fn damage(&self) -> Option<&'static str> {
        None
    }
}

/// What a map of `V` is keyed by.
pub(crate) trait Key<V>: DeserializeOwned + Clone + Ord {
    /// Whether a name that is no such key is damage. Any other is ignored.
    fn is_meant(_name: &str) -> bool {
        false
    }

    /// What is wrong with keeping `value` under this key.
    fn damage(&self, _value: &V) -> Option<&'static str> {
        None
    }
}

/// A field of the document.
pub(crate) trait Part: Clone + Default {
    const REQUIRED: bool;

    /// Gives `None` if the part is damaged as a whole. Damaged pieces come from `spare`.
    fn read(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Option<Self>;

    fn read_or_mend(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Self {
        if slot.is_missing() && !Self::REQUIRED {
            return Self::default();
        }
        Self::read(reader, slot, spare).or_else(|| spare.cloned()).unwrap_or_default()
    }
}

/// Several parts that stand side by side in one object, perhaps with others.
pub(crate) trait Parts: Clone + Default {
    const REQUIRED: bool;

    fn read_among(reader: &mut Reader, fields: &Fields, spare: Option<&Self>) -> Self;
}

/// Declares a struct whose fields are parts, each saved under its own one-word name. A field after
/// `..` is itself [`Parts`], which are saved beside the others.
macro_rules! parts {
    ($(#[$meta:meta])* struct $name:ident {
        $($(#[$doc:meta])* $field:ident: $type:ty,)*
        $(..$group:ident: $group_type:ty,)*
    }) => {
        $(#[$meta])*
        #[derive(Clone, Debug, Default, PartialEq, serde::Serialize)]
        pub(crate) struct $name {
            $(#[serde(flatten)] pub $group: $group_type,)*
            $($(#[$doc])* pub $field: $type,)*
        }

        const _: () = {
            use $crate::part::reader::{Fields, Reader, Slot};
            use $crate::part::{Part, Parts};

            impl Parts for $name {
                const REQUIRED: bool =
                    $(<$group_type as Parts>::REQUIRED ||)* $(<$type as Part>::REQUIRED)||*;

                fn read_among(reader: &mut Reader, fields: &Fields, spare: Option<&Self>) -> Self {
                    Self {
                        $($group: Parts::read_among(reader, fields, spare.map(|it| &it.$group)),)*
                        $($field: Part::read_or_mend(
                            reader,
                            fields.get(stringify!($field)),
                            spare.map(|it| &it.$field),
                        ),)*
                    }
                }
            }

            impl Part for $name {
                const REQUIRED: bool = <Self as Parts>::REQUIRED;

                fn read(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Option<Self> {
                    reader.fields(slot).map(|fields| Self::read_among(reader, &fields, spare))
                }
            }
        };
    };
}
pub(crate) use parts;

impl<T: SavedValue> SavedValue for Option<T> {
    fn damage(&self) -> Option<&'static str> {
        self.as_ref()?.damage()
    }
}

impl<T: SavedValue + Default> Part for T {
    const REQUIRED: bool = T::REQUIRED;

    fn read(reader: &mut Reader, slot: Slot, _: Option<&Self>) -> Option<Self> {
        read_value(reader, &slot, |_| None)
    }
}

impl<K: Key<V>, V: SavedValue> Part for BTreeMap<K, V> {
    const REQUIRED: bool = V::REQUIRED;

    fn read(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Option<Self> {
        let fields = reader.fields(slot)?;
        let (mut map, mut damaged) = (Self::default(), 0);
        for name in fields.keys() {
            let (text, slot): (StrDeserializer<Error>, _) =
                (name.into_deserializer(), fields.get(name));
            let entry = match K::deserialize(text) {
                Ok(key) => read_value(reader, &slot, |value| key.damage(value)).zip(Some(key)),
                Err(_) if K::is_meant(name) => reader.refuse(&slot, "its name cannot be read"),
                Err(_) => continue,
            };
            match entry {
                Some((value, key)) => drop(map.insert(key, value)),
                None => damaged += 1,
            }
        }
        // The damage may lie in a key, so every spare entry that is missing is taken.
        let expected = map.len() + damaged;
        for (key, value) in spare.filter(|_| damaged > 0).iter().flat_map(|spare| spare.iter()) {
            map.entry(key.clone()).or_insert_with(|| value.clone());
        }
        reader.has_lost |= map.len() < expected;
        Some(map)
    }
}

impl<T: SavedValue> Part for Vec<T> {
    const REQUIRED: bool = T::REQUIRED;

    fn read(reader: &mut Reader, slot: Slot, spare: Option<&Self>) -> Option<Self> {
        let slots = reader.elements(slot)?;
        // Boxed, so that a long list of rubbish takes little memory.
        let own: Vec<Option<Box<T>>> =
            slots.map(|slot| read_value(reader, &slot, |_| None).map(Box::new)).collect();
        // The two lists may be out of step, which must not put an element in twice.
        let is_new = |element: &&T| !own.iter().flatten().any(|kept| **kept == **element);
        let spare = spare.filter(|_| own.contains(&None)).map_or(&[][..], Vec::as_slice);
        let mended = (0..own.len().max(spare.len())).filter_map(|index| {
            own.get(index).and_then(Option::as_deref).or_else(|| spare.get(index).filter(is_new))
        });
        let list: Self = mended.cloned().collect();
        reader.has_lost |= list.len() < own.len();
        Some(list)
    }
}

impl<V> Key<V> for Level {}

impl<V> Key<V> for NaiveDate {
    fn is_meant(name: &str) -> bool {
        name.starts_with(|symbol: char| symbol.is_ascii_digit())
    }

    fn damage(&self, _: &V) -> Option<&'static str> {
        date_damage(self)
    }
}

/// The UI need only be able to show the dates that [`Now`](crate::Now) can give.
pub(crate) fn date_damage(date: &NaiveDate) -> Option<&'static str> {
    (!(1970..=9999).contains(&date.year())).then_some("its date is out of range")
}

fn read_value<T: SavedValue>(
    reader: &mut Reader,
    slot: &Slot,
    damage_here: impl FnOnce(&T) -> Option<&'static str>,
) -> Option<T> {
    let value: T = reader.value(slot)?;
    match value.damage().or_else(|| damage_here(&value)) {
        Some(damage) => reader.refuse(slot, damage),
        None => Some(value),
    }
}
