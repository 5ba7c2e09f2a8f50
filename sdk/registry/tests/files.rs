//! Manifests and catalogues, as people write them and get them wrong.

use cabinet_registry::*;
use cabinet_sdk::wire::{self, Setting};
use proptest::prelude::*;
use proptest::test_runner::RngSeed;
use std::fs;
use std::path::Path;

const MOD: &str =
    "id = \"hand-cannon\"\nname = \"Canhão\"\nversion = \"1.2.0\"\nkind = \"mod\"\nsdk = \"1\"\ngames = [\"*\"]\n";
const GAME: &str = "id = \"g\"\nname = \"G\"\nversion = \"1.0.0\"\nkind = \"game\"\nsdk = \"1\"\nlibrary = \"g\"\n";

fn manifest(text: &str) -> Result<Manifest, FileError> {
    Manifest::parse(Path::new("plugin.toml"), text)
}

fn folder(files: &[(&str, &[u8])]) -> tempfile::TempDir {
    let folder = tempfile::tempdir().unwrap();
    for (name, bytes) in files {
        let path = folder.path().join(name);
        fs::create_dir_all(path.parent().unwrap()).unwrap();
        fs::write(path, bytes).unwrap();
    }
    folder
}

/// `text` in each way that Notepad saves.
fn saved_forms(text: &str) -> Vec<Vec<u8>> {
    let crlf = text.replace('\n', "\r\n");
    let mut forms = vec![encoding_rs::WINDOWS_1252.encode(&crlf).0.into_owned()];
    for text in [format!("\u{feff}{crlf}"), crlf] {
        forms.push(text.encode_utf16().flat_map(u16::to_le_bytes).collect());
        forms.push(text.encode_utf16().flat_map(u16::to_be_bytes).collect());
        forms.push(text.into_bytes());
    }
    forms
}

#[test]
fn a_manifest_reads_the_same_however_it_was_saved_and_named() {
    for bytes in saved_forms(MOD) {
        let folder = folder(&[("Plugin.TOML", &bytes)]);
        assert_eq!(Plugin::read(folder.path()).unwrap().manifest, manifest(MOD).unwrap());
    }
}

#[test]
fn a_broken_manifest_gives_its_line_and_remedy() {
    let action = "[[action]]\nid = \"a\"\n[[action]]\n";
    let cases = [
        (MOD.replace("games", "game"), Some(6), "Did you mean `games`?"),
        (MOD.replace("\"mod\"", "\"Mod\""), Some(4), "Did you mean `mod`?"),
        (MOD.replace("\"1.2.0\"", "\"1.2\""), Some(3), "three numbers"),
        (MOD.replace("\"Canhão\"", "“Canhão”"), Some(2), "curly quotes"),
        (MOD.replace("hand-cannon", "../escape"), Some(1), "cannot be an id"),
        (MOD.replace("hand-cannon", "com1"), Some(1), "cannot be an id"),
        (MOD.replace("[\"*\"]", "\"*\""), Some(6), "square brackets"),
        (MOD.replace("games = [\"*\"]\n", ""), None, "which games"),
        (format!("{MOD}library = \"gun.dll\""), Some(7), "no folder"),
        (format!("{MOD}accent = \"red\""), Some(7), "not a colour"),
        (format!("{MOD}[dependencies]\nhand-cannon = \"1\""), Some(8), "names itself"),
        (format!("{MOD}[[setting]]\nid = \"s\"\ndefault = 5\nmin = 0\nmax = 1"), Some(9), "not between"),
        (format!("{MOD}[[setting]]\nid = \"s\"\ndefault = \"hardd\"\nchoices = [\"hard\"]"), Some(9), "mean `hard`"),
        (format!("{GAME}{action}id = \"b\"\nkeys = [\"keyw\"]"), Some(11), "Did you mean `KeyW`?"),
        (format!("{GAME}{action}id = \"a\""), Some(10), "declared twice"),
        (format!("format = 2\nnovelty = 1\n{MOD}"), None, "format 2"),
        (format!("{}novelty = 1", MOD.replace("\"1\"", "\"1.99\"")), None, "needs SDK 1.99"),
    ];
    for (text, line, words) in cases {
        let error = manifest(&text).unwrap_err();
        assert!(error.line == line && error.to_string().contains(words), "{text}\ngave: {error}");
    }
}

#[test]
fn a_plugin_crosses_to_the_runner_unchanged() {
    let text = format!(
        "{GAME}[[action]]\nid = \"a\"\nkeys = [\"KeyW\"]\n[[setting]]\nid = \"s\"\ndefault = 1\nmin = 0\nmax = 2"
    );
    let plugin = Plugin { manifest: manifest(&text).unwrap(), folder: "a".into(), library: Some("b".into()) };
    assert_eq!(wire::decode::<Plugin>(&wire::encode(&plugin)).unwrap(), plugin);
    let spec = &plugin.manifest.settings[0];
    assert_eq!(spec.value(Some(&Setting::Number(9.0))), Setting::Number(2.0));
    assert_eq!(spec.value(Some(&Setting::Flag(true))), Setting::Number(1.0));
}

#[test]
fn a_file_is_found_in_any_case_but_never_outside_its_folder() {
    let root = folder(&[("mod/Models/Gun.GLB", b""), ("mod/plugin.toml.txt", b""), ("secret", b"")]);
    let inside = root.path().join("mod");
    assert!(find_file(&inside, "models\\gun.glb").unwrap().is_file());
    assert!(find_file(&inside, "models/gum.glb").unwrap_err().remedy.contains("Gun.GLB"));
    assert!(find_file(&inside, "plugin.toml").unwrap_err().remedy.contains("Rename `plugin.toml.txt`"));
    let mut escapes = vec!["../secret", "Models/../../secret", "/secret", "C:\\secret"];
    #[cfg(unix)]
    std::os::unix::fs::symlink(root.path().join("secret"), inside.join("link")).unwrap();
    escapes.extend(cfg!(unix).then_some("link"));
    for name in escapes {
        assert!(find_file(&inside, name).unwrap_err().cause.contains("outside"), "{name}");
    }
}

#[test]
fn an_oversized_or_binary_file_is_refused() {
    let folder = folder(&[("binary", b"ab\0\0cd\0\0")]);
    fs::File::create(folder.path().join("huge")).unwrap().set_len(MAX_TEXT_BYTES + 1).unwrap();
    assert!(read_text(&folder.path().join("huge")).unwrap_err().cause.contains("4 MiB"));
    assert!(read_text(&folder.path().join("binary")).unwrap_err().cause.contains("not a text file"));
}

#[test]
fn later_folders_override_and_english_fills_gaps() {
    let game = folder(&[
        (
            "locales/en/game.ftl",
            b"gun = Gun\n  .hint = Bang\nleft = { $n ->\n  [one] one shot\n *[other] { $n } shots\n}\n",
        ),
        ("locales/pt-BR.ftl", b"gun = Arma\nleft = { $n } tiros\nspare = Sobra\n"),
    ]);
    let patch = folder(&[("Locales/pt/a.ftl", b"gun = Canh\xe3o\r\n")]);
    let load = |language| Catalogue::load(&[game.path(), patch.path()], language).unwrap();
    let cases = [
        ("pt-BR", "gun", 0.0, Some("Canhão")),
        ("pt-BR", "gun.hint", 0.0, Some("Bang")),
        ("pt-BR", "left", f64::from(0.1_f32), Some("0,1 tiros")),
        ("en", "left", 1.0, Some("one shot")),
        ("en", "left", 2.5, Some("2.5 shots")),
        ("fr", "gun", 0.0, Some("Gun")),
        ("en", "absent", 0.0, None),
    ];
    for (language, key, number, expected) in cases {
        assert_eq!(load(language).text(key, &[("n".to_owned(), number.into())]).as_deref(), expected);
    }
    assert_eq!(load("pt-BR").gaps(), Gaps { missing: vec!["gun.hint".into()], extra: vec!["spare".into()] });
}

#[test]
fn broken_fluent_gives_its_line() {
    let deep = format!("a = A\nb = {}", "{".repeat(100_000));
    for text in ["a = A\nb { = B\n", &deep] {
        assert_eq!(Catalogue::from_sources(&[("en", text)], "en").unwrap_err().line, Some(2));
    }
}

#[test]
fn fluent_that_would_exhaust_its_formatter_is_refused_at_its_line() {
    let cases = [
        ("{ NUMBER(1, minimumFractionDigits: 99999999999) }".to_owned(), "limit of 15"),
        ("{ NUMBER($n, minimumFractionDigits: NUMBER($n)) }".to_owned(), "computed"),
        ("{ $n ->\n *[other] { NUMBER(NUMBER($n, minimumFractionDigits: 16)) }\n}".replace('\n', "\n "), "limit of 15"),
        (format!("{{ 0.{}1 }}", "0".repeat(30)), "15 digits"),
        ("{ NUMBER(a, a, a) }".to_owned(), "another message"),
        ("x".repeat(MAX_MESSAGE_BYTES + 1), "64 KiB"),
        (format!("{{ {}", "F(\")}\", ".repeat(100_000)), "nested"),
    ];
    for (text, words) in cases {
        let error = Catalogue::from_sources(&[("en", &format!("a = A\nb = {text}"))], "en").unwrap_err();
        assert!(error.line >= Some(2) && error.line <= Some(3) && error.cause.contains(words), "{error}");
    }
    let ordinary = "a = Said: \"{ $who }\" :( { NUMBER(1.5, minimumFractionDigits: 2) }\n".repeat(200);
    let catalogue = Catalogue::from_sources(&[("en", &ordinary)], "en").unwrap();
    assert_eq!(catalogue.text("a", &[("who".into(), "I".into())]).unwrap(), "Said: \"I\" :( 1.50");
}

#[test]
fn thousands_are_marked_only_when_asked() {
    let text = r#"a = { $n } { NUMBER($n) } { NUMBER($n, useGrouping: "false") } { NUMBER($n, useGrouping: "true") }"#;
    for (language, number, plain, grouped) in [
        ("en", 999.0, "999", "999"),
        ("en", -100.25, "-100.25", "-100.25"),
        ("en", 1500.0, "1500", "1,500"),
        ("en", -1_234_567.5, "-1234567.5", "-1,234,567.5"),
        ("pt-BR", 123_456.5, "123456,5", "123.456,5"),
        ("fr", 1500.5, "1500,5", "1\u{a0}500,5"),
    ] {
        let catalogue = Catalogue::from_sources(&[(language, text)], language).unwrap();
        let said = catalogue.text("a", &[("n".into(), number.into())]).unwrap();
        assert_eq!(said, format!("{plain} {plain} {plain} {grouped}"));
    }
}

#[test]
fn shown_text_is_cut_at_its_limit() {
    let text = format!("a = {}\nb = {}", "é".repeat(30_000), "{ a }".repeat(99));
    let shown = Catalogue::from_sources(&[("en", &text)], "en").unwrap().text("b", &[]).unwrap();
    assert_eq!(shown, "é".repeat(MAX_SHOWN_TEXT - 1) + "…");
    let described = |length| manifest(&format!("{MOD}description = '{}'", "é".repeat(length))).unwrap().description;
    assert_eq!(described(MAX_SHOWN_TEXT + 1), shown);
    assert_eq!(described(MAX_SHOWN_TEXT), "é".repeat(MAX_SHOWN_TEXT));
}

#[test]
fn a_plugins_name_and_description_are_its_own() {
    let game = folder(&[("locales/en.ftl", b"plugin-name = Game\ntitle = { plugin-name }!")]);
    let text = b"plugin-name = Mod\nplugin-description = A mod\ngun = Gun of { plugin-name }";
    let with_mod = folder(&[("locales/en.ftl", text), ("locales/pt.ftl", b"plugin-name = Modo")]);
    let catalogue = Catalogue::load(&[game.path(), with_mod.path()], "pt-BR").unwrap();
    let said = ["plugin-name", "plugin-description", "title", "gun"].map(|key| catalogue.text(key, &[]));
    assert_eq!(said.each_ref().map(Option::as_deref), [Some("Game"), None, Some("Game!"), Some("Gun of Mod")]);
}

#[test]
fn english_stands_in_for_the_broken_messages_of_a_translation() {
    let plugin = folder(&[("locales/en.ftl", b"a = A\nb = B"), ("locales/pl.ftl", b"a = { $ }\nb = Be")]);
    assert_eq!(Messages::read(plugin.path()).unwrap().broken_translations().len(), 1);
    let catalogue = Catalogue::load(&[plugin.path()], "pl").unwrap();
    assert_eq!(["a", "b"].map(|key| catalogue.text(key, &[]).unwrap()), ["A", "Be"]);
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(1), failure_persistence: None, ..Default::default() })]

    #[test]
    fn every_saved_form_decodes_to_the_same_text(body in "[ -~\náéçõ]{0,60}") {
        let text = format!("key = {body}");
        for bytes in saved_forms(&text) {
            prop_assert_eq!(&decode_text(&bytes), &text);
        }
    }

    #[test]
    fn a_mistyped_manifest_is_sound_or_refused_in_one_line(at in 0_usize..90, cut in 0_usize..4, typed in "(?s).{0,3}") {
        let letters = || MOD.chars();
        let text: String = letters().take(at).chain(typed.chars()).chain(letters().skip(at + cut)).collect();
        match manifest(&text) {
            Ok(read) => prop_assert!(is_plugin_id(&read.id) && !read.games.is_empty()),
            Err(error) => prop_assert!(!error.to_string().contains('\n') && !error.remedy.is_empty()),
        }
    }

    #[test]
    fn any_fluent_text_formats_or_gives_a_line(body in r#"([ a.$*\[\]{}()"\né\\-]|->|NUMBER){0,24}"#) {
        match Catalogue::from_sources(&[("en", &format!("a = x{body}"))], "en") {
            Ok(catalogue) => prop_assert!(catalogue.text("a", &[]).is_some_and(|text| text.starts_with('x'))),
            Err(error) => prop_assert!(error.line.is_some()),
        }
    }
}
