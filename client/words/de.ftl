### Giftfall's words, in German. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Deutsch
language-name-in-english = German
languages-title = Sprache
languages-automatic = Automatisch
languages-no-font = Diesem Gerät fehlt eine Schrift für { $language }. Installiere eine, etwa Noto Sans, und starte das Spiel neu.
languages-not-fetched = { $language } ließ sich nicht laden. Prüfe die Verbindung und versuch es noch mal.

place = { $place }.
list-middle = { $others }, { $next }
list-either = { $others } oder { $next }
list-end = { $others } und { $last }
date =
    { $day }. { $month ->
        [1] Januar
        [2] Februar
        [3] März
        [4] April
        [5] Mai
        [6] Juni
        [7] Juli
        [8] August
        [9] September
        [10] Oktober
        [11] November
       *[12] Dezember
    }
date-with-weekday =
    { $weekday ->
        [1] Montag
        [2] Dienstag
        [3] Mittwoch
        [4] Donnerstag
        [5] Freitag
        [6] Samstag
       *[7] Sonntag
    }, { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] Mo
        [2] Di
        [3] Mi
        [4] Do
        [5] Fr
        [6] Sa
       *[7] So
    }

mode-classic = Klassik
mode-classic-line = Das Original: rennen, springen, werfen
mode-catch = Fangen
mode-catch-line = Wer mehr fängt, gewinnt
mode-teams = Teams
mode-teams-line = Das Team, das mehr fängt, gewinnt
mode-delivery = Lieferung
mode-delivery-line = Geschenke zählen im Schlitten, bei der Landung doppelt
mode-together = Zusammen
mode-together-line = Ein Team: Schafft drei Wellen, bevor zu viele Geschenke zerbrechen

mode-tower = Turm
mode-tower-line = Staple Geschenke und leg sie ab, bevor sie fallen
mode-trim = Baumschmuck
mode-trim-line = Wirf Kugeln in euren Baum. Je höher, desto besser
mode-parcel = Paket
mode-parcel-line = Halten bringt Punkte. Werd es los, bevor es platzt
mode-dodge = Deckung
mode-dodge-line = Weich der Kohle aus und halte am längsten durch
mode-catch-alone = Fang möglichst viele Geschenke
mode-trim-alone = Wirf Kugeln in den Baum. Je höher, desto besser
mode-dodge-alone = Weich der Kohle aus, solange du kannst

arena-village = Das Dorf
arena-village-line = Ein flacher Platz, ganz ohne Versteck
arena-pond = Der Teich
arena-pond-line = Auf Eis bremst du kaum und rutschst doppelt so weit
arena-ridge = Der Grat
arena-ridge-line = Achte auf den Schnee: Böen verwehen alles
arena-rooftops = Die Dächer
arena-rooftops-line = Lass dich vom Kamin aufs Dach pusten
arena-workshop = Die Werkstatt
arena-workshop-line = Fahr Fließband, hüpf aufs Regal und achte auf die Schächte

twist-moon = Mond
twist-moon-line = Alles fällt langsam, und du springst höher
twist-bouncy = Flummi
twist-bouncy-line = Geschenke hüpfen dreimal: drei Chancen für dich
twist-coal-storm = Kohlehagel
twist-coal-storm-line = Meide die roten Kreuze
twist-snowball-fight = Schneeballschlacht
twist-snowball-fight-line = Du hast immer einen neuen Schneeball zur Hand
twist-golden = Goldregen
twist-golden-line = Manche Geschenke zählen fünf
twist-lanterns = Laternen
twist-lanterns-line = Licht aus! Nur ihr und die Geschenke leuchten

door-first-snow = Neuschnee
door-first-snow-line = Stell dich unter die fallenden Geschenke
door-up-we-go = Hoch hinaus
door-up-we-go-line = Zu hoch? Dann spring danach
door-skittles = Kegeln
door-skittles-line = Rutsch hinein und kegel sie um
door-snowballs = Schneebälle
door-snowballs-line = Zielen und werfen!
door-springs = Trampolin
door-springs-line = Hüpf den Geschenken entgegen
door-conveyor = Nachtschicht
door-conveyor-line = Fahr Fließband, achte auf die Schächte
door-rink = Eisbahn
door-rink-line = Auf Eis bremst es sich schwer
door-gale = Sturm
door-gale-line = Der Wind verweht alles
door-chimney-pots = Schornsteine
door-chimney-pots-line = Lass dich aufs Dach pusten
door-chairlift = Sessellift
door-chairlift-line = Erst zum Lift, dann zum Geschenk
door-carillon = Bimbam
door-carillon-line = Geschenke prallen von Glocken ab
door-floes = Treibeis
door-floes-line = Der Boden kommt und geht
door-express = Express
door-express-line = Sei da, wenn der Schlitten landet
door-tall-order = Hochstapler
door-tall-order-line = Hoch stapeln, dann ablegen
door-treetop = Wipfel
door-treetop-line = Wirf Kugeln in den Baum
door-give-and-go = Doppelpass
door-give-and-go-line = Fang und spiel ab
door-safety-net = Fangnetz
door-safety-net-line = Lass möglichst wenig zerbrechen
door-hot-potato = Heiße Ware
door-hot-potato-line = Halte das Paket, nur nicht beim Knall
door-coal-cellar = Kohlenkeller
door-coal-cellar-line = Weich der Kohle aus
door-moonwalk = Moonwalk
door-moonwalk-line = Spring hoch hinauf zum Gold
door-lantern-run = Laternenlauf
door-lantern-run-line = Finde den Schlitten im Dunkeln
door-tightrope = Drahtseilakt
door-tightrope-line = Trag Stapel über Bänder und Eis
door-duel = Das Duell
door-duel-line = Ein Gegner, und was für einer
door-christmas-eve = Heiligabend
door-christmas-eve-line = Alles, was du kannst, in einer Nacht

slot-colour = Farbe
slot-hat = Hut
slot-build = Figur
slot-face = Gesicht
slot-hair = Haare
slot-hair-colour = Haarfarbe
slot-skin = Haut
slot-jacket = Jacke
slot-shoes = Schuhe
slot-motion = Charakter
slot-help = Spielhilfe

look-colour-1 = rotes Herz
look-colour-2 = blauer Tropfen
look-colour-3 = grünes Dreieck
look-colour-4 = gelber Stern
look-colour-5 = lila Raute
look-colour-6 = oranges Quadrat
look-colour-7 = rosa Kleeblatt
look-colour-8 = Eisring
look-hat-antlers = Geweih
look-hat-bobble = Bommel
look-hat-earmuffs = Ohrwärmer
look-hat-elf = Elf
look-hat-party = Party
look-hat-santa = Nikolaus
look-hat-top-hat = Zylinder
look-hat-trapper = Fellmütze
look-build-broad = breit
look-build-plain = normal
look-build-round = rund
look-build-slight = schmal
look-build-small = klein
look-build-tall = groß
look-face-beard = Bart
look-face-bushy = dichte Brauen
look-face-freckles = Sommersprossen
look-face-glasses = Brille
look-face-lashes = lange Wimpern
look-face-moustache = Schnurrbart
look-face-patch = Augenklappe
look-face-plain = schlicht
look-face-red-nose = rote Nase
look-face-shades = Sonnenbrille
look-hair-bob = Bob
look-hair-curls = Locken
look-hair-plait = Zopf
look-hair-puffs = Puschel
look-hair-tousled = zerzaust
look-hair-whiskers = Koteletten
look-hair-colour-black = schwarz
look-hair-colour-blond = blond
look-hair-colour-brown = braun
look-hair-colour-copper = kupferrot
look-hair-colour-silver = silbern
look-skin-bronze = Bronze
look-skin-chestnut = Kastanie
look-skin-cocoa = Kakao
look-skin-honey = Honig
look-skin-peach = Pfirsich
look-skin-porcelain = Porzellan
look-jacket-duffle = Mantel
look-jacket-elf-tunic = Elfenkittel
look-jacket-fur-trimmed = Fellbesatz
look-jacket-knitted = Strickpulli
look-jacket-puffer = Daunen
look-shoes-bare = barfuß
look-shoes-boots = Stiefel
look-shoes-curly = Kringel
look-shoes-slippers = Pantoffeln
look-shoes-trainers = Sneaker
look-shoes-wellies = Gummistiefel
look-motion-bouncy = quirlig
look-motion-classic = klassisch
look-motion-show-off = protzig
look-motion-sleepy = schläfrig
look-hat-dragon = Drachenkapuze
look-hat-fir-tree = Tanne
look-hat-gingerbread = Lebkuchenhaus
look-hat-nutcracker = Nussknackerhut
look-hat-penguin = Pinguinkapuze
look-hat-pudding = Plumpudding
look-hat-unicorn = Einhornkapuze
look-face-carrot = Möhrennase
look-hair-candy-canes = Zuckerstangen
look-jacket-aurora = Nordlichtflügel
look-jacket-dragon = Drachenanzug
look-jacket-fairy-lights = Lichterkette
look-jacket-nutcracker = Nussknackerjacke
look-jacket-snowman = Schneemannanzug
look-shoes-skis = Skier
look-shoes-yeti = Yetifüße
help-none = keine Hilfe
help-wider-ring = größerer Ring
help-no-hits = größerer Ring, keine Treffer
help-adaptive = Hilfe nach Bedarf

lesson-by-key =
    { $action ->
        [throw] Etwas in der Hand? Wirf es mit { $keys }
        [pass] Gleich nach dem Fang: Pass mit { $keys }
        [set-down] Leg deinen Stapel mit { $keys } ab
       *[slide] Hände frei? Rutsch mit { $keys }
    }
lesson-by-touch =
    { $action ->
        [throw] Etwas in der Hand? Tippe auf „Wurf“
        [pass] Gerade gefangen? Tippe auf „Pass“
        [set-down] Stapel dabei? Tippe auf „Ablegen“
       *[slide] Hände frei? Tippe auf „Rutsch“
    }
lesson-watching =
    { $action ->
        [throw] Wer etwas hält, kann es werfen
        [pass] Gleich nach dem Fang kann man passen
        [set-down] Wer einen Stapel hat, kann ihn ablegen
       *[slide] Wer die Hände frei hat, kann rutschen
    }
slide-lesson = Das kegelt Gegner um, außer sie springen
snowball-lesson = Ein Schneeball wirft Gegner um
teams-lesson = Ein gefangener Pass zählt dreifach
together-lesson = Pässe reparieren Geschenke
tower-lesson = Hastige Starts und Wenden kippen ihn
trim-lesson = Wirf im Sprung, um die Spitze zu treffen
parcel-lesson = Rutsch in Gegner und schnapp es dir
dodge-lesson = Das kann Gegner in die Kohle kegeln
opening-setting = { $title }: { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Guter Pass!
pop-up-mended = Repariert!
pop-up-tree-lit = Licht an!
pop-up-knocked-off = Runter damit!
pop-up-out = Raus!

tower-first = Leg den Stapel ab, damit er zählt
tower-full = Mehr geht nicht. Leg ihn ab!
tower-scoring = Im Stapel zählt das erste Geschenk 1, das zweite 2 und so weiter.
trim-scoring = Die Reihen am Baum zählen 1 bis 5, ein voller Baum { $bonus } extra.
parcel-hot = Heiß! Es zählt dreifach, bis es platzt
parcel-scoring = Ein Paket zu halten bringt Punkte. Platzt es, kostet das { $loss }.
dodge-out = Jetzt bist du der Himmel. Wirf Kohle ab!
dodge-scoring = Jede Sekunde zählt 1, jedes übrige Leben { $points }.

side-title =
    { $side ->
        [suns] Sonnen
       *[moons] Monde
    }
side-yours =
    { $side ->
        [suns] Du spielst für die Sonnen
       *[moons] Du spielst für die Monde
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] Die Sonnen gewinnen { $won }:{ $lost }!
       *[moons] Die Monde gewinnen { $won }:{ $lost }!
    }
teams-draw = Gleichstand, { $score }:{ $score }!

delivery-fill = Füll deinen Sack und bring ihn zum Schlitten
delivery-full = Dein Sack ist voll! Ab zum Schlitten
delivery-express = Sei bei der Landung da: doppelte Punkte
sleigh-lands-in = Landung in { $seconds }
delivery-leaving = Der Schlitten fliegt gleich weiter
delivery-first = Geschenke zählen erst im Schlitten

together-wave = Welle { $wave }
together-last-wave = Letzte Welle!
together-wave-of = Welle { $wave } von { $waves }
together-breaks-left =
    { $breaks ->
        [0] Keine Panne mehr!
        [one] Noch { $breaks } Panne
       *[other] Noch { $breaks } Pannen
    }
together-won = Himmel bezwungen!
together-lost = Zu viel ist zerbrochen

wardrobe-title = Garderobe
wardrobe-mirror = So siehst du aus
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Zufall
wardrobe-player = Spieler { $number } von { $count }
wardrobe-worn = gewählt
wardrobe-taken = belegt
wardrobe-stars = Deine Sterne
wardrobe-new = Neu
wardrobe-slot-has-new = { $choice }, und etwas Neues
wardrobe-locked =
    { $stars ->
        [one] gesperrt, bis du { $stars } Stern hast
       *[other] gesperrt, bis du { $stars } Sterne hast
    }
wardrobe-trying =
    { $stars ->
        [one] { $choice }: Hol dafür noch { $stars } Stern im Kalender
       *[other] { $choice }: Hol dafür noch { $stars } Sterne im Kalender
    }
wardrobe-mirror-trying = So sähst du damit aus: { $choice }
wardrobe-has-new = Es gibt etwas Neues zum Anziehen

keys-arrows = Pfeile
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } ist keine Taste wie "A", "7", "Space" oder "LeftShift"
pad-stick = Stick
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = rechter Stick

name-away = { $name } · Pause
name-left = { $name } · weg
name-bot = { $name } · Bot
name-ready = { $name } · bereit
name-host = { $name } · Host
name-with-side = { $name }, { $side }

pin-you = Du
pop-up-hit-by = { $name } trifft
pop-up-bowled-by = { $name } kegelt
pop-up-snatched-by = Geklaut von { $name }
pop-up-got = { $name } erwischt!
pop-up-magnet = Magnet!
pop-up-net = Kescher!
pop-up-umbrella = Schirm!
sign-head-start = +{ $gifts } Vorsprung
heat-title = Gruppe { $heat } von { $heats }
heat-final = Finale
sack-full = { $worth } voll!
sleigh-leaving = Abflug in { $seconds }
sleigh-deliver = Hier abgeben
banner-go = Los!
banner-downpour = Wolkenbruch!
banner-time = Schluss!

clock-label = Restzeit
scores-label = Punkte
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place } Platz
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } Vorsprung
score-with-load = { $name }: { $score }, trägt { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name }: { $score }, noch ein Leben
       *[other] { $name }: { $score }, noch { $lives } Leben
    }

commentary-you-lead = Du gehst mit { $score } in Führung
commentary-lead = { $name } geht mit { $score } in Führung
commentary-side-leads =
    { $side ->
        [suns] Die Sonnen gehen mit { $score } zu { $other } in Führung
       *[moons] Die Monde gehen mit { $score } zu { $other } in Führung
    }
commentary-last-seconds =
    { $seconds ->
        [one] Noch eine Sekunde
       *[other] Noch { $seconds } Sekunden
    }
commentary-own-place = { $place } Platz für dich, mit { $score }
commentary-own-score = Deine Punkte: { $score }

sky-label = Vom Himmel
sky-gift = Geschenk von { $name }
sky-cheers =
    { $count ->
        [one] Jubel für { $name }
       *[other] { $count }-mal Jubel für { $name }
    }

highlight-heading = Beste Szene
highlight-bowls = { $name } kegelt { $rival } um
highlight-bowls-someone = { $name } kegelt jemanden um
highlight-hits = { $name } trifft { $rival }
highlight-hits-someone = { $name } trifft jemanden
highlight-delivers = { $name } liefert { $gifts } ab
highlight-passes = { $name } passt zu { $other }
highlight-passes-to-someone = { $name } spielt einen Pass
highlight-sets-down = { $name } legt einen { $height }er-Stapel ab
highlight-hangs = { $name } schmückt: +{ $points }
highlight-knocks-off = { $name } schießt eine Kugel ab
highlight-lights = { $name } erleuchtet den Baum
highlight-snatches = { $name } schnappt sich das Paket
highlight-bursts = Das Paket platzt bei { $name }
highlight-escapes = { $name } entwischt der Kohle
highlight-catches =
    { $gifts ->
        [1] { $name } fängt ein Geschenk
       *[other] { $name } fängt { $gifts } am Stück
    }

verb-jump = Sprung
verb-throw = Wurf
verb-slide = Rutsch
verb-pass = Pass
verb-set-down = Ablegen
verb-drop = Abwurf
verb-pick-up = Nehmen
verb-toss = Wurf
pad-lives = Leben
pad-load = Ladung +{ $worth }
thumbs-drag = Ziehen zum Gehen
thumbs-not-ready = nicht bereit

opening-get-ready = Achtung!
opening-round = Runde { $round } von { $rounds }
opening-final = Finale
opening-heat = Gruppe { $number } von { $count }
opening-sky = Du bist der Himmel
opening-sky-use = Wirf Geschenke mit deinem Namen ab und juble
opening-counts-double = Zählt doppelt!

hints-label = Tipps
hint-keys = Gehen: { $walk } · Rennen: { $run } · Sprung: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Wurf: mit der Maus wischen oder { $key } halten, zielen, loslassen
   *[false] Wurf: { $key } halten, zielen, loslassen
}
hint-throw-by-touch = Zielen: „Wurf“ halten oder wischen
hint-easy-throw = { $device ->
    [touch] „Wurf“ tippen oder wischen
   *[other] Wurf: { $key }
}
hint-pass = { $device ->
    [touch] Tippe auf „Pass“ und spiel ab
   *[other] Pass an dein Team: { $key }
}
hint-set-down = { $device ->
    [touch] „Ablegen“ sichert deinen Stapel
   *[other] Stapel ablegen und sichern: { $key }
}
hint-drop = { $device ->
    [touch] Du bist raus. „Abwurf“ wirft Kohle
   *[other] Du bist raus. Kohle abwerfen: { $key }
}
hint-stamina = Aus der Puste: Geh mal langsam
hint-buttons = Mit den Pfeilen wählen · Zurück in den Schnee: Esc oder B
hint-sky = { $device ->
    [keyboard] Klick: Geschenk · Zielen: Links, Rechts · Abwurf: Runter · Jubeln: Hoch · Für wen: Enter
    [gamepad] Zielen: links, rechts · Geschenk: runter · Jubeln: hoch · Für wen: A
   *[touch] Tippen wirft ein Geschenk ab
}
hint-next-round = Bis du einen Platz hast, bist du der Himmel
hint-final = Im Finale bist du der Himmel
hint-seated = Jetzt spielst du mit. Viel Glück!
footer-menu = { $device ->
    [gamepad] Menü: Start
   *[keyboard] Menü: Esc
}
footer-room = Raum { $code } · { $milliseconds } ms
footer-best = Rekord { $best }
hud-turn-the-screen = Halte dein Gerät quer
hud-widen-the-window = Ein breiteres Fenster zeigt mehr

trouble-poor-link = Schlechte Verbindung
trouble-reconnecting = Verbindung weg. Neuer Versuch …
trouble-stalled = Warte auf den Server …
trouble-moved = Die Runde läuft auf einem anderen Server weiter
trouble-gamepad = Ein Gamepad fehlt. Schließ es an und drück eine Taste.

difficulty-easy = leicht
difficulty-normal = normal
difficulty-hard = schwer
strength-easy = leicht
strength-normal = normal
strength-hard = schwer

action-left = Links
action-right = Rechts
action-run = Rennen
action-jump = Sprung
action-throw = Wurf
action-wave = Winken
action-cheer = Jubeln
action-dance = Tanzen
action-bow = Knicks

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
key-KpDecimal = Num ,
key-KpDivide = Num /
key-KpMultiply = Num *
key-KpSubtract = Num -
key-KpAdd = Num +
key-Space = Leertaste
key-Apostrophe = Apostroph
key-Comma = Komma
key-Minus = Minus
key-Period = Punkt
key-Slash = Schrägstrich
key-Semicolon = Semikolon
key-Equal = Gleich
key-LeftBracket = Klammer auf
key-Backslash = Backslash
key-RightBracket = Klammer zu
key-GraveAccent = Gravis
key-World1 = Extra 1
key-World2 = Extra 2
key-Backspace = Rücktaste
key-Insert = Einfg
key-Delete = Entf
key-PageUp = Bild auf
key-PageDown = Bild ab
key-Home = Pos1
key-End = Ende
key-Left = Links
key-Right = Rechts
key-Up = Hoch
key-Down = Runter
key-LeftShift = Shift links
key-LeftControl = Strg links
key-LeftAlt = Alt
key-RightShift = Shift rechts
key-RightControl = Strg rechts
key-RightAlt = Alt Gr

outcome-unfinished = abgebrochen
outcome-tie = Remis mit { $score }
outcome-won = { $name } mit { $score }
teams-outcome = { $suns }:{ $moons }
together-outcome-won = Sieg
together-outcome-lost = verloren

podium-alone =
    { $score ->
        [one] { $score } Punkt!
       *[other] { $score } Punkte!
    }
podium-you-win = Gewonnen!
podium-winner = { $name } siegt!
podium-two-tie = { $one } und { $other } siegen!
podium-tie = Gleichstand!
podium-final-tie = Gleichstand! Die Tabelle zählt

recap-label = Die Runde in Zahlen
table-place = Platz
table-player = Name
recap-head-start = Start
recap-caught = Fänge
recap-bonus = Bonus
recap-spilled = Verlust
recap-in-sack = Im Sack
recap-score = Punkte
recap-hits = Treffer
recap-steals = Geklaut
recap-streak = Serie
recap-wins = Siege
recap-legend = Bündel, goldene Geschenke und Pässe geben Bonus, Treffer kosten Geschenke.
recap-legend-with-sack = Bündel und pünktliche Lieferungen geben Bonus, Treffer kosten Geschenke, und was im Sack bleibt, verfällt.
chart-heading = Punkteverlauf

cup-table = Punkte nach Runde { $round } von { $rounds }
cup-final-table = Der Endstand
cup-standing =
    { $gap ->
        [0] { $place } Platz von { $people }, gleichauf mit dem { $ahead }
        [one] { $place } Platz von { $people }, einen Punkt hinter dem { $ahead }
       *[other] { $place } Platz von { $people }, { $gap } Punkte hinter dem { $ahead }
    }
cup-standing-first = Platz 1 von { $people }!
cup-column-gained = Diese Runde
cup-column-points = Punkte
champion-you = Du holst den Cup!
champion-one = Wir haben einen Champion!
champion-shared = Der Cup wird geteilt!
champion-points =
    { $points ->
        [one] { $points } Punkt
       *[other] { $points } Punkte
    }
champion-awards = Preise
champion-column-award = Preis
champion-column-reason = Wofür

big-screen-join =
    { $is_locked ->
        [true] Raum gesperrt
       *[false] Scan dich rein
    }
big-screen-people = Gäste
crowd-here = { $people } hier
crowd-ready = { $ready } bereit
crowd-label = Wer da ist
crowd-arrival = { $name } ist da
broadcast-round = Runde { $round } von { $rounds }
broadcast-playing = { $people } im Spiel
broadcast-heats = { $people } spielen gleichzeitig. Zu sehen ist das engste Rennen
broadcast-sky =
    { $people ->
        [0] Wer jetzt kommt, ist der Himmel und wirft Geschenke ab
        [one] Du bist der Himmel! Tipp aufs Handy, wirf Geschenke ab und juble
       *[other] { $people } von euch sind der Himmel! Tippt, werft Geschenke ab und jubelt
    }
live-table = Live-Tabelle
live-table-final = Um den Cup
live-table-cheers = Jubel
crowning-headline = Champion unter allen { $people } ist …
crowning-best = Die besten drei
crowning-standing = { $place } Platz · { $points }

refusal-no-such-room = Auf diesem Server gibt es keinen Raum { $code }.
refusal-not-a-room-code = Den Raum gibt es nicht: Ein Raumcode hat 5 Buchstaben und Ziffern, etwa KXQ7T.
refusal-invite-needed = Aus dem Internet geht es nur mit Einladung. Frag den Host nach dem Link.
refusal-room-full = Raum { $code } ist voll. Versuch es später.
refusal-no-seat = Es ist kein Platz mehr frei.
refusal-too-many-watching = Es schauen schon zu viele zu.
refusal-locked = Der Host hat den Raum gesperrt.
refusal-no-such-person = Diese Person ist nicht mehr hier.
refusal-name-was-reset = Der Host hat deinen Namen ersetzt, und dabei bleibt es.
refusal-only-standing-in = Du vertrittst den Host nur und kannst bloß eine Runde starten.
refusal-join-too-slow = Kein Beitritt binnen { $seconds } Sekunden.
refusal-seat-not-held = Dieser Raum kennt dich nicht mehr. Tritt neu bei.
refusal-too-much-traffic = Zu viele Daten. Sende etwa 30 kurze Nachrichten pro Sekunde.
refusal-too-many-changes = Zu viele Änderungen warten noch, daher wurde diese verworfen.
refusal-too-many-arenas = In einen Raum passen { $most } deiner eigenen Arenen. Nimm erst eine aus dem Mix.
refusal-too-many-wrong-codes = Zu viele falsche Raumcodes von deiner Adresse. Warte eine Minute.
refusal-too-many-players = Auf diesem Server spielen zu viele von deiner Adresse.
refusal-too-many-rooms = Von deiner Adresse wurden zu viele Räume eröffnet.
refusal-too-many-joins = Zu viele Beitritte von deiner Adresse. Warte kurz.
refusal-server-full = Der Server ist voll. Versuch es später.
refusal-server-busy = Der Server ist ausgelastet. Versuch es später.
refusal-no-space-for-room = Auf dem Server ist kein Platz für weitere Räume. Lass dich einladen oder versuch es später.
refusal-draining = Der Server fährt herunter und lässt niemanden mehr rein. Versuch es in ein paar Minuten.
refusal-last-round = Der Server fährt herunter. Es startet keine Runde mehr.
refusal-kicked = Der Host hat dich aus dem Raum entfernt.
refusal-banned = Der Host hat jemanden namens { $name } aus dem Raum entfernt.
refusal-idle = Du hast 15 Minuten nicht gespielt und den Raum verlassen.
refusal-replaced = Dieser Platz wurde von woanders übernommen.
refusal-server-stopped = Der Host hat den Server beendet.
refusal-room-crashed = Ein Serverfehler hat diesen Raum beendet.
refusal-room-lost = Der Server ist ausgefallen, und der Raum ließ sich nicht wiederherstellen.
refusal-room-moving = Der Raum zieht um oder wurde eben beendet. Versuch es gleich noch mal.
refusal-directory-unreachable = Der Server erreicht seine Raumliste gerade nicht. Versuch es gleich noch mal.
refusal-node-unreachable = Der Server des Raums ist nicht erreichbar. Versuch es gleich noch mal.
refusal-no-node-for-room = Kein Server kann den Raum gerade übernehmen. Versuch es gleich noch mal.
refusal-not-host =
    { $action ->
        [set-bots] Nur der Host kann die Zahl der Bots ändern.
        [set-bot-strength] Nur der Host kann die Stärke der Bots ändern.
        [start] Nur der Host kann eine Runde starten.
        [set-public] Nur der Host kann den Raum öffentlich oder privat machen.
        [set-round-seconds] Nur der Host kann die Rundenlänge ändern.
        [choose] Nur der Host kann das Spiel wählen.
        [kick] Nur der Host kann jemanden entfernen.
        [add-seat] Nur der Host kann an deinem Gerät jemanden hinzufügen.
        [lock] Nur der Host kann den Raum sperren.
        [pass-host] Nur der Host kann die Rolle abgeben.
        [reset-name] Nur der Host kann Namen ersetzen.
        [end-cup] Nur der Host kann den Cup beenden.
       *[be-the-screen] Nur der Host kann zur Leinwand werden.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Die Zahl der Bots kannst du nur in der Lobby ändern.
        [set-bot-strength] Die Stärke der Bots kannst du nur in der Lobby ändern.
        [start] Eine Runde kannst du nur in der Lobby starten.
        [set-public] Ob öffentlich oder privat, kannst du nur in der Lobby ändern.
        [set-round-seconds] Die Rundenlänge kannst du nur in der Lobby ändern.
        [choose] Das Spiel kannst du nur in der Lobby wählen.
        [add-seat] An deinem Gerät kannst du nur in der Lobby jemanden hinzufügen.
        [be-the-screen] Zur Leinwand kannst du nur in der Lobby werden.
       *[other] Das geht nur in der Lobby.
    }
refusal-game-fault = Der Server hat das Spiel nicht verstanden. { $cause }

connection-unreadable = Der Server hat etwas gesendet, das dieses Spiel nicht lesen kann ({ $cause }).
connection-redirected = Der Server hat das Spiel an einen anderen verwiesen, der es nicht annimmt. Bitte den Host, { $server } zu prüfen.
connection-unencrypted = Der Raum liegt unverschlüsselt auf { $server }. Ein über HTTPS gestartetes Spiel kann ihm dorthin nicht folgen. Bitte den Host, dem Server eine https-Adresse zu geben.
connection-silent = Der Server antwortet nicht mehr.
connection-closed = Der Server hat die Verbindung getrennt.
connection-room-ended = Die Verbindung ist abgerissen, und den Raum gibt es nicht mehr.
connection-gave-up = Die Verbindung ist abgerissen. { $last_try }
dial-unknown-name = Kein Server namens { $server } gefunden. Prüfe die Adresse und deine Verbindung.
dial-refused = Unter { $server } meldet sich nichts. Prüfe die Adresse und ob der Server läuft.
dial-no-answer = { $server } antwortet nicht. Prüfe die Adresse und ob die Firewall dort den Port durchlässt.
dial-unreachable = { $server } ist nicht erreichbar. Prüfe die Adresse und deine Verbindung.
dial-unreachable-because = { $server } ist nicht erreichbar ({ $cause }). Prüfe die Adresse und deine Verbindung.
dial-older-server = Auf { $server } läuft ein älteres Giftfall. Öffne die Einladung im Browser oder bitte den Host um ein Update.
dial-newer-server = Auf { $server } läuft ein neueres Giftfall. Öffne die Einladung im Browser oder aktualisiere das Spiel.
dial-upgrade-dropped = Ein Proxy vor { $server } verwirft den Upgrade-Header. Bitte den Host, ihn durchzureichen.
dial-blocked = { $server } antwortet, aber unterwegs blockiert etwas WebSockets. Nimm ein anderes Netzwerk oder bitte den Host, den Proxy zu prüfen.
dial-stalled = { $server } antwortet, aber die Verbindung dieses Browsers hängt. Nimm einen anderen Browser oder schalte Privat-Relay oder VPN aus.
dial-no-tls = Mit { $server } kam keine Verschlüsselung zustande. Prüfe den Port und ob dort nur http läuft.
dial-unavailable = { $server } ist voll, ausgelastet oder nicht verfügbar. Versuch es später.
dial-handshake = { $server } antwortet nicht wie ein Giftfall-Server: { $cause }. Prüfe die Adresse.
dial-untrusted =
    { $server } hat ein Zertifikat, dem dieses Gerät nicht vertraut ({ $problem ->
        [no-authorities] das Gerät kennt keine Zertifizierungsstellen
        [unknown-issuer] keine bekannte Stelle hat es signiert
        [expired] laut Geräteuhr ist es abgelaufen
        [not-valid-yet] laut Geräteuhr gilt es noch nicht
        [wrong-name] es gilt für einen anderen Namen
        [wrong-purpose] es ist nicht für Server gedacht
        [revoked] es wurde widerrufen
        [self-signed] es ist selbstsigniert oder das einer Zertifizierungsstelle
       *[other] es ist fehlerhaft oder wird nicht unterstützt
    }). Bitte den Host, es zu prüfen.

bad-name = Ein Name braucht 1 bis { $most } sichtbare Zeichen.
bad-address = Das ist keine Adresse. Nimm eine Einladung oder etwas wie example.org:{ $port }.
bad-address-scheme = Eine Adresse beginnt mit http, https, ws, wss oder dem Servernamen.
bad-address-code = Der Raumcode ist fehlerhaft. Ein Code hat fünf Buchstaben und Ziffern.
bad-address-no-invite = Darin steckt keine Einladung. Füge den Link ein oder gib Raumcode oder Adresse ein.
bad-replay-foreign = { $file } ist nicht abspielbar: Das ist kein Giftfall-Replay.
bad-replay-newer = { $file } ist nicht abspielbar: Format { $format } ist neuer als dieses Spiel. Aktualisiere das Spiel.
bad-replay-empty = { $file } ist nicht abspielbar: Die Datei endet vor dem ersten Bild.
bad-replay-damaged = { $file } ist nicht abspielbar: Die Datei ist defekt.
bad-replay-arena = { $file } ist nicht abspielbar, denn die Arena ist nicht spielbar: { $cause }.
bad-challenge-foreign = Das ist kein Challenge-Link. Ein solcher enthält „#day-“.
bad-challenge-cut = Der Link wurde gekürzt, wie oft in Chats. Kopiere die ganze Nachricht und füge sie hier ein, oder frag noch mal danach.
bad-challenge-damaged = Der Link wurde unterwegs gekürzt oder beschädigt. Kopiere die ganze Nachricht und füge sie hier ein, oder frag noch mal danach.
bad-challenge-other-rules = Der Lauf vom { $date } wurde nach anderen Regeln gespielt, daher lassen sich seine Punkte nicht berechnen. Ihr braucht beide dieselbe Giftfall-Version.
bad-arena-link-foreign = Das ist kein Arena-Link. Ein solcher enthält „#arena-“.
bad-arena-link-cut = Der Link wurde gekürzt. Frag nach dem ganzen Link oder der Arena als Datei.
bad-arena-link-damaged = Der Link wurde unterwegs gekürzt oder beschädigt. Frag noch mal danach oder nach der Datei.
bad-arena-link-newer = Der Link stammt aus einem neueren Giftfall. Aktualisiere erst das Spiel.
bad-arena-link-unplayable = Die Arena im Link ist nicht spielbar: { $cause }.
bad-arena-file = { $file } lässt sich nicht als Arena öffnen. { $mistake }

award-most-catches = Sichere Hände
award-most-catches-line = Meiste Fänge: { $count }
award-most-bowled = Alle Neune
award-most-bowled-line = Meiste Gegner umgekegelt: { $count }
award-most-steals = Elster
award-most-steals-line = Am meisten geklaut: { $count }
award-most-air-catches = Höhenflug
award-most-air-catches-line = Meiste Fänge in der Luft: { $count }
award-most-sliding-catches = Pinguin
award-most-sliding-catches-line = Meiste Fänge im Rutschen: { $count }
award-longest-streak = Läuft!
award-longest-streak-line = Längste Serie: { $count }
award-most-throws-on-target = Adlerauge
award-most-throws-on-target-line = Meiste Wurftreffer: { $count }
award-biggest-delivery = Kraftpaket
award-biggest-delivery-line = Größte Lieferung: { $count }
award-tallest-stack = Ruhige Hand
award-tallest-stack-line = Höchster Stapel: { $count }
award-most-passes = Teamgeist
award-most-passes-line = Meiste Pässe: { $count }
award-most-ornaments-hung = Deko-Profi
award-most-ornaments-hung-line = Meiste Kugeln aufgehängt: { $count }
award-most-parcels-snatched = Wagehals
award-most-parcels-snatched-line = Meiste Pakete geschnappt: { $count }
award-most-power-ups = Trickkiste
award-most-power-ups-line = Meiste Power-ups: { $count }
award-best-round = Topform
award-best-round-line = Beste Einzelrunde: { $count }
award-most-hits-taken = Unkaputtbar
award-most-hits-taken-line = Meiste Treffer kassiert: { $count }
award-rounds-won = Runden-Ass
award-rounds-won-line = Rundensiege: { $count }
award-hits-dealt = Frechdachs
award-hits-dealt-line = Treffer: { $count }
award-steals = Flinke Finger
award-steals-line = Geklaut: { $count }
award-air-catches = Federleicht
award-air-catches-line = Fänge in der Luft: { $count }
award-streak = Uhrwerk
award-streak-line = Beste Serie: { $count }
award-catches = Hamster
award-catches-line = Fänge: { $count }
award-hits-taken = Dickes Fell
award-hits-taken-line = Treffer weggesteckt: { $count }
award-most-sky-gifts = Weihnachtsmann
award-most-sky-gifts-line = Meiste Geschenke vom Himmel: { $count }
award-sky-gifts = Großes Herz
award-sky-gifts-line = Geschenke vom Himmel: { $count }
award-was-there = Später Gast
award-was-there-line = Besuchte Cups: { $count }
award-rounds-played = Gern gesehen
award-rounds-played-line = Gespielte Runden: { $count }

button-back = Zurück
button-cancel = Abbruch
button-join = Beitreten
button-keep-arena = Arena merken
button-leave = Verlassen
button-mute = { $is_muted ->
    [true] Ton einschalten
   *[false] Ton ausschalten
}
button-quick-play = Schnellspiel
button-new-room = Neuer Raum
room-heading = Raum { $code }
name-label = Dein Name
name-fallback = Gast
stepper-previous = { $label }: zurück
stepper-next = { $label }: weiter
pager-label = Seite
pager-position = { $page } von { $pages }
link-label = Link

keyboard-label = Tastatur
keyboard-shift = Shift
keyboard-space = Leer
keyboard-delete = Löschen
keyboard-done = Fertig

title-name = Giftfall
title-tagline = Fang am meisten, bevor die Zeit abläuft
title-first-door = Hier geht’s los
title-next-door = Weiter: Tür { $number }
title-old-door = Mehr Sterne hinter Tür { $number }
title-last-door = Du hast alle Sterne
title-stars = { $stars ->
    [one] 1 Stern
   *[other] { $stars } Sterne
}
title-offline = Offline: Du kannst nur allein spielen
title-solo = Solospiel
title-host = Hosten
title-way-back = Zurück zu Raum { $code }
title-quit = Ende
title-playing-as = Du spielst als { $name }

calendar-title = Kalender
calendar-stars = Sterne
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] Für Tür { $number } fehlt noch 1 Stern
   *[other] Für Tür { $number } fehlen noch { $stars } Sterne
}
calendar-reward-stars = { $stars ->
    [one] Ab 1 Stern
   *[other] Ab { $stars } Sternen
}
calendar-reward = Nächste Belohnung: { $garment }
calendar-doors = Türen
calendar-door = Tür { $number }: { $title }
calendar-closed-door = Tür { $number }: geschlossen
calendar-opens-at = { $stars ->
    [one] Offen ab einem Stern
   *[other] Offen ab { $stars } Sternen
}
calendar-opened = { $doors ->
    [one] Tür { $number } ist aufgegangen
   *[other] { $doors } Türen sind aufgegangen, ab Tür { $number }
}

daily-title = Tageshimmel
daily-line = Eine Minute, für alle gleich
daily-best = Dein Rekord: { $score }
daily-score-with-help = { $score } ({ $help })
daily-streak = { $days ->
    [one] Tag 1 der Serie. Um Mitternacht kommt ein neuer Himmel
   *[other] { $days } Tage in Folge
}
daily-streak-waiting = { $days ->
    [0] Spiel heute und starte eine Serie
    [one] Bisher 1 Tag. Spiel heute, dann sind es 2
   *[other] { $days } Tage in Folge. Spiel heute und bleib dran
}
daily-play = Spielen
daily-play-again = Noch mal
daily-send = Rekord senden
daily-best-is-old = Für diesen Lauf galten ältere Regeln. Spiel noch mal und sende den neuen.
daily-medals = Medaillen
daily-medal = { $is_earned ->
    [true] { $medal } ab { $score }: geschafft
   *[false] { $medal } ab { $score }
}
daily-week = Die letzten sieben Tage
daily-day = { $weekday }, { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday }, { $date }: nicht gespielt

challenge-title = Eine Challenge
challenge-from = { $name } holte
challenge-from-nobody = Jemand holte
challenge-score = Punkte
challenge-help = ({ $help })
challenge-today = Das ist der heutige Himmel. Tritt gegen den Geist an und antworte mit deinem Lauf.
challenge-past = Der Tag ist vorbei. Du kannst noch antreten, aber für deine Serie zählt es nicht.
challenge-future = Hier hat der Tag noch nicht begonnen. Du kannst antreten, aber für deine Serie zählt es nicht.
challenge-race = Los!
challenge-paste-title = Gegen Freunde
challenge-paste-advice = Füge eine Challenge-Nachricht ein und tritt gegen den Geist darin an. Spiel den Tageshimmel, um selbst eine zu senden.
challenge-open = Öffnen
challenge-problem = Dieser Link ist nicht spielbar
challenge-play-alone = Den Tag allein spielen

problem-level = Diese Tür klemmt
run-stars = { $stars ->
    [0] Kein Stern
    [one] 1 Stern
   *[other] { $stars } Sterne
}
run-medals = { $medals ->
    [0] Keine Medaille
    [1] Bronze
    [2] Silber
   *[3] Gold
}
run-count-score = Punkte
run-count-team-score = Teampunkte
run-count-hits = Umgeworfen
run-count-passes = Pässe
run-lives = Noch { $lives } Leben
run-play = Spielen
run-target = { $prize }: { $target }
run-to-beat = Zu schlagen: { $score } · { $name }
run-own-ghost = Dein Rekord
run-nameless-ghost = Jemand
run-teach-walk = { $device ->
    [touch] Zieh zum Gehen den Daumen zur Seite
   *[other] Gehen: { $key }
}
run-teach-run = { $device ->
    [touch] Zieh ihn zum Rennen weiter
   *[other] Rennen: dazu { $key } halten
}
run-teach-press = { $device ->
    [touch] Tippe auf { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Wisch über den Himmel, um gezielt zu werfen
   *[other] Halte { $key } zum Zielen und lass los
}
run-again = Erneut
run-again-key = Erneut: { $key }
run-next = Weiter
run-help-note = Gilt ab dem nächsten Versuch und steht neben deinem Ergebnis.
run-offer = { $has_help ->
    [true] Noch mal, mit mehr Hilfe
   *[false] Noch mal, mit Spielhilfe
}
run-with-help = { $has_more ->
    [true] Mit voller Hilfe
   *[false] Mit größerem Ring
}
run-best = Dein Rekord: { $best }
run-best-with-help = Dein Rekord: { $best }, mit Hilfe
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Neuer Rekord!
run-to-the-next-star = Noch { $more } bis zum nächsten Stern
run-to-the-next-medal = { $medals ->
    [0] Noch { $more } bis Bronze
    [1] Noch { $more } bis Silber
   *[2] Noch { $more } bis Gold
}
run-to-the-next-door = { $more ->
    [one] Noch 1 Stern bis Tür { $door }
   *[other] Noch { $more } Sterne bis Tür { $door }
}
run-door = Tür { $door }
run-door-opened = jetzt offen
run-put-on = Anziehen: { $thing }
run-finale = Frohe Weihnachten!
run-finale-stars = Du hast { $stars } von { $of } Sternen
run-streak = { $days ->
    [one] Tag 1 der Serie
   *[other] { $days } Tage in Folge
}
run-todays-sky = Zum Tageshimmel
run-race-won = Sieg mit +{ $gap }!
run-race-drawn = Remis!
run-race-lost = { $gap } Rückstand
run-challenge = Challenge senden
run-answer = Antwort senden
run-chat = { $medals ->
    [0] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt. Schaffst du mehr?
    [1] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt. Bronze! Schaffst du mehr?
    [2] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt. Silber! Schaffst du mehr?
   *[3] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt. Gold! Schaffst du mehr?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt ({ $help }). Schaffst du mehr?
    [1] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt ({ $help }). Bronze! Schaffst du mehr?
    [2] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt ({ $help }). Silber! Schaffst du mehr?
   *[3] Giftfall, { $date }: Ich habe { $score } bei „{ $mode }“ geholt ({ $help }). Gold! Schaffst du mehr?
}
run-share-copy = Kopieren
run-share-advice = Dein Lauf steckt im Link. Wer ihn öffnet, tritt gegen deinen Geist an.
run-share-copied = Kopiert. Ab damit in den Chat, dann treten Freunde gegen deinen Geist an.
run-share-copied-no-address = Kopiert. Freunde fügen es in Giftfall unter „Tageshimmel“ ein und treten gegen deinen Geist an.
run-share-not-copied = Es gibt keine Zwischenablage. Markiere den Link oder nimm ihn aus dem Terminal.

records-title = Rekorde
records-carry = Umzug
records-tile = { $caption }: { $figure }
records-stars = Sterne
records-stars-figure = { $stars } von { $most }
records-streak = Serie
records-streak-figure = { $days ->
    [one] { $days } Tag
   *[other] { $days } Tage
}
records-solo = Solo-Rekorde
records-doors-summary = Gespielte Türen: { $played } von { $doors }
records-days-summary = { $days ->
    [one] Längste Serie: { $days } Tag
   *[other] Längste Serie: { $days } Tage
}
records-solo-summary = Jede Art Solorunde hat ihren eigenen Rekord.
records-no-doors = Öffne die erste Kalendertür, dann stehen ihre Sterne hier.
records-no-days = Spiel den Tageshimmel. Jeder Tag in Folge verlängert deine Serie.
records-no-solo = Beende eine Solorunde, dann steht dein Rekord hier.
records-doors = Die Türen des Kalenders
records-days = Tageshimmel
records-column-door = Tür
records-column-day = Tag
records-column-help = Hilfe
records-column-medal = Medaille
records-column-game = Spiel
records-column-rules = Regeln
records-column-best = Rekord
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } mit größerem Ring
    [2] { $best } ohne Treffer
   *[0] { $best } ohne Hilfe
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } Bot ({ $strength })
   *[other] { $bots } Bots ({ $strength })
}
records-no-bots = ohne Bots
records-help = { $level ->
    [1] größerer Ring
    [2] keine Treffer
   *[3] Hilfe nach Bedarf
}
records-even = neutrale Power-ups
records-unknown-arena = Selbstgebaute Arena
records-from-elsewhere = Schon auf einem anderen Gerät oder unter anderer Adresse gespielt? Mit „Umzug“ holst du alles her.
records-may-be-forgotten = Der Browser kann all das vergessen, Safari etwa nach einer Woche ohne Besuch. Mit „Umzug“ sicherst du eine Kopie.
records-not-kept = Das hier wird nicht gespeichert. Sichere mit „Umzug“ eine Kopie, bevor du das Spiel schließt.

carry-title = Spielstand mitnehmen
carry-code = Dein Spielstand als QR-Code
carry-no-code = Zu groß für einen QR-Code. Nimm den Link oder die Datei.
carry-part = Code
carry-bring-in = Herholen
carry-advice = Scanne den Code oder öffne den Link am anderen Gerät. Unter anderer Adresse wähle Rekorde › Umzug › Herholen.
carry-is-in-a-house = Der Code gilt in diesem Netzwerk, bis sich die Adresse des Hosts ändert. Heb Link oder Datei auf: „Herholen“ nimmt sie überall an.
carry-is-loopback = Diese Adresse gilt nur auf diesem Gerät. Wähle anderswo Rekorde › Umzug › Herholen und gib Link oder Datei an.
carry-no-address = Wähle in jedem Giftfall Rekorde › Umzug › Herholen und gib Link oder Datei an.
carry-several-codes = Scanne am anderen Gerät alle Codes in beliebiger Folge oder öffne dort den Link.
carry-is-summarised = { $advice } Nur die Datei enthält sicher alle früheren Tage.
carry-downloading = Kommt keine Datei an, kopiere den Link. Browser in Chat-Apps speichern oft keine Dateien.
bring-title = Spielstand herholen
bring-advice = Wähle dort, wo du bisher gespielt hast, Rekorde › Umzug. Gib Link oder Datei hier an.
bring-nothing-to-paste = Kein Text in der Zwischenablage. Kopiere erst den Link.
arrival-question = Diesen Spielstand herholen?
arrival-question-words = Er kommt zu deinem hinzu, nichts geht verloren. Das lässt sich nicht rückgängig machen.
arrival-merge = Herholen
arrival-decline = Jetzt nicht
arrival-merged = Alles ist angekommen
arrival-merged-words = Du behältst alles, was du hattest, und das kommt dazu.
arrival-known = Nichts Neues
arrival-known-words = Diesen Spielstand hast du hier schon komplett.
arrival-not-whole = Ein Teil der Datei ist defekt oder fehlt, nur der Rest zählt. Speichere sie möglichst neu.
arrival-gains = Das kommt dazu
gain-stars = { $stars ->
    [one] { $stars } Stern mehr
   *[other] { $stars } Sterne mehr
}
gain-garments = { $garments ->
    [one] { $garments } neues Teil zum Anziehen
   *[other] { $garments } neue Teile zum Anziehen
}
gain-streak = { $days ->
    [one] Serie: { $days } Tag
   *[other] Serie: { $days } Tage
}
gain-longest-streak = { $days ->
    [one] Längste Serie: { $days } Tag
   *[other] Längste Serie: { $days } Tage
}
gain-medals = { $medals ->
    [one] { $medals } Medaille
   *[other] { $medals } Medaillen
}
gain-days = { $days } Tageshimmel
gain-bests = { $bests ->
    [one] { $bests } eigener Rekord
   *[other] { $bests } eigene Rekorde
}
problem-bringing-in = Herholen gescheitert
bad-progress-foreign = Das ist kein Spielstand-Link. Ein solcher enthält „#progress-“.
bad-progress-cut = Der Link wurde gekürzt. Kopiere ihn ganz oder nimm die Datei.
bad-progress-damaged = Link oder Datei ist beschädigt angekommen. Exportiere noch mal dort, wo du bisher gespielt hast.
bad-progress-newer = Der Spielstand stammt aus einem neueren Giftfall. Aktualisiere das Spiel und hol ihn erneut her.
bad-progress-too-much = Das ist mehr, als dieses Spiel fasst, daher wurde nichts übernommen.
bad-progress-file = { $file } enthält keinen Spielstand. Der Name der Datei aus „Umzug“ beginnt mit „giftfall-progress“.

problem-progress = Dein Spielstand
progress-not-kept = { $cause } Neue Sterne, Medaillen und Rekorde werden nicht gespeichert. Sichere eine Kopie unter Rekorde › Umzug.
progress-unreadable = { $cause } So lange fehlt vielleicht ein Teil deines Spielstands.
progress-newer = Hier liegt ein Spielstand aus einem neueren Giftfall, den dieses nicht anzeigen kann. Er bleibt unverändert, und Neues wird daneben gespeichert.
progress-damaged = Dein Spielstand war beschädigt. Alles, was noch lesbar war, ist hier.
progress-file-damaged = Dein Spielstand war beschädigt. Alles, was noch lesbar war, ist hier. Die defekte Datei ist { $file }

join-title = Spiel beitreten
join-field = Einladung, Adresse oder Raumcode
join-paste = Einfügen
join-nothing-to-paste = Kein Text in der Zwischenablage. Kopiere erst die Einladung.
join-unknown-code = In diesem Netzwerk hat kein Spiel diesen Code. Nimm die ganze Einladung oder erst die Serveradresse.
join-nearby = In deinem Netzwerk
join-searching = Suche Spiele …
join-not-searching = Das Netzwerk wird nicht durchsucht
join-recent = Letzte Server
join-no-recent = Noch keine
server-field = Raumcode
server-not-a-code = Ein Raumcode hat fünf Buchstaben und Ziffern, etwa KX7QT.
server-rooms = Offene Räume
server-asking = Frage den Server …
server-no-rooms = Gerade keine. „Schnellspiel“ eröffnet einen.
server-room-in-the-lobby = { $players } von { $capacity } · in der Lobby
server-room-playing = { $players } von { $capacity } · im Spiel
invited-question = Du bist eingeladen! Wie heißt du?
invited-by-code = Wie heißt du?
invited-seat-in-use = { $name } spielt in einem anderen Tab. Spiel hier weiter oder ändere den Namen.
invited-move-here = Hier spielen
joining-connecting = Verbinde mit { $server } …

problem-hosting = Hosten gescheitert
problem-joining = Beitritt gescheitert
problem-disconnected = Verbindung weg
problem-settings = Einstellungen
problem-crash = Spiel abgestürzt
problem-replay = Kein Replay
problem-arena = Keine Arena
problem-arena-link = Link lässt sich nicht öffnen
problem-ok = OK
problem-try-again = Noch mal
problem-open-in-a-browser = Im Browser öffnen

settings-title = Einstellungen
settings-sounds = Effekte
settings-music = Musik
settings-volume = { $percent } %
settings-full-screen = Vollbild
settings-frame-cap = FPS-Limit
settings-frame-rate = { $frames } fps
settings-reduced-motion = Weniger Bewegung
settings-switch = { $is_on ->
    [true] an
   *[false] aus
}
settings-view = Ansicht
settings-view-automatic = automatisch
settings-view-close = nah
settings-view-whole = ganze Arena
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] rechts
   *[false] links
}
settings-keys = Tasten
settings-left-hand = Linke Hand
settings-right-hand = Rechte Hand
settings-no-key = keine
settings-press-a-key = Taste drücken …
settings-unusable-key = Diese Taste geht nicht. Nimm eine andere oder Esc.
settings-key-taken = { $is_left ->
    [true] { $key } war „{ $action }“ für die linke Hand. Das ist jetzt { $keys }.
   *[false] { $key } war „{ $action }“ für die rechte Hand. Das ist jetzt { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } war „{ $action }“ für die linke Hand. Dafür fehlt jetzt eine Taste.
   *[false] { $key } war „{ $action }“ für die rechte Hand. Dafür fehlt jetzt eine Taste.
}
settings-reset-keys = Tasten zurücksetzen
settings-both-hands = Allein an der Tastatur hast du die Tasten beider Hände.
settings-gamepad = Gamepad: Stick zum Gehen, A zum Springen, LB/RB zum Rennen, X zum Rutschen oder Werfen, rechter Stick für Emotes.

access-title = Barrierefreiheit
access-by-ear = Nach Gehör
access-by-ear-note = Töne sagen dir, wohin es geht, wann du stoppst und wann Gefahr droht.
access-calls = Töne lernen
access-calls-note = Tief ist links, hoch ist rechts. Je mehr Töne, desto weiter.
access-one-thumb = Ein Daumen
access-one-thumb-note = Du lenkst nur, egal wo auf dem Bildschirm. Das Spiel springt und wirft.
access-text-size = Textgröße
access-text-size-note = Bei großem Text wird jede Seite zu einer Spalte zum Scrollen.
access-contrast = Hoher Kontrast
access-automatic = automatisch
access-contrast-note = Dunkle Kulisse und helle Ränder um alles Wichtige.

call-step = { $is_left ->
    [true] Schritt links
   *[false] Schritt rechts
}
call-walk = { $is_left ->
    [true] Geh links
   *[false] Geh rechts
}
call-run = { $is_left ->
    [true] Renn links
   *[false] Renn rechts
}
call-stop = Stopp: Hier ist es
call-danger = Gefahr: Folge dem Richtungston
call-jump = Jetzt springen
call-press = Jetzt werfen, rutschen oder ablegen

hint-one-thumb = Gehen: { $walk } · Das Spiel springt und wirft für dich
controls-automatic = Automatisch

silence-until-a-press = Dieser Browser spielt Ton erst nach Klick, Tippen oder Tastendruck.
silence-silent-mode = Kein Ton? Der Stummmodus gilt auch fürs Spiel.

replays-title = Replays
replays-none = Jede deiner Runden wird hier gespeichert. Die letzten 50 bleiben.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = gekürzt · { $detail }
replays-unplayable = nicht abspielbar
replays-export = Sichern
replays-import = Datei öffnen
replay-play = Start
replay-pause = Pause
replay-again = Noch mal
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Tempo { $speed }×
replay-position-label = Position
replay-position = { $played } von { $all ->
    [one] { $all } Sekunde
   *[other] { $all } Sekunden
}
replay-is-cut = Nur ein Teil der Runde wurde aufgenommen
replay-ends-here = Hier endet die Aufnahme.

arenas-title = Arenen
arenas-new = Neue Arena
arenas-built-in = Original
arenas-unkept = temporär
arenas-damaged = defekt
arenas-field = Link hier einfügen
arenas-field-or-path = Link oder Dateipfad
arenas-file = Datei öffnen
arenas-nothing-to-paste = Kein Text in der Zwischenablage. Kopiere erst den Arena-Link.
arenas-advice = Bau eine neue Arena oder öffne eine und ändere sie.
arenas-folder = Deine liegen als Dateien in { $folder }

arena-picture = Ein Bild der Arena
arena-play-with-friends = Mit Freunden
arena-play-alone = Allein spielen
arena-change = Ändern
arena-share = Teilen
arena-keep = Merken
arena-delete = Löschen
arena-is-built-in = Das ist ein Original. Beim Ändern bekommst du eine eigene Kopie.
arena-is-not-kept = Merk sie dir, dann ist sie bei deinen Arenen.
arena-is-kept = { $is_a_file ->
    [true] Sie ist bei deinen Arenen.
   *[false] Sie ist bei deinen Arenen. Browser können vergessen, also heb auch den Link auf.
}
arena-kept = Sie ist jetzt bei deinen Arenen.
arena-delete-question = Diese Arena löschen?
arena-delete-effect = Sie verschwindet aus deinen Arenen. Geteilte Links und Dateien funktionieren weiter.

share-title = Arena teilen
share-code = Der Arena-Link als QR-Code
share-no-code = Die Arena ist zu groß für einen QR-Code. Sende Link oder Datei.
share-send = Senden
share-copied = Link kopiert
share-file = Datei sichern
share-saved-as = Gesichert als { $file }
share-address = Öffnet auf
share-anywhere = keine Adresse
share-advice = Die ganze Arena steckt im Link. Wer ihn öffnet, kann sie spielen, sich merken oder ändern.
share-is-in-a-house = Die ganze Arena steckt im Link. Er öffnet sich in diesem Netzwerk, alle anderen fügen ihn in ihrem Giftfall unter „Arenen“ ein.
share-is-loopback = Diese Adresse gilt nur auf diesem Gerät. Andere fügen den Link in ihrem Giftfall unter „Arenen“ ein.
share-no-address = Freunde fügen den Link in ihrem Giftfall unter „Arenen“ ein. Haben sie keins, wähle „Mit Freunden“.

lobby-solo = Solo
lobby-best = Schlag deinen Rekord: { $best }
lobby-aim-cup = Spiel um den Cup
lobby-aim-score = Stell einen Rekord auf
lobby-settings = { $is_public ->
    [true] { $seconds } s · öffentlich
   *[false] { $seconds } s · privat
}
lobby-send-invite = { $can_share ->
    [true] Link teilen
   *[false] Link kopieren
}
lobby-send-code = { $can_share ->
    [true] { $code } teilen
   *[false] { $code } kopieren
}
lobby-players = Spieler: { $count }
lobby-ready = { $device ->
    [keyboard] Bin bereit (Enter)
    [gamepad] Bin bereit (Start)
   *[touch] Bin bereit
}
lobby-is-ready = { $device ->
    [keyboard] Bereit! (Enter: doch nicht)
    [gamepad] Bereit! (Start: doch nicht)
   *[touch] Bereit! (ändern)
}
lobby-start = Start
lobby-start-now = Jetzt starten
lobby-scan-to-join = Scanne den Code per Handy und spiel mit
lobby-start-when-all-are-here = Alle sind bereit. Starte, wenn niemand mehr fehlt
lobby-starting = Alle sind bereit. Gleich geht’s los …
lobby-waiting-for-the-big-screen = Warten auf die Leinwand
lobby-waiting-for-you = Es geht los, sobald du bereit bist
lobby-waiting-for-one = Warten auf { $name }
lobby-waiting-for-several = { $count ->
    [one] Warten auf { $count } Person
   *[other] Warten auf { $count } Leute
}
lobby-deadline = { $status } · höchstens { $seconds } s

players-title = Spieler
players-join-in = Mitspielen: { $key } oder A am Pad
players-in-the-party = { $count } auf der Party
players-near-you = Bei dir
players-watching = { $count ->
    [one] { $count } schaut zu
   *[other] { $count } schauen zu
}
players-lend-the-keys = { $device ->
    [gamepad] Select: Buttons
   *[keyboard] Tab: Buttons
}
players-wins = { $wins ->
    [one] { $wins } Sieg
   *[other] { $wins } Siege
}
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] bereit
   *[false] nicht bereit
}
players-remove = { $name } entfernen

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Eine Runde · bunter Mix
   *[other] Cup mit { $rounds } Runden · bunter Mix
}
rules-length = { $rounds ->
    [1] Eine Runde
   *[other] Cup mit { $rounds } Runden
}
rules-length-in-brief = { $rounds ->
    [1] Eine Runde
   *[other] { $rounds }er-Cup
}
rules-how-to-catch = Bring deinen Ring zur Markierung.

legend-label = Was fällt
legend-gift = Geschenk
legend-gift-meaning = +1
legend-bundle = Bündel
legend-bundle-meaning = +3
legend-coal = Kohle
legend-coal-meaning = meiden
legend-ornament = Kugel
legend-ornament-meaning = werfen
legend-power = Power-up
legend-power-meaning = Power

game-choose = Spiel wählen
game-see = Spiel ansehen
game-in-brief = Spiel
game-of-the-host = Wahl des Hosts
game-mode = Modus: { $mode }
game-some-modes = { $count ->
    [one] { $count } Modus
   *[other] { $count } Modi
}
modes-title = Modi
modes-play = Spiel
modes-how-many = { $is_shuffled ->
    [true] ein Mix
   *[false] ein Modus
}
modes-tick = Jede Runde kommt ein Modus mit Häkchen dran.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count ->
    [one] { $count } Arena
   *[other] { $count } Arenen
}
picker-how-many = { $is_shuffled ->
    [true] ein Mix
   *[false] eine Arena
}
picker-tick = { $count ->
    [one] Jede Runde kommt die Arena mit Häkchen dran.
   *[other] Jede Runde kommt eine der { $count } mit Häkchen dran.
}
picker-pick = { $has_own ->
    [true] Deine eigenen stehen vorn. Deine Gäste brauchen dafür nichts.
   *[false] Eigene baust du im Hauptmenü unter „Arenen“.
}
picker-only-own = Nur meine
picker-the-usual = Standard
game-twist = Twist
game-rounds = Runden
game-round-count = { $rounds ->
    [1] einzeln
   *[other] { $rounds }er-Cup
}
game-difficulty = Stufe „Zusammen“
game-catch-up = Power-up-Vorteil
game-favoured = { $is_on ->
    [true] wer hinten liegt
   *[false] niemand
}
card-shuffle = Mix
card-any-mode = Jede Runde ein anderes Spiel
card-any-arena = Jede Runde ein neuer Ort
card-any-twist = Meist gibt es eine Überraschung
card-twist-dropped = Passt nicht zu „{ $mode }“ und entfällt
card-no-twist = Kein Twist
card-no-twist-line = Immer die üblichen Regeln
card-unknown-line = Wird vor der Runde erklärt

options-title = Optionen
options-of-the-host = Optionen des Hosts
options-round = Runde
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Bot-Stärke
options-room = Raum
options-access = { $is_public ->
    [true] öffentlich
   *[false] privat
}
options-big-screen = Leinwand
options-take-a-seat = Mitspielen

invite-title = Einladung
invite-code = Die Einladung als QR-Code
invite-copy = Link kopieren
invite-share = Teilen
invite-copied = Link kopiert
invite-no-clipboard = Es gibt keine Zwischenablage
invite-advice = Richte die Handykamera auf den Code. Keine Installation nötig.
invite-is-loopback = Diese Adresse gilt nur auf diesem Gerät. Nimm seine Adresse in deinem Netzwerk.
invite-audience-label = Gilt für
invite-audience = { $is_for_the_house ->
    [true] dieses Haus
   *[false] das Internet
}
invite-close-the-port = Port schließen
invite-stop-asking = Abbrechen

menu-title = Menü
menu-paused = Pause
menu-resume = Weiter
menu-results = Ergebnisse
menu-keep-arena = „{ $title }“ merken
menu-share-arena = „{ $title }“ teilen
menu-lobby = Zur Lobby
menu-game-goes-on = Das Spiel läuft derweil weiter.
menu-game-waits = Das Spiel wartet auf dich.

confirm-leave = Raum verlassen?
confirm-leave-a-room = Das Spiel läuft ohne dich weiter. Kommst du per Einladung zurück, hast du deine Punkte noch.
confirm-leave-a-round = Du verlierst deinen Platz in dieser Runde. Kommst du per Einladung zurück, hast du deine Punkte noch.
confirm-leave-as-the-screen = Das Spiel läuft ohne Leinwand und mit einem anderen Host weiter.
confirm-leave-solo = Das Spiel endet hier. Die Runden findest du unter „Replays“.
confirm-ends-the-game = Du hostest, also endet das Spiel damit für alle.
confirm-quit = Spiel beenden?
confirm-quit-yes = Beenden
confirm-remove = Person entfernen?
confirm-remove-from-the-sofa = { $name } verliert den Platz und alle Siege.
confirm-remove-a-guest = { $name } und alle am selben Gerät müssen gehen und können von dort unter keinem Namen zurück. Andere Geräte bleiben nur draußen, wenn du den Raum sperrst.
confirm-remove-yes = Entfernen
confirm-reset = Name ersetzen?
confirm-reset-effect = { $name } erhält einen neutralen Namen und kann ihn in diesem Raum nicht ändern.
confirm-reset-yes = Ersetzen
confirm-pass = Rolle abgeben?
confirm-pass-effect = { $name } wird Host. Nur diese Person kann die Rolle zurückgeben.
confirm-pass-yes = Abgeben
confirm-end = Cup beenden?
confirm-end-effect = Er endet sofort für alle, mit dem aktuellen Stand.
confirm-end-yes = Beenden

controls-title = Steuerung
controls-move = Gehen
controls-run = Rennen
controls-throw-or-slide = Wurf, Rutsch
controls-wave = Winken
controls-move-by-touch = zur Seite ziehen
controls-run-by-touch = weiter ziehen
controls-jump-by-touch = Taste Sprung
controls-throw-by-touch = wischen oder zweite Taste tippen
controls-wave-by-touch = zwischen Runden ein Figürchen tippen
controls-advice = Bring deinen Ring zur Markierung und spring, um zuerst am Geschenk zu sein.
controls-stamina = Rennen, Springen und Rutschen kosten Puste.
controls-advice-with-slides = Rutschen schlägt Stehen, Springen schlägt Rutschen, Kugel schlägt Springen.

helping-title = Spielhilfe
helping-none-line = Dieselben Regeln wie für alle
helping-wider-ring-line = Du fängst aus größerem Abstand
helping-no-hits-line = Und nichts wirft dich um
helping-adaptive-line = Liegst du hinten: beides, und Geschenke fliegen dir zu
helping-whose = Für
helping-note = Jederzeit änderbar. Alle sehen, wer sie nutzt.
helping-offer = Etwas Hilfe? Dann fliegen dir Geschenke zu.
helping-offer-by-name = Etwas Hilfe, { $name }? Dann fliegen dir Geschenke zu.
helping-accept = Ja, gern
helping-decline = Nein, danke
choice-state = { $is_chosen ->
    [true] gewählt
   *[false] nicht gewählt
}
name-with-help = { $name } ({ $help })

podium-next-round = { $device ->
    [keyboard] Nächste Runde (Enter)
    [gamepad] Nächste Runde (Start)
   *[touch] Nächste Runde
}
podium-play-again = { $device ->
    [keyboard] Noch mal (Enter)
    [gamepad] Noch mal (Start)
   *[touch] Noch mal
}
podium-ready = Bereit · { $seconds }
podium-wait-for-a-round = Nächste Runde spielst du mit, in { $seconds } s
podium-wait-for-the-last = Die letzte Runde beginnt in { $seconds } s
podium-wait-for-the-lobby = Zurück zur Lobby in { $seconds } s
podium-table = Tabelle
podium-details = Details
details-title = Ergebnis
details-best-moment = Beste Szene
best-first = Dein erster Rekord: { $score }
best-beaten = Neuer Rekord! Bisher: { $before }
best-stands = Dein Rekord: { $before }

totals-title = Cup-Tabelle
totals-gain = +{ $points }
totals-place = Platz
totals-player = Name
totals-gained = Letzte Runde
totals-points = Punkte
totals-award = Preis

sky-cheer = Jubeln!
sky-favourite = Für { $name }
sky-on-a-sofa = { $name } ist der Himmel · Zielen: { $aim } · Geschenk: { $drop } · Jubeln: { $cheer }
sky-marker = Hier fällt dein Geschenk
pad-start = Pad
pad-stop = Arena
pad-score = Punkte
pad-seconds-left = Noch { $seconds } s
pad-starts-in = Start in { $seconds } s

people-title = Gäste
people-count = Gäste: { $count }
people-search = Name suchen
people-nobody = Hier heißt niemand so.
people-away = Pause
people-waiting = ist Himmel
people-heat = Gruppe { $heat }
people-newcomers = Neue Gäste
people-lock = { $is_locked ->
    [true] ausgesperrt
   *[false] willkommen
}
people-end-the-cup = Cup beenden
person-question = Was möchtest du tun?
person-is-here = Spielt an diesem Gerät.
person-has-left = Ist nicht mehr hier.
person-make-host = Host abgeben
person-reset-name = Name ersetzen

news-you-are-host = Du bist jetzt Host.
news-you-are-no-longer-host = Jetzt ist jemand anderes Host.
news-renamed = In diesem Raum heißt du { $name }.
news-idle-host = Alle warten. Drück eine Taste, sonst wird in { $seconds } s jemand anderes Host.

net-round-trip = Ping
net-jitter = Jitter
net-slack = Eingabepuffer
net-stall-margin = Aussetzer-Reserve
net-rollback = Rollback
net-corrections = Korrekturen
net-received = Empfangen
net-sent = Gesendet
net-frame-time = Frame-Zeit
net-frame-work = Davon Arbeit
net-marks = Marken: Positionen laut Server
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } Tick
   *[other] { $ticks } Ticks
}
net-rate = { $bytes } B/s

festive-name =
    { $mood ->
        [0] Froher
        [1] Heiterer
        [2] Lieber
        [3] Cooler
        [4] Flinker
        [5] Sanfter
        [6] Mutiger
       *[7] Kecker
    } { $creature ->
        [0] Fuchs
        [1] Otter
        [2] Hase
        [3] Uhu
        [4] Elch
        [5] Spatz
        [6] Eisbär
       *[7] Luchs
    }

settings-not-kept = { $cause } Geänderte Einstellungen werden nicht gespeichert.
replay-not-kept = { $cause } Das Replay der Runde wird nicht gespeichert.
replay-gone = Dieses Replay gibt es nicht mehr.
arena-not-kept = { $cause } Die Arena ist nicht gespeichert, aber du kannst sie spielen und teilen.

arenas-full = Du hast { $most } Arenen, mehr speichert das Spiel nicht. Lösch eine, um Platz zu schaffen.
arena-saved-beside-another = Die Arena wurde auch in einem anderen Tab oder Spiel geändert. Beide Fassungen bleiben.
arena-saved-beside-handwritten = Die Datei dieser Arena ist von Hand geschrieben und bleibt, wie sie ist. Deine Änderungen sind in einer Kopie.
arena-changed-so-not-deleted = Die Arena wurde eben in einem anderen Tab oder Spiel geändert und daher nicht gelöscht.
arena-not-deleted = { $file } lässt sich nicht löschen.

store-no-home-folder = Es gibt keinen Benutzerordner. Gib einen mit --data-dir an.
store-unreadable = { $file } ist nicht lesbar ({ $detail }).
store-unwritable = { $file } lässt sich nicht schreiben ({ $detail }).
store-browser-full = Der Browser hat keinen Platz mehr für das Spiel.
store-browser-refuses = Der Browser lässt das Spiel nichts speichern.

settings-file-newer = { $file } stammt aus einem neueren Giftfall und bleibt unverändert.
settings-newer = Deine Einstellungen stammen aus einem neueren Giftfall und bleiben unverändert.
settings-file-set-aside = { $file } wurde als { $name } beiseitegelegt. Das Spiel startet mit neuen Einstellungen. { $mistake }
settings-set-aside = Deine Einstellungen wurden beiseitegelegt. Das Spiel startet mit neuen. { $mistake }
settings-file-now-damaged = { $file } enthält jetzt einen Fehler und bleibt unverändert. { $mistake }
settings-now-damaged = Deine Einstellungen enthalten jetzt einen Fehler und bleiben unverändert. { $mistake }
settings-file-unknown-choice = In { $file } steht { $line }. Das gibt es in der Garderobe nicht, es wird ignoriert.
settings-unknown-choice = In deinen Einstellungen steht { $line }. Das gibt es in der Garderobe nicht, es wird ignoriert.
settings-out-of-range = nötig ist eine ganze Zahl von { $least } bis { $most }, ohne Anführungszeichen

toml-too-large = Die Datei ist mit über 1 MiB zu groß.
toml-not-utf-8 = Zeile { $line } ist kein UTF-8. Speichere die Datei als UTF-8.
toml-unmarked-utf-16 = Die Datei enthält Nullbytes, wie UTF-16 ohne Byte Order Mark. Speichere sie als UTF-8.
toml-too-deep = Zeile { $line } schachtelt Schlüssel und Arrays tiefer als { $most } Ebenen.
toml-curly-quotes = Zeile { $line } hat typografische Anführungszeichen. Nimm gerade.
toml-backticks = Zeile { $line } ist kein TOML. Lass die Zeilen mit Backticks weg.
toml-invalid-key = Der Fehler steckt in Zeile { $line }, { $key }: { $detail }.
toml-invalid = Der Fehler steckt in Zeile { $line }: { $detail }.

crashed-last-time = Giftfall ist beim letzten Mal abgestürzt. Das Protokoll: { $log }

connection-not-started = Die Verbindung ließ sich nicht starten ({ $detail }).

hosting-title = Spiel von { $host_name }
hosting-port-taken = Giftfall kann { $address } nicht nutzen: Der Port ist belegt. Beende das Programm, das ihn belegt, oder wähle mit --listen einen anderen.
hosting-no-such-address = Giftfall kann { $address } nicht nutzen: Dieses Gerät hat keine solche Adresse. Wähle mit --listen eine andere.
hosting-low-port = Giftfall kann { $address } nicht nutzen: Niedrige Ports brauchen besondere Rechte. Wähle mit --listen einen anderen.
hosting-cannot-listen = Giftfall kann { $address } nicht nutzen ({ $detail }). Wähle mit --listen eine andere Adresse.
hosting-not-started = Giftfall kann nicht hosten ({ $detail }).
hosting-not-announced = Das Spiel lässt sich in diesem Netzwerk nicht ankündigen ({ $detail }). Sende die Einladung.
hosting-not-in-a-browser = Ein Browser kann nicht hosten. Eröffne einen Raum auf einem Server.

forwarding-offer = Übers Internet einladen
forwarding-offer-words = Für Freunde außer Haus kann das Spiel deinen Router um eine Portfreigabe bitten, solange du hostest.
forwarding-asking = Frage den Router …
forwarding-asking-words = Das Spiel läuft derweil weiter.
forwarding-open = Fürs Internet offen
forwarding-open-words = Von außen geht es nur mit Einladung, unter { $outside }. Im Haus lautet die Adresse { $inside }.

forwarding-loopback = Nur dieses Gerät kann beitreten
forwarding-no-router = Es gibt keinen Router
forwarding-listens-elsewhere = Der Router erreicht das Spiel nicht
forwarding-no-answer = Kein Router antwortet
forwarding-garbled = Der Router antwortet unverständlich
forwarding-refused = Der Router lehnt ab
forwarding-only-permanent = Der Router ließe den Port immer offen
forwarding-not-public = Der Router hat keine öffentliche IP

forwarding-advice-loopback = Starte ohne --listen neu oder nutze einen Server.
forwarding-advice-no-router = Prüfe das Netzwerk und schalte VPNs aus. Oder gib TCP-Port { $port } von Hand frei oder nutze einen Server.
forwarding-advice-listens-elsewhere = Es lauscht nur auf { $ip }. Starte ohne --listen neu oder nutze einen Server.
forwarding-advice-allow-upnp = Erlaube UPnP im Router, gib TCP-Port { $port } von Hand für { $ip } frei oder nutze einen Server.
forwarding-advice-by-hand = Gib TCP-Port { $port } von Hand für { $ip } frei oder nutze einen Server.
forwarding-advice-carrier-grade = Seine Adresse { $outside } liegt hinter dem Carrier-Grade-NAT deines Anbieters, da hilft auch keine Portfreigabe von Hand. Nutze einen Server.
forwarding-advice-two-routers = Seine Adresse { $outside } ist privat, also steht noch ein Router davor. Gib TCP-Port { $port } auf beiden von Hand frei oder nutze einen Server.
forwarding-advice-no-outside-address = Er ist offline oder hängt hinter einem Router deines Anbieters oder einem zweiten von dir. Gehören beide dir, gib TCP-Port { $port } auf beiden frei. Oder nutze einen Server.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Der Router ließ sich nicht fragen ({ $detail }).

page-tagline = Vom Nachthimmel fallen Geschenke. Wer die meisten fängt, gewinnt.
page-about = Ein Partyspiel: Fang die meisten Geschenke. Läuft im Browser, ganz ohne Installation.
page-invited = Du bist in Raum { $code } eingeladen
page-loading = Lädt
page-play-alone = Erst mal allein spielen
page-needs-script = Das Spiel läuft auf dieser Seite, in einem aktuellen Browser mit JavaScript. Hast du so einen, lade neu.
page-desktop-advice = Oder starte das Desktop-Spiel, wähle „Beitreten“ und füge die Adresse dieser Seite ein. Im Terminal:
page-no-network = Der Raum ist nicht erreichbar: Es gibt kein Netz, oder sein Server antwortet nicht.
page-not-served = Ein Browser kann Giftfall nicht direkt von der Festplatte starten. Leg den Ordner auf einen Webserver.
page-broken-download = Der Download ist abgebrochen. Prüfe deine Verbindung und lade neu.
page-too-old = Giftfall braucht WebAssembly. Dieser Browser hat es nicht oder ist zu alt. Aktualisiere ihn oder nimm einen anderen.
page-no-webgl = Giftfall braucht WebGL. In diesem Browser ist es aus oder nicht nutzbar. Nimm einen anderen Browser.
page-newer = Der Server hat eine neuere Version. Lade neu.
page-busy = Der Server ist ausgelastet. Warte kurz und lade neu.
page-open = Giftfall öffnen
page-too-fast = Langsam!
page-too-fast-line = Zu viele falsche Raumcodes von deiner Adresse. Warte eine Minute und lade neu.
page-unreachable = Der Raum ist nicht erreichbar
page-unreachable-line = Der Server erreicht seine Raumliste gerade nicht. Lade gleich neu.
page-no-such-room = Diesen Raum gibt es nicht
page-no-such-room-line = Er wurde beendet, oder der Link ist gekürzt. Lass dich neu einladen.
page-no-such-page = Diese Seite gibt es nicht
page-no-such-page-line = Vielleicht ist der Link gekürzt oder vertippt.
page-crashed = Giftfall ist durch einen eigenen Fehler abgestürzt. Lade neu, um weiterzuspielen.
page-graphics-lost = Der Browser hat dem Spiel die Grafik entzogen. Lade neu, um weiterzuspielen.
page-outdated = Der Server hat eine andere Giftfall-Version. Warte kurz und lade neu.
page-reload = Neu laden
page-share-title = Spiel Giftfall mit mir

arena-lighthouse = Der Leuchtturm
arena-lighthouse-line = Die Felsen steigen nach rechts an, der Kran bringt dich bequem hinauf
arena-fir = Die Riesentanne
arena-fir-line = Hüpf in die Wipfel und fahr hinauf zur Spitze
arena-parlour = Die gute Stube
arena-parlour-line = Gemütlich zu zweit oder dritt, mit Sofas zum Hüpfen
arena-thaw = Tauwetter
arena-thaw-line = Der Eispalast schmilzt beim Spielen
arena-belfry = Glockenturm
arena-belfry-line = Geschenke prallen von Glocken ab. Pass auf, wohin!

theme-village = Dorf
theme-rooftops = Dächer
theme-pond = Teich
theme-ridge = Grat
theme-workshop = Werkstatt
theme-coast = Küste
theme-forest = Wald
theme-parlour = Stube
theme-belfry = Glocken

untitled-arena = Arena ohne Namen
about-thirds = Plattformen kommen und gehen im Lauf der Runde
about-bells = Was fällt, prallt von den Glocken ab
about-wind = Achte auf den Wind: Böen verwehen alles
about-chimneys = Lass dich hochpusten
about-lifts = Nimm den Lift
about-trampolines = Hüpf zu den Geschenken
about-belts = Fließbänder tragen dich und die Geschenke
about-ice = Auf Eis bremst du kaum
about-chutes = Erst klappert der Schacht, dann regnet’s
about-platforms = Kletter hoch und sei zuerst am Geschenk
about-flat-ground = Flacher Boden, ganz ohne Versteck
card-hosts-arena = Arena des Hosts

editor-play = Spielen
editor-undo = Zurück
editor-redo = Vor
editor-mirror = Spiegeln
editor-mirror-value = { $is_on ->
    [true] an
   *[false] aus
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] nah
   *[false] ganze Arena
}
editor-share = Teilen
editor-mode = Modus
editor-modes = Mit Bots testen
editor-third = { $third } von 3
editor-third-value = Das gezeigte Drittel der Runde
editor-delete = Löschen
editor-rename = Benennen
editor-title = Titel
editor-line = Ein Satz dazu
editor-done = Fertig
trial-edit = Editor
trial-footer = { $device ->
    [gamepad] Editor: Start
   *[keyboard] Editor: Esc
}

editor-piece = { $kind ->
   *[platform] Plattform
    [ice] Eis
    [belt] Band
    [trampoline] Trampolin
    [lift] Lift
    [chimney] Kamin
    [chute] Schacht
    [bell] Glocke
}
editor-wind = Wind
editor-scenery = Kulisse
editor-pieces = Die Teile der Arena
editor-overview = Ein Plan der ganzen Arena
editor-platform-place = { $left } bis { $right } von links, Höhe { $y }.
editor-piece-place = { $x } von links, Höhe { $y }.
editor-chute-place = { $x } von links.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Niemand kommt dorthin.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Ausgewählt.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Tippe oder zieh, um eine Plattform zu bauen. Dann drück „Spielen“!
        [ice] Auf Eis bremst man kaum. Tippe oder zieh, um es zu legen, auch am Boden.
        [belt] Ein Band trägt Figuren und Geschenke. Tippe oder zieh, um eins zu legen.
        [trampoline] Ein Trampolin schleudert hoch. Tippe, um eins zu setzen.
        [lift] Ein Lift fährt hin und her. Tippe, um einen zu setzen, und zieh sein Ende.
        [chimney] Ein Kamin pustet nach oben. Tippe dafür auf den Boden oder eine Plattform.
        [chute] Ein Schacht schüttet Geschenke aus. Tippe, um einen aufzuhängen.
        [bell] Geschenke prallen von Glocken ab. Tippe, um eine aufzuhängen.
    }
   *[false] { $kind ->
       *[platform] Klicke oder zieh, um eine Plattform zu bauen. Dann drück „Spielen“!
        [ice] Auf Eis bremst man kaum. Klicke oder zieh, um es zu legen, auch am Boden.
        [belt] Ein Band trägt Figuren und Geschenke. Klicke oder zieh, um eins zu legen.
        [trampoline] Ein Trampolin schleudert hoch. Klicke, um eins zu setzen.
        [lift] Ein Lift fährt hin und her. Klicke, um einen zu setzen, und zieh sein Ende.
        [chimney] Ein Kamin pustet nach oben. Klicke dafür auf den Boden oder eine Plattform.
        [chute] Ein Schacht schüttet Geschenke aus. Klicke, um einen aufzuhängen.
        [bell] Geschenke prallen von Glocken ab. Klicke, um eine aufzuhängen.
    }
}
editor-hint-close = { $is_touched ->
    [true] Mit zwei Fingern verschiebst und zoomst du.
   *[false] Sieh dich mit der rechten Maustaste um und zoome mit dem Mausrad.
}
editor-hint-selected = { $has_ends ->
    [true] Verschieb das Teil oder zieh an den Griffen.
   *[false] Zieh das Teil an seinen Platz.
}
editor-hint-wind = Böen verwehen alle Geschenke.
editor-keys = { $has_a_selection ->
    [true] Pfeile: bewegen · Shift+Pfeile: Größe · Entf · Bild ab: nächstes Teil · Strg+Z: zurück · Enter: spielen
   *[false] 1 bis 0: Werkzeuge · Leertaste: setzen · Bild ab: wählen · Rad: Zoom · Strg+Z: zurück · Strg+Y: vor
}
editor-reach = Die Punkte zeigen, wie weit man kommt.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Niemand erreicht die rote Plattform. Setz sie tiefer oder bau einen Weg hinauf.
       *[other] Niemand erreicht die roten Plattformen. Setz sie tiefer oder bau einen Weg hinauf.
    }
   *[false] { $count ->
        [one] In einem anderen Drittel erreicht niemand die rote Plattform.
       *[other] In einem anderen Drittel erreicht niemand die roten Plattformen.
    }
}
editor-way-down = Ein Boden von Wand zu Wand bekommt eine Lücke nach unten.
editor-chutes-slowed = Das wären zu viele Geschenke, daher schütten die Schächte seltener als eingestellt.

editor-too-many = { $kind ->
   *[platform] In eine Arena passen { $most } Plattformen. Lösch erst eine.
    [chimney] In eine Arena passen { $most } Kamine. Lösch erst einen.
    [chute] In eine Arena passen { $most } Schächte. Lösch erst einen.
    [bell] In eine Arena passen { $most } Glocken. Lösch erst eine.
}
editor-belts-meet = Gegenläufige Bänder brauchen eine Lücke dazwischen.
editor-too-long = Das ist zu lang.
editor-no-room = Dafür ist kein Platz.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Tempo
editor-direction = Läuft nach
editor-direction-value = { $is_right ->
    [true] rechts
   *[false] links
}
editor-throw = Wirft bis
editor-period = { $kind ->
    [lift] Fahrzeit
    [chute] Schüttet alle
   *[chimney] Pustet alle
}
editor-head-start = Vorlauf
editor-gifts = Anzahl
editor-thirds = In der Runde
editor-thirds-value = { $thirds ->
    [1] 1. Drittel
    [2] 2. Drittel
    [3] 3. Drittel
    [12] 1. und 2. Drittel
    [23] 2. und 3. Drittel
    [13] 1. und 3. Drittel
   *[123] Immer
}
editor-theme = Thema
editor-width = Breite
editor-height = Höhe
editor-wind-speed = Böen
editor-wind-speed-value = { $speed ->
    [0] Keine
   *[other] { $speed }
}
editor-gust-length = Dauer
editor-gust-period = Abstand
