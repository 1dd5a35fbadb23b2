### Giftfall's words, in French. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Français
language-name-in-english = French
languages-title = Langue
languages-automatic = Automatique
languages-no-font = Cet appareil n’a pas de police pour cette langue ({ $language }). Installes-en une, comme Noto Sans, et relance le jeu.
languages-not-fetched = { $language } : chargement impossible. Vérifie ta connexion et réessaie.

place =
    { NUMBER($place, type: "ordinal") ->
        [one] { $place }er
       *[other] { $place }e
    }
list-middle = { $others }, { $next }
list-either = { $others } ou { $next }
list-end = { $others } et { $last }
date =
    { $day ->
        [1] 1er
       *[other] { $day }
    } { $month ->
        [1] janvier
        [2] février
        [3] mars
        [4] avril
        [5] mai
        [6] juin
        [7] juillet
        [8] août
        [9] septembre
        [10] octobre
        [11] novembre
       *[12] décembre
    }
date-with-weekday =
    { $weekday ->
        [1] Lundi
        [2] Mardi
        [3] Mercredi
        [4] Jeudi
        [5] Vendredi
        [6] Samedi
       *[7] Dimanche
    } { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] Lun
        [2] Mar
        [3] Mer
        [4] Jeu
        [5] Ven
        [6] Sam
       *[7] Dim
    }

mode-classic = Classique
mode-classic-line = Le jeu d’origine : cours, saute et lance
mode-catch = Récolte
mode-catch-line = Attrape le plus de cadeaux
mode-teams = Équipes
mode-teams-line = L’équipe qui a le plus de cadeaux gagne
mode-delivery = Livraison
mode-delivery-line = Livre tes cadeaux au traîneau. Quand il se pose, c’est double
mode-together = Ensemble
mode-together-line = Une seule équipe : tenez trois vagues sans casser trop de cadeaux

mode-tower = Tour
mode-tower-line = Empile les cadeaux et pose-les avant qu’ils tombent
mode-trim = Beau sapin
mode-trim-line = Lance des boules dans le sapin de ton équipe. Vise haut !
mode-parcel = Colis
mode-parcel-line = Il rapporte tant que tu le tiens. Refile-le avant qu’il éclate
mode-dodge = Esquive
mode-dodge-line = Évite le charbon et reste debout jusqu’au bout
mode-catch-alone = Attrape un maximum de cadeaux
mode-trim-alone = Lance des boules dans le sapin. Le haut rapporte plus
mode-dodge-alone = Évite le charbon le plus longtemps possible

arena-village = Le village
arena-village-line = Une place toute plate, sans cachette
arena-pond = L’étang
arena-pond-line = Sur la glace, on freine mal et on glisse deux fois plus loin
arena-ridge = La crête
arena-ridge-line = Guette la neige : les rafales dévient tout
arena-rooftops = Les toits
arena-rooftops-line = La fumée des cheminées te porte aux toits
arena-workshop = L’atelier
arena-workshop-line = Prends les tapis, bondis sur les étagères et guette les trappes

twist-moon = Lune
twist-moon-line = Tout tombe lentement et on saute très haut
twist-bouncy = Rebonds
twist-bouncy-line = Trois rebonds par cadeau, et autant de chances
twist-coal-storm = Grêle noire
twist-coal-storm-line = Fuis les croix rouges
twist-snowball-fight = Boules de neige
twist-snowball-fight-line = Tu as toujours une boule de neige en main
twist-golden = En or
twist-golden-line = Quelques cadeaux lents valent cinq
twist-lanterns = Lanternes
twist-lanterns-line = Tout est éteint, sauf toi et les cadeaux

door-first-snow = Flocons
door-first-snow-line = Place-toi sous les cadeaux qui tombent
door-up-we-go = Et hop !
door-up-we-go-line = Saute pour attraper plus haut
door-skittles = Quilles
door-skittles-line = Glisse dessus pour les renverser
door-snowballs = En plein vol
door-snowballs-line = Vise bien, et lance
door-springs = Ressorts
door-springs-line = Rebondis jusqu’aux cadeaux
door-conveyor = Nuit blanche
door-conveyor-line = Prends les tapis et guette les trappes
door-rink = Patinoire
door-rink-line = Dur de freiner sur la glace
door-gale = Rafale
door-gale-line = Le vent dévie tout ce qui tombe
door-chimney-pots = Cheminées
door-chimney-pots-line = La fumée te porte aux toits
door-chairlift = Télésiège
door-chairlift-line = Attrape un siège, puis les cadeaux
door-carillon = Carillon
door-carillon-line = Tout ricoche sur les cloches
door-floes = Glaçons
door-floes-line = Le sol va et vient
door-express = Express
door-express-line = Sois là quand le traîneau se pose
door-tall-order = Pile poil
door-tall-order-line = Empile bien haut, puis pose le tout
door-treetop = La cime
door-treetop-line = Lance des boules dans le sapin
door-give-and-go = Une-deux
door-give-and-go-line = Attrape, puis fais la passe
door-safety-net = Fragile !
door-safety-net-line = Casses-en le moins possible
door-hot-potato = Patate chaude
door-hot-potato-line = Garde le colis, sauf quand il éclate
door-coal-cellar = Au charbon !
door-coal-cellar-line = Évite le charbon
door-moonwalk = Clair de lune
door-moonwalk-line = Va chercher l’or tout là-haut
door-lantern-run = À la lanterne
door-lantern-run-line = Trouve le traîneau dans le noir
door-tightrope = Funambule
door-tightrope-line = Porte une pile sur les tapis et la glace
door-duel = Le duel
door-duel-line = Un seul rival, mais de taille
door-christmas-eve = Le réveillon
door-christmas-eve-line = Tout ce que tu as appris, en une nuit

slot-colour = Couleur
slot-hat = Coiffe
slot-build = Corps
slot-face = Visage
slot-hair = Coupe
slot-hair-colour = Teinture
slot-skin = Peau
slot-jacket = Veste
slot-shoes = Pieds
slot-motion = Caractère
slot-help = Coup de pouce

look-colour-1 = cœur rouge
look-colour-2 = goutte bleue
look-colour-3 = triangle vert
look-colour-4 = étoile jaune
look-colour-5 = losange violet
look-colour-6 = carré orange
look-colour-7 = trèfle rose
look-colour-8 = rond givré
look-hat-antlers = renne
look-hat-bobble = pompon
look-hat-earmuffs = cache-oreilles
look-hat-elf = lutin
look-hat-party = cotillon
look-hat-santa = Noël
look-hat-top-hat = gibus
look-hat-trapper = chapka
look-build-broad = costaud
look-build-plain = moyen
look-build-round = rond
look-build-slight = menu
look-build-small = petit
look-build-tall = grand
look-face-beard = barbe
look-face-bushy = gros sourcils
look-face-freckles = rousseurs
look-face-glasses = lunettes
look-face-lashes = longs cils
look-face-moustache = moustache
look-face-patch = cache-œil
look-face-plain = simple
look-face-red-nose = nez rouge
look-face-shades = lunettes noires
look-hair-bob = carré
look-hair-curls = boucles
look-hair-plait = tresse
look-hair-puffs = choux
look-hair-tousled = en bataille
look-hair-whiskers = favoris
look-hair-colour-black = noir
look-hair-colour-blond = blond
look-hair-colour-brown = châtain
look-hair-colour-copper = roux
look-hair-colour-silver = argent
look-skin-bronze = bronze
look-skin-chestnut = châtaigne
look-skin-cocoa = cacao
look-skin-honey = miel
look-skin-peach = pêche
look-skin-porcelain = porcelaine
look-jacket-duffle = caban
look-jacket-elf-tunic = lutin
look-jacket-fur-trimmed = à fourrure
look-jacket-knitted = tricot
look-jacket-puffer = anorak
look-shoes-bare = nus
look-shoes-boots = bottines
look-shoes-curly = lutin
look-shoes-slippers = chaussons
look-shoes-trainers = baskets
look-shoes-wellies = bottes
look-motion-bouncy = pétillant
look-motion-classic = classique
look-motion-show-off = frimeur
look-motion-sleepy = endormi
look-hat-dragon = capuche dragon
look-hat-fir-tree = sapin
look-hat-gingerbread = maison en pain d’épices
look-hat-nutcracker = shako Casse-Noisette
look-hat-penguin = capuche pingouin
look-hat-pudding = pudding de Noël
look-hat-unicorn = capuche licorne
look-face-carrot = nez en carotte
look-hair-candy-canes = sucres d’orge
look-jacket-aurora = ailes boréales
look-jacket-dragon = habit de dragon
look-jacket-fairy-lights = guirlande
look-jacket-nutcracker = habit Casse-Noisette
look-jacket-snowman = habit de neige
look-shoes-skis = skis
look-shoes-yeti = pieds yéti
help-none = sans aide
help-wider-ring = un cercle élargi
help-no-hits = un cercle élargi et zéro coup
help-adaptive = une aide sur mesure

lesson-by-key =
    { $action ->
        [throw] Un objet en main ? { $keys } pour le lancer
        [pass] Cadeau attrapé ? Vite, { $keys } pour passer
        [set-down] Une pile en main ? { $keys } pour la poser
       *[slide] Les mains vides ? { $keys } pour glisser
    }
lesson-by-touch =
    { $action ->
        [throw] Un objet en main ? Touche Lancer
        [pass] Cadeau attrapé ? Vite, touche Passer
        [set-down] Une pile en main ? Touche Poser
       *[slide] Les mains vides ? Touche Glisser
    }
lesson-watching =
    { $action ->
        [throw] On peut lancer ce qu’on a en main
        [pass] On peut passer un cadeau tout juste attrapé
        [set-down] On peut poser sa pile
       *[slide] Les mains vides, on peut glisser
    }
slide-lesson = Ça renverse les rivaux, sauf s’ils sautent
snowball-lesson = Une boule de neige renverse un rival
teams-lesson = Une passe réussie rapporte le triple
together-lesson = Les passes réparent les cadeaux
tower-lesson = Les gestes brusques la font tomber
trim-lesson = Lance en sautant pour atteindre la cime
parcel-lesson = Glisse sur un rival pour lui prendre le sien
dodge-lesson = Ça peut pousser un rival sous le charbon
opening-setting = { $title } : { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Belle passe !
pop-up-mended = Un de réparé !
pop-up-tree-lit = Illuminé !
pop-up-knocked-off = Décrochée !
pop-up-out = K.-O. !

tower-first = Pose ta pile pour la garder
tower-full = C’est plein. Pose ta pile !
tower-scoring = Dans une pile, la première boîte vaut 1, la deuxième 2, etc.
trim-scoring = Les étages du sapin valent de 1 à 5, et un sapin plein { $bonus } de plus.
parcel-hot = Ça brûle ! Points triplés, puis il éclate
parcel-scoring = Un colis rapporte tant qu’on le tient, et coûte { $loss } s’il éclate.
dodge-out = Te voilà le ciel. Lâche du charbon sur eux !
dodge-scoring = Chaque seconde vaut 1, et chaque vie restante { $points }.

side-title =
    { $side ->
        [suns] Soleils
       *[moons] Lunes
    }
side-yours =
    { $side ->
        [suns] Tu joues pour les Soleils
       *[moons] Tu joues pour les Lunes
    }
side-members = { $side } : { $names }
teams-win =
    { $side ->
        [suns] Les Soleils gagnent { $won } à { $lost } !
       *[moons] Les Lunes gagnent { $won } à { $lost } !
    }
teams-draw = Égalité, { $score } partout !

delivery-fill = Remplis ta hotte, puis porte-la au traîneau
delivery-full = Ta hotte est pleine ! Au traîneau
delivery-express = Sois là quand il se pose : points doublés
sleigh-lands-in = Arrivée dans { $seconds }
delivery-leaving = Le traîneau va repartir
delivery-first = Les cadeaux comptent une fois dans le traîneau

together-wave = Vague { $wave }
together-last-wave = Vague finale !
together-wave-of = Vague { $wave } sur { $waves }
together-breaks-left =
    { $breaks ->
        [0] Dernière chance !
        [one] Encore { $breaks } raté
       *[other] Encore { $breaks } ratés
    }
together-won = Le ciel est vaincu !
together-lost = Trop de cadeaux cassés

wardrobe-title = Vestiaire
wardrobe-mirror = Ton apparence
wardrobe-caption = { $slot } : { $choice }
wardrobe-shuffle = Hasard
wardrobe-player = Joueur { $number } sur { $count }
wardrobe-worn = sur toi
wardrobe-taken = prise
wardrobe-stars = Tes étoiles
wardrobe-new = Neuf
wardrobe-slot-has-new = { $choice }, et une nouveauté
wardrobe-locked =
    { $stars ->
        [one] se débloque à { $stars } étoile
       *[other] se débloque à { $stars } étoiles
    }
wardrobe-trying =
    { $stars ->
        [one] Gagne encore { $stars } étoile au calendrier pour porter : { $choice }
       *[other] Gagne encore { $stars } étoiles au calendrier pour porter : { $choice }
    }
wardrobe-mirror-trying = Ton apparence avec : { $choice }
wardrobe-has-new = Il y a une nouveauté à porter

keys-arrows = flèches
keys-pair = { $left } { $right }
keys-both-shifts = Maj
keys-unknown = { $name } n’est pas une touche comme "A", "7", "Space" ou "LeftShift"
pad-stick = stick
pad-shoulder = gâchette
pad-south = A
pad-west = X
pad-right-stick = stick droit

name-away = { $name } · ailleurs
name-left = { $name } · a quitté
name-bot = { $name } · bot
name-ready = { $name } · OK
name-host = { $name } · hôte
name-with-side = { $name }, { $side }

pin-you = Toi
pop-up-hit-by = Tir de { $name }
pop-up-bowled-by = Tacle de { $name }
pop-up-snatched-by = Chipé par { $name }
pop-up-got = Paf, { $name } !
pop-up-magnet = Aimant !
pop-up-net = Épuisette !
pop-up-umbrella = Parapluie !
sign-head-start = +{ $gifts } d’avance
heat-title = Poule { $heat } sur { $heats }
heat-final = La finale
sack-full = { $worth } pleine !
sleigh-leaving = Départ dans { $seconds }
sleigh-deliver = Livre ici
banner-go = Go !
banner-downpour = Déluge !
banner-time = Fini !

clock-label = Chrono
scores-label = Scores
score-plain = { $name } : { $score }
score-with-place = { $name } : { $score }, { $place }
score-with-side = { $name } : { $score }, { $side }
score-with-head-start = { $name } : { $score } d’avance
score-with-load = { $name } : { $score }, et en porte { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name } : { $score }, avec { $lives } vie
       *[other] { $name } : { $score }, avec { $lives } vies
    }

commentary-you-lead = Tu prends la tête avec { $score }
commentary-lead = { $name } prend la tête avec { $score }
commentary-side-leads =
    { $side ->
        [suns] Les Soleils prennent la tête, { $score } à { $other }
       *[moons] Les Lunes prennent la tête, { $score } à { $other }
    }
commentary-last-seconds =
    { $seconds ->
        [one] Encore { $seconds } seconde
       *[other] Encore { $seconds } secondes
    }
commentary-own-place = Ton rang : { $place }, avec { $score }
commentary-own-score = Ton score est de { $score }

sky-label = Venu du ciel
sky-gift = Un cadeau de { $name }
sky-cheers =
    { $count ->
        [one] { $count } bravo pour { $name }
       *[other] { $count } bravos pour { $name }
    }

highlight-heading = Temps fort
highlight-bowls = { $name } renverse { $rival }
highlight-bowls-someone = { $name } renverse un rival
highlight-hits = { $name } touche { $rival }
highlight-hits-someone = { $name } touche un rival
highlight-delivers = { $name } en livre { $gifts }
highlight-passes = { $name } passe à { $other }
highlight-passes-to-someone = { $name } fait une passe
highlight-sets-down = { $name } pose une pile de { $height }
highlight-hangs = { $name } accroche une boule à { $points }
highlight-knocks-off = { $name } décroche une boule
highlight-lights = { $name } illumine le sapin
highlight-snatches = { $name } chipe le colis
highlight-bursts = Le colis éclate sur { $name }
highlight-escapes = { $name } échappe au charbon
highlight-catches =
    { $gifts ->
        [1] { $name } attrape un cadeau
       *[other] { $name } en rafle { $gifts } d’affilée
    }

verb-jump = Sauter
verb-throw = Lancer
verb-slide = Glisser
verb-pass = Passer
verb-set-down = Poser
verb-drop = Lâcher
verb-pick-up = Prendre
verb-toss = Jeter
pad-lives = Vies
pad-load = Tu portes +{ $worth }
thumbs-drag = Glisse le pouce
thumbs-not-ready = indisponible

opening-get-ready = Prépare-toi
opening-round = Manche { $round } sur { $rounds }
opening-final = La finale
opening-heat = Poule { $number } sur { $count }
opening-sky = Tu es le ciel
opening-sky-use = Lâche des cadeaux à ton nom et crie bravo
opening-counts-double = Compte double !

hints-label = Astuces
hint-keys = Bouger : { $walk } · Courir : { $run } · Sauter : { $jump } · { $verb } : { $throw }
hint-throw = { $has_the_mouse ->
    [true] Lancer : d’un coup de souris, ou maintiens { $key }, vise et relâche
   *[false] Lancer : maintiens { $key }, vise et relâche
}
hint-throw-by-touch = Lancer : maintiens pour viser, ou balaie
hint-easy-throw = { $device ->
    [touch] Touche Lancer, ou balaie-le
   *[other] Lancer : { $key }
}
hint-pass = { $device ->
    [touch] Touche Passer pour servir ton équipe
   *[other] Passer à ton équipe : { $key }
}
hint-set-down = { $device ->
    [touch] Touche Poser pour garder ta pile
   *[other] Poser ta pile pour la garder : { $key }
}
hint-drop = { $device ->
    [touch] K.-O. ! Touche Lâcher : le charbon tombe
   *[other] K.-O. ! Lâcher du charbon : { $key }
}
hint-stamina = À bout de souffle : marche un peu
hint-buttons = Choisis avec les flèches · Retour à la neige : Échap ou B
hint-sky = { $device ->
    [keyboard] Clic : lâcher un cadeau · Viser : Gauche, Droite · Lâcher : Bas · Bravo : Haut · Pour qui : Entrée
    [gamepad] Viser : gauche, droite · Lâcher un cadeau : bas · Bravo : haut · Pour qui : A
   *[touch] Touche l’écran pour lâcher un cadeau
}
hint-next-round = Tu es le ciel en attendant une place
hint-final = Tu es le ciel pendant la finale
hint-seated = Tu as une place. Bonne chance !
footer-menu = { $device ->
    [gamepad] Menu : Start
   *[keyboard] Menu : Échap
}
footer-room = Salle { $code } · { $milliseconds } ms
footer-best = Record { $best }
hud-turn-the-screen = Tourne ton écran à l’horizontale
hud-widen-the-window = Élargis la fenêtre pour mieux voir

trouble-poor-link = Connexion faible
trouble-reconnecting = Connexion perdue. Reconnexion…
trouble-stalled = En attente du serveur…
trouble-moved = La manche continue sur un autre serveur
trouble-gamepad = Manette perdue. Branche-la et appuie sur un bouton.

difficulty-easy = facile
difficulty-normal = normal
difficulty-hard = difficile
strength-easy = facile
strength-normal = normal
strength-hard = difficile

action-left = Gauche
action-right = Droite
action-run = Courir
action-jump = Sauter
action-throw = Lancer
action-wave = Coucou
action-cheer = Bravo
action-dance = Danser
action-bow = Saluer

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
key-Space = Espace
key-Apostrophe = Apostrophe
key-Comma = Virgule
key-Minus = Tiret
key-Period = Point
key-Slash = Slash
key-Semicolon = Point-virgule
key-Equal = Égal
key-LeftBracket = Crochet g.
key-Backslash = Antislash
key-RightBracket = Crochet d.
key-GraveAccent = Accent grave
key-World1 = Intl 1
key-World2 = Intl 2
key-Backspace = Retour arr.
key-Insert = Inser
key-Delete = Suppr
key-PageUp = Page préc.
key-PageDown = Page suiv.
key-Home = Début
key-End = Fin
key-Left = Gauche
key-Right = Droite
key-Up = Haut
key-Down = Bas
key-LeftShift = Maj gauche
key-LeftControl = Ctrl gauche
key-LeftAlt = Alt
key-RightShift = Maj droite
key-RightControl = Ctrl droit
key-RightAlt = Alt Gr

outcome-unfinished = inachevée
outcome-tie = égalité à { $score }
outcome-won = { $score } pour { $name }
teams-outcome = { $suns } à { $moons }
together-outcome-won = gagné
together-outcome-lost = perdu

podium-alone = Un score de { $score } !
podium-you-win = Tu gagnes !
podium-winner = { $name } gagne !
podium-two-tie = { $one } et { $other } à égalité !
podium-tie = Égalité !
podium-final-tie = Égalité ! Le classement tranche

recap-label = La manche en chiffres
table-place = Rang
table-player = Joueur
recap-head-start = Départ
recap-caught = Prises
recap-bonus = Bonus
recap-spilled = Perdus
recap-in-sack = En hotte
recap-score = Score
recap-hits = Tirs
recap-steals = Vols
recap-streak = Série
recap-wins = Vict.
recap-legend = Lots, cadeaux en or et passes donnent un bonus. Un coup fait perdre des cadeaux.
recap-legend-with-sack = Lots et livraisons express donnent un bonus. Un coup fait perdre des cadeaux, et le reste de la hotte ne compte pas.
chart-heading = Évolution du score

cup-table = Points après la manche { $round } sur { $rounds }
cup-final-table = Classement final
cup-standing =
    { $gap ->
        [0] Ton rang : { $place } sur { $people }, à égalité avec le { $ahead }
        [one] Ton rang : { $place } sur { $people }, à { $gap } point du { $ahead }
       *[other] Ton rang : { $place } sur { $people }, à { $gap } points du { $ahead }
    }
cup-standing-first = En tête sur { $people } !
cup-column-gained = Manche
cup-column-points = Points
champion-you = La coupe est à toi !
champion-one = La coupe est gagnée !
champion-shared = La coupe est partagée !
champion-points =
    { $points ->
        [one] { $points } point
       *[other] { $points } points
    }
champion-awards = Prix
champion-column-award = Prix
champion-column-reason = Pourquoi

big-screen-join =
    { $is_locked ->
        [true] Salle fermée
       *[false] Scanne et joue
    }
big-screen-people = Joueurs
crowd-here = { $people } ici
crowd-ready = { $ready ->
    [one] { $ready } prêt
   *[other] { $ready } prêts
}
crowd-label = Qui est là
crowd-arrival = { $name } arrive
broadcast-round = Manche { $round } sur { $rounds }
broadcast-playing = { $people } en jeu
broadcast-heats = { $people } jouent en même temps. À l’écran, la poule la plus serrée
broadcast-sky =
    { $people ->
        [0] Qui arrive maintenant est le ciel et lâche des cadeaux
        [one] Tu es le ciel ! Touche ton écran pour lâcher un cadeau, et crie bravo
       *[other] Vous êtes { $people } dans le ciel ! Touchez l’écran : cadeaux et bravos
    }
live-table = En direct
live-table-final = Pour la coupe
live-table-cheers = Bravos
crowning-headline = Sur { $people } joueurs, la coupe revient à…
crowning-best = Le trio de tête
crowning-standing = { $place } · { $points }

refusal-no-such-room = Il n’y a pas de salle { $code } sur ce serveur.
refusal-not-a-room-code = Cette salle n’existe pas : un code a 5 lettres et chiffres, comme KXQ7T.
refusal-invite-needed = Depuis Internet, il faut une invitation pour cette partie. Demande le lien à l’hôte.
refusal-room-full = La salle { $code } est pleine. Réessaie plus tard.
refusal-no-seat = Il n’y a plus de place pour un autre joueur.
refusal-too-many-watching = Il y a déjà trop de spectateurs.
refusal-locked = L’hôte a fermé l’accès à cette salle.
refusal-no-such-person = Cette personne n’est plus là.
refusal-name-was-reset = L’hôte a remplacé ton nom, et tu ne peux plus le changer.
refusal-only-standing-in = Tu remplaces l’hôte jusqu’à son retour : tu peux juste lancer une manche.
refusal-join-too-slow = Aucune demande d’entrée en { $seconds } secondes.
refusal-seat-not-held = Cette salle ne se souvient plus de toi. Rejoins-la de nouveau.
refusal-too-much-traffic = Trop de données envoyées. Envoie environ 30 messages courts par seconde.
refusal-too-many-changes = Trop de changements attendent leur tour : celui-ci a été ignoré.
refusal-too-many-arenas = Une salle accepte { $most } de tes arènes à la fois. Retires-en d’abord une du tirage.
refusal-too-many-wrong-codes = Trop de codes de salle erronés depuis ton adresse. Attends une minute.
refusal-too-many-players = Trop de joueurs sur ce serveur viennent de ton adresse.
refusal-too-many-rooms = Trop de salles ont été ouvertes depuis ton adresse.
refusal-too-many-joins = Trop de connexions depuis ton adresse. Attends un peu.
refusal-server-full = Ce serveur est plein. Réessaie plus tard.
refusal-server-busy = Ce serveur est surchargé. Réessaie bientôt.
refusal-no-space-for-room = Ce serveur ne peut plus ouvrir de salle. Demande une invitation ou réessaie plus tard.
refusal-draining = Ce serveur s’arrête et n’accepte plus personne. Réessaie dans quelques minutes.
refusal-last-round = Le serveur s’arrête : il n’y aura pas d’autre manche.
refusal-kicked = L’hôte t’a fait sortir de cette salle.
refusal-banned = L’hôte a exclu de cette salle quelqu’un du nom de { $name }.
refusal-idle = Tu as quitté la salle après 15 minutes sans jouer.
refusal-replaced = Cette place a été reprise depuis un autre endroit.
refusal-server-stopped = L’hôte a arrêté le serveur.
refusal-room-crashed = Une panne du serveur a mis fin à cette salle.
refusal-room-lost = Le serveur de la salle a disparu, et elle n’a pas pu être rétablie.
refusal-room-moving = La salle déménage ou vient de fermer. Réessaie dans un instant.
refusal-directory-unreachable = Ce serveur n’a pas accès à sa liste de salles. Réessaie dans un instant.
refusal-node-unreachable = Le serveur de cette salle est injoignable. Réessaie dans un instant.
refusal-no-node-for-room = Aucun serveur ne peut accueillir cette salle. Réessaie dans un instant.
refusal-not-host =
    { $action ->
        [set-bots] C’est à l’hôte de régler le nombre de bots.
        [set-bot-strength] C’est à l’hôte de régler le niveau des bots.
        [start] C’est à l’hôte de lancer une manche.
        [set-public] C’est à l’hôte de rendre la salle publique ou privée.
        [set-round-seconds] C’est à l’hôte de régler la durée d’une manche.
        [choose] C’est à l’hôte de choisir le jeu.
        [kick] C’est à l’hôte d’exclure un joueur.
        [add-seat] C’est à l’hôte d’ajouter un joueur sur ton appareil.
        [lock] C’est à l’hôte de fermer l’accès à la salle.
        [pass-host] C’est à l’hôte de céder son rôle.
        [reset-name] C’est à l’hôte de changer un nom.
        [end-cup] C’est à l’hôte de finir la coupe.
       *[be-the-screen] Il faut être l’hôte pour devenir le grand écran.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Le nombre de bots ne se règle que dans le hall.
        [set-bot-strength] Le niveau des bots ne se règle que dans le hall.
        [start] Une manche ne se lance que depuis le hall.
        [set-public] Tu ne peux rendre la salle publique ou privée que dans le hall.
        [set-round-seconds] La durée d’une manche ne se règle que dans le hall.
        [choose] Le jeu ne se choisit que dans le hall.
        [add-seat] Tu ne peux ajouter un joueur sur ton appareil que dans le hall.
        [be-the-screen] Tu ne peux devenir le grand écran que dans le hall.
       *[other] Ce n’est possible que dans le hall.
    }
refusal-game-fault = Le serveur n’a pas compris ce jeu. { $cause }

connection-unreadable = Le serveur a envoyé des données que ce jeu ne sait pas lire ({ $cause }).
connection-redirected = Le serveur a renvoyé ce jeu vers un autre, qui le refuse. Demande à son hôte de vérifier { $server }.
connection-unencrypted = La salle est sur { $server }, sans chiffrement, et un jeu lancé en HTTPS ne peut pas l’y suivre. Demande à son hôte de donner une adresse https à ce serveur.
connection-silent = Le serveur ne répond plus.
connection-closed = Le serveur a fermé la connexion.
connection-room-ended = La connexion a été perdue, et la salle a fermé depuis.
connection-gave-up = La connexion a été perdue. { $last_try }
dial-unknown-name = Le serveur { $server } est introuvable. Vérifie l’adresse et ta connexion.
dial-refused = Rien n’écoute sur { $server }. Vérifie l’adresse, et que le serveur est lancé.
dial-no-answer = { $server } n’a pas répondu. Vérifie l’adresse, et que son pare-feu laisse le port ouvert.
dial-unreachable = { $server } est injoignable. Vérifie l’adresse et ta connexion.
dial-unreachable-because = { $server } est injoignable ({ $cause }). Vérifie l’adresse et ta connexion.
dial-older-server = { $server } a un Giftfall plus ancien que le tien. Ouvre l’invitation dans un navigateur, ou demande à l’hôte une mise à jour.
dial-newer-server = { $server } a un Giftfall plus récent que le tien. Ouvre l’invitation dans un navigateur, ou mets le jeu à jour.
dial-upgrade-dropped = Un proxy devant { $server } supprime l’en-tête Upgrade. Demande à son hôte de le transmettre.
dial-blocked = { $server } répond, mais les websockets sont bloqués en route. Essaie un autre réseau, ou demande à l’hôte de vérifier son proxy.
dial-stalled = { $server } répond, mais la connexion de ce navigateur reste bloquée. Essaie-en un autre, ou coupe le Relais privé ou ton VPN.
dial-no-tls = Le chiffrement a échoué avec { $server }. Vérifie le port, et s’il n’est pas en simple http.
dial-unavailable = { $server } est plein, surchargé ou indisponible. Réessaie plus tard.
dial-handshake = { $server } n’a pas répondu comme un serveur Giftfall : { $cause }. Vérifie l’adresse.
dial-untrusted =
    Cet appareil ne se fie pas au certificat de { $server } ({ $problem ->
        [no-authorities] cet appareil ne connaît aucune autorité
        [unknown-issuer] aucune autorité connue ne l’a signé
        [expired] il a expiré, d’après l’horloge de cet appareil
        [not-valid-yet] il n’est pas encore valide, d’après l’horloge de cet appareil
        [wrong-name] il porte un autre nom
        [wrong-purpose] il n’est pas destiné à un serveur
        [revoked] il a été révoqué
        [self-signed] il est autosigné, ou c’est celui d’une autorité
       *[other] il est mal formé, ou d’un type non pris en charge
    }). Demande à son hôte de le vérifier.

bad-name = Un nom doit avoir de 1 à { $most } caractères visibles.
bad-address = Ce n’est pas une adresse. Essaie une invitation, ou par exemple example.org:{ $port }.
bad-address-scheme = Une adresse commence par http, https, ws ou wss, ou par le nom du serveur.
bad-address-code = Ce code de salle est abîmé. Un code a cinq lettres et chiffres.
bad-address-no-invite = Il n’y a pas d’invitation là-dedans. Colle le lien, ou tape un code de salle ou une adresse.
bad-replay-foreign = Impossible de lire { $file } : ce n’est pas un replay Giftfall.
bad-replay-newer = Impossible de lire { $file } : son format { $format } est plus récent que ce jeu. Mets le jeu à jour.
bad-replay-empty = Impossible de lire { $file } : il s’arrête avant sa première image.
bad-replay-damaged = Impossible de lire { $file } : il est abîmé.
bad-replay-arena = Impossible de lire { $file }, car son arène n’est pas jouable : { $cause }.
bad-challenge-foreign = Ce n’est pas un lien de défi : il devrait contenir « #day- ».
bad-challenge-cut = Ce lien a été coupé, comme souvent dans les messageries. Copie tout le message et colle-le ici, ou redemande-le.
bad-challenge-damaged = Ce lien a été coupé ou abîmé en route. Copie tout le message et colle-le ici, ou redemande-le.
bad-challenge-other-rules = Cette partie du { $date } suivait d’autres règles que ce jeu : son score est impossible à calculer. Il vous faut la même version de Giftfall.
bad-arena-link-foreign = Ce n’est pas un lien d’arène : il devrait contenir « #arena- ».
bad-arena-link-cut = Ce lien a été coupé. Demande-le en entier, ou demande le fichier de l’arène.
bad-arena-link-damaged = Ce lien a été coupé ou abîmé en route. Redemande-le, ou demande le fichier de l’arène.
bad-arena-link-newer = Ce lien vient d’un Giftfall plus récent. Ouvre-le dans un jeu à jour.
bad-arena-link-unplayable = L’arène de ce lien n’est pas jouable : { $cause }.
bad-arena-file = Impossible d’ouvrir { $file } comme arène. { $mistake }

award-most-catches = Mains en or
award-most-catches-line = Record de prises : { $count }
award-most-bowled = As du bowling
award-most-bowled-line = Record de rivaux renversés : { $count }
award-most-steals = La pie
award-most-steals-line = Record de vols : { $count }
award-most-air-catches = Haute voltige
award-most-air-catches-line = Record de prises en l’air : { $count }
award-most-sliding-catches = Pingouin
award-most-sliding-catches-line = Record de prises en glissade : { $count }
award-longest-streak = En feu
award-longest-streak-line = Plus longue série : { $count }
award-most-throws-on-target = Œil de lynx
award-most-throws-on-target-line = Record de tirs au but : { $count }
award-biggest-delivery = Gros bras
award-biggest-delivery-line = Plus grosse livraison : { $count }
award-tallest-stack = Équilibriste
award-tallest-stack-line = Plus haute pile : { $count }
award-most-passes = Esprit d’équipe
award-most-passes-line = Record de passes : { $count }
award-most-ornaments-hung = As de la déco
award-most-ornaments-hung-line = Record de boules accrochées : { $count }
award-most-parcels-snatched = Casse-cou
award-most-parcels-snatched-line = Record de colis chipés : { $count }
award-most-power-ups = As du gadget
award-most-power-ups-line = Record de pouvoirs : { $count }
award-best-round = Au sommet
award-best-round-line = Meilleure manche : { $count }
award-most-hits-taken = Même pas mal
award-most-hits-taken-line = Record de coups reçus : { $count }
award-rounds-won = Graine de star
award-rounds-won-line = Manches gagnées : { $count }
award-hits-dealt = Trouble-fête
award-hits-dealt-line = Coups portés : { $count }
award-steals = Doigts agiles
award-steals-line = Vols : { $count }
award-air-catches = Poids plume
award-air-catches-line = Prises en l’air : { $count }
award-streak = En rythme
award-streak-line = Meilleure série : { $count }
award-catches = Belle récolte
award-catches-line = Prises : { $count }
award-hits-taken = Fair-play
award-hits-taken-line = Coups encaissés : { $count }
award-most-sky-gifts = Père Noël
award-most-sky-gifts-line = Record de cadeaux lâchés du ciel : { $count }
award-sky-gifts = Grand cœur
award-sky-gifts-line = Cadeaux lâchés du ciel : { $count }
award-was-there = Mieux vaut tard
award-was-there-line = Coupes suivies : { $count }
award-rounds-played = Toujours là
award-rounds-played-line = Manches jouées : { $count }

button-back = Retour
button-cancel = Annuler
button-join = Entrer
button-keep-arena = Garder l’arène
button-leave = Quitter
button-mute = { $is_muted ->
    [true] Activer le son
   *[false] Couper le son
}
button-quick-play = Partie rapide
button-new-room = Créer une salle
room-heading = Salle { $code }
name-label = Ton nom
name-fallback = Anonyme
stepper-previous = { $label } : précédent
stepper-next = { $label } : suivant
pager-label = Page
pager-position = { $page } sur { $pages }
link-label = Lien

keyboard-label = Clavier
keyboard-shift = Maj
keyboard-space = Espace
keyboard-delete = Effacer
keyboard-done = OK

title-name = Giftfall
title-tagline = Attrapes-en un max avant la fin du chrono
title-first-door = Commence ici
title-next-door = À suivre : case { $number }
title-old-door = Étoiles à gagner : case { $number }
title-last-door = Tu as toutes les étoiles
title-stars = { $stars ->
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
title-offline = Hors ligne : tu peux jouer en solo, pas à plusieurs
title-solo = Jeu solo
title-host = Créer
title-way-back = Retour à la salle { $code }
title-quit = Quitter
title-playing-as = Ton nom : { $name }

calendar-title = Calendrier
calendar-stars = Étoiles
calendar-total = { $stars } / { $most }
calendar-caption = { $title } : { $line }
calendar-wanting = { $stars ->
    [one] Encore { $stars } étoile pour ouvrir la case { $number }
   *[other] Encore { $stars } étoiles pour ouvrir la case { $number }
}
calendar-reward-stars = { $stars ->
    [one] À toi dès { $stars } étoile
   *[other] À toi dès { $stars } étoiles
}
calendar-reward = Prochaine tenue : { $garment }
calendar-doors = Cases
calendar-door = Case { $number } : { $title }
calendar-closed-door = Case { $number } : fermée
calendar-opens-at = { $stars ->
    [one] S’ouvre à { $stars } étoile
   *[other] S’ouvre à { $stars } étoiles
}
calendar-opened = { $doors ->
    [one] La case { $number } s’est ouverte
   *[other] { $doors } cases se sont ouvertes, à partir de la case { $number }
}

daily-title = Ciel du jour
daily-line = Une minute, la même pour tous
daily-best = Ton record : { $score }
daily-score-with-help = { $score }, avec { $help }
daily-streak = { $days ->
    [one] Série de { $days } jour. Nouveau ciel à minuit
   *[other] { $days } jours d’affilée
}
daily-streak-waiting = { $days ->
    [0] Joue aujourd’hui pour lancer une série
    [one] Déjà { $days } jour. Joue aujourd’hui, ça fera 2
   *[other] { $days } jours d’affilée. Joue pour continuer
}
daily-play = Jouer
daily-play-again = Rejouer
daily-send = Envoyer le record
daily-best-is-old = Ce record suit les règles d’une ancienne version. Rejoue, et envoie ton nouveau score.
daily-medals = Médailles
daily-medal = { $is_earned ->
    [true] { $medal } à { $score } : gagnée
   *[false] { $medal } à { $score }
}
daily-week = Les sept derniers jours
daily-day = { $weekday } { $date } : { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date } : pas joué

challenge-title = Un défi
challenge-from = { $name } a marqué
challenge-from-nobody = Quelqu’un a marqué
challenge-score = Score
challenge-help = avec { $help }
challenge-today = C’est le ciel du jour. Affronte son fantôme, et réponds avec ton score.
challenge-past = Ce jour est passé. Tu peux relever le défi, mais il ne compte pas dans ta série.
challenge-future = Ce jour n’est pas encore arrivé ici. Tu peux relever le défi, mais il ne compte pas dans ta série.
challenge-race = Jouer
challenge-paste-title = Relever un défi
challenge-paste-advice = Colle le message qu’un ami t’a envoyé avec son score, et affronte son fantôme. Pour envoyer le tien, joue le ciel du jour.
challenge-open = Ouvrir
challenge-problem = Ce défi n’est pas jouable
challenge-play-alone = Jouer ce jour en solo

problem-level = Cette case est coincée
run-stars = { $stars ->
    [0] Aucune étoile
    [one] { $stars } étoile
   *[other] { $stars } étoiles
}
run-medals = { $medals ->
    [0] Aucune médaille
    [1] Médaille de bronze
    [2] Médaille d’argent
   *[3] Médaille d’or
}
run-count-score = Score
run-count-team-score = Score d’équipe
run-count-hits = Renversés
run-count-passes = Passes
run-lives = { $lives ->
    [one] Encore { $lives } vie
   *[other] Encore { $lives } vies
}
run-play = Jouer
run-target = { $prize } : { $target }
run-to-beat = À battre : { $score } · { $name }
run-own-ghost = Ton record
run-nameless-ghost = Un ami
run-teach-walk = { $device ->
    [touch] Glisse le pouce sur le côté pour marcher
   *[other] Marcher : { $key }
}
run-teach-run = { $device ->
    [touch] Glisse-le plus loin pour courir
   *[other] Courir : maintiens aussi { $key }
}
run-teach-press = { $device ->
    [touch] Touche { $verb }
   *[other] { $verb } : { $key }
}
run-teach-aim = { $device ->
    [touch] Balaie le ciel du doigt pour viser
   *[other] Maintiens { $key } pour viser, puis relâche
}
run-again = Rejouer
run-again-key = Rejouer : { $key }
run-next = Suite
run-help-note = Il agit dès ton prochain essai et s’affiche avec ton résultat.
run-offer = { $has_help ->
    [true] Rejouer avec plus d’aide
   *[false] Rejouer avec un coup de pouce
}
run-with-help = { $has_more ->
    [true] Avec l’aide maximale
   *[false] Avec un cercle élargi
}
run-best = Ton record : { $best }
run-best-with-help = Ton record : { $best }, avec aide
run-outcome = { $prize }. { $title } : { $count }
run-new-best = Record battu !
run-to-the-next-star = Encore { $more } pour l’étoile suivante
run-to-the-next-medal = { $medals ->
    [0] Encore { $more } pour le bronze
    [1] Encore { $more } pour l’argent
   *[2] Encore { $more } pour l’or
}
run-to-the-next-door = { $more ->
    [one] Encore { $more } étoile pour la case { $door }
   *[other] Encore { $more } étoiles pour la case { $door }
}
run-door = Case { $door }
run-door-opened = ouverte !
run-put-on = Mettre : { $thing }
run-finale = Joyeux Noël !
run-finale-stars = Tu as { $stars } des { $of } étoiles
run-streak = { $days ->
    [one] Jour { $days } de ta série
   *[other] { $days } jours d’affilée
}
run-todays-sky = Jouer le ciel du jour
run-race-won = Tu gagnes de { $gap } !
run-race-drawn = Égalité !
run-race-lost = { $gap } de retard
run-challenge = Défier un ami
run-answer = Envoyer ta réponse
run-chat = { $medals ->
    [0] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode }. Tu fais mieux ?
    [1] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode }, médaille de bronze. Tu fais mieux ?
    [2] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode }, médaille d’argent. Tu fais mieux ?
   *[3] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode }, médaille d’or. Tu fais mieux ?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode } avec { $help }. Tu fais mieux ?
    [1] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode } avec { $help }, médaille de bronze. Tu fais mieux ?
    [2] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode } avec { $help }, médaille d’argent. Tu fais mieux ?
   *[3] Giftfall, { $date } : j’ai marqué { $score } en mode { $mode } avec { $help }, médaille d’or. Tu fais mieux ?
}
run-share-copy = Copier
run-share-advice = Ta partie est dans le lien. Qui l’ouvre affronte ton fantôme.
run-share-copied = Copié. Colle-le dans un message, et ton ami affrontera ton fantôme.
run-share-copied-no-address = Copié. Ton ami le colle dans Ciel du jour, sur son Giftfall, et affronte ton fantôme.
run-share-not-copied = Pas de presse-papiers. Sélectionne le lien, ou prends-le dans le terminal.

records-title = Records
records-carry = Migrer
records-tile = { $caption } : { $figure }
records-stars = Étoiles
records-stars-figure = { $stars } sur { $most }
records-streak = Série
records-streak-figure = { $days ->
    [one] { $days } jour
   *[other] { $days } jours
}
records-solo = Records solo
records-doors-summary = Cases jouées : { $played } sur { $doors }
records-days-summary = { $days ->
    [one] Plus longue série : { $days } jour
   *[other] Plus longue série : { $days } jours
}
records-solo-summary = Chaque type de manche en solo a son record.
records-no-doors = Ouvre la première case du calendrier : ses étoiles s’afficheront ici.
records-no-days = Joue le ciel du jour. Chaque jour d’affilée allonge ta série.
records-no-solo = Termine une manche en solo : ton record s’affichera ici.
records-doors = Les cases du calendrier
records-days = Ciels du jour
records-column-door = Case
records-column-day = Jour
records-column-help = Aide
records-column-medal = Médaille
records-column-game = Jeu
records-column-rules = Règles
records-column-best = Record
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } avec cercle élargi
    [2] { $best } avec zéro coup
   *[0] { $best } sans aide
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } bot ({ $strength })
   *[other] { $bots } bots ({ $strength })
}
records-no-bots = sans bots
records-help = { $level ->
    [1] cercle élargi
    [2] zéro coup
   *[3] aide sur mesure
}
records-even = pouvoirs neutres
records-unknown-arena = Arène d’un joueur
records-from-elsewhere = Tu as joué sur un autre appareil ou à une autre adresse ? Choisis Migrer pour tout importer.
records-may-be-forgotten = Ce navigateur peut tout oublier, comme Safari après une semaine sans visite. Choisis Migrer pour garder une copie.
records-not-kept = Rien n’est enregistré. Choisis Migrer et garde une copie avant de fermer le jeu.

carry-title = Migrer ta progression
carry-code = Ta progression en QR code
carry-no-code = C’est trop gros pour un QR code. Utilise le lien ou le fichier.
carry-part = Code
carry-bring-in = Importer
carry-advice = Scanne le code ou ouvre le lien sur ton autre appareil. À une autre adresse, choisis Records, Migrer, Importer.
carry-is-in-a-house = Le code marche sur ce réseau, tant que l’hôte garde son adresse. Garde le lien ou le fichier : Importer les accepte partout.
carry-is-loopback = Cette adresse ne marche que sur cet appareil. Ailleurs, choisis Records, Migrer, Importer, et donne le lien ou le fichier.
carry-no-address = Dans tout Giftfall, choisis Records, Migrer, Importer, et donne le lien ou le fichier.
carry-several-codes = Scanne chaque code sur ton autre appareil, dans n’importe quel ordre, ou ouvres-y le lien.
carry-is-summarised = { $advice } Seul le fichier contient à coup sûr tous les jours passés.
carry-downloading = Si aucun fichier n’arrive, copie plutôt le lien. Le navigateur d’une messagerie bloque parfois les fichiers.
bring-title = Importer ta progression
bring-advice = Là où tu jouais avant, choisis Records puis Migrer. Donne ici le lien ou le fichier obtenu.
bring-nothing-to-paste = Pas de texte dans le presse-papiers. Copie d’abord le lien.
arrival-question = Importer cette progression ?
arrival-question-words = Elle s’ajoute à ce que tu as ici, sans rien enlever. Tu ne pourras pas annuler.
arrival-merge = Importer
arrival-decline = Plus tard
arrival-merged = Elle est à toi ici aussi
arrival-merged-words = Tu gardes tout ce que tu avais, et tu gagnes ceci.
arrival-known = Rien de neuf
arrival-known-words = Tu as déjà toute cette progression ici.
arrival-not-whole = Une partie du fichier est abîmée ou manque : seul le reste compte. Réenregistre-le si tu peux.
arrival-gains = Ce qui s’ajoute
gain-stars = { $stars ->
    [one] { $stars } étoile de plus
   *[other] { $stars } étoiles de plus
}
gain-garments = { $garments ->
    [one] { $garments } nouveauté à porter
   *[other] { $garments } nouveautés à porter
}
gain-streak = { $days ->
    [one] Une série de { $days } jour
   *[other] Une série de { $days } jours
}
gain-longest-streak = { $days ->
    [one] Une série record de { $days } jour
   *[other] Une série record de { $days } jours
}
gain-medals = { $medals ->
    [one] { $medals } médaille
   *[other] { $medals } médailles
}
gain-days = { $days ->
    [one] { $days } ciel du jour
   *[other] { $days } ciels du jour
}
gain-bests = { $bests ->
    [one] { $bests } record personnel
   *[other] { $bests } records personnels
}
problem-bringing-in = Import impossible
bad-progress-foreign = Ce n’est pas un lien de progression : il devrait contenir « #progress- ».
bad-progress-cut = Ce lien a été coupé. Copie-le en entier, ou utilise plutôt le fichier.
bad-progress-damaged = Ce lien ou ce fichier a été abîmé en route. Recrée-le là où tu jouais avant.
bad-progress-newer = Cette progression vient d’un Giftfall plus récent. Mets ce jeu à jour, puis réimporte-la.
bad-progress-too-much = C’est plus que ce jeu ne peut contenir : rien n’a été importé.
bad-progress-file = { $file } ne contient aucune progression. Le nom du fichier créé par Migrer commence par « giftfall-progress ».

problem-progress = Ta progression
progress-not-kept = { $cause } Tes prochains records, étoiles et médailles seront perdus. Pour garder une copie, choisis Records puis Migrer.
progress-unreadable = { $cause } En attendant, ta progression peut sembler incomplète.
progress-newer = Un Giftfall plus récent a enregistré ici une progression que celui-ci ne peut pas afficher. Elle reste intacte, et tes nouveaux gains sont gardés à côté.
progress-damaged = Ta progression enregistrée était abîmée. Tout ce qui a pu être lu est là.
progress-file-damaged = Ta progression enregistrée était abîmée. Tout ce qui a pu être lu est là, et le fichier abîmé est { $file }

join-title = Rejoindre
join-field = Invitation, adresse ou code de salle
join-paste = Coller
join-nothing-to-paste = Pas de texte dans le presse-papiers. Copie d’abord l’invitation.
join-unknown-code = Aucune partie n’a ce code sur ce réseau. Utilise l’invitation entière, ou d’abord l’adresse du serveur.
join-nearby = Sur ton réseau
join-searching = Recherche de parties…
join-not-searching = Pas de recherche sur le réseau
join-recent = Serveurs récents
join-no-recent = Aucun
server-field = Code de salle
server-not-a-code = Un code de salle a cinq lettres et chiffres, comme KX7QT.
server-rooms = Salles publiques
server-asking = Appel du serveur…
server-no-rooms = Aucune pour l’instant. Partie rapide en ouvre une.
server-room-in-the-lobby = { $players } sur { $capacity } · dans le hall
server-room-playing = { $players } sur { $capacity } · en jeu
invited-question = On t’invite ! Comment t’appelles-tu ?
invited-by-code = Comment t’appelles-tu ?
invited-seat-in-use = { $name } joue dans un autre onglet. Joue ici, ou change de nom.
invited-move-here = Jouer ici
joining-connecting = Connexion à { $server }…

problem-hosting = Échec de création
problem-joining = Échec de connexion
problem-disconnected = Déconnexion
problem-settings = Tes réglages
problem-crash = Le jeu a planté
problem-replay = Replay invalide
problem-arena = Arène invalide
problem-arena-link = Impossible d’ouvrir le lien
problem-ok = OK
problem-try-again = Réessayer
problem-open-in-a-browser = Ouvrir le navigateur

settings-title = Réglages
settings-sounds = Sons
settings-music = Musique
settings-volume = { $percent } %
settings-full-screen = Plein écran
settings-frame-cap = Limite d’i/s
settings-frame-rate = { $frames } i/s
settings-reduced-motion = Animations réduites
settings-switch = { $is_on ->
    [true] oui
   *[false] non
}
settings-view = Vue
settings-view-automatic = automatique
settings-view-close = de près
settings-view-whole = toute l’arène
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] droite
   *[false] gauche
}
settings-keys = Clavier
settings-left-hand = Main gauche
settings-right-hand = Main droite
settings-no-key = aucune
settings-press-a-key = Quelle touche ?
settings-unusable-key = Touche inutilisable. Essaie-en une autre, ou Échap.
settings-key-taken = { $is_left ->
    [true] { $key } servait à « { $action } » pour la main gauche. C’est maintenant { $keys }.
   *[false] { $key } servait à « { $action } » pour la main droite. C’est maintenant { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } servait à « { $action } » pour la main gauche. L’action n’a plus de touche.
   *[false] { $key } servait à « { $action } » pour la main droite. L’action n’a plus de touche.
}
settings-reset-keys = Touches par défaut
settings-both-hands = En solo au clavier, tu as les touches des deux mains.
settings-gamepad = Manette : stick pour bouger, A pour sauter, gâchette pour courir, X pour glisser ou lancer, stick droit pour les gestes.

access-title = Accessibilité
access-by-ear = Jouer à l’oreille
access-by-ear-note = Des sons disent où aller, quand s’arrêter et s’il y a danger.
access-calls = Apprendre les sons
access-calls-note = Grave : à gauche. Aigu : à droite. Plus de notes : plus loin.
access-one-thumb = Un seul pouce
access-one-thumb-note = Tu ne fais que diriger, où tu veux sur l’écran. Le jeu saute et lance.
access-text-size = Texte
access-text-size-note = En grand, chaque page tient sur une colonne qui défile.
access-contrast = Contraste élevé
access-automatic = automatique
access-contrast-note = Décor sombre, et contours vifs sur tout ce qui compte.

call-step = { $is_left ->
    [true] Un pas à gauche
   *[false] Un pas à droite
}
call-walk = { $is_left ->
    [true] Va à gauche
   *[false] Va à droite
}
call-run = { $is_left ->
    [true] Cours à gauche
   *[false] Cours à droite
}
call-stop = Stop : c’est ici
call-danger = Danger : suis la direction annoncée
call-jump = Saute !
call-press = Lance, glisse ou pose !

hint-one-thumb = Bouger : { $walk } · Le jeu saute et lance pour toi
controls-automatic = Automatique

silence-until-a-press = Ce navigateur n’active le son qu’après un clic, un appui ou une touche.
silence-silent-mode = Pas de son ? Le mode silencieux coupe aussi le jeu.

replays-title = Replays
replays-none = Chaque manche jouée est enregistrée ici. Les 50 dernières sont gardées.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = incomplet · { $detail }
replays-unplayable = illisible
replays-export = Sauver
replays-import = Importer
replay-play = Lire
replay-pause = Pause
replay-again = Revoir
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Vitesse { $speed }×
replay-position-label = Position
replay-position = { $played } sur { $all ->
    [one] { $all } seconde
   *[other] { $all } secondes
}
replay-is-cut = Cette manche n’est enregistrée qu’en partie
replay-ends-here = L’enregistrement s’arrête ici.

arenas-title = Arènes
arenas-new = Nouvelle arène
arenas-built-in = d’origine
arenas-unkept = non gardée
arenas-damaged = abîmée
arenas-field = Colle un lien ici
arenas-field-or-path = Lien ou chemin de fichier
arenas-file = Importer
arenas-nothing-to-paste = Pas de texte dans le presse-papiers. Copie d’abord le lien de l’arène.
arenas-advice = Crée une arène, ou ouvre l’une de celles-ci pour la modifier.
arenas-folder = Les tiennes sont dans { $folder }

arena-picture = Une image de l’arène
arena-play-with-friends = Jouer entre amis
arena-play-alone = Jouer en solo
arena-change = Modifier
arena-share = Partager
arena-keep = Garder
arena-delete = Effacer
arena-is-built-in = C’est une arène d’origine. La modifier crée ta propre copie.
arena-is-not-kept = Garde-la, et elle rejoindra tes arènes.
arena-is-kept = { $is_a_file ->
    [true] Elle fait partie de tes arènes.
   *[false] Elle fait partie de tes arènes. Un navigateur peut les oublier : garde aussi son lien.
}
arena-kept = Elle a rejoint tes arènes.
arena-delete-question = Effacer cette arène ?
arena-delete-effect = Elle disparaîtra de tes arènes. Les liens et fichiers déjà partagés marcheront toujours.

share-title = Partager l’arène
share-code = Le lien de l’arène en QR code
share-no-code = Cette arène est trop grosse pour un QR code. Envoie son lien ou son fichier.
share-send = Envoyer
share-copied = Lien copié
share-file = Enregistrer
share-saved-as = Enregistré sous { $file }
share-address = S’ouvre sur
share-anywhere = sans adresse
share-advice = Toute l’arène est dans le lien. Qui l’ouvre peut y jouer, la garder ou la modifier.
share-is-in-a-house = Toute l’arène est dans le lien. Il s’ouvre sur ce réseau. Ailleurs, on peut le coller dans Arènes, sur son propre Giftfall.
share-is-loopback = Cette adresse ne marche que sur cet appareil. Ailleurs, on peut coller le lien dans Arènes, sur son propre Giftfall.
share-no-address = Ton ami colle ce lien dans Arènes, sur son Giftfall. S’il n’a pas le jeu, choisis Jouer entre amis.

lobby-solo = Solo
lobby-best = Ton record à battre : { $best }
lobby-aim-cup = Vise la coupe
lobby-aim-score = Établis un record
lobby-settings = { $is_public ->
    [true] { $seconds } s · publique
   *[false] { $seconds } s · privée
}
lobby-send-invite = { $can_share ->
    [true] Partager le lien
   *[false] Copier le lien
}
lobby-send-code = { $can_share ->
    [true] Partager { $code }
   *[false] Copier { $code }
}
lobby-players = Joueurs : { $count }
lobby-ready = { $device ->
    [keyboard] On y va (Entrée)
    [gamepad] On y va (Start)
   *[touch] On y va
}
lobby-is-ready = { $device ->
    [keyboard] OK ! (Entrée annule)
    [gamepad] OK ! (Start annule)
   *[touch] OK ! (annuler)
}
lobby-start = Lancer
lobby-start-now = Lancer le jeu
lobby-scan-to-join = Scanne le code avec un téléphone pour jouer
lobby-start-when-all-are-here = Tout le monde est prêt. Lance quand tous sont là
lobby-starting = Tout le monde est prêt. Ça va commencer…
lobby-waiting-for-the-big-screen = On attend le grand écran
lobby-waiting-for-you = On n’attend plus que toi
lobby-waiting-for-one = On attend { $name }
lobby-waiting-for-several = { $count ->
    [one] On attend { $count } joueur
   *[other] On attend { $count } joueurs
}
lobby-deadline = { $status } · { $seconds } s au plus

players-title = Joueurs
players-join-in = { $key } ou A (manette) : jouer
players-in-the-party = { $count } à la fête
players-near-you = Près de toi
players-watching = { $count ->
    [one] { $count } spectateur
   *[other] { $count } spectateurs
}
players-lend-the-keys = { $device ->
    [gamepad] Select : boutons
   *[keyboard] Tab : boutons
}
players-wins = { $wins } vict.
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] a confirmé
   *[false] n’a pas confirmé
}
players-remove = Exclure { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Une manche · au hasard
   *[other] Coupe en { $rounds } manches · au hasard
}
rules-length = { $rounds ->
    [1] Une manche
   *[other] Coupe en { $rounds } manches
}
rules-length-in-brief = { $rounds ->
    [1] Une manche
   *[other] Coupe en { $rounds }
}
rules-how-to-catch = Mets ton cercle sur le repère.

legend-label = Ce qui tombe
legend-gift = Cadeau
legend-gift-meaning = +1
legend-bundle = Lot
legend-bundle-meaning = +3
legend-coal = Charbon
legend-coal-meaning = évite
legend-ornament = Boule
legend-ornament-meaning = lance
legend-power = Pouvoir
legend-power-meaning = pouvoir

game-choose = Choisir le jeu
game-see = Voir le jeu
game-in-brief = Jeu
game-of-the-host = Le choix de l’hôte
game-mode = Mode : { $mode }
game-some-modes = { $count ->
    [one] { $count } mode
   *[other] { $count } modes
}
modes-title = Modes
modes-play = Jouer
modes-how-many = { $is_shuffled ->
    [true] au hasard
   *[false] un mode
}
modes-tick = Chaque manche tire un des modes cochés.
game-arena = Arène
game-arena-button = Arène : { $arena }
game-some-arenas = { $count ->
    [one] { $count } arène
   *[other] { $count } arènes
}
picker-how-many = { $is_shuffled ->
    [true] au hasard
   *[false] une arène
}
picker-tick = { $count ->
    [one] Chaque manche se joue dans l’arène cochée.
   *[other] Chaque manche tire une des { $count } arènes cochées.
}
picker-pick = { $has_own ->
    [true] Les tiennes sont en tête. Tes invités n’ont rien à installer.
   *[false] Tu peux créer les tiennes dans Arènes, à l’accueil.
}
picker-only-own = Les miennes
picker-the-usual = Par défaut
game-twist = Variante
game-rounds = Manches
game-round-count = { $rounds ->
    [1] une par une
   *[other] coupe en { $rounds }
}
game-difficulty = Niveau d’Ensemble
game-catch-up = Les pouvoirs aident
game-favoured = { $is_on ->
    [true] les derniers
   *[false] personne
}
card-shuffle = Hasard
card-any-mode = Un autre jeu à chaque manche
card-any-arena = Un autre lieu à chaque manche
card-any-twist = Une surprise presque à chaque fois
card-twist-dropped = Ne va pas avec le mode { $mode }, donc ignorée
card-no-twist = Aucune
card-no-twist-line = Toujours les règles habituelles
card-unknown-line = La carte de la manche l’expliquera

options-title = Options
options-of-the-host = Options de l’hôte
options-round = Manche
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Niveau bots
options-room = Salle
options-access = { $is_public ->
    [true] publique
   *[false] privée
}
options-big-screen = Grand écran
options-take-a-seat = Prendre place

invite-title = Inviter
invite-code = L’invitation en QR code
invite-copy = Copier le lien
invite-share = Partager
invite-copied = Invitation copiée
invite-no-clipboard = Pas de presse-papiers où copier
invite-advice = Vise le code avec un téléphone. Il n’y a rien à installer.
invite-is-loopback = Cette adresse ne marche que sur cet appareil. Utilise plutôt son adresse sur ton réseau.
invite-audience-label = Lien pour
invite-audience = { $is_for_the_house ->
    [true] la maison
   *[false] Internet
}
invite-close-the-port = Fermer le port
invite-stop-asking = Abandonner

menu-title = Menu
menu-paused = Pause
menu-resume = Reprendre
menu-results = Résultats
menu-keep-arena = Garder « { $title } »
menu-share-arena = Partager « { $title } »
menu-lobby = Retour au hall
menu-game-goes-on = Pendant ce temps, le jeu continue.
menu-game-waits = Le jeu t’attend.

confirm-leave = Quitter cette salle ?
confirm-leave-a-room = Le jeu continue sans toi. Reviens par l’invitation, et tu retrouveras tes points.
confirm-leave-a-round = Tu perds ta place dans cette manche. Reviens par l’invitation, et tu retrouveras tes points.
confirm-leave-as-the-screen = Le jeu continue sans le grand écran, avec un autre hôte.
confirm-leave-solo = La partie s’arrête ici. Ses manches restent dans Replays.
confirm-ends-the-game = Tu héberges la partie : elle s’arrêtera pour tout le monde.
confirm-quit = Fermer le jeu ?
confirm-quit-yes = Fermer
confirm-remove = Exclure un joueur ?
confirm-remove-from-the-sofa = { $name } perd sa place et ses victoires.
confirm-remove-a-guest = { $name } s’en va, avec ceux qui partagent son appareil, et ne pourra plus revenir avec, même sous un autre nom. Pour bloquer un autre appareil, il faut fermer l’accès à la salle.
confirm-remove-yes = Exclure
confirm-reset = Changer un nom ?
confirm-reset-effect = { $name } reçoit un nom neutre et ne pourra pas en changer dans cette salle.
confirm-reset-yes = Changer
confirm-pass = Céder ton rôle ?
confirm-pass-effect = { $name } devient l’hôte. Personne d’autre ne pourra te rendre ce rôle.
confirm-pass-yes = Céder
confirm-end = Finir la coupe ?
confirm-end-effect = Elle s’arrête pour tout le monde, sur le classement actuel.
confirm-end-yes = Finir

controls-title = Contrôles
controls-move = Bouger
controls-run = Courir
controls-throw-or-slide = Lancer, glisser
controls-wave = Coucou
controls-move-by-touch = glisse le pouce
controls-run-by-touch = glisse plus loin
controls-jump-by-touch = avec Sauter
controls-throw-by-touch = balaie, ou touche l’autre bouton
controls-wave-by-touch = touche une figurine, entre les manches
controls-advice = Mets ton cercle sur le repère d’un cadeau, et saute pour l’avoir avant les autres.
controls-stamina = Courir, sauter et glisser, ça essouffle.
controls-advice-with-slides = La glissade bat qui reste debout, le saut bat la glissade, et la boule bat le saut.

helping-title = Coup de pouce
helping-none-line = Les mêmes règles que les autres
helping-wider-ring-line = Tu attrapes de plus loin
helping-no-hits-line = Et rien ne te renverse
helping-adaptive-line = Les deux, et les cadeaux viennent à toi, si tu as du retard
helping-whose = Pour
helping-note = Change quand tu veux. Tout le monde voit qui en a un.
helping-offer = Un coup de pouce ? Les cadeaux iront vers toi.
helping-offer-by-name = Un coup de pouce, { $name } ? Les cadeaux iront vers toi.
helping-accept = Oui, merci
helping-decline = Non, merci
choice-state = { $is_chosen ->
    [true] choisi
   *[false] non choisi
}
name-with-help = { $name }, avec { $help }

podium-next-round = { $device ->
    [keyboard] Continuer (Entrée)
    [gamepad] Continuer (Start)
   *[touch] Continuer
}
podium-play-again = { $device ->
    [keyboard] Rejouer (Entrée)
    [gamepad] Rejouer (Start)
   *[touch] Rejouer
}
podium-ready = OK · { $seconds }
podium-wait-for-a-round = Tu joues la prochaine manche, dans { $seconds } s
podium-wait-for-the-last = Dernière manche dans { $seconds } s
podium-wait-for-the-lobby = Retour au hall dans { $seconds } s
podium-table = Points
podium-details = Détails
details-title = Résultats
details-best-moment = Temps fort
best-first = Ton record à battre : { $score }
best-beaten = Record battu ! C’était { $before }
best-stands = Ton record : { $before }

totals-title = Classement
totals-gain = +{ $points }
totals-place = Rang
totals-player = Joueur
totals-gained = Dernière manche
totals-points = Points
totals-award = Prix

sky-cheer = Bravo !
sky-favourite = Pour { $name }
sky-on-a-sofa = { $name } est le ciel · Viser : { $aim } · Cadeau : { $drop } · Bravo : { $cheer }
sky-marker = Là où ton cadeau va tomber
pad-start = Pad
pad-stop = Arène
pad-score = Score
pad-seconds-left = Reste { $seconds } s
pad-starts-in = Début dans { $seconds } s

people-title = Joueurs
people-count = Joueurs : { $count }
people-search = Trouver un nom
people-nobody = Personne ici ne porte ce nom.
people-away = ailleurs
people-waiting = dans le ciel
people-heat = poule { $heat }
people-newcomers = Nouveaux
people-lock = { $is_locked ->
    [true] refusés
   *[false] bienvenus
}
people-end-the-cup = Finir la coupe
person-question = Que veux-tu faire ?
person-is-here = Cette personne joue ici.
person-has-left = Cette personne n’est plus là.
person-make-host = Nommer hôte
person-reset-name = Changer le nom

news-you-are-host = Te voilà l’hôte.
news-you-are-no-longer-host = Quelqu’un d’autre est l’hôte.
news-renamed = Dans cette salle, tu t’appelles { $name }.
news-idle-host = Tout le monde attend. Appuie sur un bouton, ou l’hôte change dans { $seconds } s.

net-round-trip = Aller-retour
net-jitter = Gigue
net-slack = Marge d’entrée
net-stall-margin = Marge de blocage
net-rollback = Rollback
net-corrections = Corrections
net-received = Reçu
net-sent = Émis
net-frame-time = Durée d’image
net-frame-work = Dont calcul
net-marks = Repères : positions du serveur
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
net-rate = { $bytes } o/s

festive-name =
    { $creature ->
        [0] Renard
        [1] Lutin
        [2] Lièvre
        [3] Hibou
        [4] Renne
        [5] Pinson
        [6] Ourson
       *[7] Lynx
    } { $mood ->
        [0] joyeux
        [1] rieur
        [2] câlin
        [3] polaire
        [4] agile
        [5] malin
        [6] hardi
       *[7] doré
    }

settings-not-kept = { $cause } Tes changements de réglages ne seront pas gardés.
replay-not-kept = { $cause } Le replay de cette manche ne sera pas gardé.
replay-gone = Ce replay n’existe plus.
arena-not-kept = { $cause } Cette arène n’est pas enregistrée, mais tu peux y jouer et la partager.

arenas-full = Tu as { $most } arènes, le maximum que garde le jeu. Effaces-en une pour faire de la place.
arena-saved-beside-another = Cette arène a aussi été modifiée dans un autre onglet ou jeu. Les deux versions sont gardées.
arena-saved-beside-handwritten = Le fichier de cette arène a été écrit à la main : il reste intact. Tes changements sont dans une copie.
arena-changed-so-not-deleted = Cette arène vient d’être modifiée dans un autre onglet ou jeu : elle n’a pas été effacée.
arena-not-deleted = Impossible d’effacer { $file }.

store-no-home-folder = Pas de dossier personnel : indiques-en un avec --data-dir.
store-unreadable = Impossible de lire { $file } ({ $detail }).
store-unwritable = Impossible d’écrire { $file } ({ $detail }).
store-browser-full = Ce navigateur n’a plus de place pour le jeu.
store-browser-refuses = Ce navigateur ne laisse rien enregistrer au jeu.

settings-file-newer = { $file } vient d’un Giftfall plus récent et reste intact.
settings-newer = Tes réglages viennent d’un Giftfall plus récent et restent intacts.
settings-file-set-aside = { $file } a été mis de côté sous le nom { $name }, et le jeu repart avec des réglages neufs. { $mistake }
settings-set-aside = Tes réglages ont été mis de côté, et le jeu repart avec des neufs. { $mistake }
settings-file-now-damaged = { $file } contient maintenant une erreur et reste tel quel. { $mistake }
settings-now-damaged = Tes réglages enregistrés contiennent maintenant une erreur et restent tels quels. { $mistake }
settings-file-unknown-choice = { $file } contient { $line }, que le Vestiaire ne propose pas. Ce choix est ignoré.
settings-unknown-choice = Tes réglages contiennent { $line }, que le Vestiaire ne propose pas. Ce choix est ignoré.
settings-out-of-range = il faut un nombre entier de { $least } à { $most }, sans guillemets

toml-too-large = Le fichier dépasse 1 Mio : il est trop gros.
toml-not-utf-8 = La ligne { $line } n’est pas en UTF-8. Enregistre en UTF-8.
toml-unmarked-utf-16 = Le fichier contient des octets nuls, comme l’UTF-16 sans BOM. Enregistre-le en UTF-8.
toml-too-deep = La ligne { $line } imbrique clés et tableaux sur plus de { $most } niveaux.
toml-curly-quotes = La ligne { $line } a des guillemets courbes. Mets-en des droits.
toml-backticks = La ligne { $line } n’est pas du TOML. Retire les lignes d’accents graves.
toml-invalid-key = L’erreur est à la ligne { $line }, { $key } : { $detail }.
toml-invalid = L’erreur est à la ligne { $line } : { $detail }.

crashed-last-time = Giftfall s’est arrêté brusquement la dernière fois. Son journal : { $log }

connection-not-started = Impossible de lancer la connexion ({ $detail }).

hosting-title = Chez { $host_name }
hosting-port-taken = Giftfall ne peut pas écouter sur { $address } : le port est pris. Arrête le programme qui l’occupe, ou choisis-en un autre avec --listen.
hosting-no-such-address = Giftfall ne peut pas écouter sur { $address } : cet appareil n’a pas cette adresse. Choisis-en une autre avec --listen.
hosting-low-port = Giftfall ne peut pas écouter sur { $address } : les ports bas exigent des droits spéciaux. Choisis-en un autre avec --listen.
hosting-cannot-listen = Giftfall ne peut pas écouter sur { $address } ({ $detail }). Choisis une autre adresse avec --listen.
hosting-not-started = Hébergement impossible ({ $detail }).
hosting-not-announced = Impossible d’annoncer la partie sur ce réseau ({ $detail }). Envoie plutôt l’invitation.
hosting-not-in-a-browser = Un navigateur ne peut pas héberger. Ouvre une salle sur un serveur.

forwarding-offer = Inviter par Internet
forwarding-offer-words = Pour tes amis hors de la maison, le jeu peut demander à ta box de rediriger son port tant que tu héberges.
forwarding-asking = Demande à la box…
forwarding-asking-words = Pendant ce temps, le jeu continue.
forwarding-open = Ouvert sur Internet
forwarding-open-words = De l’extérieur, il faut l’invitation pour entrer, sur { $outside }. À la maison, l’adresse est { $inside }.

forwarding-loopback = Seul cet appareil peut entrer
forwarding-no-router = Aucune box à qui demander
forwarding-listens-elsewhere = La box ne peut pas joindre le jeu
forwarding-no-answer = Aucune box ne répond
forwarding-garbled = La réponse de la box est illisible
forwarding-refused = La box a refusé
forwarding-only-permanent = La box ne refermerait jamais le port
forwarding-not-public = La box n’a pas d’adresse publique

forwarding-advice-loopback = Relance sans --listen, ou utilise un serveur.
forwarding-advice-no-router = Vérifie le réseau et coupe tout VPN. Sinon, redirige le port TCP { $port } à la main, ou utilise un serveur.
forwarding-advice-listens-elsewhere = Il n’écoute que sur { $ip }. Relance sans --listen, ou utilise un serveur.
forwarding-advice-allow-upnp = Autorise l’UPnP dans les réglages de la box, redirige à la main le port TCP { $port } vers { $ip }, ou utilise un serveur.
forwarding-advice-by-hand = Redirige à la main le port TCP { $port } vers { $ip }, ou utilise un serveur.
forwarding-advice-carrier-grade = Son adresse, { $outside }, est derrière le CGNAT de ton opérateur : rediriger un port à la main n’y changera rien. Utilise un serveur.
forwarding-advice-two-routers = Son adresse, { $outside }, est privée : il y a un autre routeur devant. Redirige à la main le port TCP { $port } sur les deux, ou utilise un serveur.
forwarding-advice-no-outside-address = Elle est hors ligne, ou derrière un autre routeur, à toi ou à ton opérateur. Si les deux sont à toi, redirige à la main le port TCP { $port } sur chacun. Sinon, utilise un serveur.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Impossible d’interroger la box ({ $detail }).

page-tagline = Des cadeaux tombent du ciel étoilé : qui en attrape le plus gagne.
page-about = Un jeu festif : attrape le plus de cadeaux tombés du ciel. Dans le navigateur, sans rien installer.
page-invited = On t’invite dans la salle { $code }
page-loading = Chargement
page-play-alone = Jouer en solo d’ici là
page-needs-script = Le jeu tourne sur cette page, dans un navigateur récent avec JavaScript activé. Si c’est ton cas, recharge.
page-desktop-advice = Ou lance le jeu sur ordinateur, choisis Entrer et colle l’adresse de cette page. Depuis un terminal :
page-no-network = Cette salle est injoignable : il n’y a pas de réseau, ou son serveur ne répond pas.
page-not-served = Un navigateur ne peut pas lancer Giftfall depuis un disque. Mets ce dossier sur un serveur web.
page-broken-download = Le téléchargement du jeu a été coupé. Vérifie ta connexion et recharge.
page-too-old = Giftfall a besoin de WebAssembly, et ce navigateur ne l’a pas ou est trop ancien. Mets-le à jour, ou essaie-en un autre.
page-no-webgl = Giftfall a besoin de WebGL, désactivé ou inutilisable dans ce navigateur. Essaie-en un autre.
page-newer = Le serveur a un jeu plus récent. Recharge pour l’avoir.
page-busy = Le serveur est surchargé. Attends un peu et recharge.
page-open = Ouvrir Giftfall
page-too-fast = Pas si vite
page-too-fast-line = Trop de codes de salle erronés depuis ton adresse. Attends une minute et recharge.
page-unreachable = La salle est injoignable
page-unreachable-line = Ce serveur n’a pas accès à sa liste de salles. Recharge dans un instant.
page-no-such-room = Cette salle n’existe pas
page-no-such-room-line = Elle a fermé, ou le lien est coupé. Demande une autre invitation.
page-no-such-page = Cette page n’existe pas
page-no-such-page-line = Le lien est peut-être coupé ou mal saisi.
page-crashed = Giftfall s’est arrêté sur une erreur interne. Recharge pour revenir.
page-graphics-lost = Le navigateur a coupé l’affichage du jeu. Recharge pour revenir.
page-outdated = Le serveur a une autre version de Giftfall. Attends un peu et recharge pour l’avoir.
page-reload = Recharger
page-share-title = Joue à Giftfall avec moi

arena-lighthouse = Le phare
arena-lighthouse-line = Les rochers montent vers la droite, et la grue t’évite l’escalade
arena-fir = Le grand sapin
arena-fir-line = Rebondis dans les branches, et monte jusqu’à la cime
arena-parlour = Le salon
arena-parlour-line = Un nid douillet pour deux ou trois, avec des canapés à ressorts
arena-thaw = Le dégel
arena-thaw-line = Le palais de glace fond sous tes pieds
arena-belfry = Le beffroi
arena-belfry-line = Les cadeaux ricochent sur les cloches : ouvre l’œil

theme-village = Village
theme-rooftops = Toits
theme-pond = Étang
theme-ridge = Crête
theme-workshop = Atelier
theme-coast = Côte
theme-forest = Forêt
theme-parlour = Salon
theme-belfry = Beffroi

untitled-arena = Une arène sans nom
about-thirds = Les plateformes vont et viennent au fil de la manche
about-bells = Tout ce qui tombe ricoche sur les cloches
about-wind = Guette le vent : les rafales dévient tout
about-chimneys = Envole-toi sur la fumée
about-lifts = En nacelle !
about-trampolines = Rebondis jusqu’aux cadeaux
about-belts = Les tapis emportent joueurs et cadeaux
about-ice = Sur la glace, on freine mal
about-chutes = Une trappe tremble avant de s’ouvrir
about-platforms = Grimpe, et sers-toi avant les autres
about-flat-ground = Un terrain plat, sans cachette
card-hosts-arena = L’arène de l’hôte

editor-play = Jouer
editor-undo = Défaire
editor-redo = Refaire
editor-mirror = Miroir
editor-mirror-value = { $is_on ->
    [true] oui
   *[false] non
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] de près
   *[false] toute l’arène
}
editor-share = Partager
editor-mode = Mode
editor-modes = Tester avec des bots
editor-third = { $third } sur 3
editor-third-value = Le tiers de la manche qui est affiché
editor-delete = Effacer
editor-rename = Nommer
editor-title = Titre
editor-line = Description
editor-done = OK
trial-edit = Éditer
trial-footer = { $device ->
    [gamepad] Éditer : Start
   *[keyboard] Éditer : Échap
}

editor-piece = { $kind ->
   *[platform] Plateforme
    [ice] Glace
    [belt] Tapis
    [trampoline] Trampoline
    [lift] Nacelle
    [chimney] Cheminée
    [chute] Trappe
    [bell] Cloche
}
editor-wind = Vent
editor-scenery = Décor
editor-pieces = Les pièces de l’arène
editor-overview = Un plan de toute l’arène
editor-platform-place = De { $left } à { $right } en largeur, à { $y } de haut.
editor-piece-place = À { $x } en largeur, à { $y } de haut.
editor-chute-place = À { $x } en largeur.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Personne ne peut l’atteindre.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Pièce sélectionnée.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Touche pour poser une plateforme, ou glisse pour la tracer. Puis choisis Jouer !
        [ice] Sur la glace, on freine mal. Touche ou glisse pour en poser, même au sol.
        [belt] Un tapis emporte joueurs et cadeaux. Touche ou glisse pour en poser un.
        [trampoline] Un trampoline envoie les joueurs en l’air. Touche pour en poser un.
        [lift] Une nacelle va et vient. Touche pour la poser, puis déplace son arrivée.
        [chimney] Une cheminée soulève les joueurs. Touche le sol ou une plateforme pour la poser.
        [chute] Une trappe déverse des cadeaux du ciel. Touche pour en accrocher une.
        [bell] Les cadeaux ricochent sur une cloche. Touche pour en accrocher une.
    }
   *[false] { $kind ->
       *[platform] Clique pour poser une plateforme, ou glisse pour la tracer. Puis choisis Jouer !
        [ice] Sur la glace, on freine mal. Clique ou glisse pour en poser, même au sol.
        [belt] Un tapis emporte joueurs et cadeaux. Clique ou glisse pour en poser un.
        [trampoline] Un trampoline envoie les joueurs en l’air. Clique pour en poser un.
        [lift] Une nacelle va et vient. Clique pour la poser, puis déplace son arrivée.
        [chimney] Une cheminée soulève les joueurs. Clique sur le sol ou une plateforme pour la poser.
        [chute] Une trappe déverse des cadeaux du ciel. Clique pour en accrocher une.
        [bell] Les cadeaux ricochent sur une cloche. Clique pour en accrocher une.
    }
}
editor-hint-close = { $is_touched ->
    [true] À deux doigts, déplace la vue et zoome.
   *[false] Glisse avec le clic droit pour déplacer la vue, et zoome avec la molette.
}
editor-hint-selected = { $has_ends ->
    [true] Fais glisser la pièce, ou tire ses poignées.
   *[false] Fais glisser la pièce.
}
editor-hint-wind = Une rafale dévie tous les cadeaux.
editor-keys = { $has_a_selection ->
    [true] Flèches : déplacer · Maj+flèches : taille · Suppr · Page suiv. : autre pièce · Ctrl+Z : défaire · Entrée : jouer
   *[false] 1 à 0 : outils · Espace : poser · Page suiv. : choisir · Molette : zoom · Ctrl+Z : défaire · Ctrl+Y : refaire
}
editor-reach = Les points montrent jusqu’où va un joueur.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] La plateforme rouge est hors d’atteinte. Baisse-la, ou ajoute un accès.
       *[other] Les plateformes rouges sont hors d’atteinte. Baisse-les, ou ajoute un accès.
    }
   *[false] { $count ->
        [one] Dans un autre tiers, la plateforme rouge est hors d’atteinte.
       *[other] Dans un autre tiers, les plateformes rouges sont hors d’atteinte.
    }
}
editor-way-down = Un étage d’un mur à l’autre reçoit un trou pour descendre.
editor-chutes-slowed = Cela ferait trop de cadeaux : les trappes s’ouvrent moins souvent que prévu.

editor-too-many = { $kind ->
   *[platform] Pas plus de { $most } plateformes par arène. Effaces-en une.
    [chimney] Pas plus de { $most } cheminées par arène. Effaces-en une.
    [chute] Pas plus de { $most } trappes par arène. Effaces-en une.
    [bell] Pas plus de { $most } cloches par arène. Effaces-en une.
}
editor-belts-meet = Il faut un espace entre deux tapis de sens opposés.
editor-too-long = C’est trop long.
editor-no-room = Il n’y a pas la place.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Vitesse
editor-direction = Sens
editor-direction-value = { $is_right ->
    [true] Droite
   *[false] Gauche
}
editor-throw = Envoie jusqu’à
editor-period = { $kind ->
    [lift] Durée du trajet
    [chute] Verse toutes les
   *[chimney] Fume toutes les
}
editor-head-start = Décalage
editor-gifts = Nombre
editor-thirds = Présence
editor-thirds-value = { $thirds ->
    [1] Premier tiers
    [2] Deuxième tiers
    [3] Dernier tiers
    [12] Tiers 1 et 2
    [23] Tiers 2 et 3
    [13] Tiers 1 et 3
   *[123] Toujours
}
editor-theme = Thème
editor-width = Largeur
editor-height = Hauteur
editor-wind-speed = Rafales
editor-wind-speed-value = { $speed ->
    [0] Aucune
   *[other] { $speed }
}
editor-gust-length = Durée
editor-gust-period = Toutes les
