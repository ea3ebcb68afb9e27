# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 0eacd0e67bd3
    heading: Overview
    no_rule: 'yes'
  - rule: inside-the-box
    digest: 95900104b86d
    heading: Inside the box
    title:
      en: Components and card types
      de: Material und Kartenarten
    questions:
      en:
        - What comes in the box?
        - What are the four card types?
        - Where do Formulas and Flashes go after use?
        - What are the Ashes?
        - Can I look through my opponent's discard pile?
      de:
        - Was ist in der Schachtel?
        - Welche Kartenarten gibt es?
        - Darf ich den Ablagestapel des Gegners durchsehen?
    words:
      en: components, graveyard, card types, creatures, spells, artifacts, contents
      de: Diener, Apparat, Formel, Blitz, Asche, Ablagestapel, Spielmaterial, Kartenarten
  - rule: before-the-first-spark
    digest: 90625be459f0
    heading: Before the first spark
    title:
      en: Setup and opening hand
      de: Aufbau und Starthand
    questions:
      en:
        - How do we set up a duel?
        - How much life do I start with?
        - How many cards are in my opening hand?
        - Can I mulligan a bad hand?
        - Can I redraw my starting cards a second time?
        - Where do the cards I reject at the start go?
        - Who goes first?
        - Does the second player get anything?
        - Where do the Bench and Furnace go on the table?
      de:
        - Mit wie viel Leben starte ich?
        - Wie viele Karten ziehe ich am Anfang?
        - Darf ich meine Starthand tauschen?
        - Wer fängt an?
        - Was bekommt der zweite Spieler als Ausgleich?
    words:
      en: setup, mulligan, starting life, opening hand, coin flip, redraw, going second
      de: Lebenskraft, Sanduhr, Glasur, Aufbau, Starthand, Startspieler, Lebenspunkte
  - rule: your-turn
    digest: 95ee4374bf26
    heading: Your turn
    title:
      en: Phases, Adept and Rival
      de: Phasen, Adept und Rivale
    questions:
      en:
        - What are the phases of a turn?
        - Does attacking come before or after the Work phase?
        - Who is the Adept?
        - Who do the cards mean by Rival?
        - What does holding the Hourglass mean?
      de:
        - Welche Phasen hat ein Zug?
        - Wer ist der Adept?
        - Wer ist mit Rivale gemeint?
    words:
      en: phase order, active player, turn structure, sequence
      de: Adept, Rivale, Sanduhr, Zugablauf, Phasen, aktiver Spieler
  - rule: kindling
    digest: d98eca4fb868
    heading: Kindling
    title:
      en: Readying, Essence and drawing
      de: Bereitmachen, Essenz und Nachziehen
    questions:
      en:
        - What do I do at the start of my turn?
        - When do my cards untap?
        - How much Essence do I get each turn?
        - How many cards do I draw per turn?
        - Does the first player draw on turn one?
        - Can I play a Flash during Kindling?
        - Do triggers still go off in Kindling?
        - What happens when my deck runs out?
        - Do I shuffle my discards into a new deck?
        - How much life do I lose if I can't draw?
      de:
        - Was mache ich am Anfang meines Zuges?
        - Wie viel Essenz bekomme ich pro Zug?
        - Zieht der Startspieler im ersten Zug eine Karte?
        - Darf ich beim Anfachen einen Blitz spielen?
        - Was passiert, wenn mein Deck leer ist?
    words:
      en: untap, upkeep, mana income, fatigue, deck out, start of turn
      de: Anfachen, Essenz, Ofen, Karte ziehen, enttappen, Zugbeginn, leeres Deck
  - rule: work
    digest: c2772621ad31
    heading: Work
    title:
      en: Stoking and playing cards
      de: Schüren und Karten ausspielen
    questions:
      en:
        - How many cards can I put in my Furnace per turn?
        - Can I stoke any kind of card?
        - Do I get Essence right away from a card I stoke?
        - Can I peek at my Furnace cards or use their abilities?
        - What is the maximum size of the Furnace?
        - How many cards can I play in my turn?
        - Can I play a Servant or Formula while something is in the Crucible?
        - How many cards fit on my Bench, and what if it is full?
        - Does dissolving count as being destroyed?
        - Can a Servant attack or tap the turn I play it?
        - Can an Unset Servant block?
        - Can I use an Apparatus immediately?
      de:
        - Wie oft darf ich pro Zug schüren?
        - Wie viele Karten passen in den Ofen?
        - Was mache ich, wenn meine Werkbank voll ist?
        - Zählt Auflösen als Zerstören?
        - Darf ein neuer Diener sofort angreifen oder blocken?
        - Darf ich einen Apparat sofort benutzen?
    words:
      en: summoning sickness, main phase, mana, land drop, board limit, sacrifice, creature, cast
      de: schüren, Ofen, Werkbank, auflösen, Diener, ausspielen, Einsatzverzögerung, Hauptphase
  - rule: assault
    digest: b684fca62fa4
    heading: Assault
    title:
      en: Attacking and intercepting
      de: Angreifen und Abfangen
    questions:
      en:
        - How many times can I attack in a turn?
        - Can I add more attackers after seeing the blocks?
        - Do my Servants tap when they attack?
        - Can I attack an enemy Servant directly?
        - Do I have to block?
        - Can two Servants block one attacker?
        - Can a tapped Servant block?
        - Does blocking tap my Servant?
        - Can I play a Flash after blockers are chosen?
        - Do attacker and blocker hit each other at the same time?
        - What happens when an attacker is not blocked?
        - Does damage go through if the blocker is removed?
      de:
        - Darf ich einen Diener direkt angreifen?
        - Dürfen zwei Diener einen Angreifer blocken?
        - Wird mein Diener beim Blocken getappt?
        - Darf ich nach dem Blocken noch einen Blitz spielen?
        - Wie wird der Kampfschaden verteilt?
        - Was passiert, wenn der Blocker verschwindet?
    words:
      en: combat, block, blocker, tap, double block, unblocked, defend, fight
      de: Angriff, abfangen, Stärke, Schaden, Kampf, blocken, tappen, verteidigen
  - rule: cooling
    digest: 8fda3e80bc95
    heading: Cooling
    title:
      en: Turn end and hand limit
      de: Zugende und Handlimit
    questions:
      en:
        - In what order do things happen at the end of my turn?
        - Do end-of-turn abilities come before Taint?
        - What is the hand limit?
        - When do I have to discard extra cards?
        - Can I hold more than six cards during a turn?
        - Can I use leftover Essence on my opponent's turn?
        - Can I save up Essence for my next turn?
      de:
        - Was passiert am Ende meines Zuges?
        - Wie viele Handkarten darf ich haben?
        - Wann verfällt übrige Essenz?
        - Darf ich Essenz im Zug des Gegners nutzen?
    words:
      en: hand limit, end step, cleanup, leftover mana, carry over, maximum hand size
      de: Abkühlen, abwerfen, Essenz, Zugende, Handlimit, verfallen, aufsparen
  - rule: the-crucible
    digest: 5160927f7004
    heading: The Crucible
    title:
      en: Responses and resolution order
      de: Reaktionen und Reihenfolge
    questions:
      en:
        - Does my card take effect as soon as I play it?
        - When do I pay and choose targets?
        - What can I respond to my opponent's card with?
        - Can I respond to a response?
        - Which card in the Crucible resolves first?
        - When does the Crucible start resolving?
        - Can I play something while the Crucible is boiling off?
        - Can I react to stoking?
        - Can I play a Flash on my opponent's turn?
        - Who has priority if we both want to act?
        - How many cards fit in the Crucible?
        - Do abilities count toward the Crucible's limit?
      de:
        - Wie reagiere ich auf eine Karte des Gegners?
        - Welche Karte im Tiegel wirkt zuerst?
        - Darf ich noch etwas spielen, während der Tiegel abgehandelt wird?
        - Darf ich Blitze im gegnerischen Zug spielen?
        - Wer darf zuerst reagieren?
        - Wie viele Karten passen in den Tiegel?
    words:
      en: stack, chain, respond, priority, instant, last in first out, interrupt
      de: Tiegel, Blitz, antworten, Stapel, reagieren, Kette, Priorität
  - rule: the-crucible-2
    digest: f32c5a092785
    heading: The Crucible (2)
    title:
      en: Lost targets and quenched cards
      de: Verlorene Ziele, gelöschte Karten
    questions:
      en:
        - What happens if my card's target is gone before it resolves?
        - Do I still get the rest of the effect if the target has disappeared?
        - Can I pick a new target when the old one is gone?
        - What if only one of several targets is left?
        - What does quenched mean?
        - Do I get my Essence back if my card is countered or fizzles?
      de:
        - Was passiert, wenn das Ziel meiner Karte weg ist?
        - Was gilt, wenn nur noch eines von mehreren Zielen da ist?
        - Bekomme ich die Essenz zurück, wenn meine Karte gekontert wird?
    words:
      en: fizzle, countered, invalid target, partial effect, mana back, negated
      de: Ziel, gelöscht, Essenz, Asche, verpuffen, gekontert, Erstattung
  - rule: finer-points-of-the-art
    digest: 719e86ed8157
    heading: Finer points of the Art
    title:
      en: Triggered and activated abilities
      de: Ausgelöste und aktivierte Fähigkeiten
    questions:
      en:
        - How do I tell a triggered ability from an activated one?
        - Do I have to use a triggered ability?
        - Do triggers cost anything?
        - What if something triggers while the Crucible is resolving?
        - Whose trigger goes first when several happen at once?
        - Does an ability still work if its card is killed in response?
        - We forgot a trigger, can we do it later?
        - When can I use an ability with a colon?
        - Can I pay my last Vigor as a cost?
        - What wins if a card and the rulebook disagree?
        - One card says may and another says cannot, which applies?
      de:
        - Muss ich eine ausgelöste Fähigkeit nutzen?
        - In welcher Reihenfolge wirken gleichzeitige Auslöser?
        - Wir haben einen Effekt vergessen, was nun?
        - Wann darf ich eine Fähigkeit aktivieren?
        - Darf ich mit meinem letzten Lebenspunkt bezahlen?
        - Gilt die Karte oder die Anleitung?
    words:
      en: missed trigger, mandatory, simultaneous effects, golden rule, pay life, forgot, timing
      de: ausgelöste Fähigkeit, aktivierte Fähigkeit, Doppelpunkt, Pflicht, gleichzeitig, vergessen, Widerspruch
  - rule: finer-points-of-the-art-2
    digest: 673a0b73694e
    heading: Finer points of the Art (2)
    title:
      en: Damage, healing and Glaze
      de: Schaden, Heilung und Glasur
    questions:
      en:
        - Do Servants heal at the end of the turn?
        - When does a Servant die?
        - Does a wounded Servant hit for less?
        - Can I damage an Apparatus?
        - Can I heal above my starting life?
        - Does a card keep its wounds and counters when it leaves the Bench?
        - Whose hand or discard pile does a stolen Servant go to?
        - How much damage does a Glaze block?
        - Can I save my Glaze for a bigger hit?
        - Can I have two Glazes at once?
        - Which attacker does my Glaze stop when several hit me?
        - Do I double damage before or after adding bonuses?
      de:
        - Bleiben Wunden auf Dienern liegen?
        - Wann stirbt ein Diener?
        - Kann ich über mein Startleben hinaus heilen?
        - Wie viel Schaden verhindert eine Glasur?
        - Darf ich mehrere Glasuren haben?
        - Wird Schaden vor oder nach dem Bonus verdoppelt?
    words:
      en: shield, toughness, hit points, maximum life, die, persistent damage, prevent, armor
      de: Schaden, Wunden, Glasur, Heilung, Körper, Schild, Lebenspunkte, sterben
  - rule: finer-points-of-the-art-3
    digest: 7ae08509e000
    heading: Finer points of the Art (3)
    title:
      en: Taint and losing Vigor
      de: Verderbnis und Lebensverlust
    questions:
      en:
        - How does Taint work?
        - When does poison hurt me, and how much?
        - How many Taint counters come off each turn?
        - Can a Servant get Taint?
        - Does Glaze protect me from Taint?
        - Does losing or paying life count as damage?
        - Can Glaze stop a Vigor cost?
        - Do damage triggers fire if the hit was cancelled?
      de:
        - Wie funktioniert Verderbnis?
        - Können Diener vergiftet werden?
        - Schützt Glasur vor Gift?
        - Zählt Lebensverlust als Schaden?
    words:
      en: poison, damage over time, life loss, prevented damage, shield, wear off
      de: Verderbnis, Lebenskraft, Glasur, Gift, Lebensverlust, verhinderter Schaden
  - rule: a-word-from-the-master-s-notebook
    digest: 1bd803880cb6
    heading: A word from the master's notebook
    no_rule: 'yes'
  - rule: volatile
    digest: 3b14a3b74672
    heading: Volatile
    title:
      en: The Volatile keyword
      de: Das Schlüsselwort Flüchtig
    questions:
      en:
        - What does Volatile mean?
        - Can a Volatile Servant attack the turn I play it?
        - Do I lose a Volatile Servant after it attacks?
        - Does a Volatile Servant stay if it doesn't attack or only blocks?
        - Is a Volatile Servant also dissolved if it attacks on a later turn?
      de:
        - Was bedeutet Flüchtig?
        - Darf ein flüchtiger Diener sofort angreifen?
        - Bleibt ein flüchtiger Diener, wenn er nicht angreift?
    words:
      en: haste, charge, rush, sacrifice, summoning sickness
      de: flüchtig, auflösen, Abkühlen, Eile, sofort angreifen, opfern
  - rule: vaporous
    digest: c88920dd8fcf
    heading: Vaporous
    title:
      en: Vaporous, Caustic, Sealed and Transmute
      de: Dampfförmig, Ätzend, Versiegelt, Transmutieren
    questions:
      en:
        - Who can block a Vaporous Servant?
        - Can a Vaporous Servant block normal attackers?
        - What does Caustic do?
        - Does extra damage from a Caustic attacker hit the player?
        - Does Caustic work when blocking?
        - What does Sealed mean?
        - Can I target my own Sealed card?
        - Do effects that hit everything affect Sealed cards?
        - How does Transmute work?
        - Do I get Essence back if the Transmuted Servant cost more?
        - Can I sacrifice two Servants for Transmute?
      de:
        - Wer kann dampfförmige Diener blocken?
        - Was bedeutet Ätzend?
        - Darf ich meine eigene versiegelte Karte als Ziel wählen?
        - Treffen Flächeneffekte versiegelte Karten?
        - Wie funktioniert Transmutieren?
        - Darf ich zum Transmutieren zwei Diener opfern?
    words:
      en: flying, trample, shroud, untargetable, sacrifice, discount, keywords, excess damage
      de: dampfförmig, ätzend, versiegelt, transmutieren, fliegend, Trampelschaden, opfern, Schlüsselwörter
  - rule: ending-the-feud
    digest: 028e56c757f4
    heading: Ending the feud
    title:
      en: Winning, matches and deck building
      de: Sieg, Match und Deckbau
    questions:
      en:
        - How do I win a duel?
        - Can a pending heal save me at zero life?
        - What if we both hit 0 at the same time?
        - Can a duel end in a tie?
        - How many wins do I need for a match?
        - Who starts the next duel?
        - How many cards can I swap between games?
        - How many cards must my own deck have?
        - How many copies of a card can I include?
        - Can I combine Sun and Moon cards in one deck?
      de:
        - Wann habe ich verloren?
        - Was passiert, wenn beide gleichzeitig auf 0 fallen?
        - Wer beginnt das nächste Duell?
        - Wie viele Karten muss mein Deck haben?
        - Wie oft darf eine Karte im Deck sein?
    words:
      en: best of three, sideboard, deck building, tiebreaker, double knockout, zero life, copies
      de: Duell, Lebenskraft, unentschieden, Spielende, Deckbau, gewinnen, Gleichstand
  - rule: practising-alone
    digest: c25810c1bd29
    heading: Practising alone
    title:
      en: Solo against the Master's Shade
      de: Solo gegen den Schatten
    questions:
      en:
        - Can I play solo?
        - How much life does the Shade have?
        - Which deck does the Shade use?
        - Does the Shade hold cards or pay for them?
        - How many cards does the Shade play per turn?
        - When does the Shade start playing two cards?
        - Which of the Shade's Servants attack?
        - Does the Shade ever block?
        - What does the Shade target?
        - What if the Shade flips a card it can't use?
      de:
        - Wie spiele ich allein?
        - Wie viel Leben hat der Schatten?
        - Wie viele Karten spielt der Schatten pro Zug?
        - Blockt der Schatten?
        - Welches Ziel wählt der Schatten?
    words:
      en: solo, single player, bot, automa, AI opponent, solitaire
      de: Schatten des Meisters, allein üben, Solospiel, Automa, Einzelspieler
  - rule: the-master-s-index
    digest: fd68f7c85303
    heading: The master's index
    title:
      en: Porter, Newt and Ghost
      de: Träger, Molch und Geist
    questions:
      en:
        - What do the two numbers on a Servant mean?
        - What is the number in brackets in the card list?
        - What does Clay Porter do when it blocks?
        - What are Clay Porter's cost and stats?
        - How strong is Ember Newt and what does it cost?
        - Is Ember Newt Volatile?
        - What are Bottled Ghost's cost and stats?
        - What happens when Bottled Ghost hits a player?
        - Who picks the card discarded to Bottled Ghost?
        - Does Bottled Ghost cause a discard when it hurts a Servant?
      de:
        - Was bedeuten die Zahlen bei den Dienern?
        - Was macht der Lehmträger beim Blocken?
        - Was kann der Glutmolch?
        - Wer wählt die Karte, die beim Flaschengeist abgeworfen wird?
    words:
      en: stats, attack and health, card list, creatures, power and toughness, lifegain
      de: Lehmträger, Glutmolch, Flaschengeist, Stärke, Körper, Kosten, Kartenwerte
  - rule: the-master-s-index-2
    digest: '584700030399'
    heading: The master's index (2)
    title:
      en: More Servants, Apparatus and Formulas
      de: Weitere Diener, Apparate und Formeln
    questions:
      en:
        - What are Green Lion's stats and abilities?
        - Can Lead Sentinel attack?
        - What happens when Swollen Toad dies?
        - How do I get Essence from Bellows Imp?
        - Does Burning Lens boost Servants and Flashes too?
        - Does Burning Lens add damage to every Servant a Formula hits?
        - What do I pay to draw with Bleeding Bowl?
        - When does Ash Sieve let me draw?
        - Can Aqua Fortis hit a player, and how hard?
        - Does Sulphur Cloud hurt my own Servants?
        - Can a Servant stolen with Love Philtre attack right away?
        - How much does Panacea heal, and does it cure Taint?
      de:
        - Was kann der Grüne Löwe?
        - Was passiert, wenn die Kröte stirbt?
        - Wofür gilt der Bonus des Brennglases?
        - Trifft die Schwefelwolke auch meine Diener?
        - Darf ein mit dem Liebestrank gestohlener Diener sofort angreifen?
        - Was heilt das Allheilmittel?
    words:
      en: card list, mind control, steal, board wipe, direct damage, cure poison, artifacts, spells
      de: Grüner Löwe, Bleiwächter, Kröte, Brennglas, Scheidewasser, Schwefelwolke, Liebestrank, Allheilmittel
  - rule: the-master-s-index-3
    digest: d06af3a09060
    heading: The master's index (3)
    title:
      en: The Flash cards
      de: Die Blitzkarten
    questions:
      en:
        - How can I counter my opponent's card?
        - Can Cold Water stop an ability?
        - Can Cold Water cancel another Flash?
        - What does Amber Coat do?
        - Can I use Amber Coat on myself?
        - What does Distil do?
        - Can I Distil my own Servant?
        - Who draws the card from Distil?
        - What does Red Tincture double?
        - Does Red Tincture last for more than one hit or turn?
        - How much does each Flash cost?
      de:
        - Was macht Kaltes Wasser?
        - Kann ich mit Kaltem Wasser eine Fähigkeit kontern?
        - Darf ich den Bernsteinmantel auf mich selbst spielen?
        - Darf ich meinen eigenen Diener destillieren?
        - Was verdoppelt die Rote Tinktur?
    words:
      en: counterspell, bounce, shield, instants, combat trick, negate
      de: Kaltes Wasser, Bernsteinmantel, Destillieren, Rote Tinktur, Blitz, kontern, verdoppeln
