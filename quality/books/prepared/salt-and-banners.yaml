# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: be26265be8c8
    title:
      en: Theme and number of players
      de: Thema und Spielerzahl
    questions:
      en: |
        How many people can play? [4]
        Can we play with just two players? [4]
        What is the maximum player count? [4]
      de: |
        Wie viele Spieler können mitspielen? [4]
        Kann man zu zweit spielen? [4]
    words:
      en: player count, two-player, minimum players, solo
      de: Häuptlinge, Kriegsspiel, Spielerzahl, zu zweit
  - rule: contents
    heading: 1. Contents
    digest: 20a93d6d2a0b
    title:
      en: Components and piece limit
      de: Spielmaterial und Figurenlimit
    questions:
      en: |
        What comes in the box? [1]
        How many Riders does each clan have? [1]
        How many cards and Water tokens should there be? [1]
        Can I use substitutes if I run out of Riders or Camps? [2]
        Is there a limit on how many troops I can have? [2]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Reiter hat jeder Clan? [1]
        Darf ich Ersatz nehmen, wenn mir die Figuren ausgehen? [2]
    words:
      en: components, box, run out, substitutes, miniatures, troop cap
      de: Inhalt, Reiter, Lager, Spielmaterial, Figuren, begrenzt, Ersatz
  - rule: preparing-for-war
    heading: 2. Preparing for war
    digest: 217e41ad8851
    title:
      en: Setup and starting pieces
      de: Aufbau und Startausstattung
    questions:
      en: |
        Who goes first? [1]
        How many troops do I start with on the board? [2]
        Who gets to pick a faction first? [2]
        How much water and which cards do I get at the start? [4]
        Can I keep my water secret? [5]
        Do I have to show my hand to other players? [5]
        What happens to the empty home bases with fewer than five players? [7]
        Who gets the Horn at the beginning? [1]
        In which direction do we choose clans? [2]
        Where do my Warlord and first Camp start? [2]
        What is my reserve? [3]
        How many Order discs of each type do I have? [4]
        What values do my Blade cards have? [4]
        How many Omens are dealt at setup? [4]
        Are Omens and Blades hidden information? [5]
        Where does the Sandstorm start? [6]
        Where is the Anvil? [6]
        What terrain does an unused Homeland count as? [7]
        We are setting up and I have the Horn as the youngest, do I also pick my clan before everybody else? [2]
        My friend covers his water tokens with his hand and will not say how many he has, is that allowed? [5]
        Three of us are playing and I rode into the home region of a clan nobody took, is it still special? [7]
      de: |
        Wer fängt an? [1]
        Mit wie vielen Reitern starte ich? [2]
        Wie viel Wasser und welche Karten bekomme ich zu Beginn? [4]
        Darf ich mein Wasser geheim halten? [5]
        Wo startet der Sandsturm? [6]
        Was passiert mit der Heimat nicht gewählter Clans? [7]
    words:
      en: setup, first player, starting hand, starting army, faction, open information, home base
      de: Vorbereitung, Horn, Heimatland, Reserve, Aufbau, Startspieler, Starthand, geheim
  - rule: the-land
    heading: 3. The land
    digest: a9d2adacc0d4
    title:
      en: Regions, adjacency, Hosts and control
      de: Gebiete, Nachbarschaft, Heere und Kontrolle
    questions:
      en: |
        Can I move or attack across a black line? [2]
        Which spaces have a well? [3]
        Does a camp count as a unit? [4]
        Does my leader count as a unit? [4]
        Do I keep a territory if I move everyone out? [6]
        Is a camp alone enough to hold an area? [6]
        Who owns an area with my camp and enemy troops in it? [6]
        What types of terrain are there? [1]
        When are two regions adjacent? [2]
        Which areas count as neighbours? [2]
        Is there any way to cross a cliff? [2]
        Does my Homeland contain a Well? [3]
        Which pieces are units? [4]
        What is a Host? [5]
        Can I have two separate armies in one region? [5]
        Is a single Rider or lone Warlord a Host? [5]
        How do I control a region? [6]
        My neighbour wants to raid me from the next space, but there is a black border between us, can he? [2]
        I rode off with all my riders and left only my camp at the oasis, is it still mine? [6]
        Only my warlord is standing in a region, with no riders or camp, do I control it? [6]
      de: |
        Darf ich eine schwarze Klippe überqueren? [2]
        Wo gibt es Brunnen? [3]
        Zählt ein Lager als Einheit? [4]
        Was ist ein Heer? [5]
        Wann kontrolliere ich ein Gebiet? [6]
    words:
      en: terrain, territory, neighbouring, impassable, army, stack, own, occupy
      de: Gebiet, benachbart, Klippe, Brunnen, Einheit, Heer, Kontrolle, Gelände
  - rule: overview
    heading: 4. The course of a Year
    digest: 0b3e1349c9bb
    questions:
      en: |
        How many rounds do we play? [1]
        How does the storm move? [4]
        What happens if the storm would leave the board? [5]
        Do we roll for the storm in round one? [6]
        How many order tokens can I place per round? [7]
        Can I put two orders in the same area? [7]
        Do we take turns placing orders or do it at the same time? [7]
        How many Years does the game last at most? [1]
        What are the phases of a Year? [2]
        Who rolls the wind die at Dawn? [4]
        How far does the Sandstorm move? [4]
        Can the Sandstorm enter a Homeland? [5]
        Is the wind rolled in the first Year? [6]
        Are Order discs placed face down? [7]
        Can I place an Order in a region I do not control? [7]
        How many Orders may a Homeland hold? [7]
        Do I have to place all four Orders? [7]
        Are Orders placed before or after the Sandstorm moves? [7]
        We rolled the die and the storm would blow straight into my home base, do we roll again or leave it? [5]
        I have six order tokens and hold six areas, can I put one in each of them this round? [7]
        It is the first round and I only have my home region, how many discs can I put there? [7]
      de: |
        Wie viele Runden dauert das Spiel? [1]
        Wie bewegt sich der Sandsturm? [4]
        Was passiert, wenn der Sandsturm vom Plan ziehen würde? [5]
        Wie viele Befehle darf ich legen? [7]
        Darf ich zwei Befehle in ein Gebiet legen? [7]
    words:
      en: round, phases, planning, storm, board edge, action tokens, secret orders, game length
      de: Jahr, Morgengrauen, Windwürfel, Sandsturm, Befehlsscheiben, Runde, Planung, verdeckt
  - rule: the-course-of-a-year-2
    heading: 4. The course of a Year (2)
    digest: bcbed3493ea1
    questions:
      en: |
        Who acts first once the orders are placed? [2]
        Do I resolve all my orders at once or one per turn? [2]
        Do I have to carry out an order I placed? [3]
        Can I pass and wait to see what the others do? [3]
        What happens to my order token if the area is conquered? [4]
        Do we score points before or after thirst? [6]
        What is the turn order during the Day? [2]
        Can I choose which of my Orders to reveal? [2]
        When does the Day end? [2]
        What do I get for forgoing an Order? [3]
        Can I take Water instead of my action? [3]
        May I skip my turn with a disc still on the map? [3]
        Do I get compensation for an Order in a region I lost? [4]
        What happens at Dusk? [6]
        When do Hosts suffer Thirst? [6]
        When is Renown awarded? [6]
        I flipped my march token but moving makes no sense any more, can I cancel it and get something else? [3]
        Anna took my oasis before I could flip my disc there, do I still get the action or a water? [4]
        I have one disc left and want to save it until everyone else is finished, can I sit out a turn? [3]
      de: |
        In welcher Reihenfolge werden die Befehle ausgeführt? [2]
        Darf ich passen? [3]
        Kann ich auf einen Befehl verzichten und Wasser nehmen? [3]
        Was passiert mit meinem Befehl, wenn ich das Gebiet verliere? [4]
        Kommt erst der Durst oder erst der Ruhm? [6]
    words:
      en: turn order, action phase, flip, resolve, skip, cancel, conquered, scoring
      de: Tag, Abenddämmerung, Befehl aufdecken, verzichten, Durst, Ruhm, passen, Zugreihenfolge
  - rule: the-course-of-a-year-3
    heading: 4. The course of a Year (3)
    digest: 93c4844a7fe0
    questions:
      en: |
        Do I get my used order tokens back? [2]
        When do I draw new omen cards? [2]
        Is there a hand limit for omens? [2]
        Who goes first next round? [3]
        Does the first player marker just pass to the left? [3]
        Who gets the Horn if there is a tie for last place? [3]
        What happens at Night? [2]
        When are Order discs recovered? [2]
        How many Omens do I draw each Year? [2]
        How many Omens can I keep? [2]
        Do I discard Omens before or after drawing? [2]
        Who receives the Horn at Night? [3]
        Who breaks a tie for least Renown? [3]
        The round is over and I already hold three omen cards, do I still draw one and then throw one away? [2]
        Ben and I both have the fewest points at the end of the round, which of us becomes start player? [3]
        I have the Horn and am tied for the lowest score, can I just choose to keep it myself? [3]
      de: |
        Bekomme ich meine Befehlsscheiben zurück? [2]
        Wie viele Omen darf ich auf der Hand haben? [2]
        Wer wird Startspieler der nächsten Runde? [3]
        Wer bekommt das Horn bei Gleichstand? [3]
    words:
      en: end of round, cleanup, hand limit, start player, first player marker, tie, last place
      de: Nacht, Omen, Horn, Ruhm, Rundenende, Handkartenlimit, Startspieler, Gleichstand
  - rule: orders
    heading: 5. Orders
    digest: dd1921686075
    title:
      en: The March Order
      de: Der Marschbefehl
    questions:
      en: |
        How far can my troops move? [2]
        Can I split my army and send it to different places with one march? [2]
        Do I have to move everyone or can I leave some behind? [2]
        Can I pick up or drop off riders while moving? [3]
        Can I move through an area with enemies? [4]
        Do I pay water per rider to cross a salt pan? [5]
        Can the same troops move twice in a round? [6]
        How many units can March with one Order? [2]
        How many regions does a March cover? [2]
        Can I March just one space? [2]
        Can units join a March on the way? [3]
        Must a March halt in Crags? [4]
        Does a lone enemy Camp stop a March? [4]
        Which terrain ends my movement? [4]
        What does entering a Salt Pan cost? [5]
        Do I pay twice for marching into two Salt Pans? [5]
        Can I chain March Orders? [6]
        I am riding through a region where two of my own riders stand, can I take them along to the next one? [3]
        My first step took me into the rocky mountains and I have one step left, can I keep going? [4]
        I moved six riders onto the salt flats and my friend says that costs six water, is he right? [5]
        My army ended its move where my second march token is lying, can the same guys move on with it? [6]
      de: |
        Wie weit darf ich mit einem Marsch ziehen? [2]
        Darf ich unterwegs Einheiten mitnehmen oder absetzen? [3]
        Darf ich durch Gebiete mit Gegnern ziehen? [4]
        Was kostet es, eine Salzpfanne zu betreten? [5]
        Darf eine Einheit mehrmals pro Runde marschieren? [6]
    words:
      en: movement, range, split army, pass through, mountains, salt flats, chain, troops
      de: Marsch, Einheiten, Felsen, Salzpfanne, Bewegung, Reichweite, anhalten, durchziehen
  - rule: orders-2
    heading: 5. Orders (2)
    digest: 2cd8a3f75f41
    title:
      en: Muster and Draw
      de: Ausheben und Wasser schöpfen
    questions:
      en: |
        How do I get new troops? [3]
        Can I recruit and build with the same order? [2]
        Can I recruit where I have no Camp? [3]
        How much does a Camp cost? [4]
        Can there be two Camps in one area? [5]
        How do I get more Water? [7]
        Is there a limit to how much Water I can have? [8]
        What does a Muster order do? [2]
        How much does a Rider cost? [3]
        How many Riders can I recruit at once? [3]
        How do I pitch a Camp? [4]
        Can I build on a Salt Pan? [5]
        How much Water does Draw give at a Well? [7]
        Can I Draw in a region without a Well? [7]
        What happens to Water above 12? [8]
        When is excess Water spilled? [8]
        I have plenty of water and want to buy five riders at my camp with one order, is that allowed? [3]
        I just built a camp and would like to put new troops in it with the same token, can I? [2]
        I have ten water and collect four more, can I keep the extra until the end of the round? [8]
        My army is standing on the salt flats and I want to set up a base there, may I? [5]
      de: |
        Wie bekomme ich neue Reiter? [3]
        Darf ich mit einem Befehl rekrutieren und bauen? [2]
        Was kostet ein Lager? [4]
        Wie viel Wasser bekomme ich beim Schöpfen? [7]
        Wie viel Wasser darf ich höchstens haben? [8]
    words:
      en: buy troops, reinforcements, base, tent, income, collect, storage limit, cost
      de: rekrutieren, Lager bauen, Reiter, Wasser schöpfen, Brunnen, Salzpfanne, Truppen kaufen, Vorratslimit
  - rule: orders-3
    heading: 5. Orders (3)
    digest: 7258dc18a753
    questions:
      en: |
        What does a Raid do? [2]
        How much Water can I steal? [2]
        Can I steal and spy with the same Raid? [2]
        Can I Raid with a single Rider? [3]
        Does a Raid start a fight? [3]
        Does a Camp protect me from Raids? [4]
        Can I look at an opponent's face-down order? [2]
        Which regions can I Raid? [2]
        Must the Raid target be adjacent? [2]
        Does a Raid remove the enemy Order? [2]
        How many Riders does a Raid need? [3]
        Do my Riders move when Raiding? [3]
        Can I steal from a region with a Camp? [4]
        Can I spy on a region with a Camp? [4]
        My neighbour has a camp in the area I want to raid, can I at least peek at his order token? [4]
        I revealed my raid but only have one rider and my leader left there, does it still work? [3]
        I raided the area next door and my friend wants to defend with his army, is there a battle? [3]
        I would like to rob a player whose troops are two areas away from mine, can a raid reach that far? [2]
      de: |
        Was bewirkt ein Überfall? [2]
        Wie viel Wasser kann ich stehlen? [2]
        Wie viele Reiter brauche ich für einen Überfall? [3]
        Kommt es beim Überfall zum Kampf? [3]
        Schützt ein Lager vor Überfällen? [4]
    words:
      en: rob, plunder, pillage, peek, scout, neighbouring, order token
      de: Überfall, Wasser stehlen, Befehl ansehen, spionieren, Lager, plündern, Raubzug
  - rule: battle
    heading: 6. Battle
    digest: f530d83de6dd
    title:
      en: Starting Battles and undefended Camps
      de: Schlachtbeginn und unbewachte Lager
    questions:
      en: |
        When does a fight start? [1]
        Do I have to fight if I move into an enemy's area? [1]
        Who counts as the attacker? [1]
        Does an empty Camp defend itself? [2]
        Can I capture an enemy Camp? [2]
        Do I get points for destroying an undefended Camp? [2]
        What happens when a March ends among enemy units? [1]
        Is a Battle fought immediately? [1]
        Can two players share a region without combat? [1]
        What does Burned mean? [2]
        Where does a Burned Camp go? [2]
        How much Renown does Burning a lone Camp give? [2]
        I moved my riders into an area with only an enemy tent and no troops, do we still play battle cards? [2]
        I walked into my opponent's army and want to bring reinforcements first, can the fight wait until later? [1]
        Someone destroyed my unguarded camp, is the piece gone for good or do I get it back to my supply? [2]
      de: |
        Wann kommt es zu einer Schlacht? [1]
        Wer ist der Angreifer? [1]
        Verteidigt sich ein leeres Lager? [2]
        Kann ich ein gegnerisches Lager übernehmen? [2]
        Gibt es Ruhm für ein niedergebranntes Lager? [2]
    words:
      en: combat, fight, undefended, empty base, raze, destroy, capture, victory point
      de: Schlacht, Angreifer, Lager niederbrennen, Ruhm, Marsch, Kampf, unbewacht, zerstören
  - rule: battle-2
    heading: 6. Battle (2)
    digest: 80c7658fa686
    title:
      en: Omens, Blades and Strength
      de: Omen, Klingen und Stärke
    questions:
      en: |
        How do I work out who wins a fight? [3]
        Who wins a tied battle? [5]
        How many Omens can I play in one fight? [1]
        How much is my leader worth in combat? [3]
        What bonuses does the defender get? [4]
        Can other players help in a battle? [6]
        Do I have to play a combat card? [2]
        Who plays an Omen first? [1]
        Are Omens played before or after Blades? [1]
        Are Blades chosen secretly? [2]
        Are combat cards revealed at the same time? [2]
        How is Strength calculated? [3]
        How much Strength does each Rider give? [3]
        How much does a Camp add in defence? [4]
        What bonus do Crags give? [4]
        Does the attacker get a terrain bonus? [4]
        Does the higher Strength win? [5]
        Can an ally lend units or cards? [6]
        We both ended up with a total of seven in our fight, who gets to keep the area? [5]
        I am defending in the mountains and also have my camp there, do both bonuses add up? [4]
        We have already revealed our combat cards and I am one short, can I still play an Omen? [1]
        My ally has a big army next door and wants to support me in this battle, is he allowed to? [6]
      de: |
        Wie berechne ich die Kampfstärke? [3]
        Wer gewinnt eine Schlacht bei Gleichstand? [5]
        Wie viele Omen darf ich pro Schlacht spielen? [1]
        Welche Boni hat der Verteidiger? [4]
        Dürfen andere Spieler im Kampf helfen? [6]
    words:
      en: combat card, tie, defence bonus, terrain, mountains, support, ally, fight
      de: Stärke, Klinge, Omen, Kriegsherr, Felsen, Gleichstand, Kampfkarte, Verteidigungsbonus
  - rule: battle-3
    heading: 6. Battle (3)
    digest: bc0082ea1e9c
    title:
      en: Losses, rewards and used Blades
      de: Verluste, Belohnung und benutzte Klingen
    questions:
      en: |
        How many troops does the loser of a fight lose? [1]
        Does the winner lose any units? [2]
        Are killed Riders gone for good? [3]
        What do I get for winning a battle? [4]
        Does the defender get points for winning? [4]
        When do I get my combat cards back? [6]
        Do my Blades come back at the end of the round? [5]
        What is the maximum number of Riders the loser removes? [1]
        How many Riders does the loser remove after a tie? [1]
        What happens if my Strength is double the loser's? [2]
        Can fallen Riders be recruited again? [3]
        How much Renown does a victorious attacker gain? [4]
        What happens to the defender's Camp when he loses? [4]
        Who draws an Omen after a Battle? [4]
        Do used Blades stay face up? [5]
        What happens after I play my last Blade? [6]
        I lost a fight by six points and have five riders there, do I have to remove all of them? [1]
        I won eight to four and my friend says I still have to take a casualty, is that right? [2]
        A new round has started and I have only my weakest combat card left, can I pick the others up again? [5]
        I fought off an attack on my area, do I move up the score track or get something else? [4]
      de: |
        Wie viele Reiter verliert der Verlierer? [1]
        Hat auch der Sieger Verluste? [2]
        Was bekomme ich für eine gewonnene Schlacht? [4]
        Wann bekomme ich meine Klingen zurück? [6]
        Kann ich gefallene Reiter neu rekrutieren? [3]
    words:
      en: casualties, killed, reward, victory points, combat cards, refresh hand, supply, aftermath
      de: Verluste, Reiter, Ruhm, Klingen zurücknehmen, Sieger, Verlierer, Kampfkarten, Belohnung
  - rule: retreat
    heading: 7. Retreat
    digest: 0fd33d9a3e7e
    title:
      en: Retreat routes and Weary units
      de: Rückzugswege und erschöpfte Einheiten
    questions:
      en: |
        Where do I go after losing a fight? [3]
        Can I split my army when retreating? [1]
        Where does a losing attacker retreat to? [2]
        Can I retreat to the area the attacker came from? [3]
        What happens if I have nowhere to retreat? [5]
        Can units that retreated move again this round? [7]
        Do retreated units count if they are attacked again? [7]
        Must the loser Retreat? [1]
        Can a beaten attacker choose his Retreat region? [2]
        Can a defender Retreat into an empty region? [3]
        Can I Retreat into another player's region? [3]
        What does Retreating into a Salt Pan cost? [4]
        Are surrounded Riders destroyed? [5]
        When do units become Weary? [6]
        When do Weary units stand up again? [6]
        Can Weary units Raid? [7]
        Do Weary units still hold their region? [7]
        Can Weary units be taken as losses? [7]
        I lost while defending and every neighbouring area is occupied by enemies, what happens to my remaining riders? [5]
        My only way out after the defeat is across the salt flats, do I have to pay water for that? [4]
        My figures are lying on their sides after fleeing and now get attacked again, do they add anything to my total? [7]
        My attack failed and I would rather pull back to a different area than I came from, may I? [2]
      de: |
        Wohin darf sich der Verteidiger zurückziehen? [3]
        Darf ich mein Heer beim Rückzug aufteilen? [1]
        Was passiert, wenn kein Rückzug möglich ist? [5]
        Was kostet der Rückzug in eine Salzpfanne? [4]
        Was dürfen erschöpfte Einheiten noch? [7]
    words:
      en: flee, withdraw, routed, exhausted, tired, surrounded, cut off, split army
      de: Rückzug, erschöpft, Salzpfanne, Nachbargebiet, fliehen, eingekesselt, hingelegt
  - rule: retreat-2
    heading: 7. Retreat (2)
    digest: 017d8a29c924
    title:
      en: Melting Away before Battle
      de: Ausweichen vor der Schlacht
    questions:
      en: |
        Can I run away before a fight? [1]
        How much does it cost to Melt Away? [1]
        Do I need my leader to avoid a battle? [1]
        Can I Melt Away after seeing the attacker's Omen? [1]
        Are my units tired after Melting Away? [2]
        Does the attacker get a point if I Melt Away? [3]
        What happens to my Camp if I Melt Away? [3]
        What is Melt Away? [1]
        Can an attacker Melt Away? [1]
        When must I decide to Melt Away? [1]
        Where can I go when I Melt Away? [2]
        Do units become Weary when they Melt Away? [2]
        Does Melting Away count as a Battle? [3]
        Do I take battle losses when I Melt Away? [3]
        A huge army just walked into my area where my warlord stands, can I pull out without fighting? [1]
        The attacker has already played his Omen and now I want to pay two water and leave, is it too late? [1]
        My opponent slipped away before the battle and left his tent behind, do I get to destroy it? [3]
        I dodged the fight with my warlord, do I have to lay my figures on their sides like after a defeat? [2]
      de: |
        Kann ich vor einer Schlacht fliehen? [1]
        Was kostet das Ausweichen? [1]
        Brauche ich zum Ausweichen meinen Kriegsherrn? [1]
        Sind meine Einheiten nach dem Ausweichen erschöpft? [2]
        Bekommt der Angreifer Ruhm, wenn ich ausweiche? [3]
    words:
      en: avoid combat, evade, flee, withdraw, voluntary retreat, decline fight, leader
      de: Ausweichen, Kriegsherr, Verteidiger, Rückzug, Kampf vermeiden, fliehen, kampflos
  - rule: customs-of-the-desert
    heading: 8. Customs of the desert
    digest: 1a5fe91c8291
    title:
      en: Hostages, ransom and Thirst
      de: Geiseln, Lösegeld und Durst
    questions:
      en: |
        Can my leader be killed? [1]
        How do I get my captured leader back? [4]
        Can I refuse a ransom? [4]
        What do I get for holding a prisoner? [3]
        How many troops can a region support? [6]
        What happens if I can't pay water for my army? [7]
        Is there a maximum army size? [9]
        Does my leader need water? [8]
        When does a Warlord become a Hostage? [2]
        What if my Warlord has nowhere to Retreat? [2]
        How much Renown does a Hostage bring? [3]
        When can I ransom a Warlord, and for how much? [4]
        Where is a freed Warlord placed? [4]
        When must a Host drink? [5]
        How many Riders does a Well sustain? [6]
        How many more Riders does a Camp sustain? [6]
        What does each Rider over the limit cost? [7]
        Do Warlords suffer Thirst? [8]
        Do Salt Pans sustain any Riders? [9]
        I lost a battle and all my riders died, only my leader is left standing, what happens to him? [2]
        I offered four water for my captured warlord but my opponent wants to keep him for points, can he? [4]
        I have eight riders in a region with a well and a camp, how much water do I owe? [6]
        My army ended the day on the salt flats, do I have to pay for every single rider? [9]
      de: |
        Kann mein Kriegsherr sterben? [1]
        Wann wird mein Kriegsherr zur Geisel? [2]
        Wie kaufe ich eine Geisel frei? [4]
        Wie viele Reiter versorgt eine Region? [6]
        Was passiert mit überzähligen Reitern beim Durst? [7]
        Gibt es eine maximale Heeresgröße? [9]
    words:
      en: prisoner, captured leader, buy back, upkeep, supply limit, stacking limit, attrition, feed army
      de: Kriegsherr, Geisel, Lösegeld, Durst, Brunnen, Gefangener, Versorgung, Unterhalt
  - rule: customs-of-the-desert-2
    heading: 8. Customs of the desert (2)
    digest: a362064c123f
    title:
      en: Sandstorm, deals, wiped-out clans, Omens
      de: Sandsturm, Absprachen, ausgelöschte Clans, Omen
    questions:
      en: |
        Can I move into or out of the sandstorm? [1]
        Does the sandstorm kill my troops? [3]
        Do I score a region under the storm? [3]
        Are deals binding? [4]
        Can I give water to another player? [5]
        Can we trade cards or troops? [5]
        Am I eliminated if I lose all my units? [6]
        What happens when the Omen deck runs out? [8]
        Can I Retreat into the Sandstorm? [1]
        May I place Orders in the Sandstorm? [2]
        Does Draw work in the Sandstorm? [2]
        Can I Raid the Sandstorm region? [3]
        Is table talk allowed? [4]
        May I break a promise? [4]
        When may Water be given away? [5]
        May Omens change hands? [5]
        How many Riders does a wiped-out clan get back? [6]
        Where and when does a clan with no pieces return? [6]
        What happens to an Omen after use? [7]
        Are Omen discards reshuffled? [8]
        I lost a fight and the only way out is through the storm, can my riders flee there? [1]
        I paid my neighbour not to attack me and he did it anyway, is that allowed? [4]
        My last rider just died and I have nothing on the board, do I sit out the rest of the game? [6]
        My ally is short of water at Dusk and I want to lend him some right now, can I? [5]
      de: |
        Darf ich in den Sandsturm ziehen oder ihn verlassen? [1]
        Bringt eine Region im Sandsturm Ruhm? [3]
        Sind Absprachen bindend? [4]
        Darf ich Wasser verschenken oder Karten tauschen? [5]
        Scheide ich aus, wenn ich keine Figuren mehr habe? [6]
        Was passiert, wenn der Omenstapel leer ist? [8]
    words:
      en: negotiation, alliance, betray, bribe, trading, player elimination, respawn, empty deck
      de: Sandsturm, Versprechen, Wasser, Omen, verhandeln, Bündnis, ausscheiden, neu mischen
  - rule: renown-and-victory
    heading: 9. Renown and victory
    digest: a68c51443a99
    title:
      en: Scoring, game end and ties
      de: Wertung, Spielende und Gleichstand
    questions:
      en: |
        How do I score points? [1]
        Do I get points for my own home region? [2]
        Can I lose points? [3]
        When does the game end? [4]
        Do I win immediately when I reach 25? [4]
        Are camps worth points at the end? [5]
        Who wins a tie? [6]
        When is Renown scored? [1]
        How much Renown is an Oasis worth? [1]
        What does the Anvil score? [1]
        What do I get for controlling a rival's Homeland? [1]
        Can Renown be taken away? [3]
        How much Renown triggers the end? [4]
        How many rounds are played at most? [4]
        What is added in final scoring? [5]
        Who wins the game? [5]
        Do Wells or stored Water break ties first? [6]
        What happens at Dawn, Day, Dusk and Night? [7]
        I reached 25 first but my friend has 24 and three camps, can he still beat me? [5]
        Someone took the oasis I scored last round, do I have to move my marker back? [3]
        We finished the sixth round and nobody has 25 points, do we keep playing? [4]
        Two of us have the same final score and the same number of wells, who wins? [6]
      de: |
        Wofür bekomme ich Ruhm? [1]
        Bringt meine eigene Heimat Punkte? [2]
        Kann ich Ruhm verlieren? [3]
        Wann endet das Spiel? [4]
        Zählen Lager am Ende Punkte? [5]
        Wer gewinnt bei Gleichstand? [6]
    words:
      en: victory points, VP, win condition, final scoring, tiebreaker, number of rounds, home base
      de: Ruhm, Oase, Amboss, Heimat, Siegpunkte, Spielende, Schlusswertung, Gleichstand
  - rule: the-feud-two-players
    heading: 10. The Feud (two players)
    digest: c26963f73dfc
    title:
      en: Two-player changes and Outcasts
      de: Änderungen zu zweit und Ausgestoßene
    questions:
      en: |
        What changes in a two-player game? [1]
        Do we use the whole map with two players? [1]
        How many points end a two-player game? [1]
        How do the neutral troops fight in a two-player game? [3]
        Do Outcasts retreat when beaten? [4]
        Can I pick any clan with two players? [5]
        What does the dotted line mean in the Feud? [1]
        How much Renown triggers the end of a Feud? [1]
        How many Outcasts go in each Oasis? [2]
        Which pieces are used for Outcasts? [2]
        Do Outcasts move? [3]
        Do Outcasts need Water? [3]
        What Blade do Outcasts play? [3]
        Are all Outcasts removed when defeated? [4]
        Is the Veiled Hand allowed in the Feud? [5]
        With just two of us I attacked the neutral riders in an oasis, who plays a battle card for them? [3]
        I beat the Outcasts by only one point, do they both disappear or does one run away? [4]
        We are playing head to head and my friend wants the Veiled Hand, is she allowed to take it? [5]
      de: |
        Was ändert sich im Spiel zu zweit? [1]
        Wie viel Ruhm beendet die Fehde? [1]
        Wo werden zu zweit die Ausgestoßenen aufgestellt? [2]
        Wie kämpfen die Ausgestoßenen? [3]
        Welcher Clan ist zu zweit verboten? [5]
    words:
      en: 2 player variant, duel, head to head, neutral units, dummy, smaller map, banned faction
      de: Fehde, Ausgestoßene, gepunktete Linie, zu zweit, zwei Spieler, neutrale Einheiten
  - rule: the-ashen-lances
    heading: The Ashen Lances
    digest: ed0883e6bcf9
    title:
      en: Tied attacks, no Melting Away
      de: Gleichstand im Angriff, kein Ausweichen
    questions:
      en: |
        What is the Ashen Lances' special power? [2]
        Who wins a tie when the Ashen Lances attack? [2]
        Do the Ashen Lances win ties when defending too? [2]
        Can the Ashen Lances avoid a fight by slipping away? [3]
        What is the Ashen Lances' drawback? [3]
        When do the Ashen Lances win tied Battles? [2]
        Is equal strength enough for attacking Ashen Lances? [2]
        Do the Ashen Lances have an attack advantage? [2]
        May the Ashen Lances Melt Away? [3]
        What are the Ashen Lances never allowed to do? [3]
        I attacked with the Ashen Lances and we both ended on seven, which of us wins the fight? [2]
        My Ashen Lances were attacked and the battle was a draw, does my clan power help me here? [2]
        A huge army is marching on my two Ashen Lances riders, can I Melt Away like everyone else? [3]
      de: |
        Was können die Aschenlanzen? [2]
        Gewinnen die Aschenlanzen Gleichstände auch als Verteidiger? [2]
        Dürfen die Aschenlanzen dem Kampf ausweichen? [3]
        Welchen Nachteil haben die Aschenlanzen? [3]
    words:
      en: faction ability, draw in combat, tiebreak, withdraw, evade, flee, weakness
      de: Aschenlanzen, Gleichstand, Angriff, ausweichen, Clanfähigkeit, Unentschieden, Nachteil
  - rule: the-keepers-of-the-cistern
    heading: The Keepers of the Cistern
    digest: c51fce1e24b9
    title:
      en: Extra Water, limited Muster
      de: Mehr Wasser, begrenzte Anwerbung
    questions:
      en: |
        What is the special power of the Keepers of the Cistern? [2]
        How much water can the Keepers of the Cistern hold? [2]
        Do the Keepers get their extra water every time they Draw? [2]
        How many troops can the Keepers of the Cistern recruit? [3]
        What is the drawback of the Keepers of the Cistern? [3]
        How much additional Water do the Keepers take with a Draw? [2]
        What is the Keepers' storage limit? [2]
        Can the Keepers of the Cistern go above 16 Water? [2]
        How many Riders do the Keepers get per Muster? [3]
        Is the Keepers' recruiting limit per Muster or per round? [3]
        I play the Keepers and placed two Draw orders this round, do I get the bonus water for both? [2]
        My Keepers have loads of water and I want to buy four riders with one order, can I? [3]
        I am at fifteen water with the Keepers of the Cistern and draw more, how much can I keep? [2]
      de: |
        Was können die Hüter der Zisterne? [2]
        Wie viel Wasser dürfen die Hüter der Zisterne lagern? [2]
        Wie viel Wasser bekommen die Hüter beim Schöpfen zusätzlich? [2]
        Wie viele Reiter dürfen die Hüter der Zisterne anwerben? [3]
    words:
      en: faction ability, water cap, bonus income, capacity, buy troops, reinforcement limit, weakness
      de: Hüter der Zisterne, Wasser, schöpfen, anwerben, Wasserlimit, rekrutieren, Clanfähigkeit
  - rule: the-goatfolk
    heading: The Goatfolk
    digest: 338498cd3d15
    title:
      en: Crossing Crags and cliffs
      de: Felsen und Klippen überqueren
    questions:
      en: |
        What is the Goatfolk's special power? [2]
        Do the Goatfolk have to stop in mountains? [2]
        Can the Goatfolk cross cliffs? [2]
        Can the Goatfolk retreat over a cliff? [3]
        Can the Goatfolk raid across a cliff? [3]
        Must the Goatfolk halt in Crags? [2]
        May the Goatfolk March across cliffs? [2]
        Which terrain do the Goatfolk ignore? [2]
        Can the Goatfolk use their cliff path for Retreats? [3]
        What are the limits on the Goatfolk's climbing? [3]
        My Goatfolk attacked over a cliff and lost, can they flee back the same way they came? [3]
        I moved my Goatfolk into a rocky region and have movement left, may I keep going? [2]
        My neighbour is just across a cliff from my Goatfolk, can I play a Raid on him? [3]
      de: |
        Was kann das Ziegenvolk? [2]
        Muss das Ziegenvolk in den Felsen anhalten? [2]
        Darf das Ziegenvolk Klippen überqueren? [2]
        Darf sich das Ziegenvolk über Klippen zurückziehen oder dort plündern? [3]
    words:
      en: faction ability, mountains, climb, rough terrain, impassable border, flee, goat clan
      de: Ziegenvolk, Felsen, Klippen, Rückzug, Überfall, Gebirge, klettern
  - rule: the-brine-striders
    heading: The Brine Striders
    digest: c44cdc69518e
    title:
      en: Entering and surviving Salt Pans
      de: Salzpfannen betreten und überleben
    questions:
      en: |
        What is the Brine Striders' special power? [2]
        Do the Brine Striders pay to enter the salt flats? [2]
        Do the Brine Striders lose troops crossing Salt Pans? [2]
        How many Brine Striders can stay in a Salt Pan without water? [3]
        Can the Brine Striders still suffer thirst in a Salt Pan? [3]
        What does entering Salt Pans cost the Brine Striders? [2]
        Are Salt Pans safe for the Brine Striders? [2]
        Which terrain penalty do the Brine Striders ignore? [2]
        How many Riders does a Salt Pan sustain for the Brine Striders? [3]
        What is the Brine Striders' supply limit on salt? [3]
        I have no water left and want to march my Brine Striders onto the salt, do any of them die? [2]
        Six of my Brine Striders are on a Salt Pan at Dusk, how many do I have to pay for? [3]
        My friend says nobody can live on the salt flats, does that go for my Brine Striders too? [3]
      de: |
        Was können die Soleläufer? [2]
        Zahlen die Soleläufer beim Betreten von Salzpfannen? [2]
        Verlieren die Soleläufer Reiter in der Salzpfanne? [2]
        Wie viele Reiter der Soleläufer versorgt eine Salzpfanne? [3]
    words:
      en: faction ability, salt flats, free crossing, terrain penalty, thirst, supply limit, immune
      de: Soleläufer, Salzpfanne, Reiter, versorgen, Salzwüste, Durst, kostenlos betreten
  - rule: the-veiled-hand
    heading: The Veiled Hand
    digest: 569ee9a5a4e4
    title:
      en: Exchanging a revealed Blade
      de: Aufgedeckte Klinge austauschen
    questions:
      en: |
        What is the Veiled Hand's special power? [2]
        Can the Veiled Hand change its battle card after seeing mine? [2]
        Can the Veiled Hand swap cards in every fight? [2]
        Does the Veiled Hand get the first card back after swapping? [3]
        Can the Veiled Hand swap in a card it has already used? [2]
        How often may the Veiled Hand exchange a Blade? [2]
        When does the Veiled Hand exchange its Blade? [2]
        Where does the Veiled Hand's new Blade come from? [2]
        Do both of the Veiled Hand's Blades count as used? [3]
        What does the Veiled Hand's swap cost? [3]
        We flipped our combat cards and the Veiled Hand player swapped his for a higher one, is that legal? [2]
        I already switched a card with the Veiled Hand this Year and now face another battle, can I again? [2]
        I replaced my low card using the Veiled Hand, does the low one go back into my hand? [3]
      de: |
        Was kann die Verhüllte Hand? [2]
        Wann darf die Verhüllte Hand ihre Klinge tauschen? [2]
        Wie oft darf die Verhüllte Hand die Kampfkarte wechseln? [2]
        Sind bei der Verhüllten Hand beide Karten verbraucht? [3]
    words:
      en: faction ability, swap, switch, combat card, battle card, once per round, spent
      de: Verhüllte Hand, Klinge, austauschen, einmal pro Jahr, Kampfkarte, wechseln, verbraucht
  - rule: the-omens
    heading: 12. The Omens
    digest: da9108bbf7b8
    title:
      en: Default timing of Omens
      de: Zeitpunkt zum Ausspielen der Omen
    questions:
      en: |
        When can I play an Omen card? [1]
        Can I play an Omen whenever I want? [1]
        What if my Omen card doesn't say when to use it? [1]
        Can I use an Omen outside a fight? [1]
        Are all Omens combat cards? [1]
        Are Omens played in Battle? [1]
        What is the default timing for an Omen? [1]
        In which phase do I use Omen cards? [1]
        Can an Omen that states another moment be played outside Battle? [1]
        May I play event cards during combat? [1]
        I drew an Omen with no timing written on it and want to use it while moving, is that allowed? [1]
        My friend threw down an Omen in the middle of our fight, is that the right moment for it? [1]
        Nobody is fighting this round and I am holding several Omens, can I play any of them anyway? [1]
      de: |
        Wann darf ich eine Omenkarte spielen? [1]
        Kann ich ein Omen jederzeit ausspielen? [1]
        Darf ich Omen außerhalb einer Schlacht einsetzen? [1]
        Was gilt, wenn auf dem Omen kein Zeitpunkt steht? [1]
    words:
      en: timing, event card, action card, combat, fight, any time
      de: Omen, Schlacht, Zeitpunkt, Ereigniskarte, Kampf, ausspielen
  - rule: mirage
    heading: Mirage
    digest: 988384d3a0e1
    title:
      en: Order of choosing Blades
      de: Reihenfolge der Klingenwahl
    questions:
      en: |
        What does Mirage do? [2]
        Do I get to see my enemy's combat card with Mirage? [2]
        Can I pick my Blade after seeing his when I play Mirage? [2]
        Do I have to show my card if Mirage is played against me? [2]
        Do we still reveal at the same time with Mirage? [2]
        Who chooses his Blade first under Mirage? [2]
        Must the opponent show his Blade after Mirage? [2]
        Which player does Mirage affect? [2]
        Does Mirage make the enemy commit first? [2]
        Can I keep my Blade hidden against Mirage? [2]
        I played Mirage and my opponent put his battle card face down, does he have to turn it over before I pick? [2]
        Anna used Mirage on me and now waits to see my card before choosing her own, can she do that? [2]
        We are in a fight with Mirage on the table and neither wants to choose a Blade, who goes first? [2]
      de: |
        Was bewirkt die Fata Morgana? [2]
        Wer wählt bei Mirage zuerst seine Klinge? [2]
        Muss ich bei der Fata Morgana meine Kampfkarte zeigen? [2]
        Darf ich mit der Fata Morgana erst nach dem Gegner wählen? [2]
    words:
      en: reveal, peek, face up, combat card, enemy, commit
      de: Fata Morgana, Trugbild, Klinge, Gegner, zeigen, Kampfkarte, aufdecken
  - rule: circling-vultures
    heading: Circling Vultures
    digest: eb0a9522bbef
    title:
      en: Cap on the loser's losses
      de: Obergrenze der Verluste des Verlierers
    questions:
      en: |
        What does Circling Vultures do? [2]
        How many units can I kill at most with Circling Vultures? [2]
        Does the loser always lose five with Circling Vultures? [2]
        What happens if I play Circling Vultures and lose? [2]
        Does Circling Vultures help me win the fight? [2]
        How high is the cap on losses with Circling Vultures? [2]
        What is the casualty limit under Circling Vultures? [2]
        Must I win for Circling Vultures to work? [2]
        Whose losses does Circling Vultures affect? [2]
        Can Circling Vultures cause more than five casualties? [2]
        I played Circling Vultures and won the fight by seven, how many riders does my opponent have to take off? [2]
        I used Circling Vultures but got beaten, does the higher casualty limit now count against my own army? [2]
        I barely won with Circling Vultures and my friend says five is only the maximum, is he right? [2]
      de: |
        Was bewirken die Kreisenden Geier? [2]
        Wie viele Einheiten verliert der Gegner bei den Kreisenden Geiern höchstens? [2]
        Wirken die Kreisenden Geier auch, wenn ich verliere? [2]
        Sind es mit Circling Vultures immer fünf Verluste? [2]
    words:
      en: casualties, maximum, limit, kills, damage, victory
      de: Kreisende Geier, Verluste, Obergrenze, Verlierer, Maximum, Schaden
  - rule: false-flight
    heading: False Flight
    digest: 29c165aa0bb3
    title:
      en: Losses and Retreat after defeat
      de: Verluste und Rückzug nach Niederlage
    questions:
      en: |
        What does False Flight do? [2]
        Do I lose any troops if I am beaten with False Flight? [2]
        Do I still have to retreat after False Flight? [2]
        Does False Flight do anything if I win? [2]
        Does False Flight protect against all casualties? [2]
        Do I remove Riders for the difference in Strength with False Flight? [2]
        Which losses does False Flight prevent? [2]
        Can I stay in the region with False Flight? [2]
        When does False Flight take effect? [2]
        Does a fight with False Flight still count as lost? [2]
        I played False Flight and lost the fight by four points, do I have to take any riders off the board? [2]
        My friend lost with False Flight and says his army can stay where it is, doesn't he have to withdraw? [2]
        I expected to be beaten and played False Flight, but then I won, does the card give me anything? [2]
      de: |
        Was bewirkt die Scheinflucht? [2]
        Verliere ich mit der Scheinflucht Reiter? [2]
        Muss ich mich trotz False Flight zurückziehen? [2]
        Bringt die Scheinflucht etwas, wenn ich gewinne? [2]
    words:
      en: feigned retreat, casualties, withdraw, defeat, save troops, prevent damage
      de: Scheinflucht, Falsche Flucht, Reiter, Rückzug, Stärkedifferenz, Niederlage, keine Verluste
  - rule: blood-moon
    heading: Blood Moon
    digest: afa2b03aa484
    title:
      en: Strength bonus and its cost
      de: Stärkebonus und sein Preis
    questions:
      en: |
        What does Blood Moon do? [2]
        How big is the combat bonus from Blood Moon? [2]
        Do I lose a unit with Blood Moon even if I win? [2]
        Does the Blood Moon casualty come on top of my normal losses? [2]
        Do I sacrifice the Rider for Blood Moon before or after the fight? [2]
        How much Strength does Blood Moon add? [2]
        What does Blood Moon cost me? [2]
        How many extra Riders are removed for Blood Moon? [2]
        Who removes the Rider for Blood Moon? [2]
        Does the outcome matter for the Blood Moon penalty? [2]
        I won the fight thanks to Blood Moon and my opponent says one of my riders still dies, is that true? [2]
        I played Blood Moon, lost anyway and already took my casualties, must I take off one more figure? [2]
        We are adding up the totals with Blood Moon, is the sacrificed rider still there or is he already gone? [2]
      de: |
        Was bewirkt der Blutmond? [2]
        Wie viel Stärke bringt Blood Moon? [2]
        Verliere ich beim Blutmond auch als Sieger einen Reiter? [2]
        Wann muss ich den Reiter für den Blutmond entfernen? [2]
    words:
      en: combat bonus, plus two, sacrifice, casualty, boost, drawback
      de: Blutmond, Stärke, Reiter, Kampfbonus, opfern, zusätzlicher Verlust
  - rule: silent-drums
    heading: Silent Drums
    digest: 96094be9a42f
    title:
      en: Cancelling the attacker's Omen
      de: Omen des Angreifers aufheben
    questions:
      en: |
        What does Silent Drums do? [2]
        Can I play Silent Drums when I am attacking? [3]
        Can Silent Drums stop a card played earlier? [2]
        Does Silent Drums cancel a Blade? [2]
        Can I play Silent Drums in a fight I am not part of? [3]
        Can the attacker counter Silent Drums with his own Silent Drums? [3]
        Which Omen is cancelled by Silent Drums? [2]
        When do I play Silent Drums? [2]
        Who may use Silent Drums? [3]
        Is Silent Drums for the defender only? [3]
        Does an Omen blocked by Silent Drums still have any effect? [2]
        I am being attacked and he just played a nasty Omen, can I block it with my Silent Drums? [2]
        I started the fight and the defender played an Omen, may I answer with Silent Drums to get rid of it? [3]
        Two other players are fighting and I would like to help the defender with Silent Drums, is that allowed? [3]
      de: |
        Was bewirken die Stummen Trommeln? [2]
        Darf ich die Stummen Trommeln als Angreifer spielen? [3]
        Welches Omen hebt Silent Drums auf? [2]
        Wer darf die Stummen Trommeln einsetzen? [3]
    words:
      en: counter, negate, block, nullify, reaction card, defence
      de: Stumme Trommeln, Stille Trommeln, Omen aufheben, Verteidiger, Angreifer, kontern, abwehren
  - rule: hidden-spring
    heading: Hidden Spring
    digest: a361d730e1fe
    title:
      en: Protection from Thirst
      de: Schutz vor Durst
    questions:
      en: |
        What does Hidden Spring do? [3]
        When can I play Hidden Spring? [2]
        Does Hidden Spring protect all my armies? [3]
        How long does Hidden Spring last? [3]
        Does an army with Hidden Spring lose units for lack of water? [3]
        Is Hidden Spring played at Dusk? [2]
        Can I use Hidden Spring during a fight? [2]
        How many Hosts ignore Thirst with Hidden Spring? [3]
        Who picks the army for Hidden Spring? [3]
        Does Hidden Spring still work next Year? [3]
        Two of my armies are stuck in the desert without water, can one Hidden Spring card save them both? [3]
        I played Hidden Spring last round and my army has not moved since, is it still safe from thirst? [3]
        My riders are going to go thirsty this round and I hold Hidden Spring, in which phase do I put it down? [2]
      de: |
        Was bewirkt die Verborgene Quelle? [3]
        Wann spiele ich Hidden Spring? [2]
        Schützt die Verborgene Quelle alle meine Heere vor Durst? [3]
        Wie lange wirkt die Verborgene Quelle? [3]
    words:
      en: army, attrition, upkeep, supply, water shortage, immune
      de: Verborgene Quelle, Durst, Heer, Abenddämmerung, verdursten, Versorgung, Armee
  - rule: bitter-well
    heading: Bitter Well
    digest: b22e499ed7c2
    title:
      en: Halving an opponent's Water
      de: Wasser des Gegners halbieren
    questions:
      en: |
        What does Bitter Well do? [3]
        When can I play Bitter Well? [2]
        Do we round up or down for Bitter Well? [3]
        Does Bitter Well halve bonus water too? [3]
        Do I get the other half of the water with Bitter Well? [3]
        Does Bitter Well affect water he already has? [3]
        Is Bitter Well played when a Draw is revealed? [2]
        Which action does Bitter Well react to? [2]
        Can I play Bitter Well on an opponent's turn? [2]
        How much Water does the victim of Bitter Well receive? [3]
        Is Bitter Well applied before or after bonuses? [3]
        I was about to collect five water when someone played Bitter Well on me, do I get two or three? [3]
        My opponent was hit by Bitter Well and wants to add his bonus after halving, is that the right order? [3]
        Ben just flipped his order to collect water, can I jump in right now with my Bitter Well card? [2]
      de: |
        Was bewirkt der Bittere Brunnen? [3]
        Wann darf ich Bitter Well spielen? [2]
        Wird beim Bitteren Brunnen auf- oder abgerundet? [3]
        Halbiert der Bittere Brunnen auch die Boni? [3]
    words:
      en: halve, income, poison, sabotage, collect, odd number
      de: Bitterer Brunnen, Wasser, Hälfte, abrunden, Schöpfen, Einkommen, vergiften
  - rule: star-guide
    heading: Star Guide
    digest: e1fb23f275bc
    title:
      en: Extending a March
      de: Einen Marsch verlängern
    questions:
      en: |
        What does Star Guide do? [3]
        How far can I move with Star Guide? [3]
        When do I play Star Guide? [2]
        Can I ignore things that stop my movement with Star Guide? [3]
        Does Star Guide work for all my armies? [3]
        Do I have to move the third space with Star Guide? [3]
        Is Star Guide played with a March? [2]
        Can I use Star Guide without a move order? [2]
        May a group travel a third region with Star Guide? [3]
        How many extra spaces does Star Guide give? [3]
        Do the usual reasons for halting apply with Star Guide? [3]
        My riders were forced to stop in the second area, can I play Star Guide to push on one more? [3]
        The enemy camp is three spaces away and I have Star Guide, can I get there in a single move? [3]
        I am not marching this turn but want to shift my army one space using Star Guide, is that possible? [2]
      de: |
        Was bewirkt der Sternenführer? [3]
        Wie weit darf ich mit Star Guide ziehen? [3]
        Wann spiele ich den Sternenführer? [2]
        Muss ich trotz Sternenführer anhalten? [3]
    words:
      en: extra movement, range, three spaces, move further, stop, speed
      de: Sternenführer, Leitstern, Marsch, drittes Gebiet, anhalten, Reichweite, Bewegung
  - rule: turning-wind
    heading: Turning Wind
    digest: 2fcd97eafbab
    title:
      en: Steering the Sandstorm
      de: Den Sandsturm lenken
    questions:
      en: |
        What does Turning Wind do? [3]
        When can I play Turning Wind? [2]
        Can I see the die result before using Turning Wind? [2]
        Can I send the storm in any direction with Turning Wind? [3]
        Is Turning Wind a reroll? [3]
        Does Turning Wind change how far the storm moves? [3]
        Is Turning Wind played at Dawn? [2]
        Does Turning Wind come before or after the roll? [2]
        Who chooses the direction of the Sandstorm with Turning Wind? [3]
        Does the die still count after Turning Wind? [3]
        Can I redirect the storm with Turning Wind? [3]
        We rolled and the sandstorm is heading straight for my army, is it too late to play Turning Wind? [2]
        I played Turning Wind and my friend says I just roll again, don't I get to pick the way it goes? [3]
        I would like to blow the storm toward my opponent in the middle of the round with Turning Wind, may I? [2]
      de: |
        Was bewirkt der Drehende Wind? [3]
        Spiele ich Turning Wind vor oder nach dem Würfeln? [2]
        Darf ich mit dem Drehenden Wind die Richtung des Sandsturms bestimmen? [3]
        In welcher Phase spiele ich den Drehenden Wind? [2]
    words:
      en: redirect, steer, storm movement, override dice, weather, control
      de: Drehender Wind, Sandsturm, Richtung, Morgengrauen, Würfel, umlenken
  - rule: cut-ropes
    heading: Cut Ropes
    digest: 72d414c62d82
    title:
      en: Freeing a captured Warlord
      de: Gefangenen Kriegsherrn befreien
    questions:
      en: |
        What does Cut Ropes do? [3]
        When can I play Cut Ropes? [2]
        Do I have to pay to get my leader back with Cut Ropes? [3]
        Where does my leader go after Cut Ropes? [3]
        Can I free another player's Warlord with Cut Ropes? [3]
        Can I use Cut Ropes right when my leader is captured? [2]
        Is Cut Ropes played at Night? [2]
        In which phase is Cut Ropes used? [2]
        Does the captor get a ransom with Cut Ropes? [3]
        Does my Warlord escape captivity with Cut Ropes? [3]
        At which Camp does the Warlord appear after Cut Ropes? [3]
        My leader is a prisoner and I cannot afford to buy him back, does Cut Ropes get him out for free? [3]
        I freed my warlord with Cut Ropes and want to put him with my army in the open desert, can I? [3]
        My general was just taken in a fight and I hold Cut Ropes, do I play it now or wait? [2]
      de: |
        Was bewirkt die Karte Zerschnittene Seile? [3]
        Wann darf ich Cut Ropes spielen? [2]
        Muss ich bei Zerschnittene Seile Lösegeld zahlen? [3]
        Wohin kommt mein Kriegsherr nach Zerschnittene Seile? [3]
    words:
      en: prisoner, rescue, leader, general, jailbreak, hostage, release
      de: Zerschnittene Seile, Kriegsherr, Gefangenschaft, Lösegeld, Lager, befreien, Anführer
