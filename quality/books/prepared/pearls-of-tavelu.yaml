# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: 843b61efcade
    title:
      en: Player count and age
      de: Spielerzahl und Alter
    questions:
      en: |
        How many people can play? [1]
        Can I play alone? [1]
        What age is the game for? [1]
      de: |
        Wie viele Spieler können mitspielen? [1]
        Kann ich allein spielen? [1]
        Ab welchem Alter ist das Spiel? [1]
    words:
      en: number of players, solo, minimum age, kids
      de: Spielerzahl, Alter, Würfelspiel, allein, Kinder
  - rule: what-s-in-the-canoe
    heading: What's in the canoe?
    digest: 92c6d9d0915a
    title:
      en: Components and dice faces
      de: Spielmaterial und Würfelseiten
    questions:
      en: |
        Which symbols are on the dice? [1]
        How is the red storm die different? [2]
        How many pearls of each color are there? [5]
        How many shell tokens come in the box? [6]
        How many copies of each Charm card are there? [7]
      de: |
        Welche Symbole sind auf den Würfeln? [1]
        Was ist am roten Sturmwürfel anders? [2]
        Wie viele Perlen gibt es von jeder Farbe? [5]
        Wie viele Karten sind im Spiel? [7]
    words:
      en: components, box contents, pieces, dice sides, missing parts
      de: Spielmaterial, Tauchwürfel, Sturmwürfel, Perlen, Muscheln, Inhalt
  - rule: getting-ready
    heading: Getting ready
    digest: 3bcd89856eb2
    title:
      en: Setup and starting player
      de: Aufbau und Startspieler
    questions:
      en: |
        How do we set up the game? [1]
        Who goes first? [5]
        How many shells do I start with? [2]
        How many cards are laid out for sale? [3]
        Do we use the red die from the start? [4]
        Does the last player get anything to make up for going last? [6]
        Which pearl color goes at which depth? [1]
        Where do the black pearls go? [1]
        What does each player get at the start? [2]
        What is the Beach? [3]
        Where does the sun marker start? [4]
        How many spaces does the sky track have? [4]
        Do turns go clockwise? [5]
        At which player counts is there an extra starting shell? [6]
        There are three of us and I am going last, do I start with an extra shell? [6]
        We just unpacked everything and have three colors of pearls, where on the board does each belong? [1]
        We are about to start and cannot agree who rolls first, is there a rule for picking? [5]
      de: |
        Wie wird das Spiel aufgebaut? [1]
        Wer fängt an? [5]
        Mit wie vielen Muscheln starte ich? [2]
        Wie viele Karten liegen offen aus? [3]
        Bekommt der letzte Spieler eine Muschel mehr? [6]
    words:
      en: setup, first player, starting money, clockwise, turn order, market
      de: Aufbau, Startspieler, Muscheln, Strand, Vorbereitung, Startkapital, Uhrzeigersinn
  - rule: overview
    heading: Down we go!
    digest: f562d0a942a5
    title:
      en: Starting a dive
      de: Einen Tauchgang beginnen
    questions:
      en: |
        Do I start my turn where my diver ended last time? [2]
        How many dice do I roll at the start of my turn? [2]
        Can I roll only some of my remaining dice? [4]
        Do I get all the dice back on a new turn? [2]
        Can I start my turn in deeper water? [2]
        What is a dive? [1]
        Is a dive the same as a turn? [1]
        At which depth does a dive begin? [2]
        What is the first step of a turn? [4]
        Which dice do I roll? [4]
        Are set-aside dice rolled again? [4]
        I ended my last turn down on the Reef, do I carry on from there or go back to the top? [2]
        I have four dice left and would like to roll just two to avoid sharks, can I? [4]
        The player before me stopped with two dice unused, do I roll just those or all six? [2]
      de: |
        Wo beginnt mein Taucher jeden Zug? [2]
        Mit wie vielen Würfeln fange ich an? [2]
        Muss ich alle übrigen Würfel werfen? [4]
        Was ist ein Tauchgang? [1]
    words:
      en: first roll, reset, starting depth, remaining dice, throw
      de: Tauchgang, Flachwasser, würfeln, Zugbeginn, Starttiefe, sechs Würfel
  - rule: sharks-bite
    heading: Sharks bite
    digest: 0a9c0f990166
    title:
      en: Rolled Shark dice
      de: Gewürfelte Haie
    questions:
      en: |
        What happens when I roll a shark? [2]
        Can I roll a shark die again with my other dice? [2]
        Do I have to put sharks aside? [2]
        Do sharks carry over from one roll to the next? [2]
        Do sharks stay for my next turn? [2]
        Can a bubble bring back a shark die? [2]
        What does Sharks bite mean? [2]
        When are Sharks set aside? [2]
        How long is a Shark die locked? [2]
        Are all Sharks in a roll set aside or just one? [2]
        Can I ignore a Shark? [2]
        I rolled two sharks and some oysters, can I keep the oysters and throw the sharks again? [2]
        I got a shark on my first roll and none on my second, is the first one still out? [2]
        My son picked up his shark die with the others for his next roll, is he allowed to? [2]
      de: |
        Was passiert, wenn ich einen Hai würfle? [2]
        Darf ich Haie noch einmal würfeln? [2]
        Wie lange bleibt ein Hai liegen? [2]
        Muss ich jeden Hai beiseitelegen? [2]
    words:
      en: locked die, frozen, reroll, blocked, bad symbol
      de: Hai, beißen, beiseitelegen, gesperrt, rauslegen, neu würfeln
  - rule: down-we-go-2
    heading: Down we go! (2)
    digest: b83dc9d99006
    title:
      en: Choosing symbols, Oysters and pearls
      de: Symbolwahl, Austern und Perlen
    questions:
      en: |
        Can I keep two different symbols from one roll? [1]
        Do I have to take all dice of the symbol I pick? [1]
        Can I pick the same symbol twice in a turn? [4]
        Do I have to pick something if I don't like my roll? [3]
        How many oysters do I need for a pearl? [7]
        Can I save oysters for my next roll? [8]
        What if a die falls off the table? [5]
        What do I do after setting Sharks aside? [1]
        When can I decide to stop rolling? [2]
        May I skip choosing a symbol? [3]
        Is a crooked die rerolled? [5]
        What do Oysters do? [6]
        Which color of pearl do I get? [6]
        What does a pink pearl cost? [7]
        How many Oysters does a black pearl take? [7]
        Do leftover Oysters survive a change of depth? [8]
        What is the Catch? [9]
        Where do I put new pearls? [9]
        Are new pearls safe immediately? [10]
        I rolled three fins but only want to go down one level, can I take just one of them? [1]
        I had one spare oyster on the Reef and then swam deeper, does it still count toward a black pearl? [8]
        I took oysters on my first roll and rolled more on the second, can I take them again? [4]
        One die landed tilted against the board, do I throw everything again or only that one? [5]
      de: |
        Muss ich alle Würfel eines Symbols nehmen? [1]
        Darf ich dasselbe Symbol mehrmals wählen? [4]
        Wie viele Austern brauche ich für eine Perle? [7]
        Darf ich übrige Austern für den nächsten Wurf aufheben? [8]
        Was passiert, wenn ein Würfel auf der Kippe liegt? [5]
    words:
      en: keep dice, pick, cocked die, pearl cost, carry over, spare oysters
      de: Symbol wählen, Austern, Perlen, Fang, rauslegen, Kippe, Perlenkosten
  - rule: down-we-go-3
    heading: Down we go! (3)
    digest: 3118471fe30a
    title:
      en: Fins, Bubbles and Shells
      de: Flossen, Blasen und Muscheln
    questions:
      en: |
        How do I dive deeper? [1]
        Can I swim back up a level? [2]
        What do bubbles do? [5]
        Can a bubble bring back a shark or another bubble? [5]
        Do I lose my pearl if I take back the oyster die? [6]
        Do I lose my shells if I bust? [9]
        How many shells can I hold? [10]
        How far do two Fins take me? [1]
        What do Fins do in the Abyss? [2]
        Do I keep my Catch when I go deeper? [3]
        How many dice does each Bubble return? [5]
        Which dice can a Bubble recover? [5]
        Can the Bubble die itself be rolled again? [7]
        What does a Shell die give? [8]
        Are Shells worth more in deeper water? [8]
        Are shell tokens part of the Catch? [9]
        What happens to shells over the limit? [10]
        I am already at the very bottom and have to take a flipper, what happens to my diver? [2]
        I used a bubble to pick up the fin die I spent earlier, does my diver go back up? [6]
        I have seven shells and just rolled three more, do I get to keep them all? [10]
        I collected two shells this turn and then the sharks got me, do I give them back? [9]
      de: |
        Wie tauche ich tiefer? [1]
        Darf ich wieder eine Ebene nach oben schwimmen? [2]
        Welche Würfel holt eine Blase zurück? [5]
        Wie viele Muscheln darf ich haben? [10]
        Verliere ich Muscheln bei einem Schreck? [9]
    words:
      en: flippers, descend, air, recover dice, shell limit, money, level
      de: Flossen, Luftblasen, Muscheln, Tiefe, abtauchen, Würfel zurückholen, Muschellimit
  - rule: coming-up-one-way-or-another
    heading: Coming up, one way or another
    digest: f946019e7aa6
    title:
      en: Surfacing and Scares
      de: Auftauchen und Schreck
    questions:
      en: |
        How many sharks does it take to bust? [4]
        What do I lose when I bust? [8]
        Can I still take the oysters from the roll that gave me my third shark? [6]
        What happens if my last die rolls a shark? [7]
        What happens if I swim to the bottom level with two sharks already? [5]
        Can I lose pearls that are already in my basket? [2]
        What happens when I run out of dice? [3]
        Do I get anything as consolation for busting? [10]
        How do I bank my pearls? [1]
        May I keep my pearls and shells secret? [2]
        What is the bonus for a Perfect Dive? [3]
        What causes a Scare? [4]
        How many Sharks end a dive in the Abyss? [5]
        Is a roll of only Sharks a Scare? [7]
        Where do dropped pearls go? [9]
        Which pearl goes to the Giant Clam? [9]
        Do I get a shell for a Scare with an empty Catch? [10]
        Does surfacing from the Abyss cost anything? [11]
        Can I change my mind after passing the dice? [12]
        I rolled my last two dice and both were sharks, my first ones this turn, do I lose everything? [7]
        I busted holding a black pearl and two white ones, where do I put them now? [9]
        I said stop and handed over the dice, but now I want one more roll, is it too late? [12]
        I used up all six dice without a single shark showing, do I get a reward for that? [3]
      de: |
        Bei wie vielen Haien ist mein Tauchgang vorbei? [4]
        Was verliere ich bei einem Schreck? [8]
        Wie viele Haie darf ich im Abgrund haben? [5]
        Wohin kommen verlorene Perlen? [9]
        Was passiert, wenn ich keine Würfel mehr habe? [3]
    words:
      en: bust, bank, stop rolling, push your luck, consolation, secret, cash in
      de: auftauchen, Schreck, Hai, Fang, Korb, sichern, aufhören, Fehlwurf
  - rule: charms
    heading: Charms
    digest: 26a0266e5ec4
    title:
      en: Buying from the Beach
      de: Kaufen am Strand
    questions:
      en: |
        When can I buy a card? [1]
        Can I buy more than one card per turn? [1]
        Can I buy a card after busting? [2]
        Can I pay for cards with pearls? [3]
        Can I spend shells I just rolled this turn? [3]
        Can I replace the three cards on offer if I don't like them? [5]
        How much does a Charm cost? [1]
        Do I have to buy a Charm after surfacing? [1]
        Is shopping allowed after a Scare? [2]
        When is the Beach refilled? [4]
        What happens when the Charm deck runs out? [4]
        What does it cost to wash away the Beach? [5]
        How often can I refresh the Charms on offer? [5]
        Can I wash away the cards after buying? [5]
        The sharks got me but I still have six shells saved up, can I at least buy a card? [2]
        I paid a shell for three new cards and they are just as bad, can I pay again? [5]
        I am one shell short for the Charm I want, can I throw in a white pearl instead? [3]
      de: |
        Wann darf ich eine Karte kaufen? [1]
        Darf ich nach einem Schreck einkaufen? [2]
        Kann ich mit Perlen bezahlen? [3]
        Kann ich die Auslage am Strand austauschen? [5]
        Was passiert, wenn der Kartenstapel leer ist? [4]
    words:
      en: market, purchase, refresh, wipe, price, currency, reshuffle
      de: Talisman, Strand, Muscheln, kaufen, wegspülen, Auslage, austauschen
  - rule: charms-2
    heading: Charms (2)
    digest: b0c8e3ed9187
    title:
      en: Gear, Blessings, Pranks and limits
      de: Ausrüstung, Segen, Streiche und Limits
    questions:
      en: |
        How many cards can I have at once? [7]
        Do I keep a card after using it? [2]
        When can I play a card against another player? [4]
        Can two people prank the same diver in one turn? [5]
        Can I use several cards in one dive? [5]
        Can I own two of the same equipment card? [9]
        What happens if I buy a fourth card? [8]
        What kinds of Charms are there? [1]
        How often can I use Gear? [2]
        What do brown border cards do? [2]
        When do I play blue Blessing cards? [3]
        Are Blessings single use? [3]
        Can an orange Prank be played after the roll? [4]
        Is a Prank discarded after use? [4]
        Who has priority when two players want to play a Prank? [6]
        What is the Charm limit? [7]
        Do I get a refund for a discarded Charm? [8]
        Is duplicate Gear allowed? [9]
        Two of us slapped down an orange card on Dad's turn at the same moment, whose one counts? [6]
        I already have three cards and see a better one for sale, can I get rid of one to buy it? [8]
        I used my brown card on my first roll, can I use it again later in the same turn? [2]
      de: |
        Wie viele Karten darf ich besitzen? [7]
        Wie oft darf ich Ausrüstung benutzen? [2]
        Wann darf ich einen Streich spielen? [4]
        Darf ich mehrere Karten in einem Tauchgang nutzen? [5]
        Darf ich dieselbe Ausrüstung zweimal haben? [9]
    words:
      en: hand limit, equipment, one-shot, attack card, duplicate, refund, card colors
      de: Ausrüstung, Segen, Streich, Talisman, Handlimit, Kartenarten, doppelt
  - rule: life-in-the-lagoon
    heading: Life in the lagoon
    digest: 02a3fdc8b883
    title:
      en: Monsoon and changing dice
      de: Monsun und Würfel verändern
    questions:
      en: |
        When do we start using the red die? [3]
        Is the red die an extra die or does it replace one? [3]
        Can I reroll the red die with a card? [4]
        Can I reroll a shark with a card before I bust? [5]
        Do I have to keep a reroll if it is worse? [7]
        When does the sun marker move? [2]
        How do we track rounds? [2]
        On which space does the monsoon begin? [3]
        Does everybody roll the storm die? [3]
        Can a Bubble bring back the storm die? [4]
        When are dice-altering Charms used? [5]
        Does a changed Shark still count? [5]
        Can a Prank be played before a Charm reroll? [6]
        Does a reroll count as a new roll? [6]
        Can I use a second Charm on a rerolled die? [7]
        What are phantom symbols? [8]
        Does a symbol from a card count without a matching real die? [8]
        I just rolled my third shark but have a card that changes a die, can it still save me? [5]
        My card gives an extra oyster but I rolled no oysters at all, can I use it on its own? [8]
        I was about to reroll with my card and my brother played an orange card on me, is that allowed? [6]
      de: |
        Ab wann kommt der rote Sturmwürfel ins Spiel? [3]
        Darf ich den Sturmwürfel mit einer Karte neu würfeln? [4]
        Kann ich einen Hai mit einer Karte noch ändern? [5]
        Wann rückt die Sonne vor? [2]
        Wann zählen Phantomsymbole? [8]
    words:
      en: red die, round marker, fifth round, dice manipulation, cancel a shark, virtual dice
      de: Monsun, Sturmwürfel, Sonne, Phantomsymbol, neu würfeln, roter Würfel, Rundenzähler
  - rule: life-in-the-lagoon-2
    heading: Life in the lagoon (2)
    digest: 98d5ed64f2c4
    title:
      en: Giant Clam, empty depths, trading
      de: Riesenmuschel, leere Tiefen, Tauschen
    questions:
      en: |
        How do I get the pearls out of the big clam? [2]
        Can I collect the four oysters for the clam over several rolls? [2]
        Do I get normal pearls as well when I open the clam? [2]
        Are pearls from the clam safe right away? [3]
        What happens when a pearl color runs out? [6]
        Can I trade with other players? [7]
        When does the Giant Clam fill up? [1]
        How many Oysters open the Giant Clam? [2]
        At which depth can the Clam be opened? [2]
        Do I take everything in the Giant Clam? [3]
        Who gets the Clam's pearls at the end of the game? [4]
        Are pearls limited? [5]
        How many Oysters do I pay when my depth is empty? [6]
        What do Oysters give when the Shallows are empty? [6]
        May I give away shells or Charms? [7]
        Can we give each other advice? [8]
        I rolled two oysters on the Reef but all the pink pearls are gone, what do I get instead? [6]
        I opened the big clam, kept rolling and then hit my third shark, do I lose those pearls too? [3]
        My sister offers me two shells for one of my white pearls, are we allowed to make that deal? [7]
      de: |
        Wie öffne ich die Riesenmuschel? [2]
        Sind Perlen aus der Riesenmuschel sofort sicher? [3]
        Was passiert, wenn eine Perlenfarbe aufgebraucht ist? [6]
        Darf ich mit Mitspielern tauschen? [7]
        Wer bekommt am Ende die Perlen in der Riesenmuschel? [4]
    words:
      en: jackpot, pot, trade, gift, supply exhausted, big clam
      de: Riesenmuschel, Austern, öffnen, tauschen, verschenken, Jackpot, Vorrat leer
  - rule: sunset
    heading: Sunset
    digest: a566b57c73f0
    title:
      en: Game end and scoring
      de: Spielende und Wertung
    questions:
      en: |
        When does the game end? [1]
        What happens when the black pearls are all gone? [2]
        How many points is each pearl worth? [4]
        Do I get a bonus for having all three colors? [5]
        Are leftover shells worth anything? [6]
        Do my cards give points at the end? [7]
        Who wins a tie? [9]
        How many rounds do we play? [1]
        Can the game end early? [2]
        Does everyone get the same number of turns? [2]
        When do we reveal our baskets? [3]
        What does a black pearl score? [4]
        What is a Necklace worth? [5]
        Can one pearl count for two Necklaces? [5]
        How many shells make a point? [6]
        How do I win? [8]
        Can the victory be shared? [9]
        I took the last black pearl in round five and got it home safely, do the others still get a turn? [2]
        I have four white, two pink and two black pearls, how many set bonuses do I get? [5]
        We both finished on 31 points and each have one black pearl, how do we decide the winner? [9]
      de: |
        Wann endet das Spiel? [1]
        Wie viele Punkte bringt jede Perle? [4]
        Was bringt eine Halskette? [5]
        Zählen übrige Muscheln Punkte? [6]
        Wer gewinnt bei Gleichstand? [9]
    words:
      en: final scoring, tiebreaker, winner, set bonus, game over, last round, pearl values
      de: Spielende, Wertung, Perlen, Halskette, Punkte, Gleichstand, Sieger
  - rule: other-ways-to-dive
    heading: Other ways to dive
    digest: aa751f82234c
    title:
      en: Two-player, solo and children's variants
      de: Zu zweit, solo, mit Kindern
    questions:
      en: |
        What changes with two players? [2]
        Do I get a pearl when my opponent busts in a two-player game? [3]
        Can I play alone? [4]
        How many turns does the solo game have? [5]
        What is a good solo score? [7]
        Is there an easier version for kids? [9]
        Do children lose all their pearls when they bust? [10]
        How many black pearls are removed with two divers? [2]
        With two divers, is the pearl snatched before the Clam is fed? [3]
        With two divers, what if the dropped Catch has no white pearl? [3]
        Which cards are removed for Alone at dawn? [5]
        Which Charm is discarded after each solo dive? [6]
        When is the Beach refilled in solo play? [6]
        What solo score makes a legend? [7]
        Are Charms and the storm die used in Little minnows? [9]
        Which pearl does a Scared diver keep in Little minnows? [10]
        There are two of us and my opponent got scared carrying only pink pearls, can I take one of those? [3]
        I played by myself and finished with 38 points, did I win or how good is that? [7]
        My five-year-old finds the cards too hard and cries when she loses everything, can we simplify the game? [9]
        I am playing alone and the card row never seems to change, should I be removing cards from it? [6]
      de: |
        Was ändert sich zu zweit? [2]
        Kann ich allein spielen? [4]
        Wie viele Tauchgänge hat das Solospiel? [5]
        Was ist solo ein gutes Ergebnis? [7]
        Gibt es eine Variante für Kinder? [9]
    words:
      en: 2-player, solo, solitaire, single player, kids, family variant, simplified, bust
      de: zwei Taucher, allein, Kinder, Variante, Solospiel, zu zweit, vereinfacht
  - rule: gear
    heading: Gear
    digest: c193f2524cd1
    title:
      en: Gear costs and effects
      de: Kosten und Wirkung der Ausrüstung
    questions:
      en: |
        Can I start deeper with the Sinking Stone? [1]
        What does the Bone Knife do? [2]
        Can the Nose Clip reroll a Shark? [3]
        Can the Woven Net save a black pearl? [4]
        What do the Turtle Goggles do? [5]
        How many shells can I keep with the Coconut Purse? [6]
        How many extra points do the Pearl Scales give? [7]
        What does the Sinking Stone cost? [1]
        Must I begin on the Reef with the Sinking Stone? [1]
        How many shells is the Bone Knife? [2]
        Which Gear adds a phantom Oyster? [2]
        What does the Nose Clip cost? [3]
        How many dice does the Nose Clip reroll? [3]
        What does the Woven Net cost? [4]
        How many pearls does the Woven Net save in a Scare? [4]
        Can Turtle Goggles turn a Fin into a Shell? [5]
        What does the Coconut Purse cost? [6]
        When do the Pearl Scales score? [7]
        Do the Pearl Scales count for each Necklace? [7]
        I got scared off by sharks while holding a pink and a black pearl, which can my Woven Net rescue? [4]
        I set a die aside two rolls ago and regret it, can I roll it again with my Nose Clip? [3]
        The game is over and I have three necklaces and the Pearl Scales, is my bonus two points or six? [7]
        I rolled a shell but need a fin to go deeper, can my Turtle Goggles change that die? [5]
      de: |
        Was bringt der Sinkstein? [1]
        Was macht das Knochenmesser? [2]
        Darf ich mit der Nasenklammer einen Hai neu würfeln? [3]
        Welche Perlen rettet das Netz? [4]
        Wie viele Muscheln darf ich mit der Kokosbörse haben? [6]
        Wie viele Punkte bringt die Perlenwaage? [7]
    words:
      en: equipment, items, upgrades, price, change die, bust protection, money limit, endgame bonus
      de: Ausrüstung, Sinkstein, Knochenmesser, Nasenklammer, Netz, Schildkrötenbrille, Kokosbörse, Perlenwaage
  - rule: blessings
    heading: Blessings
    digest: 7cd523b2ad8a
    title:
      en: Blessing costs and effects
      de: Kosten und Wirkung der Segen
    questions:
      en: |
        Can Dolphin Friend get rid of a Shark? [1]
        Can I take back Sharks with Deep Breath? [2]
        Can I use Deep Breath when I have no dice left? [3]
        Can I bank my pearls and keep diving with Message Gourd? [4]
        Can I use Message Gourd after seeing a bad roll? [4]
        What does Moon Tide do? [5]
        How do I block a Prank? [6]
        What does Dolphin Friend cost? [1]
        Does Dolphin Friend work on a Shark from an earlier roll? [1]
        How many dice does Deep Breath return? [2]
        How many shells is Deep Breath? [2]
        What does Message Gourd cost? [4]
        Can I choose the same symbol twice with Moon Tide? [5]
        In which order do I resolve the Moon Tide symbols? [5]
        What does Calm Water cost? [6]
        When must Calm Water be played? [6]
        What happens to a Prank cancelled by Calm Water? [7]
        I just rolled the shark that would end my dive, can my Dolphin Friend change it to an oyster? [1]
        I have used up all my dice but want to keep going, is it too late to play Deep Breath? [3]
        I rolled fins and oysters and would like to use both, does Moon Tide let me go deeper first? [5]
        I blocked my brother's nasty card with Calm Water, does he get it back into his hand? [7]
      de: |
        Kann der Delfinfreund einen Hai umdrehen? [1]
        Welche Würfel holt Tiefer Atemzug zurück? [2]
        Kann ich mit Message Gourd meinen Fang sichern und weitertauchen? [4]
        Was macht die Mondflut? [5]
        Wie wehre ich einen Streich ab? [6]
    words:
      en: bank pearls, secure, counter, block, recover dice, change die, helpful cards, price
      de: Segen, Delfinfreund, Tiefer Atemzug, Kalebasse, Mondflut, Ruhiges Wasser, Fang sichern, abwehren
  - rule: pranks
    heading: Pranks
    digest: caac89dede3f
    title:
      en: Prank costs and effects
      de: Kosten und Wirkung der Streiche
    questions:
      en: |
        What does Squid Ink do? [1]
        What happens if I roll only Bubbles under Squid Ink? [2]
        Can Thieving Crab steal a pink or black pearl? [3]
        Can Thieving Crab take from someone's basket? [3]
        What does Undertow do? [4]
        Can I play Undertow before the diver has rolled? [5]
        What do I win with Cheeky Gull? [7]
        How long does Squid Ink last? [1]
        What does Squid Ink cost? [1]
        Does Squid Ink force the diver to surface? [2]
        Where does the pearl stolen by Thieving Crab go? [3]
        How many shells is Thieving Crab? [3]
        How far does Undertow drag the diver? [4]
        What does Undertow cost? [4]
        What does Cheeky Gull cost? [6]
        Who pays the four shells for Cheeky Gull? [7]
        Does Cheeky Gull pay if the diver surfaces safely? [7]
        Someone played Squid Ink on me and now there is no die I am allowed to pick, what happens to my dive? [2]
        My sister is carrying only a black pearl and I have the Thieving Crab, can I take it from her? [3]
        My friend is just about to start his turn and I want to pull him down with Undertow, may I? [5]
        I played Cheeky Gull and the diver really did get scared off, do I take the shells from him? [7]
      de: |
        Was bewirkt die Tintenwolke? [1]
        Was passiert, wenn ich wegen Squid Ink nichts wählen kann? [2]
        Welche Perle darf die Diebische Krabbe stehlen? [3]
        Wann darf ich den Sog spielen? [5]
        Was bringt die Freche Möwe? [7]
    words:
      en: attack cards, take that, sabotage, rob, seagull, wager, bust, pull deeper
      de: Streich, Tintenwolke, Diebische Krabbe, Sog, Freche Möwe, Ärgerkarte, Perle stehlen
