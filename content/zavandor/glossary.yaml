format: 1
terms:
  - term: {de: Schürfrecht, en: mining right}
    meaning:
      de: Plättchen, das in der Schürfrunde Edelsteine liefert und Siegpunkte bringt.
      en: A tile that yields gems in the mining round and scores victory points.
    rule: buy-mining-right
    key: yes
  - term: {de: Bodenprobe, en: soil sample}
    meaning:
      de: Geheimer Blick auf ein verdecktes Schürfrecht für 1 Gold.
      en: A secret look at a face-down mining right for 1 gold.
    rule: soil-samples
    key: yes
  - term: {de: aktueller Preis, en: current price}
    short: {de: akt. Preis}
    meaning:
      de: Preis, zu dem in dieser Runde gekauft und verkauft wird.
      en: The price at which gems are bought and sold this round.
    rule: price-adjustment
    key: yes
  - term: {de: Zielpreis, en: target price}
    meaning:
      de: Wird nach dem Schürfen zum neuen aktuellen Preis.
      en: Becomes the new current price after mining.
    rule: price-adjustment
    key: yes
  - term: {de: Wandergnom, en: wandering gnome}
    meaning:
      de: Figur, in deren Gebiet Schürfrechte zu kaufen sind.
      en: The figure in whose district mining rights are on sale.
    rule: wandering-gnome
    key: yes
  - term: Diamantina
    meaning:
      de: Mitte des Plans; hier kaufst du Schürfrechte auch ohne den Gnom.
      en: The centre of the board, where you can buy rights even without the gnome.
    rule: buy-mining-right
    key: yes
  - term: {de: Gegenstand, en: item}
    meaning:
      de: Ein Artefakt oder ein Schmuckstück.
      en: An artifact or a jewelry card.
    rule: buy-item
    key: yes
  - term: {de: Artefakt, en: artifact}
    meaning:
      de: Gegenstand mit einer dauerhaften Fähigkeit.
      en: An item with a lasting ability.
    rule: artifact-effects
    key: yes
  - term: {de: Schmuckstück, en: jewelry}
    meaning:
      de: Gegenstand, der vor allem Siegpunkte bringt.
      en: An item that is mainly worth victory points.
    rule: buy-item
    key: yes
  - term: {de: Tauschhändler, en: trader}
    meaning:
      de: Karte, mit der du bis zu 2 Edelsteine eins zu eins tauschst.
      en: A card that swaps up to 2 gems one for one.
    rule: use-trader
    key: yes
  - term: {de: Jokervorkommen, en: wild deposit}
    meaning:
      de: Liefert beim Schürfen 1 Edelstein deiner Wahl.
      en: Yields 1 gem of your choice when you mine.
    rule: wild-mining-right
    key: yes
  - term: {de: Schürfgebiet, en: district}
    meaning:
      de: Eines der fünf Gebiete rund um Diamantina.
      en: One of the five areas around Diamantina.
    rule: wandering-gnome
    key: yes
  - term: {de: Aktionsrunde, en: action round}
    meaning:
      de: Teil der Runde, in dem alle reihum je 3 Aktionen ausführen.
      en: The part of a round in which everyone takes 3 actions, one at a time.
    rule: action-round
  - term: {de: Schürfrunde, en: mining round}
    meaning:
      de: Teil der Runde, in dem Schürfrechte Edelsteine liefern.
      en: The part of a round in which mining rights yield gems.
    rule: mining-yield
  - term: {de: Schürfvorkommen, en: deposit}
    meaning:
      de: Die Edelsteine, die ein Schürfrecht zeigt und liefert.
      en: The gems that a mining right shows and yields.
    rule: mining-yield
  - term: {de: Goldtaler, en: gold}
    meaning:
      de: Das Geld des Spiels; du hältst es auf der Hand.
      en: The game's money, which you keep in your hand.
    rule: setup
  - term: {de: Edelstein, en: gem}
    meaning:
      de: Handelsware, mit der du Schürfrechte und Gegenstände bezahlst.
      en: A commodity that pays for mining rights and items.
    rule: gem-cards
  - term: {de: Sorte, en: kind}
    meaning:
      de: Diamant, Rubin, Saphir oder Smaragd.
      en: Diamond, ruby, sapphire or emerald.
    rule: gem-cards
  - term: {de: Diamant, en: diamond}
    meaning:
      de: Eine der vier Edelsteinsorten.
      en: One of the four kinds of gem.
    rule: gem-cards
  - term: {de: Rubin, en: ruby}
    meaning:
      de: Eine der vier Edelsteinsorten.
      en: One of the four kinds of gem.
    rule: gem-cards
  - term: {de: Saphir, en: sapphire}
    meaning:
      de: Eine der vier Edelsteinsorten.
      en: One of the four kinds of gem.
    rule: gem-cards
  - term: {de: Smaragd, en: emerald}
    meaning:
      de: Eine der vier Edelsteinsorten.
      en: One of the four kinds of gem.
    rule: gem-cards
  - term: {de: Joker-Edelstein, en: wild gem card}
    meaning:
      de: Karte aus dem Vorrat; ihre Verwendung ist hier nicht bekannt.
      en: A card in the supply; how it is used is not known here.
    rule: wild-mining-right
  - term: {de: Vorrat (Bank), en: supply (bank)}
    meaning:
      de: Gold und Edelsteine, die niemandem gehören.
      en: The gold and gems that belong to nobody.
    rule: setup
  - term: {de: Auslage, en: display}
    meaning:
      de: Die 3 Artefakte und 3 Schmuckstücke, die offen zum Kauf liegen.
      en: The 3 artifacts and 3 jewelry cards that lie face up for sale.
    rule: buy-item
  - term: {de: Stufe, en: stage}
    meaning:
      de: Angabe auf der Rückseite der Gegenstände; die niedrigste liegt oben.
      en: Shown on the backs of the items; the lowest goes on top.
    rule: setup
  - term: {de: Marktwert, en: market value}
    meaning:
      de: Der Preis einer Sorte, immer von 1 bis 15.
      en: The price of a kind, always from 1 to 15.
    rule: price-range
  - term: {de: Edelsteinplättchen, en: gem marker}
    meaning:
      de: Preisanzeiger für den aktuellen Preis einer Sorte.
      en: The price indicator for a kind's current price.
    rule: price-adjustment
  - term: {de: Marktbeobachter, en: market watcher}
    meaning:
      de: Wer die Preisanzeiger bedient (unbestätigt).
      en: Whoever moves the price indicators (unconfirmed).
    rule: price-adjustment
  - term: {de: Aufwertung, en: upgrade}
    meaning:
      de: Optionale Regel, nach der ausliegende Artefakte Gratis-Edelsteine sammeln.
      en: An optional rule by which artifacts on display collect free gems.
    rule: artifact-upgrade
  - term: {de: quer, en: sideways}
    meaning:
      de: Lage einer Aufwertungskarte, die der Käufer noch nicht bekommt.
      en: The position of an upgrade card that a buyer does not get yet.
    rule: buy-upgraded-artifact
  - term: {de: hochkant, en: upright}
    meaning:
      de: Lage einer Aufwertungskarte, die der Käufer gratis bekommt.
      en: The position of an upgrade card that a buyer gets for free.
    rule: buy-upgraded-artifact
  - term: Gnomunculus
    meaning:
      de: Artefakt, das zusätzliche Aktionen gibt (unbestätigt).
      en: An artifact that gives extra actions (unconfirmed).
    rule: artifact-effects
  - term: Hoovermatic
    meaning:
      de: Artefakt, das in der Schürfrunde wirkt (unbestätigt).
      en: An artifact that acts in the mining round (unconfirmed).
    rule: artifact-effects
  - term: {de: Rabattmarker, en: discount marker}
    meaning:
      de: Einer von 10 Markern, deren Zweck hier nicht bekannt ist.
      en: One of 10 markers whose purpose is not known here.
    rule: discount-markers
  - term: {de: Startspielerstein, en: start player marker}
    meaning:
      de: Zeigt, wer die Aktionsrunde beginnt; wandert nach links.
      en: Shows who begins the action round; passes to the left.
    rule: start-player
  - term: {de: Siegpunkte, en: victory points}
    short: {de: SP, en: VP}
    meaning:
      de: Stehen auf Schürfrechten, Artefakten und Schmuckstücken.
      en: Printed on mining rights, artifacts and jewelry.
    rule: game-end
  - term: {de: Patt, en: tie}
    meaning:
      de: Gleichstand; am Spielende entscheidet dann das Gold samt Edelsteinwert.
      en: Being level; at the end, gold plus the value of gems decides.
    rule: tie-break
  - term: {de: Kurzspielregel, en: rule summary}
    short: {de: KSR}
    meaning:
      de: Roland Winners Zusammenfassung der Regeln, hier auch Kurzregel genannt.
      en: Roland Winner's short version of the rules, here called the summary.
