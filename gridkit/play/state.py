"""Describes a game's state for board.js."""

from typing import Any

from gridkit.core.world import built_ins
from gridkit.language import tr
from gridkit.paint import alt_text
from gridkit.play.run import Run


def of(run: Run, playing: bool) -> dict[str, Any]:
    engine, kit = run.engine, built_ins(run.engine.world)
    drags = "on_click_up" in engine.hooks or engine.uses("button")
    return {
        "mode": _mode(run, playing),
        "size": run.frame.size,
        "title": engine.settings.title or tr("Game"),
        "picture": "" if playing else alt_text.whole(run.frame),
        "columns": kit.columns,
        "rows": kit.rows,
        "panel": engine.settings.panel,
        "ticks": engine.ticks,
        "ready": playing and not kit.ticks and engine.settings.get_ready > 0,
        "sounds": engine.uses("sound") or engine.uses("music"),
        "text": "on_text" in engine.hooks,
        "used": engine.keys_known(),
        "keys": engine.keys_wanted(),
        "clicks": "on_click" in engine.hooks or drags,
        "drags": drags,
        "pointer": engine.uses("pointer"),
        "releases": "on_key_up" in engine.hooks or engine.uses("keys"),
        "moves": "on_move" in engine.hooks or engine.uses("pointer"),
    }


def _mode(run: Run, playing: bool) -> str:
    world = run.engine.world
    if run.problem:
        return "unwritten" if run.problem.unwritten else "error"
    if world.ended:
        return "over" if run.dismissed else "ended"
    if not run.engine.ticks:
        return "turns"
    return "playing" if playing else "paused" if world.ticks else "waiting"
