name: Night Market
rounds: 3
goal: 36
stalls:
  - name: Lanterns
    mood: very_calm
    faces: [1, 6]
  - name: Noodles
    open: false
