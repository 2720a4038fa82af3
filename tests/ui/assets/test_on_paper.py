from pypdf import PdfReader

from ironsworn_desktop.campaign.character import Boon
from ironsworn_desktop.cli import main


def test_the_printed_sheet_lists_abilities_and_lasting_effects(controller, sample_path, tmp_path):
    def hold_an_arrow(scene):
        scene.put(scene.character.replace(boons=[Boon(key="seeker", source="Archer")]))
        return "Craft Arrow"

    controller.perform(hold_an_arrow)
    assert main(["export", str(sample_path), str(tmp_path / "sheet.pdf")]) == 0
    text = "".join("".join(page.extract_text().split()) for page in PdfReader(tmp_path / "sheet.pdf").pages)
    for words in (
        "Hound Burr",
        "on a hit. 0 1 2 3 4 PATH",
        "Sharp: When you",
        "Ferocious: When you",  # not yet marked, and there for a pencil
        "Archer: a seeker arrow",
        "Assets Master Set",
    ):
        assert words.replace(" ", "") in text
