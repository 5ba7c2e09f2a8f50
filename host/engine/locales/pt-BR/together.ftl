together = Jogar junto
    .start-body = Hospede este jogo e receba um convite para mandar aos amigos. Eles podem entrar e sair a qualquer hora, para jogar ou assistir.
    .start = Começar a hospedar
    .stop = Parar de hospedar
    .invite = Convite
    .copy = Copiar
    .copied = Copiado
    .invite-note = Mande aos seus amigos. Quem tiver o convite pode entrar.
    .invite-nearby = Quem tiver o convite pode entrar. Para amigos fora da sua rede, defina um relay ou o mapeamento de porta nas opções.
    .announce = Mostrar nesta rede
    .announce-note = Quem está na sua rede passa a ver o jogo na página Entrar, e pode pedir que você deixe entrar.
    .goes-on = A partida continua enquanto esta tela está aberta.
    .asks = { $name } pede para entrar. Responda em “Jogar junto”, no menu de pausa.
    .limited = Você mandou mais do que o anfitrião aceita de uma vez, e uma parte foi descartada.
    .desync = Sua partida estava diferente da do anfitrião, e foi corrigida.
    .desync-report = Sua partida estava diferente da do anfitrião, e foi corrigida. Há um relatório em { $path }
    .cannot-host = Não foi possível hospedar

people = Pessoas
    .count = Pessoas · { $playing } de { $most } jogando
    .host = Anfitrião
    .player = Jogador { $number }
    .watching = Assistindo
    .waiting = Esperando
    .you = Você
    .ping = { $ms } ms
    .kick = Expulsar
    .unnamed = Alguém
    .asks = Pede para entrar
    .admit = Deixar entrar
    .turn-away = Recusar
    .follow = Seguir
    .following = Seguindo

kick =
    .title = Expulsar { $name }?
    .body = Essa pessoa só poderá voltar se você parar de hospedar e começar de novo.
    .yes = Expulsar

stop-hosting =
    .title = Parar de hospedar?
    .body = Todos os outros saem, e você continua a sós. Cada jogador fica com uma cópia da partida.
    .yes = Parar de hospedar

chat = Chat
    .none = Ninguém disse nada ainda.
    .hint = Escreva e aperte Enter
    .key = Abre o chat durante o jogo
    .came = { $name } entrou.

went =
    .left = { $name } saiu.
    .lost = { $name } perdeu a conexão.
    .kicked = O anfitrião expulsou { $name }.
    .replaced = { $name } se conectou de novo.
    .mods-differ = { $name } saiu: os mods não são mais os mesmos.
    .refused = { $name } não pôde entrar.
    .garbled = { $name } saiu: seu Cabinet mandou algo que não é permitido.

progress =
    .start-a-run = Você está hospedando. Comece uma partida, e os convidados entram nela.
    .awaiting-run = Esperando a partida de { $name }
    .awaiting-players = Esperando jogadores: { $present } de { $wanted }
    .paused = Pausado para todos
    .paused-by = Pausado por { $name }
    .players = Pessoas e chat

reconnecting = Reconectando…
    .body = A conexão com o anfitrião caiu. O Cabinet continua tentando, e leva você de volta assim que ele responder.

finished = A partida em grupo acabou
    .body = O anfitrião a encerrou para todos.

ended = A conexão terminou
    .kept = Você tem a partida como ela estava. Pode hospedá-la e convidar os outros, ou continuar a sós.
    .host = Hospedar
    .alone = Continuar a sós
    .leave = Sair
    .again = Entrar de novo

ending =
    .unreachable = O anfitrião não responde. Veja se ele ainda está hospedando, se o convite é o mais recente e se o firewall deixa o Cabinet passar. Pela internet, o anfitrião precisa de um relay ou de uma porta aberta.
    .lost = A conexão caiu.
    .closed = O anfitrião parou de hospedar.
    .wrong-invite = Este não é o convite atual do anfitrião. Peça um novo.
    .other-version = O anfitrião tem o Cabinet { $version }, e vocês precisam da mesma versão. Atualize a mais antiga.
    .kicked = O anfitrião recusou a sua participação.
    .full = O anfitrião não tem lugar para mais ninguém jogar ou assistir. Tente de novo quando alguém sair.
    .replaced = Você entrou de outra janela ou de outro computador com a mesma pasta do Cabinet. Cada jogador precisa da sua própria pasta.
    .mods-differ = O jogo, os mods ou o modo do anfitrião não são mais iguais aos seus. Entre de novo.
    .too-large = Uma mensagem passou do limite de { $limit } KiB.
    .garbled = Não foi possível ler uma mensagem. Vejam se vocês têm a mesma compilação do Cabinet.
    .not-yours = O anfitrião recusou um comando que não era do seu jogador.
    .too-slow = A conexão é lenta demais para acompanhar a partida.

network =
    .name = Seu nome
    .name-hint = Jogador
    .name-note = É o que os outros veem no chat e ao lado do seu jogador.
    .internet = Hospedar pela internet
    .relay = Relay
    .relay-hint = Nenhum
    .relay-note = Um servidor que você ou um amigo roda com “cabinet relay”, na forma http://HOST:PORTA. Ele conecta quem não alcança você diretamente.
    .port-mapping = Mapeamento de porta
    .port-mapping-note = Pede ao roteador que abra uma porta enquanto você hospeda, para que os amigos cheguem sem relay. Nem todo roteador aceita.
    .when = As mudanças valem da próxima vez que você hospedar ou entrar. Jogar a sós não usa a rede.
