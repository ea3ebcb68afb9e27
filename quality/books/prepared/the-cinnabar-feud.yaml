# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    heading: Overview
    digest: 0eacd0e67bd3
    no_rule: 'yes'
  - rule: inside-the-box
    heading: Inside the box
    digest: 95900104b86d
    title:
      en: Components and kinds of card
      de: Spielmaterial und Kartenarten
    questions:
      en: |
        What comes in the box, and how many cards are in each deck? [1]
        What are the four kinds of card? [2]
        What does an Apparatus do? [4]
        Where do Formulas and Flashes go after use? [5]
        Can I look through my opponent's discard pile, the Ashes? [5]
      de: |
        Was ist in der Schachtel? [1]
        Welche Kartenarten gibt es? [2]
        Wohin kommen Formeln und Blitze nach dem Ausspielen? [5]
        Darf ich den Ablagestapel des Gegners durchsehen? [5]
    words:
      en: components, contents, deck size, card types, graveyard, creatures, spells, tokens
      de: Spielmaterial, Kartenarten, Diener, Apparat, Asche, Ablagestapel, Inhalt
  - rule: before-the-first-spark
    heading: Before the first spark
    digest: 90625be459f0
    title:
      en: Setup, opening hand, starting player
      de: Aufbau, Starthand und Startspieler
    questions:
      en: |
        How much life do I start with? [1]
        How many cards do I start with? [1]
        Can I redraw a bad opening hand? [2]
        Can I mulligan twice? [2]
        Who goes first? [3]
        Does the second player get anything to make up for it? [4]
        What is my starting Vigor? [1]
        How do I set up the game? [1]
        Can I replace only some of my starting cards? [2]
        Where do the cards I mulligan go? [2]
        Do I draw fewer cards after a mulligan? [2]
        Who takes the Hourglass at the start? [3]
        Who begins with a Glaze counter? [4]
        How do I lay out my play area? [5]
        Where are the Bench and the Furnace? [5]
        My first five cards are all too expensive, can I keep two of them and swap the other three? [2]
        I exchanged my starting cards and the new ones are even worse, may I try one more time? [2]
        My friend won the toss and starts, which seems unfair, do I get some bonus for going second? [4]
      de: |
        Mit wie viel Leben starte ich? [1]
        Wie viele Karten ziehe ich am Anfang? [1]
        Darf ich meine Starthand tauschen? [2]
        Wer fängt an? [3]
        Bekommt der zweite Spieler einen Ausgleich? [4]
    words:
      en: setup, mulligan, starting life, opening hand, first player, coin flip, health, deck
      de: Aufbau, Lebenskraft, Sanduhr, Glasur, Starthand, Mulligan, Startspieler, Lebenspunkte
  - rule: your-turn
    heading: Your turn
    digest: 95ee4374bf26
    title:
      en: Phase order, Adept and Rival
      de: Phasenfolge, Adept und Rivale
    questions:
      en: |
        What are the phases of a turn? [1]
        Do I play cards before or after attacking? [1]
        Is there a second main phase after combat? [1]
        Who is the Adept? [2]
        Who does Rival mean on a card? [2]
        In which order do Kindling, Work, Assault and Cooling come? [1]
        How many phases does a turn have? [1]
        Which phase ends the turn? [1]
        What does holding the Hourglass mean? [2]
        What is the active player called? [2]
        I attacked first and now want to go back to my Work phase, can I do the phases in any order? [1]
        A card talks about the Adept and we can't agree which of us that is right now, how do we tell? [2]
        It is my opponent's turn and a card affects the Rival, does that mean me at the moment? [2]
      de: |
        Welche Phasen hat ein Zug? [1]
        Darf ich die Reihenfolge der Phasen ändern? [1]
        Wer ist der Adept? [2]
        Wer ist mit Rivale gemeint? [2]
    words:
      en: turn order, phases, turn structure, sequence, active player, opponent
      de: Zugablauf, Phasen, Adept, Rivale, Sanduhr, aktiver Spieler, Reihenfolge
  - rule: kindling
    heading: Kindling
    digest: d98eca4fb868
    title:
      en: Readying, Essence income and drawing
      de: Bereitmachen, Essenz und Nachziehen
    questions:
      en: |
        What do I do at the start of my turn? [1]
        How much mana do I get each turn? [1]
        Does the first player draw on turn one? [2]
        Can I play an instant at the start of a turn? [3]
        What happens when my deck runs out? [4]
        Do I reshuffle my discard pile? [4]
        Do I lose right away if I can't draw? [4]
        When do I ready my spent cards? [1]
        When do my cards untap? [1]
        How much Essence does the Furnace give in Kindling? [1]
        How many cards do I draw per turn? [1]
        Who skips the first draw? [2]
        Can Flashes be played during Kindling? [3]
        Do triggered abilities happen during Kindling? [3]
        How much Vigor do I lose for drawing from an empty formulary? [4]
        I am going first and already have my five cards, do I draw a sixth at the start of my turn? [2]
        My deck is empty and an effect tells me to draw three cards, how much life does that cost me? [4]
        My opponent is just straightening his cards and drawing, can I hit him with a Flash right now? [3]
        I have four face-down cards in my back row as my turn begins, how many drops do I take? [1]
      de: |
        Was mache ich zu Beginn meines Zuges? [1]
        Wie viel Essenz bekomme ich pro Zug? [1]
        Zieht der Startspieler im ersten Zug eine Karte? [2]
        Darf ich beim Anfachen Blitze spielen? [3]
        Was passiert, wenn mein Deck leer ist? [4]
    words:
      en: untap, upkeep, mana, income, deck out, fatigue, start of turn, instant
      de: Anfachen, Essenz, Ofen, Karte ziehen, enttappen, Zugbeginn, leeres Deck, Mana
  - rule: work
    heading: Work
    digest: c2772621ad31
    title:
      en: Stoking and playing cards
      de: Schüren und Karten ausspielen
    questions:
      en: |
        How many cards can I put in my Furnace per turn? [1]
        Can I look at my face-down Furnace cards? [2]
        How many cards can I play in a turn? [4]
        How many creatures can I have in play? [5]
        What happens if my Bench is full? [6]
        Can a Servant attack the turn I play it? [9]
        Can a newly played Servant block? [9]
        Can I use an Apparatus right away? [10]
        Which cards can I stoke? [1]
        Does stoking give Essence immediately? [1]
        Does a stoked card keep its abilities? [2]
        What is the maximum size of the Furnace? [3]
        Must the Crucible be empty to play a Servant or Formula? [4]
        Does Apparatus take up a Bench place? [5]
        Can I dissolve a card to make room? [6]
        Where does a dissolved card go? [7]
        Does dissolving count as being destroyed? [7]
        How long does a Servant stay Unset? [8]
        What does Unset mean? [9]
        Can an Unset Servant use its abilities? [9]
        I just put a card face down as a resource, do I get a drop for it now or only next turn? [1]
        I have three creatures and two devices out and want to play another creature, can I get rid of one? [6]
        I removed my own Servant to make space and it has an effect when destroyed, does that trigger? [7]
        I played a creature last turn and now my opponent attacks, is it already allowed to block? [9]
        I already have seven cards in my Furnace and need more mana, can I add an eighth? [3]
      de: |
        Wie oft darf ich pro Zug eine Karte in den Ofen legen? [1]
        Darf ich meine Ofenkarten ansehen? [2]
        Wie viele Karten passen auf die Werkbank? [5]
        Gilt Auflösen als Zerstören? [7]
        Darf ein Diener sofort angreifen? [9]
        Kann ich einen Apparat sofort benutzen? [10]
    words:
      en: main phase, summoning sickness, mana, resource, board limit, sacrifice, creature, block
      de: schüren, Ofen, Werkbank, Diener, Apparat, auflösen, Einsatzverzögerung, Hauptphase
  - rule: assault
    heading: Assault
    digest: b684fca62fa4
    title:
      en: Attacking, intercepting and combat damage
      de: Angreifen, Abfangen und Kampfschaden
    questions:
      en: |
        Can I attack my opponent's creatures directly? [3]
        Can I attack more than once per turn? [1]
        Can two Servants block one attacker? [4]
        Can a tapped Servant block? [4]
        Does blocking tap my Servant? [5]
        Can I play a Flash after blockers are declared? [6]
        What happens if the blocker is removed before damage? [9]
        Does excess damage go through to the player when my attacker is blocked? [7]
        How many Assaults do I get? [1]
        Must I declare all attackers together? [2]
        Does attacking spend a Servant? [2]
        Who is the target of an attack? [3]
        Who assigns interceptors? [4]
        Do I have to intercept? [4]
        When is the last chance for Flashes before damage? [6]
        How does Potency work in combat? [7]
        Is combat damage simultaneous? [7]
        What does an unblocked attacker do? [8]
        Does an attacker stay intercepted? [9]
        I attacked with one creature, saw that he didn't block, and now want to send in another, can I? [2]
        A huge creature is attacking me and I have two small ones standing ready, can they gang up on it? [4]
        I killed the blocker with a Flash before damage, does my attacker now hit the other player? [9]
        My attacker deals enough to kill the blocker, does the blocker still get to hit back? [7]
      de: |
        Kann ich gegnerische Diener direkt angreifen? [3]
        Dürfen zwei Diener einen Angreifer blocken? [4]
        Wird ein Diener durch Blocken erschöpft? [5]
        Wie wird Kampfschaden verteilt? [7]
        Was passiert, wenn der Blocker vor dem Schaden verschwindet? [9]
    words:
      en: combat, block, blocker, tap, double block, unblocked, trample, creature
      de: Angriff, abfangen, Diener, Schaden, blocken, Kampf, tappen, ungeblockt
  - rule: cooling
    heading: Cooling
    digest: 8fda3e80bc95
    title:
      en: Turn end, hand limit, leftover Essence
      de: Zugende, Handlimit und übrige Essenz
    questions:
      en: |
        What is the hand limit? [1]
        What happens at the end of my turn? [1]
        When does Taint hurt me? [1]
        Can I hold more than six cards during my turn? [2]
        Can I use leftover mana on my opponent's turn? [3]
        Can I save Essence for my next turn? [3]
        In which order are the Cooling steps resolved? [1]
        Do Cooling abilities come before Taint? [1]
        When do I discard down to six? [1]
        When do I pass the Hourglass? [1]
        Does the hand limit apply outside Cooling? [2]
        When does unused Essence evaporate? [3]
        Do I lose my Essence at the end of my turn? [3]
        I drew up to eight cards during my opponent's turn, do I have to throw some away immediately? [2]
        I have three drops left when my turn ends, can I keep them to pay for a Flash when he attacks? [3]
        I have an end-of-turn healing effect and enough Taint to kill me, which of them happens first? [1]
      de: |
        Wie viele Handkarten darf ich haben? [1]
        Was passiert am Ende meines Zuges? [1]
        Wann wirkt die Verunreinigung? [1]
        Kann ich übrige Essenz im Zug des Gegners nutzen? [3]
        Wann verfällt Essenz? [3]
    words:
      en: end of turn, hand limit, cleanup, leftover mana, carry over, poison, maximum hand size
      de: Abkühlen, Essenz, abwerfen, Sanduhr, Zugende, Handlimit, verfallen, Gift
  - rule: the-crucible
    heading: The Crucible
    digest: 5160927f7004
    title:
      en: Playing cards and responding
      de: Karten spielen und reagieren
    questions:
      en: |
        Can I respond to my opponent's card before it takes effect? [3]
        Which card happens first when several are played in a row? [4]
        Can I play an instant on my opponent's turn? [6]
        Can I add a card once the stack has started resolving? [4]
        How many cards can be on the stack? [8]
        Who goes first if we both want to play something? [7]
        When do I have to choose my targets? [2]
        Can I counter a counter? [3]
        Does a card take effect immediately? [1]
        What are the steps for playing a card? [2]
        When do I pay a card's cost? [2]
        What can I answer a card with? [3]
        When does the Crucible boil off? [4]
        What happens when both players pass? [4]
        Can Stoking be answered? [5]
        Does Stoking go into the Crucible? [5]
        When may Flashes be played? [6]
        Does the Adept have priority? [7]
        Can a fifth card go into the Crucible? [8]
        Do abilities count toward the Crucible limit? [8]
        We both passed and the top card resolved, now I want to slip in another Flash before the next, can I? [4]
        Four cards are piled up in the middle and I want to use my creature's ability, is there still room? [8]
        My opponent stoked and I wanted to react with a Flash, he says I cannot, is he right? [5]
        We both slapped down a card at the very same time, whose card counts as played first? [7]
      de: |
        Kann ich auf eine Karte des Gegners reagieren? [3]
        In welcher Reihenfolge wird der Tiegel abgehandelt? [4]
        Darf ich Blitzkarten im Zug des Gegners spielen? [6]
        Wie viele Karten passen in den Tiegel? [8]
        Wer darf zuerst, wenn beide handeln wollen? [7]
        Kann man auf das Schüren antworten? [5]
    words:
      en: stack, chain, priority, respond, interrupt, last in first out, reaction, resolve order
      de: Tiegel, Blitz, Schüren, antworten, Stapel, Kette, reagieren, Priorität
  - rule: the-crucible-2
    heading: The Crucible (2)
    digest: f32c5a092785
    title:
      en: Lost targets and quenched cards
      de: Verlorene Ziele und gelöschte Karten
    questions:
      en: |
        What happens if my spell's target is gone before it resolves? [1]
        Do I get my mana back if my card is countered? [4]
        Does the rest of the card still happen if the target died? [1]
        What if only one of two targets is left? [2]
        Can I pick a new target when the old one disappears? [1]
        Does a countered card do anything at all? [3]
        Where does a card go when all its targets have gone? [1]
        Do untargeted parts work without any target left? [1]
        Can a card resolve partially? [2]
        How many targets must remain for a card to work? [2]
        What happens to a quenched card's effect? [3]
        Is Essence refunded for a quenched card? [4]
        Is the cost returned when a card fizzles? [4]
        My card deals damage to a creature and draws me a card, but he pulled the creature back, do I still draw? [1]
        I aimed at two Servants and one left play in response, does the other still get hit? [2]
        I paid five Essence for a big spell and it got cancelled, is all of that just lost? [4]
      de: |
        Was passiert, wenn das Ziel meiner Karte nicht mehr da ist? [1]
        Wirkt die Karte, wenn nur noch ein Ziel übrig ist? [2]
        Hat eine neutralisierte Karte noch einen Effekt? [3]
        Bekomme ich die Essenz zurück, wenn meine Karte verpufft? [4]
    words:
      en: fizzle, countered, cancelled, negated, invalid target, mana back, partial resolution
      de: Ziel, Asche, gelöscht, Essenz, verpuffen, gekontert, Kosten zurück
  - rule: finer-points-of-the-art
    heading: Finer points of the Art
    digest: 719e86ed8157
    title:
      en: Triggered and activated abilities, conflicts
      de: Ausgelöste und aktivierte Fähigkeiten, Widersprüche
    questions:
      en: |
        Do I have to use a triggered ability? [2]
        What order do effects happen in when they trigger at the same time? [4]
        Does an ability still happen if I kill the creature in response? [5]
        What if we forgot a trigger? [6]
        Can I use an activated ability on my opponent's turn? [7]
        Can I pay my last life point as a cost? [8]
        The card says something different from the rulebook, which wins? [9]
        One card says I can and another says I can't, which wins? [9]
        How do I recognise a triggered ability? [1]
        What do "when" and "at" mean on a card? [1]
        Do triggered abilities cost anything? [2]
        Is a trigger with "may" optional? [2]
        What happens to an ability triggered while the Crucible is boiling off? [3]
        Whose triggers resolve first, the Adept's or the Rival's? [4]
        Does an ability resolve after its source leaves the Bench? [5]
        Until when can an overlooked trigger be made up? [6]
        What does the colon on a card mean? [7]
        How do I pay for an activated ability? [7]
        How much Vigor must I have left after paying a cost? [8]
        Does "cannot" beat "may"? [9]
        I noticed only in my opponent's turn that my card should have triggered last turn, can I still do it? [6]
        I have exactly two life left and an ability costs two life, am I allowed to use it? [8]
        Both our creatures have an effect that goes off at the same moment on my turn, whose happens first? [4]
        A creature died halfway through resolving the pile and its death effect triggered, does that jump the queue? [3]
      de: |
        Muss ich eine ausgelöste Fähigkeit ausführen? [2]
        In welcher Reihenfolge wirken gleichzeitige Auslöser? [4]
        Was passiert, wenn wir einen Effekt vergessen haben? [6]
        Wann darf ich aktivierte Fähigkeiten nutzen? [7]
        Darf ich meinen letzten Lebenspunkt als Kosten zahlen? [8]
        Was gilt, wenn eine Karte der Regel widerspricht? [9]
    words:
      en: missed trigger, simultaneous effects, mandatory, golden rule, pay life, stack, timing, forgot
      de: ausgelöste Fähigkeit, aktivierte Fähigkeit, Doppelpunkt, Lebenskraft, gleichzeitig, vergessen, Pflicht,
        Vorrang
  - rule: finer-points-of-the-art-2
    heading: Finer points of the Art (2)
    digest: 673a0b73694e
    title:
      en: Damage, wounds, healing and Glaze
      de: Schaden, Wunden, Heilung und Glasur
    questions:
      en: |
        Do creatures heal at the end of the turn? [2]
        Does a wounded creature hit for less? [3]
        Can I heal above my starting life? [5]
        Can I damage an artifact? [4]
        Can I save my shield for a bigger hit? [7]
        Can I stack two shields? [8]
        Whose discard pile does a stolen creature go to? [6]
        Do I add bonus damage before or after doubling? [10]
        What does damage do to an alchemist? [1]
        When is a Servant destroyed? [2]
        Do wound chips stay between turns? [2]
        Do wounds lower Potency? [3]
        Does Apparatus have a Body? [4]
        Is there a maximum Vigor? [5]
        Does a card keep its counters when it leaves the Bench? [6]
        How much damage does a Glaze cancel? [7]
        Is Glaze removed after one hit? [7]
        How many Glaze counters can one Servant or alchemist wear? [8]
        Which attacker does Glaze stop when several hit together? [9]
        In what order do damage modifiers apply? [10]
        My damaged creature was sent back to my hand and I played it again, does it still have its wounds? [6]
        Three creatures attack me at once and I have one Glaze, does it block them all or do I choose? [9]
        He pinged me for just one damage to knock off my shield, can I take the hit and keep it? [7]
        I am one below my starting life and play a card that heals four, where do I end up? [5]
      de: |
        Bleibt Schaden auf Dienern über den Zug hinaus liegen? [2]
        Kann ich über meine Startlebenspunkte heilen? [5]
        Wie viel Schaden verhindert eine Glasur? [7]
        Kann man mehrere Glasuren haben? [8]
        Wohin kommt ein übernommener Diener, wenn er stirbt? [6]
        Wird Schaden erst erhöht oder erst verdoppelt? [10]
    words:
      en: shield, hit points, toughness, max health, overheal, creature dies, persistent damage, artifact
      de: Schaden, Wunden, Glasur, Diener, Heilung, Schild, Lebenspunkte, verdoppeln
  - rule: finer-points-of-the-art-3
    heading: Finer points of the Art (3)
    digest: 7ae08509e000
    title:
      en: Taint, and Vigor loss versus damage
      de: Makel, Lebensverlust und Schaden
    questions:
      en: |
        How does poison work? [2]
        Does my shield block poison? [4]
        Can I poison a creature? [3]
        Does losing life count as damage? [4]
        Does poison wear off by itself? [2]
        Does blocked damage still trigger on-damage effects? [5]
        When do I lose Vigor from Taint? [2]
        How much Vigor does each Taint counter cost? [2]
        How many Taint counters are removed at Cooling? [2]
        Does Taint hurt me on my opponent's turn too? [2]
        Who can be Tainted? [3]
        Does Glaze stop paying or losing Vigor? [4]
        Does paying Vigor trigger abilities that look for damage? [4]
        Does cancelled damage count as dealt? [5]
        I have three poison counters at the end of my turn, do I remove one before or after losing life? [2]
        I have a Glaze and two Taint, can the Glaze soak up the life I would lose? [4]
        My creature has an effect when it deals damage but his shield absorbed the hit, do I still get it? [5]
      de: |
        Wie funktioniert Gift? [2]
        Wann werden Makel-Marker entfernt? [2]
        Können Diener vergiftet werden? [3]
        Schützt Glasur vor Lebensverlust durch Gift? [4]
        Gilt verhinderter Schaden als zugefügt? [5]
    words:
      en: poison, damage over time, life loss, shield, prevented damage, tick, wear off
      de: Makel, Abkühlung, Lebenskraft, Glasur, Gift, Lebensverlust, verhinderter Schaden
  - rule: a-word-from-the-master-s-notebook
    heading: A word from the master's notebook
    digest: 1bd803880cb6
    no_rule: 'yes'
  - rule: volatile
    heading: Volatile
    digest: 3b14a3b74672
    title:
      en: Attacking with Volatile Servants
      de: Angriff mit flüchtigen Dienern
    questions:
      en: |
        What does Volatile mean? [1]
        Can a Volatile creature attack the turn I play it? [1]
        Does a Volatile creature die if it doesn't attack? [1]
        Do I lose my Volatile creature after it attacks? [1]
        Is a Volatile creature still lost if it attacks on a later turn? [1]
        May a Volatile Servant attack while Unset? [1]
        Does Volatile ignore summoning sickness? [1]
        When is a Volatile Servant dissolved? [1]
        Does a Volatile Servant stay until Cooling after attacking? [1]
        What is the drawback of Volatile? [1]
        I played a Volatile creature and held it back this turn, does it still go away at the end? [1]
        My Volatile Servant waited two turns and then attacked, my opponent says it dissolves anyway, is that right? [1]
        My Volatile creature attacked and survived without a scratch, can I keep it for next turn? [1]
      de: |
        Was bedeutet Flüchtig? [1]
        Darf ein flüchtiger Diener sofort angreifen? [1]
        Wann wird ein flüchtiger Diener aufgelöst? [1]
        Bleibt ein flüchtiger Diener im Spiel, wenn er nicht angreift? [1]
    words:
      en: haste, charge, rush, summoning sickness, sacrifice, end of turn, creature
      de: flüchtig, Diener, aufgelöst, Abkühlung, Eile, sofort angreifen, Einsatzverzögerung
  - rule: vaporous
    heading: Vaporous
    digest: c88920dd8fcf
    title:
      en: Vaporous, Caustic, Sealed, Transmute
      de: Vaporous, Caustic, Sealed und Transmute
    questions:
      en: |
        Can a normal creature block a Vaporous one? [1]
        Can my Vaporous creature block ordinary attackers? [2]
        Does leftover damage from a Caustic attacker hit the player? [3]
        Can I use my own spells on my Sealed card? [4]
        Do effects that hit everything affect Sealed cards? [5]
        How does Transmute work? [6]
        Can I sacrifice two creatures for Transmute? [7]
        What does Vaporous mean? [1]
        Who can intercept a Vaporous Servant? [1]
        What does Caustic do? [3]
        How much Caustic damage goes to the Rival? [3]
        What does Sealed mean? [4]
        Can my opponent target a Sealed card? [4]
        How big is the Transmute discount? [6]
        Can I dissolve an enemy Servant for Transmute? [6]
        Do I get change from Transmute? [7]
        My Caustic attacker deals 6 and was blocked by a creature that dies to 2, where do the other 4 go? [3]
        My friend played a card that damages each creature, and mine is Sealed, does it still get hurt? [5]
        I gave up a creature costing 5 to Transmute a card costing 3, do I get the difference back? [7]
        I am attacked by a Vaporous ghost and only have ordinary creatures out, is there any way they can block? [1]
      de: |
        Wer kann einen Diener mit Vaporous blocken? [1]
        Geht überschüssiger Schaden bei Caustic an den Gegner? [3]
        Darf ich meine eigene versiegelte Karte als Ziel wählen? [4]
        Treffen Flächeneffekte versiegelte Karten? [5]
        Wie funktioniert Transmute? [6]
    words:
      en: flying, block, trample, excess damage, shroud, untargetable, sacrifice, discount
      de: dampfförmig, ätzend, versiegelt, umwandeln, abfangen, fliegend, Trampelschaden, opfern
  - rule: ending-the-feud
    heading: Ending the feud
    digest: 028e56c757f4
    title:
      en: Losing, ties, matches and deck building
      de: Niederlage, Gleichstand, Match und Deckbau
    questions:
      en: |
        How do I win the game? [1]
        Can I heal after dropping to zero life? [1]
        What happens if we both die at the same time? [2]
        Who goes first in the next game? [4]
        Can I change my deck between games? [4]
        How many cards must my own deck have? [5]
        How many copies of a card can I include? [5]
        Can I mix cards from both decks? [6]
        What happens when my Vigor reaches 0? [1]
        Does healing waiting in the Crucible save me? [1]
        What is the tiebreaker? [2]
        Can a duel end in a draw? [2]
        How many duels win a match? [3]
        Is a match best of three? [3]
        How many cards may I exchange with the spares? [4]
        Can a home-made formulary have more than 30 cards? [5]
        Can Sun and Moon cards go in one formulary? [6]
        I played a heal, my opponent responded with damage that took me to zero first, do I still survive? [1]
        One effect took both of us to zero life and we have equally many Furnace cards, who has won? [2]
        I lost the first game and my friend wants to flip a coin for who starts the second, do I not choose? [4]
        I am building my own deck and want three copies of my favourite spell in it, is that legal? [5]
      de: |
        Wann habe ich verloren? [1]
        Was passiert, wenn beide gleichzeitig sterben? [2]
        Wer beginnt das nächste Duell? [4]
        Wie viele Karten muss ein eigenes Deck haben? [5]
        Wie oft darf dieselbe Karte im Deck sein? [5]
    words:
      en: zero life, tiebreaker, best of three, sideboard, deck building, deck size, copies, game end
      de: Lebenskraft, Duell, Unentschieden, Spielende, Lebenspunkte, Deckbau, Deckgröße, Gleichstand
  - rule: practising-alone
    heading: Practising alone
    digest: c25810c1bd29
    title:
      en: Solo against the Master's Shade
      de: Solospiel gegen den Schatten
    questions:
      en: |
        Can I play solo? [1]
        How much life does the solo opponent have? [1]
        Does the Shade pay for its cards? [2]
        How many cards does the solo bot play each turn? [3]
        Does the Shade block my attacks? [4]
        Who does the Shade target with its spells? [5]
        What if the Shade flips a card it cannot use? [5]
        Which deck does the Master's Shade use? [1]
        What is the Shade's starting Vigor? [1]
        Does the Shade have a hand? [2]
        When does the Shade start playing two cards? [3]
        Which of the Shade's Servants attack? [3]
        Does the Shade ever intercept? [4]
        What does the Shade target if I have no Servants? [5]
        When does the Shade get a Glaze? [5]
        Playing alone, the bot flipped a six-cost creature on its very first turn, does it really get it for free? [2]
        In my solo game the Shade revealed a damage spell and I have three creatures out, which one gets hit? [5]
        The Shade's little creature would obviously die if it attacked into my big one, does it attack anyway? [3]
      de: |
        Kann ich allein spielen? [1]
        Wie viele Lebenspunkte hat der Schatten im Solospiel? [1]
        Wie viele Karten spielt der Schatten pro Zug? [3]
        Blockt der Schatten? [4]
        Welches Ziel wählt der Schatten? [5]
    words:
      en: solo mode, single player, solitaire, bot, automa, AI opponent, block
      de: Schatten des Meisters, allein üben, Solospiel, Solomodus, Automa, Einzelspieler
  - rule: the-master-s-index
    heading: The master's index
    digest: fd68f7c85303
    title:
      en: Clay Porter, Ember Newt, Bottled Ghost
      de: Clay Porter, Ember Newt, Bottled Ghost
    questions:
      en: |
        What do the two numbers on a creature mean? [2]
        Do I gain life when Clay Porter blocks? [4]
        Does Clay Porter heal me when it attacks? [4]
        Who picks the card discarded for Bottled Ghost? [10]
        Does Bottled Ghost cause a discard when it only damages a creature? [10]
        What ability does Ember Newt have? [6]
        What is the number in brackets in the card index? [1]
        Which number is Potency and which is Body? [2]
        What are Clay Porter's cost and stats? [3]
        How much Vigor does Clay Porter heal? [4]
        What are Ember Newt's cost and stats? [5]
        Is Ember Newt Volatile? [6]
        What are Bottled Ghost's cost and stats? [8]
        Is Bottled Ghost Vaporous? [9]
        What happens when Bottled Ghost damages an alchemist? [10]
        Bottled Ghost hit me for two damage, do I have to throw away one card or two cards? [10]
        My opponent's Bottled Ghost got through and he wants to pull a random card from my hand, is that right? [10]
        I blocked an attacker with my Clay Porter, do I get a life point back just for blocking? [4]
      de: |
        Was bedeuten die Zahlen auf einem Diener? [2]
        Wann heilt der Clay Porter? [4]
        Was kann der Ember Newt? [6]
        Wer wählt beim Bottled Ghost die abgeworfene Karte? [10]
    words:
      en: creature stats, attack, toughness, block, gain life, card list
      de: Diener, Lehmträger, Glutmolch, Flaschengeist, Stärke, heilen, abwerfen, Kartenwerte
  - rule: the-master-s-index-2
    heading: The master's index (2)
    digest: '584700030399'
    title:
      en: Servants, Apparatus and Formula cards
      de: Diener, Apparate und Formeln
    questions:
      en: |
        Can Lead Sentinel attack? [5]
        Does Burning Lens boost my creatures' damage too? [11]
        Does Burning Lens add damage to every creature hit by Sulphur Cloud? [11]
        Can Aqua Fortis hit a player directly? [17]
        Does Sulphur Cloud hurt my own creatures? [19]
        Is a creature stolen with Love Philtre ready straight away? [21]
        Do I have to draw with Ash Sieve? [15]
        Does Panacea remove all my poison? [23]
        What are Green Lion's cost and stats? [1]
        Which keywords does Green Lion have? [2]
        What are Lead Sentinel's cost and stats? [3]
        Is Lead Sentinel Sealed? [4]
        What happens when Swollen Toad dies? [7]
        What does Bellows Imp do? [9]
        How much does Burning Lens cost? [10]
        What do I pay to draw a card with Bleeding Bowl? [13]
        When does Ash Sieve trigger? [15]
        How much damage does Aqua Fortis deal? [17]
        What does Love Philtre do? [21]
        How much does Panacea heal? [23]
        I killed my friend's Swollen Toad and we cannot agree who takes the two poison counters, is it me? [7]
        I have Burning Lens on the table and cast Aqua Fortis at my opponent, is that three damage or four? [11]
        One of my opponent's creatures just died and I have Ash Sieve out, do I get a card for it? [15]
        I took an enemy creature with Love Philtre, where does it go and in what state does it arrive? [21]
      de: |
        Darf der Lead Sentinel angreifen? [5]
        Was passiert, wenn die Swollen Toad stirbt? [7]
        Welchen Schaden erhöht die Burning Lens? [11]
        Trifft die Sulphur Cloud auch meine Diener? [19]
        Was macht der Love Philtre? [21]
        Wie viel heilt Panacea? [23]
    words:
      en: steal creature, mind control, board wipe, spell damage, poison, mana, artifact, death trigger
      de: Grüner Löwe, Bleiwächter, Kröte, Brennglas, Aschesieb, Schwefelwolke, Liebestrank, Allheilmittel
  - rule: the-master-s-index-3
    heading: The master's index (3)
    digest: d06af3a09060
    title:
      en: The four Flash cards
      de: Die vier Flash-Karten
    questions:
      en: |
        Can I counter a spell with Cold Water? [2]
        Can Cold Water stop an ability? [3]
        Can I play Amber Coat on myself? [5]
        Can I use Distil on my own creature? [7]
        Who draws the card from Distil? [7]
        Does Red Tincture double all damage this turn or only once? [9]
        How much does Cold Water cost? [1]
        Which cards can Cold Water quench? [2]
        Can abilities be quenched? [3]
        How much does Amber Coat cost? [4]
        What does Amber Coat do? [5]
        How much does Distil cost? [6]
        What does Distil do? [7]
        How much does Red Tincture cost? [8]
        How long does Red Tincture last? [9]
        My opponent activated the ability of a card on his table and I want to answer with Cold Water, can I? [3]
        I sent an enemy creature back to hand with Distil, and now my opponent wants to draw, is that card not mine? [7]
        I put Red Tincture on my creature but it dealt no damage this turn, is the doubling saved for later? [9]
      de: |
        Was kann ich mit Cold Water kontern? [2]
        Kann Cold Water Fähigkeiten aufheben? [3]
        Was macht Amber Coat? [5]
        Wer zieht bei Distil die Karte? [7]
        Welchen Schaden verdoppelt Red Tincture? [9]
    words:
      en: counterspell, cancel, instant, shield, bounce, stack, reaction
      de: Kaltes Wasser, Bernsteinmantel, Destillieren, Rote Tinktur, kontern, Schild, Schaden verdoppeln
