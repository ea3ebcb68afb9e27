# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.
# Du darfst jeden Eintrag ändern oder löschen.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    digest: 37f3d3cbb06b
    heading: Überblick
    title:
      en: Player count and premise
      de: Spielerzahl und Spielidee
    questions:
      en:
        - How many people can play?
        - What is the game about?
      de:
        - Wie viele Leute können mitspielen?
        - Worum geht es im Spiel?
        - Können wir zu fünft spielen?
    words:
      en: farming families, valley, player count, goal
      de: Spielerzahl, Spielziel, Spielidee, Mitspieler
  - rule: spielmaterial
    digest: 128fe679c501
    heading: Spielmaterial
    title:
      en: Box contents
      de: Inhalt der Schachtel
    questions:
      en:
        - What comes in the box?
        - Which kinds of goods are there?
      de:
        - Was ist alles in der Schachtel?
        - Welche Warensorten gibt es?
        - Welcher Würfel ist der Bergwürfel?
    words:
      en: components, goods, dice, huts, contents, resources
      de: Inhalt, Komponenten, Rohstoffe, Teile
  - rule: vor-dem-ersten-almauftrieb
    digest: 5daee63884a3
    heading: Vor dem ersten Almauftrieb
    title:
      en: Board, setup and starting huts
      de: Talplan, Aufbau und Starthütten
    questions:
      en:
        - How do we set up?
        - What do I start with?
        - Who goes first?
        - In what order do we place starting huts?
        - Where can my starting huts go?
      de:
        - Wie bauen wir auf?
        - Was sind Hänge und Lagen?
        - Wie viele Bauplätze hat jede Lage?
        - Mit welchen Waren und wie viel Geld starte ich?
        - Wie viele Maultiere habe ich am Anfang?
        - Wie viele Aufträge liegen aus?
        - Wer fängt an?
        - In welcher Reihenfolge setzen wir die Starthütten?
        - Wie viele Hütten setze ich zu Beginn, und kosten sie etwas?
        - Dürfen beide Starthütten am selben Hang stehen?
        - Darf ich auf der Alm starten?
    words:
      en: slope, level, starting huts, cowbell, setup, first player, starting resources
      de: Aufbau, Vorbereitung, Startkapital, Startaufstellung, Startrohstoffe, Höhenstufe
  - rule: overview
    digest: 4af5e7ab176a
    heading: Der Lauf des Jahres
    title:
      en: Rounds, seasons and the cowbell
      de: Runden, Jahreszeiten und Kuhglocke
    questions:
      en:
        - How many rounds do we play?
        - When does the first player change?
        - Who gets the cowbell in a tie?
      de:
        - Wie viele Runden dauert das Spiel?
        - Wie oft bin ich pro Jahreszeit dran?
        - In welche Richtung wird gespielt?
        - Wann wechselt die Jahreszeit?
        - Wechselt der Startspieler jede Runde?
        - Wer bekommt die Kuhglocke?
        - Wer bekommt die Glocke bei gleich wenigen Hütten?
    words:
      en: year, seasons, cowbell, rounds, first player, game length
      de: Startspieler, Spieldauer, Zugreihenfolge, Startspielerwechsel
  - rule: der-wurf
    digest: 47e9e4b67361
    heading: Der Wurf
    title:
      en: Choosing dice and yields
      de: Würfelwahl und Ertrag
    questions:
      en:
        - Can I reroll, and what does it cost?
        - Who gets the neighbour die?
        - What do my huts produce?
        - What happens with doubles?
        - What if my roll gives me nothing?
        - Do pastures produce in winter?
      de:
        - Mit wie vielen Würfeln werfe ich?
        - Darf ich neu würfeln, wie oft und zu welchem Preis?
        - Darf ich den schwarzen Würfel neu werfen?
        - Wie viele Würfel darf ich für mich nehmen?
        - Bekomme ich auch Ertrag vom Nachbarwürfel, wenn ich selbst dran bin?
        - Bekomme ich Waren, wenn ein anderer würfelt?
        - Was produziert eine Hütte in Talgrund, Wald und Alm?
        - Darf ich im Wald zwischen Holz und Stein wählen?
        - Was passiert bei einem Pasch?
        - Was bekomme ich, wenn mein Wurf nichts bringt?
        - Gibt es im Winter Käse von der Alm?
    words:
      en: roll, neighbour die, yield, slope, reroll, production, doubles, resources
      de: Pasch, Produktion, Rohstoffe, nachwürfeln, Einkommen, leer ausgehen
  - rule: der-wurf-2
    digest: 347c4dd47859
    heading: Der Wurf (2)
    title:
      en: Sun, foehn and rock
      de: Sonne, Föhn und Felsen
    questions:
      en:
        - What do the symbols on the black die mean?
        - Do I collect goods before the mudslide?
        - What does the foehn do?
        - Which slope does the mudslide hit?
      de:
        - Was bedeuten die Symbole auf dem schwarzen Würfel?
        - Kommt der Ertrag vor oder nach der Mure?
        - Passiert bei der Sonne etwas?
        - Was macht der Föhn?
        - Bewegt der Föhn auch die Maultiere der anderen?
        - Was passiert beim Felsen?
        - An welchem Hang geht die Mure ab?
    words:
      en: mountain die, sun, foehn, rock, mudslide, event die, landslide
      de: schwarzer Würfel, Ereigniswürfel, Erdrutsch, Lawine, Wind, Steinschlag
  - rule: das-tagwerk
    digest: 26dd07176c77
    heading: Das Tagwerk
    title:
      en: Number and choice of actions
      de: Anzahl und Auswahl der Tagwerke
    questions:
      en:
        - How many actions do I get?
        - Can I do the same action twice?
        - Can I save unused actions?
      de:
        - Wie viele Aktionen habe ich pro Zug?
        - Welche Tagwerke gibt es?
        - Darf ich dieselbe Aktion mehrmals machen?
        - Muss ich alle drei Tagwerke nutzen?
        - Darf ich Aktionen für später aufheben?
    words:
      en: day's work, build, market, clear, actions, action points
      de: Aktionen, Aktionspunkte, aufsparen, Aktionsphase
  - rule: das-tagwerk-bauen
    digest: 94559a8a9861
    heading: 'Das Tagwerk: Bauen'
    title:
      en: Huts, buildings and protective forest
      de: Hütten, Gebäude und Bannwald
    questions:
      en:
        - What does a hut cost?
        - Where can I build a hut?
        - Do I need a hut to put up a building?
        - Does a building still produce goods?
        - Can I own the same building twice?
        - How do I plant a protective forest?
      de:
        - Was kostet eine Hütte, und was auf der Alm?
        - Darf ich im Talgrund überall bauen?
        - Was brauche ich, um im Wald oder auf der Alm zu bauen?
        - Darf ich beide Plätze einer Lage belegen?
        - Darf ich ein Gebäude auf einen leeren Platz stellen?
        - Bekomme ich die ersetzte Hütte zurück?
        - Bringt ein Gebäude weiter Ertrag?
        - Ab wann wirkt ein neues Gebäude?
        - Darf ich dasselbe Gebäude zweimal haben?
        - Wie pflanze ich einen Bannwald, und was kostet er?
        - Braucht ein Bannwald einen Bauplatz?
    words:
      en: build, hut, building, building site, protective forest, upgrade, cost
      de: Baukosten, Bauregeln, aufwerten, ausbauen, Haus, Schutzwald, Upgrade
  - rule: das-tagwerk-markten
    digest: 2c772e36ebd2
    heading: 'Das Tagwerk: Markten'
    title:
      en: Buying, selling and prices
      de: Kaufen, Verkaufen und Preise
    questions:
      en:
        - How many goods can I buy or sell at once?
        - What do wood, stone and hay cost?
        - What does cheese sell for?
        - Can I buy salt?
      de:
        - Wie viele Waren darf ich am Markt handeln?
        - Darf ich verschiedene Sorten auf einmal kaufen?
        - Darf ich mit einem Tagwerk kaufen und verkaufen?
        - Was kosten Holz, Stein und Heu?
        - Was bekomme ich für Holz, Stein oder Heu?
        - Was kostet Käse, und was bringt er?
        - Ist Käse im Winter mehr wert?
        - Für wie viel verkaufe ich Salz?
        - Kann ich Salz kaufen?
    words:
      en: market, buy, sell, kreuzer, prices, resources
      de: Preise, Preisliste, einkaufen, Rohstoffe, Bank, Geld verdienen
  - rule: das-tagwerk-saeumen
    digest: 7d67f064ccae
    heading: 'Das Tagwerk: Säumen'
    title:
      en: Mules on the trail
      de: Maultiere auf dem Saumpfad
    questions:
      en:
        - How do I get salt?
        - What does it cost to send a mule?
        - When do my mules move and come home?
        - How much salt do I get per cheese?
        - Can I send a mule in winter?
      de:
        - Wie komme ich an Salz?
        - Wie viel Käse kann ein Maultier tragen?
        - Was kostet es, ein Maultier loszuschicken?
        - Wo startet das Maultier auf dem Pfad?
        - Wann bewegen sich meine Maultiere?
        - Wann kommt mein Maultier zurück?
        - Wie viel Salz bekomme ich pro Käse?
        - Dürfen mehrere Maultiere auf einem Feld stehen?
        - Darf ich im Winter ein Maultier losschicken?
        - Laufen Maultiere im Winter weiter?
    words:
      en: mule, pack trail, cheese, salt, fodder, donkey, caravan
      de: Esel, Muli, losschicken, Transport, Handelsreise, Salz bekommen
  - rule: das-tagwerk-raeumen
    digest: 0cbfcfd899e1
    heading: 'Das Tagwerk: Räumen'
    title:
      en: Removing rubble
      de: Geröll entfernen
    questions:
      en:
        - How do I remove rubble?
        - What do I get for clearing?
        - Can I clear another player's building?
      de:
        - Wie werde ich Geröll los?
        - Wie viele Geröllmarken entferne ich pro Tagwerk?
        - Was bekomme ich fürs Räumen?
        - Darf ich bei Mitspielern räumen?
        - Wer zahlt die Belohnung, wenn ich fremdes Geröll wegräume?
    words:
      en: clear, rubble token, stone, debris, repair
      de: Schutt, reparieren, freischaufeln, aufräumen, Belohnung
  - rule: was-im-tal-so-brauch-ist
    digest: 5e79d32177eb
    heading: Was im Tal so Brauch ist
    title:
      en: Trading and the barn
      de: Tauschhandel und Stadel
    questions:
      en:
        - When can I trade with other players?
        - Can players trade when it isn't their turn?
        - Can I give goods away?
        - How many goods can I store?
        - When do I discard excess goods?
        - What if the supply runs out?
      de:
        - Wann darf ich mit anderen handeln?
        - Kostet Tauschen eine Aktion?
        - Dürfen zwei Spieler tauschen, die nicht dran sind?
        - Darf ich etwas verschenken?
        - Muss ich mich an Versprechen halten?
        - Darf ich Maultiere, Gebäude oder Aufträge tauschen?
        - Darf ich meine Waren verstecken?
        - Wie viele Waren darf ich lagern?
        - Wann muss ich überzählige Waren abgeben?
        - Zählen Geld und Maultierladung zum Lagerlimit?
        - Komme ich unterwegs an den Käse auf meinem Maultier?
        - Was passiert, wenn Waren, Hütten oder Gebäude ausgehen?
    words:
      en: trade, barn, goods, kreuzer, storage limit, negotiate, gifts
      de: Lagerlimit, verhandeln, Versprechen, Scheune, Rohstoffe, Deal, Kapazität
  - rule: was-im-tal-so-brauch-ist-2
    digest: 6677219667c6
    heading: Was im Tal so Brauch ist (2)
    title:
      en: Orders and salt as substitute
      de: Aufträge und Salz als Ersatz
    questions:
      en:
        - How do I fulfil an order?
        - How many orders can I complete per turn?
        - Does an order cost an action?
        - Can salt replace other goods?
      de:
        - Wie erfülle ich einen Auftrag?
        - Wie viele Aufträge darf ich pro Zug erledigen?
        - Kostet ein Auftrag eine Aktion?
        - Darf ich einen Auftrag in Raten beliefern?
        - Sind meine erfüllten Aufträge geheim?
        - Wann wird ein neuer Auftrag aufgedeckt?
        - Darf ich Salz beim Bauen als Joker nehmen?
        - Darf Salz bei Aufträgen andere Waren ersetzen?
        - Darf ich Salz statt Heu verfüttern?
    words:
      en: order, fulfil, salt, partial delivery, contract, wild resource
      de: Joker, Bestellung, Kontrakt, abliefern, nachlegen, freie Aktion
  - rule: was-im-tal-so-brauch-ist-3
    digest: 27a30e8c3bd2
    heading: Was im Tal so Brauch ist (3)
    title:
      en: Mudslides and protective forest
      de: Muren und Bannwald
    questions:
      en:
        - Which buildings does a mudslide hit?
        - Does a buried building still work?
        - Can I build above or upgrade a buried hut?
        - How does a protective forest work?
        - Can there be a mudslide in the first round?
      de:
        - Welche Hütten trifft eine Mure?
        - Kann ein Bauwerk zwei Geröllmarken bekommen?
        - Was zählt als Bauwerk?
        - Bringt eine verschüttete Hütte noch Ertrag?
        - Wirkt ein Gebäude unter Geröll noch?
        - Darf ich oberhalb einer verschütteten Hütte weiterbauen?
        - Darf ich eine Hütte mit Geröll zum Gebäude ausbauen?
        - Wie schützt ein Bannwald?
        - Bleibt der Bannwald nach einer Mure stehen?
        - Schützt der Bannwald auch das Haus daneben?
        - Kann es in der allerersten Runde eine Mure geben?
    words:
      en: mudslide, rubble, buried, protective forest, landslide, avalanche, damage
      de: Erdrutsch, Lawine, Schutt, Schutzwald, Katastrophe, blockiert
  - rule: was-im-tal-so-brauch-ist-4
    digest: fcaad9ae56b8
    heading: Was im Tal so Brauch ist (4)
    title:
      en: Moving and demolishing
      de: Versetzen und Abreißen
    questions:
      en:
        - Can I move a hut I built?
        - Can I tear down a building?
      de:
        - Darf ich eine Hütte an einen anderen Platz stellen?
        - Darf ich ein Gebäude abreißen?
        - Kann ich einen gepflanzten Bannwald umsetzen?
    words:
      en: built, move, demolish, relocate, tear down
      de: umsetzen, umziehen, zurückbauen, entfernen, verschieben
  - rule: lichtmess
    digest: c3637a5a3343
    heading: Lichtmess
    title:
      en: Feeding at year's end
      de: Vieh versorgen am Jahresende
    questions:
      en:
        - How much hay do I pay at Candlemas?
        - Do I feed mules that are on the trail?
        - What if I don't have enough hay?
        - Can I trade during Candlemas?
        - When are the orders replaced?
      de:
        - Was passiert am Ende des Jahres?
        - Muss ich auch nach dem letzten Winter füttern?
        - Wie viel Heu muss ich zu Lichtmess zahlen?
        - Muss ich Maultiere füttern, die unterwegs sind?
        - Kosten Hütten im Tal oder Wald auch Heu?
        - Was passiert, wenn mir Heu fehlt?
        - Was passiert, wenn ich weder Heu noch Geld habe?
        - Darf ich zu Lichtmess noch Heu ertauschen?
        - Wann werden die ausliegenden Aufträge ausgetauscht?
    words:
      en: Candlemas, hay, livestock, mule, feeding, upkeep, end of year
      de: füttern, Unterhalt, Jahresende, Ernährung, Strafe, Minuspunkte
  - rule: wer-hat-das-hoechste-ansehen
    digest: 39c0370ed898
    heading: Wer hat das höchste Ansehen?
    title:
      en: Final scoring and slope majorities
      de: Schlusswertung und Hangvogt
    questions:
      en:
        - When does the game end?
        - How many points are huts and buildings worth?
        - Do buried buildings score?
        - How does the majority on a slope score?
        - Are money and salt worth points?
        - What is the tiebreaker?
      de:
        - Wann ist das Spiel zu Ende?
        - Wie viele Punkte bringt eine Hütte, auch auf der Alm?
        - Was zählen Gebäude und Aufträge?
        - Zählen Bauwerke unter Geröll am Ende?
        - Wie werde ich Hangvogt, und was bringt das?
        - Was gilt bei gleich vielen Bauwerken an einem Hang?
        - Was sind Geld und Salz am Ende wert?
        - Bringen übriger Käse oder andere Waren Punkte?
        - Was passiert mit Maultieren, die noch unterwegs sind?
        - Wer gewinnt?
        - Was entscheidet bei Punktgleichheit?
    words:
      en: prestige, slope warden, huts, final scoring, majority, victory points, tiebreaker
      de: Siegpunkte, Endwertung, Mehrheit, Sieger, Spielende, unentschieden
  - rule: zu-zweit-und-allein
    digest: 38364c15dc3a
    heading: Zu zweit und allein
    title:
      en: Two players and solo
      de: Zwei Spieler und Solospiel
    questions:
      en:
        - What changes with two players?
        - How many starting huts do we place with two?
        - What does the neighbour die do in solo?
        - Do neutral huts count for majorities?
        - How do I trade in solo?
        - What score wins the solo game?
      de:
        - Was ändert sich zu zweit?
        - Wie viele Bauplätze hat die Alm zu zweit?
        - Wie viele Gebäude jeder Art gibt es zu zweit?
        - Wie viele Starthütten setzen wir zu zweit?
        - Wie baue ich das Solospiel auf?
        - Was macht der Nachbarwürfel, wenn ich allein spiele?
        - Wohin kommen neutrale Hütten?
        - Zählen neutrale Hütten bei der Mehrheit am Hang?
        - Trifft eine Mure neutrale Hütten?
        - Wie tausche ich im Solospiel?
        - Wie viele Punkte brauche ich, um solo zu gewinnen?
    words:
      en: two players, solo, neutral huts, neighbour die, variant, dummy
      de: 2 Spieler, Variante, Einzelspieler, Dummy, Zielpunktzahl
  - rule: saegemuehle-2-holz-2-stein-2-ansehen
    digest: 7943a5c11b7d
    heading: Sägemühle (2 Holz, 2 Stein; 2 Ansehen)
    title:
      en: Cheaper huts
      de: Günstigere Hütten
    questions:
      en:
        - What does the sawmill do?
        - Does the sawmill make buildings cheaper too?
      de:
        - Was bringt die Sägemühle?
        - Wo darf ich die Sägemühle bauen?
        - Macht die Sägemühle auch Gebäude billiger?
        - Was kostet die Sägemühle, und wie viele Punkte zählt sie?
    words:
      en: sawmill, valley floor, hut, wood, discount
      de: Sägewerk, Rabatt, billiger bauen, Holz sparen
  - rule: sennerei-3-holz-1-stein-3-ansehen
    digest: 1e9b37c516da
    heading: Sennerei (3 Holz, 1 Stein; 3 Ansehen)
    title:
      en: Double cheese
      de: Doppelter Käse
    questions:
      en:
        - How much cheese does the dairy give?
        - Does the dairy work with the neighbour die?
      de:
        - Wie viel Käse liefert die Sennerei?
        - Wo darf die Sennerei stehen?
        - Gibt die Sennerei auch beim Wurf eines Mitspielers zwei Käse?
        - Was kostet die Sennerei, und wie viele Punkte zählt sie?
    words:
      en: dairy, alpine pasture, cheese, double yield
      de: Käserei, Molkerei, doppelter Ertrag, mehr Käse
  - rule: saumstall-2-holz-2-heu-2-ansehen
    digest: 0770f8e56511
    heading: Saumstall (2 Holz, 2 Heu; 2 Ansehen)
    title:
      en: The second mule
      de: Das zweite Maultier
    questions:
      en:
        - How do I get my second mule?
        - Do I lose the mule if the stable is buried?
      de:
        - Wie bekomme ich mein zweites Maultier?
        - Wann erhalte ich das Maultier vom Saumstall?
        - Verliere ich das Maultier, wenn der Saumstall verschüttet wird?
        - Was kostet der Saumstall, und wie viele Punkte zählt er?
    words:
      en: pack stable, second mule, buried, extra donkey
      de: Esel, Muli, zusätzliches Tier, Maultierstall
  - rule: kornkasten-3-holz-2-ansehen
    digest: 38fa4b666caa
    heading: Kornkasten (3 Holz; 2 Ansehen)
    title:
      en: A bigger barn
      de: Größerer Stadel
    questions:
      en:
        - How many goods can I store with the granary?
        - What does the granary cost?
      de:
        - Was bringt der Kornkasten?
        - Wie viele Waren darf ich mit dem Kornkasten lagern?
        - Was kostet der Kornkasten, und wie viele Punkte zählt er?
    words:
      en: granary, barn, twelve goods, storage limit
      de: Lagerlimit, Speicher, mehr Platz, Lager erweitern
  - rule: wetterkapelle-3-stein-1-salz-4-ansehen
    digest: 9df3c94bdd3f
    heading: Wetterkapelle (3 Stein, 1 Salz; 4 Ansehen)
    title:
      en: Adjusting a die
      de: Einen Würfel verändern
    questions:
      en:
        - What does the weather chapel do?
        - Can the chapel turn a 6 into a 1?
      de:
        - Was kann die Wetterkapelle?
        - Wann darf ich mit der Wetterkapelle einen Würfel drehen?
        - Darf ich mit der Kapelle aus einer 6 eine 1 machen?
        - Wirkt die Wetterkapelle auf den schwarzen Würfel?
        - Was kostet die Wetterkapelle, und wie viele Punkte zählt sie?
    words:
      en: weather chapel, white die, pip, modify dice, plus or minus one
      de: Würfel drehen, plus minus eins, manipulieren, Kirche
  - rule: anhang-die-gebaeude
    digest: c01c377dad8b
    heading: 'Anhang: Die Gebäude'
    title:
      en: The inn
      de: Das Wirtshaus
    questions:
      en:
        - When does the inn pay me?
        - Does the inn pay for trades on my own turn?
      de:
        - Was bringt das Wirtshaus?
        - Bekomme ich den Kreuzer vom Wirtshaus auch in meinem eigenen Zug?
        - Wie oft zahlt das Wirtshaus pro Zug?
        - Wer zahlt den Kreuzer für das Wirtshaus?
        - Was kostet das Wirtshaus, und wie viele Punkte zählt es?
    words:
      en: inn, trade, kreuzer, tavern, trade bonus
      de: Gasthaus, Kneipe, Handelsbonus, Provision
  - rule: zollhaus-3-stein-2-kreuzer-3-ansehen
    digest: 3e1335e1c8cd
    heading: Zollhaus (3 Stein, 2 Kreuzer; 3 Ansehen)
    title:
      en: Toll on other players' mules
      de: Abgabe für fremde Maultiere
    questions:
      en:
        - When does the toll house pay me?
        - What if I can't pay the toll house?
      de:
        - Wann bekomme ich Geld durch das Zollhaus?
        - Wer zahlt den Zoll, und wie viel?
        - Gilt das Zollhaus für meine eigenen Maultiere?
        - Darf mein Maultier los, wenn ich das Zollhaus nicht bezahlen kann?
        - Was kostet das Zollhaus, und wie viele Punkte zählt es?
    words:
      en: toll house, mule, kreuzer, customs, fee
      de: Maut, Gebühr, Wegezoll, pleite
  - rule: schmiede-1-holz-3-stein-3-ansehen
    digest: edd43a6fb707
    heading: Schmiede (1 Holz, 3 Stein; 3 Ansehen)
    title:
      en: One free clearing
      de: Einmal gratis räumen
    questions:
      en:
        - What does the smithy do?
        - How often can I clear for free with the smithy?
      de:
        - Was bringt die Schmiede?
        - Wie oft darf ich mit der Schmiede gratis räumen?
        - Was kostet die Schmiede, und wie viele Punkte zählt sie?
    words:
      en: smithy, clear, forge, free action, rubble
      de: freie Aktion, Geröll entfernen, gratis, Schmied
  - rule: gesindehaus-4-holz-2-stein-2-ansehen
    digest: 1e12515b3ba9
    heading: Gesindehaus (4 Holz, 2 Stein; 2 Ansehen)
    title:
      en: A fourth action
      de: Ein viertes Tagwerk
    questions:
      en:
        - When do the servants' quarters give an extra action?
        - What do the servants' quarters cost?
      de:
        - Was bringt das Gesindehaus?
        - In welchen Jahreszeiten gibt das Gesindehaus eine Aktion mehr?
        - Wirkt das Gesindehaus im Frühling oder Winter?
        - Was kostet das Gesindehaus, und wie viele Punkte zählt es?
    words:
      en: servants' quarters, summer, autumn, extra action, farmhands
      de: Zusatzaktion, vier Aktionen, Knechte, Extraaktion
  - rule: kraemerei-2-holz-1-salz-3-ansehen
    digest: d94a0419a6f9
    heading: Krämerei (2 Holz, 1 Salz; 3 Ansehen)
    title:
      en: Mixing goods at the market
      de: Sorten am Markt mischen
    questions:
      en:
        - Can I mix goods with the general store?
        - Does the general store raise the limit of three goods?
      de:
        - Was bringt die Krämerei?
        - Darf ich mit der Krämerei verschiedene Waren auf einmal kaufen oder verkaufen?
        - Darf ich mit der Krämerei mehr als drei Waren handeln?
        - Was kostet die Krämerei, und wie viele Punkte zählt sie?
    words:
      en: general store, market, mix goods, shop
      de: Laden, Kramladen, gemischt einkaufen, verschiedene Rohstoffe
  - rule: hospiz-2-holz-3-stein-4-ansehen
    digest: f66fdab77bc1
    heading: Hospiz (2 Holz, 3 Stein; 4 Ansehen)
    title:
      en: Setting out in winter
      de: Aufbruch im Winter
    questions:
      en:
        - Can I send mules in winter with the hospice?
        - How much hay does a winter trip cost with the hospice?
      de:
        - Was bringt das Hospiz?
        - Darf ich mit dem Hospiz im Winter Maultiere losschicken?
        - Wie viel Heu kostet das Säumen im Winter mit dem Hospiz?
        - Was kostet das Hospiz, und wie viele Punkte zählt es?
    words:
      en: hospice, mules, winter, fodder, hostel
      de: Winterreise, losschicken, säumen, Herberge
  - rule: heuseilbahn-3-holz-1-stein-2-ansehen
    digest: 8b3efa767c5c
    heading: Heuseilbahn (3 Holz, 1 Stein; 2 Ansehen)
    title:
      en: Less hay at Candlemas
      de: Weniger Heu zu Lichtmess
    questions:
      en:
        - How much hay does the hay cableway save?
        - Do I get unused hay from the cableway?
      de:
        - Wie viel Heu spare ich mit der Heuseilbahn?
        - Gilt die Heuseilbahn pro Hütte oder insgesamt?
        - Bekomme ich Heu, wenn ich die Heuseilbahn nicht ausschöpfe?
        - Was kostet die Heuseilbahn, und wie viele Punkte zählt sie?
    words:
      en: hay cableway, Candlemas, hay, feeding discount, ropeway
      de: Seilbahn, Futter sparen, Unterhalt, Rabatt
  - rule: steinwall-4-stein-2-ansehen
    digest: ee2d24bde9c9
    heading: Steinwall (4 Stein; 2 Ansehen)
    title:
      en: Protection from mudslides
      de: Schutz vor Muren
    questions:
      en:
        - What does the stone wall protect?
        - Does the stone wall remove existing rubble?
      de:
        - Welche Bauwerke schützt der Steinwall?
        - Schützt mein Steinwall auch Mitspieler oder andere Hänge?
        - Entfernt der Steinwall vorhandenes Geröll?
        - Was kostet der Steinwall, und wie viele Punkte zählt er?
    words:
      en: stone wall, mudslide, slope, rubble, landslide protection
      de: Mauer, Schutzwall, Erdrutsch, Lawinenschutz
  - rule: anhang-die-gebaeude-2
    digest: 9f8572d3f37d
    heading: 'Anhang: Die Gebäude (2)'
    title:
      en: The valley hall
      de: Das Talschaftshaus
    questions:
      en:
        - Does the valley hall count double for the slope majority?
        - What does the valley hall cost and score?
      de:
        - Was bringt das Talschaftshaus?
        - Zählt das Talschaftshaus bei der Mehrheit am Hang doppelt?
        - Was kostet das Talschaftshaus?
        - Wie viele Punkte ist das Talschaftshaus wert?
    words:
      en: valley hall, slope warden, majority, town hall, counts double
      de: Mehrheit, doppelt, Rathaus, Hangwertung
  - rule: fuer-eilige
    digest: 8a7e037f5a5f
    heading: Für Eilige
    title:
      en: Turn sequence in brief
      de: Zugablauf in Kürze
    questions:
      en:
        - What is the order of a turn?
        - Is there a quick summary?
      de:
        - In welcher Reihenfolge läuft ein Zug ab?
        - Gibt es eine Kurzübersicht für den Zug?
        - Was kommt nach dem Winter?
    words:
      en: mules, roll, yield, mountain die, turn sequence, summary
      de: Zugablauf, Kurzregel, Spielhilfe, Zusammenfassung, Phasen
