# Machine-written: an assistant wrote this for ksr prepare, and ksr checked it against the book.
# You may change or delete any entry.
format: 1
machine_written: 'yes'
rules:
  - rule: overview-2
    digest: 5702bb2c5987
    heading: Overview
    title:
      en: Number of players
      de: Spielerzahl
    questions:
      en:
        - How many people can play?
        - Can five of us play?
        - Is the game playable alone?
      de:
        - Wie viele Leute können mitspielen?
        - Geht das Spiel auch allein?
    words:
      en: player count, group size, maximum players
      de: Kuriere, Luftschiff, Spielerzahl, Mitspieler
  - rule: in-the-box
    digest: 01e56df1012f
    heading: In the Box
    title:
      en: Components and Postmark supply
      de: Material und Stempelvorrat
    questions:
      en:
        - What comes in the box?
        - What if we run out of Postmarks?
      de:
        - Was ist in der Schachtel?
        - Was passiert, wenn die Poststempel ausgehen?
    words:
      en: components, contents, inventory, out of tokens
      de: Poststempel, Pakete, Spielmaterial, Inhalt, Vorrat leer
  - rule: before-you-cast-off
    digest: b7e2b538c856
    heading: Before You Cast Off
    title:
      en: Setup and starting deck
      de: Aufbau und Startdeck
    questions:
      en:
        - How do we set up?
        - Which cards are in my starting deck?
        - How much Ballast do I start with?
        - Where does my airship start?
        - How many cards are in my first hand?
        - Who goes first?
        - Do later players get a bonus?
        - How many cards are laid out in the Wharf?
        - What if a Stunt shows up in the opening market?
        - How many Parcels go on each port?
        - Are there Parcels to pick up at Crown Mast?
        - How many Weather cards do we remove?
      de:
        - Wie bauen wir auf?
        - Welche Karten sind im Startdeck?
        - Wer fängt an?
        - Wie viel Ballast bekomme ich am Anfang?
        - Wie viele Pakete kommen in jeden Hafen?
    words:
      en: setup, first player, starting hand, market, preparation, packages
      de: Startdeck, Kronenmast, Kai, Ballast, Aufbau, Startspieler, Starthand
  - rule: overview
    digest: 33162e28059f
    heading: A Day Aloft
    title:
      en: Days, turns, Lift and Shillings
      de: Tage, Züge, Auftrieb und Schillinge
    questions:
      en:
        - What happens at the start of a day?
        - Who flips the Weather card and sets the vane?
        - How many turns do I get per day?
        - Do I take my two turns back to back?
        - When does the first player change?
        - What is the Gondola?
        - What are Lift and Shillings for?
        - Do I have to fly, load, deliver and hire in a fixed order?
        - Can I buy or move more than once per turn?
        - Can I play a card before finishing the last one?
        - Can I save Lift or money for next turn?
      de:
        - Wie viele Züge habe ich pro Tag?
        - Was kann ich in meinem Zug tun?
        - Darf ich mehrmals fliegen oder kaufen?
        - Darf ich Auftrieb oder Geld aufsparen?
        - Wann wechselt der Startspieler?
    words:
      en: round, turn order, carry over, money, movement points, play area
      de: Tag, Gondel, Auftrieb, Schillinge, Runde, Zugablauf, verfallen
  - rule: finish-by-stowing
    digest: cd25c1df7b70
    heading: Finish by Stowing
    title:
      en: Discarding and drawing
      de: Ablegen und Nachziehen
    questions:
      en:
        - What do I do at the end of my turn?
        - Can I keep unplayed cards in my hand?
        - How many cards do I draw?
        - When do I reshuffle my discards?
        - Can I look through my discard pile?
        - Can I check an opponent's discards?
      de:
        - Darf ich Handkarten für den nächsten Zug behalten?
        - Wie viele Karten ziehe ich nach?
        - Wann mische ich meinen Ablagestapel?
    words:
      en: cleanup, end of turn, hand size, reshuffle, keep cards
      de: verstauen, Ablagestapel, nachziehen, mischen, Zugende, aufräumen
  - rule: flying
    digest: 788d137d2a13
    heading: Flying
    title:
      en: Lane costs, Ballast and berths
      de: Flugkosten, Ballast und Liegeplätze
    questions:
      en:
        - How much Lift does it take to move?
        - What does flying with or against the wind cost?
        - Can discounts make a lane free?
        - Can I stop halfway between ports?
        - What do I get for dropping Ballast?
        - Can I drop two bags in a turn?
        - Where do I buy Ballast, and for how much?
        - How many Ballast bags can I carry?
        - How many airships fit in a port?
        - Can I fly through a full port?
        - Can I load, deliver or stop at a full port?
      de:
        - Was kostet eine Flugstrecke?
        - Wie wirken Rückenwind und Gegenwind?
        - Was bringt es, Ballast abzuwerfen?
        - Wo kaufe ich neuen Ballast?
        - Wie viele Schiffe passen in einen Hafen?
        - Darf ich durch einen vollen Hafen fliegen?
    words:
      en: movement cost, headwind, tailwind, sandbags, blocked port, docking, route
      de: fliegen, Auftrieb, Ballast, Liegeplatz, Windfahne, Gegenwind, Rückenwind, Hafen voll
  - rule: loading-and-delivering
    digest: c619ca246464
    heading: Loading and Delivering
    title:
      en: Parcels, Receipts and jettisoning
      de: Pakete, Quittungen und Abwerfen
    questions:
      en:
        - How many Parcels can I carry?
        - Does picking up a Parcel cost anything?
        - How much room does a Bulky Parcel take?
        - How much extra Lift do one or more Bulky Parcels cost?
        - When do ports get new Parcels?
        - What if a Parcel is dealt to its own destination?
        - How do I deliver, and what do I get?
        - What does a Receipt do in my deck?
        - When do I get the Express bonus?
        - Do I have to deliver when I reach the address?
        - Can I dump a Parcel I don't want?
        - Can I throw away a Royal Parcel?
      de:
        - Wie viele Pakete darf ich laden?
        - Was gilt für sperrige Pakete?
        - Wann kommen neue Pakete in die Häfen?
        - Wie liefere ich ein Paket aus?
        - Wann gibt es den Expressbonus?
        - Darf ich ein Paket wegwerfen?
    words:
      en: cargo, package, pick up, drop off, capacity, dump, refill
      de: Paket, Laderaum, sperrig, Quittung, ausliefern, Express, Fracht, abwerfen
  - rule: hiring
    digest: 8e6a9781999a
    heading: Hiring
    title:
      en: Buying from the Wharf
      de: Karten am Kai kaufen
    questions:
      en:
        - How do I buy a card?
        - Where does a card I bought go?
        - Can I use a new card right away?
        - Do I have to be at a certain port to hire?
        - When is the Wharf refilled?
        - Can I refresh the market, and what does it cost?
        - How often can I sweep the Wharf?
        - Do swept cards come back?
        - What if the Wharf deck runs out?
      de:
        - Wohin kommt eine gekaufte Karte?
        - Muss ich zum Kaufen in einem bestimmten Hafen sein?
        - Darf ich die Auslage austauschen?
        - Was passiert, wenn der Kaistapel leer ist?
    words:
      en: buy, market, purchase, refresh, card row, wipe
      de: anheuern, Kai, Schillinge, kaufen, Auslage, nachlegen, austauschen
  - rule: things-every-courier-learns
    digest: eeb05eb687b4
    heading: Things Every Courier Learns
    title:
      en: Crew, Fittings and Stunts
      de: Mannschaft, Einbauten und Manöver
    questions:
      en:
        - What types of card are there?
        - Do Clerks and Stokers count as Crew?
        - Do Fittings stay in play?
        - When does a Fitting start working?
        - How many Fittings can I have?
        - What happens if I play a third Fitting?
        - Can I have two identical Fittings?
        - How close must a rival be for a Stunt?
        - Can I attack someone at Crown Mast?
        - How many Stunts can I play per turn?
        - What can I do with a Stunt if I have no target?
        - Does a Stunt played for money count toward the limit?
      de:
        - Wie viele Einbauten darf ich haben?
        - Darf ich zwei gleiche Einbauten haben?
        - Wen darf ich mit einem Manöver angreifen?
        - Bin ich am Kronenmast sicher?
        - Wie viele Manöver darf ich pro Zug spielen?
        - Darf ich ein Manöver für Geld spielen?
    words:
      en: attack cards, upgrades, range, permanent, safe zone, equipment, card types
      de: Mannschaft, Einbau, Manöver, Kartenarten, Angriffskarte, Reichweite, Ausrüstung
  - rule: things-every-courier-learns-2
    digest: ddf02c5fee7d
    heading: Things Every Courier Learns (2)
    title:
      en: Leaks and being Grounded
      de: Lecks und Flugverbot
    questions:
      en:
        - Where does a new Leak go?
        - Can I play a Leak?
        - What do Leaks do?
        - What happens with three Leaks in my hand?
        - Am I Grounded if I draw a third Leak in the middle of my turn?
        - What can I still do while Grounded?
        - Do I get rid of a Leak after being Grounded?
        - What if the Leak pile is empty?
      de:
        - Wohin kommt ein neues Leck?
        - Was passiert mit drei Lecks auf der Hand?
        - Was darf ich bei Flugverbot noch tun?
        - Was passiert, wenn der Leckstapel leer ist?
    words:
      en: curse, junk cards, damage, stuck, can't move, dead cards
      de: Leck, Flugverbot, Nachziehstapel, Schadenskarte, festsitzen, Müllkarte
  - rule: things-every-courier-learns-3
    digest: dd95d7526981
    heading: Things Every Courier Learns (3)
    title:
      en: Repairs and Dismissing cards
      de: Reparieren und Karten entlassen
    questions:
      en:
        - What does the spanner on a port mean?
        - How do I get rid of Leaks, and what does it cost?
        - Can I repair several Leaks at once?
        - Can I repair Leaks in my discard pile at the shed?
        - How do I trash cards from my deck?
        - How often can I Dismiss, and is it free?
        - Do Dismissed cards still score?
        - Can I Dismiss a Leak?
        - Is there a minimum deck size?
      de:
        - Wie werde ich Lecks los?
        - Wie entsorge ich Karten aus meinem Deck?
        - Darf ich ein Leck entlassen?
        - Zählen entlassene Karten noch Punkte?
        - Wie klein darf mein Deck werden?
    words:
      en: trash, thin deck, fix, wrench, cull, minimum deck size
      de: Werkstatt, Schraubenschlüssel, Leck, entlassen, reparieren, entsorgen, Deck ausdünnen
  - rule: things-every-courier-learns-4
    digest: 322da60f31f1
    heading: Things Every Courier Learns (4)
    title:
      en: Deals, secrets and rule conflicts
      de: Absprachen, Geheimes und Regelkonflikte
    questions:
      en:
        - Can we make deals?
        - Can I trade or give away cards, Parcels or Ballast?
        - Are my Postmarks secret?
        - Can I see what others are carrying?
        - What if I must lose something I don't have?
        - Does a card override the rulebook?
        - What wins when Weather and a card disagree?
      de:
        - Dürfen wir untereinander tauschen?
        - Sind meine Poststempel geheim?
        - Was passiert, wenn ich etwas abgeben muss, das ich nicht habe?
        - Gilt das Wetter oder die Karte?
    words:
      en: negotiation, hidden points, swap, golden rule, debt, precedence
      de: Versprechen, Poststempel, Laderaum, tauschen, verdeckt, Widerspruch, Vorrang
  - rule: rough-skies
    digest: 6e5ba0aeb63e
    heading: Rough Skies
    title:
      en: Weather effects
      de: Wettereffekte
    questions:
      en:
        - How long does a Weather card last?
        - Does Fair weather do anything?
        - What does Fog do to Stunts?
        - What happens in a Gale?
        - How many Leaks do I get for flying into a Gale?
        - Is flying across the wind safe in a Gale?
        - Is there any headwind or tailwind in a Calm?
        - Can I drop Ballast during Frost?
        - Can I buy Ballast during Frost?
      de:
        - Wie lange gilt das Wetter?
        - Was bewirkt Nebel?
        - Wann bekomme ich im Sturm ein Leck?
        - Was passiert bei Flaute?
        - Darf ich bei Frost Ballast abwerfen?
    words:
      en: storm, mist, no wind, ice, headwind, event cards
      de: Wetter, Nebel, Sturm, Flaute, Frost, Windstille, Gegenwind
  - rule: the-charter-is-awarded
    digest: 3a30c26ff295
    heading: The Charter Is Awarded
    title:
      en: Game end and scoring
      de: Spielende und Wertung
    questions:
      en:
        - When does the game end?
        - How many deliveries trigger the end?
        - Do we finish the day after the eighth delivery?
        - What is the dial on my mat for?
        - How do I count my score?
        - What are Postmarks, Receipts and laurels worth?
        - How many points does each Leak cost?
        - What is the penalty for undelivered Parcels?
        - What does an undelivered Royal Parcel cost?
        - Is leftover Ballast worth anything?
        - Who wins?
        - What is the tiebreaker?
      de:
        - Wann endet das Spiel?
        - Wie zähle ich meine Punkte?
        - Wie viele Minuspunkte bringen Lecks?
        - Was kosten nicht ausgelieferte Pakete?
        - Wer gewinnt bei Gleichstand?
    words:
      en: final scoring, victory points, tiebreaker, winner, undelivered, penalty
      de: Poststempel, Quittung, Lorbeeren, Spielende, Wertung, Minuspunkte, Gleichstand
  - rule: smaller-fleets
    digest: 47e38135b02d
    heading: Smaller Fleets
    title:
      en: Two players and solo
      de: Zu zweit und allein
    questions:
      en:
        - What changes with two players?
        - How many ships fit in a port with two players?
        - How many deliveries end a two-player game?
        - How do I set up a solo game?
        - When and where does the Blimp move?
        - Which Parcel does the Blimp take?
        - Does the Blimp block a berth?
        - Does Weather affect the Blimp?
        - How does the Blimp score?
        - Do I win if I tie with the Blimp?
      de:
        - Was ändert sich zu zweit?
        - Wie spiele ich allein?
        - Wie bewegt sich das Ministeriumsluftschiff?
        - Welches Paket nimmt der Sologegner?
        - Wie gewinne ich solo?
    words:
      en: 2 players, single player, automa, bot, variant
      de: zwei Kuriere, Ministeriumsluftschiff, Liegeplatz, zu zweit, Solospiel, Variante
  - rule: rigger-crew-cost-2
    digest: 694abb4f36b1
    heading: Rigger (Crew, cost 2)
    title:
      en: Removing a Leak anywhere
      de: Ein Leck überall entfernen
    questions:
      en:
        - What does the Rigger do?
        - Can the Rigger remove a Leak from my discard pile?
        - Do I need a repair shed for the Rigger?
        - Does the Rigger give Lift as well as a repair?
        - What does the Rigger cost?
      de:
        - Was macht der Takler?
        - Brauche ich für den Takler eine Werkstatt?
    words:
      en: repair, patch, fix, mechanic
      de: Takler, Leck, Auftrieb, flicken, reparieren
  - rule: navigator-crew-cost-4
    digest: 2079c80ac9fc
    heading: Navigator (Crew, cost 4)
    title:
      en: Turning the vane
      de: Die Windfahne drehen
    questions:
      en:
        - What does the Navigator do?
        - How far can the Navigator turn the wind?
        - Does the Navigator's wind change affect everyone?
        - Does the vane turn back after my Navigator turn?
        - What does the Navigator cost?
      de:
        - Wie weit dreht der Navigator den Wind?
        - Gilt der Wind vom Navigator für alle?
    words:
      en: change wind, rotate, 90 degrees, tailwind
      de: Navigator, Windfahne, Vierteldrehung, Wind ändern
  - rule: purser-crew-cost-3
    digest: 2740e30b90e2
    heading: Purser (Crew, cost 3)
    title:
      en: Shillings for Parcels aboard
      de: Schillinge für geladene Pakete
    questions:
      en:
        - How much money does the Purser give?
        - Does a Bulky Parcel count twice for the Purser?
        - Do Parcels I load after playing the Purser count?
        - What does the Purser cost?
      de:
        - Wie viel Geld bringt die Zahlmeisterin?
        - Zählt ein sperriges Paket bei der Zahlmeisterin doppelt?
    words:
      en: money, cargo, bulky, income
      de: Zahlmeisterin, Schilling, Paket, Geld, Fracht
  - rule: cabin-boy-crew-cost-3
    digest: 166b59a46545
    heading: Cabin Boy (Crew, cost 3)
    title:
      en: Drawing and discarding
      de: Ziehen und abwerfen
    questions:
      en:
        - What does the Cabin Boy do?
        - Do I have to discard one of the cards the Cabin Boy drew?
        - Can I discard a Leak with the Cabin Boy?
        - What does the Cabin Boy cost?
      de:
        - Was macht der Schiffsjunge?
        - Welche Karte muss ich beim Schiffsjungen abwerfen?
    words:
      en: cycle, filter, extra cards, sift
      de: Schiffsjunge, Karten ziehen, abwerfen, nachziehen
  - rule: stern-bosun-crew-cost-4
    digest: 0c58fccb59ab
    heading: Stern Bosun (Crew, cost 4)
    title:
      en: Dismissing a card
      de: Eine Karte entlassen
    questions:
      en:
        - What does the Stern Bosun do?
        - Can the Bosun trash a card I already played?
        - Do I keep the Lift or money from a card the Bosun Dismisses?
        - Can the Bosun Dismiss from my discard pile?
        - What does the Stern Bosun cost?
      de:
        - Welche Karten darf der Bootsmann entlassen?
        - Behalte ich beim Bootsmann den Ertrag der entlassenen Karte?
    words:
      en: trash, thin deck, remove, boatswain
      de: strenger Bootsmann, entlassen, Gondel, entsorgen
  - rule: archivist-crew-cost-5
    digest: 28a565539c48
    heading: Archivist (Crew, cost 5)
    title:
      en: Shillings for Receipts
      de: Schillinge für Quittungen
    questions:
      en:
        - What does the Archivist do?
        - How much does the Archivist pay per Receipt?
        - How many Receipts can I show for the Archivist?
        - Can two Archivists use the same Receipt?
        - Do I lose the Receipts I show to the Archivist?
        - What does the Archivist cost?
      de:
        - Wie viel Geld bringt der Archivar?
        - Dürfen zwei Archivare dieselbe Quittung nutzen?
    words:
      en: money, delivered parcels, show, cash in
      de: Archivar, Quittung, Schillinge, vorzeigen
  - rule: understudy-crew-cost-5
    digest: 111937eb1e89
    heading: Understudy (Crew, cost 5)
    title:
      en: Copying a Crew card
      de: Eine Mannschaftskarte kopieren
    questions:
      en:
        - What does the Understudy do?
        - Can the Understudy copy a Stunt or Fitting?
        - Can the Understudy copy a card in my hand or a rival's card?
        - Does the Understudy copy victory points?
        - What does the Understudy cost?
      de:
        - Welche Karten kann die Zweitbesetzung kopieren?
        - Kopiert die Zweitbesetzung auch Lorbeeren?
    words:
      en: duplicate, clone, mimic, repeat
      de: Zweitbesetzung, kopieren, Mannschaft, Lorbeeren, nachahmen
  - rule: cargo-net-fitting-cost-4
    digest: 766bd7f42b34
    heading: Cargo Net (Fitting, cost 4)
    title:
      en: A fourth Hold slot
      de: Ein vierter Ladeplatz
    questions:
      en:
        - How many Parcels can I carry with the Cargo Net?
        - What happens to my extra Parcel if I replace the Cargo Net?
        - Do I pay a penalty for a Parcel lost with the Cargo Net?
        - What does the Cargo Net cost?
      de:
        - Was bringt das Frachtnetz?
        - Was passiert mit dem Paket, wenn ich das Frachtnetz abbaue?
    words:
      en: extra space, capacity, storage, more packages
      de: Frachtnetz, Laderaum, vierter Platz, Kapazität
  - rule: silk-envelope-fitting-cost-6
    digest: fd0a67e21d20
    heading: Silk Envelope (Fitting, cost 6)
    title:
      en: Protection from Stunt Leaks
      de: Schutz vor Lecks durch Manöver
    questions:
      en:
        - What does the Silk Envelope do?
        - Does the Silk Envelope stop Leaks from a Gale?
        - Does the Silk Envelope block other Stunt effects?
        - What does the Silk Envelope cost?
      de:
        - Wovor schützt die Seidenhülle?
        - Hilft die Seidenhülle im Sturm?
    words:
      en: protection, immune, defence, armour
      de: Seidenhülle, Leck, Manöver, Schutz
  - rule: twin-screws-fitting-cost-6
    digest: 23b0d9e4c94b
    heading: Twin Screws (Fitting, cost 6)
    title:
      en: A cheaper second lane
      de: Günstigere zweite Strecke
    questions:
      en:
        - What do Twin Screws do?
        - Which lane is cheaper with Twin Screws?
        - Do Twin Screws help on my first or third lane?
        - What do Twin Screws cost?
      de:
        - Was bringt die Doppelschraube?
        - Für welche Strecke gilt die Doppelschraube?
    words:
      en: propellers, discount, faster, movement
      de: Doppelschraube, zweite Strecke, Auftrieb, Propeller, Rabatt
  - rule: drop-chute-fitting-cost-5
    digest: fcb6f359b2e3
    heading: Drop Chute (Fitting, cost 5)
    title:
      en: Delivering at a full port
      de: Liefern im vollen Hafen
    questions:
      en:
        - What does the Drop Chute do?
        - Can I deliver at an occupied port with the Drop Chute?
        - Can I use the Drop Chute for Fragile Parcels?
        - Does the Drop Chute let me load at a full port?
        - What does the Drop Chute cost?
      de:
        - Darf ich mit der Abwurfrutsche in vollen Häfen liefern?
        - Gilt die Abwurfrutsche für zerbrechliche Pakete?
    words:
      en: airdrop, blocked port, parachute, fly-by
      de: Abwurfrutsche, voller Hafen, zerbrechlich, liefern, Fallschirm
  - rule: grappling-hook-stunt-cost-5
    digest: d69911d93218
    heading: Grappling Hook (Stunt, cost 5)
    title:
      en: Stealing a Parcel
      de: Ein Paket stehlen
    questions:
      en:
        - What does the Grappling Hook do?
        - Can the Grappling Hook steal a Royal Parcel?
        - Can I use the Grappling Hook with a full Hold?
        - Does the Grappling Hook's victim get anything?
        - What does the Grappling Hook cost?
      de:
        - Welche Pakete darf ich mit dem Enterhaken klauen?
        - Was bekommt das Opfer des Enterhakens?
    words:
      en: steal, rob, piracy, cargo
      de: Enterhaken, Paket, Laderaum, stehlen, klauen
  - rule: flock-of-geese-stunt-cost-3
    digest: 6c333df7bcca
    heading: Flock of Geese (Stunt, cost 3)
    title:
      en: A Leak or a Ballast bag
      de: Leck oder Ballastsack
    questions:
      en:
        - What does the Flock of Geese do?
        - How can I avoid the Leak from the Geese?
        - Do I get Lift for the bag I spend on the Geese?
        - Can I shoo the Geese with Ballast during Frost?
        - What does the Flock of Geese cost?
      de:
        - Wie wehre ich den Gänseschwarm ab?
        - Zählt der Sack gegen die Gänse als abgeworfen?
    words:
      en: birds, goose attack, sandbag, defend
      de: Gänseschwarm, Leck, Ballastsack, verscheuchen
  - rule: customs-tip-off-stunt-cost-4
    digest: 4997f73857e1
    heading: Customs Tip-Off (Stunt, cost 4)
    title:
      en: Forcing a discard
      de: Zum Abwerfen zwingen
    questions:
      en:
        - What does Customs Tip-Off do?
        - Who picks the cards discarded to Customs Tip-Off?
        - Do I draw back up after Customs Tip-Off?
        - What if I already have four cards when hit by Customs?
        - What does Customs Tip-Off cost?
      de:
        - Wie viele Karten muss ich beim Zollhinweis abwerfen?
        - Ziehe ich nach dem Zollhinweis nach?
    words:
      en: hand attack, forced discard, lose a card, inspection
      de: Zollhinweis, abwerfen, vier Karten, Zollkontrolle
  - rule: signal-lamp-crew-cost-3
    digest: 2c7817c5d8ba
    heading: Signal Lamp (Crew, cost 3)
    title:
      en: Cancelling a Stunt
      de: Ein Manöver abwehren
    questions:
      en:
        - How can I block a Stunt?
        - What does the Signal Lamp give on my own turn?
        - Do I discard the Signal Lamp when I defend, and draw a card?
        - Can the Signal Lamp protect another player?
        - Can the attacker play another Stunt after my Signal Lamp?
        - What does the Signal Lamp cost?
      de:
        - Wie wehre ich mit der Signallampe ein Manöver ab?
        - Was bringt die Signallampe im eigenen Zug?
        - Darf der Angreifer nach der Signallampe noch ein Manöver spielen?
    words:
      en: block, counter, reaction, defence
      de: Signallampe, Manöver, aufheben, abwehren, Reaktion
  - rule: at-a-glance
    digest: 8d8c488fb9ed
    heading: At a Glance
    title:
      en: Summary of day and turn
      de: Kurzübersicht für Tag und Zug
    questions:
      en:
        - Is there a quick summary of a turn?
        - What is the checklist for dawn?
        - Which actions are there, in short?
      de:
        - Gibt es eine Kurzübersicht für den Zug?
        - Was ist im Morgengrauen alles zu tun?
    words:
      en: cheat sheet, quick reference, summary, player aid
      de: Morgengrauen, Zug, Kurzübersicht, Spielhilfe, Zusammenfassung
