# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 7415cd30866e
    title:
      en: Premise, goal and player count
      de: Spielidee, Ziel und Spielerzahl
    questions:
      en: |
        Which sled is mine? [3]
        Can I move any dog team? [4]
        What is the goal of the game? [4]
        How many people can play? [5]
      de: |
        Welcher Schlitten gehört mir? [3]
        Darf ich jedes Gespann bewegen? [4]
        Was ist das Ziel des Spiels? [4]
        Wie viele können mitspielen? [5]
    words:
      en: my colour, objective, betting game, player count, most money
      de: Schlitten, Hundegespann, Rennen, Spielziel, Spielerzahl, wetten
  - rule: contents
    heading: 1. Contents
    digest: 5d5a9c2936a8
    title:
      en: List of components
      de: Liste des Spielmaterials
    questions:
      en: |
        What comes in the box? [1]
        How many Mush cards does each team have, and with what values? [1]
        How many spaces long is the trail? [1]
        How many Lead Dog cards are there? [1]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Karten hat jedes Gespann? [1]
        Wie viele Felder hat die Strecke? [1]
        Wie viele Leithundkarten gibt es? [1]
    words:
      en: components, pieces, box, card distribution, track length
      de: Spielmaterial, Schlitten, Wettscheine, Leithund, Inhalt, Streckenlänge
  - rule: before-the-start
    heading: 2. Before the start
    digest: ac0e42da59c6
    title:
      en: Starting money, cards and Lead Dogs
      de: Startgeld, Karten und Leithunde
    questions:
      en: |
        How much money do I start with? [2]
        How many cards do I get at the start? [4]
        Do I keep both Lead Dogs? [5]
        Can I keep my money secret? [3]
        Can I redraw a bad starting hand? [7]
        Where do the sleds start? [1]
        What is the Yard? [1]
        What does each player receive at setup? [2]
        How many Drifts and Wager slips do I get? [2]
        What goes behind my screen? [3]
        How many Lead Dogs are dealt? [4]
        Is my Lead Dog secret? [5]
        What is the Cache? [6]
        How many cards lie face up beside the deck? [6]
        How often may I take a new hand? [7]
        I was dealt four red cards out of six, can I throw them in and get a fresh hand? [7]
        I got two dog cards at the start and like them both, do I have to give one up? [5]
        I already swapped my opening hand and the new one is mostly one colour again, can I swap again? [7]
      de: |
        Mit wie viel Geld starte ich? [2]
        Wie viele Karten bekommt jeder? [4]
        Darf ich beide Leithunde behalten? [5]
        Darf ich meine Starthand tauschen? [7]
        Wo starten die Schlitten? [1]
    words:
      en: setup, starting money, mulligan, redeal, opening hand, display, gold
      de: Aufbau, Nuggets, Sichtschirm, Leithund, Startgeld, Starthand, Auslage
  - rule: before-the-start-2
    heading: 2. Before the start (2)
    digest: d66c43813e0e
    title:
      en: Favourite and starting player
      de: Favorit und Startspieler
    questions:
      en: |
        Who goes first? [3]
        How do I pick my favourite team? [1]
        Do I have to pay for my Favourite? [2]
        Can I switch my Favourite during the race? [2]
        Do I tell the others my Favourite? [1]
        What is the Favourite? [1]
        Where does my Favourite slip go? [1]
        Does the Favourite use one of my slips? [1]
        Does the Favourite need a stake? [2]
        In which direction does play pass? [3]
        The team I secretly picked at the start is dead last, can I swap it for another one? [2]
        I am putting a slip under my screen before the race, do I need to put gold with it? [2]
        Everything is set up and we cannot agree on who takes the first turn, what is the rule? [3]
      de: |
        Wer fängt an? [3]
        Wie wähle ich meinen Favoriten? [1]
        Kostet der Favorit einen Einsatz? [2]
        Darf ich meinen Favoriten später wechseln? [2]
    words:
      en: favorite, secret bet, opening bet, first player, clockwise, turn order
      de: Favorit, Wettschein, Einsatz, Startspieler, Geheimtipp, Uhrzeigersinn
  - rule: the-turn
    heading: 3. The turn
    digest: d6b2c5ecd723
    title:
      en: Turn order and Driving
      de: Zugfolge und Fahren
    questions:
      en: |
        What can I do on my turn? [2]
        Can I bet after moving a sled? [4]
        How many bets can I place per turn? [1]
        Can I play several cards at once? [7]
        Can I move a sled fewer spaces than the card says? [8]
        Do I draw a card after playing one? [9]
        Can I pass my turn? [2]
        Is placing a Wager optional? [1]
        Can I Drive and Camp in one turn? [2]
        When do I set my Drift? [3]
        When is it too late to bet? [4]
        How do I move a sled? [6]
        Which sled does a Mush card move? [6]
        What is a Hitch? [7]
        How far does a three-card Hitch move? [7]
        Can a Hitch mix teams? [7]
        May I stop a sled short? [8]
        Are cards replaced after a Drive? [9]
        I played a blue four and a blue three together, does the sled go seven spaces or six? [7]
        I put my card down and then remembered I wanted to bet first, can I still do it? [4]
        My five would land the sled right in a snowdrift, can I just move it four instead? [8]
      de: |
        Was kann ich in meinem Zug tun? [2]
        Darf ich nach dem Ausspielen noch wetten? [4]
        Wie weit fährt ein Schlitten mit mehreren Karten? [7]
        Darf ich weniger Felder fahren? [8]
        Ziehe ich nach dem Fahren Karten nach? [9]
    words:
      en: combo, multiple cards, movement, turn sequence, refill hand, partial move
      de: Zugablauf, Wette, fahren, Schlitten, Kartenkombination, bewegen, nachziehen
  - rule: the-turn-2
    heading: 3. The turn (2)
    digest: 7a1a7f851c3c
    title:
      en: Camping and drawing cards
      de: Lagern und Karten ziehen
    questions:
      en: |
        How do I get new cards? [2]
        What is the hand limit? [3]
        Can I camp two turns in a row? [5]
        What do I do if I have no cards left? [5]
        Are the face-up cards replaced while I am drawing? [4]
        What happens when the deck runs out? [6]
        How many cards do I draw when Camping? [2]
        Must I discard when I Camp? [2]
        Can I mix cards from the Cache and the deck? [2]
        May I draw fewer than four? [2]
        Can I hold more than seven Mush cards? [3]
        When is the Cache topped up? [4]
        When am I forced to Camp? [5]
        Do we reshuffle the discards? [6]
        I have five cards and want to camp, can I draw four and then throw away the worst two? [3]
        I took one of the face-up cards, do I get to see its replacement before taking my next? [4]
        I drew cards last turn and still hate my hand, can I draw again instead of moving a sled? [5]
      de: |
        Wie bekomme ich neue Karten? [2]
        Wie viele Handkarten darf ich haben? [3]
        Wann wird die Auslage aufgefüllt? [4]
        Darf ich zweimal hintereinander lagern? [5]
        Was passiert, wenn der Stapel leer ist? [6]
    words:
      en: hand limit, rest, refill, swap cards, face-up cards, twice in a row
      de: lagern, Karten ziehen, abwerfen, Auslage, Handlimit, rasten, mischen
  - rule: the-turn-3
    heading: 3. The turn (3)
    digest: 5615534ade6e
    title:
      en: Placing and moving Drifts
      de: Schneewehen legen und versetzen
    questions:
      en: |
        How much does it cost to place a snowdrift? [2]
        Can I move my snowdrift after placing it? [2]
        Can I put a snowdrift on a space with a sled? [2]
        Can two snowdrifts be next to each other? [3]
        Can I put a snowdrift right before the finish? [3]
        Can I move another player's snowdrift? [2]
        How do I set a Drift? [2]
        Does shifting a Drift cost a Nugget too? [2]
        Must the Drift's space be empty? [2]
        Where are Drifts not allowed? [3]
        Can a Drift lie on a Checkpoint? [3]
        How close to the end of the trail may a Drift be? [3]
        All the sleds have passed my snow tile, can I pick it up and put it further ahead? [2]
        My friend has her drift on the trail and I want mine directly behind it, is that allowed? [3]
        The leader is almost home and I want to drop my drift two spaces from the end, can I? [3]
      de: |
        Was kostet eine Schneewehe? [2]
        Darf ich meine Schneewehe versetzen? [2]
        Dürfen zwei Schneewehen nebeneinanderliegen? [3]
        Darf eine Schneewehe kurz vor dem Ziel liegen? [3]
    words:
      en: snowdrift, obstacle, trap, snow tile, adjacent, finish line, relocate
      de: Schneewehe, Nugget, Kontrollpunkt, Hindernis, versetzen, Falle
  - rule: out-on-the-trail
    heading: 4. Out on the trail
    digest: 74e5e6a9dfe4
    title:
      en: Lanes and Jams
      de: Spuren und Staus
    questions:
      en: |
        Can two sleds share a space? [1]
        Who is ahead when two sleds are on the same space? [2]
        Can I jump over a full space? [4]
        Can I overtake in the Gorge? [5]
        How many sleds fit on a Checkpoint? [6]
        Can I pass a single sled on a normal space? [4]
        How many sleds fit on a trail space? [1]
        Which sled takes the inside lane? [2]
        What happens when the inside sled leaves? [3]
        What is a Jam? [4]
        Can a third sled enter a Jam? [4]
        How many lanes does the Gorge have? [5]
        Can the Yard or a Checkpoint jam? [6]
        How are sleds ranked on a Checkpoint? [6]
        Red and blue are side by side and I played a five for green right behind them, can it get past? [4]
        One sled is sitting in the narrow canyon, does it really block everyone behind it by itself? [5]
        Yellow just pulled up next to the leader on the same space, which one counts as first? [2]
      de: |
        Dürfen zwei Schlitten auf einem Feld stehen? [1]
        Wer führt, wenn zwei Schlitten auf demselben Feld stehen? [2]
        Darf ich an einem Stau vorbeifahren? [4]
        Kann man in der Schlucht überholen? [5]
        Wie viele Schlitten passen auf einen Kontrollpunkt? [6]
    words:
      en: overtake, blocked, blockade, tie, side by side, canyon, jump over
      de: Stau, Innenbahn, Schlucht, Kontrollpunkt, überholen, blockieren, Gleichstand
  - rule: out-on-the-trail-2
    heading: 4. Out on the trail (2)
    digest: f54ddc9ac8d5
    title:
      en: Jams, Drifts and Tailwind
      de: Staus, Schneewehen und Rückenwind
    questions:
      en: |
        Can I move past sleds that are blocking the trail? [1]
        Who pays when a sled runs into a Jam? [2]
        Can I play a card for a sled that cannot move? [3]
        What do I do if I have no legal move? [4]
        What happens when a sled hits a snowdrift? [5]
        Do I get paid for driving a sled into my own Drift? [6]
        Does the last sled get a catch-up bonus? [7]
        Where does a sled stop at a Jam? [1]
        Is leftover movement lost when blocked? [1]
        How many lost spaces cause tangled lines? [2]
        How much is the fine for tangled lines? [2]
        Must I show my hand to prove I cannot Drive? [4]
        How many Nuggets does the owner of a Drift collect? [5]
        Do I get my Drift tile back? [5]
        How many extra spaces does Tailwind give? [7]
        Does Tailwind apply while sleds are still in the Yard? [7]
        Does stopping at a Drift cause tangled lines? [8]
        I played a 5 but the sled only got two spaces before the blockade, do I owe the bank anything? [2]
        I moved the red sled onto the snow tile that I placed myself, do I still get the two gold? [6]
        One sled is still at the start and Tom wants to add a space because it is last, can he? [7]
        My big move was cut short by four spaces because of Anna's snow tile, do I pay the penalty too? [8]
      de: |
        Was passiert, wenn ein Schlitten auf einen Stau trifft? [1]
        Wann zahle ich für verhedderte Leinen? [2]
        Darf ich eine Karte spielen, wenn der Schlitten nicht ziehen kann? [3]
        Wer bekommt Nuggets für eine Schneewehe? [5]
        Bekommt der letzte Schlitten einen Bonus? [7]
    words:
      en: blocked, blockade, penalty, snowdrift, trap, catch-up bonus, no legal move
      de: Stau, Schneewehe, Rückenwind, verhedderte Leinen, blockiert, Strafe, Aufholbonus
  - rule: out-on-the-trail-3
    heading: 4. Out on the trail (3)
    digest: 73e5ea05b2fe
    title:
      en: River Ice and Fatigue
      de: Flusseis und Erschöpfung
    questions:
      en: |
        What do the blue spaces do? [2]
        Do I keep sliding if I slide onto more ice? [3]
        Do I slide if I only pass over the ice? [2]
        When do the dogs get tired? [6]
        Can I play several cards on a tired team? [7]
        How do I get rid of a Fatigue marker? [8]
        Do I have to stop at a Checkpoint? [9]
        Which spaces are River Ice? [1]
        How far does a sled skid on ice? [2]
        Can a sled skid into a Jam? [2]
        Does skidding into a Drift trigger it? [3]
        Does a sled stopped by a Drift on ice still skid? [4]
        What happens after a Hitch of three cards? [6]
        Does a two-card Hitch cause Fatigue? [6]
        Does a fatigued team get Tailwind? [7]
        Can any player remove Fatigue with a 1? [8]
        Does passing a Checkpoint rest the dogs? [8]
        My sled ended on a blue space and slid onto another blue one, does it move forward yet again? [3]
        Green is in last place but has the tired token on it, does it still get the extra space? [7]
        Tom played a three-card combo on white, and now I want to play two white cards together, is that allowed? [7]
        There was a snow tile lying on the frozen river and my sled stopped on it, does it slide afterwards? [4]
      de: |
        Was passiert auf den blauen Eisfeldern? [2]
        Rutscht ein Schlitten mehrmals? [3]
        Wann wird ein Gespann müde? [6]
        Wie werde ich den Erschöpfungsmarker los? [8]
        Muss ich am Kontrollpunkt anhalten? [9]
    words:
      en: slide, slip, frozen river, tired, exhausted, recover, combo
      de: Flusseis, rutschen, Erschöpfung, Kontrollpunkt, Eisfeld, müde, erholen
  - rule: at-the-bookmaker-s
    heading: 5. At the Bookmaker's
    digest: 802ceeb41f24
    title:
      en: Placing a Wager
      de: Eine Wette platzieren
    questions:
      en: |
        How do I place a bet? [1]
        How much can I bet? [1]
        Can I bet on the same sled twice? [4]
        Can I bet on my own Favourite? [4]
        Can I change or take back a bet? [5]
        Can I look at my bets again? [6]
        Can I bet on who comes last? [3]
        What are the minimum and maximum stakes? [1]
        Are Wagers secret? [1]
        Can two slips share one box? [1]
        What kinds of bet are there? [2]
        When is a Win Wager good? [3]
        Does third count for a Place Wager? [3]
        What does Red Lantern mean? [3]
        How many slips do I have per team? [4]
        Can I raise my stake later? [5]
        I bet on blue to win and now it is far behind, can I also bet on blue to finish last? [4]
        I put just one gold on a sled that is now leading, may I add more to that bet? [5]
        I forgot which colour I put face down on the betting board earlier, am I allowed to check? [6]
        My sled won the race but I had only put it in the Place row, does that bet count? [3]
      de: |
        Wie platziere ich eine Wette? [1]
        Wie hoch darf der Einsatz sein? [1]
        Was bedeutet die Rote Laterne? [3]
        Darf ich zweimal auf dasselbe Gespann wetten? [4]
        Kann ich eine Wette ändern oder zurücknehmen? [5]
    words:
      en: bet, betting card, maximum bet, gamble, loser bet, cancel, secret
      de: Wette, Einsatz, Wettschein, Sieg, Platz, Rote Laterne, setzen, tippen
  - rule: at-the-bookmaker-s-2
    heading: 5. At the Bookmaker's (2)
    digest: 9aabbeb7f035
    title:
      en: When betting columns open
      de: Öffnung der Wettspalten
    questions:
      en: |
        Which column can I bet in right now? [1]
        Can I still bet in an earlier column that has free boxes? [1]
        Do my old bets still count after their column closes? [4]
        When is the last chance to bet? [5]
        Do all sleds have to pass the Checkpoint to open the next column? [3]
        What are Dawn, Noon and Dusk? [1]
        How many columns are open at once? [1]
        Which column is open at the start? [2]
        When does Noon open? [3]
        When does Dusk open? [3]
        Are Wagers in a closed column valid? [4]
        When does betting end? [5]
        The first sled has just crossed the line and Tom wants to bet on who comes last, can he still? [5]
        The leader landed exactly on the first Checkpoint without going past it, do we switch to the next betting column? [3]
        We moved on to Noon and my slip is still lying in Dawn, do I lose it or take it back? [4]
      de: |
        In welcher Spalte darf ich wetten? [1]
        Wann öffnet die nächste Wettspalte? [3]
        Gelten Wetten in geschlossenen Spalten noch? [4]
        Bis wann darf man wetten? [5]
    words:
      en: betting window, betting phase, deadline, late bet, early bets, cutoff
      de: Spalte, Morgen, Mittag, Abend, Kontrollpunkt, Wettschluss, Wettphase
  - rule: at-the-bookmaker-s-3
    heading: 5. At the Bookmaker's (3)
    digest: edfc0b7dc9dc
    title:
      en: Feeding, credit and table talk
      de: Fütterung, Kredit und Absprachen
    questions:
      en: |
        When does everybody get extra cards? [1]
        Do I have to discard if the Feeding puts me over the hand limit? [3]
        What happens if I run out of money? [4]
        Can I borrow from the bank to bet? [5]
        What if I cannot pay the fine for tangled lines? [6]
        Do I have to keep a deal I made? [7]
        Are we allowed to lie about our bets? [7]
        What triggers a Feeding? [1]
        Does the Feeding happen at once or after the turn? [1]
        How many cards do we draw at a Feeding? [2]
        Who draws first at a Feeding? [2]
        Does the hand limit apply to a Feeding? [2]
        How many Nuggets does a broke player get at a Feeding? [4]
        Does the Bookmaker give credit? [5]
        Can I pay only part of a voluntary cost? [6]
        Is table talk allowed? [7]
        My hand was already full when the new betting column opened, do I still take two cards like everyone else? [2]
        All my gold is on bets and I have none behind my screen at the Feeding, do I get any? [4]
        I drove into a blockade and owe a Nugget, but I am completely broke, do I pay it later? [6]
        Anna promised to move my sled if I moved hers and then did not, is she allowed to do that? [7]
      de: |
        Wann gibt es eine Fütterung? [1]
        Gilt das Handlimit bei der Fütterung? [2]
        Was passiert, wenn ich pleite bin? [4]
        Kann ich mir Geld leihen? [5]
        Sind Absprachen bindend? [7]
    words:
      en: broke, bankrupt, loan, debt, bonus cards, deals, negotiate, lying
      de: Fütterung, Handlimit, Kredit, bluffen, pleite, Schulden, Absprachen
  - rule: lantern-ford
    heading: 6. Lantern Ford
    digest: 1ef59d18d417
    title:
      en: Finishing and end of the race
      de: Zieleinlauf und Rennende
    questions:
      en: |
        Do I need the exact number to cross the finish line? [1]
        When does the game end? [4]
        Do I get a bonus for moving the winner over the line? [2]
        What do I do with cards of a sled that has already finished? [3]
        Do all five sleds have to finish? [4]
        Do we play out the round after the third sled is in? [4]
        When does a sled count as finished? [1]
        Is landing on the last space enough? [1]
        How big is the purse for the winning sled? [2]
        Is there a purse for driving the second sled across? [2]
        Can I Drive a finished team? [3]
        What do I earn for discarding a finished team's cards while Camping? [3]
        How is last place decided? [4]
        Red is two spaces from the end and I only have a 5, can I overshoot and still finish? [1]
        Blue is already home and I still hold three blue cards, are they useless or can I cash them in? [3]
        Three sleds are in and two are still out on the track, how do we know which one comes last? [4]
      de: |
        Muss ich genau ins Ziel ziehen? [1]
        Wer bekommt die Siegprämie? [2]
        Was mache ich mit Karten eines Schlittens, der im Ziel ist? [3]
        Wann endet das Rennen? [4]
    words:
      en: game end, finish line, overshoot, prize, dead cards, final standings
      de: Ziel, Prämie, Rennende, Spielende, Ziellinie, Platzierung, überzählige Punkte
  - rule: lantern-ford-2
    heading: 6. Lantern Ford (2)
    digest: b90015dc3779
    title:
      en: Payouts and the winner
      de: Auszahlung und Sieger
    questions:
      en: |
        How much does a winning bet pay? [2]
        Do I get my stake back on top of the winnings? [4]
        What happens to the money on a lost bet? [4]
        What do I get if my Favourite wins? [5]
        Do I lose money if my Favourite comes last? [5]
        Is an unused Lead Dog worth anything? [6]
        Who wins the game? [7]
        How are ties broken? [8]
        When are betting slips revealed? [1]
        What are the odds at Dawn, Noon and Dusk? [2]
        What does a Red Lantern Wager pay? [2]
        What does a Place Wager pay? [3]
        Does an early Place bet pay more? [3]
        How many Nuggets for a Favourite in second? [5]
        Do leftover hand cards score? [6]
        What if tied players have the same Favourite? [8]
        Is there an example of a payout? [9]
        I bet three on the winning sled at Dawn, do I collect twelve or fifteen from the bank? [4]
        The race is over and my secret team crossed the line last, do I have to pay something? [5]
        Two of us ended with the same amount of gold and backed different teams, who takes the game? [8]
      de: |
        Wie viel zahlt eine gewonnene Wette? [2]
        Bekomme ich meinen Einsatz zurück? [4]
        Was bringt mein Favorit? [5]
        Ist ein ungenutzter Leithund etwas wert? [6]
        Wer gewinnt bei Gleichstand? [8]
    words:
      en: bet, odds, payout, final scoring, tiebreaker, winnings, money
      de: Wette, Einsatz, Favorit, Nuggets, Quote, Auszahlung, Endwertung, Gleichstand
  - rule: other-ways-to-race
    heading: 7. Other ways to race
    digest: cde433ac46c7
    title:
      en: Two players and Long Winter
      de: Zu zweit und Langer Winter
    questions:
      en: |
        What changes with two players? [2]
        Do I keep both Lead Dogs in a two-player game? [2]
        When does the Wild Musher move? [3]
        What if the Wild Musher draws a sled that cannot move? [4]
        Do I get paid if the Wild Musher hits my Drift? [5]
        Can we play several races in a row? [7]
        Do we keep our money between races in the Long Winter? [7]
        How many Drifts does each player have with two players? [2]
        Which sled does the Wild Musher move? [3]
        Do we draw again if the Wild Musher's sled has finished? [4]
        Who gets a purse won by the Wild Musher? [5]
        How many races are in the Long Winter? [7]
        What is reset between Long Winter races? [8]
        Who starts the next race in the Long Winter? [9]
        There are just two of us, do we flip a card for the dummy after each turn or once we have both played? [3]
        In our two-player game the automatic move took a sled over the line, who gets the prize money? [5]
        We are starting race two of the Long Winter, do I keep my cards and dog from the first race? [8]
      de: |
        Was ändert sich zu zweit? [2]
        Wann zieht der Wilde Musher? [3]
        Bekomme ich Geld, wenn der Wilde Musher meine Schneewehe trifft? [5]
        Behalten wir im Langen Winter unsere Nuggets? [7]
        Wer beginnt im Langen Winter das nächste Rennen? [9]
    words:
      en: 2 players, dummy, neutral player, variant, campaign, tournament, longer game
      de: zu zweit, Wilder Musher, Langer Winter, Schneewehe, Variante, neutraler Spieler, mehrere Rennen
  - rule: the-lead-dogs
    heading: 8. The Lead Dogs
    digest: d4ac64db6b8c
    title:
      en: General rules for using dogs
      de: Allgemeine Regeln für Leithunde
    questions:
      en: |
        How often can I use my Lead Dog? [1]
        Can I use my Lead Dog on someone else's turn? [2]
        Does using a Lead Dog take up my turn? [2]
        Does my Lead Dog count toward my hand limit? [3]
        Does a move made by a Lead Dog count as a Drive? [4]
        What happens to a Lead Dog after use? [1]
        Can I get a used Lead Dog back? [1]
        When can I play a Lead Dog? [2]
        Can I use a Lead Dog and Camp in the same turn? [2]
        Can I Drive as well as use my dog? [2]
        Is a Lead Dog a hand card? [3]
        Do Drive effects apply to movement from a Lead Dog alone? [4]
        I used my dog's power early in the race and would love to use it again now, can I? [1]
        I played my special dog card and my friend says my turn is over, can I still move a sled? [2]
        Someone gets to take a random card from my hand, do I have to include my Lead Dog? [3]
      de: |
        Wie oft darf ich meinen Leithund einsetzen? [1]
        Darf ich den Leithund außerhalb meines Zuges nutzen? [2]
        Kostet der Leithund meine Aktion? [2]
        Zählt der Leithund als Handkarte? [3]
    words:
      en: special power, ability, one-time use, free action, out of turn, hand limit
      de: Leithund, einmal pro Spiel, Handkarte, Sonderfähigkeit, freie Aktion, Hundekarte
  - rule: weasel
    heading: Weasel
    digest: 07878ee0010d
    title:
      en: Passing a Jam with Weasel
      de: Mit Wiesel durch den Stau
    questions:
      en: |
        What does Weasel do? [1]
        Can Weasel get a sled past a blocked space? [1]
        Can I stop on a Jam with Weasel? [1]
        Can Weasel pass two Jams in one move? [1]
        Does Weasel work in the Gorge? [2]
        How many Jams can Weasel pass through? [1]
        Which sled does Weasel affect? [1]
        Do I have to be driving to use Weasel? [1]
        May Weasel end a move on a full space? [1]
        Where can Weasel not be used? [2]
        I played Weasel and my move would end exactly on the crowded space, can I squeeze in there? [1]
        There are two blocked spaces ahead of my sled, does Weasel get me through both of them? [1]
        A sled is blocking the narrow canyon and I have Weasel, can I slip past it? [2]
      de: |
        Was macht Wiesel? [1]
        Darf ich mit Wiesel im Stau stehen bleiben? [1]
        Durch wie viele Staus komme ich mit Wiesel? [1]
        Wirkt Wiesel in der Schlucht? [2]
    words:
      en: overtake, blocked space, squeeze past, traffic, full space, canyon
      de: Wiesel, Stau, Schlucht, Schlitten, überholen, Blockade
  - rule: snowplough
    heading: Snowplough
    digest: b7999edcdd4b
    title:
      en: Ignoring Drifts with Snowplough
      de: Schneewehen mit Schneepflug ignorieren
    questions:
      en: |
        What does Snowplough do? [1]
        Does Snowplough ignore one Drift or all of them? [1]
        Does Snowplough remove Drifts from the track? [2]
        Do I get paid if Snowplough goes over my Drift? [2]
        Can I choose which Drifts Snowplough ignores? [1]
        Which sled does Snowplough affect? [1]
        Do Drifts affect a sled driven with Snowplough? [1]
        Does Snowplough ignore my own Drifts too? [1]
        Do the tiles stay after Snowplough? [2]
        Do Drifts pay anything with Snowplough? [2]
        My friend used Snowplough and drove onto my snow tile, do I still collect my Nugget? [2]
        I went through a snow pile with Snowplough, do we take that tile off the board now? [2]
        There are two Drifts in front of the sled I am moving, does Snowplough handle both? [1]
      de: |
        Was macht Schneepflug? [1]
        Ignoriert Schneepflug alle Schneewehen? [1]
        Entfernt Schneepflug die Schneewehen? [2]
        Zahlen Schneewehen bei Schneepflug etwas? [2]
    words:
      en: snowplow, plow, snowdrift, obstacle, trap, skip
      de: Schneepflug, Schneewehe, ignorieren, Plättchen, Hindernis, durchfahren
  - rule: old-grumble
    heading: Old Grumble
    digest: db48087b1493
    title:
      en: Interrupting a Hitch with Old Grumble
      de: Gespann mit Old Grumble stören
    questions:
      en: |
        What does Old Grumble do? [2]
        Can I play Old Grumble on another player's turn? [1]
        Does my opponent lose the other cards to Old Grumble? [2]
        Which card counts after Old Grumble? [2]
        Can I use Old Grumble against a single card? [1]
        When exactly is Old Grumble played? [1]
        Can I use Old Grumble on my own turn? [1]
        Does Old Grumble cancel a Hitch completely? [2]
        Can the rival choose which card stays after Old Grumble? [2]
        Where do the other Hitch cards go after Old Grumble? [2]
        My rival just put down several cards together for a big move, can I stop him with Old Grumble now? [1]
        I played three cards and got hit by Old Grumble, are the two unused ones discarded? [2]
        Someone used Old Grumble on my combo and I want to keep my highest card in play, can I? [2]
      de: |
        Was macht Old Grumble? [2]
        Wann spiele ich Old Grumble? [1]
        Welche Karte zählt nach Old Grumble? [2]
        Bekommt der Gegner nach Old Grumble seine Karten zurück? [2]
    words:
      en: interrupt, reaction, counter, cancel combo, out of turn, block
      de: Old Grumble, Gespann, niedrigste Karte, unterbrechen, kontern, Kombination
  - rule: magpie
    heading: Magpie
    digest: f29cb3dffeb6
    title:
      en: Swapping a card with Magpie
      de: Kartentausch mit Elster
    questions:
      en: |
        What does Magpie do? [1]
        Can I give back the same card I took with Magpie? [1]
        Can I look at my opponent's hand with Magpie? [1]
        Do I have to give a card back with Magpie? [1]
        Can Magpie steal a Lead Dog? [1]
        How many Mush cards does Magpie take? [1]
        Is the card taken by Magpie random? [1]
        Who picks the card returned with Magpie? [1]
        Do I take or give first with Magpie? [1]
        Whom can I target with Magpie? [1]
        I used Magpie and pulled a useless card from my brother, can I just hand it straight back? [1]
        My friend played Magpie and wants to look through my cards and pick one, is that right? [1]
        I stole a great card with Magpie and like all my others too, must I really give one away? [1]
      de: |
        Was macht die Elster? [1]
        Darf ich mit der Elster dieselbe Karte zurückgeben? [1]
        Ziehe ich mit der Elster blind? [1]
        Muss ich bei der Elster eine Karte abgeben? [1]
    words:
      en: steal, swap, trade, exchange, blind draw
      de: Elster, Mush-Karte, zufällig, klauen, tauschen, blind ziehen
  - rule: howler
    heading: Howler
    digest: a8ea907a52f2
    title:
      en: Pushing the leader back with Howler
      de: Führenden mit Heuler zurücksetzen
    questions:
      en: |
        What does Howler do? [1]
        Can I choose which sled Howler moves back? [1]
        Can Howler pull back a sled that has finished? [1]
        What if Howler pushes a sled onto a full space? [1]
        Does a Drift trigger when Howler moves a sled onto it? [2]
        Does a betting column close again after Howler? [3]
        How many spaces does Howler move the leader back? [1]
        Which sled does Howler affect? [1]
        Where does the sled go if Howler sends it into a Jam? [1]
        Does a sled moved by Howler ignore Drifts? [2]
        Does an opened column stay open after Howler? [3]
        One sled has already crossed the line and I play Howler, does it hit that one or the next? [1]
        Howler sent the front sled back onto my snow tile, does anything happen there? [2]
        The leader had just opened the Noon bets and then Howler pushed it back, is Noon still open? [3]
      de: |
        Was macht der Heuler? [1]
        Was passiert, wenn der Heuler den Schlitten in einen Stau setzt? [1]
        Wirkt eine Schneewehe nach dem Heuler? [2]
        Schließt sich eine Wettspalte durch den Heuler wieder? [3]
    words:
      en: push back, leader, first place, backwards, setback, full space
      de: Heuler, führender Schlitten, Stau, Schneewehe, Wettspalte, zurücksetzen, rückwärts
  - rule: biscuit
    heading: Biscuit
    digest: 1e3538a91852
    title:
      en: Clearing Fatigue with Biscuit
      de: Erschöpfung mit Biscuit entfernen
    questions:
      en: |
        What does Biscuit do? [1]
        Does Biscuit remove Fatigue from all sleds or just one? [1]
        How much money do I get from Biscuit? [1]
        Can I leave some Fatigue markers on with Biscuit? [1]
        Does Biscuit pay anything if no team is tired? [1]
        How many Fatigue markers does Biscuit remove? [1]
        Who takes the Nuggets for Biscuit? [1]
        What does Biscuit pay per marker? [1]
        Does Biscuit help rival teams too? [1]
        Is there a cap on Nuggets from Biscuit? [1]
        Three teams are tired and I play Biscuit, can I refresh only the one I bet on? [1]
        I used Biscuit and cleared four tired tokens off the board, how much gold do I take? [1]
        My friend's Biscuit took the marker off the sled I tired out, which of us gets the Nugget? [1]
      de: |
        Was macht Biscuit? [1]
        Entfernt Biscuit alle Erschöpfungsmarker? [1]
        Wie viele Nuggets bringt Biscuit? [1]
        Darf ich mit Biscuit Marker liegen lassen? [1]
    words:
      en: tired, exhaustion, refresh, recover, clear tokens, gold
      de: Biscuit, Erschöpfungsmarker, Nugget, Keks, müde, erholen
  - rule: sniffer
    heading: Sniffer
    digest: 5343d68dfa89
    title:
      en: Peeking at betting slips
      de: Wettscheine heimlich ansehen
    questions:
      en: |
        What does Sniffer do? [1]
        Can I look at other players' bets with Sniffer? [1]
        Can Sniffer look at someone's Favourite? [2]
        Do I have to show the others what I saw with Sniffer? [1]
        Can the two Sniffer slips belong to different players? [1]
        How many slips does Sniffer let me see? [1]
        Which slips on the Bookmaker's board can Sniffer check? [1]
        Is the Sniffer's look secret? [1]
        Can Sniffer change or move a bet? [1]
        Are Favourites safe from Sniffer? [2]
        I played Sniffer and want to see which team my sister secretly picked as her favourite, am I allowed? [2]
        I used Sniffer on two bets and the others want me to turn them face up, do I have to? [1]
        With Sniffer I would like to check two bets that the same player placed, is that okay? [1]
      de: |
        Was macht der Schnüffler? [1]
        Wie viele Wettscheine darf ich mit Sniffer ansehen? [1]
        Darf der Schnüffler Favoriten ansehen? [2]
        Muss ich zeigen, was ich mit dem Schnüffler gesehen habe? [1]
    words:
      en: peek, spy, bets, wagers, hidden tickets, favorite
      de: Schnüffler, Wettschein, Buchmacher, Favorit, heimlich ansehen, spicken, Wette
  - rule: turncoat
    heading: Turncoat
    digest: 0eb464a70b8b
    title:
      en: Exchanging a betting slip
      de: Einen Wettschein austauschen
    questions:
      en: |
        What does Turncoat do? [1]
        Can I change my bet with Turncoat? [1]
        Can I use Turncoat after betting has closed? [3]
        Can I raise my stake with Turncoat? [2]
        Can Turncoat swap another player's bet? [1]
        Do I keep my spot on the board with Turncoat? [2]
        How many slips does Turncoat exchange? [1]
        Must the new slip for Turncoat be an unused one? [1]
        Can Turncoat move my slip to another box? [2]
        What happens to the stake with Turncoat? [2]
        When is Turncoat allowed? [3]
        The team I bet on has fallen far behind, can I use Turncoat to back a different one instead? [1]
        No more bets are being taken and I still hold Turncoat, may I still switch my ticket? [3]
        I swapped my bet with Turncoat and would like to take some of my money back too, can I? [2]
        I have two bets on the board and want to switch them with each other using Turncoat, is that allowed? [1]
      de: |
        Was macht der Überläufer? [1]
        Kann ich mit Turncoat meine Wette ändern? [1]
        Darf ich den Überläufer nach Wettschluss spielen? [3]
        Ändert sich beim Überläufer der Einsatz? [2]
    words:
      en: change bet, swap, switch team, wager, ticket, replace
      de: Überläufer, Wendehals, Wettschein tauschen, Einsatz, Buchmacher, Wette ändern, Wettschluss
  - rule: patchwork
    heading: Patchwork
    digest: 68eab84ef2e0
    title:
      en: Mixing teams in a Hitch
      de: Fremde Karte im Gespann
    questions:
      en: |
        What does Patchwork do? [1]
        Can I mix colours with Patchwork? [1]
        How many off-colour cards does Patchwork allow? [1]
        Can I use a card of a sled that has already finished with Patchwork? [1]
        Does Patchwork make one card wild? [1]
        May a Hitch contain a card of a different team with Patchwork? [1]
        Can Patchwork cover two cards from other teams? [1]
        Does Patchwork work with any team's card? [1]
        Do the other cards in a Patchwork Hitch still have to match? [1]
        Can Patchwork use up dead cards? [1]
        I have two red cards and one blue, can I play them together as one set if I use Patchwork? [1]
        The green sled is already over the finish line and I still hold a green card, can Patchwork use it? [1]
        My friend played Patchwork and laid down cards of three different teams at once, is that legal? [1]
      de: |
        Was macht Patchwork? [1]
        Darf ich mit Patchwork Farben mischen? [1]
        Wie viele fremde Karten erlaubt Patchwork? [1]
        Gilt Patchwork auch für Karten eines Teams, das schon im Ziel ist? [1]
    words:
      en: wild, joker, mix colours, off-colour, set, combo
      de: Patchwork, Gespann, anderes Team, im Ziel, Joker, Farben mischen, Fremdfarbe
  - rule: anchor
    heading: Anchor
    digest: f54d2138d912
    title:
      en: Holding a sled in place
      de: Einen Schlitten festhalten
    questions:
      en: |
        What does Anchor do? [2]
        Can I play Anchor when it isn't my turn? [1]
        Can I interrupt someone's move with Anchor? [1]
        How long does Anchor last? [2]
        Can special cards move a sled held by Anchor? [2]
        Does Anchor also stop a sled from being moved backward? [2]
        When is Anchor played? [1]
        Can Anchor be played between two turns? [1]
        How many sleds does Anchor freeze? [2]
        Can I put Anchor on any sled? [2]
        When does the Anchor effect end? [2]
        Can I move the sled on my own next turn after Anchor? [2]
        My friend has just laid down cards to move the leading sled, can I quickly throw in Anchor to stop it? [1]
        The last sled is held by Anchor and someone plays another dog to push it forward, does it move? [2]
        I played Anchor and now it is my turn again, is that sled still stuck or free to go? [2]
      de: |
        Was macht der Anker? [2]
        Wann darf ich Anchor spielen? [1]
        Wie lange blockiert der Anker einen Schlitten? [2]
        Können Sonderkarten einen Schlitten trotz Anker bewegen? [2]
    words:
      en: freeze, block, stop, stuck, immobilise, out of turn, duration
      de: Anker, Schlitten, zwischen zwei Zügen, blockieren, festhalten, einfrieren, Dauer
  - rule: shoulder
    heading: Shoulder
    digest: ed09e4eaed7d
    title:
      en: Swapping lanes
      de: Spuren tauschen
    questions:
      en: |
        What does Shoulder do? [1]
        Do the sleds have to be on the same space for Shoulder? [1]
        Can I use Shoulder on a sled that is alone on its space? [1]
        Does Shoulder move a sled forward? [1]
        Can I get the inside lane with Shoulder? [1]
        Which sleds trade lanes with Shoulder? [1]
        How many sleds does Shoulder affect? [1]
        Can Shoulder swap sleds on different spaces? [1]
        Does Shoulder switch two sleds standing side by side? [1]
        Can Shoulder move a sled into an empty lane? [1]
        Two sleds are next to each other on one space and mine is on the outside, can Shoulder switch them? [1]
        My sled is one space behind the leader and I want to swap places using Shoulder, is that allowed? [1]
        I hold Shoulder but every sled is on a space of its own, does the card do anything now? [1]
      de: |
        Was macht die Karte Schulter? [1]
        Müssen die Schlitten für Shoulder auf demselben Feld stehen? [1]
        Kann ich mit Shoulder die Spur wechseln? [1]
        Bewegt Shoulder einen Schlitten vorwärts? [1]
    words:
      en: swap, switch places, side by side, inside, outside, bump
      de: Schulter, Schlitten, Spur tauschen, gleiches Feld, Bahn wechseln, rempeln
  - rule: comet
    heading: Comet
    digest: 3336979ed43b
    title:
      en: Boost for the last sled
      de: Schub für den letzten Schlitten
    questions:
      en: |
        What does Comet do? [1]
        Can I choose which sled Comet moves? [1]
        How far does Comet move a sled? [1]
        Does Comet ignore blocked spaces? [1]
        Do snowdrifts affect a sled moved by Comet? [1]
        Which sled advances with Comet? [1]
        Does Comet give three spaces? [1]
        Do Jams apply to Comet? [1]
        Must Comet obey Drifts? [1]
        Can Comet help the leader? [1]
        My favourite team is second to last and I want to push it forward with Comet, can I do that? [1]
        I played Comet but there is a traffic jam right ahead of the last sled, does it just fly past? [1]
        The sled at the back would run into a snowdrift with Comet, do the normal rules for that apply? [1]
      de: |
        Was macht der Komet? [1]
        Welchen Schlitten bewegt Comet? [1]
        Wie viele Felder zieht der Schlitten mit dem Kometen? [1]
        Gelten Staus und Schneewehen beim Kometen? [1]
    words:
      en: catch-up, boost, trailing, rearmost, move forward, obstacles, snowdrift
      de: Komet, letzter Platz, drei Felder, Stau, Schneewehe, aufholen, Schlusslicht
