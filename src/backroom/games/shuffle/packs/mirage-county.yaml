# An original set, in which Loot is money and the Scene Change deck is a gamble that can be read.
# docs/games/shuffle-packs.md explains every key. After changing a number, run benchmarks/shuffle_balance.py.
name: Mirage County
premise: Forty casinos, one sheriff and no clocks. The count is a million short, and by sunrise somebody has to own it.

characters:
  - name: The Card Counter
    flavour: Barred from every table. Owns nine wigs.
    influence: 1
    bonuses: [{influence: 1, direction: down}]
    ability: [see_changes, {do: discard_change, may: true}]
  - name: The High Roller
    flavour: Tips in racehorses.
    influence: 1
    bonuses: [{influence: 1, per: loot, most: 2}]
    ability: [{do: search_discards, kind: loot, cost: discard}]
  - name: The Pit Boss
    flavour: This table is closed. So is that door.
    influence: 2
    ability: [{do: lock_scene, cost: [{do: discard, count: 2}]}]
  - name: The Showgirl
    flavour: Third from the left, and she hears everything.
    influence: 1
    ability: [{do: choose, options: [influence, see_agenda, play_loot]}]
  - name: The Magician
    flavour: Is this your card? It was.
    influence: 1
    bonuses: [{influence: 1, direction: up}]
    ability: [{do: swap_hands, if: [{count: cards, at_most: 3}], cost: lose_loot}]
  - name: The Loan Shark
    flavour: Six for five, and he knows where you park.
    influence: 1
    ability: [{do: influence, count: 3, cost: lose_loot}]
    after_failure: [{do: search_discards, kind: loot}]
  - name: The Marshal
    expansion: true
    flavour: Sent to clean up the town. Bought a ranch.
    influence: 1
    bonuses: [{influence: 1, if: patrols}]
    ability: [{do: search_discards, kind: patrol}, patrol]

informants:
  - name: The Croupier
    flavour: Knows where the ball likes to sleep.
    influence: 1
    ability: [see_changes]
  - name: The Hat-Check Girl
    flavour: Every pocket has a story.
    bonuses: [{influence: 2, column: who}]
  - name: The Appraiser
    flavour: Paste, paste, paste, and a murder.
    bonuses: [{influence: 2, column: what}]
  - name: The Valet
    flavour: Reads odometers for pleasure.
    bonuses: [{influence: 2, column: where}]
  - name: The Cashier
    flavour: She counts it twice and keeps the difference.
    bonuses: [{influence: 2, if: [{count: loot, at_least: 2}]}]
    ability: [play_loot]
  - name: The Preacher
    flavour: Weddings five dollars. Funerals thrown in.
    bonuses: [{influence: 2, if: [{count: loot, at_most: 0}]}]
  - name: The House Dick
    flavour: Sleeps with one eye on the laundry chute.
    influence: 1
    rules: [{on: robbed, effects: [steal_card]}]
  - name: The Shill
    flavour: Wins every night and goes home broke.
    influence: 1
    rules: [{on: plays, kind: loot, limit: 2, effects: [draw]}]
  - name: The Auditor
    expansion: true
    flavour: Came for a weekend in 1951.
    influence: 1
    rules: [{on: succeeds, whose: rival, every: 3, effects: [see_hand, draw]}]

scenes:
  - {name: The Crooner, column: who, up: 3, down: 4, bonuses: [{influence: 1, direction: up}],
     flavour: Two shows nightly. Three alibis.}
  - {name: The Divorcee, column: who, up: 4, down: 3, ability: [{do: steal_loot, cost: discard}],
     flavour: Six weeks’ residence and half of everything.}
  - {name: The Senator, column: who, up: 3, down: 5, bonuses: [{influence: 1, per: loot, most: 2}],
     flavour: Here on a fact-losing mission.}
  - {name: The Mechanic, column: who, up: 4, down: 4, ability: [see_changes],
     flavour: Deals from the top only as a novelty.}
  - {name: The Cooler, column: who, up: 3, down: 2, influence: -1,
     flavour: He sits down and the dice feel ill.}
  - {name: The Prospector, column: who, up: 4, down: 3, after_failure: [{do: search_deck, kind: loot, top: 4}],
     flavour: Dug for silver. Found Benny.}
  - {name: The Lion Tamer, column: who, up: 5, down: 3, goons: 1,
     flavour: The cats have been off their food since Monday.}
  - {name: The Bride, column: who, up: 3, down: 4, after_success: [draw],
     flavour: Fourth time lucky.}
  - {name: The Recluse, column: who, up: 3, down: 4, no_reactions: true,
     flavour: Bought the hotel sooner than check out.}
  - {name: The Bad Loser, column: who, up: 4, down: 3, after_failure: [discard],
     flavour: He asked for the manager. By name.}
  - {name: The Palm Reader, column: who, up: 3, down: 3, ability: [{do: new_agenda, cost: discard}],
     flavour: She took the last fee in advance.}
  - {name: The Silent Partner, column: who, up: 4, down: 4, loot_limit: 1,
     flavour: More silent lately.}
  - {name: The Sheriff, column: who, expansion: true, up: 3, down: 4, ability: [patrol],
     flavour: Elected by a show of envelopes.}
  - {name: Some Tourist, column: who, opens: 4, up: 2, down: 2, no_goons: true,
     flavour: He only came in to ask the way.}

  - {name: The Loaded Dice, column: what, up: 3, down: 4, ability: [see_changes, {do: discard_change, may: true}],
     flavour: Seven. Seven. Seven. Sirens.}
  - {name: The Skim, column: what, up: 4, down: 4, draws: 1,
     flavour: One for the state and two for Chicago.}
  - {name: The Marker, column: what, up: 4, down: 3, ability: [{do: draw, count: 2, cost: lose_loot}],
     flavour: Signed in ink. Payable in kneecaps.}
  - {name: The Fifth Ace, column: what, up: 3, down: 4, influence: 1,
     flavour: Nobody minded the first four.}
  - {name: The Shovel, column: what, up: 5, down: 3, bonuses: [{influence: 1, direction: down}],
     flavour: Nobody here has a garden.}
  - {name: The Jackpot, column: what, up: 4, down: 4, after_success: [{do: search_discards, kind: loot}],
     flavour: The machine was unplugged at the time.}
  - {name: The License, column: what, up: 3, down: 4, guarded: true,
     flavour: Granted to a man two years dead.}
  - {name: The Pink Cadillac, column: what, up: 4, down: 3, bonuses: [{influence: 1, column: where}],
     flavour: Riding low at the back.}
  - {name: The Room Key, column: what, up: 3, down: 3, ability: [search_informants],
     flavour: There is no thirteenth floor.}
  - {name: The Water Rights, column: what, up: 3, down: 5, bonuses: [{influence: 2, if: [{count: loot, at_least: 3}]}],
     flavour: The only thing in town that is really worth it.}
  - {name: The Wooden Nickel, column: what, up: 3, down: 2, loot_limit: -1,
     flavour: Forty thousand of them.}
  - {name: The Hotel Bible, column: what, up: 3, down: 3, no_goons: true,
     flavour: Hollow from Judges onward.}
  - {name: The Subpoena, column: what, expansion: true, up: 4, down: 3, ability: [remove_patrol],
     flavour: Served with an olive.}
  - {name: Plain Bad Luck, column: what, opens: 4, up: 2, down: 2, no_reactions: true,
     flavour: The coroner keeps a rubber stamp.}

  - {name: The Counting Room, column: where, up: 4, down: 4, bonuses: [{influence: 1, per: loot, most: 2}],
     flavour: The smocks have no pockets.}
  - {name: The Chapel, column: where, up: 3, down: 3, no_goons: true,
     flavour: Open all night. Witnesses extra.}
  - {name: The Dam, column: where, up: 5, down: 3, bonuses: [{influence: 1, level: downtown}],
     flavour: There is a lot of concrete to ask.}
  - {name: The Catwalk, column: where, up: 3, down: 4, ability: [{do: choose, options: [see_hand, see_changes]}],
     flavour: The ceiling is a window from this side.}
  - {name: The Deep End, column: where, up: 4, down: 3, after_failure: [draw],
     flavour: No lifeguard. No water either.}
  - {name: The Test Site, column: where, up: 4, down: 4, rules: [{on: turn_ends, if: [{count: cards, at_least: 7}], effects: [discard]}],
     flavour: Whatever was left there at five was gone at six.}
  - {name: The Pawnshop, column: where, up: 4, down: 3, ability: [{do: search_discards, cost: lose_loot}],
     flavour: A tray of wedding rings and one of teeth.}
  - {name: The Buffet, column: where, up: 3, down: 4, rules: [{on: turn_begins, if: [{count: cards, at_most: 2}], effects: [draw]}],
     flavour: All you can eat. He could not.}
  - {name: The Dude Ranch, column: where, up: 3, down: 4, bonuses: [{influence: 1, column: who}],
     flavour: The horses are sworn to secrecy.}
  - {name: The Sky Room, column: where, up: 3, down: 5, bonuses: [{influence: 1, level: uptown}],
     flavour: You can see three states and be wanted in all.}
  - {name: The Last Gas, column: where, up: 4, down: 3, ability: [play_loot],
     flavour: Ninety miles to the next witness.}
  - {name: The Neon Boneyard, column: where, up: 4, down: 3, bonuses: [{influence: 1, column: what}],
     flavour: He was found under a sign that said VACANCY.}
  - {name: The County Line, column: where, expansion: true, up: 3, down: 3, goons: -1,
     flavour: It has been moved twice this week.}
  - {name: Out in the Desert, column: where, opens: 5, up: 2, down: 2, after_success: [draw],
     flavour: That narrows it down.}

agendas:
  - {name: The Last Encore, who: The Crooner, what: The Marker, where: The Deep End,
     flavour: He owed them forty weeks and gave them nine.}
  - {name: Community Property, who: The Divorcee, what: The Pink Cadillac, where: The Dude Ranch,
     flavour: She got the car. He is still in it.}
  - {name: Liquid Assets, who: The Senator, what: The Water Rights, where: The Dam,
     flavour: He sold the same river three times.}
  - {name: Second Deal, who: The Mechanic, what: The Fifth Ace, where: The Catwalk,
     flavour: The man upstairs was in for half.}
  - {name: Cold Streak, who: The Cooler, what: The Loaded Dice, where: The Buffet,
     flavour: It turned out not to be a gift.}
  - {name: Pay Dirt, who: The Prospector, what: The Shovel, where: The Test Site,
     flavour: He buried it where nobody would look twice.}
  - {name: Feeding Time, who: The Lion Tamer, what: The Room Key, where: The Neon Boneyard,
     flavour: It was all that came back up.}
  - {name: Something Borrowed, who: The Bride, what: The Hotel Bible, where: The Chapel,
     flavour: She swore on it. Then she left with it.}
  - {name: Do Not Disturb, who: The Recluse, what: The License, where: The Sky Room,
     flavour: The trays go in. The signatures come out.}
  - {name: Small Change, who: The Bad Loser, what: The Wooden Nickel, where: The Pawnshop,
     flavour: He won it all back with a lathe.}
  - {name: A Sure Thing, who: The Palm Reader, what: The Jackpot, where: The Last Gas,
     flavour: She saw money and a long journey.}
  - {name: Off the Top, who: The Silent Partner, what: The Skim, where: The Counting Room,
     flavour: He was robbing the men who robbed it.}
  - {name: Protective Custody, expansion: true, who: The Sheriff, what: The Skim, where: The Last Gas,
     flavour: He took the money in for questioning.}
  - {name: Hostile Witness, expansion: true, who: The Crooner, what: The Subpoena, where: The Sky Room,
     flavour: For once they asked him not to sing.}
  - {name: Just Married, expansion: true, who: The Bride, what: The Shovel, where: The County Line,
     flavour: It was on the gift list.}

noir:
  # Goons: the strong ones want paying
  - {name: Busboy Benny, kind: goon, strength: 1, copies: 4,
     flavour: Clears tables. Sometimes rooms.}
  - {name: Keno Connie, kind: goon, strength: 1, copies: 3, effects: [see_changes],
     flavour: Your number is up. She saw it first.}
  - {name: Percentage Pete, kind: goon, strength: 1, copies: 2, effects: [{do: draw, if: loot}],
     flavour: Loyal to the last dollar.}
  - {name: Dusty Rhodes, kind: goon, strength: 2, copies: 4,
     flavour: Drives out with two. Drives back.}
  - {name: The Dunn Twins, kind: goon, strength: 2, copies: 3, cost: discard, effects: [{do: search_discards, kind: loot}],
     flavour: One holds your coat. It is not returned.}
  - {name: Velvet Vic, kind: goon, strength: 2, copies: 2, if: loot,
     flavour: Does not get out of bed for the poor.}
  # Actions: most have a price
  - {name: Buy a Witness, kind: action, copies: 3, cost: lose_loot, effects: [move_scene],
     flavour: For fifty more he saw it in color.}
  - {name: Lost Weekend, kind: action, cost: skip_turn, effects: [move_scene, extra_attempt],
     flavour: It was a marvelous idea until Tuesday.}
  - {name: Dirty Work, kind: action, copies: 2, cost: [{do: discard_kind, kind: goon}], effects: [{do: move_scene, level: midtown}],
     flavour: He will be out in three to five.}
  - {name: Velvet Rope, kind: action, copies: 2, effects: [lock_scene, extra_play],
     flavour: Nobody in. Nobody out.}
  - {name: Mickey Finn, kind: action, copies: 2, cost: discard, effects: [{do: skip_turn, who: rival}],
     flavour: On the house.}
  - {name: Wrong Suitcase, kind: action, effects: [swap_hands],
     flavour: They all look alike when you plan it.}
  - {name: Let It Ride, kind: action, copies: 2, effects: [{do: influence, per: loot, most: 4}, extra_attempt],
     flavour: The last words of many a fortune.}
  - {name: Marked Deck, kind: action, copies: 2, effects: [{do: see_changes, count: 2}, {do: discard_change, may: true}, extra_play],
     flavour: The little angels are winking.}
  - name: Dealer’s Choice
    kind: action
    copies: 2
    effects: [{do: choose, options: [{do: draw, count: 2}, steal_loot, new_agenda]}]
    flavour: The dealer has chosen your watch.
  - name: Show Your Cards
    kind: action
    effects: [{do: influence, count: 3, if: [{count: matches, at_least: 2}], otherwise: [draw]}, extra_play]
    flavour: Read them and weep. Then everybody knows.
  - {name: Show of Force, kind: action, effects: [{do: influence, per: {count: in_hand, named: goon}, most: 3}, extra_attempt],
     flavour: They need only stand there.}
  - {name: Sandstorm, kind: action, cost: discard, effects: [big_shuffle],
     flavour: By morning the town had moved a little.}
  # Loot: it is money, and Chips take neither a play nor a place
  - {name: Stack of Chips, kind: loot, copies: 9, loot_limit: 1, effects: [extra_play],
     flavour: It is not money until it is gone.}
  - {name: Silver Dollar, kind: loot, copies: 2, influence: 2, spent: true, effects: [extra_play],
     flavour: Heads on both sides.}
  - {name: Diamond Pinky Ring, kind: loot, copies: 2, influence: 1, cost: discard, effects: [extra_play],
     flavour: Came with the pinky.}
  - {name: Mirrored Lighter, kind: loot, ability: [{do: see_changes, count: 2}], effects: [extra_play],
     flavour: He does not even smoke.}
  - {name: Line of Credit, kind: loot, ability: [{do: draw, per: loot, most: 3}], spent: true, effects: [extra_play],
     flavour: Just sign under the other signatures.}
  - {name: Rabbit’s Foot, kind: loot, rules: [{on: fails, limit: 1, effects: [extra_attempt]}], effects: [draw],
     flavour: It did little for the rabbit.}
  # Reactions
  - {name: House Rules, kind: reaction, copies: 2, effects: [cancel],
     flavour: Posted this minute.}
  - {name: No More Bets, kind: reaction, copies: 2, against: [action, attempt], cost: lose_loot, effects: [cancel],
     flavour: It costs a lot to stop a wheel.}
  - {name: Side Bet, kind: reaction, copies: 2, effects: [{do: choose, options: [play_loot, {do: steal_card, who: active}]}],
     flavour: Ten says that he tries it.}

  # Above The Law
  - {name: Deputy Dill, kind: goon, expansion: true, strength: 3, copies: 3, cost: discard,
     flavour: 'Rents by the hour, with siren.'}
  - {name: Agent Gray, kind: goon, expansion: true, strength: 3, copies: 2, cost: lose_loot,
     flavour: Cannot be bought. Can be reimbursed.}
  - {name: Speed Trap, kind: patrol, expansion: true, copies: 2, influence: -2,
     flavour: The limit is posted behind the cactus.}
  - {name: Motorcade, kind: patrol, expansion: true, copies: 2, influence: 2,
     flavour: Wave. They think you are somebody.}
  - {name: Toll Booth, kind: patrol, expansion: true, copies: 2, effects: [{do: discard, if: [{count: loot, at_most: 1}]}],
     flavour: It was not there yesterday.}
  - {name: Revenue Men, kind: patrol, expansion: true, copies: 2, bonuses: [{influence: -1, per: loot, most: 3}],
     flavour: What a nice car for a florist.}
  - {name: Gaming Board, kind: patrol, expansion: true, no_goons: true,
     flavour: Shocked to find gambling.}
  - {name: Night in the Tank, kind: patrol, expansion: true, influence: 1, after_failure: [skip_turn],
     flavour: Breakfast is included.}
  - name: Campaign Gift
    kind: action
    expansion: true
    copies: 2
    effects: [{do: choose, options: [remove_patrol, patrol, draw]}, extra_play]
    flavour: He is running unopposed, and it is expensive.
  - {name: Raid, kind: action, expansion: true, if: patrols, effects: [{do: lose_loot, who: rivals}, extra_play],
     flavour: Everyone was told but you.}
  - {name: Friend Downtown, kind: reaction, expansion: true, copies: 2, against: [action, patrol], cost: discard, effects: [cancel],
     flavour: He will see what he can lose.}

scene_changes:
  - {name: Snake Eyes, modifier: -4, flavour: They are looking right at you.}
  - {name: Bust, modifier: -3, copies: 2, effects: [draw], flavour: Twenty-two. Have a drink on us.}
  - {name: Double Zero, modifier: -2, copies: 2, flavour: That one is for the chandeliers.}
  - {name: House Edge, modifier: -1, copies: 2, flavour: Small and very patient.}
  - {name: Push, modifier: 0, copies: 2, flavour: Nobody wins. It feels like a holiday.}
  - {name: Comped, modifier: 1, copies: 2, effects: [{do: search_discards, kind: loot}], flavour: They want you to stay.}
  - {name: Hot Table, modifier: 2, copies: 3, flavour: Strangers are touching your sleeve.}
  - {name: Natural, modifier: 3, copies: 3, flavour: First roll. Try to look used to it.}
  - {name: Three Bells, modifier: 5, copies: 2, effects: [discard], flavour: The taxman heard them too.}
  - {name: New Management, effects: [big_shuffle], flavour: The old management is part of the new wing.}
