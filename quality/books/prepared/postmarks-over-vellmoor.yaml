# Machine-written: a large model's replies to ksr prepare. `python -m quality prepare` makes this file.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    heading: Overview
    digest: 5702bb2c5987
    title:
      en: Player count and premise
      de: Spielerzahl und Thema
    questions:
      en: |
        How many people can play? [3]
        Can I play alone? [3]
        What are we competing for? [2]
      de: |
        Mit wie vielen Spielern kann man spielen? [3]
        Kann ich allein spielen? [3]
    words:
      en: player count, number of players, solo, theme
      de: Kuriere, Luftschiff, Spielerzahl, allein, Thema
  - rule: in-the-box
    heading: In the Box
    digest: 01e56df1012f
    title:
      en: Components and Postmark supply
      de: Spielmaterial und Poststempel-Vorrat
    questions:
      en: |
        What comes in the box? [1]
        How many cards of each kind should there be? [1]
        How many ports are on the map? [1]
        What if we run out of Postmarks? [2]
        Are Postmarks limited? [2]
      de: |
        Was ist in der Schachtel? [1]
        Wie viele Karten gibt es? [1]
        Was tun, wenn die Poststempel ausgehen? [2]
    words:
      en: components, contents, pieces, missing, point tokens, run out
      de: Spielmaterial, Poststempel, Inhalt, Vorrat leer, Ersatz
  - rule: before-you-cast-off
    heading: Before You Cast Off
    digest: b7e2b538c856
    title:
      en: Setup and first player
      de: Aufbau und Startspieler
    questions:
      en: |
        Who goes first? [4]
        What is in my starting deck? [1]
        How many cards do I start with in hand? [3]
        Where does my ship start? [2]
        Do later players get a bonus for going last? [4]
        What if an attack card shows up in the starting market? [6]
        Do we put packages on the starting port? [7]
        How do we set up the game? [1]
        How many Ballast bags do I start with? [1]
        How many Clerks and Stokers do I get? [1]
        Who takes the Postmaster's cap at the start? [4]
        Does the second player get an extra Ballast bag? [4]
        How many cards are face up in the Wharf? [5]
        Can a Stunt be in the opening Wharf? [6]
        How many Parcels go on each port at setup? [7]
        Where do the Leak cards go? [8]
        How many Weather cards are removed? [8]
        We laid out the shop for our first game and two of the five cards are Stunts, do they stay? [6]
        I am fourth in turn order and everyone else gets to the packages first, do I get any compensation? [4]
        Tom took two weather cards out during setup and wants to see which ones they are, may we look? [8]
      de: |
        Wer fängt an? [4]
        Welche Karten sind im Startdeck? [1]
        Wie viele Handkarten habe ich zu Beginn? [3]
        Wo startet mein Luftschiff? [2]
        Wie viele Pakete kommen beim Aufbau in jeden Hafen? [7]
    words:
      en: setup, first player, starting hand, market, sandbags, packages, preparation
      de: Startdeck, Ballast, Kai, Aufbau, Startspieler, Starthand, Auslage
  - rule: overview
    heading: A Day Aloft
    digest: 33162e28059f
    title:
      en: Days, turns and playing cards
      de: Tage, Züge und Karten spielen
    questions:
      en: |
        How many turns do I get each round? [3]
        Do I take my two turns back to back? [3]
        When does the first player change? [3]
        Can I buy first and move afterwards? [6]
        How many cards can I buy in a turn? [6]
        Is there a limit on actions per turn? [6]
        Can I save money or movement for my next turn? [7]
        What is a day? [1]
        What happens at dawn? [2]
        Who reveals the Weather card? [2]
        When does the wind direction change? [2]
        Who gets the cap next? [3]
        What is the Gondola? [4]
        Where do my played cards go? [4]
        What are Lift and Shillings for? [5]
        In which order do I fly, load, deliver and hire? [6]
        Must I finish one card before playing the next? [6]
        What happens to unspent Lift and Shillings? [7]
        I have three Shillings left and nothing I want to buy, can I keep them for my second turn today? [7]
        I flew to a port, picked up a package and still have Lift, can I fly on and deliver it now? [6]
        Everyone has had one turn and Anna wants to flip a new weather card already, is the day over? [3]
      de: |
        Wie viele Züge hat jeder pro Tag? [3]
        Wann wird eine Wetterkarte aufgedeckt? [2]
        Wann wechselt der Startspieler? [3]
        Darf ich Aktionen in beliebiger Reihenfolge machen? [6]
        Kann ich Schillinge oder Auftrieb aufsparen? [7]
    words:
      en: round, turn structure, action limit, carry over, money, movement points, play area, first player marker
      de: Tag, Gondel, Auftrieb, Schillinge, Runde, Zugablauf, verfallen, Aktionen
  - rule: finish-by-stowing
    heading: Finish by Stowing
    digest: cd25c1df7b70
    title:
      en: Cleanup, drawing and reshuffling
      de: Aufräumen, Nachziehen und Mischen
    questions:
      en: |
        Can I keep unplayed cards for my next turn? [1]
        How many cards do I draw at the end of my turn? [1]
        What happens when my deck runs out? [2]
        Do I shuffle as soon as my deck is empty? [2]
        Can I look through my discard pile? [3]
        Can I look at an opponent's discards? [3]
        What is Stowing? [1]
        How do I end my turn? [1]
        Where do the cards in my Gondola go after my turn? [1]
        When do I draw a new hand? [1]
        When do I reshuffle my discards? [2]
        Is a rival's discard pile secret? [3]
        I did not use two cards this turn and would like to hold on to them, must I throw them away? [1]
        I need to draw five but only three are left in my deck, do I shuffle everything together first? [2]
        Tom picked up my discard pile to check what I have already played, is he allowed to do that? [3]
      de: |
        Darf ich Handkarten für den nächsten Zug behalten? [1]
        Wie viele Karten ziehe ich nach? [1]
        Wann mische ich meinen Ablagestapel? [2]
        Darf ich Ablagestapel durchsehen? [3]
    words:
      en: cleanup, end of turn, reshuffle, hand size, keep cards, new hand
      de: verstauen, Ablagestapel, mischen, nachziehen, Aufräumphase, Zugende, Handkarten
  - rule: flying
    heading: Flying
    digest: 788d137d2a13
    title:
      en: Movement, wind, Ballast and berths
      de: Bewegung, Wind, Ballast und Liegeplätze
    questions:
      en: |
        How much does it cost to move? [1]
        How does the wind affect my movement? [2]
        Can a move ever be free? [3]
        Can I stop halfway between two ports? [4]
        Can I drop more than one sandbag per turn? [5]
        How do I get more Ballast? [7]
        How many ships can be in the same port? [8]
        Can I fly through a full port? [9]
        How much Lift does a lane cost? [1]
        What does flying with a tailwind cost? [2]
        What does flying against the vane cost? [2]
        What is the minimum cost of a lane? [3]
        Can I split the cost of a lane over two turns? [4]
        What do I gain for dropping Ballast? [5]
        Where do dropped bags go? [6]
        What does a Ballast bag cost? [7]
        How many Ballast bags can I carry? [7]
        Is there a berth limit at Crown Mast? [8]
        Can I load or deliver at a port whose berths are taken? [9]
        I have the wind behind me and a card that makes flying cheaper too, does the route now cost zero? [3]
        Two ships are already parked at the town my package is going to, can I still deliver it there? [9]
        I have just one Lift left and the next route costs two, can I start now and finish next turn? [4]
        I am out of sandbags and docked at an ordinary port with spare money, can I buy some here? [7]
      de: |
        Was kostet eine Flugstrecke? [1]
        Wie wirkt der Wind auf die Bewegung? [2]
        Wie oft darf ich Ballast abwerfen? [5]
        Wo kaufe ich neuen Ballast? [7]
        Wie viele Schiffe passen in einen Hafen? [8]
        Darf ich durch einen vollen Hafen fliegen? [9]
    words:
      en: movement cost, tailwind, headwind, sandbag, route, dock, full port, blocked
      de: fliegen, Auftrieb, Ballast, Liegeplatz, Bewegung, Rückenwind, Gegenwind, Sandsack
  - rule: loading-and-delivering
    heading: Loading and Delivering
    digest: c619ca246464
    title:
      en: Carrying, delivering and jettisoning Parcels
      de: Pakete laden, liefern und abwerfen
    questions:
      en: |
        How many packages can I carry? [1]
        Does it cost anything to pick up a package? [2]
        Do big packages slow me down? [3]
        Is a port refilled right after I take a package? [4]
        How do I deliver a package and what do I get? [6]
        Does a delivered package go into my deck? [6]
        Do I have to deliver when I reach the destination? [9]
        Can I get rid of a package I do not want? [10]
        How many slots does my Hold have? [1]
        How many slots does a Bulky Parcel fill? [3]
        Does the Bulky penalty apply to every lane? [3]
        When are ports restocked, and to how many Parcels? [4]
        What if a Parcel is dealt to its own destination? [5]
        What does a Receipt do when drawn? [7]
        How many points is a Receipt worth? [7]
        When does an Express Parcel pay its bonus? [8]
        Is delivery compulsory? [9]
        What does jettisoning cost? [10]
        Where does a jettisoned Parcel go? [11]
        Can I jettison a Royal Parcel? [11]
        I picked up an express package on my first turn and delivered it on my second that day, do I get extra? [8]
        I just drew a package that I delivered earlier into my hand, can I do anything with it? [7]
        While refilling we flipped a package addressed to the same town it is lying in, is that a free delivery? [5]
        My cargo is full and I want to dump the royal mail to make room for something better, can I? [11]
      de: |
        Wie viele Pakete kann ich transportieren? [1]
        Wann werden die Häfen aufgefüllt? [4]
        Wie liefere ich ein Paket ab? [6]
        Was bringt eine Quittung? [7]
        Wann gibt es den Expressbonus? [8]
        Kann ich ein Paket wieder loswerden? [10]
    words:
      en: package, cargo capacity, pick up, drop off, dump, refill, destination, heavy
      de: Paket, Laderaum, laden, abliefern, sperrig, Quittung, über Bord werfen, Fracht
  - rule: hiring
    heading: Hiring
    digest: 8e6a9781999a
    title:
      en: Buying cards from the Wharf
      de: Karten am Kai kaufen
    questions:
      en: |
        Where does a card go when I buy it? [1]
        Can I use a card right after buying it? [1]
        Do I have to be at a certain port to buy cards? [1]
        Is the market refilled right away? [2]
        Can I replace the cards in the market? [3]
        What happens when the market deck runs out? [4]
        How do I hire a card? [1]
        What do I pay for a Wharf card? [1]
        When is a gap in the Wharf filled? [2]
        What does sweeping the Wharf cost? [3]
        How often can I sweep the Wharf? [3]
        Where do swept Wharf cards go? [3]
        Is the Wharf deck reshuffled? [4]
        I bought a card and the replacement that came up is even better, can I buy it in the same turn? [2]
        I paid to wipe the shop and the new five cards are just as bad, can I pay and do it again? [3]
        The pile for the shop is empty, do we shuffle the cards we cleared away earlier back in? [4]
      de: |
        Wohin kommt eine gekaufte Karte? [1]
        Muss ich zum Kaufen an einem bestimmten Ort sein? [1]
        Wird die Auslage sofort aufgefüllt? [2]
        Kann ich die Auslage austauschen? [3]
        Was passiert, wenn der Kaistapel leer ist? [4]
    words:
      en: buy, purchase, market, shop, refresh, refill, wipe, recruit
      de: anheuern, Kai, Schillinge, kaufen, Auslage, austauschen, nachlegen
  - rule: things-every-courier-learns
    heading: Things Every Courier Learns
    digest: eeb05eb687b4
    title:
      en: Crew, Fittings and Stunts
      de: Mannschaft, Ausrüstung und Stunts
    questions:
      en: |
        Do ship upgrades stay in play? [3]
        Does a Fitting work on the turn I play it? [3]
        How many upgrades can my ship have? [4]
        Can I have two of the same Fitting? [5]
        How close must someone be for me to attack them? [7]
        Can I be attacked at Crown Mast? [7]
        How many attack cards can I play per turn? [8]
        What can I do with an attack card if nobody is in range? [9]
        What kinds of card are in the Wharf? [1]
        Are Crew discarded at the end of the turn? [2]
        Do Clerks and Stokers count as Crew? [2]
        Do I have to play a Fitting from my hand first? [3]
        How do I replace a Fitting? [4]
        Where does a replaced Fitting go? [4]
        What is a Stunt? [6]
        What is the range of a Stunt? [7]
        Can I play a Stunt for a Shilling? [9]
        Does a Stunt played for money count against the limit? [9]
        Both upgrade slots on my ship are taken and I just drew a third one, can I swap it in? [4]
        I have two attack cards in hand, can I hit Tom with one and cash in the other for a coin? [9]
        Anna is two towns away from me and about to deliver, can I play my Stunt on her from here? [7]
        I just bought an upgrade from the shop, can I put it straight onto my ship board? [3]
      de: |
        Bleibt Ausrüstung dauerhaft liegen? [3]
        Wie viele Ausrüstungen darf ich haben? [4]
        Wen darf ich mit einem Stunt angreifen? [7]
        Wie viele Stunts darf ich pro Zug spielen? [8]
        Kann ich einen Stunt für Geld spielen? [9]
    words:
      en: upgrade, equipment, permanent, attack card, range, safe zone, card types, duplicate
      de: Mannschaft, Ausrüstung, Stunt, Kartenarten, Angriff, Reichweite, dauerhaft
  - rule: things-every-courier-learns-2
    heading: Things Every Courier Learns (2)
    digest: ddf02c5fee7d
    title:
      en: Gaining Leaks and being Grounded
      de: Lecks und Flugverbot
    questions:
      en: |
        Where does a Leak go when I get one? [2]
        What do Leak cards do in my hand? [3]
        What happens if I have three Leaks in hand? [4]
        Can I still do anything while Grounded? [4]
        Am I Grounded if I draw a third Leak in the middle of my turn? [4]
        What happens when the Leak pile is empty? [6]
        Does a new Leak go on my deck or my discard pile? [2]
        Can I play a Leak? [3]
        When am I Grounded? [4]
        Can I load, deliver or hire while Grounded? [4]
        Do Leaks in my deck count for being Grounded? [4]
        Do I get rid of a Leak after being Grounded? [5]
        When do I lose a Postmark instead of gaining a Leak? [6]
        I started my turn with three damage cards in hand and some Lift, am I really not allowed to move? [4]
        I was stuck for a whole turn because of my Leaks, do all three go away afterwards or only one? [5]
        Tom attacked me but there are no Leak cards left in the supply, do I get off for free? [6]
      de: |
        Wohin kommt ein neues Leck? [2]
        Was passiert bei drei Lecks auf der Hand? [4]
        Was darf ich bei Flugverbot noch tun? [4]
        Werde ich nach dem Flugverbot ein Leck los? [5]
        Was passiert, wenn der Leckstapel leer ist? [6]
    words:
      en: damage, curse, junk card, stuck, cannot move, wound, hole
      de: Leck, Flugverbot, am Boden, Schaden, festsitzen, Müllkarte
  - rule: things-every-courier-learns-3
    heading: Things Every Courier Learns (3)
    digest: dd95d7526981
    title:
      en: Repairing and Dismissing cards
      de: Reparieren und Karten entlassen
    questions:
      en: |
        How do I get rid of Leaks? [1]
        Can I repair Leaks that are in my discard pile? [1]
        How do I remove weak cards from my deck? [2]
        Does trashing a card cost anything? [2]
        Does a trashed Receipt still score? [3]
        Can I trash a Leak instead of paying for repairs? [4]
        Is there a minimum deck size? [4]
        What does the spanner on a port mean? [1]
        What does a repair cost? [1]
        Can I repair several Leaks in one turn? [1]
        Where can I Dismiss a card? [2]
        How many cards can I Dismiss per turn? [2]
        Must a Dismissed card come from my hand? [2]
        Where do Dismissed cards go? [3]
        Can a card effect Dismiss a Leak? [4]
        How many cards must I keep after Dismissing? [4]
        I am at a port with the wrench symbol and hold two Leaks and four coins, can I fix both? [1]
        I already played my Clerk for money this turn, can I still throw it out of the game at the shed? [2]
        I have thinned my deck down to seven cards and want to remove another starter card, is that allowed? [4]
      de: |
        Wie werde ich Lecks los? [1]
        Was kostet eine Reparatur? [1]
        Wie entferne ich Karten aus meinem Deck? [2]
        Kann ich Lecks entlassen? [4]
        Gibt es eine Mindestgröße für das Deck? [4]
    words:
      en: trash, thin deck, cull, fix, wrench, remove cards, minimum deck size
      de: Reparaturschuppen, Schraubenschlüssel, Leck, entlassen, reparieren, entsorgen, Deck ausdünnen
  - rule: things-every-courier-learns-4
    heading: Things Every Courier Learns (4)
    digest: 322da60f31f1
    title:
      en: Deals, secrecy and rule conflicts
      de: Absprachen, Geheimes und Regelkonflikte
    questions:
      en: |
        Can I trade with other players? [2]
        Can I give a package or sandbag to someone? [2]
        Do I have to show how many points I have? [3]
        Can I look at what another player is carrying? [3]
        What if I must lose something I do not have? [4]
        What wins if a card and the rules disagree? [5]
        Are promises and deals allowed? [2]
        Can cards be swapped between players? [2]
        Are Postmarks secret? [3]
        Is my Hold open information? [3]
        Can I go into debt? [4]
        Does Weather override other cards? [5]
        Anna and I are at the same port and each have a package the other could deliver, may we swap? [2]
        I am supposed to lose a Postmark but have none yet, do I have to pay it back later? [4]
        My upgrade lets me do something that today's weather card forbids, which of the two cards counts? [5]
      de: |
        Darf ich mit Mitspielern tauschen? [2]
        Sind meine Poststempel geheim? [3]
        Was passiert, wenn ich etwas abgeben muss, das ich nicht habe? [4]
        Gilt die Karte, das Wetter oder die Regel? [5]
    words:
      en: swap, negotiate, hidden points, public information, debt, precedence, golden rule
      de: tauschen, versprechen, verdeckt, Laderaum, Schulden, Vorrang, Widerspruch
  - rule: rough-skies
    heading: Rough Skies
    digest: 6e5ba0aeb63e
    title:
      en: Weather effects
      de: Wettereffekte
    questions:
      en: |
        How long does a weather card last? [1]
        Can I attack in Fog? [3]
        What happens if I fly into the wind during a Gale? [4]
        Is there a wind discount in a Calm? [5]
        Can I drop sandbags during Frost? [6]
        Does Fair weather do anything? [2]
        When does the Weather change? [1]
        Does the vane count on a Fair day? [2]
        What is the range of Stunts in Fog? [3]
        How many Leaks do I gain in a Gale? [4]
        Is flying across the wind safe in a Gale? [4]
        What happens to the vane in a Calm? [5]
        What does Frost do? [6]
        Can I buy Ballast during Frost? [6]
        It is stormy and I flew two routes straight into the headwind, do I take one damage card or two? [4]
        Tom is one town away and wants to attack me while the Fog card is out, can he reach me? [3]
        I am one Lift short and the Frost card is showing, can I still throw a sandbag overboard? [6]
      de: |
        Wie lange gilt das Wetter? [1]
        Was bewirkt Nebel? [3]
        Was passiert bei Sturm? [4]
        Was gilt bei Flaute? [5]
        Darf ich bei Frost Ballast abwerfen? [6]
    words:
      en: storm, headwind, no wind, mist, ice, event card, sandbag
      de: Wetter, Nebel, Sturm, Flaute, Frost, Windfahne, Gegenwind
  - rule: the-charter-is-awarded
    heading: The Charter Is Awarded
    digest: 3a30c26ff295
    title:
      en: Game end and final scoring
      de: Spielende und Schlusswertung
    questions:
      en: |
        When does the game end? [1]
        Do we finish the round after someone's eighth delivery? [2]
        How do I count my final score? [5]
        Do undelivered packages cost points? [6]
        How many points do I lose per Leak? [6]
        Are leftover sandbags worth anything? [7]
        What is the tiebreaker? [9]
        Do we play the day of the last Weather card? [1]
        How many deliveries end the game? [2]
        What is the dial on my mat for? [3]
        Do cards in my discard pile and my Fittings count at the end? [4]
        What are Postmarks and Receipts worth? [5]
        What do the laurels on cards mean? [5]
        What is the penalty for an undelivered Royal Parcel? [6]
        Who wins the Charter? [8]
        What if tied players have equally many Leaks? [9]
        Can the victory be shared? [9]
        Anna delivered her eighth package on her first turn of the day, do we all still get our remaining turns? [2]
        The game ended while I still had a royal letter and a normal package on board, how much do I lose? [6]
        Tom and I have the same score and the same number of Leaks, which of us has won? [9]
        We just flipped the final weather card, do we stop right now or play one more round? [1]
      de: |
        Wann endet das Spiel? [1]
        Was passiert nach der achten Lieferung? [2]
        Wie werden die Punkte gezählt? [5]
        Wofür gibt es Minuspunkte? [6]
        Wer gewinnt bei Gleichstand? [9]
    words:
      en: final scoring, victory points, tiebreaker, last round, penalty, undelivered, end trigger
      de: Spielende, Poststempel, Quittung, Lorbeeren, Schlusswertung, Minuspunkte, Gleichstand
  - rule: smaller-fleets
    heading: Smaller Fleets
    digest: 47e38135b02d
    title:
      en: Two-player and solo rules
      de: Regeln zu zweit und solo
    questions:
      en: |
        What changes with two players? [1]
        How many deliveries end a two-player game? [2]
        Can I play alone? [4]
        How does the solo opponent move? [6]
        Which package does the Blimp take? [6]
        Does the Blimp block a docking space? [7]
        Do I win the solo game on a tie? [8]
        How many berths does a port have with two couriers? [1]
        Is Crown Mast limited to one berth with two players? [1]
        Do any other rules change for two couriers? [3]
        What is the Ministry Blimp? [4]
        Are Stunts used in solo play? [5]
        How many berths are there in a solo game? [5]
        When does the Blimp move? [6]
        What if the Blimp cannot drift with the vane? [6]
        Which Parcel does the Blimp seize if two are equal? [6]
        Does Weather affect the Blimp? [7]
        What does the Blimp do in Calm? [7]
        How does the Blimp score? [8]
        There are two of us and my opponent is docked at a small port, can I land there as well? [1]
        We are playing with two and I just made my eighth delivery, does that end the game? [2]
        In my solo game the bot arrived at a port with two equally valuable packages, which one does it grab? [6]
        I played alone and finished with exactly the same score as the Blimp, who wins? [8]
      de: |
        Was ändert sich zu zweit? [1]
        Wie viele Lieferungen beenden das Spiel zu zweit? [2]
        Kann man allein spielen? [4]
        Wie bewegt sich das Ministeriumsluftschiff im Solospiel? [6]
        Wie gewinne ich das Solospiel? [8]
    words:
      en: 2 player variant, single player, solitaire, automa, bot, dummy player, docking space
      de: Kuriere, Liegeplatz, Ministeriumsluftschiff, Paket, zu zweit, Solospiel, allein, Automa
  - rule: rigger-crew-cost-2
    heading: Rigger (Crew, cost 2)
    digest: 694abb4f36b1
    title:
      en: Lift and Leak removal
      de: Auftrieb und Leck entfernen
    questions:
      en: |
        What does the Rigger do? [2]
        Can the Rigger get rid of a Leak in my discard pile? [2]
        Do I have to be at a special port to repair with the Rigger? [2]
        How many Leaks can the Rigger remove? [2]
        Do I still get the Rigger's Lift if I have no Leak? [1]
        How much does the Rigger cost? [1]
        How much Lift does the Rigger give? [1]
        Is returning a Leak with the Rigger optional? [2]
        Where does the Rigger put the Leak? [2]
        Can the Rigger take a Leak from my draw deck? [2]
        I have one Leak in hand and one in my discards and play the Rigger, can I remove both? [2]
        I am docked at a tiny port far from home, can my Rigger still patch a Leak here? [2]
        My friend says the Rigger gives either movement or a repair, do I not get both? [1]
      de: |
        Was macht der Takler? [2]
        Was kostet der Takler? [1]
        Kann der Takler ein Leck aus dem Ablagestapel entfernen? [2]
        Funktioniert der Takler in jedem Hafen? [2]
    words:
      en: repair, patch, trash, junk card, damage, deck thinning, movement point
      de: Takler, Auftrieb, Leck, Ablagestapel, reparieren, flicken, entsorgen
  - rule: navigator-crew-cost-4
    heading: Navigator (Crew, cost 4)
    digest: 2079c80ac9fc
    title:
      en: Turning the vane
      de: Windfahne drehen
    questions:
      en: |
        What does the Navigator do? [1]
        Can I change the wind with the Navigator? [1]
        Does the Navigator's wind change affect the other players? [2]
        Does the wind go back after my Navigator turn? [2]
        Can the Navigator reverse the wind completely? [1]
        How much does the Navigator cost? [1]
        How much Lift does the Navigator give? [1]
        How far does the Navigator turn the vane? [1]
        May the Navigator turn the vane anticlockwise? [1]
        How long does the Navigator's change last? [2]
        The wind is blowing straight against me and I play one Navigator, can I spin it all the way round? [1]
        I turned the wind with my Navigator and the next player wants to reset it, does it stay? [2]
        I played the Navigator and changed the wind, do I get a movement point on top of that? [1]
      de: |
        Was macht der Navigator? [1]
        Was kostet der Navigator? [1]
        Wie weit darf der Navigator die Windfahne drehen? [1]
        Gilt die Windrichtung des Navigators auch für die anderen? [2]
    words:
      en: wind direction, change wind, rotate, 90 degrees, clockwise, weathervane, tailwind
      de: Navigator, Windfahne, Auftrieb, Vierteldrehung, Windrichtung, Wind drehen
  - rule: purser-crew-cost-3
    heading: Purser (Crew, cost 3)
    digest: 2740e30b90e2
    title:
      en: Shillings for Parcels aboard
      de: Schillinge für Pakete an Bord
    questions:
      en: |
        What does the Purser do? [1]
        Does a big package count double for the Purser? [1]
        Does the Purser pay for packages I load after playing her? [1]
        Do delivered packages count for the Purser? [1]
        Does the Purser give anything with an empty hold? [1]
        How much does the Purser cost? [1]
        How many Shillings does the Purser give per Parcel? [1]
        When are Parcels counted for the Purser? [1]
        Does Parcel size matter for the Purser? [1]
        Can I play the Purser before delivering? [1]
        I carry one large package that fills two slots and play the Purser, do I get one coin or two? [1]
        I played the Purser and then picked up another package, do I get one more coin for it? [1]
        I dropped off my cargo and then played the Purser in the same turn, does that cargo still pay? [1]
      de: |
        Was macht die Zahlmeisterin? [1]
        Was kostet die Zahlmeisterin? [1]
        Zählen große Pakete bei der Zahlmeisterin doppelt? [1]
        Zählen später geladene Pakete für die Zahlmeisterin? [1]
    words:
      en: money, coins, cargo, package, income, large parcel, carried
      de: Zahlmeisterin, Schilling, Paket, an Bord, Geld, Fracht, Ladung
  - rule: cabin-boy-crew-cost-3
    heading: Cabin Boy (Crew, cost 3)
    digest: 166b59a46545
    title:
      en: Drawing two, discarding one
      de: Zwei ziehen, eine abwerfen
    questions:
      en: |
        What does the Cabin Boy do? [1]
        Do I have to discard one of the two cards drawn with the Cabin Boy? [1]
        Can I skip the Cabin Boy's discard? [1]
        Can I discard a Leak with the Cabin Boy? [1]
        Do I draw or discard first with the Cabin Boy? [1]
        How much does the Cabin Boy cost? [1]
        How many cards does the Cabin Boy draw? [1]
        How many cards must I discard for the Cabin Boy? [1]
        Which card may I discard with the Cabin Boy? [1]
        Is the Cabin Boy a Crew card? [1]
        I drew two great cards with the Cabin Boy, can I keep both and throw away an old one? [1]
        After playing the Cabin Boy I like every card in my hand, must I really drop one? [1]
        I want to pay the Cabin Boy's discard with a card I have already played, is that allowed? [1]
      de: |
        Was macht der Schiffsjunge? [1]
        Was kostet der Schiffsjunge? [1]
        Muss ich beim Schiffsjungen eine Karte abwerfen? [1]
        Darf ich beim Schiffsjungen eine beliebige Handkarte abwerfen? [1]
    words:
      en: card draw, cycle, filter, extra cards, throw away, sift
      de: Schiffsjunge, ziehen, abwerfen, Handkarte, nachziehen, ablegen
  - rule: stern-bosun-crew-cost-4
    heading: Stern Bosun (Crew, cost 4)
    digest: 0c58fccb59ab
    title:
      en: Dismissing a card
      de: Eine Karte entlassen
    questions:
      en: |
        What does the Stern Bosun do? [1]
        Can the Stern Bosun trash a card I already played? [1]
        Do I keep the money from a card the Stern Bosun removes? [2]
        Can the Stern Bosun remove a card from my discard pile? [1]
        How many cards can I get rid of with the Stern Bosun? [1]
        How much does the Stern Bosun cost? [1]
        From where may the Stern Bosun Dismiss a card? [1]
        Can the Stern Bosun Dismiss from my Gondola? [1]
        Can the Stern Bosun trash a hand card? [1]
        Do I lose the Lift from a card Dismissed by the Stern Bosun? [2]
        I played a weak starter card for a coin and then trashed it with the Stern Bosun, can I still spend the coin? [2]
        The card I want to get rid of is in my discards, can the Stern Bosun reach it there? [1]
        I want the Stern Bosun to remove one card from my hand and one from the table, can he do both? [1]
      de: |
        Was macht der strenge Bootsmann? [1]
        Was kostet der strenge Bootsmann? [1]
        Darf der strenge Bootsmann eine schon gespielte Karte entsorgen? [1]
        Behalte ich den Ertrag der vom Bootsmann entlassenen Karte? [2]
    words:
      en: trash, remove from deck, deck thinning, cull, played card, play area, boatswain
      de: strenger Bootsmann, entlassen, Gondel, entsorgen, Deck ausdünnen, Karte entfernen
  - rule: archivist-crew-cost-5
    heading: Archivist (Crew, cost 5)
    digest: 28a565539c48
    title:
      en: Shillings for revealed Receipts
      de: Schillinge für gezeigte Quittungen
    questions:
      en: |
        What does the Archivist do? [1]
        Can I show the same Receipt for two Archivists? [2]
        Do I lose the Receipts I show for the Archivist? [1]
        What is the most money one Archivist can give? [1]
        Do Receipts in my discard pile count for the Archivist? [1]
        How much does the Archivist cost? [1]
        How many Receipts can the Archivist reveal? [1]
        How many Shillings does the Archivist pay per Receipt? [1]
        Can I reveal fewer than three Receipts for the Archivist? [1]
        How often per turn can a Receipt be revealed for the Archivist? [2]
        I have two Archivists and two Receipts in hand, can I show both cards twice and get eight coins? [2]
        I am holding four Receipts and play the Archivist, do I get paid for all four? [1]
        I showed a Receipt for the Archivist last turn and have drawn it again, may I use it once more? [2]
      de: |
        Was macht der Archivar? [1]
        Was kostet der Archivar? [1]
        Wie viele Quittungen darf ich für den Archivar zeigen? [1]
        Darf ich dieselbe Quittung für zwei Archivare nutzen? [2]
    words:
      en: show cards, money, coins, delivery cards, reuse, second copy
      de: Archivar, Quittung, Schilling, aufdecken, vorzeigen, Geld, Beleg
  - rule: understudy-crew-cost-5
    heading: Understudy (Crew, cost 5)
    digest: 111937eb1e89
    title:
      en: Copying another Crew card
      de: Andere Crewkarte kopieren
    questions:
      en: |
        What does the Understudy do? [1]
        Can the Understudy copy an opponent's card? [1]
        Can the Understudy copy a card still in my hand? [1]
        Does the Understudy copy Laurels too? [2]
        Can the Understudy copy a Fitting or a Stunt? [1]
        How much does the Understudy cost? [1]
        Which cards can the Understudy copy? [1]
        Must the Crew card be in my Gondola for the Understudy? [1]
        Can the Understudy copy itself? [1]
        What does the Understudy not copy? [2]
        The Understudy is the first card I played this turn, is there anything it can copy? [1]
        I copied a crew member that shows Laurels with my Understudy, do I get those twice? [2]
        I already used a crew card this turn, can my Understudy give me the same effect again? [1]
      de: |
        Was macht die Zweitbesetzung? [1]
        Was kostet die Zweitbesetzung? [1]
        Welche Karten darf die Zweitbesetzung kopieren? [1]
        Kopiert die Zweitbesetzung auch Lorbeeren? [2]
    words:
      en: duplicate, clone, mimic, repeat ability, played card, play area
      de: Zweitbesetzung, kopieren, Crewkarte, Gondel, Lorbeeren, nachahmen, Effekt wiederholen
  - rule: cargo-net-fitting-cost-4
    heading: Cargo Net (Fitting, cost 4)
    digest: 766bd7f42b34
    title:
      en: A fourth Hold slot
      de: Vierter Platz im Laderaum
    questions:
      en: |
        What does the Cargo Net do? [1]
        How much can I carry with the Cargo Net? [1]
        What happens to my extra package if I lose the Cargo Net? [2]
        Is there a penalty for dropping a package when the Cargo Net goes? [2]
        Can I keep four packages after replacing the Cargo Net? [2]
        How much does the Cargo Net cost? [1]
        How many Hold slots do I have with the Cargo Net? [1]
        Is the Cargo Net a Fitting? [1]
        What if the Cargo Net leaves my mat? [2]
        Where is a Parcel set down when the Cargo Net is removed? [2]
        My hold was full when I swapped the Cargo Net for another upgrade, where does the fourth package go? [2]
        I have three slots filled and just installed the Cargo Net, can I load one more small package? [1]
        I lost my Cargo Net and had to leave a package behind, my friend says that costs points, does it? [2]
      de: |
        Was bringt das Frachtnetz? [1]
        Was kostet das Frachtnetz? [1]
        Was passiert mit meinem Paket, wenn ich das Frachtnetz verliere? [2]
        Gibt es eine Strafe, wenn ohne Frachtnetz ein Paket nicht mehr passt? [2]
    words:
      en: capacity, extra space, carry more, storage, package, upgrade, overflow
      de: Frachtnetz, Laderaum, Paket, vierter Platz, Kapazität, mehr laden, abladen
  - rule: silk-envelope-fitting-cost-6
    heading: Silk Envelope (Fitting, cost 6)
    digest: fd0a67e21d20
    title:
      en: Protection against Stunt Leaks
      de: Schutz vor Lecks durch Stunts
    questions:
      en: |
        What does the Silk Envelope do? [1]
        Does the Silk Envelope block all Leaks? [2]
        Does the Silk Envelope protect me from weather Leaks? [2]
        Do I take a Leak from an opponent's Stunt with the Silk Envelope? [1]
        Does the Silk Envelope cancel the other effects of a Stunt? [1]
        How much does the Silk Envelope cost? [1]
        Which Leaks does the Silk Envelope ignore? [1]
        Does the Silk Envelope work against every Stunt's Leaks? [1]
        Does the Silk Envelope remove Leaks I already have? [1]
        Which Leaks get through the Silk Envelope? [2]
        My opponent played a Stunt that gives everyone a Leak and I have the Silk Envelope, am I safe? [1]
        I flew through a storm with my Silk Envelope installed, do I still have to take the damage card? [2]
        A Stunt gives me a Leak and does something else nasty too, does the Silk Envelope stop both? [1]
      de: |
        Was bringt die Seidenhülle? [1]
        Was kostet die Seidenhülle? [1]
        Schützt die Seidenhülle vor allen Lecks? [2]
        Hilft die Seidenhülle gegen Lecks durch Wetter? [2]
    words:
      en: immune, shield, defence, block attack, damage, prevent, protection
      de: Seidenhülle, Leck, Stunt, Schutz, immun, Angriff abwehren, Schaden
  - rule: twin-screws-fitting-cost-6
    heading: Twin Screws (Fitting, cost 6)
    digest: 23b0d9e4c94b
    title:
      en: Cheaper second lane
      de: Günstigere zweite Strecke
    questions:
      en: |
        What do Twin Screws do? [1]
        Do Twin Screws make every move cheaper? [1]
        Do Twin Screws help if I only fly one lane? [1]
        Do Twin Screws also reduce the third lane? [1]
        Can I use Twin Screws every turn? [1]
        How much do Twin Screws cost to buy? [1]
        Which lane do Twin Screws discount? [1]
        How much Lift do Twin Screws save? [1]
        Do Twin Screws apply to the first lane? [1]
        Are Twin Screws a Fitting? [1]
        I am flying three routes this turn with Twin Screws, do I save on the second and third or just one? [1]
        I am one Lift short for my only flight this turn, can Twin Screws make up the difference? [1]
        I flew one route last turn and one now, does this count as my second for Twin Screws? [1]
      de: |
        Was bringen die Doppelschrauben? [1]
        Was kosten die Doppelschrauben? [1]
        Welche Strecke wird mit den Doppelschrauben billiger? [1]
        Gelten die Doppelschrauben auch für die dritte Strecke? [1]
    words:
      en: movement discount, cheaper flight, propellers, engine, route, second move
      de: Doppelschrauben, Auftrieb, zweite Strecke, Propeller, Rabatt, billiger fliegen
  - rule: drop-chute-fitting-cost-5
    heading: Drop Chute (Fitting, cost 5)
    digest: fcb6f359b2e3
    title:
      en: Delivering while passing through
      de: Abliefern im Vorbeiflug
    questions:
      en: |
        What does the Drop Chute do? [1]
        Can I deliver without stopping if I have the Drop Chute? [1]
        Does the Drop Chute work at a port with no free space? [1]
        Can I deliver Fragile Parcels with the Drop Chute? [2]
        Can I keep flying after using the Drop Chute? [1]
        How much does the Drop Chute cost? [1]
        Is the Drop Chute a Fitting? [1]
        Where can I use the Drop Chute? [1]
        Does the Drop Chute let me deliver at a full port? [1]
        Which Parcels cannot go down the Drop Chute? [2]
        The town I need is packed with other ships and I have the Drop Chute, can I unload while flying over? [1]
        I am passing a full port with a breakable package on board, may I toss it down the Drop Chute? [2]
        Tom used his Drop Chute at a crowded harbour and then simply flew on, does he not have to stop? [1]
      de: |
        Was macht die Abwurfrutsche (Drop Chute)? [1]
        Was kostet die Drop Chute? [1]
        Kann ich mit der Drop Chute an einem vollen Hafen liefern? [1]
        Darf ich zerbrechliche Pakete mit der Drop Chute abwerfen? [2]
    words:
      en: airdrop, fly-by delivery, without stopping, occupied harbour, breakable, package
      de: Abwurfrutsche, voller Hafen, abliefern, zerbrechliche Pakete, abwerfen, Vorbeiflug
  - rule: grappling-hook-stunt-cost-5
    heading: Grappling Hook (Stunt, cost 5)
    digest: d69911d93218
    title:
      en: Stealing a Parcel
      de: Ein Paket stehlen
    questions:
      en: |
        Can I steal a package with the Grappling Hook? [1]
        Can the Grappling Hook take a Royal Parcel? [1]
        Can I use the Grappling Hook when my Hold is full? [1]
        Do I get anything when I am robbed by the Grappling Hook? [2]
        How many Parcels does the Grappling Hook take? [1]
        What does the Grappling Hook do? [1]
        How much does the Grappling Hook cost? [1]
        Is the Grappling Hook a Stunt? [1]
        Which Parcels are safe from the Grappling Hook? [1]
        Does the victim of a Grappling Hook draw a card? [2]
        My cargo space is full but I want to play the Grappling Hook on Anna, can I still grab her package? [1]
        Tom only carries royal mail and I have just played the Grappling Hook on him, can I take it? [1]
        Somebody just stole my cargo with the Grappling Hook, is there any compensation for me or is it simply gone? [2]
      de: |
        Was macht der Enterhaken? [1]
        Kann ich mit dem Enterhaken königliche Pakete stehlen? [1]
        Geht der Enterhaken bei vollem Laderaum? [1]
        Was bekommt das Opfer des Enterhakens? [2]
    words:
      en: steal, rob, theft, cargo, package, compensation, attack
      de: Enterhaken, Paket, Laderaum, königlich, stehlen, klauen, Entschädigung
  - rule: flock-of-geese-stunt-cost-3
    heading: Flock of Geese (Stunt, cost 3)
    digest: 6c333df7bcca
    questions:
      en: |
        What does Flock of Geese do? [1]
        Can I avoid the damage from the Geese? [1]
        What if I have no Ballast when the Geese hit me? [1]
        Do I have to give up a sandbag against the Geese? [1]
        Does Ballast spent on the Geese count as dropped? [2]
        How much does Flock of Geese cost? [1]
        Is Flock of Geese a Stunt? [1]
        How many Leaks does Flock of Geese give? [1]
        How do I shoo off the Geese? [1]
        Where does the Ballast bag go after shooing the Geese? [1]
        Do I get the effect of dropping Ballast when I scare the Geese away? [2]
        Anna played the Geese on me and I threw a sandbag at them, do I also get the usual bonus for it? [2]
        I was hit by Flock of Geese and would rather keep my last bag, can I take the Leak instead? [1]
        Tom sent the Geese at me and my sandbags are all gone, do I simply have to take the damage? [1]
      de: |
        Was macht der Gänseschwarm? [1]
        Wie wehre ich die Gänse ab? [1]
        Was kostet der Gänseschwarm? [1]
        Zählt Ballast gegen die Gänse als abgeworfen? [2]
    words:
      en: birds, bird strike, sandbag, damage, scare away, attack
      de: Gänseschwarm, Leck, Ballast, verscheuchen, Sandsack, Schaden, Vögel
  - rule: customs-tip-off-stunt-cost-4
    heading: Customs Tip-Off (Stunt, cost 4)
    digest: 4997f73857e1
    title:
      en: Forcing a rival to discard
      de: Gegner zum Abwerfen zwingen
    questions:
      en: |
        What does Customs Tip-Off do? [1]
        Who picks the cards discarded for Customs Tip-Off? [1]
        What if I have four or fewer cards when hit by Customs Tip-Off? [1]
        Do I draw back up after Customs Tip-Off? [2]
        How many cards do I lose to Customs Tip-Off? [1]
        How much does Customs Tip-Off cost? [1]
        Is Customs Tip-Off a Stunt? [1]
        How many cards may I keep after Customs Tip-Off? [1]
        Is the Customs Tip-Off discard random? [1]
        Does the target of Customs Tip-Off get replacements? [2]
        Tom played Customs Tip-Off on me and wants to pull the cards from my hand himself, do I not choose? [1]
        I am already down to four cards and get hit by a second Customs Tip-Off, do I lose another one? [1]
        I had to throw away cards because of Customs Tip-Off, may I refill my hand before my turn starts? [2]
      de: |
        Was macht der Hinweis an den Zoll (Customs Tip-Off)? [1]
        Wer wählt beim Customs Tip-Off die Karten aus? [1]
        Wie viele Karten behalte ich beim Customs Tip-Off? [1]
        Darf ich nach dem Customs Tip-Off nachziehen? [2]
    words:
      en: discard attack, hand size, throw away, redraw, refill, lose cards
      de: Zoll, Hinweis, abwerfen, vier Karten, nachziehen, Handkarten, Angriff
  - rule: signal-lamp-crew-cost-3
    heading: Signal Lamp (Crew, cost 3)
    digest: 2c7817c5d8ba
    title:
      en: Cancelling a Stunt
      de: Einen Stunt abwehren
    questions:
      en: |
        Can I block an attack with the Signal Lamp? [2]
        Can I use the Signal Lamp when it is not my turn? [2]
        Do I get the Shilling too when I block with the Signal Lamp? [2]
        Can my Signal Lamp protect another player? [2]
        Do I keep the Signal Lamp in hand after blocking? [2]
        Does the attacker get his card back after a Signal Lamp? [3]
        How much does the Signal Lamp cost? [1]
        Is the Signal Lamp a Crew card? [1]
        What does the Signal Lamp give on my own turn? [1]
        How do I cancel a Stunt with the Signal Lamp? [2]
        Do I draw a card after discarding the Signal Lamp? [2]
        Does a Stunt cancelled by the Signal Lamp count as played? [3]
        Anna blocked my attack with her Signal Lamp, can I take the card back and aim it at somebody else? [3]
        Tom is attacking me and my Signal Lamp is lying in my discard pile, can I still defend with it? [2]
        Nobody attacked me this round and I am still holding the Signal Lamp, can I just play it for money? [1]
      de: |
        Was macht die Signallampe? [1]
        Kann ich mit der Signallampe einen Angriff abwehren? [2]
        Ziehe ich nach der Abwehr mit der Signallampe eine Karte? [2]
        Gilt ein mit der Signallampe abgewehrter Stunt als gespielt? [3]
    words:
      en: block, defend, counter, reaction, attack, out of turn, protection
      de: Signallampe, Schilling, Stunt aufheben, abwehren, blocken, Reaktion, Verteidigung
  - rule: at-a-glance
    heading: At a Glance
    digest: 8d8c488fb9ed
    title:
      en: Round and turn summary
      de: Kurzübersicht über Runde und Zug
    questions:
      en: |
        Is there a quick summary of a turn? [2]
        What are the steps of Dawn in short? [1]
        What can I do on my turn, at a glance? [2]
      de: |
        Gibt es eine Kurzübersicht für den Zug? [2]
        Welche Schritte hat die Morgendämmerung? [1]
    words:
      en: cheat sheet, quick reference, turn sequence, overview, player aid
      de: Morgendämmerung, Zug, Kurzübersicht, Zugablauf, Spielhilfe
