import json

import pytest

RUN = "loopholes haggle --players 1 --games 200 --seed 1 --workers 1"


@pytest.mark.slow
def test_json_has_the_promised_shape_and_each_loophole_a_game_to_replay(backroom, tmp_path):
    status, out, _ = backroom(f"{RUN} --bot p1=random --games 500 --json --report page.html")
    report = json.loads(out)
    found = report["loopholes"][0]
    assert status == 0
    assert report["baseline"] < found["low"] < found["rate"] <= found["high"]
    assert found["strategy"] in (tmp_path / "page.html").read_text("utf-8")
    assert f"this strategy: {found['strategy']}" in " ".join(
        backroom(f"replay {found['replay']}").out.split()
    )


@pytest.mark.slow
def test_the_text_states_the_threshold_and_what_was_tried(backroom):
    text = " ".join(backroom(RUN).out.split())
    assert "A loophole is a gain of" in text
    assert "restrictions alone" in text


def test_a_report_cannot_overwrite_the_pack(backroom, tmp_path):
    (tmp_path / "mine.yaml").write_text("game: haggle\nextends: market\n")
    status, _, err = backroom(f"{RUN} --pack mine.yaml --report mine.yaml")
    assert status == 1
    assert "would be overwritten" in err
