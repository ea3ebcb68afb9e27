format: 1
terms:
  - term: {de: Bagos, en: Bagos}
    meaning:
      de: Das Geld des Spiels.
      en: The game's money.
    rule: sales
  - term: {de: Siegpunkte, en: victory points}
    short: {de: SP, en: VP}
    meaning:
      de: Wer am Ende die meisten hat, gewinnt.
      en: Whoever has the most at the end wins.
    rule: final-scoring
  - term: {de: Messepunkte, en: fair points}
    short: {de: MP}
    meaning:
      de: Bestimmen deinen Platz bei der Messe; keine Siegpunkte.
      en: Set your place at the fair; not victory points.
    rule: fair-points
    key: yes
  - term: {de: Weinexperte, en: wine expert}
    short: {de: WE}
    meaning:
      de: Plättchen mit Sonderfähigkeit; kann Messepunkte bringen.
      en: A tile with a special ability; can earn fair points.
    rule: hire-experts
    key: yes
  - term: {de: Weinberg, en: vineyard}
    short: {de: WB}
    meaning:
      de: Plättchen aus einer Region; Qualität +2.
      en: A tile from a region; quality +2.
    rule: vineyards
    key: yes
  - term: {de: Weingut, en: winery}
    meaning:
      de: Qualität +1 und Platz für einen Önologen.
      en: Quality +1, and room for an enologist.
    rule: wineries
    key: yes
  - term: {de: Weinkeller, en: cellar}
    meaning:
      de: Ersetzt das Lager und fasst 4 Jahrgänge.
      en: Replaces the warehouse and holds 4 vintages.
    rule: cellars
  - term: {de: Lager, en: warehouse}
    meaning:
      de: Fasst 2 Jahrgänge einer Länderei ohne Keller.
      en: Holds 2 vintages in an estate without a cellar.
    rule: production
  - term: {de: Länderei, en: estate}
    meaning:
      de: Bereich deines Tableaus, der seinen eigenen Wein erzeugt.
      en: An area of your player board that makes its own wine.
    rule: estates
    key: yes
  - term: {de: Region, en: region}
    meaning:
      de: Eines der 9 Anbaugebiete.
      en: One of the 9 wine-growing areas.
    rule: regions
  - term: {de: Önologe, en: enologist}
    meaning:
      de: Arbeiter auf einem Weingut; Qualität +2.
      en: A worker on a winery; quality +2.
    rule: enologists-farmers
    key: yes
  - term: {de: Weinbauer, en: farmer}
    meaning:
      de: Arbeiter auf einem Weinberg; Qualität +1.
      en: A worker on a vineyard; quality +1.
    rule: enologists-farmers
    key: yes
  - term: {de: Weinqualität, en: wine quality}
    meaning:
      de: Ergibt sich bei der Produktion aus Länderei und Wetter.
      en: Set in production by the estate and the weather.
    rule: wine-quality
    key: yes
  - term: {de: Weinwert, en: wine value}
    meaning:
      de: Zählt bei Verkauf, Export und Pressemitteilung.
      en: What counts for sales, exports and press releases.
    rule: wine-value
    key: yes
  - term: {de: Portwein, en: port}
    meaning:
      de: Wein mit Qualität +3.
      en: Wine with quality +3.
    rule: wine-quality
  - term: {de: Wetter, en: weather}
    meaning:
      de: Verändert die Qualität neuer Weine um -2 bis +2.
      en: Changes the quality of new wines by -2 to +2.
    rule: wine-quality
  - term: {de: Ansehensmarker, en: renown cube}
    meaning:
      de: Liegt auf einer Region; hebt den Wert ihres Weins.
      en: Sits on a region; raises the value of its wine.
    rule: renown
    key: yes
  - term: {de: Fass, en: barrel}
    meaning:
      de: Nötig für Verkauf, Export und Multiplikatoren.
      en: Needed for sales, exports and multiplier tiles.
    rule: maintenance
  - term: {de: Magnat, en: magnate}
    meaning:
      de: Gibt ein Fass frei, wenn dein Messewein seine Erwartung erfüllt.
      en: Releases a barrel if your fair wine meets their expectation.
    rule: press-release
  - term: {de: Magnatenaktionsplättchen, en: magnate action tile}
    meaning:
      de: Nach einer Messe gegen Wein erhältlich; 1 pro Zug nutzbar.
      en: Taken for a wine after a fair; use 1 per turn.
    rule: magnate-tiles
  - term: {de: Multiplikatorplättchen, en: multiplier tile}
    meaning:
      de: Magnatenplättchen, das am Ende mit einem Fass darauf punktet.
      en: A magnate tile that scores at the end with a barrel on it.
    rule: magnate-tiles
  - term: {de: Messe, en: fair}
    meaning:
      de: Weinwettbewerb am Ende der Jahre 3, 5 und 6.
      en: The wine contest that ends years 3, 5 and 6.
    rule: fair
  - term: {de: Messestand, en: booth}
    meaning:
      de: Gibt einen Bonus und bestimmt die Reihenfolge nach der Messe.
      en: Gives a bonus and sets the turn order after the fair.
    rule: fair-turn-order
  - term: {de: Pressemitteilung, en: press release}
    meaning:
      de: Meldet einen Wein zur Messe an.
      en: Enters a wine for the fair.
    rule: press-release
    key: yes
  - term: {de: Weineigenschaft, en: wine feature}
    meaning:
      de: Symbol des Jahrgangsplättchens, zu dem ein Experte passen kann.
      en: A symbol on the vintage tile that an expert can match.
    rule: press-release
  - term: {de: Jahrgangsplättchen, en: vintage tile}
    meaning:
      de: Zeigt Wetter und Weineigenschaften des Jahres.
      en: Shows the year's weather and wine features.
    rule: year-start
  - term: {de: Aktionsmarker, en: action marker}
    meaning:
      de: Deine Figur, mit der du Aktionen wählst.
      en: The piece with which you choose actions.
    rule: movement-cost
  - term: {de: Aktionsraster, en: action grid}
    meaning:
      de: Die 3 mal 3 Aktionsfelder.
      en: The 3 by 3 action spaces.
    rule: actions
  - term: {de: Jahres-/Steuermarker, en: year/tax marker}
    meaning:
      de: Kostet 1 Bago, wenn er auf deinem Zielfeld steht.
      en: Costs 1 Bago if it is on the space you move to.
    rule: movement-cost
  - term: {de: Spielreihenfolge, en: turn order}
    meaning:
      de: Ändert sich durch Passen, Pressemitteilungen und Messen.
      en: Changes through passing, press releases and fairs.
    rule: turn-order
  - term: {de: Wartungsphase, en: maintenance}
    meaning:
      de: Phase, in der 1 Fass aus einem Unternehmen zurückkommt.
      en: The phase in which 1 barrel returns from an establishment.
    rule: maintenance
  - term: {de: Unternehmen, en: local establishment}
    meaning:
      de: Hier verkaufst du Wein gegen Bagos.
      en: Where you sell wine for Bagos.
    rule: sales
    key: yes
  - term: {de: Exportzone, en: export area}
    meaning:
      de: Hier bringt Wein Siegpunkte; am Ende zählen Spaltenmehrheiten.
      en: Where wine earns victory points; column majorities score at the end.
    rule: export
