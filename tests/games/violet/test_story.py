"""The log reads as a story, and the recap tells it without the dice."""

from tests.games.violet.table import JOB, Table


def _busted_camera() -> Table:
    table = Table({"Ann": ""}, phase=JOB)
    table.act("Ann", 2, 2, 6, 6, 6, 4)
    table.reroll(4, gets=(1,))
    table.make("2x2 3x6")
    table.house_rolls(2)
    return table


def test_the_log_tells_each_step() -> None:
    table = _busted_camera()
    camera, car = (crime.name for crime in table.state.crimes.values())
    assert [event["text"] for event in table.match.events(None)][-6:] == [
        "Ann takes an Action.",
        "Ann rolls 6 6 6 4 2 2.",
        "Ann rerolls 4 and gets 1. The House gains 1.",
        f"Ann lines up {camera} (two 2s).",
        f"Ann lines up {car} (three 6s).",
        "The House rolls 2, and adds the leftover 1.",
    ]


def test_the_recap_has_the_scenes_the_narration_and_the_last_names() -> None:
    table = _busted_camera()
    match, key = table.match, table.id_of("Ann:2x2")
    first_name = table.state.crimes[key].name
    match.submit("p1", "rename", {"id": key, "name": "Loose Wire"})
    match.submit("p1", "rename", {"id": key, "name": "Busted Camera"})
    match.submit("p1", "narrate", {"text": "Nobody saw a thing."})
    match.note("Bo came back with tea.")
    table.house_turn(remainder=[2]).house_rolls(2)
    table.destroy("Ann:2x2", using="2x2")

    recap = match.recap(None)
    assert recap.startswith(f"Leaded Gasoline\n===============\n\n{match.pack.premise}\n")
    assert f"The Job\n-------\n{match.pack.phases[JOB].scene}\n" in recap
    assert "Ann lines up Busted Camera (two 2s).\n" in recap
    assert recap.endswith(
        "Ann: Nobody saw a thing.\n[Bo came back with tea.]\nAnn loses Busted Camera.\n"
    )
    assert not any(word in recap for word in (first_name, "Loose Wire", "rolls"))


def test_the_recap_ends_with_the_epilogue_and_the_result() -> None:
    table = Table({"Ann": "2x2"}, bail="bust", threats="1x1")
    table.play("sacrifice Ann:2x2 threat:1x1")
    table.match.submit("p1", "epilogue", {"text": "I take the night train."})
    assert table.match.recap("p1").splitlines()[-3:] == [
        "The take is 0 dice, and a Crew of 1 needs 2 to come out ahead. "
        f"{table.match.pack.epilogue.worse}",
        "Ann: I take the night train.",
        "The House wins: the job was left undone, and the Crew got away. "
        "The take is 0 dice, and a Crew of 1 needs 2 to come out ahead.",
    ]
