together = Play together
    .start-body = Host this game, and you get an invite to send to friends. They can come and go at any time, to play or to watch.
    .start = Start hosting
    .stop = Stop hosting
    .invite = Invite
    .copy = Copy
    .copied = Copied
    .invite-note = Send it to your friends. Whoever has it can come in.
    .invite-nearby = Whoever has it can come in. Friends outside your network need you to set a relay or port mapping in the options.
    .announce = Show on this network
    .announce-note = Others on your network then see the game on their Join page, and can ask you to let them in.
    .goes-on = The run goes on while this is open.
    .asks = { $name } asks to come in. Answer under “Play together” in the pause menu.
    .limited = You sent more than the host takes at once, and some of it was dropped.
    .desync = Your run differed from the host's, and has been put right.
    .desync-report = Your run differed from the host's, and has been put right. A report is in { $path }
    .cannot-host = Hosting could not begin

people = People
    .count = People · { $playing } of { $most } playing
    .host = Host
    .player = Player { $number }
    .watching = Watching
    .waiting = Waiting
    .you = You
    .ping = { $ms } ms
    .kick = Kick
    .unnamed = Someone
    .asks = Asks to come in
    .admit = Let in
    .turn-away = Turn away
    .follow = Follow
    .following = Following

kick =
    .title = Kick { $name }?
    .body = They cannot come back until you stop hosting and start again.
    .yes = Kick

stop-hosting =
    .title = Stop hosting?
    .body = Everyone else is sent away, and you play on alone. Each player keeps a copy of the run.
    .yes = Stop hosting

chat = Chat
    .none = Nobody has said anything yet.
    .hint = Type a message, and press Enter
    .key = Opens the chat during play
    .came = { $name } joined.

went =
    .left = { $name } left.
    .lost = { $name } lost the connection.
    .kicked = { $name } was kicked.
    .replaced = { $name } has connected again.
    .mods-differ = { $name } is out: their mods no longer match.
    .refused = { $name } was not let in.
    .garbled = { $name } is out: their Cabinet sent something that is not allowed.

progress =
    .start-a-run = You are hosting. Start a run, and your guests join it.
    .awaiting-run = Waiting for a run from { $name }
    .awaiting-players = Waiting for players: { $present } of { $wanted } are in
    .paused = Paused for everyone
    .paused-by = Paused by { $name }
    .players = People and chat

reconnecting = Reconnecting…
    .body = The connection to the host was lost. Cabinet keeps trying, and takes you back in as soon as the host answers.

finished = The shared run is over
    .body = The host has ended it for everyone.

ended = You are no longer connected
    .kept = You have the run as it last stood. You can host it and invite the others, or play on alone.
    .again = Join again
    .host = Host it
    .alone = Play on alone
    .leave = Leave

ending =
    .unreachable = The host does not answer. Check that it is still hosting, that the invite is its newest, and that a firewall lets Cabinet through. Over the internet, the host needs a relay or an open port.
    .lost = The connection was lost.
    .closed = The host has stopped hosting.
    .wrong-invite = This is not the invite that the host gives out now. Ask for a new one.
    .other-version = The host has Cabinet { $version }, and you both need the same version. Update whichever is older.
    .kicked = The host has turned you away.
    .full = The host has no room for another player or watcher. Try again when one has left.
    .replaced = You have joined from another window or computer with the same Cabinet folder. Each player needs a folder of their own.
    .mods-differ = The host's game, mods or mode are no longer the same as yours. Join again.
    .too-large = A message was larger than the limit of { $limit } KiB.
    .garbled = A message could not be read. Check that you both have the same build of Cabinet.
    .not-yours = The host refused a command that was not your own player's.
    .too-slow = The connection is too slow to keep up with the run.

network =
    .name = Your name
    .name-hint = Player
    .name-note = What the others see in the chat, and next to your player.
    .internet = Hosting over the internet
    .relay = Relay
    .relay-hint = None
    .relay-note = A server that you or a friend runs with “cabinet relay”, as http://HOST:PORT. It connects friends who cannot reach you directly.
    .port-mapping = Port mapping
    .port-mapping-note = Asks your router to open a port while you host, so that friends can reach you with no relay. Not every router agrees.
    .when = Changes count from the next time that you host or join. Playing alone uses no network.
