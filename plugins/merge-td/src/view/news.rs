//! Announcements: banners, toasts, floating numbers and the leak alarm.

use super::framing::Framing;
use super::models::{color_of, rank, rank_color};
use super::{ACCENT, Cx, GEM, GEM_COLOR, STUBBORN, readout};
use crate::sim::resistance;
use crate::sim::terms::*;
use cabinet_sdk::game::World;
use cabinet_sdk::prelude::*;
use cabinet_ui::egui::{self, Align2, Color32, Ui};
use cabinet_ui::{Toasts, Tone, hud, icon, paint, theme};

const MOST_FLOATERS: usize = 24;
const MOST_RIBBONS: usize = 2;
const FLOAT_SECONDS: f32 = 0.9;
const BANNER_SECONDS: f32 = 2.0;
const ALARM_SECONDS: f32 = 0.7;

struct Banner {
    title: String,
    subtitle: String,
    color: Color32,
    since: f32,
}

/// A slim banner, for what happens too often to cover the board.
struct Ribbon {
    text: String,
    color: Color32,
    since: f32,
}

struct Floater {
    text: String,
    color: Color32,
    size: f32,
    at: Vec3,
    since: f32,
}

#[derive(Default)]
pub struct News {
    pub toasts: Toasts,
    banner: Option<Banner>,
    ribbons: Vec<Ribbon>,
    floaters: Vec<Floater>,
    alarm: Option<f32>,
    /// When a resisted hit was last pointed out.
    resisted: f32,
    over: bool,
}

impl News {
    pub fn newly_over(&mut self, over: bool) -> bool {
        !std::mem::replace(&mut self.over, over) && over
    }

    pub fn is_still(&self, now: f32) -> bool {
        self.floaters.is_empty()
            && self.ribbons.is_empty()
            && self.alarm.is_none_or(|since| now - since > ALARM_SECONDS)
    }

    pub fn hear(&mut self, cx: &Cx, event: &Event, now: f32) {
        let (content, &Event { kind, subject, detail, position, amount, .. }) = (cx.content, event);
        let roomy = self.floaters.len() < MOST_FLOATERS && cx.preferences.flag("numbers");
        let mut float = |text, color, size| self.floaters.push(Floater { text, color, size, at: position, since: now });
        let banner = |title, subtitle, color| Some(Banner { title, subtitle, color, since: now });
        if kind == HIT {
            if detail == CRITICAL && roomy {
                float(readout::short(cx, amount.round()) + "!", theme::hex(0xff9a5a), 14.0);
            } else if now - self.resisted > FLOAT_SECONDS && resisted(cx, event) {
                float(format!("{} {}", icon::SHIELD, tr!(content, "resisted")), theme::TEXT, 13.0);
                self.resisted = now;
            }
        } else if kind == PAID && subject == GEMS {
            float(format!("+{} {GEM}", readout::short(cx, amount)), GEM_COLOR, 28.0);
            self.toasts.push(Tone::Good, tr!(content, "gems-found", amount = amount));
        } else if kind == PAID && position != Vec3::ZERO && roomy || kind == SOLD {
            float(format!("+{}", readout::short(cx, amount)), theme::GOLD, 14.0);
        } else if kind == MISSED && roomy {
            float(tr!(content, "missed"), theme::hex(0xd9ccff), 13.0);
        } else if kind == MERGED {
            let level = amount as u32;
            float(
                format!("{} {level}", content.name(rank(content, level).0)),
                theme::color(rank_color(content, level)),
                22.0,
            );
        } else if kind == SEND_BACK {
            float(tr!(content, "sent-back"), theme::INFO, 18.0);
        } else if kind == LEAKED {
            float(format!("−{} {}", readout::short(cx, amount), icon::HEART), theme::BAD, 24.0);
            self.alarm = Some(now);
        } else if kind == REFUSED {
            self.toasts.push(Tone::Warning, tr!(content, subject.as_str()));
        } else if kind == ROUND_ENDED {
            let bonus = cx.playing.map_or(0.0, |(sim, run)| {
                run.modified(ActorId::NONE, GOLD_BONUS, sim.stat(ActorId::NONE, GOLD_BONUS.name()).unwrap_or(0.0))
            });
            let gold = (event.stats.get(REWARD) * (1.0 + bonus)).round();
            let text = tr!(content, "wave-cleared", wave = amount, gold = readout::short(cx, gold));
            self.ribbons.push(Ribbon {
                text: format!("{} {text}", icon::CHECK_CIRCLE),
                color: theme::GOOD,
                since: now,
            });
        } else if kind == ROUND_STARTED && content.get(subject).is_some_and(|round| round.stat(PRIORITY) > 1.0) {
            self.banner = banner(content.name(subject), tr!(content, "wave-number", wave = amount), ACCENT);
        } else if kind == ABILITY_USED {
            let text = format!("{} {}", icon::STAR, content.name(subject).to_uppercase());
            self.ribbons.push(Ribbon { text, color: theme::color(color_of(content, subject)), since: now });
        } else if kind == UPGRADED && amount >= crate::sim::Tiers::TOP.into() {
            let ability = content.get(subject).map_or(Name::NONE, |upgrade| upgrade.name(ABILITY));
            self.banner = banner(content.name(subject), content.name(ability), theme::GOLD);
        }
    }

    fn show_ribbons(&mut self, ui: &Ui, now: f32) {
        self.ribbons.retain(|ribbon| now - ribbon.since < BANNER_SECONDS);
        for (row, Ribbon { text, color, since }) in (0u8..).zip(self.ribbons.iter().rev().take(MOST_RIBBONS)) {
            let (mut painter, age) = (ui.painter().clone(), now - since);
            painter.multiply_opacity((age / 0.12).min((BANNER_SECONDS - age) / 0.4).min(1.0));
            let centre = egui::pos2(Framing::middle(ui), 104.0 + 36.0 * f32::from(row));
            let label = painter.layout_no_wrap(text.clone(), theme::black(19.0), *color);
            let band = egui::Rect::from_center_size(centre, egui::vec2(label.size().x, 32.0));
            let (ink, wide) = (theme::INK.gamma_multiply(0.85), band.expand2(egui::vec2(90.0, 0.0)));
            paint::fade(&painter, wide.with_max_x(band.left()), Color32::TRANSPARENT, ink);
            paint::fade(&painter, band, ink, ink);
            paint::fade(&painter, wide.with_min_x(band.right()), ink, Color32::TRANSPARENT);
            painter.galley(centre - label.size() / 2.0, label, *color);
        }
    }

    pub fn show(&mut self, ui: &Ui, cx: &Cx, framing: &Framing, now: f32) {
        self.show_ribbons(ui, now);
        let painter = ui.painter();
        self.floaters.retain(|floater| now - floater.since < FLOAT_SECONDS);
        for Floater { text, color, size, at, since } in &self.floaters {
            let part = (now - since) / FLOAT_SECONDS;
            let point = framing.point(at.with_y(0.8)) - egui::vec2(0.0, 26.0 * part.sqrt());
            let color = color.gamma_multiply((3.0 - 3.0 * part).min(1.0));
            paint::outlined(painter, point, Align2::CENTER_CENTER, text, theme::black(*size), color);
        }
        if let Some(left) = self.alarm.map(|since| 1.0 - (now - since) / ALARM_SECONDS).filter(|left| *left > 0.0) {
            let (screen, red) = (ui.ctx().content_rect(), theme::hex(0xff2020).gamma_multiply(0.55 * left));
            paint::fade(painter, screen.with_max_x(120.0), red, Color32::TRANSPARENT);
            paint::fade(painter, screen.with_min_x(screen.right() - 120.0), Color32::TRANSPARENT, red);
            paint::gradient(painter, screen.with_max_y(90.0), 0.0, red, Color32::TRANSPARENT);
            paint::gradient(painter, screen.with_min_y(screen.bottom() - 90.0), 0.0, Color32::TRANSPARENT, red);
        }
        if let Some(Banner { title, subtitle, color, since }) = self.banner.as_ref().filter(|_| !cx.input.suspended) {
            hud::banner(ui, title, subtitle, *color, now - since, BANNER_SECONDS);
        }
    }
}

fn resisted(cx: &Cx, hit: &Event) -> bool {
    let part = cx.playing.and_then(|(sim, _)| {
        let enemy = cx.content.get(sim.horde.bodies[sim.horde.find(hit.target)?].kind)?;
        Some(resistance(cx.content, enemy, cx.content.get(hit.subject)?.name(DAMAGE_TYPE), sim.waves.number))
    });
    part.is_some_and(|part| part >= STUBBORN)
}
