# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - digest: ba47b8124dd8
    no_rule: 'yes'
  - digest: ac7e0880b098
    no_rule: 'yes'
  - digest: f56130e46801
    no_rule: 'yes'
  - digest: 17d221ff1f5e
    title:
      en: Settling unclear situations
      de: Unklare Fälle entscheiden
    questions:
      en: |
        What do we do if the rules don't cover a situation? [3]
        What if our haunt is unclear? [3]
        Who has the final say in a rules argument? [3]
        What if we can't agree on a ruling? [4]
        Can we make up a house rule on the spot? [3]
        Do the rules and haunt books answer every question? [1]
        Should we stop the game over an unclear rule? [2]
        How do we settle an ambiguous case? [3]
        Does the group or the traitor decide unclear rules? [3]
        When do we flip a coin? [4]
        Our haunt doesn't say how this item works on the monster, and we have searched both books. What do we do? [3]
        The traitor reads a rule one way and the heroes another, and nobody will give in. How do we decide? [4]
        Two cards came together in a weird way that the rulebook never mentions. May we just pick what seems sensible? [3]
      de: |
        Was tun, wenn es für einen Fall keine Regel gibt? [3]
        Was machen wir, wenn der Spuk unklar ist? [3]
        Wer entscheidet bei Regelstreit? [3]
        Was, wenn wir uns nicht einigen können? [4]
    words:
      en: house rule, dispute, ambiguous, ruling, argument, edge case
      de: keine Regel, einigen, Münzwurf, Regellücke, Streitfall, Hausregel
  - digest: 580e37fa7208
    no_rule: 'yes'
  - digest: 86c6d724e87c
    title:
      en: Exploring, the haunt and the traitor
      de: Erkunden, Spuk und Verräter
    questions:
      en: |
        What is a haunt? [8]
        Is there a traitor from the start of the game? [9]
        Who are the heroes? [11]
        Is the game cooperative or do we fight each other? [12]
        Is the house the same in every game? [7]
      de: |
        Was ist ein Spuk? [8]
        Gibt es von Anfang an einen Verräter? [9]
        Wer sind die Helden? [11]
        Spielt man miteinander oder gegeneinander? [12]
    words:
      en: cooperative, teams, betrayer, bad guy, premise, survivors
      de: Spuk, Verräter, Helden, Entdecker, Spielidee, kooperativ
  - digest: f6c7ba901e22
    title:
      en: Number of haunts
      de: Anzahl der Spukszenarien
    questions:
      en: |
        How many haunts are there? [1]
        Is every scenario different? [1]
      de: |
        Wie viele Spukszenarien gibt es? [1]
        Ist jeder Spuk anders? [1]
    words:
      en: scenarios, replayability, fifty, endings
      de: Spuk, Szenarien, Geschichten, Anzahl
  - digest: 33b5aa84dacc
    title:
      en: Box contents
      de: Inhalt der Schachtel
    questions:
      en: |
        How many room tiles should there be? [2]
        How many dice come with the game? [7]
        How many omen cards are there? [9]
        How many item and event cards are in the box? [10]
        Which shape are the item tokens? [13]
      de: |
        Wie viele Raumplättchen gibt es? [2]
        Wie viele Würfel gehören zum Spiel? [7]
        Wie viele Omenkarten gibt es? [9]
        Welche Form haben die Gegenstandsmarker? [13]
    words:
      en: box contents, pieces, missing parts, inventory, miniatures
      de: Spielmaterial, Raumplättchen, Omenkarten, Marker, Inhalt, Teile
  - digest: 8d8ccd44169b
    title:
      en: Goal before and after the haunt
      de: Ziel vor und nach dem Spuk
    questions:
      en: |
        How do I win? [2]
        What are we supposed to do before the haunt? [1]
        Can anyone win before the haunt starts? [2]
        Do the heroes win as a team? [2]
        Can the traitor win? [2]
        What is the goal of the game? [2]
        Why should I explore the house? [1]
        How long does the exploring part last? [1]
        What is my aim once the haunt begins? [2]
        Who wins if both sides are close to their victory condition? [2]
        We have been wandering around opening rooms for twenty minutes. What are we actually trying to achieve at this point? [1]
        We heroes finished our goal just before the traitor would have finished his. Does getting there first make us the winners? [2]
        I just turned out to be the traitor. What do I have to do in general to win now? [2]
      de: |
        Wie gewinnt man? [2]
        Was ist vor dem Spuk das Ziel? [1]
        Kann man vor dem Spuk gewinnen? [2]
        Gewinnen die Helden gemeinsam? [2]
    words:
      en: win, winner, aim, purpose, team
      de: Spielziel, Siegbedingung, Spuk, Verräter, Held, gewinnen
  - digest: 74d1558b2a17
    title:
      en: Characters, decks and starting tiles
      de: Charaktere, Stapel und Startplättchen
    questions:
      en: |
        Where do my stats start? [7]
        What do the green numbers on my character mean? [7]
        Which rooms are on the table at the start? [10]
        Do we sort the room tiles by floor? [13]
        Can I choose either side of my character card? [5]
        Do we need the haunt books at the beginning? [2]
        Are omens, items and events shuffled together or kept apart? [9]
        What do we do with the Traitor's Tome and Secrets of Survival during setup? [1]
        How do we get our characters? [3]
        Why does a character card have two sides? [4]
        How many clips does each player need? [6]
        Which four traits do the sliders track? [7]
        How is the omen deck set up? [8]
        Does the Basement Landing start in play? [10]
        How far apart do the starting tiles go? [11]
        What do we do with the remaining room tiles? [12]
        We are setting up and I put all my clips on the lowest numbers. My friend says that's wrong, where do they go? [7]
        The room tiles have different floors on their backs. Should we make three piles or one big one? [12]
        We laid out the three starting pieces touching each other. Are they supposed to have space between them? [11]
      de: |
        Auf welchen Werten starten meine Eigenschaften? [7]
        Welche Räume liegen zu Beginn aus? [10]
        Werden die Raumplättchen nach Etagen sortiert? [13]
        Darf ich mir die Seite der Charakterkarte aussuchen? [5]
        Wann brauchen wir die Spukbücher? [2]
    words:
      en: starting stats, sliders, traits, starting rooms, preparation, decks
      de: Charakterkarte, Raumplättchen, Omenkarten, Aufbau, Startwerte, Schieber, Starträume
  - digest: f7602d250e30
    title:
      en: Starting room and first player
      de: Startraum und Startspieler
    questions:
      en: |
        Who goes first? [6]
        Do we use our real birthdays or the characters' to pick the first player? [7]
        Which room do we start in? [1]
        Which miniature belongs to my character? [2]
        Which direction does play go? [8]
        Does everyone begin in the Entrance Hall? [1]
        What does the color behind my portrait mean? [2]
        Where do the dice go at setup? [3]
        How is the starting player chosen? [6]
        Where do I find my explorer's birthday? [7]
        Who plays after the first explorer? [8]
        My own birthday is next week, so I said I should start. My friend says it goes by the characters, who is right? [7]
        The long starting tile has three rooms on it. Which of them do we put our figures in? [1]
        I picked a character but can't tell which of the plastic people is mine. How do I match them? [2]
      de: |
        Wer fängt an? [6]
        Zählt mein Geburtstag oder der meines Charakters? [7]
        In welchem Raum starten die Figuren? [1]
        Welche Figur gehört zu meinem Charakter? [2]
    words:
      en: starting player, turn order, miniature, pawn, start space
      de: Eingangshalle, Geburtstag, Uhrzeigersinn, Startspieler, Spielfigur, Reihenfolge
  - digest: 8c6e91a0e268
    title:
      en: Actions on your turn
      de: Aktionen im eigenen Zug
    questions:
      en: |
        What can I do on my turn? [5]
        How many actions do I get? [5]
        Can I attack other players before the haunt? [10]
        Can I attack more than once per turn? [10]
        Can I move, attack and then keep moving? [5]
        When do I roll for the haunt? [11]
        Do we still make haunt rolls after the haunt has begun? [11]
        In what order do players take turns? [1]
        Must I do my actions in a fixed order? [5]
        Do I have to move on my turn? [6]
        Can I discover a room and use an item in the same turn? [5]
        Is attempting a die roll something I can do on my turn? [8]
        Can I use items and omens on my turn? [9]
        When is fighting allowed? [10]
        What must I do at the end of a turn in which I drew an omen? [11]
        We are still exploring, nobody is the traitor yet, and my brother wants to punch my character. Can he? [10]
        I just drew an omen and still want to use an item. Do I roll for the haunt now or afterwards? [11]
        I hit one monster and there is another in the same room. Can I attack that one as well? [10]
        I walked two rooms, used an item, and have movement left. May I carry on walking? [5]
      de: |
        Was kann ich in meinem Zug tun? [5]
        Ist die Reihenfolge der Aktionen egal? [5]
        Darf ich vor dem Spuk angreifen? [10]
        Wie oft darf ich pro Zug angreifen? [10]
        Wann muss ich den Spukwurf machen? [11]
    words:
      en: turn overview, action limit, fight, combat, split movement, sequence
      de: Zug, Aktionen, angreifen, Spukwurf, Omen, Zugablauf, kämpfen
  - digest: 5f8f2c627dee
    title:
      en: Speed and stopping
      de: Tempo und Anhalten
    questions:
      en: |
        How many rooms can I move per turn? [1]
        Do I roll dice to move? [1]
        Do I have to use all my movement? [1]
        Can I keep moving after drawing a card? [2]
        Do I have to stop in a new room if I draw no card there? [2]
        Does drawing a card end my whole turn or only my movement? [2]
        What does Speed do? [1]
        Do I move by my current or my starting Speed? [1]
        How far can my explorer walk? [1]
        What ends my movement? [2]
        Do I have to stop after drawing an item, event or omen? [2]
        Can I use leftover steps once I have drawn a card? [2]
        I have Speed 5 and drew an event in the very first room. Do I lose my other four steps? [2]
        I got hurt and my Speed dropped from 4 to 3. How many rooms can I walk on my next turn? [1]
        I found a new room with no symbol and drew nothing. Can I go on through the next door? [2]
      de: |
        Wie weit darf ich mich bewegen? [1]
        Muss ich meine ganze Bewegung nutzen? [1]
        Darf ich nach dem Ziehen einer Karte weiterlaufen? [2]
        Wird für die Bewegung gewürfelt? [1]
    words:
      en: movement points, steps, walk, how far, rooms per turn, leftover movement
      de: Tempo, bewegen, anhalten, Geschwindigkeit, Schritte, weiterlaufen
  - digest: ecd4d69327cc
    title:
      en: Drawing and placing room tiles
      de: Raumplättchen ziehen und anlegen
    questions:
      en: |
        How do I explore a new room? [1]
        What if the top tile is for the wrong floor? [6]
        Do I have to line up the doors when placing a room? [5]
        Can I rotate a new room any way I like? [4]
        Do I have to enter the room I just revealed? [3]
        Can I put a basement tile upstairs? [2]
        What if the back of a tile shows several floors? [8]
        When do I draw a room tile? [1]
        Where does a newly discovered room go? [2]
        How do I know whether a tile fits my floor? [2]
        Can I peek into a new room and stay outside? [3]
        Must doorways connect to neighboring rooms whenever possible? [5]
        Are skipped room tiles discarded face up or face down? [6]
        How long do I keep going through the room stack? [7]
        I am upstairs and the next three tiles all say basement. What do I do with them, and do I still get a room? [7]
        My new room could be turned so its second door meets a neighbor's door, or a wall. Can I choose? [5]
        I flipped a room that looks dangerous and would rather stay in the hallway. Do I have to go in? [3]
      de: |
        Wie entdecke ich einen neuen Raum? [1]
        Was passiert, wenn das oberste Plättchen nicht zu meiner Etage passt? [6]
        Müssen die Türen beim Anlegen zusammenpassen? [5]
        Muss ich den neuen Raum betreten? [3]
    words:
      en: explore, reveal, rotate, orientation, wrong level, tile placement, line up
      de: Raum entdecken, Raumplättchen, Etage, Tür, anlegen, erkunden, Stockwerk, drehen
  - digest: 079982629cee
    title:
      en: Doors, stairs and room rules
      de: Türen, Treppen und Raumregeln
    questions:
      en: |
        Can I go out the front door? [5]
        How do I get upstairs? [8]
        How do I get out of the basement? [9]
        Can I go down to the basement from the Foyer before the stairs are found? [10]
        Can I walk through a door that leads into a wall? [1]
        Does a room's text apply every time I enter or only the first time? [11]
        Do outdoor rooms count as part of the house? [6]
        When can I move between two adjacent rooms? [1]
        Do I need to open doors? [2]
        Is the front door locked? [4]
        Can a haunt let us leave the house? [5]
        Is the Patio outside the house? [6]
        How do I change floors? [7]
        Where does the Grand Staircase lead? [8]
        Do the Stairs from Basement work in both directions? [9]
        When can the Stairs from Basement be used? [10]
        Do rules printed on a room affect everyone who walks in? [11]
        I fell into the basement and we haven't found the stairs tile yet. Can I just walk up to the Foyer? [10]
        My room has a door, but the tile next to it shows a solid wall there. Can I pass through? [1]
        On my first turn I want to explore out through the main entrance. Can I put a tile there? [5]
        I am walking back through a room with text on it that I already visited. Do I follow it again? [11]
      de: |
        Darf ich das Haus durch die Haustür verlassen? [5]
        Wie komme ich ins Obergeschoss? [8]
        Wie komme ich aus dem Keller? [9]
        Darf ich durch eine Tür gehen, die an eine Wand grenzt? [1]
        Gilt der Raumtext bei jedem Betreten? [11]
    words:
      en: upstairs, downstairs, cellar, false door, main entrance, room effect, exit
      de: Haustür, Treppe, Kellertreppe, Foyer, Raumtext, Etage wechseln, Scheintür
  - digest: d3793961fbd3
    questions:
      en: |
        What happens when we run out of room tiles? [1]
        Do we reshuffle the discarded rooms? [1]
        What if there are no basement tiles left? [2]
        Can I keep moving after discovering a new room? [5]
        Do I have to stop when a new room makes me draw a card? [7]
        Can I discover more than one room in a turn? [5]
        When do the set aside room tiles come back? [1]
        Can we discover rooms on a floor whose tiles are used up? [2]
        What if no tile fits the ground floor or upper level? [2]
        How far can I move with a Speed of 3? [3]
        Can I go through an empty doorway to discover a room? [4]
        Does a new room without a card end my move? [5]
        We flipped through the entire pile looking for an upstairs room and none is left, can I still open that door? [2]
        The room pile is empty but there is a heap of tiles we skipped earlier, do we use those again? [1]
        I revealed a hallway with no symbol and still have two steps left, may I go on exploring? [5]
      de: |
        Was passiert, wenn der Raumstapel leer ist? [1]
        Was ist, wenn es für eine Etage keine Räume mehr gibt? [2]
        Darf ich nach dem Entdecken eines Raums weiterlaufen? [5]
        Muss ich stehen bleiben, wenn ich eine Karte ziehe? [7]
    words:
      en: reshuffle, room deck, exhausted, fully explored, upstairs, cellar, keep moving
      de: Raumplättchen, Stapel, Ablagestapel, Etage, neu mischen, aufgebraucht, Keller, weiterlaufen
  - digest: 40c25562deb9
    title:
      en: Room symbols, events and items
      de: Raumsymbole, Ereignisse und Gegenstände
    questions:
      en: |
        Do I draw a card every time I enter a room with a symbol? [2]
        Does drawing a card end my movement? [2]
        What does the spiral symbol mean? [3]
        What does the bull's head symbol mean? [7]
        Can I use an item right after I draw it? [10]
        Can I keep my items secret? [9]
        Do I keep an event card? [6]
        Do I get a card in a room somebody else already discovered? [2]
        Must I draw a card when I discover a room with a card symbol? [2]
        When do I draw an event card? [3]
        Do I read event cards out loud? [4]
        Do I have to follow an event's instructions and make its rolls? [5]
        What happens to an event with an ongoing effect? [6]
        How do I get an item card? [7]
        Must I read an item card aloud? [8]
        Where do I put an item I have drawn? [9]
        How often can I use an item? [10]
        My friend found a room with an item symbol last turn and now I walk in, do I get an item too? [2]
        I revealed a room with a swirl on it and still have movement left, can I walk on after the card? [2]
        I just drew a great item and do not want the others to know, can I hide it in my hand? [9]
        I rolled for an event card and it is resolved, do I hold on to it or throw it away? [6]
      de: |
        Ziehe ich jedes Mal eine Karte, wenn ich einen Raum mit Symbol betrete? [2]
        Endet meine Bewegung, wenn ich eine Karte ziehe? [2]
        Was bedeutet das Spiralsymbol? [3]
        Darf ich einen Gegenstand sofort benutzen? [10]
        Liegen Gegenstände offen aus? [9]
    words:
      en: icon, swirl, cow skull, horns, re-enter, already explored, secret, stop moving
      de: Kartensymbol, Ereigniskarte, Gegenstandskarte, Spirale, Stierkopf, vorlesen, stehen bleiben
  - digest: b7515acecc6f
    title:
      en: Drawing an omen
      de: Ein Omen ziehen
    questions:
      en: |
        What does the bird symbol on a room mean? [1]
        What do I do when I draw an omen? [2]
        Do I keep omen cards? [3]
        Can I keep an omen secret? [3]
        Do I roll for the haunt right away or at the end of my turn? [5]
        Do I have to make a haunt roll after drawing an omen? [5]
        When do I draw an omen card? [1]
        Which deck goes with the raven symbol? [1]
        Must an omen be read out loud? [2]
        Where does a drawn omen card go? [3]
        Can an omen make me do something immediately? [4]
        Who makes the haunt roll for an omen? [5]
        What triggers a haunt roll? [5]
        I discovered a room with a black crow printed on it, which kind of card am I supposed to take? [1]
        I drew an omen and still want to use an item, does the haunt roll come before or after that? [5]
        I picked up an omen and read it to everyone, does it get discarded or stay with me? [3]
      de: |
        Was bedeutet das Rabensymbol? [1]
        Behalte ich eine Omenkarte? [3]
        Muss ich das Omen laut vorlesen? [2]
        Wann mache ich nach einem Omen den Spukwurf? [5]
    words:
      en: crow, bird icon, haunt check, aloud, secret, keep
      de: Omenkarte, Rabensymbol, Spukwurf, vorlesen, Krähe, Vogel, Zugende
  - digest: 3f0fa58e6601
    no_rule: 'yes'
  - digest: eb6b655680c8
    title:
      en: Using, giving and dropping items
      de: Gegenstände nutzen, weitergeben, ablegen
    questions:
      en: |
        Can I give an item to another player? [4]
        Do omens count as items? [2]
        How many times can I use an item per turn? [1]
        Can I drop items? [5]
        Can I pick up things somebody else dropped? [7]
        Do we have to be in the same room to trade? [4]
        Can I trade the Armor? [9]
        How many items can I hand over in one turn? [4]
        When during my turn can I use an item? [1]
        Is the Bite card an item? [2]
        How often per turn may I give, drop or pick up? [3]
        Can I give, drop and pick up in the same turn? [3]
        Must the other explorer agree to receive an item? [4]
        How many items can I drop at once? [5]
        What is the Item Pile token for? [6]
        Can I take back items I dropped myself? [7]
        When is the Item Pile token removed? [7]
        Must I pick up the whole pile of items? [8]
        Can items that cannot be traded be dropped or picked up? [9]
        I am not allowed to trade my Armor, so can I just leave it on the floor for my friend to pick up? [9]
        There are three items lying in a room and I only want one of them, can I leave the rest? [8]
        I want to push a card on another player in my room but she does not want it, can she refuse? [4]
        I already used my item before moving and would like to use it again afterwards, is that allowed? [1]
      de: |
        Darf ich einem Mitspieler einen Gegenstand geben? [4]
        Zählen Omen als Gegenstände? [2]
        Wie oft darf ich einen Gegenstand pro Zug benutzen? [1]
        Kann ich Gegenstände ablegen und wieder aufheben? [7]
        Darf ich die Rüstung tauschen? [9]
    words:
      en: swap, hand over, pass, exchange, equipment, loot, leave behind, inventory
      de: Gegenstand, Omen, weitergeben, ablegen, aufheben, Rüstung, tauschen, fallen lassen
  - digest: bde95898d281
    questions:
      en: |
        Can I give the Dog to another player? [1]
        Can I drop the Girl or the Madman? [3]
        Do companions count as items? [1]
        Does a companion move with me? [2]
        Which omens are companions? [3]
        Which omens cannot be dropped or traded? [1]
        Is the Dog an item? [1]
        What is a companion? [2]
        Whom does a companion follow? [2]
        What does having custody of a companion mean? [2]
        Do the Girl and Madman work like the Dog? [3]
        Can the Madman be traded? [3]
        I drew the Madman and would like to be rid of him, can I just leave him behind in a room? [3]
        My friend is in my room and needs the Girl more than I do, can I hand her over? [3]
        A card refers to my items and all I have is the Dog, does he count as one? [1]
      de: |
        Kann ich den Hund an einen Mitspieler abgeben? [1]
        Zählen Begleiter als Gegenstände? [1]
        Darf ich das Mädchen oder den Verrückten zurücklassen? [3]
        Welche Omen sind Begleiter? [3]
    words:
      en: follower, pet, ally, give away, hand over, leave behind, sidekick
      de: Begleiter, Hund, Mädchen, Verrückter, Omen, Gefährte, abgeben, zurücklassen
  - digest: 98451b636e28
    title:
      en: Entrance Hall, Foyer, Grand Staircase
      de: Eingangshalle, Foyer, Große Treppe
    questions:
      en: |
        Is the long starting tile one room or three? [3]
        Does moving from the Entrance Hall to the Foyer cost a step? [3]
        Are the Entrance Hall and the Foyer the same room? [3]
        Does the Grand Staircase count as its own room? [3]
        Can I trade from the Foyer with someone in the Entrance Hall? [3]
        Do some rooms have special rules besides those printed on the tile? [1]
        Which rooms share the Entrance Hall tile? [2]
        How many separate rooms are on the Entrance Hall tile? [3]
        How many spaces is it from the Entrance Hall to the Grand Staircase? [3]
        Are explorers on different parts of the starting tile in the same room? [3]
        My son walked across the whole long starting tile and counted it as a single step, is that right? [3]
        I am in the Foyer and a monster is at the Grand Staircase on the same tile, are we in one room? [3]
        A card affects everyone in my room and I am in the Entrance Hall, does it hit people in the Foyer? [3]
      de: |
        Zählt das Startplättchen als ein Raum oder als drei? [3]
        Kostet der Weg von der Eingangshalle ins Foyer einen Schritt? [3]
        Ist die Große Treppe ein eigener Raum? [3]
        Haben manche Räume zusätzliche Sonderregeln? [1]
    words:
      en: starting tile, long tile, triple tile, lobby, spaces, movement cost
      de: Eingangshalle, Foyer, Große Treppe, besondere Räume, Startplättchen, langes Plättchen, drei Räume
  - digest: b2c50af01226
    title:
      en: Moving the elevator
      de: Den Aufzug bewegen
    questions:
      en: |
        How does the Mystic Elevator work? [2]
        Can I use the elevator more than once per turn? [5]
        Do I have to roll when I enter the elevator? [1]
        Where can I place the elevator after rolling? [2]
        What happens if the elevator rolls the floor I am already on? [4]
        What if there is no free door for the elevator on the rolled floor? [3]
        When does the Mystic Elevator move? [1]
        Can I enter the Mystic Elevator without it moving? [1]
        How many dice do I roll for the Mystic Elevator? [2]
        Must the Mystic Elevator be next to a connecting door? [2]
        When does the Mystic Elevator stay where it is? [3]
        Can the Mystic Elevator move to a different door on the same floor? [4]
        How often can I ride the Mystic Elevator? [5]
        The elevator took me to the basement and I do not want to be there, can I roll again this turn? [5]
        I rolled the upper floor for the elevator but all doors up there are taken, where does it go? [3]
        I got into the elevator on the ground floor and rolled ground floor, may I still put it somewhere else? [4]
      de: |
        Wie funktioniert der Mystische Aufzug? [2]
        Darf ich den Aufzug mehrmals pro Zug benutzen? [5]
        Was passiert, wenn ich mit dem Aufzug dieselbe Etage würfle? [4]
        Was ist, wenn es für den Aufzug keine freie Tür gibt? [3]
    words:
      en: lift, ride, reroll, twice, open doorway, magic elevator, teleport
      de: Mystischer Aufzug, Etage, Tür, würfeln, Fahrstuhl, Lift, Stockwerk
  - digest: 51c42f9766e0
    title:
      en: Sliding to the Basement Landing
      de: Rutsche in den Keller
    questions:
      en: |
        Can I end my turn on the Coal Chute? [2]
        Does sliding down the Coal Chute cost an extra move? [1]
        Where does the Coal Chute take me? [1]
        Do monsters slide down the Coal Chute too? [2]
        Do I have to go down the Coal Chute? [3]
        How many spaces of movement is the Coal Chute? [1]
        Do the Coal Chute and the Basement Landing count as one space? [1]
        May a monster stop on the Coal Chute? [2]
        Is the slide down the Coal Chute automatic? [3]
        Can I walk through the Coal Chute without falling? [3]
        I stepped onto the Coal Chute with my last point of speed, do I stay there or drop right away? [2]
        I just discovered the Coal Chute and really do not want to be in the basement, can I turn back? [3]
        The traitor wants to park his monster on the Coal Chute tile, is that allowed? [2]
      de: |
        Darf ich meinen Zug auf der Kohlenrutsche beenden? [2]
        Wie viel Bewegung kostet die Kohlenrutsche? [1]
        Rutschen auch Monster die Kohlenrutsche hinunter? [2]
        Muss ich die Kohlenrutsche hinunter? [3]
    words:
      en: fall, drop, cellar, movement cost, stop, forced
      de: Kohlenrutsche, Keller, Bewegung, rutschen, hinunterfallen, stehen bleiben
  - digest: e4389eaee7b8
    title:
      en: After the Vault is opened
      de: Nach dem Öffnen des Tresors
    questions:
      en: |
        Can the Vault be looted more than once? [1]
        What happens after someone opens the Vault? [1]
        Can every player get items from the Vault? [1]
        What is the Vault Empty token for? [1]
        Does the Vault refill? [1]
        When is the Vault Empty token placed? [1]
        How do we mark an opened Vault? [1]
        Where does the Vault Empty token go? [1]
        Is the Vault empty after the first success? [1]
        Can I open the Vault a second time? [1]
        My friend already cracked the safe and took the items, can I go there and roll for more? [1]
        I just made the roll to open the Vault, do we have to put anything on the tile? [1]
        I failed my roll to open the Vault, does the empty marker go on it anyway? [1]
      de: |
        Kann man den Tresor mehrmals öffnen? [1]
        Was passiert, nachdem der Tresor geöffnet wurde? [1]
        Wofür ist der Marker Tresor leer? [1]
        Kann jeder Spieler den Tresor plündern? [1]
    words:
      en: safe, loot, crack, one time only, marker, again
      de: Tresor, leer, Marker, geöffnet, Safe, plündern
  - digest: 13fc4c54781e
    title:
      en: Falling into the basement
      de: Sturz in den Keller
    questions:
      en: |
        Does everyone have to roll when entering the Collapsed Room? [1]
        Can I jump down the Collapsed Room on purpose? [2]
        Do I take damage if I jump down the Collapsed Room voluntarily? [2]
        Does falling from the Collapsed Room cost movement? [3]
        Do we draw a new basement tile for every fall from the Collapsed Room? [4]
        Where do I land when I fall from the Collapsed Room? [5]
        Who makes the Speed roll in the Collapsed Room? [1]
        Can later explorers ignore the Collapsed Room? [2]
        Can I walk through the Collapsed Room safely once it is discovered? [2]
        Does the fall from the Collapsed Room count as a space? [3]
        Who draws the basement tile under the Collapsed Room? [4]
        Where does the Below Collapsed Room token go? [5]
        My friend found the Collapsed Room last turn and now I want to pass through, do I need to roll too? [1]
        I want to use the hole in the Collapsed Room as a shortcut to the basement, does it still hurt? [2]
        I am the second one to drop through the Collapsed Room, do I land in the same place as the first? [4]
      de: |
        Muss jeder im eingestürzten Raum würfeln? [1]
        Darf ich im eingestürzten Raum absichtlich hinunterspringen? [2]
        Kostet der Sturz aus dem eingestürzten Raum Bewegung? [3]
        Wo lande ich beim Sturz aus dem eingestürzten Raum? [5]
    words:
      en: hole in the floor, jump down, on purpose, shortcut, cellar, drop
      de: eingestürzter Raum, Keller, Schaden, Tempowurf, Loch, springen, fallen
  - digest: 5193f09a06f1
    title:
      en: Monsters in the Crypt
      de: Monster in der Krypta
    questions:
      en: |
        Does the Crypt affect monsters? [1]
        Do monsters take damage in the Crypt? [1]
        Can a monster end its turn in the Crypt safely? [1]
        Do monsters have to follow the text on the Crypt tile? [1]
        Can I hurt a monster by luring it into the Crypt? [1]
        Who ignores the Crypt's special rules? [1]
        Are monsters immune to the Crypt? [1]
        What happens to a monster in the Crypt? [1]
        Is the Crypt a normal room for monsters? [1]
        Does the Crypt's effect apply to the traitor's creatures? [1]
        My zombie stopped in the Crypt and the heroes say it suffers the room's effect, are they right? [1]
        A monster and my explorer both ended their turns in the Crypt, does the monster get hurt too? [1]
        I am the traitor and want to park my creatures in the Crypt, is there any penalty for them? [1]
      de: |
        Wirkt die Krypta auf Monster? [1]
        Nehmen Monster in der Krypta Schaden? [1]
        Darf ein Monster seinen Zug gefahrlos in der Krypta beenden? [1]
        Gilt der Raumtext der Gruft auch für Monster? [1]
    words:
      en: immune, unaffected, room effect, tile text, creatures, damage, tomb
      de: Krypta, Monster, Sonderregeln, ignorieren, Gruft, Raumeffekt, immun
  - digest: 5193f09a06f1
    title:
      en: Monsters in the Crypt
      de: Monster in der Krypta
    questions:
      en: |
        Does the Crypt affect monsters? [1]
        Do monsters take damage in the Crypt? [1]
        Can a monster end its turn in the Crypt safely? [1]
        Do monsters have to follow the text on the Crypt tile? [1]
        Can I hurt a monster by luring it into the Crypt? [1]
        Who ignores the Crypt's special rules? [1]
        Are monsters immune to the Crypt? [1]
        What happens to a monster in the Crypt? [1]
        Is the Crypt a normal room for monsters? [1]
        Does the Crypt's effect apply to the traitor's creatures? [1]
        My zombie stopped in the Crypt and the heroes say it suffers the room's effect, are they right? [1]
        A monster and my explorer both ended their turns in the Crypt, does the monster get hurt too? [1]
        I am the traitor and want to park my creatures in the Crypt, is there any penalty for them? [1]
      de: |
        Wirkt die Krypta auf Monster? [1]
        Nehmen Monster in der Krypta Schaden? [1]
        Darf ein Monster seinen Zug gefahrlos in der Krypta beenden? [1]
        Gilt der Raumtext der Gruft auch für Monster? [1]
    words:
      en: immune, unaffected, room effect, tile text, creatures, damage, tomb
      de: Krypta, Monster, Sonderregeln, ignorieren, Gruft, Raumeffekt, immun
  - digest: ffe712f28121
    title:
      en: Crossing barrier rooms
      de: Barriereräume durchqueren
    questions:
      en: |
        What happens if I fail the roll to cross the Chasm? [6]
        Can I try again to cross a barrier in the same turn? [4]
        Does crossing the Tower or Chasm cost extra movement? [5]
        Do monsters have to roll to cross barriers? [7]
        Can I go back after failing to cross the Catacombs? [6]
        Do I have to roll to get through the Catacombs? [3]
        Which rooms are barrier rooms? [1]
        Is the Vault a barrier room? [1]
        What does a barrier do? [2]
        Which trait do I roll to cross a barrier? [3]
        How often per turn may I attempt a barrier roll? [4]
        Does crossing a barrier count as moving a space? [5]
        Does a failed barrier roll end my movement? [6]
        Do the Chasm, Catacombs, Vault or Tower stop monsters? [7]
        I missed the roll on the Tower and still have two moves left, can I spend one to roll again? [4]
        I could not get across the Chasm, am I stuck there or may I leave by the door I came in? [6]
        I ran across the Chasm to escape the werewolf, can it simply follow me without rolling? [7]
      de: |
        Was passiert, wenn ich den Wurf am Abgrund nicht schaffe? [6]
        Wie oft darf ich pro Zug für eine Barriere würfeln? [4]
        Kostet das Überqueren einer Barriere Bewegung? [5]
        Müssen Monster an Barrieren würfeln? [7]
        Welche Räume haben eine Barriere? [1]
    words:
      en: obstacle, bridge, get across, retry, stuck, turn around, skill check
      de: Barriere, Abgrund, Katakomben, Tresor, Turm, überqueren, Hindernis, Eigenschaftswurf
  - digest: e4b84b9fe2a5
    title:
      en: Card versus rulebook
      de: Karte gegen Regelheft
    questions:
      en: |
        Does a card override the rulebook? [1]
        What do we do if a card contradicts the rules? [1]
        Which wins, the card text or the manual? [1]
        Can an item let me break a normal rule? [1]
        Do I follow an event card even if the rules say otherwise? [1]
        Which rules apply when the book and a card conflict? [1]
        Does card text take precedence? [1]
        Do omen cards beat the general rules? [1]
        Does the rulebook have priority over cards? [1]
        Can cards make exceptions to the rules? [1]
        My item says I can do something that the rulebook forbids, which one do we go by? [1]
        I drew an event that works differently from what the manual describes, do I do what is printed on it? [1]
        My friend says that the book always beats my omen card, is he right? [1]
      de: |
        Was gilt, wenn Karte und Regel sich widersprechen? [1]
        Hat der Kartentext Vorrang? [1]
        Darf ein Gegenstand die Grundregeln brechen? [1]
        Gilt die Anleitung oder die Ereigniskarte? [1]
    words:
      en: override, contradict, precedence, priority, golden rule, trump, exception
      de: Karte, Regelheft, Widerspruch, Vorrang, Kartentext, Anleitung
  - digest: a4edd67e66a3
    title:
      en: Dice rolls and trait rolls
      de: Würfelwürfe und Eigenschaftswürfe
    questions:
      en: |
        How many dice do I roll? [6]
        How do I make a Sanity or Knowledge roll? [6]
        Do I use my current or my starting stat for a roll? [6]
        Do I add the dice together? [3]
        Do I add my stat to the dice total? [7]
        How do I know if I passed a roll? [8]
        When do I need to roll dice? [2]
        What if a card names a specific number of dice? [3]
        How is the result of a die roll counted? [3]
        What do I do after rolling for a card? [4]
        Which traits can a roll be based on? [5]
        How does a Might or Speed roll work? [6]
        How many dice do I get with a Sanity of 4? [7]
        What happens if I fail a trait roll? [8]
        The event tells me to attempt a Knowledge roll and my clip points at 3, what exactly do I roll? [6]
        I got hurt and my Might dropped from five to three, do I now roll fewer dice? [6]
        I rolled two dots, one dot and a blank, what is my result? [3]
      de: |
        Wie viele Würfel werfe ich? [6]
        Wie funktioniert ein Eigenschaftswurf? [6]
        Zählt mein aktueller Wert oder der Startwert? [6]
        Werden die Augen zusammengezählt? [3]
        Was passiert, wenn ein Wurf misslingt? [8]
    words:
      en: skill check, stat test, pips, total, sum, attribute, dice pool
      de: Würfelwurf, Eigenschaft, Augen, Probe, Würfelanzahl, zusammenzählen, Wert
  - digest: 15d9cb6e1e2d
    title:
      en: Basic combat and physical damage
      de: Kampf und körperlicher Schaden
    questions:
      en: |
        Can I attack before the haunt? [2]
        How many times can I attack per turn? [1]
        Can I get hurt when I am the attacker? [5]
        What happens on a tie in a fight? [9]
        How much damage do I deal? [7]
        Can I split damage between Might and Speed? [10]
        Does damage lower the number or move the clip by steps? [10]
        Do I have to be in the same room to attack? [1]
        How does combat work? [3]
        When are attacks first allowed? [2]
        Which trait do I attack with? [3]
        What does the defender roll? [4]
        Who inflicts damage in an attack? [5]
        What does it mean to defeat an opponent? [6]
        How much damage is a 6 against a 5? [8]
        Does anyone get hurt if both rolls are equal? [9]
        Which traits does physical damage lower? [10]
        I attacked the traitor and rolled 2 while he rolled 6, do I really take damage on my own turn? [5]
        I took three physical damage, can I take two off Speed and one off Might? [10]
        We are still exploring and I want to punch my friend before anyone turns traitor, am I allowed to? [2]
        There are two monsters in my room and I beat the first, can I hit the second one too? [1]
      de: |
        Darf ich vor dem Spuk angreifen? [2]
        Wie oft darf ich pro Zug angreifen? [1]
        Wie wird der Schaden berechnet? [7]
        Kann der Angreifer selbst Schaden nehmen? [5]
        Was passiert bei Gleichstand im Kampf? [9]
        Darf ich körperlichen Schaden aufteilen? [10]
    words:
      en: combat, fight, hit, defend, counterattack, split damage, strength, wounds
      de: Angriff, körperlicher Schaden, Stärke, Spuk, besiegen, Kampf, Gleichstand, verteidigen
  - digest: '756586311363'
    title:
      en: Dying and attacks with other traits
      de: Tod und Angriffe mit anderen Eigenschaften
    questions:
      en: |
        Can I die before the haunt starts? [2]
        When does my character die? [1]
        What happens if a stat hits the skull? [1]
        Can I die from losing Sanity or Knowledge? [1]
        Can I attack with something other than Might? [3]
        Which stats does mental damage lower? [8]
        Which stat do I defend with against a Speed attack? [5]
        Is one trait at the skull symbol enough to kill an explorer? [1]
        How low can a trait go before the haunt? [2]
        What lets me attack with another trait? [3]
        How does an attack with another trait work? [4]
        Does a Speed attack inflict physical or mental damage? [6]
        What kind of damage does a Sanity or Knowledge attack do? [7]
        Can I split mental damage between Sanity and Knowledge? [8]
        An event would push my Might down to the skull but the haunt has not begun, am I dead? [2]
        My Speed is much better than my Might, can I just choose to fight the monster with Speed? [3]
        A ghost beat me in a Sanity fight by three, which of my sliders do I have to move down? [8]
        During the haunt my Knowledge dropped to the skull while everything else is high, am I out? [1]
      de: |
        Kann ich vor dem Spuk sterben? [2]
        Wann stirbt mein Charakter? [1]
        Kann ich mit einer anderen Eigenschaft als Stärke angreifen? [3]
        Welche Werte senkt geistiger Schaden? [8]
        Welchen Schaden macht ein Angriff mit Geschwindigkeit? [6]
    words:
      en: death, killed, stats, zero, minimum, eliminated, psychic damage, strength
      de: Eigenschaft, Totenkopf, geistiger Schaden, körperlicher Schaden, Spuk, sterben, Werte
  - digest: 823e924817fa
    title:
      en: Missing traits and stunning monsters
      de: Fehlende Eigenschaften, Monster betäuben
    questions:
      en: |
        Can I kill a monster? [5]
        What happens when I beat a monster in a fight? [5]
        Can I attack a monster with a stat it does not have? [1]
        Can I make a Sanity attack on a monster with no Sanity? [2]
        Do monsters take damage? [5]
        Does a successful attack always deal damage? [3]
        Must my opponent have the trait I attack with? [1]
        Does a monster without a trait defend with zero dice? [1]
        Can an attack do something other than damage? [3]
        Can an attack get me an item instead? [4]
        Are defeated monsters stunned or removed? [5]
        Can a haunt change what happens to a defeated monster? [5]
        I beat the zombie by five points in a fight, is it dead and taken off the board now? [5]
        I want to use the Ring against a monster that lists only Speed and Might, does that work? [2]
        The traitor says his monster is just knocked out although I won the roll, is he right? [5]
      de: |
        Kann man Monster töten? [5]
        Was passiert, wenn ich ein Monster besiege? [5]
        Kann ich mit einer Eigenschaft angreifen, die der Gegner nicht hat? [1]
        Macht ein Angriff immer Schaden? [3]
    words:
      en: kill, stat, knocked out, immune, beat, monster health
      de: Monster, betäubt, Eigenschaft, besiegen, töten, fehlender Wert, Angriff
  - digest: dfd49c85ad68
    title:
      en: What starts the haunt
      de: Wann der Spuk beginnt
    questions:
      en: |
        How does the haunt start? [3]
        How many dice do I roll for the haunt? [1]
        Does the haunt start if I roll exactly the number of omens? [3]
        Do we count everyone's omens or only mine? [3]
        Does the omen I just drew count for the haunt roll? [5]
        When do I make the haunt roll? [1]
        Who is the haunt revealer? [4]
        Must I roll every time I draw an omen card? [1]
        Do I make a haunt roll on a turn without an omen? [1]
        What is a haunt roll? [2]
        Do I have to roll under or over the number of omens? [3]
        Do omens that were dropped or lost still count? [3]
        What is the player who triggers the haunt called? [4]
        What result starts the haunt on the fifth omen? [5]
        There are four omens out including mine and I rolled exactly four, does the haunt begin or not? [3]
        I hold one omen and the others have three between them, what number do I compare my roll with? [3]
        I just drew an omen and we disagree whether I roll one die per omen or six, which is it? [1]
      de: |
        Wann beginnt der Spuk? [3]
        Mit wie vielen Würfeln mache ich den Spukwurf? [1]
        Beginnt der Spuk, wenn ich genau die Zahl der Omen würfle? [3]
        Zählt das gerade gezogene Omen mit? [5]
        Wer gilt als Auslöser des Spuks? [4]
    words:
      en: trigger, haunt check, equal, tie, omen count, second half, betrayal begins
      de: Spukwurf, Omenkarten, Spuk, sechs Würfel, auslösen, Fluchwurf, Anzahl Omen
  - digest: ba164e36ee60
    title:
      en: Distance attacks and stealing
      de: Fernangriffe und Stehlen
    questions:
      en: |
        Can I shoot someone in another room with the Revolver? [1]
        What counts as line of sight? [1]
        Do I take damage if I lose a ranged attack? [2]
        How do I steal an item from another player? [4]
        Do I deal damage as well when I steal? [4]
        Can I steal with the Revolver from a distance? [5]
        How much do I have to win by to steal? [4]
        What is a distance attack? [1]
        How far does the Revolver reach? [1]
        Can I shoot around corners? [1]
        Can the target of a distance attack hurt me back? [2]
        Can monsters make distance attacks? [3]
        Can I steal with mental damage? [4]
        Can I steal an item that is not tradable? [4]
        Can a distance attack steal items? [5]
        I shot at the traitor from three rooms away and he rolled higher, do I get hurt by that? [2]
        I beat another player by one point in a fight and want his Spear, can I take it? [4]
        The monster is two rooms away and all the doors between us line up, can I fire the gun? [1]
        I won a fight by four points, can I take an item and still deal two damage? [4]
      de: |
        Kann ich mit dem Revolver in einen anderen Raum schießen? [1]
        Was ist eine Sichtlinie? [1]
        Nehme ich Schaden, wenn ich einen Fernangriff verliere? [2]
        Wie stehle ich einen Gegenstand? [4]
        Kann ich mit einem Fernangriff stehlen? [5]
    words:
      en: ranged, shoot, gun, pistol, rob, theft, disarm, LOS
      de: Fernangriff, Revolver, Sichtlinie, stehlen, körperlicher Schaden, schießen, klauen
  - digest: 043cd79b8f2e
    questions:
      en: |
        How many dice does Jenny roll to attack with a Might of 4? [2]
        Who rolls for the Werewolf in the damage example? [4]
        How much damage does the attacker take after rolling 5 against 8? [5]
        Can I split physical damage between Might and Speed? [6]
        Does damage move the clip by spaces or by numbers? [6]
      de: |
        Wie viel Schaden nimmt der Angreifer bei 5 gegen 8? [5]
        Darf ich körperlichen Schaden auf Stärke und Geschwindigkeit aufteilen? [6]
        Verschiebe ich den Clip bei Schaden um Felder oder um Zahlen? [6]
    words:
      en: combat example, slider, difference, split, wounds, stats
      de: körperlicher Schaden, Stärke, Geschwindigkeit, Werwolf, Kampfbeispiel, Schieber, aufteilen
  - digest: d960a10a756e
    title:
      en: Reading the haunt books
      de: Die Spukbücher lesen
    questions:
      en: |
        What do we do when the haunt starts? [1]
        Does the traitor have to leave the room? [2]
        Which book does the traitor read? [2]
        Which book do the heroes read? [5]
        Can the heroes discuss their plan in private? [6]
        When do we do the Right Now section? [8]
        Can the traitor read other haunts? [3]
        Who takes the Traitor's Tome? [2]
        What does the traitor read? [3]
        Who are the heroes? [4]
        Who gets Secrets of Survival? [5]
        Do both sides look up the same haunt number? [5]
        When does the traitor come back? [7]
        Do both heroes and traitor follow their Right Now instructions? [8]
        When are haunt tokens put in the house? [9]
        I just became the traitor and there are two booklets in the box, which one do I take and where? [2]
        Our scenario says to place tokens right now but the traitor is still outside reading, should we wait for him? [8]
        The traitor wants to come back in while we are still planning, can he return before we are ready? [7]
      de: |
        Was machen wir, wenn der Spuk beginnt? [1]
        Muss der Verräter den Raum verlassen? [2]
        Welches Buch lesen die Helden? [5]
        Dürfen sich die Helden absprechen? [6]
        Wann kommt der Verräter zurück? [7]
    words:
      en: scenario, booklet, betrayer, survivors, secret rules, strategy talk, bad guy
      de: Verräter, Helden, Spuk, Verräterbuch, Überlebensbuch, Szenario, Raum verlassen, absprechen
  - digest: 2b8b214cd4ee
    title:
      en: Heroes, traitor and monster turns
      de: Züge von Helden, Verräter, Monstern
    questions:
      en: |
        Who goes first after the haunt starts? [1]
        When do the monsters move? [4]
        Does the traitor get a turn as well as the monsters? [5]
        Do we still make haunt rolls after the haunt has begun? [8]
        Can we keep exploring rooms during the haunt? [8]
        Does the traitor count as an explorer? [7]
        Does the traitor have to tell us what he is doing? [9]
        In which direction does play go during the haunt? [1]
        Does every hero get a turn before the traitor? [2]
        When is the traitor turn? [3]
        Who controls the monster turn? [4]
        Who plays after the monsters? [6]
        Are heroes still explorers? [7]
        Can I still get omen cards after the haunt is revealed? [8]
        Must the heroes announce their actions? [9]
        Do I have to explain why I am doing something in the haunt? [9]
        I triggered the haunt and Anna turned out to be the traitor, whose turn is it when she comes back? [1]
        I found another omen room while the haunt is already running, do I roll the six dice again? [8]
        The traitor is rolling dice and moving tokens without saying anything, can he keep his actions secret? [9]
        As the traitor I want to move my monsters first and my character afterwards, is that order allowed? [4]
      de: |
        Wer beginnt nach dem Start des Spuks? [1]
        Wann sind die Monster am Zug? [4]
        Gibt es nach Beginn des Spuks noch Spukwürfe? [8]
        Zählt der Verräter als Entdecker? [7]
        Muss der Verräter sagen, was er tut? [9]
    words:
      en: who starts, sequence, betrayer, survivors, secret actions, keep exploring, announce
      de: Zugreihenfolge, Verräter, Helden, Monsterzug, Entdecker, Spukwurf, wer beginnt
  - digest: 7ce7a6c09092
    title:
      en: Dying during the haunt
      de: Sterben während des Spuks
    questions:
      en: |
        When does my character die? [2]
        Can I die before the haunt starts? [1]
        Do I die if just one stat hits the skull? [2]
        Is the game over if we kill the traitor? [5]
        Do monsters still move after the traitor dies? [5]
        Can a dead hero become a traitor? [3]
        From when can explorers be killed? [1]
        What does the skull on a trait mean? [2]
        Can I die from losing Sanity or Knowledge? [2]
        Can I switch sides when I die? [3]
        Does a transformed traitor still get a turn? [4]
        When does a traitor who was removed at the start take a turn? [4]
        Who controls the monsters once the traitor is dead? [5]
        The haunt is on and my speed dropped to the skull, but my other stats are fine. Am I dead? [2]
        We killed the traitor but his monsters are still in the house. Does he keep playing them? [5]
        The haunt told me to take my traitor figure off the board. Do I still get turns? [4]
      de: |
        Wann stirbt mein Charakter? [2]
        Kann ich vor dem Spuk sterben? [1]
        Ziehen die Monster weiter, wenn der Verräter tot ist? [5]
        Kann ein toter Held zum Verräter werden? [3]
    words:
      en: death, killed, eliminated, stat, zero, switch sides, betrayer
      de: sterben, Totenkopf, Eigenschaft, Verräter, Spuk, Tod, ausscheiden
  - digest: 80b9a61eed57
    title:
      en: Avoiding a repeated haunt
      de: Schon gespielten Spuk vermeiden
    questions:
      en: |
        What if we get a haunt we've already played? [1]
        Do we have to replay a haunt we know? [1]
        Which room do we use to pick a different haunt? [1]
        Do we keep the same omen when choosing a new haunt? [2]
        What if the replacement haunt is one we've played too? [3]
        From whom is the closest omen room measured when replacing a haunt? [1]
        How do we find a new haunt number? [2]
        How long do we go from room to room for an unplayed haunt? [3]
        What if all placed rooms give haunts we've done? [4]
        When do we switch to the next omen for a new haunt? [4]
        Is avoiding repeat haunts an optional rule? [5]
        How can we play every scenario without repeats? [5]
        The chart gave us the same story as last week. Is there an official way to get another one? [1]
        We tried every omen room on the table and know all of those haunts. What now? [4]
        We want to skip a repeat haunt. Do we swap the omen card or the room first? [2]
      de: |
        Was tun, wenn wir den Spuk schon gespielt haben? [1]
        Welchen Raum nehmen wir für einen anderen Spuk? [1]
        Bleibt das Omen bei der Wahl eines neuen Spuks gleich? [2]
        Was, wenn alle Räume nur bekannte Spuks ergeben? [4]
    words:
      en: duplicate, same scenario, reroll haunt, replay, skip, different story
      de: Spuk, Omenraum, Tabelle, optionale Regel, schon gespielt, Wiederholung, anderes Szenario
  - digest: b887aa48ac4c
    title:
      en: Finding the haunt and the traitor
      de: Spuk und Verräter bestimmen
    questions:
      en: |
        How do we know which haunt to play? [6]
        How do we find out who the traitor is? [4]
        Is the player who triggered the haunt always the traitor? [10]
        Where is the haunt chart? [1]
        Which omen and room do we use for the haunt chart? [6]
        Which book does the traitor get? [9]
        Who looks up the haunt? [1]
        What does the haunt chart show? [2]
        How do I read the haunt table? [5]
        Does the last omen drawn decide the scenario? [6]
        How do I find the haunt number? [7]
        Who takes the Traitor's Tome? [9]
        Who is the haunt revealer? [10]
        My roll just started the haunt and we have two booklets in front of us. Where do we look first? [1]
        I set off the haunt and everyone assumes I am the bad guy now. Is that automatic? [10]
        I am holding three omens as the haunt starts. Which one do I look up in the table? [6]
      de: |
        Wie bestimmen wir, welcher Spuk gespielt wird? [6]
        Wer wird der Verräter? [4]
        Wo steht die Spuktabelle? [1]
        Ist der Auslöser des Spuks immer der Verräter? [10]
    words:
      en: scenario, table, matrix, betrayer, bad guy, trigger, booklet
      de: Spuktabelle, Verräter, Omenkarte, Spukwurf, Szenario, Auslöser, Verräterbuch
  - digest: c7bc070f2396
    title:
      en: Ties for traitor
      de: Gleichstand bei der Verräterwahl
    questions:
      en: |
        Who is the traitor if two players are tied? [1]
        What if two of us have the same highest stat for traitor? [1]
        Does the haunt revealer become the traitor in a tie? [1]
        Who is the traitor if the haunt revealer isn't among the tied players? [2]
        Do we roll to break a tie for traitor? [2]
        What if several people could be the traitor? [1]
        What is the traitor tiebreaker? [1]
        Does a traitor tie go left or right from the revealer? [2]
        Does seating order decide the traitor in a tie? [2]
        Which haunt is the Girl in the Catacombs? [3]
        The chart says lowest sanity is the traitor and I am tied with Ben. I started the haunt. Who is it? [1]
        Two players share the highest might and neither made the haunt roll. Which one turns evil? [2]
        Three of us fit the traitor description in the table. Can we just choose among ourselves? [2]
      de: |
        Wer wird bei Gleichstand Verräter? [1]
        Wird der Auslöser des Spuks bei Gleichstand zum Verräter? [1]
        Wer wird Verräter, wenn der Auslöser nicht am Gleichstand beteiligt ist? [2]
        Welcher Spuk gehört zu Mädchen und Katakomben? [3]
    words:
      en: tie, tiebreaker, same stat, equal, clockwise, highest trait, lowest trait
      de: Verräter, Sonderfälle, Spukauslöser, Gleichstand, gleicher Wert, linker Nachbar
  - digest: 6f4c4c1810b8
    title:
      en: Keeping goals from the traitor
      de: Ziele vor dem Verräter verbergen
    questions:
      en: |
        Do we have to tell the traitor how we win? [1]
        Can the traitor read the heroes' book? [3]
        When can we reveal our goal to the traitor? [1]
        Can we replay a haunt once we know its secrets? [3]
        Do we explain a haunt action to the traitor when we do it? [1]
        Are the heroes' goals secret? [1]
        May we talk openly if the traitor already knows our objective? [1]
        Why keep our plan hidden from the traitor? [2]
        Should heroes disclose the Secrets of Survival? [3]
        Is a haunt playable more than once? [3]
        The traitor keeps asking why we are all running to the chapel. Do we have to answer? [1]
        Our traitor wants to look at our page in the survivors' booklet to check something. Should we let him? [3]
        I am about to make a special roll from our haunt rules. Do I say what I am doing? [1]
      de: |
        Müssen wir dem Verräter unser Ziel verraten? [1]
        Darf der Verräter das Heldenbuch lesen? [3]
        Wann dürfen wir dem Verräter unsere Ziele nennen? [1]
        Kann man einen Spuk mehrmals spielen? [3]
    words:
      en: hidden information, win condition, objective, survivors, spoilers, share rules
      de: Helden, Geheimnisse, Ziele, Verräter, geheim halten, Siegbedingung
  - digest: 348bb7483bf7
    title:
      en: Ignoring rooms and events, controlling monsters
      de: Räume und Ereignisse ignorieren, Monster steuern
    questions:
      en: |
        Can the traitor ignore room effects? [2]
        Does the traitor still take damage from rooms? [2]
        Does the traitor have to resolve event cards? [4]
        Can the traitor choose where the Mystic Elevator goes? [3]
        Can the traitor back out of an event after rolling badly? [5]
        When do the monsters move? [6]
        Do I still control the monsters if my traitor dies? [7]
        What special abilities does the traitor get? [1]
        Can a haunt override the traitor's powers? [1]
        May the traitor still use helpful room effects? [2]
        Does the traitor roll to cross the Chasm? [3]
        Must the traitor roll to leave the Junk Room? [3]
        Can the traitor skip a bad event? [4]
        Do all monsters attack after the traitor's turn? [6]
        Can the monsters win after the traitor is dead? [8]
        I am the traitor and drew a nasty event in a new room. Can I just say it doesn't affect me? [4]
        As traitor I went for an event's bonus and failed the roll. Do I have to take the penalty? [5]
        I turned evil and want to move my monsters before my own character. Is that allowed? [6]
        Our traitor walked straight over the chasm without rolling any dice. Is he cheating? [3]
      de: |
        Darf der Verräter Raumeffekte ignorieren? [2]
        Muss der Verräter Ereigniskarten ausführen? [4]
        Darf der Verräter das Ziel des Aufzugs bestimmen? [3]
        Wann sind die Monster am Zug? [6]
        Steuere ich die Monster weiter, wenn mein Verräter stirbt? [7]
    words:
      en: immune, immunity, betrayer, obstacles, hazards, skip events, monster turn
      de: Verräter, Fähigkeiten, Raumeffekte, Ereigniskarte, Monsterzug, immun, Aufzug
  - digest: eb9315260a64
    title:
      en: Items and companions after death
      de: Gegenstände und Begleiter nach dem Tod
    questions:
      en: |
        What happens to my items when I die? [4]
        Can I loot a dead player? [6]
        What happens to the Dog, Girl or Madman when their owner dies? [1]
        Do I automatically get a dead player's companion when I enter the room? [3]
        Does my killer automatically get my items? [4]
        Are my omens discarded when I die? [5]
        Which omens are companions? [1]
        Where does a companion's token stay after a death? [1]
        What do I do with the companion's omen card when I die? [2]
        How do I gain custody of a companion left behind? [3]
        How do we mark a dead explorer's belongings? [5]
        When is an Item Pile token placed? [5]
        Must I go to the room to pick up a dead explorer's items? [6]
        My teammate died carrying the spear we need to win. Is it gone or can we fetch it? [6]
        I walked into the room where the Madman's owner was killed. Do I have to take him along? [3]
        I just died with three item cards. Can I hand them to a friend upstairs? [4]
      de: |
        Was passiert mit meinen Gegenständen, wenn ich sterbe? [4]
        Darf ich die Sachen eines toten Spielers aufheben? [6]
        Was passiert mit Hund, Mädchen oder Verrücktem, wenn der Besitzer stirbt? [1]
        Wie übernehme ich einen zurückgelassenen Begleiter? [3]
    words:
      en: loot, corpse, body, inventory, gear, killed, follower
      de: Gegenstände, Begleiter, Omenkarte, fallen lassen, aufheben, plündern, Leiche
  - digest: 8c0af9168d38
    title:
      en: Leaving a room with opponents
      de: Raum mit Gegnern verlassen
    questions:
      en: |
        Can I run past a monster? [1]
        How much extra movement does it cost to leave a room with an enemy? [1]
        Do two monsters slow me more than one? [1]
        Can I be completely trapped by monsters? [3]
        Do stunned monsters slow me down? [4]
        Do other players slow me before the haunt? [1]
        Do I pay extra to enter or to leave an opponent's room? [1]
        Do heroes slow the traitor's explorer? [1]
        Who counts as an opponent for movement? [2]
        Do my teammates hinder my movement? [2]
        Can an enemy let me pass for free? [2]
        What is the minimum I can always move? [3]
        I have speed 3 and four zombies are in my room. Can I get out at all? [3]
        I want to run through the hallway where the traitor stands. Does that cost me extra steps? [1]
        We just stunned the mummy and I want to flee. Do I still lose a space getting away? [4]
      de: |
        Kann ich an einem Monster vorbeilaufen? [1]
        Wie viel Bewegung kostet es, einen Raum mit Gegnern zu verlassen? [1]
        Darf ich immer mindestens ein Feld ziehen? [3]
        Bremsen betäubte Monster? [4]
    words:
      en: enemy, block, flee, run away, disengage, trapped, hinder
      de: Gegner, Bewegung, Raum verlassen, betäubt, vorbeilaufen, fliehen, blockieren
  - digest: 8d7d4630b229
    title:
      en: Haunt rules versus regular rules
      de: Spukregeln gegen Grundregeln
    questions:
      en: |
        Which wins if the haunt contradicts the rulebook? [1]
        Do normal rules still apply during the haunt? [2]
        Can a haunt let me do something normally forbidden? [1]
        What if the haunt doesn't mention a rule? [2]
        Does the Traitor's Tome override the basic rules? [1]
        Do haunt rules take priority? [1]
        What do we do in a conflict between haunt and regular rules? [1]
        Can a scenario change how attacks or movement work? [1]
        When is a regular rule not in effect? [2]
        Does a haunt replace all the base rules? [2]
        Our haunt says the monsters can be killed but the rulebook says they are only stunned. Which do we follow? [1]
        The haunt page says nothing about trading items. Can we still do it as usual? [2]
        The traitor is breaking a basic rule and says his book allows it. Is that possible? [1]
      de: |
        Was gilt, wenn der Spuk den Grundregeln widerspricht? [1]
        Haben Spukregeln Vorrang? [1]
        Gelten die normalen Regeln während des Spuks weiter? [2]
        Was gilt, wenn der Spuk zu etwas nichts sagt? [2]
    words:
      en: override, precedence, priority, contradiction, golden rule, scenario
      de: Spukregeln, Grundregeln, Widerspruch, Vorrang, Szenario
  - digest: 40f7a3055acf
    title:
      en: Monster movement and stunning
      de: Monsterbewegung und Betäubung
    questions:
      en: |
        How far do monsters move? [4]
        Do I roll movement for each monster separately? [6]
        Can we kill monsters? [8]
        What happens when I beat a monster in a fight? [9]
        How long does a monster stay stunned? [11]
        Can a stunned monster move or attack on its turn? [9]
        Do monsters lose stats when damaged? [9]
        Can a haunt change the monster rules? [2]
        How many dice does a monster roll to move? [4]
        When do I roll for monster Speed? [4]
        Does a monster move its Speed or the dice result? [5]
        Does each monster in a group get the full movement roll? [7]
        How much damage stuns a monster? [9]
        How do I mark a stunned monster? [10]
        When is a monster's token flipped back? [11]
        Do stunned monsters slow explorers? [12]
        I control six bats and rolled a four for movement. Do they share that or each fly four rooms? [7]
        I hit the monster for five damage. Is it dead or only knocked out? [9]
        My monster has speed 3. Does it just walk three rooms like a player does? [4]
        We stunned a zombie last round. When does it get up again? [11]
      de: |
        Wie weit bewegen sich Monster? [4]
        Würfle ich für jedes Monster einzeln? [6]
        Kann man Monster töten? [8]
        Was passiert, wenn ein Monster Schaden nimmt? [9]
        Wie lange bleibt ein Monster betäubt? [11]
    words:
      en: knocked out, defeat, hit points, recover, movement roll, creatures, skip turn
      de: Monster, Tempo, betäubt, Bewegung würfeln, töten, aussetzen, umdrehen
  - digest: 071af4b82d92
    title:
      en: Monster attacks and room features
      de: Monsterangriffe und Raumeffekte
    questions:
      en: |
        How many times can a monster attack per turn? [1]
        Can monsters discover new rooms? [7]
        Can monsters use the Mystic Elevator? [5]
        Do monsters take damage in the Furnace Room or Crypt? [6]
        Can monsters steal items or make other special attacks? [3]
        Do room effects apply to monsters? [4]
        Can monsters use the Secret Stairs? [5]
        Does each monster get its own attack? [1]
        Do monsters always attack with Might? [2]
        Can a haunt give monsters Special Attacks? [3]
        Do monsters roll to get past non-damaging room obstacles? [4]
        Can monsters use the Coal Chute, Collapsed Room or Gallery? [5]
        Can monsters change floors? [5]
        When can't a monster use a card's special movement? [5]
        Can a monster go through an unexplored door? [7]
        My monster is in a room with two heroes. Can it attack both in one turn? [1]
        I want to send my zombie through an open doorway and draw a tile to make a shortcut. Can I? [7]
        We escaped through the secret stairs. Can the monster follow us that way? [5]
        The traitor's creature ended its turn in the furnace room. Does it get hurt and stunned? [6]
      de: |
        Wie oft darf ein Monster pro Zug angreifen? [1]
        Dürfen Monster neue Räume entdecken? [7]
        Dürfen Monster Aufzug und Geheimtreppe benutzen? [5]
        Gelten Raumeffekte für Monster? [4]
        Dürfen Monster Spezialangriffe machen? [3]
    words:
      en: discover, reveal tiles, steal, immune, secret passage, obstacles, creatures
      de: Monster, Angriff, Raumeffekte, Kohlenrutsche, Aufzug, Geheimtreppe, Räume entdecken
  - digest: 102e266f1b1e
    title:
      en: Monsters and items
      de: Monster und Gegenstände
    questions:
      en: |
        Can monsters pick up items? [1]
        Can the traitor give a weapon to a monster? [1]
        Does a stunned monster drop what it carries? [2]
        Can a stunned monster pick its items back up? [3]
        How do we get an item away from a monster? [2]
        When may a monster carry items? [1]
        Can monsters loot an Item Pile? [1]
        Does a stunned monster drop all items or only one? [2]
        Which token marks a monster's dropped items? [2]
        When can a monster retrieve dropped items? [3]
        A hero died and left the axe on the floor. Can my zombie grab it? [1]
        In our haunt the monster is carrying the ring and I just stunned it. What happens to the ring? [2]
        My monster dropped its stuff and is spending this turn stunned. Can it take it back right now? [3]
      de: |
        Können Monster Gegenstände tragen? [1]
        Darf der Verräter einem Monster eine Waffe geben? [1]
        Lässt ein betäubtes Monster seine Gegenstände fallen? [2]
        Wann darf ein Monster Gegenstände wieder aufheben? [3]
    words:
      en: hold, weapons, loot, equipment, knocked out, grab
      de: Monster, Gegenstände tragen, betäubt, fallen lassen, aufheben, Waffen
  - digest: b900f10af2e8
    title:
      en: Which side wins
      de: Welche Seite gewinnt
    questions:
      en: |
        How do we win? [1]
        Do all heroes have to survive to win? [2]
        Can the heroes win if they are all dead? [2]
        Can the traitor win after dying? [3]
        Do we automatically win by killing the traitor? [3]
        When does the game end? [5]
        Who wins if both sides are close to their goals? [1]
        How many heroes must survive? [2]
        Can monsters win without the traitor? [4]
        Where do I find my side's win condition? [5]
        Do we finish the round after a goal is completed? [5]
        Who reads the If You Win section? [6]
        Three of us died but the last hero finished the ritual. Does our side still win? [2]
        We killed the traitor, then his monsters finished off everyone. Is he the winner? [4]
        The last living hero died while completing our goal. Does that count as a victory? [2]
        We just beat the haunt. Is there an ending text somebody should read aloud? [6]
      de: |
        Wie gewinnt man das Spiel? [1]
        Müssen alle Helden überleben? [2]
        Kann der Verräter gewinnen, obwohl er tot ist? [3]
        Wann endet das Spiel? [5]
    words:
      en: victory, win condition, objective, game over, epilogue, ending, team win
      de: gewinnen, Helden, Verräter, Ziele, überleben, Siegbedingung, Spielende
