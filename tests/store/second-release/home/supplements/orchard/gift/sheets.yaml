sheets: [{id: score, rows: [{id: gift, label: Gift, formula: 5}]}]
