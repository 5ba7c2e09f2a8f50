plugin-name = Gladiadores
plugin-description = Gládio, sica, tridente e rede, e uma regra da casa: golpes ousados conquistam a plateia, cujo clamor cura, anima e paga.

gladiators-gladius = Gládio
gladiators-sica = Sica
gladiators-trident = Tridente
gladiators-net = Rede com Pesos
    .description = Fere pouco, mas derruba a vítima e tira { $tangle } do NH, das defesas e do Deslocamento.
gladiators-favor = Favor da plateia
gladiators-roar = A plateia vibra: +{ $skill } para acertar
