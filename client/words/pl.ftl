### Giftfall's words, in Polish. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Polski
language-name-in-english = Polish
languages-title = Język
languages-automatic = Auto
languages-no-font = Na tym urządzeniu brak czcionki dla języka: { $language }. Zainstaluj np. Noto Sans i uruchom grę ponownie.
languages-not-fetched = Nie udało się pobrać języka: { $language }. Sprawdź połączenie i spróbuj ponownie.

place = { $place }.
list-middle = { $others }, { $next }
list-either = { $others } lub { $next }
list-end = { $others } i { $last }
date = { $day } { $month ->
    [1] stycznia
    [2] lutego
    [3] marca
    [4] kwietnia
    [5] maja
    [6] czerwca
    [7] lipca
    [8] sierpnia
    [9] września
    [10] października
    [11] listopada
   *[12] grudnia
}
date-with-weekday = { $weekday ->
    [1] Poniedziałek
    [2] Wtorek
    [3] Środa
    [4] Czwartek
    [5] Piątek
    [6] Sobota
   *[7] Niedziela
}, { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief = { $weekday ->
    [1] Pn
    [2] Wt
    [3] Śr
    [4] Cz
    [5] Pt
    [6] So
   *[7] Nd
}

mode-classic = Klasyka
mode-classic-line = Pierwsza gra: biegaj, skacz i rzucaj
mode-catch = Łapanie
mode-catch-line = Złap najwięcej prezentów
mode-teams = Drużyny
mode-teams-line = Wygrywa drużyna, która złapie więcej
mode-delivery = Dostawa
mode-delivery-line = Prezenty liczą się w saniach. Przy lądowaniu – podwójnie
mode-together = Razem
mode-together-line = Jedna drużyna: przetrwajcie trzy fale, nie tłukąc zbyt wielu prezentów

mode-tower = Wieża
mode-tower-line = Ułóż wysoki stos i odłóż go, zanim runie
mode-trim = Choinka
mode-trim-line = Rzucaj bombki na choinkę drużyny. Im wyżej, tym lepiej
mode-parcel = Paczka
mode-parcel-line = Daje punkty, póki ją trzymasz. Oddaj ją, zanim pęknie
mode-dodge = Uniki
mode-dodge-line = Unikaj węgla i wytrwaj najdłużej
mode-catch-alone = Złap jak najwięcej prezentów
mode-trim-alone = Rzucaj bombki na choinkę. Im wyżej, tym lepiej
mode-dodge-alone = Unikaj węgla jak najdłużej

arena-village = Wioska
arena-village-line = Płaski plac i żadnej kryjówki
arena-pond = Staw
arena-pond-line = Na lodzie trudno hamować, a ślizg jest dwa razy dłuższy
arena-ridge = Grań
arena-ridge-line = Patrz na śnieg: wiatr znosi prezenty
arena-rooftops = Dachy
arena-rooftops-line = Dym z komina uniesie cię na dach
arena-workshop = Warsztat
arena-workshop-line = Jedź taśmą, wskakuj na półki i pilnuj zsypów

twist-moon = Księżyc
twist-moon-line = Wszystko spada powoli, a skacze się wysoko
twist-bouncy = Hop, hop
twist-bouncy-line = Prezenty odbijają się trzy razy, więc masz trzy szanse
twist-coal-storm = Grad węgla
twist-coal-storm-line = Omijaj czerwone krzyżyki
twist-snowball-fight = Bitwa na śnieżki
twist-snowball-fight-line = Zawsze masz w ręce kolejną śnieżkę
twist-golden = Złoto
twist-golden-line = Kilka powolnych prezentów daje po 5
twist-lanterns = Lampiony
twist-lanterns-line = W ciemności świecicie tylko wy i prezenty

door-first-snow = Pierwszy śnieg
door-first-snow-line = Stawaj pod opadającymi prezentami
door-up-we-go = Hop do góry
door-up-we-go-line = Skacz po to, co za wysoko
door-skittles = Kręgle
door-skittles-line = Wjedź w nich ślizgiem i przewróć
door-snowballs = Śnieżki
door-snowballs-line = Celuj i rzucaj
door-springs = Sprężyny
door-springs-line = Wybij się po prezenty
door-conveyor = Nocna zmiana
door-conveyor-line = Jedź taśmą i pilnuj zsypów
door-rink = Ślizgawka
door-rink-line = Na lodzie trudno hamować
door-gale = Wicher
door-gale-line = Wiatr znosi prezenty
door-chimney-pots = Kominy
door-chimney-pots-line = Dym uniesie cię na dach
door-chairlift = Wyciąg
door-chairlift-line = Złap krzesełko, a potem prezenty
door-carillon = Dzwony
door-carillon-line = Prezenty odbijają się od dzwonów
door-floes = Kry
door-floes-line = Grunt ucieka spod nóg
door-express = Ekspres
door-express-line = Zdąż na lądowanie sań
door-tall-order = Pod sufit
door-tall-order-line = Ułóż wysoki stos i odłóż go
door-treetop = Czubek
door-treetop-line = Rzucaj bombki na choinkę
door-give-and-go = Podaj dalej
door-give-and-go-line = Łap i podawaj do partnera
door-safety-net = Ostrożnie!
door-safety-net-line = Niech stłucze się jak najmniej
door-hot-potato = Parzy, parzy!
door-hot-potato-line = Trzymaj paczkę, ale nie gdy pęka
door-coal-cellar = Piwnica
door-coal-cellar-line = Unikaj węgla
door-moonwalk = Na Księżycu
door-moonwalk-line = Skacz wysoko po złoto
door-lantern-run = Z lampionem
door-lantern-run-line = Znajdź sanie w ciemności
door-tightrope = Linoskoczek
door-tightrope-line = Przenieś stos przez taśmy i lód
door-duel = Pojedynek
door-duel-line = Jeden rywal, za to dobry
door-christmas-eve = Wigilia
door-christmas-eve-line = Wszystko, co już umiesz, w jedną noc

slot-colour = Kolor
slot-hat = Głowa
slot-build = Figura
slot-face = Twarz
slot-hair = Włosy
slot-hair-colour = Kolor włosów
slot-skin = Skóra
slot-jacket = Kurtka
slot-shoes = Buty
slot-motion = Charakter
slot-help = Pomocna dłoń

look-colour-1 = czerwone serce
look-colour-2 = niebieska kropla
look-colour-3 = zielony trójkąt
look-colour-4 = żółta gwiazda
look-colour-5 = fioletowy romb
look-colour-6 = rudy kwadrat
look-colour-7 = różowa koniczyna
look-colour-8 = lodowe kółko
look-hat-antlers = poroże
look-hat-bobble = pompon
look-hat-earmuffs = nauszniki
look-hat-elf = elf
look-hat-party = balowa
look-hat-santa = Mikołaj
look-hat-top-hat = cylinder
look-hat-trapper = uszanka
look-build-broad = krzepka
look-build-plain = zwykła
look-build-round = okrągła
look-build-slight = smukła
look-build-small = mała
look-build-tall = rosła
look-face-beard = broda
look-face-bushy = gęste brwi
look-face-freckles = piegi
look-face-glasses = okulary
look-face-lashes = długie rzęsy
look-face-moustache = wąsy
look-face-patch = przepaska
look-face-plain = zwykła
look-face-red-nose = czerwony nos
look-face-shades = ciemne okulary
look-hair-bob = bob
look-hair-curls = loki
look-hair-plait = warkocz
look-hair-puffs = koczki
look-hair-tousled = czupryna
look-hair-whiskers = bokobrody
look-hair-colour-black = czarny
look-hair-colour-blond = blond
look-hair-colour-brown = brązowy
look-hair-colour-copper = rudy
look-hair-colour-silver = siwy
look-skin-bronze = brąz
look-skin-chestnut = kasztan
look-skin-cocoa = kakao
look-skin-honey = miód
look-skin-peach = morela
look-skin-porcelain = porcelana
look-jacket-duffle = płaszcz
look-jacket-elf-tunic = tunika elfa
look-jacket-fur-trimmed = z futerkiem
look-jacket-knitted = sweter
look-jacket-puffer = puchowa
look-shoes-bare = boso
look-shoes-boots = botki
look-shoes-curly = ciżemki
look-shoes-slippers = kapcie
look-shoes-trainers = trampki
look-shoes-wellies = kalosze
look-motion-bouncy = żywy
look-motion-classic = klasyczny
look-motion-show-off = gwiazda
look-motion-sleepy = śpioch
look-hat-dragon = kaptur smoka
look-hat-fir-tree = choinka
look-hat-gingerbread = chatka z piernika
look-hat-nutcracker = czako żołnierzyka
look-hat-penguin = kaptur pingwina
look-hat-pudding = pudding
look-hat-unicorn = kaptur jednorożca
look-face-carrot = marchewka
look-hair-candy-canes = cukrowe laski
look-jacket-aurora = skrzydła zorzy
look-jacket-dragon = strój smoka
look-jacket-fairy-lights = lampki
look-jacket-nutcracker = mundur żołnierzyka
look-jacket-snowman = strój bałwana
look-shoes-skis = narty
look-shoes-yeti = stopy yeti
help-none = bez pomocy
help-wider-ring = szerszy krąg
help-no-hits = szerszy krąg i ochrona
help-adaptive = pomoc na miarę

lesson-by-key = { $action ->
    [throw] Masz coś w ręce? Rzuć: { $keys }
    [pass] Zaraz po złapaniu podaj: { $keys }
    [set-down] Masz stos? Odłóż go: { $keys }
   *[slide] Puste ręce? Zrób ślizg: { $keys }
}
lesson-by-touch = { $action ->
    [throw] Masz coś w ręce? Stuknij „Rzut”
    [pass] Zaraz po złapaniu stuknij „Podaj”
    [set-down] Masz stos? Stuknij „Odłóż”
   *[slide] Puste ręce? Stuknij „Ślizg”
}
lesson-watching = { $action ->
    [throw] Gracz może rzucić tym, co trzyma
    [pass] Zaraz po złapaniu można podać
    [set-down] Gracz może odłożyć swój stos
   *[slide] Z pustymi rękami można zrobić ślizg
}
slide-lesson = Przewraca rywali, chyba że podskoczą
snowball-lesson = Śnieżka przewraca rywala
teams-lesson = Złapane podanie liczy się potrójnie
together-lesson = Podania naprawiają prezenty
tower-lesson = Nagłe zrywy i zwroty go przewrócą
trim-lesson = Rzuć z wyskoku, by trafić na czubek
parcel-lesson = Wjedź w rywala, by zabrać mu paczkę
dodge-lesson = Może wepchnąć rywala pod węgiel
opening-setting = { $title }: { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Co za podanie!
pop-up-mended = Naprawiony!
pop-up-tree-lit = Świeci!
pop-up-knocked-off = Strącona!
pop-up-out = Aut!

tower-first = Odłóż stos, by go zaliczyć
tower-full = Więcej się nie zmieści. Odłóż!
tower-scoring = Pierwsze pudełko w stosie daje 1, drugie 2 i tak dalej.
trim-scoring = Piętra choinki dają od 1 do 5, a pełna choinka jeszcze { $bonus }.
parcel-hot = Parzy! Punkty ×3, dopóki nie pęknie
parcel-scoring = Trzymana paczka daje punkty, a gdy pęknie, zabiera { $loss }.
dodge-out = Teraz jesteś niebem. Zrzucaj węgiel!
dodge-scoring = Każda sekunda daje 1, a każde ocalone życie – { $points }.

side-title = { $side ->
    [suns] Słońca
   *[moons] Księżyce
}
side-yours = { $side ->
    [suns] Grasz w drużynie Słońc
   *[moons] Grasz w drużynie Księżyców
}
side-members = { $side }: { $names }
teams-win = { $side ->
    [suns] Słońca wygrywają { $won }:{ $lost }!
   *[moons] Księżyce wygrywają { $won }:{ $lost }!
}
teams-draw = Remis, po { $score }!

delivery-fill = Napełnij worek i zanieś go do sań
delivery-full = Worek pełny! Do sań!
delivery-express = Zdąż na lądowanie, a punkty się podwoją
sleigh-lands-in = Lądują za { $seconds }
delivery-leaving = Sanie zaraz odlecą
delivery-first = Prezenty liczą się dopiero w saniach

together-wave = Fala { $wave }
together-last-wave = Ostatnia fala!
together-wave-of = Fala { $wave } z { $waves }
together-breaks-left = { $breaks ->
    [0] Ani jednej więcej!
    [one] Jeszcze { $breaks } wpadka
    [few] Jeszcze { $breaks } wpadki
   *[many] Jeszcze { $breaks } wpadek
}
together-won = Niebo pokonane!
together-lost = Za dużo się potłukło

wardrobe-title = Szafa
wardrobe-mirror = Twój wygląd
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Losuj
wardrobe-player = Gracz { $number } z { $count }
wardrobe-worn = na sobie
wardrobe-taken = zajęty
wardrobe-stars = Twoje gwiazdki
wardrobe-new = Nowe
wardrobe-slot-has-new = { $choice }, jest też coś nowego
wardrobe-locked = odblokujesz, mając { $stars } { $stars ->
    [one] gwiazdkę
    [few] gwiazdki
   *[many] gwiazdek
}
wardrobe-trying = Zdobądź w kalendarzu jeszcze { $stars } { $stars ->
    [one] gwiazdkę
    [few] gwiazdki
   *[many] gwiazdek
}. Nagroda: { $choice }
wardrobe-mirror-trying = Przymierzasz: { $choice }
wardrobe-has-new = W szafie jest coś nowego

keys-arrows = strzałki
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } to nie klawisz taki jak "A", "7", "Space" czy "LeftShift"
pad-stick = gałka
pad-shoulder = bumper
pad-south = A
pad-west = X
pad-right-stick = prawa gałka

name-away = { $name } · offline
name-left = { $name } · nie gra
name-bot = { $name } · bot
name-ready = { $name } · gotowe
name-host = { $name } · gospodarz
name-with-side = { $name }, { $side }

pin-you = Ty
pop-up-hit-by = { $name } trafia
pop-up-bowled-by = { $name } podcina
pop-up-snatched-by = { $name } zabiera
pop-up-got = { $name } leży!
pop-up-magnet = Magnes!
pop-up-net = Siatka!
pop-up-umbrella = Parasol!
sign-head-start = +{ $gifts } na start
heat-title = Grupa { $heat } z { $heats }
heat-final = Finał
sack-full = { $worth } pełny!
sleigh-leaving = Odlot za { $seconds }
sleigh-deliver = Oddaj tutaj
banner-go = Start!
banner-downpour = Ulewa!
banner-time = Koniec!

clock-label = Pozostały czas
scores-label = Wyniki
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place } miejsce
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } na start
score-with-load = { $name }: { $score }, niesie { $gifts }
score-with-lives = { $name }: { $score }, ma jeszcze { $lives ->
    [one] jedno życie
    [few] { $lives } życia
   *[many] { $lives } żyć
}

commentary-you-lead = Prowadzisz z wynikiem { $score }
commentary-lead = { $name } prowadzi z wynikiem { $score }
commentary-side-leads = { $side ->
    [suns] Słońca prowadzą { $score } do { $other }
   *[moons] Księżyce prowadzą { $score } do { $other }
}
commentary-last-seconds = Jeszcze { $seconds } { $seconds ->
    [one] sekunda
    [few] sekundy
   *[many] sekund
}
commentary-own-place = Masz { $place } miejsce, wynik: { $score }
commentary-own-score = Twój wynik: { $score }

sky-label = Z nieba
sky-gift = { $name } zrzuca prezent
sky-cheers = { $count ->
    [one] { $name } dostaje brawa
    [few] { $name } dostaje brawa { $count } razy
   *[many] { $name } dostaje brawa { $count } razy
}

highlight-heading = Akcja rundy
highlight-bowls = { $name } podcina, { $rival } leży
highlight-bowls-someone = { $name } podcina rywala
highlight-hits = { $name } trafia, { $rival } leży
highlight-hits-someone = { $name } trafia rywala
highlight-delivers = { $name } dostarcza { $gifts }
highlight-passes = { $name } podaje, { $other } łapie
highlight-passes-to-someone = { $name } podaje
highlight-sets-down = { $name } odkłada stos: { $height } { $height ->
    [one] pudełko
    [few] pudełka
   *[many] pudełek
}
highlight-hangs = { $name } wiesza bombkę za { $points }
highlight-knocks-off = { $name } strąca bombkę
highlight-lights = { $name } zapala choinkę
highlight-snatches = { $name } porywa paczkę
highlight-bursts = Paczka pęka, { $name } obrywa
highlight-escapes = { $name } umyka przed węglem
highlight-catches = { $gifts ->
    [1] { $name } łapie prezent
   *[other] { $name } łapie { $gifts } z rzędu
}

verb-jump = Skok
verb-throw = Rzut
verb-slide = Ślizg
verb-pass = Podaj
verb-set-down = Odłóż
verb-drop = Zrzuć
verb-pick-up = Weź
verb-toss = Rzuć
pad-lives = Życia
pad-load = Niesiesz +{ $worth }
thumbs-drag = Przesuń, by iść
thumbs-not-ready = niedostępne

opening-get-ready = Uwaga…
opening-round = Runda { $round } z { $rounds }
opening-final = Finał
opening-heat = Grupa { $number } z { $count }
opening-sky = Jesteś niebem
opening-sky-use = Zrzucaj prezenty ze swoim imieniem i bij brawo
opening-counts-double = Podwójne punkty!

hints-label = Porady
hint-keys = Ruch: { $walk } · Bieg: { $run } · Skok: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Rzut: machnij myszą albo przytrzymaj { $key }, wyceluj i puść
   *[false] Rzut: przytrzymaj { $key }, wyceluj i puść
}
hint-throw-by-touch = Trzymaj „Rzut” i celuj lub machnij
hint-easy-throw = { $device ->
    [touch] Stuknij „Rzut” lub machnij
   *[other] Rzut: { $key }
}
hint-pass = { $device ->
    [touch] Stuknij „Podaj” – poleci do partnera
   *[other] Podaj do partnera: { $key }
}
hint-set-down = { $device ->
    [touch] Stuknij „Odłóż”, by zaliczyć stos
   *[other] Odłóż stos, by go zaliczyć: { $key }
}
hint-drop = { $device ->
    [touch] Odpadasz. „Zrzuć” sypie węglem
   *[other] Odpadasz. Zrzuć węgiel: { $key }
}
hint-stamina = Brak sił: zwolnij, by je odzyskać
hint-buttons = Wybieraj strzałkami · Powrót na śnieg: Esc lub B
hint-sky = { $device ->
    [keyboard] Kliknij, by zrzucić prezent · Celuj: Lewo, Prawo · Zrzuć: Dół · Brawo: Góra · Dla kogo: Enter
    [gamepad] Celuj: lewo, prawo · Zrzuć prezent: dół · Brawo: góra · Dla kogo: A
   *[touch] Stuknij gdziekolwiek, by zrzucić prezent
}
hint-next-round = Jesteś niebem, póki nie masz miejsca
hint-final = W finale jesteś niebem
hint-seated = Masz już miejsce. Powodzenia!
footer-menu = { $device ->
    [gamepad] Menu: Start
   *[keyboard] Menu: Esc
}
footer-room = Pokój { $code } · { $milliseconds } ms
footer-best = Rekord { $best }
hud-turn-the-screen = Obróć ekran poziomo
hud-widen-the-window = W szerszym oknie widać więcej

trouble-poor-link = Słabe połączenie
trouble-reconnecting = Połączenie zerwane. Wznawianie…
trouble-stalled = Czekamy na serwer…
trouble-moved = Runda trwa dalej na innym serwerze
trouble-gamepad = Pad odłączony. Podłącz go i naciśnij przycisk.

difficulty-easy = łatwy
difficulty-normal = średni
difficulty-hard = trudny
strength-easy = słabe
strength-normal = średnie
strength-hard = mocne

action-left = Lewo
action-right = Prawo
action-run = Bieg
action-jump = Skok
action-throw = Rzut
action-wave = Hej!
action-cheer = Brawo
action-dance = Taniec
action-bow = Ukłon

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
key-Space = Spacja
key-Apostrophe = Apostrof
key-Comma = Przecinek
key-Minus = Minus
key-Period = Kropka
key-Slash = Ukośnik
key-Semicolon = Średnik
key-Equal = Znak =
key-LeftBracket = Nawias [
key-Backslash = Ukośnik \
key-RightBracket = Nawias ]
key-GraveAccent = Tylda
key-World1 = Dodatkowy 1
key-World2 = Dodatkowy 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = Lewo
key-Right = Prawo
key-Up = Góra
key-Down = Dół
key-LeftShift = Lewy Shift
key-LeftControl = Lewy Ctrl
key-LeftAlt = Lewy Alt
key-RightShift = Prawy Shift
key-RightControl = Prawy Ctrl
key-RightAlt = Prawy Alt

outcome-unfinished = przerwana
outcome-tie = remis, po { $score }
outcome-won = { $name }: { $score }
teams-outcome = { $suns }:{ $moons }
together-outcome-won = wygrana
together-outcome-lost = porażka

podium-alone = Wynik: { $score }!
podium-you-win = Wygrana!
podium-winner = { $name } wygrywa!
podium-two-tie = Remis: { $one } i { $other }!
podium-tie = Remis!
podium-final-tie = Remis! Decyduje tabela

recap-label = Runda w liczbach
table-place = Poz.
table-player = Gracz
recap-head-start = Start
recap-caught = Złapane
recap-bonus = Bonus
recap-spilled = Straty
recap-in-sack = W worku
recap-score = Wynik
recap-hits = Celne
recap-steals = Łupy
recap-streak = Seria
recap-wins = Wygr.
recap-legend = Pakiety, złote prezenty i podania dają bonus, a trafienie wytrąca prezenty.
recap-legend-with-sack = Pakiety i szybkie dostawy dają bonus, trafienia wytrącają prezenty, a to, co zostało w worku, przepada.
chart-heading = Przebieg rundy

cup-table = Punkty po rundzie { $round } z { $rounds }
cup-final-table = Tabela końcowa
cup-standing = Masz { $place } miejsce na { $people }, { $gap ->
    [0] punktów tyle co { $ahead }
    [one] { $gap } punkt za { $ahead }
    [few] { $gap } punkty za { $ahead }
   *[many] { $gap } punktów za { $ahead }
}
cup-standing-first = 1. miejsce na { $people }!
cup-column-gained = Ta runda
cup-column-points = Punkty
champion-you = Puchar jest twój!
champion-one = Puchar zdobyty!
champion-shared = Wspólny puchar!
champion-points = { $points } { $points ->
    [one] punkt
    [few] punkty
   *[many] punktów
}
champion-awards = Nagrody
champion-column-award = Nagroda
champion-column-reason = Za co

big-screen-join = { $is_locked ->
    [true] Pokój zamknięty
   *[false] Skanuj i graj
}
big-screen-people = Goście
crowd-here = { $people } { $people ->
    [one] osoba
    [few] osoby
   *[many] osób
}
crowd-ready = Gotowi: { $ready }
crowd-label = Kto tu jest
crowd-arrival = Wchodzi { $name }
broadcast-round = Runda { $round } z { $rounds }
broadcast-playing = W grze: { $people }
broadcast-heats = { $people } { $people ->
    [one] osoba gra
    [few] osoby grają
   *[many] osób gra
} naraz. Na ekranie najbardziej zacięta walka
broadcast-sky = { $people ->
    [0] Kto teraz dołączy, będzie niebem i zrzuci prezenty
    [one] Jesteś niebem! Stukaj w telefon, zrzucaj prezenty i bij brawo
    [few] { $people } osoby są niebem! Stukajcie, zrzucajcie prezenty i bijcie brawo
   *[many] { $people } osób jest niebem! Stukajcie, zrzucajcie prezenty i bijcie brawo
}
live-table = Na żywo
live-table-final = O puchar
live-table-cheers = Brawa
crowning-headline = Spośród { $people } { $people ->
    [one] gracza
    [few] graczy
   *[many] graczy
} wygrywa…
crowning-best = Najlepsza trójka
crowning-standing = { $place } · { $points }

refusal-no-such-room = Na tym serwerze nie ma pokoju { $code }.
refusal-not-a-room-code = Nie ma takiego pokoju: kod ma 5 liter i cyfr, np. KXQ7T.
refusal-invite-needed = Z internetu wejdziesz tylko z zaproszeniem. Poproś gospodarza o link.
refusal-room-full = Pokój { $code } jest pełny. Spróbuj później.
refusal-no-seat = Nie ma miejsca dla kolejnego gracza.
refusal-too-many-watching = Widzów jest już za dużo.
refusal-locked = Gospodarz zamknął ten pokój.
refusal-no-such-person = Tej osoby już tu nie ma.
refusal-name-was-reset = Gospodarz zresetował twoje imię i nie możesz go zmienić.
refusal-only-standing-in = Zastępujesz gospodarza do jego powrotu i możesz tylko zacząć rundę.
refusal-join-too-slow = Nie dołączono w ciągu { $seconds } { $seconds ->
    [one] sekundy
    [few] sekund
   *[many] sekund
}.
refusal-seat-not-held = Ten pokój już cię nie pamięta. Dołącz od nowa.
refusal-too-much-traffic = Za dużo danych. Wysyłaj około 30 krótkich wiadomości na sekundę.
refusal-too-many-changes = Za dużo zmian czeka w kolejce, więc tę pominięto.
refusal-too-many-arenas = Pokój mieści naraz { $most } { $most ->
    [one] twoją arenę
    [few] twoje areny
   *[many] twoich aren
}. Najpierw wyłącz którąś z losowania.
refusal-too-many-wrong-codes = Za dużo błędnych kodów pokoju z twojego adresu. Poczekaj minutę.
refusal-too-many-players = Na tym serwerze jest za dużo graczy z twojego adresu.
refusal-too-many-rooms = Z twojego adresu otwarto za dużo pokoi.
refusal-too-many-joins = Za dużo prób dołączenia z twojego adresu. Poczekaj chwilę.
refusal-server-full = Serwer jest pełny. Spróbuj później.
refusal-server-busy = Serwer jest przeciążony. Spróbuj za chwilę.
refusal-no-space-for-room = Na serwerze nie ma miejsca na nowy pokój. Poproś o zaproszenie lub spróbuj później.
refusal-draining = Serwer kończy pracę i nikogo nie przyjmuje. Spróbuj za kilka minut.
refusal-last-round = Serwer kończy pracę i nowej rundy już nie będzie.
refusal-kicked = Gospodarz usunął cię z tego pokoju.
refusal-banned = Gospodarz usunął z tego pokoju gracza o imieniu { $name }.
refusal-idle = Po 15 minutach bez gry opuszczasz pokój.
refusal-replaced = Grę na tym miejscu wznowiono gdzie indziej.
refusal-server-stopped = Gospodarz wyłączył serwer.
refusal-room-crashed = Błąd serwera zakończył grę w tym pokoju.
refusal-room-lost = Utracono serwer pokoju i nie udało się odtworzyć gry.
refusal-room-moving = Pokój jest przenoszony lub właśnie zniknął. Spróbuj za chwilę.
refusal-directory-unreachable = Serwer nie ma teraz dostępu do listy pokoi. Spróbuj za chwilę.
refusal-node-unreachable = Serwer tego pokoju jest nieosiągalny. Spróbuj za chwilę.
refusal-no-node-for-room = Żaden serwer nie może teraz przyjąć tego pokoju. Spróbuj za chwilę.
refusal-not-host = Tylko gospodarz może { $action ->
    [set-bots] ustawić liczbę botów
    [set-bot-strength] ustawić siłę botów
    [start] zacząć rundę
    [set-public] zmienić pokój na publiczny lub prywatny
    [set-round-seconds] ustawić długość rundy
    [choose] wybrać grę
    [kick] usunąć gracza
    [add-seat] dodać gracza na twoim urządzeniu
    [lock] zamknąć pokój
    [pass-host] przekazać swoją rolę
    [reset-name] zresetować imię
    [end-cup] zakończyć puchar
   *[be-the-screen] zostać dużym ekranem
}.
refusal-not-in-lobby = Tylko w lobby możesz { $action ->
    [set-bots] ustawić liczbę botów
    [set-bot-strength] ustawić siłę botów
    [start] zacząć rundę
    [set-public] zmienić pokój na publiczny lub prywatny
    [set-round-seconds] ustawić długość rundy
    [choose] wybrać grę
    [add-seat] dodać gracza na swoim urządzeniu
    [be-the-screen] zostać dużym ekranem
   *[other] to zrobić
}.
refusal-game-fault = Serwer nie zrozumiał tej gry. { $cause }

connection-unreadable = Serwer wysłał coś, czego gra nie potrafi odczytać ({ $cause }).
connection-redirected = Serwer odesłał grę do innego, który jej nie przyjmuje. Poproś gospodarza o sprawdzenie { $server }.
connection-unencrypted = Pokój jest pod adresem { $server }, bez szyfrowania, a gra rozpoczęta przez HTTPS nie może tam przejść. Poproś gospodarza o adres https dla tego serwera.
connection-silent = Serwer przestał odpowiadać.
connection-closed = Serwer zamknął połączenie.
connection-room-ended = Połączenie zostało zerwane, a pokoju już nie ma.
connection-gave-up = Połączenie zostało zerwane. { $last_try }
dial-unknown-name = Nie znaleziono serwera { $server }. Sprawdź adres i połączenie.
dial-refused = Pod adresem { $server } nic nie nasłuchuje. Sprawdź adres i to, czy serwer działa.
dial-no-answer = { $server } nie odpowiada. Sprawdź adres i to, czy zapora serwera przepuszcza ten port.
dial-unreachable = Nie można połączyć się z { $server }. Sprawdź adres i połączenie.
dial-unreachable-because = Nie można połączyć się z { $server } ({ $cause }). Sprawdź adres i połączenie.
dial-older-server = { $server } ma starszą wersję Giftfall. Otwórz zaproszenie w przeglądarce lub poproś gospodarza o aktualizację.
dial-newer-server = { $server } ma nowszą wersję Giftfall. Otwórz zaproszenie w przeglądarce lub zaktualizuj grę.
dial-upgrade-dropped = Proxy na drodze do { $server } gubi nagłówek Upgrade. Poproś gospodarza, by to naprawił.
dial-blocked = { $server } odpowiada, ale coś po drodze blokuje WebSocket. Zmień sieć lub poproś gospodarza o sprawdzenie proxy.
dial-stalled = { $server } odpowiada, ale połączenie z tej przeglądarki się zawiesza. Użyj innej albo wyłącz Przekazywanie prywatne lub VPN.
dial-no-tls = Nie udało się uzgodnić szyfrowania z { $server }. Sprawdź port i to, czy nie działa tam zwykłe http.
dial-unavailable = Serwer { $server } jest pełny, zajęty lub niedostępny. Spróbuj później.
dial-handshake = { $server } nie odpowiada jak serwer Giftfall: { $cause }. Sprawdź adres.
dial-untrusted = { $server } ma certyfikat, któremu to urządzenie nie ufa ({ $problem ->
    [no-authorities] urządzenie nie zna żadnych urzędów certyfikacji
    [unknown-issuer] nie podpisał go żaden znany urząd
    [expired] według zegara urządzenia już wygasł
    [not-valid-yet] według zegara urządzenia nie jest jeszcze ważny
    [wrong-name] wystawiono go na inną nazwę
    [wrong-purpose] nie jest przeznaczony dla serwera
    [revoked] został unieważniony
    [self-signed] jest samopodpisany lub należy do urzędu
   *[other] jest uszkodzony lub nieobsługiwanego typu
}). Poproś gospodarza o sprawdzenie.

bad-name = Imię musi mieć od 1 do { $most } widocznych znaków.
bad-address = To nie jest adres. Podaj zaproszenie lub coś w rodzaju example.org:{ $port }.
bad-address-scheme = Adres zaczyna się od http, https, ws, wss lub od nazwy serwera.
bad-address-code = Ten kod pokoju jest uszkodzony. Kod ma pięć liter i cyfr.
bad-address-no-invite = Nie ma tu zaproszenia. Wklej link albo wpisz kod pokoju lub adres.
bad-replay-foreign = Nie można odtworzyć { $file }: to nie powtórka z Giftfall.
bad-replay-newer = Nie można odtworzyć { $file }: format { $format } jest nowszy niż ta gra. Zaktualizuj ją.
bad-replay-empty = Nie można odtworzyć { $file }: kończy się przed pierwszą klatką.
bad-replay-damaged = Nie można odtworzyć { $file }: plik jest uszkodzony.
bad-replay-arena = Nie można odtworzyć { $file }: na tej arenie nie da się grać: { $cause }.
bad-challenge-foreign = To nie link do wyzwania. Taki link zawiera „#day-”.
bad-challenge-cut = Link został ucięty – czaty tak robią z długimi. Skopiuj całą wiadomość i wklej ją tutaj lub poproś o niego ponownie.
bad-challenge-damaged = Link został po drodze ucięty lub uszkodzony. Skopiuj całą wiadomość i wklej ją tutaj lub poproś o niego ponownie.
bad-challenge-other-rules = Tę próbę z { $date } rozegrano na innych zasadach, więc nie da się obliczyć wyniku. Potrzebujecie tej samej wersji Giftfall.
bad-arena-link-foreign = To nie link do areny. Taki link zawiera „#arena-”.
bad-arena-link-cut = Link został ucięty. Poproś o cały lub o plik z areną.
bad-arena-link-damaged = Link został po drodze ucięty lub uszkodzony. Poproś o nowy lub o plik z areną.
bad-arena-link-newer = Ten link pochodzi z nowszej wersji Giftfall. Zaktualizuj grę.
bad-arena-link-unplayable = Na arenie z tego linku nie da się grać: { $cause }.
bad-arena-file = Nie można otworzyć { $file } jako areny. { $mistake }

award-most-catches = Pewny chwyt
award-most-catches-line = Najwięcej złapanych: { $count }
award-most-bowled = Kula do kręgli
award-most-bowled-line = Najwięcej podciętych rywali: { $count }
award-most-steals = Sroka
award-most-steals-line = Najwięcej łupów: { $count }
award-most-air-catches = Wysokie loty
award-most-air-catches-line = Najwięcej złapanych w locie: { $count }
award-most-sliding-catches = Pingwin
award-most-sliding-catches-line = Najwięcej złapanych w ślizgu: { $count }
award-longest-streak = Na fali
award-longest-streak-line = Najdłuższa seria: { $count }
award-most-throws-on-target = Sokole oko
award-most-throws-on-target-line = Najwięcej celnych rzutów: { $count }
award-biggest-delivery = Waga ciężka
award-biggest-delivery-line = Największa dostawa: { $count }
award-tallest-stack = Stalowe nerwy
award-tallest-stack-line = Najwyższy stos: { $count }
award-most-passes = Duch drużyny
award-most-passes-line = Najwięcej podań: { $count }
award-most-ornaments-hung = Złota rączka
award-most-ornaments-hung-line = Najwięcej bombek na choince: { $count }
award-most-parcels-snatched = Ryzyk-fizyk
award-most-parcels-snatched-line = Najwięcej porwanych paczek: { $count }
award-most-power-ups = Pełna moc
award-most-power-ups-line = Najwięcej mocy: { $count }
award-best-round = Szczyt formy
award-best-round-line = Najlepsza runda: { $count }
award-most-hits-taken = Wańka-wstańka
award-most-hits-taken-line = Najwięcej wywrotek: { $count }
award-rounds-won = Zwycięska runda
award-rounds-won-line = Wygrane rundy: { $count }
award-hits-dealt = Rozrabiaka
award-hits-dealt-line = Trafienia: { $count }
award-steals = Zwinne palce
award-steals-line = Łupy: { $count }
award-air-catches = Jak piórko
award-air-catches-line = Złapane w locie: { $count }
award-streak = W rytmie
award-streak-line = Najlepsza seria: { $count }
award-catches = Pełny worek
award-catches-line = Złapane: { $count }
award-hits-taken = Pogoda ducha
award-hits-taken-line = Wywrotki z klasą: { $count }
award-most-sky-gifts = Święty Mikołaj
award-most-sky-gifts-line = Najwięcej prezentów z nieba: { $count }
award-sky-gifts = Hojna ręka
award-sky-gifts-line = Prezenty zrzucone z nieba: { $count }
award-was-there = Lepiej późno…
award-was-there-line = Udział w pucharach: { $count }
award-rounds-played = Bratnia dusza
award-rounds-played-line = Rozegrane rundy: { $count }

button-back = Wróć
button-cancel = Anuluj
button-join = Dołącz
button-keep-arena = Zapisz arenę
button-leave = Wyjdź
button-mute = { $is_muted ->
    [true] Włącz dźwięk
   *[false] Wyłącz dźwięk
}
button-quick-play = Szybka gra
button-new-room = Nowy pokój
room-heading = Pokój { $code }
name-label = Twoje imię
name-fallback = Gracz
stepper-previous = { $label }: wstecz
stepper-next = { $label }: dalej
pager-label = Strona
pager-position = { $page } z { $pages }
link-label = Link

keyboard-label = Klawiatura
keyboard-shift = Shift
keyboard-space = Spacja
keyboard-delete = Usuń
keyboard-done = Gotowe

title-name = Giftfall
title-tagline = Złap najwięcej, zanim skończy się czas
title-first-door = Zacznij tutaj
title-next-door = Dalej: okienko { $number }
title-old-door = Są gwiazdki w okienku { $number }
title-last-door = Masz komplet gwiazdek
title-stars = { $stars } { $stars ->
    [one] gwiazdka
    [few] gwiazdki
   *[many] gwiazdek
}
title-offline = Brak sieci: możesz grać solo, ale nie z innymi
title-solo = Graj solo
title-host = Hostuj
title-way-back = Wróć do pokoju { $code }
title-quit = Wyjdź
title-playing-as = Grasz jako { $name }

calendar-title = Kalendarz
calendar-stars = Gwiazdki
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = Jeszcze { $stars } { $stars ->
    [one] gwiazdka
    [few] gwiazdki
   *[many] gwiazdek
} do okienka { $number }
calendar-reward-stars = Za { $stars } { $stars ->
    [one] gwiazdkę
    [few] gwiazdki
   *[many] gwiazdek
}
calendar-reward = Następny strój: { $garment }
calendar-doors = Okienka
calendar-door = Okienko { $number }: { $title }
calendar-closed-door = Okienko { $number }: zamknięte
calendar-opens-at = Otworzysz, mając { $stars } { $stars ->
    [one] gwiazdkę
    [few] gwiazdki
   *[many] gwiazdek
}
calendar-opened = { $doors ->
    [one] Otworzyło się okienko { $number }
    [few] Otworzyły się { $doors } okienka, od numeru { $number }
   *[many] Otworzyło się { $doors } okienek, od numeru { $number }
}

daily-title = Niebo dnia
daily-line = Jedna minuta, taka sama dla wszystkich
daily-best = Twój rekord: { $score }
daily-score-with-help = { $score } ({ $help })
daily-streak = { $days ->
    [one] Pierwszy dzień serii. Nowe niebo o północy
    [few] { $days } dni z rzędu
   *[many] { $days } dni z rzędu
}
daily-streak-waiting = { $days ->
    [0] Zagraj dziś i zacznij serię
    [one] Na razie 1 dzień. Zagraj dziś, a będą 2
    [few] { $days } dni z rzędu. Zagraj, by utrzymać serię
   *[many] { $days } dni z rzędu. Zagraj, by utrzymać serię
}
daily-play = Graj
daily-play-again = Jeszcze raz
daily-send = Wyślij rekord
daily-best-is-old = Ten wynik padł na starszych zasadach. Zagraj jeszcze raz i wyślij nowy.
daily-medals = Medale
daily-medal = { $is_earned ->
    [true] { $medal } za { $score }: zdobyty
   *[false] { $medal } za { $score }
}
daily-week = Ostatnie siedem dni
daily-day = { $weekday }, { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday }, { $date }: bez gry

challenge-title = Wyzwanie
challenge-from = { $name } ma wynik
challenge-from-nobody = Wynik znajomego
challenge-score = Wynik
challenge-help = ({ $help })
challenge-today = To dzisiejsze niebo. Zmierz się z duchem i odpowiedz własnym wynikiem.
challenge-past = Ten dzień już minął. Możesz się zmierzyć, ale to nie przedłuży twojej serii.
challenge-future = U ciebie ten dzień jeszcze nie nadszedł. Możesz się zmierzyć, ale to nie przedłuży serii.
challenge-race = Start
challenge-paste-title = Zmierz się
challenge-paste-advice = Wklej wiadomość z wynikiem znajomego i zmierz się z jego duchem. By wysłać własny, zagraj w Niebo dnia.
challenge-open = Otwórz
challenge-problem = Ten link nie działa
challenge-play-alone = Zagraj ten dzień solo

problem-level = Okienko się zacięło
run-stars = { $stars ->
    [0] Bez gwiazdki
    [one] { $stars } gwiazdka
    [few] { $stars } gwiazdki
   *[many] { $stars } gwiazdek
}
run-medals = { $medals ->
    [0] Bez medalu
    [1] Brązowy medal
    [2] Srebrny medal
   *[3] Złoty medal
}
run-count-score = Wynik
run-count-team-score = Wynik drużyny
run-count-hits = Przewróceni
run-count-passes = Podania
run-lives = Masz { $lives } { $lives ->
    [one] życie
    [few] życia
   *[many] żyć
}
run-play = Graj
run-target = { $prize }: { $target }
run-to-beat = Do pobicia: { $score } · { $name }
run-own-ghost = Twój rekord
run-nameless-ghost = Znajomy
run-teach-walk = { $device ->
    [touch] Przesuń kciuk w bok, by iść
   *[other] Ruch: { $key }
}
run-teach-run = { $device ->
    [touch] Przesuń dalej, by biec
   *[other] Bieg: przytrzymaj też { $key }
}
run-teach-press = { $device ->
    [touch] Stuknij „{ $verb }”
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Machnij palcem po niebie, by wycelować
   *[other] Przytrzymaj { $key }, wyceluj i puść
}
run-again = Od nowa
run-again-key = Od nowa: { $key }
run-next = Dalej
run-help-note = Działa od następnej próby i widać ją przy wyniku.
run-offer = { $has_help ->
    [true] Od nowa, z większą pomocą
   *[false] Od nowa, z pomocną dłonią
}
run-with-help = { $has_more ->
    [true] Z pełną pomocą
   *[false] Z szerszym kręgiem
}
run-best = Twój rekord: { $best }
run-best-with-help = Twój rekord: { $best }, z pomocą
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Nowy rekord!
run-to-the-next-star = Jeszcze { $more } do kolejnej gwiazdki
run-to-the-next-medal = Jeszcze { $more } do { $medals ->
    [0] brązu
    [1] srebra
   *[2] złota
}
run-to-the-next-door = Jeszcze { $more } { $more ->
    [one] gwiazdka
    [few] gwiazdki
   *[many] gwiazdek
} do okienka { $door }
run-door = Okienko { $door }
run-door-opened = już otwarte
run-put-on = Załóż: { $thing }
run-finale = Wesołych Świąt!
run-finale-stars = Masz { $stars } z { $of } gwiazdek
run-streak = { $days ->
    [one] Pierwszy dzień serii
    [few] { $days } dni z rzędu
   *[many] { $days } dni z rzędu
}
run-todays-sky = Zagraj w Niebo dnia
run-race-won = Wygrywasz o { $gap }!
run-race-drawn = Remis!
run-race-lost = Tracisz { $gap }
run-challenge = Rzuć wyzwanie
run-answer = Wyślij odpowiedź
run-chat = Giftfall, { $date }: mój wynik w trybie { $mode } to { $score }{ $medals ->
    [0] .
    [1] . Jest brąz!
    [2] . Jest srebro!
   *[3] . Jest złoto!
} Pobijesz mnie?
run-chat-with-help = Giftfall, { $date }: mój wynik w trybie { $mode } to { $score } ({ $help }){ $medals ->
    [0] .
    [1] . Jest brąz!
    [2] . Jest srebro!
   *[3] . Jest złoto!
} Pobijesz mnie?
run-share-copy = Kopiuj
run-share-advice = Twoja próba jest w linku. Kto go otworzy, zmierzy się z twoim duchem.
run-share-copied = Skopiowano. Wklej na czacie, a znajomy zmierzy się z twoim duchem.
run-share-copied-no-address = Skopiowano. Znajomy wklei to w Giftfall na stronie „Niebo dnia” i zmierzy się z twoim duchem.
run-share-not-copied = Schowek jest niedostępny. Zaznacz link lub weź go z terminala.

records-title = Rekordy
records-carry = Przenieś
records-tile = { $caption }: { $figure }
records-stars = Gwiazdki
records-stars-figure = { $stars } z { $most }
records-streak = Seria
records-streak-figure = { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}
records-solo = Rekordy solo
records-doors-summary = Rozegrane okienka: { $played } z { $doors }
records-days-summary = Najdłuższa seria: { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}
records-solo-summary = Każdy rodzaj rundy solo ma własny rekord.
records-no-doors = Otwórz pierwsze okienko kalendarza, a zobaczysz tu gwiazdki.
records-no-days = Zagraj w Niebo dnia. Każdy dzień z rzędu wydłuża serię.
records-no-solo = Ukończ rundę solo, a zobaczysz tu swój rekord.
records-doors = Okienka kalendarza
records-days = Niebo dnia
records-column-door = Okienko
records-column-day = Dzień
records-column-help = Pomoc
records-column-medal = Medal
records-column-game = Gra
records-column-rules = Zasady
records-column-best = Rekord
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } z szerszym kręgiem
    [2] { $best } z ochroną
   *[0] { $best } bez pomocy
}
records-seconds = { $seconds } s
records-bots = { $bots } { $bots ->
    [one] bot
    [few] boty
   *[many] botów
} ({ $strength })
records-no-bots = bez botów
records-help = { $level ->
    [1] szerszy krąg
    [2] ochrona
   *[3] pomoc na miarę
}
records-even = moce po równo
records-unknown-arena = Arena gracza
records-from-elsewhere = Masz postępy na innym urządzeniu lub pod innym adresem? Wybierz „Przenieś”, by je wczytać.
records-may-be-forgotten = Przeglądarka może to wszystko zapomnieć – Safari robi tak po tygodniu bez wizyty. Wybierz „Przenieś” i zachowaj kopię.
records-not-kept = Postępy nie są zapisywane. Przed zamknięciem gry wybierz „Przenieś” i zachowaj kopię.

carry-title = Przenieś postępy
carry-code = Twoje postępy jako kod QR
carry-no-code = To za dużo na kod QR. Użyj linku lub pliku.
carry-part = Kod
carry-bring-in = Wczytaj
carry-advice = Zeskanuj kod lub otwórz link na drugim urządzeniu. Pod innym adresem wybierz: Rekordy, Przenieś, Wczytaj.
carry-is-in-a-house = Kod działa w tej sieci, póki gospodarz nie zmieni adresu. Zachowaj link lub plik: „Wczytaj” przyjmie je wszędzie.
carry-is-loopback = Ten adres działa tylko na tym urządzeniu. Gdzie indziej wybierz: Rekordy, Przenieś, Wczytaj i podaj link lub plik.
carry-no-address = W dowolnej grze Giftfall wybierz: Rekordy, Przenieś, Wczytaj i podaj link lub plik.
carry-several-codes = Zeskanuj kody na drugim urządzeniu, w dowolnej kolejności, lub otwórz tam link.
carry-is-summarised = { $advice } Tylko plik na pewno zawiera wszystkie wcześniejsze dni.
carry-downloading = Jeśli plik się nie pobierze, skopiuj link. Przeglądarka czatu może nie zapisywać plików.
bring-title = Wczytaj postępy
bring-advice = Tam, gdzie masz postępy, wybierz „Rekordy”, a potem „Przenieś”. Tutaj podaj link lub plik.
bring-nothing-to-paste = W schowku nie ma tekstu. Najpierw skopiuj link.
arrival-question = Wczytać te postępy?
arrival-question-words = Dodadzą się do obecnych i niczego nie stracisz. Nie da się tego cofnąć.
arrival-merge = Wczytaj
arrival-decline = Nie teraz
arrival-merged = Postępy wczytane
arrival-merged-words = Masz wszystko, co dotąd, a do tego:
arrival-known = Nic nowego
arrival-known-words = Wszystkie te postępy już tu masz.
arrival-not-whole = Część pliku jest uszkodzona lub jej brak, więc liczy się tylko reszta. Jeśli możesz, zapisz go ponownie.
arrival-gains = Co zyskujesz
gain-stars = +{ $stars } { $stars ->
    [one] gwiazdka
    [few] gwiazdki
   *[many] gwiazdek
}
gain-garments = { $garments } { $garments ->
    [one] nowa rzecz
    [few] nowe rzeczy
   *[many] nowych rzeczy
} w szafie
gain-streak = Seria: { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}
gain-longest-streak = Najdłuższa seria: { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}
gain-medals = { $medals } { $medals ->
    [one] medal
    [few] medale
   *[many] medali
}
gain-days = Niebo dnia: { $days } { $days ->
    [one] dzień
    [few] dni
   *[many] dni
}
gain-bests = { $bests } { $bests ->
    [one] rekord
    [few] rekordy
   *[many] rekordów
}
problem-bringing-in = Nie udało się wczytać
bad-progress-foreign = To nie link z postępami. Taki link zawiera „#progress-”.
bad-progress-cut = Link został ucięty. Skopiuj cały lub przenieś plik.
bad-progress-damaged = Link lub plik uszkodził się po drodze. Utwórz go ponownie tam, gdzie masz postępy.
bad-progress-newer = Te postępy pochodzą z nowszej wersji Giftfall. Zaktualizuj grę i wczytaj je ponownie.
bad-progress-too-much = To więcej, niż gra może pomieścić, więc niczego nie wczytano.
bad-progress-file = W pliku { $file } nie ma postępów. Nazwa pliku ze strony „Przenieś” zaczyna się od „giftfall-progress”.

problem-progress = Twoje postępy
progress-not-kept = { $cause } Nowe gwiazdki, medale i rekordy nie będą zapisywane. By zachować kopię, wybierz „Rekordy”, a potem „Przenieś”.
progress-unreadable = { $cause } Na razie część postępów może być niewidoczna.
progress-newer = Nowsza wersja Giftfall zapisała tu postępy, których ta nie pokaże. Zostaną nietknięte, a nowe zapiszą się obok.
progress-damaged = Zapis postępów był uszkodzony. Jest tu wszystko, co udało się odczytać.
progress-file-damaged = Zapis postępów był uszkodzony. Jest tu wszystko, co udało się odczytać, a uszkodzony plik to { $file }

join-title = Dołącz do gry
join-field = Zaproszenie, adres lub kod pokoju
join-paste = Wklej
join-nothing-to-paste = W schowku nie ma tekstu. Najpierw skopiuj zaproszenie.
join-unknown-code = W tej sieci nie ma gry z takim kodem. Podaj całe zaproszenie lub najpierw adres serwera.
join-nearby = W twojej sieci
join-searching = Szukanie gier…
join-not-searching = Sieć nie jest przeszukiwana
join-recent = Ostatnie serwery
join-no-recent = Brak
server-field = Kod pokoju
server-not-a-code = Kod pokoju ma pięć liter i cyfr, np. KX7QT.
server-rooms = Pokoje publiczne
server-asking = Pytamy serwer…
server-no-rooms = Na razie brak. „Szybka gra” otworzy nowy.
server-room-in-the-lobby = { $players } z { $capacity } · w lobby
server-room-playing = { $players } z { $capacity } · w grze
invited-question = Zapraszamy! Jak masz na imię?
invited-by-code = Jak masz na imię?
invited-seat-in-use = { $name } gra w innej karcie. Graj tutaj lub zmień imię.
invited-move-here = Graj tutaj
joining-connecting = Łączenie z { $server }…

problem-hosting = Nie założono gry
problem-joining = Nie można dołączyć
problem-disconnected = Rozłączono
problem-settings = Twoje ustawienia
problem-crash = Awaria gry
problem-replay = To nie powtórka
problem-arena = To nie arena
problem-arena-link = Nie można otworzyć linku
problem-ok = OK
problem-try-again = Ponów
problem-open-in-a-browser = Otwórz w przeglądarce

settings-title = Ustawienia
settings-sounds = Dźwięki
settings-music = Muzyka
settings-volume = { $percent }%
settings-full-screen = Pełny ekran
settings-frame-cap = Limit klatek
settings-frame-rate = { $frames } kl./s
settings-reduced-motion = Mniej animacji
settings-switch = { $is_on ->
    [true] wł.
   *[false] wył.
}
settings-view = Widok
settings-view-automatic = auto
settings-view-close = z bliska
settings-view-whole = cała arena
settings-stick = Gałka
settings-stick-side = { $is_right ->
    [true] prawa
   *[false] lewa
}
settings-keys = Klawisze
settings-left-hand = Lewa ręka
settings-right-hand = Prawa ręka
settings-no-key = brak
settings-press-a-key = Wciśnij klawisz…
settings-unusable-key = Tego klawisza nie można użyć. Wciśnij inny lub Esc.
settings-key-taken = Klawisz { $key } służył do akcji „{ $action }” { $is_left ->
    [true] lewej
   *[false] prawej
} ręki. Teraz to { $keys }.
settings-key-taken-leaving-none = Klawisz { $key } służył do akcji „{ $action }” { $is_left ->
    [true] lewej
   *[false] prawej
} ręki. Teraz nie ma ona klawisza.
settings-reset-keys = Przywróć klawisze
settings-both-hands = Grając w pojedynkę, masz klawisze obu rąk.
settings-gamepad = Pad: gałka to ruch, A to skok, bumper to bieg, X to ślizg lub rzut, a prawa gałka to gesty.

access-title = Dostępność
access-by-ear = Gra ze słuchu
access-by-ear-note = Dźwięki mówią, dokąd iść, kiedy stanąć i kiedy uważać.
access-calls = Poznaj dźwięki
access-calls-note = Niski to lewo, wysoki to prawo. Im więcej nut, tym dalej.
access-one-thumb = Jeden kciuk
access-one-thumb-note = Tylko sterujesz, z dowolnego miejsca ekranu. Gra sama skacze i rzuca.
access-text-size = Litery
access-text-size-note = Duży tekst układa stronę w jedną przewijaną kolumnę.
access-contrast = Wysoki kontrast
access-automatic = auto
access-contrast-note = Ciemne tło i jasne obwódki wokół tego, co ważne.

call-step = Krok w { $is_left ->
    [true] lewo
   *[false] prawo
}
call-walk = Idź w { $is_left ->
    [true] lewo
   *[false] prawo
}
call-run = Bieg w { $is_left ->
    [true] lewo
   *[false] prawo
}
call-stop = Stój: to tutaj
call-danger = Uwaga: uciekaj za dźwiękiem
call-jump = Teraz skacz
call-press = Teraz rzuć, zrób ślizg lub odłóż

hint-one-thumb = Ruch: { $walk } · Gra skacze i rzuca za ciebie
controls-automatic = Automatycznie

silence-until-a-press = Ta przeglądarka włączy dźwięk, gdy klikniesz, stukniesz lub wciśniesz klawisz.
silence-silent-mode = Nic nie słychać? Tryb cichy wycisza też grę.

replays-title = Powtórki
replays-none = Tu zapisuje się każda twoja runda. Zostaje 50 najnowszych.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = niepełna · { $detail }
replays-unplayable = nie da się odtworzyć
replays-export = Zapisz
replays-import = Otwórz plik
replay-play = Start
replay-pause = Pauza
replay-again = Jeszcze raz
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Tempo { $speed }×
replay-position-label = Pozycja
replay-position = { $played } z { $all } { $all ->
    [one] sekundy
    [few] sekund
   *[many] sekund
}
replay-is-cut = Nagrano tylko część tej rundy
replay-ends-here = Tu kończy się nagranie.

arenas-title = Areny
arenas-new = Nowa arena
arenas-built-in = z gry
arenas-unkept = bez zapisu
arenas-damaged = uszkodzona
arenas-field = Wklej tu link
arenas-field-or-path = Link lub ścieżka pliku
arenas-file = Otwórz plik
arenas-nothing-to-paste = W schowku nie ma tekstu. Najpierw skopiuj link do areny.
arenas-advice = Zbuduj nową arenę albo otwórz którąś z tych i ją zmień.
arenas-folder = Twoje areny są w folderze { $folder }

arena-picture = Obrazek areny
arena-play-with-friends = Graj ze znajomymi
arena-play-alone = Graj solo
arena-change = Zmień
arena-share = Wyślij
arena-keep = Zapisz
arena-delete = Usuń
arena-is-built-in = To arena z gry. Zmieniając ją, tworzysz własną kopię.
arena-is-not-kept = Zapisz ją, a trafi do twoich aren.
arena-is-kept = { $is_a_file ->
    [true] Jest wśród twoich aren.
   *[false] Jest wśród twoich aren. Przeglądarka może je zapomnieć, więc zapisz też link.
}
arena-kept = Jest już wśród twoich aren.
arena-delete-question = Usunąć tę arenę?
arena-delete-effect = Zniknie z twoich aren. Udostępnione linki i pliki nadal będą działać.

share-title = Podziel się areną
share-code = Link do areny jako kod QR
share-no-code = Ta arena jest za duża na kod QR. Wyślij link lub plik.
share-send = Wyślij
share-copied = Skopiowano
share-file = Zapisz plik
share-saved-as = Zapisano jako { $file }
share-address = Adres
share-anywhere = bez adresu
share-advice = Cała arena jest w linku. Kto go otworzy, może na niej zagrać, zapisać ją lub zmienić.
share-is-in-a-house = Cała arena jest w linku. Otworzy się w tej sieci, a poza nią można go wkleić w Giftfall na stronie „Areny”.
share-is-loopback = Ten adres działa tylko na tym urządzeniu. Inni mogą wkleić link w Giftfall na stronie „Areny”.
share-no-address = Znajomy wklei ten link w Giftfall na stronie „Areny”. Jeśli nie ma gry, wybierz „Graj ze znajomymi”.

lobby-solo = Solo
lobby-best = Rekord do pobicia: { $best }
lobby-aim-cup = Zagraj o puchar
lobby-aim-score = Ustanów rekord
lobby-settings = { $seconds } s · { $is_public ->
    [true] publiczny
   *[false] prywatny
}
lobby-send-invite = { $can_share ->
    [true] Zaproś
   *[false] Kopiuj link
}
lobby-send-code = { $can_share ->
    [true] Wyślij { $code }
   *[false] Kopiuj { $code }
}
lobby-players = Gracze: { $count }
lobby-ready = { $device ->
    [keyboard] Mogę grać (Enter)
    [gamepad] Mogę grać (Start)
   *[touch] Mogę grać
}
lobby-is-ready = { $device ->
    [keyboard] Gotowe! (Enter cofa)
    [gamepad] Gotowe! (Start cofa)
   *[touch] Gotowe! (cofnij)
}
lobby-start = Start
lobby-start-now = Zacznij już
lobby-scan-to-join = Zeskanuj kod telefonem i dołącz
lobby-start-when-all-are-here = Wszyscy gotowi. Zacznij, gdy będzie komplet
lobby-starting = Wszyscy gotowi. Zaraz zaczynamy…
lobby-waiting-for-the-big-screen = Czekamy na duży ekran
lobby-waiting-for-you = Zaczniemy, gdy dasz znać
lobby-waiting-for-one = Jeszcze tylko { $name }
lobby-waiting-for-several = Czekamy na { $count } { $count ->
    [one] osobę
    [few] osoby
   *[many] osób
}
lobby-deadline = { $status } · najwyżej { $seconds } s

players-title = Gracze
players-join-in = { $key } lub A na padzie: dołącz
players-in-the-party = Na imprezie: { $count }
players-near-you = Obok ciebie
players-watching = Widzowie: { $count }
players-lend-the-keys = { $device ->
    [gamepad] Select: przyciski
   *[keyboard] Tab: przyciski
}
players-wins = { $wins } wygr.
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] może grać
   *[false] jeszcze się szykuje
}
players-remove = Usuń: { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Jedna runda
    [one] Puchar: { $rounds } runda
    [few] Puchar: { $rounds } rundy
   *[many] Puchar: { $rounds } rund
} · losowo
rules-length = { $rounds ->
    [1] Jedna runda
    [one] Puchar: { $rounds } runda
    [few] Puchar: { $rounds } rundy
   *[many] Puchar: { $rounds } rund
}
rules-length-in-brief = { $rounds ->
    [1] Jedna runda
    [one] { $rounds } runda
    [few] { $rounds } rundy
   *[many] { $rounds } rund
}
rules-how-to-catch = Ustaw swój krąg na znaczniku.

legend-label = Co spada
legend-gift = Prezent
legend-gift-meaning = +1
legend-bundle = Pakiet
legend-bundle-meaning = +3
legend-coal = Węgiel
legend-coal-meaning = unikaj
legend-ornament = Bombka
legend-ornament-meaning = rzuć
legend-power = Supermoc
legend-power-meaning = moc

game-choose = Wybierz grę
game-see = Zobacz grę
game-in-brief = Gra
game-of-the-host = Wybór gospodarza
game-mode = Tryb: { $mode }
game-some-modes = { $count } { $count ->
    [one] tryb
    [few] tryby
   *[many] trybów
}
modes-title = Tryby
modes-play = Gramy
modes-how-many = { $is_shuffled ->
    [true] losowo
   *[false] jeden tryb
}
modes-tick = Każda runda to jeden z zaznaczonych trybów.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count } { $count ->
    [one] arena
    [few] areny
   *[many] aren
}
picker-how-many = { $is_shuffled ->
    [true] losowo
   *[false] jedna arena
}
picker-tick = { $count ->
    [one] Każda runda na jedynej zaznaczonej arenie.
    [few] Każda runda na jednej z { $count } zaznaczonych aren.
   *[many] Każda runda na jednej z { $count } zaznaczonych aren.
}
picker-pick = { $has_own ->
    [true] Twoje są na początku. Goście nie muszą nic pobierać.
   *[false] Własne zbudujesz w menu głównym, na stronie „Areny”.
}
picker-only-own = Tylko moje
picker-the-usual = Zwykłe
game-twist = Psikus
game-rounds = Rundy
game-round-count = { $rounds ->
    [1] po jednej
   *[other] puchar: { $rounds }
}
game-difficulty = Poziom trybu Razem
game-catch-up = Moce sprzyjają
game-favoured = { $is_on ->
    [true] przegrywającym
   *[false] wszystkim
}
card-shuffle = Losowo
card-any-mode = Co rundę inna gra
card-any-arena = Co rundę inne miejsce
card-any-twist = Prawie co rundę niespodzianka
card-twist-dropped = Nie pasuje do trybu { $mode }, więc odpada
card-no-twist = Bez psikusa
card-no-twist-line = Każda runda na zwykłych zasadach
card-unknown-line = Wyjaśni to karta przed rundą

options-title = Opcje
options-of-the-host = Opcje gospodarza
options-round = Runda
options-seconds = { $seconds } s
options-bots = Boty
options-strength = Siła botów
options-room = Pokój
options-access = { $is_public ->
    [true] publiczny
   *[false] prywatny
}
options-big-screen = Duży ekran
options-take-a-seat = Wejdź do gry

invite-title = Zaproś
invite-code = Zaproszenie jako kod QR
invite-copy = Kopiuj link
invite-share = Wyślij
invite-copied = Link skopiowany
invite-no-clipboard = Schowek jest niedostępny
invite-advice = Skieruj aparat telefonu na kod. Nie trzeba nic instalować.
invite-is-loopback = Ten adres działa tylko na tym urządzeniu. Użyj jego adresu w swojej sieci.
invite-audience-label = Dla gości
invite-audience = { $is_for_the_house ->
    [true] w tym domu
   *[false] z internetu
}
invite-close-the-port = Zamknij port
invite-stop-asking = Przerwij

menu-title = Menu
menu-paused = Pauza
menu-resume = Wznów
menu-results = Ostatnie wyniki
menu-keep-arena = Zapisz „{ $title }”
menu-share-arena = Wyślij „{ $title }”
menu-lobby = Do lobby
menu-game-goes-on = Gra toczy się dalej.
menu-game-waits = Gra na ciebie czeka.

confirm-leave = Wyjść z pokoju?
confirm-leave-a-room = Gra potoczy się bez ciebie. Wróć przez zaproszenie, a punkty będą czekać.
confirm-leave-a-round = Stracisz miejsce w tej rundzie. Wróć przez zaproszenie, a punkty będą czekać.
confirm-leave-as-the-screen = Gra potoczy się bez dużego ekranu i z innym gospodarzem.
confirm-leave-solo = Ta gra się skończy. Jej rundy znajdziesz w Powtórkach.
confirm-ends-the-game = Jesteś gospodarzem, więc gra skończy się dla wszystkich.
confirm-quit = Zamknąć grę?
confirm-quit-yes = Zamknij
confirm-remove = Usunąć gracza?
confirm-remove-from-the-sofa = { $name } straci miejsce i wygrane.
confirm-remove-a-guest = { $name } wyjdzie razem ze wszystkimi przy tym samym urządzeniu i nie wróci z niego pod żadnym imieniem. Inne urządzenie zatrzyma tylko zamknięcie pokoju.
confirm-remove-yes = Usuń
confirm-reset = Zresetować imię?
confirm-reset-effect = { $name } dostanie zwykłe imię i nie zmieni go w tym pokoju.
confirm-reset-yes = Resetuj
confirm-pass = Przekazać rolę?
confirm-pass-effect = { $name } zostanie gospodarzem. Tylko ta osoba może oddać ci rolę.
confirm-pass-yes = Przekaż
confirm-end = Koniec pucharu?
confirm-end-effect = Skończy się od razu dla wszystkich, z obecną tabelą.
confirm-end-yes = Zakończ

controls-title = Sterowanie
controls-move = Ruch
controls-run = Bieg
controls-throw-or-slide = Rzut, ślizg
controls-wave = Hej!
controls-move-by-touch = przesuń w bok
controls-run-by-touch = przesuń dalej
controls-jump-by-touch = stuknij „Skok”
controls-throw-by-touch = machnij lub stuknij drugi przycisk
controls-wave-by-touch = stuknij ludzika między rundami
controls-advice = Ustaw krąg na znaczniku prezentu i skocz, by ubiec innych.
controls-stamina = Bieg, skoki i ślizgi zużywają siły.
controls-advice-with-slides = Ślizg wygrywa ze staniem, skok ze ślizgiem, a bombka ze skokiem.

helping-title = Pomocna dłoń
helping-none-line = Te same zasady co u innych
helping-wider-ring-line = Łapiesz z większej odległości
helping-no-hits-line = I nic cię nie przewróci
helping-adaptive-line = Gdy przegrywasz: jedno i drugie, a prezenty lecą do ciebie
helping-whose = Gracz
helping-note = Możesz to zmienić w każdej chwili. Wszyscy widzą, kto ma pomoc.
helping-offer = Pomóc ci? Prezenty mogą lecieć do ciebie.
helping-offer-by-name = { $name }, pomóc ci? Prezenty mogą lecieć do ciebie.
helping-accept = Tak, proszę
helping-decline = Nie, dzięki
choice-state = { $is_chosen ->
    [true] wybrano
   *[false] nie wybrano
}
name-with-help = { $name } ({ $help })

podium-next-round = { $device ->
    [keyboard] Kolejna runda (Enter)
    [gamepad] Kolejna runda (Start)
   *[touch] Kolejna runda
}
podium-play-again = { $device ->
    [keyboard] Jeszcze raz (Enter)
    [gamepad] Jeszcze raz (Start)
   *[touch] Jeszcze raz
}
podium-ready = Gotowe · { $seconds }
podium-wait-for-a-round = Zagrasz w kolejnej rundzie, za { $seconds } s
podium-wait-for-the-last = Ostatnia runda za { $seconds } s
podium-wait-for-the-lobby = Powrót do lobby za { $seconds } s
podium-table = Tabela
podium-details = Więcej
details-title = Wyniki
details-best-moment = Akcja rundy
best-first = Twój rekord do pobicia: { $score }
best-beaten = Nowy rekord! Poprzedni: { $before }
best-stands = Twój rekord: { $before }

totals-title = Tabela
totals-gain = +{ $points }
totals-place = Miejsce
totals-player = Gracz
totals-gained = Ostatnia runda
totals-points = Punkty
totals-award = Nagroda

sky-cheer = Brawo!
sky-favourite = Dla: { $name }
sky-on-a-sofa = { $name } jest niebem · Celuj: { $aim } · Zrzuć prezent: { $drop } · Brawo: { $cheer }
sky-marker = Tu spadnie twój prezent
pad-start = Pad
pad-stop = Arena
pad-score = Wynik
pad-seconds-left = Czas: { $seconds } s
pad-starts-in = Start za { $seconds } s

people-title = Goście
people-count = Goście: { $count }
people-search = Szukaj imienia
people-nobody = Nie ma tu nikogo o tym imieniu.
people-away = offline
people-waiting = na niebie
people-heat = grupa { $heat }
people-newcomers = Nowi goście
people-lock = { $is_locked ->
    [true] bez wstępu
   *[false] mile widziani
}
people-end-the-cup = Zakończ puchar
person-question = Co chcesz zrobić?
person-is-here = Gra na tym urządzeniu.
person-has-left = Tej osoby już tu nie ma.
person-make-host = Przekaż rolę
person-reset-name = Resetuj imię

news-you-are-host = Teraz ty jesteś gospodarzem.
news-you-are-no-longer-host = Gospodarzem jest teraz ktoś inny.
news-renamed = W tym pokoju nazywasz się { $name }.
news-idle-host = Wszyscy czekają. Naciśnij coś, bo za { $seconds } s gospodarzem zostanie ktoś inny.

net-round-trip = Ping
net-jitter = Jitter
net-slack = Zapas wejścia
net-stall-margin = Zapas na przestoje
net-rollback = Cofanie
net-corrections = Korekty
net-received = Odebrano
net-sent = Wysłano
net-frame-time = Czas klatki
net-frame-work = W tym praca
net-marks = Znaczniki: pozycje na serwerze
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks } { $ticks ->
    [one] takt
    [few] takty
   *[many] taktów
}
net-rate = { $bytes } B/s

festive-name = { $mood ->
    [0] Wesoły
    [1] Radosny
    [2] Puchaty
    [3] Śnieżny
    [4] Zwinny
    [5] Psotny
    [6] Dzielny
   *[7] Rumiany
} { $creature ->
    [0] Lisek
    [1] Bóbr
    [2] Zając
    [3] Puchacz
    [4] Łoś
    [5] Gil
    [6] Miś
   *[7] Ryś
}

settings-not-kept = { $cause } Zmiany ustawień nie zostaną zapisane.
replay-not-kept = { $cause } Powtórka tej rundy nie zostanie zapisana.
replay-gone = Tej powtórki już nie ma.
arena-not-kept = { $cause } Arena nie jest zapisana, ale możesz na niej grać i się nią dzielić.

arenas-full = Masz { $most } { $most ->
    [one] arenę
    [few] areny
   *[many] aren
} – więcej gra nie pomieści. Usuń którąś, by zrobić miejsce.
arena-saved-beside-another = Tę arenę zmieniono też w innej karcie lub grze. Zachowano obie wersje.
arena-saved-beside-handwritten = Plik tej areny napisano ręcznie, więc zostaje bez zmian. Twoje zmiany są w kopii.
arena-changed-so-not-deleted = Tę arenę właśnie zmieniono w innej karcie lub grze, więc jej nie usunięto.
arena-not-deleted = Nie można usunąć { $file }.

store-no-home-folder = Brak folderu domowego; wskaż go opcją --data-dir.
store-unreadable = Nie można odczytać { $file } ({ $detail }).
store-unwritable = Nie można zapisać { $file } ({ $detail }).
store-browser-full = W przeglądarce zabrakło miejsca dla gry.
store-browser-refuses = Przeglądarka nie pozwala grze nic zapisać.

settings-file-newer = Plik { $file } pochodzi z nowszej wersji Giftfall i zostaje bez zmian.
settings-newer = Twoje ustawienia pochodzą z nowszej wersji Giftfall i zostają bez zmian.
settings-file-set-aside = Plik { $file } odłożono jako { $name }, a gra rusza z nowymi ustawieniami. { $mistake }
settings-set-aside = Twoje ustawienia odłożono, a gra rusza z nowymi. { $mistake }
settings-file-now-damaged = Plik { $file } zawiera teraz błąd i zostaje bez zmian. { $mistake }
settings-now-damaged = Zapisane ustawienia zawierają teraz błąd i zostają bez zmian. { $mistake }
settings-file-unknown-choice = W pliku { $file } jest { $line }, ale Szafa tego nie ma. Wpis pominięto.
settings-unknown-choice = W ustawieniach jest { $line }, ale Szafa tego nie ma. Wpis pominięto.
settings-out-of-range = wymagana jest liczba całkowita od { $least } do { $most }, bez cudzysłowu

toml-too-large = Plik jest za duży: ma ponad 1 MiB.
toml-not-utf-8 = Wiersz { $line } nie jest w UTF-8. Zapisz plik jako UTF-8.
toml-unmarked-utf-16 = Plik zawiera bajty zerowe, jak UTF-16 bez znacznika BOM. Zapisz go jako UTF-8.
toml-too-deep = Wiersz { $line } zagnieżdża klucze i tablice ponad limit ({ $most }).
toml-curly-quotes = Wiersz { $line } ma cudzysłów drukarski. Użyj prostego.
toml-backticks = Wiersz { $line } to nie TOML. Usuń wiersze z grawisami (```).
toml-invalid-key = Błąd w wierszu { $line }, { $key }: { $detail }.
toml-invalid = Błąd w wierszu { $line }: { $detail }.

crashed-last-time = Ostatnio gra Giftfall nagle się zamknęła. Dziennik: { $log }

connection-not-started = Nie udało się rozpocząć połączenia ({ $detail }).

hosting-title = { $host_name } zaprasza
hosting-port-taken = Giftfall nie może nasłuchiwać na { $address }, bo port jest zajęty. Zamknij program, który go używa, lub wybierz inny opcją --listen.
hosting-no-such-address = Giftfall nie może nasłuchiwać na { $address }, bo to urządzenie nie ma takiego adresu. Wybierz inny opcją --listen.
hosting-low-port = Giftfall nie może nasłuchiwać na { $address }, bo niskie porty wymagają uprawnień. Wybierz inny opcją --listen.
hosting-cannot-listen = Giftfall nie może nasłuchiwać na { $address } ({ $detail }). Wybierz inny adres opcją --listen.
hosting-not-started = Nie można założyć gry ({ $detail }).
hosting-not-announced = Nie można ogłosić gry w tej sieci ({ $detail }). Wyślij zaproszenie.
hosting-not-in-a-browser = W przeglądarce nie założysz gry. Otwórz pokój na serwerze.

forwarding-offer = Zaproś przez internet
forwarding-offer-words = Dla znajomych spoza domu gra może poprosić router o przekierowanie portu na czas zabawy.
forwarding-asking = Pytamy router…
forwarding-asking-words = Gra toczy się dalej.
forwarding-open = Dostępna z internetu
forwarding-open-words = Z zewnątrz wchodzi się z zaproszeniem, pod adresem { $outside }. W domu adres to { $inside }.

forwarding-loopback = Dołączy tylko to urządzenie
forwarding-no-router = Nie znaleziono routera
forwarding-listens-elsewhere = Router nie widzi gry
forwarding-no-answer = Router nie odpowiada
forwarding-garbled = Niezrozumiała odpowiedź routera
forwarding-refused = Router odmówił
forwarding-only-permanent = Router nigdy nie zamknąłby portu
forwarding-not-public = Router nie ma publicznego adresu

forwarding-advice-loopback = Uruchom ponownie bez --listen lub użyj serwera.
forwarding-advice-no-router = Sprawdź sieć i wyłącz VPN. Możesz też ręcznie przekierować port TCP { $port } lub użyć serwera.
forwarding-advice-listens-elsewhere = Gra nasłuchuje tylko na { $ip }. Uruchom ją bez --listen lub użyj serwera.
forwarding-advice-allow-upnp = Włącz UPnP w routerze, ręcznie przekieruj port TCP { $port } na { $ip } lub użyj serwera.
forwarding-advice-by-hand = Ręcznie przekieruj port TCP { $port } na { $ip } lub użyj serwera.
forwarding-advice-carrier-grade = Jego adres, { $outside }, jest za NAT-em operatora (CGNAT), więc ręczne przekierowanie portu też nie pomoże. Użyj serwera.
forwarding-advice-two-routers = Jego adres, { $outside }, jest prywatny, więc przed nim stoi inny router. Ręcznie przekieruj port TCP { $port } na obu lub użyj serwera.
forwarding-advice-no-outside-address = Jest offline albo stoi za routerem operatora lub twoim drugim. Jeśli oba są twoje, ręcznie przekieruj port TCP { $port } na obu. Możesz też użyć serwera.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Nie udało się zapytać routera ({ $detail }).

page-tagline = Z nocnego nieba spadają prezenty. Wygrywa, kto złapie najwięcej.
page-about = Gra imprezowa: złap najwięcej spadających prezentów. Działa w przeglądarce, bez instalacji.
page-invited = Zapraszamy do pokoju { $code }
page-loading = Wczytywanie
page-play-alone = Na razie graj solo
page-needs-script = Gra działa na tej stronie, w aktualnej przeglądarce z włączonym JavaScriptem. Jeśli taką masz, odśwież.
page-desktop-advice = Albo uruchom grę na komputerze, wybierz „Dołącz” i wklej adres tej strony. Z terminala:
page-no-network = Pokój jest nieosiągalny: nie ma sieci lub jego serwer nie odpowiada.
page-not-served = Przeglądarka nie uruchomi Giftfall prosto z dysku. Umieść ten folder na serwerze WWW.
page-broken-download = Pobieranie gry zostało przerwane. Sprawdź połączenie i odśwież.
page-too-old = Giftfall wymaga WebAssembly, a ta przeglądarka go nie ma lub jest za stara. Zaktualizuj ją lub użyj innej.
page-no-webgl = Giftfall wymaga WebGL, a w tej przeglądarce jest on wyłączony lub niedostępny. Użyj innej.
page-newer = Na serwerze jest nowsza wersja gry. Odśwież stronę.
page-busy = Serwer jest zajęty. Poczekaj chwilę i odśwież.
page-open = Otwórz Giftfall
page-too-fast = Nie tak szybko
page-too-fast-line = Za dużo błędnych kodów pokoju z twojego adresu. Poczekaj minutę i odśwież.
page-unreachable = Pokój jest nieosiągalny
page-unreachable-line = Serwer nie ma teraz dostępu do listy pokoi. Odśwież za chwilę.
page-no-such-room = Nie ma takiego pokoju
page-no-such-room-line = Gra się skończyła lub link jest ucięty. Poproś o nowe zaproszenie.
page-no-such-page = Nie ma takiej strony
page-no-such-page-line = Link może być ucięty lub błędny.
page-crashed = Gra Giftfall zatrzymała się przez własny błąd. Odśwież, by wrócić.
page-graphics-lost = Przeglądarka odebrała grze dostęp do grafiki. Odśwież, by wrócić.
page-outdated = Na serwerze jest inna wersja Giftfall. Poczekaj chwilę i odśwież.
page-reload = Odśwież
page-share-title = Zagraj ze mną w Giftfall

arena-lighthouse = Latarnia morska
arena-lighthouse-line = Skały pną się w prawo, a na górę najłatwiej dźwigiem
arena-fir = Wielka jodła
arena-fir-line = Wskocz między gałęzie i wjedź na sam czubek
arena-parlour = Salonik
arena-parlour-line = Przytulny kąt dla dwojga lub trojga, z kanapami do skakania
arena-thaw = Odwilż
arena-thaw-line = Lodowy pałac topnieje w trakcie gry
arena-belfry = Dzwonnica
arena-belfry-line = Prezenty odbijają się od dzwonów – patrz, dokąd lecą

theme-village = Wioska
theme-rooftops = Dachy
theme-pond = Staw
theme-ridge = Grań
theme-workshop = Warsztat
theme-coast = Morze
theme-forest = Las
theme-parlour = Salonik
theme-belfry = Dzwonnica

untitled-arena = Arena bez nazwy
about-thirds = Platformy pojawiają się i znikają w trakcie rundy
about-bells = Wszystko odbija się od dzwonów
about-wind = Uwaga na wiatr: znosi prezenty
about-chimneys = Daj się unieść dymowi
about-lifts = Złap windę
about-trampolines = Wybij się po prezenty
about-belts = Taśmy wiozą graczy i prezenty
about-ice = Na lodzie trudno hamować
about-chutes = Zsyp grzechocze, zanim sypnie
about-platforms = Wejdź wyżej i łap przed innymi
about-flat-ground = Płaski teren i żadnej kryjówki
card-hosts-arena = Arena gospodarza

editor-play = Graj
editor-undo = Cofnij
editor-redo = Ponów
editor-mirror = Lustro
editor-mirror-value = { $is_on ->
    [true] wł.
   *[false] wył.
}
editor-zoom = Lupa
editor-zoom-value = { $is_close ->
    [true] z bliska
   *[false] cała arena
}
editor-share = Wyślij
editor-mode = Tryb
editor-modes = Wypróbuj z botami
editor-third = { $third } z 3
editor-third-value = Pokazana tercja rundy
editor-delete = Usuń
editor-rename = Nazwij
editor-title = Nazwa
editor-line = Krótki opis
editor-done = Gotowe
trial-edit = Edytuj
trial-footer = { $device ->
    [gamepad] Edytuj: Start
   *[keyboard] Edytuj: Esc
}

editor-piece = { $kind ->
   *[platform] Platforma
    [ice] Lód
    [belt] Taśma
    [trampoline] Trampolina
    [lift] Winda
    [chimney] Komin
    [chute] Zsyp
    [bell] Dzwon
}
editor-wind = Wiatr
editor-scenery = Sceneria
editor-pieces = Elementy areny
editor-overview = Plan całej areny
editor-platform-place = Od { $left } do { $right } w poziomie, { $y } w pionie.
editor-piece-place = { $x } w poziomie, { $y } w pionie.
editor-chute-place = { $x } w poziomie.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Nikt się tu nie dostanie.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Zaznaczono.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Stuknij, by wstawić platformę, lub przeciągnij, by ją narysować. Potem „Graj”!
        [ice] Na lodzie trudno hamować. Stuknij lub przeciągnij, by go położyć, też na ziemi.
        [belt] Taśma wiezie graczy i prezenty. Stuknij lub przeciągnij, by ją położyć.
        [trampoline] Trampolina wybija graczy wysoko. Stuknij, by ją wstawić.
        [lift] Winda jeździ tam i z powrotem. Stuknij, by ją wstawić, i przeciągnij koniec trasy.
        [chimney] Komin unosi graczy dymem. Stuknij ziemię lub platformę, by go wstawić.
        [chute] Zsyp sypie prezenty z nieba. Stuknij, by go zawiesić.
        [bell] Prezenty odbijają się od dzwonu. Stuknij, by go zawiesić.
    }
   *[false] { $kind ->
       *[platform] Kliknij, by wstawić platformę, lub przeciągnij, by ją narysować. Potem „Graj”!
        [ice] Na lodzie trudno hamować. Kliknij lub przeciągnij, by go położyć, też na ziemi.
        [belt] Taśma wiezie graczy i prezenty. Kliknij lub przeciągnij, by ją położyć.
        [trampoline] Trampolina wybija graczy wysoko. Kliknij, by ją wstawić.
        [lift] Winda jeździ tam i z powrotem. Kliknij, by ją wstawić, i przeciągnij koniec trasy.
        [chimney] Komin unosi graczy dymem. Kliknij ziemię lub platformę, by go wstawić.
        [chute] Zsyp sypie prezenty z nieba. Kliknij, by go zawiesić.
        [bell] Prezenty odbijają się od dzwonu. Kliknij, by go zawiesić.
    }
}
editor-hint-close = { $is_touched ->
    [true] Dwoma palcami przesuniesz i przybliżysz widok.
   *[false] Przesuwaj widok prawym przyciskiem, a przybliżaj kółkiem.
}
editor-hint-selected = { $has_ends ->
    [true] Przeciągnij całość lub pociągnij za uchwyty.
   *[false] Przeciągnij, by przesunąć.
}
editor-hint-wind = Podmuch znosi każdy prezent.
editor-keys = { $has_a_selection ->
    [true] Strzałki: przesuń · Shift i strzałki: rozmiar · Delete · Page Down: następny · Ctrl+Z: cofnij · Enter: graj
   *[false] 1–0: narzędzia · Spacja: wstaw · Page Down: zaznacz · Kółko: lupa · Ctrl+Z: cofnij · Ctrl+Y: ponów
}
editor-reach = Kropki pokazują zasięg gracza.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [1] Nikt nie wejdzie na czerwoną platformę. Obniż ją lub dodaj drogę w górę.
       *[other] Nikt nie wejdzie na czerwone platformy. Obniż je lub dodaj drogę w górę.
    }
   *[false] { $count ->
        [1] W innej tercji nikt nie wejdzie na czerwoną platformę.
       *[other] W innej tercji nikt nie wejdzie na czerwone platformy.
    }
}
editor-way-down = Piętro od ściany do ściany dostaje otwór, by dało się zejść.
editor-chutes-slowed = Prezentów byłoby za dużo, więc zsypy sypią rzadziej, niż ustawiono.

editor-too-many = Arena mieści { $most } { $kind ->
   *[platform] { $most ->
        [one] platformę
        [few] platformy
       *[many] platform
    }. Najpierw jedną usuń.
    [chimney] { $most ->
        [one] komin
        [few] kominy
       *[many] kominów
    }. Najpierw jeden usuń.
    [chute] { $most ->
        [one] zsyp
        [few] zsypy
       *[many] zsypów
    }. Najpierw jeden usuń.
    [bell] { $most ->
        [one] dzwon
        [few] dzwony
       *[many] dzwonów
    }. Najpierw jeden usuń.
}
editor-belts-meet = Między przeciwbieżnymi taśmami musi być odstęp.
editor-too-long = To za długie.
editor-no-room = Nie ma na to miejsca.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Tempo
editor-direction = Kierunek
editor-direction-value = { $is_right ->
    [true] Prawo
   *[false] Lewo
}
editor-throw = Wybija na
editor-period = { $kind ->
    [lift] Kurs trwa
    [chute] Sypie co
   *[chimney] Dymi co
}
editor-head-start = Wyprzedzenie
editor-gifts = Sztuki
editor-thirds = W rundzie
editor-thirds-value = { $thirds ->
    [1] 1. tercja
    [2] 2. tercja
    [3] 3. tercja
    [12] 1. i 2. tercja
    [23] 2. i 3. tercja
    [13] 1. i 3. tercja
   *[123] Zawsze
}
editor-theme = Motyw
editor-width = Wszerz
editor-height = Wzwyż
editor-wind-speed = Porywy
editor-wind-speed-value = { $speed ->
    [0] Brak
   *[other] { $speed }
}
editor-gust-length = Każdy trwa
editor-gust-period = Wieje co
