# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: f0aec1553cdc
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en: |
        How many people can play? [5]
        Can we play with only four? [5]
        What is the maximum number of players? [5]
      de: |
        Wie viele Spieler können mitspielen? [5]
        Kann man zu viert spielen? [5]
    words:
      en: player count, minimum, maximum, group size
      de: Spielerzahl, Mindestzahl, Höchstzahl, Gruppengröße
  - rule: stores
    heading: 1. Stores
    digest: 0cf1022b1765
    title:
      en: Contents of the box
      de: Inhalt der Schachtel
    questions:
      en: |
        What comes in the box? [1]
        How many Winterer and Hollow cards are there? [1]
        How many Frostbite chips and Flares are included? [1]
        How many Trouble cards are there? [1]
        How long does the sandglass run? [1]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Rollenkarten gibt es? [1]
        Wie lange läuft die Sanduhr? [1]
    words:
      en: components, contents, missing pieces, timer, hourglass
      de: Spielmaterial, Rollenkarten, Fäustlinge, Sanduhr, Inhalt, Zubehör
  - rule: arrival
    heading: 2. Arrival
    digest: 9564627c560a
    title:
      en: Dealing Allegiances and roles
      de: Gesinnung und Rollen verteilen
    questions:
      en: |
        How many traitors are there? [2]
        Is my role card secret? [1]
        Does my role tell which side I am on? [5]
        Can we look at the leftover cards? [4]
        Can any character be a traitor? [5]
        Which cards is each player dealt? [1]
        Is the Allegiance card face down? [1]
        How many Hollow with five or six players? [2]
        How many Hollow with seven, eight or nine players? [2]
        How many Hollow with ten or more players? [2]
        How many players are Winterers? [3]
        Where do unused cards go? [4]
        Are roles dealt independently of Allegiance? [5]
        There are eight of us playing for the first time, how many bad guy cards do we shuffle in? [2]
        My friend got the Chaplain and says that proves he is good, does it? [5]
        I got two cards at the start, which do I show and which do I hide? [1]
      de: |
        Wie viele Verräter spielen mit? [2]
        Ist meine Rollenkarte geheim? [1]
        Verrät meine Rolle, auf welcher Seite ich bin? [5]
        Dürfen wir die übrigen Karten ansehen? [4]
    words:
      en: traitors, bad guys, loyalty, team card, character, player count, setup
      de: Gesinnungskarte, Rollenkarte, Hohle, Überwinterer, Verräter, Spielerzahl, austeilen
  - rule: arrival-2
    heading: 2. Arrival (2)
    digest: d0f3bf1517ac
    title:
      en: Starting values and eyes closed
      de: Startwerte und Augenschließen
    questions:
      en: |
        Do the traitors know each other? [6]
        Who goes first? [4]
        Where do the Heat and Signal markers start? [2]
        How many Flares do we start with? [3]
        Do we close our eyes every round? [7]
        What if the person counting is a traitor? [7]
        What does each player take at the start? [1]
        How many Chore cards do I get? [1]
        What is the starting Heat? [2]
        When is the third Flare added? [3]
        Are the Trouble cards shuffled? [4]
        Who receives the Lantern and becomes the first Warden? [4]
        Who has to close their eyes? [5]
        How long do the Hollow have to recognise one another? [6]
        Who counts to ten? [6]
        I am the first leader and also one of the bad guys, do I open my eyes while I count? [7]
        I did not spot my fellow traitor at the start, can we do the eyes closed part again later? [7]
        It is our first game and there are three flares in the box, do we use them all? [3]
      de: |
        Kennen sich die Verräter? [6]
        Wer fängt an? [4]
        Wo starten Wärme und Signal? [2]
        Mit wie vielen Leuchtraketen beginnen wir? [3]
        Schließen wir jede Runde die Augen? [7]
    words:
      en: night phase, traitors, first player, leader, setup, starting temperature
      de: Wärme, Signal, Leuchtraketen, Laterne, Augen schließen, Startspieler, Nachtphase, Verräter
  - rule: what-each-side-wants
    heading: 3. What Each Side Wants
    digest: e97c5efef8bc
    title:
      en: Goals of Winterers and Hollow
      de: Ziele der Überwinterer und Hohlen
    questions:
      en: |
        What are the good guys trying to do? [1]
        What is the goal of the traitors? [2]
        Do we need a game master? [3]
        Can players be eliminated? [3]
        Does anyone have to sit out? [3]
        What do the Winterers want? [1]
        Why do we raise the Signal? [1]
        What do the Hollow want? [2]
        Which side wants the Heat to fail? [2]
        Is a moderator needed? [3]
        Does anybody leave the table? [3]
        My card says Hollow and I have no idea what I am supposed to do, what is my aim? [2]
        We are exactly five people, does one of us have to be the narrator as in Werewolf? [3]
        My card says Winterer, which of the two tracks should I be trying to push up? [1]
      de: |
        Was ist das Ziel der Überwinterer? [1]
        Was wollen die Hohlen? [2]
        Brauchen wir einen Spielleiter? [3]
        Können Spieler ausscheiden? [3]
    words:
      en: goal, objective, traitors, good guys, narrator, player elimination, win
      de: Überwinterer, Hohle, Signal, Wärme, Spielziel, Spielleiter, ausscheiden
  - rule: overview
    heading: 4. The Watch
    digest: 14913b819390
    title:
      en: Order of the phases
      de: Reihenfolge der Phasen
    questions:
      en: |
        Which phases make up a Watch? [1]
        In what order is a round played? [1]
        What comes after the Sortie? [1]
        Which phase ends the round? [1]
      de: |
        Aus welchen Phasen besteht eine Wache? [1]
        Wie läuft eine Runde ab? [1]
        Was kommt nach der Ausfahrt? [1]
    words:
      en: round, phases, sequence, turn structure, steps
      de: Wache, Phasen, Rundenablauf, Reihenfolge, Runde
  - rule: trouble
    heading: 4.1 Trouble
    digest: 2942cb8ee767
    title:
      en: Party size and stakes
      de: Truppgröße und Einsatz
    questions:
      en: |
        How many people go on a mission? [2]
        What if there are not enough players able to go? [3]
        What do the numbers on a Trouble card mean? [2]
        Who flips the Trouble card? [1]
        How much Heat can we lose on a mission? [2]
        How does the Trouble phase work? [1]
        Can the Warden choose the Trouble card? [1]
        What decides how many must go outside? [2]
        Where do I see how much Heat is at stake? [2]
        What does shorthanded mean? [3]
        Does a Sortie fail automatically with too few eligible players? [3]
        The card asks for four people but only three of us can still go out, do we draw another? [3]
        I am the leader and would like to send fewer people than the card shows, may I? [2]
        We are short of people for the trip and one of those left is a suspect, does he have to go? [3]
      de: |
        Wie viele Spieler müssen hinaus? [2]
        Was passiert, wenn nicht genug Spieler hinausgehen können? [3]
        Was bedeuten die Zahlen auf der Störungskarte? [2]
        Wer deckt die Störungskarte auf? [1]
    words:
      en: mission card, team size, not enough players, crisis, event, leader
      de: Störungskarte, Wärme, unterbesetzt, Missionskarte, Teamgröße, aufdecken
  - rule: muster
    heading: 4.2 Muster
    digest: db86662a0fa2
    title:
      en: Naming and approving the Party
      de: Trupp benennen und abstimmen
    questions:
      en: |
        Can the leader put himself on the team? [1]
        Can I refuse to go on a mission? [2]
        What happens if the team vote is tied? [5]
        Can I abstain from the team vote? [4]
        What happens when a team is voted down? [6]
        Can the same team be proposed again? [6]
        What happens after three rejected teams? [7]
        Who names the Party? [1]
        Does everybody vote at the same moment at Muster? [3]
        Which side of the mitten means yes? [3]
        May we discuss before voting on the Party? [3]
        How many yes votes does a Party need? [5]
        Where does the Lantern go after a rejection? [6]
        Do we draw a new Trouble after a rejected Party? [6]
        How much Heat does the third rejection cost? [7]
        When does a Party leave without a vote? [7]
        Does the rejection count start again each Watch? [7]
        We voted on the team and it came out three green and three red, do they go? [5]
        We have turned down three teams in a row this round, have we lost or what happens now? [7]
        The leader picked me but I do not want to go out in the cold, can I say no? [2]
        The new leader suggested exactly the people we just voted down, is that allowed? [6]
      de: |
        Darf sich der Anführer selbst in den Trupp wählen? [1]
        Darf ich mich weigern mitzugehen? [2]
        Was passiert bei Gleichstand in der Abstimmung über den Trupp? [5]
        Darf ich mich beim Appell enthalten? [4]
        Was passiert nach drei abgelehnten Trupps? [7]
    words:
      en: team vote, tie, leader, majority, propose, nominate, voted down, mission team
      de: Appell, Trupp, Fäustling, Abstimmung, Ablehnung, Gleichstand, Enthaltung, Team
  - rule: sortie
    heading: 4.3 Sortie
    digest: e56531b63522
    title:
      en: Chore cards, success and failure
      de: Arbeitskarten, Erfolg und Fehlschlag
    questions:
      en: |
        Can a good player sabotage a mission? [2]
        Does the traitor have to play the fail card? [2]
        How many fail cards does it take to fail a mission? [5]
        Do two sabotage cards cost us more heat than one? [5]
        What do we get for a successful mission? [4]
        Do we get frostbite even if the mission succeeds? [7]
        What does the crossed pickaxe symbol mean? [6]
        How is a Sortie resolved? [1]
        Who shuffles and reveals the Chore cards? [1]
        Are Chore cards played in secret? [1]
        Must Winterers play Mend? [2]
        May the Hollow play Mend? [2]
        What happens to the unplayed Chore cards? [3]
        Do I get new Chore cards after a Sortie? [3]
        When does Signal rise? [4]
        How much Heat does a failed Sortie cost? [5]
        Which Trouble cards need two Spoils to fail? [6]
        How many Frostbite chips does each Party member take? [7]
        I am on the loyal team and want to throw in a Spoil to frame somebody, am I allowed to? [2]
        Exactly one Spoil turned up on a mission with the pickaxe icon, did we pass or fail? [6]
        After the mission someone wanted to check the cards we did not play to find the traitor, can he? [3]
        Two traitors both sabotaged the same trip, does the temperature go down twice? [5]
      de: |
        Darf ein guter Spieler sabotieren? [2]
        Muss der Verräter die Mission scheitern lassen? [2]
        Wann gelingt ein Einsatz? [4]
        Wie viel Wärme kostet ein gescheiterter Einsatz? [5]
        Was bedeutet die gekreuzte Spitzhacke? [6]
        Bekommt man auch bei Erfolg Erfrierungen? [7]
    words:
      en: mission, quest, sabotage, fail card, traitor, good guys, team, expedition
      de: Einsatz, Arbeitskarte, Signal, Wärme, Erfrierung, Mission, Sabotage, Verräter
  - rule: mess
    heading: 4.4 Mess
    digest: 6386903aafb0
    title:
      en: Accusations, Hearings and banishment
      de: Anklage, Anhörung und Verbannung
    questions:
      en: |
        How do we vote someone out? [2]
        Can we accuse someone in the first round? [3]
        Can the accused player vote? [5]
        Can I abstain in a Hearing? [6]
        What happens if the vote to banish is tied? [7]
        Do we find out if the banished player was a traitor? [8]
        Can we put two people on trial in one round? [3]
        How long does the discussion in Mess last? [1]
        Who may accuse another player? [2]
        Does an accusation need a second? [2]
        Can I accuse after the sand has run out? [2]
        How many Hearings are allowed per Watch? [3]
        Does the accused get to make a defence? [4]
        Is the timer paused during the defence? [4]
        Who votes in a Hearing? [5]
        How do I abstain with my mitten? [6]
        How many votes does it take to Banish someone? [7]
        What if the Warden is accused and the vote ties? [7]
        Is a Banished player's Allegiance revealed? [8]
        I accused Tom but nobody backed me up before the timer ran out, do we still vote on him? [2]
        Two voted yes, one voted no and three did not vote at all, is the suspect thrown out? [7]
        The first suspect was acquitted and there is still sand left, can we go after somebody else now? [3]
        We sent Mia to the shed and everyone wants to see her loyalty card, does she have to flip it? [8]
      de: |
        Wie klagt man jemanden an? [2]
        Gibt es in der ersten Runde eine Anhörung? [3]
        Darf der Angeklagte mit abstimmen? [5]
        Darf ich mich bei der Anhörung enthalten? [6]
        Was passiert bei Gleichstand in der Anhörung? [7]
        Wird die Gesinnung eines Verbannten aufgedeckt? [8]
    words:
      en: vote out, trial, lynch, exile, nominate, discussion phase, timer, reveal identity
      de: Anhörung, Anklage, verbannen, Sanduhr, Schuppen, rauswählen, Enthaltung, Gleichstand
  - rule: lights-out
    heading: 4.5 Lights Out
    digest: bdf383f869fc
    title:
      en: Frostbite recovery and Lantern passing
      de: Erholung und Weitergabe der Laterne
    questions:
      en: |
        How do I get rid of frostbite? [1]
        Do I heal if I went on the mission this round? [1]
        Do banished players recover from frostbite? [1]
        Who is the next leader? [2]
        Can a banished player get the Lantern? [2]
        Do we still heal when the heat is low? [3]
        What happens at Lights Out? [1]
        Who returns a Frostbite chip? [1]
        How many Frostbite chips do I lose by staying home? [1]
        Are chips returned in the Shed? [1]
        Which way does the Lantern pass? [2]
        Who is skipped when the Lantern moves? [2]
        At what Heat is the station too cold to recover? [3]
        Are chips returned with Heat at exactly 2? [3]
        I stayed at the station this round with two frostbite tokens, can I put both back or only one? [1]
        The player on my left is locked in the shed, who gets the leader marker after me? [2]
        Our temperature dropped to two and I did not go outside, do I still get to thaw out? [3]
      de: |
        Wie werde ich Erfrierungen los? [1]
        Erholen sich Verbannte im Schuppen? [1]
        Wer bekommt als Nächstes die Laterne? [2]
        Heilt man auch bei Wärme 2 oder weniger? [3]
    words:
      en: heal, recover, thaw, rest, end of round, next leader, clockwise, low temperature
      de: Nachtruhe, Erfrierung, Laterne, Wärme, heilen, Rundenende, nächster Anführer
  - rule: life-on-the-ice
    heading: 5. Life on the Ice
    digest: 21210fe65798
    title:
      en: Numb, Bedridden and Banished players
      de: Taube, bettlägerige und verbannte Spieler
    questions:
      en: |
        What happens when I have two frostbite tokens? [2]
        Can I go on a mission with three frostbite? [3]
        Can I die from too much frostbite? [4]
        Can I still talk after being voted out? [7]
        Can I still win if I am banished? [8]
        How do I get out of the Shed? [9]
        What happens if the leader gets voted out? [10]
        Can I hide my frostbite tokens? [1]
        Are Frostbite chips public? [1]
        Can a Numb player use a role? [2]
        Can a Numb player vote? [2]
        What does Bedridden mean? [3]
        Does a Bedridden player count as Numb? [3]
        What is the maximum number of Frostbite chips? [4]
        Can a Bedridden player be Warden? [5]
        Can Banished players vote, accuse or second? [7]
        Can I join a Party or use my role from the Shed? [7]
        How many players fit in the Shed? [9]
        Does a player back from the Shed regain all rights? [9]
        Does the Lantern move again at Lights Out after a Warden is Banished? [10]
        Two people are already in the shed and we just voted out a third, where does she go? [9]
        I have three frostbite and it is my turn to take the lantern, do I get skipped? [5]
        I was exiled early on but my team won in the end, does that count as a win for me? [8]
        We banished the leader and his neighbour took the lantern, does it pass on again when the round ends? [10]
      de: |
        Was passiert bei zwei Erfrierungen? [2]
        Darf ich mit drei Erfrierungen auf einen Einsatz? [3]
        Dürfen Verbannte noch reden und abstimmen? [7]
        Kann ich als Verbannter noch gewinnen? [8]
        Wie komme ich aus dem Schuppen zurück? [9]
        Was passiert, wenn der Anführer verbannt wird? [10]
    words:
      en: voted out, exiled, eliminated, jail, frozen, cold tokens, leader, come back
      de: Erfrierung, taub, bettlägerig, verbannt, Schuppen, rausgewählt, ausgeschieden, zurückkehren
  - rule: life-on-the-ice-2
    heading: 5. Life on the Ice (2)
    digest: f3b81a6739fc
    title:
      en: Firing a Flare
      de: Leuchtrakete abfeuern
    questions:
      en: |
        What does a flare do? [2]
        Who decides to use a flare? [2]
        Can we cancel a mission after seeing the cards? [2]
        Do we still get frostbite if the mission is called off? [3]
        Do we get to see the played cards after a flare? [3]
        Can we use flares two rounds in a row? [5]
        Do we ever get a used flare back? [5]
        Who owns the Flares? [1]
        When may the Warden fire a Flare? [2]
        How is the Party called back? [2]
        Do Heat or Signal move after a Flare? [3]
        What happens to the Trouble card after a Flare? [3]
        What happens to the Chore cards after a Flare? [3]
        Which phase follows a Flare? [4]
        Is a Flare single use? [5]
        May Flares be fired in consecutive Watches? [5]
        The leader flipped the cards, saw a sabotage and then wanted to shoot a flare, is that too late? [2]
        We aborted the mission with a flare, do we pick a new team or go on to the discussion? [4]
        Last round's leader used a flare and now I am leader and distrust my team, may I fire another? [5]
        I am not the leader but I smell a traitor on this trip, can I fire a flare myself? [2]
      de: |
        Wer darf wann eine Leuchtrakete abfeuern? [2]
        Bekommt man trotz Leuchtrakete Erfrierungen? [3]
        Was passiert nach einer Leuchtrakete mit den Karten? [3]
        Darf man zwei Runden hintereinander eine Leuchtrakete nutzen? [5]
        Bekommen wir Leuchtraketen zurück? [5]
    words:
      en: abort mission, cancel, recall team, veto, call off, signal rocket, back to back
      de: Leuchtrakete, abfeuern, zurückrufen, Mission abbrechen, Signalrakete, hintereinander
  - rule: life-on-the-ice-3
    heading: 5. Life on the Ice (3)
    digest: 358cb610688e
    title:
      en: Table talk, roles, track limits
      de: Reden, Rollen und Leistengrenzen
    questions:
      en: |
        Am I allowed to lie? [1]
        Can I show my card to prove I am good? [2]
        Can I whisper or talk privately with someone? [3]
        Can I look at my own secret card again? [4]
        What if someone accidentally reveals their card? [5]
        Do I have to use my special ability? [6]
        How often can I use my role? [8]
        Can the heat go higher than where it started? [10]
        May I tell others what my role let me see? [1]
        May I show a Chore card? [2]
        Are notes or text messages allowed? [3]
        May I recheck my Allegiance at any time? [4]
        When is the game redealt? [5]
        Are roles voluntary? [6]
        What does "once" on a role mean? [7]
        Does a spent role refresh after the Shed? [7]
        Can a role be used twice in one Watch? [8]
        Who goes first when two roles are used at the same moment? [9]
        When does the Warden's role act in a timing conflict? [9]
        Can Signal drop below zero? [10]
        My friend knocked over his loyalty card in round three and we all saw it, do we have to restart? [5]
        I peeked at someone's card with my ability and saw she is good, can I claim she is a traitor? [1]
        Two of us shouted at once that we want to use our powers, whose happens first? [9]
        I used my one-time power, got banished and have now come back, can I use it again? [7]
      de: |
        Darf ich lügen? [1]
        Darf ich meine Gesinnungskarte zeigen? [2]
        Darf man flüstern? [3]
        Was passiert, wenn eine Karte versehentlich aufgedeckt wird? [5]
        Wie oft darf ich meine Rolle einsetzen? [8]
        Kann die Wärme über den Startwert steigen? [10]
    words:
      en: lie, bluff, private conversation, reveal loyalty, restart, special ability, simultaneous, maximum heat
      de: Gesinnung, Rolle, flüstern, einmalig, lügen, Karte zeigen, neu austeilen, gleichzeitig
  - rule: relief-or-not
    heading: 6. Relief, or Not
    digest: f7e40d8a54b6
    title:
      en: Winning and the Gangway vote
      de: Sieg und die Gangway-Abstimmung
    questions:
      en: |
        How do the traitors win? [1]
        What happens if the Trouble deck runs out? [2]
        Do we win if we vote out all the traitors? [3]
        Do the good guys win as soon as the signal is complete? [5]
        Do banished players get to take part in the final vote? [6]
        Can I use my special power in the final vote? [7]
        What happens if the final vote is tied? [10]
        What happens when Heat reaches 0? [1]
        Who wins if a Watch cannot begin for lack of Trouble cards? [2]
        Must the Signal be finished after every Hollow is Banished? [3]
        When does the icebreaker arrive? [4]
        Do we finish the Watch after Signal reaches 5? [4]
        What is the Gangway? [5]
        How do we vote at the Gangway? [6]
        Is the Shed emptied for the Gangway? [6]
        Who is left behind? [8]
        How do the Winterers win? [9]
        Who wins if a Winterer is left behind? [9]
        We locked both traitors in the shed and the signal is only at three, do we have to keep playing? [3]
        The ship came and we all pointed at somebody who turned out to be innocent, did we really lose everything? [9]
        In the last vote a traitor and a good player got three fingers each, which team wins? [10]
        We need to start a new round but the event pile is empty, do we reshuffle or is it over? [2]
      de: |
        Wie gewinnen die Verräter? [1]
        Was passiert, wenn der Ärger-Stapel leer ist? [2]
        Gewinnen wir, wenn alle Verräter verbannt sind? [3]
        Stimmen Verbannte bei der letzten Abstimmung mit? [6]
        Wie gewinnen die Überwinterer? [9]
        Was gilt bei Gleichstand an der Gangway? [10]
    words:
      en: traitors, good guys, final vote, win condition, rescue ship, empty deck, voted out, impostor
      de: die Hohlen, Überwinterer, Wärme, Signal, Eisbrecher, Verräter, Schlussabstimmung, Spielende
  - rule: relief-or-not-2
    heading: 6. Relief, or Not (2)
    digest: ab7a69611395
    title:
      en: Scoring a series
      de: Wertung einer Serie
    questions:
      en: |
        How do we keep score over several games? [1]
        How many points do I get for a win in a series? [1]
        Does a traitor get series points for never being caught? [2]
        How many games are in a series? [3]
        How is a tie in the series broken? [3]
        Does every member of the winning side score in a series? [1]
        What is the series bonus for a Hollow who was never Banished? [2]
        Can a losing Hollow still earn a point in a series? [2]
        Who becomes Station Legend? [3]
        Do Winterer wins decide a tied series? [3]
        We are keeping score all evening, my traitor team lost but I was never voted out, do I get anything? [2]
        After three games Anna and I have the same total, which of us is the overall winner? [3]
        In our series my team won while I was banished, do I still get the two points? [1]
      de: |
        Wie viele Punkte bringt ein Sieg in einer Serie? [1]
        Bekommt ein nie verbannter Verräter einen Extrapunkt? [2]
        Wie viele Partien hat eine Serie? [3]
        Wer gewinnt die Serie bei Gleichstand? [3]
    words:
      en: tournament, campaign, multiple games, overall winner, tiebreaker, undetected traitor
      de: Serie, Punkte, Stationslegende, verbannt, Turnier, Gesamtsieger, Gleichstand
  - rule: skeleton-crew-2-players
    heading: Skeleton Crew (2 players)
    digest: 179269b1d0c4
    title:
      en: Playing with two
      de: Das Spiel zu zweit
    questions:
      en: |
        Can we play with only two people? [1]
        Is there always a traitor with two players? [2]
        Can both of us be traitors in a two-player game? [2]
        Do we use character powers with two players? [3]
        Do we vote on missions with two players? [4]
        How do I win the two-player game? [6]
        Which Allegiance cards are shuffled in Skeleton Crew? [2]
        Are Hearings and Frostbite used in Skeleton Crew? [3]
        Who goes on a Sortie in Skeleton Crew? [4]
        What is in the two-player dummy pile? [4]
        How many dummy cards are added to each Sortie with two players? [4]
        What replaces the Gangway in Skeleton Crew? [5]
        How do we choose trust or doubt in Skeleton Crew? [5]
        How does a Hollow win in Skeleton Crew? [6]
        Just two of us are playing and a sabotage card showed up that I did not play, must it be my partner's? [4]
        In our two-player game we were both good but I chose to doubt my wife, did I lose? [6]
        We are two and the rescue ship has arrived, pointing at each other makes no sense, what do we do? [5]
      de: |
        Kann man zu zweit spielen? [1]
        Gibt es zu zweit immer einen Verräter? [2]
        Spielt man zu zweit mit Rollen? [3]
        Wie laufen Einsätze zu zweit ab? [4]
        Wie gewinnt man zu zweit? [6]
    words:
      en: two-player variant, couple, duel, mission, sabotage, impostor, 1v1
      de: Notbesatzung, zu zweit, Verräter, Vertrauen, Zweifel, Fäustling, Zweispielervariante
  - rule: the-sleeper-8-or-more-players
    heading: The Sleeper (8 or more players)
    digest: 1a49badf2648
    title:
      en: A traitor with eyes shut
      de: Verräter mit geschlossenen Augen
    questions:
      en: |
        How many players do we need for the Sleeper? [1]
        Is the Sleeper an extra traitor or a replacement? [2]
        Which team is the Sleeper on? [3]
        Does the Sleeper know who the other traitors are? [3]
        Do the other traitors know the Sleeper? [3]
        Is the Sleeper exposed when someone checks their card? [4]
        Can we use the Sleeper with seven players? [1]
        Where do I find the Sleeper card? [2]
        Which card does the Sleeper replace? [2]
        Does the Sleeper open their eyes during the opening count? [3]
        Why does the Sleeper raise a thumb? [3]
        What does a role see when inspecting the Sleeper's Allegiance? [4]
        I was dealt the Sleeper and the traitors are told to look at each other, what do I do? [3]
        The Biologist wants to see my card and I am the Sleeper, do I have to show the real one? [4]
        We are nine and want to try the Sleeper from the envelope, do we take out another card for it? [2]
      de: |
        Ab wie vielen Spielern gibt es den Schläfer? [1]
        Ersetzt der Schläfer einen Verräter? [2]
        Zu welchem Team gehört der Schläfer? [3]
        Kennt der Schläfer die anderen Verräter? [3]
        Wird der Schläfer beim Überprüfen erkannt? [4]
    words:
      en: blind traitor, large group, night phase, evil team, loyalty check, hidden agent
      de: Schläfer, die Hohlen, Umschlag, Daumen, Gesinnung, Verräter, große Gruppe
  - rule: surgeon
    heading: Surgeon
    digest: e16f284d5a13
    title:
      en: Treating Frostbite
      de: Erfrierungen behandeln
    questions:
      en: |
        What does the Surgeon do? [2]
        Can the Surgeon heal himself? [3]
        Can the Surgeon heal a banished player? [3]
        When can the doctor heal someone? [2]
        How much frostbite can the Surgeon cure at a time? [2]
        In which phase does the Surgeon act? [2]
        How many Frostbite chips does the Surgeon remove? [2]
        Can the Surgeon treat two players in one Mess? [2]
        May the Surgeon's patient be in the Shed? [3]
        Can the Surgeon be the patient? [3]
        I am the doctor and the only one with frostbite, can I take the token off myself? [3]
        My friend is locked in the shed and freezing, can I still help her as the Surgeon? [3]
        Tom has two frostbite tokens and I am the Surgeon, do I take away both or just one? [2]
      de: |
        Was macht der Chirurg? [2]
        Wann darf der Arzt heilen? [2]
        Darf der Arzt sich selbst heilen? [3]
        Darf der Arzt jemanden im Schuppen behandeln? [3]
    words:
      en: doctor, medic, heal, cure, self-heal, wound, token
      de: Chirurg, Erfrierung, Schuppen, Arzt, heilen, behandeln
  - rule: cook-once
    heading: Cook (once)
    digest: f0751935ecc1
    title:
      en: Raising the Heat
      de: Die Wärme erhöhen
    questions:
      en: |
        What does the Cook do? [2]
        How often can I use the Cook? [1]
        When can the Cook warm up the station? [2]
        How much heat does the Cook add? [2]
        Can the Cook use the power at any time? [2]
        Is the Cook a one-time ability? [1]
        Can the Cook act every round? [1]
        In which phase does the Cook act? [2]
        By how much does the Cook raise Heat? [2]
        Can the Cook raise Heat outside Mess? [2]
        I already used my Cook earlier and the stove is nearly out again, can I do it a second time? [1]
        A failed mission is about to drop the heat to zero, can I jump in with the Cook right now? [2]
        I got the Cook card and we are in the Mess phase, how far may I move the temperature up? [2]
      de: |
        Was macht der Koch? [2]
        Wie oft darf ich den Koch einsetzen? [1]
        Wann darf der Koch die Wärme erhöhen? [2]
        Wie viel Wärme bringt der Koch? [2]
    words:
      en: chef, temperature, warm up, stove, single use, one-shot
      de: Koch, Wärme, Messe, einmalig, heizen, Temperatur
  - rule: radio-operator-once
    heading: Radio Operator (once)
    digest: dc50189ba0eb
    title:
      en: Boosting the Signal
      de: Das Signal verstärken
    questions:
      en: |
        What does the Radio Operator do? [2]
        How often can I use the Radio Operator? [1]
        Can the Radio Operator boost a mission he was on? [2]
        Does the Radio Operator work after a failed mission? [2]
        Can the Radio Operator give us the last signal point? [3]
        Is the Radio Operator a one-time ability? [1]
        When does the Radio Operator act? [2]
        How much extra Signal does the Operator add? [2]
        Must the Operator stay out of the Sortie? [2]
        Can the Radio Operator raise Signal from 4 to 5? [3]
        The mission succeeded and took us to four, can I use my radio power to call the ship right away? [3]
        I am the Radio Operator and was on the team that just succeeded, can I add my bonus? [2]
        I boosted the signal as Radio Operator earlier and another mission succeeded without me, can I do it again? [1]
      de: |
        Was macht der Funker? [2]
        Wie oft darf ich den Funker einsetzen? [1]
        Darf der Funker beim Einsatz dabei gewesen sein? [2]
        Kann der Funker das Signal auf 5 bringen? [3]
    words:
      en: mission, boost, last point, final step, single use, radioman
      de: Funker, Signal, Einsatz, einmalig, Mission, letzter Schritt
  - rule: biologist-once
    heading: Biologist (once)
    digest: 7a3dd5edfcf6
    title:
      en: Inspecting a player's Allegiance
      de: Die Gesinnung eines Spielers prüfen
    questions:
      en: |
        What does the Biologist do? [2]
        Can the Biologist check anyone's loyalty? [2]
        How often can I use the Biologist? [1]
        Does everyone see the card the Biologist checks? [2]
        When can the Biologist look at a card? [2]
        Is the Biologist a one-time ability? [1]
        In which phase does the Biologist act? [2]
        Whose Allegiance card may the Biologist see? [2]
        How many Frostbite chips must the Biologist's target have? [2]
        Is the Biologist's inspection secret? [2]
        I am the Biologist and suspect Tom, but he has no frostbite, can I still peek at his card? [2]
        I checked one player as the Biologist last round and now want to test another, is that allowed? [1]
        The Biologist picked me to be tested, do I show my team card to the whole table or only her? [2]
      de: |
        Was macht der Biologe? [2]
        Wen darf der Biologe überprüfen? [2]
        Wie oft darf ich den Biologen einsetzen? [1]
        Sehen alle die Karte, die der Biologe prüft? [2]
    words:
      en: peek, investigate, loyalty check, identity, seer, scientist, traitor test
      de: Biologe, Gesinnungskarte, Erfrierung, einmalig, überprüfen, Identität
  - rule: meteorologist
    heading: Meteorologist
    digest: c574666c7340
    title:
      en: Previewing Trouble cards
      de: Ärgerkarten vorab ansehen
    questions:
      en: |
        What does the Meteorologist do? [2]
        When can the Meteorologist peek at the deck? [2]
        How many cards does the Meteorologist get to see? [2]
        Can the Meteorologist discard a bad card or put it on the bottom? [2]
        Can the Meteorologist change which event comes next? [2]
        What does the Meteorologist do at Lights Out? [2]
        Which deck does the Meteorologist look at? [2]
        May the Meteorologist swap the top two Trouble cards? [2]
        Can the Meteorologist leave the order unchanged? [2]
        Must the Meteorologist put both cards back? [2]
        I am the Meteorologist and both upcoming cards are terrible, can I bury one of them under the pile? [2]
        As the weather guy I saw that the second card is milder, can I put that one on top? [2]
        The round is just starting and I want to use my Meteorologist now, is this the right moment? [2]
      de: |
        Was macht der Meteorologe? [2]
        Wann darf der Meteorologe Karten ansehen? [2]
        Wie viele Karten sieht der Meteorologe? [2]
        Darf der Meteorologe die Reihenfolge ändern? [2]
    words:
      en: weatherman, forecast, peek, reorder, event deck, scry
      de: Meteorologe, Ärgerkarten, Licht aus, Ereigniskarten, umsortieren, Vorhersage
  - rule: dog-handler
    heading: Dog Handler
    digest: 81a8e34d818a
    title:
      en: Avoiding Frostbite on Sorties
      de: Erfrierungen bei Ausfahrten vermeiden
    questions:
      en: |
        What does the Dog Handler do? [2]
        Does the Dog Handler get Frostbite if the mission fails? [2]
        Is the Dog Handler immune to all Frostbite? [2]
        Does the Dog Handler protect the whole team? [2]
        Does the Dog Handler's ability work every time? [2]
        When does the Dog Handler take no Frostbite? [2]
        Must the Sortie succeed for the Dog Handler's ability? [2]
        Does the Dog Handler take a chip after a successful mission? [2]
        Is the Dog Handler protected outside Sorties? [2]
        Does the Dog Handler remove Frostbite already taken? [2]
        I am the Dog Handler and our trip was sabotaged, do I get a cold chip like the others? [2]
        Our mission worked and everyone is taking frostbite, do I skip it as the Dog Handler? [2]
        I went out with the Dog Handler and we succeeded, am I spared as well? [2]
      de: |
        Was kann der Hundeführer? [2]
        Bekommt der Hundeführer Erfrierungen, wenn die Mission scheitert? [2]
        Schützt der Hundeführer die ganze Gruppe? [2]
        Wirkt der Hundeführer jedes Mal? [2]
    words:
      en: immune, mission, expedition, cold damage, musher, successful trip
      de: Hundeführer, Erfrierung, Ausfahrt, Mission, immun, Kälteschaden
  - rule: base-commander
    heading: Base Commander
    digest: 0609eff0fcc9
    title:
      en: Double vote in Hearings
      de: Doppelte Stimme bei Anhörungen
    questions:
      en: |
        What does the Base Commander do? [2]
        Does the Commander's vote always count double? [3]
        Does the Commander get two votes on the team? [3]
        Can the Commander claim the double vote after seeing the result? [2]
        Does the Commander have to announce the double vote? [2]
        How many votes does the Base Commander have in a Hearing? [2]
        When must the Base Commander announce the two votes? [2]
        What if the Commander forgets to announce before the mittens are shown? [2]
        How many votes does the Commander have at Muster? [3]
        Can the Base Commander vote double in every Hearing? [2]
        The trial vote came out tied and only then did the Commander say that his counts twice, does it? [2]
        We are voting on who goes outside and I am the Commander, do I count as two? [3]
        I am the Base Commander and said nothing before we all revealed our votes, how many do I have? [2]
      de: |
        Was kann der Stationsleiter? [2]
        Zählt die Stimme des Stationsleiters immer doppelt? [3]
        Wann muss der Stationsleiter die doppelte Stimme ansagen? [2]
        Wie viele Stimmen hat der Stationsleiter beim Appell? [3]
    words:
      en: double vote, extra vote, trial, team vote, declare, leader
      de: Stationsleiter, Kommandant, Anhörung, Appell, Fäustlinge, doppelte Stimme, Abstimmung
  - rule: mechanic-once
    heading: Mechanic (once)
    digest: fbbb9af2b2d9
    title:
      en: Reducing lost Heat
      de: Wärmeverlust verringern
    questions:
      en: |
        What does the Mechanic do? [2]
        Does the Mechanic have to be on the mission? [2]
        Can the Mechanic save us from losing? [3]
        How often can I use the Mechanic? [1]
        Does the Mechanic turn a failed mission into a success? [2]
        How much Heat does the Mechanic save? [2]
        When can the Mechanic's ability be used? [2]
        Does the Mechanic help with Heat lost outside a Sortie? [2]
        Does the Mechanic act before the Heat marker moves? [3]
        Is the Mechanic a one-time ability? [1]
        Our mission failed and the heat would drop to zero, can the Mechanic who went along still rescue us? [3]
        I am the Mechanic but stayed at the base while the trip failed, may I soften the loss? [2]
        I already saved one heat as the Mechanic earlier and we have failed again, can I do it again? [1]
      de: |
        Was kann der Mechaniker? [2]
        Muss der Mechaniker bei der Mission dabei sein? [2]
        Kann der Mechaniker die Niederlage verhindern? [3]
        Wie oft darf ich den Mechaniker einsetzen? [1]
    words:
      en: failed mission, temperature, prevent losing, repair, engineer, one-time
      de: Mechaniker, Wärme, Ausfahrt, Niederlage abwenden, Mission gescheitert, einmalig
  - rule: chaplain-once
    heading: Chaplain (once)
    digest: 9f2048f22a89
    title:
      en: Pardoning a convicted player
      de: Einen Verurteilten begnadigen
    questions:
      en: |
        What does the Chaplain do? [2]
        Can the Chaplain save himself? [3]
        What does the Chaplain's pardon cost? [2]
        Can the Chaplain pardon someone convicted earlier? [2]
        How often can the Chaplain pardon? [1]
        When does the Chaplain use the pardon? [2]
        Whom can the Chaplain pardon? [2]
        How many Frostbite chips does the Chaplain take? [2]
        Who takes the Frostbite, the Chaplain or the pardoned player? [2]
        Can the Chaplain undo a guilty verdict? [2]
        May a convicted Chaplain use the pardon on herself? [3]
        I am the Chaplain and the group just voted me guilty, can I let myself off? [3]
        My friend was found guilty last round and I now believe him, can my Chaplain still free him? [2]
        I just saved someone with the Chaplain after the trial, does anything bad happen to me? [2]
      de: |
        Was kann der Kaplan? [2]
        Darf der Kaplan sich selbst begnadigen? [3]
        Was kostet die Begnadigung durch den Kaplan? [2]
        Wie oft darf der Kaplan begnadigen? [1]
    words:
      en: priest, overturn verdict, guilty, trial, save, acquit, voted out
      de: Kaplan, begnadigen, Anhörung, verurteilt, Erfrierung, Pfarrer, freisprechen
  - rule: surveyor-once
    heading: Surveyor (once)
    digest: bb935b3a9eec
    title:
      en: Swapping into the Party
      de: Sich in den Trupp eintauschen
    questions:
      en: |
        What does the Surveyor do? [2]
        Do we vote again after the Surveyor swaps in? [3]
        Does the Surveyor join as an extra member or replace someone? [2]
        Can the Surveyor swap in another player? [2]
        How often can I use the Surveyor? [1]
        When can the Surveyor take a member's place? [2]
        Can the Surveyor act before the Party is approved? [2]
        Whom can the Surveyor replace? [2]
        Can the group reject the Surveyor's swap? [3]
        Is the Surveyor a one-time ability? [1]
        The team was voted through with someone I distrust, can I as the Surveyor go instead of him? [2]
        The Surveyor pushed me off the mission and now everyone wants to vote again, do we? [3]
        I am the Surveyor and want to send my friend in place of a team member, is that allowed? [2]
      de: |
        Was kann der Vermesser? [2]
        Wird nach dem Tausch des Vermessers neu abgestimmt? [3]
        Wann darf der Vermesser jemanden ersetzen? [2]
        Wie oft darf ich den Vermesser einsetzen? [1]
    words:
      en: swap, replace, substitute, join the team, revote, mission
      de: Vermesser, Trupp, Abstimmung, ersetzen, Platz tauschen, Team, einmalig
  - rule: quartermaster-once
    heading: Quartermaster (once)
    digest: d85ea4b6b3a8
    title:
      en: Taking the Lantern
      de: Die Laterne an sich nehmen
    questions:
      en: |
        What does the Quartermaster do? [2]
        When can the Quartermaster take the Lantern? [2]
        Who gets the Lantern after the Quartermaster? [3]
        Does the Lantern go back to the player the Quartermaster skipped? [3]
        How often can I use the Quartermaster? [1]
        Can the Quartermaster make himself Warden? [2]
        For which Watch does the Quartermaster become Warden? [2]
        Can the Quartermaster take the Lantern in the middle of a Watch? [2]
        Which way does the Lantern travel after the Quartermaster? [3]
        Is the Quartermaster a one-time ability? [1]
        It was my turn to lead next but the Quartermaster grabbed the lamp, do I get it after him? [3]
        I am the Quartermaster and dislike the team being proposed, can I take over as leader right now? [2]
        The round is ending and I want to lead the next one, can my Quartermaster do that? [2]
      de: |
        Was kann der Quartiermeister? [2]
        Wann darf der Quartiermeister die Laterne nehmen? [2]
        Wer bekommt die Laterne nach dem Quartiermeister? [3]
        Wie oft darf ich den Quartiermeister einsetzen? [1]
    words:
      en: leader, steal, lamp, first player, turn order, skipped, end of round
      de: Quartiermeister, Laterne, Wache, Nachtruhe, Anführer, Startspieler, Reihenfolge
  - rule: photographer-once
    heading: Photographer (once)
    digest: f516d2d66296
    title:
      en: Looking at a Chore card
      de: Eine Aufgabenkarte ansehen
    questions:
      en: |
        What does the Photographer do? [2]
        Can the Photographer show the card to everyone? [2]
        Can the Photographer look after the cards are shuffled? [2]
        Can the Photographer see someone's secret role? [2]
        How often can I use the Photographer? [1]
        When does the Photographer look at a Chore card? [2]
        How many Chore cards may the Photographer see? [2]
        Does the Photographer choose whose card to see? [2]
        Is the Photographer's look secret? [2]
        Can the Photographer check a player outside the Party? [2]
        The mission just failed and I am the Photographer, can I still check who played the bad card? [2]
        I peeked as the Photographer and saw sabotage, may I turn the card over to prove it? [2]
        I suspect one team member and the cards have just been handed in, can my Photographer check his? [2]
      de: |
        Was kann der Fotograf? [2]
        Wann darf der Fotograf eine Karte ansehen? [2]
        Darf der Fotograf die Karte den anderen zeigen? [2]
        Wie oft darf ich den Fotografen einsetzen? [1]
    words:
      en: peek, spy, inspect, mission card, check, sabotage, investigate
      de: Fotograf, Aufgabenkarte, heimlich ansehen, mischen, Missionskarte, spicken, einmalig
  - rule: stowaway
    heading: Stowaway
    digest: d17d31e676f1
    title:
      en: Accusing without a second
      de: Anklagen ohne Unterstützer
    questions:
      en: |
        What does the Stowaway do? [2]
        Can the Stowaway accuse someone alone? [2]
        Does the Stowaway need another player to back an accusation? [2]
        Can the Stowaway use the ability more than once? [2]
        Does accusing the Stowaway still need a second? [2]
        Who may accuse without a seconder? [2]
        Must anybody second the Stowaway? [2]
        Does the Stowaway's accusation stand if nobody agrees? [2]
        Can the Stowaway start a trial without support? [2]
        What is the Stowaway's advantage when accusing? [2]
        I am the Stowaway and accused my neighbour but nobody backed me up, does it go ahead anyway? [2]
        The Stowaway is accusing someone alone for the second time this game, is that allowed? [2]
        Everyone says that I need a supporter to call out a traitor, but I have the Stowaway, do I? [2]
      de: |
        Was kann der blinde Passagier? [2]
        Darf der blinde Passagier allein anklagen? [2]
        Braucht der blinde Passagier einen Unterstützer? [2]
        Darf der blinde Passagier das mehrmals? [2]
    words:
      en: accusation, alone, support, back up, seconder, trial, nominate
      de: blinder Passagier, anklagen, Unterstützer, beschuldigen, allein, Anklage
  - rule: geologist
    heading: Geologist
    digest: 21f6a8a2d93a
    title:
      en: Ignoring the crossed pickaxe
      de: Die gekreuzte Spitzhacke ignorieren
    questions:
      en: |
        What does the Geologist do? [2]
        Does the Geologist have to be on the team? [2]
        Can the Geologist cancel the pickaxe after the cards are revealed? [2]
        Does the Geologist have to ignore the pickaxe? [2]
        Can the Geologist use the ability more than once? [2]
        Which symbol can the Geologist have ignored? [2]
        When must the Geologist announce it? [2]
        Is the crossed pickaxe ignored automatically with the Geologist in the Party? [2]
        Can the Geologist act after Chore cards are chosen? [2]
        Does the Geologist work from outside the Party? [2]
        I am the Geologist and forgot to speak up until everyone had picked their cards, is it too late? [2]
        This mission shows the pickaxe symbol but our Geologist stayed home, can she still cancel it? [2]
        I am on the trip as the Geologist but want the pickaxe to count, may I keep quiet? [2]
      de: |
        Was kann der Geologe? [2]
        Muss der Geologe im Trupp sein? [2]
        Wann muss der Geologe seine Fähigkeit ansagen? [2]
        Muss der Geologe die Spitzhacke ignorieren? [2]
    words:
      en: cancel, pick symbol, icon, team, mission, declare, optional
      de: Geologe, Spitzhacke, ignorieren, Trupp, ansagen, Symbol, aufheben
  - rule: diarist-once
    heading: Diarist (once)
    digest: e4b86df7e577
    title:
      en: Extending the Mess
      de: Die Messe verlängern
    questions:
      en: |
        What does the Diarist do? [2]
        Can the Diarist give us more time to talk? [2]
        How often can the Diarist flip the timer? [1]
        Can the Diarist flip the timer before it runs out? [2]
        Can the Diarist be used outside Mess? [2]
        When does the Diarist turn the sandglass over? [2]
        In which phase does the Diarist act? [2]
        How much extra time does the Diarist give? [2]
        Is the Diarist a one-time ability? [1]
        Who can extend the discussion during Mess? [2]
        The sand ran out in the middle of our argument, can I as the Diarist keep the discussion going? [2]
        The Diarist already flipped the hourglass last round and wants to do it again, can she? [1]
        I am the Diarist and want to flip the timer early to cut the talk short, is that allowed? [2]
      de: |
        Was kann der Chronist? [2]
        Wann darf der Chronist die Sanduhr umdrehen? [2]
        Wie oft darf der Chronist die Zeit verlängern? [1]
        Wirkt der Chronist auch außerhalb der Messe? [2]
    words:
      en: hourglass, timer, extra time, discussion, extend, flip
      de: Chronist, Tagebuchschreiber, Sanduhr, Messe, Diskussion, verlängern, mehr Zeit
  - rule: pilot-once
    heading: Pilot (once)
    digest: 052f866b4a0e
    title:
      en: Firing a Flare without Lantern
      de: Leuchtrakete ohne Laterne abfeuern
    questions:
      en: |
        What does the Pilot do? [2]
        Can the Pilot fire a Flare without being the leader? [2]
        Does the Pilot get a free extra Flare? [2]
        Can the Pilot fire if no Flares are left? [2]
        Can the Pilot ignore the normal limits on Flares? [3]
        How often can I use the Pilot? [1]
        Does the Pilot need the Lantern to fire a Flare? [2]
        Does the Pilot's Flare come from the station's supply? [2]
        Does the Pilot actually take the Lantern? [2]
        Do the usual Flare restrictions apply to the Pilot? [3]
        Is the Pilot a one-time ability? [1]
        The player with the lamp refuses to shoot a flare, can I do it myself as the Pilot? [2]
        We have used up all our flares, does the Pilot bring one of his own? [2]
        A flare would not normally be allowed right now, can the Pilot fire one anyway? [3]
      de: |
        Was kann der Pilot? [2]
        Darf der Pilot ohne Laterne eine Leuchtrakete abfeuern? [2]
        Verbraucht der Pilot eine Leuchtrakete der Station? [2]
        Gelten für den Piloten die üblichen Einschränkungen? [3]
    words:
      en: shoot, signal rocket, launch, lamp, leader, one-time, limits
      de: Pilot, Leuchtrakete, Laterne, abfeuern, Signalrakete, Einschränkungen, einmalig
  - rule: for-the-notice-board
    heading: 9. For the Notice Board
    digest: 574321e98427
    title:
      en: Quick reminder of the phases
      de: Kurzübersicht der Phasen
    questions:
      en: |
        What is the order of the phases in a round? [1]
        Which phase comes after Muster? [1]
        Is there a quick summary of a round? [1]
        Who has the Lantern and who has the Chores? [2]
      de: |
        In welcher Reihenfolge kommen die Phasen? [1]
        Welche Phase folgt auf den Appell? [1]
        Gibt es eine Kurzübersicht der Runde? [1]
        Wer hat die Laterne und wer die Aufgaben? [2]
    words:
      en: cheat sheet, quick reference, phase order, round sequence, summary
      de: Schwarzes Brett, Phasen, Laterne, Rundenablauf, Kurzübersicht, Spielhilfe
