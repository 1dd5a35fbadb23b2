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
