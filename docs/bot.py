"""A Giftfall bot that runs under the lowest gift, slides for far ones and delivers its sack.

    pip install websockets
    python3 bot.py ws://127.0.0.1:2412/ws [ROOM]
"""
import asyncio
import json
import sys

import websockets

GIFTS = ("gift", "bundle", "golden")


def steer(me, state):
    gifts = [item for item in state["items"] if item["kind"] in GIFTS and item["y"] > me["y"]]
    target = min(gifts, key=lambda gift: gift["y"] + abs(gift["x"] - me["x"]), default=me)
    if "sleigh" in state and me["sack"] >= (1 if state["seconds_left"] < 6 else 4):
        target = state["sleigh"]
    gap, height = target["x"] - me["x"], target["y"] - me["y"]
    return {
        "move": (gap > 30) - (gap < -30),
        "run": abs(gap) > 200,
        # A slide gets to a low gift sooner than a run does.
        "slide": target in gifts and 150 < abs(gap) < 330 and height < 260,
        # The sleigh may park on a ledge.
        "jump": target is state.get("sleigh") and height > 60 and abs(gap) < 150,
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
