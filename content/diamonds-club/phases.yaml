format: 1
values:
  strips: {players: {2: 2, 3: 3, 4: 4}}
phases:
  - id: setup
    stage: setup
    title: {de: Aufbau, en: Set-up}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Nimm ein Parktableau, 10 Münzen und je 1 blauen, gelben, grünen und roten Edelstein.
          en: Take a park board, 10 coins and 1 gem each of blue, yellow, green and red.
        rule: setup
      - text:
          de: Nimm 10 Spielsteine; stell je 1 oben auf die 3 Entwicklungsleisten (unbestätigt).
          en: Take 10 markers; put 1 at the top of each of the 3 development tracks (unconfirmed).
        rule: setup
      - text:
          de: Lost den Startspieler aus (unbestätigt).
          en: Pick the start player at random (unconfirmed).
        rule: setup
      - text:
          de: "Startspielerleiste: Startspieler auf 0, die anderen nach Sitzordnung ab Feld 1."
          en: "Start player track: start player on 0, the others from space 1 in seating order."
        rule: setup

  - id: market
    title: {de: Marktstreifen auslegen, en: Lay out the market}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Mischt dunkle und helle Marktstreifen getrennt.
          en: Shuffle the dark and the light market strips separately.
        rule: market-strips
      - text:
          de: "Legt {strips} dunkle, dann {strips} helle Streifen nebeneinander in den Plan."
          en: "Lay {strips} dark, then {strips} light strips side by side on the board."
        rule: market-strips
      - text: {de: Füllt die Lücken mit roten Türen., en: Fill the gaps with red doors.}
        rule: market-strips
        players: [2, 3]

  - id: buying
    title: {de: Kaufen, en: Buy}
    who:
      de: Ab Startspieler im Uhrzeigersinn, bis alle gepasst haben
      en: Clockwise from the start player, until all have passed
    steps:
      - text:
          de: "Besetze 1 freies Feld: 1 Münze, plus 1 je Münze waagrecht oder senkrecht daneben."
          en: "Claim 1 empty space: 1 coin, plus 1 per coin horizontally or vertically next to it."
        rule: coin-cost
      - option: {de: "Mine, Schürfrecht, Schiff", en: "Mine, mining right, ship"}
        text: {de: Plättchen nehmen und offen vor dich legen, en: take the tile and keep it in view}
        rule: market-rewards
      - option: {de: Zylinder, en: Top hats}
        text:
          de: je 1 Feld auf der Startspielerleiste vor, auf andere Steine obenauf
          en: 1 space each along the start player track, on top of any markers there
        rule: top-hats
      - option: {de: Tier, en: Animal}
        text:
          de: Teich, Wildpark oder Voliere sofort in den Park legen
          en: put a pond, deer park or aviary in your park at once
        rule: animals
      - option: {de: Entwicklung, en: Development}
        text:
          de: auf der gezeigten Leiste 1 Feld nach unten; Geld bringt sofort 1 Münze
          en: 1 space down the track shown; money gives 1 coin at once
        rule: development-tracks
      - option: {de: Passen, en: Pass}
        text:
          de: statt zu setzen; du kaufst in dieser Runde nichts mehr
          en: instead of placing; you buy nothing more this round
        rule: passing

  - id: diamonds
    title: {de: Diamanten vergeben, en: Award diamonds}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: 1 Diamant für die meisten übrigen Münzen; bei Gleichstand für alle Beteiligten.
          en: 1 diamond for the most coins left; on a tie, for each tied player.
        rule: diamond-awards
      - text:
          de: 1 Diamant für die Führung auf der Startspielerleiste; bei Gleichstand ebenso.
          en: 1 diamond for leading the start player track; on a tie, for each tied player.
        rule: diamond-awards
      - text:
          de: "Ab sofort gilt die Reihenfolge der Leiste: Wer führt, ist Startspieler (Gleichstand: oberster Stein)."
          en: "Turn order now follows the track: the leader is start player (tie: the marker on top)."
        rule: start-player
        forgotten: yes

  - id: gems
    title: {de: Edelsteine erwerben, en: Gain gems}
    who: {de: "Nach Startspielerleiste, vorn zuerst", en: "By start player track, highest first"}
    steps:
      - text:
          de: "Gib Mine, Schürfrecht und Schiff ab: Edelsteine in Minenfarbe, die kleinere Zahl gilt."
          en: "Hand in a mine, right and ship: gems of the mine's colour, as many as the lower number."
        rule: gem-sets
      - text:
          de: "Technikbonus je Satz: dunkles Symbol 1 Stein in Minenfarbe, helles 1 Diamant."
          en: "Technology bonus per set: dark symbol 1 gem of the mine's colour, light 1 diamond."
        rule: technology-bonus
      - text:
          de: Behalte höchstens 2 übrige Plättchen verschiedener Art; gib den Rest ab.
          en: Keep at most 2 unused tiles, of different kinds; return the rest.
        rule: carry-over
        forgotten: yes

  - id: building
    title: {de: Bauen, en: Build}
    who:
      de: Nach Startspielerleiste je 1 Plättchen, bis alle gepasst haben
      en: By start player track, 1 tile a turn, until all have passed
    steps:
      - option: {de: Bauwerk, en: Building}
        text:
          de: Edelsteine laut Preistafel, plus 1 beliebigen je Spielstein darauf
          en: gems as on the price board, plus 1 of any colour per marker on it
        rule: price-boards
      - option: {de: Wald, en: Forest}
        text:
          de: ebenso bezahlen; ein Plättchen vom größten Stapel umdrehen
          en: pay in the same way; turn over a tile from the largest pile
        rule: building
      - option: {de: Passen, en: Pass}
        text: {de: du baust in dieser Runde nichts mehr, en: you build nothing more this round}
        rule: building-order
      - text:
          de: Leg das Plättchen auf ein hellgrünes Feld, bei vollem Park auf ein dunkelgrünes.
          en: Put the tile on a light green space, or on a dark green one if your park is full.
        rule: full-park
      - text:
          de: Auf ein Pflichtfeld darf nur das dort abgebildete Bauwerk (unbestätigt).
          en: A mandatory space takes only the building pictured on it (unconfirmed).
        rule: mandatory-spaces
      - text:
          de: Setz 1 Spielstein auf die Preistafel; sie ist für dich diese Runde gesperrt.
          en: Put 1 marker on the price board; you may not use it again this round.
        rule: price-boards
      - text:
          de: Als Erster eine Bonuskarte erfüllt? Nimm sie sofort.
          en: First to meet the condition of a bonus card? Take it at once.
        rule: bonus-cards

  - id: clean-up
    title: {de: Rundenende, en: Clean-up}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Hat jemand alle hellgrünen Felder und Pflichtfelder belegt? Dann endet das Spiel.
          en: Has anyone filled all their light green and mandatory spaces? Then the game ends.
        rule: game-end
      - text:
          de: Fülle deine Münzen vom Plan bis zum Wert deiner Geldleiste auf (10 bis 14).
          en: Top up your coins from the board to the value on your money track (10 to 14).
        rule: refill-coins
      - text: {de: Räumt die Preistafeln ab., en: Clear the markers from the price boards.}
        rule: round-end
      - text:
          de: Neuer Startspieler auf 0, die anderen nach Sitzordnung ab Feld 1; wieder im Uhrzeigersinn.
          en: New start player on 0, the others from space 1 in seating order; clockwise again.
        rule: round-end
      - text:
          de: Dreht gegebenenfalls einige Marktstreifen um.
          en: Turn some market strips over if need be.
        rule: round-end

  - id: end
    stage: end
    title: {de: Spielende und Wertung, en: Game end and scoring}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Spielt die Runde fertig, in der jemand sein letztes hellgrünes Feld belegt.
          en: Finish the round in which someone fills their last light green space.
        rule: game-end
      - text:
          de: Wer seine 3 Pflichtfelder nicht passend bebaut hat, bleibt ohne Wertung.
          en: Anyone without the matching buildings on their 3 mandatory spaces is not scored.
        rule: mandatory-spaces
        forgotten: yes
      - text: {de: "Bauwerke: je 4 Siegpunkte.", en: "Buildings: 4 victory points each."}
        rule: final-scoring
      - text: {de: "Wälder: je 2 bis 6, laut Baumleiste.", en: "Forests: 2 to 6 each, as on your tree track."}
        rule: final-scoring
      - text:
          de: "Tiere: 10 je Satz aus 3 verschiedenen, einzelne je 1."
          en: "Animals: 10 per set of 3 different ones, 1 per single tile."
        rule: animal-scoring
      - text: {de: "Bonuskarten: je 3 bis 5, siehe Karte.", en: "Bonus cards: 3 to 5 each, see the card."}
        rule: bonus-cards
      - text:
          de: "Entwicklungsmarker: 1 bis 3, siehe Leisten."
          en: "Development markers: 1 to 3, see the tracks."
        rule: final-scoring
      - text:
          de: "Wer die meisten Punkte hat, gewinnt. Gleichstand: mehr Edelsteine, sonst geteilter Sieg."
          en: "Most points wins. Tie: most gems, otherwise a shared win."
        rule: tie-break

reminders:
  - text:
      de: Im Markt zählt jede Münze auf den Nachbarfeldern; diagonale Felder zählen nicht.
      en: In the market, every coin on a neighbouring space counts; diagonals do not.
    rule: coin-cost
  - text:
      de: Ein Schritt auf der Geldleiste bringt sofort 1 Münze.
      en: A step on the money track gives you 1 coin at once.
    rule: development-tracks
  - text:
      de: Edelsteine und Bauen gehen nach der Startspielerleiste, nicht im Uhrzeigersinn.
      en: Gaining gems and building go by the start player track, not clockwise.
    rule: start-player
  - text:
      de: Den Technikbonus gibt es für jeden eingetauschten Satz.
      en: The technology bonus applies to every set you trade in.
    rule: technology-bonus
  - text:
      de: Von Minen, Schürfrechten und Schiffen darfst du höchstens 2 verschiedener Art behalten.
      en: Of mines, mining rights and ships you may keep at most 2, of different kinds.
    rule: carry-over
  - text:
      de: Jede Preistafel darfst du nur einmal pro Runde nutzen.
      en: You may use each price board only once per round.
    rule: price-boards
  - text:
      de: Münzen werden nur aufgefüllt; übrige kommen nicht obendrauf.
      en: Coins are only topped up; leftovers do not come on top.
    rule: refill-coins
  - text:
      de: Ohne die passenden Bauwerke auf allen 3 Pflichtfeldern wirst du nicht gewertet.
      en: Without the matching buildings on all 3 mandatory spaces you are not scored.
    rule: mandatory-spaces
