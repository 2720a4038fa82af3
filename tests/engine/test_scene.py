from ironsworn_desktop.i18n import tr


def test_remarks_are_told_apart_by_their_facts_and_not_their_wording(game):
    scene = game.scene()
    scene.remarks.append(tr("{meter} is at its maximum", meter="Health"))
    assert scene.has_remark(tr("{meter} is at its maximum", meter="Health"))
    assert not scene.has_remark(tr("{meter} is at its maximum", meter="Spirit"))
    assert not scene.has_remark("Health is at its maximum")
