"""The names and limits in schema.json, and a way to keep only what fits it.

The jsonschema library is not used, because a static site does not have it.
"""

import json
from pathlib import Path
from typing import Any

PARTS = json.loads(Path(__file__).with_suffix(".json").read_bytes())["$defs"]
FORMAT: int = PARTS["notebook"]["properties"]["format"]["maximum"]
CHECK_TYPE: str = PARTS["check"]["x-type"]
CHECK_VERSION: int = PARTS["check"]["properties"]["version"]["maximum"]
HAND_IN_TYPE: str = PARTS["hand-in"]["x-type"]
HAND_IN_VERSION: int = PARTS["hand-in"]["properties"]["version"]["maximum"]
_TYPES = {str: "string", int: "integer", float: "number", bool: "boolean", list: "array"}


def longest(part: str, key: str) -> int:
    """Return how many characters that text may have."""
    return int(PARTS[part]["properties"][key]["maxLength"])


def learners(part: str, values: dict[str, Any]) -> dict[str, Any]:
    """Return the values that come from a learner's work, and not from the lesson."""
    return {k: v for k, v in values.items() if PARTS[part]["properties"][k].get("x-learners")}


def fitting(part: str, values: Any) -> dict[str, Any]:
    """Return the values that fit, with long texts cut, or none if a required one does not."""
    rules = PARTS[part]["properties"]
    kept = {
        key: value[: rules[key].get("maxLength")] if isinstance(value, str) else value
        for key, value in (values.items() if isinstance(values, dict) else ())
        if key in rules and _fits(value, rules[key])
    }
    return kept if kept.keys() >= set(PARTS[part].get("required", ())) else {}


def _fits(value: Any, rule: dict[str, Any]) -> bool:
    kind = "object" if isinstance(value, dict) else _TYPES.get(type(value), "null")
    allowed = ["number", "integer"] if rule["type"] == "number" else rule["type"]
    if kind not in allowed or value not in rule.get("enum", [value]):
        return False
    if kind in ("integer", "number"):
        return bool(rule.get("minimum", 0) <= value <= rule.get("maximum", value))
    return kind != "array" or all(_fits(item, rule["items"]) for item in value)
