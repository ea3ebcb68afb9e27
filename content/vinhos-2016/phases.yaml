format: 1
rounds: {count: 6, name: {de: Jahr, en: Year}}
values:
  places: {rounds: {3: 9-6-3, 5: 12-8-4, 6: 15-10-5}}
  two-places: {rounds: {3: 9-3, 5: 12-4, 6: 15-5}}
phases:
  - id: setup
    stage: setup
    title: {de: Aufbau, en: Set-up}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Planseiten des 2016er Jahrgangs auslegen; Startgeld und Aufbau laut Anleitung.
          en: Use the 2016 side of the boards; see the rulebook for starting money and set-up.
        rule: setup
      - text:
          de: Das Jahrgangsplättchen mit Wetter 0 aussortieren.
          en: Remove the vintage tile with weather 0.
        rule: setup
      - text:
          de: Nur 7 der 9 Regionen und 12 Multiplikatorplättchen verwenden.
          en: Use only 7 of the 9 regions, and 12 multiplier tiles.
        rule: setup
        players: [2]
      - text:
          de: Nur 8 der 9 Regionen verwenden (unbestätigt).
          en: Use only 8 of the 9 regions (unconfirmed).
        rule: setup
        players: [3]
      - text:
          de: Nimm 2 deiner 8 Fässer in deinen Vorrat.
          en: Take 2 of your 8 barrels into your supply.
        rule: setup
      - text:
          de: Stelle zu jedem Magnaten 2 deiner Fässer (unbestätigt).
          en: Put 2 of your barrels with each magnate (unconfirmed).
        rule: setup
      - text:
          de: Nimm gratis 1 Weinberg und dessen Wein (unbestätigt).
          en: Take 1 free vineyard and its wine (unconfirmed).
        rule: setup

  - id: year-start
    title: {de: Jahresbeginn, en: Start of the year}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Neues Jahrgangsplättchen aufdecken; ein altes kommt weg.
          en: Reveal a new vintage tile, discarding any old one.
        rule: year-start
      - text:
          de: Benutzte Weinexperten und Magnatenaktionsplättchen wieder aufdecken.
          en: Turn used wine experts and magnate action tiles face up.
        rule: year-start
        rounds: [4, 6]
        forgotten: yes

  - id: actions
    title: {de: Zwei Aktionsrunden, en: Two action rounds}
    who: {de: "In Spielreihenfolge, 1 Aktion pro Runde", en: "In turn order, 1 action per round"}
    steps:
      - text:
          de: Du darfst im Zug 1 Weinexperten und/oder 1 Magnatenaktionsplättchen nutzen.
          en: On your turn you may use 1 wine expert and/or 1 magnate action tile.
        rule: expert-abilities
      - text:
          de: "Aktionsmarker versetzen: 1 Bago an jeden, der dort steht; je 1 in den Vorrat für Steuermarker und nicht angrenzendes Ziel."
          en: "Move your action marker: 1 Bago to each player there; 1 to the supply for the tax marker, and 1 if not adjacent."
        rule: movement-cost
      - option: {de: Weinberge, en: Vineyards}
        text:
          de: 1-2 zum aufgedruckten Preis, nur 1 pro Region; je 1 Ansehensmarker dorthin
          en: 1-2 at the printed price, only 1 per region; each adds a renown cube
        rule: vineyards
      - option: {de: Weingüter, en: Wineries}
        text:
          de: 1-2 zu je 3 Bagos; je 1 Ansehensmarker in die Region
          en: 1-2 at 3 Bagos each; each adds a renown cube
        rule: wineries
      - option: {de: Weinkeller, en: Cellars}
        text:
          de: 1-2 zu je 3 Bagos, nur 1 pro Region; je 1 Ansehensmarker dorthin
          en: 1-2 at 3 Bagos each, only 1 per region; each adds a renown cube
        rule: cellars
      - option: {de: Önologen/Weinbauern, en: Enologists/farmers}
        text:
          de: "1-2; Preis strittig: je 1 Bago, oder Önologe 3 und Weinbauer 2 (unbestätigt)"
          en: "1-2; price disputed: 1 Bago each, or enologist 3 and farmer 2 (unconfirmed)"
        rule: enologists-farmers
      - option: {de: Weinexperten, en: Wine experts}
        text:
          de: 1-2 zu je 1 Bago, oben von den Stapeln
          en: 1-2 at 1 Bago each, from the tops of the stacks
        rule: hire-experts
      - option: {de: Verkauf, en: Sales}
        text:
          de: 1-2 Weine, je 1 Fass; Farbe passend; Wert des Feldes erreichen und in Bagos nehmen
          en: 1-2 wines, 1 barrel each; match the colour, reach the space's number, take it in Bagos
        rule: sales
      - option: {de: Export, en: Export}
        text:
          de: 1-2 Weine, je 1 Fass; Wert des Feldes erreichen und als Siegpunkte nehmen
          en: 1-2 wines, 1 barrel each; reach the space's number, score it in victory points
        rule: export
      - option: {de: Passen, en: Pass}
        text:
          de: kostenlos, auch der Weg; Platz in der Spielreihenfolge wählen
          en: free, and so is the move; pick a turn order spot
        rule: pass
      - option: {de: Pressemitteilung, en: Press release}
        text:
          de: "wie Passen, dazu 1 Wein anmelden: Wert, Standbonus, Experten, Fässer der Magnaten"
          en: "as passing, and enter 1 wine: value, booth bonus, experts, barrels from magnates"
        rule: press-release
      - text:
          de: Nach jeder Aktionsrunde mit Passen oder Pressemitteilung die Reihenfolge anpassen.
          en: After each action round with a pass or press release, update the turn order.
        rule: turn-order

  - id: maintenance
    title: {de: Wartungsphase, en: Maintenance}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Hole 1 eigenes Fass aus einem Unternehmen zurück.
          en: Take back 1 of your barrels from a local establishment.
        rule: maintenance
        forgotten: yes

  - id: production
    title: {de: Weinproduktion, en: Wine production}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Jeder Wein reift um 1 Feld; was keinen Platz mehr hat, wird abgeworfen.
          en: Age each wine by 1 space; discard any that has no space left.
        rule: production
      - text:
          de: Du darfst Önologen und Weinbauern umstellen.
          en: You may rearrange your enologists and farmers.
        rule: production
      - text:
          de: "1 Wein je Länderei. Qualität: 2 je Weinberg/Önologe, 1 je Weingut/Weinbauer, Portwein +3, ± Wetter."
          en: "1 wine per estate. Quality: 2 per vineyard/enologist, 1 per winery/farmer, port +3, ± weather."
        rule: wine-quality

  - id: fair
    title: {de: Messe, en: Fair}
    who: {de: In Spielreihenfolge, en: In turn order}
    rounds: [3, 5, 6]
    steps:
      - text:
          de: Wem die Pressemitteilung noch fehlt, der holt sie nach.
          en: Anyone who has not issued a press release does so now.
        rule: fair
      - text:
          de: "Siegpunkte nach Messepunkten, ab Platz 1 (unbestätigt): {places}."
          en: "Victory points by fair points, from first place (unconfirmed): {places}."
        rule: fair-points
        players: [3, 4]
      - text:
          de: "Siegpunkte nach Messepunkten, ab Platz 1 (unbestätigt): {two-places}."
          en: "Victory points by fair points, from first place (unconfirmed): {two-places}."
        rule: fair-points
        players: [2]
      - text:
          de: Der Letzte erhält 1 Weinexperten gratis.
          en: Last place gets 1 free wine expert.
        rule: fair-points
        players: [4]
        forgotten: yes
      - text:
          de: "Neue Spielreihenfolge: die Messestände von links nach rechts."
          en: "New turn order: the booths from left to right."
        rule: fair-turn-order
      - text:
          de: Reihum darf jeder 1 Wein gegen 1 Magnatenplättchen tauschen, bis alle passen.
          en: In turn, each may trade 1 wine for 1 magnate tile, until all have passed.
        rule: magnate-tiles

  - id: end
    stage: end
    title: {de: Spielende, en: End of the game}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Jeder hat 1 letzte Aktion; offene Experten und Magnatenplättchen sind noch nutzbar.
          en: Everyone takes 1 last action; face-up experts and magnate tiles may still be used.
        rule: game-end
        forgotten: yes
      - text:
          de: "Geld: Punkte laut Anleitung."
          en: "Money: points as in the rulebook."
        rule: final-scoring
      - text:
          de: "Übrige Weine: halbe Qualität, je Wein abgerundet."
          en: "Leftover wines: half the quality, each rounded down."
        rule: final-scoring
      - text:
          de: "Je Exportspalte punktet, wer dort die meisten Fässer hat; bei Gleichstand teilen und abrunden."
          en: "Whoever has the most barrels in an export column scores it; ties share, rounded down."
        rule: export-majorities
      - text:
          de: Magnatenplättchen mit Endwertung zählen nur mit Fass.
          en: End-game magnate tiles score only with a barrel on them.
        rule: final-scoring
      - text:
          de: "Die meisten Siegpunkte gewinnen. Gleichstand: mehr Exportfässer, dann mehr Geld."
          en: "Most victory points wins. Ties: more export barrels, then more money."
        rule: tie-break

reminders:
  - text:
      de: Auch der Jahres-/Steuermarker auf dem Zielfeld kostet 1 Bago, außer bei Passen/Pressemitteilung.
      en: The year/tax marker on your target space costs 1 Bago too, except on pass/press release.
    rule: movement-cost
  - text:
      de: Das Geld für die Bewegung brauchst du schon vor der Aktion.
      en: You need the money for your move before you take the action.
    rule: movement-cost
  - text:
      de: Jeder gekaufte Weinberg, jedes Weingut und jeder Keller bringt der Region 1 Ansehensmarker.
      en: Every vineyard, winery and cellar you buy adds 1 renown cube to its region.
    rule: renown
  - text:
      de: Du darfst den Weinwert mit bis zu 2 Ansehensmarkern der Weinregion anheben.
      en: You may raise a wine's value with up to 2 renown cubes from its region.
    rule: renown
  - text:
      de: Verkauf und Export bringen die Zahl des Feldes, nicht den Wert des Weins.
      en: Sales and exports pay the number on the space, not the value of the wine.
    rule: sales
  - text:
      de: Pro Zug sind höchstens 1 Weinexperte und 1 Magnatenaktionsplättchen erlaubt.
      en: You may use at most 1 wine expert and 1 magnate action tile per turn.
    rule: expert-abilities
  - text:
      de: Für Messepunkte darfst du nur offene Experten abwerfen, und nur 1 je Weineigenschaft.
      en: Only face-up experts may be discarded for fair points, and only 1 per wine feature.
    rule: press-release
  - text:
      de: Übrige Weine zählen am Ende nach Qualität, nicht nach Wert.
      en: Leftover wines score by quality at the end, not by value.
    rule: final-scoring
