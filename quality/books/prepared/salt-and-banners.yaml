# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: be26265be8c8
    heading: Overview
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en:
        - How many people can play?
        - Can I play alone?
        - Can six of us play?
      de:
        - Wie viele Leute können mitspielen?
        - Kann ich allein spielen?
    words:
      en: player count, group size, solo, maximum players
      de: Häuptlinge, Kriegsspiel, Spielerzahl, Mitspieler
  - rule: contents
    digest: 20a93d6d2a0b
    heading: 1. Contents
    title:
      en: Components and piece limits
      de: Material und Figurenlimit
    questions:
      en:
        - What comes in the box?
        - How many Riders does each clan have?
        - Can I use substitutes if I run out of figures?
      de:
        - Was ist in der Schachtel?
        - Was passiert, wenn mir die Reiter ausgehen?
    words:
      en: components, inventory, out of figures, unit cap, substitutes
      de: Reiter, Lager, Kriegsherr, Spielmaterial, Inhalt, Figurenlimit
  - rule: preparing-for-war
    digest: 217e41ad8851
    heading: 2. Preparing for war
    title:
      en: Setup and starting forces
      de: Aufbau und Starttruppen
    questions:
      en:
        - How do we set up?
        - Who is the first player?
        - In what order do we pick factions?
        - What troops do I start with, and where?
        - How much Water do I begin with?
        - Which Order tokens does each player get?
        - Which cards do I start with?
        - Can I hide my Water?
        - Are my Omens and Blades secret?
        - Where does the Sandstorm start?
        - What happens to the Homelands of unused clans?
      de:
        - Wer fängt an?
        - In welcher Reihenfolge wählen wir die Clans?
        - Mit welchen Truppen und wie viel Wasser starte ich?
        - Darf ich mein Wasser geheim halten?
        - Wo startet der Sandsturm?
        - Was gilt für Heimatgebiete ohne Spieler?
    words:
      en: setup, first player, starting army, faction choice, starting hand, secret information
      de: Horn, Clan, Heimatgebiet, Befehlsscheiben, Aufbau, Startspieler, Starttruppen
  - rule: the-land
    digest: a9d2adacc0d4
    heading: 3. The land
    title:
      en: Terrain, adjacency and control
      de: Gelände, Nachbarschaft und Kontrolle
    questions:
      en:
        - What terrain types are there?
        - When are two areas neighbours?
        - What do the black lines on the map mean?
        - Can I move, raid or retreat over a cliff?
        - Which areas have a Well?
        - Does a Camp count as a unit?
        - Is my Warlord a unit?
        - What is a Host?
        - When do I control a territory?
        - Does a Camp alone hold an area?
        - Do I keep control of an area I leave empty?
      de:
        - Wann sind Gebiete benachbart?
        - Darf ich Klippen überqueren?
        - Wo gibt es Brunnen?
        - Zählt ein Lager als Einheit?
        - Wann kontrolliere ich ein Gebiet?
    words:
      en: terrain, territory, neighbouring, army, impassable, ownership, area control
      de: Gebiet, Klippe, Brunnen, Einheit, Heer, Kontrolle, benachbart, Gelände
  - rule: overview
    digest: 0b3e1349c9bb
    heading: 4. The course of a Year
    questions:
      en:
        - How many rounds does the game last?
        - What are the phases of a Year?
        - Who moves the Sandstorm, and how far?
        - What if the storm would blow off the board?
        - Can the Sandstorm enter a Homeland?
        - Do we roll the wind die in round one?
        - How many Orders can I place per round?
        - Do we place Orders in turn or all at once?
        - Where can I put my Order tokens?
        - Can I put two Orders in the same area?
        - Do I have to place all four Orders?
      de:
        - Wie viele Runden spielen wir?
        - Wie bewegt sich der Sandsturm?
        - Was passiert, wenn der Sturm vom Plan ziehen würde?
        - Wie viele Befehle darf ich legen?
        - Darf ich zwei Befehle in ein Gebiet legen?
    words:
      en: planning phase, rounds, command tokens, programming, storm movement, board edge
      de: Jahr, Morgengrauen, Windwürfel, Sandsturm, Befehle, Planungsphase, Runde
  - rule: the-course-of-a-year-2
    digest: bcbed3493ea1
    heading: 4. The course of a Year (2)
    questions:
      en:
        - Who resolves an Order first?
        - How many Orders do I flip on my turn?
        - Can I choose which of my Orders to reveal?
        - Do I have to carry out an Order I placed?
        - What do I get for skipping an Order's effect?
        - Can I pass and wait while I still have Orders?
        - What happens to my Order if I lose the area?
        - Does Thirst come before or after scoring?
      de:
        - In welcher Reihenfolge werden Befehle ausgeführt?
        - Darf ich einen Befehl verfallen lassen?
        - Darf ich passen?
        - Was passiert mit meinem Befehl, wenn ich das Gebiet verliere?
    words:
      en: action phase, turn order, skip, cancel, flip token, resolve
      de: Tag, Abenddämmerung, Befehl aufdecken, verzichten, passen, Aktionsphase, Zugreihenfolge
  - rule: the-course-of-a-year-3
    digest: 93c4844a7fe0
    heading: 4. The course of a Year (3)
    questions:
      en:
        - What happens at the end of a round?
        - When do I get my Order tokens back?
        - How many Omens do I draw at Night?
        - What is the hand limit for Omens?
        - Who is first player next round?
        - Who gets the Horn if there is a tie for last place?
      de:
        - Wann ziehe ich neue Omen?
        - Wie viele Omen darf ich haben?
        - Wer bekommt das Horn?
    words:
      en: hand limit, first player, cleanup, end of round, last place
      de: Nacht, Omen, Horn, Handlimit, Startspieler, Rundenende
  - rule: orders
    digest: dd1921686075
    heading: 5. Orders
    title:
      en: Marching
      de: Marschieren
    questions:
      en:
        - How far can my troops move?
        - Do I have to move everyone out of the area?
        - Can I split a March between two destinations?
        - Can I pick up or leave Riders along the way?
        - Do I have to stop in Crags?
        - Can I move through enemies or past an enemy Camp?
        - What does it cost to cross a Salt Pan?
        - Is the Salt Pan cost per Rider or per group?
        - Can the same unit move twice in a round?
      de:
        - Wie weit darf ich marschieren?
        - Darf ich meine Truppen beim Marsch aufteilen?
        - Darf ich unterwegs Reiter mitnehmen?
        - Wo muss ich anhalten?
        - Was kostet das Betreten einer Salzpfanne?
        - Darf eine Einheit zweimal im Jahr ziehen?
    words:
      en: movement, range, split army, chain marches, mountains, pass through, troops
      de: Marsch, Einheiten, Felsen, Salzpfanne, Bewegung, Reichweite, ziehen
  - rule: orders-2
    digest: 2cd8a3f75f41
    heading: 5. Orders (2)
    title:
      en: Muster and Draw
      de: Mustern und Wasser schöpfen
    questions:
      en:
        - How do I get more Riders?
        - Can I recruit and build with the same Muster?
        - What does a Rider cost?
        - How many Riders can I buy at once?
        - Can I recruit in an area without my Camp?
        - What does a Camp cost?
        - Can there be two Camps in one area?
        - Can I build on a Salt Pan?
        - How much Water does a Draw give?
        - Can I Draw where there is no Well?
        - What is the most Water I can have, and what happens to the rest?
      de:
        - Wie bekomme ich neue Reiter?
        - Darf ich gleichzeitig rekrutieren und bauen?
        - Was kostet ein Lager?
        - Wo darf ich kein Lager bauen?
        - Wie viel Wasser bringt das Schöpfen?
        - Wie viel Wasser darf ich haben?
    words:
      en: reinforcements, buy troops, income, water limit, tent, base, collect
      de: Musterung, rekrutieren, Lager bauen, Wasser schöpfen, Brunnen, Verstärkung, Wasserlimit
  - rule: orders-3
    digest: 7258dc18a753
    heading: 5. Orders (3)
    title:
      en: Raiding and spying
      de: Überfall und Ausspähen
    questions:
      en:
        - What does a Raid do?
        - How much Water can I steal?
        - Which areas can I Raid?
        - Can I peek at an opponent's Order?
        - Can I both steal and spy with one Raid?
        - How many Riders do I need to Raid?
        - Can a Warlord with one Rider Raid?
        - Do my Riders move or fight in a Raid?
        - Can I rob an area that has a Camp?
        - Does a Camp stop spying?
      de:
        - Wie funktioniert ein Überfall?
        - Wie viel Wasser darf ich stehlen?
        - Wie viele Reiter brauche ich für einen Überfall?
        - Gibt es beim Überfall einen Kampf?
        - Schützt ein Lager vor Überfällen?
    words:
      en: rob, plunder, peek, scout, pillage
      de: Überfall, stehlen, ausspähen, Wasser, plündern, klauen, spionieren
  - rule: battle
    digest: f530d83de6dd
    heading: 6. Battle
    title:
      de: Kampfbeginn und unbewachte Lager
    questions:
      en:
        - When does a fight start?
        - Who is the attacker?
        - Can I move in with an enemy without fighting?
        - Does an empty Camp defend itself?
        - What happens when I walk into an undefended enemy Camp?
        - Can I capture an unguarded Camp for myself?
        - Do I get points for burning an unguarded Camp?
        - Where does a Burned Camp go?
      de:
        - Wann kommt es zum Kampf?
        - Was passiert mit einem unbewachten Lager?
        - Bekomme ich Ruhm für das Niederbrennen eines leeren Lagers?
        - Kann ich ein Lager übernehmen?
    words:
      en: combat, undefended, raze, destroy, capture, empty base
      de: Schlacht, Angreifer, Lager, niederbrennen, Kampf, unbewacht, zerstören
  - rule: battle-2
    digest: 80c7658fa686
    heading: 6. Battle (2)
    title:
      en: Cards and Strength
      de: Karten und Kampfstärke
    questions:
      en:
        - How does combat work?
        - Who plays an Omen first in a fight?
        - How many Omens can I use in one Battle?
        - Are Omens played before or after Blades?
        - Do I have to play a Blade, and is it secret?
        - How do I add up my Strength?
        - How much is a Warlord worth in a fight?
        - What defence bonus does a Camp give?
        - What do Crags add for the defender?
        - Who wins a tied Battle?
        - Can another player help me in a fight?
      de:
        - Wie berechne ich die Kampfstärke?
        - Wer spielt im Kampf zuerst ein Omen?
        - Wie viel zählt der Kriegsherr?
        - Welche Boni hat der Verteidiger?
        - Wer gewinnt den Kampf bei Gleichstand?
        - Dürfen andere im Kampf helfen?
    words:
      en: combat, defence bonus, tie, power, support, allies, combat card
      de: Stärke, Klinge, Omen, Verteidiger, Kampfwert, Gleichstand, Verteidigungsbonus
  - rule: battle-3
    digest: bc0082ea1e9c
    heading: 6. Battle (3)
    title:
      en: Losses, rewards and used Blades
      de: Verluste, Belohnung, benutzte Klingen
    questions:
      en:
        - How many Riders do I lose when I am beaten?
        - Is there a cap on casualties?
        - Does the winner lose troops too?
        - What happens if I win with twice the Strength?
        - Can dead Riders come back?
        - What do I get for winning an attack?
        - What happens to the defender's Camp when he loses?
        - Do I get points for defending successfully?
        - When do I get my Blade cards back?
        - Do Blades refresh each round?
        - Can others see which Blades I have used?
      de:
        - Wie viele Reiter verliert der Verlierer?
        - Hat auch der Sieger Verluste?
        - Was bekomme ich für einen gewonnenen Angriff?
        - Was bekommt ein siegreicher Verteidiger?
        - Wann bekomme ich meine Klingen zurück?
    words:
      en: casualties, killed, reward, refresh cards, dead troops, combat result
      de: Verluste, Verlierer, Sieger, Klingen, Ruhm, Gefallene, Karten zurücknehmen
  - rule: retreat
    digest: 0fd33d9a3e7e
    heading: 7. Retreat
    title:
      en: Retreat routes and Weary units
      de: Rückzugswege und erschöpfte Einheiten
    questions:
      en:
        - Can I split my army when retreating?
        - Where do I go if my attack fails?
        - Where can a defeated defender flee to?
        - Can I retreat to the area the attacker came from?
        - What happens if I retreat into a Salt Pan?
        - What if I have nowhere to retreat?
        - How long do my units stay Weary?
        - Can I move or Raid with troops that retreated?
        - Do Weary units count in a fight?
        - Do Weary units still control their area?
        - Can I take Weary Riders as casualties?
      de:
        - Wohin zieht sich der Angreifer zurück?
        - Wohin darf der Verteidiger fliehen?
        - Was passiert, wenn ich mich nirgends zurückziehen kann?
        - Was kostet ein Rückzug in die Salzpfanne?
        - Was dürfen erschöpfte Einheiten noch?
    words:
      en: flee, routed, exhausted, surrounded, tired, trapped, withdraw
      de: Rückzug, erschöpft, Überlebende, fliehen, eingekesselt, hingelegt, müde
  - rule: retreat-2
    digest: 017d8a29c924
    heading: 7. Retreat (2)
    title:
      en: Melting Away before Battle
      de: Ausweichen vor dem Kampf
    questions:
      en:
        - Can I avoid a fight when attacked?
        - What does it cost to Melt Away?
        - Do I need my Warlord to Melt Away?
        - Can I Melt Away after an Omen is played?
        - Can the attacker Melt Away?
        - Where do I go when I Melt Away?
        - Are my troops Weary after Melting Away?
        - Does the attacker score if I Melt Away?
        - What happens to my Camp when I Melt Away?
      de:
        - Kann ich einem Kampf ausweichen?
        - Was kostet das Ausweichen?
        - Sind meine Einheiten nach dem Ausweichen erschöpft?
        - Bekommt der Angreifer Ruhm, wenn ich ausweiche?
        - Was passiert beim Ausweichen mit meinem Lager?
    words:
      en: evade, avoid combat, withdraw, run away, escape, voluntary retreat
      de: ausweichen, Kriegsherr, Verteidiger, Kampf vermeiden, freiwilliger Rückzug, abhauen
  - rule: customs-of-the-desert
    digest: 1a5fe91c8291
    heading: 8. Customs of the desert
    title:
      en: Hostages and Thirst
      de: Geiseln und Durst
    questions:
      en:
        - Can my Warlord be killed?
        - When is a Warlord captured?
        - What do I get for holding a Hostage?
        - When can I buy my Warlord back, and for how much?
        - Can I refuse a ransom?
        - Where does my ransomed Warlord return?
        - How many Riders can an area support?
        - How much do a Well and a Camp help against Thirst?
        - What happens if I have too many Riders in an area at Dusk?
        - Does my Warlord need Water?
        - Is there a maximum army size?
        - Do Riders on a Salt Pan all need Water?
      de:
        - Wann wird mein Kriegsherr gefangen?
        - Was bringt eine Geisel?
        - Wie kaufe ich meinen Kriegsherrn frei?
        - Wie viele Reiter versorgt ein Gebiet?
        - Was passiert, wenn ich den Durst nicht bezahlen kann?
        - Gibt es eine Höchstgröße für Heere?
    words:
      en: prisoner, captured leader, upkeep, supply limit, attrition, stacking limit, feed troops
      de: Geisel, Kriegsherr, Lösegeld, Durst, Gefangener, Versorgung, Unterhalt
  - rule: customs-of-the-desert-2
    digest: a362064c123f
    heading: 8. Customs of the desert (2)
    title:
      en: Sandstorm, deals, elimination, Omen pile
      de: Sandsturm, Absprachen, Ausscheiden, Omenstapel
    questions:
      en:
        - Can I move or retreat into or out of the Sandstorm?
        - Which Orders work inside the storm?
        - Does the Sandstorm kill my Riders?
        - Does an area under the storm score?
        - Can I Raid an area in the Sandstorm?
        - Can we make alliances, and do I have to keep a deal?
        - When can I give Water to another player?
        - Can we trade Omens or troops?
        - Am I eliminated if I lose all my pieces?
        - How do I come back after being wiped out?
        - Do I keep an Omen after playing it?
        - What if the Omen deck runs out?
      de:
        - Darf ich in den Sandsturm hinein oder aus ihm heraus?
        - Welche Befehle wirken im Sandsturm?
        - Gibt ein Gebiet im Sandsturm Ruhm?
        - Sind Absprachen bindend?
        - Wann darf ich Wasser verschenken?
        - Scheide ich aus, wenn ich keine Figuren mehr habe?
    words:
      en: alliance, trade, negotiation, eliminated, respawn, wiped out, empty deck, bribe
      de: Sandsturm, Versprechen, Omenstapel, Bündnis, handeln, ausscheiden, Wiedereinstieg, neu mischen
  - rule: renown-and-victory
    digest: a68c51443a99
    heading: 9. Renown and victory
    title:
      en: Scoring, game end and ties
      de: Wertung, Spielende und Gleichstand
    questions:
      en:
        - Which areas give points each round?
        - How much is an Oasis worth?
        - How much does the Anvil score?
        - What do I get for holding an enemy Homeland?
        - Does my own Homeland score?
        - Can I lose Renown?
        - When does the game end?
        - Do I win immediately on reaching 25 points?
        - What if nobody gets to 25?
        - Do Camps give points at the end?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Welche Gebiete bringen Ruhm?
        - Zählt mein eigenes Heimatgebiet?
        - Wann endet das Spiel?
        - Gewinne ich sofort mit 25 Ruhm?
        - Bringen Lager am Ende Punkte?
        - Wer gewinnt bei Gleichstand?
    words:
      en: victory points, scoring, tiebreaker, winner, game over, win condition
      de: Ruhm, Oase, Amboss, Sieg, Siegpunkte, Spielende, Gleichstand, Wertung
  - rule: the-feud-two-players
    digest: c26963f73dfc
    heading: 10. The Feud (two players)
    title:
      en: Two-player changes and Outcasts
      de: Zu zweit mit Ausgestoßenen
    questions:
      en:
        - What changes with two players?
        - Do we use the whole map with two players?
        - How many points end a two-player game?
        - Where do the neutral Riders go, and how many?
        - Do Outcasts move or suffer Thirst?
        - How do I fight Outcasts, and which Blade do they use?
        - Do beaten Outcasts retreat?
        - Can I pick the Veiled Hand in a two-player game?
      de:
        - Was ändert sich zu zweit?
        - Bei wie viel Ruhm endet das Spiel zu zweit?
        - Wie kämpfen die Ausgestoßenen?
        - Welcher Clan ist zu zweit verboten?
    words:
      en: 2 player variant, neutral troops, duel, head to head, smaller map
      de: Fehde, Ausgestoßene, gepunktete Linie, zu zweit, neutrale Reiter, Duell
  - rule: the-ashen-lances
    digest: ed0883e6bcf9
    heading: The Ashen Lances
    title:
      en: Tied attacks and Melting Away
      de: Gleichstand im Angriff und Ausweichen
    questions:
      en:
        - What is the Ashen Lances' power?
        - Who wins a tie when the Ashen Lances attack?
        - Can the Ashen Lances Melt Away?
        - What is the drawback of the Ashen Lances?
      de:
        - Wer gewinnt bei Gleichstand, wenn die Aschenlanzen angreifen?
        - Dürfen die Aschenlanzen ausweichen?
    words:
      en: faction ability, equal strength, draw, evade, weakness
      de: Aschenlanzen, Gleichstand, Angriff, ausweichen, Clanfähigkeit
  - rule: the-keepers-of-the-cistern
    digest: c51fce1e24b9
    heading: The Keepers of the Cistern
    title:
      en: Water bonus and recruiting limit
      de: Wasserbonus und Rekrutierungslimit
    questions:
      en:
        - What is special about the Keepers of the Cistern?
        - How much extra Water do the Keepers get from a Draw?
        - Do the Keepers get their bonus without a Well?
        - How much Water can the Keepers hold?
        - How many Riders can the Keepers recruit at once?
      de:
        - Wie viel Wasser schöpfen die Hüter der Zisterne?
        - Wie viel Wasser dürfen die Hüter lagern?
        - Wie viele Reiter dürfen die Hüter anwerben?
    words:
      en: faction ability, water limit, extra income, capacity, drawback
      de: Hüter der Zisterne, Wasser, schöpfen, Wasserlimit, Clanfähigkeit
  - rule: the-goatfolk
    digest: 338498cd3d15
    heading: The Goatfolk
    title:
      en: Crossing Crags and cliffs
      de: Felsen und Klippen überqueren
    questions:
      en:
        - What is the Goatfolk's power?
        - Do the Goatfolk have to stop in Crags?
        - Can the Goatfolk move or attack over cliffs?
        - Can the Goatfolk retreat over a cliff?
        - Can the Goatfolk Raid across a cliff?
      de:
        - Muss das Ziegenvolk in Felsen anhalten?
        - Darf das Ziegenvolk über Klippen ziehen?
        - Darf sich das Ziegenvolk über Klippen zurückziehen?
    words:
      en: faction ability, mountains, climb, black border, goats
      de: Ziegenvolk, Felsen, Klippen, klettern, Berge, Clanfähigkeit
  - rule: the-brine-striders
    digest: c44cdc69518e
    heading: The Brine Striders
    title:
      en: At home on Salt Pans
      de: Vorteile in Salzpfannen
    questions:
      en:
        - What is the Brine Striders' power?
        - Do the Brine Striders pay Water to cross a Salt Pan?
        - Do the Brine Striders lose a Rider when retreating into a Salt Pan?
        - How many Brine Striders can stay on a Salt Pan without Thirst?
      de:
        - Zahlen die Soleläufer Wasser für Salzpfannen?
        - Wie viele Reiter der Soleläufer versorgt eine Salzpfanne?
    words:
      en: faction ability, salt flats, free movement, thirst, supply
      de: Soleläufer, Salzpfanne, versorgen, Salzwüste, Durst, Clanfähigkeit
  - rule: the-veiled-hand
    digest: 569ee9a5a4e4
    heading: The Veiled Hand
    title:
      en: Exchanging a revealed Blade
      de: Aufgedeckte Klinge tauschen
    questions:
      en:
        - What is the Veiled Hand's power?
        - Can the Veiled Hand switch Blades after seeing mine?
        - How often can the Veiled Hand swap a Blade?
        - Does the Veiled Hand get the first Blade back after swapping?
        - Can the Veiled Hand swap in a Blade that is already used?
      de:
        - Wann darf die Verschleierte Hand ihre Klinge tauschen?
        - Wie oft darf die Verschleierte Hand tauschen?
        - Sind bei der Verschleierten Hand beide Klingen verbraucht?
    words:
      en: faction ability, swap, switch, change combat card
      de: Verschleierte Hand, Klinge, austauschen, Kampfkarte wechseln, Clanfähigkeit
  - rule: the-omens
    digest: da9108bbf7b8
    heading: 12. The Omens
    title:
      en: When Omens are played
      de: Zeitpunkt für Omen
    questions:
      en:
        - When can I play an Omen?
        - My Omen gives no timing, when do I use it?
        - Can I use an Omen outside a fight?
      de:
        - Wann darf ich ein Omen spielen?
        - Darf ich Omen außerhalb des Kampfes spielen?
    words:
      en: timing, event cards, combat, action cards
      de: Omen, Schlacht, Zeitpunkt, Ereigniskarte, ausspielen
  - rule: mirage
    digest: 988384d3a0e1
    heading: Mirage
    title:
      en: Seeing the enemy Blade
      de: Gegnerische Klinge sehen
    questions:
      en:
        - What does Mirage do?
        - Who picks a Blade first after Mirage?
        - Do I see the enemy's card before choosing mine with Mirage?
      de:
        - Was macht die Fata Morgana?
        - Wer wählt bei der Fata Morgana zuerst die Klinge?
    words:
      en: reveal, peek, face up, combat card
      de: Fata Morgana, Klinge, zeigen, Luftspiegelung, aufdecken
  - rule: circling-vultures
    digest: eb0a9522bbef
    heading: Circling Vultures
    title:
      en: Higher cap on losses
      de: Höhere Verlustgrenze
    questions:
      en:
        - What does Circling Vultures do?
        - How many Riders can the loser lose with Circling Vultures?
        - Does Circling Vultures always kill five?
        - Does Circling Vultures do anything if I lose the fight?
      de:
        - Was machen die Kreisenden Geier?
        - Wirken die Kreisenden Geier auch, wenn ich verliere?
    words:
      en: casualties, extra kills, maximum, casualty limit
      de: Kreisende Geier, Verluste, Obergrenze, mehr Tote
  - rule: false-flight
    digest: 29c165aa0bb3
    heading: False Flight
    title:
      en: Losing without casualties
      de: Niederlage ohne Verluste
    questions:
      en:
        - What does False Flight do?
        - Do I lose Riders when beaten with False Flight?
        - Do I still have to retreat after False Flight?
        - Does False Flight help if I win?
      de:
        - Verliere ich mit der Scheinflucht Reiter?
        - Muss ich mich trotz Scheinflucht zurückziehen?
    words:
      en: no casualties, feint, save troops, prevent losses
      de: Scheinflucht, Rückzug, keine Verluste, Finte
  - rule: blood-moon
    digest: afa2b03aa484
    heading: Blood Moon
    title:
      en: Strength at a price
      de: Stärke gegen ein Opfer
    questions:
      en:
        - What does Blood Moon do?
        - How much Strength does Blood Moon add?
        - Do I lose a Rider to Blood Moon even if I win?
        - Is the Blood Moon Rider removed before or after the fight?
      de:
        - Wie viel Stärke bringt der Blutmond?
        - Verliere ich beim Blutmond auch als Sieger einen Reiter?
    words:
      en: combat bonus, sacrifice, boost, additional casualty
      de: Blutmond, Stärke, Reiter, Kampfbonus, opfern
  - rule: silent-drums
    digest: 96094be9a42f
    heading: Silent Drums
    title:
      en: Cancelling the attacker's Omen
      de: Omen des Angreifers aufheben
    questions:
      en:
        - What does Silent Drums do?
        - Can I play Silent Drums as the attacker?
        - Which Omen does Silent Drums stop?
        - Can Silent Drums cancel an Omen played outside a Battle?
      de:
        - Was machen die Stummen Trommeln?
        - Darf der Angreifer die Stummen Trommeln spielen?
    words:
      en: counter, negate, block, nullify
      de: Stumme Trommeln, Omen, Verteidiger, aufheben, kontern
  - rule: hidden-spring
    digest: a361d730e1fe
    heading: Hidden Spring
    title:
      en: Ignoring Thirst
      de: Durst ignorieren
    questions:
      en:
        - What does Hidden Spring do?
        - When do I play Hidden Spring?
        - Does Hidden Spring cover all my armies or just one?
        - How long does Hidden Spring protect against Thirst?
      de:
        - Wann spiele ich die Verborgene Quelle?
        - Gilt die Verborgene Quelle für alle meine Heere?
    words:
      en: skip upkeep, free water, army, supply
      de: Verborgene Quelle, Durst, Heer, Versorgung, Unterhalt sparen
  - rule: bitter-well
    digest: b22e499ed7c2
    heading: Bitter Well
    title:
      en: Halving an opponent's Draw
      de: Gegnerisches Schöpfen halbieren
    questions:
      en:
        - What does Bitter Well do?
        - When can I play Bitter Well?
        - Do we round up or down for Bitter Well?
        - Does Bitter Well also halve bonus Water?
        - Do I get the Water my opponent loses to Bitter Well?
      de:
        - Wann spiele ich den Bitteren Brunnen?
        - Wird beim Bitteren Brunnen abgerundet?
        - Halbiert der Bittere Brunnen auch Boni?
    words:
      en: halve, poisoned well, sabotage, reduce income
      de: Bitterer Brunnen, Wasser, halbieren, abrunden, vergiften
  - rule: star-guide
    digest: e1fb23f275bc
    heading: Star Guide
    title:
      en: A longer March
      de: Ein längerer Marsch
    questions:
      en:
        - What does Star Guide do?
        - When do I play Star Guide?
        - How far can I move with Star Guide?
        - Do I still have to stop at Crags or enemies with Star Guide?
      de:
        - Wie weit darf ich mit dem Leitstern ziehen?
        - Muss ich mit dem Leitstern trotzdem anhalten?
    words:
      en: extra movement, three spaces, range, move further
      de: Leitstern, Marsch, drittes Gebiet, Reichweite, weiter ziehen
  - rule: turning-wind
    digest: 2fcd97eafbab
    heading: Turning Wind
    title:
      en: Steering the Sandstorm
      de: Den Sandsturm lenken
    questions:
      en:
        - What does Turning Wind do?
        - Do I play Turning Wind before or after the die roll?
        - Can I pick where the storm blows with Turning Wind?
        - Does the storm move twice with Turning Wind?
      de:
        - Was macht der Drehende Wind?
        - Spiele ich den Drehenden Wind vor oder nach dem Würfeln?
    words:
      en: steer, redirect, control the storm, override
      de: Drehender Wind, Sandsturm, Richtung, lenken, Windwürfel
  - rule: cut-ropes
    digest: 72d414c62d82
    heading: Cut Ropes
    title:
      en: Freeing a captive Warlord
      de: Gefangenen Kriegsherrn befreien
    questions:
      en:
        - What does Cut Ropes do?
        - When can I play Cut Ropes?
        - Do I pay Water to free my Warlord with Cut Ropes?
        - Where does my Warlord go after Cut Ropes?
        - Do I need a Camp for Cut Ropes?
      de:
        - Wann spiele ich Zerschnittene Seile?
        - Zahle ich bei Zerschnittene Seile Lösegeld?
        - Wohin kommt mein Kriegsherr nach Zerschnittene Seile?
    words:
      en: hostage, rescue, prisoner, free leader, jailbreak
      de: Zerschnittene Seile, Kriegsherr, Gefangenschaft, Lösegeld, befreien, Geisel
