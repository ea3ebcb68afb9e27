# Drafted by ksr add. Edit freely; ksr check finds mistakes.
format: 1
title: Lanterns
languages: [en]
sources:
  file:
    grade: own
    credit: lanterns.pdf
