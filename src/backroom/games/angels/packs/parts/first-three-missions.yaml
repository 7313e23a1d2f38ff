# Cinder Reach as far as its third mission, with its first six heroes, for packs to extend.
game: angels
extends: cinder-reach

missions:
  - {name: The Fire Sale, remove: true}
  - {name: The Star Witness, remove: true}
  - {name: Hostile Takeover, remove: true}
  - {name: The Last Instalment, remove: true}

heroes:
  - {name: Brakka, locked: [Cave-in, Second Wind]}
  - {name: Ilse, locked: [Needle Round, Two for One]}
  - {name: Quill, locked: [Blackout, Master Key]}
  - {name: Amadi, locked: [Ether Flask, Not Today]}
  - {name: Tam, locked: [Big Finish, Rocket Jump]}
  - {name: Vesper, locked: [Broadside, Full Burn]}
  - {name: Sunniva, remove: true}
  - {name: Dunstan, remove: true}

enemies:
  - {name: Temp, remove: true}
  - {name: Stoker, remove: true}
  - {name: Distrainer, remove: true}
  - {name: Process Server, remove: true}
  - {name: Underwriter, remove: true}
  - {name: Hiring Hall, remove: true}
  - {name: Receiver, remove: true}

scars:
  - {name: Short Temper, remove: true}
  - {name: Unsteady Hands, remove: true}

statuses:
  - {name: Burning, remove: true}

cards:
  - {name: Hard Shoulder, remove: true}
  - {name: Pile Driver, remove: true}
  - {name: Hold the Roof, remove: true}
  - {name: Tracer Round, remove: true}
  - {name: Change Position, remove: true}
  - {name: Last Word, remove: true}
  - {name: Clerical Error, remove: true}
  - {name: Small Print, remove: true}
  - {name: Cascade Failure, remove: true}
  - {name: Cautery, remove: true}
  - {name: Ward Round, remove: true}
  - {name: Second Opinion, remove: true}
  - {name: Firedamp, remove: true}
  - {name: Skeleton Charge, remove: true}
  - {name: Ninth Finger, remove: true}
  - {name: Warning Shot, remove: true}
  - {name: All Hands, remove: true}
  - {name: Creative Accounting, remove: true}
  - {name: Slag Ladle, remove: true}
  - {name: Flashover, remove: true}
  - {name: Cinder Path, remove: true}
  - {name: Hot to the Touch, remove: true}
  - {name: Thermal Lance, remove: true}
  - {name: Open the Damper, remove: true}
  - {name: Banked Coals, remove: true}
  - {name: Tap the Furnace, remove: true}
  - {name: Tempering, remove: true}
  - {name: White Heat, remove: true}
  - {name: Winch Line, remove: true}
  - {name: Chain Sweep, remove: true}
  - {name: Counterweight, remove: true}
  - {name: Ride the Cable, remove: true}
  - {name: Block and Tackle, remove: true}
  - {name: Dragnet, remove: true}
  - {name: Backlash, remove: true}
  - {name: Long Drop, remove: true}
  - {name: Safety Line, remove: true}
  - {name: Breaking Strain, remove: true}
  - {name: Young Marsh, remove: true}
  - {name: The Going Concern, remove: true}
  - {name: Saluting Gun, remove: true}
  - {name: Oven Door, remove: true}
  - {name: Official Stamp, remove: true}
