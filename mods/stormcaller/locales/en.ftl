plugin-name = Stormcaller
plugin-description = In every game, a weapon that calls down lightning, and killing blows that arc on to the next foe.
setting-arcs = Killing blows arc

stormcaller-rod = Stormcaller
    .description = One attack in { $bolt-every } calls a bolt down on the nearest foe.
stormcaller-storm = Lightning
