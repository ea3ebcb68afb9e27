format: 1
rules:
  - id: picking
    title: {en: Picking fruit, de: Obst pflücken}
    text: {en: You may pick up to 3 fruit., de: Du darfst bis zu 3 Früchte pflücken.}
    words: {en: "harvest, take", de: "ernten, nehmen"}
    questions: {en: ["How many apples can I take?"], de: ["Wie viele Äpfel darf ich nehmen?"]}
    related: [scoring]
    sources: {booklet: page 2}
  - id: scoring
    title: {en: Final scoring, de: Schlusswertung}
    text: {en: Each apple scores 2 points., de: Jeder Apfel bringt 2 Punkte.}
