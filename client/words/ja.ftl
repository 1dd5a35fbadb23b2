### Giftfall's words, in Japanese. Model-translated from en.ftl, and not checked by a native speaker.

language-name = 日本語
language-name-in-english = Japanese
languages-title = 言語
languages-automatic = 自動
languages-no-font = この端末には{ $language }のフォントがありません。Noto Sansなどを入れて、ゲームを再起動してください。
languages-not-fetched = { $language }を取得できません。接続を確認して、もう一度お試しください。

place = { $place }位
list-middle = { $others }、{ $next }
list-either = { $others }か{ $next }
list-end = { $others }、{ $last }
date =
    { $month ->
        [1] 1月
        [2] 2月
        [3] 3月
        [4] 4月
        [5] 5月
        [6] 6月
        [7] 7月
        [8] 8月
        [9] 9月
        [10] 10月
        [11] 11月
       *[12] 12月
    }{ $day }日
date-with-weekday =
    { date }（{ $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }）
date-with-year = { $year }年{ $date }
date-with-time = { $date } { $time }
weekday-in-brief =
    { $weekday ->
        [1] 月
        [2] 火
        [3] 水
        [4] 木
        [5] 金
        [6] 土
       *[7] 日
    }

mode-classic = 元祖
mode-classic-line = 最初のルール。走る、跳ぶ、投げる
mode-catch = キャッチ
mode-catch-line = 一番多く取れば勝ち
mode-teams = チーム戦
mode-teams-line = ギフトを多く取ったチームの勝ち
mode-delivery = おとどけ
mode-delivery-line = そりに届けて得点。着地に間に合えば2倍
mode-together = みんなで
mode-together-line = 全員で協力！ギフトを守って3ウェーブを乗りきろう

mode-tower = タワー
mode-tower-line = 高く積んで、くずれる前に置こう
mode-trim = ツリー飾り
mode-trim-line = 味方のツリーに飾りを投げよう。上ほど高得点
mode-parcel = 小包
mode-parcel-line = 持っている間は得点。はじける前に手放そう
mode-dodge = 石炭よけ
mode-dodge-line = 石炭をよけて、最後まで残ろう
mode-catch-alone = ギフトをたくさん取ろう
mode-trim-alone = ツリーに飾りを投げよう。上ほど高得点
mode-dodge-alone = できるだけ長く石炭をよけよう

arena-village = 村の広場
arena-village-line = 平らな広場。かくれる場所はなし
arena-pond = 氷の池
arena-pond-line = 氷の上は止まりにくく、スライドは2倍
arena-ridge = 雪の尾根
arena-ridge-line = 雪に注目。突風で何でも流されます
arena-rooftops = 屋根の上
arena-rooftops-line = えんとつの煙に乗って屋根へ
arena-workshop = サンタ工房
arena-workshop-line = ベルトに乗って、棚へジャンプ。シュートにも注目

twist-moon = 月面
twist-moon-line = 何でもゆっくり落ちて、ジャンプは高く
twist-bouncy = バウンド
twist-bouncy-line = ギフトが3回はずむから、チャンスも3回
twist-coal-storm = 石炭の嵐
twist-coal-storm-line = 赤いバツ印に注意
twist-snowball-fight = 雪合戦
twist-snowball-fight-line = 投げても投げても、手には雪玉
twist-golden = 黄金
twist-golden-line = ゆっくり落ちる金のギフトは5点
twist-lanterns = ランタン
twist-lanterns-line = 暗やみに光るのは、みんなとギフトだけ

door-first-snow = 初雪
door-first-snow-line = ふわりと落ちるギフトの下へ
door-up-we-go = 高い高い
door-up-we-go-line = 届かないならジャンプ
door-skittles = ボウリング
door-skittles-line = スライドで相手を転ばせよう
door-snowballs = 雪玉
door-snowballs-line = ねらって投げよう
door-springs = ばね跳び
door-springs-line = はずんでギフトをお出むかえ
door-conveyor = 夜の工房
door-conveyor-line = ベルトに乗って、シュートに注目
door-rink = リンク
door-rink-line = 氷の上は止まりにくい
door-gale = 北風
door-gale-line = 風で何でも流されます
door-chimney-pots = えんとつ
door-chimney-pots-line = 煙に乗って屋根の上へ
door-chairlift = リフト
door-chairlift-line = リフトに乗ってギフトのもとへ
door-carillon = 鐘の音
door-carillon-line = ギフトが鐘ではね返ります
door-floes = 流氷
door-floes-line = 足場が出たり消えたり
door-express = 特急便
door-express-line = そりの着地に間に合わせよう
door-tall-order = 山積み
door-tall-order-line = 高く積んでから置こう
door-treetop = てっぺん
door-treetop-line = ツリーに飾りを投げよう
door-give-and-go = ワンツー
door-give-and-go-line = キャッチして、味方にパス
door-safety-net = 落とさないで
door-safety-net-line = ギフトをこわさず守ろう
door-hot-potato = あつあつ小包
door-hot-potato-line = 小包は、はじける寸前まで持とう
door-coal-cellar = 石炭倉庫
door-coal-cellar-line = 石炭をよけよう
door-moonwalk = 月面散歩
door-moonwalk-line = 空高く、金のギフトへ
door-lantern-run = ランタン便
door-lantern-run-line = 暗やみでそりを探そう
door-tightrope = 綱わたり
door-tightrope-line = 積んだままベルトと氷をこえよう
door-duel = 一騎打ち
door-duel-line = 相手はひとり、でも強敵
door-christmas-eve = クリスマスイブ
door-christmas-eve-line = これまでのすべてを、この一夜に

slot-colour = 色
slot-hat = 帽子
slot-build = 体型
slot-face = 顔
slot-hair = 髪型
slot-hair-colour = 髪の色
slot-skin = 肌
slot-jacket = 上着
slot-shoes = くつ
slot-motion = 性格
slot-help = おたすけ

look-colour-1 = 赤いハート
look-colour-2 = 青いしずく
look-colour-3 = 緑の三角
look-colour-4 = 黄色い星
look-colour-5 = 紫のダイヤ
look-colour-6 = オレンジの四角
look-colour-7 = 桃色クローバー
look-colour-8 = 水色の輪
look-hat-antlers = トナカイ
look-hat-bobble = ニット帽
look-hat-earmuffs = 耳あて
look-hat-elf = 妖精
look-hat-party = 三角帽
look-hat-santa = サンタ
look-hat-top-hat = 紳士帽
look-hat-trapper = 飛行帽
look-build-broad = がっしり
look-build-plain = ふつう
look-build-round = まんまる
look-build-slight = ほっそり
look-build-small = 小柄
look-build-tall = のっぽ
look-face-beard = あごひげ
look-face-bushy = 太まゆ
look-face-freckles = そばかす
look-face-glasses = めがね
look-face-lashes = 長いまつげ
look-face-moustache = 口ひげ
look-face-patch = 眼帯
look-face-plain = ふつう
look-face-red-nose = 赤い鼻
look-face-shades = サングラス
look-hair-bob = ボブ
look-hair-curls = 巻き毛
look-hair-plait = おさげ
look-hair-puffs = おだんご
look-hair-tousled = ぼさぼさ
look-hair-whiskers = もみあげ
look-hair-colour-black = 黒
look-hair-colour-blond = 金
look-hair-colour-brown = 茶
look-hair-colour-copper = 赤茶
look-hair-colour-silver = 銀
look-skin-bronze = ブロンズ
look-skin-chestnut = マロン
look-skin-cocoa = ココア
look-skin-honey = ハニー
look-skin-peach = ピーチ
look-skin-porcelain = ミルク
look-jacket-duffle = ダッフル
look-jacket-elf-tunic = 妖精の服
look-jacket-fur-trimmed = ファーつき
look-jacket-knitted = ニット
look-jacket-puffer = ダウン
look-shoes-bare = はだし
look-shoes-boots = ブーツ
look-shoes-curly = くるん
look-shoes-slippers = スリッパ
look-shoes-trainers = スニーカー
look-shoes-wellies = 長ぐつ
look-motion-bouncy = 元気
look-motion-classic = ふつう
look-motion-show-off = お調子者
look-motion-sleepy = おねむ
look-hat-dragon = ドラゴンフード
look-hat-fir-tree = もみの木
look-hat-gingerbread = お菓子の家
look-hat-nutcracker = くるみ割りの帽子
look-hat-penguin = ペンギンフード
look-hat-pudding = プディング
look-hat-unicorn = ユニコーン帽
look-face-carrot = にんじんの鼻
look-hair-candy-canes = キャンディの杖
look-jacket-aurora = オーロラの羽
look-jacket-dragon = ドラゴンスーツ
look-jacket-fairy-lights = きらきら電飾
look-jacket-nutcracker = くるみ割りの上着
look-jacket-snowman = 雪だるまスーツ
look-shoes-skis = スキー
look-shoes-yeti = 雪男の足
help-none = 補助なし
help-wider-ring = リング拡大
help-no-hits = リング拡大＋無敵
help-adaptive = おまかせ補助

lesson-by-key =
    { $action ->
        [throw] 何か持っていたら{ $keys }で投げる
        [pass] キャッチの直後に{ $keys }でパス
        [set-down] 積んだら{ $keys }で置く
       *[slide] 手ぶらなら{ $keys }でスライド
    }
lesson-by-touch =
    { $action ->
        [throw] 何か持っていたら「投げる」をタップ
        [pass] キャッチの直後に「パス」をタップ
        [set-down] 積んだら「置く」をタップ
       *[slide] 手ぶらなら「スライド」をタップ
    }
lesson-watching =
    { $action ->
        [throw] 持っているものは投げられます
        [pass] キャッチの直後はパスできます
        [set-down] 積んだギフトは置けます
       *[slide] 手ぶらならスライドできます
    }
slide-lesson = 跳んでいない相手を転ばせます
snowball-lesson = 雪玉を当てると相手が転びます
teams-lesson = パスが通れば得点3倍
together-lesson = パスでこわれたギフトが直ります
tower-lesson = 急発進や急ターンでくずれます
trim-lesson = 跳んで投げれば、てっぺんに届きます
parcel-lesson = スライドで相手の小包をうばえます
dodge-lesson = 相手を石炭の下へ押し出せます
opening-setting = { $title }：{ $line }

pop-up-bonus = ボーナス+{ $points }
pop-up-passed = ナイスパス！
pop-up-mended = 1個直った！
pop-up-tree-lit = 点灯！
pop-up-knocked-off = 落とした！
pop-up-out = 脱落！

tower-first = 積んだギフトは置くと得点に
tower-full = もう積めません。置こう！
tower-scoring = 1段目は1点、2段目は2点と、上ほど高得点です。
trim-scoring = ツリーは段ごとに1〜5点。完成でさらに{ $bonus }点です。
parcel-hot = あつあつ！はじけるまで3倍
parcel-scoring = 小包を持っている間は得点、はじけると−{ $loss }点です。
dodge-out = 空の役になりました。石炭を落とそう！
dodge-scoring = 1秒ごとに1点、残りライフ1つにつき{ $points }点です。

side-title =
    { $side ->
        [suns] 太陽組
       *[moons] 月組
    }
side-yours =
    { $side ->
        [suns] あなたは太陽組です
       *[moons] あなたは月組です
    }
side-members = { $side }：{ $names }
teams-win =
    { $side ->
        [suns] { $won }対{ $lost }で太陽組の勝ち！
       *[moons] { $won }対{ $lost }で月組の勝ち！
    }
teams-draw = { $score }点で引き分け！

delivery-fill = 袋につめて、そりへ運ぼう
delivery-full = 袋がいっぱい！そりへ急ごう
delivery-express = 着地に間に合えば得点2倍
sleigh-lands-in = 着地まで{ $seconds }
delivery-leaving = そりがもうすぐ出発します
delivery-first = ギフトはそりに届けると得点に

together-wave = ウェーブ{ $wave }
together-last-wave = 最終ウェーブ！
together-wave-of = ウェーブ{ $wave }/{ $waves }
together-breaks-left =
    { $breaks ->
        [0] もう落とせない！
       *[other] ミスはあと{ $breaks }回
    }
together-won = 空に勝ちました！
together-lost = ギフトがこわれすぎました

wardrobe-title = きせかえ
wardrobe-mirror = あなたの見た目
wardrobe-caption = { $slot }：{ $choice }
wardrobe-shuffle = ランダム
wardrobe-player = プレイヤー{ $number }/{ $count }
wardrobe-worn = 着用中
wardrobe-taken = 使用中
wardrobe-stars = 集めた星
wardrobe-new = NEW
wardrobe-slot-has-new = { $choice }、新着あり
wardrobe-locked = 星{ $stars }個で解放
wardrobe-trying = カレンダーで星をあと{ $stars }個集めると「{ $choice }」が解放
wardrobe-mirror-trying = 「{ $choice }」を試着した姿
wardrobe-has-new = 新しい衣装があります

keys-arrows = 矢印キー
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name }は"A"、"7"、"Space"、"LeftShift"のようなキー名ではありません
pad-stick = スティック
pad-shoulder = LB/RB
pad-south = A
pad-west = X
pad-right-stick = 右スティック

name-away = { $name }・離席
name-left = { $name }・退出
name-bot = { $name }・CPU
name-ready = { $name }・準備OK
name-host = { $name }・ホスト
name-with-side = { $name }、{ $side }

pin-you = あなた
pop-up-hit-by = { $name }の一撃
pop-up-bowled-by = { $name }のスライド
pop-up-snatched-by = { $name }が横取り
pop-up-got = { $name }に命中！
pop-up-magnet = 磁石！
pop-up-net = 大きな網！
pop-up-umbrella = かさ！
sign-head-start = 持ち点+{ $gifts }
heat-title = 予選{ $heat }/{ $heats }組
heat-final = 決勝
sack-full = { $worth } 満杯！
sleigh-leaving = 出発まで{ $seconds }
sleigh-deliver = ここへお届け
banner-go = GO!
banner-downpour = どしゃ降り！
banner-time = 終了！

clock-label = 残り時間
scores-label = スコア
score-plain = { $name }：{ $score }点
score-with-place = { $name }：{ $score }点、{ $place }
score-with-side = { $name }：{ $score }点、{ $side }
score-with-head-start = { $name }：持ち点{ $score }
score-with-load = { $name }：{ $score }点、{ $gifts }個を運搬中
score-with-lives = { $name }：{ $score }点、残りライフ{ $lives }

commentary-you-lead = あなたが{ $score }点でトップです
commentary-lead = { $name }が{ $score }点でトップです
commentary-side-leads =
    { $side ->
        [suns] { $score }対{ $other }で太陽組がリード
       *[moons] { $score }対{ $other }で月組がリード
    }
commentary-last-seconds = 残り{ $seconds }秒
commentary-own-place = あなたは{ $score }点で{ $place }です
commentary-own-score = スコアは{ $score }点です

sky-label = 空から
sky-gift = { $name }からのギフト
sky-cheers = { $name }に応援{ $count }回

highlight-heading = 名場面
highlight-bowls = { $name }が{ $rival }を転ばせた
highlight-bowls-someone = { $name }が相手を転ばせた
highlight-hits = { $name }、{ $rival }に命中
highlight-hits-someone = { $name }が相手に当てた
highlight-delivers = { $name }が{ $gifts }個お届け
highlight-passes = { $name }から{ $other }へパス
highlight-passes-to-someone = { $name }がパス
highlight-sets-down = { $name }が{ $height }段積みに成功
highlight-hangs = { $name }が飾って{ $points }点
highlight-knocks-off = { $name }が飾りを落とした
highlight-lights = { $name }がツリーを点灯
highlight-snatches = { $name }が小包を横取り
highlight-bursts = { $name }の小包がはじけた
highlight-escapes = { $name }が石炭をすり抜けた
highlight-catches =
    { $gifts ->
        [1] { $name }がキャッチ
       *[other] { $name }が一気に{ $gifts }個キャッチ
    }

verb-jump = ジャンプ
verb-throw = 投げる
verb-slide = スライド
verb-pass = パス
verb-set-down = 置く
verb-drop = 落とす
verb-pick-up = 拾う
verb-toss = 投げる
pad-lives = ライフ
pad-load = 手持ち+{ $worth }
thumbs-drag = ドラッグで移動
thumbs-not-ready = 今は使えません

opening-get-ready = よーい
opening-round = ラウンド{ $round }/{ $rounds }
opening-final = 決勝
opening-heat = 予選{ $number }/{ $count }組
opening-sky = あなたは空の役
opening-sky-use = 名前入りのギフトを落として応援しよう
opening-counts-double = ポイント2倍！

hints-label = ヒント
hint-keys = 移動：{ $walk }・走る：{ $run }・ジャンプ：{ $jump }・{ $verb }：{ $throw }
hint-throw = { $has_the_mouse ->
    [true] 投げる：マウスでフリック、または{ $key }長押しでねらって離す
   *[false] 投げる：{ $key }長押しでねらって離す
}
hint-throw-by-touch = 「投げる」長押しかフリックでねらう
hint-easy-throw = { $device ->
    [touch] 「投げる」をタップかフリック
   *[other] 投げる：{ $key }
}
hint-pass = { $device ->
    [touch] 「パス」をタップして味方へ
   *[other] 味方にパス：{ $key }
}
hint-set-down = { $device ->
    [touch] 「置く」をタップして得点に
   *[other] 置いて得点にする：{ $key }
}
hint-drop = { $device ->
    [touch] 脱落。「落とす」で石炭を落とそう
   *[other] 脱落。石炭を落とす：{ $key }
}
hint-stamina = スタミナ切れ。歩くと回復します
hint-buttons = 矢印キーで選ぶ・雪の上にもどる：EscかB
hint-sky = { $device ->
    [keyboard] クリックでギフト・ねらう：左右・落とす：下・応援：上・応援する人：Enter
    [gamepad] ねらう：左右・ギフトを落とす：下・応援：上・応援する人：A
   *[touch] タップでギフトを落とせます
}
hint-next-round = 席につくまでは空の役です
hint-final = 決勝の間は空の役です
hint-seated = 席につきました。がんばって！
footer-menu = { $device ->
    [gamepad] メニュー：Start
   *[keyboard] メニュー：Esc
}
footer-room = ルーム{ $code }・{ $milliseconds } ms
footer-best = ベスト{ $best }
hud-turn-the-screen = 画面を横向きにしてください
hud-widen-the-window = ウィンドウを広げるとよく見えます

trouble-poor-link = 接続が不安定です
trouble-reconnecting = 接続が切れました。再接続中…
trouble-stalled = サーバーの応答待ち…
trouble-moved = 別のサーバーでラウンドを続けます
trouble-gamepad = ゲームパッドが外れました。つないでボタンを押してください。

difficulty-easy = 簡単
difficulty-normal = ふつう
difficulty-hard = 難しい
strength-easy = 弱い
strength-normal = ふつう
strength-hard = 強い

action-left = 左
action-right = 右
action-run = 走る
action-jump = ジャンプ
action-throw = 投げる
action-wave = 手をふる
action-cheer = 応援
action-dance = ダンス
action-bow = おじぎ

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
key-Space = スペース
key-Apostrophe = '
key-Comma = ,
key-Minus = -
key-Period = .
key-Slash = /
key-Semicolon = ;
key-Equal = =
key-LeftBracket = { "[" }
key-Backslash = \
key-RightBracket = ]
key-GraveAccent = `
key-World1 = 国際1
key-World2 = 国際2
key-Backspace = Backspace
key-Insert = Insert
key-Delete = Delete
key-PageUp = PageUp
key-PageDown = PageDown
key-Home = Home
key-End = End
key-Left = 左
key-Right = 右
key-Up = 上
key-Down = 下
key-LeftShift = 左Shift
key-LeftControl = 左Ctrl
key-LeftAlt = 左Alt
key-RightShift = 右Shift
key-RightControl = 右Ctrl
key-RightAlt = 右Alt

outcome-unfinished = 途中まで
outcome-tie = { $score }点で同点
outcome-won = { $name }が{ $score }点
teams-outcome = { $suns }対{ $moons }
together-outcome-won = 成功
together-outcome-lost = 失敗

podium-alone = スコアは{ $score }点！
podium-you-win = 勝利！
podium-winner = { $name }の勝ち！
podium-two-tie = { $one }と{ $other }が同点！
podium-tie = 引き分け！
podium-final-tie = 同点！総合順位で決定

recap-label = ラウンドの成績
table-place = 順位
table-player = 名前
recap-head-start = 持ち点
recap-caught = キャッチ
recap-bonus = ボーナス
recap-spilled = ロスト
recap-in-sack = 袋の中
recap-score = スコア
recap-hits = 命中
recap-steals = 横取り
recap-streak = 連続
recap-wins = 勝利
recap-legend = ギフトの束、金のギフト、パスでボーナス。当てられるとギフトを落とします。
recap-legend-with-sack = ギフトの束とすばやいお届けでボーナス。当てられるとギフトを落とし、袋に残った分は無効です。
chart-heading = スコアの推移

cup-table = ラウンド{ $round }/{ $rounds }終了時のポイント
cup-final-table = 最終順位
cup-standing =
    { $gap ->
        [0] あなたは{ $people }人中{ $place }、{ $ahead }と同ポイント
       *[other] あなたは{ $people }人中{ $place }、{ $ahead }まで{ $gap }ポイント
    }
cup-standing-first = { $people }人中トップ！
cup-column-gained = 今回
cup-column-points = ポイント
champion-you = あなたが優勝！
champion-one = チャンピオン決定！
champion-shared = 同点優勝！
champion-points = { $points }ポイント
champion-awards = 表彰
champion-column-award = 賞
champion-column-reason = 理由

big-screen-join =
    { $is_locked ->
        [true] ロック中
       *[false] スキャンで参加
    }
big-screen-people = 参加者
crowd-here = { $people }人参加
crowd-ready = 準備OK { $ready }
crowd-label = 参加している人
crowd-arrival = { $name }が登場
broadcast-round = ラウンド{ $round }/{ $rounds }
broadcast-playing = { $people }人が対戦中
broadcast-heats = { $people }人が同時に対戦中。一番の接戦を映します
broadcast-sky =
    { $people ->
        [0] 今から入る人は空の役。ギフトを落とせます
       *[other] { $people }人が空の役！タップでギフトを落として応援しよう
    }
live-table = 順位速報
live-table-final = 優勝争い
live-table-cheers = 応援
crowning-headline = { $people }人の頂点に立つのは…
crowning-best = トップ3
crowning-standing = { $place }・{ $points }

refusal-no-such-room = このサーバーにルーム{ $code }はありません。
refusal-not-a-room-code = そのルームはありません。ルームコードはKXQ7Tのような英数字5文字です。
refusal-invite-needed = インターネットからの参加には招待が必要です。ホストにリンクをもらってください。
refusal-room-full = ルーム{ $code }は満員です。あとでどうぞ。
refusal-no-seat = 空いている席がありません。
refusal-too-many-watching = 観戦者がいっぱいです。
refusal-locked = ホストがルームをロックしています。
refusal-no-such-person = その人はもういません。
refusal-name-was-reset = ホストがリセットした名前は変更できません。
refusal-only-standing-in = ホストがもどるまでの代理なので、できるのはラウンドの開始だけです。
refusal-join-too-slow = { $seconds }秒以内に参加要求が届きませんでした。
refusal-seat-not-held = ルームにあなたの記録がありません。入り直してください。
refusal-too-much-traffic = 送信が多すぎます。短いメッセージを毎秒30件ほどにしてください。
refusal-too-many-changes = 順番待ちの変更が多すぎるため、今の変更は取り消されました。
refusal-too-many-arenas = 自作ステージは1ルームに{ $most }個までです。先にランダムの候補から1つ外してください。
refusal-too-many-wrong-codes = お使いのアドレスからのコードまちがいが多すぎます。1分お待ちください。
refusal-too-many-players = お使いのアドレスからのプレイヤーが多すぎます。
refusal-too-many-rooms = お使いのアドレスから作られたルームが多すぎます。
refusal-too-many-joins = お使いのアドレスからの参加が多すぎます。少しお待ちください。
refusal-server-full = サーバーが満員です。あとでお試しください。
refusal-server-busy = サーバーが混雑中です。少しあとでお試しください。
refusal-no-space-for-room = これ以上ルームを作れません。招待してもらうか、あとでお試しください。
refusal-draining = サーバーは停止準備中で参加できません。数分後にお試しください。
refusal-last-round = サーバーは停止準備中です。次のラウンドは始まりません。
refusal-kicked = ホストによりルームから退出となりました。
refusal-banned = 「{ $name }」は、ホストがこのルームから退出させた名前です。
refusal-idle = 15分間プレイがなかったため退出しました。
refusal-replaced = この席は別の場所で再開されました。
refusal-server-stopped = ホストがサーバーを停止しました。
refusal-room-crashed = サーバーの不具合でルームが終了しました。
refusal-room-lost = ルームのサーバーが落ち、ルームを復元できませんでした。
refusal-room-moving = ルームは移動中か、終了した直後です。少しあとでお試しください。
refusal-directory-unreachable = サーバーがルーム一覧を取得できません。少しあとでお試しください。
refusal-node-unreachable = ルームのサーバーにつながりません。少しあとでお試しください。
refusal-no-node-for-room = ルームを受け入れるサーバーがありません。少しあとでお試しください。
refusal-not-host =
    { $action ->
        [set-bots] CPUの数を変えられるのはホストだけです。
        [set-bot-strength] CPUの強さを変えられるのはホストだけです。
        [start] ラウンドを始められるのはホストだけです。
        [set-public] 公開・非公開を変えられるのはホストだけです。
        [set-round-seconds] ラウンドの時間を変えられるのはホストだけです。
        [choose] ゲームを選べるのはホストだけです。
        [kick] プレイヤーを退出させられるのはホストだけです。
        [add-seat] この端末にプレイヤーを追加できるのはホストだけです。
        [lock] ルームをロックできるのはホストだけです。
        [pass-host] ホストを交代できるのは今のホストだけです。
        [reset-name] 名前をリセットできるのはホストだけです。
        [end-cup] カップを終了できるのはホストだけです。
       *[be-the-screen] 大画面になれるのはホストだけです。
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] CPUの数はロビーでのみ変えられます。
        [set-bot-strength] CPUの強さはロビーでのみ変えられます。
        [start] ラウンドはロビーでのみ始められます。
        [set-public] 公開・非公開はロビーでのみ変えられます。
        [set-round-seconds] ラウンドの時間はロビーでのみ変えられます。
        [choose] ゲームはロビーでのみ選べます。
        [add-seat] この端末のプレイヤーはロビーでのみ追加できます。
        [be-the-screen] 大画面にはロビーでのみ切り替えられます。
       *[other] その操作はロビーでのみ行えます。
    }
refusal-game-fault = サーバーがゲームの要求を理解できませんでした。{ $cause }

connection-unreadable = サーバーから読み取れないデータが届きました（{ $cause }）。
connection-redirected = 転送先のサーバーに受け付けてもらえません。ホストに{ $server }の確認を頼んでください。
connection-unencrypted = ルームのある{ $server }は暗号化されておらず、HTTPSで始めたゲームからは移動できません。ホストにhttpsのアドレスを用意してもらってください。
connection-silent = サーバーの応答がなくなりました。
connection-closed = サーバーが接続を切りました。
connection-room-ended = 接続が切れている間に、ルームが終了しました。
connection-gave-up = 接続が切れました。{ $last_try }
dial-unknown-name = サーバー{ $server }が見つかりません。アドレスと接続を確認してください。
dial-refused = { $server }は接続を受け付けていません。アドレスと、サーバーが起動中かを確認してください。
dial-no-answer = { $server }から応答がありません。アドレスと、ファイアウォールのポート設定を確認してください。
dial-unreachable = { $server }につながりません。アドレスと接続を確認してください。
dial-unreachable-because = { $server }につながりません（{ $cause }）。アドレスと接続を確認してください。
dial-older-server = { $server }のGiftfallは古い版です。招待をブラウザで開くか、ホストに更新を頼んでください。
dial-newer-server = { $server }のGiftfallは新しい版です。招待をブラウザで開くか、ゲームを更新してください。
dial-upgrade-dropped = { $server }までのプロキシがUpgradeヘッダーを捨てています。通すようホストに頼んでください。
dial-blocked = { $server }は応答しますが、途中でWebSocketが遮断されています。別のネットワークを試すか、ホストにプロキシの確認を頼んでください。
dial-stalled = { $server }は応答しますが、このブラウザからの接続が進みません。別のブラウザを試すか、プライベートリレーやVPNをオフにしてください。
dial-no-tls = { $server }と暗号化通信ができません。ポートと、http専用でないかを確認してください。
dial-unavailable = { $server }は満員、混雑中、または停止中です。あとでお試しください。
dial-handshake = { $server }の応答はGiftfallサーバーのものではありません（{ $cause }）。アドレスを確認してください。
dial-untrusted =
    { $server }の証明書をこの端末は信頼できません（{ $problem ->
        [no-authorities] 端末に認証局が1つも登録されていません
        [unknown-issuer] 既知の認証局の署名がありません
        [expired] 端末の時計では期限切れです
        [not-valid-yet] 端末の時計ではまだ有効期間前です
        [wrong-name] 別の名前の証明書です
        [wrong-purpose] サーバー用ではありません
        [revoked] 失効しています
        [self-signed] 自己署名か、認証局自身の証明書です
       *[other] 形式が不正か、未対応の種類です
    }）。ホストに確認を頼んでください。

bad-name = 名前は見える文字で1〜{ $most }文字にしてください。
bad-address = アドレスではありません。招待か、example.org:{ $port }の形で入力してください。
bad-address-scheme = アドレスはhttp、https、ws、wss、またはサーバー名で始まります。
bad-address-code = ルームコードが正しくありません。コードは英数字5文字です。
bad-address-no-invite = 招待が見つかりません。リンクを貼るか、ルームコードかアドレスを入力してください。
bad-replay-foreign = { $file }は再生できません。Giftfallのリプレイではありません。
bad-replay-newer = { $file }は再生できません。新しい形式（{ $format }）なので、ゲームを更新してください。
bad-replay-empty = { $file }は再生できません。最初のフレームの前で終わっています。
bad-replay-damaged = { $file }は破損していて再生できません。
bad-replay-arena = { $file }は再生できません。遊べないステージが使われています（{ $cause }）。
bad-challenge-foreign = 挑戦状のリンクではありません。正しいものには「#day-」が入ります。
bad-challenge-cut = リンクが途中で切れています（チャットでよく起こります）。メッセージ全体をここに貼るか、送り直してもらってください。
bad-challenge-damaged = リンクが途中で切れたか、破損しています。メッセージ全体をここに貼るか、送り直してもらってください。
bad-challenge-other-rules = この{ $date }のプレイはルールがちがうため、スコアを計算できません。ふたりとも同じバージョンのGiftfallが必要です。
bad-arena-link-foreign = 「#arena-」を含むステージのリンクではありません。
bad-arena-link-cut = リンクが途中で切れています。全体か、ステージのファイルをもらってください。
bad-arena-link-damaged = リンクが途中で切れたか、破損しています。送り直してもらうか、ファイルをもらってください。
bad-arena-link-newer = 新しいGiftfallで作られたリンクです。ゲームを更新して開いてください。
bad-arena-link-unplayable = このリンクのステージは遊べません（{ $cause }）。
bad-arena-file = { $file }はステージとして開けません。{ $mistake }

award-most-catches = キャッチ名人
award-most-catches-line = 最多キャッチ：{ $count }
award-most-bowled = ストライク賞
award-most-bowled-line = 転ばせた数トップ：{ $count }
award-most-steals = 大怪盗
award-most-steals-line = 最多横取り：{ $count }
award-most-air-catches = 空の達人
award-most-air-catches-line = 最多空中キャッチ：{ $count }
award-most-sliding-catches = ペンギン賞
award-most-sliding-catches-line = 最多スライドキャッチ：{ $count }
award-longest-streak = ノリノリ賞
award-longest-streak-line = 最多連続キャッチ：{ $count }
award-most-throws-on-target = 百発百中
award-most-throws-on-target-line = 投げて当てた数トップ：{ $count }
award-biggest-delivery = 力持ち
award-biggest-delivery-line = 最大のお届け：{ $count }
award-tallest-stack = バランス名人
award-tallest-stack-line = 最高の段数：{ $count }
award-most-passes = 名アシスト
award-most-passes-line = 最多パス：{ $count }
award-most-ornaments-hung = 飾り職人
award-most-ornaments-hung-line = 飾った数トップ：{ $count }
award-most-parcels-snatched = 度胸満点
award-most-parcels-snatched-line = 小包の横取りトップ：{ $count }
award-most-power-ups = アイテム博士
award-most-power-ups-line = 最多アイテム：{ $count }
award-best-round = 絶好調
award-best-round-line = 1ラウンド最高点：{ $count }
award-most-hits-taken = 七転び八起き
award-most-hits-taken-line = 転んだ数トップ：{ $count }
award-rounds-won = ラウンド王者
award-rounds-won-line = 勝利数：{ $count }
award-hits-dealt = いたずらっ子
award-hits-dealt-line = 命中：{ $count }
award-steals = 早わざ賞
award-steals-line = 横取り：{ $count }
award-air-catches = 身軽で賞
award-air-catches-line = 空中キャッチ：{ $count }
award-streak = 堅実賞
award-streak-line = 連続キャッチ：{ $count }
award-catches = ギフト収集家
award-catches-line = キャッチ：{ $count }
award-hits-taken = めげないで賞
award-hits-taken-line = 起き上がった数：{ $count }
award-most-sky-gifts = サンタクロース
award-most-sky-gifts-line = 空から贈った数トップ：{ $count }
award-sky-gifts = 太っ腹
award-sky-gifts-line = 空から贈った数：{ $count }
award-was-there = 真打ち登場
award-was-there-line = 参加カップ数：{ $count }
award-rounds-played = なかよし賞
award-rounds-played-line = 参加ラウンド数：{ $count }

button-back = もどる
button-cancel = やめる
button-join = 参加
button-keep-arena = ステージ保存
button-leave = 退出
button-mute = { $is_muted ->
    [true] 音を出す
   *[false] 音を消す
}
button-quick-play = すぐ遊ぶ
button-new-room = ルーム作成
room-heading = ルーム{ $code }
name-label = あなたの名前
name-fallback = ゲスト
stepper-previous = { $label }：前へ
stepper-next = { $label }：次へ
pager-label = ページ
pager-position = { $page }/{ $pages }
link-label = リンク

keyboard-label = キーボード
keyboard-shift = Shift
keyboard-space = 空白
keyboard-delete = 削除
keyboard-done = 完了

title-name = Giftfall
title-tagline = 時間内にだれよりも多くキャッチ！
title-first-door = まずはここから
title-next-door = 次は扉{ $number }
title-old-door = 扉{ $number }にまだ星があります
title-last-door = 星をすべて集めました
title-stars = 星{ $stars }個
title-offline = オフライン：ひとりでなら遊べます
title-solo = ひとりで
title-host = ホスト
title-way-back = ルーム{ $code }にもどる
title-quit = 終了
title-playing-as = 名前：{ $name }

calendar-title = カレンダー
calendar-stars = 星
calendar-total = { $stars } / { $most }
calendar-caption = { $title }：{ $line }
calendar-wanting = 星あと{ $stars }個で扉{ $number }が開きます
calendar-reward-stars = 星{ $stars }個で解放
calendar-reward = 次の衣装：{ $garment }
calendar-doors = 扉
calendar-door = 扉{ $number }：{ $title }
calendar-closed-door = 扉{ $number }：閉じています
calendar-opens-at = 星{ $stars }個で開きます
calendar-opened = { $doors ->
    [1] 扉{ $number }が開きました
   *[other] 扉{ $number }から{ $doors }枚の扉が開きました
}

daily-title = 今日の空
daily-line = みんな同じ条件の1分勝負
daily-best = ベスト：{ $score }
daily-score-with-help = { $score }（{ $help }）
daily-streak = { $days ->
    [1] 連続1日目。0時に新しい空になります
   *[other] { $days }日連続
}
daily-streak-waiting = { $days ->
    [0] 今日から連続記録を始めよう
    [1] ただいま1日。今日遊べば2日連続
   *[other] { $days }日連続。今日も遊んでのばそう
}
daily-play = 遊ぶ
daily-play-again = もう一度
daily-send = ベストを送る
daily-best-is-old = 前のバージョンの記録です。もう一度遊んでから送ってください。
daily-medals = メダル
daily-medal = { $is_earned ->
    [true] { $score }点で{ $medal }：獲得済み
   *[false] { $score }点で{ $medal }
}
daily-week = この7日間
daily-day = { $date }（{ $weekday }）：{ $best }。{ $medal }
daily-day-unplayed = { $date }（{ $weekday }）：未プレイ

challenge-title = 挑戦状
challenge-from = { $name }のスコア
challenge-from-nobody = 友だちのスコア
challenge-score = スコア
challenge-help = { $help }
challenge-today = 今日の空です。ゴーストと勝負して、自分の記録を送り返そう。
challenge-past = 過ぎた日の空です。勝負はできますが、連続記録には入りません。
challenge-future = ここではまだ先の日の空です。勝負はできますが、連続記録には入りません。
challenge-race = 勝負
challenge-paste-title = 友だちと勝負
challenge-paste-advice = 友だちから届いたスコアのメッセージを貼ると、ゴーストと勝負できます。自分から送るには「今日の空」を遊んでください。
challenge-open = 開く
challenge-problem = このリンクでは勝負できません
challenge-play-alone = その日をひとりで遊ぶ

problem-level = この扉は開きません
run-stars = { $stars ->
    [0] 星はまだなし
   *[other] 星{ $stars }個
}
run-medals = { $medals ->
    [0] メダルなし
    [1] 銅メダル
    [2] 銀メダル
   *[3] 金メダル
}
run-count-score = スコア
run-count-team-score = チームスコア
run-count-hits = 転ばせた数
run-count-passes = パス
run-lives = 残りライフ{ $lives }
run-play = 遊ぶ
run-target = { $prize }：{ $target }
run-to-beat = 目標：{ $score }・{ $name }
run-own-ghost = 自己ベスト
run-nameless-ghost = 友だち
run-teach-walk = { $device ->
    [touch] 親指を横にドラッグすると歩きます
   *[other] 歩く：{ $key }
}
run-teach-run = { $device ->
    [touch] 大きくドラッグすると走ります
   *[other] 走る：{ $key }も一緒に押す
}
run-teach-press = { $device ->
    [touch] 「{ $verb }」をタップ
   *[other] { $verb }：{ $key }
}
run-teach-aim = { $device ->
    [touch] 空をフリックすると、その方向へ投げます
   *[other] { $key }長押しでねらって離す
}
run-again = もう一度
run-again-key = もう一度：{ $key }
run-next = 次へ
run-help-note = 次の挑戦から有効になり、結果の横に表示されます。
run-offer = { $has_help ->
    [true] おたすけを増やして再挑戦
   *[false] おたすけつきで再挑戦
}
run-with-help = { $has_more ->
    [true] おたすけ最大
   *[false] リング拡大あり
}
run-best = ベスト：{ $best }
run-best-with-help = ベスト：{ $best }（おたすけあり）
run-outcome = { $prize }。{ $title }：{ $count }
run-new-best = ベスト更新！
run-to-the-next-star = 次の星まであと{ $more }
run-to-the-next-medal = { $medals ->
    [0] 銅メダルまであと{ $more }
    [1] 銀メダルまであと{ $more }
   *[2] 金メダルまであと{ $more }
}
run-to-the-next-door = 星あと{ $more }個で扉{ $door }が開きます
run-door = 扉{ $door }
run-door-opened = 開きました
run-put-on = 着る：{ $thing }
run-finale = メリークリスマス！
run-finale-stars = 星{ $of }個のうち{ $stars }個を集めました
run-streak = { $days ->
    [1] 連続記録1日目
   *[other] { $days }日連続
}
run-todays-sky = 今日の空を遊ぶ
run-race-won = { $gap }点差で勝ち！
run-race-drawn = 引き分け！
run-race-lost = { $gap }点差で負け
run-challenge = 挑戦状を送る
run-answer = 記録を送り返す
run-chat = { $medals ->
    [0] Giftfall（{ $date }）の「{ $mode }」で{ $score }点！こえられる？
    [1] Giftfall（{ $date }）の「{ $mode }」で{ $score }点、銅メダル！こえられる？
    [2] Giftfall（{ $date }）の「{ $mode }」で{ $score }点、銀メダル！こえられる？
   *[3] Giftfall（{ $date }）の「{ $mode }」で{ $score }点、金メダル！こえられる？
}
run-chat-with-help = { $medals ->
    [0] Giftfall（{ $date }）の「{ $mode }」で{ $score }点（{ $help }）！こえられる？
    [1] Giftfall（{ $date }）の「{ $mode }」で{ $score }点（{ $help }）、銅メダル！こえられる？
    [2] Giftfall（{ $date }）の「{ $mode }」で{ $score }点（{ $help }）、銀メダル！こえられる？
   *[3] Giftfall（{ $date }）の「{ $mode }」で{ $score }点（{ $help }）、金メダル！こえられる？
}
run-share-copy = コピー
run-share-advice = リンクを開いた人は、あなたのゴーストと勝負できます。
run-share-copied = コピーしました。チャットに貼ると、友だちがゴーストと勝負できます。
run-share-copied-no-address = コピーしました。友だちがGiftfallの「今日の空」に貼ると、ゴーストと勝負できます。
run-share-not-copied = クリップボードが使えません。リンクを選択するか、ターミナルからコピーしてください。

records-title = 記録
records-carry = 引き継ぎ
records-tile = { $caption }：{ $figure }
records-stars = 星
records-stars-figure = { $stars }/{ $most }
records-streak = 連続記録
records-streak-figure = { $days }日
records-solo = 自己ベスト
records-doors-summary = 遊んだ扉：{ $played }/{ $doors }
records-days-summary = 最長連続記録：{ $days }日
records-solo-summary = ひとりで遊んだベストは、ルールごとに残ります。
records-no-doors = カレンダーの最初の扉を開くと、ここに星が表示されます。
records-no-days = 「今日の空」を毎日遊ぶと、連続記録がのびます。
records-no-solo = ひとりで1ラウンド遊ぶと、ここにベストが表示されます。
records-doors = カレンダーの扉
records-days = 毎日の空
records-column-door = 扉
records-column-day = 日付
records-column-help = 補助
records-column-medal = メダル
records-column-game = ゲーム
records-column-rules = ルール
records-column-best = ベスト
records-door = { $number }. { $title }
records-parts = { $others }・{ $next }
records-with-less-help = { $level ->
    [1] リング拡大で{ $best }
    [2] 無敵で{ $best }
   *[0] 補助なしで{ $best }
}
records-seconds = { $seconds }秒
records-bots = { $strength }CPU×{ $bots }
records-no-bots = CPUなし
records-help = { $level ->
    [1] リング拡大
    [2] 無敵
   *[3] おまかせ補助
}
records-even = アイテム優遇なし
records-unknown-arena = 自作ステージ
records-from-elsewhere = 別の端末やアドレスで遊んだデータは、「引き継ぎ」で取り込めます。
records-may-be-forgotten = ブラウザは記録を消すことがあります（Safariは1週間開かないと消去）。「引き継ぎ」で控えを残せます。
records-not-kept = 記録は保存されていません。ゲームを閉じる前に「引き継ぎ」で控えを残してください。

carry-title = データの引き継ぎ
carry-code = データのQRコード
carry-no-code = QRコードに入りきりません。リンクかファイルをお使いください。
carry-part = コード
carry-bring-in = 取り込む
carry-advice = 別の端末でコードを読み取るか、リンクを開いてください。別のアドレスでは「記録」→「引き継ぎ」→「取り込む」を選びます。
carry-is-in-a-house = コードはホストのアドレスが変わるまで、このネットワークで使えます。リンクかファイルを残せば、「取り込む」でどこでも使えます。
carry-is-loopback = このアドレスはこの端末専用です。ほかでは「記録」→「引き継ぎ」→「取り込む」で、リンクかファイルを指定してください。
carry-no-address = どのGiftfallでも、「記録」→「引き継ぎ」→「取り込む」でリンクかファイルを指定できます。
carry-several-codes = 別の端末ですべてのコードを読み取るか（順不同）、リンクを開いてください。
carry-is-summarised = { $advice }過去の全日分が確実に入るのはファイルだけです。
carry-downloading = 保存されないときはリンクをコピーしてください。チャット内のブラウザでは保存できないことがあります。
bring-title = データの取り込み
bring-advice = 前に遊んだ場所で「記録」→「引き継ぎ」を選び、そのリンクかファイルをここで指定します。
bring-nothing-to-paste = クリップボードが空です。先にリンクをコピーしてください。
arrival-question = このデータを取り込みますか？
arrival-question-words = 今のデータに追加され、減るものはありません。あとから取り消すことはできません。
arrival-merge = 取り込む
arrival-decline = あとで
arrival-merged = 引き継ぎました
arrival-merged-words = 今までのデータはそのままに、こちらが増えました。
arrival-known = 追加なし
arrival-known-words = このデータはすべて取り込み済みです。
arrival-not-whole = ファイルの一部が破損または欠落しているため、残りだけが有効です。できれば保存し直してください。
arrival-gains = 増えるもの
gain-stars = 星 +{ $stars }個
gain-garments = 新しい衣装{ $garments }着
gain-streak = 連続記録{ $days }日
gain-longest-streak = 最長連続記録{ $days }日
gain-medals = メダル{ $medals }枚
gain-days = 毎日の空{ $days }日分
gain-bests = 自己ベスト{ $bests }件
problem-bringing-in = 取り込めませんでした
bad-progress-foreign = 引き継ぎのリンクではありません。正しいものには「#progress-」が入ります。
bad-progress-cut = リンクが途中で切れています。全体をコピーするか、ファイルをお使いください。
bad-progress-damaged = リンクかファイルが破損しています。前に遊んだ場所で作り直してください。
bad-progress-newer = 新しいGiftfallのデータです。ゲームを更新してから取り込んでください。
bad-progress-too-much = データが多すぎて入りきらないため、何も取り込みませんでした。
bad-progress-file = { $file }にデータがありません。「引き継ぎ」で保存したファイルは、名前が「giftfall-progress」で始まります。

problem-progress = セーブデータ
progress-not-kept = { $cause }新しい星、メダル、ベストは保存されません。控えは「記録」→「引き継ぎ」で残せます。
progress-unreadable = { $cause }読み込めるまで、一部のデータが表示されないことがあります。
progress-newer = 新しいGiftfallが保存したデータがあり、この版では表示できません。そのデータはそのまま残し、これからの記録は別に保存します。
progress-damaged = セーブデータが破損していました。読み取れた分は復元しました。
progress-file-damaged = セーブデータが破損していました。読み取れた分は復元しました。破損したファイル：{ $file }

join-title = ゲームに参加
join-field = 招待、アドレス、ルームコード
join-paste = 貼り付け
join-nothing-to-paste = クリップボードが空です。先に招待をコピーしてください。
join-unknown-code = このネットワークに該当するゲームはありません。招待の全体か、先にサーバーのアドレスを入れてください。
join-nearby = 同じネットワーク
join-searching = ゲームを検索中…
join-not-searching = ネットワークは検索していません
join-recent = 最近のサーバー
join-no-recent = まだなし
server-field = ルームコード
server-not-a-code = ルームコードはKX7QTのような英数字5文字です。
server-rooms = 公開ルーム
server-asking = サーバーに確認中…
server-no-rooms = 今はありません。「すぐ遊ぶ」で作れます。
server-room-in-the-lobby = { $players }/{ $capacity }人・ロビー
server-room-playing = { $players }/{ $capacity }人・対戦中
invited-question = 招待が届きました！お名前は？
invited-by-code = お名前は？
invited-seat-in-use = { $name }は別のタブでプレイ中です。ここに移るか、名前を変えてください。
invited-move-here = ここに移る
joining-connecting = { $server }に接続中…

problem-hosting = ホストできません
problem-joining = 参加できません
problem-disconnected = 切断されました
problem-settings = 設定について
problem-crash = 異常終了しました
problem-replay = リプレイ読込不可
problem-arena = ステージ読込不可
problem-arena-link = リンクを開けません
problem-ok = OK
problem-try-again = もう一度
problem-open-in-a-browser = ブラウザで開く

settings-title = 設定
settings-sounds = 効果音
settings-music = 音楽
settings-volume = { $percent }%
settings-full-screen = 全画面
settings-frame-cap = FPS上限
settings-frame-rate = { $frames } fps
settings-reduced-motion = 動きを減らす
settings-switch = { $is_on ->
    [true] オン
   *[false] オフ
}
settings-view = 視点
settings-view-automatic = 自動
settings-view-close = アップ
settings-view-whole = ステージ全体
settings-stick = 移動
settings-stick-side = { $is_right ->
    [true] 右
   *[false] 左
}
settings-keys = キー
settings-left-hand = 左手
settings-right-hand = 右手
settings-no-key = なし
settings-press-a-key = キーを入力…
settings-unusable-key = 使えないキーです。別のキーかEscを押してください。
settings-key-taken = { $is_left ->
    [true] { $key }は左手の「{ $action }」でした。そちらは{ $keys }になります。
   *[false] { $key }は右手の「{ $action }」でした。そちらは{ $keys }になります。
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key }は左手の「{ $action }」でした。そちらは未設定になります。
   *[false] { $key }は右手の「{ $action }」でした。そちらは未設定になります。
}
settings-reset-keys = キーを元にもどす
settings-both-hands = ひとりのときは、両手のキーが使えます。
settings-gamepad = ゲームパッド：スティックで移動、Aでジャンプ、LB/RBで走る、Xでスライドか投げる、右スティックでエモート。

access-title = 遊びやすさ
access-by-ear = 音で遊ぶ
access-by-ear-note = 進む方向、止まる場所、危険を音で知らせます。
access-calls = 音を覚える
access-calls-note = 低い音は左、高い音は右。音の数が多いほど遠くです。
access-one-thumb = 親指1本
access-one-thumb-note = 画面のどこでも移動の操作だけ。ジャンプと投げは自動です。
access-text-size = 文字サイズ
access-text-size-note = 大きい文字では、ページが1列のスクロール表示になります。
access-contrast = 高コントラスト
access-automatic = 自動
access-contrast-note = 背景を暗くし、大事なものを明るくふちどります。

call-step = { $is_left ->
    [true] 左へ1歩
   *[false] 右へ1歩
}
call-walk = { $is_left ->
    [true] 左へ歩く
   *[false] 右へ歩く
}
call-run = { $is_left ->
    [true] 左へ走る
   *[false] 右へ走る
}
call-stop = ストップ：ここです
call-danger = 危険：音の示す方へ
call-jump = 今ジャンプ
call-press = 今、投げる・スライド・置く

hint-one-thumb = 移動：{ $walk }・ジャンプと投げは自動です
controls-automatic = 自動

silence-until-a-press = このブラウザでは、クリック、タップ、キー入力のあとに音が出ます。
silence-silent-mode = 音が出ないときは、消音モードを確認してください。

replays-title = リプレイ
replays-none = 遊んだラウンドが、新しい順に50件までここに残ります。
replays-detail = { $mode }・{ $arena }・{ $outcome }
replays-cut = 一部のみ・{ $detail }
replays-unplayable = 再生できません
replays-export = 保存
replays-import = ファイルを開く
replay-play = 再生
replay-pause = 一時停止
replay-again = もう一度見る
replay-rewind = −{ $seconds }秒
replay-skip = +{ $seconds }秒
replay-speed = { $speed }倍速
replay-position-label = 再生位置
replay-position = { $all }秒中{ $played }秒
replay-is-cut = このラウンドの記録は一部だけです
replay-ends-here = 記録はここまでです。

arenas-title = ステージ
arenas-new = 新しく作る
arenas-built-in = 標準
arenas-unkept = 未保存
arenas-damaged = 破損
arenas-field = ここにリンクを貼る
arenas-field-or-path = リンクかファイルのパス
arenas-file = ファイルを開く
arenas-nothing-to-paste = クリップボードが空です。先にステージのリンクをコピーしてください。
arenas-advice = 新しく作るか、好きなステージを開いて編集しよう。
arenas-folder = 自作ステージの保存先：{ $folder }

arena-picture = ステージの画像
arena-play-with-friends = 友だちと遊ぶ
arena-play-alone = ひとりで遊ぶ
arena-change = 編集
arena-share = 共有
arena-keep = 保存
arena-delete = 削除
arena-is-built-in = 標準ステージです。編集すると自分用のコピーができます。
arena-is-not-kept = 保存すると、マイステージに加わります。
arena-is-kept = { $is_a_file ->
    [true] マイステージに保存済みです。
   *[false] マイステージに保存済みです。ブラウザが消すこともあるので、リンクも控えてください。
}
arena-kept = マイステージに保存しました。
arena-delete-question = 削除しますか？
arena-delete-effect = マイステージからなくなります。共有したリンクやファイルは引き続き使えます。

share-title = ステージを共有
share-code = ステージのリンクのQRコード
share-no-code = QRコードに入りきりません。リンクかファイルを送ってください。
share-send = 送る
share-copied = コピーしました
share-file = ファイル保存
share-saved-as = { $file }に保存しました
share-address = 開く場所
share-anywhere = アドレスなし
share-advice = ステージはまるごとリンクに入っています。開いた人は、遊ぶ・保存・編集ができます。
share-is-in-a-house = ステージはまるごとリンクに入っています。このネットワークで開けるほか、各自のGiftfallの「ステージ」にも貼れます。
share-is-loopback = このアドレスはこの端末専用です。ほかの人は、自分のGiftfallの「ステージ」にリンクを貼れます。
share-no-address = 友だちはGiftfallの「ステージ」にリンクを貼って開けます。持っていない人とは「友だちと遊ぶ」でどうぞ。

lobby-solo = ひとり
lobby-best = 自己ベスト：{ $best }
lobby-aim-cup = 優勝をめざそう
lobby-aim-score = まずは記録を作ろう
lobby-settings = { $is_public ->
    [true] { $seconds }秒・公開
   *[false] { $seconds }秒・非公開
}
lobby-send-invite = { $can_share ->
    [true] 招待を共有
   *[false] 招待をコピー
}
lobby-send-code = { $can_share ->
    [true] { $code }を共有
   *[false] { $code }をコピー
}
lobby-players = プレイヤー：{ $count }
lobby-ready = { $device ->
    [keyboard] 準備OK（Enter）
    [gamepad] 準備OK（Start）
   *[touch] 準備OK
}
lobby-is-ready = { $device ->
    [keyboard] 準備完了！（Enterで取消）
    [gamepad] 準備完了！（Startで取消）
   *[touch] 準備完了！（取消）
}
lobby-start = 開始
lobby-start-now = 今すぐ開始
lobby-scan-to-join = スマホでコードを読み取って参加
lobby-start-when-all-are-here = 全員準備OK。そろったら始めましょう
lobby-starting = 全員準備OK。まもなく始まります…
lobby-waiting-for-the-big-screen = 大画面を待っています
lobby-waiting-for-you = 準備ができたら始まります
lobby-waiting-for-one = { $name }の準備待ち
lobby-waiting-for-several = あと{ $count }人の準備待ち
lobby-deadline = { $status }・最長{ $seconds }秒

players-title = プレイヤー
players-join-in = { $key }かパッドのAで参加
players-in-the-party = { $count }人が参加中
players-near-you = 近くの人
players-watching = { $count }人が観戦中
players-lend-the-keys = { $device ->
    [gamepad] Select：ボタン操作
   *[keyboard] Tab：ボタン操作
}
players-wins = { $wins }勝
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] 準備完了
   *[false] 準備中
}
players-remove = { $name }を退出させる

rules-list = { $others }・{ $next }
rules-all-shuffled = { $rounds ->
    [1] 1ラウンド・ランダム
   *[other] { $rounds }ラウンドのカップ・ランダム
}
rules-length = { $rounds ->
    [1] 1ラウンド
   *[other] { $rounds }ラウンドのカップ
}
rules-length-in-brief = { $rounds ->
    [1] 1ラウンド
   *[other] { $rounds }戦カップ
}
rules-how-to-catch = リングを目印に重ねよう。

legend-label = 降ってくるもの
legend-gift = ギフト
legend-gift-meaning = +1
legend-bundle = 束
legend-bundle-meaning = +3
legend-coal = 石炭
legend-coal-meaning = よける
legend-ornament = 飾り
legend-ornament-meaning = 投げる
legend-power = アイテム
legend-power-meaning = 強化

game-choose = ゲームを選ぶ
game-see = ゲームを見る
game-in-brief = ゲーム
game-of-the-host = ホストの選択
game-mode = モード：{ $mode }
game-some-modes = { $count }モード
modes-title = モード
modes-play = 選び方
modes-how-many = { $is_shuffled ->
    [true] ランダム
   *[false] 1つに固定
}
modes-tick = チェックした中から毎ラウンド選ばれます。
game-arena = ステージ
game-arena-button = ステージ：{ $arena }
game-some-arenas = { $count }ステージ
picker-how-many = { $is_shuffled ->
    [true] ランダム
   *[false] 1つに固定
}
picker-tick = { $count ->
    [1] 毎ラウンド、チェックしたステージで遊びます。
   *[other] チェックした{ $count }個から毎ラウンド選ばれます。
}
picker-pick = { $has_own ->
    [true] 先頭はマイステージです。ゲストは準備なしで遊べます。
   *[false] タイトル画面の「ステージ」で自作もできます。
}
picker-only-own = 自作のみ
picker-the-usual = いつもの
game-twist = しかけ
game-rounds = ラウンド
game-round-count = { $rounds ->
    [1] 1回ずつ
   *[other] { $rounds }戦カップ
}
game-difficulty = 「みんなで」の難度
game-catch-up = アイテムの優遇
game-favoured = { $is_on ->
    [true] 負けている人
   *[false] なし
}
card-shuffle = ランダム
card-any-mode = 毎回ちがうゲーム
card-any-arena = 毎回ちがう場所で
card-any-twist = たいてい何かが起こります
card-twist-dropped = 「{ $mode }」では使えないため外れます
card-no-twist = しかけなし
card-no-twist-line = 毎回いつものルールで
card-unknown-line = ラウンドの最初に説明が出ます

options-title = オプション
options-of-the-host = ホストのオプション
options-round = 時間
options-seconds = { $seconds }秒
options-bots = CPU
options-strength = CPUの強さ
options-room = ルーム
options-access = { $is_public ->
    [true] 公開
   *[false] 非公開
}
options-big-screen = 大画面
options-take-a-seat = 席につく

invite-title = 招待
invite-code = 招待のQRコード
invite-copy = リンクをコピー
invite-share = 共有
invite-copied = コピーしました
invite-no-clipboard = クリップボードが使えません
invite-advice = スマホのカメラをコードに向けるだけ。インストールは不要です。
invite-is-loopback = このアドレスはこの端末専用です。ネットワーク上のアドレスをお使いください。
invite-audience-label = 招待の範囲
invite-audience = { $is_for_the_house ->
    [true] この家の中
   *[false] インターネット
}
invite-close-the-port = ポートを閉じる
invite-stop-asking = 要求をやめる

menu-title = メニュー
menu-paused = ポーズ中
menu-resume = 続ける
menu-results = 前回の結果
menu-keep-arena = 「{ $title }」を保存
menu-share-arena = 「{ $title }」を共有
menu-lobby = ロビーへ
menu-game-goes-on = この間もゲームは進みます。
menu-game-waits = ゲームは止まっています。

confirm-leave = 退出しますか？
confirm-leave-a-room = ゲームはそのまま続きます。招待からもどれば、ポイントは残っています。
confirm-leave-a-round = このラウンドからは抜けます。招待からもどれば、ポイントは残っています。
confirm-leave-as-the-screen = ゲームは大画面なしで、別のホストのもとで続きます。
confirm-leave-solo = ここで終了します。遊んだラウンドは「リプレイ」に残ります。
confirm-ends-the-game = あなたがホストなので、全員のゲームが終わります。
confirm-quit = 終了しますか？
confirm-quit-yes = 終了
confirm-remove = 退出させますか？
confirm-remove-from-the-sofa = { $name }の席と勝利数がなくなります。
confirm-remove-a-guest = { $name }と同じ端末の全員が退出し、その端末からは名前を変えてももどれません。別の端末を防ぐには、ルームをロックしてください。
confirm-remove-yes = 退出させる
confirm-reset = 名前をリセット？
confirm-reset-effect = { $name }は仮の名前になり、このルームでは変更できなくなります。
confirm-reset-yes = リセット
confirm-pass = ホストを交代しますか？
confirm-pass-effect = { $name }がホストになります。元にもどせるのは、その人だけです。
confirm-pass-yes = 交代する
confirm-end = カップを終了？
confirm-end-effect = 今の順位のまま、全員のカップが終わります。
confirm-end-yes = 終了する

controls-title = 操作方法
controls-move = 移動
controls-run = 走る
controls-throw-or-slide = 投げる/スライド
controls-wave = 手をふる
controls-move-by-touch = 横にドラッグ
controls-run-by-touch = 大きくドラッグ
controls-jump-by-touch = 「ジャンプ」
controls-throw-by-touch = フリックか、もう一方のボタン
controls-wave-by-touch = ラウンドの合間に人形をタップ
controls-advice = リングをギフトの目印に重ねよう。ジャンプすれば先に取れます。
controls-stamina = 走る、ジャンプ、スライドはスタミナを使います。
controls-advice-with-slides = 立っている相手にはスライド、スライドにはジャンプ、ジャンプには飾りが有効です。

helping-title = おたすけ
helping-none-line = みんなと同じルールです
helping-wider-ring-line = 遠くからキャッチできます
helping-no-hits-line = さらに、転ばなくなります
helping-adaptive-line = 負けている間は両方の効果に加え、ギフトも寄ってきます
helping-whose = 対象
helping-note = いつでも変えられます。使っていることは全員に見えます。
helping-offer = おたすけを使いますか？ギフトが寄ってきます。
helping-offer-by-name = { $name }さん、おたすけを使いますか？ギフトが寄ってきます。
helping-accept = 使う
helping-decline = 使わない
choice-state = { $is_chosen ->
    [true] 選択中
   *[false] 未選択
}
name-with-help = { $name }（{ $help }）

podium-next-round = { $device ->
    [keyboard] 次のラウンド（Enter）
    [gamepad] 次のラウンド（Start）
   *[touch] 次のラウンド
}
podium-play-again = { $device ->
    [keyboard] もう一度（Enter）
    [gamepad] もう一度（Start）
   *[touch] もう一度
}
podium-ready = 準備完了・{ $seconds }
podium-wait-for-a-round = { $seconds }秒後、次のラウンドから参加します
podium-wait-for-the-last = 最終ラウンドまで{ $seconds }秒
podium-wait-for-the-lobby = { $seconds }秒後にロビーへ
podium-table = 順位表
podium-details = 詳細
details-title = 結果
details-best-moment = 名場面
best-first = { $score }点が自己ベストです
best-beaten = ベスト更新！前は{ $before }点
best-stands = ベストは{ $before }点

totals-title = カップ順位表
totals-gain = +{ $points }
totals-place = 順位
totals-player = 名前
totals-gained = 前のラウンド
totals-points = ポイント
totals-award = 賞

sky-cheer = 応援！
sky-favourite = { $name }へ
sky-on-a-sofa = { $name }は空の役・ねらう：{ $aim }・落とす：{ $drop }・応援：{ $cheer }
sky-marker = ギフトが落ちる場所
pad-start = パッド
pad-stop = 画面
pad-score = スコア
pad-seconds-left = 残り{ $seconds }秒
pad-starts-in = 開始まで{ $seconds }秒

people-title = 参加者
people-count = 参加者：{ $count }
people-search = 名前で検索
people-nobody = その名前の人はいません。
people-away = 離席
people-waiting = 空の役
people-heat = 予選{ $heat }組
people-newcomers = 新しい参加
people-lock = { $is_locked ->
    [true] ロック中
   *[false] 受付中
}
people-end-the-cup = カップを終了
person-question = どうしますか？
person-is-here = この端末で遊んでいる人です。
person-has-left = この人はもういません。
person-make-host = ホストにする
person-reset-name = 名前リセット

news-you-are-host = あなたがホストになりました。
news-you-are-no-longer-host = ホストが交代しました。
news-renamed = このルームでの名前は{ $name }です。
news-idle-host = みんなが待っています。何かボタンを押さないと、{ $seconds }秒後にホストが交代します。

net-round-trip = 往復時間
net-jitter = ジッター
net-slack = 入力の余裕
net-stall-margin = 停滞への余裕
net-rollback = 巻き戻し
net-corrections = 補正
net-received = 受信
net-sent = 送信
net-frame-time = フレーム時間
net-frame-work = うち処理時間
net-marks = 印：サーバー上の位置
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks } tick
net-rate = { $bytes } B/s

festive-name =
    { $mood ->
        [0] ごきげん
        [1] にこにこ
        [2] ぽかぽか
        [3] こなゆき
        [4] きらきら
        [5] もこもこ
        [6] わんぱく
       *[7] ももいろ
    }{ $creature ->
        [0] キツネ
        [1] ラッコ
        [2] ウサギ
        [3] フクロウ
        [4] トナカイ
        [5] エナガ
        [6] アザラシ
       *[7] ヤマネコ
    }

settings-not-kept = { $cause }設定の変更は保存されません。
replay-not-kept = { $cause }このラウンドのリプレイは保存されません。
replay-gone = そのリプレイはもうありません。
arena-not-kept = { $cause }このステージは未保存ですが、遊んだり共有したりできます。

arenas-full = 保存できるステージは{ $most }個までです。どれかを削除してください。
arena-saved-beside-another = このステージは別のタブかゲームでも編集されました。両方を保存しています。
arena-saved-beside-handwritten = 手書きのファイルなので元のまま残し、変更はコピーに保存しました。
arena-changed-so-not-deleted = 別のタブかゲームで編集されたばかりのため、削除しませんでした。
arena-not-deleted = { $file }を削除できません。

store-no-home-folder = ホームフォルダがありません。--data-dirで指定してください。
store-unreadable = { $file }を読み込めません（{ $detail }）。
store-unwritable = { $file }に書き込めません（{ $detail }）。
store-browser-full = ブラウザの保存容量が足りません。
store-browser-refuses = このブラウザでは何も保存できません。

settings-file-newer = { $file }は新しいGiftfallのものなので、そのまま残します。
settings-newer = 設定は新しいGiftfallのものなので、そのまま残します。
settings-file-set-aside = { $file }を{ $name }として退避し、初期設定で起動します。{ $mistake }
settings-set-aside = これまでの設定を退避し、初期設定で起動します。{ $mistake }
settings-file-now-damaged = { $file }に誤りがあるため、そのまま残します。{ $mistake }
settings-now-damaged = 保存された設定に誤りがあるため、そのまま残します。{ $mistake }
settings-file-unknown-choice = { $file }の{ $line }は「きせかえ」にないため、無視します。
settings-unknown-choice = 設定の{ $line }は「きせかえ」にないため、無視します。
settings-out-of-range = 引用符なしで{ $least }〜{ $most }の整数にしてください

toml-too-large = ファイルが1 MiBをこえていて、大きすぎます。
toml-not-utf-8 = { $line }行目がUTF-8ではありません。UTF-8で保存してください。
toml-unmarked-utf-16 = BOMなしのUTF-16のように、ゼロのバイトが含まれています。UTF-8で保存してください。
toml-too-deep = { $line }行目で、キーと配列の入れ子が{ $most }段をこえています。
toml-curly-quotes = { $line }行目に曲がった引用符があります。半角の"にしてください。
toml-backticks = { $line }行目はTOMLではありません。バッククォートの行を消してください。
toml-invalid-key = { $line }行目の{ $key }に誤りがあります：{ $detail }。
toml-invalid = { $line }行目に誤りがあります：{ $detail }。

crashed-last-time = 前回、Giftfallが予期せず終了しました。ログ：{ $log }

connection-not-started = 接続を開始できませんでした（{ $detail }）。

hosting-title = { $host_name }のゲーム
hosting-port-taken = ポートが使用中のため、{ $address }で待ち受けできません。使用中のプログラムを止めるか、--listenで別のポートを指定してください。
hosting-no-such-address = この端末にないアドレスのため、{ $address }で待ち受けできません。--listenで別のアドレスを指定してください。
hosting-low-port = 小さい番号のポートには権限が必要なため、{ $address }で待ち受けできません。--listenで別のポートを指定してください。
hosting-cannot-listen = { $address }で待ち受けできません（{ $detail }）。--listenで別のアドレスを指定してください。
hosting-not-started = ホストできません（{ $detail }）。
hosting-not-announced = このネットワークにゲームを告知できません（{ $detail }）。招待を送ってください。
hosting-not-in-a-browser = ブラウザではホストできません。サーバーでルームを作ってください。

forwarding-offer = インターネットで招待
forwarding-offer-words = 家の外の友だちのために、ホスト中だけルーターにポート転送を要求できます。
forwarding-asking = ルーターに要求中…
forwarding-asking-words = この間もゲームは進みます。
forwarding-open = インターネットに公開中
forwarding-open-words = 外からは招待を使って{ $outside }で入れます。家の中のアドレスは{ $inside }です。

forwarding-loopback = この端末しか参加できません
forwarding-no-router = ルーターが見つかりません
forwarding-listens-elsewhere = ルーターからゲームに届きません
forwarding-no-answer = ルーターが応答しません
forwarding-garbled = ルーターの応答が不正です
forwarding-refused = ルーターが拒否しました
forwarding-only-permanent = ポートが開いたままになります
forwarding-not-public = グローバルアドレスがありません

forwarding-advice-loopback = --listenなしで起動し直すか、サーバーをお使いください。
forwarding-advice-no-router = ネットワークを確認し、VPNを切ってください。TCPポート{ $port }の手動転送や、サーバーも使えます。
forwarding-advice-listens-elsewhere = { $ip }でのみ待ち受け中です。--listenなしで起動し直すか、サーバーをお使いください。
forwarding-advice-allow-upnp = ルーターでUPnPを許可するか、TCPポート{ $port }を{ $ip }へ手動で転送するか、サーバーをお使いください。
forwarding-advice-by-hand = TCPポート{ $port }を{ $ip }へ手動で転送するか、サーバーをお使いください。
forwarding-advice-carrier-grade = ルーターのアドレス{ $outside }はプロバイダーのCGNATの内側にあり、手動のポート転送も効きません。サーバーをお使いください。
forwarding-advice-two-routers = { $outside }はプライベートアドレスなので、外側に別のルーターがあります。両方でTCPポート{ $port }を手動転送するか、サーバーをお使いください。
forwarding-advice-no-outside-address = オフラインか、プロバイダーや自宅の別のルーターの内側です。両方とも自分のものなら、両方でTCPポート{ $port }を手動転送してください。サーバーも使えます。

forwarding-story = { $headline }。{ $words }
forwarding-not-started = ルーターに要求できませんでした（{ $detail }）。

page-tagline = 夜空からギフトが降ってきます。一番多く取った人の勝ち！
page-about = 降ってくるギフトを取り合うパーティーゲーム。インストール不要、ブラウザで遊べます。
page-invited = ルーム{ $code }に招待されています
page-loading = 読み込み中
page-play-alone = 今はひとりで遊ぶ
page-needs-script = JavaScriptが有効な新しいブラウザなら、このページで遊べます。その場合は再読み込みしてください。
page-desktop-advice = デスクトップ版で「参加」を選び、このページのアドレスを貼っても遊べます。ターミナルからは：
page-no-network = ルームにつながりません。ネットワークがないか、サーバーが応答していません。
page-not-served = Giftfallはディスクから直接ブラウザで実行できません。このフォルダをWebサーバーに置いてください。
page-broken-download = ダウンロードが中断されました。接続を確認して、再読み込みしてください。
page-too-old = GiftfallにはWebAssemblyが必要ですが、このブラウザは非対応か古すぎます。更新するか、別のブラウザをお試しください。
page-no-webgl = GiftfallにはWebGLが必要ですが、このブラウザでは無効か使えません。別のブラウザをお試しください。
page-newer = 新しいバージョンがあります。再読み込みしてください。
page-busy = 混雑中です。少し待って再読み込みしてください。
page-open = Giftfallを開く
page-too-fast = 少しひと休み
page-too-fast-line = お使いのアドレスからのコードまちがいが多すぎます。1分後に再読み込みしてください。
page-unreachable = ルームにつながりません
page-unreachable-line = サーバーがルーム一覧を取得できません。少しあとで再読み込みしてください。
page-no-such-room = ルームが見つかりません
page-no-such-room-line = 終了したか、リンクが途中で切れています。新しい招待をもらってください。
page-no-such-page = ページが見つかりません
page-no-such-page-line = リンクが途中で切れたか、入力ミスかもしれません。
page-crashed = 不具合でGiftfallが停止しました。再読み込みでもどれます。
page-graphics-lost = ブラウザがゲームの描画を停止しました。再読み込みでもどれます。
page-outdated = サーバーのGiftfallは別のバージョンです。少し待って再読み込みしてください。
page-reload = 再読込
page-share-title = Giftfallで一緒に遊ぼう

arena-lighthouse = 灯台
arena-lighthouse-line = 岩場は右ほど高くなります。登るならクレーンが楽
arena-fir = 大もみの木
arena-fir-line = こずえまではずんで、リフトでてっぺんへ
arena-parlour = リビング
arena-parlour-line = 2〜3人向けの小さな部屋。ソファではずもう
arena-thaw = 雪どけ
arena-thaw-line = 氷の宮殿がだんだんとけていきます
arena-belfry = 鐘の塔
arena-belfry-line = 鐘ではね返るギフトの行方に注目

theme-village = 村
theme-rooftops = 屋根
theme-pond = 池
theme-ridge = 尾根
theme-workshop = 工房
theme-coast = 海辺
theme-forest = 森
theme-parlour = リビング
theme-belfry = 鐘の塔

untitled-arena = 名前のないステージ
about-thirds = 時間とともに足場が出たり消えたり
about-bells = 落ちるものが鐘ではね返ります
about-wind = 空に注目。突風で何でも流されます
about-chimneys = えんとつの煙に乗ろう
about-lifts = リフトに乗ろう
about-trampolines = はずんでギフトのもとへ
about-belts = ベルトが人もギフトも運びます
about-ice = 氷の上は止まりにくい
about-chutes = シュートがゆれたらギフトの合図
about-platforms = 上に登って、ギフトに一番乗り
about-flat-ground = 平らな地面。かくれる場所はなし
card-hosts-arena = ホストのステージ

editor-play = 遊ぶ
editor-undo = もどす
editor-redo = やり直す
editor-mirror = 対称
editor-mirror-value = { $is_on ->
    [true] オン
   *[false] オフ
}
editor-zoom = ズーム
editor-zoom-value = { $is_close ->
    [true] アップ
   *[false] ステージ全体
}
editor-share = 共有
editor-mode = モード
editor-modes = CPUと試す
editor-third = { $third }/3
editor-third-value = 表示中の時間帯（序盤・中盤・終盤）
editor-delete = 削除
editor-rename = 名前
editor-title = 名前
editor-line = ひとこと紹介
editor-done = 完了
trial-edit = 編集
trial-footer = { $device ->
    [gamepad] 編集：Start
   *[keyboard] 編集：Esc
}

editor-piece = { $kind ->
   *[platform] 足場
    [ice] 氷
    [belt] ベルト
    [trampoline] ばね
    [lift] リフト
    [chimney] えんとつ
    [chute] シュート
    [bell] 鐘
}
editor-wind = 風
editor-scenery = 背景
editor-pieces = ステージのパーツ
editor-overview = ステージの全体図
editor-platform-place = 横{ $left }から{ $right }、高さ{ $y }。
editor-piece-place = 横{ $x }、高さ{ $y }。
editor-chute-place = 横{ $x }。
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] だれもたどり着けません。
   *[false] { "" }
}{ $is_selected ->
    [true] 選択中です。
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] タップかドラッグで足場を作り、「遊ぶ」を押そう！
        [ice] 氷は止まりにくい床。タップかドラッグで、地面にも張れます。
        [belt] ベルトは人もギフトも運びます。タップかドラッグで設置。
        [trampoline] ばねに乗ると高くはずみます。タップで設置。
        [lift] リフトは往復します。タップで設置し、行き先をドラッグ。
        [chimney] えんとつは煙で人を持ち上げます。地面か足場をタップで設置。
        [chute] シュートは空からギフトを流します。タップで設置。
        [bell] ギフトは鐘ではね返ります。タップで設置。
    }
   *[false] { $kind ->
       *[platform] クリックかドラッグで足場を作り、「遊ぶ」を押そう！
        [ice] 氷は止まりにくい床。クリックかドラッグで、地面にも張れます。
        [belt] ベルトは人もギフトも運びます。クリックかドラッグで設置。
        [trampoline] ばねに乗ると高くはずみます。クリックで設置。
        [lift] リフトは往復します。クリックで設置し、行き先をドラッグ。
        [chimney] えんとつは煙で人を持ち上げます。地面か足場をクリックで設置。
        [chute] シュートは空からギフトを流します。クリックで設置。
        [bell] ギフトは鐘ではね返ります。クリックで設置。
    }
}
editor-hint-close = { $is_touched ->
    [true] 2本指で視点の移動とズームができます。
   *[false] 右ドラッグで視点を移動、ホイールでズームします。
}
editor-hint-selected = { $has_ends ->
    [true] ドラッグで移動、ハンドルで調整できます。
   *[false] ドラッグで移動できます。
}
editor-hint-wind = 突風でギフトが流されます。
editor-keys = { $has_a_selection ->
    [true] 矢印：移動・Shift+矢印：サイズ・Delete：削除・PageDown：次のパーツ・Ctrl+Z：もどす・Enter：遊ぶ
   *[false] 1〜0：ツール・スペース：設置・PageDown：選択・ホイール：ズーム・Ctrl+Z：もどす・Ctrl+Y：やり直す
}
editor-reach = 点線はプレイヤーが届く範囲です。
editor-out-of-reach = { $is_now ->
    [true] 赤い足場{ $count }か所に届きません。下げるか、登る道を作りましょう。
   *[false] 別の時間帯に、届かない赤い足場が{ $count }か所あります。
}
editor-way-down = 端から端までの床には、降りるためのすき間ができます。
editor-chutes-slowed = ギフトが多すぎるため、シュートの間隔は設定より長くなります。

editor-too-many = { $kind ->
   *[platform] 足場は{ $most }個までです。先に1つ削除してください。
    [chimney] えんとつは{ $most }個までです。先に1つ削除してください。
    [chute] シュートは{ $most }個までです。先に1つ削除してください。
    [bell] 鐘は{ $most }個までです。先に1つ削除してください。
}
editor-belts-meet = 逆向きのベルトの間には、すき間が必要です。
editor-too-long = 長すぎます。
editor-no-room = 置く場所がありません。

editor-number = { $number }
editor-seconds = { $seconds }秒
editor-speed = 速さ
editor-direction = 向き
editor-direction-value = { $is_right ->
    [true] 右
   *[false] 左
}
editor-throw = はずむ高さ
editor-period = { $kind ->
    [lift] 片道の時間
    [chute] 流す間隔
   *[chimney] 煙の間隔
}
editor-head-start = 開始のずれ
editor-gifts = ギフト
editor-thirds = 出る時間帯
editor-thirds-value = { $thirds ->
    [1] 序盤
    [2] 中盤
    [3] 終盤
    [12] 序盤と中盤
    [23] 中盤と終盤
    [13] 序盤と終盤
   *[123] ずっと
}
editor-theme = テーマ
editor-width = 幅
editor-height = 高さ
editor-wind-speed = 突風
editor-wind-speed-value = { $speed ->
    [0] なし
   *[other] { $speed }
}
editor-gust-length = 吹く長さ
editor-gust-period = 吹く間隔
