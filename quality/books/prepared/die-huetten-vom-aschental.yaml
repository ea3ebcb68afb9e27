# Maschinell erstellt: Ein Assistent hat dies für ksr prepare geschrieben, und ksr hat es am Regelheft geprüft.
# Du darfst jeden Eintrag ändern oder löschen.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    digest: c2863cf8b359
    heading: Überblick
    title:
      en: Theme and goal
      de: Thema und Spielziel
    questions:
      en:
        - What is the goal of the game?
        - How many years do we play?
      de:
        - Worum geht es im Spiel?
        - Was ist das Ziel des Spiels?
        - Wie viele Jahre spielen wir?
    words:
      en: glassmaker, prestige, four years, goal, game length
      de: Spielziel, Spielidee, Spieldauer, Siegpunkte
  - rule: spielmaterial
    digest: e984576e2f9f
    heading: Spielmaterial
    title:
      en: Contents and supply limits
      de: Inhalt und Vorratsgrenzen
    questions:
      en:
        - What counts as a raw material?
        - What if the supply runs out?
      de:
        - Was ist alles in der Schachtel?
        - Was zählt als Rohstoff?
        - Was passiert, wenn Holz oder anderes Material ausgeht?
    words:
      en: components, raw materials, wood, unlimited, box contents, resources
      de: Inhalt, Komponenten, Ressourcen, Vorrat leer, limitiert
  - rule: vorbereitung
    digest: e4d44a2feaef
    heading: Vorbereitung
    title:
      en: Setup and starting resources
      de: Aufbau und Startausstattung
    questions:
      en:
        - How do we set up?
        - What money and resources do I start with?
        - How much wood goes in the forest at the start?
        - Who goes first?
        - Do I get the action of my starting segment?
      de:
        - Wie bauen wir das Spiel auf?
        - Wie wird das Werkrad am Anfang ausgerichtet?
        - Wie viel Holz kommt zu Beginn in den Forst?
        - Wie viele Aufträge und Fachleute liegen aus?
        - Mit wie viel Geld und welchen Rohstoffen starte ich?
        - Wo beginnen meine Marker auf den Leisten?
        - Mit welcher Hitze und wie vielen Punkten fange ich an?
        - Wer ist Startspieler?
        - In welcher Reihenfolge setzen wir die Meister ein?
        - Dürfen zwei Meister auf demselben Feld starten?
        - Bekomme ich die Aktion meines Startfelds?
    words:
      en: preparation, work wheel, bell, master, setup, first player, starting money
      de: Aufbau, Startspieler, Startkapital, Startposition, Startressourcen, Spielbeginn
  - rule: overview
    digest: f4995c88b717
    heading: Der Lauf der Jahre
    title:
      en: Rounds and moving the master
      de: Runden und Meisterbewegung
    questions:
      en:
        - How many rounds are in a year?
        - How far can I move my master?
        - Can I stay on the same segment?
        - What do I pay on an occupied segment?
        - What if I can't pay the other masters?
        - What do I get for skipping the action?
      de:
        - Wie viele Runden hat ein Jahr?
        - In welcher Reihenfolge sind wir dran?
        - Wie weit darf ich meinen Meister gratis bewegen?
        - Was kosten zusätzliche Schritte auf dem Rad?
        - Darf ich rückwärts ziehen?
        - Darf ich stehen bleiben und dieselbe Aktion noch einmal machen?
        - Darf ich einmal ganz im Kreis laufen?
        - Was zahle ich auf einem besetzten Feld?
        - Kostet das Überholen anderer Meister etwas?
        - Was passiert, wenn ich die anderen Meister nicht bezahlen kann?
        - Muss ich die Aktion meines Feldes ausführen?
        - Was bekomme ich, wenn ich die Aktion auslasse?
    words:
      en: work wheel, master, segment, guilders, rondel, movement, occupied space, turn order
      de: Rondell, Bewegung, besetztes Feld, Gebühr, Zugreihenfolge, passen, Spielfigur
  - rule: der-lauf-der-jahre-2
    digest: 93733bc7b115
    heading: Der Lauf der Jahre (2)
    title:
      en: Inner ring and bonus
      de: Innenring und Zugabe
    questions:
      en:
        - When do I take the inner ring bonus?
        - Do I get the bonus if I skip the action?
        - When does the inner ring turn?
      de:
        - Was bedeuten die Symbole auf dem inneren Ring?
        - Nehme ich den Bonus vor oder nach der Aktion?
        - Bekomme ich die Zugabe auch, wenn ich auf die Aktion verzichte?
        - Wann und wie weit wird der Innenring gedreht?
        - Wandern die Meister beim Drehen mit?
    words:
      en: inner ring, bonus, work wheel, rotate, extra, end of round
      de: Bonus, Extra, Drehscheibe, rotieren, Rundenende
  - rule: grube
    digest: d7275209e319
    heading: 1. Grube
    title:
      en: Sand, ore and shed limit
      de: Sand, Farberz und Schuppenlimit
    questions:
      en:
        - What do I get at the pit?
        - How many resources can I store?
        - Do shards and money count toward the shed limit?
      de:
        - Was bekomme ich in der Grube?
        - Wie komme ich an Farberz?
        - Wie viel Sand darf ich nehmen?
        - Wie viele Rohstoffe darf ich lagern?
        - Wann muss ich überzählige Rohstoffe abgeben?
        - Zählen Scherben und Geld zum Limit im Schuppen?
    words:
      en: pit, sand, colour ore, shed, storage limit, resources
      de: Lagerlimit, Ressourcen, Kapazität, Obergrenze, Sand holen
  - rule: wald
    digest: 08728274eabb
    heading: 2. Wald
    title:
      en: Getting wood and ash
      de: Holz und Asche beschaffen
    questions:
      en:
        - How much wood can I take?
        - How do I get ash?
        - Can I turn old wood into ash?
        - What happens if I take the last wood?
      de:
        - Wie viel Holz darf ich im Wald nehmen?
        - Wie bekomme ich Asche?
        - Wie viel Asche gibt ein Holz?
        - Darf ich Holz aus meinem Schuppen zu Asche machen?
        - Was passiert, wenn ich das letzte Holz nehme?
        - Darf ich weniger als drei Holz nehmen?
        - Kommt ausgegebenes Holz zurück in den Forst?
    words:
      en: forest, wood, ash, favour, chop, convert, last tree
      de: Bäume fällen, abholzen, Kahlschlag, verbrennen, tauschen, Strafe
  - rule: schmelze
    digest: e0074d6a17d8
    heading: 3. Schmelze
    title:
      en: Filling the pots
      de: Gemenge ansetzen
    questions:
      en:
        - What do I need to melt glass?
        - How do I make coloured glass?
        - Can shards replace sand?
        - How much heat do I need to melt?
        - Does heat drop for each pot I fill?
      de:
        - Welche Rohstoffe brauche ich, um Glas zu schmelzen?
        - Wie viele Häfen darf ich auf einmal füllen?
        - Wie viele Häfen habe ich am Anfang?
        - Wie mache ich farbiges Glas?
        - Kann ich Glas später noch färben?
        - Wofür sind Scherben gut?
        - Darf ich zwei Scherben in ein Gemenge tun?
        - Wie heiß muss der Ofen für klares oder buntes Glas sein?
        - Wie viel Hitze verliere ich beim Schmelzen?
        - Sinkt die Hitze pro Hafen oder nur einmal?
    words:
      en: melt, pot, batch, heat, shard, coloured glass, recipe, temperature
      de: Rezept, Tiegel, Temperatur, farbig, Glasmasse, Zutaten, Mischung
  - rule: pfeife
    digest: 502561dcda4b
    heading: 4. Pfeife
    title:
      en: Blowing and cooling glass
      de: Glas blasen und kühlen
    questions:
      en:
        - What can I make from one batch?
        - What do I need for panes or goblets?
        - Do I need heat to blow glass?
        - What if my cooling oven is full?
        - When do new goods reach my warehouse?
      de:
        - Wie stelle ich Glaswaren her?
        - Wie viele Häfen darf ich an der Pfeife leeren?
        - Wie viele Flaschen bekomme ich aus einem Gemenge?
        - Welche Kunststufe brauche ich für Scheibenglas?
        - Ab wann darf ich Kelche machen?
        - Brauche ich zum Blasen Hitze?
        - Wie viele Waren passen in den Kühlofen?
        - Was passiert, wenn mein Kühlofen voll ist?
        - Wann kommen frische Waren ins Lager?
        - Gibt es ein Limit für fertige Waren im Lager?
    words:
      en: blowpipe, bottle, pane, goblet, cooling oven, produce, shatter
      de: produzieren, herstellen, Glasbläser, abkühlen, zerbrechen, Fensterglas, Pokal
  - rule: kontor
    digest: 02754e556059
    heading: 5. Kontor
    title:
      en: Taking contracts or selling
      de: Kontrakte nehmen oder verkaufen
    questions:
      en:
        - How do I get contracts?
        - Can I sell and take contracts in the same action?
        - What do my goods sell for?
        - How many open contracts can I have?
        - Can I discard a contract?
      de:
        - Wie bekomme ich neue Aufträge?
        - Wie viele Kontrakte darf ich auf einmal nehmen?
        - Wie viele Waren darf ich verkaufen?
        - Darf ich im Kontor verkaufen und zugleich Aufträge nehmen?
        - Was bringen Flasche, Scheibenglas und Kelch beim Verkauf?
        - Wie viel mehr ist farbiges Glas wert?
        - Darf ich direkt aus dem Kühlofen verkaufen?
        - Wann werden neue Kontrakte nachgelegt?
        - Wie viele unerfüllte Aufträge darf ich haben?
        - Kann ich einen Auftrag wieder loswerden?
    words:
      en: trading office, contract, exchange, sell, orders, prices, market
      de: Aufträge, Verkaufspreis, Markt, Geld verdienen, Auftragslimit, nachlegen
  - rule: zunft
    digest: 057076405be9
    heading: 6. Zunft
    title:
      en: Hiring, building and track steps
      de: Anwerben, Ausbauen, Leistenschritt
    questions:
      en:
        - What does a specialist cost?
        - What does an upgrade cost?
        - Can I buy a step on a track?
        - How many specialists can I have?
        - Can I build the same upgrade twice?
      de:
        - Was kostet eine Fachkraft?
        - Was kostet ein Ausbau?
        - Darf ich in der Zunft anwerben und bauen zugleich?
        - Wie kaufe ich einen Schritt auf einer Leiste?
        - Darf ich mehrere Leistenschritte kaufen?
        - Darf ich nur den Schritt kaufen, ohne zu bauen oder anzuwerben?
        - Wie viele Fachleute darf ich haben?
        - Was passiert, wenn ich einen vierten Arbeiter einstelle?
        - Bekomme ich beim Entlassen Geld zurück?
        - Darf ich denselben Ausbau zweimal bauen?
    words:
      en: guild, specialist, upgrade, track, hire, dismiss, workers
      de: einstellen, anheuern, Arbeiter, Personal, Erweiterung, Upgrade, aufsteigen
  - rule: vom-alltag-in-der-huette
    digest: 2794d90af5f6
    heading: Vom Alltag in der Hütte
    title:
      en: Stoking, free actions and trading
      de: Schüren, Nebenaktionen, Tauschverbot
    questions:
      en:
        - How do I raise my heat?
        - When can I stoke or deliver?
        - What is the maximum heat?
        - What happens when my heat drops to zero?
        - Can we trade with each other?
      de:
        - Kostet Schüren oder Liefern meine Aktion?
        - Wie oft darf ich pro Zug schüren und liefern?
        - Darf ich liefern, bevor ich meinen Meister ziehe?
        - Darf ich mitten in einer Aktion nachheizen?
        - Wie mache ich meinen Ofen heißer?
        - Wie viel Hitze bringt ein Holz?
        - Wie hoch kann die Hitze steigen?
        - Was passiert, wenn mein Ofen ausgeht?
        - Dürfen wir untereinander handeln oder etwas schenken?
    words:
      en: stoke, deliver, heat, wood, free action, furnace, fire goes out, trade
      de: heizen, freie Aktion, Nebenaktion, Temperatur, Ofen aus, Holz nachlegen, handeln
  - rule: vom-alltag-in-der-huette-2
    digest: ae04794dff32
    heading: Vom Alltag in der Hütte (2)
    title:
      en: Deliveries, seals and urgent contracts
      de: Liefern, Siegel und Eilkontrakte
    questions:
      en:
        - How do I fulfil a contract?
        - Can I deliver from the cooling oven?
        - Can coloured glass replace clear glass?
        - When do I place a seal, and what does it give?
        - What does the hourglass on a contract mean?
        - Can my score go below zero?
      de:
        - Wie erfülle ich einen Auftrag?
        - Darf ich einen Kontrakt in Teilen liefern?
        - Darf ich Waren aus dem Kühlofen liefern?
        - Darf ich buntes statt klarem Glas abgeben oder umgekehrt?
        - Was bekomme ich für einen erfüllten Kontrakt?
        - Darf ich zwei Siegel in dieselbe Stadt setzen?
        - Darf ich mein Siegel in eine Stadt mit fremden Siegeln setzen?
        - Was bringt das erste Siegel in einer Stadt?
        - Was bedeutet die Sanduhr auf einem Auftrag?
        - Bis wann muss ich normale Kontrakte erfüllen?
        - Können meine Punkte negativ werden?
    words:
      en: deliver, contract, seal, city, hourglass, fulfil order, deadline, reward
      de: Auftrag erfüllen, Teillieferung, Belohnung, Frist, Eilauftrag, Minuspunkte, farbig
  - rule: die-leisten
    digest: ccac4610d616
    heading: Die Leisten
    title:
      en: Track spaces and bonuses
      de: Felder und Leistenboni
    questions:
      en:
        - Can two players be on the top space of a track?
        - What if I can't advance on a track?
        - What does the art track give?
        - When do I get three free steps?
        - When does favour give me wood?
      de:
        - Wie hoch gehen die Leisten?
        - Dürfen zwei Spieler auf Feld 8 stehen?
        - Was bekomme ich, wenn ich auf einer Leiste nicht weiterkann?
        - Wessen Marker liegt auf demselben Feld oben?
        - Wozu ist die Kunstleiste gut?
        - Ab wann bringen Kelche Extrapunkte?
        - Was bringt mir die Handelsleiste?
        - Wann darf ich drei Schritte gratis ziehen?
        - Auf welchen Gunstfeldern gibt es Holz?
        - Bekomme ich das Gunstholz noch einmal, wenn ich zurückfalle und wieder aufsteige?
    words:
      en: tracks, art, trade, favour, top space, track bonus, stacking
      de: Leistenbonus, Maximum, aufsteigen, Marker stapeln, Stufe, Belohnung
  - rule: der-winter
    digest: 59a1e8fc5ee6
    heading: Der Winter
    title:
      en: Winter order and restrictions
      de: Ablauf und Verbote im Winter
    questions:
      en:
        - Can I deliver during winter?
        - Can I stoke during winter?
      de:
        - Darf ich im Winter noch einen Auftrag erfüllen?
        - Darf ich vor dem Frost im Winter nachheizen?
        - Ist die Reihenfolge der Winterschritte fest?
    words:
      en: winter, stoke, deliver, end of year, forbidden
      de: Jahresende, heizen, Auftrag erfüllen, Winterphase
  - rule: fristen
    digest: a4f3edf05465
    heading: Fristen
    title:
      en: Missed urgent contracts
      de: Verpasste Eilkontrakte
    questions:
      en:
        - What is the penalty for a missed urgent contract?
        - Do I keep an expired urgent contract?
      de:
        - Was passiert, wenn ich einen Eilauftrag nicht schaffe?
        - Wie viele Minuspunkte kostet ein offener Eilkontrakt im Winter?
        - Darf ich einen verpassten Eilkontrakt behalten?
    words:
      en: deadlines, urgent contract, prestige, penalty, expired order
      de: Eilauftrag, Strafe, Minuspunkte, verfallen, Sanduhr
  - rule: einkommen
    digest: a8700660f396
    heading: Einkommen
    title:
      en: Guilders in winter
      de: Gulden im Winter
    questions:
      en:
        - How much money do I get in winter?
        - Does the trade track raise my income?
      de:
        - Wie viel Geld bekomme ich im Winter?
        - Wie berechne ich mein Einkommen?
        - Bekomme ich auch mit Handel 0 Geld?
    words:
      en: income, guilders, trade track, money, payout
      de: Geld, Einnahmen, Auszahlung, Handelsleiste
  - rule: lohn
    digest: dfa9da7e37cb
    heading: Lohn
    title:
      en: Paying specialists
      de: Fachleute bezahlen
    questions:
      en:
        - How much do I pay each specialist?
        - What if I can't pay wages?
        - Can I choose not to pay a worker?
      de:
        - Wie viel Lohn kostet jede Fachkraft?
        - Was passiert, wenn ich meine Leute nicht bezahlen kann?
        - Verliere ich Gunst für unbezahlte Arbeiter?
        - Darf ich den Lohn absichtlich verweigern?
    words:
      en: wages, specialist, favour, upkeep, salary, unpaid
      de: Gehalt, Unterhalt, Arbeiter, pleite, Personalkosten
  - rule: frost
    digest: a16fea4c0d9d
    heading: Frost
    title:
      en: Heat loss in winter
      de: Hitzeverlust im Winter
    questions:
      en:
        - How much heat do I lose in winter?
        - Does frost harm goods in the cooling oven?
      de:
        - Wie viel Hitze verliere ich im Winter?
        - Was bewirkt der Frost?
        - Gehen Waren im Kühlofen durch den Frost kaputt?
    words:
      en: frost, heat, cooling oven, cold, temperature
      de: Kälte, Temperatur, abkühlen, Hitzeverlust
  - rule: nachwuchs
    digest: 90178eee2f4a
    heading: Nachwuchs
    title:
      en: Refilling the forest
      de: Den Forst auffüllen
    questions:
      en:
        - How much wood grows back in winter?
        - What if the forest is completely empty?
      de:
        - Wann wächst der Wald nach?
        - Wie viel Holz kommt im Winter in den Forst?
        - Wie viel Holz wächst nach, wenn der Wald ganz leer ist?
    words:
      en: regrowth, forest, wood, refill, replenish
      de: Wald auffüllen, nachwachsen, aufforsten, Bäume, abgeholzt
  - rule: neujahr
    digest: 7370bd7331fb
    heading: Neujahr
    title:
      en: New displays and first player
      de: Neue Auslagen und Startspieler
    questions:
      en:
        - When do new specialists appear?
        - Who starts the next year?
        - Who gets the bell if favour is tied?
        - Do the masters reset after winter?
      de:
        - Werden die ausliegenden Aufträge zum neuen Jahr ausgetauscht?
        - Wann kommen neue Fachleute in die Herberge?
        - Wird eine angeworbene Fachkraft sofort ersetzt?
        - Wer wird im nächsten Jahr Startspieler?
        - Wer bekommt die Glocke bei gleicher Gunst?
        - Werden die Meister nach dem Winter neu eingesetzt?
        - Wie wird aus Sand und Asche am Ende Ansehen?
    words:
      en: new year, exchange, inn, bell, favour, first player, refresh
      de: Startspieler, Auslage austauschen, nachlegen, Jahreswechsel, Spielerreihenfolge
  - rule: was-sonst-noch-im-tal-geschieht
    digest: 047f86676b9c
    heading: Was sonst noch im Tal geschieht
    title:
      en: Waiting batches, crowns and favour
      de: Wartendes Gemenge, Krone und Gunst
    questions:
      en:
        - Can a batch stay in the pot over winter?
        - Can I empty a pot?
        - How do I relight my furnace?
        - What does the crown on a contract mean?
        - What if I lose favour at zero?
      de:
        - Wie lange darf ein Gemenge im Hafen bleiben?
        - Übersteht mein Gemenge den Winter?
        - Darf ich einen Hafen einfach ausleeren?
        - Wie zünde ich meinen Ofen wieder an, und kostet das extra?
        - Wann muss ich festlegen, welche Ware aus dem Gemenge wird?
        - Darf ich aus jedem Hafen etwas anderes blasen?
        - Was bedeutet die Krone auf einem Auftrag?
        - Darf ich einen Kronenkontrakt liefern, wenn meine Gunst gesunken ist?
        - Was passiert, wenn ich bei Gunst 0 weiter zurückfallen müsste?
    words:
      en: batch, pot, crown contract, favour, relight, pour out, requirement
      de: anzünden, ausleeren, wegkippen, Kronenauftrag, Voraussetzung, Glasmasse aufheben
  - rule: was-sonst-noch-im-tal-geschieht-2
    digest: 636f8102cb41
    heading: Was sonst noch im Tal geschieht (2)
    title:
      en: Example of a turn
      de: Beispiel für einen Zug
    questions:
      en:
        - Is there an example of stoking and then melting?
      de:
        - Gibt es ein Beispiel für einen Zug mit Schüren und Schmelzen?
    words:
      en: example, stoke, melt, sample turn
      de: Beispielzug, Musterzug, anheizen
  - rule: tipp-fuer-die-erste-partie
    digest: 4ad92abb45c5
    heading: Tipp für die erste Partie
    no_rule: 'yes'
  - rule: spielende-und-schlusswertung
    digest: 963da5c61d2b
    heading: Spielende und Schlusswertung
    title:
      en: Last winter and final points
      de: Letzter Winter und Endpunkte
    questions:
      en:
        - Can I deliver at the end of the game?
        - What do unfulfilled contracts cost?
        - How many points are seals worth?
        - How do the tracks score?
        - Are leftover money and goods worth points?
        - What is the tiebreaker?
      de:
        - Welche Schritte gibt es im letzten Winter noch?
        - Darf ich am Spielende noch einen Auftrag erfüllen?
        - Zählen Waren im Kühlofen am Ende mit?
        - Was kosten unerfüllte Aufträge am Schluss?
        - Wie viele Punkte bringen meine Siegel?
        - Wie werden die Leisten gewertet?
        - Bringt meine höchste Leiste Punkte?
        - Was ist übriges Geld wert?
        - Was bringen übrige Glaswaren?
        - Zählen Rohstoffe, Scherben oder Gemenge noch etwas?
        - Wer gewinnt?
        - Was entscheidet bei Punktgleichheit?
    words:
      en: final scoring, prestige, seals, lowest track, game end, tiebreaker, winner
      de: Endwertung, Siegpunkte, Sieger, unentschieden, Minuspunkte, Restgeld, Abrechnung
  - rule: zu-zweit-und-allein
    digest: 61f4fec68e24
    heading: Zu zweit und allein
    title:
      en: Travelling glazier and solo play
      de: Wanderglaser und Solospiel
    questions:
      en:
        - What changes with two players?
        - How does the travelling glazier move?
        - What does the glazier do in the forest?
        - How do I play solo?
        - What do I need to win solo?
      de:
        - Was ändert sich bei zwei Spielern?
        - Wo startet der Wanderglaser?
        - Wann und wie weit zieht der neutrale Meister?
        - An wen zahle ich, wenn ich beim Wanderglaser lande?
        - Was macht der Wanderglaser im Wald?
        - Verliert jemand Gunst, wenn der Wanderglaser das letzte Holz nimmt?
        - Wie viele Aufträge liegen zu zweit aus?
        - Wie spiele ich allein?
        - Wie viel Holz kommt solo in den Forst?
        - Was macht der Wanderglaser solo im Kontor?
        - Was brauche ich, um solo zu gewinnen?
    words:
      en: two players, solo, travelling glazier, dummy player, neutral master, variant
      de: 2 Spieler, neutraler Spieler, Dummy, Automa, Variante, Einzelspieler
  - rule: fachleute
    digest: ff7b52315e57
    heading: Fachleute
    title:
      en: Timing and combining abilities
      de: Wirkung und Kombination
    questions:
      en:
        - Can I use a specialist right after hiring?
        - Do specialists and upgrades stack?
      de:
        - Ab wann kann ich eine neue Fachkraft nutzen?
        - Darf ich mehrere Fachleute gleichzeitig einsetzen?
        - Wirken Fachleute und Ausbauten zusammen?
    words:
      en: specialists, abilities, upgrades, stack, immediately
      de: sofort, Kombo, kumulativ, Arbeiter, Effekte
  - rule: fachleute-schuerer
    digest: 35cfaedd9511
    heading: 'Fachleute: Schürer'
    title:
      en: More heat from wood
      de: Mehr Hitze pro Holz
    questions:
      en:
        - What does the stoker do?
        - Does the stoker work for every wood?
      de:
        - Was macht der Schürer?
        - Wie viel Hitze bringt ein Holz mit dem Schürer?
        - Gilt der Schürer für jedes Holz oder nur einmal pro Zug?
    words:
      en: stoker, wood, heat, furnace bonus
      de: Heizer, heizen, Temperatur, Hitzebonus
  - rule: fachleute-aschenbrenner
    digest: 6220cc864cf8
    heading: 'Fachleute: Aschenbrenner'
    title:
      en: Extra ash in the forest
      de: Zusätzliche Asche im Wald
    questions:
      en:
        - What does the ash burner do?
        - Does the ash burner work with an empty forest?
      de:
        - Was bringt der Aschenbrenner?
        - Bekomme ich die Asche vom Aschenbrenner auch bei leerem Wald?
        - Muss ich für den Aschenbrenner Holz abgeben?
    words:
      en: ash burner, forest action, ash, free resource
      de: Extraasche, gratis, Bonus, kahler Wald
  - rule: fachleute-schleiferin
    digest: 1c7b5087f1cb
    heading: 'Fachleute: Schleiferin'
    title:
      en: Higher price for goblets
      de: Aufpreis für Kelche
    questions:
      en:
        - How much extra does the glass cutter give?
        - Does the glass cutter apply to contract deliveries?
      de:
        - Was macht die Schleiferin?
        - Wie viel mehr bringt ein Kelch mit der Schleiferin?
        - Gilt die Schleiferin auch für Aufträge?
        - Hilft die Schleiferin bei Flaschen oder Scheibenglas?
    words:
      en: glass cutter, goblet, sell, grinder, price bonus
      de: Aufpreis, Verkaufsbonus, Pokal, mehr Geld
  - rule: fachleute-kraxentraeger
    digest: 204361ae0070
    heading: 'Fachleute: Kraxenträger'
    title:
      en: No fee to other masters
      de: Keine Gebühr bei fremden Meistern
    questions:
      en:
        - What does the pack carrier do?
        - Do I still pay the travelling glazier with the pack carrier?
      de:
        - Was macht der Kraxenträger?
        - Muss ich mit dem Kraxenträger auf besetzten Feldern zahlen?
        - Gilt der Kraxenträger auch beim Wanderglaser?
    words:
      en: pack carrier, masters, travelling glazier, porter, occupied space, fee
      de: Gebühr, besetztes Feld, gratis, Abgabe sparen
  - rule: fachleute-schreiberin
    digest: 5dc545af35cc
    heading: 'Fachleute: Schreiberin'
    title:
      en: A fourth open contract
      de: Ein vierter offener Kontrakt
    questions:
      en:
        - How many contracts can I hold with the scribe?
        - Do I lose a contract when the scribe leaves?
      de:
        - Was bringt die Schreiberin?
        - Wie viele Aufträge darf ich mit der Schreiberin haben?
        - Muss ich einen Auftrag abwerfen, wenn ich die Schreiberin verliere?
    words:
      en: scribe, open contracts, clerk, contract limit
      de: Auftragslimit, vierter Auftrag, Sekretärin, entlassen
  - rule: fachleute-farbmischer
    digest: 165d7ea9b42d
    heading: 'Fachleute: Farbmischer'
    title:
      en: One ore for several pots
      de: Ein Farberz für mehrere Häfen
    questions:
      en:
        - What does the colour mixer do?
        - How much ore do I need with the colour mixer?
      de:
        - Was macht der Farbmischer?
        - Wie viel Farberz brauche ich mit dem Farbmischer für mehrere Häfen?
        - Reicht das Erz beim Farbmischer auch für spätere Züge?
    words:
      en: colour mixer, colour ore, pots, coloured glass, dye
      de: buntes Glas, färben, Erz sparen, farbig
  - rule: fachleute-eintragbub
    digest: 3fa6237fcedc
    heading: 'Fachleute: Eintragbub'
    title:
      en: Goods straight to the warehouse
      de: Ware direkt ins Lager
    questions:
      en:
        - What does the carrying boy do?
        - Do I pay wages for the carrying boy?
      de:
        - Was macht der Eintragbub?
        - Wie viele Waren darf der Eintragbub am Kühlofen vorbei ins Lager bringen?
        - Wie oft darf ich den Eintragbub nutzen?
        - Muss ich den Eintragbub im Winter bezahlen?
    words:
      en: carrying boy, warehouse, wages, skip cooling, errand boy
      de: Kühlofen überspringen, sofort verfügbar, Gehalt, Laufbursche
  - rule: fachleute-hofagentin
    digest: 97931bd437dc
    heading: 'Fachleute: Hofagentin'
    title:
      en: Extending an urgent contract
      de: Einen Eilkontrakt verlängern
    questions:
      en:
        - What does the court agent do?
        - Does the court agent work in the last year?
      de:
        - Was macht die Hofagentin?
        - Wie viele Eilaufträge kann die Hofagentin pro Jahr retten?
        - Verliere ich mit der Hofagentin Punkte für den geretteten Eilkontrakt?
        - Wirkt die Hofagentin auch im vierten Winter?
    words:
      en: court agent, urgent contract, winter, extend deadline, no penalty
      de: Frist verlängern, Aufschub, Eilauftrag, Sanduhr
  - rule: ausbauten
    digest: 94d27f4f57ef
    heading: Ausbauten
    title:
      en: What the four upgrades do
      de: Wirkung der vier Ausbauten
    questions:
      en:
        - What does the third pot do?
        - How many slots does the cooling vault give?
        - What can shards replace with the stamp mill?
        - What does the furnace jacket protect against?
      de:
        - Was bringt der dritte Hafen?
        - Ist der dritte Hafen beim Bau schon gefüllt?
        - Wie viele Waren passen mit dem Kühlgewölbe in den Kühlofen?
        - Wie viele Scherben darf ich mit dem Pochwerk verwenden?
        - Dürfen Scherben mit dem Pochwerk die Asche ersetzen?
        - Wie viel Hitze verliere ich mit dem Ofenmantel im Winter?
        - Hilft der Ofenmantel auch beim Schmelzen?
    words:
      en: upgrades, third pot, cooling vault, stamp mill, furnace jacket, improvements, insulation
      de: Erweiterungen, Upgrades, Gebäude, Verbesserungen, Isolierung, Tiegel
