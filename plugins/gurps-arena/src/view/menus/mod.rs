//! The screens between fights.

mod gauntlet;
mod outfitter;
mod picker;
mod skirmish;
mod title;

pub use gauntlet::Gauntlet;
pub use outfitter::Outfitter;
pub use skirmish::Skirmish;
pub use title::{Backdrop, Choice, title};

use crate::character::{Campaign, Catalogue, Figures, Points, Sheet};
use crate::roster::{self, Roster, Source};
use crate::sim::vocabulary::CHARACTER;
use cabinet_sdk::view::Host;
use cabinet_sdk::{Content, tr};
use std::sync::Arc;

/// Everybody who can be picked, read when a screen opens.
pub struct Cast {
    pub campaign: Campaign,
    pub members: Vec<Member>,
}

pub struct Member {
    pub source: Source,
    pub sheet: Arc<Sheet>,
    pub figures: Figures,
    pub points: Points,
    /// One of the gauntlet's opponents.
    pub foe: bool,
}

impl Cast {
    pub fn load(host: Host) -> Self {
        let (content, campaign) = (host.content(), roster::campaign(host));
        let member = |source, sheet: Sheet, foe| {
            let figures = Figures::of(&sheet, Catalogue::of(content), &campaign);
            let points = Points::with_figures(&sheet, &figures, Catalogue::of(content), &campaign);
            Member { source, sheet: Arc::new(sheet), figures, points, foe }
        };
        let listed = Roster::load(host).members.into_iter().map(|it| member(it.source, it.sheet, false));
        let foes = content.of_kind(CHARACTER).filter(|entry| entry.tags().has("foe"));
        let foes =
            foes.filter_map(|it| Some(member(Source::ReadyMade(it.id()), roster::ready_made(content, it.id())?, true)));
        Self { members: listed.chain(foes).collect(), campaign }
    }

    pub fn find(&self, source: &Source) -> Option<&Member> {
        self.members.iter().find(|member| member.source == *source)
    }

    /// Such as "Lite rules".
    pub fn rules(&self, content: Content) -> String {
        let key = match &self.campaign.rules {
            rules if rules.is_empty() => "setup-lite",
            rules if *rules == Campaign::full().rules => "setup-full",
            _ => "setup-custom",
        };
        tr!(content, key)
    }
}
