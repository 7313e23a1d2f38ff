# An original scenario, and a short one. The format is described in docs/games/violet-packs.md.
name: Going, Going, Gone
premise: >-
  When the bailiffs cleared the Miners' Institute they took the long-case clock, and nobody could tell
  them why it was so heavy. Eleven years of strike fund are sewn into the felt behind the pendulum.
  It is Lot 49 at Pargeter's this morning, and the auctioneer has just knocked down Lot 30.
assumptions:
  - It is 1985, in a county town with more antique dealers than jobs. You came on the bus.
  - Between you, you have nineteen pounds and a flask of tea.
  - Nobody at Pargeter's knows what is in the clock. If they find out, it belongs to the creditors.
  - The dealers all know each other, and they have already agreed who gets what.

themes:
  - name: Porters & Tea Ladies
    crimes:
      [Porter's Old Debt, Word at the Tea Urn, Niece in Accounts, Shared Packet of Mints,
       Cleaner's Rota, Darts Team Loyalty, Doorman's Blind Eye, Slice of Seed Cake]
    threats: [Head Porter, Chatty Regular, Work Experience Boy, Old Scab, Lady with a Clipboard]
  - name: Labels & Paperwork
    crimes:
      [Swapped Lot Number, Misprinted Catalogue, Carbon Copy, Post-Dated Cheque, Saleroom Notice,
       Commission Bid, Collection Docket, Letter from a Bishop]
    threats: [Credit Check, Stock List, Creditors' Solicitor, Matching Signature, Call to the Bank]
  - name: Rumours & Rot
    crimes:
      [Pinch of Woodworm Dust, Story of a Curse, Loud Second Opinion, Smell of Damp, Plastic Cog,
       Tip on Lot 50, Feud Between Dealers, Made in Taiwan Sticker]
    threats: [Real Horologist, Dealers' Ring, Man from the Telly, Eager American, Magnifying Glass]
  - name: Trolleys & Vans
    crimes:
      [Brown Warehouse Coat, Piano Trolley, Borrowed Bread Van, Roll of Carpet, Wedged Fire Door,
       Second Clock, Goods Lift Key, Heap of Blankets]
    threats: [Traffic Warden, Squeaking Wheel, Blocked Yard, Guard Dog, Bailiff's Van]
  - name: Airs & Graces
    crimes:
      [Funeral Suit, Double-Barrelled Name, Borrowed Labrador, Regimental Tie, Bored Expression,
       Front Row Seat, Chauffeur's Cap, Opinion of Sherry]
    threats: [Genuine Colonel, Slipping Vowel, Pit Scars, Old Mr Pargeter, Lady Who Knows Everyone]
  - name: Nerve & Timing
    crimes:
      [Raised Eyebrow, Telephone Bidder, Coughing Fit, Fainting Aunt, Stopped Saleroom Clock,
       Dropped Tray, Bid from the Wall, Last-Second Nod]
    threats: [Quick Hammer, Rival Bidder, Clock Strikes Noon, Sudden Silence, Constable at the Back]

traits:
  - name: Any Advance?
    effects:
      - do: choose
        options:
          - {do: dice, count: 2}
          - {do: widen, count: 2, pick: highest}
          - {do: weaken, count: 2, pick: highest}
  - name: Fair Warning
    free_rerolls: true
    effects:
      - {do: dice, count: 3}
      - {do: dice, per: {count: threats}, most: 3}

character_traits:
  - name: Brazen
    effects: [{do: dice, count: 3, cost: [{do: house_dice, count: 2}]}]
  - name: Forgettable
    effects:
      - do: calm
        if: [{count: pressure}]
        otherwise: [{do: house_dice, count: -3}]
  - name: Thrifty
    rules:
      - {on: threat_destroyed, limit: 1, effects: [{do: gain_crime, count: 3, face: 2}]}

pressure:
  name: All Eyes on You
  text: >-
    It is a small room. After each of the House's turns, being watched takes its toll, however well
    you rolled.
  when: always
  pressured_lose: nothing
  effects:
    - do: burn
      if: [{count: pool, at_least: 4}]
      otherwise: [{do: wear, count: 1}]

phases:
  - name: The Viewing
    act: opening
    actions: C
    scene: >-
      Nineteen lots to go, at about a minute each. Stuffed pike, a box of odd spoons, somebody's
      medals. The clock stands behind a rope at the far end. Spread out, look as if you might buy
      something, and see what can be done. The room is quiet, so anything showy will be remembered.
    threats: [Floor Walker, Nosy Dealer, Velvet Rope, Bailiff on His Break, Hovering Assistant]
    rules:  # so short a heist leaves Flashes to spare, which would otherwise be free Crimes here
      - {on: flash_begins, effects: [{do: house_dice, count: 2}]}
    objectives:
      - {name: Get Behind the Rope, pips: [1, 2, 3, 4, 5, 6], need: RR}
      - name: Pass for Gentry
        pips: [5, 6]
        need: 4
        count: widest_set
        optional: true
        reward: [{do: need, named: See Off the Ring, count: -1, per: {count: rogues}}]
      - name: Stand the Porters a Tea
        pips: [1, 2]
        need: 1+R
        optional: true
        reward: [{do: gain_actions}]
    crew_chooses: true
    next:
      - to: The Saleroom
        text: Buy it, with money that you do not have.
      - to: The Loading Bay
        text: Let somebody else buy it, and be the ones who deliver it.

  - name: The Saleroom
    act: caper
    actions: 1+C
    sequential: true
    ends_job: true
    scene: >-
      Lot 49, a long-case clock, some wear. Talk it down, frighten off the dealers, and then make one
      bid so confident that nobody thinks of asking for a deposit.
    threats: [Dealers' Ring, Rival Bidder, Quick Hammer]
    effects:
      - {do: house_dice, per: {count: rogues}}
      - do: need
        if: [{count: rogues, at_least: 5}]
        named: Talk It Down
        count: 5
        per: {count: rogues}
        most: 99
        also:
          - {do: threat, count: 4, face: 5, named: Dealers' Ring}
    objectives:
      - {name: Talk It Down, pips: [2, 3], need: RRRR}
      - {name: See Off the Ring, pips: [5, 6], need: RRRR}
      - {name: The Winning Bid, pips: [4], need: 5, count: widest_set}

  - name: The Loading Bay
    act: caper
    actions: 1+C
    sequential: true
    scene: >-
      It goes to a man in a camel coat for two hundred pounds. He would like it in his van. So would
      you, in a different van. Get the paperwork, get the coats, and lift with your knees.
    threats: [Man in a Camel Coat, Head Porter, Blocked Yard]
    effects:
      - {do: threat, count: 2, face: 4, named: Man in a Camel Coat}
      - do: need
        if: [{count: rogues, at_least: 5}]
        named: Swap the Dockets
        count: 5
        per: {count: rogues}
        most: 99
        also:
          - {do: threat, count: 4, face: 5, named: His Driver}
    objectives:
      - {name: Swap the Dockets, pips: [2, 3], need: RRRR}
      - {name: Join the Porters, pips: [1, 4], need: RRRR}
      - {name: All Lift Together, pips: [6], need: 5, count: widest_set}

bail:
  name: The Twelve Forty Bus
  actions: R
  scene: >-
    You have a seven-foot clock and a head start of about three lots. Lose the coats, the dockets and
    anyone who is looking at you. You are home when no Crime and no Threat is left.
  threats: [Bounced Cheque, Conductor Who Objects, Pargeter in a Taxi, Chiming at the Worst Moment]

failed_bail:
  name: No Sale
  actions: 1
  scene: >-
    The hammer is down, and heads are turning. Leave by whichever door is nearest, with no Crime and
    no Threat behind you.
  threats: [Constable at the Back, Names and Addresses, Locked Front Door, Photograph in the Gazette]

epilogue:
  better: >-
    It is all there, and a bit more that nobody remembers putting in. Tell us whose door you knock on
    first.
  same: It pays the bailiffs and buys back the chairs. Tell us where you put the clock.
  worse: Somebody in Surrey has a very heavy clock. Tell us what you say at the next meeting.
  twist: Behind the money is an envelope that none of you put there. The House reads it out.

gallery:
  - {name: Big Maureen, traits: [Brazen, Vengeful, Dependable]}
  - {name: Dai the Minutes, traits: [Thrifty, Meticulous, Planner]}
  - {name: Our Kevin, traits: [Forgettable, Speedy, Innocent]}
  - {name: Auntie Vi, traits: [Calm, Witty, Creative]}
  - {name: Shotfirer Singh, traits: [Expert, Brazen, Aggressive]}
  - {name: Euphonium Len, traits: [Determined, Cordial, Laid-Back]}
  - {name: Canteen Brenda, traits: [Kindly, Thrifty, Competitive]}
  - {name: The Other Kevin, traits: [Facets, Forgettable, Optimist]}
  - {name: Councillor Pugh, traits: [Specialist, Treacherous, Greedy]}
  - {name: Pigeon Annie, traits: [Sneaky, Cautious, Ruthless]}
