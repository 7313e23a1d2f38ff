goal: 12
