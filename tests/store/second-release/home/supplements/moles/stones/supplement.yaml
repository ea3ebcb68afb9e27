format: 1
kind: faq
