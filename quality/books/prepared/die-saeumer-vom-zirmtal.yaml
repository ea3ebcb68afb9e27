# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    heading: Überblick
    digest: 37f3d3cbb06b
    title:
      en: Player count and goal
      de: Spielerzahl und Spielziel
    questions:
      en: |
        How many people can play? [3]
        What is the goal of the game? [3]
      de: |
        Mit wie vielen Spielern kann man spielen? [3]
        Was ist das Ziel des Spiels? [3]
        Geht das Spiel auch allein oder zu fünft? [3]
    words:
      en: farming families, most respected farm, player count, goal
      de: Spielerzahl, Spielziel, Personen, zu zweit, Spielidee
  - rule: spielmaterial
    heading: Spielmaterial
    digest: 128fe679c501
    title:
      en: Box contents
      de: Inhalt der Schachtel
    questions:
      en: |
        What comes in the box? [1]
        Which kinds of goods are there? [1]
        How many huts, buildings and mules are included? [1]
      de: |
        Was ist alles in der Schachtel? [1]
        Wie viele Hütten, Gebäude und Maultiere gibt es insgesamt? [1]
        Welche Warenarten gibt es? [1]
        Wie viele Münzen und Auftragskarten müssen im Spiel sein? [1]
        Wie viele Würfel gehören zum Spiel? [1]
    words:
      en: components, goods, box contents, pieces, resources
      de: Inhalt, Komponenten, Zubehör, vollständig, Teile, Rohstoffe
  - rule: vor-dem-ersten-almauftrieb
    heading: Vor dem ersten Almauftrieb
    digest: 5daee63884a3
    title:
      en: Setup, first player, starting huts
      de: Aufbau, Startspieler und Starthütten
    questions:
      en: |
        Who goes first? [7]
        What money and resources do I start with? [4]
        In what order do we place the starting huts? [8]
        Where may I put my starting huts? [9]
        How many building spots does each level have? [3]
      de: |
        Wer fängt an? [7]
        Mit wie viel Geld und welchen Rohstoffen starte ich? [4]
        Darf ich meine ersten beiden Häuser an denselben Hang setzen? [9]
        Darf ich beim Aufbau schon ganz oben auf die Alm? [9]
        In welcher Reihenfolge setzen wir die ersten Hütten ein? [8]
        Muss ich die Starthütten bezahlen? [8]
        Habe ich von Anfang an beide Maultiere? [5]
        Wie bauen wir das Spiel auf? [4]
        Wie viele Hänge hat der Talplan? [1]
        Welche Lagen hat ein Hang? [2]
        Wie viele Bauplätze gibt es pro Lage? [3]
        Wie viele Häuser passen auf eine Höhenstufe? [3]
        Was bekommt jeder Spieler zu Beginn? [4]
        Wohin kommt das zweite Maultier beim Aufbau? [5]
        Wie viele Aufträge werden am Anfang aufgedeckt? [6]
        Liegen die Gebäude offen aus? [6]
        Wer bekommt zu Beginn die Kuhglocke? [7]
        Mit wie vielen Hütten auf dem Plan beginnt man? [8]
        Darf eine Starthütte im Wald stehen? [9]
        Alle haben ihr erstes Haus gesetzt, und Anna will jetzt rückwärts weitermachen, dreht sich die Reihenfolge für das zweite um? [8]
        Ich habe die Glocke bekommen und wollte als Erster meine Hütte hinstellen, die anderen protestieren, wer setzt zuerst? [8]
        Mein Bruder stellt beim Aufbau beide Hütten an die Nummer 4, eine unten und eine im Wald, darf er das? [9]
    words:
      en: starting huts, start player, slope, building site, setup, starting resources, initial placement
      de: Spielaufbau, Vorbereitung, Startkapital, Startaufstellung, Startrohstoffe, anfangen, Häuser, Esel
  - rule: overview
    heading: Der Lauf des Jahres
    digest: 4af5e7ab176a
    title:
      en: Rounds and changing first player
      de: Runden und Startspielerwechsel
    questions:
      en: |
        How many rounds does the game last? [1]
        When does the first player change? [4]
        Who gets the cowbell on a tie? [4]
        When does the season marker advance? [3]
      de: |
        Wie viele Runden spielen wir? [1]
        Wechselt der Startspieler nach jeder Runde? [4]
        Wer fängt im neuen Jahr an? [4]
        Wer bekommt die Glocke, wenn zwei gleich wenige Hütten haben? [4]
        Wie oft bin ich pro Jahreszeit dran? [2]
        Wie viele Jahre dauert eine Partie? [1]
        In welcher Reihenfolge kommen die Jahreszeiten? [1]
        Wie viele Züge hat jeder im ganzen Spiel? [2]
        In welche Richtung wird gespielt? [2]
        Wann rückt der Jahreszeitenstein weiter? [3]
        Wann beginnt die nächste Jahreszeit? [3]
        Wann wird die Kuhglocke weitergegeben? [4]
        Der Frühling ist vorbei, und mein linker Nachbar will jetzt die Glocke haben und anfangen, steht ihm das zu? [4]
        Nach dem Winter haben Lena und Paul beide die wenigsten Häuser, die Glocke steht bei mir, wer beginnt nun? [4]
        Tom schiebt nach seinem Zug gleich den Marker auf Sommer, obwohl wir noch nicht dran waren, ist das richtig? [3]
    words:
      en: year, round, season, cowbell, turn order, first player marker, game length
      de: Startspielerwechsel, Zugreihenfolge, Spieldauer, Rundenanzahl, Rundenmarker, Startspielermarker
  - rule: der-wurf
    heading: Der Wurf
    digest: 47e9e4b67361
    title:
      en: Choosing dice and production
      de: Würfelwahl und Ertrag
    questions:
      en: |
        Can I reroll the dice? [2]
        Do I get resources on other players' turns? [4]
        What does each hut produce? [6]
        Do doubles pay twice? [7]
        What if my roll gives me nothing? [8]
        Do alpine pastures produce in winter? [9]
      de: |
        Darf ich noch einmal würfeln? [2]
        Kann ich den schwarzen Würfel neu werfen? [2]
        Bekomme ich auch Rohstoffe, wenn ein anderer würfelt? [4]
        Zählt der übrige Würfel auch für mich, wenn ich dran bin? [4]
        Kriege ich bei einem Pasch doppelt? [7]
        Was passiert, wenn mein Wurf mir nichts bringt? [8]
        Gibt es im Winter Käse von der Alm? [9]
        Bekomme ich im Wald Holz und Stein oder nur eins davon? [6]
        Mit wie vielen Würfeln würfle ich? [1]
        Was kostet das Nachwürfeln? [2]
        Wie oft und wie viele Würfel darf ich neu werfen? [2]
        Wie viele Würfel suche ich mir aus? [3]
        Was ist der Nachbarwürfel? [4]
        Werden die Augen addiert oder zählt jeder Würfel einzeln? [5]
        Welcher Hang bringt Ertrag? [5]
        Was liefert eine Hütte im Talgrund, im Wald und auf der Alm? [6]
        Wie komme ich an Heu, Stein oder Käse? [6]
        Darf ich zwei gleiche Zahlen wählen? [7]
        Wann gibt es den Kreuzer als Trost? [8]
        Welche Hütten produzieren im Winter nichts? [9]
        Ich habe eine Münze bezahlt und nachgewürfelt, aber es passt immer noch nicht, darf ich ein zweites Mal zahlen? [2]
        Anna war dran und hat uns eine Zahl übrig gelassen, an der ich kein Haus habe, bekomme ich die Trostmünze? [8]
        Wir spielen zu viert und ich sitze dem Würfelnden gegenüber, gilt der Nachbarwürfel auch für mich oder nur für Sitznachbarn? [4]
        Ich habe zwei Dreien genommen und dort steht meine Hütte im Tal, bekomme ich ein oder zwei Heu? [7]
    words:
      en: roll, neighbour die, yield, reroll, doubles, production, resources, consolation coin
      de: nachwürfeln, Pasch, Rohstoffe, Produktion, Einkommen, leer ausgehen, übriger Würfel, Ernte
  - rule: der-wurf-2
    heading: Der Wurf (2)
    digest: 347c4dd47859
    questions:
      en: |
        What does the black die do? [1]
        Do we collect goods before the mudslide? [1]
        Which mules move on a foehn? [3]
        Which slope does the mudslide hit? [4]
      de: |
        Was macht der schwarze Würfel? [1]
        Bekomme ich meine Rohstoffe noch, bevor die Mure abgeht? [1]
        Passiert bei der Sonne irgendetwas? [2]
        Laufen beim Föhn alle Maultiere oder nur meine? [3]
        Welchen Hang trifft der Erdrutsch? [4]
        Wann wird der Bergwürfel ausgewertet? [1]
        Was kommt zuerst, Ertrag oder Ereignis? [1]
        Was bedeutet das Sonnensymbol? [2]
        Was bewirkt der Föhn? [3]
        Wie weit ziehen die Esel bei Wind? [3]
        Was passiert, wenn der Felsen gewürfelt wird? [4]
        Wann geht eine Mure ab? [4]
        Ich habe den Felsen gewürfelt, die 2 und die 5 genommen und die 4 übrig gelassen, wo kommt das Geröll herunter? [4]
        Der schwarze Würfel zeigt Föhn, aber mein Maultier steht noch daheim auf dem Hof, darf es trotzdem ein Feld vor? [3]
        Tom würfelt den Felsen und meint, an dem Hang gebe es jetzt sofort keine Waren mehr, kassieren wir nicht vorher? [1]
    words:
      en: mountain die, sun, foehn, rock, mudslide, event die, landslide, weather
      de: schwarzer Würfel, Ereigniswürfel, Wetter, Wind, Erdrutsch, Lawine, Steinschlag
  - rule: das-tagwerk
    heading: Das Tagwerk
    digest: 26dd07176c77
    title:
      en: Actions per turn
      de: Aktionen pro Zug
    questions:
      en: |
        How many actions do I get per turn? [1]
        Which actions can I choose from? [2]
        Can I take the same action twice? [2]
        Can I save unused actions? [3]
      de: |
        Wie viele Aktionen habe ich pro Zug? [1]
        Darf ich dieselbe Aktion zweimal machen? [2]
        Muss ich alle drei Aktionen nutzen? [1]
        Kann ich Aktionen für die nächste Runde aufsparen? [3]
        Was kann ich nach dem Würfeln alles tun? [2]
        Wie viele Tagwerke darf ich ausführen? [1]
        Welche Tagwerke stehen zur Wahl? [2]
        Darf ich in einem Zug mehrmals bauen? [2]
        Was passiert mit ungenutzten Tagwerken? [3]
        Darf ich passen und gar keine Aktion machen? [1]
        Ich habe genug Holz und Stein für drei Häuser und möchte alle in einem Zug bauen, ist das erlaubt? [2]
        Letzte Runde habe ich nur eine Aktion gemacht, weil mir Rohstoffe fehlten, habe ich jetzt dafür fünf? [3]
        Paul war schon zweimal auf dem Markt, hat dann gebaut und will noch sein Maultier losschicken, geht das noch? [1]
    words:
      en: day's work, actions, action points, repeat, pass, carry over
      de: Aktionen, Aktionspunkte, Aktionsphase, passen, aufsparen, wiederholen
  - rule: das-tagwerk-bauen
    heading: 'Das Tagwerk: Bauen'
    digest: 94559a8a9861
    title:
      en: Building huts, buildings, protective forests
      de: Hütten, Gebäude und Bannwald errichten
    questions:
      en: |
        What does a hut cost? [2]
        Where am I allowed to build? [3]
        Can I have two huts on the same level? [4]
        Does a building still produce goods? [6]
        Can I own the same building twice? [7]
        How do I plant a protective forest? [8]
      de: |
        Was kostet ein neues Haus? [2]
        Darf ich direkt im Wald oder auf der Alm bauen, ohne darunter etwas zu haben? [3]
        Darf ich zwei eigene Hütten in dieselbe Lage stellen? [4]
        Kann ich ein Gebäude auf einen leeren Platz bauen? [5]
        Bekomme ich nach dem Ausbau zum Gebäude weiter Rohstoffe? [6]
        Kann ich ein neues Gebäude noch im selben Zug nutzen? [6]
        Darf ich dasselbe Gebäude zweimal haben? [7]
        Braucht ein Bannwald einen freien Bauplatz? [8]
        Wie viel kostet eine Hütte auf der Alm? [2]
        Wo darf ich eine Hütte bauen? [3]
        Muss ich im Talgrund an eigene Hütten angrenzen? [3]
        Darf ein Spieler beide Bauplätze einer Lage besetzen? [4]
        Was passiert mit der Hütte, die ein Gebäude ersetzt? [5]
        Darf ich eine fremde Hütte überbauen? [5]
        Ab wann gilt die Fähigkeit eines Gebäudes? [6]
        Wie viele Gebäude einer Art darf ich besitzen? [7]
        Was kostet ein Bannwald? [8]
        Wohin stelle ich den Schutzwald? [8]
        Verbraucht das Pflanzen eines Bannwalds eine Aktion? [8]
        Ich habe unten im Tal ein Haus und will am selben Hang gleich ganz oben bauen, darf ich den Wald überspringen? [3]
        Anna stellt ihre zweite Hütte direkt neben ihre erste, sodass dort keiner mehr hinkommt, darf sie so blockieren? [4]
        Ich habe gerade meine Hütte zu einem Gebäude aufgewertet, bekomme ich die Figur zurück oder kommt sie in die Schachtel? [5]
        Beide Plätze in der Lage sind voll, einer gehört mir, kann ich dort trotzdem noch einen Bannwald pflanzen? [8]
    words:
      en: build, hut, building, protective forest, cost, upgrade, house, placement rules
      de: Baukosten, Haus, aufwerten, ausbauen, überbauen, Bauregeln, Schutzwald, errichten
  - rule: das-tagwerk-markten
    heading: 'Das Tagwerk: Markten'
    digest: 2c772e36ebd2
    title:
      en: Buying, selling and prices
      de: Kaufen, Verkaufen und Preise
    questions:
      en: |
        How many goods can I buy or sell per action? [2]
        What do wood, stone and hay cost? [3]
        What does cheese sell for? [4]
        Can I buy salt? [5]
      de: |
        Wie viele Waren darf ich mit einer Aktion kaufen oder verkaufen? [2]
        Darf ich verschiedene Rohstoffe auf einmal kaufen? [2]
        Kann ich in derselben Aktion kaufen und verkaufen? [2]
        Kann ich Salz kaufen? [5]
        Wie komme ich am Markt an Geld? [3]
        Ist Käse im Winter mehr wert? [4]
        Wie funktioniert das Markten? [2]
        Was kosten Holz, Stein und Heu? [3]
        Was bekomme ich beim Verkauf von Holz, Stein oder Heu? [3]
        Was kostet Käse? [4]
        Wie viele Kreuzer bringt Käse? [4]
        Für wie viel kann ich Salz verkaufen? [5]
        Mir fehlen für ein Haus ein Holz und ein Stein, kann ich beides mit einer einzigen Aktion einkaufen? [2]
        Ich brauche für einen Auftrag noch ein Salz und habe genug Münzen, kann ich es bei der Bank holen? [5]
        Es ist Winter, und ich möchte fünf Käse auf einmal loswerden, geht das mit nur einem Marktbesuch? [2]
    words:
      en: market, buy, sell, salt, cheese, prices, bank
      de: Preise, einkaufen, Bank, Rohstoffe, Geld, Verkaufspreis, Marktaktion
  - rule: das-tagwerk-saeumen
    heading: 'Das Tagwerk: Säumen'
    digest: 7d67f064ccae
    title:
      en: Sending mules for salt
      de: Maultiere auf dem Saumpfad
    questions:
      en: |
        How do I get salt? [4]
        How much cheese can a mule carry? [2]
        When do mules move? [3]
        Can I send a mule in winter? [6]
        Can mules share a space? [5]
      de: |
        Wie komme ich an Salz? [4]
        Wie viel Käse kann ein Maultier tragen? [2]
        Kann ich auch Holz oder Stein auf den Esel laden? [2]
        Kostet es eine Aktion, das Maultier weiterzubewegen? [3]
        Wann kommt mein Maultier zurück? [4]
        Dürfen mehrere Maultiere auf demselben Feld stehen? [5]
        Darf ich im Winter ein Maultier losschicken? [6]
        Wie funktioniert das Säumen? [2]
        Was kostet es, ein Maultier loszuschicken? [2]
        Wie viele Felder hat der Saumpfad? [2]
        Wann rücken meine Maultiere vor? [3]
        Zieht das Maultier vor oder nach dem Würfeln? [3]
        Wie viel Salz bekomme ich pro Käse? [4]
        Kann man den Saumpfad blockieren? [5]
        Laufen Maultiere im Winter weiter? [6]
        Mein Esel ist gerade auf dem dritten Feld angekommen, bekomme ich das Salz jetzt schon oder erst später? [4]
        Ich habe mein Maultier im Herbst losgeschickt, und jetzt ist Winter, bleibt es bis zum Frühling stehen? [6]
        Ich möchte zwei Käse auf die Reise schicken, muss ich dafür ein Heu oder zwei Heu abgeben? [2]
    words:
      en: mule, mule trail, cheese, salt, fodder, donkey, send, transport
      de: Esel, Muli, losschicken, Transport, Reise, Salzhandel, Packtier
  - rule: das-tagwerk-raeumen
    heading: 'Das Tagwerk: Räumen'
    digest: 0cbfcfd899e1
    title:
      en: Clearing rubble
      de: Geröll entfernen
    questions:
      en: |
        How do I remove rubble? [2]
        Can I clear another player's building? [2]
        What do I get for clearing rubble? [2]
        Who pays me for clearing an opponent's hut? [3]
      de: |
        Wie werde ich das Geröll auf meiner Hütte wieder los? [2]
        Darf ich auch bei anderen Spielern Geröll wegräumen? [2]
        Was bekomme ich fürs Räumen? [2]
        Muss mich der Mitspieler fürs Freiräumen bezahlen? [3]
        Bekomme ich auch Geld, wenn ich mein eigenes Haus freiräume? [3]
        Wie viele Geröllmarken entferne ich pro Tagwerk? [2]
        Bringt Räumen einen Stein? [2]
        Wie repariere ich ein verschüttetes Gebäude? [2]
        Muss ich zum Räumen am selben Hang vertreten sein? [2]
        Wie viele Kreuzer bringt das Räumen bei Mitspielern? [3]
        Ich habe Annas Haus vom Schutt befreit und will meine zwei Münzen, kommen die von ihr oder aus der Bank? [3]
        Nach zwei Erdrutschen sind zwei meiner Hütten verschüttet, kann ich beide mit einer einzigen Aktion freischaufeln? [2]
        Tom hat bei mir das Geröll weggenommen und sich Geld geholt, bekommt er den Stein auch noch dazu? [3]
    words:
      en: clear, rubble marker, stone, debris, repair, dig out
      de: Schutt, freischaufeln, reparieren, aufräumen, verschüttet, Belohnung
  - rule: was-im-tal-so-brauch-ist
    heading: Was im Tal so Brauch ist
    digest: 5e79d32177eb
    title:
      en: Trading and storage limit
      de: Tauschhandel und Lagerlimit
    questions:
      en: |
        Can I trade with other players? [2]
        Can I give goods away? [4]
        Are promises binding? [5]
        How many goods can I store? [7]
        When do I discard excess goods? [8]
        What if the supply runs out? [10]
      de: |
        Darf ich mit anderen Spielern tauschen? [2]
        Kostet Handeln mit Mitspielern eine Aktion? [2]
        Darf ich tauschen, wenn ich nicht dran bin? [3]
        Darf ich jemandem etwas schenken? [4]
        Muss ich ein Versprechen halten? [5]
        Wie viele Rohstoffe darf ich haben? [7]
        Wann muss ich zu viele Waren abwerfen? [8]
        Was passiert, wenn ein Rohstoff in der Bank ausgeht? [10]
        Wann im Zug darf ich tauschen? [2]
        Gibt es ein festes Tauschverhältnis? [2]
        Darf ich Mitspielern Waren für Kreuzer abkaufen? [2]
        Kann ich Maultiere, Gebäude oder Aufträge tauschen? [6]
        Darf ich meine Waren geheim halten? [7]
        Wie viel passt in den Stadel? [7]
        Zählt Geld zum Lagerlimit? [9]
        Zählt der Käse auf dem Maultier zum Lager? [9]
        Darf ich die Ladung eines Maultiers unterwegs verwenden? [9]
        Sind Hütten und Gebäude begrenzt? [10]
        Durch den Wurf eines anderen habe ich jetzt zehn Waren, muss ich sofort zwei abgeben oder darf ich warten? [8]
        Ich bin dran, und Anna und Tom tauschen nebenbei Holz gegen Heu miteinander, dürfen die beiden das? [3]
        Paul hat mir für mein Holz einen Käse in der nächsten Runde versprochen und weigert sich jetzt, muss er liefern? [5]
        Alle meine Hütten stehen schon auf dem Plan, darf ich mit einer Ersatzfigur noch eine weitere bauen? [10]
    words:
      en: trade, barn, goods, storage limit, gift, promise, discard, supply
      de: Lagerlimit, Lager, Scheune, Rohstoffe, Handlimit, Versprechen, verhandeln, abwerfen
  - rule: was-im-tal-so-brauch-ist-2
    heading: Was im Tal so Brauch ist (2)
    digest: 6677219667c6
    title:
      en: Orders and salt as a wild
      de: Aufträge und Salz als Ersatz
    questions:
      en: |
        How many orders can I fulfil per turn? [2]
        Does an order cost an action? [2]
        Can I deliver part of an order? [3]
        When is a new order revealed? [4]
        Can salt replace other goods? [5]
      de: |
        Wie viele Aufträge darf ich pro Zug erfüllen? [2]
        Kostet ein Auftrag eine Aktion? [2]
        Kann ich einen Auftrag in Raten bezahlen? [3]
        Wird sofort ein neuer Auftrag nachgelegt? [4]
        Ist Salz ein Joker? [5]
        Darf ich bei einem Auftrag fehlende Waren durch Salz ersetzen? [5]
        Wie erfülle ich einen Auftrag? [2]
        Sind Teillieferungen erlaubt? [3]
        Wohin kommt ein erfüllter Auftrag? [4]
        Bleiben erledigte Aufträge geheim? [4]
        Welche Waren ersetzt Salz beim Bauen? [5]
        Kann ich das Maultier mit Salz statt Heu füttern? [5]
        Ich habe einen Auftrag erledigt, und der neu aufgedeckte passt auch zu meinen Waren, darf ich ihn gleich mitnehmen? [2]
        Mir fehlt für die Hütte ein Stein, aber ich habe noch Salz im Lager, kann ich damit bezahlen? [5]
        Ich habe erst zwei der drei verlangten Waren, darf ich sie schon auf die Karte legen und den Rest nachliefern? [3]
        Meine drei Aktionen sind schon verbraucht, kann ich trotzdem noch eine der offenen Auftragskarten erfüllen? [2]
    words:
      en: order, fulfil, salt, contract, wild, substitute, free action
      de: Joker, Bestellung, Auftragskarte, erledigen, nachlegen, freie Aktion, Raten
  - rule: was-im-tal-so-brauch-ist-3
    heading: Was im Tal so Brauch ist (3)
    digest: 27a30e8c3bd2
    title:
      en: Mudslides, rubble and protection
      de: Mure, Geröll und Bannwald
    questions:
      en: |
        Which buildings does a mudslide hit? [2]
        Does a buried hut still produce? [4]
        Can I upgrade a hut under rubble? [5]
        How does a protective forest work? [6]
        Can there be a mudslide in the first round? [7]
      de: |
        Welche Häuser trifft der Erdrutsch? [2]
        Kann eine Hütte zwei Geröllmarken bekommen? [2]
        Bekomme ich für eine verschüttete Hütte noch Rohstoffe? [4]
        Funktioniert mein Gebäude unter Geröll noch? [4]
        Darf ich über einer verschütteten Hütte weiterbauen? [4]
        Kann ich eine verschüttete Hütte zum Gebäude aufwerten? [5]
        Wie schütze ich mich vor der Mure? [6]
        Kann es schon in der ersten Runde eine Mure geben? [7]
        Was passiert bei einer Mure? [2]
        Trifft die Mure den ganzen Hang oder nur eine Lage? [2]
        Was zählt als Bauwerk? [3]
        Werden auch Gebäude verschüttet? [3]
        Was bewirkt eine Geröllmarke? [4]
        Was macht der Bannwald? [6]
        Ist der Bannwald nach einer Mure verbraucht? [6]
        Schützt der Bannwald auch den Nachbarplatz? [6]
        Was gilt beim Felsen im ersten Frühling? [7]
        Am getroffenen Hang steht oben auf der Alm nichts, nur im Wald und im Tal, wen erwischt es dann? [2]
        Die oberste Hütte ist schon verschüttet, und es kommt wieder eine Lawine, rutscht sie dann eine Stufe tiefer? [2]
        Mein Haus hat einen Schutzwald, und Annas Haus steht direkt daneben, bleibt ihres beim Steinschlag auch verschont? [6]
        Gleich im allerersten Zug zeigt der schwarze Würfel den Felsen, werden unsere Starthütten jetzt wirklich verschüttet? [7]
    words:
      en: mudslide, rubble, structure, protective forest, buried, landslide, avalanche
      de: Erdrutsch, Lawine, Steinschlag, Schutt, Schutzwald, blockiert, Katastrophe, aufwerten
  - rule: was-im-tal-so-brauch-ist-4
    heading: Was im Tal so Brauch ist (4)
    digest: fcaad9ae56b8
    title:
      en: Example turn, moving and demolishing
      de: Beispielzug, Versetzen und Abreißen
    questions:
      en: |
        Can I move a hut I have built? [6]
        Can I demolish my own building? [6]
        Is there an example of a turn? [1]
      de: |
        Darf ich eine gebaute Hütte versetzen? [6]
        Kann ich mein eigenes Gebäude abreißen? [6]
        Darf ich einen Bannwald später umstellen? [6]
        Kann ich eine Hütte vom Plan zurücknehmen, um woanders zu bauen? [6]
        Gibt es ein Beispiel für einen Zug? [1]
    words:
      en: example, relocate, demolish, move, tear down
      de: umziehen, verschieben, umsetzen, Abriss, zurückbauen, Beispielzug
  - rule: lichtmess
    heading: Lichtmess
    digest: c3637a5a3343
    title:
      en: Feeding livestock, replacing orders
      de: Vieh füttern und Aufträge erneuern
    questions:
      en: |
        When do I have to feed my animals? [1]
        How much hay do I pay? [2]
        What happens if I don't have enough hay? [3]
        Can I trade during Candlemas? [4]
        When are the orders replaced? [5]
      de: |
        Wann muss ich meine Tiere füttern? [1]
        Muss ich auch am Spielende noch füttern? [1]
        Wie viel Heu muss ich abgeben? [2]
        Muss ich ein Maultier füttern, das unterwegs ist? [2]
        Was passiert, wenn ich nicht genug Heu habe? [3]
        Darf ich beim Füttern noch schnell Heu ertauschen? [4]
        Bleiben offene Aufträge über den Winter liegen? [5]
        Wann ist Lichtmess? [1]
        Kosten Hütten im Tal zu Lichtmess Heu? [2]
        Wie viel Heu kostet ein Bauwerk auf der Alm? [2]
        Wie viele Kreuzer kostet ein fehlendes Heu? [3]
        Wann verliere ich zu Lichtmess Ansehen? [3]
        Wo wird verlorenes Ansehen vermerkt? [3]
        Ist Handel zu Lichtmess erlaubt? [4]
        Wann werden die ausliegenden Aufträge ersetzt? [5]
        Der Winter ist vorbei, mir fehlt ein Heu und ich habe nur noch eine Münze, was muss ich jetzt abgeben? [3]
        Mein Muli steht gerade mit Ladung auf dem Pfad, muss ich nach dem Winter trotzdem Futter dafür zahlen? [2]
        Wir sind schon beim Füttern und meine Mitspielerin würde mir Heu gegen Käse geben, geht das noch? [4]
    words:
      en: Candlemas, hay, mule, livestock, feeding, upkeep, penalty, year end
      de: füttern, Fütterung, Unterhalt, Futter, Jahresende, Strafe, Minuspunkte, Ernährung
  - rule: wer-hat-das-hoechste-ansehen
    heading: Wer hat das höchste Ansehen?
    digest: 39c0370ed898
    title:
      en: Game end and final scoring
      de: Spielende und Schlusswertung
    questions:
      en: |
        When does the game end? [1]
        How many points is a hut worth? [2]
        Do buried buildings score? [4]
        Who gets the majority bonus on a slope? [5]
        Are leftover coins and goods worth points? [6]
        What is the tiebreaker? [9]
      de: |
        Wann ist das Spiel zu Ende? [1]
        Wie viele Punkte bringt eine Hütte? [2]
        Zählen Häuser, die unter einer Lawine liegen? [4]
        Wer bekommt den Mehrheitsbonus an einem Hang bei Gleichstand? [5]
        Sind Geld und übrige Waren am Ende etwas wert? [6]
        Was passiert mit Maultieren, die am Ende noch unterwegs sind? [7]
        Wer gewinnt bei Punktgleichheit? [9]
        Wie viele Jahre werden gespielt? [1]
        Was zählt eine Hütte auf der Alm? [2]
        Wie viel Ansehen bringen Gebäude und erfüllte Aufträge? [3]
        Zählen verschüttete Bauwerke für den Hangvogt? [4]
        Wie werde ich Hangvogt? [5]
        Wie viel Ansehen erhält der Hangvogt? [5]
        Wie viele Kreuzer ergeben 1 Ansehen? [6]
        Was ist Salz bei der Wertung wert? [6]
        Wer gewinnt das Spiel? [8]
        Wann entscheidet der Käsevorrat über den Sieg? [9]
        Anna und ich haben am selben Hang je drei Häuser, bekommen wir beide die zwei Punkte oder teilen wir? [5]
        Das Spiel ist aus und mein Muli steht beladen kurz vor dem Ziel, bekomme ich dafür noch irgendetwas? [7]
        Ich habe am Schluss neun Münzen, drei Salz und viel Holz übrig, wie viele Punkte sind das? [6]
        Eine meiner Hütten ist bei Spielende noch verschüttet, darf ich sie bei der Abrechnung trotzdem mitzählen? [4]
    words:
      en: prestige, hut, slope majority, buried, final scoring, victory points, tiebreaker, game end
      de: Siegpunkte, Endwertung, Mehrheit, Restgeld, Unentschieden, Abrechnung, Sieger
  - rule: zu-zweit-und-allein
    heading: Zu zweit und allein
    digest: 38364c15dc3a
    title:
      en: Two-player and solo rules
      de: Regeln für zwei und solo
    questions:
      en: |
        What changes with two players? [1]
        How many starting huts with two players? [2]
        What does the neighbour die do in solo? [4]
        How do I trade in the solo game? [6]
        What score wins the solo game? [7]
      de: |
        Was ändert sich zu zweit? [1]
        Mit wie vielen Hütten startet man zu zweit? [2]
        Kann ich das Spiel allein spielen? [3]
        Was macht der Nachbarwürfel im Solospiel? [4]
        Trifft eine Lawine im Solospiel auch neutrale Hütten? [5]
        Wie handle ich, wenn ich allein spiele? [6]
        Wie viele Punkte brauche ich, um solo zu gewinnen? [7]
        Wie viele Bauplätze hat eine Alm bei zwei Spielern? [1]
        Wie viele Plättchen je Gebäudeart gibt es zu zweit? [1]
        Dürfen zu zweit zwei Starthütten am selben Hang stehen? [2]
        Welcher Aufbau gilt im Solospiel? [3]
        Wohin kommt im Solospiel die neutrale Hütte? [4]
        Bringt der Nachbarwürfel solo einen Ertrag? [4]
        Zählen neutrale Hütten beim Hangvogt mit? [5]
        Wie oft darf ich im Solospiel tauschen? [6]
        Kann ich solo Salz oder Käse ertauschen? [6]
        Reichen genau 35 Ansehen für den Solosieg? [7]
        Wir spielen zu zweit und mein Mann hat schon oben auf der Alm gebaut, ist dort noch Platz für mich? [1]
        Ich spiele allein und mir fehlt Holz, aber es gibt niemanden zum Tauschen, wie komme ich da ran? [6]
        In meiner Solopartie stehen an einem Hang mehr neutrale Hütten als eigene, bekomme ich trotzdem den Mehrheitsbonus? [5]
    words:
      en: two players, solo game, neutral hut, neighbour die, single player, dummy player, target score
      de: 2 Spieler, Zweierpartie, Solitär, Einzelspieler, Automa, Dummy, Zielpunktzahl, Variante
  - rule: saegemuehle-2-holz-2-stein-2-ansehen
    heading: Sägemühle (2 Holz, 2 Stein; 2 Ansehen)
    digest: 7943a5c11b7d
    title:
      en: Sawmill discount and location
      de: Holzrabatt und Standort
    questions:
      en: |
        What does the sawmill do? [2]
        Where can I build the sawmill? [1]
        What does the sawmill cost? [1]
        Does the sawmill discount apply to buildings? [3]
      de: |
        Was bringt mir die Sägemühle? [2]
        Wo darf ich die Sägemühle bauen? [1]
        Macht die Sägemühle auch Gebäude billiger? [3]
        Gilt der Rabatt der Sägemühle für jede Hütte? [2]
        Bekomme ich mit der Sägemühle Holz für schon gebaute Hütten zurück? [2]
        Was kostet die Sägemühle? [1]
        Wie viel Ansehen bringt die Sägemühle? [1]
        Darf die Sägemühle auf die Alm? [1]
        Wie viel Holz spare ich mit der Sägemühle? [2]
        Wer bekommt den Nachlass der Sägemühle? [2]
        Ich besitze die Sägemühle und will jetzt ein Wirtshaus bauen, zahle ich dafür auch ein Holz weniger? [3]
        Unten im Tal ist kein Platz mehr frei, kann ich mein Sägewerk einfach weiter oben hinstellen? [1]
        Ich baue zwei Hütten hintereinander und habe die Sägemühle, spare ich bei beiden oder nur einmal? [2]
    words:
      en: sawmill, valley floor, wood, hut, discount, cheaper, lumber mill
      de: Sägewerk, Rabatt, billiger, Ermäßigung, Baukosten, Holz sparen
  - rule: sennerei-3-holz-1-stein-3-ansehen
    heading: Sennerei (3 Holz, 1 Stein; 3 Ansehen)
    digest: 1e9b37c516da
    title:
      en: Dairy yield and location
      de: Käseertrag und Standort
    questions:
      en: |
        What does the dairy do? [2]
        Where can I build the dairy? [1]
        What does the dairy cost? [1]
        Does the dairy give two cheese with the neighbour die? [2]
      de: |
        Was bringt mir die Sennerei? [2]
        Wo darf ich die Sennerei bauen? [1]
        Wie viel Käse bekomme ich mit der Sennerei? [2]
        Liefert die Sennerei auch über den Nachbarwürfel doppelt? [2]
        Kommt der Käse der Sennerei zum normalen Ertrag dazu? [2]
        Was kostet die Sennerei? [1]
        Wie viele Punkte ist die Sennerei wert? [1]
        Darf die Sennerei im Tal stehen? [1]
        Muss die Sennerei auf die Alm? [1]
        Verdoppelt die Sennerei den Käse meiner anderen Hütten? [2]
        Der Nachbarwürfel zeigt auf den Hang mit meiner Sennerei, bekomme ich jetzt einen Käse oder zwei? [2]
        Oben auf den Almen ist alles besetzt, darf ich meine Käserei auch weiter unten am Hang bauen? [1]
        Meine Sennerei wurde gewürfelt und ich will einen Käse plus zwei extra nehmen, stimmt das so? [2]
    words:
      en: dairy, cheese, alpine pasture, neighbour die, double yield, production
      de: Käserei, Molkerei, doppelter Ertrag, Produktion, Baukosten, Bergweide
  - rule: saumstall-2-holz-2-heu-2-ansehen
    heading: Saumstall (2 Holz, 2 Heu; 2 Ansehen)
    digest: 0770f8e56511
    title:
      en: Stable and second mule
      de: Das zweite Maultier
    questions:
      en: |
        How do I get a second mule? [1]
        What does the stable cost? [1]
        When do I get the mule from the stable? [1]
        Do I keep the mule if the stable is buried? [2]
      de: |
        Wie bekomme ich ein zweites Maultier? [1]
        Was bringt mir der Saumstall? [1]
        Kriege ich das Maultier vom Saumstall sofort? [1]
        Verliere ich das Maultier, wenn eine Lawine den Saumstall trifft? [2]
        Muss ich das Maultier zum Saumstall extra bezahlen? [1]
        Was kostet der Saumstall? [1]
        Wie viel Ansehen bringt der Saumstall? [1]
        Wie viele Maultiere habe ich mit dem Saumstall? [1]
        Wann erhalte ich das Tier aus dem Saumstall? [1]
        Bleibt das zweite Maultier bei verschüttetem Saumstall? [2]
        Ich habe gerade den Stall gebaut, darf ich mir das neue Muli gleich nehmen oder erst nächste Runde? [1]
        Mein Saumstall liegt unter einer Lawine und die anderen wollen, dass ich den zweiten Esel abgebe, muss ich? [2]
        Mein einziges Lasttier ist ständig unterwegs, hilft mir der Saumstall dabei, noch eines zu bekommen? [1]
    words:
      en: stable, second mule, buried, pack animal, donkey, avalanche
      de: Muli, Esel, Lasttier, Lawine, zusätzliches Tier, Baukosten
  - rule: kornkasten-3-holz-2-ansehen
    heading: Kornkasten (3 Holz; 2 Ansehen)
    digest: 38fa4b666caa
    title:
      en: Granary storage capacity
      de: Größerer Stadel
    questions:
      en: |
        What does the granary do? [1]
        How many goods can I store with the granary? [1]
        What does the granary cost? [1]
        How many points is the granary worth? [1]
      de: |
        Was bringt mir der Kornkasten? [1]
        Wie viele Waren darf ich mit dem Kornkasten lagern? [1]
        Kann ich mein Lager mit dem Kornkasten vergrößern? [1]
        Gibt der Kornkasten zwölf Plätze zusätzlich oder insgesamt? [1]
        Gilt der Kornkasten für alle Warensorten? [1]
        Was kostet der Kornkasten? [1]
        Wie viel Ansehen bringt der Kornkasten? [1]
        Wie viel fasst der Stadel mit Kornkasten? [1]
        Wie hoch ist das Rohstofflimit mit Kornkasten? [1]
        Brauche ich Stein für den Kornkasten? [1]
        Mein Lager ist dauernd voll und ich muss Rohstoffe wegwerfen, hilft mir der Kornkasten dagegen? [1]
        Ich habe den Kornkasten gebaut und jetzt dreizehn Waren, darf ich die alle behalten? [1]
        Mein Mitspieler meint, mit dem Kornkasten dürfe er zwölf von jeder Sorte lagern, stimmt das? [1]
    words:
      en: granary, barn, twelve goods, storage limit, capacity, warehouse
      de: Lager, Speicher, Scheune, Lagerlimit, Kapazität, Rohstoffe, Vorrat
  - rule: wetterkapelle-3-stein-1-salz-4-ansehen
    heading: Wetterkapelle (3 Stein, 1 Salz; 4 Ansehen)
    digest: 9df3c94bdd3f
    title:
      en: Adjusting a die with the chapel
      de: Einen Würfel verändern
    questions:
      en: |
        What does the weather chapel do? [1]
        Can the chapel turn a 6 into a 1? [2]
        Do I use the chapel before or after rerolling? [1]
        What does the weather chapel cost? [1]
      de: |
        Was bringt mir die Wetterkapelle? [1]
        Kann ich mit der Wetterkapelle aus einer 6 eine 1 machen? [2]
        Nutze ich die Wetterkapelle vor oder nach dem Nachwürfeln? [1]
        Welche Würfel darf ich mit der Wetterkapelle drehen? [1]
        Darf ich mit der Wetterkapelle zwei Würfel ändern? [1]
        Muss ich die Wetterkapelle benutzen? [1]
        Was kostet die Wetterkapelle? [1]
        Wie viel Ansehen bringt die Wetterkapelle? [1]
        Um wie viele Augen ändert die Wetterkapelle einen Würfel? [1]
        Darf ich mit der Wetterkapelle auch senken? [1]
        Wird mit der Wetterkapelle aus einer 1 eine 6? [2]
        Ich habe eine Sechs gewürfelt und bräuchte eine Eins, kann ich mit meiner Kapelle einfach eins weiterdrehen? [2]
        Ich habe einen Würfel mit der Kapelle verändert und möchte danach noch neu würfeln, geht diese Reihenfolge? [1]
        Ich würde mit der Wetterkapelle gern einen Würfel drehen, der nicht weiß ist, darf ich das? [1]
    words:
      en: weather chapel, white die, reroll, plus or minus one, dice modifier, wrap around
      de: Würfel drehen, plus minus eins, Würfelmanipulation, Kirche, anpassen, nachwürfeln
  - rule: anhang-die-gebaeude
    heading: 'Anhang: Die Gebäude'
    digest: c01c377dad8b
    questions:
      en: |
        What does the inn do? [1]
        Does the inn pay on my own turn? [1]
        How often does the inn give a coin? [1]
        What does the inn cost? [1]
      de: |
        Was bringt mir das Wirtshaus? [1]
        Bekomme ich mit dem Wirtshaus auch in meinem eigenen Zug Geld? [1]
        Gibt das Wirtshaus für jeden Tausch eine Münze? [1]
        Wer zahlt den Kreuzer für das Wirtshaus? [1]
        Verdiene ich mit dem Wirtshaus, wenn zwei andere handeln? [1]
        Was kostet das Wirtshaus? [1]
        Wie viel Ansehen bringt das Wirtshaus? [1]
        Wann erhält der Besitzer des Wirtshauses 1 Kreuzer? [1]
        Wie oft pro Zug wirkt das Wirtshaus? [1]
        Kommt das Geld für das Wirtshaus aus der Kasse? [1]
        Ich habe das Wirtshaus und in Annas Zug zweimal mit ihr gehandelt, bekomme ich jetzt zwei Münzen? [1]
        Ich bin selbst dran und tausche Holz gegen Heu, gibt mir mein Gasthaus dafür auch einen Kreuzer? [1]
        Mein Mitspieler hat das Wirtshaus und verlangt nach unserem Tausch eine Münze von mir, muss ich zahlen? [1]
    words:
      en: inn, trade, coin, tavern, opponent's turn, trade bonus
      de: Gasthaus, Taverne, Kneipe, Handel, Münze, Geld, Bank, Handelsbonus
  - rule: zollhaus-3-stein-2-kreuzer-3-ansehen
    heading: Zollhaus (3 Stein, 2 Kreuzer; 3 Ansehen)
    digest: 3e1335e1c8cd
    title:
      en: Toll on other players' mules
      de: Zoll für fremde Maultiere
    questions:
      en: |
        What does the toll house do? [1]
        What does the toll house cost and score? [1]
        Do my own mules pay at my toll house? [1]
        What if a player can't pay the toll house? [2]
      de: |
        Was bringt das Zollhaus? [1]
        Muss ich beim Zollhaus auch für meine eigenen Maultiere zahlen? [1]
        Was passiert, wenn ich den Zoll fürs Zollhaus nicht zahlen kann? [2]
        Wer bezahlt beim Zollhaus, der Mitspieler oder die Bank? [1]
        Kann ich mit dem Zollhaus ein Maultier aufhalten? [2]
        Was kostet das Zollhaus? [1]
        Wie viel Ansehen gibt das Zollhaus? [1]
        Wann kassiert das Zollhaus? [1]
        Wie viele Kreuzer bringt das Zollhaus je Maultier? [1]
        Wann zahlt die Kasse für das Zollhaus? [2]
        Ich bin pleite und will mein Maultier losschicken, aber Anna hat das Zollhaus, darf ich trotzdem? [2]
        Mein Mitspieler schickt zwei Tiere los und ich habe das Zollhaus, bekomme ich für jedes Geld? [1]
        Ich habe das Zollhaus, aber der andere hat keine Münze mehr, gehe ich jetzt leer aus? [2]
    words:
      en: toll house, mule, depart, customs house, fee, bank pays, no money
      de: Maut, Gebühr, Abgabe, Wegzoll, Bank, pleite, Esel losschicken
  - rule: schmiede-1-holz-3-stein-3-ansehen
    heading: Schmiede (1 Holz, 3 Stein; 3 Ansehen)
    digest: edd43a6fb707
    title:
      en: Clearing without an action
      de: Räumen ohne Tagwerk
    questions:
      en: |
        What does the smithy do? [1]
        What does the smithy cost and score? [1]
        How often can I clear for free with the smithy? [1]
        Does a second clearing cost an action with the smithy? [1]
      de: |
        Was bringt die Schmiede? [1]
        Ist Räumen mit der Schmiede immer kostenlos? [1]
        Wie oft darf ich mit der Schmiede gratis Geröll wegräumen? [1]
        Gilt die Schmiede in jedem Zug? [1]
        Kann ich mit der Schmiede räumen, wenn ich keine Aktion mehr habe? [1]
        Was kostet die Schmiede? [1]
        Wie viel Holz und Stein brauche ich für die Schmiede? [1]
        Wie viel Ansehen gibt die Schmiede? [1]
        Kostet das erste Räumen mit der Schmiede ein Tagwerk? [1]
        Kostet das zweite Räumen trotz Schmiede ein Tagwerk? [1]
        Ich habe die Schmiede und will in einem Zug zweimal Geröll entfernen, wie viele Aktionen kostet mich das? [1]
        Letzte Runde habe ich die Schmiede nicht genutzt, darf ich dafür jetzt zweimal umsonst räumen? [1]
        Meine Tagwerke sind alle verbraucht, aber geräumt habe ich noch nicht, geht das mit der Schmiede noch? [1]
    words:
      en: smithy, clearing, day's work, forge, blacksmith, free action, remove rubble
      de: freie Aktion, gratis, umsonst, Geröll entfernen, Schutt wegräumen, Schmied
  - rule: gesindehaus-4-holz-2-stein-2-ansehen
    heading: Gesindehaus (4 Holz, 2 Stein; 2 Ansehen)
    digest: 1e12515b3ba9
    title:
      en: A fourth action
      de: Viertes Tagwerk
    questions:
      en: |
        What does the servants' house do? [1]
        What does the servants' house cost and score? [1]
        In which seasons does the servants' house give an extra action? [1]
        Does the servants' house work in winter? [1]
      de: |
        Was bringt das Gesindehaus? [1]
        Habe ich mit dem Gesindehaus immer eine Aktion mehr? [1]
        Gilt das Gesindehaus auch im Winter oder Frühling? [1]
        Wie viele Aktionen habe ich mit dem Gesindehaus? [1]
        Gibt das Gesindehaus im Sommer und im Herbst je eine Zusatzaktion? [1]
        Was kostet das Gesindehaus? [1]
        Wie viel Holz und Stein brauche ich für das Gesindehaus? [1]
        Wie viel Ansehen gibt das Gesindehaus? [1]
        In welchen Jahreszeiten wirkt das Gesindehaus? [1]
        Wer bekommt das vierte Tagwerk vom Gesindehaus? [1]
        Es ist Frühling und ich habe das Gesindehaus, darf ich jetzt vier Sachen machen oder nur drei? [1]
        Ich habe die Extraaktion vom Gesindehaus im Sommer genutzt, bekomme ich sie im Herbst noch einmal? [1]
        Mein Mitspieler macht mit seinem Gesindehaus im Winter vier Aktionen, ist das erlaubt? [1]
    words:
      en: servants' house, day's work, summer, autumn, extra action, farmhands, fourth action
      de: Zusatzaktion, Extraaktion, vier Aktionen, Knechte, Arbeiter, mehr Aktionen
  - rule: kraemerei-2-holz-1-salz-3-ansehen
    heading: Krämerei (2 Holz, 1 Salz; 3 Ansehen)
    digest: d94a0419a6f9
    title:
      en: Mixing goods at market
      de: Gemischte Waren beim Markten
    questions:
      en: |
        What does the general store do? [1]
        What does the general store cost and score? [1]
        Can I trade different goods at once with the general store? [1]
        Does the general store raise the limit of three goods? [2]
      de: |
        Was bringt die Krämerei? [1]
        Darf ich mit der Krämerei verschiedene Waren auf einmal handeln? [1]
        Kann ich mit der Krämerei mehr als drei Waren handeln? [2]
        Gilt das Limit mit der Krämerei pro Sorte oder insgesamt? [2]
        Müssen die Waren mit der Krämerei noch gleich sein? [1]
        Was kostet die Krämerei? [1]
        Brauche ich Salz, um die Krämerei zu bauen? [1]
        Wie viel Ansehen gibt die Krämerei? [1]
        Was ändert die Krämerei beim Markten? [1]
        Wie viele Waren sind mit der Krämerei höchstens erlaubt? [2]
        Ich habe die Krämerei und will Käse, Holz und Stein zusammen auf dem Markt loswerden, geht das mit einer Aktion? [1]
        Mein Mitspieler will mit seiner Krämerei drei Käse und drei Holz auf einmal handeln, darf er das? [2]
        Ich habe zwei gleiche Waren und eine andere, kann ich die dank Krämerei zusammen markten? [1]
    words:
      en: general store, market, mix goods, shop, grocer, different types, trade limit
      de: Laden, Kramladen, verkaufen, kaufen, verschiedene Rohstoffe, kombinieren, Marktaktion
  - rule: hospiz-2-holz-3-stein-4-ansehen
    heading: Hospiz (2 Holz, 3 Stein; 4 Ansehen)
    digest: f66fdab77bc1
    title:
      en: Mule departures in winter
      de: Aufbruch im Winter
    questions:
      en: |
        What does the hospice do? [1]
        What does the hospice cost and score? [1]
        Can my mules leave in winter with the hospice? [1]
        How much hay does a winter trip need with the hospice? [1]
      de: |
        Was bringt das Hospiz? [1]
        Darf ich mit dem Hospiz im Winter Maultiere losschicken? [1]
        Wie viel Futter kostet die Winterreise mit dem Hospiz? [1]
        Dürfen andere Spieler mein Hospiz mitbenutzen? [1]
        Kostet der Aufbruch mit dem Hospiz auch im Sommer 2 Heu? [1]
        Was kostet das Hospiz? [1]
        Wie viel Holz und Stein brauche ich für das Hospiz? [1]
        Wie viel Ansehen gibt das Hospiz? [1]
        Gilt das Hospiz für alle meine Maultiere? [1]
        Wie viel Heu braucht ein Maultier mit Hospiz im Winter? [1]
        Es ist Winter, ich habe das Hospiz, aber nur ein Heu, darf mein Maultier trotzdem los? [1]
        Mein Nachbar hat das Hospiz gebaut, kann ich jetzt auch im Winter über den Pass ziehen? [1]
        Ich schicke im Winter dank Hospiz ein Tier los, reicht das normale Futter oder zahle ich mehr? [1]
    words:
      en: hospice, mule, winter, hay, fodder, send out, travel
      de: Winterreise, losschicken, Pass, Esel, füttern, Wintersperre, Schnee
  - rule: heuseilbahn-3-holz-1-stein-2-ansehen
    heading: Heuseilbahn (3 Holz, 1 Stein; 2 Ansehen)
    digest: 8b3efa767c5c
    title:
      en: Less hay at Candlemas
      de: Weniger Heu zu Lichtmess
    questions:
      en: |
        What does the hay cableway do? [1]
        What does the hay cableway cost and score? [1]
        Is the hay cableway discount per animal or in total? [1]
        Do I get unused hay paid out from the hay cableway? [2]
      de: |
        Was bringt die Heuseilbahn? [1]
        Spare ich mit der Heuseilbahn pro Tier oder insgesamt? [1]
        Bekomme ich mit der Heuseilbahn Heu heraus, wenn ich weniger als 2 brauche? [2]
        Gilt die Heuseilbahn auch beim Losschicken von Maultieren? [1]
        Muss ich mit der Heuseilbahn zu Lichtmess noch füttern? [1]
        Was kostet die Heuseilbahn? [1]
        Wie viel Ansehen gibt die Heuseilbahn? [1]
        Wann wirkt die Heuseilbahn? [1]
        Wie viel Heu spart die Heuseilbahn? [1]
        Wird ein Überschuss der Heuseilbahn ausgezahlt? [2]
        Ich müsste zu Lichtmess nur ein Heu abgeben und habe die Heuseilbahn, kriege ich das andere geschenkt? [2]
        Ich muss drei Tiere füttern und besitze die Heuseilbahn, wird jedes davon um zwei Heu billiger? [1]
        Mitten im Jahr soll ich Heu zahlen, darf ich den Rabatt der Heuseilbahn auch da abziehen? [1]
    words:
      en: hay cableway, Candlemas, hay, ropeway, feeding, discount, upkeep
      de: Fütterung, Futterkosten, Rabatt, sparen, Unterhalt, Seilbahn, Jahresende
  - rule: steinwall-4-stein-2-ansehen
    heading: Steinwall (4 Stein; 2 Ansehen)
    digest: ee2d24bde9c9
    title:
      en: Protection from mudslides
      de: Schutz vor Muren
    questions:
      en: |
        What does the stone wall do? [1]
        What does the stone wall cost and score? [1]
        Does the stone wall protect other players or other slopes? [1]
        Does the stone wall remove existing rubble? [2]
      de: |
        Was bringt der Steinwall? [1]
        Schützt der Steinwall alle meine Gebäude oder nur die am selben Hang? [1]
        Schützt mein Steinwall auch die Häuser der Mitspieler? [1]
        Entfernt der Steinwall Geröll, das schon da ist? [2]
        Kann ein Erdrutsch meine Gebäude trotz Steinwall treffen? [1]
        Was kostet der Steinwall? [1]
        Wie viel Ansehen gibt der Steinwall? [1]
        Welche Bauwerke sind durch den Steinwall vor Muren sicher? [1]
        Wirkt der Steinwall auf anderen Hängen? [1]
        Muss ich altes Geröll trotz Steinwall noch räumen? [2]
        Meine Hütte ist schon verschüttet, und jetzt baue ich den Steinwall daneben, kommt das Geröll dann weg? [2]
        Eine Mure geht an dem Hang ab, wo Bens Steinwall steht, ist mein Haus dort auch geschützt? [1]
        Mein Steinwall steht an einem Hang, der Erdrutsch trifft aber den anderen, sind meine Gebäude dort sicher? [1]
    words:
      en: stone wall, mudslide, slope, rubble, landslide, protection, immune
      de: Schutzmauer, Mauer, Erdrutsch, Lawine, verschüttet, Schutt, geschützt
  - rule: anhang-die-gebaeude-2
    heading: 'Anhang: Die Gebäude (2)'
    digest: 9f8572d3f37d
    title:
      en: Valley hall and slope majority
      de: Talschaftshaus und Hangvogt
    questions:
      en: |
        What does the valley hall do? [1]
        What does the valley hall cost? [1]
        How many points is the valley hall worth? [1]
        Does the valley hall count double for the slope majority? [1]
      de: |
        Was bringt das Talschaftshaus? [1]
        Zählt das Talschaftshaus bei der Mehrheit doppelt? [1]
        Zählt das Talschaftshaus auch sonst als zwei Gebäude? [1]
        Wie viele Punkte ist das Talschaftshaus wert? [1]
        Hilft mir das Talschaftshaus, Hangvogt zu werden? [1]
        Was kostet das Talschaftshaus? [1]
        Wie viel Salz brauche ich für das Talschaftshaus? [1]
        Wie viel Ansehen gibt das Talschaftshaus? [1]
        Als wie viele Bauwerke zählt das Talschaftshaus beim Hangvogt? [1]
        Wann zählt das Talschaftshaus zweifach? [1]
        Ich habe am Hang das Talschaftshaus und eine Hütte, mein Gegner zwei Gebäude, wer hat die Mehrheit? [1]
        Mein Mitspieler will die Punkte seines Talschaftshauses verdoppeln, weil es wie zwei zählt, stimmt das? [1]
        Ich habe nur das Talschaftshaus am Hang, Eva zwei normale Häuser, liegen wir beim Hangvogt gleichauf? [1]
    words:
      en: valley hall, slope reeve, two buildings, majority, counts double, town hall
      de: Mehrheit, doppelt, Mehrheitenwertung, Rathaus, Gemeindehaus, Siegpunkte
  - rule: fuer-eilige
    heading: Für Eilige
    digest: 8a7e037f5a5f
    title:
      en: Turn sequence in brief
      de: Zugablauf in Kurzform
    questions:
      en: |
        What is the order of a turn in short? [1]
        Does the mountain die come before or after income? [1]
        When is Candlemas? [2]
      de: |
        Wie ist die Reihenfolge in einem Zug, kurz gesagt? [1]
        Kommt der Bergwürfel vor oder nach dem Ertrag? [1]
        Was kommt nach dem Winter? [2]
        Wann ist Lichtmess? [2]
    words:
      en: mules, roll, mountain die, Candlemas, turn summary, quick reference, phase order
      de: Kurzregel, Übersicht, Zugreihenfolge, Phasen, Spickzettel, Zusammenfassung
