sheets: [{id: score, rows: [{id: frost, label: Frost, formula: -3}]}]
