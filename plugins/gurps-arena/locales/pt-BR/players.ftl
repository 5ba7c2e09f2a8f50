## The players' panel

record-shared-bouts = { $bouts ->
        [one] Recorde com amigos: 1 luta vencida
       *[other] Recorde com amigos: { $bouts } lutas vencidas
    }
players-title = Jogadores
players-applying = { $count ->
        [one] Jogadores: 1 personagem espera
       *[other] Jogadores: { $count } personagens esperam
    }
player-number = Jogador { $number }
players-computer = Computador
players-standing-in = { $player }, por { $owner }
players-about-master = Você é o mestre. Entregue qualquer lutador a um jogador ou ao computador, ou retome-o, quando quiser.
players-about-guest = { $master } é o mestre e distribui os lutadores.
players-unhelped = Depois que um lutador for entregue ou admitido, este torneio só vale para o recorde com amigos.
players-helped = Este torneio vale para o recorde com amigos. Uma luta em que alguém joga com um adversário não vale para ninguém.
players-brings = { $player } traz um personagem de { $points } pontos
players-admit = Admitir no grupo
players-decline = Recusar

## Bringing a character

bring = Trazer personagem
    .description = A ficha inteira vai para o mestre, e todos na partida recebem uma cópia. A sua fica como está.
bring-idle = Você ainda não tem lutador.
bring-sent = { $name } espera a resposta do mestre.
bring-next-bout = { $name } pode entrar depois desta luta.
bring-declined = O mestre recusou seu personagem.
bring-too-large = Essa ficha passa de { $limit } KB, o que é demais para enviar. Encurte as anotações.
bring-over-budget = Esse personagem vale { $points } pontos, e este torneio permite { $limit }.
bring-unwritable = Não é possível enviar essa ficha: { $cause }
why-field-full = Não cabe mais ninguém na luta.
why-party-full = O grupo está completo.
why-in-party = Cada jogador tem uma vaga no grupo.
why-mid-bout = Ninguém entra no grupo durante uma luta.
why-over = A luta acabou.

## Waiting for others

waiting-order = Esperando { $player }: é a vez de { $fighter }.
waiting-defense = Esperando { $player }: { $fighter } precisa se defender.
shop-no-customer = Cada jogador compra para o seu lutador no grupo. Traga um, ou peça um ao mestre.
shop-shopping = Ainda comprando: { $names }
shop-all-ready = Ninguém está fazendo o grupo esperar.
shop-ready = Tudo pronto
shop-waiting = Esperando a luta
result-host-starts = O anfitrião começa a próxima partida.
result-master-goes-on = { $master } leva o grupo ao armeiro.
