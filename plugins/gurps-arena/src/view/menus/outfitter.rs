//! Between bouts: gear to buy, points to spend, and a look at who is next.

use crate::GurpsArena;
use crate::character::{Catalogue, DerivedStats, GearKind, Location, Sheet};
use crate::sim::vocabulary::{POINTS, SELL, TAKE, TRAIN};
use crate::sim::{Arena, Command, Fighter, displaces, refitted};
use crate::view::fight::details;
use crate::view::players::{PlayersPanel, controller_name};
use crate::view::scene::SoundEffect;
use crate::view::sheets::split;
use crate::view::wording::{Wording, number};
use cabinet_sdk::game::Run;
use cabinet_sdk::view::Stage;
use cabinet_sdk::{ActorId, Name, Offer, tr, words};
use cabinet_ui::egui::{self, Align2, Sense, Ui, vec2};
use cabinet_ui::{Button, Confirm, Tone, hud, icon, paint, theme};
use serde::{Deserialize, Serialize};

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize)]
enum Tab {
    #[default]
    Training,
    Weapons,
    Armor,
    Sell,
    /// What a mod offers that is none of those.
    Other,
}

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Outfitter {
    tab: Tab,
    /// Which of several fighters the player is shopping for.
    customer: ActorId,
    /// An offer that waits for leave to trade in what it replaces.
    #[serde(skip)]
    pending: Option<Name>,
}

fn tab_of(catalogue: &Catalogue, offer: &Offer) -> Tab {
    match catalogue.item(offer.item).map(|spec| spec.kind) {
        _ if offer.kind == TRAIN => Tab::Training,
        _ if offer.kind == SELL => Tab::Sell,
        Some(GearKind::Weapon) => Tab::Weapons,
        Some(GearKind::Armor | GearKind::Shield) => Tab::Armor,
        None => Tab::Other,
    }
}

impl Outfitter {
    pub fn show(
        &mut self,
        ui: &mut Ui,
        cx: &mut Stage<GurpsArena>,
        arena: &Arena,
        run: &Run,
        players: &mut PlayersPanel,
    ) {
        let words = Wording::new(cx.content, &arena.fight.field);
        let (mut left, mut right) = split(ui, 330.0);
        let mut own = arena.customers(run.player());
        let customer = own.clone().find(|member| member.id == self.customer).or(own.next());
        match customer {
            Some(customer) => self.shop(&mut left, cx, arena, run, customer, right.max_rect().right()),
            None => {
                cabinet_ui::notice(&mut left, Tone::Info, &words.say("shop-no-customer"));
                if !cx.spectating {
                    players.invitation(&mut left, cx.content, arena, run.player());
                }
            }
        }
        let room = right.available_height() - if run.is_shared() { 122.0 } else { 56.0 };
        egui::ScrollArea::vertical()
            .max_height(room)
            .auto_shrink(false)
            .show(&mut right, |ui| matchup(ui, words, arena, run, customer));
        if run.is_shared() {
            players.button(&mut right, cx.content, arena, run, false);
            readiness(&mut right, words, arena, run);
        }
        onward(&mut right, cx, words, arena, run);
    }

    /// The offers to one member of the party, and its purse, which reaches to `edge`.
    fn shop(
        &mut self,
        left: &mut Ui,
        cx: &mut Stage<GurpsArena>,
        arena: &Arena,
        run: &Run,
        customer: &Fighter,
        edge: f32,
    ) {
        let (words, catalogue, offers) =
            (Wording::new(cx.content, &arena.fight.field), Catalogue::of(cx.content), arena.offers(run, customer.id));
        let purse = left.max_rect().with_min_y(left.max_rect().top() - 52.0).with_max_x(edge);
        let mut head = left
            .new_child(egui::UiBuilder::new().max_rect(purse).layout(egui::Layout::right_to_left(egui::Align::Min)));
        let funds = arena.fight.player.purse_of(customer);
        hud::counter(&mut head, icon::COINS, &format!("${:.0}", funds.money.floor()), theme::GOLD);
        hud::counter(
            &mut head,
            icon::STAR,
            &tr!(cx.content, "shop-points", points = funds.points.floor()),
            theme::INFO,
        );
        if arena.customers(run.player()).nth(1).is_some() {
            left.horizontal_wrapped(|ui| {
                for (member, number) in arena.customers(run.player()).zip(1..) {
                    let name = format!("customer.{number}");
                    let button = Button::new(&name, words.name_of(member)).small().width(150.0);
                    if button.selected(member.id == customer.id).show(ui).clicked() {
                        self.customer = member.id;
                    }
                }
            });
        }
        let tabs = [
            (Tab::Training, "shop-training"),
            (Tab::Weapons, "shop-weapons"),
            (Tab::Armor, "shop-armor"),
            (Tab::Sell, "shop-own"),
            (Tab::Other, "shop-other"),
        ];
        let filled = tabs
            .into_iter()
            .filter(|(tab, _)| *tab != Tab::Other || offers.iter().any(|it| tab_of(catalogue, it) == *tab));
        cabinet_ui::tabs(left, &mut self.tab, &filled.map(|(tab, key)| (tab, key, words.say(key))).collect::<Vec<_>>());
        cabinet_ui::scroll(left, "offers", |ui| {
            ui.spacing_mut().item_spacing.y = 4.0;
            if self.tab == Tab::Sell {
                belongings(ui, cx, words, customer);
            }
            for offer in offers.iter().filter(|offer| tab_of(catalogue, offer) == self.tab) {
                if row(ui, words, customer, offer) {
                    self.pending = Some(offer.id);
                }
            }
        });
        self.confirm(left, cx, words, customer, &offers);
    }

    /// Buys the pending offer, once the player has agreed to lose any gear that it cannot be worn with.
    fn confirm(&mut self, ui: &Ui, cx: &mut Stage<GurpsArena>, words: Wording, customer: &Fighter, offers: &[Offer]) {
        let Some(offer) = self.pending.take().and_then(|id| offers.iter().find(|offer| offer.id == id)) else { return };
        let catalogue = Catalogue::of(cx.content);
        let new = catalogue.item(offer.item).filter(|_| offer.kind != SELL);
        let lost = customer.sheet.gear.iter().filter(|row| new.is_some_and(|new| displaces(catalogue, new, row)));
        let lost: Vec<String> = lost.map(|row| words.labels.gear(row)).collect();
        let answer = if lost.is_empty() {
            Some(true)
        } else {
            let body =
                tr!(cx.content, "shop-trade.description", new = cx.content.name(offer.item), old = lost.join(", "));
            let [title, yes, no] = ["shop-trade", "shop-trade.yes", "setup-cancel"].map(|key| words.say(key));
            let asked = Confirm { name: "trade", title: &title, body: &body, yes: &yes, no: &no, danger: false };
            asked.show(ui.ctx()).or(cx.take_back().then_some(false))
        };
        self.pending = answer.is_none().then_some(offer.id);
        if answer == Some(true) {
            SoundEffect::Coins.play(cx.canvas, 1.0);
            cx.send(Command::buy(customer, offer.id));
        }
    }
}

/// Who is still shopping.
fn readiness(ui: &mut Ui, words: Wording, arena: &Arena, run: &Run) {
    let names: Vec<String> = arena.shoppers().map(|player| run.player_name(player)).collect();
    let key = if names.is_empty() { "shop-all-ready" } else { "shop-shopping" };
    let (_, line) = ui.allocate_space(vec2(ui.available_width(), 16.0));
    let text = tr!(words.content, key, names = names.join(", "));
    paint::line(ui.painter(), line, Align2::LEFT_CENTER, &text, theme::regular(13.0), theme::MUTED);
}

/// The game master begins the bout, and the others say when they are ready for it.
fn onward(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, arena: &Arena, run: &Run) {
    let (button, command) = match arena.shared.is_ready(run.player()) {
        _ if run.player() == words.field.presence.master() => {
            (Button::primary("begin", words.say("shop-begin")).icon(icon::SWORD), Command::Begin)
        }
        true => (Button::new("ready", words.say("shop-waiting")).icon(icon::HOURGLASS), Command::Ready(false)),
        false => (Button::primary("ready", words.say("shop-ready")).icon(icon::CHECK_CIRCLE), Command::Ready(true)),
    };
    if button.height(48.0).wide().show(ui).clicked() {
        cx.send(command);
    }
}

/// The party, with the customer first, and then the others in the next bout.
fn matchup(ui: &mut Ui, words: Wording, arena: &Arena, run: &Run, customer: Option<&Fighter>) {
    let (field, content, bout) = (words.field, words.content, &arena.fight.bout);
    let size = arena.fight.player.party(field).count();
    let mut fighters: Vec<&Fighter> = field.fighters.iter().collect();
    fighters.sort_by_key(|fighter| customer.is_none_or(|customer| customer.id != fighter.id));
    for (index, fighter) in fighters.into_iter().enumerate() {
        if index == size {
            let next = tr!(content, "shop-next", name = content.name(bout.round), map = content.name(field.map_id));
            cabinet_ui::caption(ui, &next);
            let [money, points] = [words::REWARD, POINTS].map(|stat| arena.prize_each(stat));
            let prize = tr!(content, "shop-prize", money = money, points = points);
            cabinet_ui::note(ui, format!("{} {prize}", content.description(bout.round)).trim());
        }
        cabinet_ui::card().inner_margin(10).show(ui, |ui| {
            ui.set_width(ui.available_width());
            details(ui, words, fighter);
            if run.is_shared() && fighter.human {
                cabinet_ui::chip(ui, &controller_name(words, run, fighter), theme::INFO);
            }
        });
    }
    hud::badges(ui, run, content);
}

/// The weapons that could be in hand when the bout starts.
fn belongings(ui: &mut Ui, cx: &mut Stage<GurpsArena>, words: Wording, customer: &Fighter) {
    cabinet_ui::caption(ui, &words.say("shop-in-hand"));
    ui.horizontal_wrapped(|ui| {
        for item in (0..customer.sheet.gear.len()).filter(|item| customer.modes_of(Some(*item)).next().is_some()) {
            let (key, name) = (format!("wield.{item}"), words.item(customer, Some(item)));
            if Button::new(&key, name).small().selected(customer.hands.held == Some(item)).show(ui).clicked() {
                cx.send(Command::wield(customer, item));
            }
        }
    });
    ui.add_space(6.0);
    cabinet_ui::caption(ui, &words.say("shop-sell"));
}

/// What an offer is, what it would change, and its price. Returns whether it was taken.
fn row(ui: &mut Ui, words: Wording, customer: &Fighter, offer: &Offer) -> bool {
    let (content, labels) = (words.content, words.labels);
    let (rect, response) = ui.allocate_exact_size(vec2(ui.available_width() - 10.0, 46.0), Sense::hover());
    let name =
        if content.get(offer.item).is_some() { content.name(offer.item) } else { labels.score(offer.item.as_str()) };
    let about = labels.message_or(format!("shop-about-{}", offer.item), &content.description(offer.item));
    if ui.is_rect_visible(rect) {
        let (painter, text) = (ui.painter(), rect.shrink2(vec2(12.0, 6.0)).with_max_x(rect.right() - 130.0));
        painter.rect_filled(rect, theme::RADIUS, theme::CARD);
        paint::line(painter, text, Align2::LEFT_TOP, &name, theme::bold(15.0), theme::TEXT);
        let changes = changes(words, customer, offer);
        let gist = if changes.is_empty() { &about } else { &changes };
        paint::line(painter, text, Align2::LEFT_BOTTOM, gist, theme::regular(theme::SMALL), theme::MUTED);
        if !about.is_empty() || !changes.is_empty() {
            cabinet_ui::tooltip(&response, |ui| drop(ui.label(format!("{about}\n{changes}").trim())));
        }
    }
    let price = match (offer.costs.get(POINTS), offer.price()) {
        (points, _) if points > 0.0 => format!("{} {points:.0}", icon::STAR),
        (_, money) if money < 0.0 || offer.kind == SELL => format!("+${:.0}", money.abs()),
        (_, money) => format!("${money:.0}"),
    };
    let refusal = Some(offer.refusal).filter(|why| why.is_some()).map(|why| words.say(why));
    let place = egui::Rect::from_min_size(rect.right_top() + vec2(-118.0, 7.0), vec2(110.0, 32.0));
    let mut corner = ui.new_child(egui::UiBuilder::new().max_rect(place));
    Button::new(&format!("buy.{}", offer.id), price).height(32.0).wide().refused(refusal).show(&mut corner).clicked()
}

/// Such as `Skill 14 → 15 · Parry 10 → 11`.
fn changes(words: Wording, customer: &Fighter, offer: &Offer) -> String {
    let (catalogue, labels) = (Catalogue::of(words.content), words.labels);
    let kind =
        [(TRAIN, TRAIN), (SELL, TAKE)].into_iter().find(|(kind, _)| offer.kind == *kind).map_or(words::GIVE, |it| it.1);
    let sheet: Sheet = refitted(&customer.sheet, catalogue, kind.name(), offer.item);
    let after = DerivedStats::of(&sheet, catalogue, &words.field.campaign);
    let mut parts = Vec::new();
    if let Some(mode) = after.attacks.iter().find(|mode| mode.weapon == offer.item).filter(|_| offer.kind != SELL) {
        let (damage, skill) = (labels.damage(mode.damage, mode.divisor, mode.kind), labels.skill(&mode.skill));
        parts.push(tr!(
            words.content,
            "shop-weapon",
            damage = damage,
            reach = labels.reach(mode),
            skill = skill,
            level = mode.level
        ));
        parts.extend(mode.two_handed.then(|| words.say("shop-two-hands")));
    } else if let Some(spec) =
        catalogue.item(offer.item).filter(|spec| spec.kind == GearKind::Armor && spec.row.dr.len() < 5)
    {
        let covers = spec.row.dr.iter().map(|(at, dr)| format!("{} {dr}", words.say(format!("location-{}", at.key()))));
        parts.extend(covers);
    }
    let trains = |derived: &DerivedStats| {
        catalogue.skill(offer.item).and_then(|_| derived.skill(offer.item.as_str(), catalogue))
    };
    if let Some(level) = trains(&after) {
        parts.push(format!("{} → {level}", trains(customer.derived()).map_or("–".to_owned(), number)));
    }
    let new_weapon = tab_of(catalogue, offer) == Tab::Weapons;
    let [before, after] = [customer.derived(), &after].map(|derived| compared_stats(words, derived, new_weapon));
    let differing = before.into_iter().zip(after).filter(|(before, after)| before.1 != after.1);
    parts.extend(differing.map(|((key, before), (_, after))| format!("{} {before} → {after}", words.say(key))));
    parts.join("  ·  ")
}

/// The stats worth comparing, each with the key of its name. Defenses include the shield, as on the card.
fn compared_stats(words: Wording, derived: &DerivedStats, new_weapon: bool) -> Vec<(&'static str, String)> {
    let wielded = || derived.attacks.iter().filter(|mode| mode.item == derived.wielded());
    let mode = wielded().next().filter(|_| !new_weapon);
    let db = derived.shield.filter(|_| !wielded().all(|mode| mode.two_handed)).map_or(0, |shield| shield.db);
    let (labels, by) = (words.labels, words.field.campaign.modifiers);
    let or_dash = |value: Option<i32>| value.map_or("–".to_owned(), number);
    vec![
        ("score-st", number(derived.st)),
        ("score-dx", number(derived.dx)),
        ("score-ht", number(derived.ht)),
        ("score-hp", number(derived.hp)),
        ("column-damage", mode.map(|mode| mode.damage.to_string()).unwrap_or_default()),
        ("score-dr", labels.protection(derived, Location::Torso)),
        ("score-db", or_dash(derived.shield.map(|shield| shield.db))),
        ("score-move", number(derived.movement(0))),
        ("score-dodge", number(derived.dodge(0) + db + by.dodge)),
        ("score-parry", or_dash(mode.and_then(|mode| mode.parry).map(|parry| parry + db + by.parry))),
        ("score-block", or_dash(derived.shield.map(|shield| shield.block + db + by.block))),
    ]
}
