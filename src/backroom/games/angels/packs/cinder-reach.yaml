# Every key is explained in docs/games/angels-packs.md.
name: Cinder Reach
premise: >-
  The ore has run out on the moon of Cinder, and Tessaly Mineral has noticed that the mine is insured
  for more than it is worth. Four thousand people live in it. You have three nights, a ship called
  the Overdraft, and no permission.

heroes:
  - name: Brakka
    role: the breaker
    story: She once held up a tunnel roof for nine hours, and was billed for the overtime air. Slow to fall, and best at arm’s length.
    shields: 6
    focus: 2
    basic: [Advance, Override]
    personal: [Rock Hammer, Bull Rush, Rivet Gun, Pit Prop, Crowbar]
    locked: [Cave-in, Second Wind, Hard Shoulder, Pile Driver, Hold the Roof]
  - name: Ilse
    role: the sharpshooter
    story: She guarded the company’s gate until the day she was told to face inwards. Deadly down a long corridor, and fragile at the end of one.
    shields: 4
    focus: 5
    basic: [Advance, Override]
    personal: [Snap Shot, Long Rifle, Pinning Shot, Held Breath, Grapnel]
    locked: [Needle Round, Two for One, Tracer Round, Change Position, Last Word]
  - name: Quill
    role: the codebreaker
    story: A payroll clerk who read the small print, all of it. They open locks from across the room, and their sparks ignore armour.
    shields: 3
    focus: 6
    basic: [Advance, Override]
    personal: [Arc Probe, Overload, Ghost Key, Feedback, Root Access]
    locked: [Blackout, Master Key, Clerical Error, Small Print, Cascade Failure]
  - name: Amadi
    role: the pit doctor
    story: He was struck off for writing the true cause on a death certificate. Nobody stays down while he can see them.
    shields: 4
    focus: 4
    basic: [Advance, Override]
    personal: [Dart Pistol, Bone Saw, Field Dressing, Adrenaline, Clean Air]
    locked: [Ether Flask, Not Today, Cautery, Ward Round, Second Opinion]
  - name: Tam
    role: the shot-firer
    story: Eight fingers, no regrets. Tam likes enemies in bunches, doors in pieces and fuel drums anywhere at all.
    shields: 4
    focus: 3
    basic: [Advance, Override]
    personal: [Blasting Cap, Satchel Charge, Thunder Can, Shaped Charge, Short Fuse]
    locked: [Big Finish, Rocket Jump, Firedamp, Skeleton Charge, Ninth Finger]
  - name: Vesper
    role: the captain
    story: She owes money in eleven ports and has never left a passenger in any of them. She shoots on the run, and gets everyone else running too.
    shields: 4
    focus: 4
    basic: [Advance, Override]
    personal: [Service Pistol, Run and Gun, On Me, Battle Plan, Fast Talk]
    locked: [Broadside, Full Burn, Warning Shot, All Hands, Creative Accounting]
  - name: Sunniva
    role: the furnace-keeper
    story: Twenty years at the smelter, and she has never once been cold. She sets things alight, walks on, and lets them think it over.
    shields: 5
    focus: 4
    basic: [Advance, Override]
    personal: [Slag Ladle, Flashover, Cinder Path, Hot to the Touch, Thermal Lance]
    locked: [Tap the Furnace, Open the Damper, Banked Coals, Tempering, White Heat]
  - name: Dunstan
    role: the winchman
    story: He has hauled two hundred people up a shaft and dropped one, a manager. He brings the enemy to him, and is happiest in a crowd.
    shields: 6
    focus: 3
    basic: [Advance, Override]
    personal: [Winch Line, Chain Sweep, Counterweight, Ride the Cable, Block and Tackle]
    locked: [Dragnet, Backlash, Long Drop, Safety Line, Breaking Strain]

cards:
  # Everyone's
  - {name: Advance, kind: move, cooldown: 0, dice: 1, parts: [{do: move, amount: 3}], boost: {colour: green, amount: 3}}
  - {name: Override, kind: interact, cooldown: 1, dice: 2, parts: [{do: interact, amount: 3}], boost: {colour: blue, amount: 2, range: 1}}

  # Brakka
  - {name: Rock Hammer, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 3}], boost: {colour: red, amount: 3}, flavour: Rated for granite.}
  - {name: Bull Rush, kind: attack, cooldown: 2, dice: 2, parts: [{do: move, amount: 2, brackets: false}, {do: attack, amount: 2}], boost: {colour: red, amount: 2, also: {do: stun}}}
  - {name: Rivet Gun, kind: attack, cooldown: 1, dice: 1, parts: [{do: attack, amount: 1, range: 3}], boost: {colour: blue, amount: 1, unblockable: true}}
  - {name: Pit Prop, kind: effect, cooldown: 2, dice: 1, parts: [{do: shield, amount: 2, range: 2}], ongoing: {armor: 1}, flavour: Get behind me.}
  - {name: Crowbar, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 4}], boost: {colour: red, amount: 3}}
  - {name: Cave-in, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 3, range: 2, blast: true}], boost: {colour: red, amount: 2}}
  - {name: Second Wind, kind: interact, cooldown: 1, dice: 1, parts: [{do: shield, amount: 2}, {do: heal, amount: 2, brackets: false}]}
  - {name: Hard Shoulder, kind: attack, cooldown: 2, dice: 2, parts: [{do: move, amount: 3, brackets: false}, {do: attack, amount: 2}, {do: push, amount: 3, brackets: false}]}
  - {name: Pile Driver, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 4, unblockable: true}], boost: {colour: red, amount: 3}}
  - {name: Hold the Roof, kind: effect, cooldown: 3, dice: 1, parts: [{do: shield, amount: 3}], ongoing: {armor: 1, shields: 1, team: true}, flavour: Nine hours. She can do ten.}

  # Ilse
  - {name: Snap Shot, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 5}, {do: move, amount: 2, brackets: false}], boost: {colour: red, amount: 2}}
  - {name: Long Rifle, kind: attack, cooldown: 2, dice: 3, parts: [{do: attack, amount: 2, range: 8}], boost: {colour: blue, amount: 1, unblockable: true}, flavour: Company issue. She kept it.}
  - {name: Pinning Shot, kind: attack, cooldown: 2, dice: 1, parts: [{do: attack, amount: 1, range: 6}, {do: stun, range: 6, brackets: false}]}
  - {name: Held Breath, kind: effect, cooldown: 3, parts: [{do: focus, amount: 2, brackets: false}], ongoing: {attack: 1, range: 1}}
  - {name: Grapnel, kind: move, cooldown: 2, dice: 1, parts: [{do: move, amount: 5}], boost: {colour: green, also: {do: shield, amount: 3, brackets: false}}}
  - {name: Needle Round, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 8, unblockable: true}], boost: {colour: blue, dice: 2}}
  - {name: Two for One, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 2, range: 6}, {do: attack, amount: 2, range: 6}]}
  - {name: Tracer Round, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 7, effects: [{do: give, status: Burning, count: 2}]}], boost: {colour: red, amount: 2}}
  - {name: Change Position, kind: attack, cooldown: 2, dice: 2, parts: [{do: move, amount: 4, brackets: false}, {do: attack, amount: 2, range: 6}], boost: {colour: green, amount: 2}}
  - {name: Last Word, kind: attack, cooldown: 4, dice: 3, parts: [{do: attack, amount: 5, range: 9, unblockable: true}], boost: {colour: blue, amount: 2}}

  # Quill
  - {name: Arc Probe, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 3, unblockable: true}], boost: {colour: red, amount: 2}}
  - {name: Overload, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 2, range: 4, unblockable: true}], boost: {colour: blue, dice: 2}}
  - {name: Ghost Key, kind: interact, cooldown: 2, dice: 2, parts: [{do: interact, amount: 3, range: 4}], boost: {colour: blue, amount: 2}, flavour: The password was the founder’s dog.}
  - {name: Feedback, kind: interact, cooldown: 2, parts: [{do: stun, range: 5, brackets: false}, {do: shield, amount: 2, brackets: false}], boost: {colour: green, also: {do: stun, range: 5, brackets: false}}}
  - {name: Root Access, kind: effect, cooldown: 3, ongoing: {interact: 2, focus: 1, team: true}}
  - {name: Blackout, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 1, range: 5, unblockable: true, blast: true}, {do: stun, range: 5, brackets: false}]}
  - {name: Master Key, kind: interact, cooldown: 3, dice: 1, parts: [{do: move, amount: 2, brackets: false}, {do: interact, amount: 5, range: 2}]}
  - {name: Clerical Error, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 4, unblockable: true}, {do: push, amount: 2, range: 4, brackets: false}], boost: {colour: blue, amount: 2}}
  - {name: Small Print, kind: effect, cooldown: 3, parts: [{do: shield, amount: 2, brackets: false}], ongoing: {armor: 1, range: 1}, flavour: Clause forty says that you missed.}
  - {name: Cascade Failure, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 3, range: 5, unblockable: true, blast: true}], boost: {colour: blue, dice: 1}}

  # Amadi
  - {name: Dart Pistol, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 4}], boost: {colour: green, amount: 1, also: {do: stun, range: 4, brackets: false}}}
  - {name: Bone Saw, kind: attack, cooldown: 2, dice: 2, parts: [{do: move, amount: 2, brackets: false}, {do: attack, amount: 2, unblockable: true}], boost: {colour: red, amount: 1, dice: 2}, flavour: This will sting.}
  - {name: Field Dressing, kind: interact, cooldown: 1, dice: 1, parts: [{do: heal, amount: 2, range: 4, brackets: false}, {do: shield, amount: 1, range: 4}], boost: {colour: green, amount: 2, range: 3}}
  - {name: Adrenaline, kind: interact, cooldown: 2, dice: 1, parts: [{do: rest, range: 4, brackets: false}, {do: lead, amount: 3, range: 4}]}
  - {name: Clean Air, kind: effect, cooldown: 3, ongoing: {shields: 1, move: 1, team: true}, flavour: So that is what it smells like.}
  - {name: Ether Flask, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 3, blast: true}, {do: stun, range: 3, brackets: false}]}
  - {name: Not Today, kind: interact, cooldown: 2, dice: 1, parts: [{do: heal, amount: 4, range: 7, brackets: false}, {do: shield, amount: 3, range: 7}]}
  - {name: Cautery, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 3, effects: [{do: give, status: Burning, count: 2}]}], boost: {colour: red, amount: 2}}
  - {name: Ward Round, kind: interact, cooldown: 3, parts: [{do: move, amount: 3, brackets: false}], effects: [{do: shield, count: 2, to: heroes}, {do: heal, count: 2, to: allies}]}
  - {name: Second Opinion, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 3, range: 4, unblockable: true}, {do: heal, range: 4, brackets: false}], flavour: It is the same as the first.}

  # Tam
  - {name: Blasting Cap, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 4}], boost: {colour: red, amount: 2}}
  - {name: Satchel Charge, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 2, range: 4, blast: true}], boost: {colour: red, amount: 2}, flavour: Catch.}
  - {name: Thunder Can, kind: attack, cooldown: 2, dice: 1, parts: [{do: attack, amount: 1, range: 3, blast: true}, {do: push, amount: 3, range: 3, brackets: false}], boost: {colour: green, also: {do: stun, range: 6, brackets: false}}}
  - {name: Shaped Charge, kind: interact, cooldown: 3, dice: 2, parts: [{do: interact, amount: 4, range: 2}], boost: {colour: blue, amount: 2}}
  - {name: Short Fuse, kind: effect, cooldown: 2, parts: [{do: move, amount: 2, brackets: false}], ongoing: {dice: 1}}
  - {name: Rocket Jump, kind: move, cooldown: 2, dice: 1, parts: [{do: attack, amount: 2, blast: true, brackets: false}, {do: move, amount: 5}], flavour: It has worked twice.}
  - {name: Big Finish, kind: attack, cooldown: 4, dice: 4, parts: [{do: attack, amount: 3, range: 5, blast: true}], boost: {colour: red, unblockable: true}}
  - {name: Firedamp, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 4, blast: true, effects: [{do: give, status: Burning}]}], boost: {colour: red, amount: 2}}
  - {name: Skeleton Charge, kind: interact, cooldown: 2, dice: 2, parts: [{do: interact, amount: 4, range: 3}, {do: move, amount: 2, brackets: false}], flavour: It fits any lock.}
  - {name: Ninth Finger, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 4, range: 3, unblockable: true, blast: true}], flavour: Tam has been saving it.}

  # Vesper
  - {name: Service Pistol, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 4}], boost: {colour: red, amount: 2}}
  - {name: Run and Gun, kind: attack, cooldown: 2, dice: 2, parts: [{do: move, amount: 3, brackets: false}, {do: attack, amount: 2, range: 3}], boost: {colour: red, amount: 1, dice: 2}}
  - {name: On Me, kind: move, cooldown: 1, dice: 1, parts: [{do: lead, amount: 3, range: 5}, {do: move, amount: 3, brackets: false}], boost: {colour: green, amount: 3}}
  - {name: Battle Plan, kind: effect, cooldown: 3, ongoing: {attack: 1, team: true}, flavour: It fits on a beer mat.}
  - {name: Fast Talk, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 3, range: 2}, {do: stun, range: 3, brackets: false}], boost: {colour: blue, amount: 2}}
  - {name: Full Burn, kind: effect, cooldown: 2, parts: [{do: move, amount: 3, brackets: false}], ongoing: {move: 1, team: true}}
  - {name: Broadside, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 2, range: 6, blast: true}], boost: {colour: green, amount: 2}, flavour: The Overdraft has one gun and no licence for it.}
  - {name: Warning Shot, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 5}, {do: stun, range: 5, brackets: false}], boost: {colour: red, amount: 2}, flavour: The next one will miss.}
  - {name: All Hands, kind: effect, cooldown: 3, parts: [{do: lead, amount: 3, range: 6, brackets: false}], ongoing: {dice: 1, team: true}}
  - {name: Creative Accounting, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 4}, {do: rest, amount: 2, range: 6, brackets: false}]}

  # Sunniva
  - {name: Slag Ladle, kind: attack, cooldown: 1, dice: 2, parts: [{do: attack, amount: 1, range: 3, effects: [{do: give, status: Burning, count: 2}]}], boost: {colour: red, amount: 2}}
  - name: Flashover
    kind: attack
    cooldown: 2
    dice: 2
    parts: [{do: attack, amount: 1, range: 4, effects: [{do: damage, unblockable: true, per: {count: status, named: Burning, of: target}, most: 4}]}]
    boost: {colour: blue, amount: 1, range: 2}
  - {name: Cinder Path, kind: move, cooldown: 2, dice: 1, parts: [{do: move, amount: 4}], effects: [{do: give, status: Burning, count: 2, to: enemies, within: 1}], boost: {colour: green, amount: 2}}
  - {name: Hot to the Touch, kind: effect, cooldown: 3, dice: 1, parts: [{do: shield, amount: 2}], rules: [{on: attacked, effects: [{do: give, status: Burning, count: 2}]}]}
  - {name: Thermal Lance, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 4, range: 2}], boost: {colour: blue, amount: 2}, flavour: Every lock has a melting point.}
  - {name: Open the Damper, kind: attack, cooldown: 3, effects: [{do: damage, count: 2, to: enemies, within: 3, unblockable: true}, {do: give, status: Burning, count: 2, to: enemies, within: 3}]}
  - {name: Banked Coals, kind: effect, cooldown: 3, ongoing: {shields: 1}, rules: [{on: attacks, who: heroes, effects: [{do: give, status: Burning}]}]}
  - {name: Tap the Furnace, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 2, range: 4, blast: true, effects: [{do: give, status: Burning, count: 3}]}], boost: {colour: red, amount: 2}}
  - {name: Tempering, kind: interact, cooldown: 2, dice: 1, parts: [{do: shield, amount: 3, range: 4}], effects: [{do: give, status: Burning, count: -3, to: heroes}]}
  - {name: White Heat, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 3, unblockable: true, effects: [{do: damage, count: 3, unblockable: true, if: [{count: status, named: Burning, of: target}]}]}]}

  # Dunstan
  - {name: Winch Line, kind: attack, cooldown: 1, dice: 2, parts: [{do: pull, amount: 3, range: 4, brackets: false}, {do: attack, amount: 2}], boost: {colour: blue, amount: 2, range: 2}, flavour: Going up.}
  - {name: Chain Sweep, kind: attack, cooldown: 2, parts: [{do: move, amount: 2, brackets: false}], effects: [{do: damage, count: 3, to: enemies, within: 1}], boost: {colour: red, also: {do: attack, amount: 3, brackets: false}}}
  - {name: Counterweight, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 2}], effects: [{do: shield, per: {count: enemies, within: 3}, most: 3}], boost: {colour: red, amount: 2}}
  - {name: Ride the Cable, kind: move, cooldown: 2, dice: 1, parts: [{do: move, amount: 5}], effects: [{do: stun, to: enemies, within: 1, if: [{count: enemies, within: 1}], cost: [{do: spend_focus}]}]}
  - {name: Block and Tackle, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 3, range: 3}], boost: {colour: green, amount: 2}}
  - {name: Dragnet, kind: attack, cooldown: 3, effects: [{do: pull, count: 3, to: enemies, within: 4}, {do: damage, count: 3, to: enemies, within: 1}]}
  - {name: Backlash, kind: effect, cooldown: 3, ongoing: {armor: 1}, rules: [{on: attacked, effects: [{do: damage, unblockable: true}]}]}
  - {name: Long Drop, kind: attack, cooldown: 3, dice: 3, parts: [{do: attack, amount: 4, range: 2}, {do: push, amount: 4, range: 2, brackets: false}], boost: {colour: red, amount: 2}, flavour: He was asked about the manager. He said that it was a long way.}
  - {name: Safety Line, kind: move, cooldown: 2, dice: 1, parts: [{do: lead, amount: 4, range: 6}], effects: [{do: shield, to: heroes}]}
  - {name: Breaking Strain, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 2, effects: [{do: damage, unblockable: true, per: {count: shields, of: you}, most: 5}]}]}

  # Companions
  - {name: Pip, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 3, range: 3}], boost: {colour: green, amount: 2}, flavour: "Eleven years old, and fits through any duct."}
  - {name: Biscuit, kind: attack, cooldown: 2, dice: 1, parts: [{do: attack, amount: 1, range: 4}, {do: push, amount: 2, range: 4, brackets: false}], boost: {colour: green, amount: 2}, flavour: A company hound with its loyalty chip pulled.}
  - {name: Mother Okoro, kind: effect, cooldown: 3, dice: 1, parts: [{do: shield, amount: 2, range: 4}], ongoing: {armor: 1, team: true}, flavour: Forty years a union rep. She has been shot at by experts.}
  - {name: Adjuster Finch, kind: interact, cooldown: 2, parts: [{do: stun, range: 6, brackets: false}, {do: focus, amount: 2, range: 6, brackets: false}], flavour: He would like to see a receipt for that rifle.}
  - {name: Young Marsh, kind: attack, cooldown: 2, dice: 2, parts: [{do: attack, amount: 2, range: 5}], boost: {colour: green, amount: 2}, flavour: He has a catapult and the run of the sample drawers.}
  - {name: The Going Concern, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 8, blast: true}], flavour: It asks you to hold. Then it fires.}

  # Shared
  - {name: Pit Coffee, kind: interact, cooldown: 1, parts: [{do: focus, amount: 3, brackets: false}, {do: move, amount: 2, brackets: false}]}
  - {name: Forged Pass, kind: interact, cooldown: 3, dice: 1, parts: [{do: interact, amount: 5}]}
  - {name: Flare Gun, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 1, range: 5, blast: true}], boost: {colour: red, amount: 2}}
  - {name: Riot Shield, kind: effect, cooldown: 2, dice: 1, parts: [{do: shield, amount: 2}], ongoing: {armor: 1}}
  - {name: Cutting Laser, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 2, unblockable: true}], boost: {colour: blue, range: 3}}
  - {name: Saluting Gun, kind: attack, cooldown: 3, dice: 2, parts: [{do: attack, amount: 3, range: 4}, {do: push, amount: 2, range: 4, brackets: false}], boost: {colour: red, amount: 2}}
  - {name: Oven Door, kind: effect, cooldown: 2, dice: 1, parts: [{do: shield, amount: 3}], ongoing: {armor: 1}, effects: [{do: give, status: Burning, count: -3, to: you}]}
  - {name: Official Stamp, kind: interact, cooldown: 2, dice: 1, parts: [{do: interact, amount: 4, range: 2}, {do: stun, range: 3, brackets: false}], boost: {colour: blue, amount: 2}}

damage:
  - {name: Winded, slot: 1, copies: 4, drawback: {move: -1}}
  - {name: Ringing Ears, slot: 1, copies: 4, drawback: {no_rerolls: true}}
  - {name: Grit in the Eyes, slot: 1, copies: 3, drawback: {range: -2}}
  - {name: Burnt Fingers, slot: 2, copies: 3, drawback: {interact: -1}}
  - {name: Dead Arm, slot: 2, copies: 3, drawback: {attack: -1}}
  - {name: Cracked Emitter, slot: 2, copies: 3, drawback: {no_shields: true}}
  - {name: Twisted Ankle, slot: 3, copies: 2, drawback: {move: -1}}
  - {name: Cold Fear, slot: 3, copies: 2, drawback: {no_boosts: true, focus: -1}}
  - {name: Concussion, slot: 4, copies: 1, drawback: {dice: -1}}

scars:  # none slows a hero, or each failure would make the next more likely
  - {name: Dented Plating, fewer_shields: 1}
  - {name: Bad Dreams, less_focus: 1}
  - {name: Clouded Eye, drawback: {range: -1}}
  - {name: Short Temper, less_focus: 1}
  - {name: Unsteady Hands, drawback: {no_rerolls: true}}

statuses:
  - name: Burning
    rules: [{on: turn_ends, effects: [{do: damage, unblockable: true}, {do: give, status: Burning, count: -1}]}]

enemies:
  - {name: Tallybot, health: 2, steps: 4, range: 2, damage: 1, text: A flying stock-taker with a stun prod. It counts you as shrinkage.}
  - {name: Bailiff, health: 5, shields: 1, steps: 3, range: 3, damage: 2, text: "Armoured, and paid by the arrest."}
  - {name: Hound, health: 4, steps: 5, range: 1, damage: 2, text: Four steel legs and a warrant.}
  - {name: Assessor, health: 4, steps: 2, range: 6, damage: 1, unblockable: true, text: Shields do not stop its needles. Walls do.}
  - {name: Loader, health: 8, shields: 1, steps: 2, range: 1, damage: 3, text: Built to lift ore skips. Keep walking.}
  - {name: Repossessor, health: 9, shields: 1, steps: 3, range: 2, damage: 2, text: A walking crane that has come for the ship.}
  - {name: Liquidator, health: 20, shields: 1, steps: 3, range: 4, damage: 2, text: A polite man in a very expensive suit of armour.}
  # The Receiver's staff. Their habits are in their own `lines`, so that no behaviour card names a kind that a pack may have replaced.
  - {name: Temp, health: 2, steps: 4, range: 1, damage: 1, text: "Hired this minute, and not expected to stay."}
  - name: Stoker
    health: 4
    range: 2
    text: It was built to burn paper, and has a broad idea of what paper is.
    lines: [{do: move}, {do: attack, effects: [{do: give, status: Burning}]}]
  - name: Distrainer
    health: 6
    shields: 1
    steps: 2
    range: 4
    text: A hook on a long chain. Mind what lies between you.
    lines: [{do: move}, {do: attack, effects: [{do: pull, count: 2}]}]
  - name: Process Server
    health: 3
    steps: 4
    range: 2
    damage: 2
    text: It has one name on its list, and it is not yours.
    lines: [{do: move, among: allies}, {do: attack, among: allies}]
  - name: Underwriter
    health: 4
    steps: 2
    range: 4
    text: It makes good the company’s losses, with a welding torch.
    lines: [{do: act, effects: [{do: heal, count: 2, to: enemies, within: 4, pick: weakest}]}, {do: move}, {do: attack}]
  - name: Hiring Hall
    health: 6
    steps: 0
    damage: 0
    text: A cupboard that Temps come out of.
    lines: [{do: act, effects: [{do: summon, named: Temp, if: [{count: enemies, named: Temp, at_most: 3}]}]}]
  - name: Receiver
    health: 19
    shields: 1
    range: 4
    damage: 2
    text: Everything comes to her in the end.
    lines: [{do: move}, {do: attack, effects: [{do: pull}]}]
    rules: [{on: turn_ends, every: 3, effects: [{do: summon, named: Temp, colour: yellow}]}]

behaviours:
  - name: Night Watch
    red: [{do: move}, {do: attack}]
    yellow: [{do: move, steps: -1}, {do: attack}]
  - name: Stop and Search
    red: [{do: open}, {do: move}, {do: attack}, {do: scatter}]
    yellow: [{do: move, target: second nearest}, {do: attack, target: most shields}]
  - name: Hot Pursuit
    red: [{do: open}, {do: move, target: last to act, steps: 1}, {do: attack, target: last to act}]
    yellow: [{do: move, target: farthest, steps: 1}, {do: attack}]
  - name: Audit
    red: [{do: move}, {do: attack}, {do: scatter, range: 2}]
    yellow: [{do: open}, {do: move, target: second nearest}, {do: jam, range: 1}, {do: attack, target: second nearest}]
  - name: Foreclosure
    red: [{do: open}, {do: move, target: fewest shields}, {do: attack, target: fewest shields}]
    yellow: [{do: open}, {do: move}, {do: attack, target: least damaged}]
  - name: Everything Must Go
    red: [{do: move}, {do: attack, target: all, damage: -1, range: 1}, {do: scatter, range: 2}]
    yellow: [{do: move, target: most damaged}, {do: attack, target: most damaged}]

missions:
  - name: The Impound Dock
    brief: The company has clamped every ship on Cinder, and will not say why. Yours is in Berth Nine. Steal it.
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
      |. . .|. . . . . .|. . . .|
      + + + + + + + + + + + + + +
      |. . . . . . # . .D. . K .|
      + + + + + + + + + + + + + +
      |. . .|. . . . . .|. . . .|
      +-+ +-+ + + + + + +-+-+D+-+
      |. . . . . . b . . . . . .|
      + + + + + + + + + + + + + +
      |T T . . . . . . . . . . b|
      + + + + + + + + + +-+D+-+-+
      |T T . # . . . . .|X X X X|
      + + + + + + + + + + + + + +
      |T T . . . . # . .DX X X X|
      + + + + + + + + + + + + + +
      |. . . . c . . . .|X X X X|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors:
      - {name: Gate Four, between: [I2, J2]}
      - {name: Fire Exit, between: [L3, L4], sealed: true}
      - {name: Berth Nine, between: [K5, K6], sealed: true}
      - {name: Cargo Ramp, between: [I7, J7], sealed: true}
    places: [{name: The Overdraft, at: X}]
    stages:
      - name: Closing Time
        goal: {text: Destroy the night watch., clear: true}
        turns: 5
        turns_per_hero: 1
        tip: >-
          A turn is two actions. Play Advance to get in range, then an attack. A played card waits on your
          track and slides one slot home each turn. A fuel drum, if you shoot it, does 3 to everyone beside it.
        start:
          - cutscene: ["“The dock is closed,” says a small flying machine. “You have been charged for this announcement.”"]
            behaviour: Night Watch
            first: red
            objects:
              - {kind: barrel, at: b, name: Fuel drum}
              - {kind: crate, at: c, name: Lost Property, text: Every hero gains 2 shields and 2 focus., then: [{shields: 2, focus: 2, cutscene: ["Shield cells, a flask, and somebody’s teeth."]}]}
            enemies:
              - {kind: Tallybot, colour: red, at: F6}
              - {kind: Tallybot, colour: yellow, at: H4}
              - {kind: Bailiff, colour: yellow, at: H3}
              - {kind: Tallybot, colour: red, at: H6}
              - {kind: Tallybot, colour: red, at: E2, team: 4}
      - name: The Harbour Office
        goal: {text: Get through Gate Four and crack Clamp Control., open: [Clamp Control]}
        turns: 6
        turns_per_hero: 2
        tip: >-
          Stand next to a door or a console and play Override to draw from the bag. Three of a colour opens it,
          and white is wild, but a second white loses that action’s draws. Stop early, and your tokens wait for the next try.
        start:
          - cutscene: ["The last machine drops, still printing your fine. The clamps are worked from the office behind Gate Four."]
            behaviour: Stop and Search
            objects: [{kind: console, at: K, name: Clamp Control}]
            enemies:
              - {kind: Bailiff, colour: red, at: A2}
              - {kind: Tallybot, colour: yellow, at: M4}
              - {kind: Tallybot, colour: yellow, at: A8, team: 3}
        triggers:
          - at: 3
            cutscene: ["A memo on the office wall: all managers to leave Cinder by Friday. Bring your plants."]
            enemies: [{kind: Tallybot, colour: red, at: D1}]
      - name: Cast Off
        goal: {text: Get every hero aboard the Overdraft., reach: The Overdraft, everyone: true}
        turns: 4
        turns_per_hero: 2
        tip: >-
          Red and yellow enemies take turns, one colour after each hero, and orange acts every time. Once your
          shields are gone, damage cards fill your track; with no slot for one, you go down. You need not win this fight. Run.
        start:
          - cutscene: ["The clamps let go with a bang that wakes the whole dock, and something with four legs wakes fastest."]
            open: [Fire Exit, Berth Nine, Cargo Ramp]
            behaviour: Hot Pursuit
            enemies:
              - {kind: Hound, colour: orange, at: M7}
              - {kind: Bailiff, colour: yellow, at: A1}
              - {kind: Tallybot, colour: red, at: E8}
        decision:
          question: The console will take one more command before it locks you out. Which?
          answers:
            - text: “Open the debtors’ cells.”
              result: Sixty people scatter into the ducts. The smallest comes back, and says that she knows a way into anywhere.
              mark: green
              flag: debtors freed
              companion: Pip
            - text: “Wipe us from the registry.”
              result: Officially, you no longer exist. The printer offers you a blank pass.
              mark: blue
              flag: records wiped
              card: Forged Pass
            - text: “Vent the fuel lines.”
              result: The barracks shuttle goes up like a sunrise. Nobody will be flying reinforcements anywhere.
              mark: red
              flag: shuttle burnt
              card: Flare Gun
              then: [{damage_enemies: 1}]
    aftermath:
      won:
        - cutscene:
            - The Overdraft leaves with half a clamp still attached, and a hound shut in the hold.
            - In the harbourmaster’s files is an insurance claim for the total loss of Cinder, with all hands. It is dated Friday. Today is Tuesday.
      lost: ["You wake in the debtors’ cells with a bill for the bruises. The lock, at least, came from the lowest bidder."]
      companions: [Biscuit]
      cards: [Pit Coffee]
      decisions:
        - question: There is fuel enough to leave and never come back. Why do you stay?
          personal: true
          answers:
            - {text: “Somebody signed that form. I want to meet him.”, result: Nobody asks what for., mark: red}
            - {text: “It is a bad plan. I can see where it breaks.”, result: You are already drawing on the galley table., mark: blue}
            - {text: “I know their names.”, result: "You start to list them, and it takes until morning.", mark: green}

  - name: The Counting House
    brief: Nobody will believe a stolen form. The signed order is in the company’s ledgers, and the only transmitter on Cinder is in the same building.
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
      |. . . .|. . . . . . .|. . . .|
      + + + + + + + + + + + + + + + +
      |. W . .D. . M M M . .D. . E .|
      + + + + + + + + + + + + + + + +
      |. . . .|. . M M M . .|. . . .|
      + + + + + + + + + + + + + + + +
      |. . . .|b . . . . . b|. . . .|
      +-+-+D+-+-+-+-+D+-+-+-+-+D+-+-+
      |. . . . . . . . . . . . . . .|
      + + + + + + + + + + + + + + + +
      |. . . . # . . . . . # . . . .|
      + + + + + + + + + + + + + + + +
      |. b . . . . . . . . . . . b .|
      +-+-+ +-+-+ + + + + +-+-+ +-+-+
      |. . . . .|. T T T .|. . . . .|
      + + + + + + + + + + + + + + + +
      |c . . . . . T T T . . . . . k|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors:
      - {name: Accounts Payable, between: [C4, C5]}
      - {name: Head Office, between: [H4, H5], sealed: true}
      - {name: Accounts Receivable, between: [M4, M5]}
      - {name: West Stair, between: [D2, E2], sealed: true}
      - {name: East Stair, between: [K2, L2], sealed: true}
    places: [{name: The transmitter, at: M}]
    stages:
      - name: Double Entry
        goal: {text: Crack both ledgers., open: [Ledger West, Ledger East]}
        turns: 8
        turns_per_hero: 2
        start:
          - cutscene: ["The company keeps two sets of books, one at each end of the building. Each holds half of the order."]
            behaviour: Audit
            first: red
            objects:
              - {kind: console, at: W, name: Ledger West, then: [{cutscene: ["The west ledger: twelve tonnes of explosive, booked as stationery."]}]}
              - {kind: console, at: E, name: Ledger East, then: [{cutscene: ["The east ledger: four thousand final payslips, printed early."]}]}
              - {kind: barrel, at: b, name: Ink drum}
              - {kind: crate, at: c, name: Petty Cash, text: The team gains 2 turns., then: [{turns: 2, cutscene: ["The night porter counts it twice, and goes for a long walk."]}]}
              - {kind: crate, at: k, name: First Aid, text: Every hero gains 3 shields., then: [{shields: 3}]}
            enemies:
              - {kind: Bailiff, colour: red, at: C6}
              - {kind: Tallybot, colour: yellow, at: M6}
              - {kind: Assessor, colour: red, at: O1, unless: records wiped}
              - {kind: Tallybot, colour: red, at: O5, team: 3}
              - {kind: Hound, colour: yellow, at: A5, team: 4}
          - {when: debtors freed, cutscene: ["A grille swings out. The debtors have been living in these walls since Tuesday, and one of them has a key. It takes a while to find out which."], open: [Accounts Payable], turns: -1}
          - {when: shuttle burnt, cutscene: ["Half the night staff are still at the dock, with buckets."], turns: 1}
          - {when: records wiped, cutscene: ["The marksman’s post is empty. There is no need to guard against people who do not exist."]}
        triggers:
          - {at: 5, unless: shuttle burnt, cutscene: ["The barracks shuttle lands on the roof."], enemies: [{kind: Bailiff, colour: yellow, at: H1}]}
          - {at: 5, when: shuttle burnt, cutscene: ["The alarm calls for the barracks shuttle. It rings and rings."]}
      - name: On the Air
        goal: {text: Have a hero standing at the transmitter when the turns run out., survive: true, reach: The transmitter}
        turns: 4
        turns_per_hero: 2
        start:
          - cutscene: ["The halves fit, and the signature is a Mr Sallow’s, of Liquidations. The transmitter needs time to warm up."]
            open: [Head Office, West Stair, East Stair]
            behaviour: Foreclosure
            enemies:
              - {kind: Hound, colour: red, at: H9, team: 3}
              - {kind: Tallybot, colour: yellow, at: G7}
              - {kind: Tallybot, colour: orange, at: A9}
              - {kind: Tallybot, colour: red, at: I7, team: 4}
        decision:
          question: There is power for one message. Who hears it?
          answers:
            - text: “The miners. Every speaker on the moon.”
              result: The drills stop, one gallery after another. An old voice comes on the line, and asks where you want her people.
              mark: green
              flag: miners warned
              companion: Mother Okoro
            - text: “The insurers. Let the money fight the money.”
              result: The reply takes four seconds. They have a man on Cinder already, and he is very interested.
              mark: blue
              flag: insurers told
              companion: Adjuster Finch
            - text: “Sallow. I want him to know that we are coming.”
              result: A long silence, and then a cup is put down badly. Frightened men hurry, and leave tools lying about.
              mark: red
              flag: sallow rattled
              card: Cutting Laser
        triggers:
          - {at: 2, cutscene: ["Ninety per cent. The floor has begun to shake, in step."], enemies: [{kind: Tallybot, colour: yellow, at: H6, team: 3}]}
      - name: Final Notice
        goal: {text: Destroy the Repossessor., defeat: [Repossessor]}
        turns: 6
        turns_per_hero: 2
        start:
          - cutscene: ["The message is away. Then the front of the building comes off, and a walking crane looks in. “ABOUT YOUR SHIP,” it says."]
            behaviour: Hot Pursuit
            enemies: [{kind: Repossessor, colour: orange, at: H7, health_per_hero: 4, team: 3}]
            # Two heroes meet it in red, so that it does not act after every turn.
            effects: [{do: place, enemies: [{kind: Repossessor, colour: red, at: H7}], if: [{count: team, at_most: 2}]}]
    aftermath:
      won:
        - cutscene:
            - The Repossessor kneels, topples, and issues itself a receipt.
            - Far below you, something begins to tick. Mr Sallow has brought Friday forward.
      lost: ["You get out through the paper chute with nothing. By morning the ledgers are locked again, and Friday is nearer."]
      cards: [Riot Shield]
      decisions:
        - question: There is an hour before the lift goes down. How do you spend it?
          personal: true
          answers:
            - {text: “Sharpening things.”, result: Some of them were sharp already., mark: red}
            - {text: “Learning the plans by heart.”, result: You find two mistakes and a short cut., mark: blue}
            - {text: “Cooking for everyone.”, result: "It is terrible, and there is none left.", mark: green}

  - name: The Write-Off
    brief: Nine kilometres down, Mr Sallow is wiring the pillars that hold up the town. The lift goes one way.
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
      |# # . . . . S . . . . # #|
      + + + + + + + + + + + + + +
      |# . V . . . . . . . V . #|
      + + + + + + + + + + + + + +
      |. . . . b . . . b . . . .|
      +-+ +-+-+-+ + + +-+-+-+ +-+
      |. . . P . . . . . Q . . .|
      + + + + + + + + + + + + + +
      |G G G # G G G G G # G G G|
      + + + + + + + + + + + + + +
      |G G G G G G G G G G G G G|
      +-+-+D+-+-+-+D+-+-+-+D+-+-+
      |. . . .|. . . . .|. . . .|
      + + + + + + + + + + + + + +
      |. . . . . b . . . . . . .|
      + + + + + + + + + + + + + +
      |c . . .|. . # . .|. . b .|
      +-+-+ +-+ + + + + +-+ +-+-+
      |# . . . . T T T . . . . #|
      + + + + + + + + + + + + + +
      |# # . . . T T T . . k # #|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors:
      - {name: West Hatch, between: [C6, C7]}
      - {name: Bulkhead Zero, between: [G6, G7]}
      - {name: East Hatch, between: [K6, K7]}
    places: [{name: The pillar hall, at: G}]
    stages:
      - name: The Bottom Line
        goal: {text: Get every hero through a hatch and into the pillar hall., reach: The pillar hall, everyone: true}
        turns: 7
        turns_per_hero: 2
        start:
          - cutscene: ["The lift opens on red heat. “You are trespassing,” says a pleasant voice, “on what is about to be an act of God.”"]
            behaviour: Stop and Search
            first: yellow
            objects:
              - {kind: barrel, at: b, name: Powder keg}
              - {kind: crate, at: c, name: Rescue Locker, text: Every hero gains 3 shields., then: [{shields: 3}]}
              - {kind: crate, at: k, name: Foreman’s Lunch, text: Every hero gains 1 shield and 3 focus., then: [{shields: 1, focus: 3}]}
            enemies:
              - {kind: Loader, colour: red, at: I7, unless: sallow rattled}
              - {kind: Bailiff, colour: yellow, at: L8, unless: insurers told}
              - {kind: Tallybot, colour: yellow, at: B8}
              - {kind: Assessor, colour: red, at: G3, unless: insurers told}
              - {kind: Tallybot, colour: yellow, at: M7, team: 3}
          - {when: insurers told, cutscene: ["The insurers have frozen the payroll. A helmet and a rifle lie by the lift, each with a note of resignation."]}
          - {when: sallow rattled, cutscene: ["Sallow has had the bulkhead’s guard dismantled for spares, and is wearing some of it."]}
          - {when: miners warned, cutscene: ["The night shift got here first, with a drill. They hold the door for you."], open: [West Hatch]}
      - name: Two Pillars
        goal: {text: Disarm both charges., open: [Charge One, Charge Two]}
        turns: 6
        turns_per_hero: 1
        start:
          - cutscene: ["Two pillars, each as wide as a street, and a parcel taped to each. Through the rock you can hear a school bell."]
            behaviour: Audit
            objects:
              - {kind: console, at: P, name: Charge One, then: [{cutscene: ["Charge One sighs, and goes dark."]}]}
              - {kind: console, at: Q, name: Charge Two, then: [{cutscene: ["Charge Two stops with its clock at a number that you will never tell anyone."]}]}
            enemies:
              - {kind: Tallybot, colour: yellow, at: A3}
              - {kind: Hound, colour: red, at: K1}
              - {kind: Bailiff, colour: yellow, at: M3, team: 3}
              - {kind: Bailiff, colour: red, at: C1, team: 4}
          - {when: sallow rattled, cutscene: ["Sallow wired these with shaking hands. One timer is running slow."], turns: 1}
        triggers:
          - {at: 2, cutscene: ["“Do take your time,” says the voice. Another machine unfolds from the wall."], enemies: [{kind: Tallybot, colour: red, at: S}]}
      - name: Settlement
        goal: {text: "Finish it your way: bring down Mr Sallow, or crack both vault keys.", defeat: [Mr Sallow], open: [Vault Key]}
        turns: 6
        turns_per_hero: 1
        start:
          - cutscene: ["Mr Sallow steps out in a suit of gilded armour, holding a spare detonator. Behind him, two keys guard the deeds to the moon."]
            behaviour: Everything Must Go
        decision:
          question: “Everyone has a price,” he says. “What is yours?”
          answers:
            - text: “You. In front of everyone you wrote off.”
              result: He sighs, and lowers his visor. Bring him down before he arms the detonator.
              mark: red
              flag: sallow faced
              then:
                - enemies:
                    - {kind: Liquidator, name: Mr Sallow, colour: orange, at: S, health_per_hero: 3}
                    - {kind: Tallybot, colour: yellow, at: D1}
                    - {kind: Tallybot, colour: red, at: J1}
            - text: “The moon. We will take the deeds.”
              result: He runs for his yacht, and sends in the machines. Crack both keys, and Cinder is no longer his to destroy.
              mark: blue
              flag: deeds taken
              then:
                - objects: [{kind: console, at: V, name: Vault Key}]
                  turns: 1
                  enemies:
                    - {kind: Loader, colour: orange, at: S}
                    - {kind: Tallybot, colour: red, at: D1}
                    - {kind: Assessor, colour: yellow, at: J1}
                    - {kind: Tallybot, colour: yellow, at: F1, team: 3}
                    - {kind: Hound, colour: red, at: H1, team: 4}
    aftermath:
      won:
        - {when: sallow faced, cutscene: ["Mr Sallow rides up in an ore skip. The trial is held in the canteen and lasts nine days, because everybody wants to speak. Tessaly Mineral does not survive the transcript."]}
        - {when: deeds taken, cutscene: ["The deeds change hands for one credit, split four thousand ways. Somewhere Mr Sallow is rich and free, but the first act of the Cinder Co-operative is to stop charging for air."]}
        - {when: miners warned, cutscene: ["Mother Okoro calls off the strike, then calls a holiday."]}
        - {when: insurers told, cutscene: ["Adjuster Finch stamps the company’s claim DECLINED, and is seen to smile."]}
        - {when: sallow rattled, cutscene: ["Your message to him is painted over the pithead, in letters a metre high."]}
        - {when: debtors freed, cutscene: ["Pip has moved into the Overdraft’s best cabin. Nobody remembers agreeing to it."]}
        - cutscene: ["Friday comes, and nothing happens. It is the best day that Cinder has ever had."]
      lost: ["A gallery roof comes down on the whole sorry business, and takes the power with it. Miners dig you out. You have an hour before it is mended."]

  # The missions from here on use no flag of the first three, so a pack can change or remove those freely.
  - name: The Fire Sale
    brief: >-
      Tessaly is finished, but its debts have been sold. The buyer is a Madam Vane, who calls herself the Receiver, and her first
      act is to feed the company’s files into the smelter. Why pay for a dead mine, and then burn the survey?
    enemies_first: true
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
      |W . .|. . . . . . .|. . .|
      + + + + + + + + + + + + + +
      |. . .D. . . # . . .D. . E|
      + + + + + + + + + + + + + +
      |. . .|. b . . . b .|. . .|
      +-+ +-+ + + + + + + +-+ +-+
      |. ~ . . . . K . . . . ~ .|
      + + + + + + + + + + + + + +
      |. ~ ~ . ~ ~ ~ ~ ~ . ~ ~ .|
      + + + + + + + + + + + + + +
      |. . . . . . . . . . . . .|
      + + + + + + + + + + + + + +
      |. # . . ~ . . . ~ . . # .|
      + + + + + + + + + + + + + +
      |. . . . T T T T T . . . .|
      + + + + + + + + + + + + + +
      |c . . # . T T T . # . . k|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors:
      - {name: Lock-up, between: [C2, D2]}
      - {name: Purser’s Office, between: [J2, K2]}
    places:
      - {name: The loading bay, at: T}
      - name: Slag
        at: "~"
        rules: [{on: enters, who: anyone, effects: [{do: damage}, {do: give, status: Burning}]}]
    stages:
      - name: Lot One
        goal: {text: "Stop the Furnace Feed, and bring down the Auctioneer.", open: [Furnace Feed], defeat: [Auctioneer]}
        turns: 7
        turns_per_hero: 1
        tip: Slag sets fire to whoever enters it, friend or foe. The Auctioneer’s hook will drag you in, and you can return the favour.
        start:
          - cutscene: ["They are expecting you. “Lot one,” calls a crane with a gavel. “Some intruders. Who will start me?”"]
            behaviour: Night Watch
            first: red
            objects:
              - {kind: console, at: K, name: Furnace Feed}
              - {kind: barrel, at: b, name: Flux drum}
              - {kind: crate, at: c, name: Unsold Stock, text: Every hero gains 3 shields., then: [{shields: 3}]}
              - {kind: crate, at: k, name: Quench Tank, text: Every hero gains 1 shield and 3 focus., then: [{shields: 1, focus: 3}]}
            enemies:
              - {kind: Distrainer, name: Auctioneer, colour: red, at: G3, health_per_hero: 3}
              - {kind: Stoker, colour: yellow, at: A6}
              - {kind: Stoker, colour: yellow, at: M4}
              - {kind: Tallybot, colour: red, at: G1}
              - {kind: Bailiff, colour: yellow, at: D2, team: 3}
              - {kind: Tallybot, colour: red, at: M6, team: 4}
        decision:
          question: The town has had a collection for you. What did you ask for?
          answers:
            - {text: “Something loud.”, result: The school band gives up its cannon., mark: red, card: Saluting Gun}
            - {text: “Something fireproof.”, result: "The bakery sends its oven door, with straps on.", mark: green, card: Oven Door}
            - {text: “Something with a seal on it.”, result: It is a dog licence. Nobody reads past the seal., mark: blue, card: Official Stamp}
      - name: Going, Going
        goal:
          text: Free the surveyor, or steal the Receiver’s boarding codes. There is time for one, and it decides your next mission.
          any_of:
            - {text: "Crack the Cell Lock, and take the surveyor to court.", open: [Cell Lock], flag: witness freed}
            - {text: "Crack the Purser’s Safe, and board the Receiver’s ship.", open: [Purser’s Safe], flag: codes taken}
        turns: 5
        turns_per_hero: 1
        rules: [{on: turn_ends, every: 3, effects: [{do: summon, named: Temp, at: G1, colour: yellow}]}]
        start:
          - cutscene:
              - "One page comes off the belt unburnt. It is the real survey. The ore never ran out: there is enough for three hundred years."
              - Somebody paid for the false one, and waited for the price to fall. The woman who signed both is hammering on a door to the west.
            behaviour: Audit
            objects:
              - {kind: console, at: W, name: Cell Lock}
              - {kind: console, at: E, name: Purser’s Safe}
            enemies:
              - {kind: Bailiff, colour: red, at: G1}
              - {kind: Stoker, colour: yellow, at: G6, team: 4}
      - name: Gone
        goal: {text: Get every hero back to the loading bay., reach: The loading bay, everyone: true}
        turns: 6
        turns_per_hero: 2
        start:
          - {when: witness freed, cutscene: ["“Dr Marsh,” she says. “I can get down the cable by myself. I have been a coward for two years, and I am sick of it.” Across the hall, the safe drops into the furnace."]}
          - {when: codes taken, cutscene: ["The codes are on a card, with a note asking that they not be kept on a card. Across the hall, the cell is winched up through the roof with the surveyor still in it."]}
          - cutscene: ["“Sold,” says the ceiling, and tips the ladles."]
            open: [Lock-up, Purser’s Office]
            behaviour: Hot Pursuit
            enemies:
              - {kind: Distrainer, colour: red, at: G6}
              - {kind: Stoker, colour: yellow, at: G7}
    aftermath:
      won:
        - cutscene:
            - By morning there is a notice on every door. Each breath drawn on Cinder since its founding was supplied on account, and the account is due.
            - Failing payment in three days, the Receiver will collect the air plant. Nobody will be evicted. They will be quite free to stay.
      lost: ["You leave down the ash chute, smoking slightly. There are eleven more tonnes of files, so the sale goes on tomorrow."]
      decisions:
        - question: The mine was never dying. Everyone who starved was starved on purpose. What do you do with that?
          personal: true
          answers:
            - {text: “Keep it warm.”, result: It keeps very well., mark: red}
            - {text: “Add it up.”, result: "It comes to more than the debt, by a good deal.", mark: blue}
            - {text: "“Tell them myself, door by door.”", result: Most of them put the kettle on., mark: green}

  - name: The Star Witness
    when: witness freed
    brief: >-
      The circuit judge sits on Cinder for one hour a year. If Dr Marsh swears to the false survey, the debt is fraud.
      The court is across the market, and every process server on the moon has her picture.
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
      |c . . . . . M M M . .|. . . .|
      + + + + + + + + + + + + + + + +
      |. . . # . # M # M . . . . . .|
      + + + + + + + + + + + + + + + +
      |T T . # . . M M M b .|. . X X|
      + + + + + + + + + + + + + + + +
      |T T . . . v M M M v .|# . X X|
      + + + + + + + + + + + + + + + +
      |T T . # . . M # M . .|. . X X|
      + + + + + + + + + + + + + + + +
      |. . . # . b M M M . . . . . .|
      + + + + + + + + + + + + + + + +
      |. . . . . v M M M . k|. . . .|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    places:
      - {name: The court, at: X}
      - name: Steam vent
        at: v
        rules: [{on: enters, who: anyone, effects: [{do: damage, count: 2}]}]
      - name: The market
        at: M
        rules:
          - on: enters
            limit: 1
            hidden: true
            effects:
              - {do: say, lines: ["The woman selling onions has very clean boots. So has the man selling the other onions."]}
              - do: place
                enemies:
                  - {kind: Process Server, colour: yellow, at: J1}
                  - {kind: Bailiff, colour: red, at: J7}
                  - {kind: Temp, colour: red, at: E1, team: 3}
                  - {kind: Hound, colour: yellow, at: E7, team: 4}
    stages:
      - name: Market Day
        goal: {text: Get Dr Marsh to the court., escort: [Dr Marsh]}
        turns: 9
        turns_per_hero: 1
        tip: Dr Marsh walks after each hero’s turn, if a hero is close and in sight. Process servers pass you by to get at her.
        start:
          - cutscene: ["Dr Marsh has put on her good coat. “If I stop,” she says, “it is only fright. Stand near me and it wears off.”"]
            behaviour: Night Watch
            first: yellow
            allies: [{name: Dr Marsh, at: C4, health: 7, health_per_hero: 3, goes_to: The court}]
            objects:
              - {kind: barrel, at: b, name: Chip fryer}
              - {kind: crate, at: c, name: Pie Stall, text: The team gains 2 turns., then: [{turns: 2, cutscene: ["The judge is sent a pie, and adjourns to deal with it."]}]}
              - {kind: crate, at: k, name: Ironmonger’s, text: Every hero gains 3 shields., then: [{shields: 3}]}
            enemies:
              - {kind: Process Server, colour: red, at: I3}
              - {kind: Distrainer, colour: yellow, at: J5}
              - {kind: Tallybot, colour: red, at: M2}
              - {kind: Bailiff, colour: yellow, at: M6}
      - name: The Whole Truth
        goal: {text: Destroy the Gag Order before the court rises. Dr Marsh must live., defeat: [Gag Order]}
        turns: 5
        turns_per_hero: 1
        rules: [{on: turn_ends, every: 3, effects: [{do: summon, named: Process Server, at: K1, colour: red}]}]
        start:
          - cutscene: ["She gets as far as her name. Then counsel for the Receiver enters an objection, on tracks, and it drowns every word."]
            behaviour: Foreclosure
            enemies:
              - {kind: Repossessor, name: Gag Order, colour: yellow, at: I4, health_per_hero: 4}
              - {kind: Underwriter, colour: red, at: H4}
              - {kind: Process Server, colour: red, at: L7}
        decision:
          question: “They will ask why I signed,” she whispers. “They had my son’s air bill. Must I say so?”
          answers:
            - {text: “Say who held the pen.”, result: "She names Madam Vane, and spells it.", mark: red, flag: vane named}
            - {text: “Stick to the figures.”, result: She has them by heart. The judge asks for a second pencil., mark: blue, flag: figures read}
            - {text: “Say it. They all have sons.”, result: "The gallery, which came to hate her, moves up to make room.", mark: green, flag: marsh forgiven}
    aftermath:
      won:
        - cutscene:
            - The judge finds the debt void, the survey forged and the pie excellent. The order takes effect when it is put into the Receiver’s hand.
            - Madam Vane has seen that coming. Her ship is already over the air plant, letting down chains.
      lost: ["You get her into a cellar, shaking but alive. The judge’s shuttle has developed a fault, which a fitter says could last until tomorrow."]
      companions: [Young Marsh]

  - name: Hostile Takeover
    when: codes taken
    unless: witness freed
    brief: >-
      With no witness there is no case. But the Receiver’s ship, the Going Concern, is a company in its own right, and obeys
      whoever holds its proxies. You have the boarding codes. Go and be elected.
    enemies_first: true
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+
      |# # P . . . . . Q # #|
      + + + + + + + + + + + +
      |# . . . . # . . . . #|
      + + + + + + + + + + + +
      |B B B B B B B B B B B|
      +-+-+D+-+-+D+-+-+D+-+-+
      |. . .|. . . . .|. . .|
      + + + + + + + + + + + +
      |F . . . z # z . . . G|
      + + + + + + + + + + + +
      |. . .|b . . . b|. . .|
      + +-+-+ + + + + +-+-+ +
      |. . . . . . . . . . .|
      + + + + + + + + + + + +
      |c . # . T T T . # . k|
      + + + + + + + + + + + +
      |# . . . T T T . . . #|
      +-+-+-+-+-+-+-+-+-+-+-+
    team: T
    doors:
      - {name: Port Lift, between: [C3, C4], sealed: true}
      - {name: Directors Only, between: [F3, F4], sealed: true}
      - {name: Starboard Lift, between: [I3, I4], sealed: true}
    places:
      - name: Shredder
        at: z
        rules: [{on: enters, who: anyone, effects: [{do: damage, count: 3}]}]
      - name: The boardroom
        at: B
        rules:
          - on: enters
            limit: 1
            hidden: true
            effects:
              - {do: say, lines: ["The carpet knows that you are not a shareholder. At the head of the table, the chair stands up."]}
              - {do: place, enemies: [{kind: Loader, name: The Chair, colour: red, at: F1}]}
    stages:
      - name: Human Resources
        goal: {text: Destroy both Hiring Halls., defeat: [Hiring Hall]}
        turns: 8
        turns_per_hero: 1
        tip: A Hiring Hall keeps turning out Temps, and an Underwriter repairs whatever is weakest near it. Choose what to kill first.
        start:
          - cutscene: ["The codes work. “Welcome, valued intruder,” says the airlock. On either side of you, something starts taking on staff."]
            behaviour: Night Watch
            first: yellow
            objects:
              - {kind: barrel, at: b, name: Toner drum}
              - {kind: crate, at: c, name: Executive Washroom, text: Every hero gains 3 shields., then: [{shields: 3}]}
              - {kind: crate, at: k, name: Drinks Cabinet, text: Every hero gains 1 shield and 3 focus., then: [{shields: 1, focus: 3}]}
            enemies:
              - {kind: Hiring Hall, colour: red, at: F, health_per_hero: 2}
              - {kind: Hiring Hall, colour: yellow, at: G, health_per_hero: 2}
              - {kind: Underwriter, colour: yellow, at: B4}
              - {kind: Bailiff, colour: red, at: H4}
              - {kind: Underwriter, colour: red, at: J4, team: 3}
      - name: Any Other Business
        goal: {text: Crack both proxies., open: [Port Proxy, Starboard Proxy]}
        turns: 7
        turns_per_hero: 2
        rules: [{on: round_begins, effects: [{do: summon, named: Temp, at: F7, colour: yellow}]}]
        start:
          - cutscene: ["With nobody left to hire, the ship calls an emergency meeting. By its own articles, it has to open the doors."]
            open: [Port Lift, Directors Only, Starboard Lift]
            behaviour: Audit
            objects:
              - {kind: console, at: P, name: Port Proxy}
              - {kind: console, at: Q, name: Starboard Proxy}
            enemies:
              - {kind: Distrainer, colour: yellow, at: F3}
              - {kind: Assessor, colour: red, at: E1}
              - {kind: Stoker, colour: red, at: G1}
              - {kind: Tallybot, colour: yellow, at: F8, team: 3}
        decision:
          question: The hold is full of other moons’ air plants, each with a label. There are nineteen. What do you move?
          answers:
            - {text: “That the guns be pointed at the owner.”, result: The ship has been hoping that someone would ask., mark: red, flag: guns turned}
            - {text: “That the minutes be published.”, result: Nineteen moons get a very long letter., mark: blue, flag: minutes published}
            - {text: “That we take them all back.”, result: Some of the labels have people still waiting under them., mark: green, flag: air returned}
    aftermath:
      won:
        - cutscene:
            - The motion is carried. You find Dr Marsh in the stationery cupboard, and the ship, unasked, prints its late owner a notice of dismissal.
            - But the captain’s launch is gone. Madam Vane has taken her lifting gear down to the air plant, to collect in person.
      lost: ["You are voted off the ship, by way of the waste lock. The Overdraft catches you. Nobody has thought to change the codes."]
      companions: [The Going Concern]

  - name: The Last Instalment
    brief: >-
      The air plant is ninety years old, and the children call it Grandmother. The Receiver has it in chains.
      If it leaves the ground or stops turning, Cinder has about a day.
    enemies_first: true
    map: |
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
      |# # . . . . R . . . . # #|
      + + + + + + + + + + + + + +
      |# V . . b . . . b . . V #|
      + + + + + + + + + + + + + +
      |. . . f f . . . f f . . .|
      + + +-+ + + + + + + +-+ + +
      |. .|. f . . . . . f .|. .|
      + + + + + + + + + + + + + +
      |P . . . . . G . . . . . Q|
      + + + + + + + + + + + + + +
      |. .|. f . . . . . f .|. .|
      + + +-+ + + + + + + +-+ + +
      |. . . f f . . . f f . . .|
      + + + + + + + + + + + + + +
      |# . . . . T T T . . . . #|
      + + + + + + + + + + + + + +
      |# # c . . T T T . . k # #|
      +-+-+-+-+-+-+-+-+-+-+-+-+-+
    team: T
    places:
      - name: Burst main
        at: f
        rules: [{on: enters, who: anyone, effects: [{do: give, status: Burning, count: 2}]}]
    stages:
      - name: Goods and Chattels
        goal: {text: Cast off both chains. Grandmother must keep turning., open: [West Chain, East Chain]}
        turns: 6
        turns_per_hero: 1
        rules: [{on: turn_ends, every: 3, effects: [{do: summon, named: Process Server, at: R, colour: red}]}]
        start:
          - cutscene: ["The whole town is standing round the fence, breathing as little as it can. The chains come taut."]
            behaviour: Stop and Search
            first: red
            allies: [{name: Grandmother, at: G, health: 10, health_per_hero: 4, fixed: true}]
            objects:
              - {kind: console, at: P, name: West Chain}
              - {kind: console, at: Q, name: East Chain}
              - {kind: barrel, at: b, name: Oxygen bottle}
              - {kind: crate, at: c, name: Fitter’s Locker, text: Every hero gains 3 shields., then: [{shields: 3}]}
              - {kind: crate, at: k, name: Spare Parts, text: Grandmother regains 5 health., then: [{effects: [{do: heal, count: 5, to: allies}]}]}
            enemies:
              - {kind: Distrainer, colour: red, at: B3}
              - {kind: Stoker, colour: yellow, at: L3}
              - {kind: Process Server, colour: yellow, at: G2}
              - {kind: Bailiff, colour: red, at: K2, team: 3}
              - {kind: Hound, colour: yellow, at: C2, team: 4}
      - name: Paid in Full
        goal:
          text: Bring down Madam Vane, or turn her own machines on her. Grandmother must keep turning.
          any_of:
            - {text: Bring down Madam Vane., defeat: [Madam Vane], flag: vane felled}
            - {text: "Destroy the Registrar and crack both Lien Registers, to have her repossessed.", open: [Lien Register], defeat: [Registrar], flag: vane repossessed}
        turns: 6
        turns_per_hero: 1
        start:
          - cutscene: ["The second chain falls, and she rides the third one down. “I have never hated anyone,” says Madam Vane. “It is only that you are in arrears.”"]
            behaviour: Foreclosure
            objects: [{kind: console, at: V, name: Lien Register}]
            enemies:
              - {kind: Receiver, name: Madam Vane, colour: orange, at: R, health_per_hero: 3}
              - {kind: Underwriter, name: Registrar, colour: yellow, at: F1}
              - {kind: Bailiff, colour: red, at: H1}
          - {when: witness freed, cutscene: ["Dr Marsh reads the judge’s order through the fence. The machines have to stop and check it."], effects: [{do: stun, to: enemies}]}
          - when: codes taken
            cutscene: ["Overhead, under new management, the Going Concern clears its throat. Then it lowers a crate of spares for Grandmother."]
            damage_enemies: 2
            effects: [{do: heal, count: 8, to: allies}]
    aftermath:
      won:
        - {when: vane felled, cutscene: ["Her armour opens like a purse. She is small, and cold, and asks what the air will cost her. A child tells her that it is free."]}
        - {when: vane repossessed, cutscene: ["The registers find one debtor left on Cinder. Her machines label her, wrap her and carry her off, taking care of the corners."]}
        - {when: vane named, cutscene: ["Nineteen other moons read the transcript, and recognise the name."]}
        - {when: figures read, cutscene: ["The back pay is worked out from Dr Marsh’s figures. It has to be delivered by ore skip."]}
        - {when: marsh forgiven, cutscene: ["Dr Marsh teaches geology at the school now. The first lesson is how to check her work."]}
        - {when: guns turned, cutscene: ["The Going Concern stays in orbit, in case of further creditors. None calls."]}
        - {when: minutes published, cutscene: ["Nineteen moons write back. They would like to know how it is done."]}
        - {when: air returned, cutscene: ["It takes a year to deliver nineteen air plants. At eleven of the moons, somebody is there to sign."]}
        - cutscene: ["The Overdraft leaves on a Tuesday, owing nothing to anyone. It handles strangely. By the next port you have put that right."]
      lost: ["Grandmother coughs, and the lights go brown. Four thousand people take hold of the chains, and haul. They can give you one more try."]
