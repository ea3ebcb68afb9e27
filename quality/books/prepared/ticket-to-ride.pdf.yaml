# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: f3b75e595a22
    no_rule: 'yes'
  - digest: f3fc959b142d
    title:
      en: Player count, age and duration
      de: Spielerzahl, Alter und Spieldauer
    questions:
      en: |
        How many people can play? [9]
        Can we play with two or with six players? [9]
        What age is the game for? [9]
        How long does a game take? [10]
        What is Ticket to Ride about? [8]
      de: |
        Wie viele Spieler können mitspielen? [9]
        Ab welchem Alter ist das Spiel? [9]
        Wie lange dauert eine Partie? [10]
        Worum geht es in dem Spiel? [8]
    words:
      en: player count, maximum players, minimum age, playing time, game length, kids
      de: Spieler, Alter, Minuten, Strecken, Spielerzahl, Spieldauer, Kinder
  - digest: 7b6cd5df1fa2
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en: |
        How many trains are there in each color? [2]
        Why are there more than 45 trains of a color in the box? [2]
        How many Locomotive wild cards are in the deck? [4]
        How many train cards of each color are there? [4]
        How many Destination Tickets are there? [6]
      de: |
        Wie viele Waggons gibt es pro Farbe? [2]
        Wie viele Lokomotiven sind im Stapel? [4]
        Wie viele Wagenkarten gibt es pro Farbe? [4]
        Wie viele Zielkarten gibt es? [6]
    words:
      en: contents, missing pieces, spare trains, wilds, card distribution, plastic trains
      de: Spielmaterial, Waggons, Wagenkarten, Lokomotiven, Zielkarten, Ersatzwaggons, Inhalt
  - digest: 04f614aa55db
    title:
      en: Trains, markers and train cards
      de: Waggons, Zählsteine und Wagenkarten
    questions:
      en: |
        How many trains does each player start with? [2]
        How many train cards do we get at the start? [5]
        How many cards are laid out face up? [6]
        Do we score as we go or only at the end? [4]
        Where do the score markers start? [3]
        Do I use all the trains in my bag? [2]
        Where does the board go? [1]
        What pieces does each player take? [2]
        What are the numbers around the map's border for? [3]
        When do I advance my Scoring Marker? [4]
        How big is the starting hand? [5]
        Where does the Train Car deck go? [6]
        Where is the Longest Path Bonus card placed at setup? [7]
        I counted 48 blue trains in my bag before we started, how many am I supposed to play with? [2]
        We have dealt everyone their colored cards, how many do we now turn over next to the draw pile? [6]
        I just scored for my first route, do I move my wooden marker now or wait until the end? [4]
      de: |
        Mit wie vielen Waggons beginnt jeder Spieler? [2]
        Wie viele Wagenkarten bekommt man am Anfang? [5]
        Wie viele Karten liegen offen aus? [6]
        Werden Punkte sofort abgetragen? [4]
    words:
      en: setup, opening hand, market, display, plastic trains, score counter, color cards
      de: Spielaufbau, Waggons, Zählstein, Wagenkarten, Punkteleiste, Starthand, offene Auslage
  - digest: d62d1819e9fa
    title:
      en: Starting Destination Tickets
      de: Zielkarten zu Spielbeginn
    questions:
      en: |
        How many destination cards do I have to keep at the start? [3]
        How many tickets is each player dealt? [1]
        Can I keep all three starting tickets? [3]
        Can I keep only one ticket at the beginning? [3]
        Where do the tickets I do not want go? [4]
        Do I show my tickets to the other players? [6]
        Do I reveal a ticket when I complete it? [6]
        How are Destination Tickets dealt in setup? [1]
        May I look at my starting tickets before choosing? [2]
        How many starting tickets can I return? [3]
        Are returned tickets shuffled in or put on the bottom? [4]
        Where is the Destination Ticket deck placed? [5]
        How long do Destination Tickets stay secret? [6]
        All three of my starting route cards are terrible and far apart, can I give them all back? [3]
        I just connected the two cities on my card, do I have to announce it and show everyone? [6]
        I threw away one of my first three tickets, does it go in the box or back into the pile? [4]
      de: |
        Wie viele Zielkarten muss ich am Anfang behalten? [3]
        Wie viele Zielkarten bekommt jeder zu Beginn? [1]
        Wohin kommen zurückgegebene Zielkarten? [4]
        Muss ich erfüllte Zielkarten zeigen? [6]
    words:
      en: route cards, missions, goal cards, discard, hidden, reveal, minimum, initial tickets
      de: Zielkarten, behalten, geheim, zurückgeben, Aufträge, Streckenkarten, Spielbeginn
  - digest: d0f429222819
    title:
      en: Ways to gain and lose points
      de: Punkte gewinnen und verlieren
    questions:
      en: |
        How do I win? [1]
        What do I get points for? [2]
        Do I lose points for unfinished tickets? [6]
        Do I score for routes that are not on my tickets? [3]
        Does the player with the most completed tickets win? [1]
        Do I get points for the longest train? [5]
        What is the object of the game? [1]
        Does claiming a route score points? [3]
        How do I complete a Destination Ticket? [4]
        Must the path between my ticket's cities be continuous? [4]
        Does the Longest Continuous Path score? [5]
        Is there a penalty for a ticket I kept but did not complete? [6]
        I was one route short of connecting my two cities when the game ended, does that cost me points? [6]
        I built a track that has nothing to do with my destination cards, does it still score for me? [3]
        My sister finished all her tickets first and says that she has won, is that how it works? [1]
      de: |
        Wie gewinnt man? [1]
        Wofür bekommt man Punkte? [2]
        Gibt es Minuspunkte für nicht erfüllte Zielkarten? [6]
        Wann ist eine Zielkarte erfüllt? [4]
    words:
      en: goal, win, victory, penalty, minus points, unfinished, failed ticket, longest road
      de: Spielziel, Punkte, Strecke, Zielkarte, längste Strecke, Minuspunkte, gewinnen
  - digest: 14867da2d0a4
    title:
      en: First player and actions per turn
      de: Startspieler und Aktionen pro Zug
    questions:
      en: |
        Who goes first? [1]
        How many actions can I take on my turn? [3]
        Can I draw cards and claim a route in the same turn? [3]
        Can I pass my turn? [3]
        Can I take tickets and train cards in one turn? [3]
        How is the starting player chosen? [1]
        In which direction does play go? [2]
        Can I take two turns in a row? [2]
        Must I perform an action on my turn? [3]
        How many different actions are there to choose from? [3]
        I just drew the red card I was missing, can I lay my trains right away in this turn? [3]
        There is nothing I want to do at the moment, may I just skip and let the next player go? [3]
        We have set everything up and cannot agree on who begins, is there a rule for that? [1]
      de: |
        Wer fängt an? [1]
        Wie viele Aktionen habe ich pro Zug? [3]
        Darf ich im selben Zug Karten ziehen und eine Strecke bauen? [3]
        Darf ich passen? [3]
    words:
      en: starting player, turn order, pass, skip, draw and build, both
      de: Spielzug, Startspieler, Uhrzeigersinn, eine Aktion, passen, aussetzen, Reihenfolge
  - digest: fbc7d4bc36f5
    title:
      en: Taking two train cards
      de: Zwei Wagenkarten nehmen
    questions:
      en: |
        How many train cards can I draw per turn? [1]
        Can I take one face-up card and one from the deck? [4]
        Is a face-up card replaced before my second pick? [3]
        Can I draw both train cards from the deck? [4]
        Do I have to choose both train cards at once? [4]
        How many Train Car cards do I get? [1]
        Where can I draw Train Car cards from? [2]
        What is a blind draw? [2]
        Can I pick any of the face-up cards? [2]
        When is the open row refilled? [3]
        Can I take the replacement card as my second card? [4]
        I took a red from the row and another red was flipped in its place, can I take that one too? [4]
        My friend grabbed two open cards at once without turning over a new one in between, is that right? [3]
        None of the five open colors help me, can I just take cards from the hidden pile instead? [2]
      de: |
        Wie viele Wagenkarten darf ich ziehen? [1]
        Darf ich eine offene und eine verdeckte Karte nehmen? [4]
        Wird die Auslage sofort aufgefüllt? [3]
        Darf ich blind vom Stapel ziehen? [2]
    words:
      en: pick up, refill, market, display, face-down pile, color cards, wagon cards
      de: Wagenkarten ziehen, offene Karten, Nachziehstapel, blind ziehen, Auslage, nachlegen
  - digest: 6bdb3d405fb2
    title:
      en: Building and scoring a route
      de: Strecke bauen und werten
    questions:
      en: |
        How do I build a route? [1]
        Do I score a route right away or at the end? [2]
        Can I build only part of a route? [1]
        Do the cards have to match the color of the route? [1]
        Does the route have to match the color of my plastic trains? [1]
        What do I play to claim a route? [1]
        How many trains do I place on a route? [1]
        How do I pay for laying track? [1]
        When do I move my Scoring Marker? [2]
        How do I keep track of route points? [2]
        I have three green cards and the green track is five long, can I place three trains now and finish later? [1]
        I just put down my trains between two cities, do I move my point marker now or wait? [2]
        I play with the blue trains, am I still allowed to build on a red line using red cards? [1]
      de: |
        Wie baue ich eine Strecke? [1]
        Bekomme ich die Punkte für eine Strecke sofort? [2]
        Darf ich eine Strecke nur teilweise bauen? [1]
        Müssen die Karten zur Streckenfarbe passen? [1]
    words:
      en: build, lay track, buy a line, place wagons, points, partial route
      de: Strecke nutzen, Wagenkarten, Zählstein, Zählleiste, bauen, Waggons setzen, Punkte
  - digest: e78d63d67e70
    title:
      en: New tickets during play
      de: Neue Zielkarten im Spiel
    questions:
      en: |
        How many destination tickets do I draw during the game? [1]
        How many new tickets do I have to keep? [2]
        Can I put all three tickets back? [2]
        Can I keep all three tickets? [2]
        Where do unwanted tickets go? [3]
        How do I get more Destination Tickets? [1]
        Do new tickets come from the top of the deck? [1]
        What is the minimum number of goal cards to keep mid-game? [2]
        May I keep two of the drawn tickets? [2]
        Are returned tickets shuffled in or put on the bottom? [3]
        I drew three new destination cards and all of them are impossible for me, must I really keep one? [2]
        I finished all my goals and want more, how many cards do I get to look at? [1]
        My sister put her rejected tickets back on top of the pile, is that where they belong? [3]
      de: |
        Wie viele Zielkarten ziehe ich nach? [1]
        Wie viele neue Zielkarten muss ich behalten? [2]
        Darf ich alle Zielkarten zurückgeben? [2]
        Wohin kommen abgelehnte Zielkarten? [3]
    words:
      en: goal cards, missions, objectives, route cards, discard tickets, reject
      de: Zielkarten, behalten, unter den Stapel, Aufträge, Tickets, zurückgeben
  - digest: e9145cd0422c
    title:
      en: Locomotives, colors and hand size
      de: Lokomotiven, Farben und Handlimit
    questions:
      en: |
        Can I take a second card after a face-up wild? [4]
        Can I take a face-up locomotive as my second card? [5]
        Do I still get two cards if I draw a wild from the deck? [7]
        What happens if three wilds are face up? [6]
        Is there a hand limit? [8]
        Can I use locomotives as any color? [3]
        Can I take two face-up locomotives in one turn? [4]
        How many types of Train Car cards are there? [1]
        Which colors do the train cards come in? [2]
        What does the rainbow card do? [3]
        Can I mix several Locomotives into a set? [3]
        Does a face-up Locomotive count as two cards? [4]
        May I take a replacement card that is a Locomotive? [5]
        When are all five face-up cards discarded? [6]
        Does a Locomotive from a blind draw count as a single card? [7]
        How many cards can I hold? [8]
        I took a blue card and a rainbow train was flipped in its place, can I grab that as well? [5]
        I pulled a joker off the hidden pile and my brother says my turn is over, is he right? [7]
        Dad is sitting on thirty train cards and never builds, does he have to throw some away? [8]
        We refilled the row and now three jokers are showing, do we replace just those or all five? [6]
      de: |
        Darf ich nach einer offenen Lok noch eine Karte ziehen? [4]
        Darf ich eine offene Lok als zweite Karte nehmen? [5]
        Was passiert, wenn drei Loks offen liegen? [6]
        Zählt eine verdeckt gezogene Lok doppelt? [7]
        Gibt es ein Handkartenlimit? [8]
    words:
      en: joker, rainbow card, engine, hand limit, wipe the row, reset display, loco
      de: Lokomotive, Wagenkarten, Joker, Lok, Handkartenlimit, Auslage austauschen, Regenbogenkarte
  - digest: ab148d5bac5e
    title:
      en: Running out of train cards
      de: Leerer Wagenkartenstapel
    questions:
      en: |
        What happens when the train card deck runs out? [1]
        Do we reshuffle the used train cards? [1]
        What if there are no train cards and no discards left? [3]
        What can I do on my turn if I cannot draw train cards? [4]
        Does the game end when the draw pile is empty? [1]
        When are the discards reshuffled? [1]
        How is a new draw pile made? [1]
        Why must the discards be shuffled thoroughly? [2]
        Can I draw Train Car cards if players are hoarding them all? [3]
        Must I claim a route or take tickets when the deck is gone? [4]
        I wanted to draw but the pile of train cards is gone, do we shuffle the played ones back? [1]
        Everybody is holding huge hands and there is nothing left to draw or shuffle, what do I do now? [4]
        After reshuffling we keep drawing the same color over and over, did we do something wrong? [2]
      de: |
        Was passiert, wenn der Nachziehstapel leer ist? [1]
        Wird der Ablagestapel neu gemischt? [1]
        Was gilt, wenn es gar keine Wagenkarten mehr gibt? [3]
        Was darf ich tun, wenn ich keine Wagenkarten ziehen kann? [4]
    words:
      en: empty deck, run out, depleted, used cards, recycle, nothing to draw
      de: Nachziehstapel, Ablagestapel, neu mischen, aufgebraucht, Karten horten, leer
  - digest: 3809d9ad1461
    title:
      en: Paying for and choosing routes
      de: Strecken bezahlen und wählen
    questions:
      en: |
        Do my routes have to connect to each other? [9]
        Can I build more than one route per turn? [10]
        Which cards do I need for a gray route? [5]
        Can I mix colors on a gray route? [5]
        Can I take both tracks of a double route? [12]
        Can I build anywhere, even if it is not on my tickets? [8]
        How many cards does a route cost? [1]
        Must the set equal the number of spaces in the route? [1]
        Must all cards in a set be the same type? [2]
        Can I pay for a blue route with another color? [4]
        How many plastic trains go on a claimed route? [6]
        Where do the cards go after claiming a route? [7]
        May I claim any open route just to block someone? [8]
        Do I have to continue from my existing trains? [9]
        What is the maximum number of routes per turn? [10]
        What are Double-Routes? [11]
        Can one player own both parallel lines? [12]
        I have enough cards for two short tracks next to each other, can I lay both in one go? [10]
        I want to pay for a grey four-space track with two reds and two greens, is that okay? [5]
        My trains are all in the west and I want to start a separate line in the east, can I? [9]
        My friend owns one of two side-by-side tracks and wants the other to shut me out, is that allowed? [12]
      de: |
        Müssen meine Strecken zusammenhängen? [9]
        Darf ich mehrere Strecken in einem Zug bauen? [10]
        Welche Karten brauche ich für graue Strecken? [5]
        Darf ich beide Gleise einer Doppelstrecke besetzen? [12]
        Wie viele Karten kostet eine Strecke? [1]
    words:
      en: build, lay track, grey, mix colors, parallel tracks, blocking, disconnected, cost
      de: Strecke nutzen, graue Strecke, Doppelstrecke, Kartensatz, bauen, anschließen, blockieren, Gleis
  - digest: af62d735894f
    title:
      en: Double-Routes with few players
      de: Doppelstrecken bei wenigen Spielern
    questions:
      en: |
        Can both tracks of a double route be used with two players? [1]
        Are double routes open in a three player game? [1]
        Can I pick either side of a double route with 2 or 3 players? [2]
        Is the second track blocked once someone takes the first in a 2 player game? [2]
        How many players do we need to use both parallel tracks? [1]
        How do Double-Routes work in 2 or 3 player games? [1]
        When is the other half of a Double-Route closed? [2]
        Does the color matter for which Double-Route is usable with three players? [2]
        Which cards claim Montréal to New York? [4]
        Which cards claim Montréal to Toronto? [6]
        There are just two of us and my wife took one of the side-by-side tracks, can I use the other? [2]
        We are three players and two of us built between the same two cities, did we play it wrong? [1]
        In our two player game a double track is yellow and red, am I free to choose which I build? [2]
      de: |
        Darf man zu zweit beide Doppelstrecken nutzen? [1]
        Gelten Doppelstrecken bei drei Spielern? [1]
        Ist das zweite Gleis zu zweit gesperrt, wenn das erste besetzt ist? [2]
        Darf ich mir zu dritt die Seite der Doppelstrecke aussuchen? [2]
    words:
      en: parallel tracks, twin lines, two players, three players, blocked, second lane, side by side
      de: Doppelstrecke, zwei Spieler, drei Spieler, gesperrt, zu zweit, zu dritt, Parallelgleis
  - digest: ff96704fbc34
    title:
      en: Points by route length
      de: Punkte nach Streckenlänge
    questions:
      en: |
        How many points do I get for laying trains? [2]
        Do I score a route right away or at the end? [1]
        Is each train worth one point? [2]
        How many points is a six-train route? [8]
        Do two short routes score the same as one long one? [2]
        Does the color of a route change its points? [2]
        When do I move my Scoring Marker? [1]
        How do we keep track of points for claimed routes? [1]
        What is a route of length 1 worth? [3]
        How many points for two trains? [4]
        What does a three-space route score? [5]
        How many points for a four-car track? [6]
        What is a route of length 5 worth? [7]
        What is the most a single route can score? [8]
        I just put down four trains between two cities and moved my marker four spaces. Should it have been more? [6]
        I built a three-space track next to my other three-space track. Do I now score them as a six? [1]
        We have been laying trains for several turns and nobody has moved a marker. When should we count those points? [1]
      de: |
        Wie viele Punkte bringt eine Strecke? [2]
        Bekomme ich die Punkte für eine Strecke sofort? [1]
        Wie viele Punkte gibt eine Sechserstrecke? [8]
        Was bringen vier Waggons? [6]
    words:
      en: track value, trains placed, cars, score chart, segment, build
      de: Streckenlänge, Punkte, Zählstein, Zählleiste, Waggons, Punktetabelle
  - digest: be9f0bbf1ada
    title:
      en: Drawing, keeping and scoring tickets
      de: Zielkarten ziehen, behalten und werten
    questions:
      en: |
        Can I get more destination cards during the game? [1]
        Does drawing tickets take my whole turn? [1]
        How many new tickets do I have to keep? [3]
        Can I put back all three tickets? [3]
        What happens if I don't finish a ticket? [8]
        Do I score a completed ticket right away? [7]
        Do I have to take the shortest way between my two cities? [7]
        Do I have to finish my old tickets before drawing new ones? [1]
        How many Destination Tickets do I draw? [2]
        Can I keep all three goal cards? [3]
        What if fewer than three tickets are left in the deck? [4]
        Where do the tickets I don't want go? [5]
        Are returned tickets discarded or put under the pile? [5]
        What do the cities and number on a ticket mean? [6]
        How do I complete a Destination Ticket? [7]
        How many points does a failed ticket cost? [8]
        I drew three new destinations late in the game and they are all impossible. Do I really have to keep one? [3]
        I just linked the two cities on my card. Do I move my marker now or wait until the end? [7]
        I was one track short of connecting my 20-point card. Do I just score nothing, or lose points? [8]
        I want new destinations but the pile has only two cards left. Can I still draw from it? [4]
      de: |
        Wie viele Zielkarten ziehe ich nach? [2]
        Wie viele neue Zielkarten muss ich behalten? [3]
        Wohin kommen Zielkarten, die ich nicht will? [5]
        Wann bekomme ich die Punkte für eine Zielkarte? [7]
        Was passiert, wenn ich eine Zielkarte nicht schaffe? [8]
    words:
      en: goal cards, missions, objectives, negative points, penalty, unfinished, route cards
      de: Zielkarten, behalten, Städte verbinden, Aufträge, Minuspunkte, nachziehen
  - digest: 024871dae03d
    title:
      en: Ticket secrecy and hand limit
      de: Geheimhaltung und Anzahl der Zielkarten
    questions:
      en: |
        Do I have to show a ticket when I complete it? [1]
        Are my destination cards secret? [1]
        Is there a limit to how many tickets I can hold? [2]
        Can I look at another player's destinations? [1]
        Do I have to announce that I connected my cities? [1]
        When are Destination Tickets revealed? [1]
        Do finished tickets stay hidden? [1]
        Do I keep my goal cards face down? [1]
        What is the maximum number of Destination Tickets? [2]
        Can I have more than three destinations at once? [2]
        I finished one of my destinations and my dad says I must lay it face up. Do I have to? [1]
        I already hold seven destination cards and want even more. Is there a point where I have too many? [2]
        My sister wants to know which cities I am heading for so she doesn't block me. Must I tell her? [1]
      de: |
        Muss ich eine erfüllte Zielkarte zeigen? [1]
        Sind Zielkarten geheim? [1]
        Wann werden die Zielkarten aufgedeckt? [1]
        Wie viele Zielkarten darf ich haben? [2]
    words:
      en: hidden, reveal, hand limit, maximum, goal cards, announce
      de: Zielkarten, geheim, Endwertung, Aufträge, verdeckt, Handlimit
  - digest: 442c281ccbb5
    title:
      en: Triggering the final round
      de: Auslösen der letzten Runde
    questions:
      en: |
        When does the game end? [1]
        Does the player who triggers the end get another turn? [1]
        Do I have to use up all my trains to end the game? [1]
        Does the game stop immediately when someone runs out of trains? [1]
        Does everyone get a last turn? [1]
        Does finishing all my tickets end the game? [1]
        How few trains start the final round? [1]
        Do three trains left trigger the end? [1]
        When do we check a player's remaining trains? [1]
        How many more turns are there once someone is down to two cars? [1]
        Who takes the very last turn? [1]
        What happens after the final turns? [2]
        I just built a route and have two trains left. Everyone else gets another go, but do I get one too? [1]
        My brother placed his very last train and says the game is over this instant. Don't we get another turn? [1]
        During the last round a second player also dropped to one train. Does that give us all yet another turn? [1]
      de: |
        Wann endet das Spiel? [1]
        Ist der Spieler, der das Ende auslöst, noch einmal dran? [1]
        Bei wie vielen Waggons beginnt die letzte Runde? [1]
        Muss ich alle Waggons verbauen, damit das Spiel endet? [1]
    words:
      en: last round, end trigger, run out, cars, game over, pieces
      de: Spielende, Waggons, letzter Zug, Schlussrunde, letzte Runde, Züge alle
  - digest: a8471b70268c
    title:
      en: Recounting routes and revealing tickets
      de: Strecken nachzählen, Zielkarten aufdecken
    questions:
      en: |
        How do we do the final scoring? [3]
        Do routes score a second time at the end? [1]
        What if we forgot to move our markers during the game? [2]
        Do unfinished tickets count against me? [3]
        Do I have to show all my tickets at the end? [3]
        Can I throw away a failed ticket before scoring? [3]
        Should route points already be on the track at game end? [1]
        Can we recount the points for routes? [2]
        How do we check for scoring mistakes? [2]
        When do we add Destination Ticket points? [3]
        Are incomplete destinations subtracted from my total? [3]
        The game is over and we think someone missed points for a few tracks. Can we count them all again? [2]
        My friend showed only his completed destinations and kept two others face down. Does he have to reveal those? [3]
        We scored every track as we built it. Do we add those points once more in the final count? [1]
      de: |
        Wie läuft die Endwertung ab? [3]
        Zählen Strecken am Ende noch einmal? [1]
        Dürfen wir die Streckenpunkte nachzählen? [2]
        Werden nicht erfüllte Zielkarten abgezogen? [3]
    words:
      en: final scoring, tally, minus points, failed tickets, forgot to score, end game
      de: Wertung, Zielkarten aufdecken, nachzählen, Endabrechnung, Minuspunkte, Punkte vergessen
  - digest: 71da7004e63d
    title:
      en: Longest path, winner and ties
      de: Längste Strecke, Sieger und Gleichstand
    questions:
      en: |
        How do I count the longest route? [2]
        Do branches count toward the longest train? [3]
        Can my longest route include a loop? [3]
        Can I go through the same city twice for the longest route? [3]
        What if two players tie for the longest route? [4]
        How many points is the longest route worth? [1]
        Who wins if the final scores are tied? [6]
        Can I use an opponent's tracks for my longest route? [2]
        Who gets the bonus card? [1]
        Must the Longest Continuous Path be unbroken? [2]
        Is the longest path measured in trains or in cities? [2]
        Can I count the same train twice in my path? [3]
        Do tied players split the 10 point bonus? [4]
        How do I win the game? [5]
        Do completed Destination Tickets break a tie? [6]
        What if we are tied on both points and tickets? [7]
        My network is shaped like a Y. Can I count all three arms for the longest route or only two? [3]
        My wife and I both have a line of exactly 31 trains. Which of us gets the ten points? [4]
        We both finished on 112 points, but I completed five destinations and he did four. Is it a draw? [6]
        My trains make a circle and then carry on out of the same city. Does all of that count? [3]
      de: |
        Wie zählt man die längste Strecke? [2]
        Wie viele Punkte gibt die längste Strecke? [1]
        Zählen Abzweigungen und Schleifen zur längsten Strecke? [3]
        Was passiert bei Gleichstand bei der längsten Strecke? [4]
        Wer gewinnt bei Punktgleichstand? [6]
    words:
      en: longest road, longest railway, tiebreaker, branches, forks, circle, backtrack, draw
      de: längste Strecke, Bonuskarte, Gleichstand, Schleife, Abzweigung, Sieger, unentschieden
