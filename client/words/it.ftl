### Giftfall's words, in Italian. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Italiano
language-name-in-english = Italian
languages-title = Lingua
languages-automatic = Automatica
languages-no-font = Su questo dispositivo manca un font per: { $language }. Installane uno, come Noto Sans, e riavvia il gioco.
languages-not-fetched = Impossibile scaricare la lingua: { $language }. Controlla la connessione e riprova.

place = { $place }º
list-middle = { $others }, { $next }
list-either = { $others } o { $next }
list-end = { $others } e { $last }
date = { $day ->
    [1] 1º
   *[other] { $day }
} { $month ->
    [1] gennaio
    [2] febbraio
    [3] marzo
    [4] aprile
    [5] maggio
    [6] giugno
    [7] luglio
    [8] agosto
    [9] settembre
    [10] ottobre
    [11] novembre
   *[12] dicembre
}
date-with-weekday = { $weekday ->
    [1] Lunedì
    [2] Martedì
    [3] Mercoledì
    [4] Giovedì
    [5] Venerdì
    [6] Sabato
   *[7] Domenica
} { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief = { $weekday ->
    [1] Lun
    [2] Mar
    [3] Mer
    [4] Gio
    [5] Ven
    [6] Sab
   *[7] Dom
}

mode-classic = Classica
mode-classic-line = Il gioco originale: corri, salta e tira
mode-catch = Al volo
mode-catch-line = Vince chi prende più regali
mode-teams = Squadre
mode-teams-line = Vince la squadra con più regali
mode-delivery = Consegna
mode-delivery-line = I regali contano sulla slitta. All’atterraggio valgono doppio
mode-together = Insieme
mode-together-line = Una sola squadra: superate tre ondate senza rompere troppi regali

mode-tower = Torre
mode-tower-line = Impila i regali e posali prima che cadano
mode-trim = Fai l’albero
mode-trim-line = Tira le palline sul tuo albero. In alto valgono di più
mode-parcel = Pacco
mode-parcel-line = Dà punti finché lo tieni. Liberatene prima che scoppi
mode-dodge = Schiva
mode-dodge-line = Evita il carbone e resisti più di tutti
mode-catch-alone = Prendi più regali che puoi
mode-trim-alone = Tira le palline sull’albero. In alto valgono di più
mode-dodge-alone = Evita il carbone più a lungo che puoi

arena-village = Il villaggio
arena-village-line = Una piazza piatta, senza nascondigli
arena-pond = Il laghetto
arena-pond-line = Sul ghiaccio si frena male e si scivola il doppio
arena-ridge = Il crinale
arena-ridge-line = Occhio alla neve: le raffiche deviano tutto
arena-rooftops = I tetti
arena-rooftops-line = Sali sui tetti con lo sbuffo di un camino
arena-workshop = La fabbrica
arena-workshop-line = Corri sui nastri, rimbalza sugli scaffali e occhio ai tubi

twist-moon = Luna
twist-moon-line = Tutto cade piano e si salta altissimo
twist-bouncy = Rimbalzi
twist-bouncy-line = I regali rimbalzano tre volte: hai tre occasioni
twist-coal-storm = Bufera nera
twist-coal-storm-line = Sta’ alla larga dalle croci rosse
twist-snowball-fight = Guerra di neve
twist-snowball-fight-line = Hai sempre un’altra palla di neve in mano
twist-golden = Oro
twist-golden-line = Alcuni regali lenti valgono cinque
twist-lanterns = Lanterne
twist-lanterns-line = Nel buio brillate solo voi e i regali

door-first-snow = Prima neve
door-first-snow-line = Mettiti sotto i regali che scendono
door-up-we-go = Oplà!
door-up-we-go-line = Salta dove non arrivi
door-skittles = Birilli
door-skittles-line = Buttali giù con una scivolata
door-snowballs = Palle di neve
door-snowballs-line = Prendi la mira e tira
door-springs = Molle
door-springs-line = Rimbalza incontro ai regali
door-conveyor = Turno di notte
door-conveyor-line = Corri sui nastri e occhio ai tubi
door-rink = La pista
door-rink-line = Sul ghiaccio è dura fermarsi
door-gale = Bora
door-gale-line = Il vento devia ogni regalo
door-chimney-pots = Comignoli
door-chimney-pots-line = Sali sui tetti con uno sbuffo
door-chairlift = Seggiovia
door-chairlift-line = Prendi un passaggio, poi i regali
door-carillon = Din don
door-carillon-line = I regali rimbalzano sulle campane
door-floes = Iceberg
door-floes-line = Il pavimento va e viene
door-express = Espresso
door-express-line = Fatti trovare dove atterra la slitta
door-tall-order = Torre di Pisa
door-tall-order-line = Fai una bella pila e posala
door-treetop = In cima
door-treetop-line = Tira le palline sull’albero
door-give-and-go = Uno-due
door-give-and-go-line = Prendi e passa al compagno
door-safety-net = Fragile!
door-safety-net-line = Fanne rompere meno che puoi
door-hot-potato = Scotta!
door-hot-potato-line = Tieni il pacco, ma non quando scoppia
door-coal-cellar = Carbonaia
door-coal-cellar-line = Evita il carbone
door-moonwalk = Sulla Luna
door-moonwalk-line = Salta in alto, verso l’oro
door-lantern-run = Luci nel buio
door-lantern-run-line = Trova la slitta nel buio
door-tightrope = Sul filo
door-tightrope-line = Porta una pila su nastri e ghiaccio
door-duel = Il duello
door-duel-line = Un solo rivale, ma tosto
door-christmas-eve = La Vigilia
door-christmas-eve-line = Tutto quel che hai imparato, in una notte

slot-colour = Colore
slot-hat = Testa
slot-build = Fisico
slot-face = Viso
slot-hair = Capelli
slot-hair-colour = Tinta
slot-skin = Pelle
slot-jacket = Giacca
slot-shoes = Scarpe
slot-motion = Carattere
slot-help = Aiutino

look-colour-1 = cuore rosso
look-colour-2 = goccia blu
look-colour-3 = triangolo verde
look-colour-4 = stella gialla
look-colour-5 = rombo viola
look-colour-6 = quadrato arancio
look-colour-7 = trifoglio rosa
look-colour-8 = anello celeste
look-hat-antlers = renna
look-hat-bobble = pompon
look-hat-earmuffs = paraorecchie
look-hat-elf = elfo
look-hat-party = festa
look-hat-santa = Natale
look-hat-top-hat = cilindro
look-hat-trapper = colbacco
look-build-broad = robusto
look-build-plain = medio
look-build-round = tondo
look-build-slight = esile
look-build-small = minuto
look-build-tall = alto
look-face-beard = barba
look-face-bushy = sopracciglioni
look-face-freckles = lentiggini
look-face-glasses = occhiali
look-face-lashes = ciglia lunghe
look-face-moustache = baffi
look-face-patch = benda
look-face-plain = pulito
look-face-red-nose = naso rosso
look-face-shades = occhiali scuri
look-hair-bob = carré
look-hair-curls = ricci
look-hair-plait = treccia
look-hair-puffs = codini
look-hair-tousled = spettinati
look-hair-whiskers = basettoni
look-hair-colour-black = nero
look-hair-colour-blond = biondo
look-hair-colour-brown = castano
look-hair-colour-copper = rame
look-hair-colour-silver = argento
look-skin-bronze = bronzo
look-skin-chestnut = castagna
look-skin-cocoa = cacao
look-skin-honey = miele
look-skin-peach = pesca
look-skin-porcelain = porcellana
look-jacket-duffle = cappotto
look-jacket-elf-tunic = da elfo
look-jacket-fur-trimmed = con pelliccia
look-jacket-knitted = maglione
look-jacket-puffer = piumino
look-shoes-bare = senza
look-shoes-boots = stivali
look-shoes-curly = a punta
look-shoes-slippers = pantofole
look-shoes-trainers = sportive
look-shoes-wellies = galosce
look-motion-bouncy = vivace
look-motion-classic = classico
look-motion-show-off = da star
look-motion-sleepy = pigro
look-hat-dragon = testa di drago
look-hat-fir-tree = abete
look-hat-gingerbread = casetta di zenzero
look-hat-nutcracker = cappello da soldatino
look-hat-penguin = testa di pinguino
look-hat-pudding = budino di Natale
look-hat-unicorn = testa di unicorno
look-face-carrot = naso a carota
look-hair-candy-canes = bastoncini dolci
look-jacket-aurora = ali d’aurora
look-jacket-dragon = tuta da drago
look-jacket-fairy-lights = lucine
look-jacket-nutcracker = giubba da soldatino
look-jacket-snowman = pupazzo di neve
look-shoes-skis = sci
look-shoes-yeti = piedi di yeti
help-none = senza aiuto
help-wider-ring = cerchio largo
help-no-hits = cerchio largo e scudo
help-adaptive = aiuto su misura

lesson-by-key = { $action ->
    [throw] Hai qualcosa in mano? Tira con { $keys }
    [pass] Subito dopo la presa, passa con { $keys }
    [set-down] Hai una pila? Posala con { $keys }
   *[slide] A mani vuote, scivola con { $keys }
}
lesson-by-touch = { $action ->
    [throw] Hai qualcosa in mano? Tocca Tira
    [pass] Subito dopo la presa, tocca Passa
    [set-down] Hai una pila? Tocca Posa
   *[slide] A mani vuote, tocca Scivola
}
lesson-watching = { $action ->
    [throw] Si può tirare ciò che si ha in mano
    [pass] Subito dopo la presa si può passare
    [set-down] Chi ha una pila può posarla
   *[slide] A mani vuote si può scivolare
}
slide-lesson = Travolgi i rivali, se non saltano
snowball-lesson = Una palla di neve stende un rivale
teams-lesson = Un passaggio riuscito vale triplo
together-lesson = I passaggi riparano i regali rotti
tower-lesson = Scatti e svolte brusche la rovesciano
trim-lesson = Tira saltando per arrivare in cima
parcel-lesson = Scivola su un rivale per rubargli il pacco
dodge-lesson = Puoi spingere un rivale sotto il carbone
opening-setting = { $title }: { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Bel passaggio!
pop-up-mended = Uno riparato!
pop-up-tree-lit = Acceso!
pop-up-knocked-off = Buttata giù!
pop-up-out = Fuori!

tower-first = Posa la pila per fare punti
tower-full = Non ce ne stanno più. Posala!
tower-scoring = In una pila la prima scatola vale 1, la seconda 2 e così via.
trim-scoring = Le file dell’albero valgono da 1 a 5, e un albero pieno dà { $bonus } in più.
parcel-hot = Scotta! Vale triplo, finché non scoppia
parcel-scoring = Il pacco dà punti finché lo tieni, e se scoppia ne toglie { $loss }.
dodge-out = Ora sei il cielo. Fai piovere carbone!
dodge-scoring = Ogni secondo vale 1, e ogni vita rimasta vale { $points }.

side-title = { $side ->
    [suns] Soli
   *[moons] Lune
}
side-yours = { $side ->
    [suns] Giochi con i Soli
   *[moons] Giochi con le Lune
}
side-members = { $side }: { $names }
teams-win = { $side ->
    [suns] Vincono i Soli, { $won } a { $lost }!
   *[moons] Vincono le Lune, { $won } a { $lost }!
}
teams-draw = Pareggio: { $score } pari!

delivery-fill = Riempi il sacco e portalo alla slitta
delivery-full = Sacco pieno! Alla slitta!
delivery-express = Fatti trovare all’atterraggio: punti doppi
sleigh-lands-in = Atterra tra { $seconds }
delivery-leaving = La slitta sta per ripartire
delivery-first = I regali contano solo sulla slitta

together-wave = Ondata { $wave }
together-last-wave = Ultima ondata!
together-wave-of = Ondata { $wave } di { $waves }
together-breaks-left = { $breaks ->
    [0] Basta errori!
    [one] Ancora { $breaks } errore
   *[other] Ancora { $breaks } errori
}
together-won = Avete battuto il cielo!
together-lost = Troppi regali rotti

wardrobe-title = Armadio
wardrobe-mirror = Il tuo aspetto
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = A caso
wardrobe-player = Giocatore { $number } di { $count }
wardrobe-worn = in uso
wardrobe-taken = preso
wardrobe-stars = Le tue stelle
wardrobe-new = Novità
wardrobe-slot-has-new = { $choice }, e c’è una novità
wardrobe-locked = si sblocca con { $stars } { $stars ->
    [one] stella
   *[other] stelle
}
wardrobe-trying = Vinci ancora { $stars } { $stars ->
    [one] stella
   *[other] stelle
} nel calendario per indossare: { $choice }
wardrobe-mirror-trying = Stai provando: { $choice }
wardrobe-has-new = C’è qualcosa di nuovo da indossare

keys-arrows = frecce
keys-pair = { $left } { $right }
keys-both-shifts = Maiusc
keys-unknown = { $name } non è un tasto come "A", "7", "Space" o "LeftShift"
pad-stick = levetta
pad-shoulder = dorsale
pad-south = A
pad-west = X
pad-right-stick = levetta destra

name-away = { $name } · assente
name-left = { $name } · fuori
name-bot = { $name } · bot
name-ready = { $name } · ok
name-host = { $name } · host
name-with-side = { $name }, { $side }

pin-you = Tu
pop-up-hit-by = Colpo di { $name }
pop-up-bowled-by = { $name } travolge
pop-up-snatched-by = Rubato da { $name }
pop-up-got = { $name } a terra!
pop-up-magnet = Calamita!
pop-up-net = Retino!
pop-up-umbrella = Ombrello!
sign-head-start = +{ $gifts } di vantaggio
heat-title = Girone { $heat } di { $heats }
heat-final = La finale
sack-full = { $worth } pieno!
sleigh-leaving = Riparte tra { $seconds }
sleigh-deliver = Consegna qui
banner-go = Via!
banner-downpour = Diluvio!
banner-time = Stop!

clock-label = Tempo rimasto
scores-label = Punteggi
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place } posto
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } di vantaggio
score-with-load = { $name }: { $score }, e ne porta { $gifts }
score-with-lives = { $name }: { $score }, con { $lives ->
    [one] una vita
   *[other] { $lives } vite
}

commentary-you-lead = Passi in testa, con { $score }
commentary-lead = { $name } passa in testa, con { $score }
commentary-side-leads = { $side ->
    [suns] I Soli passano in testa, { $score } a { $other }
   *[moons] Le Lune passano in testa, { $score } a { $other }
}
commentary-last-seconds = Ancora { $seconds } { $seconds ->
    [one] secondo
   *[other] secondi
}
commentary-own-place = { $place } posto per te, con { $score }
commentary-own-score = Il tuo punteggio è { $score }

sky-label = Dal cielo
sky-gift = Un regalo da { $name }
sky-cheers = { $count ->
    [one] Un evviva
   *[other] { $count } evviva
} per { $name }

highlight-heading = Momento clou
highlight-bowls = { $name } travolge { $rival }
highlight-bowls-someone = { $name } travolge un rivale
highlight-hits = { $name } centra { $rival }
highlight-hits-someone = { $name } centra un rivale
highlight-delivers = { $name } ne consegna { $gifts }
highlight-passes = { $name } passa a { $other }
highlight-passes-to-someone = { $name } fa un passaggio
highlight-sets-down = { $name } posa una pila da { $height }
highlight-hangs = { $name } ne appende una da { $points }
highlight-knocks-off = { $name } butta giù una pallina
highlight-lights = { $name } accende l’albero
highlight-snatches = { $name } ruba il pacco
highlight-bursts = Il pacco scoppia in mano a { $name }
highlight-escapes = { $name } sguscia tra il carbone
highlight-catches = { $gifts ->
    [1] { $name } prende un regalo
   *[other] { $name } ne prende { $gifts } di fila
}

verb-jump = Salta
verb-throw = Tira
verb-slide = Scivola
verb-pass = Passa
verb-set-down = Posa
verb-drop = Molla
verb-pick-up = Prendi
verb-toss = Lancia
pad-lives = Vite
pad-load = Carico +{ $worth }
thumbs-drag = Trascina e vai
thumbs-not-ready = non pronto

opening-get-ready = Preparati
opening-round = Round { $round } di { $rounds }
opening-final = La finale
opening-heat = Girone { $number } di { $count }
opening-sky = Sei il cielo
opening-sky-use = Fai cadere regali col tuo nome e fai il tifo
opening-counts-double = Vale doppio!

hints-label = Consigli
hint-keys = Muoviti: { $walk } · Corri: { $run } · Salta: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Tira: dai un colpo di mouse, o tieni { $key } per mirare e rilascia
   *[false] Tira: tieni { $key } per mirare e rilascia
}
hint-throw-by-touch = Tieni Tira per mirare, o scorri da lì
hint-easy-throw = { $device ->
    [touch] Tocca Tira, o scorri da lì
   *[other] Tira: { $key }
}
hint-pass = { $device ->
    [touch] Tocca Passa per darlo a un compagno
   *[other] Passa a un compagno: { $key }
}
hint-set-down = { $device ->
    [touch] Tocca Posa per salvare la pila
   *[other] Posa la pila per salvarla: { $key }
}
hint-drop = { $device ->
    [touch] Sei fuori. Tocca Molla: giù carbone!
   *[other] Sei fuori. Molla il carbone: { $key }
}
hint-stamina = Senza fiato: cammina per riprenderlo
hint-buttons = Scegli con le frecce · Torna sulla neve: Esc o B
hint-sky = { $device ->
    [keyboard] Clicca per far cadere un regalo · Mira: Sinistra, Destra · Molla: Giù · Tifa: Su · Per chi: Invio
    [gamepad] Mira: sinistra, destra · Molla un regalo: giù · Tifa: su · Per chi: A
   *[touch] Tocca dove vuoi: cade un regalo
}
hint-next-round = Sei il cielo finché non hai un posto
hint-final = In finale sei il cielo
hint-seated = Ora hai un posto. Buona fortuna!
footer-menu = { $device ->
    [gamepad] Menu: Start
   *[keyboard] Menu: Esc
}
footer-room = Stanza { $code } · { $milliseconds } ms
footer-best = Record { $best }
hud-turn-the-screen = Gira lo schermo in orizzontale
hud-widen-the-window = Allarga la finestra per vedere di più

trouble-poor-link = Connessione debole
trouble-reconnecting = Connessione persa. Riprovo…
trouble-stalled = In attesa del server…
trouble-moved = Il round continua su un altro server
trouble-gamepad = Manca un controller. Collegalo e premi un tasto.

difficulty-easy = facile
difficulty-normal = normale
difficulty-hard = difficile
strength-easy = facile
strength-normal = normale
strength-hard = difficile

action-left = Sinistra
action-right = Destra
action-run = Corri
action-jump = Salta
action-throw = Tira
action-wave = Saluta
action-cheer = Esulta
action-dance = Balla
action-bow = Inchino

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
key-Space = Spazio
key-Apostrophe = Apostrofo
key-Comma = Virgola
key-Minus = Meno
key-Period = Punto
key-Slash = Barra
key-Semicolon = Punto e virgola
key-Equal = Uguale
key-LeftBracket = Quadra [
key-Backslash = Barra \
key-RightBracket = Quadra ]
key-GraveAccent = Accento grave
key-World1 = Extra 1
key-World2 = Extra 2
key-Backspace = Backspace
key-Insert = Ins
key-Delete = Canc
key-PageUp = Pag su
key-PageDown = Pag giù
key-Home = Home
key-End = Fine
key-Left = Sinistra
key-Right = Destra
key-Up = Su
key-Down = Giù
key-LeftShift = Maiusc sx
key-LeftControl = Ctrl sx
key-LeftAlt = Alt
key-RightShift = Maiusc dx
key-RightControl = Ctrl dx
key-RightAlt = Alt Gr

outcome-unfinished = interrotto
outcome-tie = { $score } pari
outcome-won = { $name } con { $score }
teams-outcome = { $suns } a { $moons }
together-outcome-won = vinto
together-outcome-lost = perso

podium-alone = Hai fatto { $score }!
podium-you-win = Hai vinto!
podium-winner = Vince { $name }!
podium-two-tie = { $one } e { $other } alla pari!
podium-tie = Pareggio!
podium-final-tie = Pari! Decide la classifica

recap-label = Il round in cifre
table-place = Posto
table-player = Nome
recap-head-start = Inizio
recap-caught = Presi
recap-bonus = Bonus
recap-spilled = Persi
recap-in-sack = Nel sacco
recap-score = Punti
recap-hits = Colpi
recap-steals = Rubati
recap-streak = Serie
recap-wins = Vinti
recap-legend = Tris, regali d’oro e passaggi danno un bonus, e un colpo fa perdere regali.
recap-legend-with-sack = Tris e consegne puntuali danno un bonus, i colpi fanno perdere regali e ciò che resta nel sacco è perso.
chart-heading = Punti nel tempo

cup-table = Punti dopo il round { $round } di { $rounds }
cup-final-table = Classifica finale
cup-standing = Per te { $place } posto su { $people } · { $ahead } { $gap ->
    [0] a pari punti
    [one] a un punto
   *[other] a { $gap } punti
}
cup-standing-first = Sei in testa su { $people }!
cup-column-gained = Nel round
cup-column-points = Punti
champion-you = La coppa è tua!
champion-one = La coppa va a…
champion-shared = Coppa a pari merito!
champion-points = { $points } { $points ->
    [one] punto
   *[other] punti
}
champion-awards = Premi
champion-column-award = Premio
champion-column-reason = Motivo

big-screen-join = { $is_locked ->
    [true] Stanza chiusa
   *[false] Inquadra e gioca
}
big-screen-people = Persone
crowd-here = Siamo { $people }
crowd-ready = Pronti: { $ready }
crowd-label = Chi c’è
crowd-arrival = Arriva { $name }
broadcast-round = Round { $round } di { $rounds }
broadcast-playing = { $people } in gioco
broadcast-heats = Si gioca in { $people }, tutti insieme. In onda la sfida più combattuta
broadcast-sky = { $people ->
    [0] Chi entra ora è il cielo e può far cadere regali
    [one] Sei il cielo! Tocca il telefono per far cadere regali, e fai il tifo
   *[other] In { $people } siete il cielo! Toccate per far cadere regali, e fate il tifo
}
live-table = In diretta
live-table-final = Per la coppa
live-table-cheers = Tifo
crowning-headline = Su { $people } giocatori, la coppa va a…
crowning-best = I primi tre
crowning-standing = { $place } · { $points }

refusal-no-such-room = Su questo server non c’è la stanza { $code }.
refusal-not-a-room-code = Questa stanza non esiste: un codice ha 5 tra lettere e cifre, come KXQ7T.
refusal-invite-needed = Da internet si entra solo con un invito. Chiedi il link all’host.
refusal-room-full = La stanza { $code } è piena. Riprova più tardi.
refusal-no-seat = Non c’è posto per un altro giocatore.
refusal-too-many-watching = Ci sono già troppi spettatori.
refusal-locked = L’host ha chiuso questa stanza.
refusal-no-such-person = Quella persona non è più qui.
refusal-name-was-reset = L’host ha azzerato il tuo nome, e non puoi cambiarlo.
refusal-only-standing-in = Sostituisci l’host finché non torna, e puoi solo avviare un round.
refusal-join-too-slow = Nessun accesso entro { $seconds } secondi.
refusal-seat-not-held = Questa stanza non si ricorda più di te. Entra di nuovo.
refusal-too-much-traffic = Troppi dati inviati. Invia circa 30 messaggi brevi al secondo.
refusal-too-many-changes = Ci sono troppe modifiche in attesa, e questa è stata scartata.
refusal-too-many-arenas = Una stanza tiene fino a { $most } arene tue alla volta. Prima togline una dal mix.
refusal-too-many-wrong-codes = Troppi codici sbagliati dal tuo indirizzo. Aspetta un minuto.
refusal-too-many-players = Su questo server ci sono troppi giocatori dal tuo indirizzo.
refusal-too-many-rooms = Troppe stanze aperte dal tuo indirizzo.
refusal-too-many-joins = Troppi accessi dal tuo indirizzo. Aspetta un po’.
refusal-server-full = Il server è pieno. Riprova più tardi.
refusal-server-busy = Il server è sovraccarico. Riprova tra poco.
refusal-no-space-for-room = Sul server non c’è spazio per un’altra stanza. Chiedi un invito o riprova più tardi.
refusal-draining = Il server si sta fermando e non accetta nessuno. Riprova tra qualche minuto.
refusal-last-round = Il server si sta fermando e non ci saranno altri round.
refusal-kicked = L’host ti ha fatto uscire da questa stanza.
refusal-banned = L’host ha rimosso da questa stanza qualcuno di nome { $name }.
refusal-idle = Hai lasciato la stanza dopo 15 minuti senza giocare.
refusal-replaced = Questo posto è stato ripreso da un’altra parte.
refusal-server-stopped = L’host ha fermato il server.
refusal-room-crashed = Un errore del server ha chiuso questa stanza.
refusal-room-lost = Il server della stanza è caduto, e non è stato possibile ripristinarla.
refusal-room-moving = La stanza si sta spostando o ha appena chiuso. Riprova tra un attimo.
refusal-directory-unreachable = Il server ora non raggiunge l’elenco delle stanze. Riprova tra un attimo.
refusal-node-unreachable = Il server di quella stanza non è raggiungibile. Riprova tra un attimo.
refusal-no-node-for-room = Ora nessun server può ospitare quella stanza. Riprova tra un attimo.
refusal-not-host = Solo l’host può { $action ->
    [set-bots] scegliere il numero di bot
    [set-bot-strength] scegliere il livello dei bot
    [start] avviare un round
    [set-public] rendere la stanza pubblica o privata
    [set-round-seconds] scegliere la durata del round
    [choose] scegliere il gioco
    [kick] rimuovere un giocatore
    [add-seat] aggiungere un giocatore sul tuo dispositivo
    [lock] chiudere la stanza
    [pass-host] cedere il ruolo
    [reset-name] azzerare un nome
    [end-cup] terminare la coppa
   *[be-the-screen] fare da maxischermo
}.
refusal-not-in-lobby = Puoi { $action ->
    [set-bots] scegliere il numero di bot
    [set-bot-strength] scegliere il livello dei bot
    [start] avviare un round
    [set-public] rendere la stanza pubblica o privata
    [set-round-seconds] scegliere la durata del round
    [choose] scegliere il gioco
    [add-seat] aggiungere un giocatore sul tuo dispositivo
    [be-the-screen] fare da maxischermo
   *[other] farlo
} solo nella lobby.
refusal-game-fault = Il server non ha capito questo gioco. { $cause }

connection-unreadable = Il server ha inviato qualcosa che il gioco non sa leggere ({ $cause }).
connection-redirected = Il server ha rimandato il gioco a un altro, che non lo accetta. Chiedi all’host di controllare { $server }.
connection-unencrypted = La stanza è su { $server }, che non è cifrato, e una partita iniziata in HTTPS non può seguirla lì. Chiedi all’host di dare a quel server un indirizzo https.
connection-silent = Il server non risponde più.
connection-closed = Il server ha chiuso la connessione.
connection-room-ended = La connessione è caduta, e intanto la stanza ha chiuso.
connection-gave-up = La connessione è caduta. { $last_try }
dial-unknown-name = Server { $server } non trovato. Controlla l’indirizzo e la connessione.
dial-refused = Nessuno è in ascolto su { $server }. Controlla l’indirizzo e che il server sia attivo.
dial-no-answer = { $server } non ha risposto. Controlla l’indirizzo e che il suo firewall lasci aperta la porta.
dial-unreachable = { $server } non è raggiungibile. Controlla l’indirizzo e la connessione.
dial-unreachable-because = { $server } non è raggiungibile ({ $cause }). Controlla l’indirizzo e la connessione.
dial-older-server = { $server } ha un Giftfall più vecchio del tuo. Apri l’invito in un browser, o chiedi all’host di aggiornare.
dial-newer-server = { $server } ha un Giftfall più recente del tuo. Apri l’invito in un browser, o aggiorna il gioco.
dial-upgrade-dropped = Un proxy verso { $server } scarta l’intestazione Upgrade. Chiedi all’host di farla passare.
dial-blocked = { $server } risponde, ma qualcosa blocca i websocket. Prova un’altra rete, o chiedi all’host di controllare il proxy.
dial-stalled = { $server } risponde, ma la connessione di questo browser si blocca. Provane un altro, o disattiva Relay privato o la VPN.
dial-no-tls = Nessun accordo sulla cifratura con { $server }. Controlla la porta, e se usa il semplice http.
dial-unavailable = { $server } è pieno, occupato o non disponibile. Riprova più tardi.
dial-handshake = { $server } non ha risposto come un server di Giftfall: { $cause }. Controlla l’indirizzo.
dial-untrusted = { $server } ha un certificato di cui questo dispositivo non si fida ({ $problem ->
    [no-authorities] il dispositivo non conosce alcuna autorità
    [unknown-issuer] non l’ha firmato un’autorità nota
    [expired] è scaduto, secondo l’orologio del dispositivo
    [not-valid-yet] non è ancora valido, secondo l’orologio del dispositivo
    [wrong-name] è per un altro nome
    [wrong-purpose] non è destinato a un server
    [revoked] è stato revocato
    [self-signed] è autofirmato, o è quello di un’autorità
   *[other] è malformato, o di un tipo non supportato
}). Chiedi all’host di controllarlo.

bad-name = Il nome deve avere da 1 a { $most } caratteri visibili.
bad-address = Non è un indirizzo. Prova con un invito, o qualcosa come example.org:{ $port }.
bad-address-scheme = Un indirizzo inizia con http, https, ws o wss, o col nome del server.
bad-address-code = Il codice della stanza è rovinato. Un codice ha cinque tra lettere e cifre.
bad-address-no-invite = Qui non c’è un invito. Incolla il link, o scrivi un codice o un indirizzo.
bad-replay-foreign = Impossibile riprodurre { $file }: non è un replay di Giftfall.
bad-replay-newer = Impossibile riprodurre { $file }: il formato { $format } è più recente di questo gioco; aggiorna il gioco.
bad-replay-empty = Impossibile riprodurre { $file }: finisce prima di cominciare.
bad-replay-damaged = Impossibile riprodurre { $file }: è danneggiato.
bad-replay-arena = Impossibile riprodurre { $file }: la sua arena non è giocabile: { $cause }.
bad-challenge-foreign = Non è il link di una sfida. Dovrebbe contenere “#day-”.
bad-challenge-cut = Il link è stato tagliato, come capita nelle chat a quelli lunghi. Copia tutto il messaggio e incollalo qui, o fattelo rimandare.
bad-challenge-damaged = Il link è arrivato tagliato o rovinato. Copia tutto il messaggio e incollalo qui, o fattelo rimandare.
bad-challenge-other-rules = Questa partita ({ $date }) è stata giocata con altre regole, quindi non si può calcolarne il punteggio. Vi serve la stessa versione di Giftfall.
bad-arena-link-foreign = Non è il link di un’arena. Dovrebbe contenere “#arena-”.
bad-arena-link-cut = Il link è stato tagliato. Chiedilo intero, o chiedi il file dell’arena.
bad-arena-link-damaged = Il link è arrivato tagliato o rovinato. Fattelo rimandare, o chiedi il file dell’arena.
bad-arena-link-newer = Il link viene da un Giftfall più recente. Aprilo in un gioco aggiornato.
bad-arena-link-unplayable = L’arena di questo link non è giocabile: { $cause }.
bad-arena-file = Impossibile aprire { $file } come arena. { $mistake }

award-most-catches = Presa sicura
award-most-catches-line = Più prese: { $count }
award-most-bowled = Strike!
award-most-bowled-line = Più rivali travolti: { $count }
award-most-steals = Gazza
award-most-steals-line = Più regali rubati: { $count }
award-most-air-catches = Alta quota
award-most-air-catches-line = Più prese in aria: { $count }
award-most-sliding-catches = Pinguino
award-most-sliding-catches-line = Più prese in scivolata: { $count }
award-longest-streak = A raffica
award-longest-streak-line = Serie più lunga: { $count }
award-most-throws-on-target = Occhio di falco
award-most-throws-on-target-line = Più tiri a segno: { $count }
award-biggest-delivery = Peso massimo
award-biggest-delivery-line = Consegna più ricca: { $count }
award-tallest-stack = Mano ferma
award-tallest-stack-line = Pila più alta: { $count }
award-most-passes = Tutti per uno
award-most-passes-line = Più passaggi: { $count }
award-most-ornaments-hung = Mani d’oro
award-most-ornaments-hung-line = Più palline appese: { $count }
award-most-parcels-snatched = Senza paura
award-most-parcels-snatched-line = Più pacchi rubati: { $count }
award-most-power-ups = Superpoteri
award-most-power-ups-line = Più poteri: { $count }
award-best-round = In gran forma
award-best-round-line = Miglior round: { $count }
award-most-hits-taken = Sempre in piedi
award-most-hits-taken-line = Più colpi subiti: { $count }
award-rounds-won = Round in tasca
award-rounds-won-line = Round vinti: { $count }
award-hits-dealt = Combinaguai
award-hits-dealt-line = Colpi a segno: { $count }
award-steals = Mano lesta
award-steals-line = Rubati: { $count }
award-air-catches = Peso piuma
award-air-catches-line = Prese in aria: { $count }
award-streak = Costante
award-streak-line = Miglior serie: { $count }
award-catches = Acchiapparegali
award-catches-line = Prese: { $count }
award-hits-taken = Fair play
award-hits-taken-line = Colpi incassati: { $count }
award-most-sky-gifts = Babbo Natale
award-most-sky-gifts-line = Più regali lanciati dal cielo: { $count }
award-sky-gifts = Cuore d’oro
award-sky-gifts-line = Regali lanciati dal cielo: { $count }
award-was-there = Meglio tardi che mai
award-was-there-line = Presenze in coppa: { $count }
award-rounds-played = Buona compagnia
award-rounds-played-line = Round giocati: { $count }

button-back = Indietro
button-cancel = Annulla
button-join = Entra
button-keep-arena = Tieni l’arena
button-leave = Esci
button-mute = { $is_muted ->
    [true] Attiva l’audio
   *[false] Disattiva l’audio
}
button-quick-play = Gioca subito
button-new-room = Nuova stanza
room-heading = Stanza { $code }
name-label = Il tuo nome
name-fallback = Ospite
stepper-previous = { $label }: precedente
stepper-next = { $label }: successivo
pager-label = Pagina
pager-position = { $page } di { $pages }
link-label = Link

keyboard-label = Tastiera
keyboard-shift = Maiusc
keyboard-space = Spazio
keyboard-delete = Cancella
keyboard-done = Fatto

title-name = Giftfall
title-tagline = Prendine più di tutti prima che scada il tempo
title-first-door = Inizia da qui
title-next-door = Avanti: casella { $number }
title-old-door = Altre stelle alla casella { $number }
title-last-door = Hai tutte le stelle
title-stars = { $stars } { $stars ->
    [one] stella
   *[other] stelle
}
title-offline = Offline: puoi giocare in singolo, ma non con altri
title-solo = In singolo
title-host = Ospita
title-way-back = Torna alla stanza { $code }
title-quit = Esci
title-playing-as = Giochi come { $name }

calendar-title = Calendario
calendar-stars = Stelle
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = Ancora { $stars } { $stars ->
    [one] stella
   *[other] stelle
} per aprire la casella { $number }
calendar-reward-stars = Con { $stars } { $stars ->
    [one] stella
   *[other] stelle
}
calendar-reward = Prossimo capo: { $garment }
calendar-doors = Caselle
calendar-door = Casella { $number }: { $title }
calendar-closed-door = Casella { $number }: chiusa
calendar-opens-at = Si apre con { $stars } { $stars ->
    [one] stella
   *[other] stelle
}
calendar-opened = { $doors ->
    [one] Si è aperta la casella { $number }
   *[other] Si sono aperte { $doors } caselle, dalla numero { $number } in poi
}

daily-title = Cielo di oggi
daily-line = Un minuto, uguale per tutti
daily-best = Il tuo record: { $score }
daily-score-with-help = { $score }, con { $help }
daily-streak = { $days ->
    [one] Primo giorno della serie. Nuovo cielo a mezzanotte
   *[other] { $days } giorni di fila
}
daily-streak-waiting = { $days ->
    [0] Gioca oggi e inizia una serie
    [one] Per ora 1 giorno. Gioca oggi e saranno 2
   *[other] { $days } giorni di fila. Gioca per continuare
}
daily-play = Gioca
daily-play-again = Rigioca
daily-send = Invia il record
daily-best-is-old = Quella partita seguiva le regole di una vecchia versione. Rigioca e invia la nuova.
daily-medals = Medaglie
daily-medal = { $is_earned ->
    [true] { $medal } a { $score }: vinta
   *[false] { $medal } a { $score }
}
daily-week = Gli ultimi sette giorni
daily-day = { $weekday } { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date }: non giocato

challenge-title = Una sfida
challenge-from = { $name } ha fatto
challenge-from-nobody = Un amico ha fatto
challenge-score = Punti
challenge-help = con { $help }
challenge-today = È il cielo di oggi. Sfida il suo fantasma e rispondi con la tua partita.
challenge-past = Quel giorno è passato. Puoi ancora gareggiare, ma non allunga la tua serie.
challenge-future = Qui quel giorno non è ancora arrivato. Puoi gareggiare, ma non allunga la tua serie.
challenge-race = Sfida
challenge-paste-title = Accetta una sfida
challenge-paste-advice = Incolla il messaggio col punteggio di un amico e sfida il suo fantasma. Per inviare il tuo, gioca il Cielo di oggi.
challenge-open = Apri
challenge-problem = Questo link non funziona
challenge-play-alone = Gioca senza sfida

problem-level = Casella incastrata
run-stars = { $stars ->
    [0] Zero stelle
    [one] { $stars } stella
   *[other] { $stars } stelle
}
run-medals = { $medals ->
    [0] Nessuna medaglia
    [1] Medaglia di bronzo
    [2] Medaglia d’argento
   *[3] Medaglia d’oro
}
run-count-score = Punti
run-count-team-score = Punti squadra
run-count-hits = Rivali stesi
run-count-passes = Passaggi
run-lives = Hai { $lives } { $lives ->
    [one] vita
   *[other] vite
}
run-play = Gioca
run-target = { $prize }: { $target }
run-to-beat = Da battere: { $score } · { $name }
run-own-ghost = Il tuo record
run-nameless-ghost = Un amico
run-teach-walk = { $device ->
    [touch] Trascina il pollice di lato per camminare
   *[other] Cammina: { $key }
}
run-teach-run = { $device ->
    [touch] Trascinalo di più per correre
   *[other] Corri: tieni premuto anche { $key }
}
run-teach-press = { $device ->
    [touch] Tocca { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Scorri nel cielo per mirare il tiro
   *[other] Tieni { $key } per mirare e rilascia
}
run-again = Riprova
run-again-key = Riprova: { $key }
run-next = Avanti
run-help-note = Vale dal prossimo tentativo, e compare accanto al risultato.
run-offer = { $has_help ->
    [true] Riprova con più aiuto
   *[false] Riprova con un aiutino
}
run-with-help = { $has_more ->
    [true] Con l’aiuto massimo
   *[false] Col cerchio largo
}
run-best = Il tuo record: { $best }
run-best-with-help = Il tuo record: { $best }, con aiuto
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Nuovo record!
run-to-the-next-star = Ancora { $more } per la prossima stella
run-to-the-next-medal = Ancora { $more } per { $medals ->
    [0] il bronzo
    [1] l’argento
   *[2] l’oro
}
run-to-the-next-door = Ancora { $more } { $more ->
    [one] stella
   *[other] stelle
} per la casella { $door }
run-door = Casella { $door }
run-door-opened = appena aperta
run-put-on = Indossa: { $thing }
run-finale = Buon Natale!
run-finale-stars = Hai { $stars } { $stars ->
    [one] stella
   *[other] stelle
} su { $of }
run-streak = { $days ->
    [one] Serie: giorno 1
   *[other] { $days } giorni di fila
}
run-todays-sky = Gioca il Cielo di oggi
run-race-won = Vinci di { $gap }!
run-race-drawn = Pareggio!
run-race-lost = Perdi di { $gap }
run-challenge = Sfida un amico
run-answer = Invia la risposta
run-chat = Giftfall, { $date }: ho fatto { $score } in “{ $mode }”{ $medals ->
    [0] .
    [1] , medaglia di bronzo.
    [2] , medaglia d’argento.
   *[3] , medaglia d’oro.
} Mi batti?
run-chat-with-help = Giftfall, { $date }: ho fatto { $score } in “{ $mode }” con { $help }{ $medals ->
    [0] .
    [1] , medaglia di bronzo.
    [2] , medaglia d’argento.
   *[3] , medaglia d’oro.
} Mi batti?
run-share-copy = Copia
run-share-advice = La tua partita è nel link. Chi lo apre sfida il tuo fantasma.
run-share-copied = Copiato. Incollalo in una chat, e chi lo apre sfida il tuo fantasma.
run-share-copied-no-address = Copiato. Chi lo riceve lo incolla in Giftfall, in Cielo di oggi, e sfida il tuo fantasma.
run-share-not-copied = Gli appunti non sono disponibili. Seleziona il link, o prendilo dal terminale.

records-title = Record
records-carry = Sposta
records-tile = { $caption }: { $figure }
records-stars = Stelle
records-stars-figure = { $stars } su { $most }
records-streak = Serie
records-streak-figure = { $days } { $days ->
    [one] giorno
   *[other] giorni
}
records-solo = In singolo
records-doors-summary = Caselle giocate: { $played } su { $doors }
records-days-summary = Serie più lunga: { $days } { $days ->
    [one] giorno
   *[other] giorni
}
records-solo-summary = Ogni tipo di round in singolo ha il suo record.
records-no-doors = Apri la prima casella del calendario, e qui vedrai le sue stelle.
records-no-days = Gioca il Cielo di oggi. Ogni giorno di fila allunga la serie.
records-no-solo = Finisci un round in singolo, e qui vedrai il tuo record.
records-doors = Le caselle del calendario
records-days = Cieli giocati
records-column-door = Casella
records-column-day = Giorno
records-column-help = Aiuto
records-column-medal = Medaglia
records-column-game = Gioco
records-column-rules = Regole
records-column-best = Record
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } col cerchio largo
    [2] { $best } con lo scudo
   *[0] { $best } senza aiuto
}
records-seconds = { $seconds } s
records-bots = { $bots } bot ({ $strength })
records-no-bots = senza bot
records-help = { $level ->
    [1] cerchio largo
    [2] scudo
   *[3] aiuto su misura
}
records-even = poteri alla pari
records-unknown-arena = Arena fai da te
records-from-elsewhere = Hai giocato su un altro dispositivo o a un altro indirizzo? Scegli Sposta per avere qui quei progressi.
records-may-be-forgotten = Il browser può dimenticare tutto, come fa Safari dopo una settimana senza visite. Scegli Sposta per tenerne una copia.
records-not-kept = I progressi non vengono salvati. Scegli Sposta e fanne una copia prima di chiudere il gioco.

carry-title = Sposta i progressi
carry-code = I tuoi progressi in un codice QR
carry-no-code = È troppo per un codice QR. Usa il link o il file.
carry-part = Codice
carry-bring-in = Importa
carry-advice = Inquadra il codice o apri il link sull’altro dispositivo. A un altro indirizzo, scegli Record, Sposta, Importa.
carry-is-in-a-house = Il codice vale su questa rete, finché l’host non cambia indirizzo. Conserva il link o il file: Importa li accetta ovunque.
carry-is-loopback = Questo indirizzo vale solo su questo dispositivo. Altrove, scegli Record, Sposta, Importa e usa il link o il file.
carry-no-address = In qualsiasi Giftfall, scegli Record, Sposta, Importa e usa il link o il file.
carry-several-codes = Inquadra ogni codice con l’altro dispositivo, in qualsiasi ordine, o apri lì il link.
carry-is-summarised = { $advice } Solo il file ha di sicuro tutti i giorni passati.
carry-downloading = Se il file non arriva, copia il link. Il browser di una chat potrebbe non salvare i file.
bring-title = Importa i progressi
bring-advice = Dove giocavi prima, scegli Record e poi Sposta. Usa qui il suo link o il suo file.
bring-nothing-to-paste = Negli appunti non c’è testo. Prima copia il link.
arrival-question = Importare questi progressi?
arrival-question-words = Si aggiungono a quelli che hai qui, senza toglierti nulla. Non si può annullare.
arrival-merge = Importa
arrival-decline = Non ora
arrival-merged = Ora li hai anche qui
arrival-merged-words = Hai ancora tutto quel che avevi, e in più:
arrival-known = Niente di nuovo
arrival-known-words = Qui hai già tutti questi progressi.
arrival-not-whole = Una parte del file è danneggiata o manca, quindi conta solo il resto. Se puoi, salvalo di nuovo.
arrival-gains = Cosa aggiunge
gain-stars = { $stars } { $stars ->
    [one] stella
   *[other] stelle
} in più
gain-garments = { $garments } { $garments ->
    [one] nuovo capo
   *[other] nuovi capi
} da indossare
gain-streak = Una serie di { $days } { $days ->
    [one] giorno
   *[other] giorni
}
gain-longest-streak = Una serie record di { $days } { $days ->
    [one] giorno
   *[other] giorni
}
gain-medals = { $medals } { $medals ->
    [one] medaglia
   *[other] medaglie
}
gain-days = { $days } { $days ->
    [one] cielo giocato
   *[other] cieli giocati
}
gain-bests = { $bests } record { $bests ->
    [one] personale
   *[other] personali
}
problem-bringing-in = Impossibile importare
bad-progress-foreign = Non è un link di progressi. Dovrebbe contenere “#progress-”.
bad-progress-cut = Il link è stato tagliato. Copialo per intero, o usa il file.
bad-progress-damaged = Il link o il file è arrivato danneggiato. Crealo di nuovo dove giocavi prima.
bad-progress-newer = Questi progressi vengono da un Giftfall più recente. Aggiorna il gioco e importali di nuovo.
bad-progress-too-much = È più di quanto il gioco possa contenere, quindi non è stato importato nulla.
bad-progress-file = In { $file } non ci sono progressi. Il nome del file salvato da Sposta inizia con “giftfall-progress”.

problem-progress = I tuoi progressi
progress-not-kept = { $cause } Nuove stelle, medaglie e record non verranno salvati. Per farne una copia, scegli Record e poi Sposta.
progress-unreadable = { $cause } Per ora alcuni progressi potrebbero non comparire.
progress-newer = Un Giftfall più recente ha salvato qui dei progressi che questo non può mostrare. Restano intatti, e i nuovi vengono salvati a parte.
progress-damaged = I progressi salvati erano danneggiati. Qui c’è tutto ciò che si è potuto leggere.
progress-file-damaged = I progressi salvati erano danneggiati. Qui c’è tutto ciò che si è potuto leggere, e il file danneggiato è { $file }

join-title = Entra in partita
join-field = Invito, indirizzo o codice stanza
join-paste = Incolla
join-nothing-to-paste = Negli appunti non c’è testo. Prima copia l’invito.
join-unknown-code = Su questa rete non ci sono partite con quel codice. Usa l’invito intero, o prima l’indirizzo del server.
join-nearby = Sulla tua rete
join-searching = Cerco partite…
join-not-searching = La ricerca in rete non è attiva
join-recent = Server recenti
join-no-recent = Nessuno
server-field = Codice stanza
server-not-a-code = Un codice ha cinque tra lettere e cifre, come KX7QT.
server-rooms = Stanze pubbliche
server-asking = Chiedo al server…
server-no-rooms = Per ora nessuna. Gioca subito ne apre una.
server-room-in-the-lobby = { $players } su { $capacity } · nella lobby
server-room-playing = { $players } su { $capacity } · in gioco
invited-question = C’è un invito per te! Come ti chiami?
invited-by-code = Come ti chiami?
invited-seat-in-use = { $name } sta giocando in un’altra scheda. Gioca qui, o cambia nome.
invited-move-here = Gioca qui
joining-connecting = Connessione a { $server }…

problem-hosting = Impossibile ospitare
problem-joining = Impossibile entrare
problem-disconnected = Connessione persa
problem-settings = Le tue opzioni
problem-crash = Il gioco si è bloccato
problem-replay = Non è un replay
problem-arena = Non è un’arena
problem-arena-link = Impossibile aprire il link
problem-ok = OK
problem-try-again = Riprova
problem-open-in-a-browser = Apri nel browser

settings-title = Opzioni
settings-sounds = Suoni
settings-music = Musica
settings-volume = { $percent }%
settings-full-screen = Schermo intero
settings-frame-cap = Limite fps
settings-frame-rate = { $frames } fps
settings-reduced-motion = Meno animazioni
settings-switch = { $is_on ->
    [true] sì
   *[false] no
}
settings-view = Visuale
settings-view-automatic = automatica
settings-view-close = vicina
settings-view-whole = tutta l’arena
settings-stick = Levetta
settings-stick-side = { $is_right ->
    [true] destra
   *[false] sinistra
}
settings-keys = Tasti
settings-left-hand = Mano sinistra
settings-right-hand = Mano destra
settings-no-key = nessuno
settings-press-a-key = Premi un tasto…
settings-unusable-key = Quel tasto non si può usare. Provane un altro, o Esc.
settings-key-taken = { $key } era il tasto della mano { $is_left ->
    [true] sinistra
   *[false] destra
} per “{ $action }”. Ora è { $keys }.
settings-key-taken-leaving-none = { $key } era il tasto della mano { $is_left ->
    [true] sinistra
   *[false] destra
} per “{ $action }”, che ora non ne ha.
settings-reset-keys = Ripristina i tasti
settings-both-hands = Se la tastiera è tutta tua, valgono i tasti di entrambe le mani.
settings-gamepad = Controller: levetta per muoverti, A salta, un dorsale corre, X scivola o tira, levetta destra per i gesti.

access-title = Accessibilità
access-by-ear = A orecchio
access-by-ear-note = I suoni dicono dove andare, quando fermarti e quando c’è pericolo.
access-calls = Impara i suoni
access-calls-note = Grave è sinistra, acuto è destra. Più note, più lontano.
access-one-thumb = Un solo dito
access-one-thumb-note = Tu guidi e basta, da ogni punto dello schermo. Il gioco salta e tira.
access-text-size = Caratteri
access-text-size-note = Coi caratteri grandi ogni pagina è una colonna da scorrere.
access-contrast = Alto contrasto
access-automatic = automatico
access-contrast-note = Scenario scuro, e bordi chiari su tutto ciò che conta.

call-step = Passo a { $is_left ->
    [true] sinistra
   *[false] destra
}
call-walk = Vai a { $is_left ->
    [true] sinistra
   *[false] destra
}
call-run = Corri a { $is_left ->
    [true] sinistra
   *[false] destra
}
call-stop = Stop: il posto è questo
call-danger = Pericolo: vai dove ti chiama il suono
call-jump = Salta ora
call-press = Tira, scivola o posa ora

hint-one-thumb = Muoviti: { $walk } · Il gioco salta e tira per te
controls-automatic = Ci pensa il gioco

silence-until-a-press = Questo browser avvia l’audio solo dopo un clic, un tocco o un tasto.
silence-silent-mode = Niente audio? Il silenzioso zittisce anche il gioco.

replays-title = Replay
replays-none = Qui viene salvato ogni round che giochi. Restano gli ultimi 50.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = parziale · { $detail }
replays-unplayable = non riproducibile
replays-export = Salva
replays-import = Apri un file
replay-play = Avvia
replay-pause = Pausa
replay-again = Rivedi
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Velocità { $speed }×
replay-position-label = Posizione
replay-position = { $played } di { $all } { $all ->
    [one] secondo
   *[other] secondi
}
replay-is-cut = È stata registrata solo una parte del round
replay-ends-here = La registrazione finisce qui.

arenas-title = Arene
arenas-new = Nuova arena
arenas-built-in = inclusa
arenas-unkept = non salvata
arenas-damaged = rovinata
arenas-field = Incolla qui un link
arenas-field-or-path = Link o percorso di un file
arenas-file = Apri un file
arenas-nothing-to-paste = Negli appunti non c’è testo. Prima copia il link dell’arena.
arenas-advice = Crea una nuova arena, o aprine una e modificala.
arenas-folder = Le tue sono i file in { $folder }

arena-picture = Un’immagine dell’arena
arena-play-with-friends = Gioca con amici
arena-play-alone = In singolo
arena-change = Modifica
arena-share = Invia
arena-keep = Tieni
arena-delete = Elimina
arena-is-built-in = È inclusa nel gioco. Se la modifichi, ne crei una copia tua.
arena-is-not-kept = Tienila, e sarà tra le tue arene.
arena-is-kept = { $is_a_file ->
    [true] È tra le tue arene.
   *[false] È tra le tue arene. Il browser può dimenticarle, quindi salva anche il link.
}
arena-kept = Ora è tra le tue arene.
arena-delete-question = Eliminare l’arena?
arena-delete-effect = Sparirà dalle tue arene. I link e i file che hai condiviso funzioneranno ancora.

share-title = Condividi l’arena
share-code = Il link dell’arena in un codice QR
share-no-code = L’arena è troppo grande per un codice QR. Invia il link o il file.
share-send = Invia
share-copied = Link copiato
share-file = Salva un file
share-saved-as = Salvato come { $file }
share-address = Si apre su
share-anywhere = nessun sito
share-advice = Nel link c’è tutta l’arena. Chi lo apre può giocarci, tenerla o modificarla.
share-is-in-a-house = Nel link c’è tutta l’arena. Si apre su questa rete, e chiunque altro può incollarlo in Arene nel proprio Giftfall.
share-is-loopback = Questo indirizzo vale solo su questo dispositivo. Gli altri possono incollare il link in Arene nel proprio Giftfall.
share-no-address = Chi riceve il link lo incolla in Arene nel proprio Giftfall. Se non ha il gioco, scegli Gioca con amici.

lobby-solo = Singolo
lobby-best = Record da battere: { $best }
lobby-aim-cup = Gioca per la coppa
lobby-aim-score = Stabilisci un record
lobby-settings = { $seconds } s · { $is_public ->
    [true] pubblica
   *[false] privata
}
lobby-send-invite = { $can_share ->
    [true] Manda l’invito
   *[false] Copia l’invito
}
lobby-send-code = { $can_share ->
    [true] Invia { $code }
   *[false] Copia { $code }
}
lobby-players = Giocatori: { $count }
lobby-ready = { $device ->
    [keyboard] Ci sono (Invio)
    [gamepad] Ci sono (Start)
   *[touch] Ci sono
}
lobby-is-ready = { $device ->
    [keyboard] Ci sono! (Invio annulla)
    [gamepad] Ci sono! (Start annulla)
   *[touch] Ci sono! (annulla)
}
lobby-start = Inizia
lobby-start-now = Inizia ora
lobby-scan-to-join = Inquadra il codice col telefono per entrare
lobby-start-when-all-are-here = Tutti pronti. Inizia quando ci siete tutti
lobby-starting = Tutti pronti. Si parte tra un attimo…
lobby-waiting-for-the-big-screen = Aspettiamo il maxischermo
lobby-waiting-for-you = Si parte quando vuoi tu
lobby-waiting-for-one = Aspettiamo { $name }
lobby-waiting-for-several = Aspettiamo { $count } { $count ->
    [one] giocatore
   *[other] giocatori
}
lobby-deadline = { $status } · al massimo { $seconds } s

players-title = Giocatori
players-join-in = { $key } o A sul controller: entra
players-in-the-party = { $count } alla festa
players-near-you = Vicino a te
players-watching = { $count } { $count ->
    [one] spettatore
   *[other] spettatori
}
players-lend-the-keys = { $device ->
    [gamepad] Select: pulsanti
   *[keyboard] Tab: pulsanti
}
players-wins = { $wins } { $wins ->
    [one] vinto
   *[other] vinti
}
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] può iniziare
   *[false] si prepara
}
players-remove = Rimuovi { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Un round
   *[other] Coppa in { $rounds } round
} · mix
rules-length = { $rounds ->
    [1] Un round
   *[other] Coppa in { $rounds } round
}
rules-length-in-brief = { $rounds ->
    [1] Un round
   *[other] Coppa da { $rounds }
}
rules-how-to-catch = Metti il tuo cerchio sul segno.

legend-label = Cosa cade
legend-gift = Regalo
legend-gift-meaning = +1
legend-bundle = Tris
legend-bundle-meaning = +3
legend-coal = Carbone
legend-coal-meaning = schiva
legend-ornament = Pallina
legend-ornament-meaning = tira
legend-power = Potere
legend-power-meaning = potere

game-choose = Scegli il gioco
game-see = Vedi il gioco
game-in-brief = Gioco
game-of-the-host = La scelta dell’host
game-mode = Modalità: { $mode }
game-some-modes = { $count } modalità
modes-title = Modalità
modes-play = Gioca
modes-how-many = { $is_shuffled ->
    [true] un mix
   *[false] una modalità
}
modes-tick = Ogni round è una di quelle spuntate.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count } { $count ->
    [one] arena
   *[other] arene
}
picker-how-many = { $is_shuffled ->
    [true] un mix
   *[false] un’arena
}
picker-tick = { $count ->
    [one] Ogni round è nell’unica arena spuntata.
   *[other] Ogni round è in una delle { $count } arene spuntate.
}
picker-pick = { $has_own ->
    [true] Prima vengono le tue. Agli ospiti non serve nulla per giocarci.
   *[false] Puoi crearne di tue, da Arene nel menu iniziale.
}
picker-only-own = Solo le mie
picker-the-usual = Le solite
game-twist = Variante
game-rounds = Round
game-round-count = { $rounds ->
    [1] uno alla volta
   *[other] coppa da { $rounds }
}
game-difficulty = Livello di Insieme
game-catch-up = I poteri aiutano
game-favoured = { $is_on ->
    [true] chi è indietro
   *[false] tutti alla pari
}
card-shuffle = Mix
card-any-mode = Un gioco diverso a ogni round
card-any-arena = Un posto nuovo a ogni round
card-any-twist = Una sorpresa in quasi ogni round
card-twist-dropped = Non va con “{ $mode }”, quindi resta fuori
card-no-twist = Nessuna
card-no-twist-line = Ogni round con le solite regole
card-unknown-line = Lo spiegherà la scheda del round

options-title = Regole
options-of-the-host = Le regole dell’host
options-round = Round
options-seconds = { $seconds } s
options-bots = Bot
options-strength = Livello bot
options-room = Stanza
options-access = { $is_public ->
    [true] pubblica
   *[false] privata
}
options-big-screen = Maxischermo
options-take-a-seat = Prendi posto

invite-title = Invito
invite-code = L’invito in un codice QR
invite-copy = Copia il link
invite-share = Invia
invite-copied = Invito copiato
invite-no-clipboard = Gli appunti non sono disponibili
invite-advice = Inquadra il codice col telefono. Non c’è niente da installare.
invite-is-loopback = Questo indirizzo vale solo su questo dispositivo. Usa quello che ha sulla tua rete.
invite-audience-label = Invito per
invite-audience = { $is_for_the_house ->
    [true] questa casa
   *[false] internet
}
invite-close-the-port = Chiudi la porta
invite-stop-asking = Lascia stare

menu-title = Menu
menu-paused = In pausa
menu-resume = Riprendi
menu-results = Ultimi risultati
menu-keep-arena = Tieni “{ $title }”
menu-share-arena = Invia “{ $title }”
menu-lobby = Alla lobby
menu-game-goes-on = Intanto la partita continua.
menu-game-waits = La partita ti aspetta.

confirm-leave = Uscire dalla stanza?
confirm-leave-a-room = La partita continua senza di te. Rientra con l’invito e ritroverai i tuoi punti.
confirm-leave-a-round = Perdi il posto in questo round. Rientra con l’invito e ritroverai i tuoi punti.
confirm-leave-as-the-screen = La partita continua senza maxischermo, e con un altro host.
confirm-leave-solo = La partita finisce qui. Trovi i suoi round in Replay.
confirm-ends-the-game = Sei l’host, quindi la partita finisce per tutti.
confirm-quit = Chiudere il gioco?
confirm-quit-yes = Chiudi
confirm-remove = Rimuovere qualcuno?
confirm-remove-from-the-sofa = { $name } perde il posto e le vittorie.
confirm-remove-a-guest = { $name } esce, insieme a chi usa lo stesso dispositivo, e da lì non può rientrare con nessun nome. Per fermare un altro dispositivo devi chiudere la stanza.
confirm-remove-yes = Rimuovi
confirm-reset = Azzerare un nome?
confirm-reset-effect = { $name } riceve un nome neutro, e non può cambiarlo in questa stanza.
confirm-reset-yes = Azzera
confirm-pass = Cedere il ruolo?
confirm-pass-effect = { $name } diventa l’host. Solo l’host può restituirti il ruolo.
confirm-pass-yes = Cedi
confirm-end = Finire la coppa?
confirm-end-effect = Finisce subito per tutti, con la classifica attuale.
confirm-end-yes = Termina

controls-title = Comandi
controls-move = Muoviti
controls-run = Corri
controls-throw-or-slide = Tira, scivola
controls-wave = Saluta
controls-move-by-touch = trascina di lato
controls-run-by-touch = trascina di più
controls-jump-by-touch = tocca Salta
controls-throw-by-touch = scorri, o tocca l’altro pulsante
controls-wave-by-touch = tocca un omino, tra un round e l’altro
controls-advice = Metti il cerchio sul segno di un regalo, e salta per arrivare prima.
controls-stamina = Corse, salti e scivolate tolgono fiato.
controls-advice-with-slides = La scivolata batte chi sta fermo, il salto batte la scivolata e la pallina batte il salto.

helping-title = Aiutino
helping-none-line = Le stesse regole di tutti
helping-wider-ring-line = Prendi i regali da più lontano
helping-no-hits-line = E niente ti butta a terra
helping-adaptive-line = Se sei indietro: entrambi, e i regali vengono verso di te
helping-whose = Per
helping-note = Cambialo quando vuoi. Tutti vedono chi lo usa.
helping-offer = Un aiutino? I regali possono venire verso di te.
helping-offer-by-name = Un aiutino, { $name }? I regali possono venire verso di te.
helping-accept = Sì, grazie
helping-decline = No, grazie
choice-state = { $is_chosen ->
    [true] scelto
   *[false] non scelto
}
name-with-help = { $name }, con { $help }

podium-next-round = { $device ->
    [keyboard] Prossimo round (Invio)
    [gamepad] Prossimo round (Start)
   *[touch] Prossimo round
}
podium-play-again = { $device ->
    [keyboard] Rigioca (Invio)
    [gamepad] Rigioca (Start)
   *[touch] Rigioca
}
podium-ready = Ci sono · { $seconds }
podium-wait-for-a-round = Giochi al prossimo round, tra { $seconds } s
podium-wait-for-the-last = L’ultimo round inizia tra { $seconds } s
podium-wait-for-the-lobby = Si torna alla lobby tra { $seconds } s
podium-table = Punti
podium-details = Dettagli
details-title = Risultati
details-best-moment = Momento clou
best-first = { $score } è il record da battere
best-beaten = Nuovo record! Era { $before }
best-stands = Il tuo record è { $before }

totals-title = Classifica
totals-gain = +{ $points }
totals-place = Posto
totals-player = Giocatore
totals-gained = Ultimo round
totals-points = Punti
totals-award = Premio

sky-cheer = Evviva!
sky-favourite = Per { $name }
sky-on-a-sofa = { $name } è il cielo · Mira: { $aim } · Molla un regalo: { $drop } · Tifa: { $cheer }
sky-marker = Dove cadrà il tuo regalo
pad-start = Pad
pad-stop = Arena
pad-score = Punti
pad-seconds-left = Ancora { $seconds } s
pad-starts-in = Si parte tra { $seconds } s

people-title = Persone
people-count = Persone: { $count }
people-search = Cerca un nome
people-nobody = Qui nessuno si chiama così.
people-away = assente
people-waiting = fa il cielo
people-heat = girone { $heat }
people-newcomers = Nuovi arrivi
people-lock = { $is_locked ->
    [true] bloccati
   *[false] benvenuti
}
people-end-the-cup = Termina coppa
person-question = Cosa vuoi fare?
person-is-here = Gioca su questo dispositivo.
person-has-left = Non è più qui.
person-make-host = Rendi host
person-reset-name = Azzera nome

news-you-are-host = Ora l’host sei tu.
news-you-are-no-longer-host = Ora l’host è qualcun altro.
news-renamed = In questa stanza ti chiami { $name }.
news-idle-host = Ti aspettano tutti. Premi un tasto, o tra { $seconds } s l’host sarà qualcun altro.

net-round-trip = Ping
net-jitter = Jitter
net-slack = Margine input
net-stall-margin = Margine per stalli
net-rollback = Rollback
net-corrections = Correzioni
net-received = Ricevuti
net-sent = Inviati
net-frame-time = Tempo frame
net-frame-work = Di cui lavoro
net-marks = Segni: le posizioni sul server
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks } tick
net-rate = { $bytes } B/s

festive-name = { $creature ->
    [0] Volpe
    [1] Lontra
    [2] Lepre
    [3] Civetta
    [4] Renna
    [5] Cincia
    [6] Foca
   *[7] Lince
} { $mood ->
    [0] Allegra
    [1] Felice
    [2] Soffice
    [3] Polare
    [4] Agile
    [5] Gentile
    [6] Audace
   *[7] Vispa
}

settings-not-kept = { $cause } Le modifiche alle opzioni non verranno salvate.
replay-not-kept = { $cause } Il replay di questo round non verrà salvato.
replay-gone = Quel replay non c’è più.
arena-not-kept = { $cause } L’arena non è salvata, ma puoi comunque giocarci e condividerla.

arenas-full = Hai { $most } arene, il massimo che il gioco conserva. Eliminane una per fare spazio.
arena-saved-beside-another = L’arena è stata modificata anche in un’altra scheda o finestra. Restano entrambe le versioni.
arena-saved-beside-handwritten = Il file di quest’arena è scritto a mano, quindi resta com’è. Le tue modifiche sono in una copia.
arena-changed-so-not-deleted = L’arena è appena stata modificata in un’altra scheda o finestra, quindi non è stata eliminata.
arena-not-deleted = Impossibile eliminare { $file }.

store-no-home-folder = Manca la cartella home; indicane una con --data-dir.
store-unreadable = Impossibile leggere { $file } ({ $detail }).
store-unwritable = Impossibile scrivere { $file } ({ $detail }).
store-browser-full = Il browser non ha più spazio per il gioco.
store-browser-refuses = Il browser non lascia salvare nulla al gioco.

settings-file-newer = { $file } viene da un Giftfall più recente, e resta com’è.
settings-newer = Le tue opzioni vengono da un Giftfall più recente, e restano come sono.
settings-file-set-aside = { $file } è stato messo da parte come { $name }, e il gioco riparte con le opzioni iniziali. { $mistake }
settings-set-aside = Le tue opzioni sono state messe da parte, e il gioco riparte con quelle iniziali. { $mistake }
settings-file-now-damaged = { $file } ora contiene un errore, e resta com’è. { $mistake }
settings-now-damaged = Le opzioni salvate ora contengono un errore, e restano come sono. { $mistake }
settings-file-unknown-choice = { $file } contiene { $line }, che nell’Armadio non c’è. La riga è ignorata.
settings-unknown-choice = Le tue opzioni contengono { $line }, che nell’Armadio non c’è. La riga è ignorata.
settings-out-of-range = serve un numero intero da { $least } a { $most }, senza virgolette

toml-too-large = Il file è troppo grande: supera 1 MiB.
toml-not-utf-8 = La riga { $line } non è in UTF-8. Salva il file come UTF-8.
toml-unmarked-utf-16 = Il file contiene byte nulli, come l’UTF-16 senza BOM. Salvalo come UTF-8.
toml-too-deep = La riga { $line } annida chiavi e array per più di { $most } livelli.
toml-curly-quotes = La riga { $line } ha virgolette curve. Usa quelle dritte.
toml-backticks = La riga { $line } non è TOML. Togli le righe di apici inversi.
toml-invalid-key = L’errore è alla riga { $line }, { $key }: { $detail }.
toml-invalid = L’errore è alla riga { $line }: { $detail }.

crashed-last-time = L’ultima volta Giftfall si è chiuso all’improvviso. Il log è { $log }

connection-not-started = Impossibile avviare la connessione ({ $detail }).

hosting-title = Partita di { $host_name }
hosting-port-taken = Giftfall non può ascoltare su { $address }, perché la porta è occupata. Chiudi il programma che la usa, o scegline un’altra con --listen.
hosting-no-such-address = Giftfall non può ascoltare su { $address }, perché il dispositivo non ha questo indirizzo. Scegline un altro con --listen.
hosting-low-port = Giftfall non può ascoltare su { $address }, perché le porte basse richiedono permessi speciali. Scegline un’altra con --listen.
hosting-cannot-listen = Giftfall non può ascoltare su { $address } ({ $detail }). Scegli un altro indirizzo con --listen.
hosting-not-started = Giftfall non può ospitare ({ $detail }).
hosting-not-announced = Impossibile annunciare la partita su questa rete ({ $detail }). Manda l’invito.
hosting-not-in-a-browser = Un browser non può ospitare. Apri una stanza su un server.

forwarding-offer = Invita via internet
forwarding-offer-words = Per gli amici fuori casa, il gioco può chiedere al router di inoltrare la sua porta finché ospiti.
forwarding-asking = Chiedo al router…
forwarding-asking-words = Intanto la partita continua.
forwarding-open = Aperta a internet
forwarding-open-words = Da fuori si entra con l’invito, su { $outside }. In casa l’indirizzo è { $inside }.

forwarding-loopback = Entra solo questo dispositivo
forwarding-no-router = Nessun router trovato
forwarding-listens-elsewhere = Il router non raggiunge il gioco
forwarding-no-answer = Nessun router risponde
forwarding-garbled = Risposta del router incomprensibile
forwarding-refused = Il router ha rifiutato
forwarding-only-permanent = Il router non chiuderebbe mai la porta
forwarding-not-public = Il router non ha un IP pubblico

forwarding-advice-loopback = Riavvia senza --listen, o usa un server.
forwarding-advice-no-router = Controlla la rete e disattiva la VPN. Oppure inoltra a mano la porta TCP { $port }, o usa un server.
forwarding-advice-listens-elsewhere = Il gioco ascolta solo su { $ip }. Riavvia senza --listen, o usa un server.
forwarding-advice-allow-upnp = Attiva UPnP nel router, inoltra a mano la porta TCP { $port } a { $ip }, o usa un server.
forwarding-advice-by-hand = Inoltra a mano la porta TCP { $port } a { $ip }, o usa un server.
forwarding-advice-carrier-grade = Il suo indirizzo, { $outside }, è dietro il NAT dell’operatore (CGNAT), quindi non serve nemmeno inoltrare una porta a mano. Usa un server.
forwarding-advice-two-routers = Il suo indirizzo, { $outside }, è privato, quindi ha davanti un altro router. Inoltra a mano la porta TCP { $port } su entrambi, o usa un server.
forwarding-advice-no-outside-address = È offline, o dietro il router dell’operatore o un altro dei tuoi. Se sono entrambi tuoi, inoltra a mano la porta TCP { $port } su tutti e due. Oppure usa un server.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Impossibile interrogare il router ({ $detail }).

page-tagline = Dal cielo notturno cadono regali, e vince chi ne prende di più.
page-about = Un party game: prendi al volo più regali di tutti. Si gioca nel browser, senza installare nulla.
page-invited = Hai un invito per la stanza { $code }
page-loading = Caricamento
page-play-alone = Intanto gioca in singolo
page-needs-script = Si gioca su questa pagina, con un browser recente e JavaScript attivo. Se il tuo lo è, ricarica.
page-desktop-advice = Oppure avvia il gioco sul computer, scegli Entra e incolla l’indirizzo di questa pagina. Da terminale:
page-no-network = La stanza non è raggiungibile: manca la rete, o il suo server non risponde.
page-not-served = Un browser non può avviare Giftfall direttamente dal disco. Metti questa cartella su un server web.
page-broken-download = Il download del gioco si è interrotto. Controlla la connessione e ricarica.
page-too-old = Giftfall richiede WebAssembly, e questo browser non ce l’ha o è troppo vecchio. Aggiornalo o provane un altro.
page-no-webgl = Giftfall richiede WebGL, che in questo browser è disattivato o non funziona. Provane un altro.
page-newer = Il server ha una versione più recente. Ricarica per averla.
page-busy = Il server è occupato. Aspetta un po’ e ricarica.
page-open = Apri Giftfall
page-too-fast = Piano, piano
page-too-fast-line = Troppi codici sbagliati dal tuo indirizzo. Aspetta un minuto e ricarica.
page-unreachable = La stanza non è raggiungibile
page-unreachable-line = Il server ora non raggiunge l’elenco delle stanze. Ricarica tra un attimo.
page-no-such-room = Questa stanza non esiste
page-no-such-room-line = Ha chiuso, o il link è tagliato. Chiedi un nuovo invito.
page-no-such-page = Questa pagina non esiste
page-no-such-page-line = Forse il link è tagliato o scritto male.
page-crashed = Giftfall si è fermato per un suo errore. Ricarica per rientrare.
page-graphics-lost = Il browser ha tolto la grafica al gioco. Ricarica per rientrare.
page-outdated = Il server ha un’altra versione di Giftfall. Aspetta un po’ e ricarica per averla.
page-reload = Ricarica
page-share-title = Gioca a Giftfall con me

arena-lighthouse = Il faro
arena-lighthouse-line = Gli scogli salgono a destra, e con la gru si arriva su in un attimo
arena-fir = Il grande abete
arena-fir-line = Rimbalza tra i rami e sali fino alla punta
arena-parlour = Il salotto
arena-parlour-line = Un nido per due o tre, con divani su cui rimbalzare
arena-thaw = Il disgelo
arena-thaw-line = Il palazzo di ghiaccio si sta sciogliendo
arena-belfry = Il campanile
arena-belfry-line = I regali rimbalzano sulle campane: guarda dove vanno

theme-village = Villaggio
theme-rooftops = Tetti
theme-pond = Lago
theme-ridge = Crinale
theme-workshop = Fabbrica
theme-coast = Costa
theme-forest = Bosco
theme-parlour = Salotto
theme-belfry = Campane

untitled-arena = Arena senza nome
about-thirds = Le piattaforme vanno e vengono durante il round
about-bells = Tutto rimbalza sulle campane
about-wind = Occhio al vento: le raffiche deviano tutto
about-chimneys = Vola con lo sbuffo dei camini
about-lifts = In ascensore!
about-trampolines = Rimbalza fino ai regali
about-belts = I nastri trasportano giocatori e regali
about-ice = Sul ghiaccio si frena male
about-chutes = Il tubo trema prima di versare
about-platforms = Sali e arriva ai regali prima di tutti
about-flat-ground = Tutto in piano, senza nascondigli
card-hosts-arena = L’arena dell’host

editor-play = Gioca
editor-undo = Annulla
editor-redo = Ripeti
editor-mirror = Specchio
editor-mirror-value = { $is_on ->
    [true] sì
   *[false] no
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] da vicino
   *[false] tutta l’arena
}
editor-share = Invia
editor-mode = Modalità
editor-modes = Provala con i bot
editor-third = { $third } di 3
editor-third-value = Il terzo del round mostrato
editor-delete = Elimina
editor-rename = Nome
editor-title = Titolo
editor-line = Descrizione
editor-done = Fatto
trial-edit = Editor
trial-footer = { $device ->
    [gamepad] Editor: Start
   *[keyboard] Editor: Esc
}

editor-piece = { $kind ->
   *[platform] Piattaforma
    [ice] Ghiaccio
    [belt] Nastro
    [trampoline] Trampolino
    [lift] Ascensore
    [chimney] Camino
    [chute] Tubo
    [bell] Campana
}
editor-wind = Vento
editor-scenery = Scenario
editor-pieces = I pezzi dell’arena
editor-overview = Una mappa di tutta l’arena
editor-platform-place = Da { $left } a { $right } in orizzontale, { $y } in altezza.
editor-piece-place = { $x } in orizzontale, { $y } in altezza.
editor-chute-place = { $x } in orizzontale.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Nessuno può arrivarci.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Pezzo selezionato.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Tocca per mettere una piattaforma, o trascina per disegnarla. Poi premi Gioca!
        [ice] Sul ghiaccio si frena male. Tocca o trascina per stenderlo, anche a terra.
        [belt] Un nastro trasporta giocatori e regali. Tocca o trascina per metterne uno.
        [trampoline] Un trampolino lancia in alto i giocatori. Tocca per metterne uno.
        [lift] Un ascensore va avanti e indietro. Tocca per metterlo, poi trascina il capolinea.
        [chimney] Un camino soffia in alto i giocatori. Tocca il suolo o una piattaforma per metterlo.
        [chute] Un tubo versa regali dal cielo. Tocca per appenderne uno.
        [bell] I regali rimbalzano su una campana. Tocca per appenderne una.
    }
   *[false] { $kind ->
       *[platform] Clicca per mettere una piattaforma, o trascina per disegnarla. Poi premi Gioca!
        [ice] Sul ghiaccio si frena male. Clicca o trascina per stenderlo, anche a terra.
        [belt] Un nastro trasporta giocatori e regali. Clicca o trascina per metterne uno.
        [trampoline] Un trampolino lancia in alto i giocatori. Clicca per metterne uno.
        [lift] Un ascensore va avanti e indietro. Clicca per metterlo, poi trascina il capolinea.
        [chimney] Un camino soffia in alto i giocatori. Clicca il suolo o una piattaforma per metterlo.
        [chute] Un tubo versa regali dal cielo. Clicca per appenderne uno.
        [bell] I regali rimbalzano su una campana. Clicca per appenderne una.
    }
}
editor-hint-close = { $is_touched ->
    [true] Con due dita sposti e ingrandisci la visuale.
   *[false] Trascina col tasto destro per guardarti intorno, e usa la rotella per lo zoom.
}
editor-hint-selected = { $has_ends ->
    [true] Trascina per spostare, o tira le maniglie.
   *[false] Trascina per spostare.
}
editor-hint-wind = Le raffiche deviano ogni regalo.
editor-keys = { $has_a_selection ->
    [true] Frecce: sposta · Maiusc e frecce: ridimensiona · Canc · Pag giù: altro pezzo · Ctrl+Z: annulla · Invio: gioca
   *[false] Da 1 a 0: strumenti · Spazio: metti · Pag giù: seleziona · Rotella: zoom · Ctrl+Z: annulla · Ctrl+Y: ripeti
}
editor-reach = I puntini mostrano fin dove si arriva.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Nessuno arriva alla piattaforma rossa. Abbassala, o aggiungi un modo per salire.
       *[other] Nessuno arriva alle piattaforme rosse. Abbassale, o aggiungi un modo per salire.
    }
   *[false] { $count ->
        [one] In un altro terzo, nessuno arriva alla piattaforma rossa.
       *[other] In un altro terzo, nessuno arriva alle piattaforme rosse.
    }
}
editor-way-down = In un piano da parete a parete si apre un varco per scendere.
editor-chutes-slowed = Sarebbero troppi regali, quindi i tubi versano meno spesso di quanto impostato.

editor-too-many = In un’arena c’è posto per { $most } { $kind ->
   *[platform] piattaforme. Prima eliminane una.
    [chimney] camini. Prima eliminane uno.
    [chute] tubi. Prima eliminane uno.
    [bell] campane. Prima eliminane una.
}
editor-belts-meet = Tra due nastri in senso opposto serve uno spazio.
editor-too-long = È troppo lungo.
editor-no-room = Non c’è spazio.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Velocità
editor-direction = Scorre a
editor-direction-value = { $is_right ->
    [true] Destra
   *[false] Sinistra
}
editor-throw = Lancia fino a
editor-period = { $kind ->
    [lift] Una corsa dura
    [chute] Versa ogni
   *[chimney] Sbuffa ogni
}
editor-head-start = Anticipo
editor-gifts = Regali
editor-thirds = Nel round
editor-thirds-value = { $thirds ->
    [1] Primo terzo
    [2] Secondo terzo
    [3] Ultimo terzo
    [12] Primi due terzi
    [23] Ultimi due terzi
    [13] Primo e ultimo
   *[123] Sempre
}
editor-theme = Tema
editor-width = Larghezza
editor-height = Altezza
editor-wind-speed = Raffiche
editor-wind-speed-value = { $speed ->
    [0] No
   *[other] { $speed }
}
editor-gust-length = Durata
editor-gust-period = Una ogni
