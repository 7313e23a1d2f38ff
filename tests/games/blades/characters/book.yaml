# Playbooks and items for the tests, so that no shipped pack bears on them.
playbooks:
  - name: Cat
    trigger: You crept.
    actions: {prowl: 2, finesse: 1}
    friends: [Soot, Linnet, Orr]
    items:
      - {name: Picks, load: 0, fine: true, kind: Tools}
      - {name: Saw, load: 2, kind: Tools}
    abilities:
      - {name: Soft paws, text: You make no sound.}
      - {name: Nine lives, grants: [{gives: armor-avoid}]}
  - name: Ox
    trigger: You shoved.
    actions: {wreck: 2, survey: 1}
    abilities:
      - {name: Broad back, grants: [{gives: load, amount: 2}]}
      - {name: Grudge, grants: [{gives: xp-trigger, when: You got even.}]}
items:
  - {name: Knife, kind: Weapons}
  - {name: Pike, load: 2, kind: Weapons}
  - {name: Armor, load: 2, armor: 1}
  - {name: Heavy armor, load: 5, armor: 2}
