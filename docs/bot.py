"""A Giftfall bot that runs under the lowest gift, slides for far ones, and has a rule for each mode.

    pip install websockets
    python3 bot.py ws://127.0.0.1:2412/ws [ROOM]
"""
import asyncio
import json
import sys

import websockets

WANTED = ("gift", "bundle", "golden", "parcel")


def errand(me, state):
    """Where the mode wants it, if not under a gift, and whether to press the second button."""
    if "sleigh" in state and me["sack"] >= (1 if state["seconds_left"] < 6 else 4):
        return state["sleigh"], False
    if "trees" in state and me["armed"]:
        trunk = state["trees"][me["team"]]["x"]
        x = trunk + (320 if me["x"] > trunk else -320)
        return {"x": x, "y": 0}, abs(x - me["x"]) < 40
    if "lives" in me and not me["out"]:
        coal = [item["x"] for item in state["items"] if item["kind"] == "coal" and 60 < item["y"] - me["y"] < 600]
        clear = [x for x in range(60, 3000, 20) if all(abs(x - lump) > 95 for lump in coal)]
        return {"x": min(clear, key=lambda x: abs(x - me["x"])), "y": 0}, False
    is_hot = state.get("parcel", {}).get("hot")
    return None, bool(me.get("stack", 0) >= 5 or is_hot or me.get("out") or me.get("holding") == "gift")


def steer(me, state):
    wanted = ("ornament",) if "trees" in state else WANTED
    items = [item for item in state["items"] if item["kind"] in wanted and item["y"] > me["y"]]
    place, presses = errand(me, state)
    target = place or min(items, key=lambda item: item["y"] + abs(item["x"] - me["x"]), default=me)
    gap, height = target["x"] - me["x"], target["y"] - me["y"]
    is_free = me.get("stack", 0) < 3
    return {
        "move": (gap > 30) - (gap < -30),
        "run": is_free and abs(gap) > 200,
        # A slide gets to a low gift sooner than a run does.
        "slide": is_free and target in items and 150 < abs(gap) < 330 and height < 260,
        # The sleigh may park on a ledge.
        "jump": target is state.get("sleigh") and height > 60 and abs(gap) < 150,
        "throw": me.get("aim") if presses else None,
    }


async def play(url, room="quick"):
    async with websockets.connect(url, subprotocols=["giftfall.v2.json"]) as server:
        await server.send(json.dumps({"join": {"name": "Python", "room": room, "bot": True}}))
        is_in = False
        async for text in server:
            [(kind, body)] = json.loads(text).items()
            if kind == "error":
                print(body["message"], file=sys.stderr)
                # A server that is stopping still plays its rounds to their end.
                if body["code"] != "draining" or not is_in:
                    sys.exit(1)
            elif kind == "redirect":
                return body["url"]
            elif kind == "welcome":
                you, is_in = body["you"], True
            elif kind == "state" and you is not None:
                me = next(player for player in body["players"] if player["id"] == you)
                if body["phase"] in ("lobby", "results") and not me["ready"]:
                    await server.send(json.dumps({"ready": True}))
                await server.send(json.dumps({"input": steer(me, body)}))


next_url = sys.argv[1]
while next_url:
    next_url = asyncio.run(play(next_url, *sys.argv[2:]))
