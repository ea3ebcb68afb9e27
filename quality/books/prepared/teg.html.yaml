# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 653a6a8e6076
    no_rule: 'yes'
  - digest: 35fe13acc9d0
    title:
      en: Goal of the game
      de: Ziel des Spiels
    questions:
      en: |
        How do I win? [3]
        Do I have to conquer the whole world? [3]
        Do we have to play with secret missions? [3]
        Do I win by completing my mission? [3]
        Is this game the same as Risk? [1]
        Can we play online? [2]
        What does TEG stand for? [1]
        Which game is TEG based on? [1]
        Is TEG turn based? [1]
        Is TEG a multi-player game? [2]
        What is the target of the game? [3]
        What is the victory condition without missions? [3]
        I have just fulfilled my secret objective but the others still hold lots of countries, have I won already? [3]
        We started without mission cards and one player owns most of the map, when is the game over? [3]
        My friends live in another city and we would like to play together, does that work over the net? [2]
      de: |
        Wie gewinne ich? [3]
        Muss ich die ganze Welt erobern? [3]
        Müssen wir mit Geheimaufträgen spielen? [3]
        Ist das Spiel wie Risiko? [1]
        Kann man online spielen? [2]
    words:
      en: win, victory condition, objective, world domination, online, territories
      de: Spielziel, Länder erobern, Geheimauftrag, Mission, gewinnen, Welteroberung, Risiko
  - digest: 4881f9bbba4c
    title:
      en: Address, port and color choice
      de: Adresse, Port und Farbwahl
    questions:
      en: |
        How do I join a game? [1]
        Which port do I use? [2]
        Where do I enter the server address? [3]
        Can I pick my own color? [7]
        What happens if my color is already taken? [11]
        What do I need to know to connect to the server? [1]
        What is the default port of the server? [2]
        What is the connect dialog for? [3]
        When do I select my color? [7]
        Can two players have the same color? [11]
        Who picks my color if it isn't available? [11]
        My friend is hosting and gave me only his IP address, which port number should I type in? [2]
        I chose red when joining but ended up playing with another color, why did that happen? [11]
        I opened the program and want to get into my friend's game, where do I put in his details? [3]
      de: |
        Wie trete ich einem Spiel bei? [1]
        Welchen Port hat der Server? [2]
        Kann ich meine Farbe wählen? [7]
        Was passiert, wenn meine Farbe schon vergeben ist? [11]
    words:
      en: join, IP, host, default port, log in, colour taken
      de: Server, verbinden, Adresse, Port, Farbe wählen, beitreten, vergeben
  - digest: 76f46809be5b
    title:
      en: Player count, countries dealt, observers
      de: Spielerzahl, Länderverteilung, Zuschauer
    questions:
      en: |
        How many people can play? [1]
        Who can start the game? [2]
        Can someone join after the game has begun? [3]
        Do we get to pick our starting countries? [8]
        How many troops are on each country at the start? [8]
        Can I just watch a game? [10]
        Can I play alone? [1]
        What is the minimum number of players? [1]
        What is the maximum number of players? [1]
        How do I start the game? [2]
        What happens after clicking the start button? [4]
        When does the Type of Game dialog appear? [4]
        How are the countries distributed? [8]
        Can I connect as an observer? [10]
        Can an observer make moves? [11]
        How many spectators are permitted? [12]
        There are seven of us tonight and everybody wants to take part, can we all be in one game? [1]
        A friend came online late and we are already in the second round, can he still get in as a player? [3]
        My territories are scattered all over the map and I never got to choose any, is that normal? [8]
        My brother only wants to follow our match without playing, is there a way for him to do that? [10]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Wer darf das Spiel starten? [2]
        Kann man nach dem Start noch einsteigen? [3]
        Wie werden die Länder verteilt? [8]
        Kann ich nur zuschauen? [10]
    words:
      en: player count, setup, late join, spectator, watch, starting territories, deal
      de: Spielstart, Spielerzahl, Länder verteilen, Beobachter, Zuschauer, später einsteigen, zufällig
  - digest: e9568d239637
    title:
      en: Initial army placement
      de: Erste Armeen einsetzen
    questions:
      en: |
        How many troops do I place at the start? [2]
        Can I put all my starting armies on one country? [5]
        Is there a limit to the armies in a country? [5]
        Do I place all eight armies at once? [4]
        When can we start attacking? [6]
        Can I put starting armies on someone else's country? [2]
        Must I wait for my turn to place the first armies? [1]
        How many armies in the first placement round? [2]
        How do I confirm my placement? [3]
        What does the send armies button do? [3]
        How many armies in the second placement round? [4]
        Do I have to spread out my starting troops? [5]
        How many starting armies does each player place in total? [6]
        Can I attack before everyone has placed? [6]
        I put down my five starting troops but the game does not move on to the next player, what did I miss? [3]
        My opponent piled all of his starting units onto a single territory, is he allowed to do that? [5]
        I placed five armies and wanted to attack on my next turn, but I am asked for three more, why? [4]
      de: |
        Wie viele Armeen setze ich am Anfang? [2]
        Darf ich alle Armeen in ein Land stellen? [5]
        Gibt es eine Höchstzahl an Armeen pro Land? [5]
        Ab wann darf man angreifen? [6]
        Wie bestätige ich das Einsetzen? [3]
    words:
      en: starting troops, initial deployment, setup, stacking, units, territory, confirm
      de: Armeen setzen, Startarmeen, Startaufstellung, Truppen, Einheiten, Obergrenze, bestätigen
  - digest: d54e77a32033
    title:
      en: Attack conditions and number of dice
      de: Angriffsbedingungen und Würfelzahl
    questions:
      en: |
        How many times can I attack in one turn? [2]
        Can I attack with only one army in my country? [4]
        Can I attack a country that isn't next to mine? [5]
        Can I attack across the sea along a line? [6]
        How many dice does the attacker roll? [7]
        Can the defender roll three dice? [8]
        Can I attack a country that has more troops than mine? [4]
        Can I choose to roll fewer dice? [7]
        Can I attack out of turn? [1]
        Is there a limit on attacks? [2]
        How do I select an attack? [3]
        What are the source and destination countries? [3]
        How many armies do I need to attack? [4]
        What counts as a frontier country? [6]
        Which territories are adjacent? [6]
        How many armies do I need to attack with three dice? [7]
        How many dice does the defender throw? [8]
        What is the maximum number of dice in an attack? [7]
        In which order are the dice sorted? [9]
        I have three troops on my territory and want to roll three dice to attack, why do I only get two? [7]
        My friend defends with three dice, but in Risk the defender only gets two, is that right here? [8]
        My first attack failed and I still have plenty of troops, may I try again in the same turn? [2]
        Two countries are separated by water but there is a line drawn between them, can one invade the other? [6]
      de: |
        Wie oft darf ich pro Zug angreifen? [2]
        Wie viele Armeen brauche ich für einen Angriff? [4]
        Welche Länder darf ich angreifen? [5]
        Mit wie vielen Würfeln greife ich an? [7]
        Wie viele Würfel hat der Verteidiger? [8]
    words:
      en: combat, battle, invade, adjacent, neighbouring, defender, roll, sea route
      de: Angriff, Würfel, Armeen, Grenze, Nachbarland, Verteidiger, Kampf, Seeweg
  - digest: 1760ad83a433
    title:
      en: Comparing dice and conquering
      de: Würfel vergleichen und erobern
    questions:
      en: |
        Who wins a tie on the dice, attacker or defender? [2]
        Do we add the dice up or compare them one by one? [1]
        How many troops do I lose when I lose a roll? [2]
        When do I take over a territory? [3]
        How many armies can I move into a country I just conquered? [4]
        Can the attacker lose armies too? [2]
        How are the dice results compared in an attack? [1]
        Is the highest die matched against the highest? [1]
        What happens on a draw in battle? [2]
        When does the defender remove an army? [2]
        What happens when the defender runs out of armies? [3]
        Can I move more than 3 armies in after a conquest? [4]
        Where do the armies for a conquered country come from? [4]
        I attacked and we both rolled a five as our best die, which of us has to remove a troop? [2]
        I wiped out the last defender and have ten armies next door, can I march them all in? [4]
        My three dice total more than his but his best die beats mine, how do we work out the losses? [1]
      de: |
        Wer gewinnt bei gleichem Würfelergebnis? [2]
        Wie werden die Würfel beim Angriff verglichen? [1]
        Wann habe ich ein Land erobert? [3]
        Wie viele Armeen darf ich ins eroberte Land ziehen? [4]
    words:
      en: tie, defender, attacker, battle, casualties, capture territory, troops, occupy
      de: Angriff, Armeen, erobern, Gleichstand, Verteidiger, Würfelvergleich, Verluste, nachrücken
  - digest: fd52d9162326
    title:
      en: Number of dice by army count
      de: Würfelanzahl nach Armeen
    questions:
      en: |
        How many dice do I roll when attacking with 3 armies? [2]
        How many dice does a defender with 3 armies throw? [2]
        How many dice are rolled with 5 armies against 2? [3]
        Can I attack with only 1 army? [4]
      de: |
        Wie viele Würfel habe ich beim Angriff mit 3 Armeen? [2]
        Wie viele Würfel gibt es bei 5 gegen 2 Armeen? [3]
        Kann ich mit nur einer Armee angreifen? [4]
    words:
      en: troops, dice count, defender, single unit, roll
      de: Armeen, Würfelanzahl, Angriff, Beispiel, Truppen, Verteidiger
  - digest: 098ce31a19e2
    title:
      en: Sample battle rolls
      de: Beispielwürfe im Kampf
    questions:
      en: |
        Is there an example of comparing attack dice? [2]
        Who loses armies with 6, 4, 2 against 6, 3? [2]
        How is 4, 2, 2 against 3, 2, 1 resolved? [3]
        Can both sides lose an army in the same roll? [4]
      de: |
        Gibt es ein Beispiel für den Würfelvergleich? [2]
        Wer verliert Armeen bei 6, 4, 2 gegen 6, 3? [2]
        Können beide Seiten im selben Wurf Armeen verlieren? [4]
    words:
      en: sample battle, combat roll, casualties, tie, defender
      de: Würfelbeispiel, Armeen, Kampf, Verluste, Gleichstand
  - digest: 430d2b8cbf37
    title:
      en: Regrouping and country cards
      de: Umgruppieren und Länderkarten
    questions:
      en: |
        Can I move troops after attacking? [1]
        How many armies can I move between my countries? [2]
        Can I move the same army twice in a turn? [2]
        Do I get a card if I did not conquer anything? [4]
        What happens if I draw a card for a country I own? [5]
        Do I get the bonus if I capture the country on my card later? [6]
        Which sets of cards can I trade for armies? [8]
        When can I Regroup? [1]
        Must countries be adjacent to Regroup? [2]
        Is there a limit on fortifying? [2]
        Do I draw my country card before or after regrouping? [3]
        What do I need to get a country card? [4]
        Can I choose my country card? [4]
        How many bonus armies does a matching country card give? [5]
        What types of cards are there? [7]
        Is there a joker card? [7]
        How many cards do I need for an exchange? [8]
        I moved three troops to a neighbouring country and want to push them one country further, is that allowed? [2]
        I attacked several times this turn but never took a territory, do I still draw a card? [4]
        I drew Brazil while my friend held it and I have just captured it, do I get two extra troops now? [6]
        I am holding two cannons and a balloon, can I cash those in for more troops? [8]
      de: |
        Wie viele Armeen darf ich nach dem Angriff verschieben? [2]
        Darf ich eine Armee zweimal bewegen? [2]
        Wann bekomme ich eine Länderkarte? [4]
        Was passiert, wenn mir das Land auf der Karte gehört? [5]
        Welche Karten kann ich gegen Armeen tauschen? [8]
    words:
      en: fortify, troop movement, adjacent, territory card, trade in, set, wild card, cash in
      de: umgruppieren, Länderkarte, Nachbarland, eintauschen, Truppen verschieben, Galeone, Kanone, Ballon
  - digest: 80348345f794
    title:
      en: Armies per card exchange
      de: Armeen pro Kartentausch
    questions:
      en: |
        How many armies do I get for trading in cards? [1]
        How many troops is the first set of cards worth? [2]
        Do card sets become worth more each time? [4]
        How many armies do I get after the fifth trade? [4]
        Is there a maximum reward for trading cards? [7]
        How many armies for the first exchange? [2]
        How many armies for the second exchange? [3]
        What does the third card trade give? [4]
        By how much does each later exchange go up? [4]
        How many troops for the fourth set? [5]
        How many armies for the fifth exchange? [6]
        I am handing in three cards for the first time this game, how many troops do I take? [2]
        I got four armies for my last set and am now cashing in another, is it four again? [3]
        Our game has run long and I am on my sixth card trade, how do I work out the reward? [4]
      de: |
        Wie viele Armeen bekomme ich für den Kartentausch? [1]
        Was bringt der erste Tausch? [2]
        Wie viele Armeen gibt es beim zweiten Tausch? [3]
        Um wie viel steigt jeder weitere Tausch? [4]
    words:
      en: trade in, card set value, cash in, reinforcements, troops, escalating bonus
      de: Tausch, Armeen, Kartentausch, Verstärkung, Kartensatz, Tauschtabelle
  - digest: b923f914c825
    title:
      en: Later card requirement, ending the turn
      de: Spätere Kartenbedingung und Zugende
    questions:
      en: |
        How many countries must I conquer for a card after three trades? [1]
        Why did I not get a card although I conquered a country? [1]
        Does it get harder to earn cards later in the game? [1]
        Is one conquest always enough for a card? [1]
        How do I end my turn? [2]
        What changes after the 3rd exchange? [1]
        When do I need 2 conquests to get a country card? [1]
        Do I have to press End turn? [2]
        Does my turn end automatically? [2]
        How do I pass play to the next player? [2]
        I have traded in cards three times and just captured one territory, but got no card, is that right? [1]
        I have only cashed in two sets so far, do I already need two conquests to draw a card? [1]
        I am done attacking and moving but the next player cannot do anything yet, what do I need to click? [2]
      de: |
        Wie viele Länder muss ich nach dem dritten Tausch für eine Karte erobern? [1]
        Warum bekomme ich trotz Eroberung keine Karte? [1]
        Wie beende ich meinen Zug? [2]
        Endet mein Zug automatisch? [2]
    words:
      en: third trade, territory card, two conquests, pass, button, draw a card
      de: dritter Tausch, Länderkarte, zwei Länder erobern, Zug beenden, Karte ziehen, weitergeben
  - digest: 0333d58b4abd
    title:
      en: Starting player and reinforcements
      de: Startspieler und Verstärkung
    questions:
      en: |
        Who goes first in the next round? [2]
        Does the starting player change every round? [2]
        When does a new round begin? [1]
        Do I get new troops at the start of a round? [3]
        Where can I put my new armies? [3]
        Do I get extra armies for holding a whole continent? [4]
        What happens after all players finish their turns? [1]
        Does the second player start the new turn? [2]
        Who places armies first in a new turn? [3]
        Do I have to place my reinforcements? [3]
        Do I need every country of a continent for its bonus? [4]
        Everyone has had a go and I started last round, do I get to start again this time? [2]
        A new round is starting and I want to attack straight away, do I have to put down troops first? [3]
        I hold all of Africa except one country as the new round begins, do I get the continent bonus? [4]
      de: |
        Wer beginnt die nächste Runde? [2]
        Wann startet eine neue Runde? [1]
        Bekomme ich zu Rundenbeginn neue Armeen? [3]
        Brauche ich den ganzen Kontinent für den Bonus? [4]
    words:
      en: round, turn order, rotating start player, reinforcements, deploy, troops
      de: neue Runde, Startspieler, Armeen setzen, Kontinent, Verstärkung, Zugreihenfolge
  - digest: ea383fc393ab
    title:
      en: Continent bonus values
      de: Höhe der Kontinentboni
    questions:
      en: |
        How many extra armies does each continent give? [1]
        Can I put my continent bonus anywhere? [9]
        Which continent gives the most troops? [6]
        How much is Australia worth? [7]
        Can I attack right after placing my armies? [10]
        Does everyone place troops before anyone attacks? [10]
        How many armies for South America? [2]
        What is the bonus for North America? [3]
        How many armies does Africa give? [4]
        What is Europe worth? [5]
        How many armies for holding Asia? [6]
        How many armies for Oceania? [7]
        Where must continent armies be placed? [9]
        When can we attack again in a new turn? [10]
        I own all of South America and want to put the bonus troops on my border in Africa, is that allowed? [9]
        I finally captured every country in Asia, how many extra troops do I get next round? [6]
        I have put down my new troops but the others have not yet, may I start attacking already? [10]
      de: |
        Wie viele Armeen bringt jeder Kontinent? [1]
        Wie viele Armeen gibt es für Asien? [6]
        Was bringt Europa? [5]
        Wo muss ich die Bonusarmeen für einen Kontinent einsetzen? [9]
        Wann darf ich wieder angreifen? [10]
    words:
      en: continent bonus, reinforcements, Australia, extra troops, region control, deploy
      de: Kontinent, Armeen, Kontinentbonus, Verstärkung, Asien, Europa, Ozeanien, Australien
  - digest: f6752a0ef152
    title:
      en: Game types and winning
      de: Spielarten und Sieg
    questions:
      en: |
        How do I win the game? [9]
        Do I have to conquer the whole world to win? [7]
        Can I win without completing my secret mission? [7]
        How many countries do I need to win? [7]
        Do 30 countries win in conquer the world mode? [8]
        Which mode is best for two players? [6]
        Which types of game are there? [1]
        Can we play without secret missions? [1]
        What is the common mission? [7]
        How is conquer the world won? [8]
        Who wins if several players are close to their missions? [9]
        Can I change the game type from the server console? [10]
        Which command switches between missions and world conquest? [11]
        What does conquer_world do? [11]
        My secret goal looks impossible now but I hold thirty territories, does that count as a win? [7]
        It is just me and one friend playing tonight, should we use missions or go for the whole map? [6]
        I started the server in the wrong mode and we want secret objectives, what do I type? [11]
      de: |
        Wie gewinne ich das Spiel? [9]
        Wie viele Länder brauche ich für die gemeinsame Mission? [7]
        Welcher Modus eignet sich für zwei Spieler? [6]
        Wie stelle ich zwischen Geheimauftrag und Welteroberung um? [11]
    words:
      en: objective, goal, victory condition, world domination, game mode, territories
      de: Geheimauftrag, Welteroberung, gemeinsame Mission, Spielmodus, Siegbedingung, 30 Länder
  - digest: 542c795c460f
    title:
      en: Showing your secret mission
      de: Geheimauftrag anzeigen
    questions:
      en: |
        How do I see my secret mission? [1]
        Which menu shows my objective? [1]
        I forgot my goal, can I look at it again? [1]
      de: |
        Wie sehe ich meinen Geheimauftrag? [1]
        In welchem Menü steht meine Mission? [1]
        Kann ich mein Ziel noch einmal nachlesen? [1]
    words:
      en: objective, goal, show, check, menu
      de: Geheimauftrag, Mission, anzeigen, Ziel, Menü
  - digest: b0ff986be3f6
    title:
      en: Launching a local server
      de: Lokalen Server starten
    questions:
      en: |
        How do I start the server? [1]
        How do I host a game on my own computer? [1]
        What does tegserver do? [1]
        Can I start the server from the connect dialog? [1]
      de: |
        Wie starte ich den Server? [1]
        Wie eröffne ich ein Spiel auf meinem Rechner? [1]
        Was macht tegserver? [1]
        Kann ich den Server aus dem Client starten? [1]
    words:
      en: host, launch, run, create game, multiplayer
      de: Server starten, lokal, Verbindungsdialog, hosten, Spiel eröffnen
  - digest: e7c944f68c97
    title:
      en: Listing console commands
      de: Serverbefehle auflisten
    questions:
      en: |
        How do I configure the server? [1]
        How do I see all server commands? [2]
        What does typing help in the server do? [2]
      de: |
        Wie konfiguriere ich den Server? [1]
        Wie sehe ich alle Serverbefehle? [2]
        Was bewirkt der Befehl help? [2]
    words:
      en: console, settings, options, admin, command list
      de: Serverbefehle, Hilfe, konfigurieren, Konsole, Einstellungen
  - digest: 0e85dbddc755
    no_rule: 'yes'
  - digest: d4889d9db7df
    no_rule: 'yes'
