### Giftfall's words, in Ukrainian. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Українська
language-name-in-english = Ukrainian
languages-title = Мова
languages-automatic = Авто
languages-no-font = На пристрої немає шрифту для мови: { $language }. Установи, наприклад, Noto Sans і перезапусти гру.
languages-not-fetched = Не вдалося завантажити мову: { $language }. Перевір зв’язок і спробуй ще.

place =
    { NUMBER($place, type: "ordinal") ->
        [few] { $place }-є
       *[other] { $place }-е
    }
list-middle = { $others }, { $next }
list-either = { $others } або { $next }
list-end = { $others } і { $last }
date = { $day } { $month ->
    [1] січня
    [2] лютого
    [3] березня
    [4] квітня
    [5] травня
    [6] червня
    [7] липня
    [8] серпня
    [9] вересня
    [10] жовтня
    [11] листопада
   *[12] грудня
}
date-with-weekday = { $weekday ->
    [1] Понеділок
    [2] Вівторок
    [3] Середа
    [4] Четвер
    [5] П’ятниця
    [6] Субота
   *[7] Неділя
}, { date }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief = { $weekday ->
    [1] Пн
    [2] Вт
    [3] Ср
    [4] Чт
    [5] Пт
    [6] Сб
   *[7] Нд
}

mode-classic = Класика
mode-classic-line = Перша гра: бігай, стрибай і кидай
mode-catch = Лови
mode-catch-line = Злови більше за всіх
mode-teams = Команди
mode-teams-line = Виграє команда, що зловить більше
mode-delivery = Доставка
mode-delivery-line = Неси дарунки в сани. Встигнеш до посадки — удвічі більше
mode-together = Разом
mode-together-line = Одна команда: пройдіть три хвилі, не розбивши забагато дарунків

mode-tower = Вежа
mode-tower-line = Збери високий стос і постав, поки не впав
mode-trim = Ялинка
mode-trim-line = Кидай кульки на ялинку команди. Що вище, то краще
mode-parcel = Пакунок
mode-parcel-line = Дає бали, поки тримаєш. Позбудься, доки не луснув
mode-dodge = Тікай
mode-dodge-line = Уникай вугілля й протримайся найдовше
mode-catch-alone = Злови якомога більше дарунків
mode-trim-alone = Кидай кульки на ялинку. Що вище, то краще
mode-dodge-alone = Уникай вугілля якомога довше

arena-village = Село
arena-village-line = Рівний майдан, і ніде сховатися
arena-pond = Ставок
arena-pond-line = На льоду важко спинитись, а підкат удвічі довший
arena-ridge = Хребет
arena-ridge-line = Стеж за снігом: вітер зносить дарунки
arena-rooftops = Дахи
arena-rooftops-line = Дим із комина підкине тебе на дах
arena-workshop = Майстерня
arena-workshop-line = Катайся на стрічках, стрибай на полиці, пильнуй жолоби

twist-moon = Місяць
twist-moon-line = Усе падає повільно, а стрибки високі
twist-bouncy = Скік-скік
twist-bouncy-line = Дарунки відскакують тричі, тож маєш три шанси
twist-coal-storm = Чорний град
twist-coal-storm-line = Оминай червоні хрестики
twist-snowball-fight = Гра в сніжки
twist-snowball-fight-line = У руці завжди є нова сніжка
twist-golden = Золото
twist-golden-line = Кілька повільних дарунків по 5
twist-lanterns = Ліхтарики
twist-lanterns-line = У темряві світитеся лише ви й дарунки

door-first-snow = Перший сніг
door-first-snow-line = Ставай під дарунки, що падають
door-up-we-go = Угору!
door-up-we-go-line = Стрибай по те, що високо
door-skittles = Кеглі
door-skittles-line = Збивай їх підкатом
door-snowballs = Сніжки
door-snowballs-line = Цілься й кидай
door-springs = Пружини
door-springs-line = Злітай назустріч дарункам
door-conveyor = Нічна зміна
door-conveyor-line = Катайся на стрічках, пильнуй жолоби
door-rink = Ковзанка
door-rink-line = На льоду важко спинитись
door-gale = Буря
door-gale-line = Вітер зносить дарунки
door-chimney-pots = Комини
door-chimney-pots-line = Дим підкине тебе на дах
door-chairlift = Канатка
door-chairlift-line = Лови крісло, а тоді дарунки
door-carillon = Передзвін
door-carillon-line = Дарунки б’ються об дзвони
door-floes = Крига
door-floes-line = Підлога то є, то нема
door-express = Експрес
door-express-line = Встигни до посадки саней
door-tall-order = До стелі
door-tall-order-line = Збери високий стос і постав
door-treetop = Верхівка
door-treetop-line = Кидай кульки на ялинку
door-give-and-go = Гра в пас
door-give-and-go-line = Лови й пасуй напарнику
door-safety-net = Не розбий
door-safety-net-line = Розбий якомога менше
door-hot-potato = Ой, пече!
door-hot-potato-line = Тримай пакунок, але не до вибуху
door-coal-cellar = Льох
door-coal-cellar-line = Уникай вугілля
door-moonwalk = На Місяці
door-moonwalk-line = Стрибай високо по золото
door-lantern-run = З ліхтариком
door-lantern-run-line = Знайди сани в темряві
door-tightrope = По линві
door-tightrope-line = Пронеси стос стрічками й льодом
door-duel = Двобій
door-duel-line = Один суперник, зате який
door-christmas-eve = Святвечір
door-christmas-eve-line = Усе, що ти вже вмієш, за одну ніч

slot-colour = Колір
slot-hat = Шапка
slot-build = Фігура
slot-face = Лице
slot-hair = Зачіска
slot-hair-colour = Волосся
slot-skin = Шкіра
slot-jacket = Куртка
slot-shoes = Взуття
slot-motion = Вдача
slot-help = Допомога

look-colour-1 = червоне серце
look-colour-2 = синя крапля
look-colour-3 = зелений трикутник
look-colour-4 = жовта зірка
look-colour-5 = фіолетовий ромб
look-colour-6 = рудий квадрат
look-colour-7 = рожевий листок
look-colour-8 = крижане кільце
look-hat-antlers = ріжки
look-hat-bobble = помпон
look-hat-earmuffs = навушники
look-hat-elf = ельф
look-hat-party = ковпак
look-hat-santa = Санта
look-hat-top-hat = циліндр
look-hat-trapper = вушанка
look-build-broad = міцна
look-build-plain = проста
look-build-round = кругла
look-build-slight = струнка
look-build-small = мала
look-build-tall = висока
look-face-beard = борода
look-face-bushy = густі брови
look-face-freckles = веснянки
look-face-glasses = окуляри
look-face-lashes = довгі вії
look-face-moustache = вуса
look-face-patch = пов’язка
look-face-plain = просте
look-face-red-nose = червоний ніс
look-face-shades = темні окуляри
look-hair-bob = каре
look-hair-curls = кучері
look-hair-plait = коса
look-hair-puffs = гульки
look-hair-tousled = чуприна
look-hair-whiskers = баки
look-hair-colour-black = чорне
look-hair-colour-blond = біляве
look-hair-colour-brown = русяве
look-hair-colour-copper = руде
look-hair-colour-silver = сиве
look-skin-bronze = бронза
look-skin-chestnut = каштан
look-skin-cocoa = какао
look-skin-honey = мед
look-skin-peach = персик
look-skin-porcelain = порцеляна
look-jacket-duffle = пальто
look-jacket-elf-tunic = як в ельфа
look-jacket-fur-trimmed = кожушок
look-jacket-knitted = светр
look-jacket-puffer = пуховик
look-shoes-bare = без
look-shoes-boots = чоботи
look-shoes-curly = постоли
look-shoes-slippers = капці
look-shoes-trainers = кросівки
look-shoes-wellies = гумаки
look-motion-bouncy = дзиґа
look-motion-classic = звична
look-motion-show-off = зірка
look-motion-sleepy = сонько
look-hat-dragon = дракон
look-hat-fir-tree = ялинка
look-hat-gingerbread = пряникова хатка
look-hat-nutcracker = ківер Лускунчика
look-hat-penguin = пінгвін
look-hat-pudding = пудинг
look-hat-unicorn = єдиноріг
look-face-carrot = ніс-морквина
look-hair-candy-canes = льодяники
look-jacket-aurora = крила-сяйво
look-jacket-dragon = стрій дракона
look-jacket-fairy-lights = гірлянда
look-jacket-nutcracker = мундир Лускунчика
look-jacket-snowman = стрій сніговика
look-shoes-skis = лижі
look-shoes-yeti = лапи єті
help-none = без допомоги
help-wider-ring = ширше коло
help-no-hits = ширше коло й захист
help-adaptive = гнучка допомога

lesson-by-key = { $action ->
    [throw] Маєш щось у руці? Кидай: { $keys }
    [pass] Одразу, як зловиш, пасуй: { $keys }
    [set-down] Маєш стос? Постав його: { $keys }
   *[slide] Порожні руки? Роби підкат: { $keys }
}
lesson-by-touch = { $action ->
    [throw] Маєш щось у руці? Тисни «Кидок»
    [pass] Одразу, як зловиш, тисни «Пас»
    [set-down] Маєш стос? Тисни «Постав»
   *[slide] Порожні руки? Тисни «Підкат»
}
lesson-watching = { $action ->
    [throw] Те, що в руці, можна кинути
    [pass] Щойно зловлене можна пасувати
    [set-down] Свій стос можна поставити
   *[slide] З порожніми руками можна робити підкат
}
slide-lesson = Збиває суперників, якщо не стрибнуть
snowball-lesson = Сніжка збиває суперника з ніг
teams-lesson = Зловлений пас дає втричі більше
together-lesson = Паси лагодять розбиті дарунки
tower-lesson = Ривки й розвороти його валять
trim-lesson = Кидай у стрибку, щоб дістати верхівку
parcel-lesson = Підкат відбирає пакунок у суперника
dodge-lesson = Може штовхнути суперника під вугілля
opening-setting = { $title }: { $line }

pop-up-bonus = Бонус +{ $points }
pop-up-passed = Гарний пас!
pop-up-mended = Полагоджено!
pop-up-tree-lit = Сяє!
pop-up-knocked-off = Збито!
pop-up-out = Аут!

tower-first = Постав стос, щоб отримати бали
tower-full = Більше не влізе. Постав!
tower-scoring = Перша коробка в стосі дає 1, друга — 2, і так далі.
trim-scoring = Яруси ялинки дають від 1 до 5, а повна ялинка — ще { $bonus }.
parcel-hot = Пече! Бали ×3, доки не лусне
parcel-scoring = Пакунок у руках дає бали, а як лусне — забирає { $loss }.
dodge-out = Тепер ти — небо. Скидай на них вугілля!
dodge-scoring = Кожна секунда дає 1, а кожне вціліле життя — { $points }.

side-title = { $side ->
    [suns] Сонця
   *[moons] Місяці
}
side-yours = { $side ->
    [suns] Твоя команда — Сонця
   *[moons] Твоя команда — Місяці
}
side-members = { $side }: { $names }
teams-win = { $side ->
    [suns] Сонця перемагають, { $won }:{ $lost }!
   *[moons] Місяці перемагають, { $won }:{ $lost }!
}
teams-draw = Нічия, по { $score }!

delivery-fill = Наповни мішок і неси до саней
delivery-full = Мішок повний! До саней!
delivery-express = Встигни до посадки — бали подвояться
sleigh-lands-in = Посадка за { $seconds }
delivery-leaving = Сани от-от полетять
delivery-first = Дарунки рахуються лише в санях

together-wave = Хвиля { $wave }
together-last-wave = Остання хвиля!
together-wave-of = Хвиля { $wave } з { $waves }
together-breaks-left = { $breaks ->
    [0] Більше жодного!
    [one] Ще { $breaks } промах
    [few] Ще { $breaks } промахи
   *[many] Ще { $breaks } промахів
}
together-won = Небо переможено!
together-lost = Забагато розбилося

wardrobe-title = Гардероб
wardrobe-mirror = Твій вигляд
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Навмання
wardrobe-player = Гравець { $number } з { $count }
wardrobe-worn = на тобі
wardrobe-taken = зайнято
wardrobe-stars = Твої зірки
wardrobe-new = Нове
wardrobe-slot-has-new = { $choice }, і є щось нове
wardrobe-locked = відкриється, коли матимеш { $stars } { $stars ->
    [one] зірку
    [few] зірки
   *[many] зірок
}
wardrobe-trying = Здобудь у календарі ще { $stars } { $stars ->
    [one] зірку
    [few] зірки
   *[many] зірок
}. Нагорода: { $choice }
wardrobe-mirror-trying = Приміряєш: { $choice }
wardrobe-has-new = У гардеробі є обновка

keys-arrows = стрілки
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } — не клавіша на зразок "A", "7", "Space" чи "LeftShift"
pad-stick = стік
pad-shoulder = бампер
pad-south = A
pad-west = X
pad-right-stick = правий стік

name-away = { $name } · офлайн
name-left = { $name } · не грає
name-bot = { $name } · бот
name-ready = { $name } · готово
name-host = { $name } · хост
name-with-side = { $name }, { $side }

pin-you = Ти
pop-up-hit-by = { $name } влучає
pop-up-bowled-by = { $name } збиває
pop-up-snatched-by = { $name } відбирає
pop-up-got = { $name } падає!
pop-up-magnet = Магніт!
pop-up-net = Сачок!
pop-up-umbrella = Парасолька!
sign-head-start = Фора +{ $gifts }
heat-title = Група { $heat } з { $heats }
heat-final = Фінал
sack-full = { $worth } повний!
sleigh-leaving = Відліт за { $seconds }
sleigh-deliver = Неси сюди
banner-go = Руш!
banner-downpour = Злива!
banner-time = Час!

clock-label = Решта часу
scores-label = Рахунок
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place } місце
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: фора { $score }
score-with-load = { $name }: { $score }, несе { $gifts }
score-with-lives = { $name }: { $score }, має ще { $lives } { $lives ->
    [one] життя
    [few] життя
   *[many] життів
}

commentary-you-lead = Ти попереду з рахунком { $score }
commentary-lead = { $name } попереду з рахунком { $score }
commentary-side-leads = { $side ->
    [suns] Сонця попереду, { $score } проти { $other }
   *[moons] Місяці попереду, { $score } проти { $other }
}
commentary-last-seconds = Ще { $seconds } { $seconds ->
    [one] секунда
    [few] секунди
   *[many] секунд
}
commentary-own-place = У тебе { $place } місце, рахунок { $score }
commentary-own-score = Твій рахунок: { $score }

sky-label = З неба
sky-gift = { $name } шле дарунок
sky-cheers = { $name } чує «ура»{ $count ->
    [1] { "" }
    [one] { " " }{ $count } раз
    [few] { " " }{ $count } рази
   *[many] { " " }{ $count } разів
}

highlight-heading = Момент раунду
highlight-bowls = { $name } збиває, { $rival } падає
highlight-bowls-someone = { $name } збиває суперника
highlight-hits = { $name } влучає, { $rival } падає
highlight-hits-someone = { $name } влучно кидає
highlight-delivers = { $name } доставляє { $gifts }
highlight-passes = { $name } пасує, { $other } ловить
highlight-passes-to-someone = { $name } дає пас
highlight-sets-down = { $name } ставить стос на { $height } { $height ->
    [one] коробку
    [few] коробки
   *[many] коробок
}
highlight-hangs = { $name } вішає кульку на +{ $points }
highlight-knocks-off = { $name } збиває кульку
highlight-lights = { $name } засвічує ялинку
highlight-snatches = { $name } вихоплює пакунок
highlight-bursts = Бабах! { $name } з пакунком
highlight-escapes = { $name } тікає від вугілля
highlight-catches = { $gifts ->
    [1] { $name } ловить дарунок
   *[other] { $name } ловить { $gifts } поспіль
}

verb-jump = Стриб
verb-throw = Кидок
verb-slide = Підкат
verb-pass = Пас
verb-set-down = Постав
verb-drop = Скинь
verb-pick-up = Візьми
verb-toss = Кинь
pad-lives = Життя
pad-load = Несеш +{ $worth }
thumbs-drag = Тягни, щоб іти
thumbs-not-ready = недоступно

opening-get-ready = Готуйся
opening-round = Раунд { $round } з { $rounds }
opening-final = Фінал
opening-heat = Група { $number } з { $count }
opening-sky = Ти — небо
opening-sky-use = Скидай дарунки зі своїм ім’ям і вболівай
opening-counts-double = Подвійні бали!

hints-label = Поради
hint-keys = Рух: { $walk } · Біг: { $run } · Стрибок: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Кидок: змахни мишею або затисни { $key }, прицілься й відпусти
   *[false] Кидок: затисни { $key }, прицілься й відпусти
}
hint-throw-by-touch = Тримай «Кидок» і цілься або змахни
hint-easy-throw = { $device ->
    [touch] Тисни «Кидок» або змахни
   *[other] Кидок: { $key }
}
hint-pass = { $device ->
    [touch] Тисни «Пас» — полетить напарнику
   *[other] Пас напарнику: { $key }
}
hint-set-down = { $device ->
    [touch] Тисни «Постав», щоб зберегти стос
   *[other] Постав стос, щоб зберегти: { $key }
}
hint-drop = { $device ->
    [touch] Ти поза грою. «Скинь» сипле вугілля
   *[other] Ти поза грою. Скинь вугілля: { $key }
}
hint-stamina = Бракує сил: пройдись, щоб відновити
hint-buttons = Обирай стрілками · Назад на сніг: Esc або B
hint-sky = { $device ->
    [keyboard] Клацни, щоб скинути дарунок · Приціл: Вліво, Вправо · Скинути: Вниз · Ура: Вгору · Кому: Enter
    [gamepad] Приціл: вліво, вправо · Скинути дарунок: вниз · Ура: вгору · Кому: A
   *[touch] Торкнись екрана — впаде дарунок
}
hint-next-round = Ти — небо, доки не отримаєш місце
hint-final = У фіналі ти — небо
hint-seated = Тепер маєш місце. Щасти!
footer-menu = { $device ->
    [gamepad] Меню: Start
   *[keyboard] Меню: Esc
}
footer-room = Кімната { $code } · { $milliseconds } мс
footer-best = Рекорд { $best }
hud-turn-the-screen = Поверни екран горизонтально
hud-widen-the-window = У ширшому вікні видно більше

trouble-poor-link = Слабкий зв’язок
trouble-reconnecting = Зв’язок утрачено. Відновлюємо…
trouble-stalled = Чекаємо на сервер…
trouble-moved = Раунд триває на іншому сервері
trouble-gamepad = Геймпад зник. Під’єднай його й натисни кнопку.

difficulty-easy = легко
difficulty-normal = середньо
difficulty-hard = важко
strength-easy = слабкі
strength-normal = середні
strength-hard = сильні

action-left = Вліво
action-right = Вправо
action-run = Біг
action-jump = Стрибок
action-throw = Кидок
action-wave = Привіт
action-cheer = Ура
action-dance = Танець
action-bow = Уклін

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
key-Space = Пробіл
key-Apostrophe = Апостроф
key-Comma = Кома
key-Minus = Мінус
key-Period = Крапка
key-Slash = Слеш
key-Semicolon = Знак ;
key-Equal = Знак =
key-LeftBracket = Дужка [
key-Backslash = Бекслеш
key-RightBracket = Дужка ]
key-GraveAccent = Тильда
key-World1 = Додаткова 1
key-World2 = Додаткова 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = Вліво
key-Right = Вправо
key-Up = Вгору
key-Down = Вниз
key-LeftShift = Лівий Shift
key-LeftControl = Лівий Ctrl
key-LeftAlt = Лівий Alt
key-RightShift = Правий Shift
key-RightControl = Правий Ctrl
key-RightAlt = Правий Alt

outcome-unfinished = не дограно
outcome-tie = нічия, по { $score }
outcome-won = { $name }: { $score }
teams-outcome = { $suns }:{ $moons }
together-outcome-won = виграш
together-outcome-lost = поразка

podium-alone = Рахунок: { $score }!
podium-you-win = Перемога!
podium-winner = { $name } виграє!
podium-two-tie = Нічия: { $one } і { $other }!
podium-tie = Нічия!
podium-final-tie = Нічия! Вирішує таблиця

recap-label = Раунд у цифрах
table-place = Місце
table-player = Гравець
recap-head-start = Фора
recap-caught = Улов
recap-bonus = Бонус
recap-spilled = Втрати
recap-in-sack = У мішку
recap-score = Бали
recap-hits = Удари
recap-steals = Здобич
recap-streak = Серія
recap-wins = Вигр.
recap-legend = Набори, золоті дарунки й паси дають бонус, а удар вибиває дарунки.
recap-legend-with-sack = Набори й вчасна доставка дають бонус, удари вибивають дарунки, а що лишилося в мішку — пропадає.
chart-heading = Перебіг раунду

cup-table = Бали після раунду { $round } з { $rounds }
cup-final-table = Підсумки кубка
cup-standing = У тебе { $place } місце з { $people }, { $gap ->
    [0] а { $ahead } має стільки ж балів
    [one] а { $ahead } попереду на { $gap } бал
    [few] а { $ahead } попереду на { $gap } бали
   *[many] а { $ahead } попереду на { $gap } балів
}
cup-standing-first = Ти лідер серед { $people }!
cup-column-gained = За раунд
cup-column-points = Бали
champion-you = Кубок твій!
champion-one = Маємо чемпіона!
champion-shared = Кубок спільний!
champion-points = { $points } { $points ->
    [one] бал
    [few] бали
   *[many] балів
}
champion-awards = Відзнаки
champion-column-award = Відзнака
champion-column-reason = За що

big-screen-join = { $is_locked ->
    [true] Вхід закрито
   *[false] Скануй і грай
}
big-screen-people = Гості
crowd-here = Тут: { $people }
crowd-ready = Готові: { $ready }
crowd-label = Хто тут
crowd-arrival = Заходить { $name }
broadcast-round = Раунд { $round } з { $rounds }
broadcast-playing = У грі: { $people }
broadcast-heats = Водночас у грі: { $people }. На екрані — найзапекліша боротьба
broadcast-sky = { $people ->
    [0] Хто долучиться зараз, стане небом і скидатиме дарунки
    [1] Ти — небо! Торкайся екрана, скидай дарунки й уболівай
   *[other] Вас у небі { $people }! Торкайтеся екрана, скидайте дарунки й уболівайте
}
live-table = Наживо
live-table-final = За кубок
live-table-cheers = Овації
crowning-headline = Серед { $people } { $people ->
    [one] гравця
    [few] гравців
   *[many] гравців
} перемагає…
crowning-best = Трійка найкращих
crowning-standing = { $place } · { $points }

refusal-no-such-room = На цьому сервері немає кімнати { $code }.
refusal-not-a-room-code = Такої кімнати немає: код — це 5 літер і цифр, як-от KXQ7T.
refusal-invite-needed = З інтернету сюди можна лише за запрошенням. Попроси в хоста посилання.
refusal-room-full = Кімната { $code } заповнена. Спробуй пізніше.
refusal-no-seat = Для ще одного гравця немає місця.
refusal-too-many-watching = Глядачів уже забагато.
refusal-locked = Хост замкнув цю кімнату.
refusal-no-such-person = Цієї людини тут уже немає.
refusal-name-was-reset = Хост скинув твоє ім’я, і змінити його не можна.
refusal-only-standing-in = Ти підміняєш хоста до його повернення й можеш лише почати раунд.
refusal-join-too-slow = Запит на вхід не надійшов за { $seconds } с.
refusal-seat-not-held = Ця кімната тебе вже не пам’ятає. Зайди наново.
refusal-too-much-traffic = Забагато даних. Надсилай близько 30 коротких повідомлень на секунду.
refusal-too-many-changes = У черзі забагато змін, тож цю пропущено.
refusal-too-many-arenas = Кімната вміщує { $most } { $most ->
    [one] твою арену
    [few] твої арени
   *[many] твоїх арен
}. Спершу прибери якусь із міксу.
refusal-too-many-wrong-codes = З твоєї адреси надійшло забагато хибних кодів. Зачекай хвилину.
refusal-too-many-players = На цьому сервері забагато гравців із твоєї адреси.
refusal-too-many-rooms = З твоєї адреси відкрито забагато кімнат.
refusal-too-many-joins = З твоєї адреси забагато спроб входу. Трохи зачекай.
refusal-server-full = Сервер заповнений. Спробуй пізніше.
refusal-server-busy = Сервер перевантажений. Спробуй згодом.
refusal-no-space-for-room = На сервері немає місця для нової кімнати. Попроси запрошення або спробуй пізніше.
refusal-draining = Сервер зупиняється й нікого не приймає. Спробуй за кілька хвилин.
refusal-last-round = Сервер зупиняється, і нового раунду не буде.
refusal-kicked = Хост вилучив тебе з цієї кімнати.
refusal-banned = Хост вилучив із цієї кімнати гравця на ім’я { $name }.
refusal-idle = Після 15 хвилин без гри тебе виведено з кімнати.
refusal-replaced = Гру на цьому місці продовжено деінде.
refusal-server-stopped = Хост зупинив сервер.
refusal-room-crashed = Кімната закрилася через збій сервера.
refusal-room-lost = Сервер кімнати зник, і відновити її не вдалося.
refusal-room-moving = Кімната переїжджає або щойно закрилася. Спробуй за мить.
refusal-directory-unreachable = Сервер зараз не має доступу до списку кімнат. Спробуй за мить.
refusal-node-unreachable = Сервер цієї кімнати недоступний. Спробуй за мить.
refusal-no-node-for-room = Жоден сервер зараз не може прийняти цю кімнату. Спробуй за мить.
refusal-not-host = Лише хост може { $action ->
    [set-bots] задати кількість ботів
    [set-bot-strength] задати силу ботів
    [start] почати раунд
    [set-public] зробити кімнату публічною чи приватною
    [set-round-seconds] задати тривалість раунду
    [choose] обрати гру
    [kick] вилучити гравця
    [add-seat] додати гравця на твоєму пристрої
    [lock] замкнути кімнату
    [pass-host] віддати свою роль
    [reset-name] скинути ім’я
    [end-cup] завершити кубок
   *[be-the-screen] стати великим екраном
}.
refusal-not-in-lobby = Лише в лобі можна { $action ->
    [set-bots] задати кількість ботів
    [set-bot-strength] задати силу ботів
    [start] почати раунд
    [set-public] зробити кімнату публічною чи приватною
    [set-round-seconds] задати тривалість раунду
    [choose] обрати гру
    [add-seat] додати гравця на своєму пристрої
    [be-the-screen] стати великим екраном
   *[other] це зробити
}.
refusal-game-fault = Сервер не зрозумів цю гру. { $cause }

connection-unreadable = Сервер надіслав те, чого гра не може прочитати ({ $cause }).
connection-redirected = Сервер спрямував гру на інший, який її не приймає. Попроси хоста перевірити { $server }.
connection-unencrypted = Кімната — на сервері { $server } без шифрування, а гра, почата через HTTPS, не може туди перейти. Попроси хоста дати тому серверу адресу https.
connection-silent = Сервер перестав відповідати.
connection-closed = Сервер закрив з’єднання.
connection-room-ended = Зв’язок утрачено, а кімната тим часом закрилася.
connection-gave-up = Зв’язок утрачено. { $last_try }
dial-unknown-name = Сервер { $server } не знайдено. Перевір адресу та зв’язок.
dial-refused = За адресою { $server } ніхто не слухає. Перевір адресу й чи запущено сервер.
dial-no-answer = { $server } не відповідає. Перевір адресу й чи відкрито порт у його брандмауері.
dial-unreachable = Немає доступу до { $server }. Перевір адресу та зв’язок.
dial-unreachable-because = Немає доступу до { $server } ({ $cause }). Перевір адресу та зв’язок.
dial-older-server = На { $server } старіша версія Giftfall. Відкрий запрошення в браузері або попроси хоста оновити гру.
dial-newer-server = На { $server } новіша версія Giftfall. Відкрий запрошення в браузері або онови гру.
dial-upgrade-dropped = Проксі на шляху до { $server } губить заголовок Upgrade. Попроси хоста це виправити.
dial-blocked = { $server } відповідає, але щось на шляху блокує вебсокети. Спробуй іншу мережу або попроси хоста перевірити проксі.
dial-stalled = { $server } відповідає, але з’єднання в цьому браузері зависає. Спробуй інший або вимкни Приватний вузол чи VPN.
dial-no-tls = Не вдалося узгодити шифрування з { $server }. Перевір порт і чи там не звичайний http.
dial-unavailable = { $server } повний, зайнятий або недоступний. Спробуй пізніше.
dial-handshake = { $server } відповідає не як сервер Giftfall: { $cause }. Перевір адресу.
dial-untrusted = { $server } має сертифікат, якому цей пристрій не довіряє ({ $problem ->
    [no-authorities] пристрій не знає жодного центру сертифікації
    [unknown-issuer] його не підписав жоден відомий центр
    [expired] за годинником пристрою, він прострочений
    [not-valid-yet] за годинником пристрою, він ще не чинний
    [wrong-name] його видано на іншу назву
    [wrong-purpose] він не призначений для сервера
    [revoked] його відкликано
    [self-signed] він самопідписаний або належить самому центру
   *[other] він пошкоджений або непідтримуваного типу
}). Попроси хоста перевірити.

bad-name = В імені має бути від 1 до { $most } видимих символів.
bad-address = Це не адреса. Введи запрошення або щось на зразок example.org:{ $port }.
bad-address-scheme = Адреса починається з http, https, ws, wss або з назви сервера.
bad-address-code = Код кімнати пошкоджено. Код — це п’ять літер і цифр.
bad-address-no-invite = Тут немає запрошення. Встав посилання або введи код кімнати чи адресу.
bad-replay-foreign = Не вдається відтворити { $file }: це не повтор Giftfall.
bad-replay-newer = Не вдається відтворити { $file }: формат { $format } новіший за цю гру. Онови її.
bad-replay-empty = Не вдається відтворити { $file }: у файлі немає жодного кадру.
bad-replay-damaged = Не вдається відтворити { $file }: файл пошкоджено.
bad-replay-arena = Не вдається відтворити { $file }: на цій арені не можна грати: { $cause }.
bad-challenge-foreign = Це не посилання на виклик. У ньому має бути «#day-».
bad-challenge-cut = Посилання обрізано — чати так роблять із довгими. Скопіюй усе повідомлення й встав сюди або попроси надіслати ще раз.
bad-challenge-damaged = Посилання дорогою обрізано чи пошкоджено. Скопіюй усе повідомлення й встав сюди або попроси надіслати ще раз.
bad-challenge-other-rules = Цю спробу за { $date } зіграно за іншими правилами, тож її рахунок не визначити. Вам потрібна однакова версія Giftfall.
bad-arena-link-foreign = Це не посилання на арену. У ньому має бути «#arena-».
bad-arena-link-cut = Посилання обрізано. Попроси повне або файл арени.
bad-arena-link-damaged = Посилання дорогою обрізано чи пошкоджено. Попроси нове або файл арени.
bad-arena-link-newer = Це посилання з новішої версії Giftfall. Відкрий його в оновленій грі.
bad-arena-link-unplayable = На арені з цього посилання не можна грати: { $cause }.
bad-arena-file = Не вдається відкрити { $file } як арену. { $mistake }

award-most-catches = Чіпкі руки
award-most-catches-line = Найбільший улов: { $count }
award-most-bowled = Боулінг
award-most-bowled-line = Найбільше збито підкатом: { $count }
award-most-steals = Сорока
award-most-steals-line = Найбільша здобич: { $count }
award-most-air-catches = Вище хмар
award-most-air-catches-line = Найбільший улов у стрибку: { $count }
award-most-sliding-catches = Пінгвін
award-most-sliding-catches-line = Найбільший улов у підкаті: { $count }
award-longest-streak = На хвилі
award-longest-streak-line = Найдовша серія: { $count }
award-most-throws-on-target = Влучне око
award-most-throws-on-target-line = Найбільше влучних кидків: { $count }
award-biggest-delivery = Важка вага
award-biggest-delivery-line = Найбільша доставка: { $count }
award-tallest-stack = Тверда рука
award-tallest-stack-line = Найвищий стос: { $count }
award-most-passes = Душа команди
award-most-passes-line = Найбільше пасів: { $count }
award-most-ornaments-hung = Золоті руки
award-most-ornaments-hung-line = Найбільше кульок на ялинці: { $count }
award-most-parcels-snatched = Відчайдух
award-most-parcels-snatched-line = Найбільше відібраних пакунків: { $count }
award-most-power-ups = Чудотворець
award-most-power-ups-line = Найбільше чарів: { $count }
award-best-round = Пік форми
award-best-round-line = Найкращий раунд: { $count }
award-most-hits-taken = Знову на ногах
award-most-hits-taken-line = Найбільше падінь: { $count }
award-rounds-won = Смак перемоги
award-rounds-won-line = Виграні раунди: { $count }
award-hits-dealt = Забіяка
award-hits-dealt-line = Влучні удари: { $count }
award-steals = Спритні пальці
award-steals-line = Здобич: { $count }
award-air-catches = Як пір’їнка
award-air-catches-line = Улов у стрибку: { $count }
award-streak = У ритмі
award-streak-line = Найкраща серія: { $count }
award-catches = Повний мішок
award-catches-line = Улов: { $count }
award-hits-taken = Без образ
award-hits-taken-line = Падіння з усмішкою: { $count }
award-most-sky-gifts = Святий Миколай
award-most-sky-gifts-line = Найбільше дарунків із неба: { $count }
award-sky-gifts = Щедрість
award-sky-gifts-line = Дарунки, скинуті з неба: { $count }
award-was-there = Краще пізно…
award-was-there-line = Участь у кубках: { $count }
award-rounds-played = Гарна компанія
award-rounds-played-line = Зіграні раунди: { $count }

button-back = Назад
button-cancel = Скасувати
button-join = Зайти
button-keep-arena = Взяти арену
button-leave = Вийти
button-mute = { $is_muted ->
    [true] Увімкнути звук
   *[false] Вимкнути звук
}
button-quick-play = Швидка гра
button-new-room = Нова кімната
room-heading = Кімната { $code }
name-label = Твоє ім’я
name-fallback = Гравець
stepper-previous = { $label }: назад
stepper-next = { $label }: далі
pager-label = Сторінка
pager-position = { $page } з { $pages }
link-label = Посилання

keyboard-label = Клавіатура
keyboard-shift = Shift
keyboard-space = Пробіл
keyboard-delete = Стерти
keyboard-done = Готово

title-name = Giftfall
title-tagline = Злови найбільше, поки не сплив час
title-first-door = Почни тут
title-next-door = Далі: віконце { $number }
title-old-door = У віконці { $number } ще є зірки
title-last-door = Усі зірки твої
title-stars = { $stars } { $stars ->
    [one] зірка
    [few] зірки
   *[many] зірок
}
title-offline = Без мережі: можна грати соло, але не з іншими
title-solo = Грати соло
title-host = Хост
title-way-back = Назад до кімнати { $code }
title-quit = Вихід
title-playing-as = Ти граєш як { $name }

calendar-title = Календар
calendar-stars = Зірки
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = До віконця { $number } ще { $stars } { $stars ->
    [one] зірка
    [few] зірки
   *[many] зірок
}
calendar-reward-stars = За { $stars } { $stars ->
    [one] зірку
    [few] зірки
   *[many] зірок
}
calendar-reward = Наступна обновка: { $garment }
calendar-doors = Віконця
calendar-door = Віконце { $number }: { $title }
calendar-closed-door = Віконце { $number }: зачинене
calendar-opens-at = Треба мати { $stars } { $stars ->
    [one] зірку
    [few] зірки
   *[many] зірок
}
calendar-opened = { $doors ->
    [1] Відчинилося віконце { $number }
    [one] Відчинилося { $doors } віконце, від номера { $number }
    [few] Відчинилися { $doors } віконця, від номера { $number }
   *[many] Відчинилося { $doors } віконець, від номера { $number }
}

daily-title = Небо дня
daily-line = Одна хвилина, однакова для всіх
daily-best = Твій рекорд: { $score }
daily-score-with-help = { $score } ({ $help })
daily-streak = { $days ->
    [1] Перший день серії. Нове небо — опівночі
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[many] { $days } днів поспіль
}
daily-streak-waiting = { $days ->
    [0] Зіграй сьогодні й почни серію
    [1] Поки що 1 день. Зіграй сьогодні — буде 2
    [one] { $days } день поспіль. Зіграй, щоб продовжити
    [few] { $days } дні поспіль. Зіграй, щоб продовжити
   *[many] { $days } днів поспіль. Зіграй, щоб продовжити
}
daily-play = Грати
daily-play-again = Ще раз
daily-send = Надіслати рекорд
daily-best-is-old = Цю спробу зіграно за старими правилами. Зіграй ще раз і надішли нову.
daily-medals = Медалі
daily-medal = { $is_earned ->
    [true] { $medal } за { $score }: здобуто
   *[false] { $medal } за { $score }
}
daily-week = Останні сім днів
daily-day = { $weekday }, { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday }, { $date }: не зіграно

challenge-title = Виклик
challenge-from = { $name } набирає
challenge-from-nobody = Рахунок друга
challenge-score = Рахунок
challenge-help = ({ $help })
challenge-today = Це сьогоднішнє небо. Позмагайся з привидом і надішли свою відповідь.
challenge-past = Той день минув. Позмагатися ще можна, але серію це не продовжить.
challenge-future = У тебе цей день ще не настав. Позмагатися можна, але серію це не продовжить.
challenge-race = Старт
challenge-paste-title = Виклик друга
challenge-paste-advice = Встав повідомлення з рахунком друга й позмагайся з його привидом. Щоб надіслати свій, зіграй у «Небо дня».
challenge-open = Далі
challenge-problem = Це посилання не працює
challenge-play-alone = Зіграти той день соло

problem-level = Віконце заклинило
run-stars = { $stars ->
    [0] Ще без зірок
    [one] { $stars } зірка
    [few] { $stars } зірки
   *[many] { $stars } зірок
}
run-medals = { $medals ->
    [0] Ще без медалі
    [1] Бронза
    [2] Срібло
   *[3] Золото
}
run-count-score = Бали
run-count-team-score = Бали команди
run-count-hits = Збито з ніг
run-count-passes = Паси
run-lives = Ще { $lives } { $lives ->
    [one] життя
    [few] життя
   *[many] життів
}
run-play = Грати
run-target = { $prize }: { $target }
run-to-beat = Мета: { $score } · { $name }
run-own-ghost = Твій рекорд
run-nameless-ghost = Друг
run-teach-walk = { $device ->
    [touch] Тягни палець убік, щоб іти
   *[other] Рух: { $key }
}
run-teach-run = { $device ->
    [touch] Тягни далі, щоб бігти
   *[other] Біг: затисни ще й { $key }
}
run-teach-press = { $device ->
    [touch] Тисни «{ $verb }»
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Змахни по небу, щоб спрямувати кидок
   *[other] Затисни { $key }, прицілься й відпусти
}
run-again = Ще раз
run-again-key = Ще раз: { $key }
run-next = Далі
run-help-note = Діє з наступної спроби, і її видно біля результату.
run-offer = { $has_help ->
    [true] Ще раз, з більшою допомогою
   *[false] Ще раз, з допомогою
}
run-with-help = { $has_more ->
    [true] З повною допомогою
   *[false] З ширшим колом
}
run-best = Твій рекорд: { $best }
run-best-with-help = Твій рекорд: { $best }, з допомогою
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Новий рекорд!
run-to-the-next-star = Ще { $more } до наступної зірки
run-to-the-next-medal = Ще { $more } до { $medals ->
    [0] бронзи
    [1] срібла
   *[2] золота
}
run-to-the-next-door = До віконця { $door } ще { $more } { $more ->
    [one] зірка
    [few] зірки
   *[many] зірок
}
run-door = Віконце { $door }
run-door-opened = відчинилося
run-put-on = Обновка: { $thing }
run-finale = З Різдвом!
run-finale-stars = Твої зірки: { $stars } з { $of }
run-streak = { $days ->
    [1] Перший день серії
    [one] { $days } день поспіль
    [few] { $days } дні поспіль
   *[many] { $days } днів поспіль
}
run-todays-sky = Грати в «Небо дня»
run-race-won = Перемога: +{ $gap }!
run-race-drawn = Нічия!
run-race-lost = Бракує { $gap }
run-challenge = Кинути виклик
run-answer = Надіслати відповідь
run-chat = Giftfall, { $date }: мій рахунок у режимі «{ $mode }» — { $score }{ $medals ->
    [0] .
    [1] . Це бронза!
    [2] . Це срібло!
   *[3] . Це золото!
} Зможеш краще?
run-chat-with-help = Giftfall, { $date }: мій рахунок у режимі «{ $mode }» — { $score } ({ $help }){ $medals ->
    [0] .
    [1] . Це бронза!
    [2] . Це срібло!
   *[3] . Це золото!
} Зможеш краще?
run-share-copy = Копіюй
run-share-advice = Твоя спроба — у посиланні. Хто відкриє, змагатиметься з твоїм привидом.
run-share-copied = Скопійовано. Встав у чат, і друг позмагається з твоїм привидом.
run-share-copied-no-address = Скопійовано. Друг вставить це в Giftfall у розділі «Небо дня» й позмагається з твоїм привидом.
run-share-not-copied = Буфер обміну недоступний. Виділи посилання або візьми його з термінала.

records-title = Рекорди
records-carry = Обмін
records-tile = { $caption }: { $figure }
records-stars = Зірки
records-stars-figure = { $stars } з { $most }
records-streak = Серія
records-streak-figure = { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
}
records-solo = Рекорди соло
records-doors-summary = Зіграно віконець: { $played } з { $doors }
records-days-summary = Найдовша серія: { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
}
records-solo-summary = Кожен вид раунду соло має свій рекорд.
records-no-doors = Відчини перше віконце календаря, і тут з’являться зірки.
records-no-days = Зіграй у «Небо дня». Кожен день поспіль продовжує серію.
records-no-solo = Дограй раунд соло, і тут з’явиться твій рекорд.
records-doors = Віконця календаря
records-days = Небо дня
records-column-door = Віконце
records-column-day = День
records-column-help = Допомога
records-column-medal = Медаль
records-column-game = Гра
records-column-rules = Правила
records-column-best = Рекорд
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } з ширшим колом
    [2] { $best } із захистом
   *[0] { $best } без допомоги
}
records-seconds = { $seconds } с
records-bots = { $strength } боти: { $bots }
records-no-bots = без ботів
records-help = { $level ->
    [1] ширше коло
    [2] захист
   *[3] гнучка допомога
}
records-even = чари порівну
records-unknown-arena = Арена гравця
records-from-elsewhere = Маєш прогрес на іншому пристрої чи за іншою адресою? Обери «Обмін», щоб додати його.
records-may-be-forgotten = Браузер може все це забути, як Safari після тижня без відвідин. Обери «Обмін» і збережи копію.
records-not-kept = Прогрес не зберігається. Перш ніж закрити гру, обери «Обмін» і збережи копію.

carry-title = Перенеси прогрес
carry-code = Твій прогрес як QR-код
carry-no-code = Для QR-коду це забагато. Візьми посилання або файл.
carry-part = Код
carry-bring-in = Додати
carry-advice = Скануй код або відкрий посилання на іншому пристрої. За іншою адресою обери «Рекорди», «Обмін», «Додати».
carry-is-in-a-house = Код діє в цій мережі, доки не зміниться адреса хоста. Збережи посилання чи файл: «Додати» прийме їх будь-де.
carry-is-loopback = Ця адреса діє лише на цьому пристрої. Деінде обери «Рекорди», «Обмін», «Додати» і вкажи посилання чи файл.
carry-no-address = У будь-якій грі Giftfall обери «Рекорди», «Обмін», «Додати» і вкажи посилання чи файл.
carry-several-codes = Скануй усі коди іншим пристроєм у будь-якому порядку або відкрий там посилання.
carry-is-summarised = { $advice } Лише файл напевно містить усі минулі дні.
carry-downloading = Якщо файл не завантажиться, скопіюй посилання. Браузер чату може не зберігати файли.
bring-title = Додати прогрес
bring-advice = Там, де твій прогрес, обери «Рекорди», а тоді «Обмін». Тут укажи посилання чи файл.
bring-nothing-to-paste = У буфері обміну немає тексту. Спершу скопіюй посилання.
arrival-question = Додати цей прогрес?
arrival-question-words = Він доповнить наявний, і ти нічого не втратиш. Скасувати це не можна.
arrival-merge = Додати
arrival-decline = Не зараз
arrival-merged = Прогрес додано
arrival-merged-words = Усе твоє на місці, а ще додалося:
arrival-known = Нічого нового
arrival-known-words = Увесь цей прогрес тут уже є.
arrival-not-whole = Частину файлу пошкоджено чи втрачено, тож зараховано лише решту. Якщо можеш, збережи його знову.
arrival-gains = Що додається
gain-stars = Ще { $stars } { $stars ->
    [one] зірка
    [few] зірки
   *[many] зірок
}
gain-garments = { $garments } { $garments ->
    [one] обновка
    [few] обновки
   *[many] обновок
}
gain-streak = Серія: { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
}
gain-longest-streak = Найдовша серія: { $days } { $days ->
    [one] день
    [few] дні
   *[many] днів
}
gain-medals = { $medals } { $medals ->
    [one] медаль
    [few] медалі
   *[many] медалей
}
gain-days = Небо дня: { $days } { $days ->
    [one] раз
    [few] рази
   *[many] разів
}
gain-bests = { $bests } { $bests ->
    [one] рекорд
    [few] рекорди
   *[many] рекордів
}
problem-bringing-in = Не вдалося додати
bad-progress-foreign = Це не посилання на прогрес. У ньому має бути «#progress-».
bad-progress-cut = Посилання обрізано. Скопіюй його повністю або перенеси файл.
bad-progress-damaged = Посилання чи файл дорогою пошкоджено. Створи їх знову там, де твій прогрес.
bad-progress-newer = Цей прогрес із новішої версії Giftfall. Онови гру й додай його знову.
bad-progress-too-much = Тут більше, ніж гра може вмістити, тож нічого не додано.
bad-progress-file = У файлі { $file } немає прогресу. Назва файлу з розділу «Обмін» починається з «giftfall-progress».

problem-progress = Твій прогрес
progress-not-kept = { $cause } Нові зірки, медалі й рекорди не збережуться. Щоб мати копію, обери «Рекорди», а тоді «Обмін».
progress-unreadable = { $cause } Частини прогресу поки може бути не видно.
progress-newer = Новіша версія Giftfall зберегла тут прогрес, якого ця не покаже. Він лишиться як є, а новий збережеться поруч.
progress-damaged = Збережений прогрес пошкоджено. Тут усе, що вдалося прочитати.
progress-file-damaged = Збережений прогрес пошкоджено. Тут усе, що вдалося прочитати, а пошкоджений файл — { $file }

join-title = Зайти в гру
join-field = Запрошення, адреса або код кімнати
join-paste = Вставити
join-nothing-to-paste = У буфері обміну немає тексту. Спершу скопіюй запрошення.
join-unknown-code = У цій мережі немає гри з таким кодом. Введи все запрошення або спершу адресу сервера.
join-nearby = У твоїй мережі
join-searching = Шукаємо ігри…
join-not-searching = Пошук у мережі не ведеться
join-recent = Недавні сервери
join-no-recent = Ще немає
server-field = Код кімнати
server-not-a-code = Код кімнати — це п’ять літер і цифр, як-от KX7QT.
server-rooms = Публічні кімнати
server-asking = Питаємо сервер…
server-no-rooms = Зараз немає. «Швидка гра» відкриє нову.
server-room-in-the-lobby = { $players } з { $capacity } · у лобі
server-room-playing = { $players } з { $capacity } · у грі
invited-question = Тебе запрошено! Як тебе звати?
invited-by-code = Як тебе звати?
invited-seat-in-use = { $name } грає в іншій вкладці. Грай тут або зміни ім’я.
invited-move-here = Грати тут
joining-connecting = З’єднуємося з { $server }…

problem-hosting = Гру не створено
problem-joining = Не вдалося зайти
problem-disconnected = Зв’язок утрачено
problem-settings = Твої параметри
problem-crash = Збій гри
problem-replay = Це не повтор
problem-arena = Це не арена
problem-arena-link = Посилання не відкрилося
problem-ok = OK
problem-try-again = Ще раз
problem-open-in-a-browser = Відкрити в браузері

settings-title = Параметри
settings-sounds = Звуки
settings-music = Музика
settings-volume = { $percent }%
settings-full-screen = На весь екран
settings-frame-cap = Ліміт кадрів
settings-frame-rate = { $frames } к/с
settings-reduced-motion = Менше анімації
settings-switch = { $is_on ->
    [true] так
   *[false] ні
}
settings-view = Огляд
settings-view-automatic = авто
settings-view-close = близько
settings-view-whole = уся арена
settings-stick = Стік
settings-stick-side = { $is_right ->
    [true] справа
   *[false] зліва
}
settings-keys = Клавіші
settings-left-hand = Ліва рука
settings-right-hand = Права рука
settings-no-key = немає
settings-press-a-key = Тисни клавішу…
settings-unusable-key = Ця клавіша не підходить. Натисни іншу або Esc.
settings-key-taken = Клавіша { $key } була для дії «{ $action }» { $is_left ->
    [true] лівої
   *[false] правої
} руки. Тепер це { $keys }.
settings-key-taken-leaving-none = Клавіша { $key } була для дії «{ $action }» { $is_left ->
    [true] лівої
   *[false] правої
} руки. Тепер ця дія без клавіші.
settings-reset-keys = Повернути типові клавіші
settings-both-hands = Коли граєш наодинці, діють клавіші обох рук.
settings-gamepad = Геймпад: стік — рух, A — стрибок, бампер — біг, X — підкат чи кидок, правий стік — жести.

access-title = Доступність
access-by-ear = Гра на слух
access-by-ear-note = Звуки підкажуть, куди йти, коли стати й де небезпека.
access-calls = Вивчити звуки
access-calls-note = Низький — вліво, високий — вправо. Більше нот — далі.
access-one-thumb = Один палець
access-one-thumb-note = Ти лише кермуєш, з будь-якого місця екрана. Стрибає й кидає гра.
access-text-size = Шрифт
access-text-size-note = З великим шрифтом сторінка стає однією колонкою, яку гортають.
access-contrast = Контрастність
access-automatic = авто
access-contrast-note = Темне тло і яскраві обриси всього важливого.

call-step = Крок { $is_left ->
    [true] вліво
   *[false] вправо
}
call-walk = Іди { $is_left ->
    [true] вліво
   *[false] вправо
}
call-run = Біжи { $is_left ->
    [true] вліво
   *[false] вправо
}
call-stop = Стій: це тут
call-danger = Небезпека: тікай, куди кличе звук
call-jump = Стрибай
call-press = Кидай, роби підкат або став стос

hint-one-thumb = Рух: { $walk } · Гра стрибає й кидає за тебе
controls-automatic = Автоматично

silence-until-a-press = Цей браузер вмикає звук лише після кліку, дотику чи клавіші.
silence-silent-mode = Не чути? Тихий режим вимикає й звук гри.

replays-title = Повтори
replays-none = Тут зберігається кожен твій раунд. Лишаються 50 найновіших.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = неповний · { $detail }
replays-unplayable = не відтворюється
replays-export = У файл
replays-import = З файлу
replay-play = Пуск
replay-pause = Пауза
replay-again = Ще раз
replay-rewind = −{ $seconds } с
replay-skip = +{ $seconds } с
replay-speed = Темп { $speed }×
replay-position-label = Позиція
replay-position = { $played } з { $all } { $all ->
    [one] секунди
    [few] секунд
   *[many] секунд
}
replay-is-cut = Записано лише частину раунду
replay-ends-here = Тут запис закінчується.

arenas-title = Арени
arenas-new = Нова арена
arenas-built-in = з гри
arenas-unkept = не взято
arenas-damaged = зіпсована
arenas-field = Встав посилання
arenas-field-or-path = Посилання чи шлях
arenas-file = З файлу
arenas-nothing-to-paste = У буфері обміну немає тексту. Спершу скопіюй посилання на арену.
arenas-advice = Створи нову арену або відкрий якусь із цих і зміни.
arenas-folder = Твої арени — у папці { $folder }

arena-picture = Зображення арени
arena-play-with-friends = Грати з друзями
arena-play-alone = Грати соло
arena-change = Змінити
arena-share = Надішли
arena-keep = Взяти
arena-delete = Стерти
arena-is-built-in = Це арена з гри. Зміниш її — отримаєш власну копію.
arena-is-not-kept = Візьми її собі, і вона буде серед твоїх арен.
arena-is-kept = { $is_a_file ->
    [true] Вона серед твоїх арен.
   *[false] Вона серед твоїх арен. Браузер може їх забути, тож збережи й посилання.
}
arena-kept = Тепер вона серед твоїх арен.
arena-delete-question = Стерти цю арену?
arena-delete-effect = Вона зникне з твоїх арен. Надіслані посилання й файли працюватимуть і далі.

share-title = Поділися ареною
share-code = Посилання на арену як QR-код
share-no-code = Ця арена завелика для QR-коду. Надішли посилання або файл.
share-send = Надішли
share-copied = Скопійовано
share-file = У файл
share-saved-as = Збережено як { $file }
share-address = Адреса
share-anywhere = без адреси
share-advice = Уся арена — у посиланні. Хто відкриє, зможе зіграти, взяти її собі чи змінити.
share-is-in-a-house = Уся арена — у посиланні. Воно діє в цій мережі, а інші можуть вставити його у своїй грі Giftfall у розділі «Арени».
share-is-loopback = Ця адреса діє лише на цьому пристрої. Інші можуть вставити посилання у своїй грі Giftfall у розділі «Арени».
share-no-address = Друг вставить це посилання в Giftfall у розділі «Арени». Якщо гри в нього немає, обери «Грати з друзями».

lobby-solo = Соло
lobby-best = Побий свій рекорд: { $best }
lobby-aim-cup = Грай за кубок
lobby-aim-score = Установи рекорд
lobby-settings = { $seconds } с · { $is_public ->
    [true] публічна
   *[false] приватна
}
lobby-send-invite = { $can_share ->
    [true] Запросити
   *[false] Копіювати лінк
}
lobby-send-code = { $can_share ->
    [true] Надішли { $code }
   *[false] Копіюй { $code }
}
lobby-players = Гравці: { $count }
lobby-ready = { $device ->
    [keyboard] Я граю (Enter)
    [gamepad] Я граю (Start)
   *[touch] Я граю
}
lobby-is-ready = { $device ->
    [keyboard] Готово! (Enter скасує)
    [gamepad] Готово! (Start скасує)
   *[touch] Готово! (скасувати)
}
lobby-start = Старт
lobby-start-now = Почати вже
lobby-scan-to-join = Скануй код телефоном і заходь
lobby-start-when-all-are-here = Усі готові. Починай, коли всі зберуться
lobby-starting = Усі готові. Зараз почнемо…
lobby-waiting-for-the-big-screen = Чекаємо на великий екран
lobby-waiting-for-you = Почнемо, щойно скажеш
lobby-waiting-for-one = Ще готується { $name }
lobby-waiting-for-several = Чекаємо на { $count } { $count ->
    [one] гравця
    [few] гравців
   *[many] гравців
}
lobby-deadline = { $status } · не довше { $seconds } с

players-title = Гравці
players-join-in = { $key } чи A на геймпаді: зайти
players-in-the-party = На вечірці: { $count }
players-near-you = Поруч
players-watching = Глядачі: { $count }
players-lend-the-keys = { $device ->
    [gamepad] Select: кнопки
   *[keyboard] Tab: кнопки
}
players-wins = { $wins } вигр.
players-round-trip = { $milliseconds } мс
players-readiness = { $is_ready ->
    [true] може грати
   *[false] ще готується
}
players-remove = Вилучити: { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Один раунд
    [one] Кубок на { $rounds } раунд
    [few] Кубок на { $rounds } раунди
   *[many] Кубок на { $rounds } раундів
} · мікс
rules-length = { $rounds ->
    [1] Один раунд
    [one] Кубок на { $rounds } раунд
    [few] Кубок на { $rounds } раунди
   *[many] Кубок на { $rounds } раундів
}
rules-length-in-brief = { $rounds ->
    [1] Один раунд
    [one] { $rounds } раунд
    [few] { $rounds } раунди
   *[many] { $rounds } раундів
}
rules-how-to-catch = Стань своїм колом на мітку.

legend-label = Що падає
legend-gift = Дарунок
legend-gift-meaning = +1
legend-bundle = Набір
legend-bundle-meaning = +3
legend-coal = Вугілля
legend-coal-meaning = тікай
legend-ornament = Кулька
legend-ornament-meaning = кидай
legend-power = Чари
legend-power-meaning = чари

game-choose = Обрати гру
game-see = Переглянути гру
game-in-brief = Гра
game-of-the-host = Вибір хоста
game-mode = Режим: { $mode }
game-some-modes = { $count } { $count ->
    [one] режим
    [few] режими
   *[many] режимів
}
modes-title = Режими
modes-play = Граємо
modes-how-many = { $is_shuffled ->
    [true] мікс
   *[false] один режим
}
modes-tick = Кожен раунд — один із позначених режимів.
game-arena = Арена
game-arena-button = Арена: { $arena }
game-some-arenas = { $count } { $count ->
    [one] арена
    [few] арени
   *[many] арен
}
picker-how-many = { $is_shuffled ->
    [true] мікс
   *[false] одна арена
}
picker-tick = { $count ->
    [1] Кожен раунд — на єдиній позначеній арені.
   *[other] Кожен раунд — на одній із позначених арен ({ $count }).
}
picker-pick = { $has_own ->
    [true] Твої — на початку. Гостям нічого не треба завантажувати.
   *[false] Свою можна створити в головному меню, у розділі «Арени».
}
picker-only-own = Лише мої
picker-the-usual = Звичайні
game-twist = Фішка
game-rounds = Раунди
game-round-count = { $rounds ->
    [1] по одному
   *[other] кубок: { $rounds }
}
game-difficulty = Рівень у «Разом»
game-catch-up = Чари сприяють
game-favoured = { $is_on ->
    [true] тим, хто позаду
   *[false] усім порівну
}
card-shuffle = Мікс
card-any-mode = Щораунду інша гра
card-any-arena = Щораунду нове місце
card-any-twist = Майже щораунду сюрприз
card-twist-dropped = Не пасує до режиму «{ $mode }», тож не діє
card-no-twist = Без фішки
card-no-twist-line = Усі раунди за звичними правилами
card-unknown-line = Пояснить картка перед раундом

options-title = Опції
options-of-the-host = Опції хоста
options-round = Раунд
options-seconds = { $seconds } с
options-bots = Боти
options-strength = Сила ботів
options-room = Кімната
options-access = { $is_public ->
    [true] публічна
   *[false] приватна
}
options-big-screen = Великий екран
options-take-a-seat = Стати до гри

invite-title = Запроси
invite-code = Запрошення як QR-код
invite-copy = Копіювати лінк
invite-share = Надішли
invite-copied = Скопійовано
invite-no-clipboard = Буфер обміну недоступний
invite-advice = Наведи камеру телефона на код. Нічого не треба встановлювати.
invite-is-loopback = Ця адреса діє лише на цьому пристрої. Візьми його адресу у своїй мережі.
invite-audience-label = Для гостей
invite-audience = { $is_for_the_house ->
    [true] у цьому домі
   *[false] з інтернету
}
invite-close-the-port = Закрити порт
invite-stop-asking = Припинити

menu-title = Меню
menu-paused = Пауза
menu-resume = Грати далі
menu-results = Підсумки
menu-keep-arena = Взяти «{ $title }»
menu-share-arena = Надішли «{ $title }»
menu-lobby = До лобі
menu-game-goes-on = Гра тим часом триває.
menu-game-waits = Гра чекає на тебе.

confirm-leave = Вийти з кімнати?
confirm-leave-a-room = Гра триватиме без тебе. Повернешся за запрошенням — твої бали чекатимуть.
confirm-leave-a-round = Ти втратиш місце в цьому раунді. Повернешся за запрошенням — твої бали чекатимуть.
confirm-leave-as-the-screen = Гра триватиме без великого екрана й з іншим хостом.
confirm-leave-solo = Ця гра закінчиться. Її раунди будуть у розділі «Повтори».
confirm-ends-the-game = Ти — хост, тож гра закінчиться для всіх.
confirm-quit = Закрити гру?
confirm-quit-yes = Закрити
confirm-remove = Вилучити гравця?
confirm-remove-from-the-sofa = { $name } втратить місце й перемоги.
confirm-remove-a-guest = { $name } вийде разом з усіма на тому ж пристрої й не повернеться з нього під жодним ім’ям. Від іншого пристрою вбереже лише замкнена кімната.
confirm-remove-yes = Вилучити
confirm-reset = Скинути ім’я?
confirm-reset-effect = { $name } отримає просте ім’я й не змінить його в цій кімнаті.
confirm-reset-yes = Скинути
confirm-pass = Віддати роль?
confirm-pass-effect = { $name } стане хостом. Повернути роль зможе лише новий хост.
confirm-pass-yes = Віддати
confirm-end = Кінець кубка?
confirm-end-effect = Він закінчиться зараз для всіх, із поточною таблицею.
confirm-end-yes = Кінець

controls-title = Керування
controls-move = Рух
controls-run = Біг
controls-throw-or-slide = Кидок, підкат
controls-wave = Привіт
controls-move-by-touch = тягни вбік
controls-run-by-touch = тягни далі
controls-jump-by-touch = тисни «Стриб»
controls-throw-by-touch = змахни або тисни іншу кнопку
controls-wave-by-touch = торкнись фігурки між раундами
controls-advice = Стань колом на мітку дарунка й стрибай, щоб випередити інших.
controls-stamina = Біг, стрибки й підкати забирають сили.
controls-advice-with-slides = Підкат б’є того, хто стоїть, стрибок б’є підкат, а кулька б’є стрибок.

helping-title = Допомога
helping-none-line = Ті самі правила, що й у всіх
helping-wider-ring-line = Ловиш із більшої відстані
helping-no-hits-line = І ніщо не збиває тебе з ніг
helping-adaptive-line = Поки відстаєш: те й інше, і дарунки летять до тебе
helping-whose = Кому
helping-note = Змінити можна будь-коли. Усі бачать, хто її має.
helping-offer = Допомогти? Дарунки летітимуть до тебе.
helping-offer-by-name = { $name }, допомогти? Дарунки летітимуть до тебе.
helping-accept = Так, прошу
helping-decline = Ні, дякую
choice-state = { $is_chosen ->
    [true] обрано
   *[false] не обрано
}
name-with-help = { $name } ({ $help })

podium-next-round = { $device ->
    [keyboard] Новий раунд (Enter)
    [gamepad] Новий раунд (Start)
   *[touch] Новий раунд
}
podium-play-again = { $device ->
    [keyboard] Ще раз (Enter)
    [gamepad] Ще раз (Start)
   *[touch] Ще раз
}
podium-ready = Готово · { $seconds }
podium-wait-for-a-round = Граєш у наступному раунді, за { $seconds } с
podium-wait-for-the-last = Останній раунд за { $seconds } с
podium-wait-for-the-lobby = До лобі за { $seconds } с
podium-table = Таблиця
podium-details = Деталі
details-title = Підсумки
details-best-moment = Момент раунду
best-first = Тепер твій рекорд — { $score }
best-beaten = Новий рекорд! Було { $before }
best-stands = Твій рекорд — { $before }

totals-title = Таблиця
totals-gain = +{ $points }
totals-place = Місце
totals-player = Гравець
totals-gained = За раунд
totals-points = Бали
totals-award = Відзнака

sky-cheer = Ура!
sky-favourite = Кому: { $name }
sky-on-a-sofa = { $name } — небо · Приціл: { $aim } · Скинути дарунок: { $drop } · Ура: { $cheer }
sky-marker = Куди впаде твій дарунок
pad-start = Пульт
pad-stop = Арена
pad-score = Бали
pad-seconds-left = Ще { $seconds } с
pad-starts-in = Старт за { $seconds } с

people-title = Гості
people-count = Гості: { $count }
people-search = Знайти ім’я
people-nobody = Тут немає нікого з таким ім’ям.
people-away = офлайн
people-waiting = у небі
people-heat = група { $heat }
people-newcomers = Новим гостям
people-lock = { $is_locked ->
    [true] зачинено
   *[false] раді
}
people-end-the-cup = Кінець кубка
person-question = Що зробити?
person-is-here = Грає на цьому пристрої.
person-has-left = Цієї людини тут уже немає.
person-make-host = Віддати роль
person-reset-name = Скинути ім’я

news-you-are-host = Тепер хост — ти.
news-you-are-no-longer-host = Тепер хост — хтось інший.
news-renamed = У цій кімнаті твоє ім’я — { $name }.
news-idle-host = Усі чекають. Натисни щось, бо за { $seconds } с хостом стане хтось інший.

net-round-trip = Пінг
net-jitter = Джитер
net-slack = Запас вводу
net-stall-margin = Запас на затримки
net-rollback = Відкат
net-corrections = Корекції
net-received = Прийом
net-sent = Передача
net-frame-time = Час кадру
net-frame-work = З них робота
net-marks = Мітки: позиції на сервері
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } мс
net-ticks = { $ticks } { $ticks ->
    [one] такт
    [few] такти
   *[many] тактів
}
net-rate = { $bytes } Б/с

festive-name = { $mood ->
    [0] Веселий
    [1] Жвавий
    [2] Пухнастий
    [3] Сніжний
    [4] Спритний
    [5] Добрий
    [6] Хоробрий
   *[7] Рум’яний
} { $creature ->
    [0] Лис
    [1] Бобер
    [2] Заєць
    [3] Пугач
    [4] Лось
    [5] Снігур
    [6] Тюлень
   *[7] Їжак
}

settings-not-kept = { $cause } Зміни параметрів не збережуться.
replay-not-kept = { $cause } Повтор цього раунду не збережеться.
replay-gone = Цього повтору вже немає.
arena-not-kept = { $cause } Арену не збережено, але на ній можна грати й нею можна ділитися.

arenas-full = У тебе { $most } { $most ->
    [one] арена
    [few] арени
   *[many] арен
} — більше гра не вміщує. Зітри якусь, щоб звільнити місце.
arena-saved-beside-another = Цю арену змінено також в іншій вкладці чи грі. Збережено обидві версії.
arena-saved-beside-handwritten = Файл цієї арени написано вручну, тож він лишається як є. Твої зміни — у копії.
arena-changed-so-not-deleted = Цю арену щойно змінено в іншій вкладці чи грі, тож її не стерто.
arena-not-deleted = Не вдається видалити { $file }.

store-no-home-folder = Немає домашньої папки; вкажи її через --data-dir.
store-unreadable = Не вдається прочитати { $file } ({ $detail }).
store-unwritable = Не вдається записати { $file } ({ $detail }).
store-browser-full = У браузері не лишилося місця для гри.
store-browser-refuses = Браузер не дає грі нічого зберігати.

settings-file-newer = Файл { $file } — з новішої версії Giftfall, тож лишається як є.
settings-newer = Твої параметри — з новішої версії Giftfall, тож лишаються як є.
settings-file-set-aside = Файл { $file } відкладено як { $name }, а гра починає з типових параметрів. { $mistake }
settings-set-aside = Твої параметри відкладено, а гра починає з типових. { $mistake }
settings-file-now-damaged = У файлі { $file } тепер є помилка, тож він лишається як є. { $mistake }
settings-now-damaged = У збережених параметрах тепер є помилка, тож вони лишаються як є. { $mistake }
settings-file-unknown-choice = У файлі { $file } є { $line }, але в Гардеробі такого немає. Рядок пропущено.
settings-unknown-choice = У параметрах є { $line }, але в Гардеробі такого немає. Рядок пропущено.
settings-out-of-range = потрібне ціле число від { $least } до { $most }, без лапок

toml-too-large = Файл завеликий: понад 1 МіБ.
toml-not-utf-8 = Рядок { $line } не в UTF-8. Збережи файл як UTF-8.
toml-unmarked-utf-16 = У файлі є нульові байти, як в UTF-16 без позначки BOM. Збережи його як UTF-8.
toml-too-deep = У рядку { $line } глибина ключів і масивів перевищує { $most }.
toml-curly-quotes = У рядку { $line } фігурні лапки. Потрібні прямі.
toml-backticks = Рядок { $line } — не TOML. Прибери рядки зі знаками ```.
toml-invalid-key = Помилка в рядку { $line }, { $key }: { $detail }.
toml-invalid = Помилка в рядку { $line }: { $detail }.

crashed-last-time = Минулого разу гра Giftfall раптово закрилася. Журнал: { $log }

connection-not-started = Не вдалося почати з’єднання ({ $detail }).

hosting-title = { $host_name } запрошує
hosting-port-taken = Giftfall не може слухати { $address }, бо порт зайнятий. Закрий програму, що його тримає, або обери інший через --listen.
hosting-no-such-address = Giftfall не може слухати { $address }, бо цей пристрій не має такої адреси. Обери іншу через --listen.
hosting-low-port = Giftfall не може слухати { $address }, бо низькі порти потребують особливих прав. Обери інший через --listen.
hosting-cannot-listen = Giftfall не може слухати { $address } ({ $detail }). Обери іншу адресу через --listen.
hosting-not-started = Не вдається створити гру ({ $detail }).
hosting-not-announced = Не вдається оголосити гру в цій мережі ({ $detail }). Надішли запрошення.
hosting-not-in-a-browser = Браузер не може бути сервером. Відкрий кімнату на іншому сервері.

forwarding-offer = Запросити через інтернет
forwarding-offer-words = Для друзів поза домом гра може попросити роутер перенаправити порт, поки ти хост.
forwarding-asking = Питаємо роутер…
forwarding-asking-words = Гра тим часом триває.
forwarding-open = Відкрито для інтернету
forwarding-open-words = Ззовні вхід за запрошенням, на { $outside }. У цьому домі адреса — { $inside }.

forwarding-loopback = Зайде лише цей пристрій
forwarding-no-router = Роутер не знайдено
forwarding-listens-elsewhere = Роутер не бачить гри
forwarding-no-answer = Роутер не відповів
forwarding-garbled = Відповідь роутера незрозуміла
forwarding-refused = Роутер відмовив
forwarding-only-permanent = Роутер ніколи не закрив би порт
forwarding-not-public = Роутер не має публічної адреси

forwarding-advice-loopback = Перезапусти без --listen або грай на сервері.
forwarding-advice-no-router = Перевір мережу й вимкни VPN. Або перенаправ TCP-порт { $port } вручну чи грай на сервері.
forwarding-advice-listens-elsewhere = Гра слухає лише { $ip }. Перезапусти без --listen або грай на сервері.
forwarding-advice-allow-upnp = Дозволь UPnP у роутері, вручну перенаправ TCP-порт { $port } на { $ip } або грай на сервері.
forwarding-advice-by-hand = Вручну перенаправ TCP-порт { $port } на { $ip } або грай на сервері.
forwarding-advice-carrier-grade = Його адреса, { $outside }, — за NAT провайдера (CGNAT), тож перенаправити порт вручну теж не вийде. Грай на сервері.
forwarding-advice-two-routers = Його адреса, { $outside }, приватна, тож перед ним є ще один роутер. Вручну перенаправ TCP-порт { $port } на обох або грай на сервері.
forwarding-advice-no-outside-address = Він офлайн або стоїть за роутером провайдера чи ще одним твоїм. Якщо обидва твої, вручну перенаправ TCP-порт { $port } на обох. Або грай на сервері.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Не вдалося звернутися до роутера ({ $detail }).

page-tagline = З нічного неба падають дарунки. Хто зловить найбільше, той виграє.
page-about = Гра для компанії: злови найбільше дарунків із неба. Працює в браузері, без встановлення.
page-invited = Тебе запрошено до кімнати { $code }
page-loading = Завантаження
page-play-alone = Поки грати соло
page-needs-script = Гра працює на цій сторінці, у сучасному браузері з увімкненим JavaScript. Якщо твій такий, онови сторінку.
page-desktop-advice = Або запусти гру на комп’ютері, обери «Зайти» і встав адресу цієї сторінки. З термінала:
page-no-network = Кімната недоступна: немає мережі або її сервер не відповідає.
page-not-served = Браузер не запустить Giftfall просто з диска. Розмісти цю папку на вебсервері.
page-broken-download = Завантаження гри обірвалося. Перевір зв’язок і онови сторінку.
page-too-old = Для Giftfall потрібен WebAssembly, а цей браузер його не має або застарів. Онови його чи спробуй інший.
page-no-webgl = Для Giftfall потрібен WebGL, а в цьому браузері він вимкнений або недоступний. Спробуй інший.
page-newer = На сервері новіша версія гри. Онови сторінку.
page-busy = Сервер зайнятий. Трохи зачекай і онови сторінку.
page-open = Відкрити Giftfall
page-too-fast = Не поспішай
page-too-fast-line = З твоєї адреси надійшло забагато хибних кодів. Зачекай хвилину й онови сторінку.
page-unreachable = Кімната недоступна
page-unreachable-line = Сервер зараз не має доступу до списку кімнат. Онови сторінку за мить.
page-no-such-room = Такої кімнати немає
page-no-such-room-line = Вона закрилася, або посилання обрізано. Попроси нове запрошення.
page-no-such-page = Такої сторінки немає
page-no-such-page-line = Можливо, посилання обрізане чи хибне.
page-crashed = Гра Giftfall зупинилася через власний збій. Онови сторінку, щоб повернутися.
page-graphics-lost = Браузер забрав у гри доступ до графіки. Онови сторінку, щоб повернутися.
page-outdated = На сервері інша версія Giftfall. Трохи зачекай і онови сторінку.
page-reload = Оновити
page-share-title = Зіграй зі мною в Giftfall

arena-lighthouse = Маяк
arena-lighthouse-line = Скелі вищають праворуч, а нагору найлегше краном
arena-fir = Стара смерека
arena-fir-line = Застрибни на гілля й піднімись до верхівки
arena-parlour = Вітальня
arena-parlour-line = Затишний куток на двох-трьох, із диванами для стрибків
arena-thaw = Відлига
arena-thaw-line = Крижаний палац тане просто під час гри
arena-belfry = Дзвіниця
arena-belfry-line = Дарунки б’ються об дзвони — стеж, куди летять

theme-village = Село
theme-rooftops = Дахи
theme-pond = Ставок
theme-ridge = Хребет
theme-workshop = Майстерня
theme-coast = Берег
theme-forest = Ліс
theme-parlour = Вітальня
theme-belfry = Дзвіниця

untitled-arena = Арена без назви
about-thirds = Платформи з’являються й зникають під час раунду
about-bells = Усе, що падає, б’ється об дзвони
about-wind = Стеж за вітром: він зносить дарунки
about-chimneys = Злітай на димі з комина
about-lifts = Лови ліфт
about-trampolines = Злітай назустріч дарункам
about-belts = Стрічки везуть гравців і дарунки
about-ice = На льоду важко спинитись
about-chutes = Жолоб торохтить, а тоді сипле
about-platforms = Лізь вище й лови раніше за інших
about-flat-ground = Рівна земля, і ніде сховатися
card-hosts-arena = Арена хоста

editor-play = Грати
editor-undo = Відкат
editor-redo = Знову
editor-mirror = Дзеркало
editor-mirror-value = { $is_on ->
    [true] так
   *[false] ні
}
editor-zoom = Лупа
editor-zoom-value = { $is_close ->
    [true] зблизька
   *[false] уся арена
}
editor-share = Надішли
editor-mode = Режим
editor-modes = Спробуй з ботами
editor-third = { $third } з 3
editor-third-value = Показана третина раунду
editor-delete = Стерти
editor-rename = Назвати
editor-title = Назва
editor-line = Короткий опис
editor-done = Готово
trial-edit = Назад
trial-footer = { $device ->
    [gamepad] Правка: Start
   *[keyboard] Правка: Esc
}

editor-piece = { $kind ->
   *[platform] Платформа
    [ice] Лід
    [belt] Стрічка
    [trampoline] Батут
    [lift] Ліфт
    [chimney] Комин
    [chute] Жолоб
    [bell] Дзвін
}
editor-wind = Вітер
editor-scenery = Пейзаж
editor-pieces = Деталі арени
editor-overview = План усієї арени
editor-platform-place = Від { $left } до { $right } вправо, { $y } вгору.
editor-piece-place = { $x } вправо, { $y } вгору.
editor-chute-place = { $x } вправо.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Сюди ніхто не дістанеться.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Виділено.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Торкнись, щоб поставити платформу, або тягни, щоб намалювати. А тоді — «Грати»!
        [ice] На льоду важко спинитись. Торкнись або тягни, щоб покласти його, можна й на землю.
        [belt] Стрічка везе гравців і дарунки. Торкнись або тягни, щоб покласти її.
        [trampoline] Батут високо підкидає гравців. Торкнись, щоб поставити.
        [lift] Ліфт їздить туди й назад. Торкнись, щоб поставити, а тоді тягни кінець шляху.
        [chimney] Комин підкидає гравців димом. Торкнись землі чи платформи, щоб поставити.
        [chute] Жолоб сипле дарунки з неба. Торкнись, щоб повісити.
        [bell] Дарунки відскакують від дзвона. Торкнись, щоб повісити.
    }
   *[false] { $kind ->
       *[platform] Клацни, щоб поставити платформу, або тягни, щоб намалювати. А тоді — «Грати»!
        [ice] На льоду важко спинитись. Клацни або тягни, щоб покласти його, можна й на землю.
        [belt] Стрічка везе гравців і дарунки. Клацни або тягни, щоб покласти її.
        [trampoline] Батут високо підкидає гравців. Клацни, щоб поставити.
        [lift] Ліфт їздить туди й назад. Клацни, щоб поставити, а тоді тягни кінець шляху.
        [chimney] Комин підкидає гравців димом. Клацни землю чи платформу, щоб поставити.
        [chute] Жолоб сипле дарунки з неба. Клацни, щоб повісити.
        [bell] Дарунки відскакують від дзвона. Клацни, щоб повісити.
    }
}
editor-hint-close = { $is_touched ->
    [true] Двома пальцями рухай і наближай арену.
   *[false] Тягни правою кнопкою, щоб роздивитися, і наближай коліщатком.
}
editor-hint-selected = { $has_ends ->
    [true] Тягни, щоб пересунути, або розтягни за ручки.
   *[false] Тягни, щоб пересунути.
}
editor-hint-wind = Порив зносить кожен дарунок.
editor-keys = { $has_a_selection ->
    [true] Стрілки: рух · Shift і стрілки: розмір · Delete · Page Down: наступна деталь · Ctrl+Z: відкат · Enter: грати
   *[false] 1–0: інструменти · Пробіл: поставити · Page Down: вибір · Коліщатко: лупа · Ctrl+Z: відкат · Ctrl+Y: знову
}
editor-reach = Крапки показують, куди дістане гравець.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [1] На червону платформу ніхто не дістанеться. Опусти її або додай шлях угору.
       *[other] На червоні платформи ніхто не дістанеться. Опусти їх або додай шлях угору.
    }
   *[false] { $count ->
        [1] В іншій третині на червону платформу ніхто не дістанеться.
       *[other] В іншій третині на червоні платформи ніхто не дістанеться.
    }
}
editor-way-down = У поверсі від стіни до стіни з’являється отвір, щоб спуститися.
editor-chutes-slowed = Дарунків було б забагато, тож жолоби сиплють рідше, ніж задано.

editor-too-many = Арена вміщує { $most } { $kind ->
   *[platform] { $most ->
        [one] платформу
        [few] платформи
       *[many] платформ
    }. Спершу зітри одну.
    [chimney] { $most ->
        [one] комин
        [few] комини
       *[many] коминів
    }. Спершу зітри один.
    [chute] { $most ->
        [one] жолоб
        [few] жолоби
       *[many] жолобів
    }. Спершу зітри один.
    [bell] { $most ->
        [one] дзвін
        [few] дзвони
       *[many] дзвонів
    }. Спершу зітри один.
}
editor-belts-meet = Між зустрічними стрічками потрібен проміжок.
editor-too-long = Це задовге.
editor-no-room = Для цього немає місця.

editor-number = { $number }
editor-seconds = { $seconds } с
editor-speed = Темп
editor-direction = Напрямок
editor-direction-value = { $is_right ->
    [true] Вправо
   *[false] Вліво
}
editor-throw = Підкидає на
editor-period = { $kind ->
    [lift] Час у дорозі
    [chute] Сипле раз на
   *[chimney] Димить раз на
}
editor-head-start = Фора
editor-gifts = Дарунки
editor-thirds = У раунді
editor-thirds-value = { $thirds ->
    [1] Третина 1
    [2] Третина 2
    [3] Третина 3
    [12] Третини 1 і 2
    [23] Третини 2 і 3
    [13] Третини 1 і 3
   *[123] Завжди
}
editor-theme = Тема
editor-width = Ширина
editor-height = Висота
editor-wind-speed = Пориви
editor-wind-speed-value = { $speed ->
    [0] Немає
   *[other] { $speed }
}
editor-gust-length = Тривалість
editor-gust-period = Раз на
