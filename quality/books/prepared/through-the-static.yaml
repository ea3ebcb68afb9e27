# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: 727b99d7596e
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en: |
        How many people can play? [1]
        Can we play with only two or three? [1]
        What is the maximum number of players? [1]
      de: |
        Wie viele Leute können mitspielen? [1]
        Geht das Spiel auch zu zweit oder zu dritt? [1]
    words:
      en: player count, group size, minimum, maximum
      de: Partyspiel, Spieler, Spielerzahl, Gruppengröße
  - rule: contents
    heading: 1. Contents
    digest: b83bd41a3686
    title:
      en: Components and Signal values
      de: Spielmaterial und Signalwerte
    questions:
      en: |
        What comes in the box? [1]
        How long does the sand timer run? [1]
        What are the three words on a Telegram card? [2]
        How many points are Routine, Priority and Urgent words worth? [3]
        Are there vowels on the Static tiles? [4]
      de: |
        Was ist in der Schachtel? [1]
        Wie lange läuft die Sanduhr? [1]
        Wie viele Punkte sind die drei Wörter einer Karte wert? [3]
        Gibt es Vokale auf den Plättchen? [4]
    words:
      en: components, hourglass, word cards, letter tiles, point values, difficulty
      de: Telegramm, Signal, Sanduhr, Konsonant, Spielmaterial, Punktwerte, Geheimwort
  - rule: opening-the-stations
    heading: 2. Opening the stations
    digest: e8b5426c4df9
    title:
      en: Teams, setup and first turn
      de: Teams, Aufbau und erster Zug
    questions:
      en: |
        How do we set up the game? [1]
        Can we play with uneven teams? [2]
        Which team goes first? [6]
        How many batteries does each team start with? [3]
        How many Conditions cards do we use? [5]
        How many teams are there? [1]
        What are Lighthouse and Icebreaker? [1]
        Must the Stations be the same size? [2]
        What does each Station take at the start? [3]
        How many Break-In tokens does a team get? [3]
        How are Telegrams and Static tiles prepared? [4]
        May we look at the unused Conditions cards? [5]
        Who transmits first in the game? [6]
        There are seven of us, so one team would have four and the other three. Is that a problem? [2]
        We have fourteen weather cards in the box. Do we shuffle all of them into a pile? [5]
        We have split into teams and both want to begin. How is that decided? [6]
      de: |
        Wie wird das Spiel aufgebaut? [1]
        Dürfen die Teams ungleich groß sein? [2]
        Wie viele Batterien bekommt jedes Team? [3]
        Wie viele Wetterkarten werden benutzt? [5]
        Welches Team fängt an? [6]
    words:
      en: setup, odd number, uneven teams, starting team, preparation, weather cards
      de: Stationen, Leuchtturm, Eisbrecher, Batterien, Aufbau, Mannschaften, anfangen, ungerade Spielerzahl
  - rule: overview
    heading: 3. The course of a Watch
    digest: 569fb60db69c
    title:
      en: Rounds, order and jammed letters
      de: Runden, Reihenfolge und gestörte Buchstaben
    questions:
      en: |
        How many rounds do we play? [1]
        Which team goes first in later rounds? [3]
        Who starts the round if the scores are tied? [3]
        How many banned letters do we draw? [4]
        Do both teams have the same forbidden letters? [5]
        Do we use a weather card in the first round? [6]
        What is a Watch? [1]
        How many Transmissions does each Station get per Watch? [2]
        Does the team that is behind transmit first? [3]
        When are three Static tiles drawn? [4]
        How long do letters stay jammed? [5]
        Do Static tiles go back into the bag? [5]
        Can the same letter come up again in a later round? [5]
        When is a Conditions card revealed? [6]
        Our team has finished its turn and now the others are up. Do they draw new letters or keep ours? [5]
        Both teams have seven points going into round four. Which of us goes first? [3]
        We are starting round five and someone says that it gets harder now. How many letters come out of the bag? [4]
      de: |
        Wie viele Runden werden gespielt? [1]
        Welches Team beginnt die nächste Runde? [3]
        Wie viele Buchstaben werden pro Runde gezogen? [4]
        Gelten die gesperrten Buchstaben für beide Teams? [5]
        Gibt es in der ersten Runde eine Wetterkarte? [6]
    words:
      en: banned letters, forbidden letters, turn order, game length, tied, event card, losing team
      de: Wache, Durchgabe, gestörte Buchstaben, Wetterkarte, Runde, verbotene Buchstaben, Zugreihenfolge, Gleichstand
  - rule: the-course-of-a-watch-2
    heading: 3. The course of a Watch (2)
    digest: ac8f5e29a873
    title:
      en: Roles in a Transmission
      de: Rollen bei einer Durchgabe
    questions:
      en: |
        Who gives the clues? [1]
        Can the same person give clues twice in a row? [3]
        Does everyone have to take a turn as clue giver? [3]
        Who runs the timer? [4]
        Can the other team see the card? [4]
        Who does the guessing? [2]
        What is the Headset for? [1]
        Who chooses the Operator? [1]
        Who are the Receivers? [2]
        When may someone be Operator again? [3]
        Who are the Eavesdroppers? [4]
        What does the Monitor do? [4]
        Who appoints the Monitor? [4]
        Anna is by far our best clue giver and we want her to do it every round. Is that allowed? [3]
        Somebody from the other team wants to look at my card while I give clues. Do I have to let him? [4]
        It is the other team's turn and we are just sitting here. Does one of us have a job to do? [4]
      de: |
        Wer gibt die Hinweise? [1]
        Darf dieselbe Person zweimal hintereinander erklären? [3]
        Wer bedient die Sanduhr? [4]
        Darf das andere Team die Karte sehen? [4]
    words:
      en: clue giver, guessers, rotate, timekeeper, referee, describer, roles
      de: Funker, Empfänger, Lauscher, Kopfhörer, Aufpasser, Erklärer, abwechseln, Zeitnehmer
  - rule: the-course-of-a-watch-3
    heading: 3. The course of a Watch (3)
    digest: e4d6b6ea30c8
    title:
      en: Drawing and exchanging the Telegram
      de: Telegramm ziehen und austauschen
    questions:
      en: |
        How long can I look at the card before we start? [1]
        What if I don't know a word on my card? [2]
        Can I swap my card after the timer has started? [2]
        Can I get a free new card just because the words are hard? [2]
        When does the time start? [3]
        Who draws the Telegram? [1]
        How long may the Operator study the Telegram? [1]
        Does exchanging a card with an unknown word cost anything? [2]
        Is one unfamiliar word enough for an exchange? [2]
        What does "Come in, please" mean? [3]
        What do I say to start the clock? [3]
        I drew a card and have never heard of the bottom word. May I take a different one? [2]
        The sand was already running when I realised I did not know one of the words. Can I still swap for free? [2]
        Our clue giver has been staring at the card for a minute planning clues. How long is he allowed? [1]
      de: |
        Wie lange darf ich die Karte vorher ansehen? [1]
        Was mache ich, wenn ich ein Wort nicht kenne? [2]
        Darf ich die Karte nach dem Start der Sanduhr noch kostenlos tauschen? [2]
        Wann beginnt die Zeit zu laufen? [3]
    words:
      en: swap, redraw, unknown word, thinking time, new card, prep time, clue giver
      de: Telegramm, Funker, Karte austauschen, Sanduhr, unbekanntes Wort, Bedenkzeit, Startsignal
  - rule: on-the-air
    heading: 4. On the air
    digest: 443d830be855
    title:
      en: Giving clues and guessing
      de: Hinweise geben und raten
    questions:
      en: |
        How many words can my clue have? [1]
        Do I have to do the words on the card in order? [1]
        How many guesses do we get per clue? [3]
        Can we discuss before guessing? [3]
        Does it count if someone says the right word without "We read"? [4]
        What if two people shout different guesses? [5]
        Does "Over" count as one of my clue words? [2]
        What is a Burst? [1]
        Must the Operator announce the Signal's rank? [1]
        How do I end a clue? [1]
        Do jammed letters apply to the rank or to "Over"? [2]
        Does the rank count toward the clue length? [2]
        What is a Readback? [3]
        How must an official guess begin? [3]
        What counts as chatter? [4]
        Which Readback stands if there are several? [5]
        My teammate mentioned the right word while we were discussing, but we then officially guessed another. Do we get the point? [4]
        R is a banned letter this round. Can I still say Urgent and Over when I give my clue? [2]
        Two of us answered almost at once, the first wrong and the second right. Which one counts? [5]
        I would like to start with the three-point word at the bottom of the card. Is that allowed? [1]
      de: |
        Wie viele Wörter darf ein Hinweis haben? [1]
        Darf ich mir aussuchen, welches Wort ich zuerst erkläre? [1]
        Wie oft dürfen wir pro Hinweis raten? [3]
        Zählt das richtige Wort, wenn es nur beim Beraten fällt? [4]
        Was gilt bei zwei verschiedenen Antworten? [5]
    words:
      en: hint, word limit, final answer, discuss, blurt out, shout, clue giver
      de: Funkspruch, Hinweis, Rückmeldung, Rang, raten, beraten, offizielle Antwort, reinrufen
  - rule: on-the-air-2
    heading: 4. On the air (2)
    digest: 3ea1eb2a2d1c
    title:
      en: Right and wrong guesses
      de: Richtige und falsche Antworten
    questions:
      en: |
        Do we lose points for a wrong guess? [2]
        Does the plural count as correct? [3]
        Does a synonym count? [3]
        Does a word that sounds the same count? [4]
        Does the guess have to be the exact word? [3]
        What do I say when my team guesses right? [1]
        What does "Roger" mean? [1]
        When is a Signal Logged? [1]
        How does the Operator answer a wrong Readback? [2]
        Is there a penalty for an incorrect Readback? [2]
        Are other tenses of the Signal accepted? [3]
        Are homophones good? [4]
        Does spelling matter for a guess? [4]
        The word was knight and my team obviously meant night. Do we still get the point? [4]
        The card said run and my team guessed ran. The other side says that is wrong. Is it? [3]
        We guessed couch and the secret word was sofa. Is that close enough to score? [3]
      de: |
        Kostet eine falsche Antwort Punkte? [2]
        Zählt die Mehrzahl als richtig? [3]
        Gelten Synonyme? [3]
        Zählt ein gleich klingendes Wort? [4]
        Was sage ich bei einer richtigen Antwort? [1]
    words:
      en: homophone, close enough, exact word, penalty, past tense, sounds alike, singular
      de: richtige Antwort, Plural, Zeitform, Synonym, gleich klingend, falsch geraten, Minuspunkte
  - rule: on-the-air-3
    heading: 4. On the air (3)
    digest: 1216f795f6c3
    title:
      en: Extra Bursts, Readbacks and repeats
      de: Weitere Hinweise, Rateversuche, Wiederholungen
    questions:
      en: |
        Can I give a second clue for the same word? [2]
        Does the first clue cost anything? [1]
        How many guesses do we get per clue? [3]
        Do we have to guess after every clue? [3]
        Can I skip a word and come back to it? [4]
        Does repeating a clue cost a Battery? [4]
        Do we get another guess if the clue is repeated? [4]
        Is the first Burst free for each Signal? [1]
        What does a further Burst cost? [2]
        What are Batteries for? [2]
        Where do spent Batteries go? [2]
        How many Readbacks per Burst? [3]
        What does "Nothing heard" mean? [3]
        May the Operator switch Signals? [4]
        Must a repeated Burst be word for word? [4]
        My team guessed wrong and immediately shouted another answer without a new clue from me, does that count? [3]
        My teammates didn't catch what I said, can I say the same clue again without paying for it? [4]
        I am stuck on one word and want to try the next, do I have to pay for its first clue? [1]
        We have no idea what the clue means and don't want to guess, can we just pass? [3]
      de: |
        Was kostet ein zweiter Hinweis zum selben Wort? [2]
        Wie oft dürfen wir pro Hinweis raten? [3]
        Darf ich ein Wort überspringen und später zurückkommen? [4]
        Darf ich einen Hinweis kostenlos wiederholen? [4]
    words:
      en: extra clue, hint, guess, pass, skip, say again, clue giver
      de: Funkspruch, Batterie, Signal, Hinweis, raten, wiederholen, überspringen, passen
  - rule: on-the-air-4
    heading: 4. On the air (4)
    digest: 7b7f65f50ff9
    title:
      en: End of a Transmission
      de: Ende einer Übertragung
    questions:
      en: |
        When is our turn over? [1]
        Can I stop before the timer runs out? [1]
        Does a guess count if time runs out while we are saying it? [2]
        Can we still guess after the time is up? [2]
        Can I show the card when my turn ends? [3]
        When does the Transmission end? [1]
        What happens when no Signals remain open? [1]
        May the Operator sign off early? [1]
        May a begun Readback be finished? [2]
        How long is the Telegram kept hidden? [3]
        When do we reveal the missed words? [3]
        We had just started saying our answer when the sand ran out, and it was right, do we score it? [2]
        Time is up and my team wants to know the word they missed, can I tell them right away? [3]
        I can't think of any more clues and don't want to help the other team, may I just end my turn? [1]
      de: |
        Wann endet unser Zug? [1]
        Darf ich vor Ablauf der Sanduhr aufhören? [1]
        Zählt eine Antwort, wenn die Zeit dabei abläuft? [2]
        Wann darf ich die Karte zeigen? [3]
    words:
      en: time's up, timer, hourglass, end of turn, last-second guess, stop early, reveal card
      de: Übertragung, Sanduhr, Telegramm, abmelden, Zeit abgelaufen, Zugende, letzte Sekunde
  - rule: good-operating-practice
    heading: 5. Good operating practice
    digest: 681e4d98f712
    title:
      en: Jammed letters and forbidden clues
      de: Gestörte Buchstaben und verbotene Hinweise
    questions:
      en: |
        Can a banned letter be in the middle of a word? [3]
        Do banned letters go by spelling or sound? [2]
        Do the guessers have to avoid the banned letters? [3]
        What if the secret word starts with a banned letter? [4]
        Can I say part of the secret word? [5]
        Can I use a word we already guessed as a clue? [6]
        Can I give a rhyme as a clue? [7]
        Can I give clues in another language? [8]
        What does a jammed letter forbid? [1]
        May a word in a Burst begin with a jammed letter? [1]
        Is knife allowed when N is jammed? [2]
        Can a Burst contain another Signal from the Telegram? [5]
        Are derivatives of a Signal allowed? [5]
        May a Logged Signal be used in clues? [6]
        Can I hint at the first letter or word length? [7]
        Must clues be about meaning? [7]
        Which foreign words are permitted? [8]
        Can I just translate the Signal? [8]
        F is blocked this round and I said phone, the other team says it sounds like F, is that a foul? [2]
        My word was snowman and I said snow in my clue, is that against the rules? [5]
        The word was dog and I just said the French word for it, is that a legal clue? [8]
        One of the words on my card begins with a blocked letter, do I draw a new card? [4]
      de: |
        Darf ein gesperrter Buchstabe mitten im Wort stehen? [3]
        Zählt bei gesperrten Buchstaben Schreibweise oder Aussprache? [2]
        Darf ich einen Teil des gesuchten Wortes sagen? [5]
        Sind Reime erlaubt? [7]
        Darf ich Fremdwörter oder Übersetzungen benutzen? [8]
    words:
      en: banned letter, blocked letter, taboo, illegal clue, compound word, sounds like, other language, secret
        word
      de: gestörter Buchstabe, Anfangsbuchstabe, Wortteil, Reim, Fremdwort, Übersetzung, verbotener Hinweis, Tabu
  - rule: good-operating-practice-2
    heading: 5. Good operating practice (2)
    digest: f015963c13c8
    title:
      en: Counting words, gestures and codes
      de: Wortzählung, Gesten und Codes
    questions:
      en: |
        Can I use names or brands as clues? [1]
        Does a hyphenated word count as one word? [2]
        Can I use numbers in a clue? [3]
        Do "a" and "the" count as words? [5]
        Can I use gestures or noises? [7]
        Are inside jokes allowed? [8]
        Can I tell my team they are close? [9]
        Can we write things down? [10]
        How many words is a first and last name? [1]
        Must a hyphenated expression be in the dictionary? [2]
        How many words is a large number? [3]
        Do jammed letters apply to numbers? [3]
        Does an abbreviation count as a single word? [4]
        Does saying "um" count? [5]
        May the Operator point or hum? [7]
        Are funny accents allowed? [7]
        Can we agree on codes in advance? [8]
        May the Operator react to the Receivers' discussion? [9]
        Who may take notes? [10]
        I said New York in my clue and the other team counted it as two words, are they right? [1]
        T is blocked and I used the number 20 in my clue, is that a foul? [3]
        My team was discussing the right answer and I nodded and smiled at them, is that cheating? [9]
        I gave a clue about our last holiday that only my wife could understand, is that fair? [8]
        I hesitated and said er in the middle of my clue, does that put me over the word limit? [5]
      de: |
        Darf ich Namen oder Marken verwenden? [1]
        Zählt ein Wort mit Bindestrich als eines? [2]
        Zählen Artikel als Wörter? [5]
        Sind Gesten oder Geräusche erlaubt? [7]
        Sind Insiderwitze erlaubt? [8]
        Dürfen wir Notizen machen? [10]
    words:
      en: word count, proper nouns, acronym, articles, miming, inside joke, nodding, filler words
      de: Eigennamen, Bindestrich, Zahlen, Abkürzung, Gesten, Geheimcode, Wortzahl, Pantomime
  - rule: good-operating-practice-3
    heading: 5. Good operating practice (3)
    digest: 38431887842d
    title:
      en: Faults, disputes and heckling
      de: Verstöße, Streitfälle und Zwischenrufe
    questions:
      en: |
        What happens if I give an illegal clue? [3]
        What if my clue has too many words? [1]
        Who can call a foul? [2]
        Can a foul be called later? [2]
        Does the word count if we guessed it from an illegal clue? [3]
        Is my turn over after a foul? [4]
        What if we can't agree whether a clue was allowed? [5]
        Can the other team talk during our turn? [6]
        What is a Fault? [1]
        How does the Monitor call a Fault? [2]
        When is an offense forgiven? [2]
        What does Lost mean for a Signal? [3]
        Can the opponents score a Lost Signal? [3]
        Do I get my Battery back after a Fault? [4]
        Is the timer stopped for a dispute? [5]
        Who wins a tied vote? [5]
        May the Eavesdroppers whisper? [6]
        What is the penalty for heckling or false guesses? [6]
        I used a banned letter but nobody noticed until two clues later, do we still lose that word? [2]
        My team had already said the right answer when the referee knocked on the table, do we get the points? [3]
        We voted on whether my clue was legal and it came out three against three, what happens now? [5]
        The other team keeps yelling wrong answers to confuse us, is there a punishment for that? [6]
      de: |
        Was passiert bei einem verbotenen Hinweis? [3]
        Wer darf einen Verstoß melden und bis wann? [2]
        Ist mein Zug nach einem Verstoß vorbei? [4]
        Wie entscheiden wir Streitfälle? [5]
        Darf das andere Team dazwischenrufen? [6]
    words:
      en: foul, penalty, illegal clue, referee, challenge, argument, too many words, distract
      de: Fehler, Verstoß, klopfen, Signal verloren, Abstimmung, Zwischenruf, Strafe, Schiedsrichter
  - rule: listening-in
    heading: 6. Listening in
    digest: b5a2c08cfb8f
    title:
      en: Intercept after the Transmission
      de: Abfangen nach der Übertragung
    questions:
      en: |
        Can the other team steal a word we missed? [1]
        How many guesses does the other team get? [1]
        Can we steal a word that never got a clue? [1]
        How many points is a stolen word worth? [2]
        Do we lose anything for a wrong steal? [3]
        Can the player who saw the card help guess? [4]
        What is an Intercept? [1]
        When do the Eavesdroppers Intercept? [1]
        Which Signals can be Intercepted? [1]
        Do we have to make an Intercept? [1]
        Does an Intercept score full value? [2]
        Is there a penalty for a failed Intercept? [3]
        May the Monitor join the discussion? [4]
        Who guesses the Intercept in a Station of two? [5]
        The other team left two words unsolved and we think we know both, can we guess at each of them? [1]
        I was checking the other team's card for fouls, may I give my teammates a hint for the steal? [4]
        We are only two on our team and my partner has seen the card, do I have to guess by myself? [5]
        We tried to steal their word and got it wrong, does that cost us any points? [3]
      de: |
        Darf das andere Team ein nicht erratenes Wort klauen? [1]
        Wie viele Punkte bringt das Abfangen? [2]
        Gibt es eine Strafe für falsches Abfangen? [3]
        Darf der Aufpasser mitraten? [4]
    words:
      en: steal, opposing team, missed word, unsolved, rebound, referee, wrong guess
      de: Abfangen, Lauscher, Aufpasser, offenes Signal, klauen, Gegnerteam, mitraten
  - rule: listening-in-2
    heading: 6. Listening in (2)
    digest: 8c5c4331afce
    title:
      en: The Break-In token
      de: Der Break-In-Marker
    questions:
      en: |
        Can we interrupt and guess during the other team's turn? [2]
        How often can we use the Break-In token? [2]
        Can we Break In once they have started answering? [2]
        How many points is a correct Break-In? [4]
        What happens if our Break-In guess is wrong? [5]
        Do we get the Break-In token back if we are right? [6]
        Can we still steal at the end after a Break-In? [6]
        What does the Break-In token do? [2]
        When exactly may the Eavesdroppers Break In? [2]
        Is the timer paused for a Break-In? [3]
        Can we take time to discuss a Break-In guess? [3]
        Does a Break-In score double? [4]
        Is the Signal closed after a correct Break-In? [4]
        Who scores the Signal after a failed Break-In? [5]
        Does a Break-In cost us our Intercept? [6]
        We knew the other team's word right after their first clue, can we jump in before they answer? [2]
        We threw in our token and guessed wrong, does the other team still have to guess the word to score? [5]
        We used our interrupt token successfully in the first round, can we use it again in a later one? [6]
        They had already begun saying their answer when we tossed in the token, were we too late? [2]
      de: |
        Dürfen wir im Zug des anderen Teams dazwischenraten? [2]
        Wie oft dürfen wir den Break-In-Marker nutzen? [2]
        Wie viele Punkte bringt ein richtiger Break-In? [4]
        Was passiert bei einem falschen Break-In? [5]
        Dürfen wir nach einem Break-In noch abfangen? [6]
    words:
      en: interrupt, buzz in, jump in, early steal, one-time chip, opposing team
      de: Break-In, Marker, Lauscher, doppelte Punkte, unterbrechen, dazwischenfunken, einmal pro Spiel
  - rule: the-logbook
    heading: 7. The Logbook
    digest: 3118f79b6aa7
    title:
      en: Clean Copy and recharging Batteries
      de: Clean Copy und Batterien aufladen
    questions:
      en: |
        Is there a bonus for guessing all three words? [2]
        Do we lose points for words we did not get? [3]
        When do we get Batteries back? [4]
        What is the most Batteries we can have? [4]
        Can we still give clues with no Batteries left? [5]
        When do we write down the score? [1]
        What happens to the Telegram after a Transmission? [1]
        What is a Clean Copy? [2]
        How many points is a Clean Copy worth? [2]
        Is there a deduction for unguessed Signals? [3]
        How many Batteries are recharged after the third Watch? [4]
        Do Batteries recharge every Watch? [4]
        Does a Station with no Batteries skip its Transmission? [5]
        We guessed two words and the other team stole the third, do we still get the bonus for a full card? [2]
        We still have five Batteries at half time and are due three more, do we go up to eight? [4]
        Our team burned all its Batteries in the first two rounds, do we have to sit out the next one? [5]
      de: |
        Gibt es einen Bonus für alle drei Begriffe? [2]
        Gibt es Minuspunkte für nicht erratene Begriffe? [3]
        Wann bekommen wir Batterien zurück? [4]
        Was passiert, wenn wir keine Batterien mehr haben? [5]
    words:
      en: scoring, perfect round, bonus, penalty, refill, half time, out of power
      de: Logbuch, Punkte, Batterien, aufladen, Bonus, Wertung, Minuspunkte
  - rule: the-logbook-2
    heading: 7. The Logbook (2)
    digest: 98334398c4f0
    title:
      en: Final score and tiebreak
      de: Schlusswertung und Stechen
    questions:
      en: |
        When does the game end? [1]
        Are leftover Batteries worth points? [1]
        Do we get anything for not using our Break-In? [2]
        Who wins? [3]
        What happens if both teams have the same score? [4]
        Who gives the clues in the tiebreaker? [5]
        Which team starts the tiebreaker? [6]
        How many Watches are played? [1]
        Does an odd Battery score? [1]
        What is a Distress Call? [4]
        Which word is used for the Distress Call? [5]
        Do both teams get the same word in a Distress Call? [5]
        How long may clues be in a Distress Call? [6]
        Is there a timer in the Distress Call? [6]
        Do Static, Conditions or Batteries apply in the Distress Call? [6]
        How is the Distress Call won? [7]
        We finished the last round with five Batteries still in front of us, is that two points or three? [1]
        Both teams ended on 31 points after adding everything up, is it a shared win or is there a playoff? [4]
        We are tied and want our best clue giver for the decider although it is not her turn, may we? [5]
      de: |
        Zählen übrige Batterien Punkte? [1]
        Wer gewinnt? [3]
        Was passiert bei Gleichstand? [4]
        Wer beginnt beim Notruf? [6]
        Gilt beim Notruf ein Zeitlimit? [6]
    words:
      en: tiebreaker, sudden death, game end, final scoring, draw, playoff, leftover
      de: Notruf, Gleichstand, Batterien, Spielende, Stechen, Schlusswertung, Sieger
  - rule: skeleton-crew
    heading: 8. Skeleton crew
    digest: d7887069885a
    title:
      en: Small groups, children and latecomers
      de: Kleine Gruppen, Kinder, Nachzügler
    questions:
      en: |
        Can we play with only two or three people? [1]
        Is there a cooperative mode? [1]
        How many points do we need to win the co-op game? [3]
        Who checks for illegal clues when there is no other team? [2]
        Is there an easier rule for kids? [5]
        Can someone join in the middle of a game? [6]
        What is a Skeleton crew? [1]
        Are Intercepts or Break-Ins used with two or three players? [2]
        Who calls Faults in a Skeleton crew? [2]
        How many Batteries does a Skeleton crew start with? [3]
        How many Transmissions per Watch does a Skeleton crew make? [3]
        Which Conditions are removed for a Skeleton crew? [4]
        Up to what age may children ignore Static? [5]
        Which Station does a latecomer join? [6]
        When may a latecomer join? [6]
        Only three of us turned up tonight, so we cannot make two teams, is there still a way to play? [1]
        My eight-year-old is giving the clues and cannot cope with the Static tiles, may she ignore them? [5]
        A friend arrived during round three and wants to play along, which team does he go to and when? [6]
        Playing as a couple we just flipped Pirate Station, but there are no opponents, should it be in the deck? [4]
      de: |
        Kann man zu zweit oder zu dritt spielen? [1]
        Wie viele Punkte brauchen wir im kooperativen Spiel? [3]
        Welche Karten werden zu zweit entfernt? [4]
        Gibt es eine Erleichterung für Kinder? [5]
        Kann jemand später einsteigen? [6]
    words:
      en: cooperative, co-op, 2 player, small group, kids, join late, target score
      de: Notbesetzung, zu zweit, zu dritt, kooperativ, Kinder, Nachzügler, einsteigen
  - rule: the-conditions
    heading: 9. The Conditions
    digest: c6fdc3ec5719
    title:
      en: Duration and priority of Conditions
      de: Dauer und Vorrang der Bedingungen
    questions:
      en: |
        How long does a Conditions card last? [1]
        Does the event card affect both teams? [1]
        Do Conditions from earlier rounds stay in effect? [1]
        What if a Conditions card contradicts the rulebook? [2]
        Can a Conditions card allow something that is normally forbidden? [2]
        Who does a Conditions card apply to? [1]
        When does a Conditions card expire? [1]
        Do Conditions stack over several Watches? [1]
        Which takes precedence, Conditions or the rules? [2]
        Does the event card override the normal clue rules? [2]
        The other team flipped the event card and has had its turn, does it still apply when we go? [1]
        We started a new round and the old Conditions card is still lying there, do we follow both? [1]
        The Conditions card says one thing about clues and the booklet says another, which do we go by? [2]
      de: |
        Wie lange gilt eine Bedingungskarte? [1]
        Gilt die Bedingungskarte für beide Teams? [1]
        Was gilt, wenn die Karte der Regel widerspricht? [2]
        Bleiben alte Bedingungskarten in Kraft? [1]
    words:
      en: event card, round modifier, override, duration, both teams, conflict
      de: Bedingungskarte, Wache, Vorrang, Ereigniskarte, Dauer, Widerspruch
  - rule: thunderstorm
    heading: Thunderstorm
    digest: 0250399bbc51
    title:
      en: An extra Static tile
      de: Ein zusätzliches Störplättchen
    questions:
      en: |
        What does Thunderstorm do? [2]
        How many extra tiles do we draw for Thunderstorm? [2]
        Does Thunderstorm come on top of the normal Static? [2]
        Does Thunderstorm make giving clues harder? [2]
        Which round is the Thunderstorm tile for? [2]
        Does Thunderstorm add Static? [2]
        Is one more tile drawn in a Thunderstorm? [2]
        Does Thunderstorm replace the usual Static tile? [2]
        How long does the Thunderstorm tile apply? [2]
        Does Thunderstorm double the Static? [2]
        We had already pulled this round's tile from the bag when Thunderstorm came up, do we pull another one? [2]
        Thunderstorm was flipped and Tom wants to draw one extra tile for each team, is it not just one? [2]
        The Thunderstorm round is over and the extra tile is still on the table, was it only for that round? [2]
      de: |
        Was macht die Karte Gewitter? [2]
        Wie viele Plättchen zieht man bei Gewitter zusätzlich? [2]
        Wie lange gilt das Gewitter-Plättchen? [2]
        Kommt Gewitter zum normalen Rauschen dazu? [2]
    words:
      en: extra tile, more interference, storm, lightning, harder
      de: Gewitter, Rauschen, zusätzliches Plättchen, Störung, Unwetter
  - rule: clear-night
    heading: Clear Night
    digest: 402083888edd
    title:
      en: Removing all Static
      de: Alles Rauschen entfernen
    questions:
      en: |
        What does Clear Night do? [2]
        Does Clear Night remove tiles from earlier rounds too? [2]
        Can I say anything I want during Clear Night? [3]
        Does the word limit still apply in Clear Night? [3]
        Is there any Static during Clear Night? [2]
        Where do the Static tiles go on Clear Night? [2]
        When are the tiles removed for Clear Night? [2]
        How many tiles does Clear Night remove? [2]
        Which clue restrictions remain in Clear Night? [3]
        Does Clear Night allow gestures? [3]
        We have three Static tiles out and just flipped Clear Night, do all of them go or only the newest? [2]
        Tom thinks Clear Night means there are no rules for clues at all this round, is he right? [3]
        After Clear Night came up we only set the tiles aside for later, should they go back in the bag? [2]
      de: |
        Was macht die Karte Klare Nacht? [2]
        Kommen bei Klare Nacht alle Plättchen zurück in den Beutel? [2]
        Darf ich bei Klare Nacht alles sagen? [3]
        Gelten bei Klare Nacht die übrigen Hinweisregeln? [3]
    words:
      en: reset, no interference, remove tiles, clear sky, wipe
      de: Klare Nacht, Rauschen, Beutel, Plättchen entfernen, keine Störung
  - rule: weak-carrier
    heading: Weak Carrier
    digest: 407287603b81
    title:
      en: One-word Bursts
      de: Hinweise aus einem Wort
    questions:
      en: |
        What does Weak Carrier do? [2]
        How many words can my clue have under Weak Carrier? [2]
        Can I give a two-word clue during Weak Carrier? [2]
        Does Weak Carrier mean only one clue in total? [2]
        Does Weak Carrier apply to paid clues too? [2]
        How long is a Burst under Weak Carrier? [2]
        What is the word limit for Weak Carrier? [2]
        Does Weak Carrier affect every Burst? [2]
        Are phrases allowed with Weak Carrier? [2]
        Does Weak Carrier shorten free Bursts? [2]
        Weak Carrier is out and I said big cat as my clue, the other team objects, are they right? [2]
        Under Weak Carrier my team did not get it from my first word, can I send another one-word clue? [2]
        I want to pay a Battery during Weak Carrier to give a normal longer hint, does that work? [2]
      de: |
        Was macht Weak Carrier? [2]
        Wie viele Wörter darf ein Hinweis bei Weak Carrier haben? [2]
        Sind bei Weak Carrier zwei Wörter erlaubt? [2]
        Gilt Weak Carrier für jeden Hinweis? [2]
    words:
      en: one-word clue, clue length, short hint, weak signal
      de: schwacher Träger, ein Wort, Hinweis, Wortlimit, schwaches Signal
  - rule: long-wave
    heading: Long Wave
    digest: bed2e00fc5de
    title:
      en: Longer Bursts
      de: Längere Hinweise
    questions:
      en: |
        What does Long Wave do? [2]
        How many words can I use during Long Wave? [2]
        Can I still give a short clue in Long Wave? [2]
        Do I have to use all five words in Long Wave? [2]
        Is a three-word clue legal in Long Wave? [2]
        What is the maximum Burst length in Long Wave? [2]
        What is the minimum Burst length in Long Wave? [2]
        Are four words enough for Long Wave? [2]
        Are six words allowed in Long Wave? [2]
        Are longer clues optional in Long Wave? [2]
        Long Wave is out and I have the perfect one-word hint, do I really have to pad it out? [2]
        I gave a clue of three words during Long Wave and the other team called a foul, are they right? [2]
        Tom said a whole sentence of seven words because of Long Wave, is there not still an upper limit? [2]
      de: |
        Was macht die Karte Langwelle? [2]
        Wie viele Wörter darf ich bei Langwelle sagen? [2]
        Sind bei Langwelle kurze Hinweise erlaubt? [2]
        Wie viele Wörter brauche ich bei Langwelle mindestens? [2]
    words:
      en: longer clues, minimum, maximum, clue length, sentence
      de: Langwelle, fünf Wörter, mindestens vier, Hinweislänge, Wortlimit
  - rule: cold-snap
    heading: Cold Snap
    digest: 78ac96294611
    title:
      en: Double Battery cost
      de: Doppelte Batteriekosten
    questions:
      en: |
        What does Cold Snap do? [2]
        How much does an extra clue cost in Cold Snap? [2]
        Are free clues still free during Cold Snap? [2]
        Can I buy a clue with only one Battery in Cold Snap? [2]
        Does Cold Snap double every paid clue or only the first? [2]
        How many Batteries is a Burst in Cold Snap? [2]
        Which Bursts does Cold Snap affect? [2]
        Does Cold Snap make clues more expensive? [2]
        What do two paid Bursts cost in Cold Snap? [2]
        Do we lose Batteries in Cold Snap without buying Bursts? [2]
        Cold Snap is out and we have a single Battery left, can I still give one additional hint? [2]
        The other team says even my first clue costs Batteries because of Cold Snap, is it not still free? [2]
        I gave two extra clues during Cold Snap and paid two Batteries, should it have been four? [2]
      de: |
        Was macht die Karte Kälteeinbruch? [2]
        Was kostet ein Hinweis bei Kälteeinbruch? [2]
        Bleiben Gratishinweise bei Kälteeinbruch kostenlos? [2]
        Reicht bei Kälteeinbruch eine Batterie? [2]
    words:
      en: double cost, expensive, extra clue, price, frost
      de: Kälteeinbruch, Batterie, doppelte Kosten, teurer, Zusatzhinweis
  - rule: hand-crank
    heading: Hand Crank
    digest: 10d5c05c3733
    title:
      en: Free Bursts while cranking
      de: Gratishinweise beim Kurbeln
    questions:
      en: |
        What does Hand Crank do? [2]
        Do clues cost Batteries during Hand Crank? [2]
        Do I really have to mime turning a handle for Hand Crank? [2]
        What happens if I stop cranking during Hand Crank? [2]
        Does the Hand Crank motion count as an illegal gesture? [3]
        Who has to turn the handle for Hand Crank? [2]
        How many free Bursts do I get with Hand Crank? [2]
        How long are Bursts free under Hand Crank? [2]
        Does Hand Crank work with no Batteries? [2]
        Is the Hand Crank motion a Fault? [3]
        I forgot to keep moving my arm during Hand Crank and gave another clue, was that one still free? [2]
        The other team called a foul because I was waving my hand around for Hand Crank, can they do that? [3]
        I want to concentrate on clues during Hand Crank, can a teammate do the cranking for me? [2]
      de: |
        Was macht die Handkurbel? [2]
        Kosten Hinweise bei der Handkurbel Batterien? [2]
        Was passiert, wenn ich bei der Handkurbel aufhöre zu kurbeln? [2]
        Gilt das Kurbeln der Handkurbel als Geste? [3]
    words:
      en: unlimited clues, mime, wind up, no battery cost, arm movement
      de: Handkurbel, kostenlos, kurbeln, Geste, Gratishinweise, Pantomime
  - rule: aurora
    heading: Aurora
    digest: f8d0f931e732
    title:
      en: Value of Urgent Signals
      de: Wert dringender Signale
    questions:
      en: |
        What does the Aurora card do? [2]
        How many points is an urgent word worth during Aurora? [2]
        Does the other team also get five points under Aurora? [2]
        Does Aurora change the value of normal words? [2]
        Are Aurora's five points on top of the usual value? [2]
        What do Urgent Signals score under Aurora? [2]
        Which Signals does Aurora affect? [2]
        Does Aurora apply to both Stations? [2]
        Is an intercepted Urgent Signal worth 5 under Aurora? [2]
        Who benefits from Aurora? [2]
        Aurora is out and we stole the other team's urgent word, do we get the full five points? [2]
        We guessed two ordinary words while Aurora was showing, are those worth more than usual too? [2]
        We got our urgent word during Aurora, do we score five in total or five extra? [2]
      de: |
        Was bewirkt die Karte Polarlicht? [2]
        Wie viele Punkte bringt ein dringendes Signal bei Polarlicht? [2]
        Gilt Polarlicht für beide Teams? [2]
        Ändert Polarlicht den Wert normaler Signale? [2]
    words:
      en: northern lights, five points, bonus, urgent word, either team
      de: Polarlicht, Aurora, dringendes Signal, Punkte, Nordlicht, Bonus
  - rule: pirate-station
    heading: Pirate Station
    digest: 76b077aa6cb1
    title:
      en: Two Intercepts
      de: Zwei Abfangversuche
    questions:
      en: |
        What does Pirate Station do? [2]
        How many guesses does the other team get with Pirate Station? [2]
        Can we guess the same word twice with Pirate Station? [2]
        Do we keep one guess after interrupting under Pirate Station? [3]
        Which team benefits from Pirate Station? [2]
        How many Intercepts does Pirate Station give? [2]
        Must Pirate Station Intercepts target different Signals? [2]
        Can we retry a missed Intercept under Pirate Station? [2]
        What does a Break-In cost under Pirate Station? [3]
        When are both Pirate Station Intercepts lost? [3]
        Pirate Station is out and our first steal was wrong, can we use the second on the same word? [2]
        We butted in during their turn with Pirate Station showing, do we still have one guess left afterwards? [3]
        We are listening in under Pirate Station and think we know two of their words, can we try both? [2]
      de: |
        Was bewirkt der Piratensender? [2]
        Wie viele Abfangversuche gibt es beim Piratensender? [2]
        Dürfen wir beim Piratensender zweimal dasselbe Signal raten? [2]
        Verlieren wir beim Piratensender durch Dazwischenfunken beide Versuche? [3]
    words:
      en: steal, second guess, extra guess, opposing team, interrupt, same word
      de: Piratensender, Lauscher, abfangen, dazwischenfunken, zweiter Versuch, klauen
  - rule: open-channel
    heading: Open Channel
    digest: 5d7a65aab604
    title:
      en: Break-Ins without a token
      de: Dazwischenfunken ohne Marker
    questions:
      en: |
        What does Open Channel do? [2]
        Do we need our token to interrupt during Open Channel? [2]
        Can we break in under Open Channel if we already used our token? [2]
        How often can we interrupt during Open Channel? [2]
        Do we keep our token when breaking in under Open Channel? [2]
        Is a Break-In free under Open Channel? [2]
        How many free Break-Ins per Transmission does Open Channel allow? [2]
        Which Stations may use Open Channel? [2]
        Does Open Channel apply in every Transmission? [2]
        Does a spent token matter under Open Channel? [2]
        We spent our interrupt token in round one and now Open Channel is showing, can we jump in again? [2]
        We already made one free interruption this turn under Open Channel, do we get another free one? [2]
        We broke in during Open Channel and the other team wants us to hand over our token, must we? [2]
      de: |
        Was bewirkt Offener Kanal? [2]
        Brauchen wir bei Offener Kanal einen Marker zum Dazwischenfunken? [2]
        Wie oft dürfen wir bei Offener Kanal dazwischenfunken? [2]
        Gilt Offener Kanal auch, wenn unser Marker schon weg ist? [2]
    words:
      en: free interrupt, buzz in, steal, chip, used up, team
      de: Offener Kanal, dazwischenfunken, Marker, Übertragung, unterbrechen, kostenlos
  - rule: radio-silence
    heading: Radio Silence
    digest: 21890b4f8477
    title:
      en: Guessing without conferring
      de: Raten ohne Absprache
    questions:
      en: |
        What does Radio Silence do? [2]
        Can we discuss our guess during Radio Silence? [2]
        Who guesses first during Radio Silence? [3]
        Can anyone shout out an answer during Radio Silence? [3]
        Can I give a teammate a hint during Radio Silence? [2]
        May Receivers confer under Radio Silence? [2]
        Who has to keep quiet under Radio Silence? [2]
        In what order are Readbacks given under Radio Silence? [3]
        Do we take turns guessing under Radio Silence? [3]
        Does Radio Silence go clockwise from the Operator? [3]
        Radio Silence is out and I know the word, but my teammate is next to guess, can I whisper it? [2]
        Three of us are guessing under Radio Silence and all started talking at once, who should go first? [3]
        We normally agree on an answer together, can we still talk it over with Radio Silence showing? [2]
      de: |
        Was bewirkt Funkstille? [2]
        Dürfen wir uns bei Funkstille beraten? [2]
        Wer rät bei Funkstille zuerst? [3]
        In welcher Reihenfolge wird bei Funkstille geraten? [3]
    words:
      en: no talking, discuss, guessers, guess order, whisper, take turns
      de: Funkstille, Empfänger, beraten, Uhrzeigersinn, Redeverbot, raten, absprechen
  - rule: echo
    heading: Echo
    digest: 6334ccf46a89
    title:
      en: Two Readbacks per Burst
      de: Zwei Rateversuche pro Funkspruch
    questions:
      en: |
        What does the Echo card do? [2]
        How many guesses do we get per clue with Echo? [2]
        Can we guess again after a wrong answer under Echo? [2]
        Does Echo give the other team extra guesses too? [2]
        Does Echo apply to every clue or just once? [2]
        How many Readbacks does Echo allow? [2]
        Who gets the second Readback under Echo? [2]
        Are Echo's two Readbacks per Burst? [2]
        Do we need a new clue before our second guess under Echo? [2]
        Can we make a third guess under Echo? [2]
        Echo is showing and our first guess was wrong, can we try again before the next clue? [2]
        There are three of us guessing under Echo, do we get two tries each or two as a team? [2]
        We used our extra Echo guess on the first clue, do we get it again on the next one? [2]
      de: |
        Was bewirkt die Karte Echo? [2]
        Wie oft dürfen wir bei Echo pro Hinweis raten? [2]
        Wer bekommt bei Echo den zweiten Versuch? [2]
        Gilt Echo für jeden Hinweis? [2]
    words:
      en: second guess, extra try, clue, guessers, second chance
      de: Echo, Empfänger, Funkspruch, Rateversuch, zweimal raten, Hinweis
  - rule: strict-protocol
    heading: Strict Protocol
    digest: ffdffb0293e3
    title:
      en: Sending Signals in order
      de: Signale der Reihe nach senden
    questions:
      en: |
        What does Strict Protocol do? [2]
        Can I choose which word to start with under Strict Protocol? [2]
        Can I skip a word under Strict Protocol? [3]
        Can I go back to a skipped word under Strict Protocol? [3]
        Can the other team steal a word I skipped under Strict Protocol? [3]
        In what order are Signals sent under Strict Protocol? [2]
        Which Signal comes first under Strict Protocol? [2]
        Must I follow the card's order under Strict Protocol? [2]
        May the Operator return to a Signal under Strict Protocol? [3]
        Is an abandoned Signal open to Eavesdroppers under Strict Protocol? [3]
        Under Strict Protocol I gave up on the first word and now have time left, can I try it again? [3]
        The bottom word on my card is the easiest but Strict Protocol is out, can I do it first? [2]
        We passed on a word during Strict Protocol and now the opponents want to guess it, can they? [3]
      de: |
        Was bewirkt Strenges Protokoll? [2]
        Muss ich bei Strenges Protokoll der Reihe nach vorgehen? [2]
        Darf ich bei Strenges Protokoll zu einem Begriff zurückkehren? [3]
        Dürfen die Gegner bei Strenges Protokoll übersprungene Begriffe raten? [3]
    words:
      en: in order, skip, pass, go back, word order, clue giver, steal
      de: Strenges Protokoll, Signale, Lauscher, Reihenfolge, überspringen, Begriff
  - rule: relief-shift
    heading: Relief Shift
    digest: 7064c4de7906
    title:
      en: Sharing the Headset
      de: Das Headset teilen
    questions:
      en: |
        How does Relief Shift work? [2]
        Can the two clue givers plan together in Relief Shift? [2]
        Does helping in Relief Shift use up my turn as clue giver? [3]
        What if our team has only two players for Relief Shift? [4]
        Do we alternate words or whole clues in Relief Shift? [2]
        How many teammates share the Headset in Relief Shift? [2]
        Who speaks each Burst in Relief Shift? [2]
        Can I say two words in a row in Relief Shift? [2]
        Who counts as having had a go after Relief Shift? [3]
        Which Stations ignore Relief Shift? [4]
        We drew Relief Shift but our team is just two people, so nobody would be left to guess, what now? [4]
        I joined my teammate giving clues for Relief Shift, do I still get my own turn later? [3]
        My partner and I want to whisper about our clue before starting Relief Shift, is that allowed? [2]
      de: |
        Wie funktioniert die Karte Ablösung? [2]
        Dürfen wir uns bei Ablösung absprechen? [2]
        Wer gilt nach Ablösung als schon dran gewesen? [3]
        Was gilt bei Ablösung für ein Zweierteam? [4]
    words:
      en: two clue givers, partner, word by word, take turns, two-person team
      de: Ablösung, Headset, abwechselnd, Schichtwechsel, Hinweisgeber, Zweierteam
  - rule: supply-drop
    heading: Supply Drop
    digest: 42aa9931fd11
    title:
      en: Extra Batteries
      de: Zusätzliche Batterien
    questions:
      en: |
        What does Supply Drop do? [2]
        How many batteries do we get from Supply Drop? [2]
        Do both teams get batteries from Supply Drop? [2]
        What if there are not enough batteries for Supply Drop? [3]
        Are Supply Drop batteries per player or per team? [2]
        When do we take the Supply Drop Batteries? [2]
        Where do Supply Drop Batteries come from? [2]
        Does each Station take two for Supply Drop? [2]
        Which Station takes first in a Supply Drop shortage? [3]
        Does the losing team get priority for Supply Drop? [3]
        Supply Drop came up with only three batteries left in the middle, which team gets two of them? [3]
        We just turned over Supply Drop, do we take the batteries now or wait for our own turn? [2]
        We are in the lead and Supply Drop appears with two batteries left, do we split them one each? [3]
      de: |
        Was bewirkt die Karte Nachschub? [2]
        Wie viele Batterien gibt es bei Nachschub? [2]
        Bekommen bei Nachschub beide Teams Batterien? [2]
        Was passiert, wenn die Batterien für Nachschub nicht reichen? [3]
    words:
      en: free batteries, recharge, shortage, not enough, losing team, tokens
      de: Nachschub, Batterien, Station, Versorgungsabwurf, Vorrat, zurückliegendes Team
