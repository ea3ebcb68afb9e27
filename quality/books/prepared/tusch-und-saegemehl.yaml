# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: ueberblick
    heading: Überblick
    digest: ad15988f95de
    title:
      en: Premise, player count and age
      de: Spielidee, Spielerzahl und Alter
    questions:
      en: |
        What is the game about? [3]
        How many people can play? [6]
        What age is the game for? [6]
      de: |
        Worum geht es in dem Spiel? [3]
        Wie viele Personen können mitspielen? [6]
        Ab welchem Alter ist das Spiel? [6]
    words:
      en: trick-taking, circus, player count, age, overview
      de: Spielerzahl, Mindestalter, Spielidee, Stiche vorhersagen
  - rule: das-steckt-im-zirkuswagen
    heading: Das steckt im Zirkuswagen
    digest: 77593e833c50
    title:
      en: Cards and components
      de: Karten und Spielmaterial
    questions:
      en: |
        Which suits and values are in the deck? [1]
        Which colour is which suit? [1]
        How many special cards are there? [2]
        How many nets, tomatoes and stars are included? [4]
      de: |
        Welche Farben und Werte haben die Karten? [1]
        Welche Sparte hat welche Farbe? [1]
        Wie viele Sonderkarten mit goldenem Rand gibt es? [2]
        Wie viele Netze, Tomaten und Sterne gehören zum Spiel? [4]
    words:
      en: artist cards, sensations, posters, components, suits, box contents
      de: Spielmaterial, Inhalt, Schachtel, Kartenfarben, Sonderkarten, Zubehör
  - rule: bevor-sich-der-vorhang-hebt
    heading: Bevor sich der Vorhang hebt
    digest: 4bac430e85ef
    title:
      en: Setup and dealing
      de: Aufbau und Austeilen
    questions:
      en: |
        How many cards does each player get? [7]
        How many rounds do we play? [6]
        Which cards are removed with three players? [3]
        Who deals first? [5]
        May I look at the leftover cards? [9]
      de: |
        Wie viele Karten bekommt jeder? [7]
        Wie viele Runden spielen wir? [6]
        Was bekommt jeder am Anfang? [1]
        Müssen wir zu dritt Karten aussortieren? [3]
        Wer gibt zuerst? [5]
        Darf ich mir die übrigen Karten ansehen? [9]
        Welche Sonderkarten nehmen wir im ersten Spiel? [4]
        Mit wie vielen Netzen starte ich? [1]
        Wohin kommen übrige Netze und Tomaten? [2]
        Werden die Sensationen mit eingemischt? [3]
        Wer erhält den Zylinder? [5]
        Wie viele Vorstellungen hat eine Tournee? [6]
        Wie viele Karten gibt es in der letzten Vorstellung? [7]
        Was ist die Garderobe? [8]
        Wie viele Karten kommen verdeckt in die Mitte? [8]
        Was ist der Fundus? [9]
        Wir sind heute nur drei Leute, spielen wir mit allen Karten oder kommen welche in die Schachtel? [3]
        Die erste Runde ist vorbei und ich soll geben, bekommt wieder jeder sechs Karten oder mehr? [7]
        Nach dem Austeilen ist noch ein dicker Stapel übrig, was machen wir mit diesen Karten? [9]
    words:
      en: setup, director, deal, wardrobe, dealer, rounds, kitty, hand size
      de: Aufbau, Vorbereitung, Geber, Runden, Handkarten, Reststapel, Skat
  - rule: overview
    heading: Große Versprechen
    digest: 8f632251b4a6
    title:
      en: Bidding and redeals
      de: Ansagen und neu geben
    questions:
      en: |
        How do we bid? [3]
        Can I bid zero? [5]
        May the bids add up to the number of tricks? [7]
        Can I change my bid? [8]
        When can I ask for a redeal? [2]
      de: |
        Sagen wir die Stiche nacheinander oder gleichzeitig an? [3]
        Darf ich null Stiche ansagen? [5]
        Dürfen die Ansagen genau aufgehen? [7]
        Kann ich meinen Tipp nachträglich ändern? [8]
        Darf ich bei schlechten Karten neu geben lassen? [2]
        Sehe ich meine Karten vor der Ansage? [1]
        Bis wann darf ich neues Austeilen verlangen? [2]
        Muss ich mein Blatt fürs Neugeben zeigen? [2]
        Wozu dient das Plakat? [3]
        Was ist eine Ansage? [4]
        Was ist ein Ruhetag? [5]
        Wann werden die Plakate aufgedeckt? [6]
        Darf die Summe der Ansagen der Zahl der Auftritte entsprechen? [7]
        Wann darf die Drehscheibe noch verstellt werden? [8]
        Meine höchste Karte ist eine Sechs und ich habe keine Sonderkarte, muss ich damit wirklich spielen? [2]
        Wir haben sechs Karten und zusammen genau sechs Stiche getippt, muss jetzt jemand seine Zahl ändern? [7]
        Nach dem Aufdecken merke ich, dass ich viel zu hoch getippt habe, darf ich noch runterdrehen? [8]
    words:
      en: bid, poster, dial, rest day, prediction, redeal, zero bid
      de: Stiche tippen, Vorhersage, Gebot, bieten, neu geben, aufgehen, schlechte Karten
  - rule: grosse-versprechen-2
    heading: Große Versprechen (2)
    digest: adf391174298
    title:
      en: Star, wardrobe and choosing trump
      de: Star, Garderobe und Trumpfwahl
    questions:
      en: |
        Who chooses trump? [4]
        What if the highest bids are tied? [2]
        Who takes the three face-down cards? [3]
        Can we play without trump? [5]
        What if everyone bids zero? [6]
      de: |
        Wer bestimmt den Trumpf? [4]
        Was passiert, wenn zwei gleich viele Stiche ansagen? [2]
        Wer bekommt die drei Karten in der Mitte? [3]
        Darf ich Sonderkarten in die Garderobe drücken? [3]
        Kann man ohne Trumpf spielen? [5]
        Was passiert, wenn alle null ansagen? [6]
        Wer wird Star des Abends? [1]
        Wer wird Star bei gleicher Ansage und gleichem Applaus? [2]
        Muss der Star die Garderobe zeigen? [3]
        Wie viele Karten legt der Star zurück? [3]
        Wird Trumpf vor oder nach dem Kartentausch gewählt? [4]
        Was zeigt der Scheinwerfer an? [4]
        Darf der Scheinwerfer aus bleiben? [5]
        Gibt es Trumpf, wenn alle einen Ruhetag haben? [6]
        Meine Schwester und ich haben beide vier Stiche getippt, wer von uns darf die Trumpffarbe aussuchen? [2]
        Ich habe in den drei Karten aus der Mitte einen Clown gefunden, darf ich ihn wieder weglegen? [3]
        Alle am Tisch haben null eingestellt, wer nimmt jetzt die verdeckten Karten und was ist Trumpf? [6]
    words:
      en: star, wardrobe, spotlight, trump, kitty, highest bidder, no trump
      de: Trumpffarbe, drücken, Skat, Kartentausch, Gleichstand, Höchstgebot
  - rule: grosse-versprechen-3
    heading: Große Versprechen (3)
    digest: 0eebb1a1ac3c
    title:
      en: Announcing a somersault
      de: Einen Salto ankündigen
    questions:
      en: |
        When can I play my risk star? [1]
        How do I announce a somersault? [2]
        Do I get my star back? [3]
        Can I use the star on a zero bid? [4]
      de: |
        Wann darf ich meinen Stern einsetzen? [1]
        Wie oft darf ich einen Salto ansagen? [3]
        Bekomme ich den Stern zurück, wenn der Salto klappt? [3]
        Darf ich bei null Stichen einen Salto machen? [4]
        Dürfen mehrere in derselben Runde einen Salto ansagen? [1]
        Wer entscheidet zuerst über den Wagnis-Stern? [1]
        Geht ein Salto noch nach der ersten Karte? [1]
        Wie kündige ich einen Salto an? [2]
        Was bedeutet der Stern auf dem Plakat? [2]
        Was passiert nach der Vorstellung mit dem Wagnis-Stern? [3]
        Ist ein Salto am Ruhetag erlaubt? [4]
        Nach dem ersten Stich läuft es super für mich, darf ich jetzt noch meinen Stern legen? [1]
        Ich habe meinen Stern eingesetzt und genau richtig getippt, kann ich ihn nächste Runde wieder benutzen? [3]
        Ich habe null angesagt und bin mir ganz sicher, darf ich den Stern darauf setzen? [4]
    words:
      en: risk star, somersault, rest day, gamble, wager, once per game
      de: Risiko, Wette, Einsatz, einmal pro Spiel, Nullansage, zocken
  - rule: manege-frei
    heading: Manege frei!
    digest: 860032d388f5
    title:
      en: Leading and following suit
      de: Ausspielen und Bedienen
    questions:
      en: |
        Who leads the first trick? [2]
        Do I have to follow suit? [5]
        Do I have to trump? [6]
        Can I play a special card instead of following suit? [8]
        When can I lead trump? [9]
      de: |
        Wer spielt die erste Karte aus? [2]
        Muss ich Farbe bedienen? [5]
        Muss ich stechen, wenn ich die Farbe nicht habe? [6]
        Muss ich eine höhere Karte spielen, wenn ich kann? [7]
        Darf ich eine Sonderkarte spielen, obwohl ich die Farbe habe? [8]
        Darf ich mit Trumpf rauskommen? [9]
        Welche Farbe gilt, wenn der Stich mit einer Sonderkarte beginnt? [4]
        Was ist ein Auftritt? [1]
        Wer eröffnet den nächsten Auftritt? [2]
        In welcher Richtung wird gespielt? [3]
        Wie viele Karten spiele ich pro Stich? [3]
        Was bestimmt die geforderte Sparte? [4]
        Darf ich trumpfen, obwohl ich bedienen kann? [5]
        Was spiele ich, wenn ich nicht bedienen kann? [6]
        Haben Sensationen eine Sparte? [8]
        Darf ich mit Trumpf eröffnen, wenn ich keine anderen Artisten habe? [9]
        Blau wurde angespielt und ich habe Blau, möchte aber lieber meinen Clown legen, ist das erlaubt? [8]
        Ich komme im ersten Stich raus und will gleich meinen höchsten Trumpf spielen, darf ich das? [9]
        Ich habe kein Gelb mehr und will den Stich nicht, darf ich abwerfen, statt meinen Trumpf zu nehmen? [6]
    words:
      en: trick, follow suit, trump, lead, sensation, break trump, discard
      de: Farbzwang, bekennen, stechen, abwerfen, rauskommen, Stichzwang, Sonderkarte
  - rule: manege-frei-2
    heading: Manege frei! (2)
    digest: dc6301609fde
    title:
      en: Winning and keeping tricks
      de: Gewinner eines Auftritts, gewonnene Auftritte
    questions:
      en: |
        Who wins the trick? [1]
        Does a low trump beat a high card of the led suit? [1]
        Can a special card win a trick? [2]
        Who takes the trick if no card can win? [3]
        Can I look at the previous trick? [5]
      de: |
        Wer bekommt den Stich? [1]
        Schlägt ein kleiner Trumpf eine hohe Karte der angespielten Farbe? [1]
        Kann ich mit einer abgeworfenen Fehlfarbe den Stich machen? [1]
        Kann eine Sonderkarte den Stich gewinnen? [2]
        Wer kriegt den Stich, wenn nur Sonderkarten liegen, die nicht gewinnen können? [3]
        Darf ich mir den letzten Stich noch einmal anschauen? [5]
        Darf ich meine alten Stiche durchsehen? [5]
        Wer gewinnt den Auftritt, wenn kein Trumpf liegt? [1]
        Welche Karte siegt bei mehreren Trümpfen? [1]
        Wann gewinnt eine Sensation einen Auftritt? [2]
        An wen geht der Auftritt, wenn keine Karte gewinnen kann? [3]
        Wohin lege ich gewonnene Auftritte? [4]
        Liegen gewonnene Stiche offen oder verdeckt? [4]
        Müssen die anderen sehen können, wie viele Stiche ich habe? [4]
        Wie lange darf man den letzten Auftritt ansehen? [5]
        Wer darf in den vorigen Stich schauen? [5]
        Ich habe die 11 der angespielten Farbe gelegt, meine Schwester nur eine Trumpf 4, wem gehört jetzt der Stich? [1]
        Wir haben alle einen Clown gespielt und keine einzige Zahlenkarte liegt in der Mitte, wer nimmt den Stich? [3]
        Die nächste Karte liegt schon, und Tom will noch schnell den vorigen Stich umdrehen, darf er das? [5]
        Mein Mitspieler wirft alle seine Stiche auf einen Haufen, sodass keiner mitzählen kann, ist das erlaubt? [4]
    words:
      en: performance, trump, led suit, sensation, trick winner, highest card, last trick
      de: Stich, stechen, angespielte Farbe, Fehlfarbe, Sonderkarte, Stichgewinner, nachschauen
  - rule: was-hinter-den-kulissen-gilt
    heading: Was hinter den Kulissen gilt
    digest: 3cef70b87f1d
    title:
      en: Ones, sevens and Sensation effects
      de: Einsen, Siebenen und Wirkung der Sensationen
    questions:
      en: |
        Does the 1 beat the 12? [2]
        What do I get for winning a trick with a 7? [4]
        In which order do special cards resolve? [5]
        Are Sensation effects mandatory? [6]
        Do special cards work in the last trick? [7]
        Does card text override the rules? [8]
      de: |
        Schlägt die 1 die 12? [2]
        Gewinnt die 1 auch gegen die 12 einer anderen Farbe? [2]
        Was bedeutet die Trompete auf der 7? [4]
        Bekomme ich die Punkte für die 7 auch, wenn sie nur in meinem Stich liegt? [4]
        Behalte ich den Tusch, wenn mein Tipp nicht stimmt? [4]
        Welche Sonderkarte wirkt zuerst, wenn mehrere im Stich liegen? [5]
        Muss ich den Effekt einer Sonderkarte ausführen? [6]
        Wirken Sonderkarten auch im letzten Stich? [7]
        Was ist ein Nachwuchstalent? [1]
        Wann zählt die 1 als 13? [2]
        Kann das Nachwuchstalent einen Trumpf schlagen? [2]
        Welche Karten tragen eine Trompete? [3]
        Wie bekomme ich einen Tusch? [4]
        Wie viel Applaus bringt ein Stich, den ich mit der 7 gewinne? [4]
        Wann wird der Tusch notiert? [4]
        In welcher Reihenfolge werden Sensationen abgehandelt? [5]
        Wann ist eine Sensation freiwillig? [6]
        Welche Wirkungen verfallen im letzten Auftritt einer Vorstellung? [7]
        Hat eine Sensation Vorrang vor den Grundregeln? [8]
        Was gilt, wenn Kartentext und Anleitung sich widersprechen? [8]
        Im Stich liegen die 12 und die 1 derselben Farbe, dazu ein kleiner Trumpf, gewinnt die 1 trotzdem? [2]
        Ich habe mit einer 7 den Stich geholt, aber am Ende falsch getippt, sind die zwei Punkte wieder weg? [4]
        Zwei von uns haben im selben Stich eine Sonderkarte gelegt, und beide wollen zuerst dran sein, wer hat recht? [5]
        Der Effekt meiner Sonderkarte würde mir gerade nur schaden, kann ich sie legen und einfach darauf verzichten? [6]
        Meine allerletzte Handkarte ist eine Sensation, die erst nach dem Stich etwas auslöst, passiert das noch? [7]
    words:
      en: young talent, fanfare, trumpet, sensation, special card, bonus points, effect order, mandatory
      de: Eins schlägt Zwölf, Sieben, Stich, Sonderkarte, Bonuspunkte, Effekt, freiwillig, Kartentext
  - rule: was-hinter-den-kulissen-gilt-2
    heading: Was hinter den Kulissen gilt (2)
    digest: 25e0bfad4fc2
    title:
      en: Misplays, table talk, open tokens
      de: Falsch bedient, Absprachen, offene Marker
    questions:
      en: |
        What is the penalty for not following suit? [3]
        Can I take back a card played by mistake? [2]
        Can we talk about our cards? [4]
        Can I trade or give away nets and tomatoes? [5]
        Are nets and tomatoes public? [5]
      de: |
        Was passiert, wenn ich aus Versehen nicht Farbe bekannt habe? [2]
        Darf ich eine falsch gespielte Karte zurücknehmen? [2]
        Welche Strafe gibt es für falsches Bedienen? [3]
        Wird die Runde wiederholt, wenn jemand nicht bedient hat? [3]
        Darf ich verraten, welche Karten ich habe? [4]
        Darf ich meine Tomaten geheim halten? [5]
        Kann ich einem Mitspieler ein Netz schenken? [5]
        Bis wann darf ich nach dem Nichtbedienen die Karte straflos austauschen? [2]
        Was gilt, wenn der Bedienfehler erst später auffällt? [3]
        Wie viele Tomaten kostet Nichtbedienen? [3]
        Zählt meine Ansage nach einem Bedienfehler noch? [3]
        Ist Prahlen und Jammern erlaubt? [4]
        Dürfen wir über Handkarten sprechen? [4]
        Liegen Netze und Tomaten offen? [5]
        Dürfen wir mit Netzen oder Tomaten handeln? [5]
        Ich habe abgeworfen, obwohl ich die Farbe noch hatte, der Nächste überlegt noch, darf ich das schnell korrigieren? [2]
        Drei Stiche später merken wir, dass Papa hätte bedienen müssen, sein Tipp stimmt aber genau, bekommt er die Punkte? [3]
        Lisa erzählt allen, dass sie noch die höchste Trumpfkarte auf der Hand hat, darf sie das überhaupt sagen? [4]
        Mein Freund bietet mir ein Netz an, wenn ich ihm dafür zwei Tomaten abnehme, geht so ein Handel? [5]
    words:
      en: follow suit, tomatoes, nets, revoke, misplay, penalty, table talk, trading
      de: Farbe bekennen, verspielt, zurücknehmen, Strafe, Renonce, Absprache, handeln, geheim
  - rule: kassensturz
    heading: Kassensturz
    digest: 25e0cfa5e029
    title:
      en: Scoring bids, tomatoes and nets
      de: Ansage werten, Tomaten und Netze
    questions:
      en: |
        How many points do I get for an exact bid? [2]
        What does a successful zero bid score? [3]
        What happens if I miss my bid? [5]
        How does a safety net work? [7]
        Can I use more than one net per round? [9]
        What bonus does the Star get? [4]
      de: |
        Wie viele Punkte bekomme ich, wenn mein Tipp stimmt? [2]
        Was gibt es für null angesagte und null gemachte Stiche? [3]
        Was passiert, wenn ich mehr Stiche mache als angesagt? [5]
        Bekomme ich für meine Stiche Punkte, wenn ich falsch getippt habe? [5]
        Wofür ist das Netz gut? [7]
        Kann ich zwei Netze einsetzen, wenn ich um zwei danebenliege? [9]
        Rettet mich ein Netz bei einer Nullansage? [9]
        Bekommt der Star seinen Bonus auch mit Netz? [8]
        Wann wird eine Runde gewertet? [1]
        Wie viel Applaus bringt eine genau getroffene Ansage? [2]
        Wie viel Applaus bringt ein gelungener Ruhetag? [3]
        Wie hoch ist der Bonus für den Star? [4]
        Wie viele Tomaten nehme ich bei verfehlter Ansage? [5]
        Sind zu wenige Stiche schlimmer als zu viele? [5]
        Was tun, wenn die Tomaten ausgehen? [6]
        Wann darf ich ein Netz abgeben? [7]
        Wie viel Applaus erhalte ich mit einem Netz? [8]
        Zählt eine Ansage mit Netz als Treffer? [8]
        Wie viele Netze darf ich pro Vorstellung einsetzen? [9]
        Ich habe zwei Stiche vorhergesagt und am Ende vier gemacht, kriege ich trotzdem Punkte oder nur Tomaten? [5]
        Ich wollte keinen Stich machen und habe es geschafft, gibt das fünf Punkte oder zählt die Kartenzahl? [3]
        Mir fehlt genau ein Stich zu meinem Tipp und ich habe noch ein Netz, was bringt mir das jetzt? [8]
        Ich hatte null getippt und leider einen einzigen Stich bekommen, darf ich dafür mein Netz abgeben? [9]
        Ich müsste drei Tomaten nehmen, aber im Vorrat liegt keine mehr, komme ich ohne Strafe davon? [6]
    words:
      en: bid, applause, rest day, tomato, safety net, round scoring, nil bid, overtricks
      de: Rundenwertung, Punkte, Stiche, Vorhersage, Tipp, Nullansage, Überstich, Strafmarker
  - rule: kassensturz-2
    heading: Kassensturz (2)
    digest: dd01fc2496be
    title:
      en: Somersault scoring, next round, intermission
      de: Salto-Wertung, Rundenwechsel und Pause
    questions:
      en: |
        What does a successful somersault double? [1]
        What happens if my somersault fails? [2]
        Can I use a net with a somersault? [3]
        Who gets a net at the intermission? [8]
        How do I get rid of tomatoes? [9]
      de: |
        Welche Punkte werden beim Salto verdoppelt? [1]
        Zählt der Tusch beim Salto doppelt? [1]
        Was passiert, wenn mein Salto schiefgeht? [2]
        Darf ich beim Salto ein Netz benutzen? [3]
        Werden nach jeder Runde alle Karten neu gemischt? [7]
        Was passiert zur Halbzeit? [8]
        Wie werde ich Tomaten wieder los? [9]
        Bekommt der Letzte eine Hilfe zum Aufholen? [8]
        Verdoppelt der Salto auch den Starbonus? [1]
        Wird Applaus aus Sensationen beim Salto verdoppelt? [1]
        Wie viele Tomaten kostet ein misslungener Salto? [2]
        Wer bekommt als Nächstes den Zylinder? [7]
        In welche Richtung wird der Zylinder weitergegeben? [7]
        Nach welcher Vorstellung ist Pause? [8]
        Wer erhält in der Pause ein Netz? [8]
        Was gilt in der Pause bei Gleichstand um den wenigsten Applaus? [8]
        Wie viele Tomaten darf ich in der Pause für ein Netz abgeben? [9]
        Darf in der Pause jeder ein Netz eintauschen? [9]
        Ich habe als Star den Salto gewagt und meinen Tipp genau getroffen, rechne ich die drei Extrapunkte auch doppelt? [1]
        Ich habe auf Verdoppeln gesetzt und liege einen Stich daneben, kann ich mich noch mit meinem Netz retten? [3]
        Nach drei Runden liegen zwei von uns punktgleich ganz hinten, bekommen jetzt beide ein Netz oder keiner? [8]
        Zur Halbzeit habe ich sechs Tomaten und zwei Netze, darf ich beide Netze eintauschen, um alle loszuwerden? [9]
    words:
      en: somersault, intermission, top hat, safety net, double or nothing, halftime, catch-up, remove tomatoes
      de: doppelte Punkte, Risiko, Halbzeit, Aufholhilfe, Letzter, Tomaten abbauen, Geberwechsel, nächste Runde
  - rule: der-letzte-vorhang
    heading: Der letzte Vorhang
    digest: 4a4b0c082b71
    title:
      en: Game end and final scoring
      de: Spielende, Schlusswertung und Sieg
    questions:
      en: |
        How many rounds does the game last? [1]
        How many points do tomatoes cost at the end? [2]
        Are leftover nets worth points? [4]
        Who wins the game? [5]
        What is the tiebreaker? [6]
      de: |
        Wie viele Runden spielen wir? [1]
        Wie viele Minuspunkte bringt eine Tomate? [2]
        Was passiert, wenn zwei gleich viele und die meisten Tomaten haben? [2]
        Kann ich negative Punkte haben? [3]
        Sind übrige Netze am Ende etwas wert? [4]
        Wer gewinnt das Spiel? [5]
        Wer gewinnt bei Punktgleichheit? [6]
        Wann endet die Tournee? [1]
        Wann werden Tomaten vom Applaus abgezogen? [2]
        Welche Strafe gibt es für die meisten Tomaten? [2]
        Kann der Applaus unter null fallen? [3]
        Wie viel Applaus bringt ein ungenutztes Netz? [4]
        Gibt ein aufgesparter Wagnis-Stern Punkte? [4]
        Entscheidet der meiste Applaus über den Sieg? [5]
        Kann es mehrere Sieger geben? [6]
        In welcher Reihenfolge läuft eine Vorstellung ab? [7]
        Am Schluss haben Anna und ich beide sieben Tomaten und damit die meisten, verlieren wir beide fünf Punkte extra? [2]
        Ich habe mehr Tomaten als Punkte gesammelt, bleibe ich bei der Endabrechnung auf null oder geht es ins Minus? [3]
        Das Spiel ist vorbei und ich habe noch zwei Netze und meinen Stern, was bekomme ich dafür? [4]
        Nach der letzten Runde stehen zwei von uns mit derselben Punktzahl ganz vorne, wer hat denn nun gewonnen? [6]
    words:
      en: applause, tomatoes, unused net, game end, final scoring, tiebreaker, negative points, winner
      de: Spielende, Endwertung, Minuspunkte, Rundenzahl, Unentschieden, Tiebreaker, Sieger, übrige Netze
  - rule: kleines-zelt-das-spiel-zu-zweit
    heading: 'Kleines Zelt: das Spiel zu zweit'
    digest: d376ed2a9a9c
    title:
      en: The travelling circus dummy player
      de: Wanderzirkus als dritte Truppe
    questions:
      en: |
        How do we play with two players? [1]
        Which cards are removed for two players? [2]
        Does the dummy player have to follow suit? [4]
        Do the dummy's special cards work? [5]
        Who leads after the dummy wins a trick? [6]
      de: |
        Kann man das Spiel zu zweit spielen? [1]
        Welche Karten kommen bei zwei Spielern raus? [2]
        Muss der Wanderzirkus Farbe bedienen? [4]
        Wer kommt raus, wenn der Wanderzirkus den Stich gewinnt? [6]
        Wirken Sonderkarten, die der Wanderzirkus spielt? [5]
        Bekommt der Wanderzirkus Punkte? [3]
        Gibt es zu zweit die Strafe für die meisten Tomaten? [7]
        Gibt es zu zweit einen neutralen Mitspieler? [1]
        Wie bereiten wir die Karten zu zweit vor? [2]
        Sind Messerwerfer und Wahrsagerin zu zweit dabei? [2]
        Dürfen wir die Karten des Wanderzirkus ansehen? [3]
        Macht der Wanderzirkus eine Ansage? [3]
        Wann ist der Wanderzirkus dran? [4]
        Welche Karte spielt der Wanderzirkus? [4]
        Als was gelten die Sensationen des Wanderzirkus? [5]
        Kann der Wanderzirkus einen Auftritt gewinnen? [6]
        Wir spielen zu zweit und vom Stapel des dritten Spielers kam der Löwe, holt er damit den Stich? [5]
        Der Wanderzirkus hat gerade den Stich gemacht, spielt er jetzt selbst aus oder einer von uns beiden? [6]
        Wir sind nur zwei Spieler und ich habe am Ende mehr Tomaten, bekomme ich dafür noch Abzug? [7]
    words:
      en: travelling circus, two players, third troupe, dummy hand, ghost player, follow suit
      de: Dummy, Strohmann, neutraler Spieler, 2 Spieler, Zweierspiel, Stich, Bot
  - rule: familienvorstellung
    heading: Familienvorstellung
    digest: 63e453c6063b
    title:
      en: Simplified game with children
      de: Vereinfachtes Spiel mit Kindern
    questions:
      en: |
        Is there an easier version for kids? [1]
        How many rounds and cards are in the family game? [1]
        Which rules are left out in the family game? [2]
        How is trump chosen in the family game? [3]
      de: |
        Gibt es eine einfachere Variante für Kinder? [1]
        Wie viele Runden spielen wir in der Familienvariante? [1]
        Wie viele Karten bekommt jeder im Spiel mit Kindern? [1]
        Welche Regeln fallen in der Familienvariante weg? [2]
        Wie wird der Trumpf in der Familienvariante bestimmt? [3]
        Was passiert, wenn in der Familienvariante eine Sonderkarte als Trumpf aufgedeckt wird? [3]
        Wie viele Vorstellungen hat die Familienvorstellung? [1]
        Ändert sich mit Kindern die Kartenzahl pro Runde? [1]
        Gibt es in der Familienvorstellung einen Salto? [2]
        Spielen wir mit Kindern Garderobe und Pause? [2]
        Decken wir in der Familienvorstellung den Trumpf vor der Ansage auf? [3]
        Wann bleibt in der Familienvorstellung der Scheinwerfer aus? [3]
        Wir wollen mit unserer kleinen Tochter spielen, aber das ganze Spiel ist ihr zu kompliziert, was lassen wir weg? [2]
        In der Kinderversion haben wir für den Trumpf einen Clown umgedreht, ziehen wir jetzt eine neue Karte? [3]
        Wir spielen die Familienregeln und mein Sohn will die Trumpffarbe aussuchen, darf er das oder wird aufgedeckt? [3]
    words:
      en: family show, children, trump, spotlight, kids variant, beginner rules, short game
      de: Kinderregeln, Einsteigervariante, einfache Version, kurzes Spiel, Anfänger, Trumpffarbe
  - rule: galaabend
    heading: Galaabend
    digest: 47453fea2483
    title:
      en: The encore as seventh round
      de: Die Zugabe als siebte Vorstellung
    questions:
      en: |
        Is there an advanced variant? [1]
        How many cards are dealt in the encore? [2]
        Who is the director in the encore? [3]
        What is trump in the encore? [4]
        Can I use nets or a somersault in the encore? [5]
      de: |
        Gibt es eine Variante für Fortgeschrittene? [1]
        Wie viele Karten bekommt jeder in der Zugabe? [2]
        Was ist in der Zugabe Trumpf? [4]
        Bleiben die Ansagen in der Zugabe geheim? [4]
        Wer ist in der Zugabe Direktor? [3]
        Darf ich in der Zugabe noch einen Salto machen? [5]
        Kann ich meine Netze in der Zugabe benutzen? [5]
        Was ist der Galaabend? [1]
        Wie viele Runden hat der Galaabend? [2]
        Kommt die Schlusswertung vor oder nach der Zugabe? [2]
        Welche Rolle hat der Führende in der Zugabe? [3]
        Wann werden die Plakate in der Zugabe aufgedeckt? [4]
        Gibt es in der Zugabe einen Star? [4]
        Entfällt die Garderobe in der Zugabe? [4]
        Worauf steht der Scheinwerfer in der Zugabe? [4]
        Wir haben sechs Runden gespielt und wollen noch die Zugabe dranhängen, rechnen wir vorher schon alles ab? [2]
        In der Extrarunde beim Galaabend sieht keiner die Ansagen der anderen, wer legt dann die Trumpffarbe fest? [4]
        Ich habe meinen Salto bis zur siebten Runde aufgehoben, darf ich ihn in der Zugabe noch einsetzen? [5]
    words:
      en: gala evening, encore, seventh show, bonus round, expert variant, hidden bids
      de: Extrarunde, Bonusrunde, Profivariante, Fortgeschrittene, geheime Ansage, fester Trumpf
  - rule: ratschlaege-aus-dem-wohnwagen
    heading: Ratschläge aus dem Wohnwagen
    digest: 7fb8739a4d03
    no_rule: 'yes'
  - rule: unsere-sensationen
    heading: Unsere Sensationen
    digest: 2ce20fafb43f
    title:
      en: Copies of each sensation
      de: Anzahl der Sensationskarten
    questions:
      en: |
        How many Clowns are in the deck? [1]
        How many copies of each special card are there? [1]
      de: |
        Wie viele Clowns gibt es im Spiel? [1]
        Wie oft ist jede Sensation vorhanden? [1]
        Gibt es Sonderkarten doppelt? [1]
    words:
      en: sensations, clown, special cards, copies, card count
      de: Sonderkarten, Kartenverteilung, Anzahl, Exemplare
  - rule: clown
    heading: Clown
    digest: ad157a254e55
    title:
      en: Collecting Clowns and tomatoes
      de: Clowns einsammeln und Tomaten
    questions:
      en: |
        What does the Clown do? [1]
        What happens if I win two Clowns in one trick? [2]
        Do Clowns from different tricks add up? [2]
        Do three Clowns remove more tomatoes? [2]
      de: |
        Was macht der Clown? [1]
        Hat ein einzelner Clown einen Effekt? [1]
        Was passiert bei zwei Clowns in einem Stich? [2]
        Zählen Clowns aus verschiedenen Stichen zusammen? [2]
        Darf ich bei drei Clowns zwei Tomaten abgeben? [2]
        Wer darf die Tomate abgeben, wer den Clown spielt oder wer den Stich bekommt? [2]
        Hat der Clown eine Wirkung? [1]
        Ist der Clown eine Nullkarte? [1]
        Wie werde ich mit Clowns eine Tomate los? [2]
        Wie viele Clowns brauche ich in einem Auftritt? [2]
        Muss ich für zwei Clowns eine Tomate zurückgeben? [2]
        Ich habe einen Stich gewonnen, in dem zwei Clowns lagen, bekomme ich dafür irgendeine Belohnung? [2]
        Ich hatte im ersten Stich einen Clown und später noch einen, darf ich jetzt eine Tomate weglegen? [2]
        Ich habe gerade einen Clown auf den Stich geworfen und alle schauen mich an, passiert jetzt etwas? [1]
    words:
      en: clown, tomato, no effect, jester, trick, remove penalty
      de: Narr, Lusche, Nullkarte, Stich, Tomate loswerden, Strafmarker
  - rule: loewe
    heading: Löwe
    digest: 47b622187041
    title:
      en: Lion's strength and lead restriction
      de: Stärke und Ausspielverbot des Löwen
    questions:
      en: |
        What does the Lion do? [1]
        Does the Lion beat trump? [1]
        Can I lead the Lion as the first card of a round? [2]
        Can I lead the Lion in a later trick? [2]
      de: |
        Was macht der Löwe? [1]
        Schlägt der Löwe einen Trumpf? [1]
        Kann eine hohe Zahlenkarte den Löwen stechen? [1]
        Darf ich die Runde mit dem Löwen eröffnen? [2]
        Darf ich einen späteren Stich mit dem Löwen anspielen? [2]
        Darf ich den Löwen im ersten Stich spielen, wenn ich nicht rauskomme? [2]
        Gewinnt der Löwe gegen alle Artisten? [1]
        Wie stark ist der Löwe? [1]
        Ist der höchste Trumpf besser als der Löwe? [1]
        Wann darf ich den Löwen nicht spielen? [2]
        Darf der Löwe die erste Karte einer Vorstellung sein? [2]
        Ich habe den höchsten Trumpf gelegt und meine Schwester danach den Löwen, wer von uns bekommt den Stich? [1]
        Wir haben gerade neu ausgeteilt und ich will gleich mit dem Löwen rauskommen, ist das erlaubt? [2]
        Im allerersten Stich liegt schon eine Karte und ich bin als Zweiter dran, darf ich meinen Löwen legen? [2]
    words:
      en: lion, performers, trump, first card, opening lead, win trick
      de: Stich, stechen, übertrumpfen, rauskommen, anspielen, Raubkatze
  - rule: elefant
    heading: Elefant
    digest: 62e71cfffaa7
    title:
      en: Elephant's strength and forced lead
      de: Stärke und Pflicht des Elefanten
    questions:
      en: |
        Does the Elephant beat the Lion? [1]
        Does the Elephant beat trump? [1]
        What must I lead after winning with the Elephant? [2]
        Must I lead my highest card after the Elephant even if it is trump? [2]
      de: |
        Was macht der Elefant? [1]
        Wer gewinnt, Elefant oder Löwe? [1]
        Schlägt der Elefant einen Trumpf? [1]
        Was muss ich ausspielen, nachdem ich mit dem Elefanten gewonnen habe? [2]
        Muss ich nach dem Elefanten auch einen Trumpf anspielen, wenn er meine höchste Karte ist? [2]
        Gilt die Pflicht des Elefanten auch, wenn er den Stich verliert? [2]
        Gewinnt der Elefant gegen alle Artisten? [1]
        Ist der Löwe stärker als der Elefant? [1]
        Welchen Nachteil hat der Elefant? [2]
        Womit eröffne ich den Auftritt nach dem Elefanten? [2]
        Darf ich nach dem Sieg mit dem Elefanten eine Sensation anspielen? [2]
        In einem Stich liegen Löwe und Elefant, und beide Spieler wollen ihn haben, wer hat recht? [1]
        Ich habe mit dem Elefanten den Stich geholt und möchte jetzt eine kleine Karte anspielen, darf ich das? [2]
        Nach meinem Elefanten ist meine höchste Zahl ein Trumpf, den ich aufheben wollte, muss ich ihn trotzdem legen? [2]
    words:
      en: elephant, lion, highest performer, forced lead, trick, ranking
      de: Stich, stechen, Ausspielzwang, rauskommen, Dickhäuter, Rangfolge
  - rule: maus
    heading: Maus
    digest: a72919255f4e
    title:
      en: Mouse against the big animals
      de: Maus gegen Großtiere
    questions:
      en: |
        Does the Mouse beat the Elephant or Lion? [1]
        How many points does the Mouse give? [1]
        Does the order matter for the Mouse? [1]
        What does the Mouse do without a big animal? [2]
      de: |
        Was macht die Maus? [1]
        Schlägt die Maus den Elefanten? [1]
        Gewinnt die Maus auch gegen den Löwen? [1]
        Wie viele Punkte bringt die Maus? [1]
        Muss die Maus nach dem Löwen oder Elefanten gespielt werden? [1]
        Was passiert mit der Maus, wenn kein Löwe oder Elefant im Stich liegt? [2]
        Wann gewinnt die Maus den Auftritt? [1]
        Wann bekomme ich den Applaus für die Maus? [1]
        Wer gewinnt, wenn Maus, Löwe und Elefant zusammen liegen? [1]
        Wann ist die Maus wirkungslos? [2]
        Bringt die Maus ohne Großtier Applaus? [2]
        Ich habe die Maus gelegt und erst danach kam der Elefant, bekomme ich trotzdem den Stich? [1]
        Meine Maus hat gerade den Löwen geschlagen, kriege ich die Punkte jetzt gleich oder erst am Rundenende? [1]
        Ich habe die Maus gespielt, aber sonst liegen nur normale Zahlenkarten im Stich, bringt sie mir etwas? [2]
    words:
      en: mouse, lion, elephant, applause, bonus points, counter, capture
      de: Stich, Bonuspunkte, Konter, fangen, schlagen, Tierkarten
  - rule: kopfstand
    heading: Kopfstand
    digest: 54a17987cac1
    title:
      en: Reversed values with the Headstand
      de: Umgekehrte Werte beim Kopfstand
    questions:
      en: |
        What does the Headstand do? [1]
        How long does the Headstand last? [1]
        Does trump still win with the Headstand? [2]
        What is the young talent worth with the Headstand? [2]
      de: |
        Was macht der Kopfstand? [1]
        Gewinnt beim Kopfstand die kleinste Karte? [1]
        Gilt der Kopfstand für die ganze Runde oder nur einen Stich? [1]
        Sticht Trumpf auch beim Kopfstand? [2]
        Welcher von zwei Trümpfen gewinnt beim Kopfstand? [1]
        Was zählt das Nachwuchstalent beim Kopfstand? [2]
        Welcher Wert gewinnt den Auftritt mit Kopfstand? [1]
        Dreht der Kopfstand die Rangfolge um? [1]
        Wie lange wirkt der Kopfstand? [1]
        Schlägt beim Kopfstand eine niedrige Karte anderer Sparte den Trumpf? [2]
        Bleibt das Nachwuchstalent beim Kopfstand eine 1? [2]
        Im Stich liegt der Kopfstand, ich habe eine 2 gelegt und Tom einen hohen Trumpf, wer gewinnt? [2]
        Im letzten Stich wurde der Kopfstand gespielt, gewinnt jetzt im nächsten immer noch die kleinste Zahl? [1]
        Ich habe mein Nachwuchstalent in einen Stich mit Kopfstand gelegt, zählt es da hoch oder niedrig? [2]
    words:
      en: headstand, lowest value, trump, young talent, reverse ranking, low card wins
      de: umkehren, Rangfolge umdrehen, kleinste Karte, Stich, Umkehrkarte
  - rule: stromausfall
    heading: Stromausfall
    digest: edc16c838628
    title:
      en: Trump during the Blackout
      de: Trumpf beim Stromausfall
    questions:
      en: |
        What does the Blackout do? [1]
        Does the Blackout affect trumps already played? [1]
        How long does the Blackout last? [1]
        Is trump back after the Blackout trick? [1]
      de: |
        Was macht der Stromausfall? [1]
        Gilt der Stromausfall auch für schon gespielte Trümpfe? [1]
        Gilt der Stromausfall für die ganze Runde? [1]
        Kann ich nach dem Stromausfall im selben Stich noch stechen? [1]
        Gibt es im Stich nach dem Stromausfall wieder Trumpf? [1]
        Gibt es im Auftritt mit Stromausfall einen Trumpf? [1]
        Wie lange dauert der Stromausfall? [1]
        Wirkt der Stromausfall rückwirkend? [1]
        Zählen Trumpfkarten beim Stromausfall als normale Karten? [1]
        Hebt der Stromausfall die Trumpffarbe auf? [1]
        Ich habe mit Trumpf gestochen und danach legt Anna den Stromausfall, zählt mein Trumpf trotzdem noch? [1]
        Im letzten Stich kam der Stromausfall, spielen wir jetzt den Rest der Runde ohne Trumpffarbe weiter? [1]
        Der Stromausfall liegt schon in der Mitte und ich will noch einen Trumpf drauflegen, bringt das etwas? [1]
    words:
      en: blackout, power outage, no trump, cancel trump, one trick
      de: Trumpf aufheben, trumpflos, Licht aus, Stich, rückwirkend, Blackout
  - rule: pantomime
    heading: Pantomime
    digest: de82d8685463
    title:
      en: Copying with the Mime
      de: Nachahmen mit der Pantomime
    questions:
      en: |
        Which card does the Mime copy? [1]
        Does the Mime win a tie with the copied card? [1]
        Does the Mime copy a trumpet? [2]
        What happens if I lead the Mime? [3]
      de: |
        Was macht die Pantomime? [1]
        Welche Karte kopiert die Pantomime? [1]
        Wer gewinnt, die Pantomime oder die kopierte Karte? [1]
        Kann die Pantomime einen Trumpf kopieren? [1]
        Kann die Pantomime Löwe oder Elefant kopieren? [1]
        Kopiert die Pantomime auch die Trompete? [2]
        Was passiert, wenn ich mit der Pantomime rauskomme? [3]
        Welche Sparte und welchen Wert hat die Pantomime? [1]
        Darf ich aussuchen, wen die Pantomime nachahmt? [1]
        Gewinnt die Pantomime den Gleichstand? [1]
        Was ahmt die Pantomime nicht nach? [2]
        Wann gilt die Pantomime als Clown? [3]
        Was zählt die Pantomime, wenn noch kein Artist liegt? [3]
        Tom hat eine 9 gelegt und ich direkt danach die Pantomime, wer von uns bekommt den Stich? [1]
        Vor meiner Pantomime lag eine Karte mit Trompete, bekomme ich das Symbol dann auch mit? [2]
        Im Stich liegen bisher nur Sonderkarten und ich spiele die Pantomime dazu, als was zählt sie? [3]
    words:
      en: mime, suit, value, tie, trumpet, copy, mimic
      de: kopieren, Kopie, imitieren, Doppelgänger, Spiegelkarte, Stich, Farbe
  - rule: beleuchter
    heading: Beleuchter
    digest: 6c610a46cc1a
    title:
      en: Changing trump with the Lighting Technician
      de: Trumpfwechsel durch den Beleuchter
    questions:
      en: |
        What does the Lighting Technician do? [1]
        Must I change trump with the Lighting Technician? [1]
        When does the Lighting Technician take effect? [1]
        What does the Lighting Technician do if there is no trump? [2]
      de: |
        Was macht der Beleuchter? [1]
        Muss ich mit dem Beleuchter den Trumpf wechseln? [1]
        Ändert der Beleuchter den Trumpf schon im laufenden Stich? [1]
        Darf ich mit dem Beleuchter dieselbe Farbe lassen? [1]
        Kann ich mit dem Beleuchter den Trumpf ganz abschalten? [1]
        Was macht der Beleuchter, wenn es keinen Trumpf gibt? [2]
        Wann wirkt der Beleuchter? [1]
        Wer richtet beim Beleuchter den Scheinwerfer neu aus? [1]
        Ist der Effekt des Beleuchters freiwillig? [1]
        Schaltet der Beleuchter den Scheinwerfer ein? [2]
        Welche Sparte darf ich mit dem Beleuchter wählen, wenn der Scheinwerfer aus war? [2]
        Ich habe den Beleuchter gespielt, aber die jetzige Trumpffarbe passt mir gut, darf ich sie einfach behalten? [1]
        Mitten im Stich legt Anna den Beleuchter und will sofort den Trumpf ändern, geht das schon jetzt? [1]
        Wir spielen diese Runde ohne Trumpf und ich lege den Beleuchter, darf ich nun eine Farbe bestimmen? [2]
    words:
      en: lighting technician, spotlight, suit, change trump, switch on
      de: Trumpf wechseln, Trumpffarbe ändern, neuer Trumpf, Stich, Lichttechniker
  - rule: messerwerfer
    heading: Messerwerfer
    digest: 2bc14f7f3f6b
    title:
      en: Swapping with the Knife Thrower
      de: Kartentausch mit dem Messerwerfer
    questions:
      en: |
        What does the Knife Thrower do? [1]
        Can I give back the card I drew with the Knife Thrower? [1]
        Can I see their hand with the Knife Thrower? [1]
        When does the Knife Thrower swap happen? [1]
      de: |
        Was macht der Messerwerfer? [1]
        Darf ich beim Messerwerfer die gezogene Karte gleich zurückgeben? [1]
        Darf ich mir beim Messerwerfer die Karten des anderen ansehen? [1]
        Muss ich beim Messerwerfer eine Karte zurückgeben? [1]
        Von wem darf ich mit dem Messerwerfer ziehen? [1]
        Wann wirkt der Messerwerfer? [1]
        Wie viele Handkarten tausche ich mit dem Messerwerfer? [1]
        Ziehe ich beim Messerwerfer blind? [1]
        Wer sucht beim Messerwerfer die Karte aus, die zurückgeht? [1]
        Ziehe ich beim Messerwerfer zuerst oder gebe ich zuerst ab? [1]
        Ich habe mit dem Messerwerfer eine schlechte Karte von Tom gezogen, darf ich ihm genau die wiedergeben? [1]
        Anna hat den Messerwerfer gelegt und will mir mitten im Stich eine Karte klauen, muss sie warten? [1]
        Mein Bruder will wegen seines Messerwerfers meine Hand sehen und sich etwas aussuchen, darf er das? [1]
    words:
      en: knife thrower, draw blind, hand card, swap, steal, random card
      de: Karte klauen, stehlen, tauschen, Kartentausch, zufällig, Stich
  - rule: wahrsagerin
    heading: Wahrsagerin
    digest: d80175fe0a52
    title:
      en: Adjusting bids with the Fortune Teller
      de: Ansage ändern mit der Wahrsagerin
    questions:
      en: |
        What does the Fortune Teller do? [1]
        Must I change my bid with the Fortune Teller? [1]
        Can the Fortune Teller take my bid to or from zero? [2]
        Does the Fortune Teller change who is the Star? [2]
      de: |
        Was macht die Wahrsagerin? [1]
        Um wie viel darf ich mit der Wahrsagerin meinen Tipp ändern? [1]
        Muss ich mit der Wahrsagerin meine Ansage ändern? [1]
        Kann ich mit der Wahrsagerin auf null Stiche gehen? [2]
        Komme ich mit der Wahrsagerin aus einem Ruhetag heraus? [2]
        Werde ich Star, wenn ich mit der Wahrsagerin erhöhe? [2]
        Wann wirkt die Wahrsagerin? [1]
        Darf ich mit der Wahrsagerin die Ansage senken? [1]
        Kann die Wahrsagerin die Ansage eines Mitspielers ändern? [1]
        Kann ich mit der Wahrsagerin einen Ruhetag beginnen? [2]
        Ändert die Wahrsagerin, wer Star ist? [2]
        Ich habe einen Stich angesagt und bekomme wohl keinen, darf ich mit der Wahrsagerin auf null runter? [2]
        Ich habe die Wahrsagerin gespielt, aber mein Tipp passt genau, kann ich ihn einfach so lassen? [1]
        Durch die Wahrsagerin habe ich jetzt die höchste Ansage am Tisch, bin ich damit der neue Star? [2]
    words:
      en: fortune teller, bid, rest day, star, change prediction, nil bid
      de: Tipp ändern, Gebot anpassen, Vorhersage, Stichzahl korrigieren, Nullansage, Hellseherin
  - rule: kanonenkugel
    heading: Kanonenkugel
    digest: 0f8bb162d6ca
    title:
      en: Choosing the lead with the Cannonball
      de: Ausspiel bestimmen mit der Kanonenkugel
    questions:
      en: |
        What does the Cannonball do? [1]
        Who leads after the Cannonball? [1]
        Can I pick myself with the Cannonball? [1]
        Does the Cannonball cancel the Elephant's forced lead? [2]
      de: |
        Was macht die Kanonenkugel? [1]
        Wer kommt nach der Kanonenkugel raus? [1]
        Darf ich mich mit der Kanonenkugel selbst wählen? [1]
        Spielt nach der Kanonenkugel trotzdem der Stichgewinner aus? [1]
        Was passiert, wenn Kanonenkugel und Elefant im selben Stich liegen? [2]
        Wann wirkt die Kanonenkugel? [1]
        Wer bestimmt bei der Kanonenkugel, wer eröffnet? [1]
        Kann ich mit der Kanonenkugel einen Mitspieler anspielen lassen? [1]
        Hebt die Kanonenkugel die Pflicht des Elefanten auf? [2]
        Muss nach Elefant und Kanonenkugel der höchste Artist gespielt werden? [2]
        Tom hat den Stich gewonnen, aber ich habe die Kanonenkugel gelegt, wer spielt jetzt die nächste Karte? [1]
        Ich habe die Kanonenkugel gespielt und möchte am liebsten selbst rauskommen, muss ich jemand anderen nehmen? [1]
        Ich habe mit dem Elefanten gewonnen und wurde per Kanonenkugel zum Ausspielen bestimmt, muss ich meine höchste Karte legen? [2]
    words:
      en: cannonball, lead, elephant, choose next leader, next trick
      de: rauskommen, ausspielen, Startspieler wählen, Vorhand, Anspiel, Stich
  - rule: doppelter-boden
    heading: Doppelter Boden
    digest: 6a82a1bdfaa2
    title:
      en: Voiding a trick with the False Bottom
      de: Verschwundener Auftritt durch Doppelten Boden
    questions:
      en: |
        What does the False Bottom do? [1]
        Does a False Bottom trick count for anyone? [1]
        Does the False Bottom cancel other special cards? [2]
        Who leads after the False Bottom? [3]
      de: |
        Was macht der Doppelte Boden? [1]
        Wer bekommt den Stich mit dem Doppelten Boden? [1]
        Zählt der Stich mit Doppeltem Boden für meine Ansage? [1]
        Wirken andere Sonderkarten im Stich mit dem Doppelten Boden? [2]
        Wer kommt nach dem Doppelten Boden raus? [3]
        Gibt es beim Doppelten Boden noch Bonuspunkte? [1]
        Wohin kommen die Karten beim Doppelten Boden? [1]
        Gibt es Applaus im Auftritt mit Doppeltem Boden? [1]
        Wann wirkt der Doppelte Boden? [2]
        Hebt der Doppelte Boden alle Sensationen auf? [2]
        Bei wem geht es nach dem Doppelten Boden weiter? [3]
        Meine Maus hat den Elefanten erwischt, aber jemand legte den Doppelten Boden, kriege ich die drei Punkte trotzdem? [1]
        Ich habe die Wahrsagerin gespielt und im selben Stich liegt der Doppelte Boden, darf ich meinen Tipp noch ändern? [2]
        Wegen des Doppelten Bodens hat niemand den Stich bekommen, wer von uns spielt jetzt die nächste Karte? [3]
    words:
      en: false bottom, applause, cancel sensations, void trick, trapdoor, nobody wins
      de: Stich annullieren, ungültig, vernichten, Falltür, Bombe, Sonderkarten
