name: The River
crossings: 4  # for each player
hold: 9  # what the ferry carries, before the tide is added
