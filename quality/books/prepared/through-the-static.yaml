# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: 727b99d7596e
    heading: Overview
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en:
        - How many people can play?
        - What is the maximum group size?
        - Does the game work with fewer than four?
      de:
        - Wie viele Leute können mitspielen?
        - Geht das Spiel auch mit weniger als vier?
    words:
      en: player count, group size, minimum, maximum
      de: Partyspiel, Funkstationen, Spielerzahl, Gruppengröße
  - rule: contents
    digest: b83bd41a3686
    heading: 1. Contents
    title:
      en: Components and Signal values
      de: Material und Signalwerte
    questions:
      en:
        - What comes in the box?
        - How many points are Routine, Priority and Urgent words worth?
        - How long does the timer run?
      de:
        - Wie viele Punkte bringen die drei Wörter?
        - Wie lange läuft die Sanduhr?
    words:
      en: components, word values, hourglass, time limit, one minute
      de: Telegramm, Signal, Sanduhr, Spielmaterial, Punktwerte, Begriffe
  - rule: opening-the-stations
    digest: e8b5426c4df9
    heading: 2. Opening the stations
    title:
      en: Teams and setup
      de: Teams und Aufbau
    questions:
      en:
        - How do we set up?
        - How do we split into teams?
        - Can we play with uneven teams?
        - How many Batteries does each team start with?
        - How many Break-In tokens do we get?
        - How many Conditions cards do we use?
        - Which team goes first?
      de:
        - Wie bauen wir auf?
        - Dürfen die Teams ungleich groß sein?
        - Mit wie vielen Batterien starten wir?
        - Welches Team fängt an?
    words:
      en: setup, odd number, uneven, starting team, preparation
      de: Station, Leuchtturm, Eisbrecher, Batterien, Aufbau, Mannschaften, Startteam
  - rule: overview
    digest: 569fb60db69c
    heading: 3. The course of a Watch
    title:
      en: Rounds, order and jammed letters
      de: Runden, Reihenfolge, gestörte Buchstaben
    questions:
      en:
        - How many rounds do we play?
        - How many turns does each team get per round?
        - Which team goes first in later rounds?
        - Who starts a Watch when the score is tied?
        - How many letter tiles do we draw?
        - When do we draw three Static tiles?
        - Are the same letters banned for both teams?
        - Do the letters go back in the bag after a round?
        - When do we flip a Conditions card?
        - Is there a Conditions card in round one?
      de:
        - Wie viele Runden spielen wir?
        - Welches Team beginnt die nächste Runde?
        - Wie viele Buchstaben werden gezogen?
        - Gelten die Buchstaben für beide Teams?
        - Gibt es in der ersten Runde eine Bedingungskarte?
    words:
      en: turn order, banned letters, game length, forbidden letters, event card
      de: Wache, Störplättchen, Bedingungskarte, Runde, verbotene Buchstaben, Reihenfolge
  - rule: the-course-of-a-watch-2
    digest: ac8f5e29a873
    heading: 3. The course of a Watch (2)
    title:
      en: Operator, Receivers and Monitor
      de: Funker, Empfänger und Aufsicht
    questions:
      en:
        - Who gives the clues?
        - Who are the Receivers?
        - Can the same person be Operator twice in a row?
        - Does everyone have to take a turn giving clues?
        - Who are the Eavesdroppers?
        - Who runs the timer?
        - Can someone from the other team see the card?
      de:
        - Wer gibt die Hinweise?
        - Darf jemand zweimal hintereinander Funker sein?
        - Wer bedient die Sanduhr?
    words:
      en: clue giver, guessers, referee, roles, rotate, timekeeper
      de: Funker, Empfänger, Lauscher, Aufsicht, Erklärer, Rollen, Schiedsrichter
  - rule: the-course-of-a-watch-3
    digest: e4d6b6ea30c8
    heading: 3. The course of a Watch (3)
    title:
      en: Reading and exchanging the Telegram
      de: Telegramm lesen und tauschen
    questions:
      en:
        - How long can I look at the card before starting?
        - What if I don't know a word on the card?
        - Does swapping the Telegram cost anything?
        - Can I swap a card because it is too hard?
        - Can I change the card once the timer is running?
        - When does the timer start?
      de:
        - Wie lange darf ich die Karte ansehen?
        - Darf ich die Karte tauschen, wenn ich ein Wort nicht kenne?
        - Wann startet die Zeit?
    words:
      en: unknown word, redraw, swap, thinking time, skip card
      de: Telegramm, Funker, austauschen, Bedenkzeit, unbekanntes Wort, neue Karte
  - rule: on-the-air
    digest: 443d830be855
    heading: 4. On the air
    title:
      en: Giving clues and guessing
      de: Hinweise geben und raten
    questions:
      en:
        - Can I do the three words in any order?
        - Do I have to say which Signal I am cluing?
        - How many words can a clue have?
        - Do I have to say Over?
        - Do Over and the rank count as clue words?
        - Can I say Priority if P is jammed?
        - Can the guessers discuss first?
        - How do we make an official guess?
        - Someone said the right word without We read, does it count?
        - Two teammates gave different answers, which counts?
      de:
        - Wie viele Wörter darf ein Hinweis haben?
        - Darf ich die Reihenfolge der Begriffe wählen?
        - Dürfen sich die Ratenden beraten?
        - Zählt das richtige Wort auch ohne die Ansage?
        - Welche Antwort zählt, wenn zwei verschieden raten?
    words:
      en: hint, word limit, final answer, discuss, blurt out, clue length
      de: Funkspruch, Rückmeldung, Signal, Hinweis, raten, Antwort, beraten
  - rule: on-the-air-2
    digest: 3ea1eb2a2d1c
    heading: 4. On the air (2)
    title:
      en: Which guesses count
      de: Welche Antworten zählen
    questions:
      en:
        - What do I say when my team guesses right or wrong?
        - What does Logged mean?
        - Do we lose points for a wrong guess?
        - Does the plural count as correct?
        - Does a different verb tense count?
        - Is a synonym close enough?
        - Does a word that sounds the same but is spelled differently count?
      de:
        - Gibt es Minuspunkte für falsches Raten?
        - Zählt die Mehrzahl als richtig?
        - Zählt ein Synonym?
        - Zählt ein gleich klingendes Wort?
    words:
      en: homophone, close enough, exact word, penalty, word form
      de: Rückmeldung, richtig, falsch, Plural, Synonym, gleich klingend, Wortform
  - rule: on-the-air-3
    digest: 1216f795f6c3
    heading: 4. On the air (3)
    title:
      en: Extra clues and Batteries
      de: Weitere Hinweise und Batterien
    questions:
      en:
        - Does the first clue for a word cost anything?
        - What does a second clue cost?
        - Where do spent Batteries go?
        - How many guesses do we get per clue?
        - Do we have to guess after every clue?
        - Can I skip a word and come back to it?
        - Can I repeat a clue for free?
        - Do we get another guess after a repeated clue?
      de:
        - Was kostet ein weiterer Hinweis?
        - Wie oft dürfen wir pro Hinweis raten?
        - Darf ich ein Wort überspringen und später zurückkommen?
        - Darf ich einen Hinweis wiederholen?
    words:
      en: extra clue, second hint, skip, pass, number of guesses
      de: Funkspruch, Batterie, wiederholen, Zusatzhinweis, überspringen, Rateversuch
  - rule: on-the-air-4
    digest: 7b7f65f50ff9
    heading: 4. On the air (4)
    title:
      en: Ending a Transmission
      de: Ende einer Übertragung
    questions:
      en:
        - When is our turn over?
        - Can I stop early as Operator?
        - Does a guess count if time runs out while we are saying it?
        - Can I show the card as soon as time is up?
      de:
        - Wann ist unser Zug vorbei?
        - Zählt eine Antwort noch, wenn die Zeit gerade abläuft?
        - Darf ich die Karte danach sofort zeigen?
    words:
      en: time is up, buzzer, last second, stop early, reveal answers
      de: Übertragung, Sanduhr, abmelden, Zeit abgelaufen, Zugende, auflösen
  - rule: good-operating-practice
    digest: 681e4d98f712
    heading: 5. Good operating practice
    title:
      en: Jammed letters and forbidden clues
      de: Gestörte Buchstaben, verbotene Hinweise
    questions:
      en:
        - What does a jammed letter forbid?
        - Does spelling or sound matter for a jammed letter?
        - Can a banned letter be in the middle of a word?
        - Do the guessers have to avoid the jammed letters?
        - What if the secret word starts with a jammed letter?
        - Can I use another word from the card in my clue?
        - Can I say part of the secret word?
        - Can I use an already guessed word as a clue?
        - Can I give a rhyme as a clue?
        - Can I hint at the first letter or word length?
        - Can I use a foreign word or translation?
      de:
        - Was ist bei einem gestörten Buchstaben verboten?
        - Darf der Buchstabe mitten im Wort vorkommen?
        - Darf ich einen Teil des gesuchten Wortes sagen?
        - Darf ich ein schon erratenes Wort benutzen?
        - Sind Reime erlaubt?
        - Darf ich Fremdwörter oder Übersetzungen nutzen?
    words:
      en: banned letter, taboo, illegal clue, compound word, sounds like, other language
      de: gestörter Buchstabe, Anfangsbuchstabe, Wortteil, Reim, Übersetzung, verbotene Wörter, Tabu
  - rule: good-operating-practice-2
    digest: f015963c13c8
    heading: 5. Good operating practice (2)
    title:
      en: Counting words, gestures and codes
      de: Wörter zählen, Gesten und Codes
    questions:
      en:
        - Can I use names or brands, and how many words is a full name?
        - Is a hyphenated word one word?
        - How do numbers count for length and jammed letters?
        - Can I use an abbreviation?
        - Do a and the count as words?
        - Does saying um count?
        - Can I mime, point, hum or make noises?
        - Can I put on an accent?
        - Are inside jokes allowed?
        - Can we agree on codes beforehand?
        - Can I tell my team they are close?
        - Can we write things down?
      de:
        - Sind Namen und Marken erlaubt?
        - Zählt ein Wort mit Bindestrich als eines?
        - Wie zählen Zahlen und Abkürzungen?
        - Darf ich Gesten oder Geräusche machen?
        - Sind Insider erlaubt?
        - Dürfen wir Notizen machen?
    words:
      en: proper nouns, acronym, mime, inside jokes, word count, articles, acting
      de: Eigennamen, Bindestrich, Abkürzung, Gesten, Geräusche, Insider, Pantomime, Notizen
  - rule: good-operating-practice-3
    digest: 38431887842d
    heading: 5. Good operating practice (3)
    title:
      en: Faults, disputes and heckling
      de: Fehler, Streitfälle und Zwischenrufe
    questions:
      en:
        - What happens if I give an illegal clue?
        - What if my clue has too many words?
        - Who can call a Fault, and how?
        - When is it too late to call a Fault?
        - Do we score a word we guessed after a bad clue?
        - Can the other team steal a Lost Signal?
        - Do I get my Battery back after a Fault?
        - Does a Fault end my turn?
        - How do we settle an argument about a clue?
        - What if the vote is tied?
        - Can the other team talk during our turn?
        - What is the penalty for shouting fake guesses?
      de:
        - Was passiert bei einem verbotenen Hinweis?
        - Wer darf einen Fehler melden, und bis wann?
        - Ist mein Zug nach einem Fehler vorbei?
        - Wie klären wir Streit über einen Hinweis?
        - Darf das andere Team dazwischenrufen?
    words:
      en: foul, illegal clue, penalty, challenge, buzz, argument, distract
      de: Fehler, verloren, klopfen, Abstimmung, Regelverstoß, Strafe, Zwischenruf
  - rule: listening-in
    digest: b5a2c08cfb8f
    heading: 6. Listening in
    title:
      en: Intercepting after the Transmission
      de: Abfangen nach der Übertragung
    questions:
      en:
        - Can we steal a word the other team missed?
        - When do we make an Intercept?
        - How many Intercept guesses do we get?
        - Can we Intercept a word that got no clue?
        - How many points is an Intercept worth?
        - Do we lose anything for a wrong Intercept?
        - Can the Monitor help guess?
        - Who guesses the Intercept in a team of two?
      de:
        - Dürfen wir ein nicht erratenes Wort klauen?
        - Wie viele Punkte bringt das Abfangen?
        - Gibt es eine Strafe für falsches Abfangen?
        - Darf die Aufsicht mitraten?
    words:
      en: steal, missed word, rebound, opposing team
      de: abfangen, Lauscher, Aufsicht, klauen, abstauben, mitraten
  - rule: listening-in-2
    digest: 8c5c4331afce
    heading: 6. Listening in (2)
    title:
      en: Breaking in
      de: Dazwischenfunken
    questions:
      en:
        - Can we guess during the other team's turn?
        - When exactly can we use the Break-In token?
        - How often can we Break In?
        - Does the timer stop for a Break-In?
        - What does a correct Break-In score?
        - What happens if our Break-In is wrong?
        - Do we keep the token if we were right?
        - Can we still Intercept after a Break-In?
      de:
        - Wann dürfen wir dazwischenfunken?
        - Wie viele Punkte bringt richtiges Dazwischenfunken?
        - Was passiert, wenn wir beim Dazwischenfunken falsch raten?
        - Dürfen wir danach noch abfangen?
    words:
      en: interrupt, buzz in, steal, jump in, double points
      de: dazwischenfunken, Marker, doppelte Punkte, unterbrechen, reinrufen
  - rule: the-logbook
    digest: 3118f79b6aa7
    heading: 7. The Logbook
    title:
      en: Scoring and recharging
      de: Punkte und Aufladen
    questions:
      en:
        - When do we write down points?
        - Is there a bonus for getting all three words?
        - What is a Clean Copy worth?
        - Do we lose points for unguessed words?
        - When do we get Batteries back, and how many?
        - Do Batteries refill every round?
        - What is the most Batteries we can have?
        - What happens when we have no Batteries left?
      de:
        - Gibt es einen Bonus für alle drei Wörter?
        - Gibt es Abzug für nicht erratene Wörter?
        - Wann bekommen wir Batterien zurück?
        - Was passiert, wenn wir keine Batterien mehr haben?
    words:
      en: bonus, sweep, refill, halftime, out of batteries, battery limit
      de: Logbuch, Batterien, aufladen, Punkte, Bonus, Halbzeit, Wertung
  - rule: the-logbook-2
    digest: 98334398c4f0
    heading: 7. The Logbook (2)
    title:
      en: Final score and tiebreak
      de: Endstand und Stechen
    questions:
      en:
        - Who wins the game?
        - Are leftover Batteries worth points?
        - Does an unused Break-In token score?
        - What happens in a tie?
        - Who gives the clues in the Distress Call?
        - Which word is used for the tiebreaker?
        - How long can clues be in the Distress Call?
        - Do the timer, Static or Batteries apply in the tiebreaker?
        - Which team starts the Distress Call?
        - How do we win the Distress Call?
      de:
        - Wer gewinnt?
        - Zählen übrige Batterien Punkte?
        - Was passiert bei Gleichstand?
        - Wer beginnt beim Notruf?
        - Gelten beim Notruf gestörte Buchstaben?
    words:
      en: tiebreaker, sudden death, final scoring, draw, game end, winner
      de: Notruf, Gleichstand, Batterien, Stechen, Spielende, Sieger
  - rule: skeleton-crew
    digest: d7887069885a
    heading: 8. Skeleton crew
    title:
      en: Small groups, children and latecomers
      de: Kleine Runden, Kinder, Nachzügler
    questions:
      en:
        - How do we play with two or three people?
        - Are there Intercepts or Break-Ins in the co-op game?
        - Who calls Faults without a Monitor?
        - How many Batteries do we get in the co-op game?
        - How many turns per round do we get with two or three players?
        - What score do we need to win together?
        - Which Conditions are removed for two or three players?
        - Do kids have to avoid the jammed letters?
        - Can someone join in the middle of the game?
      de:
        - Wie spielen wir zu zweit oder zu dritt?
        - Wie viele Punkte brauchen wir im Koop-Spiel?
        - Welche Karten kommen zu zweit aus dem Spiel?
        - Müssen Kinder die gestörten Buchstaben beachten?
        - Darf jemand später einsteigen?
    words:
      en: cooperative, co-op, 2 players, 3 players, kids, join late, variant
      de: Notbesatzung, Kinder, Nachzügler, kooperativ, zu zweit, zu dritt, Variante
  - rule: the-conditions
    digest: c6fdc3ec5719
    heading: 9. The Conditions
    title:
      en: Scope of Conditions cards
      de: Geltung der Bedingungskarten
    questions:
      en:
        - How long does a Conditions card last?
        - Does a Conditions card affect both teams?
        - What if a Conditions card conflicts with the rules?
      de:
        - Wie lange gilt eine Bedingungskarte?
        - Gilt die Bedingungskarte für beide Teams?
    words:
      en: event card, weather, duration, override, modifier
      de: Bedingungskarte, Wache, Vorrang, Ereigniskarte, Dauer
  - rule: thunderstorm
    digest: 0250399bbc51
    heading: Thunderstorm
    title:
      en: An extra jammed letter
      de: Ein zusätzlicher gestörter Buchstabe
    questions:
      en:
        - What does Thunderstorm do?
        - How many extra letters are banned in a Thunderstorm?
        - How long does the Thunderstorm letter stay?
      de:
        - Was passiert beim Gewitter?
        - Wie viele Buchstaben kommen beim Gewitter dazu?
    words:
      en: extra letter, banned letter, lightning
      de: Gewitter, Störplättchen, zusätzlicher Buchstabe
  - rule: clear-night
    digest: 402083888edd
    heading: Clear Night
    title:
      en: No jammed letters
      de: Keine gestörten Buchstaben
    questions:
      en:
        - What does Clear Night do?
        - Are any letters banned on a Clear Night?
        - Do the other clue rules still apply on a Clear Night?
      de:
        - Sind in der Klaren Nacht alle Buchstaben erlaubt?
        - Gelten in der Klaren Nacht die übrigen Hinweisregeln?
    words:
      en: no banned letters, all letters allowed, no interference
      de: Klare Nacht, Störplättchen, keine Störung, alle Buchstaben
  - rule: weak-carrier
    digest: 407287603b81
    heading: Weak Carrier
    title:
      en: One-word clues
      de: Hinweise aus einem Wort
    questions:
      en:
        - What does Weak Carrier do?
        - How many words can I say with Weak Carrier?
        - Can I give a two-word clue under Weak Carrier?
      de:
        - Was bedeutet Schwacher Träger?
        - Wie viele Wörter darf ich bei Schwacher Träger sagen?
    words:
      en: one word, short clue, word limit
      de: Schwacher Träger, Funkspruch, ein Wort, schwaches Signal
  - rule: long-wave
    digest: bed2e00fc5de
    heading: Long Wave
    title:
      en: Four- or five-word clues
      de: Vier oder fünf Wörter
    questions:
      en:
        - What does Long Wave do?
        - What is the longest clue allowed with Long Wave?
        - Can I still give a three-word clue during Long Wave?
      de:
        - Wie viele Wörter sind bei Langwelle erlaubt?
        - Darf ich bei Langwelle kurze Hinweise geben?
    words:
      en: longer clues, minimum length, word limit
      de: Langwelle, Funkspruch, lange Hinweise, Mindestlänge
  - rule: cold-snap
    digest: 78ac96294611
    heading: Cold Snap
    title:
      en: Double Battery cost
      de: Doppelte Batteriekosten
    questions:
      en:
        - What does Cold Snap do?
        - What does an extra clue cost in a Cold Snap?
        - Is the first clue still free during Cold Snap?
      de:
        - Was kostet ein Hinweis beim Kälteeinbruch?
        - Ist der erste Hinweis beim Kälteeinbruch gratis?
    words:
      en: double cost, expensive clues, frost
      de: Kälteeinbruch, Batterie, doppelte Kosten, Frost
  - rule: hand-crank
    digest: 10d5c05c3733
    heading: Hand Crank
    title:
      en: Free clues while cranking
      de: Gratis-Hinweise beim Kurbeln
    questions:
      en:
        - What does Hand Crank do?
        - Do I pay Batteries with Hand Crank?
        - What if I stop turning the Hand Crank?
        - Is turning the Hand Crank a forbidden gesture?
      de:
        - Kosten Hinweise mit der Handkurbel Batterien?
        - Zählt das Drehen der Handkurbel als Geste?
    words:
      en: unlimited clues, no batteries, winding, mime
      de: Handkurbel, kostenlos, kurbeln, Geste
  - rule: aurora
    digest: f8d0f931e732
    heading: Aurora
    title:
      en: More points for Urgent Signals
      de: Mehr Punkte für dringende Signale
    questions:
      en:
        - What does Aurora do?
        - How much is the Urgent word worth during Aurora?
        - Does Aurora also count when we steal the Urgent word?
        - Does Aurora change Routine or Priority values?
      de:
        - Wie viel zählt das dringende Wort bei Polarlicht?
        - Gilt das Polarlicht auch beim Abfangen?
    words:
      en: bonus, hardest word, five points, northern lights
      de: Polarlicht, dringendes Signal, fünf Punkte, Nordlicht
  - rule: pirate-station
    digest: 76b077aa6cb1
    heading: Pirate Station
    title:
      en: Two Intercepts
      de: Zweimal abfangen
    questions:
      en:
        - What does Pirate Station do?
        - How many steals do we get with Pirate Station?
        - Can we guess the same word twice with Pirate Station?
        - Do we keep an Intercept after a Break-In under Pirate Station?
      de:
        - Wie oft dürfen wir beim Piratensender abfangen?
        - Dürfen wir beim Piratensender zweimal dasselbe Wort versuchen?
    words:
      en: extra steal, second guess, double intercept
      de: Piratensender, abfangen, Lauscher, zweimal klauen
  - rule: open-channel
    digest: 5d7a65aab604
    heading: Open Channel
    title:
      en: Break-Ins without a token
      de: Dazwischenfunken ohne Marker
    questions:
      en:
        - What does Open Channel do?
        - Do we spend our token to Break In during Open Channel?
        - Can we Break In on Open Channel if our token is gone?
        - How many Break-Ins does Open Channel allow?
      de:
        - Brauchen wir beim Offenen Kanal einen Marker?
        - Wie oft dürfen wir beim Offenen Kanal dazwischenfunken?
    words:
      en: free interrupt, buzz in, free steal
      de: Offener Kanal, dazwischenfunken, Marker, kostenlos unterbrechen
  - rule: radio-silence
    digest: 21890b4f8477
    heading: Radio Silence
    title:
      en: Guessing without conferring
      de: Raten ohne Beratung
    questions:
      en:
        - What does Radio Silence do?
        - Can we discuss our guess during Radio Silence?
        - In what order do we guess during Radio Silence?
      de:
        - Dürfen wir uns bei Funkstille beraten?
        - Wer rät bei Funkstille zuerst?
    words:
      en: no talking, no discussion, take turns, guess alone
      de: Funkstille, beraten, Uhrzeigersinn, reihum raten
  - rule: echo
    digest: 6334ccf46a89
    heading: Echo
    title:
      en: Two guesses per clue
      de: Zwei Rateversuche pro Hinweis
    questions:
      en:
        - What does Echo do?
        - How many guesses do we get per clue with Echo?
        - Can we try again after a wrong answer during Echo?
      de:
        - Was macht das Echo?
        - Wie oft dürfen wir beim Echo raten?
    words:
      en: second guess, extra attempt, guess twice
      de: Echo, Rückmeldung, zweiter Versuch, zweimal raten
  - rule: strict-protocol
    digest: ffdffb0293e3
    heading: Strict Protocol
    title:
      en: Signals in fixed order
      de: Signale in fester Reihenfolge
    questions:
      en:
        - What does Strict Protocol do?
        - Which word do I start with under Strict Protocol?
        - Can I go back to a skipped word under Strict Protocol?
        - Can the other team steal a word I left under Strict Protocol?
      de:
        - Welche Reihenfolge gilt beim Strengen Protokoll?
        - Darf ich beim Strengen Protokoll zu einem Wort zurück?
    words:
      en: fixed order, skip, no going back, sequence
      de: Strenges Protokoll, von oben nach unten, Reihenfolge, überspringen
  - rule: relief-shift
    digest: 7064c4de7906
    heading: Relief Shift
    title:
      en: Two Operators together
      de: Zwei Funker gemeinsam
    questions:
      en:
        - How does Relief Shift work?
        - Can the two Operators plan their clue in Relief Shift?
        - Does helping in Relief Shift count as my turn as Operator?
        - What does a team of two do with Relief Shift?
      de:
        - Wie funktioniert die Ablösung?
        - Was macht ein Zweierteam bei der Ablösung?
    words:
      en: two clue givers, take turns, partner, joint clue
      de: Ablösung, Kopfhörer, abwechselnd, zwei Erklärer
  - rule: supply-drop
    digest: 42aa9931fd11
    heading: Supply Drop
    title:
      en: Extra Batteries
      de: Zusätzliche Batterien
    questions:
      en:
        - What does Supply Drop do?
        - How many Batteries does each team get from Supply Drop?
        - Who takes first if there aren't enough Batteries for Supply Drop?
      de:
        - Wie viele Batterien bringt der Nachschub?
        - Was passiert, wenn beim Nachschub zu wenige Batterien da sind?
    words:
      en: recharge, refill, shortage, losing team
      de: Nachschub, Versorgungsabwurf, Batterien, aufladen
