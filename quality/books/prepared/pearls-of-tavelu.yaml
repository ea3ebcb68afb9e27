# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: 843b61efcade
    heading: Overview
    title:
      en: Player count and age
      de: Spielerzahl und Alter
    questions:
      en:
        - How many people can play?
        - What age is the game for?
        - Can we play with six players?
      de:
        - Wie viele Leute können mitspielen?
        - Ab welchem Alter ist das Spiel?
    words:
      en: player count, minimum age, group size, maximum players
      de: Taucher, Würfelspiel, Spielerzahl, Mindestalter
  - rule: what-s-in-the-canoe
    digest: 92c6d9d0915a
    heading: What's in the canoe?
    title:
      en: Components and dice faces
      de: Spielmaterial und Würfelseiten
    questions:
      en:
        - What comes in the box?
        - How is the red storm die different from the others?
        - How many pearls of each colour are there?
      de:
        - Was ist in der Schachtel?
        - Was ist am roten Sturmwürfel anders?
    words:
      en: components, contents, inventory, missing pieces, dice sides
      de: Tauchwürfel, Sturmwürfel, Perlen, Spielmaterial, Inhalt, Würfelseiten
  - rule: getting-ready
    digest: 3bcd89856eb2
    heading: Getting ready
    title:
      en: Setup and first player
      de: Aufbau und Startspieler
    questions:
      en:
        - How do we set up?
        - Which colour of pearl goes at which depth?
        - How many shells do I start with?
        - How many Charm cards are laid out on the Beach?
        - Where does the sun marker start?
        - Do we use the red die from the beginning?
        - Who goes first?
        - Do we play clockwise?
        - Does the last player get a bonus shell at the start?
      de:
        - Wie bauen wir auf?
        - Mit wie vielen Muscheln starte ich?
        - Wer fängt an?
        - Welche Perlen kommen in welche Tiefe?
        - Bekommt der letzte Spieler eine Muschel mehr?
    words:
      en: setup, starting player, starting money, clockwise, turn order, compensation
      de: Vorbereitung, Muscheln, Strand, Aufbau, Startspieler, Startkapital, Uhrzeigersinn
  - rule: overview
    digest: f562d0a942a5
    heading: Down we go!
    title:
      en: Starting a dive
      de: Beginn eines Tauchgangs
    questions:
      en:
        - At which depth do I start my turn?
        - Do I stay down where my last dive ended?
        - How many dice do I roll at the start of my turn?
        - Can I roll only some of my remaining dice?
        - What is a dive?
      de:
        - In welcher Tiefe beginne ich meinen Zug?
        - Mit wie vielen Würfeln fange ich an?
        - Muss ich alle übrigen Würfel werfen?
    words:
      en: first throw, starting depth, reset, 6 dice
      de: Tauchgang, Flachwasser, würfeln, Zugbeginn, Starttiefe, erster Wurf
  - rule: sharks-bite
    digest: 0a9c0f990166
    heading: Sharks bite
    title:
      en: Rolled Sharks
      de: Gewürfelte Haie
    questions:
      en:
        - What happens when I roll a Shark?
        - Can I throw a Shark die again?
        - Do I have to put every Shark aside?
        - How long do Shark dice stay locked?
      de:
        - Was passiert, wenn ich einen Hai würfle?
        - Darf ich einen Hai neu würfeln?
    words:
      en: locked dice, frozen, reroll, bad result
      de: Hai, beißen, beiseitelegen, gesperrt, rauslegen
  - rule: down-we-go-2
    digest: b83dc9d99006
    heading: Down we go! (2)
    title:
      en: Choosing symbols and Oysters
      de: Symbolwahl und Austern
    questions:
      en:
        - Can I keep only some of the dice showing the symbol I picked?
        - Can I take two different symbols from one throw?
        - When do I decide whether to stop or keep rolling?
        - Do I have to pick a symbol if I don't like any?
        - Can I pick the same symbol twice in a dive?
        - What if a die is cocked or falls off the table?
        - How do I get pearls?
        - How many Oysters do I need for a white, pink or black pearl?
        - Can I take a pearl from another depth with my Oysters?
        - Do spare Oysters carry over to my next throw?
        - Do I lose unused Oysters when I go deeper?
        - Do new pearls go straight into my basket?
      de:
        - Muss ich nach jedem Wurf ein Symbol wählen?
        - Muss ich alle Würfel mit dem Symbol rauslegen?
        - Darf ich dasselbe Symbol noch einmal nehmen?
        - Wie viele Austern brauche ich für eine Perle?
        - Verfallen übrige Austern, wenn ich tiefer tauche?
        - Was passiert, wenn ein Würfel vom Tisch fällt?
    words:
      en: keep dice, cocked die, carry over, pearl cost, haul, push your luck, pick
      de: Symbol wählen, Auster, Perle, Fang, rauslegen, Würfel auf Kippe, Beute
  - rule: down-we-go-3
    digest: 3118471fe30a
    heading: Down we go! (3)
    title:
      en: Fins, Bubbles and Shells
      de: Flossen, Blasen und Muscheln
    questions:
      en:
        - How do I go deeper?
        - I picked two Fins, do I have to go down two levels?
        - Can I swim back up to the Reef or Shallows?
        - What do Fins do when I am already at the bottom?
        - Do I keep my pearls when I descend?
        - What do Bubbles do?
        - Can a Bubble bring back a Shark or another Bubble?
        - Do I lose what a die earned if I take it back with a Bubble?
        - What do I get for rolling Shells?
        - Can I lose the shells from this dive along with my Catch?
        - How many shells can I hold?
      de:
        - Wie tauche ich tiefer?
        - Darf ich wieder eine Ebene nach oben schwimmen?
        - Was bringen Luftblasen?
        - Kann ich mit einer Blase einen Hai zurückholen?
        - Was bekomme ich für gewürfelte Muscheln?
        - Wie viele Muscheln darf ich haben?
    words:
      en: descend, flipper, get dice back, recover, shell limit, money, maximum
      de: Flosse, Luftblase, Muschel, Tiefe, abtauchen, Würfel zurückholen, Muschellimit
  - rule: coming-up-one-way-or-another
    digest: f946019e7aa6
    heading: Coming up, one way or another
    title:
      en: Surfacing and Scares
      de: Auftauchen und Schreck
    questions:
      en:
        - How do I bank my pearls?
        - Can I lose pearls that are already in my basket?
        - Can I keep my pearls, shells or Charms secret?
        - What happens when I have used all my dice?
        - How do I get the Perfect Dive bonus?
        - How many Sharks make me bust?
        - What happens if I enter the Abyss with two Sharks?
        - Can I still use the other dice from the roll with my third Shark?
        - My last die shows a Shark, do I bust?
        - Where do my pearls go after a Scare?
        - Do I get a consolation shell when I bust?
        - Does it cost anything to come up from the Abyss?
      de:
        - Wie sichere ich meine Perlen?
        - Bei wie vielen Haien ist mein Tauchgang verloren?
        - Was passiert, wenn ich mit zwei Haien in den Abgrund komme?
        - Was passiert bei einem Schreck mit meinen Perlen?
        - Was passiert, wenn ich keine Würfel mehr habe?
        - Bekomme ich nach einem Schreck eine Trostmuschel?
    words:
      en: bust, bank, stop rolling, consolation, secret, out of dice, shark attack, take back
      de: auftauchen, Schreck, Korb, Fang, perfekter Tauchgang, sichern, verzockt, Trostpreis
  - rule: charms
    digest: 26a0266e5ec4
    heading: Charms
    title:
      en: Buying from the Beach
      de: Am Strand einkaufen
    questions:
      en:
        - When can I buy a Charm?
        - How many cards can I buy per turn?
        - What does a Charm cost?
        - Can I still shop after I bust?
        - Can I spend shells I just got this turn?
        - Can I pay for a card with pearls?
        - When is a bought Charm replaced?
        - What happens when the Charm deck is empty?
        - Can I refresh the three cards on the Beach, and what does it cost?
        - Can I clear the Beach twice or after buying?
      de:
        - Wann darf ich einen Talisman kaufen?
        - Wie viele Karten darf ich pro Zug kaufen?
        - Darf ich nach einem Schreck einkaufen?
        - Kann ich mit Perlen bezahlen?
        - Darf ich die Auslage am Strand austauschen?
    words:
      en: market, purchase, refresh, wipe, display, price, reshuffle
      de: Talisman, Strand, kaufen, Muscheln, wegspülen, Auslage, nachlegen, Kartenmarkt
  - rule: charms-2
    digest: b0c8e3ed9187
    heading: Charms (2)
    title:
      en: Charm types and limits
      de: Kartenarten und Limits
    questions:
      en:
        - What do the border colours on the Charms mean?
        - How often can I use a Gear card?
        - Do I keep Gear after using it?
        - When can I play a Blessing, and is it gone afterwards?
        - When can I play a Prank?
        - Can I use several Charms in one dive?
        - Can I be hit by two Pranks in the same turn?
        - Two of us want to play a Prank at once, who gets to?
        - How many Charms can I hold?
        - What happens if I buy a fourth card?
        - Do I get a refund for a Charm I throw away?
        - Can I have two copies of the same Gear?
      de:
        - Wie oft darf ich Ausrüstung benutzen?
        - Wann darf ich einen Streich spielen?
        - Darf ich mehrere Karten in einem Tauchgang nutzen?
        - Wie viele Streiche darf man gegen einen Taucher spielen?
        - Wie viele Talismane darf ich haben?
        - Darf ich dieselbe Ausrüstung doppelt besitzen?
    words:
      en: hand limit, equipment, duplicates, one-shot, take that, permanent, stacking, refund
      de: Ausrüstung, Segen, Streich, Talisman, Handlimit, Ärgerkarte, doppelte Karten
  - rule: life-in-the-lagoon
    digest: 02a3fdc8b883
    heading: Life in the lagoon
    title:
      en: Monsoon and changing dice
      de: Monsun und Würfel verändern
    questions:
      en:
        - When does the sun marker advance?
        - In which round does the red storm die come in?
        - Is the storm die a seventh die or a replacement?
        - Can I change the storm die with a Charm?
        - Can a Bubble bring back the red die?
        - When do I use a card that changes dice?
        - Does a Shark still count if I reroll it with a Charm?
        - Can someone play a Prank before my Charm reroll?
        - Do I have to keep a reroll that turned out worse?
        - Can I reroll again with a second Charm?
        - Does a phantom symbol count without a matching real die?
      de:
        - Wann rückt die Sonne vor?
        - Ab wann spielen wir mit dem Sturmwürfel?
        - Darf ich den Sturmwürfel mit einer Karte verändern?
        - Zählt ein Hai, den ich mit einer Karte neu würfle?
        - Muss ich ein schlechteres Ergebnis behalten?
        - Zählt ein Phantomsymbol ohne echten Würfel?
    words:
      en: red die, round marker, round 5, dice manipulation, timing, virtual die, weather
      de: Sonne, Monsun, Sturmwürfel, Phantomsymbol, neu würfeln, roter Würfel, Rundenzähler
  - rule: life-in-the-lagoon-2
    digest: 98d5ed64f2c4
    heading: Life in the lagoon (2)
    title:
      en: Giant Clam, empty depths, trading
      de: Riesenmuschel, leere Tiefen, Tauschen
    questions:
      en:
        - How do I get the pearls in the Giant Clam?
        - How many Oysters does it take to open the Clam?
        - Can I collect the Oysters for the Clam over several throws?
        - Do I have to be at a certain depth to open the Clam?
        - Do I get normal pearls as well as the Clam?
        - Are pearls taken from the Clam safe right away?
        - Who gets what is left in the Clam at the end?
        - What if there are no pearls left at my depth?
        - What do Oysters give when the white pearls are gone?
        - Can I trade or gift pearls, shells or cards?
        - Can we give each other tips?
      de:
        - Wie öffne ich die Riesenmuschel?
        - Sind die Perlen aus der Riesenmuschel sofort sicher?
        - Wer bekommt am Ende die Perlen in der Riesenmuschel?
        - Was passiert, wenn in meiner Tiefe keine Perlen mehr liegen?
        - Dürfen wir untereinander tauschen?
    words:
      en: jackpot, pot, trade, gift, depleted, 4 oysters, table talk
      de: Riesenmuschel, Austernbank, aufbrechen, tauschen, Jackpot, Perlen alle, verschenken
  - rule: sunset
    digest: a566b57c73f0
    heading: Sunset
    title:
      en: Game end and scoring
      de: Spielende und Wertung
    questions:
      en:
        - When does the game end?
        - How many rounds do we play?
        - What happens when the last black pearl is taken?
        - Does everyone get the same number of turns?
        - How many points is each pearl colour worth?
        - What is a Necklace and how much does it score?
        - Do pearls in a Necklace still score their own points?
        - Can one pearl count for two sets?
        - Are leftover shells worth anything?
        - Do Charms give points?
        - Who wins?
        - What happens in a tie?
      de:
        - Wann endet das Spiel?
        - Wie viele Punkte sind die Perlen wert?
        - Was bringt eine Halskette?
        - Zählen übrige Muscheln Punkte?
        - Spielen wir die Runde zu Ende, wenn der Abgrund leer ist?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, tiebreaker, winner, set bonus, game over, last turn, draw
      de: Sonnenuntergang, Halskette, Punkte, Spielende, Wertung, Gleichstand, Sieger
  - rule: other-ways-to-dive
    digest: aa751f82234c
    heading: Other ways to dive
    title:
      en: Two-player, solo and children's variants
      de: Zu zweit, solo, mit Kindern
    questions:
      en:
        - What changes with two players?
        - How many black pearls do we use in a two-player game?
        - With two players, do I get a pearl when my opponent busts?
        - With two players, who takes a dropped pearl first, the opponent or the Clam?
        - Can I play by myself?
        - Which cards do I take out for solo play?
        - How many turns does a solo game last?
        - How does the Beach change between solo dives?
        - What is a good solo score?
        - Is there an easier version for kids?
        - Does a child lose all pearls after a Scare in Little minnows?
      de:
        - Was ändert sich zu zweit?
        - Bekomme ich zu zweit eine Perle, wenn mein Gegner erschrickt?
        - Wie spiele ich allein?
        - Was ist solo eine gute Punktzahl?
        - Gibt es eine einfache Variante für Kinder?
    words:
      en: solo, solitaire, 2 players, variant, kids, family mode, simplified
      de: zwei Taucher, allein, Kinder, Variante, zu zweit, Solospiel, Kinderregeln
  - rule: gear
    digest: c193f2524cd1
    heading: Gear
    title:
      en: Gear effects and prices
    questions:
      en:
        - What does the Sinking Stone do?
        - Do I have to start on the Reef if I own the Sinking Stone?
        - What does the Bone Knife do?
        - How many dice can I reroll with the Nose Clip?
        - Can the Nose Clip reroll a die I put aside earlier?
        - What does the Woven Net rescue when I bust?
        - Can the Woven Net save a black pearl?
        - Which faces can Turtle Goggles change?
        - How many shells can I hold with the Coconut Purse?
        - How many bonus points do the Pearl Scales give?
        - How much does each Gear card cost?
      de:
        - Was macht der Senkstein?
        - Was bringt das Knochenmesser?
        - Welchen Würfel darf ich mit der Nasenklammer neu werfen?
        - Rettet das Netz auch eine schwarze Perle?
        - Wie viele Muscheln passen in den Kokosbeutel?
        - Wie viele Punkte bringt die Perlenwaage?
    words:
      en: equipment, permanent cards, brown cards, upgrades, items, price list
      de: Ausrüstung, Senkstein, Knochenmesser, Nasenklammer, Netz, Schildkrötenbrille, Kokosbeutel, Perlenwaage
  - rule: blessings
    digest: 7cd523b2ad8a
    heading: Blessings
    title:
      en: Blessing effects and prices
    questions:
      en:
        - What does Dolphin Friend do?
        - Can Dolphin Friend get rid of a Shark from an earlier throw?
        - Which dice can I take back with Deep Breath?
        - Can Deep Breath bring back Sharks?
        - Can I play Deep Breath when I am out of dice?
        - Does the Message Gourd let me bank pearls and keep going?
        - Can I use the Message Gourd after seeing a bad roll?
        - Can I take two symbols with Moon Tide, and in which order?
        - How can I block a Prank?
        - What happens to the Prank stopped by Calm Water?
        - How much does each Blessing cost?
      de:
        - Was macht der Delfinfreund?
        - Welche Würfel bekomme ich mit dem tiefen Atemzug zurück?
        - Wann darf ich meinen Fang mit der Kalebasse sichern?
        - Wie funktioniert die Mondflut?
        - Wie kann ich einen Streich abwehren?
    words:
      en: blue cards, one-time cards, counter, block, bank early, shark protection
      de: Segen, Delfinfreund, tiefer Atemzug, Kalebasse, Mondflut, ruhiges Wasser, Einmalkarte, abwehren
  - rule: pranks
    digest: caac89dede3f
    heading: Pranks
    title:
      en: Prank effects and prices
    questions:
      en:
        - What does Squid Ink do, and for how long?
        - I rolled only Bubbles under Squid Ink, do I bust?
        - What can I steal with the Thieving Crab?
        - Can the Thieving Crab take a pink or black pearl, or rob a basket?
        - Where does the pearl stolen by the Crab go?
        - What does Undertow do?
        - Can I play Undertow before someone's first throw?
        - How does the Cheeky Gull bet work?
        - Do the Cheeky Gull's shells come from the diver or the supply?
        - How much does each Prank cost?
      de:
        - Was macht die Tintenwolke?
        - Was passiert, wenn ich bei Tinte nur Blasen würfle?
        - Welche Perle darf die diebische Krabbe klauen?
        - Darf ich den Sog vor dem ersten Wurf spielen?
        - Was bringt die freche Möwe?
    words:
      en: orange cards, attack cards, take that, sabotage, rob, wager
      de: Streich, Tintenwolke, diebische Krabbe, Sog, freche Möwe, Ärgerkarte, klauen
