# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: e2112d1f96d7
    title:
      en: Decks, starting budget and values
      de: Kartenstapel, Startbudget und Ausgangswerte
    questions:
      en: |
        How much money do we start with? [3]
        How do we sort the measure cards during setup? [1]
        Which heating system do we start with? [8]
        Where does insulation start? [6]
        What do construction emissions show? [4]
        Where does electricity demand start? [10]
      de: |
        Mit wie viel Geld fangen wir an? [3]
        Werden alle Karten zusammen in einen Stapel gemischt? [1]
        Welche Heizung haben wir am Anfang? [8]
        Wo kommen die Marker zu Spielbeginn hin? [2]
        Ist das Haus am Anfang schon gedämmt? [6]
        Haben wir zu Beginn schon eine Solaranlage? [11]
        Wie werden die Maßnahmenkarten beim Aufbau sortiert? [1]
        Wie bereiten wir das Spiel vor? [1]
        Wie hoch ist das Start-Budget? [3]
        Was zeigen die baulichen Emissionen an? [4]
        In welchem Zustand ist das Haus zu Beginn? [5]
        Auf welchem Wert startet der Wärmeschutz? [6]
        Womit wird das Haus beim Start beheizt? [8]
        Wohin kommt der Marker für das Heizsystem? [9]
        Wo startet der Strombedarf? [10]
        Wie hoch ist der Stromverbrauch am Anfang? [10]
        Auf welches Feld kommt der Marker für die Stromproduktion? [12]
        Wir haben gerade ausgepackt, und die Karten haben verschiedene Rückseiten, mischen wir alle zusammen oder machen wir getrennte Stapel? [1]
        Wir wollen in der ersten Runde etwas kaufen, wissen aber nicht, wo der Geldmarker stehen soll, wie viel haben wir? [3]
        Auf dem Plan sind mehrere Heizungen abgebildet, und ich würde gern mit der Wärmepumpe anfangen, darf ich mir das aussuchen? [8]
    words:
      en: setup, starting budget, measure cards, construction emissions, thermal insulation, gas heating, electricity
        demand, starting money
      de: Startgeld, Startkapital, Spielvorbereitung, Dämmung, Gasheizung, Stromverbrauch, Startwerte, Photovoltaik
  - digest: ea61726076b1
    title:
      en: Storage, satisfaction, grid and goal
      de: Speicher, Zufriedenheit, Netzbezug und Spielziel
    questions:
      en: |
        What is the goal of the game? [7]
        What does resident satisfaction do? [4]
        What is energy storage good for? [2]
        When is grid consumption recalculated? [5]
        What does the victory point track show? [8]
      de: |
        Worum geht es in dem Spiel, was müssen wir erreichen? [7]
        Was bringt es, wenn die Bewohner zufrieden sind? [4]
        Wozu brauche ich einen Akku? [2]
        Haben wir am Anfang schon eine Batterie? [1]
        Zählt gespartes CO2 als Punkte? [8]
        Ist Strom aus dem Netz in jeder Runde gleich schädlich? [5]
        Auf welchem Wert starten die Energiespeicher? [1]
        Ab wann werden Speicher wichtig? [2]
        Was ist der Zufriedenheitswert? [3]
        Wie wirkt sich Zufriedenheit auf das Budget aus? [4]
        Wann wird der Netzbezug neu berechnet? [5]
        Warum verursacht Netzbezug jede Runde weniger Emissionen? [5]
        Wo startet der Marker für den Netzbezug? [6]
        Was ist das Ziel des Spiels? [7]
        Was zeigt die Siegpunkteleiste an? [8]
        Wohin kommt der Rundenmarker beim Aufbau? [10]
        Wir haben eine Karte gespielt, die die Bewohner glücklicher macht, bekommen wir dafür in der nächsten Runde mehr Geld? [4]
        Ich habe Solarzellen auf dem Dach und jetzt eine Batterie gezogen, bringt es mir etwas, die auch noch einzubauen? [2]
        Wir kaufen genauso viel Strom zu wie in der letzten Runde, aber es kostet weniger CO2, kann das stimmen? [5]
    words:
      en: energy storage, satisfaction, grid consumption, victory point track, round marker, battery, happiness,
        goal
      de: Batterie, Akku, Stromspeicher, Netzstrom, Stimmung, Einkommen, Spielziel, CO2
  - digest: bae06d9dbddd
    title:
      en: Heat pump efficiency marker
      de: Marker für die Wärmepumpen-Effizienz
    questions:
      en: |
        What is the leftover marker for? [2]
        When do I place the efficiency marker? [4]
        Where does heat pump efficiency start? [4]
        Do I need the efficiency marker without a heat pump? [2]
      de: |
        Wofür ist der Marker, der nach dem Aufbau übrig bleibt? [2]
        Haben wir etwas falsch gemacht, wenn ein Spielstein übrig ist? [1]
        Muss ich am Anfang einen Marker auf die Effizienzleiste legen? [3]
        Brauche ich die Effizienz auch ohne Wärmepumpe? [2]
        Was passiert, wenn ich mein erstes Effizienzsymbol bekomme? [4]
        Wie viele Marker bleiben beim Aufbau übrig? [1]
        Womit wird die Effizienz der Wärmepumpe gemessen? [2]
        Wohin mit dem letzten Marker? [3]
        Wann kommt der Effizienzmarker ins Spiel? [4]
        Auf welchem Feld startet die Effizienz der Wärmepumpe? [4]
        Wir haben alles aufgebaut, und ein Würfelchen liegt noch in der Schachtel, ist das Ersatz oder gehört es irgendwohin? [2]
        Ich habe eine Wärmepumpe mit Effizienzsymbol eingebaut, aber auf der Leiste steht noch gar nichts, wo setze ich den Stein hin? [4]
        Wir heizen noch mit Gas, und die Leiste für die Effizienz ist leer, müssen wir da schon etwas markieren? [2]
    words:
      en: heat pump, efficiency, last marker, efficiency symbol, leftover cube, spare token
      de: Wirkungsgrad, Effizienzleiste, überzähliger Spielstein, Würfelchen, Ersatzmarker, Jahresarbeitszahl
  - digest: 502f1535ca6c
    title:
      en: Number and structure of rounds
      de: Rundenzahl und Rundenaufbau
    questions:
      en: |
        How many rounds are there? [1]
        When does the game end? [1]
        How many measures can I play per turn? [3]
        When do we get new money? [5]
        When do we score points? [4]
      de: |
        Wie viele Runden spielen wir? [1]
        Wann ist das Spiel zu Ende? [1]
        Kann ich in einer Runde mehrere Karten spielen? [3]
        Wann bekommen wir neues Geld? [5]
        Gibt es Punkte nach jeder Runde oder erst am Schluss? [4]
        Wie lange geht eine Partie? [1]
        Was macht man in einer Runde? [2]
        Was ist der Unterschied zwischen Runde und Zug? [3]
        Wie viele Maßnahmen setzt man pro Zug? [3]
        Wann sammeln wir Siegpunkte? [4]
        Kommt das neue Budget vor oder nach der Wertung? [5]
        Wir haben gerade zum vierten Mal gewertet, und das Haus ist noch nicht fertig saniert, spielen wir noch weiter? [1]
        Ich habe eine Karte gebaut, und mein Freund meint, damit sei die Runde schon vorbei, gibt es nicht mehrere Züge? [3]
        Unser Geld ist nach zwei Umbauten weg, und wir wissen nicht, wie es weitergeht, wann kommt wieder etwas in die Kasse? [5]
    words:
      en: four rounds, turns, renovation measures, victory points, budget, game length, game end
      de: Spielende, Spieldauer, Rundenanzahl, Durchgang, Einkommen, neues Geld, Renovierung
  - digest: b3e89047c25f
    title:
      en: Drawing, paying for cards, passing
      de: Karten ziehen, bezahlen oder passen
    questions:
      en: |
        How many cards do I draw on my turn? [1]
        How many cards does each player draw when playing together? [2]
        What happens if I can't afford any of the cards? [6]
        How do I pay for a measure? [5]
        Do I have to meet a card's requirements? [4]
        Which way do I move the marker for a symbol? [9]
      de: |
        Wie viele Karten ziehe ich, wenn ich dran bin? [1]
        Darf ich mir den Stapel aussuchen? [1]
        Dürfen wir zu zweit vom selben Stapel ziehen? [2]
        Kann ich mehr als eine der gezogenen Karten bauen? [3]
        Was passiert, wenn ich mir keine der Karten leisten kann? [6]
        Muss ich eine der gezogenen Karten nehmen? [6]
        Darf ich Schulden machen, um eine Karte zu kaufen? [4]
        Was mache ich mit den Zeichen oben rechts auf der Karte? [7]
        Wie beginnt ein Zug? [1]
        Wie viele Maßnahmenkarten zieht jeder im gemeinsamen Spiel? [2]
        Wohin lege ich die gewählte Maßnahme? [3]
        Müssen die Voraussetzungen einer Karte erfüllt sein? [4]
        Wie bezahle ich eine Maßnahme? [5]
        Darf ich freiwillig passen? [6]
        Ist die Runde nach dem Passen vorbei? [6]
        Wann trage ich die Symbole einer Karte ab? [7]
        Warum gibt es manche Symbole in zwei Ausprägungen? [8]
        In welche Richtung bewege ich den Marker? [9]
        Ich habe drei Karten gezogen, und keine gefällt mir, darf ich einfach von einem anderen Stapel neue ziehen? [6]
        Wir spielen zu dritt zusammen und wollen alle etwas für die Heizung, dürfen alle vom gleichen Stapel Karten nehmen? [2]
        Meine Karte verlangt mehr Dämmung, als unser Haus hat, das Geld reicht aber, kann ich sie trotzdem schon einbauen? [4]
        Auf meiner Karte ist ein Zeichen, das es in zwei Varianten gibt, schiebe ich den Stein jetzt hoch oder runter? [9]
    words:
      en: draw cards, measure deck, slot, requirements, pay, pass, symbols, buy
      de: kaufen, ausspielen, Geld, zu teuer, Bedingung, aussetzen, kooperativ, Icons
  - digest: ecdf5bf72fe4
    title:
      en: Unused cards and further turns
      de: Übrige Karten und weitere Züge
    questions:
      en: |
        What happens to the cards I didn't pick? [1]
        Can I keep cards for later? [1]
        How many turns do we get per round? [3]
        Do I have to spend all my money? [3]
        When does a round end? [3]
      de: |
        Was passiert mit den Karten, die ich nicht genommen habe? [1]
        Darf ich übrige Karten für später auf der Hand behalten? [1]
        Wie viele Züge darf ich pro Runde machen? [3]
        Muss ich mein ganzes Geld ausgeben? [3]
        Darf ich im nächsten Zug von einem anderen Stapel ziehen? [2]
        Wann ist eine Runde vorbei? [3]
        Wohin kommen nicht verwendete Maßnahmenkarten? [1]
        Gibt es einen Ablagestapel für übrige Karten? [1]
        Wie geht es nach einer gebauten Maßnahme weiter? [2]
        Gibt es ein Limit für Maßnahmen pro Runde? [3]
        Was passiert, wenn das Budget aufgebraucht ist? [3]
        Was kommt nach dem letzten Zug der Runde? [4]
        Ich habe eine von drei Karten gebaut und finde eine zweite auch gut, kann ich sie für nächste Runde aufheben? [1]
        Wir haben noch ein Geld übrig, wollen aber nichts mehr kaufen, dürfen wir die Runde trotzdem schon beenden? [3]
        Ich habe in dieser Runde schon drei Sachen eingebaut und immer noch Geld, darf ich noch einmal Karten ziehen? [3]
    words:
      en: unused cards, bottom of the deck, turns, out of money, end of round, discard, leftover cards
      de: abwerfen, Ablagestapel, Restkarten, Handkarten, pleite, Zuglimit, aufhören
  - digest: 1afdebc7939e
    title:
      en: Scoring procedure and construction emissions
      de: Wertungsablauf und bauliche Emissionen
    questions:
      en: |
        How does end of round scoring work? [6]
        In which order do we score the tracks? [5]
        What do the numbers next to my markers mean? [6]
        How are construction emissions scored? [7]
        Which three areas are scored each round? [1]
      de: |
        Wie rechnen wir am Ende der Runde ab? [6]
        In welcher Reihenfolge werten wir die Leisten? [5]
        Was bedeuten die Zahlen neben meinen Markern? [6]
        Wie viele Punkte gibt es für die Emissionen beim Bauen? [7]
        Zählen bauliche Emissionen in jeder Rundenwertung? [7]
        Wann werden die Auswirkungen der Maßnahmen ermittelt? [1]
        Welche drei Bereiche werden am Rundenende gewertet? [1]
        Wird am Rundenende der Strombezug vom Netz bestimmt? [2]
        Wann wird das Investitionsbudget für die nächste Runde ermittelt? [3]
        Ist eingespartes CO₂ dasselbe wie Siegpunkte? [4]
        Wo auf dem Spielerbogen beginnt die Wertung? [5]
        Wo trage ich die Werte aus der Rundenwertung ab? [6]
        Wie werden bauliche Emissionen gewertet? [7]
        Unser Geld ist alle, die erste Runde ist vorbei, und wir sehen lauter Leisten, mit welcher fangen wir beim Abrechnen an? [5]
        Neben meinem Stein steht eine Zahl mit einem Geldzeichen, was mache ich damit, wenn die Runde zu Ende ist? [6]
        Wir haben viel gebaut, und der Stein für die Bauemissionen ist gewandert, wie wirkt sich das auf unsere Punkte aus? [7]
    words:
      en: end of round, scoring, grid electricity, investment budget, saved CO2, construction emissions, player
        board, income
      de: Abrechnung, Zwischenwertung, Punkte zählen, Reihenfolge, Einkommen, Bauemissionen, graue Energie, Tableau
  - digest: 06e4d671f06c
    title:
      en: Heating, power demand and production
      de: Heizbedarf, Strombedarf und Stromproduktion
    questions:
      en: |
        How do I read the heating demand table? [1]
        What does insulation do in scoring? [1]
        How is electricity demand scored? [2]
        What does producing my own power do? [3]
      de: |
        Wie werte ich meine Heizung am Rundenende? [1]
        Wie lese ich die Tabelle für den Heizbedarf? [1]
        Was bringt mir die Dämmung bei der Wertung? [1]
        Kann mich das Heizen Geld oder Punkte kosten? [1]
        Was bewirkt mein Stromverbrauch? [2]
        Was bringt es, eigenen Strom zu erzeugen? [3]
        Welche Marker bestimmen das Feld in der Heizbedarf-Tabelle? [1]
        Wozu dient der Wärmeschutz-Marker? [1]
        Wofür brauche ich den Heizsystem- oder Effizienz-Marker? [1]
        Wo trage ich das Ergebnis der Heizbedarf-Tabelle ab? [1]
        Wie wird der Strombedarf gewertet? [2]
        Kann der Strombedarf den Netzbezug auch senken? [2]
        Wie wirkt die Stromproduktion auf den Netzbezug? [3]
        Die Runde ist vorbei, ich habe gedämmt und eine neue Heizung eingebaut, welches Kästchen der Tabelle gilt für mich? [1]
        In meinem Feld der Heiztabelle stehen mehrere Werte, auf welchen Leisten muss ich die jetzt eintragen? [1]
        Ich habe eine Solaranlage auf dem Dach und mache selbst Strom, was ändert das am Ende der Runde? [3]
    words:
      en: heating demand table, thermal insulation, heating system, efficiency, electricity demand, power production,
        grid draw, solar
      de: Dämmung, Heizung, Heizkosten, Stromverbrauch, Solaranlage, Photovoltaik, Rundenwertung
  - digest: 74c54e096ba5
    title:
      en: Scoring storage and satisfaction
      de: Speicher und Zufriedenheit werten
    questions:
      en: |
        How is storage scored? [1]
        Is a battery useful without power production? [2]
        How much does storage reduce my grid draw? [3]
        What does satisfaction give me? [4]
      de: |
        Was bringt mir ein Stromspeicher? [3]
        Nützt eine Batterie etwas ohne eigene Stromerzeugung? [2]
        Zählt bei Speicher und Produktion der höhere oder der niedrigere Wert? [2]
        Wofür ist Zufriedenheit gut? [4]
        Wie bekomme ich mehr Geld für die nächste Runde? [4]
        Wie wird das Speicherpotenzial gewertet? [1]
        Wird der Speicher allein oder mit der Produktion gewertet? [1]
        Welche Marker vergleiche ich beim Speicherpotenzial? [2]
        Um wie viel verringert der Speicher den Netzbezug? [3]
        Wie wird die Zufriedenheit am Rundenende gewertet? [4]
        Erhöht Zufriedenheit mein Budget? [4]
        Ich habe eine große Batterie gekauft, erzeuge aber kaum eigenen Strom, welcher Wert zählt jetzt bei der Abrechnung? [2]
        Meine Produktion steht viel höher als mein Speicher, um wie viel sinkt dadurch mein Strom aus dem Netz? [3]
        Meine Bewohner sind nach der Sanierung sehr zufrieden, bekomme ich dafür am Rundenende Geld oder Punkte? [4]
    words:
      en: storage potential, production, grid draw, satisfaction, budget, battery, happiness, income
      de: Batterie, Akku, Stromspeicher, Solarstrom, Einkommen, Geld, Komfort
  - digest: 938fb0c8509e
    title:
      en: Grid power, next round, game end
      de: Netzstrom, nächste Runde und Spielende
    questions:
      en: |
        How does grid electricity affect my points? [1]
        Does grid power cost money? [3]
        Do I reset the grid marker each round? [4]
        How many rounds does the game last? [6]
      de: |
        Kostet mich Strom aus dem Netz Punkte? [1]
        Zählt der Netzstrom in jeder Runde gleich viel? [2]
        Muss ich für Strom Geld bezahlen? [3]
        Wird der Netzbezug nach jeder Runde zurückgesetzt? [4]
        Wie viele Runden spielen wir? [6]
        Wann ist das Spiel vorbei? [6]
        Was ist der Netzbezug? [1]
        Wie hängen CO2-Emissionen und Siegpunkte mit dem Netzbezug zusammen? [1]
        Warum ändert sich die Wertung des Netzbezugs über die Runden? [2]
        Wirkt sich der Netzbezug auf das Budget aus? [3]
        Wohin kommt der Netzbezug-Marker nach der Wertung? [4]
        Wann wird der Rundenmarker weitergeschoben? [4]
        Was folgt nach der Wertung des Netzbezugs? [5]
        Nach welcher Runde endet das Spiel? [6]
        Ich ziehe genauso viel Strom aus dem Netz wie letzte Runde, bekomme aber andere Punkte, kann das stimmen? [2]
        Wir haben alles abgerechnet und mein Marker für den Netzstrom steht noch auf 3, bleibt er dort stehen? [4]
        Wir haben gerade zum vierten Mal gewertet und mein Haus ist noch nicht fertig, kommt noch eine Runde? [6]
    words:
      en: grid draw, CO2 emissions, victory points, budget, round marker, electricity bill, reset, game end
      de: Netzstrom, Stromrechnung, Stromkosten, Strommix, zurücksetzen, Rundenzahl, Spieldauer
  - digest: 8c5e18025ca0
    title:
      en: Reading and playing measure cards
      de: Maßnahmenkarten lesen und spielen
    questions:
      en: |
        What do I check before playing a card? [1]
        What do the icons on a measure card mean? [6]
        Where do I put a played card? [8]
        How do I pay for a card? [8]
      de: |
        Was muss ich prüfen, bevor ich eine Karte spiele? [1]
        Was bedeuten die Symbole auf den Karten? [6]
        Kann eine Karte mein Haus auch schlechter machen? [7]
        Wohin lege ich eine gespielte Karte? [8]
        Wie bezahle ich eine Karte? [8]
        Auf welchen Slot gehört eine Maßnahmenkarte? [2]
        Muss ich darauf achten, ob der Slot schon besetzt ist? [3]
        Hat eine Maßnahmenkarte einen Preis? [4]
        Muss ich die Voraussetzungen einer Karte erfüllen? [5]
        Woran erkenne ich die Effekte einer Maßnahme? [6]
        Um wie viele Felder ändert sich der Sanierungsstatus? [7]
        Wann reduziere ich den Budget-Marker? [8]
        Ich will meine erste Karte ausspielen und finde keine Geldscheine zum Bezahlen, wie ziehe ich die Kosten ab? [8]
        Auf meiner Karte sind mehrere kleine Bildchen aufgedruckt, muss ich dafür jetzt Marker an meinem Haus verschieben? [7]
        Ich habe eine Sanierung gekauft und halte die Karte noch in der Hand, wo kommt sie jetzt hin? [8]
    words:
      en: measure card, slot, price, requirements, effects, renovation status, icons, cost
      de: Kartenaufbau, Kosten, bezahlen, ausspielen, Icons, Bedingung, Ablageplatz, Geld
