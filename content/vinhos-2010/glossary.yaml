format: 1
terms:
  - term: {de: Aktionsmarker, en: action marker}
    meaning:
      de: Deine Figur auf dem Aktionsraster; sie muss jeden Zug weiterziehen.
      en: Your piece on the action grid; it must move every turn.
    rule: movement-cost
  - term: {de: Ansehensmarker, en: renown cube}
    meaning:
      de: Liegt in einer Region; bis zu 2 heben den Wert eines Weins von dort.
      en: Lies in a region; up to 2 raise the value of a wine from there.
    rule: renown
    key: yes
  - term: {de: Bagos, en: Bagos}
    meaning:
      de: Das Geld des Spiels, bar oder auf dem Konto.
      en: The game's money, in cash or in your account.
    rule: bank
  - term: {de: Eigenschaftsmarker, en: feature marker}
    meaning:
      de: Sein Bereich zeigt, wie viele Messepunkte eine Weineigenschaft bringt.
      en: Its zone shows how many fair points a wine feature gives.
    rule: fair-experts
  - term: {de: Exportzone, en: export area}
    meaning:
      de: "Bringt Siegpunkte: sofort nach Reihe, am Ende für Spaltenmehrheiten."
      en: Scores at once by row, and at the end for column majorities.
    rule: export
  - term: {de: Fass, en: barrel}
    meaning:
      de: Markiert Verkäufe, Exporte und Plätze bei den Magnaten; du hast 8.
      en: Marks sales, exports and places with the magnates; you have 8.
    rule: take-back-barrels
  - term: {de: Investition auflösen, en: divest}
    meaning:
      de: Den Investitionsmarker jederzeit gegen Bagos zurücksetzen.
      en: Move the investment marker back for Bagos, at any time.
    rule: divest
  - term: {de: Investitionsmarker, en: investment marker}
    meaning:
      de: Rückt beim Investieren in der Bank vor.
      en: Advances when you invest at the bank.
    rule: bank
  - term: {de: Jahres-/Steuermarker, en: year/tax marker}
    meaning:
      de: Wer auf sein Aktionsfeld zieht, zahlt 1 Bago in den Vorrat.
      en: Moving to its action space costs 1 Bago, paid to the supply.
    rule: movement-cost
  - term: {de: Jahrgangsplättchen, en: vintage tile}
    meaning:
      de: Wechselt zu Jahresbeginn und lässt Eigenschaftsmarker vorrücken.
      en: Changes at the start of a year and advances feature markers.
    rule: year-start
  - term: {de: Konto, en: account}
    meaning:
      de: Dein Bankguthaben; Verkäufe, Zinsen und Löhne laufen darüber.
      en: Your bank balance; sales, interest and wages go through it.
    rule: bank
  - term: {de: Lager, en: warehouse}
    meaning:
      de: Fasst 2 Jahrgänge einer Länderei ohne Keller.
      en: Holds 2 vintages in an estate with no cellar.
    rule: cellars
  - term: {de: Länderei, en: estate}
    meaning:
      de: Bereich deines Tableaus, der jedes Jahr einen Wein erzeugt.
      en: An area of your player board that makes one wine a year.
    rule: estates
    key: yes
  - term: {de: Magnat, en: magnate}
    meaning:
      de: Nimmt ein Fass von dir auf, wenn dein Messewein seine Erwartung erfüllt.
      en: Accepts a barrel of yours if your fair wine meets their expectation.
    rule: press-release
  - term: {de: Magnatenvorteil, en: magnate favour}
    meaning:
      de: "Einmal pro Zug: 1 Wein abwerfen, 1 Fass verschieben, Effekt nutzen."
      en: "Once per turn: discard 1 wine, move 1 barrel, use the effect."
    rule: magnate-favor
    key: yes
  - term: {de: Messe, en: fair}
    meaning:
      de: Weinwettbewerb am Ende der Jahre 3, 5 und 6.
      en: The wine contest that ends years 3, 5 and 6.
    rule: fair
  - term: {de: Messeplättchen, en: fair tile}
    meaning:
      de: Richtet sich nach dem Weinwert und begrenzt deine Experten auf der Messe.
      en: Depends on the wine's value and limits your experts at the fair.
    rule: fair-experts
  - term: {de: Messepunkte, en: fair points}
    short: {de: MP}
    meaning:
      de: Bestimmen deinen Platz bei der Messe; keine Siegpunkte.
      en: Set your place at the fair; not victory points.
    rule: fair-points
    key: yes
  - term: {de: Messestand, en: booth}
    meaning:
      de: Platz für dein Messeplättchen, mit Bonus und zwei Weineigenschaften.
      en: The spot for your fair tile, with a bonus and two wine features.
    rule: press-release
  - term: {de: Multiplikator, en: multiplier}
    meaning:
      de: Feld bei den Magnaten, das am Spielende Siegpunkte bringt.
      en: A space at the magnates that scores at the end of the game.
    rule: magnate-favor
  - term: {de: Önologe, en: enologist}
    meaning:
      de: Bringt +2 Qualität und kostet jährlich 1 Bago vom Konto.
      en: Adds 2 quality and costs 1 Bago a year from your account.
    rule: enologists
    key: yes
  - term: {de: Portwein, en: port}
    meaning:
      de: Wein mit +3 Qualität.
      en: Wine with 3 extra quality.
    rule: wine-quality
  - term: {de: Pressemitteilung, en: press release}
    meaning:
      de: Meldet einen Wein zur nächsten Messe an.
      en: Enters a wine for the next fair.
    rule: press-release
    key: yes
  - term: {de: Weinqualität, en: wine quality}
    meaning:
      de: Ergibt sich bei der Produktion aus Länderei und Wetter.
      en: Set in production by the estate and the weather.
    rule: wine-quality
    key: yes
  - term: {de: Region, en: region}
    meaning:
      de: Eines der 9 Anbaugebiete, aus denen die Weinberge stammen.
      en: One of the 9 areas that vineyards come from.
    rule: regions
  - term: {de: Siegpunkte, en: victory points}
    short: {de: SP, en: VP}
    meaning:
      de: Wer am Ende die meisten hat, gewinnt.
      en: Whoever has the most at the end wins.
    rule: final-scoring
  - term: {de: Spielreihenfolge, en: turn order}
    meaning:
      de: Ändert sich durch Passen, Pressemitteilungen und Messen.
      en: Changes through passing, press releases and fairs.
    rule: turn-order
  - term: {de: Tableau, en: player board}
    meaning:
      de: Deine Ablage mit den Ländereien und der Tabelle für den Weinwert.
      en: Holds your estates and the table for wine value.
    rule: estates
  - term: {de: Unternehmen, en: local establishment}
    meaning:
      de: Hier verkaufst du Wein; die Fässer holst du paarweise zurück.
      en: Where you sell wine; you take the barrels back in pairs.
    rule: take-back-barrels
  - term: {de: Wartungsphase, en: maintenance}
    meaning:
      de: Jährliche Buchung von Zinsen und Löhnen auf dem Konto.
      en: The yearly booking of interest and wages to your account.
    rule: maintenance
  - term: {de: Weinbauer, en: farmer}
    meaning:
      de: Bringt +1 Qualität.
      en: Adds 1 quality.
    rule: wine-quality
  - term: {de: Weinberg, en: vineyard}
    short: {de: WB}
    meaning:
      de: Bringt +2 Qualität; der Preis steht auf dem Plättchen.
      en: Adds 2 quality; its price is on the tile.
    rule: vineyards
    key: yes
  - term: {de: Weinexperte, en: wine expert}
    short: {de: WE}
    meaning:
      de: Bringt eine Sonderfähigkeit oder Messepunkte; höchstens 6.
      en: Gives a special ability or fair points; at most 6.
    rule: expert-abilities
    key: yes
  - term: {de: Weingut, en: winery}
    meaning:
      de: Kostet 3 Bagos und bringt +1 Qualität.
      en: Costs 3 Bagos and adds 1 quality.
    rule: wineries
    key: yes
  - term: {de: Weinkeller, en: cellar}
    meaning:
      de: Kostet 2 Bagos, ersetzt das Lager und fasst 4 Jahrgänge.
      en: Costs 2 Bagos, replaces the warehouse and holds 4 vintages.
    rule: cellars
    key: yes
  - term: {de: Weinwert, en: wine value}
    short: {de: WW}
    meaning:
      de: Zählt bei Verkauf, Export und Pressemitteilung.
      en: Counts for sales, exports and press releases.
    rule: wine-value
    key: yes
  - term: {de: Wetter, en: weather}
    meaning:
      de: Verändert die Qualität aller neuen Weine um -2 bis +2.
      en: Changes the quality of all new wines by -2 to +2.
    rule: wine-quality
  - term: {de: Zinsen, en: interest}
    meaning:
      de: Heben oder senken in jeder Wartungsphase deinen Kontostand.
      en: Raises or lowers your balance in every maintenance phase.
    rule: maintenance
