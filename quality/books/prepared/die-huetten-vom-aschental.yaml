# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    heading: Überblick
    digest: c2863cf8b359
    title:
      en: Theme and goal
      de: Thema und Spielziel
    questions:
      en: |
        What is the game about? [2]
        How do I win? [4]
        How many years does the game last? [4]
      de: |
        Worum geht es in dem Spiel? [2]
        Was ist das Ziel des Spiels? [4]
        Wer gewinnt und wird Hoflieferant? [4]
        Wie viele Jahre dauert eine Partie? [4]
    words:
      en: prestige, glassmaker, four years, goal, winner, victory points
      de: Spielziel, Sieger, gewinnen, Siegpunkte, Spieldauer
  - rule: spielmaterial
    heading: Spielmaterial
    digest: e984576e2f9f
    title:
      en: Components, resources and supply limits
      de: Material, Rohstoffe und Vorratsgrenzen
    questions:
      en: |
        Which pieces does each colour get? [2]
        What counts as a resource? [6]
        What if the supply runs out? [7]
        Is wood limited? [7]
      de: |
        Welche Teile bekommt jede Farbe? [2]
        Welche Glaswaren gibt es? [4]
        Was zählt als Rohstoff, auch Scherben oder Gulden? [6]
        Was machen wir, wenn Sand, Asche oder Geld ausgehen? [7]
        Ist Holz begrenzt? [7]
    words:
      en: components, raw materials, wood, unlimited, resources, box contents, run out
      de: Inhalt, Schachtel, Komponenten, Ressourcen, Vorrat leer, aufgebraucht
  - rule: vorbereitung
    heading: Vorbereitung
    digest: e4d44a2feaef
    title:
      en: Setup and starting resources
      de: Aufbau und Startausstattung
    questions:
      en: |
        What does each player start with? [4]
        Who goes first? [6]
        How much wood goes into the forest at setup? [2]
        What heat and prestige do I start on? [5]
        In what order do we place our masters? [7]
      de: |
        Womit startet jeder Spieler? [4]
        Wer fängt an? [6]
        Wie viel Holz kommt am Anfang in den Wald? [2]
        Mit wie vielen Punkten beginnt man? [5]
        Darf ich beim Einsetzen meiner Figur schon die Aktion machen? [7]
        Dürfen zwei Figuren auf demselben Feld starten? [7]
        Wie viele Aufträge liegen offen aus? [3]
        In welcher Stellung beginnt das Werkrad? [1]
        Wie viel Holz liegt pro Person im Forst? [2]
        Wie viele Fachleute liegen in der Herberge? [3]
        Was ist die Börse? [3]
        Wie viele Gulden Startgeld gibt es? [4]
        Kommt mein Startholz aus dem Forst oder dem Vorrat? [4]
        Mit welcher Hitze startet mein Ofen? [5]
        Wo beginnen meine Scheiben auf den Leisten? [5]
        Wer bekommt die Hüttenglocke? [6]
        In welcher Reihenfolge werden die Meister eingesetzt? [7]
        Wir bauen gerade zu dritt auf und wissen nicht, wie viele Holzstücke auf den Plan gehören, wie viele sind es? [2]
        Ich bin Startspieler und wollte meine Figur zuerst aufs Rad stellen, die anderen sagen, ich bin Letzter, stimmt das? [7]
        Ich habe meinen Meister beim Aufbau auf die Grube gestellt, bekomme ich dafür schon Sand? [7]
    words:
      en: setup, action wheel, forest, bell, master, starting money, first player
      de: Spielaufbau, Startspieler, Startkapital, Startressourcen, Startposition, Auslage, Anfang
  - rule: overview
    heading: Der Lauf der Jahre
    digest: f4995c88b717
    title:
      en: Rounds and moving on the wheel
      de: Runden und Ziehen am Werkrad
    questions:
      en: |
        How far can I move on the wheel? [4]
        Can I stay on the same space? [5]
        What do I pay for landing on an occupied space? [6]
        What if I can't pay the other players? [7]
        Can I skip the action and take money? [8]
        How many rounds are in a year? [1]
      de: |
        Wie weit darf ich mit meiner Figur ziehen? [4]
        Darf ich stehen bleiben und dieselbe Aktion noch mal machen? [5]
        Darf ich auf ein besetztes Feld? [6]
        Muss ich zahlen, wenn ich an anderen nur vorbeiziehe? [6]
        Was passiert, wenn ich die Mitspieler auf dem Feld nicht bezahlen kann? [7]
        Muss ich die Aktion ausführen? [8]
        Darf ich rückwärts ziehen? [3]
        Wie viele Runden hat ein Jahr? [1]
        Wann kommt der Winter? [1]
        Wer beginnt eine Runde? [2]
        Wie oft bin ich pro Runde dran? [2]
        In welche Richtung zieht der Meister auf dem Werkrad? [3]
        Wie viele Schritte sind kostenlos? [4]
        Was kostet jeder zusätzliche Schritt? [4]
        Ist eine volle Umrundung erlaubt? [5]
        Wie viel zahle ich bei mehreren fremden Meistern? [6]
        Wie viel Ansehen verliere ich, wenn mir das Geld für fremde Meister fehlt? [7]
        Was bekomme ich beim Verzicht auf die Aktion? [8]
        Ich lande auf einem Feld, auf dem schon zwei andere stehen, und bin pleite, verliere ich einen Punkt oder zwei? [7]
        Ich möchte vier Felder weit laufen, um zur Schmelze zu kommen, wie viel Geld kostet mich das? [4]
        Mit der Aktion auf meinem Feld kann ich gerade nichts anfangen, kann ich stattdessen Geld nehmen? [8]
        Ich habe genug Geld und will einmal ganz herum auf mein altes Feld laufen, geht das? [5]
    words:
      en: action wheel, master, steps, guilders, rondel, occupied space, movement cost, turn order
      de: Rondell, Aktionsrad, Spielfigur, besetztes Feld, Zugreihenfolge, passen, Gebühr, Bewegung
  - rule: der-lauf-der-jahre-2
    heading: Der Lauf der Jahre (2)
    digest: 93733bc7b115
    title:
      en: Bonus and inner ring
      de: Zugabe und Innenring
    questions:
      en: |
        Can I take the bonus before the action? [1]
        Do I get the bonus if I skip the action? [2]
        When does the inner ring rotate? [3]
        Do the masters move with the ring? [3]
      de: |
        Was bedeuten die Symbole innen auf dem Rad? [1]
        Darf ich den Bonus vor der Aktion nehmen? [1]
        Bekomme ich den Bonus auch, wenn ich die Aktion nicht mache? [2]
        Wann wird das Rad gedreht? [3]
        Wandern die Figuren beim Drehen mit? [3]
        Was ist die Zugabe? [1]
        Wann nehme ich die Zugabe? [1]
        Bekomme ich Zugabe und Aktion zusammen? [1]
        Wann verfällt die Zugabe? [2]
        Wie weit wird der Innenring gedreht? [3]
        Dreht sich der Innenring nach jedem Zug oder jeder Runde? [3]
        Mir fehlt ein Rohstoff für die Aktion, und genau den zeigt der Bonus, darf ich ihn zuerst nehmen? [1]
        Ich habe statt der Aktion die zwei Gulden genommen, kriege ich das Extra vom inneren Ring trotzdem? [2]
        Alle waren einmal dran und wir drehen das Rad, müssen wir unsere Figuren dabei mit versetzen? [3]
    words:
      en: inner ring, bonus, action wheel, rotate, extra reward, rondel, end of round
      de: Bonus, Extra, Belohnung, Drehscheibe, Rondell, rotieren, Rundenende
  - rule: grube
    heading: 1. Grube
    digest: d7275209e319
    title:
      en: Sand, ore and storage limit
      de: Sand, Farberz und Lagerlimit
    questions:
      en: |
        What do I get at the pit? [1]
        How many resources can I store? [2]
        When do I discard excess resources? [2]
        Do shards and money take up storage space? [3]
      de: |
        Was bekomme ich in der Grube? [1]
        Wie komme ich an Farberz? [1]
        Wie viele Rohstoffe darf ich lagern? [2]
        Muss ich sofort abwerfen, wenn mein Lager voll ist? [2]
        Zählen Geld und Scherben zum Lagerlimit? [3]
        Wie viel Sand gibt die Grube? [1]
        Kann ich in der Grube 3 Sand und Farberz nehmen? [1]
        Darf ich in der Grube zwei Farberz nehmen? [1]
        Wie groß ist der Schuppen? [2]
        Wann werfe ich überzählige Rohstoffe ab? [2]
        Darf ich während des Zuges mehr als acht Rohstoffe haben? [2]
        Brauchen Scherben Platz im Schuppen? [3]
        Ich habe schon sieben Rohstoffe und gehe in die Grube, darf ich trotzdem alle drei Sand nehmen? [2]
        Mein Lager ist mit acht Sachen voll und ich bekomme eine Scherbe, muss dafür etwas raus? [3]
        Ich will buntes Glas machen und hole Farbe aus der Grube, bekomme ich auch noch Sand dazu? [1]
    words:
      en: pit, sand, colour ore, shed, shards, storage limit, capacity, discard
      de: Lager, Lagerlimit, Kapazität, Ressourcen, Obergrenze, Sandgrube, Farbe
  - rule: wald
    heading: 2. Wald
    digest: 08728274eabb
    title:
      en: Cutting wood and making ash
      de: Holz schlagen und Asche gewinnen
    questions:
      en: |
        How much wood can I take from the forest? [1]
        How do I get ash? [2]
        Can I turn stored wood into ash? [2]
        What happens if I take the last wood? [3]
        Where does spent wood go? [4]
      de: |
        Wie viel Holz darf ich im Wald nehmen? [1]
        Wie komme ich an Asche? [2]
        Darf ich Holz aus meinem Lager zu Asche machen? [2]
        Was passiert, wenn ich das letzte Holz nehme? [3]
        Kommt verbrauchtes Holz zurück in den Wald? [4]
        Muss ich immer drei Holz nehmen? [1]
        Woher kommt das Holz bei der Aktion Wald? [1]
        In welchem Verhältnis wird Holz zu Asche? [2]
        Darf ich nur einen Teil des frischen Holzes umwandeln? [2]
        Kann ich Holz auch später noch in Asche tauschen? [2]
        Wie viel Gunst kostet das Leeren des Forsts? [3]
        Wohin lege ich bezahltes Holz? [4]
        Im Wald liegen nur noch zwei Holz, darf ich eins liegen lassen, um der Strafe zu entgehen? [1]
        Ich habe noch Holz von letzter Runde und stehe wieder im Wald, kann ich das jetzt mit verbrennen? [2]
        Ich habe den Wald komplett abgeholzt, und die anderen sagen, das kostet mich etwas, was genau? [3]
        Wir haben verheiztes Holz immer wieder in den Forst gelegt, war das richtig? [4]
    words:
      en: forest, wood, ash, favour track, chop trees, burn, convert, last log
      de: Bäume fällen, abholzen, verbrennen, Kahlschlag, Strafe, Holz hacken, tauschen
  - rule: schmelze
    heading: 3. Schmelze
    digest: e0074d6a17d8
    title:
      en: Filling pots with batch
      de: Häfen mit Gemenge füllen
    questions:
      en: |
        What do I need to melt glass? [1]
        How do I make coloured glass? [3]
        Can shards replace sand? [4]
        How hot must my furnace be? [5]
        How much heat do I lose after melting? [6]
      de: |
        Was brauche ich, um Glas zu schmelzen? [1]
        Wie mache ich buntes Glas? [3]
        Kann ich klares Glas später noch färben? [3]
        Wie heiß muss mein Ofen zum Schmelzen sein? [5]
        Kann ich Scherben statt Sand nehmen? [4]
        Darf ich mehrere Tiegel auf einmal füllen? [1]
        Kühlt der Ofen für jeden gefüllten Tiegel ab? [6]
        Woraus besteht ein Gemenge? [1]
        Darf ich in einen vollen Hafen nachfüllen? [1]
        Wie viele Häfen habe ich am Anfang? [2]
        Wie viel Farberz kostet buntes Gemenge? [3]
        Wie viele Scherben darf ich je Gemenge einsetzen? [4]
        Kann eine Scherbe Asche ersetzen? [4]
        Welche Hitze verlangt klares Gemenge? [5]
        Welche Temperatur braucht farbiges Glas? [5]
        Um wie viel sinkt die Hitze nach der Schmelze? [6]
        Ich habe keinen Sand, aber zwei Scherben und eine Asche, reicht das für eine Ladung Glas? [4]
        Mein Ofen steht auf drei und ich fülle zwei Töpfe, ist er für den zweiten schon zu kalt? [6]
        In meinem Topf liegt klares Glas, und jetzt habe ich Farberz bekommen, darf ich es noch dazugeben? [3]
        Mein Ofen hat erst Hitze zwei und ich stehe auf der Schmelze, darf ich schon schmelzen? [5]
    words:
      en: melting, pot, batch, heat, shard, crucible, coloured glass, recipe
      de: Tiegel, Topf, Rezept, Temperatur, farbiges Glas, Glas herstellen, abkühlen, Mischung
  - rule: pfeife
    heading: 4. Pfeife
    digest: 502561dcda4b
    title:
      en: Blowing glass and cooling oven
      de: Glas blasen und Kühlofen
    questions:
      en: |
        How many goods do I get from one batch? [2]
        What do I need to make goblets or panes? [3]
        Does heat matter for blowing glass? [4]
        What happens if my cooling oven is full? [5]
        When do new goods move to my storage? [6]
      de: |
        Wie stelle ich Waren her? [1]
        Wie viele Flaschen bekomme ich aus einem Gemenge? [2]
        Kann ich von Anfang an Kelche machen? [3]
        Muss mein Ofen zum Glasblasen heiß genug sein? [4]
        Was passiert, wenn der Kühlofen voll ist? [5]
        Kann ich frisch geblasenes Glas sofort benutzen? [6]
        Wie viele Waren darf ich lagern? [6]
        Wie viele Häfen darf ich bei der Pfeife verarbeiten? [1]
        Muss ich beim Blasen alle Häfen leeren? [1]
        Was kann ich aus einem Gemenge herstellen? [2]
        Welche Kunst brauche ich für Scheibenglas? [3]
        Ab welcher Stufe darf ich Kelche blasen? [3]
        Spielt die Hitze bei der Pfeife eine Rolle? [4]
        Wohin kommen neue Waren? [5]
        Wie viele Plätze hat der Kühlofen? [5]
        Wann wandern Waren vom Kühlofen ins Lager? [6]
        Hat das Lager ein Limit? [6]
        Ich habe aus zwei Töpfen vier Flaschen gemacht, aber nur drei Plätze zum Abkühlen, was wird aus der vierten? [5]
        Mein Feuer ist fast aus und steht nur noch auf 1, darf ich trotzdem aus meiner Glasmasse etwas blasen? [4]
        Ich stehe bei Kunst auf 3 und brauche für einen Auftrag einen Kelch, darf ich den schon herstellen? [3]
    words:
      en: blowpipe, batch, bottle, pane, goblet, cooling oven, produce, storage
      de: produzieren, herstellen, Glasmasse, Tiegel, Fensterglas, abkühlen, Lagerlimit, Bruch
  - rule: kontor
    heading: 5. Kontor
    digest: 02754e556059
    title:
      en: Taking contracts or selling goods
      de: Kontrakte nehmen oder Waren verkaufen
    questions:
      en: |
        Can I sell goods and take contracts in the same action? [1]
        How much do goods sell for? [2]
        When is the contract display refilled? [3]
        How many open contracts can I have? [4]
        Can I discard a contract? [4]
      de: |
        Wie bekomme ich neue Aufträge? [1]
        Darf ich im selben Zug verkaufen und Aufträge nehmen? [1]
        Wie viel Geld bekomme ich für mein Glas? [2]
        Wird sofort nachgelegt, wenn ich einen Auftrag nehme? [3]
        Wie viele Aufträge darf ich gleichzeitig haben? [4]
        Kann ich einen Auftrag wieder loswerden? [4]
        Wie viele Kontrakte darf ich im Kontor nehmen? [1]
        Wie viele Waren darf ich auf einmal verkaufen? [1]
        Darf ich direkt aus dem Kühlofen verkaufen? [1]
        Was bringt eine Flasche beim Verkauf? [2]
        Wie viele Gulden sind Scheibenglas und Kelch wert? [2]
        Bringt farbiges Glas mehr Geld? [2]
        Wann wird die Börse aufgefüllt? [3]
        Gibt es ein Limit für offene Kontrakte? [4]
        Darf ich einen Kontrakt freiwillig abwerfen? [4]
        Ich habe einen Auftrag aus der Auslage genommen und möchte vor dem zweiten erst die neue Karte sehen, geht das? [3]
        Vor mir liegen drei unerledigte Aufträge und ein besserer liegt aus, darf ich einen alten dafür wegwerfen? [4]
        Ich habe im Kontor nur einen Auftrag genommen, darf ich dafür wenigstens noch eine Flasche zu Geld machen? [1]
    words:
      en: trading office, contract, exchange, sell, guilders, orders, price, refill
      de: Auftrag, Bestellung, Verkaufspreis, Geld, Auslage, nachlegen, farbig, Auftragslimit
  - rule: zunft
    heading: 6. Zunft
    digest: 057076405be9
    title:
      en: Hiring, building, buying track steps
      de: Anwerben, ausbauen, Leistenschritt kaufen
    questions:
      en: |
        How much does it cost to hire a specialist? [1]
        What does an upgrade cost? [1]
        Can I buy a track step without hiring or building? [2]
        How many specialists can I have? [3]
        Can I build the same upgrade twice? [4]
      de: |
        Was kostet es, einen Arbeiter einzustellen? [1]
        Darf ich in einer Aktion anheuern und bauen? [1]
        Kann ich mit Geld auf einer Leiste aufsteigen? [2]
        Wie viele Helfer darf ich haben? [3]
        Bekomme ich Geld zurück, wenn ich jemanden entlasse? [3]
        Darf ich dieselbe Erweiterung zweimal bauen? [4]
        Was kann ich bei der Zunft tun? [1]
        Wie werbe ich eine Fachkraft aus der Herberge an? [1]
        Was kostet ein Ausbau? [1]
        Was kostet ein Leistenschritt bei der Zunft? [2]
        Darf ich bei der Zunft mehrere Schritte kaufen? [2]
        Darf ich den Schritt kaufen, ohne anzuwerben oder zu bauen? [2]
        Was passiert bei der vierten Fachkraft? [3]
        Kann ich Fachleute austauschen? [3]
        Wie oft darf ich jeden Ausbau besitzen? [4]
        Ich habe schon drei Leute in meiner Hütte und möchte einen besseren anheuern, muss ich dafür einen rauswerfen? [3]
        Ich stehe auf der Zunft und habe neun Gulden übrig, darf ich damit drei Felder auf der Kunstleiste hoch? [2]
        Mein Ausbau ist richtig stark und derselbe liegt noch einmal da, darf ich mir einen zweiten davon holen? [4]
    words:
      en: guild, specialist, inn, upgrade, track step, hire, worker, dismiss
      de: einstellen, anheuern, Arbeiter, Helfer, feuern, Erweiterung, Gebäude, aufsteigen
  - rule: vom-alltag-in-der-huette
    heading: Vom Alltag in der Hütte
    digest: 2794d90af5f6
    title:
      en: Free actions, stoking and trading
      de: Nebenaktionen, Schüren und Tauschverbot
    questions:
      en: |
        Are stoking and delivering free actions? [1]
        How do I raise my heat? [2]
        What is the maximum heat? [2]
        What happens if my heat drops to zero? [3]
        Can I trade with other players? [4]
      de: |
        Kostet Heizen oder das Erfüllen eines Auftrags meine Aktion? [1]
        Darf ich mehrere Aufträge in einem Zug erfüllen? [1]
        Darf ich während einer Aktion Holz nachlegen? [1]
        Wie mache ich meinen Ofen heißer? [2]
        Was passiert, wenn mein Feuer ausgeht? [3]
        Darf ich mit Mitspielern handeln? [4]
        Wie oft darf ich pro Zug schüren? [1]
        Darf ich vor dem Ziehen des Meisters liefern? [1]
        Darf ich schüren oder liefern, wenn ich nicht dran bin? [1]
        Was kostet Schüren? [2]
        Wie viel Hitze bringt ein Holz? [2]
        Wie hoch kann die Hitze höchstens steigen? [2]
        Was wird bei Hitze 0 aus meinem Gemenge? [3]
        Darf ich anderen Geld oder Rohstoffe schenken? [4]
        Ich merke mitten beim Schmelzen, dass mein Ofen zu kalt ist, darf ich noch schnell ein Holz hineinwerfen? [1]
        Meine Temperatur ist auf null gefallen und beide Töpfe sind noch voll, ist die Glasmasse jetzt verloren? [3]
        Meine Freundin will mir ein Holz geben, wenn ich ihr dafür zwei Münzen zahle, ist das erlaubt? [4]
    words:
      en: stoke, deliver, heat, wood, shard, free action, temperature, trade
      de: freie Aktion, Nebenaktion, heizen, Temperatur, Feuer aus, Ofen kalt, handeln, Holz nachlegen
  - rule: vom-alltag-in-der-huette-2
    heading: Vom Alltag in der Hütte (2)
    digest: ae04794dff32
    title:
      en: Delivering contracts, seals, rush contracts
      de: Kontrakte liefern, Siegel, Eilkontrakte
    questions:
      en: |
        Can I deliver a contract in parts? [1]
        Can coloured glass replace clear glass? [3]
        What do I get for completing a contract? [4]
        Can several players have a seal in one city? [6]
        What does the hourglass on a contract mean? [7]
        Can my score go negative? [9]
      de: |
        Kann ich einen Auftrag nach und nach erfüllen? [1]
        Darf ich Glas abgeben, das noch abkühlt? [2]
        Kann ich farbiges Glas statt farblosem liefern? [3]
        Was bekomme ich für einen erfüllten Auftrag? [4]
        Darf ich in eine Stadt, in der schon ein Mitspieler ein Siegel hat? [6]
        Was bedeutet die Sanduhr auf einem Auftrag? [7]
        Kann ich Minuspunkte haben? [9]
        Wie liefere ich einen Kontrakt? [1]
        Zählen Waren im Kühlofen zum Liefern? [2]
        Darf klare Ware bunte ersetzen? [3]
        Wann erhalte ich das Ansehen für einen Kontrakt? [4]
        Auf welcher Leiste rücke ich nach dem Liefern vor? [4]
        Was passiert mit dem gelieferten Kontrakt? [5]
        Darf ich zwei Siegel in derselben Stadt haben? [5]
        Wer bekommt die 3 Gulden einer Stadt? [6]
        Bis wann muss ich einen Eilkontrakt liefern? [7]
        Verfallen normale Kontrakte? [8]
        Kann das Ansehen unter null sinken? [9]
        Mein Auftrag verlangt drei Flaschen und ich habe erst zwei, darf ich die schon mal auf die Karte legen? [1]
        Ich brauche einen durchsichtigen Kelch, habe aber nur einen farbigen im Lager, darf ich den stattdessen abgeben? [3]
        Ich beliefere zum zweiten Mal dieselbe Stadt, setze ich dort noch einen Marker von mir ein? [5]
        Ich habe erst einen Punkt und soll jetzt drei verlieren, bleibe ich bei null stehen oder geht es ins Minus? [9]
    words:
      en: deliver, contract, seal, prestige, rush contract, fulfil order, deadline, negative points
      de: Auftrag erfüllen, Teillieferung, farbig, Belohnung, Siegpunkte, Frist, Eilauftrag, Minuspunkte
  - rule: die-leisten
    heading: Die Leisten
    digest: ccac4610d616
    title:
      en: Art, trade and favour tracks
      de: Kunst, Handel und Gunst
    questions:
      en: |
        Can two players share the top space of a track? [2]
        What if I cannot advance on a track? [3]
        What is the bonus at Art 6? [5]
        What does the trade track do? [6]
        What do I get on the favour track? [7]
      de: |
        Können zwei Spieler ganz oben auf einer Leiste stehen? [2]
        Was passiert, wenn ich auf einer Leiste nicht weiter aufsteigen kann? [3]
        Kommt mein Marker oben oder unten hin, wenn dort schon jemand steht? [4]
        Was bringt mir die Kunstleiste? [5]
        Wofür ist die Handelsleiste gut? [6]
        Bekomme ich das Holz auf der Gunstleiste mehrmals? [7]
        Wie viele Felder hat eine Leiste? [1]
        Wie viele Scheiben passen auf Feld 8? [2]
        Dürfen mehrere Spieler auf demselben Leistenfeld stehen? [2]
        Verfallen überzählige Leistenschritte? [3]
        Wie werden die Scheiben auf einer Leiste gestapelt? [4]
        Welchen Bonus gibt es ab Kunst 6? [5]
        Wann bringen Kelche Extrapunkte? [5]
        Welche Leiste bestimmt mein Einkommen? [6]
        Ab wann habe ich drei kostenlose Schritte auf dem Werkrad? [6]
        Was bekomme ich auf Gunst 3 und Gunst 6? [7]
        Ich stehe auf 7 und dürfte aufsteigen, aber das letzte Feld ist schon besetzt, bekomme ich einen Ersatz? [3]
        Ich bin bei der Gunst zurückgefallen und komme jetzt wieder auf Feld 3, gibt es noch einmal Holz? [7]
        Ich stehe bei Kunst auf 6 und erfülle einen Auftrag mit zwei Kelchen, wie viele Punkte gibt es zusätzlich? [5]
    words:
      en: tracks, art, trade, favour, disc, top space, income, track bonus
      de: Skala, aufsteigen, Höchststufe, Marker stapeln, Leistenbonus, Extrapunkte, Rondell, Maximum
  - rule: der-winter
    heading: Der Winter
    digest: 59a1e8fc5ee6
    title:
      en: Winter sequence and restrictions
      de: Reihenfolge und Verbote im Winter
    questions:
      en: |
        Can I deliver a contract during winter? [2]
        Can I stoke my furnace in winter? [2]
        Are free actions allowed in winter? [2]
        Do the winter steps have to be done in order? [1]
      de: |
        Darf ich im Winter noch schnell einen Auftrag erfüllen? [2]
        Kann ich im Winter Holz nachlegen? [2]
        Darf ich im Winter heizen, damit mein Ofen nicht ausgeht? [2]
        Sind freie Aktionen im Winter erlaubt? [2]
        Ist die Reihenfolge der Schritte im Winter egal? [1]
        Werden die Winterschritte der Reihe nach abgehandelt? [1]
        Darf ich im Winter schüren? [2]
        Darf ich im Winter liefern? [2]
        Was ist im Winter verboten? [2]
        Gilt das Lieferverbot für den ganzen Winter? [2]
        Der Winter hat gerade begonnen und ich habe alle Waren für meinen Eilauftrag, darf ich sie noch abgeben? [2]
        Im Winter droht mein Feuer auszugehen und ich habe noch Holz übrig, darf ich es jetzt verfeuern? [2]
        Ich würde im Winter gern einen späteren Schritt vorziehen, weil das für mich günstiger wäre, geht das? [1]
    words:
      en: winter, stoke, deliver, forbidden, free actions, upkeep, end of year
      de: Winterphase, heizen, Holz nachlegen, Auftrag erfüllen, freie Aktion, Jahresende
  - rule: fristen
    heading: Fristen
    digest: a4f3edf05465
    title:
      en: Undelivered rush contracts
      de: Nicht gelieferte Eilkontrakte
    questions:
      en: |
        What happens if I miss a rush contract? [1]
        How many points does an unfinished rush contract cost? [1]
        Can I keep a rush contract past winter? [1]
        Is the penalty per rush contract? [1]
      de: |
        Was passiert, wenn ich einen Eilauftrag nicht rechtzeitig schaffe? [1]
        Wie viele Minuspunkte kostet ein verpasster Eilauftrag? [1]
        Darf ich einen Eilauftrag über den Winter behalten? [1]
        Zahle ich die Strafe für jeden Eilauftrag einzeln? [1]
        Kann ich einen Auftrag mit Sanduhr nach dem Winter nachliefern? [1]
        Was passiert im Winterschritt Fristen? [1]
        Wann werden offene Eilkontrakte abgeworfen? [1]
        Wie viel Ansehen kostet ein offener Eilkontrakt? [1]
        Wann verfällt ein Eilkontrakt? [1]
        Was ist der erste Schritt im Winter? [1]
        Es ist Winter und vor mir liegen noch zwei Aufträge mit Sanduhr, verliere ich drei oder sechs Punkte? [1]
        Mir fehlte nur eine Flasche für den Eilauftrag, darf ich ihn nach der Strafe behalten und später erfüllen? [1]
        Ich habe direkt vor dem Winter einen Eilauftrag genommen und konnte ihn nicht mehr liefern, werde ich trotzdem bestraft? [1]
    words:
      en: deadlines, rush contract, prestige, discard, penalty, expire, urgent order
      de: Eilauftrag, Strafe, Minuspunkte, verfallen, verpasst, Sanduhr, nicht erfüllt
  - rule: einkommen
    heading: Einkommen
    digest: a8700660f396
    title:
      en: Winter income
      de: Gulden im Winter
    questions:
      en: |
        How much income do I get in winter? [1]
        Is there a base income? [1]
        How does the trade track affect income? [1]
        How do I raise my income? [1]
      de: |
        Wie viel Geld bekomme ich im Winter? [1]
        Gibt es ein Grundeinkommen? [1]
        Wie erhöhe ich mein Einkommen? [1]
        Bekomme ich auch ohne Fortschritt im Handel Geld? [1]
        Kommt der Wert der Handelsleiste zu den zwei Gulden dazu? [1]
        Wie berechnet sich das Einkommen? [1]
        Wie viele Gulden erhält jeder mindestens als Einkommen? [1]
        Was bringt mein Handelsfeld im Winter? [1]
        Welcher Schritt im Winter ist das Einkommen? [1]
        Wovon hängen meine jährlichen Einnahmen ab? [1]
        Auf meinem Handelsfeld steht eine Drei, bekomme ich im Winter nun drei Gulden oder fünf? [1]
        Ich bin auf der Handelsleiste noch gar nicht vorgerückt, gehe ich am Jahresende leer aus? [1]
        Das erste Jahr ist vorbei und wir sind alle pleite, wie viel Geld bekommt jetzt jeder? [1]
    words:
      en: income, guilders, trade track, money, payout, coins
      de: Geld, Einnahmen, Grundeinkommen, Handelsleiste, Auszahlung, Münzen
  - rule: lohn
    heading: Lohn
    digest: dfa9da7e37cb
    title:
      en: Paying specialists
      de: Fachkräfte bezahlen
    questions:
      en: |
        How much do I pay each specialist? [1]
        What happens if I cannot pay wages? [2]
        Can I choose not to pay a worker? [2]
        How much favour does an unpaid worker cost? [2]
      de: |
        Wie viel muss ich meinen Arbeitern zahlen? [1]
        Was passiert, wenn ich den Lohn nicht zahlen kann? [2]
        Darf ich freiwillig auf die Lohnzahlung verzichten? [2]
        Gibt es eine Strafe für unbezahlte Arbeiter? [2]
        Darf ich eine Fachkraft behalten, die ich nicht bezahlt habe? [2]
        Wie hoch ist der Lohn je Fachkraft? [1]
        Wann wird der Lohn fällig? [1]
        Was kosten meine Fachleute im Unterhalt? [1]
        Wie viel Gunst kostet eine nicht entlohnte Fachkraft? [2]
        Ist die Lohnzahlung Pflicht? [2]
        Ich habe drei Fachleute, aber im Winter nur fünf Gulden, was passiert mit dem dritten? [2]
        Ich brauche einen Arbeiter nicht mehr und würde das Geld lieber sparen, darf ich ihn einfach nicht bezahlen? [2]
        Ich bin pleite und kann zwei Fachkräfte nicht bezahlen, verliere ich einmal Gunst oder für jede? [2]
    words:
      en: wages, specialist, favour, upkeep, salary, unpaid worker
      de: Gehalt, Unterhalt, Arbeiter, entlassen, pleite, Strafe
  - rule: frost
    heading: Frost
    digest: a16fea4c0d9d
    title:
      en: Heat loss in winter
      de: Hitzeverlust im Winter
    questions:
      en: |
        How much heat do I lose in winter? [1]
        What happens during frost? [1]
        Does frost affect goods in the cooling oven? [2]
        Does my furnace reset at year end? [1]
      de: |
        Wie viel Hitze verliere ich im Winter? [1]
        Kühlt mein Ofen am Jahresende ab? [1]
        Geht mein Glas im Kühlofen durch den Frost kaputt? [2]
        Fällt die Hitze im Winter immer auf null? [1]
        Muss ich den Kühlofen beim Frost leeren? [2]
        Was passiert beim Frost? [1]
        Um wie viel sinkt die Ofentemperatur beim Frost? [1]
        Welcher Schritt im Winter ist der Frost? [1]
        Betrifft der Frost Waren im Kühlofen? [2]
        Bleiben Gläser beim Frost im Kühlofen liegen? [2]
        Mein Ofen steht am Jahresende auf Hitze fünf, mit wie viel starte ich ins nächste Jahr? [1]
        Ich habe noch zwei Gläser im Kühlofen und jetzt kommt der Frost, zerspringen die? [2]
        Ich möchte nach dem Winter noch Hitze drei haben, wie hoch muss ich vorher heizen? [1]
    words:
      en: frost, heat, cooling oven, temperature, furnace, cool down
      de: Temperatur, abkühlen, Kälte, Hitzeverlust, Glas, Jahresende
  - rule: nachwuchs
    heading: Nachwuchs
    digest: 90178eee2f4a
    title:
      en: Regrowing the forest
      de: Holz im Forst auffüllen
    questions:
      en: |
        How much wood regrows in winter? [1]
        What if the forest is completely empty? [1]
        When is the forest refilled? [1]
        Does wood regrowth depend on player count? [1]
      de: |
        Wie viel Holz wächst im Winter nach? [1]
        Was passiert, wenn der Wald ganz leer ist? [1]
        Wann kommt neues Holz in den Wald? [1]
        Hängt der Holznachschub von der Spielerzahl ab? [1]
        Gibt es einen Nachteil, wenn wir alles abholzen? [1]
        Was passiert beim Schritt Nachwuchs? [1]
        Wie viel Holz pro Person kommt in den Forst? [1]
        Wie viel wächst bei kahlem Forst nach? [1]
        Wie viel Holz legen wir zu viert nach? [1]
        Gilt der Forst mit einem Holz schon als kahl? [1]
        Wir spielen zu dritt und haben den Wald komplett abgeholzt, wie viel Holz kommt im Winter zurück? [1]
        Im Forst liegt am Jahresende nur noch ein einziges Holz, bekommen wir trotzdem den vollen Nachschub? [1]
        Im Wald liegt noch viel Holz vom letzten Jahr, legen wir im Winter trotzdem neues dazu? [1]
    words:
      en: regrowth, wood, forest, refill, clear-cut, trees
      de: Wald, Bäume, nachfüllen, Kahlschlag, aufforsten, Nachschub
  - rule: neujahr
    heading: Neujahr
    digest: 7370bd7331fb
    title:
      en: New displays and the bell
      de: Neue Auslagen und Hüttenglocke
    questions:
      en: |
        When do new specialists appear? [1]
        Is the exchange refreshed at New Year? [1]
        Who gets the bell? [2]
        Who gets the bell if favour is tied? [2]
        Do the masters reset each year? [3]
      de: |
        Wann kommen neue Fachleute in die Herberge? [1]
        Werden übrige Karten am Jahresende ausgetauscht? [1]
        Wer bekommt im neuen Jahr die Glocke? [2]
        Wer erhält die Glocke bei gleicher Gunst? [2]
        Kommen die Meister am Jahresende zurück? [3]
        Wird die Herberge während des Jahres aufgefüllt? [1]
        Was passiert an Neujahr? [1]
        Wird die Börse im Winter komplett erneuert? [1]
        Was bringt die höchste Gunst an Neujahr? [2]
        Zählt für die Hüttenglocke die obere oder die untere Scheibe? [2]
        Wo steht mein Meister zu Beginn des neuen Jahres? [3]
        Wie wird aus Sand und Asche Ansehen? [4]
        Brauche ich für die Herstellung Holz und Hitze? [5]
        Ich habe mitten im Jahr eine Fachkraft aus der Herberge genommen, legen wir sofort eine neue nach? [1]
        Wir stehen zu zweit ganz vorn auf demselben Gunstfeld, wer von uns bekommt jetzt die Glocke? [2]
        Das Jahr ist vorbei, nehmen wir unsere Figuren vom Plan oder bleiben sie auf ihren Feldern? [3]
    words:
      en: new year, exchange, inn, bell, favour, first player, refresh
      de: Startspieler, Jahreswechsel, Auslage, nachlegen, austauschen, Figuren zurücksetzen
  - rule: was-sonst-noch-im-tal-geschieht
    heading: Was sonst noch im Tal geschieht
    digest: 047f86676b9c
    title:
      en: Batches, cold furnace, crown contracts
      de: Gemenge, kalter Ofen, Kronenkontrakte
    questions:
      en: |
        How long can a batch stay in the pot? [1]
        Can I dump a batch? [2]
        How do I relight my furnace? [3]
        What do I need for crown contracts? [6]
        What if I lose favour while at zero? [7]
      de: |
        Darf ich geschmolzenes Glas bis ins nächste Jahr aufheben? [1]
        Kann ich ein Gemenge wegwerfen, um Platz zu machen? [2]
        Wie zünde ich meinen Ofen wieder an? [3]
        Wann muss ich festlegen, was ich aus dem Glas mache? [4]
        Was brauche ich für Aufträge mit Krone? [6]
        Was passiert, wenn ich bei null Gunst noch Gunst verliere? [7]
        Wie lange darf ein Gemenge im Hafen bleiben? [1]
        Hält sich ein Gemenge, wenn das Feuer erlischt? [1]
        Darf ich einen Hafen ausgießen? [2]
        Kostet das Anfachen eines erloschenen Ofens extra? [3]
        Darf ich für jeden Hafen eine andere Form wählen? [4]
        Wie viel Gunst verlangt ein Kontrakt mit Krone? [6]
        Brauche ich die Gunst auch beim Liefern eines Kronenkontrakts? [6]
        Wie viel Ansehen kostet das Zurückfallen auf Feld 0? [7]
        Ich habe einen Auftrag mit Krone angenommen und bin danach auf Gunst eins gefallen, darf ich ihn noch erfüllen? [6]
        In meinem Hafen liegt die falsche Glasfarbe und blockiert ihn, darf ich sie einfach auskippen? [2]
        Mein Feuer ist im Winter ausgegangen, muss ich etwas Besonderes bezahlen, um es wieder anzumachen? [3]
    words:
      en: batch, pot, furnace, crown contract, favour, relight, molten glass, discard
      de: Glasmasse, Tiegel, wegwerfen, anzünden, Ofen aus, königlicher Auftrag, negative Gunst
  - rule: was-sonst-noch-im-tal-geschieht-2
    heading: Was sonst noch im Tal geschieht (2)
    digest: 636f8102cb41
    title:
      en: Example from the third year
      de: Beispiel aus dem dritten Jahr
    questions:
      en: |
        Is there an example turn with stoking and melting? [2]
        Why does Yellow leave the second pot empty in the example? [3]
        What does Green choose at the guild in the example? [4]
      de: |
        Gibt es ein Beispiel für einen Zug mit Schüren und Schmelze? [2]
        Warum füllt Gelb im Beispiel den zweiten Hafen nicht? [3]
        Was wählt Grün im Beispiel in der Zunft? [4]
    words:
      en: example, stoke, melt, guild, sample turn
      de: Beispielzug, Musterzug, Zugablauf, heizen
  - rule: tipp-fuer-die-erste-partie
    heading: Tipp für die erste Partie
    digest: 4ad92abb45c5
    no_rule: 'yes'
  - rule: spielende-und-schlusswertung
    heading: Spielende und Schlusswertung
    digest: 963da5c61d2b
    title:
      en: Last winter and final points
      de: Letzter Winter und Endpunkte
    questions:
      en: |
        When does the game end? [1]
        What is the penalty for open contracts? [3]
        How do seals score? [4]
        How are the tracks scored? [5]
        Is leftover money worth points? [6]
        Who wins a tie? [9]
      de: |
        Wann endet das Spiel? [1]
        Darf ich am Ende noch einen Auftrag erfüllen? [2]
        Gibt es Minuspunkte für nicht erfüllte Aufträge? [3]
        Wie viele Punkte bringen die Siegel? [4]
        Wie werden die Leisten am Ende gewertet? [5]
        Ist übriges Geld am Ende etwas wert? [6]
        Wer gewinnt bei Gleichstand? [9]
        Muss ich im letzten Winter noch Lohn zahlen? [1]
        Welche Schritte gibt es im vierten Winter? [1]
        Was passiert am Spielende mit dem Kühlofen? [2]
        Wie viele Kontrakte darf ich zum Schluss liefern? [2]
        Was kostet ein offener Kontrakt? [3]
        Wie viel Ansehen gibt es für Siegel in allen sechs Städten? [4]
        Zählt meine höchste Leiste Punkte? [5]
        Wie viele Gulden ergeben ein Ansehen? [6]
        Was bringen übrige Waren? [6]
        Zählen Rohstoffe, Scherben oder Gemenge? [7]
        Wie gewinnt man? [8]
        Was entscheidet bei gleich vielen gelieferten Kontrakten? [9]
        Das Spiel ist aus und in meinem Kühlofen liegt noch der Kelch für meinen Auftrag, darf ich ihn abgeben? [2]
        Ich stehe auf zwei Leisten ganz oben und auf der dritten bei eins, wie viele Punkte bekomme ich? [5]
        Ich habe drei Siegel in derselben Stadt und eins in einer anderen, wie viel ist das wert? [4]
    words:
      en: final scoring, prestige, seals, contracts, lowest track, victory points, tiebreaker
      de: Endwertung, Siegpunkte, Minuspunkte, Aufträge, Restgeld, Sieger, unentschieden
  - rule: zu-zweit-und-allein
    heading: Zu zweit und allein
    digest: 61f4fec68e24
    title:
      en: Travelling glazier and solo play
      de: Wanderglaser und Solospiel
    questions:
      en: |
        What changes with two players? [1]
        How does the travelling glazier move? [2]
        Who do I pay when I end on the neutral master? [3]
        How many contracts are on display with two players? [5]
        How do I win the solo game? [8]
      de: |
        Was ändert sich im Spiel zu zweit? [1]
        Kann man das Spiel allein spielen? [6]
        Wie bewegt sich die neutrale Figur zu zweit? [2]
        An wen zahle ich, wenn ich beim Wanderglaser lande? [3]
        Wie viele Aufträge liegen zu zweit aus? [5]
        Wie gewinne ich das Solospiel? [8]
        Wo startet der Wanderglaser? [1]
        Welche Figur dient als Wanderglaser? [1]
        Wann und wie weit zieht der Wanderglaser? [2]
        Was macht der Wanderglaser im Wald? [4]
        Verliert jemand Gunst, wenn der Wanderglaser Holz entfernt? [4]
        Wie groß ist die Börse bei zwei Spielern? [5]
        Wie viel Holz kommt im Solospiel in den Forst? [6]
        Welchen Kontrakt wirft der Wanderglaser im Solospiel ab? [7]
        Wie viel Ansehen brauche ich im Solospiel? [8]
        In wie vielen Städten brauche ich solo Siegel? [8]
        Wir spielen zu zweit, und ich bin auf dem Feld der neutralen Figur gelandet. Bekommt mein Gegner die Münze? [3]
        Ich habe allein 80 Punkte geschafft, aber nur in drei Städten Siegel. Habe ich gewonnen? [8]
        Zu zweit ist der Wanderglaser gerade im Kontor angekommen. Wirft er einen Auftrag ab, oder gilt das nur solo? [7]
    words:
      en: two players, solo game, travelling glazier, contracts, prestige, dummy player, neutral pawn
      de: neutrale Figur, Dummy, Automa, Zweispielerregel, Einzelspieler, Aufträge, Zielpunktzahl
  - rule: fachleute
    heading: Fachleute
    digest: ff7b52315e57
    title:
      en: Timing and combining abilities
      de: Wirkungsbeginn und Kombinationen
    questions:
      en: |
        When do specialists take effect? [1]
        Can I use a specialist on the turn I hire them? [1]
        Can I combine several specialists? [2]
        Do specialists stack with upgrades? [2]
      de: |
        Kann ich einen gerade angeworbenen Fachmann sofort nutzen? [1]
        Darf ich mehrere Fachleute gleichzeitig einsetzen? [2]
        Wirken Fachleute zusammen mit Ausbauten? [2]
        Muss ich bis zur nächsten Runde warten, bis ein Helfer wirkt? [1]
        Darf ich pro Zug nur eine Fähigkeit nutzen? [2]
        Ab wann wirken Fachleute? [1]
        Gilt die Fähigkeit schon im Zug des Anwerbens? [1]
        Wirken Fachleute rückwirkend? [1]
        Lassen sich die Fähigkeiten von Fachleuten kombinieren? [2]
        Schließen sich Ausbauten und Fachleute gegenseitig aus? [2]
        Ich habe eben einen Helfer eingestellt und möchte seinen Vorteil noch im selben Zug nutzen. Geht das? [1]
        Zwei meiner Fachleute passen zur selben Aktion. Muss ich mich für einen von beiden entscheiden? [2]
        Ein Ausbau und eine Personenkarte helfen mir beide beim selben Schritt. Bekomme ich beide Vorteile? [2]
    words:
      en: specialists, hire, abilities, upgrades, combine, stack, immediately
      de: Helfer, Arbeiter, einstellen, sofort nutzen, stapeln, Kombo, Spezialisten
  - rule: fachleute-schuerer
    heading: 'Fachleute: Schürer'
    digest: 35cfaedd9511
    title:
      en: More heat from wood
      de: Mehr Hitze aus Holz
    questions:
      en: |
        What does the stoker do? [1]
        How much heat does the first wood give with the stoker? [1]
        Does the stoker apply to every wood? [1]
        Can I use the stoker every turn? [1]
      de: |
        Was kann der Schürer? [1]
        Bringt mit dem Schürer jedes Holz 2 Hitze? [1]
        Kann ich den Schürer in jedem Zug nutzen? [1]
        Wirkt der Schürer auch, wenn ich nur ein Holz verbrenne? [1]
        Gibt der Schürer Hitze ohne Holz? [1]
        Wie viel Hitze bringt das erste Holz mit dem Schürer? [1]
        Wie oft pro Zug wirkt der Schürer? [1]
        Für welches Holz gilt der Schürer? [1]
        Gilt der Schürer auch für das zweite Holz? [1]
        Hilft der Schürer beim Anheizen des Ofens? [1]
        Ich habe den Schürer und verbrenne drei Holz auf einmal. Zählen alle drei doppelt? [1]
        Ich habe in diesem Zug schon mit dem Schürer geheizt und lege später noch einmal nach. Gibt es den Bonus erneut? [1]
        Mein Ofen braucht noch zwei Hitze, und ich habe nur ein Holz. Reicht das mit dem Schürer? [1]
    words:
      en: stoker, wood, heat, burn, furnace, temperature
      de: Heizer, heizen, verbrennen, Temperatur, Ofen anfeuern, Brennholz
  - rule: fachleute-aschenbrenner
    heading: 'Fachleute: Aschenbrenner'
    digest: 6220cc864cf8
    title:
      en: Extra ash in the forest
      de: Zusätzliche Asche im Wald
    questions:
      en: |
        What does the ash burner do? [1]
        Does the ash burner work when the forest is empty? [1]
        How much ash does the ash burner give? [1]
        Does the ash burner trigger on every forest action? [1]
      de: |
        Was kann der Aschenbrenner? [1]
        Bekomme ich mit dem Aschenbrenner Asche, wenn kein Holz mehr da ist? [1]
        Wie viel Asche bringt der Aschenbrenner? [1]
        Muss ich für die Asche des Aschenbrenners Holz abgeben? [1]
        Wirkt der Aschenbrenner bei jedem Waldbesuch? [1]
        Bei welcher Aktion wirkt der Aschenbrenner? [1]
        Funktioniert der Aschenbrenner bei leerem Forst? [1]
        Kommt die Asche des Aschenbrenners zum normalen Ertrag dazu? [1]
        Gibt der Aschenbrenner Asche pro Holz oder pro Waldaktion? [1]
        Wie oft kann ich den Aschenbrenner nutzen? [1]
        Der Wald ist komplett abgeholzt, und ich gehe mit dem Aschenbrenner trotzdem hin. Bekomme ich etwas? [1]
        Ich habe im Wald drei Holz genommen und besitze den Aschenbrenner. Gibt das eine oder drei Asche? [1]
        Mein Mitspieler macht gerade eine Waldaktion, und ich habe den Aschenbrenner. Bekomme ich dadurch Asche? [1]
    words:
      en: ash burner, forest action, ash, empty forest, potash, bonus resource
      de: Pottasche, Bonusasche, abgeholzt, Waldbesuch, Köhler, kein Holz mehr
  - rule: fachleute-schleiferin
    heading: 'Fachleute: Schleiferin'
    digest: 1c7b5087f1cb
    title:
      en: Bonus for selling goblets
      de: Aufpreis für verkaufte Kelche
    questions:
      en: |
        What does the glass cutter do? [1]
        How much extra does a goblet sell for with the cutter? [1]
        Does the cutter's bonus apply to deliveries? [2]
        Does the cutter apply to each goblet? [1]
      de: |
        Was kann die Schleiferin? [1]
        Gilt die Schleiferin auch, wenn ich einen Auftrag erfülle? [2]
        Wie viel mehr Geld bringt ein Kelch mit der Schleiferin? [1]
        Gilt die Schleiferin für jeden Kelch oder nur einmal? [1]
        Wirkt die Schleiferin auch bei anderen Waren? [1]
        Wo muss ich verkaufen, damit die Schleiferin wirkt? [1]
        Wie viele Gulden zusätzlich gibt die Schleiferin? [1]
        Für welche Ware gilt die Schleiferin? [1]
        Zählt eine Lieferung für die Schleiferin als Verkauf? [2]
        Bringt die Schleiferin Geld für gelieferte Kelche? [2]
        Ich habe mit zwei Kelchen einen Auftrag erfüllt und besitze die Schleiferin. Bekomme ich sechs Gulden extra? [2]
        Ich verkaufe drei Kelche auf einmal im Kontor. Gibt die Schleiferin den Aufschlag dreimal? [1]
        Ich habe die Schleiferin und verkaufe anderes Glas als Kelche. Wird das auch teurer? [1]
    words:
      en: glass cutter, grinder, goblet, sell, guilders, delivery, price bonus
      de: Aufschlag, Verkaufspreis, Auftrag erfüllen, Pokal, mehr Geld, Preisbonus
  - rule: fachleute-kraxentraeger
    heading: 'Fachleute: Kraxenträger'
    digest: 204361ae0070
    title:
      en: No fee to other masters
      de: Keine Gebühr an fremde Meister
    questions:
      en: |
        What does the pack carrier do? [1]
        Do I pay other masters if I have the pack carrier? [1]
        Does the pack carrier work against the travelling glazier? [2]
        Is an occupied space free with the pack carrier? [1]
      de: |
        Was kann der Kraxenträger? [1]
        Muss ich mit dem Kraxenträger zahlen, wenn ich auf einem besetzten Feld lande? [1]
        Gilt der Kraxenträger auch bei der neutralen Figur? [2]
        Müssen andere mich noch bezahlen, wenn ich den Kraxenträger habe? [1]
        Hilft der Kraxenträger auch bei mehreren fremden Meistern? [1]
        Welche Zahlung spart mir der Kraxenträger? [1]
        Zahle ich mit dem Kraxenträger an fremde Meister? [1]
        Wie oft wirkt der Kraxenträger? [1]
        Muss ich trotz Kraxenträger beim Wanderglaser zahlen? [2]
        Welche Ausnahme hat der Kraxenträger? [2]
        Ich lande bei der Figur meiner Schwester, und sie will einen Gulden. Muss ich trotz Kraxenträger zahlen? [1]
        Wir spielen zu zweit, und ich ende mit dem Kraxenträger beim Wanderglaser. Ist das für mich kostenlos? [2]
        Auf meinem Zielfeld stehen schon zwei Mitspieler. Spare ich mit dem Kraxenträger beide Zahlungen? [1]
    words:
      en: pack carrier, porter, other masters, travelling glazier, fee, toll, occupied space
      de: Gebühr, besetztes Feld, Wegzoll, Abgabe, kostenlos, neutrale Figur, Lastenträger
  - rule: fachleute-schreiberin
    heading: 'Fachleute: Schreiberin'
    digest: 5dc545af35cc
    title:
      en: More open contracts
      de: Mehr offene Kontrakte
    questions:
      en: |
        What does the scribe do? [1]
        How many open contracts can I hold with the scribe? [1]
        Do I lose a contract when the scribe leaves? [2]
        Can I take a fifth contract with the scribe? [1]
      de: |
        Was kann die Schreiberin? [1]
        Wie viele Aufträge darf ich mit der Schreiberin haben? [1]
        Muss ich einen Auftrag abwerfen, wenn ich die Schreiberin verliere? [2]
        Gibt die Schreiberin vier Aufträge zusätzlich oder insgesamt? [1]
        Darf ich mit der Schreiberin einen fünften Auftrag annehmen? [1]
        Wie hoch ist das Kontraktlimit mit der Schreiberin? [1]
        Zählen bei der Schreiberin nur offene Kontrakte? [1]
        Erlaubt die Schreiberin einen vierten Kontrakt? [1]
        Was passiert mit meinen Kontrakten, wenn die Schreiberin geht? [2]
        Behalte ich angenommene Kontrakte ohne die Schreiberin? [2]
        Ich konnte die Schreiberin nicht bezahlen, und sie ist weg. Muss ich einen meiner vier Aufträge abgeben? [2]
        Vor mir liegen drei unerledigte Aufträge, und ich habe die Schreiberin. Darf ich noch einen nehmen? [1]
        Ich habe mit der Schreiberin zwei erfüllte und drei offene Aufträge. Bin ich schon über der Grenze? [1]
    words:
      en: scribe, clerk, open contracts, contract limit, orders, leaves
      de: Aufträge, Auftragslimit, Obergrenze, entlassen, Bestellungen, Sekretärin
  - rule: fachleute-farbmischer
    heading: 'Fachleute: Farbmischer'
    digest: 165d7ea9b42d
    title:
      en: One colour ore for several pots
      de: Ein Farberz für mehrere Häfen
    questions:
      en: |
        What does the colour mixer do? [1]
        How much ore do I need for several pots with the colour mixer? [1]
        Must the pots be filled in the same action for the colour mixer? [1]
        Does the colour mixer work for three pots? [1]
      de: |
        Was kann der Farbmischer? [1]
        Wie viel Farberz brauche ich mit dem Farbmischer für zwei Häfen? [1]
        Gilt das Erz beim Farbmischer auch noch in einer späteren Aktion? [1]
        Kann ich mit dem Farbmischer ganz ohne Erz färben? [1]
        Gilt der Farbmischer auch für drei Häfen? [1]
        Genügt mit dem Farbmischer ein Farberz für alle Häfen? [1]
        Muss ich die Häfen beim Farbmischer in derselben Aktion füllen? [1]
        Färbt der Farbmischer auch früher gefüllte Häfen? [1]
        Welchen Rohstoff spart der Farbmischer? [1]
        Bringt der Farbmischer etwas bei nur einem Hafen? [1]
        Ich fülle zwei Töpfe auf einmal, habe aber nur ein Farberz. Wird mit dem Farbmischer beides bunt? [1]
        Letzte Runde habe ich mit dem Farbmischer ein Erz bezahlt und fülle jetzt den nächsten Topf. Brauche ich ein neues? [1]
        Ein Hafen ist schon gefüllt, den zweiten setze ich jetzt mit Erz an. Färbt der Farbmischer den alten mit? [1]
    words:
      en: colour mixer, colour ore, pots, crucible, dye, colored glass
      de: färben, Buntglas, Farbglas, Tiegel, Schmelztopf, Farbstoff sparen
  - rule: fachleute-eintragbub
    heading: 'Fachleute: Eintragbub'
    digest: 3fa6237fcedc
    title:
      en: Goods straight to storage
      de: Ware direkt ins Lager
    questions:
      en: |
        What does the carrying boy do? [1]
        How often can I use the carrying boy? [1]
        Does the carrying boy let me skip cooling? [1]
        Do I have to pay the carrying boy a wage? [2]
      de: |
        Was kann der Eintragbub? [1]
        Muss ich den Eintragbub bezahlen? [2]
        Kann ich mit dem Eintragbub das Abkühlen überspringen? [1]
        Wie viele Waren darf der Eintragbub direkt einlagern? [1]
        Darf der Eintragbub eine Ware aus dem Kühlofen holen? [1]
        Wie oft pro Zug wirkt der Eintragbub? [1]
        Gilt der Eintragbub nur für frisch geblasene Ware? [1]
        Muss ich den Eintragbub nutzen? [1]
        Verlangt der Eintragbub Lohn? [2]
        Arbeitet außer dem Eintragbub noch jemand umsonst? [2]
        Ich habe gerade drei Gläser geblasen und besitze den Eintragbub. Dürfen alle sofort ins Lager? [1]
        Die Löhne sind fällig, und ich habe kein Geld mehr. Verliere ich auch den Eintragbub? [2]
        Seit letzter Runde liegt ein Kelch in meinem Kühlofen. Kann der Eintragbub ihn jetzt ins Lager bringen? [1]
    words:
      en: carrying boy, freshly blown, storage, wage, skip cooling, no upkeep
      de: Abkühlen überspringen, Kühlofen umgehen, sofort einlagern, kostenlos, Gehalt, Laufbursche
  - rule: fachleute-hofagentin
    heading: 'Fachleute: Hofagentin'
    digest: 97931bd437dc
    title:
      en: Keeping a rush contract over winter
      de: Eilkontrakt über den Winter retten
    questions:
      en: |
        What does the court agent do? [1]
        How many rush contracts can the court agent save? [1]
        Does the court agent work in the last year? [1]
        Can I use the court agent every year? [1]
      de: |
        Was kann die Hofagentin? [1]
        Kann ich mit der Hofagentin die Strafe für einen Eilauftrag vermeiden? [1]
        Wirkt die Hofagentin im letzten Jahr? [1]
        Wie viele Eilaufträge kann die Hofagentin retten? [1]
        Kann ich die Hofagentin jedes Jahr wieder nutzen? [1]
        Wie oft darf ich die Hofagentin einsetzen? [1]
        Für welche Kontrakte gilt die Hofagentin? [1]
        Behalte ich mit der Hofagentin den Eilkontrakt über den Winter? [1]
        Wann darf ich die Hofagentin nicht nutzen? [1]
        Schützt die Hofagentin am Spielende vor der Strafe? [1]
        Der Winter kommt, und ich habe zwei eilige Aufträge nicht geschafft. Rettet die Hofagentin beide? [1]
        Das letzte Jahr ist vorbei, und mein Eilauftrag liegt noch da. Erspart mir die Hofagentin die Strafe? [1]
        Ich habe die Hofagentin schon im vorigen Winter benutzt. Darf ich sie in diesem wieder einsetzen? [1]
    words:
      en: court agent, rush contract, winter, penalty, extend deadline, urgent order
      de: Eilauftrag, Frist verlängern, Aufschub, Minuspunkte vermeiden, verfallen, Jahresende
  - rule: ausbauten
    heading: Ausbauten
    digest: 94d27f4f57ef
    title:
      en: Pot, vault, stamp mill, furnace jacket
      de: Hafen, Kühlgewölbe, Pochwerk, Ofenmantel
    questions:
      en: |
        What does the third pot do? [1]
        How many slots does the cooling vault give? [3]
        Can shards replace ash with the stamp mill? [4]
        How much heat does frost cost with the furnace jacket? [5]
        Does the furnace jacket reduce the loss from melting? [6]
      de: |
        Was bringt mir der dritte Hafen? [1]
        Ist der dritte Hafen beim Bau schon gefüllt? [2]
        Wie viele Waren passen mit dem Kühlgewölbe in den Kühlofen? [3]
        Kann ich mit dem Pochwerk Asche durch Scherben ersetzen? [4]
        Wie viel Hitze verliere ich mit dem Ofenmantel bei Frost? [5]
        Hilft der Ofenmantel auch beim Schmelzen? [6]
        Wie kann ich ein weiteres Gemenge ansetzen? [1]
        Kommt der dritte Hafen leer ins Spiel? [2]
        Was macht das Kühlgewölbe? [3]
        Wie viele Plätze hat der Kühlofen ohne Kühlgewölbe? [3]
        Was macht das Pochwerk? [4]
        Wie viel Sand dürfen Scherben mit dem Pochwerk ersetzen? [4]
        Was bewirkt der Ofenmantel? [5]
        Bleibt der Hitzeverlust beim Schmelzen trotz Ofenmantel? [6]
        Ich habe das Pochwerk und viele Scherben, aber gar keinen Sand. Kann ich mit einer Asche trotzdem Glas ansetzen? [4]
        Ich habe gerade den dritten Topf gebaut. Bekomme ich die erste Füllung gleich dazu? [2]
        Ich habe den Ofenmantel und gerade geschmolzen. Sinkt meine Temperatur dabei trotzdem wie sonst? [6]
        Mein Kühlofen ist mit drei Gläsern voll, und ich baue das Kühlgewölbe. Wie viele passen jetzt noch hinein? [3]
    words:
      en: upgrades, third pot, cooling vault, stamp mill, furnace jacket, shards, insulation, crucible
      de: Erweiterung, Upgrade, Tiegel, Isolierung, Altglas, Kühlplätze, Temperaturverlust
