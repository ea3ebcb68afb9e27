# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 3bed7cf6b4e8
    title:
      en: Players, age and playing time
      de: Spielerzahl, Alter und Dauer
    questions:
      en: |
        How many people can play? [1]
        What age is the game for? [1]
        How long does a game take? [1]
        What is the idea of the game? [4]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Ab welchem Alter ist das Spiel? [1]
        Wie lange dauert eine Partie? [1]
        Worum geht es im Spiel? [4]
    words:
      en: player count, duration, minimum age, goal
      de: Spielerzahl, Alter, Spieldauer, Waschbären, Spielidee
  - rule: what-s-in-the-box
    heading: What's in the box
    digest: def74b47385b
    title:
      en: Cards and other components
      de: Karten und weiteres Material
    questions:
      en: |
        How many copies of each number card are there? [1]
        Which colors are the four Flavors? [1]
        How many purple Mischief cards are there? [2]
        Which black Hiss cards are in the deck, and how many of each? [3]
        What comes in the box besides cards? [4]
      de: |
        Wie oft gibt es jede Zahlenkarte? [1]
        Welche vier Farben gibt es? [1]
        Wie viele Unfugkarten gibt es? [2]
        Welche Fauchkarten sind im Spiel? [3]
    words:
      en: components, contents, deck composition, suits, card count
      de: Spielmaterial, Abfallkarten, Unfugkarten, Deckel, Maske, Kartenverteilung
  - rule: get-set
    heading: Get set
    digest: fa87e64acfb0
    title:
      en: Dealing, piles and hand size
      de: Austeilen, Stapel und Handkarten
    questions:
      en: |
        How many cards does each player get? [1]
        Can I look at my face-down card? [5]
        What if the first card flipped is an action card? [8]
        Who goes first? [11]
        Is there a hand limit? [14]
        Do I have to tell others how many cards I have? [14]
        Who gets the Mask at the start? [12]
        How many cards are dealt with six or seven players? [2]
        Is the face-down card dealt in addition to my hand? [3]
        What is my Stash? [4]
        What is the Alley? [6]
        How do we start the Bin? [7]
        What is the Compost? [9]
        Where do used Mischief and Hiss cards go? [9]
        Where does the Lid start? [10]
        Which direction does play go? [11]
        What is my Paw? [13]
        Can I lie about my card count? [14]
        We turned over the first card to start the pile and it has a purple border, does it take effect? [8]
        My brother hides his cards under the table and will not say how many are left, is that allowed? [14]
        There are seven of us tonight and the draw pile looks tiny, do we really deal eight each? [2]
      de: |
        Wie viele Karten bekommt jeder? [1]
        Darf ich meine verdeckte Karte ansehen? [5]
        Was passiert, wenn die erste Karte eine Aktionskarte ist? [8]
        Wer fängt an? [11]
        Gibt es ein Handkartenlimit? [14]
    words:
      en: setup, starting hand, hand limit, draw pile, discard pile, starting player
      de: Aufbau, austeilen, Versteck, Gasse, Kompost, Startspieler, Handkarten, Nachziehstapel
  - rule: your-turn
    heading: Your turn
    digest: 3ee9782cfbf7
    title:
      en: Choosing an action
      de: Eine Aktion wählen
    questions:
      en: |
        What can I do on my turn? [1]
        Can I play a number card and an action card in the same turn? [1]
        Can I pass without doing anything? [1]
        Do I draw a card after playing one? [1]
        How many actions do I get per turn? [1]
        What are the three turn options? [1]
        Can I Dump and make Mischief together? [1]
        Can I Rummage after making Mischief? [1]
        Must I act on my turn? [1]
        When does the next player go? [2]
        I just played a purple card and also have a number that fits, can I put that down too? [1]
        I do not want to play any of my cards or draw one, can I simply skip my turn? [1]
        My friend draws a replacement every time she plays a card, is that how a turn works? [1]
      de: |
        Was kann ich in meinem Zug machen? [1]
        Darf ich Zahlenkarte und Aktionskarte im selben Zug spielen? [1]
        Darf ich passen? [1]
        Muss ich nach dem Ausspielen nachziehen? [1]
    words:
      en: action, pass, skip, options, play or draw
      de: Zug, abladen, Unfug, wühlen, Aktion, passen, Zugablauf
  - rule: dump
    heading: Dump
    digest: b45cc12f3edf
    title:
      en: Fitting Scraps and Heaps
      de: Passende Karten und Haufen
    questions:
      en: |
        Which cards can I play on the pile? [2]
        Can I play the same number in another color? [3]
        What can I play on a 9? [4]
        Can I play several cards at once? [6]
        Can I play a lower card of the same color? [2]
        Does 8, 9, 1 count as a run? [8]
        Can a run mix colors? [6]
        How do I Dump a Scrap? [1]
        How can I change the Flavor? [2]
        Can I skip numbers going up in the same Flavor? [2]
        Do equal values fit on my turn? [3]
        Does a 1 of any color go on a 9? [4]
        What is a Heap? [6]
        Are two cards enough for a Heap? [6]
        Which card of a Heap has to fit? [7]
        Which card of a run ends up on top? [7]
        What do I get for a Heap of four or more? [9]
        Can I take the Mask from another player with a long run? [9]
        There is a blue 4 on the pile and it is my turn, can I put my red 4 on it? [3]
        The top card is a yellow 6 and I hold red 5, 6 and 7, can I play all three? [7]
        Someone played a green 9 and I have a blue 1 and a red 8, can I play either? [4]
        I just laid down four fish cards in a row, do I get anything special for that? [9]
      de: |
        Welche Karte darf ich auf die Tonne legen? [2]
        Darf ich die gleiche Zahl legen? [3]
        Was passt auf eine 9? [4]
        Darf ich mehrere Karten auf einmal ablegen? [6]
        Was bekomme ich für eine Straße aus vier Karten? [9]
    words:
      en: legal play, match, color, suit, straight, sequence, same number, discard
      de: abladen, Tonne, Haufen, Sorte, ablegen, Straße, Farbe, gleiche Zahl
  - rule: make-mischief
    heading: Make Mischief
    digest: '372054214455'
    title:
      en: Playing Mischief and reaction time
      de: Unfug spielen und Reaktionszeit
    questions:
      en: |
        Does an action card have to match the pile? [2]
        Can I play an action card on myself? [3]
        Can I play two Mischief cards in one turn? [1]
        How long do others have to block my action card? [4]
        Can I still block after cards have been drawn? [4]
        What does the next player have to match after a Mischief card? [2]
        How do I make Mischief? [1]
        Which pile do Mischief cards go on? [1]
        When do I name the victim? [1]
        Does Mischief change the top of the Bin? [2]
        Can I be my own victim? [3]
        Must I wait before carrying out Mischief? [4]
        When is it too late to react to Mischief? [4]
        I already drew the penalty cards and then noticed I had a Hiss in my hand, can I still use it? [4]
        My brother played a purple card and grabbed my cards instantly, should I have had time to respond? [4]
        The player before me used a purple card, do I now play on that or on the last number? [2]
      de: |
        Muss eine Unfugkarte zur Tonne passen? [2]
        Darf ich mich selbst als Opfer wählen? [3]
        Wie lange darf man auf eine Unfugkarte reagieren? [4]
        Wohin kommt eine gespielte Unfugkarte? [1]
    words:
      en: action card, purple card, target, reaction window, counter, block, three seconds
      de: Unfug, Opfer, Kompost, reagieren, Aktionskarte, Ziel, abwehren
  - rule: rummage
    heading: Rummage
    digest: dcf58ad0a265
    title:
      en: Drawing and reshuffling
      de: Ziehen und neu mischen
    questions:
      en: |
        Can I draw even if I could play a card? [2]
        Do I keep drawing until I can play? [1]
        Can I play the card I just drew? [3]
        Can I play an action card right after drawing it? [4]
        Can I use the card I just drew in a run? [3]
        What happens when the draw pile runs out? [5]
        How many cards do I draw when I Rummage? [1]
        Am I forced to play if something fits? [2]
        Must I dump a drawn Scrap that fits? [3]
        Does my turn end after Rummaging? [4]
        Is the Compost shuffled into the new Alley? [5]
        Does the top card of the Bin stay when we reshuffle? [5]
        Do I finish drawing after the Alley is reshuffled? [5]
        I drew a red 5 that fits and I hold the red 6 and 7, can I play all three now? [3]
        I had to draw three cards but only one was left in the pile, do I get away with that? [5]
        I have a card that fits but want to save it for later, can I draw one instead? [2]
      de: |
        Darf ich ziehen, obwohl ich legen könnte? [2]
        Darf ich die gezogene Karte sofort spielen? [3]
        Wie viele Karten muss ich ziehen? [1]
        Was passiert, wenn der Nachziehstapel leer ist? [5]
    words:
      en: pick up, draw pile, empty deck, reshuffle, cannot play, forced to play
      de: wühlen, Gasse, Karte ziehen, mischen, Nachziehstapel, Legezwang
  - rule: hiss
    heading: Hiss!
    digest: 6af61623c160
    title:
      en: Canceling cards out of turn
      de: Karten außer der Reihe abwehren
    questions:
      en: |
        How do I block an action card? [2]
        Can I play a Hiss when I am not the target? [2]
        Can I Hiss a Hiss? [3]
        Do I get another go if my card is blocked? [5]
        Can I Hiss a normal number card? [6]
        What happens if two people Hiss at the same time? [7]
        Do I draw a new card after playing a Hiss? [8]
        When can black-bordered cards be played? [1]
        Does a Hiss use up my turn? [1]
        What does a plain Hiss cancel? [2]
        Does the Mischief happen if the Hiss is canceled? [3]
        How long can a chain of Hisses go on? [4]
        Where do Hiss cards go afterwards? [4]
        Do I get a canceled Mischief card back? [5]
        Can Scraps be canceled? [6]
        Does the slower player get their reaction card back? [7]
        May I answer my own card? [9]
        Mia attacked Tom and I blocked it although it had nothing to do with me, is that allowed? [2]
        My attack got hissed and I hissed right back, does my original card work now after all? [3]
        Two of us threw down a Hiss at almost the same moment, do they cancel each other out? [7]
        I want to play an action card and Hiss it myself to get rid of two cards, can I? [9]
      de: |
        Darf ich fauchen, wenn ich nicht das Opfer bin? [2]
        Kann man ein Fauchen mit einem Fauchen kontern? [3]
        Bekomme ich meine abgewehrte Karte zurück? [5]
        Was gilt, wenn zwei gleichzeitig reagieren? [7]
        Ziehe ich nach einem Fauchen nach? [8]
    words:
      en: counter, block, nope, interrupt, reaction card, chain, action card, simultaneous
      de: Fauchen, schwarzer Rand, Unfug, aufheben, kontern, abwehren, Reaktionskarte
  - rule: snatching
    heading: Snatching
    digest: 109941a801a3
    title:
      en: Slapping down an identical Scrap
      de: Gleiche Karte zwischenwerfen
    questions:
      en: |
        Can I jump in with an identical card when it is not my turn? [2]
        Is the same number enough to Snatch? [2]
        Whose turn is it after someone jumps in? [3]
        How quick do I have to be to Snatch? [4]
        Can I jump in on my own card? [5]
        Can I Snatch the very first card turned over? [6]
        How does Snatching work? [2]
        What do I have to yell when I Snatch? [2]
        Must Flavor and value both match to Snatch? [2]
        How many cards does the Snatched player draw? [3]
        Do the players in between lose their turn after a Snatch? [3]
        When is it too late to Snatch? [4]
        Which card of a Heap can be Snatched? [5]
        Does anybody draw when the starting card of a Raid is Snatched? [6]
        I had exactly the same card as the one on the pile, but the next player had already drawn, am I too late? [4]
        My brother shouted Mine and slapped his card down just before my turn, do I really get skipped? [3]
        I hold two identical cards, can I play one and then immediately slap the other on top? [5]
      de: |
        Darf ich eine gleiche Karte zwischenwerfen? [2]
        Wer ist nach dem Schnappen dran? [3]
        Wer muss nach dem Schnappen Karten ziehen? [3]
        Wie lange darf ich schnappen? [4]
        Darf ich meine eigene Karte schnappen? [5]
    words:
      en: jump in, cut in, identical card, duplicate, snap, interrupt, skipped
      de: Schnappen, Zwilling, Tonne, zwischenwerfen, reinwerfen, identische Karte
  - rule: the-lid
    heading: The Lid
    digest: 06da52a1efb2
    title:
      en: Slamming on a 9
      de: Deckel zuknallen bei einer 9
    questions:
      en: |
        What does playing a nine do? [2]
        Do I have to close the lid when I play a 9? [2]
        What can I do on my turn while the lid is on? [3]
        How long does the lid stay on? [4]
        What can I play after my lid comes off? [5]
        Can I block the lid with a Hiss? [6]
        Who may Slam the Lid? [2]
        Can I Slam if a 9 is the top card of my Heap? [2]
        Can I Dump or Snatch while the Lid is on? [3]
        Are Mischief and Rummaging allowed under the Lid? [3]
        Does the Lid come off if the slammer is skipped? [4]
        Does the slammer have to match the 9 when restarting the Bin? [5]
        Does a skipped slammer still get to restart the Bin? [5]
        Can Slamming be canceled? [6]
        Dad closed the bin with a nine and I hold the very same nine, can I still slap it down? [3]
        I put the lid on and then somebody made me miss my turn, does it stay shut another round? [4]
        The pile is locked and it is my go, can I still play an action card or draw? [3]
      de: |
        Wann darf ich den Deckel zuknallen? [2]
        Was darf ich tun, solange der Deckel drauf ist? [3]
        Wann kommt der Deckel wieder runter? [4]
        Was darf ich nach dem Deckel ausspielen? [5]
        Kann man den Deckel mit Fauchen verhindern? [6]
    words:
      en: nine, lock the pile, close, blocked, cover, reopen, freeze
      de: Deckel, zuknallen, Tonne, Neun, Stapel sperren, blockieren
  - rule: the-mask
    heading: The Mask
    digest: eb2da696be32
    title:
      en: Gaining and losing its protection
      de: Schutz erhalten und verlieren
    questions:
      en: |
        What does the Mask do? [3]
        Can I attack the player with the Mask? [3]
        Does the Mask protect me from cards that affect everybody? [4]
        When do I lose the Mask? [5]
        Do I lose the Mask if I play a Hiss? [6]
        How do I get the Mask? [7]
        Do I actually have to wear the Mask? [2]
        Can the Mask holder be named as a victim? [3]
        Do penalties apply with the Mask? [4]
        Does a canceled Mischief card cost me the Mask? [5]
        Where does the Mask go when I lose it? [5]
        Can I keep the Mask after playing a black-bordered card? [6]
        How many cards must I draw at once to earn the Mask? [7]
        Do I take the Mask before or after drawing? [7]
        I had the mask and played an attack card, but it got blocked, do I still have to give it up? [5]
        I forgot to make the noise while wearing the mask, do I have to draw the penalty cards? [4]
        I had to draw two cards and later two more, does that add up to getting the mask? [7]
      de: |
        Wovor schützt die Maske? [3]
        Schützt die Maske vor Karten, die alle treffen? [4]
        Wann verliere ich die Maske? [5]
        Verliere ich die Maske durch Fauchen? [6]
        Wie bekomme ich die Maske? [7]
    words:
      en: immunity, protection, shield, target, attack, safe
      de: Maske, Opfer, Unfugkarte, Schutz, immun, Angriff
  - rule: chittering
    heading: Chittering
    digest: ac4c4d9538cb
    title:
      en: Announcing your last cards
      de: Letzte Karten ansagen
    questions:
      en: |
        Do I have to announce when I am almost out of cards? [2]
        What happens if I forget to make the raccoon noise? [3]
        How long do we have to catch someone who forgot to call? [3]
        Do I have to call again when I go from two cards to one? [4]
        Does my face-down card count towards my hand? [5]
        Is there a penalty for falsely accusing someone? [6]
        At how many cards must I chitter? [2]
        Do I chitter if my Paw shrinks outside my turn? [2]
        How many cards do I draw for not chittering? [3]
        How long does one chitter cover me? [4]
        Must I chitter again after going back above two cards? [4]
        Is my Stash part of my Paw? [5]
        What does pointing wrongly cost? [6]
        Someone stole a card from me and left me with two, do I have to make the noise even then? [2]
        I forgot the raccoon sound but they only noticed after the next player had started, do I still draw? [3]
        I pointed at my sister for staying silent, but she still had three cards, what happens to me? [6]
      de: |
        Wann muss ich das Waschbärgeräusch machen? [2]
        Was passiert, wenn ich das Keckern vergesse? [3]
        Muss ich bei einer Karte noch einmal keckern? [4]
        Zählt mein Geheimvorrat zur Hand? [5]
        Was kostet falsches Beschuldigen? [6]
    words:
      en: call uno, announce, last card, forgot, caught, false accusation, hand size, sound
      de: Keckern, Waschbärgeräusch, Pfote, ansagen, letzte Karte, vergessen, Strafkarten
  - rule: butterfingers
    heading: Butterfingers
    digest: 8fec018b59b4
    title:
      en: Misplays, bluffing and looking through piles
      de: Fehler, Bluffen und Stapel ansehen
    questions:
      en: |
        What happens if I play a wrong card? [3]
        What is the penalty for playing out of turn? [3]
        What if we notice an illegal play too late? [4]
        Can I lie about my cards? [5]
        Can I show my hand or trade cards with someone? [5]
        Can I look through the discard pile? [6]
        What counts as Butterfingers? [2]
        How many cards do I draw for Butterfingers? [3]
        Does a misplay end my turn? [3]
        When does a mistake stand? [4]
        Are bragging and fibbing allowed? [5]
        May I swap cards voluntarily? [5]
        May I look through the Compost? [6]
        May I check the earlier cards in the Bin? [6]
        I put down a card that did not match by accident, can I take it back and play a different one? [3]
        We noticed two turns later that Grandpa's card did not fit, do we have to rewind the game? [4]
        I told everyone I had a Hiss when I did not, and now they call it cheating, is it? [5]
      de: |
        Was passiert, wenn ich eine falsche Karte spiele? [3]
        Was gilt, wenn ein Fehler zu spät auffällt? [4]
        Darf ich über meine Karten lügen? [5]
        Darf ich Karten zeigen oder tauschen? [5]
        Darf ich den Ablagestapel durchsehen? [6]
    words:
      en: misplay, illegal move, wrong card, penalty, undo, bluff, table talk, discard pile
      de: Butterfinger, Fehler, Kompost, Tonne, falsche Karte, Strafkarte, bluffen
  - rule: over-the-fence
    heading: Over the fence
    digest: fdcff56e7baa
    title:
      en: Flipping your Stash and Escaping
      de: Geheimvorrat aufdecken und entkommen
    questions:
      en: |
        Do I win as soon as I play my last hand card? [1]
        When do I turn over my face-down card? [2]
        How do I go out? [3]
        What happens if my hidden card does not match? [4]
        Can I go out if my hidden card is an action card? [4]
        Do I get a new face-down card after failing? [5]
        Is an empty Paw enough to Escape? [1]
        Can I flip my Stash in the same turn I empty my hand? [2]
        What must my Stash be for me to Escape? [3]
        What if the Lid is on when I flip my Stash? [4]
        How many cards do I draw if my Stash does not fit? [4]
        Does my turn end after a failed Stash? [4]
        How do I Escape once my Stash is gone? [5]
        I just played my last card and want to flip my secret card straight away, or must I wait a round? [2]
        I turned over my hidden card and it would fit, but the bin is closed, am I out anyway? [4]
        My face-down card failed earlier and now I have emptied my hand again, am I finished immediately? [5]
      de: |
        Habe ich mit leerer Hand sofort gewonnen? [1]
        Wann decke ich meine verdeckte Karte auf? [2]
        Wie entkomme ich? [3]
        Was passiert, wenn die verdeckte Karte nicht passt? [4]
        Bekomme ich einen neuen Geheimvorrat? [5]
    words:
      en: go out, win, finish, last card, face-down card, hidden card, empty hand
      de: Geheimvorrat, entkommen, Pfote, Schluss machen, letzte Karte, verdeckte Karte, gewinnen
  - rule: there-s-one-catch
    heading: There's one catch
    digest: 1f5bc719d233
    title:
      en: Going out on a Scrap
      de: Mit der letzten Karte entkommen
    questions:
      en: |
        Can I go out on an action card? [1]
        What happens if I give away or lose my very last card? [2]
        Can I finish by playing several matching cards at once? [3]
        Can I go out by jumping in out of turn? [3]
        Can somebody Snatch the card I go out with? [4]
        Do the others get one more turn after someone goes out? [4]
        Can I be attacked when my hand is empty but my Stash is still down? [5]
        Which kind of card must I Escape with? [1]
        Can my last card be a Mischief or black-bordered card? [1]
        When must I draw from the Alley after losing my last card? [2]
        Can I Escape with a Heap? [3]
        Can I Escape with a Snatch? [3]
        When does a Raid end? [4]
        Does anybody draw cards for the final Scrap? [4]
        Am I out as soon as my Paw is empty? [5]
        My Stash is gone and I just used my last card, a Hiss, to block someone, have I won the round? [2]
        Tom played his final card and I had the same one ready to slap on top, can I still do it? [4]
        I have played all my hand cards and only the face-down one is left, can Anna still make me draw three? [5]
      de: |
        Darf ich mit einer Aktionskarte Schluss machen? [1]
        Was passiert, wenn ich meine letzte Karte anders verliere? [2]
        Darf ich mit mehreren Karten auf einmal ausmachen? [3]
        Endet die Runde sofort, wenn jemand entkommt? [4]
        Kann ich mit leerer Hand angegriffen werden? [5]
    words:
      en: go out, finish, final card, action card, win the round, empty hand, number card
      de: entkommen, letzte Karte, Versteck, ausmachen, Schluss machen, Rundenende, leere Hand
  - rule: who-gets-the-blame
    heading: Who gets the Blame?
    digest: 190845b56c4f
    title:
      en: Scoring, game end and ties
      de: Wertung, Spielende und Gleichstand
    questions:
      en: |
        How many points are the cards left in my hand? [1]
        Do number cards count their face value? [1]
        Does my face-down card count against me? [2]
        Do I get a bonus for going out first? [4]
        Who starts the next round? [8]
        When does the game end? [9]
        Does the highest or lowest score win? [10]
        What happens in a tie? [11]
        How much Blame is a Mischief card? [1]
        How much Blame is a black-bordered card? [1]
        What does an unflipped Stash cost? [2]
        What does the Mask do in scoring? [3]
        How much Blame do I erase for an Escape? [4]
        Can my score go negative? [4]
        Do we deal again after each Raid? [7]
        How many Raids do we play? [9]
        What happens at 40 Blame? [9]
        Who wins the game? [10]
        Can a win be shared? [11]
        The round ended and my hidden card turns out to be a Hiss, is that five points or just two? [2]
        I went out first but only have one penalty point so far, do I drop to minus two? [4]
        I had the Mask when the round ended and hold two black-bordered cards, do I get to ignore both? [3]
        After five rounds Anna and I both have the lowest total of twelve, which of us is the winner? [11]
      de: |
        Wie viele Minuspunkte zählen meine Handkarten? [1]
        Was bringt die Maske bei der Wertung? [3]
        Wer beginnt die nächste Runde? [8]
        Wann endet das Spiel? [9]
        Wer gewinnt bei Gleichstand? [11]
    words:
      en: penalty points, scoring, leftover cards, tiebreaker, rounds, point limit, lowest score
      de: Schuld, Maske, Wertung, Minuspunkte, Strafpunkte, Spielende, Gleichstand
  - rule: other-ways-to-raid
    heading: Other ways to raid
    digest: 252fc3802444
    title:
      en: Two-player, team and kids' variants
      de: Zu zweit, Teams und Kinder
    questions:
      en: |
        What changes with two players? [2]
        How many face-down cards do we get in a two-player game? [3]
        Can we play in teams? [5]
        Do both partners have to go out in the team game? [6]
        Can I show my cards to my teammate? [8]
        Can I play an attack card on my own partner? [8]
        Is there an easier version for children? [10]
        Which cards are removed for Two in a Trash Can? [2]
        Is the Mask used with two players? [2]
        Can I flip both Stash cards in one turn with two players? [3]
        How many players does Littermates need? [5]
        Where do partners sit in Littermates? [5]
        Do I score Blame if my partner Escapes? [6]
        Do pairs share one score in Littermates? [7]
        What is the Blame limit for teams? [7]
        Which rules are skipped in Little Kits? [10]
        How many Raids are played in Little Kits? [10]
        Who wins in Little Kits? [11]
        There are just two of us and I got rid of my first hidden card, have I already won the round? [3]
        We play in pairs and my partner went out while I still held eight cards, do they count against us? [6]
        Our team has reached 42 points in the partner game, is it over now or is the limit higher? [7]
        My five-year-old cannot keep up with the jumping in and calling out, can we leave those parts out? [10]
      de: |
        Was ändert sich zu zweit? [2]
        Kann man in Teams spielen? [5]
        Darf ich meinem Partner meine Karten zeigen? [8]
        Bis wie viele Punkte geht das Teamspiel? [7]
        Gibt es eine Variante für Kinder? [10]
    words:
      en: 2 player, head to head, teams, teammate, children, simplified, variant
      de: zu zweit, Paare, Partner, Teamspiel, Kindervariante, Varianten, vereinfacht
  - rule: mischief-garden-hose
    heading: 'Mischief: Garden Hose'
    digest: 57cf386d11d1
    title:
      en: Making a victim draw three
      de: Drei Karten ziehen lassen
    questions:
      en: |
        What does Garden Hose do? [1]
        How many cards do I pick up for Garden Hose? [1]
        Do I lose my turn after Garden Hose? [2]
        Can I still play a card after being hit by Garden Hose? [2]
        Does Garden Hose hit one player or everyone? [1]
        Who draws for Garden Hose? [1]
        What is the Garden Hose penalty? [1]
        Is the victim of Garden Hose skipped? [2]
        Does drawing for Garden Hose count as my turn? [2]
        Does the Garden Hose victim take a normal turn? [2]
        Tom hit me with Garden Hose right before my turn and says I am skipped like in Uno, is that true? [2]
        I picked up three cards for Garden Hose and one of them fits, may I play it on my turn? [2]
        Anna played Garden Hose on me and I took two cards, she says that is not enough, how many is it? [1]
      de: |
        Was macht der Gartenschlauch? [1]
        Wie viele Karten ziehe ich beim Gartenschlauch? [1]
        Muss ich nach dem Gartenschlauch aussetzen? [2]
        Darf ich nach dem Gartenschlauch noch legen? [2]
    words:
      en: plus three, pick up, penalty cards, hosed, lose a turn
      de: Gartenschlauch, drei Karten ziehen, Opfer, Strafkarten, aussetzen
  - rule: mischief-porch-light
    heading: 'Mischief: Porch Light'
    digest: 474a4140a841
    title:
      en: Frozen and skipping a turn
      de: Erstarren und Aussetzen
    questions:
      en: |
        What does Porch Light do? [1]
        Can I jump in while frozen by Porch Light? [2]
        Can I still defend myself under Porch Light? [2]
        Do two Porch Lights make me miss two turns? [3]
        How long does Porch Light last? [2]
        Who is skipped by Porch Light? [1]
        Which turn do I miss for Porch Light? [1]
        Can I Snatch after being hit by Porch Light? [2]
        Can I play black-bordered cards while frozen by Porch Light? [2]
        Does Porch Light stack? [3]
        I got the Porch Light and then someone played a card I could match out of turn, can I slap mine down? [2]
        Two people played Porch Light on me before my turn came around, do I sit out once or twice? [3]
        I am waiting out a Porch Light and Tom attacks me with another card, may I still Hiss at it? [2]
      de: |
        Was macht das Verandalicht (Porch Light)? [1]
        Darf ich unter Porch Light dazwischenwerfen? [2]
        Darf ich unter Porch Light Abwehrkarten spielen? [2]
        Setze ich bei zwei Porch Lights zweimal aus? [3]
    words:
      en: miss a turn, lose a turn, sit out, stunned, stack, jump in
      de: Verandalicht, erstarrt, aussetzen, überspringen, Zug verlieren, stapeln
  - rule: mischief-yard-dog
    heading: 'Mischief: Yard Dog'
    digest: d316a8ae5cbf
    title:
      en: Drawing until a Fish
      de: Ziehen bis zum Fisch
    questions:
      en: |
        What does Yard Dog do? [1]
        How many cards do I have to draw for Yard Dog? [1]
        Is there a maximum for Yard Dog? [2]
        Do I keep the Fish I drew for Yard Dog? [1]
        What if no Fish comes up for Yard Dog? [2]
        Which card stops the Yard Dog? [1]
        Who draws for Yard Dog? [1]
        Do I keep all cards drawn for Yard Dog? [1]
        Does a Fish already in my hand stop Yard Dog? [1]
        When does the Yard Dog lose interest? [2]
        I have drawn five cards for Yard Dog and still have no Fish, do I really have to keep going? [2]
        My very first card for the Yard Dog was a Fish, can I stop there or must I take more? [1]
        I found the Fish on my fourth card for Yard Dog, may I put the other three back? [1]
      de: |
        Was macht der Hofhund? [1]
        Wie lange muss ich beim Hofhund ziehen? [1]
        Wie viele Karten ziehe ich beim Hofhund höchstens? [2]
        Behalte ich beim Hofhund alle Karten? [1]
    words:
      en: pick up, maximum, limit, penalty cards, guard dog
      de: Hofhund, Fisch, ziehen, fünf Karten, Wachhund, Obergrenze
  - rule: mischief-regift
    heading: 'Mischief: Regift'
    digest: 42287fd30bdd
    title:
      en: Giving a card away
      de: Eine Karte verschenken
    questions:
      en: |
        What does Regift do? [1]
        Can I give away an action card with Regift? [1]
        Do I have to show the card I give with Regift? [1]
        Do I get a card back with Regift? [1]
        Can I give away my Stash with Regift? [1]
        How many cards do I give with Regift? [1]
        Who chooses the card for Regift? [1]
        Is the Regift card passed face down? [1]
        Must the Regift card come from my Paw? [1]
        Who receives the card from Regift? [1]
        I played Regift and Tom wants to pull a random card from my hand, do I not get to pick it? [1]
        The others want to see which card I handed to Anna with Regift, do I have to tell them? [1]
        I have three matching cards I want to be rid of, can I hand over all of them with one Regift? [1]
      de: |
        Was macht Regift? [1]
        Welche Karte darf ich mit Regift weitergeben? [1]
        Muss ich die Karte bei Regift zeigen? [1]
        Bekomme ich bei Regift eine Karte zurück? [1]
    words:
      en: pass a card, hand over, offload, present, secretly
      de: weiterschenken, Karte geben, verdeckt, abgeben, loswerden
  - rule: mischief-sticky-fingers
    heading: 'Mischief: Sticky Fingers'
    digest: 17ad83ebce42
    title:
      en: Looking at a hand and stealing
      de: Hand ansehen und stehlen
    questions:
      en: |
        What does Sticky Fingers do? [1]
        Do I see the whole hand with Sticky Fingers? [1]
        Can I steal any card with Sticky Fingers? [2]
        Do I have to take a card with Sticky Fingers? [2]
        What if the victim of Sticky Fingers has no black-bordered card? [2]
        Who gets to see the cards with Sticky Fingers? [1]
        Does Sticky Fingers let me see the Stash? [1]
        How many cards can Sticky Fingers take? [2]
        Can I take a Hiss with Sticky Fingers? [2]
        Can Sticky Fingers take a Scrap or Mischief card? [2]
        I looked at Tom's hand with Sticky Fingers and he only has ordinary cards, can I take one of those instead? [2]
        Anna has two defence cards and I just played Sticky Fingers on her, do I get both of them? [2]
        After peeking with Sticky Fingers I would rather not add a card to my hand, can I leave it? [2]
      de: |
        Was macht Sticky Fingers? [1]
        Darf ich bei Sticky Fingers alle Handkarten sehen? [1]
        Welche Karte darf ich mit Sticky Fingers klauen? [2]
        Muss ich bei Sticky Fingers eine Karte nehmen? [2]
    words:
      en: steal, peek, spy, thief, hand, reaction card
      de: Langfinger, ansehen, schwarzer Rand, stehlen, klauen, Handkarten
  - rule: mischief-switcheroo
    heading: 'Mischief: Switcheroo'
    digest: c4ad3148f94b
    title:
      en: Swapping hands
      de: Handkarten tauschen
    questions:
      en: |
        What does Switcheroo do? [1]
        Do we swap all our cards with Switcheroo? [1]
        Does Switcheroo swap the face-down cards too? [2]
        Can I keep a card back in a Switcheroo? [1]
        Does Switcheroo work if we hold different numbers of cards? [1]
        Who do I trade with for Switcheroo? [1]
        How many cards change hands in a Switcheroo? [1]
        Does everyone swap in a Switcheroo? [1]
        What happens to my Stash in a Switcheroo? [2]
        Can I get someone's Stash with Switcheroo? [2]
        I have nine cards and Tom has just one, can I play Switcheroo and leave him with all of mine? [1]
        Anna played Switcheroo on me and also grabbed the hidden card in front of me, is that part of it? [2]
        I was hit by Switcheroo and would like to hang on to my best card, must I hand over everything? [1]
      de: |
        Was macht Switcheroo? [1]
        Tauscht man bei Switcheroo alle Handkarten? [1]
        Wird bei Switcheroo die verdeckte Karte mitgetauscht? [2]
        Mit wem tausche ich bei Switcheroo? [1]
    words:
      en: swap hands, exchange, whole hand, hidden card
      de: tauschen, ganze Hand, Versteck, Kartentausch, Handtausch
  - rule: mischief-garbage-truck
    heading: 'Mischief: Garbage Truck'
    digest: 385dfc2c393c
    title:
      en: Making everyone else draw
      de: Alle anderen ziehen lassen
    questions:
      en: |
        What does Garbage Truck do? [1]
        Do I draw too when I play Garbage Truck? [1]
        Does Garbage Truck hit everyone or just the next player? [1]
        How many cards do we pick up for Garbage Truck? [1]
        Can I choose who draws for Garbage Truck? [1]
        Who draws first for Garbage Truck? [1]
        In what order do we draw for Garbage Truck? [1]
        Who is affected by Garbage Truck? [1]
        Is Garbage Truck two cards each? [1]
        Who is spared by Garbage Truck? [1]
        I played Garbage Truck and my friends say I must take two cards like everybody else, are they right? [1]
        Play is going anticlockwise at the moment and I put down Garbage Truck, which neighbour starts drawing? [1]
        Tom played Garbage Truck and only the player after him picked up cards, should the rest of us draw too? [1]
      de: |
        Was macht der Müllwagen? [1]
        Muss ich beim Müllwagen selbst ziehen? [1]
        Wie viele Karten zieht man beim Müllwagen? [1]
        Wer zieht beim Müllwagen zuerst? [1]
    words:
      en: plus two, pick up, penalty cards, all opponents, bin lorry
      de: Müllwagen, zwei Karten ziehen, Müllabfuhr, Strafkarten, alle Mitspieler
  - rule: mischief-u-turn
    heading: 'Mischief: U-Turn'
    digest: 3c46e7911225
    title:
      en: Reversing the direction of play
      de: Spielrichtung umkehren
    questions:
      en: |
        What does U-Turn do? [1]
        How long does a U-Turn last? [1]
        Does a U-Turn carry over into the next round? [1]
        What happens when a second U-Turn is played? [1]
        Who goes next after a U-Turn? [1]
        Does U-Turn reverse the turn order? [1]
        Does U-Turn end with the Raid? [1]
        Can a U-Turn be undone? [1]
        Is U-Turn only for one lap of the table? [1]
        Which way do we play after a U-Turn? [1]
        We ended the round going backwards because of a U-Turn, do we keep that direction after the new deal? [1]
        Anna played a U-Turn and a bit later Tom played another one, which way round are we going now? [1]
        I was about to take my turn when the player before me put down U-Turn, am I still next? [1]
      de: |
        Was macht die Karte U-Turn? [1]
        Wie lange gilt der Richtungswechsel durch U-Turn? [1]
        Was passiert bei einem zweiten U-Turn? [1]
        Gilt U-Turn auch in der nächsten Runde? [1]
    words:
      en: turn order, anticlockwise, counterclockwise, backwards, switch, round
      de: Kehrtwende, Spielrichtung, umkehren, Richtungswechsel, Retour, gegen den Uhrzeigersinn
  - rule: mischief-tip-it-over
    heading: 'Mischief: Tip It Over'
    digest: 1e1047ec621a
    title:
      en: Clearing and restarting the Bin
      de: Tonne leeren und neu beginnen
    questions:
      en: |
        What does Tip It Over do? [1]
        Can I start with any card after Tip It Over? [1]
        Can I put down several cards after Tip It Over? [1]
        Does Tip It Over remove the Lid? [2]
        Can I play Tip It Over as my last card? [3]
        Can I play Tip It Over with only action cards in hand? [3]
        Where does the Bin go after Tip It Over? [1]
        Who starts the new Bin after Tip It Over? [1]
        Does the new Scrap for Tip It Over come from my Paw? [1]
        What happens to the Lid with Tip It Over? [2]
        Do I need a Scrap to play Tip It Over? [3]
        I cleared the pile with Tip It Over and have three matching cards, can I start the new pile with all three? [1]
        Someone put the Lid on the pile and then I played Tip It Over, does the Lid stay on? [2]
        Tip It Over is the only card left in my hand, can I play it and go out? [3]
      de: |
        Was macht Tip It Over? [1]
        Mit welcher Karte beginne ich nach Tip It Over den neuen Stapel? [1]
        Entfernt Tip It Over den Deckel? [2]
        Darf ich Tip It Over als letzte Karte spielen? [3]
    words:
      en: clear the pile, reset, burn, fresh pile, last card, hand
      de: umkippen, Tonne, Kompost, Deckel, Stapel abräumen, neuer Stapel
  - rule: mischief-potluck
    heading: 'Mischief: Potluck'
    digest: a5f022b5dbd1
    title:
      en: Passing cards to the left
      de: Karten nach links weitergeben
    questions:
      en: |
        What does Potluck do? [1]
        Do I choose which card to pass for Potluck? [1]
        Does the person who played Potluck pass a card too? [1]
        Can I pass on the card I just received in Potluck? [1]
        What if I have no cards during Potluck? [2]
        Which direction do cards go in Potluck? [1]
        How many cards do we pass for Potluck? [1]
        Does everyone pass at the same time in Potluck? [1]
        Is the Potluck card picked at random? [1]
        Does a player with an empty Paw receive a card in Potluck? [2]
        Tom wants to see what he gets from Potluck before he decides what to give away, may he wait? [1]
        My hand is empty and somebody played Potluck, do I really have to take a card from my neighbour? [2]
        The play direction is reversed right now and Anna played Potluck, do we pass to the left or right? [1]
      de: |
        Was macht Potluck? [1]
        In welche Richtung gibt man bei Potluck weiter? [1]
        Darf ich die Karte bei Potluck aussuchen? [1]
        Was passiert bei Potluck, wenn ich keine Karten habe? [2]
    words:
      en: give, swap, rotate, neighbour, simultaneously, empty hand
      de: Potluck, weitergeben, nach links, gleichzeitig, leere Hand, schieben, tauschen
  - rule: mischief-night-vision
    heading: 'Mischief: Night Vision'
    digest: 2f6dbc204c94
    title:
      en: Peeking at your Stash
      de: Eigenes Versteck ansehen
    questions:
      en: |
        What does Night Vision do? [1]
        Can I look at another player's Stash with Night Vision? [1]
        Do I have to swap after using Night Vision? [1]
        Can I look before deciding to swap with Night Vision? [1]
        Do I show the others what I see with Night Vision? [1]
        Whose Stash does Night Vision let me peek at? [1]
        Can Night Vision change my Stash? [1]
        What can I exchange with Night Vision? [1]
        Is the Night Vision exchange optional? [1]
        How many cards can I swap with Night Vision? [1]
        I played Night Vision and like my hidden card just as it is, can I leave it there? [1]
        Tom played Night Vision and reached for my face-down card instead of his own, is he allowed to? [1]
        With Night Vision I saw a great card in my Stash, can I take it without putting another one down? [1]
      de: |
        Was macht Nachtsicht? [1]
        Darf ich mit Nachtsicht fremde Karten ansehen? [1]
        Muss ich bei Nachtsicht tauschen? [1]
        Womit tausche ich bei Nachtsicht? [1]
    words:
      en: look, swap, hidden card, face-down card, switch, hand
      de: Nachtsicht, Versteck, ansehen, tauschen, verdeckte Karte, spicken
  - rule: mischief-skunk
    heading: 'Mischief: Skunk'
    digest: 6a828baa2399
    title:
      en: Being skunked
      de: Vom Stinktier getroffen
    questions:
      en: |
        What does the Skunk do? [2]
        How do I get rid of the Skunk? [2]
        Can I still play single cards with a Skunk in front of me? [2]
        Does the Skunk go away by itself after a turn? [2]
        Does a Skunk in front of me count as penalty points? [3]
        Does the Skunk go on the discard pile when played? [1]
        Where does the Skunk card go? [1]
        Who keeps the Skunk? [1]
        Can I dump Heaps while I have the Skunk? [2]
        Does Rummaging remove the Skunk? [2]
        How long does the Skunk last? [2]
        How much Blame is a Skunk on the table worth? [3]
        I got skunked and hold three matching cards that I want to play together, am I allowed to? [2]
        The round ended while the Skunk was still lying in front of me, do I add points for it? [3]
        Anna played the Skunk on me, do I take it into my hand or leave it on the table? [1]
      de: |
        Was macht das Stinktier? [2]
        Wie werde ich das Stinktier los? [2]
        Wohin kommt die Stinktier-Karte? [1]
        Zählt das Stinktier vor mir Minuspunkte? [3]
    words:
      en: skunked, sprayed, remove, sets, penalty points, curse
      de: Stinktier, Haufen, wühlen, Schuld, loswerden, Minuspunkte
  - rule: black-borders
    heading: Black borders
    digest: 3f6bd6802556
    title:
      en: Reaction cards and their limits
      de: Reaktionskarten und ihre Grenzen
    questions:
      en: |
        Does Play Dead cancel the card for everyone? [4]
        Can I use Play Dead to save another player? [5]
        Can I send an attack back to the attacker with Wasn't Me? [7]
        Does Wasn't Me work against cards that hit everybody? [8]
        Can I Hiss a Mama Raccoon? [10]
        Can I answer Mama Raccoon with another Mama Raccoon? [10]
        Who draws a card after Mama Raccoon? [9]
        Which cards have black borders? [1]
        What does Play Dead do? [4]
        Whom does Play Dead protect? [5]
        What does Wasn't Me do? [6]
        When can I play Wasn't Me? [6]
        Who can be the new victim of Wasn't Me? [7]
        What can Mama Raccoon cancel? [9]
        How does Mama Raccoon differ from Hiss!? [9]
        Can anything be played in answer to Mama Raccoon? [10]
        A card made everyone draw two and I used Play Dead, do the other players still have to draw? [4]
        I attacked Tom, he played Wasn't Me and pointed straight back at me, can he pick me for my own card? [7]
        Anna stopped my card with Mama Raccoon and I still hold a Hiss, can I cancel her cancel? [10]
        Somebody played a card that affects the whole table and I only have Wasn't Me, does that get me out? [8]
      de: |
        Schützt Play Dead auch die anderen? [4]
        Kann ich mit Wasn't Me den Angriff zurückgeben? [7]
        Hilft Wasn't Me gegen Karten, die alle treffen? [8]
        Was macht Mama Raccoon? [9]
        Kann man Mama Raccoon kontern? [10]
    words:
      en: reaction, counter, block, redirect, reflect, dodge, nope, defence
      de: Fauchen, tot stellen, Ich war's nicht, Mama Waschbär, Reaktionskarte, abwehren, umlenken, kontern
