# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: f4502bbfe2ab
    title:
      en: Players, duration and contents
      de: Spielerzahl, Dauer und Inhalt
    questions:
      en: |
        How many people can play? [1]
        From what age is the game? [3]
        How long does a game take? [4]
        How many path, action and gold cards are in the box? [5]
        How many gold-digger and saboteur cards are included? [8]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Ab welchem Alter ist das Spiel? [3]
        Wie lange dauert eine Partie? [4]
        Wie viele Karten sind in der Schachtel? [5]
    words:
      en: player count, components, duration, two players, box, missing cards
      de: Spielerzahl, Inhalt, Spieldauer, Alter, Wegekarten, Aktionskarten, Spielmaterial
  - digest: 56a97ad42ac6
    title:
      en: Teams, goals and winning
      de: Gruppen, Ziele und Spielsieg
    questions:
      en: |
        How do I win? [7]
        How many rounds do we play? [7]
        When do we show our roles? [6]
        Do the saboteurs know each other? [3]
        What is the saboteur supposed to do? [2]
        Do saboteurs get anything if the gold is found? [4]
        Is there one winner or does a team win? [7]
        What do the players play as? [1]
        Which two roles are there? [2]
        What is the goal of the gold-diggers? [4]
        Should players on the same side help each other? [3]
        Who is rewarded if the gold-diggers fail? [5]
        Are roles secret until the gold is split up? [6]
        Who wins after three rounds? [7]
        I am a saboteur and have no idea who my partner is, do we get to find out at the start? [3]
        The miners reached the treasure in our first round, is the whole game over or do we go again? [7]
        Everyone is accusing me of being the traitor, may I flip my card to prove that I am not? [6]
      de: |
        Wie gewinnt man? [7]
        Wie viele Runden werden gespielt? [7]
        Wann werden die Rollen aufgedeckt? [6]
        Kennen sich die Saboteure? [3]
        Was ist das Ziel der Saboteure? [2]
    words:
      en: miners, traitor, teams, hidden identity, objective, good guys, winner
      de: Goldsucher, Saboteure, Zwerge, Schatz, Goldstücke, Spielziel, Verräter, gewinnen
  - digest: 0d078b5c66c9
    title:
      en: Role cards by player count
      de: Rollenkarten nach Spielerzahl
    questions:
      en: |
        How many saboteurs do we use? [2]
        Why is there one more role card than players? [2]
        Can there be no saboteur with three or four players? [4]
        What do we do with the role cards we do not need? [3]
        How many miners do we put in? [2]
        Into which piles are the cards sorted? [1]
        How many saboteurs with 3 players? [4]
        How many saboteurs and gold-diggers with 4 players? [5]
        How many saboteurs with 5 players? [6]
        Which dwarf cards do we use with 6 players? [7]
        How many saboteurs with 7 players? [8]
        Which roles go in with 8 players? [9]
        How many saboteurs with 9 players? [10]
        Which dwarf cards do we use with 10 players? [11]
        There are five of us playing for the first time, how many good and bad dwarves do we shuffle together? [6]
        We are four people and the list gives us five role cards, is that a misprint? [5]
        A seventh friend has just joined our table, do we have to add another traitor card? [8]
      de: |
        Wie viele Saboteure spielen mit? [2]
        Wie viele Saboteure gibt es bei fünf Spielern? [6]
        Wie viele Goldsucher brauchen wir zu viert? [5]
        Was passiert mit den übrigen Zwergenkarten? [3]
    words:
      en: role distribution, miners, traitors, bad guys, ratio, setup, player count
      de: Zwergenkarten, Saboteure, Goldsucher, Spielerzahl, Rollenverteilung, Verräter, Vorbereitung
  - digest: 07d8f43ab98e
    title:
      en: Dealing roles, start and finish
      de: Rollen verteilen, Start und Ziel
    questions:
      en: |
        Can I show my role card to others? [2]
        Can we look at the leftover role card? [3]
        How many of the goal cards have gold? [5]
        How far apart are the start and the goal cards? [6]
        Can we build outside the grid? [8]
        Does anyone know where the gold is at the start? [6]
        Which card is the starting card? [4]
        How are the roles assigned? [1]
        May I look at my own dwarf card? [2]
        What happens to the remaining dwarf card? [3]
        How many finish cards are there? [4]
        What is on the other two finish cards? [5]
        Is the start card face up? [6]
        Are the finish cards shuffled and face down? [6]
        Where does the maze begin and end? [7]
        May pathways extend beyond the 5 by 9 pattern? [8]
        We dealt everybody a dwarf and one card is left over, do we turn it up or keep it hidden? [3]
        I want to dig around a dead end, but that takes me above the top goal card, is that allowed? [8]
        We found a card with a ladder and three with a different back, how do we lay them out? [6]
      de: |
        Darf ich meine Rollenkarte zeigen? [2]
        Was passiert mit der übrigen Zwergenkarte? [3]
        Wie werden Startkarte und Zielkarten ausgelegt? [6]
        Unter wie vielen Zielkarten liegt Gold? [5]
        Darf man über das Raster hinaus bauen? [8]
    words:
      en: goal cards, secret identity, layout, grid, out of bounds, distance, coal, setup
      de: Startkarte, Zielkarten, Zwergenkarte, Schatz, Leiter, Spielfeldrand, Abstand, geheime Rolle
  - digest: ebc029030454
    title:
      en: Hand size and first player
      de: Handkartenzahl und Startspieler
    questions:
      en: |
        How many cards does everyone get? [1]
        Who goes first? [7]
        Are tunnel and action cards shuffled together? [1]
        Do the gold cards go into the draw pile? [6]
        Which way does play go? [7]
        Does hand size depend on the number of players? [1]
        How many cards are dealt with 3, 4 or 5 players? [2]
        How many cards are dealt with 6 or 7 players? [3]
        How many cards are dealt with 8, 9 or 10 players? [4]
        Where do the remaining cards go after dealing? [5]
        Where do we put the gold nugget cards? [6]
        Are the nugget cards shuffled and face down? [6]
        Does the youngest player begin? [7]
        Last time we had six cards each, but today there are eight of us, do we still deal that many? [4]
        We made one pile of tunnels and one pile of tools and maps, should that be a single deck? [1]
        Everything is laid out for our first round and we are arguing about who starts, is there a rule? [7]
      de: |
        Wie viele Karten bekommt jeder? [1]
        Wer fängt an? [7]
        Werden Wege- und Aktionskarten zusammengemischt? [1]
        Wohin kommen die Goldkarten? [6]
    words:
      en: hand size, starting hand, draw pile, deck, first player, turn order
      de: austeilen, Handkarten, Nachziehstapel, Goldkarten, Startspieler, Uhrzeigersinn, Starthand
  - digest: 9e56125266d6
    title:
      en: Turn options, passing and drawing
      de: Zugmöglichkeiten, Passen und Nachziehen
    questions:
      en: |
        Do I have to play a card every turn? [1]
        Can I pass? [5]
        Do I discard face up or face down? [5]
        Do I draw before or after playing? [6]
        What happens when the deck runs out? [8]
        Can I play a tunnel and an action card in the same turn? [1]
        Can I swap several cards at once? [5]
        What can I do on my turn? [2]
        Does adding a path card use my turn? [3]
        Where do I put an action card? [4]
        Must I discard when I pass? [5]
        Do I draw after passing? [6]
        How many cards do I take from the stock? [6]
        When does my turn end? [7]
        Is the discard pile reshuffled when the stock is used up? [8]
        None of my cards are any use right now, can I throw one away without showing it and draw another? [5]
        The draw pile is empty but we all still hold cards, do we keep playing? [8]
        My friend wants to skip his turn and keep all his cards, is he allowed to? [5]
      de: |
        Was kann ich in meinem Zug tun? [2]
        Darf ich passen? [5]
        Wird verdeckt abgeworfen? [5]
        Wann ziehe ich nach? [6]
        Was passiert, wenn der Nachziehstapel leer ist? [8]
    words:
      en: skip, throw away, empty deck, draw pile, reshuffle, refill hand, tunnel
      de: Spielzug, passen, Ablagestapel, nachziehen, abwerfen, Stapel leer, aussetzen
  - digest: b5ecde1bee55
    title:
      en: Where path cards may go
      de: Wo Wegekarten passen
    questions:
      en: |
        Can I place a tunnel card sideways? [3]
        Do all sides of a tunnel card have to match? [3]
        Can I put a tunnel anywhere on the table? [2]
        Can an open tunnel run into a wall on the next card? [3]
        Does the tunnel to the gold have to be unbroken? [4]
        Can I start digging from the goal cards? [1]
        What do path cards form? [1]
        Must a path card be next to one already on the table? [2]
        May I leave a gap between tunnel cards? [2]
        May a path card be played crosswise? [3]
        Can I rotate a path card by 90 degrees? [3]
        What kind of path do the gold-diggers need? [4]
        May saboteurs use path cards to hinder the way? [4]
        My card connects nicely on the left, but its top opening hits solid rock on the card above, can I play it? [3]
        My straight tunnel would only fit if I gave it a quarter turn, is that allowed? [3]
        My friend laid a card that only touches the maze at one corner, is that a legal spot? [2]
      de: |
        Darf ich eine Wegekarte quer legen? [3]
        Müssen alle Seiten der Wegekarte passen? [3]
        Wo darf ich eine Wegekarte anlegen? [2]
        Muss der Weg zum Ziel durchgehend sein? [4]
    words:
      en: tunnel, sideways, rotate, match edges, adjacent, connect, placement, dig
      de: Wegekarte, anlegen, quer, passen, Tunnel, drehen, angrenzend, Gang
  - digest: a4e3441d1d5f
    title:
      en: Broken tools
      de: Kaputte Werkzeuge
    questions:
      en: |
        What does a broken tool card do? [3]
        Can I still play action cards when my tool is broken? [4]
        Can I have two of the same broken tool? [5]
        How many broken tools can one player have? [5]
        Do I have to fix all my tools before I can dig again? [6]
        Can I play an action card on myself? [1]
        Can I play a map or rockfall while I am blocked? [4]
        How are action cards played? [1]
        What can action cards be used for? [2]
        May a player with a broken tool play a path card? [3]
        How long does a broken tool last? [3]
        Can I break a tool of someone who is already blocked? [5]
        When may a player add a path card again? [6]
        Does a single broken tool stop all path cards? [6]
        Someone broke my lantern, can I still break another player's pick on my turn or must I discard? [4]
        Tom already has a broken cart in front of him, can I give him a second broken cart? [5]
        I had a broken pick and a broken lamp and fixed the pick, can I build tunnels now? [6]
      de: |
        Was bewirkt ein kaputtes Werkzeug? [3]
        Darf ich mit kaputtem Werkzeug noch Aktionskarten spielen? [4]
        Kann man zweimal dasselbe kaputte Werkzeug haben? [5]
        Muss ich alle Werkzeuge reparieren, um wieder Wegekarten zu legen? [6]
    words:
      en: blocked, sabotage, pickaxe, lantern, cart, tunnel, dig, stack
      de: Aktionskarte, kaputtes Werkzeug, Wegekarte, gesperrt, blockieren, Spitzhacke, Lampe, Lore
  - digest: 26b003b8a75b
    title:
      en: Repairing tools
      de: Werkzeuge reparieren
    questions:
      en: |
        How do I fix a broken tool? [1]
        Can I repair my own tools? [2]
        Can I repair another player's tool? [2]
        Does a repair card with two tools fix both? [6]
        Can I play a repair card in advance as protection? [7]
        Can any repair card fix any broken tool? [4]
        How many broken tools does one repair card remove? [1]
        What happens to the cards after a repair? [3]
        Must the repair card match the broken tool? [4]
        Can a lantern repair a broken mine wagon? [4]
        What are the repair cards showing two tools? [5]
        Can I choose which tool a double repair card fixes? [6]
        Can I play a repair card when nothing is broken? [7]
        My pick and lamp are both broken and I hold a card showing both, does it fix the two at once? [6]
        I expect to be attacked soon, can I put a good lantern in front of me now to prevent it? [7]
        My cart is broken but I only have a green pickaxe card, can I use that one? [4]
      de: |
        Wie repariere ich ein kaputtes Werkzeug? [1]
        Darf ich mich selbst reparieren? [2]
        Repariert eine Karte mit zwei Werkzeugen beide? [6]
        Darf ich eine Reparaturkarte vorsorglich ausspielen? [7]
    words:
      en: fix, unblock, mend, double repair, cart, pickaxe, lamp, in advance
      de: Reparaturkarte, Werkzeug, Lore, Lampe, Spitzhacke, reparieren, entsperren, Doppelkarte
  - digest: 6cc9c0224757
    title:
      en: Rock-fall and map
      de: Steinschlag und Schatzkarte
    questions:
      en: |
        What does the rockfall card do? [2]
        Can I remove the start card or a goal card with a rockfall? [2]
        Can I remove a tunnel card from the middle of the path? [3]
        Can the hole left by a rockfall be filled again? [4]
        What does the map card do? [5]
        Do I show the goal card to the others when I use the map? [5]
        Do I keep the card I removed with a rockfall? [2]
        Where do I play the rock-fall? [1]
        How many path cards does a rock-fall take out? [2]
        Can a rock-fall remove a dead end? [3]
        Can gold-diggers use the rock-fall too? [3]
        Must a card filling a gap fit its neighbors? [4]
        How many finish cards may I look at with a map? [5]
        Does the finish card go back in the same place after I look? [5]
        How many finish cards show the treasure? [6]
        A saboteur put a dead end right in our tunnel, can I get rid of it with the falling rocks card? [3]
        Somebody blew a hole in our path, do we have to dig around or can we put a new card there? [4]
        I used a map and saw the gold, do I turn the card face up or put it back hidden? [5]
      de: |
        Was macht der Steinschlag? [2]
        Darf ich mit dem Steinschlag die Start- oder Zielkarte entfernen? [2]
        Darf die Lücke nach einem Steinschlag wieder gefüllt werden? [4]
        Was macht die Schatzkarte? [5]
    words:
      en: map, peek, cave-in, rockslide, dynamite, goal card, destroy tunnel, hole
      de: Steinschlag, Wegekarte, Zielkarte, Lücke, Schatzkarte, Einsturz, ansehen, Sackgasse
  - digest: d044a14e2b88
    title:
      en: Passing and discarding
      de: Passen und abwerfen
    questions:
      en: |
        What do I do if I cannot play a card? [1]
        Can I pass even if I could play? [1]
        Do I have to discard when I pass? [1]
        Do I show the card I discard? [1]
        Can I discard more than one card? [1]
        What happens when I have no cards left? [3]
        How does passing work? [1]
        Is the card from a pass discarded face-down? [1]
        Can I skip my turn and keep my whole hand? [1]
        Why are there face-up and face-down cards on the discard pile? [2]
        Do I pass without discarding when my hand is empty? [3]
        I am the saboteur and hold only helpful tunnels, can I secretly throw one away instead of playing it? [1]
        The others demand to see the card I just threw away, do I have to show it? [1]
        The deck is gone and I have played my last card while others still have some, what do I do? [3]
      de: |
        Was mache ich, wenn ich keine Karte spielen kann? [1]
        Darf ich freiwillig passen? [1]
        Wird die Karte beim Passen verdeckt abgeworfen? [1]
        Was passiert, wenn ich keine Handkarten mehr habe? [3]
    words:
      en: skip turn, throw away, secretly, empty hand, stuck, dump
      de: passen, verdeckt, Ablagestapel, abwerfen, aussetzen, keine Karten
  - digest: 1398c735adad
    title:
      en: Reaching a finish card
      de: Eine Zielkarte erreichen
    questions:
      en: |
        When does a round end? [2]
        What happens if we reach a goal card with no gold? [3]
        When do we flip a goal card? [1]
        Does the path have to be connected all the way to the start? [1]
        What if the goal card does not fit the tunnels around it? [6]
        Does the round end as soon as the deck runs out? [7]
        When do we reveal our roles? [8]
        Who turns over the finish card? [1]
        What happens when the treasure is revealed? [2]
        Does the round continue after a stone? [3]
        How is a revealed finish card placed? [4]
        Can I rotate a finish card so that the paths fit? [4]
        Must all paths of a finish card match the adjacent cards? [5]
        Does the round end when everyone has passed with the stock used up? [7]
        When are the dwarf cards turned over? [8]
        We dug to the middle goal and it was just a lump of coal, have we lost or do we go on? [3]
        My tunnel touches a goal card but there is a gap further back, do I get to flip it? [1]
        The draw pile is empty but we all still hold cards, is the round over now? [7]
        We turned over the stone card and its tunnels clash with a card next to it, is that a problem? [6]
      de: |
        Wann endet eine Runde? [2]
        Was passiert, wenn die Zielkarte einen Stein zeigt? [3]
        Wann wird eine Zielkarte umgedreht? [1]
        Endet die Runde, wenn der Nachziehstapel leer ist? [7]
        Wann werden die Rollen aufgedeckt? [8]
    words:
      en: goal card, coal, flip, deck runs out, reveal roles, connected tunnel, draw pile
      de: Rundenende, Zielkarte, Schatz, Stein, Zwergenkarten, Kohle, Rollen aufdecken, durchgehender Weg
  - digest: 5b2f778a2134
    title:
      en: Gold for the gold-diggers
      de: Gold für die Goldsucher
    questions:
      en: |
        How is the gold shared when the miners win? [4]
        How many gold cards do we draw? [2]
        Who picks a gold card first? [3]
        Do saboteurs get any gold when the treasure is found? [4]
        Can a miner get more than one gold card? [6]
        What if there was no saboteur and we did not reach the gold? [9]
        In which direction are the gold cards passed? [4]
        When have the gold-diggers won the round? [1]
        Are gold nugget cards drawn per player or per gold-digger? [2]
        Can I choose which gold nugget card I take? [3]
        What happens to leftover gold nugget cards after everyone has one? [5]
        How many gold nugget cards are handed out with ten players? [7]
        Can a round have no saboteur? [8]
        Does anybody get gold if the treasure is missed with no saboteur in play? [9]
        We are five players and three miners won, after each took a gold card two are left, who gets them? [5]
        I laid the last tunnel to the treasure, do I get to look at the gold cards and choose first? [3]
        We ran out of cards in a three player game and it turned out all were miners, who gets gold? [9]
      de: |
        Wie wird das Gold verteilt, wenn die Goldsucher gewinnen? [4]
        Wie viele Goldkarten werden gezogen? [2]
        Wer sucht sich zuerst eine Goldkarte aus? [3]
        Was passiert, wenn kein Saboteur dabei war und der Schatz nicht erreicht wird? [9]
    words:
      en: miners, good dwarves, reward, split, loot, payout, anticlockwise, scoring
      de: Goldsucher, Goldkarten, Schatz, gegen den Uhrzeigersinn, verteilen, Belohnung, Nuggets
  - digest: 3948680f4d53
    title:
      en: Gold for winning saboteurs
      de: Gold für siegreiche Saboteure
    questions:
      en: |
        When do the saboteurs win? [1]
        How much gold do the saboteurs get? [3]
        How much does a lone saboteur get? [2]
        Do saboteurs split the gold or does each get the full amount? [3]
        Do I have to show my gold? [4]
        Who wins the round if the treasure is not reached? [1]
        Does a single saboteur get four cards or four nuggets? [2]
        How many nuggets do two or three saboteurs get each? [3]
        What is the reward with four saboteurs? [3]
        Are gold cards kept secret? [4]
        When is everyone's gold revealed? [4]
        We ran out of cards and the tunnel never got to the gold. Does that mean the traitors won? [1]
        I was the only bad guy and stopped the diggers. Do I draw four gold cards or take four nuggets' worth? [2]
        After round one my friend wants to know how many nuggets I have. Must I tell him? [4]
      de: |
        Wann gewinnen die Saboteure? [1]
        Wie viel Gold bekommen die Saboteure? [3]
        Wie viel bekommt ein einzelner Saboteur? [2]
        Muss ich meine Goldkarten zeigen? [4]
    words:
      en: traitor, bad guys, reward, payout, points, hidden score
      de: Saboteure, Goldstücke, Goldkarten, Schatz, geheim, Verräter, Belohnung
  - digest: 95c16c60e3e2
    title:
      en: Resetting between rounds
      de: Neuaufbau zwischen den Runden
    questions:
      en: |
        Who starts the next round? [7]
        Do we get new roles each round? [3]
        Do I keep my gold between rounds? [5]
        Do I keep my hand cards for the next round? [4]
        Does the tunnel stay on the table for the next round? [2]
        Does the unused role card get shuffled back in? [3]
        When does a new round begin? [1]
        How are the start and finish cards laid out for a new round? [2]
        Do we use the same dwarf cards again? [3]
        Can I be the saboteur twice in a row? [3]
        Are path and action cards reshuffled between rounds? [4]
        Where do the remaining gold nugget cards go? [6]
        Does the player who played the last card go first? [7]
        Anna played the final card and found the gold. Does she open round two or the person next to her? [7]
        Everybody knows now that I was the traitor. Do I stay one in the second round? [3]
        My pickaxe was still broken when the round ended. Does that card get shuffled back in for the next one? [4]
      de: |
        Wer beginnt die nächste Runde? [7]
        Werden die Rollen jede Runde neu verteilt? [3]
        Behalte ich mein Gold aus früheren Runden? [5]
        Werden alle Wege- und Aktionskarten neu gemischt? [4]
    words:
      en: roles, reset, redeal, first player, second round, carry over, identity
      de: neue Runde, Zwergenkarten, mischen, Zielkarten, Rollen, Startspieler, neu austeilen
  - digest: 8666f38a93cf
    title:
      en: Final count and winner
      de: Endabrechnung und Sieger
    questions:
      en: |
        How many rounds do we play? [1]
        Who wins the game? [3]
        What happens if there is a tie? [4]
        Do I count gold cards or the nuggets on them? [2]
        Do we win the whole game as a team or individually? [3]
        When does the game end? [1]
        How is the final score counted? [2]
        Does gold from all rounds count? [2]
        Does the player with the most nuggets win? [3]
        Is there a tiebreaker? [4]
        Can several players share first place? [4]
        We found the treasure in the first round. Is the game over or do we play again? [1]
        Two of us have seven nuggets at the end, but I have more cards. Who wins? [4]
        The saboteurs took two of the three rounds, but a miner has the most gold. Who is the winner? [3]
      de: |
        Wie viele Runden werden gespielt? [1]
        Wer gewinnt das Spiel? [3]
        Was passiert bei Gleichstand? [4]
        Zählen die Goldkarten oder die Goldstücke darauf? [2]
    words:
      en: winner, tiebreaker, final score, game over, victory, three rounds, shared win
      de: Spielende, Goldstücke, dritte Runde, Gleichstand, Sieger, Endwertung
