### Giftfall's words, in Dutch. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Nederlands
language-name-in-english = Dutch
languages-title = Taal
languages-automatic = Automatisch
languages-no-font = Dit apparaat heeft geen lettertype voor { $language }. Installeer er een, zoals Noto Sans, en start het spel opnieuw.
languages-not-fetched = { $language } ophalen is mislukt. Controleer je verbinding en probeer het opnieuw.

place = { $place }e
list-middle = { $others }, { $next }
list-either = { $others } of { $next }
list-end = { $others } en { $last }
date =
    { $day } { $month ->
        [1] januari
        [2] februari
        [3] maart
        [4] april
        [5] mei
        [6] juni
        [7] juli
        [8] augustus
        [9] september
        [10] oktober
        [11] november
       *[12] december
    }
date-with-weekday =
    { $weekday ->
        [1] maandag
        [2] dinsdag
        [3] woensdag
        [4] donderdag
        [5] vrijdag
        [6] zaterdag
       *[7] zondag
    } { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] ma
        [2] di
        [3] wo
        [4] do
        [5] vr
        [6] za
       *[7] zo
    }

mode-classic = Klassiek
mode-classic-line = Het origineel: rennen, springen, gooien
mode-catch = Vangen
mode-catch-line = Wie het meest vangt, wint
mode-teams = Teams
mode-teams-line = Het team met de meeste cadeaus wint
mode-delivery = Bezorgen
mode-delivery-line = Cadeaus tellen in de slee, en dubbel als die net landt
mode-together = Samen
mode-together-line = Eén team: haal drie golven voordat er te veel cadeaus breken

mode-tower = Toren
mode-tower-line = Stapel cadeaus en zet ze neer voordat ze vallen
mode-trim = Kerstboom
mode-trim-line = Gooi kerstballen in jullie boom. Hoe hoger, hoe beter
mode-parcel = Pakketje
mode-parcel-line = Vasthouden geeft punten. Raak het kwijt voor het knalt
mode-dodge = Ontwijk
mode-dodge-line = Ontwijk de kolen en blijf als laatste over
mode-catch-alone = Vang zo veel cadeaus als je kunt
mode-trim-alone = Gooi kerstballen in de boom. Hoe hoger, hoe beter
mode-dodge-alone = Ontwijk de kolen zo lang als je kunt

arena-village = Het dorp
arena-village-line = Eén vlak plein, zonder schuilplek
arena-pond = De vijver
arena-pond-line = Op ijs rem je traag en glijd je twee keer zo ver
arena-ridge = De bergkam
arena-ridge-line = Let op de sneeuw: een windvlaag blaast alles opzij
arena-rooftops = De daken
arena-rooftops-line = Laat een schoorsteen je het dak op blazen
arena-workshop = De werkplaats
arena-workshop-line = Pak de band, stuiter naar de planken en let op de kokers

twist-moon = Maan
twist-moon-line = Alles valt langzaam en je springt hoog
twist-bouncy = Stuiteren
twist-bouncy-line = Cadeaus stuiteren drie keer: drie kansen voor jou
twist-coal-storm = Kolenstorm
twist-coal-storm-line = Blijf van de rode kruisen af
twist-snowball-fight = Sneeuwgevecht
twist-snowball-fight-line = Je hebt altijd weer een sneeuwbal in je hand
twist-golden = Goud
twist-golden-line = Een paar trage cadeaus zijn vijf waard
twist-lanterns = Lantaarns
twist-lanterns-line = Licht uit! Alleen jullie en de cadeaus stralen

door-first-snow = Eerste sneeuw
door-first-snow-line = Ga onder de vallende cadeaus staan
door-up-we-go = Omhoog!
door-up-we-go-line = Kun je er niet bij? Spring!
door-skittles = Kegelen
door-skittles-line = Glijd erop af en kegel ze omver
door-snowballs = Sneeuwballen
door-snowballs-line = Mikken en gooien maar
door-springs = Boing!
door-springs-line = Stuiter de cadeaus tegemoet
door-conveyor = Nachtdienst
door-conveyor-line = Pak de band en let op de kokers
door-rink = De ijsbaan
door-rink-line = Op ijs is remmen lastig
door-gale = Storm
door-gale-line = De wind blaast alles opzij
door-chimney-pots = Schoorstenen
door-chimney-pots-line = Laat je het dak op blazen
door-chairlift = Skilift
door-chairlift-line = Pak eerst de lift, dan de cadeaus
door-carillon = Carillon
door-carillon-line = Cadeaus ketsen af op de klokken
door-floes = Drijfijs
door-floes-line = De vloer komt en gaat
door-express = Spoedpost
door-express-line = Sta klaar als de slee landt
door-tall-order = Stapelgek
door-tall-order-line = Stapel ze hoog en zet ze neer
door-treetop = De piek
door-treetop-line = Gooi kerstballen in de boom
door-give-and-go = Een-tweetje
door-give-and-go-line = Vang, en pass naar je maatje
door-safety-net = Vangnet
door-safety-net-line = Laat er zo min mogelijk breken
door-hot-potato = Heet pakketje
door-hot-potato-line = Hou het pakketje vast, tot vlak voor de knal
door-coal-cellar = Kolenhok
door-coal-cellar-line = Ontwijk de kolen
door-moonwalk = Moonwalk
door-moonwalk-line = Spring hoog, naar het goud
door-lantern-run = Lichtjestocht
door-lantern-run-line = Vind de slee in het donker
door-tightrope = Koorddans
door-tightrope-line = Draag een stapel over banden en ijs
door-duel = Het duel
door-duel-line = Eén rivaal, en wat voor een
door-christmas-eve = Kerstavond
door-christmas-eve-line = Alles wat je hebt geleerd, in één nacht

slot-colour = Kleur
slot-hat = Hoed
slot-build = Bouw
slot-face = Gezicht
slot-hair = Haar
slot-hair-colour = Haarkleur
slot-skin = Huid
slot-jacket = Jas
slot-shoes = Schoenen
slot-motion = Karakter
slot-help = Steuntje

look-colour-1 = rood hart
look-colour-2 = blauwe drup
look-colour-3 = groene driehoek
look-colour-4 = gele ster
look-colour-5 = paarse ruit
look-colour-6 = oranje vierkant
look-colour-7 = roze klaver
look-colour-8 = ijsring
look-hat-antlers = gewei
look-hat-bobble = pompon
look-hat-earmuffs = oorwarmers
look-hat-elf = elf
look-hat-party = feest
look-hat-santa = kerst
look-hat-top-hat = hoge hoed
look-hat-trapper = bontmuts
look-build-broad = breed
look-build-plain = gewoon
look-build-round = rond
look-build-slight = tenger
look-build-small = klein
look-build-tall = lang
look-face-beard = baard
look-face-bushy = borstelbrauwen
look-face-freckles = sproeten
look-face-glasses = bril
look-face-lashes = lange wimpers
look-face-moustache = snor
look-face-patch = ooglapje
look-face-plain = gewoon
look-face-red-nose = rode neus
look-face-shades = zonnebril
look-hair-bob = bob
look-hair-curls = krullen
look-hair-plait = vlecht
look-hair-puffs = knotjes
look-hair-tousled = warrig
look-hair-whiskers = bakkebaard
look-hair-colour-black = zwart
look-hair-colour-blond = blond
look-hair-colour-brown = bruin
look-hair-colour-copper = koper
look-hair-colour-silver = zilver
look-skin-bronze = brons
look-skin-chestnut = kastanje
look-skin-cocoa = cacao
look-skin-honey = honing
look-skin-peach = perzik
look-skin-porcelain = porselein
look-jacket-duffle = duffel
look-jacket-elf-tunic = elfenpakje
look-jacket-fur-trimmed = bontrandje
look-jacket-knitted = gebreid
look-jacket-puffer = donsjas
look-shoes-bare = bloot
look-shoes-boots = laarzen
look-shoes-curly = krul
look-shoes-slippers = sloffen
look-shoes-trainers = gympen
look-shoes-wellies = kaplaarzen
look-motion-bouncy = springerig
look-motion-classic = klassiek
look-motion-show-off = uitslover
look-motion-sleepy = slaperig
look-hat-dragon = drakenmuts
look-hat-fir-tree = dennetje
look-hat-gingerbread = peperkoekhuisje
look-hat-nutcracker = notenkrakerhoed
look-hat-penguin = pinguïnmuts
look-hat-pudding = kerstpudding
look-hat-unicorn = eenhoornmuts
look-face-carrot = wortelneus
look-hair-candy-canes = zuurstokken
look-jacket-aurora = lichtvleugels
look-jacket-dragon = drakenpak
look-jacket-fairy-lights = kerstlichtjes
look-jacket-nutcracker = notenkrakerjas
look-jacket-snowman = sneeuwpoppak
look-shoes-skis = ski’s
look-shoes-yeti = yetivoeten
help-none = geen hulp
help-wider-ring = een grotere ring
help-no-hits = een grotere ring en geen treffers
help-adaptive = hulp op maat

lesson-by-key =
    { $action ->
        [throw] Iets in je hand? Gooi het met { $keys }
        [pass] Net gevangen? Pass met { $keys }
        [set-down] Zet je stapel neer met { $keys }
       *[slide] Lege handen? Glijd met { $keys }
    }
lesson-by-touch =
    { $action ->
        [throw] Iets in je hand? Tik op Gooi
        [pass] Net gevangen? Tik op Pass
        [set-down] Heb je een stapel? Tik op Zet neer
       *[slide] Lege handen? Tik op Glijd
    }
lesson-watching =
    { $action ->
        [throw] Wie iets vasthoudt, kan ermee gooien
        [pass] Wie net iets ving, kan passen
        [set-down] Wie een stapel heeft, kan die neerzetten
       *[slide] Wie lege handen heeft, kan glijden
    }
slide-lesson = Zo kegel je rivalen om, tenzij ze springen
snowball-lesson = Met een sneeuwbal gooi je rivalen om
teams-lesson = Een gevangen pass telt drie keer
together-lesson = Passes repareren cadeaus
tower-lesson = Start of keer je te wild, dan valt hij om
trim-lesson = Gooi in je sprong om de top te halen
parcel-lesson = Glijd tegen een rivaal en pak het af
dodge-lesson = Zo kegel je een rivaal de kolen in
opening-setting = { $title }: { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Mooie pass!
pop-up-mended = Weer heel!
pop-up-tree-lit = Licht aan!
pop-up-knocked-off = Eraf gegooid!
pop-up-out = Af!

tower-first = Zet je stapel neer, dan telt hij
tower-full = Meer past er niet op. Zet neer!
tower-scoring = In een stapel telt de eerste doos 1, de tweede 2, enzovoort.
trim-scoring = De rijen van de boom tellen 1 tot 5, een volle boom { $bonus } extra.
parcel-hot = Heet! Het telt drie keer, tot het knalt
parcel-scoring = Een pakketje vasthouden geeft punten, de knal kost er { $loss }.
dodge-out = Nu ben jij de hemel. Laat kolen vallen!
dodge-scoring = Elke seconde telt 1, elk leven dat je overhoudt { $points }.

side-title =
    { $side ->
        [suns] Zonnen
       *[moons] Manen
    }
side-yours =
    { $side ->
        [suns] Je speelt voor de Zonnen
       *[moons] Je speelt voor de Manen
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] De Zonnen winnen met { $won }-{ $lost }!
       *[moons] De Manen winnen met { $won }-{ $lost }!
    }
teams-draw = Gelijkspel, { $score }-{ $score }!

delivery-fill = Vul je zak en breng hem naar de slee
delivery-full = Je zak is vol! Op naar de slee
delivery-express = Sta klaar als hij landt: dubbele punten
sleigh-lands-in = Landt over { $seconds }
delivery-leaving = De slee gaat zo weer verder
delivery-first = Cadeaus tellen pas in de slee

together-wave = Golf { $wave }
together-last-wave = Laatste golf!
together-wave-of = Golf { $wave } van { $waves }
together-breaks-left =
    { $breaks ->
        [0] Niet één meer!
        [one] Nog { $breaks } misser
       *[other] Nog { $breaks } missers
    }
together-won = De hemel is verslagen!
together-lost = Te veel cadeaus kapot

wardrobe-title = Kleerkast
wardrobe-mirror = Zo zie je eruit
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Verras me
wardrobe-player = Speler { $number } van { $count }
wardrobe-worn = aan
wardrobe-taken = bezet
wardrobe-stars = Je sterren
wardrobe-new = Nieuw
wardrobe-slot-has-new = { $choice }, en iets nieuws
wardrobe-locked =
    { $stars ->
        [one] op slot tot je { $stars } ster hebt
       *[other] op slot tot je { $stars } sterren hebt
    }
wardrobe-trying =
    { $stars ->
        [one] Win nog { $stars } ster in de kalender voor je { $choice }
       *[other] Win nog { $stars } sterren in de kalender voor je { $choice }
    }
wardrobe-mirror-trying = Zo zou je eruitzien met je { $choice }
wardrobe-has-new = Er is iets nieuws om aan te trekken

keys-arrows = pijltjes
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } is geen toets zoals "A", "7", "Space" of "LeftShift"
pad-stick = stick
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = rechterstick

name-away = { $name } · afwezig
name-left = { $name } · weg
name-bot = { $name } · bot
name-ready = { $name } · klaar
name-host = { $name } · host
name-with-side = { $name }, { $side }

pin-you = Jij
pop-up-hit-by = { $name } raakt je
pop-up-bowled-by = { $name } kegelt je om
pop-up-snatched-by = { $name } pakt het af
pop-up-got = { $name } geraakt!
pop-up-magnet = Magneet!
pop-up-net = Schepnet!
pop-up-umbrella = Paraplu!
sign-head-start = +{ $gifts } voorsprong
heat-title = Poule { $heat } van { $heats }
heat-final = De finale
sack-full = { $worth } vol!
sleigh-leaving = Weg over { $seconds }
sleigh-deliver = Bezorg hier
banner-go = Start!
banner-downpour = Stortbui!
banner-time = Tijd!

clock-label = Tijd over
scores-label = Scores
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place }
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: een voorsprong van { $score }
score-with-load = { $name }: { $score }, en draagt er { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name }: { $score }, met nog één leven
       *[other] { $name }: { $score }, met nog { $lives } levens
    }

commentary-you-lead = Je neemt de leiding met { $score }
commentary-lead = { $name } neemt de leiding met { $score }
commentary-side-leads =
    { $side ->
        [suns] De Zonnen nemen de leiding, { $score } tegen { $other }
       *[moons] De Manen nemen de leiding, { $score } tegen { $other }
    }
commentary-last-seconds =
    { $seconds ->
        [one] Nog { $seconds } seconde
       *[other] Nog { $seconds } seconden
    }
commentary-own-place = Je staat { $place }, met { $score }
commentary-own-score = Je score is { $score }

sky-label = Uit de hemel
sky-gift = Cadeau van { $name }
sky-cheers =
    { $count ->
        [one] Gejuich voor { $name }
       *[other] { $count }× gejuich voor { $name }
    }

highlight-heading = Hoogtepunt
highlight-bowls = { $name } kegelt { $rival } om
highlight-bowls-someone = { $name } kegelt een rivaal om
highlight-hits = { $name } raakt { $rival }
highlight-hits-someone = { $name } raakt een rivaal
highlight-delivers = { $name } bezorgt er { $gifts }
highlight-passes = { $name } passt naar { $other }
highlight-passes-to-someone = { $name } geeft een pass
highlight-sets-down = { $name } zet een stapel van { $height } neer
highlight-hangs = { $name } hangt een bal op: +{ $points }
highlight-knocks-off = { $name } gooit een bal uit de boom
highlight-lights = { $name } laat de boom stralen
highlight-snatches = { $name } pakt het pakketje af
highlight-bursts = Het pakketje knalt bij { $name }
highlight-escapes = { $name } glipt tussen de kolen door
highlight-catches =
    { $gifts ->
        [1] { $name } vangt er een
       *[other] { $name } vangt er { $gifts } op rij
    }

verb-jump = Spring
verb-throw = Gooi
verb-slide = Glijd
verb-pass = Pass
verb-set-down = Zet neer
verb-drop = Drop
verb-pick-up = Pak op
verb-toss = Gooi
pad-lives = Levens
pad-load = Lading +{ $worth }
thumbs-drag = Sleep om te lopen
thumbs-not-ready = niet klaar

opening-get-ready = Opgelet!
opening-round = Ronde { $round } van { $rounds }
opening-final = De finale
opening-heat = Poule { $number } van { $count }
opening-sky = Jij bent de hemel
opening-sky-use = Drop cadeaus met je naam erop en juich mee
opening-counts-double = Telt dubbel!

hints-label = Tips
hint-keys = Loop: { $walk } · Ren: { $run } · Spring: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Gooi: veeg met de muis, of hou { $key } vast, mik en laat los
   *[false] Gooi: hou { $key } vast, mik en laat los
}
hint-throw-by-touch = Mik: hou Gooi vast of veeg ervanaf
hint-easy-throw = { $device ->
    [touch] Tik op Gooi of veeg ervanaf
   *[other] Gooi: { $key }
}
hint-pass = { $device ->
    [touch] Tik op Pass om over te spelen
   *[other] Pass naar een maatje: { $key }
}
hint-set-down = { $device ->
    [touch] Tik op Zet neer, dan telt je stapel
   *[other] Zet je stapel neer, dan telt hij: { $key }
}
hint-drop = { $device ->
    [touch] Je bent af. Tik op Drop voor kolen
   *[other] Je bent af. Drop kolen: { $key }
}
hint-stamina = Buiten adem: loop even rustig
hint-buttons = Kies met de pijltjes · Terug de sneeuw in: Esc of B
hint-sky = { $device ->
    [keyboard] Klik voor een cadeau · Mik: Links, Rechts · Drop: Omlaag · Juich: Omhoog · Voor wie: Enter
    [gamepad] Mik: links, rechts · Drop cadeau: omlaag · Juich: omhoog · Voor wie: A
   *[touch] Tik ergens en drop een cadeau
}
hint-next-round = Tot je een plek hebt, ben jij de hemel
hint-final = In de finale ben jij de hemel
hint-seated = Je doet nu mee. Succes!
footer-menu = { $device ->
    [gamepad] Menu: Start
   *[keyboard] Menu: Esc
}
footer-room = Kamer { $code } · { $milliseconds } ms
footer-best = Record { $best }
hud-turn-the-screen = Draai je scherm een kwartslag
hud-widen-the-window = In een breder venster zie je meer

trouble-poor-link = Slechte verbinding
trouble-reconnecting = Verbinding weg. Opnieuw verbinden…
trouble-stalled = Wachten op de server…
trouble-moved = De ronde gaat door op een andere server
trouble-gamepad = Er is een gamepad weg. Sluit hem aan en druk op een knop.

difficulty-easy = simpel
difficulty-normal = normaal
difficulty-hard = pittig
strength-easy = simpel
strength-normal = normaal
strength-hard = pittig

action-left = Links
action-right = Rechts
action-run = Ren
action-jump = Spring
action-throw = Gooi
action-wave = Zwaai
action-cheer = Juich
action-dance = Dans
action-bow = Buig

key-Kp0 = Num 0
key-Kp1 = Num 1
key-Kp2 = Num 2
key-Kp3 = Num 3
key-Kp4 = Num 4
key-Kp5 = Num 5
key-Kp6 = Num 6
key-Kp7 = Num 7
key-Kp8 = Num 8
key-Kp9 = Num 9
key-KpDecimal = Num .
key-KpDivide = Num /
key-KpMultiply = Num *
key-KpSubtract = Num -
key-KpAdd = Num +
key-Space = Spatie
key-Apostrophe = Apostrof
key-Comma = Komma
key-Minus = Min
key-Period = Punt
key-Slash = Slash
key-Semicolon = Puntkomma
key-Equal = Isgelijk
key-LeftBracket = Haak openen
key-Backslash = Backslash
key-RightBracket = Haak sluiten
key-GraveAccent = Accent grave
key-World1 = Extra 1
key-World2 = Extra 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = Links
key-Right = Rechts
key-Up = Omhoog
key-Down = Omlaag
key-LeftShift = Shift links
key-LeftControl = Ctrl links
key-LeftAlt = Alt links
key-RightShift = Shift rechts
key-RightControl = Ctrl rechts
key-RightAlt = Alt rechts

outcome-unfinished = afgebroken
outcome-tie = gelijk met { $score }
outcome-won = { $name } met { $score }
teams-outcome = { $suns }-{ $moons }
together-outcome-won = winst
together-outcome-lost = verlies

podium-alone = Een score van { $score }!
podium-you-win = Jij wint!
podium-winner = { $name } wint!
podium-two-tie = { $one } en { $other } gelijk!
podium-tie = Gelijkspel!
podium-final-tie = Gelijkspel! De stand beslist

recap-label = De ronde in cijfers
table-place = Plaats
table-player = Speler
recap-head-start = Start
recap-caught = Vangst
recap-bonus = Bonus
recap-spilled = Kwijt
recap-in-sack = In zak
recap-score = Score
recap-hits = Raak
recap-steals = Gepikt
recap-streak = Reeks
recap-wins = Zeges
recap-legend = Bundels, gouden cadeaus en passes geven een bonus, een treffer kost cadeaus.
recap-legend-with-sack = Bundels en stipt bezorgen geven een bonus, treffers kosten cadeaus, en wat nog in de zak zit, ben je kwijt.
chart-heading = Scoreverloop

cup-table = Punten na ronde { $round } van { $rounds }
cup-final-table = De eindstand
cup-standing =
    { $gap ->
        [0] Je staat { $place } van { $people }, gelijk met de { $ahead }
        [one] Je staat { $place } van { $people }, één punt achter de { $ahead }
       *[other] Je staat { $place } van { $people }, { $gap } punten achter de { $ahead }
    }
cup-standing-first = Je staat 1e van { $people }!
cup-column-gained = Deze ronde
cup-column-points = Punten
champion-you = Jij wint de cup!
champion-one = We hebben een kampioen!
champion-shared = De cup wordt gedeeld!
champion-points =
    { $points ->
        [one] { $points } punt
       *[other] { $points } punten
    }
champion-awards = Prijzen
champion-column-award = Prijs
champion-column-reason = Waarvoor

big-screen-join =
    { $is_locked ->
        [true] Kamer op slot
       *[false] Scan en speel
    }
big-screen-people = Gasten
crowd-here = { $people } hier
crowd-ready = { $ready } klaar
crowd-label = Wie er zijn
crowd-arrival = { $name } komt binnen
broadcast-round = Ronde { $round } van { $rounds }
broadcast-playing = { $people } in het spel
broadcast-heats = { $people } spelen tegelijk. De spannendste strijd komt in beeld
broadcast-sky =
    { $people ->
        [0] Wie nu meedoet, is de hemel en dropt cadeaus
        [one] Jij bent de hemel! Tik op je telefoon, drop cadeaus en juich
       *[other] { $people } van jullie zijn de hemel! Tik, drop cadeaus en juich
    }
live-table = Tussenstand
live-table-final = Om de cup
live-table-cheers = Gejuich
crowning-headline = De kampioen van { $people } spelers is…
crowning-best = De top drie
crowning-standing = { $place } · { $points }

refusal-no-such-room = Er is geen kamer { $code } op deze server.
refusal-not-a-room-code = Die kamer bestaat niet: een kamercode heeft 5 letters en cijfers, zoals KXQ7T.
refusal-invite-needed = Via internet heb je een uitnodiging nodig. Vraag de host om de link.
refusal-room-full = Kamer { $code } is vol. Probeer het later.
refusal-no-seat = Er is geen plek voor nog een speler.
refusal-too-many-watching = Er zijn al te veel kijkers.
refusal-locked = De host heeft de kamer op slot gedaan.
refusal-no-such-person = Die persoon is er niet meer.
refusal-name-was-reset = De host heeft je naam gereset, en die blijft zo.
refusal-only-standing-in = Je valt in tot de host terug is, en kunt alleen een ronde starten.
refusal-join-too-slow = Geen aanmelding binnen { $seconds } seconden.
refusal-seat-not-held = Deze kamer kent je niet meer. Doe opnieuw mee.
refusal-too-much-traffic = Er wordt te veel verstuurd. Stuur zo’n 30 korte berichten per seconde.
refusal-too-many-changes = Er wachten te veel wijzigingen, dus deze is vervallen.
refusal-too-many-arenas = In een kamer passen { $most } van je eigen arena’s. Haal er eerst een uit de mix.
refusal-too-many-wrong-codes = Te veel foute kamercodes vanaf jouw adres. Wacht een minuut.
refusal-too-many-players = Er zijn te veel spelers vanaf jouw adres op deze server.
refusal-too-many-rooms = Er zijn te veel kamers geopend vanaf jouw adres.
refusal-too-many-joins = Te veel aanmeldingen vanaf jouw adres. Wacht even.
refusal-server-full = Deze server is vol. Probeer het later.
refusal-server-busy = De server heeft het te druk. Probeer het straks.
refusal-no-space-for-room = Deze server heeft geen plek voor nog een kamer. Vraag een uitnodiging of probeer het later.
refusal-draining = Deze server stopt en laat niemand meer toe. Probeer het over een paar minuten.
refusal-last-round = De server stopt, dus er begint geen nieuwe ronde.
refusal-kicked = De host heeft je uit deze kamer verwijderd.
refusal-banned = De host heeft een speler met de naam { $name } uit deze kamer verwijderd.
refusal-idle = Je hebt de kamer verlaten na 15 minuten zonder te spelen.
refusal-replaced = Deze plek is ergens anders overgenomen.
refusal-server-stopped = De host heeft de server gestopt.
refusal-room-crashed = Deze kamer is gesloten door een serverfout.
refusal-room-lost = De server is uitgevallen en de kamer kon niet worden hersteld.
refusal-room-moving = De kamer verhuist of is net gesloten. Probeer het zo weer.
refusal-directory-unreachable = Deze server kan even niet bij zijn kamerlijst. Probeer het zo weer.
refusal-node-unreachable = De server van die kamer is onbereikbaar. Probeer het zo weer.
refusal-no-node-for-room = Geen server kan die kamer nu overnemen. Probeer het zo weer.
refusal-not-host =
    { $action ->
        [set-bots] Alleen de host kan het aantal bots instellen.
        [set-bot-strength] Alleen de host kan het niveau van de bots instellen.
        [start] Alleen de host kan een ronde starten.
        [set-public] Alleen de host kan de kamer openbaar of privé maken.
        [set-round-seconds] Alleen de host kan de duur van een ronde instellen.
        [choose] Alleen de host kan het spel kiezen.
        [kick] Alleen de host kan een speler verwijderen.
        [add-seat] Alleen de host kan een speler op jouw apparaat toevoegen.
        [lock] Alleen de host kan de kamer op slot doen.
        [pass-host] Alleen de host kan de rol doorgeven.
        [reset-name] Alleen de host kan een naam resetten.
        [end-cup] Alleen de host kan de cup stoppen.
       *[be-the-screen] Alleen de host kan het grote scherm worden.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Het aantal bots stel je alleen in de lobby in.
        [set-bot-strength] Het niveau van de bots stel je alleen in de lobby in.
        [start] Een ronde starten kan alleen in de lobby.
        [set-public] De kamer openbaar of privé maken kan alleen in de lobby.
        [set-round-seconds] De duur van een ronde stel je alleen in de lobby in.
        [choose] Het spel kiezen kan alleen in de lobby.
        [add-seat] Een speler op jouw apparaat toevoegen kan alleen in de lobby.
        [be-the-screen] Het grote scherm worden kan alleen in de lobby.
       *[other] Dat kan alleen in de lobby.
    }
refusal-game-fault = De server begreep dit spel niet. { $cause }

connection-unreadable = De server stuurde iets wat dit spel niet kan lezen ({ $cause }).
connection-redirected = De server stuurde dit spel door naar een andere, die het niet toelaat. Vraag de host om { $server } na te kijken.
connection-unencrypted = De kamer staat op { $server }, zonder versleuteling, en een spel dat via HTTPS begon kan daar niet heen. Vraag de host om die server een https-adres te geven.
connection-silent = De server antwoordt niet meer.
connection-closed = De server heeft de verbinding verbroken.
connection-room-ended = De verbinding viel weg en de kamer is intussen gesloten.
connection-gave-up = De verbinding viel weg. { $last_try }
dial-unknown-name = Geen server met de naam { $server } gevonden. Controleer het adres en je verbinding.
dial-refused = Er luistert niets op { $server }. Controleer het adres, en of de server draait.
dial-no-answer = { $server } antwoordt niet. Controleer het adres, en of de firewall daar de poort doorlaat.
dial-unreachable = { $server } is onbereikbaar. Controleer het adres en je verbinding.
dial-unreachable-because = { $server } is onbereikbaar ({ $cause }). Controleer het adres en je verbinding.
dial-older-server = Op { $server } draait een oudere Giftfall. Open de uitnodiging in een browser, of vraag de host om te updaten.
dial-newer-server = Op { $server } draait een nieuwere Giftfall. Open de uitnodiging in een browser, of update het spel.
dial-upgrade-dropped = Een proxy op weg naar { $server } laat de Upgrade-header weg. Vraag de host om die door te geven.
dial-blocked = { $server } antwoordt, maar onderweg blokkeert iets websockets. Probeer een ander netwerk, of vraag de host de proxy na te kijken.
dial-stalled = { $server } antwoordt, maar de verbinding van deze browser hangt. Probeer een andere browser, of zet Privédoorgifte of je VPN uit.
dial-no-tls = Versleuteling met { $server } is mislukt. Controleer de poort, en of daar gewoon http draait.
dial-unavailable = { $server } is vol, druk of niet beschikbaar. Probeer het later.
dial-handshake = { $server } antwoordt niet als een Giftfall-server: { $cause }. Controleer het adres.
dial-untrusted =
    { $server } heeft een certificaat dat dit apparaat niet vertrouwt ({ $problem ->
        [no-authorities] dit apparaat kent geen enkele uitgever
        [unknown-issuer] geen bekende uitgever heeft het ondertekend
        [expired] het is verlopen, volgens de klok van dit apparaat
        [not-valid-yet] het is nog niet geldig, volgens de klok van dit apparaat
        [wrong-name] het is voor een andere naam
        [wrong-purpose] het is niet voor een server bedoeld
        [revoked] het is ingetrokken
        [self-signed] het is zelfondertekend, of van een uitgever zelf
       *[other] het is ongeldig, of van een niet-ondersteund type
    }). Vraag de host om het na te kijken.

bad-name = Een naam heeft 1 tot { $most } zichtbare tekens.
bad-address = Dat is geen adres. Probeer een uitnodiging, of iets als example.org:{ $port }.
bad-address-scheme = Een adres begint met http, https, ws of wss, of met de servernaam.
bad-address-code = Die kamercode klopt niet. Een code heeft vijf letters en cijfers.
bad-address-no-invite = Daar zit geen uitnodiging in. Plak de link, of typ een kamercode of adres.
bad-replay-foreign = { $file } is niet af te spelen: het is geen Giftfall-replay.
bad-replay-newer = { $file } is niet af te spelen: formaat { $format } is nieuwer dan dit spel. Update het spel.
bad-replay-empty = { $file } is niet af te spelen: het stopt voor het eerste beeld.
bad-replay-damaged = { $file } is niet af te spelen: het is beschadigd.
bad-replay-arena = { $file } is niet af te spelen, want de arena is onspeelbaar: { $cause }.
bad-challenge-foreign = Dat is geen uitdagingslink. Daar staat ‘#day-’ in.
bad-challenge-cut = Deze link is ingekort, zoals chats vaak doen. Kopieer het hele bericht en plak het hier, of vraag er opnieuw om.
bad-challenge-damaged = Deze link is onderweg ingekort of beschadigd. Kopieer het hele bericht en plak het hier, of vraag er opnieuw om.
bad-challenge-other-rules = Deze poging van { $date } is met andere regels gespeeld, dus de score is niet te berekenen. Jullie hebben dezelfde versie van Giftfall nodig.
bad-arena-link-foreign = Dat is geen arenalink. Daar staat ‘#arena-’ in.
bad-arena-link-cut = Deze link is ingekort. Vraag om de hele link, of om de arena als bestand.
bad-arena-link-damaged = Deze link is onderweg ingekort of beschadigd. Vraag er opnieuw om, of om het bestand.
bad-arena-link-newer = Deze link komt uit een nieuwere Giftfall. Update eerst het spel.
bad-arena-link-unplayable = De arena in deze link is onspeelbaar: { $cause }.
bad-arena-file = { $file } is niet als arena te openen. { $mistake }

award-most-catches = Klemvast
award-most-catches-line = Meest gevangen: { $count }
award-most-bowled = Bowlingbal
award-most-bowled-line = Meeste rivalen omgekegeld: { $count }
award-most-steals = Ekster
award-most-steals-line = Meest gepikt: { $count }
award-most-air-catches = Hoogvlieger
award-most-air-catches-line = Meest in de lucht gevangen: { $count }
award-most-sliding-catches = Pinguïn
award-most-sliding-catches-line = Meest glijdend gevangen: { $count }
award-longest-streak = Op dreef
award-longest-streak-line = Langste reeks: { $count }
award-most-throws-on-target = Scherpschutter
award-most-throws-on-target-line = Meeste rake worpen: { $count }
award-biggest-delivery = Krachtpatser
award-biggest-delivery-line = Grootste bezorging: { $count }
award-tallest-stack = Vaste hand
award-tallest-stack-line = Hoogste stapel: { $count }
award-most-passes = Teamspeler
award-most-passes-line = Meeste passes: { $count }
award-most-ornaments-hung = Sfeermaker
award-most-ornaments-hung-line = Meeste ballen opgehangen: { $count }
award-most-parcels-snatched = Waaghals
award-most-parcels-snatched-line = Meeste pakketjes afgepakt: { $count }
award-most-power-ups = Gadgetgek
award-most-power-ups-line = Meeste power-ups: { $count }
award-best-round = Topvorm
award-best-round-line = Beste ronde: { $count }
award-most-hits-taken = Doorzetter
award-most-hits-taken-line = Vaakst geraakt: { $count }
award-rounds-won = Rondewinnaar
award-rounds-won-line = Rondes gewonnen: { $count }
award-hits-dealt = Deugniet
award-hits-dealt-line = Treffers: { $count }
award-steals = Vingervlug
award-steals-line = Gepikt: { $count }
award-air-catches = Vederlicht
award-air-catches-line = In de lucht gevangen: { $count }
award-streak = Stabiel
award-streak-line = Beste reeks: { $count }
award-catches = Hamsteraar
award-catches-line = Gevangen: { $count }
award-hits-taken = Sportief
award-hits-taken-line = Treffers doorstaan: { $count }
award-most-sky-gifts = Kerstman
award-most-sky-gifts-line = Meeste cadeaus uit de hemel: { $count }
award-sky-gifts = Gulle gever
award-sky-gifts-line = Cadeaus uit de hemel: { $count }
award-was-there = Beter laat dan nooit
award-was-there-line = Cups bijgewoond: { $count }
award-rounds-played = Goed gezelschap
award-rounds-played-line = Rondes gespeeld: { $count }

button-back = Terug
button-cancel = Annuleer
button-join = Doe mee
button-keep-arena = Bewaar arena
button-leave = Verlaat
button-mute = { $is_muted ->
    [true] Zet het geluid aan
   *[false] Zet het geluid uit
}
button-quick-play = Snel spelen
button-new-room = Nieuwe kamer
room-heading = Kamer { $code }
name-label = Je naam
name-fallback = Speler
stepper-previous = { $label }: vorige
stepper-next = { $label }: volgende
pager-label = Pagina
pager-position = { $page } van { $pages }
link-label = Link

keyboard-label = Toetsenbord
keyboard-shift = Shift
keyboard-space = Spatie
keyboard-delete = Wis
keyboard-done = Klaar

title-name = Giftfall
title-tagline = Vang het meest voordat de tijd om is
title-first-door = Begin hier
title-next-door = Nu: deurtje { $number }
title-old-door = Meer sterren bij deurtje { $number }
title-last-door = Je hebt alle sterren
title-stars = { $stars ->
    [one] 1 ster
   *[other] { $stars } sterren
}
title-offline = Offline: je kunt solo spelen, maar niet met anderen
title-solo = Speel solo
title-host = Hosten
title-way-back = Terug naar kamer { $code }
title-quit = Stop
title-playing-as = Je speelt als { $name }

calendar-title = Kalender
calendar-stars = Sterren
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] Nog 1 ster en deurtje { $number } gaat open
   *[other] Nog { $stars } sterren en deurtje { $number } gaat open
}
calendar-reward-stars = { $stars ->
    [one] Bij 1 ster
   *[other] Bij { $stars } sterren
}
calendar-reward = Volgende beloning: { $garment }
calendar-doors = Deurtjes
calendar-door = Deurtje { $number }: { $title }
calendar-closed-door = Deurtje { $number }: dicht
calendar-opens-at = { $stars ->
    [one] Gaat open bij 1 ster
   *[other] Gaat open bij { $stars } sterren
}
calendar-opened = { $doors ->
    [one] Deurtje { $number } is opengegaan
   *[other] Er zijn { $doors } deurtjes opengegaan, vanaf deurtje { $number }
}

daily-title = Daghemel
daily-line = Eén minuut, voor iedereen hetzelfde
daily-best = Je record: { $score }
daily-score-with-help = { $score }, met { $help }
daily-streak = { $days ->
    [one] Dag 1 van je reeks. Om middernacht komt een nieuwe hemel
   *[other] { $days } dagen op rij
}
daily-streak-waiting = { $days ->
    [0] Speel vandaag en begin een reeks
    [one] Al 1 dag. Speel vandaag, dan zijn het er 2
   *[other] { $days } dagen op rij. Speel en hou het vol
}
daily-play = Speel
daily-play-again = Nog eens
daily-send = Stuur record
daily-best-is-old = Die poging is met oudere regels gespeeld. Speel nog eens en stuur die.
daily-medals = Medailles
daily-medal = { $is_earned ->
    [true] { $medal } bij { $score }: behaald
   *[false] { $medal } bij { $score }
}
daily-week = De laatste zeven dagen
daily-day = { $weekday } { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date }: niet gespeeld

challenge-title = Een uitdaging
challenge-from = { $name } scoorde
challenge-from-nobody = Een vriend scoorde
challenge-score = Score
challenge-help = ({ $help })
challenge-today = Dit is de hemel van vandaag. Race tegen de geest en antwoord met je eigen poging.
challenge-past = Die dag is voorbij. Je kunt nog racen, maar het telt niet voor je reeks.
challenge-future = Die dag is hier nog niet begonnen. Je kunt racen, maar het telt niet voor je reeks.
challenge-race = Race
challenge-paste-title = Tegen een vriend
challenge-paste-advice = Plak het bericht met de score van een vriend en race tegen diens geest. Zelf een sturen? Speel de Daghemel.
challenge-open = Open
challenge-problem = Deze link is niet te spelen
challenge-play-alone = Speel die dag alleen

problem-level = Dit deurtje klemt
run-stars = { $stars ->
    [0] Nog geen ster
    [one] 1 ster
   *[other] { $stars } sterren
}
run-medals = { $medals ->
    [0] Geen medaille
    [1] Brons
    [2] Zilver
   *[3] Goud
}
run-count-score = Score
run-count-team-score = Teamscore
run-count-hits = Omgegooid
run-count-passes = Passes
run-lives = { $lives ->
    [one] Nog 1 leven
   *[other] Nog { $lives } levens
}
run-play = Speel
run-target = { $prize }: { $target }
run-to-beat = Te verslaan: { $score } · { $name }
run-own-ghost = Je record
run-nameless-ghost = Een vriend
run-teach-walk = { $device ->
    [touch] Sleep je duim opzij om te lopen
   *[other] Lopen: { $key }
}
run-teach-run = { $device ->
    [touch] Sleep verder om te rennen
   *[other] Rennen: hou ook { $key } vast
}
run-teach-press = { $device ->
    [touch] Tik op { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Veeg over de hemel om gericht te gooien
   *[other] Hou { $key } vast, mik en laat los
}
run-again = Opnieuw
run-again-key = Opnieuw: { $key }
run-next = Verder
run-help-note = Het geldt vanaf je volgende poging en staat bij je resultaat.
run-offer = { $has_help ->
    [true] Opnieuw, met meer hulp
   *[false] Opnieuw, met een steuntje
}
run-with-help = { $has_more ->
    [true] Met alle hulp
   *[false] Met een grotere ring
}
run-best = Je record: { $best }
run-best-with-help = Je record: { $best }, met hulp
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Nieuw record!
run-to-the-next-star = Nog { $more } voor de volgende ster
run-to-the-next-medal = { $medals ->
    [0] Nog { $more } voor brons
    [1] Nog { $more } voor zilver
   *[2] Nog { $more } voor goud
}
run-to-the-next-door = { $more ->
    [one] Nog 1 ster voor deurtje { $door }
   *[other] Nog { $more } sterren voor deurtje { $door }
}
run-door = Deurtje { $door }
run-door-opened = nu open
run-put-on = Draag: { $thing }
run-finale = Vrolijk kerstfeest!
run-finale-stars = Je hebt { $stars } van de { $of } sterren
run-streak = { $days ->
    [one] Dag 1 van je reeks
   *[other] { $days } dagen op rij
}
run-todays-sky = Speel de Daghemel
run-race-won = Je wint met +{ $gap }!
run-race-drawn = Gelijkspel!
run-race-lost = { $gap } achter
run-challenge = Daag iemand uit
run-answer = Stuur je antwoord
run-chat = { $medals ->
    [0] Giftfall, { $date }: ik scoorde { $score } bij { $mode }. Kun jij het beter?
    [1] Giftfall, { $date }: ik scoorde { $score } bij { $mode }. Brons! Kun jij het beter?
    [2] Giftfall, { $date }: ik scoorde { $score } bij { $mode }. Zilver! Kun jij het beter?
   *[3] Giftfall, { $date }: ik scoorde { $score } bij { $mode }. Goud! Kun jij het beter?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: ik scoorde { $score } bij { $mode } met { $help }. Kun jij het beter?
    [1] Giftfall, { $date }: ik scoorde { $score } bij { $mode } met { $help }. Brons! Kun jij het beter?
    [2] Giftfall, { $date }: ik scoorde { $score } bij { $mode } met { $help }. Zilver! Kun jij het beter?
   *[3] Giftfall, { $date }: ik scoorde { $score } bij { $mode } met { $help }. Goud! Kun jij het beter?
}
run-share-copy = Kopieer
run-share-advice = Je poging zit in de link. Wie hem opent, racet tegen je geest.
run-share-copied = Gekopieerd. Plak het in een chat en je vriend racet tegen je geest.
run-share-copied-no-address = Gekopieerd. Een vriend plakt het in Giftfall bij Daghemel en racet tegen je geest.
run-share-not-copied = Er is geen klembord. Selecteer de link, of haal hem uit de terminal.

records-title = Records
records-carry = Verhuis
records-tile = { $caption }: { $figure }
records-stars = Sterren
records-stars-figure = { $stars } van { $most }
records-streak = Reeks
records-streak-figure = { $days ->
    [one] { $days } dag
   *[other] { $days } dagen
}
records-solo = Solorecords
records-doors-summary = Deurtjes gespeeld: { $played } van { $doors }
records-days-summary = { $days ->
    [one] Langste reeks: { $days } dag
   *[other] Langste reeks: { $days } dagen
}
records-solo-summary = Elk soort soloronde heeft een eigen record.
records-no-doors = Open het eerste deurtje van de kalender, dan zie je hier je sterren.
records-no-days = Speel de Daghemel. Elke dag op rij maakt je reeks langer.
records-no-solo = Speel een soloronde uit, dan zie je hier je record.
records-doors = De deurtjes van de kalender
records-days = Daghemels
records-column-door = Deurtje
records-column-day = Dag
records-column-help = Hulp
records-column-medal = Medaille
records-column-game = Spel
records-column-rules = Regels
records-column-best = Record
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } met een grotere ring
    [2] { $best } zonder treffers
   *[0] { $best } zonder hulp
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } bot ({ $strength })
   *[other] { $bots } bots ({ $strength })
}
records-no-bots = geen bots
records-help = { $level ->
    [1] grotere ring
    [2] geen treffers
   *[3] hulp op maat
}
records-even = neutrale power-ups
records-unknown-arena = Zelfgemaakte arena
records-from-elsewhere = Al op een ander apparaat of adres gespeeld? Kies Verhuis om dat op te halen.
records-may-be-forgotten = Deze browser kan dit alles vergeten, zoals Safari na een week zonder bezoek. Kies Verhuis om een kopie te bewaren.
records-not-kept = Dit wordt niet opgeslagen. Kies Verhuis en bewaar een kopie voordat je het spel sluit.

carry-title = Verhuis je voortgang
carry-code = Je voortgang als QR-code
carry-no-code = Dit is te groot voor een QR-code. Gebruik de link of het bestand.
carry-part = Code
carry-bring-in = Haal op
carry-advice = Scan de code of open de link op je andere apparaat. Kies op een ander adres Records › Verhuis › Haal op.
carry-is-in-a-house = De code werkt op dit netwerk, tot het adres van de host verandert. Bewaar de link of het bestand: met Haal op werken die overal.
carry-is-loopback = Dit adres werkt alleen op dit apparaat. Kies elders Records › Verhuis › Haal op, en geef de link of het bestand.
carry-no-address = Kies in elke Giftfall Records › Verhuis › Haal op, en geef de link of het bestand.
carry-several-codes = Scan alle codes op je andere apparaat, in welke volgorde ook, of open daar de link.
carry-is-summarised = { $advice } Alleen het bestand bevat zeker alle eerdere dagen.
carry-downloading = Komt er geen bestand, kopieer dan de link. De browser van een chat-app slaat soms niets op.
bring-title = Voortgang ophalen
bring-advice = Kies Records › Verhuis waar je eerder speelde. Geef hier de link of het bestand.
bring-nothing-to-paste = Er staat geen tekst op het klembord. Kopieer eerst de link.
arrival-question = Deze voortgang ophalen?
arrival-question-words = Het komt bij wat je hier al hebt, en er gaat niets af. Je kunt dit niet ongedaan maken.
arrival-merge = Haal op
arrival-decline = Nu niet
arrival-merged = Alles is nu ook hier
arrival-merged-words = Je houdt alles wat je had, en dit komt erbij.
arrival-known = Niets nieuws
arrival-known-words = Al deze voortgang heb je hier al.
arrival-not-whole = Een deel van dat bestand is beschadigd of weg, dus alleen de rest telt. Sla het zo mogelijk opnieuw op.
arrival-gains = Dit komt erbij
gain-stars = { $stars ->
    [one] { $stars } ster erbij
   *[other] { $stars } sterren erbij
}
gain-garments = { $garments ->
    [one] { $garments } nieuw kledingstuk
   *[other] { $garments } nieuwe kledingstukken
}
gain-streak = { $days ->
    [one] Een reeks van { $days } dag
   *[other] Een reeks van { $days } dagen
}
gain-longest-streak = { $days ->
    [one] Een langste reeks van { $days } dag
   *[other] Een langste reeks van { $days } dagen
}
gain-medals = { $medals ->
    [one] { $medals } medaille
   *[other] { $medals } medailles
}
gain-days = { $days ->
    [one] { $days } daghemel
   *[other] { $days } daghemels
}
gain-bests = { $bests ->
    [one] { $bests } eigen record
   *[other] { $bests } eigen records
}
problem-bringing-in = Ophalen mislukt
bad-progress-foreign = Dat is geen voortgangslink. Daar staat ‘#progress-’ in.
bad-progress-cut = Deze link is ingekort. Kopieer hem helemaal, of gebruik het bestand.
bad-progress-damaged = De link of het bestand is onderweg beschadigd. Maak een nieuwe waar je eerder speelde.
bad-progress-newer = Deze voortgang komt uit een nieuwere Giftfall. Update dit spel en haal hem opnieuw op.
bad-progress-too-much = Dat is meer dan in dit spel past, dus er is niets overgenomen.
bad-progress-file = { $file } bevat geen voortgang. De naam van het bestand uit Verhuis begint met ‘giftfall-progress’.

problem-progress = Je voortgang
progress-not-kept = { $cause } Nieuwe sterren, medailles en records worden niet bewaard. Kies Records › Verhuis voor een kopie.
progress-unreadable = { $cause } Tot dat lukt, zie je misschien niet al je voortgang.
progress-newer = Een nieuwere Giftfall heeft hier voortgang opgeslagen die deze niet kan tonen. Die blijft zoals hij is, en wat je nu verdient wordt ernaast bewaard.
progress-damaged = Je opgeslagen voortgang was beschadigd. Alles wat nog leesbaar was, staat hier.
progress-file-damaged = Je opgeslagen voortgang was beschadigd. Alles wat nog leesbaar was, staat hier. Het beschadigde bestand is { $file }

join-title = Meedoen
join-field = Uitnodiging, adres of kamercode
join-paste = Plak
join-nothing-to-paste = Er staat geen tekst op het klembord. Kopieer eerst de uitnodiging.
join-unknown-code = Op dit netwerk is geen spel met die code. Gebruik de hele uitnodiging, of eerst het serveradres.
join-nearby = Op je netwerk
join-searching = Spellen zoeken…
join-not-searching = Het netwerk wordt niet doorzocht
join-recent = Recente servers
join-no-recent = Nog geen
server-field = Kamercode
server-not-a-code = Een kamercode heeft vijf letters en cijfers, zoals KX7QT.
server-rooms = Openbare kamers
server-asking = Server raadplegen…
server-no-rooms = Nu even geen. Snel spelen opent er een.
server-room-in-the-lobby = { $players } van { $capacity } · in de lobby
server-room-playing = { $players } van { $capacity } · bezig
invited-question = Je bent uitgenodigd! Hoe heet je?
invited-by-code = Hoe heet je?
invited-seat-in-use = { $name } speelt in een ander tabblad. Speel hier verder, of kies een andere naam.
invited-move-here = Speel hier
joining-connecting = Verbinden met { $server }…

problem-hosting = Hosten mislukt
problem-joining = Meedoen mislukt
problem-disconnected = Verbinding weg
problem-settings = Je instellingen
problem-crash = Het spel is gecrasht
problem-replay = Geen replay
problem-arena = Geen arena
problem-arena-link = Link openen mislukt
problem-ok = Oké
problem-try-again = Opnieuw
problem-open-in-a-browser = Open in browser

settings-title = Instellingen
settings-sounds = Geluiden
settings-music = Muziek
settings-volume = { $percent }%
settings-full-screen = Schermvullend
settings-frame-cap = Fps-limiet
settings-frame-rate = { $frames } fps
settings-reduced-motion = Minder beweging
settings-switch = { $is_on ->
    [true] aan
   *[false] uit
}
settings-view = Beeld
settings-view-automatic = automatisch
settings-view-close = dichtbij
settings-view-whole = hele arena
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] rechts
   *[false] links
}
settings-keys = Toetsen
settings-left-hand = Linkerhand
settings-right-hand = Rechterhand
settings-no-key = geen
settings-press-a-key = Kies een toets…
settings-unusable-key = Die toets kan niet. Probeer een andere, of Esc.
settings-key-taken = { $is_left ->
    [true] { $key } was ‘{ $action }’ voor de linkerhand. Dat is nu { $keys }.
   *[false] { $key } was ‘{ $action }’ voor de rechterhand. Dat is nu { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } was ‘{ $action }’ voor de linkerhand. Daar is nu geen toets voor.
   *[false] { $key } was ‘{ $action }’ voor de rechterhand. Daar is nu geen toets voor.
}
settings-reset-keys = Herstel de toetsen
settings-both-hands = Alleen aan het toetsenbord heb je de toetsen van beide handen.
settings-gamepad = Gamepad: loop met de stick, spring met A, ren met LB/RB, glijd of gooi met X. De rechterstick is voor emotes.

access-title = Toegankelijkheid
access-by-ear = Op gehoor
access-by-ear-note = Geluiden zeggen waar je heen moet, wanneer je stopt en of er gevaar is.
access-calls = Leer de geluiden
access-calls-note = Laag is links, hoog is rechts. Meer noten is verder weg.
access-one-thumb = Eén duim
access-one-thumb-note = Jij stuurt alleen, waar dan ook op het scherm. Het spel springt en gooit.
access-text-size = Tekstmaat
access-text-size-note = Bij grote tekst wordt elke pagina één kolom die scrolt.
access-contrast = Hoog contrast
access-automatic = automatisch
access-contrast-note = Donker decor, en felle randen om alles wat telt.

call-step = { $is_left ->
    [true] Stapje links
   *[false] Stapje rechts
}
call-walk = { $is_left ->
    [true] Loop links
   *[false] Loop rechts
}
call-run = { $is_left ->
    [true] Ren links
   *[false] Ren rechts
}
call-stop = Stop: hier is het
call-danger = Gevaar: volg de richting die je hoort
call-jump = Spring nu
call-press = Gooi, glijd of zet nu neer

hint-one-thumb = Loop: { $walk } · Het spel springt en gooit voor je
controls-automatic = Gaat vanzelf

silence-until-a-press = Deze browser geeft pas geluid na een klik, tik of toets.
silence-silent-mode = Geen geluid? De stille modus dempt ook het spel.

replays-title = Replays
replays-none = Elke ronde die je speelt komt hier. De laatste 50 blijven bewaard.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = onvolledig · { $detail }
replays-unplayable = niet af te spelen
replays-export = Sla op
replays-import = Open bestand
replay-play = Speel
replay-pause = Pauze
replay-again = Kijk opnieuw
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Tempo { $speed }×
replay-position-label = Positie
replay-position = { $played } van { $all ->
    [one] { $all } seconde
   *[other] { $all } seconden
}
replay-is-cut = Deze ronde is maar deels opgenomen
replay-ends-here = Hier stopt de opname.

arenas-title = Arena’s
arenas-new = Nieuwe arena
arenas-built-in = origineel
arenas-unkept = onbewaard
arenas-damaged = beschadigd
arenas-field = Plak hier een link
arenas-field-or-path = Link of bestandspad
arenas-file = Open bestand
arenas-nothing-to-paste = Er staat geen tekst op het klembord. Kopieer eerst de arenalink.
arenas-advice = Maak een nieuwe arena, of open er een en wijzig die.
arenas-folder = Die van jou staan in { $folder }

arena-picture = Een plaatje van de arena
arena-play-with-friends = Speel met vrienden
arena-play-alone = Speel alleen
arena-change = Wijzig
arena-share = Deel
arena-keep = Bewaar
arena-delete = Wis
arena-is-built-in = Dit is een origineel. Als je het wijzigt, krijg je een eigen kopie.
arena-is-not-kept = Bewaar hem, dan staat hij bij je arena’s.
arena-is-kept = { $is_a_file ->
    [true] Hij staat bij je arena’s.
   *[false] Hij staat bij je arena’s. Een browser kan ze vergeten, dus bewaar ook de link.
}
arena-kept = Hij staat nu bij je arena’s.
arena-delete-question = Deze arena wissen?
arena-delete-effect = Hij verdwijnt uit je arena’s. Links en bestanden die je hebt gedeeld, blijven werken.

share-title = Deel de arena
share-code = De arenalink als QR-code
share-no-code = Deze arena is te groot voor een QR-code. Stuur de link of het bestand.
share-send = Stuur
share-copied = Gekopieerd
share-file = Als bestand
share-saved-as = Opgeslagen als { $file }
share-address = Opent op
share-anywhere = geen adres
share-advice = De hele arena zit in de link. Wie die opent, kan hem spelen, bewaren of wijzigen.
share-is-in-a-house = De hele arena zit in de link. Die opent op dit netwerk, en anderen plakken hem bij Arena’s in hun eigen Giftfall.
share-is-loopback = Dit adres werkt alleen op dit apparaat. Anderen plakken de link bij Arena’s in hun eigen Giftfall.
share-no-address = Vrienden plakken deze link bij Arena’s in hun Giftfall. Hebben ze het spel niet, kies dan Speel met vrienden.

lobby-solo = Solo
lobby-best = Versla je record: { $best }
lobby-aim-cup = Speel om de cup
lobby-aim-score = Zet een record neer
lobby-settings = { $is_public ->
    [true] { $seconds } s · openbaar
   *[false] { $seconds } s · privé
}
lobby-send-invite = { $can_share ->
    [true] Deel link
   *[false] Kopieer link
}
lobby-send-code = { $can_share ->
    [true] Deel { $code }
   *[false] Kopieer { $code }
}
lobby-players = Spelers: { $count }
lobby-ready = { $device ->
    [keyboard] Ik ben klaar (Enter)
    [gamepad] Ik ben klaar (Start)
   *[touch] Ik ben klaar
}
lobby-is-ready = { $device ->
    [keyboard] Klaar! (Enter: toch niet)
    [gamepad] Klaar! (Start: toch niet)
   *[touch] Klaar! (annuleer)
}
lobby-start = Start
lobby-start-now = Start nu
lobby-scan-to-join = Scan de code met je telefoon en doe mee
lobby-start-when-all-are-here = Iedereen is klaar. Start als jullie compleet zijn
lobby-starting = Iedereen is klaar. We beginnen zo…
lobby-waiting-for-the-big-screen = Wachten op het grote scherm
lobby-waiting-for-you = Het begint als jij klaar bent
lobby-waiting-for-one = Wachten op { $name }
lobby-waiting-for-several = { $count ->
    [one] Wachten op { $count } speler
   *[other] Wachten op { $count } spelers
}
lobby-deadline = { $status } · hooguit { $seconds } s

players-title = Spelers
players-join-in = Doe mee: { $key } of A op een pad
players-in-the-party = { $count } op het feest
players-near-you = Dicht bij jou
players-watching = { $count ->
    [one] { $count } kijker
   *[other] { $count } kijkers
}
players-lend-the-keys = { $device ->
    [gamepad] Select: knoppen
   *[keyboard] Tab: knoppen
}
players-wins = { $wins ->
    [one] { $wins } zege
   *[other] { $wins } zeges
}
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] klaar
   *[false] niet klaar
}
players-remove = Verwijder { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Eén ronde · gemixt
   *[other] Cup van { $rounds } rondes · gemixt
}
rules-length = { $rounds ->
    [1] Eén ronde
   *[other] Cup van { $rounds } rondes
}
rules-length-in-brief = { $rounds ->
    [1] Eén ronde
   *[other] Cup van { $rounds }
}
rules-how-to-catch = Zet je ring op de markering.

legend-label = Wat er valt
legend-gift = Cadeau
legend-gift-meaning = +1
legend-bundle = Bundel
legend-bundle-meaning = +3
legend-coal = Kolen
legend-coal-meaning = ontwijk
legend-ornament = Kerstbal
legend-ornament-meaning = gooi
legend-power = Power-up
legend-power-meaning = power

game-choose = Kies het spel
game-see = Bekijk het spel
game-in-brief = Spel
game-of-the-host = Keuze van de host
game-mode = Modus: { $mode }
game-some-modes = { $count ->
    [one] { $count } modus
   *[other] { $count } modi
}
modes-title = Modi
modes-play = Speel
modes-how-many = { $is_shuffled ->
    [true] een mix
   *[false] één modus
}
modes-tick = Elke ronde is een van de aangevinkte modi.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count ->
    [one] { $count } arena
   *[other] { $count } arena’s
}
picker-how-many = { $is_shuffled ->
    [true] een mix
   *[false] één arena
}
picker-tick = { $count ->
    [one] Elke ronde is in de aangevinkte arena.
   *[other] Elke ronde is in een van de { $count } aangevinkte arena’s.
}
picker-pick = { $has_own ->
    [true] Die van jou staan vooraan. Je gasten hebben er niets voor nodig.
   *[false] Maak er zelf een bij Arena’s in het hoofdmenu.
}
picker-only-own = Alleen eigen
picker-the-usual = Standaard
game-twist = Twist
game-rounds = Rondes
game-round-count = { $rounds ->
    [1] één per keer
   *[other] cup van { $rounds }
}
game-difficulty = Niveau van Samen
game-catch-up = Power-ups helpen
game-favoured = { $is_on ->
    [true] wie achterstaat
   *[false] niemand extra
}
card-shuffle = Mix
card-any-mode = Elke ronde een ander spel
card-any-arena = Elke ronde ergens anders
card-any-twist = Bijna elke ronde een verrassing
card-twist-dropped = Past niet bij { $mode } en vervalt
card-no-twist = Geen twist
card-no-twist-line = Elke ronde de gewone regels
card-unknown-line = De uitleg volgt voor de ronde

options-title = Opties
options-of-the-host = Opties van de host
options-round = Ronde
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Botniveau
options-room = Kamer
options-access = { $is_public ->
    [true] openbaar
   *[false] privé
}
options-big-screen = Groot scherm
options-take-a-seat = Speel mee

invite-title = Nodig uit
invite-code = De uitnodiging als QR-code
invite-copy = Kopieer de link
invite-share = Deel
invite-copied = Link gekopieerd
invite-no-clipboard = Er is geen klembord
invite-advice = Richt de camera van je telefoon op de code. Installeren hoeft niet.
invite-is-loopback = Dit adres werkt alleen op dit apparaat. Gebruik het adres op je netwerk.
invite-audience-label = Geldt voor
invite-audience = { $is_for_the_house ->
    [true] dit huis
   *[false] internet
}
invite-close-the-port = Sluit de poort
invite-stop-asking = Laat maar

menu-title = Menu
menu-paused = Pauze
menu-resume = Verder
menu-results = Laatste uitslag
menu-keep-arena = Bewaar ‘{ $title }’
menu-share-arena = Deel ‘{ $title }’
menu-lobby = Naar de lobby
menu-game-goes-on = Het spel gaat intussen door.
menu-game-waits = Het spel wacht op je.

confirm-leave = Kamer verlaten?
confirm-leave-a-room = Het spel gaat zonder jou door. Kom je terug via de uitnodiging, dan heb je je punten nog.
confirm-leave-a-round = Je verliest je plek in deze ronde. Kom je terug via de uitnodiging, dan heb je je punten nog.
confirm-leave-as-the-screen = Het spel gaat door zonder groot scherm, en met een andere host.
confirm-leave-solo = Dit spel stopt hier. De rondes vind je bij Replays.
confirm-ends-the-game = Jij host, dus het spel stopt dan voor iedereen.
confirm-quit = Spel afsluiten?
confirm-quit-yes = Sluit af
confirm-remove = Speler verwijderen?
confirm-remove-from-the-sofa = { $name } raakt de plek en alle zeges kwijt.
confirm-remove-a-guest = { $name } vertrekt, met iedereen op dat apparaat, en kan daarmee onder geen enkele naam terugkomen. Een ander apparaat hou je alleen buiten met de kamer op slot.
confirm-remove-yes = Verwijder
confirm-reset = Naam resetten?
confirm-reset-effect = { $name } krijgt een gewone naam en kan die in deze kamer niet wijzigen.
confirm-reset-yes = Reset
confirm-pass = Rol doorgeven?
confirm-pass-effect = { $name } wordt de host. Alleen die kan de rol teruggeven.
confirm-pass-yes = Geef door
confirm-end = Cup stoppen?
confirm-end-effect = De cup stopt nu voor iedereen, met de huidige stand.
confirm-end-yes = Stop

controls-title = Besturing
controls-move = Loop
controls-run = Ren
controls-throw-or-slide = Gooi, glijd
controls-wave = Zwaai
controls-move-by-touch = sleep opzij
controls-run-by-touch = sleep verder
controls-jump-by-touch = knop Spring
controls-throw-by-touch = veeg, of tik op de andere knop
controls-wave-by-touch = tik tussen rondes op een poppetje
controls-advice = Zet je ring op de markering van een cadeau en spring om er eerst bij te zijn.
controls-stamina = Rennen, springen en glijden kosten energie.
controls-advice-with-slides = Glijden wint van staan, springen van glijden, en een kerstbal van springen.

helping-title = Steuntje
helping-none-line = Dezelfde regels als iedereen
helping-wider-ring-line = Je vangt van verder weg
helping-no-hits-line = En niets gooit je omver
helping-adaptive-line = Sta je achter: allebei, en cadeaus zweven naar je toe
helping-whose = Voor
helping-note = Wijzig het wanneer je wilt. Iedereen ziet wie het heeft.
helping-offer = Steuntje nodig? Cadeaus zweven dan naar je toe.
helping-offer-by-name = Steuntje nodig, { $name }? Cadeaus zweven dan naar je toe.
helping-accept = Ja, graag
helping-decline = Nee, dank je
choice-state = { $is_chosen ->
    [true] gekozen
   *[false] niet gekozen
}
name-with-help = { $name }, met { $help }

podium-next-round = { $device ->
    [keyboard] Volgende ronde (Enter)
    [gamepad] Volgende ronde (Start)
   *[touch] Volgende ronde
}
podium-play-again = { $device ->
    [keyboard] Nog eens (Enter)
    [gamepad] Nog eens (Start)
   *[touch] Nog eens
}
podium-ready = Klaar · { $seconds }
podium-wait-for-a-round = Volgende ronde doe je mee, over { $seconds } s
podium-wait-for-the-last = De laatste ronde begint over { $seconds } s
podium-wait-for-the-lobby = Terug naar de lobby over { $seconds } s
podium-table = Stand
podium-details = Details
details-title = Uitslag
details-best-moment = Hoogtepunt
best-first = Je eerste record: { $score }
best-beaten = Nieuw record! Het was { $before }
best-stands = Je record is { $before }

totals-title = Cupstand
totals-gain = +{ $points }
totals-place = Plaats
totals-player = Speler
totals-gained = Vorige ronde
totals-points = Punten
totals-award = Prijs

sky-cheer = Juich!
sky-favourite = Voor { $name }
sky-on-a-sofa = { $name } is de hemel · Mik: { $aim } · Drop cadeau: { $drop } · Juich: { $cheer }
sky-marker = Waar je cadeau valt
pad-start = Pad
pad-stop = Arena
pad-score = Score
pad-seconds-left = Nog { $seconds } s
pad-starts-in = Begint over { $seconds } s

people-title = Gasten
people-count = Gasten: { $count }
people-search = Zoek een naam
people-nobody = Niemand hier heet zo.
people-away = afwezig
people-waiting = is de hemel
people-heat = poule { $heat }
people-newcomers = Nieuwkomers
people-lock = { $is_locked ->
    [true] geweerd
   *[false] welkom
}
people-end-the-cup = Stop de cup
person-question = Wat wil je doen?
person-is-here = Speelt op dit apparaat.
person-has-left = Is er niet meer.
person-make-host = Maak host
person-reset-name = Reset naam

news-you-are-host = Jij bent nu de host.
news-you-are-no-longer-host = Iemand anders is nu de host.
news-renamed = In deze kamer heet je { $name }.
news-idle-host = Iedereen wacht. Druk op een knop, anders is over { $seconds } s een ander de host.

net-round-trip = Ping
net-jitter = Jitter
net-slack = Invoermarge
net-stall-margin = Haperingsmarge
net-rollback = Rollback
net-corrections = Correcties
net-received = Ontvangen
net-sent = Verstuurd
net-frame-time = Frametijd
net-frame-work = Waarvan werk
net-marks = Tekens: posities op de server
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
net-rate = { $bytes } B/s

festive-name =
    { $mood ->
        [0] Blije
        [1] Vrolijke
        [2] Knusse
        [3] Coole
        [4] Vlugge
        [5] Lieve
        [6] Dappere
       *[7] Guitige
    } { $creature ->
        [0] Vos
        [1] Otter
        [2] Haas
        [3] Uil
        [4] Eland
        [5] Mees
        [6] Pinguïn
       *[7] Lynx
    }

settings-not-kept = { $cause } Gewijzigde instellingen worden niet bewaard.
replay-not-kept = { $cause } De replay van deze ronde wordt niet bewaard.
replay-gone = Die replay is er niet meer.
arena-not-kept = { $cause } Deze arena is niet opgeslagen, maar je kunt hem wel spelen en delen.

arenas-full = Je hebt { $most } arena’s, meer bewaart het spel niet. Wis er een om plek te maken.
arena-saved-beside-another = Deze arena is ook in een ander tabblad of spel gewijzigd. Beide versies zijn bewaard.
arena-saved-beside-handwritten = Het bestand van deze arena is met de hand geschreven en blijft zo. Je wijzigingen staan in een kopie.
arena-changed-so-not-deleted = Deze arena is net in een ander tabblad of spel gewijzigd, en dus niet gewist.
arena-not-deleted = { $file } is niet te wissen.

store-no-home-folder = Er is geen thuismap. Geef er een op met --data-dir.
store-unreadable = { $file } lezen lukt niet ({ $detail }).
store-unwritable = { $file } schrijven lukt niet ({ $detail }).
store-browser-full = Deze browser heeft geen ruimte meer voor het spel.
store-browser-refuses = Deze browser laat het spel niets bewaren.

settings-file-newer = { $file } komt uit een nieuwere Giftfall en blijft ongewijzigd.
settings-newer = Je instellingen komen uit een nieuwere Giftfall en blijven ongewijzigd.
settings-file-set-aside = { $file } is opzijgezet als { $name }, en het spel start met nieuwe instellingen. { $mistake }
settings-set-aside = Je instellingen zijn opzijgezet, en het spel start met nieuwe. { $mistake }
settings-file-now-damaged = { $file } bevat nu een fout en blijft ongewijzigd. { $mistake }
settings-now-damaged = Je opgeslagen instellingen bevatten nu een fout en blijven ongewijzigd. { $mistake }
settings-file-unknown-choice = In { $file } staat { $line }, maar dat hangt niet in de Kleerkast. Het wordt genegeerd.
settings-unknown-choice = In je instellingen staat { $line }, maar dat hangt niet in de Kleerkast. Het wordt genegeerd.
settings-out-of-range = het moet een geheel getal van { $least } t/m { $most } zijn, zonder aanhalingstekens

toml-too-large = Het bestand is te groot: meer dan 1 MiB.
toml-not-utf-8 = Regel { $line } is geen UTF-8. Sla het bestand op als UTF-8.
toml-unmarked-utf-16 = Het bestand bevat nulbytes, zoals UTF-16 zonder byte order mark. Sla het op als UTF-8.
toml-too-deep = Regel { $line } nest sleutels en arrays meer dan { $most } diep.
toml-curly-quotes = Regel { $line } heeft gekrulde aanhalingstekens. Gebruik rechte.
toml-backticks = Regel { $line } is geen TOML. Laat de regels met backticks weg.
toml-invalid-key = De fout zit in regel { $line }, { $key }: { $detail }.
toml-invalid = De fout zit in regel { $line }: { $detail }.

crashed-last-time = Giftfall is de vorige keer onverwacht gestopt. Het logboek is { $log }

connection-not-started = De verbinding kon niet worden gestart ({ $detail }).

hosting-title = Spel van { $host_name }
hosting-port-taken = Giftfall kan niet luisteren op { $address }: de poort is bezet. Stop het programma dat hem gebruikt, of kies een andere met --listen.
hosting-no-such-address = Giftfall kan niet luisteren op { $address }: dit apparaat heeft dat adres niet. Kies een ander met --listen.
hosting-low-port = Giftfall kan niet luisteren op { $address }: lage poorten vereisen speciale rechten. Kies een andere met --listen.
hosting-cannot-listen = Giftfall kan niet luisteren op { $address } ({ $detail }). Kies een ander adres met --listen.
hosting-not-started = Giftfall kan niet hosten ({ $detail }).
hosting-not-announced = Het spel kan zich niet melden op dit netwerk ({ $detail }). Stuur de uitnodiging.
hosting-not-in-a-browser = Een browser kan niet hosten. Open een kamer op een server.

forwarding-offer = Nodig uit via internet
forwarding-offer-words = Voor vrienden buiten dit huis kan het spel je router vragen de poort door te sturen zolang je host.
forwarding-asking = Router raadplegen…
forwarding-asking-words = Het spel gaat intussen door.
forwarding-open = Open voor internet
forwarding-open-words = Van buitenaf kom je alleen met de uitnodiging binnen, op { $outside }. In dit huis is het adres { $inside }.

forwarding-loopback = Alleen dit apparaat kan meedoen
forwarding-no-router = Er is geen router
forwarding-listens-elsewhere = De router kan niet bij het spel
forwarding-no-answer = Geen router antwoordt
forwarding-garbled = De router gaf een vreemd antwoord
forwarding-refused = De router weigert
forwarding-only-permanent = De router zou de poort nooit sluiten
forwarding-not-public = De router heeft geen openbaar adres

forwarding-advice-loopback = Start opnieuw zonder --listen, of gebruik een server.
forwarding-advice-no-router = Controleer het netwerk en zet je VPN uit. Of stuur TCP-poort { $port } zelf door, of gebruik een server.
forwarding-advice-listens-elsewhere = Het luistert alleen op { $ip }. Start opnieuw zonder --listen, of gebruik een server.
forwarding-advice-allow-upnp = Zet UPnP aan in de router, stuur TCP-poort { $port } zelf door naar { $ip }, of gebruik een server.
forwarding-advice-by-hand = Stuur TCP-poort { $port } zelf door naar { $ip }, of gebruik een server.
forwarding-advice-carrier-grade = Het adres, { $outside }, zit achter de carrier-grade NAT van je provider, dus zelf een poort doorsturen helpt ook niet. Gebruik een server.
forwarding-advice-two-routers = Het adres, { $outside }, is privé, dus er zit nog een router voor. Stuur TCP-poort { $port } op beide zelf door, of gebruik een server.
forwarding-advice-no-outside-address = Hij is offline, of zit achter een router van je provider of van jezelf. Zijn ze allebei van jou, stuur TCP-poort { $port } dan op beide door. Of gebruik een server.

forwarding-story = { $headline }. { $words }
forwarding-not-started = De router raadplegen is mislukt ({ $detail }).

page-tagline = Er vallen cadeaus uit de nachthemel, en wie de meeste vangt, wint.
page-about = Een partyspel: vang de meeste vallende cadeaus. Je speelt in de browser, zonder iets te installeren.
page-invited = Je bent uitgenodigd in kamer { $code }
page-loading = Laden
page-play-alone = Speel eerst alleen
page-needs-script = Je speelt op deze pagina, in een recente browser met JavaScript aan. Heb je die, herlaad dan.
page-desktop-advice = Of start het desktopspel, kies Doe mee en plak het adres van deze pagina. Vanuit een terminal:
page-no-network = Deze kamer is onbereikbaar: er is geen netwerk, of de server antwoordt niet.
page-not-served = Een browser kan Giftfall niet direct van schijf starten. Zet deze map op een webserver.
page-broken-download = De download is afgebroken. Controleer je verbinding en herlaad.
page-too-old = Giftfall heeft WebAssembly nodig, en deze browser mist dat of is te oud. Update hem, of probeer een andere.
page-no-webgl = Giftfall heeft WebGL nodig, en in deze browser staat dat uit of werkt het niet. Probeer een andere browser.
page-newer = De server heeft een nieuwere versie. Herlaad de pagina.
page-busy = De server heeft het druk. Wacht even en herlaad.
page-open = Open Giftfall
page-too-fast = Niet zo snel
page-too-fast-line = Te veel foute kamercodes vanaf jouw adres. Wacht een minuut en herlaad.
page-unreachable = De kamer is onbereikbaar
page-unreachable-line = Deze server kan even niet bij zijn kamerlijst. Herlaad zo meteen.
page-no-such-room = Deze kamer bestaat niet
page-no-such-room-line = Hij is gesloten, of de link is ingekort. Vraag een nieuwe uitnodiging.
page-no-such-page = Deze pagina bestaat niet
page-no-such-page-line = Misschien is de link ingekort of fout getypt.
page-crashed = Giftfall is gestopt door een eigen fout. Herlaad om verder te spelen.
page-graphics-lost = De browser heeft het beeld van het spel uitgezet. Herlaad om verder te spelen.
page-outdated = De server heeft een andere versie van Giftfall. Wacht even en herlaad.
page-reload = Herlaad
page-share-title = Speel Giftfall met mij

arena-lighthouse = De vuurtoren
arena-lighthouse-line = De rotsen lopen naar rechts op, en met de kraan ben je zo boven
arena-fir = De reuzenspar
arena-fir-line = Stuiter de boomtoppen in en lift naar de kruin
arena-parlour = De huiskamer
arena-parlour-line = Knus met twee of drie, met banken om op te springen
arena-thaw = De dooi
arena-thaw-line = Het ijspaleis smelt terwijl je speelt
arena-belfry = Het belfort
arena-belfry-line = Cadeaus ketsen af op de klokken, dus let op waarheen

theme-village = Dorp
theme-rooftops = Daken
theme-pond = Vijver
theme-ridge = Bergkam
theme-workshop = Werkplaats
theme-coast = Kust
theme-forest = Bos
theme-parlour = Huiskamer
theme-belfry = Belfort

untitled-arena = Arena zonder naam
about-thirds = Platforms komen en gaan tijdens de ronde
about-bells = Wat valt, ketst af op de klokken
about-wind = Let op de lucht: een vlaag blaast alles opzij
about-chimneys = Laat je omhoogblazen
about-lifts = Pak de lift
about-trampolines = Stuiter naar de cadeaus
about-belts = Banden nemen spelers en cadeaus mee
about-ice = Op ijs rem je traag
about-chutes = Een koker rammelt voor hij strooit
about-platforms = Klim omhoog en wees het eerst bij de cadeaus
about-flat-ground = Vlakke grond, zonder schuilplek
card-hosts-arena = Arena van de host

editor-play = Speel
editor-undo = Terug
editor-redo = Vooruit
editor-mirror = Spiegel
editor-mirror-value = { $is_on ->
    [true] aan
   *[false] uit
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] dichtbij
   *[false] hele arena
}
editor-share = Deel
editor-mode = Modus
editor-modes = Test met bots
editor-third = { $third } van 3
editor-third-value = Het derde deel van de ronde dat je ziet
editor-delete = Wis
editor-rename = Naam
editor-title = Titel
editor-line = Een zin erover
editor-done = Klaar
trial-edit = Wijzig
trial-footer = { $device ->
    [gamepad] Wijzig: Start
   *[keyboard] Wijzig: Esc
}

editor-piece = { $kind ->
   *[platform] Platform
    [ice] IJs
    [belt] Band
    [trampoline] Trampoline
    [lift] Lift
    [chimney] Schoorsteen
    [chute] Koker
    [bell] Klok
}
editor-wind = Wind
editor-scenery = Decor
editor-pieces = De stukken van de arena
editor-overview = Een overzicht van de hele arena
editor-platform-place = { $left } tot { $right } van links, en { $y } hoog.
editor-piece-place = { $x } van links, en { $y } hoog.
editor-chute-place = { $x } van links.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Niemand kan erbij.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Geselecteerd.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Tik of sleep om een platform te maken. Druk dan op Speel!
        [ice] Op ijs rem je traag. Tik of sleep om het te leggen, ook op de grond.
        [belt] Een band neemt spelers en cadeaus mee. Tik of sleep om er een te leggen.
        [trampoline] Een trampoline lanceert spelers. Tik om er een te plaatsen.
        [lift] Een lift gaat heen en weer. Tik om er een te plaatsen en sleep het eindpunt.
        [chimney] Een schoorsteen blaast spelers omhoog. Tik op de grond of een platform.
        [chute] Een koker strooit cadeaus uit de hemel. Tik om er een op te hangen.
        [bell] Cadeaus ketsen af op een klok. Tik om er een op te hangen.
    }
   *[false] { $kind ->
       *[platform] Klik of sleep om een platform te maken. Druk dan op Speel!
        [ice] Op ijs rem je traag. Klik of sleep om het te leggen, ook op de grond.
        [belt] Een band neemt spelers en cadeaus mee. Klik of sleep om er een te leggen.
        [trampoline] Een trampoline lanceert spelers. Klik om er een te plaatsen.
        [lift] Een lift gaat heen en weer. Klik om er een te plaatsen en sleep het eindpunt.
        [chimney] Een schoorsteen blaast spelers omhoog. Klik op de grond of een platform.
        [chute] Een koker strooit cadeaus uit de hemel. Klik om er een op te hangen.
        [bell] Cadeaus ketsen af op een klok. Klik om er een op te hangen.
    }
}
editor-hint-close = { $is_touched ->
    [true] Schuif en zoom met twee vingers.
   *[false] Sleep met de rechtermuisknop om rond te kijken, en scrol om te zoomen.
}
editor-hint-selected = { $has_ends ->
    [true] Versleep het, of trek aan de grepen.
   *[false] Sleep het naar zijn plek.
}
editor-hint-wind = Een vlaag blaast elk cadeau opzij.
editor-keys = { $has_a_selection ->
    [true] Pijltjes: verplaats · Shift+pijltjes: grootte · Delete · Page Down: volgend stuk · Ctrl+Z: terug · Enter: speel
   *[false] 1 t/m 0: gereedschap · Spatie: plaats · Page Down: kies · Wiel: zoom · Ctrl+Z: terug · Ctrl+Y: vooruit
}
editor-reach = De stippen tonen hoe ver een speler komt.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Niemand kan bij het rode platform. Zet het lager, of maak een weg omhoog.
       *[other] Niemand kan bij de rode platforms. Zet ze lager, of maak een weg omhoog.
    }
   *[false] { $count ->
        [one] In een ander deel van de ronde kan niemand bij het rode platform.
       *[other] In een ander deel van de ronde kan niemand bij de rode platforms.
    }
}
editor-way-down = Een vloer van muur tot muur krijgt een gat, als weg omlaag.
editor-chutes-slowed = Dat zijn te veel cadeaus, dus de kokers strooien minder vaak dan ingesteld.

editor-too-many = { $kind ->
   *[platform] In een arena passen { $most } platforms. Wis er eerst een.
    [chimney] In een arena passen { $most } schoorstenen. Wis er eerst een.
    [chute] In een arena passen { $most } kokers. Wis er eerst een.
    [bell] In een arena passen { $most } klokken. Wis er eerst een.
}
editor-belts-meet = Tussen banden die tegen elkaar in lopen moet ruimte zitten.
editor-too-long = Dat is te lang.
editor-no-room = Daar is geen plek voor.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Tempo
editor-direction = Loopt naar
editor-direction-value = { $is_right ->
    [true] Rechts
   *[false] Links
}
editor-throw = Lanceert tot
editor-period = { $kind ->
    [lift] Eén rit duurt
    [chute] Strooit elke
   *[chimney] Blaast elke
}
editor-head-start = Voorsprong
editor-gifts = Aantal
editor-thirds = In de ronde
editor-thirds-value = { $thirds ->
    [1] Begin
    [2] Midden
    [3] Eind
    [12] Begin en midden
    [23] Midden en eind
    [13] Begin en eind
   *[123] Altijd
}
editor-theme = Thema
editor-width = Breedte
editor-height = Hoogte
editor-wind-speed = Vlagen
editor-wind-speed-value = { $speed ->
    [0] Geen
   *[other] { $speed }
}
editor-gust-length = Duur
editor-gust-period = Om de
