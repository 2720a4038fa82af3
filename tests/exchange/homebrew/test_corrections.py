"""The errors in the built-in rules data."""

import json

from ironsworn_desktop.content.datasworn import built_in
from ironsworn_desktop.content.library import Library

LIBRARY = Library(built_in("classic"), built_in("delve"))


def test_a_feature_of_85_in_an_icereach_is_told_whole():
    assert LIBRARY.domains["delve_site_domain:delve/icereach"].features.row_for(85).text == "Camp or outpost"


def test_a_loss_in_a_moves_text_has_its_minus_sign():
    assert " -momentum" in LIBRARY.moves["move:classic/suffer/face_a_setback"].text
    assert " -spirit" in LIBRARY.moves["move:classic/quest/forsake_your_vow"].text
    text = json.dumps(built_in("classic"))
    assert " _momentum" not in text
    assert " _spirit" not in text


def test_sixty_five_assets_have_a_cost_for_their_rarity():
    costs = {card.key: cost for card in LIBRARY.assets.values() if (cost := LIBRARY.rarity_cost(card.id))}
    assert (len(costs), costs["totem"], costs["visage"], costs["ward"], costs["bind"]) == (65, 4, 4, 3, 5)
