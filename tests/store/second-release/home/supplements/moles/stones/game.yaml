# Drafted by ksr add. Edit freely; ksr check finds mistakes.
format: 1
title: Moles FAQ
languages: [en]
sources:
  file:
    grade: own
    credit: faq.md
