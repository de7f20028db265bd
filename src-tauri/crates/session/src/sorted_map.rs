//! The map that the save uses. Each `BTreeMap` type would add 2 KB to the web app's first load.

use std::ops::{Deref, DerefMut};

use litemap::LiteMap;
use serde::{Serialize, Serializer};

/// A [`LiteMap`] that is always written as an object. Its own encoding makes an empty one a list.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct SortedMap<K, V>(LiteMap<K, V>);

impl<K, V> Default for SortedMap<K, V> {
    fn default() -> Self {
        Self(LiteMap::new_vec())
    }
}

impl<K, V> Deref for SortedMap<K, V> {
    type Target = LiteMap<K, V>;

    fn deref(&self) -> &Self::Target {
        &self.0
    }
}

impl<K, V> DerefMut for SortedMap<K, V> {
    fn deref_mut(&mut self) -> &mut Self::Target {
        &mut self.0
    }
}

impl<K: Serialize, V: Serialize> Serialize for SortedMap<K, V> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.iter())
    }
}
