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
