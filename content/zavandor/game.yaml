format: 1
title: {de: Die Gnome von Zavandor, en: The Gnomes of Zavandor}
languages: [de, en]
players: {min: 2, max: 4}
minutes: 90  # As superfred.de and cliquenabend.de give it.
credit: Torsten Landsvogt, Lookout Games, 2011
sources:
  summary:
    grade: summary
    credit: Roland Winner, H@LL9000
    url: https://www.hall9000.de
  rulebook:
    grade: rulebook
    credit: {de: Englische Spielanleitung, en: English rulebook}
    url: https://www.scribd.com/document/684010490/The-Gnomes-of-Zavandor-VO
  bgg-si:
    grade: reported
    credit: BoardGameGeek, Sourcing Innovation
    url:
      - https://boardgamegeek.com/thread/1660370/review-jaunty-income-snowball-market-game
      - http://sourcinginnovation.com/wordpress/2014/05/09/
  br-gokurakism:
    grade: reported
    credit: Brettspiele-Report, Gokurakism
    url:
      - https://brettspiele-report.de/?p=891
      - https://gokurakism.com/g_o_z/
  br-hobby-japan:
    grade: reported
    credit: Brettspiele-Report, Hobby Japan
    url:
      - https://brettspiele-report.de/?p=891
      - https://hobbyjapan.co.jp/game/?p=3634
  gokurakism-bga:
    grade: reported
    credit: Gokurakism, Board Game Arena
    url:
      - https://gokurakism.com/g_o_z/
      - https://github.com/PreMiD/Presences
  ludorium-superfred:
    grade: reported
    credit: Ludorium, Superfred
    url:
      - http://ludorium.at/SPIELE/lookout/die_gnome_von_zavandor_d2.htm
      - http://superfred.de/diegnomevonzavandor.html
  mindbridge-superfred:
    grade: reported
    credit: Mindbridge, Superfred
    url:
      - https://mindbridge.org/2015/07/03/game-review-the-gnomes-of-zavandor/
      - http://superfred.de/diegnomevonzavandor.html
  superfred-cliquenabend:
    grade: reported
    credit: Superfred, Cliquenabend
    url:
      - http://superfred.de/diegnomevonzavandor.html
      - https://cliquenabend.de/spiele/080100-Die-Gnome-von-Zavandor.html
  bga:
    grade: unconfirmed
    credit: Board Game Arena
    url:
      - https://github.com/PreMiD/Presences
      - https://github.com/FlavienBusseuil/bga-chrome-extension
  bgg:
    grade: unconfirmed
    credit: BoardGameGeek
    url: https://boardgamegeek.com/thread/1660370/review-jaunty-income-snowball-market-game
  cliquenabend:
    grade: unconfirmed
    credit: Cliquenabend
    url: https://cliquenabend.de/spiele/080100-Die-Gnome-von-Zavandor.html
  hobby-japan:
    grade: unconfirmed
    credit: Hobby Japan
    url: https://hobbyjapan.co.jp/game/?p=3634
  ludorium:
    grade: unconfirmed
    credit: Ludorium
    url: http://ludorium.at/SPIELE/lookout/die_gnome_von_zavandor_d2.htm
  mindbridge:
    grade: unconfirmed
    credit: Mindbridge
    url: https://mindbridge.org/2015/07/03/game-review-the-gnomes-of-zavandor/
  reich-der-spiele:
    grade: unconfirmed
    credit: Reich der Spiele
    url: https://www.reich-der-spiele.de/kritiken/die-gnome-von-zavandor
  superfred:
    grade: unconfirmed
    credit: Superfred
    url: http://superfred.de/diegnomevonzavandor.html
synonyms:
  de:
    - Goldtaler, Gold, Taler, Geld, Münzen, Goldstücke, Kohle, Knete, Bargeld
    - Edelstein, Edelsteine, Steine, Juwelen, Klunker, Kristalle, Gems, Rohstoffe
    - Sorte, Edelsteinsorte, Farbe, Art
    - Schürfrecht, Schürfrechte, Mine, Minen, Claim, Abbaurecht, Vorkommen, Schürfvorkommen, Bergwerk, Grube
    - Plättchen, Marke, Chip, Kachel
    - Schürfgebiet, Gebiet, Bezirk, Region, Distrikt, Gegend
    - Schürfrunde, Schürfphase, Abbauphase, Produktionsphase, Ertragsphase
    - Aktionsrunde, Aktionsphase
    - schürfen, abbauen, fördern, produzieren, ernten, buddeln
    - Bodenprobe, Bodenproben, Probe, Probebohrung
    - anschauen, ansehen, angucken, gucken, spicken, linsen
    - Wandergnom, Gnom, Zwerg, Wichtel, Gnomfigur, Männchen
    - Tauschhändler, Händler, Händlerkarte, Tauschhändlerkarte, Tauschkarte, Trader
    - tauschen, umtauschen, eintauschen, umwandeln
    - Artefakt, Artefakte, Maschine, Gerät, Erfindung, Apparat
    - Schmuckstück, Schmuckstücke, Schmuck, Schmuckkarte, Geschmeide
    - Gegenstand, Gegenstände, Item, Objekt
    - Preis, Kurs, Marktwert, Marktpreis
    - Zielpreis, Zielkurs, Zukunftspreis, Zielmarker
    - Joker, Jokervorkommen, Jokermine, Wildcard
    - Vorrat, Bank, Kasse
    - Stapel, Deck, Nachziehstapel
    - kaufen, erwerben, einkaufen, anschaffen
    - verkaufen, verscherbeln, verticken, abstoßen
    - Aufwertung, aufwerten, Upgrade, upgraden
    - Siegpunkte, Punkte, SP
    - Gleichstand, Patt, Unentschieden, Remis
    - Startspieler, Anfangsspieler, Startspielerin
  en:
    - gold, money, coins, cash, thalers, dosh, bucks
    - gem, gems, gemstone, stones, jewels, crystals, resources
    - kind, type, colour, color, sort
    - mining right, mine, claim, deposit, mining tile
    - tile, token, chit
    - district, area, region, zone, territory
    - mining round, mining phase, production phase, income phase
    - action round, action phase
    - yield, output, production, harvest
    - soil sample, sample, probe, survey
    - look, peek, inspect, scout
    - wandering gnome, gnome, dwarf, wanderer, meeple, pawn
    - trader, merchant, dealer, trader card
    - swap, exchange, convert, barter
    - artifact, artefact, machine, gadget, device, contraption
    - jewelry, jewellery, trinket, ornament, bling
    - item, object
    - price, rate, market value
    - target price, future price, target marker
    - wild, joker, wildcard
    - supply, bank, stock, pool
    - deck, pile, stack
    - buy, purchase, acquire
    - sell, offload, dump, flog
    - upgrade, enhance, improve
    - victory points, points, VP
    - tie, tied, deadlock, dead heat
    - start player, first player, starting player
