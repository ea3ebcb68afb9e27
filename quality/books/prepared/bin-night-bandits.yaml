# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 3bed7cf6b4e8
    heading: Overview
    title:
      en: Players, age and duration
      de: Spielerzahl, Alter und Dauer
    questions:
      en:
        - How many people can play?
        - What age is the game for?
        - How long does a game take?
        - What is the idea of the game?
      de:
        - Wie viele Leute können mitspielen?
        - Ab welchem Alter ist das Spiel?
        - Wie lange dauert eine Partie?
    words:
      en: player count, playing time, minimum age, goal
      de: Waschbären, Spielerzahl, Spieldauer, Alter, Spielidee
  - rule: what-s-in-the-box
    digest: def74b47385b
    heading: What's in the box
    title:
      en: Cards and components
      de: Karten und Material
    questions:
      en:
        - How many cards of each kind are in the deck?
        - What are the four Flavors and their colours?
        - What do purple and black borders mean?
      de:
        - Wie oft gibt es jede Karte?
        - Welche Sorten und Farben gibt es?
    words:
      en: components, contents, suits, card distribution, deck list
      de: Abfallkarten, Unfugkarten, Fauchkarten, Sorten, Spielmaterial, Farben
  - rule: get-set
    digest: fa87e64acfb0
    heading: Get set
    title:
      en: Dealing, piles and hand size
      de: Austeilen, Stapel und Handgröße
    questions:
      en:
        - How many cards do we deal?
        - How many cards does each get with six or seven players?
        - What is the Stash, and can I look at it?
        - What is the Alley?
        - What if the first flipped card is an action card?
        - What goes on the Compost?
        - Who goes first, and which way do we play?
        - Who starts with the Mask?
        - What is my Paw?
        - Is there a hand limit?
        - Do I have to say how many cards I have?
      de:
        - Wie viele Karten bekommt jeder?
        - Darf ich meine verdeckte Karte ansehen?
        - Was passiert, wenn die erste Karte eine Aktionskarte ist?
        - Wer fängt an?
        - Wer bekommt am Anfang die Maske?
        - Gibt es ein Handkartenlimit?
    words:
      en: setup, starting hand, hand limit, draw pile, discard pile, first player
      de: Versteck, Gasse, Tonne, Kompost, Pfote, Aufbau, austeilen, Startspieler
  - rule: your-turn
    digest: 3ee9782cfbf7
    heading: Your turn
    title:
      en: The three options
      de: Die drei Möglichkeiten
    questions:
      en:
        - What can I do on my turn?
        - Can I play a Scrap and a Mischief in the same turn?
        - Can I pass without doing anything?
        - How many actions do I get?
      de:
        - Was kann ich in meinem Zug tun?
        - Darf ich Abfall und Unfug im selben Zug spielen?
    words:
      en: actions, options, pass, skip
      de: abladen, Unfug, wühlen, Zug, Aktion, passen
  - rule: dump
    digest: b45cc12f3edf
    heading: Dump
    title:
      en: Fitting Scraps and Heaps
      de: Passende Karten und Haufen
    questions:
      en:
        - Which cards can I play on the Bin?
        - Can I play a lower card of the same colour?
        - How do I change the colour?
        - Can I play the same number on my turn?
        - What can I put on a 9?
        - Can I play several cards at once?
        - How many cards does a Heap need, and must they be one colour?
        - Which card of a run has to fit, and which goes on top?
        - Can a run go 8, 9, 1?
        - What do I get for a Heap of four or more?
      de:
        - Welche Karte darf ich auf die Tonne legen?
        - Darf ich dieselbe Zahl legen?
        - Was passt auf eine 9?
        - Wie spiele ich eine Straße?
        - Darf ein Haufen von 9 auf 1 weitergehen?
    words:
      en: legal play, match, suit, colour, straight, sequence, same number
      de: abladen, Abfall, Haufen, Sorte, ablegen, Straße, Farbe, passen
  - rule: make-mischief
    digest: '372054214455'
    heading: Make Mischief
    title:
      en: Playing Mischief and reaction time
      de: Unfug spielen und Reaktionszeit
    questions:
      en:
        - How do I play a Mischief card?
        - Does an action card go on the Bin or the Compost?
        - Does Mischief have to match the top card?
        - Does Mischief change what the next player must match?
        - Can I play two Mischief cards at once?
        - Can I target myself?
        - How long do others have to react to Mischief?
        - Can I still Hiss after cards were drawn?
      de:
        - Muss eine Unfugkarte passen?
        - Wohin lege ich Unfugkarten?
        - Darf ich mich selbst als Opfer wählen?
        - Wie lange darf man auf Unfug reagieren?
    words:
      en: action card, target, purple card, reaction window, attack
      de: Unfug, Opfer, Kompost, Aktionskarte, Reaktionszeit, Ziel
  - rule: rummage
    digest: dcf58ad0a265
    heading: Rummage
    title:
      en: Drawing and reshuffling
      de: Ziehen und neu mischen
    questions:
      en:
        - I can't play anything, what now?
        - How many cards do I draw when I Rummage?
        - Can I draw even though I could play?
        - Can I play the card I just drew?
        - Do I have to play a drawn Scrap that fits?
        - Can I use the drawn card in a Heap?
        - Can I play a Mischief I just drew?
        - What happens when the draw pile is empty?
        - The deck ran out in the middle of my penalty, do I draw the rest?
      de:
        - Was mache ich, wenn ich nicht legen kann?
        - Darf ich ziehen, obwohl ich legen könnte?
        - Darf ich die gezogene Karte sofort spielen?
        - Was passiert, wenn der Nachziehstapel leer ist?
    words:
      en: pick up, draw pile, reshuffle, empty deck, can't play
      de: wühlen, Gasse, Karte ziehen, Nachziehstapel, neu mischen
  - rule: hiss
    digest: 6af61623c160
    heading: Hiss!
    title:
      en: Cancelling and reaction chains
      de: Abwehren und Reaktionsketten
    questions:
      en:
        - When can I play a black card?
        - Does hissing use up my turn?
        - What does a Hiss do?
        - Can I Hiss if I am not the target?
        - Can I Hiss a Hiss?
        - Where do the cards go after a Hiss fight?
        - My Mischief was cancelled, do I get it back or play something else?
        - Can I Hiss a Scrap or a Heap?
        - Two of us reacted at once, whose card counts?
        - Do I draw a new card after hissing?
        - Can I respond to my own card?
      de:
        - Wann darf ich fauchen?
        - Darf ich fauchen, wenn ich nicht das Opfer bin?
        - Kann man ein Fauchen mit Fauchen kontern?
        - Darf ich nach abgewehrtem Unfug etwas anderes spielen?
        - Wer zählt, wenn zwei gleichzeitig reagieren?
        - Ziehe ich nach dem Fauchen nach?
    words:
      en: counter, nope, block, interrupt, reaction card, chain
      de: fauchen, schwarzer Rand, aufheben, kontern, abwehren, Reaktionskarte
  - rule: snatching
    digest: 109941a801a3
    heading: Snatching
    title:
      en: Playing a twin out of turn
      de: Gleiche Karte dazwischenwerfen
    questions:
      en:
        - Can I jump in with an identical card?
        - Do colour and number both have to match to Snatch?
        - What do I shout when I Snatch?
        - What is the penalty for being Snatched?
        - Whose turn is it after a Snatch?
        - When is it too late to Snatch?
        - Can I Snatch my own card?
        - Which card of a Heap can be Snatched?
        - Can I Snatch the starting card, and does anyone draw?
      de:
        - Darf ich eine gleiche Karte dazwischenwerfen?
        - Wer muss beim Schnappen Karten ziehen?
        - Wer ist nach dem Schnappen dran?
        - Bis wann darf ich schnappen?
        - Darf ich meine eigene Karte schnappen?
    words:
      en: jump in, identical card, cut in, duplicate, interrupt
      de: schnappen, Zwilling, Meins, dazwischenwerfen, reinwerfen, gleiche Karte
  - rule: the-lid
    digest: 06da52a1efb2
    heading: The Lid
    title:
      en: Slamming and lifting the Lid
      de: Deckel zuknallen und abnehmen
    questions:
      en:
        - When can I Slam the Lid?
        - Do I have to Slam when I play a 9?
        - Can I Slam after a Heap ending in 9?
        - What can I do while the Lid is on?
        - Can I Snatch while the Bin is closed?
        - When does the Lid come off?
        - What happens to the Lid if the slammer is skipped?
        - What can I play after my Lid comes off?
        - Can I Hiss a Slam?
      de:
        - Wann darf ich den Deckel zuknallen?
        - Was darf ich tun, solange der Deckel drauf ist?
        - Wann kommt der Deckel wieder runter?
        - Was darf ich nach dem Deckel legen?
        - Kann man gegen den Deckel fauchen?
    words:
      en: lock pile, close, block, nine, cover, reopen
      de: Deckel, zuknallen, Tonne, Neun, sperren, blockieren
  - rule: the-mask
    digest: eb2da696be32
    heading: The Mask
    title:
      en: Protection from the Mask
      de: Schutz durch die Maske
    questions:
      en:
        - What does the Mask do?
        - Do I have to actually wear the Mask?
        - Can I target the player with the Mask?
        - Does the Mask protect against cards that hit everyone?
        - Does the Mask stop penalty cards?
        - When do I lose the Mask?
        - Do I lose the Mask if my Mischief is cancelled?
        - Do I keep the Mask if I Hiss?
        - Do I get the Mask for drawing four or more cards?
      de:
        - Wovor schützt die Maske?
        - Wann verliere ich die Maske?
        - Behalte ich die Maske, wenn ich fauche?
        - Bekomme ich die Maske, wenn ich vier Karten ziehen muss?
    words:
      en: immunity, protection, shield, untargetable, safe
      de: Maske, Opfer, Schutz, immun, Trostpreis
  - rule: chittering
    digest: ac4c4d9538cb
    heading: Chittering
    title:
      en: Announcing your last cards
      de: Letzte Karten ansagen
    questions:
      en:
        - When do I have to make the raccoon noise?
        - Do I have to chitter if someone else's card shrinks my hand?
        - What is the penalty for forgetting to chitter?
        - How long can I be caught for not chittering?
        - Do I chitter again going from two cards to one?
        - Does my Stash count as a hand card?
        - What if I accuse someone wrongly?
      de:
        - Wann muss ich das Waschbärgeräusch machen?
        - Was passiert, wenn ich das Keckern vergesse?
        - Muss ich bei einer Karte noch einmal keckern?
        - Was passiert, wenn ich jemanden falsch beschuldige?
    words:
      en: call uno, last cards, announce, forgot, catch, false accusation
      de: keckern, Waschbärgeräusch, ansagen, Strafkarten, Uno sagen, erwischen
  - rule: butterfingers
    digest: 8fec018b59b4
    heading: Butterfingers
    title:
      en: Misplays and table manners
      de: Fehler und Tischregeln
    questions:
      en:
        - What happens if I play a wrong card?
        - What is the penalty for playing out of turn?
        - Can I try another card after a misplay?
        - We noticed an illegal card too late, what now?
        - Can I lie about my hand?
        - Can I show or trade cards?
        - Can I look through the Compost?
        - Can I check the earlier cards in the Bin?
      de:
        - Was passiert, wenn ich eine falsche Karte lege?
        - Was gilt, wenn ein Fehler zu spät auffällt?
        - Darf ich meine Karten zeigen oder tauschen?
        - Darf ich die Ablagestapel durchsehen?
    words:
      en: misplay, illegal card, penalty, bluff, lie, search discards
      de: Tollpatsch, Fehler, Strafkarte, falsch gelegt, bluffen, durchsehen
  - rule: over-the-fence
    digest: fdcff56e7baa
    heading: Over the fence
    title:
      en: Flipping your Stash
      de: Das Versteck aufdecken
    questions:
      en:
        - How do I go out?
        - Do I win as soon as my hand is empty?
        - When do I flip my Stash?
        - What if my Stash card fits?
        - What if my Stash doesn't fit or isn't a Scrap?
        - What happens to my Stash flip if the Lid is on?
        - Do I get a new Stash after a failed flip?
        - How do I Escape once my Stash is gone?
      de:
        - Habe ich gewonnen, wenn meine Hand leer ist?
        - Wann decke ich mein Versteck auf?
        - Was passiert, wenn die verdeckte Karte nicht passt?
        - Bekomme ich ein neues Versteck?
    words:
      en: go out, face-down card, empty hand, finish, win the round
      de: Versteck, entkommen, Pfote leer, verdeckte Karte, Schluss machen, fertig werden
  - rule: there-s-one-catch
    digest: 1f5bc719d233
    heading: There's one catch
    title:
      en: The last card
      de: Die letzte Karte
    questions:
      en:
        - Can I go out on a Mischief or Hiss card?
        - I have no Stash and lost my last card without dumping it, what now?
        - Can I finish with a Heap?
        - Can I Escape by Snatching?
        - Does the round end as soon as someone Escapes?
        - Can the final card be Snatched?
        - Does anyone draw if I go out with a Snatch?
        - Can I be targeted with an empty hand before flipping my Stash?
      de:
        - Darf ich mit einer Aktionskarte Schluss machen?
        - Darf ich mit einem Haufen oder durch Schnappen entkommen?
        - Endet die Runde sofort, wenn jemand entkommt?
        - Darf man mich mit leerer Hand angreifen?
    words:
      en: go out, finish on action card, final card, round end, empty hand
      de: entkommen, letzte Karte, Abfall, Raubzug, Rundenende, Schluss machen
  - rule: who-gets-the-blame
    digest: 190845b56c4f
    heading: Who gets the Blame?
    title:
      en: Scoring and game end
      de: Wertung und Spielende
    questions:
      en:
        - How many points does each card left in my hand cost?
        - Do Scraps count at face value?
        - What does an unflipped Stash cost?
        - Does the Mask help in scoring?
        - What do I get for Escaping?
        - Can my Blame go below zero?
        - Who starts the next round?
        - How many rounds do we play?
        - What happens when someone reaches 40 Blame?
        - Does the lowest or highest score win?
        - What is the tiebreaker?
      de:
        - Wie viele Minuspunkte zählen meine Handkarten?
        - Was bringt die Maske bei der Wertung?
        - Was bekomme ich fürs Entkommen?
        - Wer beginnt die nächste Runde?
        - Wann endet das Spiel?
        - Wer gewinnt bei Gleichstand?
    words:
      en: penalty points, scoring, tiebreaker, winner, rounds, game over
      de: Schuld, Raubzug, Minuspunkte, Wertung, Spielende, Gleichstand, Strafpunkte
  - rule: other-ways-to-raid
    digest: 252fc3802444
    heading: Other ways to raid
    title:
      en: Two players, teams and children
      de: Zu zweit, Teams und Kinder
    questions:
      en:
        - What do we remove for two players?
        - How many Stash cards do we get with two players?
        - Can I flip both Stash cards in one turn?
        - Can we play in teams, and where do partners sit?
        - Do both partners have to Escape?
        - Do I score Blame if my partner Escapes?
        - What is the point limit in the team game?
        - Can I target my partner?
        - Can I show my teammate my hand?
        - Is there an easier version for kids?
        - Who wins in Little Kits?
      de:
        - Was ändert sich zu zweit?
        - Wie spielt man in Teams?
        - Bekomme ich Minuspunkte, wenn mein Partner entkommt?
        - Darf ich meinem Partner meine Karten zeigen?
        - Gibt es eine Variante für Kinder?
    words:
      en: 2 players, teams, kids, variant, teammate, simplified
      de: zu zweit, Paare, Partner, Teamspiel, Kinderregeln, Variante
  - rule: mischief-garden-hose
    digest: 57cf386d11d1
    heading: 'Mischief: Garden Hose'
    title:
      en: Victim draws three
      de: Opfer zieht drei Karten
    questions:
      en:
        - What does the Garden Hose do?
        - How many cards do I draw for the Garden Hose?
        - Do I lose my turn after the Garden Hose?
      de:
        - Wie viele Karten ziehe ich beim Gartenschlauch?
        - Muss ich nach dem Gartenschlauch aussetzen?
    words:
      en: plus three, +3, pick up, penalty cards
      de: Gartenschlauch, drei ziehen, Opfer, Strafkarten
  - rule: mischief-porch-light
    digest: 474a4140a841
    heading: 'Mischief: Porch Light'
    title:
      en: Freezing a player
      de: Einen Spieler erstarren lassen
    questions:
      en:
        - What does the Porch Light do?
        - Can I Snatch while frozen by the Porch Light?
        - Can I still Hiss under the Porch Light?
        - How long does the Porch Light last?
        - Do two Porch Lights make me miss two turns?
      de:
        - Was macht das Verandalicht?
        - Darf ich beim Verandalicht noch schnappen oder fauchen?
        - Setze ich bei zwei Verandalichtern zweimal aus?
    words:
      en: miss a turn, skip card, stun, stack
      de: Verandalicht, erstarren, aussetzen, Außenlampe
  - rule: mischief-yard-dog
    digest: d316a8ae5cbf
    heading: 'Mischief: Yard Dog'
    title:
      en: Drawing until a Fish
      de: Ziehen bis zum Fisch
    questions:
      en:
        - What does the Yard Dog do?
        - When do I stop drawing for the Yard Dog?
        - What is the most cards the Yard Dog can make me draw?
        - Do I keep the Fish and the other cards from the Yard Dog?
      de:
        - Wie lange muss ich beim Hofhund ziehen?
        - Behalte ich beim Hofhund den Fisch?
    words:
      en: blue card, maximum, pick up, penalty cards
      de: Hofhund, Fisch, ziehen, Wachhund, höchstens fünf
  - rule: mischief-regift
    digest: 42287fd30bdd
    heading: 'Mischief: Regift'
    title:
      en: Giving a card away
      de: Eine Karte verschenken
    questions:
      en:
        - What does Regift do?
        - Which cards can I give away with Regift?
        - Do the others see the card I Regift?
        - Can I Regift my Stash?
      de:
        - Welche Karte darf ich beim Weiterschenken abgeben?
        - Muss ich die Karte beim Weiterschenken zeigen?
    words:
      en: hand over, pass a card, present, get rid of
      de: Weiterschenken, verdeckt, Karte abgeben, Geschenk
  - rule: mischief-sticky-fingers
    digest: 17ad83ebce42
    heading: 'Mischief: Sticky Fingers'
    title:
      en: Looking and stealing
      de: Ansehen und klauen
    questions:
      en:
        - What does Sticky Fingers do?
        - Do I see the whole hand with Sticky Fingers?
        - Which cards can I steal with Sticky Fingers?
        - Do I have to take a card with Sticky Fingers?
        - What if my Sticky Fingers victim has no black card?
      de:
        - Welche Karte darf ich mit Langfinger klauen?
        - Muss ich bei Langfinger eine Karte nehmen?
    words:
      en: steal, peek, see hand, thief
      de: Langfinger, klebrige Finger, schwarzer Rand, klauen, Hand ansehen
  - rule: mischief-switcheroo
    digest: c4ad3148f94b
    heading: 'Mischief: Switcheroo'
    title:
      en: Trading hands
      de: Handkarten tauschen
    questions:
      en:
        - What does Switcheroo do?
        - Do we swap all our cards with Switcheroo?
        - Does Switcheroo swap the Stash too?
      de:
        - Was macht das Tauschmanöver?
        - Wird beim Tauschmanöver auch das Versteck getauscht?
    words:
      en: swap hands, exchange, switch cards
      de: Tauschmanöver, Pfoten tauschen, Handkarten, Kartentausch
  - rule: mischief-garbage-truck
    digest: 385dfc2c393c
    heading: 'Mischief: Garbage Truck'
    title:
      en: Everyone else draws two
      de: Alle anderen ziehen zwei
    questions:
      en:
        - What does the Garbage Truck do?
        - How many cards does each player draw for the Garbage Truck?
        - Do I draw for my own Garbage Truck?
        - Who draws first for the Garbage Truck?
      de:
        - Wer muss beim Müllwagen ziehen?
        - Wie viele Karten zieht man beim Müllwagen?
    words:
      en: plus two, +2, all opponents, bin lorry
      de: Müllwagen, zwei ziehen, Müllabfuhr, alle Mitspieler
  - rule: mischief-u-turn
    digest: 3c46e7911225
    heading: 'Mischief: U-Turn'
    title:
      en: Reversing direction
      de: Richtungswechsel
    questions:
      en:
        - What does U-Turn do?
        - How long does a U-Turn last?
        - Does a U-Turn carry over into the next round?
        - What happens when a second U-Turn is played?
      de:
        - Was macht die Kehrtwende?
        - Gilt die Kehrtwende auch in der nächsten Runde?
    words:
      en: turn order, counterclockwise, switch direction, other way
      de: Kehrtwende, Spielrichtung, Richtungswechsel, Retour
  - rule: mischief-tip-it-over
    digest: 1e1047ec621a
    heading: 'Mischief: Tip It Over'
    title:
      en: Starting a new Bin
      de: Eine neue Tonne beginnen
    questions:
      en:
        - What does Tip It Over do?
        - Where does the old pile go after Tip It Over?
        - Can I put down any Scrap after Tip It Over?
        - Can I start with a Heap after Tip It Over?
        - Does Tip It Over remove the Lid?
        - Can I play Tip It Over with no Scrap in hand?
      de:
        - Was macht Umkippen?
        - Entfernt Umkippen den Deckel?
        - Darf ich Umkippen ohne Abfallkarte spielen?
    words:
      en: reset pile, clear, wild, restart
      de: Umkippen, Tonne, Deckel, Stapel abräumen, neu anfangen
  - rule: mischief-potluck
    digest: a5f022b5dbd1
    heading: 'Mischief: Potluck'
    title:
      en: Passing cards left
      de: Karten nach links weitergeben
    questions:
      en:
        - What does Potluck do?
        - Which way do cards go in Potluck?
        - Do I choose the card I pass for Potluck?
        - Can I pass on the card I just got in Potluck?
        - What if my hand is empty during Potluck?
      de:
        - In welche Richtung gibt man beim Mitbringbuffet weiter?
        - Was passiert beim Mitbringbuffet mit leerer Hand?
    words:
      en: rotate cards, neighbour, simultaneous, empty hand
      de: Mitbringbuffet, weitergeben, links, gleichzeitig, schieben
  - rule: mischief-night-vision
    digest: 2f6dbc204c94
    heading: 'Mischief: Night Vision'
    title:
      en: Peeking at your Stash
      de: Das eigene Versteck ansehen
    questions:
      en:
        - What does Night Vision do?
        - Can I see someone else's Stash with Night Vision?
        - Can I swap my Stash for a hand card with Night Vision?
        - Do I have to swap after Night Vision?
      de:
        - Was macht die Nachtsicht?
        - Muss ich bei Nachtsicht mein Versteck tauschen?
    words:
      en: look, face-down card, swap, hidden card
      de: Nachtsicht, Versteck, ansehen, austauschen, verdeckte Karte
  - rule: mischief-skunk
    digest: 6a828baa2399
    heading: 'Mischief: Skunk'
    title:
      en: Blocking Heaps
      de: Haufen verhindern
    questions:
      en:
        - What does the Skunk do?
        - Where does the Skunk card go when played?
        - Can I play runs while I have the Skunk?
        - Can I still play single Scraps with the Skunk?
        - How do I get rid of the Skunk?
        - Does a Skunk in front of me cost points?
      de:
        - Was macht das Stinktier?
        - Wie werde ich das Stinktier los?
        - Zählt das Stinktier vor mir Minuspunkte?
    words:
      en: no runs, curse, lasting effect, remove
      de: Stinktier, Haufen, wühlen, loswerden, keine Straßen
  - rule: black-borders
    digest: 3f6bd6802556
    heading: Black borders
    title:
      en: Play Dead, Wasn't Me, Mama
      de: Totstellen, Ich war's nicht, Mama
    questions:
      en:
        - What does Play Dead do?
        - Does Play Dead stop the Mischief for everyone?
        - Can I Play Dead for another player?
        - What does Wasn't Me do?
        - Can I send a card back to its player with Wasn't Me?
        - Does Wasn't Me work against cards that hit everyone?
        - What can Mama Raccoon cancel?
        - Who draws a card after Mama Raccoon?
        - Can I Hiss at Mama Raccoon?
      de:
        - Was macht Totstellen?
        - Kann ich mit Totstellen andere schützen?
        - Darf ich mit Ich war's nicht den Angreifer treffen?
        - Was macht Mama Waschbär?
        - Kann man Mama Waschbär kontern?
    words:
      en: redirect, dodge, reflect, uncounterable, defence cards, reaction cards
      de: Totstellen, Ich war's nicht, Mama Waschbär, Fauchen, umlenken, Abwehrkarten
