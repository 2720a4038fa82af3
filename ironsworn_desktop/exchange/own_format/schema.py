"""The exchange format's JSON Schema. Run this module to rewrite the published copy."""

import json
from functools import cache
from pathlib import Path
from typing import Any

from pydantic.json_schema import GenerateJsonSchema

from ironsworn_desktop.campaign.play import Play
from ironsworn_desktop.campaign.record import adapter
from ironsworn_desktop.exchange.own_format.document import KIND_SYNONYMS, LISTS, ORDERING, Document

PUBLISHED = Path(__file__).parents[3] / "docs" / "exchange.schema.json"


class _Untitled(GenerateJsonSchema):
    def field_title_should_be_set(self, schema: object) -> bool:
        return False


@cache
def schema() -> dict[str, Any]:
    whole = adapter(Document).json_schema(schema_generator=_Untitled)
    parts = whole["$defs"]
    for kind in LISTS.values():
        for field in ORDERING:
            parts[kind.__name__]["properties"].pop(field, None)
    # There is one campaign and one state of play, so neither has an id to give.
    del whole["properties"]["id"], parts[Play.__name__]["properties"]["id"]
    parts["TrackKind"]["enum"] += KIND_SYNONYMS
    whole["properties"]["$schema"] = {"type": "string"}
    return {"$schema": _Untitled.schema_dialect, **whole, "title": "An Ironsworn Desktop campaign"}


def schema_text() -> str:
    return json.dumps(schema(), indent=2, ensure_ascii=False) + "\n"


if __name__ == "__main__":
    PUBLISHED.write_bytes(schema_text().encode())
