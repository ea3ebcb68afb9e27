# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 8b2caf476f96
    title:
      en: Players, play time and age
      de: Spielerzahl, Dauer und Alter
    questions:
      en: |
        How many people can play? [3]
        How long does a game take? [3]
        What age is the game for? [3]
      de: |
        Wie viele Spieler können mitspielen? [3]
        Wie lange dauert eine Partie? [3]
        Ab welchem Alter ist das Spiel? [3]
    words:
      en: player count, duration, game length, minimum age
      de: Spieler, Spielzeit, Alter, Spielerzahl, Dauer
  - digest: 0fb4df255fd4
    title:
      en: Game idea in brief
      de: Die Spielidee in Kürze
    questions:
      en: |
        What kind of game is Moonrollers? [1]
        How do players earn Prestige? [2]
        What is the point of hiring Crew? [3]
        What are Hazard tokens good for? [4]
        What happens to the player with the most Hazard? [5]
      de: |
        Worum geht es in Moonrollers? [1]
        Wie bekomme ich Prestige? [2]
        Was bringt mir angeheuerte Crew? [3]
        Was passiert mit dem Spieler mit der meisten Gefahr? [5]
    words:
      en: goal, objective, victory points, premise, recruit
      de: Prestige, Crew, Gefahrenmarker, anheuern, Spielziel, Siegpunkte
  - digest: 6cf23b0abbdd
    title:
      en: Box contents
      de: Inhalt der Schachtel
    questions:
      en: |
        What comes in the box? [1]
        How many dice are there? [1]
        How many Crew cards are in the game? [2]
        How many Hazard tokens should we have? [3]
        How many player tokens are included? [5]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Würfel gibt es? [1]
        Wie viele Crewkarten gibt es? [2]
        Wie viele Gefahrenmarker gibt es? [3]
    words:
      en: box contents, pieces, missing parts, inventory
      de: Spielmaterial, Würfel, Crewkarten, Gefahrenmarker, Inhalt, Zubehör
  - digest: d2329738872e
    title:
      en: Icons on cards and dice
      de: Symbole auf Karten und Würfeln
    questions:
      en: |
        What do the symbols on the dice mean? [8]
        Can a wild count as any symbol? [9]
        What does the extra die face do? [10]
        What does the number next to a symbol on a crew card mean? [4]
        How many points is a requirement worth? [4]
        What does the hazard icon on a card mean? [2]
        Can I use a crew ability on someone else's turn? [7]
        What does the Faction icon show? [1]
        How many Hazard tokens do I draw and keep? [2]
        How do I see which dice are needed to hire a Crew? [3]
        How many locked dice does a requirement need? [4]
        What is the small reminder icon for? [5]
        Do Wild requirements give double Prestige? [6]
        When can a special ability be used? [7]
        What are the four requirement symbols? [8]
        Can a Wild be locked as Damage, Reactors, Thrusters or Shields? [9]
        Where does the extra die come from? [10]
        I need three shields and rolled two shields plus a wild. Can I use the wild as the third? [9]
        The row I finished on the card has a warning sign beside it. How many tokens do I take? [2]
        One of my dice shows a little die with a plus. Does that give me another die to roll? [10]
        There is a times two mark next to a wild row on the card. What gets doubled? [6]
      de: |
        Was bedeuten die Würfelsymbole? [8]
        Zählt der Joker als jedes Symbol? [9]
        Was macht das Extrawürfel-Symbol? [10]
        Was bedeutet die Zahl auf der Crewkarte? [4]
        Was bedeutet das Gefahrensymbol? [2]
    words:
      en: iconography, dice faces, joker, card anatomy, x2, bonus die, points, legend
      de: Fraktion, Gefahr, Anforderung, Joker, Extrawürfel, doppeltes Prestige, Symbole, Würfelseiten
  - digest: f111f6b4a1fb
    title:
      en: Starting pieces, display, first player
      de: Startmaterial, Auslage und Startspieler
    questions:
      en: |
        How do we set up the game? [1]
        Who goes first? [10]
        How many crew cards go face up in the middle? [5]
        Do I start with a crew member? [1]
        Can the starting display have two cards of the same color? [6]
        What do we do with leftover starting crew? [3]
        How do I recognise a starting Crew card? [1]
        How many player tokens does each player take? [1]
        How much Prestige do we start with? [2]
        How is the Crew deck formed? [3]
        Are Hazard tokens face down? [4]
        How many Crew cards are revealed with 2 players? [6]
        How big is the display with 3 players? [7]
        How many Crew cards for 4 or 5 players? [8]
        Must every Faction be in the display with four or five players? [8]
        How many dice form the supply? [9]
        How is the first player chosen? [10]
        We are setting up for two and flipped two cards of the same faction. Can they both stay? [6]
        There are three of us, so two starter cards are left over. Do they go in the box or the deck? [3]
        None of us has ever played Moonrakers. How do we decide who begins? [10]
      de: |
        Wie wird das Spiel aufgebaut? [1]
        Wer fängt an? [10]
        Wie viele Crewkarten kommen in die Auslage? [5]
        Dürfen zu Beginn Fraktionen doppelt ausliegen? [6]
        Was passiert mit übrigen Startcrew-Karten? [3]
    words:
      en: market, preparation, starter card, who goes first, cubes, score track, card row
      de: Aufbau, Startcrew, Auslage, Crewstapel, Startspieler, Spielermarker, Vorbereitung, anfangen
  - digest: cdaa1a437ad9
    title:
      en: Turn order and game end
      de: Zugreihenfolge und Spielende
    questions:
      en: |
        When does the game end? [2]
        Do we finish the round so everyone gets equal turns? [2]
        How many crew do I need to end the game? [2]
        Does three of the same color end the game? [2]
        Which direction does play go? [1]
        Do I win automatically if I end the game? [3]
        Do turns go clockwise from the first player? [1]
        Does hiring 1 Crew of each Faction end the game? [2]
        How many Crew of the same Faction trigger the end? [2]
        Does the game end immediately? [2]
        Is there a fixed number of rounds? [1]
        When does final scoring happen? [3]
        I just hired my third crew of one color and two players have not gone this round. Do they get a turn? [2]
        My friend collected one card of every color and says he has won. Or do we still count points? [3]
        I have four crew, two each from two factions. Is the game over now? [2]
      de: |
        Wann endet das Spiel? [2]
        Wird die Runde noch zu Ende gespielt? [2]
        Wie viele Crewmitglieder einer Fraktion beenden das Spiel? [2]
        In welcher Richtung wird gespielt? [1]
    words:
      en: end trigger, game over, last round, equal turns, three of a kind, full set, color
      de: Spielende, Fraktion, Uhrzeigersinn, Schlusswertung, letzte Runde, gleiche Farbe, Zugreihenfolge
  - digest: a6c502d2272e
    title:
      en: Rolling, supply and locked pools
      de: Wurf-, Vorrats- und gesperrte Würfel
    questions:
      en: |
        How many dice do I start my turn with? [2]
        Do I roll all 12 dice? [2]
        What are the leftover dice for? [3]
        Where do I put dice I have used for a requirement? [4]
        Do I keep locked dice from my last turn? [5]
        What are the three dice pools? [1]
        Must the dice pools be kept separate? [1]
        What is the Rolling Pool? [2]
        How many dice start in the Supply Pool? [3]
        What is the Locked Pool? [4]
        How many dice are locked at the start of a turn? [5]
        The box has twelve dice and my friend grabbed them all for his first roll. How many should he take? [2]
        The previous player ended up with eight dice. Do I get all of those or go back to five? [2]
        We keep mixing up the dice we set aside for a card with the spare ones. How should they be arranged? [1]
      de: |
        Mit wie vielen Würfeln beginne ich meinen Zug? [2]
        Welche drei Würfelpools gibt es? [1]
        Wie viele Würfel bleiben im Vorrat? [3]
        Wohin kommen gesperrte Würfel? [4]
    words:
      en: reserve, spare dice, set aside, active dice, saved dice, first roll
      de: Würfelpool, Wurfpool, Vorrat, gesperrte Würfel, Startwürfel, beiseitelegen, Reserve
  - digest: 0120b41dfa93
    title:
      en: Steps of a turn
      de: Schritte eines Zuges
    questions:
      en: |
        What do I do on my turn? [2]
        Can I work on more than one Crew card in a turn? [1]
        Do I choose a Crew before or after rolling? [4]
        What can I earn during a turn? [1]
        What are my options after committing to a requirement? [6]
      de: |
        Was mache ich in meinem Zug? [2]
        Darf ich in einem Zug an mehreren Crewkarten arbeiten? [1]
        Wähle ich die Crew vor oder nach dem Würfeln? [4]
        Was kommt nach dem Festlegen auf eine Anforderung? [6]
    words:
      en: turn sequence, turn structure, steps, pick a card, reroll
      de: Zug, würfeln, Crew wählen, Anforderung, Zugablauf, Fehlwurf, aufhören
  - digest: 1e5e107e7885
    title:
      en: The opening roll
      de: Der erste Wurf
    questions:
      en: |
        How many dice do I start my turn with? [1]
        Do I roll all the dice in the box? [1]
        What is the first thing I do on my turn? [1]
        What is the rolling pool? [1]
        Do I start with more dice if I gained extra ones last turn? [1]
        How many dice are in the first roll? [1]
        Where do I take my dice from? [1]
        How is my rolling pool formed? [1]
        Does every turn begin with 5 dice? [1]
        Do the other dice stay in the supply for my opening roll? [1]
        There is a whole heap of dice on the table and it is my turn, how many do I pick up? [1]
        The player before me ended with eight dice and handed them all to me, do I roll them all? [1]
        I had only two dice left when my last turn ended, do I get a fresh set now? [1]
      de: |
        Mit wie vielen Würfeln beginne ich meinen Zug? [1]
        Was ist der Würfelpool? [1]
        Woher nehme ich die Würfel? [1]
        Was mache ich als Erstes in meinem Zug? [1]
    words:
      en: starting dice, first throw, start of turn, opening roll, five
      de: Würfel, Vorrat, Würfelpool, erster Wurf, Zugbeginn, Startwürfel
  - digest: 6dd29d6c155d
    title:
      en: Picking a Crew and its requirements
      de: Crewwahl und ihre Anforderungen
    questions:
      en: |
        Do I choose a crew card before or after rolling? [1]
        Can I work on two crew cards in one turn? [6]
        Can I switch to a different card in the middle of my turn? [6]
        Can I pick a card another player has already started? [2]
        What do the numbers on a crew card mean? [4]
        How many points is a requirement worth? [5]
        May I see my initial roll before choosing a Crew? [1]
        Which Crew cards in the display can I choose? [2]
        Must I return to the Crew I worked on last turn? [2]
        How many requirements does a Crew have? [3]
        How many locked dice clear a requirement? [4]
        Is the requirement number also its Prestige value? [5]
        How many Crew can I work on each turn? [6]
        My second roll fits another crew card much better than the one I picked, can I change over? [6]
        Anna already has two cubes on a crew card, am I allowed to roll for that same card? [2]
        The card shows a 4 next to a symbol, is that the dice I need or the points I get? [4]
      de: |
        Wähle ich die Crewkarte vor oder nach dem Würfeln? [1]
        Darf ich in einem Zug an zwei Crewkarten arbeiten? [6]
        Darf ich eine Karte wählen, die ein anderer schon begonnen hat? [2]
        Was bedeuten die Zahlen auf der Crewkarte? [4]
    words:
      en: switch cards, pick, target card, points, market, multiple cards
      de: Crewkarte, Anforderung, Prestige, Auslage, Vertrag, Karte wechseln, Punkte
  - digest: 4690cbc5e4fe
    title:
      en: Wild dice and Wild requirements
      de: Jokerwürfel und Joker-Anforderungen
    questions:
      en: |
        Can I use a wild die for any symbol? [1]
        Can I fill a wild requirement with any dice? [2]
        What does the x2 on a card mean? [3]
        How many points is a wild requirement worth? [3]
        Do wild dice double my points on a normal requirement? [3]
        What does the Wild face do? [1]
        Can I mix Wild faces with matching dice on a requirement? [1]
        Which dice do Wild requirements take? [2]
        Why do Wild requirements award double Prestige? [3]
        How much Prestige does a Wild requirement of 3 dice give? [5]
        What is a normal requirement of 1 locked die worth? [7]
        The card asks for two wild symbols and I rolled two shields, can I put those on it? [2]
        I need three reactors and rolled two reactors plus a joker, does that complete the requirement? [1]
        I finished a requirement with a 3 and an x2 above it, do I score three or six? [5]
      de: |
        Zählt ein Joker für jede Anforderung? [1]
        Kann ich eine Joker-Anforderung mit beliebigen Würfeln erfüllen? [2]
        Was bedeutet das x2 auf der Karte? [3]
        Wie viel Prestige bringt eine Joker-Anforderung? [3]
    words:
      en: joker, wildcard, substitute, multiplier, points, times two
      de: Joker, Anforderung, doppeltes Prestige, Würfelseite, beliebiges Symbol, doppelte Punkte
  - digest: a99e23d82316
    title:
      en: Committing and locking dice
      de: Festlegen und Würfel sichern
    questions:
      en: |
        Do I have to do the requirements in order? [1]
        Can I go for a requirement that already has someone's token? [1]
        Can I work on two requirements with one roll? [1]
        Do I have to lock all my matching dice? [3]
        What does locking a die mean? [4]
        Can I choose a requirement I rolled no dice for? [3]
        Must I commit to a requirement after choosing a Crew? [1]
        Which requirements can I commit to? [1]
        How do I mark the requirement I am committing to? [2]
        What does a player token above a requirement mean? [2]
        What is the minimum number of dice to lock in? [3]
        Where do locked dice go? [4]
        What is the locked pool? [4]
        I rolled shields and reactors and the card needs both, can I set dice aside for both at once? [1]
        I rolled three matching dice but want to keep just one and reroll the others, is that allowed? [3]
        Tom's cube already covers the symbol I rolled lots of, can I complete that one as well? [1]
      de: |
        Muss ich die Anforderungen der Reihe nach erfüllen? [1]
        Darf ich eine Anforderung wählen, auf der schon ein Marker liegt? [1]
        Muss ich alle passenden Würfel sichern? [3]
        Was bedeutet es, einen Würfel zu sichern? [4]
    words:
      en: set aside, keep dice, freeze, cube, occupied, in order, assign
      de: Anforderung, festlegen, Spielermarker, Würfel sichern, beiseitelegen, besetzt, rauslegen
  - digest: 52d6778328d2
    title:
      en: Completing requirements and drawing Hazards
      de: Anforderungen erfüllen, Gefahrenmarker ziehen
    questions:
      en: |
        Do I have to complete a requirement in a single roll? [4]
        Can I finish a requirement on my next turn? [4]
        Do I score points right away when I complete a requirement? [6]
        When do I get hazard tokens? [7]
        Do I keep both hazard tokens I draw? [8]
        Can I look at my own hazard tokens? [9]
        Can other players see my hazards? [9]
        Can I refuse to take a hazard token? [7]
        Can I lock in more than 1 die per roll? [1]
        Why leave matching dice in the rolling pool? [2]
        How can I extend my turn? [2]
        When is a requirement complete? [3]
        Can I collect dice for a requirement over several rolls? [4]
        How do I mark a completed requirement? [5]
        What does the Hazard symbol above a requirement mean? [7]
        How many Hazard tokens do I draw? [7]
        Is the Hazard token I put back returned face down? [8]
        I have three of the four dice I need and want to stop, does my progress stay for next turn? [4]
        I covered a requirement with a warning sign above it and drew two tokens, what do I do with them? [8]
        I just finished a requirement worth four, do I move my score marker up now or later? [6]
        My friend wants to know what is on my face down hazard tokens, do I have to show him? [9]
      de: |
        Muss ich eine Anforderung in einem Wurf erfüllen? [4]
        Bekomme ich sofort Prestige für eine erfüllte Anforderung? [6]
        Wann bekomme ich Gefahrenmarker? [7]
        Behalte ich beide gezogenen Gefahrenmarker? [8]
        Dürfen andere meine Gefahrenmarker ansehen? [9]
    words:
      en: points, partial progress, carry over, secret, peek, warning sign, danger, finish
      de: Anforderung erfüllen, Gefahrenmarker, Prestige, Extrawürfel, geheim, Punkte, Warnsymbol
  - digest: ceb93e190f1b
    title:
      en: Failed rolls and their cost
      de: Fehlwurf und seine Folgen
    questions:
      en: |
        When do I bust? [1]
        What do I lose when I bust? [2]
        Do I lose requirements I already completed this turn if I bust? [2]
        Do my tokens from earlier turns stay when I bust? [3]
        Do I keep hazard tokens after busting? [4]
        What happens if none of my dice match? [1]
        What if I cannot lock in a die after a roll? [1]
        Which player tokens are removed on a bust? [2]
        Does my bust remove other players' tokens? [2]
        Are tokens from previous turns safe? [3]
        Must I return Hazard tokens gained in a busted turn? [4]
        Does busting end my turn? [5]
        Why did the player bust in the example? [7]
        I finished two requirements, pushed my luck on a third and rolled nothing useful, do I lose all three? [2]
        I drew a hazard token and then failed my next roll, does the token go back into the pile? [4]
        I failed a roll on a card where my cube from last round sits, must I take that one off too? [3]
      de: |
        Wann habe ich einen Fehlwurf? [1]
        Was verliere ich bei einem Fehlwurf? [2]
        Bleiben meine Marker aus früheren Zügen liegen? [3]
        Behalte ich Gefahrenmarker nach einem Fehlwurf? [4]
    words:
      en: fail, no match, lose progress, push your luck, farkle, cubes, penalty
      de: Fehlwurf, Spielermarker, Gefahrenmarker, verzockt, kein passender Würfel, Fortschritt verlieren
  - digest: 8fd135174b66
    title:
      en: Rerolls and Extra Dice
      de: Weiterwürfeln und Extrawürfel
    questions:
      en: |
        How many times can I reroll? [2]
        How do I get more dice? [4]
        What does the extra die symbol do? [4]
        What if there are no dice left in the supply? [5]
        Can I switch to another requirement before finishing the current one? [7]
        Do I reroll my locked dice? [1]
        What do I do after completing a requirement if I keep rolling? [8]
        Must I roll all the dice in my rolling pool? [1]
        How long can I keep rolling? [2]
        When are Extra Dice symbols counted? [3]
        How many dice does each Extra Dice symbol add? [4]
        Is there a limit on extra dice? [5]
        Are the added dice rolled together with the others? [6]
        Must I lock in a die after every roll? [7]
        Do I commit to the next requirement before or after rolling? [8]
        Must my next requirement be on the same Crew? [8]
        I rolled two of the plus die symbols and locked one other die, how many new dice do I take? [4]
        I am halfway through the shields but just rolled lots of reactors, can I work on the reactors instead? [7]
        I should get an extra die but all the dice are already in front of me, what happens? [5]
        I just finished one requirement and have dice left, can I roll first and then pick the next one? [8]
      de: |
        Wie oft darf ich weiterwürfeln? [2]
        Wie bekomme ich zusätzliche Würfel? [4]
        Was passiert, wenn der Würfelvorrat leer ist? [5]
        Darf ich die Anforderung wechseln, bevor sie erfüllt ist? [7]
        Wähle ich die nächste Anforderung vor oder nach dem Wurf? [8]
    words:
      en: reroll, bonus dice, plus symbol, push your luck, continue, switch, maximum dice
      de: erneut würfeln, Extrawürfel, Würfelpool, Vorrat, Anforderung, nachwürfeln, Zusatzwürfel
  - digest: 23daa55a74ce
    title:
      en: Ending your turn safely
      de: Den Zug freiwillig beenden
    questions:
      en: |
        Can I stop rolling whenever I want? [1]
        Can I stop in the middle of a requirement? [2]
        Do I keep my completed requirements when I stop? [3]
        Can I start a new crew card after finishing one? [5]
        Is partial progress saved when I stop? [2]
        How do I avoid the risk of busting? [1]
        What happens to my token on an uncompleted requirement? [2]
        Which player tokens stay on the Crew after stopping? [3]
        Who plays after I stop? [4]
        When am I forced to stop? [5]
        Does completing the last requirement on a Crew end my turn? [5]
        I finished one requirement and am halfway through another with only one die left, what do I keep if I quit? [3]
        I completed the whole card and still have four dice, may I carry on with another crew member? [5]
        I stopped with two of three dice locked, can my cube stay there until my next turn? [2]
      de: |
        Darf ich freiwillig aufhören zu würfeln? [1]
        Was passiert mit einer unfertigen Anforderung, wenn ich aufhöre? [2]
        Bleiben erfüllte Anforderungen erhalten? [3]
        Darf ich nach einer fertigen Crewkarte weiterwürfeln? [5]
    words:
      en: bank, quit, pass, play safe, partial progress, unfinished, cubes
      de: aufhören, Spielermarker, Anforderung, Zugende, sichern, passen, unfertig
  - digest: 7e5e05300c81
    title:
      en: Scoring a completed Crew card
      de: Erfüllte Crewkarte werten
    questions:
      en: |
        When do I get points for a requirement I completed? [1]
        Do I score if someone else finishes the crew card? [1]
        How many points is a requirement worth? [2]
        Do wild requirements score double? [3]
        Do I get my markers back when a card is finished? [2]
        When is Prestige awarded for a Crew card? [1]
        Who gains Prestige from a mission? [1]
        How much Prestige does each player token give? [2]
        What does x2 mean on a requirement? [3]
        How much Prestige is a requirement of 2 Wilds worth? [3]
        Do I add up several requirements on one card? [4]
        I covered two lines on a crew card but Anna finished the last one, do I still get my points? [1]
        I just completed one line and the rest of the card is still open, can I score it now? [1]
        My marker sits on a wild line showing 2 and x2, how far do I move on the score track? [3]
      de: |
        Wann bekomme ich Prestige für eine Anforderung? [1]
        Punkte ich auch, wenn ein anderer die Karte abschließt? [1]
        Wie viele Punkte bringt eine Anforderung? [2]
        Zählen Joker-Anforderungen doppelt? [3]
    words:
      en: points, score, victory points, payout, double, markers, finished card
      de: Prestige, Anforderung, Crewkarte, Spielermarker, Punkte, Wertung, Joker
  - digest: 76737dad3f19
    title:
      en: Gaining Crew and stacking Factions
      de: Crew erhalten und Fraktionen stapeln
    questions:
      en: |
        Who gets the crew card when several players worked on it? [1]
        What happens if I get a second crew of the same color? [4]
        Can I use two abilities of the same color? [8]
        Can I keep my old ability when I hire a duplicate? [4]
        How can I get rid of a hazard token? [5]
        Do covered crew cards still give their power? [8]
        Who hires a completed Crew? [1]
        Where do I put a hired Crew? [2]
        Where does my first Crew of a Faction go? [3]
        Does a duplicate Faction go on top or underneath? [4]
        Is returning a Hazard token for a duplicate optional? [5]
        Can I choose which Hazard token to return? [5]
        Is the returned Hazard token placed face down? [5]
        What do hired Crew cards do for me? [6]
        Where are Crew abilities explained? [7]
        How many abilities can I have per Faction? [8]
        I did three of the four lines on a card and Ben did only the last, does he really get it? [1]
        I won a second blue crew but like my first one's power better, can I tuck the new one underneath? [4]
        I just hired a color I already own and have a nasty hazard token, may I throw it back? [5]
      de: |
        Wer bekommt die Crewkarte? [1]
        Was passiert bei einer zweiten Crew derselben Fraktion? [4]
        Wie werde ich einen Gefahrenmarker los? [5]
        Darf ich mehrere Fähigkeiten einer Fraktion nutzen? [8]
    words:
      en: recruit, same color, tuck, power, covered card, discard hazard, win the card
      de: Crew anheuern, Fraktion, Fähigkeit, Gefahrenmarker, gleiche Farbe, stapeln, rekrutieren
  - digest: bbc75b0c00c4
    title:
      en: Refilling the Crew display
      de: Crew-Auslage auffüllen
    questions:
      en: |
        Do we replace a crew card after it is hired? [1]
        When does a new crew card come out? [1]
        Does the row of crew cards shrink during the game? [2]
        Do we wait until all crew are gone before refilling? [1]
        Can I choose which crew card fills the gap? [1]
        When is the display refilled? [1]
        Where does the replacement Crew come from? [1]
        Is a removed Crew replaced before the next turn? [1]
        Does the number of Crew in the display ever change? [2]
        Must the middle always have the same number of cards? [2]
        I just took a finished crew from the middle, do we flip a new one before the next player rolls? [1]
        We noticed there is one card fewer on the table than at the start, should we add one? [2]
        My friend wants to leave the empty crew slot until the round ends, is that how it works? [1]
      de: |
        Wann wird eine neue Crewkarte aufgedeckt? [1]
        Wird eine angeheuerte Crew ersetzt? [1]
        Woher kommt die neue Crewkarte? [1]
        Bleibt die Auslage immer gleich groß? [2]
    words:
      en: refill, replenish, market, row, empty slot, flip new card
      de: Auslage, Crewkarte, ersetzen, nachlegen, auffüllen, Lücke
  - digest: 7cf45446afeb
    title:
      en: What triggers the end
      de: Auslöser des Spielendes
    questions:
      en: |
        When does the game end? [1]
        How many crew do I need to end the game? [1]
        Does everyone get a last turn? [1]
        Do three crew of the same color end the game? [1]
        What happens if the crew deck runs out? [2]
        Do I win automatically by ending the game? [3]
        Does 1 Crew of each Faction end the game? [1]
        How many Crew of the same Faction trigger the end? [1]
        Does the game end immediately or do we finish the round? [1]
        Does drawing the last Crew card end the game? [2]
        What follows once the game ends? [3]
        I just hired my third green crew and two players have had fewer turns, do they still get to play? [1]
        My friend now has one crew of every color, do we stop right here and count points? [1]
        We flipped the last card of the crew pile and nobody has a full set, do we keep going? [2]
      de: |
        Wann endet das Spiel? [1]
        Wird die Runde noch zu Ende gespielt? [1]
        Beenden drei Crew derselben Fraktion das Spiel? [1]
        Was passiert, wenn der Crewstapel leer ist? [2]
    words:
      en: game over, last round, equal turns, end trigger, full set, three of a kind, empty deck
      de: Spielende, Fraktion, Crewstapel, Schlusswertung, letzte Runde, gleiche Farbe
  - digest: f3a24eae90f1
    title:
      en: Final scoring of Hazard tokens
      de: Schlusswertung der Gefahrenmarker
    questions:
      en: |
        How do hazard tokens score at the end? [2]
        What happens if I have the most hazards? [3]
        What if we tie for the most hazards? [4]
        How do hazards work with two players? [5]
        Do we count hazard tokens or the symbols on them? [3]
        Do I lose all my points for having the most hazards? [3]
        When are Hazard tokens revealed? [1]
        Who may score Hazard tokens? [2]
        Who is disqualified from Hazard Prestige? [3]
        Do Hazards give negative points? [3]
        Do all tied players miss out on their Hazard tokens? [4]
        How many more Hazard symbols disqualify me in a 2 player game? [5]
        Can both players score Hazards in a two player game? [5]
        How much Prestige do the remaining players get from their tokens? [6]
        I have more hazard tokens but my friend has more warning icons on his, which of us misses out? [3]
        Two of us ended with five hazard symbols each, more than anyone else, do either of us get the points? [4]
        In our two player game I have four hazard symbols and my wife has two, do I still score mine? [5]
      de: |
        Wie werden Gefahrenmarker am Ende gewertet? [2]
        Was passiert mit dem Spieler mit den meisten Gefahrensymbolen? [3]
        Was gilt bei Gleichstand der Gefahrensymbole? [4]
        Wie werden Gefahren zu zweit gewertet? [5]
    words:
      en: danger tokens, warning icons, bonus points, penalty, endgame scoring, two players, risk
      de: Gefahrenmarker, Gefahrensymbole, Prestige, disqualifiziert, Gleichstand, Bonuspunkte, zu zweit
  - digest: 90582699afc6
    title:
      en: Hazard token draws and values
      de: Gefahrenmarker ziehen und ihre Werte
    questions:
      en: |
        How many Hazard tokens do I draw and keep for a Hazard requirement? [1]
        When may I return a Hazard token? [2]
        How many points can a Hazard token be worth? [3]
        How many Hazard symbols are on the 1, 2 and 5 Prestige tokens? [4]
      de: |
        Wie viele Gefahrenmarker ziehe und behalte ich? [1]
        Wie viele Punkte sind Gefahrenmarker wert? [3]
        Wie viele Gefahrensymbole zeigt der Marker mit 5 Prestige? [4]
    words:
      en: token values, danger tokens, keep one, points, warning icons
      de: Gefahrenmarker, Prestige, ziehen, zurücklegen, Punktwerte
  - digest: 61f84fe6c2f9
    title:
      en: Winning and tiebreaker
      de: Sieg und Gleichstand
    questions:
      en: |
        Who wins the game? [1]
        What happens if we tie on points? [2]
        Do hazard points count toward the win? [1]
        Does the player with the most crew win? [1]
        Does the tiebreaker count hazard tokens or symbols? [2]
        Does the most Prestige win? [1]
        Is the winner decided before or after Hazard scoring? [1]
        Does the player who ended the game win? [1]
        How is a tie for Prestige broken? [2]
        Do fewer or more Hazard symbols win a tie? [2]
        We both finished on exactly the same score after adding the hazard tokens, who is the winner? [2]
        I completed my set of crew first but my friend has more points, which of us won? [1]
        I was leading until everyone added their hazard points and Mia passed me, does she take the game? [1]
      de: |
        Wer gewinnt das Spiel? [1]
        Wer gewinnt bei Punktgleichstand? [2]
        Zählen die Punkte der Gefahrenmarker für den Sieg? [1]
        Entscheiden bei Gleichstand die Gefahrensymbole? [2]
    words:
      en: tiebreaker, draw, highest score, victory, same points
      de: Sieger, Prestige, Gleichstand, Gefahrensymbole, gewinnen, unentschieden
  - digest: 7f48754c0e93
    title:
      en: Playing without starting Crew
      de: Spiel ohne Startcrew
    questions:
      en: |
        How can we make the game longer? [1]
        Do we get a starting crew in the longer game? [1]
        Can we play the longer game with four or five players? [2]
        Does the longer game end differently? [2]
        Do any other rules change in the longer game? [2]
        What is the longer game variant? [1]
        How does setup change for the longer game? [1]
        Do we begin the long variant with no cards? [1]
        For how many players is the longer variant recommended? [2]
        Is scoring the same in the longer game? [2]
        Our two player games are over far too quickly, is there an official way to make them last longer? [1]
        Five of us want to try the longer game without starting crew, is that a good idea? [2]
        We skipped the starting crew for the longer game, do we also need more cards to end it? [2]
      de: |
        Wie können wir das Spiel verlängern? [1]
        Gibt es in der längeren Variante eine Startcrew? [1]
        Für wie viele Spieler eignet sich die längere Variante? [2]
        Ändern sich in der längeren Variante weitere Regeln? [2]
    words:
      en: extended game, long mode, too short, optional rule, lengthen
      de: längeres Spiel, Variante, Startcrew, verlängern, Spieldauer
  - digest: 10a155794b5a
    title:
      en: Angelo commits to a requirement
      de: Angelo wählt eine Anforderung
    questions:
      en: |
        Is there an example of how a turn starts? [1]
        Can I commit to a requirement that already has another player's token? [4]
        How do I mark the requirement I am working on? [6]
        How many dice do I add after rolling two Extra Dice? [7]
        What must I roll to avoid busting on a Shield requirement? [8]
      de: |
        Gibt es ein Beispiel für den Zugbeginn? [1]
        Darf ich eine schon erfüllte Anforderung wählen? [4]
        Wie markiere ich meine gewählte Anforderung? [6]
    words:
      en: sample turn, walkthrough, first roll, set aside dice, marker
      de: Zugbeispiel, Anforderung, festlegen, Würfel sichern, Extrawürfel
  - digest: e11ba4957d40
    title:
      en: Angelo finishes the Shield requirement
      de: Angelo erfüllt die Schild-Anforderung
    questions:
      en: |
        How does Angelo use Zek Zarag to turn a Thruster into a Wild in the example? [1]
        Why does Angelo have only 4 dice for his next roll in the example? [3]
        What does Angelo do with his token after locking the final Shield in the example? [5]
        Can Angelo stop or keep rolling after finishing the Shields in the example? [6]
        What must Angelo commit to if he rolls again in the example? [7]
      de: |
        Wie nutzt Angelo im Beispiel Zek Zarag? [1]
        Warum hat Angelo im Beispiel nur noch 4 Würfel? [3]
        Darf Angelo im Beispiel nach dem letzten Schild aufhören? [6]
        Worauf muss sich Angelo festlegen, wenn er weiterwürfelt? [7]
    words:
      en: sample play, push your luck, joker, bank progress, crew ability
      de: Zugbeispiel, Schild, Schubdüse, Anforderung, Joker, weiterwürfeln, aufhören
  - digest: 2cb1bc73bd36
    title:
      en: Angelo locks his last dice
      de: Angelo sichert die letzten Würfel
    questions:
      en: |
        Can a Wild and two Thrusters complete a Thrusters requirement? [3]
        Can I finish a second requirement in the same turn? [3]
        Does my turn end when I lock my final dice? [4]
      de: |
        Kann ich in einem Zug eine zweite Anforderung erfüllen? [3]
        Endet mein Zug, wenn alle Würfel gesichert sind? [4]
    words:
      en: out of dice, no dice left, second line, sample turn
      de: gesicherte Würfel, Triebwerke, Zugende, keine Würfel mehr
  - digest: cfb481dec07c
    title:
      en: Adria completes Namari
      de: Adria vervollständigt Namari
    questions:
      en: |
        How does Adria use Wilds to complete Namari in the example? [4]
        Why does Adria draw 2 Hazard tokens in the Namari example? [6]
        Why does Adria's turn end after she finishes Namari? [7]
        How is Prestige shared out in the Namari example? [8]
        Who gets Namari when several players worked on the card in the example? [9]
      de: |
        Wie vervollständigt Adria im Beispiel Namari? [4]
        Warum endet Adrias Zug nach Namari? [7]
        Wie wird das Prestige im Namari-Beispiel verteilt? [8]
        Wer bekommt im Beispiel die Karte Namari? [9]
    words:
      en: sample play, hire crew, recruit, points payout, joker, shared scoring
      de: Zugbeispiel, Prestige, Gefahrenmarker, Schaden, Karte abschließen, Punkte verteilen, anheuern
  - digest: 1be555d2ed7c
    title:
      en: Alex busts
      de: Alex erleidet einen Fehlwurf
    questions:
      en: |
        Why does Alex start with 6 dice with Kal Damar in the example? [2]
        How does Alex gain another die in the bust example? [6]
        Why does Alex bust in the example? [7]
        Does Alex lose the markers placed this turn in the bust example? [8]
        Does Alex keep the Hazard tokens after busting in the example? [8]
      de: |
        Warum würfelt Alex mit Kal Damar 6 Würfel? [2]
        Warum hat Alex im Beispiel einen Fehlwurf? [7]
        Verliert Alex nach dem Fehlwurf die gesetzten Marker? [8]
        Behält Alex nach dem Fehlwurf die Gefahrenmarker? [8]
    words:
      en: failed roll, lose progress, push your luck, farkle, sample play
      de: Zugbeispiel, Fehlwurf, Gefahrenmarker, Zusatzwürfel, Spezialfähigkeit, verzockt, Fortschritt verlieren
  - digest: 4274a31e186c
    title:
      en: Timing and combining abilities
      de: Zeitpunkt und Kombination von Fähigkeiten
    questions:
      en: |
        Can I use an ability to avoid busting? [1]
        Do I have to use my crew abilities? [4]
        Can a die changed by one ability trigger another? [2]
        In what order do I use my abilities? [3]
        Does a wild count as the symbol an ability asks for? [2]
        Is a bust checked before or after abilities? [1]
        Does an ability need the actual die face rolled? [2]
        Can I chain Crew powers on one die? [2]
        Must re-roll abilities come first? [3]
        Can I re-roll after using another ability? [3]
        Are all abilities optional? [4]
        I rolled nothing I need, but my crew can turn one die into a wild, am I still bust? [1]
        One crew made my shield a wild, can my other crew that needs a wild now use it? [2]
        My crew power would give me a hazard token that I do not want, can I just skip it? [4]
      de: |
        Kann eine Fähigkeit einen Fehlwurf verhindern? [1]
        Muss ich meine Fähigkeiten nutzen? [4]
        Löst ein veränderter Würfel weitere Fähigkeiten aus? [2]
        Muss ich Neuwurf-Fähigkeiten zuerst nutzen? [3]
    words:
      en: combo, chain powers, mandatory, natural roll, converted die, timing
      de: Crewfähigkeiten, Fehlwurf, Würfelseite, neu würfeln, freiwillig, kombinieren, Reihenfolge
  - digest: 4d1b9712188d
    title:
      en: Extra Dice as Reactors
      de: Extrawürfel als Reaktoren
    questions:
      en: |
        What does Ada Massa do? [1]
        Do I still get a bonus die if Ada Massa locks it? [2]
        Can Ada Massa use several Extra Dice in one roll? [1]
        Do I have to lock Extra Dice with Ada Massa? [1]
        Can Ada Massa use Extra Dice for other symbols? [1]
        How many Reactors is an Extra Die worth with Ada Massa? [1]
        Which die face does Ada Massa convert? [1]
        Can Ada Massa fill a Reactor requirement without rolled Reactors? [1]
        Does a die locked with Ada Massa add to my rolling pool? [2]
        What do I give up by using Ada Massa? [2]
        I need four reactors and rolled two extra die symbols, does Ada Massa finish the line for me? [1]
        I locked an extra die as reactors with Ada Massa, do I also take a new die from the supply? [2]
        With Ada Massa I rolled two extra dice, can I lock one and gain a die for the other? [1]
      de: |
        Was bewirkt Ada Massa? [1]
        Wie viele Reaktoren zählt ein Extrawürfel mit Ada Massa? [1]
        Bekomme ich mit Ada Massa trotzdem den Zusatzwürfel? [2]
        Darf Ada Massa mehrere Extrawürfel nutzen? [1]
    words:
      en: bonus die, plus symbol, convert, counts double, energy
      de: Ada Massa, Extrawürfel, Reaktoren, sichern, Zusatzwürfel, umwandeln
  - digest: e8c979d81222
    title:
      en: Double Reactors with few dice
      de: Doppelte Reaktoren bei wenigen Würfeln
    questions:
      en: |
        What does Aponi do? [1]
        How few dice do I need for Aponi? [1]
        Do wilds count double with Aponi? [1]
        Do locked dice count toward Aponi's limit? [1]
        Does Aponi double every reactor or just one? [1]
        When does Aponi's ability apply? [1]
        Does Aponi work with four dice in my rolling pool? [1]
        How many Reactors is each die worth with Aponi? [1]
        Can Aponi double a Wild for other symbols? [1]
        Does Aponi work on my last die? [1]
        I have Aponi, rolled my last three dice and got a reactor and a wild, is that four reactors? [1]
        I rolled five dice and lock only two reactors, does Aponi double them? [1]
        I am down to one die and need two more reactors, can Aponi still get me there? [1]
      de: |
        Was bewirkt Aponi? [1]
        Bei wie vielen Würfeln wirkt Aponi? [1]
        Zählen Joker mit Aponi doppelt? [1]
        Verdoppelt Aponi jeden Reaktor? [1]
    words:
      en: double, three or fewer, last dice, joker, few dice left
      de: Aponi, Würfelpool, Reaktoren, Joker, doppelt, wenige Würfel
  - digest: bea0ba686288
    title:
      en: Bust protection from Shields
      de: Fehlwurfschutz durch Schilde
    questions:
      en: |
        What does AT-0K do? [1]
        Does AT-0K protect this roll or the next one? [1]
        Do I have to lock the shields for AT-0K? [1]
        Can I keep rolling after a miss with AT-0K? [2]
        How long does AT-0K's protection last? [1]
        How many Shields trigger AT-0K? [1]
        Does AT-0K work if I bust on the Shield roll? [1]
        When am I safe from busting with AT-0K? [1]
        Can I stop and keep completed requirements with AT-0K? [2]
        What if I cannot lock any dice while AT-0K protects me? [2]
        I have AT-0K and rolled two shields but nothing I can use, am I saved from busting? [1]
        AT-0K covered my roll and I hit nothing, may I quit now and keep the lines I finished? [2]
        I rolled two shields with AT-0K a couple of rolls ago, am I still safe now? [1]
      de: |
        Was bewirkt AT-0K? [1]
        Wie viele Schilde brauche ich für AT-0K? [1]
        Schützt AT-0K den aktuellen oder den nächsten Wurf? [1]
        Darf ich mit AT-0K nach einem Wurf ohne Treffer weiterwürfeln? [2]
    words:
      en: AT-OK, ATOK, protection, immunity, free roll, insurance
      de: AT-0K, Schilde, Fehlwurf, nächster Wurf, Schutz, Freiwurf
  - digest: a955c190ed88
    title:
      en: Bonus dice for all Wilds
      de: Zusatzwürfel bei lauter Jokern
    questions:
      en: |
        What does Avari do? [1]
        Do all my dice have to be wild for Avari? [1]
        How many dice does Avari give me? [1]
        Does Avari work if I roll a single die and it is wild? [1]
        When do I get Avari's dice? [1]
        What triggers Avari? [1]
        Where do Avari's 3 dice come from? [1]
        Do previously locked dice matter for Avari? [1]
        Do I have to roll again to gain dice from Avari? [1]
        Does Avari give three dice per Wild or in total? [1]
        I had one die left and it came up wild, does Avari give me three more to roll? [1]
        I rolled two wilds and a shield, is that good enough to trigger Avari? [1]
        I triggered Avari but want to stop now, can I keep the three dice for my next turn? [1]
      de: |
        Was bewirkt Avari? [1]
        Müssen für Avari alle Würfel Joker zeigen? [1]
        Wie viele Würfel bringt Avari? [1]
        Wirkt Avari auch mit nur einem Würfel? [1]
    words:
      en: only jokers, bonus dice, more dice, last die
      de: Avari, Joker, Vorrat, Würfelpool, Zusatzwürfel
  - digest: d124ee48af51
    title:
      en: Instant completion with Thrusters
      de: Sofort erfüllen durch Triebwerke
    questions:
      en: |
        What does B3-AR do? [1]
        Does B3-AR work on a requirement that is not thrusters? [1]
        Can I use B3-AR on my first roll? [2]
        Do I have to lock a die to use B3-AR? [2]
        Does B3-AR stop me from busting? [3]
        How many Thrusters trigger B3-AR? [1]
        Which requirement does B3-AR complete? [1]
        Does B3-AR finish the whole card? [1]
        How does B3-AR work if I am not committed yet? [2]
        Can I commit and use B3-AR on the same roll? [2]
        Do I bust if I lock nothing but B3-AR triggers? [3]
        I still need three shields but rolled three thrusters, does B3-AR finish my shield line anyway? [1]
        My opening roll has three thrusters and one reactor, can B3-AR complete a big reactor line straight away? [2]
        None of my dice match my line but B3-AR triggered, my friend says I bust, do I? [3]
      de: |
        Was bewirkt B3-AR? [1]
        Wie viele Triebwerke brauche ich für B3-AR? [1]
        Kann ich B3-AR ohne gewählte Anforderung nutzen? [2]
        Verhindert B3-AR einen Fehlwurf? [3]
    words:
      en: B3AR, Bear, auto-complete, instant finish, engines, triple
      de: B3-AR, Triebwerke, Anforderung erfüllen, Fehlwurf, sofort abschließen
  - digest: 0c6436b8935f
    title:
      en: Single Shield as Wild
      de: Einzelner Schild als Joker
    questions:
      en: |
        What does Bill Bendo do? [1]
        Does Bill Bendo work if I roll two shields? [1]
        Do I have to use the shield as a wild with Bill Bendo? [1]
        Can I use Bill Bendo on every roll? [1]
        Can Bill Bendo's shield fill any requirement? [1]
        How many Shields must I roll for Bill Bendo? [1]
        Which face does Bill Bendo turn Wild? [1]
        Do earlier locked Shields count for Bill Bendo? [1]
        Can Bill Bendo lock a Shield on a Wild requirement? [1]
        How many dice can Bill Bendo convert per roll? [1]
        I need a reactor and rolled none, just one shield, can Bill Bendo use it instead? [1]
        I rolled two shields with Bill Bendo, may I treat one of them as a joker? [1]
        I used Bill Bendo on my last roll and now have a single shield again, does it work again? [1]
      de: |
        Was bewirkt Bill Bendo? [1]
        Wirkt Bill Bendo bei zwei Schilden? [1]
        Darf ich Bill Bendo bei jedem Wurf nutzen? [1]
        Muss ich den Schild mit Bill Bendo als Joker nutzen? [1]
    words:
      en: joker, single shield, lone shield, convert, any symbol
      de: Bill Bendo, Schild, Joker, genau ein, umwandeln
  - digest: 35817c1d0d0c
    title:
      en: Extra Dice as Damage
      de: Extrawürfel als Schaden
    questions:
      en: |
        What does Dana Powalki do? [1]
        Do I still get a bonus die if Dana Powalki locks it? [2]
        Can Dana Powalki use several Extra Dice in one roll? [1]
        Do I have to lock Extra Dice with Dana Powalki? [1]
        Can Dana Powalki use Extra Dice for other symbols? [1]
        How much Damage is an Extra Die worth with Dana Powalki? [1]
        Which die face does Dana Powalki convert? [1]
        Can Dana Powalki fill a Damage requirement without rolled Damage? [1]
        Does a die locked with Dana Powalki add to my rolling pool? [2]
        What do I give up by using Dana Powalki? [2]
        I need two more damage and rolled only an extra die symbol, does Dana Powalki finish the line? [1]
        I locked an extra die as damage with Dana Powalki, do I also take one from the supply? [2]
        With Dana Powalki I rolled two extra dice, can I lock one and gain a die for the other? [1]
      de: |
        Was bewirkt Dana Powalki? [1]
        Wie viel Schaden zählt ein Extrawürfel mit Dana Powalki? [1]
        Bekomme ich mit Dana Powalki trotzdem den Zusatzwürfel? [2]
        Darf Dana Powalki mehrere Extrawürfel nutzen? [1]
    words:
      en: bonus die, plus symbol, convert, counts double, attack
      de: Dana Powalki, Extrawürfel, Schaden, sichern, Zusatzwürfel, umwandeln
  - digest: c715628ce5a7
    title:
      en: Double Damage with few dice
      de: Doppelter Schaden bei wenigen Würfeln
    questions:
      en: |
        What does Dr. Umbrage do? [1]
        How few dice do I need for Dr. Umbrage? [1]
        Do wilds count double with Dr. Umbrage? [1]
        Do locked dice count toward Dr. Umbrage's limit? [1]
        Does Dr. Umbrage double every damage die or just one? [1]
        When does Dr. Umbrage's ability apply? [1]
        Does Dr. Umbrage work with four dice in my rolling pool? [1]
        How much Damage is each die worth with Dr. Umbrage? [1]
        Can Dr. Umbrage double a Wild for other symbols? [1]
        Does Dr. Umbrage work on my last die? [1]
        I have Dr. Umbrage and my last two dice show damage and a wild, does that make four damage? [1]
        I rolled all five dice and lock just one damage, does Dr. Umbrage double it? [1]
        I am down to one die and need two more damage, can Dr. Umbrage still get me there? [1]
      de: |
        Was bewirkt Dr. Umbrage? [1]
        Bei wie vielen Würfeln wirkt Dr. Umbrage? [1]
        Zählen Joker mit Dr. Umbrage doppelt? [1]
        Verdoppelt Dr. Umbrage jeden Schadenswürfel? [1]
    words:
      en: Doctor Umbrage, double, three or fewer, last dice, joker
      de: Dr. Umbrage, Würfelpool, Schaden, Joker, doppelt, wenige Würfel
  - digest: 5ffb829e9d12
    title:
      en: Single Wild as Extra Die
      de: Einzelner Joker als Extrawürfel
    questions:
      en: |
        What does FT-1000 do? [1]
        Can I lock the wild and also gain a die with FT-1000? [2]
        Does FT-1000 work if I roll two wilds? [1]
        Do I have to use FT-1000 on a single wild? [1]
        Can I use FT-1000 on every roll? [1]
        How many Wilds must I roll for FT-1000? [1]
        Which face does FT-1000 treat as an Extra Die? [1]
        Can FT-1000 get me more dice? [1]
        Is the die still a Wild after using FT-1000? [2]
        What do I give up by using FT-1000? [2]
        I rolled one wild that I do not need, can FT-1000 turn it into another die for me? [1]
        I used FT-1000 on my wild and now want to put it on my requirement too, can I? [2]
        I have FT-1000 and rolled two jokers, may I lock one and use the other for a bonus die? [1]
      de: |
        Was bewirkt FT-1000? [1]
        Darf ich den Joker mit FT-1000 trotzdem sichern? [2]
        Wirkt FT-1000 bei zwei Jokern? [1]
        Muss ich FT-1000 nutzen? [1]
    words:
      en: FT1000, joker, bonus die, single wild, convert
      de: FT-1000, Joker, Extrawürfel, Zusatzwürfel, umwandeln
  - digest: 6d3a1161ec18
    title:
      en: Hazard token without Shields
      de: Gefahrenmarker ohne Schilde
    questions:
      en: |
        What does Imdar Shade do? [1]
        Do I have to take the hazard with Imdar Shade? [1]
        Do I draw two hazards and keep one with Imdar Shade? [1]
        Can I use Imdar Shade on every roll? [1]
        Do I need a hazardous requirement for Imdar Shade? [1]
        What triggers Imdar Shade? [1]
        How many Hazard tokens does Imdar Shade draw? [1]
        Does Imdar Shade work if I roll one Shield? [1]
        Do earlier locked Shields block Imdar Shade? [1]
        Where does Imdar Shade's token come from? [1]
        I rolled no shields but already have lots of hazards, does Imdar Shade force me to take another? [1]
        I had three rolls in a row without shields, does Imdar Shade give me a token each time? [1]
        When Imdar Shade triggers, do I get to look at two tokens and choose, or only take one? [1]
      de: |
        Was bewirkt Imdar Shade? [1]
        Muss ich mit Imdar Shade einen Gefahrenmarker ziehen? [1]
        Wie viele Gefahrenmarker ziehe ich mit Imdar Shade? [1]
        Wirkt Imdar Shade bei jedem Wurf? [1]
    words:
      en: zero shields, danger token, free hazard, optional
      de: Imdar Shade, keine Schilde, Gefahrenmarker, ziehen, freiwillig
  - digest: 3cd1f003e7e1
    title:
      en: Starting with more dice
      de: Start mit mehr Würfeln
    questions:
      en: |
        What does Kal Damar do? [1]
        How many dice do I roll with Kal Damar? [1]
        Do I get Kal Damar's die every turn? [1]
        Does Kal Damar add a die on every roll? [1]
        Do I need to roll anything to trigger Kal Damar? [1]
        How big is my starting rolling pool with Kal Damar? [1]
        Does Kal Damar give a sixth die? [1]
        When does Kal Damar apply? [1]
        How many more dice than normal does Kal Damar give? [1]
        Is Kal Damar a one-time bonus? [1]
        I hired Kal Damar last round and it is my turn again, do I pick up five dice or six? [1]
        My friend with Kal Damar takes another die before each reroll, is that how it works? [1]
        I already started one turn with six dice from Kal Damar, can I do it again this turn? [1]
      de: |
        Was bewirkt Kal Damar? [1]
        Mit wie vielen Würfeln starte ich mit Kal Damar? [1]
        Gilt Kal Damar in jedem Zug? [1]
        Gibt Kal Damar bei jedem Wurf einen Würfel? [1]
    words:
      en: sixth die, six dice, bonus die, opening roll
      de: Kal Damar, Würfelpool, sechs Würfel, Startwürfel, erster Wurf
  - digest: 0c2741c65c68
    title:
      en: Opening Damage as Extra Dice
      de: Schaden im Erstwurf als Extrawürfel
    questions:
      en: |
        What does Kary Powalk do? [1]
        Does Kary Powalk work after my first roll? [1]
        Can I lock the damage and also gain dice with Kary Powalk? [2]
        Can I convert only some damage with Kary Powalk? [1]
        How many dice can Kary Powalk convert? [1]
        On which roll does Kary Powalk apply? [1]
        Which face does Kary Powalk treat as Extra Dice? [1]
        Is Kary Powalk optional? [1]
        Do dice used for Kary Powalk still count as Damage? [2]
        What do I give up by using Kary Powalk? [2]
        My opening roll shows three damage, can I lock one and use two for more dice with Kary Powalk? [1]
        I rolled damage on my second throw, can Kary Powalk still turn it into a bonus die? [1]
        I took new dice for my damage with Kary Powalk, may I also put that damage on the card? [2]
      de: |
        Was bewirkt Kary Powalk? [1]
        Gilt Kary Powalk nur beim ersten Wurf? [1]
        Darf ich mit Kary Powalk genutzte Würfel als Schaden sichern? [2]
        Wie viele Würfel darf Kary Powalk umwandeln? [1]
    words:
      en: opening roll, bonus dice, convert, more dice, attack symbol
      de: Kary Powalk, Schaden, erster Wurf, Extrawürfel, Zusatzwürfel, umwandeln
  - digest: c0e0ca3a724c
    title:
      en: Single Reactor as Wild
      de: Einzelner Reaktor als Joker
    questions:
      en: |
        What does Lee Van Cribb do? [1]
        Does Lee Van Cribb work if I roll two reactors? [1]
        Do I have to use the reactor as a wild with Lee Van Cribb? [1]
        Can I use Lee Van Cribb on every roll? [1]
        Can Lee Van Cribb's reactor fill any requirement? [1]
        How many Reactors must I roll for Lee Van Cribb? [1]
        Which face does Lee Van Cribb turn Wild? [1]
        Do earlier locked Reactors count for Lee Van Cribb? [1]
        Can Lee Van Cribb lock a Reactor on a Wild requirement? [1]
        How many dice can Lee Van Cribb convert per roll? [1]
        I need a shield and rolled none, just one reactor, can Lee Van Cribb use it instead? [1]
        I rolled two reactors with Lee Van Cribb, may I treat one of them as a joker? [1]
        I already used Lee Van Cribb this turn and rolled a lone reactor again, does it work twice? [1]
      de: |
        Was bewirkt Lee Van Cribb? [1]
        Wirkt Lee Van Cribb bei zwei Reaktoren? [1]
        Darf ich Lee Van Cribb bei jedem Wurf nutzen? [1]
        Muss ich den Reaktor mit Lee Van Cribb als Joker nutzen? [1]
    words:
      en: joker, single reactor, lone reactor, convert, any symbol
      de: Lee Van Cribb, Reaktor, Joker, genau ein, umwandeln
  - digest: 88f3518bfd97
    title:
      en: Re-roll with Reactors
      de: Neuwurf mit Reaktoren
    questions:
      en: |
        What does Lila Al Bindar do? [1]
        Can I reroll the Reactors themselves with Lila? [2]
        How many dice can I reroll with Lila? [1]
        Can Lila reroll locked dice? [1]
        Do I have to reroll with Lila? [1]
        How many Reactors trigger Lila Al Bindar? [1]
        Does Lila Al Bindar work with three or more Reactors? [1]
        Can I choose which dice Lila Al Bindar re-rolls? [1]
        Is one Reactor enough for Lila? [1]
        Must I keep the Reactors that triggered Lila? [2]
        I have Lila and rolled two reactors that I do not need. Can I throw those two again as well? [2]
        With Lila I rolled two reactors and a wild I want to keep. Can I reroll just the other dice? [1]
        I locked one reactor earlier and have now rolled one more. Does that set off Lila? [1]
      de: |
        Was kann Lila Al Bindar? [1]
        Wie viele Reaktoren brauche ich für Lila? [1]
        Darf ich mit Lila auch die Reaktoren neu würfeln? [2]
        Wie viele Würfel darf ich mit Lila neu werfen? [1]
    words:
      en: reroll, throw again, second chance, pair of reactors
      de: Lila Al Bindar, Reaktoren, neu würfeln, Wurfpool, nachwürfeln, zweiter Versuch
  - digest: 05b7bac02362
    title:
      en: Saving a Wild
      de: Einen Joker aufheben
    questions:
      en: |
        What does Meg Gallak do? [1]
        Can Meg save a wild from any roll? [1]
        Can I keep two wilds with Meg? [1]
        Do I have to roll the wild I saved with Meg? [2]
        Can Meg keep a wild for my next turn? [1]
        How many Wilds may Meg Gallak save? [1]
        Does Meg Gallak only work on the first roll? [1]
        How long is Meg Gallak's Wild kept? [1]
        Does the die saved with Meg go back into the rolling pool? [2]
        Is Meg's saved Wild a locked die? [2]
        I have Meg and got two wilds on my opening throw. Can I put both aside for later? [1]
        I rolled a wild on my third throw and have Meg in my crew. Can I hold on to it? [1]
        I set a wild aside with Meg and am about to roll again. What do I do with that die? [2]
      de: |
        Was kann Meg Gallak? [1]
        Wie viele Joker darf ich mit Meg aufheben? [1]
        Gilt Meg nur beim ersten Wurf? [1]
        Muss ich den mit Meg aufgehobenen Joker neu würfeln? [2]
    words:
      en: keep, hold, set aside, joker, carry over, bank a die
      de: Meg Gallak, Joker, erster Wurf, aufheben, behalten, beiseitelegen
  - digest: f4d4c30ca126
    title:
      en: Protection from busting
      de: Schutz vor dem Fehlwurf
    questions:
      en: |
        What does Moro Mada do? [1]
        Do I bust with Moro Mada if I can't lock anything? [2]
        Does Moro Mada work with four or more dice? [1]
        Can I keep rolling after Moro Mada saves me? [2]
        Do I still get the extra die when Moro Mada saves me? [3]
        When does Moro Mada make me safe from busting? [1]
        How small must my rolling pool be for Moro Mada? [1]
        Which symbol do I need for Moro Mada? [1]
        Can I stop and keep completed requirements with Moro Mada? [2]
        Do Extra Dice still add dice with Moro Mada? [3]
        I have Moro Mada, rolled my last two dice and got nothing useful except an extra die symbol. Is my turn lost? [1]
        Moro Mada just saved me from a bad roll. Do I have to stop now or may I try again? [2]
        I rolled five dice with an extra die face but nothing to lock. Does Moro Mada protect me? [1]
      de: |
        Was kann Moro Mada? [1]
        Wann schützt Moro Mada vor einem Fehlwurf? [1]
        Darf ich mit Moro Mada weiterwürfeln, ohne etwas zu sperren? [2]
        Bekomme ich mit Moro Mada trotzdem den Extrawürfel? [3]
    words:
      en: bust protection, avoid bust, failed roll, immune, few dice, insurance
      de: Moro Mada, Fehlwurf, Extrawürfel, Wurfpool, Schutz, verzocken, weiterwürfeln
  - digest: cb9c466b7cab
    title:
      en: Extra Die from Thrusters
      de: Extrawürfel durch Triebwerke
    questions:
      en: |
        What does Myla Dystra do? [1]
        How many Thrusters do I need for Myla? [1]
        Can I lock the die I changed with Myla? [2]
        Can Myla turn one of the Thrusters into an extra die? [1]
        Do I have to use Myla's ability? [1]
        When does Myla Dystra trigger? [1]
        Which die may Myla Dystra treat as an Extra Die? [1]
        Does Myla Dystra work with three or more Thrusters? [1]
        Is a single Thruster enough for Myla? [1]
        Can Myla's converted die count towards a requirement? [2]
        I have Myla and rolled two thrusters plus a useless shield. Can the shield get me another die? [1]
        I used Myla to make a thruster into an extra die. Can I still put it towards the card too? [2]
        I locked a thruster earlier and just rolled one more. Is that enough for Myla? [1]
      de: |
        Was kann Myla Dystra? [1]
        Wie viele Triebwerke brauche ich für Myla? [1]
        Welchen Würfel darf Myla zum Extrawürfel machen? [1]
        Darf ich den mit Myla umgewandelten Würfel sperren? [2]
    words:
      en: convert, change face, bonus die, gain dice, pair of thrusters
      de: Myla Dystra, Triebwerke, Extrawürfel, sperren, umwandeln, Zusatzwürfel
  - digest: 3798efe2e91c
    title:
      en: Prestige after a bust
      de: Prestige nach einem Fehlwurf
    questions:
      en: |
        What does Namari do? [1]
        How many points does Namari give when I bust? [1]
        Does Namari stop me from busting? [1]
        Does Namari trigger when another player busts? [1]
        Do I get Namari's points every time I bust? [1]
        When do I gain Prestige from Namari? [1]
        How much Prestige does Namari give? [1]
        Does Namari pay out if I stop voluntarily? [1]
        Does Namari score right after the bust? [1]
        Do I get anything for a failed roll with Namari? [1]
        I have Namari and just rolled nothing I could use, so my turn is lost. Do I still score something? [1]
        My friend busted on her turn and I own Namari. Do I get the two points? [1]
        This is my third bust since hiring Namari. Does the bonus apply again or was it only once? [1]
      de: |
        Was kann Namari? [1]
        Wie viel Prestige gibt Namari bei einem Fehlwurf? [1]
        Verhindert Namari den Fehlwurf? [1]
        Gilt Namari auch, wenn andere sich verzocken? [1]
    words:
      en: consolation points, failed roll, victory points, compensation, crap out
      de: Namari, Prestige, Fehlwurf, Trostpunkte, verzocken, Siegpunkte
  - digest: 9b9feba0afb7
    title:
      en: Extra Dice as Thrusters
      de: Extrawürfel als Triebwerke
    questions:
      en: |
        What does Nella Van Daval do? [1]
        Do I still get a new die if I lock an Extra Die with Nella? [2]
        Can Nella use several Extra Dice in one roll? [1]
        Do I have to use Extra Dice as Thrusters with Nella? [1]
        Can Nella turn an Extra Die into other symbols? [1]
        How many Thrusters is an Extra Die worth with Nella Van Daval? [1]
        Can I lock an Extra Die with Nella Van Daval? [1]
        Is Nella Van Daval's ability optional? [1]
        Does a die locked with Nella add to my rolling pool? [2]
        Can I get both the Thrusters and the additional die with Nella? [2]
        I need four thrusters, have Nella and rolled two extra die faces. Does that finish the row? [1]
        I counted an extra die as two thrusters with Nella and want to roll on. Do I take one from the supply? [2]
        I have Nella but would rather have more dice than thrusters right now. Can I use the face normally? [1]
      de: |
        Was kann Nella Van Daval? [1]
        Wie viele Triebwerke zählt ein Extrawürfel mit Nella? [1]
        Bekomme ich mit Nella trotzdem den zusätzlichen Würfel? [2]
        Darf ich mit Nella mehrere Extrawürfel sperren? [1]
    words:
      en: convert, counts double, bonus die, plus face, substitute
      de: Nella Van Daval, Extrawürfel, Triebwerke, sperren, doppelt zählen, umwandeln
  - digest: 3ae7874e7f3e
    title:
      en: Double Shields with few dice
      de: Doppelte Schilde bei wenigen Würfeln
    questions:
      en: |
        What does the crew card Redacted do? [1]
        Do wilds count double with Redacted? [1]
        Does Redacted work with four or more dice? [1]
        Can Redacted double symbols other than Shields? [1]
        Does Redacted double every Shield I lock or only one? [1]
        When does Redacted's ability apply? [1]
        How many dice may be in my rolling pool for Redacted? [1]
        How much is a Shield worth with Redacted? [1]
        Can a Wild count as 2 Shields with Redacted? [1]
        Is Redacted's doubling optional? [1]
        I have Redacted, rolled three dice and got a shield and a wild. Does that make four shields? [1]
        I rolled two shields with my first five dice. Can Redacted make them count twice? [1]
        I am down to one die, rolled a wild and need two reactors. Does Redacted help here? [1]
      de: |
        Was kann Redacted? [1]
        Bei wie vielen Würfeln wirkt Redacted? [1]
        Zählen Joker mit Redacted als zwei Schilde? [1]
        Verdoppelt Redacted jeden Schild? [1]
    words:
      en: double shields, joker, few dice left, small pool, counts twice
      de: Redacted, Schilde, Joker, Wurfpool, doppelt zählen, wenige Würfel
  - digest: a08c95ddd8fb
    title:
      en: Supply Wilds from Damage
      de: Joker aus dem Vorrat durch Schaden
    questions:
      en: |
        What does Ryan Rogal do? [1]
        How many Damage do I need for Ryan Rogal? [1]
        Can I use the wilds from Ryan right away? [2]
        Do I keep Ryan's dice if they aren't wild? [1]
        Can I keep both of Ryan's dice if both are wild? [1]
        When does Ryan Rogal trigger? [1]
        How many supply dice does Ryan Rogal roll? [1]
        Which results does Ryan Rogal add to my rolling pool? [1]
        Does four Damage give more dice with Ryan? [1]
        Can I lock Ryan Rogal's Wilds on the same roll? [2]
        I rolled two damage with Ryan, then threw two spare dice and got a wild and a shield. Which do I keep? [1]
        Ryan just got me a wild that would finish my row. Can I use it now or only next roll? [2]
        I have Ryan and rolled one damage, with another locked earlier. Do I get the two bonus dice? [1]
      de: |
        Was kann Ryan Rogal? [1]
        Wie viel Schaden muss ich für Ryan würfeln? [1]
        Welche Würfel darf ich bei Ryan behalten? [1]
        Darf ich Ryans Joker sofort benutzen? [2]
    words:
      en: bonus roll, joker, spare dice, free wilds, pair of damage
      de: Ryan Rogal, Schaden, Vorrat, Joker, Bonuswurf, sofort nutzen
  - digest: 77659cb7ddfa
    title:
      en: Extra Dice as Shields
      de: Extrawürfel als Schilde
    questions:
      en: |
        What does Ryle Al Wren do? [1]
        Do I still get a new die if I lock an Extra Die with Ryle? [2]
        Can Ryle use several Extra Dice in one roll? [1]
        Do I have to use Extra Dice as Shields with Ryle? [1]
        Can Ryle turn an Extra Die into other symbols? [1]
        How many Shields is an Extra Die worth with Ryle Al Wren? [1]
        Can I lock an Extra Die with Ryle Al Wren? [1]
        Is Ryle Al Wren's ability optional? [1]
        Does a die locked with Ryle add to my rolling pool? [2]
        Can I get both the Shields and the additional die with Ryle? [2]
        I need two shields and rolled none, only an extra die face. Can Ryle complete the row with it? [1]
        I counted an extra die as two shields with Ryle and am rolling again. Do I still take another die? [2]
        I have Ryle and rolled two extra die faces. Can I use one for shields and the other normally? [1]
      de: |
        Was kann Ryle Al Wren? [1]
        Wie viele Schilde zählt ein Extrawürfel mit Ryle? [1]
        Bekomme ich mit Ryle trotzdem den zusätzlichen Würfel? [2]
        Darf ich mit Ryle mehrere Extrawürfel sperren? [1]
    words:
      en: convert, counts double, bonus die, plus face, substitute
      de: Ryle Al Wren, Extrawürfel, Schilde, sperren, doppelt zählen, umwandeln
  - digest: 5b26fea4a499
    title:
      en: Supply die without Damage
      de: Vorratswürfel ohne Schaden
    questions:
      en: |
        What does Saghari do? [1]
        Which results do I keep with Saghari? [1]
        Can I use Saghari's die right away? [2]
        Does Saghari work if I rolled a Damage? [1]
        Does Saghari work on every roll? [1]
        When does Saghari trigger? [1]
        How many supply dice does Saghari roll? [1]
        Does Saghari add an Extra Die result to my rolling pool? [1]
        What if Saghari's die is not a Wild or Extra Die? [1]
        Can I lock Saghari's Wild on the same roll? [2]
        I have Saghari and none of my dice show damage. Do I get to throw one of the spare dice? [1]
        My bonus die from Saghari came up as a shield, which is just what I need. Can I keep it? [1]
        I had nothing to lock, but Saghari's die came up wild. Can I use it now to stay in? [2]
      de: |
        Was kann Saghari? [1]
        Wann darf ich mit Saghari einen Vorratswürfel werfen? [1]
        Welche Ergebnisse behalte ich bei Saghari? [1]
        Darf ich Sagharis Würfel sofort benutzen? [2]
    words:
      en: bonus roll, zero damage, joker, spare die, free die
      de: Saghari, kein Schaden, Vorrat, Joker, Extrawürfel, Bonuswurf
  - digest: 15f711ce27c1
    title:
      en: Re-rolling the first roll
      de: Den ersten Wurf wiederholen
    questions:
      en: |
        What does Salatar do? [1]
        Can I reroll only some dice with Salatar? [1]
        Can I use Salatar on a later roll? [1]
        Can I use another ability before Salatar's reroll? [1]
        Can I lock dice first and then use Salatar? [1]
        When may I use Salatar? [1]
        Must Salatar re-roll all dice in my rolling pool? [1]
        Is Salatar's re-roll optional? [1]
        Can I use Salatar every turn? [1]
        Does Salatar only work on the first roll? [1]
        My opening throw is bad except for one wild. Can I keep that and redo the rest with Salatar? [1]
        My second throw would make me bust and I have not used Salatar yet. Can he save me? [1]
        I already used another crew's power on my first throw. Can I still start over with Salatar? [1]
      de: |
        Was kann Salatar? [1]
        Muss ich mit Salatar alle Würfel neu werfen? [1]
        Gilt Salatar nur beim ersten Wurf? [1]
        Darf ich vor Salatar andere Fähigkeiten nutzen? [1]
    words:
      en: mulligan, reroll, redo, opening throw, start over
      de: Salatar, erster Wurf, neu würfeln, alle Würfel, Wurf wiederholen, zweiter Versuch
  - digest: 991f7423e13d
    title:
      en: Single Extra Die as Wild
      de: Einzelner Extrawürfel als Joker
    questions:
      en: |
        What does Sella Pelleon do? [1]
        Do I still get a bonus die if Sella Pelleon makes it wild? [2]
        Does Sella Pelleon work if I roll two Extra Die faces? [1]
        Do I have to use Sella Pelleon's ability? [1]
        Can Sella Pelleon's die count as any symbol? [1]
        When does Sella Pelleon trigger? [1]
        How many Extra Dice must I roll for Sella Pelleon? [1]
        Can Sella Pelleon lock an Extra Die as a Wild? [1]
        Does a die locked with Sella Pelleon add to my rolling pool? [2]
        Can I use the Extra Die normally although I have Sella Pelleon? [1]
        I used Sella Pelleon to count my one plus-die face as a joker and want to roll again, do I add a die? [2]
        I have Sella Pelleon and rolled two extra die symbols, can I turn one of them wild? [1]
        I need one more shield and rolled a single Extra Die, can Sella Pelleon fill the gap? [1]
      de: |
        Was macht Sella Pelleon? [1]
        Bekomme ich mit Sella Pelleon trotzdem den Zusatzwürfel? [2]
        Wirkt Sella Pelleon bei zwei Extrawürfeln? [1]
        Muss ich Sella Pelleon nutzen? [1]
    words:
      en: joker, bonus die, plus die, any symbol, convert, only one
      de: Sella Pelleon, Extrawürfel, Joker, Würfelpool, Zusatzwürfel, festlegen
  - digest: 0ad614317989
    title:
      en: Double Thrusters with few dice
      de: Doppelte Triebwerke bei wenigen Würfeln
    questions:
      en: |
        What does Sol Forst do? [1]
        Do wilds count double with Sol Forst? [1]
        Does Sol Forst work with four or more dice? [1]
        Does Sol Forst double every thruster or just one? [1]
        Can Sol Forst double a wild for something other than thrusters? [1]
        When does Sol Forst trigger? [1]
        How many dice may my rolling pool contain for Sol Forst? [1]
        How much is a Thruster worth with Sol Forst? [1]
        Is Sol Forst's doubling optional? [1]
        Does Sol Forst work on my last die? [1]
        I am down to three dice and rolled a thruster and a wild, does Sol Forst make that four? [1]
        I rolled five dice on my first throw and got two thrusters, does Sol Forst double them? [1]
        I have two dice left and need shields, can my wild count as two with Sol Forst? [1]
      de: |
        Was macht Sol Forst? [1]
        Zählen Joker mit Sol Forst doppelt? [1]
        Bei wie vielen Würfeln wirkt Sol Forst? [1]
        Verdoppelt Sol Forst jedes Triebwerk? [1]
    words:
      en: double, joker, engine, three or fewer, few dice left, twice
      de: Sol Forst, Triebwerk, Joker, Würfelpool, doppelt, Schub, wenige Würfel
  - digest: eecb35e70a1d
    title:
      en: Single Damage as Wild
      de: Einzelner Schaden als Joker
    questions:
      en: |
        What does Tantin Al Vale do? [1]
        Does Tantin Al Vale work if I roll two Damage? [1]
        Do I have to make the Damage wild with Tantin Al Vale? [1]
        Can Tantin Al Vale's Damage die count as any symbol? [1]
        Can I use Tantin Al Vale on every roll? [1]
        When does Tantin Al Vale trigger? [1]
        How many Damage must I roll for Tantin Al Vale? [1]
        Can Tantin Al Vale lock a Damage as a Wild? [1]
        Which die does Tantin Al Vale change? [1]
        Is Tantin Al Vale's ability optional? [1]
        I need a reactor and rolled just one damage symbol, can Tantin Al Vale make it count? [1]
        I have Tantin Al Vale and three damage faces came up, may I use one as a joker? [1]
        Nothing in my roll fits except maybe a lone damage die, can Tantin Al Vale save me from busting? [1]
      de: |
        Was macht Tantin Al Vale? [1]
        Wirkt Tantin Al Vale bei zwei Schadenssymbolen? [1]
        Muss ich Tantin Al Vale nutzen? [1]
        Zählt mit Tantin Al Vale ein Schaden als Joker? [1]
    words:
      en: joker, any symbol, convert, lone damage, attack face, only one
      de: Tantin Al Vale, Schaden, Joker, genau ein, festlegen, umwandeln
  - digest: d45a18e6889a
    title:
      en: Wild when no Extra Dice
      de: Joker ohne Extrawürfel
    questions:
      en: |
        What does Vanta Sae do? [1]
        Can I pick any die to be wild with Vanta Sae? [1]
        Does Vanta Sae work if I rolled an Extra Die? [1]
        How many dice can Vanta Sae make wild? [1]
        Do I have to use Vanta Sae? [1]
        When does Vanta Sae trigger? [1]
        What do I get from Vanta Sae if I roll no Extra Dice? [1]
        Must Vanta Sae's Wild come from my rolling pool? [1]
        Can Vanta Sae change a die that is already locked? [1]
        Can I use Vanta Sae on every roll? [1]
        None of my dice show the plus-die symbol and none match my card, can Vanta Sae keep me from busting? [1]
        I rolled one Extra Die but do not want to lock it, can I still use Vanta Sae? [1]
        I have Vanta Sae and rolled only shields, may I turn two of them into jokers? [1]
      de: |
        Was macht Vanta Sae? [1]
        Darf ich mit Vanta Sae einen beliebigen Würfel zum Joker machen? [1]
        Wirkt Vanta Sae, wenn ich einen Extrawürfel gewürfelt habe? [1]
        Wie viele Joker gibt Vanta Sae? [1]
    words:
      en: joker, free wild, any symbol, bonus die, plus die, convert
      de: Vanta Sae, Extrawürfel, Joker, Würfelpool, Zusatzwürfel, beliebiger Würfel
  - digest: 4f0073fdfbc1
    title:
      en: Re-roll when no Reactors
      de: Neu würfeln ohne Reaktoren
    questions:
      en: |
        What does Vila Noir do? [1]
        How many dice can I reroll with Vila Noir? [1]
        Can Vila Noir reroll locked dice? [1]
        Does Vila Noir work if I rolled a reactor? [1]
        Do I have to reroll with Vila Noir? [1]
        When does Vila Noir trigger? [1]
        What do I get from Vila Noir if I roll no Reactors? [1]
        Can I choose which dice to re-roll with Vila Noir? [1]
        Can Vila Noir re-roll my whole rolling pool? [1]
        Is Vila Noir's re-roll optional? [1]
        My roll has no reactors and nothing that I can use, may I throw two again with Vila Noir? [1]
        I got one reactor that I do not need, can I still use Vila Noir's second chance? [1]
        I rolled no reactors but like my dice as they are, does Vila Noir force me to throw again? [1]
      de: |
        Was macht Vila Noir? [1]
        Wie viele Würfel darf ich mit Vila Noir neu werfen? [1]
        Darf ich mit Vila Noir festgelegte Würfel neu werfen? [1]
        Wirkt Vila Noir, wenn ich einen Reaktor gewürfelt habe? [1]
    words:
      en: reroll, throw again, second chance, mulligan, energy, two dice
      de: Vila Noir, Reaktor, neu würfeln, Würfelpool, nachwürfeln, Wurf wiederholen
  - digest: b404e3b52837
    title:
      en: Single Thruster as Wild
      de: Einzelnes Triebwerk als Joker
    questions:
      en: |
        What does Zek Zarag do? [1]
        Does Zek Zarag work if I roll two Thrusters? [1]
        Do I have to make the Thruster wild with Zek Zarag? [1]
        Can Zek Zarag's Thruster count as any symbol? [1]
        Can I use Zek Zarag on every roll? [1]
        When does Zek Zarag trigger? [1]
        How many Thrusters must I roll for Zek Zarag? [1]
        Can Zek Zarag lock a Thruster as a Wild? [1]
        Which die does Zek Zarag change? [1]
        Is Zek Zarag's ability optional? [1]
        I need a shield and rolled just one thruster, can Zek Zarag make it count? [1]
        I have Zek Zarag and two thrusters came up, may I use one of them as a joker? [1]
        Nothing in my roll fits except maybe a lone thruster, can Zek Zarag save me from busting? [1]
      de: |
        Was macht Zek Zarag? [1]
        Wirkt Zek Zarag bei zwei Triebwerken? [1]
        Muss ich Zek Zarag nutzen? [1]
        Zählt mit Zek Zarag ein Triebwerk als Joker? [1]
    words:
      en: joker, any symbol, convert, lone thruster, engine, only one
      de: Zek Zarag, Triebwerk, Joker, genau ein, Schub, umwandeln
