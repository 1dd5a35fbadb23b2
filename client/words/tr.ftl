### Giftfall's words, in Turkish. Model-translated from en.ftl, and not checked by a native speaker.

language-name = Türkçe
language-name-in-english = Turkish
languages-title = Dil
languages-automatic = Otomatik
languages-no-font = Bu cihazda { $language } için yazı tipi yok. Noto Sans gibi bir tane kur ve oyunu yeniden başlat.
languages-not-fetched = { $language } indirilemedi. Bağlantını kontrol edip tekrar dene.

place = { $place }.
list-middle = { $others }, { $next }
list-either = { $others } veya { $next }
list-end = { $others } ve { $last }
date =
    { $day } { $month ->
        [1] Ocak
        [2] Şubat
        [3] Mart
        [4] Nisan
        [5] Mayıs
        [6] Haziran
        [7] Temmuz
        [8] Ağustos
        [9] Eylül
        [10] Ekim
        [11] Kasım
       *[12] Aralık
    }
date-with-weekday =
    { date } { $weekday ->
        [1] Pazartesi
        [2] Salı
        [3] Çarşamba
        [4] Perşembe
        [5] Cuma
        [6] Cumartesi
       *[7] Pazar
    }
date-with-year = { $date } { $year }
date-with-time = { $date }, { $time }
weekday-in-brief =
    { $weekday ->
        [1] Pzt
        [2] Sal
        [3] Çar
        [4] Per
        [5] Cum
        [6] Cmt
       *[7] Paz
    }

mode-classic = Klasik
mode-classic-line = İlk oyun: koş, zıpla, fırlat
mode-catch = Yakala
mode-catch-line = En çok yakalayan kazanır
mode-teams = Takımlar
mode-teams-line = En çok hediye yakalayan takım kazanır
mode-delivery = Teslimat
mode-delivery-line = Hediyeler kızakta sayılır. İnerken yetişirsen iki kat
mode-together = El Ele
mode-together-line = Tek takım: çok hediye kırılmadan üç dalgayı atlatın

mode-tower = Kule
mode-tower-line = Hediyeleri üst üste diz, devrilmeden indir
mode-trim = Ağacı Süsle
mode-trim-line = Takımının ağacına süs fırlat. Üst dallar daha değerli
mode-parcel = Paket
mode-parcel-line = Tuttukça puan verir. Patlamadan elinden çıkar
mode-dodge = Kaçış
mode-dodge-line = Kömürden kaç, ayakta kalan son kişi ol
mode-catch-alone = Olabildiğince çok hediye yakala
mode-trim-alone = Ağaca süs fırlat. Üst dallar daha değerli
mode-dodge-alone = Kömürden kaçabildiğin kadar kaç

arena-village = Köy
arena-village-line = Dümdüz bir meydan, saklanacak yer yok
arena-pond = Gölet
arena-pond-line = Buzda zor durur, iki kat uzağa kayarsın
arena-ridge = Zirve
arena-ridge-line = Karlara bak: rüzgâr düşen her şeyi savurur
arena-rooftops = Çatılar
arena-rooftops-line = Baca dumanına binip çatılara çık
arena-workshop = Atölye
arena-workshop-line = Bantlara bin, raflara sıçra, oluklara dikkat et

twist-moon = Ay
twist-moon-line = Her şey yavaş düşer, daha yükseğe zıplarsın
twist-bouncy = Zıpzıp
twist-bouncy-line = Hediyeler üç kez seker, yani üç şansın var
twist-coal-storm = Kömür yağışı
twist-coal-storm-line = Kırmızı çarpılardan uzak dur
twist-snowball-fight = Kartopu savaşı
twist-snowball-fight-line = Elinde hep yeni bir kartopu var
twist-golden = Altın
twist-golden-line = Birkaç yavaş hediye beşer puan
twist-lanterns = Fenerler
twist-lanterns-line = Işıklar söndü, yalnız siz ve hediyeler parlıyor

door-first-snow = İlk kar
door-first-snow-line = Süzülen hediyelerin altına geç
door-up-we-go = Hop yukarı
door-up-we-go-line = Uzanamıyorsan zıpla
door-skittles = Bovling
door-skittles-line = Üstlerine kay, hepsini devir
door-snowballs = Kartopu
door-snowballs-line = Nişan al ve fırlat
door-springs = Yaylar
door-springs-line = Sıçra, hediyeleri havada karşıla
door-conveyor = Gece mesaisi
door-conveyor-line = Bantlara bin, oluklara dikkat et
door-rink = Buz pisti
door-rink-line = Buzda durmak zordur
door-gale = Tipi
door-gale-line = Rüzgâr her şeyi savurur
door-chimney-pots = Bacalar
door-chimney-pots-line = Dumana binip çatılara çık
door-chairlift = Telesiyej
door-chairlift-line = Önce telesiyeji yakala, sonra hediyeleri
door-carillon = Çan sesi
door-carillon-line = Hediyeler çanlardan seker
door-floes = Buzlar
door-floes-line = Zemin bir var, bir yok
door-express = Ekspres
door-express-line = Kızak inerken orada ol
door-tall-order = Gökdelen
door-tall-order-line = Üst üste diz, sonra indir
door-treetop = Tepe dal
door-treetop-line = Ağaca süs fırlat
door-give-and-go = Verkaç
door-give-and-go-line = Yakala, arkadaşına pas ver
door-safety-net = Can simidi
door-safety-net-line = Olabildiğince azı kırılsın
door-hot-potato = Ateş topu
door-hot-potato-line = Paketi tut ama elinde patlamasın
door-coal-cellar = Kömürlük
door-coal-cellar-line = Kömürden kaç
door-moonwalk = Ay yürüyüşü
door-moonwalk-line = Yüksekteki altınlara zıpla
door-lantern-run = Fener alayı
door-lantern-run-line = Karanlıkta kızağı bul
door-tightrope = İp cambazı
door-tightrope-line = Kuleni bantta ve buzda taşı
door-duel = Düello
door-duel-line = Tek rakip, hem de dişli
door-christmas-eve = Noel gecesi
door-christmas-eve-line = Öğrendiğin her şey tek bir gecede

slot-colour = Renk
slot-hat = Şapka
slot-build = Vücut
slot-face = Yüz
slot-hair = Saç
slot-hair-colour = Saç rengi
slot-skin = Ten
slot-jacket = Ceket
slot-shoes = Ayakkabı
slot-motion = Kişilik
slot-help = Yardım eli

look-colour-1 = kırmızı kalp
look-colour-2 = mavi damla
look-colour-3 = yeşil üçgen
look-colour-4 = sarı yıldız
look-colour-5 = mor karo
look-colour-6 = turuncu kare
look-colour-7 = pembe yonca
look-colour-8 = buz halka
look-hat-antlers = boynuz
look-hat-bobble = ponpon
look-hat-earmuffs = kulaklık
look-hat-elf = elf
look-hat-party = parti
look-hat-santa = Noel
look-hat-top-hat = silindir
look-hat-trapper = kalpak
look-build-broad = yapılı
look-build-plain = normal
look-build-round = tombul
look-build-slight = ince
look-build-small = minik
look-build-tall = uzun
look-face-beard = sakal
look-face-bushy = gür kaş
look-face-freckles = çil
look-face-glasses = gözlük
look-face-lashes = uzun kirpik
look-face-moustache = bıyık
look-face-patch = göz bandı
look-face-plain = sade
look-face-red-nose = al burun
look-face-shades = güneş gözlüğü
look-hair-bob = küt
look-hair-curls = kıvırcık
look-hair-plait = örgü
look-hair-puffs = topuz
look-hair-tousled = dağınık
look-hair-whiskers = favori
look-hair-colour-black = siyah
look-hair-colour-blond = sarı
look-hair-colour-brown = kahve
look-hair-colour-copper = bakır
look-hair-colour-silver = gümüş
look-skin-bronze = bronz
look-skin-chestnut = kestane
look-skin-cocoa = kakao
look-skin-honey = bal
look-skin-peach = şeftali
look-skin-porcelain = porselen
look-jacket-duffle = kaban
look-jacket-elf-tunic = elf tuniği
look-jacket-fur-trimmed = kürklü
look-jacket-knitted = kazak
look-jacket-puffer = mont
look-shoes-bare = çıplak
look-shoes-boots = bot
look-shoes-curly = çarık
look-shoes-slippers = terlik
look-shoes-trainers = spor
look-shoes-wellies = çizme
look-motion-bouncy = kıpır kıpır
look-motion-classic = klasik
look-motion-show-off = havalı
look-motion-sleepy = uykucu
look-hat-dragon = ejder başlığı
look-hat-fir-tree = çam ağacı
look-hat-gingerbread = kurabiye ev
look-hat-nutcracker = fındıkkıran şapkası
look-hat-penguin = penguen başlığı
look-hat-pudding = Noel pudingi
look-hat-unicorn = tekboynuz başlığı
look-face-carrot = havuç burun
look-hair-candy-canes = baston şeker
look-jacket-aurora = ışık kanatları
look-jacket-dragon = ejder kostümü
look-jacket-fairy-lights = süs ışıkları
look-jacket-nutcracker = fındıkkıran ceketi
look-jacket-snowman = kardan adam
look-shoes-skis = kayak
look-shoes-yeti = yeti ayağı
help-none = yardımsız
help-wider-ring = geniş halka
help-no-hits = geniş halka ve darbe koruması
help-adaptive = akıllı yardım

lesson-by-key =
    { $action ->
        [throw] Elinde bir şey varsa { $keys } ile fırlat
        [pass] Yakalar yakalamaz { $keys } ile pas ver
        [set-down] Kuleni { $keys } ile indir
       *[slide] Elin boşken { $keys } ile kay
    }
lesson-by-touch =
    { $action ->
        [throw] Elinde bir şey varsa Fırlat’a dokun
        [pass] Yakalar yakalamaz Pas’a dokun
        [set-down] Kulen varsa İndir’e dokun
       *[slide] Elin boşken Kay’a dokun
    }
lesson-watching =
    { $action ->
        [throw] Oyuncu elindekini fırlatabilir
        [pass] Oyuncu yakalar yakalamaz pas verebilir
        [set-down] Oyuncu kulesini indirebilir
       *[slide] Eli boş oyuncu kayabilir
    }
slide-lesson = Zıplamayan rakipleri devirir
snowball-lesson = Kartopu rakibi devirir
teams-lesson = Tutulan pas üç kat puan verir
together-lesson = Paslar kırık hediyeleri onarır
tower-lesson = Ani kalkış ve dönüşler kuleyi devirir
trim-lesson = Tepeye ulaşmak için zıplayıp fırlat
parcel-lesson = Rakibin üstüne kay, paketini kap
dodge-lesson = Rakibi kömürün altına itebilir
opening-setting = { $title }: { $line }

pop-up-bonus = Bonus +{ $points }
pop-up-passed = Güzel pas!
pop-up-mended = Biri onarıldı!
pop-up-tree-lit = Işıl ışıl!
pop-up-knocked-off = Süs düştü!
pop-up-out = Elendi!

tower-first = Puan almak için kuleni indir
tower-full = Yer kalmadı. İndir!
tower-scoring = Kulede ilk kutu 1, ikinci kutu 2 puandır ve böyle artar.
trim-scoring = Ağacın sıraları 1–5 puan, dolu ağaç fazladan { $bonus } puan verir.
parcel-hot = Sıcak! Patlayana dek üç kat puan
parcel-scoring = Paket tuttukça puan verir, patlarsa { $loss } puan götürür.
dodge-out = Artık gökyüzü sensin. Kömür yağdır!
dodge-scoring = Her saniye 1, kalan her can { $points } puandır.

side-title =
    { $side ->
        [suns] Güneş
       *[moons] Ay
    }
side-yours =
    { $side ->
        [suns] Güneş takımındasın
       *[moons] Ay takımındasın
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] Güneş takımı { $won }-{ $lost } kazandı!
       *[moons] Ay takımı { $won }-{ $lost } kazandı!
    }
teams-draw = { $score }-{ $score } berabere!

delivery-fill = Çuvalını doldur, kızağa götür
delivery-full = Çuvalın doldu! Haydi kızağa
delivery-express = İnerken orada ol, iki kat puan al
sleigh-lands-in = İnişe { $seconds }
delivery-leaving = Kızak kalkmak üzere
delivery-first = Hediyeler kızağa girince sayılır

together-wave = { $wave }. dalga
together-last-wave = Son dalga!
together-wave-of = Dalga { $wave }/{ $waves }
together-breaks-left =
    { $breaks ->
        [0] Hak kalmadı!
       *[other] { $breaks } hak kaldı
    }
together-won = Gökyüzünü yendiniz!
together-lost = Çok fazla hediye kırıldı

wardrobe-title = Gardırop
wardrobe-mirror = Görünüşün
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = Karıştır
wardrobe-player = Oyuncu { $number }/{ $count }
wardrobe-worn = seçili
wardrobe-taken = alınmış
wardrobe-stars = Yıldızların
wardrobe-new = Yeni
wardrobe-slot-has-new = { $choice }, ayrıca yeni bir şey var
wardrobe-locked = { $stars } yıldızın olana dek kilitli
wardrobe-trying = Takvimde { $stars } yıldız daha kazan, { $choice } senin olsun
wardrobe-mirror-trying = { $choice } ile nasıl görünürdün
wardrobe-has-new = Giyecek yeni bir şey var

keys-arrows = oklar
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name }, "A", "7", "Space" veya "LeftShift" gibi bir tuş değil
pad-stick = çubuk
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = sağ çubuk

name-away = { $name } · uzakta
name-left = { $name } · ayrıldı
name-bot = { $name } · bot
name-ready = { $name } · hazır
name-host = { $name } · kurucu
name-with-side = { $name }, { $side }

pin-you = Sen
pop-up-hit-by = { $name } vurdu
pop-up-bowled-by = { $name } devirdi
pop-up-snatched-by = { $name } kaptı
pop-up-got = { $name } vuruldu!
pop-up-magnet = Mıknatıs!
pop-up-net = Koca ağ!
pop-up-umbrella = Şemsiye!
sign-head-start = +{ $gifts } avans
heat-title = Grup { $heat }/{ $heats }
heat-final = Final
sack-full = { $worth } dolu!
sleigh-leaving = Kalkışa { $seconds }
sleigh-deliver = Buraya getir
banner-go = Başla!
banner-downpour = Sağanak!
banner-time = Bitti!

clock-label = Kalan süre
scores-label = Skorlar
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }, { $place } sırada
score-with-side = { $name }: { $score }, { $side }
score-with-head-start = { $name }: { $score } puan avans
score-with-load = { $name }: { $score }, { $gifts } hediye taşıyor
score-with-lives = { $name }: { $score }, { $lives } canı kaldı

commentary-you-lead = { $score } puanla öne geçtin
commentary-lead = { $name }, { $score } puanla öne geçti
commentary-side-leads =
    { $side ->
        [suns] Güneş takımı { $score }-{ $other } öne geçti
       *[moons] Ay takımı { $score }-{ $other } öne geçti
    }
commentary-last-seconds = { $seconds } saniye kaldı
commentary-own-place = { $score } puanla { $place } sıradasın
commentary-own-score = Skorun { $score }

sky-label = Gökyüzünden
sky-gift = { $name } hediye attı
sky-cheers = { $name } için { $count } alkış

highlight-heading = En güzel an
highlight-bowls = { $name } kaydı, { $rival } devrildi
highlight-bowls-someone = { $name } rakibini devirdi
highlight-hits = { $name } attı, { $rival } düştü
highlight-hits-someone = { $name } rakibini vurdu
highlight-delivers = { $name }, { $gifts } hediye taşıdı
highlight-passes = { $name } pas verdi, { $other } tuttu
highlight-passes-to-someone = { $name } pas verdi
highlight-sets-down = { $name }, { $height } katlı kule indirdi
highlight-hangs = { $name }, { $points } puanlık süs astı
highlight-knocks-off = { $name } bir süs düşürdü
highlight-lights = { $name } ağacı ışıldattı
highlight-snatches = { $name } paketi kaptı
highlight-bursts = { $name } tutarken paket patladı
highlight-escapes = { $name } kömürlerden sıyrıldı
highlight-catches =
    { $gifts ->
        [1] { $name } bir hediye yakaladı
       *[other] { $name } art arda { $gifts } hediye kaptı
    }

verb-jump = Zıpla
verb-throw = Fırlat
verb-slide = Kay
verb-pass = Pas
verb-set-down = İndir
verb-drop = Bırak
verb-pick-up = Al
verb-toss = At
pad-lives = Can
pad-load = Yükün +{ $worth }
thumbs-drag = Sürükle ve yürü
thumbs-not-ready = hazır değil

opening-get-ready = Hazır ol
opening-round = Tur { $round }/{ $rounds }
opening-final = Final
opening-heat = Grup { $number }/{ $count }
opening-sky = Gökyüzü sensin
opening-sky-use = Adını taşıyan hediyeler bırak ve alkışla
opening-counts-double = İki kat puan!

hints-label = İpuçları
hint-keys = Yürü: { $walk } · Koş: { $run } · Zıpla: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] Fırlat: fareyi savur ya da { $key } basılıyken nişan al ve bırak
   *[false] Fırlat: { $key } basılıyken nişan al ve bırak
}
hint-throw-by-touch = Nişan: Fırlat’ı basılı tut ya da kaydır
hint-easy-throw = { $device ->
    [touch] Fırlat’a dokun ya da kaydır
   *[other] Fırlat: { $key }
}
hint-pass = { $device ->
    [touch] Arkadaşına atmak için Pas’a dokun
   *[other] Arkadaşına pas ver: { $key }
}
hint-set-down = { $device ->
    [touch] İndir’e dokun, kulen sayılsın
   *[other] Kuleni indir, puanı al: { $key }
}
hint-drop = { $device ->
    [touch] Elendin. Kömür için Bırak’a dokun
   *[other] Elendin. Kömür bırak: { $key }
}
hint-stamina = Nefesin kesildi: biraz yürü
hint-buttons = Oklarla seç · Karlara dön: Esc veya B
hint-sky = { $device ->
    [keyboard] Hediye için tıkla · Nişan: Sol, Sağ · Bırak: Aşağı · Alkış: Yukarı · Kime: Enter
    [gamepad] Nişan: sol, sağ · Hediye bırak: aşağı · Alkış: yukarı · Kime: A
   *[touch] Bir yere dokun, hediye düşsün
}
hint-next-round = Yer açılana dek gökyüzü sensin
hint-final = Finalde gökyüzü sensin
hint-seated = Artık oyundasın. Bol şans!
footer-menu = { $device ->
    [gamepad] Menü: Start
   *[keyboard] Menü: Esc
}
footer-room = Oda { $code } · { $milliseconds } ms
footer-best = Rekor { $best }
hud-turn-the-screen = Ekranını yan çevir
hud-widen-the-window = Geniş pencerede daha çoğu görünür

trouble-poor-link = Bağlantı zayıf
trouble-reconnecting = Bağlantı koptu. Yeniden bağlanıyor…
trouble-stalled = Sunucu bekleniyor…
trouble-moved = Tur başka bir sunucuda sürüyor
trouble-gamepad = Bir oyun kolu çıktı. Takıp bir düğmesine bas.

difficulty-easy = kolay
difficulty-normal = normal
difficulty-hard = zor
strength-easy = kolay
strength-normal = normal
strength-hard = zor

action-left = Sol
action-right = Sağ
action-run = Koş
action-jump = Zıpla
action-throw = Fırlat
action-wave = El salla
action-cheer = Sevin
action-dance = Dans et
action-bow = Eğil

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
key-Space = Boşluk
key-Apostrophe = Kesme
key-Comma = Virgül
key-Minus = Eksi
key-Period = Nokta
key-Slash = Eğik çizgi
key-Semicolon = Noktalı virgül
key-Equal = Eşittir
key-LeftBracket = Sol ayraç
key-Backslash = Ters çizgi
key-RightBracket = Sağ ayraç
key-GraveAccent = Ters tırnak
key-World1 = Ek tuş 1
key-World2 = Ek tuş 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = Sol
key-Right = Sağ
key-Up = Yukarı
key-Down = Aşağı
key-LeftShift = Sol Shift
key-LeftControl = Sol Ctrl
key-LeftAlt = Alt
key-RightShift = Sağ Shift
key-RightControl = Sağ Ctrl
key-RightAlt = Alt Gr

outcome-unfinished = yarım kaldı
outcome-tie = berabere: { $score }
outcome-won = { $name }: { $score }
teams-outcome = { $suns }-{ $moons }
together-outcome-won = zafer
together-outcome-lost = yenilgi

podium-alone = Skorun { $score }!
podium-you-win = Kazandın!
podium-winner = { $name } kazandı!
podium-two-tie = { $one } ve { $other } berabere!
podium-tie = Berabere!
podium-final-tie = Berabere! Karar tablonun

recap-label = Sayılarla bu tur
table-place = Sıra
table-player = Oyuncu
recap-head-start = Avans
recap-caught = Tutulan
recap-bonus = Bonus
recap-spilled = Kayıp
recap-in-sack = Çuvalda
recap-score = Skor
recap-hits = İsabet
recap-steals = Çalma
recap-streak = Seri
recap-wins = Zafer
recap-legend = Bohça, altın hediye ve pas bonus getirir; darbe hediye düşürtür.
recap-legend-with-sack = Bohça ve tam zamanında teslimat bonus getirir, darbe hediye düşürtür, çuvalda kalanlar yanar.
chart-heading = Skorun seyri

cup-table = Tur { $round }/{ $rounds } sonunda puanlar
cup-final-table = Son tablo
cup-standing =
    { $gap ->
        [0] { $people } kişide { $place } sıradasın, { $ahead } ile puanın eşit
       *[other] { $people } kişide { $place } sıradasın, { $ahead } sıraya { $gap } puan var
    }
cup-standing-first = { $people } kişinin liderisin!
cup-column-gained = Bu tur
cup-column-points = Puan
champion-you = Kupa senin!
champion-one = Şampiyon belli oldu!
champion-shared = Kupa paylaşıldı!
champion-points = { $points } puan
champion-awards = Ödüller
champion-column-award = Ödül
champion-column-reason = Nedeni

big-screen-join =
    { $is_locked ->
        [true] Oda kilitli
       *[false] Okut ve oyna
    }
big-screen-people = Kişiler
crowd-here = { $people } kişi
crowd-ready = { $ready } hazır
crowd-label = Kimler burada
crowd-arrival = { $name } geldi
broadcast-round = Tur { $round }/{ $rounds }
broadcast-playing = { $people } kişi oyunda
broadcast-heats = { $people } kişi aynı anda oynuyor. En çekişmeli yarış ekranda
broadcast-sky =
    { $people ->
        [0] Şimdi katılan gökyüzü olur, hediye bırakır
        [one] Gökyüzü sensin! Telefonuna dokun, hediye bırak ve alkışla
       *[other] { $people } kişi gökyüzü oldu! Dokunun, hediye bırakın ve alkışlayın
    }
live-table = Canlı tablo
live-table-final = Kupa yarışı
live-table-cheers = Alkışlar
crowning-headline = { $people } oyuncunun şampiyonu…
crowning-best = İlk üç
crowning-standing = { $place } sıra · { $points }

refusal-no-such-room = Bu sunucuda { $code } diye bir oda yok.
refusal-not-a-room-code = Böyle bir oda yok: oda kodu KXQ7T gibi 5 harf ve rakamdan oluşur.
refusal-invite-needed = Bu oyuna internetten girmek için davet gerekir. Kurucudan linki iste.
refusal-room-full = { $code } odası dolu. Sonra tekrar dene.
refusal-no-seat = Başka oyuncuya yer yok.
refusal-too-many-watching = Zaten çok fazla izleyici var.
refusal-locked = Kurucu bu odayı kilitledi.
refusal-no-such-person = O kişi artık burada değil.
refusal-name-was-reset = Kurucu adını sıfırladı, artık değiştiremezsin.
refusal-only-standing-in = Kurucu dönene dek vekilsin, yalnızca tur başlatabilirsin.
refusal-join-too-slow = { $seconds } saniye içinde katılım olmadı.
refusal-seat-not-held = Bu oda artık seni hatırlamıyor. Yeniden katıl.
refusal-too-much-traffic = Çok fazla veri gidiyor. Saniyede 30 kadar kısa mesaj gönder.
refusal-too-many-changes = Sırada çok fazla değişiklik var, bu yüzden bu atlandı.
refusal-too-many-arenas = Bir odaya kendi arenalarından en çok { $most } tane sığar. Önce birini karışımdan çıkar.
refusal-too-many-wrong-codes = Adresinden çok fazla yanlış oda kodu geldi. Bir dakika bekle.
refusal-too-many-players = Bu sunucuda senin adresinden çok fazla oyuncu var.
refusal-too-many-rooms = Adresinden çok fazla oda açıldı.
refusal-too-many-joins = Adresinden çok fazla katılım geldi. Biraz bekle.
refusal-server-full = Bu sunucu dolu. Sonra tekrar dene.
refusal-server-busy = Sunucu çok yoğun. Birazdan tekrar dene.
refusal-no-space-for-room = Bu sunucuda yeni odaya yer yok. Davet iste ya da sonra tekrar dene.
refusal-draining = Sunucu kapanıyor ve yeni kimseyi almıyor. Birkaç dakika sonra tekrar dene.
refusal-last-round = Sunucu kapanıyor, yeni tur başlamayacak.
refusal-kicked = Kurucu seni bu odadan çıkardı.
refusal-banned = Kurucu, { $name } adlı oyuncuyu bu odadan çıkardı.
refusal-idle = 15 dakika oynamadığın için odadan ayrıldın.
refusal-replaced = Bu oyuna başka bir yerden devam edildi.
refusal-server-stopped = Kurucu sunucuyu kapattı.
refusal-room-crashed = Bir sunucu hatası bu odayı kapattı.
refusal-room-lost = Odanın sunucusu çöktü ve oda kurtarılamadı.
refusal-room-moving = Oda taşınıyor ya da az önce kapandı. Birazdan tekrar dene.
refusal-directory-unreachable = Sunucu şu an oda listesine ulaşamıyor. Birazdan tekrar dene.
refusal-node-unreachable = O odanın sunucusuna ulaşılamıyor. Birazdan tekrar dene.
refusal-no-node-for-room = Şu an o odayı alabilecek sunucu yok. Birazdan tekrar dene.
refusal-not-host =
    { $action ->
        [set-bots] Bot sayısını yalnızca kurucu ayarlayabilir.
        [set-bot-strength] Bot seviyesini yalnızca kurucu ayarlayabilir.
        [start] Turu yalnızca kurucu başlatabilir.
        [set-public] Odayı yalnızca kurucu açık ya da özel yapabilir.
        [set-round-seconds] Tur süresini yalnızca kurucu ayarlayabilir.
        [choose] Oyunu yalnızca kurucu seçebilir.
        [kick] Bir oyuncuyu yalnızca kurucu çıkarabilir.
        [add-seat] Senin cihazına yalnızca kurucu oyuncu ekleyebilir.
        [lock] Odayı yalnızca kurucu kilitleyebilir.
        [pass-host] Görevi yalnızca kurucu devredebilir.
        [reset-name] Bir adı yalnızca kurucu sıfırlayabilir.
        [end-cup] Kupayı yalnızca kurucu bitirebilir.
       *[be-the-screen] Yalnızca kurucu dev ekran olabilir.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] Bot sayısını yalnızca lobide ayarlayabilirsin.
        [set-bot-strength] Bot seviyesini yalnızca lobide ayarlayabilirsin.
        [start] Turu yalnızca lobide başlatabilirsin.
        [set-public] Odayı yalnızca lobide açık ya da özel yapabilirsin.
        [set-round-seconds] Tur süresini yalnızca lobide ayarlayabilirsin.
        [choose] Oyunu yalnızca lobide seçebilirsin.
        [add-seat] Cihazına yalnızca lobide oyuncu ekleyebilirsin.
        [be-the-screen] Yalnızca lobide dev ekran olabilirsin.
       *[other] Bunu yalnızca lobide yapabilirsin.
    }
refusal-game-fault = Sunucu bu oyunu anlamadı. { $cause }

connection-unreadable = Sunucu, oyunun okuyamadığı bir şey gönderdi ({ $cause }).
connection-redirected = Sunucu oyunu başka bir sunucuya yolladı, o da kabul etmedi. Sahibinden { $server } adresini kontrol etmesini iste.
connection-unencrypted = Oda, şifrelemesi olmayan { $server } sunucusunda. HTTPS ile başlayan oyun oraya geçemez. Sahibinden o sunucuya bir https adresi vermesini iste.
connection-silent = Sunucu artık yanıt vermiyor.
connection-closed = Sunucu bağlantıyı kapattı.
connection-room-ended = Bağlantı koptu, bu arada oda da kapandı.
connection-gave-up = Bağlantı koptu. { $last_try }
dial-unknown-name = { $server } adlı bir sunucu bulunamadı. Adresi ve bağlantını kontrol et.
dial-refused = { $server } adresinde dinleyen yok. Adresi ve sunucunun çalıştığını kontrol et.
dial-no-answer = { $server } yanıt vermedi. Adresi ve güvenlik duvarının porta izin verdiğini kontrol et.
dial-unreachable = { $server } adresine ulaşılamıyor. Adresi ve bağlantını kontrol et.
dial-unreachable-because = { $server } adresine ulaşılamıyor ({ $cause }). Adresi ve bağlantını kontrol et.
dial-older-server = { $server } daha eski bir Giftfall kullanıyor. Daveti tarayıcıda aç ya da sahibinden güncellemesini iste.
dial-newer-server = { $server } daha yeni bir Giftfall kullanıyor. Daveti tarayıcıda aç ya da oyunu güncelle.
dial-upgrade-dropped = { $server } yolundaki bir proxy Upgrade başlığını atıyor. Sunucu sahibinden bunu iletmesini iste.
dial-blocked = { $server } yanıt veriyor ama yolda bir şey WebSocket’i engelliyor. Başka ağ dene ya da sahibinden proxy’ye bakmasını iste.
dial-stalled = { $server } yanıt veriyor ama bu tarayıcının bağlantısı takılıyor. Başka tarayıcı dene ya da Özel Geçiş’i veya VPN’i kapat.
dial-no-tls = { $server } ile şifrelemede anlaşılamadı. Portu ve düz http sunup sunmadığını kontrol et.
dial-unavailable = { $server } dolu, yoğun ya da kapalı. Sonra tekrar dene.
dial-handshake = { $server } bir Giftfall sunucusu gibi yanıt vermedi: { $cause }. Adresi kontrol et.
dial-untrusted =
    Bu cihaz { $server } sunucusunun sertifikasına güvenmiyor ({ $problem ->
        [no-authorities] cihaz hiçbir sertifika yetkilisini tanımıyor
        [unknown-issuer] bilinen bir yetkili imzalamamış
        [expired] cihazın saatine göre süresi dolmuş
        [not-valid-yet] cihazın saatine göre henüz geçerli değil
        [wrong-name] başka bir ad için verilmiş
        [wrong-purpose] sunucular için değil
        [revoked] iptal edilmiş
        [self-signed] kendinden imzalı ya da bir yetkilinin kendi sertifikası
       *[other] bozuk ya da desteklenmeyen türde
    }). Sahibinden kontrol etmesini iste.

bad-name = Ad, 1–{ $most } görünür karakter olmalı.
bad-address = Bu bir adres değil. Bir davet ya da example.org:{ $port } gibi bir şey dene.
bad-address-scheme = Adres http, https, ws, wss ya da sunucunun adıyla başlar.
bad-address-code = Bu oda kodu hatalı. Kod, beş harf ve rakamdan oluşur.
bad-address-no-invite = Bunda davet yok. Linki yapıştır ya da bir oda kodu veya adres yaz.
bad-replay-foreign = { $file } oynatılamıyor: bir Giftfall tekrarı değil.
bad-replay-newer = { $file } oynatılamıyor: biçimi ({ $format }) bu oyundan daha yeni. Oyunu güncelle.
bad-replay-empty = { $file } oynatılamıyor: ilk kareden önce bitiyor.
bad-replay-damaged = { $file } oynatılamıyor: dosya bozuk.
bad-replay-arena = { $file } oynatılamıyor, çünkü arenası oynanabilir değil: { $cause }.
bad-challenge-foreign = Bu bir meydan okuma linki değil. İçinde “#day-” olmalı.
bad-challenge-cut = Bu link kesilmiş; sohbetler uzun linkleri keser. Mesajın tamamını kopyalayıp buraya yapıştır ya da yeniden iste.
bad-challenge-damaged = Bu link yolda kesilmiş ya da bozulmuş. Mesajın tamamını kopyalayıp buraya yapıştır ya da yeniden iste.
bad-challenge-other-rules = { $date } tarihli bu tur farklı kurallarla oynanmış, skoru hesaplanamıyor. İkinizde de aynı Giftfall sürümü olmalı.
bad-arena-link-foreign = Bu bir arena linki değil. İçinde “#arena-” olmalı.
bad-arena-link-cut = Bu link kesilmiş. Tamamını ya da arenanın dosyasını iste.
bad-arena-link-damaged = Bu link yolda kesilmiş ya da bozulmuş. Linki yeniden iste ya da arenanın dosyasını al.
bad-arena-link-newer = Bu link daha yeni bir Giftfall ile yapılmış. Oyunu güncelleyip aç.
bad-arena-link-unplayable = Bu linkteki arena oynanamıyor: { $cause }.
bad-arena-file = { $file } arena olarak açılamıyor. { $mistake }

award-most-catches = Altın eldiven
award-most-catches-line = En çok yakalama: { $count }
award-most-bowled = Bovling topu
award-most-bowled-line = En çok rakip devirme: { $count }
award-most-steals = Saksağan
award-most-steals-line = En çok çalma: { $count }
award-most-air-catches = Kartal
award-most-air-catches-line = Havada en çok yakalama: { $count }
award-most-sliding-catches = Penguen
award-most-sliding-catches-line = Kayarken en çok yakalama: { $count }
award-longest-streak = Tutulmaz
award-longest-streak-line = En uzun seri: { $count }
award-most-throws-on-target = Keskin nişancı
award-most-throws-on-target-line = En çok isabetli atış: { $count }
award-biggest-delivery = Pehlivan
award-biggest-delivery-line = En büyük teslimat: { $count }
award-tallest-stack = Denge ustası
award-tallest-stack-line = En yüksek kule: { $count }
award-most-passes = Takım ruhu
award-most-passes-line = En çok pas: { $count }
award-most-ornaments-hung = Dekoratör
award-most-ornaments-hung-line = En çok süs asma: { $count }
award-most-parcels-snatched = Gözü pek
award-most-parcels-snatched-line = En çok paket kapma: { $count }
award-most-power-ups = Mucit
award-most-power-ups-line = En çok güç: { $count }
award-best-round = Tam formda
award-best-round-line = En iyi tur: { $count }
award-most-hits-taken = Hacıyatmaz
award-most-hits-taken-line = En çok darbe alma: { $count }
award-rounds-won = Tur galibi
award-rounds-won-line = Kazanılan tur: { $count }
award-hits-dealt = Afacan
award-hits-dealt-line = İsabet: { $count }
award-steals = Eli çabuk
award-steals-line = Çalma: { $count }
award-air-catches = Tüy gibi
award-air-catches-line = Havada yakalama: { $count }
award-streak = Saat gibi
award-streak-line = En iyi seri: { $count }
award-catches = Hediye avcısı
award-catches-line = Yakalama: { $count }
award-hits-taken = Hoşgörülü
award-hits-taken-line = Atlatılan darbe: { $count }
award-most-sky-gifts = Noel Baba
award-most-sky-gifts-line = Gökten en çok hediye bırakma: { $count }
award-sky-gifts = Eli açık
award-sky-gifts-line = Gökten bırakılan hediye: { $count }
award-was-there = Assolist
award-was-there-line = Katıldığı kupa: { $count }
award-rounds-played = Can yoldaşı
award-rounds-played-line = Oynanan tur: { $count }

button-back = Geri
button-cancel = Vazgeç
button-join = Katıl
button-keep-arena = Arenayı sakla
button-leave = Ayrıl
button-mute = { $is_muted ->
    [true] Sesi aç
   *[false] Sesi kapat
}
button-quick-play = Hızlı oyun
button-new-room = Yeni oda
room-heading = Oda { $code }
name-label = Adın
name-fallback = Oyuncu
stepper-previous = { $label }: önceki
stepper-next = { $label }: sonraki
pager-label = Sayfa
pager-position = { $page }/{ $pages }
link-label = Link

keyboard-label = Klavye
keyboard-shift = Shift
keyboard-space = Boşluk
keyboard-delete = Sil
keyboard-done = Bitti

title-name = Giftfall
title-tagline = Süre bitmeden en çok hediyeyi yakala
title-first-door = Buradan başla
title-next-door = Sıradaki: { $number }. kapı
title-old-door = { $number }. kapıda yıldız kaldı
title-last-door = Tüm yıldızlar senin
title-stars = { $stars } yıldız
title-offline = Çevrimdışı: yalnızca tek başına oynayabilirsin
title-solo = Tek oyna
title-host = Kur
title-way-back = { $code } odasına dön
title-quit = Çık
title-playing-as = Oyuncu: { $name }

calendar-title = Takvim
calendar-stars = Yıldızlar
calendar-total = { $stars } / { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $number }. kapı için { $stars } yıldız daha gerek
calendar-reward-stars = { $stars } yıldızda senin
calendar-reward = Sıradaki giysi: { $garment }
calendar-doors = Kapılar
calendar-door = { $number }. kapı: { $title }
calendar-closed-door = { $number }. kapı: kapalı
calendar-opens-at = { $stars } yıldızda açılır
calendar-opened = { $doors ->
    [one] { $number }. kapı açıldı
   *[other] { $number }. kapıdan başlayarak { $doors } kapı açıldı
}

daily-title = Günün göğü
daily-line = Bir dakika, herkes için aynı
daily-best = Rekorun: { $score }
daily-score-with-help = { $score }, { $help } ile
daily-streak = { $days ->
    [one] Serinin 1. günü. Yeni gök gece yarısı geliyor
   *[other] Üst üste { $days } gün
}
daily-streak-waiting = { $days ->
    [0] Bugün oyna, bir seri başlat
    [one] Şimdilik 1 gün. Bugün oyna, 2 olsun
   *[other] Üst üste { $days } gün. Oyna, seri sürsün
}
daily-play = Oyna
daily-play-again = Tekrar oyna
daily-send = Rekoru gönder
daily-best-is-old = O tur eski kurallarla oynanmış. Tekrar oyna ve yenisini gönder.
daily-medals = Madalyalar
daily-medal = { $is_earned ->
    [true] { $medal }, { $score } puanda: kazanıldı
   *[false] { $medal }, { $score } puanda
}
daily-week = Son yedi gün
daily-day = { $date } { $weekday }: { $best }. { $medal }
daily-day-unplayed = { $date } { $weekday }: oynanmadı

challenge-title = Meydan okuma
challenge-from = Rakibin: { $name }
challenge-from-nobody = Arkadaşının skoru
challenge-score = Skor
challenge-help = ({ $help })
challenge-today = Bu, günün göğü. Hayaletiyle yarış, kendi skorunla cevap ver.
challenge-past = O gün geçti. Yine de yarışabilirsin ama serine sayılmaz.
challenge-future = O gün buraya henüz gelmedi. Yarışabilirsin ama serine sayılmaz.
challenge-race = Yarış
challenge-paste-title = Arkadaşla yarış
challenge-paste-advice = Arkadaşının skoruyla gönderdiği mesajı yapıştır, hayaletiyle yarış. Kendininkini göndermek için günün göğünü oyna.
challenge-open = Aç
challenge-problem = Bu linkle yarışılamıyor
challenge-play-alone = O günü tek oyna

problem-level = Bu kapı sıkışmış
run-stars = { $stars ->
    [0] Yıldız yok
   *[other] { $stars } yıldız
}
run-medals = { $medals ->
    [0] Madalya yok
    [1] Bronz madalya
    [2] Gümüş madalya
   *[3] Altın madalya
}
run-count-score = Skor
run-count-team-score = Takım skoru
run-count-hits = Devrilen
run-count-passes = Pas
run-lives = { $lives } can kaldı
run-play = Oyna
run-target = { $prize }: { $target }
run-to-beat = Hedef: { $score } · { $name }
run-own-ghost = Rekorun
run-nameless-ghost = Arkadaşın
run-teach-walk = { $device ->
    [touch] Yürümek için parmağını yana sürükle
   *[other] Yürü: { $key }
}
run-teach-run = { $device ->
    [touch] Koşmak için daha çok sürükle
   *[other] Koş: { $key } tuşunu da basılı tut
}
run-teach-press = { $device ->
    [touch] { $verb } düğmesine dokun
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] Nişan almak için parmağını gökte kaydır
   *[other] { $key } basılıyken nişan al ve bırak
}
run-again = Tekrar
run-again-key = Tekrar: { $key }
run-next = İleri
run-help-note = Sonraki denemende başlar ve sonucunun yanında görünür.
run-offer = { $has_help ->
    [true] Daha çok yardımla tekrar
   *[false] Yardım eliyle tekrar
}
run-with-help = { $has_more ->
    [true] Tam yardımla
   *[false] Geniş halkayla
}
run-best = Rekorun: { $best }
run-best-with-help = Rekorun: { $best }, yardımla
run-outcome = { $prize }. { $title }: { $count }
run-new-best = Yeni rekor!
run-to-the-next-star = Sonraki yıldıza { $more } kaldı
run-to-the-next-medal = { $medals ->
    [0] Bronza { $more } kaldı
    [1] Gümüşe { $more } kaldı
   *[2] Altına { $more } kaldı
}
run-to-the-next-door = { $door }. kapıya { $more } yıldız kaldı
run-door = { $door }. kapı
run-door-opened = yeni açıldı
run-put-on = Giy: { $thing }
run-finale = Mutlu Noeller!
run-finale-stars = { $of } yıldızdan { $stars } tanesi senin
run-streak = { $days ->
    [one] Serinin 1. günü
   *[other] Üst üste { $days } gün
}
run-todays-sky = Günün göğünü oyna
run-race-won = { $gap } farkla kazandın!
run-race-drawn = Berabere!
run-race-lost = { $gap } geridesin
run-challenge = Meydan oku
run-answer = Cevabını gönder
run-chat = { $medals ->
    [0] Giftfall, { $date }: { $mode } modunda { $score } yaptım. Geçebilir misin?
    [1] Giftfall, { $date }: { $mode } modunda { $score } yaptım, bronz aldım. Geçebilir misin?
    [2] Giftfall, { $date }: { $mode } modunda { $score } yaptım, gümüş aldım. Geçebilir misin?
   *[3] Giftfall, { $date }: { $mode } modunda { $score } yaptım, altın aldım. Geçebilir misin?
}
run-chat-with-help = { $medals ->
    [0] Giftfall, { $date }: { $mode } modunda { $help } ile { $score } yaptım. Geçebilir misin?
    [1] Giftfall, { $date }: { $mode } modunda { $help } ile { $score } yaptım, bronz aldım. Geçebilir misin?
    [2] Giftfall, { $date }: { $mode } modunda { $help } ile { $score } yaptım, gümüş aldım. Geçebilir misin?
   *[3] Giftfall, { $date }: { $mode } modunda { $help } ile { $score } yaptım, altın aldım. Geçebilir misin?
}
run-share-copy = Kopyala
run-share-advice = Oynadığın tur linkin içinde. Açan, hayaletinle yarışır.
run-share-copied = Kopyalandı. Sohbete yapıştır, arkadaşın hayaletinle yarışsın.
run-share-copied-no-address = Kopyalandı. Arkadaşın bunu Giftfall’da “Günün göğü” sayfasına yapıştırıp hayaletinle yarışır.
run-share-not-copied = Kopyalanacak pano yok. Linki seç ya da terminalden al.

records-title = Rekorlar
records-carry = Taşı
records-tile = { $caption }: { $figure }
records-stars = Yıldızlar
records-stars-figure = { $stars }/{ $most }
records-streak = Seri
records-streak-figure = { $days } gün
records-solo = Solo rekorlar
records-doors-summary = Oynanan kapı: { $played }/{ $doors }
records-days-summary = En uzun seri: { $days } gün
records-solo-summary = Her solo tur çeşidinin rekoru ayrıdır.
records-no-doors = Takvimin ilk kapısını aç, yıldızları burada görünsün.
records-no-days = Günün göğünü oyna. Üst üste her gün serini uzatır.
records-no-solo = Tek başına bir tur bitir, rekorun burada görünsün.
records-doors = Takvimin kapıları
records-days = Günlük gökler
records-column-door = Kapı
records-column-day = Gün
records-column-help = Yardım
records-column-medal = Madalya
records-column-game = Oyun
records-column-rules = Kurallar
records-column-best = Rekor
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] geniş halkayla { $best }
    [2] darbe korumasıyla { $best }
   *[0] yardımsız { $best }
}
records-seconds = { $seconds } sn
records-bots = { $bots } { $strength } bot
records-no-bots = botsuz
records-help = { $level ->
    [1] geniş halka
    [2] darbe koruması
   *[3] akıllı yardım
}
records-even = eşit güçler
records-unknown-arena = Oyuncu arenası
records-from-elsewhere = Başka bir cihazda ya da adreste mi oynadın? Buraya getirmek için Taşı’yı seç.
records-may-be-forgotten = Tarayıcı bunları unutabilir; Safari bir hafta girmeyince unutur. Kopyasını saklamak için Taşı’yı seç.
records-not-kept = Bunlar kaydedilmiyor. Oyunu kapatmadan Taşı’yı seç ve bir kopya sakla.

carry-title = İlerlemeni taşı
carry-code = QR kod olarak ilerlemen
carry-no-code = Bu, QR koda sığmıyor. Linki ya da dosyayı kullan.
carry-part = Kod
carry-bring-in = Getir
carry-advice = Diğer cihazında kodu okut ya da linki aç. Başka bir adreste Rekorlar › Taşı › Getir’i seç.
carry-is-in-a-house = Kod, kurucunun adresi değişene dek bu ağda açılır. Linki ya da dosyayı sakla: Getir ile her yerde çalışırlar.
carry-is-loopback = Bu adres yalnızca bu cihazda çalışır. Başka yerde Rekorlar › Taşı › Getir’i seç, linki ya da dosyayı ver.
carry-no-address = Herhangi bir Giftfall’da Rekorlar › Taşı › Getir’i seç, linki ya da dosyayı ver.
carry-several-codes = Diğer cihazında tüm kodları istediğin sırayla okut ya da linki orada aç.
carry-is-summarised = { $advice } Eski günlerin hepsi yalnızca dosyada kesin bulunur.
carry-downloading = Dosya gelmezse linki kopyala. Sohbet uygulamalarının tarayıcısı dosya kaydetmeyebilir.
bring-title = İlerlemeni getir
bring-advice = Önceden oynadığın yerde Rekorlar › Taşı’yı seç. Linkini ya da dosyasını buraya ver.
bring-nothing-to-paste = Panoda metin yok. Önce linki kopyala.
arrival-question = Bu ilerleme getirilsin mi?
arrival-question-words = Buradakilere eklenir, hiçbir şeyi azaltmaz. Sonradan geri alınamaz.
arrival-merge = Getir
arrival-decline = Şimdi değil
arrival-merged = Artık burada da senin
arrival-merged-words = Elindeki her şey duruyor, bunlar da eklendi.
arrival-known = Yeni bir şey yok
arrival-known-words = Bu ilerlemenin tamamı zaten burada.
arrival-not-whole = Dosyanın bir kısmı bozuk ya da eksik, yalnızca kalanı sayılır. Mümkünse yeniden kaydet.
arrival-gains = Eklenenler
gain-stars = { $stars } yıldız daha
gain-garments = { $garments } yeni giysi
gain-streak = { $days } günlük seri
gain-longest-streak = En uzun seri: { $days } gün
gain-medals = { $medals } madalya
gain-days = { $days } günün göğü
gain-bests = { $bests } kişisel rekor
problem-bringing-in = Getirilemedi
bad-progress-foreign = Bu bir ilerleme linki değil. İçinde “#progress-” olmalı.
bad-progress-cut = Bu link kesilmiş. Tamamını kopyala ya da dosyayı taşı.
bad-progress-damaged = Bu link ya da dosya yolda bozulmuş. Önceden oynadığın yerde yeniden oluştur.
bad-progress-newer = Bu ilerleme daha yeni bir Giftfall’dan geliyor. Oyunu güncelleyip yeniden getir.
bad-progress-too-much = İçindekiler bu oyuna sığmıyor, bu yüzden hiçbiri alınmadı.
bad-progress-file = { $file } içinde ilerleme yok. Taşı’nın kaydettiği dosyanın adı “giftfall-progress” ile başlar.

problem-progress = İlerlemen
progress-not-kept = { $cause } Yeni yıldız, madalya ve rekorlar saklanmayacak. Kopya almak için Rekorlar › Taşı’yı seç.
progress-unreadable = { $cause } Okunana dek ilerlemenin bir kısmı görünmeyebilir.
progress-newer = Daha yeni bir Giftfall buraya ilerleme kaydetmiş, bu sürüm onu gösteremiyor. O olduğu gibi kalır, şimdi kazandıkların ayrıca saklanır.
progress-damaged = Kayıtlı ilerlemen bozulmuş. Okunabilen her şey burada.
progress-file-damaged = Kayıtlı ilerlemen bozulmuş. Okunabilen her şey burada. Bozuk dosya: { $file }

join-title = Oyuna katıl
join-field = Davet, adres ya da oda kodu
join-paste = Yapıştır
join-nothing-to-paste = Panoda metin yok. Önce daveti kopyala.
join-unknown-code = Bu ağda o koda sahip oyun yok. Davetin tamamını ya da önce sunucunun adresini gir.
join-nearby = Yerel ağında
join-searching = Oyun aranıyor…
join-not-searching = Ağda arama yapılmıyor
join-recent = Son sunucular
join-no-recent = Henüz yok
server-field = Oda kodu
server-not-a-code = Oda kodu KX7QT gibi beş harf ve rakamdan oluşur.
server-rooms = Açık odalar
server-asking = Sunucuya soruluyor…
server-no-rooms = Şu an yok. Hızlı oyun bir tane açar.
server-room-in-the-lobby = { $players }/{ $capacity } · lobide
server-room-playing = { $players }/{ $capacity } · oyunda
invited-question = Davetlisin! Sana ne diyelim?
invited-by-code = Sana ne diyelim?
invited-seat-in-use = { $name } başka bir sekmede oynuyor. Buraya geç ya da adı değiştir.
invited-move-here = Buraya geç
joining-connecting = Bağlanılıyor: { $server }…

problem-hosting = Oyun kurulamadı
problem-joining = Katılamadın
problem-disconnected = Bağlantı koptu
problem-settings = Ayarların
problem-crash = Oyun çöktü
problem-replay = Geçersiz tekrar
problem-arena = Geçersiz arena
problem-arena-link = Link açılamadı
problem-ok = Tamam
problem-try-again = Tekrar dene
problem-open-in-a-browser = Tarayıcıda aç

settings-title = Ayarlar
settings-sounds = Sesler
settings-music = Müzik
settings-volume = %{ $percent }
settings-full-screen = Tam ekran
settings-frame-cap = Kare sınırı
settings-frame-rate = { $frames } fps
settings-reduced-motion = Az hareket
settings-switch = { $is_on ->
    [true] açık
   *[false] kapalı
}
settings-view = Kamera
settings-view-automatic = otomatik
settings-view-close = yakın
settings-view-whole = tüm arena
settings-stick = Çubuk
settings-stick-side = { $is_right ->
    [true] sağda
   *[false] solda
}
settings-keys = Tuşlar
settings-left-hand = Sol el
settings-right-hand = Sağ el
settings-no-key = yok
settings-press-a-key = Bir tuşa bas…
settings-unusable-key = Bu tuş kullanılamaz. Başkasını dene ya da Esc’ye bas.
settings-key-taken = { $is_left ->
    [true] { $key }, sol elin “{ $action }” tuşuydu. Artık o tuş: { $keys }.
   *[false] { $key }, sağ elin “{ $action }” tuşuydu. Artık o tuş: { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key }, sol elin “{ $action }” tuşuydu. Artık bunun tuşu yok.
   *[false] { $key }, sağ elin “{ $action }” tuşuydu. Artık bunun tuşu yok.
}
settings-reset-keys = Tuşları sıfırla
settings-both-hands = Klavyede tek başınaysan iki elin tuşları da senin.
settings-gamepad = Oyun kolu: çubukla yürü, A ile zıpla, LB/RB ile koş, X ile kay ya da fırlat. İfadeler sağ çubukta.

access-title = Erişilebilirlik
access-by-ear = Sesle oyna
access-by-ear-note = Sesler nereye gideceğini, ne zaman duracağını ve tehlikeyi bildirir.
access-calls = Sesleri öğren
access-calls-note = Kalın ses sol, ince ses sağ. Nota arttıkça yol uzar.
access-one-thumb = Tek parmak
access-one-thumb-note = Ekranın herhangi bir yerinden yön verirsin. Oyun zıplar ve fırlatır.
access-text-size = Yazı boyu
access-text-size-note = Büyük yazıda her sayfa, kaydırılan tek bir sütun olur.
access-contrast = Yüksek kontrast
access-automatic = otomatik
access-contrast-note = Koyu dekor, önemli her şeyde parlak kenarlar.

call-step = { $is_left ->
    [true] Sola bir adım
   *[false] Sağa bir adım
}
call-walk = { $is_left ->
    [true] Sola yürü
   *[false] Sağa yürü
}
call-run = { $is_left ->
    [true] Sola koş
   *[false] Sağa koş
}
call-stop = Dur: tam burası
call-danger = Tehlike: duyduğun yöne git
call-jump = Şimdi zıpla
call-press = Şimdi fırlat, kay ya da indir

hint-one-thumb = Yürü: { $walk } · Oyun senin yerine zıplar ve fırlatır
controls-automatic = Otomatik

silence-until-a-press = Bu tarayıcı sesi ancak bir tık, dokunuş ya da tuştan sonra açar.
silence-silent-mode = Ses yok mu? Sessiz mod oyunu da susturur.

replays-title = Tekrarlar
replays-none = Oynadığın her tur buraya kaydedilir. Son 50 tanesi saklanır.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = eksik · { $detail }
replays-unplayable = oynatılamıyor
replays-export = Kaydet
replays-import = Dosya aç
replay-play = Oynat
replay-pause = Duraklat
replay-again = Tekrar izle
replay-rewind = −{ $seconds } sn
replay-skip = +{ $seconds } sn
replay-speed = Hız { $speed }×
replay-position-label = Konum
replay-position = { $all } saniyede { $played }. saniye
replay-is-cut = Bu turun yalnızca bir kısmı kaydedildi
replay-ends-here = Kayıt burada bitiyor.

arenas-title = Arenalar
arenas-new = Yeni arena
arenas-built-in = yerleşik
arenas-unkept = saklanmadı
arenas-damaged = bozuk
arenas-field = Buraya link yapıştır
arenas-field-or-path = Link ya da dosya yolu
arenas-file = Dosya aç
arenas-nothing-to-paste = Panoda metin yok. Önce arenanın linkini kopyala.
arenas-advice = Yeni bir arena yap ya da bunlardan birini açıp değiştir.
arenas-folder = Seninkiler şu klasörde: { $folder }

arena-picture = Arenanın resmi
arena-play-with-friends = Arkadaşlarla oyna
arena-play-alone = Tek oyna
arena-change = Değiştir
arena-share = Paylaş
arena-keep = Sakla
arena-delete = Sil
arena-is-built-in = Bu arena yerleşik. Değiştirirsen sana ait bir kopyası olur.
arena-is-not-kept = Saklarsan arenalarına eklenir.
arena-is-kept = { $is_a_file ->
    [true] Arenaların arasında.
   *[false] Arenaların arasında. Tarayıcı bunları unutabilir, linkini de sakla.
}
arena-kept = Artık arenaların arasında.
arena-delete-question = Bu arena silinsin mi?
arena-delete-effect = Arenalarından kalkacak. Paylaştığın linkler ve dosyalar çalışmaya devam eder.

share-title = Arenayı paylaş
share-code = QR kod olarak arenanın linki
share-no-code = Bu arena QR koda sığmıyor. Linkini ya da dosyasını gönder.
share-send = Gönder
share-copied = Kopyalandı
share-file = Dosya kaydet
share-saved-as = Kaydedildi: { $file }
share-address = Açıldığı yer
share-anywhere = adres yok
share-advice = Arenanın tamamı linkin içinde. Açan oynayabilir, saklayabilir, değiştirebilir.
share-is-in-a-house = Arenanın tamamı linkin içinde. Bu ağda açılır; başkaları da kendi Giftfall’unda Arenalar’a yapıştırabilir.
share-is-loopback = Bu adres yalnızca bu cihazda çalışır. Başkaları linki kendi Giftfall’unda Arenalar’a yapıştırabilir.
share-no-address = Arkadaşın bu linki Giftfall’da Arenalar’a yapıştırır. Oyunu yoksa “Arkadaşlarla oyna”yı seç.

lobby-solo = Solo
lobby-best = Kırılacak rekorun: { $best }
lobby-aim-cup = Kupa için oyna
lobby-aim-score = Bir rekora imza at
lobby-settings = { $is_public ->
    [true] { $seconds } sn · açık
   *[false] { $seconds } sn · özel
}
lobby-send-invite = { $can_share ->
    [true] Daveti paylaş
   *[false] Daveti kopyala
}
lobby-send-code = { $can_share ->
    [true] Paylaş: { $code }
   *[false] Kopyala: { $code }
}
lobby-players = Oyuncu: { $count }
lobby-ready = { $device ->
    [keyboard] Hazırım (Enter)
    [gamepad] Hazırım (Start)
   *[touch] Hazırım
}
lobby-is-ready = { $device ->
    [keyboard] Hazır! (Geri al: Enter)
    [gamepad] Hazır! (Geri al: Start)
   *[touch] Hazır! (geri al)
}
lobby-start = Başlat
lobby-start-now = Hemen başlat
lobby-scan-to-join = Katılmak için kodu telefonla okut
lobby-start-when-all-are-here = Herkes hazır. Eksik kalmayınca başlat
lobby-starting = Herkes hazır. Birazdan başlıyor…
lobby-waiting-for-the-big-screen = Dev ekran bekleniyor
lobby-waiting-for-you = Sen hazır olunca başlar
lobby-waiting-for-one = { $name } bekleniyor
lobby-waiting-for-several = { $count } oyuncu bekleniyor
lobby-deadline = { $status } · en çok { $seconds } sn

players-title = Oyuncular
players-join-in = Katıl: { $key } ya da kolda A
players-in-the-party = Partide { $count } kişi
players-near-you = Yakınında
players-watching = { $count } izleyici
players-lend-the-keys = { $device ->
    [gamepad] Select: düğmeler
   *[keyboard] Tab: düğmeler
}
players-wins = { $wins } zafer
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] hazır
   *[false] hazır değil
}
players-remove = Çıkar: { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] Tek tur · karışık
   *[other] { $rounds } turluk kupa · karışık
}
rules-length = { $rounds ->
    [1] Tek tur
   *[other] { $rounds } turluk kupa
}
rules-length-in-brief = { $rounds ->
    [1] Tek tur
   *[other] { $rounds } tur
}
rules-how-to-catch = Halkanı işaretin üstüne getir.

legend-label = Neler düşer
legend-gift = Hediye
legend-gift-meaning = +1
legend-bundle = Bohça
legend-bundle-meaning = +3
legend-coal = Kömür
legend-coal-meaning = kaç
legend-ornament = Süs
legend-ornament-meaning = fırlat
legend-power = Özel güç
legend-power-meaning = güç

game-choose = Oyunu seç
game-see = Oyunu gör
game-in-brief = Oyun
game-of-the-host = Kurucunun seçimi
game-mode = Mod: { $mode }
game-some-modes = { $count } mod
modes-title = Modlar
modes-play = Seçim
modes-how-many = { $is_shuffled ->
    [true] karışık
   *[false] tek mod
}
modes-tick = Her turda işaretlilerden biri oynanır.
game-arena = Arena
game-arena-button = Arena: { $arena }
game-some-arenas = { $count } arena
picker-how-many = { $is_shuffled ->
    [true] karışık
   *[false] tek arena
}
picker-tick = { $count ->
    [one] Her tur, işaretli tek arenada oynanır.
   *[other] Her tur, işaretli { $count } arenadan birinde oynanır.
}
picker-pick = { $has_own ->
    [true] Seninkiler en başta. Konuklarının bir şey yapması gerekmez.
   *[false] Ana menüdeki Arenalar’da kendininkini yapabilirsin.
}
picker-only-own = Benimkiler
picker-the-usual = Standart
game-twist = Sürpriz
game-rounds = Turlar
game-round-count = { $rounds ->
    [1] teker teker
   *[other] { $rounds } turluk kupa
}
game-difficulty = El Ele zorluğu
game-catch-up = Güçlerde öncelik
game-favoured = { $is_on ->
    [true] geride kalana
   *[false] yok
}
card-shuffle = Karışık
card-any-mode = Her tur başka bir oyun
card-any-arena = Her tur yeni bir yer
card-any-twist = Çoğu turda bir sürpriz var
card-twist-dropped = { $mode } moduna uymadığı için kullanılmaz
card-no-twist = Sürpriz yok
card-no-twist-line = Her tur bildik kurallarla
card-unknown-line = Tur başlarken açıklanacak

options-title = Seçenekler
options-of-the-host = Kurucu seçenekleri
options-round = Tur
options-seconds = { $seconds } sn
options-bots = Botlar
options-strength = Bot seviyesi
options-room = Oda
options-access = { $is_public ->
    [true] açık
   *[false] özel
}
options-big-screen = Dev ekran
options-take-a-seat = Oyuna gir

invite-title = Davet
invite-code = QR kod olarak davet
invite-copy = Linki kopyala
invite-share = Paylaş
invite-copied = Kopyalandı
invite-no-clipboard = Kopyalanacak pano yok
invite-advice = Telefonun kamerasını koda tut. Bir şey kurmak gerekmez.
invite-is-loopback = Bu adres yalnızca bu cihazda çalışır. Cihazın ağdaki adresini kullan.
invite-audience-label = Davet alanı
invite-audience = { $is_for_the_house ->
    [true] bu ev
   *[false] internet
}
invite-close-the-port = Portu kapat
invite-stop-asking = Vazgeç

menu-title = Menü
menu-paused = Mola
menu-resume = Devam et
menu-results = Son sonuçlar
menu-keep-arena = Sakla: “{ $title }”
menu-share-arena = Paylaş: “{ $title }”
menu-lobby = Lobiye dön
menu-game-goes-on = Bu arada oyun sürüyor.
menu-game-waits = Oyun seni bekliyor.

confirm-leave = Ayrılıyor musun?
confirm-leave-a-room = Oyun sensiz sürer. Davetle geri dönersen puanların seni bekler.
confirm-leave-a-round = Bu turdaki yerini kaybedersin. Davetle geri dönersen puanların seni bekler.
confirm-leave-as-the-screen = Oyun dev ekran olmadan, başka bir kurucuyla sürer.
confirm-leave-solo = Bu oyun burada biter. Turları Tekrarlar’da saklanır.
confirm-ends-the-game = Oyunu sen kurdun, bu yüzden herkes için biter.
confirm-quit = Oyun kapatılsın mı?
confirm-quit-yes = Kapat
confirm-remove = Oyuncu çıkarılsın mı?
confirm-remove-from-the-sofa = { $name } yerini ve zaferlerini kaybeder.
confirm-remove-a-guest = { $name } ve aynı cihazdaki herkes çıkar, o cihazdan hiçbir adla geri dönemez. Başka bir cihazı ancak odayı kilitlemek durdurur.
confirm-remove-yes = Çıkar
confirm-reset = Ad sıfırlansın mı?
confirm-reset-effect = { $name } sıradan bir ad alır ve bu odada onu değiştiremez.
confirm-reset-yes = Sıfırla
confirm-pass = Görev devredilsin mi?
confirm-pass-effect = { $name } kurucu olur. Görevi yalnızca o geri verebilir.
confirm-pass-yes = Devret
confirm-end = Kupa bitsin mi?
confirm-end-effect = Şu anki tabloyla herkes için hemen biter.
confirm-end-yes = Bitir

controls-title = Kontroller
controls-move = Yürü
controls-run = Koş
controls-throw-or-slide = Fırlat, kay
controls-wave = El salla
controls-move-by-touch = yana sürükle
controls-run-by-touch = daha çok sürükle
controls-jump-by-touch = Zıpla’ya dokun
controls-throw-by-touch = kaydır ya da diğer düğmeye dokun
controls-wave-by-touch = tur arasında küçük bir figüre dokun
controls-advice = Halkanı hediyenin işaretine getir, önce kapmak için zıpla.
controls-stamina = Koşmak, zıplamak ve kaymak nefes tüketir.
controls-advice-with-slides = Kayan duranı, zıplayan kayanı, süs de zıplayanı yener.

helping-title = Yardım eli
helping-none-line = Herkesle aynı kurallar
helping-wider-ring-line = Daha uzaktan yakalarsın
helping-no-hits-line = Üstelik hiçbir şey seni deviremez
helping-adaptive-line = Gerideyken ikisi de olur, hediyeler sana süzülür
helping-whose = Kime
helping-note = İstediğin an değiştir. Kimde olduğunu herkes görür.
helping-offer = Yardım ister misin? Hediyeler sana süzülsün.
helping-offer-by-name = Yardım ister misin { $name }? Hediyeler sana süzülsün.
helping-accept = Evet, lütfen
helping-decline = Yok, sağ ol
choice-state = { $is_chosen ->
    [true] seçili
   *[false] seçili değil
}
name-with-help = { $name }, { $help } ile

podium-next-round = { $device ->
    [keyboard] Sonraki tur (Enter)
    [gamepad] Sonraki tur (Start)
   *[touch] Sonraki tur
}
podium-play-again = { $device ->
    [keyboard] Tekrar oyna (Enter)
    [gamepad] Tekrar oyna (Start)
   *[touch] Tekrar oyna
}
podium-ready = Hazır · { $seconds }
podium-wait-for-a-round = { $seconds } sn sonra yeni turda oyundasın
podium-wait-for-the-last = Son tur { $seconds } sn sonra başlıyor
podium-wait-for-the-lobby = Lobiye dönüşe { $seconds } sn
podium-table = Tablo
podium-details = Ayrıntılar
details-title = Sonuçlar
details-best-moment = En güzel an
best-first = İlk rekorun: { $score }
best-beaten = Yeni rekor! Eskisi: { $before }
best-stands = Rekorun: { $before }

totals-title = Kupa tablosu
totals-gain = +{ $points }
totals-place = Sıra
totals-player = Oyuncu
totals-gained = Son tur
totals-points = Puan
totals-award = Ödül

sky-cheer = Alkışla!
sky-favourite = { $name } için
sky-on-a-sofa = Gökyüzü: { $name } · Nişan: { $aim } · Hediye bırak: { $drop } · Alkış: { $cheer }
sky-marker = Hediyenin düşeceği yer
pad-start = Kol
pad-stop = Arena
pad-score = Skor
pad-seconds-left = { $seconds } sn kaldı
pad-starts-in = Başlamasına { $seconds } sn

people-title = Kişiler
people-count = Kişiler: { $count }
people-search = Ad ara
people-nobody = Burada bu adda kimse yok.
people-away = uzakta
people-waiting = gökyüzünde
people-heat = { $heat }. grup
people-newcomers = Yeni gelenler
people-lock = { $is_locked ->
    [true] giremez
   *[false] girebilir
}
people-end-the-cup = Kupayı bitir
person-question = Ne yapmak istersin?
person-is-here = Bu cihazda oynuyor.
person-has-left = Artık burada değil.
person-make-host = Kurucu yap
person-reset-name = Adı sıfırla

news-you-are-host = Artık kurucu sensin.
news-you-are-no-longer-host = Artık kurucu başkası.
news-renamed = Bu odada adın { $name }.
news-idle-host = Herkes bekliyor. Bir tuşa bas, yoksa { $seconds } sn sonra başkası kurucu olacak.

net-round-trip = Gecikme
net-jitter = Sapma
net-slack = Girdi payı
net-stall-margin = Takılma payı
net-rollback = Geri sarma
net-corrections = Düzeltmeler
net-received = Alınan
net-sent = Giden
net-frame-time = Kare süresi
net-frame-work = İşlem süresi
net-marks = İşaretler: sunucudaki konumlar
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks } tik
net-rate = { $bytes } B/sn

festive-name =
    { $mood ->
        [0] Şen
        [1] Neşeli
        [2] Sevimli
        [3] Karlı
        [4] Çevik
        [5] Pofuduk
        [6] Cesur
       *[7] Tatlı
    } { $creature ->
        [0] Tilki
        [1] Samur
        [2] Tavşan
        [3] Sincap
        [4] Ceylan
        [5] Serçe
        [6] Penguen
       *[7] Vaşak
    }

settings-not-kept = { $cause } Ayarlarındaki değişiklikler saklanmayacak.
replay-not-kept = { $cause } Bu turun tekrarı saklanmayacak.
replay-gone = O tekrar artık saklanmıyor.
arena-not-kept = { $cause } Bu arena kaydedilmedi ama yine de oynayabilir ve paylaşabilirsin.

arenas-full = { $most } arenan var, oyun daha fazlasını saklamıyor. Yer açmak için birini sil.
arena-saved-beside-another = Bu arena başka bir sekmede ya da oyunda da değişmiş. İki sürüm de saklandı.
arena-saved-beside-handwritten = Bu arenanın dosyası elle yazılmış, olduğu gibi kalacak. Değişikliklerin bir kopyada.
arena-changed-so-not-deleted = Bu arena az önce başka bir sekmede ya da oyunda değiştiği için silinmedi.
arena-not-deleted = { $file } silinemiyor.

store-no-home-folder = Kullanıcı klasörü yok; --data-dir ile bir tane belirt.
store-unreadable = { $file } okunamıyor ({ $detail }).
store-unwritable = { $file } yazılamıyor ({ $detail }).
store-browser-full = Bu tarayıcıda oyun için yer kalmadı.
store-browser-refuses = Bu tarayıcı oyuna hiçbir şey kaydettirmiyor.

settings-file-newer = { $file } daha yeni bir Giftfall’a ait, olduğu gibi bırakıldı.
settings-newer = Ayarların daha yeni bir Giftfall’a ait, olduğu gibi bırakıldı.
settings-file-set-aside = { $file }, { $name } adıyla kenara alındı. Oyun yeni ayarlarla başlıyor. { $mistake }
settings-set-aside = Ayarların kenara alındı. Oyun yeni ayarlarla başlıyor. { $mistake }
settings-file-now-damaged = { $file } artık hatalı, olduğu gibi bırakıldı. { $mistake }
settings-now-damaged = Kayıtlı ayarların artık hatalı, olduğu gibi bırakıldı. { $mistake }
settings-file-unknown-choice = { $file } içinde { $line } yazıyor ama Gardırop’ta bu yok. Yok sayıldı.
settings-unknown-choice = Ayarlarında { $line } yazıyor ama Gardırop’ta bu yok. Yok sayıldı.
settings-out-of-range = { $least } ile { $most } arasında, tırnaksız bir tam sayı olmalı

toml-too-large = Dosya çok büyük: 1 MiB’ı aşıyor.
toml-not-utf-8 = { $line }. satır UTF-8 değil. Dosyayı UTF-8 olarak kaydet.
toml-unmarked-utf-16 = Dosyada, BOM’suz UTF-16’daki gibi sıfır baytları var. UTF-8 olarak kaydet.
toml-too-deep = { $line }. satırda anahtar ve diziler { $most } kattan fazla iç içe.
toml-curly-quotes = { $line }. satırda kıvrık tırnak var. Düz tırnak kullan.
toml-backticks = { $line }. satır TOML değil. Ters tırnaklı satırları çıkar.
toml-invalid-key = Hata { $line }. satırda, { $key }: { $detail }.
toml-invalid = Hata { $line }. satırda: { $detail }.

crashed-last-time = Giftfall geçen sefer beklenmedik şekilde kapandı. Günlüğü: { $log }

connection-not-started = Bağlantı başlatılamadı ({ $detail }).

hosting-title = { $host_name } ile oyun
hosting-port-taken = Giftfall { $address } adresini dinleyemiyor: port kullanımda. Kullanan programı kapat ya da --listen ile başkasını seç.
hosting-no-such-address = Giftfall { $address } adresini dinleyemiyor: bu cihazın böyle bir adresi yok. --listen ile başkasını seç.
hosting-low-port = Giftfall { $address } adresini dinleyemiyor: düşük portlar özel yetki ister. --listen ile başkasını seç.
hosting-cannot-listen = Giftfall { $address } adresini dinleyemiyor ({ $detail }). --listen ile başka bir adres seç.
hosting-not-started = Giftfall oyun kuramıyor ({ $detail }).
hosting-not-announced = Oyun bu ağda duyurulamıyor ({ $detail }). Onun yerine daveti gönder.
hosting-not-in-a-browser = Tarayıcıda oyun kurulamaz. Bir sunucuda oda aç.

forwarding-offer = İnternetten davet et
forwarding-offer-words = Ev dışındaki arkadaşların için oyun, açık kaldığı sürece modeminden port yönlendirmesi isteyebilir.
forwarding-asking = Modeme soruluyor…
forwarding-asking-words = Bu arada oyun sürüyor.
forwarding-open = İnternete açık
forwarding-open-words = Dışarıdan { $outside } adresine yalnızca davetle girilir. Bu evdeki adres: { $inside }.

forwarding-loopback = Yalnızca bu cihaz katılabilir
forwarding-no-router = Sorulacak modem yok
forwarding-listens-elsewhere = Modem oyuna ulaşamıyor
forwarding-no-answer = Modem yanıt vermedi
forwarding-garbled = Modemin yanıtı anlaşılmadı
forwarding-refused = Modem reddetti
forwarding-only-permanent = Modem portu hiç kapatmayacaktı
forwarding-not-public = Modemin genel adresi yok

forwarding-advice-loopback = --listen olmadan yeniden başlat ya da bir sunucu kullan.
forwarding-advice-no-router = Ağı kontrol et, VPN varsa kapat. Ya da TCP { $port } portunu elle yönlendir veya bir sunucu kullan.
forwarding-advice-listens-elsewhere = Yalnızca { $ip } adresini dinliyor. --listen olmadan yeniden başlat ya da bir sunucu kullan.
forwarding-advice-allow-upnp = Modem ayarlarında UPnP’yi aç, TCP { $port } portunu elle { $ip } adresine yönlendir ya da bir sunucu kullan.
forwarding-advice-by-hand = TCP { $port } portunu elle { $ip } adresine yönlendir ya da bir sunucu kullan.
forwarding-advice-carrier-grade = Adresi ({ $outside }) servis sağlayıcının CGNAT’ı arkasında, portu elle yönlendirmek de işe yaramaz. Bir sunucu kullan.
forwarding-advice-two-routers = Adresi ({ $outside }) özel, yani önünde bir modem daha var. TCP { $port } portunu ikisinde de elle yönlendir ya da bir sunucu kullan.
forwarding-advice-no-outside-address = Çevrimdışı ya da sağlayıcının veya senin başka bir modeminin arkasında. İkisi de seninse TCP { $port } portunu ikisinde de elle yönlendir. Ya da bir sunucu kullan.

forwarding-story = { $headline }. { $words }
forwarding-not-started = Modeme sorulamadı ({ $detail }).

page-tagline = Gece gökten hediye yağıyor, en çok yakalayan kazanıyor.
page-about = Bir parti oyunu: düşen hediyelerin en çoğunu yakala. Tarayıcıda oynanır, kurulum gerekmez.
page-invited = { $code } odasına davetlisin
page-loading = Yükleniyor
page-play-alone = Şimdilik tek oyna
page-needs-script = Oyun bu sayfada, JavaScript’i açık güncel bir tarayıcıda oynanır. Seninki öyleyse sayfayı yenile.
page-desktop-advice = Ya da masaüstü oyununu aç, Katıl’ı seç ve bu sayfanın adresini yapıştır. Terminalden:
page-no-network = Bu odaya ulaşılamıyor: ağ yok ya da sunucusu yanıt vermiyor.
page-not-served = Tarayıcı Giftfall’u doğrudan diskten çalıştıramaz. Bu klasörü bir web sunucusuna koy.
page-broken-download = İndirme yarıda kesildi. Bağlantını kontrol edip sayfayı yenile.
page-too-old = Giftfall için WebAssembly gerekir; bu tarayıcıda yok ya da tarayıcı çok eski. Güncelle ya da başkasını dene.
page-no-webgl = Giftfall için WebGL gerekir; bu tarayıcıda kapalı ya da çalışmıyor. Başka bir tarayıcı dene.
page-newer = Sunucuda oyunun yeni sürümü var. Sayfayı yenile.
page-busy = Sunucu yoğun. Biraz bekleyip sayfayı yenile.
page-open = Giftfall’u aç
page-too-fast = Biraz yavaş
page-too-fast-line = Adresinden çok fazla yanlış oda kodu geldi. Bir dakika bekleyip sayfayı yenile.
page-unreachable = Odaya ulaşılamıyor
page-unreachable-line = Sunucu şu an oda listesine ulaşamıyor. Birazdan sayfayı yenile.
page-no-such-room = Böyle bir oda yok
page-no-such-room-line = Oda kapanmış ya da link kesilmiş. Yeni bir davet iste.
page-no-such-page = Böyle bir sayfa yok
page-no-such-page-line = Link kesilmiş ya da yanlış yazılmış olabilir.
page-crashed = Giftfall kendi hatası yüzünden durdu. Dönmek için sayfayı yenile.
page-graphics-lost = Tarayıcı oyunun grafiklerini kapattı. Dönmek için sayfayı yenile.
page-outdated = Sunucuda başka bir Giftfall sürümü var. Biraz bekleyip sayfayı yenile.
page-reload = Yenile
page-share-title = Gel, Giftfall oynayalım

arena-lighthouse = Deniz feneri
arena-lighthouse-line = Kayalar sağa doğru yükselir, en kolay çıkış vinçle
arena-fir = Ulu çam
arena-fir-line = Dallara sıçra, asansörle tepeye çık
arena-parlour = Salon
arena-parlour-line = İki üç kişilik sıcacık bir oda, zıplamalık koltuklar
arena-thaw = Buz sarayı
arena-thaw-line = Sen oynadıkça saray eriyor
arena-belfry = Çan kulesi
arena-belfry-line = Hediyeler çanlardan seker, nereye gittiklerine bak

theme-village = Köy
theme-rooftops = Çatılar
theme-pond = Gölet
theme-ridge = Zirve
theme-workshop = Atölye
theme-coast = Sahil
theme-forest = Orman
theme-parlour = Salon
theme-belfry = Çanlar

untitled-arena = Adsız arena
about-thirds = Platformlar tur boyunca belirip kaybolur
about-bells = Düşen her şey çanlardan seker
about-wind = Havaya dikkat: rüzgâr düşen her şeyi savurur
about-chimneys = Baca dumanına bin
about-lifts = Asansöre atla
about-trampolines = Hediyelere doğru sıçra
about-belts = Bantlar oyuncuları ve hediyeleri taşır
about-ice = Buzda durmak zordur
about-chutes = Oluk dökmeden önce takırdar
about-platforms = Tırman, hediyelere ilk sen ulaş
about-flat-ground = Düz zemin, saklanacak yer yok
card-hosts-arena = Kurucunun arenası

editor-play = Oyna
editor-undo = Geri al
editor-redo = Yinele
editor-mirror = Ayna
editor-mirror-value = { $is_on ->
    [true] açık
   *[false] kapalı
}
editor-zoom = Zum
editor-zoom-value = { $is_close ->
    [true] yakın
   *[false] tüm arena
}
editor-share = Paylaş
editor-mode = Mod
editor-modes = Botlarla dene
editor-third = { $third }/3
editor-third-value = Turun gösterilen üçte biri
editor-delete = Sil
editor-rename = Ad ver
editor-title = Başlık
editor-line = Kısa açıklama
editor-done = Bitti
trial-edit = Editör
trial-footer = { $device ->
    [gamepad] Editör: Start
   *[keyboard] Editör: Esc
}

editor-piece = { $kind ->
   *[platform] Platform
    [ice] Buz
    [belt] Bant
    [trampoline] Trambolin
    [lift] Asansör
    [chimney] Baca
    [chute] Oluk
    [bell] Çan
}
editor-wind = Rüzgâr
editor-scenery = Dekor
editor-pieces = Arenanın parçaları
editor-overview = Tüm arenanın planı
editor-platform-place = Soldan { $left } ile { $right } arası, yerden { $y }.
editor-piece-place = Soldan { $x }, yerden { $y }.
editor-chute-place = Soldan { $x }.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }Kimse ulaşamıyor.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }Seçili.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] Platform koymak için dokun, çizmek için sürükle. Sonra Oyna’ya bas!
        [ice] Buzda durmak zordur. Döşemek için dokun ya da sürükle; yere de olur.
        [belt] Bant, oyuncuları ve hediyeleri taşır. Döşemek için dokun ya da sürükle.
        [trampoline] Trambolin oyuncuları havaya fırlatır. Koymak için dokun.
        [lift] Asansör gidip gelir. Koymak için dokun, sonra öbür ucunu sürükle.
        [chimney] Baca oyuncuları yukarı üfler. Koymak için yere ya da platforma dokun.
        [chute] Oluk gökten hediye döker. Asmak için dokun.
        [bell] Düşen hediyeler çandan seker. Asmak için dokun.
    }
   *[false] { $kind ->
       *[platform] Platform koymak için tıkla, çizmek için sürükle. Sonra Oyna’ya bas!
        [ice] Buzda durmak zordur. Döşemek için tıkla ya da sürükle; yere de olur.
        [belt] Bant, oyuncuları ve hediyeleri taşır. Döşemek için tıkla ya da sürükle.
        [trampoline] Trambolin oyuncuları havaya fırlatır. Koymak için tıkla.
        [lift] Asansör gidip gelir. Koymak için tıkla, sonra öbür ucunu sürükle.
        [chimney] Baca oyuncuları yukarı üfler. Koymak için yere ya da platforma tıkla.
        [chute] Oluk gökten hediye döker. Asmak için tıkla.
        [bell] Düşen hediyeler çandan seker. Asmak için tıkla.
    }
}
editor-hint-close = { $is_touched ->
    [true] İki parmakla görüntüyü kaydır ve yakınlaştır.
   *[false] Gezinmek için sağ tuşla sürükle, yakınlaşmak için tekerleği çevir.
}
editor-hint-selected = { $has_ends ->
    [true] Taşımak için sürükle ya da uçlarından çek.
   *[false] Taşımak için sürükle.
}
editor-hint-wind = Rüzgâr düşen her hediyeyi savurur.
editor-keys = { $has_a_selection ->
    [true] Oklar: taşı · Shift+oklar: boyut · Delete · Page Down: sonraki parça · Ctrl+Z: geri al · Enter: oyna
   *[false] 1–0: araçlar · Boşluk: koy · Page Down: seç · Tekerlek: zum · Ctrl+Z: geri al · Ctrl+Y: yinele
}
editor-reach = Noktalar oyuncunun erişimini gösterir.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] Kırmızı platforma kimse ulaşamıyor. Alçalt ya da bir çıkış yolu ekle.
       *[other] Kırmızı platformlara kimse ulaşamıyor. Alçalt ya da bir çıkış yolu ekle.
    }
   *[false] { $count ->
        [one] Turun başka bir bölümünde kırmızı platforma kimse ulaşamıyor.
       *[other] Turun başka bir bölümünde kırmızı platformlara kimse ulaşamıyor.
    }
}
editor-way-down = Duvardan duvara zeminde, inmek için bir boşluk açılır.
editor-chutes-slowed = Hediyeler çok fazla olacağı için oluklar ayarlanandan seyrek döker.

editor-too-many = { $kind ->
   *[platform] Bir arenaya { $most } platform sığar. Önce birini sil.
    [chimney] Bir arenaya { $most } baca sığar. Önce birini sil.
    [chute] Bir arenaya { $most } oluk sığar. Önce birini sil.
    [bell] Bir arenaya { $most } çan sığar. Önce birini sil.
}
editor-belts-meet = Ters yönde giden bantların arasında boşluk olmalı.
editor-too-long = Bu çok uzun.
editor-no-room = Buna yer yok.

editor-number = { $number }
editor-seconds = { $seconds } sn
editor-speed = Hız
editor-direction = Yön
editor-direction-value = { $is_right ->
    [true] Sağa
   *[false] Sola
}
editor-throw = Fırlatma boyu
editor-period = { $kind ->
    [lift] Gidiş süresi
    [chute] Dökme aralığı
   *[chimney] Üfleme aralığı
}
editor-head-start = Avans
editor-gifts = Hediye
editor-thirds = Ne zaman
editor-thirds-value = { $thirds ->
    [1] Başta
    [2] Ortada
    [3] Sonda
    [12] Başta ve ortada
    [23] Ortada ve sonda
    [13] Başta ve sonda
   *[123] Hep
}
editor-theme = Tema
editor-width = Genişlik
editor-height = Yükseklik
editor-wind-speed = Esinti
editor-wind-speed-value = { $speed ->
    [0] Yok
   *[other] { $speed }
}
editor-gust-length = Süresi
editor-gust-period = Aralığı
