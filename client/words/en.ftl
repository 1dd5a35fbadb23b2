### Giftfall's words, in English. docs/avatars.md says how to add to them.

## Parts of other messages

# A place in a ranking.
place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }st
        [two] { $place }nd
        [few] { $place }rd
       *[other] { $place }th
    }
# A list is built from its start: $others is all of it so far.
list-middle = { $others }, { $next }
list-either = { $others } or { $next }
list-end = { $others } and { $last }

## Modes, arenas and twists. Each has a title, and a line that explains it on its card.

mode-classic = Classic
mode-classic-line = The first game: run, jump and throw
mode-catch = Catch
mode-catch-line = The most gifts wins
mode-teams = Teams
mode-teams-line = The team with the most gifts wins
mode-delivery = Delivery
mode-delivery-line = Gifts count once you carry them to the sleigh
mode-together = Together
mode-together-line = One team: get through three waves before too many gifts break

arena-village = The village
arena-village-line = One flat square, and nowhere to hide
arena-pond = The pond
arena-pond-line = Ice is slow to stop on, and slides go twice as far
arena-ridge = The ridge
arena-ridge-line = Watch the snow: a gust bends every fall
arena-rooftops = The rooftops
arena-rooftops-line = Ride a chimney's puff up to the roofs
arena-workshop = The workshop
arena-workshop-line = Ride the belts, bounce to the shelves, and mind the chutes

twist-moon = Moon
twist-moon-line = Everything falls slowly, and jumps go high
twist-bouncy = Bouncy
twist-bouncy-line = Gifts last for three bounces, and so do your chances
twist-coal-storm = Coal storm
twist-coal-storm-line = Keep off the red shadows
twist-snowball-fight = Snowball fight
twist-snowball-fight-line = There is always another snowball in your hand
twist-golden = Golden
twist-golden-line = A few slow gifts are worth five
twist-lanterns = Lanterns
twist-lanterns-line = The lights are out, but for you and the gifts

## How hard the mode Together is, and how strong bots are. Each is a setting's value.

difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
strength-easy = easy
strength-normal = normal
strength-hard = hard

## The wardrobe: its slots, and what can be chosen in each

slot-colour = Colour
slot-hat = Hat
slot-hair = Hair
slot-hair-colour = Hair colour
slot-skin = Skin
slot-jacket = Jacket
slot-shoes = Shoes
slot-motion = Personality
slot-help = Helping hand

look-colour-1 = red heart
look-colour-2 = blue drop
look-colour-3 = green triangle
look-colour-4 = yellow star
look-colour-5 = purple diamond
look-colour-6 = orange square
look-colour-7 = pink clover
look-colour-8 = ice ring
look-hat-antlers = antlers
look-hat-bobble = bobble
look-hat-earmuffs = earmuffs
look-hat-elf = elf
look-hat-party = party
look-hat-santa = santa
look-hat-top-hat = top hat
look-hat-trapper = trapper
look-hair-bob = bob
look-hair-curls = curls
look-hair-plait = plait
look-hair-puffs = puffs
look-hair-tousled = tousled
look-hair-whiskers = whiskers
look-hair-colour-black = black
look-hair-colour-blond = blond
look-hair-colour-brown = brown
look-hair-colour-copper = copper
look-hair-colour-silver = silver
look-skin-bronze = bronze
look-skin-chestnut = chestnut
look-skin-cocoa = cocoa
look-skin-honey = honey
look-skin-peach = peach
look-skin-porcelain = porcelain
look-jacket-duffle = duffle
look-jacket-elf-tunic = elf tunic
look-jacket-fur-trimmed = fur trimmed
look-jacket-knitted = knitted
look-jacket-puffer = puffer
look-shoes-bare = bare
look-shoes-boots = boots
look-shoes-curly = curly
look-shoes-slippers = slippers
look-shoes-trainers = trainers
look-shoes-wellies = wellies
look-motion-bouncy = bouncy
look-motion-classic = classic
look-motion-show-off = show off
look-motion-sleepy = sleepy
help-none = no help
help-wider-ring = a wider ring
help-no-hits = a wider ring and no hits

## What a key can be set to do. The last four are emotes.

action-left = Left
action-right = Right
action-run = Run
action-jump = Jump
action-throw = Throw
action-wave = Wave
action-cheer = Cheer
action-dance = Dance
action-bow = Bow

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

## Keys, by their names in the settings. Kp is the keypad.

key-Kp0 = Kp0
key-Kp1 = Kp1
key-Kp2 = Kp2
key-Kp3 = Kp3
key-Kp4 = Kp4
key-Kp5 = Kp5
key-Kp6 = Kp6
key-Kp7 = Kp7
key-Kp8 = Kp8
key-Kp9 = Kp9
key-KpDecimal = KpDecimal
key-KpDivide = KpDivide
key-KpMultiply = KpMultiply
key-KpSubtract = KpSubtract
key-KpAdd = KpAdd
key-Space = Space
key-Apostrophe = Apostrophe
key-Comma = Comma
key-Minus = Minus
key-Period = Period
key-Slash = Slash
key-Semicolon = Semicolon
key-Equal = Equal
key-LeftBracket = LeftBracket
key-Backslash = Backslash
key-RightBracket = RightBracket
key-GraveAccent = GraveAccent
key-World1 = World1
key-World2 = World2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = PageUp
key-PageDown = PageDown
key-Home = Home
key-End = End
key-Left = Left
key-Right = Right
key-Up = Up
key-Down = Down
key-LeftShift = LeftShift
key-LeftControl = LeftControl
key-LeftAlt = LeftAlt
key-RightShift = RightShift
key-RightControl = RightControl
key-RightAlt = RightAlt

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
sack-full = { $gifts } full!
sleigh-landing = Landing here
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
score-with-sack = { $name }: { $score }, and { $gifts } in the sack

## What the people who are the sky do, as it is read out

sky-label = From the sky
sky-gift = A gift from { $name }
sky-cheers =
    { $count ->
        [one] A cheer for { $name }
       *[other] { $count } cheers for { $name }
    }

## What a slide is good for, on a round's opening card

slide-bowls = It bowls rivals over, unless they jump
slide-reaches = It reaches a low gift just in time

## The mode Teams

side-title =
    { $side ->
        [suns] Suns
       *[moons] Moons
    }
side-yours =
    { $side ->
        [suns] You play for the Suns
       *[moons] You play for the Moons
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] The Suns win, { $won } to { $lost }!
       *[moons] The Moons win, { $won } to { $lost }!
    }
teams-draw = A draw, { $score } each!

## The mode Delivery: advice below the clock

delivery-fill = Fill your sack, then take it to the sleigh
delivery-full = Your sack is full! To the sleigh
delivery-heavy = A heavy sack is slow. To the sleigh
delivery-leaving = The sleigh is about to move on
delivery-first = Gifts count once they are in the sleigh

## The mode Together

together-wave = Wave { $wave }
together-last-wave = Last wave!
together-wave-of = Wave { $wave } of { $waves }
# How many more gifts may break.
together-breaks-left =
    { $breaks ->
        [0] Not one more!
        [one] { $breaks } break left
       *[other] { $breaks } breaks left
    }
together-won = You beat the sky!
together-lost = Too many gifts broke

## How a round ended, in the list of replays

outcome-unfinished = unfinished
outcome-tie = a tie at { $score }
outcome-won = { $score } by { $name }
teams-outcome = { $suns } to { $moons }
together-outcome-won = won
together-outcome-lost = lost

## A round's best moment

highlight-heading = Best moment
highlight-bowls = { $name } bowls over { $rival }
highlight-bowls-someone = { $name } bowls over a rival
highlight-hits = { $name } hits { $rival }
highlight-hits-someone = { $name } hits a rival
highlight-delivers = { $name } delivers { $gifts }
highlight-catches =
    { $gifts ->
        [1] { $name } makes a catch
       *[other] { $name } takes { $gifts } in a rush
    }

## The podium's headline

podium-alone = { $score } caught!
podium-you-win = You win!
podium-winner = { $name } wins!
podium-two-tie = { $one } and { $other } tie!
podium-tie = It's a tie!

## The table of a round's figures. Its columns are as narrow as their headings.

recap-label = The round in figures
table-place = Place
table-player = Player
# A finalist's head start.
recap-head-start = Start
recap-caught = Caught
recap-bonus = Bonus
recap-spilled = Spilled
recap-in-sack = In sack
recap-score = Score
recap-hits = Hits
recap-steals = Steals
recap-streak = Streak
recap-wins = Wins
recap-legend = Bundles and golden gifts bring a bonus, and a hit spills gifts.
recap-legend-with-sack = Bundles bring a bonus, hits spill gifts, and what is still in the sack is lost.
chart-heading = Score over time

## A cup's table and its champion

cup-table = Points after round { $round } of { $rounds }
cup-final-table = The final table
# In a party. $place and $ahead are places, such as 37th and 36th.
cup-standing =
    { $gap ->
        [0] You are { $place } of { $people }, level with { $ahead }
        [one] You are { $place } of { $people }, a point behind { $ahead }
       *[other] You are { $place } of { $people }, { $gap } points behind { $ahead }
    }
cup-standing-first = You lead all { $people }!
cup-column-gained = This round
cup-column-points = Points
champion-you = You win the cup!
champion-one = We have a champion!
champion-shared = The cup is shared!
champion-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
champion-awards = Awards
champion-column-award = Award
champion-column-reason = What for

## A party's big screen. These are read from across a hall, and must be short.

big-screen-join =
    { $is_locked ->
        [true] Room locked
       *[false] Scan to play
    }
big-screen-people = People
crowd-here = { $people } here
crowd-ready = { $ready } ready
crowd-label = Who is here
crowd-arrival = { $name } walks in
broadcast-round = Round { $round } of { $rounds }
broadcast-playing = { $people } playing
broadcast-heats = { $people } are playing at once. The closest race gets the screen
# $people is how many have no seat.
broadcast-sky =
    { $people ->
        [0] Whoever joins now is the sky, and can drop gifts
        [one] You are the sky! Tap your phone to drop a gift, and cheer
       *[other] { $people } of you are the sky! Tap to drop a gift, and cheer
    }
live-table = Live table
live-table-final = For the cup
live-table-cheers = Cheers
crowning-headline = The champion of { $people } players is…
crowning-best = The best three
# $points is the message champion-points.
crowning-standing = { $place } · { $points }

## Why a server has said no

refusal-no-such-room = There is no room { $code } on this server.
refusal-not-a-room-code = There is no such room: a room code is 5 letters and digits, such as KXQ7T.
refusal-invite-needed = From the internet, this game takes an invite. Ask its host for the link.
refusal-room-full = Room { $code } is full. Try again later.
refusal-no-seat = There is no seat for another player.
refusal-too-many-watching = Too many are watching already.
refusal-locked = The host has locked this room.
refusal-no-such-person = That person is no longer here.
refusal-name-was-reset = The host has reset your name, and it stays as it is.
refusal-only-standing-in = You only stand in until the host is back, and can just start a round.
refusal-join-too-slow = No join came within { $seconds } seconds.
refusal-seat-not-held = This room no longer remembers you. Join afresh.
refusal-too-much-traffic = Too much is being sent. Send about 30 short messages a second.
refusal-too-many-changes = Too many changes are waiting for their turn, and that one was dropped.
refusal-too-many-wrong-codes = Too many wrong room codes have come from your address. Wait a minute.
refusal-too-many-players = Too many players from your address are on this server.
refusal-too-many-rooms = Too many rooms have been opened from your address.
refusal-too-many-joins = Too many joins have come from your address. Wait a little.
refusal-server-full = This server is full. Try again later.
refusal-server-busy = This server is too busy. Try again soon.
refusal-no-space-for-room = This server has no space for another room. Ask for an invite, or try again later.
refusal-draining = This server is stopping, and takes nobody new. Try again in a few minutes.
refusal-last-round = The server is stopping, and no new round will start.
refusal-kicked = The host has removed you from this room.
refusal-banned = The host has removed a player called { $name } from this room.
refusal-idle = You left the room after 15 minutes without playing.
refusal-replaced = This seat was resumed from somewhere else.
refusal-server-stopped = The host has stopped the server.
refusal-room-crashed = A fault in the server has ended this room.
refusal-room-lost = The room's server was lost, and the room could not be restored.
refusal-room-moving = The room is moving or has just ended. Try again in a moment.
refusal-directory-unreachable = This server cannot reach its list of rooms just now. Try again in a moment.
refusal-node-unreachable = That room's server cannot be reached. Try again in a moment.
refusal-no-node-for-room = No server can take that room just now. Try again in a moment.
refusal-not-host =
    { $action ->
        [set-bots] Only the room's host can set the number of bots.
        [set-bot-strength] Only the room's host can set the bots' strength.
        [start] Only the room's host can start a round.
        [set-public] Only the room's host can make the room public or private.
        [set-round-seconds] Only the room's host can set the length of a round.
        [choose] Only the room's host can choose the game.
        [kick] Only the room's host can remove a player.
        [add-seat] Only the room's host can add a player at your machine.
        [lock] Only the room's host can lock the room.
        [pass-host] Only the room's host can pass the role on.
        [reset-name] Only the room's host can reset a name.
        [end-cup] Only the room's host can end the cup.
       *[be-the-screen] Only the room's host can become the big screen.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] You can set the number of bots only in the lobby.
        [set-bot-strength] You can set the bots' strength only in the lobby.
        [start] You can start a round only in the lobby.
        [set-public] You can make the room public or private only in the lobby.
        [set-round-seconds] You can set the length of a round only in the lobby.
        [choose] You can choose the game only in the lobby.
        [add-seat] You can add a player at your machine only in the lobby.
        [be-the-screen] You can become the big screen only in the lobby.
       *[other] You can do that only in the lobby.
    }
# Only a fault in the game leads to this. $cause is the server's own English.
refusal-game-fault = The server did not understand this game. { $cause }

## Why a connection has failed. $server is an address, and $cause is a library's or the system's own words.

connection-unreadable = The server sent something that this game cannot read ({ $cause }).
connection-redirected = The server has sent this game on to another, which does not take it. Ask its host to check { $server }.
connection-unencrypted = The room is at { $server }, which has no encryption, and a game that began over HTTPS cannot follow it there. Ask its host to give that server an https address.
connection-silent = The server has stopped answering.
connection-closed = The server closed the connection.
connection-room-ended = The connection was lost, and the room has ended since.
# $last_try is one of the other messages here.
connection-gave-up = The connection was lost. { $last_try }
dial-unknown-name = No server called { $server } was found. Check the address and your connection.
dial-refused = Nothing is listening at { $server }. Check the address, and that the server is running.
dial-no-answer = { $server } did not answer. Check the address, and that its firewall lets the port through.
dial-unreachable = { $server } cannot be reached. Check the address and your connection.
dial-unreachable-because = { $server } cannot be reached ({ $cause }). Check the address and your connection.
dial-older-server = { $server } runs an older Giftfall than this game. Open its invite in a browser, or ask its host to update.
dial-newer-server = { $server } runs a newer Giftfall than this game. Open its invite in a browser, or update the game.
dial-upgrade-dropped = A proxy on the way to { $server } drops the Upgrade header. Ask its host to pass it on.
dial-no-tls = { $server } could not agree on encryption. Check the port, and whether it serves plain http.
dial-unavailable = { $server } is full, busy or unavailable. Try again later.
dial-handshake = { $server } did not answer as a Giftfall server does: { $cause }. Check the address.
dial-untrusted =
    { $server } has a certificate that this machine does not trust ({ $problem ->
        [no-authorities] this machine knows no authorities at all
        [unknown-issuer] no known authority has signed it
        [expired] it has expired, by this machine's clock
        [not-valid-yet] it is not valid yet, by this machine's clock
        [wrong-name] it is for another name
        [wrong-purpose] it is not meant for a server
        [revoked] it has been revoked
        [self-signed] it is self-signed, or an authority's own
       *[other] it is malformed, or of a kind that is not supported
    }). Ask its host to check it.

## What is wrong with something that was typed or opened

bad-name = A name needs 1 to { $most } visible characters.
bad-address = That is not an address. Try an invite, or something like example.org:{ $port }.
bad-address-scheme = An address starts with http, https, ws or wss, or with the server's name.
bad-address-code = That room code is damaged. A code has five letters and digits.
bad-address-no-invite = There is no invite in that. Paste the link, or type a room code or an address.
# In these, $file is a file's name.
bad-replay-foreign = { $file } cannot be played: it is not a Giftfall replay.
bad-replay-newer = { $file } cannot be played: it has format { $format }, which is newer than this game; update the game.
bad-replay-empty = { $file } cannot be played: it ends before its first frame.
bad-replay-damaged = { $file } cannot be played: it is damaged.
# $cause is in English, and names keys of an arena's file.
bad-replay-arena = { $file } cannot be played: its arena is not one that can be played: { $cause }.

## The awards at the end of a cup. Each has a title, and a line that says what earned it.

award-most-catches = Safe hands
award-most-catches-line = Most catches: { $count }
award-most-bowled = Bowling ball
award-most-bowled-line = Most rivals bowled over: { $count }
award-most-steals = Magpie
award-most-steals-line = Most steals: { $count }
award-most-air-catches = High flyer
award-most-air-catches-line = Most catches in the air: { $count }
award-most-sliding-catches = Penguin
award-most-sliding-catches-line = Most catches in a slide: { $count }
award-longest-streak = On a roll
award-longest-streak-line = Longest streak: { $count }
award-most-throws-on-target = Sharpshooter
award-most-throws-on-target-line = Most throws on target: { $count }
award-biggest-delivery = Heavy lifter
award-biggest-delivery-line = Biggest delivery: { $count }
award-most-power-ups = Gadgeteer
award-most-power-ups-line = Most power-ups: { $count }
award-best-round = Peak form
award-best-round-line = Best single round: { $count }
award-most-hits-taken = Got back up
award-most-hits-taken-line = Most hits taken: { $count }
award-rounds-won = Round winner
award-rounds-won-line = Rounds won: { $count }
award-hits-dealt = Troublemaker
award-hits-dealt-line = Hits dealt: { $count }
award-steals = Quick fingers
award-steals-line = Steals: { $count }
award-air-catches = Light on their feet
award-air-catches-line = Catches in the air: { $count }
award-streak = Steady
award-streak-line = Best streak: { $count }
award-catches = Gift gatherer
award-catches-line = Catches: { $count }
award-hits-taken = Good sport
award-hits-taken-line = Hits shaken off: { $count }
award-most-sky-gifts = Father Christmas
award-most-sky-gifts-line = Most gifts dropped from the sky: { $count }
award-sky-gifts = Generous
award-sky-gifts-line = Gifts dropped from the sky: { $count }
award-was-there = Fashionably late
award-was-there-line = Cups attended: { $count }
award-rounds-played = Good company
award-rounds-played-line = Rounds played: { $count }
