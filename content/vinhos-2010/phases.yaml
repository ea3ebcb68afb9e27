format: 1
rounds: {count: 6, name: {de: Jahr, en: Year}}
phases:
  - id: setup
    stage: setup
    title: {de: Aufbau, en: Set-up}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Planseiten der 2010er Auslese und das Jahrgangsplättchen mit Wetter 0 auslegen.
          en: Lay out the 2010 Reserve side of the boards, and the vintage tile with weather 0.
        rule: setup
      - text:
          de: Nur 7 der 9 Regionen nutzen.
          en: Use only 7 of the 9 regions.
        rule: setup
        players: [2]
      - text:
          de: Jeder hat 8 Fässer, Konto auf 5.
          en: Each player has 8 barrels and an account of 5.
        rule: setup
      - text:
          de: Jeder beginnt mit 1 Weinberg und dessen Wein (unbestätigt).
          en: Each player starts with 1 vineyard and its wine (unconfirmed).
        rule: setup
      - text:
          de: Startgeld und übriger Aufbau laut Anleitung.
          en: Follow the rulebook for starting money and the rest.
        rule: setup

  - id: year-start
    title: {de: Jahresbeginn, en: Start of the year}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Das Plättchen mit Wetter 0 bleibt liegen. Kein Marker rückt vor (unbestätigt).
          en: The tile with weather 0 stays. No marker advances (unconfirmed).
        rule: year-start
        rounds: [1]
      - text:
          de: Altes Jahrgangsplättchen abwerfen, neues aufdecken.
          en: Discard the old vintage tile and reveal a new one.
        rule: year-start
        rounds: [2, 3, 4, 5, 6]
      - text:
          de: Eigenschaftsmarker laut Jahrgangsplättchen vorrücken.
          en: Advance the feature markers as the vintage tile shows.
        rule: year-start
        rounds: [2, 3, 4, 5, 6]
      - text:
          de: Aktivierte Weinexperten wieder aufdecken.
          en: Turn activated wine experts face up again.
        rule: year-start
        rounds: [4, 6]
        forgotten: yes

  - id: actions
    title: {de: Zwei Aktionsrunden, en: Two action rounds}
    who: {de: "In Spielreihenfolge, je 1 Aktion pro Runde", en: "In turn order, 1 action each per round"}
    steps:
      - text:
          de: Vor der Aktion darfst du Fässer paarweise von einem Unternehmen zurückholen.
          en: Before your action you may take back pairs of barrels from an establishment.
        rule: take-back-barrels
      - text:
          de: Im Zug darfst du 1 Magnatenvorteil und beliebig viele Weinexperten nutzen.
          en: On your turn you may use 1 magnate favour and any number of wine experts.
        rule: magnate-favor
      - text:
          de: "Aktionsmarker versetzen: 1 Bago an jeden, der dort steht; je 1 in den Vorrat für Steuermarker und nicht angrenzendes Ziel."
          en: "Move your action marker: 1 Bago to each player there; 1 to the supply for the tax marker, and 1 if not adjacent."
        rule: movement-cost
      - option: {de: Weinberge, en: Vineyards}
        text:
          de: beliebig viele, nur 1 je Region, Preis aufgedruckt; je 1 Ansehensmarker
          en: any number, only 1 per region, printed price; 1 renown cube each
        rule: vineyards
      - option: {de: Weingüter, en: Wineries}
        text:
          de: 1 oder 2 für je 3 Bagos; je 1 Ansehensmarker
          en: 1 or 2 for 3 Bagos each; 1 renown cube each
        rule: wineries
      - option: {de: Weinkeller, en: Cellar}
        text:
          de: 1 für 2 Bagos; 1 Ansehensmarker
          en: 1 for 2 Bagos; 1 renown cube
        rule: cellars
      - option: {de: Önologen, en: Enologists}
        text:
          de: 1 oder 2 für je 1 Bago, auf leere Weingüter (unbestätigt)
          en: 1 or 2 for 1 Bago each, onto empty wineries (unconfirmed)
        rule: enologists
      - option: {de: Weinexperten, en: Wine experts}
        text:
          de: 1 oder 2 für je 1 Bago; höchstens 6 behalten
          en: 1 or 2 for 1 Bago each; keep at most 6
        rule: hire-experts
      - option: {de: Verkauf, en: Sales}
        text:
          de: je Wein 1 Fass; Farbe passend, Wert erreicht; Erlös aufs Konto
          en: 1 barrel per wine; match the colour, reach the value; paid into the account
        rule: sales
      - option: {de: Export, en: Export}
        text:
          de: je Wein 1 Fass; Wert erreicht; Siegpunkte laut Reihe
          en: 1 barrel per wine; reach the value; victory points by row
        rule: export
      - option: {de: Bank, en: Bank}
        text:
          de: beliebig oft abheben, einzahlen, investieren
          en: withdraw, deposit and invest as often as you like
        rule: bank
      - option: {de: Passen, en: Pass}
        text:
          de: immer gratis; Reihenfolgemarker in die untere Reihe
          en: always free; turn order marker to the lower row
        rule: pass
      - option: {de: Pressemitteilung, en: Press release}
        text:
          de: wie Passen, dazu 1 Wein zur Messe anmelden
          en: as passing, and enter 1 wine for the fair
        rule: press-release
      - text:
          de: "Nach jeder Aktionsrunde mit Passen oder Pressemitteilung: Reihenfolge anpassen."
          en: After each action round with a pass or press release, update turn order.
        rule: turn-order
        forgotten: yes

  - id: maintenance
    title: {de: Wartungsphase, en: Maintenance}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Zinsen oder Negativzinsen auf dem Konto buchen.
          en: Apply interest, positive or negative, to your account.
        rule: maintenance
      - text:
          de: Je Önologe 1 Bago vom Konto zahlen.
          en: Pay 1 Bago per enologist from your account.
        rule: maintenance
        forgotten: yes

  - id: production
    title: {de: Weinproduktion, en: Wine production}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: Jeden Wein 1 Feld vorschieben; ohne Platz wird er abgeworfen.
          en: Age every wine by 1 space; discard any with no space left.
        rule: production
      - text:
          de: Du darfst Önologen und Weinbauern umstellen.
          en: You may rearrange enologists and farmers.
        rule: production
      - text:
          de: "1 Wein je Länderei. Qualität: 2 je Weinberg/Önologe, 1 je Weingut/Weinbauer, Portwein +3, ± Wetter."
          en: "1 wine per estate. Quality: 2 per vineyard/enologist, 1 per winery/farmer, port +3, ± weather."
        rule: wine-quality

  - id: fair
    title: {de: Messe, en: Fair}
    who: {de: Alle, en: Everyone}
    rounds: [3, 5, 6]
    steps:
      - text:
          de: Vorher darfst du Fässer paarweise zurückholen.
          en: Beforehand you may take back pairs of barrels.
        rule: take-back-barrels
      - text:
          de: Fehlende Pressemitteilungen in Spielreihenfolge nachholen.
          en: Issue any missing press releases, in turn order.
        rule: fair
      - text:
          de: Offene, zum Stand passende Experten geheim wählen (Limit laut Messeplättchen), zugleich zeigen.
          en: Secretly pick face-up experts matching your booth (limit on fair tile); show together.
        rule: fair-experts
      - text:
          de: Eigenschaftsmarker laut Experten vorrücken, dann Messepunkte je Experte.
          en: Advance feature markers as the experts show, then gain fair points per expert.
        rule: fair-experts
      - text:
          de: Siegpunkte nach Messepunkten vergeben.
          en: Award victory points by fair points.
        rule: fair-points
      - text:
          de: Der Letzte erhält 1 Weinexperten gratis.
          en: Last place gets 1 free wine expert.
        rule: fair-points
        players: [4]
        forgotten: yes
      - text:
          de: Gespielte Experten abwerfen, Messeplättchen zurücknehmen.
          en: Discard the experts played and take back your fair tile.
        rule: fair
      - text:
          de: "Neue Reihenfolge: wenigste Messepunkte zuerst, bei Gleichstand wie bisher."
          en: "New turn order: fewest fair points first; tied players keep their order."
        rule: fair-turn-order

  - id: end
    stage: end
    title: {de: Spielende, en: End of the game}
    who: {de: In Spielreihenfolge, en: In turn order}
    steps:
      - text:
          de: Reihum darfst du 1 Wein für 1 Magnatenvorteil abwerfen, bis alle gepasst haben.
          en: In turn, you may discard 1 wine for 1 magnate favour, until all have passed.
        rule: game-end
      - text:
          de: Kontostand werten (Punkte laut Spielplan).
          en: Score your account balance (points as on the board).
        rule: final-scoring
      - text:
          de: Mehrheit in jeder Exportspalte werten; bei Gleichstand teilen und abrunden.
          en: Score the majority in each export column; ties split the points, rounded down.
        rule: export-majorities
      - text:
          de: Multiplikatoren bei den Magnaten werten.
          en: Score your magnate multipliers.
        rule: final-scoring
      - text:
          de: "Die meisten Siegpunkte gewinnen. Gleichstand: mehr Exportfässer, dann mehr Geld."
          en: "Most victory points wins. Ties: more export barrels, then more money."
        rule: tie-break

reminders:
  - text:
      de: Verkaufserlöse gehen aufs Konto, Bewegungskosten zahlst du bar.
      en: Sales pay into your account, but movement is paid in cash.
    rule: sales
  - text:
      de: Auch der Jahres-/Steuermarker auf deinem Zielfeld kostet 1 Bago.
      en: The year/tax marker on the space you move to costs 1 Bago too.
    rule: movement-cost
  - text:
      de: Du darfst jederzeit deinen Investitionsmarker gegen Bagos zurücksetzen.
      en: You may move your investment marker back for Bagos at any time.
    rule: divest
  - text:
      de: Jeder gekaufte Weinberg, jedes Weingut und jeder Keller bringt der Region 1 Ansehensmarker.
      en: Every vineyard, winery and cellar you buy adds 1 renown cube to its region.
    rule: renown
  - text:
      de: Pro zurückgeholtem Fässerpaar erhalten 2 verschiedene Regionen je 1 Ansehensmarker.
      en: For each pair of barrels taken back, 2 different regions gain 1 renown cube each.
    rule: take-back-barrels
  - text:
      de: Du darfst den Weinwert mit bis zu 2 Ansehensmarkern der Weinregion anheben.
      en: You may raise a wine's value with up to 2 renown cubes from its region.
    rule: renown
  - text:
      de: Bei der Pressemitteilung bringt jeder Punkt Weinwert über 9 einen Messepunkt.
      en: In a press release, each point of wine value above 9 gives 1 fair point.
    rule: press-release
  - text:
      de: Aktivierte Weinexperten fehlen dir auf der Messe; sie kehren erst in den Jahren 4 und 6 zurück.
      en: Activated wine experts cannot go to the fair; they only return in years 4 and 6.
    rule: expert-abilities
