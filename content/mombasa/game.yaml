format: 1
title: Mombasa
languages: [de, en]
players: {min: 2, max: 4}
credit: Alexander Pfister, eggertspiele, 2015
sources:
  summary:
    grade: summary
    credit: Roland Winner, H@LL9000
    url: https://www.hall9000.de
  rulebook:
    grade: rulebook
    credit: {de: Englische Anleitung von eggertspiele, en: English rulebook by eggertspiele}
synonyms:
  de:
    - Kompanie, Gesellschaft, Handelsgesellschaft, Firma, Unternehmen, Company
    - Handelsposten, Posten, Haus, Häuschen, Hütte, Niederlassung, Kontor
    - Basis, Hauptquartier, Heimatbasis, Stammsitz, Zentrale
    - Region, Gebiet, Land, Provinz, Territorium
    - Anteil, Aktie, Beteiligung, Share
    - Leiste, Track, Spur, Pfad
    - Pfund, Geld, Bargeld, Kohle, Knete, Cash
    - Ware, Rohstoff, Güter, Ressource
    - Wareneinheit, WE, Einheit
    - Ausbreitung, Expansion, Ausdehnung
    - ausbreiten, expandieren, ausdehnen
    - Ausbreitungskarte, Helmkarte, Expansionskarte, Entdecker
    - Ausbreitungspunkte, AP, Helmpunkte
    - verdrängen, vertreiben, rauswerfen, rausschmeißen, kicken
    - Slot, Kartenplatz, Steckplatz, Fach
    - Sammelreihe, Sammelstapel, Ruhestapel, Ablagereihe
    - Spielerablage, Tableau, Spielertableau, Spielerbrett, Playerboard
    - Spielplan, Plan, Brett, Spielbrett
    - Auslage, Markt, Angebot, Display
    - Tintenfass, Tintenglas, Tinte, Fässchen, Fläschchen
    - Buchhaltungspunkte, BP, Buchpunkte
    - Buchhaltungsleiste, BL, Buchleiste, Bücherleiste
    - Diamant, Edelstein, Juwel, Klunker
    - Bonusmarker, Arbeiter, Worker, Pöppel, Männchen, Meeple
    - Plättchen, Kärtchen, Tile, Chip
    - Voraussetzung, Bedingung, Anforderung
    - aussteigen, passen
    - umdrehen, wenden, flippen
    - Helm, Tropenhelm, Hut
    - Kiste, Kasten, Kästchen
    - verkaufen, verscherbeln, verticken
    - Gleichstand, Patt, Unentschieden, Remis
  en:
    - company, firm, corporation, business
    - trading post, post, house, hut, outpost, building
    - base, headquarters, HQ, home base
    - region, territory, province, country, land
    - share, stock, stake
    - track, ladder, path
    - pounds, money, cash, quid, dosh, bucks
    - goods, resources, commodities, wares
    - expand, spread, explore
    - expansion card, helmet card, hat card, explorer
    - border, boundary, frontier
    - oust, displace, evict, kick out, bump
    - resting deck, resting pile, collection row, rest pile
    - player board, player mat, tableau
    - display, market, offer, shop
    - buy, acquire, purchase
    - bookkeeper, accountant, clerk
    - book, ledger
    - ink jar, inkwell, ink pot, ink bottle
    - diamond, gem, jewel
    - merchant, trader, dealer
    - bonus marker, worker, meeple, pawn
    - requirement, condition, prerequisite
    - drop out, pass
    - flip, turn over
    - helmet, hat, pith helmet
    - sell, flog
    - first player, start player, starting player
