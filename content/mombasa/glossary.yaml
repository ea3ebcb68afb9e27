format: 1
terms:
  - term: {de: Aktions-Slot, en: action slot}
    meaning: {de: Platz für 1 geplante Karte; anfangs hast du 3., en: Room for 1 planned card; you start with 3.}
    rule: planning
  - term: {de: Aktionsbereich, en: action area}
    meaning:
      de: Unter deiner Spielerablage; hier liegen die Karten dieser Runde.
      en: Below your player board, where this round's cards lie.
    rule: planning
  - term: {de: Spielerablage, en: player board}
    meaning:
      de: Dein Tableau mit Slots, Diamantenleiste und Buchhaltungsleiste.
      en: Your own board, with slots, diamond track and bookkeeping track.
    rule: setup-players
  - term: {de: Sammel-Slot, en: resting slot}
    meaning:
      de: Platz über der Spielerablage, gegenüber einem Aktions-Slot.
      en: A place above your board, opposite an action slot.
    rule: collecting-slots
  - term: {de: Sammelreihe, en: resting deck}
    meaning:
      de: Gespielte Karten eines Slots; 1 Reihe pro Runde kommt zurück.
      en: The cards played in one slot; 1 deck comes back per round.
    rule: collecting-slots
    key: yes
  - term: {de: Startplättchen, en: starting tile}
    meaning:
      de: Zeigt 3 ruhende Startkarten, dein erstes Buch und den Startbonus.
      en: Shows 3 cards that start resting, your first book and a starting bonus.
    rule: setup-players
  - term: {de: Pfund, en: pound}
    meaning: {de: Die Währung; die höchste Endsumme gewinnt., en: The currency; the highest final total wins.}
    rule: final-scoring
  - term: {de: Warenkarte, en: goods card}
    meaning:
      de: Kaffee, Bananen oder Baumwolle mit 1 bis 4 Einheiten.
      en: Coffee, bananas or cotton, with 1 to 4 units.
    rule: goods-cards
  - term: {de: Wareneinheiten, en: goods units}
    short: {de: WE}
    meaning:
      de: Zahl auf Warenkarten; zahlt Karten und Leistenschritte.
      en: The number on goods cards; pays for cards and track steps.
    rule: goods-cards
    key: yes
  - term: {de: Kistenwert, en: crate value}
    meaning:
      de: Rote Zahl; Karte plus Spielplan ergibt den Kartenpreis.
      en: The red number; card plus board makes the card's price.
    rule: buy-card
    key: yes
  - term: {de: Kartenauslage, en: card display}
    meaning: {de: Die 12 Plätze mit käuflichen Karten., en: The 12 spaces with cards for sale.}
    rule: refill-cards
  - term: {de: Kompanie, en: company}
    meaning:
      de: Mombasa (schwarz), Kapstadt (rot), Saint-Louis (weiß) oder Kairo (orange).
      en: Mombasa (black), Cape Town (red), Saint-Louis (white) or Cairo (orange).
    rule: companies
  - term: {de: Kompanieleiste, en: company track}
    meaning: {de: Zeigt deine Anteile an einer Kompanie., en: Shows your shares in one company.}
    rule: company-tracks
    key: yes
  - term: {de: Anteilsmarker, en: track marker}
    meaning: {de: Dein Stein auf einer Kompanieleiste., en: Your piece on a company track.}
    rule: company-tracks
  - term: {de: Anteil, en: share}
    meaning:
      de: Bringt am Ende 1 Pfund je freiem Münzsymbol der Basis.
      en: Pays 1 pound at the end per coin icon showing in the base.
    rule: share-scoring
    key: yes
  - term: {de: Anteilskarte, en: single share card}
    meaning: {de: 1 Anteil ohne Aktion; bleibt auf der Hand., en: 1 share with no action; it stays in your hand.}
    rule: share-scoring
  - term: {de: Capital Call, en: capital call}
    meaning:
      de: Stelle einer Kompanieleiste, deren Überqueren Pfund kostet.
      en: A point on a company track that costs pounds to cross.
    rule: capital-calls
    key: yes
  - term: {de: Sonderfeld, en: special space}
    meaning:
      de: Feld einer Kompanieleiste, das Pfund und einen Leistenbonus bringt.
      en: A company track space that gives pounds and a track bonus.
    rule: special-spaces
  - term: {de: Leistenbonus, en: special track bonus}
    meaning:
      de: Dauerbonus oder weiteres Bonusfeld, von einem Sonderfeld freigeschaltet.
      en: A permanent bonus or extra bonus space, unlocked by a special space.
    rule: track-bonuses
  - term: {de: Ausbreitungskarte, en: expansion card}
    meaning: {de: Karte mit Helm; bringt Posten in Regionen., en: A card with a helmet; takes posts into regions.}
    rule: expansion
  - term: {de: Helm, en: helmet}
    meaning: {de: Das Symbol der Ausbreitungspunkte auf einer Karte., en: The icon for expansion points on a card.}
    rule: expansion
  - term: {de: Ausbreitungspunkte, en: expansion points}
    short: {de: AP}
    meaning: {de: Zahl im Helm; eine Region kostet 1 bis 3., en: The number in the helmet; a region costs 1 to 3.}
    rule: expansion
    key: yes
  - term: {de: aktive Kompanie, en: expanding company}
    meaning: {de: Die eine Kompanie deiner Ausbreitung., en: The one company that your expansion is for.}
    rule: expansion
  - term: {de: Handelsposten, en: trading post}
    meaning: {de: Haus einer Kompanie; jede hat 15., en: A company's house piece; each has 15.}
    rule: place-post
    key: yes
  - term: {de: Basis, en: company base}
    meaning:
      de: 3 Spalten zu 5 Posten, unter denen Münzsymbole liegen.
      en: 3 columns of 5 posts, with coin icons underneath.
    rule: companies
  - term: {de: Region, en: region}
    meaning: {de: Eines der 24 Gebiete der Landkarte., en: One of the 24 areas on the map.}
    rule: expansion-target
  - term: {de: Enklave, en: enclave}
    meaning: {de: Region mitten in einer anderen., en: A region lying wholly inside another.}
    rule: expansion-target
  - term: {de: verdrängen, en: oust}
    meaning: {de: Einen fremden Posten in seine Basis zurückschicken., en: To send a rival post back to its base.}
    rule: displace-post
  - term: {de: Buchhalter, en: bookkeeper}
    meaning:
      de: Karte, die das Tintenfass bewegt und Buchhaltungspunkte gibt.
      en: A card that moves the ink jar and gives bookkeeping points.
    rule: bookkeeper
  - term: {de: Buchhaltungsleiste, en: bookkeeping track}
    short: {de: BL}
    meaning: {de: Deine Leiste für Bücher und Tintenfass., en: Your track for books and the ink jar.}
    rule: bookkeeper
  - term: {de: Buchhaltungspunkte, en: bookkeeping points}
    short: {de: BP}
    meaning: {de: Sofort gegen Bücher oder Pfund zu tauschen., en: Traded at once for books or pounds.}
    rule: bookkeeping-points
    key: yes
  - term: {de: Tintenfass, en: ink jar}
    meaning: {de: Dein Marker auf der Buchhaltungsleiste., en: Your marker on the bookkeeping track.}
    rule: ink-jar
    key: yes
  - term: {de: Buch, en: book}
    meaning:
      de: Plättchen (A, B oder C) mit Voraussetzungen und einer Belohnung.
      en: A tile (A, B or C) with requirements and a reward.
    rule: place-books
  - term: {de: Bücherauslage, en: book display}
    meaning: {de: "Die 12 offenen Bücher, 4 je Buchstabe.", en: "The 12 face-up books, 4 per letter."}
    rule: bookkeeping-points
  - term: {de: Diamantenhändler, en: diamond merchant}
    meaning: {de: Karte für Diamantschritte und Pfund., en: A card that gives diamond steps and pounds.}
    rule: diamond-merchant
  - term: {de: Diamantenleiste, en: diamond track}
    meaning:
      de: Bringt am Ende Pfund und schaltet den linken Slot frei.
      en: Scores pounds at the end and unlocks the left slot.
    rule: diamond-merchant
  - term: {de: Mine, en: mine}
    meaning:
      de: Symbol in Regionen; je 2 geben dem Händler der Kompanie 1 Schritt mehr.
      en: An icon in regions; every 2 give that company's merchant 1 more step.
    rule: diamond-merchant
  - term: {de: Bonusmarker, en: bonus marker}
    meaning: {de: Besetzt ein Bonusfeld bis zum Rundenende., en: Occupies a bonus space until the round ends.}
    rule: bonus-markers
    key: yes
  - term: {de: Bonusfeld, en: bonus space}
    meaning: {de: Feld für 1 Bonusmarker pro Runde., en: A space for 1 bonus marker per round.}
    rule: bonus-markers
  - term: {de: Mehrheitsfeld, en: majority bonus space}
    meaning:
      de: Bonusfeld für den, der am meisten einer Art offen hat; gleich viel genügt.
      en: A bonus space for whoever shows the most of one kind; a tie is enough.
    rule: majority-spaces
  - term: {de: Bonusplättchen, en: bonus tile}
    meaning:
      de: Zusatzkarte oder +1 Ware für die nächste Runde.
      en: An extra card or +1 goods unit for the next round.
    rule: bonus-tiles
    key: yes
  - term: {de: aussteigen, en: drop out}
    meaning: {de: Die eigene Aktionsphase beenden., en: To end your own action phase.}
    rule: end-action-phase
  - term: {de: Rundenleiste, en: round track}
    meaning:
      de: Zeigt die Runde; ihre Münzen wandern zu den Büchern.
      en: Shows the round; its coins move to the books.
    rule: round-coins
  - term: {de: Patt, en: tie}
    meaning: {de: Gleichstand; der Sieg wird geteilt., en: Equal totals; the win is shared.}
    rule: tie-break
