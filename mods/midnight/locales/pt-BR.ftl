plugin-name = Meia-noite
plugin-description = Estátuas que só se movem quando você desvia o olhar. Mire na cabeça e resista até a décima segunda hora.

midnight-box = Caixa Misteriosa
    .description = Uma arma sorteada, carregada e um nível melhor.

survivors-zombie = Estátua
survivors-knife = Lâmina Protetora
