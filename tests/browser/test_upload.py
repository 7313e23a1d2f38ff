"""A pack of one's own, from the front page to playing again."""

import pytest
from playwright.sync_api import expect

from tests.browser.device import PHONE
from tests.engine.workbooks import xlsx

PACK = b"extends: leaded-gasoline\nname: <i>Mine</i>\nreplace: gallery\ngallery: rogues.csv\n"
DROP = """text => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([text], "rogues.csv"));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


@pytest.mark.tour
def test_a_pack_is_corrected_played_and_played_again(new_device):
    device = new_device(PHONE)
    page = device.page
    page.goto("/")
    upload = page.get_by_role("region", name="Your own pack")
    with page.expect_file_chooser() as chooser:
        device.press("Choose files")
    chooser.value.set_files({"name": "my.yaml", "mimeType": "text/plain", "buffer": PACK})
    expect(upload).to_contain_text("my.yaml, line 4: There is no file 'rogues.csv'")
    page.evaluate(DROP, "name;traits\n<i>Zig;<i>Calm, Proud, Witty")
    expect(upload).to_contain_text("rogues.csv, row 2: No trait '<i>Calm'")
    page.evaluate(DROP, "name;traits\n<i>Zig;Calm, Proud, Witty")
    expect(upload).to_contain_text("<i>Mine</i> is ready to play")

    device.press("Play this pack")
    device.dialog.get_by_label("Players").select_option("1")
    device.press("Open the table", "Play as <i>Zig")
    expect(device.story).to_contain_text("<i>Zig is in")
    first = page.url
    device.press("Menu", "Seats and pace", "Change: Player 1", "Hand it to the computer", "Do it")
    page.locator(".ending").wait_for()
    expect(page.locator(".notice.lost")).to_have_count(0)  # the host did it
    page.keyboard.press("Escape")
    expect(page.get_by_role("dialog")).to_have_count(0)
    device.press("Play again")
    page.wait_for_url(lambda url: url != first)
    expect(device.story).to_contain_text("<i>Zig is in")


@pytest.mark.tour
def test_a_workbook_and_a_polish_list_join_the_pack_in_hand(new_device):
    device = new_device(PHONE)
    page = device.page
    page.goto("/")
    upload = page.get_by_role("region", name="Your own pack")

    def choose(name, data):
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.locator("#pack-files").set_input_files(file)

    changed = b"characters: {name: The Vigilante, influence: 1}"
    choose("my.yaml", b"extends: rain-city\nnoir: [a.xlsx, b.csv]\n" + changed)
    expect(upload).to_contain_text("There is no file 'a.xlsx'")
    choose("a.xlsx", xlsx(Cards=[["Name", "Type", "Qty", "Strength"], ["Zig", "goon", 4, 1]]))
    expect(upload).to_contain_text("1 problem")
    choose("b.csv", "Name;Kind;Strength\r\nZłodziej ciężarówki;goon;2\r\n".encode("cp1250"))
    expect(upload).to_contain_text("Windows-1250 (Central European): 'Złodziej ciężarówki'")
    expect(upload).to_contain_text("noir 45")
    expect(upload).to_contain_text("line 3: 'The Vigilante' is not added but changed")


@pytest.mark.tour
def test_a_whole_pack_in_a_workbook_takes_the_place_of_the_pack_in_hand(new_device):
    page = new_device(PHONE).page
    page.goto("/")
    book = xlsx(Pack=[["Game", "shuffle"], ["Extends", "rain-city"], ["Name", "Cells"]])
    text = b"extends: rain-city\nname: Lines"
    for name, data, title in [("a.yaml", text, "Lines"), ("b.xlsx", book, "Cells")] * 2:
        file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
        page.locator("#pack-files").set_input_files(file)
        expect(page.get_by_role("region", name="Your own pack")).to_contain_text(
            f"{title} is ready"
        )
