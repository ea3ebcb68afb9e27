# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: f0aec1553cdc
    heading: Overview
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en:
        - How many people can play?
        - What is the minimum for the normal game?
        - Can we play with more than twelve?
      de:
        - Wie viele Leute können mitspielen?
        - Wie viele Spieler braucht das normale Spiel?
    words:
      en: player count, group size, minimum, maximum
      de: Spieler, Station, Spielerzahl, Gruppengröße
  - rule: stores
    digest: 0cf1022b1765
    heading: 1. Stores
    title:
      en: Components
      de: Spielmaterial
    questions:
      en:
        - What comes in the box?
        - How long does the sandglass run?
      de:
        - Was ist in der Schachtel?
        - Wie lange läuft die Sanduhr?
    words:
      en: components, contents, inventory, timer length
      de: Rollenkarten, Fäustlinge, Sanduhr, Spielmaterial, Inhalt
  - rule: arrival
    digest: 9564627c560a
    heading: 2. Arrival
    title:
      en: Dealing Allegiances and roles
      de: Gesinnungen und Rollen verteilen
    questions:
      en:
        - Which cards does each player get at the start?
        - Is my role public?
        - Is my Allegiance secret?
        - How many traitors are there with five or six players?
        - How many Hollow are there with seven to nine?
        - How many Hollow with ten or more?
        - Can we look at the leftover cards?
        - Does my role show which team I am on?
      de:
        - Wie viele Verräter gibt es bei unserer Spielerzahl?
        - Liegt meine Rolle offen?
        - Verrät meine Rolle, zu welchem Team ich gehöre?
        - Dürfen wir die übrigen Karten ansehen?
    words:
      en: traitors, bad guys, loyalty, team split, setup, secret identity
      de: Gesinnung, Hohle, Überwinterer, Rollenkarte, Verräter, Verteilung, Aufbau
  - rule: arrival-2
    digest: d0f3bf1517ac
    heading: 2. Arrival (2)
    title:
      en: Starting values and opening count
      de: Startwerte und Erkennungsphase
    questions:
      en:
        - What voting and Chore pieces does each player take?
        - Where do Heat and Signal start?
        - How many Flares do we get?
        - Do beginners get an extra Flare?
        - Who is the first Warden?
        - Do the traitors know each other?
        - How does the eyes-closed phase work?
        - Do the Hollow open their eyes again later?
        - What if the Warden who counts is Hollow?
      de:
        - Wo starten Wärme und Signal?
        - Wie viele Leuchtraketen haben wir?
        - Wer fängt an?
        - Kennen sich die Verräter?
        - Wie läuft die Phase mit geschlossenen Augen ab?
    words:
      en: night phase, first player, setup, traitors reveal, starting values, leader
      de: Wärme, Signal, Leuchtrakete, Laterne, Augen schließen, Nachtphase, Startspieler
  - rule: what-each-side-wants
    digest: e97c5efef8bc
    heading: 3. What Each Side Wants
    title:
      en: Goals of the two sides
      de: Ziele der beiden Seiten
    questions:
      en:
        - What is my goal as a Winterer?
        - What are the Hollow trying to do?
        - Do we need a game master?
        - Is there player elimination?
      de:
        - Was ist das Ziel der Überwinterer?
        - Was wollen die Hohlen?
        - Brauchen wir einen Spielleiter?
    words:
      en: objective, game master, narrator, elimination, good and evil
      de: Überwinterer, Hohle, Eisbrecher, Spielziel, Spielleiter, ausscheiden
  - rule: overview
    digest: 14913b819390
    heading: 4. The Watch
    title:
      en: Order of phases
      de: Reihenfolge der Phasen
    questions:
      en:
        - What are the phases of a round?
        - What is a Watch?
        - Does Mess come before or after the Sortie?
      de:
        - Welche Phasen hat eine Runde?
        - Was ist eine Wache?
    words:
      en: round structure, phases, sequence
      de: Wache, Phasen, Rundenablauf, Reihenfolge
  - rule: trouble
    digest: 2942cb8ee767
    heading: 4.1 Trouble
    title:
      en: Revealing the Trouble card
      de: Die Störungskarte aufdecken
    questions:
      en:
        - Who flips the Trouble card?
        - What do the numbers on a Trouble card mean?
        - How many people go on the mission?
        - What if not enough players are able to go outside?
      de:
        - Was bedeuten die Zahlen auf der Störungskarte?
        - Was passiert, wenn zu wenige Spieler hinausgehen können?
    words:
      en: mission card, team size, crisis, too few players
      de: Störung, Wärme, unterbesetzt, Missionskarte, Teamgröße
  - rule: muster
    digest: db86662a0fa2
    heading: 4.2 Muster
    title:
      en: Choosing and approving the Party
      de: Trupp wählen und abstimmen
    questions:
      en:
        - Who picks the team?
        - Can the Warden pick himself?
        - Can I refuse to go outside?
        - How do we vote, and which mitten side is yes?
        - Can I abstain on a team vote?
        - What happens if the Party vote is tied?
        - What happens when a team is voted down?
        - Do we draw a new Trouble after a rejection?
        - Can the next Warden propose the same team?
        - What happens after three rejected Parties?
      de:
        - Darf sich der Wachführer selbst aufstellen?
        - Darf ich mich bei der Teamwahl enthalten?
        - Was gilt bei Gleichstand in der Abstimmung über den Trupp?
        - Was passiert, wenn ein Trupp abgelehnt wird?
        - Was passiert nach drei Ablehnungen?
    words:
      en: team vote, nominate, proposal, tie, failed vote, leader, mission team
      de: Appell, Trupp, Wachführer, Fäustling, abstimmen, ablehnen, Teamvorschlag
  - rule: sortie
    digest: e56531b63522
    heading: 4.3 Sortie
    title:
      en: Mend, Spoil and the outcome
      de: Reparieren, Sabotieren und Ergebnis
    questions:
      en:
        - How do we play cards on a mission?
        - Can a Winterer play Spoil?
        - Does a Hollow have to sabotage?
        - What happens to the Chore card I didn't play?
        - Do I get my Chore cards back?
        - What do we get for a successful Sortie?
        - How many Spoils make a mission fail?
        - How much Heat do we lose on a failure?
        - Do two Spoils cost more Heat?
        - What does the crossed pickaxe mean?
        - Do I get Frostbite even if the Sortie succeeds?
      de:
        - Darf ein Überwinterer sabotieren?
        - Muss ein Hohler sabotieren?
        - Wann scheitert ein Einsatz?
        - Kosten mehrere Sabotagekarten mehr Wärme?
        - Was bedeutet die Spitzhacke?
        - Wer bekommt nach dem Einsatz Erfrierungen?
    words:
      en: mission, sabotage, fail card, quest, two fails, traitor
      de: Einsatz, reparieren, sabotieren, Spitzhacke, Erfrierung, Mission, Fehlschlag
  - rule: mess
    digest: 6386903aafb0
    heading: 4.4 Mess
    title:
      en: Accusations and Hearings
      de: Anklage und Anhörung
    questions:
      en:
        - How long can we discuss?
        - How do I accuse someone?
        - Does an accusation need a second?
        - Can there be two Hearings in one round?
        - Can we banish someone in the first round?
        - Can the accused defend themselves, and does the timer stop?
        - Does the accused get to vote?
        - Can I abstain in a Hearing?
        - How many votes does it take to Banish?
        - What happens if a Hearing is tied?
        - What if the vote on an accused Warden is tied?
        - Is a Banished player's Allegiance revealed?
      de:
        - Wie klage ich jemanden an?
        - Gibt es in der ersten Runde eine Anhörung?
        - Darf der Angeklagte mit abstimmen?
        - Darf ich mich bei der Anhörung enthalten?
        - Was passiert bei Gleichstand in der Anhörung?
        - Wird die Gesinnung eines Verbannten aufgedeckt?
    words:
      en: trial, vote out, exile, lynch, discussion, kick out, jail
      de: Messe, Anhörung, anklagen, verbannen, Schuppen, rauswählen, Diskussion
  - rule: lights-out
    digest: bdf383f869fc
    heading: 4.5 Lights Out
    title:
      en: Recovery and passing the Lantern
      de: Erholung und Laternenwechsel
    questions:
      en:
        - How do I get rid of Frostbite?
        - Do I heal if I went outside this round?
        - Do players in the Shed recover?
        - Who is the next Warden?
        - Can a Banished player get the Lantern?
        - Do we still heal when Heat is 2 or less?
      de:
        - Wie werde ich Erfrierungen los?
        - Wer bekommt als Nächstes die Laterne?
        - Heilen wir auch bei niedriger Wärme?
    words:
      en: heal, warm up, recover, end of round, next leader
      de: Nachtruhe, Erfrierung, Laterne, heilen, aufwärmen, Rundenende
  - rule: life-on-the-ice
    digest: 21210fe65798
    heading: 5. Life on the Ice
    title:
      en: Frostbite and the Shed
      de: Erfrierungen und der Schuppen
    questions:
      en:
        - Can I hide my Frostbite chips?
        - What happens at two Frostbite, and can I still vote?
        - What happens at three Frostbite?
        - Can a Bedridden player go on a mission or use a role?
        - Can I get a fourth Frostbite chip?
        - Can a Bedridden player be Warden?
        - Can I talk while in the Shed?
        - Can a Banished player vote, accuse or use a role?
        - Do I still win if I am Banished?
        - How do I get out of the Shed?
        - What happens when a third player is Banished?
        - Who gets the Lantern if the Warden is Banished?
      de:
        - Was passiert bei zwei Erfrierungen?
        - Was passiert bei drei Erfrierungen?
        - Was darf ich im Schuppen noch?
        - Kann ich als Verbannter gewinnen?
        - Wie komme ich aus dem Schuppen?
        - Was passiert, wenn der Wachführer verbannt wird?
    words:
      en: jail, exiled, frozen, injured, voted out, released, lose ability
      de: Erfrierung, taub, bettlägerig, Schuppen, verbannt, Gefängnis, freikommen
  - rule: life-on-the-ice-2
    digest: f3b81a6739fc
    heading: 5. Life on the Ice (2)
    title:
      en: Firing a Flare
      de: Eine Leuchtrakete abfeuern
    questions:
      en:
        - What does a Flare do?
        - Who can fire a Flare?
        - Can I fire a Flare after seeing the Chore cards?
        - Do we get to see the cards after a Flare?
        - Do Heat or Signal change after a Flare?
        - Do we retry the Trouble card after a Flare?
        - Does the Party still get Frostbite after a Flare?
        - Is there still a Mess after a Flare?
        - Do we get used Flares back?
        - Can we fire Flares two rounds in a row?
      de:
        - Was bewirkt eine Leuchtrakete?
        - Wer darf wann eine Leuchtrakete abfeuern?
        - Bekommt der Trupp trotz Leuchtrakete Erfrierungen?
        - Dürfen wir zwei Runden nacheinander eine Rakete nutzen?
    words:
      en: abort, cancel mission, recall, veto, rocket
      de: Leuchtrakete, zurückrufen, Wachführer, Einsatz abbrechen, Signalrakete
  - rule: life-on-the-ice-3
    digest: 358cb610688e
    heading: 5. Life on the Ice (3)
    title:
      en: Talk, role use, track limits
      de: Reden, Rollen und Leistengrenzen
    questions:
      en:
        - Can I lie, even about what my role showed me?
        - Can I show my card to prove I am innocent?
        - Can I whisper or pass notes?
        - Can I check my own Allegiance again?
        - What if a card is revealed by accident?
        - Do I have to use my role?
        - Does a once role ever refresh, even after the Shed?
        - How often can I use a role that isn't marked once?
        - Who goes first when two roles are used at the same time?
        - Can Heat go above where it started?
        - Can Signal go negative?
      de:
        - Darf ich lügen?
        - Darf ich meine Gesinnungskarte zeigen?
        - Dürfen wir flüstern?
        - Was passiert, wenn eine Karte versehentlich aufgedeckt wird?
        - Wie oft darf ich meine Rolle nutzen?
        - Kann die Wärme über den Startwert steigen?
    words:
      en: lie, bluff, private chat, reveal identity, ability timing, maximum heat, restart
      de: lügen, flüstern, Gesinnung zeigen, Rolle, einmalig, aus Versehen, Höchstwert
  - rule: relief-or-not
    digest: f7e40d8a54b6
    heading: 6. Relief, or Not
    title:
      en: Winning and the Gangway
      de: Sieg und die Gangway
    questions:
      en:
        - How do the Hollow win?
        - What happens when the Trouble deck runs out?
        - Do we win if all the traitors are Banished?
        - What happens when Signal reaches 5?
        - Do we finish the round after the icebreaker arrives?
        - How does the final vote work?
        - Do Banished players vote at the Gangway?
        - Can I use my role at the Gangway?
        - How do the Winterers win?
        - What if we leave an innocent player behind?
        - What if the Gangway vote is tied?
      de:
        - Wie gewinnen die Hohlen?
        - Haben wir gewonnen, wenn alle Verräter verbannt sind?
        - Was passiert bei Signal 5?
        - Wie läuft die letzte Abstimmung?
        - Stimmen Verbannte an der Gangway mit ab?
        - Was gilt bei Gleichstand an der Gangway?
    words:
      en: game end, final vote, win condition, traitors, endgame, empty deck
      de: Gangway, Eisbrecher, zurücklassen, Spielende, Schlussabstimmung, Siegbedingung
  - rule: relief-or-not-2
    digest: ab7a69611395
    heading: 6. Relief, or Not (2)
    title:
      en: Scoring a series
      de: Wertung über mehrere Partien
    questions:
      en:
        - How do we keep score over several games?
        - How many points do the winners get in a series?
        - Does a Hollow get a bonus for never being Banished, even after losing?
        - How many games are in a series?
        - How is a tie for Station Legend broken?
      de:
        - Wie zählen wir Punkte über mehrere Partien?
        - Bekommt ein nie verbannter Hohler einen Bonus?
        - Wer gewinnt die Serie bei Gleichstand?
    words:
      en: tournament, campaign, match, overall winner, tiebreaker
      de: Serie, Punkte, Stationslegende, Turnier, Gesamtsieger
  - rule: skeleton-crew-2-players
    digest: 179269b1d0c4
    heading: Skeleton Crew (2 players)
    title:
      en: The two-player game
      de: Das Spiel zu zweit
    questions:
      en:
        - How do we play with two people?
        - Is there always a traitor with two players?
        - Can both of us be Hollow in Skeleton Crew?
        - Do we use roles, Hearings or Frostbite with two players?
        - Who goes on Sorties in the two-player game?
        - What is in the dummy pile, and when is it used?
        - What replaces the Gangway with two players?
        - How does a Winterer win Skeleton Crew?
        - How does the Hollow win with two players?
      de:
        - Wie spielen wir zu zweit?
        - Gibt es zu zweit immer einen Verräter?
        - Wie funktioniert der Zusatzstapel zu zweit?
        - Wie gewinnt man zu zweit?
    words:
      en: duel, head to head, variant, random card
      de: Notbesatzung, Vertrauen, Zweifel, zu zweit, Variante, Verräter
  - rule: the-sleeper-8-or-more-players
    digest: 1a49badf2648
    heading: The Sleeper (8 or more players)
    title:
      en: The unknowing Hollow
      de: Der unwissende Hohle
    questions:
      en:
        - How many players do we need for the Sleeper?
        - Is the Sleeper an extra traitor or a replacement?
        - Which side is the Sleeper on?
        - Does the Sleeper know who the other Hollow are?
        - Do the Hollow know who the Sleeper is?
        - What does someone see when inspecting the Sleeper?
      de:
        - Zu welchem Team gehört der Schläfer?
        - Kennt der Schläfer die anderen Hohlen?
        - Was sieht man, wenn man den Schläfer überprüft?
    words:
      en: blind traitor, hidden ally, variant, large group
      de: Schläfer, Hohle, Daumen, Umschlag, blinder Verräter
  - rule: surgeon
    digest: e16f284d5a13
    heading: Surgeon
    title:
      en: Treating Frostbite
      de: Erfrierungen behandeln
    questions:
      en:
        - What does the Surgeon do?
        - When can the Surgeon heal?
        - Can the Surgeon treat someone in the Shed?
        - Can the Surgeon heal himself?
      de:
        - Wann darf der Arzt heilen?
        - Darf der Arzt sich selbst behandeln?
    words:
      en: doctor, heal, medic, cure
      de: Chirurg, Arzt, Erfrierung, heilen
  - rule: cook-once
    digest: f0751935ecc1
    heading: Cook (once)
    title:
      en: Raising Heat
      de: Wärme erhöhen
    questions:
      en:
        - What does the Cook do?
        - When can the Cook add Heat, and how much?
        - Can the Cook be used more than once?
      de:
        - Was kann der Koch?
        - Wie oft darf der Koch die Wärme erhöhen?
    words:
      en: chef, warm up, restore, temperature
      de: Koch, Wärme, Messe, heizen
  - rule: radio-operator-once
    digest: dc50189ba0eb
    heading: Radio Operator (once)
    title:
      en: An extra Signal step
      de: Ein zusätzlicher Signalschritt
    questions:
      en:
        - What does the Radio Operator do?
        - Can the Radio Operator boost a mission she was on?
        - Does the Radio Operator work after a failed Sortie?
        - Can the Radio Operator take Signal to 5?
        - How often can the Radio Operator be used?
      de:
        - Wann darf der Funker das Signal erhöhen?
        - Kann der Funker den letzten Signalschritt liefern?
    words:
      en: boost, bonus progress, final point, mission
      de: Funker, Signal, Einsatz, Zusatzschritt
  - rule: biologist-once
    digest: 7a3dd5edfcf6
    heading: Biologist (once)
    title:
      en: Inspecting an Allegiance
      de: Eine Gesinnung prüfen
    questions:
      en:
        - What does the Biologist do?
        - When can the Biologist check someone?
        - Can the Biologist test a player with no Frostbite?
        - Does anyone else see the card the Biologist checks?
        - How often can the Biologist look?
      de:
        - Wen darf die Biologin überprüfen?
        - Wann darf die Biologin eine Gesinnung ansehen?
    words:
      en: seer, investigate, loyalty check, peek, blood test
      de: Biologin, Gesinnung, Erfrierung, überprüfen, Seherin
  - rule: meteorologist
    digest: c574666c7340
    heading: Meteorologist
    title:
      en: Previewing Trouble cards
      de: Störungskarten vorab ansehen
    questions:
      en:
        - What does the Meteorologist do?
        - When does the Meteorologist peek, and at how many cards?
        - Can the Meteorologist change the order of the Trouble cards?
        - Can the Meteorologist put a card under the deck?
      de:
        - Was kann der Meteorologe?
        - Darf der Meteorologe die Karten umsortieren?
    words:
      en: forecast, peek, reorder, upcoming missions
      de: Meteorologe, Störungskarten, Nachtruhe, umsortieren
  - rule: dog-handler
    digest: 81a8e34d818a
    heading: Dog Handler
    title:
      en: No Frostbite on success
      de: Keine Erfrierung bei Erfolg
    questions:
      en:
        - What does the Dog Handler do?
        - Does the Dog Handler get Frostbite on a failed mission?
        - Does the Dog Handler protect the rest of the Party?
      de:
        - Was kann der Hundeführer?
        - Bekommt der Hundeführer bei einem Fehlschlag Erfrierungen?
    words:
      en: immune, cold protection, musher, mission
      de: Hundeführer, Erfrierung, Einsatz, Kälteschutz
  - rule: base-commander
    digest: 0609eff0fcc9
    heading: Base Commander
    title:
      en: A double vote in Hearings
      de: Doppelte Stimme bei Anhörungen
    questions:
      en:
        - When does the Base Commander's vote count twice?
        - Does the Commander have to announce the double vote first?
        - Does the Commander get two votes on the team?
      de:
        - Wann zählt die Stimme des Kommandanten doppelt?
        - Hat der Kommandant auch bei der Teamwahl zwei Stimmen?
    words:
      en: double vote, extra vote, trial, boss
      de: Kommandant, Stationsleiter, Anhörung, doppelte Stimme
  - rule: mechanic-once
    digest: fbbb9af2b2d9
    heading: Mechanic (once)
    title:
      en: Reducing Heat loss
      de: Wärmeverlust verringern
    questions:
      en:
        - What does the Mechanic do?
        - Does the Mechanic have to be in the Party?
        - Can the Mechanic save us when Heat would hit zero?
        - How often can the Mechanic be used?
      de:
        - Muss der Mechaniker beim Einsatz dabei sein?
        - Kann der Mechaniker die Niederlage verhindern?
    words:
      en: engineer, soften damage, failed mission, last-minute save
      de: Mechaniker, Wärmeverlust, Fehlschlag, Schaden verringern
  - rule: chaplain-once
    digest: 9f2048f22a89
    heading: Chaplain (once)
    title:
      en: Pardoning a player
      de: Einen Spieler begnadigen
    questions:
      en:
        - Can the Chaplain stop a banishment?
        - What does a pardon cost the Chaplain?
        - Can the Chaplain free someone Banished in an earlier round?
        - Can the Chaplain save himself?
        - How often can the Chaplain pardon?
      de:
        - Wann darf der Kaplan begnadigen?
        - Was kostet den Kaplan die Begnadigung?
        - Darf der Kaplan sich selbst retten?
    words:
      en: priest, mercy, overturn verdict, save from the Shed
      de: Kaplan, begnadigen, Anhörung, Pfarrer, Urteil aufheben
  - rule: surveyor-once
    digest: bb935b3a9eec
    heading: Surveyor (once)
    title:
      en: Replacing a Party member
      de: Ein Truppmitglied ersetzen
    questions:
      en:
        - What does the Surveyor do?
        - When can the Surveyor swap into the team?
        - Do we vote again after the Surveyor steps in?
        - Can the Surveyor send someone else instead?
      de:
        - Wann darf sich der Vermesser einwechseln?
        - Wird nach dem Vermesser neu abgestimmt?
    words:
      en: swap in, substitute, join mission, revote
      de: Vermesser, Trupp, ersetzen, einwechseln
  - rule: quartermaster-once
    digest: d85ea4b6b3a8
    heading: Quartermaster (once)
    title:
      en: Taking the Lantern
      de: Die Laterne nehmen
    questions:
      en:
        - What does the Quartermaster do?
        - When can the Quartermaster become Warden?
        - Where does the Lantern go after the Quartermaster?
        - How often can the Quartermaster take the Lantern?
      de:
        - Wann darf der Quartiermeister die Laterne nehmen?
        - Wer ist nach dem Quartiermeister dran?
    words:
      en: become leader, seize, turn order, steal first player
      de: Quartiermeister, Laterne, Wachführer, Anführer werden
  - rule: photographer-once
    digest: f516d2d66296
    heading: Photographer (once)
    title:
      en: Peeking at a Chore card
      de: Eine gespielte Karte ansehen
    questions:
      en:
        - What does the Photographer do?
        - When can the Photographer look at a played card?
        - Can the Photographer choose whose card to see?
        - Do the others see the card the Photographer checks?
        - How often can the Photographer peek?
      de:
        - Welche Karte darf die Fotografin ansehen?
        - Wann setze ich die Fotografin ein?
    words:
      en: peek, spy, catch saboteur, mission card
      de: Fotografin, Arbeitskarte, ansehen, Saboteur entlarven
  - rule: stowaway
    digest: d17d31e676f1
    heading: Stowaway
    title:
      en: Accusing without a second
      de: Anklage ohne Unterstützung
    questions:
      en:
        - What does the Stowaway do?
        - Does the Stowaway need someone to back an accusation?
        - Can the Stowaway start a Hearing alone?
      de:
        - Was kann der Blinde Passagier?
        - Darf der Blinde Passagier allein anklagen?
    words:
      en: force a trial, support, alone, call a vote
      de: Blinder Passagier, anklagen, Anhörung, ohne Unterstützer
  - rule: geologist
    digest: 21f6a8a2d93a
    heading: Geologist
    title:
      en: Ignoring the pickaxe
      de: Die Spitzhacke ignorieren
    questions:
      en:
        - What does the Geologist do?
        - Does the Geologist have to be on the mission?
        - When must the Geologist announce the ability?
        - Is one Spoil enough to fail once the Geologist cancels the pickaxe?
      de:
        - Was kann der Geologe?
        - Wann muss der Geologe seine Fähigkeit ansagen?
    words:
      en: two fails, cancel symbol, single sabotage, mission
      de: Geologe, Spitzhacke, ignorieren, Symbol aufheben
  - rule: diarist-once
    digest: e4b86df7e577
    heading: Diarist (once)
    title:
      en: More discussion time
      de: Mehr Zeit zum Reden
    questions:
      en:
        - What does the Diarist do?
        - When can the Diarist flip the timer?
        - How often can the Diarist extend the discussion?
      de:
        - Was kann der Tagebuchschreiber?
        - Wie oft darf der Tagebuchschreiber die Sanduhr umdrehen?
    words:
      en: extra time, timer, extend discussion, hourglass
      de: Tagebuchschreiber, Sanduhr, Messe, Verlängerung
  - rule: pilot-once
    digest: 052f866b4a0e
    heading: Pilot (once)
    title:
      en: A Flare without the Lantern
      de: Leuchtrakete ohne Laterne
    questions:
      en:
        - Can the Pilot fire a Flare without being Warden?
        - Does the Pilot use up one of our Flares?
        - Can the Pilot fire if a Flare was used last round?
        - How often can the Pilot fire?
      de:
        - Was kann der Pilot?
        - Verbraucht der Pilot eine unserer Leuchtraketen?
    words:
      en: abort mission, recall, cancel, rocket
      de: Pilot, Leuchtrakete, Laterne, Einsatz abbrechen
  - rule: for-the-notice-board
    digest: 574321e98427
    heading: 9. For the Notice Board
    title:
      en: Round summary
      de: Kurzübersicht der Runde
    questions:
      en:
        - Is there a quick summary of a round?
        - Where is the short list of phases?
        - Who holds the Lantern, in short?
      de:
        - Gibt es eine Kurzübersicht für die Runde?
    words:
      en: cheat sheet, quick reference, summary, player aid
      de: Schwarzes Brett, Kurzübersicht, Spielhilfe, Zusammenfassung
