use crate::{Actor, ActorId, Context, Event, Name, Stats, words};
use abi_stable::StableAbi;
use glam::Vec3;
use serde::{Deserialize, Serialize};

/// A foe's figures, and what it means to do next.
///
/// The game moves bodies, finds paths and carries intents out. Each method passes the call on to
/// [`Context::previous`] unless you write it. A panic is blamed on your plugin, and the tick is undone.
///
/// ```
/// use cabinet_sdk::prelude::*;
///
/// /// Runs twice as fast once it is badly hurt.
/// struct Berserker;
///
/// impl Enemy for Berserker {
///     fn think(&self, _: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
///         for (actor, intent) in crowd.iter().zip(intents) {
///             let haste = if actor.health < actor.max_health / 2.0 { 2.0 } else { 1.0 };
///             *intent = Intent::advance(actor.target, haste);
///         }
///     }
/// }
/// ```
pub trait Enemy: Send + Sync + 'static {
    /// Adjusts the figures of `actor`, which is about to appear. `stats` starts as the entry's, scaled by the round.
    fn figures(&self, cx: &mut Context, actor: ActorId, stats: &mut Stats) {
        cx.previous().figures(actor, stats);
    }

    /// Decides for every actor of this kind at once: each tick in a real-time game, on its turn in others.
    /// The slices have the same length, and each intent starts as the game's default.
    fn think(&self, cx: &mut Context, crowd: &[Actor], intents: &mut [Intent]) {
        cx.previous().think(crowd, intents);
    }

    /// Answers an event about one actor of this kind, such as [`words::KILLED`], as it happens.
    fn react(&self, cx: &mut Context, event: &Event) {
        cx.previous().react(event);
    }
}

/// What an actor means to do. The default is to stand still. A game treats a kind it does not know likewise.
#[repr(C)]
#[derive(Debug, Clone, Copy, Default, PartialEq, StableAbi, Serialize, Deserialize)]
#[serde(default)]
pub struct Intent {
    /// What to do.
    pub kind: Name,
    /// To or towards whom.
    pub target: ActorId,
    /// With what.
    pub subject: Name,
    /// How.
    pub detail: Name,
    /// Which way, or where.
    #[sabi(unsafe_opaque_field)]
    pub vector: Vec3,
    /// How fast or how much.
    pub amount: f32,
}

impl Intent {
    /// An intent of `kind`, with every other field empty.
    #[inline]
    pub fn new(kind: impl Into<Name>) -> Self {
        Self { kind: kind.into(), ..Self::default() }
    }

    /// See [`words::ADVANCE`].
    #[inline]
    pub fn advance(target: ActorId, haste: f32) -> Self {
        Self { target, amount: haste, ..Self::new(words::ADVANCE) }
    }

    /// See [`words::MOVE`].
    #[inline]
    pub fn moving(direction: Vec3, haste: f32) -> Self {
        Self { vector: direction, amount: haste, ..Self::new(words::MOVE) }
    }

    /// See [`words::ATTACK`].
    #[inline]
    pub fn attack(target: ActorId, weapon: impl Into<Name>) -> Self {
        Self { target, subject: weapon.into(), ..Self::new(words::ATTACK) }
    }
}
