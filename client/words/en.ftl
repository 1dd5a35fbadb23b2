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
