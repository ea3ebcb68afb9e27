format: 1
title: Diamonds Club
languages: [de, en]
players: {min: 2, max: 4}
minutes: 75  # As ode-on-line.blogspot.com and funagain.com give it.
credit: Rüdiger Dorn, Ravensburger, 2008
sources:
  summary:
    grade: summary
    credit: Roland Winner, H@LL9000
    url: https://www.hall9000.de
  rulebook:
    grade: rulebook
    credit: {de: "Ravensburger, ungarische Übersetzung", en: "Ravensburger, Hungarian translation"}
    url: https://adoc.pub/tartalom-4-jatekostabla-minden-tablan-a-jatekos-parkja-es-3-.html
  boardgame-superfred:
    grade: reported
    credit: boardgame.de, superfred.de
    url:
      - http://www.boardgame.de/reviews/diaclub.htm
      - http://www.superfred.de/diamondsclub.html
  bordspeler-jamtan:
    grade: reported
    credit: bordspeler.eu, jamtan.net
    url:
      - https://bordspeler.eu/2012/09/13/diamonds-club/index.html
      - http://jamtan.net/review/blog/2016/10/post-409.html
  goblins-bordspel:
    grade: reported
    credit: goblins.net, bordspel.com
    url:
      - https://goblins.net/recensioni/diamonds-club
      - http://www.bordspel.com/artikel/diamondsclub.html
  goblins-snelspel:
    grade: reported
    credit: goblins.net, snelspel.nl
    url:
      - https://goblins.net/recensioni/diamonds-club
      - http://snelspel.nl/bordspellen/diamondsclub.html
  ode-funagain:
    grade: reported
    credit: ode-on-line, funagain.com
    url:
      - http://ode-on-line.blogspot.com/2011/10/diamonds-club.html
      - https://www.funagain.com/control/product?product_id=019862&prod_reviews_tab=customer
  superfred-trictrac:
    grade: reported
    credit: superfred.de, trictrac.net, bordspel.com
    url:
      - http://www.superfred.de/diamondsclub.html
      - https://trictrac.net/jeu-de-societe/diamonds-club
      - http://www.bordspel.com/artikel/diamondsclub.html
  topolino-hiew:
    grade: reported
    credit: Topolino, hiewandboardgames, mindforge.games
    url:
      - http://members.chello.at/topolino/b2009/DiamondsClub.html
      - http://hiewandboardgames.blogspot.com/2009/09/diamonds-club.html
      - https://mindforge.games/game/GID0093985/diamonds-club
  topolino-jamtan:
    grade: reported
    credit: Topolino, jamtan.net
    url:
      - http://members.chello.at/topolino/b2009/DiamondsClub.html
      - http://jamtan.net/review/blog/2016/10/post-409.html
  topolino-ludorium:
    grade: reported
    credit: Topolino, ludorium.at
    url:
      - http://members.chello.at/topolino/b2009/DiamondsClub.html
      - http://ludorium.at/SPIELE/ravensburger/diamonds_club_d2.htm
  trictrac-monpetitcoin:
    grade: reported
    credit: trictrac.net, monpetitcoin.com
    url:
      - https://trictrac.net/jeu-de-societe/diamonds-club
      - http://monpetitcoin.com/francois/ludotheque/detail/article/diamonds-club/
  trictrac-spielekritik:
    grade: reported
    credit: trictrac.net, Spielekritik, ode-on-line
    url:
      - https://trictrac.net/jeu-de-societe/diamonds-club
      - http://spielekritik.blogspot.com/2009/03/diamonds-club.html
      - http://ode-on-line.blogspot.com/2011/10/diamonds-club.html
  kinako:
    grade: unconfirmed
    credit: kinako0503.blog.fc2.com
    url: http://kinako0503.blog.fc2.com/blog-entry-208.html
  ludolegars:
    grade: unconfirmed
    credit: ludolegars.fr
    url: https://www.ludolegars.fr/02072010diamondsclubquovadis/
  monpetitcoin:
    grade: unconfirmed
    credit: monpetitcoin.com
    url: http://monpetitcoin.com/francois/ludotheque/detail/article/diamonds-club/
  superfred:
    grade: unconfirmed
    credit: superfred.de
    url: http://www.superfred.de/diamondsclub.html
  topolino:
    grade: unconfirmed
    credit: Topolino
    url: http://members.chello.at/topolino/b2009/DiamondsClub.html
  trictrac:
    grade: unconfirmed
    credit: trictrac.net
    url: https://trictrac.net/jeu-de-societe/diamonds-club
  westpark:
    grade: unconfirmed
    credit: westpark-gamers.de
    url: http://westpark-gamers.de/Reviews/bericht308.php
synonyms:
  de:
    - Münze, Geld, Geldstück, Taler, Cash, Kohle, Knete
    - Edelstein, Juwel, Klunker, Kristall, Gem
    - Diamant, Joker, Brillant, Jokerstein
    - Markt, Marktplatz, Auslage
    - Marktstreifen, Streifen, Marktreihe
    - Mine, Bergwerk, Grube
    - Schürfrecht, Lizenz, Schürflizenz, Abbaurecht, Konzession, Vertrag
    - Schiff, Boot, Dampfer, Frachter, Kahn
    - Zylinder, Hut, Zylinderhut
    - Park, Garten, Parkanlage, Tableau, Spielertafel
    - Bauwerk, Gebäude, Haus
    - Wald, Baum, Bäumchen, Wäldchen
    - Pavillon, Laube
    - Rosengarten, Rosenbeet, Rosen
    - durchsichtig, transparent, glasklar, farblos
    - Brunnen, Springbrunnen, Fontäne
    - Orangerie, Gewächshaus
    - Teich, See, Weiher
    - Wildpark, Wildgehege
    - Voliere, Vogelkäfig, Vogelhaus
    - Plättchen, Kärtchen, Teil
    - Spielstein, Marker, Spielerstein, Figur, Pöppel
    - Leiste, Skala, Track
    - Startspielerleiste, Reihenfolgeleiste, Zylinderleiste, Hutleiste
    - Technik, Technologie, Tech
    - Satz, Set, Kombi, Kombination
    - Gegenstand, Ausrüstung
    - Preistafel, Preistabelle, Preisliste
    - Bonuskarte, Auftragskarte, Zielkarte
    - Siegpunkte, Punkte, SP
    - Gleichstand, Patt, unentschieden
    - bauen, errichten, anlegen
  en:
    - coin, money, cash, dosh, bucks
    - gem, gemstone, jewel, stone, crystal
    - diamond, wild, joker, wildcard
    - market, marketplace, shop
    - mine, pit, quarry
    - mining right, licence, license, permit, contract, concession
    - ship, boat, vessel, steamer
    - top hat, hat, cylinder
    - park, garden, grounds, estate, player board
    - building, structure, house
    - forest, tree, wood, woodland
    - orangery, greenhouse, conservatory
    - pavilion, gazebo
    - rose garden, rose bed, roses
    - clear, transparent, see-through, colourless
    - pond, lake, pool
    - aviary, birdcage, birdhouse
    - tile, token, chit
    - marker, pawn, disc, counter
    - space, square, spot, field, slot
    - start player, first player, starting player
    - start player track, turn order track, hat track
    - technology, tech
    - set, combo, combination
    - item, equipment, gear
    - price board, price table, price chart, price list
    - bonus card, objective, goal card, achievement
    - mandatory, required, compulsory, obligatory
    - victory points, points, VP
    - build, construct, erect
