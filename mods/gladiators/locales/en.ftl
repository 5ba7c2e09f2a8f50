plugin-name = Gladiators
plugin-description = Gladius, sica, trident and net, and a house rule: bold blows win the crowd, whose roar heals, heartens and pays.

gladiators-gladius = Gladius
gladiators-sica = Sica
gladiators-trident = Trident
gladiators-net = Weighted Net
    .description = Does little harm, but trips its victim and takes { $tangle } off skill, defenses and Move.
gladiators-favor = Crowd's favor
gladiators-roar = The crowd roars: +{ $skill } to hit
