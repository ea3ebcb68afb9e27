# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: fe5c9ba0415a
    title:
      en: Goal and basic ideas
      de: Ziel und Grundidee
    questions:
      en: |
        How do I win? [2]
        Do I have to destroy all three camps? [2]
        Do we each have our own deck? [6]
        What is water used for? [4]
        Can any card in my hand be junked? [7]
        How many camps does each player protect? [1]
        When does the game end? [2]
        What is the main resource? [3]
        What is the difference between people and events? [5]
        Do both players draw from the same deck? [6]
        What can I do with a card in my hand? [7]
        I have wiped out all of my opponent's people and two of his bases. Have I won yet? [2]
        We just opened the box and there is only one big pile of cards. Do we split it between us? [6]
        I have a card I do not want to put on the table. Can I get any other use out of it? [7]
      de: |
        Wie gewinne ich? [2]
        Wofür brauche ich Wasser? [4]
        Ziehen beide vom selben Stapel? [6]
        Was kann ich mit meinen Handkarten machen? [7]
    words:
      en: objective, victory condition, bases, shared deck, currency, game over
      de: Lager, Wasser, Personen, Ereignisse, Spielziel, gewinnen, gemeinsamer Stapel
  - digest: a0dd824d3f89
    title:
      en: The three phases
      de: Die drei Phasen
    questions:
      en: |
        What are the phases of a turn? [1]
        Do events resolve before I draw a card? [2]
        How much water do I get each turn? [3]
        How many cards do I draw per turn? [3]
        What can I do in the Actions phase? [4]
      de: |
        Aus welchen Phasen besteht ein Zug? [1]
        Kommen Ereignisse vor dem Kartenziehen? [2]
        Wie viel Wasser bekomme ich pro Zug? [3]
        Was darf ich in der Aktionsphase tun? [4]
    words:
      en: turn order, turn sequence, income, start of turn, steps
      de: Phasen, Ereignisse, Auffrischen, Aktionen, Zugablauf, Wasser
  - digest: 4e0114b57de4
    title:
      en: Cards and discs in the box
      de: Karten und Scheiben in der Schachtel
    questions:
      en: |
        How many person and event cards are in the draw deck? [1]
        How many camp cards are there? [2]
        Which deck is meant when a card just says "deck" or "cards"? [4]
        What are the white and black water discs? [6]
        What is on the back of the water discs? [5]
      de: |
        Wie viele Personen und Ereignisse sind im Nachziehstapel? [1]
        Wie viele Lagerkarten gibt es? [2]
        Welcher Stapel ist gemeint, wenn nur „Stapel“ dasteht? [4]
        Was sind die weißen und schwarzen Wasserscheiben? [6]
    words:
      en: box contents, tokens, card count, missing pieces, chips
      de: Spielmaterial, Nachziehstapel, Lagerkarten, Wasserscheiben, Wassersilo, Inhalt, Marker
  - digest: 003b330ddd6f
    title:
      en: Seating, shared decks and water
      de: Sitzordnung, gemeinsame Stapel und Wasser
    questions:
      en: |
        How do we set up the table to start? [2]
        Does each player have their own deck or do we share one? [5]
        Do the camps get shuffled in with the other cards? [3]
        Where do the black water tokens go at the start? [4]
        Do we share one discard pile? [5]
        Where do the players sit? [1]
        What goes in the center of the table? [2]
        Do we shuffle the camp deck? [3]
        What color are the extra water discs? [4]
        Can both players reach the extra water supply? [4]
        Where does the draw deck go? [5]
        Where do we put discarded cards? [5]
        We just opened the box and are sorting the cards, do we split the main deck between the two of us? [5]
        We are setting up and have some black water tokens left over, does someone get them or do they go in the middle? [4]
        My friend wants to mix the base cards into the main pile before we start, should they be kept separate? [3]
      de: |
        Wie bauen wir das Spiel auf? [2]
        Hat jeder ein eigenes Deck oder teilen wir uns den Nachziehstapel? [5]
        Wohin kommen die schwarzen Wasserscheiben? [4]
        Werden die Lagerkarten getrennt gemischt? [3]
        Wo liegt der Ablagestapel? [5]
    words:
      en: shared deck, table layout, preparation, seating, water tokens, middle, common supply
      de: Spielaufbau, Lagerstapel, Wasserscheiben, Nachziehstapel, Ablagestapel, Tischmitte, Vorbereitung
  - digest: b768a284ab4d
    title:
      en: Choosing camps and starting hand
      de: Lagerwahl und Starthand
    questions:
      en: |
        How many cards do I start with? [12]
        How do we choose our camps? [5]
        Which camps should we use in our first game? [3]
        Can I see my opponent's camps before picking mine? [7]
        Does Water Silo or Raiders start in my hand? [9]
        What happens to the camps I don't pick? [8]
        How many camp cards do I draw? [2]
        Which beginner camps does the other player get? [4]
        How many camps do I keep? [5]
        How much space do I leave in front of each camp? [6]
        When are camps flipped faceup? [7]
        Is the camp deck used after setup? [8]
        Where do Water Silo and Raiders begin? [9]
        How many white water discs does each player take? [10]
        Does everyone get a player aid? [11]
        What do the black rectangles on camps mean? [12]
        My friend starts with five cards and I only get two because of my bases. Can that be right? [12]
        We have never played and have no idea which bases are good. Is there a recommended set? [3]
        My opponent wants to wait and see my three camps before he chooses his own. Can he do that? [7]
      de: |
        Mit wie vielen Handkarten starte ich? [12]
        Wie wählen wir unsere Lager aus? [5]
        Welche Lager nehmen wir für die erste Partie? [3]
        Wo liegen Wassersilo und Plünderer zu Beginn? [9]
        Was passiert mit nicht gewählten Lagern? [8]
    words:
      en: starting hand, opening hand, draft, bases, beginner setup, pick camps, hand size
      de: Lager, Spielbereich, Wassersilo, Plünderer, Starthand, Lager aussuchen, erste Partie
  - digest: 42341f6d15b3
    title:
      en: Layout of a camp card
      de: Aufbau einer Lagerkarte
    questions:
      en: |
        How do I recognise a camp card? [1]
        What are the cards with a black border? [1]
        What does the number on a camp mean? [2]
        Can a camp have both abilities and traits? [2]
      de: |
        Woran erkenne ich eine Lagerkarte? [1]
        Was bedeutet die Zahl auf einem Lager? [2]
        Können Lager Fähigkeiten und Eigenschaften haben? [2]
    words:
      en: base, card anatomy, black frame, starting cards number
      de: Lagerkarte, schwarzer Rand, Startkarten, Fähigkeit, Eigenschaft, Basis
  - digest: 68a7263286dc
    title:
      en: Layout of a person card
      de: Aufbau einer Personenkarte
    questions:
      en: |
        How do I recognise a person card? [1]
        What are the cards with a white border? [1]
        Where are people played? [2]
        What do the icons on a person card show? [3]
        Can a person have both abilities and traits? [3]
      de: |
        Woran erkenne ich eine Personenkarte? [1]
        Wohin werden Personen gespielt? [2]
        Was zeigen die Symbole auf einer Personenkarte? [3]
        Können Personen Fähigkeiten und Eigenschaften haben? [3]
    words:
      en: unit, character, card anatomy, white frame, lane, price
      de: Personenkarte, weißer Rand, Spalte, Wasserkosten, Schrotteffekt, Einheit, Charakter
  - digest: b273172a5949
    title:
      en: When traits are active
      de: Wann Eigenschaften aktiv sind
    questions:
      en: |
        Does a damaged person's passive still work? [2]
        Does a damaged camp keep its trait? [3]
        What does the text in green brackets mean? [1]
        Does a trait work on the turn I play the person? [2]
        Does a destroyed camp's trait still apply? [3]
        Do I have to activate a trait? [2]
        How do I recognise a card trait? [1]
        Which cards have traits? [1]
        When are a person's traits active? [2]
        Does a trait return when the person is restored? [2]
        Does a person have to be ready for its trait to work? [2]
        When does a camp lose its trait? [3]
        My guy with the bracketed text got hit and is turned sideways. Does his ongoing effect still count? [2]
        My opponent damaged my camp and claims its passive is now switched off. Is that true? [3]
        I just put down a person with text in green brackets. Does it apply now or from next turn? [2]
      de: |
        Was bedeutet der Text in grünen Klammern? [1]
        Wirkt die Eigenschaft einer beschädigten Person? [2]
        Behält ein beschädigtes Lager seine Eigenschaft? [3]
        Gilt die Eigenschaft eines zerstörten Lagers noch? [3]
    words:
      en: passive, ongoing effect, static ability, always on, injured, sideways, disabled
      de: Eigenschaft, grüne Klammern, beschädigt, zerstört, passiv, Dauereffekt, verletzt
  - digest: 52abb8c0db9b
    title:
      en: What a punk is
      de: Was ein Punk ist
    questions:
      en: |
        What is a punk? [1]
        Do punks count as people? [3]
        Do I take a punk from my hand or from the deck? [1]
        How many hits does it take to kill a punk? [2]
        Where does a dead punk go? [2]
        Can I look at a punk when it dies? [2]
        Do punks have any abilities? [1]
        Which card do I use to represent a punk? [1]
        Is a punk played face down? [1]
        Does a damaged punk turn sideways? [2]
        Does a destroyed punk go to the discard pile? [2]
        Do effects that hit people also affect punks? [3]
        A card tells me to gain a punk but I can't find any punk cards in the box. What do I use? [1]
        My face-down guy took one hit. Do I turn him sideways like the others or is he gone? [2]
        An event injures all people and my opponent says his punks are exempt. Do they get hit too? [3]
      de: |
        Was ist ein Punk? [1]
        Zählen Punks als Personen? [3]
        Wie viel Schaden hält ein Punk aus? [2]
        Wohin kommt ein zerstörter Punk? [2]
    words:
      en: token, blocker, meat shield, one hit, killed, card back
      de: Punk, Person, verdeckte Karte, zerstört, Nachziehstapel, Kanonenfutter
  - digest: 73ebefdee433
    title:
      en: Reading an event card
      de: Aufbau einer Ereigniskarte
    questions:
      en: |
        How can I tell if a card is an event? [1]
        What does the number in the bomb mean? [2]
        Which slot does my event go into? [2]
        Do events cost water? [2]
        Do event cards have a junk effect too? [2]
        What are the cards with yellow and black stripes? [1]
        What border do events have? [1]
        What is shown on an event card? [2]
        What decides an event's place in the queue? [2]
        Does every event start in the same space? [2]
        I drew a card with a striped edge that looks like hazard tape. What kind of card is this? [1]
        My event shows a little bomb with a 2 in it. Is that the price or where it goes? [2]
        My friend puts every event at the very back of his queue. Shouldn't it depend on the card? [2]
      de: |
        Woran erkenne ich eine Ereigniskarte? [1]
        Was bedeutet die Zahl in der Bombe? [2]
        Auf welches Feld kommt mein Ereignis? [2]
        Kosten Ereignisse Wasser? [2]
    words:
      en: card anatomy, hazard stripes, slot, timer number, symbol
      de: Ereigniskarte, Bombensymbol, Wasserkosten, Warteschlange, gelb-schwarzer Rand, Kartenaufbau
  - digest: ce7da81bfbfa
    title:
      en: Spaces and countdown
      de: Felder und Countdown
    questions:
      en: |
        How does the event queue work? [3]
        How long until my event goes off? [3]
        Do we share one event track? [1]
        How many event slots do I have? [1]
        Where on the table do my events go? [2]
        Does each player have their own event queue? [1]
        How many spaces are in the queue? [1]
        How does the event queue line up with my camps? [2]
        What do the numbers on the queue spaces mean? [3]
        How many turns does an event on space 2 wait? [3]
        I put an event on the space marked 3. How many turns do I wait before anything happens? [3]
        My opponent has an event on his space 1. Is that the same track that my events use? [1]
        We are playing without mats and don't know where to lay the events. How are the spaces arranged? [2]
      de: |
        Wie funktioniert die Ereigniswarteschlange? [3]
        Wann wird mein Ereignis ausgelöst? [3]
        Hat jeder seine eigene Ereignisleiste? [1]
        Wie viele Felder hat die Warteschlange? [1]
    words:
      en: event track, slots, delay, goes off, trigger, fuse
      de: Ereigniswarteschlange, Countdown, Felder, Ereignisleiste, auslösen, Verzögerung
  - digest: 67a05594809f
    title:
      en: Placing people before camps
      de: Personen vor den Lagern
    questions:
      en: |
        How many people can I put in front of one camp? [2]
        Do punks count toward the two-person limit? [1]
        Where do I play my people? [1]
        What counts as a column? [2]
        Is the camp itself part of the column? [2]
        Can I have three people in a lane? [2]
        What is the maximum number of people in a column? [2]
        Where do punks go on the table? [1]
        Can I put a person behind my camp? [1]
        Which cards belong to one column? [2]
        Does the camp use up one of the two places? [2]
        I have a person and a punk before my middle camp. Is there room for a third card there? [2]
        A card affects everything in one column. Does that include the base at the back or just the people? [2]
        It's my first turn and I have paid for a person. Where on the table do I put it? [1]
      de: |
        Wie viele Personen passen in eine Spalte? [2]
        Zählen Punks zum Limit der Spalte? [1]
        Gehört das Lager zur Spalte? [2]
        Wohin spiele ich meine Personen? [1]
    words:
      en: lane, row, slots, board limit, base, units
      de: Spalte, Lager, Personen, Punks, Reihe, Limit
  - digest: 84fe38b100cc
    title:
      en: When a card is exposed
      de: Wann eine Karte ungeschützt ist
    questions:
      en: |
        What does unprotected mean? [1]
        How do I protect my camps? [1]
        Does a punk protect the card behind it? [1]
        Does a damaged person still protect? [1]
        Is my front person protected? [1]
        Do cards in a neighbouring column give protection? [1]
        When is a camp unprotected? [1]
        When does a person count as protected? [1]
        How many cards do I need in front to shield something? [1]
        Is a lone person in a column exposed? [1]
        Can a person guard another person? [1]
        The only person in front of my camp is turned sideways. Is the camp still covered by him? [1]
        I have two people in one column, one behind the other. Which of them counts as unprotected? [1]
        The punk in front of my camp was just killed and nobody else is there. Is the camp exposed now? [1]
      de: |
        Was bedeutet ungeschützt? [1]
        Wie schütze ich meine Lager? [1]
        Schützt ein Punk die Karte dahinter? [1]
        Schützt eine beschädigte Person noch? [1]
    words:
      en: exposed, blocker, shield, cover, guarded, frontmost
      de: ungeschützt, Lager, davor, Deckung, geschützt, vorderste Karte
  - digest: 7967752d7c14
    title:
      en: Where spent water goes
      de: Wohin ausgegebenes Wasser kommt
    questions:
      en: |
        Where do I put water I have spent? [2]
        What happens to water on a card that gets discarded? [2]
        Do I get the water back if the card it was on is destroyed? [2]
        How do we keep track of used water? [2]
        Does spent water always go onto a card? [1]
        What is the water discard? [2]
        Where does water go that isn't placed on a card? [2]
        Can an action cost water without it going on a card? [1]
        Do used water tokens go next to the deck? [2]
        Why do we stack spent water separately? [2]
        I paid for an action that has no card to put the tokens on. Where should I leave them? [2]
        I used a person and then destroyed him with the water still on top. Can I spend that water again? [2]
        My opponent keeps his paid and unpaid water in one heap and I lose track. Where should the used ones be? [2]
      de: |
        Wohin kommt ausgegebenes Wasser? [2]
        Was passiert mit Wasser auf einer abgeworfenen Karte? [2]
        Bekomme ich das Wasser einer zerstörten Karte zurück? [2]
        Wird Wasser immer auf eine Karte gelegt? [1]
    words:
      en: tokens, discs, paid, used water, refund
      de: Wasserablage, Wasser ausgeben, Nachziehstapel, Wassermarker, bezahlen, verbraucht
  - digest: 312d7a986739
    title:
      en: Destroyed people, camps and punks
      de: Zerstörte Personen, Lager und Punks
    questions:
      en: |
        What happens when a camp is destroyed? [3]
        Do I remove a destroyed camp from the table? [3]
        Where do killed people go? [2]
        Does a dead punk go to the discard pile? [4]
        Can I look at a destroyed punk? [4]
        Does destroy kill an undamaged card outright? [1]
        What does the destroy icon do? [1]
        Which cards does a destroy effect hit? [1]
        Is a destroyed person discarded? [2]
        How do I show that a base is dead? [3]
        Does a destroyed punk go on the top or bottom of the deck? [4]
        My opponent just wrecked one of my camps. Do I discard the card or leave it there turned over? [3]
        My punk died and I flipped it onto the discard pile. My friend says that's wrong, where should it go? [4]
        A card says destroy, and my target is still at full health. Is it gone or merely turned sideways? [1]
      de: |
        Was passiert mit einem zerstörten Lager? [3]
        Wohin kommt eine zerstörte Person? [2]
        Wohin kommt ein zerstörter Punk? [4]
        Was bewirkt das Symbol Zerstören? [1]
    words:
      en: kill, dead, eliminate, ruined base, instant kill, remove
      de: zerstören, Lager umdrehen, abwerfen, Punk, töten, Ablagestapel
  - digest: b7a66f9465e7
    title:
      en: Damage and legal targets
      de: Schaden und erlaubte Ziele
    questions:
      en: |
        Which cards can I attack? [6]
        Can I only hit the column directly opposite? [6]
        Can I damage a camp that has a person in front? [6]
        Can I damage my own cards? [6]
        How many hits does it take to destroy a camp or person? [3]
        Can a damaged person still use its ability? [4]
        Does a punk die from one hit? [5]
        What does the damage icon do? [1]
        Can damage hit camps as well as people? [1]
        How do I mark a damaged card? [2]
        What does a sideways card mean? [2]
        What happens when a damaged card is damaged again? [3]
        Is a wounded person ready? [4]
        What happens to a damaged punk? [5]
        Must the target of damage be unprotected? [6]
        My attacker is in the left column and the enemy's open camp is on the right. Can I still hit it? [6]
        My person got hit last turn and is lying sideways. Can I pay water and use him anyway? [4]
        My opponent has two people in one lane and I want to shoot the rear one. Is that allowed? [6]
        My camp was already turned sideways and just took another hit. What happens to it now? [3]
      de: |
        Welche Karten darf ich angreifen? [6]
        Darf ich auch eine andere Spalte angreifen? [6]
        Wie viele Treffer hält eine Karte aus? [3]
        Kann eine beschädigte Person ihre Fähigkeit nutzen? [4]
        Stirbt ein Punk nach einem Treffer? [5]
    words:
      en: attack, hit points, health, wounded, shoot, rotate, lane
      de: Schaden, beschädigt, ungeschützt, quer drehen, angreifen, Treffer, Ziel
  - digest: a0487c6e9601
    title:
      en: Injure versus damage
      de: Verletzen und Schaden im Vergleich
    questions:
      en: |
        What is the difference between injure and damage? [1]
        Can I injure a camp? [1]
        Can injure kill an already damaged person? [1]
        Can I injure a punk? [1]
        Can injure hit a camp if the opponent has no people? [1]
        What does the injure icon do? [1]
        Which cards can be injured? [1]
        Does injure follow the same rules as damage? [1]
        Is an injured person the same as a damaged one? [1]
        Does injure work on bases? [1]
        I junked a card for injure but my opponent has only camps on the table. Can I hit one of those? [1]
        The enemy person is already sideways from damage and I have an injure effect. Does that count as a second hit? [1]
        Two of my cards have different attack icons, injure and damage. Do they actually do anything different? [1]
      de: |
        Was ist der Unterschied zwischen Verletzen und Schaden? [1]
        Kann ich ein Lager verletzen? [1]
        Kann ich Punks verletzen? [1]
        Was bedeutet das Symbol Verletzen? [1]
    words:
      en: wound, hurt, difference, camps, attack icon
      de: verletzen, Schaden, Personen, verwunden, Unterschied
  - digest: 4ed802a6f10f
    title:
      en: Repairing a damaged card
      de: Beschädigte Karte wiederherstellen
    questions:
      en: |
        How do I heal a damaged card? [1]
        Can I repair a camp with restore? [1]
        Can restore bring back a destroyed camp or person? [1]
        Can a person use its ability right after being healed? [2]
        Is a repaired camp marked not ready too? [2]
        Do I have to use a restore effect? [1]
        What does the restore icon do? [1]
        How many cards does one restore fix? [1]
        Can I restore an opponent's card? [1]
        How do I turn a sideways card upright again? [1]
        Is a restored person ready? [2]
        Do I mark a person after restoring it? [2]
        I just healed my sideways person and have water left. Can I use his ability in this same turn? [2]
        One of my camps is already flipped to its ruined side. Can a restore effect bring it back? [1]
        I have a damaged camp and a damaged person and got one restore. Does it fix both of them? [1]
      de: |
        Wie heile ich eine beschädigte Karte? [1]
        Kann ich ein Lager reparieren? [1]
        Kann ich ein zerstörtes Lager wiederherstellen? [1]
        Darf eine geheilte Person sofort ihre Fähigkeit nutzen? [2]
    words:
      en: heal, repair, fix, revive, remove damage, straighten
      de: wiederherstellen, beschädigt, nicht bereit, heilen, reparieren, aufrichten
  - digest: cecfe5b2897a
    title:
      en: The draw icon
      de: Das Ziehen-Symbol
    questions:
      en: |
        What does the draw icon do? [1]
        How many cards do I get for a draw effect? [1]
        Can the draw effect take a card from the discard pile? [1]
      de: |
        Was bedeutet das Ziehen-Symbol? [1]
        Wie viele Karten bringt der Ziehen-Effekt? [1]
    words:
      en: card symbol, take a card, pick up, pile
      de: Karte ziehen, Nachziehstapel, Kartensymbol, nachziehen
  - digest: 2f49cf33b268
    title:
      en: Putting a punk into play
      de: Einen Punk ins Spiel bringen
    questions:
      en: |
        What is a punk? [2]
        Does a punk come from my hand or the deck? [1]
        Does a punk count as a person? [2]
        Can a punk use the ability on its other side? [2]
        Do I have to place a punk when I gain one? [1]
        Where can I put a punk? [1]
        What does the gain punk icon do? [1]
        Is a punk placed face up or facedown? [1]
        Can a punk go in any of my columns? [1]
        Does a punk have abilities? [2]
        Do effects on people apply to punks? [2]
        I junked a card with the punk symbol. Do I flip that same card over or take a new one? [1]
        My opponent's event hits all people and I have two face-down cards out. Are they affected? [2]
        I get a punk from an effect but don't want one right now. Can I skip it? [1]
      de: |
        Was ist ein Punk? [2]
        Woher kommt die Karte für einen Punk? [1]
        Zählt ein Punk als Person? [2]
        Wo darf ich einen Punk platzieren? [1]
    words:
      en: blocker, card back, token, meat shield, summon, face-down card
      de: Punk, verdeckt, Spalte, Person, Kartenrückseite, Blocker
  - digest: 2daac39d09b5
    title:
      en: Gaining and losing extra water
      de: Zusatzwasser erhalten und abgeben
    questions:
      en: |
        Can I save extra water for my next turn? [2]
        What are the black water discs for? [1]
        What if we run out of extra water discs? [3]
        Is there a limit on extra water? [3]
        Can I spend extra water right away? [1]
        What does the extra water icon do? [1]
        How much water does the water drop effect give? [1]
        When do I return extra water discs? [2]
        Where does unspent extra water go? [2]
        Can I borrow white water discs from my opponent? [3]
        I junked a card for water and ended up not using it. Do I keep the black token? [2]
        I am gaining another water but all the black discs are taken. Do I miss out? [3]
        I have my three water and gain one more from an effect. Can I have four this turn? [1]
      de: |
        Darf ich Zusatzwasser für den nächsten Zug aufheben? [2]
        Wofür sind die schwarzen Wasserscheiben? [1]
        Was passiert, wenn die Zusatzwasser-Scheiben ausgehen? [3]
        Gibt es ein Limit für Zusatzwasser? [3]
    words:
      en: bonus water, token, carry over, save, droplet, temporary, maximum
      de: Zusatzwasser, schwarze Scheibe, Vorrat, Wassermarker, aufheben, verfallen
  - digest: cdbbdbfdc700
    title:
      en: Playing and advancing Raiders
      de: Raiders ausspielen und vorrücken
    questions:
      en: |
        What does the raid icon do? [1]
        What happens if I raid when my Raiders are already in the queue? [3]
        Who chooses which camp the Raiders hit? [6]
        Can Raiders damage a protected camp? [8]
        Can Raiders move past another event? [5]
        Do I get my Raiders card back after it goes off? [6]
        How do I get my Raiders into the event queue? [2]
        On which space do Raiders start? [2]
        How far does one raid advance the Raiders? [3]
        Do Raiders resolve immediately if I raid with them on the front space? [4]
        What if the space ahead of my Raiders is occupied? [5]
        What happens when the Raiders event resolves? [6]
        Can Raiders hit people? [6]
        Can a punk block Raiders? [8]
        My Raiders are in the first slot and I junk a card with the raid symbol. Do they attack right now? [4]
        I have another event directly ahead of my Raiders and get a raid. Do they swap or stay put? [5]
        My Raiders went off and I want to finish his damaged base. Do I get to pick the target? [6]
        All my camps have people in front of them. Do I still take damage from a raid? [8]
      de: |
        Was bewirkt das Überfall-Symbol? [1]
        Wer wählt das Lager, das die Raiders beschädigen? [6]
        Treffen Raiders auch geschützte Lager? [8]
        Dürfen Raiders an einem anderen Ereignis vorbeiziehen? [5]
        Bekomme ich die Raiders-Karte zurück? [6]
    words:
      en: base, target, blocked, countdown, speed up, reuse, event track
      de: Überfall, Raiders, Ereignisreihe, Lager, vorrücken, Plünderer, geschützt
  - digest: ca200ae44927
    title:
      en: Start player and taking turns
      de: Startspieler und Zugwechsel
    questions:
      en: |
        Who goes first? [1]
        How do I win? [4]
        Which side of the water disc means I start? [2]
        Do I have to destroy all enemy camps? [4]
        Can I do my turn's phases in any order? [5]
        How is the start player determined? [1]
        What do we use as a coin toss? [1]
        Who starts if the disc doesn't land water side up? [3]
        Do we alternate turns? [4]
        When does the game end? [4]
        Can I skip a phase of my turn? [5]
        We have set up our camps and can't agree who begins. Is there a rule for it? [1]
        I flipped the token and the water side is facing down. Does my opponent go first? [3]
        I destroyed his last base but he still has people out. Is the game over? [4]
      de: |
        Wer fängt an? [1]
        Welche Seite der Wasserscheibe bestimmt den Startspieler? [2]
        Wie gewinne ich? [4]
        Muss ich die Phasen der Reihe nach spielen? [5]
    words:
      en: first player, coin toss, win condition, game over, bases, turn order
      de: Startspieler, Wasserscheibe, Lager zerstören, Phasen, Münzwurf, anfangen, gewinnen
  - digest: 8d72dded2f3f
    title:
      en: Resolving and advancing events
      de: Ereignisse ausführen und vorrücken
    questions:
      en: |
        When does my event go off? [1]
        Do I resolve or advance events first? [2]
        Do my events move on my opponent's turn? [2]
        Does an event trigger as soon as it moves into the front space in the Events phase? [1]
        What happens to an event after it resolves? [1]
        Can I delay my event? [2]
        What happens in the Events phase? [1]
        Which event in the queue resolves? [1]
        How far do events advance each turn? [2]
        Do all my events move forward? [2]
        In which direction does the event queue move? [2]
        My event just slid from slot 2 to slot 1 at the start of my turn. Does it happen now or next turn? [1]
        My event is at the front but would hurt me now. Can I leave it there another turn? [1]
        I have no event in the first space but one further back. Does it still move up? [2]
      de: |
        Wann wird mein Ereignis ausgelöst? [1]
        Werden Ereignisse erst ausgeführt oder erst vorgerückt? [2]
        Wie weit rücken Ereignisse pro Zug vor? [2]
        Was passiert mit einem ausgeführten Ereignis? [1]
    words:
      en: trigger, go off, countdown, timer, tick down, start of turn, slot
      de: Ereignisphase, Ereignisreihe, vorrücken, ausführen, auslösen, Zugbeginn
  - digest: 94bcc5a0cbec
    title:
      en: Card and water each turn
      de: Karte und Wasser pro Zug
    questions:
      en: |
        How much water do I get each turn? [2]
        Can I save unused water? [3]
        How much water does the first player get on turn one? [4]
        Do I draw a free card every turn? [1]
        Does the second player get full water on their first turn? [5]
        Does the start player draw a card on the first turn? [1]
        What happens in the Replenish phase? [1]
        How many cards do I draw at the start of my turn? [1]
        When do I collect my water discs? [2]
        Is water carried over between turns? [3]
        Is there a penalty for going first? [4]
        Does the start player get 3 water from the second turn on? [5]
        I only spent one water last turn. Do I start this turn with five? [3]
        I am going first and my friend says I get just one water. Is that right? [4]
        My hand is empty at the start of my turn. Do I refill it or draw only one card? [1]
      de: |
        Wie viel Wasser bekomme ich pro Zug? [2]
        Darf ich Wasser aufsparen? [3]
        Wie viel Wasser hat der Startspieler im ersten Zug? [4]
        Ziehe ich jeden Zug eine Karte? [1]
    words:
      en: income, refill, upkeep, save water, leftover, resources, first player penalty
      de: Auffüllen, Wasser, Karte ziehen, Startspieler, Einkommen, aufsparen
  - digest: ce759152f21b
    title:
      en: Available actions, zero costs, cleanup
      de: Mögliche Aktionen, Nullkosten, Aufräumen
    questions:
      en: |
        What can I do on my turn? [1]
        How many actions do I get per turn? [1]
        Do I have to take actions in a set order? [1]
        Can I use a 0-cost ability over and over? [8]
        Is a 0-cost card ready when I play it? [8]
        What happens to water at the end of my turn? [9]
        Can I repeat the same action? [1]
        Can I play several cards in one turn? [2]
        Can I draw more than once in the Actions phase? [3]
        Is there a limit on junking cards? [4]
        In which phase do I take the Water Silo? [5]
        Can cards and abilities cost no water? [7]
        How do I mark a free ability as used? [8]
        What does the pink dash on a disc mean? [8]
        When do I take the water discs off my cards? [9]
        My camp's ability costs zero, so there is no water to put on it. How do I show I used it? [8]
        I used an ability and now want to play a person and then junk two cards. Is that order okay? [1]
        I am done with my turn and discs are still lying on my cards. Do they stay there? [9]
      de: |
        Was kann ich in meinem Zug tun? [1]
        Wie viele Aktionen habe ich pro Zug? [1]
        Darf ich eine kostenlose Fähigkeit mehrmals nutzen? [8]
        Was passiert am Zugende mit den Wasserscheiben? [9]
    words:
      en: action limit, free ability, exhausted, tapped, end of turn, main phase, options
      de: Aktionsphase, Fähigkeit, nicht bereit, aufräumen, kostenlos, erschöpft, Zugende
  - digest: 5107fe0903ae
    title:
      en: Where people can be played
      de: Wohin Personen gespielt werden
    questions:
      en: |
        Where can I play a person? [1]
        Can I play a person in front of a destroyed camp? [1]
        Can I put a person in front of my opponent's camp? [1]
        Can I play a person behind a camp? [1]
        Do I lose a column for my people when its camp is destroyed? [1]
        How do I bring a person card into play? [1]
        Can I choose any of my camps for a new person? [1]
        Are people played from my hand? [1]
        Must a camp be intact to get a person? [1]
        Which lane does a new character go in? [1]
        My left base is destroyed and flipped over. Can I still put guys in that lane? [1]
        I want to play my first character. Does it have to go in the middle or can I pick? [1]
        I have just one camp left and my friend says all new people must go there. Is that true? [1]
      de: |
        Wohin darf ich eine Person spielen? [1]
        Darf ich eine Person vor ein zerstörtes Lager spielen? [1]
        Darf ich mir das Lager für eine Person aussuchen? [1]
        Darf ich Personen auf die Seite des Gegners spielen? [1]
    words:
      en: deploy, summon, character, unit, lane, column, base
      de: Person ausspielen, Lager, zerstört, Spalte, Einheit, platzieren
  - digest: 413d8274b5aa
    title:
      en: Cost, placement and column limits
      de: Kosten, Platzierung und Spaltenlimit
    questions:
      en: |
        Can I use a person the turn I play it? [2]
        How many people fit in one column? [5]
        Can I put a new person behind an existing one? [3]
        Can I play a person when my board is full? [6]
        Do punks count toward the limit of six people? [6]
        Does the front person move back when the one behind dies? [4]
        How do I pay for a person? [1]
        Where is a person's water cost shown? [1]
        Is a newly played person ready? [2]
        May I choose front or back in an occupied column? [3]
        Does playing a person behind push the other forward? [3]
        Can there be a gap between a person and the camp? [4]
        Can a third person go in a column? [5]
        What is the maximum number of people in play? [6]
        I have a punk in front of my camp and want to slip my new guy behind it, can I? [3]
        All six of my spots are filled, can I throw out a punk to make room for someone better? [6]
        My opponent killed my back row character but the front one survived, does it stay where it is? [4]
      de: |
        Kann ich eine Person sofort nach dem Ausspielen nutzen? [2]
        Wie viele Personen passen in eine Spalte? [5]
        Darf ich eine Person hinter eine andere legen? [3]
        Darf ich bei sechs Personen noch eine ausspielen? [6]
    words:
      en: summoning sickness, lane, full board, character, unit, slots, replace, back row
      de: Person ausspielen, Spalte, Wasserkosten, nicht bereit, vorne, hinten, Höchstzahl
  - digest: a08b289ac5eb
    title:
      en: The play event action
      de: Aktion Ereignis ausspielen
    questions:
      en: |
        Where do I play an event card? [1]
        Do events go into my own queue or my opponent's? [1]
        Are events played from my hand? [1]
      de: |
        Wohin spiele ich eine Ereigniskarte? [1]
        Kommen Ereignisse in meine eigene Warteschlange? [1]
    words:
      en: event track, bomb card, timeline, countdown row
      de: Ereigniskarte, Ereigniswarteschlange, ausspielen, Ereignisleiste
  - digest: 606351cffdfc
    title:
      en: Queue spaces and instant events
      de: Warteschlangenplätze und Sofortereignisse
    questions:
      en: |
        What does the number on the bomb mean? [1]
        What happens if my event's slot is already taken? [6]
        Can two events share a space? [5]
        Does a zero event happen right away? [4]
        Can I play an event when my queue is full? [7]
        Do I pay for an event when I play it or when it goes off? [2]
        In which queue space does an event go? [1]
        Where is an event's water cost shown? [2]
        Does a 0 event need a free space in the queue? [3]
        What happens to the water paid for an instant event? [4]
        How many cards fit in each event space? [5]
        Can an event move to an earlier slot if its own is occupied? [6]
        Can I choose a later slot for my event? [1]
        When am I not allowed to play an event? [7]
        My Raiders are on slot two and I want to play another event marked two, where does it go? [6]
        Slot three is taken but one and two are empty, can I still play an event with a three? [7]
        All my event spaces are full and I hold an event with a zero bomb, can I use it? [3]
      de: |
        Was bedeutet die Zahl in der Bombe? [1]
        Was passiert, wenn der Platz für mein Ereignis belegt ist? [6]
        Wird ein Null-Ereignis sofort ausgeführt? [4]
        Darf ich bei voller Warteschlange ein Ereignis spielen? [7]
    words:
      en: slot, timer, countdown, instant event, zero event, event track, delay
      de: Ereignis, Warteschlange, Bombensymbol, belegt, sofort, Countdown, Ereignisleiste
  - digest: b2b8f52ba380
    title:
      en: Paying water for cards
      de: Karten für Wasser ziehen
    questions:
      en: |
        Can I pay to draw an extra card? [1]
        How much water does it cost to draw a card? [1]
        Can I buy a card with just one water? [1]
        How many cards do I get for two water? [1]
        How can I get more cards in my hand? [1]
        What is the Draw Card action? [1]
        Is the Draw Card action free? [1]
        Can I trade water for cards? [1]
        What is the price of an additional card? [1]
        Do I need an ability to draw for water? [1]
        I have two water left and nothing worth playing, can I use it to get a new card? [1]
        My hand is empty and none of my camps draw, is there a way to buy a card? [1]
        My friend pays one water for each extra card he takes, is that the right price? [1]
      de: |
        Was kostet es, eine Karte zu ziehen? [1]
        Kann ich für Wasser Karten kaufen? [1]
        Wie viele Karten bekomme ich für zwei Wasser? [1]
        Wie bekomme ich mehr Handkarten? [1]
    words:
      en: buy a card, extra card, price, pay, purchase
      de: Karte ziehen, Wasser, nachziehen, Karte kaufen, Kosten
  - digest: a9c8997ba6b2
    title:
      en: Discarding for the icon effect
      de: Abwerfen für den Symboleffekt
    questions:
      en: |
        What does junking a card mean? [1]
        Does junking cost water? [1]
        Can I junk a card that is already in play? [1]
        Can I junk both people and events? [1]
        Does the Water Silo get discarded when I junk it? [2]
        Where is a card's junk effect shown? [1]
        What is the small icon in the top left corner for? [1]
        Where does a junked card go? [1]
        Do I get a card's ability when I junk it? [1]
        Where does a junked Water Silo return to? [2]
        I am out of water but still have cards, can I throw one away for its corner symbol? [1]
        My person on the table is about to die, can I scrap him for his little icon first? [1]
        I junked my silo and put it on the discard pile, was that the right place for it? [2]
      de: |
        Wie verschrotte ich eine Karte? [1]
        Kostet Verschrotten Wasser? [1]
        Darf ich ausliegende Karten verschrotten? [1]
        Wohin kommt das verschrottete Wassersilo? [2]
    words:
      en: scrap, trash, toss, throw away, free action, corner symbol
      de: verschrotten, Schrotteffekt, abwerfen, Wassersilo, Symbol oben links, wegwerfen
  - digest: 8a7b3a1d0d43
    title:
      en: Storing water with the Silo
      de: Wasser mit dem Silo speichern
    questions:
      en: |
        How does the Water Silo work? [1]
        Can I save water for next turn? [5]
        How much does it cost to take the Water Silo? [1]
        Do I have to use the Water Silo on my next turn? [4]
        Can I use the Water Silo more than once per game? [3]
        Can I junk the Water Silo without taking it first? [1]
        How do I get the Water Silo into my hand? [1]
        How much extra water does the Water Silo give? [2]
        How do I cash in the Water Silo? [2]
        Where does the Water Silo go after junking? [3]
        How long may I keep the Water Silo in hand? [4]
        Is unspent water lost? [5]
        What can I do with leftover water? [5]
        I have one water left at the end of my turn, can I store it somehow for later? [1]
        I picked up the silo three turns ago and never used it, do I have to put it back? [4]
        I need four water for a card and have the silo in my hand, how do I get the extra one? [2]
      de: |
        Wie funktioniert das Wassersilo? [1]
        Kann ich Wasser für den nächsten Zug aufheben? [5]
        Darf ich das Wassersilo mehrere Züge auf der Hand behalten? [4]
        Wohin kommt das Wassersilo nach der Nutzung? [3]
    words:
      en: save water, store, bank, carry over, water tower, tank, leftover
      de: Wassersilo, zusätzliches Wasser, verschrotten, speichern, aufheben, verfallen
  - digest: 313a3d7dbd54
    title:
      en: Which cards can use abilities
      de: Welche Karten Fähigkeiten nutzen
    questions:
      en: |
        Which of my cards can use their abilities? [1]
        Can a person in the back row use its ability? [1]
        Can a camp use its ability with people in front of it? [1]
        Can I use my opponent's abilities? [1]
        Where do I see what an ability costs? [2]
        What is the Use Ability action? [1]
        Must a card be ready to use an ability? [1]
        Can I activate cards in any column? [1]
        Do camps have abilities as well as people? [1]
        What is the black box at the bottom of a card? [2]
        My shooter is standing behind a punk, can he still use his power from back there? [1]
        My card shows a water number at the top and another at the bottom, which is for its power? [2]
        I want to activate one of my bases rather than a character, is that the same action? [1]
      de: |
        Welche Karten dürfen ihre Fähigkeit nutzen? [1]
        Darf eine hintere Person ihre Fähigkeit nutzen? [1]
        Wo stehen die Kosten einer Fähigkeit? [2]
        Kann ich Fähigkeiten von Lagern nutzen? [1]
    words:
      en: activate, power, skill, back row, base, trigger
      de: Fähigkeit nutzen, bereit, Lager, Person, aktivieren, schwarzer Kasten
  - digest: 4c38440ae767
    title:
      en: Paying, resolving and targeting
      de: Bezahlen, Ausführen und Ziele
    questions:
      en: |
        Can I use the same ability twice in a turn? [4]
        Can I attack a different column? [6]
        Does enemy include camps? [7]
        Can I use a free ability over and over? [5]
        Do I have to do everything an ability says? [3]
        Can I use both abilities on one card in a turn? [4]
        What do I check before using an ability? [1]
        Where do I put the water paid for an ability? [2]
        Are all icons in the ability box resolved? [3]
        Is a card still ready after using an ability? [4]
        How do I mark a card whose ability costs 0? [5]
        What is the not ready disc for? [5]
        Is an ability limited to its own lane? [6]
        What does Enemy mean in ability text? [7]
        My guy is in the left column and I want to hit a card on the far right, is that allowed? [6]
        My card says to damage an enemy, can I aim it at one of my opponent's bases? [7]
        I used my camp's power and still have water left, can I pay again and repeat it? [4]
      de: |
        Darf ich eine Fähigkeit zweimal pro Zug nutzen? [4]
        Darf ich Karten in anderen Spalten angreifen? [6]
        Zählen Lager als Feinde? [7]
        Wie markiere ich eine kostenlose Fähigkeit? [5]
    words:
      en: once per turn, exhausted, tapped, lane, target, free ability, activate twice
      de: Fähigkeit, nicht bereit, Feind, Spalte, Wasser bezahlen, einmal pro Zug, Ziel
  - digest: 0cfe9b05b6e6
    title:
      en: Readiness of camps and people
      de: Bereitschaft von Lagern und Personen
    questions:
      en: |
        Can a damaged camp still use its ability? [1]
        Can a damaged person use its ability? [6]
        Can I use a person right after healing it? [4]
        Can I use a person on the turn I play it? [3]
        Can I use a camp right after repairing it? [1]
        What does ready mean? [2]
        When is a camp ready? [1]
        Can I use my camps on my first turn? [1]
        Is a facedown camp ready? [1]
        When is a person not ready? [2]
        Is a person restored this turn ready? [4]
        Can a person act twice in one turn? [5]
        Is a card with water discs on it ready? [7]
        Can an effect or trait override being not ready? [7]
        I just healed my wounded character and want to shoot with her straight away, is that allowed? [4]
        My base got hit and is turned sideways, can I still pay to use its power? [1]
        There is still a water token on the guy I just put down, can I activate him now? [7]
      de: |
        Darf ein beschädigtes Lager seine Fähigkeit nutzen? [1]
        Darf eine beschädigte Person ihre Fähigkeit nutzen? [6]
        Ist eine geheilte Person sofort bereit? [4]
        Ist eine gerade ausgespielte Person bereit? [3]
    words:
      en: summoning sickness, exhausted, tapped, healed, injured, sideways, activate
      de: bereit, beschädigt, wiederhergestellt, Lager, Person, geheilt, erschöpft
  - digest: 6129bcdcd51e
    title:
      en: Winning and empty deck
      de: Sieg und leerer Stapel
    questions:
      en: |
        How do I win? [1]
        What happens when the deck runs out? [2]
        Can the game end in a tie? [3]
        Do I have to kill all the people to win? [1]
        Does my opponent get a last turn after losing the final camp? [1]
        How many camps must be destroyed to win? [1]
        Does the game end immediately? [1]
        Do we reshuffle the discard pile? [2]
        How many times can the deck be reshuffled? [3]
        What if the deck runs out a second time? [3]
        I destroyed my friend's third base but he still has people and an event coming, have I won? [1]
        I need to draw and the pile is empty for the first time, what do we do? [2]
        We went through the deck twice and I have more camps left, do I win or is it a tie? [3]
      de: |
        Wie gewinne ich? [1]
        Was passiert, wenn der Nachziehstapel leer ist? [2]
        Kann das Spiel unentschieden enden? [3]
        Wie oft wird neu gemischt? [3]
    words:
      en: victory, tie, game over, reshuffle, empty draw pile, bases
      de: Spielende, Lager zerstört, Ablagestapel, Unentschieden, gewinnen, neu mischen
  - digest: 63826a058027
    title:
      en: Activating damaged people
      de: Beschädigte Personen aktivieren
    questions:
      en: |
        Can Adrenaline Lab use a person I played this turn? [1]
        Does Adrenaline Lab work with Wounded Soldier right away? [1]
        Do I have to pay the person's cost with Adrenaline Lab? [2]
        Can Adrenaline Lab use a person who already acted? [1]
        Who takes the hit from "damage this card" with Adrenaline Lab? [3]
        Which damaged people can Adrenaline Lab use? [1]
        Must a person be ready for Adrenaline Lab? [1]
        Is an ability free through Adrenaline Lab? [2]
        How much water does using Adrenaline Lab take? [2]
        What does "this" refer to when Adrenaline Lab uses an ability? [3]
        I just played Wounded Soldier and he came in hurt, can Adrenaline Lab fire his ability this turn? [1]
        My person used his power and then got damaged, can Adrenaline Lab make him do it again? [1]
        I used Adrenaline Lab on someone whose power hurts itself, does my camp get the damage? [3]
      de: |
        Darf das Adrenalinlabor eine gerade ausgespielte Person nutzen? [1]
        Muss ich beim Adrenalinlabor die Wasserkosten zahlen? [2]
        Wirkt das Adrenalinlabor bei schon benutzten Personen? [1]
        Wen meint "diese Karte" beim Adrenalinlabor? [3]
    words:
      en: injured, hurt, reuse ability, second activation, self-damage, not ready
      de: Adrenalinlabor, beschädigte Person, Wasserkosten, Fähigkeit, verletzt, erneut nutzen
  - digest: 316abbd4ae2d
    title:
      en: Counting punks as people
      de: Punks als Personen zählen
    questions:
      en: |
        Do punks count as people for Arcade? [1]
        Does Arcade count face-down cards in my columns? [1]
        Can I ignore punks when using Arcade? [1]
        Can my punks stop me from using Arcade? [1]
        Does a punk gained from Arcade count as a person? [1]
        What counts as a person for Arcade? [1]
        Is a punk a person for Arcade? [1]
        Does Arcade only count face-up people? [1]
        How do I count my people for Arcade? [1]
        Do punks count toward Arcade's condition? [1]
        I have two punks and no other characters, does Arcade treat me as having no people? [1]
        I have one real person and one punk out, how many people is that for Arcade? [1]
        My friend keeps using Arcade with a table full of punks, saying they do not count, is he right? [1]
      de: |
        Zählen Punks bei der Arcade als Personen? [1]
        Zählt die Arcade verdeckte Karten mit? [1]
        Wie zähle ich meine Personen für die Arcade? [1]
        Darf ich Punks bei der Arcade ignorieren? [1]
    words:
      en: face-down cards, person count, characters, headcount
      de: Arcade, Spielhalle, Punks, Personen, mitzählen
  - digest: 1057e5798ab6
    title:
      en: Needing a person
      de: Benötigte Person
    questions:
      en: |
        Can I use Blood Bank without any people? [1]
        Do I need a person for Blood Bank? [1]
        Can I get Blood Bank's water without a sacrifice? [1]
        Can I skip the person part of Blood Bank? [1]
        Does Blood Bank work on an empty board? [1]
        What does Blood Bank require? [1]
        When can I not use Blood Bank? [1]
        Is the person for Blood Bank optional? [1]
        Can Blood Bank be activated with only camps in play? [1]
        Must I have someone to give up for Blood Bank? [1]
        All my people are dead, can I still activate Blood Bank and just take the benefit? [1]
        It is my first turn and I have played nobody yet, can I already use Blood Bank? [1]
        My opponent says Blood Bank is free when he has nobody to lose, is that true? [1]
      de: |
        Kann ich die Blutbank ohne Person nutzen? [1]
        Was brauche ich für die Blutbank? [1]
        Muss ich für die Blutbank jemanden opfern? [1]
        Geht die Blutbank bei leerem Spielfeld? [1]
    words:
      en: sacrifice, no people, empty board, requirement
      de: Blutbank, Person, Fähigkeit, opfern, Voraussetzung
  - digest: 6c51374a6b84
    title:
      en: Destroying your own last camp
      de: Eigenes letztes Lager zerstören
    questions:
      en: |
        What happens if Cannon destroys my own last camp? [1]
        Can I win with Cannon while it destroys itself as my last camp? [1]
        Is it a tie if Cannon would take out both last camps? [1]
        Does Cannon's shot still happen if I lose my last camp? [1]
        Can I lose by using my own Cannon? [1]
        Do I lose before the Cannon ability completes? [1]
        Which comes first with Cannon, self-damage or the attack? [1]
        Who wins if Cannon wrecks my final base? [1]
        Is the loss from Cannon immediate? [1]
        Can I finish Cannon's effect with no camps left? [1]
        Cannon is my only camp and firing would destroy it, but also my opponent's last one, who wins? [1]
        I fired my Cannon and it blew up my final base, do I still get to deal the damage? [1]
        My friend claims a draw because his Cannon killed both our last camps together, is that right? [1]
      de: |
        Was passiert, wenn die Kanone mein letztes Lager zerstört? [1]
        Wird der Schuss der Kanone dann noch ausgeführt? [1]
        Gibt es mit der Kanone ein Unentschieden? [1]
        Kann ich durch meine eigene Kanone verlieren? [1]
    words:
      en: self-destruct, self-damage, tie, simultaneous, final base, timing
      de: Kanone, letztes Lager, sofort verlieren, Selbstzerstörung, Unentschieden
  - digest: 624c3b076392
    title:
      en: Needing a person
      de: Benötigte Person
    questions:
      en: |
        Can I use Catapult without any people? [1]
        Do I need a person for Catapult? [1]
        Can I deal Catapult's damage without a sacrifice? [1]
        Can I skip the person part of Catapult? [1]
        Does Catapult work on an empty board? [1]
        What does Catapult require? [1]
        When can I not use Catapult? [1]
        Is the person for Catapult optional? [1]
        Can Catapult fire with only camps in play? [1]
        Must I have someone to launch with Catapult? [1]
        I have no people left but enough water, can I still fire the Catapult at his camp? [1]
        My opponent used Catapult with an empty board and said he simply loses nobody, is that legal? [1]
        It is my first turn and nobody is in my columns yet, can I shoot with Catapult? [1]
      de: |
        Kann ich das Katapult ohne Person nutzen? [1]
        Was brauche ich für das Katapult? [1]
        Muss ich für das Katapult jemanden opfern? [1]
        Geht das Katapult bei leerem Spielfeld? [1]
    words:
      en: sacrifice, no people, empty board, launch, ammo
      de: Katapult, Person, Fähigkeit, opfern, Voraussetzung
  - digest: 970a5c51ea63
    title:
      en: Minimum ability cost
      de: Mindestkosten der Fähigkeit
    questions:
      en: |
        Can Command Post be free? [1]
        What is the minimum cost of Command Post? [1]
        Do I always pay at least one water for Command Post? [1]
        Can Command Post's cost go below zero? [1]
        Do I get water back from a big Command Post discount? [1]
        Can Command Post cost 0? [1]
        How cheap can Command Post get? [1]
        Is there a floor on Command Post's discount? [1]
        Can I use a fully discounted Command Post with no water? [1]
        Can Command Post have a negative cost? [1]
        My discount covers the whole price of Command Post, do I really get to use it for nothing? [1]
        My Command Post reduction is bigger than its cost, do I gain the difference in water? [1]
        My opponent insists that Command Post always costs at least one water, is he right? [1]
      de: |
        Kann der Kommandoposten kostenlos sein? [1]
        Was kostet der Kommandoposten mindestens? [1]
        Können die Kosten des Kommandopostens unter null fallen? [1]
        Muss ich für den Kommandoposten immer ein Wasser zahlen? [1]
    words:
      en: free, zero water, discount, minimum, reduction
      de: Kommandoposten, Kosten, null, kostenlos, Rabatt
  - digest: c05192e07506
    title:
      en: State of the rebuilt camp
      de: Zustand des wiederaufgebauten Lagers
    questions:
      en: |
        Does a camp rebuilt by Construction Yard come back damaged? [1]
        Can I use a camp right after Construction Yard flips it? [1]
        Does Construction Yard bring a camp back at full health? [1]
        Do I have to restore a camp after Construction Yard revives it? [1]
        Must a camp wait a turn after Construction Yard? [1]
        Is the camp flipped by Construction Yard ready? [1]
        Is the camp flipped by Construction Yard undamaged? [1]
        In what state does Construction Yard return a camp? [1]
        Is a Construction Yard camp placed upright or sideways? [1]
        Does a base revived by Construction Yard work at once? [1]
        I brought my destroyed base back with Construction Yard, can I pay for its power this same turn? [1]
        My friend says the camp I rebuilt with Construction Yard must stay sideways, is that true? [1]
        After Construction Yard flipped my camp back over, will a single hit destroy it again? [1]
      de: |
        Kommt ein Lager durch den Bauhof unbeschädigt zurück? [1]
        Ist das vom Bauhof umgedrehte Lager sofort bereit? [1]
        Muss ich ein Lager nach dem Bauhof noch reparieren? [1]
        Darf ich das Lager nach dem Bauhof im selben Zug nutzen? [1]
    words:
      en: rebuild, revive, full health, bring back, destroyed base
      de: Bauhof, umgedrehtes Lager, unbeschädigt, bereit, wiederaufbauen
  - digest: 5baddab7184e
    title:
      en: People around the advancing camp
      de: Personen beim vorrückenden Lager
    questions:
      en: |
        Can I play a person behind Juggernaut? [1]
        Does Juggernaut protect people behind it? [2]
        Can I still put someone in front of Juggernaut after it moves? [1]
        Where does Juggernaut go when it is destroyed? [4]
        Can a person switch sides of Juggernaut? [3]
        Where can people go once Juggernaut has advanced once? [1]
        Can I have people on both sides of Juggernaut? [1]
        Can a person behind Juggernaut be damaged or injured? [2]
        Can a new person push another past Juggernaut? [3]
        Does a destroyed Juggernaut return to the camp row? [4]
        What happens to people in the column when Juggernaut dies? [4]
        My Juggernaut has rolled forward one step and my guy is behind it, can my opponent shoot him? [2]
        Juggernaut got destroyed halfway up the column, do I flip it there or move it back? [4]
        I have someone behind my Juggernaut and want a new person in that spot, can the first move in front? [3]
      de: |
        Darf ich eine Person hinter den Juggernaut spielen? [1]
        Schützt der Juggernaut Personen hinter sich? [2]
        Wohin kommt der zerstörte Juggernaut? [4]
        Kann eine Person auf die andere Seite des Juggernauts geschoben werden? [3]
    words:
      en: moving camp, shield, cover, truck, middle slot, lane
      de: Juggernaut, vorrücken, geschützt, Lagerreihe, Spalte, dahinter, Deckung
  - digest: d889da4ed114
    title:
      en: Needing a person
      de: Benötigte Person
    questions:
      en: |
        Can I use Labor Camp without any people? [1]
        Do I need a person for Labor Camp? [1]
        Can I repair with Labor Camp without a sacrifice? [1]
        Can I skip the person part of Labor Camp? [1]
        Does Labor Camp work on an empty board? [1]
        What does Labor Camp require? [1]
        When can I not use Labor Camp? [1]
        Is the person for Labor Camp optional? [1]
        Can Labor Camp be activated with only camps in play? [1]
        Must I have someone to give up for Labor Camp? [1]
        My people were all wiped out and a base is damaged, can I still use Labor Camp? [1]
        My opponent activated Labor Camp with nobody in his columns, is he allowed to take the effect? [1]
        I have only my three camps on the table, do I have to play someone before using Labor Camp? [1]
      de: |
        Kann ich das Arbeitslager ohne Person nutzen? [1]
        Was brauche ich für das Arbeitslager? [1]
        Muss ich für das Arbeitslager jemanden opfern? [1]
        Geht das Arbeitslager bei leerem Spielfeld? [1]
    words:
      en: Labour Camp, sacrifice, no people, empty board, requirement
      de: Arbeitslager, Person, Fähigkeit, opfern, Voraussetzung
  - digest: 9aecc1ba237e
    title:
      en: The opponent's choice
      de: Die Wahl des Gegners
    questions:
      en: |
        Who chooses the effect of Mercenary Camp? [1]
        Can my opponent pick the discard for Mercenary Camp with only one card? [2]
        Can I force my opponent to discard with Mercenary Camp? [1]
        What happens with Mercenary Camp if my opponent has no cards? [2]
        How many cards must be discarded for Mercenary Camp? [2]
        Does the opponent decide for Mercenary Camp? [1]
        Does Mercenary Camp's owner pick the option? [1]
        How many hand cards are needed for Mercenary Camp's discard option? [2]
        Is a partial discard allowed for Mercenary Camp? [2]
        Can I discard for Mercenary Camp with exactly two cards? [2]
        I used Mercenary Camp and my friend with an empty hand says he chooses to discard, can he? [2]
        We are arguing over who picks between the two options on Mercenary Camp, is it me or my opponent? [1]
        Mercenary Camp was used against me and I hold one card, can I just throw that one away? [2]
      de: |
        Wer entscheidet beim Söldnerlager? [1]
        Darf der Gegner beim Söldnerlager mit nur einer Karte abwerfen? [2]
        Was gilt beim Söldnerlager, wenn der Gegner keine Handkarten hat? [2]
        Wie viele Karten wirft man beim Söldnerlager ab? [2]
    words:
      en: who decides, empty hand, one card, option, partial discard
      de: Söldnerlager, Gegner wählt, abwerfen, Handkarten, leere Hand
  - digest: a721a4c1b543
    title:
      en: Needing a person
      de: Eine Person ist nötig
    questions:
      en: |
        Can I use Mulcher with no people in play? [1]
        Do I need someone to sacrifice for Mulcher? [1]
        Can I draw with Mulcher without losing a person? [1]
        Can I skip the person part of Mulcher? [1]
        Does Mulcher work on an empty board? [1]
        What do I need to use Mulcher's ability? [1]
        Is a person required for Mulcher? [1]
        Can Mulcher be activated with only camps on my side? [1]
        When am I not allowed to use Mulcher? [1]
        Can I feed Mulcher a camp instead of a person? [1]
        All my people are dead and I have Mulcher. Can I use it anyway and just take the benefit? [1]
        It's my first turn and I haven't played anyone yet. Is my Mulcher camp usable already? [1]
        My opponent used Mulcher with nobody on his side, saying you do as much as you can. Is that right? [1]
      de: |
        Kann ich den Mulcher ohne Personen nutzen? [1]
        Was brauche ich für den Mulcher? [1]
        Muss ich für den Mulcher jemanden opfern? [1]
        Geht der Mulcher, wenn ich nur Lager habe? [1]
    words:
      en: sacrifice, empty board, requirement, no people, activate
      de: Mulcher, Person, Fähigkeit, Häcksler, opfern, Voraussetzung
  - digest: 0f5953cce9e2
    title:
      en: Which people count
      de: Welche Personen zählen
    questions:
      en: |
        Do punks count for Nest of Spies? [1]
        Can two punks activate Nest of Spies? [1]
        Does one punk plus one normal person work for Nest of Spies? [1]
        Do the people for Nest of Spies have to be played from my hand? [1]
        Does a punk from junking count toward Nest of Spies? [1]
        Which people count for Nest of Spies? [1]
        How many people does Nest of Spies need? [1]
        Are face-down people valid for Nest of Spies? [1]
        Must the two Nest of Spies people be of a certain kind? [1]
        Is a single person enough for Nest of Spies? [1]
        I junked two cards for two punks this turn. Does that meet the condition on my Nest of Spies? [1]
        I played one real person and gained a punk. My opponent says Nest of Spies ignores punks, is he right? [1]
        One card just gave me several face-down guys at once. Can I fire Nest of Spies off those alone? [1]
      de: |
        Zählen Punks für das Spionagenest? [1]
        Reichen zwei Punks für Nest of Spies? [1]
        Welche Personen zählen für das Spionagenest? [1]
        Wie viele Personen braucht das Spionagenest? [1]
    words:
      en: condition, requirement, face-down cards, trigger, two units
      de: Spionagenest, Personen, Punks, Bedingung, verdeckte Karten
  - digest: b4db60df4e4a
    title:
      en: Advancing events
      de: Ereignisse vorrücken
    questions:
      en: |
        Can Omen Clock move my opponent's event? [2]
        Can Omen Clock advance an event if the next slot is taken? [1]
        Who gets the effect if I set off an enemy event with Omen Clock? [3]
        Can Omen Clock make an event go off early? [3]
        Can Omen Clock jump one event over another? [1]
        When may Omen Clock advance an event? [1]
        Does Omen Clock push the event in front along too? [1]
        Is Omen Clock limited to my own event queue? [2]
        Does an event activated by Omen Clock change owner? [3]
        Can I steal an event with Omen Clock? [3]
        I have events on spaces 1 and 2. Can I use Omen Clock on the one sitting on space 2? [1]
        I used Omen Clock to trigger my opponent's Raiders during my turn. Whose camp takes the hit? [3]
        My opponent's event would do nothing right now, so I want to hurry it with Omen Clock. Is that allowed? [2]
      de: |
        Darf die Omen-Uhr gegnerische Ereignisse vorrücken? [2]
        Geht die Omen-Uhr, wenn das Feld davor besetzt ist? [1]
        Wem gehört ein mit der Omen-Uhr ausgelöstes Ereignis? [3]
        Kann die Omen-Uhr ein Ereignis überspringen lassen? [1]
    words:
      en: speed up, move forward, trigger early, blocked slot, enemy event, owner
      de: Omen-Uhr, Ereignis vorrücken, Warteschlange, beschleunigen, auslösen, gegnerisches Ereignis
  - digest: 76eb3e1c541b
    title:
      en: Water costs to pay
      de: Zu zahlende Wasserkosten
    questions:
      en: |
        Is the person free with Parachute Base? [1]
        Do I pay for the ability when I use Parachute Base? [1]
        How much water does Parachute Base cost in total? [1]
        Does Parachute Base give a discount? [1]
        Can I use Parachute Base if I can only afford the person? [1]
        Which costs must I pay for Parachute Base? [1]
        Do I pay the play cost of a parachuted person? [1]
        Is the ability free after a Parachute Base drop? [1]
        Do I pay both water costs with Parachute Base? [1]
        Does Parachute Base waive any water? [1]
        I am dropping in a person costing one, whose ability costs two, with Parachute Base. How much water is that? [1]
        My opponent used Parachute Base to play an expensive person without paying anything. Is that how it works? [1]
        I paid for my person through Parachute Base and have no water left. Does his ability still go off for free? [1]
      de: |
        Ist die Person bei der Fallschirmbasis kostenlos? [1]
        Muss ich bei der Fallschirmbasis die Fähigkeit bezahlen? [1]
        Wie viel Wasser kostet die Fallschirmbasis insgesamt? [1]
        Zahle ich bei Parachute Base beide Kosten? [1]
    words:
      en: free, discount, airdrop, total price, both costs
      de: Fallschirmbasis, Wasserkosten, Fähigkeit, kostenlos, bezahlen
  - digest: d76e19d5926d
    title:
      en: The person entering play
      de: Die neu ins Spiel kommende Person
    questions:
      en: |
        Do enter-play effects trigger with Training Camp? [2]
        Can I move the person from Training Camp to another spot? [1]
        Does a Training Camp person count for Nest of Spies? [3]
        Does Training Camp count as putting a person into play for Transplant Lab? [3]
        What happens if Training Camp gives me Wounded Soldier? [2]
        Where does the Training Camp person go? [1]
        Does the Training Camp person keep the same position? [1]
        When is a "when this enters play" trait resolved with Training Camp? [2]
        Does Vanguard's entry effect work through Training Camp? [2]
        Does Argo Yesky's entry effect happen with Training Camp? [2]
        Which camps' conditions does Training Camp help meet? [3]
        I used Training Camp and the card turned out to be Vanguard. Do I get his bonus for entering play? [2]
        Training Camp gave me a valuable person in the front row. Can I put her in the back instead? [1]
        I played one person from hand and got another through Training Camp. Is that two for Nest of Spies? [3]
      de: |
        Wohin kommt die Person beim Trainingslager? [1]
        Werden Ins-Spiel-kommen-Effekte beim Trainingslager ausgelöst? [2]
        Zählt die Person aus dem Trainingslager für das Spionagenest? [3]
        Zählt das Trainingslager für das Transplantationslabor? [3]
    words:
      en: flip a punk, on-play effect, ETB, position, slot, trigger
      de: Trainingslager, ins Spiel kommen, gleicher Platz, Punk umdrehen, Ausspieleffekt
  - digest: ecef9bc48868
    title:
      en: Which people count
      de: Welche Personen zählen
    questions:
      en: |
        Do punks count for Transplant Lab? [1]
        Can two punks activate Transplant Lab? [1]
        Does one punk plus one normal person work for Transplant Lab? [1]
        Do the people for Transplant Lab have to come from my hand? [1]
        Does a punk from junking count toward Transplant Lab? [1]
        Which people count for Transplant Lab? [1]
        How many people does Transplant Lab need? [1]
        Are face-down people valid for Transplant Lab? [1]
        Must the two Transplant Lab people be of a certain kind? [1]
        Is a single person enough for Transplant Lab? [1]
        I gained two punks this turn and played no real people. Can I use my Transplant Lab now? [1]
        I paid for one person and junked a card for a punk. Does that satisfy the Transplant Lab's condition? [1]
        My opponent says only face-up people count for my Transplant Lab. Is she right about that? [1]
      de: |
        Zählen Punks für das Transplantationslabor? [1]
        Reichen zwei Punks für Transplant Lab? [1]
        Welche Personen zählen für das Transplantationslabor? [1]
        Wie viele Personen braucht das Transplantationslabor? [1]
    words:
      en: condition, requirement, face-down cards, trigger, two units
      de: Transplantationslabor, Personen, Punks, Bedingung, verdeckte Karten
  - digest: d3c1e666fb74
    title:
      en: Which events count
      de: Welche Ereignisse zählen
    questions:
      en: |
        Do Raiders count for Watchtower? [1]
        Do instant events count for Watchtower? [1]
        Can I use Watchtower after my raid goes off? [1]
        Does Watchtower need an event card from the deck? [1]
        Is Raiders an event as far as Watchtower is concerned? [1]
        Which events count for Watchtower? [1]
        Does a resolved raid enable Watchtower? [1]
        Does a zero-bomb event meet Watchtower's condition? [1]
        Must the event for Watchtower have waited in the queue? [1]
        Are Raiders excluded from Watchtower? [1]
        My Raiders hit this turn and no other event happened. Does that let me use my Watchtower camp? [1]
        I played an event that resolves immediately without entering the queue. Is that good enough for Watchtower? [1]
        My opponent says Raiders is a special card and not a real event for Watchtower. Who is right? [1]
      de: |
        Zählen die Plünderer für den Wachturm? [1]
        Zählen Sofortereignisse für den Wachturm? [1]
        Welche Ereignisse zählen für den Wachturm? [1]
        Kann ich den Wachturm nach einem Überfall nutzen? [1]
    words:
      en: raid, instant event, zero event, condition, resolved, trigger
      de: Wachturm, Plünderer, Ereignis, Überfall, Sofortereignis, Bedingung
  - digest: 30b06db48125
    title:
      en: Effects that ignore protection
      de: Effekte, die Schutz ignorieren
    questions:
      en: |
        Can a plain attack icon hit a protected card? [1]
        Does "any" let me hit a protected card? [2]
        Do effects that say "all" hit people in the back row? [2]
        Can "one of" target a card behind another? [2]
        How can I get past blockers? [2]
        Does protection stop every kind of attack? [2]
        What can attack icons target on their own? [1]
        Must the target be unprotected if the card shows only an icon? [1]
        Which words on a card ignore protection? [2]
        Can I pick a guarded camp when the card says any? [2]
        Does card text override the normal targeting rule? [2]
        My ability says damage any card and the one I want is behind a punk. Can I shoot it anyway? [2]
        An event says to injure all people. My opponent claims his back row is protected and safe, is it? [2]
        My card just shows the damage symbol with no other words. Can I aim it at a covered camp? [1]
      de: |
        Kann ein einfaches Angriffssymbol geschützte Karten treffen? [1]
        Ignoriert "beliebig" den Schutz? [2]
        Treffen Effekte mit "alle" auch geschützte Personen? [2]
        Welche Wörter auf Karten umgehen den Schutz? [2]
    words:
      en: targeting, bypass blockers, back row, covered, damage, injure, destroy
      de: ungeschützt, Schutz ignorieren, beliebig, alle, Ziel wählen, hintere Reihe
  - digest: dddc7e8ad8d3
    title:
      en: Meaning of enemy
      de: Bedeutung von Feind
    questions:
      en: |
        Do camps count as enemies? [1]
        What does enemy mean on a card? [1]
        Does "all enemies" hit camps? [1]
        Are my opponent's punks enemies? [1]
        Can I target a base with an effect that says enemy? [1]
        Which cards are enemies? [1]
        Does enemy refer to people only? [1]
        Does enemy mean the opposing player? [1]
        Can my own people count as enemies? [1]
        Is an unprotected camp an unprotected enemy? [1]
        My card hits all unprotected enemies and two of his camps are wide open. Do those get hit too? [1]
        An event destroys all damaged enemies and my opponent has a sideways camp. Is that camp destroyed as well? [1]
        My opponent has no people left and my ability targets an enemy. Can I pick a camp instead? [1]
      de: |
        Zählen Lager als Feinde? [1]
        Was bedeutet Feind auf einer Karte? [1]
        Trifft "alle Feinde" auch Lager? [1]
        Sind gegnerische Punks Feinde? [1]
    words:
      en: enemies, bases, definition, foe, opposing units
      de: Feind, Personen, Lager, Gegner, Basis
  - digest: 405cf4e5ba6a
    title:
      en: Looking at discards
      de: Abgeworfene Karten ansehen
    questions:
      en: |
        Can I look through the discard pile? [2]
        Can I see what my opponent just junked? [1]
        Can I check whether a card has already been played? [2]
        Does my opponent have to show me the cards they discard? [1]
        Is the discard pile open information? [2]
        When may I examine my opponent's discards? [1]
        Can I read a card as it is thrown away? [1]
        Can I search discards from previous turns? [2]
        What does No Dumpster Diving mean? [2]
        May I count cards by going through the discards? [2]
        I can't remember whether the big event has already gone. Can I flip through the discard pile to check? [2]
        My opponent quickly tossed three cards this turn and I didn't see them. May I pick them up and read them? [1]
        I want to look again at a card my friend junked two turns ago. Am I allowed to dig it out? [2]
      de: |
        Darf ich den Ablagestapel durchsehen? [2]
        Darf ich sehen, was mein Gegner gerade abwirft? [1]
        Darf ich nachschauen, ob eine Karte schon gespielt wurde? [2]
        Muss der Gegner abgeworfene Karten zeigen? [1]
    words:
      en: graveyard, search, browse, card counting, public information, junked
      de: Ablagestapel, abwerfen, ansehen, durchsuchen, nachschauen
  - digest: c29af709907f
    title:
      en: Targeting your own cards
      de: Eigene Karten als Ziel
    questions:
      en: |
        Can I damage my own cards? [1]
        Can I kill my own punk on purpose? [1]
        Can I destroy my own camp? [1]
        Can I heal my opponent's cards? [2]
        Do I have to injure my own person if the opponent has none? [1]
        What if a card tells me to destroy one of my own people? [1]
        Is friendly fire allowed? [1]
        Can I use negative effects on my own side? [1]
        When may a harmful ability hit my own cards? [1]
        Can I aim an attack icon at my own people? [1]
        Can I restore an enemy person or camp? [2]
        I want to shoot my own punk to get it out of the way. Can I point a damage effect at it? [1]
        I would like to restore my opponent's damaged person just to make it not ready. Is that allowed? [2]
        My ability says to destroy one of my people, but my friend says you can never hurt your own. Which applies? [1]
      de: |
        Darf ich meine eigenen Karten beschädigen? [1]
        Darf ich meinen eigenen Punk zerstören? [1]
        Was gilt, wenn eine Karte verlangt, eigene Personen zu zerstören? [1]
        Darf ich gegnerische Karten heilen? [2]
    words:
      en: self-damage, attack myself, sacrifice, heal enemy, restore, injure, destroy
      de: eigene Karten, negative Effekte, Eigenbeschuss, selbst beschädigen, Gegner heilen, opfern
  - digest: 6cb526376880
    title:
      en: Hand size
      de: Anzahl der Handkarten
    questions:
      en: |
        How many cards can I hold? [1]
        Is there a hand limit? [1]
        Do I have to discard at the end of my turn? [1]
        Can I keep drawing with a big hand? [1]
        Can I hoard cards? [1]
        What is the maximum hand size? [1]
        Can I have too many cards in hand? [1]
        Must I discard down to a certain number? [1]
        Is there a cap on cards kept between turns? [1]
        Can I hold more than seven cards? [1]
        I have eleven cards in my hand and my turn is ending. Do I need to throw some of them away? [1]
        My opponent keeps buying cards and never plays them. Is there a point where he has to stop? [1]
        I started with five cards and now have eight. Am I allowed to hold more than my starting hand? [1]
      de: |
        Gibt es ein Handkartenlimit? [1]
        Wie viele Karten darf ich auf der Hand haben? [1]
        Muss ich am Zugende abwerfen? [1]
        Darf ich beliebig viele Karten sammeln? [1]
    words:
      en: maximum cards, discard down, hoard, cap, too many cards
      de: Handlimit, Handkarten, Obergrenze, horten, abwerfen
  - digest: 34b203ac3539
    title:
      en: Hidden side of punks
      de: Verdeckte Seite der Punks
    questions:
      en: |
        Can I look at my own punks? [1]
        Can I see which card my punk is when I place it? [1]
        Can my opponent check what is under my punk? [1]
        Am I allowed to peek at face-down people? [1]
        Does anyone know what card a punk really is? [1]
        Is the other side of a punk secret? [1]
        Does No Peeking apply to both players? [1]
        May I turn a punk over to read it? [1]
        Can I look at an enemy punk? [1]
        Are punks hidden from their owner too? [1]
        I just took a card off the deck as a punk and I'm curious what it is. Can I have a look? [1]
        I want to return one of my two punks to hand. May I check both first and pick the better? [1]
        My opponent keeps lifting his face-down guys to read them, saying they're his cards. Is that allowed? [1]
      de: |
        Darf ich mir meine Punks ansehen? [1]
        Darf der Gegner unter meinen Punk schauen? [1]
        Sehe ich die Karte, wenn ich einen Punk auslege? [1]
        Ist die Vorderseite eines Punks geheim? [1]
    words:
      en: face-down card, secret, hidden information, check, flip over
      de: Punk, ansehen, verdeckte Karte, spicken, geheim
  - digest: b7ca9498a11f
    title:
      en: Argo's trait and punks
      de: Argos Eigenschaft und Punks
    questions:
      en: |
        Do punks get Argo Yesky's ability? [2]
        Can a new punk use Argo's ability right away? [3]
        Does Argo's trait come back after he is healed? [1]
        Does Argo's trait work while he is damaged? [1]
        Can my face-down people attack thanks to Argo? [2]
        What happens when Argo Yesky is restored? [1]
        Is Argo's passive lost for good once he is hit? [1]
        Do punks count as people for Argo Yesky? [2]
        Do punks enter play not ready with Argo out? [3]
        Do I need to mark new punks while I have Argo? [3]
        I played Argo Yesky and gained a punk. Can that punk use his ability in the very same turn? [3]
        My Argo was turned sideways and I have just repaired him. Do my other people get his ability again? [1]
        My opponent says punks never have abilities, even with Argo Yesky on my side. Is she right about that? [2]
      de: |
        Bekommen Punks die Fähigkeit von Argo Yesky? [2]
        Darf ein neuer Punk Argos Fähigkeit sofort nutzen? [3]
        Wirkt Argos Eigenschaft nach dem Heilen wieder? [1]
        Kommen Punks mit Argo nicht bereit ins Spiel? [3]
    words:
      en: healed, passive, summoning sickness, shared ability, repaired
      de: Argo Yesky, Eigenschaft, Punks, nicht bereit, wiederherstellen, geheilt
  - digest: 3e0476838ad9
    title:
      en: Destroying himself
      de: Sich selbst zerstören
    questions:
      en: |
        Can the Cult Leader sacrifice himself? [1]
        Can I use the Cult Leader if he is my only person? [1]
        Does the Cult Leader have to kill a different person? [1]
        Does the Cult Leader count as one of my people for his own ability? [1]
        Do I need a punk to use the Cult Leader? [1]
        Can the Cult Leader destroy himself? [1]
        Is the Cult Leader a legal target for his own effect? [1]
        Can the Cult Leader self-destruct? [1]
        May I discard the Cult Leader to pay for his ability? [1]
        Can I spare my other people and lose the Cult Leader instead? [1]
        The Cult Leader is the last person on my side. Can I still use him by destroying him? [1]
        I have the Cult Leader and a valuable Sniper out. Must the Sniper die, or can the Leader take himself? [1]
        My opponent killed off his own Cult Leader with its ability to finish my camp. Is that a legal move? [1]
      de: |
        Kann sich der Kultführer selbst zerstören? [1]
        Darf ich den Kultführer nutzen, wenn er meine einzige Person ist? [1]
        Muss der Kultführer jemand anderen opfern? [1]
        Ist der Cult Leader ein gültiges Ziel für sich selbst? [1]
    words:
      en: sacrifice, self-destruct, kill, target itself, suicide
      de: Kultführer, selbst zerstören, opfern, Selbstopfer
  - digest: 75e496bb936b
    title:
      en: Moving events back
      de: Ereignisse zurückschieben
    questions:
      en: |
        What happens if Doomsayer pushes an event that is already in the last slot? [1]
        Can Doomsayer knock an event off the queue? [1]
        Can I play Doomsayer if my opponent has no events? [2]
        What does Doomsayer do when the enemy event queue is full? [1]
        Does Doomsayer have to delay something to be played? [2]
        Does an event move if Doomsayer finds no room behind it? [1]
        Does Doomsayer discard an event that can't move back? [1]
        Can Doomsayer put two events in one space? [1]
        Is Doomsayer playable when no event can be moved? [2]
        Can I put Doomsayer into play without its delay effect doing anything? [2]
        I played Doomsayer and my opponent's event is on space 3. Does it go away or just stay there? [1]
        My opponent has nothing in her event queue but I need a body. Can I play Doomsayer anyway? [2]
        The enemy has events on spaces 2 and 3 when I play Doomsayer. Does the one on 2 get pushed? [1]
      de: |
        Was passiert beim Doomsayer, wenn hinter dem Ereignis kein Platz ist? [1]
        Kann der Doomsayer ein Ereignis aus der Warteschlange schieben? [1]
        Darf ich den Doomsayer spielen, wenn der Gegner keine Ereignisse hat? [2]
        Muss der Doomsayer ein Ereignis verschieben können? [2]
    words:
      en: delay, push back, full queue, last slot, blocked, postpone
      de: Doomsayer, Ereignis, zurückschieben, Untergangsprophet, verzögern, Warteschlange
  - digest: 3e3e5a9e3552
    title:
      en: Karli's trait and readiness
      de: Karlis Eigenschaft und Bereitschaft
    questions:
      en: |
        Can Karli Blaze use her ability the turn I play her? [2]
        Does Karli's trait apply to herself? [2]
        Can Karli attack right after being healed? [2]
        Does Karli's trait work again once she is restored? [1]
        How does Karli Blaze work with Training Camp? [3]
        When does Karli Blaze's trait take effect? [1]
        Is Karli's passive active as soon as she enters play? [1]
        Does Karli come into play ready? [2]
        Is Karli ready when restored? [2]
        Can people flipped by Training Camp act at once with Karli out? [3]
        I just paid for Karli Blaze and have one water left. Can she use her own ability straight away? [2]
        My Karli was damaged and I repaired her this turn. Is she able to attack now or must she wait? [2]
        I restored Karli and then played a new person in the same turn. Does her trait already work for him? [1]
        I have Karli out and flipped someone over with Training Camp. May I use that person immediately? [3]
      de: |
        Darf Karli Blaze ihre Fähigkeit sofort nach dem Ausspielen nutzen? [2]
        Ist Karli nach dem Heilen bereit? [2]
        Ab wann wirkt Karlis Eigenschaft? [1]
        Wie wirkt Karli mit dem Trainingslager? [3]
    words:
      en: haste, summoning sickness, healed, passive, act immediately
      de: Karli Blaze, Eigenschaft, bereit, wiederherstellen, Trainingslager, sofort einsetzen
  - digest: 6cb91b4bcf34
    title:
      en: Cost and wording of copied abilities
      de: Kosten und Wortlaut kopierter Fähigkeiten
    questions:
      en: |
        Do I have to pay water when Mimic copies an ability? [1]
        Is Mimic's copy free? [1]
        Who takes the damage when Mimic copies a self-damaging ability? [2]
        Can Mimic make an enemy card hurt itself? [2]
        What does "this card" mean when Mimic copies it? [2]
        How much does it cost to use Mimic? [1]
        Who pays the water for the ability Mimic chooses? [1]
        Can Mimic copy an ability I can't afford? [1]
        Does Mimic suffer the drawback of a copied ability? [2]
        Is the original card damaged when Mimic copies "damage this card"? [2]
        My Mimic is copying an ability that costs two water. Do I pay the two or is it free? [1]
        I copied my opponent's person whose ability says to damage this card. Does his card or my Mimic turn sideways? [2]
        I am out of water but my Mimic is ready. Can it still copy an enemy's expensive attack? [1]
      de: |
        Muss ich beim Mimic die Wasserkosten zahlen? [1]
        Was kostet das Kopieren mit dem Mimic? [1]
        Wer bekommt den Schaden, wenn der Mimic "beschädige diese Karte" kopiert? [2]
        Worauf bezieht sich "diese Karte" beim Mimic? [2]
    words:
      en: imitate, clone, self-damage, free, drawback, price
      de: Mimic, Wasserkosten, kopieren, Nachahmer, Eigenschaden
  - digest: 0a9a59c609fe
    title:
      en: Targeting protected camps
      de: Geschützte Lager als Ziel
    questions:
      en: |
        Can Molgur Stang destroy a protected camp? [1]
        Do people in front of a camp stop Molgur Stang? [1]
        Can I choose which enemy camp Molgur hits? [1]
        Can Molgur target one of my own camps? [1]
        Can a punk block Molgur Stang? [1]
        What does "any" mean on Molgur Stang? [1]
        Which camps can Molgur Stang target? [1]
        Does Molgur ignore protection? [1]
        Must Molgur's target be unprotected? [1]
        Can Molgur reach a base behind two people? [1]
        My opponent's last camp has two people in front of it. Can my Molgur Stang still take it out? [1]
        I put a punk before each of my camps to be safe from Molgur. Does that actually help me? [1]
        One enemy camp is exposed and a better one is guarded. Does Molgur Stang have to pick the exposed one? [1]
      de: |
        Kann Molgur Stang ein geschütztes Lager zerstören? [1]
        Was bedeutet "beliebig" bei Molgur Stang? [1]
        Halten Personen vor dem Lager Molgur auf? [1]
        Darf Molgur ein eigenes Lager wählen? [1]
    words:
      en: base, bypass blockers, ignore protection, guarded, target
      de: Molgur Stang, Lager, geschützt, beliebig, Basis, Schutz umgehen
  - digest: 42e86487889e
    title:
      en: Returning a Punk to hand
      de: Punk auf die Hand nehmen
    questions:
      en: |
        What happens when a punk is returned to my hand? [1]
        Can I look at a punk once it is in my hand? [1]
        Can I play a picked-up punk as the card on its front? [1]
        Does a bounced punk go back on the deck? [1]
        Is a punk still a punk after I take it back? [1]
        Does a Punk in hand become a normal card? [1]
        Do I keep a Punk that an effect puts into my hand? [1]
        Can I junk a card that used to be my Punk? [1]
        Does a returned Punk stay face down? [1]
        What if the Punk I pick up turns out to be an event? [1]
        An effect sent my punk back to my hand and it's a really strong person. Can I play it normally? [1]
        I picked up a face-down guy from my column and my opponent says it belongs on the deck. Does it? [1]
        I took a punk into my hand and want to put it back out as a punk. Is it still one? [1]
      de: |
        Was passiert, wenn ich einen Punk auf die Hand nehme? [1]
        Darf ich den zurückgenommenen Punk ansehen? [1]
        Kann ich den Punk danach als normale Karte spielen? [1]
        Bleibt ein Punk auf der Hand ein Punk? [1]
    words:
      en: bounce, pick up, take back, return, face-down person
      de: Punk, Hand, normale Karte, zurücknehmen, aufdecken
  - digest: 5435a1ab08a1
    title:
      en: Returning people to hand
      de: Personen zurück auf die Hand
    questions:
      en: |
        Can Rescue Team pick itself up? [1]
        Does a damaged person come back healthy after Rescue Team returns it? [2]
        Can Rescue Team return a punk? [3]
        Do I get to see and keep the punk that Rescue Team takes back? [3]
        Does a card replayed after Rescue Team count as a new card? [2]
        Is Rescue Team a legal target for its own ability? [1]
        Must Rescue Team return another person? [1]
        Do cards returned by Rescue Team remember their previous state? [2]
        Does damage stay on a card Rescue Team bounced? [2]
        What does a Punk become when Rescue Team returns it? [3]
        I used Rescue Team on my injured Sniper and played him again. Does he come back sideways or upright? [2]
        Rescue Team is my only person and an enemy event is about to wipe it out. Can it save itself? [1]
        I took a punk back with Rescue Team and it's an event card. Can I play it as that event? [3]
      de: |
        Kann sich das Rettungsteam selbst zurücknehmen? [1]
        Ist eine vom Rettungsteam zurückgeholte Karte noch beschädigt? [2]
        Kann das Rettungsteam Punks auf die Hand holen? [3]
        Was wird aus einem Punk, den das Rettungsteam zurückholt? [3]
    words:
      en: bounce, pick up, replay, reset damage, heal, take back
      de: Rettungsteam, zurücknehmen, Hand, Punk, neu ausspielen, Schaden weg
  - digest: 508d6e0fff5f
    title:
      en: The opponent's return damage
      de: Gegenschaden des Gegners
    questions:
      en: |
        When does my opponent hit back after I use Vanguard? [1]
        Does the Vanguard counterattack have to hit Vanguard? [1]
        Can the return damage from Vanguard hit a protected card? [1]
        Who wins if Vanguard destroys the last camp and the counterattack would destroy mine? [2]
        Can Vanguard cause a draw? [2]
        Does the opponent's Vanguard damage happen during my turn? [1]
        Can my opponent save the Vanguard damage for later? [1]
        Do normal targeting rules apply to the Vanguard retaliation? [1]
        Does the opponent still deal damage if Vanguard destroys their last camp? [2]
        Do I win immediately with Vanguard's hit? [2]
        We each have one damaged camp left and I finish his with Vanguard. Does he still get to hit mine? [2]
        I used Vanguard and want to play a blocker before my opponent strikes back. Is there time for that? [1]
        After my Vanguard attack, my opponent wants to hit a camp behind my people. Is she allowed to? [1]
      de: |
        Wann macht der Gegner beim Vanguard seinen Schaden? [1]
        Darf der Gegenschaden beim Vanguard geschützte Karten treffen? [1]
        Gewinne ich sofort, wenn Vanguard das letzte Lager zerstört? [2]
        Kann es durch Vanguard ein Unentschieden geben? [2]
    words:
      en: counterattack, retaliation, hit back, tie, final blow
      de: Vanguard, Schaden, letztes Lager, Vorhut, Gegenangriff, zurückschlagen
  - digest: ebbbd48910ac
    title:
      en: Scope and timing of Vera's trait
      de: Umfang und Zeitpunkt von Veras Eigenschaft
    questions:
      en: |
        Does Vera Vosh work on camps? [2]
        Does Vera's trait apply to her own ability? [2]
        Can I reuse an ability I used before playing Vera? [1]
        Is Vera Vosh retroactive? [1]
        If I heal Vera mid-turn, can an already used card go again? [1]
        Does playing Vera ready my used cards? [1]
        Must Vera be active before I use the ability? [1]
        Which cards benefit from Vera Vosh? [2]
        Is Vera's passive only for people? [2]
        I used my camp, then played Vera Vosh in the same turn. Can I now fire that camp again? [1]
        Vera is the only person I have in play. Can she benefit from her own trait when she acts? [2]
        My opponent used a camp twice thanks to Vera, but I thought she only helps people. Who is right? [2]
      de: |
        Wirkt Vera Vosh auch auf Lager? [2]
        Gilt Veras Eigenschaft für sie selbst? [2]
        Wirkt Vera rückwirkend auf schon benutzte Fähigkeiten? [1]
        Darf ich nach Veras Heilung eine benutzte Karte noch mal einsetzen? [1]
    words:
      en: retroactive, use twice, double activation, passive, stay ready, bases
      de: Vera Vosh, Eigenschaft, Lager, Fähigkeit, rückwirkend, zweimal nutzen
  - digest: f3677f1cb4fc
    title:
      en: Queued events and Raiders
      de: Wartende Ereignisse und Raiders
    questions:
      en: |
        Does Zeto Khan speed up events I have already played? [1]
        Does Zeto Khan work with Raiders? [2]
        Do my waiting events go off when I play Zeto Khan? [1]
        Does a raid happen right away with Zeto Khan? [2]
        Does Zeto Khan help Raiders that are already in the queue? [1]
        Does Zeto Khan affect events already in my queue? [1]
        Is Zeto Khan's trait retroactive? [1]
        Do I need Zeto Khan in play before I play the event? [1]
        Do Raiders count as an event for Zeto Khan? [2]
        Does Zeto Khan change the timer on Raiders? [2]
        I had an event waiting in slot two and then played Zeto Khan, does it fire immediately? [1]
        I have Zeto Khan out and junked a card for a raid, does his effect apply to my Raiders? [2]
        My opponent played Zeto Khan and wants to resolve his whole event line at once, can he? [1]
      de: |
        Wirkt Zeto Khan auf Ereignisse, die schon in der Warteschlange liegen? [1]
        Gilt Zeto Khan auch für die Raiders? [2]
        Muss Zeto Khan vor dem Ereignis im Spiel sein? [1]
        Passiert ein Überfall mit Zeto Khan sofort? [2]
    words:
      en: instant event, retroactive, raid, countdown, timer, Zeto Kahn
      de: Zeto Khan, Ereignis, Warteschlange, Raiders, Plünderer, sofort, rückwirkend
  - digest: c610201f4322
    title:
      en: Hitting already damaged camps
      de: Treffer auf beschädigte Lager
    questions:
      en: |
        Does Bombardment destroy damaged camps? [1]
        Can Bombardment finish off a base? [1]
        Does Bombardment only hit undamaged camps? [1]
        Can I win the game with Bombardment? [1]
        Does Bombardment count as normal damage to camps? [1]
        What happens to an already damaged camp in a Bombardment? [1]
        Does a sideways camp survive Bombardment? [1]
        Is Bombardment a second hit on a damaged camp? [1]
        Can Bombardment destroy several camps at once? [1]
        Do I flip a damaged camp over after Bombardment? [1]
        My Bombardment went off and two of her camps were already turned sideways, are they both gone now? [1]
        My friend says Bombardment only damages and can never destroy his last camp, is that right? [1]
        All three of my bases are damaged and his Bombardment resolves next turn, will I lose them all? [1]
      de: |
        Zerstört Bombardment beschädigte Lager? [1]
        Trifft Bombardment nur unbeschädigte Lager? [1]
        Kann Bombardment mehrere Lager auf einmal zerstören? [1]
        Kann ich mit Bombardment gewinnen? [1]
    words:
      en: base, finish off, second hit, sideways, bombing, kill
      de: Bombardement, Lager, beschädigt, zerstört, Basis, zweiter Treffer
  - digest: 84880b4d1cf4
    title:
      en: Leaving people where they are
      de: Personen an ihrem Platz lassen
    questions:
      en: |
        Do I have to move my people for High Ground? [1]
        Can I leave everyone where they are with High Ground? [1]
        Can I move only some people with High Ground? [1]
        Is the rearranging on High Ground optional? [1]
        Can I use High Ground without changing my setup? [1]
        Can High Ground rearrange people back into the same positions? [1]
        Must every person end up in a new spot after High Ground? [1]
        May a person stay in its column with High Ground? [1]
        Does High Ground force me to swap cards around? [1]
        Does the same layout count as rearranging for High Ground? [1]
        High Ground just went off and I like my guys exactly where they stand, do I have to shuffle them around? [1]
        I only have one person when High Ground resolves, must it go to a different column? [1]
        I swapped two people for High Ground and left the rest, my opponent says all must move, do they? [1]
      de: |
        Muss ich bei High Ground meine Personen umstellen? [1]
        Darf bei High Ground alles stehen bleiben? [1]
        Darf ich bei High Ground nur einige Personen versetzen? [1]
        Ist das Umordnen bei High Ground freiwillig? [1]
    words:
      en: move, reposition, stay put, optional, swap, formation
      de: High Ground, Personen, umordnen, Position, umstellen, stehen bleiben
  - digest: fe165a080c65
    title:
      en: Who counts as all people
      de: Wer zu allen Personen zählt
    questions:
      en: |
        Does Radiation hurt my own people? [1]
        Does Radiation only hit the opponent? [1]
        Does Radiation affect cards in my hand? [1]
        Does Radiation hit protected people too? [1]
        Does Radiation hit punks? [1]
        What does all people mean on Radiation? [1]
        Does Radiation affect both players? [1]
        Can I spare my own side from Radiation? [1]
        Does Radiation hit people played after it was queued? [1]
        Does Radiation affect camps? [1]
        I played Radiation to wipe out his punks and now he says my guys get hurt as well, is that true? [1]
        I put a new person down while Radiation was waiting in the queue, is she hit when it goes off? [1]
        Radiation resolved and one of my people is standing behind another, is the one in the back safe? [1]
      de: |
        Trifft Radiation auch meine eigenen Personen? [1]
        Was heißt alle Personen bei Radiation? [1]
        Betrifft Radiation auch Handkarten? [1]
        Trifft Radiation auch geschützte Personen? [1]
    words:
      en: friendly fire, both players, everyone, my units, self damage, board wipe
      de: Strahlung, Radiation, alle Personen, eigene Leute, beide Spieler, Eigenschaden
  - digest: d01df87ccaad
    title:
      en: Repeated raids and advancing Raiders
      de: Mehrfache Überfälle und Vorrücken
    questions:
      en: |
        Can I raid more than once per turn? [2]
        Do Raiders move forward on their own? [3]
        Do I need another raid icon to advance my Raiders? [3]
        Do Raiders count as a normal event in the queue? [3]
        Can I junk several cards for raids in one turn? [2]
        Is there a limit on resolving the raid icon? [2]
        Can I use two raid effects in a row? [2]
        Do Raiders move up the event queue each turn? [3]
        Do Raiders advance along with my other events? [3]
        Where are the full rules for Raiders? [1]
        I have three cards with the raid symbol in my hand, can I use them all this turn to rush the attack? [2]
        My Raiders have been sitting in slot two since last turn and I have no raid icon, do they still move? [3]
        I already raided with my camp this turn and my opponent says a second raid is not allowed, is he right? [2]
      de: |
        Darf ich mehrmals pro Zug überfallen? [2]
        Rücken die Raiders von selbst vor? [3]
        Zählen die Raiders in der Warteschlange als normales Ereignis? [3]
        Gibt es ein Limit für das Überfall-Symbol? [2]
    words:
      en: raid twice, multiple raids, advance, automatically, countdown, limit
      de: Raiders, Überfall, Ereignis-Warteschlange, Plünderer, vorrücken, mehrmals
  - digest: 4090fd6d1ace
    title:
      en: Cards returned to hand
      de: Auf die Hand zurückgenommene Karten
    questions:
      en: |
        What happens to punks with Truce? [2]
        Are people still damaged when I replay them after Truce? [1]
        Can I play a punk returned by Truce as the card on its front? [2]
        Do I get to look at my punks after Truce? [2]
        Does Truce heal my people? [1]
        Do cards returned by Truce remember their previous situation? [1]
        Does a person replayed after Truce count as new? [1]
        Must people go back to their old spots after Truce? [1]
        Do Punks go to my hand or the deck with Truce? [2]
        Does a Punk returned by Truce become a regular card? [2]
        Can I replay a Punk as a Punk after Truce? [2]
        Truce went off while I had three face-down guys on the table, do I really get three new hand cards? [2]
        My wounded Sniper came back to my hand through Truce, does he come in sideways when I play him again? [1]
        I picked up a punk because of Truce and it turned out to be an event, can I use it normally? [2]
      de: |
        Was passiert bei Truce mit Punks? [2]
        Bleibt Schaden nach Truce erhalten? [1]
        Darf ich einen durch Truce zurückgenommenen Punk als normale Karte spielen? [2]
        Gilt eine nach Truce erneut gespielte Person als neu? [1]
    words:
      en: bounce, replay, reset, heal, keep damage, face-down, pick up
      de: Waffenstillstand, Truce, Punks, zurück auf die Hand, erneut ausspielen, Schaden, zurücksetzen
  - digest: 0126df930d45
    title:
      en: Punks beyond six people
      de: Punks über sechs Personen hinaus
    questions:
      en: |
        What if I have no room for all the punks from Uprising? [1]
        Can Uprising give me more than six people? [1]
        Can I replace my people with punks from Uprising? [1]
        Can I save leftover punks from Uprising for later? [1]
        What does Uprising do if my board is full? [1]
        What is the people limit for Uprising? [1]
        Do I gain the extra punks from Uprising? [1]
        How many punks does Uprising give if I have five people? [1]
        Do Uprising punks count towards the six people? [1]
        Do I have to destroy someone to make space for Uprising? [1]
        I have four people out and Uprising just went off, what happens to the punk that does not fit? [1]
        All six of my slots are taken when Uprising resolves, may I kick out wounded guys for new punks? [1]
        My opponent put his spare Uprising punks in his hand because he had no space, is that allowed? [1]
      de: |
        Was passiert bei Uprising, wenn kein Platz für alle Punks ist? [1]
        Darf ich durch Uprising mehr als sechs Personen haben? [1]
        Darf ich für Uprising Personen durch Punks ersetzen? [1]
        Verfallen überzählige Punks bei Uprising? [1]
    words:
      en: full board, no room, limit, maximum, excess, free slots
      de: Aufstand, Uprising, Punks, sechs Personen, kein Platz, überzählig, verfallen
  - digest: bc69a1b359f2
    title:
      en: Water spaces on the playmat
      de: Wasserfelder auf der Spielmatte
    questions:
      en: |
        Do the rules change with the playmat? [1]
        Where does my water go on the playmat? [2]
        When do I refill my water on the playmat? [2]
        Where on the playmat do I pay for drawing a card? [4]
        What is the extra water spot on the playmat for? [6]
        Is setup different with the playmat? [1]
        How many discs go in the playmat's water supply channel? [2]
        Where on the playmat do I put the water spent on the Water Silo? [3]
        What is the draw card space on the playmat for? [4]
        Where on the playmat does water for 0-time events go? [5]
        Where on the playmat does water from the top of discarded cards go? [5]
        How many extra water discs go on the playmat at the end of a turn? [6]
        We just bought the mats and there are several round spots on them, where do my three water tokens start? [2]
        I paid for an event that happens instantly, so there is no card to put the water on, where on the mat does it go? [5]
        A card with my water on it just got discarded, where on the mat do I leave those tokens? [5]
      de: |
        Ändern sich die Regeln mit der Spielmatte? [1]
        Wohin kommt mein Wasser auf der Spielmatte? [2]
        Wohin lege ich auf der Spielmatte das Wasser fürs Kartenziehen? [4]
        Wofür ist das Wasserablagefeld der Spielmatte? [5]
        Wofür ist das Feld für Extrawasser auf der Spielmatte? [6]
    words:
      en: mat, neoprene, player board, water tokens, refill, layout
      de: Spielmatte, Wasserscheiben, Wasservorrat, Wassersilo, Extrawasser, Matte, Ablagefeld
  - digest: 1323eadf1a61
    no_rule: 'yes'
