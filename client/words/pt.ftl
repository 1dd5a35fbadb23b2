### Giftfall's words, in Portuguese. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Português
language-name-in-english = Portuguese
languages-title = Idioma
languages-automatic = Automático
languages-no-font = Este aparelho não tem fonte para { $language }. Instale uma, como a Noto Sans, e reinicie o jogo.
languages-not-fetched = Não foi possível carregar { $language }. Verifique a conexão e tente de novo.

place = { $place }º
list-middle = { $others }, { $next }
list-either = { $others } ou { $next }
list-end = { $others } e { $last }
date =
    { $day } de { $month ->
        [1] janeiro
        [2] fevereiro
        [3] março
        [4] abril
        [5] maio
        [6] junho
        [7] julho
        [8] agosto
        [9] setembro
        [10] outubro
        [11] novembro
       *[12] dezembro
    }
date-with-weekday =
    { $weekday ->
        [1] Segunda
        [2] Terça
        [3] Quarta
        [4] Quinta
        [5] Sexta
        [6] Sábado
       *[7] Domingo
    }, { date }
date-with-year = { $date } de { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] Seg
        [2] Ter
        [3] Qua
        [4] Qui
        [5] Sex
        [6] Sáb
       *[7] Dom
    }

mode-classic = Clássico
mode-classic-line = O jogo original: corra, pule e lance
mode-catch = Caçada
mode-catch-line = Vence quem pegar mais
mode-teams = Equipes
mode-teams-line = Vence a equipe com mais presentes
mode-delivery = Entrega
mode-delivery-line = Leve os presentes ao trenó. Na hora do pouso, valem o dobro
mode-together = Juntos
mode-together-line = Uma só equipe: vençam três ondas sem quebrar presentes demais

mode-tower = Torre
mode-tower-line = Empilhe presentes e pouse a pilha antes que caia
mode-trim = Enfeite a árvore
mode-trim-line = Lance enfeites na árvore da sua equipe. No alto vale mais
mode-parcel = Pacote
mode-parcel-line = Rende enquanto está com você. Passe adiante antes que estoure
mode-dodge = Esquiva
mode-dodge-line = Fuja do carvão e fique de pé até o fim
mode-catch-alone = Pegue o máximo de presentes
mode-trim-alone = Lance enfeites na árvore. No alto vale mais
mode-dodge-alone = Fuja do carvão o máximo que puder

arena-village = A vila
arena-village-line = Uma praça plana, sem esconderijos
arena-pond = O lago
arena-pond-line = No gelo é difícil parar, e você desliza o dobro
arena-ridge = A serra
arena-ridge-line = Olhe a neve: as rajadas desviam tudo
arena-rooftops = Os telhados
arena-rooftops-line = Suba aos telhados no sopro da chaminé
arena-workshop = A oficina
arena-workshop-line = Use as esteiras, salte às prateleiras e fique de olho nos tubos

twist-moon = Lua
twist-moon-line = Tudo cai devagar, e os pulos vão alto
twist-bouncy = Pula-pula
twist-bouncy-line = Cada presente salta três vezes: são três chances
twist-coal-storm = Chove carvão
twist-coal-storm-line = Fuja das cruzes vermelhas
twist-snowball-fight = Guerra de neve
twist-snowball-fight-line = Há sempre outra bola de neve na sua mão
twist-golden = De ouro
twist-golden-line = Alguns presentes lentos valem cinco
twist-lanterns = Lanternas
twist-lanterns-line = Tudo às escuras, menos você e os presentes

door-first-snow = Floquinhos
door-first-snow-line = Fique debaixo dos presentes que caem
door-up-we-go = Lá no alto
door-up-we-go-line = Pule para alcançar mais alto
door-skittles = Strike!
door-skittles-line = Deslize e derrube todos eles
door-snowballs = Bolas de neve
door-snowballs-line = Mire bem e lance
door-springs = Molas
door-springs-line = Salte ao encontro dos presentes
door-conveyor = Hora extra
door-conveyor-line = Use as esteiras, de olho nos tubos
door-rink = A pista
door-rink-line = No gelo é difícil parar
door-gale = Rajada
door-gale-line = O vento desvia tudo que cai
door-chimney-pots = Chaminés
door-chimney-pots-line = Suba aos telhados num sopro
door-chairlift = Teleférico
door-chairlift-line = Pegue a cadeira, depois os presentes
door-carillon = Carrilhão
door-carillon-line = Os sinos desviam os presentes
door-floes = Icebergs
door-floes-line = O chão vai e vem
door-express = Expresso
door-express-line = Esteja lá quando o trenó pousar
door-tall-order = Nas alturas
door-tall-order-line = Empilhe bem alto e pouse a pilha
door-treetop = Pinheiro
door-treetop-line = Lance enfeites na árvore
door-give-and-go = Tabelinha
door-give-and-go-line = Pegue e passe para a sua dupla
door-safety-net = Frágil!
door-safety-net-line = Deixe quebrar o mínimo possível
door-hot-potato = Batata quente
door-hot-potato-line = Segure o pacote, mas não no estouro
door-coal-cellar = Carvoaria
door-coal-cellar-line = Fuja do carvão
door-moonwalk = Passeio lunar
door-moonwalk-line = Pule atrás do ouro, lá em cima
door-lantern-run = Às escuras
door-lantern-run-line = Ache o trenó no escuro
door-tightrope = Corda bamba
door-tightrope-line = Leve uma pilha por esteiras e gelo
door-duel = O duelo
door-duel-line = Um só rival, e dos bons
door-christmas-eve = Noite de Natal
door-christmas-eve-line = Tudo o que você aprendeu, numa noite

slot-colour = Cor
slot-hat = Gorro
slot-build = Corpo
slot-face = Rosto
slot-hair = Cabelo
slot-hair-colour = Cor do cabelo
slot-skin = Pele
slot-jacket = Casaco
slot-shoes = Calçado
slot-motion = Jeito
slot-help = Mãozinha

look-colour-1 = coração rubi
look-colour-2 = gota azul
look-colour-3 = triângulo verde
look-colour-4 = estrela amarela
look-colour-5 = losango roxo
look-colour-6 = quadrado laranja
look-colour-7 = trevo rosa
look-colour-8 = anel gelo
look-hat-antlers = rena
look-hat-bobble = pompom
look-hat-earmuffs = orelheiras
look-hat-elf = elfo
look-hat-party = festa
look-hat-santa = Noel
look-hat-top-hat = cartola
look-hat-trapper = lenhador
look-build-broad = largo
look-build-plain = médio
look-build-round = redondo
look-build-slight = magro
look-build-small = baixo
look-build-tall = alto
look-face-beard = barba
look-face-bushy = sobrancelhas
look-face-freckles = sardas
look-face-glasses = óculos
look-face-lashes = cílios longos
look-face-moustache = bigode
look-face-patch = tapa-olho
look-face-plain = simples
look-face-red-nose = nariz rubro
look-face-shades = óculos de sol
look-hair-bob = chanel
look-hair-curls = cachos
look-hair-plait = trança
look-hair-puffs = pufes
look-hair-tousled = rebelde
look-hair-whiskers = costeletas
look-hair-colour-black = preto
look-hair-colour-blond = loiro
look-hair-colour-brown = castanho
look-hair-colour-copper = ruivo
look-hair-colour-silver = prata
look-skin-bronze = bronze
look-skin-chestnut = castanha
look-skin-cocoa = cacau
look-skin-honey = mel
look-skin-peach = pêssego
look-skin-porcelain = porcelana
look-jacket-duffle = de lã
look-jacket-elf-tunic = de elfo
look-jacket-fur-trimmed = felpudo
look-jacket-knitted = de tricô
look-jacket-puffer = fofinho
look-shoes-bare = nada
look-shoes-boots = botas
look-shoes-curly = de elfo
look-shoes-slippers = pantufas
look-shoes-trainers = tênis
look-shoes-wellies = galochas
look-motion-bouncy = saltitante
look-motion-classic = clássico
look-motion-show-off = exibido
look-motion-sleepy = soneca
look-hat-dragon = capuz de dragão
look-hat-fir-tree = pinheiro
look-hat-gingerbread = casinha de biscoito
look-hat-nutcracker = chapéu quebra-nozes
look-hat-penguin = capuz de pinguim
look-hat-pudding = pudim de Natal
look-hat-unicorn = capuz unicórnio
look-face-carrot = nariz cenoura
look-hair-candy-canes = bengalas doces
look-jacket-aurora = asas de aurora
look-jacket-dragon = traje de dragão
look-jacket-fairy-lights = luzinhas
look-jacket-nutcracker = farda quebra-nozes
look-jacket-snowman = boneco de neve
look-shoes-skis = esquis
look-shoes-yeti = pés de yeti
help-none = sem ajuda
help-wider-ring = um aro maior
help-no-hits = um aro maior e sem golpes
help-adaptive = ajuda sob medida

lesson-by-key =
    { $action ->
        [throw] Com algo na mão, lance com { $keys }
        [pass] Logo após pegar, passe com { $keys }
        [set-down] Tem uma pilha? Pouse com { $keys }
       *[slide] De mãos vazias, deslize com { $keys }
    }
lesson-by-touch =
    { $action ->
        [throw] Com algo na mão, toque em Lançar
        [pass] Logo após pegar, toque em Passar
        [set-down] Com uma pilha, toque em Pousar
       *[slide] De mãos vazias, toque em Deslizar
    }
lesson-watching =
    { $action ->
        [throw] Dá para lançar o que estiver na mão
        [pass] Logo após pegar, dá para passar
        [set-down] Dá para pousar a pilha no chão
       *[slide] De mãos vazias, dá para deslizar
    }
slide-lesson = Derruba os rivais, se eles não pularem
snowball-lesson = Uma bola de neve derruba um rival
teams-lesson = Um passe certo vale o triplo
together-lesson = Passes consertam presentes
tower-lesson = Movimentos bruscos derrubam a pilha
trim-lesson = Lance pulando para alcançar o topo
parcel-lesson = Deslize num rival e tome o pacote
dodge-lesson = Pode empurrar um rival para o carvão
opening-setting = { $title }: { $line }

pop-up-bonus = Bônus +{ $points }
pop-up-passed = Belo passe!
pop-up-mended = Consertou um!
pop-up-tree-lit = Acendeu!
pop-up-knocked-off = Derrubou!
pop-up-out = Fora!

tower-first = Pouse a pilha para garantir os pontos
tower-full = Não cabe mais. Pouse a pilha!
tower-scoring = Na pilha, a primeira caixa vale 1, a segunda 2, e assim por diante.
trim-scoring = As fileiras da árvore valem de 1 a 5, e a árvore cheia dá mais { $bonus }.
parcel-hot = Quente! Vale o triplo, até estourar
parcel-scoring = O pacote rende enquanto está na mão, e o estouro custa { $loss }.
dodge-out = Agora você é o céu. Solte carvão neles!
dodge-scoring = Cada segundo vale 1, e cada vida que sobrar vale { $points }.

side-title =
    { $side ->
        [suns] Sóis
       *[moons] Luas
    }
side-yours =
    { $side ->
        [suns] Você joga pelos Sóis
       *[moons] Você joga pelas Luas
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] Os Sóis vencem por { $won } a { $lost }!
       *[moons] As Luas vencem por { $won } a { $lost }!
    }
teams-draw = Empate: { $score } a { $score }!

delivery-fill = Junte presentes e leve ao trenó
delivery-full = Não cabe mais! Para o trenó
delivery-express = Esteja lá no pouso: pontos em dobro
sleigh-lands-in = Pousa em { $seconds }
delivery-leaving = O trenó já vai partir
delivery-first = Os presentes só contam no trenó

together-wave = Onda { $wave }
together-last-wave = Última onda!
together-wave-of = Onda { $wave } de { $waves }
together-breaks-left =
    { $breaks ->
        [0] Nem mais um!
        [one] Resta { $breaks } falha
       *[other] Restam { $breaks } falhas
    }
together-won = O céu foi vencido!
together-lost = Quebraram presentes demais

wardrobe-title = Armário
wardrobe-mirror = Seu visual
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Sortear
wardrobe-player = Jogador { $number } de { $count }
wardrobe-worn = em uso
wardrobe-taken = ocupada
wardrobe-stars = Suas estrelas
wardrobe-new = Novo
wardrobe-slot-has-new = { $choice }, e uma novidade
wardrobe-locked =
    { $stars ->
        [one] desbloqueia com { $stars } estrela
       *[other] desbloqueia com { $stars } estrelas
    }
wardrobe-trying =
    { $stars ->
        [one] Ganhe mais { $stars } estrela no calendário para usar: { $choice }
       *[other] Ganhe mais { $stars } estrelas no calendário para usar: { $choice }
    }
wardrobe-mirror-trying = Como você ficaria com: { $choice }
wardrobe-has-new = Há algo novo para vestir

keys-arrows = setas
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } não é uma tecla como "A", "7", "Space" ou "LeftShift"
pad-stick = stick
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = stick direito

name-away = { $name } · ausente
name-left = { $name } · saiu
name-bot = { $name } · bot
name-ready = { $name } · OK
name-host = { $name } · líder
name-with-side = { $name }, { $side }

pin-you = Você
pop-up-hit-by = Golpe de { $name }
pop-up-bowled-by = Rasteira de { $name }
pop-up-snatched-by = Roubado por { $name }
pop-up-got = Toma, { $name }!
pop-up-magnet = Ímã!
pop-up-net = Rede!
pop-up-umbrella = Sombrinha!
sign-head-start = +{ $gifts } de vantagem
heat-title = Grupo { $heat } de { $heats }
heat-final = A final
sack-full = { $worth } cheio!
sleigh-leaving = Parte em { $seconds }
sleigh-deliver = Entregue aqui
banner-go = Já!
banner-downpour = Temporal!
banner-time = Acabou!

clock-label = Tempo
scores-label = Pontos
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place }
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } de vantagem
score-with-load = { $name }: { $score }, levando { $gifts }
score-with-lives =
    { $lives ->
        [one] { $name }: { $score }, com { $lives } vida
       *[other] { $name }: { $score }, com { $lives } vidas
    }

commentary-you-lead = Você passa à frente, com { $score }
commentary-lead = { $name } passa à frente, com { $score }
commentary-side-leads =
    { $side ->
        [suns] Os Sóis passam à frente, { $score } a { $other }
       *[moons] As Luas passam à frente, { $score } a { $other }
    }
commentary-last-seconds =
    { $seconds ->
        [one] Falta { $seconds } segundo
       *[other] Faltam { $seconds } segundos
    }
commentary-own-place = Você está em { $place }, com { $score }
commentary-own-score = Seus pontos: { $score }

sky-label = Lá do céu
sky-gift = Presente de { $name }
sky-cheers =
    { $count ->
        [one] { $count } aplauso para { $name }
       *[other] { $count } aplausos para { $name }
    }

highlight-heading = Melhor jogada
highlight-bowls = { $name } derruba { $rival }
highlight-bowls-someone = { $name } derruba um rival
highlight-hits = { $name } acerta { $rival }
highlight-hits-someone = { $name } acerta um rival
highlight-delivers = { $name } entrega { $gifts }
highlight-passes = { $name } passa para { $other }
highlight-passes-to-someone = { $name } dá um passe
highlight-sets-down = { $name } pousa uma pilha de { $height }
highlight-hangs = { $name } pendura um que vale { $points }
highlight-knocks-off = { $name } derruba um enfeite
highlight-lights = { $name } acende a árvore
highlight-snatches = { $name } rouba o pacote
highlight-bursts = O pacote estoura com { $name }
highlight-escapes = { $name } escapa do carvão
highlight-catches =
    { $gifts ->
        [1] { $name } pega um presente
       *[other] { $name } pega { $gifts } de uma vez
    }

verb-jump = Pular
verb-throw = Lançar
verb-slide = Deslizar
verb-pass = Passar
verb-set-down = Pousar
verb-drop = Soltar
verb-pick-up = Pegar
verb-toss = Atirar
pad-lives = Vidas
pad-load = Levando +{ $worth }
thumbs-drag = Arraste o dedo
thumbs-not-ready = indisponível

opening-get-ready = Prepare-se
opening-round = Rodada { $round } de { $rounds }
opening-final = A final
opening-heat = Grupo { $number } de { $count }
opening-sky = Você é o céu
opening-sky-use = Solte presentes com o seu nome e aplauda
opening-counts-double = Vale o dobro!

hints-label = Dicas
hint-keys = Mover: { $walk } · Correr: { $run } · Pular: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Lançar: dê um puxão no mouse, ou segure { $key }, mire e solte
   *[false] Lançar: segure { $key }, mire e solte
}
hint-throw-by-touch = Segure Lançar e mire, ou dê um puxão
hint-easy-throw = { $device ->
    [touch] Toque em Lançar, ou dê um puxão
   *[other] Lançar: { $key }
}
hint-pass = { $device ->
    [touch] Toque em Passar e sirva a sua equipe
   *[other] Passar para a equipe: { $key }
}
hint-set-down = { $device ->
    [touch] Toque em Pousar e garanta a pilha
   *[other] Pouse a pilha e garanta os pontos: { $key }
}
hint-drop = { $device ->
    [touch] Fora! Toque em Soltar: lá vai carvão
   *[other] Fora! Soltar carvão: { $key }
}
hint-stamina = Sem fôlego: ande para recuperar
hint-buttons = Escolha com as setas · Voltar à neve: Esc ou B
hint-sky = { $device ->
    [keyboard] Clique: soltar presente · Mirar: Esq., Dir. · Soltar: Baixo · Aplaudir: Cima · Quem: Enter
    [gamepad] Mirar: esq., dir. · Soltar presente: baixo · Aplaudir: cima · Quem: A
   *[touch] Toque na tela e solte um presente
}
hint-next-round = Você é o céu até abrir uma vaga
hint-final = Você é o céu na final
hint-seated = Você já tem vaga. Boa sorte!
footer-menu = { $device ->
    [gamepad] Menu: Start
   *[keyboard] Menu: Esc
}
footer-room = Sala { $code } · { $milliseconds } ms
footer-best = Melhor: { $best }
hud-turn-the-screen = Vire a tela na horizontal
hud-widen-the-window = Alargue a janela para ver mais

trouble-poor-link = Conexão fraca
trouble-reconnecting = A conexão caiu. Reconectando…
trouble-stalled = Esperando o servidor…
trouble-moved = A rodada continua em outro servidor
trouble-gamepad = Um controle sumiu. Ligue-o e aperte um botão.

difficulty-easy = fácil
difficulty-normal = normal
difficulty-hard = difícil
strength-easy = fácil
strength-normal = normal
strength-hard = difícil

action-left = Esquerda
action-right = Direita
action-run = Correr
action-jump = Pular
action-throw = Lançar
action-wave = Acenar
action-cheer = Vibrar
action-dance = Dançar
action-bow = Mesura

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
key-Space = Espaço
key-Apostrophe = Apóstrofo
key-Comma = Vírgula
key-Minus = Hífen
key-Period = Ponto
key-Slash = Barra
key-Semicolon = Ponto e vírg.
key-Equal = Igual
key-LeftBracket = Colchete esq.
key-Backslash = Barra inv.
key-RightBracket = Colchete dir.
key-GraveAccent = Acento grave
key-World1 = Intl 1
key-World2 = Intl 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = Esq.
key-Right = Dir.
key-Up = Cima
key-Down = Baixo
key-LeftShift = Shift esq.
key-LeftControl = Ctrl esq.
key-LeftAlt = Alt
key-RightShift = Shift dir.
key-RightControl = Ctrl dir.
key-RightAlt = Alt Gr

outcome-unfinished = inacabada
outcome-tie = empate em { $score }
outcome-won = { $name }, com { $score }
teams-outcome = { $suns } a { $moons }
together-outcome-won = vitória
together-outcome-lost = derrota

podium-alone = { $score ->
    [0] 0 pontos!
    [one] { $score } ponto!
   *[other] { $score } pontos!
}
podium-you-win = Vitória sua!
podium-winner = { $name } venceu!
podium-two-tie = { $one } e { $other } empatam!
podium-tie = Empate!
podium-final-tie = Empate! A tabela decide

recap-label = A rodada em números
table-place = Lugar
table-player = Jogador
recap-head-start = Início
recap-caught = Pegou
recap-bonus = Bônus
recap-spilled = Perdeu
recap-in-sack = No saco
recap-score = Pontos
recap-hits = Golpes
recap-steals = Roubos
recap-streak = Série
recap-wins = Vitórias
recap-legend = Lotes, presentes de ouro e passes dão bônus, e um golpe faz perder presentes.
recap-legend-with-sack = Lotes e entregas pontuais dão bônus, golpes fazem perder presentes, e o que fica no saco não conta.
chart-heading = Ponto a ponto

cup-table = Pontos após a rodada { $round } de { $rounds }
cup-final-table = Tabela final
cup-standing =
    { $gap ->
        [0] Você está em { $place } de { $people }, em empate com o { $ahead }
        [one] Você está em { $place } de { $people }, a { $gap } ponto do { $ahead }
       *[other] Você está em { $place } de { $people }, a { $gap } pontos do { $ahead }
    }
cup-standing-first = Você lidera entre { $people }!
cup-column-gained = Na rodada
cup-column-points = Pontos
champion-you = A copa é sua!
champion-one = A copa está decidida!
champion-shared = A copa foi dividida!
champion-points =
    { $points ->
        [0] 0 pontos
        [one] { $points } ponto
       *[other] { $points } pontos
    }
champion-awards = Prêmios
champion-column-award = Prêmio
champion-column-reason = Motivo

big-screen-join =
    { $is_locked ->
        [true] Sala trancada
       *[false] Leia o QR e jogue
    }
big-screen-people = Pessoas
crowd-here = { $people } aqui
crowd-ready = { $ready ->
    [0] 0 prontos
    [one] { $ready } pronto
   *[other] { $ready } prontos
}
crowd-label = Quem está aqui
crowd-arrival = { $name } chegou
broadcast-round = Rodada { $round } de { $rounds }
broadcast-playing = { $people } jogando
broadcast-heats = { $people } jogam ao mesmo tempo. Na tela, o grupo mais disputado
broadcast-sky =
    { $people ->
        [0] Quem entrar agora é o céu e pode soltar presentes
        [one] Você é o céu! Toque no telefone para soltar um presente, e aplauda
       *[other] { $people } de vocês são o céu! Toquem para soltar presentes, e aplaudam
    }
live-table = Ao vivo
live-table-final = Pela copa
live-table-cheers = Aplausos
crowning-headline = Entre { $people } jogadores, a copa vai para…
crowning-best = Os três melhores
crowning-standing = { $place } · { $points }

refusal-no-such-room = Não existe a sala { $code } neste servidor.
refusal-not-a-room-code = Essa sala não existe: um código tem 5 letras e números, como KXQ7T.
refusal-invite-needed = Pela internet, este jogo exige convite. Peça o link ao líder.
refusal-room-full = A sala { $code } está cheia. Tente mais tarde.
refusal-no-seat = Não há vaga para mais um jogador.
refusal-too-many-watching = Já há gente demais assistindo.
refusal-locked = O líder trancou esta sala.
refusal-no-such-person = Essa pessoa já não está aqui.
refusal-name-was-reset = O líder trocou o seu nome, e não dá mais para mudar.
refusal-only-standing-in = Você substitui o líder até ele voltar, e só pode iniciar uma rodada.
refusal-join-too-slow = Ninguém pediu para entrar em { $seconds } segundos.
refusal-seat-not-held = Esta sala já não se lembra de você. Entre de novo.
refusal-too-much-traffic = Dados demais enviados. Envie cerca de 30 mensagens curtas por segundo.
refusal-too-many-changes = Há mudanças demais na fila, e essa foi descartada.
refusal-too-many-arenas = Numa sala cabem { $most } arenas suas de cada vez. Tire antes uma do sorteio.
refusal-too-many-wrong-codes = Muitos códigos de sala errados vieram do seu endereço. Espere um minuto.
refusal-too-many-players = Há jogadores demais do seu endereço neste servidor.
refusal-too-many-rooms = Foram abertas salas demais a partir do seu endereço.
refusal-too-many-joins = Muitas entradas vieram do seu endereço. Espere um pouco.
refusal-server-full = O servidor está cheio. Tente mais tarde.
refusal-server-busy = O servidor está ocupado. Tente daqui a pouco.
refusal-no-space-for-room = Não cabem mais salas neste servidor. Peça um convite ou tente mais tarde.
refusal-draining = O servidor vai parar e não aceita mais ninguém. Tente daqui a alguns minutos.
refusal-last-round = O servidor vai parar, e não haverá nova rodada.
refusal-kicked = O líder removeu você desta sala.
refusal-banned = O líder removeu desta sala alguém com o nome { $name }.
refusal-idle = Você saiu da sala após 15 minutos sem jogar.
refusal-replaced = Esta vaga foi retomada em outro lugar.
refusal-server-stopped = O líder parou o servidor.
refusal-room-crashed = Uma falha no servidor encerrou esta sala.
refusal-room-lost = O servidor da sala caiu, e não foi possível recuperá-la.
refusal-room-moving = A sala está de mudança ou acabou de fechar. Tente daqui a pouco.
refusal-directory-unreachable = O servidor está sem acesso à lista de salas. Tente daqui a pouco.
refusal-node-unreachable = O servidor dessa sala está inacessível. Tente daqui a pouco.
refusal-no-node-for-room = Nenhum servidor pode receber essa sala agora. Tente daqui a pouco.
refusal-not-host =
    { $action ->
        [set-bots] Só o líder da sala pode definir o número de bots.
        [set-bot-strength] Só o líder da sala pode definir o nível dos bots.
        [start] Só o líder da sala pode iniciar uma rodada.
        [set-public] Só o líder pode tornar a sala pública ou privada.
        [set-round-seconds] Só o líder da sala pode definir a duração da rodada.
        [choose] Só o líder da sala pode escolher o jogo.
        [kick] Só o líder da sala pode remover alguém.
        [add-seat] Só o líder da sala pode adicionar um jogador no seu aparelho.
        [lock] Só o líder pode trancar a sala.
        [pass-host] Só o líder da sala pode passar a liderança.
        [reset-name] Só o líder da sala pode trocar um nome.
        [end-cup] Só o líder da sala pode encerrar a copa.
       *[be-the-screen] Só o líder da sala pode ser o telão.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Só dá para definir o número de bots no lobby.
        [set-bot-strength] Só dá para definir o nível dos bots no lobby.
        [start] Só dá para iniciar uma rodada no lobby.
        [set-public] Só dá para tornar a sala pública ou privada no lobby.
        [set-round-seconds] Só dá para definir a duração da rodada no lobby.
        [choose] Só dá para escolher o jogo no lobby.
        [add-seat] Só no lobby dá para adicionar um jogador no seu aparelho.
        [be-the-screen] Só no lobby dá para passar a ser o telão.
       *[other] Só dá para fazer isso no lobby.
    }
refusal-game-fault = O servidor não entendeu este jogo. { $cause }

connection-unreadable = O servidor enviou algo que este jogo não consegue ler ({ $cause }).
connection-redirected = O servidor mandou este jogo para outro, que não o aceita. Peça ao responsável que verifique { $server }.
connection-unencrypted = A sala está em { $server }, sem criptografia, e um jogo iniciado por HTTPS não pode segui-la até lá. Peça ao responsável que dê um endereço https a esse servidor.
connection-silent = O servidor parou de responder.
connection-closed = O servidor encerrou a conexão.
connection-room-ended = A conexão caiu, e a sala já foi encerrada.
connection-gave-up = A conexão caiu. { $last_try }
dial-unknown-name = O servidor { $server } não foi encontrado. Verifique o endereço e a sua conexão.
dial-refused = Nada está à escuta em { $server }. Verifique o endereço e se o servidor está ligado.
dial-no-answer = { $server } não respondeu. Verifique o endereço e se o firewall deixa a porta aberta.
dial-unreachable = { $server } está inacessível. Verifique o endereço e a sua conexão.
dial-unreachable-because = { $server } está inacessível ({ $cause }). Verifique o endereço e a sua conexão.
dial-older-server = { $server } usa um Giftfall mais antigo que o seu. Abra o convite num navegador ou peça ao responsável que atualize.
dial-newer-server = { $server } usa um Giftfall mais novo que o seu. Abra o convite num navegador ou atualize o jogo.
dial-upgrade-dropped = Um proxy a caminho de { $server } descarta o cabeçalho Upgrade. Peça ao responsável que o deixe passar.
dial-blocked = { $server } responde, mas algo no caminho bloqueia websockets. Tente outra rede ou peça ao responsável que verifique o proxy.
dial-stalled = { $server } responde, mas a conexão deste navegador trava. Tente outro, ou desligue a Retransmissão Privada ou a VPN.
dial-no-tls = Não houve acordo de criptografia com { $server }. Verifique a porta e se ele usa http simples.
dial-unavailable = { $server } está cheio, ocupado ou indisponível. Tente mais tarde.
dial-handshake = { $server } não respondeu como um servidor de Giftfall: { $cause }. Verifique o endereço.
dial-untrusted =
    Este aparelho não confia no certificado de { $server } ({ $problem ->
        [no-authorities] este aparelho não conhece nenhuma autoridade
        [unknown-issuer] nenhuma autoridade conhecida o assinou
        [expired] já expirou, pelo relógio deste aparelho
        [not-valid-yet] ainda não é válido, pelo relógio deste aparelho
        [wrong-name] é para outro nome
        [wrong-purpose] não se destina a um servidor
        [revoked] foi revogado
        [self-signed] é autoassinado, ou o da própria autoridade
       *[other] está malformado ou é de um tipo incompatível
    }). Peça ao responsável que o verifique.

bad-name = O nome deve ter de 1 a { $most } caracteres visíveis.
bad-address = Isso não é um endereço. Tente um convite ou algo como example.org:{ $port }.
bad-address-scheme = Um endereço começa com http, https, ws ou wss, ou com o nome do servidor.
bad-address-code = Esse código de sala está danificado. Um código tem cinco letras e números.
bad-address-no-invite = Não há convite aí. Cole o link, ou digite um código de sala ou um endereço.
bad-replay-foreign = Não dá para ver { $file }: não é um replay de Giftfall.
bad-replay-newer = Não dá para ver { $file }: o formato { $format } é mais novo que este jogo. Atualize o jogo.
bad-replay-empty = Não dá para ver { $file }: termina antes do primeiro quadro.
bad-replay-damaged = Não dá para ver { $file }: está danificado.
bad-replay-arena = Não dá para ver { $file }, pois a arena dele não é jogável: { $cause }.
bad-challenge-foreign = Esse não é um link de desafio. Ele deve conter “#day-”.
bad-challenge-cut = Este link foi cortado, como os chats fazem com os longos. Copie a mensagem inteira e cole aqui, ou peça de novo.
bad-challenge-damaged = Este link foi cortado ou danificado no caminho. Copie a mensagem inteira e cole aqui, ou peça de novo.
bad-challenge-other-rules = Esta partida de { $date } seguiu outras regras, então não dá para calcular os pontos. Vocês precisam da mesma versão de Giftfall.
bad-arena-link-foreign = Esse não é um link de arena. Ele deve conter “#arena-”.
bad-arena-link-cut = Este link foi cortado. Peça o link inteiro ou o arquivo da arena.
bad-arena-link-damaged = Este link foi cortado ou danificado no caminho. Peça de novo, ou peça o arquivo da arena.
bad-arena-link-newer = Este link é de um Giftfall mais novo. Abra-o num jogo atualizado.
bad-arena-link-unplayable = A arena deste link não é jogável: { $cause }.
bad-arena-file = Não dá para abrir { $file } como arena. { $mistake }

award-most-catches = Mãos de ouro
award-most-catches-line = Mais capturas: { $count }
award-most-bowled = Ás do boliche
award-most-bowled-line = Mais rivais derrubados: { $count }
award-most-steals = Mão leve
award-most-steals-line = Mais roubos: { $count }
award-most-air-catches = Voando alto
award-most-air-catches-line = Mais capturas no ar: { $count }
award-most-sliding-catches = Pinguim
award-most-sliding-catches-line = Mais capturas deslizando: { $count }
award-longest-streak = Imparável
award-longest-streak-line = Maior série: { $count }
award-most-throws-on-target = Mira certeira
award-most-throws-on-target-line = Mais lançamentos no alvo: { $count }
award-biggest-delivery = Carga pesada
award-biggest-delivery-line = Maior entrega: { $count }
award-tallest-stack = Mão firme
award-tallest-stack-line = Pilha mais alta: { $count }
award-most-passes = Alma da equipe
award-most-passes-line = Mais passes: { $count }
award-most-ornaments-hung = Bom gosto
award-most-ornaments-hung-line = Mais enfeites pendurados: { $count }
award-most-parcels-snatched = Sem medo
award-most-parcels-snatched-line = Mais pacotes roubados: { $count }
award-most-power-ups = Mil truques
award-most-power-ups-line = Mais poderes: { $count }
award-best-round = No auge
award-best-round-line = Melhor rodada: { $count }
award-most-hits-taken = Sempre de pé
award-most-hits-taken-line = Mais golpes sofridos: { $count }
award-rounds-won = Papa-rodadas
award-rounds-won-line = Rodadas vencidas: { $count }
award-hits-dealt = Pestinha
award-hits-dealt-line = Golpes dados: { $count }
award-steals = Dedos ágeis
award-steals-line = Roubos: { $count }
award-air-catches = Pés de pluma
award-air-catches-line = Capturas no ar: { $count }
award-streak = No ritmo
award-streak-line = Melhor série: { $count }
award-catches = Caça-presentes
award-catches-line = Capturas: { $count }
award-hits-taken = Bom humor
award-hits-taken-line = Golpes aguentados: { $count }
award-most-sky-gifts = Papai Noel
award-most-sky-gifts-line = Mais presentes soltos do céu: { $count }
award-sky-gifts = Bom coração
award-sky-gifts-line = Presentes soltos do céu: { $count }
award-was-there = Antes tarde…
award-was-there-line = Presenças em copas: { $count }
award-rounds-played = Boa companhia
award-rounds-played-line = Rodadas jogadas: { $count }

button-back = Voltar
button-cancel = Cancelar
button-join = Entrar
button-keep-arena = Guardar arena
button-leave = Sair
button-mute = { $is_muted ->
    [true] Ligar o som
   *[false] Desligar o som
}
button-quick-play = Jogo rápido
button-new-room = Nova sala
room-heading = Sala { $code }
name-label = Seu nome
name-fallback = Alguém
stepper-previous = { $label }: anterior
stepper-next = { $label }: seguinte
pager-label = Página
pager-position = { $page } de { $pages }
link-label = Link

keyboard-label = Teclado
keyboard-shift = Shift
keyboard-space = Espaço
keyboard-delete = Apagar
keyboard-done = Pronto

title-name = Giftfall
title-tagline = Pegue o máximo antes que o tempo acabe
title-first-door = Comece aqui
title-next-door = A seguir: porta { $number }
title-old-door = Mais estrelas na porta { $number }
title-last-door = Todas as estrelas!
title-stars = { $stars ->
    [0] 0 estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
}
title-offline = Offline: dá para jogar solo, mas não com outros
title-solo = Jogar solo
title-host = Criar
title-way-back = Voltar à sala { $code }
title-quit = Sair
title-playing-as = Jogando como { $name }

calendar-title = Calendário
calendar-stars = Estrelas
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] A porta { $number } abre com mais { $stars } estrela
   *[other] A porta { $number } abre com mais { $stars } estrelas
}
calendar-reward-stars = { $stars ->
    [one] Com { $stars } estrela
   *[other] Com { $stars } estrelas
}
calendar-reward = Próxima peça: { $garment }
calendar-doors = Portas
calendar-door = Porta { $number }: { $title }
calendar-closed-door = Porta { $number }: fechada
calendar-opens-at = { $stars ->
    [one] Abre com { $stars } estrela
   *[other] Abre com { $stars } estrelas
}
calendar-opened = { $doors ->
    [one] A porta { $number } abriu
   *[other] { $doors } portas abriram, a partir da porta { $number }
}

daily-title = Céu de hoje
daily-line = Um minuto, igual para todos
daily-best = Seu recorde: { $score }
daily-score-with-help = { $score }, com { $help }
daily-streak = { $days ->
    [one] Série de { $days } dia. À meia-noite há um céu novo
   *[other] { $days } dias seguidos
}
daily-streak-waiting = { $days ->
    [0] Jogue hoje e comece uma série
    [one] { $days } dia até agora. Jogue hoje e serão 2
   *[other] { $days } dias seguidos. Jogue para continuar
}
daily-play = Jogar
daily-play-again = Jogar de novo
daily-send = Enviar recorde
daily-best-is-old = Essa partida seguiu as regras de uma versão anterior. Jogue outra e envie essa.
daily-medals = Medalhas
daily-medal = { $is_earned ->
    [true] { $medal } com { $score }: conquistada
   *[false] { $medal } com { $score }
}
daily-week = Os últimos sete dias
daily-day = { $weekday }, { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday }, { $date }: não jogou

challenge-title = Um desafio
challenge-from = { $name } marcou
challenge-from-nobody = Alguém marcou
challenge-score = Pontos
challenge-help = com { $help }
challenge-today = É o céu de hoje. Enfrente o fantasma e responda com a sua partida.
challenge-past = Esse dia já passou. Ainda dá para jogar, mas não conta para a sua série.
challenge-future = Esse dia ainda não chegou aqui. Dá para jogar, mas não conta para a sua série.
challenge-race = Jogar
challenge-paste-title = Aceitar desafio
challenge-paste-advice = Cole a mensagem que alguém enviou com os pontos e enfrente o fantasma. Para enviar a sua, jogue o céu de hoje.
challenge-open = Abrir
challenge-problem = Não dá para jogar este link
challenge-play-alone = Só jogar esse dia

problem-level = Esta porta emperrou
run-stars = { $stars ->
    [0] Sem estrelas
    [one] { $stars } estrela
   *[other] { $stars } estrelas
}
run-medals = { $medals ->
    [0] Sem medalha
    [1] Medalha de bronze
    [2] Medalha de prata
   *[3] Medalha de ouro
}
run-count-score = Pontos
run-count-team-score = Total da equipe
run-count-hits = Derrubados
run-count-passes = Passes
run-lives = { $lives ->
    [0] Sem vidas
    [one] Resta { $lives } vida
   *[other] Restam { $lives } vidas
}
run-play = Jogar
run-target = { $prize }: { $target }
run-to-beat = A bater: { $score } · { $name }
run-own-ghost = Seu recorde
run-nameless-ghost = Alguém
run-teach-walk = { $device ->
    [touch] Arraste o dedo para o lado para andar
   *[other] Andar: { $key }
}
run-teach-run = { $device ->
    [touch] Arraste mais longe para correr
   *[other] Correr: segure também { $key }
}
run-teach-press = { $device ->
    [touch] Toque em { $verb }
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Passe o dedo rápido pelo céu para mirar
   *[other] Segure { $key } para mirar, e solte
}
run-again = Repetir
run-again-key = Repetir: { $key }
run-next = Seguir
run-help-note = Vale a partir da próxima tentativa e aparece junto do resultado.
run-offer = { $has_help ->
    [true] Repetir com mais ajuda
   *[false] Repetir com uma mãozinha
}
run-with-help = { $has_more ->
    [true] Com toda a ajuda
   *[false] Com um aro maior
}
run-best = Seu recorde: { $best }
run-best-with-help = Seu recorde: { $best }, com ajuda
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Novo recorde!
run-to-the-next-star = Mais { $more } para a próxima estrela
run-to-the-next-medal = { $medals ->
    [0] Mais { $more } para o bronze
    [1] Mais { $more } para a prata
   *[2] Mais { $more } para o ouro
}
run-to-the-next-door = { $more ->
    [one] Mais { $more } estrela abre a porta { $door }
   *[other] Mais { $more } estrelas abrem a porta { $door }
}
run-door = Porta { $door }
run-door-opened = abriu agora
run-put-on = Usar: { $thing }
run-finale = Feliz Natal!
run-finale-stars = Você tem { $stars } das { $of } estrelas
run-streak = { $days ->
    [one] Dia { $days } da sua série
   *[other] { $days } dias seguidos
}
run-todays-sky = Jogar o céu de hoje
run-race-won = Você venceu por { $gap }!
run-race-drawn = Empate!
run-race-lost = { $gap } atrás
run-challenge = Desafiar alguém
run-answer = Enviar resposta
run-chat = { $medals ->
    [0] Giftfall, { $date }: marquei { $score } no modo { $mode }. Consegue mais?
    [1] Giftfall, { $date }: marquei { $score } no modo { $mode } e levei o bronze. Consegue mais?
    [2] Giftfall, { $date }: marquei { $score } no modo { $mode } e levei a prata. Consegue mais?
   *[3] Giftfall, { $date }: marquei { $score } no modo { $mode } e levei o ouro. Consegue mais?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: marquei { $score } no modo { $mode }, com { $help }. Consegue mais?
    [1] Giftfall, { $date }: marquei { $score } no modo { $mode }, com { $help }, e levei o bronze. Consegue mais?
    [2] Giftfall, { $date }: marquei { $score } no modo { $mode }, com { $help }, e levei a prata. Consegue mais?
   *[3] Giftfall, { $date }: marquei { $score } no modo { $mode }, com { $help }, e levei o ouro. Consegue mais?
}
run-share-copy = Copiar
run-share-advice = A sua partida vai no link. Quem abrir enfrenta o seu fantasma.
run-share-copied = Copiado. Cole num chat, e quem abrir enfrenta o seu fantasma.
run-share-copied-no-address = Copiado. Quem colar em Céu de hoje, em qualquer Giftfall, enfrenta o seu fantasma.
run-share-not-copied = Não há área de transferência. Selecione o link ou copie-o do terminal.

records-title = Recordes
records-carry = Levar
records-tile = { $caption }: { $figure }
records-stars = Estrelas
records-stars-figure = { $stars } de { $most }
records-streak = Série
records-streak-figure = { $days ->
    [0] 0 dias
    [one] { $days } dia
   *[other] { $days } dias
}
records-solo = Recordes solo
records-doors-summary = Portas jogadas: { $played } de { $doors }
records-days-summary = { $days ->
    [0] Maior série: 0 dias
    [one] Maior série: { $days } dia
   *[other] Maior série: { $days } dias
}
records-solo-summary = Cada tipo de rodada solo tem o seu recorde.
records-no-doors = Abra a primeira porta do calendário, e as estrelas aparecem aqui.
records-no-days = Jogue o céu de hoje. Cada dia seguido aumenta a sua série.
records-no-solo = Termine uma rodada solo, e o seu recorde aparece aqui.
records-doors = Portas do calendário
records-days = Céus diários
records-column-door = Porta
records-column-day = Dia
records-column-help = Ajuda
records-column-medal = Medalha
records-column-game = Jogo
records-column-rules = Regras
records-column-best = Melhor
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } com aro maior
    [2] { $best } sem golpes
   *[0] { $best } sem ajuda
}
records-seconds = { $seconds } s
records-bots = { $bots ->
    [one] { $bots } bot ({ $strength })
   *[other] { $bots } bots ({ $strength })
}
records-no-bots = sem bots
records-help = { $level ->
    [1] aro maior
    [2] sem golpes
   *[3] ajuda sob medida
}
records-even = poderes neutros
records-unknown-arena = Arena de um jogador
records-from-elsewhere = Já jogou em outro aparelho ou endereço? Escolha Levar para trazer esse progresso.
records-may-be-forgotten = Este navegador pode esquecer tudo, como o Safari após uma semana sem visitas. Escolha Levar para guardar uma cópia.
records-not-kept = Isto não está sendo guardado. Escolha Levar e guarde uma cópia antes de fechar o jogo.

carry-title = Leve o seu progresso
carry-code = Seu progresso em código QR
carry-no-code = Não cabe num código QR. Use o link ou o arquivo.
carry-part = Código
carry-bring-in = Trazer
carry-advice = Leia o código ou abra o link no outro aparelho. Em outro endereço, escolha Recordes, Levar, Trazer.
carry-is-in-a-house = O código abre nesta rede, até o endereço do líder mudar. Guarde o link ou o arquivo: Trazer aceita os dois em qualquer lugar.
carry-is-loopback = Este endereço só funciona neste aparelho. Em outro, escolha Recordes, Levar, Trazer, e use o link ou o arquivo.
carry-no-address = Em qualquer Giftfall, escolha Recordes, Levar, Trazer, e use o link ou o arquivo.
carry-several-codes = Leia cada código no outro aparelho, em qualquer ordem, ou abra o link nele.
carry-is-summarised = { $advice } Só o arquivo garante todos os dias anteriores.
carry-downloading = Se o arquivo não chegar, copie o link. O navegador de um chat pode não guardar arquivos.
bring-title = Trazer progresso
bring-advice = Onde você jogava antes, escolha Recordes e depois Levar. Use aqui o link ou o arquivo.
bring-nothing-to-paste = Não há texto para colar. Copie o link primeiro.
arrival-question = Trazer este progresso?
arrival-question-words = Ele se soma ao que você tem aqui, sem tirar nada. Não dá para desfazer.
arrival-merge = Trazer
arrival-decline = Agora não
arrival-merged = Já é seu aqui também
arrival-merged-words = Você manteve tudo o que tinha e ganhou isto.
arrival-known = Nada de novo
arrival-known-words = Você já tem todo este progresso aqui.
arrival-not-whole = Parte do arquivo falta ou está danificada, então só o resto conta. Se puder, guarde-o de novo.
arrival-gains = O que se soma
gain-stars = { $stars ->
    [one] Mais { $stars } estrela
   *[other] Mais { $stars } estrelas
}
gain-garments = { $garments ->
    [one] { $garments } peça nova para vestir
   *[other] { $garments } peças novas para vestir
}
gain-streak = { $days ->
    [one] Uma série de { $days } dia
   *[other] Uma série de { $days } dias
}
gain-longest-streak = { $days ->
    [one] Uma série recorde de { $days } dia
   *[other] Uma série recorde de { $days } dias
}
gain-medals = { $medals ->
    [one] { $medals } medalha
   *[other] { $medals } medalhas
}
gain-days = { $days ->
    [one] { $days } céu diário
   *[other] { $days } céus diários
}
gain-bests = { $bests ->
    [one] { $bests } recorde pessoal
   *[other] { $bests } recordes pessoais
}
problem-bringing-in = Não deu para trazer
bad-progress-foreign = Esse não é um link de progresso. Ele deve conter “#progress-”.
bad-progress-cut = Este link foi cortado. Copie-o inteiro ou use o arquivo.
bad-progress-damaged = Este link ou arquivo foi danificado no caminho. Crie outro onde você jogava antes.
bad-progress-newer = Este progresso é de um Giftfall mais novo. Atualize o jogo e traga-o de novo.
bad-progress-too-much = Isso é mais do que cabe neste jogo, então nada foi trazido.
bad-progress-file = { $file } não contém progresso. O nome do arquivo que Levar guarda começa com “giftfall-progress”.

problem-progress = Seu progresso
progress-not-kept = { $cause } Novas estrelas, medalhas e recordes não serão guardados. Para ter uma cópia, escolha Recordes e depois Levar.
progress-unreadable = { $cause } Até lá, parte do seu progresso pode não aparecer.
progress-newer = Um Giftfall mais novo guardou aqui um progresso que este não consegue mostrar. Ele fica intacto, e o que você ganhar agora é guardado à parte.
progress-damaged = O seu progresso guardado estava danificado. Tudo o que deu para ler está aqui.
progress-file-damaged = O seu progresso guardado estava danificado. Tudo o que deu para ler está aqui, e o arquivo danificado é { $file }

join-title = Entrar num jogo
join-field = Convite, endereço ou código de sala
join-paste = Colar
join-nothing-to-paste = Não há texto para colar. Copie o convite primeiro.
join-unknown-code = Não há jogo com esse código nesta rede. Use o convite inteiro, ou primeiro o endereço do servidor.
join-nearby = Na sua rede
join-searching = Procurando jogos…
join-not-searching = A busca na rede está desligada
join-recent = Últimos servidores
join-no-recent = Nenhum
server-field = Código da sala
server-not-a-code = Um código de sala tem cinco letras e números, como KX7QT.
server-rooms = Salas públicas
server-asking = Consultando…
server-no-rooms = Nenhuma agora. Jogo rápido abre uma.
server-room-in-the-lobby = { $players } de { $capacity } · no lobby
server-room-playing = { $players } de { $capacity } · jogando
invited-question = Você tem um convite! Qual é o seu nome?
invited-by-code = Qual é o seu nome?
invited-seat-in-use = { $name } está jogando em outra aba. Jogue aqui ou mude o nome.
invited-move-here = Jogar aqui
joining-connecting = Conectando a { $server }…

problem-hosting = Falha ao criar
problem-joining = Falha ao entrar
problem-disconnected = Sem conexão
problem-settings = Seus ajustes
problem-crash = O jogo falhou
problem-replay = Não é um replay
problem-arena = Não é uma arena
problem-arena-link = Não deu para abrir o link
problem-ok = OK
problem-try-again = Repetir
problem-open-in-a-browser = Abrir no navegador

settings-title = Ajustes
settings-sounds = Sons
settings-music = Música
settings-volume = { $percent }%
settings-full-screen = Tela cheia
settings-frame-cap = Limite de FPS
settings-frame-rate = { $frames } FPS
settings-reduced-motion = Menos movimento
settings-switch = { $is_on ->
    [true] sim
   *[false] não
}
settings-view = Visão
settings-view-automatic = automática
settings-view-close = de perto
settings-view-whole = a arena toda
settings-stick = Stick
settings-stick-side = { $is_right ->
    [true] direita
   *[false] esquerda
}
settings-keys = Teclas
settings-left-hand = Mão esquerda
settings-right-hand = Mão direita
settings-no-key = vazio
settings-press-a-key = Aperte a tecla…
settings-unusable-key = Não dá para usar essa tecla. Tente outra, ou Esc.
settings-key-taken = { $is_left ->
    [true] { $key } era a tecla de { $action } da mão esquerda. Agora é { $keys }.
   *[false] { $key } era a tecla de { $action } da mão direita. Agora é { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key } era a tecla de { $action } da mão esquerda. Agora não há nenhuma.
   *[false] { $key } era a tecla de { $action } da mão direita. Agora não há nenhuma.
}
settings-reset-keys = Restaurar as teclas
settings-both-hands = Sem dividir o teclado, você usa as teclas das duas mãos.
settings-gamepad = Controle: o stick move, A pula, LB/RB corre, X desliza ou lança, e o stick direito faz gestos.

access-title = Acessibilidade
access-by-ear = Jogo por som
access-by-ear-note = Os sons dizem aonde ir, quando parar e quando há perigo.
access-calls = Aprender os sons
access-calls-note = Grave: esquerda. Agudo: direita. Mais notas: mais longe.
access-one-thumb = Um só dedo
access-one-thumb-note = Você só guia, de qualquer ponto da tela. O jogo pula e lança.
access-text-size = Texto
access-text-size-note = Com texto grande, cada página fica numa coluna que rola.
access-contrast = Alto contraste
access-automatic = automático
access-contrast-note = Cenário escuro e contornos vivos em tudo o que importa.

call-step = { $is_left ->
    [true] Passo à esquerda
   *[false] Passo à direita
}
call-walk = { $is_left ->
    [true] Vá à esquerda
   *[false] Vá à direita
}
call-run = { $is_left ->
    [true] Corra à esquerda
   *[false] Corra à direita
}
call-stop = Pare: é aqui
call-danger = Perigo: siga a direção indicada
call-jump = Pule agora
call-press = Lance, deslize ou pouse agora

hint-one-thumb = Mover: { $walk } · O jogo pula e lança por você
controls-automatic = Automático

silence-until-a-press = Este navegador só liga o som após um clique, um toque ou uma tecla.
silence-silent-mode = Sem som? O modo silencioso também cala o jogo.

replays-title = Replays
replays-none = Cada rodada que você joga é guardada aqui. Ficam as 50 mais recentes.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = incompleto · { $detail }
replays-unplayable = não dá para ver
replays-export = Salvar
replays-import = Abrir arquivo
replay-play = Ver
replay-pause = Pausar
replay-again = Ver de novo
replay-rewind = −{ $seconds } s
replay-skip = +{ $seconds } s
replay-speed = Ritmo { $speed }×
replay-position-label = Posição
replay-position = { $played } de { $all ->
    [one] { $all } segundo
   *[other] { $all } segundos
}
replay-is-cut = Só parte desta rodada foi gravada
replay-ends-here = A gravação termina aqui.

arenas-title = Arenas
arenas-new = Nova arena
arenas-built-in = do jogo
arenas-unkept = não salva
arenas-damaged = danificada
arenas-field = Cole um link aqui
arenas-field-or-path = Link ou caminho de arquivo
arenas-file = Abrir arquivo
arenas-nothing-to-paste = Não há texto para colar. Copie primeiro o link da arena.
arenas-advice = Crie uma arena nova, ou abra uma destas e edite.
arenas-folder = As suas ficam em { $folder }

arena-picture = Uma imagem da arena
arena-play-with-friends = Jogar com amigos
arena-play-alone = Jogar solo
arena-change = Editar
arena-share = Enviar
arena-keep = Guardar
arena-delete = Apagar
arena-is-built-in = Esta vem com o jogo. Ao editar, você cria uma cópia sua.
arena-is-not-kept = Guarde-a, e ela fica entre as suas arenas.
arena-is-kept = { $is_a_file ->
    [true] Está entre as suas arenas.
   *[false] Está entre as suas arenas. O navegador pode esquecê-las: guarde também o link.
}
arena-kept = Agora está entre as suas arenas.
arena-delete-question = Apagar esta arena?
arena-delete-effect = Ela sai das suas arenas. Os links e arquivos que você enviou continuam funcionando.

share-title = Enviar a arena
share-code = O link da arena em código QR
share-no-code = Esta arena não cabe num código QR. Envie o link ou o arquivo.
share-send = Enviar
share-copied = Link copiado
share-file = Salvar arquivo
share-saved-as = Salvo como { $file }
share-address = Abre em
share-anywhere = sem endereço
share-advice = A arena inteira vai no link. Quem abrir pode jogar, guardar ou editar.
share-is-in-a-house = A arena inteira vai no link. Ele abre nesta rede, e os outros podem colá-lo em Arenas, no próprio Giftfall.
share-is-loopback = Este endereço só funciona neste aparelho. Os outros podem colar o link em Arenas, no próprio Giftfall.
share-no-address = É só colar este link em Arenas, em qualquer Giftfall. Para quem não tem o jogo, escolha Jogar com amigos.

lobby-solo = Solo
lobby-best = Seu recorde a bater: { $best }
lobby-aim-cup = Dispute a copa
lobby-aim-score = Marque um recorde
lobby-settings = { $is_public ->
    [true] { $seconds } s · pública
   *[false] { $seconds } s · privada
}
lobby-send-invite = { $can_share ->
    [true] Enviar convite
   *[false] Copiar convite
}
lobby-send-code = { $can_share ->
    [true] Enviar { $code }
   *[false] Copiar { $code }
}
lobby-players = Jogadores: { $count }
lobby-ready = { $device ->
    [keyboard] Vamos lá (Enter)
    [gamepad] Vamos lá (Start)
   *[touch] Vamos lá
}
lobby-is-ready = { $device ->
    [keyboard] OK! (Enter cancela)
    [gamepad] OK! (Start cancela)
   *[touch] OK! (cancelar)
}
lobby-start = Iniciar
lobby-start-now = Iniciar já
lobby-scan-to-join = Leia o código com o telefone para entrar
lobby-start-when-all-are-here = Todos prontos. Inicie quando não faltar ninguém
lobby-starting = Todos prontos. Já vai começar…
lobby-waiting-for-the-big-screen = Esperando o telão
lobby-waiting-for-you = Começa quando você quiser
lobby-waiting-for-one = Esperando { $name }
lobby-waiting-for-several = { $count ->
    [one] Esperando { $count } jogador
   *[other] Esperando { $count } jogadores
}
lobby-deadline = { $status } · até { $seconds } s

players-title = Jogadores
players-join-in = { $key } ou A do controle: entrar
players-in-the-party = { $count } na festa
players-near-you = Por perto
players-watching = { $count } assistindo
players-lend-the-keys = { $device ->
    [gamepad] Select: botões
   *[keyboard] Tab: botões
}
players-wins = { $wins } vit.
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] confirmou
   *[false] não confirmou
}
players-remove = Remover { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Uma rodada · sorteio
   *[other] Copa de { $rounds } rodadas · sorteio
}
rules-length = { $rounds ->
    [1] Uma rodada
   *[other] Copa de { $rounds } rodadas
}
rules-length-in-brief = { $rounds ->
    [1] Uma rodada
   *[other] Copa de { $rounds }
}
rules-how-to-catch = Ponha o seu aro na marca.

legend-label = O que cai
legend-gift = Presente
legend-gift-meaning = +1
legend-bundle = Lote
legend-bundle-meaning = +3
legend-coal = Carvão
legend-coal-meaning = fuja
legend-ornament = Enfeite
legend-ornament-meaning = lance
legend-power = Poder
legend-power-meaning = poder

game-choose = Escolher o jogo
game-see = Ver o jogo
game-in-brief = Jogo
game-of-the-host = Escolha do líder
game-mode = Modo: { $mode }
game-some-modes = { $count ->
    [one] { $count } modo
   *[other] { $count } modos
}
modes-title = Modos
modes-play = Jogar
modes-how-many = { $is_shuffled ->
    [true] por sorteio
   *[false] um modo
}
modes-tick = Cada rodada é um dos modos marcados.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count ->
    [one] { $count } arena
   *[other] { $count } arenas
}
picker-how-many = { $is_shuffled ->
    [true] por sorteio
   *[false] uma arena
}
picker-tick = { $count ->
    [one] Cada rodada é na única arena marcada.
   *[other] Cada rodada é numa das { $count } arenas marcadas.
}
picker-pick = { $has_own ->
    [true] As suas vêm primeiro. Os convidados não precisam de nada para jogar.
   *[false] Você pode criar as suas em Arenas, na tela inicial.
}
picker-only-own = Só as minhas
picker-the-usual = As de sempre
game-twist = Variante
game-rounds = Rodadas
game-round-count = { $rounds ->
    [1] uma por vez
   *[other] copa de { $rounds }
}
game-difficulty = Nível de Juntos
game-catch-up = Poderes favorecem
game-favoured = { $is_on ->
    [true] quem está atrás
   *[false] ninguém
}
card-shuffle = Sorteio
card-any-mode = Outro jogo a cada rodada
card-any-arena = Outro lugar a cada rodada
card-any-twist = Quase toda rodada traz surpresa
card-twist-dropped = Não combina com { $mode } e fica de fora
card-no-twist = Nenhuma
card-no-twist-line = Sempre com as regras normais
card-unknown-line = O cartão da rodada vai explicar

options-title = Opções
options-of-the-host = Opções do líder
options-round = Rodada
options-seconds = { $seconds } s
options-bots = Bots
options-strength = Dificuldade
options-room = Sala
options-access = { $is_public ->
    [true] pública
   *[false] privada
}
options-big-screen = Telão
options-take-a-seat = Entrar no jogo

invite-title = Convite
invite-code = O convite em código QR
invite-copy = Copiar o link
invite-share = Enviar
invite-copied = Convite copiado
invite-no-clipboard = Não há área de transferência
invite-advice = Aponte a câmera do telefone para o código. Não é preciso instalar nada.
invite-is-loopback = Este endereço só funciona neste aparelho. Use o endereço dele na sua rede.
invite-audience-label = Link para
invite-audience = { $is_for_the_house ->
    [true] esta casa
   *[false] a internet
}
invite-close-the-port = Fechar a porta
invite-stop-asking = Parar de pedir

menu-title = Menu
menu-paused = Em pausa
menu-resume = Continuar
menu-results = Resultados
menu-keep-arena = Guardar “{ $title }”
menu-share-arena = Enviar “{ $title }”
menu-lobby = Ir ao lobby
menu-game-goes-on = Enquanto isso, o jogo continua.
menu-game-waits = O jogo espera por você.

confirm-leave = Sair desta sala?
confirm-leave-a-room = O jogo continua sem você. Volte pelo convite, e os pontos ainda serão seus.
confirm-leave-a-round = Você perde a vaga nesta rodada. Volte pelo convite, e os pontos ainda serão seus.
confirm-leave-as-the-screen = O jogo continua sem o telão, e com outro líder.
confirm-leave-solo = Este jogo termina aqui. As rodadas ficam em Replays.
confirm-ends-the-game = Você hospeda o jogo, então ele termina para todos.
confirm-quit = Fechar o jogo?
confirm-quit-yes = Fechar
confirm-remove = Remover alguém?
confirm-remove-from-the-sofa = { $name } perde a vaga e as vitórias.
confirm-remove-a-guest = { $name } sai, com quem usar o mesmo aparelho, e não pode voltar por ele com nome nenhum. Para barrar outro aparelho, só trancando a sala.
confirm-remove-yes = Remover
confirm-reset = Trocar um nome?
confirm-reset-effect = { $name } recebe um nome genérico e não pode mudá-lo nesta sala.
confirm-reset-yes = Trocar
confirm-pass = Passar a liderança?
confirm-pass-effect = { $name } passa a ser líder. Ninguém mais pode devolver a liderança.
confirm-pass-yes = Passar
confirm-end = Encerrar a copa?
confirm-end-effect = Ela termina agora para todos, com a tabela como está.
confirm-end-yes = Encerrar

controls-title = Controles
controls-move = Mover
controls-run = Correr
controls-throw-or-slide = Lançar, deslizar
controls-wave = Acenar
controls-move-by-touch = arraste de lado
controls-run-by-touch = arraste mais
controls-jump-by-touch = botão Pular
controls-throw-by-touch = toque ou puxe o outro botão
controls-wave-by-touch = toque num bonequinho, entre rodadas
controls-advice = Ponha o seu aro na marca de um presente e pule para chegar primeiro.
controls-stamina = Correr, pular e deslizar gasta fôlego.
controls-advice-with-slides = Deslizar vence ficar de pé, pular vence deslizar, e um enfeite vence o pulo.

helping-title = Mãozinha
helping-none-line = As mesmas regras de todos
helping-wider-ring-line = Você pega de mais longe
helping-no-hits-line = E nada derruba você
helping-adaptive-line = As duas, e os presentes vêm até você, enquanto estiver atrás
helping-whose = Para
helping-note = Mude quando quiser. Todos veem quem usa.
helping-offer = Uma mãozinha? Os presentes vão até você.
helping-offer-by-name = Uma mãozinha, { $name }? Os presentes vão até você.
helping-accept = Sim, quero
helping-decline = Não precisa
choice-state = { $is_chosen ->
    [true] escolhido
   *[false] não escolhido
}
name-with-help = { $name }, com { $help }

podium-next-round = { $device ->
    [keyboard] Continuar (Enter)
    [gamepad] Continuar (Start)
   *[touch] Continuar
}
podium-play-again = { $device ->
    [keyboard] Jogar de novo (Enter)
    [gamepad] Jogar de novo (Start)
   *[touch] Jogar de novo
}
podium-ready = OK · { $seconds }
podium-wait-for-a-round = Você joga a próxima rodada, em { $seconds } s
podium-wait-for-the-last = A última rodada começa em { $seconds } s
podium-wait-for-the-lobby = De volta ao lobby em { $seconds } s
podium-table = Tabela
podium-details = Detalhes
details-title = Resumo
details-best-moment = Melhor jogada
best-first = Seu recorde a bater é { $score }
best-beaten = Novo recorde! Era { $before }
best-stands = Seu recorde é { $before }

totals-title = Tabela geral
totals-gain = +{ $points }
totals-place = Lugar
totals-player = Jogador
totals-gained = Última rodada
totals-points = Pontos
totals-award = Prêmio

sky-cheer = Bravo!
sky-favourite = Para { $name }
sky-on-a-sofa = { $name } é o céu · Mirar: { $aim } · Soltar presente: { $drop } · Aplaudir: { $cheer }
sky-marker = Onde o seu presente vai cair
pad-start = Botões
pad-stop = Arena
pad-score = Pontos
pad-seconds-left = Mais { $seconds } s
pad-starts-in = Começa em { $seconds } s

people-title = Pessoas
people-count = Pessoas: { $count }
people-search = Procurar nome
people-nobody = Ninguém aqui tem esse nome.
people-away = ausente
people-waiting = no céu
people-heat = grupo { $heat }
people-newcomers = Quem chega
people-lock = { $is_locked ->
    [true] não entra
   *[false] pode entrar
}
people-end-the-cup = Encerrar a copa
person-question = O que você quer fazer?
person-is-here = Joga neste aparelho.
person-has-left = Já não está aqui.
person-make-host = Tornar líder
person-reset-name = Trocar o nome

news-you-are-host = Agora você é líder da sala.
news-you-are-no-longer-host = Agora outra pessoa é líder.
news-renamed = Nesta sala, o seu nome é { $name }.
news-idle-host = Todos estão esperando. Aperte um botão, ou haverá outro líder em { $seconds } s.

net-round-trip = Ida e volta
net-jitter = Jitter
net-slack = Folga de input
net-stall-margin = Margem de atraso
net-rollback = Rollback
net-corrections = Correções
net-received = Recebido
net-sent = Enviado
net-frame-time = Tempo/quadro
net-frame-work = Disso, cálculo
net-marks = Marcas: posições do servidor
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks ->
    [one] { $ticks } tick
   *[other] { $ticks } ticks
}
net-rate = { $bytes } B/s

festive-name =
    { $creature ->
        [0] Esquilo
        [1] Duende
        [2] Coelho
        [3] Castor
        [4] Alce
        [5] Pinguim
        [6] Ursinho
       *[7] Lince
    } { $mood ->
        [0] Sortudo
        [1] Feliz
        [2] Risonho
        [3] Polar
        [4] Ágil
        [5] Veloz
        [6] Valente
       *[7] Dourado
    }

settings-not-kept = { $cause } As mudanças nos ajustes não serão guardadas.
replay-not-kept = { $cause } O replay desta rodada não será guardado.
replay-gone = Esse replay já não está guardado.
arena-not-kept = { $cause } Esta arena não foi guardada, mas você pode jogar nela e enviá-la.

arenas-full = Você tem { $most } arenas, o máximo que o jogo guarda. Apague uma para abrir espaço.
arena-saved-beside-another = Esta arena também foi editada em outra aba ou jogo. As duas versões ficam guardadas.
arena-saved-beside-handwritten = O arquivo desta arena foi escrito à mão e fica intacto. As suas mudanças estão numa cópia.
arena-changed-so-not-deleted = Esta arena acabou de ser editada em outra aba ou jogo, então não foi apagada.
arena-not-deleted = Não dá para apagar { $file }.

store-no-home-folder = Não há pasta pessoal; indique uma com --data-dir.
store-unreadable = Não dá para ler { $file } ({ $detail }).
store-unwritable = Não dá para gravar { $file } ({ $detail }).
store-browser-full = Este navegador já não tem espaço para o jogo.
store-browser-refuses = Este navegador não deixa o jogo guardar nada.

settings-file-newer = { $file } é de um Giftfall mais novo e fica intacto.
settings-newer = Os seus ajustes são de um Giftfall mais novo e ficam intactos.
settings-file-set-aside = { $file } foi posto de lado como { $name }, e o jogo começa com ajustes novos. { $mistake }
settings-set-aside = Os seus ajustes foram postos de lado, e o jogo começa com novos. { $mistake }
settings-file-now-damaged = { $file } agora tem um erro e fica como está. { $mistake }
settings-now-damaged = Os seus ajustes guardados agora têm um erro e ficam como estão. { $mistake }
settings-file-unknown-choice = { $file } tem { $line }, que não existe no Armário. Isso é ignorado.
settings-unknown-choice = Os seus ajustes têm { $line }, que não existe no Armário. Isso é ignorado.
settings-out-of-range = deve ser um número inteiro de { $least } a { $most }, sem aspas

toml-too-large = O arquivo passa de 1 MiB: é grande demais.
toml-not-utf-8 = A linha { $line } não é UTF-8. Salve o arquivo em UTF-8.
toml-unmarked-utf-16 = O arquivo tem bytes nulos, como o UTF-16 sem BOM. Salve-o em UTF-8.
toml-too-deep = A linha { $line } aninha chaves e listas em mais de { $most } níveis.
toml-curly-quotes = A linha { $line } tem aspas curvas. Use aspas retas.
toml-backticks = A linha { $line } não é TOML. Tire as linhas de acentos graves.
toml-invalid-key = O erro está na linha { $line }, { $key }: { $detail }.
toml-invalid = O erro está na linha { $line }: { $detail }.

crashed-last-time = Giftfall fechou de repente da última vez. O registro está em { $log }

connection-not-started = Não foi possível iniciar a conexão ({ $detail }).

hosting-title = Jogo de { $host_name }
hosting-port-taken = Giftfall não pode escutar em { $address }: a porta está ocupada. Feche o programa que a usa ou escolha outra com --listen.
hosting-no-such-address = Giftfall não pode escutar em { $address }: este aparelho não tem esse endereço. Escolha outro com --listen.
hosting-low-port = Giftfall não pode escutar em { $address }: portas baixas exigem permissões especiais. Escolha outra com --listen.
hosting-cannot-listen = Giftfall não pode escutar em { $address } ({ $detail }). Escolha outro endereço com --listen.
hosting-not-started = Não deu para criar o jogo ({ $detail }).
hosting-not-announced = Não dá para anunciar o jogo nesta rede ({ $detail }). Envie o convite.
hosting-not-in-a-browser = Um navegador não pode hospedar. Abra uma sala num servidor.

forwarding-offer = Convidar pela internet
forwarding-offer-words = Para amigos fora de casa, o jogo pode pedir ao seu roteador que abra a porta enquanto você hospeda.
forwarding-asking = Pedindo ao roteador…
forwarding-asking-words = Enquanto isso, o jogo continua.
forwarding-open = Aberto à internet
forwarding-open-words = De fora, é preciso o convite para entrar, em { $outside }. Nesta casa, o endereço é { $inside }.

forwarding-loopback = Só este aparelho pode entrar
forwarding-no-router = Não há nenhum roteador
forwarding-listens-elsewhere = O roteador não alcança o jogo
forwarding-no-answer = Roteador sem resposta
forwarding-garbled = Resposta ilegível do roteador
forwarding-refused = O roteador recusou
forwarding-only-permanent = O roteador nunca fecharia a porta
forwarding-not-public = O roteador não tem IP público

forwarding-advice-loopback = Reinicie sem --listen ou use um servidor.
forwarding-advice-no-router = Verifique a rede e desligue qualquer VPN. Ou encaminhe a porta TCP { $port } à mão, ou use um servidor.
forwarding-advice-listens-elsewhere = Ele só escuta em { $ip }. Reinicie sem --listen ou use um servidor.
forwarding-advice-allow-upnp = Ative o UPnP nos ajustes do roteador, encaminhe à mão a porta TCP { $port } para { $ip } ou use um servidor.
forwarding-advice-by-hand = Encaminhe à mão a porta TCP { $port } para { $ip } ou use um servidor.
forwarding-advice-carrier-grade = O endereço dele, { $outside }, está atrás do CGNAT da operadora, então encaminhar uma porta à mão também não resolve. Use um servidor.
forwarding-advice-two-routers = O endereço dele, { $outside }, é privado: há outro roteador na frente. Encaminhe à mão a porta TCP { $port } nos dois ou use um servidor.
forwarding-advice-no-outside-address = Ele está offline, ou atrás de outro roteador, seu ou da operadora. Se ambos forem seus, encaminhe à mão a porta TCP { $port } nos dois. Ou use um servidor.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Não deu para consultar o roteador ({ $detail }).

page-tagline = Presentes caem do céu da noite, e vence quem pegar mais.
page-about = Um jogo de festa: pegue o máximo de presentes. Funciona no navegador, sem instalar nada.
page-invited = Você tem um convite para a sala { $code }
page-loading = Carregando
page-play-alone = Jogar solo por agora
page-needs-script = O jogo funciona nesta página, num navegador recente com JavaScript ativado. Se é o seu caso, recarregue.
page-desktop-advice = Ou abra o jogo no computador, escolha Entrar e cole o endereço desta página. Num terminal:
page-no-network = Esta sala está inacessível: não há rede, ou o servidor não responde.
page-not-served = Um navegador não abre Giftfall direto do disco. Ponha esta pasta num servidor web.
page-broken-download = O download do jogo foi interrompido. Verifique a conexão e recarregue.
page-too-old = Giftfall precisa de WebAssembly, e este navegador não tem ou é antigo demais. Atualize-o ou tente outro.
page-no-webgl = Giftfall precisa de WebGL, que está desligado ou não funciona neste navegador. Tente outro.
page-newer = O servidor tem um jogo mais novo. Recarregue a página.
page-busy = O servidor está ocupado. Espere um pouco e recarregue.
page-open = Abrir Giftfall
page-too-fast = Mais devagar
page-too-fast-line = Muitos códigos de sala errados vieram do seu endereço. Espere um minuto e recarregue.
page-unreachable = A sala está inacessível
page-unreachable-line = O servidor está sem acesso à lista de salas. Recarregue daqui a pouco.
page-no-such-room = Essa sala não existe
page-no-such-room-line = Ela foi encerrada, ou o link está cortado. Peça outro convite.
page-no-such-page = Essa página não existe
page-no-such-page-line = O link pode estar cortado ou mal escrito.
page-crashed = Giftfall parou por uma falha própria. Recarregue para voltar.
page-graphics-lost = O navegador desligou os gráficos do jogo. Recarregue para voltar.
page-outdated = O servidor tem outra versão de Giftfall. Espere um pouco e recarregue para obtê-la.
page-reload = Recarregar
page-share-title = Jogue Giftfall comigo

arena-lighthouse = O farol
arena-lighthouse-line = As rochas sobem à direita, e o guindaste é o caminho fácil
arena-fir = O pinheirão
arena-fir-line = Salte até os galhos e suba até o topo
arena-parlour = A salinha
arena-parlour-line = Um cantinho para dois ou três, com sofás para pular
arena-thaw = O degelo
arena-thaw-line = O palácio de gelo vai derretendo
arena-belfry = O campanário
arena-belfry-line = Os sinos desviam os presentes: veja para onde vão

theme-village = Vila
theme-rooftops = Telhados
theme-pond = Lago
theme-ridge = Serra
theme-workshop = Oficina
theme-coast = Costa
theme-forest = Floresta
theme-parlour = Salinha
theme-belfry = Sinos

untitled-arena = Uma arena sem nome
about-thirds = As plataformas vão e vêm ao longo da rodada
about-bells = Os sinos desviam tudo o que cai
about-wind = Olhe o ar: as rajadas desviam tudo
about-chimneys = Suba no sopro da chaminé
about-lifts = Vá de elevador
about-trampolines = Salte até os presentes
about-belts = As esteiras levam jogadores e presentes
about-ice = No gelo é difícil parar
about-chutes = O tubo treme antes de despejar
about-platforms = Suba e chegue primeiro aos presentes
about-flat-ground = Chão plano, sem esconderijos
card-hosts-arena = A arena do líder

editor-play = Jogar
editor-undo = Anular
editor-redo = Refazer
editor-mirror = Espelho
editor-mirror-value = { $is_on ->
    [true] sim
   *[false] não
}
editor-zoom = Zoom
editor-zoom-value = { $is_close ->
    [true] de perto
   *[false] a arena toda
}
editor-share = Enviar
editor-mode = Modo
editor-modes = Testar com bots
editor-third = { $third } de 3
editor-third-value = O terço da rodada que é mostrado
editor-delete = Apagar
editor-rename = Nomear
editor-title = Título
editor-line = Descrição
editor-done = Pronto
trial-edit = Editar
trial-footer = { $device ->
    [gamepad] Editar: Start
   *[keyboard] Editar: Esc
}

editor-piece = { $kind ->
   *[platform] Plataforma
    [ice] Gelo
    [belt] Esteira
    [trampoline] Trampolim
    [lift] Elevador
    [chimney] Chaminé
    [chute] Tubo
    [bell] Sino
}
editor-wind = Vento
editor-scenery = Cenário
editor-pieces = As peças da arena
editor-overview = Um mapa da arena toda
editor-platform-place = De { $left } a { $right } na horizontal, a { $y } de altura.
editor-piece-place = A { $x } na horizontal e { $y } de altura.
editor-chute-place = A { $x } na horizontal.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Ninguém consegue chegar lá.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Peça selecionada.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Toque para pôr uma plataforma, ou arraste para desenhá-la. Depois aperte Jogar!
        [ice] No gelo é difícil parar. Toque ou arraste para pôr gelo, no chão também.
        [belt] A esteira leva jogadores e presentes. Toque ou arraste para pôr uma.
        [trampoline] O trampolim lança os jogadores para o alto. Toque para pôr um.
        [lift] O elevador vai e vem. Toque para pôr um, depois arraste a outra ponta.
        [chimney] A chaminé sopra os jogadores para cima. Toque no chão ou numa plataforma.
        [chute] O tubo despeja presentes do céu. Toque para pendurar um.
        [bell] O sino desvia os presentes que caem. Toque para pendurar um.
    }
   *[false] { $kind ->
       *[platform] Clique para pôr uma plataforma, ou arraste para desenhá-la. Depois aperte Jogar!
        [ice] No gelo é difícil parar. Clique ou arraste para pôr gelo, no chão também.
        [belt] A esteira leva jogadores e presentes. Clique ou arraste para pôr uma.
        [trampoline] O trampolim lança os jogadores para o alto. Clique para pôr um.
        [lift] O elevador vai e vem. Clique para pôr um, depois arraste a outra ponta.
        [chimney] A chaminé sopra os jogadores para cima. Clique no chão ou numa plataforma.
        [chute] O tubo despeja presentes do céu. Clique para pendurar um.
        [bell] O sino desvia os presentes que caem. Clique para pendurar um.
    }
}
editor-hint-close = { $is_touched ->
    [true] Com dois dedos, mova a visão e dê zoom.
   *[false] Arraste com o botão direito para olhar em volta, e gire a roda para dar zoom.
}
editor-hint-selected = { $has_ends ->
    [true] Arraste para mover, ou puxe as pontas.
   *[false] Arraste para mover.
}
editor-hint-wind = As rajadas desviam os presentes.
editor-keys = { $has_a_selection ->
    [true] Setas: mover · Shift e setas: tamanho · Delete · Page Down: outra peça · Ctrl+Z: anular · Enter: jogar
   *[false] 1 a 0: ferramentas · Espaço: pôr · Page Down: escolher · Roda: zoom · Ctrl+Z: anular · Ctrl+Y: refazer
}
editor-reach = Os pontos mostram até onde se chega.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Ninguém alcança a plataforma vermelha. Baixe-a ou crie uma subida.
       *[other] Ninguém alcança as plataformas vermelhas. Baixe-as ou crie uma subida.
    }
   *[false] { $count ->
        [one] Em outro terço, ninguém alcança a plataforma vermelha.
       *[other] Em outro terço, ninguém alcança as plataformas vermelhas.
    }
}
editor-way-down = Um piso de parede a parede ganha um vão para descer.
editor-chutes-slowed = Seriam presentes demais, então os tubos despejam menos vezes do que o definido.

editor-too-many = { $kind ->
   *[platform] Numa arena cabem { $most } plataformas. Apague uma antes.
    [chimney] Numa arena cabem { $most } chaminés. Apague uma antes.
    [chute] Numa arena cabem { $most } tubos. Apague um antes.
    [bell] Numa arena cabem { $most } sinos. Apague um antes.
}
editor-belts-meet = Esteiras em sentidos opostos precisam de um vão entre elas.
editor-too-long = É longo demais.
editor-no-room = Não há espaço para isso.

editor-number = { $number }
editor-seconds = { $seconds } s
editor-speed = Rapidez
editor-direction = Vai para a
editor-direction-value = { $is_right ->
    [true] Direita
   *[false] Esquerda
}
editor-throw = Lança até
editor-period = { $kind ->
    [lift] A ida dura
    [chute] Despeja a cada
   *[chimney] Sopra a cada
}
editor-head-start = Avanço
editor-gifts = Total
editor-thirds = Na rodada
editor-thirds-value = { $thirds ->
    [1] Primeiro terço
    [2] Segundo terço
    [3] Último terço
    [12] Terços 1 e 2
    [23] Terços 2 e 3
    [13] Terços 1 e 3
   *[123] Sempre
}
editor-theme = Tema
editor-width = Largura
editor-height = Altura
editor-wind-speed = Rajadas
editor-wind-speed-value = { $speed ->
    [0] Não há
   *[other] { $speed }
}
editor-gust-length = Duração
editor-gust-period = Uma a cada
