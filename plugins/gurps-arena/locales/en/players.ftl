## The players' panel

record-shared-bouts = { $bouts ->
        [one] Best with friends: 1 bout won
       *[other] Best with friends: { $bouts } bouts won
    }
players-title = Players
players-applying = { $count ->
        [one] Players: 1 character waits
       *[other] Players: { $count } characters wait
    }
player-number = Player { $number }
players-computer = Computer
players-standing-in = { $player }, for { $owner }
players-about-master = You are the game master. Hand any fighter to a player or to the computer, or take it back, at any time.
players-about-guest = { $master } is the game master, and gives out the fighters.
players-unhelped = Once a fighter is handed on or admitted, this gauntlet counts only towards the record with friends.
players-helped = This gauntlet counts towards the record with friends. A bout in which somebody plays a foe counts for nobody.
players-brings = { $player } brings a character of { $points } points
players-admit = Admit to the party
players-decline = Turn down

## Bringing a character

bring = Bring a character
    .description = The whole sheet goes to the game master, and everybody in the run gets a copy. Yours stays as it is.
bring-idle = You have no fighter yet.
bring-sent = { $name } waits for the game master's answer.
bring-next-bout = { $name } can be admitted after this bout.
bring-declined = The game master turned your character down.
bring-too-large = That sheet is over { $limit } KB, which is too much to send. Shorten its notes.
bring-over-budget = That character is worth { $points } points, and this gauntlet allows { $limit }.
bring-unwritable = That sheet cannot be sent: { $cause }
why-field-full = The fight has no room for another.
why-party-full = The party is full.
why-in-party = Each player has one place in the party.
why-mid-bout = Nobody joins the party during a bout.
why-over = The fight is over.

## Waiting for others

waiting-order = Waiting for { $player }: it is { $fighter }'s turn.
waiting-defense = Waiting for { $player }: { $fighter } must defend.
shop-no-customer = Each player shops for their own fighter in the party. Bring one, or ask the game master for one.
shop-shopping = Still shopping: { $names }
shop-all-ready = Nobody is keeping the party waiting.
shop-ready = Ready
shop-waiting = Waiting for the bout
result-host-starts = The host starts the next run.
result-master-goes-on = { $master } takes the party on to the outfitter.
