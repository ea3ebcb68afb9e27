format: 1
terms:
  - term: {de: Marktstreifen, en: market strip}
    meaning:
      de: Streifen mit 6 Feldern; pro Person bilden 1 dunkler und 1 heller den Markt.
      en: A strip of 6 spaces; 1 dark and 1 light per player make up the market.
    rule: market-strips
    key: yes
  - term: {de: rote Türen, en: red doors}
    meaning:
      de: Füllen zu zweit oder zu dritt die Lücken im Markt.
      en: Fill the gaps in the market with two or three players.
    rule: market-strips
  - term: {de: Marktfeld, en: market space}
    meaning:
      de: Kostet 1 Münze plus alle Münzen waagrecht und senkrecht daneben.
      en: Costs 1 coin plus all coins on its horizontal and vertical neighbours.
    rule: coin-cost
  - term: {de: Münze, en: coin}
    meaning:
      de: Geld für den Markt; wird am Rundenende aufgefüllt.
      en: Money for the market; topped up at the end of the round.
    rule: refill-coins
  - term: {de: passen, en: pass}
    meaning:
      de: Für diese Runde aus dem Kaufen oder dem Bauen aussteigen.
      en: Drop out of buying, or of building, for this round.
    rule: passing
  - term: {de: Gegenstand, en: item}
    meaning:
      de: Etwas aus dem Markt, etwa Mine, Schürfrecht oder Schiff.
      en: Something from the market, such as a mine, mining right or ship.
    rule: market-rewards
  - term: {de: Mine, en: mine}
    meaning:
      de: Bestimmt die Farbe der Edelsteine eines Satzes.
      en: Decides the colour of the gems from a set.
    rule: gem-sets
    key: yes
  - term: {de: Schürfrecht, en: mining right}
    meaning:
      de: Begrenzt, wie viele Edelsteine du abbaust (2 bis 5).
      en: Limits how many gems you dig (2 to 5).
    rule: gem-sets
    key: yes
  - term: {de: Schiff, en: ship}
    meaning:
      de: Begrenzt, wie viele Edelsteine du transportierst (2 bis 5).
      en: Limits how many gems you carry (2 to 5).
    rule: gem-sets
    key: yes
  - term: {de: Satz, en: set}
    meaning:
      de: Mine, Schürfrecht und Schiff, zusammen gegen Edelsteine getauscht.
      en: A mine, a mining right and a ship, traded together for gems.
    rule: gem-sets
  - term: {de: Edelstein, en: gem}
    meaning:
      de: Blau, gelb, grün oder rot; damit bezahlst du beim Bauen.
      en: Blue, yellow, green or red; what you pay with when building.
    rule: gem-sets
  - term: {de: Diamant, en: diamond}
    meaning:
      de: Durchsichtiger Edelstein, gilt als Joker.
      en: A clear gem, which is wild.
    rule: diamond-awards
    key: yes
  - term: {de: Zylinder, en: top hat}
    meaning:
      de: Bringt dich auf der Startspielerleiste 1 Feld vor.
      en: Moves you 1 space along the start player track.
    rule: top-hats
    key: yes
  - term: {de: Startspieler, en: start player}
    meaning:
      de: Beginnt; wird nach der Diamantenvergabe neu bestimmt.
      en: Goes first; decided anew after the diamonds are awarded.
    rule: start-player
  - term: {de: Startspielerleiste, en: start player track}
    meaning:
      de: Legt die Reihenfolge für Edelsteine und Bauen fest.
      en: Sets the turn order for gaining gems and building.
    rule: start-player
    key: yes
  - term: {de: Spielstein, en: marker}
    meaning:
      de: Dein Stein auf der Startspielerleiste oder einer Preistafel.
      en: Your piece on the start player track or a price board.
    rule: price-boards
  - term: {de: Entwicklungsleiste, en: development track}
    meaning:
      de: Baum, Technik oder Geld; dein Marker wandert nach unten.
      en: Tree, technology or money; your marker moves downwards.
    rule: development-tracks
    key: yes
  - term: {de: Entwicklungsmarker, en: development marker}
    meaning:
      de: Zeigt deinen Stand auf einer Entwicklungsleiste.
      en: Shows your position on a development track.
    rule: development-tracks
  - term: {de: Baumleiste, en: tree track}
    meaning:
      de: Zeigt die Siegpunkte je Wald (2 bis 6).
      en: Shows the victory points per forest (2 to 6).
    rule: development-tracks
  - term: {de: Technikleiste, en: technology track}
    meaning:
      de: Zeigt die Bonus-Edelsteine je eingetauschtem Satz.
      en: Shows the bonus gems for each set traded in.
    rule: technology-bonus
  - term: {de: Geldleiste, en: money track}
    meaning:
      de: Zeigt, auf wie viele Münzen du auffüllst (10 bis 14).
      en: Shows how many coins you top up to (10 to 14).
    rule: refill-coins
  - term: {de: Vorrat, en: supply}
    meaning:
      de: Das gemeinsame Material; Gegenstände sind nicht begrenzt.
      en: The common stock; items are not limited.
    rule: unlimited-supply
  - term: {de: Park, en: park}
    meaning:
      de: Deine Baufläche mit 14 hellgrünen und 5 dunkelgrünen Feldern.
      en: Your building area, with 14 light green and 5 dark green spaces.
    rule: full-park
  - term: {de: Tableau, en: park board}
    meaning:
      de: Deine eigene Tafel mit dem Park.
      en: Your own board, which shows your park.
    rule: setup
  - term: {de: hellgrünes Feld, en: light green space}
    meaning:
      de: Normales Parkfeld; sind alle belegt, ist die Runde die letzte.
      en: A normal park space; once all are filled, the round is the last.
    rule: game-end
  - term: {de: dunkelgrünes Feld, en: dark green space}
    meaning:
      de: Zusatzfeld, erst nutzbar, wenn der übrige Park voll ist.
      en: An overflow space, usable only once the rest of the park is full.
    rule: full-park
  - term: {de: Pflichtfeld, en: mandatory space}
    meaning:
      de: Eines von 3 Parkfeldern; ohne passende Bauwerke keine Wertung.
      en: One of 3 park spaces; without their buildings you are not scored.
    rule: mandatory-spaces
    key: yes
  - term: {de: Landschaftsplättchen, en: landscape tile}
    meaning:
      de: Zeigt vorn ein Bauwerk und hinten Wald.
      en: Shows a building on the front and forest on the back.
    rule: building
  - term: {de: Bauwerk, en: building}
    meaning:
      de: Brunnen, Orangerie, Pavillon oder Rosengarten; 4 Siegpunkte.
      en: Fountain, orangery, pavilion or rose garden; 4 victory points.
    rule: building
    key: yes
  - term: {de: Brunnen, en: fountain}
    meaning:
      de: Eine der 4 Bauwerkarten.
      en: One of the 4 kinds of building.
    rule: building
  - term: {de: Orangerie, en: orangery}
    meaning:
      de: Eine der 4 Bauwerkarten.
      en: One of the 4 kinds of building.
    rule: building
  - term: {de: Pavillon, en: pavilion}
    meaning:
      de: Eine der 4 Bauwerkarten.
      en: One of the 4 kinds of building.
    rule: building
  - term: {de: Rosengarten, en: rose garden}
    meaning:
      de: Eine der 4 Bauwerkarten.
      en: One of the 4 kinds of building.
    rule: building
  - term: {de: Wald, en: forest}
    meaning:
      de: Auch Baum genannt; Rückseite eines Bauwerks, 2 bis 6 Siegpunkte.
      en: Also called tree; the back of a building tile, 2 to 6 victory points.
    rule: building
    key: yes
  - term: {de: Preistafel, en: price board}
    meaning:
      de: Zeigt einen Baupreis; jeder Spielstein darauf erhöht ihn um 1.
      en: Shows a building price; each marker on it adds 1.
    rule: price-boards
    key: yes
  - term: {de: Tierplättchen, en: animal tile}
    meaning:
      de: Einzeln 1 Siegpunkt, 3 verschiedene zusammen 10.
      en: 1 victory point singly, 10 for 3 different ones.
    rule: animal-scoring
  - term: {de: Teich, en: pond}
    meaning:
      de: Eine der 3 Arten von Tierplättchen.
      en: One of the 3 kinds of animal tile.
    rule: animals
  - term: {de: Wildpark, en: deer park}
    meaning:
      de: Eine der 3 Arten von Tierplättchen.
      en: One of the 3 kinds of animal tile.
    rule: animals
  - term: {de: Voliere, en: aviary}
    meaning:
      de: Eine der 3 Arten von Tierplättchen.
      en: One of the 3 kinds of animal tile.
    rule: animals
  - term: {de: Bonuskarte, en: bonus card}
    meaning:
      de: 3 bis 5 Siegpunkte für den Ersten, der ihre Bedingung erfüllt.
      en: 3 to 5 victory points for the first to meet its condition.
    rule: bonus-cards
  - term: {de: Siegpunkte, en: victory points}
    short: {de: SP, en: VP}
    meaning:
      de: Werden am Spielende gezählt; wer die meisten hat, gewinnt.
      en: Counted at the end of the game; the highest score wins.
    rule: final-scoring
  - term: {de: Patt, en: tie}
    meaning:
      de: Gleichstand; am Spielende entscheiden dann die Edelsteine.
      en: Being level; at the end of the game, gems then decide.
    rule: tie-break
  - term: {de: Kurzspielregel, en: rule summary}
    short: {de: KSR}
    meaning:
      de: Kurzfassung der Spielregeln, hier von Roland Winner.
      en: A short version of the rules, here by Roland Winner.
