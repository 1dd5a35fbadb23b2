### Giftfall's words, in Arabic. Model-translated from en.ftl, and not checked by a native speaker.

language-name = العربية
language-name-in-english = Arabic
languages-title = اللغة
languages-automatic = تلقائي
languages-no-font = لا خط على هذا الجهاز للغة { $language }. يلزم تثبيت خط مثل Noto Sans ثم إعادة تشغيل اللعبة.
languages-not-fetched = تعذّر تنزيل اللغة { $language }. يُرجى فحص الاتصال والمحاولة مجددًا.

place = الـ{ $place }
list-middle = { $others } و{ $next }
list-either = { $others } أو { $next }
list-end = { $others } و{ $last }
date =
    { $month ->
        [1] { $day } يناير
        [2] { $day } فبراير
        [3] { $day } مارس
        [4] { $day } أبريل
        [5] { $day } مايو
        [6] { $day } يونيو
        [7] { $day } يوليو
        [8] { $day } أغسطس
        [9] { $day } سبتمبر
        [10] { $day } أكتوبر
        [11] { $day } نوفمبر
       *[12] { $day } ديسمبر
    }
date-with-weekday =
    { $weekday ->
        [1] الاثنين { date }
        [2] الثلاثاء { date }
        [3] الأربعاء { date }
        [4] الخميس { date }
        [5] الجمعة { date }
        [6] السبت { date }
       *[7] الأحد { date }
    }
date-with-year = { $date } { $year } م
date-with-time = { $date } في { $time }
weekday-in-brief =
    { $weekday ->
        [1] ن
        [2] ث
        [3] ر
        [4] خ
        [5] ج
        [6] س
       *[7] ح
    }

mode-classic = كلاسيكي
mode-classic-line = اللعبة الأولى: ركض وقفز ورمي
mode-catch = التقاط
mode-catch-line = الفوز لمن يلتقط أكثر
mode-teams = فرق
mode-teams-line = يفوز الفريق الذي يلتقط أكثر
mode-delivery = توصيل
mode-delivery-line = تُحسب الهدايا في المزلجة، وتتضاعف لحظة هبوطها
mode-together = معًا
mode-together-line = فريق واحد: لنعبر ثلاث موجات قبل أن تنكسر هدايا كثيرة

mode-tower = البرج
mode-tower-line = نكدّس الهدايا عاليًا، وننزلها قبل أن تقع
mode-trim = تزيين الشجرة
mode-trim-line = نرمي الزينة على شجرة فريقنا، والأعلى أغلى
mode-parcel = الطرد
mode-parcel-line = نقاط ما دام معك، لكن حذارِ أن ينفجر بين يديك
mode-dodge = مراوغة
mode-dodge-line = حذارِ من الفحم، فالفوز لآخر الصامدين
mode-catch-alone = هيا نلتقط أكبر عدد من الهدايا
mode-trim-alone = نرمي الزينة على الشجرة، والأعلى أغلى
mode-dodge-alone = لنراوغ الفحم أطول وقت ممكن

arena-village = القرية
arena-village-line = ميدان منبسط، ولا مكان للاختباء
arena-pond = البركة
arena-pond-line = التوقف صعب على الجليد، والانزلاق أبعد مرتين
arena-ridge = الجبل
arena-ridge-line = عينك على الثلج: الريح تحرف كل ما يسقط
arena-rooftops = السطوح
arena-rooftops-line = نفخة المدخنة ترفعك إلى السطوح
arena-workshop = الورشة
arena-workshop-line = سيور تحملك، ووثبات إلى الرفوف، وأنابيب تصبّ الهدايا

twist-moon = القمر
twist-moon-line = كل شيء يسقط ببطء، والقفزات أعلى
twist-bouncy = ارتداد
twist-bouncy-line = ترتدّ الهدية ثلاث مرات، فلديك ثلاث فرص
twist-coal-storm = عاصفة فحم
twist-coal-storm-line = حذارِ من العلامات الحمراء
twist-snowball-fight = معركة الثلج
twist-snowball-fight-line = في يدك دائمًا كرة ثلج أخرى
twist-golden = ذهب
twist-golden-line = هدايا بطيئة، الواحدة بخمس
twist-lanterns = فوانيس
twist-lanterns-line = ظلام في كل مكان إلا حولك وحول الهدايا

door-first-snow = أول الثلج
door-first-snow-line = مكانك تحت الهدايا وهي تتهادى
door-up-we-go = إلى فوق
door-up-we-go-line = قفزة تكفي لبلوغ البعيد
door-skittles = بولينغ
door-skittles-line = انزلاقة واحدة توقعهم أرضًا
door-snowballs = كرات الثلج
door-snowballs-line = تصويب، ثم رمية!
door-springs = نوابض
door-springs-line = وثبة عالية لملاقاة الهدايا
door-conveyor = وردية الليل
door-conveyor-line = السيور تحملك، وعينك على الأنابيب
door-rink = الحلبة
door-rink-line = ما أصعب التوقف على الجليد!
door-gale = زوبعة
door-gale-line = الريح تحرف كل ما يسقط
door-chimney-pots = المداخن
door-chimney-pots-line = نفخة ترفعك إلى السطوح
door-chairlift = التلفريك
door-chairlift-line = المصعد أولًا، ثم الهدايا
door-carillon = الأجراس
door-carillon-line = ترتدّ الهدايا عن الأجراس
door-floes = الطوف
door-floes-line = الأرض تظهر وتختفي
door-express = بريد سريع
door-express-line = موعدك لحظة هبوط المزلجة
door-tall-order = برج عالٍ
door-tall-order-line = نكدّسها عاليًا، ثم ننزلها
door-treetop = قمة الشجرة
door-treetop-line = هيا نرمي الزينة على الشجرة
door-give-and-go = هات وخذ
door-give-and-go-line = التقاطة، ثم تمريرة لزميلك
door-safety-net = شبكة الأمان
door-safety-net-line = لننقذ أكبر عدد من الكسر
door-hot-potato = طرد ساخن
door-hot-potato-line = ليبقَ الطرد معك، إلا حين ينفجر
door-coal-cellar = قبو الفحم
door-coal-cellar-line = حذارِ من الفحم
door-moonwalk = نزهة قمرية
door-moonwalk-line = الذهب في الأعلى، وتكفيه وثبة
door-lantern-run = درب الفوانيس
door-lantern-run-line = أين المزلجة في هذا الظلام؟
door-tightrope = على الحبل
door-tightrope-line = لنعبر بالكومة فوق السيور والجليد
door-duel = المبارزة
door-duel-line = منافس واحد، لكنه بارع
door-christmas-eve = ليلة الميلاد
door-christmas-eve-line = كل ما تعلّمته، في ليلة واحدة

slot-colour = اللون
slot-hat = القبعة
slot-build = القوام
slot-face = الوجه
slot-hair = الشعر
slot-hair-colour = لون الشعر
slot-skin = البشرة
slot-jacket = السترة
slot-shoes = الحذاء
slot-motion = الشخصية
slot-help = يد العون

look-colour-1 = قلب أحمر
look-colour-2 = قطرة زرقاء
look-colour-3 = مثلث أخضر
look-colour-4 = نجمة صفراء
look-colour-5 = معيّن بنفسجي
look-colour-6 = مربع برتقالي
look-colour-7 = زهرة وردية
look-colour-8 = حلقة ثلج
look-hat-antlers = قرون الرنّة
look-hat-bobble = صوفية
look-hat-earmuffs = غطاء أذنين
look-hat-elf = قزم
look-hat-party = حفلة
look-hat-santa = سانتا
look-hat-top-hat = رسمية
look-hat-trapper = صياد
look-build-broad = عريض
look-build-plain = عادي
look-build-round = ممتلئ
look-build-slight = نحيل
look-build-small = صغير
look-build-tall = طويل
look-face-beard = لحية
look-face-bushy = حواجب كثيفة
look-face-freckles = نمش
look-face-glasses = نظارة
look-face-lashes = رموش طويلة
look-face-moustache = شارب
look-face-patch = رقعة عين
look-face-plain = عادي
look-face-red-nose = أنف أحمر
look-face-shades = نظارة شمس
look-hair-bob = كاريه
look-hair-curls = مجعّد
look-hair-plait = ضفيرة
look-hair-puffs = كعكتان
look-hair-tousled = منفوش
look-hair-whiskers = سوالف
look-hair-colour-black = أسود
look-hair-colour-blond = أشقر
look-hair-colour-brown = بني
look-hair-colour-copper = نحاسي
look-hair-colour-silver = فضي
look-skin-bronze = برونزية
look-skin-chestnut = كستنائية
look-skin-cocoa = كاكاو
look-skin-honey = عسلية
look-skin-peach = خوخية
look-skin-porcelain = عاجية
look-jacket-duffle = معطف
look-jacket-elf-tunic = رداء قزم
look-jacket-fur-trimmed = بحواف فرو
look-jacket-knitted = كنزة صوف
look-jacket-puffer = منفوخة
look-shoes-bare = بدون
look-shoes-boots = جزمة
look-shoes-curly = معقوف
look-shoes-slippers = خفّ
look-shoes-trainers = رياضي
look-shoes-wellies = جزمة مطر
look-motion-bouncy = نشيطة
look-motion-classic = كلاسيكية
look-motion-show-off = استعراضية
look-motion-sleepy = ناعسة
look-hat-dragon = قلنسوة التنين
look-hat-fir-tree = شجرة تنوب
look-hat-gingerbread = بيت كعك الزنجبيل
look-hat-nutcracker = قبعة كسارة البندق
look-hat-penguin = قلنسوة البطريق
look-hat-pudding = كعكة العيد
look-hat-unicorn = قلنسوة اليونيكورن
look-face-carrot = أنف الجزرة
look-hair-candy-canes = عصي الحلوى
look-jacket-aurora = أجنحة الشفق
look-jacket-dragon = زي التنين
look-jacket-fairy-lights = أضواء الزينة
look-jacket-nutcracker = معطف كسارة البندق
look-jacket-snowman = زي رجل الثلج
look-shoes-skis = زلاجات
look-shoes-yeti = أقدام اليتي
help-none = بلا مساعدة
help-wider-ring = بحلقة أوسع
help-no-hits = بحلقة أوسع وبلا إصابات
help-adaptive = بمساعدة متكيّفة

lesson-by-key =
    { $action ->
        [throw] لرمي ما في يدك: { $keys }
        [pass] للتمرير فور الالتقاط: { $keys }
        [set-down] لإنزال كومتك: { $keys }
       *[slide] للانزلاق ويداك فارغتان: { $keys }
    }
lesson-by-touch =
    { $action ->
        [throw] في يدك شيء؟ عليك بزر «رمي»
        [pass] فور الالتقاط، عليك بزر «تمرير»
        [set-down] معك كومة؟ عليك بزر «إنزال»
       *[slide] يداك فارغتان؟ عليك بزر «انزلاق»
    }
lesson-watching =
    { $action ->
        [throw] يمكن للاعبين رمي ما في أيديهم
        [pass] يمكن للاعبين التمرير فور الالتقاط
        [set-down] يمكن للاعبين إنزال أكوامهم
       *[slide] يمكن للاعبين الانزلاق وأيديهم فارغة
    }
slide-lesson = الانزلاق يوقع المنافسين ما لم يقفزوا
snowball-lesson = كرة الثلج توقع المنافس
teams-lesson = التمريرة الناجحة بثلاثة أضعاف
together-lesson = التمريرات تصلح الهدايا المكسورة
tower-lesson = الكومة تقع مع الاندفاع والدوران المفاجئ
trim-lesson = الرمي أثناء القفز يبلغ القمة
parcel-lesson = انزلاقة نحو المنافس تخطف طرده
dodge-lesson = الانزلاق قد يدفع منافسًا إلى الفحم
opening-setting = { $title }: { $line }

pop-up-bonus = مكافأة +{ $points }
pop-up-passed = تمريرة رائعة!
pop-up-mended = أُصلحت هدية!
pop-up-tree-lit = أضاءت!
pop-up-knocked-off = سقطت!
pop-up-out = خروج!

tower-first = كومتك لا تُحسب إلا بإنزالها
tower-full = لا مكان للمزيد. هيا ننزلها!
tower-scoring = أول صندوق في الكومة بنقطة، والثاني بنقطتين، وهكذا.
trim-scoring = لصفوف الشجرة من 1 إلى 5 نقاط، وللشجرة المكتملة { $bonus } فوقها.
parcel-hot = ساخن! ثلاثة أضعاف حتى ينفجر
parcel-scoring = يمنحك الطرد نقاطًا ما دام معك، وانفجاره يكلّفك { $loss }.
dodge-out = أنت السماء الآن. فليسقط الفحم عليهم!
dodge-scoring = كل ثانية بنقطة، ولكل حياة متبقية { $points }.

side-title =
    { $side ->
        [suns] الشموس
       *[moons] الأقمار
    }
side-yours =
    { $side ->
        [suns] أنت في فريق الشموس
       *[moons] أنت في فريق الأقمار
    }
side-members = { $side }: { $names }
teams-win =
    { $side ->
        [suns] فازت الشموس، { $won } مقابل { $lost }!
       *[moons] فازت الأقمار، { $won } مقابل { $lost }!
    }
teams-draw = تعادل، { $score } لكل فريق!

delivery-fill = نملأ الكيس، ثم نأخذه إلى المزلجة
delivery-full = امتلأ كيسك! إلى المزلجة
delivery-express = التسليم لحظة الهبوط يضاعف النقاط
sleigh-lands-in = الهبوط بعد { $seconds }
delivery-leaving = المزلجة توشك أن ترحل
delivery-first = لا تُحسب الهدايا إلا في المزلجة

together-wave = الموجة { $wave }
together-last-wave = آخر موجة!
together-wave-of = الموجة { $wave } من { $waves }
together-breaks-left =
    { $breaks ->
        [0] لا كسر بعد الآن!
        [one] بقيت فرصة واحدة
        [two] بقيت فرصتان
        [few] بقيت { $breaks } فرص
       *[other] بقيت { $breaks } فرصة
    }
together-won = غلبتم السماء!
together-lost = انكسرت هدايا كثيرة

wardrobe-title = الخزانة
wardrobe-mirror = مظهرك
wardrobe-caption = { $slot }: { $choice }
wardrobe-shuffle = عشوائي
wardrobe-player = اللاعب { $number } من { $count }
wardrobe-worn = مُرتدى
wardrobe-taken = محجوز
wardrobe-stars = نجومك
wardrobe-new = جديد
wardrobe-slot-has-new = { $choice }، وهناك جديد
wardrobe-locked = { $stars ->
    [one] مقفل حتى يصبح لديك نجمة واحدة
    [two] مقفل حتى يصبح لديك نجمتان
    [few] مقفل حتى يصبح لديك { $stars } نجوم
   *[other] مقفل حتى يصبح لديك { $stars } نجمة
}
wardrobe-trying = { $stars ->
    [one] { $choice }: تنقصك نجمة واحدة من التقويم
    [two] { $choice }: تنقصك نجمتان من التقويم
    [few] { $choice }: تنقصك { $stars } نجوم من التقويم
   *[other] { $choice }: تنقصك { $stars } نجمة من التقويم
}
wardrobe-mirror-trying = مظهرك مع { $choice }
wardrobe-has-new = في الخزانة شيء جديد

keys-arrows = الأسهم
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name } ليس مفتاحًا مثل "A" أو "7" أو "Space" أو "LeftShift"
pad-stick = العصا
pad-shoulder = زر الكتف
pad-south = A
pad-west = X
pad-right-stick = العصا اليمنى

name-away = { $name } · غياب
name-left = { $name } · مغادرة
name-bot = { $name } · روبوت
name-ready = { $name } · تمام
name-host = { $name } · المضيف
name-with-side = { $name }، { $side }

pin-you = أنت
pop-up-hit-by = إصابة من { $name }
pop-up-bowled-by = عرقلة من { $name }
pop-up-snatched-by = خطفة من { $name }
pop-up-got = إصابة { $name }!
pop-up-magnet = مغناطيس!
pop-up-net = شبكة كبيرة!
pop-up-umbrella = مظلة!
sign-head-start = أفضلية +{ $gifts }
heat-title = التصفية { $heat } من { $heats }
heat-final = النهائي
sack-full = { $worth } امتلأ!
sleigh-leaving = الرحيل بعد { $seconds }
sleigh-deliver = التسليم هنا
banner-go = هيا!
banner-downpour = وابل هدايا!
banner-time = انتهى!

clock-label = الوقت المتبقي
scores-label = النتائج
score-plain = { $name }: { $score }
score-with-place = { $name }: { $score }، المركز { $place }
score-with-side = { $name }: { $score }، { $side }
score-with-head-start = { $name }: أفضلية قدرها { $score }
score-with-load = { $name }: { $score }، والحمولة { $gifts }
score-with-lives = { $lives ->
    [one] { $name }: { $score }، وبقيت حياة واحدة
    [two] { $name }: { $score }، وبقيت حياتان
    [few] { $name }: { $score }، وبقيت { $lives } حيوات
   *[other] { $name }: { $score }، وبقيت { $lives } حياة
}

commentary-you-lead = الصدارة لك، برصيد { $score }
commentary-lead = { $name } في الصدارة، برصيد { $score }
commentary-side-leads =
    { $side ->
        [suns] الشموس في الصدارة، { $score } مقابل { $other }
       *[moons] الأقمار في الصدارة، { $score } مقابل { $other }
    }
commentary-last-seconds = { $seconds ->
    [one] بقيت ثانية واحدة
    [two] بقيت ثانيتان
    [few] بقيت { $seconds } ثوانٍ
   *[other] بقيت { $seconds } ثانية
}
commentary-own-place = مركزك { $place }، برصيد { $score }
commentary-own-score = نتيجتك { $score }

sky-label = من السماء
sky-gift = هدية من { $name }
sky-cheers = { $count ->
    [one] هتاف من أجل { $name }
    [two] هتافان من أجل { $name }
    [few] { $count } هتافات من أجل { $name }
    [many] { $count } هتافًا من أجل { $name }
   *[other] { $count } هتاف من أجل { $name }
}

highlight-heading = أجمل لقطة
highlight-bowls = { $name }: عرقلة { $rival }
highlight-bowls-someone = { $name }: عرقلة منافس
highlight-hits = { $name }: إصابة { $rival }
highlight-hits-someone = { $name }: إصابة منافس
highlight-delivers = { $name }: توصيل { $gifts }
highlight-passes = تمريرة من { $name } إلى { $other }
highlight-passes-to-someone = تمريرة من { $name }
highlight-sets-down = { $name }: إنزال كومة بارتفاع { $height }
highlight-hangs = { $name }: تعليق زينة بقيمة { $points }
highlight-knocks-off = رمية { $name } تُسقط زينة
highlight-lights = الشجرة تضيء بفضل { $name }
highlight-snatches = خطفة للطرد من { $name }
highlight-bursts = الطرد ينفجر بين يدي { $name }
highlight-escapes = نجاة { $name } من الفحم
highlight-catches =
    { $gifts ->
        [1] التقاطة من { $name }
        [two] { $name }: هديتان دفعة واحدة
        [few] { $name }: { $gifts } هدايا دفعة واحدة
       *[other] { $name }: { $gifts } هدية دفعة واحدة
    }

verb-jump = قفز
verb-throw = رمي
verb-slide = انزلاق
verb-pass = تمرير
verb-set-down = إنزال
verb-drop = إسقاط
verb-pick-up = أخذ
verb-toss = قذف
pad-lives = الحياة
pad-load = معك +{ $worth }
thumbs-drag = السحب للتحرك
thumbs-not-ready = غير جاهز

opening-get-ready = استعداد
opening-round = الجولة { $round } من { $rounds }
opening-final = النهائي
opening-heat = التصفية { $number } من { $count }
opening-sky = أنت السماء
opening-sky-use = دورك إسقاط هدايا تحمل اسمك، والتشجيع
opening-counts-double = النقاط مضاعفة!

hints-label = تلميحات
hint-keys = تحرك: { $walk } · ركض: { $run } · قفز: { $jump } · { $verb }: { $throw }
hint-throw = { $has_the_mouse ->
    [true] رمي: سحبة بالفأرة، أو ضغط مطوّل على { $key } للتصويب ثم إفلات
   *[false] رمي: ضغط مطوّل على { $key } للتصويب ثم إفلات
}
hint-throw-by-touch = للتصويب: ضغط «رمي» أو سحبة منه
hint-easy-throw = { $device ->
    [touch] لمسة على «رمي» أو سحبة منه
   *[other] رمي: { $key }
}
hint-pass = { $device ->
    [touch] زر «تمرير» يرسلها إلى زميل
   *[other] تمرير إلى زميل: { $key }
}
hint-set-down = { $device ->
    [touch] زر «إنزال» يحفظ كومتك
   *[other] إنزال كومتك لحفظها: { $key }
}
hint-drop = { $device ->
    [touch] خرجت. زر «إسقاط» يلقي الفحم
   *[other] خرجت. لإسقاط الفحم: { $key }
}
hint-stamina = نفدت طاقتك: المشي يعيدها
hint-buttons = الاختيار بالأسهم · العودة إلى الثلج: Esc أو B
hint-sky = { $device ->
    [keyboard] نقرة تُسقط هدية · تصويب: يسار، يمين · إسقاط: أسفل · تشجيع: أعلى · لمن: Enter
    [gamepad] تصويب: يسار، يمين · إسقاط هدية: أسفل · تشجيع: أعلى · لمن: A
   *[touch] لمسة في أي مكان تُسقط هدية
}
hint-next-round = أنت السماء حتى يتوفر لك مقعد
hint-final = أنت السماء في النهائي
hint-seated = صار لك مقعد. حظًا طيبًا!
footer-menu = { $device ->
    [gamepad] القائمة: Start
   *[keyboard] القائمة: Esc
}
footer-room = الغرفة { $code } · { $milliseconds } م.ث
footer-best = الأفضل { $best }
hud-turn-the-screen = يُرجى تدوير الشاشة أفقيًا
hud-widen-the-window = النافذة الأعرض تُظهر أكثر

trouble-poor-link = الاتصال ضعيف
trouble-reconnecting = انقطع الاتصال. نحاول مجددًا…
trouble-stalled = بانتظار الخادم…
trouble-moved = الجولة مستمرة على خادم آخر
trouble-gamepad = انفصلت يد تحكم. يُرجى توصيلها وضغط أي زر.

difficulty-easy = سهل
difficulty-normal = عادي
difficulty-hard = صعب
strength-easy = سهل
strength-normal = عادي
strength-hard = صعب

action-left = يسار
action-right = يمين
action-run = ركض
action-jump = قفز
action-throw = رمي
action-wave = تلويح
action-cheer = تشجيع
action-dance = رقص
action-bow = انحناء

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
key-Space = مسافة
key-Apostrophe = '
key-Comma = ,
key-Minus = -
key-Period = .
key-Slash = /
key-Semicolon = ;
key-Equal = =
key-LeftBracket = قوس أيسر
key-Backslash = \
key-RightBracket = قوس أيمن
key-GraveAccent = `
key-World1 = دولي 1
key-World2 = دولي 2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = Page Up
key-PageDown = Page Down
key-Home = Home
key-End = End
key-Left = يسار
key-Right = يمين
key-Up = أعلى
key-Down = أسفل
key-LeftShift = Shift الأيسر
key-LeftControl = Ctrl الأيسر
key-LeftAlt = Alt الأيسر
key-RightShift = Shift الأيمن
key-RightControl = Ctrl الأيمن
key-RightAlt = Alt الأيمن

outcome-unfinished = لم تكتمل
outcome-tie = تعادل عند { $score }
outcome-won = { $name } برصيد { $score }
teams-outcome = { $suns } مقابل { $moons }
together-outcome-won = فوز
together-outcome-lost = خسارة

podium-alone = نتيجتك { $score }!
podium-you-win = الفوز لك!
podium-winner = فوز { $name }!
podium-two-tie = تعادل بين { $one } و{ $other }!
podium-tie = تعادل!
podium-final-tie = تعادل! الترتيب يحسمها

recap-label = الجولة بالأرقام
table-place = المركز
table-player = اللاعب
recap-head-start = أفضلية
recap-caught = التقاط
recap-bonus = مكافأة
recap-spilled = ضائع
recap-in-sack = بالكيس
recap-score = النتيجة
recap-hits = إصابات
recap-steals = خطف
recap-streak = سلسلة
recap-wins = فوز
recap-legend = للرزم والهدايا الذهبية والتمريرات مكافأة، والإصابة تُضيع الهدايا.
recap-legend-with-sack = للرزم والتسليم السريع مكافأة، والإصابة تُضيع الهدايا، وما بقي في الكيس لا يُحسب.
chart-heading = تطوّر النتيجة

cup-table = النقاط بعد الجولة { $round } من { $rounds }
cup-final-table = الترتيب النهائي
cup-standing =
    { $gap ->
        [0] مركزك { $place } من { $people }، بالتساوي مع { $ahead }
        [one] مركزك { $place } من { $people }، بفارق نقطة عن { $ahead }
        [two] مركزك { $place } من { $people }، بفارق نقطتين عن { $ahead }
        [few] مركزك { $place } من { $people }، بفارق { $gap } نقاط عن { $ahead }
       *[other] مركزك { $place } من { $people }، بفارق { $gap } نقطة عن { $ahead }
    }
cup-standing-first = الصدارة لك بين { $people }!
cup-column-gained = هذه الجولة
cup-column-points = النقاط
champion-you = الكأس لك!
champion-one = حُسمت البطولة!
champion-shared = الكأس مشتركة!
champion-points = { $points ->
    [one] نقطة واحدة
    [two] نقطتان
    [few] { $points } نقاط
   *[other] { $points } نقطة
}
champion-awards = الجوائز
champion-column-award = الجائزة
champion-column-reason = السبب

big-screen-join =
    { $is_locked ->
        [true] الغرفة مقفلة
       *[false] امسحوا والعبوا
    }
big-screen-people = الحضور
crowd-here = الحضور { $people }
crowd-ready = الجاهزون { $ready }
crowd-label = من معنا
crowd-arrival = أهلًا يا { $name }
broadcast-round = الجولة { $round } من { $rounds }
broadcast-playing = { $people } في اللعب
broadcast-heats = { $people } في اللعب معًا، والشاشة لأشدّ منافسة
broadcast-sky =
    { $people ->
        [0] من ينضم الآن يصبح السماء، ويمكنه إسقاط الهدايا
        [one] أنت السماء! لمسة على هاتفك تُسقط هدية، وهيا للتشجيع
        [two] أنتما السماء! المسا الشاشة لإسقاط هدية، وشجّعا
        [few] { $people } منكم هم السماء! المسوا لإسقاط هدية، وشجّعوا
       *[other] { $people } منكم هم السماء! المسوا لإسقاط هدية، وشجّعوا
    }
live-table = الترتيب الآن
live-table-final = على الكأس
live-table-cheers = الهتافات
crowning-headline = من بين { $people }، الكأس من نصيب…
crowning-best = الثلاثة الأوائل
crowning-standing = { $place } · { $points }

refusal-no-such-room = لا توجد غرفة { $code } على هذا الخادم.
refusal-not-a-room-code = لا توجد غرفة كهذه: رمز الغرفة 5 حروف وأرقام، مثل KXQ7T.
refusal-invite-needed = الدخول من الإنترنت يحتاج إلى دعوة. يمكنك طلب الرابط من المضيف.
refusal-room-full = الغرفة { $code } ممتلئة. يُرجى المحاولة لاحقًا.
refusal-no-seat = لا مقعد للاعب آخر.
refusal-too-many-watching = اكتمل عدد المشاهدين.
refusal-locked = أقفل المضيف هذه الغرفة.
refusal-no-such-person = لم يعد هذا الشخص هنا.
refusal-name-was-reset = أعاد المضيف ضبط اسمك، ولا يمكن تغييره.
refusal-only-standing-in = استضافتك مؤقتة حتى يعود المضيف، ويمكنك بدء جولة فقط.
refusal-join-too-slow = { $seconds ->
    [one] لم يصل طلب انضمام خلال ثانية واحدة.
    [two] لم يصل طلب انضمام خلال ثانيتين.
    [few] لم يصل طلب انضمام خلال { $seconds } ثوانٍ.
   *[other] لم يصل طلب انضمام خلال { $seconds } ثانية.
}
refusal-seat-not-held = لم تعد هذه الغرفة تتذكرك. يُرجى الانضمام من جديد.
refusal-too-much-traffic = الإرسال كثير جدًا. المسموح نحو 30 رسالة قصيرة في الثانية.
refusal-too-many-changes = تغييرات كثيرة تنتظر دورها، فأُهمل هذا التغيير.
refusal-too-many-arenas = تتسع الغرفة لـ{ $most } من ساحاتك في المرة. يلزم إخراج واحدة من القرعة أولًا.
refusal-too-many-wrong-codes = وصلت رموز خاطئة كثيرة من عنوانك. يُرجى الانتظار دقيقة.
refusal-too-many-players = على هذا الخادم لاعبون كثيرون من عنوانك.
refusal-too-many-rooms = فُتحت غرف كثيرة من عنوانك.
refusal-too-many-joins = وصلت طلبات انضمام كثيرة من عنوانك. يُرجى الانتظار قليلًا.
refusal-server-full = الخادم ممتلئ. يُرجى المحاولة لاحقًا.
refusal-server-busy = الخادم مشغول جدًا. يُرجى المحاولة بعد قليل.
refusal-no-space-for-room = لا يتسع الخادم لغرفة أخرى. يمكنك طلب دعوة أو المحاولة لاحقًا.
refusal-draining = الخادم في طور التوقف ولا يستقبل أحدًا. يُرجى المحاولة بعد دقائق.
refusal-last-round = الخادم في طور التوقف، ولن تبدأ جولة جديدة.
refusal-kicked = أخرجك المضيف من هذه الغرفة.
refusal-banned = أخرج المضيف من هذه الغرفة شخصًا باسم { $name }.
refusal-idle = غادرت الغرفة بعد 15 دقيقة بلا لعب.
refusal-replaced = استُؤنف اللعب بهذا المقعد من مكان آخر.
refusal-server-stopped = أوقف المضيف الخادم.
refusal-room-crashed = أنهى عطلٌ في الخادم هذه الغرفة.
refusal-room-lost = فُقد خادم الغرفة، وتعذّرت استعادتها.
refusal-room-moving = الغرفة تُنقل أو انتهت للتو. يُرجى المحاولة بعد لحظة.
refusal-directory-unreachable = لا يصل الخادم إلى قائمة غرفه الآن. يُرجى المحاولة بعد لحظة.
refusal-node-unreachable = تعذّر الوصول إلى خادم الغرفة. يُرجى المحاولة بعد لحظة.
refusal-no-node-for-room = لا خادم يستقبل هذه الغرفة الآن. يُرجى المحاولة بعد لحظة.
refusal-not-host =
    { $action ->
        [set-bots] للمضيف وحده تحديد عدد الروبوتات.
        [set-bot-strength] للمضيف وحده تحديد مستوى الروبوتات.
        [start] للمضيف وحده بدء الجولة.
        [set-public] للمضيف وحده جعل الغرفة عامة أو خاصة.
        [set-round-seconds] للمضيف وحده تحديد مدة الجولة.
        [choose] للمضيف وحده اختيار اللعبة.
        [kick] للمضيف وحده إخراج لاعب.
        [add-seat] للمضيف وحده إضافة لاعب على جهازك.
        [lock] للمضيف وحده قفل الغرفة.
        [pass-host] للمضيف وحده تسليم الاستضافة.
        [reset-name] للمضيف وحده إعادة ضبط الأسماء.
        [end-cup] للمضيف وحده إنهاء الكأس.
       *[be-the-screen] للمضيف وحده أن يصبح الشاشة الكبيرة.
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] يمكنك تحديد عدد الروبوتات في الردهة فقط.
        [set-bot-strength] يمكنك تحديد مستوى الروبوتات في الردهة فقط.
        [start] يمكنك بدء جولة في الردهة فقط.
        [set-public] يمكنك جعل الغرفة عامة أو خاصة في الردهة فقط.
        [set-round-seconds] يمكنك تحديد مدة الجولة في الردهة فقط.
        [choose] يمكنك اختيار اللعبة في الردهة فقط.
        [add-seat] يمكنك إضافة لاعب على جهازك في الردهة فقط.
        [be-the-screen] يمكنك التحول إلى الشاشة الكبيرة في الردهة فقط.
       *[other] يمكنك فعل ذلك في الردهة فقط.
    }
refusal-game-fault = لم يفهم الخادم هذه اللعبة. { $cause }

connection-unreadable = أرسل الخادم شيئًا لا تستطيع اللعبة قراءته ({ $cause }).
connection-redirected = أحال الخادم اللعبة إلى خادم آخر لا يقبلها. على مضيفه أن يفحص { $server }.
connection-unencrypted = الغرفة على { $server } وهو بلا تشفير، ولا يمكن للعبة بدأت عبر HTTPS أن تتبعها إليه. على مضيفه أن يمنحه عنوان https.
connection-silent = توقف الخادم عن الرد.
connection-closed = أغلق الخادم الاتصال.
connection-room-ended = انقطع الاتصال، وانتهت الغرفة بعد ذلك.
connection-gave-up = انقطع الاتصال. { $last_try }
dial-unknown-name = لم نجد خادمًا باسم { $server }. يُرجى التحقق من العنوان والاتصال.
dial-refused = لا شيء يستقبل الاتصال على { $server }. يُرجى التحقق من العنوان ومن أن الخادم يعمل.
dial-no-answer = لم يردّ { $server }. يُرجى التحقق من العنوان ومن أن جدار حمايته يسمح بالمنفذ.
dial-unreachable = تعذّر الوصول إلى { $server }. يُرجى التحقق من العنوان والاتصال.
dial-unreachable-because = تعذّر الوصول إلى { $server } ({ $cause }). يُرجى التحقق من العنوان والاتصال.
dial-older-server = على { $server } إصدار Giftfall أقدم من لعبتك. يمكنك فتح دعوته في متصفح، أو طلب التحديث من مضيفه.
dial-newer-server = على { $server } إصدار Giftfall أحدث من لعبتك. يمكنك فتح دعوته في متصفح، أو تحديث اللعبة.
dial-upgrade-dropped = وكيل في الطريق إلى { $server } يحذف ترويسة Upgrade. على مضيفه أن يسمح بمرورها.
dial-blocked = يردّ { $server }، لكن شيئًا في الطريق يحجب WebSocket. يمكنك تجربة شبكة أخرى، أو طلب فحص الوكيل من مضيفه.
dial-stalled = يردّ { $server }، لكن اتصال هذا المتصفح به عالق. يمكنك تجربة متصفح آخر، أو إيقاف Private Relay أو VPN.
dial-no-tls = تعذّر الاتفاق على التشفير مع { $server }. يُرجى التحقق من المنفذ، وهل يعمل عبر http فقط.
dial-unavailable = الخادم { $server } ممتلئ أو مشغول أو غير متاح. يُرجى المحاولة لاحقًا.
dial-handshake = لم يردّ { $server } كما يردّ خادم Giftfall: { $cause }. يُرجى التحقق من العنوان.
dial-untrusted =
    لا يثق هذا الجهاز بشهادة { $server } ({ $problem ->
        [no-authorities] الجهاز لا يعرف أي جهة تصديق
        [unknown-issuer] لم توقّعها جهة تصديق معروفة
        [expired] انتهت صلاحيتها بحسب ساعة الجهاز
        [not-valid-yet] لم تبدأ صلاحيتها بحسب ساعة الجهاز
        [wrong-name] صادرة لاسم آخر
        [wrong-purpose] ليست مخصصة لخادم
        [revoked] أُبطلت
        [self-signed] موقّعة ذاتيًا، أو تخص جهة تصديق
       *[other] تالفة، أو من نوع غير مدعوم
    }). على مضيفه أن يفحصها.

bad-name = يلزم للاسم من 1 إلى { $most } من الحروف الظاهرة.
bad-address = هذا ليس عنوانًا. يلزم دعوة، أو اسم مثل example.org تليه نقطتان ومنفذ مثل { $port }.
bad-address-scheme = يبدأ العنوان بـ http أو https أو ws أو wss، أو باسم الخادم.
bad-address-code = رمز الغرفة تالف. الرمز خمسة حروف وأرقام.
bad-address-no-invite = لا دعوة في هذا النص. يمكنك لصق الرابط، أو كتابة رمز غرفة أو عنوان.
bad-replay-foreign = تعذّر تشغيل { $file }: ليس إعادة من Giftfall.
bad-replay-newer = تعذّر تشغيل { $file }: صيغته { $format } أحدث من هذه اللعبة، فيلزم تحديثها.
bad-replay-empty = تعذّر تشغيل { $file }: ينتهي قبل أول إطار.
bad-replay-damaged = تعذّر تشغيل { $file }: الملف تالف.
bad-replay-arena = تعذّر تشغيل { $file }: ساحته لا تصلح للعب: { $cause }.
bad-challenge-foreign = هذا ليس رابط تحدٍّ. رابط التحدي فيه «{ "#day-" }».
bad-challenge-cut = الرابط مبتور، فالمحادثات تقصّ الروابط الطويلة. يُرجى نسخ الرسالة كاملة ولصقها هنا، أو طلبها مجددًا.
bad-challenge-damaged = بُتر الرابط أو تلف في الطريق. يُرجى نسخ الرسالة كاملة ولصقها هنا، أو طلبها مجددًا.
bad-challenge-other-rules = لُعبت محاولة { $date } بقواعد غير قواعد هذه اللعبة، فلا يمكن حساب نتيجتها. يلزمكما الإصدار نفسه من Giftfall.
bad-arena-link-foreign = هذا ليس رابط ساحة. رابط الساحة فيه «{ "#arena-" }».
bad-arena-link-cut = الرابط مبتور. يمكنك طلبه كاملًا، أو طلب ملف الساحة.
bad-arena-link-damaged = بُتر الرابط أو تلف في الطريق. يمكنك طلبه مجددًا، أو طلب ملف الساحة.
bad-arena-link-newer = هذا الرابط من إصدار Giftfall أحدث. يلزم تحديث اللعبة لفتحه.
bad-arena-link-unplayable = ساحة هذا الرابط لا تصلح للعب: { $cause }.
bad-arena-file = تعذّر فتح { $file } كساحة. { $mistake }

award-most-catches = يد أمينة
award-most-catches-line = أكثر التقاطات: { $count }
award-most-bowled = كرة البولينغ
award-most-bowled-line = أكثر عرقلات للمنافسين: { $count }
award-most-steals = خفة يد
award-most-steals-line = أكثر خطفات: { $count }
award-most-air-catches = النسر
award-most-air-catches-line = أكثر التقاطات في الهواء: { $count }
award-most-sliding-catches = البطريق
award-most-sliding-catches-line = أكثر التقاطات بالانزلاق: { $count }
award-longest-streak = بلا توقف
award-longest-streak-line = أطول سلسلة: { $count }
award-most-throws-on-target = عين الصقر
award-most-throws-on-target-line = أكثر رميات صائبة: { $count }
award-biggest-delivery = وزن ثقيل
award-biggest-delivery-line = أكبر توصيلة: { $count }
award-tallest-stack = يد ثابتة
award-tallest-stack-line = أعلى كومة: { $count }
award-most-passes = روح الفريق
award-most-passes-line = أكثر تمريرات: { $count }
award-most-ornaments-hung = لمسة فنية
award-most-ornaments-hung-line = أكثر زينة معلّقة: { $count }
award-most-parcels-snatched = قلب جريء
award-most-parcels-snatched-line = أكثر طرود مخطوفة: { $count }
award-most-power-ups = جعبة الحيل
award-most-power-ups-line = أكثر معزّزات: { $count }
award-best-round = قمة التألق
award-best-round-line = أفضل جولة: { $count }
award-most-hits-taken = لا استسلام
award-most-hits-taken-line = أكثر تلقٍّ للإصابات: { $count }
award-rounds-won = طعم الفوز
award-rounds-won-line = مرات الفوز: { $count }
award-hits-dealt = شقاوة
award-hits-dealt-line = إصابات مسدّدة: { $count }
award-steals = أصابع سريعة
award-steals-line = الخطفات: { $count }
award-air-catches = خفة الريشة
award-air-catches-line = التقاطات في الهواء: { $count }
award-streak = ثبات
award-streak-line = أفضل سلسلة: { $count }
award-catches = سلة الهدايا
award-catches-line = الالتقاطات: { $count }
award-hits-taken = روح رياضية
award-hits-taken-line = مرات النهوض: { $count }
award-most-sky-gifts = بابا نويل
award-most-sky-gifts-line = أكثر هدايا من السماء: { $count }
award-sky-gifts = يد كريمة
award-sky-gifts-line = هدايا من السماء: { $count }
award-was-there = مسك الختام
award-was-there-line = حضور الكؤوس: { $count }
award-rounds-played = نِعم الصحبة
award-rounds-played-line = عدد الجولات: { $count }

button-back = رجوع
button-cancel = إلغاء
button-join = دخول
button-keep-arena = حفظ الساحة
button-leave = مغادرة
button-mute = { $is_muted ->
    [true] تشغيل الصوت
   *[false] كتم الصوت
}
button-quick-play = لعب سريع
button-new-room = غرفة جديدة
room-heading = الغرفة { $code }
name-label = اسمك
name-fallback = لاعب
stepper-previous = { $label }: السابق
stepper-next = { $label }: التالي
pager-label = الصفحة
pager-position = { $page } من { $pages }
link-label = الرابط

keyboard-label = لوحة المفاتيح
keyboard-shift = Shift
keyboard-space = مسافة
keyboard-delete = حذف
keyboard-done = تم

title-name = Giftfall
title-tagline = من يلتقط أكثر قبل نفاد الوقت؟
title-first-door = البداية هنا
title-next-door = التالي: الباب { $number }
title-old-door = نجوم أخرى في الباب { $number }
title-last-door = كل النجوم لك
title-stars = { $stars ->
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
   *[other] { $stars } نجمة
}
title-offline = بلا اتصال: اللعب الفردي وحده متاح
title-solo = لعب فردي
title-host = استضافة
title-way-back = عودة إلى الغرفة { $code }
title-quit = خروج
title-playing-as = اللعب باسم { $name }

calendar-title = التقويم
calendar-stars = النجوم
calendar-total = { $stars } من { $most }
calendar-caption = { $title }: { $line }
calendar-wanting = { $stars ->
    [one] تنقصك نجمة واحدة لفتح الباب { $number }
    [two] تنقصك نجمتان لفتح الباب { $number }
    [few] تنقصك { $stars } نجوم لفتح الباب { $number }
   *[other] تنقصك { $stars } نجمة لفتح الباب { $number }
}
calendar-reward-stars = { $stars ->
    [one] لك عند نجمة واحدة
    [two] لك عند نجمتين
    [few] لك عند { $stars } نجوم
   *[other] لك عند { $stars } نجمة
}
calendar-reward = القطعة التالية: { $garment }
calendar-doors = الأبواب
calendar-door = الباب { $number }: { $title }
calendar-closed-door = الباب { $number }: مغلق
calendar-opens-at = { $stars ->
    [one] يُفتح عند نجمة واحدة
    [two] يُفتح عند نجمتين
    [few] يُفتح عند { $stars } نجوم
   *[other] يُفتح عند { $stars } نجمة
}
calendar-opened = { $doors ->
    [one] فُتح الباب { $number }
    [two] فُتح بابان، بدءًا من الباب { $number }
    [few] فُتحت { $doors } أبواب، بدءًا من الباب { $number }
    [many] فُتح { $doors } بابًا، بدءًا من الباب { $number }
   *[other] فُتح { $doors } باب، بدءًا من الباب { $number }
}

daily-title = سماء اليوم
daily-line = دقيقة واحدة، هي نفسها للجميع
daily-best = أفضل نتيجة: { $score }
daily-score-with-help = { $score }، { $help }
daily-streak = { $days ->
    [one] أول يوم في السلسلة. سماء جديدة عند منتصف الليل
    [two] يومان على التوالي
    [few] { $days } أيام على التوالي
    [many] { $days } يومًا على التوالي
   *[other] { $days } يوم على التوالي
}
daily-streak-waiting = { $days ->
    [0] جولة اليوم تبدأ سلسلتك
    [one] يوم واحد حتى الآن. جولة اليوم تجعله يومين
    [two] يومان على التوالي. هيا نواصل
    [few] { $days } أيام على التوالي. هيا نواصل
    [many] { $days } يومًا على التوالي. هيا نواصل
   *[other] { $days } يوم على التوالي. هيا نواصل
}
daily-play = لعب
daily-play-again = مرة أخرى
daily-send = إرسال نتيجتي
daily-best-is-old = تلك المحاولة بقواعد إصدار أقدم. يمكنك اللعب مجددًا وإرسال الجديدة.
daily-medals = الميداليات
daily-medal = { $is_earned ->
    [true] { $medal } عند { $score }: نلتها
   *[false] { $medal } عند { $score }
}
daily-week = آخر سبعة أيام
daily-day = { $weekday } { $date }: { $best }. { $medal }
daily-day-unplayed = { $weekday } { $date }: بلا لعب

challenge-title = تحدٍّ
challenge-from = نتيجة { $name }
challenge-from-nobody = نتيجة صديق
challenge-score = النتيجة
challenge-help = { $help }
challenge-today = إنها سماء اليوم. هيا إلى سباق مع الطيف، ثم الردّ بمحاولتك.
challenge-past = مضى ذلك اليوم. ما زال السباق ممكنًا، لكنه لا يُحسب في سلسلتك.
challenge-future = لم يأتِ ذلك اليوم هنا بعد. السباق ممكن، لكنه لا يُحسب في سلسلتك.
challenge-race = سباق
challenge-paste-title = سباق مع صديق
challenge-paste-advice = يكفي لصق رسالة صديقك التي فيها نتيجته ليبدأ السباق مع طيفه. ولإرسال نتيجتك، عليك بسماء اليوم.
challenge-open = فتح
challenge-problem = هذا الرابط لا يصلح للسباق
challenge-play-alone = لعب ذلك اليوم فرديًا

problem-level = هذا الباب عالق
run-stars = { $stars ->
    [0] لا نجوم بعد
    [one] نجمة واحدة
    [two] نجمتان
    [few] { $stars } نجوم
   *[other] { $stars } نجمة
}
run-medals = { $medals ->
    [0] لا ميدالية بعد
    [1] ميدالية برونزية
    [2] ميدالية فضية
   *[3] ميدالية ذهبية
}
run-count-score = النتيجة
run-count-team-score = نتيجة الفريق
run-count-hits = الإصابات
run-count-passes = التمريرات
run-lives = { $lives ->
    [one] بقيت حياة واحدة
    [two] بقيت حياتان
    [few] بقيت { $lives } حيوات
   *[other] بقيت { $lives } حياة
}
run-play = لعب
run-target = { $prize }: { $target }
run-to-beat = الهدف: { $score } · { $name }
run-own-ghost = أفضل نتيجة
run-nameless-ghost = صديق
run-teach-walk = { $device ->
    [touch] للمشي: سحب الإبهام جانبًا
   *[other] للمشي: { $key }
}
run-teach-run = { $device ->
    [touch] للركض: سحبه أبعد
   *[other] للركض: ضغط { $key } أيضًا
}
run-teach-press = { $device ->
    [touch] لمسة على «{ $verb }»
   *[other] { $verb }: { $key }
}
run-teach-aim = { $device ->
    [touch] سحبة سريعة عبر السماء تصوّب الرمية
   *[other] ضغط مطوّل على { $key } للتصويب ثم إفلات
}
run-again = مجددًا
run-again-key = مجددًا: { $key }
run-next = التالي
run-help-note = تسري من محاولتك التالية، وتظهر بجانب نتيجتك.
run-offer = { $has_help ->
    [true] مجددًا، بمساعدة أكبر
   *[false] مجددًا، مع يد العون
}
run-with-help = { $has_more ->
    [true] بأكبر مساعدة
   *[false] بحلقة أوسع
}
run-best = أفضل نتيجة: { $best }
run-best-with-help = أفضل نتيجة: { $best }، بمساعدة
run-outcome = { $prize }. { $title }: { $count }
run-new-best = رقم قياسي!
run-to-the-next-star = ينقصك { $more } للنجمة التالية
run-to-the-next-medal = { $medals ->
    [0] ينقصك { $more } للبرونزية
    [1] ينقصك { $more } للفضية
   *[2] ينقصك { $more } للذهبية
}
run-to-the-next-door = { $more ->
    [one] تنقصك نجمة واحدة لفتح الباب { $door }
    [two] تنقصك نجمتان لفتح الباب { $door }
    [few] تنقصك { $more } نجوم لفتح الباب { $door }
   *[other] تنقصك { $more } نجمة لفتح الباب { $door }
}
run-door = الباب { $door }
run-door-opened = فُتح للتو
run-put-on = ارتداء: { $thing }
run-finale = ميلاد مجيد!
run-finale-stars = نجومك: { $stars } من { $of }
run-streak = { $days ->
    [one] أول يوم في السلسلة
    [two] يومان على التوالي
    [few] { $days } أيام على التوالي
    [many] { $days } يومًا على التوالي
   *[other] { $days } يوم على التوالي
}
run-todays-sky = إلى سماء اليوم
run-race-won = فزت بفارق { $gap }!
run-race-drawn = تعادل!
run-race-lost = تأخرت بـ{ $gap }
run-challenge = تحدّي صديق
run-answer = إرسال ردّك
run-chat = { $medals ->
    [0] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }». هل بوسعك التفوق عليّ؟
    [1] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» ونلت البرونزية. هل بوسعك التفوق عليّ؟
    [2] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» ونلت الفضية. هل بوسعك التفوق عليّ؟
   *[3] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» ونلت الذهبية. هل بوسعك التفوق عليّ؟
}
run-chat-with-help = { $medals ->
    [0] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» { $help }. هل بوسعك التفوق عليّ؟
    [1] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» { $help } ونلت البرونزية. هل بوسعك التفوق عليّ؟
    [2] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» { $help } ونلت الفضية. هل بوسعك التفوق عليّ؟
   *[3] في Giftfall يوم { $date }، سجّلتُ { $score } في «{ $mode }» { $help } ونلت الذهبية. هل بوسعك التفوق عليّ؟
}
run-share-copy = نسخ
run-share-advice = محاولتك في الرابط، ومن يفتحه يسابق طيفك.
run-share-copied = تم النسخ. يكفي لصقه في محادثة ليسابق صديقك طيفك.
run-share-copied-no-address = تم النسخ. يلصقه صديقك في «سماء اليوم» في أي نسخة Giftfall، فيسابق طيفك.
run-share-not-copied = لا حافظة للنسخ إليها. يمكنك تحديد الرابط، أو أخذه من الطرفية.

records-title = السجل
records-carry = نقل
records-tile = { $caption }: { $figure }
records-stars = النجوم
records-stars-figure = { $stars } من { $most }
records-streak = السلسلة
records-streak-figure = { $days ->
    [one] يوم واحد
    [two] يومان
    [few] { $days } أيام
    [many] { $days } يومًا
   *[other] { $days } يوم
}
records-solo = أرقام فردية
records-doors-summary = أبواب لعبتها: { $played } من { $doors }
records-days-summary = { $days ->
    [one] أطول سلسلة: يوم واحد
    [two] أطول سلسلة: يومان
    [few] أطول سلسلة: { $days } أيام
    [many] أطول سلسلة: { $days } يومًا
   *[other] أطول سلسلة: { $days } يوم
}
records-solo-summary = لكل نوع من الجولات الفردية رقمه القياسي.
records-no-doors = بعد فتح أول باب في التقويم، تظهر نجومه هنا.
records-no-days = سماء اليوم بانتظارك. كل يوم متتالٍ يطيل سلسلتك.
records-no-solo = بعد إنهاء جولة فردية، تظهر أفضل نتيجة لك هنا.
records-doors = أبواب التقويم
records-days = الجولات اليومية
records-column-door = الباب
records-column-day = اليوم
records-column-help = مساعدة
records-column-medal = ميدالية
records-column-game = اللعبة
records-column-rules = القواعد
records-column-best = الأفضل
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] { $best } بحلقة أوسع
    [2] { $best } بلا إصابات
   *[0] { $best } بلا مساعدة
}
records-seconds = { $seconds } ث
records-bots = { $bots ->
    [one] روبوت ({ $strength })
    [two] روبوتان ({ $strength })
    [few] { $bots } روبوتات ({ $strength })
    [many] { $bots } روبوتًا ({ $strength })
   *[other] { $bots } روبوت ({ $strength })
}
records-no-bots = بلا روبوت
records-help = { $level ->
    [1] حلقة أوسع
    [2] بلا إصابات
   *[3] مساعدة متكيّفة
}
records-even = معزّزات بالتساوي
records-unknown-arena = ساحة لاعب
records-from-elsewhere = هل لعبت على جهاز آخر أو عنوان آخر؟ زر «نقل» يجلب تقدّمك.
records-may-be-forgotten = قد ينسى المتصفح كل هذا، كما يفعل Safari بعد أسبوع بلا زيارة. زر «نقل» يحفظ لك نسخة.
records-not-kept = لا يجري حفظ هذا. عليك بزر «نقل» لحفظ نسخة قبل إغلاق اللعبة.

carry-title = نقل تقدّمك
carry-code = تقدّمك في رمز QR
carry-no-code = هذا أكبر من رمز QR. عليك بالرابط أو الملف.
carry-part = الرمز
carry-bring-in = جلب
carry-advice = يكفي مسح الرمز أو فتح الرابط على جهازك الآخر. وعلى عنوان آخر: «السجل» ثم «نقل» ثم «جلب».
carry-is-in-a-house = يعمل الرمز على هذه الشبكة حتى يتغير عنوان المضيف. الأفضل حفظ الرابط أو الملف، فزر «جلب» يقبلهما في أي مكان.
carry-is-loopback = هذا العنوان يعمل على هذا الجهاز فقط. في غيره: «السجل» ثم «نقل» ثم «جلب»، ثم إدخال الرابط أو الملف.
carry-no-address = في أي نسخة Giftfall: «السجل» ثم «نقل» ثم «جلب»، ثم إدخال الرابط أو الملف.
carry-several-codes = يكفي مسح كل رمز على جهازك الآخر بأي ترتيب، أو فتح الرابط عليه.
carry-is-summarised = { $advice } الملف وحده يضمن كل الأيام السابقة.
carry-downloading = إن لم يصل ملف فيمكنك نسخ الرابط. قد لا تحفظ متصفحات المحادثات الملفات.
bring-title = جلب التقدّم
bring-advice = حيث لعبت من قبل: «السجل» ثم «نقل». وهنا مكان الرابط أو الملف.
bring-nothing-to-paste = لا نص في الحافظة. يلزم نسخ الرابط أولًا.
arrival-question = هل نجلب هذا التقدّم؟
arrival-question-words = يُضاف إلى ما لديك هنا ولا ينقص منه شيئًا. لا يمكن التراجع عن ذلك.
arrival-merge = جلب
arrival-decline = ليس الآن
arrival-merged = صار لك هنا أيضًا
arrival-merged-words = بقي كل ما كان لديك، وأُضيف إليه هذا.
arrival-known = لا جديد
arrival-known-words = كل هذا التقدّم لديك هنا بالفعل.
arrival-not-whole = جزء من الملف تالف أو مفقود، فلن يُحسب إلا الباقي. يُستحسن حفظه مجددًا إن أمكن.
arrival-gains = ما سيُضاف
gain-stars = { $stars ->
    [one] نجمة إضافية
    [two] نجمتان إضافيتان
    [few] { $stars } نجوم إضافية
   *[other] { $stars } نجمة إضافية
}
gain-garments = { $garments ->
    [one] قطعة ملابس جديدة
    [two] قطعتا ملابس جديدتان
    [few] { $garments } قطع ملابس جديدة
   *[other] { $garments } قطعة ملابس جديدة
}
gain-streak = { $days ->
    [one] سلسلة من يوم واحد
    [two] سلسلة من يومين
    [few] سلسلة من { $days } أيام
    [many] سلسلة من { $days } يومًا
   *[other] سلسلة من { $days } يوم
}
gain-longest-streak = { $days ->
    [one] أطول سلسلة: يوم واحد
    [two] أطول سلسلة: يومان
    [few] أطول سلسلة: { $days } أيام
    [many] أطول سلسلة: { $days } يومًا
   *[other] أطول سلسلة: { $days } يوم
}
gain-medals = { $medals ->
    [one] ميدالية واحدة
    [two] ميداليتان
    [few] { $medals } ميداليات
   *[other] { $medals } ميدالية
}
gain-days = { $days ->
    [one] جولة يومية
    [two] جولتان يوميتان
    [few] { $days } جولات يومية
   *[other] { $days } جولة يومية
}
gain-bests = { $bests ->
    [one] رقم قياسي
    [two] رقمان قياسيان
    [few] { $bests } أرقام قياسية
    [many] { $bests } رقمًا قياسيًا
   *[other] { $bests } رقم قياسي
}
problem-bringing-in = تعذّر الجلب
bad-progress-foreign = هذا ليس رابط تقدّم. رابط التقدّم فيه «{ "#progress-" }».
bad-progress-cut = الرابط مبتور. يمكنك نسخه كاملًا، أو نقل الملف بدلًا منه.
bad-progress-damaged = تلف الرابط أو الملف في الطريق. يلزم إنشاؤه مجددًا حيث لعبت من قبل.
bad-progress-newer = هذا التقدّم من إصدار Giftfall أحدث. يلزم تحديث اللعبة ثم جلبه مجددًا.
bad-progress-too-much = فيه أكثر مما تتسع له اللعبة، فلم يُؤخذ منه شيء.
bad-progress-file = لا تقدّم في { $file }. الملف الذي يحفظه زر «نقل» يبدأ اسمه بـ«giftfall-progress».

problem-progress = تقدّمك
progress-not-kept = { $cause } لن تُحفظ النجوم والميداليات والأرقام الجديدة. لحفظ نسخة: «السجل» ثم «نقل».
progress-unreadable = { $cause } قد لا يظهر بعض تقدّمك حتى تمكن قراءته.
progress-newer = حفظ إصدار أحدث من Giftfall تقدّمًا هنا لا يستطيع هذا الإصدار عرضه. سيبقى كما هو، ويُحفظ تقدّمك الجديد بجانبه.
progress-damaged = تلف تقدّمك المحفوظ. هذا كل ما أمكنت قراءته منه.
progress-file-damaged = تلف تقدّمك المحفوظ. هذا كل ما أمكنت قراءته منه، والملف التالف هو { $file }

join-title = دخول لعبة
join-field = دعوة أو عنوان أو رمز غرفة
join-paste = لصق
join-nothing-to-paste = لا نص في الحافظة. يلزم نسخ الدعوة أولًا.
join-unknown-code = لا لعبة بهذا الرمز على هذه الشبكة. عليك بالدعوة كاملة، أو بعنوان الخادم أولًا.
join-nearby = على شبكتك
join-searching = نبحث عن ألعاب…
join-not-searching = البحث في الشبكة متوقف
join-recent = آخر الخوادم
join-no-recent = لا شيء بعد
server-field = رمز الغرفة
server-not-a-code = رمز الغرفة خمسة حروف وأرقام، مثل KX7QT.
server-rooms = الغرف العامة
server-asking = نسأل الخادم…
server-no-rooms = لا غرف الآن. «لعب سريع» يفتح واحدة.
server-room-in-the-lobby = { $players } من { $capacity } · في الردهة
server-room-playing = { $players } من { $capacity } · في اللعب
invited-question = وصلتك دعوة! بمَ نناديك؟
invited-by-code = بمَ نناديك؟
invited-seat-in-use = { $name } في علامة تبويب أخرى. يمكنك المتابعة هنا، أو تغيير الاسم.
invited-move-here = المتابعة هنا
joining-connecting = جارٍ الاتصال بـ{ $server }…

problem-hosting = تعذّرت الاستضافة
problem-joining = تعذّر الدخول
problem-disconnected = انقطع الاتصال
problem-settings = إعداداتك
problem-crash = تعطّلت اللعبة
problem-replay = ليست إعادة
problem-arena = ليست ساحة
problem-arena-link = تعذّر فتح الرابط
problem-ok = حسنًا
problem-try-again = محاولة أخرى
problem-open-in-a-browser = فتح في متصفح

settings-title = الإعدادات
settings-sounds = الأصوات
settings-music = الموسيقى
settings-volume = { $percent }%
settings-full-screen = ملء الشاشة
settings-frame-cap = حد الإطارات
settings-frame-rate = { $frames } إطار/ث
settings-reduced-motion = تقليل الحركة
settings-switch = { $is_on ->
    [true] نعم
   *[false] لا
}
settings-view = المنظور
settings-view-automatic = تلقائي
settings-view-close = قريب
settings-view-whole = الساحة كلها
settings-stick = العصا
settings-stick-side = { $is_right ->
    [true] يمين
   *[false] يسار
}
settings-keys = مفاتيح
settings-left-hand = اليد اليسرى
settings-right-hand = اليد اليمنى
settings-no-key = لا شيء
settings-press-a-key = بانتظار مفتاح…
settings-unusable-key = هذا المفتاح لا يصلح. عليك بغيره، أو Esc.
settings-key-taken = { $is_left ->
    [true] كان { $key } مفتاح «{ $action }» لليد اليسرى، وصار مفتاحه { $keys }.
   *[false] كان { $key } مفتاح «{ $action }» لليد اليمنى، وصار مفتاحه { $keys }.
}
settings-key-taken-leaving-none = { $is_left ->
    [true] كان { $key } مفتاح «{ $action }» لليد اليسرى، ولم يبقَ له مفتاح.
   *[false] كان { $key } مفتاح «{ $action }» لليد اليمنى، ولم يبقَ له مفتاح.
}
settings-reset-keys = استعادة المفاتيح الأصلية
settings-both-hands = عند اللعب بمفردك، لك مفاتيح اليدين معًا.
settings-gamepad = يد التحكم: العصا للتحرك، A للقفز، زر الكتف للركض، X للانزلاق أو الرمي، والعصا اليمنى للإيماءات.

access-title = تسهيل اللعب
access-by-ear = اللعب بالسمع
access-by-ear-note = تخبرك الأصوات بالاتجاه، وبلحظة التوقف، وباقتراب الخطر.
access-calls = تعلّم الأصوات
access-calls-note = الغليظ يسار، والحادّ يمين. والنغمات الأكثر تعني أبعد.
access-one-thumb = إبهام واحد
access-one-thumb-note = عليك التوجيه فقط، من أي مكان على الشاشة. واللعبة تقفز وترمي.
access-text-size = حجم النص
access-text-size-note = النص الكبير يجعل كل صفحة عمودًا واحدًا قابلًا للتمرير.
access-contrast = تباين عالٍ
access-automatic = تلقائي
access-contrast-note = خلفية داكنة، وحواف ساطعة لكل ما يهم.

call-step = { $is_left ->
    [true] خطوة يسارًا
   *[false] خطوة يمينًا
}
call-walk = { $is_left ->
    [true] مشي يسارًا
   *[false] مشي يمينًا
}
call-run = { $is_left ->
    [true] ركض يسارًا
   *[false] ركض يمينًا
}
call-stop = وقوف: هذا هو المكان
call-danger = خطر: النجاة حيث يشير الصوت
call-jump = قفز الآن
call-press = رمي أو انزلاق أو إنزال الآن

hint-one-thumb = تحرك: { $walk } · اللعبة تقفز وترمي عنك
controls-automatic = تلقائيًا

silence-until-a-press = لا يشغّل هذا المتصفح الصوت إلا بعد نقرة أو لمسة أو ضغطة مفتاح.
silence-silent-mode = لا صوت؟ الوضع الصامت يكتم اللعبة أيضًا.

replays-title = الإعادات
replays-none = تُحفظ هنا كل جولاتك، وتبقى أحدث 50 منها.
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = ناقصة · { $detail }
replays-unplayable = يتعذّر تشغيلها
replays-export = حفظ
replays-import = فتح ملف
replay-play = تشغيل
replay-pause = إيقاف
replay-again = مشاهدة مجددًا
replay-rewind = −{ $seconds } ث
replay-skip = +{ $seconds } ث
replay-speed = السرعة ×{ $speed }
replay-position-label = الموضع
replay-position = { $all ->
    [one] { $played } من ثانية واحدة
    [two] { $played } من ثانيتين
    [few] { $played } من { $all } ثوانٍ
   *[other] { $played } من { $all } ثانية
}
replay-is-cut = سُجّل جزء من هذه الجولة فقط
replay-ends-here = هنا ينتهي التسجيل.

arenas-title = الساحات
arenas-new = ساحة جديدة
arenas-built-in = أصلية
arenas-unkept = لم تُحفظ
arenas-damaged = تالفة
arenas-field = هنا مكان الرابط
arenas-field-or-path = رابط، أو مسار ملف
arenas-file = فتح ملف
arenas-nothing-to-paste = لا نص في الحافظة. يلزم نسخ رابط الساحة أولًا.
arenas-advice = يمكنك صنع ساحة جديدة، أو فتح إحدى هذه وتعديلها.
arenas-folder = ملفات ساحاتك في { $folder }

arena-picture = صورة الساحة
arena-play-with-friends = لعب مع الأصدقاء
arena-play-alone = لعب فردي
arena-change = تعديل
arena-share = مشاركة
arena-keep = حفظ
arena-delete = حذف
arena-is-built-in = هذه ساحة أصلية. تعديلها يصنع نسخة خاصة بك.
arena-is-not-kept = إن حفظتها صارت من ساحاتك.
arena-is-kept = { $is_a_file ->
    [true] إنها من ساحاتك.
   *[false] إنها من ساحاتك. قد ينساها المتصفح، فالأفضل حفظ رابطها أيضًا.
}
arena-kept = صارت من ساحاتك.
arena-delete-question = هل نحذف الساحة؟
arena-delete-effect = ستختفي من ساحاتك، وسيظل يعمل أي رابط أو ملف شاركته.

share-title = مشاركة الساحة
share-code = رابط الساحة في رمز QR
share-no-code = هذه الساحة أكبر من رمز QR. يمكنك إرسال رابطها أو ملفها.
share-send = إرسال
share-copied = نُسخ الرابط
share-file = حفظ ملف
share-saved-as = حُفظت باسم { $file }
share-address = يُفتح على
share-anywhere = بلا عنوان
share-advice = الساحة كلها في الرابط. من يفتحه يمكنه لعبها أو حفظها أو تعديلها.
share-is-in-a-house = الساحة كلها في الرابط. يُفتح على هذه الشبكة، ويمكن للآخرين لصقه في «الساحات» في نسختهم من Giftfall.
share-is-loopback = هذا العنوان يعمل على هذا الجهاز فقط. يمكن للآخرين لصق الرابط في «الساحات» في نسختهم من Giftfall.
share-no-address = يلصق صديقك الرابط في «الساحات» في أي نسخة Giftfall. وإن لم تكن لديه، فعليك بزر «لعب مع الأصدقاء».

lobby-solo = فردي
lobby-best = رقمك القياسي: { $best }
lobby-aim-cup = هيا إلى الكأس
lobby-aim-score = هيا إلى أول رقم قياسي
lobby-settings = { $is_public ->
    [true] { $seconds } ث · عامة
   *[false] { $seconds } ث · خاصة
}
lobby-send-invite = { $can_share ->
    [true] مشاركة الدعوة
   *[false] نسخ الدعوة
}
lobby-send-code = { $can_share ->
    [true] مشاركة { $code }
   *[false] نسخ { $code }
}
lobby-players = اللاعبون: { $count }
lobby-ready = { $device ->
    [keyboard] هيا بنا (Enter)
    [gamepad] هيا بنا (Start)
   *[touch] هيا بنا
}
lobby-is-ready = { $device ->
    [keyboard] تمام! (Enter للتراجع)
    [gamepad] تمام! (Start للتراجع)
   *[touch] تمام! (تراجع)
}
lobby-start = بدء
lobby-start-now = البدء الآن
lobby-scan-to-join = امسحوا الرمز بالهاتف للدخول
lobby-start-when-all-are-here = الكل جاهز. يمكنك البدء حين يكتمل الحضور
lobby-starting = الكل جاهز. نبدأ بعد لحظة…
lobby-waiting-for-the-big-screen = بانتظار الشاشة الكبيرة
lobby-waiting-for-you = نبدأ عند إشارتك
lobby-waiting-for-one = بانتظار { $name }
lobby-waiting-for-several = { $count ->
    [one] بانتظار لاعب واحد
    [two] بانتظار لاعبَين
    [few] بانتظار { $count } لاعبين
    [many] بانتظار { $count } لاعبًا
   *[other] بانتظار { $count } لاعب
}
lobby-deadline = { $status } · { $seconds } ث على الأكثر

players-title = اللاعبون
players-join-in = للانضمام: { $key } أو زر A
players-in-the-party = { $count } في الحفلة
players-near-you = بقربك
players-watching = المشاهدون: { $count }
players-lend-the-keys = { $device ->
    [gamepad] الأزرار: Select
   *[keyboard] الأزرار: Tab
}
players-wins = فوز: { $wins }
players-round-trip = { $milliseconds } م.ث
players-readiness = { $is_ready ->
    [true] على استعداد
   *[false] ليس بعد
}
players-remove = إخراج { $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] جولة واحدة · بالقرعة
    [two] كأس من جولتين · بالقرعة
    [few] كأس من { $rounds } جولات · بالقرعة
   *[other] كأس من { $rounds } جولة · بالقرعة
}
rules-length = { $rounds ->
    [1] جولة واحدة
    [two] كأس من جولتين
    [few] كأس من { $rounds } جولات
   *[other] كأس من { $rounds } جولة
}
rules-length-in-brief = { $rounds ->
    [1] جولة واحدة
    [two] جولتان
    [few] { $rounds } جولات
   *[other] { $rounds } جولة
}
rules-how-to-catch = لتكن حلقتك فوق العلامة.

legend-label = ما يسقط
legend-gift = هدية
legend-gift-meaning = +1
legend-bundle = رزمة
legend-bundle-meaning = +3
legend-coal = فحم
legend-coal-meaning = حذارِ
legend-ornament = كرة زينة
legend-ornament-meaning = للرمي
legend-power = معزّز
legend-power-meaning = قوة

game-choose = اختيار اللعبة
game-see = عرض اللعبة
game-in-brief = اللعبة
game-of-the-host = اختيار المضيف
game-mode = النمط: { $mode }
game-some-modes = { $count ->
    [one] نمط واحد
    [two] نمطان
    [few] { $count } أنماط
    [many] { $count } نمطًا
   *[other] { $count } نمط
}
modes-title = الأنماط
modes-play = اللعب
modes-how-many = { $is_shuffled ->
    [true] بالقرعة
   *[false] نمط واحد
}
modes-tick = كل جولة بأحد الأنماط المحددة.
game-arena = الساحة
game-arena-button = الساحة: { $arena }
game-some-arenas = { $count ->
    [one] ساحة واحدة
    [two] ساحتان
    [few] { $count } ساحات
   *[other] { $count } ساحة
}
picker-how-many = { $is_shuffled ->
    [true] بالقرعة
   *[false] ساحة واحدة
}
picker-tick = { $count ->
    [one] كل الجولات في الساحة المحددة.
    [two] كل جولة في إحدى الساحتين المحددتين.
    [few] كل جولة في واحدة من { $count } ساحات محددة.
   *[other] كل جولة في واحدة من { $count } ساحة محددة.
}
picker-pick = { $has_own ->
    [true] ساحاتك أولًا. لا يحتاج ضيوفك إلى شيء للعب فيها.
   *[false] يمكنك صنع ساحاتك من «الساحات» في الشاشة الرئيسية.
}
picker-only-own = ساحاتي فقط
picker-the-usual = المعتادة
game-twist = مفاجأة
game-rounds = الجولات
game-round-count = { $rounds ->
    [1] جولة بجولة
    [two] جولتان
    [few] { $rounds } جولات
   *[other] { $rounds } جولة
}
game-difficulty = مستوى «معًا»
game-catch-up = المعزّزات تفضّل
game-favoured = { $is_on ->
    [true] المتأخرين
   *[false] لا أحد
}
card-shuffle = قرعة
card-any-mode = لعبة مختلفة كل جولة
card-any-arena = مكان جديد كل جولة
card-any-twist = مفاجأة في أغلب الجولات
card-twist-dropped = لا تناسب «{ $mode }»، فلن تُستخدم
card-no-twist = بلا مفاجأة
card-no-twist-line = كل الجولات بالقواعد المعتادة
card-unknown-line = الشرح في بطاقة الجولة

options-title = الخيارات
options-of-the-host = خيارات المضيف
options-round = الجولة
options-seconds = { $seconds } ث
options-bots = روبوتات
options-strength = مستواها
options-room = الغرفة
options-access = { $is_public ->
    [true] عامة
   *[false] خاصة
}
options-big-screen = شاشة كبيرة
options-take-a-seat = أخذ مقعد

invite-title = الدعوة
invite-code = الدعوة في رمز QR
invite-copy = نسخ الرابط
invite-share = مشاركة
invite-copied = نُسخت الدعوة
invite-no-clipboard = لا حافظة للنسخ إليها
invite-advice = يكفي توجيه كاميرا الهاتف إلى الرمز، بلا أي تثبيت.
invite-is-loopback = هذا العنوان يعمل على هذا الجهاز فقط. عليك بعنوانه على شبكتك.
invite-audience-label = نطاق الدعوة
invite-audience = { $is_for_the_house ->
    [true] هذا البيت
   *[false] الإنترنت
}
invite-close-the-port = إغلاق المنفذ
invite-stop-asking = إيقاف الطلب

menu-title = القائمة
menu-paused = استراحة
menu-resume = متابعة
menu-results = آخر النتائج
menu-keep-arena = حفظ «{ $title }»
menu-share-arena = مشاركة «{ $title }»
menu-lobby = إلى الردهة
menu-game-goes-on = اللعبة مستمرة في هذه الأثناء.
menu-game-waits = اللعبة بانتظارك.

confirm-leave = مغادرة الغرفة؟
confirm-leave-a-room = تستمر اللعبة من دونك. إن عدت عبر الدعوة وجدت نقاطك كما هي.
confirm-leave-a-round = سيضيع مكانك في هذه الجولة. إن عدت عبر الدعوة وجدت نقاطك كما هي.
confirm-leave-as-the-screen = تستمر اللعبة بلا الشاشة الكبيرة، وبمضيف آخر.
confirm-leave-solo = تنتهي هذه اللعبة هنا، وتبقى جولاتها في «الإعادات».
confirm-ends-the-game = الاستضافة عندك، فستنتهي اللعبة للجميع.
confirm-quit = إغلاق اللعبة؟
confirm-quit-yes = إغلاق
confirm-remove = إخراج لاعب؟
confirm-remove-from-the-sofa = سيُلغى مقعد { $name } ومعه مرات الفوز.
confirm-remove-a-guest = سيتم إخراج { $name } وكل من على الجهاز نفسه، ولا عودة منه بأي اسم. أما الأجهزة الأخرى فلا يمنعها إلا قفل الغرفة.
confirm-remove-yes = إخراج
confirm-reset = إعادة ضبط الاسم؟
confirm-reset-effect = سيحلّ اسم عادي محل { $name }، ولن يمكن تغييره في هذه الغرفة.
confirm-reset-yes = ضبط
confirm-pass = تسليم الاستضافة؟
confirm-pass-effect = ستنتقل الاستضافة إلى { $name }، ولن تعود إليك إلا بقرار من { $name }.
confirm-pass-yes = تسليم
confirm-end = إنهاء الكأس؟
confirm-end-effect = تنتهي الآن للجميع، بالترتيب الحالي.
confirm-end-yes = إنهاء

controls-title = التحكم
controls-move = تحرك
controls-run = ركض
controls-throw-or-slide = رمي، انزلاق
controls-wave = تلويح
controls-move-by-touch = سحب جانبي
controls-run-by-touch = سحب أبعد
controls-jump-by-touch = زر «قفز»
controls-throw-by-touch = سحبة سريعة، أو الزر الآخر
controls-wave-by-touch = لمس شخصية صغيرة، بين الجولات
controls-advice = لتكن حلقتك فوق علامة الهدية، والقفز يوصلك إليها أولًا.
controls-stamina = الركض والقفز والانزلاق تستهلك الطاقة.
controls-advice-with-slides = الانزلاق يغلب الوقوف، والقفز يغلب الانزلاق، وكرة الزينة تغلب القفز.

helping-title = يد العون
helping-none-line = القواعد نفسها كالجميع
helping-wider-ring-line = التقاط من مسافة أبعد
helping-no-hits-line = ولا شيء يوقعك
helping-adaptive-line = كلاهما، وتميل الهدايا نحوك، عند تأخرك
helping-whose = لمن
helping-note = يمكنك تغييرها في أي وقت، والجميع يرى من يستعملها.
helping-offer = هل نساعدك؟ يمكن أن تميل الهدايا نحوك.
helping-offer-by-name = هل نساعدك يا { $name }؟ يمكن أن تميل الهدايا نحوك.
helping-accept = نعم، شكرًا
helping-decline = لا، شكرًا
choice-state = { $is_chosen ->
    [true] محدد
   *[false] غير محدد
}
name-with-help = { $name }، { $help }

podium-next-round = { $device ->
    [keyboard] الجولة التالية (Enter)
    [gamepad] الجولة التالية (Start)
   *[touch] الجولة التالية
}
podium-play-again = { $device ->
    [keyboard] مرة أخرى (Enter)
    [gamepad] مرة أخرى (Start)
   *[touch] مرة أخرى
}
podium-ready = تمام · { $seconds }
podium-wait-for-a-round = دورك في الجولة التالية، بعد { $seconds } ث
podium-wait-for-the-last = تبدأ الجولة الأخيرة بعد { $seconds } ث
podium-wait-for-the-lobby = العودة إلى الردهة بعد { $seconds } ث
podium-table = الترتيب
podium-details = التفاصيل
details-title = النتائج
details-best-moment = أجمل لقطة
best-first = رقمك القياسي الآن { $score }
best-beaten = رقم قياسي! السابق { $before }
best-stands = رقمك القياسي { $before }

totals-title = ترتيب الكأس
totals-gain = +{ $points }
totals-place = المركز
totals-player = اللاعب
totals-gained = آخر جولة
totals-points = النقاط
totals-award = الجائزة

sky-cheer = تشجيع!
sky-favourite = لأجل { $name }
sky-on-a-sofa = دور السماء: { $name } · تصويب: { $aim } · إسقاط هدية: { $drop } · تشجيع: { $cheer }
sky-marker = حيث ستسقط هديتك
pad-start = تحكم
pad-stop = الساحة
pad-score = النتيجة
pad-seconds-left = بقي { $seconds } ث
pad-starts-in = نبدأ بعد { $seconds } ث

people-title = الحضور
people-count = الحضور: { $count }
people-search = بحث عن اسم
people-nobody = لا أحد هنا بهذا الاسم.
people-away = غياب
people-waiting = في السماء
people-heat = التصفية { $heat }
people-newcomers = الوافدون
people-lock = { $is_locked ->
    [true] ممنوعون
   *[false] أهلًا بهم
}
people-end-the-cup = إنهاء الكأس
person-question = ماذا نفعل؟
person-is-here = هذا الشخص يلعب على هذا الجهاز.
person-has-left = لم يعد هذا الشخص هنا.
person-make-host = منح الاستضافة
person-reset-name = ضبط الاسم

news-you-are-host = صارت الاستضافة لك.
news-you-are-no-longer-host = صارت الاستضافة لغيرك.
news-renamed = اسمك في هذه الغرفة { $name }.
news-idle-host = الجميع ينتظر. يُرجى ضغط أي زر، وإلا انتقلت الاستضافة بعد { $seconds } ث.

net-round-trip = ذهاب وإياب
net-jitter = التذبذب
net-slack = مهلة الإدخال
net-stall-margin = هامش التعثر
net-rollback = الإرجاع
net-corrections = التصحيحات
net-received = الوارد
net-sent = الصادر
net-frame-time = زمن الإطار
net-frame-work = منه للمعالجة
net-marks = العلامات: المواضع لدى الخادم
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } م.ث
net-ticks = { $ticks ->
    [one] نبضة
    [two] نبضتان
    [few] { $ticks } نبضات
   *[other] { $ticks } نبضة
}
net-rate = { $bytes } بايت/ث

festive-name =
    { $creature ->
        [0] ثعلب { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [1] قندس { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [2] أرنب { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [3] بطريق { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [4] غزال { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [5] عصفور { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
        [6] سنجاب { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
       *[7] دبدوب { $mood ->
            [0] مرح
            [1] سعيد
            [2] لطيف
            [3] ثلجي
            [4] رشيق
            [5] ظريف
            [6] شجاع
           *[7] وردي
        }
    }

settings-not-kept = { $cause } لن تُحفظ تغييرات إعداداتك.
replay-not-kept = { $cause } لن تُحفظ إعادة هذه الجولة.
replay-gone = لم تعد هذه الإعادة محفوظة.
arena-not-kept = { $cause } لم تُحفظ هذه الساحة، لكن ما زال بوسعك لعبها ومشاركتها.

arenas-full = بلغت ساحاتك { $most }، وهو أقصى ما تحفظه اللعبة. يلزم حذف واحدة لإفساح المجال.
arena-saved-beside-another = عُدّلت هذه الساحة أيضًا في علامة تبويب أو لعبة أخرى. حُفظت النسختان.
arena-saved-beside-handwritten = ملف هذه الساحة مكتوب يدويًا، فسيبقى كما هو. تعديلاتك في نسخة منه.
arena-changed-so-not-deleted = عُدّلت هذه الساحة للتو في علامة تبويب أو لعبة أخرى، فلم تُحذف.
arena-not-deleted = تعذّر حذف { $file }.

store-no-home-folder = لا يوجد مجلد رئيسي؛ يمكن تحديده بالخيار { "--data-dir" }.
store-unreadable = تعذّرت قراءة { $file } ({ $detail }).
store-unwritable = تعذّرت كتابة { $file } ({ $detail }).
store-browser-full = لم تبقَ في هذا المتصفح مساحة للعبة.
store-browser-refuses = لا يسمح هذا المتصفح للعبة بحفظ شيء.

settings-file-newer = الملف { $file } من إصدار Giftfall أحدث، وسيبقى كما هو.
settings-newer = إعداداتك من إصدار Giftfall أحدث، وستبقى كما هي.
settings-file-set-aside = وُضع { $file } جانبًا باسم { $name }، وتبدأ اللعبة بإعدادات جديدة. { $mistake }
settings-set-aside = وُضعت إعداداتك جانبًا، وتبدأ اللعبة بإعدادات جديدة. { $mistake }
settings-file-now-damaged = في { $file } خطأ الآن، وسيبقى كما هو. { $mistake }
settings-now-damaged = في إعداداتك المحفوظة خطأ الآن، وستبقى كما هي. { $mistake }
settings-file-unknown-choice = في { $file } السطر { $line }، وهو خيار ليس في «الخزانة»، فتم تجاهله.
settings-unknown-choice = في إعداداتك السطر { $line }، وهو خيار ليس في «الخزانة»، فتم تجاهله.
settings-out-of-range = يجب أن يكون عددًا صحيحًا من { $least } إلى { $most }، بلا علامات اقتباس

toml-too-large = الملف كبير جدًا، إذ يتجاوز 1 ميبيبايت.
toml-not-utf-8 = السطر { $line } ليس بترميز UTF-8. يلزم حفظ الملف بترميز UTF-8.
toml-unmarked-utf-16 = في الملف بايتات صفرية، كما في UTF-16 بلا علامة ترتيب البايتات. يلزم حفظه بترميز UTF-8.
toml-too-deep = في السطر { $line } مفاتيح ومصفوفات متداخلة بعمق يتجاوز { $most }.
toml-curly-quotes = في السطر { $line } علامات اقتباس مائلة، والصواب المستقيمة.
toml-backticks = السطر { $line } ليس TOML. يلزم حذف أسطر العلامات ```.
toml-invalid-key = الخطأ في السطر { $line }، { $key }: { $detail }.
toml-invalid = الخطأ في السطر { $line }: { $detail }.

crashed-last-time = توقفت Giftfall فجأة في المرة السابقة. ملف سجلها: { $log }

connection-not-started = تعذّر بدء الاتصال ({ $detail }).

hosting-title = لعبة { $host_name }
hosting-port-taken = يتعذّر على Giftfall الاستماع على { $address } لأن المنفذ مشغول. يمكنك إيقاف البرنامج الذي يشغله، أو اختيار غيره بالخيار { "--listen" }.
hosting-no-such-address = يتعذّر على Giftfall الاستماع على { $address } لأنه ليس من عناوين هذا الجهاز. يمكنك اختيار غيره بالخيار { "--listen" }.
hosting-low-port = يتعذّر على Giftfall الاستماع على { $address } لأن المنافذ الدنيا تتطلب صلاحيات خاصة. يمكنك اختيار غيره بالخيار { "--listen" }.
hosting-cannot-listen = يتعذّر على Giftfall الاستماع على { $address } ({ $detail }). يمكنك اختيار عنوان آخر بالخيار { "--listen" }.
hosting-not-started = تتعذّر الاستضافة ({ $detail }).
hosting-not-announced = تعذّر الإعلان عن اللعبة على هذه الشبكة ({ $detail }). يمكنك إرسال الدعوة.
hosting-not-in-a-browser = لا يمكن للمتصفح أن يستضيف. يمكنك فتح غرفة على خادم.

forwarding-offer = دعوة عبر الإنترنت
forwarding-offer-words = للأصدقاء خارج البيت، يمكن للعبة أن تطلب من الراوتر توجيه منفذها طوال استضافتك.
forwarding-asking = نسأل الراوتر…
forwarding-asking-words = اللعبة مستمرة في هذه الأثناء.
forwarding-open = مفتوحة للإنترنت
forwarding-open-words = الدخول من الخارج بالدعوة فقط، على { $outside }. وفي هذا البيت العنوان { $inside }.

forwarding-loopback = الدخول من هذا الجهاز فقط
forwarding-no-router = لا يوجد راوتر نسأله
forwarding-listens-elsewhere = الراوتر لا يصل إلى اللعبة
forwarding-no-answer = لم يردّ أي راوتر
forwarding-garbled = ردّ الراوتر غير مفهوم
forwarding-refused = رفض الراوتر
forwarding-only-permanent = الراوتر لن يغلق المنفذ أبدًا
forwarding-not-public = ليس للراوتر عنوان عام

forwarding-advice-loopback = يمكنك إعادة التشغيل بلا { "--listen" }، أو استخدام خادم.
forwarding-advice-no-router = يُرجى فحص الشبكة وإيقاف أي VPN. أو توجيه منفذ TCP رقم { $port } يدويًا، أو استخدام خادم.
forwarding-advice-listens-elsewhere = اللعبة تستمع على { $ip } فقط. يمكنك إعادة التشغيل بلا { "--listen" }، أو استخدام خادم.
forwarding-advice-allow-upnp = يمكنك تفعيل UPnP في إعدادات الراوتر، أو توجيه منفذ TCP رقم { $port } إلى { $ip } يدويًا، أو استخدام خادم.
forwarding-advice-by-hand = يمكنك توجيه منفذ TCP رقم { $port } إلى { $ip } يدويًا، أو استخدام خادم.
forwarding-advice-carrier-grade = عنوانه { $outside } خلف CGNAT لدى مزوّد الخدمة، فلن يفيد توجيه المنفذ يدويًا أيضًا. الحل استخدام خادم.
forwarding-advice-two-routers = عنوانه { $outside } خاص، فأمامه راوتر آخر. يمكنك توجيه منفذ TCP رقم { $port } يدويًا في كليهما، أو استخدام خادم.
forwarding-advice-no-outside-address = إنه غير متصل، أو خلف راوتر المزوّد أو راوتر آخر لك. إن كانا لك فيمكنك توجيه منفذ TCP رقم { $port } يدويًا في كليهما. أو استخدام خادم.

forwarding-story = { $headline }. { $words }
forwarding-not-started = تعذّر سؤال الراوتر ({ $detail }).

page-tagline = تتساقط الهدايا من سماء الليل، والفوز لمن يلتقط أكثر.
page-about = لعبة جماعية: من يلتقط أكثر الهدايا المتساقطة؟ تعمل في المتصفح، بلا أي تثبيت.
page-invited = لديك دعوة إلى الغرفة { $code }
page-loading = جارٍ التحميل
page-play-alone = لعب فردي مؤقتًا
page-needs-script = تعمل اللعبة في هذه الصفحة، في متصفح حديث مع تفعيل JavaScript. إن كان متصفحك كذلك فيُرجى إعادة التحميل.
page-desktop-advice = أو يمكنك تشغيل لعبة الحاسوب، واختيار «دخول»، ولصق عنوان هذه الصفحة. ومن الطرفية:
page-no-network = تعذّر الوصول إلى هذه الغرفة: لا توجد شبكة، أو أن خادمها لا يردّ.
page-not-served = لا يستطيع المتصفح تشغيل Giftfall من القرص مباشرة. يلزم وضع هذا المجلد على خادم ويب.
page-broken-download = انقطع تنزيل اللعبة. يُرجى فحص الاتصال وإعادة التحميل.
page-too-old = تحتاج Giftfall إلى WebAssembly، وهذا المتصفح لا يدعمه أو قديم جدًا. يمكنك تحديثه أو تجربة غيره.
page-no-webgl = تحتاج Giftfall إلى WebGL، وهو معطّل أو غير متاح في هذا المتصفح. يمكنك تجربة متصفح آخر.
page-newer = على الخادم إصدار أحدث. إعادة التحميل تجلبه.
page-busy = الخادم مشغول. يُرجى إعادة التحميل بعد قليل.
page-open = فتح Giftfall
page-too-fast = على مهلك
page-too-fast-line = وصلت رموز خاطئة كثيرة من عنوانك. يُرجى إعادة التحميل بعد دقيقة.
page-unreachable = تعذّر الوصول إلى الغرفة
page-unreachable-line = لا يصل الخادم إلى قائمة غرفه الآن. يُرجى إعادة التحميل بعد لحظة.
page-no-such-room = لا توجد غرفة كهذه
page-no-such-room-line = انتهت الغرفة، أو أن الرابط مبتور. يمكنك طلب دعوة جديدة.
page-no-such-page = لا توجد صفحة كهذه
page-no-such-page-line = قد يكون الرابط مبتورًا أو فيه خطأ.
page-crashed = توقفت Giftfall بسبب عطل فيها. يُرجى إعادة التحميل للعودة.
page-graphics-lost = أوقف المتصفح رسوم اللعبة. يُرجى إعادة التحميل للعودة.
page-outdated = على الخادم إصدار آخر من Giftfall. يُرجى إعادة التحميل بعد قليل لجلبه.
page-reload = إعادة تحميل
page-share-title = هيا نلعب Giftfall معًا

arena-lighthouse = المنارة
arena-lighthouse-line = الصخور تعلو نحو اليمين، والرافعة أسهل طريق للصعود
arena-fir = التنوبة الكبرى
arena-fir-line = وثبة إلى أعالي الشجر، ثم مصعد إلى القمة
arena-parlour = الصالون
arena-parlour-line = غرفة دافئة لاثنين أو ثلاثة، وأرائك للوثب
arena-thaw = الذوبان
arena-thaw-line = قصر الجليد يذوب أثناء اللعب
arena-belfry = برج الأجراس
arena-belfry-line = ترتدّ الهدايا عن الأجراس، فعينك على وجهتها

theme-village = قرية
theme-rooftops = سطوح
theme-pond = بركة
theme-ridge = جبل
theme-workshop = ورشة
theme-coast = ساحل
theme-forest = غابة
theme-parlour = صالون
theme-belfry = أجراس

untitled-arena = ساحة بلا اسم
about-thirds = منصات تظهر وتختفي خلال الجولة
about-bells = كل ما يسقط يرتدّ عن الأجراس
about-wind = عينك على الجو: الريح تحرف كل ما يسقط
about-chimneys = نفخة المدخنة ترفعك
about-lifts = هيا إلى المصعد
about-trampolines = وثبة عالية نحو الهدايا
about-belts = السيور تحمل اللاعبين والهدايا
about-ice = التوقف صعب على الجليد
about-chutes = يهتز الأنبوب قبل أن يصبّ
about-platforms = من يصعد يسبق إلى الهدايا
about-flat-ground = أرض منبسطة، ولا مكان للاختباء
card-hosts-arena = ساحة المضيف

editor-play = لعب
editor-undo = تراجع
editor-redo = إعادة
editor-mirror = تناظر
editor-mirror-value = { $is_on ->
    [true] نعم
   *[false] لا
}
editor-zoom = تكبير
editor-zoom-value = { $is_close ->
    [true] قريب
   *[false] الساحة كلها
}
editor-share = مشاركة
editor-mode = النمط
editor-modes = تجربة مع روبوتات
editor-third = { $third } من 3
editor-third-value = الثلث المعروض من الجولة
editor-delete = حذف
editor-rename = تسمية
editor-title = الاسم
editor-line = وصف قصير
editor-done = تم
trial-edit = تعديل
trial-footer = { $device ->
    [gamepad] تعديل: Start
   *[keyboard] تعديل: Esc
}

editor-piece = { $kind ->
   *[platform] منصة
    [ice] جليد
    [belt] سير
    [trampoline] نطّاطة
    [lift] مصعد
    [chimney] مدخنة
    [chute] أنبوب
    [bell] جرس
}
editor-wind = ريح
editor-scenery = المشهد
editor-pieces = قطع الساحة
editor-overview = مخطط الساحة كلها
editor-platform-place = من { $left } إلى { $right } أفقيًا، على ارتفاع { $y }.
editor-piece-place = { $x } أفقيًا، على ارتفاع { $y }.
editor-chute-place = { $x } أفقيًا.
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] { " " }لا أحد يصل إلى هذه القطعة.
   *[false] { "" }
}{ $is_selected ->
    [true] { " " }القطعة محددة.
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] لمسة تضع منصة، والسحب يرسمها. ثم إلى زر «لعب»!
        [ice] التوقف صعب على الجليد. لمسة أو سحبة تفرشه، حتى على الأرض.
        [belt] السير يحمل اللاعبين والهدايا. لمسة أو سحبة تمدّ واحدًا.
        [trampoline] النطّاطة تقذف اللاعبين عاليًا. لمسة تضع واحدة.
        [lift] المصعد يذهب ويعود. لمسة تضعه، ثم يمكنك سحب طرفه البعيد.
        [chimney] المدخنة تنفخ اللاعبين لأعلى. لمسة على الأرض أو منصة تضع واحدة.
        [chute] الأنبوب يصبّ الهدايا من السماء. لمسة تعلّق واحدًا.
        [bell] ترتدّ الهدايا عن الجرس. لمسة تعلّق واحدًا.
    }
   *[false] { $kind ->
       *[platform] نقرة تضع منصة، والسحب يرسمها. ثم إلى زر «لعب»!
        [ice] التوقف صعب على الجليد. نقرة أو سحبة تفرشه، حتى على الأرض.
        [belt] السير يحمل اللاعبين والهدايا. نقرة أو سحبة تمدّ واحدًا.
        [trampoline] النطّاطة تقذف اللاعبين عاليًا. نقرة تضع واحدة.
        [lift] المصعد يذهب ويعود. نقرة تضعه، ثم يمكنك سحب طرفه البعيد.
        [chimney] المدخنة تنفخ اللاعبين لأعلى. نقرة على الأرض أو منصة تضع واحدة.
        [chute] الأنبوب يصبّ الهدايا من السماء. نقرة تعلّق واحدًا.
        [bell] ترتدّ الهدايا عن الجرس. نقرة تعلّق واحدًا.
    }
}
editor-hint-close = { $is_touched ->
    [true] إصبعان لتحريك المنظور وتكبيره.
   *[false] السحب بالزر الأيمن للتجول، والعجلة للتكبير.
}
editor-hint-selected = { $has_ends ->
    [true] يمكنك سحب القطعة، أو شدّ مقابضها.
   *[false] السحب يحرّك القطعة.
}
editor-hint-wind = الريح تحرف مسار كل هدية.
editor-keys = { $has_a_selection ->
    [true] الأسهم: تحريك · Shift والأسهم: الحجم · Delete: حذف · Page Down: التالية · Ctrl+Z: تراجع · Enter: لعب
   *[false] من 1 إلى 0: الأدوات · مسافة: وضع · Page Down: تحديد · العجلة: تكبير · Ctrl+Z: تراجع · Ctrl+Y: إعادة
}
editor-reach = النقاط تبيّن إلى أين يصل اللاعب.
editor-out-of-reach = { $is_now ->
    [true] { $count ->
        [one] لا أحد يصل إلى المنصة الحمراء. يلزم خفضها أو إضافة طريق صعود.
        [two] لا أحد يصل إلى المنصتين الحمراوين. يلزم خفضهما أو إضافة طريق صعود.
        [few] لا أحد يصل إلى المنصات الحمراء. يلزم خفضها أو إضافة طريق صعود.
       *[other] لا أحد يصل إلى المنصات الحمراء. يلزم خفضها أو إضافة طريق صعود.
    }
   *[false] { $count ->
        [one] في ثلث آخر، لا أحد يصل إلى المنصة الحمراء.
        [two] في ثلث آخر، لا أحد يصل إلى المنصتين الحمراوين.
        [few] في ثلث آخر، لا أحد يصل إلى المنصات الحمراء.
       *[other] في ثلث آخر، لا أحد يصل إلى المنصات الحمراء.
    }
}
editor-way-down = في الأرضية الممتدة بين الجدارين تُترك فتحة للنزول.
editor-chutes-slowed = ستكثر الهدايا جدًا، لذا تصبّ الأنابيب بوتيرة أبطأ من المحددة.

editor-too-many = { $kind ->
   *[platform] أقصى عدد للمنصات في الساحة { $most }. يلزم حذف واحدة أولًا.
    [chimney] أقصى عدد للمداخن في الساحة { $most }. يلزم حذف واحدة أولًا.
    [chute] أقصى عدد للأنابيب في الساحة { $most }. يلزم حذف واحد أولًا.
    [bell] أقصى عدد للأجراس في الساحة { $most }. يلزم حذف واحد أولًا.
}
editor-belts-meet = تلزم فجوة بين السيرين المتعاكسين.
editor-too-long = هذا طويل جدًا.
editor-no-room = لا مكان لذلك.

editor-number = { $number }
editor-seconds = { $seconds } ث
editor-speed = السرعة
editor-direction = الاتجاه
editor-direction-value = { $is_right ->
    [true] يمين
   *[false] يسار
}
editor-throw = ارتفاع الوثبة
editor-period = { $kind ->
    [lift] مدة الذهاب
    [chute] يصبّ كل
   *[chimney] تنفخ كل
}
editor-head-start = بدء مبكر
editor-gifts = الهدايا
editor-thirds = في الجولة
editor-thirds-value = { $thirds ->
    [1] الثلث الأول
    [2] الثلث الأوسط
    [3] الثلث الأخير
    [12] أول ثلثين
    [23] آخر ثلثين
    [13] الأول والأخير
   *[123] دائمًا
}
editor-theme = الطابع
editor-width = العرض
editor-height = الارتفاع
editor-wind-speed = الهبّات
editor-wind-speed-value = { $speed ->
    [0] لا شيء
   *[other] { $speed }
}
editor-gust-length = مدة الهبّة
editor-gust-period = هبّة كل
