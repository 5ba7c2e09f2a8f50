//! Which meshes and sounds a piece of content has: a mod's own, or those of its `look`.

use super::models::bodies::Body;
use super::models::guns::Arm;
use crate::terms::*;
use cabinet_sdk::prelude::*;
use cabinet_sdk::view::{Canvas, MeshId};
use std::collections::HashMap;

#[derive(Clone, Copy)]
pub struct Armament {
    pub arm: Arm,
    pub tint: Color,
    pub whole: MeshId,
    pub frame: MeshId,
    /// The moving parts, which a model from a file does not have.
    pub action: Option<MeshId>,
    pub magazine: Option<MeshId>,
}

#[derive(Clone, Copy)]
pub struct Costume {
    pub body: Body,
    pub tint: Color,
    /// A model that stands in for all the parts.
    pub statue: Option<MeshId>,
    pub weapon: Option<Armament>,
    pub distant: MeshId,
    pub torso: MeshId,
    pub head: MeshId,
    pub upper_arm: MeshId,
    pub forearm: MeshId,
    pub thigh: MeshId,
    pub shin: MeshId,
}

#[derive(Default)]
pub struct Wardrobe {
    armaments: HashMap<Name, Armament>,
    costumes: HashMap<Name, Costume>,
}

/// A text field of some content, or no name.
pub fn field(content: Content, id: Name, field: impl Into<Name>) -> Name {
    content.get(id).map_or(Name::NONE, |entry| entry.name(field))
}

pub fn stat(content: Content, id: Name, stat: Word) -> f32 {
    content.get(id).map_or(0.0, |entry| entry.stat(stat) as f32)
}

pub fn tint(content: Content, id: Name) -> Option<Color> {
    Color::parse(field(content, id, TINT).as_str())
}

/// The mesh that a field names, if it is set and there is one.
pub fn own_mesh(canvas: &mut Canvas, name: Name) -> Option<MeshId> {
    if name.is_some() { canvas.find_mesh(name) } else { None }
}

pub fn arm(content: Content, weapon: Name) -> Arm {
    match field(content, weapon, LOOK) {
        Name::NONE if content.get(weapon).is_some_and(|entry| entry.tags().has(MELEE)) => Arm::Knife,
        look => Arm::named(look.as_str()),
    }
}

pub fn body(content: Content, enemy: Name) -> Body {
    Body::named(field(content, enemy, LOOK).as_str())
}

impl Wardrobe {
    pub fn armament(&mut self, canvas: &mut Canvas, content: Content, id: Name) -> Armament {
        *self.armaments.entry(id).or_insert_with(|| {
            let (arm, own) = (arm(content, id), own_mesh(canvas, field(content, id, MODEL)));
            let mut part = |part: &str, build: fn(Arm) -> Model| {
                let wanted = own.is_none() && !build(arm).vertices().is_empty();
                wanted.then(|| canvas.mesh(&format!("survivors:{arm:?}-{part}").to_lowercase(), || build(arm)))
            };
            let (whole, frame) = (part("whole", Arm::whole).or(own), part("frame", Arm::frame).or(own));
            let (action, magazine) = (part("action", Arm::action), part("magazine", Arm::magazine));
            let speck = canvas.mesh("survivors:speck", || Model::cuboid(Vec3::splat(0.001), Color::BLACK));
            let (whole, frame) = (whole.unwrap_or(speck), frame.unwrap_or(speck));
            Armament { arm, tint: tint(content, id).unwrap_or_default(), whole, frame, action, magazine }
        })
    }

    pub fn costume(&mut self, canvas: &mut Canvas, content: Content, id: Name) -> Costume {
        if let Some(known) = self.costumes.get(&id) {
            return *known;
        }
        let (body, weapon) = (body(content, id), field(content, id, WEAPON));
        let weapon = weapon.is_some().then(|| self.armament(canvas, content, weapon)).filter(|it| it.arm != Arm::Claws);
        let statue = own_mesh(canvas, field(content, id, MODEL));
        let mut part = |part: &str, build: fn(Body) -> Model| {
            canvas.mesh(&format!("survivors:{}-{part}", body.name()), || build(body))
        };
        let costume = Costume {
            body,
            tint: tint(content, id).unwrap_or_default(),
            statue,
            weapon,
            distant: part("distant", Body::distant),
            torso: part("torso", Body::torso),
            head: part("head", Body::head),
            upper_arm: part("upper-arm", Body::upper_arm),
            forearm: part("forearm", Body::forearm),
            thigh: part("thigh", Body::thigh),
            shin: part("shin", Body::shin),
        };
        *self.costumes.entry(id).or_insert(costume)
    }
}
