"""The shape of the imports, where import-linter's contracts cannot hold it."""

from graphlib import TopologicalSorter
from pathlib import Path

import grimp
import pytest

import ironsworn_desktop.ui


@pytest.mark.parametrize(
    ("package", "counts_type_imports"), [("ironsworn_desktop", False), ("ironsworn_desktop.ui", True)]
)
def test_no_modules_import_each_other_in_a_cycle(package, counts_type_imports):
    """Imports inside functions count. A `CycleError` names the modules."""
    graph = grimp.build_graph(
        "ironsworn_desktop", exclude_type_checking_imports=not counts_type_imports, cache_dir=None
    )
    imports = {
        each: graph.find_modules_directly_imported_by(each) for each in graph.find_descendants(package)
    }
    order = list(TopologicalSorter(imports).static_order())
    assert order.index("ironsworn_desktop.ui.controller") < order.index("ironsworn_desktop.ui.shell.window")


def test_ui_has_at_most_ten_loose_files():
    assert len(list(Path(ironsworn_desktop.ui.__file__).parent.glob("*.py"))) <= 10
