//! Finds the plugins whose content or text would be refused, before a runner is started on them.

use super::{Lineup, Shelf, Status};
use cabinet_registry::{Catalogue, Plugin, Rejection, Sources};
use std::collections::HashMap;

impl Shelf {
    /// The same plugins, with an error on each that is on and has a wrong content file or catalogue.
    ///
    /// This is for showing. A run starts from the plain shelf, so that a mod which is mended comes on as it plays.
    #[must_use]
    pub fn proofread(&self) -> Self {
        let mut marked = self.clone();
        for game in self.games().iter().filter(|game| game.status == Status::Ok) {
            let Ok(lineup) = self.lineup(&game.id) else { continue };
            for Rejection { plugin, error } in rejections(lineup, &self.settings.language) {
                // A game stands by itself, outside any game.
                let played = if plugin == game.id { String::new() } else { game.id.clone() };
                marked.misprints.insert((plugin, played), error);
            }
        }
        marked
    }
}

fn rejections(mut lineup: Lineup, language: &str) -> Vec<Rejection> {
    let game = lineup.game().id().to_owned();
    let read = |plugin: &Plugin| {
        let sources = Catalogue::load(&[&plugin.folder], language).and_then(|_| Sources::read(plugin, &game));
        (plugin.id().to_owned(), sources.map_err(|error| Rejection { plugin: plugin.id().to_owned(), error }))
    };
    let files: HashMap<_, _> = lineup.plugins.iter().map(read).collect();
    let mut found = Vec::new();
    loop {
        let parts =
            lineup.plugins.iter().map(|plugin| Ok((plugin, files[plugin.id()].as_ref().map_err(Clone::clone)?)));
        let parts: Result<Vec<_>, Rejection> = parts.collect();
        let Err(rejection) = parts.and_then(|parts| cabinet_registry::proofread(&parts)) else { return found };
        lineup = lineup.without(&rejection.plugin);
        let hopeless = rejection.plugin == game;
        found.push(rejection);
        if hopeless {
            return found;
        }
    }
}
