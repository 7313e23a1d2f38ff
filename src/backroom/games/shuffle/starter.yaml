# Cards for The Big Shuffle. They play as they are: change something, check it, and play again.
# A line that begins with # is a note. Indent with spaces. Every key: "Keys" in the designer, or docs/games/shuffle-packs.md
game: shuffle
extends: rain-city  # a new name below adds a card to Rain City, and an old name changes that card

# Typing in your own box? Take the # off the next line once each list holds all of your cards.
# replace: [characters, informants, scenes, agendas, noir, scene_changes]

name: Night Train  # start here: give it your own name and story
premise: Eight passengers boarded. Seven have asked for breakfast.

# Each card is one line. The table writes its rules text from the keys.
characters:  # an `ability` can be used as your turn starts
  - {name: The Conductor, influence: 1, ability: [{do: see_hand}], flavour: "Tickets, please."}

informants:  # a bonus counts only in the attempts that fit it
  - {name: The Steward, bonuses: [{influence: 2, direction: up}]}

# `up` and `down` are the difficulties of moving a scene. Its other keys hold in Midtown.
scenes:
  - {name: The Stowaway, column: who, up: 2, down: 4, draws: 1}
  - {name: The Mailbag, column: what, up: 3, down: 3, after_success: [{do: draw}]}
  - {name: The Dining Car, column: where, up: 4, down: 2, no_goons: true}

agendas:  # one scene from each column
  - {name: Special Delivery, who: The Stowaway, what: The Mailbag, where: The Dining Car}

noir:  # one of each kind. Try more `copies`, or a second effect
  - {name: Brakeman, kind: goon, strength: 2, copies: 3}
  - {name: Ticket Punch, kind: loot, influence: 2, spent: true}  # gone once it is used
  - {name: Long Tunnel, kind: action, effects: [{do: steal_card}, {do: discard, who: rivals}]}
  - {name: Emergency Cord, kind: reaction, against: [action, loot], effects: [{do: cancel}]}
  - {name: Railway Police, kind: patrol, influence: -2, expansion: true}  # Above The Law only

scene_changes:  # one is turned up in each attempt, and added to your influence
  - {name: Sharp Bend, modifier: -1, copies: 2}
