plugin-name = Chama-tormenta
plugin-description = Em todos os jogos, uma arma que invoca raios, e golpes fatais que saltam para o próximo inimigo.
setting-arcs = Golpes fatais saltam

stormcaller-rod = Chama-tormenta
    .description = Um ataque a cada { $bolt-every } invoca um raio sobre o inimigo mais próximo.
stormcaller-storm = Raio
