### Simplified Chinese. Translated by a language model, and not checked by native speakers.
### The player is 你. A space parts digits from characters; none stands beside a name.
###
### Mancala = 播棋 (also known as 曼卡拉)
### pit = 坑
### store = 仓库
### stone = 石子, counted in 颗
### sow = 播, 播种
### capture = 吃, 吃子
### extra turn = 再走一次, 连走
### board = 棋盘; position = 局面
### a game = 对局; a draw = 平局
### daily board = 每日棋局
### hint = 提示; undo = 悔棋; review = 复盘; puzzle = 谜题
### records = 战绩; rating = 等级分
### a turn = 回合; link = 链接; target = 目标; target game = 示范对局
### Oware = 西非播棋; Mangala = 土耳其播棋; Kalah = 卡拉; to feed = 喂子

## The language and the app

languageName = 简体中文
languageDirection = ltr
appName = 播棋
appSummary = 和电脑或朋友下播棋（曼卡拉），还有每日棋局和算得精准的教练。

## Common

close = 关闭
cancel = 取消
done = 完成
previous = 上一步
next = 下一步
nextOne = 下一题
share = 分享
dismiss = 知道了
copied = 已复制到剪贴板。
copyYourself = 这里无法自动复制。请选中下面的文字，自己复制。
stepDown = { $label }：{ $value }。减一
stepUp = { $label }：{ $value }。加一

## Players

you = 你
computer = 电脑
player-bottom = 玩家一
player-top = 玩家二
namesake-bottom = { $name }（1）
namesake-top = { $name }（2）
yourTurn = 轮到你了
toMove = 该走了
thinking = 思考中…
sowing = 播种中…

## The board

board = 棋盘
stones = { $stones } 颗石子
pitName = { $name }的 { $pit } 号坑
storeName = { $name }的仓库
placeLabel = { $place }，{ stones }
placeLabelProven = { $place }，{ stones }，{ outcome }
placeLabelEstimated = { $place }，{ stones }，很可能{ outcome }
outcome =
    { $result ->
        [win] 会赢 { $lead } 颗
        [loss] 会输 { $lead } 颗
       *[draw] 会打平
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = 最后一颗落在有石子的坑里，全部拿起接着播。
captionSkip = 绕了一整圈：跳过出发的坑。
captionCapture = { $name }吃掉了 { stones }！
captionNothingOpposite = 对面是空的，不能吃子。
captionExtraTurn = 最后一颗进了仓库：{ $name }再走一次！
captionSweep = 一边空了，剩下的 { stones }归{ $name }。
captionChain = { $name }连续播了 { $times } 次。

## A move, once it is over

sowed = { $name }从 { $pit } 号坑播了 { stones }。
sowedAndCaptured = { $name }从 { $pit } 号坑播了 { stones }，吃掉了 { $captured } 颗。
sowedForExtraTurn = { $name }从 { $pit } 号坑播了 { stones }，可以再走一次。
sowedOn = 一共拿起了 { $lifts } 次石子。
lastSowed = { $name }上一步播的是 { $pit } 号坑。
turnOf = 轮到{ $name }了。
movesFirst =
    { $person ->
        [you] 你先走。选一个亮着的坑吧。
       *[other] { $name }先走。
    }

## Pressing a pit

previewLanding = 最后一颗会落在箭头处。
previewStore = 最后一颗会落进仓库。
previewCapture = 播这个坑能吃掉 { stones }。
previewExtraTurn = 播这个坑能再走一次。
previewEndsGame = 对局会就此结束。
pitHeld = 再按一下这个坑就开始播。
refusedNothingToSow = 现在没有可以播的坑。
refusedOtherSide =
    { $person ->
        [you] 这不是你的坑。选一个亮着的坑吧。
       *[other] 现在轮到{ $name }。选一个亮着的坑吧。
    }
refusedEmpty = 这个坑是空的。选一个有石子的吧。
refusedUnmarked = 请选有标记的坑。

## Reading out the board

readBoard = 朗读棋盘
readRow = { $name }的坑，从 1 号起：{ $pits }。{ $name }的仓库：{ $store }。
gameOver = 对局结束了。

## Playing

undo = 悔棋
hint = 提示
restart = 重开
menu = 菜单
undone = 已悔棋。轮到{ $name }了。
nothingToUndo = 你还没有可以悔的棋。
notSaving = 无法保存
dailyOpening = 你先走。赢 { $by } 颗就能得三颗星。
dailyClockEarly = 这台设备的日期是 { $date }。调对日期，才能和大家下同一盘。
question-newGame = 要离开这一局吗？
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = 要重新开始吗？
leaveGameDetail = 已经走的棋会丢失，但不算输。
questionNo-restart = 继续玩
questionYes-restart = { restart }
newGame = 开始新的一局
question-earlierDaily = 玩哪天的棋局？
questionDetail-earlierDaily = 你 { $date }的每日棋局还没下完。可以现在下完，也可以以后从日历里接着下。
questionYes-earlierDaily = 玩今日棋局
questionNo-earlierDaily = 下完之前那局
restartNewDay = 新的一天开始了，所以会换成今天的棋局。

## The result

winsBy = { $name }赢了 { $by } 颗
draw = 平局
score = { $bottom } 比 { $top }
resultAnnounced = { $result }，{ score }。
celebration = { $name }赢了 { $by } 颗！
learnFromLoss = 找更好的棋
nextOpponent-harder = 挑战“{ $level }”
nextOpponent-easier = 试试“{ $level }”
sharedResult = 播棋：{ $result }。
sharedResult-won = 我下播棋赢了“{ $level }”级电脑 { $by } 颗！
sharedResult-lost = 我下播棋输给“{ $level }”级电脑 { $by } 颗。
sharedResult-drawn = 我下播棋和“{ $level }”级电脑打平了。
sharedBoard-quick = 用的是小棋盘。
sharedBoard-custom = 这是自定义对局。
sharedBoard-practice = 从自选局面开始。
sharedRules = { ruleSet }：{ $rules }。
sharedFairStart = { fairStartNumber }。
sharedWatch = 来看这一局：
resultNewBest = 你的新纪录！
saysBeaten-beginner = 叽！我的石子去哪儿了？
saysBeaten-easy = 哎呀！我蹦得太快啦。
saysBeaten-casual = 嘿，那可是我的绝招！
saysBeaten-steady = 我背着壳，可追不上你。
saysBeaten-medium = 你比狐狸还机灵！
saysBeaten-hard = 你驯服了狮子。
saysBeaten-master = 很少有人做到。我心服口服。
saysWinning-beginner = 叽！是我赢了吗？
saysWinning-easy = 蹦蹦跳，真开心！再来？
saysWinning-casual = 我手快吧！下次来抓我呀。
saysWinning-steady = 慢慢来，一颗一颗来。
saysWinning-medium = 狐狸总有妙计。
saysWinning-hard = 很有胆量。欢迎再来！
saysWinning-master = 每一局都有可学之处。
saysDrawn = 一颗不差。下得好！
resultCountedBefore = 这一局第一次结束时已经计入战绩。
resultBest = { tally-best }：{ $best }。
resultDaily = 这盘棋你已得到 { dailyStars }。
playAgain = 再来一局
playToday = 今日棋局
swapPlayers = 交换位置
otherStarts = 再来：{ $name }先走
sittingWins = 胜局
sittingScore = 胜局：{ $first } { $bottom }，{ $second } { $top }。
sittingDraws = 平局：{ $draws }
faceOf = 头像：{ $name }
animal-beginner = 小鸡
animal-easy = 兔子
animal-casual = 猴子
animal-steady = 乌龟
animal-medium = 狐狸
animal-hard = 狮子
animal-master = 猫头鹰
headStart = 让子
headStartFor = 让给谁
headStartNote = 开局时，这些石子就在这一方的仓库里。
largePrint = 大字模式
largePrintNote = 数字更大，对比更强，棋盘竖放。

## Choosing a game

chooseGame = 选择玩法
play = 开始
underWay = 进行中
mode-classic = 经典
mode-quick = 快速
mode-daily = 每日
mode-twoPlayers = 双人
mode-custom = 自定义
mode-practice = 练习
modeNote-classic = 6 坑，各 4 颗
modeNote-quick = 4 坑，各 3 颗
modeNote-daily = 大家同下一盘
modeNote-twoPlayers = 共用这台设备
modeNote-custom = 规则、棋盘自己定
modeNote-practice = 你自己的棋盘
level = 难度
levelBeaten = { $name }，已战胜
level-beginner = 入门
level-easy = 简单
level-casual = 休闲
level-steady = 稳健
level-medium = 中等
level-hard = 困难
level-master = 大师
levelNote-beginner = 还在学，走一步算一步。
levelNote-easy = 能想两步，但会失误。
levelNote-casual = 吃子的机会大多能发现，但也会漏掉。
levelNote-steady = 能想三步，还会留意吃子。
levelNote-medium = 和爱下棋的你旗鼓相当。
levelNote-hard = 想得很远，很少失误。
levelNote-master = 从“{ mode-classic }”的常规开局下起，从不出错。
masterAtMangala = 下{ ruleSet-mangala }从不出错，你最多能打平。
masterElsewhere = 总是走它能找到的最好一步。
opponent = 对手
friend = 朋友
firstMove = 谁先走
faceToFace = 面对面
faceToFaceNote = 把数字、说明和结果转向对面的玩家。
dailyBest = { todaysBest }：{ $best }。
dailyStreak = 已连续 { days }。
dailyOpponent = 每个人都对战“中等”难度，并且先走。

## Custom games and house rules

customGame = 自定义对局
setUpCustom = 设置自定义对局
startGame = 开始对局
ruleSet = 规则
ruleSet-classic = 经典
ruleSet-standardKalah = 标准卡拉
ruleSet-avalanche = 雪崩
houseRules = 自定规则
ruleSetNote-classic = 常见的玩法。
ruleSetNote-standardKalah = 和“经典”一样，但石子绕完一整圈后，也会落进出发的坑。
ruleSetNote-avalanche = 不吃子。最后一颗落在有石子的坑里，就全部拿起接着播。
ruleSetNote-house = 你自己搭配的规则。
moreRules = 更多
lap = 绕完一整圈时
lap-skip = 跳过原坑
lap-refill = 原坑也播
lapNote-skip = 石子会跳过出发的坑。
lapNote-refill = 出发的坑也会得到一颗。
capture = 吃子
capture-standard = 常规
capture-empty = 总是
capture-none = 从不
captureNote-standard = 最后一颗落在自己的空坑，且对面有石子，就能把它和对面的石子一起收走。
captureNote-empty = 最后一颗落在自己的空坑，即使对面是空的，也能收走这一颗。
captureNote-none = 石子不会被吃掉。
sowingRule = 落在有石子的坑时
sowing-single = 停下
sowing-relay = 接着播
sowingNote-single = 播完最后一颗就停下。
sowingNote-relay = 最后一颗落在有石子的坑里，就全部拿起接着播。
houseRule-refill = 不跳过原坑
houseRule-empty = 总是吃子
houseRule-none = 不吃子
houseRule-relay = 接着播
pitsASide = 每边坑数
stonesAPit = 每坑石子数
randomStart = 随机开局
randomStartNote = 把石子随机撒开，两排摆法相同。
relayFirstMove = 按这套规则，第一回合走得完美，就可能赢下整局。
languageOwnGame = classic
playOwnGame = 玩{ $game }
ruleSet-oware = 西非播棋
ruleSet-mangala = 土耳其播棋
family-classic = 卡拉
ruleSetNote-oware = 来自西非。把对方的坑凑成 2 颗或 3 颗就能吃子。
ruleSetNote-mangala = 来自土耳其。播种时留下一颗，把对方的坑凑成双数就能吃子。
modeNote-computer = 七位对手
gameOffer = 第一次玩{ $game }？
caption-stoneStays = 一颗石子留在原坑。
caption-captureRefused = 这会吃光那一边的石子，所以不能吃子。
caption-mustFeed = 有一边空了，下一步必须给它送去石子。
captionCaptureRow = 一连串的 2 颗和 3 颗！
captionStop-majority = 一个仓库里的石子已超过一半。双方各收自己这边的石子。
captionStop-cannotFeed = 没有一步能播到空的那边。双方各收自己这边的石子。
captionStop-repeat = 同样的局面又出现了。双方各收自己这边的石子。
captionEmptySideTakes = 谁那边空了，谁就收走另一边的石子。
failure-mustFeed = 对方那边空了。请选一个能播过去的坑。
failure-moveMustFeed = 第 { $number } 步播的是 { $pit } 号坑，但那时对方那边已空，这个坑播不过去。
failure-noMove = 轮到的一方没有符合规则的走法。
lessonWatch = 播这个坑，看看会怎样。
helpSow-oware = 石子一颗颗落进接下来的坑，两边都播，但从不落进仓库。
helpCapture-oware = 最后一颗让对方的坑变成 2 颗或 3 颗，就吃掉它；往回数，连着的 2 颗或 3 颗也一起吃。
helpRefused = 不能吃光
helpRefusedText = 如果一步会吃光对方那边的石子，就一颗也不吃。
helpFeed = 喂子
helpFeedText = 如果对方那边空了，你必须选一个能播过去的坑。
helpEnd-oware = 得到超过一半的石子就赢。无棋可走或局面重复也会结束，双方各收自己这边的石子。
helpSow-mangala = 一颗石子留在原坑，其余一颗颗播下，也播进你的仓库。只有一颗时，它就前进一格。
helpEven = 双数坑
helpCapture-mangala = 最后一颗让对方的坑变成双数，你就吃掉坑里所有石子。
helpEnd-mangala = 谁那边空了，谁就收走另一边的石子，被吃空的也算。仓库里石子多的一方赢。
tip-smallPits = 守住 1 颗和 2 颗的坑
tipText-smallPits = 再来一颗就成了 2 颗或 3 颗。把它们播走，或者多添几颗。
tip-bigPile = 攒一大堆
tipText-bigPile = 它能绕一整圈，一次吃掉好几个坑。
tip-waiting = 留几步棋备用
tipText-waiting = 在自己这边走小步不会送出石子，对方可能先没好棋可走。
tip-oddPits = 留意单数坑
tipText-oddPits = 再来一颗就成双数。瞄准对方的，看好自己的。
family-avalanche = { ruleSet-avalanche }
mode-avalanche = { ruleSet-avalanche }
mode-avalancheTwoPlayers = { ruleSet-avalanche }
family-oware = { ruleSet-oware }
mode-oware = { ruleSet-oware }
mode-owareTwoPlayers = { ruleSet-oware }
family-mangala = { ruleSet-mangala }
mode-mangala = { ruleSet-mangala }
mode-mangalaTwoPlayers = { ruleSet-mangala }
linkBoard-oware = { ruleSet-oware }
solveRulesNote-oware = { ruleSetNote-oware }
linkBoard-mangala = { ruleSet-mangala }
solveRulesNote-mangala = { ruleSetNote-mangala }
mode-computer = { computer }

## By link: a game with a friend elsewhere, in which each turn is sent as a link

mode-byLink = 链接对战
modeNote-byLink = 和远方朋友玩
byLinkNote = 走完一回合，用任何聊天软件把链接发过去。
friendNeeds-browser = 朋友不用装应用，也不用账号。
friendNeeds-app = 朋友也要装这个应用，但不用账号。
linkGames = 对局
newLinkGame = 邀请朋友
yourName = 你的名字
linkGameKind = 玩法
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = 公平开局
fairStartNote = 挪动一两颗石子，让双方都不失误时正好打平。
unnamedFriend = 朋友
invited = 朋友邀请你下棋
invitedBy = { $name }邀请你下棋
linkStatus-yourTurn = 轮到你了
linkStatus-toSend = 还没发送
linkStatus-waiting = 还没有回应
linkStatus-over = 已结束
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = 移除和{ $name }的对局
question-removeLinkGame = 要移除这一局吗？
questionDetail-removeLinkGame = 你和{ $name }的对局会从这台设备上移除。打开对方发来的链接就能找回。
questionYes-removeLinkGame = 移除
questionNo-removeLinkGame = 保留
send = 发送
sendAgain = 再发一次
sendTurn = 发送这一回合
sendResultNote = 把最后一回合发过去，让朋友也看到结局。
linkToSend = 把这一回合发出去，或点“悔棋”重走。
linkOffer = 把链接发出去，让{ $name }先走。
linkWaiting = { $name }收到你的链接后才能走。不确定？再发一次。
linkCopied = 链接已复制。粘贴到聊天里发给朋友吧。
nothingToSend = 先走完这一回合，再发送。
rematch = 再战一局
linkMessage-invitation = 来和我下播棋吧！轮到你了：
linkMessage-turn = 播棋轮到你了：
linkMessage-rematch = 再来一局播棋？你先走：
linkMessage-over = 我们这局播棋下完了。来看看结局：
linkNews-rematch = 上一局下完了，这是你们的新一局。
linkNews-own = 这是你自己发出的链接。对局现在是这样。
linkNews-repeated = 这个链接你打开过了。对局现在是这样。
linkNews-old = 这是个旧链接。对局现在是这样。
linkNews-different = 这个链接和你原有的对局对不上，所以两局都保留在“对局”里。
linkNews-answeredAfterAll = 朋友回应了你悔掉的那一回合，对局从那里继续。
linkGameDisplaced = 为了腾出位置，你和{ $name }已结束的对局移到了“战绩”里。
whoAreYou = 你是谁？
linkStatus-unseated = { whoAreYou }
linkUnseated = 选好你是哪一方，对局就能继续。
iAm = 我是{ $name }
sentToMe = 这个链接是发给我的
iSentIt = 这个链接是我发的
ownMovesTitle = 这几步是你走的吗？
ownMovesDetail = 链接里有你这一方的棋步，但不是在这里走的。如果是你走的，对局就从那里继续。
ownMovesAccept = 是我走的
ownMovesRefuse = 不是，保留我的对局
changeSeat = 我是另一方
questionDetail-changeSeat = 棋盘会转过来，你改下另一方。还没发送的棋步会被撤回。
questionYes-changeSeat = 换边
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = 朋友的名字
linkGameNumber = 第 { $number } 局
nameLinkGame = 第 { $number } 局（和{ $name }）的名字
question-withdraw = 要悔掉这一回合吗？
questionDetail-withdraw = 朋友可能已经收到链接。如果对方回应了，对局就从那一回合继续。
questionYes-withdraw = 悔棋
questionNo-withdraw = { cancel }
onlyUnansweredUndone = 只有对方还没回应的回合才能悔棋。
question-sendUnsaved = 这一回合没有保存
questionDetail-sendUnsaved = 应用关闭后，这台设备会忘掉它。你仍然可以发送：朋友的回复里有整局棋。
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = 粘贴
linksOpenInSafari = 链接会在 Safari 里打开，不在这里。请复制朋友的链接，再粘贴。
readingsByLink = 这是链接对战中的一个回合。
openTurn = 打开对局
linkGameNotAnalysed = 没下完的链接对战不能分析，所以这里是“经典”的开局。

## Hints

lookingForHint = 正在找最好的坑…
hintLocked = 下完这盘每日棋局后，才能使用提示。
hint-endsGame =
    { $medium ->
        [spoken] 播 { $pit } 号坑会结束对局。
       *[shown] 播这个坑会结束对局。
    }
hint-captures =
    { $medium ->
        [spoken] 播 { $pit } 号坑能吃掉 { stones }。
       *[shown] 播这个坑能吃掉 { stones }。
    }
hint-capturesEven =
    { $medium ->
        [spoken] 播 { $pit } 号坑能把对方的坑凑成双数，吃掉 { stones }。
       *[shown] 播这个坑能把对方的坑凑成双数，吃掉 { stones }。
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] 播 { $pit } 号坑能把对方的坑凑成 2 颗或 3 颗，吃掉 { stones }。
       *[shown] 播这个坑能把对方的坑凑成 2 颗或 3 颗，吃掉 { stones }。
    }
hint-emptiesRow =
    { $medium ->
        [spoken] 播 { $pit } 号坑能清空你这边，剩下的 { stones }都归你。
       *[shown] 播这个坑能清空你这边，剩下的 { stones }都归你。
    }
hint-feeds =
    { $medium ->
        [spoken] 按规则必须给空的一边喂子，播 { $pit } 号坑就行。
       *[shown] 按规则必须给空的一边喂子，播这个坑就行。
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] 播 { $pit } 号坑能再走一次。跟着提示走，可以吃掉 { stones }。
       *[shown] 播这个坑能再走一次。跟着提示走，可以吃掉 { stones }。
    }
hint-extraTurn =
    { $medium ->
        [spoken] 播 { $pit } 号坑能再走一次。
       *[shown] 播这个坑能再走一次。
    }
hint-onlyMove =
    { $medium ->
        [spoken] 你只能播 { $pit } 号坑。
       *[shown] 你只能播这个坑。
    }
hint-banks =
    { $medium ->
        [spoken] 播 { $pit } 号坑能把 { stones }送进你的仓库。
       *[shown] 播这个坑能把 { stones }送进你的仓库。
    }
hint-escapes =
    { $medium ->
        [spoken] 播 { $pit } 号坑，免得里面的 { stones }被吃掉。
       *[shown] 播这个坑，免得里面的 { stones }被吃掉。
    }
hintShields =
    { $medium ->
        [spoken] 播 { $pit } 号坑，能保住你 { $marked } 号坑里的 { stones }不被吃掉。
       *[shown] 播有灯泡的坑，能保住标着“!”的 { stones }不被吃掉。
    }
hintThreatens =
    { $medium ->
        [spoken] 播 { $pit } 号坑，接下来就有机会吃掉对手的 { $marked } 号坑。
       *[shown] 播有灯泡的坑，接下来就有机会吃掉标着“!”的坑。
    }
hint-quiet =
    { $medium ->
        [spoken] 没有比 { $pit } 号坑更好的了。
       *[shown] 没有比这个坑更好的了。
    }
hintProbablyBest =
    { $medium ->
        [spoken] { $pit } 号坑很可能是最好的。
       *[shown] 这个坑很可能是最好的。
    }

## Who stands to win

outlookWins = 双方都不失误，{ $name }会赢 { $by } 颗。
outlookProbablyWins = 双方都不失误，{ $name }很可能会赢。
outlookSureToWin = { $name }赢定了。
gameDecided =
    { $person ->
        [computer] 电脑已拿到超过一半的石子，赢定了。你尽量多拿一些吧。
       *[other] { $name }已拿到超过一半的石子，赢定了。把这一局下完吧！
    }
outlookDraw = 双方都不失误，就是平局。
outlookAboutEven = 双方差不多势均力敌。

## The review

review = 复盘
reviewSummary = 总结
sharedGame = 分享的对局
toStart = 跳到开局
toEnd = 跳到终局
stepBackFirst = 先退回到某一步，再从那里接着下。
reviewEnding = { $result }。可以往回退，或在曲线图上拖动。
reviewSeeking = { $result }。正在找扭转局势的那一步…
moveOf = 第 { $move } 步，共 { $moves } 步
finalPosition = 终局
reviewProgress = 正在检查局面：{ $done }/{ $total }
graphLabel = 双方都不失误时谁会赢，逐步显示
graphScale = { $name }赢 { $by } 颗
graphKey-exact = 确定
graphKey-estimate = 很可能
graphKey-mistake = 失误
reviewedMove-shown = { $name }播了这个坑。
reviewedMove-spoken = { $name }播了 { $pit } 号坑。
mistakeMove-shown = { $name }播了插着小旗的坑。
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] 播 { $better } 号坑能多占 { stones }的优势。
       *[shown] 播有灯泡的坑能多占 { stones }的优势。
    }
betterPit-probable =
    { $medium ->
        [spoken] 播 { $better } 号坑很可能多占约 { stones }的优势。
       *[shown] 播有灯泡的坑很可能更好。
    }
mistakeTurned-proven = 这一步扭转了局势。
mistakeTurned-probable = 这一步很可能扭转了局势。
mistakeTitle = 第 { $move } 步：{ $name }
mistakeCost-proven = 换个坑能多占 { stones }的优势。
mistakeCost-probable = 换个坑很可能多占约 { stones }的优势。
turningPoint-proven = 转折点
turningPoint-probable = 很可能是转折点
noMistakes-proven = 没有失误：每一步都是最佳走法。
noMistakes-probable = 没有发现失误。
someMovesUnproven = 有几步太难，没能完全算清。
stillReviewing = 正在检查每一步…
openInAnalysis = 在分析棋盘中打开
question-replacePractice = 要替换练习对局吗？
questionDetail-replacePractice = 之前从某个局面开始的一局还没下完。你的其他对局会保留。
questionYes-replacePractice = 替换
questionNo-replacePractice = 保留

## The review's summary

whoseMoves = 看谁的棋
bestMoves-proven = { $name }走了 { $moves } 步，其中 { $best } 步是最佳走法。
bestMoves-probable = { $name }走了 { $moves } 步，其中约 { $best } 步是最佳走法。
costliestMoments =
    { $moments ->
        [1] 这一步损失最大。
       *[other] 这几步损失最大。
    }
betterMovesFound = 找到更好的走法：{ $found }/{ $moments }。
momentNumber = { $number }
momentTitle = 第 { $move } 步
momentAnswer-found = 已找到更好的走法
momentAnswer-shown = 已看过更好的走法
findBetterMoves = 找出更好的走法
nextLearner = 下一位：{ $name }
stepThrough = 一步步回看
everyMistake = 全部失误和分享

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = 第 { $number } 题，共 { $moments } 题
findBetterMove = 找一步更好的棋
sowedInGame-shown = { $name }当时播了插着小旗的坑。
sowedInGame-spoken = 对局中，{ $name }播了 { $pit } 号坑。
whyNot = 错在哪？
showMe = 看答案
retryMoment = 重试
skipMoment = 跳过
grade-best =
    { $sureness ->
        [proven] 对！这是最佳走法
       *[probable] 对！这很可能是最佳走法
    }
grade-shown =
    { $sureness ->
        [proven] 这是最佳走法
       *[probable] 这很可能是最佳走法
    }
grade-better =
    { $sureness ->
        [proven] 好一些，但不是最好
       *[probable] 很可能好一些，但不是最好
    }
grade-wrong =
    { $sureness ->
        [proven] 不是这个
       *[probable] 很可能不是这个
    }
grade-played = 这是对局里的走法
attemptGain-proven = 比对局里的走法多占 { stones }的优势。
attemptGain-probable = 很可能比对局里的走法多占约 { stones }的优势。
attemptCost-proven = 双方都不失误，换个坑能多占 { stones }的优势。
attemptCost-probable = 换个坑很可能多占约 { stones }的优势。
flaw-allowsCapture = 这样{ $name }就能吃掉 { stones }。
flaw-missesCapture = 这样就错过了吃掉 { stones }的机会。
flaw-allowsSweep = 对局结束，剩下的 { stones }归{ $name }。
flaw-missesExtraTurn = 这样就错过了再走一次的机会。
flaw-allowsChain = 现在{ $name }能连续播 { $times } 次。
flaw-allowsGain = 现在{ $name }一回合就能得到 { stones }。
flaw-givesStones = 这样会给{ $name }的坑里添上 { stones }。
flaw-allowsLaterCapture = 这样{ $name }之后就能吃掉 { stones }。
flaw-runsOut =
    { $person ->
        [you] 对方无棋可走，剩下的 { stones }归你。
        [computer] 你无棋可走，剩下的 { stones }归电脑。
       *[other] 这一方无棋可走，剩下的 { stones }归{ $name }。
    }
flaw-missesLaterCapture = 这样就错过了之后吃掉 { stones }的机会。
flaw-losesSweep = 最佳走法把更多石子留在自己这边，最后多得 { stones }。
flaw-allowsEmptying = 对方那边先清空，会收走剩下的 { stones }。
flaw-missesEmptying = 最佳走法能先清空自己这边，收走剩下的 { stones }。
merit-emptying = 这样能先清空自己这边，收走剩下的 { stones }。
merit-capture = 这样能吃掉 { stones }。
merit-laterCapture = 这样之后能吃掉 { stones }。
merit-extraTurn = 这样能再走一次。
merit-safety = 这样就不会被吃掉 { stones }。
merit-lastStones = 这样最后就不会把 { stones }留给对方。
merit-ownStones = 这样给对方的石子更少。
merit-weakerReply = 这样对方接下来的棋就没那么厉害。
merit-sweep = 这样把更多石子留在自己这边，最后多得 { stones }。
lessonPlaysOn = 看看接下来会怎样……

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = 求解局面
solveIntro = 照着摆出任意棋盘，看看最佳走法。它用的是哪套规则？
solveRulesNote-standardKalah = 聊天软件里的游戏称它为“吃子”。拿不准就选这个。
solveRulesNote-classic = 本应用常用的玩法。
solveRulesNote-avalanche = 落在有石子的坑里就接着播。
useTheseRules = 用这套规则
resumeAnalysis = 回到上次的棋盘
askCount-pit = 亮着的坑里有几颗石子？12 颗就先按 +10，再按 2。
askCount-store = 亮着的仓库里有几颗石子？也可以保持 0。
askCountSpoken = { $place }：有几颗石子？
askUnits = { $tens } 再加几颗？
addTens = 加 { $tens }
tooManyForBoard = 太多了，最多 { $most } 颗。
entryComplete = 一共 { stones }。点“求解”，或选一个坑来修改。
pickToChange = 选一个坑或仓库来修改。
erase = 删除
solve = 求解
bestTurn = 最佳走法
lookingForBestTurn = 正在找最佳走法…
bestTurn-proven =
    { $stones ->
        [0] 确定是最佳走法
       *[other] 确定最佳：得到 { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] 很可能是最佳走法
       *[other] 很可能最佳：得到 { stones }
    }
bestTurn-decisive = 得到 { stones }，并赢下这局
pitLetters = A B C D E F G
ordinal = 第{ $number }
pitNumber = { $pit } 号坑
sowThisPit = 播 { $letter } 坑。
bestTurnPits = 依次播这些坑：{ $pits }。
nextSowingSpoken = 第 { $number } 次播种，共 { $count } 次：{ $pit } 号坑。
sowTheirReply = 现在播对手选的那个坑。
showBestTurn = 显示最佳走法
showTheirBestTurn = 显示对手的最佳走法
showEveryPit = 显示每个坑的结果
thinkLonger = 多想一会儿
moreTools = 更多

## The analysis board

analysis = 分析
dailyNotAnalysed = 没下完的每日棋局不能分析，所以这里是“经典”的开局。
analysing = 正在计算每个坑…
analysisBest-proven = 对{ $name }来说，亮着的坑最好。
analysisBest-estimated = 对{ $name }来说，亮着的坑看起来最好。
analysisBestSpoken-proven = 对{ $name }来说，{ $pit } 号坑最好。
analysisBestSpoken-estimated = 对{ $name }来说，{ $pit } 号坑看起来最好。
backToOpenedGame = 回到原对局
backToSideLine = 回到你的走法
otherBoards = 其他棋盘
analyseGameInProgress = 显示我正在下的对局
boardsKept = 打开另一个棋盘时，之前的会留在这里。只保留最近 { $kept } 个。
setUp = 摆棋
playOn = 接着下
playOnNote-bottom = 从这个局面开始下，不计入战绩。对战电脑时，你用靠近自己的一排。
playOnNote-top = 从这个局面开始下，不计入战绩。对战电脑时，你用对面的一排。
textAndLink = 粘贴、分享
positionAsText = 局面或对局
pasteLink = 粘贴链接
pasteLabel = 链接、对局或局面
pasteNote = 可以粘贴整条消息。打开前会先让你看一眼对局。
readingsFound = 找到了这一局。
readingsDaily = 这是每日棋局的链接。
readingsPuzzle = 这是一道谜题的链接。
readingsSeveral = 这段文字有不止一种读法。你指的是哪一局？
readingsUnsure = 你指的是这一局吗？
leftOut = 未使用：
numbering-fromZero = 每排的坑从 0 开始编号。
countOrder-rowThenStore = 每排之后是它的仓库。
countOrder-storesLast = 先两排，后两个仓库。
countOrder-storeThenRow = 每个仓库之后是它那一排。
countOrder-storesFirst = 先两个仓库，后两排。
countOrder-noStores = 两排，仓库是空的。
countOrder-drawn = 按桌上的样子画出。
readAsMoves = 理解为走法 { $moves }。
numbering-round = 理解为绕棋盘一圈编号的坑。
numbering-roundFromZero = 理解为从 0 起绕棋盘一圈编号的坑。
cardMoves =
    { $moves ->
        [0] 还没走棋。
       *[other] 共 { $moves } 步。
    }
cardTurn = 轮到{ $name }了。
cardOver = 对局结束了。
cardUsualRules = 经典规则
openText = 打开
openReading = 打开这一局
openDaily = 打开每日棋局
openPuzzle = 打开谜题
shareThis = 分享这个棋盘
sharesGame =
    { $moves ->
        [0] 会发送这个局面和它的规则。
       *[other] 会发送整局棋，共 { $moves } 步。
    }
sharesSideLine =
    { $moves ->
        [1] 会发送你试走的那一步，而不是你打开的对局。
       *[other] 会发送 { $moves } 步棋，以你试走的棋结尾，而不是你打开的对局。
    }
copyText = 复制为文本
shareLink = 分享链接
editorResumed = 这是你之前正在摆的棋盘。
question-discardEdits = 要丢弃这个棋盘吗？
questionDetail-discardEdits = 你摆好的局面会丢失。其他棋盘和对局会保留。
questionYes-discardEdits = 丢弃
questionNo-discardEdits = 继续摆棋
editorProblem = 这个棋盘还不能开始下。
boardAndRules = 棋盘和规则
sideToMove = 轮到谁
clearBoard = 清空棋盘

## Puzzles

puzzles = 谜题
puzzlesNote = 找出唯一解法
puzzleRating = 等级分 { $rating }
puzzleRun = 连对 { $run } 题
puzzleGoal-win = 赢下这一局
puzzleGoal-draw = 守住平局
puzzleTask-win = 这一局你能赢，但只有一个坑能稳赢。把它找出来！
puzzleTask-draw = 这一局还能打平，但只有一个坑能保证。把它找出来！
puzzleGoOn-win = 继续：找出下一个能赢的坑。
puzzleGoOn-draw = 继续：找出下一个能守住平局的坑。
puzzleRepeat = 这道题你以前见过。
puzzleRight = 就是它！再找下一个。
puzzleWrong-win = 不是这个坑，它会错失胜局。换一个试试。
puzzleWrong-draw = 不是这个坑，它守不住平局。换一个试试。
puzzleHint = 播有灯泡的坑。
puzzleHintSpoken = 播 { $pit } 号坑。
puzzleHintCost = 用了提示，这道题就不计成绩。
puzzleUnfinished = 先做完这道题吧。提示会告诉你怎么走。
puzzleSolved = 解开了！
puzzleFinished = 终于做到了！
puzzleEnding = 看看双方都不失误时的结局。
puzzleRatingUp = 你的等级分是 { $rating }，涨了 { $by } 分。
puzzleRatingDown = 你的等级分是 { $rating }，降了 { $by } 分。
puzzleRatingStays = 你的等级分仍是 { $rating }。
puzzleComesBack = 这道题以后还会出现。
puzzleMissed = 你试了一个错误的坑。
puzzleWarmUp = 热身
puzzleWarmUpDone = 这是一道热身题。
puzzleGoal-stones = 拿到 { stones }
puzzleGoal-most = 尽量多收
puzzleTask-stones = 不管电脑怎么走，都要拿到 { stones }。
puzzleTask-winSoon = 不管电脑怎么走，都要赢下这局。
puzzleTask-most = 在一回合里尽量多收石子。最多能收 { $stones } 颗。
puzzleTurns-1 = 你有一回合。
puzzleTurns-2 = 你有两回合。
puzzleTurns-3 = 你有三回合。
puzzleSoFar = 已有 { $won } 颗，目标 { $stones } 颗。再走一次！
puzzleWrongInTime = 播这个坑不一定来得及。换一个试试。
puzzleStonesWon = 你拿到了 { stones }
puzzleStored = 收了 { $won } 颗，最多 { $stones } 颗
puzzleSeeBest = 看最佳走法
puzzleShareOf = { $game }谜题：{ $task }
puzzleTheme-emptying = 先清空
puzzleIdea-emptying = 先清空自己这边，对方那边的石子就归你。
puzzleCaptureIdea-mangala = 让对方的坑变成双数，或落在自己的空坑里，就能吃子。
puzzleCaptureIdea-oware = 最后一颗在对方那边凑成 2 颗或 3 颗就能吃，往回连着的 2 颗或 3 颗也一起吃。
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · 难度 { $difficulty }
nextPuzzle = 下一题
watchAgain = 再看一遍
leavePuzzles = 退出
puzzleShare-win = 播棋谜题：你能找出唯一的赢法吗？
puzzleShare-draw = 播棋谜题：你能找出守住平局的唯一走法吗？
puzzleProgress =
    { $solved ->
        [0] 你的等级分是 { $rating }。解开谜题就能涨分，题目也会变难。
       *[other] 你的等级分是 { $rating }，已解开 { $solved } 道谜题。
    }

## Puzzles: their themes

puzzleThemes = 专题
allThemes = 各样来一点
allThemesNote = 按你的等级分选题
puzzlesSolvedOf = 已解开 { $solved }/{ $puzzles }
playTheme = 做这些题
puzzleTheme-capture = 吃子
puzzleTheme-chain = 连走不停
puzzleTheme-defence = 防守
puzzleTheme-setup = 为吃子铺路
puzzleTheme-lap = 绕盘一圈
puzzleTheme-sweep = 留住石子
puzzleIdea-capture = 让最后一颗落在自己的空坑，就能拿走对面的石子。
puzzleIdea-chain = 一次次让最后一颗落进自己的仓库，一个回合就能走好多步。
puzzleIdea-defence = 看看电脑能吃掉你的哪个坑，先把它保住。
puzzleIdea-setup = 现在不起眼的一步，能为以后吃子做好准备。
puzzleIdea-lap = 一大把石子能绕上一整圈，还可能落回你这一边。
puzzleIdea-sweep = 把石子留在自己这边：等对方播光了，它们就全归你。
puzzleExample = 例子
puzzleExample-capture = 你可以马上吃 2 颗。但先播空你的最后一个坑，就能改吃 6 颗。
puzzleExample-chain = 有两个坑能正好播进你的仓库。先播近的，另一个仍然能进，这样就能连走三步。
puzzleExample-defence = 电脑就要吃掉标着“!”的坑了。把它播空，电脑就没得吃了。
puzzleExample-setup = 播空你正对着 9 颗石子的坑。下个回合让一颗石子落进去，就能吃掉 10 颗。
puzzleExample-lap = 先赢得一次连走，再让 12 颗石子绕一整圈。最后一颗落在你的空坑，正好吃子。
puzzleExample-sweep = 电脑只剩一步可走。播那个不会送它石子的坑，最后 7 颗就是你的了。
exampleStart = 轮到你了。
exampleSows = { $name }播亮着的坑。
playExample = 看例子

## How to play

help = 怎么玩
helpAim = 把石子收进你的仓库，也就是你的大碗，比对手收得多就赢。
helpExample = { $title }，在小棋盘上演示
helpSow = 播种
helpSowText = 点你这边的一个坑。里面的石子会一颗颗落下：先经过你的坑，再进你的仓库，然后到对方那边。
helpLap-skip = 石子会跳过对手的仓库，也会跳过出发的坑。
helpLap-refill = 石子会跳过对手的仓库。出发的坑也会得到一颗。
helpRelay = 接着播
helpRelayText = 如果最后一颗落在有石子的坑里，就全部拿起接着播，直到最后一颗落在空坑或你的仓库里。
helpExtraTurn = 再走一次
helpExtraTurnText = 如果最后一颗落进你的仓库，你就再走一次。
helpCapture = 吃子
helpCapture-standard = 如果最后一颗落在你的空坑里，它和对面的石子就都归你。对面没有石子，它就留在原处。
helpCapture-empty = 如果最后一颗落在你的空坑里，它就归你；对面有石子的话，也一起归你。
helpCapture-none = 按这套规则，石子不会被吃掉。
helpEnd = 结束
helpEndText = 一边没有石子时，另一方收走自己这边所有的石子。仓库里石子多的一方获胜。
tips = 三个窍门
tipExtraTurns = 抓住连走的机会
tipExtraTurnsText = 连走通常最好，但也有例外。有好几个机会时，从离仓库最近的坑开始。
tipEmptyPits = 用好你的空坑
tipEmptyPits-captures = 你的空坑对面有石子，就有机会吃掉它们。也要当心对手的空坑。
tipEmptyPits-relay = 播到空坑就会停下。自己要避开空坑，再留几个挡住对手。
tipEmptyPits-single = 不吃子时，播进自己的空坑很安全，可以慢慢等对方播光。
tipBigPiles = 当心大堆石子
tipBigPiles-captures = 播一大堆，会把石子送给对手。留着它，又可能被吃掉。
tipBigPiles-noCaptures = 播一大堆，会把石子送给对手。留着它，只要对方先播光，它就归你。
keys = 按键
keys-digits = 1 到 7
keysDo-digits = 播对应的坑，朝你的仓库方向数
keys-arrows = 方向键、回车
keysDo-arrows = 选一个坑并播种
keys-tools = U、H、R
keysDo-tools = 悔棋、提示、重开
keys-read = B
keysDo-read = 朗读棋盘
keys-menu = M
keysDo-menu = 菜单
keys-step = , 和 .
keysDo-step = 在复盘或分析中逐步查看

## The tutorial

tutorialOffer = 第一次玩播棋？
takeTutorial = 学一学
declineTutorial = 不用教程，谢谢
leaveTutorial = 退出
startPlaying = 开始玩
lessonOf = 第 { $lesson } 课，共 { $lessons } 课
lesson-sow = 播种
lessonBefore-sow = 点这个坑来播种：石子会绕着走，每个坑落一颗。
lessonAfter-sow = 有一颗落进了这个大碗，它是你的仓库。谁的仓库石子多，谁就赢。
lesson-extraTurn = 再走一次
lessonBefore-extraTurn = 这个坑的石子刚好够播到你的仓库。播它吧。
lessonGoAgain = 最后一颗落进了你的仓库，你可以再走一次。再播一个坑吧。
lessonAfter-extraTurn = 你连走了两次，因为第一次正好停在你的仓库。
lesson-capture = 吃子
lessonBefore-capture = 这个坑的最后一颗会落在你的空坑，对面有六颗石子。播它吧。
lessonAfter-capture = 吃到了！这一颗和对面的六颗都进了你的仓库。
lesson-sweep = 结束
lessonBefore-sweep = 有一边空了，对局就结束。播你的最后一个坑吧。
lessonAfter-sweep = 对方收走了自己的石子，你以 27 比 21 获胜。你全学会啦！

## Records

records = 战绩
recordPage-medals = { medals }
recordPage-daily = 每日
recordPage-recent = 对局
tally-wins = 胜
tally-losses = 负
tally-draws = 平
tally-best = 最佳
tallyBest = 赢 { $by } 颗
tallyHelped = {"*"} 悔过棋或用过提示。
todaysBest = 今日最佳
notPlayed = 还没玩
streak = 连续天数
days = { $days } 天
nextBoard = 下一盘
countdown =
    { $hours ->
        [0] { $minutes } 分钟
       *[other] { $minutes ->
            [0] { $hours } 小时
           *[other] { $hours } 小时 { $minutes } 分
        }
    }
weekdays = 一 二 三 四 五 六 日
previousMonth = 上个月
nextMonth = 下个月
recentGame = { $result }，{ score }
recentAgain = 只有第一次的结果计入战绩。
noRecords = 和电脑下完一局，你的胜局就会记在这里。
noRecentGames = 最近下完的 50 局会留在这里，等你复盘。
resetRecords = 清空战绩
resetMedals = 你的奖牌也会被清除。
medals = 奖牌
medal-bronze = 铜牌
medal-silver = 银牌
medal-gold = 金牌
feat-win = 赢一局。
feat-unaided = 不用提示、不悔棋，赢一局。
feat-second = 让对手先走，不靠帮助赢一局。
feat-winByEight = 不用提示、不悔棋，赢 8 颗或更多。
feat-halfInOneTurn = 不靠帮助，第一回合就收进超过一半的石子。
feat-holdFairStart = 从公平开局下成平局，不用提示、不悔棋。
feat-draw = 打平一局。
feat-drawUnaided = 不用提示、不悔棋，打平一局。
feat-drawSecond = 让对手先走，不靠帮助打平一局。
fairStartOpening = 不用提示、不悔棋，和大师打平。
wonFor-win = 首胜，获得{ $medal }！
wonFor-unaided = 独立取胜，获得{ $medal }！
wonFor-second = 后走也赢了，获得{ $medal }！
wonFor-winByEight = 大胜，获得{ $medal }！
wonFor-halfInOneTurn = 开局惊艳，获得{ $medal }！
wonFor-holdFairStart = 战平大师，获得{ $medal }！
goalMedal = 下一个：{ $medal }。{ $feat }
goalBeat = 下一个：战胜“{ $level }”得{ $medal }。
goalMedalFrom = 下一个：“{ $level }”的{ $medal }。{ $feat }
goalFirstWin = 下一个：首次战胜“{ $level }”。
goalFairStart = 下一个：不靠帮助，在公平开局 { $number } 中打平。
goalDaily = 这里的荣誉你都拿到了。每日棋局天天有新星星。
goFor = 挑战{ $medal }
goingFor = 正在挑战{ $medal }
goingUnaided = 不用提示和悔棋
goingForBigWin = 不靠帮助赢 8 颗
goingForHalf = 一回合收过半石子
medalsHeld = { $name }：已获得{ $medals }
noMedalYet = { $name }：还没有奖牌
medalIsYours = 已获得！
whyFeat-holdFairStart = 大师先走时从不会输，所以打平就得金牌。
whyFeat-winByEight = “{ $level }”先走时几乎不会输，所以金牌改为奖励大胜。
whyFeat-halfInOneTurn = “{ $level }”先走时几乎总是赢，所以金牌改为奖励一回合定胜负。
countOf = { $count } / { $total }
starsEarned = 每日星星
winsAndLosses = 胜负统计
fairStarts = 最后的挑战
fairStartsNote = 大师有 { $total } 个“公平开局”，双方谁也不占优势。不用提示、不悔棋，把每一个都打平或赢下。
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }：守住了！
finale-master = 你战胜了大师！
finale-fairStarts = 公平开局全守住了！
finaleWords-master = 你登上了最高一级，大家都来为你欢呼。
finaleWords-fairStarts = 大师已经没有什么可以教你的了。
seeCup = 看看奖杯
goalElsewhere = 在“{ $game }”里，{ $goal }
question-reset = 要清空所有战绩吗？
questionDetail-reset = 所有胜、负、平和每日成绩都会被清除，已下完的对局列表、解开的谜题和谜题等级分也一样。没下完的对局会保留。清空后无法恢复。
questionNo-reset = 保留
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = 每日第 { $number } 期
dailyTarget = 目标：赢 { $by } 颗
dailyStars = { $stars } 颗星（共 3 颗）
starsExplained = 下完得一星，获胜得两星，达到目标得三星。
nextBoardIn = 距下一盘还有 { $time }。
tryAgain = 再试一次
goOn = 继续
pastBoards = 往期棋局
keepStreak = 保住连续天数：补下昨天的棋局
tooLateForStreak = 这一盘下得太晚，不计入连续天数。
calendarPlayed = { $date }：{ dailyStars }
calendarUnfinished = { $date }：{ dailyStars }，有一局没下完
firstTry = 首次成绩
tries = 尝试次数
wonBy = 赢 { $by } 颗
lostBy = 输 { $by } 颗
watchTarget = 看示范对局
targetTitle = 示范对局
targetPlayer = 高手
targetOpening = 这是赢 { $by } 颗的一种下法。
targetReached = 赢 { $by } 颗：这就是目标。
watch = 播放
pause = 暂停
dailyShareTitle = 播棋{ $daily }
dailyShareRedone = { firstTry }：{ $first }。{ tally-best }：{ $best }。{ dailyTarget }。
dailyShareUnplayed = 你能赢 { $target } 颗吗？
dailyShare-won =
    { $tries ->
        [1] 我第一次就赢了 { $by } 颗。目标：赢 { $target } 颗。
       *[other] 我试了 { $tries } 次，赢了 { $by } 颗。目标：赢 { $target } 颗。
    }
dailyShare-lost =
    { $tries ->
        [1] 我第一次输了 { $by } 颗。目标：赢 { $target } 颗。
       *[other] 我试了 { $tries } 次，最好的一次输了 { $by } 颗。目标：赢 { $target } 颗。
    }
dailyShare-drawn =
    { $tries ->
        [1] 我第一次打平了。目标：赢 { $target } 颗。
       *[other] 我试了 { $tries } 次，打平了。目标：赢 { $target } 颗。
    }
aidsNone = 没悔棋，没用提示。
aidsUndo = 悔过棋。
aidsHints = 用过提示。
aidsBoth = 悔过棋，也用过提示。

## Settings

settings = 设置
language = 语言
languageOfSystem = 跟随设备
languageMissing = 这种语言需要先下载。请联网后再试一次。
speed = 动画
speed-slow = 慢
speed-normal = 正常
speed-fast = 快
speed-instant = 瞬间
theme = 外观
theme-system = 跟随系统
theme-light = 浅色
theme-dark = 深色
material = 棋盘
material-wood = 木头和玻璃
material-slate = 石板和鹅卵石
material-clay = 陶土和种子
standOnEnd = 竖放棋盘
standOnEndNote = 竖屏时排成两列，你的在左边。
preview = 走法预览
previewNote = 按住一个坑或把鼠标移上去，就能看到最后一颗落在哪里。
shortcuts = 键盘快捷键
shortcutsNote = 数字键播种；字母键悔棋、提示和重开。
sound = 声音
haptics = 振动

## About

about = 关于
aboutVersion = 播棋，版本 { $version }
aboutPrivacy = 除非你分享、导出或备份设备，否则任何数据都不会离开这台设备。没有账号，没有广告，也没有跟踪。
aboutTranslations = 译文由语言模型生成，未经母语人士校对。
licences = 许可协议
licencesNote = 播棋使用了他人的以下作品。点开一行即可阅读它的许可协议。
licencesMissing = 许可协议还没下载。请联网后重新打开播棋。

## Export and import

yourData = 你的数据
dataNote = 对局、战绩和设置都保存在这台设备上。导出后可以转到别的设备。
exportData = 导出
importData = 导入
exported = 已全部导出。
imported = 文件已导入。可以在“设置”中撤销。
question-import = 替换这里的数据？
questionDetail-import = 文件里的对局、战绩和设置会替换这台设备上现有的。
importKeeps = 你的链接对战会保留，之后也可以撤销导入。
importDropsOther = { $date }那次导入留下的副本会被清除。
questionYes-import = 用文件替换
questionNo-import = 保留现有内容
undoImport = 撤销 { $date }的导入
redoImport = 恢复 { $date }的导入
importUndone = 已回到导入之前。之后下的棋仍然保留，可以在“设置”中恢复。
holdings = 内容
holdingsHere = 本机现有
holdingsInFile = 文件中
holdings-recordedGames = 计入战绩的对局
holdings-dailyDates = 每日成绩
holdings-gamesUnderWay = 进行中的对局
holdings-gamesToReview = 可复盘的对局
holdings-puzzlesSolved = 解开的谜题
holdings-linkGames = 链接对战（全部保留）

## Starting. The page itself holds these, so they take no argument.

start-loading = 正在加载播棋…
start-stalled = 加载有点久。你可以再等等，或者重试。
start-failed = 播棋无法启动
start-retry = 重试
unreadTitle = 无法读取你的对局
unreadDetail = 什么都没有被清除。如果这台设备的存储已满或被禁用，请处理后重试。
playUnsaved = 不保存，直接玩

## The web app: installing it, and playing offline

thisApp = 这台设备上的播棋
install = 安装
installHow = 怎么装？
installTitle = 安装播棋
homeScreenSteps = 要安装播棋，请点浏览器的“共享”按钮，再点“添加到主屏幕”。
homeScreenGames = 安装后的应用会从头开始。想带上你的对局，请先在这里的“设置”中点“导出”，再到应用里点“导入”。
installNotice-prompt = 你可以把播棋安装成应用。
installNotice-promptToKeep = 这个浏览器可能会清除你的对局。安装后更容易保留。
installNotice-homeScreen = 一周不打开，这个浏览器可能会清除你的对局。安装后的应用会保留它们。
installNotice-mayBeCleared = 这个浏览器可能会清除你的对局。在“设置”中点“导出”可以留一份副本。
installNotice-offlineMissing = 还不能离线玩。播棋会继续尝试准备。
offlineCopy-preparing = 正在为离线玩做准备…
offlineCopy-ready = 可以离线玩了。
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = 在这个浏览器里，播棋需要联网才能启动。

## Notices

notice-newerSave = 你的对局来自新版播棋，它们都还在。更新之前，新的内容不会保存。
noticeTitle = 请留意
notice-saveUnread = 无法读取你的对局。在恢复读取之前，新内容不会保存。
notice-saveLost = 保存的对局已损坏，播棋只好从头开始。如果你导出过文件，可以在“设置”中导入。
notice-backupUsed = 保存的对局无法读取，已改用备份。备份比原来少一步。
notice-partRestored = 存档有一部分损坏了，已从备份恢复。
notice-partLost = 存档有一部分损坏了，无法恢复。其余的都还在。
notice-storageFull = 存储空间已满，你走的棋没有保存。腾出一些空间就能保存了。
notice-storageRefused = 无法写入存储空间，你走的棋没有保存。在“设置”中点“导出”可以留一份副本。
notice-saveFailed = 保存失败，你最近走的棋没有保存。在“设置”中点“导出”可以留一份副本。
notice-unsavedDropped = 已回到你保存的对局。无法保存期间在这里走的棋没能留下。
notice-masterGuessed = “{ level-master }”这一步是猜的，不一定是最好的。
notice-changedElsewhere = 棋盘变了，因为另一个标签页或窗口也开着播棋。

## Failures

failed-badLink = 这个链接打不开，你的对局没有变动。
failed-badFile = 没有导入任何内容。
failed-badText = 无法识别这段内容。
failure-badRequest = 操作没有成功，什么都没改动。请再试一次。
failure-staleRevision = 棋盘变了。先看一看，再试一次。
failure-changedSinceAsked = 你考虑的时候内容有了变化，所以什么都没清除。先看一看，再试一次。
failure-emptyPit = 这个坑是空的。选一个有石子的吧。
failure-foreignPit = 这是对手的坑。选一个你自己的吧。
failure-noSuchPit = 棋盘上没有这个坑。
failure-outOfTurn = 现在轮到对手。
failure-gameOver = 那一局已经结束了。
failure-nothingToUndo = 还没有可以悔的棋。
failure-hintLocked = 下完这盘每日棋局后，才能使用提示。
failure-dailyToCome = 还没到这盘棋的日子。到那天再来吧！
failure-dailyBeforeFirst = 那天还没有每日棋局。请选晚一些的日期。
failure-targetHidden = 达到目标后，或这一天结束后，才能看示范对局。
failure-stopped = 电脑的思考被打断了。请再试一次。
failure-unexpected = 出了点问题。你保存的对局都还在。请再试一次。
failure-clipboardRefused = 这台设备不允许复制。请再试一次，或在设备的设置中允许复制。
failure-shareFailed = 分享没有成功。请再试一次。
failure-fileNotWritten =
    { $problem ->
        [full] 没有空间存放文件。请腾出一些空间，再试一次。
        [refused] 文件不能保存在那里。请换个位置。
       *[other] 文件没能保存。请再试一次。
    }
failure-browserTooOld = 这个浏览器太旧了。播棋需要 Safari 16.4，或 2023 年及以后的其他浏览器。请更新或换一个浏览器。
failure-downloadFailed = 播棋没能下载。请检查是否已联网：有些无线网络需要先登录。
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = 播棋不得不重新启动。你保存的对局都还在。请再试一次。

## Failures: a text or a link

failure-textTooLong = 内容太长了。请只粘贴对局。
failure-noPosition = 里面没有找到对局。请粘贴播棋的链接，或用“复制为文本”得到的文字。
failure-rowWithoutStore = “{ $text }”这一排需要一个英文冒号，后面写仓库里的石子数。
failure-badCount = “{ $text }”不是 0 到 { $most } 之间的石子数。
failure-badTurn = 棋盘必须以 b、t 或 - 结尾来表示轮到谁，不能是“{ $text }”。
failure-unevenRows = 两排的坑必须一样多，但现在一排有 { $bottom } 个，另一排有 { $top } 个。
failure-badPitCount = 一排只能有 1 到 { $most } 个坑，不能是 { $pits } 个。
failure-tooManyStones = 棋盘最多放 { $most } 颗石子，不能是 { $stones } 颗。
failure-emptyRow = 有一排是空的，谁都没法走。每排至少要有一颗石子。
failure-stonesLeft = 上面写着对局已结束，但坑里还有石子。
failure-badMove = “{ $text }”不是一步棋。一步棋是 1 到 { $most } 之间的一个数字。
failure-badRules = 规则不完整。请完整复制，或请对方再发一次。
failure-unknownRule = “{ $text }”不是规则。可以选：{ $choices }。
failure-moveAfterEnd = 第 { $number } 步出现在对局结束之后。
failure-moveFromEmptyPit = 第 { $number } 步播的是 { $pit } 号坑，但那时它是空的。
failure-moveFromNoPit = 第 { $number } 步播的是 { $pit } 号坑，但该走的一方没有这个坑。
failure-linkTooLong = 链接太长了，不可能是一局棋。请对方再发一次。
failure-linkUnknown = 这个版本的播棋不认识这种链接。
failure-linkRepeats = 链接里“{ $key }”出现了两次。请对方再发一次。
failure-linkBadDaily = 这个版本的播棋不认识这盘每日棋局。
failure-linkNamesBoth = 链接里既有每日棋局，又有另一局棋。请对方再发一次。
failure-linkNamesNothing = 链接里没有对局。请检查它是否完整。
failure-linkDamaged = 链接有一部分缺失或被改动了。请完整复制，或请对方再发一次。
failure-linkNewer = 链接来自新版播棋。请先更新，再打开它。
failure-linkGamesFull = 你已有 { $most } 局链接对战，放不下更多了。请在“链接对战”里移除一局，再试一次。
failure-linkCut = 链接缺了结尾。请完整复制，或请对方再发一次。
failure-badCountList = 这些数字不是完整的棋盘。请先写一排和它的仓库，再写另一排和它的仓库。
failure-severalGames = 里面的对局太多了。请一次只粘贴一局。
failure-linkUnknownPuzzle = 这个版本的播棋没有这道谜题。请检查链接是否完整。

## Failures: a file to import

failure-fileUnread = 文件无法读取。请重新选择。
failure-fileEmpty = 文件是空的。请重新导出。
failure-fileTooLarge = 文件超过 { $megabytes } MB，不是播棋导出时的样子。请选择“导出”生成的文件。
failure-fileTooDeep = 这不是播棋的文件。请选择“导出”生成的文件。
failure-fileForeign = 这不是播棋的文件。请选择“导出”生成的文件。
failure-fileCutShort = 文件缺了结尾。请重新导出。
failure-fileNotUtf8 = 文件不是 UTF-8 文本，可能被别的程序重新保存过。请选择“导出”生成的文件。
failure-fileNotJson = 文件第 { $line } 行已损坏，或者它不是播棋的文件。请重新导出。
failure-fileNewer = 文件来自新版播棋。请先更新，再试一次。
failure-fileLinkGames = 加上文件里的，链接对战会超过 { $most } 局。请先移除一些再试。
failure-filePartDamaged =
    { $part ->
        [games] 文件里有一局棋已损坏。请重新导出。
        [records] 文件里的战绩已损坏。请重新导出。
        [recent] 文件里有一局下完的棋已损坏。请重新导出。
        [preferences] 文件里的设置已损坏。请重新导出。
       *[other] 文件有一部分已损坏。请重新导出。
    }
failure-newerSaveKept = 这台设备上有新版播棋的存档。请先更新，再试一次。
failure-saveUnread = 无法读取你的对局，暂时不能导出或导入。请稍后再试。
failure-importNotStored =
    { $problem ->
        [full] 存储空间已满，没有导入任何内容。请腾出一些空间，再试一次。
       *[other] 这台设备无法存储，没有导入任何内容。你的对局没有变动。
    }
