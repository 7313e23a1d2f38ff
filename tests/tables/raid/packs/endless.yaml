goal: 100000
