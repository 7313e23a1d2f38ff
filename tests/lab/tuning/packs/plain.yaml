name: Plain Odds
odds: 20
runners:
  - {name: Hare, speed: 10}
  - {name: Fox, speed: 10}
  - {name: Tortoise, speed: 10}
