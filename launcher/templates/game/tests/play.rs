use cabinet_harness::Harness;
use cabinet_sdk::Outcome;

type Game = Harness<@library@::Coins>;

#[test]
fn the_bot_wins_across_a_save() {
    let mut game = Game::new(env!("CARGO_MANIFEST_DIR"));
    game.start(1);
    game.bot(300);
    game.save_and_restore();
    game.bot(1500);
    assert_eq!(game.outcome(), Outcome::Won, "{}", game.report());
}

#[test]
fn standing_still_loses() {
    let mut game = Game::new(env!("CARGO_MANIFEST_DIR"));
    game.start(1);
    game.tick(2000);
    assert_eq!(game.outcome(), Outcome::Lost);
}
