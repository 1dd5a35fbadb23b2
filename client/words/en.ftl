### Giftfall's words, in English. docs/languages.md says how to add to them, or to translate them.

## The list of languages

# This file's language, as its own speakers write it in such a list.
language-name = English
# For a machine that has no font for that. It stays in English.
language-name-in-english = English
languages-title = Language
# Whichever the browser or the system has.
languages-automatic = Automatic
languages-no-font = This machine has no font for { $language }. Install one, such as Noto Sans, and start the game again.
languages-not-fetched = { $language } could not be fetched. Check your connection, and try again.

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
# $month is from 1 to 12, and $weekday from 1, for Monday, to 7.
date =
    { $day } { $month ->
        [1] January
        [2] February
        [3] March
        [4] April
        [5] May
        [6] June
        [7] July
        [8] August
        [9] September
        [10] October
        [11] November
       *[12] December
    }
date-with-weekday =
    { $weekday ->
        [1] Monday
        [2] Tuesday
        [3] Wednesday
        [4] Thursday
        [5] Friday
        [6] Saturday
       *[7] Sunday
    } { date }
date-with-year = { $date } { $year }
# $date is a date-with-year, and $time is on the 24-hour clock.
date-with-time = { $date }, { $time }
# Over a day in a row of seven. At most three letters.
weekday-in-brief =
    { $weekday ->
        [1] Mon
        [2] Tue
        [3] Wed
        [4] Thu
        [5] Fri
        [6] Sat
       *[7] Sun
    }

## Modes, arenas and twists. Each has a title, and a line that explains it on its card.

mode-classic = Classic
mode-classic-line = The first game: run, jump and throw
mode-catch = Catch
mode-catch-line = The most gifts wins
mode-teams = Teams
mode-teams-line = The team with the most gifts wins
mode-delivery = Delivery
mode-delivery-line = Gifts count in the sleigh. Meet it as it lands, for double
mode-together = Together
mode-together-line = One team: get through three waves before too many gifts break

mode-tower = Tower
mode-tower-line = Stack gifts high, and set them down before they fall
mode-trim = Trim the tree
mode-trim-line = Throw ornaments into your team's tree. Higher pays more
mode-parcel = Parcel
mode-parcel-line = It pays while you hold it. Be rid of it before it bursts
mode-dodge = Dodge
mode-dodge-line = Keep out of the coal, and be the last one standing
# In the daily sky, which has one player, these stand in for those lines.
mode-catch-alone = Catch as many gifts as you can
mode-trim-alone = Throw ornaments into the tree. Higher pays more
mode-dodge-alone = Keep out of the coal for as long as you can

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
twist-coal-storm-line = Keep off the red crosses
twist-snowball-fight = Snowball fight
twist-snowball-fight-line = There is always another snowball in your hand
twist-golden = Golden
twist-golden-line = A few slow gifts are worth five
twist-lanterns = Lanterns
twist-lanterns-line = The lights are out, but for you and the gifts

## The calendar's doors. Each has a short title, and a line that says its idea. A door with no
## message has its arena's.

door-first-snow = First snow
door-first-snow-line = Get under the gifts as they drift down
door-up-we-go = Up we go
door-up-we-go-line = Jump for what is out of reach
door-skittles = Skittles
door-skittles-line = Slide into them, and bowl them over
door-snowballs = Snowballs
door-snowballs-line = Take aim, and let fly
door-springs = Springs
door-springs-line = Bounce up to meet the gifts
door-conveyor = Night shift
door-conveyor-line = Ride the belts, and mind the chutes
door-rink = The rink
door-rink-line = On ice, it is hard to stop
door-gale = Gale
door-gale-line = The wind bends every fall
door-chimney-pots = Chimney pots
door-chimney-pots-line = Ride a puff up to the roofs
door-chairlift = Chairlift
door-chairlift-line = Catch a lift, and then the gifts
door-carillon = Carillon
door-carillon-line = Gifts glance off the bells
door-floes = Floes
door-floes-line = The floor comes and goes
door-express = Express
door-express-line = Be there as the sleigh lands
door-tall-order = Tall order
door-tall-order-line = Stack them high, and set them down
door-treetop = Treetop
door-treetop-line = Throw ornaments into the tree
door-give-and-go = Give and go
door-give-and-go-line = Catch, and pass to your mate
door-safety-net = Safety net
door-safety-net-line = Let as few break as you can
door-hot-potato = Hot potato
door-hot-potato-line = Hold the parcel, but not as it bursts
door-coal-cellar = Coal cellar
door-coal-cellar-line = Keep out of the coal
door-moonwalk = Moonwalk
door-moonwalk-line = Leap for the gold, high up
door-lantern-run = Lantern run
door-lantern-run-line = Find the sleigh in the dark
door-tightrope = Tightrope
door-tightrope-line = Carry a stack over belts and ice
door-duel = The duel
door-duel-line = One rival, and a good one
door-christmas-eve = Christmas Eve
door-christmas-eve-line = All that you have learned, in one night

## The wardrobe: its slots, and what can be chosen in each

slot-colour = Colour
slot-hat = Hat
slot-build = Build
slot-face = Face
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
look-build-broad = broad
look-build-plain = plain
look-build-round = round
look-build-slight = slight
look-build-small = small
look-build-tall = tall
look-face-beard = beard
look-face-bushy = bushy brows
look-face-freckles = freckles
look-face-glasses = glasses
look-face-lashes = long lashes
look-face-moustache = moustache
look-face-patch = eye patch
look-face-plain = plain
look-face-red-nose = red nose
look-face-shades = sunglasses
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
# Stars unlock these. Each also stands in wardrobe-trying.
look-hat-dragon = dragon hood
look-hat-fir-tree = fir tree
look-hat-gingerbread = gingerbread house
look-hat-nutcracker = nutcracker's hat
look-hat-penguin = penguin hood
look-hat-pudding = plum pudding
look-hat-unicorn = unicorn hood
look-face-carrot = carrot nose
look-hair-candy-canes = candy canes
look-jacket-aurora = aurora wings
look-jacket-dragon = dragon suit
look-jacket-fairy-lights = fairy lights
look-jacket-nutcracker = nutcracker's coat
look-jacket-snowman = snowman suit
look-shoes-skis = skis
look-shoes-yeti = yeti feet
help-none = no help
help-wider-ring = a wider ring
help-no-hits = a wider ring and no hits
help-adaptive = help that adapts

## A round's opening card: what the second button does, and what that is good for

lesson-by-key =
    { $action ->
        [throw] With something in hand, { $keys } throws it
        [pass] Just after a catch, { $keys } passes
        [set-down] With a stack, { $keys } sets it down
       *[slide] With empty hands, { $keys } slides
    }
lesson-by-touch =
    { $action ->
        [throw] With something in hand, tap Throw
        [pass] Just after a catch, tap Pass
        [set-down] With a stack, tap Set down
       *[slide] With empty hands, tap Slide
    }
lesson-watching =
    { $action ->
        [throw] A player can throw what they hold
        [pass] Just after a catch, a player can pass
        [set-down] A player can set their stack down
       *[slide] With empty hands, a player can slide
    }
slide-lesson = It bowls rivals over, unless they jump
snowball-lesson = A snowball knocks a rival over
teams-lesson = A pass that is caught pays triple
together-lesson = Passes mend broken gifts
tower-lesson = Sudden starts and turns topple it
trim-lesson = Throw from a jump to reach the top
parcel-lesson = Slide into a rival to take theirs
dodge-lesson = It can bowl a rival into the coal
# An arena's or a twist's title, and its line.
opening-setting = { $title }: { $line }

## Words that rise from a player

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Good pass!
pop-up-mended = One mended!
pop-up-tree-lit = Lit up!
pop-up-knocked-off = Knocked off!
pop-up-out = Out!

## The modes Tower, Trim, Parcel and Dodge: advice below the clock, and how a score comes about

tower-first = Set your stack down to keep it
tower-full = No room for more. Set it down!
tower-scoring = A stack pays 1 for its first box, 2 for its second, and so on.
trim-scoring = The rows of a tree pay 1 to 5, and a full tree pays { $bonus } more.
parcel-hot = Hot! It pays triple, until it bursts
parcel-scoring = A parcel pays while it is held, and its burst costs { $loss }.
dodge-out = You are the sky now. Drop coal on them!
dodge-scoring = Each second pays 1, and each life that is left pays { $points }.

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
delivery-express = Be there as it lands, for double points
# Over its stop.
sleigh-lands-in = Landing in { $seconds }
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
# For screen readers: the label of the player's total.
wardrobe-stars = Your stars
# Of a garment that has just been unlocked. It must fit on a small badge.
wardrobe-new = New
# For screen readers, of a slot's tab. $choice is what is worn there.
wardrobe-slot-has-new = { $choice }, and something new
# For screen readers, of a garment. $stars is the total that unlocks it.
wardrobe-locked =
    { $stars ->
        [one] locked until you have { $stars } star
       *[other] locked until you have { $stars } stars
    }
# While the mirror shows a locked garment.
wardrobe-trying =
    { $stars ->
        [one] Win { $stars } more star in the calendar to wear the { $choice }
       *[other] Win { $stars } more stars in the calendar to wear the { $choice }
    }
# For screen readers.
wardrobe-mirror-trying = How you would look in the { $choice }
# For screen readers, beside the wardrobe's button.
wardrobe-has-new = There is something new to wear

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

## What a screen reader says as a round goes on

commentary-you-lead = You take the lead, with { $score }
commentary-lead = { $name } takes the lead, with { $score }
commentary-side-leads =
    { $side ->
        [suns] The Suns take the lead, { $score } to { $other }
       *[moons] The Moons take the lead, { $score } to { $other }
    }
commentary-last-seconds =
    { $seconds ->
        [one] { $seconds } second left
       *[other] { $seconds } seconds left
    }
# $place is such as 2nd.
commentary-own-place = You are { $place }, with { $score }
commentary-own-score = Your score is { $score }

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

## How hard the mode Together is, and how strong bots are. Each is a setting's value.

difficulty-easy = easy
difficulty-normal = normal
difficulty-hard = hard
strength-easy = easy
strength-normal = normal
strength-hard = hard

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

## How a round ended, in the list of replays

outcome-unfinished = unfinished
outcome-tie = a tie at { $score }
outcome-won = { $score } by { $name }
teams-outcome = { $suns } to { $moons }
together-outcome-won = won
together-outcome-lost = lost

## The podium's headline

# For someone who has played alone. It is the score, which may be more or less than they caught.
podium-alone = A score of { $score }!
podium-you-win = You win!
podium-winner = { $name } wins!
podium-two-tie = { $one } and { $other } tie!
podium-tie = It's a tie!
# In a party's final, where whoever was ahead before it is the champion.
podium-final-tie = A tie! The table decides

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
recap-legend = Bundles, golden gifts and passes bring a bonus, and a hit spills gifts.
recap-legend-with-sack = Bundles and prompt deliveries bring a bonus, hits spill gifts, and what is still in the sack is lost.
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
refusal-too-many-arenas = A room can hold { $most } of your own arenas at a time. Take one out of the shuffle first.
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
dial-blocked = { $server } answers, but something on the way blocks websockets. Try another network, or ask its host to check their proxy.
dial-stalled = { $server } answers, but this browser's connection to it hangs. Try another browser, or turn off Private Relay or a VPN.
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
bad-challenge-foreign = That is not a challenge's link. One has “#day-” in it.
bad-challenge-cut = This link was cut short, as chats do to long ones. Copy the whole message and paste it here, or ask for it again.
bad-challenge-damaged = This link was cut or damaged on its way. Copy the whole message and paste it here, or ask for it again.
bad-challenge-other-rules = This run of { $date } was played by other rules than this game's, so its score cannot be worked out. You both need the same version of Giftfall.
bad-arena-link-foreign = That is not an arena's link. One has “#arena-” in it.
bad-arena-link-cut = This link was cut short. Ask for the whole of it, or for the arena as a file.
bad-arena-link-damaged = This link was cut or damaged on its way. Ask for it again, or for the arena's file.
bad-arena-link-newer = This link was made by a newer Giftfall. Open it in an updated game.
bad-arena-link-unplayable = This link's arena cannot be played: { $cause }.
# $mistake is a whole sentence.
bad-arena-file = { $file } cannot be opened as an arena. { $mistake }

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
award-tallest-stack = Steady hands
award-tallest-stack-line = Tallest stack: { $count }
award-most-passes = Team player
award-most-passes-line = Most passes: { $count }
award-most-ornaments-hung = Decorator
award-most-ornaments-hung-line = Most ornaments hung: { $count }
award-most-parcels-snatched = Daredevil
award-most-parcels-snatched-line = Most parcels snatched: { $count }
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

## The menus, the lobby and whatever lies over the arena.
##
## A button is about as wide as its English, and sets longer words smaller. $device is what the player
## last used: keyboard, gamepad or touch. $code is a room's code, such as KX7QT.

## On several pages

button-back = Back
button-cancel = Cancel
button-join = Join
# At the podium and in a replay, for an arena that someone has made.
button-keep-arena = Keep arena
button-leave = Leave
# For screen readers: a picture of a loudspeaker.
button-mute = { $is_muted ->
    [true] Turn the sound on
   *[false] Turn the sound off
}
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
# Over the title of the door to play next. $number is that door's.
title-first-door = Begin here
title-next-door = Next: door { $number }
title-old-door = More stars at door { $number }
title-last-door = Every star is yours
# For screen readers.
title-stars = { $stars ->
    [one] 1 star
   *[other] { $stars } stars
}
title-offline = Offline: you can play alone, but not with others
title-solo = Play solo
# A verb: runs a server for friends on this machine.
title-host = Host
title-way-back = Back to room { $code }
title-quit = Quit
title-playing-as = Playing as { $name }

## The calendar. $number is a door's.

calendar-title = Calendar
calendar-stars = Stars
calendar-total = { $stars } / { $most }
# Below the doors: a door's title and its line.
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] Door { $number } opens with 1 more star
   *[other] Door { $number } opens with { $stars } more stars
}
# Below the name of the next garment that stars unlock.
calendar-reward-stars = { $stars ->
    [one] Yours at 1 star
   *[other] Yours at { $stars } stars
}
# The rest are for screen readers.
calendar-reward = Next to wear: { $garment }
calendar-doors = Doors
calendar-door = Door { $number }: { $title }
calendar-closed-door = Door { $number }: closed
calendar-opens-at = { $stars ->
    [one] Opens at 1 star
   *[other] Opens at { $stars } stars
}
calendar-opened = { $doors ->
    [one] Door { $number } has opened
   *[other] { $doors } doors have opened, from door { $number } on
}

## The daily sky. $help is a level of help, such as "a wider ring".

daily-title = Today's sky
daily-line = One minute, the same for everyone
daily-best = Your best: { $score }
daily-score-with-help = { $score }, with { $help }
daily-streak = { $days ->
    [one] 1 day in a row. A new sky comes at midnight
   *[other] { $days } days in a row
}
daily-streak-waiting = { $days ->
    [0] Play today to start a streak
    [one] 1 day so far. Play today to make it 2
   *[other] { $days } days in a row. Play to keep it going
}
daily-play = Play
daily-play-again = Play again
daily-send = Send my best
daily-best-is-old = That run was played by an earlier game's rules. Play again, and send that.
# The rest are for screen readers. $medal is as "Gold medal", $weekday as "Sun" and $date as "14 February".
daily-medals = Medals
daily-medal = { $is_earned ->
    [true] { $medal } at { $score }: earned
   *[false] { $medal } at { $score }
}
daily-week = The last seven days
daily-day = { $weekday } { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date }: not played

## A friend's challenge

challenge-title = A challenge
challenge-from = { $name } scored
challenge-from-nobody = A friend scored
# For screen readers.
challenge-score = Score
challenge-help = with { $help }
challenge-today = It is today's sky. Race their ghost, and answer with your own run.
challenge-past = That day is over. You can still race it, but it adds nothing to your streak.
challenge-future = That day has not come here yet. You can race it, but it adds nothing to your streak.
challenge-race = Race
challenge-paste-title = Race a friend
challenge-paste-advice = Paste the message that a friend sent with their score, and race their ghost. To send your own, play today's sky.
challenge-open = Open
challenge-problem = This link cannot be raced
challenge-play-alone = Play that day alone

## Playing a door, a day's sky or a race

problem-level = This door is stuck
run-stars = { $stars ->
    [0] No star yet
    [one] 1 star
   *[other] { $stars } stars
}
run-medals = { $medals ->
    [0] No medal yet
    [1] Bronze medal
    [2] Silver medal
   *[3] Gold medal
}
run-count-score = Score
run-count-team-score = Team score
run-count-hits = Knocked over
run-count-passes = Passes
run-lives = { $lives ->
    [one] 1 life left
   *[other] { $lives } lives left
}
run-play = Play
# A prize is such as "2 stars" or "Silver medal".
run-target = { $prize }: { $target }
run-to-beat = To beat: { $score } · { $name }
# The ghost of the player's own best run, and of a friend whose link has no name.
run-own-ghost = Your best
run-nameless-ghost = A friend
# These four are only read out.
run-teach-walk = { $device ->
    [touch] Drag a thumb sideways to walk
   *[other] Walk: { $key }
}
run-teach-run = { $device ->
    [touch] Drag it further to run
   *[other] Run: hold { $key } as well
}
run-teach-press = { $device ->
    [touch] Tap { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Flick across the sky to aim a throw
   *[other] Hold { $key } to aim, and let go
}
run-again = Again
run-again-key = Again: { $key }
run-next = Next
run-help-note = It holds from your next try, and shows beside your result.
run-offer = { $has_help ->
    [true] Again, with more help
   *[false] Again, with a helping hand
}
run-with-help = { $has_more ->
    [true] With the most help
   *[false] With a wider ring
}
run-best = Your best: { $best }
run-best-with-help = Your best: { $best }, with help
# Only read out, as in "2 stars. Score: 14".
run-outcome = { $prize }. { $title }: { $count }
run-new-best = A new best!
run-to-the-next-star = { $more } more for the next star
run-to-the-next-medal = { $medals ->
    [0] { $more } more for bronze
    [1] { $more } more for silver
   *[2] { $more } more for gold
}
run-to-the-next-door = { $more ->
    [one] 1 more star opens door { $door }
   *[other] { $more } more stars open door { $door }
}
run-door = Door { $door }
run-door-opened = just opened
run-put-on = Put on: { $thing }
run-finale = Merry Christmas!
run-finale-stars = You have { $stars } of the { $of } stars
run-streak = { $days ->
    [one] Day 1 of a streak
   *[other] { $days } days in a row
}
run-todays-sky = Play today's sky
run-race-won = You win by { $gap }!
run-race-drawn = A draw!
run-race-lost = { $gap } behind
run-challenge = Challenge a friend
run-answer = Send your answer
# For a chat. The link follows it.
run-chat = { $medals ->
    [0] Giftfall, { $date }: I scored { $score } in { $mode }. Can you beat it?
    [1] Giftfall, { $date }: I scored { $score } in { $mode }, for bronze. Can you beat it?
    [2] Giftfall, { $date }: I scored { $score } in { $mode }, for silver. Can you beat it?
   *[3] Giftfall, { $date }: I scored { $score } in { $mode }, for gold. Can you beat it?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }. Can you beat it?
    [1] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for bronze. Can you beat it?
    [2] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for silver. Can you beat it?
   *[3] Giftfall, { $date }: I scored { $score } in { $mode } with { $help }, for gold. Can you beat it?
}
run-share-copy = Copy
run-share-advice = Your run is in the link. Whoever opens it races your ghost.
run-share-copied = Copied. Paste it into a chat, and your friend races your ghost.
run-share-copied-no-address = Copied. A friend pastes it under Today's sky in any Giftfall, and races your ghost.
run-share-not-copied = There is no clipboard to copy to. Select the link, or take it from the terminal.

## Records: all that a player has earned alone

records-title = Records
# Leads to the page that takes progress to another device, or brings it from one.
records-carry = Carry
# For screen readers: one of the three tiles, with the caption and the figure that it shows.
records-tile = { $caption }: { $figure }
records-stars = Stars
records-stars-figure = { $stars } of { $most }
records-streak = Streak
records-streak-figure = { $days ->
    [one] { $days } day
   *[other] { $days } days
}
records-solo = Solo bests
records-doors-summary = Doors played: { $played } of { $doors }
records-days-summary = { $days ->
    [one] Longest streak: { $days } day
   *[other] Longest streak: { $days } days
}
records-solo-summary = Each kind of solo round has its own best.
records-no-doors = Open the calendar's first door, and its stars will show here.
records-no-days = Play the daily sky. Each day in a row adds to your streak.
records-no-solo = Finish a round of solo play, and your best will show here.
# For screen readers: two tables, and the columns of all three.
records-doors = The calendar's doors
records-days = Daily skies
records-column-door = Door
records-column-day = Day
records-column-help = Help
records-column-medal = Medal
records-column-game = Game
records-column-rules = Rules
records-column-best = Best
records-door = { $number }. { $title }
# A line is built from its start: $others is all of it so far.
records-parts = { $others } · { $next }
# The best score with less help than the very best had.
records-with-less-help = { $level ->
    [1] { $best } with a wider ring
    [2] { $best } with no hits
   *[0] { $best } with no help
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } { $strength } bot
   *[other] { $bots } { $strength } bots
}
records-no-bots = no bots
# The help that a best was set with, in brief.
records-help = { $level ->
    [1] wider ring
    [2] no hits
   *[3] adapting help
}
# Power-ups favour nobody.
records-even = even power-ups
# A player's arena that is no longer kept on this device.
records-unknown-arena = A player's arena
records-from-elsewhere = Have you played on another device, or at another address? Choose Carry to bring that in.
records-may-be-forgotten = This browser may forget all this, as Safari does after a week without a visit. Choose Carry to keep a copy.
records-not-kept = This is not being saved. Choose Carry and keep a copy before you close the game.

## Carrying progress to another device or address

carry-title = Carry your progress
# For screen readers.
carry-code = Your progress as a QR code
carry-no-code = This is too large for a QR code. Use the link or the file.
# A label, whose value is such as "1 of 2".
carry-part = Code
carry-bring-in = Bring in
carry-advice = Scan the code or open the link on your other device. At another address, choose Records, Carry, Bring in.
carry-is-in-a-house = The code opens on this network, until the host's address changes. Keep the link or the file: Bring in takes them anywhere.
carry-is-loopback = This address works only on this machine. Anywhere else, choose Records, Carry, Bring in, and give it the link or the file.
carry-no-address = In any Giftfall, choose Records, Carry, Bring in, and give it the link or the file.
carry-several-codes = Scan each code on your other device, in any order, or open the link there.
# $advice is one of those five.
carry-is-summarised = { $advice } Only the file is sure to have every earlier day.
carry-downloading = If no file arrives, copy the link instead. A chat's own browser may not save files.
bring-title = Bring in progress
bring-advice = Where you played before, choose Records and then Carry. Give its link or its file here.
bring-nothing-to-paste = There is no text on the clipboard. Copy the link first.
arrival-question = Bring in this progress?
arrival-question-words = It adds to what you have here, and lowers nothing. It cannot be taken out again.
arrival-merge = Bring it in
arrival-decline = Not now
arrival-merged = It is yours here too
arrival-merged-words = You have kept all that you had, and gained this.
arrival-known = Nothing new
arrival-known-words = You already have all of this progress here.
arrival-not-whole = Part of that file is damaged or missing, so only the rest counts. Save it again if you can.
# For screen readers: the list of the lines below.
arrival-gains = What it adds
gain-stars = { $stars ->
    [one] { $stars } more star
   *[other] { $stars } more stars
}
gain-garments = { $garments ->
    [one] { $garments } new thing to wear
   *[other] { $garments } new things to wear
}
gain-streak = { $days ->
    [one] A streak of { $days } day
   *[other] A streak of { $days } days
}
gain-longest-streak = { $days ->
    [one] A longest streak of { $days } day
   *[other] A longest streak of { $days } days
}
gain-medals = { $medals ->
    [one] { $medals } medal
   *[other] { $medals } medals
}
gain-days = { $days ->
    [one] { $days } daily sky
   *[other] { $days } daily skies
}
gain-bests = { $bests ->
    [one] { $bests } personal best
   *[other] { $bests } personal bests
}
problem-bringing-in = Could not bring it in
bad-progress-foreign = That is not a link to progress. One has “#progress-” in it.
bad-progress-cut = This link was cut short. Copy the whole of it, or carry the file instead.
bad-progress-damaged = This link or file was damaged on its way. Make it again where you played before.
bad-progress-newer = This progress comes from a newer Giftfall. Update this game, and bring it in again.
bad-progress-too-much = That holds more than this game has room for, so none of it was taken.
bad-progress-file = { $file } has no progress in it. The file that Carry saves has a name that starts with “giftfall-progress”.

## What goes wrong with stored progress. $cause is a whole sentence.

problem-progress = Your progress
progress-not-kept = { $cause } New stars, medals and bests will not be kept. To keep a copy, choose Records and then Carry.
progress-unreadable = { $cause } Some of your progress may not show until it can.
progress-newer = A newer Giftfall has stored progress here, which this one cannot show. It is left as it is, and what you earn now is kept beside it.
progress-damaged = Your stored progress was damaged. All that could be read of it is here.
progress-file-damaged = Your stored progress was damaged. All that could be read of it is here, and the damaged file is { $file }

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
problem-arena = Not an arena
problem-arena-link = Could not open the link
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
# A label, and then its values. A close view follows the player.
settings-view = View
settings-view-automatic = automatic
settings-view-close = close
settings-view-whole = the whole arena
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

## Settings for seeing, hearing and reaching

access-title = Accessibility
access-by-ear = Play by ear
access-by-ear-note = Sounds say where to go, when to stop, and when danger comes.
# The sounds of playing by ear.
access-calls = Learn the sounds
access-calls-note = Low is left, and high is right. More notes are further.
access-one-thumb = One thumb
access-one-thumb-note = You only steer, from anywhere on the screen. The game jumps and throws.
access-text-size = Text size
access-text-size-note = Large text puts each page in one column, which scrolls.
access-contrast = High contrast
# It follows the system's setting.
access-automatic = automatic
access-contrast-note = Dark scenery, and bright rims on all that matters.

# Each is a button that plays a sound, and says what that sound means.
call-step = { $is_left ->
    [true] A step left
   *[false] A step right
}
call-walk = { $is_left ->
    [true] Walk left
   *[false] Walk right
}
call-run = { $is_left ->
    [true] Run left
   *[false] Run right
}
call-stop = Stop: this is the place
call-danger = Danger: follow the way that is called
call-jump = Jump now
call-press = Throw, slide or set down now

# With one thumb. $walk is two keys.
hint-one-thumb = Move: { $walk } · The game jumps and throws for you
# How a finger jumps or throws, with one thumb.
controls-automatic = Done for you

# Why a browser plays nothing.
silence-until-a-press = This browser starts the sound only after a click, a tap or a key.
silence-silent-mode = No sound? Silent mode mutes the game too.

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
replay-again = Watch again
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

## The list of arenas

arenas-title = Arenas
arenas-new = New arena
# Badges on an arena's picture.
arenas-built-in = built in
arenas-unkept = not kept
arenas-damaged = damaged
# Each shows in the field while it is empty.
arenas-field = Paste a link here
arenas-field-or-path = A link, or a file's path
arenas-file = Open a file
arenas-nothing-to-paste = There is no text on the clipboard. Copy the arena's link first.
arenas-advice = Make a new arena, or open any of these and change it.
arenas-folder = Yours are the files in { $folder }

## One arena's page

# For screen readers.
arena-picture = A picture of the arena
arena-play-with-friends = Play with friends
arena-play-alone = Play alone
arena-change = Change
arena-share = Share
arena-keep = Keep
arena-delete = Delete
arena-is-built-in = This one is built in. Changing it makes a copy of your own.
arena-is-not-kept = Keep it, and it will be among your arenas.
arena-is-kept = { $is_a_file ->
    [true] It is among your arenas.
   *[false] It is among your arenas. A browser may forget them, so save its link too.
}
arena-kept = It is now among your arenas.
arena-delete-question = Delete this arena?
arena-delete-effect = It will be gone from your arenas. Any link or file that you have shared will still work.

## Sharing an arena

share-title = Share the arena
# For screen readers.
share-code = The arena's link as a QR code
share-no-code = This arena is too large for a QR code. Send its link or its file.
share-send = Send
share-copied = Link copied
share-file = Save a file
share-saved-as = It is saved as { $file }
# A label, whose value is a server's name or the next message.
share-address = Opens at
share-anywhere = no address
share-advice = The whole arena is in the link. Whoever opens it can play it, keep it or change it.
share-is-in-a-house = The whole arena is in the link. It opens on this network, and anyone else can paste it under Arenas in their own Giftfall.
share-is-loopback = This address works only on this machine. Anyone else can paste the link under Arenas in their own Giftfall.
share-no-address = A friend pastes this link under Arenas in any Giftfall. For a friend who has none, choose Play with friends.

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
rules-how-to-catch = Put your ring on the mark.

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
# A button that shows every mode. $mode is the one that is chosen, or the shuffle.
game-mode = Mode: { $mode }
# A shuffle of only so many.
game-some-modes = { $count ->
    [one] { $count } mode
   *[other] { $count } modes
}
modes-title = Modes
# A label, and then its values.
modes-play = Play
modes-how-many = { $is_shuffled ->
    [true] a shuffle
   *[false] one mode
}
modes-tick = Each round is one of those that are ticked.
game-arena = Arena
# A button that shows every arena. $arena is the one that is chosen, or the shuffle.
game-arena-button = Arena: { $arena }
# A shuffle of only so many.
game-some-arenas = { $count ->
    [one] { $count } arena
   *[other] { $count } arenas
}
# A value of the label "Play".
picker-how-many = { $is_shuffled ->
    [true] a shuffle
   *[false] one arena
}
picker-tick = { $count ->
    [one] Each round is in the one arena that is ticked.
   *[other] Each round is in one of the { $count } that are ticked.
}
picker-pick = { $has_own ->
    [true] Your own come first. Your guests need nothing to play in them.
   *[false] You can make your own, under Arenas on the title.
}
# Each ticks a set of arenas for the shuffle: the host's own, or all of the server's.
picker-only-own = Only mine
picker-the-usual = The usual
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
card-any-mode = Another game each round
card-any-arena = Somewhere new each round
card-any-twist = Most rounds bring a surprise
card-twist-dropped = It does not go with { $mode }, and is left out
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
# $title is the start of an arena's.
menu-keep-arena = Keep “{ $title }”
menu-share-arena = Share “{ $title }”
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
controls-wave-by-touch = tap a little figure, between rounds
controls-advice = Put your ring on a gift's mark, and jump to get there first.
controls-stamina = Runs, jumps and slides use stamina.
controls-advice-with-slides = A slide beats standing, a jump beats a slide, and an ornament beats a jump.

## The helping hand. Each level has a line that says what it does.

helping-title = Helping hand
helping-none-line = The same rules as everyone
helping-wider-ring-line = You catch from further away
helping-no-hits-line = And nothing knocks you over
helping-adaptive-line = Both, and gifts drift to you, while you are behind
# On a sofa: a label, before a name.
helping-whose = For
helping-note = Change it at any time. Everyone can see who has it.
# To someone who has come last twice. On a sofa, it has their name.
helping-offer = Like a hand? Gifts can drift your way.
helping-offer-by-name = Like a hand, { $name }? Gifts can drift your way.
helping-accept = Yes, please
helping-decline = No, thanks
# For screen readers: a choice among several, or a tick.
choice-state = { $is_chosen ->
    [true] chosen
   *[false] not chosen
}
name-with-help = { $name }, with { $help }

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
# For someone with no seat, beside someone who plays. The others name their keys.
sky-on-a-sofa = { $name } is the sky · Aim: { $aim } · Drop a gift: { $drop } · Cheer: { $cheer }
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

## What the game says of the machine that it runs on: storage, hosting and the browser's page.

## A new player's name, until they choose one. Each number is drawn from 0 to 7, and the whole name
## must fit in 16 characters.

festive-name =
    { $mood ->
        [0] Jolly
        [1] Merry
        [2] Cosy
        [3] Frosty
        [4] Nimble
        [5] Snug
        [6] Plucky
       *[7] Rosy
    } { $creature ->
        [0] Fox
        [1] Otter
        [2] Hare
        [3] Owl
        [4] Elk
        [5] Wren
        [6] Seal
       *[7] Lynx
    }

## What will not be kept. $cause is one or two whole sentences from below.

settings-not-kept = { $cause } Changes to your settings will not be kept.
replay-not-kept = { $cause } This round's replay will not be kept.
replay-gone = That replay is no longer kept.
arena-not-kept = { $cause } This arena is not saved, but you can still play it and share it.

## Stored arenas

arenas-full = You have { $most } arenas, which is all that the game keeps. Delete one to make room.
arena-saved-beside-another = This arena was also changed in another tab or game. Both versions are kept.
arena-saved-beside-handwritten = This arena's file was written by hand, so it stays as it is. Your changes are in a copy.
arena-changed-so-not-deleted = This arena has just been changed in another tab or game, so it was not deleted.
arena-not-deleted = { $file } cannot be deleted.

## Why nothing can be stored. $detail is the system's own account, which the game cannot translate.

store-no-home-folder = There is no home folder; give one with --data-dir.
store-unreadable = { $file } cannot be read ({ $detail }).
store-unwritable = { $file } cannot be written ({ $detail }).
store-browser-full = This browser has no room left for the game.
store-browser-refuses = This browser lets the game keep nothing.

## Stored settings that cannot be used. On a desktop they are the file $file, and in a browser they
## have no name. $mistake is a whole sentence from the next group.

settings-file-newer = { $file } is from a newer Giftfall, and is left as it is.
settings-newer = Your settings are from a newer Giftfall, and are left as they are.
settings-file-set-aside = { $file } was set aside as { $name }, and the game starts with fresh settings. { $mistake }
settings-set-aside = Your settings were set aside, and the game starts with fresh ones. { $mistake }
settings-file-now-damaged = { $file } now has a mistake, and is left as it is. { $mistake }
settings-now-damaged = Your stored settings now have a mistake, and are left as they are. { $mistake }
# $line is a line of the file, such as: hat = "bowler"
settings-file-unknown-choice = { $file } has { $line }, which the Wardrobe does not offer. It is ignored.
settings-unknown-choice = Your settings have { $line }, which the Wardrobe does not offer. It is ignored.
# It stands as the $detail of toml-invalid-key.
settings-out-of-range = it must be a whole number from { $least } to { $most }, with no quotes

## Mistakes in a TOML file. $line is a line's number, and $detail is mostly the parser's own account.

toml-too-large = The file is over 1 MiB, which is too large.
toml-not-utf-8 = Line { $line } is not UTF-8. Save the file as UTF-8.
toml-unmarked-utf-16 = The file has zero bytes, as UTF-16 with no byte order mark does. Save it as UTF-8.
toml-too-deep = Line { $line } nests keys and arrays more than { $most } deep.
toml-curly-quotes = Line { $line } has curly quotes. Use straight quotes.
toml-backticks = Line { $line } is not TOML. Leave out the lines of backticks.
toml-invalid-key = The mistake is at line { $line }, { $key }: { $detail }.
toml-invalid = The mistake is at line { $line }: { $detail }.

## The desktop

# $log is a file's path. Leave no full stop after it, since it may be copied.
crashed-last-time = Giftfall stopped unexpectedly last time. Its log is { $log }

connection-not-started = The connection could not be started ({ $detail }).

## Hosting. $address is an address with its port.

# How other players on the network see the game listed.
hosting-title = { $host_name }'s game
hosting-port-taken = Giftfall cannot listen on { $address }, because the port is taken. Stop the program that has it, or choose another with --listen.
hosting-no-such-address = Giftfall cannot listen on { $address }, because this machine has no such address. Choose another with --listen.
hosting-low-port = Giftfall cannot listen on { $address }, because low ports need special rights. Choose another with --listen.
hosting-cannot-listen = Giftfall cannot listen on { $address } ({ $detail }). Choose another address with --listen.
hosting-not-started = Giftfall cannot host ({ $detail }).
hosting-not-announced = The game cannot be announced on this network ({ $detail }). Send the invite instead.
hosting-not-in-a-browser = A browser cannot host. Open a room on a server instead.

## Asking the router to forward the port. Each state has a headline, which must fit on a button, and
## words that explain it.

forwarding-offer = Invite over the internet
forwarding-offer-words = For friends outside this house, the game can ask your router to forward its port while you host.
forwarding-asking = Asking the router…
forwarding-asking-words = The game goes on meanwhile.
forwarding-open = Open to the internet
forwarding-open-words = From outside, it takes the invite to get in, at { $outside }. In this house, the address is { $inside }.

forwarding-loopback = Only this machine can join
forwarding-no-router = There is no router to ask
forwarding-listens-elsewhere = The router cannot reach the game
forwarding-no-answer = No router answered
forwarding-garbled = The router's answer made no sense
forwarding-refused = The router refused
forwarding-only-permanent = The router would never close the port
forwarding-not-public = The router has no public address

# Each follows one of the headlines above. $ip is this machine's address, and $outside the router's.
forwarding-advice-loopback = Start again without --listen, or use a server.
forwarding-advice-no-router = Check the network, and turn off any VPN. Or forward TCP port { $port } by hand, or use a server.
forwarding-advice-listens-elsewhere = It listens only on { $ip }. Start again without --listen, or use a server.
forwarding-advice-allow-upnp = Allow UPnP in the router's settings, forward TCP port { $port } to { $ip } by hand, or use a server.
forwarding-advice-by-hand = Forward TCP port { $port } to { $ip } by hand, or use a server.
forwarding-advice-carrier-grade = Its address, { $outside }, is behind your provider's carrier-grade NAT, so forwarding a port by hand cannot help either. Use a server.
forwarding-advice-two-routers = Its address, { $outside }, is private, so another router is in front of it. Forward TCP port { $port } by hand on both, or use a server.
forwarding-advice-no-outside-address = It is offline, or behind your provider's router or another of yours. If both are yours, forward TCP port { $port } by hand on both. Or use a server.

forwarding-story = { $headline }. { $words }
forwarding-not-started = The router could not be asked ({ $detail }).

## What the page around the game shows. These come before the game does, and so must be plain text:
## no choices, and no argument but the one that is there.

page-tagline = Gifts fall from the night sky, and whoever catches the most wins.
# For a link's preview in a chat.
page-about = A party game: catch the most falling gifts. It plays in the browser, with nothing to install.
page-invited = You are invited to room { $code }
# For screen readers: the progress bar.
page-loading = Loading
page-play-alone = Play alone for now
page-needs-script = It plays on this page, in a recent browser with JavaScript turned on. If yours is one, reload.
# A command follows it.
page-desktop-advice = Or start the desktop game, choose Join and paste this page's address. From a terminal:
page-no-network = This room cannot be reached: there is no network, or its server is not answering.
page-not-served = A browser cannot run Giftfall straight from a disk. Put this folder on a web host.
page-broken-download = The game's download broke off. Check your connection, and reload.
page-too-old = Giftfall needs WebAssembly, and this browser has none or is too old. Update it, or try another.
page-no-webgl = Giftfall needs WebGL, and this browser has it turned off or cannot use it. Try another browser.
page-newer = The server has a newer game. Reload to get it.
page-busy = The server is busy. Wait a little, and reload.
page-open = Open Giftfall
# Each heading has a line below it.
page-too-fast = Not so fast
page-too-fast-line = Too many wrong room codes have come from your address. Wait a minute, and reload.
page-unreachable = The room cannot be reached
page-unreachable-line = This server cannot reach its list of rooms just now. Reload in a moment.
page-no-such-room = There is no such room
page-no-such-room-line = It has ended, or the link is cut short. Ask for a new invite.
page-no-such-page = There is no such page
page-no-such-page-line = The link may be cut short or mistyped.
page-crashed = Giftfall has stopped, through a fault of its own. Reload to get back in.
page-graphics-lost = The browser has taken away the game's graphics. Reload to get back in.
page-outdated = The server has another version of Giftfall. Wait a little, and reload to get it.
page-reload = Reload
# The subject of a message that is sent from the share sheet, with the invite.
page-share-title = Play Giftfall with me

## Built-in arenas

arena-lighthouse = The lighthouse
arena-lighthouse-line = The rocks climb to the right, and the crane is the easy way up
arena-fir = The great fir
arena-fir-line = Bounce into the treetops, and ride up to the crown
arena-parlour = The parlour
arena-parlour-line = A snug room for two or three, with sofas to bounce on
arena-thaw = The thaw
arena-thaw-line = The ice palace melts as you play
arena-belfry = The belfry
arena-belfry-line = Gifts glance off the bells, so watch where they go

## Themes

theme-village = Village
theme-rooftops = Rooftops
theme-pond = Pond
theme-ridge = Ridge
theme-workshop = Workshop
theme-coast = Coast
theme-forest = Forest
theme-parlour = Parlour
theme-belfry = Belfry

## A player's arena that has no title, or no line of its own

untitled-arena = An arena with no name
about-thirds = Platforms come and go as the round goes on
about-bells = Whatever falls glances off the bells
about-wind = Watch the air: a gust bends every fall
about-chimneys = Ride a chimney's puff
about-lifts = Catch a lift
about-trampolines = Bounce up to the gifts
about-belts = Belts carry players and gifts along
about-ice = Ice is slow to stop on
about-chutes = A chute rattles before it pours
about-platforms = Climb up, and be first to the gifts
about-flat-ground = Flat ground, and nowhere to hide
# The title of a card for an arena that is still on its way from the host.
card-hosts-arena = The host's arena

## The editor's commands. Most are one short word below a picture.

editor-play = Play
editor-undo = Undo
editor-redo = Redo
editor-mirror = Mirror
editor-mirror-value = { $is_on ->
    [true] on
   *[false] off
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] close
   *[false] the whole arena
}
editor-share = Share
editor-mode = Mode
editor-modes = Try it with bots
# Which third of a round the arena is shown in, from 1 to 3.
editor-third = { $third } of 3
editor-third-value = The third of the round that is shown
editor-delete = Delete
editor-rename = Name it
editor-title = Title
editor-line = A line about it
editor-done = Done
# Leads from a round with bots back to the editor.
trial-edit = Edit
trial-footer = { $device ->
    [gamepad] Edit: Start
   *[keyboard] Edit: Esc
}

## The editor's tools and pieces

editor-piece = { $kind ->
   *[platform] Platform
    [ice] Ice
    [belt] Belt
    [trampoline] Trampoline
    [lift] Lift
    [chimney] Chimney
    [chute] Chute
    [bell] Bell
}
editor-wind = Wind
editor-scenery = Scenery
# These are for screen readers. The numbers count from the left wall, and from the ground.
editor-pieces = The arena's pieces
editor-overview = A plan of the whole arena
editor-platform-place = From { $left } to { $right } across, and { $y } up.
editor-piece-place = { $x } across, and { $y } up.
editor-chute-place = { $x } across.
# $place is one of the three sentences above.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Nobody can get to it.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }It is selected.
   *[false] { "" }
}

## The editor's hints

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Tap to place a platform, or drag to draw one. Then press Play!
        [ice] Ice is slow to stop on. Tap or drag to lay some, on the ground too.
        [belt] A belt carries players and gifts along. Tap or drag to lay one.
        [trampoline] A trampoline throws players high. Tap to place one.
        [lift] A lift travels to and fro. Tap to place one, then drag its far end.
        [chimney] A chimney puffs players up. Tap the ground or a platform to place one.
        [chute] A chute pours gifts from the sky. Tap to hang one.
        [bell] Falling gifts glance off a bell. Tap to hang one.
    }
   *[false] { $kind ->
       *[platform] Click to place a platform, or drag to draw one. Then press Play!
        [ice] Ice is slow to stop on. Click or drag to lay some, on the ground too.
        [belt] A belt carries players and gifts along. Click or drag to lay one.
        [trampoline] A trampoline throws players high. Click to place one.
        [lift] A lift travels to and fro. Click to place one, then drag its far end.
        [chimney] A chimney puffs players up. Click the ground or a platform to place one.
        [chute] A chute pours gifts from the sky. Click to hang one.
        [bell] Falling gifts glance off a bell. Click to hang one.
    }
}
editor-hint-close = { $is_touched ->
    [true] Two fingers move the view, and zoom it.
   *[false] Drag with the right button to look around, and turn the wheel to zoom.
}
editor-hint-selected = { $has_ends ->
    [true] Drag it to move it, or pull its handles.
   *[false] Drag it to move it.
}
editor-hint-wind = A gust bends every gift's fall.
editor-keys = { $has_a_selection ->
    [true] Arrows: move · Shift and arrows: resize · Delete · Page Down: next piece · Ctrl+Z: undo · Enter: play
   *[false] 1 to 0: tools · Space: place · Page Down: select · Wheel: zoom · Ctrl+Z: undo · Ctrl+Y: redo
}
editor-reach = The dots show how far a player gets.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Nobody can get to the red platform. Lower it, or add a way up.
       *[other] Nobody can get to the red platforms. Lower them, or add a way up.
    }
   *[false] { $count ->
        [one] In another third, nobody can get to the red platform.
       *[other] In another third, nobody can get to the red platforms.
    }
}
editor-way-down = A floor from wall to wall gets a gap, as a way down.
editor-chutes-slowed = That would be too many gifts, so the chutes pour less often than they are set to.

## Why an edit was not made

editor-too-many = { $kind ->
   *[platform] An arena has room for { $most } platforms. Delete one first.
    [chimney] An arena has room for { $most } chimneys. Delete one first.
    [chute] An arena has room for { $most } chutes. Delete one first.
    [bell] An arena has room for { $most } bells. Delete one first.
}
editor-belts-meet = Belts that run against each other need a gap between them.
editor-too-long = That is too long.
editor-no-room = There is no room for that.

## The editor's settings. Each label stands over its value, in little room.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Speed
editor-direction = Runs to the
editor-direction-value = { $is_right ->
    [true] Right
   *[false] Left
}
editor-throw = Throws up to
editor-period = { $kind ->
    [lift] One way takes
    [chute] Pours every
   *[chimney] Puffs every
}
# How far it is through its turn as a round begins.
editor-head-start = Head start
editor-gifts = Gifts
editor-thirds = In the round
# $thirds lists those of a round in which the platform is there.
editor-thirds-value = { $thirds ->
    [1] First third
    [2] Middle third
    [3] Last third
    [12] First two thirds
    [23] Last two thirds
    [13] First and last
   *[123] Always
}
editor-theme = Theme
editor-width = Width
editor-height = Height
editor-wind-speed = Gusts
editor-wind-speed-value = { $speed ->
    [0] None
   *[other] { $speed }
}
editor-gust-length = Each lasts
editor-gust-period = One every
