format: 1
sheets:
  - id: score
    german: wertung
    rules: [game-end, tie-break]
    inputs:
      - id: rights_points
        german: schürfrechte
        label: {de: Punkte auf Schürfrechten, en: Points on mining rights}
        help:
          de: Die aufgedruckten Siegpunkte deiner Schürfrechte, nicht ihre Anzahl.
          en: The victory points printed on your mining rights, not how many you have.
        max: 99
      - id: artifact_points
        german: artefakte
        label: {de: Punkte auf Artefakten, en: Points on artifacts}
        help:
          de: Die aufgedruckten Siegpunkte der Artefakte, die du gekauft hast und die vor dir liegen.
          en: The victory points printed on the artifacts that you bought and have in front of you.
        max: 99
      - id: jewelry_points
        german: schmuck
        label: {de: Punkte auf Schmuck, en: Points on jewelry}
        help:
          de: Die aufgedruckten Siegpunkte der Schmuckstücke, die du gekauft hast und die vor dir liegen.
          en: The victory points printed on the jewelry that you bought and have in front of you.
        max: 99
      - id: gold
        german: goldtaler
        label: Gold
        help: {de: Die Goldtaler auf deiner Hand., en: The gold in your hand.}
        max: 9999
      - id: diamond
        for: table
        german: diamant
        label: {de: "Diamant: aktueller Preis", en: "Diamond: current price"}
        help: {de: "Der aktuelle Preis auf dem Markt, nicht der Zielpreis.", en: "The current price on the market, not the target."}
        min: 1
        max: 15
      - id: diamond
        german: diamant
        label: {de: Übrige Diamanten, en: Diamonds left}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: ruby
        for: table
        german: rubin
        label: {de: "Rubin: aktueller Preis", en: "Ruby: current price"}
        help: {de: "Der aktuelle Preis auf dem Markt, nicht der Zielpreis.", en: "The current price on the market, not the target."}
        min: 1
        max: 15
      - id: ruby
        german: rubin
        label: {de: Übrige Rubine, en: Rubies left}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: sapphire
        for: table
        german: saphir
        label: {de: "Saphir: aktueller Preis", en: "Sapphire: current price"}
        help: {de: "Der aktuelle Preis auf dem Markt, nicht der Zielpreis.", en: "The current price on the market, not the target."}
        min: 1
        max: 15
      - id: sapphire
        german: saphir
        label: {de: Übrige Saphire, en: Sapphires left}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: emerald
        for: table
        german: smaragd
        label: {de: "Smaragd: aktueller Preis", en: "Emerald: current price"}
        help: {de: "Der aktuelle Preis auf dem Markt, nicht der Zielpreis.", en: "The current price on the market, not the target."}
        min: 1
        max: 15
      - id: emerald
        german: smaragd
        label: {de: Übrige Smaragde, en: Emeralds left}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
    rows:
      - {id: rights, label: {de: Schürfrechte, en: Mining rights}, formula: rights_points, rule: game-end}
      - {id: artifacts, label: {de: Artefakte, en: Artifacts}, formula: artifact_points, rule: game-end}
      - {id: jewelry, label: {de: Schmuck, en: Jewelry}, formula: jewelry_points, rule: game-end}
    ranking:
      tie_breaks:
        - id: wealth
          label: {de: Gold + Edelsteine, en: Gold + gems}
          formula: >-
            gold + diamond * table.diamond + ruby * table.ruby + sapphire * table.sapphire + emerald * table.emerald
          working: >-
            {gold} +
            {diamond * table.diamond + ruby * table.ruby + sapphire * table.sapphire + emerald * table.emerald}
          rule: tie-break
    notices:
      - when: sum(across(row.rank == 1)) > 1
        text:
          de: Auch beim Gold steht es gleich. Dazu sagen die Quellen nichts, deshalb teilt ksr den Sieg.
          en: The gold is level too. The sources do not say what happens then, so ksr shares the win.
      # Neither with an adjustment nor without it.
      - when: >-
          max(across(max(row.total, row.rights + row.artifacts + row.jewelry)))
          < lookup(len(across(1)), {0: 0, 2: 20, 3: 18, 4: 16, 5: 0})
        text:
          de: >-
            Niemand hat die {lookup(len(across(1)), {0: 20, 3: 18, 4: 16})} Punkte, die das Spiel bei dieser
            Spielerzahl beenden. Fehlt etwas?
          en: >-
            Nobody has the {lookup(len(across(1)), {0: 20, 3: 18, 4: 16})} points that end the game with this many
            players. Is something missing?
    examples:
      - name: Most points win, and no tie-break is needed
        players:
          Anna: {rights_points: 4, artifact_points: 5, jewelry_points: 11}
          Ben: {rights_points: 6, artifact_points: 2, jewelry_points: 9}
        expect:
          players: {Anna: {rights: 4, artifacts: 5, jewelry: 11, total: 20}, Ben: {total: 17, rank: 2}}
          winners: [Anna]
          notices: 0
      - name: 6 gold and 2 gems at 7 beat 15 gold and 1 gem at 4, by 20 to 19
        table: {diamond: 7, ruby: 4, sapphire: 5, emerald: 3}
        players:
          Anna: {rights_points: 5, artifact_points: 5, jewelry_points: 10, gold: 6, diamond: 2, ruby: 0, sapphire: 0, emerald: 0}
          Ben: {rights_points: 8, artifact_points: 0, jewelry_points: 12, gold: 15, diamond: 0, ruby: 1, sapphire: 0, emerald: 0}
        expect: {winners: [Anna], tie_break: wealth, notices: 0}
      - name: Level in wealth too
        table: {diamond: 7, ruby: 4, sapphire: 5, emerald: 3}
        players:
          Anna: {rights_points: 5, artifact_points: 5, jewelry_points: 10, gold: 0, diamond: 0, ruby: 0, sapphire: 2, emerald: 0}
          Ben: {rights_points: 8, artifact_points: 0, jewelry_points: 12, gold: 1, diamond: 0, ruby: 0, sapphire: 0, emerald: 3}
        expect: {winners: [Anna, Ben], tie_break: none, notices: 1}
      - name: No source gives a target for one player
        players: {Anna: {rights_points: 7, artifact_points: 0, jewelry_points: 0}}
        expect: {notices: 0}
      - name: 17 points do not end a game of three
        players:
          Anna: {rights_points: 17, artifact_points: 0, jewelry_points: 0}
          Ben: {rights_points: 9, artifact_points: 0, jewelry_points: 0}
          Cem: {rights_points: 9, artifact_points: 0, jewelry_points: 0}
        expect: {winners: [Anna], players: {Ben: {rank: 2}, Cem: {rank: 2}}, notices: 1}

  - id: mining
    german: schürfen
    title: {de: Ertrag der Schürfrunde, en: Yield of the mining round}
    rules: [mining-yield, wild-mining-right, mining-price-drop]
    inputs:
      - id: diamond
        german: diamant
        label: {de: Diamant-Schürfrechte, en: Diamond rights}
        help: {de: "Wie viele vor dir liegen, ohne Joker.", en: "How many lie in front of you, without wilds."}
        max: 24
      - id: ruby
        german: rubin
        label: {de: Rubin-Schürfrechte, en: Ruby rights}
        help: {de: "Wie viele vor dir liegen, ohne Joker.", en: "How many lie in front of you, without wilds."}
        max: 24
      - id: sapphire
        german: saphir
        label: {de: Saphir-Schürfrechte, en: Sapphire rights}
        help: {de: "Wie viele vor dir liegen, ohne Joker.", en: "How many lie in front of you, without wilds."}
        max: 24
      - id: emerald
        german: smaragd
        label: {de: Smaragd-Schürfrechte, en: Emerald rights}
        help: {de: "Wie viele vor dir liegen, ohne Joker.", en: "How many lie in front of you, without wilds."}
        max: 24
      - id: wild_diamond
        german: joker_diamant
        label: {de: Joker als Diamant, en: Wilds taken as diamond}
        help: {de: Für wie viele Joker du diese Sorte wählst., en: For how many wilds you choose this kind.}
        max: 24
      - id: wild_ruby
        german: joker_rubin
        label: {de: Joker als Rubin, en: Wilds taken as ruby}
        help: {de: Für wie viele Joker du diese Sorte wählst., en: For how many wilds you choose this kind.}
        max: 24
      - id: wild_sapphire
        german: joker_saphir
        label: {de: Joker als Saphir, en: Wilds taken as sapphire}
        help: {de: Für wie viele Joker du diese Sorte wählst., en: For how many wilds you choose this kind.}
        max: 24
      - id: wild_emerald
        german: joker_smaragd
        label: {de: Joker als Smaragd, en: Wilds taken as emerald}
        help: {de: Für wie viele Joker du diese Sorte wählst., en: For how many wilds you choose this kind.}
        max: 24
      - id: diamond
        for: table
        german: diamant
        label: {de: "Diamant: Zielpreis", en: "Diamond: target price"}
        help: {de: "Vor dem Schürfen; nur nötig für den neuen Preis.", en: "Before mining; needed only for the new price."}
        min: 1
        max: 15
        optional: yes
      - id: ruby
        for: table
        german: rubin
        label: {de: "Rubin: Zielpreis", en: "Ruby: target price"}
        help: {de: "Vor dem Schürfen; nur nötig für den neuen Preis.", en: "Before mining; needed only for the new price."}
        min: 1
        max: 15
        optional: yes
      - id: sapphire
        for: table
        german: saphir
        label: {de: "Saphir: Zielpreis", en: "Sapphire: target price"}
        help: {de: "Vor dem Schürfen; nur nötig für den neuen Preis.", en: "Before mining; needed only for the new price."}
        min: 1
        max: 15
        optional: yes
      - id: emerald
        for: table
        german: smaragd
        label: {de: "Smaragd: Zielpreis", en: "Emerald: target price"}
        help: {de: "Vor dem Schürfen; nur nötig für den neuen Preis.", en: "Before mining; needed only for the new price."}
        min: 1
        max: 15
        optional: yes
    rows:
      - id: diamond
        label: {de: Diamanten, en: Diamonds}
        formula: max(2 * diamond - 1, 0) + wild_diamond
        working:
          - "{min(diamond, 1)}"
          - "{max(diamond - 1, 0)} × 2"
          - {de: "{wild_diamond} Joker", en: "{wild_diamond} wild"}
        rule: mining-yield
      - id: ruby
        label: {de: Rubine, en: Rubies}
        formula: max(2 * ruby - 1, 0) + wild_ruby
        working:
          - "{min(ruby, 1)}"
          - "{max(ruby - 1, 0)} × 2"
          - {de: "{wild_ruby} Joker", en: "{wild_ruby} wild"}
        rule: mining-yield
      - id: sapphire
        label: {de: Saphire, en: Sapphires}
        formula: max(2 * sapphire - 1, 0) + wild_sapphire
        working:
          - "{min(sapphire, 1)}"
          - "{max(sapphire - 1, 0)} × 2"
          - {de: "{wild_sapphire} Joker", en: "{wild_sapphire} wild"}
        rule: mining-yield
      - id: emerald
        label: {de: Smaragde, en: Emeralds}
        formula: max(2 * emerald - 1, 0) + wild_emerald
        working:
          - "{min(emerald, 1)}"
          - "{max(emerald - 1, 0)} × 2"
          - {de: "{wild_emerald} Joker", en: "{wild_emerald} wild"}
        rule: mining-yield
      - id: new_diamond
        for: table
        label: {de: "Diamant: neuer Preis", en: "Diamond: new price"}
        formula: max(table.diamond - sum(across(row.diamond)), 1)
        working: "{table.diamond} − {table.diamond - row.new_diamond}"
        remark: {de: "{sum(across(row.diamond))} geschürft; nie unter 1", en: "{sum(across(row.diamond))} mined; never below 1"}
        rule: mining-price-drop
      - id: new_ruby
        for: table
        label: {de: "Rubin: neuer Preis", en: "Ruby: new price"}
        formula: max(table.ruby - sum(across(row.ruby)), 1)
        working: "{table.ruby} − {table.ruby - row.new_ruby}"
        remark: {de: "{sum(across(row.ruby))} geschürft; nie unter 1", en: "{sum(across(row.ruby))} mined; never below 1"}
        rule: mining-price-drop
      - id: new_sapphire
        for: table
        label: {de: "Saphir: neuer Preis", en: "Sapphire: new price"}
        formula: max(table.sapphire - sum(across(row.sapphire)), 1)
        working: "{table.sapphire} − {table.sapphire - row.new_sapphire}"
        remark: {de: "{sum(across(row.sapphire))} geschürft; nie unter 1", en: "{sum(across(row.sapphire))} mined; never below 1"}
        rule: mining-price-drop
      - id: new_emerald
        for: table
        label: {de: "Smaragd: neuer Preis", en: "Emerald: new price"}
        formula: max(table.emerald - sum(across(row.emerald)), 1)
        working: "{table.emerald} − {table.emerald - row.new_emerald}"
        remark: {de: "{sum(across(row.emerald))} geschürft; nie unter 1", en: "{sum(across(row.emerald))} mined; never below 1"}
        rule: mining-price-drop
    notices:
      - when: 1
        text:
          de: Artefakte sind nicht eingerechnet; lest eure Karten. Manche wirken beim Schürfen (unbestätigt).
          en: Artifacts are left out. Some affect mining (unconfirmed), so read yours.
      - when: >-
          given(table.diamond) and sum(across(wild_diamond)) or given(table.ruby) and sum(across(wild_ruby)) or
          given(table.sapphire) and sum(across(wild_sapphire)) or given(table.emerald) and sum(across(wild_emerald))
        text:
          de: Auch die Joker-Edelsteine senken hier den Preis. So liest sich die Kurzregel; bestätigt ist es nicht.
          en: The wild gems lower the price here too. That is how the summary reads, but it is unconfirmed.
    examples:
      - name: 1, 2, 3 and 4 rights give 1, 3, 5 and 7 gems
        players: {Anna: {diamond: 1, ruby: 2, sapphire: 3, emerald: 4}}
        expect: {players: {Anna: {diamond: 1, ruby: 3, sapphire: 5, emerald: 7}}, notices: 1}
      - name: A wild gives one gem and is no further right
        players: {Anna: {ruby: 2, emerald: 1, wild_ruby: 1}, Ben: {ruby: 3, wild_ruby: 1}}
        expect: {players: {Anna: {diamond: 0, ruby: 4, sapphire: 0, emerald: 1}, Ben: {ruby: 6}}, notices: 1}
      - name: A price falls by everyone's yield, but not below 1
        table: {ruby: 9, emerald: 2}
        players: {Anna: {ruby: 2, emerald: 2}, Ben: {ruby: 1, wild_ruby: 1}}
        expect: {table: {new_ruby: 4, new_emerald: 1}, notices: 2}

  - id: payout
    german: auszahlung
    title: {de: Auszahlung zu Beginn von Runde 2, en: Payout at the start of round 2}
    rules: [second-round-payout]
    inputs:
      - id: diamond
        for: table
        german: diamant
        label: {de: "Diamant: aktueller Preis", en: "Diamond: current price"}
        help: {de: Der Preis auf dem Markt zu Beginn von Runde 2., en: The price on the market as round 2 begins.}
        min: 1
        max: 15
        required: yes
      - id: ruby
        for: table
        german: rubin
        label: {de: "Rubin: aktueller Preis", en: "Ruby: current price"}
        help: {de: Der Preis auf dem Markt zu Beginn von Runde 2., en: The price on the market as round 2 begins.}
        min: 1
        max: 15
        required: yes
      - id: sapphire
        for: table
        german: saphir
        label: {de: "Saphir: aktueller Preis", en: "Sapphire: current price"}
        help: {de: Der Preis auf dem Markt zu Beginn von Runde 2., en: The price on the market as round 2 begins.}
        min: 1
        max: 15
        required: yes
      - id: emerald
        for: table
        german: smaragd
        label: {de: "Smaragd: aktueller Preis", en: "Emerald: current price"}
        help: {de: Der Preis auf dem Markt zu Beginn von Runde 2., en: The price on the market as round 2 begins.}
        min: 1
        max: 15
        required: yes
      - id: held_diamond
        for: table
        german: besitz_diamant
        label: {de: Diamanten aller Spieler, en: Diamonds held by all players}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: held_ruby
        for: table
        german: besitz_rubin
        label: {de: Rubine aller Spieler, en: Rubies held by all players}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: held_sapphire
        for: table
        german: besitz_saphir
        label: {de: Saphire aller Spieler, en: Sapphires held by all players}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
      - id: held_emerald
        for: table
        german: besitz_smaragd
        label: {de: Smaragde aller Spieler, en: Emeralds held by all players}
        help: {de: "Zähle Edelsteine: Eine Karte zeigt 1 oder 4.", en: "Count gems: a card shows 1 or 4."}
        max: 999
    rows:
      - id: gold
        for: table
        label: {de: Gold für alle, en: Gold for each player}
        formula: max(table.diamond, table.ruby, table.sapphire, table.emerald)
        remark: {de: der höchste Preis, en: the highest price}
        rule: second-round-payout
      - id: new_diamond
        for: table
        label: {de: "Diamant: neuer Preis", en: "Diamond: new price"}
        formula: max(table.diamond - table.held_diamond // 4, 1) if table.diamond == row.gold else table.diamond
        working: ["{table.diamond}", "{row.new_diamond - table.diamond}"]
        rule: second-round-payout
      - id: new_ruby
        for: table
        label: {de: "Rubin: neuer Preis", en: "Ruby: new price"}
        formula: max(table.ruby - table.held_ruby // 4, 1) if table.ruby == row.gold else table.ruby
        working: ["{table.ruby}", "{row.new_ruby - table.ruby}"]
        rule: second-round-payout
      - id: new_sapphire
        for: table
        label: {de: "Saphir: neuer Preis", en: "Sapphire: new price"}
        formula: max(table.sapphire - table.held_sapphire // 4, 1) if table.sapphire == row.gold else table.sapphire
        working: ["{table.sapphire}", "{row.new_sapphire - table.sapphire}"]
        rule: second-round-payout
      - id: new_emerald
        for: table
        label: {de: "Smaragd: neuer Preis", en: "Emerald: new price"}
        formula: max(table.emerald - table.held_emerald // 4, 1) if table.emerald == row.gold else table.emerald
        working: ["{table.emerald}", "{row.new_emerald - table.emerald}"]
        rule: second-round-payout
    notices:
      - when: sum([table.diamond, table.ruby, table.sapphire, table.emerald] == row.gold) > 1
        text:
          de: Mehrere Sorten sind am teuersten. ksr zahlt einmal aus und senkt jede für sich; das ist unbestätigt.
          en: Several kinds are the dearest. ksr pays out once and lowers each by its own count; this is unconfirmed.
      - when: min(row.new_diamond - table.diamond, row.new_ruby - table.ruby, row.new_sapphire - table.sapphire,
          row.new_emerald - table.emerald) < 0
        text:
          de: Die Kurzregel zählt Karten. ksr zählt Edelsteine und rundet ab; das ist unbestätigt.
          en: The rule summary counts cards. ksr counts gems and rounds down; this is unconfirmed.
    examples:
      - name: The dearest kind costs 9, and the players hold 10 of it
        table: {diamond: 9, ruby: 6, sapphire: 5, emerald: 4, held_diamond: 10, held_ruby: 8}
        expect: {table: {gold: 9, new_diamond: 7, new_ruby: 6, new_sapphire: 5, new_emerald: 4}, notices: 1}
      - name: Fewer than 4 gems leave the price as it is
        table: {diamond: 9, ruby: 6, sapphire: 5, emerald: 4, held_diamond: 3}
        expect: {table: {gold: 9, new_diamond: 9}, notices: 0}
      - name: Two kinds are the dearest, and both fall
        table: {diamond: 6, ruby: 6, sapphire: 5, emerald: 4, held_diamond: 4, held_ruby: 9}
        expect: {table: {gold: 6, new_diamond: 5, new_ruby: 4}, notices: 2}
