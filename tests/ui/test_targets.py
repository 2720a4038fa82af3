import pytest

from ironsworn_desktop.campaign.text.markdown import link_target
from ironsworn_desktop.ui import targets


@pytest.mark.parametrize(
    ("item_id", "kind"),
    [
        ("move:classic/adventure/face_danger", targets.MoveTarget),
        ("asset.ability.move:classic/ritual/augur.0.augur", targets.MoveTarget),
        ("move_category:classic/combat", targets.MoveCategoryTarget),
        ("move.oracle_rollable:classic/fate/pay_the_price.pay_the_price", targets.OracleTarget),
        ("oracle_collection:classic/name/ironlander", targets.OracleTarget),
        ("asset:classic/companion/hound", targets.AssetTarget),
        ("npc.variant:classic/ironlanders/raider.leader", targets.SettingTarget),
        ("truth.option.oracle_rollable:mire/old_world.0.ruins", targets.SettingTarget),
        ("delve_site_theme:delve/ancient", targets.OtherRulesTarget),
        ("", targets.OtherRulesTarget),
    ],
)
def test_a_link_in_the_rules_leads_to_its_kind_of_place(item_id, kind):
    assert targets.parse_link(f"datasworn:{item_id}") == kind(item_id)


@pytest.mark.parametrize("name", ["Kira", "move:classic/50% <b>é"])
def test_a_link_in_prose_leads_to_that_name_whatever_it_holds(name):
    assert targets.parse_link(link_target(name)) == targets.PageNameTarget(name)


def test_targets_of_two_kinds_differ():
    assert targets.PageTarget("a") != targets.ClockTarget("a")
