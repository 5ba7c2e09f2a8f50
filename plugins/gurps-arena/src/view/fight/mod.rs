//! The screen of a fight: the scene, and the panels through which a player gives orders and defends.

mod answers;
mod cards;
mod coach;
mod defend;
mod docks;
mod labels;
mod log_panel;
mod maneuvers;
mod odds;
mod order_form;
mod order_panel;
mod overhead;
mod result;
mod table;
mod waiting;

pub use cards::details;
pub use labels::token;
pub use result::Leave;

use super::players::PlayersPanel;
use super::scene::{FightCamera, Marks, Scene, SoundEffect};
use super::wording::Wording;
use crate::GurpsArena;
use crate::sim::{Answer, Arena, Field, Fight, Forecaster, Hex, Maneuver, Prompt, defense, legality};
use answers::Answers;
use cabinet_sdk::game::Run;
use cabinet_sdk::glam::{Quat, Vec2, vec3};
use cabinet_sdk::view::{Camera, Cursor, Input, Request, Stage};
use cabinet_ui::egui::{self, Ui};
use order_form::{Draft, OrderForm};
use serde::{Deserialize, Serialize};

/// The room that the strip of fighters and the bar of maneuvers take, in points.
const TOP: f32 = 70.0;
const BOTTOM: f32 = 78.0;
const EDGE: f32 = 10.0;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct FightScreen {
    framing: FightCamera,
    form: OrderForm,
    log_panel: log_panel::LogPanel,
    defending: defend::Options,
    #[serde(skip)]
    answers: Answers,
    #[serde(skip)]
    scene: Scene,
    #[serde(skip)]
    table: table::Table,
    /// How often the master had made the fight jump by the last frame.
    #[serde(skip)]
    jumps: u32,
    #[serde(skip)]
    overhead: overhead::Overhead,
    #[serde(skip)]
    camera: Camera,
    /// The second fighter and the bout, which tell one fight from another, and the lines played so far.
    #[serde(skip)]
    played: Option<((u32, u32), u64)>,
    #[serde(skip)]
    hover: Hover,
    /// Seconds since the fight ended.
    #[serde(skip)]
    since_ending: f32,
    #[serde(skip)]
    advice: &'static str,
}

#[derive(Default, Clone, Copy)]
struct Hover {
    hex: Option<Hex>,
    fighter: Option<usize>,
}

impl FightScreen {
    /// Drops all that was in flight, for a run that is another than the last frame's.
    pub fn reset(&mut self) {
        *self = Self { framing: std::mem::take(&mut self.framing), ..Self::default() };
        self.framing.cut();
    }

    /// With several players it is the game master's choice, and otherwise this player's.
    fn speed(cx: &Stage<GurpsArena>, arena: &Arena) -> f32 {
        if arena.fight.field.presence.is_several() {
            return arena.shared.pace();
        }
        (cx.preferences.number("pace") as f32).max(0.25) * if cx.input.held("hurry") { 4.0 } else { 1.0 }
    }

    /// A defense that was undone is asked for in any case, or there would be no going back past it.
    fn defends_itself(cx: &Stage<GurpsArena>, arena: &Arena) -> bool {
        cx.preferences.flag("auto-defend") && arena.master.as_ref().is_none_or(|it| it.history.redo_target().is_none())
    }

    /// While a dialog is open, the player is `busy` and their keys answer no prompt.
    pub fn steer(&mut self, cx: &mut Stage<GurpsArena>, arena: &Arena, run: &Run, covered: bool, busy: bool) {
        let (fight, input) = (&arena.fight, cx.input);
        self.answers.wait(input.dt);
        if !busy {
            self.table.steer(cx, arena);
        }
        let (busy, is_halted) = (busy || self.table.is_open(), self.table.is_open() && !cx.spectating);
        self.framing.steer(input, !covered);
        self.log_panel.open ^= input.pressed("log");
        if self.log_panel.open && !busy && cx.take_back() {
            self.log_panel.open = false;
        }
        // An object that came while time stood still takes a tick to reach the field.
        if (arena.is_moving() && !is_halted) || cx.spectating || fight.field.lags(run) {
            cx.run_at(Self::speed(cx, arena));
        }
        match self.answers.prompt(cx, fight) {
            Some(Prompt::Order(index)) if !busy => {
                let forecaster = Forecaster::new(fight.world(), run);
                self.form.begin(fight, &forecaster, index);
                if self.form.picking_spot && cx.take_back() {
                    self.form.picking_spot = false;
                }
                self.steer_form(&fight.field, &forecaster, index, input);
                let draft = input.pressed("confirm").then(|| self.draft(&fight.field, &forecaster, index));
                if let Some(draft) = draft.filter(|draft| draft.verdict.is_ok()) {
                    self.answers.send(cx, fight, Answer::Order(draft.order));
                }
            }
            Some(Prompt::Defense(exchange)) if Self::defends_itself(cx, arena) && !is_halted => {
                let best = defense::best(fight.referee(run), exchange).map(|best| best.first.defense);
                self.answers.send(cx, fight, Answer::Defend(best));
            }
            Some(Prompt::Defense(exchange)) if input.pressed("confirm") && !busy => {
                self.defending.prime(fight.referee(run), exchange);
                self.answers.send(cx, fight, Answer::Defend(self.defending.best(fight.referee(run), exchange)));
            }
            _ => {}
        }
    }

    /// Keys and the pad: the target, the hex and the facing.
    fn steer_form(&mut self, field: &Field, forecaster: &Forecaster, index: usize, input: &Input) {
        let axis = |less: &str, more: &str| i32::from(input.pressed(more)) - i32::from(input.pressed(less));
        let (turn, right, down) =
            (axis("face-left", "face-right"), axis("hex-left", "hex-right"), axis("hex-up", "hex-down"));
        if input.pressed("cancel") {
            (self.form.hex, self.form.facing, self.form.picking_spot) = (None, None, false);
        }
        if input.pressed("next-target") {
            let (now, foes) =
                (self.form.order.target, field.targets(index, self.form.order).map(|foe| field.fighters[foe].id));
            self.form.order.target = foes.clone().find(|id| *id > now).or(foes.clone().next()).unwrap_or(now);
        }
        if (turn, right, down) == (0, 0, 0) {
            return;
        }
        let draft = self.draft(field, forecaster, index);
        let place = draft.order.to.unwrap_or(field.fighters[index].place);
        if turn != 0 {
            let routes = legality::routes(field, index, &draft.order);
            let mut turns = (1..6).map(|sides| place.facing.turned(sides * turn));
            self.form.facing =
                turns.find(|&facing| routes.facing(place.hex, facing) == Some(facing)).or(self.form.facing);
            return;
        }
        // Straight up and down lie between two hexes, so they lean one way and then the other.
        let lean = if place.hex.r % 2 == 0 { 0.1 } else { -0.1 };
        let way = Quat::from_rotation_y(self.framing.yaw) * vec3(right as f32 + lean, 0.0, down as f32).normalize();
        let ends = draft.marks.reachable.iter().copied().chain([field.fighters[index].place.hex]);
        let offsets = ends.map(|hex| (hex, hex.position() - place.hex.position()));
        let ahead = offsets.filter(|(_, offset)| offset.normalize_or_zero().dot(way) > 0.3);
        let best = ahead.min_by(|a, b| a.1.distance(way).total_cmp(&b.1.distance(way)));
        (self.form.hex, self.hover.hex) = (best.map(|(hex, _)| hex).or(self.form.hex), None);
    }

    fn draft(&self, field: &Field, forecaster: &Forecaster, index: usize) -> Draft {
        let approaching = self.hover.fighter.filter(|foe| field.foes(index).any(|it| it == *foe));
        let approaching = approaching.filter(|_| self.form.order.maneuver == Maneuver::Move);
        let hex = approaching.and_then(|foe| self.form.nearest_to(field, index, foe)).or(self.hover.hex);
        self.form.draft(field, forecaster, index, hex)
    }

    /// What the pointer is over. A miniature counts before the hex behind it.
    fn pick(&self, field: &Field, pointer: Vec2, size: Vec2) -> Hover {
        let hex = self.camera.ground(pointer, size, 0.0).map(Hex::at);
        let over = |fighter: &crate::sim::Fighter| {
            let ends = [self.scene.position(fighter), self.scene.top(fighter)];
            let [Some(feet), Some(head)] = ends.map(|at| self.camera.project(at, size)) else { return false };
            let along = ((pointer - feet).dot(head - feet) / feet.distance_squared(head).max(1.0)).clamp(0.0, 0.75);
            fighter.is_up() && pointer.distance(feet.lerp(head, along)) < 0.17 * feet.distance(head)
        };
        let fighter = hex.and_then(|hex| field.standing_at(hex)).or_else(|| field.fighters.iter().position(over));
        Hover { hex: fighter.map(|index| field.fighters[index].place.hex).or(hex), fighter }
    }

    /// Plays what has happened since the last frame.
    fn play_news(&mut self, cx: &mut Stage<GurpsArena>, words: Wording, fight: &Fight) {
        let which = (fight.field.fighters.get(1).map_or(0, |it| it.id.0), fight.bout.number);
        let seen = match self.played.replace((which, fight.log.count())) {
            Some((last, seen)) if last == which && seen <= fight.log.count() => seen,
            _ => {
                (self.scene, self.overhead, self.since_ending) = Default::default();
                self.log_panel.forget();
                self.framing.cut();
                if fight.field.clock.second == 0 && self.jumps == 0 {
                    SoundEffect::Gong.play(cx.canvas, 1.0);
                }
                fight.log.count()
            }
        };
        if self.scene.play_animation(cx.canvas, cx.content, fight) {
            self.overhead.play_animation(words, fight.schedule.animation);
        }
        for line in fight.log.since(seen).rev().take(12).rev() {
            self.scene.play_line(cx.canvas, fight, line);
            self.overhead.play_line(words, line);
        }
    }

    /// Draws the scene and the panels. Returns how the player leaves the fight, if they do.
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Stage<GurpsArena>,
        arena: &Arena,
        run: &Run,
        covered: bool,
        players: &mut PlayersPanel,
    ) -> Option<Leave> {
        let (fight, input) = (&arena.fight, cx.input);
        let (words, forecaster) = (Wording::new(cx.content, &fight.field), Forecaster::new(fight.world(), run));
        let jumps = arena.master.as_ref().map_or(0, |master| master.jumps);
        if std::mem::replace(&mut self.jumps, jumps) != jumps {
            (self.played, self.form, self.defending, self.answers, self.hover) = Default::default();
        }
        self.play_news(cx, words, fight);
        let is_moving = arena.is_moving() && (!self.table.is_open() || fight.field.presence.is_several());
        // One player's menu does not stop the others' fight.
        let stopped = input.suspended && !fight.field.presence.is_several();
        let dt = if stopped { 0.0 } else { input.dt.min(0.1) * Self::speed(cx, arena) };
        let (camera, panning) = self.framing.follow(&fight.field, input);
        self.camera = camera;
        cx.canvas.camera(camera);
        cx.events.iter().for_each(|event| self.scene.play_event(run, event));
        let moving = self.scene.draw(cx.canvas, cx.content, fight, dt) | self.scene.draw_pickups(cx.canvas, run);
        let moving = moving || fight.field.lags(run);
        let pointed = ui.input(|input| input.pointer.delta() != egui::Vec2::ZERO || input.pointer.primary_clicked());
        match input.pointer.filter(|_| !covered && !input.pad) {
            Some(pointer) if pointed => self.hover = self.pick(&fight.field, pointer, input.size),
            Some(_) if !is_moving => {}
            _ => self.hover = Hover::default(),
        }
        let prompt = self.answers.prompt(cx, fight).filter(|_| !players.is_open() && !self.table.is_open());
        let mut marks = Marks::default();
        match prompt {
            Some(Prompt::Order(index)) => marks = self.ask_order(ui, cx, fight, &forecaster, index),
            Some(Prompt::Defense(exchange)) if !Self::defends_itself(cx, arena) => {
                if let Some(answer) = self.defending.show(ui, cx, words, &forecaster, exchange) {
                    self.answers.send(cx, fight, answer);
                }
            }
            // The next frame sends the automatic defense.
            Some(Prompt::Defense(_)) => ui.ctx().request_repaint(),
            None => self.defending = defend::Options::default(),
        }
        let has_banner =
            self.table.is_open() || fight.field.asked().is_some() || (arena.is_paused() && fight.is_moving());
        if prompt.is_none() && fight.field.presence.is_several() && !has_banner {
            waiting::show(ui, cx, arena, run, players);
        }
        let marks =
            if players.is_open() { None } else { self.table.show(ui, cx, arena, self.hover.hex) }.unwrap_or(marks);
        marks.draw(cx.canvas, &fight.field);
        self.landmarks(ui, &fight.field, &marks, input);
        let floating = self.overhead.show(ui, words, fight.schedule.animation.phase, &self.scene, &camera, dt);
        if let Some(fighter) = cards::strip(ui, words, arena, run, self.hover.fighter, players) {
            self.table.open(fighter);
        }
        let mut saves_log = false;
        self.table.toolbar(ui, cx, arena, table::Switches { flat: &mut self.framing.flat, saves_log: &mut saves_log });
        let above = table::HEIGHT + coach::show(ui, cx, arena, &mut self.advice, &marks);
        self.log_panel.show(ui, words, arena, cx.preferences, above);
        if saves_log || input.pressed("save-log") {
            cx.request(Request::SaveFile(self.log_panel.file(words, arena)));
        }
        docks::name(ui, cx, above);
        self.tell_aim(cx, &fight.field);
        let ending = fight.bout.ending.is_some() && !self.table.is_open() && self.since_ending < result::DELAY;
        if (moving || panning || floating || ending || is_moving || cx.spectating) && !stopped {
            ui.ctx().request_repaint();
        }
        if self.table.is_open() {
            return None;
        }
        result::show(ui, cx, arena, &mut self.since_ending, &mut self.log_panel.open)
    }

    /// Tells mods' actions what the pointer is over, or else what the order in hand is aimed at.
    fn tell_aim(&self, cx: &mut Stage<GurpsArena>, field: &Field) {
        let target = field.index_of(self.form.order.target).map(|index| field.fighters[index].place.hex);
        let Some(hex) = self.hover.hex.or(self.form.hex).or(target) else { return };
        let fighter = field.standing_at(hex).map(|index| field.fighters[index].id);
        let object = || field.objects.iter().find(|object| object.hexes.contains(&hex)).map(|object| object.id);
        let direction = Quat::from_rotation_y(self.framing.yaw) * vec3(0.0, 0.0, -1.0);
        cx.aim(hex.position(), direction, fighter.or_else(object).unwrap_or_default());
    }

    fn ask_order(
        &mut self,
        ui: &mut Ui,
        cx: &mut Stage<GurpsArena>,
        fight: &Fight,
        forecaster: &Forecaster,
        index: usize,
    ) -> Marks {
        let (field, words) = (&fight.field, Wording::new(cx.content, &fight.field));
        if self.form.begin(fight, forecaster, index) {
            SoundEffect::Turn.play(cx.canvas, 1.0);
        }
        let foe = self.hover.fighter.filter(|foe| field.is_target(index, &self.form.order, *foe));
        if let Some(foe) = foe {
            self.form.order.target = field.fighters[foe].id;
        }
        let smashing = self.hover.hex.filter(|_| self.form.order.maneuver == Maneuver::Smash);
        let object = smashing.and_then(|hex| field.breakables(index).find(|object| object.hexes.contains(&hex)));
        self.form.order.target = object.map_or(self.form.order.target, |object| object.id);
        let draft = self.draft(field, forecaster, index);
        let lit = self.hover.hex.filter(|hex| draft.marks.reachable.contains(hex) || self.hover.fighter == Some(index));
        let maneuver = draft.order.maneuver;
        let acts = if maneuver.has_target() {
            foe.is_some() || object.is_some()
        } else {
            lit.is_some() || (foe.is_some() && maneuver == Maneuver::Move)
        };
        let clicked = ui.input(|input| input.pointer.primary_clicked());
        if (acts && draft.verdict.is_ok()) || lit.is_some() {
            cx.canvas.frame_mut().cursor = Cursor::Pointing;
        }
        if clicked && !acts && lit.is_some() {
            self.form.hex = lit;
        }
        let before = (self.form.order, self.form.hex, self.form.attack_picked);
        maneuvers::bar(ui, words, &mut self.form, index);
        let confirmed = order_panel::panel(ui, cx, words, forecaster, &mut self.form, &draft, index);
        if (confirmed || (clicked && acts)) && draft.verdict.is_ok() {
            self.answers.send(cx, fight, Answer::Order(draft.order));
        }
        if before != (self.form.order, self.form.hex, self.form.attack_picked) {
            ui.ctx().request_repaint();
        }
        draft.marks
    }

    /// Names the miniatures and the lit hexes, for tests that click.
    fn landmarks(&self, ui: &Ui, field: &Field, marks: &Marks, input: &Input) {
        if !input.probing {
            return;
        }
        let fighters = field.fighters.iter().zip(1..).map(|(it, number)| (format!("fighter.{number}"), it.place.hex));
        for (name, hex) in fighters.chain(marks.reachable.iter().map(|hex| (format!("hex.{},{}", hex.q, hex.r), *hex)))
        {
            if let Some(at) = self.camera.project(hex.position(), input.size) {
                cabinet_ui::landmark(
                    ui,
                    &name,
                    egui::Rect::from_center_size(egui::pos2(at.x, at.y), egui::Vec2::splat(12.0)),
                );
            }
        }
    }
}
