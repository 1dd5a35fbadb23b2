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
score-with-sack = { $name }: { $score }, and { $gifts } in the sack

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
