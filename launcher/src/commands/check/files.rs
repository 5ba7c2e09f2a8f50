//! The checks that run none of the plugin's code.

use super::{Level, Report};
use cabinet_registry::{Catalogue, FileError, Plugin, PluginKind, find_file, read_bytes, suggest};
use cabinet_runtime::LANGUAGES;
use std::fs;

const MAX_PICTURE_BYTES: u64 = 8 << 20;

/// Gives `None` if the plugin would not load.
pub(super) fn check(plugin: &Plugin, report: &mut Report) -> Option<()> {
    if let Some(picture) = &plugin.manifest.picture {
        report.require("picture", check_picture(plugin, picture));
    }
    strays(plugin, report);

    let english = report.require("text", Catalogue::load(&[&plugin.folder], "en"))?;
    let warnings = report.count(Level::Warning);
    let actions = plugin.manifest.actions.iter().map(|action| format!("action-{}", action.id));
    let settings = plugin.manifest.settings.iter().flat_map(|setting| {
        let choices = setting.choices.iter().map(|choice| format!("setting-{}.{choice}", setting.id));
        choices.chain([format!("setting-{}", setting.id)])
    });
    let unlabelled: Vec<String> = actions.chain(settings).filter(|key| !english.has(key)).collect();
    warn(report, "the options would show raw ids, since the English text lacks", &unlabelled);
    let languages = Catalogue::languages(&plugin.folder);
    for language in &languages {
        let gaps = report.require("text", Catalogue::load(&[&plugin.folder], language))?.gaps();
        warn(report, &format!("{language} will show English for"), &gaps.missing);
        // A mod that only translates its game has no English of its own.
        if languages.iter().any(|language| language.starts_with(LANGUAGES[0].0)) {
            warn(report, &format!("{language} has what English lacks"), &gaps.extra);
        }
    }
    if !languages.is_empty() && report.count(Level::Warning) == warnings {
        report.add(Level::Ok, "text", languages.join(", "));
    }
    Some(())
}

pub(super) fn warn(report: &mut Report, what: &str, keys: &[String]) {
    const SHOWN: usize = 8;
    if !keys.is_empty() {
        let more = keys.len().checked_sub(SHOWN).filter(|more| *more > 0).map(|more| format!(" and {more} more"));
        let shown = keys[..keys.len().min(SHOWN)].join(", ");
        report.add(Level::Warning, "text", format!("{what}: {shown}{}", more.unwrap_or_default()));
    }
}

fn check_picture(plugin: &Plugin, name: &str) -> Result<(), FileError> {
    let path = find_file(&plugin.folder, name)?;
    match read_bytes(&path, MAX_PICTURE_BYTES)?.starts_with(b"\x89PNG") {
        true => Ok(()),
        false => Err(FileError::new(path, "it is not a PNG file", "Export it as one.")),
    }
}

/// Files that their author expects to be read, and that are not.
fn strays(plugin: &Plugin, report: &mut Report) {
    let entries = |name: &str| {
        let folder =
            find_file(&plugin.folder, name).and_then(|it| fs::read_dir(&it).map_err(|e| FileError::io(it, &e)));
        let mut entries: Vec<_> = folder.into_iter().flatten().flatten().map(|entry| entry.path()).collect();
        entries.sort();
        entries.into_iter().filter_map(|path| Some((path.file_name()?.to_str()?.to_lowercase(), path)))
    };
    let mut stray =
        |path, remedy: String| report.add(Level::Warning, "files", FileError::new(path, "it is never read", remedy));
    for (name, path) in entries("") {
        let remedy = suggest(&name, ["content", "locales"], "");
        if path.is_dir() && !remedy.is_empty() && !["content", "locales"].contains(&name.as_str()) {
            stray(path, remedy);
        }
    }
    for (name, path) in entries("content").filter(|(name, _)| !name.starts_with('.')) {
        let manifest = &plugin.manifest;
        if path.is_dir() && manifest.kind == PluginKind::Mod && !manifest.is_for(&name) {
            stray(path, "A folder under content/ must be named after one of the mod's games.".to_owned());
        } else if path.is_file() && !name.ends_with(".toml") && name.contains(".to") {
            stray(path, "Give it the ending .toml.".to_owned());
        }
    }
}
