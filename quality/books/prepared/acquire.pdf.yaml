# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: 80a0cc84adea
    title:
      en: Component counts
      de: Anzahl der Spielteile
    questions:
      en: |
        How many shares does each hotel chain have? [3]
        How many hotel chains are there? [3]
        How many tiles should be in the box? [4]
        How many bills of each value come with the game? [10]
      de: |
        Wie viele Aktien gibt es pro Hotelkette? [3]
        Wie viele Hotelketten gibt es? [3]
        Wie viele Plättchen gehören zum Spiel? [4]
        Welche Geldscheine gibt es? [10]
    words:
      en: components, box, shares, pieces, bills, missing parts
      de: Aktienkarten, Gebäudeplättchen, Hotelketten, Spielmaterial, Inhalt, Geldscheine
  - digest: 91c794a856dc
    title:
      en: Goal of the game
      de: Ziel des Spiels
    questions:
      en: |
        How do I win? [3]
        Does the player with the biggest hotel win? [3]
        Do I win by having the most shares or the most money? [3]
        How do I make money? [2]
        Is it bad for me if my hotel gets taken over? [2]
        What is the goal of the game? [3]
        What decides the winner? [3]
        Who is paid when a hotel chain is acquired? [2]
        When is the big money paid out? [2]
        Why should I buy stocks? [3]
        I control the largest hotel on the board but my sister ended up with more cash. Which of us wins? [3]
        The chain I hold most shares in is about to be swallowed up. Do I get anything out of that? [2]
        It's our first game and we are placing tiles without knowing why. What are we actually trying to achieve? [3]
      de: |
        Wie gewinnt man? [3]
        Gewinnt die größte Hotelkette oder das meiste Geld? [3]
        Wie verdiene ich Geld? [2]
        Wer wird bei einer Übernahme ausgezahlt? [2]
    words:
      en: goal, objective, richest, winner, victory, cash
      de: gewinnen, Geld, Aktien, Hotelkette, Spielziel, Sieger
  - digest: 5c49ebbac774
    no_rule: 'yes'
  - digest: 9fb10bdbb622
    title:
      en: Which tiles are adjacent
      de: Welche Plättchen benachbart sind
    questions:
      en: |
        Do diagonal tiles count as touching? [1]
        Can I start a hotel with two tiles that meet at a corner? [1]
        Do chains merge if they touch diagonally? [1]
        Does a diagonal tile join a hotel? [1]
        Which tiles count as next to each other? [1]
        When are building tiles connected? [1]
        What does orthogonally adjacent mean for tiles? [1]
        Do connected tiles have to share a side? [1]
        Are tiles above and below each other connected? [1]
        Is corner contact enough to link tiles? [1]
        I placed 3B and there is already a tile on 4C, touching only at the corner. Are they joined? [1]
        My tile sits diagonally between two hotels and my brother says that merges them. Is he right about that? [1]
        A loose tile lies at the corner of my hotel. Do I count it as part of the chain's size? [1]
      de: |
        Zählen diagonale Plättchen als verbunden? [1]
        Wann sind Plättchen benachbart? [1]
        Reicht eine Berührung über Eck für eine Kette? [1]
        Fusionieren Ketten, die sich diagonal berühren? [1]
    words:
      en: touching, corner, side by side, next to, neighboring, edge
      de: verbunden, benachbart, diagonal, waagerecht, senkrecht, über Eck
  - digest: 96036b2e1f54
    title:
      en: Tiles outside any chain
      de: Plättchen ohne Kette
    questions:
      en: |
        What is an independent tile? [1]
        Does a single tile belong to any hotel? [1]
        Can touching tiles still be independent? [1]
        Is a group of tiles without a headquarters a chain? [1]
        Do I own a lone tile that I placed? [1]
        When does a building tile count as independent? [1]
        What is a tile with no neighbors called? [1]
        Can several connected tiles all be unincorporated? [1]
        Is a tile in a group with a headquarters independent? [1]
        What distinguishes loose tiles from a hotel chain? [1]
        I put a tile in an empty corner with nothing around it. Is it part of any hotel now? [1]
        Two tiles are side by side on the board but have no building on top. What do they count as? [1]
        My friend says only single tiles can be independent, never a pair that touches. Is that correct? [1]
      de: |
        Was ist ein unabhängiges Plättchen? [1]
        Gehört ein einzelnes Plättchen zu einer Kette? [1]
        Können verbundene Plättchen unabhängig sein? [1]
        Ist eine Gruppe ohne Hauptquartier eine Kette? [1]
    words:
      en: lone tile, loose, unincorporated, single, neutral, orphan
      de: unabhängig, Gebäudeplättchen, Hauptquartier, einzeln, neutral, herrenlos
  - digest: 41e5bd57a511
    title:
      en: What makes a chain
      de: Was eine Kette ausmacht
    questions:
      en: |
        How many tiles do I need for a hotel chain? [1]
        Can a single tile be a hotel? [1]
        Does a chain need a headquarters on it? [1]
        Does it matter which tile the headquarters stands on? [1]
        Do the tiles of a chain have to be in a straight line? [1]
        What is a hotel chain? [1]
        What is the minimum size of a chain? [1]
        Must all of a chain's tiles be connected? [1]
        How do I tell which tiles belong to a company? [1]
        Does the tile under the headquarters count as part of the chain? [1]
        I placed one tile by itself and want to put a hotel building on it. Is that enough for a chain? [1]
        Our hotel is growing in an L shape rather than a row. Do all the tiles still count as one chain? [1]
        The headquarters is hiding a number we need to read. Can it stand on another tile of the same hotel? [1]
      de: |
        Was ist eine Hotelkette? [1]
        Wie viele Plättchen braucht eine Kette mindestens? [1]
        Braucht eine Kette ein Hauptquartier? [1]
        Auf welchem Plättchen steht das Hauptquartier? [1]
    words:
      en: company, corporation, minimum size, HQ, marker
      de: Hotelkette, Hauptquartier, verbundene Plättchen, Mindestgröße, Firma
  - digest: b65d2d9a566c
    title:
      en: When a chain is active
      de: Wann eine Kette aktiv ist
    questions:
      en: |
        What does active mean for a hotel chain? [1]
        How can I tell which hotels are in play? [1]
        Is a chain active if its building is still in the tray? [1]
        Is a chain active just because someone holds its shares? [1]
        Does a chain need a certain size to be active? [1]
        When is a hotel chain considered active? [1]
        Must the headquarters be on the gameboard for a chain to be active? [1]
        Is a newly founded chain active? [1]
        Is a chain still active after its headquarters is removed? [1]
        Is a safe chain also active? [1]
        I still hold shares in a hotel whose building went back to the tray. Does it count as active? [1]
        The rules talk about active chains and we have three buildings on the board. Are those the ones meant? [1]
        I just started a two-tile hotel and put its building on top. Is it active right away? [1]
      de: |
        Wann ist eine Hotelkette aktiv? [1]
        Woran sehe ich, welche Ketten im Spiel sind? [1]
        Ist eine Kette ohne Hauptquartier auf dem Plan aktiv? [1]
        Ist eine neu gegründete Kette sofort aktiv? [1]
    words:
      en: in play, existing, open, HQ, company
      de: aktive Hotelkette, Hauptquartier, Spielplan, im Spiel, bestehend
  - digest: 48d5bfcb4758
    title:
      en: Size and protection from takeover
      de: Größe und Schutz vor Übernahme
    questions:
      en: |
        How many tiles make a hotel safe? [1]
        Can a safe chain be taken over? [2]
        Can a much bigger chain swallow a safe one? [2]
        Can two safe chains merge? [2]
        Is a chain with exactly 11 tiles safe? [1]
        Is a ten-tile chain safe? [1]
        What does safe mean for a hotel chain? [2]
        When does a chain become safe? [1]
        Does safety depend on tiles or on shares? [1]
        Can a safe hotel chain ever be acquired? [2]
        Does a chain stay safe for the rest of the game? [2]
        My hotel has eleven tiles and the one next to it has twenty-five. Can the big one still eat mine? [2]
        Our chain has just reached ten tiles and my dad says nobody can take it over now. Is he right? [1]
        Two hotels with twelve and fourteen tiles are one space apart. Can the larger one take over the smaller? [2]
      de: |
        Ab wie vielen Plättchen ist eine Kette sicher? [1]
        Kann eine sichere Kette übernommen werden? [2]
        Können zwei sichere Ketten fusionieren? [2]
        Ist eine Kette mit genau 11 Plättchen sicher? [1]
    words:
      en: protected, immune, takeover, eleven, too big to merge, swallowed
      de: sichere Hotelkette, Übernahme, elf Plättchen, geschützt, unverkäuflich, geschluckt
  - digest: 64b02486d97a
    title:
      en: What happens after a takeover
      de: Was nach der Übernahme passiert
    questions:
      en: |
        What happens to a hotel that gets taken over? [1]
        Is a swallowed chain still active? [1]
        Can a smaller chain take over a bigger one? [1]
        Does the smaller hotel keep existing after a merger? [1]
        What does acquired mean? [1]
        When is a hotel chain dissolved? [1]
        How does a chain become inactive? [1]
        Which chain disappears in a takeover? [1]
        Does an acquired chain count as in play? [1]
        Who acquires a hotel chain? [1]
        My little hotel was just joined to a bigger one. Does it carry on under its own name or vanish? [1]
        I own most of the small chain and want it to absorb the large one next door. Can it? [1]
        We are counting the active chains and one was bought out last turn. Do we still include that one? [1]
      de: |
        Was passiert mit einer übernommenen Kette? [1]
        Ist eine geschluckte Kette noch aktiv? [1]
        Kann eine kleinere Kette eine größere übernehmen? [1]
        Wann wird eine Hotelkette aufgelöst? [1]
    words:
      en: defunct, taken over, swallowed, absorbed, bought out, dead company
      de: übernommen, aufgelöst, inaktiv, Hotelkette, geschluckt, Fusion
  - digest: 5738e53b038a
    title:
      en: Who the founder is
      de: Wer der Gründer ist
    questions:
      en: |
        How do I start a new hotel? [1]
        Who is the founder, the player who laid the first tile or the second? [1]
        Can I found a chain using a tile someone else placed? [1]
        Can I found a chain with more than two tiles? [1]
        Can I found a hotel on a single tile? [1]
        Who counts as a hotel chain's founder? [1]
        What does founding a chain involve? [1]
        How many tiles must I join to create a company? [1]
        Who places the headquarters on a new chain? [1]
        Where does the headquarters go when founding? [1]
        Anna placed a lone tile earlier and I just put mine beside it. Which of us has founded the hotel? [1]
        My tile links two loose tiles, making three in a row. Can I start a new chain with all three? [1]
        I have just joined two tiles that belong to no hotel. What do I put on them to make it a chain? [1]
      de: |
        Wie gründe ich eine Hotelkette? [1]
        Wer gilt als Gründer? [1]
        Kann ich mit mehr als zwei Plättchen gründen? [1]
        Wohin kommt das Hauptquartier bei der Gründung? [1]
    words:
      en: start a hotel, new company, establish, form, open, HQ
      de: gründen, Gründer, Hotelkette, Hauptquartier, neue Kette, eröffnen
  - digest: 8c99e08e816d
    title:
      en: The founder's free stock
      de: Die Gratisaktie des Gründers
    questions:
      en: |
        Do I get anything for starting a hotel? [1]
        How many free shares does the founder get? [1]
        Do I have to pay for the founder's share? [1]
        Can I take my free share in a different chain? [1]
        Do I get the free share before buying stock? [1]
        Do I get a free share every time I found a chain? [1]
        What is the founder's bonus? [1]
        Who receives the bonus stock card? [1]
        When is the founder's stock handed out? [1]
        Which chain is the free stock card from? [1]
        Is the founding reward money or a share? [1]
        I just started a new hotel and the banker wants me to pay for my first share. Isn't it free? [1]
        I founded a cheap chain but would like my bonus share from the expensive one. Can I choose? [1]
        This is the second hotel I have started this game. Do I get the free share again this time? [1]
      de: |
        Was bekomme ich für eine Gründung? [1]
        Wie viele Gratisaktien bekommt der Gründer? [1]
        Von welcher Kette ist die Gründeraktie? [1]
        Wann bekomme ich die Gründeraktie? [1]
    words:
      en: free share, starting a hotel, reward, new company, certificate
      de: Gründerbonus, Aktie, Gründer, Gratisaktie, Freiaktie, kostenlos
  - digest: 500aa38e1013
    title:
      en: Stockholder ranks and modes
      de: Aktionärsränge und Spielmodi
    questions:
      en: |
        Who counts as the majority shareholder? [1]
        Does third place get a bonus? [2]
        What is the difference between Classic and Tycoon Mode? [2]
        How many players get paid a bonus for a chain? [2]
        Does the fourth-largest shareholder get a bonus? [2]
        Is the founder automatically the top shareholder? [1]
        What is a primary stockholder? [1]
        Who is the secondary stockholder? [1]
        What does tertiary mean? [1]
        Are shareholders ranked separately for each hotel chain? [1]
        Who gets bonuses in Classic Mode? [2]
        Who is paid in Tycoon Mode? [2]
        We are playing Classic and I have the third most shares in the hotel being bought. Do I get a bonus? [2]
        I started the hotel chain but my sister now owns more of its shares. Which of us is primary? [1]
        The info card has a column called tertiary and none of us knows the word. Who is that for? [1]
      de: |
        Wer ist Hauptaktionär? [1]
        Bekommt der Dritte eine Prämie? [2]
        Was ist der Unterschied zwischen Klassik- und Tycoon-Modus? [2]
        Wie viele Aktionäre bekommen eine Prämie? [2]
    words:
      en: majority, minority, shareholder, shares, third place, largest holder
      de: Hauptaktionär, Zweitaktionär, Drittaktionär, Prämie, Tycoon-Modus, Mehrheit, Aktien
  - digest: 21b5f2831a65
    title:
      en: When bonuses are paid
      de: Wann Prämien gezahlt werden
    questions:
      en: |
        Which hotel survives a merger? [1]
        Who gets paid when two hotels merge? [2]
        Do shareholders of the bigger chain get a bonus in a merger? [2]
        Are bonuses paid at the end of the game too? [3]
        What happens to the tiles of the smaller chain? [1]
        Do I get a bonus for a chain that never merges? [3]
        Which chain is acquired in a merger? [1]
        Do the acquired tiles count toward the larger chain? [1]
        When are stockholder bonuses handed out? [2]
        Is the bonus paid in cash or in shares? [2]
        Is there a payout for stockholders at game end? [3]
        My big hotel just swallowed a small one and I have most shares in the big one. Do I get paid? [2]
        The chain I invested in was never taken over and the game is ending. Do I miss out on the bonus? [3]
        A small hotel was absorbed and my friend wants to take its tiles off the board. Do they stay? [1]
      de: |
        Welche Kette überlebt bei einer Fusion? [1]
        Wer bekommt bei einer Fusion die Prämien? [2]
        Was passiert mit den Plättchen der kleineren Kette? [1]
        Gibt es am Spielende auch Prämien? [3]
    words:
      en: payout, majority bonus, shareholder, takeover, defunct, surviving chain, cash
      de: Aktionärsprämie, Fusion, Hotelkette, Übernahme, Auszahlung, geschluckt
  - digest: 49f1bc3bd277
    title:
      en: What triggers a merger
      de: Was eine Fusion auslöst
    questions:
      en: |
        When do two hotels merge? [1]
        Can one tile merge three or more chains? [1]
        Is a merger optional if my tile joins two chains? [1]
        Is it a merger if I connect a chain to a loose tile? [1]
        Can I merge hotels without placing a tile between them? [1]
        What is a merger? [1]
        How do I start a takeover? [1]
        What happens when my tile touches two different chains? [1]
        How many chains does a merger need? [1]
        Does linking two companies always merge them? [1]
        I placed a tile in the gap between two hotels but want them to stay separate. Is that possible? [1]
        My tile links one hotel chain with a single tile that belongs to nobody. Does that count as a merger? [1]
        The tile I want to play would touch three different hotels at once. Is that still a merger? [1]
      de: |
        Wann kommt es zu einer Fusion? [1]
        Was passiert, wenn mein Plättchen zwei Ketten verbindet? [1]
        Können drei Ketten auf einmal fusionieren? [1]
        Ist es eine Fusion, wenn ich nur ein einzelnes Plättchen anschließe? [1]
    words:
      en: takeover, join, combine, link, acquisition, companies
      de: Fusion, Hotelkette, verbinden, Übernahme, Zusammenschluss
  - digest: fa527a3afc91
    title:
      en: Who the mergemaker is
      de: Wer die Fusion auslöst
    questions:
      en: |
        Who is the mergemaker? [1]
        Is the mergemaker the player with the most shares? [1]
        Do I need to own stock to be the mergemaker? [1]
        Who counts as having caused a merger? [1]
        Am I the mergemaker if I join three hotels? [1]
        What does mergemaker mean? [1]
        How do I become the mergemaker? [1]
        What is the player who lays the connecting tile called? [1]
        Can any player be the mergemaker? [1]
        Is the chain's founder the mergemaker? [1]
        I played the tile that joined two hotels but own no shares in either. Am I still the mergemaker? [1]
        The rules keep mentioning a mergemaker and two hotels just got connected. Which of us is meant by that? [1]
        Dad says he is the mergemaker because he runs the bigger hotel, but I placed the tile. Who is right? [1]
      de: |
        Wer ist der Fusionsauslöser? [1]
        Was bedeutet Mergemaker? [1]
        Brauche ich Aktien, um Fusionsauslöser zu sein? [1]
        Ist der Hauptaktionär der Mergemaker? [1]
    words:
      en: merging player, merger maker, active player, initiator, triggered the merger
      de: Fusionsauslöser, Hotelketten verbinden, Fusion, Verursacher, aktiver Spieler
  - digest: 72b88c65a500
    title:
      en: Assembling the headquarters
      de: Hauptquartiere zusammenbauen
    questions:
      en: |
        What do I need to do before the very first game? [1]
        Where do I find the headquarters banners? [2]
        Which banner goes into which building? [3]
      de: |
        Was muss ich vor der ersten Partie vorbereiten? [1]
        Welches Banner gehört in welches Gebäude? [3]
    words:
      en: assembly, unboxing, flags, signs, sprue
      de: Banner, Hauptquartier, zusammenbauen, auspacken, Schilder
  - digest: cc5b4df49195
    title:
      en: Board, banker and starting money
      de: Spielplan, Bank und Startgeld
    questions:
      en: |
        How much money does everyone start with? [6]
        Which bills do we each get? [6]
        Do we need a banker? [3]
        What does the banker do? [4]
        Are the tiles face up or face down at the start? [2]
        Where do the shares go during setup? [5]
        Where does the gameboard go? [1]
        Do we mix the building tiles? [2]
        Who hands out stocks and money? [4]
        How many headquarters buildings go in the tray? [5]
        What is the starting cash? [6]
        How many $1,000 bills does each player get? [7]
        How many $500 notes do I start with? [8]
        How many hundreds do I get? [9]
        What happens to the rest of the money? [10]
        I am the banker and about to hand out the cash. How much does each person get, and in which notes? [6]
        We have just opened the box and have a heap of share cards. Do we shuffle them or sort them? [5]
        We tipped all the numbered tiles onto the table. Should we hide the numbers and mix them before we start? [2]
      de: |
        Wie viel Startgeld bekommt jeder? [6]
        Welche Scheine bekommt jeder am Anfang? [6]
        Was macht der Bankhalter? [4]
        Wohin kommen die Aktien beim Aufbau? [5]
    words:
      en: starting cash, starting capital, notes, shares, preparation
      de: Bankhalter, Geldscheine, Aktien, Aufbau, Startgeld, Startkapital
  - digest: cb48b62713a1
    title:
      en: Choosing mode and open holdings
      de: Modus und offener Besitz
    questions:
      en: |
        Are money and shares public or hidden? [5]
        Do I have to tell others how many shares I own? [5]
        Can I keep my cash secret? [5]
        Should we play Classic or Tycoon Mode for our first game? [3]
        How many shareholders get a bonus in each mode? [2]
        Which side of the info card do we use? [4]
        Does everyone get a stockholder info card? [1]
        When do we choose between Classic and Tycoon Mode? [2]
        Who decides the mode? [2]
        Which mode is recommended for beginners? [3]
        Can players use different sides of the reference card? [4]
        Should beginners play with open stocks? [6]
        Why is the game harder with hidden holdings? [7]
        My friend hides his share cards under the table while ours are all on display. Which way is correct? [5]
        Our price cards show different numbers on the front and the back. Which side are we supposed to read? [4]
        None of us has played before and there seem to be two modes. Which one should we pick? [3]
      de: |
        Liegen Geld und Aktien offen oder verdeckt? [5]
        Welcher Modus eignet sich für die erste Partie? [3]
        Wie viele Aktionäre bekommen in welchem Modus eine Prämie? [2]
        Welche Seite der Infokarte benutzen wir? [4]
    words:
      en: hidden information, open holdings, public, shares, reference card, cash, beginners
      de: Infokarte, Klassik-Modus, Tycoon-Modus, geheim, offene Aktien, verdeckt, Übersichtskarte
  - digest: 39db81117f82
    title:
      en: First player and starting tiles
      de: Startspieler und Startplättchen
    questions:
      en: |
        Who goes first? [3]
        Does the letter or the number decide which tile is closest to 1A? [4]
        Do the tiles drawn for turn order stay on the board? [5]
        What if two starting tiles are next to each other? [6]
        How many tiles do I start with? [8]
        Do I keep my tiles hidden? [8]
        How do we draw for the starting player? [2]
        Where do I put the tile I drew for turn order? [2]
        Which direction does play go? [3]
        Is 9A or 1B closer to 1A? [4]
        Do adjacent setup tiles form a hotel chain? [6]
        When can touching starting tiles become a chain? [7]
        What is my hand size in building tiles at the start? [8]
        I drew 2B and my friend drew 10A for turn order. Mine looks nearer the corner, so who starts? [4]
        Two of our opening tiles landed side by side on the board. Does somebody get to found a hotel already? [6]
        We have worked out who begins. Do we take those first tiles back into our hands or leave them? [5]
      de: |
        Wer fängt an? [3]
        Ist 9A oder 1B näher an 1A? [4]
        Bleiben die Startplättchen auf dem Plan? [5]
        Was passiert, wenn Startplättchen nebeneinander liegen? [6]
        Wie viele Plättchen bekommt jeder? [8]
    words:
      en: starting player, turn order, hand size, opening tiles, touching, clockwise, rack
      de: Gebäudeplättchen, benachbart, Startspieler, Reihenfolge, Starthand, auslosen
  - digest: b85951d4db00
    title:
      en: Steps of a turn
      de: Ablauf eines Zuges
    questions:
      en: |
        What do I do on my turn? [1]
        How many shares can I buy per turn? [3]
        Can I buy stock before placing my tile? [2]
        Can I buy shares of different hotels in one turn? [3]
        Can I buy stock in a chain that is not on the board? [3]
        When do I draw a new tile? [4]
        How many actions does a turn have? [1]
        What is the first step of a turn? [2]
        Is buying stocks optional? [3]
        Is the limit of three stocks per chain or in total? [3]
        Where do new building tiles come from? [4]
        I have plenty of cash and want five shares of one hotel this turn, is that allowed? [3]
        My friend draws his new tile first and then decides which shares to buy, is that the right order? [4]
        I placed my tile next to one hotel, can I buy shares in a completely different one? [3]
      de: |
        Was mache ich in meinem Zug? [1]
        Wie viele Aktien darf ich pro Zug kaufen? [3]
        Darf ich Aktien kaufen, bevor ich ein Plättchen lege? [2]
        Wann ziehe ich ein Plättchen nach? [4]
    words:
      en: turn order, sequence, shares, purchase limit, phases, turn summary
      de: Spielzug, Plättchen legen, Aktien kaufen, nachziehen, Zugablauf, Reihenfolge
  - digest: bdb8ac8d5063
    title:
      en: Choosing and placing a tile
      de: Plättchen wählen und legen
    questions:
      en: |
        Do I have to play a tile every turn? [2]
        Can I put a tile anywhere I like? [3]
        Can I play more than one tile per turn? [2]
        Can I choose which of my tiles to play? [3]
        What do the number and letter on a tile mean? [4]
        What do the building tiles represent? [1]
        How many tiles do I add each turn? [2]
        Can I skip placing a building? [2]
        Must a tile go on its matching space? [3]
        Where does tile 1A go? [4]
        All my tiles would help my opponents, can I just pass and not lay one this turn? [2]
        I hold 5C but would rather put it one square over to join a hotel, can I do that? [3]
        I have two tiles that sit next to each other, can I lay both in the same turn? [2]
      de: |
        Muss ich jeden Zug ein Plättchen legen? [2]
        Wohin darf ich mein Plättchen legen? [3]
        Darf ich mehrere Plättchen legen? [2]
        Was bedeuten Zahl und Buchstabe auf dem Plättchen? [4]
    words:
      en: lay tile, play a tile, coordinates, grid square, pass, skip
      de: Gebäudeplättchen, passendes Feld, legen, Koordinaten, Hotelstein, passen
  - digest: 3416d9d351ee
    title:
      en: Tile with no neighbours
      de: Plättchen ohne Nachbarn
    questions:
      en: |
        What happens if my tile touches nothing? [1]
        Can I place a tile away from all the others? [1]
        Does a single tile start a hotel chain? [2]
        Do I get anything for placing a lone tile? [2]
        Do tiles have to connect to existing ones? [1]
        What is an independent building? [1]
        Must a building tile be adjacent to another? [1]
        Does an isolated tile trigger anything? [2]
        Does an independent building get a headquarters? [2]
        Is there a free share for an unconnected tile? [2]
        I put my tile in an empty corner with nothing around it, do I get to start a company? [2]
        None of my tiles touch anything on the board, am I still allowed to play one? [1]
        My friend laid a tile all by itself and wants a bonus share for it, does he get one? [2]
      de: |
        Was passiert, wenn mein Plättchen an nichts angrenzt? [1]
        Muss ich an andere Plättchen anlegen? [1]
        Gründet ein einzelnes Plättchen eine Kette? [2]
        Bekomme ich etwas für ein einzelnes Gebäude? [2]
    words:
      en: lone tile, isolated, unincorporated, single tile, unconnected, standalone
      de: unabhängiges Gebäude, angrenzend, einzelnes Plättchen, allein stehend, ohne Nachbarn
  - digest: '354373035172'
    title:
      en: When a new chain forms
      de: Wann eine Kette entsteht
    questions:
      en: |
        How do I start a hotel chain? [1]
        How many tiles do I need to start a company? [4]
        Can I start a chain with a tile someone else placed? [1]
        Can a new chain begin with three or more tiles? [6]
        Do I have to found a chain when my tile touches a loose one? [1]
        When is a hotel chain founded? [1]
        Which tiles belong to a newly founded chain? [2]
        Are two adjacent tiles enough for a chain? [4]
        What if I place a tile between two independent buildings? [6]
        Is there a limit on how many loose tiles form a new chain? [1]
        I laid 6F beside a lone 7F that my friend played earlier, have I just started a hotel? [4]
        My tile fills the gap between two single tiles, do all three become one new company? [6]
        I want to put my tile next to a loose one without opening a hotel yet, is that possible? [1]
      de: |
        Wie gründe ich eine Hotelkette? [1]
        Wie viele Plättchen braucht eine neue Kette? [4]
        Kann eine Kette mit drei Plättchen starten? [6]
        Muss ich gründen, wenn ich an ein einzelnes Plättchen anlege? [1]
    words:
      en: start a company, create, corporation, establish, loose tiles, open a hotel
      de: Hotelkette gründen, angrenzend, Gründung, Firma, eröffnen, einzelne Plättchen
  - digest: cedc62b2b761
    title:
      en: Headquarters, founder's bonus, chain limit
      de: Hauptsitz, Gründerbonus und Kettenlimit
    questions:
      en: |
        Do I get a free share for starting a chain? [3]
        Can I choose which hotel to start? [2]
        What happens if my tile would start an eighth chain? [5]
        How many chains can be on the board at once? [5]
        Can a tile that would start an eighth chain be played later? [6]
        What do I do after founding a chain? [1]
        On which tile does the headquarters building go? [2]
        What is the founder's bonus? [4]
        How many stock cards does the founder take? [3]
        May I found a chain when all seven headquarters are in play? [5]
        Can a headquarters that becomes available be used again? [6]
        Can a blocked tile later extend a chain or cause a merger? [6]
        All seven hotels are out and my tile would join a loose one, can I lay it anyway? [5]
        I just started a new company, do I have to pay for my first share in it? [3]
        I was stuck with a tile because no hotel was free, now a merger freed one, can I play it? [6]
      de: |
        Bekomme ich für die Gründung eine Gratisaktie? [3]
        Darf ich mir die Hotelkette aussuchen? [2]
        Was passiert, wenn mein Plättchen eine achte Kette gründen würde? [5]
        Darf ich ein gesperrtes Plättchen später legen? [6]
    words:
      en: free share, eighth chain, temporarily unplayable, hotel marker, HQ, maximum companies
      de: Hauptsitz, Gründerbonus, Aktie, Gratisaktie, achte Kette, nicht spielbar
  - digest: f1a613d17768
    title:
      en: Growing an existing chain
      de: Bestehende Kette vergrößern
    questions:
      en: |
        How does a hotel chain grow? [1]
        Can I add to a chain someone else started? [1]
        Do I need shares in a chain to extend it? [1]
        Does my tile have to join the chain it touches? [2]
        Does my tile have to touch the headquarters to extend a chain? [1]
        What happens when I place a tile next to one chain? [1]
        By how much does an added tile enlarge a chain? [1]
        Can a chain be extended from any of its tiles? [1]
        Does an adjacent tile automatically become part of the chain? [2]
        Can I start a new company right against an existing one? [2]
        My tile touches the hotel my sister founded and I own none of it, can I still play there? [1]
        I laid a tile beside a big chain but want it to stay separate, is that possible? [2]
        My tile only touches the far tail end of a hotel, does it still count toward its size? [1]
      de: |
        Wie wird eine Hotelkette größer? [1]
        Darf ich an eine fremde Kette anlegen? [1]
        Brauche ich Aktien, um eine Kette zu erweitern? [1]
        Gehört ein angrenzendes Plättchen automatisch zur Kette? [2]
    words:
      en: expand, extend, enlarge, increase size, attach, company
      de: Hotelkette vergrößern, angrenzend, erweitern, anlegen, anbauen, wachsen
  - digest: 20c7f2d4b726
    title:
      en: Merger triggers and safe chains
      de: Fusionsauslöser und sichere Ketten
    questions:
      en: |
        What happens when my tile connects two hotels? [1]
        Which chain survives a merger? [1]
        How many tiles make a chain safe? [2]
        Can two safe chains merge? [3]
        Do diagonal tiles count as touching? [6]
        Can a safe chain still take over a smaller one? [2]
        Can three chains merge at once? [5]
        What causes a merger? [1]
        Is the smaller chain decided by tiles or by share price? [1]
        Can a chain of eleven tiles be absorbed? [2]
        What does safe mean? [2]
        Can I link two chains that both have 11 or more tiles? [3]
        Is a merger automatic when a tile touches two chains? [4]
        What if a tile is adjacent to three different chains? [5]
        Does a corner contact cause a merger? [6]
        My tile would join a hotel with twelve tiles to one with fourteen, does the bigger one swallow it? [3]
        I placed a tile that meets another hotel only at the corner, do the two companies combine? [6]
        My small expensive hotel just got linked to a larger cheap one, which of them disappears? [1]
      de: |
        Wann kommt es zu einer Fusion? [1]
        Welche Kette überlebt die Fusion? [1]
        Ab wie vielen Plättchen ist eine Kette sicher? [2]
        Können zwei sichere Ketten fusionieren? [3]
        Zählt diagonal als angrenzend? [6]
    words:
      en: takeover, swallow, buyout, combine, protected, corner, three-way merger, 11 tiles
      de: Fusion, sichere Kette, diagonal, Übernahme, schlucken, verbinden, über Eck
  - digest: b86587d59ad7
    title:
      en: Determining the surviving chain
      de: Überlebende Kette bestimmen
    questions:
      en: |
        Does the connecting tile count toward a chain's size in a merger? [3]
        What happens if two merging chains are the same size? [8]
        Who decides which hotel survives a tied merger? [8]
        What happens to the smaller hotel's marker after a merger? [6]
        Do the tiles of the acquired hotel stay on the board? [7]
        What is the first step of a merger? [2]
        How do we tell which merging chain is bigger? [2]
        Is the tile that caused the merger counted? [3]
        Why flip the merging tile over? [4]
        When is the merging tile turned faceup again? [5]
        Which headquarters returns to the tray? [6]
        Who gets the acquired chain's building tiles? [7]
        When does the mergemaker choose the survivor? [8]
        I joined two hotels of four tiles each, do I pick the survivor or does the biggest shareholder? [8]
        One hotel has ten tiles and my friend says his linking tile makes it eleven, does it count? [3]
        The little hotel just got taken over, do we clear its tiles off the board or only its marker? [7]
      de: |
        Zählt das Fusionsplättchen zur Kettengröße? [3]
        Wer entscheidet bei gleich großen Ketten? [8]
        Was passiert mit dem Hauptsitz der kleineren Kette? [6]
        Bleiben die Plättchen der übernommenen Kette liegen? [7]
    words:
      en: tie, equal size, connecting tile, defunct, takeover, hotel marker
      de: Fusion, Fusionsplättchen, Hauptsitz, übernommene Kette, gleich groß, Gleichstand
  - digest: 3f57b81df183
    title:
      en: Keeping, selling or trading stock
      de: Aktien behalten, verkaufen oder tauschen
    questions:
      en: |
        What can I do with my shares when my chain is taken over? [3]
        Can I sell some, trade some and keep the rest after a merger? [3]
        Who decides first what to do with their stock in a merger? [3]
        Do owners of the surviving chain get a bonus? [2]
        Can I keep shares of a chain that no longer exists? [4]
        How does the two for one trade work? [10]
        How much do I get for selling shares in a merger? [7]
        Which chain pays stockholder bonuses in a merger? [1]
        Are bonuses paid before stock is sold or traded? [1]
        Does the surviving chain's stock go up in value? [2]
        In what order do players dispose of acquired stock? [3]
        Why would I hold on to stock in an acquired chain? [4]
        Is my old stock good again if the chain is founded again? [4]
        Can I sell acquired stock back to the bank? [6]
        What determines the selling price of acquired stock? [7]
        How many old stocks do I give for one in the surviving chain? [10]
        Where do the stocks I trade for come from? [10]
        My hotel got swallowed and I have five shares, can I swap four of them and sell the last one? [3]
        I hold the most shares in the bigger chain that won the merger, do I get any money now? [2]
        Two of us want to swap for the last shares of the big chain, who gets to go first? [3]
        My friend says I must hand in all my shares of the closed hotel, but can I hold them for later? [4]
      de: |
        Was mache ich nach einer Fusion mit den Aktien der übernommenen Kette? [3]
        In welchem Verhältnis werden Aktien getauscht? [10]
        Darf ich Aktien der aufgelösten Kette behalten? [4]
        Gibt es eine Prämie für die überlebende Kette? [2]
        Wer entscheidet bei der Fusion zuerst über seine Aktien? [3]
    words:
      en: shares, defunct, swap, 2 for 1, hold, cash out, takeover, exchange
      de: Fusion, Aktien, behalten, verkaufen, tauschen, übernommene Hotelkette, zwei zu eins, Anteile
  - digest: ee7977b80225
    title:
      en: Merging three or more chains
      de: Fusion von drei oder mehr Ketten
    questions:
      en: |
        What happens if one tile connects three hotel chains? [1]
        Which chain survives a three-way merger? [1]
        Who decides if chains are the same size in a triple merger? [2]
        Which chain is paid out first in a multiple merger? [3]
        Do all the swallowed chains pay bonuses in a three-way merger? [4]
        Can four chains merge at once? [1]
        Are all smaller chains acquired when three or more merge? [1]
        Who breaks ties in a merger of three or more chains? [2]
        Are the acquired chains in a multiple merger handled together or one at a time? [3]
        In what order are the smaller corporations dealt with in a multi-merger? [3]
        Can I keep, sell or trade stock of each acquired chain in a triple merger? [5]
        Which player goes first in a merger of three or more chains? [6]
        I placed a tile touching three different hotels with seven, four and two tiles, how do we sort this out? [1]
        In our three-way merger the two small chains are equally big, who picks which one is settled first? [2]
        I own shares in both chains that got eaten in a triple merger, do I decide for each one separately? [5]
      de: |
        Was passiert, wenn ein Plättchen drei Hotelketten verbindet? [1]
        Wer entscheidet bei Gleichstand in einer Mehrfachfusion? [2]
        In welcher Reihenfolge werden die Ketten bei einer Dreierfusion abgewickelt? [3]
        Wer beginnt bei einer Mehrfachfusion? [6]
    words:
      en: three-way merger, triple merger, four-way, multiple merger, same size, defunct, shares
      de: Mehrfachfusion, Hotelketten, größte Kette, Gleichstand, Dreierfusion, Reihenfolge, Übernahme
  - digest: 40866a6bceb6
    title:
      en: Purchase limit and announcing
      de: Kauflimit und Ansage
    questions:
      en: |
        How many shares can I buy per turn? [1]
        Do I have to buy stock on my turn? [1]
        Can I buy shares in different hotels in the same turn? [2]
        Can I buy stock in a chain that is not on the board? [1]
        Can I buy shares before placing my tile? [1]
        Do I have to tell the others what I am buying? [4]
        Can I count how many shares are left? [6]
        Is the limit three in total or three per chain? [1]
        When in my turn do I buy stocks? [1]
        May I still buy stock after a merger? [1]
        Can I purchase stock in any active hotel chain? [1]
        Can all three stocks be from the same chain? [2]
        What do stock prices depend on? [3]
        Must I announce how much I am paying for stock? [4]
        Why are stock purchases announced? [5]
        Is the number of stocks in the tray public information? [6]
        My brother bought three shares of one hotel and then wanted three of another in the same turn, is that allowed? [1]
        Anna takes her shares quietly so nobody knows which hotel she is collecting, can she keep her purchase secret? [4]
        It is not my turn but I want to know how many shares of a hotel remain, may I ask? [6]
        I see a merger coming and want to grab shares first and then lay the tile, can I do that? [1]
      de: |
        Wie viele Aktien darf ich pro Zug kaufen? [1]
        Muss ich Aktien kaufen? [1]
        Darf ich Aktien verschiedener Ketten im selben Zug kaufen? [2]
        Muss ich ansagen, was ich kaufe? [4]
        Darf ich fragen, wie viele Aktien noch im Vorrat sind? [6]
    words:
      en: shares, maximum, limit, invest, secret purchase, remaining, optional, certificates
      de: Aktien kaufen, aktive Hotelkette, ansagen, Aktienvorrat, Anteile, Höchstzahl, Kauflimit
  - digest: 97e95703cc3a
    title:
      en: Reading the price table
      de: Die Preistabelle lesen
    questions:
      en: |
        How much does a share cost? [1]
        How do I read the price chart? [3]
        Does the share price depend on how many tiles the hotel has? [3]
        Is the selling price the same as the buying price? [4]
        Who do I pay when I buy shares? [5]
        Where do I look up a stock's price? [2]
        What is the stockholder info card used for when buying? [2]
        What does the Hotel Chain Size column mean? [3]
        Do I use the chain's current size for the stock price? [3]
        Which column shows the price per stock card? [4]
        Do I work out the price separately for each hotel chain? [5]
        I want a share of a hotel with five tiles and the chart confuses me, where do I find the cost? [3]
        I just made the chain bigger with my tile, do I pay the old share price or the new one? [3]
        I am buying shares in a hotel that Tom founded, does my money go to him or to the bank? [5]
      de: |
        Wie viel kostet eine Aktie? [1]
        Wie lese ich die Preistabelle auf der Infokarte? [3]
        Sind Kaufpreis und Verkaufspreis gleich? [4]
        An wen bezahle ich die Aktien? [5]
    words:
      en: share cost, value, worth, chart, table, reference sheet
      de: Aktienpreis, Infokarte, Kettengröße, Bank, Kurs, Preistabelle, Wert
  - digest: e76a638e80c5
    title:
      en: No cash, loans and selling
      de: Kein Geld, Kredite und Verkauf
    questions:
      en: |
        What happens if I run out of money? [2]
        Can I sell shares whenever I want to get cash? [4]
        Can I borrow money from the bank or another player? [4]
        Am I out of the game when I am broke? [2]
        How do I get more money? [3]
        Can I sell stock without a merger? [4]
        Is it possible to have no money left? [1]
        Do I still place and draw tiles with no money? [2]
        Can I purchase stock without cash? [2]
        When do I receive money again after running out? [3]
        May I sell stocks in an active hotel chain? [4]
        Are loans allowed? [4]
        Do I need to be the majority stockholder everywhere to win? [6]
        I spent all my cash on shares and no merger is coming, can I sell a few back to the bank? [4]
        My wife is broke and I offered to lend her a thousand until the next merger, is that legal? [4]
        I have zero dollars at the start of my turn, do I skip it or still lay a tile? [2]
      de: |
        Was passiert, wenn ich kein Geld mehr habe? [2]
        Darf ich Aktien jederzeit verkaufen? [4]
        Darf ich mir Geld leihen? [4]
        Wie komme ich wieder an Geld? [3]
    words:
      en: broke, bankrupt, borrow, lend, credit, cash, shares, eliminated
      de: kein Geld, Kredit, Aktien verkaufen, aktive Hotelkette, pleite, leihen, bankrott
  - digest: 6ba22526a5a8
    title:
      en: Drawing and replacing unplayable tiles
      de: Nachziehen und unspielbare Plättchen ersetzen
    questions:
      en: |
        When do I draw a new tile? [1]
        Can I swap a tile that I cannot play? [4]
        What counts as a dead tile? [3]
        Can I discard a tile that would start an eighth chain? [7]
        What if my replacement tile is also unplayable? [6]
        Can I replace more than one dead tile at once? [5]
        Can I play a tile between two safe chains? [3]
        How many building tiles do I draw at the end of my turn? [1]
        When may I check for unplayable tiles? [2]
        Is a tile that would merge two safe hotel chains unplayable? [3]
        Where do discarded unplayable tiles go? [4]
        Are dead tiles shown face up? [4]
        How many tiles do I draw after discarding unplayable ones? [5]
        Must I wait until next turn to discard a newly drawn unplayable tile? [6]
        Can I found a chain when no headquarters building is available? [7]
        When does a tile that would form an eighth corporation become playable? [7]
        I have two tiles that would each join two safe hotels, can I throw both away and get new ones? [5]
        All seven hotels are on the board and my tile would start another one, may I exchange it? [7]
        I traded in a dead tile and drew another dead one, can I swap that one right away too? [6]
        At the start of my turn I noticed a tile I can never play, do I replace it now or later? [2]
      de: |
        Wann ziehe ich ein neues Plättchen? [1]
        Darf ich unspielbare Plättchen austauschen? [4]
        Wann gilt ein Plättchen als unspielbar? [3]
        Darf ich ein Plättchen abwerfen, das eine achte Kette gründen würde? [7]
        Was ist, wenn das Ersatzplättchen auch unspielbar ist? [6]
    words:
      en: dead tile, swap, exchange, replace, refill hand, blocked, illegal tile, 8th chain
      de: Plättchen ziehen, unspielbar, sichere Hotelkette, achte Kette, nachziehen, austauschen, totes Plättchen,
        abwerfen
  - digest: 3be499746d77
    title:
      en: Merging tile and chain size
      de: Fusionsplättchen und Kettengröße
    questions:
      en: |
        Does the tile that causes the merger count for the bonus? [1]
        Do we use the chain size before or after the merger for the payout? [1]
        Which chain does the connecting tile count for when paying bonuses? [1]
        Can I add my merger tile to the small chain for a bigger bonus? [1]
        How do we count a hotel's size for merger bonuses? [1]
        Does the merging building tile add to either hotel chain's size? [1]
        Is the linking tile left out when determining stockholder bonuses? [1]
        Does the merging tile raise the majority payout? [1]
        What size is the acquired chain for stockholder bonuses? [1]
        Does the merging tile count toward the surviving chain while bonuses are determined? [1]
        The swallowed hotel had four tiles and mine connected it to the big one, are bonuses paid for four or five? [1]
        Tom wants to count his connecting tile as part of his own chain to get a higher payout, can he? [1]
        We joined two hotels and disagree whether the tile just placed is included when looking up the bonus, is it? [1]
      de: |
        Zählt das Fusionsplättchen für die Prämie mit? [1]
        Gilt für die Prämie die Größe vor oder nach der Fusion? [1]
        Zu welcher Kette zählt das verbindende Plättchen bei der Prämie? [1]
        Wie zählt man die Kettengröße für den Aktionärsbonus? [1]
    words:
      en: connecting tile, linking tile, payout, majority bonus, shareholder, pre-merger size
      de: Aktionärsprämie, Fusionsplättchen, Kettengröße, Fusion, Bonus, Auszahlung, mitzählen
  - digest: 89c744421046
    title:
      en: Ranking the stockholders
      de: Rangfolge der Aktionäre
    questions:
      en: |
        Who gets paid in a merger? [2]
        Do I have to show how many shares I have in a merger? [1]
        Do I get a bonus if I own no shares? [3]
        Do shares in the surviving chain count for the bonus? [1]
        Does the player who caused the merger get a bonus? [2]
        When do players reveal their stocks? [1]
        Which hotel chain pays stockholder bonuses? [1]
        Who is the primary stockholder? [2]
        What are secondary and tertiary stockholders? [2]
        How is the majority shareholder determined? [2]
        Can I come second or third with zero stocks? [3]
        A chain just got swallowed and my friend refuses to say how many shares he holds. Does he have to tell? [1]
        I placed the tile that merged two hotels but own nothing in the smaller one. Do I get any money? [3]
        I have the most shares in the big chain that took over the small one. Do I get a payout? [1]
      de: |
        Wer bekommt bei einer Fusion einen Bonus? [2]
        Muss ich meine Aktienzahl offenlegen? [1]
        Bekomme ich ohne Aktien einen Bonus? [3]
        Die Aktien welcher Kette zählen für den Bonus? [1]
    words:
      en: majority, minority, shares, merger payout, defunct chain, largest holder, takeover
      de: Aktionärsbonus, Hauptaktionär, Aktien, übernommene Hotelkette, Fusion, Mehrheit, Prämie
  - digest: e2e1297e3193
    title:
      en: Reading the bonus chart
      de: Die Bonustabelle lesen
    questions:
      en: |
        How much is the merger bonus? [7]
        How do I read the price chart for bonuses? [2]
        Who pays the bonuses? [1]
        Do I use the chain's size before or after the merger? [5]
        Does the bonus depend on how big the hotel is? [5]
        Do bonuses come from the bank? [1]
        What is the stockholder info card for? [1]
        Which chain do I look up on the info card? [3]
        What does the Hotel Chain Size column mean? [5]
        Where do I find the primary, secondary and tertiary bonuses? [7]
        Which chain is acquired when Festival has seven tiles and Imperial five? [10]
        A five-tile hotel was just swallowed by a seven-tile one. Which row of the table do we use for the payout? [5]
        My friend says the owner of the bigger chain has to pay my bonus. Or does the bank pay? [1]
        I have the most shares in the chain that was taken over. Where do I look up what I get? [7]
      de: |
        Wie hoch ist der Bonus bei einer Fusion? [7]
        Wie lese ich die Infokarte? [2]
        Wer zahlt die Boni aus? [1]
        Welche Kettengröße zählt für den Bonus? [5]
    words:
      en: payout, price chart, reference table, bonus amount, majority bonus, look up
      de: Infokarte, Bonus, Bank, Kettengröße, Tabelle, Auszahlung, Prämie
  - digest: 1dc3355817bb
    title:
      en: Bonuses for a sole owner
      de: Boni für den einzigen Aktionär
    questions:
      en: |
        What if I am the only one with shares in a merged chain? [1]
        Does a sole shareholder get both bonuses? [1]
        Does the only stockholder get all three bonuses in Tycoon Mode? [2]
        Who gets second place money if only one player has stock? [1]
        Is one share enough for both bonuses if nobody else has any? [1]
        What does a single stockholder receive in Classic Mode? [1]
        What does a single stockholder receive in Tycoon Mode? [2]
        Does a lone owner get the secondary bonus in Tycoon Mode? [2]
        Does the only shareholder collect the tertiary bonus? [2]
        Is a sole owner paid differently in Classic and Tycoon Mode? [2]
        The hotel I founded got taken over and nobody else ever bought into it. Do I get first and second prize? [1]
        We are playing Tycoon and I alone hold shares in the swallowed chain. Which payouts do I collect? [2]
        I only have my free founder's share, but no one else has any. What do I get in the merger? [1]
      de: |
        Was bekomme ich als einziger Aktionär? [1]
        Erhält der einzige Aktionär beide Boni? [1]
        Welche Boni bekommt der einzige Aktionär im Tycoon-Modus? [2]
        Verfällt der zweite Bonus, wenn nur einer Aktien hat? [1]
    words:
      en: sole shareholder, lone owner, both bonuses, majority and minority, monopoly, shares
      de: einziger Aktionär, erster Bonus, zweiter Bonus, dritter Bonus, Alleinaktionär, beide Prämien
  - digest: 33cd3aa4a0af
    title:
      en: Splitting tied Classic bonuses
      de: Bonusteilung im klassischen Modus
    questions:
      en: |
        What happens if we tie for most shares in Classic Mode? [1]
        Does the next player get anything after a tie for first in Classic Mode? [2]
        What if two players tie for second in Classic Mode? [3]
        Do we round split bonuses up or down in Classic Mode? [1]
        How does a three-way tie work in Classic Mode? [1]
        How is a tie for primary shareholder paid in Classic Mode? [1]
        Are both bonuses added together in a Classic Mode tie? [1]
        Does each tied player get the full bonus in Classic Mode? [1]
        When does the secondary shareholder get no bonus in Classic Mode? [2]
        How is a tied secondary bonus split and rounded in Classic Mode? [3]
        In a classic game my wife and I both have six shares of the merged hotel. How do we divide the money? [1]
        Two players tied for first in our classic game and I have the next most shares. Do I get paid? [2]
        We are playing classic and splitting second place gives 750 each, but there are no fifties. What do we get? [3]
      de: |
        Was passiert im klassischen Modus bei Gleichstand um die Mehrheit? [1]
        Bekommt der Nächste im klassischen Modus nach einem Gleichstand noch etwas? [2]
        Wie wird im klassischen Modus der zweite Bonus geteilt? [3]
        Wird im klassischen Modus auf- oder abgerundet? [1]
    words:
      en: same number of shares, equal stock, majority tie, minority tie, joint first, share the payout
      de: Gleichstand, klassischer Modus, Bonus teilen, aufrunden, gleich viele Aktien, Mehrheit, Patt
  - digest: 91764e776e3a
    title:
      en: Splitting tied Tycoon bonuses
      de: Bonusteilung im Tycoon-Modus
    questions:
      en: |
        What happens if we tie for most shares in Tycoon Mode? [1]
        What does the next player get after a tie for first in Tycoon Mode? [3]
        What if two players tie for second in Tycoon Mode? [4]
        What if we tie for third in Tycoon Mode? [6]
        Do we round split bonuses up or down in Tycoon Mode? [2]
        How is a tie for primary stockholder paid in Tycoon Mode? [1]
        Are Tycoon Mode bonuses rounded to the nearest hundred? [2]
        Who gets the tertiary bonus after a primary tie in Tycoon Mode? [3]
        Which bonuses are added for a secondary tie in Tycoon Mode? [4]
        Do the third-most stocks pay after a secondary tie in Tycoon Mode? [5]
        Is the tertiary bonus split in a Tycoon Mode tie? [6]
        Is a shared tertiary bonus rounded up in Tycoon Mode? [7]
        In our Tycoon game two players have five shares each and I have three. Which payout do I get? [3]
        We are playing Tycoon, Ann has the most shares, and Bob and I are level behind her. How are we paid? [4]
        Two of us hold one share each and share third place in a Tycoon merger. Do we both get the full amount? [6]
      de: |
        Was passiert im Tycoon-Modus bei Gleichstand um Platz eins? [1]
        Wer bekommt im Tycoon-Modus nach einem Gleichstand den dritten Bonus? [3]
        Was gilt im Tycoon-Modus bei Gleichstand um Platz zwei? [4]
        Wie wird im Tycoon-Modus der dritte Bonus geteilt? [6]
    words:
      en: same number of shares, equal stock, majority tie, joint second, third place, share the payout
      de: Gleichstand, Tycoon-Modus, Bonus teilen, aufrunden, dritter Bonus, gleich viele Aktien
  - digest: 85f5999b8896
    title:
      en: Example of bonus payouts
      de: Beispiel für die Bonusauszahlung
    questions:
      en: |
        Is there an example of paying bonuses in a normal merger? [1]
        Who gets which bonus with three, two and no stocks? [3]
        What is the primary bonus for Imperial with five tiles? [6]
        What is the secondary bonus for a five-tile Imperial? [7]
      de: |
        Gibt es ein Beispiel für die Boni bei einer Fusion? [1]
        Wie hoch ist der erste Bonus für Imperial mit fünf Plättchen? [6]
        Wie hoch ist der zweite Bonus für Imperial mit fünf Plättchen? [7]
    words:
      en: worked example, payout, shares, majority, sample calculation
      de: Fusion, Aktionärsbonus, Imperial, Beispiel, Auszahlung, Rechenbeispiel
  - digest: 6defb4528524
    title:
      en: Introduction to the tie examples
      de: Einleitung zu den Gleichstand-Beispielen
    questions:
      en: |
        What counts as a tie between stockholders? [1]
        Are there examples of bonuses for ties? [2]
        Which game mode do the tie examples use? [2]
      de: |
        Wann gibt es einen Gleichstand unter Aktionären? [1]
        Gibt es Beispiele für Boni bei Gleichstand? [2]
        Für welchen Modus gelten die Gleichstand-Beispiele? [2]
    words:
      en: equal shares, level, draw, worked example
      de: Gleichstand, Aktionärsbonus, Tycoon-Modus, Beispiel, gleich viele Aktien
  - digest: 7c04d883e6a9
    questions:
      en: |
        What happens if two players tie for the most shares in a merger? [4]
        Do we add the primary and secondary bonuses together in a tie for first? [4]
        How much do two tied majority holders get for a five-tile Imperial? [4]
        Does the next player get the second or third bonus after a tie for first? [5]
      de: |
        Was passiert, wenn zwei Spieler gleich viele und die meisten Aktien haben? [4]
        Wie wird die Prämie bei Gleichstand um Platz eins geteilt? [4]
        Was bekommt der Nächste nach einem Gleichstand um Platz eins? [5]
    words:
      en: majority, shares, first place, largest shareholder, equal, merger payout
      de: Hauptaktionär, Gleichstand, Prämie, Aktien, Mehrheit, teilen
  - digest: 0bffaf183abd
    questions:
      en: |
        What happens if two players tie for the second most shares? [4]
        Does the top stockholder keep the full bonus when second place is tied? [2]
        Are the secondary and tertiary bonuses combined in a tie for second? [4]
        Do we round up when splitting the bonus for second place? [4]
        Does the next player get anything after a tie for second? [5]
      de: |
        Was passiert bei Gleichstand um den zweiten Platz? [4]
        Wird die geteilte Prämie für Platz zwei aufgerundet? [4]
        Bekommt der Vierte nach einem Gleichstand um Platz zwei etwas? [5]
    words:
      en: minority, shares, runner-up, round up, equal, merger payout
      de: zweitgrößter Aktionär, Gleichstand, Prämie, zweiter Platz, aufrunden, teilen
  - digest: 5be1d9a7b4a9
    questions:
      en: |
        What happens if two players tie for the third most shares? [4]
        Do both tied players get the full tertiary bonus? [4]
        Does a tie for third change the first and second bonuses? [2]
        How is an uneven split of the tertiary bonus rounded? [5]
      de: |
        Was passiert bei Gleichstand um den dritten Platz? [4]
        Bekommen beide die volle dritte Prämie? [4]
        Wie wird die geteilte dritte Prämie gerundet? [5]
    words:
      en: third place, shares, round up, equal, merger payout, Tycoon Mode
      de: drittgrößter Aktionär, Gleichstand, Prämie, dritter Platz, aufrunden, teilen
  - digest: 6578489853b0
    title:
      en: Announcing the end
      de: Das Spielende ansagen
    questions:
      en: |
        When does the game end? [1]
        Does the game end automatically at 41 tiles? [2]
        Do I have to end the game when all chains are safe? [2]
        Can I still buy stock after calling the end? [3]
        Do the others get a last turn after the end is announced? [3]
        Can I call the end on someone else's turn? [1]
        How big must a hotel chain be to end the game? [1]
        Must all active chains be safe or just one to end the game? [1]
        Do all seven chains need to be on the board to finish? [1]
        Who declares the game over? [1]
        May I keep playing to enlarge my chain? [2]
        Do I finish my turn after the announcement? [3]
        One hotel has 43 tiles but I am behind and would rather play on. Must I stop the game? [2]
        Only three chains are on the board and all are safe. Can I declare the game over? [1]
        Mia called the end and I have had one turn fewer than her. Do I get to go once more? [3]
      de: |
        Wann endet das Spiel? [1]
        Endet das Spiel bei 41 Plättchen automatisch? [2]
        Muss ich das Spielende ansagen? [2]
        Darf ich nach der Ansage meinen Zug zu Ende spielen? [3]
    words:
      en: end condition, trigger, declare, call the game, last turn, final round
      de: Spielende, Hotelkette, sicher, ansagen, 41 Plättchen, letzter Zug
  - digest: e74e6b8910b3
    title:
      en: Final payouts and winner
      de: Schlussabrechnung und Sieger
    questions:
      en: |
        How do we score at the end? [1]
        Are majority bonuses paid at the end of the game? [2]
        What are my shares worth at the end? [3]
        Are shares of a chain that's not on the board worth anything? [4]
        Who wins? [5]
        What happens if we tie for most money? [6]
        Do we pay bonuses before selling stocks at game end? [2]
        Do safe chains pay final stockholder bonuses? [2]
        Is the tertiary bonus paid at game end? [2]
        Do I have to sell all my stocks to the bank at the end? [3]
        Where do I find the final stock price? [3]
        Does cash or the number of shares decide the winner? [5]
        Is there a tiebreaker? [6]
        I kept five shares of a merged hotel that never came back. Do I get money for them at the end? [4]
        The game is over and I own the most of the biggest chain, which never got taken over. Do I get a bonus? [2]
        Two of us ended with exactly the same amount of cash. Who is the winner? [6]
      de: |
        Wie läuft die Schlussabrechnung? [1]
        Werden am Spielende Prämien ausgezahlt? [2]
        Was sind Aktien einer aufgelösten Kette am Ende wert? [4]
        Wer gewinnt? [5]
        Was passiert bei Gleichstand? [6]
    words:
      en: final scoring, cash out, liquidate, shares, defunct, worthless, tiebreaker, majority
      de: Aktionärsprämie, Aktien verkaufen, Spielende, Schlussabrechnung, wertlos, Sieger, Gleichstand
  - digest: 609204967af3
    title:
      en: Founding bonus without stock
      de: Gründerbonus ohne Aktien
    questions:
      en: |
        What do I get for founding a chain if no shares are left? [1]
        Can I start a hotel chain whose stock is sold out? [1]
        Do I get money instead of the free founder's share? [1]
        Do I lose the founding bonus if all stock is taken? [1]
        Does another player have to give me a share when I found a sold-out chain? [1]
        When is the founding bonus paid in cash? [1]
        How much cash replaces the free stock? [1]
        Which price counts for a cash founding bonus? [1]
        Who gets paid when a chain with zero stock is founded? [1]
        What happens when refounding a chain with an empty stock pile? [1]
        I restarted a hotel but everyone kept their old shares and the pile is empty. What about my free one? [1]
        I founded a three-tile chain with no stock left. Do I get the price for two tiles or three? [1]
        My friend says I can't pick this chain because the bank has none of its shares. Is that true? [1]
      de: |
        Was bekomme ich als Gründer, wenn keine Aktie mehr da ist? [1]
        Darf ich eine Kette gründen, deren Aktien ausverkauft sind? [1]
        Gibt es Geld statt der Gratisaktie? [1]
        Wie hoch ist der Gründerbonus in bar? [1]
    words:
      en: free share, founder's share, sold out, refound, restart, compensation
      de: Gründerbonus, Hotelkette gründen, Bargeld, Gratisaktie, ausverkauft, Neugründung
  - digest: e4292d7bb5c4
    title:
      en: Fixing a misplaced tile
      de: Falsch gelegtes Plättchen korrigieren
    questions:
      en: |
        What happens if I put a tile on the wrong space? [1]
        Can I move a misplaced tile in the same turn? [1]
        What if we notice a misplaced tile several turns later? [2]
        What if my tile's space is already taken by a wrong tile? [3]
        Do we undo earlier turns because of a misplaced tile? [2]
        When is an incorrect tile moved to the correct location? [1]
        When is it too late to move a misplaced tile? [2]
        Does a wrongly placed tile from a prior turn stay? [2]
        What does the player holding the correct tile do? [3]
        Who gets the incorrect tile after the exchange? [3]
        I put 6B on 9B by accident and we saw it before my turn ended. Do I shift it? [1]
        We just found that a tile from three rounds ago is one row off and it caused a merger. What now? [2]
        I want to play 4C but another tile is already lying on that space by mistake. Do I swap them? [3]
      de: |
        Was passiert, wenn ein Plättchen falsch gelegt wurde? [1]
        Was gilt, wenn wir den Fehler erst später bemerken? [2]
        Was tun, wenn das Feld meines Plättchens schon falsch belegt ist? [3]
        Darf ich ein falsch gelegtes Plättchen im selben Zug versetzen? [1]
    words:
      en: misplaced, mistake, error, undo, swap, space occupied
      de: Gebäudeplättchen, falsch platziert, austauschen, Fehler, verlegt, Feld besetzt
  - digest: 5cb7bab5427c
    title:
      en: Tertiary bonus with two stockholders
      de: Dritte Prämie bei zwei Aktionären
    questions:
      en: |
        Who gets the third bonus if only two players own shares in Tycoon Mode? [1]
        Do two stockholders split the tertiary bonus in Tycoon Mode? [1]
        Does second place also get the third bonus in Tycoon Mode? [1]
        Does the majority holder take the unclaimed third bonus in Tycoon Mode? [1]
        Can a player with no shares get the third bonus in Tycoon Mode? [1]
        When is the tertiary bonus ignored in Tycoon Mode? [1]
        How many bonuses are paid with two stockholders in Tycoon Mode? [1]
        What if there is no third shareholder in Tycoon Mode? [1]
        Does the bank keep the tertiary bonus with two owners in Tycoon Mode? [1]
        How do we resolve a Tycoon Mode merger with only two investors? [1]
        We play Tycoon Mode and only Sam and I hold stock in the merged hotel. What happens to the third payout? [1]
        In Tycoon Mode I am second of two shareholders and claim both lower bonuses. Am I right? [1]
        At the end of our Tycoon game one chain has just two owners. Do we pay all three bonuses? [1]
      de: |
        Wer bekommt im Tycoon-Modus die dritte Prämie bei nur zwei Aktionären? [1]
        Verfällt die dritte Prämie im Tycoon-Modus? [1]
        Teilen sich zwei Aktionäre im Tycoon-Modus die dritte Prämie? [1]
        Bekommt der Zweite im Tycoon-Modus auch die dritte Prämie? [1]
    words:
      en: third place, shareholders, unclaimed bonus, leftover payout, two owners
      de: Tycoon-Modus, zwei Aktionäre, dritte Prämie, verfällt, dritter Platz
  - digest: a28e1d0493d5
    no_rule: 'yes'
  - digest: 409daa3ef968
    no_rule: 'yes'
  - digest: 4a3d766694f2
    title:
      en: Stock market as extra stockholder
      de: Börse als zusätzlicher Aktionär
    questions:
      en: |
        What changes with only two players? [1]
        Does the bank count as a shareholder in a two-player game? [2]
        How many shares does the bank have in a two-player merger? [3]
        Who gets the bonus if the bank has the most shares with two players? [8]
        What do we do with the tile drawn for the bank in a two-player game? [9]
        Does the bank compete in final scoring with two players? [10]
        Which side of the Stockholder Info Card is used with two players? [1]
        Can two players use Tycoon Mode? [1]
        Is there a dummy player in a two-player game? [2]
        Do we draw a tile at each two-player merger? [3]
        How many stocks does 9F give the stock market with two players? [4]
        Can total stocks exceed twenty-five in a two-player game? [6]
        How many stockholders get a bonus in a two-player game? [7]
        Does the stock market's bonus stay in the bank with two players? [8]
        Are the tiles remixed after a two-player merger? [9]
        Does the stock market hold shares in active chains at the end of a two-player game? [10]
        Playing with two, we drew a 12 for the bank and that makes more shares than exist, do we redraw? [6]
        In our two-player merger I have five shares, my wife three and the bank drew nine, who gets paid? [7]
        With two players we flipped a tile to see the bank's shares, does it go on the board now? [9]
        Our two-player game just ended, do we draw a tile for each hotel before paying the bonuses? [10]
      de: |
        Was ändert sich im Spiel zu zweit? [1]
        Wie viele Aktien hat die Börse bei einer Fusion zu zweit? [3]
        Wer bekommt zu zweit den Bonus, wenn die Börse vorn liegt? [8]
        Was passiert zu zweit mit dem gezogenen Plättchen? [9]
        Zählt die Börse zu zweit auch bei der Endwertung mit? [10]
    words:
      en: 2 players, dummy player, neutral shareholder, ghost player, majority bonus, head to head
      de: Spiel zu zweit, Börse, Aktionärsbonus, Fusion, zwei Spieler, Bank, neutraler Spieler
