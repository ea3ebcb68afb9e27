# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 9d439cb8e188
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en: |
        How many people can play Watergate? [1]
        Can we play with three or more, or solo? [1]
        What kind of game is Watergate? [1]
      de: |
        Für wie viele Spieler ist Watergate? [1]
        Kann man zu dritt oder allein spielen? [1]
        Was für ein Spiel ist Watergate? [1]
    words:
      en: player count, two players, duel, head to head
      de: kartengesteuert, zwei Spieler, Spielerzahl, zu zweit, Duell
  - digest: 735a9a4368b3
    title:
      en: The two roles and goals
      de: Die beiden Rollen und Ziele
    questions:
      en: |
        What are the two sides in the game? [1]
        Do both players have the same cards? [1]
        What is Nixon trying to achieve? [2]
        What is the goal of the Editor? [2]
      de: |
        Welche Rollen gibt es? [1]
        Haben beide Spieler dieselben Karten? [1]
        Was ist das Ziel von Nixon und vom Redakteur? [2]
    words:
      en: goal, aim, asymmetric, journalist, press, sides
      de: Spielziel, Redakteur, Nixon-Regierung, Rollen, Zeitung, asymmetrisch
  - digest: 325c1af6df50
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en: |
        What comes in the box? [1]
        How many player cards does each side have? [4]
        How many momentum tokens are there? [8]
        How many evidence tokens are there? [10]
        How many picture tiles are included? [11]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Karten hat jede Seite? [4]
        Wie viele Momentum-Marker gibt es? [8]
        Wie viele Beweisplättchen gibt es? [10]
    words:
      en: contents, pieces, missing parts, inventory, deck size
      de: Spielmaterial, Beweisplättchen, Momentum-Marker, Inhalt, Teile, vollständig
  - digest: 4756235ab993
    title:
      en: Roles, board, decks, initiative card
      de: Rollen, Spielplan, Stapel, Initiativekarte
    questions:
      en: |
        Who starts with the initiative? [6]
        Which way does the board face? [2]
        How do we decide who plays Nixon? [1]
        Do I shuffle the momentum card into my deck? [4]
        Do we share one deck or have one each? [5]
        How many cards are in my deck at the start? [5]
        How do we set up the game? [1]
        Who sees the board upside down? [2]
        How many cards does each role take? [3]
        Where does my momentum card go? [4]
        Is my draw deck shuffled and face down? [5]
        Where is the initiative card placed? [6]
        Towards whom do the arrows point at the start? [6]
        Where does the End of round overview card go? [7]
        I am playing Nixon and all the writing on the board is upside down for me, did we set it up wrong? [2]
        I count 21 cards for my side and one looks different from the rest, does it go in my draw pile? [4]
        We are about to start our first game and have a card with arrows on it, who should it point at? [6]
      de: |
        Wer hat zu Beginn die Initiative? [6]
        Wie herum liegt der Spielplan? [2]
        Wohin kommt die Momentum-Karte? [4]
        Wie viele Karten hat mein Nachziehstapel? [5]
    words:
      en: setup, preparation, who goes first, start player, orientation, draw pile, choose sides
      de: Spielaufbau, Initiativekarte, Momentum-Karte, Nachziehstapel, Redakteur, Vorbereitung, Startspieler
  - digest: 81bf96995221
    title:
      en: Tokens, informant supply and bag
      de: Marker, Informantenvorrat und Beutel
    questions:
      en: |
        Where does the initiative token start? [1]
        How many momentum tokens go on the track at the start? [1]
        Do the informants start on the board? [3]
        What goes in the bag? [5]
        What is the potential informant supply? [4]
        What is placed on the 0 space of the research track during setup? [1]
        Where do the remaining momentum tokens go? [2]
        How many momentum tokens are in the supply at the start? [2]
        Where do the 7 picture tiles go? [3]
        What is the pile of photos beside the board called? [4]
        How many evidence tokens go in the bag? [5]
        We are setting up and have seven photo tiles, do we pin them on their spots or keep them aside? [3]
        We have nine red markers and one white one, which of them start in the middle of the track? [1]
        My card mentions the potential informant supply and we cannot find that on the board, where is it? [4]
      de: |
        Wo startet der Initiativemarker? [1]
        Wie viele Momentum-Marker liegen zu Beginn auf der Leiste? [1]
        Wohin kommen die Informanten beim Aufbau? [3]
        Was kommt in den Beutel? [5]
    words:
      en: setup, starting position, middle of the track, photos, markers, pouch, reserve
      de: Initiativemarker, Momentum-Marker, Rechercheleiste, Informanten, Beweisplättchen, Beutel, Vorrat, Aufbau
  - digest: '666489155335'
    title:
      en: The three phases of a round
      de: Die drei Phasen einer Runde
    questions:
      en: |
        Which phases does a round have, and in what order? [2]
        What happens at the start of a round? [3]
        Do we take turns playing one card at a time? [4]
        Do we play until our hands are empty? [4]
        When are the tokens on the research track awarded? [5]
      de: |
        Wie läuft eine Runde ab? [2]
        Spielen wir abwechselnd je eine Karte? [4]
        Wann endet die Kartenphase? [4]
        Wann werden die Marker auf der Leiste vergeben? [5]
    words:
      en: round structure, sequence of play, take turns, overview, game flow
      de: Runde, Anfangsphase, Kartenphase, Auswertungsphase, Rundenablauf, abwechselnd
  - digest: 2ae238ca64ca
    title:
      en: Victory conditions for both sides
      de: Siegbedingungen beider Seiten
    questions:
      en: |
        How does Nixon win? [2]
        How does the Editor win? [4]
        How many momentum tokens does Nixon need? [2]
        How many informants do I have to link to Nixon? [4]
        Do we finish the round once someone has won? [1]
        Does face-down evidence count for a connection? [4]
        Does a face-down informant count towards the win? [4]
        Can the Editor win by collecting five momentum? [4]
        When does the game end? [1]
        What happens when the fifth token is on Nixon's momentum card? [2]
        Does the Editor win immediately? [3]
        What counts as a connection to Nixon's picture? [4]
        Is one connected informant enough? [4]
        What counts as an informant on the evidence board? [4]
        I just linked my second witness to the middle but we both still hold cards, is the game over now? [3]
        My path from an informant to Nixon runs through one flipped black tile, does it still count? [4]
        Nixon just got his fifth red marker and I was about to pin the winning evidence, who wins? [1]
      de: |
        Wie gewinnt Nixon? [2]
        Wie gewinnt der Redakteur? [4]
        Endet das Spiel sofort oder spielen wir die Runde zu Ende? [1]
        Zählen verdeckte Beweise für die Verbindung? [4]
        Wie viele Informanten muss ich verbinden? [4]
    words:
      en: victory condition, game over, link, path, chain, witness, journalist
      de: Spielende, Sieg, Momentum-Marker, Informanten, Beweise, verbinden, gewinnen, Siegbedingung
  - digest: 3d72c0ebe516
    title:
      en: Drawing hand cards
      de: Handkarten ziehen
    questions:
      en: |
        How many cards do I draw each round? [2]
        Who gets five cards and who gets four? [2]
        What happens when my deck runs out? [4]
        Do I keep my hand secret? [3]
        Do I reshuffle my discards every round? [4]
        Why does my opponent have one more card than I do? [2]
        What is the first step of the Initial phase? [2]
        What do the 4 and 5 on the initiative card mean? [2]
        Which deck do I draw from? [2]
        What is my hand size? [2]
        May my opponent see my cards? [3]
        When is my discard pile shuffled into a new draw deck? [4]
        Do discarded cards come back? [4]
        I need to draw five cards but only two are left in my pile, where do I get the others? [4]
        We both drew five cards at the start of the round, was one of us supposed to take fewer? [2]
        The round is over and my pile still has cards in it, do I mix my played ones back in now? [4]
      de: |
        Wie viele Karten ziehe ich pro Runde? [2]
        Wer zieht fünf Karten und wer vier? [2]
        Was passiert, wenn mein Nachziehstapel leer ist? [4]
        Sind meine Handkarten geheim? [3]
    words:
      en: hand size, reshuffle, empty deck, deal, new hand, secret, start of round
      de: Anfangsphase, Initiativekarte, Handkarten, Nachziehstapel, Ablagestapel, neu mischen, nachziehen
  - digest: 53fe2c459c91
    title:
      en: Drawing hidden evidence
      de: Verdeckte Beweise ziehen
    questions:
      en: |
        How many evidence tokens come out each round? [1]
        Who draws the evidence from the bag? [1]
        Can Nixon look at the face-down evidence again? [3]
        Can the Editor peek at hidden evidence? [4]
        Does new evidence start face up or face down? [2]
        What does Nixon do in the initial phase? [1]
        Does Nixon see the tokens he draws? [1]
        Where are new evidence tokens placed? [2]
        On which research track space does evidence start? [2]
        When may Nixon check face-down tokens? [3]
        Are face-down tokens secret from the Editor? [4]
        I am playing Nixon and forgot which colors I put down this round. May I have another look? [3]
        I am the newspaper and my opponent will not show me the three tiles he drew. Does he have to? [4]
        A new round is starting and I have pulled three tiles out of the bag. Where do they go? [2]
      de: |
        Wie viele Beweise werden pro Runde gezogen? [1]
        Wohin kommen neue Beweisplättchen? [2]
        Darf Nixon verdeckte Beweise jederzeit ansehen? [3]
        Darf der Redakteur verdeckte Beweise ansehen? [4]
    words:
      en: peek, hidden, clues, tiles, start of round, journalist, middle space
      de: Beweisplättchen, Beutel, Rechercheleiste, verdeckt, Redakteur, nachschauen, Rundenbeginn
  - digest: 08e96fefac42
    title:
      en: Taking turns and playing cards
      de: Abwechselnd Karten spielen
    questions:
      en: |
        Can I use both the number and the text on a card? [4]
        Can I pass? [2]
        Who plays first in a round? [1]
        How many cards do I play on my turn? [2]
        Can I keep a card for the next round? [1]
        What if my opponent is out of cards and I still have one? [1]
        How do I see who has the initiative? [1]
        Do we take alternating turns? [1]
        When does the card phase end? [1]
        Must I play a card on my turn? [2]
        What are the two parts of a card? [3]
        Do I choose between the value part and the action part? [4]
        Does the quote at the bottom of a card matter? [5]
        I played a card for its event and also wanted to move a token by its number. Do I get both? [4]
        None of my cards is useful right now and I would rather wait. Can I skip my turn? [2]
        My opponent's hand is empty but I have one card left. Do I still play it this round? [1]
      de: |
        Wer beginnt die Kartenphase? [1]
        Darf ich passen? [2]
        Darf ich Wert und Aktion einer Karte nutzen? [4]
        Wann endet die Kartenphase? [1]
        Hat das Zitat auf der Karte eine Bedeutung? [5]
    words:
      en: pass, skip, goes first, number or event, flavor text, turn order, hold cards
      de: Kartenphase, Initiative, Wertteil, Aktionsteil, abwechselnd, passen, Zugreihenfolge
  - digest: b673503a8a32
    title:
      en: Moving tokens and matching colors
      de: Marker bewegen und passende Farben
    questions:
      en: |
        What does the number on a card do? [1]
        Can I split a card's value between several tokens? [1]
        Does the card's color matter for moving initiative or momentum? [2]
        Does the evidence have to match my card's color? [9]
        How do two-colored evidence tokens work? [8]
        What does a card with all three colors do? [10]
        Can I move a token fewer spaces than the number? [1]
        How far does the value part move a token? [1]
        In which direction do I move a token? [1]
        Which tokens can I move with a card's value? [2]
        How many types of evidence are there? [4]
        What does blue evidence represent? [5]
        What is yellow evidence? [6]
        What does green evidence stand for? [7]
        Can a one-color card move a two-colored token? [9]
        Can a joker move evidence of any color? [10]
        I played a 4 and want to pull two different tokens two spaces each. Is that allowed? [1]
        My card is a blue 3 but there is no blue evidence out. Can I move the red marker instead? [2]
        There is a half green, half yellow tile on the track and I have a green card. Can I pull it? [9]
      de: |
        Was macht die Zahl auf der Karte? [1]
        Darf ich den Wert auf mehrere Marker aufteilen? [1]
        Welche Marker darf ich bewegen? [2]
        Muss die Farbe des Beweises zur Karte passen? [9]
        Wie funktionieren zweifarbige Beweise? [8]
        Was kann der Joker? [10]
    words:
      en: pull, tug of war, number, split movement, wild, dual color, red marker, white marker
      de: Wertteil, Rechercheleiste, Initiativemarker, Momentum, Beweisplättchen, Joker, zweifarbig, heranziehen
  - digest: 879cfeac443e
    title:
      en: Nixon moving face-down evidence
      de: Nixon bewegt verdeckte Beweise
    questions:
      en: |
        How does Nixon move hidden evidence? [2]
        Does Nixon have to reveal a token when he moves it? [2]
        Can Nixon move evidence and keep it face down? [2]
        Does Nixon's card have to match the hidden token's color? [2]
        Can Nixon check the hidden tokens before choosing one? [3]
        When does Nixon flip an evidence token face up? [2]
        May Nixon use a card's value on a face-down token? [2]
        Does Nixon have to ask the Editor before moving face-down evidence? [2]
        Can Nixon bluff about the color of a token he moves? [2]
        Can Nixon always look at face-down evidence? [3]
        As Nixon I want to pull a hidden tile to my side without showing what it is. Can I? [2]
        I am Nixon with a green card and know that one of the hidden tiles is green. How do I move it? [2]
        I am Nixon and cannot remember which hidden tile matches my card. May I peek before moving one? [3]
      de: |
        Wie bewegt Nixon einen verdeckten Beweis? [2]
        Muss Nixon den Beweis beim Bewegen aufdecken? [2]
        Muss Nixons Karte zur Farbe des verdeckten Beweises passen? [2]
        Darf Nixon vorher nachsehen? [3]
    words:
      en: reveal, hidden evidence, turn over, secret, president, peek
      de: Nixon, verdeckter Beweis, aufdecken, bewegen, umdrehen, geheim
  - digest: 39c1ff55c75e
    title:
      en: Editor asking for face-down evidence
      de: Redakteur fragt nach verdeckten Beweisen
    questions:
      en: |
        How does the Editor move hidden evidence? [1]
        Is my card wasted if Nixon has no token of that color? [4]
        Can Nixon lie when the Editor asks for a color? [2]
        Who picks the token if several hidden ones match? [3]
        How does the Editor ask for hidden evidence with a wild card? [1]
        Can the Editor ask for a second color after a miss? [4]
        Must the Editor name a color when playing a joker? [1]
        Must Nixon flip a matching face-down token? [2]
        Which way does the token move after Nixon reveals it for the Editor? [2]
        Does Nixon choose which token to flip? [3]
        What may the Editor move if no face-down token matches? [4]
        Can the Editor move initiative or momentum after a failed guess? [4]
        After a miss with a joker, can the Editor move face-up evidence of any color? [4]
        Is there an example of the Editor's options with a value card? [6]
        As the newspaper I asked for green and Nixon said there is none. Do I just lose my turn? [4]
        I am Nixon and two hidden tiles have blue on them. The Editor asked for blue. Can I choose the worse one? [3]
        I played a three-color card as the Editor. Can I just point at any hidden tile and take it? [1]
      de: |
        Wie bewegt der Redakteur verdeckte Beweise? [1]
        Was passiert, wenn die gefragte Farbe nicht dabei ist? [4]
        Wer wählt bei mehreren passenden Beweisen? [3]
        Darf Nixon bei der Frage nach der Farbe lügen? [2]
        Muss der Redakteur beim Joker eine Farbe nennen? [1]
    words:
      en: guess, hidden evidence, lie, wrong guess, wasted card, journalist, reveal, wild
      de: Redakteur, verdeckter Beweis, Farbe nennen, Joker, aufdecken, raten, lügen, Presse
  - digest: ae658bdc2e01
    title:
      en: Example and discarding value cards
      de: Beispiel und Ablegen der Karte
    questions:
      en: |
        Where does a card go after I use its number? [5]
        Is a card removed from the game if I only use its value? [5]
        Do we share a discard pile? [5]
        Are discards face up? [5]
        Do I get an event card back later if I play it for its value? [5]
        Can a yellow card move a yellow/blue token? [1]
        In the example, what must the Editor ask before moving the face-down token? [2]
        What does Nixon do if the hidden token includes yellow? [3]
        What if the hidden token is not yellow? [4]
        Do I discard a card after using its value part? [5]
        Where do I start my discard pile? [6]
        I used an event card just for the number on it. Does it go in the box or on my discards? [5]
        We have been throwing our played cards onto one pile in the middle. Should each of us have our own? [5]
        My opponent puts his used cards face down so I cannot see them. Is that correct? [5]
      de: |
        Wohin kommt eine Karte, deren Wert ich genutzt habe? [5]
        Hat jeder einen eigenen Ablagestapel? [5]
        Werden Karten offen abgelegt? [5]
        Kann eine gelbe Karte einen gelb-blauen Beweis bewegen? [1]
    words:
      en: played cards, used card, played for the number, own discards, reuse
      de: Ablagestapel, offen ablegen, Wertteil, Beispiel, gespielte Karte, abwerfen
  - digest: e4ea84e54f71
    title:
      en: Gaining a token early
      de: Marker sofort gewinnen
    questions:
      en: |
        What happens when a token reaches the end of the track? [1]
        Do I get a token on space 5 right away or at the end of the round? [1]
        Do I need an exact number to reach 5? [1]
        Can I use leftover steps on another token? [1]
        Can my opponent pull back a token that reached 5? [3]
        When do I gain a token immediately? [1]
        Are extra steps beyond space 5 forfeited? [1]
        Does space 5 work for initiative, momentum and evidence alike? [1]
        What do I do with a token gained on space 5? [2]
        Does a gained token leave the research track? [3]
        Can a token still be moved once it is gained? [3]
        The red marker was on my 3 and I played a 4. Do I take it, and what about the two spare steps? [1]
        I got an evidence tile to my last space and my opponent wants to drag it back next turn. Can he? [3]
        I pulled a tile all the way to my end in the middle of the round. Do I resolve it now? [2]
      de: |
        Was passiert, wenn ein Marker Feld 5 erreicht? [1]
        Verfallen überzählige Schritte? [1]
        Bekomme ich den Marker sofort? [1]
        Kann der Gegner einen gewonnenen Marker zurückziehen? [3]
    words:
      en: end of track, last space, overshoot, leftover movement, claim, capture, exact number
      de: Feld 5, Marker gewinnen, Rechercheleiste, verfallen, letztes Feld, sofort nehmen, Restschritte
  - digest: 2b09310ff5bb
    title:
      en: Using a card's text
      de: Den Kartentext nutzen
    questions:
      en: |
        How do I use the action part of a card? [1]
        Do I follow the text when I play a card for its action? [1]
        How many types of actions are there on cards? [2]
      de: |
        Wie nutze ich den Aktionsteil einer Karte? [1]
        Wie viele Arten von Aktionen gibt es? [2]
    words:
      en: card text, effect, ability, card kinds
      de: Aktionsteil, Anweisungen, Kartentext, Effekt
  - digest: 08e758f69b59
    title:
      en: Event cards after use
      de: Ereigniskarten nach der Nutzung
    questions:
      en: |
        What happens to an event card after I use it? [2]
        Can I use the same event twice in a game? [2]
        Does a played event go to my discard pile? [2]
        Is an event removed if I only play it for its number? [2]
        Is there an event that doesn't have to be removed? [3]
        Are most cards events? [1]
        When is an event removed from the game? [2]
        Are events one-time only? [2]
        Do used events get shuffled back into my deck? [2]
        Is Gambit an exception to removing events? [3]
        I played a card for its event text and put it on my discards. My opponent says it is gone for good. True? [2]
        I used an event card just to move a token by its value. Do I lose the card? [2]
        My deck keeps getting smaller as I play events. Is that how it should be? [2]
      de: |
        Was passiert mit einer Ereigniskarte nach der Nutzung? [2]
        Kann ich ein Ereignis mehrmals nutzen? [2]
        Kommt ein Ereignis aus dem Spiel, wenn ich nur den Wert nutze? [2]
        Welches Ereignis ist eine Ausnahme? [3]
    words:
      en: trash, one-time use, exile, burn, discard, gone for good
      de: Ereignis, aus dem Spiel, Aktionsteil, Schachtel, einmalig, entfernen
  - digest: b7fb2854e6b8
    title:
      en: Nixon's conspirator cards
      de: Nixons Verschwörerkarten
    questions:
      en: |
        Are conspirators removed from the game after use? [2]
        Can Nixon use a conspirator more than once? [2]
        Does the Editor have conspirators? [1]
        Where does a played conspirator go? [2]
        Do conspirators stay in play on the table? [2]
        Who has conspirator cards? [1]
        Whose deck do the conspirators belong to? [1]
        Does a conspirator go to Nixon's discard pile? [2]
        Is a conspirator's action one-time only? [2]
        Which of Nixon's cards are kept after using their action? [2]
        As Nixon I used one of my conspirators for his text. Does he go in the box like an event? [2]
        My opponent is playing the same conspirator as two rounds ago. Shouldn't that card be gone? [2]
        I play the newspaper and found a conspirator in my deck. Did we sort the cards wrong? [1]
      de: |
        Kommen Verschwörer nach der Nutzung aus dem Spiel? [2]
        Kann Nixon einen Verschwörer mehrmals nutzen? [2]
        Wer hat Verschwörerkarten? [1]
        Wohin kommt ein gespielter Verschwörer? [2]
    words:
      en: reusable, president's men, henchmen, character cards, keep, trash
      de: Verschwörer, Nixon, Ablagestapel, Aktionsteil, wiederverwendbar, Komplizen
  - digest: 2f50f741e481
    title:
      en: Using and discarding journalist cards
      de: Journalistenkarten nutzen und ablegen
    questions:
      en: |
        Are journalists removed from the game after use? [2]
        Can I use a journalist more than once? [2]
        Does Nixon have journalists? [1]
        Where does a journalist card go after I play it? [2]
        Does a journalist stay in play after its action? [2]
        Which side has journalists? [1]
        Who may play journalist cards? [1]
        Does a journalist go to the Editor's discard pile? [2]
        What happens after using a journalist's action part? [2]
        Are reporter cards one-time use? [2]
        I played a reporter for the text and my opponent says it goes back in the box, is that right? [2]
        I am playing Nixon and cannot find any journalist cards in my deck, are some missing? [1]
        I used a journalist's ability last round, do I shuffle it back in with my other discards? [2]
      de: |
        Wer hat Journalisten? [1]
        Hat Nixon auch Journalistenkarten? [1]
        Wohin kommt ein Journalist nach seiner Aktion? [2]
        Kommen Journalisten nach dem Einsatz aus dem Spiel? [2]
    words:
      en: reporter, newspaper player, Washington Post, reusable, removed from game, one-time use
      de: Journalist, Redakteur, Aktionsteil, Ablagestapel, Reporter, wiederverwenden, abwerfen
  - digest: 005f182105f3
    title:
      en: Requirements, reactions and impossible instructions
      de: Voraussetzungen, Reaktionen, unmögliche Anweisungen
    questions:
      en: |
        Do I have to do everything on the card? [5]
        Can I play a card if I can't do part of its text? [6]
        When can I play a reaction card? [3]
        Can I use a card's action without meeting its condition? [1]
        What happens if the token I should move isn't there? [6]
        Can I skip the part of a card that hurts me? [5]
        Can I use a reaction card's action on its own in my turn? [3]
        Must requirements be met to use the action part? [1]
        Do some cards have prerequisites? [1]
        What is a reaction card? [3]
        Can a reaction card answer any opposing card? [3]
        Can I react later to a card played earlier? [3]
        Are card instructions mandatory? [5]
        May I carry out an instruction only partly? [5]
        Can impossible instructions be ignored? [6]
        Where are the most common instructions explained? [8]
        Where do I find clarifications and history for single cards? [9]
        My card says to move the momentum token but it has already been taken, do I still do the rest? [6]
        My opponent played a card two turns ago and I just noticed I can counter it, is it too late? [3]
        I only want the first half of my card's effect because the second helps my opponent, can I stop there? [5]
        The condition on my card is not fulfilled right now, may I ignore it and use the effect anyway? [1]
      de: |
        Muss ich alle Anweisungen einer Karte ausführen? [5]
        Was passiert, wenn ich einen Teil der Karte nicht ausführen kann? [6]
        Wann darf ich eine Reaktionskarte spielen? [3]
        Darf ich die Aktion nutzen, ohne die Voraussetzung zu erfüllen? [1]
        Wo werden einzelne Karten genauer erklärt? [9]
    words:
      en: counter, interrupt, response, prerequisite, condition, mandatory, partial effect, do as much as you can
      de: Voraussetzung, Reaktionskarte, Anweisung, Aktionsteil, Bedingung, kontern, Pflicht, teilweise ausführen
  - digest: 9e3bb9a39732
    title:
      en: Moving tokens by card action
      de: Marker per Kartenaktion bewegen
    questions:
      en: |
        What does moving a token X steps mean? [1]
        Which direction do I move a token with a card action? [1]
        Can a card action move face-down evidence? [3]
        Do I have to reveal hidden evidence when I move it? [4]
        Can Nixon move evidence and keep it face down? [4]
        What if a card names a specific space for a token? [2]
        Is one step one space on the research track? [1]
        Can I push a token toward my opponent with steps? [1]
        Does the token's current position matter when a card states a space? [2]
        Which evidence tokens can I choose for a move instruction? [3]
        Can a card restrict me to face-up evidence? [3]
        When is an evidence token flipped face up? [4]
        I am the Editor and my event says to move an evidence token. Can I pick one that is still hidden? [3]
        As Nixon I pulled a face-down token two spaces toward me. Must I show what color it is? [4]
        My card says move the token to the 0 space but it is far on my opponent's side. Does it go all the way? [2]
      de: |
        In welche Richtung bewege ich einen Marker um X Schritte? [1]
        Darf ich mit einer Aktion verdeckte Beweise bewegen? [3]
        Muss ich einen bewegten Beweis aufdecken? [4]
        Was gilt, wenn die Karte ein bestimmtes Feld nennt? [2]
    words:
      en: pull, reveal, hidden evidence, tug of war, direction, clue
      de: Schritte, Rechercheleiste, Beweismarker, verdeckt, aufdecken, ziehen
  - digest: ca921cfe98c2
    title:
      en: Pinning pictures and evidence
      de: Fotos und Beweise anheften
    questions:
      en: |
        What does pin a picture mean? [1]
        How do I recruit an informant? [2]
        Does Nixon place informants face up or face down? [2]
        Can I put an informant's picture on any space? [1]
        Can I pin a picture that is no longer in the supply? [1]
        Where do picture tiles come from? [1]
        How do I find a person's informant space? [1]
        Can I choose which person to pin? [1]
        Which side up does the Editor place picture tiles? [2]
        Does a face-down picture count as a recruited informant? [2]
        Which rules apply when a card says to pin an evidence token? [3]
        My card tells me to pin a person's photo to the board. Where exactly do I put it? [1]
        I am Nixon and played an informant's card. Which way up does the photo go? [2]
        Nixon already put this witness face down and now I have her card. Can I still pin her picture? [1]
      de: |
        Was bedeutet es, ein Foto anzuheften? [1]
        Wie werbe ich einen Informanten an? [2]
        Legt Nixon Fotos offen oder verdeckt? [2]
        Auf welches Feld kommt ein Informant? [1]
    words:
      en: photo, portrait, witness, source, block informant, silence, corkboard
      de: Foto anheften, Informant, Beweistafel, verdeckt, anwerben, Zeuge, Pinnwand
  - digest: f45add98addf
    title:
      en: What players may look at
      de: Was angesehen werden darf
    questions:
      en: |
        Can I look at face-down evidence on the evidence board? [1]
        Can I look through my opponent's discard pile? [2]
        Can I check which cards were removed from the game? [2]
        Can I look at my draw deck? [2]
        Can the Editor peek at tokens Nixon pinned? [1]
        Are pinned face-down evidence tokens secret? [1]
        When may I check tokens on the evidence board? [1]
        Are discard piles open information? [2]
        May I go through my own discards? [2]
        Which cards may never be looked at? [2]
        Nixon blocked a space with a face-down token and I forgot its color. May I lift it up? [1]
        I want to know whether my opponent has already used a certain event. Can I look in the box? [2]
        I can't remember what is left in my deck. Can I flip through it and then shuffle? [2]
      de: |
        Darf ich verdeckte Beweise auf der Beweistafel ansehen? [1]
        Darf ich den Ablagestapel des Gegners durchsehen? [2]
        Darf ich entfernte Karten ansehen? [2]
        Darf ich in meinen Nachziehstapel schauen? [2]
    words:
      en: peek, open information, public, secret, hidden, inspect, browse
      de: ansehen, verdeckte Beweise, Ablagestapel, Nachziehstapel, offene Information, durchsehen, geheim
  - digest: 3067b5dac501
    title:
      en: When evaluation begins
      de: Beginn der Auswertung
    questions:
      en: |
        When does the evaluation phase start? [1]
        What happens when we have both played all our cards? [1]
        Does the round end when just one player is out of cards? [1]
        How many steps does the evaluation phase have? [1]
        Must the evaluation steps be done in order? [1]
      de: |
        Wann beginnt die Auswertungsphase? [1]
        Was passiert, wenn beide keine Handkarten mehr haben? [1]
        Ist die Reihenfolge der Auswertungsschritte fest? [1]
    words:
      en: end of round, empty hand, scoring, cleanup, resolution
      de: Auswertungsphase, Handkarten, Rundenende, Wertung
  - digest: 3d172b046b9c
    title:
      en: Evidence left on 0
      de: Beweise auf dem Feld 0
    questions:
      en: |
        What happens to evidence in the middle at the end of the round? [1]
        Does unclaimed evidence stay for the next round? [1]
        Who gets evidence on the 0 space? [1]
        Does face-up evidence on 0 go back in the bag too? [1]
        Is leftover evidence removed from the game? [1]
        What is a neutral evidence token? [1]
        Which evidence tokens return to the bag? [1]
        What happens to face-down evidence that nobody moved? [1]
        Does Nixon keep the hidden evidence left on 0? [1]
        Can evidence left on 0 be drawn again later? [1]
        The round is over and two hidden tiles never left the centre, do we leave them and add three more? [1]
        I pulled a clue to my side and Nixon dragged it back to zero, who gets it now? [1]
        I have the initiative and one evidence tile is in the middle at round end, do I win the tie? [1]
      de: |
        Was passiert mit Beweisen auf der 0? [1]
        Bleiben übrige Beweise für die nächste Runde liegen? [1]
        Kommen auch offene Beweise zurück in den Beutel? [1]
        Wer bekommt Beweise in der Mitte? [1]
    words:
      en: middle, center, unclaimed, leftover, zero, tie, clue
      de: neutrale Beweise, Beutel, Rechercheleiste, Feld 0, Mitte, übrig
  - digest: c6fc82269647
    title:
      en: Who wins the initiative
      de: Wer die Initiative erhält
    questions:
      en: |
        Who gets the initiative at the end of the round? [1]
        How do I win the initiative? [1]
        Does the initiative token have to reach the end of the track? [1]
        Is one step on my side enough for the initiative? [1]
        Does the initiative simply alternate each round? [1]
        How is the initiative token awarded? [1]
        Does it matter how far the initiative token is on my side? [1]
        Who takes the white marker after the last card? [1]
        Can I win the initiative twice in a row? [1]
        Does the last player to move the initiative token get it? [1]
        We have played all our cards and the white marker is on my 1, is that enough to take it? [1]
        I moved the initiative token last but it is still on Nixon's half, who gets it? [1]
        I had the initiative this round and the token is on my side again, do I keep it? [1]
      de: |
        Wer bekommt am Rundenende die Initiative? [1]
        Reicht ein Feld auf meiner Seite für die Initiative? [1]
        Wechselt die Initiative automatisch? [1]
        Kann ich die Initiative zweimal hintereinander gewinnen? [1]
    words:
      en: white marker, first player, go first, my half, tug of war
      de: Initiativemarker, Rechercheleiste, Seite, Startspieler, weißer Marker, vergeben
  - digest: 1edae17756a3
    title:
      en: Turning the card, initiative ties
      de: Karte drehen, Initiative bei Gleichstand
    questions:
      en: |
        Who gets the initiative if the token is in the middle? [4]
        Do I keep the initiative if nobody moved the token? [4]
        What do I do when I win the initiative token? [1]
        How can we tell who has the initiative? [3]
        What if the initiative token was already taken during the round? [5]
        Where do I place the initiative token when I gain it? [1]
        When is the initiative card turned? [2]
        What do the arrows on the initiative card show? [3]
        From when do I have the initiative after gaining the token? [3]
        When is awarding the initiative skipped? [5]
        The round ended with the white marker on zero and I went first this time, does it switch to my opponent? [4]
        I pulled the initiative token all the way to my end in mid-round, is it awarded again afterwards? [5]
        I just won the white token but the arrow card still points at Nixon, should I rotate it? [2]
      de: |
        Wer bekommt die Initiative, wenn der Marker auf 0 steht? [4]
        Wohin lege ich den gewonnenen Initiativemarker? [1]
        Wann wird die Initiativekarte gedreht? [2]
        Was gilt, wenn die Initiative schon während der Runde gewonnen wurde? [5]
    words:
      en: tie, middle, zero, white marker, rotate, first player, switch
      de: Initiativemarker, Initiativekarte, Pfeile, Feld 0, Gleichstand, Mitte, drehen
  - digest: 77ed32c7848f
    title:
      en: Who wins the momentum
      de: Wer das Momentum erhält
    questions:
      en: |
        Who gets the momentum token at the end of the round? [1]
        How do I win momentum? [1]
        Can the Editor gain momentum too? [1]
        Does the momentum token have to reach the end of the track? [1]
        Is one step on my side enough for the momentum token? [1]
        How is the momentum token awarded? [1]
        Does it matter how far the momentum token is on my side? [1]
        Who takes the red marker after the last card? [1]
        Does Nixon get momentum automatically each round? [1]
        How do I stop Nixon from getting this round's momentum? [1]
        All cards are played and the red marker is on Nixon's 1, does he really get it? [1]
        I am the Editor and the momentum token ended on my half, do I take it or is it only for Nixon? [1]
        The red token is four spaces on my side at round end, do I get more than one for that? [1]
      de: |
        Wer bekommt am Rundenende den Momentum-Marker? [1]
        Kann auch der Redakteur Momentum gewinnen? [1]
        Reicht ein Feld auf meiner Seite für das Momentum? [1]
        Bekommt Nixon jede Runde automatisch Momentum? [1]
    words:
      en: red marker, red disc, my half, tug of war, claim
      de: Momentum-Marker, Rechercheleiste, Seite, roter Marker, vergeben, Rundenende
  - digest: 2f7f3de2d540
    title:
      en: Filling the momentum card
      de: Die Momentum-Karte füllen
    questions:
      en: |
        What happens if the momentum token ends in the middle? [4]
        Where do I put a momentum token I have won? [1]
        What if the Editor's momentum card is full? [3]
        When do I use the text on my momentum card? [2]
        Can I save a momentum card effect for later? [2]
        What if the momentum token was already taken during the round? [5]
        Can I choose any space on my momentum card? [1]
        In what order is the momentum card filled? [1]
        What does the instruction next to a momentum space do? [2]
        When is a momentum token removed from the game? [3]
        Who gains the momentum token on the 0 space? [4]
        When does a momentum token go back to the supply? [4]
        When is awarding momentum skipped? [5]
        The round ended with the red marker on zero, does it stay there so that we have two next round? [4]
        I am the Editor and won another red token but have no room on my card, where does it go? [3]
        I just covered a spot on my momentum card that has writing beside it, does that happen right away? [2]
      de: |
        Was passiert, wenn der Momentum-Marker auf 0 steht? [4]
        Wohin lege ich einen gewonnenen Momentum-Marker? [1]
        Was passiert, wenn die Momentum-Karte des Redakteurs voll ist? [3]
        Wann führe ich den Text auf der Momentum-Karte aus? [2]
    words:
      en: red marker, tie, middle, zero, full card, bonus effect, slot
      de: Momentum-Marker, Momentum-Karte, Vorrat, Anweisung, Gleichstand, Mitte, Karte voll
  - digest: cc5a127ead01
    title:
      en: Resetting the track, empty supply
      de: Leiste zurücksetzen, leerer Vorrat
    questions:
      en: |
        What happens when the momentum tokens run out? [3]
        Does the initiative token go back to the middle each round? [1]
        How many new momentum tokens come out each round? [2]
        Do I keep the initiative token after winning it? [1]
        Is there a time limit for the Editor? [3]
        How is the research track reset for the next round? [1]
        When does the initiative token leave the initiative card? [1]
        Where does the new momentum token come from? [2]
        On which space does the new momentum token start? [2]
        Who wins if the momentum supply is empty? [3]
        Does Nixon win on placing the last supply token or only when none is left to place? [3]
        We need a new red marker for the next round but the pile is empty, is the game over? [3]
        I won the white token last round, does it start on my side now or back at zero? [1]
        The momentum supply is empty but I could win by pinning this round's evidence, does Nixon win first? [3]
      de: |
        Was passiert, wenn keine Momentum-Marker mehr im Vorrat sind? [3]
        Kommt der Initiativemarker jede Runde zurück auf 0? [1]
        Wie viele neue Momentum-Marker kommen pro Runde? [2]
        Wie wird die Leiste für die nächste Runde vorbereitet? [1]
    words:
      en: reset, run out, middle, next round, red marker, white marker, time limit
      de: Initiativemarker, Momentum-Marker, Vorrat, Feld 0, zurücksetzen, aufgebraucht, nächste Runde
  - digest: 577d9a1a11b9
    title:
      en: Who pins evidence first
      de: Wer zuerst Beweise anheftet
    questions:
      en: |
        Who places evidence first at the end of the round? [2]
        Do we alternate placing evidence? [2]
        Do I get all the evidence on my side? [1]
        Does evidence have to reach the end of the track for me to get it? [1]
        Can I save evidence for a later round? [2]
        Does Nixon get evidence too? [1]
        How are evidence tokens awarded? [1]
        What is the last step of the round's evaluation? [1]
        Does the initiative decide the pinning order? [2]
        How many evidence tokens do I pin at once? [2]
        When does the player without the initiative pin evidence? [3]
        We each won two clues and both want the same spot on the board, who gets to place first? [2]
        I have three evidence tiles on my half, do I put them all down before Nixon can block? [2]
        A tile is only one step on my side when the round ends, do I still win it? [1]
      de: |
        Wer legt am Rundenende zuerst Beweise? [2]
        Legen wir die Beweise abwechselnd? [2]
        Bekomme ich alle Beweise auf meiner Seite? [1]
        Darf ich Beweise für später aufheben? [2]
    words:
      en: placement order, alternate, clues, go first, collect, all at once
      de: Beweisplättchen, Initiative, anheften, Pinnwand, Reihenfolge, abwechselnd
  - digest: 36eacbba863e
    title:
      en: Where and how evidence goes
      de: Wo und wie Beweise liegen
    questions:
      en: |
        Does evidence have to be placed next to other evidence? [1]
        Does the colour of the evidence have to match the space? [1]
        Where can I put a two-colour evidence tile? [1]
        Does Nixon have to match colours too? [1]
        Can I cover a tile that is already on the board? [1]
        How does Nixon block a path? [3]
        What does the symbol on some evidence tokens do? [4]
        When do I pin an evidence token? [1]
        Do the same rules apply when a card tells me to pin evidence? [1]
        Can I choose any empty evidence space of that color? [1]
        Does the Editor place evidence face up? [2]
        How do I create connections? [2]
        Does Nixon place evidence face down? [3]
        How far does the evidence symbol move the momentum token? [4]
        Does Nixon also get the momentum move from the evidence symbol? [4]
        What happens after the evidence is pinned and nobody has won? [5]
        As Nixon I won a blue tile and want to block a yellow spot, can I, since it goes face down anyway? [1]
        I would like to put my clue in the middle of nowhere and link it up later, is that allowed? [1]
        The evidence I just won has a small extra icon on it, do I get something for that? [4]
      de: |
        Wohin darf ich ein Beweisplättchen legen? [1]
        Müssen Beweise aneinander angrenzen? [1]
        Wohin darf ein zweifarbiger Beweis? [1]
        Wie blockiert Nixon Verbindungen? [3]
        Was bedeutet das Symbol auf manchen Beweisen? [4]
    words:
      en: block, adjacent, match colour, clue, corkboard, dual colour, link, icon
      de: Beweisplättchen, anheften, Pinnwand, Farbe, zweifarbig, verdeckt, blockieren, Verbindung
  - digest: ce45220fd5bc
    title:
      en: Nixon's two ways to win
      de: Nixons zwei Wege zum Sieg
    questions:
      en: |
        How does Nixon win? [1]
        How many momentum tokens does Nixon need? [1]
        Who wins if the momentum tokens run out? [1]
        Do we finish the round after Nixon's fifth token? [1]
        Can Nixon win with fewer than five momentum? [1]
        What happens when Nixon places a fifth momentum token? [1]
        Can Nixon win in the middle of a round? [1]
        In which step does an empty supply end the game? [1]
        Does the Editor still pin evidence after Nixon's fifth token? [1]
        Can the game end in a draw when no momentum is left? [1]
        Nixon got his fifth red marker in the same round in which I would complete my second link, who wins? [1]
        Nixon has only four tokens but there is none left to put on the track, what happens now? [1]
        I pulled my fifth momentum token off the track while we both still hold cards, have I won already? [1]
      de: |
        Wie gewinnt Nixon? [1]
        Wie viele Momentum-Marker braucht Nixon? [1]
        Wer gewinnt, wenn die Momentum-Marker ausgehen? [1]
        Wird die Runde nach Nixons fünftem Marker zu Ende gespielt? [1]
    words:
      en: victory condition, game over, five red markers, run out, president wins, Editor loses
      de: Spielende, Nixon gewinnt, fünfter Momentum-Marker, Vorrat leer, Siegbedingung, sofort
  - digest: a6f91fee4f08
    title:
      en: Connecting informants to Nixon
      de: Informanten mit Nixon verbinden
    questions:
      en: |
        How does the Editor win? [1]
        How many informants do I have to link to Nixon? [1]
        Do face-down tokens count for a connection? [2]
        Does a face-down informant count toward the win? [2]
        Can a connection run through an empty space? [2]
        Do we finish the round once two informants are connected? [1]
        What is the newspaper player's victory condition? [1]
        Is one connected informant enough? [1]
        When is an informant considered connected? [2]
        Must the informant's picture tile be face up? [2]
        What disrupts a thread on the evidence board? [2]
        Must the path reach Nixon's picture in the center? [2]
        I just pinned the token that links my second witness to Nixon, do I win on the spot? [1]
        My chain of evidence is complete except for one token Nixon placed face down, does it still count? [2]
        I have a full path to an informant's spot but the photo is not there yet, is that a connection? [2]
      de: |
        Wie gewinnt der Redakteur? [1]
        Wie viele Informanten muss ich mit Nixon verbinden? [1]
        Wann gilt ein Informant als verbunden? [2]
        Unterbrechen verdeckte Beweise die Verbindung? [2]
    words:
      en: link, path, chain, witness, journalist victory, newspaper, blocked
      de: Redakteur, Informanten, Verbindung, Beweisplättchen, Faden, Siegbedingung, Zeugen
  - digest: 988ded0f4e96
    no_rule: 'yes'
  - digest: 9846c351bf80
    title:
      en: Order of effects, claimed momentum
      de: Reihenfolge und vergebenes Momentum
    questions:
      en: |
        What do I do first with Howard Hunt? [1]
        Can I play Howard Hunt if the momentum token is already gone? [2]
        Do I still draw a card with Howard Hunt if momentum cannot move? [2]
        Can I see the top card before moving momentum with Howard Hunt? [1]
        Do I have to play the card Howard Hunt draws? [2]
        In what order is Howard Hunt's action resolved? [1]
        When does Howard Hunt move the momentum token? [1]
        What if momentum was claimed before Howard Hunt is played? [2]
        Which card does Howard Hunt draw and play? [2]
        Is Howard Hunt wasted without the momentum token? [2]
        The Editor already took the red token this round, does Howard Hunt still give me the extra card? [2]
        I played Howard Hunt and want to resolve the drawn card before moving momentum, can I? [1]
        I claimed momentum earlier and now play Howard Hunt, my opponent says nothing happens, is she right? [2]
      de: |
        Was mache ich bei Howard Hunt zuerst? [1]
        Kann ich Howard Hunt spielen, wenn der Momentummarker schon weg ist? [2]
        Ziehe ich mit Howard Hunt trotzdem eine Karte? [2]
        Muss ich die mit Howard Hunt gezogene Karte spielen? [2]
    words:
      en: red token, extra card, sequence, already taken, bonus play
      de: Howard Hunt, Momentummarker, Nachziehstapel, oberste Karte, Reihenfolge, Zusatzkarte
  - digest: 946ca0a6a8cf
    title:
      en: Cancelling an Editor event
      de: Ereignis des Redakteurs abwehren
    questions:
      en: |
        When can I play John Mitchell? [2]
        Can John Mitchell cancel a journalist? [2]
        What happens to the event John Mitchell blocks? [4]
        Can John Mitchell counter Mass demonstration? [5]
        Can John Mitchell stop Ben Bradlee? [5]
        Can John Mitchell block a card played for its number? [2]
        Is John Mitchell a reaction card? [1]
        Can I use John Mitchell's action on my own turn? [2]
        Must John Mitchell be played right away? [3]
        Does John Mitchell cancel the whole action? [3]
        Is an event cancelled by John Mitchell removed or discarded? [4]
        Does my blocked action happen after John Mitchell re-reacts? [5]
        Nixon blocked my event with John Mitchell, is my card gone for good or will I draw it again? [4]
        The Editor stopped my action with Mass demonstration, can I answer with John Mitchell and carry on? [5]
        My opponent used an event card just to move a token by its value, can Mitchell stop that? [2]
      de: |
        Wann darf ich John Mitchell spielen? [2]
        Was passiert mit dem von John Mitchell abgewehrten Ereignis? [4]
        Kann John Mitchell die Massendemonstration kontern? [5]
        Kann John Mitchell Ben Bradlee stoppen? [5]
    words:
      en: counter, interrupt, negate, out of turn, veto, stop
      de: John Mitchell, Reaktionskarte, Ereignis, Ablagestapel, Massendemonstration, kontern, verhindern
  - digest: 5f0c2a6f4d17
    no_rule: 'yes'
  - digest: 5a92a167e1aa
    title:
      en: Cancelling a Conspirator
      de: Einen Verschwörer abwehren
    questions:
      en: |
        When can I play Ben Bradlee? [2]
        Can Ben Bradlee cancel one of Nixon's events? [2]
        What happens to the conspirator Ben Bradlee blocks? [4]
        Can Ben Bradlee counter John Mitchell? [5]
        Can Ben Bradlee stop a conspirator played for its number? [2]
        Is Ben Bradlee a reaction card? [1]
        Can I use Ben Bradlee's action on my own turn? [2]
        Must Ben Bradlee be played right away? [3]
        Does Ben Bradlee cancel the whole action? [3]
        Is a Conspirator cancelled by Bradlee removed from the game? [4]
        Does my event happen after Bradlee re-reacts to Mitchell? [5]
        Nixon blocked my event with Mitchell and I hold Ben Bradlee, can I block the block? [5]
        The Editor stopped my conspirator with Bradlee, does it go to my discards or back in the box? [4]
        Nixon used a conspirator only to pull a token by its value, can I throw in Bradlee? [2]
      de: |
        Wann darf ich Ben Bradlee spielen? [2]
        Was passiert mit dem von Ben Bradlee abgewehrten Verschwörer? [4]
        Kann Ben Bradlee John Mitchell kontern? [5]
        Wirkt Ben Bradlee gegen Ereignisse? [2]
    words:
      en: counter, interrupt, negate, out of turn, Bradley, trash
      de: Ben Bradlee, Reaktionskarte, Verschwörer, aus dem Spiel, kontern, verhindern
  - digest: 4ba12c385491
    no_rule: 'yes'
  - digest: cfae820a366b
    title:
      en: Keeping Gambit by removing Conspirators
      de: Gambit durch Verschwörer behalten
    questions:
      en: |
        Is Gambit removed from the game after I use it? [1]
        How can I keep Gambit in my deck? [1]
        Does the conspirator for Gambit have to be in my hand? [1]
        Do I draw a replacement after giving up a conspirator for Gambit? [2]
        Do I have to sacrifice a conspirator for Gambit? [1]
        What is the alternative to removing Gambit? [1]
        Where does Gambit go if I remove a Conspirator? [1]
        Can Gambit be used more than once per game? [1]
        Is the Conspirator given up for Gambit gone for good? [1]
        Do I have one card fewer this round after saving Gambit? [2]
        I played Gambit and my only conspirator is in the discards, can I remove that one to save it? [1]
        I gave up a conspirator to keep Gambit and now I am a card short, do I lose a play? [2]
        I saved Gambit by trashing a conspirator, does it return to my hand or go on the discard pile? [1]
      de: |
        Kommt Gambit nach der Aktion aus dem Spiel? [1]
        Wie kann ich Gambit behalten? [1]
        Muss der Verschwörer für Gambit auf meiner Hand sein? [1]
        Ziehe ich für den bei Gambit geopferten Verschwörer nach? [2]
    words:
      en: sacrifice, keep, reuse, trash, save the card, replacement
      de: Gambit, Verschwörer, aus dem Spiel entfernen, Ablagestapel, opfern, behalten
  - digest: 2e9f6fad5acb
    title:
      en: Timing and blocked Editor events
      de: Zeitpunkt und gesperrte Ereignisse
    questions:
      en: |
        Can I play A brilliant mood on my first turn of a round? [1]
        What does A brilliant mood do? [2]
        Can the Editor still use Journalists after A brilliant mood? [3]
        How long does A brilliant mood last? [2]
        Can the Editor still play events for their number after A brilliant mood? [2]
        Does A brilliant mood stop the Editor's reaction events too? [2]
        When is the earliest I can use the action part of A brilliant mood? [1]
        Can A brilliant mood be used on my second or a later turn? [2]
        Which cards does A brilliant mood block? [2]
        Can EVENT cards use their action part under A brilliant mood? [2]
        Does A brilliant mood carry over into the next round? [2]
        Are JOURNALISTS affected by A brilliant mood? [3]
        Nixon opened the round with A brilliant mood as his very first card and used the text, is that allowed? [1]
        Nixon played A brilliant mood and I only have events in my hand, what can I still do with them? [2]
        My opponent says A brilliant mood also stops me from using Bob Woodward's ability, is that right? [3]
      de: |
        Darf ich „A brilliant mood“ im ersten Zug einer Runde spielen? [1]
        Was bewirkt „A brilliant mood“? [2]
        Wie lange gilt „A brilliant mood“? [2]
        Darf der Redakteur nach „A brilliant mood“ noch Journalisten nutzen? [3]
    words:
      en: block events, lock, opening card, card text, number, reporters, duration
      de: Ereigniskarten, Aktionsteil, Wertteil, Journalisten, Redakteur, erster Zug, blockieren, glänzende Laune
  - digest: 819579c4125e
    title:
      en: Canceling a Conspirator's action
      de: Verschwöreraktion abwehren
    questions:
      en: |
        When can I play Mass demonstration? [2]
        Can Mass demonstration cancel one of Nixon's events? [2]
        Can I use Mass demonstration if a Conspirator is played for its number? [2]
        What happens to the Conspirator stopped by Mass demonstration? [4]
        Can Mass demonstration counter John Mitchell? [5]
        Can I play Mass demonstration during Nixon's turn? [3]
        Is Mass demonstration a reaction card? [1]
        Can I use Mass demonstration's action part as a normal play on my turn? [2]
        Must Mass demonstration be played right away? [3]
        Does Mass demonstration cancel the CONSPIRATOR's action entirely? [3]
        Is a CONSPIRATOR hit by Mass demonstration discarded or removed from the game? [4]
        Can Mass demonstration be a re-reaction? [5]
        Is my blocked EVENT performed after Mass demonstration cancels Mitchell? [5]
        Nixon blocked my event with John Mitchell and I answered with Mass demonstration, does my event go through after all? [5]
        Nixon used a Conspirator just to move a token by its value, can I stop that with Mass demonstration? [2]
        I stopped Haldeman with Mass demonstration and Nixon put him on his discard pile, should he be gone for good? [4]
      de: |
        Wann darf ich „Massendemonstration“ spielen? [2]
        Was passiert mit dem Verschwörer nach „Massendemonstration“? [4]
        Kann „Massendemonstration“ John Mitchell kontern? [5]
        Wirkt „Massendemonstration“, wenn der Verschwörer für seinen Wert gespielt wird? [2]
    words:
      en: counter, interrupt, negate, protest, out of turn, trash, counter a counter
      de: Massendemonstration, Reaktionskarte, Verschwörer, Aktionsteil, aus dem Spiel entfernen, kontern, verhindern
  - digest: 0a10017b0bf3
    title:
      en: Reusing a removed card
      de: Entfernte Karte erneut nutzen
    questions:
      en: |
        What does The system works do? [2]
        Can I pick one of Nixon's removed cards with The system works? [1]
        Can The system works take a card from my discard pile? [1]
        Can I choose a reaction card with The system works? [2]
        Does the card from The system works go back into my deck? [3]
        Can I save the card from The system works for later? [2]
        Which cards do I look through for The system works? [1]
        How many removed cards can I choose with The system works? [2]
        Can I use the value part of the card chosen with The system works? [2]
        Is the action chosen with The system works used immediately? [2]
        What happens to the chosen card after The system works? [3]
        Is The system works itself removed from the game? [3]
        I played The system works and want to bring back Follow the money, am I allowed to choose that one? [2]
        I replayed an old event with The system works, do the two cards go to my discard pile now? [3]
        Nixon has a strong event out of the game and I hold The system works, can I use his card? [1]
      de: |
        Was bewirkt „Das System funktioniert“? [2]
        Darf ich mit „Das System funktioniert“ eine Reaktionskarte wählen? [2]
        Darf ich mit „Das System funktioniert“ Nixons entfernte Karten nutzen? [1]
        Was passiert nach „Das System funktioniert“ mit beiden Karten? [3]
    words:
      en: replay, reuse, bring back, retrieve, trashed card, repeat event, copy
      de: Das System funktioniert, entfernte Karten, Aktionsteil, Reaktionskarte, zurückholen, nochmal spielen
  - digest: 6839dcc97397
    title:
      en: Reversing Nixon's evidence move
      de: Nixons Beweisbewegung umkehren
    questions:
      en: |
        When can I play Follow the money? [2]
        Can Follow the money stop Nixon moving the momentum or initiative marker? [2]
        Does Follow the money work against evidence moved by an event? [2]
        How far does the evidence move with Follow the money? [4]
        From which space do I count with Follow the money? [4]
        What happens to Nixon's card after Follow the money? [5]
        Is Follow the money a reaction card? [1]
        Can I use Follow the money's action part on my own turn? [2]
        Must Follow the money be played as soon as Nixon moves the token? [3]
        Does Follow the money cancel Nixon's movement? [3]
        Can I move a different evidence token with Follow the money? [4]
        Whose card value counts for Follow the money? [4]
        Is Nixon's card discarded or removed from the game after Follow the money? [5]
        Can Nixon still use his card for something else after Follow the money? [5]
        Nixon pulled a clue three spaces and I played Follow the money, does it just go back or come toward me? [4]
        Nixon moved evidence using the text of a Conspirator, can I answer that with Follow the money? [2]
        After my Follow the money Nixon wants to take his card back into his hand, is he allowed to? [5]
      de: |
        Wann darf ich „Folge dem Geld“ spielen? [2]
        Wie weit bewege ich den Beweis mit „Folge dem Geld“? [4]
        Wirkt „Folge dem Geld“ auch gegen Momentum oder Initiative? [2]
        Was passiert nach „Folge dem Geld“ mit Nixons Karte? [5]
    words:
      en: counter, interrupt, reverse, steal, clue, out of turn, undo, pull back
      de: Folge dem Geld, Reaktionskarte, Beweismarker, Wertteil, Ablagestapel, kontern, umkehren
