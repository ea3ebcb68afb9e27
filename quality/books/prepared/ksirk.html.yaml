# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: f0902bbb4a29
    no_rule: 'yes'
  - digest: 36136e9c96f3
    title:
      en: Version and kind of game
      de: Version und Art des Spiels
    questions:
      en: |
        Which version does the handbook cover? [1]
        Is KsirK the same as Risk? [2]
        Does KsirK support network play? [5]
      de: |
        Für welche Version von KsirK gilt das Handbuch? [1]
        Ist KsirK dasselbe wie Risiko? [2]
        Kann man KsirK zu mehreren über das Netzwerk spielen? [5]
    words:
      en: version, Risk, network, multiplayer, online
      de: Mehrspieler, online, Programmversion, Computerspiel
  - digest: 3699562671e6
    title:
      en: Goal of the game
      de: Ziel des Spiels
    questions:
      en: |
        What is the goal of the game? [1]
        How do I win? [1]
        How do I conquer the world? [2]
        Whom can I attack? [2]
      de: |
        Wie gewinne ich? [1]
        Muss ich die ganze Welt erobern? [1]
        Worum geht es in dem Spiel? [1]
        Wen kann ich angreifen? [2]
        Kann ich gewinnen, ohne zu kämpfen? [2]
        Was ist das Spielziel? [1]
        Was ist die Siegbedingung? [1]
        Wie erlange ich die Weltherrschaft? [2]
        Greife ich nur Nachbarländer an? [2]
        Womit greife ich die Gegner an? [2]
        Ich spiele zum ersten Mal und sehe nur eine Weltkarte voller Armeen, was muss ich eigentlich erreichen? [1]
        Mir gehört schon ein ganzer Kontinent, aber das Spiel läuft einfach weiter, was brauche ich für den Sieg? [1]
        Mein Gegner hat ein schwaches Land weit weg von meinen Truppen, kann ich es angreifen oder muss es angrenzen? [2]
    words:
      en: goal, world domination, attack, neighbouring countries, win, conquer
      de: gewinnen, Sieg, Siegbedingung, Welt erobern, Armeen, angrenzend
  - digest: a742ec70f5d1
    no_rule: 'yes'
  - digest: 010f53eb3017
    title:
      en: Origin, multiplayer and help
      de: Vorbild, Mehrspieler und Hilfe
    questions:
      en: |
        Which board game is KsirK based on? [1]
        Is there a network multiplayer mode? [5]
        Where do I find hints during play? [8]
      de: |
        Auf welchem Brettspiel beruht KsirK? [1]
        Gibt es einen Mehrspielermodus im Netzwerk? [5]
        Wo finde ich während des Spiels Hinweise? [8]
    words:
      en: Risk, network support, tooltips, status bar, multiplayer, help
      de: online, Multiplayer, LAN, Tooltips, Hilfe, Vorbild
  - digest: 2db7767689dc
    title:
      en: The goal in brief
      de: Spielziel in Kürze
    questions:
      en: |
        What is the aim of KsirK in short? [1]
        How do I achieve world domination? [1]
      de: |
        Was ist kurz gesagt das Ziel von KsirK? [1]
        Wie erreiche ich die Weltherrschaft? [1]
    words:
      en: goal, world domination, win, conquer
      de: gewinnen, Sieg, erobern, Siegbedingung
  - digest: 1427fb028dda
    no_rule: 'yes'
  - digest: 515d438bfe17
    title:
      en: Scrolling the map
      de: Die Karte verschieben
    questions:
      en: |
        How do I move the map? [1]
        Why does the map move when the mouse is at the edge? [2]
        How do I scroll sideways? [3]
        Can I scroll with the keyboard? [4]
      de: |
        Wie bewege ich die Weltkarte? [1]
        Wie komme ich zu Ländern außerhalb des Bildschirms? [1]
        Warum wandert die Karte, wenn die Maus am Rand ist? [2]
        Wie scrolle ich nach links und rechts? [3]
        Kann ich die Karte mit der Tastatur bewegen? [4]
        Auf welche Arten lässt sich die Karte verschieben? [1]
        Wie verschiebe ich die Ansicht mit der Maus? [2]
        Was macht das Mausrad? [3]
        Wie scrolle ich nach oben und unten? [3]
        Wozu dient die Alt-Taste beim Scrollen? [3]
        Was machen die Pfeiltasten? [4]
        Ich sehe nur einen Teil der Welt und meine Armeen stehen ganz woanders, wie bekomme ich sie ins Bild? [1]
        Wenn ich am Mausrad drehe, geht die Karte nur hoch und runter, wie bewege ich sie zur Seite? [3]
        Ich spiele am Laptop ohne Mausrad und möchte den Kartenausschnitt ändern, gibt es dafür Tasten? [4]
    words:
      en: move map, mouse wheel, arrow keys, scroll, pan, view
      de: scrollen, Kartenausschnitt, Ansicht, Bildschirmrand, Tastatur, Steuerung, Spielbrett
  - digest: 4d5c80f9aaff
    title:
      en: Main menu, new local game
      de: Hauptmenü und neues lokales Spiel
    questions:
      en: |
        How do I start a new game? [3]
        What does New Local Game do? [3]
        What appears when KsirK starts? [1]
        How do I start an offline game? [3]
      de: |
        Wie starte ich ein neues Spiel? [3]
        Wo muss ich klicken, um loszuspielen? [3]
        Wie beginne ich eine Partie an einem einzigen Computer? [3]
        Wie starte ich eine Partie ohne Netzwerk? [3]
        Was sehe ich nach dem Öffnen des Programms? [1]
        Wann wird das Hauptmenü angezeigt? [1]
        Was ist der Startbildschirm von KsirK? [1]
        Was bewirkt Neues lokales Spiel? [3]
        Welcher Menüpunkt beginnt eine Partie? [3]
        Wo finde ich Neues lokales Spiel? [2]
        Ich habe KsirK gerade geöffnet und sehe nur ein Menü statt der Weltkarte, wie geht es jetzt los? [3]
        Wir sitzen zusammen an einem Rechner und wollen eine frische Partie anfangen, welchen Knopf müssen wir drücken? [3]
        Nach dem Programmstart beginnt bei mir keine Partie, es erscheinen nur ein paar Schaltflächen, ist das normal? [1]
    words:
      en: main menu, new local game, start, offline, begin
      de: neue Partie, anfangen, offline, Startbildschirm, loslegen
  - digest: d4b42b15e002
    title:
      en: Playing over Jabber
      de: Über Jabber spielen
    questions:
      en: |
        What is a Jabber network game? [1]
        Can I play online over Jabber? [1]
        Do I need an account for a Jabber game? [2]
        What must I set up before a Jabber game? [2]
      de: |
        Was ist ein Netzwerkspiel über Jabber? [1]
        Kann ich über Jabber online spielen? [1]
        Brauche ich für ein Jabber-Spiel ein Konto? [2]
        Was muss ich vor einem Jabber-Spiel einrichten? [2]
    words:
      en: Jabber, network game, account, online, multiplayer, XMPP
      de: online, XMPP, Account, Mehrspieler, registrieren
  - digest: 24a4bcc69894
    title:
      en: Main screen and game settings
      de: Hauptbildschirm und Spieleinstellungen
    questions:
      en: |
        How do I host a network game? [9]
        How do I load a saved game? [5]
        Where do I set the number of players? [7]
        Can I choose missions instead of world conquest? [7]
        Where do I set the port? [10]
      de: |
        Kann ich mit Freunden über das Internet spielen? [2]
        Wie eröffne ich ein Online-Spiel? [9]
        Wie setze ich ein gespeichertes Spiel fort? [5]
        Wo stelle ich die Spielerzahl ein? [7]
        Kann ich mit Aufträgen statt um die ganze Welt spielen? [7]
        Was macht Netzwerkspiel erstellen? [2]
        Wozu dient Netzwerkspiel beitreten? [4]
        Wie verlasse ich KsirK? [6]
        Welche Einstellungen hat ein neues lokales Spiel? [7]
        Wo wähle ich das Design? [7]
        Welche Spielziele gibt es? [7]
        Wo stelle ich den TCP-Port ein? [10]
        Wo lege ich die Zahl der lokalen Netzwerkspieler fest? [10]
        Wir sitzen zu dritt an einem Rechner und wollen eine Partie anfangen, wo stellen wir das ein? [7]
        Mein Freund wohnt in einer anderen Stadt und ich soll das Spiel hosten, welchen Knopf nehme ich? [9]
        Wir haben gestern mitten in der Partie gespeichert, wie kommen wir heute wieder an diese Stelle? [5]
    words:
      en: network game, local game, load, world domination, port, host, missions
      de: hosten, online, LAN, Spielstand, Missionen, Spielmodus, Hauptmenü
  - digest: 5a5b5216295e
    title:
      en: Joining and setting up players
      de: Beitreten und Spieler einrichten
    questions:
      en: |
        How do I join a network game? [1]
        How can I see who is connected? [3]
        What is the password for? [6]
        How do I add a computer player? [7]
      de: |
        Wie trete ich dem Spiel eines Freundes bei? [1]
        Woran sehe ich, dass jemand verbunden ist? [3]
        Kann ich gegen den Computer spielen? [7]
        Muss ich ein Passwort vergeben? [6]
        Wo gebe ich meinen Namen ein? [6]
        Welche Angaben brauche ich zum Beitreten? [1]
        Geht ein Hostname statt der IP-Adresse? [1]
        Wo steht die Spielertabelle? [3]
        Wie viele Spieler sind voreingestellt? [5]
        Muss jeder Spieler eine Nation wählen? [6]
        Wozu dient das Passwort? [6]
        Wo wähle ich Mensch oder Computerspieler? [7]
        Mein Freund hat ein Spiel eröffnet und mir eine Adresse geschickt, wo trage ich die ein? [1]
        Ich bin allein und möchte trotzdem eine Partie spielen, wie mache ich den zweiten Spieler zum Bot? [7]
        Ich will nicht, dass mein Bruder im gespeicherten Spiel für mich weiterzieht, kann ich das verhindern? [6]
    words:
      en: join, IP address, port, nation, password, computer player, AI, connect
      de: verbinden, KI, Bot, Computergegner, Kennwort, Flagge, Lobby
  - digest: 7df3d1ea5b15
    title:
      en: Starting and showing goals
      de: Start und Anzeige der Spielziele
    questions:
      en: |
        How do I start after setup? [1]
        When do I see my mission? [2]
        Is my goal secret? [3]
        Does each player get their own goal? [2]
      de: |
        Wann erfahre ich meinen Auftrag? [2]
        Dürfen die anderen mein Ziel sehen? [3]
        Bekommt jeder ein eigenes Ziel? [2]
        Wie geht es nach den Einstellungen los? [1]
        Müssen die anderen wegschauen, wenn meine Mission erscheint? [3]
        Welcher Knopf startet die Partie? [1]
        Wann werden individuelle Spielziele angezeigt? [2]
        Werden die Spielziele nacheinander gezeigt? [2]
        Ist mein Spielziel geheim? [3]
        Was bedeutet die Warnung vor der Spielziel-Anzeige? [3]
        Wir sitzen alle vor demselben Bildschirm, wie erfährt jeder seine Mission, ohne dass die anderen mitlesen? [3]
        Ich habe alle Spieler eingetragen, aber die Partie beginnt nicht, was muss ich noch drücken? [1]
        Wir haben eigene Ziele eingestellt und ich kenne meines noch nicht, wann wird es mir gezeigt? [2]
    words:
      en: start, individual goals, warning, secret mission, objective
      de: Mission, Geheimauftrag, geheim, Aufgabe, wegschauen
  - digest: 96bde173eb99
    title:
      en: Placing first armies, piece values
      de: Startarmeen setzen, Figurenwerte
    questions:
      en: |
        How many armies are cavalry and cannons worth? [3]
        How do I place armies? [4]
        How do I remove a misplaced army? [5]
        How are countries assigned at the start? [1]
      de: |
        Wie viel ist eine Kanone wert? [3]
        Wie viele Armeen zählt ein Reiter? [3]
        Wie setze ich meine Truppen auf ein Land? [4]
        Wie nehme ich eine falsch gesetzte Armee zurück? [5]
        Darf ich mir meine Startländer aussuchen? [1]
        Kann ich Truppen in ein fremdes Land setzen? [4]
        Wie viele Einheiten stehen anfangs auf jedem Land? [1]
        Wofür steht ein Infanterist? [1]
        Was passiert vor der ersten Runde? [2]
        Wofür stehen Kavallerie und Kanone? [3]
        Was macht ein Linksklick beim Verteilen? [4]
        Was macht ein Rechtsklick beim Verteilen? [5]
        Wie viele Einheiten darf ich wieder entfernen? [6]
        Ich habe mehrere Soldaten gesetzt und plötzlich steht da nur noch ein Pferd, wo sind meine Truppen hin? [3]
        Ich habe beim Aufstellen aus Versehen das falsche Land angeklickt, wie bekomme ich den Soldaten da wieder weg? [5]
        Ich möchte den Soldaten abziehen, der von Anfang an im Land stand, warum geht das nicht? [6]
    words:
      en: infantry, cavalry, cannon, distribute units, place armies, initial setup, horse
      de: Armeen, Truppen, Reiter, Pferd, Artillerie, Startaufstellung, platzieren, Rechtsklick
  - digest: f5b0e23e27ef
    title:
      en: Next player during placement
      de: Spielerwechsel beim Verteilen
    questions:
      en: |
        When does the next player place armies? [1]
        Do I have to confirm after placing my starting armies? [1]
        What happens once everyone has placed their units? [2]
        Where are the buttons after placement? [2]
      de: |
        Wann ist der Nächste mit dem Verteilen dran? [1]
        Muss ich nach dem Setzen meiner Startarmeen etwas drücken? [1]
        Was passiert, wenn alle ihre Einheiten verteilt haben? [2]
        Wo sind die Knöpfe nach dem Verteilen? [2]
    words:
      en: distribute units, next player, buttons, placement, sidebar
      de: Aufstellung, Armeen setzen, Reihenfolge, Spielerwechsel, Seitenleiste
  - digest: 68db5b6f9413
    title:
      en: Rearranging placed units
      de: Gesetzte Einheiten umstellen
    questions:
      en: |
        Can I change my army placement? [1]
        How do I move a unit when redistributing? [2]
        How do I pass redistribution to the next player? [3]
        Can we redistribute more than once? [4]
      de: |
        Kann ich meine Aufstellung nachträglich ändern? [1]
        Wie setze ich eine Armee beim Umverteilen in ein anderes Land? [2]
        Dürfen beim Umverteilen auch die anderen umstellen? [3]
        Können wir mehrmals umverteilen? [4]
        Wer fängt beim Umverteilen an? [2]
        Was bewirkt der Knopf Umverteilen? [1]
        Mit welcher Maustaste ziehe ich beim Umverteilen eine Einheit ab? [2]
        Welche Einheiten darf ich umverteilen? [2]
        Wie gebe ich die Umverteilung an den Nächsten ab? [3]
        Was passiert, wenn alle umverteilt haben? [4]
        Mein Gegner hat alle Truppen an meine Grenze gestellt, kann ich meine vor Rundenbeginn noch anders setzen? [1]
        Wir haben Umverteilen gedrückt, aber ich will gar nichts ändern, wie komme ich zum nächsten Spieler? [3]
        Alle haben einmal umgestellt und ich bin immer noch unzufrieden, geht das noch ein zweites Mal? [4]
    words:
      en: redistribute, recycling, rearrange, armies, right click, change placement
      de: umstellen, umsetzen, Aufstellung ändern, Armeen, Truppen, korrigieren
  - digest: 94b155bd20fb
    title:
      en: Finishing redistribution
      de: Abschluss der Umverteilung
    questions:
      en: |
        How do I finish redistributing? [1]
        What does the Done button do during redistribution? [1]
        How do I continue after rearranging my armies? [1]
      de: |
        Wie beende ich die Umverteilung? [1]
        Was bewirkt der Knopf Fertig beim Umverteilen? [1]
        Wie geht das Spiel weiter, wenn ich meine Armeen umgestellt habe? [1]
    words:
      en: end redistribution, done, confirm, continue, rearrange armies
      de: bestätigen, Aufstellung, Armeen umstellen, Knopf, weiterspielen
  - digest: 6c58b4e0cefb
    title:
      en: Start of a round
      de: Beginn einer Runde
    questions:
      en: |
        When does a round begin? [1]
        What comes after redistributing armies? [1]
        Do players take turns during a round? [2]
      de: |
        Wann beginnt eine Runde? [1]
        Was kommt nach dem Umverteilen der Armeen? [1]
        Spielen wir in einer Runde nacheinander oder gleichzeitig? [2]
    words:
      en: round, redistribution, turn, sequence of play
      de: Rundenstart, Ablauf, nacheinander, dran sein
  - digest: 39d69b3fae0a
    title:
      en: Passing to the next player
      de: An den Nächsten abgeben
    questions:
      en: |
        How do I end my turn? [1]
        How do I pass? [1]
        Can I still attack after ending my turn? [1]
        When does the next player go? [1]
      de: |
        Wie beende ich meinen Zug? [1]
        Wie gebe ich an den nächsten Spieler ab? [1]
        Kann ich nach Zug beenden noch angreifen? [1]
        Wer ist dran, wenn ich meinen Zug beende? [1]
        Wie kann ich passen? [1]
        Was bewirkt Zug beenden? [1]
        Welcher Knopf schließt meinen Zug ab? [1]
        Wann ist der nächste Spieler am Zug? [1]
        Wessen Zug endet durch Zug beenden? [1]
        Wie höre ich für diesen Zug auf? [1]
        Ich habe genug angegriffen und möchte nichts mehr machen, was muss ich klicken, damit der Nächste drankommt? [1]
        Ich habe versehentlich auf Zug beenden geklickt und wollte eigentlich noch kämpfen, ist jetzt schon der andere dran? [1]
        Ich bin an der Reihe, will aber diesmal gar nichts unternehmen, wie gebe ich einfach weiter? [1]
    words:
      en: end turn, next player, pass, skip, finish
      de: passen, weitergeben, aufhören, Spielerwechsel, Zugende
  - digest: 6f5c49759a2c
    title:
      en: Attacking and choosing a defence
      de: Angreifen und Verteidigung wählen
    questions:
      en: |
        How do I attack a country? [1]
        How many armies can I attack with? [1]
        Do I have to be adjacent to attack? [2]
        How many armies must be in my country to attack? [2]
        How many dice can the defender use? [3]
      de: |
        Wie greife ich ein Land an? [1]
        Mit wie vielen Armeen darf ich höchstens angreifen? [1]
        Kann ich ein Land angreifen, das nicht an meines grenzt? [2]
        Wie viele Truppen müssen in meinem Land stehen, damit ich angreifen darf? [2]
        Mit wie vielen Würfeln darf ich verteidigen? [3]
        Kann ich mit nur einer Armee im Land angreifen? [2]
        Gibt es einen automatischen Angriff? [1]
        Wie wähle ich mit der Maus das Angriffsziel? [1]
        Wie öffne ich das Angriffsmenü? [2]
        Welche Bedingungen gelten für einen Angriff? [2]
        Müssen beim Angriff Einheiten zurückbleiben? [2]
        Wer bestimmt die Zahl der Verteidiger? [3]
        Kann der Computer die Verteidigung für mich wählen? [3]
        Wann wird der Kampf ausgewürfelt? [4]
        Ich habe drei Armeen in meinem Land und will mit allen dreien angreifen, warum lässt mich das Spiel nicht? [2]
        Ich klicke auf das gegnerische Land, aber nichts passiert, wie starte ich denn einen Angriff? [1]
        Ich werde angegriffen und habe fünf Truppen im Land, darf ich mich mit drei Würfeln wehren? [3]
    words:
      en: attack, defend, adjacent, units, auto attack, armies, territory, number of dice
      de: Armeen, Truppen, Würfelanzahl, attackieren, angrenzend, Gebiet, Drag and Drop
  - digest: 3a4265a40936
    title:
      en: Moving units at turn end
      de: Einheiten am Zugende verlegen
    questions:
      en: |
        How do I move armies between countries? [4]
        Can I attack after moving troops? [2]
        Can I move armies to a non-adjacent country? [3]
        How do I choose how many armies to move? [5]
      de: |
        Wie verschiebe ich Truppen von einem Land in ein anderes? [4]
        Darf ich nach dem Verschieben noch angreifen? [2]
        Wie oft darf ich pro Zug Truppen verschieben? [2]
        Kann ich Armeen über mehrere Länder hinweg bewegen? [3]
        Wie lege ich fest, wie viele Truppen ich verschiebe? [5]
        Wann darf ich Einheiten verlegen? [2]
        Endet mein Zug mit dem Verlegen? [2]
        Wohin dürfen Einheiten verlegt werden? [3]
        Müssen die Länder beim Verlegen aneinandergrenzen? [3]
        Welches Land ziehe ich beim Verlegen auf welches? [4]
        Was stelle ich im Dialog zum Verlegen ein? [5]
        Ich habe erst Truppen an die Grenze geschoben und wollte dann angreifen, warum ist mein Zug plötzlich vorbei? [2]
        Meine Armeen stehen drei Länder hinter der Front, kann ich sie in einem Schritt nach vorne holen? [3]
        Ich möchte nur einen Teil meiner Soldaten ins Nachbarland schicken, wo stelle ich die Anzahl ein? [5]
    words:
      en: move units, adjacent country, last action, fortify, transfer, troops
      de: verschieben, Truppenbewegung, Armeen, befestigen, Nachbarland, umsetzen
  - digest: c5d43d9c7318
    title:
      en: Comparing dice and conquering
      de: Würfelvergleich und Eroberung
    questions:
      en: |
        Who wins a tied dice roll? [3]
        How are the dice compared in battle? [2]
        When do I conquer a country? [5]
        How many armies move into a conquered country? [6]
      de: |
        Wer gewinnt, wenn beide die gleiche Zahl würfeln? [3]
        Werden die Würfel zusammengezählt oder einzeln verglichen? [2]
        Wann habe ich ein Land erobert? [5]
        Muss ich in ein erobertes Land einziehen? [6]
        Kann ich nach der Eroberung weitere Truppen nachziehen? [7]
        Kann auch der Angreifer Armeen verlieren? [2]
        Gibt es für jede kämpfende Einheit ein eigenes Ergebnis? [1]
        In welcher Reihenfolge werden die Würfel verglichen? [2]
        Wer verliert im Kampf Einheiten? [2]
        Was gilt bei Gleichstand im Kampf? [3]
        Was passiert, wenn der letzte Verteidiger fällt? [5]
        Wie viele Einheiten marschieren automatisch ein? [6]
        Wann wechselt die Flagge eines Landes? [6]
        Wozu dient der Dialog für das Einmarschieren? [7]
        Ich habe beim Angriff eine Sechs gewürfelt und der Verteidiger auch, warum verliere ausgerechnet ich eine Armee? [3]
        Ich habe fünf, drei und zwei gewürfelt, mein Gegner zweimal die Vier, wer verliert jetzt was? [2]
        Ich habe gerade ein Land eingenommen und dort steht nur ein Soldat, wie bekomme ich mehr hinein? [7]
    words:
      en: combat result, dice, tie, conquer, invade, losses, capture territory
      de: unentschieden, gleiche Augenzahl, Verluste, einnehmen, nachrücken, Armeen, Schlacht
  - digest: 47236ccf006a
    title:
      en: Round end and reinforcements
      de: Rundenende und neue Einheiten
    questions:
      en: |
        How many reinforcements do I get? [5]
        When do I get new armies? [3]
        What is the minimum number of new armies? [5]
        Can I end my turn without moving troops? [1]
        Is there a bonus for holding a continent? [6]
      de: |
        Wie viele neue Armeen bekomme ich pro Runde? [5]
        Wann bekomme ich Verstärkung? [3]
        Bekomme ich auch mit ganz wenigen Ländern noch Truppen? [5]
        Muss ich am Ende meines Zuges Truppen verschieben? [1]
        Darf ich neue Armeen für später aufheben? [3]
        Gibt es einen Bonus für einen ganzen Kontinent? [6]
        Wie schließe ich den Zug ohne Verlegen ab? [1]
        Wo finde ich Zug beenden? [1]
        Wann ist eine Runde zu Ende? [2]
        Erhalten alle Spieler am Rundenende neue Einheiten? [3]
        Wovon hängt die Zahl neuer Einheiten ab? [4]
        Wie viele Länder brauche ich für eine Einheit? [5]
        Was ist das Minimum an Nachschub? [5]
        Bringt jeder Kontinent gleich viele Zusatzeinheiten? [6]
        Ich habe nur noch vier Länder übrig, bekomme ich jetzt wirklich bloß eine einzige neue Armee? [5]
        Mein Zug ist vorbei und ich habe keine neuen Truppen bekommen, muss ich warten, bis alle dran waren? [3]
        Ich besitze am Ende der Runde vierzehn Länder, wie rechne ich aus, wie viel Nachschub mir zusteht? [5]
    words:
      en: end of round, new units, countries, continent, reinforcements, armies, income
      de: Verstärkung, Nachschub, Armeen, Truppen, Kontinentbonus, Rundenende
  - digest: 62f7a3f3d522
    title:
      en: Bonus for each continent
      de: Bonus je Kontinent
    questions:
      en: |
        How many armies is each continent worth? [1]
        What is the bonus for Asia? [6]
        What is the bonus for Europe? [4]
        How many armies does Australia give? [7]
        What do I press after placing reinforcements? [8]
      de: |
        Wie viele Armeen gibt es für welchen Kontinent? [1]
        Welcher Kontinent bringt die meisten Truppen? [6]
        Wie viele Armeen bekomme ich für Australien? [7]
        Was bringt mir ganz Europa? [4]
        Darf ich meine neuen Truppen nach dem Setzen noch umstellen? [9]
        Wie viele Zusatzeinheiten bringt Nordamerika? [2]
        Wie hoch ist der Bonus für Südamerika? [3]
        Wie viele Zusatzeinheiten gibt Europa? [4]
        Wie viele Truppen bringt Afrika? [5]
        Wie viele Armeen gibt es für Asien? [6]
        Was ist der Pazifik wert? [7]
        Was drücke ich nach dem Verteilen der Zusatzeinheiten? [8]
        Gibt es vor der neuen Runde wieder eine Umverteilung? [9]
        Ich habe endlich ganz Asien erobert und bis zum Rundenende gehalten, wie viele Extratruppen bekomme ich dafür? [6]
        Ich habe alle meine neuen Armeen gesetzt, aber der nächste Spieler kommt nicht dran, was muss ich klicken? [8]
        Ich überlege, ob ich lieber Afrika oder Südamerika einnehme, welcher Kontinent bringt mehr Nachschub? [5]
    words:
      en: continent, extra units, continent bonus, reinforcements, Pacific, Australia
      de: Kontinentbonus, Erdteil, Australien, Ozeanien, Verstärkung, Bonusarmeen
  - digest: 2e54e63b0147
    no_rule: 'yes'
  - digest: 140dd9f67b0a
    title:
      en: Quit and New Game buttons
      de: Beenden und Neues Spiel
    questions:
      en: |
        How do I quit the program? [1]
        How do I start a new game? [2]
        Where do I set the number of players? [3]
        When do I enter player names? [3]
      de: |
        Wie schließe ich das Programm? [1]
        Wie fange ich noch einmal von vorn an? [2]
        Wo stelle ich ein, wie viele mitspielen? [3]
        Wo gebe ich die Spielernamen ein? [3]
        Wie verlasse ich das Spiel? [1]
        Was macht der Knopf Beenden? [1]
        Was macht der Knopf Neues Spiel? [2]
        Wie starte ich eine neue Partie? [2]
        Was wird bei einem neuen Spiel abgefragt? [3]
        Kommt zuerst die Spielerzahl oder der Name? [3]
        Unsere Partie ist völlig verfahren, und wir möchten neu anfangen, auf welchen Knopf müssen wir klicken? [2]
        Ich muss weg und möchte KsirK ganz zumachen, welche Schaltfläche auf dem Hauptbildschirm ist dafür da? [1]
        Wir wollen die nächste Partie zu viert und mit eigenen Namen spielen, wann können wir das eingeben? [3]
    words:
      en: quit, new game, buttons, player names, exit, restart
      de: schließen, verlassen, Neustart, Schaltfläche, Button, Spielerzahl, neue Partie
  - digest: 7b3dad6a1722
    no_rule: 'yes'
  - digest: f1f4ad968dc8
    no_rule: 'yes'
  - digest: ae8708a8b8cb
    title:
      en: The skin editor
      de: Der Design-Editor
    questions:
      en: |
        Can I make my own map? [1]
        Is there a skin editor? [1]
        Where is the skin editor explained? [2]
      de: |
        Kann ich eine eigene Karte erstellen? [1]
        Womit bearbeite ich Designs und Grafiken? [1]
        In welchem Dateiformat liegen die Grafiken vor? [1]
        Wo finde ich eine Anleitung zum Design-Editor? [2]
    words:
      en: skin editor, graphics, map, SVG, custom map, theme
      de: Skin, Karteneditor, eigene Welt, Aussehen ändern, Theme
  - digest: 9bc30b8524e7
    no_rule: 'yes'
  - digest: bf4fe93571a5
    no_rule: 'yes'
  - digest: 14147e730128
    no_rule: 'yes'
  - digest: 7d5ce75ca7e4
    no_rule: 'yes'
  - digest: f40ba5f3bd55
    no_rule: 'yes'
  - digest: 8fcb2b8ec3eb
    no_rule: 'yes'
  - digest: e70fd0277f4e
    title:
      en: Sound, animation and display settings
      de: Klänge, Animationen und Anzeige
    questions:
      en: |
        Where are the settings? [1]
        How do I turn off the sound? [3]
        Can I speed up the animations? [4]
        How do I turn off the context help? [5]
        How do I show the number of armies in each country? [6]
      de: |
        Wo finde ich die Optionen? [1]
        Wie schalte ich den Ton aus? [3]
        Kann ich die Animationen schneller machen? [4]
        Wie werde ich die Hilfetexte los? [5]
        Wie sehe ich, wie viele Armeen in einem Land stehen? [6]
        Was öffnet der Menüeintrag KsirK einrichten? [1]
        Wie aktiviere ich die Klänge? [3]
        Welche Geschwindigkeiten gibt es für Animationen? [4]
        Kann ich Animationen überspringen? [4]
        Wie schalte ich die Kontexthilfe ein oder aus? [5]
        Kann ich die Anzahl der Einheiten ausblenden? [6]
        Die Figuren laufen ewig über die Karte, und jeder Kampf dauert mir zu lange, kann ich das beschleunigen? [4]
        Ich muss immer die kleinen Figuren zählen, kann ich die Truppenstärke auch als Zahl auf der Karte sehen? [6]
        Der Kanonenlärm stört die anderen im Zimmer, wo kann ich das Spiel stumm schalten? [3]
    words:
      en: settings, sounds, animation speed, context help, army count, options, mute
      de: Optionen, Ton, Sound, stumm, schneller, Truppenstärke, Armeen, konfigurieren
  - digest: e955c97f38d2
    no_rule: 'yes'
