### Russian. Translated by a language model, and not checked by native speakers.
### The player is «ты». Sentences about players are in the present tense, which has no gender, and
### a name is never declined.
###
### pit = лунка
### store = амбар
### stone = камень
### sow = сеять, посев
### capture = захватить, захват
### extra turn = ещё один ход, дополнительный ход
### board = доска; position = позиция
### a game = партия; a draw = ничья
### daily board = доска дня
### hint = подсказка; review = разбор; puzzle = задача
### records = статистика; rating = рейтинг
### win by 6 = победа +6; target = цель; streak = серия
### by link = по ссылке; rematch = реванш; lesson = урок
### Oware = Овари; Mangala = Мангала; Kalah = Калах; to feed = кормить

## The language and the app

languageName = Русский
languageDirection = ltr
appName = Манкала
appSummary = Манкала (калах) с компьютером или другом, с доской дня и точным тренером.

## Common

close = Закрыть
cancel = Отмена
done = Готово
previous = Назад
next = Вперёд
nextOne = Дальше
share = Поделиться
dismiss = Скрыть
copied = Скопировано в буфер обмена.
copyYourself = Здесь приложение не может копировать. Выдели этот текст и скопируй вручную.
stepDown = { $label }: { $value }. На один меньше
stepUp = { $label }: { $value }. На один больше

## Players

you = Ты
computer = Компьютер
player-bottom = Игрок 1
player-top = Игрок 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Твой ход
toMove = Ходит
thinking = Думает…
sowing = Посев…

## The board

board = Доска
stones =
    { $stones ->
        [one] { $stones } камень
        [few] { $stones } камня
       *[many] { $stones } камней
    }
pitName =
    { $person ->
        [you] Твоя лунка { $pit }
        [computer] Лунка компьютера { $pit }
       *[other] { $name }: лунка { $pit }
    }
storeName =
    { $person ->
        [you] Твой амбар
        [computer] Амбар компьютера
       *[other] { $name }: амбар
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, вероятно, { outcome }
outcome =
    { $result ->
        [win] победа с разницей { $lead }
        [loss] поражение с разницей { $lead }
       *[draw] ничья
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = Последний камень упал к другим — все они сеются дальше.
captionSkip = Полный круг: начальная лунка пропускается.
captionCapture =
    { $person ->
        [you] Ты захватываешь { stones }!
       *[other] { $name } захватывает { stones }!
    }
captionNothingOpposite = Напротив пусто — захвата нет.
captionExtraTurn =
    { $person ->
        [you] Последний камень в амбаре: ходи ещё!
        [computer] Последний камень в амбаре: компьютер ходит ещё!
       *[other] Последний камень в амбаре: { $name } ходит ещё!
    }
captionSweep =
    { $person ->
        [you] Один ряд пуст. Ты забираешь остаток: { stones }.
       *[other] Один ряд пуст. { $name } забирает остаток: { stones }.
    }
captionChain =
    { $person ->
        [you] У тебя
        [computer] У компьютера
       *[other] { $name }:
    } { $times ->
        [one] { $times } посев
        [few] { $times } посева
       *[many] { $times } посевов
    } подряд.

## A move, once it is over

sowed =
    { $person ->
        [you] Ты сеешь { stones } из лунки { $pit }.
       *[other] { $name } сеет { stones } из лунки { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Ты сеешь { stones } из лунки { $pit } и захватываешь { $captured }.
       *[other] { $name } сеет { stones } из лунки { $pit } и захватывает { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] Ты сеешь { stones } из лунки { $pit } и получаешь ещё один ход.
       *[other] { $name } сеет { stones } из лунки { $pit } и получает ещё один ход.
    }
sowedOn =
    Камни брали { $lifts ->
        [one] { $lifts } раз
        [few] { $lifts } раза
       *[many] { $lifts } раз
    }.
lastSowed =
    { $person ->
        [you] Твой последний посев — из лунки { $pit }.
       *[other] { $name }: последний посев — из лунки { $pit }.
    }
turnOf =
    { $person ->
        [you] Твой ход.
        [computer] Ходит компьютер.
       *[other] Ходит { $name }.
    }
movesFirst =
    { $person ->
        [you] Ты начинаешь. Выбери подсвеченную лунку.
        [computer] Начинает компьютер.
       *[other] Начинает { $name }.
    }

## Pressing a pit

previewLanding = Последний камень упадёт у стрелки.
previewStore = Последний камень упадёт в амбар.
previewCapture = Эта лунка захватит { stones }.
previewExtraTurn = Эта лунка даст ещё один ход.
previewEndsGame = Партия закончится.
pitHeld = Нажми на лунку ещё раз, чтобы сеять.
refusedNothingToSow = Сейчас сеять нечего.
refusedOtherSide =
    { $person ->
        [you] Это не твоя лунка. Выбери подсвеченную.
        [computer] Ходит компьютер. Выбери подсвеченную лунку.
       *[other] Ходит { $name }. Выбери подсвеченную лунку.
    }
refusedEmpty = Эта лунка пуста. Выбери лунку с камнями.
refusedUnmarked = Выбери отмеченную лунку.

## Reading out the board

readBoard = Озвучить доску
readRow =
    { $person ->
        [you] Твои лунки, начиная с первой: { $pits }. Твой амбар: { $store }.
        [computer] Лунки компьютера, начиная с первой: { $pits }. Амбар компьютера: { $store }.
       *[other] { $name }. Лунки, начиная с первой: { $pits }. Амбар: { $store }.
    }
gameOver = Партия окончена.

## Playing

undo = Вернуть
hint = Подсказка
restart = Заново
menu = Меню
undone =
    { $person ->
        [you] Ход отменён. Ходишь ты.
        [computer] Ход отменён. Ходит компьютер.
       *[other] Ход отменён. Ходит { $name }.
    }
nothingToUndo = У тебя ещё нет хода, который можно вернуть.
notSaving = Не сохраняется
dailyOpening = Ты начинаешь. Три звезды — за победу +{ $by }.
dailyClockEarly = На этом устройстве сейчас { $date } — исправь дату, чтобы получить общую доску.
question-newGame = Выйти из партии?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Начать заново?
leaveGameDetail = Сделанные ходы пропадут. Поражением это не считается.
questionNo-restart = Играть дальше
questionYes-restart = { restart }
newGame = Начать новую партию
question-earlierDaily = Какую доску дня открыть?
questionDetail-earlierDaily = Твоя партия за { $date } не окончена. Её можно доиграть сейчас или потом, из календаря.
questionYes-earlierDaily = Играть сегодняшнюю
questionNo-earlierDaily = Доиграть прежнюю
restartNewDay = Начался новый день, поэтому ты получишь сегодняшнюю доску.

## The result

winsBy =
    { $person ->
        [you] Твоя победа: +{ $by }
       *[other] { $name } побеждает: +{ $by }
    }
draw = Ничья
score = { $bottom }:{ $top }
resultAnnounced = { $result }, счёт { score }.
celebration =
    { $person ->
        [you] Твоя победа: +{ $by }!
       *[other] { $name } побеждает: +{ $by }!
    }
learnFromLoss = Как было лучше?
nextOpponent-harder = Дальше: { $level }
nextOpponent-easier = Попробуй: { $level }
sharedResult = Манкала. { $result }.
sharedResult-won = У меня победа +{ $by } в манкале на уровне «{ $level }»!
sharedResult-lost = У меня поражение −{ $by } в манкале на уровне «{ $level }».
sharedResult-drawn = У меня ничья в манкале на уровне «{ $level }».
sharedBoard-quick = На маленькой доске.
sharedBoard-custom = В партии со своими настройками.
sharedBoard-practice = С выбранной позиции.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Посмотри партию:
resultNewBest = Твой новый рекорд!
saysBeaten-beginner = Пи-пи-пи! Где мои камни?
saysBeaten-easy = Ой! Я скачу слишком быстро.
saysBeaten-casual = Эй, это же мой трюк!
saysBeaten-steady = С панцирем за тобой не угнаться.
saysBeaten-medium = Ты хитрее лисы!
saysBeaten-hard = Лев укрощён.
saysBeaten-master = Такое мало кому удаётся. Кланяюсь.
saysWinning-beginner = Пи-пи-пи! Неужели я?
saysWinning-easy = Прыг-скок, ура! Ещё?
saysWinning-casual = Ловкие лапки! Попробуй догони.
saysWinning-steady = Потихоньку, камень за камнем.
saysWinning-medium = У лисы всегда есть план.
saysWinning-hard = Смело! Приходи ещё.
saysWinning-master = В каждой партии есть урок.
saysDrawn = Камень в камень. Хорошая игра!
resultCountedBefore = Эта партия уже была засчитана в первый раз.
resultBest = { tally-best }: { $best }.
resultDaily = За эту доску у тебя { dailyStars }.
playAgain = Ещё раз
playToday = Доска дня
swapPlayers = Поменяться
otherStarts = Ещё: начинает { $name }
sittingWins = Победы
sittingScore = Победы: { $first } — { $bottom }, { $second } — { $top }.
sittingDraws = Ничьи: { $draws }
faceOf = Персонаж: { $name }
animal-beginner = Цыплёнок
animal-easy = Кролик
animal-casual = Обезьяна
animal-steady = Черепаха
animal-medium = Лиса
animal-hard = Лев
animal-master = Сова
headStart = Фора
headStartFor = Кто получает
headStartNote = Эти камни лежат в амбаре с самого начала.
largePrint = Крупный шрифт
largePrintNote = Крупные цифры, сильный контраст и доска по вертикали.

## Choosing a game

chooseGame = Выбор игры
play = Играть
underWay = Идёт партия
mode-classic = Классика
mode-quick = Быстрая
mode-daily = Доска дня
mode-twoPlayers = Вдвоём
mode-custom = Своя игра
mode-practice = Тренировка
modeNote-classic = 6 лунок по 4 камня
modeNote-quick = 4 лунки по 3 камня
modeNote-daily = Одна на всех
modeNote-twoPlayers = На этом устройстве
modeNote-custom = Свои правила, любая доска
modeNote-practice = Твоя позиция
level = Уровень
levelBeaten = { $name }, пройден
level-beginner = Новичок
level-easy = Лёгкий
level-casual = Любитель
level-steady = Крепкий
level-medium = Средний
level-hard = Трудный
level-master = Мастер
levelNote-beginner = Ещё учится и не думает наперёд.
levelNote-easy = Видит на два хода вперёд и ошибается.
levelNote-casual = Замечает большинство захватов, но не все.
levelNote-steady = Видит на три хода вперёд и следит за захватами.
levelNote-medium = Равный соперник для опытного игрока.
levelNote-hard = Видит далеко вперёд и редко ошибается.
levelNote-master = С обычного начала «Классики» никогда не ошибается.
masterAtMangala = В мангале никогда не ошибается. Лучшее, чего можно добиться, — ничья.
masterElsewhere = Делает лучший ход, какой может найти.
opponent = Соперник
friend = Друг
firstMove = Первый ход
faceToFace = Лицом к лицу
faceToFaceNote = Числа, подписи и итог повёрнуты к игроку напротив.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Серия: { days }.
dailyOpponent = У всех уровень «Средний» и первый ход.

## Custom games and house rules

customGame = Своя игра
setUpCustom = Настроить свою игру
startGame = Начать партию
ruleSet = Правила
ruleSet-classic = Классика
ruleSet-standardKalah = Обычный калах
ruleSet-avalanche = Лавина
houseRules = Свои правила
ruleSetNote-classic = Привычная игра.
ruleSetNote-standardKalah = Как «Классика», но, пройдя полный круг, камни падают и в ту лунку, откуда их взяли.
ruleSetNote-avalanche = Без захватов. Если последний камень упал к другим, бери их все и сей дальше.
ruleSetNote-house = Твой собственный набор правил.
moreRules = Ещё
lap = Полный круг
lap-skip = Пропускать
lap-refill = Сеять и туда
lapNote-skip = Камни пропускают лунку, откуда их взяли.
lapNote-refill = Лунка, откуда взяли камни, тоже получает один.
capture = Захваты
capture-standard = Обычные
capture-empty = Всегда
capture-none = Никогда
captureNote-standard = Закончи в своей пустой лунке и забери этот камень и камни напротив, если они там есть.
captureNote-empty = Закончи в своей пустой лунке и забери этот камень, даже если напротив пусто.
captureNote-none = Захватывать камни нельзя.
sowingRule = Если камень упал к другим
sowing-single = Стоп
sowing-relay = Сеять дальше
sowingNote-single = Посев заканчивается на последнем камне.
sowingNote-relay = Если последний камень упал к другим, бери их все и сей дальше.
houseRule-refill = Без пропуска лунки
houseRule-empty = Захват всегда
houseRule-none = Без захватов
houseRule-relay = Сеять дальше
pitsASide = Лунок в ряду
stonesAPit = Камней в лунке
randomStart = Случайное начало
randomStartNote = Рассыпает камни, одинаково в обоих рядах.
relayFirstMove = С этими правилами идеальный первый ход может выиграть всю партию.
languageOwnGame = classic
playOwnGame = Играть: { $game }
ruleSet-oware = Овари
ruleSet-mangala = Мангала
family-classic = Калах
ruleSetNote-oware = Из Западной Африки. Делай двойки и тройки на чужой стороне и захватывай их.
ruleSetNote-mangala = Из Турции. Один камень остаётся в лунке, а чётная лунка захватывается.
modeNote-computer = Семь соперников
gameOffer = { $game } в новинку?
caption-stoneStays = Один камень остаётся в лунке.
caption-captureRefused = Так ушли бы все камни с той стороны, поэтому захвата нет.
caption-mustFeed = Одна сторона пуста: следующий ход должен дать ей камень.
captionCaptureRow = Цепочка двоек и троек!
captionStop-majority = В амбаре больше половины камней. Каждый забирает свой ряд.
captionStop-cannotFeed = Ни один ход не достаёт до пустой стороны. Каждый забирает свой ряд.
captionStop-repeat = Позиция повторилась. Каждый забирает свой ряд.
captionEmptySideTakes = Тот, чья сторона пуста, забирает камни с другой.
failure-mustFeed = Другая сторона пуста. Выбери лунку, камни из которой до неё дойдут.
failure-moveMustFeed = Ход { $number } — из лунки { $pit }, но другая сторона к тому времени пуста, а камни до неё не доходят.
failure-noMove = У того, чей ход, нет разрешённых ходов.
lessonWatch = Посей из этой лунки и смотри.
helpSow-oware = Камни по одному падают в следующие лунки на обеих сторонах. В амбар они не попадают.
helpCapture-oware = Если с последним камнем в чужой лунке стало 2 или 3, бери их и все двойки и тройки подряд перед ней.
helpRefused = Не всё сразу
helpRefusedText = Ход, который захватил бы все камни другой стороны, не захватывает ничего.
helpFeed = Накорми соперника
helpFeedText = Если другая сторона пуста, нужно сеять так, чтобы камни до неё дошли.
helpEnd-oware = Больше половины камней — победа. Если хода нет или позиция повторилась, тоже конец. Каждый забирает свой ряд.
helpSow-mangala = Один камень остаётся в лунке. Остальные падают по одному, и в твой амбар тоже. Одиночный просто сдвигается.
helpEven = Чётные лунки
helpCapture-mangala = Если с последним камнем в чужой лунке стало чётное число, бери их все.
helpEnd-mangala = Чей ряд опустел, даже от захвата, тот забирает камни соперника. Чей амбар полнее, тот и победил.
tip-smallPits = Береги единицы и двойки
tipText-smallPits = Ещё один камень — и там 2 или 3. Посей их или пополни.
tip-bigPile = Копи большую кучу
tipText-bigPile = Она может обойти весь круг и захватить сразу несколько лунок.
tip-waiting = Держи ходы в запасе
tipText-waiting = Короткие ходы на своей стороне не отдают камней, и у соперника могут кончиться хорошие ходы.
tip-oddPits = Следи за нечётными лунками
tipText-oddPits = Ещё один камень сделает их чётными. Целься в чужие и береги свои.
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

mode-byLink = По ссылке
modeNote-byLink = В любом чате
byLinkNote = Сделай ход и отправь ссылку в любом чате.
friendNeeds-browser = Другу не нужны ни приложение, ни аккаунт.
friendNeeds-app = Другу тоже нужно это приложение, а аккаунт не нужен.
linkGames = Партии
newLinkGame = Позвать друга
yourName = Твоё имя
linkGameKind = Игра
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = На равных
fairStartNote = Один-два камня переложены так, чтобы при лучшей игре вышла ничья.
unnamedFriend = Друг
invited = Друг зовёт тебя играть
invitedBy = { $name } зовёт тебя играть
linkStatus-yourTurn = Твой ход
linkStatus-toSend = Не отправлено
linkStatus-waiting = Ответа пока нет
linkStatus-over = Окончена
linkGameDetail = { $board } · { $yours }:{ $theirs }
removeLinkGame = Удалить партию: { $name }
question-removeLinkGame = Удалить эту партию?
questionDetail-removeLinkGame = Партия, где твой соперник — { $name }, исчезнет с этого устройства. Ссылка от соперника вернёт её.
questionYes-removeLinkGame = Удалить
questionNo-removeLinkGame = Оставить
send = Отправить
sendAgain = Ещё раз
sendTurn = Отправить ход
sendResultNote = Отправь последний ход, чтобы друг увидел конец партии.
linkToSend = Отправь ход или нажми «Вернуть».
linkOffer = Отправь ссылку: начинает { $name }.
linkWaiting = { $name } сможет ходить, когда получит ссылку. Сомневаешься? Отправь ещё раз.
linkCopied = Ссылка скопирована. Вставь её в чат с другом.
nothingToSend = Сначала доиграй свой ход, потом отправь.
rematch = Реванш
linkMessage-invitation = Сыграй со мной в манкалу! Твой ход:
linkMessage-turn = Твой ход в манкале:
linkMessage-rematch = Ещё партию в манкалу? Ты начинаешь:
linkMessage-over = Наша партия в манкалу окончена. Посмотри, чем всё кончилось:
linkNews-rematch = Это реванш за вашу прошлую партию.
linkNews-own = Это твоя собственная ссылка. Вот что сейчас на доске.
linkNews-repeated = Эту ссылку здесь уже открывали. Вот что сейчас на доске.
linkNews-old = Это старая ссылка. Вот что сейчас на доске.
linkNews-different = Ссылка не совпадает с твоей партией, поэтому в списке «Партии» сохранены обе.
linkNews-answeredAfterAll = На отменённый ход пришёл ответ, и партия продолжается с него.
linkGameDisplaced = Чтобы освободить место, законченная партия ({ $name }) перенесена в «Статистику».
whoAreYou = Кто ты?
linkStatus-unseated = { whoAreYou }
linkUnseated = Скажи, кто ты, и партия продолжится.
iAm = Я — { $name }
sentToMe = Ссылку прислали мне
iSentIt = Эта ссылка от меня
ownMovesTitle = Это твои ходы?
ownMovesDetail = В ссылке есть ходы за тебя, сделанные не здесь. Если они твои, партия продолжится с них.
ownMovesAccept = Да, мои
ownMovesRefuse = Нет, оставить как есть
changeSeat = Я другой игрок
questionDetail-changeSeat = Доска развернётся, и ты будешь играть за другую сторону. Неотправленные ходы отменятся.
questionYes-changeSeat = Сменить сторону
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Имя друга
linkGameNumber = Партия { $number }
nameLinkGame = Имена в партии { $number }: { $name }
question-withdraw = Вернуть этот ход?
questionDetail-withdraw = Возможно, ссылка уже у друга. Если на неё придёт ответ, партия продолжится с этого хода.
questionYes-withdraw = Вернуть ход
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Вернуть можно только ход, на который ещё нет ответа.
question-sendUnsaved = Этот ход не сохранён
questionDetail-sendUnsaved = Устройство забудет его, когда приложение закроется. Отправить его можно: в ответе друга будет вся партия.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Вставить
linksOpenInSafari = Ссылки открываются в Сафари, а не здесь. Скопируй ссылку друга и вставь её.
readingsByLink = Это ход из партии по ссылке.
openTurn = Открыть партию
linkGameNotAnalysed = Недоигранную партию по ссылке анализировать нельзя, поэтому здесь начало «Классики».

## Hints

lookingForHint = Ищем лучшую лунку…
hintLocked = Подсказки откроются, когда доиграешь эту доску дня.
hint-endsGame =
    { $medium ->
        [spoken] Лунка { $pit } закончит партию.
       *[shown] Эта лунка закончит партию.
    }
hint-captures =
    { $medium ->
        [spoken] Лунка { $pit } захватит { stones }.
       *[shown] Эта лунка захватит { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Лунка { $pit } делает лунку соперника чётной. Захват: { stones }.
       *[shown] Эта лунка делает лунку соперника чётной. Захват: { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Лунка { $pit } делает двойку или тройку у соперника. Захват: { stones }.
       *[shown] Эта лунка делает двойку или тройку у соперника. Захват: { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Лунка { $pit } опустошает твой ряд, и ты забираешь остаток: { stones }.
       *[shown] Эта лунка опустошает твой ряд, и ты забираешь остаток: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Лунка { $pit } кормит соперника, как и положено.
       *[shown] Эта лунка кормит соперника, как и положено.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Лунка { $pit } даст ещё один ход. Следуй подсказкам и захватишь { stones }.
       *[shown] Эта лунка даст ещё один ход. Следуй подсказкам и захватишь { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Лунка { $pit } даст ещё один ход.
       *[shown] Эта лунка даст ещё один ход.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Лунка { $pit } — твой единственный ход.
       *[shown] Это твой единственный ход.
    }
hint-banks =
    { $medium ->
        [spoken] Лунка { $pit } принесёт в твой амбар { stones }.
       *[shown] Эта лунка принесёт в твой амбар { stones }.
    }
hint-escapes =
    { $medium ->
        [spoken] Сей из лунки { $pit }, чтобы спасти от захвата её { stones }.
       *[shown] Сей отсюда, чтобы спасти { stones } от захвата.
    }
hintShields =
    { $medium ->
        [spoken] Лунка { $pit } спасёт от захвата { stones } в твоей лунке { $marked }.
       *[shown] Лунка с лампочкой спасёт от захвата { stones } со знаком «!».
    }
hintThreatens =
    { $medium ->
        [spoken] Лунка { $pit } грозит захватить лунку соперника { $marked }.
       *[shown] Лунка с лампочкой грозит захватить лунку со знаком «!».
    }
hint-quiet =
    { $medium ->
        [spoken] Нет лунки лучше, чем лунка { $pit }.
       *[shown] Лучше этой лунки нет.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Лунка { $pit }, вероятно, лучшая.
       *[shown] Эта лунка, вероятно, лучшая.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] При лучшей игре ты победишь: +{ $by }.
        [computer] При лучшей игре победит компьютер: +{ $by }.
       *[other] При лучшей игре победит { $name }: +{ $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] При лучшей игре ты, вероятно, победишь.
        [computer] При лучшей игре, вероятно, победит компьютер.
       *[other] При лучшей игре, вероятно, победит { $name }.
    }
outlookSureToWin =
    { $person ->
        [you] Ты точно победишь.
        [computer] Компьютер точно победит.
       *[other] { $name } точно победит.
    }
gameDecided =
    { $person ->
        [you] У тебя больше половины камней — ты победишь. Доиграй до конца!
        [computer] У компьютера больше половины камней — он победит. Собери, сколько сможешь.
       *[other] { $name } победит: в амбаре больше половины камней. Играем до конца.
    }
outlookDraw = При лучшей игре будет ничья.
outlookAboutEven = Шансы примерно равны.

## The review

review = Разбор
reviewSummary = Итоги
sharedGame = Партия из ссылки
toStart = В начало
toEnd = В конец
stepBackFirst = Вернись к ходу, с которого хочешь играть.
reviewEnding = { $result }. Листай назад или веди по графику.
reviewSeeking = { $result }. Ищем переломный ход…
moveOf = Ход { $move } из { $moves }
finalPosition = Конец
reviewProgress = Проверено позиций: { $done } из { $total }
graphLabel = Кто побеждает при лучшей игре, ход за ходом
graphScale = { $name }: +{ $by }
graphKey-exact = точно
graphKey-estimate = вероятно
graphKey-mistake = ошибка
reviewedMove-shown =
    { $person ->
        [you] Ты сеешь отсюда.
       *[other] { $name } сеет отсюда.
    }
reviewedMove-spoken =
    { $person ->
        [you] Ты сеешь из лунки { $pit }.
       *[other] { $name } сеет из лунки { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Ты сеешь из лунки с флажком.
       *[other] { $name } сеет из лунки с флажком.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Лунка { $better } была лучше на { stones }.
       *[shown] Лунка с лампочкой была лучше на { stones }.
    }
betterPit-probable =
    { $medium ->
        [spoken] Лунка { $better }, вероятно, была лучше примерно на { stones }.
       *[shown] Лунка с лампочкой, вероятно, была лучше.
    }
mistakeTurned-proven = Это перелом в партии.
mistakeTurned-probable = Вероятно, это перелом в партии.
mistakeTitle = Ход { $move }: { $name }
mistakeCost-proven = Другая лунка была лучше на { stones }.
mistakeCost-probable = Другая лунка, вероятно, была лучше примерно на { stones }.
turningPoint-proven = Переломный ход
turningPoint-probable = Вероятно, перелом
noMistakes-proven = Без ошибок: каждый ход был лучшим.
noMistakes-probable = Ошибок не найдено.
someMovesUnproven = Некоторые ходы слишком сложны для точной проверки.
stillReviewing = Проверяем каждый ход…
openInAnalysis = Открыть в анализе
question-replacePractice = Заменить тренировочную партию?
questionDetail-replacePractice = Прежняя партия из заданной позиции не окончена. Остальные твои партии сохранятся.
questionYes-replacePractice = Заменить
questionNo-replacePractice = Оставить

## The review's summary

whoseMoves = Чьи ходы
bestMoves-proven =
    { $person ->
        [you] У тебя
        [computer] У компьютера
       *[other] { $name }:
    } { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[many] { $best } лучших ходов
    } из { $moves }.
bestMoves-probable =
    { $person ->
        [you] У тебя
        [computer] У компьютера
       *[other] { $name }:
    } примерно { $best ->
        [one] { $best } лучший ход
        [few] { $best } лучших хода
       *[many] { $best } лучших ходов
    } из { $moves }.
costliestMoments =
    { $moments ->
        [1] Этот ход обошёлся дороже всего.
        [one] Эти ходы обошлись дороже всего.
        [few] Эти ходы обошлись дороже всего.
       *[many] Эти ходы обошлись дороже всего.
    }
betterMovesFound = Найдено ходов получше: { $found } из { $moments }.
momentNumber = { $number }
momentTitle = Ход { $move }
momentAnswer-found = Ход получше найден
momentAnswer-shown = Ход получше показан
findBetterMoves = Найти ходы получше
nextLearner = Дальше: { $name }
stepThrough = Листать партию
everyMistake = Все ошибки и отправка

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Урок { $number } из { $moments }
findBetterMove = Найди ход получше
sowedInGame-shown =
    { $person ->
        [you] Твой ход был из лунки с флажком.
        [computer] Компьютер сеял из лунки с флажком.
       *[other] { $name }: ход был из лунки с флажком.
    }
sowedInGame-spoken =
    { $person ->
        [you] В партии твой ход был из лунки { $pit }.
        [computer] В партии компьютер сеял из лунки { $pit }.
       *[other] { $name }: в партии ход был из лунки { $pit }.
    }
whyNot = Почему?
showMe = Ответ
retryMoment = Ещё раз
skipMoment = Пропуск
grade-best =
    { $sureness ->
        [proven] Да! Это лучший ход
       *[probable] Да! Вероятно, лучший ход
    }
grade-shown =
    { $sureness ->
        [proven] Вот лучший ход
       *[probable] Вероятно, это лучший ход
    }
grade-better =
    { $sureness ->
        [proven] Лучше, но не идеально
       *[probable] Вероятно, лучше, но не идеал
    }
grade-wrong =
    { $sureness ->
        [proven] Не эта лунка
       *[probable] Вероятно, не эта
    }
grade-played = Ход из партии
attemptGain-proven = Это на { stones } лучше, чем ход из партии.
attemptGain-probable = Вероятно, это примерно на { stones } лучше, чем ход из партии.
attemptCost-proven = При лучшей игре другая лунка даст на { stones } больше.
attemptCost-probable = Другая лунка, вероятно, даст примерно на { stones } больше.
flaw-allowsCapture =
    { $person ->
        [you] Так ты сможешь захватить { stones }.
        [computer] Так компьютер сможет захватить { stones }.
       *[other] Так { $name } сможет захватить { stones }.
    }
flaw-missesCapture = Так упущен шанс захватить { stones }.
flaw-allowsSweep =
    { $person ->
        [you] Партия кончается, и ты забираешь остаток: { stones }.
        [computer] Партия кончается, и компьютер забирает остаток: { stones }.
       *[other] Партия кончается, и { $name } забирает остаток: { stones }.
    }
flaw-missesExtraTurn = Так упущен дополнительный ход.
flaw-allowsChain =
    Теперь { $person ->
        [you] ты можешь
        [computer] компьютер может
       *[other] { $name } может
    } сеять { $times ->
        [one] { $times } раз
        [few] { $times } раза
       *[many] { $times } раз
    } подряд.
flaw-allowsGain =
    { $person ->
        [you] Теперь ты можешь взять { stones } за один ход.
        [computer] Теперь компьютер может взять { stones } за один ход.
       *[other] Теперь { $name } может взять { stones } за один ход.
    }
flaw-givesStones =
    { $person ->
        [you] Так ты получаешь в свой ряд { stones }.
        [computer] Так компьютер получает в свой ряд { stones }.
       *[other] Так { $name } получает в свой ряд { stones }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Так позже ты сможешь захватить { stones }.
        [computer] Так позже компьютер сможет захватить { stones }.
       *[other] Так позже { $name } сможет захватить { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] У соперника кончаются ходы, и ты забираешь остаток: { stones }.
        [computer] У тебя кончаются ходы, и компьютер забирает остаток: { stones }.
       *[other] У этой стороны кончаются ходы, и { $name } забирает остаток: { stones }.
    }
flaw-missesLaterCapture = Так упущен шанс позже захватить { stones }.
flaw-losesSweep = Лучший ход бережёт камни на своей стороне и в конце даёт на { stones } больше.
flaw-allowsEmptying = Соперник первым освобождает ряд и забирает остаток: { stones }.
flaw-missesEmptying = С лучшим ходом свой ряд пустеет первым, а это даёт остаток: { stones }.
merit-emptying = Так свой ряд пустеет первым, а это даёт остаток: { stones }.
merit-capture = Этот ход захватывает { stones }.
merit-laterCapture = Этот ход позволяет позже захватить { stones }.
merit-extraTurn = Это даёт дополнительный ход.
merit-safety = Так соперник не захватит { stones }.
merit-lastStones = Так соперник в конце не получит { stones }.
merit-ownStones = Этот ход отдаёт сопернику меньше камней.
merit-weakerReply = После этого хода ответ соперника слабее.
merit-sweep = Этот ход бережёт камни на своей стороне и в конце даёт на { stones } больше.
lessonPlaysOn = Смотри, к чему это ведёт…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Решить позицию
solveIntro = Перенеси сюда любую доску и узнай лучший ход. Какие на ней правила?
solveRulesNote-standardKalah = В играх для мессенджеров это «Захват». Если не знаешь, выбирай его.
solveRulesNote-classic = Основная игра этого приложения.
solveRulesNote-avalanche = Камень упал к другим — сеешь дальше.
useTheseRules = Выбрать эти правила
resumeAnalysis = К моей прошлой доске
askCount-pit = Сколько камней в подсвеченной лунке? Для 12 нажми +10, потом 2.
askCount-store = Сколько камней в подсвеченном амбаре? Можно оставить 0.
askCountSpoken = { $place }: сколько камней?
askUnits = { $tens } и сколько ещё?
addTens = Прибавить { $tens }
tooManyForBoard = Слишком много. Можно не больше { $most }.
entryComplete = Всего { stones }. Нажми «Решить» или выбери лунку, чтобы исправить.
pickToChange = Выбери лунку или амбар, чтобы исправить.
erase = Стереть
solve = Решить
bestTurn = Лучший ход
lookingForBestTurn = Ищем лучший ход…
bestTurn-proven =
    { $stones ->
        [0] Точно лучший ход
       *[other] Точно лучший ход: +{ stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Вероятно, лучший ход
       *[other] Вероятно, лучший: +{ stones }
    }
bestTurn-decisive = Приносит { stones } и победу
pitLetters = А Б В Г Д Е Ж
ordinal = { $number }-я
pitNumber = Лунка { $pit }
sowThisPit = Сей из лунки { $letter }.
bestTurnPits = Сей из лунок по порядку: { $pits }.
nextSowingSpoken = Посев { $number } из { $count }: лунка { $pit }.
sowTheirReply = Теперь сей из лунки, которую выбрал соперник.
showBestTurn = Показать лучший ход
showTheirBestTurn = Показать лучший ход соперника
showEveryPit = Показать, что даёт каждая лунка
thinkLonger = Искать дольше
moreTools = Ещё

## The analysis board

analysis = Анализ
dailyNotAnalysed = Недоигранную доску дня анализировать нельзя, поэтому здесь начало «Классики».
analysing = Считаем каждую лунку…
analysisBest-proven = { $name }: подсвеченная лунка — лучшая.
analysisBest-estimated = { $name }: подсвеченная лунка, похоже, лучшая.
analysisBestSpoken-proven = { $name }: лунка { $pit } — лучшая.
analysisBestSpoken-estimated = { $name }: лунка { $pit }, похоже, лучшая.
backToOpenedGame = Назад к партии
backToSideLine = К твоим ходам
otherBoards = Другие доски
analyseGameInProgress = Показать текущую партию
boardsKept = Когда ты открываешь другую доску, прежняя ждёт здесь. Хранятся последние { $kept }.
setUp = Расставить
playOn = Играть
playOnNote-bottom = Партия с этой позиции, без статистики. Против компьютера твой ряд — ближний.
playOnNote-top = Партия с этой позиции, без статистики. Против компьютера твой ряд — дальний.
textAndLink = Вставить, отправить
positionAsText = Позиция или партия
pasteLink = Вставить ссылку
pasteLabel = Ссылка, партия или позиция
pasteNote = Можно вставить сообщение целиком. Ты увидишь партию, прежде чем она откроется.
readingsFound = Нашлась вот эта партия.
readingsDaily = Это ссылка на доску дня.
readingsPuzzle = Это ссылка на задачу.
readingsSeveral = Это можно понять по-разному. Какая партия тебе нужна?
readingsUnsure = Это та партия?
leftOut = Не использовано:
numbering-fromZero = Лунки каждого ряда пронумерованы с 0.
countOrder-rowThenStore = Каждый ряд, потом его амбар.
countOrder-storesLast = Оба ряда, потом амбары.
countOrder-storeThenRow = Каждый амбар, потом его ряд.
countOrder-storesFirst = Амбары, потом оба ряда.
countOrder-noStores = Два ряда, амбары пусты.
countOrder-drawn = Нарисовано так, как лежит на столе.
readAsMoves = Прочитано как ходы { $moves }.
numbering-round = Прочитано как номера лунок по всему кругу.
numbering-roundFromZero = Прочитано как номера лунок по всему кругу, начиная с 0.
cardMoves =
    { $moves ->
        [0] Ходов пока нет.
        [one] { $moves } ход.
        [few] { $moves } хода.
       *[many] { $moves } ходов.
    }
cardTurn = Ходит { $name }.
cardOver = Партия окончена.
cardUsualRules = Классические правила
openText = Открыть
openReading = Открыть эту
openDaily = Открыть доску дня
openPuzzle = Открыть задачу
shareThis = Поделиться доской
sharesGame =
    { $moves ->
        [0] Ты отправишь позицию и её правила.
        [one] Ты отправишь всю партию: { $moves } ход.
        [few] Ты отправишь всю партию: { $moves } хода.
       *[many] Ты отправишь всю партию: { $moves } ходов.
    }
sharesSideLine =
    { $moves ->
        [1] Ты отправишь свой пробный ход, а не открытую партию.
        [one] Ты отправишь не открытую партию, а { $moves } ход с твоими пробными в конце.
        [few] Ты отправишь не открытую партию, а { $moves } хода с твоими пробными в конце.
       *[many] Ты отправишь не открытую партию, а { $moves } ходов с твоими пробными в конце.
    }
copyText = Копировать как текст
shareLink = Поделиться ссылкой
editorResumed = Вот твоя незаконченная расстановка.
question-discardEdits = Удалить эту доску?
questionDetail-discardEdits = Твоя расстановка пропадёт. Остальные доски и партии сохранятся.
questionYes-discardEdits = Удалить
questionNo-discardEdits = Расставлять дальше
editorProblem = На этой доске пока нельзя играть.
boardAndRules = Доска и правила
sideToMove = Чей ход
clearBoard = Очистить доску

## Puzzles

puzzles = Задачи
puzzlesNote = Найди верный путь
puzzleRating = Рейтинг { $rating }
puzzleRun = { $run } подряд
puzzleGoal-win = Найди победу
puzzleGoal-draw = Удержи ничью
puzzleTask-win = Здесь можно победить, но верная лунка только одна. Найди её!
puzzleTask-draw = Ничья ещё возможна, но верная лунка только одна. Найди её!
puzzleGoOn-win = Продолжай: найди следующую лунку для победы.
puzzleGoOn-draw = Продолжай: найди следующую лунку для ничьей.
puzzleRepeat = Эта задача тебе уже встречалась.
puzzleRight = Верно! Теперь найди следующую.
puzzleWrong-win = Не эта: так победа ускользнёт. Попробуй другую.
puzzleWrong-draw = Не эта: так ничья ускользнёт. Попробуй другую.
puzzleHint = Сей из лунки с лампочкой.
puzzleHintSpoken = Сей из лунки { $pit }.
puzzleHintCost = С подсказкой задача не засчитывается.
puzzleUnfinished = Сначала реши эту задачу. Подсказка поможет.
puzzleSolved = Решено!
puzzleFinished = Получилось!
puzzleEnding = Смотри, чем всё кончится при лучшей игре.
puzzleRatingUp = Твой рейтинг вырос на { $by }: теперь { $rating }.
puzzleRatingDown = Твой рейтинг упал на { $by }: теперь { $rating }.
puzzleRatingStays = Твой рейтинг прежний: { $rating }.
puzzleComesBack = Эта задача ещё вернётся.
puzzleMissed = Была выбрана неверная лунка.
puzzleWarmUp = Разминка
puzzleWarmUpDone = Это была разминка.
puzzleGoal-stones = Возьми { stones }
puzzleGoal-most = Собери максимум
puzzleTask-stones = Возьми { stones }, что бы ни делал компьютер.
puzzleTask-winSoon = Выиграй партию, что бы ни делал компьютер.
puzzleTask-most = Собери за один ход как можно больше камней. Максимум — { $stones }.
puzzleTurns-1 = У тебя один ход.
puzzleTurns-2 = У тебя два хода.
puzzleTurns-3 = У тебя три хода.
puzzleSoFar = Пока { $won } из { $stones }. Ходи ещё!
puzzleWrongInTime = С этой лункой можно не успеть. Попробуй другую.
puzzleStonesWon = Ты берёшь { stones }
puzzleStored = Собрано { $won } из { $stones }
puzzleSeeBest = Лучшее решение
puzzleShareOf = Задача ({ $game }): { $task }
puzzleTheme-emptying = Освободи свой ряд
puzzleIdea-emptying = Освободи свой ряд раньше соперника — и его камни твои.
puzzleCaptureIdea-mangala = Сделай чётной лунку соперника или закончи в своей пустой лунке — и будет захват.
puzzleCaptureIdea-oware = Закончи у соперника двойкой или тройкой и бери её и такие же прямо перед ней.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · сложность { $difficulty }
nextPuzzle = Следующая задача
watchAgain = Смотреть ещё раз
leavePuzzles = Выйти
puzzleShare-win = Задача по манкале: найдёшь единственный путь к победе?
puzzleShare-draw = Задача по манкале: найдёшь единственный путь к ничьей?
puzzleProgress =
    { $solved ->
        [0] Твой рейтинг — { $rating }. Решай задачи: он вырастет, а они станут сложнее.
        [one] Твой рейтинг — { $rating }, решена { $solved } задача.
        [few] Твой рейтинг — { $rating }, решены { $solved } задачи.
       *[many] Твой рейтинг — { $rating }, решено { $solved } задач.
    }

## Puzzles: their themes

puzzleThemes = Темы
allThemes = Всего понемногу
allThemesNote = По твоему рейтингу
puzzlesSolvedOf = Решено { $solved } из { $puzzles }
playTheme = Решать эти задачи
puzzleTheme-capture = Захваты
puzzleTheme-chain = Цепочки ходов
puzzleTheme-defence = Защита
puzzleTheme-setup = Подготовка захвата
puzzleTheme-lap = Вокруг доски
puzzleTheme-sweep = Придержи камни
puzzleIdea-capture = Закончи в своей пустой лунке — и заберёшь камни напротив.
puzzleIdea-chain = Заканчивай в своём амбаре снова и снова — и сделаешь много ходов подряд.
puzzleIdea-defence = Посмотри, какую твою лунку может захватить компьютер, и сначала защити её.
puzzleIdea-setup = Тихий ход сейчас может дать тебе захват потом.
puzzleIdea-lap = Большая горсть проходит полный круг и может закончиться снова на твоей стороне.
puzzleIdea-sweep = Держи камни на своей стороне: когда у соперника они кончатся, все твои достанутся тебе.
puzzleExample = Пример
puzzleExample-capture = Можно сразу захватить 2. Но сначала освободи свою последнюю лунку — и сможешь захватить 6.
puzzleExample-chain = Две лунки достают ровно до амбара. Начни с ближней, и вторая тоже сработает: выйдет три хода подряд.
puzzleExample-defence = Компьютер вот-вот захватит лунку со знаком «!». Освободи её — и брать будет нечего.
puzzleExample-setup = Освободи свою лунку напротив 9 камней. Следующим ходом в неё упадёт камень и захватит 10.
puzzleExample-lap = После дополнительного хода 12 камней проходят полный круг. Последний падает в твою пустую лунку — захват!
puzzleExample-sweep = У компьютера остался один ход. Сей так, чтобы не дать ему камней, и последние 7 — твои.
exampleStart = Твой ход.
exampleSows =
    { $person ->
        [you] Ты сеешь из подсвеченной лунки.
       *[other] { $name } сеет из подсвеченной лунки.
    }
playExample = Смотреть пример

## How to play

help = Как играть
helpAim = Собери в своём амбаре — большой чаше — больше камней, чем соперник в своём.
helpExample = { $title }: пример на маленькой доске
helpSow = Посев
helpSowText = Нажми на лунку на своей стороне. Её камни падают по одному: в твои лунки, в твой амбар, потом в лунки соперника.
helpLap-skip = Камни пропускают амбар соперника и лунку, откуда их взяли.
helpLap-refill = Камни пропускают амбар соперника. Лунка, откуда их взяли, тоже получает камень.
helpRelay = Сеять дальше
helpRelayText = Если последний камень упал в лунку с камнями, бери их все и сей дальше. Посев кончается в пустой лунке или в твоём амбаре.
helpExtraTurn = Ещё один ход
helpExtraTurnText = Если последний камень упал в твой амбар, ты ходишь ещё раз.
helpCapture = Захват
helpCapture-standard = Если последний камень упал в твою пустую лунку, ты забираешь его и камни напротив. Если напротив пусто, он остаётся.
helpCapture-empty = Если последний камень упал в твою пустую лунку, ты забираешь его и всё, что лежит напротив.
helpCapture-none = По этим правилам захватов нет.
helpEnd = Конец
helpEndText = Когда у одного игрока кончаются камни в лунках, другой забирает все свои. Побеждает тот, чей амбар полнее.
tips = Три совета
tipExtraTurns = Бери дополнительные ходы
tipExtraTurnsText = Обычно они лучше всего, но не всегда. Если их несколько, начни с лунки, ближайшей к амбару.
tipEmptyPits = Используй пустые лунки
tipEmptyPits-captures = Твоя пустая лунка может захватить полную напротив. Следи и за пустыми лунками соперника.
tipEmptyPits-relay = В пустой лунке посев кончается. Обходи их и оставляй на пути соперника.
tipEmptyPits-single = Без захватов ход в свою пустую лунку — безопасный способ подождать, пока у соперника кончатся камни.
tipBigPiles = Следи за большими кучками
tipBigPiles-captures = Посеешь большую кучку — раздашь камни. Оставишь — её могут захватить.
tipBigPiles-noCaptures = Посеешь большую кучку — раздашь камни. Оставишь — она твоя, если у соперника камни кончатся раньше.
keys = Клавиши
keys-digits = От 1 до 7
keysDo-digits = Сеять из этой лунки; счёт идёт к твоему амбару
keys-arrows = Стрелки, Ввод
keysDo-arrows = Выбрать лунку и сеять
keys-tools = U, H, R
keysDo-tools = Вернуть ход, подсказка, заново
keys-read = B
keysDo-read = Озвучить доску
keys-menu = M
keysDo-menu = Меню
keys-step = , и .
keysDo-step = Листать ходы в разборе или анализе

## The tutorial

tutorialOffer = Впервые в манкале?
takeTutorial = Научиться
declineTutorial = Спасибо, без обучения
leaveTutorial = Выйти
startPlaying = Начать игру
lessonOf = Шаг { $lesson } из { $lessons }
lesson-sow = Посев
lessonBefore-sow = Нажми на эту лунку, чтобы сеять: камни лягут по кругу, по одному.
lessonAfter-sow = Один упал в эту большую чашу — твой амбар. Чей амбар полнее, тот и победил.
lesson-extraTurn = Ещё один ход
lessonBefore-extraTurn = В этой лунке камней ровно до твоего амбара. Посей их.
lessonGoAgain = Последний камень упал в твой амбар — ходи ещё раз. Сей из другой лунки.
lessonAfter-extraTurn = Два хода подряд, ведь первый закончился в твоём амбаре.
lesson-capture = Захват
lessonBefore-capture = Этот посев кончится в твоей пустой лунке, напротив шести камней. Сей!
lessonAfter-capture = Захват! Этот камень и шесть напротив ушли в твой амбар.
lesson-sweep = Конец
lessonBefore-sweep = Партия кончается, когда один ряд пуст. Сей из последней лунки.
lessonAfter-sweep = Соперник забрал свои камни, а ты побеждаешь 27:21. Вот и вся игра!

## Records

records = Статистика
recordPage-medals = { medals }
recordPage-daily = По дням
recordPage-recent = Партии
tally-wins = Победы
tally-losses = Пораж.
tally-draws = Ничьи
tally-best = Рекорд
tallyBest = +{ $by }
tallyHelped = {"*"} С возвратом ходов или подсказками.
todaysBest = Рекорд дня
notPlayed = Не сыграно
streak = Серия
days =
    { $days ->
        [one] { $days } день
        [few] { $days } дня
       *[many] { $days } дней
    }
nextBoard = Новая доска
countdown =
    { $hours ->
        [0] { $minutes } мин
       *[other] { $minutes ->
            [0] { $hours } ч
           *[other] { $hours } ч { $minutes } мин
        }
    }
weekdays = Пн Вт Ср Чт Пт Сб Вс
previousMonth = Предыдущий месяц
nextMonth = Следующий месяц
recentGame = { $result }, счёт { score }
recentAgain = Засчитан только первый результат.
noRecords = Доиграй партию с компьютером, и здесь появится счёт твоих побед.
noRecentGames = Здесь ждут разбора последние 50 сыгранных партий.
resetRecords = Сбросить статистику
resetMedals = Медали тоже пропадут.
medals = Медали
medal-bronze = Бронза
medal-silver = Серебро
medal-gold = Золото
feat-win = Выиграй партию.
feat-unaided = Выиграй без подсказок и возвратов.
feat-second = Уступи первый ход и выиграй без помощи.
feat-winByEight = Выиграй с разницей от 8, без помощи.
feat-halfInOneTurn = Собери больше половины камней за первый ход, без помощи.
feat-holdFairStart = Сыграй вничью в позиции «На равных» без помощи.
feat-draw = Сыграй вничью.
feat-drawUnaided = Сыграй вничью без подсказок и возвратов.
feat-drawSecond = Уступи первый ход и сыграй вничью без помощи.
fairStartOpening = Удержи ничью с Мастером без подсказок и возвратов.
wonFor-win = { $medal } за первую победу!
wonFor-unaided = { $medal } за победу без помощи!
wonFor-second = { $medal } за победу без первого хода!
wonFor-winByEight = { $medal } за крупную победу!
wonFor-halfInOneTurn = { $medal } за мощный первый ход!
wonFor-holdFairStart = { $medal } за стойкость против Мастера!
goalMedal = Дальше — { $medal }. { $feat }
goalBeat = Дальше: уровень «{ $level }», { $medal }.
goalMedalFrom = Дальше — { $medal }, уровень «{ $level }». { $feat }
goalFirstWin = Дальше — первая победа на уровне «{ $level }».
goalFairStart = Дальше — ничья без помощи в позиции «На равных» № { $number }.
goalDaily = Здесь выиграно всё. На доске дня каждый день новые звёзды.
goFor = Цель: { $medal }
goingFor = На кону { $medal }
goingUnaided = Без помощи
goingForBigWin = +8, без помощи
goingForHalf = 25+ камней за ход
medalsHeld = { $name }: есть { $medals }
noMedalYet = { $name }: медалей пока нет
medalIsYours = Есть!
whyFeat-holdFairStart = Начиная первым, Мастер не проигрывает, поэтому золото даётся за ничью.
whyFeat-winByEight = Когда «{ $level }» ходит первым, он почти не проигрывает, поэтому золото даётся за крупную победу.
whyFeat-halfInOneTurn = Когда «{ $level }» ходит первым, он почти всегда побеждает, поэтому золото даётся за партию, решённую одним ходом.
countOf = { $count } из { $total }
starsEarned = Звёзды
winsAndLosses = Победы и поражения
fairStarts = Последнее испытание
fairStartsNote = В позициях «На равных» ни у кого нет перевеса. Их { $total }. Не проиграй Мастеру ни в одной, без подсказок и возвратов.
fairStartNumber = { fairStart } № { $number }
fairStartHeld = { fairStartNumber }: есть!
finale-master = Мастер побеждён!
finale-fairStarts = Все позиции «На равных» пройдены!
finaleWords-master = Ты на самой вершине, и все пришли тебя поздравить.
finaleWords-fairStarts = Мастеру больше нечему тебя учить.
seeCup = Твой кубок
goalElsewhere = { $game }. { $goal }
question-reset = Сбросить всю статистику?
questionDetail-reset = Сотрутся все победы, поражения, ничьи и результаты досок дня, а также список сыгранных партий, решённые задачи и твой рейтинг в задачах. Неоконченные партии сохранятся. Отменить это нельзя.
questionNo-reset = Оставить
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Доска дня № { $number }
dailyTarget = Цель: победа +{ $by }
dailyStars =
    { $stars ->
        [one] { $stars } звезда из 3
        [few] { $stars } звезды из 3
       *[many] { $stars } звёзд из 3
    }
starsExplained = Одна звезда — за сыгранную партию, две — за победу, три — за достигнутую цель.
nextBoardIn = Новая доска через { $time }.
tryAgain = Ещё раз
goOn = Продолжить
pastBoards = Прошлые доски
keepStreak = Сохрани серию: сыграй вчерашнюю доску
tooLateForStreak = Эта доска сыграна слишком поздно для серии.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, есть недоигранная партия
firstTry = Первая попытка
tries = Попытки
wonBy = Победа +{ $by }
lostBy = Поражение −{ $by }
watchTarget = Как достичь цели
targetTitle = Путь к цели
targetPlayer = Чемпион
targetOpening = Вот один из путей к победе +{ $by }.
targetReached = Победа +{ $by } — это и есть цель.
watch = Смотреть
pause = Пауза
dailyShareTitle = Манкала. { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Сможешь победить с разницей { $target }?
dailyShare-won =
    У меня победа +{ $by } { $tries ->
        [1] с первой попытки
        [one] за { $tries } попытку
        [few] за { $tries } попытки
       *[many] за { $tries } попыток
    }. Цель: победа +{ $target }.
dailyShare-lost =
    У меня поражение −{ $by } { $tries ->
        [1] в первой попытке
        [one] в лучшей из { $tries } попытки
        [few] в лучшей из { $tries } попыток
       *[many] в лучшей из { $tries } попыток
    }. Цель: победа +{ $target }.
dailyShare-drawn =
    У меня ничья { $tries ->
        [1] с первой попытки
        [one] за { $tries } попытку
        [few] за { $tries } попытки
       *[many] за { $tries } попыток
    }. Цель: победа +{ $target }.
aidsNone = Без возврата ходов и подсказок.
aidsUndo = С возвратом ходов.
aidsHints = С подсказками.
aidsBoth = С возвратом ходов и подсказками.

## Settings

settings = Настройки
language = Язык
languageOfSystem = Как на устройстве
languageMissing = Этот язык нужно сначала скачать. Подключись к интернету и попробуй ещё раз.
speed = Анимация
speed-slow = Медленно
speed-normal = Обычно
speed-fast = Быстро
speed-instant = Сразу
theme = Тема
theme-system = Авто
theme-light = Светлая
theme-dark = Тёмная
material = Доска
material-wood = Дерево и стекло
material-slate = Сланец и галька
material-clay = Глина и семена
standOnEnd = Доска вертикально
standOnEndNote = Два столбца на вертикальном экране, твой — слева.
preview = Предпросмотр хода
previewNote = Удерживай лунку или наведи на неё курсор, чтобы увидеть, где кончится ход.
shortcuts = Горячие клавиши
shortcutsNote = Цифры — посев; буквы — вернуть ход, подсказка и заново.
sound = Звук
haptics = Вибрация

## About

about = Об игре
aboutVersion = Манкала, версия { $version }
aboutPrivacy = Данные не покидают это устройство, пока ты не поделишься ими, не экспортируешь их или не сделаешь резервную копию устройства. Здесь нет аккаунтов, рекламы и слежки.
aboutTranslations = Переводы сделаны языковой моделью и не проверены носителями языка.
licences = Лицензии
licencesNote = В Манкале использованы эти работы других людей. Открой строку, чтобы прочитать лицензию.
licencesMissing = Лицензии ещё не скачаны. Подключись к интернету и открой Манкалу снова.

## Export and import

yourData = Твои данные
dataNote = Партии, статистика и настройки хранятся на этом устройстве. Экспортируй их, чтобы перенести на другое.
exportData = Экспорт
importData = Импорт
exported = Всё экспортировано.
imported = Файл импортирован. Это можно отменить в «Настройках».
question-import = Заменить твои данные?
questionDetail-import = Партии, статистика и настройки из файла заменят те, что на этом устройстве.
importKeeps = Партии по ссылке останутся, а импорт потом можно отменить.
importDropsOther = Копия, оставшаяся от прошлого импорта ({ $date }), пропадёт.
questionYes-import = Заменить из файла
questionNo-import = Оставить как есть
undoImport = Отменить импорт ({ $date })
redoImport = Вернуть импорт ({ $date })
importUndone = Вернулось то, что было до импорта. Сыгранное после него можно вернуть в «Настройках».
holdings = Что
holdingsHere = Здесь
holdingsInFile = В файле
holdings-recordedGames = Учтённые партии
holdings-dailyDates = Итоги досок дня
holdings-gamesUnderWay = Начатые партии
holdings-gamesToReview = Партии для разбора
holdings-puzzlesSolved = Решённые задачи
holdings-linkGames = Партии по ссылке (все останутся)

## Starting. The page itself holds these, so they take no argument.

start-loading = Манкала загружается…
start-stalled = Что-то долго. Можно подождать или попробовать ещё раз.
start-failed = Манкала не запустилась
start-retry = Попробовать ещё раз
unreadTitle = Не удалось прочитать твои партии
unreadDetail = Ничего не стёрто. Если память устройства заполнена или доступ к ней закрыт, исправь это и попробуй ещё раз.
playUnsaved = Играть без сохранения

## The web app: installing it, and playing offline

thisApp = Манкала на этом устройстве
install = Установить
installHow = Как?
installTitle = Установить Манкалу
homeScreenSteps = Чтобы установить Манкалу, нажми в браузере «Поделиться», а затем «На экран „Домой“».
homeScreenGames = Установленная игра начнётся с чистого листа. Чтобы перенести партии, открой «Настройки» и нажми здесь «Экспорт», а там — «Импорт».
installNotice-prompt = Манкалу можно установить как приложение.
installNotice-promptToKeep = Браузер может стереть твои партии. Установка поможет их сохранить.
installNotice-homeScreen = После недели без игры браузер может стереть твои партии. Установленное приложение их сохранит.
installNotice-mayBeCleared = Этот браузер может стереть твои партии. «Экспорт» в «Настройках» сохранит копию.
installNotice-offlineMissing = Без интернета играть пока нельзя. Манкала попробует подготовиться ещё раз.
offlineCopy-preparing = Готовимся к игре без интернета…
offlineCopy-ready = Можно играть без интернета.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = В этом браузере Манкале для запуска нужен интернет.

## Notices

notice-newerSave = Твои партии — из более новой Манкалы, и они целы. Пока ты не обновишь игру, ничего нового не сохранится.
noticeTitle = Полезно знать
notice-saveUnread = Не удалось прочитать твои партии. Пока это так, новое не сохраняется.
notice-saveLost = Сохранённые партии повреждены, поэтому Манкала начинает с чистого листа. Если есть файл экспорта, импортируй его в «Настройках».
notice-backupUsed = Сохранённые партии не прочитались, поэтому взята резервная копия. Она отстаёт на один ход.
notice-partRestored = Часть сохранения была повреждена и восстановлена из резервной копии.
notice-partLost = Часть сохранения повреждена, и вернуть её не удалось. Остальное цело.
notice-storageFull = Память заполнена, поэтому ходы не сохраняются. Освободи место, и сохранение заработает.
notice-storageRefused = В память нельзя записывать, поэтому ходы не сохраняются. «Экспорт» в «Настройках» сохранит копию.
notice-saveFailed = Произошёл сбой, и последние ходы не сохранены. «Экспорт» в «Настройках» сохранит копию.
notice-unsavedDropped = Сохранённая партия снова на доске. Ходы, сделанные здесь, пока сохранение не работало, пропали.
notice-masterGuessed = { level-master } сделал этот ход наугад. Возможно, он не лучший.
notice-changedElsewhere = Доска изменилась, потому что Манкала открыта ещё в одной вкладке или окне.

## Failures

failed-badLink = Ссылка не открылась. Твои партии остались как были.
failed-badFile = Ничего не импортировано.
failed-badText = Не удалось это прочитать.
failure-badRequest = Не получилось, и ничего не изменилось. Попробуй ещё раз.
failure-staleRevision = Доска изменилась. Взгляни на неё и попробуй ещё раз.
failure-changedSinceAsked = Пока вопрос был на экране, что-то изменилось, поэтому ничего не стёрто. Проверь и попробуй ещё раз.
failure-emptyPit = Эта лунка пуста. Выбери лунку с камнями.
failure-foreignPit = Это лунка соперника. Выбери свою.
failure-noSuchPit = На этой доске нет такой лунки.
failure-outOfTurn = Сейчас ход соперника.
failure-gameOver = Эта партия окончена.
failure-nothingToUndo = Ещё нет хода, который можно вернуть.
failure-hintLocked = Подсказки откроются, когда доиграешь эту доску дня.
failure-dailyToCome = День этой доски ещё не настал. Возвращайся, когда он придёт!
failure-dailyBeforeFirst = Тогда доски дня ещё не было. Выбери день попозже.
failure-targetHidden = Путь к цели откроется, когда ты её достигнешь или когда кончится день.
failure-stopped = Компьютеру не дали додумать. Попробуй ещё раз.
failure-unexpected = Что-то пошло не так. Сохранённые партии целы. Попробуй ещё раз.
failure-clipboardRefused = Устройство не разрешило копировать. Попробуй ещё раз или разреши это в настройках устройства.
failure-shareFailed = Поделиться не получилось. Попробуй ещё раз.
failure-fileNotWritten =
    { $problem ->
        [full] Для файла нет места. Освободи место и попробуй ещё раз.
        [refused] Туда нельзя сохранить файл. Выбери другое место.
       *[other] Файл не сохранился. Попробуй ещё раз.
    }
failure-browserTooOld = Этот браузер слишком старый. Манкале нужен Safari 16.4 или другой браузер не старше 2023 года. Обнови его или открой другой.
failure-downloadFailed = Манкала не скачалась. Проверь интернет: в некоторых беспроводных сетях нужно сначала войти.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Манкале пришлось перезапуститься. Сохранённые партии целы. Попробуй ещё раз.

## Failures: a text or a link

failure-textTooLong = Текст слишком длинный. Вставь только партию.
failure-noPosition = Партия не найдена. Вставь ссылку из Манкалы или текст, который даёт кнопка «Копировать как текст».
failure-rowWithoutStore = В ряду «{ $text }» нужно одно двоеточие, а после него — число камней в амбаре.
failure-badCount = «{ $text }» — не число камней от 0 до { $most }.
failure-badTurn = В конце доски должно стоять b, t или - (чей ход), а не «{ $text }».
failure-unevenRows = Лунок в рядах должно быть поровну, а тут в одном { $bottom }, в другом { $top }.
failure-badPitCount = Лунок в ряду бывает от 1 до { $most }, а не { $pits }.
failure-tooManyStones = Камней на доске может быть не больше { $most }, а тут { $stones }.
failure-emptyRow = Один ряд пуст, поэтому ходить нельзя. В каждом ряду нужен хотя бы один камень.
failure-stonesLeft = Указано, что партия окончена, но в лунках ещё есть камни.
failure-badMove = «{ $text }» — не ход. Ход — это число от 1 до { $most }.
failure-badRules = Правила указаны не полностью. Скопируй всё целиком или попроси прислать ещё раз.
failure-unknownRule = «{ $text }» — не правило. Выбери из этих: { $choices }.
failure-moveAfterEnd = Ход { $number } идёт после конца партии.
failure-moveFromEmptyPit = Ход { $number } — из лунки { $pit }, но она к тому времени пуста.
failure-moveFromNoPit = Ход { $number } — из лунки { $pit }, но у того, кто ходит, такой лунки нет.
failure-linkTooLong = Ссылка слишком длинная для партии. Попроси прислать её ещё раз.
failure-linkUnknown = Эта версия Манкалы не знает таких ссылок.
failure-linkRepeats = В ссылке дважды указано «{ $key }». Попроси прислать её ещё раз.
failure-linkBadDaily = Эта версия Манкалы не знает такой доски дня.
failure-linkNamesBoth = В ссылке сразу и доска дня, и другая партия. Попроси прислать её ещё раз.
failure-linkNamesNothing = В ссылке нет партии. Проверь, вся ли она скопирована.
failure-linkDamaged = Часть ссылки пропала или изменилась. Скопируй её целиком или попроси прислать ещё раз.
failure-linkNewer = Ссылка из более новой Манкалы. Обнови игру и открой ссылку ещё раз.
failure-linkGamesFull = Партий по ссылке у тебя уже { $most }, больше места нет. Удали одну в режиме «По ссылке» и попробуй ещё раз.
failure-linkCut = У ссылки нет конца. Скопируй её целиком или попроси прислать ещё раз.
failure-badCountList = Эти числа — не вся доска. Перечисли один ряд и его амбар, потом другой ряд и его амбар.
failure-severalGames = Здесь слишком много партий. Вставляй по одной.
failure-linkUnknownPuzzle = В этой версии Манкалы нет такой задачи. Проверь, вся ли ссылка скопирована.

## Failures: a file to import

failure-fileUnread = Файл не удалось прочитать. Выбери его ещё раз.
failure-fileEmpty = Файл пуст. Экспортируй его ещё раз.
failure-fileTooLarge = Файл больше { $megabytes } МБ, и Манкала его таким не сохраняла. Выбери файл, созданный кнопкой «Экспорт».
failure-fileTooDeep = Этот файл не из Манкалы. Выбери файл, созданный кнопкой «Экспорт».
failure-fileForeign = Этот файл не из Манкалы. Выбери файл, созданный кнопкой «Экспорт».
failure-fileCutShort = У файла нет конца. Экспортируй его ещё раз.
failure-fileNotUtf8 = Это не текст в UTF-8: возможно, файл пересохранила другая программа. Выбери файл, созданный кнопкой «Экспорт».
failure-fileNotJson = Файл повреждён в строке { $line }, или он не из Манкалы. Экспортируй его ещё раз.
failure-fileNewer = Файл из более новой Манкалы. Обнови игру и попробуй ещё раз.
failure-fileLinkGames = Партий по ссылке вместе с теми, что в файле, будет больше { $most }. Удали часть и попробуй ещё раз.
failure-filePartDamaged =
    { $part ->
        [games] В файле повреждена партия. Экспортируй его ещё раз.
        [records] В файле повреждена статистика. Экспортируй его ещё раз.
        [recent] В файле повреждена сыгранная партия. Экспортируй его ещё раз.
        [preferences] В файле повреждены настройки. Экспортируй его ещё раз.
       *[other] Часть файла повреждена. Экспортируй его ещё раз.
    }
failure-newerSaveKept = На этом устройстве есть сохранение из более новой Манкалы. Обнови игру и попробуй ещё раз.
failure-saveUnread = Не удалось прочитать твои партии, поэтому экспорт и импорт пока не работают. Попробуй позже.
failure-importNotStored =
    { $problem ->
        [full] Ничего не импортировано: память заполнена. Освободи место и попробуй ещё раз.
       *[other] Ничего не импортировано: устройство не смогло сохранить данные. Твои партии остались как были.
    }
