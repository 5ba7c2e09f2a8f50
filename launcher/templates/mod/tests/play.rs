use cabinet_harness::Trial;

#[test]
fn the_magnum_is_on_sale_and_kills() {
    let trial = Trial::new(env!("CARGO_MANIFEST_DIR"), "survivors");
    assert!(trial.entry("@id@:magnum").stat("price") > 0.0);

    // A script is console lines, and waits of so many sixtieths of a second.
    let played = trial.play(1, "give @id@:magnum\nbot\nwait 2400");
    assert!(played.figure("kills") > 0.0, "{}", played.report);
}
