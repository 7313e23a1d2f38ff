name: Vex Arran
alias: Needle
player: Sam
playbook: Burglar
heritage: The south
background: Underworld
look: Thin and quick
vice: Gambling
purveyor: The rat pit
actions:
  Prowl: 2
  Finesse: 2
  Survey: 1
  Sway: 1
  Hunt: 1
abilities:
  - Second-storey work
  - Nine lives
  - name: Unseen
    description: Spend special armor to slip past a watcher.
friends: [Soot]
rival: Constable Orr
stress: 3
trauma: [Cold]
harm:
  - Twisted ankle (2)
xp:
  playbook: 3
  prowess: 2
load: light
items: [Fine lockpicks, Knife]
coin: 2
stash: 12
notes: Owes money.
