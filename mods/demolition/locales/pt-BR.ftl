plugin-name = Demolição
plugin-description = Um lança-foguetes, sapadores que explodem, vantagens na armaria e bônus deixados pelos abates.
setting-drop-chance = Chance de bônus (%)

demolition-launcher = Lança-foguetes
    .description = Explode, arremessa e atordoa tudo num raio de { $radius } m.
demolition-sapper = Sapador
    .description = Avança e explode. Acerte-o no meio dos outros.
demolition-keg = Barril de Pólvora

demolition-too-soon = À venda só numa rodada mais adiante
demolition-flak-vest = Colete Balístico
    .description = Vida ×{ $health }.
demolition-quick-hands = Mãos Rápidas
    .description = Tempo de recarga ×{ $reload }.
demolition-big-bang = Grande Explosão
    .description = Raio das explosões ×{ $radius }, a partir da rodada { $first }.
demolition-overdrive = Sobrecarga
demolition-hollow-points = Pontas Ocas
demolition-supplies = Munição Cheia
demolition-airstrike = Ataque Aéreo
