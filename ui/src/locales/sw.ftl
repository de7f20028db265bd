### Swahili. Translated by a language model, and not checked by native speakers.
### The player is "wewe". A named player takes a-, and the computer i-.
### The words are Bao's, but the game is "Mankala", since Bao has other rules.
###
### pit = shimo, mashimo
### store = ghala
### stone = kete
### sow = kupanda (kete); to sow a pit = kucheza shimo
### capture = kula
### extra turn = zamu ya ziada
### board = ubao; position = mpangilio
### a game = mchezo; a move = hatua; a draw = sare
### daily board = ubao wa siku; Daily = Kila siku
### hint = dokezo; review = mapitio; puzzle = fumbo
### records = rekodi; rating = alama
### link = kiungo; target = lengo; lesson = somo
### Oware = Oware; Mangala = Mangala; Kalah = Kalah; to feed = kulisha

## The language and the app

languageName = Kiswahili
languageDirection = ltr
appName = Mankala
appSummary = Mankala, mchezo wa jamii ya bao, dhidi ya kompyuta au rafiki, wenye ubao wa siku na kocha sahihi.

## Common

close = Funga
cancel = Ghairi
done = Tayari
previous = Nyuma
next = Mbele
nextOne = Endelea
share = Tuma
dismiss = Ondoa
copied = Imenakiliwa.
copyYourself = Programu hairuhusiwi kunakili hapa. Chagua maandishi haya, kisha uyanakili mwenyewe.
stepDown = { $label }: { $value }. Punguza moja
stepUp = { $label }: { $value }. Ongeza moja

## Players

you = Wewe
computer = Kompyuta
player-bottom = Mchezaji 1
player-top = Mchezaji 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Zamu yako
toMove = Zamu
thinking = Inafikiri…
sowing = Kupanda…

## The board

board = Ubao
stones =
    { $stones ->
        [one] kete { $stones }
       *[other] kete { $stones }
    }
pitName =
    { $person ->
        [you] Shimo lako la { $pit }
       *[other] Shimo la { $pit } la { $name }
    }
storeName =
    { $person ->
        [you] Ghala lako
       *[other] Ghala la { $name }
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, huenda ni { outcome }
outcome =
    { $result ->
        [win] ushindi kwa { $lead }
        [loss] kushindwa kwa { $lead }
       *[draw] sare
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = Kete ya mwisho imekuta nyingine, kwa hiyo zote zinapandwa.
captionSkip = Mzunguko mzima: shimo la kuanzia linarukwa.
captionCapture =
    { $person ->
        [you] Umekula { stones }!
        [computer] Kompyuta imekula { stones }!
       *[other] { $name } amekula { stones }!
    }
captionNothingOpposite = Mkabala ni patupu, hakuna cha kula.
captionExtraTurn =
    { $person ->
        [you] Kete ya mwisho ghalani: unacheza tena!
        [computer] Kete ya mwisho ghalani: kompyuta inacheza tena!
       *[other] Kete ya mwisho ghalani: { $name } anacheza tena!
    }
captionSweep =
    { $person ->
        [you] Upande mmoja ni mtupu. Unapata kilichobaki: { stones }.
        [computer] Upande mmoja ni mtupu. Kompyuta inapata kilichobaki: { stones }.
       *[other] Upande mmoja ni mtupu. { $name } anapata kilichobaki: { stones }.
    }
captionChain =
    { $person ->
        [you] Umepanda mara { $times } mfululizo.
        [computer] Kompyuta imepanda mara { $times } mfululizo.
       *[other] { $name } amepanda mara { $times } mfululizo.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] Umepanda { stones } kutoka shimo la { $pit }.
        [computer] Kompyuta imepanda { stones } kutoka shimo la { $pit }.
       *[other] { $name } amepanda { stones } kutoka shimo la { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Umepanda { stones } kutoka shimo la { $pit } na kula { $captured }.
        [computer] Kompyuta imepanda { stones } kutoka shimo la { $pit } na kula { $captured }.
       *[other] { $name } amepanda { stones } kutoka shimo la { $pit } na kula { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] Umepanda { stones } kutoka shimo la { $pit } na kupata zamu ya ziada.
        [computer] Kompyuta imepanda { stones } kutoka shimo la { $pit } na kupata zamu ya ziada.
       *[other] { $name } amepanda { stones } kutoka shimo la { $pit } na kupata zamu ya ziada.
    }
sowedOn = Kete zilichotwa mara { $lifts }.
lastSowed =
    { $person ->
        [you] Mara ya mwisho ulicheza shimo la { $pit }.
        [computer] Mara ya mwisho kompyuta ilicheza shimo la { $pit }.
       *[other] Mara ya mwisho { $name } alicheza shimo la { $pit }.
    }
turnOf =
    { $person ->
        [you] Zamu yako.
       *[other] Zamu ya { $name }.
    }
movesFirst =
    { $person ->
        [you] Unaanza wewe. Chagua shimo linalong'aa.
        [computer] Kompyuta inaanza.
       *[other] { $name } anaanza.
    }

## Pressing a pit

previewLanding = Kete ya mwisho inatua kwenye mshale.
previewStore = Kete ya mwisho inatua ghalani.
previewCapture = Shimo hili linakula { stones }.
previewExtraTurn = Shimo hili linaleta zamu ya ziada.
previewEndsGame = Linamaliza mchezo.
pitHeld = Gusa shimo hili tena ili kupanda.
refusedNothingToSow = Hakuna cha kupanda sasa.
refusedOtherSide =
    { $person ->
        [you] Shimo hilo si lako. Chagua shimo linalong'aa.
       *[other] Ni zamu ya { $name }. Chagua shimo linalong'aa.
    }
refusedEmpty = Shimo hilo ni tupu. Chagua lenye kete.
refusedUnmarked = Chagua shimo lenye alama.

## Reading out the board

readBoard = Soma ubao kwa sauti
readRow =
    { $person ->
        [you] Mashimo yako, kuanzia la 1: { $pits }. Ghala lako: { $store }.
       *[other] Mashimo ya { $name }, kuanzia la 1: { $pits }. Ghala la { $name }: { $store }.
    }
gameOver = Mchezo umeisha.

## Playing

undo = Tendua
hint = Dokezo
restart = Anza upya
menu = Menyu
undone =
    { $person ->
        [you] Imetenduliwa. Zamu yako.
       *[other] Imetenduliwa. Zamu ya { $name }.
    }
nothingToUndo = Bado huna zamu ya kutendua.
notSaving = Haihifadhi
dailyOpening = Unaanza wewe. Shinda kwa { $by } upate nyota tatu.
dailyClockEarly = Kifaa hiki kinadhani leo ni { $date }. Rekebisha tarehe upate ubao wa wote.
question-newGame = Uache mchezo huu?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Uanze upya?
leaveGameDetail = Hatua zilizochezwa zitapotea. Hii haihesabiwi kama kushindwa.
questionNo-restart = Endelea kucheza
questionYes-restart = { restart }
newGame = Anza mchezo mpya
question-earlierDaily = Ubao wa siku gani?
questionDetail-earlierDaily = Mchezo wako wa tarehe { $date } haujaisha. Unaweza kuumaliza sasa, au baadaye kupitia kalenda.
questionYes-earlierDaily = Cheza wa leo
questionNo-earlierDaily = Maliza wa awali
restartNewDay = Siku mpya imeanza, kwa hiyo utapata ubao wa leo.

## The result

winsBy =
    { $person ->
        [you] Umeshinda kwa { $by }
        [computer] Kompyuta imeshinda kwa { $by }
       *[other] { $name } ameshinda kwa { $by }
    }
draw = Sare
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] Umeshinda kwa { $by }!
        [computer] Kompyuta imeshinda kwa { $by }!
       *[other] { $name } ameshinda kwa { $by }!
    }
learnFromLoss = Tafuta hatua bora
nextOpponent-harder = Sasa: { $level }
nextOpponent-easier = Jaribu { $level }
sharedResult = Mankala: { $result }.
sharedResult-won = Nimeshinda kiwango cha { $level } katika Mankala kwa { $by }!
sharedResult-lost = Nimeshindwa na kiwango cha { $level } katika Mankala kwa { $by }.
sharedResult-drawn = Nimetoka sare na kiwango cha { $level } katika Mankala.
sharedBoard-quick = Kwenye ubao mdogo.
sharedBoard-custom = Katika mchezo maalum.
sharedBoard-practice = Kutoka mpangilio uliochaguliwa.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Tazama mchezo:
resultNewBest = Rekodi yako mpya!
saysBeaten-beginner = Pii! Kete zangu ziko wapi?
saysBeaten-easy = Lo! Nimeruka haraka mno.
saysBeaten-casual = Ala, hiyo ni mbinu yangu!
saysBeaten-steady = Gamba langu zito limenichelewesha.
saysBeaten-medium = Umemzidi mbweha ujanja!
saysBeaten-hard = Umemtuliza simba.
saysBeaten-master = Wachache huweza. Nakuheshimu.
saysWinning-beginner = Pii! Ni mimi kweli?
saysWinning-easy = Naruka kwa furaha! Tena?
saysWinning-casual = Mimi mwepesi! Nikamate basi.
saysWinning-steady = Polepole, kete kwa kete.
saysWinning-medium = Mbweha hakosi mpango.
saysWinning-hard = Umejaribu kishujaa. Rudi tena!
saysWinning-master = Kila mchezo una funzo.
saysDrawn = Kete kwa kete. Umecheza vizuri!
resultCountedBefore = Mchezo huu ulihesabiwa ulipoisha mara ya kwanza.
resultBest = { tally-best }: { $best }.
resultDaily = Ubao huu umekupa { dailyStars }.
playAgain = Cheza tena
playToday = Ubao wa leo
swapPlayers = Badilisha pande
otherStarts = Tena: { $name } aanze
sittingWins = Ushindi
sittingScore = Ushindi: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Sare: { $draws }
faceOf = Uso: { $name }
animal-beginner = Kifaranga
animal-easy = Sungura
animal-casual = Tumbili
animal-steady = Kobe
animal-medium = Mbweha
animal-hard = Simba
animal-master = Bundi
headStart = Kete za ziada
headStartFor = Za nani
headStartNote = Kete hizi zimo ghalani tangu mwanzo.
largePrint = Maandishi makubwa
largePrintNote = Namba kubwa, rangi kali zaidi, na ubao wima.

## Choosing a game

chooseGame = Chagua mchezo
play = Cheza
underWay = Unaendelea
mode-classic = Kawaida
mode-quick = Haraka
mode-daily = Kila siku
mode-twoPlayers = Wawili
mode-custom = Maalum
mode-practice = Mazoezi
modeNote-classic = Mashimo 6, kete 4
modeNote-quick = Mashimo 4, kete 3
modeNote-daily = Ubao mmoja kwa wote
modeNote-twoPlayers = Kwenye kifaa hiki
modeNote-custom = Sheria zako, ubao wowote
modeNote-practice = Ubao wako mwenyewe
level = Kiwango
levelBeaten = { $name }, umekishinda
level-beginner = Mwanzo
level-easy = Rahisi
level-casual = Poa
level-steady = Imara
level-medium = Wastani
level-hard = Kigumu
level-master = Bingwa
levelNote-beginner = Bado inajifunza, na haiangalii mbele kamwe.
levelNote-easy = Huangalia hatua mbili mbele, na hukosea.
levelNote-casual = Huona nafasi nyingi za kula, lakini si zote.
levelNote-steady = Huangalia hatua tatu mbele, na huvizia nafasi za kula.
levelNote-medium = Mpinzani wa kufaa kwa mpenda mchezo.
levelNote-hard = Huangalia mbali, na hukosea mara chache.
levelNote-master = Hakosei kamwe katika “{ mode-classic }” kuanzia mwanzo wa kawaida.
masterAtMangala = Hakosei kamwe katika { ruleSet-mangala }. Huwezi kupata zaidi ya sare.
masterElsewhere = Hucheza hatua bora anayoweza kupata.
opponent = Mpinzani
friend = Rafiki
firstMove = Wa kuanza
faceToFace = Ana kwa ana
faceToFaceNote = Hugeuza namba, maelezo na matokeo kumwelekea Mchezaji 2.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Mfululizo: { days }.
dailyOpponent = Kila mtu hucheza dhidi ya Wastani, na huanza yeye.

## Custom games and house rules

customGame = Mchezo maalum
setUpCustom = Andaa mchezo maalum
startGame = Anza mchezo
ruleSet = Sheria
ruleSet-classic = Kawaida
ruleSet-standardKalah = Kalah sanifu
ruleSet-avalanche = Poromoko
houseRules = Sheria zako
ruleSetNote-classic = Mchezo uliozoeleka.
ruleSetNote-standardKalah = Kama Kawaida, lakini kete zinazozunguka ubao mzima huingia pia kwenye shimo zilikotoka.
ruleSetNote-avalanche = Hakuna kula. Kete yako ya mwisho ikikuta nyingine, unazichota zote na kuendelea.
ruleSetNote-house = Mchanganyiko wako wa sheria.
moreRules = Zaidi
lap = Kuzunguka ubao mzima
lap-skip = Ruka shimo
lap-refill = Panda humo pia
lapNote-skip = Kete huruka shimo zilikotoka.
lapNote-refill = Shimo ambalo kete zilitoka hupata moja pia.
capture = Kula
capture-standard = Kawaida
capture-empty = Daima
capture-none = Kamwe
captureNote-standard = Maliza kwenye shimo lako tupu: mkabala kukiwa na kete, unazipata pamoja na hiyo yako.
captureNote-empty = Maliza kwenye shimo lako tupu upate kete hiyo, hata kama shimo la mkabala ni tupu.
captureNote-none = Kete haziliwi kamwe.
sowingRule = Kutua penye kete nyingine
sowing-single = Simama
sowing-relay = Endelea
sowingNote-single = Kupanda kunaisha kwa kete ya mwisho.
sowingNote-relay = Kete yako ya mwisho ikikuta nyingine, unazichota zote na kuendelea.
houseRule-refill = Bila kuruka shimo
houseRule-empty = Kula daima
houseRule-none = Hakuna kula
houseRule-relay = Endelea
pitsASide = Mashimo kila upande
stonesAPit = Kete kila shimo
randomStart = Mwanzo wa bahati
randomStartNote = Hutawanya kete, sawasawa katika safu zote mbili.
relayFirstMove = Kwa sheria hizi, zamu ya kwanza isiyo na kosa inaweza kushinda mchezo mzima.
languageOwnGame = classic
playOwnGame = Cheza { $game }
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = Kutoka Afrika Magharibi. Fikisha kete 2 au 3 katika shimo la mpinzani ili uzile.
ruleSetNote-mangala = Kutoka Uturuki. Kete moja inabaki. Ukifanya shimo liwe shufwa, unalila.
modeNote-computer = Wapinzani saba
gameOffer = Mgeni wa { $game }?
caption-stoneStays = Kete moja inabaki.
caption-captureRefused = Hiyo ingechukua kete zote za upande huo, kwa hiyo hakuna kula.
caption-mustFeed = Upande mmoja ni mtupu, kwa hiyo hatua ijayo lazima iupe kete.
captionCaptureRow = Mfululizo wa 2 na 3!
captionStop-majority = Ghala moja lina zaidi ya nusu ya kete. Kila mmoja anachukua safu yake.
captionStop-cannotFeed = Hakuna hatua inayofika upande mtupu. Kila mmoja anachukua safu yake.
captionStop-repeat = Mpangilio uleule umejirudia. Kila mmoja anachukua safu yake.
captionEmptySideTakes = Mwenye upande mtupu anachukua kete za upande wa pili.
failure-mustFeed = Upande wa pili ni mtupu. Chagua shimo ambalo kete zake zinafika huko.
failure-moveMustFeed = Hatua ya { $number } ni shimo la { $pit }, lakini wakati huo upande wa pili ni mtupu na shimo hilo halifiki huko.
failure-noMove = Mwenye zamu hana hatua inayoruhusiwa.
lessonWatch = Cheza shimo hili, kisha tazama.
helpSow-oware = Kete huanguka moja moja katika mashimo yanayofuata, pande zote. Haziingii ghalani.
helpCapture-oware = Kete yako ya mwisho ikifanya 2 au 3 upande wa pili, unakula shimo hilo na mfululizo wa 2 au 3 kabla yake.
helpRefused = Si zote
helpRefusedText = Hatua ambayo ingekula kete zote za upande wa pili haili chochote.
helpFeed = Lisha upande mtupu
helpFeedText = Upande wa pili ukiwa mtupu, lazima ucheze shimo linalofika huko.
helpEnd-oware = Zaidi ya nusu ya kete ni ushindi. Mchezo pia huisha hatua zikikosekana au mpangilio ukijirudia. Kila mtu huchukua safu yake.
helpSow-mangala = Kete moja hubaki shimoni. Nyingine huanguka moja moja, hata ghalani mwako. Ikiwa ni moja tu, husonga mbele.
helpEven = Mashimo shufwa
helpCapture-mangala = Kete yako ya mwisho ikifanya shimo la mpinzani liwe shufwa, unakula kete zake zote.
helpEnd-mangala = Mwenye upande mtupu, hata kwa kuliwa, huchukua kete za upande wa pili. Ghala lenye kete nyingi zaidi hushinda.
tip-smallPits = Linda mashimo ya 1 na 2
tipText-smallPits = Kete moja zaidi inayafanya 2 au 3. Yacheze au yajaze.
tip-bigPile = Jenga rundo kubwa
tipText-bigPile = Linaweza kuzunguka ubao wote na kula mashimo kadhaa kwa pamoja.
tip-waiting = Weka hatua za akiba
tipText-waiting = Hatua fupi upande wako hazitoi kete, na mwenzako anaweza kuishiwa hatua nzuri.
tip-oddPits = Chunga mashimo witiri
tipText-oddPits = Kete moja zaidi inayafanya shufwa. Lenga ya mwenzako, na linda yako.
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

mode-byLink = Kiungo
modeNote-byLink = Na rafiki aliye mbali
byLinkNote = Cheza zamu yako, kisha tuma kiungo chake kwa ujumbe.
friendNeeds-browser = Rafiki yako hahitaji programu wala akaunti.
friendNeeds-app = Rafiki yako pia anahitaji programu hii, lakini hahitaji akaunti.
linkGames = Michezo
newLinkGame = Alika rafiki
yourName = Jina lako
linkGameKind = Mchezo
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Mwanzo sawa
fairStartNote = Kete moja au mbili huhamishwa, ili uchezaji bora uishie sare.
unnamedFriend = Rafiki
invited = Rafiki anakualika
invitedBy = { $name } anakualika
linkStatus-yourTurn = Zamu yako
linkStatus-toSend = Hujatuma
linkStatus-waiting = Bado hakuna jibu
linkStatus-over = Umeisha
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Ondoa mchezo na { $name }
question-removeLinkGame = Uondoe mchezo huu?
questionDetail-removeLinkGame = Mchezo wako na { $name } utaondoka kwenye kifaa hiki. Kiungo kutoka kwake kitaurudisha.
questionYes-removeLinkGame = Ondoa
questionNo-removeLinkGame = Uache ubaki
send = Tuma
sendAgain = Tuma tena
sendTurn = Tuma zamu yako
sendResultNote = Tuma zamu yako ya mwisho, ili rafiki yako aone matokeo.
linkToSend = Tuma zamu yako, au irudishe kwa Tendua.
linkOffer = Tuma kiungo, ili { $name } aanze.
linkWaiting = Kiungo chako kikifika, { $name } ataweza kucheza. Huna uhakika? Tuma tena.
linkCopied = Kiungo kimenakiliwa. Kibandike kwenye ujumbe kwa rafiki yako.
nothingToSend = Maliza zamu yako kwanza, kisha uitume.
rematch = Marudiano
linkMessage-invitation = Njoo tucheze Mankala! Ni zamu yako:
linkMessage-turn = Zamu yako katika Mankala:
linkMessage-rematch = Tucheze Mankala tena? Unaanza wewe:
linkMessage-over = Mchezo wetu wa Mankala umeisha. Ona ulivyoisha:
linkNews-rematch = Haya ni marudiano ya mchezo wenu uliopita.
linkNews-own = Kiungo hicho ulikituma wewe. Mchezo uko hivi sasa.
linkNews-repeated = Umeshafungua kiungo hicho. Mchezo uko hivi sasa.
linkNews-old = Kiungo hicho ni cha zamani. Mchezo uko hivi sasa.
linkNews-different = Kiungo hicho hakilingani na mchezo uliokuwa nao, kwa hiyo yote miwili imehifadhiwa katika Michezo.
linkNews-answeredAfterAll = Rafiki yako amejibu zamu uliyotendua, kwa hiyo mchezo unaendelea kutoka hapo.
linkGameDisplaced = Ili kupata nafasi, mchezo uliomaliza na { $name } umehamishiwa kwenye Rekodi.
whoAreYou = Wewe ni nani?
linkStatus-unseated = { whoAreYou }
linkUnseated = Sema wewe ni mchezaji yupi, ili mchezo uendelee.
iAm = Mimi ni { $name }
sentToMe = Nilitumiwa kiungo hiki
iSentIt = Nilituma kiungo hiki
ownMovesTitle = Ulicheza hatua hizi?
ownMovesDetail = Kiungo hiki kina hatua za upande wako ambazo hazikuchezwa hapa. Zikiwa zako, mchezo unaendelea kutoka hapo.
ownMovesAccept = Ndiyo, ni zangu
ownMovesRefuse = Hapana, acha ulivyo
changeSeat = Mimi ni yule mwingine
questionDetail-changeSeat = Ubao unageuka, nawe unacheza upande wa pili. Hatua ambazo hujatuma zinatenduliwa.
questionYes-changeSeat = Badili upande
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Jina la rafiki
linkGameNumber = Mchezo wa { $number }
nameLinkGame = Majina katika mchezo wa { $number }, na { $name }
question-withdraw = Utendue zamu hii?
questionDetail-withdraw = Huenda rafiki yako tayari ana kiungo chake. Akijibu, mchezo unaendelea kutoka zamu hiyo.
questionYes-withdraw = Itendue
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Unaweza kutendua tu zamu ambayo haijajibiwa.
question-sendUnsaved = Zamu hii haijahifadhiwa
questionDetail-sendUnsaved = Programu ikifungwa, kifaa hiki kitasahau zamu hii. Bado unaweza kuituma: jibu la rafiki yako lina mchezo wote.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Bandika
linksOpenInSafari = Viungo hufunguka katika Safari, si hapa. Nakili kiungo cha rafiki, kisha ukibandike.
readingsByLink = Hii ni zamu ya mchezo kwa kiungo.
openTurn = Fungua mchezo
linkGameNotAnalysed = Mchezo kwa kiungo ambao haujaisha hauchambuliwi, kwa hiyo huu ni mwanzo wa Kawaida.

## Hints

lookingForHint = Inatafuta shimo bora…
hintLocked = Madokezo hufunguka ukimaliza ubao huu wa siku.
hint-endsGame =
    { $medium ->
        [spoken] Shimo la { $pit } linamaliza mchezo.
       *[shown] Shimo hili linamaliza mchezo.
    }
hint-captures =
    { $medium ->
        [spoken] Shimo la { $pit } linakula { stones }.
       *[shown] Shimo hili linakula { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Shimo la { $pit } linafanya shimo la mpinzani liwe shufwa, na kula { stones }.
       *[shown] Shimo hili linafanya shimo la mpinzani liwe shufwa, na kula { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Shimo la { $pit } linafikisha kete 2 au 3 kwa mpinzani, na kula { stones }.
       *[shown] Shimo hili linafikisha kete 2 au 3 kwa mpinzani, na kula { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Shimo la { $pit } linamaliza kete zako, nawe unapata kilichobaki: { stones }.
       *[shown] Shimo hili linamaliza kete zako, nawe unapata kilichobaki: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Shimo la { $pit } linalisha upande mtupu, kama inavyotakiwa.
       *[shown] Shimo hili linalisha upande mtupu, kama inavyotakiwa.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Shimo la { $pit } linaleta zamu ya ziada. Fuata madokezo ili ule { stones }.
       *[shown] Shimo hili linaleta zamu ya ziada. Fuata madokezo ili ule { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Shimo la { $pit } linaleta zamu ya ziada.
       *[shown] Shimo hili linaleta zamu ya ziada.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Shimo la { $pit } ndilo pekee la kucheza.
       *[shown] Shimo hili ndilo pekee la kucheza.
    }
hint-banks =
    { $medium ->
        [spoken] Shimo la { $pit } linaweka { stones } ghalani mwako.
       *[shown] Shimo hili linaweka { stones } ghalani mwako.
    }
hint-escapes =
    { $medium ->
        [spoken] Cheza shimo la { $pit } ili usiliwe { stones } humo.
       *[shown] Cheza shimo hili ili usiliwe { stones } humo.
    }
hintShields =
    { $medium ->
        [spoken] Shimo la { $pit } linazuia usiliwe { stones } katika shimo lako la { $marked }.
       *[shown] Shimo lenye balbu linazuia usiliwe { stones } kwenye alama “!”.
    }
hintThreatens =
    { $medium ->
        [spoken] Shimo la { $pit } linatishia kula shimo la { $marked } la mpinzani wako.
       *[shown] Shimo lenye balbu linatishia kula shimo lenye alama “!”.
    }
hint-quiet =
    { $medium ->
        [spoken] Hakuna shimo bora kuliko la { $pit }.
       *[shown] Hakuna shimo bora kuliko hili.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Huenda shimo la { $pit } ndilo bora.
       *[shown] Huenda shimo hili ndilo bora.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Kwa uchezaji bora, unashinda kwa { $by }.
        [computer] Kwa uchezaji bora, kompyuta inashinda kwa { $by }.
       *[other] Kwa uchezaji bora, { $name } anashinda kwa { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Kwa uchezaji bora, huenda ukashinda.
        [computer] Kwa uchezaji bora, huenda kompyuta ikashinda.
       *[other] Kwa uchezaji bora, huenda { $name } akashinda.
    }
outlookSureToWin =
    { $person ->
        [you] Hakika utashinda.
        [computer] Hakika kompyuta itashinda.
       *[other] Hakika { $name } atashinda.
    }
gameDecided =
    { $person ->
        [you] Una zaidi ya nusu ya kete, kwa hiyo utashinda. Cheza hadi mwisho!
        [computer] Kompyuta ina zaidi ya nusu ya kete, kwa hiyo itashinda. Pata nyingi uwezavyo.
       *[other] { $name } ana zaidi ya nusu ya kete, kwa hiyo atashinda. Mchezo unaendelea hadi mwisho.
    }
outlookDraw = Kwa uchezaji bora, ni sare.
outlookAboutEven = Mchezo uko karibu sawa.

## The review

review = Mapitio
reviewSummary = Muhtasari
sharedGame = Mchezo uliotumwa
toStart = Nenda mwanzoni
toEnd = Nenda mwishoni
stepBackFirst = Rudi kwenye hatua fulani ili ucheze kuanzia hapo.
reviewEnding = { $result }. Rudi nyuma, au buruta kwenye grafu.
reviewSeeking = { $result }. Inatafuta hatua iliyogeuza mchezo…
moveOf = Hatua { $move } kati ya { $moves }
finalPosition = Mwisho
reviewProgress = Inakagua: mbao { $done } kati ya { $total }
graphLabel = Nani anashinda kwa uchezaji bora, hatua kwa hatua
graphScale = { $name }: +{ $by }
graphKey-exact = hakika
graphKey-estimate = huenda
graphKey-mistake = kosa
reviewedMove-shown =
    { $person ->
        [you] Unacheza shimo hili.
        [computer] Kompyuta inacheza shimo hili.
       *[other] { $name } anacheza shimo hili.
    }
reviewedMove-spoken =
    { $person ->
        [you] Unacheza shimo la { $pit }.
        [computer] Kompyuta inacheza shimo la { $pit }.
       *[other] { $name } anacheza shimo la { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Unacheza shimo lenye bendera.
        [computer] Kompyuta inacheza shimo lenye bendera.
       *[other] { $name } anacheza shimo lenye bendera.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Shimo la { $better } lilikuwa bora kwa { stones }.
       *[shown] Lenye balbu lilikuwa bora kwa { stones }.
    }
betterPit-probable =
    { $medium ->
        [spoken] Huenda shimo la { $better } lilikuwa bora kwa takriban { stones }.
       *[shown] Huenda lenye balbu lilikuwa bora.
    }
mistakeTurned-proven = Hii iligeuza mchezo.
mistakeTurned-probable = Huenda hii iligeuza mchezo.
mistakeTitle = Hatua ya { $move }: { $name }
mistakeCost-proven = Shimo jingine lilikuwa bora kwa { stones }.
mistakeCost-probable = Huenda shimo jingine lilikuwa bora kwa takriban { stones }.
turningPoint-proven = Mgeuko
turningPoint-probable = Huenda ni mgeuko
noMistakes-proven = Hakuna makosa: kila hatua ilikuwa bora kabisa.
noMistakes-probable = Hakuna makosa yaliyopatikana.
someMovesUnproven = Baadhi ya hatua zilikuwa ngumu mno kukagua kwa uhakika.
stillReviewing = Inakagua kila hatua…
openInAnalysis = Fungua kwenye ubao wa uchambuzi
question-replacePractice = Ubadilishe mchezo wako wa mazoezi?
questionDetail-replacePractice = Mchezo wa awali wa mazoezi haujaisha. Michezo yako mingine inabaki.
questionYes-replacePractice = Badilisha
questionNo-replacePractice = Uache ubaki

## The review's summary

whoseMoves = Hatua za nani
bestMoves-proven =
    { $person ->
        [you] Ulicheza hatua bora { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
        [computer] Kompyuta ilicheza hatua bora { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
       *[other] { $name } alicheza hatua bora { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
    }
bestMoves-probable =
    { $person ->
        [you] Ulicheza hatua bora takriban { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
        [computer] Kompyuta ilicheza hatua bora takriban { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
       *[other] { $name } alicheza hatua bora takriban { $best ->
            [one] mara
           *[other] mara
        } { $best } kati ya { $moves }.
    }
costliestMoments =
    { $moments ->
        [one] Hatua hii iligharimu zaidi.
       *[other] Hatua hizi ziligharimu zaidi.
    }
betterMovesFound = Hatua bora zilizopatikana: { $found } kati ya { $moments }.
momentNumber = { $number }
momentTitle = Hatua ya { $move }
momentAnswer-found = Hatua bora imepatikana
momentAnswer-shown = Hatua bora imeonyeshwa
findBetterMoves = Tafuta hatua bora
nextLearner = Sasa: { $name }
stepThrough = Pitia hatua kwa hatua
everyMistake = Makosa yote, na kutuma

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Somo { $number } kati ya { $moments }
findBetterMove = Tafuta hatua bora zaidi
sowedInGame-shown =
    { $person ->
        [you] Ulicheza shimo lenye bendera.
        [computer] Kompyuta ilicheza shimo lenye bendera.
       *[other] { $name } alicheza shimo lenye bendera.
    }
sowedInGame-spoken =
    { $person ->
        [you] Mchezoni, ulicheza shimo la { $pit }.
        [computer] Mchezoni, kompyuta ilicheza shimo la { $pit }.
       *[other] Mchezoni, { $name } alicheza shimo la { $pit }.
    }
whyNot = Kwa nini?
showMe = Jibu
retryMoment = Rudia
skipMoment = Ruka
grade-best =
    { $sureness ->
        [proven] Ndiyo! Hiyo ni bora kabisa
       *[probable] Ndiyo! Huenda ndiyo bora
    }
grade-shown =
    { $sureness ->
        [proven] Hii ni hatua bora kabisa
       *[probable] Huenda hii ndiyo bora
    }
grade-better =
    { $sureness ->
        [proven] Afadhali, lakini si bora kabisa
       *[probable] Huenda ni afadhali, ila si bora
    }
grade-wrong =
    { $sureness ->
        [proven] Si hiyo
       *[probable] Huenda si hiyo
    }
grade-played = Hatua ya mchezoni
attemptGain-proven = Inazidi hatua ya mchezoni kwa { stones }.
attemptGain-probable = Huenda inazidi hatua ya mchezoni kwa takriban { stones }.
attemptCost-proven = Kwa uchezaji bora, shimo jingine linazidi kwa { stones }.
attemptCost-probable = Huenda shimo jingine linazidi kwa takriban { stones }.
flaw-allowsCapture =
    { $person ->
        [you] Hii inakuwezesha kula { stones }.
        [computer] Hii inaiwezesha kompyuta kula { stones }.
       *[other] Hii inamwezesha { $name } kula { stones }.
    }
flaw-missesCapture = Hii inapoteza nafasi ya kula { stones }.
flaw-allowsSweep =
    { $person ->
        [you] Mchezo unaisha, nawe unapata kilichobaki: { stones }.
        [computer] Mchezo unaisha, na kompyuta inapata kilichobaki: { stones }.
       *[other] Mchezo unaisha, na { $name } anapata kilichobaki: { stones }.
    }
flaw-missesExtraTurn = Hii inapoteza zamu ya ziada.
flaw-allowsChain =
    { $person ->
        [you] Sasa unaweza kupanda mara { $times } mfululizo.
        [computer] Sasa kompyuta inaweza kupanda mara { $times } mfululizo.
       *[other] Sasa { $name } anaweza kupanda mara { $times } mfululizo.
    }
flaw-allowsGain =
    { $person ->
        [you] Sasa unaweza kupata { stones } kwa zamu moja.
        [computer] Sasa kompyuta inaweza kupata { stones } kwa zamu moja.
       *[other] Sasa { $name } anaweza kupata { stones } kwa zamu moja.
    }
flaw-givesStones =
    { $person ->
        [you] Hii inaongeza { stones } upande wako.
        [computer] Hii inaongeza { stones } upande wa kompyuta.
       *[other] Hii inaongeza { stones } upande wa { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Hii inakuwezesha kula { stones } baadaye.
        [computer] Hii inaiwezesha kompyuta kula { stones } baadaye.
       *[other] Hii inamwezesha { $name } kula { stones } baadaye.
    }
flaw-runsOut =
    { $person ->
        [you] Mpinzani anaishiwa hatua, nawe unapata kilichobaki: { stones }.
        [computer] Unaishiwa hatua, na kompyuta inapata kilichobaki: { stones }.
       *[other] Upande huu unaishiwa hatua, na { $name } anapata kilichobaki: { stones }.
    }
flaw-missesLaterCapture = Hii inapoteza nafasi ya kula { stones } baadaye.
flaw-losesSweep = Hatua bora inabakiza zaidi upande wake, na inapata { stones } zaidi mwishoni.
flaw-allowsEmptying = Mpinzani anaishiwa kete kwanza, na kupata kilichobaki: { stones }.
flaw-missesEmptying = Hatua bora inamaliza kete zake kwanza, na kupata kilichobaki: { stones }.
merit-emptying = Hii inamaliza kete zake kwanza, na kupata kilichobaki: { stones }.
merit-capture = Hii inakula { stones }.
merit-laterCapture = Hii inaleta nafasi ya kula { stones } baadaye.
merit-extraTurn = Hii inaleta zamu ya ziada.
merit-safety = Hii inamzuia mpinzani kula { stones }.
merit-lastStones = Hii inamzuia mpinzani kupata { stones } mwishoni.
merit-ownStones = Hii inampa mpinzani kete chache zaidi.
merit-weakerReply = Hii inamwachia mpinzani jibu dhaifu zaidi.
merit-sweep = Hii inabakiza zaidi upande wake, na inapata { stones } zaidi mwishoni.
lessonPlaysOn = Tazama inakoelekea…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Tatua ubao
solveIntro = Nakili ubao wowote, uone zamu yake bora. Unatumia sheria zipi?
solveRulesNote-standardKalah = Michezo ya programu za ujumbe huiita “Capture”. Chagua hii kama huna uhakika.
solveRulesNote-classic = Mchezo wa kawaida wa programu hii.
solveRulesNote-avalanche = Ukitua penye kete nyingine, unaendelea.
useTheseRules = Tumia sheria hizi
resumeAnalysis = Rudi kwenye ubao uliopita
askCount-pit = Shimo linalong'aa lina kete ngapi? Kwa 12, gusa +10 kisha 2.
askCount-store = Ghala linalong'aa lina kete ngapi? Unaweza kuacha 0.
askCountSpoken = { $place }: kete ngapi?
askUnits = { $tens } na ngapi zaidi?
addTens = Ongeza { $tens }
tooManyForBoard = Ni nyingi mno. Mwisho ni { $most }.
entryComplete = Jumla ni { stones }. Gusa Tatua, au chagua shimo la kubadilisha.
pickToChange = Chagua shimo au ghala la kubadilisha.
erase = Futa
solve = Tatua
bestTurn = Zamu bora
lookingForBestTurn = Inatafuta zamu bora…
bestTurn-proven =
    { $stones ->
        [0] Hakika ndiyo zamu bora
       *[other] Hakika ni bora: inapata { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Huenda ndiyo zamu bora
       *[other] Huenda ni bora: inapata { stones }
    }
bestTurn-decisive = Inapata { stones } na ushindi
pitLetters = A B C D E F G
ordinal = ya { $number }
pitNumber = Shimo la { $pit }
sowThisPit = Cheza shimo { $letter }.
bestTurnPits = Mashimo ya kucheza, kwa mpangilio: { $pits }.
nextSowingSpoken = Hatua ya { $number } kati ya { $count }: shimo la { $pit }.
sowTheirReply = Sasa cheza shimo alilochagua mpinzani wako.
showBestTurn = Onyesha zamu bora
showTheirBestTurn = Onyesha zamu yake bora
showEveryPit = Onyesha tokeo la kila shimo
thinkLonger = Fikiri zaidi
moreTools = Zaidi

## The analysis board

analysis = Uchambuzi
dailyNotAnalysed = Mchezo wa siku ambao haujaisha hauchambuliwi, kwa hiyo huu ni mwanzo wa Kawaida.
analysing = Inahesabu kila shimo…
analysisBest-proven = { $name }: shimo linalong'aa ndilo bora.
analysisBest-estimated = { $name }: shimo linalong'aa linaonekana bora.
analysisBestSpoken-proven = { $name }: shimo la { $pit } ndilo bora.
analysisBestSpoken-estimated = { $name }: shimo la { $pit } linaonekana bora.
backToOpenedGame = Rudi kwenye mchezo
backToSideLine = Rudi kwenye hatua zako
otherBoards = Mbao nyingine
analyseGameInProgress = Onyesha mchezo ninaocheza
boardsKept = Ukifungua ubao mwingine, ule wa awali husubiri hapa. Mbao { $kept } za mwisho huhifadhiwa.
setUp = Panga
playOn = Cheza
playOnNote-bottom = Mchezo usioingia kwenye rekodi, kuanzia mpangilio huu. Dhidi ya kompyuta unacheza safu ya karibu.
playOnNote-top = Mchezo usioingia kwenye rekodi, kuanzia mpangilio huu. Dhidi ya kompyuta unacheza safu ya mbali.
textAndLink = Bandika, tuma
positionAsText = Mpangilio au mchezo
pasteLink = Bandika kiungo
pasteLabel = Kiungo, mchezo au mpangilio
pasteNote = Unaweza kubandika ujumbe mzima. Utaona mchezo kabla haujafunguka.
readingsFound = Huu ndio mchezo uliopatikana.
readingsDaily = Hicho ni kiungo cha ubao wa siku.
readingsPuzzle = Hicho ni kiungo cha fumbo.
readingsSeveral = Hii inaweza kusomwa kwa njia zaidi ya moja. Unamaanisha mchezo upi?
readingsUnsure = Je, unamaanisha mchezo huu?
leftOut = Yaliyoachwa:
numbering-fromZero = Mashimo ya kila safu yamehesabiwa kuanzia 0.
countOrder-rowThenStore = Kila safu, kisha ghala lake.
countOrder-storesLast = Safu zote mbili, kisha maghala.
countOrder-storeThenRow = Kila ghala, kisha safu yake.
countOrder-storesFirst = Maghala, kisha safu zote mbili.
countOrder-noStores = Safu mbili, na maghala matupu.
countOrder-drawn = Umechorwa kama ulivyo mezani.
readAsMoves = Imesomwa kama hatua { $moves }.
numbering-round = Imesomwa kama mashimo yenye namba kuzunguka ubao mzima.
numbering-roundFromZero = Imesomwa kama mashimo yenye namba kuzunguka ubao mzima, kuanzia 0.
cardMoves =
    { $moves ->
        [0] Bado hakuna hatua.
        [one] Hatua { $moves }.
       *[other] Hatua { $moves }.
    }
cardTurn = Ni zamu ya { $name }.
cardOver = Mchezo umeisha.
cardUsualRules = Sheria za Kawaida
openText = Fungua
openReading = Fungua huu
openDaily = Fungua Kila siku
openPuzzle = Fungua fumbo
shareThis = Tuma ubao huu
sharesGame =
    { $moves ->
        [0] Hii inatuma mpangilio na sheria zake.
        [one] Hii inatuma mchezo mzima, na hatua yake moja.
       *[other] Hii inatuma mchezo mzima, na hatua zote { $moves }.
    }
sharesSideLine =
    { $moves ->
        [one] Hii inatuma hatua uliyojaribu, si mchezo uliofungua.
       *[other] Hii inatuma hatua { $moves }, zikiishia na ulizojaribu, si mchezo uliofungua.
    }
copyText = Nakili kama maandishi
shareLink = Tuma kama kiungo
editorResumed = Huu ndio ubao uliokuwa ukipanga.
question-discardEdits = Ufute ubao huu?
questionDetail-discardEdits = Ulichopanga kitapotea. Mbao na michezo yako mingine inabaki.
questionYes-discardEdits = Futa
questionNo-discardEdits = Endelea kupanga
editorProblem = Ubao huo bado hauchezeki.
boardAndRules = Ubao na sheria
sideToMove = Zamu ya nani
clearBoard = Ondoa kete zote

## Puzzles

puzzles = Mafumbo
puzzlesNote = Tafuta njia pekee
puzzleRating = Alama { $rating }
puzzleRun = { $run } mfululizo
puzzleGoal-win = Cheza ushinde
puzzleGoal-draw = Linda sare
puzzleTask-win = Unaweza kushinda, lakini shimo moja tu linahakikisha hilo. Litafute!
puzzleTask-draw = Bado unaweza kupata sare, lakini shimo moja tu linahakikisha hilo. Litafute!
puzzleGoOn-win = Endelea: tafuta shimo jingine la ushindi.
puzzleGoOn-draw = Endelea: tafuta shimo jingine la kulinda sare.
puzzleRepeat = Umewahi kuliona fumbo hili.
puzzleRight = Ndilo hilo! Sasa tafuta linalofuata.
puzzleWrong-win = Si hilo: linapoteza ushindi. Jaribu jingine.
puzzleWrong-draw = Si hilo: linapoteza sare. Jaribu jingine.
puzzleHint = Cheza shimo lenye balbu.
puzzleHintSpoken = Cheza shimo la { $pit }.
puzzleHintCost = Ukitumia dokezo, fumbo hili halihesabiwi.
puzzleUnfinished = Maliza fumbo hili kwanza. Dokezo litakuonyesha njia.
puzzleSolved = Umefumbua!
puzzleFinished = Umefanikiwa!
puzzleEnding = Tazama mchezo unavyoisha kwa uchezaji bora.
puzzleRatingUp = Alama zako ni { $rating }, zimepanda kwa { $by }.
puzzleRatingDown = Alama zako ni { $rating }, zimeshuka kwa { $by }.
puzzleRatingStays = Alama zako zinabaki { $rating }.
puzzleComesBack = Fumbo hili litarudi baadaye.
puzzleMissed = Ulijaribu shimo lisilo sahihi.
puzzleWarmUp = Mazoezi ya kuanza
puzzleWarmUpDone = Hayo yalikuwa mazoezi ya kuanza.
puzzleGoal-stones = Pata { stones }
puzzleGoal-most = Weka nyingi zaidi
puzzleTask-stones = Pata { stones }, hata kompyuta ifanye nini.
puzzleTask-winSoon = Shinda mchezo, hata kompyuta ifanye nini.
puzzleTask-most = Weka ghalani kete nyingi uwezavyo kwa zamu moja. Unaweza kufikisha { $stones }.
puzzleTurns-1 = Una zamu moja.
puzzleTurns-2 = Una zamu mbili.
puzzleTurns-3 = Una zamu tatu.
puzzleSoFar = Hadi sasa: { $won } kati ya { $stones }. Cheza tena!
puzzleWrongInTime = Kwa shimo hilo, huna uhakika wa kuwahi. Jaribu jingine.
puzzleStonesWon = Unapata { stones }
puzzleStored = Umeweka { $won } kati ya { $stones }
puzzleSeeBest = Ona iliyo bora
puzzleShareOf = Fumbo la { $game }: { $task }
puzzleTheme-emptying = Kuishiwa kwanza
puzzleIdea-emptying = Ukiishiwa kete kwanza, kete za upande wa pili ni zako.
puzzleCaptureIdea-mangala = Fanya shimo la mpinzani liwe shufwa, au maliza katika shimo lako tupu, nawe utakula.
puzzleCaptureIdea-oware = Ukifikisha kete 2 au 3 kwa mpinzani, unazila, pamoja na mfululizo wa 2 au 3 kabla yake.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · ugumu { $difficulty }
nextPuzzle = Fumbo linalofuata
watchAgain = Tazama tena
leavePuzzles = Ondoka
puzzleShare-win = Fumbo la Mankala: unaweza kupata njia pekee ya kushinda?
puzzleShare-draw = Fumbo la Mankala: unaweza kupata njia pekee ya kulinda sare?
puzzleProgress =
    { $solved ->
        [0] Alama zako ni { $rating }. Fumbua mafumbo ili ziongezeke, nayo yatazidi kuwa magumu.
        [one] Alama zako ni { $rating }, na umefumbua fumbo { $solved }.
       *[other] Alama zako ni { $rating }, na umefumbua mafumbo { $solved }.
    }

## Puzzles: their themes

puzzleThemes = Mada
allThemes = Mchanganyiko
allThemesNote = Kulingana na alama zako
puzzlesSolvedOf = Umefumbua { $solved } kati ya { $puzzles }
playTheme = Cheza mafumbo haya
puzzleTheme-capture = Kula
puzzleTheme-chain = Zamu za ziada mfululizo
puzzleTheme-defence = Kujilinda
puzzleTheme-setup = Kujiandaa kula
puzzleTheme-lap = Kuzunguka ubao
puzzleTheme-sweep = Kuvuta subira
puzzleIdea-capture = Maliza kwenye shimo lako tupu, nawe utakula kete za mkabala wake.
puzzleIdea-chain = Maliza ghalani mwako tena na tena, nawe utacheza hatua nyingi katika zamu moja.
puzzleIdea-defence = Angalia ni shimo lako lipi kompyuta inaweza kula, kisha lilinde kwanza.
puzzleIdea-setup = Hatua ya kimya sasa inaweza kukupa nafasi ya kula baadaye.
puzzleIdea-lap = Kete nyingi huzunguka ubao mzima, na zinaweza kuishia tena upande wako.
puzzleIdea-sweep = Bakiza kete upande wako: upande wa pili ukiishiwa, zote ni zako.
puzzleExample = Mfano
puzzleExample-capture = Ungeweza kula 2 sasa hivi. Toa kwanza kete za shimo lako la mwisho, nawe utaweza kula 6.
puzzleExample-chain = Mashimo mawili yanaishia ghalani mwako. Cheza la karibu kwanza, na jingine bado litaishia humo: unacheza mara tatu mfululizo.
puzzleExample-defence = Kompyuta inakaribia kula shimo lenye “!”. Toa kete zake, na hakutakuwa na cha kula.
puzzleExample-setup = Toa kete za shimo lako lililo mkabala na kete 9. Zamu yako ijayo, kete moja itaingia humo na kula 10.
puzzleExample-lap = Baada ya zamu ya ziada, kete 12 zinazunguka ubao mzima. Ya mwisho inatua kwenye shimo lako tupu, na kula.
puzzleExample-sweep = Kompyuta imebakiza hatua moja. Cheza shimo lisiloipa kete, na 7 za mwisho ni zako.
exampleStart = Ni zamu yako.
exampleSows =
    { $person ->
        [you] Unacheza shimo linalong'aa.
        [computer] Kompyuta inacheza shimo linalong'aa.
       *[other] { $name } anacheza shimo linalong'aa.
    }
playExample = Tazama mfano

## How to play

help = Jinsi ya kucheza
helpAim = Kusanya kete nyingi katika ghala lako, yaani shimo lako kubwa, kuliko mpinzani wako katika lake.
helpExample = { $title }, kwenye ubao mdogo
helpSow = Kupanda
helpSowText = Gusa shimo la upande wako. Kete zake huanguka moja moja: kwenye mashimo yako, ghalani mwako, kisha upande wa pili.
helpLap-skip = Kete huruka ghala la mpinzani, na shimo zilikotoka.
helpLap-refill = Kete huruka ghala la mpinzani. Shimo zilikotoka hupata moja pia.
helpRelay = Endelea
helpRelayText = Kete yako ya mwisho ikitua kwenye shimo lenye kete, zichote zote uendelee kupanda. Unasimama kwenye shimo tupu au ghalani mwako.
helpExtraTurn = Zamu ya ziada
helpExtraTurnText = Kete yako ya mwisho ikitua ghalani mwako, unacheza tena.
helpCapture = Kula
helpCapture-standard = Kete yako ya mwisho ikitua kwenye shimo lako tupu, unaipata pamoja na kete za mkabala wake. Mkabala kukiwa kutupu, inabaki hapo.
helpCapture-empty = Kete yako ya mwisho ikitua kwenye shimo lako tupu, unaipata, pamoja na kete zozote za mkabala wake.
helpCapture-none = Kwa sheria hizi, kete haziliwi kamwe.
helpEnd = Mwisho
helpEndText = Upande mmoja ukiishiwa kete, mchezaji mwingine huchukua zote za upande wake. Ghala lenye kete nyingi zaidi hushinda.
tips = Mbinu tatu
tipExtraTurns = Tumia zamu za ziada
tipExtraTurnsText = Mara nyingi ndizo bora, lakini si daima. Ukiwa nazo kadhaa, anza karibu zaidi na ghala lako.
tipEmptyPits = Tumia mashimo yako matupu
tipEmptyPits-captures = Shimo lako tupu linaweza kula shimo lenye kete la mkabala wake. Chunga pia mashimo matupu ya mpinzani.
tipEmptyPits-relay = Kupanda husimama kwenye shimo tupu. Yakwepe, na uache mengine kwenye njia ya mpinzani.
tipEmptyPits-single = Pasipo kula, kucheza kuelekea shimo lako tupu ni njia salama ya kusubiri upande wa pili uishiwe.
tipBigPiles = Chunga marundo makubwa
tipBigPiles-captures = Ukipanda rundo kubwa, unampa mpinzani kete. Ukilibakiza, linaweza kuliwa.
tipBigPiles-noCaptures = Ukipanda rundo kubwa, unampa mpinzani kete. Ukilibakiza, ni lako upande wa pili ukiishiwa kwanza.
keys = Vitufe
keys-digits = 1 hadi 7
keysDo-digits = Cheza shimo hilo, ukihesabu kuelekea ghala lako
keys-arrows = Mishale, Enter
keysDo-arrows = Chagua shimo na ulicheze
keys-tools = U, H, R
keysDo-tools = Tendua, dokezo, anza upya
keys-read = B
keysDo-read = Soma ubao kwa sauti
keys-menu = M
keysDo-menu = Menyu
keys-step = , na .
keysDo-step = Pitia mapitio au uchambuzi hatua kwa hatua

## The tutorial

tutorialOffer = Mgeni wa Mankala?
takeTutorial = Jifunze
declineTutorial = Sitaki mafunzo, asante
leaveTutorial = Ondoka
startPlaying = Anza kucheza
lessonOf = Somo { $lesson } kati ya { $lessons }
lesson-sow = Kupanda
lessonBefore-sow = Gusa shimo hili ili kupanda: kete zake huzunguka, moja kila shimo.
lessonAfter-sow = Moja imetua katika shimo hili kubwa, ghala lako. Ghala lenye kete zaidi hushinda.
lesson-extraTurn = Zamu ya ziada
lessonBefore-extraTurn = Kete za shimo hili zinatosha kabisa kufika ghalani mwako. Zipande.
lessonGoAgain = Kete yako ya mwisho imetua ghalani, kwa hiyo unacheza tena. Cheza shimo jingine.
lessonAfter-extraTurn = Mara mbili mfululizo, kwa sababu ya kwanza iliishia ghalani mwako.
lesson-capture = Kula
lessonBefore-capture = Kete hizi zinaishia kwenye shimo lako tupu, mkabala na kete sita. Zipande.
lessonAfter-capture = Umekula! Kete hiyo na zile sita za mkabala zimeingia ghalani mwako.
lesson-sweep = Mwisho
lessonBefore-sweep = Mchezo huisha upande mmoja ukiwa mtupu. Cheza shimo lako la mwisho.
lessonAfter-sweep = Upande wa pili umechukua kete zake, nawe umeshinda 27 kwa 21. Mchezo ndio huo!

## Records

records = Rekodi
recordPage-medals = { medals }
recordPage-daily = Kila siku
recordPage-recent = Michezo
tally-wins = Ushindi
tally-losses = Kushindwa
tally-draws = Sare
tally-best = Bora
tallyBest = kwa { $by }
tallyHelped = {"*"} Kwa kutendua au madokezo.
todaysBest = Bora leo
notPlayed = Haujachezwa
streak = Mfululizo
days =
    { $days ->
        [one] siku { $days }
       *[other] siku { $days }
    }
nextBoard = Ubao ujao
countdown =
    { $hours ->
        [0] dak { $minutes }
       *[other] { $minutes ->
            [0] saa { $hours }
           *[other] saa { $hours } dak { $minutes }
        }
    }
weekdays = Jtt Jnn Jtn Alh Iju Jmo Jpl
previousMonth = Mwezi uliopita
nextMonth = Mwezi ujao
recentGame = { $result }, { score }
recentAgain = Mwisho wa kwanza tu ulihesabiwa.
noRecords = Maliza mchezo dhidi ya kompyuta, na ushindi wako utahesabiwa hapa.
noRecentGames = Michezo 50 ya mwisho iliyoisha husubiri mapitio hapa.
resetRecords = Futa rekodi
resetMedals = Medali zako pia zitafutwa.
medals = Medali
medal-bronze = Shaba
medal-silver = Fedha
medal-gold = Dhahabu
feat-win = Shinda mchezo mmoja.
feat-unaided = Shinda bila dokezo wala kutendua.
feat-second = Cheza wa pili, na ushinde bila msaada.
feat-winByEight = Shinda kwa 8 au zaidi, bila msaada.
feat-halfInOneTurn = Kusanya zaidi ya nusu ya kete katika zamu ya kwanza, bila msaada.
feat-holdFairStart = Toka sare katika mwanzo sawa bila msaada.
feat-draw = Toka sare katika mchezo mmoja.
feat-drawUnaided = Toka sare bila dokezo wala kutendua.
feat-drawSecond = Cheza wa pili, na utoke sare bila msaada.
fairStartOpening = Toka sare na Bingwa, bila dokezo wala kutendua.
wonFor-win = { $medal } kwa ushindi wa kwanza!
wonFor-unaided = { $medal } kwa kushinda bila msaada!
wonFor-second = { $medal } kwa kushinda ukicheza wa pili!
wonFor-winByEight = { $medal } kwa ushindi mkubwa!
wonFor-halfInOneTurn = { $medal } kwa zamu nzuri ya kwanza!
wonFor-holdFairStart = { $medal } kwa kumzuia Bingwa!
goalMedal = Sasa: { $medal }. { $feat }
goalBeat = Sasa: shinda { $level } upate { $medal }.
goalMedalFrom = Sasa: { $medal } dhidi ya { $level }. { $feat }
goalFirstWin = Sasa: ushindi wa kwanza dhidi ya { $level }.
goalFairStart = Sasa: toka sare katika mwanzo sawa { $number }, bila msaada.
goalDaily = Umeshinda vyote hapa. Ubao wa siku una nyota mpya kila siku.
goFor = Saka { $medal }
goingFor = Unasaka { $medal }
goingUnaided = Bila msaada
goingForBigWin = Kwa 8, bila msaada
goingForHalf = Zidi nusu kwa zamu 1
medalsHeld = { $name }: umepata { $medals }
noMedalYet = { $name }: bado hakuna medali
medalIsYours = Umepata!
whyFeat-holdFairStart = Bingwa akianza hashindwi kamwe, kwa hiyo dhahabu yake ni ya sare.
whyFeat-winByEight = Kiwango cha { $level } kikianza ni nadra kushindwa, kwa hiyo dhahabu yake ni ya ushindi mkubwa.
whyFeat-halfInOneTurn = Kiwango cha { $level } kikianza, hushinda karibu kila mara, kwa hiyo dhahabu yake ni ya kuamua mchezo kwa zamu moja.
countOf = { $count } kati ya { $total }
starsEarned = Nyota
winsAndLosses = Ushindi na kushindwa
fairStarts = Changamoto ya mwisho
fairStartsNote = Bingwa ana “mianzo sawa” { $total }, isiyopendelea upande wowote. Shinda au toka sare katika yote, bila dokezo wala kutendua.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: umefaulu!
finale-master = Umemshinda Bingwa!
finale-fairStarts = Umefaulu kila mwanzo sawa!
finaleWords-master = Umefika kileleni, na wote wamekuja kukushangilia.
finaleWords-fairStarts = Bingwa hana tena cha kukufundisha.
seeCup = Ona kombe lako
goalElsewhere = { $game } · { $goal }
question-reset = Ufute rekodi zote?
questionDetail-reset = Kila ushindi, kushindwa, sare na tokeo la siku litafutwa, pamoja na orodha ya michezo iliyoisha, mafumbo uliyofumbua na alama zako za mafumbo. Michezo ambayo haijaisha inabaki. Hili haliwezi kutenduliwa.
questionNo-reset = Zibaki
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Kila siku #{ $number }
dailyTarget = Lengo: shinda kwa { $by }
dailyStars =
    { $stars ->
        [one] nyota { $stars } kati ya 3
       *[other] nyota { $stars } kati ya 3
    }
starsExplained = Nyota moja ukimaliza, mbili ukishinda, tatu ukifikia lengo.
nextBoardIn = Ubao ujao baada ya { $time }.
tryAgain = Jaribu tena
goOn = Endelea
pastBoards = Mbao zilizopita
keepStreak = Linda mfululizo wako: cheza ubao wa jana
tooLateForStreak = Huu ulichezwa kwa kuchelewa, hauingii kwenye mfululizo.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, na mchezo ambao haujaisha
firstTry = Jaribio la kwanza
tries = Majaribio
wonBy = Ulishinda kwa { $by }
lostBy = Ulishindwa kwa { $by }
watchTarget = Tazama mchezo wa mfano
targetTitle = Mchezo wa mfano
targetPlayer = Nyota
targetOpening = Hii ni njia mojawapo ya kushinda kwa { $by }.
targetReached = Ushindi kwa { $by }: hilo ndilo lengo.
watch = Tazama
pause = Sitisha
dailyShareTitle = Mankala { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Unaweza kushinda kwa { $target }?
dailyShare-won =
    { $tries ->
        [1] Nimeshinda kwa { $by } katika jaribio la kwanza. Lengo: kushinda kwa { $target }.
       *[other] Nimeshinda kwa { $by } katika majaribio { $tries }. Lengo: kushinda kwa { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] Nimeshindwa kwa { $by } katika jaribio la kwanza. Lengo: kushinda kwa { $target }.
       *[other] Nimeshindwa kwa { $by } katika jaribio bora kati ya { $tries }. Lengo: kushinda kwa { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] Nimetoka sare katika jaribio la kwanza. Lengo: kushinda kwa { $target }.
       *[other] Nimetoka sare katika majaribio { $tries }. Lengo: kushinda kwa { $target }.
    }
aidsNone = Bila kutendua, bila madokezo.
aidsUndo = Kwa kutendua.
aidsHints = Kwa madokezo.
aidsBoth = Kwa kutendua na madokezo.

## Settings

settings = Mipangilio
language = Lugha
languageOfSystem = Sawa na kifaa
languageMissing = Lugha hiyo inahitaji kupakuliwa kwanza. Unganisha intaneti, kisha jaribu tena.
speed = Mwendo
speed-slow = Taratibu
speed-normal = Kawaida
speed-fast = Haraka
speed-instant = Bila
theme = Mandhari
theme-system = Mfumo
theme-light = Mwanga
theme-dark = Giza
material = Ubao
material-wood = Mbao na kioo
material-slate = Sleti na kokoto
material-clay = Udongo na mbegu
standOnEnd = Simamisha ubao wima
standOnEndNote = Safu mbili wima kwenye skrini iliyosimama, yako ikiwa kushoto.
preview = Onyesho la hatua
previewNote = Shikilia shimo au weka kishale juu yake uone linapoishia.
shortcuts = Mikato ya kibodi
shortcutsNote = Namba hupanda kete; herufi hutendua, hutoa dokezo na huanza upya.
sound = Sauti
haptics = Mtetemo

## About

about = Kuhusu
aboutVersion = Mankala, toleo { $version }
aboutPrivacy = Hakuna kinachotoka kwenye kifaa hiki isipokuwa ukitume, ukihamishe au uhifadhi nakala ya kifaa. Hakuna akaunti, matangazo wala ufuatiliaji.
aboutTranslations = Tafsiri zimefanywa na modeli ya lugha, na hazijakaguliwa na wazungumzaji asilia.
licences = Leseni
licencesNote = Mankala imetengenezwa kwa kazi hizi za watu wengine. Fungua mstari usome leseni yake.
licencesMissing = Leseni bado hazijapakuliwa. Unganisha intaneti, kisha fungua Mankala tena.

## Export and import

yourData = Data yako
dataNote = Michezo, rekodi na mipangilio hubaki kwenye kifaa hiki. Tumia Hamisha kuipeleka kwenye kifaa kingine.
exportData = Hamisha
importData = Leta
exported = Kila kitu kimehamishwa.
imported = Faili imeletwa. Unaweza kutendua hilo katika Mipangilio.
question-import = Ubadilishe yaliyo hapa?
questionDetail-import = Michezo, rekodi na mipangilio ya faili itachukua nafasi ya iliyo kwenye kifaa hiki.
importKeeps = Michezo yako ya kiungo inabaki, na unaweza kutendua uletaji baadaye.
importDropsOther = Nakala iliyohifadhiwa tangu uletaji wa { $date } itapotea.
questionYes-import = Badilisha kwa faili
questionNo-import = Bakiza vilivyopo
undoImport = Tendua uletaji wa { $date }
redoImport = Rudisha uletaji wa { $date }
importUndone = Ulivyokuwa navyo kabla ya uletaji vimerudi. Ulichocheza baadaye kimehifadhiwa, na unaweza kukirudisha katika Mipangilio.
holdings = Nini
holdingsHere = Hapa sasa
holdingsInFile = Kwenye faili
holdings-recordedGames = Michezo iliyorekodiwa
holdings-dailyDates = Matokeo ya siku
holdings-gamesUnderWay = Michezo inayoendelea
holdings-gamesToReview = Michezo ya kupitia
holdings-puzzlesSolved = Mafumbo yaliyofumbuliwa
holdings-linkGames = Michezo ya kiungo (yote inabaki)

## Starting. The page itself holds these, so they take no argument.

start-loading = Inapakia Mankala…
start-stalled = Inachukua muda mrefu. Unaweza kusubiri, au kujaribu tena.
start-failed = Mankala haikuweza kuanza
start-retry = Jaribu tena
unreadTitle = Michezo yako haikuweza kusomwa
unreadDetail = Hakuna kilichofutwa. Ikiwa hifadhi ya kifaa hiki imejaa au imezuiwa, rekebisha hilo kisha ujaribu tena.
playUnsaved = Cheza bila kuhifadhi

## The web app: installing it, and playing offline

thisApp = Mankala kwenye kifaa hiki
install = Sakinisha
installHow = Vipi?
installTitle = Sakinisha Mankala
homeScreenSteps = Ili kusakinisha Mankala, gusa kitufe cha kivinjari chako cha kushiriki, kisha uchague kuongeza kwenye skrini ya kwanza.
homeScreenGames = Programu iliyosakinishwa huanza upya. Ili kupeleka michezo yako, tumia Hamisha katika Mipangilio hapa, kisha Leta kule.
installNotice-prompt = Unaweza kuweka Mankala kama programu.
installNotice-promptToKeep = Kivinjari hiki kinaweza kufuta michezo yako. Kusakinisha husaidia kuitunza.
installNotice-homeScreen = Kivinjari hiki kinaweza kufuta michezo yako usipocheza kwa wiki. Programu iliyosakinishwa huitunza.
installNotice-mayBeCleared = Kivinjari hiki kinaweza kufuta michezo yako. Tumia Hamisha katika Mipangilio kuweka nakala.
installNotice-offlineMissing = Bado haiko tayari kuchezwa bila intaneti. Mankala itaendelea kujaribu.
offlineCopy-preparing = Inajiandaa kuchezwa bila intaneti…
offlineCopy-ready = Iko tayari kuchezwa bila intaneti.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = Katika kivinjari hiki, Mankala inahitaji intaneti ili kuanza.

## Notices

notice-newerSave = Michezo yako imetoka Mankala mpya zaidi, na iko salama. Hakuna kipya kitakachohifadhiwa hadi usasishe.
noticeTitle = Ni vyema ujue
notice-saveUnread = Michezo yako haikuweza kusomwa. Hakuna kipya kinachohifadhiwa hadi isomeke.
notice-saveLost = Michezo yako iliyohifadhiwa iliharibika, kwa hiyo Mankala inaanza upya. Ukiwa na faili uliyohamisha, ilete katika Mipangilio.
notice-backupUsed = Michezo yako iliyohifadhiwa haikusomeka, kwa hiyo nakala yake imetumika. Iko nyuma kwa hatua moja.
notice-partRestored = Sehemu ya data yako iliharibika, na imerejeshwa kutoka kwenye nakala yake.
notice-partLost = Sehemu ya data yako iliharibika na haikuweza kurejeshwa. Iliyobaki iko salama.
notice-storageFull = Hifadhi imejaa, kwa hiyo hatua zako hazihifadhiwi. Ongeza nafasi, nazo zitahifadhiwa.
notice-storageRefused = Haiwezekani kuandika kwenye hifadhi, kwa hiyo hatua zako hazihifadhiwi. Tumia Hamisha katika Mipangilio kuweka nakala.
notice-saveFailed = Kuhifadhi kumeshindikana, kwa hiyo hatua zako za karibuni hazijahifadhiwa. Tumia Hamisha katika Mipangilio kuweka nakala.
notice-unsavedDropped = Mchezo wako uliohifadhiwa umerudi ubaoni. Hatua zilizochezwa hapa wakati kuhifadhi kumekwama zimepotea.
notice-masterGuessed = { level-master } amelazimika kukisia hatua hiyo. Huenda si bora kabisa.
notice-changedElsewhere = Ubao umebadilika kwa sababu Mankala imefunguliwa pia kwenye kichupo au dirisha jingine.

## Failures

failed-badLink = Kiungo hicho hakikufunguka, na michezo yako iko kama ilivyokuwa.
failed-badFile = Hakuna kilicholetwa.
failed-badText = Maandishi hayo hayakusomeka.
failure-badRequest = Haikufanikiwa, na hakuna kilichobadilika. Jaribu tena.
failure-staleRevision = Ubao umebadilika. Uangalie, kisha jaribu tena.
failure-changedSinceAsked = Kitu kilibadilika ulipokuwa ukiamua, kwa hiyo hakuna kilichofutwa. Angalia, kisha jaribu tena.
failure-emptyPit = Shimo hilo ni tupu. Chagua lenye kete.
failure-foreignPit = Shimo hilo ni la mpinzani. Chagua lako.
failure-noSuchPit = Ubao huu hauna shimo hilo.
failure-outOfTurn = Ni zamu ya mpinzani.
failure-gameOver = Mchezo huo umeisha.
failure-nothingToUndo = Bado hakuna zamu ya kutendua.
failure-hintLocked = Madokezo hufunguka ukimaliza ubao huu wa siku.
failure-dailyToCome = Siku ya ubao huo haijafika. Rudi siku hiyo!
failure-dailyBeforeFirst = Ubao wa siku haukuwa umeanza siku hiyo. Chagua siku ya baadaye.
failure-targetHidden = Mchezo wa mfano hufunguka ukifikia lengo, au siku ikiisha.
failure-stopped = Kompyuta ilikatizwa. Jaribu tena.
failure-unexpected = Hitilafu imetokea. Michezo yako iliyohifadhiwa iko salama. Jaribu tena.
failure-clipboardRefused = Kifaa hiki hakikuruhusu kunakili. Jaribu tena, au ruhusu katika mipangilio ya kifaa.
failure-shareFailed = Kutuma hakukufanikiwa. Jaribu tena.
failure-fileNotWritten =
    { $problem ->
        [full] Hakuna nafasi ya faili. Ongeza nafasi, kisha jaribu tena.
        [refused] Faili haiwezi kuhifadhiwa hapo. Chagua mahali pengine.
       *[other] Faili haikuweza kuhifadhiwa. Jaribu tena.
    }
failure-browserTooOld = Kivinjari hiki ni cha zamani mno kwa Mankala, inayohitaji Safari 16.4 au kivinjari kingine cha 2023 na kuendelea. Kisasishe, au tumia kingine.
failure-downloadFailed = Mankala haikuweza kupakuliwa. Hakikisha una intaneti: baadhi ya Wi-Fi hukutaka uingie kwanza.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mankala ililazimika kuanza upya. Michezo yako iliyohifadhiwa iko salama. Jaribu tena.

## Failures: a text or a link

failure-textTooLong = Ni marefu mno. Bandika mchezo pekee.
failure-noPosition = Hakuna mchezo uliopatikana humo. Bandika kiungo cha Mankala, au maandishi kutoka “Nakili kama maandishi”.
failure-rowWithoutStore = Safu “{ $text }” inahitaji alama moja ya nukta mbili, kisha kete za ghala lake.
failure-badCount = “{ $text }” si idadi ya kete kuanzia 0 hadi { $most }.
failure-badTurn = Ubao lazima uishie na b, t au - kuonyesha ni zamu ya nani, si “{ $text }”.
failure-unevenRows = Safu zote mbili zinahitaji idadi sawa ya mashimo, lakini moja ina { $bottom } na nyingine { $top }.
failure-badPitCount = Safu huwa na mashimo 1 hadi { $most }, si { $pits }.
failure-tooManyStones = Ubao hubeba kete zisizozidi { $most }, si { $stones }.
failure-emptyRow = Safu moja ni tupu, kwa hiyo hakuna anayeweza kucheza. Kila safu inahitaji kete.
failure-stonesLeft = Inasema mchezo umeisha, lakini bado kuna kete mashimoni.
failure-badMove = “{ $text }” si hatua. Hatua ni namba kuanzia 1 hadi { $most }.
failure-badRules = Sheria zake hazijakamilika. Nakili kila kitu, au omba tena.
failure-unknownRule = “{ $text }” si sheria. Chagua kati ya: { $choices }.
failure-moveAfterEnd = Hatua ya { $number } inakuja baada ya mchezo kuisha.
failure-moveFromEmptyPit = Hatua ya { $number } ni shimo la { $pit }, lakini wakati huo shimo hilo ni tupu.
failure-moveFromNoPit = Hatua ya { $number } ni shimo la { $pit }, lakini mwenye zamu hana shimo hilo.
failure-linkTooLong = Kiungo ni kirefu mno kuwa mchezo. Kiombe tena.
failure-linkUnknown = Toleo hili la Mankala halijui kiungo cha aina hiyo.
failure-linkRepeats = Kiungo kina “{ $key }” mara mbili. Kiombe tena.
failure-linkBadDaily = Toleo hili la Mankala halijui ubao huo wa siku.
failure-linkNamesBoth = Kiungo kina ubao wa siku pamoja na mchezo mwingine. Kiombe tena.
failure-linkNamesNothing = Kiungo hakina mchezo. Hakikisha unacho chote.
failure-linkDamaged = Sehemu ya kiungo haipo au imebadilika. Kinakili chote, au kiombe tena.
failure-linkNewer = Kiungo kimetoka Mankala mpya zaidi. Sasisha hii, kisha ukifungue tena.
failure-linkGamesFull = Una michezo { $most } kwa kiungo, na hakuna nafasi zaidi. Ondoa mmoja katika “Kiungo”, kisha jaribu tena.
failure-linkCut = Mwisho wa kiungo haupo. Kinakili chote, au kiombe tena.
failure-badCountList = Namba hizi si ubao kamili. Andika safu moja na ghala lake, kisha safu nyingine na ghala lake.
failure-severalGames = Kuna michezo mingi mno humo. Bandika mmoja mmoja.
failure-linkUnknownPuzzle = Toleo hili la Mankala halina fumbo hilo. Hakikisha una kiungo chote.

## Failures: a file to import

failure-fileUnread = Faili haikusomeka. Ichague tena.
failure-fileEmpty = Faili ni tupu. Ihamishe tena.
failure-fileTooLarge = Faili inazidi MB { $megabytes }, na si kama Mankala inavyoiandika. Chagua faili iliyohamishwa.
failure-fileTooDeep = Faili si ya Mankala. Chagua faili iliyoundwa na Hamisha.
failure-fileForeign = Faili si ya Mankala. Chagua faili iliyoundwa na Hamisha.
failure-fileCutShort = Mwisho wa faili haupo. Ihamishe tena.
failure-fileNotUtf8 = Faili si maandishi ya UTF-8: huenda programu nyingine iliihifadhi upya. Chagua faili iliyoundwa na Hamisha.
failure-fileNotJson = Faili imeharibika kwenye mstari wa { $line }, au si ya Mankala. Ihamishe tena.
failure-fileNewer = Faili imetoka Mankala mpya zaidi. Sasisha hii, kisha jaribu tena.
failure-fileLinkGames = Pamoja na ya faili, michezo ya kiungo ingezidi { $most }. Ondoa baadhi, kisha ujaribu tena.
failure-filePartDamaged =
    { $part ->
        [games] Mchezo mmoja kwenye faili umeharibika. Ihamishe tena.
        [records] Rekodi kwenye faili zimeharibika. Ihamishe tena.
        [recent] Mchezo ulioisha kwenye faili umeharibika. Ihamishe tena.
        [preferences] Mipangilio kwenye faili imeharibika. Ihamishe tena.
       *[other] Sehemu ya faili imeharibika. Ihamishe tena.
    }
failure-newerSaveKept = Kifaa hiki kina data ya Mankala mpya zaidi. Sasisha hii, kisha jaribu tena.
failure-saveUnread = Michezo yako haikuweza kusomwa, kwa hiyo huwezi kutumia Hamisha wala Leta sasa. Jaribu tena baadaye.
failure-importNotStored =
    { $problem ->
        [full] Hakuna kilicholetwa, kwa sababu hifadhi imejaa. Ongeza nafasi, kisha jaribu tena.
       *[other] Hakuna kilicholetwa, kwa sababu kifaa hiki hakikuweza kuhifadhi. Michezo yako iko kama ilivyokuwa.
    }
