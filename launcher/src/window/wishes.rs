//! What the player can ask of the launcher, and the questions that come first.

use super::library::Library;
use super::{Page, Place, about};
use bevy::ecs::system::SystemParam;
use bevy::prelude::{Commands, MessageWriter, Res, ResMut};
use cabinet_engine::screens::{Messages, Options, Presented, Text, escaped};
use cabinet_engine::{Dialogs, Host, Launch, Order};
use cabinet_registry::PluginKind;
use cabinet_runtime::{Entry, Lineup, Listing, Package, Plan, RECORDING_EXTENSION, Recording, Session, Status};
use cabinet_sdk::phrase;
use cabinet_ui::{Confirm, Tone, egui};
use std::path::PathBuf;

pub enum Wish {
    Play(String),
    Continue(String),
    Watch(PathBuf),
    /// A replay to watch, or a plugin to install.
    Open(PathBuf),
    Browse,
    BrowseReplays,
    /// For one game, or for all.
    SwitchOn(Box<Listing>, Option<String>),
    SwitchOff(String, String),
    /// A game, and the order of its mods.
    Order(String, Vec<String>),
    Install(Box<Package>),
    Remove(Box<Listing>),
    /// A removal that has been confirmed.
    Delete(Box<Listing>),
    Rescan,
    Options,
    About,
    Quit,
}

/// A dialog over the launcher.
pub enum Question {
    Options,
    About,
    /// Whether to trust the native plugin of this name, and the wish that waits for that.
    Trust(String, Wish),
    Remove(Box<Listing>),
}

impl Question {
    /// Shows it, and puts it back in `place` until it is answered.
    pub(super) fn ask(
        self,
        ctx: &egui::Context,
        text: &Text,
        library: &Library,
        place: &mut Place,
        host: &mut Host,
        options: &mut Options,
    ) -> Option<Wish> {
        let confirm = |name: &str, subject: &str| {
            let [title, body, yes] =
                ["title", "body", "yes"].map(|part| text.say(phrase!(format!("{name}.{part}"), name = subject)));
            let answer = Confirm { name, title: &title, body: &body, yes: &yes, no: &text.get("cancel"), danger: true }
                .show(ctx);
            answer.or(escaped(ctx).then_some(false))
        };
        let answer = match &self {
            Self::Options => {
                let games: Vec<&Presented> = library.games.iter().filter_map(|game| game.shown.as_ref()).collect();
                (!options.show(ctx, text, &mut host.settings, &games)).then_some(false)
            }
            Self::About => (!about::show(ctx, text, &host.home)).then_some(false),
            Self::Trust(name, _) => confirm("trust", name),
            Self::Remove(listing) => confirm("remove", &library.name(listing)),
        };
        match (answer, self) {
            (None, question) => place.question = Some(question),
            (Some(true), Self::Trust(_, wish)) => {
                host.settings.native_code_accepted = true;
                return Some(wish);
            }
            (Some(true), Self::Remove(listing)) => return Some(Wish::Delete(listing)),
            _ => ctx.request_repaint(),
        }
        None
    }
}

/// What it takes to grant a wish.
#[derive(SystemParam)]
pub struct Means<'w, 's> {
    pub host: ResMut<'w, Host>,
    pub messages: ResMut<'w, Messages>,
    dialogs: Res<'w, Dialogs>,
    orders: MessageWriter<'w, Order>,
    commands: Commands<'w, 's>,
}

impl Means<'_, '_> {
    /// Does what was asked, or tells the player why not.
    pub(super) fn grant(&mut self, wish: Wish, text: &Text, library: &Library, place: &mut Place) {
        let wish = match wish {
            Wish::Open(path) if path.extension().is_some_and(|it| it.eq_ignore_ascii_case(RECORDING_EXTENSION)) => {
                Wish::Watch(path)
            }
            other => other,
        };
        let refusal = match wish {
            Wish::Watch(_) => "refused.watch",
            Wish::Open(_) | Wish::Install(_) => "refused.install",
            Wish::Delete(_) => "refused.remove",
            _ => "refused.play",
        };
        if let Err(error) = self.attempt(wish, text, library, place) {
            self.messages.alert(Tone::Bad, text.get(refusal), error.to_string());
        }
    }

    fn attempt(&mut self, wish: Wish, text: &Text, library: &Library, place: &mut Place) -> anyhow::Result<()> {
        let Host { home, settings } = &mut *self.host;
        match wish {
            Wish::Play(game) => self.launch(library, library.shelf.lineup(&game)?, Entry::Title),
            Wish::Continue(game) => self.launch(library, library.shelf.lineup(&game)?, Entry::Continue),
            Wish::Watch(path) => {
                let recording = Recording::read(&path)?;
                let lineup = cabinet_runtime::replay_lineup(&mut library.shelf.clone(), settings, &recording)?;
                self.launch(library, lineup, Entry::Replay(recording));
            }
            Wish::Open(path) => {
                let package = Box::new(Package::open(&path, home)?);
                self.attempt(Wish::Install(package), text, library, place)?;
            }
            Wish::Install(package) if package.needs_consent(settings) => {
                let name = Presented::new(package.plugin(), text.language()).name();
                place.question = Some(Question::Trust(name, Wish::Install(package)));
            }
            Wish::Install(package) => self.install(*package, text, place)?,
            Wish::SwitchOn(listing, game) if listing.needs_consent(settings) => {
                place.question = Some(Question::Trust(library.name(&listing), Wish::SwitchOn(listing, game)));
            }
            Wish::SwitchOn(listing, game) => {
                place.stale |= game.is_none();
                settings.switch(&listing.id, game.as_deref(), true);
            }
            Wish::SwitchOff(id, game) => settings.switch(&id, Some(&game), false),
            Wish::Order(game, order) => settings.game_mut(&game).order = order,
            Wish::Remove(listing) => place.question = Some(Question::Remove(listing)),
            Wish::Delete(listing) => {
                place.stale = true;
                cabinet_runtime::remove(home, &listing)?;
                self.messages.toast(Tone::Good, text.say(phrase!("remove.done", name = library.name(&listing))));
            }
            Wish::Browse => self.dialogs.pick(&["zip", "toml"]),
            Wish::BrowseReplays => self.dialogs.pick(&[RECORDING_EXTENSION]),
            Wish::Rescan => {
                place.stale = true;
                self.messages.toast(Tone::Info, text.get("games.rescanned"));
            }
            Wish::Options => place.question = Some(Question::Options),
            Wish::About => place.question = Some(Question::About),
            Wish::Quit => _ = self.orders.write(Order::Quit),
        }
        Ok(())
    }

    fn launch(&mut self, library: &Library, lineup: Lineup, entry: Entry) {
        let plan =
            Plan { entry, runner: library.runner.clone(), ..Plan::new(&self.host.home, &self.host.settings, lineup) };
        self.commands.queue(Launch(Session::open(plan)));
    }

    /// Installs it, and turns to where it shows.
    fn install(&mut self, package: Package, text: &Text, place: &mut Place) -> anyhow::Result<()> {
        let shown = Presented::new(package.plugin(), text.language());
        let (name, manifest) = (shown.name(), shown.plugin.manifest);
        let Host { home, settings } = &mut *self.host;
        let installed = package.install(home, settings)?;
        let key = if installed.replaced.is_some() { "installed.updated" } else { "installed.new" };
        let tone = if installed.listing.status == Status::Error { Tone::Warning } else { Tone::Good };
        self.messages.toast(tone, text.say(phrase!(key, name = name, version = manifest.version.to_string())));
        place.stale = true;
        if manifest.kind == PluginKind::Game {
            (place.page, place.game) = (Page::Games, manifest.id);
            return Ok(());
        }
        (place.page, place.mods.chosen) = (Page::Mods, installed.listing.folder);
        if let Some(game) = manifest.games.first().filter(|_| !manifest.is_for(&place.game)) {
            place.game.clone_from(game);
        }
        Ok(())
    }
}
