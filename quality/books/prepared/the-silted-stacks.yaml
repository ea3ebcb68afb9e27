# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview
    digest: 36b803648fb4
    heading: Overview
    title:
      en: Players and teamwork
      de: Spielerzahl und Zusammenspiel
    questions:
      en:
        - How many people can play?
        - Is the game cooperative?
        - Can one Salvager win without the others?
      de:
        - Wie viele Leute können mitspielen?
        - Spielen wir zusammen oder gegeneinander?
    words:
      en: cooperative, co-op, player count, team game
      de: Berger, Bibliothek, kooperativ, Spielerzahl
  - rule: contents
    digest: aa6dcbfc2e1d
    heading: 1. Contents
    title:
      en: Components
      de: Spielmaterial
    questions:
      en:
        - What comes in the box?
        - How many Folios, Satchels and Ambushes are among the Caches?
      de:
        - Was ist in der Schachtel?
        - Wie viele Hinterhalte gibt es?
    words:
      en: components, inventory, token distribution, missing pieces
      de: Säle, Kleckse, Verstecke, Spielmaterial, Inhalt
  - rule: preparing-the-descent
    digest: dbd1bc358f17
    heading: 2. Preparing the Descent
    title:
      en: Map, Caches and starting gear
      de: Plan, Verstecke und Startausrüstung
    questions:
      en:
        - How do we build the map?
        - How many rooms do we use?
        - Where do Doors go, and do they start closed?
        - Where do the Caches go?
        - Are all three Folios always in play?
        - Where do we start?
        - How much Breath and Gear do I begin with?
        - Who gets the Lantern?
        - Where does the Gauge start?
        - How do we make the game harder?
      de:
        - Wie bauen wir auf?
        - Wie viele Räume legen wir aus?
        - Womit starte ich?
        - Wer bekommt die Laterne?
        - Wie machen wir das Spiel schwerer?
    words:
      en: setup, rooms, difficulty, starting equipment, map layout, hard mode
      de: Anleger, Saal, Versteck, Laterne, Pegel, Aufbau, Schwierigkeit
  - rule: preparing-the-descent-2
    digest: 8f9b3d6d3d73
    heading: 2. Preparing the Descent (2)
    title:
      en: Water levels and the Landing
      de: Wasserstände und der Anleger
    questions:
      en:
        - How do I tell if a room is Dry, Shallow or Deep?
        - What do two Water markers mean?
        - Which Halls start with water?
        - Can the Landing flood?
        - Can monsters follow us onto the Landing?
      de:
        - Wann ist ein Saal flach oder tief?
        - Welche Säle stehen zu Beginn unter Wasser?
        - Dürfen Monster den Anleger betreten?
    words:
      en: flood level, safe zone, start tile, depth, monsters
      de: trocken, flach, tief, Wassermarker, Anleger, Wasserstand, sichere Zone
  - rule: the-round
    digest: 037e75058ad5
    heading: 3. The Round
    title:
      en: Phases, order and actions
      de: Phasen, Reihenfolge und Aktionen
    questions:
      en:
        - What are the phases of a round?
        - Who goes first?
        - Can we change our order each round?
        - How many actions do I get?
        - Can I split my actions around another player's turn?
        - Can I do the same action twice?
        - Can I save unused actions?
      de:
        - Wie läuft eine Runde ab?
        - In welcher Reihenfolge sind wir dran?
        - Wie viele Aktionen habe ich?
        - Darf ich Aktionen aufsparen?
    words:
      en: turn order, action points, first player, carry over, interleave
      de: Runde, Tintenphase, Wasserphase, Aktionen, Zugreihenfolge, Rundenablauf
  - rule: move
    digest: 8aa8360d45b9
    heading: Move
    title:
      en: Steps, water and leaving Blots
      de: Schritte, Wasser und Flucht
    questions:
      en:
        - How far can I move with one action?
        - What does it cost to wade through Shallow water?
        - How far can I swim in a Deep Hall?
        - Can I combine leftover steps from two Moves?
        - Can I move diagonally?
        - Can I walk through a teammate?
        - Can I move through a monster?
        - Can two figures share a space?
        - Do I take damage for moving away from a Blot?
        - Do I take more Wounds for leaving several Blots?
      de:
        - Wie weit darf ich laufen?
        - Was kostet Bewegung im Wasser?
        - Darf ich diagonal ziehen?
        - Darf ich durch andere Figuren laufen?
        - Bekomme ich Schaden, wenn ich von einem Klecks weggehe?
    words:
      en: movement points, swim, wade, diagonal, disengage, attack of opportunity, flee
      de: bewegen, Schritte, Klecks, Wunde, schwimmen, waten, diagonal, fliehen
  - rule: climb
    digest: 2de363ddbfc2
    heading: Climb
    title:
      en: Getting on and off Shelves
      de: Auf Regale und wieder herunter
    questions:
      en:
        - How do I get on top of a Shelf?
        - Do I need a Ladder to climb?
        - Can I walk through a bookcase?
        - Does water affect me on a Shelf?
        - Can I move along the top of the Shelves?
        - Can I jump down without a Ladder, and does it cost an action?
        - Does jumping off a Shelf hurt?
        - Is jumping into Deep water safe?
      de:
        - Wie komme ich auf ein Regal?
        - Darf ich auf Regalen entlanglaufen?
        - Betrifft mich das Wasser auf dem Regal?
        - Was passiert, wenn ich vom Regal springe?
    words:
      en: bookcase, high ground, fall damage, leap, get down
      de: klettern, Leiter, Regal, springen, Fallschaden, Bücherregal
  - rule: search
    digest: 7ddeba1cc043
    heading: Search
    title:
      en: Revealing Caches
      de: Verstecke aufdecken
    questions:
      en:
        - How do I search a Cache?
        - How close must I be to Search?
        - Can I Search with a monster in the room?
        - What do I get from a Satchel?
        - What happens in an Ambush?
        - Do I lose my remaining actions after an Ambush?
        - Does picking up a Folio I find cost another action?
      de:
        - Wie durchsuche ich ein Versteck?
        - Darf ich suchen, wenn ein Monster im Saal ist?
        - Was bekomme ich aus einer Tasche?
        - Was passiert bei einem Hinterhalt?
    words:
      en: loot, flip token, trap, treasure, explore, find items
      de: suchen, Versteck, Tasche, Hinterhalt, Foliant, Beute, Falle
  - rule: handle
    digest: 9e393e5e9c20
    heading: Handle
    title:
      en: Doors, picking up and trading
      de: Türen, Aufheben und Tauschen
    questions:
      en:
        - How do I open a Door?
        - Can I shut a Door again?
        - How many things can I pick up with one action?
        - Can I give items to a teammate, and how many?
        - Do we have to be next to each other to trade?
        - Does dropping something cost an action?
      de:
        - Wie öffne oder schließe ich eine Tür?
        - Wie tausche ich Gegenstände mit Mitspielern?
        - Kostet Fallenlassen eine Aktion?
    words:
      en: trade, give, swap, interact, shut, grab
      de: hantieren, Tür, aufheben, tauschen, fallen lassen, übergeben
  - rule: rest
    digest: 5fe927ae1afc
    heading: Rest
    title:
      en: Healing Wounds
      de: Wunden heilen
    questions:
      en:
        - How do I heal?
        - How many Wounds does a Rest remove?
        - Can I Rest twice in a turn?
        - Can I Rest when a monster can see me?
      de:
        - Wie heile ich Wunden?
        - Darf ich mehrmals pro Zug ausruhen?
        - Darf ich mich in Sicht eines Monsters ausruhen?
    words:
      en: heal, recover, health, damage
      de: ausruhen, Wunde, Sicht, heilen, erholen
  - rule: seeing-in-the-dark
    digest: 04ff1a9cfb90
    heading: 4. Seeing in the Dark
    title:
      en: Line of sight
      de: Sichtlinie
    questions:
      en:
        - How do I check line of sight?
        - What blocks sight?
        - Can I see through a closed Door?
        - Can I shoot past a teammate or over a desk?
        - Can I see a Blot behind another Blot?
        - Does a line touching a corner count as blocked?
        - Can I see over obstacles from a Shelf?
        - Can monsters see me on top of a Shelf?
      de:
        - Wie prüfe ich die Sichtlinie?
        - Was blockiert die Sicht?
        - Blockieren Mitspieler die Sicht?
        - Was sehe ich von einem Regal aus?
    words:
      en: LOS, cover, visibility, vision, hide
      de: Sicht, Sichtlinie, Hindernis, Ecke, Regal, Deckung
  - rule: seeing-in-the-dark-2
    digest: f634660fd9f1
    heading: 4. Seeing in the Dark (2)
    title:
      en: Range and light
      de: Reichweite und Licht
    questions:
      en:
        - How do I count range?
        - Do diagonals count as adjacent?
        - How far can I see in the dark?
        - What does the Lantern do?
        - Can I see into a lit room from a dark one?
        - Does a dropped Lantern still give light?
        - Does light reach the next room through an open Door?
        - Can Blots see in the dark, and how far?
      de:
        - Zählt diagonal als benachbart?
        - Wie weit sehe ich im Dunkeln?
        - Was beleuchtet die Laterne?
        - Sehen Monster im Dunkeln?
    words:
      en: darkness, lamp, vision, illuminated, torch
      de: Reichweite, Laterne, beleuchtet, Dunkelheit, diagonal, Sichtweite
  - rule: fighting
    digest: e1854ee677a1
    heading: 5. Fighting
    title:
      en: Attacking Blots
      de: Kleckse angreifen
    questions:
      en:
        - How do I attack, and how many dice do I roll?
        - Can I use two weapons in one Strike?
        - Can I fight without a weapon?
        - Which numbers are hits?
        - Do I get a bonus for attacking from a Shelf?
        - What is the penalty for fighting while swimming?
        - Can I drop to zero dice?
        - How many hits kill a Blot?
        - Does damage on a monster add up over several attacks?
        - Can extra hits go to a second Blot?
        - Can I reroll, how often and at what cost?
      de:
        - Wie greife ich an?
        - Welche Zahlen sind Treffer?
        - Darf ich ohne Waffe kämpfen?
        - Bleibt Schaden auf Monstern liegen?
        - Darf ich neu würfeln?
        - Welchen Bonus habe ich auf einem Regal?
    words:
      en: combat, kill, unarmed, hit points, monster health, overkill
      de: zuschlagen, Treffer, Waffe, Körper, Angriff, Kampf, neu würfeln
  - rule: fighting-2
    digest: 5701f03fbaf8
    heading: 5. Fighting (2)
    title:
      en: Wounds and being Sunk
      de: Wunden und Versinken
    questions:
      en:
        - Do monsters roll dice to attack?
        - How much damage does a Blot do?
        - What happens when my Wounds reach my Stamina?
        - What happens to my items when I go down?
        - Do I still get turns while Sunk?
        - Do Blots attack a Sunk player?
        - How do I revive a teammate, and how many actions does it take?
        - How many Wounds are healed when I am hauled up?
        - Can I act in the round I am revived?
      de:
        - Wie viel Schaden machen Monster?
        - Was passiert, wenn ich keine Lebenspunkte mehr habe?
        - Wie helfe ich einem Mitspieler wieder auf?
        - Wie viele Wunden heile ich beim Aufhelfen?
        - Darf ich danach sofort handeln?
    words:
      en: knocked out, revive, die, downed, health, unconscious
      de: Biss, Wunden, Ausdauer, versunken, aufhelfen, bewusstlos, wiederbeleben
  - rule: what-the-library-does
    digest: 6d3b03a55bb1
    heading: 6. What the Library Does
    title:
      en: How Blots move and bite
      de: Bewegung und Angriff der Kleckse
    questions:
      en:
        - Which monsters act first?
        - How far does a Blot move, and toward whom?
        - Can a Blot move and bite in the same phase?
        - Who does a Blot attack if two of us are equally close?
        - Do Blots go after the Folio carrier?
        - What does a Blot do if it can't see anyone?
        - Does water slow monsters down?
        - Can Blots open Doors?
        - Am I safe from bites on a Shelf?
      de:
        - In welcher Reihenfolge ziehen die Monster?
        - Wen greift ein Klecks an?
        - Was macht ein Klecks, der niemanden sieht?
        - Halten Türen Monster auf?
        - Bin ich auf einem Regal sicher?
    words:
      en: monster phase, enemy AI, target priority, chase, enemy movement
      de: Tintenphase, Klecks, Geschwindigkeit, beißen, Monsterphase, Zielwahl, Gegner
  - rule: what-the-library-does-2
    digest: e2c16cfac0c5
    heading: 6. What the Library Does (2)
    title:
      en: Seepage, spawning and the Gauge
      de: Sickerkarten, neue Kleckse, Pegel
    questions:
      en:
        - How many Seepage cards do we draw?
        - When do we start drawing two Seepage cards?
        - What does a Seepage card do?
        - Where do new monsters appear?
        - What if the Hall on the card is already Deep?
        - When does the Gauge go up?
        - What if the card names a room that isn't on the map?
        - What if we run out of Blot figures?
        - What happens when the Seepage deck is empty?
      de:
        - Wie viele Sickerkarten ziehen wir?
        - Wo erscheinen neue Monster?
        - Wann steigt der Pegel?
        - Was passiert, wenn der Saal nicht im Spiel ist?
        - Was passiert, wenn keine Figur mehr da ist?
    words:
      en: flood card, new monsters, rising water, doom track, out of miniatures
      de: Wasserphase, Sickerkarte, Pegel, Abfluss, Flutkarte, erscheinen, überfluten
  - rule: what-the-library-does-3
    digest: c20f7d4ba8b7
    heading: 6. What the Library Does (3)
    title:
      en: Breath and Deep water
      de: Atem und tiefes Wasser
    questions:
      en:
        - When do I lose Breath?
        - What happens when I run out of air?
        - How do I get Breath back?
        - Do I regain Breath on a Shelf in a flooded room?
        - Does Shallow water cost or restore Breath?
        - How many actions does it take to open a Door next to Deep water?
        - Does flooding destroy unsearched Caches?
        - What happens to a Folio dropped in Deep water?
      de:
        - Wann verliere ich Atem?
        - Was passiert, wenn ich keinen Atem mehr habe?
        - Wie bekomme ich Atem zurück?
        - Was kostet eine Tür an einem tiefen Saal?
        - Was passiert mit einem Folianten im tiefen Wasser?
    words:
      en: drown, air, oxygen, stuck door, book destroyed, underwater
      de: Atem, schwimmen, Wasserdruck, Foliant, ertrinken, Luft, aufgeweicht
  - rule: in-short
    digest: d84b682fdadd
    heading: In short
    title:
      en: Round summary
      de: Runde in Kürze
    questions:
      en:
        - Is there a quick summary of a round?
        - Do Blots act before Seepage is drawn?
        - Is Breath checked before or after Seepage?
      de:
        - Gibt es eine Kurzübersicht für die Runde?
        - Wird der Atem vor oder nach der Sickerkarte geprüft?
    words:
      en: cheat sheet, quick reference, sequence, player aid
      de: Kleckse, Atem, Pegel, Kurzübersicht, Rundenablauf
  - rule: burdens
    digest: 647e4385e0ea
    heading: 7. Burdens
    title:
      en: Carrying items and rescuing Folios
      de: Gegenstände tragen, Folianten retten
    questions:
      en:
        - How many items can I carry?
        - How many slots do the Lantern and a Folio take?
        - What happens to paper Gear when I swim?
        - Can I swim with a Folio?
        - Does using Gear cost an action?
        - Can I use an item on someone else's turn?
        - Do we reshuffle discarded Gear?
        - How do I rescue a Folio, and does it free my slots?
        - Does saving a Folio lower the Gauge?
        - Can the Gauge go below 1?
        - When and where does the Censor appear?
      de:
        - Wie viele Gegenstände darf ich tragen?
        - Darf ich mit einem Folianten schwimmen?
        - Kostet Ausrüstung eine Aktion?
        - Wie rette ich einen Folianten?
        - Wie senken wir den Pegel?
        - Wann erscheint der Zensor?
    words:
      en: inventory, carry limit, equipment, boss, deliver book, capacity
      de: Plätze, Ausrüstung, Foliant, Zensor, Inventar, Traglimit, Endgegner
  - rule: the-last-page
    digest: e22746cbe881
    heading: 8. The Last Page
    title:
      en: Winning, losing and rating
      de: Sieg, Niederlage und Wertung
    questions:
      en:
        - How do we win?
        - Does everyone have to get back to the Landing?
        - Can we win with a Sunk player left behind?
        - Do we have to kill the Censor?
        - How do we lose?
        - At what Gauge level is the game over?
        - Do we lose if one Folio is destroyed?
        - What if we win and lose at the same moment?
        - How do we score our game?
        - How many points is beating the Censor worth?
        - What does leaving someone behind cost?
        - How are equal ratings ranked?
      de:
        - Wie gewinnen wir?
        - Müssen alle zum Anleger zurück?
        - Müssen wir den Zensor besiegen?
        - Wann haben wir verloren?
        - Wie berechnen wir unsere Punkte?
    words:
      en: game over, win condition, score, boss, escape, tiebreaker
      de: Sieg, Niederlage, Folianten, Pegel, Spielende, Siegbedingung, Punkte
  - rule: small-expeditions
    digest: d2b72081bce3
    heading: 9. Small Expeditions
    title:
      en: Two Salvagers and solo
      de: Zu zweit und allein
    questions:
      en:
        - What changes with two players?
        - How many actions do we get with two Salvagers?
        - How many Ambushes are removed with two players?
        - How many characters do I play solo?
        - Do my solo characters share items?
        - Can I skip a Seepage card in solo, and how often?
        - Do I draw a replacement for a skipped Seepage card?
      de:
        - Was ändert sich zu zweit?
        - Wie spiele ich allein?
        - Darf ich solo eine Sickerkarte ignorieren?
    words:
      en: 2 players, single player, variant, alone, two-handed
      de: zwei Berger, Solospiel, vier Aktionen, zu zweit, allein, Variante
  - rule: salvagers
    digest: d5cfea080bdd
    heading: Salvagers
    title:
      en: Diver, Binder, Porter and Page
      de: Taucherin, Buchbinderin, Träger, Page
    questions:
      en:
        - How much Stamina does each character have?
        - How much Breath can the Diver hold and refill?
        - How fast does the Diver move in Deep water?
        - How does the Binder heal others?
        - Can the Binder heal herself and a teammate with one Rest?
        - How many items can the Porter carry?
        - Can the Porter drag a Sunk teammate, and does it slow him?
        - Does the Page take damage for leaving a Blot?
        - Does the Page need a Ladder?
      de:
        - Wie viele Lebenspunkte haben die Figuren?
        - Was kann die Taucherin?
        - Wie heilt die Buchbinderin?
        - Darf der Träger Versunkene mitschleppen?
        - Braucht der Page eine Leiter?
    words:
      en: characters, heroes, special abilities, hit points, classes
      de: Taucherin, Buchbinderin, Träger, Page, Ausdauer, Charaktere, Fähigkeiten
  - rule: blots
    digest: bfc87846620a
    heading: Blots
    title:
      en: Smudge, Quillfish, Marginal, Censor
      de: Schmierer, Federfisch, Marginalie, Zensor
    questions:
      en:
        - What are the Body, Speed and Bite of each monster?
        - Do closed Doors stop a Smudge?
        - Can a Quillfish enter a Dry room?
        - What happens to a Quillfish if we drain its Hall?
        - How far can a Marginal spit?
        - Can a Marginal hit me on a Shelf?
        - How many hits does it take to kill the Censor?
        - Does the Censor count as a Blot?
        - Does the Censor attack everyone next to him?
        - Does the Lantern or a Flare light the Censor's Hall?
        - Does the Censor come back after being killed?
      de:
        - Welche Werte haben die Monster?
        - Kommt ein Schmierer durch geschlossene Türen?
        - Was passiert mit einem Federfisch im Trockenen?
        - Trifft mich die Marginalie auf dem Regal?
        - Wie viele Treffer braucht der Zensor?
        - Wirkt Licht im Saal des Zensors?
    words:
      en: monster stats, enemies, boss, ranged attack, bestiary, respawn
      de: Schmierer, Federfisch, Marginalie, Zensor, Monsterwerte, Endgegner, Fernkampf
  - rule: gear-window-pole
    digest: cc0c028ff61b
    heading: 'Gear: Window Pole'
    title:
      en: Reach weapon with a push
      de: Reichweitenwaffe mit Stoß
    questions:
      en:
        - How many dice does the Window Pole roll?
        - How far does the Window Pole reach?
        - Can I push a Blot with the Window Pole, and where to?
        - Do I have to push with the Window Pole?
      de:
        - Wie weit reicht die Fensterstange?
        - Darf ich mit der Fensterstange ein Monster wegschieben?
    words:
      en: knockback, shove, reach, weapon
      de: Fensterstange, Reichweite, wegstoßen, Waffe
  - rule: gear-date-stamp
    digest: 5de06f7f9c40
    heading: 'Gear: Date Stamp'
    title:
      en: Melee weapon with double sixes
      de: Nahkampfwaffe mit doppelten Sechsen
    questions:
      en:
        - How many dice does the Date Stamp roll?
        - Can I use the Date Stamp at a distance?
        - What does a 6 do with the Date Stamp?
      de:
        - Wie viele Würfel hat der Datumsstempel?
        - Was zählt eine 6 beim Datumsstempel?
    words:
      en: melee, critical hit, double damage, weapon
      de: Datumsstempel, Treffer, Nahkampf, Waffe
  - rule: gear-blotting-sheet-paper
    digest: 9d9461e8f8de
    heading: 'Gear: Blotting Sheet (paper)'
    title:
      en: Destroying a small Blot
      de: Einen kleinen Klecks vernichten
    questions:
      en:
        - What does the Blotting Sheet do?
        - Which monsters can the Blotting Sheet kill?
        - Does the Blotting Sheet work on the Censor?
        - Do I roll for the Blotting Sheet?
        - Can I use the Blotting Sheet again or at range?
      de:
        - Welche Monster vernichtet das Löschblatt?
        - Muss ich für das Löschblatt würfeln?
    words:
      en: instant kill, one use, blotter, automatic hit
      de: Löschblatt, Löschpapier, vernichten, ohne Würfeln
  - rule: gear-bilge-pump
    digest: fea8f7c2f168
    heading: 'Gear: Bilge Pump'
    title:
      en: Removing water
      de: Wasser entfernen
    questions:
      en:
        - How can we drain a room?
        - How many actions does the Bilge Pump take?
        - How much water does the Pump remove?
        - Can I pump a neighbouring Hall?
        - Can I use the Bilge Pump more than once?
      de:
        - Wie pumpe ich einen Saal leer?
        - Behalte ich die Lenzpumpe nach dem Benutzen?
    words:
      en: drain, lower water, dry out, reusable
      de: Lenzpumpe, Wassermarker, abpumpen, trockenlegen
  - rule: gear-oilskin
    digest: dec4d208953d
    heading: 'Gear: Oilskin'
    title:
      en: Protecting paper Gear
      de: Papierausrüstung schützen
    questions:
      en:
        - What does the Oilskin do?
        - Do I keep paper Gear when swimming with the Oilskin?
        - Does the Oilskin protect things on the floor?
        - Does my Oilskin cover a teammate's Gear?
      de:
        - Was schützt das Ölzeug?
        - Schützt das Ölzeug Gegenstände am Boden?
    words:
      en: waterproof, raincoat, keep dry, wet
      de: Ölzeug, Papier, schwimmen, wasserdicht
  - rule: gear-flare
    digest: cf195b2b9917
    heading: 'Gear: Flare'
    title:
      en: Lighting a Hall
      de: Einen Saal erhellen
    questions:
      en:
        - What does the Flare do?
        - Which rooms can I light with a Flare?
        - Can I use a Flare through a closed Door?
        - How long does a Flare last?
        - Can I reuse a Flare?
      de:
        - Welchen Saal darf ich mit der Leuchtfackel erhellen?
        - Wie lange brennt die Leuchtfackel?
    words:
      en: illuminate, torch, darkness, temporary light
      de: Leuchtfackel, beleuchten, Saal, Licht
  - rule: gear-desk-bell
    digest: 8ac4c0a5135e
    heading: 'Gear: Desk Bell'
    title:
      en: Luring Blots
      de: Kleckse anlocken
    questions:
      en:
        - What does the Desk Bell do?
        - Does ringing the Desk Bell cost an action?
        - Which monsters does the Desk Bell attract?
        - Does the Desk Bell work on Blots that can't see me?
        - How long does the Desk Bell last?
      de:
        - Welche Monster lockt die Tischglocke an?
        - Kostet die Tischglocke eine Aktion?
    words:
      en: taunt, lure, distract, aggro, decoy
      de: Tischglocke, läuten, anlocken, ablenken, Klingel
  - rule: gear-smelling-salts
    digest: 727b47b69920
    heading: 'Gear: Smelling Salts'
    title:
      en: Reviving without actions
      de: Aufhelfen ohne Aktionen
    questions:
      en:
        - What do Smelling Salts do?
        - Do Smelling Salts cost an action?
        - Do I have to be next to the Sunk player for Smelling Salts?
        - Can I use Smelling Salts on myself?
        - Are Smelling Salts used up?
      de:
        - Was macht das Riechsalz?
        - Darf ich das Riechsalz für mich selbst nutzen?
    words:
      en: revive, wake up, knocked out, free rescue
      de: Riechsalz, aufhelfen, versunken, wiederbeleben
