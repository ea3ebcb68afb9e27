# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 969cbe22ffa0
    questions:
      en: |
        What do the game cards represent? [6]
        How many phases can a round have? [7]
        Do we pick our action cards secretly and at the same time? [8]
        Does a phase happen if nobody selected it? [9]
        Do I get to act in a phase another player chose, and who gets the bonus? [10]
      de: |
        Wählen alle ihre Aktionskarte gleichzeitig und geheim? [8]
        Finden in jeder Runde alle Phasen statt? [9]
        Darf ich in einer Phase mitmachen, die ein anderer gewählt hat? [10]
        Wer bekommt den Bonus einer Phase? [10]
    words:
      en: role selection, follow, piggyback, turn structure, basic idea
      de: Phasen, Aktionskarten, Bonus, gleichzeitig, Rollenwahl, Spielidee, Rundenablauf
  - digest: e69c4094ce14
    questions:
      en: |
        Is the Develop phase skipped if nobody chooses it? [1]
        Can everyone build a development when one player picks Develop? [2]
        How do I pay for a development? [3]
        Does each player who chose Develop get the discount? [4]
      de: |
        Fällt die Entwicklungsphase aus, wenn niemand sie wählt? [1]
        Wie bezahle ich eine Entwicklung? [3]
        Welchen Bonus bekomme ich, wenn ich Entwickeln wähle? [4]
    words:
      en: pay, discount, cheaper, technology, price
      de: Entwickeln, Entwicklung, Auslage, Kosten, abwerfen, bezahlen, Rabatt
  - digest: 0ce2fa30c7a2
    title:
      en: Phases in brief, winner, cards
      de: Phasen in Kürze, Sieger, Karten
    questions:
      en: |
        What do Explore, Settle, Produce and Consume do in short? [1]
        What do the face down cards on worlds represent? [3]
        Who wins the game? [7]
        Why are some cards presorted in a new box? [8]
        How do I recognize the start worlds? [10]
      de: |
        Was stellen die verdeckten Karten auf Welten dar? [3]
        Wer gewinnt das Spiel? [7]
        Warum sind manche Karten vorsortiert? [8]
        Woran erkenne ich die Startwelten? [10]
    words:
      en: planets, resources, home world, preset hands, unboxing, goal
      de: Güter, Siegpunkte, Startwelten, vorsortiert, Planeten, Waren, Spielziel
  - digest: 365b4c0cc207
    title:
      en: Card counts and action cards
      de: Kartenanzahl und Aktionskarten
    questions:
      en: |
        How many worlds are in the deck? [1]
        How many developments are there? [2]
        How do I tell action cards from game cards? [3]
        What are the duplicate action cards for? [4]
      de: |
        Wie viele Welten gibt es? [1]
        Wie viele Entwicklungen gibt es? [2]
        Woran erkenne ich die Aktionskarten? [3]
        Wofür sind die doppelten Aktionskarten? [4]
    words:
      en: contents, components, planets, extra cards, role cards, player aid
      de: Welten, Entwicklungen, Aktionskarten, Übersichtsblätter, Spielmaterial, doppelte Karten
  - digest: e37088caa6a8
    title:
      en: VP chips and uses of cards
      de: Siegpunktchips und Kartenverwendung
    questions:
      en: |
        How many victory point chips come in the box? [1]
        Which values do the VP chips have? [1]
        What are the three ways to use a card? [5]
        What is the money in this game? [5]
      de: |
        Wie viele Siegpunktchips gibt es? [1]
        Auf welche drei Arten werden Karten verwendet? [5]
        Womit bezahlt man in diesem Spiel? [5]
    words:
      en: tokens, denominations, currency, coins, multi-use cards
      de: Siegpunktchips, Karten, Geld, Güter, Währung, Punktemarker
  - digest: 23a2f5f529d8
    questions:
      en: |
        How many victory point chips do we put out? [2]
        How many cards do I start with? [11]
        Do I choose my start world or is it random? [6]
        What do we do with the leftover start worlds? [9]
        Are the 10 point chips part of the pool? [3]
        Which start worlds do we use in the first game? [8]
        Do I show the two cards I discard at the start? [11]
        How big is the VP pool for two, three or four players? [2]
        When are the set aside VP chips used? [3]
        How many action cards does each player take? [4]
        How many start worlds are there? [5]
        Is my start world dealt face up? [6]
        What is in my tableau at the beginning? [7]
        Which start worlds do three beginners use? [8]
        How many cards are dealt to each player? [10]
        May I look at my six cards before discarding two? [11]
        What forms the card supply? [12]
        We are two players and put all the point chips in the middle, should there be fewer of them? [2]
        I was dealt six cards at the start and my friend says I only keep four, is that right? [11]
        Three starting planets are left after dealing, do they go back in the box or into the deck? [9]
      de: |
        Wie viele Siegpunktchips kommen in den Vorrat? [2]
        Mit wie vielen Handkarten beginnt man? [11]
        Werden die Startwelten zufällig verteilt? [6]
        Was passiert mit den übrigen Startwelten? [9]
        Welche Startwelten nehmen wir im ersten Spiel? [8]
    words:
      en: setup, VP pool, starting hand, home world, starting planet, draw deck, tokens
      de: Siegpunktchips, Startwelt, Aktionskarten, Spielaufbau, Starthand, Vorrat, Heimatplanet
  - digest: d16a2084a2ae
    title:
      en: Preset hands and VP pool
      de: Vorgegebene Starthände und Siegpunktvorrat
    questions:
      en: |
        Which cards do we start with in our first game? [1]
        How many victory point chips do we put out? [7]
        Does Alpha Centauri start with a good? [4]
        What do the small numbers in the card corners mean? [6]
        Are the 10-point chips part of the pool? [8]
        Do the red and blue numbers on start worlds matter? [5]
        How many cards are in a preset hand? [1]
        How do I find the preset hand for my start world? [1]
        Are leftover start worlds and preset cards shuffled in? [2]
        Are the cards presorted in a new box? [3]
        Where does Alpha Centauri's starting windfall good come from? [4]
        How do I recognise a start world? [5]
        How do preset hand cards differ from start worlds? [6]
        How many VPs per player are set out? [7]
        What do we do with the 10 VP chips? [8]
        We just opened the box and some cards have a tiny 1 to 4 in the corner, what are those for? [1]
        I got Alpha Centauri as my home planet, do I put a card on it before the first round? [4]
        We are three players and have a heap of point tokens, do we use them all? [7]
      de: |
        Mit welchen Karten starten wir im ersten Spiel? [1]
        Wie viele Siegpunktchips werden ausgelegt? [7]
        Startet Alpha Centauri mit einem Gut? [4]
        Was bedeuten die kleinen Zahlen in den Ecken? [6]
    words:
      en: beginner setup, starter hand, homeworld, point tokens, pool, introductory game
      de: erstes Spiel, Startwelt, Starthand, Siegpunktchips, Alpha Centauri, Einsteiger, Vorrat
  - digest: e560be9b0395
    title:
      en: Starting cards, supply and discards
      de: Startkarten, Nachziehstapel und Ablage
    questions:
      en: |
        How many cards do I start with? [2]
        Do I choose my start world or get one at random? [1]
        Is the discard pile face up or face down? [4]
        What happens to the unused start worlds? [1]
        Do I keep all six cards I am dealt? [2]
        How many action cards does each player get? [1]
        How many cards do I discard at the start? [2]
        What is the card supply? [3]
        Can I see what others have discarded? [4]
        How do we tell the deck from the discard pile? [5]
        Why should the discard pile be messy? [5]
        How many VPs do we use per player? [6]
        Where do my developments and worlds go? [7]
        We dealt six cards each and started playing, were we supposed to throw some away first? [2]
        We have three home planets left over after dealing, do they go in the box or into the deck? [1]
        We keep drawing from the wrong pile because both are face down, is it meant to be that way? [5]
      de: |
        Mit wie vielen Karten starte ich? [2]
        Wird die Startwelt zufällig verteilt? [1]
        Liegt der Ablagestapel offen oder verdeckt? [4]
        Was passiert mit übrigen Startwelten? [1]
    words:
      en: starting hand, opening hand, deal, draw pile, deck, homeworld, setup
      de: Aktionskarten, Startwelt, Nachziehstapel, Ablagestapel, Starthand, austeilen, Aufbau
  - digest: bfe2fa918414
    title:
      en: The card tableau
      de: Die eigene Auslage
    questions:
      en: |
        What is a tableau? [2]
        Are the cards in my tableau face up, and may I use several rows? [2]
        What is in my tableau at the start? [3]
        How many VP chips do we remove with 3 players? [5]
      de: |
        Was ist die Auslage? [2]
        Was liegt zu Beginn in meiner Auslage? [3]
        Wie viele Siegpunkte entfernen wir zu dritt? [5]
    words:
      en: play area, empire, homeworld, table layout, three players
      de: Auslage, Startwelt, Tableau, Spielbereich, Siegpunktchips
  - digest: 88e10c135c53
    title:
      en: Choosing and performing phases
      de: Phasen wählen und ausführen
    questions:
      en: |
        What happens if two players pick the same phase? [9]
        Do we play a phase that nobody picked? [6]
        Do I get to act in a phase that I did not choose? [7]
        Who gets the bonus? [8]
        In what order do the phases happen? [6]
        Do we take turns choosing actions? [4]
        How many action cards do I pick each round? [4]
        How many VP chips are removed for 2 players? [1]
        How many different action cards are in a set? [2]
        How many rounds does a game usually last? [3]
        Is my action choice secret? [4]
        When are the action cards revealed? [5]
        Does Develop come before Settle? [6]
        Does Consume come before Produce? [6]
        Does everybody perform a selected phase? [7]
        Do all players who selected a phase receive its bonus? [9]
        My friend and I both picked Settle, does that mean we each get to place two planets? [9]
        I chose Explore hoping that someone would pick Develop but nobody did, can I still build? [6]
        I picked Produce and my friend picked Consume, can we produce first so that I have something to use? [6]
      de: |
        Was passiert, wenn zwei Spieler dieselbe Phase wählen? [9]
        Finden nicht gewählte Phasen statt? [6]
        Darf ich bei Phasen mitmachen, die ich nicht gewählt habe? [7]
        In welcher Reihenfolge laufen die Phasen ab? [6]
        Wählen wir die Aktionskarten gleichzeitig? [4]
    words:
      en: role selection, same action, twice, skip, follow, turn order, round structure
      de: Aktionskarte, Phase, Bonus, gleichzeitig, Rundenablauf, Reihenfolge, gleiche Aktion, ausfallen
  - digest: 11ed8eabc266
    title:
      en: Bonuses and end of round
      de: Boni und Rundenende
    questions:
      en: |
        What is the hand limit? [5]
        When do I have to discard extra cards? [5]
        Do I get my action card back after the round? [5]
        Can I choose the same action two rounds in a row? [5]
        Do action cards count towards the ten cards? [5]
        Do I get the bonus instead of the action or as well? [1]
        What kinds of bonus are there? [1]
        How do we keep track of completed phases? [2]
        How can new players remember the phase order? [3]
        Do we have to put the action cards in the center? [4]
        What happens after all chosen phases are done? [5]
        Can I hold more than ten cards during a round? [5]
        How long do we keep playing rounds? [6]
        I drew up to twelve cards in Explore, can I still spend them in Settle before throwing any away? [5]
        I played Develop last round and want it again, or does it stay on the table until I have used the others? [5]
        We keep losing track of which phases are still to come this round, is there a trick for that? [2]
      de: |
        Wie hoch ist das Handlimit? [5]
        Wann muss ich auf zehn Karten abwerfen? [5]
        Bekomme ich meine Aktionskarte zurück? [5]
        Darf ich dieselbe Aktion zweimal hintereinander wählen? [5]
    words:
      en: hand limit, hand size, maximum, cleanup, same action again, take back
      de: Rundenende, Bonus, Aktionskarte, abwerfen, Handlimit, zehn Karten, zurücknehmen
  - digest: 9e40bd837472
    title:
      en: Cards as buildings, money, goods
      de: Karten als Bauten, Geld, Güter
    questions:
      en: |
        What can I use a game card for? [1]
        What do I pay with, since there is no money? [1]
        How much wealth is a discarded card worth? [1]
        When is a card placed on a world as a good? [1]
      de: |
        Wofür kann ich Spielkarten verwenden? [1]
        Womit bezahle ich? [1]
        Wann kommt eine Karte als Gut auf eine Welt? [1]
    words:
      en: money, currency, coins, resource, multi-use cards
      de: Spielkarten, Entwicklung, Welt, Gut, Geld, bezahlen
  - digest: 4b12541cdf9d
    title:
      en: Order of the phases
      de: Reihenfolge der Phasen
    questions:
      en: |
        In what order are the selected phases performed? [1]
        Which phase comes first? [2]
        Is Develop before Settle? [3]
        Which phase is number IV? [5]
      de: |
        In welcher Reihenfolge kommen die Phasen? [1]
        Welche Phase kommt zuerst? [2]
        Kommt Entwickeln vor Siedeln? [3]
    words:
      en: sequence, Roman numerals, turn order, round overview
      de: Phasen, Reihenfolge, Erkunden, Entwickeln, Siedeln, Verbrauchen
  - digest: 663d76988565
    title:
      en: Actions, bonuses, hand limit, card uses
      de: Aktion, Bonus, Handlimit, Kartenfunktionen
    questions:
      en: |
        Do I get to do a phase that someone else picked? [1]
        Who gets the bonus of a phase? [1]
        How many cards can I hold? [2]
        When do I discard down to ten? [2]
        What do we use as money? [4]
        Can I go over ten cards during a round? [2]
        What is the difference between an action and a bonus? [1]
        Do all players who chose the same action card get its bonus? [1]
        What is the hand limit? [2]
        Which three uses do game cards have? [3]
        How much wealth is one card? [4]
        Can a card stand for a good on a world? [5]
        Are all explore draws done before anyone discards? [6]
        My friend chose Develop and I chose Explore, may I build something too, and do I get his discount? [1]
        I just traded and now hold thirteen cards in the middle of the round, must I throw some away now? [2]
        We cannot find any coins in the box, what are we supposed to pay with? [4]
      de: |
        Darf ich Phasen mitmachen, die ein anderer gewählt hat? [1]
        Wer bekommt den Bonus einer Phase? [1]
        Wie viele Karten darf ich auf der Hand haben? [2]
        Womit bezahlt man? [4]
    words:
      en: hand size, maximum cards, follow, privilege, currency, multi-use cards
      de: Phase, Aktion, Bonus, Handlimit, Geld, Gut, mitmachen, abwerfen
  - digest: c5978042cfc5
    title:
      en: Explore bonuses in brief
      de: Erkunden-Boni im Überblick
    questions:
      en: |
        What are the two Explore bonuses? [1]
        What decides which Explore bonus I get? [1]
        Does an Explore power work even without the bonus? [2]
        How many cards do I draw and keep with the example Explore power? [2]
      de: |
        Welche zwei Boni gibt es beim Erkunden? [1]
        Wovon hängt mein Erkunden-Bonus ab? [1]
        Wirkt eine Erkunden-Fähigkeit auch ohne Bonus? [2]
    words:
      en: +5, +1 +1, eye icon, extra cards, privilege
      de: Erkunden, Bonus, Aktionskarte, ziehen, behalten, Zusatzkarten
  - digest: ce2cd5bb8446
    title:
      en: Basic Explore draw
      de: Grundaktion Erkunden
    questions:
      en: |
        How many cards do I draw and keep in Explore? [1]
        Do I get cards if someone else picked Explore? [1]
        Can I discard a card from my hand instead when exploring? [1]
        Are Explore discards face up or face down? [1]
        Why do I have two different Explore cards? [3]
        How does the Explore action work? [1]
        Do we all choose at the same time in Explore? [1]
        Where does the card I do not keep in Explore go? [1]
        Must everyone draw before anyone discards in Explore? [2]
        How many Explore bonuses are there? [3]
        What determines my Explore bonus? [3]
        I drew two great cards while exploring, can I keep both and throw away an old one from my hand? [1]
        Only my friend played Explore this round, do the rest of us get to look at cards too? [1]
        The deck is nearly empty and I discarded before my friend had drawn for Explore, should I have waited? [2]
      de: |
        Wie viele Karten ziehe und behalte ich beim Erkunden? [1]
        Erkunde ich mit, wenn ein anderer Erkunden gewählt hat? [1]
        Darf ich beim Erkunden stattdessen eine Handkarte abwerfen? [1]
        Müssen erst alle ziehen, bevor abgeworfen wird? [2]
    words:
      en: phase I, draw two keep one, look at, throw away, mix with hand, scout
      de: Erkunden, ziehen, abwerfen, Ablage, behalten, aussuchen, erforschen
  - digest: 0e8c0bd432f2
    title:
      en: The Explore +5 bonus
      de: Der Bonus Erkunden +5
    questions:
      en: |
        What does Explore +5 do? [1]
        Do I keep five cards with Explore +5? [2]
        Do I draw five or seven cards with Explore +5? [2]
        Do the other players also draw more with my Explore +5? [1]
        Is Explore +5 on top of the normal two cards? [1]
        How many cards do I look at with Explore +5? [2]
        How many cards go to my hand with Explore +5? [2]
        Does Explore +5 let me keep an extra card? [2]
        Do I see all the Explore +5 cards before choosing? [1]
        Who gets the Explore +5 bonus? [1]
        I played the explore card with the +5 and my friend says I only keep one, can that be right? [2]
        I picked Explore +5 and took exactly five cards off the deck, should it have been more? [2]
        My opponent chose Explore +5 and I chose Settle, do I also get to look at seven cards? [1]
      de: |
        Was bringt Erkunden +5? [1]
        Wie viele Karten ziehe ich bei Erkunden +5? [2]
        Wie viele Karten behalte ich bei Erkunden +5? [2]
        Gilt Erkunden +5 auch für die Mitspieler? [1]
    words:
      en: plus five, draw seven keep one, dig, look at, search the deck
      de: Erkunden +5, sieben Karten, auswählen, behalten, plus fünf, ansehen
  - digest: 33aaf3c126bc
    title:
      en: Explore +1,+1 and Explore powers
      de: Erkunden +1,+1 und Erkunden-Fähigkeiten
    questions:
      en: |
        What does Explore +1 +1 do? [1]
        How many cards do I keep with Explore +1 +1? [2]
        What is the difference between the two Explore cards? [3]
        Do Explore powers add to my Explore bonus? [4]
        Do the other players keep two cards when I pick Explore +1 +1? [1]
        How many cards do I draw with Explore +1,+1? [2]
        What do the two numbers on Explore +1,+1 mean? [1]
        Which Explore bonus gives me an extra card to keep? [3]
        Can cards in my tableau give extra draws in Explore? [4]
        Can a power let me keep more cards in Explore? [4]
        Does an Explore power work from my hand? [4]
        I played the explore card with +1 +1 and drew four cards, was that one too many? [2]
        I chose Explore +1 +1 and have a planet with an extra explore draw, do I get both? [4]
        I need more cards in hand to pay for things, which of my two explore cards gives me more? [3]
      de: |
        Was bringt Erkunden +1,+1? [1]
        Wie viele Karten ziehe und behalte ich bei Erkunden +1,+1? [2]
        Was unterscheidet die beiden Erkunden-Karten? [3]
        Kommen Erkunden-Fähigkeiten zum Bonus hinzu? [4]
    words:
      en: plus one, draw three keep two, stack, look at, ability, difference
      de: Erkunden +1, +1, behalten, ziehen, Fähigkeit, Auslage, Zusatzkarte
  - digest: fa0b5040368e
    title:
      en: Building and paying for developments
      de: Entwicklungen bauen und bezahlen
    questions:
      en: |
        How do I pay for a development? [5]
        Do I have to build when someone picks Develop? [1]
        How many developments can I build in one phase? [1]
        What is the bonus for choosing Develop? [6]
        Can I have two of the same development? [8]
        Do I get a card back if my development is already free? [7]
        Is a 1-cost development free if I picked Develop? [6]
        How does the Develop phase work? [1]
        Do we reveal developments simultaneously? [2]
        May I tuck my development under my action card? [3]
        Where is the cost of a development shown? [4]
        How much can a development cost? [4]
        Are the cards I pay with discarded face down? [5]
        Who gets the Develop discount? [6]
        What happens to the Develop bonus if powers already reduce the cost to nothing? [7]
        May I build a second copy of a development in my tableau? [8]
        I want to build a card with a 4 in the diamond and I picked Develop, how many cards do I throw away? [6]
        I chose Develop but drew nothing that I want to build, may I just play no card? [1]
        My discounts already make my development free and I also chose Develop, do I draw a card instead? [7]
        My friend waits to see what I build before choosing his own card, is that allowed? [2]
      de: |
        Wie bezahle ich eine Entwicklung? [5]
        Muss ich in der Entwicklungsphase etwas bauen? [1]
        Was ist der Bonus beim Entwickeln? [6]
        Darf ich dieselbe Entwicklung zweimal haben? [8]
        Wie viele Entwicklungen darf ich pro Phase bauen? [1]
    words:
      en: phase II, discount, tech, diamond card, duplicate, buy, price, free
      de: Entwickeln, Entwicklung, Kosten, abwerfen, Bonus, bauen, Rabatt, bezahlen
  - digest: 2a4c846f02d9
    title:
      en: Development points and declining to build
      de: Entwicklungspunkte und Verzicht aufs Bauen
    questions:
      en: |
        How many points is a development worth? [1]
        What does the question mark on a 6-cost development mean? [4]
        When do I score my developments? [2]
        How do I show that I am not building anything? [7]
        Can I bluff by putting a card face down in Develop? [7]
        Does a development's discount apply in the phase I build it? [5]
        What is the number next to a development's diamond? [1]
        Do developments add to my final victory point total? [2]
        Do 6-cost developments have a fixed value? [3]
        How are 6-cost developments scored? [4]
        Which powers can alter the Develop rules? [5]
        What does knocking on the table mean? [7]
        Is there an official way to pass in Develop? [8]
        How many fewer cards do I discard with the Develop bonus? [9]
        I built a big card costing six and it shows no points number, what is it worth at the end? [4]
        I just built a development worth two points, do I take chips for it now? [2]
        I do not want to build but do not want to give that away early, can I put down a dummy card? [7]
      de: |
        Wie viele Punkte bringt eine Entwicklung? [1]
        Wie werden 6er-Entwicklungen gewertet? [4]
        Wann zählen die Punkte meiner Entwicklungen? [2]
        Wie zeige ich, dass ich nichts baue? [7]
    words:
      en: question mark, six-dev, endgame scoring, pass, bluff, dummy card, hexagon
      de: Entwicklung, Siegpunkte, 6er-Entwicklung, Raute, Fragezeichen, passen, klopfen, Schlusswertung
  - digest: fe877e4b96f2
    title:
      en: Duplicate developments and power icons
      de: Doppelte Entwicklungen und Fähigkeitssymbole
    questions:
      en: |
        Can I build the same development twice? [1]
        What does the chromosome symbol do? [5]
        What do Uplift, Imperium and Terraforming mean? [5]
        When does a new card start working? [6]
        Do I have to use my card abilities? [7]
        Can I build a development that another player already has? [1]
        How many copies of a development may be in my tableau? [1]
        Are developments worth victory points? [2]
        Which cards grant powers? [3]
        Does every world have a power? [3]
        Where on a card are the power icons? [4]
        What do the Roman numerals I to V on the left mean? [4]
        Do the highlighted keywords matter in the base game? [5]
        In which phase do powers first take effect? [6]
        I already have Investment Credits on the table and drew a second copy, can I play it for a double discount? [1]
        One of my planets shows a little DNA icon and we cannot find what it does, are we missing something? [5]
        I just built a development, can I use its ability later this round or must I wait? [6]
      de: |
        Darf ich dieselbe Entwicklung zweimal bauen? [1]
        Was bedeutet das Chromosom-Symbol? [5]
        Ab wann wirkt eine neue Karte? [6]
        Was bedeuten die römischen Zahlen links auf der Karte? [4]
    words:
      en: duplicate, two copies, same card twice, DNA symbol, keyword, ability, Roman numerals
      de: Entwicklung, Auslage, Fähigkeit, Chromosom, doppelt, gleiche Karte, Schlüsselwort
  - digest: a8a0df6e7715
    title:
      en: Stacking, discounts and power timing
      de: Fähigkeiten addieren, Rabatte, Wirkungsbeginn
    questions:
      en: |
        Do discounts stack? [4]
        Do I get cards back if my discount is bigger than the cost? [9]
        Can a card become free? [8]
        Can I use a card's ability in the phase I play it? [10]
        Do I draw a card for building Public Works itself? [11]
        Do I keep the extra cards that a power lets me draw in Explore? [7]
        Does every development have a power? [1]
        Where are icons without text explained? [2]
        How do I recognise a special power? [3]
        What does the number before the text at the bottom of a card mean? [3]
        Are powers cumulative? [4]
        Do the other rules still apply when a power changes one? [5]
        What does Draw mean outside Explore? [6]
        What does Draw mean in Explore? [7]
        Can a cost go below 0? [8]
        How soon does a newly placed power take effect? [10]
        My development costs one and I have discounts worth three, do I draw two cards as change? [9]
        I just put down a card that makes developments cheaper, does it reduce its own price? [10]
        I have two cards that each give an extra draw in the same phase, do I get both? [4]
        I built a military development this round, does it already help me in the Settle phase right after? [10]
      de: |
        Addieren sich Fähigkeiten und Rabatte? [4]
        Bekomme ich Karten zurück, wenn die Kosten unter null fallen? [9]
        Wirkt eine Karte schon in der Phase, in der ich sie auslege? [10]
        Was bedeutet Ziehen beim Erkunden? [7]
    words:
      en: stack, discount, negative cost, free, ability, trigger itself, rebate, add up
      de: Fähigkeit, kumulativ, Kosten, ziehen, Rabatt, Rückerstattung, kostenlos, Sonderfähigkeit
  - digest: 640d6d64c9a6
    title:
      en: Mandatory powers and their order
      de: Pflichtfähigkeiten und ihre Reihenfolge
    questions:
      en: |
        Do I have to use all my card abilities? [1]
        Can I choose the order of my powers? [1]
        Can I use one power in the middle of another? [5]
        Do I have to give up my Colony Ship if I cannot pay otherwise? [3]
        Can I back out of a card I have revealed if only an optional power can pay for it? [3]
        Which powers are optional? [1]
        What does the word may on a card mean? [1]
        Can I skip a power that I do not want? [1]
        When must an optional power be used? [3]
        Are powers resolved one after another or all at once? [4]
        Can one power interrupt another? [5]
        Must I finish one ability before starting the next? [5]
        I would rather keep my good for later, but my planet has a power that uses it, can I just ignore that? [1]
        I flipped over a world and am short of cards, but I do not want to lose my Colony Ship, can I cancel? [3]
        Halfway through one ability I want to draw cards with another and then carry on, is that allowed? [5]
      de: |
        Muss ich alle Fähigkeiten nutzen? [1]
        Darf ich die Reihenfolge meiner Fähigkeiten wählen? [1]
        Muss ich das Kolonieschiff einsetzen, wenn ich sonst nicht zahlen kann? [3]
        Darf ich eine Fähigkeit mit einer anderen unterbrechen? [5]
    words:
      en: mandatory, forced, skip, decline, ability, one at a time, take back
      de: Fähigkeit, optional, Reihenfolge, Kolonieschiff, unterbrechen, Pflicht, freiwillig, nacheinander
  - digest: e2e43f33b716
    title:
      en: Settling and paying for worlds
      de: Welten besiedeln und bezahlen
    questions:
      en: |
        How do I pay for a planet? [4]
        Do I have to play a world when someone picks Settle? [1]
        What is the bonus for choosing Settle? [5]
        Do I get the Settle bonus card if I place nothing? [5]
        Can I use the Settle bonus card to pay for the world? [5]
        How many worlds can I play in one Settle phase? [1]
        Do I get the bonus card for a military world too? [5]
        How does the Settle phase work? [1]
        Do we reveal our worlds simultaneously? [2]
        What does the black number in the circle mean? [3]
        How much can a world cost? [3]
        Are the cards I pay with discarded face down? [4]
        Who draws a card after settling? [5]
        Where is a world's victory point value shown? [6]
        When are the points of a world scored? [7]
        Which powers can alter the settle rules? [8]
        I want to put down a planet with a black 3 but there is no money in the box, what do I pay with? [4]
        I picked Settle and then decided not to play any planet, do I still draw my card? [5]
        My friend waits to see my world before choosing his own, should we not flip them together? [2]
        I just placed a world that makes settling cheaper, does the discount count for that same world? [8]
      de: |
        Wie bezahle ich eine Welt? [4]
        Muss ich beim Siedeln eine Welt auslegen? [1]
        Was ist der Bonus beim Siedeln? [5]
        Bekomme ich die Bonuskarte auch ohne Welt? [5]
        Was bedeutet die schwarze Zahl im Kreis? [3]
    words:
      en: planet, colonize, price, money, buy, phase III, reveal
      de: Siedeln, Welt, Kosten, Bonus, Siegpunkte, Planet, bezahlen, abwerfen
  - digest: 0b8e9660b4c4
    title:
      en: First good on halo worlds
      de: Erstes Gut auf Windfall-Welten
    questions:
      en: |
        What does the coloured glow around a planet's circle mean? [1]
        Does a windfall world come with a good? [1]
        Can I look at the card used as a good? [2]
        Does the good come from my hand or the deck? [2]
        How do I know what type a good is? [3]
        What do we use as goods? [3]
        How do I recognise a windfall world? [1]
        When does a windfall world get its first good? [1]
        Do I have to wait for Produce to fill a new windfall world? [1]
        Is the good placed face down? [2]
        Where on the world do I put the good? [2]
        What does the colour of the halo indicate? [3]
        Does the front of a good card matter? [3]
        I just settled a planet with a green ring around its number, do I get something on it right away? [1]
        My planet should get a resource but there are no cubes in the box, what do I put on it? [2]
        My friend peeked at the face-down card on his windfall planet, is he allowed to? [2]
      de: |
        Was bedeutet der farbige Schein um den Kreis? [1]
        Bekommt eine Windfall-Welt sofort ein Gut? [1]
        Darf ich mir die Güterkarte ansehen? [2]
        Kommt das Gut von der Hand oder vom Stapel? [2]
        Woran erkenne ich die Art eines Gutes? [3]
    words:
      en: glow, ring, planet, resource, free good, peek, deck
      de: Windfall-Welt, Gut, farbiger Schein, verdeckt, Ware, Ring, Planet
  - digest: 19a1f41e9bd6
    title:
      en: The four kinds of goods
      de: Die vier Güterarten
    questions:
      en: |
        How many kinds of goods are there, and what are they called? [1]
        What are Alien technology goods? [2]
        What are Genes goods? [3]
        What are Rare elements? [4]
        What are Novelty goods? [5]
      de: |
        Welche Arten von Gütern gibt es? [1]
        Was ist Alien-Technologie? [2]
        Was sind seltene Elemente? [4]
        Was sind Novelty-Güter? [5]
    words:
      en: resources, types, commodities, yellow, green, brown, blue
      de: Güter, Alien-Technologie, Gene, seltene Elemente, Luxusgüter, Waren, Rohstoffe
  - digest: 0426b3eee45b
    title:
      en: Conquering worlds with Military
      de: Welten mit Militär erobern
    questions:
      en: |
        How do I play a planet with a red circle? [3]
        Can I pay cards for a military world? [2]
        Is equal military enough to conquer a world? [3]
        Do I have to discard cards when I conquer a planet? [4]
        Does my military get used up when I conquer? [5]
        Do I get the Settle bonus card for a conquered world? [4]
        Does negative military count against me? [6]
        What does the red number on a world mean? [1]
        How high can a world's defense be? [1]
        How much Military do I need to conquer a world? [3]
        Does a conquered windfall world get a good? [4]
        Where does Military come from? [5]
        How long does Military last? [5]
        Does Empath World reduce my Military? [6]
        What does New Military Tactics do? [7]
        How long does the +3 from New Military Tactics last? [7]
        I have 3 military and a red planet with a 3 in my hand. Is that enough or do I need 4? [3]
        I took over a planet with my army and my friend says I must still pay cards for it. Is that true? [4]
        I want the +3 from New Military Tactics. Do I throw it from my hand or must it be on the table? [7]
        One of my cards gives +2 military and another shows -1. Do I have to count the minus? [6]
      de: |
        Wie erobere ich eine militärische Welt? [3]
        Reicht gleich viel Militär wie die Verteidigung? [3]
        Muss ich für eine eroberte Welt Karten bezahlen? [4]
        Zählt negatives Militär mit? [6]
        Wie funktioniert Neue Militärtaktiken? [7]
    words:
      en: red planet, attack, invade, army, strength, negative military, free, temporary boost
      de: Militär, erobern, Verteidigung, militärische Welt, Siedeln, roter Kreis, Militärstärke, Planet
  - digest: 57b3cb8c5a9a
    title:
      en: Contact Specialist and military worlds
      de: Kontaktspezialist und militärische Welten
    questions:
      en: |
        How does Contact Specialist work? [1]
        Can I combine military and paying cards for a world? [2]
        Can Contact Specialist buy an Alien military world? [1]
        Do settle discounts stack with Contact Specialist? [3]
        Can I use Colony Ship together with Contact Specialist? [4]
        Can I still conquer normally if I have Contact Specialist? [5]
        How much does a military world cost with Contact Specialist? [1]
        Is a defense 1 world free with Contact Specialist? [1]
        Does my Military reduce the Contact Specialist cost? [2]
        Do Replicant Robots or Mining Robots lower the price with Contact Specialist? [3]
        Does Colony Ship with Contact Specialist work on Alien military worlds? [4]
        What are the two ways to place a military world? [5]
        Do I get the windfall good when I pay for a world? [6]
        I have 2 military and Contact Specialist and want a red 5 planet. Can I just pay the difference in cards? [2]
        I have Replicant Robots and Contact Specialist out. Do I get both reductions on a red planet? [3]
        I have Contact Specialist and want to scrap my Colony Ship to put down a big Rebel world for free. Is that legal? [4]
      de: |
        Wie funktioniert der Kontaktspezialist? [1]
        Darf ich Militär und Bezahlen kombinieren? [2]
        Gilt der Kontaktspezialist für Alien-Welten? [1]
        Gelten Rabatte zusammen mit dem Kontaktspezialisten? [3]
        Kann ich Kolonieschiff und Kontaktspezialist kombinieren? [4]
    words:
      en: buy, red planet, pay the difference, stack, pay-for-military, free, Rebel world
      de: Kontaktspezialist, militärische Welt, Verteidigung, Kolonieschiff, Kosten, Rabatt, kaufen, Differenz zahlen
  - digest: 2b9e06d5ce13
    title:
      en: Settle bonus and windfall summary
      de: Siedeln-Bonus und Windfall im Überblick
    questions:
      en: |
        What is the bonus for choosing Settle? [1]
        Do I draw the Settle bonus card before or after placing a world? [1]
        When does a windfall world receive its good? [2]
        What does the colored halo around a world's cost mean? [3]
        Where do I put a windfall good? [3]
      de: |
        Was ist der Bonus beim Siedeln? [1]
        Wann bekommt eine Windfall-Welt ihr Gut? [2]
        Was bedeutet der farbige Schein um die Kosten? [3]
        Wohin lege ich das Windfall-Gut? [3]
    words:
      en: settle bonus, glow, ring, planet, free resource, rebate
      de: Bonus, Windfall-Welt, Gut, Halo, Siedeln, farbiger Rand, Ware
  - digest: b329c440ff16
    title:
      en: Using consume powers
      de: Verbrauchsfähigkeiten nutzen
    questions:
      en: |
        Do I have to consume my goods? [9]
        Do I have to consume if someone else picked the phase? [1]
        Can I choose the order of my consume powers? [10]
        Can I consume a good from a different planet? [8]
        Can one good be used for two powers? [7]
        Can I look at a good when I discard it? [6]
        How do I turn goods into victory points? [1]
        What happens in the Consume phase? [1]
        Can a power consume several goods? [2]
        Do some powers need a specific kind of good? [3]
        Does Deficit Spending use goods or cards from my hand? [4]
        Do I need to discard anything for New Economy? [5]
        Are goods discarded face down? [6]
        Must the good be on the world that consumes it? [8]
        Is consumption mandatory? [9]
        May I order my powers so that goods are left over? [10]
        I wanted to save my alien good to sell next round, but my friend called Consume. Can I just keep it? [9]
        The planet with the consume ability is empty, but another of my planets has a good. Can I use that one? [8]
        If I use my any-good power on the blue good first, my green one survives. Is that order allowed? [10]
        I have one good and two cards that each give a point for a good. Do I score both? [7]
      de: |
        Muss ich meine Güter verbrauchen? [9]
        Darf ich die Reihenfolge der Verbrauchsfähigkeiten wählen? [10]
        Darf ich ein Gut von einer anderen Welt verbrauchen? [8]
        Kann ein Gut für zwei Fähigkeiten zählen? [7]
        Darf ich abgeworfene Güter ansehen? [6]
    words:
      en: forced, optional, keep goods, resources, cash in, planet, ability, phase IV
      de: Verbrauchen, Güter, Verbrauchsfähigkeit, Siegpunktchips, Pflicht, konsumieren, Waren, Reihenfolge
  - digest: 1207a4fe5ad0
    title:
      en: Limits on consume powers
      de: Grenzen der Verbrauchsfähigkeiten
    questions:
      en: |
        Can I use the same consume power twice in a phase? [1]
        Does "up to" mean I can consume fewer goods? [3]
        Can I interrupt one consume power to use another? [7]
        Can I use an "up to 3" power with only one good? [2]
        Can I look at the cards I draw before deciding to finish a consume power? [5]
        How often can each consume power be used? [1]
        Does each good give a reward with an "up to" power? [2]
        Must an "up to" power be fully used? [3]
        What does Free Trade Association's consume power do? [5]
        Must the third novelty good go to Free Trade Association? [6]
        Can I use New Vinland before Free Trade Association? [7]
        How many different Consume bonuses are there? [8]
        I have three goods but only one card that turns a good into a point. Can I use it three times? [1]
        My card says consume up to three blue goods. I have three but want to keep one. Is that allowed? [3]
        I fed two goods to Free Trade Association and now want to use New Vinland for the last. Can I switch? [6]
      de: |
        Darf ich eine Verbrauchsfähigkeit mehrmals pro Phase nutzen? [1]
        Darf ich bei „bis zu“ weniger Güter verbrauchen? [3]
        Darf ich eine Fähigkeit für eine andere unterbrechen? [7]
        Wie viele Verbrauchen-Boni gibt es? [8]
    words:
      en: twice, repeat, partial use, maximum, hold back, blue goods, split
      de: Verbrauchsfähigkeit, bis zu, einmal pro Phase, vollständig nutzen, unterbrechen, mehrfach, Güter behalten
  - digest: 6cb60beacba8
    title:
      en: Trade bonus and selling prices
      de: Handelsbonus und Verkaufspreise
    questions:
      en: |
        How many cards do I get for selling a good? [1]
        Can I sell a good if someone else picked Trade? [2]
        Do I have to sell if I chose Trade? [1]
        Can I sell more than one good? [1]
        Do I trade before or after consuming? [1]
        Can I sell a good if I chose Consume x2? [2]
        What is the Consume: Trade bonus? [1]
        How many cards is an Alien technology good worth? [1]
        What do Genes goods sell for? [1]
        What is the price of Rare elements? [1]
        How many cards for a Novelty good? [1]
        Does selling a good give victory points? [1]
        Who is allowed to sell a good? [2]
        My friend played the dollar sign card and I picked Explore. Can I also sell my green good for cards? [2]
        I chose Trade and have a yellow and a blue good. Can I cash in both of them? [1]
        I picked Trade with only one good, but also have a consume power. Which of the two gets the good? [1]
      de: |
        Wie viele Karten bekomme ich für den Verkauf eines Gutes? [1]
        Darf ich verkaufen, wenn ein anderer Handeln gewählt hat? [2]
        Muss ich beim Handeln ein Gut verkaufen? [1]
        Wird vor oder nach dem Verbrauchen verkauft? [1]
    words:
      en: prices, trade value, dollar sign, yellow good, green good, brown good, blue good, cash in
      de: Handeln, verkaufen, Gut, Alien-Technologie, Gene, Seltene Elemente, Luxusgüter, Verkaufspreis
  - digest: 395bcdfda4ba
    title:
      en: Trade powers on a sale
      de: Handelsfähigkeiten beim Verkauf
    questions:
      en: |
        When do my trade powers apply? [1]
        Can I use several trade powers on one sale? [1]
        Can I use trade powers if I did not pick Trade? [1]
        What does the dollar sign on a card mean? [1]
        Do I get extra cards when selling a good? [1]
        Who applies Trade special powers? [1]
        Where are Trade powers listed on a card? [1]
        Do Trade bonuses stack? [1]
        What do the $ powers usually give? [1]
        Do Trade powers work with Consume: 2x VPs? [1]
        I picked Trade and have two cards with a bonus next to the dollar sign, do I get both? [1]
        My opponent chose Trade and I chose Explore, do my dollar powers do anything this round? [1]
        I am selling a good from one planet, does the trade bonus on a different card add to it? [1]
      de: |
        Wann gelten meine Handelsfähigkeiten? [1]
        Darf ich mehrere Handelsfähigkeiten auf einen Verkauf anwenden? [1]
        Was bedeutet das Dollarzeichen auf der Karte? [1]
        Gelten Handelsfähigkeiten, wenn ich nicht Handeln gewählt habe? [1]
    words:
      en: dollar sign, sell a good, stack, cumulative, selling bonus
      de: Handeln, Handelsfähigkeit, Verkauf, Zusatzkarten, Dollarzeichen, Gut verkaufen
  - digest: 39c38a153213
    title:
      en: Double victory points bonus
      de: Bonus für doppelte Siegpunkte
    questions:
      en: |
        What exactly does Consume 2x double? [1]
        Does Consume 2x double the cards I draw? [1]
        Does everyone get double points when one player picks Consume 2x? [1]
        Does Consume 2x double points for discarding hand cards? [2]
        Does Consume 2x double the points printed on my cards? [1]
        Who gets the Consume: 2x VPs bonus? [1]
        Are chips from all my consume powers doubled by 2x VPs? [1]
        Does 2x VPs double other effects? [1]
        Is Deficit Spending doubled by 2x VPs? [2]
        Is Merchant World doubled by 2x VPs? [2]
        Which VPs are the exception to the 2x bonus? [2]
        I chose x2 and my power gives one point and one card for a good, do I get two of each? [1]
        I threw away two hand cards with Deficit Spending after picking double points, do I get two points or four? [2]
        My friend played the x2 card and I also consume goods this round, are my points doubled too? [1]
      de: |
        Was wird bei Verbrauchen 2x verdoppelt? [1]
        Verdoppelt Verbrauchen 2x auch gezogene Karten? [1]
        Werden Siegpunkte für abgeworfene Handkarten verdoppelt? [2]
        Gilt die Verdopplung für alle Spieler? [1]
    words:
      en: x2, times two, twice the points, multiplier, point tokens
      de: Verbrauchen, doppelte Siegpunkte, Siegpunktchips, Handkarten abwerfen, verdoppeln, mal zwei
  - digest: d25d11c230e2
    title:
      en: Consume action and Trade timing
      de: Verbrauchen und Zeitpunkt des Handelns
    questions:
      en: |
        Do I have to consume my goods? [1]
        Can I choose the order of my consume powers? [1]
        Can I use a consume power only partly? [1]
        Can I sell a good if someone else picked Trade? [3]
        Is Trade its own phase? [3]
        Do I still consume after trading? [3]
        What happens in the Consume phase? [1]
        Are consume powers mandatory? [1]
        How do I turn goods into victory point chips? [1]
        What is the bonus for choosing Consume? [2]
        How many goods can I sell with Trade? [2]
        Does Trade happen before or after consuming? [3]
        My opponent called Consume and I want to save my good to sell next round, can I refuse to use it? [1]
        Lisa picked Trade and now everybody wants to sell a good for cards, is that allowed? [3]
        I chose Trade and have three goods on my planets, can I sell all of them? [2]
      de: |
        Muss ich meine Güter verbrauchen? [1]
        Darf ich die Reihenfolge der Verbrauchsfähigkeiten wählen? [1]
        Wie viele Güter darf ich verkaufen? [2]
        Dürfen alle handeln, wenn einer Handeln wählt? [3]
    words:
      en: mandatory, forced, optional, keep goods, cash in, resources, phase 4
      de: Verbrauchen, Handeln, Güter, Siegpunktchips, Pflicht, verkaufen, Reihenfolge
  - digest: cecc3e261abb
    no_rule: 'yes'
  - digest: dfb4abd07514
    title:
      en: Producing goods on worlds
      de: Güter auf Welten produzieren
    questions:
      en: |
        Can a planet hold more than one good? [3]
        Where do goods come from, my hand or the deck? [1]
        Can I look at the card used as a good? [1]
        Do windfall worlds get goods when we produce? [7]
        Do I draw the card for producing if the planet already has a good? [6]
        What is the bonus for picking Produce? [7]
        Which worlds produce goods in the Produce phase? [1]
        What does a solid colored circle mean? [1]
        What determines the kind of a good? [2]
        What is the limit of goods per world? [3]
        Where on a world do I put the good? [4]
        When does Gem World give a card draw? [5]
        How many windfall worlds does the Produce bonus refill? [7]
        Can Genetics Lab produce on a windfall world? [8]
        Can card powers restock windfall worlds? [8]
        My planet still has its good from last round and someone called Produce, do I add a second one? [3]
        I chose Produce and have two empty planets with halos, do both of them get a good? [7]
        Gem World was already full when we produced, do I still get to draw its card? [6]
        My friend picked Produce and I did not, does my empty windfall planet get anything? [7]
      de: |
        Darf auf einer Welt mehr als ein Gut liegen? [3]
        Woher nehme ich die Güter? [1]
        Darf ich mir ein Gut ansehen? [1]
        Wann produzieren Windfall-Welten? [7]
        Ziehe ich eine Karte, wenn schon ein Gut auf der Welt liegt? [6]
    words:
      en: planet, resource, refill, restock, halo, peek, phase 5
      de: Produzieren, Gut, Produktionswelt, Windfall-Welt, Planet, Waren, auffüllen
  - digest: b49eb9d24230
    title:
      en: Card draws per world kind
      de: Karten ziehen je Weltenart
    questions:
      en: |
        How many cards does Pan-Galactic League draw in the Produce phase? [1]
        Do windfall worlds count for powers that draw per world of a kind? [1]
        Do both green halo and solid green planets count as Genes worlds? [1]
        Do my Genes worlds need to produce a good for the Pan-Galactic League draw? [1]
        Which worlds receive produced goods? [3]
      de: |
        Wie viele Karten bringt die Pangalaktische Liga beim Produzieren? [1]
        Zählen Windfall-Welten als Gen-Welten? [1]
        Auf welche Welten kommen produzierte Güter? [3]
    words:
      en: green planets, windfall, card income, planet type, produce power
      de: Pangalaktische Liga, Gen-Welten, Karten ziehen, Produktionswelt, grüne Planeten
  - digest: ee76e7de8004
    title:
      en: Hand limit and Produce icons
      de: Handlimit und Produktionssymbole
    questions:
      en: |
        Is there a hand limit? [3]
        When do I have to discard extra cards? [3]
        Can I hold more than ten cards during a round? [3]
        Are discards face up or face down? [4]
        What do I get for choosing Produce? [1]
        Does the Produce bonus give a windfall good? [1]
        Why are some produce icons printed twice? [2]
        What is the icon in a card's top right corner? [2]
        How many cards can I keep at the end of a round? [3]
        Why is the discard pile messy? [4]
        I traded a good and now hold thirteen cards in the middle of the round, must I discard right away? [3]
        My card shows the same produce symbol at the side and in the corner, do I get it twice? [2]
        My friend wants to see which cards I threw away, do I have to show them? [4]
      de: |
        Wie viele Handkarten darf ich haben? [3]
        Wann muss ich auf zehn Karten abwerfen? [3]
        Wird verdeckt abgeworfen? [4]
        Warum steht das Produktionssymbol zweimal auf der Karte? [2]
    words:
      en: hand limit, hand size, too many cards, maximum, ten cards, duplicate symbol
      de: Handkartenlimit, abwerfen, Rundenende, verdeckt, Produktionsbonus, Symbol, Ablagestapel
  - digest: 94a026baa6b6
    title:
      en: End conditions
      de: Bedingungen für das Spielende
    questions:
      en: |
        When does the game end? [1]
        How many cards do I need in play to end the game? [2]
        What happens when the victory point chips run out? [3]
        Does the game stop the moment I play my twelfth card? [2]
        Can I have more than 12 cards in my tableau? [2]
        What are the two ways the game can end? [1]
        What tableau size triggers the end? [2]
        Do both worlds and developments count toward the 12 cards? [2]
        Does an empty VP pool end the game? [3]
        Must both end conditions be met? [2]
        I just put down my twelfth card during Develop and Settle is still to come, is the game over already? [2]
        The last point token was taken but nobody has twelve cards out, does the game end anyway? [3]
        I have eleven cards out and could build two more this round, am I allowed to reach thirteen? [2]
      de: |
        Wann endet das Spiel? [1]
        Bei wie vielen ausliegenden Karten ist Schluss? [2]
        Endet das Spiel, wenn die Siegpunktchips ausgehen? [3]
        Darf ich mehr als zwölf Karten auslegen? [2]
    words:
      en: game over, end trigger, twelve cards, empty pool, point tokens, twelfth
      de: Spielende, Auslage, zwölf Karten, Siegpunktchips, aufgebraucht, Schluss
  - digest: c090b0907346
    title:
      en: Final round and scoring
      de: Letzte Runde und Wertung
    questions:
      en: |
        How do we count points at the end? [3]
        Do we finish the last round? [1]
        Can I still earn points when the chips have run out? [2]
        Who wins the game? [7]
        Do cards in hand or leftover goods score points? [3]
        Are the remaining phases of the final round played? [1]
        What are the 10 VP chips for? [2]
        Do tableau cards give VPs? [4]
        Are VP chips added to my total? [5]
        Do developments score at the end? [6]
        Does the most VPs win? [7]
        How do I find the start worlds in the deck after a game? [8]
        The point tokens ran out in the middle of consuming and I am still owed four, do I get them? [2]
        I was first to twelve cards but my friend has more points, which of us is the winner? [7]
        We are packing up and the starting planets are mixed into the deck, how do we spot them quickly? [8]
      de: |
        Wie werden am Ende die Punkte gezählt? [3]
        Wird die letzte Runde zu Ende gespielt? [1]
        Wofür sind die 10er-Siegpunktchips? [2]
        Wer gewinnt? [7]
        Woran erkenne ich die Startwelten? [8]
    words:
      en: final score, victory points, winner, add up, last turn, home worlds
      de: letzte Runde, Siegpunkte, Siegpunktchips, Startwelten, Endwertung, Gewinner
  - digest: 423b8b55f541
    title:
      en: Hand limit, discards and open information
      de: Handlimit, Ablage und offene Informationen
    questions:
      en: |
        What is the hand limit? [1]
        Can I hold more than ten cards during a round? [1]
        Are discards face up or face down? [2]
        What happens when the deck runs out? [4]
        Can I keep my victory points secret? [5]
        Do I have to tell how many cards I hold? [5]
        Do action cards count toward the hand limit? [1]
        When do I discard down to 10? [1]
        Do the others see the cards I throw away? [2]
        How do we tell the discard pile from the draw pile? [3]
        When exactly do we reshuffle the discards? [4]
        Are VP chips open information? [5]
        Can I swap small VP chips for bigger ones? [6]
        I sold a good and now have thirteen cards with another phase still to come. Must I discard right now? [1]
        The draw pile ran out while I was exploring. Do we shuffle the discards at once or wait for the round to end? [4]
        My opponent covers her point chips with her hand and won't say how many she has. Is that allowed? [5]
      de: |
        Wie viele Handkarten darf ich haben? [1]
        Wird offen oder verdeckt abgeworfen? [2]
        Was passiert, wenn der Nachziehstapel leer ist? [4]
        Sind Siegpunktchips geheim? [5]
        Muss ich sagen, wie viele Karten ich habe? [5]
    words:
      en: hand limit, maximum hand size, empty deck, public information, hidden points, end of round
      de: abwerfen, Ablagestapel, mischen, Siegpunktchips, Handkartenlimit, Rundenende, verdeckt
  - digest: 22f65999be7e
    title:
      en: Game end, scoring and ties
      de: Spielende, Wertung und Gleichstand
    questions:
      en: |
        When does the game end? [1]
        Do we finish the round after someone plays a twelfth card? [1]
        Can I have more than 12 cards in play? [2]
        What if there aren't enough victory point chips? [4]
        How do I add up my final score? [5]
        Does the first player to 12 cards win? [6]
        What is the tiebreaker? [7]
        Are leftover cards and goods worth points? [5]
        How many tableau cards trigger the end? [2]
        Do developments and worlds both count toward the twelve? [2]
        Does the game end when the VP pool is empty? [3]
        What are the 10 VP chips for? [4]
        When do 6-cost developments score? [5]
        Who wins the game? [6]
        Do we discard to the hand limit before breaking a tie? [7]
        Do goods on worlds count for the tiebreak? [7]
        What if the tiebreaker is tied too? [8]
        I placed my twelfth card in Develop and Settle was also chosen. Can I still put down a thirteenth? [2]
        I earned six points consuming but only two chips are left in the pool. Do I lose the other four? [4]
        We both ended on 38 points. I have more cards in hand and she has more goods, so who wins? [7]
        The last chip was just taken and Produce is still to come. Do we stop now or play that phase? [1]
      de: |
        Wann endet das Spiel? [1]
        Darf ich mehr als 12 Karten ausliegen haben? [2]
        Was passiert, wenn die Siegpunktchips nicht reichen? [4]
        Was zählt bei der Endwertung? [5]
        Wer gewinnt bei Gleichstand? [7]
    words:
      en: tiebreaker, final score, end trigger, twelve, thirteenth card, empty pool, planets
      de: Spielende, Auslage, Siegpunktchips, Gleichstand, Endwertung, zwölf Karten, Sieger
  - digest: 84ab434effe6
    title:
      en: Simultaneous play and player order
      de: Gleichzeitiges Spiel und Reihenfolge
    questions:
      en: |
        Do we take turns or all play at once? [1]
        Who goes first when order matters? [8]
        What is the number on my start world for? [8]
        Can I wait to see what my opponent settles near the end? [6]
        Who draws first when the deck is nearly empty? [8]
        Who consumes first when the point chips are running out? [8]
        Are phases played simultaneously? [1]
        When does player order matter? [2]
        Does order matter with few cards in the supply? [3]
        Does order matter if VP chips might run out? [4]
        Can we settle in turn order late in the game? [5]
        Who decides first about Colony Ship or New Military Tactics? [8]
        Which direction do we go when resolving in order? [8]
        We both hold a Colony Ship near the end and each is waiting for the other to commit. Who must decide first? [8]
        In our first game we have been going round one at a time in every phase. Are we meant to? [1]
        Only three cards are left in the deck and all of us have to draw. In which order do we do it? [8]
      de: |
        Spielen alle gleichzeitig? [1]
        Wann ist die Spielerreihenfolge wichtig? [2]
        Wer beginnt, wenn die Reihenfolge zählt? [8]
        Wofür ist die Nummer auf der Startwelt? [8]
    words:
      en: turn order, first player, priority, at the same time, home world, standoff
      de: gleichzeitig, Spielerreihenfolge, Startwelt, Uhrzeigersinn, Startspieler, niedrigste Nummer
  - digest: 306f6fc4224b
    title:
      en: Timing and two-player reminder
      de: Merkhilfe zu Reihenfolge und Zweierspiel
    questions:
      en: |
        In short, how are timing issues resolved? [1]
        How many action cards are used in the 2 player game? [1]
        How many actions do we each pick per round with two players? [1]
      de: |
        Wie werden Fragen der Reihenfolge gelöst? [1]
        Wie viele Aktionskarten nutzt man zu zweit? [1]
        Wie viele Aktionen wählt man zu zweit pro Runde? [1]
    words:
      en: reminder, summary, turn order, two players
      de: Reihenfolge, Uhrzeigersinn, Aktionskarten, zu zweit, Kurzregel
  - digest: beba6df0f1a6
    title:
      en: Advanced two-player game
      de: Zweierspiel für Erfahrene
    questions:
      en: |
        How many actions do I pick in a two-player game? [3]
        Do we have to use the advanced rules with two players? [1]
        What are the extra Develop and Settle action cards for? [5]
        Can I settle twice in one round with two players? [5]
        Does my opponent also get to build twice if I pick Develop twice? [5]
        What happens if I pick both Explore cards? [4]
        Can I choose both Trade and x2 with two players? [8]
        Can I use a power from the first Develop phase in the second? [7]
        Should two beginners play the standard rules? [1]
        When should we switch to the experienced 2 player rules? [2]
        How many action cards does each player have in the advanced two-player game? [3]
        How many cards do I draw and keep with both Explore bonuses? [4]
        Do I get the bonus in both phases of a double Settle? [5]
        In which phase does my opponent get a bonus if I doubled and he chose it once? [6]
        Are there two phases if we each choose one Develop? [5]
        Does a world from the first Settle help in the second? [7]
        Must I sell before doubling VPs with both Consume bonuses? [8]
        In our two-player game I picked Develop twice and my wife picked it once. Does she get the discount both times? [6]
        I chose both Explore actions in the two-player game. Do I explore twice or draw one big batch? [4]
        I picked double Settle and my first planet gives Military. Can I use that to conquer in the second phase? [7]
        I chose Trade and double points together but have just one good. Can I skip the sale and take points? [8]
      de: |
        Wie viele Aktionen wählt man zu zweit? [3]
        Was passiert, wenn ich beide Erkunden-Karten wähle? [4]
        Kann ich zu zweit zweimal siedeln oder entwickeln? [5]
        Wann bekommt der Gegner bei einer doppelten Phase den Bonus? [6]
        Wirken Karten aus der ersten Phase schon in der zweiten? [7]
        Muss ich bei beiden Verbrauchen-Boni zuerst verkaufen? [8]
    words:
      en: advanced variant, head to head, double Develop, double Settle, 2p, Trade and x2, duel
      de: zwei Spieler, Aktionskarten, Erkunden, Entwickeln, Siedeln, zu zweit, doppelte Phase, Profivariante
  - digest: be76e415be14
    no_rule: 'yes'
  - digest: 48102d8e5fea
    title:
      en: Explore powers that draw extra
      de: Erkunden mit zusätzlichen Karten
    questions:
      en: |
        What does a +2 Explore power do? [4]
        Do I keep the extra cards from an Explore power? [5]
        Does drawing more in Explore mean I keep more? [5]
        What does the eye symbol with a plus number mean? [4]
        Are the extra Explore cards just more to choose from? [4]
        What is a Draw Extra power? [4]
        How many more cards does Draw Extra let me see? [4]
        Do I add Draw Extra cards to my selection? [4]
        Does Draw Extra change the number of cards kept? [5]
        Do Draw Extra cards go straight into my hand? [5]
        My planet gives plus two when exploring, so I looked at four cards. Do I now keep three or just one? [5]
        I have a card with plus one in the first row. What do I do differently when someone picks Explore? [4]
        My friend puts his bonus explore cards directly in his hand without discarding any. Is he playing it right? [5]
      de: |
        Was bedeutet +2 beim Erkunden? [4]
        Darf ich die zusätzlich gezogenen Karten behalten? [5]
        Wie viele Karten mehr darf ich beim Erkunden ansehen? [4]
        Ändert Zusätzlich ziehen die Zahl der behaltenen Karten? [5]
    words:
      en: explore, eye icon, look at more, phase I, bigger choice
      de: zusätzlich ziehen, Auswahl, behalten, Erkunden, Augensymbol
  - digest: 01402a20ed11
    title:
      en: Keeping an extra explored card
      de: Eine Karte mehr behalten
    questions:
      en: |
        Which powers let me keep more cards when exploring? [1]
        How many extra cards do I keep with a Keep Extra power? [1]
        What does the draw 2, keep 1 more power do? [2]
        Do I keep both of the extra cards from Draw and Keep Extra? [2]
        Does a Keep Extra power also let me see more cards? [1]
        What does Keep Extra mean? [1]
        Is the extra kept card on top of my normal one? [1]
        How many more cards do I look at with Draw and Keep Extra? [2]
        How many more do I keep with Draw and Keep Extra? [2]
        Can one power raise both the cards drawn and the cards kept? [2]
        My card says to draw two more and keep one more. Do both of the additional cards go into my hand? [2]
        I normally keep one card when exploring and now have a Keep Extra power. How many do I get to keep? [1]
        My explore icon shows both a plus two and a plus one. Which number is for looking and which for keeping? [2]
      de: |
        Was bedeutet die Fähigkeit Mehr behalten? [1]
        Wie viele Karten darf ich beim Erkunden zusätzlich behalten? [1]
        Was macht die Fähigkeit 2 mehr ziehen, 1 mehr behalten? [2]
        Behalte ich beide zusätzlich gezogenen Karten? [2]
    words:
      en: explore power, phase I, eye icon, look at, Research Labs
      de: zusätzlich ziehen, behalten, Erkunden, Auswahl, Extrakarte
  - digest: bdcd570ac186
    title:
      en: Drawing at the phase's start
      de: Ziehen zu Phasenbeginn
    questions:
      en: |
        When do I draw for a start-of-Develop power? [1]
        Do I have to build something to get the Develop phase draw? [1]
        Can I use the card I draw at the start of Develop in that same phase? [1]
        Do I get the Develop draw if someone else picked the phase? [1]
        Do I get the Develop draw in a round with no Develop phase? [1]
        What does the Develop draw power do? [1]
        How many cards do I draw at the start of Develop? [1]
        Do I draw before choosing my development? [1]
        Does the phase II draw happen in every Develop phase? [1]
        Is the start-of-Develop draw before or after paying? [1]
        I have a power that draws at the start of Develop but nothing I want to build. Do I still get the card? [1]
        I drew a great development with my start-of-phase power. Did I get it in time to build it this phase? [1]
        My opponent chose Develop and I didn't. Does my card that draws at the start of that phase still trigger? [1]
      de: |
        Wann ziehe ich die Karte in der Entwicklungsphase? [1]
        Muss ich etwas bauen, um zu Beginn der Entwicklungsphase zu ziehen? [1]
        Wie viele Karten ziehe ich zu Beginn von Phase II? [1]
        Ziehe ich vor oder nach dem Auslegen der Entwicklung? [1]
    words:
      en: phase 2, build, free card, beginning, Interstellar Bank
      de: Entwicklungsphase, Karte ziehen, Phasenbeginn, Entwickeln, bauen
  - digest: 917a808dcbbc
    title:
      en: Discounts, drawing after, and limits
      de: Rabatte, Nachziehen und Grenzen
    questions:
      en: |
        Can a discount take a cost below zero? [3]
        Do I get cards back if my discounts exceed the cost? [3]
        Can I use a card's power in the phase I play it? [3]
        Does a development discount itself? [3]
        Do discounts apply when I pay for a military world? [5]
        Can I pay for a development with the card I draw for placing it? [2]
        By how much do Develop powers reduce the cost? [1]
        What does a Draw After power do in Develop? [2]
        Do I draw if I place no development? [2]
        Does a newly placed development draw a card for itself? [3]
        What is the minimum cost of a card? [3]
        When does a new power start working? [4]
        Do cost reductions combine with Pay for Military? [5]
        I have three discounts and the development costs just one. Do I get the difference paid out in cards? [3]
        I just built a card that says draw after placing a development. Do I get a card for that very one? [3]
        I am buying a military planet with Contact Specialist and have a settle discount. Can I use it on this? [5]
      de: |
        Können Kosten unter null sinken? [3]
        Wirkt eine Fähigkeit schon in der Phase, in der ich die Karte auslege? [3]
        Wann ziehe ich nach dem Auslegen einer Entwicklung? [2]
        Gelten Rabatte, wenn ich eine Militärwelt bezahle? [5]
    words:
      en: discount, rebate, refund, negative cost, cheaper, immediately, build
      de: Kosten senken, Entwicklung, Militärwelt, Rabatt, unter null, sofort wirksam, Vergünstigung
  - digest: 8eccb65de97d
    title:
      en: General world discount
      de: Allgemeiner Rabatt auf Welten
    questions:
      en: |
        What does the -2 in the Settle row mean? [1]
        Does a settle discount help me conquer military worlds? [1]
        Does the -2 settle discount work on any peaceful planet? [1]
        Does a settle discount apply to developments? [1]
        How much do I pay for a planet with the -2 power? [1]
        What does the Settle Reduce Cost power do? [1]
        By how much is a non-military world cheaper? [1]
        Which worlds does the -2 cost apply to? [1]
        Does the -2 Settle power lower a world's defense? [1]
        Is the general Settle discount limited to one color? [1]
        I have a card with minus two in phase III and want a planet costing five. How many cards do I discard? [1]
        I am two Military short of a red-circle world. Can my minus two settle discount make up the gap? [1]
        My friend used his minus two from the Settle row to build a development cheaper. Is that allowed? [1]
      de: |
        Was bedeutet -2 in der Siedeln-Zeile? [1]
        Für welche Welten gilt der Siedelrabatt? [1]
        Hilft der Siedelrabatt beim Erobern von Militärwelten? [1]
        Gilt der Siedelrabatt auch für Entwicklungen? [1]
    words:
      en: discount, cheaper planet, civilian world, black circle, phase 3, Replicant Robots
      de: Siedeln, Kosten senken, nichtmilitärische Welt, Rabatt, Planet, billiger
  - digest: 5ede13543edf
    title:
      en: Free worlds, Rare discount, Military modifiers
      de: Gratiswelt, Seltene Elemente, Militärwerte
    questions:
      en: |
        How does discarding a card like Colony Ship for a free planet work? [3]
        Can I use the cost-to-0 power on an Alien world? [4]
        Can I settle the Alien Rosetta Stone World for free? [5]
        Do I discard the free-settle card from my hand or my tableau? [3]
        Can I ignore my -1 Military? [7]
        Does the brown discount work on windfall worlds too? [1]
        What does plus Military on a card do? [6]
        Which worlds get the Rare elements discount? [1]
        Does the Rare discount help conquer a military world? [1]
        Do I have to use the Reduce Cost to 0 power? [2]
        Can Reduce Cost to 0 conquer a military world? [3]
        Is a yellow windfall planet allowed with the free settle power? [4]
        What is Military used for? [6]
        Is negative Military mandatory? [7]
        What does the -1 Military power do? [8]
        I want to scrap my Colony Ship to put down an expensive yellow alien planet for nothing. Is that allowed? [4]
        One of my cards gives minus one Military and I am exactly one short of conquering. Can I just not use it? [7]
        My friend used Colony Ship on the Alien Rosetta Stone World. I thought aliens were excluded, is he right? [5]
        I have the discount for brown worlds and want a brown planet with a halo. Does it cost one less? [1]
      de: |
        Wie siedle ich mit dem Kolonieschiff kostenlos? [3]
        Kann ich Alien-Welten mit Kosten auf 0 auslegen? [4]
        Geht die Alien-Rosetta-Stein-Welt kostenlos? [5]
        Darf ich -1 Militär ignorieren? [7]
        Für welche Welten gilt der Rabatt auf Seltene Elemente? [1]
    words:
      en: Colony Ship, free planet, sacrifice, brown discount, negative military, strength, yellow world
      de: Kosten auf 0, Seltene Elemente, Alien-Welt, Militär, Kolonieschiff, kostenlos siedeln, Militärmalus
  - digest: debab3eca126
    title:
      en: Specific, temporary and paid Military
      de: Spezielles, temporäres und bezahltes Militär
    questions:
      en: |
        How does Contact Specialist work? [10]
        How much do I pay for a military world with Contact Specialist? [11]
        Can I pay for an Alien military world? [12]
        Do my discounts count when I pay for a military world? [11]
        How long does the +3 Military from discarding a card last? [4]
        Does the Rebel bonus help against other military worlds? [1]
        Does Contact Specialist lower my Military? [13]
        Do I draw a card after conquering a world with a Draw After power? [14]
        How much extra Military do I get against Rebel worlds? [1]
        What does a colored cost and Military power do? [2]
        Does kind-specific Military count for worlds of other kinds? [2]
        Where do I discard the Temporary Military card from? [3]
        How much Temporary Military do I gain? [4]
        Can I settle a military world without any Military? [10]
        Is Pay for Military my Settle action or an extra one? [8]
        Is the Pay for Military cost based on defense? [11]
        Which worlds are excluded from Pay for Military? [12]
        When do I draw for a Settle Draw After power? [14]
        I have Contact Specialist and a red planet with defense 4. How many cards do I have to pay for it? [11]
        I scrapped New Military Tactics for plus three last round. Do I still have that strength for this conquest? [4]
        I want to buy a yellow alien military windfall planet using Contact Specialist. My friend says no, who is right? [12]
        I have plus four against Rebels and want to conquer an ordinary military planet. Does the bonus count there? [1]
      de: |
        Wie funktioniert der Kontaktspezialist? [10]
        Was kostet eine Militärwelt, wenn ich sie bezahle? [11]
        Darf ich Alien-Militärwelten bezahlen? [12]
        Wie lange gilt das temporäre Militär? [4]
        Gilt der Rebellenbonus auch für andere Welten? [1]
    words:
      en: New Military Tactics, buy a military planet, red circle, one-time boost, strength, rebate
      de: Militär, Kontaktspezialist, Rebellenwelt, Verteidigung, erobern, Militärwelt kaufen, einmaliger Bonus
  - digest: d354fd4b2344
    title:
      en: Bonus for selling any good
      de: Bonus beim Verkauf beliebiger Güter
    questions:
      en: |
        What does the $ power on my card do? [1]
        When do I get the extra cards from a Trade power? [1]
        Do I get a Trade bonus without selling a good? [1]
        Is the Trade bonus on top of the normal price? [1]
        Does the any-good Trade bonus work for every color? [2]
        How many more cards does the Any Good Trade power give? [1]
        Does a Trade power pay cards or points? [1]
        Does a Trade power itself let me sell a good? [1]
        Do Trade powers apply when I consume for points? [1]
        Which goods count for the Any Good power? [2]
        My card shows plus one next to a dollar sign and I am selling a blue good. Do I draw one more? [1]
        I turned a good into victory points and have a dollar power. Do I get its bonus card for that too? [1]
        I have a Trade power in play but sold nothing this round. Do I still get to draw for it? [1]
      de: |
        Was bedeutet die Fähigkeit mit dem Dollarzeichen? [1]
        Wie viele Karten bekomme ich beim Verkaufen zusätzlich? [1]
        Gibt es den Handelsbonus auch ohne Verkauf? [1]
        Gilt der Handelsbonus für jedes Gut? [2]
    words:
      en: dollar sign, sale bonus, extra cards, price, resource
      de: Handel, Gut verkaufen, Dollarzeichen, Handelsbonus, Ware, Zusatzkarten
  - digest: cc3bcc0d64c9
    title:
      en: Bonuses by kind or world
      de: Boni nach Güterart oder Welt
    questions:
      en: |
        Do Trade bonuses stack? [3]
        Does a colored Trade bonus work on other goods? [1]
        Does a color Trade bonus apply to goods from any of my planets? [1]
        Does a this-world Trade bonus work for goods from other planets? [3]
        Can I get both a world's own sale bonus and a color bonus? [3]
        What does a Trade power for a specific kind do? [1]
        How many extra cards can a kind-specific Trade power give? [1]
        What does the This World's Good power mean? [3]
        How many more cards for selling this world's good? [3]
        Do other Trade powers add to a world's own bonus? [3]
        My planet gives plus three when selling its own good, and I also have a bonus for that color. Do I get both? [3]
        I have a dollar power showing a blue good but I am selling a brown one. Do I get the extra cards? [1]
        My planet has a bonus for its own good, but I am selling the same color from another world. Does it count? [3]
      de: |
        Addieren sich mehrere Handelsboni? [3]
        Gilt ein farbiger Handelsbonus auch für andere Güter? [1]
        Gilt der Bonus einer Welt nur für ihr eigenes Gut? [3]
        Wie viele Karten bringt der Bonus für eine Güterart? [1]
    words:
      en: stack, cumulative, color bonus, planet, dollar sign, sale price
      de: Handel, Güterart, Gut dieser Welt, verkaufen, kumulativ, Farbe, Handelsbonus
  - digest: ed027e4925d6
    title:
      en: Discarding goods for points and cards
      de: Güter gegen Punkte und Karten
    questions:
      en: |
        Can I consume fewer goods than an "up to" power allows? [14]
        Can I hold back a good once I start using a consume power? [15]
        Can I use the two-goods power with only one good? [4]
        Do the two goods for 3 points have to be different? [5]
        Can I use the three-different-goods power with two of the same color? [6]
        Is an "up to" reward per good or in total? [13]
        How do I turn a good into victory points? [1]
        Which goods can the Any One Good power consume? [1]
        Can a consume power give cards as well as VP chips? [1]
        How many VPs do I get for the two-goods power? [5]
        How many goods does the different-kinds power need? [6]
        What do three different goods earn? [8]
        How does an "up to" consume power work? [9]
        Can I use an "up to" power with fewer goods than its number? [9]
        Must an invoked Consume power be used fully? [14]
        With two goods left, must an "up to" power take both? [15]
        My card consumes up to three goods and I have two. Can I use just one and keep the other for later? [15]
        I have two blue goods and a brown one. Is that enough for the power that wants three different kinds? [6]
        My power says discard two goods for three points but I only own one. Do I get part of the reward? [4]
        I discarded three goods with an up-to power showing one point. Do I get one point or three? [13]
      de: |
        Muss ich eine Verbrauchsfähigkeit voll ausnutzen? [14]
        Darf ich bei "bis zu" ein Gut zurückhalten? [15]
        Dürfen die zwei Güter für 3 Siegpunkte gleich sein? [5]
        Müssen die drei Güter verschieden sein? [6]
        Gibt es die Belohnung pro Gut? [13]
    words:
      en: victory points, mandatory, partial use, cash in, resources, colors, phase 4
      de: Verbrauchen, Güter abwerfen, Siegpunktchips, bis zu, konsumieren, Pflicht, Waren
  - digest: 64bbd8086b3d
    title:
      en: Consuming all goods, trade price
      de: Alle Güter verbrauchen, Handelspreis
    questions:
      en: |
        How many points do I get for consuming all my goods? [1]
        Can I use other consume powers before the discard all goods power? [1]
        Do I score anything if I have only one good for the discard all goods power? [1]
        How many cards do I get for selling a good with a consume power? [3]
        Do my trade bonuses count when a consume power sells a good at its trade price? [8]
        How many VP chips does discard all goods give? [1]
        What are three goods worth with the discard all goods power? [2]
        What is the Trade price of a Novelty good? [4]
        How many cards does a blue good sell for? [4]
        What is the Trade price of Rare elements? [5]
        How many cards does a brown good sell for? [5]
        What is a green Genes good worth when sold? [6]
        What is a yellow Alien good worth when sold? [7]
        Do Trade powers affect discarding a good for its Trade price? [8]
        I had four goods left and used the card that eats all of them, do I take four points or three? [1]
        I sold a good with my world's consume ability and also have an extra card trade bonus, does it apply? [8]
        I want to spend two goods on another planet first and then dump all the rest for points, is that allowed? [1]
      de: |
        Wie viele Siegpunkte bekomme ich, wenn ich alle Güter abwerfe? [1]
        Darf ich andere Verbrauchsfähigkeiten nutzen, bevor ich alle Güter abwerfe? [1]
        Wie viele Karten bringt der Verkauf eines Gutes? [3]
        Zählen Handelsboni, wenn ich ein Gut per Verbrauchsfähigkeit verkaufe? [8]
    words:
      en: sell, selling price, resources, victory points, minus one, blue brown green yellow, trade bonus
      de: Güter abwerfen, Handelspreis, Verbrauchsfähigkeit, Siegpunkte, verkaufen, Waren, Verkaufswert
  - digest: 37be3a1210ee
    title:
      en: Gambling and hand cards for VPs
      de: Glücksspiel und Handkarten für Siegpunkte
    questions:
      en: |
        How does Gambling World work? [4]
        Do I keep the flipped card if I guess wrong with Gambling World? [8]
        Does a military world's defense count for my Gambling World guess? [7]
        Can I turn cards from my hand into victory points? [11]
        Are points for discarding hand cards doubled by Consume x2? [14]
        Can I discard just one hand card for a point instead of two? [11]
        Which consume power adds Trade powers, including its own, to the sale price? [1]
        How many cards does the consume draw power give? [2]
        Which numbers can I name for Draw if Lucky? [5]
        Do I show the card drawn for Gambling World? [6]
        When do I keep the Draw if Lucky card? [7]
        Does Gambling World also have a normal consume power? [9]
        Is discarding hand cards for VPs optional? [10]
        How many hand cards may I discard for VPs? [11]
        How many VPs is each discarded hand card worth? [12]
        I called three with Gambling World and flipped a military planet with defense three, does it go into my hand? [7]
        I picked double points and threw away two cards from my hand, do I get two points or four? [14]
        I want to keep my hand but my card trades hand cards for points during Consume, am I forced to? [10]
      de: |
        Wie funktioniert die Glücksspielwelt? [4]
        Wann darf ich beim Glücksspiel die aufgedeckte Karte behalten? [7]
        Wie viele Handkarten darf ich für Siegpunkte abwerfen? [11]
        Werden Siegpunkte für abgeworfene Handkarten verdoppelt? [14]
    words:
      en: guess, bet, casino, flip, Deficit Spending, cards for points, double points
      de: Glücksspielwelt, Zahl nennen, Handkarten abwerfen, Siegpunkte, raten, wetten, verdoppeln
  - digest: e2f41f0da39f
    title:
      en: Consuming specific kinds of goods
      de: Bestimmte Güterarten verbrauchen
    questions:
      en: |
        Can I use any good for a consume power that shows a certain color? [1]
        What does a colored good on a consume power mean? [1]
        Can I consume a brown good if the power shows blue? [1]
        What do I get for consuming a good of the color shown? [1]
        How many goods do I pay for a color-specific consume power? [1]
        How does the Specific Kind of Goods consume power work? [1]
        Must the consumed good match the specified kind? [1]
        Does consuming a specific kind give VP chips or cards? [1]
        Are goods discarded when a specific kind is consumed? [1]
        Can an Alien good replace another kind for a consume power? [1]
        My planet consumes a blue good but all I have is a green one, can I still take the point? [1]
        My consume power shows a brown good, a point and a card, do I get both rewards for that good? [1]
        I have goods in three colors and my consume power shows only one of them, which do I throw away? [1]
      de: |
        Muss das verbrauchte Gut die abgebildete Farbe haben? [1]
        Was bekomme ich für das Verbrauchen einer bestimmten Güterart? [1]
        Wie viele Güter der verlangten Art muss ich abwerfen? [1]
        Darf ich beim Verbrauchen eine andere Güterart abgeben? [1]
    words:
      en: color, type, matching, resources, victory points, spend
      de: Güterart, verbrauchen, Siegpunktchips, Farbe, Warensorte, abgeben
  - digest: 400da100923a
    title:
      en: Producing on a production world
      de: Produzieren auf einer Produktionswelt
    questions:
      en: |
        Can a world hold more than one good? [1]
        What happens in Produce if my planet already has a good? [1]
        How many goods does a production world make? [1]
        Can I put a produced good on a different planet? [1]
        Do I have to empty a world before it produces again? [1]
        What does the basic Produce power do? [1]
        Where does a produced good go? [1]
        When does a production world not produce? [1]
        Can goods pile up on one planet? [1]
        Does an empty production world get a good in phase V? [1]
        I never sold the good on my planet and now someone picked Produce again, do I add a second one? [1]
        My production world is full but another planet is empty, can I put its new good over there instead? [1]
        I just consumed the good from my production planet and Produce comes next, does it get a new one? [1]
      de: |
        Darf auf einer Welt mehr als ein Gut liegen? [1]
        Produziert eine Welt, auf der schon ein Gut liegt? [1]
        Wohin kommt ein produziertes Gut? [1]
        Wie viele Güter erzeugt eine Produktionswelt? [1]
    words:
      en: planet, resource, refill, stack, second good, production phase
      de: produzieren, Gut, Produktionswelt, Planet, Ware, herstellen, auffüllen
  - digest: 90c936e1dadc
    title:
      en: Windfall production and card draws
      de: Windfall-Produktion und Kartenziehen
    questions:
      en: |
        How do I get a new good on a windfall world? [1]
        Can a colored windfall power refill a windfall world of another color? [2]
        Do I still draw cards in Produce if my world already has a good? [5]
        Do goods from earlier rounds count when I draw for each good produced? [11]
        Do I get the two cards if we tie for producing the most brown goods? [15]
        Can I produce on a windfall world that already has a good? [1]
        How many worlds does Produce Windfall Good fill? [1]
        What does Produce Specific Windfall do? [2]
        How many cards does a plain Produce draw power give? [3]
        How does Produce Good and Draw work? [4]
        Do I draw if no good was produced? [5]
        What do the production reminder icons show for produce and draw powers? [6]
        When does Draw on Produced Windfall give a card? [7]
        What does the draw card on this world reminder icon mean? [10]
        How many cards does Draw for Kind give? [11]
        When is Draw for Most of a Kind checked? [14]
        What is the reward for producing the most Rare elements? [15]
        My planet makes a good and gives two cards, but it was still full when Produce came, do I get the cards? [5]
        My friend and I each made two brown goods this phase, does my bonus for making the most still pay? [15]
        My card refills a green windfall planet but my only empty one is blue, can I use it there? [2]
      de: |
        Wie kommt ein neues Gut auf eine Windfall-Welt? [1]
        Ziehe ich Karten, wenn meine Welt kein Gut produziert hat? [5]
        Zählen alte Güter beim Kartenziehen pro produziertem Gut? [11]
        Was gilt bei Gleichstand um die meisten produzierten Seltenen Elemente? [15]
    words:
      en: halo planet, refill, restock, brown goods, tie, Mining Conglomerate, card income
      de: Windfall-Welt, produzieren, Karten ziehen, Seltene Elemente, auffüllen, Gleichstand, Ware
  - digest: d6c3c60ad883
    title:
      en: Different kinds draw, card distribution
      de: Verschiedene Güterarten, Kartenverteilung
    questions:
      en: |
        Do I draw a card for each different color of good I produced? [1]
        How many game cards and start worlds are in the deck? [2]
        How many 6-cost developments are there? [5]
        How many copies of each development and how many military worlds are there? [6]
        Can Contact Specialist be used on Alien military worlds? [14]
      de: |
        Ziehe ich für jede verschiedene produzierte Güterart eine Karte? [1]
        Wie viele Spielkarten und Startwelten gibt es? [2]
        Wie viele 6er-Entwicklungen gibt es? [5]
        Gilt der Kontaktspezialist für Alien-Militärwelten? [14]
    words:
      en: deck composition, card count, duplicates, Diversified Economy, different colors
      de: Kartenverteilung, Güterarten, Militärwelten, Entwicklungen, Startwelten, Kartenanzahl
  - digest: 011bf27d2674
    title:
      en: Genes draw, Military and cost counts
      de: Gen-Welten, Militär- und Kostenverteilung
    questions:
      en: |
        Do green windfall worlds count when I draw a card for each Genes world? [1]
        How many cards in the deck give Military? [2]
        Which cards give extra Military against Rebel, Alien or Rare worlds? [3]
        How many cards have negative Military? [4]
        How many cards of each cost are placed by payment? [5]
      de: |
        Zählen Windfall-Welten beim Kartenziehen pro Gen-Welt? [1]
        Wie viele Karten geben Militärstärke? [2]
        Wie viele Karten senken die Militärstärke? [4]
        Wie viele Karten werden durch Bezahlen ausgespielt? [5]
    words:
      en: green planets, army strength, deck statistics, cost breakdown, negative military
      de: Gen-Welt, Militärstärke, Kosten, grüne Planeten, Kartenverteilung
  - digest: 9cb4b0a54ff5
    title:
      en: Windfall worlds by kind
      de: Windfall-Welten nach Güterart
    questions:
      en: |
        How many blue Novelty windfall worlds are there? [1]
        How many brown Rare windfall worlds are in the deck? [2]
        How many green Genes windfall worlds are there? [3]
        How many yellow Alien windfall worlds are there? [5]
      de: |
        Wie viele blaue Windfall-Welten gibt es? [1]
        Wie viele Windfall-Welten mit Seltenen Elementen gibt es? [2]
        Wie viele Gen-Windfall-Welten gibt es? [3]
        Wie viele Alien-Windfall-Welten gibt es? [5]
    words:
      en: halo planets, deck composition, card count, colors
      de: Windfall-Welten, Güterart, Anzahl, Kartenverteilung
  - digest: 1998c9714239
    title:
      en: Counts of producing and consuming cards
      de: Anzahl produzierender und verbrauchender Karten
    questions:
      en: |
        How many Novelty production worlds are in the deck? [1]
        How many worlds produce Rare, Genes or Alien goods? [2]
        How many cards produce a good on a windfall world? [5]
        How many cards consume goods? [7]
        How many cards consume cards for VPs? [10]
      de: |
        Wie viele Produktionswelten gibt es pro Güterart? [1]
        Wie viele Karten produzieren auf Windfall-Welten? [5]
        Wie viele Karten verbrauchen Güter? [7]
    words:
      en: card distribution, deck composition, statistics, frequency, production planets
      de: Produktionswelten, Güter, verbrauchen, Kartenverteilung, Häufigkeit
  - digest: 3efd90a7f59f
    no_rule: 'yes'
  - digest: a312c98946d3
    title:
      en: Trade League scoring
      de: Wertung der Handelsliga
    questions:
      en: |
        Which cards score for Trade League? [1]
        Do worlds with a Trade power count for Trade League? [1]
        Does Trade League give points for Trade powers? [1]
      de: |
        Welche Karten zählen für die Handelsliga? [1]
        Zählen Welten mit Handelsfähigkeit für die Handelsliga? [1]
    words:
      en: 6-cost development, six dev, end game bonus, victory points, sell ability
      de: Handelsliga, Handelsfähigkeit, Welt, Siegpunkte, 6er-Entwicklung
  - digest: 6201c78ad4c4
    title:
      en: Survey, Merchant Guild, Mining League scoring
    questions:
      en: |
        Which cards score for Galactic Survey/SETI? [1]
        Do worlds without an Explore power count for SETI? [1]
        Do windfall worlds count for Merchant Guild? [2]
        Does Mining Robots score for Mining League? [4]
      de: |
        Welche Karten zählen für SETI? [1]
        Zählen Windfall-Welten für die Händlergilde? [2]
        Zählen Bergbauroboter für die Bergbauliga? [4]
    words:
      en: 6-cost development, six dev, end game bonus, victory points, planets
      de: Erkundungsfähigkeit, Händlergilde, Bergbauliga, Siegpunkte, 6er-Entwicklung, Endwertung
  - digest: 2a464481ea32
    title:
      en: New Economy scoring
      de: Wertung der Neuen Wirtschaft
    questions:
      en: |
        Which cards score for New Economy? [1]
        Do worlds with a Consume power count for New Economy? [1]
        Does New Economy give points for Consume powers? [1]
      de: |
        Welche Karten zählen für die Neue Wirtschaft? [1]
        Zählen Welten mit Verbrauchsfähigkeit für die Neue Wirtschaft? [1]
    words:
      en: 6-cost development, six dev, end game bonus, victory points, consumption ability
      de: Neue Wirtschaft, Verbrauchsfähigkeit, Welt, Siegpunkte, 6er-Entwicklung
  - digest: 70423936c99d
    title:
      en: Scoring 6-cost developments
      de: Wertung der 6er-Entwicklungen
    questions:
      en: |
        How do 6-cost developments score? [4]
        Does negative military count for New Galactic Order? [3]
        Does military against Rebels or Aliens count for New Galactic Order? [6]
        Do Trade powers count as Consume powers for end game points? [7]
        How does Galactic Renaissance score my VP chips? [4]
        Do cards in my hand or in other tableaus count for my 6-cost development? [4]
        How do I recognize a Rebel world? [5]
        Do military worlds score for Pan-Galactic League? [1]
        Do Genes worlds and Contact Specialist count for Pan-Galactic League? [2]
        How many points is New Galactic Order worth? [3]
        When are 6-cost developments scored? [4]
        What does the red shaded circle beneath the VPs mean? [5]
        What is specialized Military? [6]
        Does temporary Military from New Military Tactics count for scoring? [6]
        I have New Galactic Order, +5 military and a card with -1. Do I score four or five? [3]
        The game is over and my big development shows a question mark for points. How do I work it out? [4]
        I have New Economy and a world with only a trade bonus. Does that count as a consume card? [7]
        I have Galactic Renaissance and eleven points in chips. How much extra do the chips give? [4]
      de: |
        Wie werden 6er-Entwicklungen gewertet? [4]
        Zählt negatives oder spezialisiertes Militär für die Neue Galaktische Ordnung? [3]
        Zählen Handelsfähigkeiten bei der Wertung als Verbrauchsfähigkeiten? [7]
        Woran erkenne ich Rebellenwelten? [5]
    words:
      en: six devs, question mark, variable points, final scoring, bonus points, NGO, military strength
      de: 6er-Entwicklungen, Siegpunkte, spezialisiertes Militär, Rebellenwelt, Auslage, Endwertung, Fragezeichen
