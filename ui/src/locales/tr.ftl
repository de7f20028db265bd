### Turkish. Translated by a language model, and not checked by native speakers.
### The player is "sen". No suffix is ever put on a name or a number that is filled in.
### The words are Mangala's, but the game is "Mankala", since Mangala has other rules.
###
### pit = kuyu
### store = hazine
### stone = taş
### sow = dağıtmak
### capture = kapmak, taş kapma
### extra turn = ek hamle; in one turn = tek seferde ("sıra" would be read as a row)
### board = tahta; position = konum
### a game = oyun; a move = hamle; a draw = beraberlik
### daily board = günün tahtası
### hint = ipucu; review = inceleme; puzzle = bulmaca
### records = skorlar; rating = puan
### link = bağlantı; target = hedef; lesson = ders
### Oware = Oware; Mangala = Mangala; Kalah = Kalah; to feed = beslemek

## The language and the app

languageName = Türkçe
languageDirection = ltr
appName = Mankala
appSummary = Bilgisayara ya da arkadaşına karşı Mankala: her gün yeni bir tahta ve şaşmaz bir koç.

## Common

close = Kapat
cancel = Vazgeç
done = Tamam
previous = Önceki
next = Sonraki
nextOne = Sonraki
share = Paylaş
dismiss = Gizle
copied = Panoya kopyalandı.
copyYourself = Uygulama burada kopyalayamıyor. Bunu seç ve kendin kopyala.
stepDown = { $label }: { $value }. Bir azalt
stepUp = { $label }: { $value }. Bir artır

## Players

you = Sen
computer = Bilgisayar
player-bottom = Oyuncu 1
player-top = Oyuncu 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Sıra sende
toMove = Hamle sırası
thinking = Düşünüyor…
sowing = Dağıtıyor…

## The board

board = Tahta
stones =
    { $stones ->
        [one] { $stones } taş
       *[other] { $stones } taş
    }
pitName =
    { $person ->
        [you] Senin { $pit }. kuyun
       *[other] { $name }, { $pit }. kuyu
    }
storeName =
    { $person ->
        [you] Senin hazinen
       *[other] { $name }, hazine
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, muhtemelen { outcome }
outcome =
    { $result ->
        [win] { $lead } farkla kazanır
        [loss] { $lead } farkla kaybeder
       *[draw] berabere biter
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = Son taş dolu kuyuya düştü, hepsi yeniden dağıtılıyor.
captionSkip = Tam tur: başlangıç kuyusu atlanıyor.
captionCapture =
    { $person ->
        [you] { stones } kaptın!
       *[other] { $name }, { stones } kaptı!
    }
captionNothingOpposite = Karşısı boş, kapılacak taş yok.
captionExtraTurn =
    { $person ->
        [you] Son taş hazinede: yine sen oynuyorsun!
       *[other] Son taş hazinede: yine { $name } oynuyor!
    }
captionSweep =
    { $person ->
        [you] Bir taraf boşaldı, kalan { stones } senin.
       *[other] Bir taraf boşaldı, { $name } kalanı alıyor: { stones }.
    }
captionChain =
    { $person ->
        [you] Üst üste { $times } kez dağıttın.
       *[other] { $name } üst üste { $times } kez dağıttı.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] { $pit }. kuyudan { stones } dağıttın.
       *[other] { $name }, { $pit }. kuyudan { stones } dağıttı.
    }
sowedAndCaptured =
    { $person ->
        [you] { $pit }. kuyudan { stones } dağıttın ve { $captured } taş kaptın.
       *[other] { $name }, { $pit }. kuyudan { stones } dağıttı ve { $captured } taş kaptı.
    }
sowedForExtraTurn =
    { $person ->
        [you] { $pit }. kuyudan { stones } dağıttın ve ek hamle kazandın.
       *[other] { $name }, { $pit }. kuyudan { stones } dağıttı ve ek hamle kazandı.
    }
sowedOn = Taşlar { $lifts } kez kuyudan alındı.
lastSowed =
    { $person ->
        [you] En son { $pit }. kuyuyu dağıttın.
       *[other] { $name } en son { $pit }. kuyuyu dağıttı.
    }
turnOf =
    { $person ->
        [you] Sıra sende.
       *[other] Şimdi { $name } oynuyor.
    }
movesFirst =
    { $person ->
        [you] Sen başlıyorsun. Işıklı kuyulardan birini seç.
       *[other] { $name } başlıyor.
    }

## Pressing a pit

previewLanding = Son taş okun olduğu yere düşer.
previewStore = Son taş hazineye düşer.
previewCapture = Bu kuyu { stones } kapar.
previewExtraTurn = Bu kuyu ek hamle kazandırır.
previewEndsGame = Oyunu bitirir.
pitHeld = Dağıtmak için bu kuyuya yine dokun.
refusedNothingToSow = Şu an dağıtılacak bir şey yok.
refusedOtherSide =
    { $person ->
        [you] O kuyu senin değil. Işıklı kuyulardan birini seç.
       *[other] Şimdi { $name } oynuyor. Işıklı kuyulardan birini seç.
    }
refusedEmpty = O kuyu boş. İçinde taş olan birini seç.
refusedUnmarked = İşaretli kuyuyu seç.

## Reading out the board

readBoard = Tahtayı sesli oku
readRow =
    { $person ->
        [you] Kuyuların, 1. kuyudan başlayarak: { $pits }. Hazinen: { $store }.
       *[other] { $name }, 1. kuyudan başlayarak kuyuları: { $pits }. Hazinesi: { $store }.
    }
gameOver = Oyun bitti.

## Playing

undo = Geri al
hint = İpucu
restart = Baştan
menu = Menü
undone =
    { $person ->
        [you] Geri alındı. Sıra sende.
       *[other] Geri alındı. Şimdi { $name } oynuyor.
    }
nothingToUndo = Henüz geri alınacak bir hamlen yok.
notSaving = Kaydedilmiyor
dailyOpening = Sen başlıyorsun. Üç yıldız için { $by } farkla kazan.
dailyClockEarly = Bu cihazdaki tarih: { $date }. Herkesle aynı tahta için tarihi düzelt.
question-newGame = Bu oyundan çıkılsın mı?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Baştan başlansın mı?
leaveGameDetail = Yapılan hamleler silinecek. Bu, yenilgi sayılmaz.
questionNo-restart = Oyuna devam et
questionYes-restart = { restart }
newGame = Yeni oyun başlat
question-earlierDaily = Hangi günün tahtası?
questionDetail-earlierDaily = { $date } tarihli günlük oyunun bitmedi. Şimdi ya da sonra takvimden bitirebilirsin.
questionYes-earlierDaily = Bugünkünü oyna
questionNo-earlierDaily = Öncekini bitir
restartNewDay = Yeni bir gün başladı, bu yüzden bugünün tahtası gelecek.

## The result

winsBy =
    { $person ->
        [you] { $by } farkla kazandın
       *[other] { $name }, { $by } farkla kazandı
    }
draw = Berabere
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] { $by } farkla kazandın!
       *[other] { $name }, { $by } farkla kazandı!
    }
learnFromLoss = Daha iyisini bul
nextOpponent-harder = Sıradaki: { $level }
nextOpponent-easier = Dene: { $level }
sharedResult = Mankala: { $result }.
sharedResult-won = Mankala’da { $level } seviyeyi { $by } farkla yendim!
sharedResult-lost = Mankala’da { $level } seviyeye { $by } farkla yenildim.
sharedResult-drawn = Mankala’da { $level } seviyeyle berabere kaldım.
sharedBoard-quick = Küçük tahtada.
sharedBoard-custom = Özel bir oyunda.
sharedBoard-practice = Seçilmiş bir konumdan.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Oyunu izle:
resultNewBest = Yeni rekorun!
saysBeaten-beginner = Cik! Taşlarım nereye gitti?
saysBeaten-easy = Tüh! Çok hızlı zıpladım.
saysBeaten-casual = Hey, o benim numaramdı!
saysBeaten-steady = Bu yaşta sana yetişemedim.
saysBeaten-medium = Tilkiden bile kurnazsın!
saysBeaten-hard = Aslanı dize getirdin.
saysBeaten-master = Bunu az kişi başarır. Tebrikler!
saysWinning-beginner = Cik! Bunu ben mi yaptım?
saysWinning-easy = Hop, hop, yaşasın! Bir daha?
saysWinning-casual = Elim çabuk! Hadi yakala beni.
saysWinning-steady = Damlaya damlaya göl olur.
saysWinning-medium = Tilkinin hep bir planı vardır.
saysWinning-hard = Cesurca oynadın. Yine gel!
saysWinning-master = Her oyunda bir ders vardır.
saysDrawn = Başa baş! İyi oyundu.
resultCountedBefore = Bu oyun ilk bittiğinde sayılmıştı.
resultBest = { tally-best }: { $best }.
resultDaily = Bu tahtada { dailyStars } kazandın.
playAgain = Tekrar oyna
playToday = Bugünün tahtası
swapPlayers = Taraf değiştir
otherStarts = { $name } başlasın
sittingWins = Galibiyet
sittingScore = Galibiyet: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Berabere: { $draws }
faceOf = Yüz: { $name }
animal-beginner = Civciv
animal-easy = Tavşan
animal-casual = Maymun
animal-steady = Kaplumbağa
animal-medium = Tilki
animal-hard = Aslan
animal-master = Baykuş
headStart = Avans
headStartFor = Kime
headStartNote = Oyuna hazinesinde bu taşlarla başlar.
largePrint = Büyük yazı
largePrintNote = Büyük sayılar, daha belirgin renkler ve dikey tahta.

## Choosing a game

chooseGame = Oyun seç
play = Oyna
underWay = Sürüyor
mode-classic = Klasik
mode-quick = Hızlı
mode-daily = Günlük
mode-twoPlayers = 2 oyuncu
mode-custom = Özel
mode-practice = Alıştırma
modeNote-classic = 6 kuyu, 4 taş
modeNote-quick = 4 kuyu, 3 taş
modeNote-daily = Herkese aynı tahta
modeNote-twoPlayers = Bu cihazda
modeNote-custom = Senin kuralın, senin tahtan
modeNote-practice = Kendi tahtan
level = Seviye
levelBeaten = { $name }, yendin
level-beginner = Acemi
level-easy = Kolay
level-casual = Rahat
level-steady = Sağlam
level-medium = Orta
level-hard = Zor
level-master = Usta
levelNote-beginner = Daha öğreniyor, ileriyi hiç düşünmez.
levelNote-easy = İki hamle ileriyi görür, hata da yapar.
levelNote-casual = Kapılacak taşları çoğu zaman görür, bazen kaçırır.
levelNote-steady = Üç hamle ileriyi görür, kapılacak taşları kollar.
levelNote-medium = Hevesli bir oyuncuya denk bir rakip.
levelNote-hard = Çok ileriyi görür, nadiren hata yapar.
levelNote-master = { mode-classic } oyunda olağan dizilişten başlayınca hiç hata yapmaz.
masterAtMangala = { ruleSet-mangala } oyununda hiç hata yapmaz. En fazla berabere kalabilirsin.
masterElsewhere = Bulabildiği en iyi hamleyi oynar.
opponent = Rakip
friend = Arkadaş
firstMove = İlk hamle
faceToFace = Yüz yüze
faceToFaceNote = Sayıları, yazıları ve sonucu karşıdaki oyuncuya çevirir.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Seri: { days }.
dailyOpponent = Herkes Orta seviyeye karşı oynar ve ilk hamleyi yapar.

## Custom games and house rules

customGame = Özel oyun
setUpCustom = Özel oyun kur
startGame = Oyunu başlat
ruleSet = Kurallar
ruleSet-classic = Klasik
ruleSet-standardKalah = Standart Kalah
ruleSet-avalanche = Çığ
houseRules = Özel kurallar
ruleSetNote-classic = Her zamanki oyun.
ruleSetNote-standardKalah = Klasik gibi, ama tam tur atan taşlar çıktıkları kuyuya da düşer.
ruleSetNote-avalanche = Taş kapma yok. Son taşın dolu kuyuya düşerse hepsini alıp devam edersin.
ruleSetNote-house = Kuralları kendin seç.
moreRules = Daha fazla
lap = Tam tur atınca
lap-skip = Kuyuyu atla
lap-refill = Ona da bırak
lapNote-skip = Taşlar çıktıkları kuyuyu atlar.
lapNote-refill = Taşların çıktığı kuyuya da bir taş düşer.
capture = Taş kapma
capture-standard = Normal
capture-empty = Her zaman
capture-none = Asla
captureNote-standard = Kendi boş kuyunda bitir: karşıda taş varsa onları da son taşını da alırsın.
captureNote-empty = Kendi boş kuyunda bitir: karşı kuyu boş olsa bile son taşını alırsın.
captureNote-none = Taşlar hiç kapılmaz.
sowingRule = Dolu kuyuya düşünce
sowing-single = Dur
sowing-relay = Devam et
sowingNote-single = Dağıtma son taşla biter.
sowingNote-relay = Son taşın dolu kuyuya düşerse hepsini alıp devam edersin.
houseRule-refill = Kuyu atlanmaz
houseRule-empty = Her zaman kap
houseRule-none = Taş kapma yok
houseRule-relay = Devam et
pitsASide = Taraf başına kuyu
stonesAPit = Kuyu başına taş
randomStart = Rastgele başlangıç
randomStartNote = Taşları rastgele, iki sıraya da aynı biçimde dizer.
relayFirstMove = Bu kurallarla, kusursuz oynayan daha sıra rakibe geçmeden oyunu kazanabilir.
languageOwnGame = mangala
playOwnGame = { $game } oyna
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = Batı Afrika’dan. Karşı tarafta 2 ya da 3 yap ve taşları kap.
ruleSetNote-mangala = Okullarda oynanan Mangala. Bir taş kuyuda kalır; çift yaptığın kuyuyu alırsın.
modeNote-computer = Yedi rakip
gameOffer = İlk kez mi { $game }?
caption-stoneStays = Bir taş kuyuda kalır.
caption-captureRefused = O tarafta hiç taş kalmayacağı için taşlar kapılmaz.
caption-mustFeed = Bir taraf boş; sıradaki hamle oraya taş vermeli.
captionCaptureRow = Art arda ikiler ve üçler!
captionStop-majority = Taşların yarıdan fazlası bir hazinede. Herkes kendi tarafındakileri alır.
captionStop-cannotFeed = Boş tarafa ulaşan hamle yok. Herkes kendi tarafındakileri alır.
captionStop-repeat = Aynı konum tekrarlandı. Herkes kendi tarafındakileri alır.
captionEmptySideTakes = Bölgesi boşalan oyuncu, karşı bölgedeki taşları alır.
failure-mustFeed = Karşı taraf boş. Taşları oraya ulaşan bir kuyu seç.
failure-moveMustFeed = { $number }. hamlede { $pit }. kuyu oynanıyor, ama o anda karşı taraf boş ve bu kuyu oraya ulaşmıyor.
failure-noMove = Sırası gelen oyuncunun kurallara uygun hamlesi yok.
lessonWatch = Bu kuyuyu dağıt ve izle.
helpSow-oware = Taşlar iki tarafta da sıradaki kuyulara birer birer düşer. Hazineye hiç girmez.
helpCapture-oware = Son taşın karşı tarafta 2 ya da 3 yaparsa o kuyuyu ve hemen öncesindeki ikileri, üçleri alırsın.
helpRefused = Hepsi kapılmaz
helpRefusedText = Bir hamle karşı taraftaki bütün taşları kapacaksa hiçbirini kapamaz.
helpFeed = Boş tarafı besle
helpFeedText = Karşı taraf boşsa oraya ulaşan bir kuyuyu dağıtmalısın.
helpEnd-oware = Taşların yarıdan fazlasını alan kazanır. Hamle kalmazsa ya da konum tekrarlanırsa da oyun biter. Herkes kendi taşlarını alır.
helpSow-mangala = Bir taş kuyuda kalır. Ötekiler birer birer dağılır, hazinene de düşer. Tek taş ise bir sonraki yere geçer.
helpEven = Çiftleme
helpCapture-mangala = Son taşın karşı bölgedeki bir kuyuyu çift yaparsa oradaki bütün taşları alırsın.
helpEnd-mangala = Bölgesi boşalan, son taşları kapılmış olsa bile, karşı bölgedeki taşları alır. En çok toplayan kazanır.
tip-smallPits = Birleri ve ikileri koru
tipText-smallPits = Bir taş daha gelirse 2 ya da 3 olurlar. Onları dağıt ya da doldur.
tip-bigPile = Bir kuyuda taş biriktir
tipText-bigPile = Büyük bir yığın tam tur atıp birkaç kuyuyu birden kapabilir.
tip-waiting = Yedekte hamle tut
tipText-waiting = Kendi tarafındaki kısa hamlelerle rakibe taş vermezsin; onun iyi hamleleri tükenebilir.
tip-oddPits = Tek sayılı kuyulara dikkat
tipText-oddPits = Bir taş daha onları çift yapar. Rakibinkileri hedefle, kendininkileri koru.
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

mode-byLink = Uzaktan
modeNote-byLink = Bağlantı göndererek
byLinkNote = Hamleni yap, bağlantısını bir sohbetten gönder.
friendNeeds-browser = Arkadaşına uygulama da hesap da gerekmez.
friendNeeds-app = Arkadaşına da bu uygulama gerekir, ama hesap gerekmez.
linkGames = Oyunlar
newLinkGame = Arkadaşını davet et
yourName = Adın
linkGameKind = Oyun
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Adil açılış
fairStartNote = Bir iki taşın yeri değişir, böylece kusursuz oyun berabere biter.
unnamedFriend = Arkadaş
invited = Bir arkadaşın seni davet ediyor
invitedBy = { $name } seni davet ediyor
linkStatus-yourTurn = Sıra sende
linkStatus-toSend = Gönderilmedi
linkStatus-waiting = Henüz yanıt yok
linkStatus-over = Bitti
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = { $name } ile oyunu kaldır
question-removeLinkGame = Bu oyun kaldırılsın mı?
questionDetail-removeLinkGame = { $name } ile oyunun bu cihazdan kalkar. Ondan gelen bir bağlantı oyunu geri getirir.
questionYes-removeLinkGame = Kaldır
questionNo-removeLinkGame = Kalsın
send = Gönder
sendAgain = Yine gönder
sendTurn = Hamleni gönder
sendResultNote = Son hamleni gönder ki arkadaşın da sonunu görsün.
linkToSend = Hamleni gönder ya da “Geri al” ile değiştir.
linkOffer = Bağlantıyı gönder ki { $name } başlasın.
linkWaiting = Bağlantın ulaşınca { $name } oynayabilir. Emin değilsen yine gönder.
linkCopied = Bağlantı kopyalandı. Arkadaşınla sohbetine yapıştır.
nothingToSend = Önce hamlelerini bitir, sonra gönder.
rematch = Rövanş
linkMessage-invitation = Benimle Mankala oyna! Sıra sende:
linkMessage-turn = Mankala’da sıra sende:
linkMessage-rematch = Bir el daha Mankala? Sen başlıyorsun:
linkMessage-over = Mankala oyunumuz bitti. Bak nasıl bitti:
linkNews-rematch = Bu, son oyununuzun rövanşı.
linkNews-own = O bağlantıyı sen göndermiştin. Oyunun son durumu böyle.
linkNews-repeated = O bağlantıyı daha önce açtın. Oyunun son durumu böyle.
linkNews-old = O bağlantı eski. Oyunun son durumu böyle.
linkNews-different = O bağlantı sendeki oyunla uyuşmuyor, bu yüzden ikisi de Oyunlar’da saklanıyor.
linkNews-answeredAfterAll = Arkadaşın geri aldığın hamleyi yanıtladı, oyun oradan sürüyor.
linkGameDisplaced = { $name } ile oynayıp bitirdiğin oyun, yer açmak için Skorlar’a taşındı.
whoAreYou = Sen kimsin?
linkStatus-unseated = { whoAreYou }
linkUnseated = Hangi oyuncu olduğunu söyle, oyun sürsün.
iAm = Ben { $name }
sentToMe = Bağlantı bana gönderildi
iSentIt = Bağlantıyı ben gönderdim
ownMovesTitle = Bu hamleler senin mi?
ownMovesDetail = Bu bağlantıda senin adına yapılmış, ama burada oynanmamış hamleler var. Sen oynadıysan oyun oradan sürer.
ownMovesAccept = Evet, ben oynadım
ownMovesRefuse = Hayır, oyunum kalsın
changeSeat = Ben öbür oyuncuyum
questionDetail-changeSeat = Tahta döner ve öbür tarafta oynarsın. Göndermediğin hamleler geri alınır.
questionYes-changeSeat = Taraf değiştir
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Arkadaşının adı
linkGameNumber = Oyun { $number }
nameLinkGame = Adlar: oyun { $number }, { $name } ile
question-withdraw = Hamle geri alınsın mı?
questionDetail-withdraw = Bağlantı arkadaşına ulaşmış olabilir. Yanıtlarsa oyun o hamleden sürer.
questionYes-withdraw = Geri al
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Yalnızca henüz yanıtlanmamış hamleyi geri alabilirsin.
question-sendUnsaved = Bu hamle kaydedilmedi
questionDetail-sendUnsaved = Uygulama kapanınca bu cihaz onu unutur. Yine de gönderebilirsin: arkadaşının yanıtında bütün oyun var.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Yapıştır
linksOpenInSafari = Bağlantılar burada değil, Safari’de açılır. Gelen bağlantıyı kopyalayıp yapıştır.
readingsByLink = Bu, bağlantıyla oynanan bir oyunun hamlesi.
openTurn = Oyunu aç
linkGameNotAnalysed = Bağlantıyla oynanan oyun bitmeden analiz edilemez, bu yüzden Klasik’in başlangıcını görüyorsun.

## Hints

lookingForHint = En iyi kuyu aranıyor…
hintLocked = İpuçları, bu günlük tahtayı bitirince açılır.
hint-endsGame =
    { $medium ->
        [spoken] { $pit }. kuyu oyunu bitirir.
       *[shown] Bu kuyu oyunu bitirir.
    }
hint-captures =
    { $medium ->
        [spoken] { $pit }. kuyu { stones } kapar.
       *[shown] Bu kuyu { stones } kapar.
    }
hint-capturesEven =
    { $medium ->
        [spoken] { $pit }. kuyu rakibin bir kuyusunu çift yapar ve { stones } kapar.
       *[shown] Bu kuyu rakibin bir kuyusunu çift yapar ve { stones } kapar.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] { $pit }. kuyu karşı tarafta 2 ya da 3 yapar ve { stones } kapar.
       *[shown] Bu kuyu karşı tarafta 2 ya da 3 yapar ve { stones } kapar.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] { $pit }. kuyu senin tarafını boşaltır, kalanı sen alırsın: { stones }.
       *[shown] Bu kuyu senin tarafını boşaltır, kalanı sen alırsın: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] { $pit }. kuyu boş tarafı besler; bunu yapmak zorundasın.
       *[shown] Bu kuyu boş tarafı besler; bunu yapmak zorundasın.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] { $pit }. kuyu ek hamle kazandırır. { stones } kapmak için ipuçlarını izle.
       *[shown] Bu kuyu ek hamle kazandırır. { stones } kapmak için ipuçlarını izle.
    }
hint-extraTurn =
    { $medium ->
        [spoken] { $pit }. kuyu ek hamle kazandırır.
       *[shown] Bu kuyu ek hamle kazandırır.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Tek hamlen { $pit }. kuyu.
       *[shown] Tek hamlen bu kuyu.
    }
hint-banks =
    { $medium ->
        [spoken] { $pit }. kuyu hazinene { stones } koyar.
       *[shown] Bu kuyu hazinene { stones } koyar.
    }
hint-escapes =
    { $medium ->
        [spoken] { $pit }. kuyuyu dağıt ki içindeki { stones } kapılmasın.
       *[shown] Bu kuyuyu dağıt ki içindeki { stones } kapılmasın.
    }
hintShields =
    { $medium ->
        [spoken] { $pit }. kuyuyu oynarsan { $marked }. kuyundaki { stones } kapılmaktan kurtulur.
       *[shown] Ampullü kuyuyu oynarsan “!” işaretli { stones } kapılmaktan kurtulur.
    }
hintThreatens =
    { $medium ->
        [spoken] { $pit }. kuyu, rakibinin { $marked }. kuyusunu kapmakla tehdit eder.
       *[shown] Ampullü kuyu, “!” işaretli kuyuyu kapmakla tehdit eder.
    }
hint-quiet =
    { $medium ->
        [spoken] { $pit }. kuyudan daha iyisi yok.
       *[shown] Bu kuyudan daha iyisi yok.
    }
hintProbablyBest =
    { $medium ->
        [spoken] En iyisi muhtemelen { $pit }. kuyu.
       *[shown] En iyisi muhtemelen bu kuyu.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Kusursuz oyunla { $by } farkla kazanırsın.
       *[other] Kusursuz oyunla { $name }, { $by } farkla kazanır.
    }
outlookProbablyWins =
    { $person ->
        [you] Kusursuz oyunla muhtemelen kazanırsın.
       *[other] Kusursuz oyunla muhtemelen { $name } kazanır.
    }
outlookSureToWin =
    { $person ->
        [you] Kesin kazanıyorsun.
       *[other] { $name } kesin kazanıyor.
    }
gameDecided =
    { $person ->
        [you] Taşların yarıdan fazlası sende, yani kazanacaksın. Sonuna kadar oyna!
        [computer] Taşların yarıdan fazlası bilgisayarda, yani o kazanacak. Alabildiğin kadar al.
       *[other] { $name } taşların yarıdan fazlasını aldı, yani kazanacak. Oyun sonuna kadar sürer.
    }
outlookDraw = Kusursuz oyunla berabere biter.
outlookAboutEven = Oyun hemen hemen dengede.

## The review

review = İnceleme
reviewSummary = Özet
sharedGame = Paylaşılan oyun
toStart = Başa git
toEnd = Sona git
stepBackFirst = Oradan devam etmek için bir hamleye geri git.
reviewEnding = { $result }. Geri git ya da grafikte kaydır.
reviewSeeking = { $result }. Oyunu döndüren hamle aranıyor…
moveOf = Hamle { $move } / { $moves }
finalPosition = Oyun sonu
reviewProgress = Kontrol ediliyor: { $done } / { $total } tahta
graphLabel = Hamle hamle, kusursuz oyunla kim kazanır
graphScale = { $name }: { $by } fark
graphKey-exact = kesin
graphKey-estimate = muhtemelen
graphKey-mistake = hata
reviewedMove-shown =
    { $person ->
        [you] Bu kuyuyu dağıtıyorsun.
       *[other] { $name } bu kuyuyu dağıtıyor.
    }
reviewedMove-spoken =
    { $person ->
        [you] { $pit }. kuyuyu dağıtıyorsun.
       *[other] { $name }, { $pit }. kuyuyu dağıtıyor.
    }
mistakeMove-shown =
    { $person ->
        [you] Bayraklı kuyuyu dağıtıyorsun.
       *[other] { $name } bayraklı kuyuyu dağıtıyor.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] { $better }. kuyu { stones } daha iyiydi.
       *[shown] Ampullü kuyu { stones } daha iyiydi.
    }
betterPit-probable =
    { $medium ->
        [spoken] { $better }. kuyu muhtemelen { stones } kadar daha iyiydi.
       *[shown] Ampullü kuyu muhtemelen daha iyiydi.
    }
mistakeTurned-proven = Oyun burada döndü.
mistakeTurned-probable = Oyun muhtemelen burada döndü.
mistakeTitle = Hamle { $move }: { $name }
mistakeCost-proven = Başka bir kuyu { stones } daha iyiydi.
mistakeCost-probable = Başka bir kuyu muhtemelen { stones } kadar daha iyiydi.
turningPoint-proven = Oyunu döndürdü
turningPoint-probable = Muhtemelen oyunu döndürdü
noMistakes-proven = Hata yok: her hamle en iyilerdendi.
noMistakes-probable = Hata bulunmadı.
someMovesUnproven = Bazı hamleleri kesin olarak kontrol etmek çok zordu.
stillReviewing = Her hamle kontrol ediliyor…
openInAnalysis = Analiz tahtasında aç
question-replacePractice = Alıştırma oyunun değiştirilsin mi?
questionDetail-replacePractice = Daha önce bir konumdan başlattığın oyun bitmedi. Diğer oyunların korunur.
questionYes-replacePractice = Değiştir
questionNo-replacePractice = Kalsın

## The review's summary

whoseMoves = Kimin hamleleri
bestMoves-proven =
    { $person ->
        [you] { $moves } hamlede { $best } { $best ->
            [one] kez
           *[other] kez
        } en iyisini oynadın.
       *[other] { $name }, { $moves } hamlede { $best } { $best ->
            [one] kez
           *[other] kez
        } en iyisini oynadı.
    }
bestMoves-probable =
    { $person ->
        [you] { $moves } hamlede yaklaşık { $best } { $best ->
            [one] kez
           *[other] kez
        } en iyisini oynadın.
       *[other] { $name }, { $moves } hamlede yaklaşık { $best } { $best ->
            [one] kez
           *[other] kez
        } en iyisini oynadı.
    }
costliestMoments =
    { $moments ->
        [one] En çok bu hamle kaybettirdi.
       *[other] En çok bu hamleler kaybettirdi.
    }
betterMovesFound = Bulunan daha iyi hamleler: { $found } / { $moments }.
momentNumber = { $number }
momentTitle = Hamle { $move }
momentAnswer-found = Daha iyisi bulundu
momentAnswer-shown = Daha iyisi gösterildi
findBetterMoves = Daha iyisini bul
nextLearner = Sıradaki: { $name }
stepThrough = Hamle hamle incele
everyMistake = Tüm hatalar ve paylaşım

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Ders { $number } / { $moments }
findBetterMove = Daha iyi bir hamle bul
sowedInGame-shown =
    { $person ->
        [you] Bayraklı kuyuyu dağıtmıştın.
       *[other] { $name } bayraklı kuyuyu dağıtmıştı.
    }
sowedInGame-spoken =
    { $person ->
        [you] Oyunda { $pit }. kuyuyu dağıtmıştın.
       *[other] Oyunda { $name }, { $pit }. kuyuyu dağıtmıştı.
    }
whyNot = Neden?
showMe = Göster
retryMoment = Yine dene
skipMoment = Atla
grade-best =
    { $sureness ->
        [proven] Evet! Daha iyisi yok
       *[probable] Evet! Muhtemelen en iyisi
    }
grade-shown =
    { $sureness ->
        [proven] Bundan iyisi yok
       *[probable] Muhtemelen en iyisi bu
    }
grade-better =
    { $sureness ->
        [proven] Daha iyi, ama en iyisi değil
       *[probable] Daha iyi gibi, ama en iyisi değil
    }
grade-wrong =
    { $sureness ->
        [proven] O değil
       *[probable] Muhtemelen o değil
    }
grade-played = Oyundaki hamle
attemptGain-proven = Oyundaki hamleden { stones } daha iyi.
attemptGain-probable = Oyundaki hamleden muhtemelen { stones } kadar daha iyi.
attemptCost-proven = Kusursuz oyunla başka bir kuyu { stones } daha iyi.
attemptCost-probable = Başka bir kuyu muhtemelen { stones } kadar daha iyi.
flaw-allowsCapture =
    { $person ->
        [you] Böylece sen { stones } kapabilirsin.
        [computer] Böylece bilgisayar { stones } kapabilir.
       *[other] Böylece { $name }, { stones } kapabilir.
    }
flaw-missesCapture = Böylece { stones } kapma fırsatı kaçıyor.
flaw-allowsSweep =
    { $person ->
        [you] Oyun biter, kalan { stones } senin olur.
        [computer] Oyun biter, kalan { stones } bilgisayarın olur.
       *[other] Oyun biter, { $name } kalanı alır: { stones }.
    }
flaw-missesExtraTurn = Böylece bir ek hamle kaçıyor.
flaw-allowsChain =
    { $person ->
        [you] Şimdi üst üste { $times } kez dağıtabilirsin.
        [computer] Şimdi bilgisayar üst üste { $times } kez dağıtabilir.
       *[other] Şimdi { $name } üst üste { $times } kez dağıtabilir.
    }
flaw-allowsGain =
    { $person ->
        [you] Şimdi tek seferde { stones } kazanabilirsin.
        [computer] Şimdi bilgisayar tek seferde { stones } kazanabilir.
       *[other] Şimdi { $name } tek seferde { stones } kazanabilir.
    }
flaw-givesStones =
    { $person ->
        [you] Bu, senin tarafına { stones } ekler.
        [computer] Bu, bilgisayarın tarafına { stones } ekler.
       *[other] Böylece { $name } kendi tarafına { stones } alır.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Böylece ileride sen { stones } kapabilirsin.
        [computer] Böylece ileride bilgisayar { stones } kapabilir.
       *[other] Böylece ileride { $name }, { stones } kapabilir.
    }
flaw-runsOut =
    { $person ->
        [you] Karşı tarafın hamlesi biter, kalan { stones } senin olur.
        [computer] Hamlen biter, kalan { stones } bilgisayarın olur.
       *[other] Bu tarafın hamlesi biter, { $name } kalanı alır: { stones }.
    }
flaw-missesLaterCapture = Böylece ileride { stones } kapma fırsatı kaçıyor.
flaw-losesSweep = En iyi hamle kendi tarafında daha çok taş tutar ve sonunda { stones } fazla alır.
flaw-allowsEmptying = Rakip, bölgesini önce boşaltır ve kalanı alır: { stones }.
flaw-missesEmptying = En iyi hamle önce kendi tarafını boşaltır ve kalanı alır: { stones }.
merit-emptying = Bu hamle önce kendi tarafını boşaltıp kalanı almayı sağlıyor: { stones }.
merit-capture = Bu hamle { stones } kapıyor.
merit-laterCapture = Bu hamle ileride { stones } kapmayı sağlıyor.
merit-extraTurn = Bu hamle bir ek hamle kazandırıyor.
merit-safety = Bu hamle { stones } kaptırmayı önlüyor.
merit-lastStones = Bu hamle, oyun sonunda rakibe { stones } kalmasını önlüyor.
merit-ownStones = Bu hamle karşı tarafa daha az taş veriyor.
merit-weakerReply = Bu hamleden sonra rakibin yanıtı daha zayıf kalıyor.
merit-sweep = Bu hamle kendi tarafında daha çok taş tutar ve sonunda { stones } fazla alır.
lessonPlaysOn = Bak, sonu nereye varıyor…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Konum çöz
solveIntro = Bir tahta gir, en iyi hamlesini gör. Kuralları hangisi?
solveRulesNote-standardKalah = Mesajlaşma oyunlarındaki adı “Capture”. Emin değilsen bunu seç.
solveRulesNote-classic = Bu uygulamanın her zamanki oyunu.
solveRulesNote-avalanche = Dolu kuyuya düşersen devam edersin.
useTheseRules = Bu kuralları kullan
resumeAnalysis = Son tahtama dön
askCount-pit = Işıklı kuyuda kaç taş var? 12 için önce +10’a, sonra 2’ye bas.
askCount-store = Işıklı hazinede kaç taş var? 0 olarak bırakabilirsin.
askCountSpoken = { $place }: kaç taş?
askUnits = { $tens } ve kaç tane daha?
addTens = { $tens } ekle
tooManyForBoard = Bu çok fazla. En çok { $most } olabilir.
entryComplete = Toplam { stones }. Çöz’e bas ya da değiştirmek için bir kuyu seç.
pickToChange = Değiştirmek için bir kuyu ya da hazine seç.
erase = Sil
solve = Çöz
bestTurn = En iyi hamle
lookingForBestTurn = En iyi hamle aranıyor…
bestTurn-proven =
    { $stones ->
        [0] Kesin en iyi hamle
       *[other] Kesin en iyisi: { stones } kazanır
    }
bestTurn-probable =
    { $stones ->
        [0] Muhtemelen en iyi hamle
       *[other] Muhtemelen en iyisi: { stones } kazanır
    }
bestTurn-decisive = { stones } alır, oyunu kazanır
pitLetters = A B C D E F G
ordinal = { $number }.
pitNumber = { $pit }. kuyu
sowThisPit = { $letter } kuyusunu dağıt.
bestTurnPits = Sırayla dağıtılacak kuyular: { $pits }.
nextSowingSpoken = Dağıtma { $number } / { $count }: { $pit }. kuyu.
sowTheirReply = Şimdi rakibinin seçtiği kuyuyu dağıt.
showBestTurn = En iyi hamleyi göster
showTheirBestTurn = Rakibin en iyisini göster
showEveryPit = Her kuyunun sonucunu göster
thinkLonger = Daha düşün
moreTools = Diğer

## The analysis board

analysis = Analiz
dailyNotAnalysed = Bitmemiş günlük oyun analiz edilemez, bu yüzden Klasik’in başlangıcını görüyorsun.
analysing = Her kuyu hesaplanıyor…
analysisBest-proven = { $name }: en iyisi ışıklı kuyu.
analysisBest-estimated = { $name }: en iyisi ışıklı kuyu gibi.
analysisBestSpoken-proven = { $name }: en iyisi { $pit }. kuyu.
analysisBestSpoken-estimated = { $name }: en iyisi { $pit }. kuyu gibi.
backToOpenedGame = Oyuna dön
backToSideLine = Hamlelerine dön
otherBoards = Diğer tahtalar
analyseGameInProgress = Oynadığım oyunu göster
boardsKept = Başka bir tahta açtığında önceki burada bekler. Son { $kept } tahta saklanır.
setUp = Düzenle
playOn = Oyna
playOnNote-bottom = Bu konumdan başlayan, skorlara yazılmayan bir oyun. Bilgisayara karşı sana yakın sırayı oynarsın.
playOnNote-top = Bu konumdan başlayan, skorlara yazılmayan bir oyun. Bilgisayara karşı sana uzak sırayı oynarsın.
textAndLink = Yapıştır, paylaş
positionAsText = Konum ya da oyun
pasteLink = Bağlantı yapıştır
pasteLabel = Bir bağlantı, oyun ya da konum
pasteNote = Mesajın tamamını yapıştırabilirsin. Oyunu açılmadan önce göreceksin.
readingsFound = Bulunan oyun bu.
readingsDaily = Bu, günün tahtasının bağlantısı.
readingsPuzzle = Bu, bir bulmaca bağlantısı.
readingsSeveral = Bu birden fazla şekilde okunabilir. Hangi oyunu istiyorsun?
readingsUnsure = İstediğin oyun bu mu?
leftOut = Kullanılmayan:
numbering-fromZero = Her sıranın kuyuları 0’dan başlayarak numaralandı.
countOrder-rowThenStore = Her sıra, ardından hazinesi.
countOrder-storesLast = İki sıra, ardından hazineler.
countOrder-storeThenRow = Her hazine, ardından sırası.
countOrder-storesFirst = Hazineler, ardından iki sıra.
countOrder-noStores = İki sıra; hazineler boş.
countOrder-drawn = Masada durduğu gibi çizilmiş.
readAsMoves = Şu hamleler olarak okundu: { $moves }.
numbering-round = Tahtanın çevresi boyunca numaralanmış kuyular olarak okundu.
numbering-roundFromZero = Tahtanın çevresi boyunca 0’dan başlayarak numaralanmış kuyular olarak okundu.
cardMoves =
    { $moves ->
        [0] Henüz hamle yok.
        [one] { $moves } hamle.
       *[other] { $moves } hamle.
    }
cardTurn = Sıra: { $name }.
cardOver = Oyun bitti.
cardUsualRules = Klasik kurallar
openText = Aç
openReading = Bunu aç
openDaily = Günlük oyunu aç
openPuzzle = Bulmacayı aç
shareThis = Bu tahtayı paylaş
sharesGame =
    { $moves ->
        [0] Konum ve kuralları gönderilir.
        [one] Oyunun tamamı, tek hamlesiyle gönderilir.
       *[other] Oyunun tamamı, { $moves } hamlesiyle gönderilir.
    }
sharesSideLine =
    { $moves ->
        [one] Açtığın oyun değil, denediğin hamle gönderilir.
       *[other] Açtığın oyun değil, denediklerinle biten { $moves } hamle gönderilir.
    }
copyText = Metin olarak kopyala
shareLink = Bağlantı olarak paylaş
editorResumed = Düzenlediğin tahta bu.
question-discardEdits = Bu tahta silinsin mi?
questionDetail-discardEdits = Düzenlediklerin kaybolacak. Diğer tahtaların ve oyunların korunur.
questionYes-discardEdits = Sil
questionNo-discardEdits = Düzenlemeye devam et
editorProblem = Bu tahta henüz oynanamaz.
boardAndRules = Tahta ve kurallar
sideToMove = Sıra kimde
clearBoard = Tahtayı boşalt

## Puzzles

puzzles = Bulmaca
puzzlesNote = Tek yolu bul
puzzleRating = Puan { $rating }
puzzleRun = Üst üste { $run }
puzzleGoal-win = Oyna ve kazan
puzzleGoal-draw = Beraberliği kurtar
puzzleTask-win = Bu oyunu kazanabilirsin, ama bunu tek bir kuyu garantiler. Bul onu!
puzzleTask-draw = Hâlâ berabere kalabilirsin, ama bunu tek bir kuyu garantiler. Bul onu!
puzzleGoOn-win = Devam et: kazandıran sıradaki kuyuyu bul.
puzzleGoOn-draw = Devam et: beraberliği kurtaran sıradaki kuyuyu bul.
puzzleRepeat = Bunu daha önce görmüştün.
puzzleRight = İşte bu! Şimdi sıradakini bul.
puzzleWrong-win = O kuyu değil: galibiyet kaçar. Başkasını dene.
puzzleWrong-draw = O kuyu değil: beraberlik kaçar. Başkasını dene.
puzzleHint = Ampullü kuyuyu dağıt.
puzzleHintSpoken = { $pit }. kuyuyu dağıt.
puzzleHintCost = İpucu alınca bu bulmaca sayılmaz.
puzzleUnfinished = Önce bu bulmacayı bitir. İpucu sana yol gösterir.
puzzleSolved = Çözdün!
puzzleFinished = Sonunda başardın!
puzzleEnding = En iyi hamlelerle oyun nasıl bitiyor, izle.
puzzleRatingUp = Puanın { $by } arttı, { $rating } oldu.
puzzleRatingDown = Puanın { $by } düştü, { $rating } oldu.
puzzleRatingStays = Puanın yine { $rating }.
puzzleComesBack = Bu bulmaca sonra yine gelecek.
puzzleMissed = Yanlış bir kuyu denedin.
puzzleWarmUp = Isınma
puzzleWarmUpDone = Bu bir ısınmaydı.
puzzleGoal-stones = { stones } kazan
puzzleGoal-most = En çok taşı topla
puzzleTask-stones = Bilgisayar ne yaparsa yapsın { stones } kazan.
puzzleTask-winSoon = Bilgisayar ne yaparsa yapsın oyunu kazan.
puzzleTask-most = Tek seferde olabildiğince çok taş topla. En fazla { $stones } taş toplanabilir.
puzzleTurns-1 = Bir hamlen var.
puzzleTurns-2 = İki hamlen var.
puzzleTurns-3 = Üç hamlen var.
puzzleSoFar = Şu ana kadar: { $won } / { $stones }. Sıra yine sende!
puzzleWrongInTime = O kuyuyla hamlelerin yetmeyebilir. Başkasını dene.
puzzleStonesWon = { stones } kazandın
puzzleStored = Topladığın: { $won } / { $stones }
puzzleSeeBest = En iyisini gör
puzzleShareOf = { $game } bulmacası: { $task }
puzzleTheme-emptying = Bölgeni önce boşalt
puzzleIdea-emptying = Önce kendi tarafını boşalt; karşı taraftaki taşlar senin olur.
puzzleCaptureIdea-mangala = Son taşınla rakibin kuyusunu çift yap ya da kendi boş kuyuna düş: taşları kaparsın.
puzzleCaptureIdea-oware = Son taşın karşıda 2 ya da 3 yaparsa onu ve hemen önceki ikileri, üçleri kaparsın.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · zorluk { $difficulty }
nextPuzzle = Sonraki bulmaca
watchAgain = Tekrar izle
leavePuzzles = Çık
puzzleShare-win = Mankala bulmacası: kazanmanın tek yolunu bulabilir misin?
puzzleShare-draw = Mankala bulmacası: beraberliği kurtarmanın tek yolunu bulabilir misin?
puzzleProgress =
    { $solved ->
        [0] Puanın { $rating }. Bulmaca çözdükçe puanın artar, bulmacalar zorlaşır.
        [one] Puanın { $rating }, { $solved } bulmaca çözdün.
       *[other] Puanın { $rating }, { $solved } bulmaca çözdün.
    }

## Puzzles: their themes

puzzleThemes = Konular
allThemes = Her şeyden biraz
allThemesNote = Puanına göre seçilir
puzzlesSolvedOf = { $solved } / { $puzzles } çözüldü
playTheme = Bu bulmacaları oyna
puzzleTheme-capture = Taş kapma
puzzleTheme-chain = Ek hamle zincirleri
puzzleTheme-defence = Savunma
puzzleTheme-setup = Kapmaya hazırlık
puzzleTheme-lap = Tam tur
puzzleTheme-sweep = Sabırla beklemek
puzzleIdea-capture = Kendi boş kuyunda bitirirsen karşısındaki taşları alırsın.
puzzleIdea-chain = Tekrar tekrar hazinende bitirirsen sıra sendeyken birçok hamle yaparsın.
puzzleIdea-defence = Bilgisayarın hangi kuyunu kapabileceğini gör ve önce onu kurtar.
puzzleIdea-setup = Şimdi yapacağın sessiz bir hamle ileride taş kapmanı sağlayabilir.
puzzleIdea-lap = Büyük bir avuç taş tam tur atar ve yine senin tarafında bitebilir.
puzzleIdea-sweep = Taşlarını kendi tarafında tut: karşı taraf boşalınca hepsi senin olur.
puzzleExample = Bir örnek
puzzleExample-capture = Hemen 2 taş kapabilirsin. Ama önce son kuyunu boşaltırsan 6 taş kapabilirsin.
puzzleExample-chain = İki kuyu hazinende bitiyor. Önce yakındakini dağıt, öteki yine hazinende biter: üst üste üç kez oynarsın.
puzzleExample-defence = Bilgisayar “!” işaretli kuyuyu kapmak üzere. O kuyuyu boşaltırsan alacak bir şey kalmaz.
puzzleExample-setup = 9 taşın karşısındaki kuyunu boşalt. Sıra yine sana gelince oraya bir taş düşer ve 10 taş kapar.
puzzleExample-lap = Ek hamleden sonra 12 taş tam tur atar. Sonuncusu senin boş kuyuna düşer ve taş kapar.
puzzleExample-sweep = Bilgisayarın tek hamlesi kaldı. Ona taş vermeyen kuyuyu dağıt, son 7 taş senin olsun.
exampleStart = Sıra sende.
exampleSows =
    { $person ->
        [you] Işıklı kuyuyu dağıtıyorsun.
       *[other] { $name } ışıklı kuyuyu dağıtıyor.
    }
playExample = Örneği izle

## How to play

help = Nasıl oynanır
helpAim = Hazinende, yani büyük çukurunda, rakibinin hazinesindekinden daha çok taş topla.
helpExample = { $title }, küçük bir tahtada
helpSow = Dağıtma
helpSowText = Kendi tarafındaki bir kuyuya dokun. Taşları birer birer düşer: önce kuyularına, sonra hazinene, sonra karşı tarafa.
helpLap-skip = Taşlar rakibin hazinesini ve çıktıkları kuyuyu atlar.
helpLap-refill = Taşlar rakibin hazinesini atlar. Çıktıkları kuyuya da bir taş düşer.
helpRelay = Devam et
helpRelayText = Son taşın dolu bir kuyuya düşerse hepsini alıp dağıtmaya devam et. Boş bir kuyuda ya da hazinende durursun.
helpExtraTurn = Ek hamle
helpExtraTurnText = Son taşın hazinene düşerse bir daha oynarsın.
helpCapture = Taş kapma
helpCapture-standard = Son taşın kendi boş kuyuna düşerse onu da karşısındaki taşları da alırsın. Karşısı boşsa taşın yerinde kalır.
helpCapture-empty = Son taşın kendi boş kuyuna düşerse onu ve varsa karşısındaki taşları alırsın.
helpCapture-none = Bu kurallarda taşlar hiç kapılmaz.
helpEnd = Oyun sonu
helpEndText = Bir tarafta taş kalmayınca öteki oyuncu kendi tarafındaki bütün taşları alır. Hazinesi daha dolu olan kazanır.
tips = Üç öneri
tipExtraTurns = Ek hamleleri kullan
tipExtraTurnsText = Çoğu zaman en iyisidir, ama her zaman değil. Birkaç tane varsa hazinene en yakın olandan başla.
tipEmptyPits = Boş kuyularını kullan
tipEmptyPits-captures = Boş kuyunla karşısındaki dolu kuyuyu kapabilirsin. Rakibinin boş kuyularına da dikkat et.
tipEmptyPits-relay = Dağıtma boş kuyuda durur. Onlardan kaçın, rakibinin yoluna da birkaç tane bırak.
tipEmptyPits-single = Taş kapma yokken kendi boş kuyuna oynamak, karşı taraf boşalana dek beklemenin güvenli bir yoludur.
tipBigPiles = Büyük yığınlara dikkat
tipBigPiles-captures = Büyük bir yığını dağıtırsan rakibe taş verirsin. Tutarsan kapılabilir.
tipBigPiles-noCaptures = Büyük bir yığını dağıtırsan rakibe taş verirsin. Tutarsan ve önce karşı taraf boşalırsa senin olur.
keys = Tuşlar
keys-digits = 1–7
keysDo-digits = O kuyuyu dağıt (hazinene doğru sayılır)
keys-arrows = Oklar, Enter
keysDo-arrows = Bir kuyu seç ve dağıt
keys-tools = U, H, R
keysDo-tools = Geri al, ipucu, baştan
keys-read = B
keysDo-read = Tahtayı sesli oku
keys-menu = M
keysDo-menu = Menü
keys-step = , ve .
keysDo-step = İncelemede ya da analizde adım adım ilerle

## The tutorial

tutorialOffer = Yeni misin?
takeTutorial = Oynamayı öğren
declineTutorial = Ders istemiyorum
leaveTutorial = Çık
startPlaying = Oyuna başla
lessonOf = Adım { $lesson } / { $lessons }
lesson-sow = Dağıtma
lessonBefore-sow = Dağıtmak için bu kuyuya dokun: taşları sırayla her kuyuya birer tane düşer.
lessonAfter-sow = Biri bu büyük çukura, yani hazinene düştü. Hazinesi daha dolu olan kazanır.
lesson-extraTurn = Ek hamle
lessonBefore-extraTurn = Bu kuyuda tam hazinene yetecek kadar taş var. Onu dağıt.
lessonGoAgain = Son taşın hazinene düştü, yine sen oynuyorsun. Başka bir kuyu dağıt.
lessonAfter-extraTurn = Üst üste iki hamle, çünkü ilki hazinende bitti.
lesson-capture = Taş kapma
lessonBefore-capture = Bu kuyu, altı taşın karşısındaki boş kuyunda bitiyor. Onu dağıt.
lessonAfter-capture = Kaptın! O taş da karşıdaki altı taş da hazinene gitti.
lesson-sweep = Oyun sonu
lessonBefore-sweep = Bir taraf boşalınca oyun biter. Son kuyunu dağıt.
lessonAfter-sweep = Karşı taraf kendi taşlarını aldı, sen de 27–21 kazandın. İşte oyun bu kadar!

## Records

records = Skorlar
recordPage-medals = { medals }
recordPage-daily = Günlük
recordPage-recent = Oyunlar
tally-wins = Galibiyet
tally-losses = Yenilgi
tally-draws = Berabere
tally-best = En iyi
tallyBest = { $by } fark
tallyHelped = {"*"} Geri alarak ya da ipucuyla.
todaysBest = Bugünün en iyisi
notPlayed = Oynanmadı
streak = Seri
days =
    { $days ->
        [one] { $days } gün
       *[other] { $days } gün
    }
nextBoard = Sonraki tahta
countdown =
    { $hours ->
        [0] { $minutes } dk
       *[other] { $minutes ->
            [0] { $hours } sa
           *[other] { $hours } sa { $minutes } dk
        }
    }
weekdays = Pt Sa Ça Pe Cu Ct Pz
previousMonth = Önceki ay
nextMonth = Sonraki ay
recentGame = { $result }, { score }
recentAgain = Yalnızca ilk bitişi sayıldı.
noRecords = Bilgisayara karşı bir oyun bitir, galibiyetlerin burada sayılsın.
noRecentGames = Biten son 50 oyun, incelemen için burada bekler.
resetRecords = Skorları sıfırla
resetMedals = Madalyaların da silinir.
medals = Madalyalar
medal-bronze = Bronz
medal-silver = Gümüş
medal-gold = Altın
feat-win = Bir oyun kazan.
feat-unaided = İpucusuz ve geri almadan kazan.
feat-second = İkinci başla ve yardımsız kazan.
feat-winByEight = Yardımsız, en az 8 farkla kazan.
feat-halfInOneTurn = Sıra rakibe hiç geçmeden, taşların yarıdan fazlasını yardımsız topla.
feat-holdFairStart = Adil açılışta yardımsız berabere kal.
feat-draw = Bir oyunda berabere kal.
feat-drawUnaided = İpucusuz ve geri almadan berabere kal.
feat-drawSecond = İkinci başla ve yardımsız berabere kal.
fairStartOpening = İpucusuz ve geri almadan Usta ile berabere kal.
wonFor-win = İlk galibiyete { $medal }!
wonFor-unaided = Yardımsız galibiyete { $medal }!
wonFor-second = İkinci başlayıp kazandın: { $medal }!
wonFor-winByEight = Açık farkla kazandın: { $medal }!
wonFor-halfInOneTurn = Harika başlangıca { $medal }!
wonFor-holdFairStart = Usta’ya direndin: { $medal }!
goalMedal = Sıradaki: { $medal }. { $feat }
goalBeat = Sıradaki: { $medal } için { $level } seviyeyi yen.
goalMedalFrom = Sıradaki: { $level } seviyede { $medal }. { $feat }
goalFirstWin = Sıradaki: { $level } seviyede ilk galibiyet.
goalFairStart = Sıradaki: adil açılış { $number }. Yardımsız berabere kal.
goalDaily = Burada her şeyi kazandın. Günün tahtasında her gün yeni yıldızlar var.
goFor = Hedef: { $medal }
goingFor = Hedef: { $medal }
goingUnaided = Yardımsız
goingForBigWin = 8 farkla, yardımsız
goingForHalf = Tek seferde yarıyı geç
medalsHeld = { $name }: { $medals } kazanıldı
noMedalYet = { $name }: henüz madalya yok
medalIsYours = Kazanıldı!
whyFeat-holdFairStart = Usta, ilk hamle ondaysa hiç yenilmez; bu yüzden Altın için beraberlik yeter.
whyFeat-winByEight = { $level } seviye, ilk hamle ondaysa neredeyse hiç yenilmez; bu yüzden Altın için açık farkla kazanmalısın.
whyFeat-halfInOneTurn = { $level } seviye, ilk hamle ondaysa neredeyse hep kazanır; bu yüzden Altın için oyunu tek seferde garantilemelisin.
countOf = { $count } / { $total }
starsEarned = Yıldızlar
winsAndLosses = Galibiyetler ve yenilgiler
fairStarts = Son sınav
fairStartsNote = Usta’nın { $total } “adil açılışı” var: bunlarda kimse önde değil. Her birinde ipucusuz ve geri almadan berabere kal ya da kazan.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: tamam!
finale-master = Usta’yı yendin!
finale-fairStarts = Bütün adil açılışlar tamam!
finaleWords-master = Artık zirvedesin; herkes seni alkışlamaya geldi.
finaleWords-fairStarts = Usta’nın sana öğretecek bir şeyi kalmadı.
seeCup = Kupanı gör
goalElsewhere = { $game } · { $goal }
question-reset = Tüm skorlar sıfırlansın mı?
questionDetail-reset = Tüm galibiyetler, yenilgiler, beraberlikler ve günlük sonuçlar silinir. Biten oyunların listesi, çözdüğün bulmacalar ve bulmaca puanın da silinir. Bitmemiş oyunlar korunur. Bu işlem geri alınamaz.
questionNo-reset = Kalsın
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Günlük #{ $number }
dailyTarget = Hedef: { $by } farkla kazan
dailyStars =
    { $stars ->
        [one] 3 üzerinden { $stars } yıldız
       *[other] 3 üzerinden { $stars } yıldız
    }
starsExplained = Bitirince bir, kazanınca iki, hedefe ulaşınca üç yıldız.
nextBoardIn = Yeni tahta { $time } sonra.
tryAgain = Tekrar dene
goOn = Devam et
pastBoards = Geçmiş tahtalar
keepStreak = Serini koru: dünün tahtasını oyna
tooLateForStreak = Bu tahta seri için çok geç oynandı.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, bitmemiş bir oyun var
firstTry = İlk deneme
tries = Deneme
wonBy = { $by } farkla galibiyet
lostBy = { $by } farkla yenilgi
watchTarget = Örnek oyunu izle
targetTitle = Örnek oyun
targetPlayer = Yıldız oyuncu
targetOpening = İşte { $by } farkla kazanmanın bir yolu.
targetReached = { $by } farkla galibiyet: hedef işte bu.
watch = İzle
pause = Duraklat
dailyShareTitle = Mankala { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = { $target } farkla kazanabilir misin?
dailyShare-won =
    { $tries ->
        [1] İlk denememde { $by } farkla kazandım. Hedef: { $target } farkla kazanmak.
       *[other] { $tries } denemede { $by } farkla kazandım. Hedef: { $target } farkla kazanmak.
    }
dailyShare-lost =
    { $tries ->
        [1] İlk denememde { $by } farkla kaybettim. Hedef: { $target } farkla kazanmak.
       *[other] { $tries } denememin en iyisinde { $by } farkla kaybettim. Hedef: { $target } farkla kazanmak.
    }
dailyShare-drawn =
    { $tries ->
        [1] İlk denememde berabere kaldım. Hedef: { $target } farkla kazanmak.
       *[other] { $tries } denemede berabere kaldım. Hedef: { $target } farkla kazanmak.
    }
aidsNone = Geri almadan, ipucusuz.
aidsUndo = Geri alarak.
aidsHints = İpucuyla.
aidsBoth = Geri alarak ve ipucuyla.

## Settings

settings = Ayarlar
language = Dil
languageOfSystem = Cihazla aynı
languageMissing = Önce o dilin indirilmesi gerekiyor. İnternete bağlan, sonra tekrar dene.
speed = Animasyon
speed-slow = Yavaş
speed-normal = Normal
speed-fast = Hızlı
speed-instant = Anında
theme = Tema
theme-system = Sistem
theme-light = Açık
theme-dark = Koyu
material = Tahta
material-wood = Ahşap ve cam
material-slate = Kayrak ve dere taşı
material-clay = Kil ve tohum
standOnEnd = Tahtayı dik göster
standOnEndNote = Dik ekranda iki sütun, seninki solda.
preview = Hamle önizlemesi
previewNote = Nerede biteceğini görmek için kuyuya basılı tut ya da imleci üstüne getir.
shortcuts = Klavye kısayolları
shortcutsNote = Rakamlar dağıtır; harfler geri alır, ipucu verir, baştan başlatır.
sound = Ses
haptics = Titreşim

## About

about = Hakkında
aboutVersion = Mankala, sürüm { $version }
aboutPrivacy = Sen paylaşmadıkça, dışa aktarmadıkça ya da cihazı yedeklemedikçe hiçbir şey bu cihazdan çıkmaz. Hesap, reklam ya da takip yok.
aboutTranslations = Çeviriler bir dil modeli tarafından yapıldı ve bu dilleri ana dili olarak konuşanlarca kontrol edilmedi.
licences = Lisanslar
licencesNote = Mankala, başkalarının bu çalışmalarıyla yapıldı. Lisansını okumak için bir satırı aç.
licencesMissing = Lisanslar henüz indirilmedi. İnternete bağlan, sonra Mankala’yı yeniden aç.

## Export and import

yourData = Verilerin
dataNote = Oyunlar, skorlar ve ayarlar bu cihazda kalır. Başka cihaza taşımak için dışa aktar.
exportData = Dışa aktar
importData = İçe aktar
exported = Her şey dışa aktarıldı.
imported = Dosya içe aktarıldı. Bunu Ayarlar’dan geri alabilirsin.
question-import = Buradakiler değişsin mi?
questionDetail-import = Dosyadaki oyunlar, skorlar ve ayarlar bu cihazdakilerin yerini alır.
importKeeps = Bağlantıyla oynadığın oyunlar kalır; içe aktarmayı sonra geri alabilirsin.
importDropsOther = Önceki içe aktarmadan ({ $date }) saklanan kopya silinecek.
questionYes-import = Dosyadakiyle değiştir
questionNo-import = Buradakiler kalsın
undoImport = İçe aktarmayı geri al ({ $date })
redoImport = İçe aktarmayı geri getir ({ $date })
importUndone = İçe aktarmadan öncekiler geri geldi. Sonra oynadıkların saklı; Ayarlar’dan geri getirebilirsin.
holdings = Ne
holdingsHere = Burada
holdingsInFile = Dosyada
holdings-recordedGames = Sayılan oyunlar
holdings-dailyDates = Günlük sonuçlar
holdings-gamesUnderWay = Süren oyunlar
holdings-gamesToReview = İncelenecek oyunlar
holdings-puzzlesSolved = Çözülen bulmacalar
holdings-linkGames = Bağlantılı oyunlar (hepsi kalır)

## Starting. The page itself holds these, so they take no argument.

start-loading = Mankala yükleniyor…
start-stalled = Bu biraz uzun sürüyor. Bekleyebilir ya da tekrar deneyebilirsin.
start-failed = Mankala başlatılamadı
start-retry = Tekrar dene
unreadTitle = Oyunların okunamadı
unreadDetail = Hiçbir şey silinmedi. Bu cihazın depolama alanı dolu ya da erişime kapalıysa bunu düzelt ve tekrar dene.
playUnsaved = Kaydetmeden oyna

## The web app: installing it, and playing offline

thisApp = Bu cihazda Mankala
install = Yükle
installHow = Nasıl?
installTitle = Mankala’yı yükle
homeScreenSteps = Mankala’yı yüklemek için tarayıcının Paylaş düğmesine, sonra Ana Ekrana Ekle’ye dokun.
homeScreenGames = Yüklenen uygulama sıfırdan başlar. Oyunlarını taşımak için burada Ayarlar’dan “Dışa aktar”ı, sonra orada “İçe aktar”ı kullan.
installNotice-prompt = Mankala’yı uygulama olarak yükleyebilirsin.
installNotice-promptToKeep = Bu tarayıcı oyunlarını silebilir. Yüklemek onları korumaya yardım eder.
installNotice-homeScreen = Bir hafta girmezsen bu tarayıcı oyunlarını silebilir. Yüklü uygulama onları saklar.
installNotice-mayBeCleared = Bu tarayıcı oyunlarını silebilir. Ayarlar’daki “Dışa aktar” ile bir kopya sakla.
installNotice-offlineMissing = İnternetsiz oynamaya henüz hazır değil. Mankala denemeyi sürdürecek.
offlineCopy-preparing = İnternetsiz oynamaya hazırlanıyor…
offlineCopy-ready = İnternetsiz oynamaya hazır.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = Bu tarayıcıda Mankala’nın açılması için internet gerekir.

## Notices

notice-newerSave = Oyunların daha yeni bir Mankala’dan geliyor ve güvende. Sen güncelleyene kadar yeni hiçbir şey kaydedilmez.
noticeTitle = Bilmende fayda var
notice-saveUnread = Oyunların okunamadı. Okunana kadar yeni bir şey kaydedilmez.
notice-saveLost = Kayıtlı oyunların bozulmuş, bu yüzden Mankala sıfırdan başlıyor. Dışa aktardığın bir dosya varsa Ayarlar’dan içe aktar.
notice-backupUsed = Kayıtlı oyunların okunamadı, bu yüzden yedekleri kullanıldı. Yedek bir hamle öncesine ait.
notice-partRestored = Kaydının bir kısmı bozulmuştu, yedeğinden geri getirildi.
notice-partLost = Kaydının bir kısmı bozulmuştu ve geri getirilemedi. Gerisi güvende.
notice-storageFull = Depolama dolu, bu yüzden hamlelerin kaydedilmiyor. Biraz yer açarsan kaydedilir.
notice-storageRefused = Depolamaya yazılamıyor, bu yüzden hamlelerin kaydedilmiyor. Ayarlar’daki “Dışa aktar” ile bir kopya sakla.
notice-saveFailed = Kayıt başarısız oldu, son hamlelerin kaydedilmedi. Ayarlar’daki “Dışa aktar” ile bir kopya sakla.
notice-unsavedDropped = Kayıtlı oyunun yeniden tahtada. Kayıt çalışmazken burada yapılan hamleler saklanamadı.
notice-masterGuessed = { level-master } bu hamleyi tahminle yaptı. En iyisi olmayabilir.
notice-changedElsewhere = Mankala başka bir sekmede ya da pencerede de açık olduğu için tahta değişti.

## Failures

failed-badLink = O bağlantı açılamadı, oyunların olduğu gibi duruyor.
failed-badFile = Hiçbir şey içe aktarılmadı.
failed-badText = Bu okunamadı.
failure-badRequest = Olmadı, hiçbir şey de değişmedi. Tekrar dene.
failure-staleRevision = Tahta değişti. Bir göz at, sonra tekrar dene.
failure-changedSinceAsked = Sen karar verirken bir şey değişti, bu yüzden hiçbir şey silinmedi. Bir göz at, sonra tekrar dene.
failure-emptyPit = O kuyu boş. İçinde taş olan birini seç.
failure-foreignPit = O kuyu rakibinin. Kendi kuyularından birini seç.
failure-noSuchPit = Bu tahtada öyle bir kuyu yok.
failure-outOfTurn = Sıra rakibinde.
failure-gameOver = O oyun bitti.
failure-nothingToUndo = Henüz geri alınacak bir hamle yok.
failure-hintLocked = İpuçları, bu günlük tahtayı bitirince açılır.
failure-dailyToCome = O tahtanın günü daha gelmedi. O gün yine gel!
failure-dailyBeforeFirst = O gün Günlük henüz başlamamıştı. Daha sonraki bir günü seç.
failure-targetHidden = Örnek oyun, hedefe ulaşınca ya da gün bitince açılır.
failure-stopped = Bilgisayarın işi yarıda kaldı. Tekrar dene.
failure-unexpected = Bir şeyler ters gitti. Kayıtlı oyunların güvende. Tekrar dene.
failure-clipboardRefused = Bu cihaz kopyalamaya izin vermedi. Tekrar dene ya da cihaz ayarlarından izin ver.
failure-shareFailed = Paylaşılamadı. Tekrar dene.
failure-fileNotWritten =
    { $problem ->
        [full] Dosya için yer yok. Biraz yer aç, sonra tekrar dene.
        [refused] Dosya oraya kaydedilemiyor. Başka bir yer seç.
       *[other] Dosya kaydedilemedi. Tekrar dene.
    }
failure-browserTooOld = Bu tarayıcı Mankala için çok eski. Safari 16.4 ya da 2023 veya sonrasından başka bir tarayıcı gerekiyor. Güncelle ya da başkasını kullan.
failure-downloadFailed = Mankala indirilemedi. İnternet bağlantını kontrol et: bazı Wi-Fi ağları önce giriş yapmanı ister.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mankala yeniden başlamak zorunda kaldı. Kayıtlı oyunların güvende. Tekrar dene.

## Failures: a text or a link

failure-textTooLong = Çok uzun. Yalnızca oyunu yapıştır.
failure-noPosition = İçinde oyun bulunamadı. Bir Mankala bağlantısı ya da “Metin olarak kopyala” ile aldığın metni yapıştır.
failure-rowWithoutStore = “{ $text }” sırasında tek bir iki nokta, ardından da hazinedeki taş sayısı olmalı.
failure-badCount = “{ $text }”, 0 ile { $most } arasında bir taş sayısı değil.
failure-badTurn = Sıranın kimde olduğunu belirtmek için tahta “{ $text }” ile değil, b, t ya da - ile bitmeli.
failure-unevenRows = İki sırada da aynı sayıda kuyu olmalı, ama birinde { $bottom }, ötekinde { $top } kuyu var.
failure-badPitCount = Bir sırada 1 ile { $most } arasında kuyu olur, { $pits } olmaz.
failure-tooManyStones = Bir tahtada en fazla { $most } taş olur, { $stones } olmaz.
failure-emptyRow = Bir sıra boş, bu yüzden kimse oynayamaz. Her sırada taş olmalı.
failure-stonesLeft = Oyunun bittiği yazıyor, ama kuyularda hâlâ taş var.
failure-badMove = “{ $text }” bir hamle değil. Hamle, 1 ile { $most } arasında bir sayıdır.
failure-badRules = Kuralları eksik. Tamamını kopyala ya da yeniden iste.
failure-unknownRule = “{ $text }” bir kural değil. Şunlardan seç: { $choices }.
failure-moveAfterEnd = { $number }. hamle oyun bittikten sonra geliyor.
failure-moveFromEmptyPit = { $number }. hamlede { $pit }. kuyu oynanıyor, ama o anda bu kuyu boş.
failure-moveFromNoPit = { $number }. hamlede { $pit }. kuyu oynanıyor, ama sırası gelen oyuncunun böyle bir kuyusu yok.
failure-linkTooLong = Bağlantı bir oyun olamayacak kadar uzun. Yeniden iste.
failure-linkUnknown = Mankala’nın bu sürümü o tür bağlantıyı tanımıyor.
failure-linkRepeats = Bağlantıda “{ $key }” iki kez geçiyor. Yeniden iste.
failure-linkBadDaily = Mankala’nın bu sürümü o günlük tahtayı tanımıyor.
failure-linkNamesBoth = Bağlantıda hem günün tahtası hem de başka bir oyun var. Yeniden iste.
failure-linkNamesNothing = Bağlantıda oyun yok. Tamamını aldığından emin ol.
failure-linkDamaged = Bağlantının bir kısmı eksik ya da değişmiş. Tamamını kopyala ya da yeniden iste.
failure-linkNewer = Bağlantı daha yeni bir Mankala’dan geliyor. Bunu güncelle, sonra bağlantıyı yeniden aç.
failure-linkGamesFull = Bağlantıyla oynadığın { $most } oyun var, fazlasına yer yok. “Uzaktan” bölümünden birini kaldır, sonra tekrar dene.
failure-linkCut = Bağlantının sonu eksik. Tamamını kopyala ya da yeniden iste.
failure-badCountList = Bu sayılar tam bir tahta değil. Önce bir sırayı ve hazinesini, sonra öteki sırayı ve hazinesini yaz.
failure-severalGames = İçinde çok fazla oyun var. Birer birer yapıştır.
failure-linkUnknownPuzzle = Mankala’nın bu sürümünde o bulmaca yok. Bağlantının tamamını aldığından emin ol.

## Failures: a file to import

failure-fileUnread = Dosya okunamadı. Yeniden seç.
failure-fileEmpty = Dosya boş. Yeniden dışa aktar.
failure-fileTooLarge = Dosyanın boyutu { $megabytes } MB üzerinde ve Mankala’nın yazdığı gibi değil. Dışa aktarılan dosyayı seç.
failure-fileTooDeep = Bu bir Mankala dosyası değil. “Dışa aktar” ile oluşan dosyayı seç.
failure-fileForeign = Bu bir Mankala dosyası değil. “Dışa aktar” ile oluşan dosyayı seç.
failure-fileCutShort = Dosyanın sonu eksik. Yeniden dışa aktar.
failure-fileNotUtf8 = Dosya UTF-8 metni değil: başka bir program onu yeniden kaydetmiş olabilir. “Dışa aktar” ile oluşan dosyayı seç.
failure-fileNotJson = Dosyanın { $line }. satırı bozuk ya da bu bir Mankala dosyası değil. Yeniden dışa aktar.
failure-fileNewer = Dosya daha yeni bir Mankala’dan geliyor. Bunu güncelle, sonra tekrar dene.
failure-fileLinkGames = Dosyadakilerle birlikte bağlantılı oyun sayısı sınırı ({ $most }) aşıyor. Birkaçını kaldır ve tekrar dene.
failure-filePartDamaged =
    { $part ->
        [games] Dosyadaki bir oyun bozuk. Yeniden dışa aktar.
        [records] Dosyadaki skorlar bozuk. Yeniden dışa aktar.
        [recent] Dosyadaki bitmiş bir oyun bozuk. Yeniden dışa aktar.
        [preferences] Dosyadaki ayarlar bozuk. Yeniden dışa aktar.
       *[other] Dosyanın bir kısmı bozuk. Yeniden dışa aktar.
    }
failure-newerSaveKept = Bu cihazda daha yeni bir Mankala’nın kaydı var. Bunu güncelle, sonra tekrar dene.
failure-saveUnread = Oyunların okunamadı, bu yüzden dışa ve içe aktarma şimdilik yapılamıyor. Sonra tekrar dene.
failure-importNotStored =
    { $problem ->
        [full] Depolama dolu olduğu için hiçbir şey içe aktarılmadı. Biraz yer aç, sonra tekrar dene.
       *[other] Bu cihaz kaydedemediği için hiçbir şey içe aktarılmadı. Oyunların olduğu gibi duruyor.
    }
