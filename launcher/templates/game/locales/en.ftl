plugin-name = @name@
plugin-description = Roll over the coins before the time runs out.

action-up = Up
action-down = Down
action-left = Left
action-right = Right

@id@-coin = Coin
play = Play
won = You won!
lost = Out of time.
record = Best score: { $score }
