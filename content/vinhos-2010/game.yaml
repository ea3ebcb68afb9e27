format: 1
title: Vinhos Deluxe
edition: {de: 2010er Auslese, en: 2010 Reserve}
languages: [de, en]
players: {min: 2, max: 4}
credit: Vital Lacerda, Eagle-Gryphon Games, 2016
sources:
  summary:
    grade: summary
    credit: {de: Deutsche Spielhilfe, en: German player aid}
  companion-giocozona:
    grade: reported
    credit: VinhosDeluxe-companion, Giocozona
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - http://giocozona.org/node/1184
  companion-hiew:
    grade: reported
    credit: VinhosDeluxe-companion, hiewandboardgames
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - http://hiewandboardgames.blogspot.com/2020/10/vinhos.html
  companion-jmo:
    grade: reported
    credit: VinhosDeluxe-companion, blog.jmo.name
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - https://blog.jmo.name/games/playeraids/vinhos
  companion-variants:
    grade: reported
    credit: {de: "VinhosDeluxe-companion, japanische Übersetzung der Varianten", en: "VinhosDeluxe-companion, Japanese translation of the variants"}
    url:
      - https://github.com/bdanijel/VinhosDeluxe-companion
      - https://sub-omt.ssl-lolipop.jp/php/wordpress/?p=1024
  giocozona-ludorium:
    grade: reported
    credit: {de: "Giocozona, Ludorium (zur Erstausgabe)", en: "Giocozona, Ludorium (on the first edition)"}
    url:
      - http://giocozona.org/node/1184
      - http://www.ludorium.at/SPIELE/0_english_version/whats/vinhos_e2.htm
  bdml-tabletopden:
    grade: reported
    credit: bdml.free.fr, tabletopden.com
    url:
      - http://bdml.free.fr/fiche_jeu.php?id=488
      - https://tabletopden.com/?p=11236
  companion:
    grade: unconfirmed
    credit: {de: VinhosDeluxe-companion (Fan-App), en: VinhosDeluxe-companion (fan app)}
    url: https://github.com/bdanijel/VinhosDeluxe-companion
  giocozona:
    grade: unconfirmed
    credit: {de: Giocozona (zur Erstausgabe), en: Giocozona (on the first edition)}
    url: http://giocozona.org/node/1184
  hiew:
    grade: unconfirmed
    credit: {de: hiewandboardgames (zur Erstausgabe), en: hiewandboardgames (on the first edition)}
    url: http://hiewandboardgames.blogspot.com/2020/10/vinhos.html
synonyms:
  de:
    - Weinexperte, WE, Experte, Sommelier, Kritiker, Fachmann, Kenner, Fachleute
    - Weinberg, WB, Reben, Rebfläche, Weingarten, Weinfeld
    - Weingut, Kellerei, Kelterei, Winzerei, Presshaus
    - Weinkeller, Keller, Gewölbe
    - Lager, Lagerhaus, Lagerhalle
    - Länderei, Anwesen, Landgut, Grundstück
    - Önologe, Enologe, Kellermeister, Oeno, Weinchemiker
    - Weinbauer, Bauer, Winzer, Farmer
    - Ansehensmarker, Ansehen, Ansehenswürfel, Würfel, Klötzchen, Renommee, Ruf, Prestige
    - Fass, Fässer, Weinfass, Tonne
    - Magnat, Manager, Mogul, Boss
    - Magnatenvorteil, Magnatenbonus, Magnatenaktion, Gunst
    - Messe, Weinmesse, Ausstellung, Wettbewerb, Verkostung, Weinfest
    - Messepunkte, MP
    - Messestand, Stand, Bude
    - Pressemitteilung, Pressemeldung, Presseerklärung, PM
    - Jahrgangsplättchen, Wetterplättchen, Jahresplättchen, Wetterkarte, Jahrgangskarte, Wetterkärtchen
    - Bagos, Bago, Geld, Münzen
    - Konto, Kontostand, Bankkonto, Guthaben
    - Steuermarker, Jahresmarker, Rundenmarker, Steuerstein, Rundenanzeiger, Steuereintreiber
    - Aktionsmarker, Aktionsfigur, Pöppel, Spielfigur, Zylinder, Aktionsstein
    - Unternehmen, Betrieb, Lokal, Geschäft
    - Weinwert, WW
    - Eigenschaft, Weineigenschaft, Merkmal
    - Siegpunkte, SP
    - Region, Gebiet, Anbaugebiet, Gegend
    - anheuern, einstellen, anstellen, anwerben, engagieren
    - Lohn, Gehalt, Unterhalt
  en:
    - wine expert, WE, expert, sommelier, critic, taster, specialist, connoisseur
    - vineyard, vines, field, plot
    - cellar, basement, vault
    - warehouse, storehouse, shed
    - estate, property, domain, holding
    - enologist, oenologist, winemaker, eno, oeno, wine scientist
    - farmer, grower, farmhand
    - renown, reputation, fame, prestige
    - barrel, cask, keg
    - magnate, manager, tycoon, mogul
    - favour, favor, benefit, perk
    - fair, festival, exhibition, contest, tasting, wine show, competition
    - fair points, FP
    - booth, stand, stall
    - press release, announcement, PR
    - vintage tile, weather tile, year tile, weather card
    - Bagos, Bago, money, coins
    - account, balance, savings
    - tax marker, year marker, round marker, taxman, tax collector
    - action marker, pawn, action token, cylinder, action piece
    - local establishment, business, company, shop, venue
    - feature, characteristic, attribute, trait
    - victory points, VP
    - hire, recruit, employ
    - wage, salary, upkeep
    - age, mature, ripen
