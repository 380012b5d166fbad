winner: chart
nested: {kept: 1, dropped: 2}
