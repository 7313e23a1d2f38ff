"""The kinds of question for which a player may leave a standing order."""

from backroom.engine import QuestionKind

# A Flash is the player's own roll, so no bot takes one unless they ask for that.
DEFENCE = QuestionKind(
    "defence",
    "Flashing against an attack or Pressure",
    {"bot": "Let a bot answer, and play that Flash"},
    "ask",
)
BETWEEN = QuestionKind(
    "between",
    "Going again while a crewmate still has an Action",
    {"wait": "Let them go first"},
    "wait",
)
ROMANTIC = QuestionKind("romantic", "Flashing along, as a Romantic", {"pass": "Stay out"}, "pass")
BUY_OFF = QuestionKind(
    "buy_off", "Buying off an attack in the Bail", {"bot": "Let a bot answer"}, "bot"
)
EPILOGUE = QuestionKind(
    "epilogue", "Telling how it ends for me", {"bot": "Let a bot go on, with no story"}, "ask"
)
