### Giftfall's words, in Simplified Chinese. Model-translated from en.ftl, and not checked by a native speaker.

language-name = 简体中文
language-name-in-english = Simplified Chinese
languages-title = 语言
languages-automatic = 自动
languages-no-font = 本机没有{ $language }的字体。请安装一款（如 Noto Sans），再重启游戏。
languages-not-fetched = 无法下载{ $language }。请检查网络后重试。

place = 第{ $place }
list-middle = { $others }、{ $next }
list-either = { $others }或{ $next }
list-end = { $others }和{ $last }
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
    { date } { $weekday ->
        [1] 星期一
        [2] 星期二
        [3] 星期三
        [4] 星期四
        [5] 星期五
        [6] 星期六
       *[7] 星期日
    }
date-with-year = { $year }年{ $date }
date-with-time = { $date } { $time }
weekday-in-brief =
    { $weekday ->
        [1] 周一
        [2] 周二
        [3] 周三
        [4] 周四
        [5] 周五
        [6] 周六
       *[7] 周日
    }

mode-classic = 经典
mode-classic-line = 最初的玩法：跑、跳、扔
mode-catch = 接礼物
mode-catch-line = 谁接得多谁赢
mode-teams = 团队赛
mode-teams-line = 哪队礼物多，哪队赢
mode-delivery = 送礼物
mode-delivery-line = 送上雪橇才得分，赶上降落还能翻倍
mode-together = 齐心协力
mode-together-line = 全员一队：撑过三波，别摔坏太多礼物

mode-tower = 叠高高
mode-tower-line = 把礼物叠高，趁没倒赶紧放下
mode-trim = 装点圣诞树
mode-trim-line = 把彩球扔上本队的树，越高分越多
mode-parcel = 烫手包裹
mode-parcel-line = 拿着就得分，爆开前快脱手
mode-dodge = 躲煤块
mode-dodge-line = 躲开煤块，坚持到最后
mode-catch-alone = 礼物接得越多越好
mode-trim-alone = 把彩球扔上树，越高分越多
mode-dodge-alone = 躲开煤块，坚持得越久越好

arena-village = 小村庄
arena-village-line = 平坦的广场，无处可躲
arena-pond = 冰湖
arena-pond-line = 冰上刹不住，滑铲远一倍
arena-ridge = 雪岭
arena-ridge-line = 留意雪花：起风时什么都会被吹偏
arena-rooftops = 屋顶
arena-rooftops-line = 乘着烟囱喷出的烟上屋顶
arena-workshop = 礼物工坊
arena-workshop-line = 搭传送带，蹦上货架，留意滑槽

twist-moon = 月球
twist-moon-line = 什么都落得慢，人也跳得高
twist-bouncy = 弹弹乐
twist-bouncy-line = 礼物能弹三下，机会也有三次
twist-coal-storm = 煤块风暴
twist-coal-storm-line = 远离红叉
twist-snowball-fight = 打雪仗
twist-snowball-fight-line = 手里的雪球永远扔不完
twist-golden = 金礼物
twist-golden-line = 慢慢飘落的金礼物值五分
twist-lanterns = 提灯夜
twist-lanterns-line = 灯都灭了，只有你们和礼物亮着

door-first-snow = 初雪
door-first-snow-line = 礼物飘下来，快站到下面
door-up-we-go = 跳一跳
door-up-we-go-line = 够不着？那就跳起来
door-skittles = 保龄球
door-skittles-line = 滑铲过去，把他们铲倒
door-snowballs = 扔雪球
door-snowballs-line = 瞄准，出手
door-springs = 蹦蹦床
door-springs-line = 蹦上去迎接礼物
door-conveyor = 夜班
door-conveyor-line = 搭上传送带，留意滑槽
door-rink = 溜冰场
door-rink-line = 冰上可不好停
door-gale = 狂风
door-gale-line = 大风把什么都吹偏
door-chimney-pots = 小烟囱
door-chimney-pots-line = 乘着烟飞上屋顶
door-chairlift = 缆车
door-chairlift-line = 先搭缆车，再接礼物
door-carillon = 叮叮当
door-carillon-line = 礼物碰到钟会弹开
door-floes = 浮冰
door-floes-line = 脚下的冰时有时无
door-express = 特快专递
door-express-line = 雪橇降落时正好赶到
door-tall-order = 节节高
door-tall-order-line = 叠得高高的，再放下
door-treetop = 树梢
door-treetop-line = 把彩球扔上树
door-give-and-go = 默契配合
door-give-and-go-line = 接住，再传给队友
door-safety-net = 安全网
door-safety-net-line = 尽量别让礼物摔坏
door-hot-potato = 烫手山芋
door-hot-potato-line = 拿住包裹，但别等它爆开
door-coal-cellar = 煤窖
door-coal-cellar-line = 躲开煤块
door-moonwalk = 月球漫步
door-moonwalk-line = 高高跃起，去接金礼物
door-lantern-run = 提灯夜行
door-lantern-run-line = 在黑暗中找到雪橇
door-tightrope = 走钢丝
door-tightrope-line = 端着礼物塔走过传送带和冰面
door-duel = 对决
door-duel-line = 对手只有一个，却是高手
door-christmas-eve = 平安夜
door-christmas-eve-line = 一身本领，就看今夜

slot-colour = 颜色
slot-hat = 帽子
slot-build = 体型
slot-face = 面容
slot-hair = 发型
slot-hair-colour = 发色
slot-skin = 肤色
slot-jacket = 外套
slot-shoes = 鞋子
slot-motion = 个性
slot-help = 小帮手

look-colour-1 = 红爱心
look-colour-2 = 蓝水滴
look-colour-3 = 绿三角
look-colour-4 = 黄星星
look-colour-5 = 紫菱形
look-colour-6 = 橙方块
look-colour-7 = 粉色幸运草
look-colour-8 = 冰蓝圆环
look-hat-antlers = 鹿角
look-hat-bobble = 绒球帽
look-hat-earmuffs = 耳罩
look-hat-elf = 精灵
look-hat-party = 派对帽
look-hat-santa = 圣诞帽
look-hat-top-hat = 高礼帽
look-hat-trapper = 护耳帽
look-build-broad = 壮实
look-build-plain = 标准
look-build-round = 圆润
look-build-slight = 苗条
look-build-small = 小巧
look-build-tall = 高挑
look-face-beard = 大胡子
look-face-bushy = 浓眉
look-face-freckles = 雀斑
look-face-glasses = 眼镜
look-face-lashes = 长睫毛
look-face-moustache = 八字胡
look-face-patch = 眼罩
look-face-plain = 素颜
look-face-red-nose = 红鼻子
look-face-shades = 墨镜
look-hair-bob = 波波头
look-hair-curls = 卷发
look-hair-plait = 麻花辫
look-hair-puffs = 丸子头
look-hair-tousled = 蓬松乱发
look-hair-whiskers = 长鬓角
look-hair-colour-black = 黑色
look-hair-colour-blond = 金色
look-hair-colour-brown = 棕色
look-hair-colour-copper = 红铜色
look-hair-colour-silver = 银色
look-skin-bronze = 古铜
look-skin-chestnut = 栗子
look-skin-cocoa = 可可
look-skin-honey = 蜂蜜
look-skin-peach = 蜜桃
look-skin-porcelain = 白瓷
look-jacket-duffle = 呢大衣
look-jacket-elf-tunic = 精灵装
look-jacket-fur-trimmed = 毛边外套
look-jacket-knitted = 毛衣
look-jacket-puffer = 羽绒服
look-shoes-bare = 光脚
look-shoes-boots = 靴子
look-shoes-curly = 翘头鞋
look-shoes-slippers = 拖鞋
look-shoes-trainers = 运动鞋
look-shoes-wellies = 雨靴
look-motion-bouncy = 活泼
look-motion-classic = 经典
look-motion-show-off = 爱耍帅
look-motion-sleepy = 瞌睡虫
look-hat-dragon = 小龙头套
look-hat-fir-tree = 小杉树
look-hat-gingerbread = 姜饼屋
look-hat-nutcracker = 胡桃夹子帽
look-hat-penguin = 企鹅头套
look-hat-pudding = 圣诞布丁
look-hat-unicorn = 独角兽头套
look-face-carrot = 胡萝卜鼻子
look-hair-candy-canes = 拐杖糖
look-jacket-aurora = 极光之翼
look-jacket-dragon = 小龙装
look-jacket-fairy-lights = 小彩灯
look-jacket-nutcracker = 胡桃夹子礼服
look-jacket-snowman = 雪人装
look-shoes-skis = 滑雪板
look-shoes-yeti = 雪怪脚掌
help-none = 无帮助
help-wider-ring = 加大光圈
help-no-hits = 加大光圈且不倒
help-adaptive = 智能帮助

lesson-by-key =
    { $action ->
        [throw] 手里有东西时，按{ $keys }投掷
        [pass] 刚接住时，按{ $keys }传递
        [set-down] 叠好礼物后，按{ $keys }放下
       *[slide] 空手时，按{ $keys }滑铲
    }
lesson-by-touch =
    { $action ->
        [throw] 手里有东西时，点“投掷”
        [pass] 刚接住时，点“传递”
        [set-down] 叠好礼物后，点“放下”
       *[slide] 空手时，点“滑铲”
    }
lesson-watching =
    { $action ->
        [throw] 玩家可以扔出手里的东西
        [pass] 刚接住时，玩家可以传递
        [set-down] 玩家可以放下礼物塔
       *[slide] 空手时，玩家可以滑铲
    }
slide-lesson = 能铲倒对手，除非对方跳起来
snowball-lesson = 雪球能砸倒对手
teams-lesson = 传递成功，得分三倍
together-lesson = 传递能修好摔坏的礼物
tower-lesson = 猛冲或急转，塔会倒
trim-lesson = 跳起来扔，才够得着树顶
parcel-lesson = 铲中对手，就能抢走包裹
dodge-lesson = 能把对手铲到煤块下
opening-setting = { $title }：{ $line }

pop-up-bonus = 奖励+{ $points }
pop-up-passed = 传得好！
pop-up-mended = 修好一个！
pop-up-tree-lit = 亮啦！
pop-up-knocked-off = 打掉了！
pop-up-out = 出局！

tower-first = 放下礼物塔才能得分
tower-full = 叠不下啦，快放下！
tower-scoring = 礼物塔第一层1分，第二层2分，依此类推。
trim-scoring = 树的各层值1到5分，挂满再加{ $bonus }分。
parcel-hot = 好烫！爆开前得分三倍
parcel-scoring = 拿着包裹就得分，在手里爆开扣{ $loss }分。
dodge-out = 现在你是天空，朝他们丢煤块吧！
dodge-scoring = 每坚持一秒得1分，每剩一条命得{ $points }分。

side-title =
    { $side ->
        [suns] 太阳队
       *[moons] 月亮队
    }
side-yours =
    { $side ->
        [suns] 你在太阳队
       *[moons] 你在月亮队
    }
side-members = { $side }：{ $names }
teams-win =
    { $side ->
        [suns] 太阳队{ $won }比{ $lost }获胜！
       *[moons] 月亮队{ $won }比{ $lost }获胜！
    }
teams-draw = 平局，各得{ $score }分！

delivery-fill = 装满袋子，再送上雪橇
delivery-full = 袋子满啦！快去雪橇那儿
delivery-express = 赶上雪橇降落，得分翻倍
sleigh-lands-in = { $seconds }秒后降落
delivery-leaving = 雪橇就要走了
delivery-first = 礼物送上雪橇才得分

together-wave = 第{ $wave }波
together-last-wave = 最后一波！
together-wave-of = 第{ $wave }/{ $waves }波
together-breaks-left =
    { $breaks ->
        [0] 不能再摔了！
       *[other] 还能摔{ $breaks }个
    }
together-won = 你们战胜了天空！
together-lost = 摔坏的礼物太多了

wardrobe-title = 衣橱
wardrobe-mirror = 你的造型
wardrobe-caption = { $slot }：{ $choice }
wardrobe-shuffle = 随机
wardrobe-player = 玩家{ $number }/{ $count }
wardrobe-worn = 已穿戴
wardrobe-taken = 已占用
wardrobe-stars = 你的星星
wardrobe-new = 新
wardrobe-slot-has-new = { $choice }，有新装扮
wardrobe-locked = 集满{ $stars }颗星解锁
wardrobe-trying = 在日历中再得{ $stars }颗星，即可解锁{ $choice }
wardrobe-mirror-trying = 试穿{ $choice }的样子
wardrobe-has-new = 有新装扮啦

keys-arrows = 方向键
keys-pair = { $left } { $right }
keys-both-shifts = Shift
keys-unknown = { $name }不是 "A"、"7"、"Space" 或 "LeftShift" 这样的键名
pad-stick = 摇杆
pad-shoulder = 肩键
pad-south = A
pad-west = X
pad-right-stick = 右摇杆

name-away = { $name } · 暂离
name-left = { $name } · 已离开
name-bot = { $name } · 电脑
name-ready = { $name } · 已准备
name-host = { $name } · 房主
name-with-side = { $name }，{ $side }

pin-you = 你
pop-up-hit-by = 被{ $name }砸中
pop-up-bowled-by = 被{ $name }铲倒
pop-up-snatched-by = 被{ $name }抢走
pop-up-got = 命中{ $name }！
pop-up-magnet = 磁铁！
pop-up-net = 大网！
pop-up-umbrella = 雨伞！
sign-head-start = 起始分+{ $gifts }
heat-title = 第{ $heat }/{ $heats }组
heat-final = 决赛
sack-full = { $worth } 满啦！
sleigh-leaving = { $seconds }秒后出发
sleigh-deliver = 送到这里
banner-go = 开始！
banner-downpour = 礼物暴雨！
banner-time = 时间到！

clock-label = 剩余时间
scores-label = 得分
score-plain = { $name }：{ $score }分
score-with-place = { $name }：{ $score }分，{ $place }名
score-with-side = { $name }：{ $score }分，{ $side }
score-with-head-start = { $name }：起始分{ $score }
score-with-load = { $name }：{ $score }分，带着{ $gifts }个礼物
score-with-lives = { $name }：{ $score }分，还剩{ $lives }条命

commentary-you-lead = 你以{ $score }分领先
commentary-lead = { $name }以{ $score }分领先
commentary-side-leads =
    { $side ->
        [suns] 太阳队{ $score }比{ $other }领先
       *[moons] 月亮队{ $score }比{ $other }领先
    }
commentary-last-seconds = 还剩{ $seconds }秒
commentary-own-place = 你排{ $place }，得了{ $score }分
commentary-own-score = 你得了{ $score }分

sky-label = 来自天空
sky-gift = { $name }送的礼物
sky-cheers = { $name }收到{ $count }次加油

highlight-heading = 精彩瞬间
highlight-bowls = { $name }铲倒了{ $rival }
highlight-bowls-someone = { $name }铲倒了对手
highlight-hits = { $name }砸中了{ $rival }
highlight-hits-someone = { $name }砸中了对手
highlight-delivers = { $name }送达{ $gifts }个礼物
highlight-passes = { $name }传给了{ $other }
highlight-passes-to-someone = { $name }送出妙传
highlight-sets-down = { $name }放下{ $height }层礼物塔
highlight-hangs = { $name }挂上彩球，得{ $points }分
highlight-knocks-off = { $name }打掉一个彩球
highlight-lights = { $name }点亮了圣诞树
highlight-snatches = { $name }抢走了包裹
highlight-bursts = 包裹在{ $name }手里爆开
highlight-escapes = { $name }惊险躲过煤块
highlight-catches =
    { $gifts ->
        [1] { $name }稳稳接住
       *[other] { $name }一口气接住{ $gifts }个
    }

verb-jump = 跳跃
verb-throw = 投掷
verb-slide = 滑铲
verb-pass = 传递
verb-set-down = 放下
verb-drop = 丢下
verb-pick-up = 捡起
verb-toss = 抛出
pad-lives = 生命
pad-load = 携带+{ $worth }
thumbs-drag = 拖动即可移动
thumbs-not-ready = 暂不可用

opening-get-ready = 预备
opening-round = 第{ $round }/{ $rounds }局
opening-final = 决赛
opening-heat = 第{ $number }/{ $count }组
opening-sky = 你是天空
opening-sky-use = 丢下写着你名字的礼物，为大家加油
opening-counts-double = 积分翻倍！

hints-label = 提示
hint-keys = 移动：{ $walk } · 奔跑：{ $run } · 跳跃：{ $jump } · { $verb }：{ $throw }
hint-throw = { $has_the_mouse ->
    [true] 投掷：甩动鼠标，或按住{ $key }瞄准后松开
   *[false] 投掷：按住{ $key }瞄准后松开
}
hint-throw-by-touch = 按住“投掷”瞄准，或顺势一划
hint-easy-throw = { $device ->
    [touch] 点“投掷”，或顺势一划
   *[other] 投掷：{ $key }
}
hint-pass = { $device ->
    [touch] 点“传递”抛给队友
   *[other] 传给队友：{ $key }
}
hint-set-down = { $device ->
    [touch] 点“放下”，礼物塔才得分
   *[other] 放下礼物塔来得分：{ $key }
}
hint-drop = { $device ->
    [touch] 你出局了，点“丢下”丢煤块
   *[other] 你出局了。丢煤块：{ $key }
}
hint-stamina = 没体力了，走一走就能恢复
hint-buttons = 用方向键选择 · 回到雪地：Esc 或 B
hint-sky = { $device ->
    [keyboard] 点击丢礼物 · 瞄准：左右 · 丢下：下 · 加油：上 · 为谁加油：Enter
    [gamepad] 瞄准：左右 · 丢礼物：下 · 加油：上 · 为谁加油：A
   *[touch] 点任意位置丢礼物
}
hint-next-round = 有座位之前，你是天空
hint-final = 决赛期间，你是天空
hint-seated = 你有座位啦，祝你好运！
footer-menu = { $device ->
    [gamepad] 菜单：Start
   *[keyboard] 菜单：Esc
}
footer-room = 房间 { $code } · { $milliseconds } ms
footer-best = 最佳 { $best }
hud-turn-the-screen = 请把屏幕横过来
hud-widen-the-window = 拉宽窗口，看得更多

trouble-poor-link = 网络不佳
trouble-reconnecting = 连接中断，正在重连…
trouble-stalled = 正在等待服务器…
trouble-moved = 本局将在另一台服务器上继续
trouble-gamepad = 手柄已断开。请重新连接并按任意键。

difficulty-easy = 简单
difficulty-normal = 普通
difficulty-hard = 困难
strength-easy = 简单
strength-normal = 普通
strength-hard = 困难

action-left = 向左
action-right = 向右
action-run = 奔跑
action-jump = 跳跃
action-throw = 投掷
action-wave = 挥手
action-cheer = 欢呼
action-dance = 跳舞
action-bow = 鞠躬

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
key-Space = 空格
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
key-World1 = 国际键1
key-World2 = 国际键2
key-Backspace = 退格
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

outcome-unfinished = 未完成
outcome-tie = { $score }分战平
outcome-won = { $name }得{ $score }分
teams-outcome = { $suns }比{ $moons }
together-outcome-won = 胜利
together-outcome-lost = 失败

podium-alone = 得了{ $score }分！
podium-you-win = 你赢了！
podium-winner = { $name }赢了！
podium-two-tie = { $one }和{ $other }打平！
podium-tie = 平局！
podium-final-tie = 平局！按积分榜定胜负

recap-label = 本局数据
table-place = 名次
table-player = 玩家
recap-head-start = 起始
recap-caught = 接住
recap-bonus = 奖励
recap-spilled = 掉落
recap-in-sack = 袋中
recap-score = 得分
recap-hits = 命中
recap-steals = 抢到
recap-streak = 连续
recap-wins = 胜局
recap-legend = 大礼包、金礼物和传递有奖励分，被击中会掉落礼物。
recap-legend-with-sack = 大礼包和及时送达有奖励分，被击中会掉落礼物，留在袋中的不算分。
chart-heading = 得分走势

cup-table = 第{ $round }/{ $rounds }局后的积分
cup-final-table = 最终积分榜
cup-standing =
    { $gap ->
        [0] 你在{ $people }人中排{ $place }，与{ $ahead }名同分
       *[other] 你在{ $people }人中排{ $place }，落后{ $ahead }名{ $gap }分
    }
cup-standing-first = { $people }人中你排第一！
cup-column-gained = 本局
cup-column-points = 积分
champion-you = 你夺冠了！
champion-one = 冠军诞生！
champion-shared = 并列冠军！
champion-points = { $points }积分
champion-awards = 颁奖
champion-column-award = 奖项
champion-column-reason = 获奖理由

big-screen-join =
    { $is_locked ->
        [true] 房间已锁定
       *[false] 扫码开玩
    }
big-screen-people = 成员
crowd-here = { $people }人在场
crowd-ready = { $ready }人已准备
crowd-label = 都有谁在
crowd-arrival = { $name }来了
broadcast-round = 第{ $round }/{ $rounds }局
broadcast-playing = { $people }人比赛中
broadcast-heats = { $people }人同时比赛，哪组最激烈就播哪组
broadcast-sky =
    { $people ->
        [0] 现在加入就是天空，可以丢礼物
        [1] 你是天空！点手机丢礼物，为大家加油
       *[other] 有{ $people }人是天空！点手机丢礼物，为大家加油
    }
live-table = 实时排名
live-table-final = 冠军争夺
live-table-cheers = 加油
crowning-headline = { $people }位玩家中的冠军是……
crowning-best = 前三名
crowning-standing = { $place }名 · { $points }

refusal-no-such-room = 此服务器上没有房间 { $code }。
refusal-not-a-room-code = 没有这个房间：房间码由5位字母和数字组成，如 KXQ7T。
refusal-invite-needed = 从互联网加入需要邀请，请向房主要链接。
refusal-room-full = 房间 { $code } 已满，请稍后再试。
refusal-no-seat = 没有空座位了。
refusal-too-many-watching = 观战人数已满。
refusal-locked = 房主已锁定此房间。
refusal-no-such-person = 这个人已经离开了。
refusal-name-was-reset = 房主重置了你的名字，不能再改。
refusal-only-standing-in = 你只是临时房主，在房主回来前只能开局。
refusal-join-too-slow = { $seconds }秒内未收到加入请求。
refusal-seat-not-held = 房间已不再保留你的座位，请重新加入。
refusal-too-much-traffic = 发送过于频繁，请保持在每秒约30条短消息。
refusal-too-many-changes = 排队中的更改太多，这一项已被丢弃。
refusal-too-many-arenas = 一个房间最多同时放{ $most }个自制场地，请先从随机列表中去掉一个。
refusal-too-many-wrong-codes = 你的地址输错房间码的次数太多，请等一分钟。
refusal-too-many-players = 此服务器上来自你地址的玩家太多了。
refusal-too-many-rooms = 你的地址创建的房间太多了。
refusal-too-many-joins = 你的地址加入太频繁，请稍等。
refusal-server-full = 服务器已满，请稍后再试。
refusal-server-busy = 服务器繁忙，请稍后再试。
refusal-no-space-for-room = 服务器开不了新房间了。请找人邀请你，或稍后再试。
refusal-draining = 服务器即将关闭，不再接收新玩家。请过几分钟再试。
refusal-last-round = 服务器即将关闭，不会再开新局。
refusal-kicked = 房主已将你移出房间。
refusal-banned = 房主已将名叫{ $name }的玩家移出此房间。
refusal-idle = 你15分钟没有操作，已离开房间。
refusal-replaced = 这个座位已在别处继续游戏。
refusal-server-stopped = 房主已关闭服务器。
refusal-room-crashed = 服务器出错，房间已结束。
refusal-room-lost = 房间的服务器已失联，房间无法恢复。
refusal-room-moving = 房间正在迁移或刚刚结束，请稍后再试。
refusal-directory-unreachable = 服务器暂时无法获取房间列表，请稍后再试。
refusal-node-unreachable = 连不上该房间的服务器，请稍后再试。
refusal-no-node-for-room = 暂时没有服务器能接收该房间，请稍后再试。
refusal-not-host =
    { $action ->
        [set-bots] 只有房主能设置电脑数量。
        [set-bot-strength] 只有房主能设置电脑水平。
        [start] 只有房主能开局。
        [set-public] 只有房主能将房间设为公开或私密。
        [set-round-seconds] 只有房主能设置每局时长。
        [choose] 只有房主能选择玩法。
        [kick] 只有房主能移出玩家。
        [add-seat] 只有房主能在你的设备上添加玩家。
        [lock] 只有房主能锁定房间。
        [pass-host] 只有房主能转让房主身份。
        [reset-name] 只有房主能重置名字。
        [end-cup] 只有房主能结束杯赛。
       *[be-the-screen] 只有房主能切换为大屏幕。
    }
refusal-not-in-lobby =
    { $action ->
        [set-bots] 只能在大厅设置电脑数量。
        [set-bot-strength] 只能在大厅设置电脑水平。
        [start] 只能在大厅开局。
        [set-public] 只能在大厅将房间设为公开或私密。
        [set-round-seconds] 只能在大厅设置每局时长。
        [choose] 只能在大厅选择玩法。
        [add-seat] 只能在大厅添加本机玩家。
        [be-the-screen] 只能在大厅切换为大屏幕。
       *[other] 只能在大厅进行此操作。
    }
refusal-game-fault = 服务器无法理解游戏的请求。{ $cause }

connection-unreadable = 服务器发来了游戏无法读取的内容（{ $cause }）。
connection-redirected = 游戏被转到另一台服务器，但对方不接收。请让服主检查 { $server }。
connection-unencrypted = 房间位于未加密的 { $server }，通过 HTTPS 启动的游戏无法前往。请让服主为它配置 https 地址。
connection-silent = 服务器没有响应了。
connection-closed = 服务器关闭了连接。
connection-room-ended = 连接中断，房间随后已结束。
connection-gave-up = 连接中断。{ $last_try }
dial-unknown-name = 找不到服务器 { $server }。请检查地址和网络。
dial-refused = { $server } 上没有服务在监听。请检查地址，并确认服务器已启动。
dial-no-answer = { $server } 没有响应。请检查地址，并确认其防火墙已放行该端口。
dial-unreachable = 连不上 { $server }。请检查地址和网络。
dial-unreachable-because = 连不上 { $server }（{ $cause }）。请检查地址和网络。
dial-older-server = { $server } 的 Giftfall 版本比你的旧。请用浏览器打开邀请，或让服主更新。
dial-newer-server = { $server } 的 Giftfall 版本比你的新。请用浏览器打开邀请，或更新游戏。
dial-upgrade-dropped = 通往 { $server } 的代理丢弃了 Upgrade 请求头。请让服主设置转发。
dial-blocked = { $server } 有响应，但 WebSocket 在途中被拦截。请换个网络，或让服主检查代理。
dial-stalled = { $server } 有响应，但此浏览器的连接卡住了。请换个浏览器，或关闭专用代理或 VPN。
dial-no-tls = 无法与 { $server } 协商加密。请检查端口，以及它是否只支持 http。
dial-unavailable = { $server } 已满、繁忙或不可用，请稍后再试。
dial-handshake = { $server } 的响应不像 Giftfall 服务器：{ $cause }。请检查地址。
dial-untrusted =
    本机不信任 { $server } 的证书（{ $problem ->
        [no-authorities] 本机没有任何受信任的证书机构
        [unknown-issuer] 并非由已知机构签发
        [expired] 按本机时间，已过期
        [not-valid-yet] 按本机时间，尚未生效
        [wrong-name] 名称不匹配
        [wrong-purpose] 不是服务器证书
        [revoked] 已被吊销
        [self-signed] 是自签名证书，或机构自身的证书
       *[other] 格式有误，或类型不受支持
    }）。请让服主检查。

bad-name = 名字需要1到{ $most }个可见字符。
bad-address = 这不是有效地址。请用邀请链接，或 example.org:{ $port } 这样的地址。
bad-address-scheme = 地址应以 http、https、ws、wss 或服务器名开头。
bad-address-code = 房间码有误，应由5位字母和数字组成。
bad-address-no-invite = 里面没有邀请。请粘贴链接，或输入房间码或地址。
bad-replay-foreign = 无法播放 { $file }：它不是 Giftfall 回放。
bad-replay-newer = 无法播放 { $file }：它的格式（{ $format }）比本游戏新，请更新游戏。
bad-replay-empty = 无法播放 { $file }：里面一帧都没有。
bad-replay-damaged = 无法播放 { $file }：文件已损坏。
bad-replay-arena = 无法播放 { $file }：它的场地无法使用：{ $cause }。
bad-challenge-foreign = 这不是挑战链接。挑战链接含有“#day-”。
bad-challenge-cut = 链接不完整，聊天软件常会截断长链接。请复制整条消息粘贴到这里，或让对方重发。
bad-challenge-damaged = 链接在途中被截断或损坏。请复制整条消息粘贴到这里，或让对方重发。
bad-challenge-other-rules = { $date }这一局的规则与本游戏不同，无法算出得分。你们需要使用同一版本的 Giftfall。
bad-arena-link-foreign = 这不是场地链接。场地链接含有“#arena-”。
bad-arena-link-cut = 链接不完整。请向对方要完整链接或场地文件。
bad-arena-link-damaged = 链接在途中被截断或损坏。请让对方重发，或改发场地文件。
bad-arena-link-newer = 此链接来自新版 Giftfall，请更新游戏后再打开。
bad-arena-link-unplayable = 此链接的场地无法使用：{ $cause }。
bad-arena-file = 无法将 { $file } 作为场地打开。{ $mistake }

award-most-catches = 接物高手
award-most-catches-line = 接住最多：{ $count }
award-most-bowled = 人形保龄球
award-most-bowled-line = 铲倒对手最多：{ $count }
award-most-steals = 妙手空空
award-most-steals-line = 抢到最多：{ $count }
award-most-air-catches = 空中飞人
award-most-air-catches-line = 空中接住最多：{ $count }
award-most-sliding-catches = 小企鹅
award-most-sliding-catches-line = 滑铲接住最多：{ $count }
award-longest-streak = 势不可挡
award-longest-streak-line = 连续接住最多：{ $count }
award-most-throws-on-target = 神投手
award-most-throws-on-target-line = 投中最多：{ $count }
award-biggest-delivery = 大力士
award-biggest-delivery-line = 单次送达最多：{ $count }
award-tallest-stack = 稳如泰山
award-tallest-stack-line = 最高礼物塔：{ $count }
award-most-passes = 最佳队友
award-most-passes-line = 传递最多：{ $count }
award-most-ornaments-hung = 装饰大师
award-most-ornaments-hung-line = 挂上彩球最多：{ $count }
award-most-parcels-snatched = 胆大包天
award-most-parcels-snatched-line = 抢到包裹最多：{ $count }
award-most-power-ups = 道具达人
award-most-power-ups-line = 道具最多：{ $count }
award-best-round = 巅峰状态
award-best-round-line = 单局最高分：{ $count }
award-most-hits-taken = 不倒翁
award-most-hits-taken-line = 被击中最多：{ $count }
award-rounds-won = 单局赢家
award-rounds-won-line = 获胜局数：{ $count }
award-hits-dealt = 捣蛋鬼
award-hits-dealt-line = 命中次数：{ $count }
award-steals = 眼疾手快
award-steals-line = 抢到：{ $count }
award-air-catches = 身轻如燕
award-air-catches-line = 空中接住：{ $count }
award-streak = 稳扎稳打
award-streak-line = 连续接住：{ $count }
award-catches = 礼物收藏家
award-catches-line = 接住：{ $count }
award-hits-taken = 越挫越勇
award-hits-taken-line = 摔倒又爬起：{ $count }
award-most-sky-gifts = 圣诞老人
award-most-sky-gifts-line = 从天空送礼最多：{ $count }
award-sky-gifts = 慷慨大方
award-sky-gifts-line = 从天空送礼：{ $count }
award-was-there = 压轴登场
award-was-there-line = 参加杯赛：{ $count }
award-rounds-played = 好玩伴
award-rounds-played-line = 参与局数：{ $count }

button-back = 返回
button-cancel = 取消
button-join = 加入
button-keep-arena = 保存场地
button-leave = 离开
button-mute = { $is_muted ->
    [true] 打开声音
   *[false] 关闭声音
}
button-quick-play = 快速开始
button-new-room = 创建房间
room-heading = 房间 { $code }
name-label = 你的名字
name-fallback = 玩家
stepper-previous = { $label }：上一项
stepper-next = { $label }：下一项
pager-label = 页码
pager-position = { $page }/{ $pages }
link-label = 链接

keyboard-label = 键盘
keyboard-shift = Shift
keyboard-space = 空格
keyboard-delete = 删除
keyboard-done = 完成

title-name = Giftfall
title-tagline = 争分夺秒，看谁接得最多
title-first-door = 从这里开始
title-next-door = 下一扇：{ $number }号门
title-old-door = { $number }号门还有星星
title-last-door = 星星全部到手
title-stars = { $stars }颗星
title-offline = 当前离线：可以单人玩，不能联机
title-solo = 单人游戏
title-host = 开服
title-way-back = 返回房间 { $code }
title-quit = 退出
title-playing-as = 当前玩家：{ $name }

calendar-title = 日历
calendar-stars = 星星
calendar-total = { $stars } / { $most }
calendar-caption = { $title }：{ $line }
calendar-wanting = 再得{ $stars }颗星，即可打开{ $number }号门
calendar-reward-stars = { $stars }颗星解锁
calendar-reward = 下一件装扮：{ $garment }
calendar-doors = 小门
calendar-door = { $number }号门：{ $title }
calendar-closed-door = { $number }号门：未开启
calendar-opens-at = { $stars }颗星开启
calendar-opened = { $doors ->
    [1] { $number }号门开了
   *[other] 从{ $number }号门起，开了{ $doors }扇门
}

daily-title = 今日天空
daily-line = 一分钟，人人同一片天
daily-best = 你的最佳：{ $score }
daily-score-with-help = { $score }（{ $help }）
daily-streak = { $days ->
    [1] 已打卡1天，午夜换新天空
   *[other] 连续打卡{ $days }天
}
daily-streak-waiting = { $days ->
    [0] 今天玩一局，开始连续打卡
    [1] 已打卡1天，今天再玩就是2天
   *[other] 连续打卡{ $days }天，今天也别落下
}
daily-play = 开始
daily-play-again = 再来一局
daily-send = 晒出最佳
daily-best-is-old = 那一局用的是旧版规则。请再玩一局，发送新成绩。
daily-medals = 奖牌
daily-medal = { $is_earned ->
    [true] { $score }分得{ $medal }：已获得
   *[false] { $score }分得{ $medal }
}
daily-week = 最近七天
daily-day = { $date }{ $weekday }：{ $best }。{ $medal }
daily-day-unplayed = { $date }{ $weekday }：未玩

challenge-title = 好友挑战
challenge-from = { $name }的得分
challenge-from-nobody = 好友的得分
challenge-score = 得分
challenge-help = { $help }
challenge-today = 这是今日天空。和对方的幻影比一比，再用你的成绩回敬。
challenge-past = 那天已经过去。你仍可应战，但不计入连续打卡。
challenge-future = 你这里还没到那天。你可以应战，但不计入连续打卡。
challenge-race = 应战
challenge-paste-title = 和好友比一比
challenge-paste-advice = 粘贴好友发来的成绩消息，就能和对方的幻影比赛。想发自己的成绩，先玩“今日天空”。
challenge-open = 打开
challenge-problem = 此链接无法应战
challenge-play-alone = 自己玩那一天

problem-level = 这扇门卡住了
run-stars = { $stars ->
    [0] 还没有星星
   *[other] { $stars }颗星
}
run-medals = { $medals ->
    [0] 还没有奖牌
    [1] 铜牌
    [2] 银牌
   *[3] 金牌
}
run-count-score = 得分
run-count-team-score = 团队得分
run-count-hits = 击倒
run-count-passes = 传递
run-lives = 还剩{ $lives }条命
run-play = 开始
run-target = { $prize }：{ $target }
run-to-beat = 目标：{ $score } · { $name }
run-own-ghost = 你的最佳
run-nameless-ghost = 好友
run-teach-walk = { $device ->
    [touch] 拇指左右拖动即可行走
   *[other] 行走：{ $key }
}
run-teach-run = { $device ->
    [touch] 拖远一点就能奔跑
   *[other] 奔跑：同时按住{ $key }
}
run-teach-press = { $device ->
    [touch] 点“{ $verb }”
   *[other] { $verb }：{ $key }
}
run-teach-aim = { $device ->
    [touch] 在天空上一划，朝那个方向投掷
   *[other] 按住{ $key }瞄准后松开
}
run-again = 重来
run-again-key = 重来：{ $key }
run-next = 继续
run-help-note = 从下一次起生效，并会标在成绩旁。
run-offer = { $has_help ->
    [true] 多些帮助，再试一次
   *[false] 带上小帮手，再试一次
}
run-with-help = { $has_more ->
    [true] 已用最强帮助
   *[false] 已加大光圈
}
run-best = 你的最佳：{ $best }
run-best-with-help = 你的最佳：{ $best }（用了帮助）
run-outcome = { $prize }。{ $title }：{ $count }
run-new-best = 新纪录！
run-to-the-next-star = 离下一颗星还差{ $more }
run-to-the-next-medal = { $medals ->
    [0] 离铜牌还差{ $more }
    [1] 离银牌还差{ $more }
   *[2] 离金牌还差{ $more }
}
run-to-the-next-door = 再得{ $more }颗星，即可打开{ $door }号门
run-door = { $door }号门
run-door-opened = 刚刚开启
run-put-on = 换上：{ $thing }
run-finale = 圣诞快乐！
run-finale-stars = { $of }颗星中，你已集到{ $stars }颗
run-streak = { $days ->
    [1] 打卡第1天
   *[other] 连续打卡{ $days }天
}
run-todays-sky = 去玩今日天空
run-race-won = 你赢了{ $gap }分！
run-race-drawn = 平局！
run-race-lost = 差了{ $gap }分
run-challenge = 挑战好友
run-answer = 回敬好友
run-chat = { $medals ->
    [0] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分。你能超过我吗？
    [1] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分，拿下铜牌。你能超过我吗？
    [2] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分，拿下银牌。你能超过我吗？
   *[3] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分，拿下金牌。你能超过我吗？
}
run-chat-with-help = { $medals ->
    [0] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分（{ $help }）。你能超过我吗？
    [1] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分（{ $help }），拿下铜牌。你能超过我吗？
    [2] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分（{ $help }），拿下银牌。你能超过我吗？
   *[3] Giftfall，{ $date }：我在“{ $mode }”得了{ $score }分（{ $help }），拿下金牌。你能超过我吗？
}
run-share-copy = 复制
run-share-advice = 你这一局就在链接里，打开就能和你的幻影比赛。
run-share-copied = 已复制。粘贴到聊天里，好友就能和你的幻影比赛。
run-share-copied-no-address = 已复制。好友在任意 Giftfall 的“今日天空”里粘贴，就能和你的幻影比赛。
run-share-not-copied = 剪贴板不可用。请选中链接，或从终端复制。

records-title = 战绩
records-carry = 迁移
records-tile = { $caption }：{ $figure }
records-stars = 星星
records-stars-figure = { $stars }/{ $most }
records-streak = 连续打卡
records-streak-figure = { $days }天
records-solo = 单人最佳
records-doors-summary = 玩过的门：{ $played }/{ $doors }
records-days-summary = 最长连续打卡：{ $days }天
records-solo-summary = 每种单人玩法都有各自的最佳成绩。
records-no-doors = 打开日历的第一扇门，星星就会显示在这里。
records-no-days = 来玩“今日天空”吧，每天都玩就能连续打卡。
records-no-solo = 完成一局单人游戏，最佳成绩就会显示在这里。
records-doors = 日历的小门
records-days = 每日天空
records-column-door = 门
records-column-day = 日期
records-column-help = 帮助
records-column-medal = 奖牌
records-column-game = 玩法
records-column-rules = 规则
records-column-best = 最佳
records-door = { $number }. { $title }
records-parts = { $others } · { $next }
records-with-less-help = { $level ->
    [1] 加大光圈时{ $best }
    [2] 不倒时{ $best }
   *[0] 无帮助时{ $best }
}
records-seconds = { $seconds }秒
records-bots = { $bots }个{ $strength }电脑
records-no-bots = 无电脑
records-help = { $level ->
    [1] 加大光圈
    [2] 不倒
   *[3] 智能帮助
}
records-even = 道具均等
records-unknown-arena = 玩家自制场地
records-from-elsewhere = 在别的设备或地址玩过？选择“迁移”即可导入进度。
records-may-be-forgotten = 浏览器可能会清除这些数据，比如 Safari 一周不访问就会清除。选择“迁移”留个备份吧。
records-not-kept = 这些数据没有保存。关闭游戏前，请选择“迁移”留个备份。

carry-title = 迁移进度
carry-code = 你的进度二维码
carry-no-code = 内容太多，二维码放不下。请使用链接或文件。
carry-part = 二维码
carry-bring-in = 导入
carry-advice = 用另一台设备扫码或打开链接。在别的地址，请依次选择“战绩”“迁移”“导入”。
carry-is-in-a-house = 在主机地址改变前，此码可在当前网络使用。请留好链接或文件，在哪儿都能“导入”。
carry-is-loopback = 此地址仅限本机使用。在别处，请依次选择“战绩”“迁移”“导入”，再提供链接或文件。
carry-no-address = 在任意 Giftfall 中依次选择“战绩”“迁移”“导入”，再提供链接或文件。
carry-several-codes = 用另一台设备扫描每个码，顺序不限，或直接打开链接。
carry-is-summarised = { $advice }只有文件能确保包含以往的每一天。
carry-downloading = 如果没收到文件，请改为复制链接。聊天软件的内置浏览器可能无法保存文件。
bring-title = 导入进度
bring-advice = 在以前玩的地方依次选择“战绩”“迁移”，再把链接或文件放到这里。
bring-nothing-to-paste = 剪贴板里没有文字，请先复制链接。
arrival-question = 导入这份进度？
arrival-question-words = 它会并入现有进度，只增不减。导入后无法撤销。
arrival-merge = 导入
arrival-decline = 暂不
arrival-merged = 进度已导入
arrival-merged-words = 原有的都还在，另外多了这些。
arrival-known = 没有新内容
arrival-known-words = 这些进度你这里都有了。
arrival-not-whole = 文件有部分损坏或缺失，只有其余部分有效。可以的话请重新保存一份。
arrival-gains = 新增内容
gain-stars = 新增{ $stars }颗星
gain-garments = { $garments }件新装扮
gain-streak = 连续打卡{ $days }天
gain-longest-streak = 最长连续打卡{ $days }天
gain-medals = { $medals }枚奖牌
gain-days = 每日天空{ $days }天
gain-bests = { $bests }项个人最佳
problem-bringing-in = 无法导入
bad-progress-foreign = 这不是进度链接。进度链接含有“#progress-”。
bad-progress-cut = 链接不完整。请复制完整链接，或改用文件迁移。
bad-progress-damaged = 链接或文件在途中损坏。请在以前玩的地方重新生成。
bad-progress-newer = 这份进度来自新版 Giftfall。请更新游戏后再导入。
bad-progress-too-much = 内容超出了游戏的容量，因此全部没有导入。
bad-progress-file = { $file } 里没有进度。“迁移”保存的文件，名称以“giftfall-progress”开头。

problem-progress = 你的进度
progress-not-kept = { $cause }新的星星、奖牌和最佳成绩不会保存。要留备份，请依次选择“战绩”“迁移”。
progress-unreadable = { $cause }在能读取之前，部分进度可能不会显示。
progress-newer = 新版 Giftfall 在这里存过进度，当前版本无法显示。它会原样保留，你的新进度将另行保存。
progress-damaged = 保存的进度已损坏，能读出的部分都在这里。
progress-file-damaged = 保存的进度已损坏，能读出的部分都在这里。损坏的文件是 { $file }

join-title = 加入游戏
join-field = 邀请链接、地址或房间码
join-paste = 粘贴
join-nothing-to-paste = 剪贴板里没有文字，请先复制邀请。
join-unknown-code = 当前网络中没有这个房间码。请使用完整的邀请，或先输入服务器地址。
join-nearby = 局域网游戏
join-searching = 正在寻找游戏…
join-not-searching = 未在搜索局域网
join-recent = 最近的服务器
join-no-recent = 暂无
server-field = 房间码
server-not-a-code = 房间码由5位字母和数字组成，如 KX7QT。
server-rooms = 公开房间
server-asking = 正在询问服务器…
server-no-rooms = 暂时没有。点“快速开始”开一间吧。
server-room-in-the-lobby = { $players }/{ $capacity }人 · 在大厅
server-room-playing = { $players }/{ $capacity }人 · 游戏中
invited-question = 有人邀请你！怎么称呼你？
invited-by-code = 怎么称呼你？
invited-seat-in-use = { $name }正在另一个标签页里玩。可以转到这里，或换个名字。
invited-move-here = 转到这里
joining-connecting = 正在连接 { $server }…

problem-hosting = 无法开服
problem-joining = 无法加入
problem-disconnected = 连接已断开
problem-settings = 你的设置
problem-crash = 游戏崩溃了
problem-replay = 不是回放文件
problem-arena = 不是场地文件
problem-arena-link = 无法打开链接
problem-ok = 好的
problem-try-again = 重试
problem-open-in-a-browser = 用浏览器打开

settings-title = 设置
settings-sounds = 音效
settings-music = 音乐
settings-volume = { $percent }%
settings-full-screen = 全屏
settings-frame-cap = 帧率上限
settings-frame-rate = { $frames }帧
settings-reduced-motion = 减少动效
settings-switch = { $is_on ->
    [true] 开
   *[false] 关
}
settings-view = 视角
settings-view-automatic = 自动
settings-view-close = 近景
settings-view-whole = 全场
settings-stick = 摇杆
settings-stick-side = { $is_right ->
    [true] 右侧
   *[false] 左侧
}
settings-keys = 按键
settings-left-hand = 左手
settings-right-hand = 右手
settings-no-key = 无
settings-press-a-key = 请按一个键…
settings-unusable-key = 这个键不能用。请换一个，或按 Esc。
settings-key-taken = { $is_left ->
    [true] { $key }原是左手的“{ $action }”键，该操作现在用{ $keys }。
   *[false] { $key }原是右手的“{ $action }”键，该操作现在用{ $keys }。
}
settings-key-taken-leaving-none = { $is_left ->
    [true] { $key }原是左手的“{ $action }”键，该操作现在没有按键。
   *[false] { $key }原是右手的“{ $action }”键，该操作现在没有按键。
}
settings-reset-keys = 恢复默认按键
settings-both-hands = 一个人用键盘时，左右手的按键都能用。
settings-gamepad = 手柄：摇杆移动，A 跳跃，肩键奔跑，X 滑铲或投掷，右摇杆做表情动作。

access-title = 无障碍
access-by-ear = 听声游玩
access-by-ear-note = 用声音提示往哪走、何时停、何时有危险。
access-calls = 熟悉提示音
access-calls-note = 低音向左，高音向右。音符越多，距离越远。
access-one-thumb = 单指操作
access-one-thumb-note = 在屏幕任意位置控制方向即可，跳跃和投掷自动完成。
access-text-size = 文字大小
access-text-size-note = 使用大字时，页面会变成可滚动的单栏。
access-contrast = 高对比度
access-automatic = 自动
access-contrast-note = 调暗背景，给重要的东西加上亮边。

call-step = { $is_left ->
    [true] 向左一步
   *[false] 向右一步
}
call-walk = { $is_left ->
    [true] 向左走
   *[false] 向右走
}
call-run = { $is_left ->
    [true] 向左跑
   *[false] 向右跑
}
call-stop = 停：就是这里
call-danger = 危险：按提示的方向躲
call-jump = 现在跳
call-press = 现在投掷、滑铲或放下

hint-one-thumb = 移动：{ $walk } · 跳跃和投掷自动完成
controls-automatic = 自动完成

silence-until-a-press = 此浏览器要在点击、触摸或按键后才会播放声音。
silence-silent-mode = 没声音？静音模式下游戏也会静音。

replays-title = 回放
replays-none = 你玩的每一局都会存在这里，保留最近50局。
replays-detail = { $mode } · { $arena } · { $outcome }
replays-cut = 不完整 · { $detail }
replays-unplayable = 无法播放
replays-export = 保存
replays-import = 打开文件
replay-play = 播放
replay-pause = 暂停
replay-again = 再看一遍
replay-rewind = −{ $seconds }秒
replay-skip = +{ $seconds }秒
replay-speed = { $speed }倍速
replay-position-label = 播放进度
replay-position = 第{ $played }秒，共{ $all }秒
replay-is-cut = 本局只录下了一部分
replay-ends-here = 回放到此结束。

arenas-title = 场地
arenas-new = 新建场地
arenas-built-in = 内置
arenas-unkept = 未保存
arenas-damaged = 已损坏
arenas-field = 在此粘贴链接
arenas-field-or-path = 链接或文件路径
arenas-file = 打开文件
arenas-nothing-to-paste = 剪贴板里没有文字，请先复制场地链接。
arenas-advice = 新建一个场地，或随便打开一个来改。
arenas-folder = 你的场地文件在 { $folder }

arena-picture = 场地预览图
arena-play-with-friends = 和好友玩
arena-play-alone = 自己玩
arena-change = 编辑
arena-share = 分享
arena-keep = 保存
arena-delete = 删除
arena-is-built-in = 这是内置场地，编辑时会生成你自己的副本。
arena-is-not-kept = 保存后，它就会加入你的场地。
arena-is-kept = { $is_a_file ->
    [true] 它已在你的场地中。
   *[false] 它已在你的场地中。浏览器可能清除数据，最好把链接也存下来。
}
arena-kept = 已加入你的场地。
arena-delete-question = 删除这个场地？
arena-delete-effect = 它将从你的场地中删除。已分享的链接和文件仍然可用。

share-title = 分享场地
share-code = 场地链接的二维码
share-no-code = 场地太大，二维码放不下。请发送链接或文件。
share-send = 发送
share-copied = 链接已复制
share-file = 存为文件
share-saved-as = 已保存为 { $file }
share-address = 打开地址
share-anywhere = 无地址
share-advice = 整个场地都在链接里，打开就能玩、保存或编辑。
share-is-in-a-house = 整个场地都在链接里。当前网络中可直接打开，其他人可粘贴到自己 Giftfall 的“场地”里。
share-is-loopback = 此地址仅限本机使用。其他人可把链接粘贴到自己 Giftfall 的“场地”里。
share-no-address = 好友可把链接粘贴到任意 Giftfall 的“场地”里。如果对方没有游戏，请选择“和好友玩”。

lobby-solo = 单人
lobby-best = 挑战你的最佳：{ $best }
lobby-aim-cup = 向奖杯进发
lobby-aim-score = 先创个纪录吧
lobby-settings = { $is_public ->
    [true] { $seconds }秒 · 公开
   *[false] { $seconds }秒 · 私密
}
lobby-send-invite = { $can_share ->
    [true] 分享邀请
   *[false] 复制邀请
}
lobby-send-code = { $can_share ->
    [true] 分享 { $code }
   *[false] 复制 { $code }
}
lobby-players = 玩家：{ $count }
lobby-ready = { $device ->
    [keyboard] 准备（Enter）
    [gamepad] 准备（Start）
   *[touch] 准备
}
lobby-is-ready = { $device ->
    [keyboard] 已准备（Enter 取消）
    [gamepad] 已准备（Start 取消）
   *[touch] 已准备（取消）
}
lobby-start = 开始
lobby-start-now = 立即开始
lobby-scan-to-join = 用手机扫码加入
lobby-start-when-all-are-here = 大家都准备好了，人齐就开始吧
lobby-starting = 大家都准备好了，马上开始…
lobby-waiting-for-the-big-screen = 正在等待大屏幕
lobby-waiting-for-you = 你准备好就开始
lobby-waiting-for-one = 正在等{ $name }
lobby-waiting-for-several = 还在等{ $count }位玩家
lobby-deadline = { $status } · 最多{ $seconds }秒

players-title = 玩家
players-join-in = 按{ $key }或手柄A加入
players-in-the-party = 派对共{ $count }人
players-near-you = 你身边
players-watching = { $count }人观战
players-lend-the-keys = { $device ->
    [gamepad] Select：选按钮
   *[keyboard] Tab：选按钮
}
players-wins = { $wins }胜
players-round-trip = { $milliseconds } ms
players-readiness = { $is_ready ->
    [true] 已准备
   *[false] 未准备
}
players-remove = 移出{ $name }

rules-list = { $others } · { $next }
rules-all-shuffled = { $rounds ->
    [1] 单局 · 随机
   *[other] { $rounds }局杯赛 · 随机
}
rules-length = { $rounds ->
    [1] 单局
   *[other] { $rounds }局杯赛
}
rules-length-in-brief = { $rounds ->
    [1] 单局
   *[other] { $rounds }局杯赛
}
rules-how-to-catch = 用脚下的光圈套住落点。

legend-label = 天上会掉什么
legend-gift = 礼物
legend-gift-meaning = +1
legend-bundle = 大礼包
legend-bundle-meaning = +3
legend-coal = 煤块
legend-coal-meaning = 躲开
legend-ornament = 彩球
legend-ornament-meaning = 投掷
legend-power = 道具
legend-power-meaning = 强化

game-choose = 选择玩法
game-see = 查看玩法
game-in-brief = 玩法
game-of-the-host = 房主的选择
game-mode = 模式：{ $mode }
game-some-modes = { $count }种模式
modes-title = 模式
modes-play = 方式
modes-how-many = { $is_shuffled ->
    [true] 随机
   *[false] 固定模式
}
modes-tick = 每局从勾选的模式中抽一种。
game-arena = 场地
game-arena-button = 场地：{ $arena }
game-some-arenas = { $count }个场地
picker-how-many = { $is_shuffled ->
    [true] 随机
   *[false] 固定场地
}
picker-tick = { $count ->
    [1] 每局都在勾选的这个场地进行。
   *[other] 每局从勾选的{ $count }个场地中抽一个。
}
picker-pick = { $has_own ->
    [true] 你的场地排在最前，其他人无需下载就能玩。
   *[false] 你可以在主界面的“场地”里自己做一个。
}
picker-only-own = 只选我的
picker-the-usual = 默认场地
game-twist = 花样
game-rounds = 局数
game-round-count = { $rounds ->
    [1] 单局
   *[other] { $rounds }局杯赛
}
game-difficulty = 齐心协力难度
game-catch-up = 道具偏向
game-favoured = { $is_on ->
    [true] 落后的人
   *[false] 不偏向
}
card-shuffle = 随机
card-any-mode = 每局换种玩法
card-any-arena = 每局换个地方
card-any-twist = 多数对局都有惊喜
card-twist-dropped = 不适用于“{ $mode }”，不会生效
card-no-twist = 无花样
card-no-twist-line = 每局都按常规玩
card-unknown-line = 开局时会有说明

options-title = 选项
options-of-the-host = 房主的选项
options-round = 时长
options-seconds = { $seconds }秒
options-bots = 电脑
options-strength = 电脑水平
options-room = 房间
options-access = { $is_public ->
    [true] 公开
   *[false] 私密
}
options-big-screen = 大屏幕
options-take-a-seat = 入座

invite-title = 邀请
invite-code = 邀请二维码
invite-copy = 复制链接
invite-share = 分享
invite-copied = 邀请已复制
invite-no-clipboard = 剪贴板不可用
invite-advice = 用手机相机扫码即可，无需安装。
invite-is-loopback = 此地址仅限本机使用，请改用本机的局域网地址。
invite-audience-label = 邀请范围
invite-audience = { $is_for_the_house ->
    [true] 家里
   *[false] 互联网
}
invite-close-the-port = 关闭端口
invite-stop-asking = 停止请求

menu-title = 菜单
menu-paused = 已暂停
menu-resume = 继续
menu-results = 上局结果
menu-keep-arena = 保存“{ $title }”
menu-share-arena = 分享“{ $title }”
menu-lobby = 回到大厅
menu-game-goes-on = 游戏仍在继续。
menu-game-waits = 游戏会等你回来。

confirm-leave = 离开房间？
confirm-leave-a-room = 游戏会继续进行。通过邀请回来，你的积分还在。
confirm-leave-a-round = 你将退出本局。通过邀请回来，你的积分还在。
confirm-leave-as-the-screen = 游戏会换个房主继续，不再有大屏幕。
confirm-leave-solo = 本场游戏到此结束，各局都保存在“回放”里。
confirm-ends-the-game = 服务器是你开的，所有人的游戏都会结束。
confirm-quit = 关闭游戏？
confirm-quit-yes = 关闭
confirm-remove = 移出玩家？
confirm-remove-from-the-sofa = { $name }将失去座位和胜局记录。
confirm-remove-a-guest = { $name }和同一设备上的人都会离开，换名字也无法再用该设备加入。只有锁定房间才能挡住其他设备。
confirm-remove-yes = 移出
confirm-reset = 重置名字？
confirm-reset-effect = { $name }将换成默认名字，且在本房间内不能再改。
confirm-reset-yes = 重置
confirm-pass = 转让房主？
confirm-pass-effect = { $name }将成为房主，只有对方才能再转回给你。
confirm-pass-yes = 转让
confirm-end = 结束杯赛？
confirm-end-effect = 所有人的杯赛立即结束，以当前积分榜为准。
confirm-end-yes = 结束

controls-title = 操作
controls-move = 移动
controls-run = 奔跑
controls-throw-or-slide = 投掷、滑铲
controls-wave = 挥手
controls-move-by-touch = 左右拖动
controls-run-by-touch = 拖远一点
controls-jump-by-touch = 点“跳跃”
controls-throw-by-touch = 划一下，或点另一个按钮
controls-wave-by-touch = 两局之间，点小人图标
controls-advice = 用光圈套住礼物的落点，跳起来能抢先接到。
controls-stamina = 奔跑、跳跃和滑铲会消耗体力。
controls-advice-with-slides = 滑铲克站立，跳跃克滑铲，彩球克跳跃。

helping-title = 小帮手
helping-none-line = 规则和大家一样
helping-wider-ring-line = 离得远些也能接到
helping-no-hits-line = 而且不会被击倒
helping-adaptive-line = 落后时两者兼有，礼物还会飘向你
helping-whose = 给谁
helping-note = 随时可以更改。大家都能看到谁在用。
helping-offer = 要帮忙吗？礼物可以朝你飘哦。
helping-offer-by-name = { $name }，要帮忙吗？礼物可以朝你飘哦。
helping-accept = 好呀
helping-decline = 不用啦
choice-state = { $is_chosen ->
    [true] 已选
   *[false] 未选
}
name-with-help = { $name }（{ $help }）

podium-next-round = { $device ->
    [keyboard] 下一局（Enter）
    [gamepad] 下一局（Start）
   *[touch] 下一局
}
podium-play-again = { $device ->
    [keyboard] 再来一局（Enter）
    [gamepad] 再来一局（Start）
   *[touch] 再来一局
}
podium-ready = 已准备 · { $seconds }
podium-wait-for-a-round = 下一局你上场，还有{ $seconds }秒
podium-wait-for-the-last = 最后一局{ $seconds }秒后开始
podium-wait-for-the-lobby = { $seconds }秒后回到大厅
podium-table = 积分榜
podium-details = 详情
details-title = 结果
details-best-moment = 精彩瞬间
best-first = { $score }分，等你来刷新
best-beaten = 新纪录！之前是{ $before }分
best-stands = 你的最佳是{ $before }分

totals-title = 杯赛积分榜
totals-gain = +{ $points }
totals-place = 名次
totals-player = 玩家
totals-gained = 上一局
totals-points = 积分
totals-award = 奖项

sky-cheer = 加油！
sky-favourite = 支持{ $name }
sky-on-a-sofa = { $name }是天空 · 瞄准：{ $aim } · 丢礼物：{ $drop } · 加油：{ $cheer }
sky-marker = 你的礼物的落点
pad-start = 手柄
pad-stop = 场地
pad-score = 得分
pad-seconds-left = 还剩{ $seconds }秒
pad-starts-in = { $seconds }秒后开始

people-title = 成员
people-count = 成员：{ $count }
people-search = 搜索名字
people-nobody = 这里没人叫这个名字。
people-away = 暂离
people-waiting = 在天上
people-heat = 第{ $heat }组
people-newcomers = 新玩家
people-lock = { $is_locked ->
    [true] 禁止加入
   *[false] 欢迎加入
}
people-end-the-cup = 结束杯赛
person-question = 你想做什么？
person-is-here = 这位玩家在本机上玩。
person-has-left = 这位玩家已经离开。
person-make-host = 设为房主
person-reset-name = 重置名字

news-you-are-host = 现在你是房主了。
news-you-are-no-longer-host = 房主已换人。
news-renamed = 在这个房间里，你叫{ $name }。
news-idle-host = 大家都在等你。请按任意键，否则{ $seconds }秒后将更换房主。

net-round-trip = 往返延迟
net-jitter = 抖动
net-slack = 输入余量
net-stall-margin = 卡顿余量
net-rollback = 回滚
net-corrections = 校正
net-received = 接收
net-sent = 发送
net-frame-time = 帧时间
net-frame-work = 其中运算
net-marks = 标记：服务器上的位置
net-milliseconds = { NUMBER($milliseconds, minimumFractionDigits: 1) } ms
net-ticks = { $ticks }刻
net-rate = { $bytes } B/s

festive-name =
    { $mood ->
        [0] 快乐的
        [1] 爱笑的
        [2] 暖暖的
        [3] 雪白的
        [4] 机灵的
        [5] 软萌的
        [6] 勇敢的
       *[7] 幸运的
    }{ $creature ->
        [0] 小狐狸
        [1] 小水獭
        [2] 小兔子
        [3] 猫头鹰
        [4] 小驯鹿
        [5] 小山雀
        [6] 小海豹
       *[7] 小山猫
    }

settings-not-kept = { $cause }设置的更改不会保存。
replay-not-kept = { $cause }本局回放不会保存。
replay-gone = 这段回放已不存在。
arena-not-kept = { $cause }这个场地没有保存，但仍可以玩和分享。

arenas-full = 你已有{ $most }个场地，达到上限。请删除一个腾出位置。
arena-saved-beside-another = 这个场地在别的标签页或游戏里也被改过，两个版本都已保留。
arena-saved-beside-handwritten = 这个场地的文件是手写的，因此保持原样。你的更改已存为副本。
arena-changed-so-not-deleted = 这个场地刚在别的标签页或游戏里被改过，因此没有删除。
arena-not-deleted = 无法删除 { $file }。

store-no-home-folder = 找不到主目录，请用 --data-dir 指定。
store-unreadable = 无法读取 { $file }（{ $detail }）。
store-unwritable = 无法写入 { $file }（{ $detail }）。
store-browser-full = 此浏览器的存储空间已满。
store-browser-refuses = 此浏览器不允许游戏保存数据。

settings-file-newer = { $file } 来自新版 Giftfall，将保持原样。
settings-newer = 你的设置来自新版 Giftfall，将保持原样。
settings-file-set-aside = { $file } 已另存为 { $name }，游戏将以默认设置启动。{ $mistake }
settings-set-aside = 你的设置已另行存放，游戏将以默认设置启动。{ $mistake }
settings-file-now-damaged = { $file } 现在有错误，将保持原样。{ $mistake }
settings-now-damaged = 保存的设置现在有错误，将保持原样。{ $mistake }
settings-file-unknown-choice = { $file } 中的 { $line } 不在“衣橱”里，已忽略。
settings-unknown-choice = 设置中的 { $line } 不在“衣橱”里，已忽略。
settings-out-of-range = 必须是{ $least }到{ $most }的整数，且不加引号

toml-too-large = 文件太大，超过了 1 MiB。
toml-not-utf-8 = 第{ $line }行不是 UTF-8。请以 UTF-8 保存文件。
toml-unmarked-utf-16 = 文件含有零值字节，像是不带 BOM 的 UTF-16。请以 UTF-8 保存。
toml-too-deep = 第{ $line }行的键和数组嵌套超过{ $most }层。
toml-curly-quotes = 第{ $line }行有弯引号，请改用英文直引号。
toml-backticks = 第{ $line }行不是 TOML。请删去反引号所在的行。
toml-invalid-key = 第{ $line }行的 { $key } 有误：{ $detail }。
toml-invalid = 第{ $line }行有误：{ $detail }。

crashed-last-time = Giftfall 上次意外退出。日志位于 { $log }

connection-not-started = 无法发起连接（{ $detail }）。

hosting-title = { $host_name }的游戏
hosting-port-taken = 端口被占用，Giftfall 无法监听 { $address }。请关闭占用它的程序，或用 --listen 另选一个。
hosting-no-such-address = 本机没有该地址，Giftfall 无法监听 { $address }。请用 --listen 另选一个。
hosting-low-port = 低位端口需要特殊权限，Giftfall 无法监听 { $address }。请用 --listen 另选一个。
hosting-cannot-listen = Giftfall 无法监听 { $address }（{ $detail }）。请用 --listen 另选地址。
hosting-not-started = Giftfall 无法开服（{ $detail }）。
hosting-not-announced = 无法在当前网络广播游戏（{ $detail }）。请改为发送邀请。
hosting-not-in-a-browser = 浏览器无法开服，请在服务器上创建房间。

forwarding-offer = 通过互联网邀请
forwarding-offer-words = 想邀请家以外的好友？游戏可以在开服期间请求路由器转发端口。
forwarding-asking = 正在请求路由器…
forwarding-asking-words = 游戏仍在继续。
forwarding-open = 已向互联网开放
forwarding-open-words = 从外网加入需要邀请，地址是 { $outside }。在家里，地址是 { $inside }。

forwarding-loopback = 只有本机能加入
forwarding-no-router = 找不到路由器
forwarding-listens-elsewhere = 路由器连不上游戏
forwarding-no-answer = 没有路由器响应
forwarding-garbled = 无法识别路由器的响应
forwarding-refused = 路由器拒绝了请求
forwarding-only-permanent = 路由器只能永久开放端口
forwarding-not-public = 路由器没有公网地址

forwarding-advice-loopback = 请去掉 --listen 重新启动，或使用服务器。
forwarding-advice-no-router = 请检查网络并关闭 VPN。也可手动转发 TCP 端口 { $port }，或使用服务器。
forwarding-advice-listens-elsewhere = 游戏只监听 { $ip }。请去掉 --listen 重新启动，或使用服务器。
forwarding-advice-allow-upnp = 请在路由器设置中开启 UPnP，或手动将 TCP 端口 { $port } 转发到 { $ip }，或使用服务器。
forwarding-advice-by-hand = 请手动将 TCP 端口 { $port } 转发到 { $ip }，或使用服务器。
forwarding-advice-carrier-grade = 它的地址 { $outside } 位于运营商级 NAT 之后，手动转发端口也没用。请使用服务器。
forwarding-advice-two-routers = 它的地址 { $outside } 是内网地址，说明上级还有一台路由器。请在两台上都手动转发 TCP 端口 { $port }，或使用服务器。
forwarding-advice-no-outside-address = 它未联网，或上级还有运营商或你自己的路由器。如果两台都是你的，请都手动转发 TCP 端口 { $port }。也可使用服务器。

forwarding-story = { $headline }。{ $words }
forwarding-not-started = 无法向路由器发出请求（{ $detail }）。

page-tagline = 礼物从夜空飘落，谁接得多谁赢。
page-about = 一款派对游戏：比比谁接的礼物多。浏览器打开就能玩，无需安装。
page-invited = 有人邀请你加入房间 { $code }
page-loading = 加载中
page-play-alone = 先自己玩
page-needs-script = 游戏就在本页运行，需要较新的浏览器并启用 JavaScript。如果已满足，请刷新。
page-desktop-advice = 也可以启动桌面版，选择“加入”并粘贴本页地址。或在终端运行：
page-no-network = 连不上这个房间：没有网络，或服务器没有响应。
page-not-served = 浏览器无法直接从磁盘运行 Giftfall。请把此文件夹放到网站服务器上。
page-broken-download = 游戏下载中断。请检查网络后刷新。
page-too-old = Giftfall 需要 WebAssembly，但此浏览器不支持或版本太旧。请更新或换个浏览器。
page-no-webgl = Giftfall 需要 WebGL，但此浏览器未开启或无法使用。请换个浏览器。
page-newer = 服务器上有新版游戏，刷新即可获取。
page-busy = 服务器繁忙，请稍后刷新。
page-open = 打开 Giftfall
page-too-fast = 慢一点
page-too-fast-line = 你的地址输错房间码的次数太多，请等一分钟再刷新。
page-unreachable = 连不上房间
page-unreachable-line = 服务器暂时无法获取房间列表，请稍后刷新。
page-no-such-room = 没有这个房间
page-no-such-room-line = 房间已结束，或链接不完整。请重新要一份邀请。
page-no-such-page = 没有这个页面
page-no-such-page-line = 链接可能不完整或输错了。
page-crashed = Giftfall 因自身故障停止了，刷新即可回到游戏。
page-graphics-lost = 浏览器收回了游戏的图形资源，刷新即可回到游戏。
page-outdated = 服务器上的 Giftfall 版本不同，请稍后刷新获取。
page-reload = 刷新
page-share-title = 来和我一起玩 Giftfall

arena-lighthouse = 灯塔
arena-lighthouse-line = 礁石越往右越高，搭吊车上去最省力
arena-fir = 大杉树
arena-fir-line = 蹦上树梢，再搭缆车登顶
arena-parlour = 客厅
arena-parlour-line = 适合两三人的温馨小屋，沙发还能蹦
arena-thaw = 融冰宫殿
arena-thaw-line = 玩着玩着，冰宫就化了
arena-belfry = 钟楼
arena-belfry-line = 礼物碰到钟会弹开，盯紧它的去向

theme-village = 村庄
theme-rooftops = 屋顶
theme-pond = 冰湖
theme-ridge = 雪岭
theme-workshop = 工坊
theme-coast = 海岸
theme-forest = 森林
theme-parlour = 客厅
theme-belfry = 钟楼

untitled-arena = 未命名场地
about-thirds = 平台会随着时间出现或消失
about-bells = 掉下来的东西碰到钟会弹开
about-wind = 留意空中：起风时什么都会被吹偏
about-chimneys = 乘着烟囱的烟往上飞
about-lifts = 搭上缆车
about-trampolines = 蹦上去接礼物
about-belts = 传送带会带着人和礼物走
about-ice = 冰上刹不住
about-chutes = 滑槽一响，礼物就来
about-platforms = 爬到高处，抢先接礼物
about-flat-ground = 一片平地，无处可躲
card-hosts-arena = 房主的场地

editor-play = 试玩
editor-undo = 撤销
editor-redo = 重做
editor-mirror = 镜像
editor-mirror-value = { $is_on ->
    [true] 开
   *[false] 关
}
editor-zoom = 缩放
editor-zoom-value = { $is_close ->
    [true] 近景
   *[false] 全场
}
editor-share = 分享
editor-mode = 模式
editor-modes = 和电脑试玩
editor-third = { $third }/3
editor-third-value = 当前显示的时段（前、中、后）
editor-delete = 删除
editor-rename = 命名
editor-title = 名称
editor-line = 一句话介绍
editor-done = 完成
trial-edit = 编辑
trial-footer = { $device ->
    [gamepad] 编辑：Start
   *[keyboard] 编辑：Esc
}

editor-piece = { $kind ->
   *[platform] 平台
    [ice] 冰面
    [belt] 传送带
    [trampoline] 蹦床
    [lift] 缆车
    [chimney] 烟囱
    [chute] 滑槽
    [bell] 钟
}
editor-wind = 风
editor-scenery = 布景
editor-pieces = 场地的部件
editor-overview = 场地全图
editor-platform-place = 横向{ $left }到{ $right }，高度{ $y }。
editor-piece-place = 横向{ $x }，高度{ $y }。
editor-chute-place = 横向{ $x }。
editor-piece-state = { $place }{ $is_out_of_reach ->
    [true] 没人上得去。
   *[false] { "" }
}{ $is_selected ->
    [true] 已选中。
   *[false] { "" }
}

editor-hint = { $is_touched ->
    [true] { $kind ->
       *[platform] 轻点放置平台，或拖动画一个。然后点“试玩”！
        [ice] 冰上刹不住。轻点或拖动来铺冰，地面也能铺。
        [belt] 传送带会带着人和礼物走。轻点或拖动来铺设。
        [trampoline] 蹦床能把人弹得很高。轻点放置。
        [lift] 缆车会来回移动。轻点放置，再拖动它的终点。
        [chimney] 烟囱能把人喷上去。轻点地面或平台放置。
        [chute] 滑槽会从天上倒礼物。轻点挂一个。
        [bell] 礼物碰到钟会弹开。轻点挂一口。
    }
   *[false] { $kind ->
       *[platform] 点击放置平台，或拖动画一个。然后点“试玩”！
        [ice] 冰上刹不住。点击或拖动来铺冰，地面也能铺。
        [belt] 传送带会带着人和礼物走。点击或拖动来铺设。
        [trampoline] 蹦床能把人弹得很高。点击放置。
        [lift] 缆车会来回移动。点击放置，再拖动它的终点。
        [chimney] 烟囱能把人喷上去。点击地面或平台放置。
        [chute] 滑槽会从天上倒礼物。点击挂一个。
        [bell] 礼物碰到钟会弹开。点击挂一口。
    }
}
editor-hint-close = { $is_touched ->
    [true] 双指可移动和缩放视角。
   *[false] 按住右键拖动视角，滚动滚轮缩放。
}
editor-hint-selected = { $has_ends ->
    [true] 拖动即可移动，也可拉动控制点。
   *[false] 拖动即可移动。
}
editor-hint-wind = 阵风会把礼物吹偏。
editor-keys = { $has_a_selection ->
    [true] 方向键：移动 · Shift+方向键：调大小 · Delete：删除 · PageDown：下一个 · Ctrl+Z：撤销 · Enter：试玩
   *[false] 1到0：工具 · 空格：放置 · PageDown：选择 · 滚轮：缩放 · Ctrl+Z：撤销 · Ctrl+Y：重做
}
editor-reach = 圆点表示玩家能到达的范围。
editor-out-of-reach = { $is_now ->
    [true] 有{ $count }个红色平台没人上得去。请调低，或加条上去的路。
   *[false] 在另一时段，有{ $count }个红色平台没人上得去。
}
editor-way-down = 横贯全场的平台会留个缺口，方便下来。
editor-chutes-slowed = 这样礼物太多了，所以滑槽会比设定的倒得慢些。

editor-too-many = { $kind ->
   *[platform] 场地最多放{ $most }个平台，请先删除一个。
    [chimney] 场地最多放{ $most }个烟囱，请先删除一个。
    [chute] 场地最多放{ $most }个滑槽，请先删除一个。
    [bell] 场地最多挂{ $most }口钟，请先删除一口。
}
editor-belts-meet = 方向相反的传送带之间要留空隙。
editor-too-long = 太长了。
editor-no-room = 放不下了。

editor-number = { $number }
editor-seconds = { $seconds }秒
editor-speed = 速度
editor-direction = 方向
editor-direction-value = { $is_right ->
    [true] 向右
   *[false] 向左
}
editor-throw = 弹起高度
editor-period = { $kind ->
    [lift] 单程用时
    [chute] 倾倒间隔
   *[chimney] 喷烟间隔
}
editor-head-start = 提前量
editor-gifts = 礼物
editor-thirds = 出现时段
editor-thirds-value = { $thirds ->
    [1] 前段
    [2] 中段
    [3] 后段
    [12] 前段和中段
    [23] 中段和后段
    [13] 前段和后段
   *[123] 全程
}
editor-theme = 主题
editor-width = 宽度
editor-height = 高度
editor-wind-speed = 阵风
editor-wind-speed-value = { $speed ->
    [0] 无
   *[other] { $speed }
}
editor-gust-length = 持续时间
editor-gust-period = 起风间隔
