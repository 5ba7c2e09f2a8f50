use super::Name;
use abi_stable::{StableAbi, std_types::RVec};
use serde::{Deserialize, Deserializer, Serialize, Serializer, de};
use std::fmt;

#[repr(C)]
#[derive(Clone, Copy, PartialEq, StableAbi)]
pub struct Stat {
    name: Name,
    value: f64,
}

/// Named numbers, all finite, in the order in which they were first set.
///
/// ```
/// # use cabinet_sdk::prelude::*;
/// let mut stats = Stats::new().with(words::DAMAGE, 25.0);
/// stats.multiply(words::DAMAGE, 2.0);
/// assert_eq!(stats.get(words::DAMAGE), 50.0);
/// assert_eq!(stats.get(words::RANGE), 0.0);
/// ```
#[repr(transparent)]
#[derive(Clone, Default, PartialEq, StableAbi)]
pub struct Stats(RVec<Stat>);

impl Stats {
    /// No stats. This does not allocate.
    pub const fn new() -> Self {
        Self(RVec::new())
    }

    /// A stat, or 0 if it is not set.
    #[inline]
    pub fn get(&self, name: impl Into<Name>) -> f64 {
        self.find(name).unwrap_or(0.0)
    }

    /// A stat, if it is set.
    #[inline]
    pub fn find(&self, name: impl Into<Name>) -> Option<f64> {
        let name = name.into();
        self.0.iter().find(|stat| stat.name == name).map(|stat| stat.value)
    }

    /// Sets a stat. An infinite value becomes the largest finite one.
    ///
    /// # Panics
    /// If `value` is not a number.
    #[track_caller]
    pub fn set(&mut self, name: impl Into<Name>, value: f64) {
        let name = name.into();
        assert!(!value.is_nan(), "the stat `{name}` was set to something that is not a number");
        let value = value.clamp(f64::MIN, f64::MAX);
        match self.0.iter_mut().find(|stat| stat.name == name) {
            Some(stat) => stat.value = value,
            None => self.0.push(Stat { name, value }),
        }
    }

    /// [`set`](Self::set), for chaining.
    #[track_caller]
    pub fn with(mut self, name: impl Into<Name>, value: f64) -> Self {
        self.set(name, value);
        self
    }

    /// Adds to a stat, which counts as 0 if it is not set.
    #[track_caller]
    pub fn add(&mut self, name: impl Into<Name>, amount: f64) {
        let name = name.into();
        self.set(name, self.get(name) + amount);
    }

    /// Multiplies a stat, if it is set.
    #[track_caller]
    pub fn multiply(&mut self, name: impl Into<Name>, factor: f64) {
        let name = name.into();
        if let Some(value) = self.find(name) {
            self.set(name, value * factor);
        }
    }

    /// Unsets a stat.
    pub fn remove(&mut self, name: impl Into<Name>) {
        let name = name.into();
        self.0.retain(|stat| stat.name != name);
    }

    /// Every stat that is set.
    pub fn iter(&self) -> impl Iterator<Item = (Name, f64)> + '_ {
        self.0.iter().map(|stat| (stat.name, stat.value))
    }

    /// Whether none is set.
    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

impl<N: Into<Name>> Extend<(N, f64)> for Stats {
    fn extend<I: IntoIterator<Item = (N, f64)>>(&mut self, stats: I) {
        for (name, value) in stats {
            self.set(name, value);
        }
    }
}

impl<N: Into<Name>> FromIterator<(N, f64)> for Stats {
    fn from_iter<I: IntoIterator<Item = (N, f64)>>(items: I) -> Self {
        let mut stats = Self::new();
        stats.extend(items);
        stats
    }
}

impl fmt::Debug for Stats {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.iter()).finish()
    }
}

impl Serialize for Stats {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.0.iter().map(|stat| (stat.name, stat.value)))
    }
}

impl<'de> Deserialize<'de> for Stats {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        struct Map;
        impl<'de> de::Visitor<'de> for Map {
            type Value = Stats;
            fn expecting(&self, f: &mut fmt::Formatter) -> fmt::Result {
                f.write_str("a table of numbers")
            }
            fn visit_map<A: de::MapAccess<'de>>(self, mut map: A) -> Result<Stats, A::Error> {
                let mut stats = Stats::new();
                while let Some((name, value)) = map.next_entry::<Name, f64>()? {
                    if !value.is_finite() {
                        return Err(de::Error::custom(format!("`{name}` is not a finite number")));
                    }
                    stats.set(name, value);
                }
                Ok(stats)
            }
        }
        deserializer.deserialize_map(Map)
    }
}

/// A set of names, such as `flying` or `boss`, in the order in which they were added.
#[repr(transparent)]
#[derive(Debug, Clone, Default, PartialEq, Eq, StableAbi, Serialize, Deserialize)]
pub struct Tags(RVec<Name>);

impl Tags {
    /// No tags. This does not allocate.
    pub const fn new() -> Self {
        Self(RVec::new())
    }

    /// Whether `tag` is among them.
    #[inline]
    pub fn has(&self, tag: impl Into<Name>) -> bool {
        self.0.contains(&tag.into())
    }

    /// Adds a tag.
    pub fn add(&mut self, tag: impl Into<Name>) {
        let tag = tag.into();
        if !self.has(tag) {
            self.0.push(tag);
        }
    }

    /// Takes a tag away.
    pub fn remove(&mut self, tag: impl Into<Name>) {
        let tag = tag.into();
        self.0.retain(|other| *other != tag);
    }

    /// Every tag.
    pub fn iter(&self) -> impl Iterator<Item = Name> + '_ {
        self.0.iter().copied()
    }
}

impl<N: Into<Name>> FromIterator<N> for Tags {
    fn from_iter<I: IntoIterator<Item = N>>(names: I) -> Self {
        let mut tags = Self::new();
        names.into_iter().for_each(|name| tags.add(name));
        tags
    }
}
