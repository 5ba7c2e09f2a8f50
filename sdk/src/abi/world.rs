//! The game's side of a call to a behaviour.

use super::Handle;
use super::services::guard;
use crate::game::{Run, World};
use crate::{Actor, ActorId, Effect, Message, Name, Rng};
use abi_stable::StableAbi;
use abi_stable::prefix_type::PrefixTypeTrait;
use abi_stable::std_types::{ROption, RSlice, RSliceMut, RVec};
use std::sync::LazyLock;

/// Each function takes the handle of the call in progress, and may be used only until that call returns.
#[repr(C)]
#[derive(StableAbi)]
#[sabi(kind(Prefix(prefix_ref = WorldApi_Ref)), missing_field(option))]
pub struct WorldApi {
    pub tick: extern "C" fn(Handle) -> u64,
    pub round: extern "C" fn(Handle) -> u32,
    /// The slice lasts only as long as the call.
    pub actors: extern "C" fn(Handle) -> RSlice<'static, Actor>,
    pub actor: extern "C" fn(Handle, ActorId) -> ROption<Actor>,
    pub near: extern "C" fn(Handle, centre: &[f32; 3], radius: f32) -> RVec<Actor>,
    pub stat: extern "C" fn(Handle, ActorId, Name) -> ROption<f64>,
    pub column: extern "C" fn(Handle, Name, RSlice<'_, Actor>, RSliceMut<'_, f64>),
    pub has_tag: extern "C" fn(Handle, ActorId, Name) -> bool,
    pub ask: extern "C" fn(Handle, &Message) -> ROption<f64>,
    pub list: extern "C" fn(Handle, &Message) -> RVec<Message>,
    pub rng: extern "C" fn(Handle) -> *mut Rng,
    pub emit: extern "C" fn(Handle, Effect),
    pub recall: extern "C" fn(Handle, plugin: Name, ActorId, key: Name) -> f64,
    pub remember: extern "C" fn(Handle, plugin: Name, ActorId, key: Name, value: f64),
    pub setting: extern "C" fn(Handle, plugin: Name, id: Name) -> f64,
    #[sabi(last_prefix_field)]
    pub modified: extern "C" fn(Handle, ActorId, Name, base: f64) -> f64,
}

/// What a call's handle points at.
pub struct Desk<'a> {
    pub world: &'a dyn World,
    pub run: &'a mut Run,
    pub effects: &'a mut Vec<Effect>,
}

impl Desk<'_> {
    pub fn handle(&mut self) -> (Handle, WorldApi_Ref) {
        (Handle(std::ptr::from_mut(self).cast()), *TABLE)
    }
}

fn with<R>(handle: Handle, code: impl FnOnce(&mut Desk<'static>) -> R) -> R {
    // SAFETY: the handle comes from `Desk::handle`, whose desk stays borrowed by a `Behaviour` for the whole call.
    // A behaviour reaches it through one `Context`, on one thread, and no function here calls back into a behaviour.
    guard(|| code(unsafe { handle.get_mut() }))
}

macro_rules! table {
    ($(fn $name:ident($desk:ident $(, $argument:ident: $type:ty)*) $(-> $result:ty)? $body:block)*) => {
        static TABLE: LazyLock<WorldApi_Ref> = LazyLock::new(|| {
            $(extern "C" fn $name(handle: Handle $(, $argument: $type)*) $(-> $result)? {
                with(handle, |$desk| $body)
            })*
            WorldApi { $($name),* }.leak_into_prefix()
        });
    };
}

table! {
    fn tick(desk) -> u64 { desk.run.tick() }
    fn round(desk) -> u32 { desk.world.round() }
    fn actors(desk) -> RSlice<'static, Actor> { desk.world.actors().into() }
    fn actor(desk, id: ActorId) -> ROption<Actor> { desk.world.actor(id).into() }
    fn near(desk, centre: &[f32; 3], radius: f32) -> RVec<Actor> { desk.world.near((*centre).into(), radius).into() }
    fn stat(desk, actor: ActorId, stat: Name) -> ROption<f64> { desk.world.stat(actor, stat).into() }
    fn column(desk, stat: Name, crowd: RSlice<Actor>, values: RSliceMut<f64>) {
        desk.world.column(stat, &crowd, values.into_mut_slice());
    }
    fn has_tag(desk, actor: ActorId, tag: Name) -> bool {
        let entry = desk.world.actor(actor).and_then(|actor| desk.run.content().get(actor.kind));
        entry.is_some_and(|entry| entry.tags().has(tag)) || desk.world.has_tag(actor, tag)
    }
    fn ask(desk, question: &Message) -> ROption<f64> { desk.world.ask(question).into() }
    fn list(desk, question: &Message) -> RVec<Message> { desk.world.list(question).into() }
    fn rng(desk) -> *mut Rng { std::ptr::from_mut(desk.run.rng()) }
    fn emit(desk, effect: Effect) { desk.effects.extend(desk.run.absorb(effect)); }
    fn recall(desk, plugin: Name, actor: ActorId, key: Name) -> f64 { desk.run.recall(plugin, actor, key) }
    fn remember(desk, plugin: Name, actor: ActorId, key: Name, value: f64) {
        desk.run.remember(plugin, actor, key, value);
    }
    fn setting(desk, plugin: Name, id: Name) -> f64 { desk.run.setting(plugin, id) }
    fn modified(desk, actor: ActorId, stat: Name, base: f64) -> f64 { desk.run.modified(actor, stat, base) }
}
