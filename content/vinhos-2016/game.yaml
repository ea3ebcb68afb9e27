format: 1
title: Vinhos Deluxe
edition: {de: 2016er Jahrgang, en: 2016 Special Vintage}
languages: [de, en]
players: {min: 2, max: 4}
credit: Vital Lacerda, Eagle-Gryphon Games, 2016
sources:
  aid:
    grade: summary
    credit: {de: Deutsche Spielhilfe, en: German player aid}
  den-app:
    grade: reported
    credit: VinhosDeluxe-companion, tabletopden.com
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - https://tabletopden.com/?p=11236
  faq-app:
    grade: reported
    credit: VinhosDeluxe-companion, BoardGameGeek
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - https://boardgamegeek.com/thread/1741786/your-answer-probably-here-rules-compendium-contain
  giocozona-app:
    grade: reported
    credit: VinhosDeluxe-companion, Giocozona
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - http://giocozona.org/node/1184
  hiew-app:
    grade: reported
    credit: VinhosDeluxe-companion, hiewandboardgames
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - http://hiewandboardgames.blogspot.com/2020/10/vinhos.html
  jmo-app:
    grade: reported
    credit: VinhosDeluxe-companion, blog.jmo.name
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - https://blog.jmo.name/games/playeraids/vinhos
  bdml-den:
    grade: reported
    credit: bdml.free.fr, tabletopden.com
    url:
      - http://bdml.free.fr/fiche_jeu.php?id=488
      - https://tabletopden.com/?p=11236
  app:
    grade: unconfirmed
    credit: {de: VinhosDeluxe-companion (Fan-App), en: VinhosDeluxe-companion (fan app)}
    url: https://github.com/bdanijel/VinhosDeluxe-companion
  bdml:
    grade: unconfirmed
    credit: bdml.free.fr
    url: http://bdml.free.fr/fiche_jeu.php?id=488
  faq:
    grade: unconfirmed
    credit: {de: Fan-FAQ auf BoardGameGeek, en: Fan FAQ on BoardGameGeek}
    url: https://boardgamegeek.com/thread/1741786/your-answer-probably-here-rules-compendium-contain
  hiew:
    grade: unconfirmed
    credit: {de: hiewandboardgames (zur Erstausgabe), en: hiewandboardgames (on the first edition)}
    url: http://hiewandboardgames.blogspot.com/2020/10/vinhos.html
  jmo:
    grade: unconfirmed
    credit: blog.jmo.name
    url: https://blog.jmo.name/games/playeraids/vinhos
synonyms:
  de:
    - Bagos, Bago, Geld, Bargeld, Münzen, Kohle, Cash
    - Siegpunkte, SP, Punkte, VP
    - Messepunkte, MP
    - Weinexperte, WE, Experte, Sommelier, Kritiker, Weinkenner, Kenner, Fachleute
    - Weinberg, WB, Reben, Weingarten, Rebfläche
    - Weingut, Kelterei, Winzerei, Kellerei, Presshaus
    - Weinkeller, Keller, Gewölbe
    - Lager, Lagerhaus, Lagerhalle
    - Länderei, Anwesen, Grundstück, Landgut
    - Önologe, Kellermeister, Weinmacher, Oeno, Weinchemiker
    - Weinbauer, Bauer, Winzer, Landwirt, Farmer
    - Ansehensmarker, Ansehenswürfel, Würfel, Klötzchen, Rufmarker
    - Fass, Fässer, Tonne, Fässchen
    - Magnat, Manager, Mogul, Boss
    - Messe, Weinmesse, Ausstellung, Wettbewerb, Feira, Weinfest, Verkostung
    - Messestand, Stand, Bude
    - Pressemitteilung, Pressemeldung, Presseerklärung, PM
    - Jahrgangsplättchen, Jahresplättchen, Wetterplättchen, Wetterkarte, Jahrgangskarte, Wetterkärtchen
    - Steuermarker, Jahresmarker, Rundenmarker, Steuerstein, Rundenanzeiger, Steuereintreiber
    - Aktionsmarker, Spielfigur, Pöppel, Zylinder, Aktionsstein
    - Unternehmen, Restaurant, Hotel, Laden, Geschäft, Lokal
    - Exportzone, Exportbereich, Exportmarkt
    - Region, Anbaugebiet, Gebiet, Gegend
    - Spielreihenfolge, Zugreihenfolge, Spielerreihenfolge
    - anheuern, einstellen, anstellen, anwerben, engagieren
    - Portwein, Port, Porto
    - Tableau, Spielertableau, Spielerbrett
  en:
    - Bagos, Bago, money, cash, coins
    - victory points, VP, points
    - fair points, FP
    - wine expert, WE, expert, sommelier, critic, connoisseur, specialist
    - vineyard, vines, grape field
    - winery, press house, wine factory
    - cellar, vault, basement
    - warehouse, storehouse, storage
    - estate, property, holding
    - enologist, oenologist, winemaker, eno, oeno, wine scientist
    - farmer, grower, farmhand
    - renown, reputation, fame, prestige
    - barrel, cask, keg
    - magnate, manager, tycoon, mogul
    - fair, festival, competition, contest, exhibition, feira, wine show, tasting
    - booth, stall
    - press release, announcement, press statement
    - vintage tile, weather tile, year tile, weather card
    - tax marker, year marker, round marker, taxman, tax collector
    - action marker, pawn, cylinder, action piece
    - local establishment, restaurant, hotel, shop, venue
    - export area, export zone, export market, export grid
    - region, province, district
    - turn order, player order, play order
    - hire, recruit, employ
    - port, port wine, porto
    - player board, player mat, tableau
