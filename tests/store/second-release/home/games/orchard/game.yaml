format: 1
title: {en: The Orchard, de: Der Obstgarten}
languages: [en, de]
players: {min: 2, max: 4}
sources:
  booklet: {grade: rulebook, credit: A made-up booklet}
