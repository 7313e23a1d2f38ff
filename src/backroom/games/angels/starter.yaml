# A mission for Rogue Angels. It plays as it is: change something, check it, and play again.
# A line that begins with # is a note. Indent with spaces. Every key: docs/games/angels-packs.md, or Keys on the designer's page
game: angels
extends: cinder-reach  # its heroes, cards, enemies and behaviour cards
replace: [missions]  # but none of its missions

name: The Lighthouse  # start here: give it your own name and story
premise: A convoy is coming in, and the company has put out the light.

# Type in cards from your box like this. A new name adds a card, and an old name changes that one.
cards:
  - {name: Boat Hook, kind: attack, dice: 2, parts: [{do: attack, amount: 2, range: 2}]}
heroes:  # a hero has five personal cards. Brakka swaps her hammer for the new one
  - {name: Brakka, personal: [Boat Hook, Bull Rush, Rivet Gun, Pit Prop, Crowbar]}
enemies:
  - {name: Wrecker, health: 7, shields: 1, steps: 3, range: 2, damage: 2}

missions:
  - name: Lights Out
    brief: Climb to the lamp room, light the beacon and leave.
    # | and - are walls, D is a door, a dot is floor and # is solid. Other letters mark squares.
    # A1 is the top left square, and B1 is to its right.
    map: |
      +-+-+-+-+-+-+-+
      |T T . . .|. K|
      + + + + + + + +
      |T T . b .D. .|
      + + + + + +-+-+
      |. . # . . X X|
      + + + + + + + +
      |. . . . . X X|
      +-+-+-+-+-+-+-+
    team: T  # where the heroes start: at least four squares
    places: [{name: The jetty, at: X}]
    stages:
      - name: The Stairs
        goal: {text: Light the Beacon., open: [Beacon]}
        turns: 5  # too hard? Add turns. Too easy? Add enemies
        start:
          - behaviour: Night Watch  # the card that the enemies follow
            objects: [{kind: console, at: K, name: Beacon}, {kind: barrel, at: b}]
            enemies:
              - {kind: Wrecker, colour: red, at: E1}
              - {kind: Tallybot, colour: yellow, at: E4, team: 3}  # only with 3 or more heroes
        triggers:  # when the turns are down to 3
          - {at: 3, cutscene: Something barks., enemies: [{kind: Hound, colour: yellow, at: A4}]}
      - name: The Boat
        goal: {text: Get everyone to the jetty., reach: The jetty, everyone: true}
        turns: 3
    aftermath:
      won: [{cutscene: "The convoy comes in, sounding every horn."}]  # quote text with a comma
      lost: The dark holds.
