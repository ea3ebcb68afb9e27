format: 1
values:
  goal: {players: {2: 20, 3: 18, 4: 16}}
phases:
  - id: setup
    stage: setup
    title: {de: Aufbau, en: Set-up}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Diamantina in die Mitte, Gebiete I bis V ringsum; überall 4 verdeckte Schürfrechte.
          en: Diamantina in the middle, districts I to V around it; 4 face-down mining rights on each.
        rule: setup
      - text:
          de: Wandergnom in ein zufälliges Gebiet stellen, nicht nach Diamantina.
          en: Put the wandering gnome in a random district, not Diamantina.
        rule: setup
      - text:
          de: Je nach Spielerzahl Gegenstände aussortieren, siehe Spielanleitung (unbestätigt).
          en: Take out item cards for your player count; see the rulebook (unconfirmed).
        rule: player-count
      - text:
          de: Artefakte und Schmuck getrennt nach Stufen stapeln, niedrigste oben; je 3 aufdecken.
          en: Stack artifacts and jewelry separately by stage, lowest on top; display 3 of each.
        rule: setup
      - text:
          de: Die 6 Tauschhändler offen in die Tischmitte legen.
          en: Lay the 6 traders face up in the middle of the table.
        rule: take-trader
      - text:
          de: Preisanzeiger auf die Startpreise aus der Spielanleitung setzen.
          en: Set the price indicators to the starting prices in the rulebook.
        rule: start-prices
      - text:
          de: Alle nehmen 23 Gold auf die Hand. Übriges Gold und alle Edelsteine bilden die Bank.
          en: Everyone takes 23 gold in hand. The other gold and all gems form the bank.
        rule: setup
      - text:
          de: Startspieler bestimmen.
          en: Choose a start player.
        rule: start-player

  - id: second-round-payout
    title: {de: Einmalige Auszahlung, en: One-off payout}
    who: {de: Alle, en: Everyone}
    rounds: [2]
    steps:
      - text:
          de: Alle erhalten Gold in Höhe des aktuellen Preises der teuersten Sorte.
          en: Everyone receives gold equal to the current price of the dearest kind.
        rule: second-round-payout
        forgotten: yes
      - text:
          de: >-
            Preis und Zielpreis dieser Sorte fallen um 1 je 4 Karten, die ihr zusammen davon besitzt; bei Gleichstand
            gilt das für jede der Sorten. Eine Viererkarte zählt als 4 (unbestätigt).
          en: >-
            That kind's price and target fall by 1 for every 4 of its cards that you own between you; if kinds tie,
            each falls. A card of four counts as 4 (unconfirmed).
        rule: second-round-payout
        forgotten: yes

  - id: action-round
    title: {de: Aktionsrunde, en: Action round}
    who: {de: Reihum ab dem Startspieler, en: In turn from the start player}
    steps:
      - text:
          de: Vor jeder Aktion darfst du Bodenproben nehmen (je 1 Gold, beliebig viele).
          en: Before each action you may take soil samples (1 gold each, any number).
        rule: soil-samples
      - text:
          de: Wähle 1 Aktion; es geht reihum, bis jeder 3 Aktionen hatte.
          en: Choose 1 action; go round until everyone has had 3 actions.
        rule: action-round
      - option: {de: Edelsteine kaufen, en: Buy gems}
        text:
          de: 1 bis 4 einer Sorte zum aktuellen Preis; Zielpreis +1, egal wie viele
          en: 1 to 4 of one kind at the current price; its target +1, however many
        rule: buy-gems
      - option: {de: Edelsteine verkaufen, en: Sell gems}
        text:
          de: 1 bis 4 einer Sorte zum aktuellen Preis; Zielpreis -1, egal wie viele
          en: 1 to 4 of one kind at the current price; its target -1, however many
        rule: sell-gems
      - option: {de: Karten ziehen, en: Draw cards}
        text:
          de: 2 von einem Stapel, 1 behalten; höchstens 1 Gegenstand auf der Hand
          en: 2 from one deck, keep 1; at most 1 item in hand
        rule: draw-cards
      - option: {de: Schürfrecht kaufen, en: Buy a mining right}
        text:
          de: beim Gnom oder in Diamantina, Kosten laut Plan; Zielpreis +1 je gezahltem Edelstein
          en: in the gnome's district or Diamantina, cost on the board; target +1 per gem paid
        rule: buy-mining-right
      - option: {de: Gegenstand kaufen, en: Buy an item}
        text:
          de: aus Auslage oder Hand, Kosten laut Karte; Zielpreis +1 je gezahltem Edelstein; Auslage auffüllen
          en: from display or hand, cost on the card; target +1 per gem paid; refill the display
        rule: buy-item
      - option: {de: Händler nehmen, en: Take a trader}
        text:
          de: 1 aus der Tischmitte; deinen bisherigen musst du zurücklegen
          en: 1 from the middle; you must return any you had
        rule: take-trader
      - option: {de: Händler nutzen, en: Use your trader}
        text:
          de: 1 oder 2 Edelsteine eins zu eins zwischen seinen Sorten tauschen, Richtung frei
          en: swap 1 or 2 gems one for one between its two kinds, either way
        rule: use-trader
      - option: {de: Gold nehmen, en: Take gold}
        text:
          de: 4 Gold aus der Bank
          en: 4 gold from the bank
        rule: take-gold
      - text:
          de: "Hat nach der letzten Aktion jemand mindestens {goal} Siegpunkte? Dann endet das Spiel."
          en: "After the last action, does anyone have {goal} victory points or more? Then the game ends."
        rule: game-end

  - id: mining-round
    title: {de: Schürfrunde, en: Mining round}
    who: {de: "Alle, am besten in Spielerreihenfolge", en: "Everyone, best in turn order"}
    steps:
      - text:
          de: Je Sorte 1 Edelstein für dein erstes Schürfrecht nehmen, 2 für jedes weitere.
          en: For each kind, take 1 gem for your first mining right and 2 for each further one.
        rule: mining-yield
      - text:
          de: Je Jokervorkommen 1 Edelstein deiner Wahl nehmen.
          en: Take 1 gem of your choice for each wild deposit.
        rule: wild-mining-right
      - text:
          de: Zielpreis jeder Sorte um 1 je geschürftem Edelstein senken.
          en: Lower each kind's target price by 1 per gem mined.
        rule: mining-price-drop
      - text:
          de: Aktuelle Preise auf die Zielpreise setzen (immer 1 bis 15).
          en: Move the current prices to the target prices (always 1 to 15).
        rule: price-adjustment
      - text:
          de: Die 3 ausliegenden Artefakte aufwerten (Edelsteinkarte quer anlegen oder hochkant drehen).
          en: Upgrade the 3 artifacts on display (add a gem card sideways, or turn it upright).
        rule: artifact-upgrade
        optional: yes

  - id: preparation
    title: {de: Nächste Runde vorbereiten, en: Preparing the next round}
    who: {de: Gemeinsam, en: Together}
    steps:
      - text:
          de: Nur nach einem Kauf in seinem Gebiet zieht der Gnom im Uhrzeigersinn ins nächste Gebiet mit Schürfrechten.
          en: Only after a purchase in his own district, the gnome moves clockwise to the next district with rights left.
        rule: wandering-gnome
        forgotten: yes
      - text:
          de: Startspielerstein nach links weitergeben.
          en: Pass the start player marker to the left.
        rule: start-player

  - id: end
    stage: end
    title: {de: Spielende, en: End of the game}
    who: {de: Alle, en: Everyone}
    steps:
      - text:
          de: "Hat jemand mindestens {goal} Siegpunkte? Dann spielt die Aktionsrunde noch fertig."
          en: "Does anyone have at least {goal} victory points? Then finish the action round."
        rule: game-end
      - text:
          de: Danach wird nicht mehr geschürft (unbestätigt).
          en: No mining round follows (unconfirmed).
        rule: game-end
      - text:
          de: Punkte auf Schürfrechten, Artefakten und Schmuckstücken addieren; wer die meisten hat, gewinnt.
          en: Add up the points on mining rights, artifacts and jewelry; the highest total wins.
        rule: game-end
      - text:
          de: Bei Gleichstand Edelsteine zum aktuellen Preis auszahlen; wer dann mehr Gold hat, gewinnt.
          en: Tied players cash in their gems at current prices; the one with the most gold then wins.
        rule: tie-break

reminders:
  - text:
      de: Kauf und Verkauf von Edelsteinen bewegen den Zielpreis nur um 1, egal wie viele es sind.
      en: Buying or selling gems moves the target price by just 1, whatever the quantity.
    rule: buy-gems
  - text:
      de: Jeder für ein Schürfrecht oder einen Gegenstand gezahlte Edelstein hebt seinen Zielpreis um 1.
      en: Each gem paid for a mining right or an item raises its target price by 1.
    rule: buy-mining-right
  - text:
      de: Der aktuelle Preis bleibt die ganze Aktionsrunde gleich.
      en: The current price stays the same throughout the action round.
    rule: price-adjustment
  - text:
      de: Bodenproben kosten je 1 Gold, aber keine Aktion.
      en: Soil samples cost 1 gold each, but no action.
    rule: soil-samples
  - text:
      de: In Diamantina darfst du Schürfrechte auch ohne den Wandergnom kaufen.
      en: You may buy mining rights in Diamantina without the wandering gnome.
    rule: buy-mining-right
  - text:
      de: Du darfst höchstens 1 Gegenstand auf der Hand halten.
      en: You may hold at most 1 item in your hand.
    rule: draw-cards
  - text:
      de: Wurde in seinem Gebiet kein Schürfrecht gekauft, bleibt der Wandergnom stehen.
      en: If no mining right was bought in his district, the wandering gnome stays put.
    rule: wandering-gnome
  - text:
      de: Auch Schürfrechte bringen Siegpunkte.
      en: Mining rights score victory points too.
    rule: game-end
