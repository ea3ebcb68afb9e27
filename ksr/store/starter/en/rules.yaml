# Try: ksr ask $id how many cards can I take
format: 1
rules:
  - id: turn               # lower-case letters, digits and hyphens
    title: Your turn
    text: |                # open with the answer; at most 1,000 characters
      On your turn, do one of these:
      - Draw up to 2 cards.
      - Play 1 card and take the coins that it shows.
    words: action, move, take cards, money     # what players call it; helps the search
    questions:
      - What can I do on my turn?
      - How many cards may I draw?
    related: [scoring]
    sources: {booklet: page 1}

  - id: scoring
    title: Final scoring
    text: |
      The game ends after 3 rounds. Each card that you played scores 2 points, and every 3 coins score 1.
      The most points win. On a tie, the most coins win.
    words: end, winner, points, tie
    sources: {booklet: page 2}
