# The city in which the shipped scores are set. `basics` includes it.
districts:
  - {name: Eelmarket, text: "Fish sheds and tenements on the mud. It floods twice a month, and everyone owes someone."}
  - {name: Candle Street, text: "Chandlers, tram sheds and lodging houses, lit all night by people who are afraid of the dark."}
  - {name: The Hawsers, text: "Deep-water docks, bonded warehouses and the offices that insure them."}
  - {name: Highwater, text: "The only hill. Old money lives above the flood line, and keeps its stairs guarded."}
  - {name: The Kilns, text: "Foundries and gasworks. The snow here is black, and warm."}
  - {name: Sallow Fields, text: "Graveyards, almshouses and the medical school, within a barrow’s push of each other."}

factions:
  - name: The Harbor Board
    tier: 5
    district: The Hawsers
    text: Seven aldermen who own the tide tables, the dredgers and the magistrates.
    goal: Wall off the river, and let Eelmarket drown
    segments: 12
    enemies: [The Lightermen, The Low Parish]
  - name: The Night Watch
    tier: 3
    district: Candle Street
    text: Badly paid, well armed, and for hire by the quarter hour.
    goal: Put an informer in every tavern
    enemies: [The Gaff, The Sluice Rats]
  - name: The Coroner’s Office
    tier: 3
    district: Sallow Fields
    text: The only officials who cannot be bought. They take statements from the dead.
    goal: Build a case against the Harbor Board
    segments: 10
    enemies: [The Anatomy School, The Harbor Board]
  - name: The Thrale Line
    tier: 4
    hold: weak
    district: The Hawsers
    text: Lucan Thrale’s ships, which are worth more at the bottom of the sea.
    goal: Buy the last honest underwriter
    enemies: [The Widows’ Club, The Lightermen]
  - name: The House of Voss
    tier: 2
    district: Eelmarket
    text: Casimir Voss lends to anyone, and has never been known to lose a page.
    goal: Foreclose on the whole of Eelmarket
    enemies: [The Low Parish, The Gaff]
  - name: The Tramway Company
    tier: 3
    hold: weak
    district: Candle Street
    text: It runs eight lines, and denies that there was ever a ninth.
    goal: Bury the report on Sallow Bridge
    segments: 6
    enemies: [The Lamplighters, The Coroner’s Office]
  - name: The Anatomy School
    tier: 2
    district: Sallow Fields
    text: Surgeons who pay by the inch, and ask only how fresh it is.
    goal: Keep a subject talking for a full day
    enemies: [The Low Parish, The Coroner’s Office]
  - name: The Lightermen
    tier: 2
    district: The Hawsers
    text: Nothing gets from ship to shore without them, and about a tenth never does.
    goal: Call a strike that closes the port
    enemies: [The Harbor Board, The Thrale Line]
  - name: The Lamplighters
    tier: 1
    district: Candle Street
    text: A guild with a ladder at every window. They know which lamps must never go out.
    goal: Find out who is putting out the bridge lamps
    segments: 6
    enemies: [The Tramway Company]
  - name: The Gaff
    tier: 2
    hold: weak
    district: Eelmarket
    text: A tavern, a fence and forty knives. Mother Quill takes a share of every job south of the river.
    goal: Make every small crew pay a tithe
    segments: 6
    enemies: [The Sluice Rats, The Night Watch]
  - name: The Low Parish
    tier: 1
    district: Eelmarket
    text: A congregation that meets at ebb tide in a sunken church, and says that the drowned attend.
    goal: Raise the church bell from the river
    enemies: [The Anatomy School, The House of Voss]
  - name: The Widows’ Club
    tier: 0
    district: The Hawsers
    text: Forty women with a burial fund and a list of names.
    goal: Ruin Lucan Thrale
    enemies: [The Thrale Line]
  - name: The Sluice Rats
    tier: 1
    hold: weak
    district: The Kilns
    text: Foundry children who grew up in the drains, and have lately found a crate of pistols.
    goal: Take the gasworks for a lair
    segments: 4
    enemies: [The Gaff, The Night Watch]
  - name: The Dry Families
    tier: 4
    district: Highwater
    text: Twelve houses that have not had wet feet in two hundred years, and are running out of heirs.
    goal: Marry into the Harbor Board
    segments: 10
    enemies: [The House of Voss]
