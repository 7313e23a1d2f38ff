# A scenario for Violet Tangerine. It plays as it is: change something, check it, and play again.
# After a # comes a note. Indent with spaces. Every key: docs/games/violet-packs.md, or the designer's "Keys"
game: violet
extends: leaded-gasoline  # whatever is left out here comes from there: the six themes, the gallery
replace: [assumptions, traits, pressure, phases]  # but these are ours alone

name: Night Train  # start here: give it your own name and story
premise: The payroll rides in the last carriage, and the line has one long tunnel.
assumptions: [Nobody on this train is who their ticket says.]

# Two traits that every Rogue has. They fire as a Flash burns the pool down to 3, and to 1.
# `text` is what players read, and the line under it is what happens. Try `explodes: 6`.
traits:
  - name: Full Steam
    text: Roll two more dice.
    extra_dice: 2
  - name: End of the Line
    text: Roll one more die for each of your Crimes.
    dice_per_crime: 1

pressure:  # what a Threat does once it is on a Rogue
  name: Tickets Please
  text: Each turn, everyone under Pressure loses their lowest Crime.
  when: always
  pressured_lose: lowest  # or highest, or nothing

# In `actions` and `need`, each R is one for each Rogue: with three Rogues, 1+RR is 7.
phases:
  - name: The Platform
    act: scheming
    actions: RR
    scene: An hour to departure. What do you arrange?
    threats: [Station Master, Plain-Clothes Passenger]
    objectives:  # `pips` are the faces that count, and `need` is how many dice of them
      - {name: Get Aboard, pips: [1, 2, 3], need: RR}
      - {name: Copy the Key, pips: [4, 5], need: 1+R, optional: true}
  - name: The Tunnel
    act: caper
    actions: 1+R  # too hard? Add Actions. Too easy? Raise a `need`
    sequential: true  # one Objective after another
    scene: Four minutes of darkness.
    threats: [Armed Guard, Emergency Cord]
    objectives:
      - {name: Cross the Roof, pips: [6], need: RRR}
      - {name: Open the Safe, pips: [5], need: RRR, discount: Copy the Key}
      - {name: Uncouple the Van, pips: [4], need: RRR}

bail: {name: Jump, actions: 1, scene: The train slows for the bend., threats: [Search Party]}
failed_bail: {name: Pull the Cord, scene: Run for the trees., threats: [Railway Police]}
epilogue:
  better: You never work again. Tell us where you do it.
  same: It just about covers the tickets.
  worse: You owe more than before. Tell us to whom.
  twist: The notes were marked.

gallery:  # these join the Rogues of Leaded Gasoline
  - {name: Ada Sleeper, traits: [Calm, Expert, Witty]}
