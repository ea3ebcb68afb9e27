# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 7415cd30866e
    heading: Overview
    title:
      en: Goal and player count
      de: Spielziel und Spielerzahl
    questions:
      en:
        - How many people can play?
        - Which sled is mine?
        - Can I move any dog team?
        - What is the goal of the game?
      de:
        - Wie viele Leute können mitspielen?
        - Welcher Schlitten gehört mir?
        - Darf ich jeden Schlitten bewegen?
    words:
      en: player count, goal, my colour, betting game
      de: Schlitten, Hundegespann, Wettspiel, Spielerzahl, Spielziel
  - rule: contents
    digest: 5d5a9c2936a8
    heading: 1. Contents
    title:
      en: Components
      de: Spielmaterial
    questions:
      en:
        - What comes in the box?
        - How many Mush cards does each team have, and with which values?
        - How long is the track?
      de:
        - Was ist in der Schachtel?
        - Wie viele Karten gibt es pro Gespann?
    words:
      en: components, inventory, card distribution, track length
      de: Schlitten, Wettscheine, Nuggets, Spielmaterial, Inhalt
  - rule: before-the-start
    digest: ac0e42da59c6
    heading: 2. Before the start
    title:
      en: Starting money and cards
      de: Startgeld und Startkarten
    questions:
      en:
        - How do we set up?
        - Where do the sleds start?
        - How much money do I begin with?
        - How many Drifts and betting slips do I get?
        - Can I keep my Nuggets secret?
        - How many cards are dealt?
        - How many Lead Dogs do I keep, and is mine secret?
        - What is the Cache?
        - Can I redraw a hand that is mostly one colour?
        - Can I mulligan twice?
      de:
        - Wie bauen wir auf?
        - Mit wie vielen Nuggets starte ich?
        - Wie viele Karten bekommt jeder?
        - Wie viele Leithunde behalte ich?
        - Darf ich meine Starthand tauschen?
    words:
      en: setup, mulligan, starting money, opening hand, display, redeal
      de: Sichtschirm, Leithund, Nuggets, Aufbau, Startgeld, Starthand, Auslage
  - rule: before-the-start-2
    digest: d66c43813e0e
    heading: 2. Before the start (2)
    title:
      en: Favourite and first player
      de: Favorit und Startspieler
    questions:
      en:
        - How do I choose my Favourite?
        - Is my Favourite secret?
        - Does picking a Favourite cost anything?
        - Can I switch my Favourite later?
        - Who goes first?
        - Which way do turns go?
      de:
        - Wie wähle ich meinen Favoriten?
        - Darf ich meinen Favoriten wechseln?
        - Wer fängt an?
    words:
      en: secret bet, first player, clockwise, favorite, hidden pick
      de: Favorit, Wettschein, Startspieler, Geheimtipp, Uhrzeigersinn
  - rule: the-turn
    digest: d6b2c5ecd723
    heading: 3. The turn
    title:
      en: Turn order and Driving
      de: Zugablauf und Fahren
    questions:
      en:
        - What do I do on my turn?
        - How many bets can I place per turn?
        - Can I bet after playing a card?
        - Can I Drive and Camp in the same turn?
        - When can I place my Drift?
        - How do I move a sled?
        - Can I play several cards at once, and must they be one colour?
        - How far does a Hitch move?
        - Can I move a sled less than the card says?
        - Do I draw after playing cards?
      de:
        - Was mache ich in meinem Zug?
        - Darf ich nach dem Ausspielen noch wetten?
        - Darf ich mehrere Karten auf einmal spielen?
        - Darf ich weniger weit ziehen?
        - Ziehe ich nach dem Fahren Karten nach?
    words:
      en: combo, multiple cards, turn sequence, movement, redraw, set of cards
      de: fahren, Wette, Schlitten, Zugablauf, Kartenkombination, bewegen, nachziehen
  - rule: the-turn-2
    digest: 7a1a7f851c3c
    heading: 3. The turn (2)
    title:
      en: Camping and drawing cards
      de: Rasten und Karten ziehen
    questions:
      en:
        - How do I get new cards?
        - Do I have to discard when I Camp, and how many can I?
        - How many cards can I draw?
        - Can I mix face-up cards and deck cards?
        - What is the hand limit?
        - When is the Cache refilled?
        - I have no cards left, what now?
        - Can I Camp twice in a row?
        - What happens when the deck runs out?
      de:
        - Wie bekomme ich neue Karten?
        - Wie viele Handkarten darf ich haben?
        - Darf ich zweimal hintereinander rasten?
        - Wann wird die Auslage aufgefüllt?
        - Was passiert, wenn der Stapel leer ist?
    words:
      en: hand limit, refill hand, rest, pass, reshuffle, display
      de: rasten, lagern, abwerfen, nachziehen, Handlimit, Auslage, neu mischen
  - rule: the-turn-3
    digest: 5615534ade6e
    heading: 3. The turn (3)
    title:
      en: Placing a Drift
      de: Eine Schneewehe legen
    questions:
      en:
        - What does placing a Drift cost?
        - Where can I put my Drift?
        - Can I put a Drift on a space with a sled?
        - Can I move my Drift once it is on the board?
        - Can two Drifts be next to each other?
        - Can a Drift go on a Checkpoint?
        - How close to the finish can a Drift be?
      de:
        - Was kostet eine Schneewehe?
        - Wo darf ich meine Schneewehe hinlegen?
        - Darf ich meine Schneewehe versetzen?
    words:
      en: obstacle, trap, snowdrift, relocate, tile placement
      de: Schneewehe, Kontrollpunkt, Hindernis, Falle, versetzen
  - rule: out-on-the-trail
    digest: 74e5e6a9dfe4
    heading: 4. Out on the trail
    title:
      en: Lanes and Jams
      de: Spuren und Staus
    questions:
      en:
        - How many sleds fit on a space?
        - Who is ahead when two sleds share a space?
        - What happens to the outside sled when the inside one leaves?
        - What is a Jam?
        - Can I pass two sleds side by side?
        - Can I overtake in the Gorge?
        - Can a Checkpoint or the Yard be blocked?
        - Who is in front among sleds on a Checkpoint?
      de:
        - Wie viele Schlitten passen auf ein Feld?
        - Wer liegt auf demselben Feld vorn?
        - Darf ich durch einen Stau fahren?
        - Darf ich in der Schlucht überholen?
    words:
      en: overtake, blocked, same space, bottleneck, race position, canyon
      de: Stau, Innenspur, Schlucht, Kontrollpunkt, überholen, blockiert, Engstelle
  - rule: out-on-the-trail-2
    digest: f54ddc9ac8d5
    heading: 4. Out on the trail (2)
    title:
      en: Hitting Jams, Drifts and Tailwind
      de: Staus, Schneewehen und Rückenwind
    questions:
      en:
        - What happens when a sled runs into a Jam?
        - When do I pay for tangled lines?
        - Can I play a card for a sled that can't move at all?
        - What if I can't Drive or draw, and must I show my hand?
        - What happens when a sled hits a Drift?
        - Can a sled jump over a Drift?
        - What do I earn when my Drift is hit, and do I get it back?
        - Do I get paid for driving into my own Drift?
        - Does the last sled get a bonus?
        - When does the Tailwind start to apply?
        - Do I pay for movement lost to a Drift?
      de:
        - Was passiert, wenn ein Schlitten auf einen Stau trifft?
        - Wann zahle ich für verhedderte Leinen?
        - Darf ich eine Karte für einen blockierten Schlitten spielen?
        - Was passiert an einer Schneewehe?
        - Bekomme ich Geld, wenn ich in meine eigene Schneewehe fahre?
        - Wann gibt es Rückenwind?
    words:
      en: blocked, penalty, catch-up bonus, trap, stuck, snowdrift payout
      de: Stau, verhedderte Leinen, Schneewehe, Rückenwind, Strafe, blockiert, Aufholbonus
  - rule: out-on-the-trail-3
    digest: 73e5ea05b2fe
    heading: 4. Out on the trail (3)
    title:
      en: River Ice and Fatigue
      de: Flusseis und Erschöpfung
    questions:
      en:
        - What do the blue spaces do?
        - Does a sled skid if the next space is full?
        - Does it slide again if it lands on more ice?
        - What if a sled skids into a Drift?
        - Does a sled skid after hitting a Drift on ice?
        - When does a team get Fatigue?
        - Can I play a Hitch on a tired team?
        - Does a fatigued team get Tailwind?
        - How is Fatigue removed?
        - Do sleds have to stop at Checkpoints?
      de:
        - Was passiert auf den blauen Eisfeldern?
        - Rutscht ein Schlitten mehrmals?
        - Wann wird ein Gespann müde?
        - Was darf ein müdes Gespann nicht?
        - Wie wird die Erschöpfung entfernt?
        - Muss man am Kontrollpunkt anhalten?
    words:
      en: slide, slip, tired dogs, exhausted, recover, frozen
      de: Flusseis, rutschen, Erschöpfung, Kontrollpunkt, müde, schlittern, blaue Felder
  - rule: at-the-bookmaker-s
    digest: 802ceeb41f24
    heading: 5. At the Bookmaker's
    title:
      en: Placing Wagers
      de: Wetten abgeben
    questions:
      en:
        - How do I place a bet?
        - What are the minimum and maximum stakes?
        - Are bets secret?
        - Can I use a box someone else has taken?
        - What is the difference between Win and Place?
        - Does a Place bet pay if the team wins?
        - What is a Red Lantern bet?
        - Can I bet on the same team twice?
        - Can I bet on my Favourite?
        - Can I raise or take back a bet?
        - Can I look at my own bets again?
      de:
        - Wie gebe ich eine Wette ab?
        - Wie viel darf ich setzen?
        - Was bedeuten Sieg, Platz und Rote Laterne?
        - Darf ich zweimal auf dasselbe Gespann wetten?
        - Darf ich auf meinen Favoriten wetten?
        - Darf ich eine Wette ändern?
    words:
      en: bet, maximum bet, loser bet, gamble, change bet
      de: Wette, Wettschein, Einsatz, Rote Laterne, Buchmacher, setzen, tippen
  - rule: at-the-bookmaker-s-2
    digest: 9aabbeb7f035
    heading: 5. At the Bookmaker's (2)
    title:
      en: Opening and closing columns
      de: Wann Spalten offen sind
    questions:
      en:
        - Which column can I bet in right now?
        - When does Noon open?
        - When does Dusk open?
        - Can I still bet in Dawn after Noon opens?
        - Do bets in a closed column still count?
        - When is it too late to bet?
      de:
        - In welcher Spalte darf ich wetten?
        - Wann öffnet die nächste Spalte?
        - Bis wann darf man wetten?
    words:
      en: betting window, deadline, last bets, early bet
      de: Spalte, Morgen, Mittag, Abend, Kontrollpunkt, Wettschluss
  - rule: at-the-bookmaker-s-3
    digest: edfc0b7dc9dc
    heading: 5. At the Bookmaker's (3)
    title:
      en: Feeding, debts and table talk
      de: Fütterung, Schulden und Absprachen
    questions:
      en:
        - When does a Feeding happen?
        - How many cards does everyone draw at a Feeding, and who starts?
        - Can I go over the hand limit at a Feeding?
        - Do I have to discard the extra Feeding cards?
        - I am broke, do I get any money?
        - Can I borrow Nuggets or bet on credit?
        - What if I can't pay for tangled lines?
        - Can I bluff about my bets?
        - Do I have to keep a deal?
      de:
        - Wann gibt es eine Fütterung?
        - Darf ich bei der Fütterung über das Handlimit ziehen?
        - Was passiert, wenn ich kein Geld mehr habe?
        - Darf ich mir Nuggets leihen?
        - Darf ich bluffen?
    words:
      en: broke, loan, out of money, bonus cards, lie, deals
      de: Fütterung, Handlimit, Kredit, pleite, bluffen, Absprachen
  - rule: lantern-ford
    digest: 1ef59d18d417
    heading: 6. Lantern Ford
    title:
      en: Finishing the race
      de: Zieleinlauf und Rennende
    questions:
      en:
        - When has a sled crossed the finish?
        - Do I need an exact number to finish?
        - What do I get for driving the winner over the line?
        - Is there a purse for the second sled?
        - What can I do with cards of a team that has finished?
        - When does the race end?
        - How are the sleds that didn't finish ranked?
      de:
        - Muss ich genau ins Ziel kommen?
        - Was bekomme ich, wenn ich den Sieger ins Ziel fahre?
        - Was mache ich mit Karten eines Gespanns im Ziel?
        - Wann endet das Rennen?
    words:
      en: finish line, game end, prize, dead cards, overshoot, last place
      de: Ziel, Preisgeld, Rennende, Spielende, Zieleinlauf, Platzierung
  - rule: lantern-ford-2
    digest: b90015dc3779
    heading: 6. Lantern Ford (2)
    title:
      en: Payouts and the winner
      de: Auszahlung und Sieger
    questions:
      en:
        - How much does a Win bet pay at Dawn, Noon or Dusk?
        - How much does a Red Lantern bet pay?
        - What does a Place bet pay?
        - Do I get my stake back on top of the winnings?
        - What happens to a losing bet?
        - What does my Favourite pay for first or second?
        - What if my Favourite comes last?
        - Are leftover cards worth anything?
        - What is an unused Lead Dog worth?
        - Who wins the game?
        - How are ties broken?
      de:
        - Wie viel zahlt eine richtige Wette?
        - Bekomme ich meinen Einsatz zurück?
        - Was bringt mein Favorit?
        - Was ist ein unbenutzter Leithund wert?
        - Wer gewinnt bei Gleichstand?
    words:
      en: odds, payout, final scoring, tiebreaker, winnings, multiplier
      de: Wette, Einsatz, Favorit, Quote, Auszahlung, Schlusswertung, Gleichstand
  - rule: other-ways-to-race
    digest: cde433ac46c7
    heading: 7. Other ways to race
    title:
      en: Two players and Long Winter
      de: Zu zweit und Langer Winter
    questions:
      en:
        - What changes with two players?
        - How many Drifts and Lead Dogs do we get with two players?
        - When and how does the Wild Musher move?
        - What if the Wild Musher's sled is blocked or finished?
        - Do I get paid if the Wild Musher hits my Drift?
        - Who gets the purse if the Wild Musher wins it?
        - How many races are in the Long Winter?
        - What carries over between races?
        - Who starts the next race in the Long Winter?
      de:
        - Was ändert sich zu zweit?
        - Wie zieht der Wilde Musher?
        - Zahlt meine Schneewehe auch beim Wilden Musher?
        - Wie spielen wir mehrere Rennen?
        - Wer beginnt das nächste Rennen?
    words:
      en: 2 player variant, dummy player, campaign, longer game, series
      de: zwei Spieler, Wilder Musher, Langer Winter, zu zweit, Variante, Turnier
  - rule: the-lead-dogs
    digest: d4ac64db6b8c
    heading: 8. The Lead Dogs
    title:
      en: Using a Lead Dog
      de: Einen Leithund einsetzen
    questions:
      en:
        - How often can I use my Lead Dog?
        - What do I do with a used Lead Dog?
        - Can I use a Lead Dog on someone else's turn?
        - Does a Lead Dog replace my Drive or Camp?
        - Does my Lead Dog count toward the hand limit?
        - Does a move made by a Lead Dog count as a Drive?
      de:
        - Wie oft darf ich meinen Leithund nutzen?
        - Wann darf ich den Leithund spielen?
        - Zählt der Leithund als Handkarte?
    words:
      en: special power, one-time ability, free action, hand limit
      de: Leithund, einmalig, Sonderfähigkeit, Zusatzaktion
  - rule: weasel
    digest: 07878ee0010d
    heading: Weasel
    title:
      en: Passing through a Jam
      de: Durch einen Stau fahren
    questions:
      en:
        - What does Weasel do?
        - Can Weasel pass two Jams?
        - Can I stop on a full space with Weasel?
        - Does Weasel work in the Gorge?
      de:
        - Was kann Wiesel?
        - Wirkt Wiesel in der Schlucht?
    words:
      en: overtake, squeeze past, blockade, slip by
      de: Wiesel, Stau, Schlucht, überholen, durchschlüpfen
  - rule: snowplough
    digest: b7999edcdd4b
    heading: Snowplough
    title:
      en: Ignoring Drifts
      de: Schneewehen ignorieren
    questions:
      en:
        - What does Snowplough do?
        - Does Snowplough get past more than one Drift?
        - Does Snowplough remove the Drift?
        - Do I get paid when Snowplough passes my Drift?
      de:
        - Was kann Schneepflug?
        - Bleiben Schneewehen nach Schneepflug liegen?
    words:
      en: snowplow, skip obstacles, traps, drive through
      de: Schneepflug, Schneewehe, ignorieren, Hindernis
  - rule: old-grumble
    digest: db48087b1493
    heading: Old Grumble
    title:
      en: Breaking up a Hitch
      de: Eine Kartenkombination stoppen
    questions:
      en:
        - What does Old Grumble do?
        - When can I play Old Grumble?
        - Can Old Grumble stop a single card?
        - Which card counts after Old Grumble?
        - Do I lose my other cards to Old Grumble?
      de:
        - Wann spiele ich den Alten Brummbär?
        - Bekomme ich beim Alten Brummbär meine Karten zurück?
    words:
      en: counter, cancel combo, interrupt, reaction
      de: Alter Brummbär, niedrigste Karte, Kombination, kontern
  - rule: magpie
    digest: f29cb3dffeb6
    heading: Magpie
    title:
      en: Taking a rival's card
      de: Eine fremde Karte nehmen
    questions:
      en:
        - What does Magpie do?
        - Can I choose the card I steal with Magpie?
        - Do I have to give a card back with Magpie?
        - Can I return the same card with Magpie?
      de:
        - Was kann Elster?
        - Darf ich bei Elster dieselbe Karte zurückgeben?
    words:
      en: steal, swap, blind draw, thief
      de: Elster, zufällige Karte, klauen, tauschen
  - rule: howler
    digest: a8ea907a52f2
    heading: Howler
    title:
      en: Sending the leader back
      de: Den Führenden zurücksetzen
    questions:
      en:
        - What does Howler do?
        - Can Howler pull back a sled that has finished?
        - What if Howler sends the sled back onto a Jam?
        - Does a sled moved by Howler trigger a Drift?
        - Does Howler reopen an earlier betting column?
      de:
        - Wie weit setzt Heuler den Führenden zurück?
        - Was passiert, wenn Heuler in einen Stau führt?
        - Ändert Heuler die offene Wettspalte?
    words:
      en: push back, frontrunner, backwards, setback
      de: Heuler, führender Schlitten, zurücksetzen, rückwärts
  - rule: biscuit
    digest: 1e3538a91852
    heading: Biscuit
    title:
      en: Clearing Fatigue
      de: Erschöpfung entfernen
    questions:
      en:
        - What does Biscuit do?
        - Does Biscuit remove Fatigue from every team?
        - How much money does Biscuit give me?
      de:
        - Was kann Keks?
        - Wie viele Nuggets bringt Keks?
    words:
      en: tired dogs, refresh, recover, treat
      de: Keks, Erschöpfung, Nugget, erholen
  - rule: sniffer
    digest: 5343d68dfa89
    heading: Sniffer
    title:
      en: Peeking at Wagers
      de: Wetten ansehen
    questions:
      en:
        - What does Sniffer do?
        - How many bets can I see with Sniffer?
        - Can Sniffer look at someone's Favourite?
        - Do I have to show what Sniffer saw?
      de:
        - Wie viele Wetten darf Schnüffler ansehen?
        - Darf Schnüffler Favoriten ansehen?
    words:
      en: peek, spy, bets, hidden information
      de: Schnüffler, Wettscheine, Favorit, spionieren
  - rule: turncoat
    digest: 0eb464a70b8b
    heading: Turncoat
    title:
      en: Changing a Wager
      de: Eine Wette ändern
    questions:
      en:
        - Can I change a bet with Turncoat?
        - Can Turncoat change my stake or box?
        - Can Turncoat swap my Favourite?
        - Can I use Turncoat after a sled has finished?
      de:
        - Was kann Wendehals?
        - Bis wann darf ich Wendehals einsetzen?
    words:
      en: switch bet, swap, change team, rebet
      de: Wendehals, Wettschein, austauschen, Wette ändern
  - rule: patchwork
    digest: 68eab84ef2e0
    heading: Patchwork
    title:
      en: Mixing teams in a Hitch
      de: Farben in einer Kombination mischen
    questions:
      en:
        - What does Patchwork do?
        - How many off-colour cards does Patchwork allow in a Hitch?
        - Can Patchwork use a card of a finished team?
      de:
        - Darf ich mit Patchwork Farben mischen?
        - Darf ich mit Patchwork Karten eines Gespanns im Ziel nutzen?
    words:
      en: wild card, mix colours, joker, combo
      de: Patchwork, Flickwerk, andere Farbe, Joker, Kombination
  - rule: anchor
    digest: f54d2138d912
    heading: Anchor
    title:
      en: Freezing a sled
      de: Einen Schlitten festhalten
    questions:
      en:
        - What does Anchor do?
        - When can I play Anchor?
        - How long does Anchor last?
        - Can another Lead Dog move a sled held by Anchor?
      de:
        - Wann darf ich Anker spielen?
        - Wie lange hält Anker einen Schlitten fest?
    words:
      en: freeze, lock, immobilise, hold in place
      de: Anker, Schlitten, festhalten, blockieren
  - rule: shoulder
    digest: ed09e4eaed7d
    heading: Shoulder
    title:
      en: Swapping lanes
      de: Spuren tauschen
    questions:
      en:
        - What does Shoulder do?
        - Can Shoulder put the outside sled on the inside?
        - Does Shoulder work on sleds on different spaces?
      de:
        - Was kann Schulter?
        - Müssen die Schlitten für Schulter auf demselben Feld stehen?
    words:
      en: swap positions, inside lane, switch, nudge
      de: Schulter, Spur tauschen, Innenspur, abdrängen
  - rule: comet
    digest: 3336979ed43b
    heading: Comet
    title:
      en: Boosting the last sled
      de: Den Letzten vorziehen
    questions:
      en:
        - What does Comet do?
        - Which sled does Comet move, and how far?
        - Does Comet ignore Jams or Drifts?
      de:
        - Welchen Schlitten bewegt Komet?
        - Gelten bei Komet Staus und Schneewehen?
    words:
      en: boost, catch up, trailing sled, sprint
      de: Komet, letzter Platz, drei Felder, aufholen
