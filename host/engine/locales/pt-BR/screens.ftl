back = Voltar
cancel = Cancelar
close = Fechar
done = Pronto
loading = Carregando…

pause = Pausa
    .resume = Continuar
    .options = Opções
    .restart = Recomeçar
    .title = Tela inicial
    .mods = Mods em jogo
    .rewind = Voltar no tempo
    .leave = Voltar ao menu de jogos
    .quit = Sair do Cabinet
    .together = Jogar junto
    .guest = Menu
    .goes-on = A partida continua: só o anfitrião pode pausar.

options = Opções
    .general = Geral
    .display = Vídeo
    .sound = Som
    .authors = Para quem cria plugins
    .game = Jogo
    .controls = Controles
    .network = Jogar junto
    .for = Jogo
    .none = Este jogo não tem opções próprias.
    .saved = As mudanças são salvas na hora.
    .reset = Restaurar o padrão
    .untouched = Já está tudo no padrão.
    .language = Idioma
    .scale = Tamanho dos menus e do texto
    .developer = Modo de desenvolvedor
    .developer-note = Recompila e troca um plugin quando você salva um arquivo dele, e põe Voltar no tempo no menu de pausa.
    .fullscreen = Tela cheia
    .resolution = Tamanho da janela
    .vsync = Sincronização vertical
    .quality = Qualidade gráfica
    .adapter = Em uso: { $quality }, em { $adapter }.
    .software = Nenhuma placa de vídeo foi encontrada, então o processador desenha. Uma janela menor é mais rápida.
    .master = Volume geral
    .effects = Efeitos
    .music = Música

quality =
    .auto = Automática
    .low = Baixa
    .medium = Média
    .high = Alta

bind =
    .key = Tecla
    .other = Segunda tecla
    .pad = Controle
    .clear = Um clique direito, ou Delete, esvazia um campo.
    .press-key = Aperte uma tecla ou um botão do mouse.
    .press-pad = Aperte um botão ou mova um analógico.
    .swapped = “{ $action }” usava essa, e passou para { $key }.
    .shared = { $key } também faz “{ $action }”.
    .taken = “{ $action }” usava { $key }, e ficou sem comando.

console =
    .welcome = Digite help para ver o que cada comando faz. Tab completa, ↑ repete, Esc fecha.

performance =
    .frame = Quadro
    .worst = Pior quadro
    .game = Jogo
    .render = Desenho
    .instances = Instâncias
    .triangles = Triângulos
    .draws = Chamadas
    .plugin = Plugin, em ms
    .tick = Tique
    .show = Quadro

notify =
    .home = Não é possível gravar em { $refused }, então seus arquivos vão para { $used }.
    .exported = Salvo em { $path }
    .screenshot = Captura salva em { $path }
    .reloaded = { $names }: recarga em { $ms } ms
    .refreshed = Recarga em { $ms } ms
    .entries-dropped = A recarga tirou da partida: { $names }. Uma cópia do jogo salvo ficou guardada.
    .damaged = Um jogo salvo estava danificado
    .damaged-body =
        A cópia anterior foi aberta, se havia uma.

        Causa: { $cause }
        O arquivo danificado ficou guardado em { $kept }
    .unreadable = Não é possível continuar a partida salva
    .unreadable-body =
        Seus recordes e desbloqueios estão intactos.

        Causa: { $cause }
        Uma cópia do jogo salvo ficou guardada em { $kept }

missing = Falta um mod na partida salva
    .body =
        Ela foi jogada com { $count ->
            [one] um mod que foi desligado ou removido
           *[other] mods que foram desligados ou removidos
        }: { $mods }.
    .kept = Se você seguir, uma cópia do jogo salvo fica guardada. Religue os mods e ela será oferecida de volta.
    .leave = Voltar ao menu
    .proceed = Seguir assim mesmo

refused-mods =
    { $count ->
        [one] Não foi possível carregar um mod
       *[other] Não foi possível carregar { $count } mods
    }
    .kept = Se você seguir, nenhum mod é desligado para a próxima vez, e a partida salva que precise de um destes ganha uma cópia.

missing-entries = Parte da partida salva sumiu
    .body =
        Ela tem { $count ->
            [one] algo que não existe
           *[other] { $count } coisas que não existem
        } mais no jogo nem nos mods: { $names }.
    .kept = Se você seguir, uma cópia do jogo salvo fica guardada. Volte à versão com que você jogou e ela será oferecida de novo.

unsaved =
    .body =
        Não é possível salvar. { $extent } O Cabinet continua tentando enquanto o jogo estiver aberto.
        { $error }
    .since = Se você sair agora, a partida volta para { $time }.
    .all = Se você sair agora, esta partida e todo progresso novo se perdem.

waiting = Avançando no tempo
    .progress = { $done } de { $total } jogados
    .note = Esc para aqui e pula o resto do script, se houver.
    .stop = Parar aqui

kept = Restaurar a partida anterior?
    .body = Ela foi guardada quando você entrou na partida de outra pessoa, ou enquanto faltavam mods de que ela precisa, e já pode ser jogada. Se você a restaurar, o jogo salvo atual fica guardado na pasta do jogo.
    .progress = Seus recordes e o progresso permanente ficam como estão. Se mudaram desde então, a partida restaurada não soma nada a eles.
    .run = Partida anterior
    .restore = Restaurar
    .proceed = Ficar com o atual

failed = Não foi possível abrir { $name }
    .safe = Nenhum jogo salvo se perdeu.
    .leave = Voltar ao menu

fault =
    .game = { $name } parou
    .mod = O mod { $name } parou o jogo
    .what = O plugin “{ $id }” { $cause } { $during }.
    .safe = Nada se perdeu: a partida está salva até o instante anterior.
    .again = Aconteceu de novo logo em seguida, então retomar não adianta.
    .lost =
        A partida voltou { $seconds ->
            [one] 1 segundo
           *[other] { $seconds } segundos
        }, pois não foi possível refazer esse trecho.
    .repeats = A mesma falha voltaria na hora.
    .report = Há um relatório para o autor, com um replay que leva até aqui, em { $path }
    .copy = Copiar o caminho do relatório
    .resume = Retomar
    .drop = Seguir sem este mod
    .drop-all = Tentar sem mods
    .drop-all-note = A causa pode ser um mod. Tentar sem eles vale até você sair do jogo, e uma cópia do jogo salvo fica guardada.
    .drop-run = Desistir da partida
    .drop-run-note = Ao desistir, seus recordes ficam, e uma cópia do jogo salvo é guardada na pasta do jogo.
    .leave = Voltar ao menu

cause =
    .panicked = teve um erro (panic)
    .aborted = abortou
    .crashed = sofreu uma falha grave
    .stack = estourou a pilha
    .exited = encerrou com o código { $code }
    .memory = pediu mais de { $limit } MiB de memória
    .hung = parou de responder
    .killed = foi encerrado por outro programa
    .garbled = enviou algo que talvez só um Cabinet mais novo entenda

during =
    .load = ao carregar
    .start = ao iniciar a partida
    .command = em um comando, com { $time } de partida
    .tick = com { $time } de partida
    .draw = ao desenhar
    .save = ao salvar, com { $time } de partida

building = Compilando { $name }
mistakes = { $count ->
    [one] 1 engano
   *[other] { $count } enganos
} em plugins. O registro tem todos.
stale = A mudança não está em uso. A versão antiga continua rodando.

restart =
    .title = Começar de novo?
    .body = Uma partida nova toma o lugar desta, no mesmo mapa e com as mesmas escolhas. Seus recordes ficam.
    .yes = Recomeçar

picker = Escolha um arquivo
    .places = Locais
    .devices = Discos
    .removable = Discos removíveis
    .home = Início
    .desktop = Área de trabalho
    .documents = Documentos
    .downloads = Downloads
    .music = Músicas
    .pictures = Imagens
    .videos = Vídeos
    .chosen = Escolhido:
    .all = Todos os arquivos
    .open = Abrir

playback = Replay
    .earlier = Rodada anterior
    .later = Próxima rodada
    .leave = Sair
    .differs = A partir de { $time } isto difere da gravação, embora nenhum plugin tenha mudado. Ela é retomada a cada ponto de controle.
    .changed = A partir de { $time } isto difere da gravação, que é retomada a cada ponto de controle. O que mudou: { $plugins }.

rewind =
    .play = Jogar daqui
    .play-note = Descarta o que veio depois. A partida deixa de valer recordes e prêmios.
    .cancel-note = Volta para onde a partida estava.
    .loop-start = Começar repetição aqui
    .loop-end = Terminar repetição aqui
    .loop-stop = Parar repetição de { $seconds } s
    .loop-note = Repete seus comandos gravados entre duas marcas, para que cada edição encontre a mesma luta.
    .go-back = Primeiro, volte no tempo.
