## What to press, as in "Move: arrows" or "Run: shoulder"

keys-arrows = arrows
# The two keys that move left and right.
keys-pair = { $left } { $right }
keys-both-shifts = Shift
# A mistake in the settings file. The examples are names in that file, and stay as they are.
keys-unknown = { $name } is not a key such as "A", "7", "Space" or "LeftShift"
pad-stick = stick
pad-shoulder = shoulder
pad-south = A
pad-west = X
pad-right-stick = right stick

## A player's name, with what everyone must know about them

name-away = { $name } · away
name-left = { $name } · left
name-bot = { $name } · bot
name-ready = { $name } · ready
name-host = { $name } · host
name-with-side = { $name }, { $side }

## In the arena. These must be short.

# Over the player's own figure, during the countdown.
pin-you = You
pop-up-hit-by = Hit by { $name }
pop-up-bowled-by = Bowled by { $name }
pop-up-snatched-by = Snatched by { $name }
# Over whoever has just hit $name.
pop-up-got = Got { $name }!
pop-up-magnet = Magnet!
pop-up-net = Big net!
pop-up-umbrella = Umbrella!
# Over a finalist, during the countdown.
sign-head-start = +{ $gifts } head start
heat-title = Heat { $heat } of { $heats }
heat-final = The final
# $worth is what a load would bring, such as "+12".
sack-full = { $worth } full!
sleigh-leaving = Leaving in { $seconds }
sleigh-deliver = Deliver here
banner-go = Go!
banner-downpour = Downpour!
banner-time = Time!

## The clock and the players' cards, as they are read out

clock-label = Time left
scores-label = Scores
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place }
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: a head start of { $score }
score-with-load = { $name }: { $score }, and carrying { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name }: { $score }, with one life left
       *[other] { $name }: { $score }, with { $lives } lives left
    }

## What the people who are the sky do, as it is read out

sky-label = From the sky
sky-gift = A gift from { $name }
sky-cheers =
    { $count ->
        [one] A cheer for { $name }
       *[other] { $count } cheers for { $name }
    }

## A round's best moment

highlight-heading = Best moment
highlight-bowls = { $name } bowls over { $rival }
highlight-bowls-someone = { $name } bowls over a rival
highlight-hits = { $name } hits { $rival }
highlight-hits-someone = { $name } hits a rival
highlight-delivers = { $name } delivers { $gifts }
highlight-passes = { $name } passes to { $other }
highlight-passes-to-someone = { $name } makes a pass
highlight-sets-down = { $name } sets down a stack of { $height }
highlight-hangs = { $name } hangs one for { $points }
highlight-knocks-off = { $name } knocks an ornament off
highlight-lights = { $name } lights the tree
highlight-snatches = { $name } snatches the parcel
highlight-bursts = The parcel bursts on { $name }
highlight-escapes = { $name } slips through the coal
highlight-catches =
    { $gifts ->
        [1] { $name } makes a catch
       *[other] { $name } takes { $gifts } in a rush
    }

## What a player can do. Each must fit on a round button under a thumb.

verb-jump = Jump
verb-throw = Throw
verb-slide = Slide
# A gift, to a team-mate.
verb-pass = Pass
# A stack of gifts.
verb-set-down = Set down
# Coal, from a cloud.
verb-drop = Drop
# An ornament for the lobby's tree.
verb-pick-up = Pick up
verb-toss = Toss
pad-lives = Lives
# $worth is what their sack or their stack would bring.
pad-load = Carrying +{ $worth }
thumbs-drag = Drag to move
# Read out after a button that would do nothing.
thumbs-not-ready = not ready

## Over a round

opening-get-ready = Get ready
opening-round = Round { $round } of { $rounds }
opening-final = The final
opening-heat = Heat { $number } of { $count }
opening-sky = You are the sky
opening-sky-use = Drop gifts with your name on them, and cheer
opening-counts-double = Counts double!

hints-label = Hints
# $verb is what the last key does just now, such as "Slide". The others name keys.
hint-keys = Move: { $walk } · Run: { $run } · Jump: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Throw: flick the mouse, or hold { $key } to aim, and let go
   *[false] Throw: hold { $key } to aim, and let go
}
# On a phone each of these must fit between the thumbs.
hint-throw-by-touch = Hold Throw to aim, or flick from it
hint-easy-throw = { $device ->
    [touch] Tap Throw, or flick from it
   *[other] Throw: { $key }
}
hint-pass = { $device ->
    [touch] Tap Pass to lob it to a team-mate
   *[other] Pass to a team-mate: { $key }
}
hint-set-down = { $device ->
    [touch] Tap Set down to keep your stack
   *[other] Set your stack down to keep it: { $key }
}
hint-drop = { $device ->
    [touch] You are out. Tap Drop to drop coal
   *[other] You are out. Drop coal: { $key }
}
hint-stamina = Out of stamina: walk to get it back
hint-buttons = Choose with the arrows · Back to the snow: Esc or B
# Whoever has no seat in a round is "the sky".
hint-sky = { $device ->
    [keyboard] Click to drop a gift · Aim: Left, Right · Drop: Down · Cheer: Up · For whom: Enter
    [gamepad] Aim: left, right · Drop a gift: down · Cheer: up · For whom: A
   *[touch] Tap anywhere to drop a gift
}
hint-next-round = You are the sky until you have a seat
hint-final = You are the sky for the final
hint-seated = You have a seat now. Good luck!
footer-menu = { $device ->
    [gamepad] Menu: Start
   *[keyboard] Menu: Esc
}
footer-room = Room { $code } · { $milliseconds } ms
# The player's best score.
footer-best = Best { $best }
hud-turn-the-screen = Turn your screen on its side
hud-widen-the-window = A wider window shows more

trouble-poor-link = Poor connection
trouble-reconnecting = Connection lost. Reconnecting…
trouble-stalled = Waiting for the server…
trouble-moved = The round goes on, on another server
trouble-gamepad = A gamepad is gone. Plug it in and press a button.
