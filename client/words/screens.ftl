### The menus, the lobby and whatever lies over the arena.
###
### A button is about as wide as its English, and sets longer words smaller. $device is what the player
### last used: keyboard, gamepad or touch. $code is a room's code, such as KX7QT.

## On several pages

button-back = Back
button-cancel = Cancel
button-join = Join
button-leave = Leave
# Joins any public room that has a seat.
button-quick-play = Quick play
button-new-room = New room
room-heading = Room { $code }
# Shows in the field while it is empty.
name-label = Your name
# For someone whose stored name cannot be used. At most 16 characters.
name-fallback = Player
# For screen readers: a stepper's two arrows. $label is the stepper's own, such as "Music".
stepper-previous = { $label }: previous
stepper-next = { $label }: next
pager-label = Page
pager-position = { $page } of { $pages }
# For screen readers: the box with an invite's address.
link-label = Link

## The keyboard on the screen

keyboard-label = Keyboard
keyboard-shift = Shift
keyboard-space = Space
keyboard-delete = Delete
keyboard-done = Done

## The title

# For screen readers. The logo is a picture.
title-name = Giftfall
title-tagline = Catch the most before the clock runs out
title-solo = Play solo
# A verb: runs a server for friends on this machine.
title-host = Host
title-way-back = Back to room { $code }
title-quit = Quit
title-playing-as = Playing as { $name }

## Joining

join-title = Join a game
# Shows in the field while it is empty.
join-field = An invite, an address or a room code
join-paste = Paste
join-nothing-to-paste = There is no text on the clipboard. Copy the invite first.
join-unknown-code = No game with that code is on this network. Use the whole invite, or the server's address first.
join-nearby = On your network
join-searching = Looking for games…
join-not-searching = The network is not being searched
join-recent = Recent servers
join-no-recent = None yet
server-field = Room code
server-not-a-code = A room code has five letters and digits, such as KX7QT.
server-rooms = Public rooms
server-asking = Asking the server…
server-no-rooms = None just now. Quick play opens one.
server-room-in-the-lobby = { $players } of { $capacity } · in the lobby
server-room-playing = { $players } of { $capacity } · playing
invited-question = You are invited! What shall we call you?
invited-by-code = What shall we call you?
invited-seat-in-use = { $name } is playing in another tab. Move here, or change the name.
# Takes the seat over from the other tab.
invited-move-here = Move here
# $server is an address.
joining-connecting = Connecting to { $server }…

## When something has gone wrong: headings, and then buttons

problem-hosting = Could not host
problem-joining = Could not join
problem-disconnected = Disconnected
problem-settings = Your settings
problem-crash = The game crashed
problem-replay = Not a replay
problem-ok = OK
problem-try-again = Try again
problem-open-in-a-browser = Open in a browser

## Settings

settings-title = Settings
settings-sounds = Sounds
settings-music = Music
settings-volume = { $percent }%
settings-full-screen = Full screen
settings-frame-cap = Frame cap
# Frames a second.
settings-frame-rate = { $frames } fps
settings-reduced-motion = Reduced motion
settings-switch = { $is_on ->
    [true] on
   *[false] off
}
# The touch stick, and then the side of the screen that it is on.
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] right
   *[false] left
}
settings-keys = Keys
# Two players can share a keyboard, with a half each.
settings-left-hand = Left hand
settings-right-hand = Right hand
settings-no-key = none
settings-press-a-key = Press a key…
settings-unusable-key = That key cannot be used. Try another, or Esc.
# $key has just been given to something else. $action, such as "Jump", is left with $keys.
settings-key-taken = { $is_left ->
    [true] { $key } was the left hand's key for { $action }. That is now { $keys }.
   *[false] { $key } was the right hand's key for { $action }. That is now { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } was the left hand's key for { $action }. That is now no key.
   *[false] { $key } was the right hand's key for { $action }. That is now no key.
}
settings-reset-keys = Restore the usual keys
settings-both-hands = Alone at the keyboard, you have both hands' keys.
settings-gamepad = Gamepad: stick moves, A jumps, a shoulder runs, X slides or throws, and the right stick emotes.

## The wardrobe

wardrobe-title = Wardrobe
# For screen readers.
wardrobe-mirror = How you look
# Such as "Hat: top hat".
wardrobe-caption = { $slot }: { $choice }
# A verb: picks an outfit by chance.
wardrobe-shuffle = Shuffle
# Which of those at this machine is being dressed.
wardrobe-player = Player { $number } of { $count }
# Of a choice.
wardrobe-worn = worn
# Of a colour that another player has.
wardrobe-taken = taken

## Replays

replays-title = Replays
replays-none = Every round that you play is saved here. The newest 50 are kept.
# Such as "Teams · The pond · 41 to 48".
replays-detail = { $mode } · { $arena } · { $outcome }
# Its start or its end is missing. $detail is the line above, whose end a narrow screen leaves out.
replays-cut = cut short · { $detail }
replays-unplayable = cannot be played
# Saves one as a file.
replays-export = Save
replays-import = Open a file
replay-play = Play
replay-pause = Pause
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Speed { $speed }×
# For screen readers: the bar.
replay-position-label = Position
replay-position = { $played } of { $all ->
    [one] { $all } second
   *[other] { $all } seconds
}
replay-is-cut = Only part of this round was recorded
replay-ends-here = The recording ends here.

## The lobby

lobby-solo = Solo
lobby-best = Your best to beat: { $best }
lobby-aim-cup = Play for the cup
lobby-aim-score = Set a score to beat
# A round's length, and who can find the room.
lobby-settings = { $is_public ->
    [true] { $seconds } s · public
   *[false] { $seconds } s · private
}
lobby-send-invite = { $can_share ->
    [true] Share invite
   *[false] Copy invite
}
lobby-send-code = { $can_share ->
    [true] Share { $code }
   *[false] Copy { $code }
}
lobby-players = Players: { $count }
lobby-ready = { $device ->
    [keyboard] I'm ready (Enter)
    [gamepad] I'm ready (Start)
   *[touch] I'm ready
}
lobby-is-ready = { $device ->
    [keyboard] Ready! (Enter undoes)
    [gamepad] Ready! (Start undoes)
   *[touch] Ready! (undo)
}
# The host starts without waiting for everyone.
lobby-start = Start
lobby-start-now = Start now
lobby-scan-to-join = Scan the code with a phone to join
lobby-start-when-all-are-here = Everyone is ready. Start when all are here
lobby-starting = Everyone is ready. Starting in a moment…
# A big screen is a host who shows the game and does not play.
lobby-waiting-for-the-big-screen = Waiting for the big screen
lobby-waiting-for-you = It starts when you are ready
lobby-waiting-for-one = Waiting for { $name }
lobby-waiting-for-several = { $count ->
    [one] Waiting for { $count } player
   *[other] Waiting for { $count } players
}
# $status is one of the lines above.
lobby-deadline = { $status } · { $seconds } s at most

players-title = Players
# How another player at this machine joins. $key is a key, such as F2.
players-join-in = { $key } or a pad's A: join in
players-in-the-party = { $count } in the party
# A party's lobby has corners of eight.
players-near-you = Near you
players-watching = { $count } watching
# This key makes the arrows choose among the buttons.
players-lend-the-keys = { $device ->
    [gamepad] Select: buttons
   *[keyboard] Tab: buttons
}
# Rounds won.
players-wins = { $wins } won
players-round-trip = { $milliseconds } ms
# For screen readers: the mark before a name.
players-readiness = { $is_ready ->
    [true] ready
   *[false] not ready
}
# For screen readers: the × after a name.
players-remove = Remove { $name }

## The lobby's card. Its title is a length, and then each choice, such as "Cup of 3 · Teams · The pond".

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] One round · shuffled
   *[other] A cup of { $rounds } rounds · shuffled
}
rules-length = { $rounds ->
    [1] One round
   *[other] A cup of { $rounds } rounds
}
rules-length-in-brief = { $rounds ->
    [1] One round
   *[other] Cup of { $rounds }
}
rules-how-to-catch = Put your ring on the shadow.

## Below it, a picture of each item. Its name is for screen readers, and its meaning is one short word.

legend-label = What falls
legend-gift = Gift
legend-gift-meaning = +1
legend-bundle = Bundle
legend-bundle-meaning = +3
legend-coal = Coal
legend-coal-meaning = dodge
legend-ornament = Ornament
legend-ornament-meaning = throw
legend-power = Power-up
legend-power-meaning = power

## Choosing the game

game-choose = Choose the game
game-see = See the game
game-in-brief = Game
game-of-the-host = The host's choice
game-mode = Mode
game-arena = Arena
game-twist = Twist
game-rounds = Rounds
game-round-count = { $rounds ->
    [1] one at a time
   *[other] a cup of { $rounds }
}
# Together is a mode.
game-difficulty = Level of Together
# A label, and then its values.
game-catch-up = Power-ups favour
game-favoured = { $is_on ->
    [true] whoever is behind
   *[false] nobody
}
# A mode, an arena or a twist that is left to chance, and then the line below each.
card-shuffle = Shuffle
card-any-mode = Catch, teams, delivery or together
card-any-arena = Somewhere new each round
card-any-twist = Most rounds bring a surprise
card-no-twist = No twist
card-no-twist-line = Every round by the usual rules
# For one that only the server knows.
card-unknown-line = Its round's card will explain it

## The room's options

options-title = Options
options-of-the-host = The host's options
# A round's length.
options-round = Round
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Bots' skill
options-room = Room
options-access = { $is_public ->
    [true] public
   *[false] private
}
# The host gives up their seat, and only shows the game.
options-big-screen = Big screen
options-take-a-seat = Take a seat

## The invite

# A noun.
invite-title = Invite
# For screen readers.
invite-code = The invite as a QR code
invite-copy = Copy the link
invite-share = Share
invite-copied = Invite copied
invite-no-clipboard = There is no clipboard to copy to
invite-advice = Point a phone's camera at the code. There is nothing to install.
invite-is-loopback = This address works only on this machine. Use its address on your network instead.
# A label, and then its values.
invite-audience-label = Invite for
invite-audience = { $is_for_the_house ->
    [true] this house
   *[false] the internet
}
# These undo asking the router to forward a port.
invite-close-the-port = Close the port
invite-stop-asking = Stop asking

## The menu in a room

menu-title = Menu
menu-paused = Paused
menu-resume = Resume
menu-results = Last results
menu-lobby = To the lobby
menu-game-goes-on = The game goes on meanwhile.
menu-game-waits = The game waits for you.

confirm-leave = Leave this room?
confirm-leave-a-room = The game goes on without you. Come back by its invite, and your points are still yours.
confirm-leave-a-round = You lose your place in this round. Come back by the invite, and your points are still yours.
confirm-leave-as-the-screen = The game goes on without the big screen, and with another host.
confirm-leave-solo = This game ends here. Its rounds are kept under Replays.
confirm-ends-the-game = You are hosting, so this ends the game for everyone.
confirm-quit = Close the game?
confirm-quit-yes = Close
confirm-remove = Remove a player?
# They play at this machine.
confirm-remove-from-the-sofa = { $name } loses their seat and their wins.
confirm-remove-a-guest = { $name } leaves, with anyone who shares their machine, and cannot come back from it under any name. Only locking the room keeps out another device.
confirm-remove-yes = Remove
confirm-reset = Reset a name?
confirm-reset-effect = { $name } gets a plain name, and cannot change it in this room.
confirm-reset-yes = Reset
confirm-pass = Pass the role on?
confirm-pass-effect = { $name } becomes the host. Only they can give the role back.
confirm-pass-yes = Pass on
confirm-end = End the cup?
confirm-end-effect = It ends now for everyone, with the table as it stands.
confirm-end-yes = End it

controls-title = Controls
controls-move = Move
controls-run = Run
controls-throw-or-slide = Throw, slide
controls-wave = Wave
controls-move-by-touch = drag sideways
controls-run-by-touch = drag further
controls-jump-by-touch = tap Jump
controls-throw-by-touch = flick, or tap the other button
controls-advice = Put your ring on a gift's shadow, and jump to get there first.
controls-advice-with-slides = A slide beats standing, a jump beats a slide, and an ornament beats a jump.

## What a player can do. Each must fit on a round button under a thumb.

verb-jump = Jump
verb-throw = Throw
verb-slide = Slide
# An ornament for the lobby's tree.
verb-pick-up = Pick up
verb-toss = Toss
thumbs-drag = Drag to move

## Over a round

opening-get-ready = Get ready
opening-round = Round { $round } of { $rounds }
opening-final = The final
opening-heat = Heat { $number } of { $count }
opening-sky = You are the sky
opening-sky-use = Drop gifts with your name on them, and cheer
opening-counts-double = Counts double!
# $keys is one key, or several with "or" between them.
opening-slide = With empty hands, { $keys } slides
opening-slide-by-touch = With empty hands, tap Slide
opening-slide-watching = With empty hands, a player can slide

hints-label = Hints
# $verb is what the last key does just now, such as "Slide". The others name keys.
hint-keys = Move: { $walk } · Run: { $run } · Jump: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Throw: flick the mouse, or hold { $key } to aim, and let go
   *[false] Throw: hold { $key } to aim, and let go
}
hint-throw-by-touch = Flick to throw, or hold Throw to aim
hint-buttons = Choose with the arrows · Back to the snow: Esc or B
# Whoever has no seat in a round is "the sky".
hint-sky = { $device ->
    [keyboard] Click to drop a gift · Aim: Left, Right · Drop: Down · Cheer: Up · For whom: Enter
    [gamepad] Aim: left, right · Drop a gift: down · Cheer: up · For whom: A
   *[touch] Tap anywhere to drop a gift
}
hint-next-round = You are the sky, until the next round deals you in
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

## After a round

podium-next-round = { $device ->
    [keyboard] Next round (Enter)
    [gamepad] Next round (Start)
   *[touch] Next round
}
podium-play-again = { $device ->
    [keyboard] Play again (Enter)
    [gamepad] Play again (Start)
   *[touch] Play again
}
# $seconds are left until it goes on regardless.
podium-ready = Ready · { $seconds }
# In place of that button, for someone who has no seat.
podium-wait-for-a-round = You play in the next round, in { $seconds } s
podium-wait-for-the-last = The last round begins in { $seconds } s
podium-wait-for-the-lobby = Back to the lobby in { $seconds } s
podium-table = Table
podium-details = Details
details-title = Results
details-best-moment = Best moment
# How a solo round compares with the player's best score.
best-first = { $score } is your best to beat
best-beaten = A new best! It was { $before }
best-stands = Your best is { $before }

## The cup's whole table

totals-title = Cup table
totals-gain = +{ $points }
# For screen readers: the columns.
totals-place = Place
totals-player = Player
totals-gained = Last round
totals-points = Points
totals-award = Award

## The sky, and the phone as a pad

sky-cheer = Cheer!
# Pressing it picks the next player.
sky-favourite = For { $name }
# For screen readers.
sky-marker = Where your gift will fall
# One short word each: to make the phone only the controls, and to undo that.
pad-start = Pad
pad-stop = Arena
pad-score = Score
pad-seconds-left = { $seconds } s left
pad-starts-in = It starts in { $seconds } s

## The host's list

people-title = People
people-count = People: { $count }
# Shows in the field while it is empty.
people-search = Find a name
people-nobody = Nobody here has that name.
# Below a name.
people-away = away
people-waiting = in the sky
people-heat = heat { $heat }
# A label, and then its values.
people-newcomers = Newcomers
people-lock = { $is_locked ->
    [true] locked out
   *[false] welcome
}
people-end-the-cup = End the cup
person-question = What would you like to do?
person-is-here = They play at this machine.
person-has-left = They are no longer here.
person-make-host = Make host
person-reset-name = Reset name

news-you-are-host = You are the host now.
news-you-are-no-longer-host = Someone else is the host now.
news-renamed = In this room you are called { $name }.
news-idle-host = Everyone is waiting. Press any button, or someone else is host in { $seconds } s.

## The F3 overlay. docs/netcode.md explains its figures.

net-round-trip = Round trip
net-jitter = Jitter
net-slack = Input slack
net-stall-margin = Margin for stalls
net-rollback = Rollback
net-corrections = Corrections
net-received = Received
net-sent = Sent
net-frame-time = Frame time
net-frame-work = Of which work
net-marks = Marks: the server's positions
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
# Bytes a second.
net-rate = { $bytes } B/s
