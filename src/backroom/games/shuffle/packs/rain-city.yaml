# An original set. docs/games/shuffle-packs.md explains every key.
# After changing a number, run benchmarks/shuffle_balance.py.
name: Rain City
premise: Someone did something somewhere, and by morning the papers will print it. Make sure that it is your version.

characters:
  - name: The Gumshoe
    flavour: Twenty a day, plus bruises.
    influence: 2
    bonuses: [{influence: 1, direction: up}]
    ability: [{do: search_deck, top: 4}, {do: discard}]
    after_failure: [{do: draw}]
  - name: The Reporter
    flavour: She spells your name right. That is the threat.
    influence: 1
    bonuses: [{influence: 1, level: midtown}]
    ability: [{do: see_agenda}]
    after_failure: [{do: draw}]
  - name: The Heiress
    flavour: Daddy left her everything but an alibi.
    influence: 2
    bonuses: [{influence: 1, level: uptown}]
    ability: [{do: search_discards, kind: loot}]
    loot_limit: 1
  - name: The Grifter
    flavour: Shake his hand, then count your rings.
    influence: 1
    ability: [{do: steal_card}, {do: draw, who: rival}]
  - name: The Kingpin
    flavour: He has never raised his voice. He has people for that.
    ability: [{do: search_deck, kind: goon, top: 2}]
    after_failure: [{do: discard}]
    goons: 1
  - name: The Prosecutor
    flavour: First the verdict, then the evidence.
    influence: 2
    ability: [{do: discard}, {do: influence, count: 2}]
    no_reactions: true
  - name: The Vigilante
    expansion: true
    flavour: Handed in the badge. Kept the grudge.
    influence: 1
    bonuses: [{influence: 1, direction: down}]
    ability: [{do: search_discards, kind: patrol}, {do: patrol}]
    after_success: [{do: draw}]

informants:
  - name: The Barber
    flavour: Men say anything with a razor at their throat.
    bonuses: [{influence: 2, column: who}]
  - name: The Fence
    flavour: Knows what it is worth, and whose it was.
    bonuses: [{influence: 2, column: what}]
  - name: The Cabbie
    flavour: Forgets the face. Never the address.
    bonuses: [{influence: 2, column: where}]
  - name: The Bellhop
    flavour: Going up, and all ears.
    bonuses: [{influence: 1, direction: up}]
    after_success: [{do: search_deck, kind: goon, top: 2}]
  - name: The Gravedigger
    flavour: Everybody comes to him in the end.
    bonuses: [{influence: 1, direction: down}]
    ability: [{do: discard, count: 2}, {do: search_discards, kind: goon}]
  - name: The Operator
    flavour: Hold the line. She certainly is.
    influence: 1
    ability: [{do: see_hand}]
  - name: The Newsboy
    flavour: Bad news, two cents.
    influence: 1
    after_failure: [{do: draw}]
  - name: The Doorman
    flavour: You are not on the list.
    influence: 1
    guarded: true
  - name: The Philanthropist
    expansion: true
    flavour: Gives and gives. Keeps the receipts.
    influence: 1
    ability: [{do: draw, who: rival}, {do: influence, count: 2}]

scenes:
  - {name: The Widow, column: who, up: 3, down: 4, after_failure: [{do: draw}],
     flavour: She bought the veil on Tuesday. He died on Friday.}
  - {name: The Bagman, column: who, up: 4, down: 3, draws: -1,
     flavour: One arm is longer than the other.}
  - {name: The Judge, column: who, up: 3, down: 5, no_reactions: true,
     flavour: The best that money can rent.}
  - {name: The Torch Singer, column: who, up: 3, down: 4, bonuses: [{influence: 1, direction: up}],
     flavour: Every song is about someone in the room.}
  - {name: The Wheelman, column: who, up: 4, down: 4, bonuses: [{influence: 1, column: where}],
     flavour: He left the motor running.}
  - {name: The Alderman, column: who, up: 3, down: 5, loot_limit: 1,
     flavour: Carried the cemetery by a landslide.}
  - {name: The Bookie, column: who, up: 4, down: 3, after_success: [{do: draw}], after_failure: [{do: discard}],
     flavour: Had the deceased at three to one.}
  - {name: The Night Nurse, column: who, up: 4, down: 3, ability: [{do: discard, count: 2}, {do: search_discards, kind: goon}],
     flavour: 'No names, no questions, no ether.'}
  - {name: The Prizefighter, column: who, up: 5, down: 3, goons: 1,
     flavour: Paid to fall in the sixth. He forgot.}
  - {name: The Bishop, column: who, up: 2, down: 3, no_goons: true,
     flavour: He has heard it all. He took notes.}
  - {name: The Stool Pigeon, column: who, up: 4, down: 2, ability: [{do: search_informants}],
     flavour: Sings for his supper. Eats alone.}
  - {name: The Dead Ringer, column: who, up: 4, down: 4, ability: [{do: new_agenda}],
     flavour: They buried him in March. He looks well.}
  - {name: The Commissioner, column: who, expansion: true, up: 3, down: 5, ability: [{do: patrol}],
     flavour: The law is whatever he had for breakfast.}
  - {name: The Usual Suspect, column: who, opens: 4, up: 2, down: 2, no_goons: true,
     flavour: He keeps a toothbrush at the station.}

  - {name: The Negatives, column: what, up: 4, down: 3, bonuses: [{influence: 1, column: who}],
     flavour: Twelve exposures. Eleven marriages.}
  - {name: The Forged Will, column: what, up: 3, down: 4, ability: [{do: play_loot}],
     flavour: Of sound mind and wet ink.}
  - {name: The Payroll, column: what, up: 4, down: 4, draws: 1,
     flavour: It left the bank at nine. It is still leaving.}
  - {name: The Warm Gun, column: what, up: 5, down: 3, goons: 1,
     flavour: Five in the cylinder.}
  - {name: The Second Ledger, column: what, up: 3, down: 4, after_success: [{do: draw}],
     flavour: This one adds up.}
  - {name: The Pawn Ticket, column: what, up: 4, down: 2, ability: [{do: search_discards, kind: loot}],
     flavour: One trumpet case. No trumpet.}
  - {name: The Ransom Note, column: what, up: 4, down: 4, after_failure: [{do: discard}],
     flavour: Cut from tomorrow’s paper.}
  - {name: The Glass Eye, column: what, up: 3, down: 3, ability: [{do: see_hand}],
     flavour: The only witness.}
  - {name: The Jade Heron, column: what, up: 3, down: 5, loot_limit: -1,
     flavour: Four owners this year. Four funerals.}
  - {name: The Bad Gin, column: what, up: 3, down: 2, influence: -1,
     flavour: Notes of juniper and bitter almond.}
  - {name: The Love Letters, column: what, up: 3, down: 4, bonuses: [{influence: 1, direction: down}],
     flavour: Burn these. Nobody ever does.}
  - {name: The Confession, column: what, up: 4, down: 4, no_reactions: true,
     flavour: Typed a week before the crime.}
  - {name: The Stolen Badge, column: what, expansion: true, up: 4, down: 3, ability: [{do: remove_patrol}],
     flavour: Opens more doors than a warrant.}
  - {name: Natural Causes, column: what, opens: 4, up: 2, down: 2, no_reactions: true,
     flavour: Lead is found in nature.}

  - {name: Pier Nine, column: where, up: 5, down: 3, bonuses: [{influence: 1, level: downtown}],
     flavour: The tide keeps most of what it is told.}
  - {name: The Blue Room, column: where, up: 3, down: 4, each_turn: [{do: draw}, {do: discard}],
     flavour: Two-drink minimum. No mirrors.}
  - {name: The Morgue, column: where, up: 4, down: 3, bonuses: [{influence: 1, column: what}],
     flavour: The one place in town with a vacancy.}
  - {name: Union Depot, column: where, up: 4, down: 4, influence: 1,
     flavour: Two tickets bought. One punched.}
  - {name: City Hall, column: where, up: 2, down: 4, influence: -1,
     flavour: Marble outside. Bring an envelope.}
  - {name: The Racetrack, column: where, up: 4, down: 3, after_success: [{do: draw}],
     flavour: Only the horses are not in on it.}
  - {name: Hotel Meridian, column: where, up: 3, down: 4, ability: [{do: search_deck, top: 2}, {do: discard}],
     flavour: Forty rooms. Eighty Smiths.}
  - {name: The Cannery, column: where, up: 5, down: 3, goons: 1,
     flavour: Do not buy Thursday’s batch.}
  - {name: The Penthouse, column: where, up: 3, down: 5, bonuses: [{influence: 1, level: uptown}],
     flavour: Thirty floors up. Four seconds down.}
  - {name: The All-Nite Diner, column: where, up: 3, down: 3, after_failure: [{do: draw}],
     flavour: The coffee has a record too.}
  - {name: The Bank Vault, column: where, up: 4, down: 4, guarded: true,
     flavour: Locked from the inside.}
  - {name: The Steam Baths, column: where, up: 3, down: 3, goons: -1,
     flavour: Nowhere to hide a gun.}
  - {name: The Ninth Precinct, column: where, expansion: true, up: 3, down: 3, no_goons: true,
     flavour: Mind the stairs. Everybody falls down them.}
  - {name: Parts Unknown, column: where, opens: 5, up: 2, down: 2, after_success: [{do: draw}],
     flavour: Just outside the jurisdiction.}

agendas:
  - {name: Till Death, who: The Widow, what: The Forged Will, where: The Penthouse,
     flavour: It was a short marriage and a long drop.}
  - {name: The Short Count, who: The Bagman, what: The Second Ledger, where: Union Depot,
     flavour: 'One for the boss, one for the train.'}
  - {name: Contempt of Court, who: The Judge, what: The Negatives, where: Hotel Meridian,
     flavour: His Honor was out of his robes.}
  - {name: Swan Song, who: The Torch Singer, what: The Bad Gin, where: The Blue Room,
     flavour: She sent a drink to table four.}
  - {name: The Long Way Home, who: The Wheelman, what: The Payroll, where: Pier Nine,
     flavour: Four men got in the car.}
  - {name: Public Works, who: The Alderman, what: The Ransom Note, where: City Hall,
     flavour: He wrote it on the city’s stationery.}
  - {name: Dead Heat, who: The Bookie, what: The Warm Gun, where: The Racetrack,
     flavour: Everyone took it for the starter’s pistol.}
  - {name: Cold Comfort, who: The Night Nurse, what: The Glass Eye, where: The Morgue,
     flavour: Drawer twelve checked itself out.}
  - {name: The Last Round, who: The Prizefighter, what: The Pawn Ticket, where: The Steam Baths,
     flavour: He hocked the belt and came back for it.}
  - {name: Thirty Pieces, who: The Bishop, what: The Jade Heron, where: The Bank Vault,
     flavour: The roof fund is doing nicely.}
  - {name: Canned Goods, who: The Stool Pigeon, what: The Confession, where: The Cannery,
     flavour: For once he named himself.}
  - {name: Twice Buried, who: The Dead Ringer, what: The Love Letters, where: The All-Nite Diner,
     flavour: The postmarks came after the funeral.}
  - {name: Top Brass, expansion: true, who: The Commissioner, what: The Payroll, where: The Blue Room,
     flavour: He led the manhunt the other way.}
  - {name: False Arrest, expansion: true, who: The Prizefighter, what: The Stolen Badge, where: Hotel Meridian,
     flavour: She went quietly. No station booked her.}
  - {name: Inside Job, expansion: true, who: The Widow, what: The Negatives, where: The Ninth Precinct,
     flavour: The evidence room has a back door.}

noir:
  # Goons
  - {name: Two-Bit Tony, kind: goon, strength: 1, copies: 5,
     flavour: Worth every cent.}
  - {name: Lookout Lou, kind: goon, strength: 1, copies: 4, effects: [{do: draw}],
     flavour: Whistles one tune. Pray you never hear it.}
  - {name: Fingers Malone, kind: goon, strength: 1, copies: 2, effects: [{do: steal_card}],
     flavour: Nine of them. All quick.}
  - {name: Keyhole Kate, kind: goon, strength: 1, copies: 2, effects: [{do: see_hand}],
     flavour: Has a permanent squint and a country house.}
  - {name: Big Sal, kind: goon, strength: 2, copies: 6,
     flavour: There is no Little Sal. Not any more.}
  - {name: Icebox Ida, kind: goon, strength: 2, copies: 3,
     flavour: Smiled once. It was a mistake.}
  - {name: Mad Dog Doyle, kind: goon, strength: 2, copies: 2, effects: [{do: discard, who: rival}],
     flavour: Point him and stand back.}
  # Actions
  - {name: Frame Job, kind: action, copies: 2, effects: [{do: move_scene, column: who}],
     flavour: It fits him like it was measured.}
  - {name: Planted Evidence, kind: action, copies: 2, effects: [{do: move_scene, column: what}],
     flavour: Try the other pocket.}
  - {name: Midnight Ride, kind: action, copies: 2, effects: [{do: move_scene, column: where}],
     flavour: He died here. He was found there.}
  - {name: Hot Lead, kind: action, copies: 2, effects: [{do: influence, count: 2}, {do: extra_attempt}],
     flavour: However you pronounce it.}
  - {name: Legwork, kind: action, copies: 2, effects: [{do: search_deck, top: 4}, {do: extra_play}],
     flavour: Ninety doors and one that opens.}
  - {name: All-Nighter, kind: action, effects: [{do: discard, count: 2}, {do: extra_attempt, count: 2}],
     flavour: Sleep is for the innocent.}
  - {name: Shakedown, kind: action, copies: 2, effects: [{do: steal_card, count: 2}],
     flavour: Nice pockets. Shame if they were empty.}
  - {name: Break-In, kind: action, effects: [{do: steal_loot}, {do: extra_play}],
     flavour: The window was practically open.}
  - {name: Better Offer, kind: action, effects: [{do: steal_informant}, {do: extra_play}],
     flavour: Loyalty is five dollars more.}
  - {name: Torch Job, kind: action, effects: [{do: lose_loot, who: rivals}, {do: draw}],
     flavour: Faulty wiring. Three cans of it.}
  - {name: Cement Shoes, kind: action, effects: [{do: new_informant, who: rival}, {do: discard, who: rival}, {do: extra_play}],
     flavour: One size fits all.}
  - {name: Cold Feet, kind: action, effects: [{do: new_agenda}, {do: extra_play}],
     flavour: On second thought it was the butler.}
  - {name: Wiretap, kind: action, effects: [{do: see_agenda}, {do: extra_play}],
     flavour: That click is only the weather.}
  - {name: Blackout, kind: action, effects: [{do: big_shuffle}],
     flavour: When the lights came on nobody was in the same chair.}
  # Loot
  - {name: Blackjack, kind: loot, copies: 2, influence: 1,
     flavour: A short argument with a leather cover.}
  - {name: Hush Money, kind: loot, copies: 2, influence: 3, spent: true, effects: [{do: extra_play}],
     flavour: It talks so that they won’t.}
  - {name: Black Book, kind: loot, ability: [{do: search_deck, kind: goon, top: 4}],
     flavour: Filed by price.}
  - {name: Skeleton Key, kind: loot, bonuses: [{influence: 2, level: downtown}], effects: [{do: draw}],
     flavour: Fits every closet in town.}
  - {name: Mink Coat, kind: loot, bonuses: [{influence: 2, level: uptown}], effects: [{do: draw}],
     flavour: Nobody asks to see its invitation.}
  - {name: Tommy Gun, kind: loot, goons: 1,
     flavour: Plays one note very fast.}
  - {name: Wall Safe, kind: loot, guarded: true, loot_limit: 1, effects: [{do: draw}],
     flavour: Behind the bad painting.}
  - {name: Getaway Car, kind: loot, ability: [{do: extra_attempt}], spent: true,
     flavour: One careful owner. He wants it back.}
  # Reactions
  - {name: Airtight Alibi, kind: reaction, copies: 3, effects: [{do: cancel}],
     flavour: Six nuns will swear to it.}
  - {name: Double Cross, kind: reaction, copies: 2, against: [action, loot], effects: [{do: steal_card, who: active}],
     flavour: Nothing personal. Well. A little.}
  - {name: Bum Steer, kind: reaction, against: [action, loot], effects: [{do: cancel}, {do: draw, who: active}],
     flavour: Left at the river and keep going.}

  # Above The Law
  - {name: Sergeant Slade, kind: goon, expansion: true, strength: 3, copies: 3,
     flavour: Off duty since the day he joined.}
  - {name: Captain Graft, kind: goon, expansion: true, strength: 3, copies: 2, effects: [{do: discard}],
     flavour: Takes his cut from both ends.}
  - {name: Roadblock, kind: patrol, expansion: true, copies: 2, influence: -2,
     flavour: Step out of the car.}
  - {name: Police Escort, kind: patrol, expansion: true, copies: 2, influence: 2,
     flavour: The lights are all green tonight.}
  - {name: Pat-Down, kind: patrol, expansion: true, copies: 2, effects: [{do: discard}],
     flavour: You can claim it at the station. Do try.}
  - {name: Curfew, kind: patrol, expansion: true, no_goons: true,
     flavour: Even the muscle has a bedtime.}
  - {name: Beat Cop, kind: patrol, expansion: true, copies: 2, influence: -1, after_success: [{do: draw}],
     flavour: Sees everything. Can be talked out of it.}
  - {name: Vice Squad, kind: patrol, expansion: true, goons: -1, after_failure: [{do: lose_loot}],
     flavour: They know it when they pocket it.}
  - {name: Greased Palm, kind: action, expansion: true, copies: 2, effects: [{do: remove_patrol}, {do: extra_play}],
     flavour: For the orphans. The officer has several.}
  - {name: All Points, kind: action, expansion: true, effects: [{do: search_discards, kind: patrol}, {do: patrol}, {do: extra_play}],
     flavour: Suspect is wearing a hat.}
  - {name: Anonymous Tip, kind: reaction, expansion: true, copies: 2, against: [action, patrol], effects: [{do: cancel}],
     flavour: A friend. Never mind whose.}

scene_changes:
  - {name: Dead End, modifier: -2, copies: 2, flavour: Bricks and a cat.}
  - {name: Cold Trail, modifier: -1, copies: 3, flavour: The rain got there first.}
  - {name: Sapped, modifier: -1, effects: [{do: draw}], flavour: You wake with a lump and an idea.}
  - {name: Slow Night, modifier: 0, copies: 4, flavour: Even the neon is yawning.}
  - {name: Loose Lips, modifier: 1, copies: 4, flavour: It only took the third drink.}
  - {name: Rent Day, modifier: 1, effects: [{do: discard, who: everyone}], flavour: The one racket that nobody beats.}
  - {name: Lucky Break, modifier: 2, copies: 3, flavour: A matchbook with a number in it.}
  - {name: Costly Favor, modifier: 3, effects: [{do: discard}], flavour: You will hear from him.}
  - {name: Stop the Presses, effects: [{do: big_shuffle}], flavour: Everything you know is yesterday’s edition.}
