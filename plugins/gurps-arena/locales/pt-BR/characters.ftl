## Personagens prontos

gurps-arena-brenna = Brenna Oakhollow
    .description = Espada e escudo. Difícil de ferir e fácil de jogar.
gurps-arena-iracema = Iracema Vale
    .description = Uma duelista que fere a dois passos de distância.
gurps-arena-torvald = Torvald Ashgrim
    .description = Um golpe do seu montante encerra quase toda discussão.
gurps-arena-wren = Wren Tallow
    .description = Caçadora de arco longo. Aponte antes e mantenha distância.
gurps-arena-dayo = Dayo Adekan
    .description = Um lanceiro ágil, com uma segunda lança para arremessar.
gurps-arena-quim = Mestre Quim
    .description = Não precisa de arma, e apara a sua com as mãos.
gurps-arena-aldous = Sir Aldous Marr
    .description = Malha, maça e escudo: demora a chegar, e mais ainda a cair.
gurps-arena-ottilie = Ottilie Fenn
    .description = Um virote de besta bem apontado, e depois a espada.
gurps-arena-anselm = Irmão Anselmo
    .description = Um monge andarilho cujo bastão não deixa nada passar.
gurps-arena-hrolda = Hrolda Caolha
    .description = Uma furiosa de machado grande, feita para as regras completas.
gurps-arena-zsofia = Capitã Zsófia Rák
    .description = Uma alabarda que domina três hexágonos, feita para as regras completas.

## Oponentes

gurps-arena-foe-stable-hand = Cavalariço
gurps-arena-foe-cutpurse = Punguista
gurps-arena-foe-brawler = Brigão de taverna
gurps-arena-foe-bandit = Bandido
gurps-arena-foe-poacher = Caçadora furtiva
gurps-arena-foe-militia = Lanceiro da milícia
gurps-arena-foe-sellsword = Mercenária
gurps-arena-foe-arbalester = Besteiro
gurps-arena-foe-duelist = Duelista
gurps-arena-foe-reaver = Saqueadora
gurps-arena-foe-knight = Cavaleiro negro
gurps-arena-foe-ogre = Ogro
gurps-arena-foe-champion = A Campeã
