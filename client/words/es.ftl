### Giftfall's words, in Spanish. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Español
language-name-in-english = Spanish
languages-title = Idioma
languages-automatic = Automático
languages-no-font = Este dispositivo no tiene fuente para { $language }. Instala una, como Noto Sans, y reinicia el juego.
languages-not-fetched = No se pudo descargar { $language }. Revisa tu conexión y vuelve a intentarlo.

place = { $place }.º
list-middle = { $others }, { $next }
list-either = { $others } o { $next }
list-end = { $others } y { $last }
date =
    { $day } de { $month ->
        [1] enero
        [2] febrero
        [3] marzo
        [4] abril
        [5] mayo
        [6] junio
        [7] julio
        [8] agosto
        [9] septiembre
        [10] octubre
        [11] noviembre
       *[12] diciembre
    }
date-with-weekday =
    { $weekday ->
        [1] Lunes
        [2] Martes
        [3] Miércoles
        [4] Jueves
        [5] Viernes
        [6] Sábado
       *[7] Domingo
    } { date }
date-with-year = { $date } de { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mié
        [4] Jue
        [5] Vie
        [6] Sáb
       *[7] Dom
    }

mode-classic = Clásico
mode-classic-line = El juego original: corre, salta y lanza
mode-catch = Atrapa
mode-catch-line = Gana quien atrape más
mode-teams = Equipos
mode-teams-line = Gana el equipo con más regalos
mode-delivery = Reparto
mode-delivery-line = Lleva los regalos al trineo. Justo al aterrizar, valen doble
mode-together = Juntos
mode-together-line = Un solo equipo: supera tres oleadas sin romper demasiados regalos

mode-tower = Torre
mode-tower-line = Apila regalos y déjalos antes de que se caigan
mode-trim = Decora el árbol
mode-trim-line = Lanza adornos al árbol de tu equipo. Arriba valen más
mode-parcel = Paquete
mode-parcel-line = Da puntos mientras lo tengas. Suéltalo antes de que estalle
mode-dodge = Esquiva
mode-dodge-line = Evita el carbón y aguanta en pie hasta el final
mode-catch-alone = Atrapa todos los regalos que puedas
mode-trim-alone = Lanza adornos al árbol. Arriba valen más
mode-dodge-alone = Evita el carbón todo el tiempo que puedas

arena-village = La aldea
arena-village-line = Una plaza llana, sin escondites
arena-pond = El lago
arena-pond-line = En el hielo cuesta frenar y te deslizas el doble
arena-ridge = La cumbre
arena-ridge-line = Mira la nieve: las ráfagas lo desvían todo
arena-rooftops = Los tejados
arena-rooftops-line = Sube a los tejados con el humo
arena-workshop = El taller
arena-workshop-line = Usa las cintas, rebota a los estantes y ojo con los tubos

twist-moon = Luna
twist-moon-line = Todo cae despacio y saltas muy alto
twist-bouncy = Rebotes
twist-bouncy-line = Cada regalo aguanta tres rebotes: aprovéchalos
twist-coal-storm = Carbonazo
twist-coal-storm-line = Aléjate de las cruces rojas
twist-snowball-fight = Guerra de nieve
twist-snowball-fight-line = Siempre tienes otra bola de nieve en la mano
twist-golden = De oro
twist-golden-line = Algunos regalos lentos valen cinco
twist-lanterns = Faroles
twist-lanterns-line = Todo a oscuras, menos tú y los regalos

door-first-snow = Copitos
door-first-snow-line = Ponte bajo los regalos que van cayendo
door-up-we-go = ¡Arriba!
door-up-we-go-line = Salta para llegar más alto
door-skittles = Bolos
door-skittles-line = Deslízate y derríbalos
door-snowballs = Bolas de nieve
door-snowballs-line = Apunta y lanza
door-springs = Resortes
door-springs-line = Rebota hasta los regalos
door-conveyor = Horas extra
door-conveyor-line = Usa las cintas y ojo con los tubos
door-rink = La pista
door-rink-line = En el hielo cuesta frenar
door-gale = Ráfaga
door-gale-line = El viento lo desvía todo
door-chimney-pots = Chimeneas
door-chimney-pots-line = Sube a los tejados con el humo
door-chairlift = Telesilla
door-chairlift-line = Atrapa una silla y luego los regalos
door-carillon = Carillón
door-carillon-line = Todo rebota en las campanas
door-floes = Hielos
door-floes-line = El suelo va y viene
door-express = Exprés
door-express-line = Llega cuando aterrice el trineo
door-tall-order = Por lo alto
door-tall-order-line = Haz una gran pila y déjala
door-treetop = Arbolito
door-treetop-line = Lanza adornos al árbol
door-give-and-go = Tuya, mía
door-give-and-go-line = Atrapa y pasa a tu pareja
door-safety-net = ¡Frágil!
door-safety-net-line = Que se rompan muy pocos
door-hot-potato = ¡Que quema!
door-hot-potato-line = Ten el paquete, pero no cuando estalle
door-coal-cellar = Carbonera
door-coal-cellar-line = Evita el carbón
door-moonwalk = Paseo lunar
door-moonwalk-line = Salta bien alto por el oro
door-lantern-run = A oscuras
door-lantern-run-line = Busca el trineo en la oscuridad
door-tightrope = Cuerda floja
door-tightrope-line = Lleva una pila por cintas y hielo
door-duel = El duelo
door-duel-line = Un rival, y de los buenos
door-christmas-eve = Nochebuena
door-christmas-eve-line = Todo lo aprendido, en una noche

slot-colour = Color
slot-hat = Gorro
slot-build = Cuerpo
slot-face = Cara
slot-hair = Pelo
slot-hair-colour = Tinte
slot-skin = Piel
slot-jacket = Abrigo
slot-shoes = Calzado
slot-motion = Carácter
slot-help = Ayudita

look-colour-1 = corazón rojo
look-colour-2 = gota azul
look-colour-3 = triángulo verde
look-colour-4 = estrella dorada
look-colour-5 = rombo morado
look-colour-6 = cuadro naranja
look-colour-7 = trébol rosa
look-colour-8 = aro hielo
look-hat-antlers = astas
look-hat-bobble = pompón
look-hat-earmuffs = orejeras
look-hat-elf = elfo
look-hat-party = fiesta
look-hat-santa = Noel
look-hat-top-hat = de copa
look-hat-trapper = de leñador
look-build-broad = ancho
look-build-plain = medio
look-build-round = redondo
look-build-slight = delgado
look-build-small = bajito
look-build-tall = alto
look-face-beard = barba
look-face-bushy = cejas gruesas
look-face-freckles = pecas
look-face-glasses = gafas
look-face-lashes = pestañas
look-face-moustache = bigote
look-face-patch = parche
look-face-plain = simple
look-face-red-nose = nariz roja
look-face-shades = gafas de sol
look-hair-bob = bob
look-hair-curls = rizos
look-hair-plait = trenza
look-hair-puffs = moñitos
look-hair-tousled = revuelto
look-hair-whiskers = patillas
look-hair-colour-black = negro
look-hair-colour-blond = rubio
look-hair-colour-brown = castaño
look-hair-colour-copper = cobre
look-hair-colour-silver = plata
look-skin-bronze = bronce
look-skin-chestnut = castaña
look-skin-cocoa = cacao
look-skin-honey = miel
look-skin-peach = rosada
look-skin-porcelain = porcelana
look-jacket-duffle = de paño
look-jacket-elf-tunic = de elfo
look-jacket-fur-trimmed = con peluche
look-jacket-knitted = de lana
look-jacket-puffer = anorak
look-shoes-bare = nada
look-shoes-boots = botas
look-shoes-curly = de elfo
look-shoes-slippers = pantuflas
look-shoes-trainers = deportivo
look-shoes-wellies = de lluvia
look-motion-bouncy = saltarín
look-motion-classic = clásico
look-motion-show-off = presumido
look-motion-sleepy = dormilón
look-hat-dragon = gorro de dragón
look-hat-fir-tree = abeto
look-hat-gingerbread = casita de jengibre
look-hat-nutcracker = gorro de cascanueces
look-hat-penguin = gorro de pingüino
look-hat-pudding = pudín navideño
look-hat-unicorn = gorro unicornio
look-face-carrot = nariz zanahoria
look-hair-candy-canes = bastones dulces
look-jacket-aurora = alas de aurora
look-jacket-dragon = traje de dragón
look-jacket-fairy-lights = lucecitas
look-jacket-nutcracker = traje de cascanueces
look-jacket-snowman = muñeco de nieve
look-shoes-skis = esquís
look-shoes-yeti = pies de yeti
help-none = sin ayuda
help-wider-ring = un aro mayor
help-no-hits = un aro mayor y sin golpes
help-adaptive = ayuda a medida

lesson-by-key =
    { $action ->
        [throw] Con algo en la mano, lánzalo con { $keys }
        [pass] Justo tras atrapar, pasa con { $keys }
        [set-down] Si llevas una pila, déjala con { $keys }
       *[slide] Sin nada en la mano, deslízate con { $keys }
    }
lesson-by-touch =
    { $action ->
        [throw] Con algo en la mano, toca Lanzar
        [pass] Justo tras atrapar, toca Pasar
        [set-down] Si llevas una pila, toca Dejar
       *[slide] Sin nada en la mano, toca Deslizar
    }
lesson-watching =
    { $action ->
        [throw] Pueden lanzar lo que llevan en la mano
        [pass] Justo tras atrapar, pueden pasar
        [set-down] Pueden dejar su pila en el suelo
       *[slide] Sin nada en la mano, pueden deslizarse
    }
slide-lesson = Derriba a los rivales, salvo que salten
snowball-lesson = Una bola de nieve derriba a un rival
teams-lesson = Un pase atrapado vale el triple
together-lesson = Los pases reparan regalos rotos
tower-lesson = Los arranques y giros bruscos la tiran
trim-lesson = Lanza saltando para llegar a la punta
parcel-lesson = Deslízate contra un rival y quítaselo
dodge-lesson = Puede empujar a un rival al carbón
opening-setting = { $title }: { $line }

pop-up-bonus = Extra +{ $points }
pop-up-passed = ¡Buen pase!
pop-up-mended = ¡Uno reparado!
pop-up-tree-lit = ¡Brilla!
pop-up-knocked-off = ¡Adorno caído!
pop-up-out = ¡Fuera!

tower-first = Deja tu pila para asegurarla
tower-full = No caben más. ¡Deja la pila!
tower-scoring = En una pila, la primera caja vale 1, la segunda 2, etc.
trim-scoring = Las filas del árbol valen de 1 a 5, y llenarlo da { $bonus } más.
parcel-hot = ¡Quema! Vale el triple hasta que estalle
parcel-scoring = El paquete da puntos a quien lo lleva, y al estallar quita { $loss }.
dodge-out = Ahora eres el cielo. ¡Suéltales carbón!
dodge-scoring = Cada segundo vale 1, y cada vida que quede, { $points }.

side-title =
    { $side ->
        [suns] Soles
       *[moons] Lunas
    }
side-yours =
    { $side ->
        [suns] Juegas con los Soles
       *[moons] Juegas con las Lunas
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] ¡Ganan los Soles, { $won } a { $lost }!
       *[moons] ¡Ganan las Lunas, { $won } a { $lost }!
    }
teams-draw = ¡Empate a { $score }!

delivery-fill = Llena tu saco y llévalo al trineo
delivery-full = ¡Saco lleno! Al trineo
delivery-express = Llega cuando aterrice: puntos dobles
sleigh-lands-in = Aterriza en { $seconds }
delivery-leaving = El trineo está a punto de irse
delivery-first = Los regalos cuentan al llegar al trineo

together-wave = Oleada { $wave }
together-last-wave = ¡Oleada final!
together-wave-of = Oleada { $wave } de { $waves }
together-breaks-left =
    { $breaks ->
        [0] ¡Ni uno más!
        [one] Queda { $breaks } fallo
       *[other] Quedan { $breaks } fallos
    }
together-won = ¡Cielo superado!
together-lost = Demasiados regalos rotos

wardrobe-title = Vestuario
wardrobe-mirror = Tu aspecto
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Al azar
wardrobe-player = Jugador { $number } de { $count }
wardrobe-worn = en uso
wardrobe-taken = ocupado
wardrobe-stars = Tus estrellas
wardrobe-new = Nuevo
wardrobe-slot-has-new = { $choice }, y algo nuevo
wardrobe-locked =
    { $stars ->
        [one] se desbloquea con { $stars } estrella
       *[other] se desbloquea con { $stars } estrellas
    }
wardrobe-trying =
    { $stars ->
        [one] Gana { $stars } estrella más en el calendario para usar: { $choice }
       *[other] Gana { $stars } estrellas más en el calendario para usar: { $choice }
    }
wardrobe-mirror-trying = Así te verías con: { $choice }
wardrobe-has-new = Tienes algo nuevo que ponerte

keys-arrows = flechas
keys-pair = { $left } { $right }
keys-both-shifts = Mayús
keys-unknown = { $name } no es una tecla como "A", "7", "Space" o "LeftShift"
pad-stick = stick
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = stick derecho

name-away = { $name } · ausente
name-left = { $name } · salió
name-bot = { $name } · bot
name-ready = { $name } · OK
name-host = { $name } · líder
name-with-side = { $name }, { $side }

pin-you = Tú
pop-up-hit-by = Te dio { $name }
pop-up-bowled-by = Te derribó { $name }
pop-up-snatched-by = Te lo quitó { $name }
pop-up-got = ¡Toma, { $name }!
pop-up-magnet = ¡Imán!
pop-up-net = ¡Gran red!
pop-up-umbrella = ¡Paraguas!
sign-head-start = +{ $gifts } de ventaja
heat-title = Grupo { $heat } de { $heats }
heat-final = La final
sack-full = { $worth } ¡lleno!
sleigh-leaving = Sale en { $seconds }
sleigh-deliver = Entrega aquí
banner-go = ¡Ya!
banner-downpour = ¡Diluvio!
banner-time = ¡Tiempo!

clock-label = Tiempo
scores-label = Puntos
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place }
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } de ventaja
score-with-load = { $name }: { $score }, y lleva { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name }: { $score }, le queda una vida
       *[other] { $name }: { $score }, le quedan { $lives } vidas
    }

commentary-you-lead = Tomas la delantera con { $score }
commentary-lead = { $name } toma la delantera con { $score }
commentary-side-leads =
    { $side ->
        [suns] Los Soles toman la delantera, { $score } a { $other }
       *[moons] Las Lunas toman la delantera, { $score } a { $other }
    }
commentary-last-seconds =
    { $seconds ->
        [one] Queda { $seconds } segundo
       *[other] Quedan { $seconds } segundos
    }
commentary-own-place = Tu puesto: { $place }, con { $score }
commentary-own-score = Tus puntos: { $score }

sky-label = Desde el cielo
sky-gift = Un regalo de { $name }
sky-cheers =
    { $count ->
        [one] Un aplauso para { $name }
       *[other] { $count } aplausos para { $name }
    }

highlight-heading = Mejor jugada
highlight-bowls = { $name } derriba a { $rival }
highlight-bowls-someone = { $name } derriba a un rival
highlight-hits = { $name } le da a { $rival }
highlight-hits-someone = { $name } le da a un rival
highlight-delivers = { $name } entrega { $gifts }
highlight-passes = { $name } se lo pasa a { $other }
highlight-passes-to-someone = { $name } da un pase
highlight-sets-down = { $name } deja una pila de { $height }
highlight-hangs = { $name } cuelga uno que vale { $points }
highlight-knocks-off = { $name } tumba un adorno
highlight-lights = { $name } enciende el árbol
highlight-snatches = { $name } roba el paquete
highlight-bursts = El paquete le estalla a { $name }
highlight-escapes = { $name } se libra del carbón
highlight-catches =
    { $gifts ->
        [1] { $name } atrapa un regalo
       *[other] { $name } atrapa { $gifts } de un tirón
    }

verb-jump = Saltar
verb-throw = Lanzar
verb-slide = Deslizar
verb-pass = Pasar
verb-set-down = Dejar
verb-drop = Soltar
verb-pick-up = Tomar
verb-toss = Tirar
pad-lives = Vidas
pad-load = Llevas +{ $worth }
thumbs-drag = Arrastra el dedo
thumbs-not-ready = aún no

opening-get-ready = Prepárate
opening-round = Ronda { $round } de { $rounds }
opening-final = La final
opening-heat = Grupo { $number } de { $count }
opening-sky = Eres el cielo
opening-sky-use = Suelta regalos con tu nombre y aplaude
opening-counts-double = ¡Vale doble!

hints-label = Pistas
hint-keys = Mover: { $walk } · Correr: { $run } · Saltar: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Lanzar: un tirón del ratón, o mantén { $key }, apunta y suelta
   *[false] Lanzar: mantén { $key }, apunta y suelta
}
hint-throw-by-touch = Mantén Lanzar y apunta, o dale un tirón
hint-easy-throw = { $device ->
    [touch] Toca Lanzar, o dale un tirón
   *[other] Lanzar: { $key }
}
hint-pass = { $device ->
    [touch] Toca Pasar y dáselo a tu equipo
   *[other] Pasar a tu equipo: { $key }
}
hint-set-down = { $device ->
    [touch] Toca Dejar para asegurar tu pila
   *[other] Deja tu pila para asegurarla: { $key }
}
hint-drop = { $device ->
    [touch] Estás fuera. Toca Soltar: ¡carbón va!
   *[other] Estás fuera. Soltar carbón: { $key }
}
hint-stamina = Sin energía: camina para recuperarla
hint-buttons = Elige con las flechas · Volver a la nieve: Esc o B
hint-sky = { $device ->
    [keyboard] Clic: soltar un regalo · Apuntar: Izq., Der. · Soltar: Abajo · Aplaudir: Arriba · A quién: Enter
    [gamepad] Apuntar: izq., der. · Soltar regalo: abajo · Aplaudir: arriba · A quién: A
   *[touch] Toca la pantalla y suelta un regalo
}
hint-next-round = Eres el cielo hasta que tengas lugar
hint-final = Eres el cielo en la final
hint-seated = Ya tienes lugar. ¡Suerte!
footer-menu = { $device ->
    [gamepad] Menú: Start
   *[keyboard] Menú: Esc
}
footer-room = Sala { $code } · { $milliseconds } ms
footer-best = Récord { $best }
hud-turn-the-screen = Pon la pantalla en horizontal
hud-widen-the-window = Ensancha la ventana y verás más

trouble-poor-link = Mala conexión
trouble-reconnecting = Conexión perdida. Reconectando…
trouble-stalled = Esperando al servidor…
trouble-moved = La ronda sigue en otro servidor
trouble-gamepad = Falta un mando. Conéctalo y pulsa un botón.

difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
strength-easy = fácil
strength-normal = normal
strength-hard = difícil

action-left = Izquierda
action-right = Derecha
action-run = Correr
action-jump = Saltar
action-throw = Lanzar
action-wave = Saludar
action-cheer = Celebrar
action-dance = Bailar
action-bow = Venia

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
key-Space = Espacio
key-Apostrophe = Apóstrofo
key-Comma = Coma
key-Minus = Guion
key-Period = Punto
key-Slash = Barra
key-Semicolon = Punto y coma
key-Equal = Igual
key-LeftBracket = Corchete izq.
key-Backslash = Barra inv.
key-RightBracket = Corchete der.
key-GraveAccent = Acento grave
key-World1 = Intl 1
key-World2 = Intl 2
key-Backspace = Retroceso
key-Insert = Insert
key-Delete = Supr
key-PageUp = Re Pág
key-PageDown = Av Pág
key-Home = Inicio
key-End = Fin
key-Left = Izq.
key-Right = Der.
key-Up = Arriba
key-Down = Abajo
key-LeftShift = Mayús izq.
key-LeftControl = Ctrl izq.
key-LeftAlt = Alt
key-RightShift = Mayús der.
key-RightControl = Ctrl der.
key-RightAlt = Alt Gr

outcome-unfinished = sin terminar
outcome-tie = empate a { $score }
outcome-won = { $name }, con { $score }
teams-outcome = { $suns } a { $moons }
together-outcome-won = victoria
together-outcome-lost = derrota

podium-alone = { $score ->
    [one] ¡{ $score } punto!
   *[other] ¡{ $score } puntos!
}
podium-you-win = ¡Ganaste!
podium-winner = ¡Gana { $name }!
podium-two-tie = ¡{ $one } y { $other } empatan!
podium-tie = ¡Empate!
podium-final-tie = ¡Empate! Decide la tabla

recap-label = La ronda en cifras
table-place = Puesto
table-player = Jugador
recap-head-start = Inicio
recap-caught = Regalos
recap-bonus = Extra
recap-spilled = Caídos
recap-in-sack = En saco
recap-score = Puntos
recap-hits = Golpes
recap-steals = Robos
recap-streak = Racha
recap-wins = Vict.
recap-legend = Los lotes, regalos de oro y pases dan un extra. Con un golpe se te caen regalos.
recap-legend-with-sack = Los lotes y las entregas a tiempo dan un extra, con un golpe se caen regalos y lo que queda en el saco se pierde.
chart-heading = Así fue la ronda

cup-table = Puntos tras la ronda { $round } de { $rounds }
cup-final-table = Tabla final
cup-standing =
    { $gap ->
        [0] Tu puesto: { $place } de { $people }, en empate con el { $ahead }
        [one] Tu puesto: { $place } de { $people }, a un punto del { $ahead }
       *[other] Tu puesto: { $place } de { $people }, a { $gap } puntos del { $ahead }
    }
cup-standing-first = ¡Lideras entre { $people }!
cup-column-gained = Esta ronda
cup-column-points = Puntos
champion-you = ¡La copa es tuya!
champion-one = ¡La copa está decidida!
champion-shared = ¡Copa compartida!
champion-points =
    { $points ->
        [one] { $points } punto
       *[other] { $points } puntos
    }
champion-awards = Premios
champion-column-award = Premio
champion-column-reason = Motivo

big-screen-join =
    { $is_locked ->
        [true] Sala cerrada
       *[false] Escanea y juega
    }
big-screen-people = Gente
crowd-here = { $people } aquí
crowd-ready = { $ready ->
    [one] { $ready } listo
   *[other] { $ready } listos
}
crowd-label = Quién está
crowd-arrival = Llega { $name }
broadcast-round = Ronda { $round } de { $rounds }
broadcast-playing = { $people } jugando
broadcast-heats = Juegan { $people } a la vez. En pantalla, el grupo más reñido
broadcast-sky =
    { $people ->
        [0] Quien entre ahora es el cielo y puede soltar regalos
        [one] ¡Eres el cielo! Toca tu teléfono para soltar un regalo, y aplaude
       *[other] ¡Hay { $people } en el cielo! Toca para soltar un regalo, y aplaude
    }
live-table = En vivo
live-table-final = Por la copa
live-table-cheers = Aplausos
crowning-headline = Entre { $people } jugadores, la copa es para…
crowning-best = Los tres mejores
crowning-standing = { $place } · { $points }

refusal-no-such-room = No hay ninguna sala { $code } en este servidor.
refusal-not-a-room-code = Esa sala no existe: un código tiene 5 letras y números, como KXQ7T.
refusal-invite-needed = Desde internet, esta partida requiere invitación. Pide el enlace a su líder.
refusal-room-full = La sala { $code } está llena. Prueba más tarde.
refusal-no-seat = No hay lugar para otro jugador.
refusal-too-many-watching = Ya hay demasiada gente mirando.
refusal-locked = El líder cerró esta sala.
refusal-no-such-person = Esa persona ya no está.
refusal-name-was-reset = El líder reemplazó tu nombre y ya no se puede cambiar.
refusal-only-standing-in = Sustituyes al líder hasta que vuelva, y solo puedes empezar una ronda.
refusal-join-too-slow = Nadie pidió entrar en { $seconds } segundos.
refusal-seat-not-held = Esta sala ya no te recuerda. Únete de nuevo.
refusal-too-much-traffic = Se envían demasiados datos. Envía unos 30 mensajes cortos por segundo.
refusal-too-many-changes = Hay demasiados cambios esperando su turno, y ese se descartó.
refusal-too-many-arenas = En una sala caben { $most } arenas tuyas a la vez. Quita antes una del sorteo.
refusal-too-many-wrong-codes = Demasiados códigos de sala incorrectos desde tu dirección. Espera un minuto.
refusal-too-many-players = Hay demasiados jugadores de tu dirección en este servidor.
refusal-too-many-rooms = Se abrieron demasiadas salas desde tu dirección.
refusal-too-many-joins = Demasiados intentos de entrar desde tu dirección. Espera un poco.
refusal-server-full = El servidor está lleno. Prueba más tarde.
refusal-server-busy = El servidor está saturado. Prueba en un rato.
refusal-no-space-for-room = No caben más salas en este servidor. Pide una invitación o prueba más tarde.
refusal-draining = El servidor se está apagando y no admite a nadie más. Prueba en unos minutos.
refusal-last-round = El servidor se está apagando y no habrá más rondas.
refusal-kicked = El líder te expulsó de esta sala.
refusal-banned = El líder expulsó de esta sala a alguien con el nombre { $name }.
refusal-idle = Saliste de la sala tras 15 minutos sin jugar.
refusal-replaced = Este lugar se retomó desde otro sitio.
refusal-server-stopped = El líder apagó el servidor.
refusal-room-crashed = Un error del servidor terminó con esta sala.
refusal-room-lost = Se perdió el servidor de la sala y no se pudo recuperarla.
refusal-room-moving = La sala se está mudando o acaba de terminar. Prueba en un momento.
refusal-directory-unreachable = El servidor no puede acceder ahora a su lista de salas. Prueba en un momento.
refusal-node-unreachable = No hay conexión con el servidor de esa sala. Prueba en un momento.
refusal-no-node-for-room = Ningún servidor puede alojar esa sala ahora. Prueba en un momento.
refusal-not-host =
    { $action ->
        [set-bots] Solo el líder puede elegir el número de bots.
        [set-bot-strength] Solo el líder puede elegir el nivel de los bots.
        [start] Solo el líder puede empezar una ronda.
        [set-public] Solo el líder puede hacer la sala pública o privada.
        [set-round-seconds] Solo el líder puede elegir cuánto dura una ronda.
        [choose] Solo el líder puede elegir el juego.
        [kick] Solo el líder puede expulsar a alguien.
        [add-seat] Solo el líder puede añadir un jugador en tu dispositivo.
        [lock] Solo el líder puede cerrar la sala.
        [pass-host] Solo el líder puede ceder su rol.
        [reset-name] Solo el líder puede reemplazar un nombre.
        [end-cup] Solo el líder puede terminar la copa.
       *[be-the-screen] Solo el líder puede ser la gran pantalla.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Solo puedes elegir el número de bots en el vestíbulo.
        [set-bot-strength] Solo puedes elegir el nivel de los bots en el vestíbulo.
        [start] Solo puedes empezar una ronda en el vestíbulo.
        [set-public] Solo puedes hacer la sala pública o privada en el vestíbulo.
        [set-round-seconds] Solo puedes elegir cuánto dura una ronda en el vestíbulo.
        [choose] Solo puedes elegir el juego en el vestíbulo.
        [add-seat] Solo puedes añadir un jugador en tu dispositivo en el vestíbulo.
        [be-the-screen] Solo puedes pasar a ser la gran pantalla en el vestíbulo.
       *[other] Solo puedes hacer eso en el vestíbulo.
    }
refusal-game-fault = El servidor no entendió a este juego. { $cause }

connection-unreadable = El servidor envió algo que este juego no puede leer ({ $cause }).
connection-redirected = El servidor envió este juego a otro, que no lo admite. Pide a quien lo administra que revise { $server }.
connection-unencrypted = La sala está en { $server }, que no tiene cifrado, y un juego iniciado por HTTPS no puede seguirla allí. Pide a quien lo administra que le dé una dirección https.
connection-silent = El servidor dejó de responder.
connection-closed = El servidor cerró la conexión.
connection-room-ended = Se perdió la conexión y la sala ya terminó.
connection-gave-up = Se perdió la conexión. { $last_try }
dial-unknown-name = No se encontró el servidor { $server }. Revisa la dirección y tu conexión.
dial-refused = No hay nada escuchando en { $server }. Revisa la dirección y que el servidor esté en marcha.
dial-no-answer = { $server } no respondió. Revisa la dirección y que su firewall tenga abierto el puerto.
dial-unreachable = No hay conexión con { $server }. Revisa la dirección y tu red.
dial-unreachable-because = No hay conexión con { $server } ({ $cause }). Revisa la dirección y tu red.
dial-older-server = { $server } usa un Giftfall más antiguo que el tuyo. Abre la invitación en un navegador o pide que lo actualicen.
dial-newer-server = { $server } usa un Giftfall más nuevo que el tuyo. Abre la invitación en un navegador o actualiza el juego.
dial-upgrade-dropped = Un proxy de camino a { $server } descarta el encabezado Upgrade. Pide que lo dejen pasar.
dial-blocked = { $server } responde, pero algo en el camino bloquea los websockets. Prueba otra red o pide que revisen su proxy.
dial-stalled = { $server } responde, pero la conexión de este navegador se atasca. Prueba otro, o desactiva Private Relay o la VPN.
dial-no-tls = No se pudo acordar el cifrado con { $server }. Revisa el puerto y si usa http sin cifrar.
dial-unavailable = { $server } está lleno, saturado o no disponible. Prueba más tarde.
dial-handshake = { $server } no respondió como un servidor de Giftfall: { $cause }. Revisa la dirección.
dial-untrusted =
    Este dispositivo no confía en el certificado de { $server } ({ $problem ->
        [no-authorities] este dispositivo no conoce ninguna autoridad
        [unknown-issuer] no lo firmó ninguna autoridad conocida
        [expired] ya venció, según el reloj de este dispositivo
        [not-valid-yet] aún no es válido, según el reloj de este dispositivo
        [wrong-name] es para otro nombre
        [wrong-purpose] no es para un servidor
        [revoked] fue revocado
        [self-signed] es autofirmado, o el propio de una autoridad
       *[other] está mal formado o es de un tipo no compatible
    }). Pide a quien lo administra que lo revise.

bad-name = Un nombre debe tener de 1 a { $most } caracteres visibles.
bad-address = Eso no es una dirección. Prueba con una invitación o algo como example.org:{ $port }.
bad-address-scheme = Una dirección empieza por http, https, ws o wss, o por el nombre del servidor.
bad-address-code = Ese código de sala está dañado. Un código tiene cinco letras y números.
bad-address-no-invite = Ahí no hay ninguna invitación. Pega el enlace, o escribe un código de sala o una dirección.
bad-replay-foreign = No se puede reproducir { $file }: no es un replay de Giftfall.
bad-replay-newer = No se puede reproducir { $file }: su formato, { $format }, es más nuevo que este juego. Actualiza el juego.
bad-replay-empty = No se puede reproducir { $file }: termina antes del primer fotograma.
bad-replay-damaged = No se puede reproducir { $file }: está dañado.
bad-replay-arena = No se puede reproducir { $file } porque su arena no es jugable: { $cause }.
bad-challenge-foreign = Ese no es el enlace de un reto. Debe contener «#day-».
bad-challenge-cut = Este enlace está cortado, como pasa en los chats con los largos. Copia todo el mensaje y pégalo aquí, o pídelo otra vez.
bad-challenge-damaged = Este enlace se cortó o se dañó en el camino. Copia todo el mensaje y pégalo aquí, o pídelo otra vez.
bad-challenge-other-rules = Esta partida del { $date } se jugó con otras reglas, así que no se pueden calcular sus puntos. Hace falta tener la misma versión de Giftfall.
bad-arena-link-foreign = Ese no es el enlace de una arena. Debe contener «#arena-».
bad-arena-link-cut = Este enlace está cortado. Pídelo entero, o pide el archivo de la arena.
bad-arena-link-damaged = Este enlace se cortó o se dañó en el camino. Pídelo otra vez, o pide el archivo de la arena.
bad-arena-link-newer = Este enlace es de un Giftfall más nuevo. Ábrelo en un juego actualizado.
bad-arena-link-unplayable = La arena de este enlace no es jugable: { $cause }.
bad-arena-file = No se puede abrir { $file } como arena. { $mistake }

award-most-catches = Manos de oro
award-most-catches-line = Más atrapadas: { $count }
award-most-bowled = As de los bolos
award-most-bowled-line = Más rivales derribados: { $count }
award-most-steals = Urraca
award-most-steals-line = Más robos: { $count }
award-most-air-catches = Altos vuelos
award-most-air-catches-line = Más atrapadas en el aire: { $count }
award-most-sliding-catches = Pingüino
award-most-sliding-catches-line = Más atrapadas deslizándose: { $count }
award-longest-streak = En racha
award-longest-streak-line = Racha más larga: { $count }
award-most-throws-on-target = Ojo de halcón
award-most-throws-on-target-line = Más tiros acertados: { $count }
award-biggest-delivery = Peso pesado
award-biggest-delivery-line = Mayor entrega: { $count }
award-tallest-stack = Pulso firme
award-tallest-stack-line = Pila más alta: { $count }
award-most-passes = Alma del equipo
award-most-passes-line = Más pases: { $count }
award-most-ornaments-hung = Buen gusto
award-most-ornaments-hung-line = Más adornos colgados: { $count }
award-most-parcels-snatched = Sin miedo
award-most-parcels-snatched-line = Más paquetes robados: { $count }
award-most-power-ups = Mil trucos
award-most-power-ups-line = Más poderes: { $count }
award-best-round = En la cima
award-best-round-line = Mejor ronda: { $count }
award-most-hits-taken = Siempre en pie
award-most-hits-taken-line = Más golpes recibidos: { $count }
award-rounds-won = Ganarrondas
award-rounds-won-line = Rondas ganadas: { $count }
award-hits-dealt = Terremoto
award-hits-dealt-line = Golpes dados: { $count }
award-steals = Dedos ágiles
award-steals-line = Robos: { $count }
award-air-catches = Pies ligeros
award-air-catches-line = Atrapadas en el aire: { $count }
award-streak = Sin pausa
award-streak-line = Mejor racha: { $count }
award-catches = Cazarregalos
award-catches-line = Atrapadas: { $count }
award-hits-taken = Buen humor
award-hits-taken-line = Golpes aguantados: { $count }
award-most-sky-gifts = Papá Noel
award-most-sky-gifts-line = Más regalos soltados del cielo: { $count }
award-sky-gifts = Gran corazón
award-sky-gifts-line = Regalos soltados del cielo: { $count }
award-was-there = Más vale tarde
award-was-there-line = Copas vividas: { $count }
award-rounds-played = Buena compañía
award-rounds-played-line = Rondas jugadas: { $count }

button-back = Volver
button-cancel = Cancelar
button-join = Unirse
button-keep-arena = Guardar arena
button-leave = Salir
button-mute = { $is_muted ->
    [true] Activar el sonido
   *[false] Quitar el sonido
}
button-quick-play = Juego rápido
button-new-room = Nueva sala
room-heading = Sala { $code }
name-label = Tu nombre
name-fallback = Alguien
stepper-previous = { $label }: anterior
stepper-next = { $label }: siguiente
pager-label = Página
pager-position = { $page } de { $pages }
link-label = Enlace

keyboard-label = Teclado
keyboard-shift = Mayús
keyboard-space = Espacio
keyboard-delete = Borrar
keyboard-done = Listo

title-name = Giftfall
title-tagline = Atrapa más que nadie, contra el reloj
title-first-door = Empieza aquí
title-next-door = Sigue: puerta { $number }
title-old-door = Más estrellas: puerta { $number }
title-last-door = ¡Todas las estrellas!
title-stars = { $stars ->
    [one] 1 estrella
   *[other] { $stars } estrellas
}
title-offline = Sin conexión: puedes jugar a solas, no con otros
title-solo = Individual
title-host = Crear
title-way-back = Volver a la sala { $code }
title-quit = Salir
title-playing-as = Juegas como { $name }

calendar-title = Calendario
calendar-stars = Estrellas
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] La puerta { $number } se abre con 1 estrella más
   *[other] La puerta { $number } se abre con { $stars } estrellas más
}
calendar-reward-stars = { $stars ->
    [one] Con 1 estrella
   *[other] Con { $stars } estrellas
}
calendar-reward = Próxima prenda: { $garment }
calendar-doors = Puertas
calendar-door = Puerta { $number }: { $title }
calendar-closed-door = Puerta { $number }: cerrada
calendar-opens-at = { $stars ->
    [one] Se abre con 1 estrella
   *[other] Se abre con { $stars } estrellas
}
calendar-opened = { $doors ->
    [one] Se abrió la puerta { $number }
   *[other] Se abrieron { $doors } puertas, a partir de la { $number }
}

daily-title = Cielo de hoy
daily-line = Un minuto, igual para todos
daily-best = Tu récord: { $score }
daily-score-with-help = { $score }, con { $help }
daily-streak = { $days ->
    [one] 1 día de racha. Hay cielo nuevo a medianoche
   *[other] { $days } días seguidos
}
daily-streak-waiting = { $days ->
    [0] Juega hoy y empieza una racha
    [one] Llevas 1 día. Juega hoy y serán 2
   *[other] { $days } días seguidos. Juega y suma otro
}
daily-play = Jugar
daily-play-again = Otra vez
daily-send = Enviar mi récord
daily-best-is-old = Esa partida usó las reglas de una versión anterior. Juega otra y envía esa.
daily-medals = Medallas
daily-medal = { $is_earned ->
    [true] { $medal } con { $score }: ganada
   *[false] { $medal } con { $score }
}
daily-week = Los últimos siete días
daily-day = { $weekday } { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date }: sin jugar

challenge-title = Un reto
challenge-from = { $name } logró
challenge-from-nobody = Alguien logró
challenge-score = Puntos
challenge-help = con { $help }
challenge-today = Es el cielo de hoy. Compite con su fantasma y responde con tu partida.
challenge-past = Ese día ya pasó. Aún puedes competir, pero no cuenta para tu racha.
challenge-future = Ese día aún no llega aquí. Puedes competir, pero no cuenta para tu racha.
challenge-race = Jugar
challenge-paste-title = Aceptar un reto
challenge-paste-advice = Pega el mensaje que te enviaron con los puntos y compite con su fantasma. Para enviar el tuyo, juega el cielo de hoy.
challenge-open = Abrir
challenge-problem = Este reto no se puede jugar
challenge-play-alone = Jugar ese día a solas

problem-level = Esta puerta se atascó
run-stars = { $stars ->
    [0] Sin estrellas
    [one] 1 estrella
   *[other] { $stars } estrellas
}
run-medals = { $medals ->
    [0] Aún sin medalla
    [1] Medalla de bronce
    [2] Medalla de plata
   *[3] Medalla de oro
}
run-count-score = Puntos
run-count-team-score = Total de equipo
run-count-hits = Derribos
run-count-passes = Pases
run-lives = { $lives ->
    [one] Queda 1 vida
   *[other] Quedan { $lives } vidas
}
run-play = Jugar
run-target = { $prize }: { $target }
run-to-beat = A superar: { $score } · { $name }
run-own-ghost = Tu récord
run-nameless-ghost = Alguien
run-teach-walk = { $device ->
    [touch] Arrastra el dedo a un lado para caminar
   *[other] Caminar: { $key }
}
run-teach-run = { $device ->
    [touch] Arrástralo más para correr
   *[other] Correr: mantén también { $key }
}
run-teach-press = { $device ->
    [touch] Toca { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Pasa rápido el dedo por el cielo para apuntar
   *[other] Mantén { $key } para apuntar, y suelta
}
run-again = Repetir
run-again-key = Repetir: { $key }
run-next = Seguir
run-help-note = Vale desde tu próximo intento y aparece junto a tu resultado.
run-offer = { $has_help ->
    [true] Repetir con más ayuda
   *[false] Repetir con una ayudita
}
run-with-help = { $has_more ->
    [true] Con toda la ayuda
   *[false] Con un aro mayor
}
run-best = Tu récord: { $best }
run-best-with-help = Tu récord: { $best }, con ayuda
run-outcome = { $prize }. { $title }: { $count }
run-new-best = ¡Nuevo récord!
run-to-the-next-star = { $more } más para otra estrella
run-to-the-next-medal = { $medals ->
    [0] { $more } más para el bronce
    [1] { $more } más para la plata
   *[2] { $more } más para el oro
}
run-to-the-next-door = { $more ->
    [one] 1 estrella más abre la puerta { $door }
   *[other] { $more } estrellas más abren la puerta { $door }
}
run-door = Puerta { $door }
run-door-opened = recién abierta
run-put-on = Usar: { $thing }
run-finale = ¡Feliz Navidad!
run-finale-stars = Tienes { $stars } de las { $of } estrellas
run-streak = { $days ->
    [one] Día 1 de tu racha
   *[other] { $days } días seguidos
}
run-todays-sky = Jugar el cielo de hoy
run-race-won = ¡Ganas por { $gap }!
run-race-drawn = ¡Empate!
run-race-lost = { $gap } por detrás
run-challenge = Retar a alguien
run-answer = Enviar tu respuesta
run-chat = { $medals ->
    [0] Giftfall, { $date }: logré { $score } en el modo { $mode }. ¿Lo superas?
    [1] Giftfall, { $date }: logré { $score } en el modo { $mode }, medalla de bronce. ¿Lo superas?
    [2] Giftfall, { $date }: logré { $score } en el modo { $mode }, medalla de plata. ¿Lo superas?
   *[3] Giftfall, { $date }: logré { $score } en el modo { $mode }, medalla de oro. ¿Lo superas?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: logré { $score } en el modo { $mode } con { $help }. ¿Lo superas?
    [1] Giftfall, { $date }: logré { $score } en el modo { $mode } con { $help }, medalla de bronce. ¿Lo superas?
    [2] Giftfall, { $date }: logré { $score } en el modo { $mode } con { $help }, medalla de plata. ¿Lo superas?
   *[3] Giftfall, { $date }: logré { $score } en el modo { $mode } con { $help }, medalla de oro. ¿Lo superas?
}
run-share-copy = Copiar
run-share-advice = Tu partida va en el enlace. Quien lo abra competirá con tu fantasma.
run-share-copied = Copiado. Pégalo en un chat y competirán con tu fantasma.
run-share-copied-no-address = Copiado. Quien lo pegue en Cielo de hoy, en cualquier Giftfall, competirá con tu fantasma.
run-share-not-copied = No hay portapapeles. Selecciona el enlace o cópialo de la terminal.

records-title = Récords
records-carry = Llevar
records-tile = { $caption }: { $figure }
records-stars = Estrellas
records-stars-figure = { $stars } de { $most }
records-streak = Racha
records-streak-figure = { $days ->
    [one] { $days } día
   *[other] { $days } días
}
records-solo = Individual
records-doors-summary = Puertas jugadas: { $played } de { $doors }
records-days-summary = { $days ->
    [one] Racha más larga: { $days } día
   *[other] Racha más larga: { $days } días
}
records-solo-summary = Cada tipo de ronda individual tiene su récord.
records-no-doors = Abre la primera puerta del calendario y aquí verás sus estrellas.
records-no-days = Juega el cielo de hoy. Cada día seguido alarga tu racha.
records-no-solo = Termina una ronda individual y aquí verás tu récord.
records-doors = Puertas del calendario
records-days = Cielos diarios
records-column-door = Puerta
records-column-day = Día
records-column-help = Ayuda
records-column-medal = Medalla
records-column-game = Juego
records-column-rules = Reglas
records-column-best = Récord
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } con aro mayor
    [2] { $best } sin golpes
   *[0] { $best } sin ayuda
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } bot ({ $strength })
   *[other] { $bots } bots ({ $strength })
}
records-no-bots = sin bots
records-help = { $level ->
    [1] aro mayor
    [2] sin golpes
   *[3] ayuda a medida
}
records-even = poderes neutrales
records-unknown-arena = Arena de un jugador
records-from-elsewhere = ¿Jugaste en otro dispositivo o en otra dirección? Elige Llevar para traer ese progreso.
records-may-be-forgotten = Este navegador podría olvidarlo todo, como Safari tras una semana sin visitas. Elige Llevar para guardar una copia.
records-not-kept = Esto no se está guardando. Elige Llevar y guarda una copia antes de cerrar el juego.

carry-title = Lleva tu progreso
carry-code = Tu progreso en un código QR
carry-no-code = No cabe en un código QR. Usa el enlace o el archivo.
carry-part = Código
carry-bring-in = Traer
carry-advice = Escanea el código o abre el enlace en tu otro dispositivo. En otra dirección, elige Récords, Llevar, Traer.
carry-is-in-a-house = El código sirve en esta red hasta que cambie la dirección del líder. Guarda el enlace o el archivo: Traer los acepta donde sea.
carry-is-loopback = Esta dirección solo sirve en este dispositivo. En otro, elige Récords, Llevar, Traer, y usa el enlace o el archivo.
carry-no-address = En cualquier Giftfall, elige Récords, Llevar, Traer, y usa el enlace o el archivo.
carry-several-codes = Escanea cada código en tu otro dispositivo, en cualquier orden, o abre allí el enlace.
carry-is-summarised = { $advice } Solo el archivo incluye seguro todos los días anteriores.
carry-downloading = Si no llega el archivo, copia el enlace. El navegador de un chat puede no guardar archivos.
bring-title = Trae tu progreso
bring-advice = Donde jugabas antes, elige Récords y luego Llevar. Pon aquí su enlace o su archivo.
bring-nothing-to-paste = No hay texto en el portapapeles. Copia antes el enlace.
arrival-question = ¿Traer este progreso?
arrival-question-words = Se suma a lo que tienes aquí, sin quitar nada. No se puede deshacer.
arrival-merge = Traerlo
arrival-decline = Ahora no
arrival-merged = Ya lo tienes aquí
arrival-merged-words = Conservas todo lo que tenías, y ganas esto.
arrival-known = Nada nuevo
arrival-known-words = Ya tienes aquí todo este progreso.
arrival-not-whole = Parte del archivo falta o está dañada, así que solo cuenta el resto. Si puedes, guárdalo de nuevo.
arrival-gains = Lo que añade
gain-stars = { $stars ->
    [one] { $stars } estrella más
   *[other] { $stars } estrellas más
}
gain-garments = { $garments ->
    [one] { $garments } prenda nueva
   *[other] { $garments } prendas nuevas
}
gain-streak = { $days ->
    [one] Una racha de { $days } día
   *[other] Una racha de { $days } días
}
gain-longest-streak = { $days ->
    [one] Una racha récord de { $days } día
   *[other] Una racha récord de { $days } días
}
gain-medals = { $medals ->
    [one] { $medals } medalla
   *[other] { $medals } medallas
}
gain-days = { $days ->
    [one] { $days } cielo diario
   *[other] { $days } cielos diarios
}
gain-bests = { $bests ->
    [one] { $bests } récord personal
   *[other] { $bests } récords personales
}
problem-bringing-in = No se pudo traer
bad-progress-foreign = Ese no es un enlace de progreso. Debe contener «#progress-».
bad-progress-cut = Este enlace está cortado. Cópialo entero o usa el archivo.
bad-progress-damaged = Este enlace o archivo se dañó en el camino. Créalo de nuevo donde jugabas antes.
bad-progress-newer = Este progreso es de un Giftfall más nuevo. Actualiza el juego y vuelve a traerlo.
bad-progress-too-much = Es más de lo que cabe en este juego, así que no se trajo nada.
bad-progress-file = { $file } no contiene progreso. El nombre del archivo que guarda Llevar empieza por «giftfall-progress».

problem-progress = Tu progreso
progress-not-kept = { $cause } No se guardarán más estrellas, medallas ni récords. Para tener una copia, elige Récords y luego Llevar.
progress-unreadable = { $cause } Hasta entonces, puede faltar parte de tu progreso.
progress-newer = Un Giftfall más nuevo guardó aquí un progreso que este no puede mostrar. Queda intacto, y lo que ganes ahora se guarda aparte.
progress-damaged = Tu progreso guardado estaba dañado. Aquí está todo lo que se pudo leer.
progress-file-damaged = Tu progreso guardado estaba dañado. Aquí está todo lo que se pudo leer, y el archivo dañado es { $file }

join-title = Únete a jugar
join-field = Invitación, dirección o código de sala
join-paste = Pegar
join-nothing-to-paste = No hay texto en el portapapeles. Copia antes la invitación.
join-unknown-code = No hay partidas con ese código en esta red. Usa la invitación entera, o antes la dirección del servidor.
join-nearby = En tu red
join-searching = Buscando partidas…
join-not-searching = No se está buscando en la red
join-recent = Últimos servidores
join-no-recent = Ninguno
server-field = Código de sala
server-not-a-code = Un código de sala tiene cinco letras y números, como KX7QT.
server-rooms = Salas públicas
server-asking = Consultando…
server-no-rooms = Ninguna por ahora. Juego rápido abre una.
server-room-in-the-lobby = { $players } de { $capacity } · en el vestíbulo
server-room-playing = { $players } de { $capacity } · jugando
invited-question = ¡Te invitan a jugar! ¿Cómo te llamas?
invited-by-code = ¿Cómo te llamas?
invited-seat-in-use = { $name } juega en otra pestaña. Sigue aquí o cambia el nombre.
invited-move-here = Seguir aquí
joining-connecting = Conectando con { $server }…

problem-hosting = No se pudo crear
problem-joining = No pudiste unirte
problem-disconnected = Sin conexión
problem-settings = Tus ajustes
problem-crash = El juego falló
problem-replay = No es un replay
problem-arena = No es una arena
problem-arena-link = No se pudo abrir el enlace
problem-ok = OK
problem-try-again = Reintentar
problem-open-in-a-browser = Abrir en navegador

settings-title = Ajustes
settings-sounds = Sonidos
settings-music = Música
settings-volume = { $percent }%
settings-full-screen = Pantalla completa
settings-frame-cap = Límite de FPS
settings-frame-rate = { $frames } FPS
settings-reduced-motion = Menos movimiento
settings-switch = { $is_on ->
    [true] sí
   *[false] no
}
settings-view = Vista
settings-view-automatic = automática
settings-view-close = de cerca
settings-view-whole = toda la arena
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] derecha
   *[false] izquierda
}
settings-keys = Teclas
settings-left-hand = Lado izquierdo
settings-right-hand = Lado derecho
settings-no-key = ninguna
settings-press-a-key = Pulsa una tecla…
settings-unusable-key = Esa tecla no se puede usar. Prueba otra, o Esc.
settings-key-taken = { $is_left ->
    [true] { $key } era la tecla de { $action } del lado izquierdo. Ahora es { $keys }.
   *[false] { $key } era la tecla de { $action } del lado derecho. Ahora es { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } era la tecla de { $action } del lado izquierdo. Ahora no hay ninguna.
   *[false] { $key } era la tecla de { $action } del lado derecho. Ahora no hay ninguna.
}
settings-reset-keys = Restablecer las teclas
settings-both-hands = Si no compartes teclado, usas las teclas de ambos lados.
settings-gamepad = Mando: el stick mueve, A salta, LB/RB corre, X desliza o lanza y el stick derecho hace gestos.

access-title = Accesibilidad
access-by-ear = Jugar de oído
access-by-ear-note = Los sonidos dicen adónde ir, cuándo parar y si hay peligro.
access-calls = Aprender los sonidos
access-calls-note = Grave: izquierda. Agudo: derecha. Más notas: más lejos.
access-one-thumb = Un solo dedo
access-one-thumb-note = Solo te mueves, desde cualquier punto de la pantalla. El juego salta y lanza.
access-text-size = Texto
access-text-size-note = Con texto grande, cada página es una columna que se desplaza.
access-contrast = Alto contraste
access-automatic = automático
access-contrast-note = Fondo oscuro y bordes brillantes en todo lo que importa.

call-step = { $is_left ->
    [true] Paso a la izquierda
   *[false] Paso a la derecha
}
call-walk = { $is_left ->
    [true] Ve a la izquierda
   *[false] Ve a la derecha
}
call-run = { $is_left ->
    [true] Corre a la izquierda
   *[false] Corre a la derecha
}
call-stop = Alto: es aquí
call-danger = Peligro: ve hacia donde se indica
call-jump = Salta ya
call-press = Lanza, deslízate o deja la pila ya

hint-one-thumb = Mover: { $walk } · El juego salta y lanza por ti
controls-automatic = Automático

silence-until-a-press = Este navegador solo activa el sonido tras un clic, un toque o una tecla.
silence-silent-mode = ¿No suena? El modo silencio también calla el juego.

replays-title = Replays
replays-none = Cada ronda que juegas se guarda aquí. Se conservan las últimas 50.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = incompleto · { $detail }
replays-unplayable = no se puede ver
replays-export = Guardar
replays-import = Abrir archivo
replay-play = Ver
replay-pause = Pausa
replay-again = Ver otra vez
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Velocidad { $speed }×
replay-position-label = Posición
replay-position = { $played } de { $all ->
    [one] { $all } segundo
   *[other] { $all } segundos
}
replay-is-cut = Solo se grabó parte de esta ronda
replay-ends-here = La grabación termina aquí.

arenas-title = Arenas
arenas-new = Nueva arena
arenas-built-in = incluida
arenas-unkept = sin guardar
arenas-damaged = dañada
arenas-field = Pega aquí un enlace
arenas-field-or-path = Enlace o ruta de archivo
arenas-file = Abrir archivo
arenas-nothing-to-paste = No hay texto en el portapapeles. Copia antes el enlace de la arena.
arenas-advice = Crea una arena nueva, o abre una de estas y edítala.
arenas-folder = Las tuyas están en { $folder }

arena-picture = Una imagen de la arena
arena-play-with-friends = Jugar con amigos
arena-play-alone = Jugar a solas
arena-change = Editar
arena-share = Enviar
arena-keep = Guardar
arena-delete = Borrar
arena-is-built-in = Esta viene con el juego. Al editarla, creas tu propia copia.
arena-is-not-kept = Guárdala y estará entre tus arenas.
arena-is-kept = { $is_a_file ->
    [true] Está entre tus arenas.
   *[false] Está entre tus arenas. El navegador podría olvidarlas: guarda también su enlace.
}
arena-kept = Ya está entre tus arenas.
arena-delete-question = ¿Borrar esta arena?
arena-delete-effect = Ya no estará entre tus arenas. Los enlaces y archivos que compartiste seguirán funcionando.

share-title = Enviar la arena
share-code = El enlace de la arena en un código QR
share-no-code = Esta arena no cabe en un código QR. Envía su enlace o su archivo.
share-send = Enviar
share-copied = Enlace copiado
share-file = Guardar
share-saved-as = Se guardó como { $file }
share-address = Se abre en
share-anywhere = sin dirección
share-advice = Toda la arena va en el enlace. Quien lo abra puede jugarla, guardarla o editarla.
share-is-in-a-house = Toda la arena va en el enlace. Se abre en esta red, y los demás pueden pegarlo en Arenas, en su propio Giftfall.
share-is-loopback = Esta dirección solo sirve en este dispositivo. Los demás pueden pegar el enlace en Arenas, en su propio Giftfall.
share-no-address = Este enlace se pega en Arenas, en cualquier Giftfall. Para quien no tenga el juego, elige Jugar con amigos.

lobby-solo = A solas
lobby-best = Tu récord a superar: { $best }
lobby-aim-cup = Juega por la copa
lobby-aim-score = Marca un récord
lobby-settings = { $is_public ->
    [true] { $seconds } s · pública
   *[false] { $seconds } s · privada
}
lobby-send-invite = { $can_share ->
    [true] Enviar enlace
   *[false] Copiar enlace
}
lobby-send-code = { $can_share ->
    [true] Enviar { $code }
   *[false] Copiar { $code }
}
lobby-players = Jugadores: { $count }
lobby-ready = { $device ->
    [keyboard] ¡Vamos! (Enter)
    [gamepad] ¡Vamos! (Start)
   *[touch] ¡Vamos!
}
lobby-is-ready = { $device ->
    [keyboard] ¡OK! (Enter cancela)
    [gamepad] ¡OK! (Start cancela)
   *[touch] ¡OK! (cancelar)
}
lobby-start = Iniciar
lobby-start-now = Iniciar ya
lobby-scan-to-join = Escanea el código con un teléfono y únete
lobby-start-when-all-are-here = Todos listos. Inicia cuando no falte nadie
lobby-starting = Todos listos. Empezamos enseguida…
lobby-waiting-for-the-big-screen = Esperando a la gran pantalla
lobby-waiting-for-you = Empieza cuando tú digas
lobby-waiting-for-one = Esperando a { $name }
lobby-waiting-for-several = { $count ->
    [one] Esperando a { $count } jugador
   *[other] Esperando a { $count } jugadores
}
lobby-deadline = { $status } · máximo { $seconds } s

players-title = Jugadores
players-join-in = { $key } o A del mando: unirse
players-in-the-party = { $count } en la fiesta
players-near-you = Cerca de ti
players-watching = { $count } mirando
players-lend-the-keys = { $device ->
    [gamepad] Select: botones
   *[keyboard] Tab: botones
}
players-wins = { $wins } vict.
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] confirmó
   *[false] sin confirmar
}
players-remove = Expulsar a { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Una ronda · al azar
   *[other] Copa de { $rounds } rondas · al azar
}
rules-length = { $rounds ->
    [1] Una ronda
   *[other] Copa de { $rounds } rondas
}
rules-length-in-brief = { $rounds ->
    [1] Una ronda
   *[other] Copa de { $rounds }
}
rules-how-to-catch = Pon tu aro sobre la marca.

legend-label = Lo que cae
legend-gift = Regalo
legend-gift-meaning = +1
legend-bundle = Lote
legend-bundle-meaning = +3
legend-coal = Carbón
legend-coal-meaning = evita
legend-ornament = Adorno
legend-ornament-meaning = lanza
legend-power = Poder
legend-power-meaning = poder

game-choose = Elegir el juego
game-see = Ver el juego
game-in-brief = Juego
game-of-the-host = Elección del líder
game-mode = Modo: { $mode }
game-some-modes = { $count ->
    [one] { $count } modo
   *[other] { $count } modos
}
modes-title = Modos
modes-play = Jugar
modes-how-many = { $is_shuffled ->
    [true] al azar
   *[false] un modo
}
modes-tick = Cada ronda es uno de los modos marcados.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count ->
    [one] { $count } arena
   *[other] { $count } arenas
}
picker-how-many = { $is_shuffled ->
    [true] al azar
   *[false] una arena
}
picker-tick = { $count ->
    [one] Cada ronda se juega en la única arena marcada.
   *[other] Cada ronda se juega en una de las { $count } marcadas.
}
picker-pick = { $has_own ->
    [true] Las tuyas van primero. Tus invitados no necesitan nada para jugarlas.
   *[false] Puedes crear las tuyas en Arenas, en el inicio.
}
picker-only-own = Solo las mías
picker-the-usual = Las normales
game-twist = Variante
game-rounds = Rondas
game-round-count = { $rounds ->
    [1] de una en una
   *[other] copa de { $rounds }
}
game-difficulty = Nivel de Juntos
game-catch-up = Los poderes ayudan
game-favoured = { $is_on ->
    [true] a quien va detrás
   *[false] a todos por igual
}
card-shuffle = Al azar
card-any-mode = Otro juego en cada ronda
card-any-arena = Otro lugar en cada ronda
card-any-twist = Casi cada ronda trae sorpresa
card-twist-dropped = No combina con { $mode }, así que se omite
card-no-twist = Ninguna
card-no-twist-line = Siempre con las reglas normales
card-unknown-line = La tarjeta de su ronda lo explicará

options-title = Opciones
options-of-the-host = Opciones del líder
options-round = Ronda
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Nivel de bots
options-room = Sala
options-access = { $is_public ->
    [true] pública
   *[false] privada
}
options-big-screen = Gran pantalla
options-take-a-seat = Entrar a jugar

invite-title = Invitar
invite-code = La invitación en un código QR
invite-copy = Copiar enlace
invite-share = Enviar
invite-copied = Enlace copiado
invite-no-clipboard = No hay portapapeles donde copiar
invite-advice = Apunta al código con la cámara del teléfono. No hay que instalar nada.
invite-is-loopback = Esta dirección solo sirve en este dispositivo. Usa la que tiene en tu red.
invite-audience-label = Enlace para
invite-audience = { $is_for_the_house ->
    [true] esta casa
   *[false] internet
}
invite-close-the-port = Cerrar el puerto
invite-stop-asking = Dejar de pedir

menu-title = Menú
menu-paused = En pausa
menu-resume = Continuar
menu-results = Resultados
menu-keep-arena = Guardar «{ $title }»
menu-share-arena = Enviar «{ $title }»
menu-lobby = Al vestíbulo
menu-game-goes-on = Mientras tanto, el juego sigue.
menu-game-waits = El juego te espera.

confirm-leave = ¿Salir de esta sala?
confirm-leave-a-room = El juego sigue sin ti. Si vuelves con la invitación, conservas tus puntos.
confirm-leave-a-round = Pierdes tu lugar en esta ronda. Si vuelves con la invitación, conservas tus puntos.
confirm-leave-as-the-screen = El juego sigue sin la gran pantalla y con otro líder.
confirm-leave-solo = La partida termina aquí. Sus rondas quedan en Replays.
confirm-ends-the-game = Tú alojas la partida, así que terminará para todos.
confirm-quit = ¿Cerrar el juego?
confirm-quit-yes = Cerrar
confirm-remove = ¿Expulsar a alguien?
confirm-remove-from-the-sofa = { $name } pierde su lugar y sus victorias.
confirm-remove-a-guest = { $name } se va, con quienes compartan su dispositivo, y no podrá volver desde él con ningún nombre. Para que no entre desde otro, hay que cerrar la sala.
confirm-remove-yes = Expulsar
confirm-reset = ¿Cambiar nombre?
confirm-reset-effect = { $name } recibe un nombre genérico y no podrá cambiarlo en esta sala.
confirm-reset-yes = Cambiar
confirm-pass = ¿Ceder tu rol?
confirm-pass-effect = { $name } pasa a ser líder. Nadie más podrá devolverte el rol.
confirm-pass-yes = Ceder
confirm-end = ¿Acabar la copa?
confirm-end-effect = Se acaba ahora para todos, con la tabla como está.
confirm-end-yes = Acabar

controls-title = Controles
controls-move = Mover
controls-run = Correr
controls-throw-or-slide = Lanzar, deslizar
controls-wave = Saludar
controls-move-by-touch = arrastra a un lado
controls-run-by-touch = arrastra más
controls-jump-by-touch = toca Saltar
controls-throw-by-touch = toca el otro botón, o dale un tirón
controls-wave-by-touch = toca una figurita, entre rondas
controls-advice = Pon tu aro sobre la marca de un regalo y salta para llegar antes.
controls-stamina = Correr, saltar y deslizarse gasta energía.
controls-advice-with-slides = Deslizarse gana a estar de pie, saltar gana a deslizarse y un adorno gana a saltar.

helping-title = Ayudita
helping-none-line = Las mismas reglas que todos
helping-wider-ring-line = Atrapas desde más lejos
helping-no-hits-line = Y nada te derriba
helping-adaptive-line = Ambas, y los regalos van hacia ti, mientras vayas detrás
helping-whose = Para
helping-note = Cámbiala cuando quieras. Todos ven quién la usa.
helping-offer = ¿Una ayudita? Los regalos irán hacia ti.
helping-offer-by-name = ¿Una ayudita, { $name }? Los regalos irán hacia ti.
helping-accept = Sí, por favor
helping-decline = No, gracias
choice-state = { $is_chosen ->
    [true] elegido
   *[false] no elegido
}
name-with-help = { $name }, con { $help }

podium-next-round = { $device ->
    [keyboard] Otra ronda (Enter)
    [gamepad] Otra ronda (Start)
   *[touch] Otra ronda
}
podium-play-again = { $device ->
    [keyboard] Otra vez (Enter)
    [gamepad] Otra vez (Start)
   *[touch] Otra vez
}
podium-ready = OK · { $seconds }
podium-wait-for-a-round = Juegas la próxima ronda, en { $seconds } s
podium-wait-for-the-last = La última ronda empieza en { $seconds } s
podium-wait-for-the-lobby = De vuelta al vestíbulo en { $seconds } s
podium-table = Tabla
podium-details = Detalles
details-title = Resumen
details-best-moment = Mejor jugada
best-first = Tu récord a superar es { $score }
best-beaten = ¡Nuevo récord! Antes: { $before }
best-stands = Tu récord es { $before }

totals-title = Tabla
totals-gain = +{ $points }
totals-place = Puesto
totals-player = Jugador
totals-gained = Última ronda
totals-points = Puntos
totals-award = Premio

sky-cheer = ¡Bravo!
sky-favourite = Para { $name }
sky-on-a-sofa = { $name } es el cielo · Apuntar: { $aim } · Soltar regalo: { $drop } · Aplaudir: { $cheer }
sky-marker = Donde caerá tu regalo
pad-start = Mando
pad-stop = Arena
pad-score = Puntos
pad-seconds-left = Faltan { $seconds } s
pad-starts-in = Empieza en { $seconds } s

people-title = Gente
people-count = Personas: { $count }
people-search = Buscar nombre
people-nobody = Aquí nadie se llama así.
people-away = ausente
people-waiting = en el cielo
people-heat = grupo { $heat }
people-newcomers = Gente nueva
people-lock = { $is_locked ->
    [true] no entra
   *[false] bienvenida
}
people-end-the-cup = Acabar la copa
person-question = ¿Qué quieres hacer?
person-is-here = Juega en este dispositivo.
person-has-left = Ya no está aquí.
person-make-host = Hacer líder
person-reset-name = Renombrar

news-you-are-host = Ahora eres líder de la sala.
news-you-are-no-longer-host = Ahora otra persona es líder.
news-renamed = En esta sala te llamas { $name }.
news-idle-host = Todos te esperan. Pulsa un botón, o habrá otro líder en { $seconds } s.

net-round-trip = Ida y vuelta
net-jitter = Jitter
net-slack = Holgura
net-stall-margin = Margen de atascos
net-rollback = Rollback
net-corrections = Correcciones
net-received = Recibido
net-sent = Enviado
net-frame-time = Fotograma
net-frame-work = De ello, cálculo
net-marks = Marcas: posiciones del servidor
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
net-rate = { $bytes } B/s

festive-name =
    { $creature ->
        [0] Reno
        [1] Duende
        [2] Conejo
        [3] Búho
        [4] Alce
        [5] Pingüino
        [6] Osito
       *[7] Lince
    } { $mood ->
        [0] Alegre
        [1] Feliz
        [2] Risueño
        [3] Polar
        [4] Ágil
        [5] Veloz
        [6] Audaz
       *[7] Dorado
    }

settings-not-kept = { $cause } No se guardarán los cambios en tus ajustes.
replay-not-kept = { $cause } No se guardará el replay de esta ronda.
replay-gone = Ese replay ya no está guardado.
arena-not-kept = { $cause } Esta arena no está guardada, pero puedes jugarla y compartirla.

arenas-full = Tienes { $most } arenas, el máximo que guarda el juego. Borra una para hacer espacio.
arena-saved-beside-another = Esta arena también se editó en otra pestaña o juego. Se guardan ambas versiones.
arena-saved-beside-handwritten = El archivo de esta arena se escribió a mano y queda intacto. Tus cambios están en una copia.
arena-changed-so-not-deleted = Esta arena se acaba de editar en otra pestaña o juego, así que no se borró.
arena-not-deleted = No se puede borrar { $file }.

store-no-home-folder = No hay carpeta personal; indica una con --data-dir.
store-unreadable = No se puede leer { $file } ({ $detail }).
store-unwritable = No se puede escribir { $file } ({ $detail }).
store-browser-full = Este navegador ya no tiene espacio para el juego.
store-browser-refuses = Este navegador no deja guardar nada al juego.

settings-file-newer = { $file } es de un Giftfall más nuevo y queda intacto.
settings-newer = Tus ajustes son de un Giftfall más nuevo y quedan intactos.
settings-file-set-aside = { $file } se apartó como { $name }, y el juego empieza con ajustes nuevos. { $mistake }
settings-set-aside = Tus ajustes se apartaron, y el juego empieza con unos nuevos. { $mistake }
settings-file-now-damaged = { $file } tiene ahora un error y se deja como está. { $mistake }
settings-now-damaged = Tus ajustes guardados tienen ahora un error y se dejan como están. { $mistake }
settings-file-unknown-choice = { $file } tiene { $line }, que no está en el Vestuario. Se ignora.
settings-unknown-choice = Tus ajustes tienen { $line }, que no está en el Vestuario. Se ignora.
settings-out-of-range = debe ser un número entero de { $least } a { $most }, sin comillas

toml-too-large = El archivo supera 1 MiB: es demasiado grande.
toml-not-utf-8 = La línea { $line } no es UTF-8. Guarda el archivo en UTF-8.
toml-unmarked-utf-16 = El archivo tiene bytes nulos, como el UTF-16 sin BOM. Guárdalo en UTF-8.
toml-too-deep = La línea { $line } anida claves y listas en más de { $most } niveles.
toml-curly-quotes = La línea { $line } tiene comillas curvas. Usa las rectas.
toml-backticks = La línea { $line } no es TOML. Quita las líneas de acentos graves.
toml-invalid-key = El error está en la línea { $line }, { $key }: { $detail }.
toml-invalid = El error está en la línea { $line }: { $detail }.

crashed-last-time = Giftfall se cerró de repente la última vez. Su registro es { $log }

connection-not-started = No se pudo iniciar la conexión ({ $detail }).

hosting-title = Partida de { $host_name }
hosting-port-taken = Giftfall no puede escuchar en { $address }: el puerto está ocupado. Cierra el programa que lo usa o elige otro con --listen.
hosting-no-such-address = Giftfall no puede escuchar en { $address }: este dispositivo no tiene esa dirección. Elige otra con --listen.
hosting-low-port = Giftfall no puede escuchar en { $address }: los puertos bajos requieren permisos especiales. Elige otro con --listen.
hosting-cannot-listen = Giftfall no puede escuchar en { $address } ({ $detail }). Elige otra dirección con --listen.
hosting-not-started = No se pudo crear la partida ({ $detail }).
hosting-not-announced = No se puede anunciar la partida en esta red ({ $detail }). Envía la invitación.
hosting-not-in-a-browser = Un navegador no puede alojar partidas. Abre una sala en un servidor.

forwarding-offer = Invitar por internet
forwarding-offer-words = Para amigos fuera de casa, el juego puede pedir a tu router que abra su puerto mientras alojas la partida.
forwarding-asking = Pidiendo al router…
forwarding-asking-words = Mientras tanto, el juego sigue.
forwarding-open = Abierta a internet
forwarding-open-words = Desde fuera hace falta la invitación para entrar, en { $outside }. En esta casa, la dirección es { $inside }.

forwarding-loopback = Solo entra este dispositivo
forwarding-no-router = No hay ningún router
forwarding-listens-elsewhere = El router no llega al juego
forwarding-no-answer = Ningún router respondió
forwarding-garbled = No se entendió al router
forwarding-refused = El router se negó
forwarding-only-permanent = El router nunca cerraría el puerto
forwarding-not-public = El router no tiene dirección pública

forwarding-advice-loopback = Reinicia sin --listen o usa un servidor.
forwarding-advice-no-router = Revisa la red y desactiva cualquier VPN. O redirige a mano el puerto TCP { $port }, o usa un servidor.
forwarding-advice-listens-elsewhere = Solo escucha en { $ip }. Reinicia sin --listen o usa un servidor.
forwarding-advice-allow-upnp = Activa UPnP en los ajustes del router, redirige a mano el puerto TCP { $port } a { $ip } o usa un servidor.
forwarding-advice-by-hand = Redirige a mano el puerto TCP { $port } a { $ip } o usa un servidor.
forwarding-advice-carrier-grade = Su dirección, { $outside }, está tras el CGNAT de tu proveedor, así que tampoco sirve redirigir un puerto a mano. Usa un servidor.
forwarding-advice-two-routers = Su dirección, { $outside }, es privada: hay otro router delante. Redirige a mano el puerto TCP { $port } en ambos o usa un servidor.
forwarding-advice-no-outside-address = No tiene conexión, o está tras otro router, tuyo o de tu proveedor. Si ambos son tuyos, redirige a mano el puerto TCP { $port } en los dos. O usa un servidor.

forwarding-story = { $headline }. { $words }
forwarding-not-started = No se pudo consultar al router ({ $detail }).

page-tagline = Caen regalos del cielo nocturno, y gana quien atrape más.
page-about = Un juego de fiesta: atrapa más regalos que nadie. Se juega en el navegador, sin instalar nada.
page-invited = Te invitan a la sala { $code }
page-loading = Cargando
page-play-alone = Jugar a solas por ahora
page-needs-script = Se juega en esta página, con un navegador reciente y JavaScript activado. Si ya es así, recarga.
page-desktop-advice = O abre el juego de escritorio, elige Unirse y pega la dirección de esta página. Desde una terminal:
page-no-network = No se puede acceder a esta sala: no hay red o su servidor no responde.
page-not-served = Un navegador no puede abrir Giftfall desde el disco. Sube esta carpeta a un servidor web.
page-broken-download = Se cortó la descarga del juego. Revisa tu conexión y recarga.
page-too-old = Giftfall necesita WebAssembly, y este navegador no lo tiene o es muy antiguo. Actualízalo o prueba otro.
page-no-webgl = Giftfall necesita WebGL, y este navegador lo tiene desactivado o no puede usarlo. Prueba otro.
page-newer = El servidor tiene un juego más nuevo. Recarga la página.
page-busy = El servidor está saturado. Espera un poco y recarga.
page-open = Abrir Giftfall
page-too-fast = No tan rápido
page-too-fast-line = Demasiados códigos de sala incorrectos desde tu dirección. Espera un minuto y recarga.
page-unreachable = No se puede acceder a la sala
page-unreachable-line = El servidor no puede acceder ahora a su lista de salas. Recarga en un momento.
page-no-such-room = Esa sala no existe
page-no-such-room-line = Ya terminó, o el enlace está cortado. Pide otra invitación.
page-no-such-page = Esa página no existe
page-no-such-page-line = Quizá el enlace esté cortado o mal escrito.
page-crashed = Giftfall se detuvo por un error propio. Recarga para volver.
page-graphics-lost = El navegador le quitó los gráficos al juego. Recarga para volver.
page-outdated = El servidor tiene otra versión de Giftfall. Espera un poco y recarga para obtenerla.
page-reload = Recargar
page-share-title = Juega Giftfall conmigo

arena-lighthouse = El faro
arena-lighthouse-line = Las rocas suben a la derecha, y la grúa es el camino fácil
arena-fir = El gran abeto
arena-fir-line = Rebota hasta las ramas y sube hasta la punta
arena-parlour = La salita
arena-parlour-line = Un rincón para dos o tres, con sofás para rebotar
arena-thaw = El deshielo
arena-thaw-line = El palacio de hielo se va derritiendo
arena-belfry = El campanario
arena-belfry-line = Los regalos rebotan en las campanas: mira adónde van

theme-village = Aldea
theme-rooftops = Tejados
theme-pond = Lago
theme-ridge = Cumbre
theme-workshop = Taller
theme-coast = Costa
theme-forest = Bosque
theme-parlour = Salita
theme-belfry = Torreón

untitled-arena = Una arena sin nombre
about-thirds = Las plataformas van y vienen durante la ronda
about-bells = Todo lo que cae rebota en las campanas
about-wind = Mira el aire: las ráfagas lo desvían todo
about-chimneys = Sube con el humo
about-lifts = ¡Al elevador!
about-trampolines = Rebota hasta los regalos
about-belts = Las cintas llevan jugadores y regalos
about-ice = En el hielo cuesta frenar
about-chutes = Los tubos tiemblan antes de vaciarse
about-platforms = Sube y llega antes a los regalos
about-flat-ground = Suelo llano, sin escondites
card-hosts-arena = La arena del líder

editor-play = Jugar
editor-undo = Anular
editor-redo = Rehacer
editor-mirror = Espejo
editor-mirror-value = { $is_on ->
    [true] sí
   *[false] no
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] de cerca
   *[false] toda la arena
}
editor-share = Enviar
editor-mode = Modo
editor-modes = Probar con bots
editor-third = { $third } de 3
editor-third-value = El tercio de la ronda que se muestra
editor-delete = Borrar
editor-rename = Nombrar
editor-title = Título
editor-line = Descripción
editor-done = Listo
trial-edit = Editar
trial-footer = { $device ->
    [gamepad] Editar: Start
   *[keyboard] Editar: Esc
}

editor-piece = { $kind ->
   *[platform] Plataforma
    [ice] Hielo
    [belt] Cinta
    [trampoline] Trampolín
    [lift] Elevador
    [chimney] Chimenea
    [chute] Tubo
    [bell] Campana
}
editor-wind = Viento
editor-scenery = Paisaje
editor-pieces = Las piezas de la arena
editor-overview = Un plano de toda la arena
editor-platform-place = De { $left } a { $right } en horizontal, a { $y } de altura.
editor-piece-place = A { $x } en horizontal y { $y } de altura.
editor-chute-place = A { $x } en horizontal.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Nadie puede llegar ahí.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Pieza seleccionada.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Toca para poner una plataforma, o arrastra para trazarla. ¡Luego pulsa Jugar!
        [ice] En el hielo cuesta frenar. Toca o arrastra para ponerlo, también en el suelo.
        [belt] Una cinta lleva jugadores y regalos. Toca o arrastra para poner una.
        [trampoline] Un trampolín lanza alto a los jugadores. Toca para poner uno.
        [lift] Un elevador va y viene. Toca para poner uno y arrastra su otro extremo.
        [chimney] Una chimenea eleva a los jugadores. Toca el suelo o una plataforma para ponerla.
        [chute] Un tubo suelta regalos desde el cielo. Toca para colgar uno.
        [bell] Los regalos rebotan en las campanas. Toca para colgar una.
    }
   *[false] { $kind ->
       *[platform] Haz clic para poner una plataforma, o arrastra para trazarla. ¡Luego pulsa Jugar!
        [ice] En el hielo cuesta frenar. Haz clic o arrastra para ponerlo, también en el suelo.
        [belt] Una cinta lleva jugadores y regalos. Haz clic o arrastra para poner una.
        [trampoline] Un trampolín lanza alto a los jugadores. Haz clic para poner uno.
        [lift] Un elevador va y viene. Haz clic para poner uno y arrastra su otro extremo.
        [chimney] Una chimenea eleva a los jugadores. Haz clic en el suelo o una plataforma para ponerla.
        [chute] Un tubo suelta regalos desde el cielo. Haz clic para colgar uno.
        [bell] Los regalos rebotan en las campanas. Haz clic para colgar una.
    }
}
editor-hint-close = { $is_touched ->
    [true] Con dos dedos mueves la vista y haces zoom.
   *[false] Arrastra con el botón derecho para mover la vista, y haz zoom con la rueda.
}
editor-hint-selected = { $has_ends ->
    [true] Arrastra la pieza, o estira sus extremos.
   *[false] Arrastra la pieza.
}
editor-hint-wind = Las ráfagas desvían los regalos.
editor-keys = { $has_a_selection ->
    [true] Flechas: mover · Mayús y flechas: tamaño · Supr · Av Pág: otra pieza · Ctrl+Z: anular · Enter: jugar
   *[false] 1 a 0: herramientas · Espacio: poner · Av Pág: elegir · Rueda: zoom · Ctrl+Z: anular · Ctrl+Y: rehacer
}
editor-reach = Los puntos marcan hasta dónde se llega.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Nadie llega a la plataforma roja. Bájala o añade una subida.
       *[other] Nadie llega a las plataformas rojas. Bájalas o añade una subida.
    }
   *[false] { $count ->
        [one] En otro tercio, nadie llega a la plataforma roja.
       *[other] En otro tercio, nadie llega a las plataformas rojas.
    }
}
editor-way-down = Un piso de pared a pared lleva un hueco para bajar.
editor-chutes-slowed = Serían demasiados regalos, así que los tubos se vacían menos a menudo de lo indicado.

editor-too-many = { $kind ->
   *[platform] En una arena caben { $most } plataformas. Borra antes una.
    [chimney] En una arena caben { $most } chimeneas. Borra antes una.
    [chute] En una arena caben { $most } tubos. Borra antes uno.
    [bell] En una arena caben { $most } campanas. Borra antes una.
}
editor-belts-meet = Las cintas en sentidos opuestos necesitan un hueco entre ellas.
editor-too-long = Es muy largo.
editor-no-room = No hay espacio para eso.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Rapidez
editor-direction = Sentido
editor-direction-value = { $is_right ->
    [true] Derecha
   *[false] Izquierda
}
editor-throw = Lanza hasta
editor-period = { $kind ->
    [lift] La ida dura
    [chute] Se vacía cada
   *[chimney] Sopla cada
}
editor-head-start = Desfase
editor-gifts = Regalos
editor-thirds = En la ronda
editor-thirds-value = { $thirds ->
    [1] Primer tercio
    [2] Segundo tercio
    [3] Último tercio
    [12] Tercios 1 y 2
    [23] Tercios 2 y 3
    [13] Tercios 1 y 3
   *[123] Siempre
}
editor-theme = Tema
editor-width = Ancho
editor-height = Alto
editor-wind-speed = Ráfagas
editor-wind-speed-value = { $speed ->
    [0] No hay
   *[other] { $speed }
}
editor-gust-length = Duración
editor-gust-period = Una cada
