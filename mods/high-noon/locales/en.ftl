plugin-name = High Noon
plugin-description = A western on Survivors' core: one dusty street, six shots at a time, twelve posses. No code at all.

high-noon-dry-gulch = Dry Gulch
    .description = Hold the main street against twelve posses.
high-noon-six-shooter = Six-shooter
high-noon-coach-gun = Coach Gun
high-noon-lever-rifle = Lever Rifle
high-noon-outlaw-gun = Outlaw's Rifle
high-noon-brawler = Brawler
high-noon-outlaw = Outlaw
high-noon-dynamiter = Dynamiter
high-noon-baron = The Cattle Baron
