game: blades
extends: draft.yaml
obstacles:
  - name: The ringers
    approaches:
      - name: Unhook the ropes
        rename: Stand them a drink
        action: Consort
        danger: {name: One more round, resist: Influence}
  - name: The clapper
    approaches:
      - {name: Jam the clockwork, action: Tinker}
