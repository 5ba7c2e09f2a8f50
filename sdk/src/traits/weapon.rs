use crate::{ActorId, Context, Effect, Event, Name, Stats, words};
use abi_stable::StableAbi;
use glam::Vec3;

/// What an attack does: a gun, a tower, a sword.
///
/// The game decides when a weapon may attack, and keeps its ammunition and cooldown. Each method passes the call on
/// to [`Context::previous`] unless you write it. A panic is blamed on your plugin, and the tick is undone.
///
/// ```
/// use cabinet_sdk::prelude::*;
///
/// /// Fires a shot that explodes where it lands.
/// struct Launcher;
///
/// impl Weapon for Launcher {
///     fn attack(&self, cx: &mut Context, attack: &Attack) {
///         cx.emit(attack.projectile());
///     }
///
///     fn react(&self, cx: &mut Context, event: &Event) {
///         if event.kind == words::IMPACT {
///             let radius = cx.stat(words::RADIUS);
///             cx.emit(Effect::blast(event.position, radius, event.amount).by(event.source).about(event.subject));
///         }
///     }
/// }
/// ```
pub trait Weapon: Send + Sync + 'static {
    /// Adjusts the figures that `holder` has with this weapon. `stats` starts as the entry's, with the game's
    /// upgrades; modifiers apply afterwards. Screens call this too, so it must only change `stats`.
    fn figures(&self, cx: &mut Context, holder: ActorId, stats: &mut Stats) {
        cx.previous().figures(holder, stats);
    }

    /// Where the game leaves the choice to the weapon: sets the target, and returns what attacking now is worth.
    /// 0 holds fire. With no previous behaviour it returns 1 and leaves the game's choice.
    fn aim(&self, cx: &mut Context, attack: &mut Attack) -> f64 {
        cx.previous().aim(attack)
    }

    /// Emits the effects of one attack.
    fn attack(&self, cx: &mut Context, attack: &Attack) {
        cx.previous().attack(attack);
    }

    /// Answers an event about this weapon, such as [`words::IMPACT`], as it happens.
    fn react(&self, cx: &mut Context, event: &Event) {
        cx.previous().react(event);
    }
}

/// One use of a weapon.
#[repr(C)]
#[derive(Debug, Clone, Default, PartialEq, StableAbi)]
pub struct Attack {
    /// The weapon's content id.
    pub weapon: Name,
    /// Who attacks.
    pub holder: ActorId,
    /// At whom, where the game picks targets.
    pub target: ActorId,
    /// Which of the weapon's uses, where it has several.
    pub mode: Name,
    /// Where the attack starts.
    #[sabi(unsafe_opaque_field)]
    pub origin: Vec3,
    /// Which way it is aimed, of length one.
    #[sabi(unsafe_opaque_field)]
    pub direction: Vec3,
    /// The weapon's figures for this holder, after upgrades and modifiers.
    pub stats: Stats,
}

impl Attack {
    /// An effect of `kind` from this attack: its holder, target, weapon, origin, direction and damage.
    pub fn effect(&self, kind: impl Into<Name>) -> Effect {
        Effect::new(kind)
            .by(self.holder)
            .to(self.target)
            .about(self.weapon)
            .at(self.origin)
            .along(self.direction)
            .amount(self.stats.get(words::DAMAGE))
    }

    /// One plain shot.
    pub fn projectile(&self) -> Effect {
        self.effect(words::PROJECTILE)
    }
}
