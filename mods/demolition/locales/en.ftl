plugin-name = Demolition
plugin-description = A rocket launcher, sappers that explode, perks in the armory, and power-ups from kills.
setting-drop-chance = Chance of a power-up (%)

demolition-launcher = Rocket Launcher
    .description = Blasts, throws and stuns everything within { $radius } m.
demolition-sapper = Sapper
    .description = Charges and explodes. Shoot it among its friends.
demolition-keg = Powder Keg

demolition-too-soon = Not on sale until a later round
demolition-flak-vest = Flak Vest
    .description = Health ×{ $health }.
demolition-quick-hands = Quick Hands
    .description = Reload time ×{ $reload }.
demolition-big-bang = Big Bang
    .description = Blast radius ×{ $radius }, from round { $first }.
demolition-overdrive = Overdrive
demolition-hollow-points = Hollow Points
demolition-supplies = Full Ammunition
demolition-airstrike = Airstrike
