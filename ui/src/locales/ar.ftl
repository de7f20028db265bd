### Arabic (Modern Standard). Translated by a language model, and not checked by native speakers.
### The player is addressed in the singular, with the generic masculine in commands, as games do.
### A typed name never governs a verb, so that it needs no gender.
### `stones` is nominative; `stones.acc` and `stones.gen` are its accusative and genitive.
###
### Mancala = المنقلة
### pit = حفرة
### store = مخزن
### stone = حجر
### sow = وزّع، توزيع
### capture = أسر
### extra turn = دور إضافي
### move = نقلة; board = لوح; position = وضعية
### a game = مباراة; a draw = تعادل
### daily board = لوح اليوم
### hint = تلميح; review = مراجعة; puzzle = لغز
### records = السجل; rating = تصنيف
### target = الهدف; streak = السلسلة
### by link = بالرابط; rematch = مباراة ردّ; lesson = درس
### Oware = أواري; Mangala = مانغالا; Kalah = كالاه; to feed = أطعم; a side = جانب

## The language and the app

languageName = العربية
languageDirection = rtl
appName = المنقلة
appSummary = المنقلة (مانكالا) ضد الحاسوب أو مع صديق، بلوح جديد كل يوم ومدرّب دقيق.

## Common

close = إغلاق
cancel = إلغاء
done = تم
previous = السابق
next = التالي
nextOne = التالي
share = مشاركة
dismiss = إخفاء
copied = تم النسخ إلى الحافظة.
copyYourself = لا يُسمح للتطبيق بالنسخ هنا. حدّد هذا النص وانسخه بنفسك.
stepDown = { $label }: { $value }. إنقاص واحد
stepUp = { $label }: { $value }. زيادة واحد

## Players

you = أنت
computer = الحاسوب
player-bottom = اللاعب 1
player-top = اللاعب 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = دورك
toMove = الدور هنا
thinking = يفكّر…
sowing = توزيع…

## The board

board = اللوح
stones =
    { $stones ->
        [zero] { $stones } حجر
        [one] حجر واحد
        [two] حجران
        [few] { $stones } أحجار
        [many] { $stones } حجرًا
       *[other] { $stones } حجر
    }
    .acc =
        { $stones ->
            [zero] { $stones } حجر
            [one] حجرًا واحدًا
            [two] حجرين
            [few] { $stones } أحجار
            [many] { $stones } حجرًا
           *[other] { $stones } حجر
        }
    .gen =
        { $stones ->
            [zero] { $stones } حجر
            [one] حجر واحد
            [two] حجرين
            [few] { $stones } أحجار
            [many] { $stones } حجرًا
           *[other] { $stones } حجر
        }
pitName =
    { $person ->
        [you] حفرتك رقم { $pit }
       *[other] حفرة { $name } رقم { $pit }
    }
storeName =
    { $person ->
        [you] مخزنك
       *[other] مخزن { $name }
    }
placeLabel = { $place }، { stones }
placeLabelProven = { $place }، { stones }، { outcome }
placeLabelEstimated = { $place }، { stones }، على الأرجح { outcome }
outcome =
    { $result ->
        [win] فوز بفارق { $lead }
        [loss] خسارة بفارق { $lead }
       *[draw] تعادل
    }
badgeEstimated = { $margin }؟

## A move, as it happens

captionSowsOn = وقع الحجر الأخير على غيره، فتُوزَّع كلها من جديد.
captionSkip = دورة كاملة: نتخطّى حفرة البداية.
captionCapture =
    { $person ->
        [you] أسرت { stones.acc }!
        [computer] أسر الحاسوب { stones.acc }!
       *[other] { $name }: أسر { stones.gen }!
    }
captionNothingOpposite = الحفرة المقابلة فارغة، فلا أسر.
captionExtraTurn =
    { $person ->
        [you] الحجر الأخير في المخزن: لك دور إضافي!
       *[other] الحجر الأخير في المخزن: دور { $name } من جديد!
    }
captionSweep =
    { $person ->
        [you] فرغ أحد الجانبين، والباقي لك: { stones }.
       *[other] فرغ أحد الجانبين، والباقي من نصيب { $name }: { stones }.
    }
captionChain =
    { $person ->
        [you] وزّعت
        [computer] وزّع الحاسوب
       *[other] { $name }: توزيع
    } { $times ->
        [zero] { $times } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $times } مرات
        [many] { $times } مرة
       *[other] { $times } مرة
    } على التوالي.

## A move, once it is over

sowed =
    { $person ->
        [you] وزّعت { stones.acc } من الحفرة { $pit }.
        [computer] وزّع الحاسوب { stones.acc } من الحفرة { $pit }.
       *[other] { $name }: توزيع { stones.gen } من الحفرة { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] وزّعت { stones.acc } من الحفرة { $pit } وأسرت { $captured }.
        [computer] وزّع الحاسوب { stones.acc } من الحفرة { $pit } وأسر { $captured }.
       *[other] { $name }: توزيع { stones.gen } من الحفرة { $pit } وأسر { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] وزّعت { stones.acc } من الحفرة { $pit } وكسبت دورًا إضافيًا.
        [computer] وزّع الحاسوب { stones.acc } من الحفرة { $pit } وكسب دورًا إضافيًا.
       *[other] { $name }: توزيع { stones.gen } من الحفرة { $pit } وكسب دور إضافي.
    }
sowedOn =
    رُفعت الأحجار { $lifts ->
        [zero] { $lifts } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $lifts } مرات
        [many] { $lifts } مرة
       *[other] { $lifts } مرة
    }.
lastSowed =
    { $person ->
        [you] آخر توزيع لك كان من الحفرة { $pit }.
       *[other] { $name }: آخر توزيع كان من الحفرة { $pit }.
    }
turnOf =
    { $person ->
        [you] دورك.
       *[other] دور { $name }.
    }
movesFirst =
    { $person ->
        [you] الدور الأول لك. اختر حفرة مضيئة.
        [computer] يبدأ الحاسوب.
       *[other] نبدأ بدور { $name }.
    }

## Pressing a pit

previewLanding = يقع الحجر الأخير عند السهم.
previewStore = يقع الحجر الأخير في المخزن.
previewCapture = هذه الحفرة تأسر { stones.acc }.
previewExtraTurn = هذه الحفرة تمنح دورًا إضافيًا.
previewEndsGame = وبها تنتهي المباراة.
pitHeld = اضغط الحفرة مرة أخرى لتوزيعها.
refusedNothingToSow = لا شيء للتوزيع الآن.
refusedOtherSide =
    { $person ->
        [you] هذه ليست حفرتك. اختر حفرة مضيئة.
       *[other] الآن دور { $name }. اختر حفرة مضيئة.
    }
refusedEmpty = هذه الحفرة فارغة. اختر حفرة فيها أحجار.
refusedUnmarked = اختر الحفرة المشار إليها.

## Reading out the board

readBoard = قراءة اللوح
readRow =
    { $person ->
        [you] حُفَرك، بدءًا من الحفرة 1: { $pits }. مخزنك: { $store }.
       *[other] حُفَر { $name }، بدءًا من الحفرة 1: { $pits }. مخزن { $name }: { $store }.
    }
gameOver = انتهت المباراة.

## Playing

undo = تراجع
hint = تلميح
restart = إعادة
menu = القائمة
undone =
    { $person ->
        [you] تم التراجع. دورك.
       *[other] تم التراجع. دور { $name }.
    }
nothingToUndo = لم تلعب بعدُ دورًا تتراجع عنه.
notSaving = الحفظ متوقف
dailyOpening = الدور الأول لك. فُز بفارق { $by } لتنال ثلاث نجوم.
dailyClockEarly = التاريخ على هذا الجهاز هو { $date }. اضبطه لتحصل على لوح الجميع.
question-newGame = هل تغادر المباراة؟
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = هل تبدأ من جديد؟
leaveGameDetail = ستضيع النقلات التي لُعبت، ولن تُحسب المباراة خسارة.
questionNo-restart = متابعة اللعب
questionYes-restart = { restart }
newGame = بدء مباراة جديدة
question-earlierDaily = لوح أيّ يوم؟
questionDetail-earlierDaily = مباراتك اليومية بتاريخ { $date } لم تنتهِ. يمكنك إكمالها الآن، أو لاحقًا من التقويم.
questionYes-earlierDaily = لعب لوح اليوم
questionNo-earlierDaily = إكمال السابقة
restartNewDay = بدأ يوم جديد، لذا ستحصل على لوح اليوم.

## The result

winsBy =
    { $person ->
        [you] فزت بفارق { $by }
        [computer] فاز الحاسوب بفارق { $by }
       *[other] { $name }: فوز بفارق { $by }
    }
draw = تعادل
score = { $bottom } مقابل { $top }
resultAnnounced = { $result }، والنتيجة { score }.
celebration =
    { $person ->
        [you] فزت بفارق { $by }!
        [computer] فاز الحاسوب بفارق { $by }!
       *[other] { $name }: فوز بفارق { $by }!
    }
learnFromLoss = جِد نقلة أفضل
nextOpponent-harder = التالي: { $level }
nextOpponent-easier = جرّب «{ $level }»
sharedResult = المنقلة: { $result }.
sharedResult-won = هزمتُ مستوى «{ $level }» في المنقلة بفارق { $by }!
sharedResult-lost = هزمني مستوى «{ $level }» في المنقلة بفارق { $by }.
sharedResult-drawn = تعادلتُ مع مستوى «{ $level }» في المنقلة.
sharedBoard-quick = على اللوح الصغير.
sharedBoard-custom = في مباراة مخصّصة.
sharedBoard-practice = من وضعية مختارة.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = شاهد المباراة:
resultNewBest = أفضل نتيجة لك!
saysBeaten-beginner = صَوْ صَوْ! أين أحجاري؟
saysBeaten-easy = أوه! تسرّعتُ في القفز.
saysBeaten-casual = مهلًا، تلك حيلتي أنا!
saysBeaten-steady = درعي ثقيل، فلم ألحق بك.
saysBeaten-medium = غلبتَ الثعلب في دهائه!
saysBeaten-hard = لقد روّضتَ الأسد.
saysBeaten-master = قلّ من يفعلها. أنحني لك.
saysWinning-beginner = صَوْ صَوْ! أنا فعلتُها؟
saysWinning-easy = أقفز من الفرح! نعيدها؟
saysWinning-casual = يداي سريعتان! الحق بي.
saysWinning-steady = على مهل، حجرًا بعد حجر.
saysWinning-medium = للثعلب خطة دائمًا.
saysWinning-hard = محاولة شجاعة. عُد قريبًا!
saysWinning-master = في كل مباراة درس.
saysDrawn = حجر بحجر. أحسنت اللعب!
resultCountedBefore = حُسبت هذه المباراة حين انتهت أول مرة.
resultBest = { tally-best }: { $best }.
resultDaily = رصيدك في هذا اللوح: { dailyStars }.
playAgain = مباراة أخرى
playToday = لوح اليوم
swapPlayers = تبديل الجانبين
otherStarts = مجددًا: { $name } أولًا
sittingWins = مرات الفوز
sittingScore = مرات الفوز: { $first } { $bottom }، { $second } { $top }.
sittingDraws = التعادل: { $draws }
faceOf = الوجه: { $name }
animal-beginner = كتكوت
animal-easy = أرنب
animal-casual = قرد
animal-steady = سلحفاة
animal-medium = ثعلب
animal-hard = أسد
animal-master = بومة
headStart = أفضلية
headStartFor = لمن الأفضلية
headStartNote = تكون هذه الأحجار في المخزن منذ البداية.
largePrint = خط كبير
largePrintNote = أرقام كبيرة وتباين أقوى ولوح عمودي.

## Choosing a game

chooseGame = اختر لعبة
play = العب
underWay = جارية
mode-classic = تقليدية
mode-quick = سريعة
mode-daily = يومية
mode-twoPlayers = لاعبان
mode-custom = مخصّصة
mode-practice = تدريب
modeNote-classic = 6 حفر، 4 أحجار
modeNote-quick = 4 حفر، 3 أحجار
modeNote-daily = لوح واحد للجميع
modeNote-twoPlayers = على هذا الجهاز
modeNote-custom = قواعدك، وأيّ لوح
modeNote-practice = لوحك الخاص
level = المستوى
levelBeaten = { $name }، هزمته
level-beginner = مبتدئ
level-easy = سهل
level-casual = هاوٍ
level-steady = متمرّن
level-medium = متوسط
level-hard = صعب
level-master = أستاذ
levelNote-beginner = ما زال يتعلّم، ولا يفكّر في النقلات القادمة.
levelNote-easy = يفكّر في نقلتين قادمتين، ويخطئ.
levelNote-casual = يلاحظ معظم فرص الأسر، لا كلها.
levelNote-steady = يفكّر في ثلاث نقلات قادمة، وينتبه للأسر.
levelNote-medium = منافس مناسب للاعب متحمّس.
levelNote-hard = يفكّر بعيدًا، ونادرًا ما يخطئ.
levelNote-master = لا يخطئ أبدًا من البداية المعتادة للعبة التقليدية.
masterAtMangala = لا يخطئ أبدًا في { ruleSet-mangala }. التعادل أقصى ما يمكنك تحقيقه.
masterElsewhere = يلعب أفضل نقلة يجدها.
opponent = الخصم
friend = صديق
firstMove = النقلة الأولى
faceToFace = وجهًا لوجه
faceToFaceNote = يدير الأرقام والنصوص والنتيجة نحو اللاعب المقابل.
dailyBest = { todaysBest }: { $best }.
dailyStreak = السلسلة: { days }.
dailyOpponent = الجميع يواجهون مستوى «متوسط»، ولهم الدور الأول.

## Custom games and house rules

customGame = لعبة مخصّصة
setUpCustom = إعداد لعبة مخصّصة
startGame = بدء المباراة
ruleSet = القواعد
ruleSet-classic = تقليدية
ruleSet-standardKalah = كالاه القياسية
ruleSet-avalanche = السيل
houseRules = قواعد خاصة
ruleSetNote-classic = اللعبة المعتادة.
ruleSetNote-standardKalah = مثل التقليدية، لكن الأحجار التي تدور دورة كاملة تقع أيضًا في الحفرة التي خرجت منها.
ruleSetNote-avalanche = لا أسر. إذا وقع حجرك الأخير على غيره، ترفعها كلها وتواصل.
ruleSetNote-house = مزيجك الخاص من القواعد.
moreRules = المزيد
lap = الدورة الكاملة
lap-skip = تخطّي الحفرة
lap-refill = التوزيع فيها
lapNote-skip = تتخطّى الأحجار الحفرة التي خرجت منها.
lapNote-refill = الحفرة التي خرجت منها الأحجار تأخذ حجرًا أيضًا.
capture = الأسر
capture-standard = المعتاد
capture-empty = دائمًا
capture-none = بلا أسر
captureNote-standard = إذا انتهيت في حفرة فارغة لك وكانت في المقابلة أحجار، تكسبها مع حجرك.
captureNote-empty = إذا انتهيت في حفرة فارغة لك تكسب ذلك الحجر، حتى لو كانت المقابلة فارغة.
captureNote-none = لا تُؤسر الأحجار أبدًا.
sowingRule = الوقوع على أحجار أخرى
sowing-single = توقّف
sowing-relay = مواصلة
sowingNote-single = ينتهي توزيعك مع الحجر الأخير.
sowingNote-relay = إذا وقع حجرك الأخير على غيره، ترفعها كلها وتواصل.
houseRule-refill = بلا تخطٍّ
houseRule-empty = أسر دائم
houseRule-none = بلا أسر
houseRule-relay = مواصلة التوزيع
pitsASide = حفر كل جانب
stonesAPit = أحجار كل حفرة
randomStart = بداية عشوائية
randomStartNote = تنثر الأحجار بالشكل نفسه في الصفّين.
relayFirstMove = بهذه القواعد، قد يحسم دور أول مثالي المباراة كلها.
languageOwnGame = classic
playOwnGame = العب { $game }
ruleSet-oware = أواري
ruleSet-mangala = مانغالا
family-classic = كالاه
ruleSetNote-oware = من غرب أفريقيا. اجعل في حفر الجانب الآخر حجرين أو ثلاثة لتأسرها.
ruleSetNote-mangala = من تركيا. يبقى حجر في الحفرة، والحفرة التي تجعلها زوجية تأسرها.
modeNote-computer = سبعة خصوم
gameOffer = أول مرة مع { $game }؟
caption-stoneStays = يبقى حجر في الحفرة.
caption-captureRefused = لا أسر، لأنه كان سيأخذ كل أحجار ذلك الجانب.
caption-mustFeed = أحد الجانبين فارغ، فيجب أن تعطيه النقلة التالية حجرًا.
captionCaptureRow = سلسلة من حفر الحجرين والثلاثة!
captionStop-majority = في أحد المخزنين أكثر من نصف الأحجار. يأخذ كل لاعب صفّه.
captionStop-cannotFeed = لا نقلة تصل إلى الجانب الفارغ. يأخذ كل لاعب صفّه.
captionStop-repeat = تكررت الوضعية نفسها. يأخذ كل لاعب صفّه.
captionEmptySideTakes = من فرغ جانبه يأخذ أحجار الجانب الآخر.
failure-mustFeed = الجانب الآخر فارغ. اختر حفرة تصل أحجارها إليه.
failure-moveMustFeed = النقلة { $number } من الحفرة { $pit }، لكن الجانب الآخر يكون فارغًا حينها ولا تصل إليه أحجارها.
failure-noMove = ليس لصاحب الدور نقلة مسموحة.
lessonWatch = وزّع هذه الحفرة وراقب.
helpSow-oware = تقع الأحجار واحدًا واحدًا في الحفر التالية في الجانبين، ولا تدخل أي مخزن.
helpCapture-oware = إذا صار في حفرة للخصم حجران أو ثلاثة بحجرك الأخير، تأسرها مع مثيلاتها المتتالية قبلها.
helpRefused = لا تُؤسر كلها
helpRefusedText = النقلة التي كانت ستأسر كل أحجار الجانب الآخر لا تأسر شيئًا.
helpFeed = أطعم الجانب الفارغ
helpFeedText = إذا فرغ الجانب الآخر، فعليك توزيع حفرة تصل أحجارها إليه.
helpEnd-oware = يفوز من يتجاوز نصف الأحجار. وينتهي اللعب أيضًا إن لم تبقَ نقلة أو تكررت وضعية. يأخذ كل لاعب صفّه.
helpSow-mangala = يبقى حجر في الحفرة، وتقع البقية واحدًا واحدًا، وفي مخزنك أيضًا. الحجر الوحيد يتقدّم خطوة.
helpEven = الحفر الزوجية
helpCapture-mangala = إذا صار عدد الأحجار في حفرة للخصم زوجيًا بحجرك الأخير، تأسرها كلها.
helpEnd-mangala = من فرغ جانبه، ولو بالأسر، يأخذ أحجار الجانب الآخر. يفوز من في مخزنه أحجار أكثر.
tip-smallPits = احمِ حفر الحجر والحجرين
tipText-smallPits = حجر آخر يجعلها اثنين أو ثلاثة. وزّعها أو املأها.
tip-bigPile = اجمع كومة كبيرة
tipText-bigPile = يمكنها أن تدور دورة كاملة وتأسر عدة حفر معًا.
tip-waiting = ادّخر نقلات
tipText-waiting = النقلات القصيرة في جانبك لا تعطي خصمك أحجارًا، فقد تنفد نقلاته الجيدة.
tip-oddPits = راقب الحفر الفردية
tipText-oddPits = حجر آخر يجعلها زوجية. صوّب على حفر خصمك واحمِ حفرك.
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

mode-byLink = بالرابط
modeNote-byLink = في أي محادثة
byLinkNote = العب دورك، ثم أرسل رابطه في أي محادثة.
friendNeeds-browser = لا يحتاج صديقك إلى تطبيق ولا حساب.
friendNeeds-app = يحتاج صديقك إلى هذا التطبيق أيضًا، ولا يحتاج إلى حساب.
linkGames = المباريات
newLinkGame = دعوة صديق
yourName = اسمك
linkGameKind = اللعبة
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = بداية عادلة
fairStartNote = يُنقل حجر أو حجران، لينتهي أفضل لعب بالتعادل.
unnamedFriend = صديق
invited = دعوة من صديق
invitedBy = دعوة من { $name }
linkStatus-yourTurn = دورك
linkStatus-toSend = لم يُرسَل بعد
linkStatus-waiting = لا ردّ بعد
linkStatus-over = انتهت
linkGameDetail = { $board } · { $yours } مقابل { $theirs }
removeLinkGame = حذف المباراة مع { $name }
question-removeLinkGame = هل تحذف هذه المباراة؟
questionDetail-removeLinkGame = ستُحذف مباراتك مع { $name } من هذا الجهاز. رابط من صديقك يعيدها.
questionYes-removeLinkGame = حذفها
questionNo-removeLinkGame = إبقاؤها
send = إرسال
sendAgain = أعد الإرسال
sendTurn = أرسل دورك
sendResultNote = أرسل دورك الأخير ليرى صديقك النهاية.
linkToSend = أرسل دورك، أو اضغط «تراجع» لتغييره.
linkOffer = أرسل الرابط لنبدأ بدور { $name }.
linkWaiting = يأتي دور { $name } حين يصل رابطك. لست متأكدًا؟ أعد الإرسال.
linkCopied = نُسخ الرابط. الصقه في محادثة مع صديقك.
nothingToSend = أكمل دورك أولًا، ثم أرسله.
rematch = مباراة ردّ
linkMessage-invitation = العب المنقلة معي! إنه دورك:
linkMessage-turn = دورك في المنقلة:
linkMessage-rematch = مباراة منقلة أخرى؟ الدور الأول لك:
linkMessage-over = انتهت مباراتنا في المنقلة. شاهد نهايتها:
linkNews-rematch = هذه مباراة ردّ على مباراتكما السابقة.
linkNews-own = هذا رابط أرسلته أنت. إليك المباراة كما هي الآن.
linkNews-repeated = فتحت هذا الرابط من قبل. إليك المباراة كما هي الآن.
linkNews-old = هذا رابط قديم. إليك المباراة كما هي الآن.
linkNews-different = هذا الرابط لا يطابق مباراتك، فحُفظت الاثنتان في «المباريات».
linkNews-answeredAfterAll = ردّ صديقك على الدور الذي تراجعت عنه، فتستمر المباراة من هناك.
linkGameDisplaced = لإفساح المكان، نُقلت مباراتك المنتهية مع { $name } إلى «{ records }».
whoAreYou = من أنت؟
linkStatus-unseated = { whoAreYou }
linkUnseated = اختر أيّ اللاعبَين أنت لتستمر المباراة.
iAm = أنا { $name }
sentToMe = أُرسل إليّ هذا الرابط
iSentIt = أنا أرسلت هذا الرابط
ownMovesTitle = هل هذه نقلاتك؟
ownMovesDetail = في هذا الرابط نقلات في جانبك لم تُلعب هنا. إن كانت لك فستستمر المباراة منها.
ownMovesAccept = نعم، أنا لعبتها
ownMovesRefuse = لا، أبقِ مباراتي
changeSeat = أنا اللاعب الآخر
questionDetail-changeSeat = يدور اللوح وتلعب من الجانب الآخر. تُلغى النقلات التي لم ترسلها.
questionYes-changeSeat = بدّل الجانب
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = اسم صديقك
linkGameNumber = المباراة { $number }
nameLinkGame = الأسماء في المباراة { $number } مع { $name }
question-withdraw = هل تتراجع عن هذا الدور؟
questionDetail-withdraw = ربما وصل الرابط إلى صديقك. إن ردّ عليه فستستمر المباراة من ذلك الدور.
questionYes-withdraw = تراجع عنه
questionNo-withdraw = { cancel }
onlyUnansweredUndone = لا يمكن التراجع إلا عن دور لم يصل ردّ عليه بعد.
question-sendUnsaved = هذا الدور غير محفوظ
questionDetail-sendUnsaved = سينساه هذا الجهاز عند إغلاق التطبيق. يمكنك إرساله مع ذلك، ففي ردّ صديقك المباراة كلها.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = لصق
linksOpenInSafari = تُفتح الروابط في سفاري لا هنا. انسخ رابط صديقك ثم الصقه.
readingsByLink = هذا دور من مباراة بالرابط.
openTurn = فتح المباراة
linkGameNotAnalysed = لا تُحلَّل مباراة بالرابط قبل انتهائها، لذا هذه بداية اللعبة التقليدية.

## Hints

lookingForHint = نبحث عن أفضل حفرة…
hintLocked = تُتاح التلميحات بعد أن تُنهي هذا اللوح اليومي.
hint-endsGame =
    { $medium ->
        [spoken] الحفرة { $pit } تُنهي المباراة.
       *[shown] هذه الحفرة تُنهي المباراة.
    }
hint-captures =
    { $medium ->
        [spoken] الحفرة { $pit } تأسر { stones.acc }.
       *[shown] هذه الحفرة تأسر { stones.acc }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] الحفرة { $pit } تجعل حفرة للخصم زوجية، وتأسر { stones.acc }.
       *[shown] هذه الحفرة تجعل حفرة للخصم زوجية، وتأسر { stones.acc }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] الحفرة { $pit } تجعل في حفرة للخصم حجرين أو ثلاثة، وتأسر { stones.acc }.
       *[shown] هذه الحفرة تجعل في حفرة للخصم حجرين أو ثلاثة، وتأسر { stones.acc }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] الحفرة { $pit } تُفرغ جانبك، فتأخذ الباقي: { stones }.
       *[shown] هذه الحفرة تُفرغ جانبك، فتأخذ الباقي: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] الحفرة { $pit } تُطعم الجانب الفارغ، كما تقضي القواعد.
       *[shown] هذه الحفرة تُطعم الجانب الفارغ، كما تقضي القواعد.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] الحفرة { $pit } تمنح دورًا إضافيًا. اتبع التلميحات لأسر { stones.gen }.
       *[shown] هذه الحفرة تمنح دورًا إضافيًا. اتبع التلميحات لأسر { stones.gen }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] الحفرة { $pit } تمنح دورًا إضافيًا.
       *[shown] هذه الحفرة تمنح دورًا إضافيًا.
    }
hint-onlyMove =
    { $medium ->
        [spoken] الحفرة { $pit } هي نقلتك الوحيدة.
       *[shown] هذه الحفرة هي نقلتك الوحيدة.
    }
hint-banks =
    { $medium ->
        [spoken] الحفرة { $pit } تضع { stones.acc } في مخزنك.
       *[shown] هذه الحفرة تضع { stones.acc } في مخزنك.
    }
hint-escapes =
    { $medium ->
        [spoken] وزّع الحفرة { $pit } لإنقاذ { stones.gen } فيها من الأسر.
       *[shown] وزّع هذه الحفرة لإنقاذ { stones.gen } فيها من الأسر.
    }
hintShields =
    { $medium ->
        [spoken] الحفرة { $pit } تنقذ من الأسر { stones.acc } في حفرتك رقم { $marked }.
       *[shown] حفرة المصباح تنقذ من الأسر { stones.acc } عند العلامة «!».
    }
hintThreatens =
    { $medium ->
        [spoken] الحفرة { $pit } تهدّد بأسر حفرة خصمك رقم { $marked }.
       *[shown] حفرة المصباح تهدّد بأسر الحفرة ذات العلامة «!».
    }
hint-quiet =
    { $medium ->
        [spoken] لا حفرة أفضل من الحفرة { $pit }.
       *[shown] لا حفرة أفضل من هذه.
    }
hintProbablyBest =
    { $medium ->
        [spoken] الحفرة { $pit } هي الأفضل على الأرجح.
       *[shown] هذه الحفرة هي الأفضل على الأرجح.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] بأفضل لعب، الفوز لك بفارق { $by }.
       *[other] بأفضل لعب، الفوز من نصيب { $name } بفارق { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] بأفضل لعب، الفوز لك على الأرجح.
       *[other] بأفضل لعب، الفوز من نصيب { $name } على الأرجح.
    }
outlookSureToWin =
    { $person ->
        [you] الفوز لك بالتأكيد.
       *[other] الفوز من نصيب { $name } بالتأكيد.
    }
gameDecided =
    { $person ->
        [you] لديك أكثر من نصف الأحجار، فالفوز لك. أكمل حتى النهاية!
        [computer] لدى الحاسوب أكثر من نصف الأحجار، فالفوز له. اجمع ما تستطيع.
       *[other] لدى { $name } أكثر من نصف الأحجار، فالنتيجة محسومة. يستمر اللعب حتى النهاية.
    }
outlookDraw = بأفضل لعب، النتيجة تعادل.
outlookAboutEven = المباراة متكافئة تقريبًا.

## The review

review = مراجعة
reviewSummary = الملخّص
sharedGame = مباراة من رابط
toStart = إلى البداية
toEnd = إلى النهاية
stepBackFirst = ارجع إلى نقلة لتتابع اللعب منها.
reviewEnding = { $result }. ارجع خطوة، أو اسحب على الرسم.
reviewSeeking = { $result }. نبحث عن النقلة التي قلبت المباراة…
moveOf = النقلة { $move } من { $moves }
finalPosition = النهاية
reviewProgress = فحص الوضعيات: { $done } من { $total }
graphLabel = من يفوز بأفضل لعب، نقلةً بنقلة
# Between two right-to-left marks (U+200F), since the graph around it runs left to right.
graphScale = ‏{ $name } بفارق { $by }‏
graphKey-exact = مؤكّد
graphKey-estimate = على الأرجح
graphKey-mistake = خطأ
reviewedMove-shown =
    { $person ->
        [you] وزّعت هذه الحفرة.
        [computer] وزّع الحاسوب هذه الحفرة.
       *[other] { $name }: توزيع هذه الحفرة.
    }
reviewedMove-spoken =
    { $person ->
        [you] وزّعت الحفرة { $pit }.
        [computer] وزّع الحاسوب الحفرة { $pit }.
       *[other] { $name }: توزيع الحفرة { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] وزّعت حفرة الراية.
        [computer] وزّع الحاسوب حفرة الراية.
       *[other] { $name }: توزيع حفرة الراية.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] كانت الحفرة { $better } أفضل بفارق { stones.gen }.
       *[shown] كانت حفرة المصباح أفضل بفارق { stones.gen }.
    }
betterPit-probable =
    { $medium ->
        [spoken] على الأرجح كانت الحفرة { $better } أفضل بنحو { stones.gen }.
       *[shown] كانت حفرة المصباح أفضل على الأرجح.
    }
mistakeTurned-proven = هنا انقلبت المباراة.
mistakeTurned-probable = هنا انقلبت المباراة على الأرجح.
mistakeTitle = النقلة { $move }: { $name }
mistakeCost-proven = كانت حفرة أخرى أفضل بفارق { stones.gen }.
mistakeCost-probable = على الأرجح كانت حفرة أخرى أفضل بنحو { stones.gen }.
turningPoint-proven = قلبت المباراة
turningPoint-probable = قلبت المباراة على الأرجح
noMistakes-proven = لا أخطاء: لم يكن هناك أفضل من النقلات التي لُعبت.
noMistakes-probable = لم يُعثر على أخطاء.
someMovesUnproven = بعض النقلات أصعب من أن تُفحص بيقين.
stillReviewing = نفحص كل نقلة…
openInAnalysis = فتح في التحليل
question-replacePractice = هل تستبدل مباراة التدريب؟
questionDetail-replacePractice = لديك مباراة سابقة بدأت من وضعية ولم تنتهِ. مبارياتك الأخرى تبقى محفوظة.
questionYes-replacePractice = استبدالها
questionNo-replacePractice = إبقاؤها

## The review's summary

whoseMoves = صاحب النقلات
bestMoves-proven =
    { $person ->
        [you] اخترت
        [computer] اختار الحاسوب
       *[other] { $name }: اختيار
    } أفضل نقلة { $best ->
        [zero] { $best } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $best } مرات
        [many] { $best } مرة
       *[other] { $best } مرة
    } من { $moves }.
bestMoves-probable =
    { $person ->
        [you] اخترت
        [computer] اختار الحاسوب
       *[other] { $name }: اختيار
    } أفضل نقلة { $best ->
        [zero] { $best } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $best } مرات
        [many] { $best } مرة
       *[other] { $best } مرة
    } تقريبًا من { $moves }.
costliestMoments =
    { $moments ->
        [zero] هذه النقلات كلّفت أكثر من غيرها.
        [one] هذه النقلة كلّفت أكثر من غيرها.
        [two] هاتان النقلتان كلّفتا أكثر من غيرهما.
        [few] هذه النقلات كلّفت أكثر من غيرها.
        [many] هذه النقلات كلّفت أكثر من غيرها.
       *[other] هذه النقلات كلّفت أكثر من غيرها.
    }
betterMovesFound = نقلات أفضل وجدتها: { $found } من { $moments }.
momentNumber = { $number }
momentTitle = النقلة { $move }
momentAnswer-found = وجدت نقلة أفضل
momentAnswer-shown = عُرضت نقلة أفضل
findBetterMoves = جِد النقلات الأفضل
nextLearner = التالي: { $name }
stepThrough = تصفّح المباراة
everyMistake = كل الأخطاء، والمشاركة

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = الدرس { $number } من { $moments }
findBetterMove = جِد نقلة أفضل
sowedInGame-shown =
    { $person ->
        [you] وزّعت حفرة الراية.
        [computer] وزّع الحاسوب حفرة الراية.
       *[other] { $name }: توزيع حفرة الراية.
    }
sowedInGame-spoken =
    { $person ->
        [you] في المباراة، وزّعت الحفرة { $pit }.
        [computer] في المباراة، وزّع الحاسوب الحفرة { $pit }.
       *[other] نقلة { $name } في المباراة كانت من الحفرة { $pit }.
    }
whyNot = لِمَ لا؟
showMe = أرِني
retryMoment = إعادة
skipMoment = تخطّي
grade-best =
    { $sureness ->
        [proven] نعم! لا نقلة أفضل منها
       *[probable] نعم! هي الأفضل على الأرجح
    }
grade-shown =
    { $sureness ->
        [proven] لا نقلة أفضل من هذه
       *[probable] هذه الأفضل على الأرجح
    }
grade-better =
    { $sureness ->
        [proven] أحسن، لكنها ليست الأفضل
       *[probable] أحسن على الأرجح، لا الأفضل
    }
grade-wrong =
    { $sureness ->
        [proven] ليست هذه
       *[probable] ليست هذه على الأرجح
    }
grade-played = هذه نقلة المباراة
attemptGain-proven = إنها أفضل من نقلة المباراة بفارق { stones.gen }.
attemptGain-probable = على الأرجح هي أفضل من نقلة المباراة بنحو { stones.gen }.
attemptCost-proven = بأفضل لعب، تتفوّق حفرة أخرى بفارق { stones.gen }.
attemptCost-probable = على الأرجح تتفوّق حفرة أخرى بنحو { stones.gen }.
flaw-allowsCapture =
    { $person ->
        [you] هذا يتيح لك أسر { stones.gen }.
       *[other] الآن بإمكان { $name } أسر { stones.gen }.
    }
flaw-missesCapture = هذا يضيّع فرصة أسر { stones.gen }.
flaw-allowsSweep =
    { $person ->
        [you] تنتهي المباراة، والباقي لك: { stones }.
       *[other] تنتهي المباراة، والباقي من نصيب { $name }: { stones }.
    }
flaw-missesExtraTurn = هذا يضيّع دورًا إضافيًا.
flaw-allowsChain =
    الآن { $person ->
        [you] بإمكانك
       *[other] بإمكان { $name }
    } التوزيع { $times ->
        [zero] { $times } مرة
        [one] مرة واحدة
        [two] مرتين
        [few] { $times } مرات
        [many] { $times } مرة
       *[other] { $times } مرة
    } على التوالي.
flaw-allowsGain =
    { $person ->
        [you] الآن بإمكانك كسب { stones.gen } في دور واحد.
       *[other] الآن بإمكان { $name } كسب { stones.gen } في دور واحد.
    }
flaw-givesStones =
    { $person ->
        [you] هذا يضيف { stones.acc } إلى جانبك.
       *[other] هذا يضيف { stones.acc } إلى جانب { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] هذا يتيح لك لاحقًا أسر { stones.gen }.
       *[other] لاحقًا يصبح بإمكان { $name } أسر { stones.gen }.
    }
flaw-runsOut =
    { $person ->
        [you] تنفد نقلات الخصم، والباقي لك: { stones }.
        [computer] تنفد نقلاتك، والباقي من نصيب { $name }: { stones }.
       *[other] تنفد نقلات هذا الصف، والباقي من نصيب { $name }: { stones }.
    }
flaw-missesLaterCapture = هذا يضيّع فرصة أسر { stones.gen } لاحقًا.
flaw-losesSweep = أفضل نقلة تُبقي أحجارًا أكثر في صفها، فتزيد حصتها في النهاية بمقدار { stones.gen }.
flaw-allowsEmptying = يفرغ جانب الخصم أولًا، فيأخذ الباقي: { stones }.
flaw-missesEmptying = أفضل نقلة تُفرغ جانب صاحبها أولًا، فيأخذ الباقي: { stones }.
merit-emptying = هكذا يفرغ جانب اللاعب أولًا، فيأخذ الباقي: { stones }.
merit-capture = هذه النقلة تأسر { stones.acc }.
merit-laterCapture = هذا يؤدي لاحقًا إلى أسر { stones.gen }.
merit-extraTurn = هذا يمنح دورًا إضافيًا.
merit-safety = هذا يمنع الخصم من أسر { stones.gen }.
merit-lastStones = هذا يمنع الخصم من أخذ { stones.gen } في النهاية.
merit-ownStones = هذا يعطي الخصم أحجارًا أقل.
merit-weakerReply = هذا يترك للخصم ردًّا أضعف.
merit-sweep = هذه النقلة تُبقي أحجارًا أكثر في صفها، فتزيد حصتها في النهاية بمقدار { stones.gen }.
lessonPlaysOn = شاهد إلى أين يؤدي هذا…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = حلّ وضعية
solveIntro = انقل أي لوح إلى هنا لترى أفضل دور فيه. ما قواعده؟
solveRulesNote-standardKalah = تسميها ألعاب الدردشة «الأسر». اخترها إن لم تكن متأكدًا.
solveRulesNote-classic = اللعبة المعتادة في هذا التطبيق.
solveRulesNote-avalanche = إذا وقع حجرك على غيره، تواصل التوزيع.
useTheseRules = استخدام هذه القواعد
resumeAnalysis = العودة إلى لوحي الأخير
askCount-pit = كم حجرًا في الحفرة المضيئة؟ للعدد 12، اضغط { "\u200E+10" } ثم 2.
askCount-store = كم حجرًا في المخزن المضيء؟ يمكنك تركه 0.
askCountSpoken = { $place }: كم حجرًا؟
askUnits = { $tens } وكم فوقها؟
addTens = إضافة { $tens }
tooManyForBoard = هذا كثير. الحد الأقصى { $most }.
entryComplete = المجموع { stones }. اضغط «حلّ»، أو اختر حفرة لتغييرها.
pickToChange = اختر حفرة أو مخزنًا للتغيير.
erase = مسح
solve = حلّ
bestTurn = أفضل دور
lookingForBestTurn = نبحث عن أفضل دور…
bestTurn-proven =
    { $stones ->
        [0] أفضل دور بالتأكيد
       *[other] الأفضل بالتأكيد: يكسب { stones.acc }
    }
bestTurn-probable =
    { $stones ->
        [0] أفضل دور على الأرجح
       *[other] الأفضل على الأرجح: { stones }
    }
bestTurn-decisive = يكسب { stones.acc } والمباراة
pitLetters = أ ب ج د هـ و ز
ordinal = ({ $number })
pitNumber = الحفرة { $pit }
sowThisPit = وزّع الحفرة «{ $letter }».
bestTurnPits = الحفر التي توزّعها، بالترتيب: { $pits }.
nextSowingSpoken = التوزيع { $number } من { $count }: الحفرة { $pit }.
sowTheirReply = الآن وزّع الحفرة التي اختارها خصمك.
showBestTurn = عرض أفضل دور
showTheirBestTurn = عرض أفضل دور للخصم
showEveryPit = عرض نتيجة كل حفرة
thinkLonger = تفكير أطول
moreTools = المزيد

## The analysis board

analysis = التحليل
dailyNotAnalysed = لا تُحلَّل المباراة اليومية قبل انتهائها، لذا هذه بداية اللعبة التقليدية.
analysing = نحسب كل حفرة…
analysisBest-proven = { $name }: الحفرة المضيئة هي الأفضل.
analysisBest-estimated = { $name }: الحفرة المضيئة تبدو الأفضل.
analysisBestSpoken-proven = { $name }: الحفرة { $pit } هي الأفضل.
analysisBestSpoken-estimated = { $name }: الحفرة { $pit } تبدو الأفضل.
backToOpenedGame = العودة إلى المباراة
backToSideLine = العودة إلى نقلاتك
otherBoards = ألواح أخرى
analyseGameInProgress = عرض مباراتي الحالية
boardsKept = حين تفتح لوحًا آخر، ينتظرك السابق هنا. نحتفظ بآخر { $kept } منها.
setUp = ترتيب
playOn = متابعة
playOnNote-bottom = مباراة من هذه الوضعية لا تدخل السجل. ضد الحاسوب تلعب بالصف القريب.
playOnNote-top = مباراة من هذه الوضعية لا تدخل السجل. ضد الحاسوب تلعب بالصف البعيد.
textAndLink = لصق، مشاركة
positionAsText = وضعية أو مباراة
pasteLink = لصق رابط
pasteLabel = رابط أو مباراة أو وضعية
pasteNote = يمكنك لصق رسالة كاملة. سترى المباراة قبل فتحها.
readingsFound = هذه هي المباراة التي وجدناها.
readingsDaily = هذا رابط للوح اليوم.
readingsPuzzle = هذا رابط لغز.
readingsSeveral = يمكن قراءة هذا بأكثر من طريقة. أيّ مباراة تقصد؟
readingsUnsure = هل هذه هي المباراة التي تقصدها؟
leftOut = لم يُستخدم:
numbering-fromZero = قُرئ بترقيم حفر كل صف بدءًا من 0.
countOrder-rowThenStore = كل صف، ثم مخزنه.
countOrder-storesLast = الصفان، ثم المخزنان.
countOrder-storeThenRow = كل مخزن، ثم صفه.
countOrder-storesFirst = المخزنان، ثم الصفان.
countOrder-noStores = صفان، والمخزنان فارغان.
countOrder-drawn = مرسوم كما يبدو على الطاولة.
readAsMoves = قُرئ على أنه النقلات { $moves }.
numbering-round = قُرئ على أنه حفر مرقّمة حول اللوح كله.
numbering-roundFromZero = قُرئ على أنه حفر مرقّمة حول اللوح كله، بدءًا من 0.
cardMoves =
    { $moves ->
        [zero] لا نقلات بعد.
        [one] نقلة واحدة.
        [two] نقلتان.
        [few] { $moves } نقلات.
        [many] { $moves } نقلة.
       *[other] { $moves } نقلة.
    }
cardTurn = الآن دور { $name }.
cardOver = انتهت المباراة.
cardUsualRules = القواعد التقليدية
openText = فتح
openReading = فتح هذه
openDaily = فتح اليومية
openPuzzle = فتح اللغز
shareThis = مشاركة هذا اللوح
sharesGame =
    { $moves ->
        [zero] ستُرسَل الوضعية وقواعدها.
        [one] ستُرسَل المباراة كاملة، بنقلتها الوحيدة.
        [two] ستُرسَل المباراة كاملة، بنقلتيها.
        [few] ستُرسَل المباراة كاملة، وفيها { $moves } نقلات.
        [many] ستُرسَل المباراة كاملة، وفيها { $moves } نقلة.
       *[other] ستُرسَل المباراة كاملة، وفيها { $moves } نقلة.
    }
sharesSideLine =
    { $moves ->
        [zero] ستُرسَل الوضعية، لا المباراة التي فتحتها.
        [one] ستُرسَل النقلة التي جرّبتها، لا المباراة التي فتحتها.
        [two] ستُرسَل نقلتان تنتهيان بما جرّبته، لا المباراة التي فتحتها.
        [few] ستُرسَل { $moves } نقلات تنتهي بما جرّبته، لا المباراة التي فتحتها.
        [many] ستُرسَل { $moves } نقلة تنتهي بما جرّبته، لا المباراة التي فتحتها.
       *[other] ستُرسَل { $moves } نقلة تنتهي بما جرّبته، لا المباراة التي فتحتها.
    }
copyText = نسخ كنص
shareLink = مشاركة كرابط
editorResumed = هذا هو اللوح الذي كنت ترتّبه.
question-discardEdits = هل تحذف هذا اللوح؟
questionDetail-discardEdits = سيضيع ما رتّبته. ألواحك ومبارياتك الأخرى تبقى محفوظة.
questionYes-discardEdits = حذفه
questionNo-discardEdits = متابعة الترتيب
editorProblem = لا يمكن اللعب على هذا اللوح بعد.
boardAndRules = اللوح والقواعد
sideToMove = صاحب الدور
clearBoard = إفراغ اللوح

## Puzzles

puzzles = ألغاز
puzzlesNote = جِد الحل الوحيد
puzzleRating = التصنيف { $rating }
puzzleRun = { $run } على التوالي
puzzleGoal-win = العب لتفوز
puzzleGoal-draw = حافظ على التعادل
puzzleTask-win = يمكنك الفوز، لكن حفرة واحدة فقط تضمنه. ابحث عنها!
puzzleTask-draw = ما زال التعادل ممكنًا، لكن حفرة واحدة فقط تضمنه. ابحث عنها!
puzzleGoOn-win = واصل: جِد الحفرة التالية التي تفوز.
puzzleGoOn-draw = واصل: جِد الحفرة التالية التي تحفظ التعادل.
puzzleRepeat = مرّ بك هذا اللغز من قبل.
puzzleRight = أحسنت! والآن جِد التالية.
puzzleWrong-win = ليست هذه: إنها تضيّع الفوز. جرّب غيرها.
puzzleWrong-draw = ليست هذه: إنها تضيّع التعادل. جرّب غيرها.
puzzleHint = وزّع حفرة المصباح.
puzzleHintSpoken = وزّع الحفرة { $pit }.
puzzleHintCost = مع التلميح، لا يُحسب هذا اللغز.
puzzleUnfinished = أكمل هذا اللغز أولًا. التلميح يريك الطريقة.
puzzleSolved = تم الحل!
puzzleFinished = نجحت!
puzzleEnding = شاهد كيف تنتهي المباراة بأفضل لعب.
puzzleRatingUp = ارتفع تصنيفك بمقدار { $by } وصار { $rating }.
puzzleRatingDown = انخفض تصنيفك بمقدار { $by } وصار { $rating }.
puzzleRatingStays = بقي تصنيفك { $rating }.
puzzleComesBack = سيعود هذا اللغز لاحقًا.
puzzleMissed = جرّبت حفرة خاطئة.
puzzleWarmUp = إحماء
puzzleWarmUpDone = كان هذا إحماءً.
puzzleGoal-stones = اربح { stones.acc }
puzzleGoal-most = اجمع الأكثر
puzzleTask-stones = اربح { stones.acc } مهما فعل الحاسوب.
puzzleTask-winSoon = اربح المباراة مهما فعل الحاسوب.
puzzleTask-most = اجمع أكبر عدد من الأحجار في دور واحد. أقصى عدد هو { $stones }.
puzzleTurns-1 = لديك دور واحد.
puzzleTurns-2 = لديك دوران اثنان.
puzzleTurns-3 = لديك ثلاثة أدوار.
puzzleSoFar = حتى الآن: { $won } من { $stones }. واصل اللعب!
puzzleWrongInTime = هذه الحفرة لا تضمن ذلك في الوقت المتاح. جرّب غيرها.
puzzleStonesWon = ربحت { stones.acc }
puzzleStored = جمعت { $won } من { $stones }
puzzleSeeBest = شاهد الأفضل
puzzleShareOf = لغز { $game }: { $task }
puzzleTheme-emptying = الإفراغ أولًا
puzzleIdea-emptying = أفرغ صفك أولًا، فتصير أحجار الصف الآخر لك.
puzzleCaptureIdea-mangala = اجعل عدد الأحجار في حفرة للخصم زوجيًا، أو انتهِ في حفرة فارغة لك، فتأسر.
puzzleCaptureIdea-oware = انتهِ في صف الخصم باثنين أو ثلاثة، فتأسرها ومثيلاتها قبلها مباشرة.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · الصعوبة { $difficulty }
nextPuzzle = اللغز التالي
watchAgain = إعادة المشاهدة
leavePuzzles = خروج
puzzleShare-win = لغز المنقلة: هل تجد الطريق الوحيد إلى الفوز؟
puzzleShare-draw = لغز المنقلة: هل تجد الطريق الوحيد إلى التعادل؟
puzzleProgress =
    { $solved ->
        [zero] تصنيفك { $rating }. حُلّ الألغاز ليرتفع، فتزداد صعوبتها.
        [one] تصنيفك { $rating }، وقد حللت لغزًا واحدًا.
        [two] تصنيفك { $rating }، وقد حللت لغزين.
        [few] تصنيفك { $rating }، وقد حللت { $solved } ألغاز.
        [many] تصنيفك { $rating }، وقد حللت { $solved } لغزًا.
       *[other] تصنيفك { $rating }، وقد حللت { $solved } لغز.
    }

## Puzzles: their themes

puzzleThemes = المواضيع
allThemes = قليل من كل شيء
allThemesNote = حسب تصنيفك
puzzlesSolvedOf = حللت { $solved } من { $puzzles }
playTheme = حلّ هذه الألغاز
puzzleTheme-capture = الأسر
puzzleTheme-chain = أدوار متتالية
puzzleTheme-defence = الدفاع
puzzleTheme-setup = التمهيد للأسر
puzzleTheme-lap = حول اللوح
puzzleTheme-sweep = الادّخار
puzzleIdea-capture = إذا انتهيت في حفرة فارغة لك، أخذت الأحجار المقابلة لها.
puzzleIdea-chain = إذا انتهيت في مخزنك مرة بعد مرة، لعبت نقلات كثيرة متتالية.
puzzleIdea-defence = انظر أيّ حفرة لك قد يأسرها الحاسوب، واحمِها أولًا.
puzzleIdea-setup = نقلة هادئة الآن قد تمنحك أسرًا في دور لاحق.
puzzleIdea-lap = الحفنة الكبيرة تدور دورة كاملة، وقد تنتهي في جانبك من جديد.
puzzleIdea-sweep = أبقِ أحجارك في جانبك: حين يفرغ الجانب الآخر تصير كلها لك.
puzzleExample = مثال
puzzleExample-capture = يمكنك أسر حجرين فورًا. أفرغ حفرتك الأخيرة أولًا، فيمكنك أسر 6 بدلًا منهما.
puzzleExample-chain = حفرتان تنتهيان في مخزنك. وزّع الأقرب أولًا فتبقى الأخرى صالحة، وتلعب ثلاث مرات متتالية.
puzzleExample-defence = يوشك الحاسوب أن يأسر الحفرة ذات العلامة «!». أفرغها فلا يجد ما يأخذه.
puzzleExample-setup = أفرغ حفرتك المقابلة للأحجار التسعة. في دورك التالي يقع فيها حجر فيأسر 10.
puzzleExample-lap = بعد دور إضافي، يدور 12 حجرًا دورة كاملة. يقع آخرها في حفرة فارغة لك، فيأسر.
puzzleExample-sweep = بقيت للحاسوب نقلة واحدة. وزّع الحفرة التي لا تعطيه أحجارًا، فتكون آخر 7 لك.
exampleStart = الآن دورك.
exampleSows =
    { $person ->
        [you] توزّع الحفرة المضيئة.
        [computer] يوزّع الحاسوب الحفرة المضيئة.
       *[other] { $name }: توزيع الحفرة المضيئة.
    }
playExample = مشاهدة المثال

## How to play

help = طريقة اللعب
helpAim = اجمع في مخزنك، وهو وعاؤك الكبير، أحجارًا أكثر مما يجمع خصمك في مخزنه.
helpExample = { $title }: مثال على لوح صغير
helpSow = التوزيع
helpSowText = المس حفرة في جانبك. تقع أحجارها واحدًا واحدًا: في حفرك، ثم في مخزنك، ثم في حفر الجانب الآخر.
helpLap-skip = تتخطّى الأحجار مخزن الخصم، والحفرة التي خرجت منها.
helpLap-refill = تتخطّى الأحجار مخزن الخصم. أما الحفرة التي خرجت منها فتأخذ حجرًا أيضًا.
helpRelay = مواصلة التوزيع
helpRelayText = إذا وقع حجرك الأخير في حفرة فيها أحجار، فارفعها كلها وواصل التوزيع. تتوقف في حفرة فارغة أو في مخزنك.
helpExtraTurn = دور إضافي
helpExtraTurnText = إذا وقع حجرك الأخير في مخزنك، تلعب مرة أخرى.
helpCapture = الأسر
helpCapture-standard = إذا وقع حجرك الأخير في حفرة فارغة لك، تكسبه مع الأحجار المقابلة له. وإن لم تقابله أحجار، يبقى مكانه.
helpCapture-empty = إذا وقع حجرك الأخير في حفرة فارغة لك، تكسبه مع ما يقابله من أحجار إن وُجدت.
helpCapture-none = بهذه القواعد، لا تُؤسر الأحجار أبدًا.
helpEnd = النهاية
helpEndText = حين تنفد أحجار أحد الجانبين، يأخذ اللاعب الآخر كل ما في جانبه. يفوز من في مخزنه أحجار أكثر.
tips = ثلاث نصائح
tipExtraTurns = اغتنم الأدوار الإضافية
tipExtraTurnsText = هي الأفضل عادةً، لا دائمًا. إن كان لديك أكثر من واحد، فابدأ بالحفرة الأقرب إلى مخزنك.
tipEmptyPits = استفد من حفرك الفارغة
tipEmptyPits-captures = حفرتك الفارغة قد تأسر الحفرة الممتلئة المقابلة لها. وانتبه أيضًا لحفر خصمك الفارغة.
tipEmptyPits-relay = يتوقف التوزيع في الحفر الفارغة. تجنّبها، واترك بعضها في طريق خصمك.
tipEmptyPits-single = بلا أسر، تكون النقلة إلى حفرة فارغة لك طريقة آمنة للانتظار حتى تنفد أحجار خصمك.
tipBigPiles = انتبه للأكوام الكبيرة
tipBigPiles-captures = إن وزّعت كومة كبيرة أعطيت خصمك أحجارًا. وإن أبقيتها فقد تُؤسر.
tipBigPiles-noCaptures = إن وزّعت كومة كبيرة أعطيت خصمك أحجارًا. وإن أبقيتها فهي لك إذا فرغ جانبه أولًا.
keys = المفاتيح
keys-digits = من 1 إلى 7
keysDo-digits = توزيع تلك الحفرة، والعدّ باتجاه مخزنك
keys-arrows = الأسهم، الإدخال
keysDo-arrows = اختيار حفرة وتوزيعها
keys-tools = U، H، R
keysDo-tools = تراجع (U)، تلميح (H)، إعادة (R)
keys-read = B
keysDo-read = قراءة اللوح
keys-menu = M
keysDo-menu = القائمة
keys-step = «,» و«.»
keysDo-step = التنقّل بين نقلات المراجعة أو التحليل

## The tutorial

tutorialOffer = أول مرة مع المنقلة؟
takeTutorial = تعلّم اللعب
declineTutorial = لا أريد الدرس، شكرًا
leaveTutorial = خروج
startPlaying = ابدأ اللعب
lessonOf = الخطوة { $lesson } من { $lessons }
lesson-sow = التوزيع
lessonBefore-sow = المس هذه الحفرة لتوزيعها: تدور أحجارها، حجر في كل حفرة.
lessonAfter-sow = وقع حجر في هذا الوعاء الكبير: إنه مخزنك. يفوز من في مخزنه أحجار أكثر.
lesson-extraTurn = دور إضافي
lessonBefore-extraTurn = أحجار هذه الحفرة تكفي تمامًا للوصول إلى مخزنك. وزّعها.
lessonGoAgain = وقع حجرك الأخير في مخزنك، فلك دور إضافي. وزّع حفرة أخرى.
lessonAfter-extraTurn = لعبت مرتين متتاليتين، لأن توزيعك الأول انتهى في مخزنك.
lesson-capture = الأسر
lessonBefore-capture = تنتهي هذه الحفرة في حفرة فارغة لك، تقابلها ستة أحجار. وزّعها.
lessonAfter-capture = هذا هو الأسر! ذهب حجرك والستة المقابلة له إلى مخزنك.
lesson-sweep = النهاية
lessonBefore-sweep = تنتهي المباراة حين يفرغ أحد الجانبين. وزّع حفرتك الأخيرة.
lessonAfter-sweep = احتفظ خصمك بأحجاره، وفزت بنتيجة 27 مقابل 21. هذه هي اللعبة كلها!

## Records

records = السجل
recordPage-medals = { medals }
recordPage-daily = اليومية
recordPage-recent = المباريات
tally-wins = فوز
tally-losses = خسارة
tally-draws = تعادل
tally-best = الأفضل
tallyBest = بفارق { $by }
tallyHelped = {"*"} مع التراجع أو التلميحات.
todaysBest = الأفضل اليوم
notPlayed = لم يُلعب
streak = السلسلة
days =
    { $days ->
        [zero] { $days } يوم
        [one] يوم واحد
        [two] يومان
        [few] { $days } أيام
        [many] { $days } يومًا
       *[other] { $days } يوم
    }
nextBoard = اللوح التالي
countdown =
    { $hours ->
        [0] { $minutes } د
       *[other] { $minutes ->
            [0] { $hours } س
           *[other] { $hours } س { $minutes } د
        }
    }
weekdays = ن ث ر خ ج س ح
previousMonth = الشهر السابق
nextMonth = الشهر التالي
recentGame = { $result }، والنتيجة { score }
recentAgain = حُسبت نهايتها الأولى فقط.
noRecords = أكمل مباراة ضد الحاسوب، لتُحسب انتصاراتك هنا.
noRecentGames = تنتظرك هنا آخر 50 مباراة منتهية لمراجعتها.
resetRecords = مسح السجل
resetMedals = وستُمسح أوسمتك أيضًا.
medals = الأوسمة
medal-bronze = البرونزي
medal-silver = الفضي
medal-gold = الذهبي
feat-win = فُز بمباراة.
feat-unaided = فُز بلا تلميح ولا تراجع.
feat-second = دع خصمك يبدأ، وفُز بلا مساعدة.
feat-winByEight = فُز بفارق 8 أو أكثر بلا مساعدة.
feat-halfInOneTurn = اجمع أكثر من نصف الأحجار في دورك الأول بلا مساعدة.
feat-holdFairStart = حقّق التعادل من بداية عادلة بلا مساعدة.
feat-draw = حقّق التعادل في مباراة.
feat-drawUnaided = حقّق التعادل بلا تلميح ولا تراجع.
feat-drawSecond = دع خصمك يبدأ، وتعادل بلا مساعدة.
fairStartOpening = حقّق التعادل مع الأستاذ بلا تلميح ولا تراجع.
wonFor-win = { $medal } لأول فوز!
wonFor-unaided = { $medal } للفوز بلا مساعدة!
wonFor-second = { $medal } للفوز دون أن تبدأ!
wonFor-winByEight = { $medal } للفوز الكبير!
wonFor-halfInOneTurn = { $medal } لدور أول رائع!
wonFor-holdFairStart = { $medal } للصمود أمام الأستاذ!
goalMedal = التالي: { $medal }. { $feat }
goalBeat = التالي: اهزم «{ $level }» لتنال { $medal }.
goalMedalFrom = التالي: { $medal } أمام «{ $level }». { $feat }
goalFirstWin = التالي: أول فوز على «{ $level }».
goalFairStart = التالي: تعادل من البداية العادلة { $number } بلا مساعدة.
goalDaily = فزتَ بكل شيء هنا. في لوح اليوم نجوم جديدة كل يوم.
goFor = نحو { $medal }
goingFor = الهدف: { $medal }
goingUnaided = بلا مساعدة
goingForBigWin = بفارق 8، بلا مساعدة
goingForHalf = الأغلبية في دور واحد
medalsHeld = { $name }: نلتَ { $medals }
noMedalYet = { $name }: لا وسام بعد
medalIsYours = نلتَه!
whyFeat-holdFairStart = لا يخسر الأستاذ أبدًا حين يبدأ، لذا تنال الذهبي بالتعادل.
whyFeat-winByEight = لا يكاد مستوى «{ $level }» يخسر حين يبدأ، لذا تنال الذهبي بفوز كبير.
whyFeat-halfInOneTurn = يفوز مستوى «{ $level }» دائمًا تقريبًا حين يبدأ، لذا تنال الذهبي بحسم المباراة في دور واحد.
countOf = { $count } من { $total }
starsEarned = النجوم
winsAndLosses = الفوز والخسارة
fairStarts = التحدي الأخير
fairStartsNote = عدد البدايات العادلة { $total }، ولا أفضلية فيها لأحد. تعادل مع الأستاذ أو اهزمه في كل منها بلا تلميح ولا تراجع.
# Spelt out: made of placeables alone, it would run left to right inside another message.
fairStartNumber = البداية العادلة { $number }
fairStartHeld = { fairStartNumber }: نجحت!
finale-master = هزمتَ الأستاذ!
finale-fairStarts = صمدتَ في كل البدايات العادلة!
finaleWords-master = أنت على قمة السلّم، وقد جاء الجميع ليهتفوا لك.
finaleWords-fairStarts = لم يبقَ عند الأستاذ ما يعلّمك إياه.
seeCup = شاهد كأسك
goalElsewhere = في «{ $game }»، { $goal }
question-reset = هل تمسح السجل كله؟
questionDetail-reset = سيُمسح كل فوز وخسارة وتعادل ونتيجة يومية، وكذلك قائمة المباريات المنتهية والألغاز التي حللتها وتصنيفك فيها. تبقى المباريات غير المنتهية. لا يمكن التراجع عن هذا.
questionNo-reset = إبقاؤه
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = اللوح اليومي { $number }
dailyTarget = الهدف: فوز بفارق { $by }
dailyStars =
    { $stars ->
        [zero] { $stars } من 3 نجوم
        [one] نجمة من 3
        [two] نجمتان من 3
        [few] { $stars } نجوم من 3
        [many] { $stars } نجمة من 3
       *[other] { $stars } نجمة من 3
    }
starsExplained = نجمة لإكمال المباراة، ونجمتان للفوز، وثلاث لبلوغ الهدف.
nextBoardIn = اللوح التالي بعد { $time }.
tryAgain = حاول مجددًا
goOn = متابعة
pastBoards = ألواح سابقة
keepStreak = حافظ على سلسلتك: العب لوح الأمس
tooLateForStreak = لُعب هذا اللوح متأخرًا، فلا يُحسب في السلسلة.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }، مع مباراة لم تنتهِ
firstTry = المحاولة الأولى
tries = المحاولات
wonBy = فوز بفارق { $by }
lostBy = خسارة بفارق { $by }
watchTarget = شاهد مباراة الهدف
targetTitle = مباراة الهدف
targetPlayer = البطل
targetOpening = إليك طريقة للفوز بفارق { $by }.
targetReached = فوز بفارق { $by }: هذا هو الهدف.
watch = مشاهدة
pause = إيقاف
dailyShareTitle = المنقلة: { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = هل تستطيع الفوز بفارق { $target }؟
dailyShare-won =
    فزتُ بفارق { $by } { $tries ->
        [zero] في { $tries } محاولة
        [one] من أول محاولة
        [two] في محاولتين
        [few] في { $tries } محاولات
        [many] في { $tries } محاولة
       *[other] في { $tries } محاولة
    }. الهدف: فوز بفارق { $target }.
dailyShare-lost =
    خسرتُ بفارق { $by } { $tries ->
        [zero] في { $tries } محاولة
        [one] في أول محاولة
        [two] في أفضل المحاولتين
        [few] في الأفضل من { $tries } محاولات
        [many] في الأفضل من { $tries } محاولة
       *[other] في الأفضل من { $tries } محاولة
    }. الهدف: فوز بفارق { $target }.
dailyShare-drawn =
    تعادلتُ { $tries ->
        [zero] في { $tries } محاولة
        [one] من أول محاولة
        [two] في محاولتين
        [few] في { $tries } محاولات
        [many] في { $tries } محاولة
       *[other] في { $tries } محاولة
    }. الهدف: فوز بفارق { $target }.
aidsNone = بلا تراجع ولا تلميحات.
aidsUndo = مع التراجع.
aidsHints = مع التلميحات.
aidsBoth = مع التراجع والتلميحات.

## Settings

settings = الإعدادات
language = اللغة
languageOfSystem = لغة الجهاز
languageMissing = يجب تنزيل هذه اللغة أولًا. اتصل بالإنترنت، ثم حاول مجددًا.
speed = الحركة
speed-slow = بطيئة
speed-normal = عادية
speed-fast = سريعة
speed-instant = فورية
theme = المظهر
theme-system = النظام
theme-light = فاتح
theme-dark = داكن
material = اللوح
material-wood = خشب وزجاج
material-slate = صخر وحصى نهري
material-clay = فخار وبذور
standOnEnd = عرض اللوح عموديًا
standOnEndNote = عمودان على الشاشة الطولية، وعمودك على اليسار.
preview = معاينة النقلة
previewNote = اضغط مطوّلًا على حفرة أو مرّر المؤشر فوقها لترى أين تنتهي.
shortcuts = اختصارات لوحة المفاتيح
shortcutsNote = الأرقام للتوزيع، والحروف للتراجع والتلميح والإعادة.
sound = الصوت
haptics = الاهتزاز

## About

about = عن اللعبة
aboutVersion = المنقلة، الإصدار { $version }
aboutPrivacy = لا يغادر شيء هذا الجهاز إلا إذا شاركته أو صدّرته أو نسخت الجهاز احتياطيًا. لا حسابات ولا إعلانات ولا تتبّع.
aboutTranslations = أعدّ الترجمات نموذج لغوي، ولم يراجعها أهل اللغة.
licences = التراخيص
licencesNote = صُنعت المنقلة بالاستعانة بهذه الأعمال لأشخاص آخرين. افتح أيًّا منها لقراءة ترخيصه.
licencesMissing = لم تُنزَّل التراخيص بعد. اتصل بالإنترنت، ثم افتح المنقلة مجددًا.

## Export and import

yourData = بياناتك
dataNote = تبقى المباريات والسجل والإعدادات على هذا الجهاز. صدّرها لنقلها إلى جهاز آخر.
exportData = تصدير
importData = استيراد
exported = تم تصدير كل شيء.
imported = تم استيراد الملف. يمكنك التراجع عن ذلك في «الإعدادات».
question-import = هل تستبدل ما هنا؟
questionDetail-import = ستحلّ المباريات والسجل والإعدادات التي في الملف محلّ ما على هذا الجهاز.
importKeeps = تبقى مبارياتك بالرابط، ويمكنك التراجع عن الاستيراد لاحقًا.
importDropsOther = ستُفقد النسخة المحفوظة من استيراد { $date }.
questionYes-import = استبدال من الملف
questionNo-import = إبقاء ما هنا
undoImport = تراجع عن استيراد { $date }
redoImport = أعِد استيراد { $date }
importUndone = عاد ما كان لديك قبل الاستيراد. ما لعبته بعده محفوظ، ويمكنك إعادته من «الإعدادات».
holdings = النوع
holdingsHere = هنا الآن
holdingsInFile = في الملف
holdings-recordedGames = مباريات مسجّلة
holdings-dailyDates = نتائج يومية
holdings-gamesUnderWay = مباريات جارية
holdings-gamesToReview = مباريات للمراجعة
holdings-puzzlesSolved = ألغاز محلولة
holdings-linkGames = مباريات بالرابط (تبقى كلها)

## Starting. The page itself holds these, so they take no argument.

start-loading = جارٍ تحميل المنقلة…
start-stalled = طال التحميل. يمكنك الانتظار أو المحاولة مجددًا.
start-failed = تعذّر تشغيل المنقلة
start-retry = حاول مجددًا
unreadTitle = تعذّرت قراءة مبارياتك
unreadDetail = لم يُمسح شيء. إن كانت مساحة هذا الجهاز ممتلئة أو محظورة، فعالج ذلك ثم حاول مجددًا.
playUnsaved = العب دون حفظ

## The web app: installing it, and playing offline

thisApp = المنقلة على هذا الجهاز
install = تثبيت
installHow = كيف؟
installTitle = تثبيت المنقلة
homeScreenSteps = لتثبيت المنقلة، المس زر «مشاركة» في متصفحك، ثم «إضافة إلى الشاشة الرئيسية».
homeScreenGames = يبدأ التطبيق المثبّت من الصفر. لنقل مبارياتك، استخدم «تصدير» في «الإعدادات» هنا، ثم «استيراد» هناك.
installNotice-prompt = يمكنك الاحتفاظ بالمنقلة كتطبيق.
installNotice-promptToKeep = قد يمسح هذا المتصفح مبارياتك. التثبيت يساعد على حفظها.
installNotice-homeScreen = قد يمسح هذا المتصفح مبارياتك بعد غياب أسبوع. التطبيق المثبَّت يحتفظ بها.
installNotice-mayBeCleared = قد يمسح هذا المتصفح مبارياتك. زر «تصدير» في «الإعدادات» يحفظ نسخة.
installNotice-offlineMissing = اللعب دون إنترنت غير جاهز بعد. ستواصل المنقلة المحاولة.
offlineCopy-preparing = نستعدّ للعب دون إنترنت…
offlineCopy-ready = اللعب دون إنترنت جاهز.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = في هذا المتصفح، تحتاج المنقلة إلى الإنترنت لتبدأ.

## Notices

notice-newerSave = مبارياتك من إصدار أحدث من المنقلة، وهي بأمان. لن يُحفظ شيء جديد حتى تحدّث اللعبة.
noticeTitle = من المفيد أن تعرف
notice-saveUnread = تعذّرت قراءة مبارياتك. لن يُحفظ شيء جديد حتى تنجح قراءتها.
notice-saveLost = تلفت مبارياتك المحفوظة، لذا تبدأ المنقلة من الصفر. إن كان لديك ملف مصدَّر، فاستورده من «الإعدادات».
notice-backupUsed = تعذّرت قراءة مبارياتك المحفوظة، فاستُخدمت نسختها الاحتياطية، وهي أقدم بنقلة واحدة.
notice-partRestored = تلف جزء من بياناتك المحفوظة، واستُعيد من نسخته الاحتياطية.
notice-partLost = تلف جزء من بياناتك المحفوظة وتعذّرت استعادته. الباقي بأمان.
notice-storageFull = مساحة التخزين ممتلئة، لذا لا تُحفظ نقلاتك. أفرغ بعض المساحة لتُحفظ.
notice-storageRefused = تتعذّر الكتابة في مساحة التخزين، لذا لا تُحفظ نقلاتك. زر «تصدير» في «الإعدادات» يحفظ نسخة.
notice-saveFailed = فشل الحفظ، فلم تُحفظ نقلاتك الأخيرة. زر «تصدير» في «الإعدادات» يحفظ نسخة.
notice-unsavedDropped = عادت مباراتك المحفوظة إلى اللوح. تعذّر الاحتفاظ بالنقلات التي لُعبت هنا أثناء تعطّل الحفظ.
notice-masterGuessed = اضطرّ الأستاذ إلى تخمين هذه النقلة. قد لا تكون الأفضل.
notice-changedElsewhere = تغيّر اللوح لأن المنقلة مفتوحة أيضًا في علامة تبويب أو نافذة أخرى.

## Failures

failed-badLink = تعذّر فتح الرابط، ومبارياتك كما كانت.
failed-badFile = لم يُستورد شيء.
failed-badText = تعذّرت قراءة النص.
failure-badRequest = لم ينجح ذلك، ولم يتغيّر شيء. حاول مجددًا.
failure-staleRevision = تغيّر اللوح. ألقِ نظرة، ثم حاول مجددًا.
failure-changedSinceAsked = تغيّر شيء بينما كنت تقرّر، لذا لم يُمسح شيء. ألقِ نظرة، ثم حاول مجددًا.
failure-emptyPit = هذه الحفرة فارغة. اختر حفرة فيها أحجار.
failure-foreignPit = هذه حفرة خصمك. اختر إحدى حفرك.
failure-noSuchPit = لا توجد هذه الحفرة على اللوح.
failure-outOfTurn = الآن دور خصمك.
failure-gameOver = انتهت تلك المباراة.
failure-nothingToUndo = لا يوجد بعدُ دور للتراجع عنه.
failure-hintLocked = تُتاح التلميحات بعد أن تُنهي هذا اللوح اليومي.
failure-dailyToCome = لم يأتِ يوم هذا اللوح بعد. عُد إليه في يومه!
failure-dailyBeforeFirst = لم تكن الألواح اليومية قد بدأت في ذلك اليوم. اختر يومًا بعده.
failure-targetHidden = تُتاح مباراة الهدف حين تبلغ الهدف، أو حين ينتهي اليوم.
failure-stopped = انقطع تفكير الحاسوب. حاول مجددًا.
failure-unexpected = حدث خطأ ما. مبارياتك المحفوظة بأمان. حاول مجددًا.
failure-clipboardRefused = لم يسمح هذا الجهاز بالنسخ. حاول مجددًا، أو اسمح به في إعدادات الجهاز.
failure-shareFailed = لم تنجح المشاركة. حاول مجددًا.
failure-fileNotWritten =
    { $problem ->
        [full] لا توجد مساحة للملف. أفرغ بعض المساحة، ثم حاول مجددًا.
        [refused] لا يمكن حفظ الملف هناك. اختر مكانًا آخر.
       *[other] تعذّر حفظ الملف. حاول مجددًا.
    }
failure-browserTooOld = هذا المتصفح قديم جدًا. تحتاج المنقلة إلى Safari 16.4 أو متصفح آخر من عام 2023 فما بعد. حدّثه أو استخدم غيره.
failure-downloadFailed = تعذّر تنزيل المنقلة. تأكّد من اتصالك بالإنترنت: بعض شبكات واي فاي تطلب تسجيل الدخول أولًا.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = اضطرّت المنقلة إلى إعادة التشغيل. مبارياتك المحفوظة بأمان. حاول مجددًا.

## Failures: a text or a link

failure-textTooLong = النص طويل جدًا. الصق المباراة وحدها.
failure-noPosition = لم نجد فيه مباراة. الصق رابطًا من المنقلة، أو النص الذي يعطيه زر «نسخ كنص».
failure-rowWithoutStore = يحتاج الصف «{ $text }» إلى علامة «:» واحدة، يليها عدد أحجار مخزنه.
failure-badCount = «{ $text }» ليس عدد أحجار من 0 إلى { $most }.
failure-badTurn = يجب أن ينتهي اللوح بالرمز b أو t أو - لبيان صاحب الدور، لا بالرمز «{ $text }».
failure-unevenRows = يجب أن يتساوى عدد الحفر في الصفّين، لكن في أحدهما { $bottom } وفي الآخر { $top }.
failure-badPitCount = عدد حفر الصف من 1 إلى { $most }، لا { $pits }.
failure-tooManyStones = أكبر عدد من الأحجار على اللوح هو { $most }، لا { $stones }.
failure-emptyRow = أحد الصفّين فارغ، فلا يستطيع أحد اللعب. يحتاج كل صف إلى حجر.
failure-stonesLeft = يقول النص إن المباراة انتهت، لكن في الحفر أحجارًا.
failure-badMove = «{ $text }» ليس نقلة. النقلة رقم من 1 إلى { $most }.
failure-badRules = قواعده ناقصة. انسخه كاملًا، أو اطلبه مرة أخرى.
failure-unknownRule = «{ $text }» ليس قاعدة. اختر من: { $choices }.
failure-moveAfterEnd = النقلة { $number } تأتي بعد نهاية المباراة.
failure-moveFromEmptyPit = النقلة { $number } من الحفرة { $pit }، لكن تلك الحفرة تكون فارغة حينها.
failure-moveFromNoPit = النقلة { $number } من الحفرة { $pit }، لكن صاحب الدور لا يملك هذه الحفرة.
failure-linkTooLong = الرابط أطول من أن يكون مباراة. اطلبه مرة أخرى.
failure-linkUnknown = هذا الإصدار من المنقلة لا يعرف هذا النوع من الروابط.
failure-linkRepeats = يذكر الرابط «{ $key }» مرتين. اطلبه مرة أخرى.
failure-linkBadDaily = هذا الإصدار من المنقلة لا يعرف ذلك اللوح اليومي.
failure-linkNamesBoth = في الرابط لوح اليوم ومباراة أخرى معًا. اطلبه مرة أخرى.
failure-linkNamesNothing = ليس في الرابط مباراة. تأكّد من أنه كامل.
failure-linkDamaged = جزء من الرابط مفقود أو تغيّر. انسخه كاملًا، أو اطلبه مرة أخرى.
failure-linkNewer = الرابط من إصدار أحدث من المنقلة. حدّث اللعبة، ثم افتحه مجددًا.
failure-linkGamesFull = بلغ عدد مبارياتك بالرابط { $most }، ولا مكان للمزيد. احذف واحدة من «بالرابط»، ثم حاول مجددًا.
failure-linkCut = نهاية الرابط مفقودة. انسخه كاملًا، أو اطلبه مرة أخرى.
failure-badCountList = هذه الأرقام ليست لوحًا كاملًا. اكتب صفًا ومخزنه، ثم الصف الآخر ومخزنه.
failure-severalGames = فيه مباريات كثيرة جدًا. الصق واحدة في كل مرة.
failure-linkUnknownPuzzle = هذا اللغز غير موجود في هذا الإصدار من المنقلة. تأكّد من أن الرابط كامل.

## Failures: a file to import

failure-fileUnread = تعذّرت قراءة الملف. اختره مرة أخرى.
failure-fileEmpty = الملف فارغ. صدّره مرة أخرى.
failure-fileTooLarge = يزيد حجم الملف على { $megabytes } ميغابايت، وليس كما تكتبه المنقلة. اختر الملف المصدَّر.
failure-fileTooDeep = الملف ليس من المنقلة. اختر الملف الذي أنشأه زر «تصدير».
failure-fileForeign = الملف ليس من المنقلة. اختر الملف الذي أنشأه زر «تصدير».
failure-fileCutShort = نهاية الملف مفقودة. صدّره مرة أخرى.
failure-fileNotUtf8 = الملف ليس نصًا بترميز UTF-8: ربما أعاد برنامج آخر حفظه. اختر الملف الذي أنشأه زر «تصدير».
failure-fileNotJson = الملف تالف عند السطر { $line }، أو ليس من المنقلة. صدّره مرة أخرى.
failure-fileNewer = الملف من إصدار أحدث من المنقلة. حدّث اللعبة، ثم حاول مجددًا.
failure-fileLinkGames = مع ما في الملف سيزيد عدد المباريات بالرابط على { $most }. أزِل بعضها ثم حاول مجددًا.
failure-filePartDamaged =
    { $part ->
        [games] في الملف مباراة تالفة. صدّره مرة أخرى.
        [records] السجل في الملف تالف. صدّر الملف مرة أخرى.
        [recent] في الملف مباراة منتهية تالفة. صدّره مرة أخرى.
        [preferences] الإعدادات في الملف تالفة. صدّره مرة أخرى.
       *[other] جزء من الملف تالف. صدّره مرة أخرى.
    }
failure-newerSaveKept = على هذا الجهاز بيانات محفوظة من إصدار أحدث من المنقلة. حدّث اللعبة، ثم حاول مجددًا.
failure-saveUnread = تعذّرت قراءة مبارياتك، لذا يتأجل التصدير والاستيراد. حاول لاحقًا.
failure-importNotStored =
    { $problem ->
        [full] لم يُستورد شيء لأن مساحة التخزين ممتلئة. أفرغ بعض المساحة، ثم حاول مجددًا.
       *[other] لم يُستورد شيء لأن الجهاز لم يستطع تخزينه. مبارياتك كما كانت.
    }
