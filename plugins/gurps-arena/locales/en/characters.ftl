## Ready-made characters

gurps-arena-brenna = Brenna Oakhollow
    .description = Sword and shield. Hard to hurt and easy to play.
gurps-arena-iracema = Iracema Vale
    .description = A duelist who strikes from two paces away.
gurps-arena-torvald = Torvald Ashgrim
    .description = One blow of his greatsword ends most arguments.
gurps-arena-wren = Wren Tallow
    .description = A poacher with a longbow. Aim first, and keep away.
gurps-arena-dayo = Dayo Adekan
    .description = A quick spearman, with a second spear to throw.
gurps-arena-quim = Mestre Quim
    .description = Needs no weapon, and parries yours with his hands.
gurps-arena-aldous = Sir Aldous Marr
    .description = Mail, mace and shield: slow to arrive, slower to fall.
gurps-arena-ottilie = Ottilie Fenn
    .description = One careful crossbow bolt, and then the sword.
gurps-arena-anselm = Brother Anselm
    .description = A wandering monk whose staff lets nothing through.
gurps-arena-hrolda = Hrolda One-Eye
    .description = A berserker with a great axe, built for the Full rules.
gurps-arena-zsofia = Captain Zsófia Rák
    .description = A halberd that rules three hexes, built for the Full rules.

## Opponents

gurps-arena-foe-stable-hand = Stable hand
gurps-arena-foe-cutpurse = Cutpurse
gurps-arena-foe-brawler = Tavern brawler
gurps-arena-foe-bandit = Bandit
gurps-arena-foe-poacher = Poacher
gurps-arena-foe-militia = Militia spearman
gurps-arena-foe-sellsword = Sellsword
gurps-arena-foe-arbalester = Arbalester
gurps-arena-foe-duelist = Duelist
gurps-arena-foe-reaver = Reaver
gurps-arena-foe-knight = Black knight
gurps-arena-foe-ogre = Ogre
gurps-arena-foe-champion = The Champion
