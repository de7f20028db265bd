### Indonesian. Translated by a language model, and not checked by native speakers.
### The player is "kamu". The words are congklak's, but the game stays "Mancala", since congklak has
### other rules.
###
### pit = lubang
### store = lumbung
### stone = biji
### sow = sebar, menyebar
### capture = tembak, menembak, tembakan
### extra turn = giliran ekstra
### board = papan; position = posisi
### a game = permainan; a move = langkah; a draw = seri
### daily board = papan harian
### hint = petunjuk; review = ulasan; puzzle = teka-teki
### records = rekor; rating = nilai
### Kalah = Kalaha, since "kalah" means "to lose"
### link = tautan; target = target; lesson = pelajaran
### Oware = Oware; Mangala = Mangala; to feed = memberi makan

## The language and the app

languageName = Bahasa Indonesia
languageDirection = ltr
appName = Mancala
appSummary = Mancala, kerabat congklak: lawan komputer atau teman, dengan papan harian dan pelatih yang akurat.

## Common

close = Tutup
cancel = Batal
done = Selesai
previous = Mundur
next = Lanjut
nextOne = Lanjut
share = Bagikan
dismiss = Tutup
copied = Disalin ke papan klip.
copyYourself = Di sini aplikasi tidak boleh menyalin. Pilih teks ini, lalu salin sendiri.
stepDown = { $label }: { $value }. Kurangi satu
stepUp = { $label }: { $value }. Tambah satu

## Players

you = Kamu
computer = Komputer
player-bottom = Pemain 1
player-top = Pemain 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Giliranmu
toMove = Giliran
thinking = Berpikir…
sowing = Menyebar…

## The board

board = Papan
stones = { $stones } biji
pitName =
    { $person ->
        [you] Lubang { $pit } milikmu
       *[other] Lubang { $pit } milik { $name }
    }
storeName =
    { $person ->
        [you] Lumbungmu
       *[other] Lumbung { $name }
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, kemungkinan { outcome }
outcome =
    { $result ->
        [win] menang selisih { $lead }
        [loss] kalah selisih { $lead }
       *[draw] seri
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = Biji terakhir jatuh di lubang berisi, semuanya disebar lagi.
captionSkip = Satu putaran penuh: lubang asal dilewati.
captionCapture =
    { $person ->
        [you] Kamu menembak { stones }!
       *[other] { $name } menembak { stones }!
    }
captionNothingOpposite = Di seberang kosong, tak ada tembakan.
captionExtraTurn =
    { $person ->
        [you] Biji terakhir di lumbung: kamu jalan lagi!
       *[other] Biji terakhir di lumbung: { $name } jalan lagi!
    }
captionSweep =
    { $person ->
        [you] Satu sisi kosong, jadi kamu dapat { stones } sisanya.
       *[other] Satu sisi kosong, jadi { $name } dapat { stones } sisanya.
    }
captionChain = { $name } menyebar { $times } kali beruntun.

## A move, once it is over

sowed =
    { $person ->
        [you] Kamu menyebar { stones } dari lubang { $pit }.
       *[other] { $name } menyebar { stones } dari lubang { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Kamu menyebar { stones } dari lubang { $pit } dan menembak { $captured } biji.
       *[other] { $name } menyebar { stones } dari lubang { $pit } dan menembak { $captured } biji.
    }
sowedForExtraTurn =
    { $person ->
        [you] Kamu menyebar { stones } dari lubang { $pit } dan dapat giliran ekstra.
       *[other] { $name } menyebar { stones } dari lubang { $pit } dan dapat giliran ekstra.
    }
sowedOn = Biji diambil { $lifts } kali.
lastSowed =
    { $person ->
        [you] Kamu terakhir menyebar dari lubang { $pit }.
       *[other] { $name } terakhir menyebar dari lubang { $pit }.
    }
turnOf =
    { $person ->
        [you] Giliranmu.
       *[other] Giliran { $name }.
    }
movesFirst =
    { $person ->
        [you] Kamu jalan duluan. Pilih lubang yang menyala.
       *[other] { $name } jalan duluan.
    }

## Pressing a pit

previewLanding = Biji terakhir jatuh di tanda panah.
previewStore = Biji terakhir jatuh di lumbung.
previewCapture = Lubang ini menembak { stones }.
previewExtraTurn = Lubang ini memberi giliran ekstra.
previewEndsGame = Ini mengakhiri permainan.
pitHeld = Tekan lubang ini lagi untuk menyebar.
refusedNothingToSow = Sekarang tak ada yang bisa disebar.
refusedOtherSide =
    { $person ->
        [you] Itu bukan lubangmu. Pilih lubang yang menyala.
       *[other] Sekarang giliran { $name }. Pilih lubang yang menyala.
    }
refusedEmpty = Lubang itu kosong. Pilih yang ada bijinya.
refusedUnmarked = Pilih lubang yang ditandai.

## Reading out the board

readBoard = Bacakan papan
readRow =
    { $person ->
        [you] Lubangmu, mulai dari lubang 1: { $pits }. Lumbungmu: { $store }.
       *[other] Lubang { $name }, mulai dari lubang 1: { $pits }. Lumbung { $name }: { $store }.
    }
gameOver = Permainan selesai.

## Playing

undo = Urungkan
hint = Petunjuk
restart = Ulangi
menu = Menu
undone =
    { $person ->
        [you] Diurungkan. Giliranmu.
       *[other] Diurungkan. Giliran { $name }.
    }
nothingToUndo = Belum ada giliranmu yang bisa diurungkan.
notSaving = Tak tersimpan
dailyOpening = Kamu jalan duluan. Menang selisih { $by } untuk tiga bintang.
dailyClockEarly = Perangkat ini mengira sekarang { $date }. Atur tanggalnya agar papanmu sama dengan yang lain.
question-newGame = Tinggalkan permainan ini?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Mulai lagi?
leaveGameDetail = Langkah-langkahnya akan hilang. Ini tidak dihitung kalah.
questionNo-restart = Terus main
questionYes-restart = { restart }
newGame = Mulai permainan baru
question-earlierDaily = Papan harian yang mana?
questionDetail-earlierDaily = Permainan harianmu tanggal { $date } belum selesai. Kamu bisa menyelesaikannya sekarang, atau nanti lewat kalender.
questionYes-earlierDaily = Main yang hari ini
questionNo-earlierDaily = Selesaikan yang lama
restartNewDay = Hari sudah berganti, jadi kamu mendapat papan hari ini.

## The result

winsBy =
    { $person ->
        [you] Kamu menang selisih { $by }
       *[other] { $name } menang selisih { $by }
    }
draw = Seri
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] Menang selisih { $by }!
       *[other] { $name } menang selisih { $by }!
    }
learnFromLoss = Cari yang lebih baik
nextOpponent-harder = Lanjut: { $level }
nextOpponent-easier = Coba { $level }
sharedResult = Mancala: { $result }.
sharedResult-won = Aku mengalahkan level { $level } di Mancala dengan selisih { $by }!
sharedResult-lost = Aku kalah dari level { $level } di Mancala dengan selisih { $by }.
sharedResult-drawn = Aku seri melawan level { $level } di Mancala.
sharedBoard-quick = Di papan kecil.
sharedBoard-custom = Dalam permainan kustom.
sharedBoard-practice = Dari posisi pilihan.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Tonton permainannya:
resultNewBest = Rekor barumu!
saysBeaten-beginner = Ciap! Kok aku kalah?
saysBeaten-easy = Ups! Lompatku terlalu cepat.
saysBeaten-casual = Hei, itu kan trikku!
saysBeaten-steady = Tempurung tuaku kalah cepat.
saysBeaten-medium = Kamu lebih cerdik dari rubah!
saysBeaten-hard = Kamu menjinakkan singa.
saysBeaten-master = Jarang ada yang bisa. Salut!
saysWinning-beginner = Ciap! Aku yang menang?
saysWinning-easy = Hop, hop, hore! Lagi?
saysWinning-casual = Tanganku gesit! Ayo kejar.
saysWinning-steady = Pelan-pelan, biji demi biji.
saysWinning-medium = Rubah selalu punya rencana.
saysWinning-hard = Kamu berani. Datang lagi, ya!
saysWinning-master = Setiap permainan ada pelajarannya.
saysDrawn = Sama kuat. Mainmu bagus!
resultCountedBefore = Permainan ini sudah dihitung saat pertama kali selesai.
resultBest = { tally-best }: { $best }.
resultDaily = Di papan ini kamu meraih { dailyStars }.
playAgain = Main lagi
playToday = Papan hari ini
swapPlayers = Tukar sisi
otherStarts = Lagi: { $name } duluan
sittingWins = Menang
sittingScore = Jumlah menang: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Seri: { $draws }
faceOf = Wajah: { $name }
animal-beginner = Anak ayam
animal-easy = Kelinci
animal-casual = Monyet
animal-steady = Kura-kura
animal-medium = Rubah
animal-hard = Singa
animal-master = Burung hantu
headStart = Biji bonus
headStartFor = Untuk siapa
headStartNote = Biji ini sudah ada di lumbungnya sejak awal.
largePrint = Tulisan besar
largePrintNote = Angka besar, kontras lebih kuat, dan papan tegak.

## Choosing a game

chooseGame = Pilih permainan
play = Main
underWay = Berjalan
mode-classic = Klasik
mode-quick = Cepat
mode-daily = Harian
mode-twoPlayers = 2 pemain
mode-custom = Kustom
mode-practice = Latihan
modeNote-classic = 6 lubang, 4 biji
modeNote-quick = 4 lubang, 3 biji
modeNote-daily = Sama untuk semua
modeNote-twoPlayers = Di perangkat ini
modeNote-custom = Aturan dan papan bebas
modeNote-practice = Papanmu sendiri
level = Level
levelBeaten = { $name }, sudah dikalahkan
level-beginner = Pemula
level-easy = Mudah
level-casual = Santai
level-steady = Mantap
level-medium = Sedang
level-hard = Sulit
level-master = Master
levelNote-beginner = Masih belajar, dan tak pernah berpikir ke depan.
levelNote-easy = Berpikir dua langkah ke depan, dan kadang keliru.
levelNote-casual = Melihat sebagian besar tembakan, tapi tak semua.
levelNote-steady = Berpikir tiga langkah ke depan, dan jeli melihat tembakan.
levelNote-medium = Lawan seimbang bagi yang gemar bermain.
levelNote-hard = Berpikir jauh ke depan, dan jarang keliru.
levelNote-master = Tak pernah salah dari posisi awal biasa di { mode-classic }.
masterAtMangala = Tak pernah salah di { ruleSet-mangala }. Kamu paling-paling hanya bisa seri.
masterElsewhere = Memainkan langkah terbaik yang ditemukannya.
opponent = Lawan
friend = Teman
firstMove = Jalan duluan
faceToFace = Berhadapan
faceToFaceNote = Memutar angka, teks, dan hasil ke arah Pemain 2.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Beruntun: { days }.
dailyOpponent = Semua melawan level Sedang, dan jalan duluan.

## Custom games and house rules

customGame = Permainan kustom
setUpCustom = Atur permainan kustom
startGame = Mulai main
ruleSet = Aturan
ruleSet-classic = Klasik
ruleSet-standardKalah = Kalaha standar
ruleSet-avalanche = Longsor
houseRules = Aturan sendiri
ruleSetNote-classic = Permainan yang biasa.
ruleSetNote-standardKalah = Seperti Klasik, tapi biji yang berputar penuh juga jatuh ke lubang asalnya.
ruleSetNote-avalanche = Tanpa tembakan. Jika biji terakhirmu jatuh di lubang berisi, ambil semuanya dan jalan terus.
ruleSetNote-house = Campuran aturanmu sendiri.
moreRules = Lainnya
lap = Saat berputar penuh
lap-skip = Lewati lubang
lap-refill = Isi juga
lapNote-skip = Biji melewati lubang asalnya tanpa mengisinya.
lapNote-refill = Lubang asal juga mendapat satu biji.
capture = Tembakan
capture-standard = Biasa
capture-empty = Selalu
capture-none = Tidak ada
captureNote-standard = Berhenti di lubang kosongmu: jika di seberang ada biji, semuanya dan bijimu itu jadi milikmu.
captureNote-empty = Berhenti di lubang kosongmu untuk mendapat biji itu, meski lubang seberang kosong.
captureNote-none = Biji tak pernah ditembak.
sowingRule = Saat jatuh di lubang berisi
sowing-single = Berhenti
sowing-relay = Jalan terus
sowingNote-single = Kamu berhenti menyebar pada biji terakhir.
sowingNote-relay = Jika biji terakhirmu jatuh di lubang berisi, ambil semuanya dan jalan terus.
houseRule-refill = Lubang asal diisi
houseRule-empty = Selalu tembak
houseRule-none = Tanpa tembakan
houseRule-relay = Jalan terus
pitsASide = Lubang per sisi
stonesAPit = Biji per lubang
randomStart = Awal acak
randomStartNote = Mengacak biji, sama di kedua baris.
relayFirstMove = Dengan aturan ini, giliran pertama yang sempurna bisa langsung memenangkan permainan.
languageOwnGame = classic
playOwnGame = Main { $game }
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalaha
ruleSetNote-oware = Dari Afrika Barat. Buat lubang lawan berisi 2 atau 3 untuk menembaknya.
ruleSetNote-mangala = Dari Turki. Satu biji ditinggal. Genapkan lubang lawan untuk menembaknya.
modeNote-computer = Tujuh lawan
gameOffer = Baru kenal { $game }?
caption-stoneStays = Satu biji ditinggal.
caption-captureRefused = Itu akan mengambil semua biji di sisi itu, jadi tak ada tembakan.
caption-mustFeed = Satu sisi kosong, jadi langkah berikutnya harus memberinya biji.
captionCaptureRow = Sederet lubang berisi 2 dan 3!
captionStop-majority = Satu lumbung berisi lebih dari separuh biji. Tiap pemain mengambil barisnya.
captionStop-cannotFeed = Tak ada langkah yang sampai ke sisi kosong. Tiap pemain mengambil barisnya.
captionStop-repeat = Posisi yang sama terulang. Tiap pemain mengambil barisnya.
captionEmptySideTakes = Pemain yang sisinya kosong mengambil biji di sisi lain.
failure-mustFeed = Sisi lawan kosong. Pilih lubang yang bijinya sampai ke sana.
failure-moveMustFeed = Langkah { $number } adalah lubang { $pit }, tapi saat itu sisi lawan kosong dan bijinya tak sampai ke sana.
failure-noMove = Pemain yang mendapat giliran tak punya langkah yang sah.
lessonWatch = Sebar lubang ini, lalu perhatikan.
helpSow-oware = Biji jatuh satu per satu ke lubang berikutnya, di kedua sisi. Biji tak pernah masuk lumbung.
helpCapture-oware = Jika biji terakhirmu membuat lubang lawan berisi 2 atau 3, ambil isinya, juga deretan 2 atau 3 tepat sebelumnya.
helpRefused = Tak bisa semuanya
helpRefusedText = Jika suatu langkah akan menembak semua biji lawan, tembakannya batal.
helpFeed = Beri makan sisi kosong
helpFeedText = Jika sisi lawan kosong, kamu harus menyebar lubang yang sampai ke sana.
helpEnd-oware = Lebih dari separuh biji berarti menang. Juga selesai jika tak ada langkah sah atau posisi terulang. Tiap pemain mengambil barisnya.
helpSow-mangala = Satu biji tetap di lubang. Sisanya jatuh satu per satu, juga ke lumbungmu. Biji tunggal maju satu lubang.
helpEven = Lubang genap
helpCapture-mangala = Jika biji terakhirmu membuat lubang lawan genap, kamu dapat semua bijinya.
helpEnd-mangala = Pemain yang sisinya kosong, walau karena ditembak, mengambil biji lawan. Lumbung yang lebih penuh menang.
tip-smallPits = Jaga lubang berisi 1 dan 2
tipText-smallPits = Satu biji lagi membuatnya 2 atau 3. Sebar atau penuhi lubang itu.
tip-bigPile = Buat tumpukan besar
tipText-bigPile = Tumpukan itu bisa berputar penuh dan menembak beberapa lubang sekaligus.
tip-waiting = Simpan langkah
tipText-waiting = Langkah kecil di sisimu tak memberi biji, jadi lawan bisa kehabisan langkah bagus.
tip-oddPits = Awasi lubang ganjil
tipText-oddPits = Satu biji lagi membuatnya genap. Bidik milik lawan, dan jaga milikmu.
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

mode-byLink = Via tautan
modeNote-byLink = Main jarak jauh
byLinkNote = Mainkan giliranmu, lalu kirim tautannya lewat chat apa saja.
friendNeeds-browser = Temanmu tak perlu aplikasi atau akun.
friendNeeds-app = Temanmu juga perlu aplikasi ini, tapi tak perlu akun.
linkGames = Permainan
newLinkGame = Ajak teman
yourName = Namamu
linkGameKind = Permainan
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Awal adil
fairStartNote = Satu atau dua biji dipindah, agar hasilnya seri jika main sempurna.
unnamedFriend = Teman
invited = Temanmu mengajak main
invitedBy = { $name } mengajakmu main
linkStatus-yourTurn = Giliranmu
linkStatus-toSend = Belum dikirim
linkStatus-waiting = Belum dibalas
linkStatus-over = Selesai
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Hapus permainan dengan { $name }
question-removeLinkGame = Hapus permainan ini?
questionDetail-removeLinkGame = Permainanmu dengan { $name } dihapus dari perangkat ini. Tautan darinya bisa mengembalikannya.
questionYes-removeLinkGame = Hapus
questionNo-removeLinkGame = Biarkan
send = Kirim
sendAgain = Kirim lagi
sendTurn = Kirim giliranmu
sendResultNote = Kirim giliran terakhirmu agar temanmu melihat akhirnya.
linkToSend = Kirim giliranmu, atau tekan Urungkan.
linkOffer = Kirim tautannya agar { $name } bisa jalan duluan.
linkWaiting = { $name } bisa main begitu tautanmu tiba. Ragu? Kirim lagi.
linkCopied = Tautan disalin. Tempel di chat dengan temanmu.
nothingToSend = Selesaikan dulu giliranmu, lalu kirim.
rematch = Tanding ulang
linkMessage-invitation = Ayo main Mancala denganku! Giliranmu:
linkMessage-turn = Giliranmu di Mancala:
linkMessage-rematch = Main Mancala lagi? Kamu jalan duluan:
linkMessage-over = Permainan Mancala kita selesai. Lihat akhirnya:
linkNews-rematch = Ini tanding ulang permainan terakhir kalian.
linkNews-own = Itu tautan yang kamu kirim sendiri. Ini posisi terbarunya.
linkNews-repeated = Tautan itu sudah pernah kamu buka. Ini posisi terbarunya.
linkNews-old = Itu tautan lama. Ini posisi terbarunya.
linkNews-different = Tautan itu tak cocok dengan permainanmu, jadi keduanya disimpan di Permainan.
linkNews-answeredAfterAll = Temanmu membalas giliran yang kamu urungkan, jadi permainan lanjut dari sana.
linkGameDisplaced = Agar ada tempat, permainanmu yang sudah selesai dengan { $name } dipindah ke Rekor.
whoAreYou = Kamu siapa?
linkStatus-unseated = { whoAreYou }
linkUnseated = Kamu pemain yang mana? Pilih agar permainan bisa lanjut.
iAm = Aku { $name }
sentToMe = Aku yang menerima tautan ini
iSentIt = Aku yang mengirim tautan ini
ownMovesTitle = Ini langkahmu?
ownMovesDetail = Tautan ini berisi langkah di sisimu yang tidak dimainkan di sini. Jika itu langkahmu, permainan lanjut dari sana.
ownMovesAccept = Ya, itu langkahku
ownMovesRefuse = Bukan, jangan diubah
changeSeat = Aku pemain yang satunya
questionDetail-changeSeat = Papan diputar, dan kamu main di sisi lain. Langkah yang belum dikirim diurungkan.
questionYes-changeSeat = Pindah sisi
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Nama teman
linkGameNumber = Permainan { $number }
nameLinkGame = Nama di permainan { $number }, dengan { $name }
question-withdraw = Urungkan giliran ini?
questionDetail-withdraw = Temanmu mungkin sudah punya tautannya. Jika dibalas, permainan lanjut dari giliran itu.
questionYes-withdraw = Urungkan
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Hanya giliran yang belum dibalas yang bisa diurungkan.
question-sendUnsaved = Giliran ini belum tersimpan
questionDetail-sendUnsaved = Perangkat ini akan melupakannya saat aplikasi ditutup. Kamu tetap bisa mengirimnya: balasan temanmu memuat seluruh permainan.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Tempel
linksOpenInSafari = Tautan terbuka di Safari, bukan di sini. Salin tautan temanmu, lalu tempel.
readingsByLink = Ini satu giliran dari permainan via tautan.
openTurn = Buka permainan
linkGameNotAnalysed = Permainan via tautan yang belum selesai tak bisa dianalisis, jadi ini posisi awal Klasik.

## Hints

lookingForHint = Mencari lubang terbaik…
hintLocked = Petunjuk terbuka setelah kamu menyelesaikan papan harian ini.
hint-endsGame =
    { $medium ->
        [spoken] Lubang { $pit } mengakhiri permainan.
       *[shown] Lubang ini mengakhiri permainan.
    }
hint-captures =
    { $medium ->
        [spoken] Lubang { $pit } menembak { stones }.
       *[shown] Lubang ini menembak { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Lubang { $pit } menggenapkan lubang lawan, dan menembak { stones }.
       *[shown] Lubang ini menggenapkan lubang lawan, dan menembak { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Lubang { $pit } membuat lubang lawan berisi 2 atau 3, dan menembak { stones }.
       *[shown] Lubang ini membuat lubang lawan berisi 2 atau 3, dan menembak { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Lubang { $pit } mengosongkan sisimu, jadi sisanya untukmu: { stones }.
       *[shown] Lubang ini mengosongkan sisimu, jadi sisanya untukmu: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Lubang { $pit } memberi makan sisi kosong, dan itu wajib.
       *[shown] Lubang ini memberi makan sisi kosong, dan itu wajib.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Lubang { $pit } memberi giliran ekstra. Ikuti petunjuk untuk menembak { stones }.
       *[shown] Lubang ini memberi giliran ekstra. Ikuti petunjuk untuk menembak { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Lubang { $pit } memberi giliran ekstra.
       *[shown] Lubang ini memberi giliran ekstra.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Lubang { $pit } satu-satunya langkahmu.
       *[shown] Lubang ini satu-satunya langkahmu.
    }
hint-banks =
    { $medium ->
        [spoken] Lubang { $pit } menambah { stones } ke lumbungmu.
       *[shown] Lubang ini menambah { stones } ke lumbungmu.
    }
hint-escapes =
    { $medium ->
        [spoken] Sebar lubang { $pit } agar { stones } di dalamnya tak ditembak.
       *[shown] Sebar lubang ini agar { stones } di dalamnya tak ditembak.
    }
hintShields =
    { $medium ->
        [spoken] Lubang { $pit } menyelamatkan { stones } di lubang { $marked } milikmu dari tembakan.
       *[shown] Lubang berlampu menyelamatkan { stones } bertanda “!” dari tembakan.
    }
hintThreatens =
    { $medium ->
        [spoken] Lubang { $pit } mengancam menembak lubang { $marked } milik lawan.
       *[shown] Lubang berlampu mengancam lubang “!”.
    }
hint-quiet =
    { $medium ->
        [spoken] Tak ada yang lebih baik dari lubang { $pit }.
       *[shown] Tak ada yang lebih baik dari lubang ini.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Lubang { $pit } kemungkinan yang terbaik.
       *[shown] Kemungkinan ini yang terbaik.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Jika main sempurna, kamu menang selisih { $by }.
       *[other] Jika main sempurna, { $name } menang selisih { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Jika main sempurna, kemungkinan kamu menang.
       *[other] Jika main sempurna, kemungkinan { $name } menang.
    }
outlookSureToWin =
    { $person ->
        [you] Kamu pasti menang.
       *[other] { $name } pasti menang.
    }
gameDecided =
    { $person ->
        [you] Kamu punya lebih dari separuh biji, jadi pasti menang. Mainkan sampai selesai!
        [computer] Komputer punya lebih dari separuh biji, jadi pasti menang. Ambil sebanyak mungkin.
       *[other] { $name } punya lebih dari separuh biji, jadi pasti menang. Mainkan sampai selesai.
    }
outlookDraw = Jika main sempurna, hasilnya seri.
outlookAboutEven = Permainan kira-kira imbang.

## The review

review = Ulasan
reviewSummary = Rekap
sharedGame = Permainan kiriman
toStart = Ke awal
toEnd = Ke akhir
stepBackFirst = Mundur ke suatu langkah untuk main dari sana.
reviewEnding = { $result }. Mundur, atau geser di grafik.
reviewSeeking = { $result }. Mencari titik balik permainan…
moveOf = Langkah { $move } dari { $moves }
finalPosition = Akhir
reviewProgress = Memeriksa: { $done } dari { $total } papan
graphLabel = Siapa yang menang jika main sempurna, langkah demi langkah
graphScale = { $name } unggul { $by }
graphKey-exact = pasti
graphKey-estimate = kemungkinan
graphKey-mistake = kesalahan
reviewedMove-shown =
    { $person ->
        [you] Kamu menyebar lubang ini.
       *[other] { $name } menyebar lubang ini.
    }
reviewedMove-spoken =
    { $person ->
        [you] Kamu menyebar lubang { $pit }.
       *[other] { $name } menyebar lubang { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Kamu menyebar lubang berbendera.
       *[other] { $name } menyebar lubang berbendera.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Lubang { $better } lebih untung { stones }.
       *[shown] Lubang berlampu lebih untung { stones }.
    }
betterPit-probable =
    { $medium ->
        [spoken] Lubang { $better } kemungkinan lebih untung sekitar { stones }.
       *[shown] Lubang berlampu kemungkinan lebih baik.
    }
mistakeTurned-proven = Inilah titik baliknya.
mistakeTurned-probable = Kemungkinan inilah titik baliknya.
mistakeTitle = Langkah { $move }: { $name }
mistakeCost-proven = Lubang lain lebih untung { stones }.
mistakeCost-probable = Lubang lain kemungkinan lebih untung sekitar { stones }.
turningPoint-proven = Titik balik
turningPoint-probable = Kemungkinan titik balik
noMistakes-proven = Tanpa kesalahan: semua langkah adalah yang terbaik.
noMistakes-probable = Tidak ditemukan kesalahan.
someMovesUnproven = Beberapa langkah terlalu sulit untuk dipastikan.
stillReviewing = Memeriksa tiap langkah…
openInAnalysis = Buka di papan analisis
question-replacePractice = Ganti permainan latihanmu?
questionDetail-replacePractice = Permainan latihan sebelumnya belum selesai. Permainanmu yang lain tetap disimpan.
questionYes-replacePractice = Ganti
questionNo-replacePractice = Biarkan

## The review's summary

whoseMoves = Langkah siapa
bestMoves-proven = { $name } memilih langkah terbaik { $best } dari { $moves } kali.
bestMoves-probable = { $name } memilih langkah terbaik sekitar { $best } dari { $moves } kali.
costliestMoments =
    { $moments ->
        [1] Langkah ini paling merugikan.
       *[other] Langkah-langkah ini paling merugikan.
    }
betterMovesFound = Langkah lebih baik yang ditemukan: { $found } dari { $moments }.
momentNumber = { $number }
momentTitle = Langkah { $move }
momentAnswer-found = Jawaban ditemukan
momentAnswer-shown = Jawaban ditunjukkan
findBetterMoves = Cari yang lebih baik
nextLearner = Lanjut: { $name }
stepThrough = Telusuri permainan
everyMistake = Semua kesalahan, dan bagikan

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Pelajaran { $number } dari { $moments }
findBetterMove = Cari langkah yang lebih baik
sowedInGame-shown = { $name } tadi menyebar lubang berbendera.
sowedInGame-spoken =
    { $person ->
        [you] Di permainan tadi, kamu menyebar lubang { $pit }.
       *[other] Di permainan tadi, { $name } menyebar lubang { $pit }.
    }
whyNot = Kenapa?
showMe = Jawaban
retryMoment = Coba lagi
skipMoment = Lewati
grade-best =
    { $sureness ->
        [proven] Ya! Itu langkah terbaik
       *[probable] Ya! Kemungkinan itu terbaik
    }
grade-shown =
    { $sureness ->
        [proven] Ini langkah terbaik
       *[probable] Kemungkinan ini terbaik
    }
grade-better =
    { $sureness ->
        [proven] Lebih baik, tapi belum terbaik
       *[probable] Mungkin lebih baik, belum terbaik
    }
grade-wrong =
    { $sureness ->
        [proven] Bukan yang itu
       *[probable] Kemungkinan bukan itu
    }
grade-played = Langkah di permainan tadi
attemptGain-proven = Ini lebih untung { stones } daripada langkah tadi.
attemptGain-probable = Kemungkinan ini lebih untung sekitar { stones } daripada langkah tadi.
attemptCost-proven = Jika main sempurna, lubang lain lebih untung { stones }.
attemptCost-probable = Lubang lain kemungkinan lebih untung sekitar { stones }.
flaw-allowsCapture =
    { $person ->
        [you] Kamu jadi bisa menembak { stones }.
       *[other] { $name } jadi bisa menembak { stones }.
    }
flaw-missesCapture = Peluang menembak { stones } jadi terlewat.
flaw-allowsSweep =
    { $person ->
        [you] Permainan selesai, dan kamu dapat { stones } sisanya.
        [computer] Permainan selesai, dan komputer dapat { stones } sisanya.
       *[other] Permainan selesai, dan { $name } dapat { stones } sisanya.
    }
flaw-missesExtraTurn = Giliran ekstra jadi terlewat.
flaw-allowsChain = { $name } kini bisa menyebar { $times } kali beruntun.
flaw-allowsGain = { $name } kini bisa dapat { stones } dalam satu giliran.
flaw-givesStones =
    { $person ->
        [you] Ini menambah { stones } ke sisimu.
        [computer] Ini menambah { stones } ke sisi komputer.
       *[other] Ini menambah { stones } ke sisi { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Nanti kamu jadi bisa menembak { stones }.
        [computer] Nanti komputer jadi bisa menembak { stones }.
       *[other] Nanti { $name } jadi bisa menembak { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] Lawan kehabisan langkah, dan kamu dapat { stones } sisanya.
        [computer] Kamu kehabisan langkah, dan komputer dapat { stones } sisanya.
       *[other] Sisi ini kehabisan langkah, dan { $name } dapat { stones } sisanya.
    }
flaw-missesLaterCapture = Peluang menembak { stones } nanti jadi terlewat.
flaw-losesSweep = Langkah terbaik menyimpan lebih banyak di sisinya, dan dapat { stones } lebih banyak di akhir.
flaw-allowsEmptying = Sisi lawan kosong lebih dulu, dan mengambil sisanya: { stones }.
flaw-missesEmptying = Langkah terbaik mengosongkan sisi sendiri lebih dulu, dan mengambil sisanya: { stones }.
merit-emptying = Dengan ini sisi sendiri kosong lebih dulu, dan mengambil sisanya: { stones }.
merit-capture = Ini menembak { stones }.
merit-laterCapture = Ini membuka jalan untuk menembak { stones } nanti.
merit-extraTurn = Ini memberi giliran ekstra.
merit-safety = Ini mencegah { stones } kena tembak.
merit-lastStones = Ini mencegah lawan mendapat { stones } di akhir.
merit-ownStones = Ini memberi lawan lebih sedikit biji.
merit-weakerReply = Ini membuat balasan lawan lebih lemah.
merit-sweep = Ini menyimpan lebih banyak di sisinya, dan dapat { stones } lebih banyak di akhir.
lessonPlaysOn = Lihat kelanjutannya…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Pecahkan posisi
solveIntro = Salin papan apa saja, dan lihat giliran terbaiknya. Aturan mana yang dipakai?
solveRulesNote-standardKalah = Di game aplikasi pesan namanya “Capture”. Pilih ini jika ragu.
solveRulesNote-classic = Permainan biasa di aplikasi ini.
solveRulesNote-avalanche = Jatuh di lubang berisi, kamu jalan terus.
useTheseRules = Pakai aturan ini
resumeAnalysis = Kembali ke papan terakhirku
askCount-pit = Berapa biji di lubang yang menyala? Untuk 12, tekan +10 lalu 2.
askCount-store = Berapa biji di lumbung yang menyala? Boleh dibiarkan 0.
askCountSpoken = { $place }: berapa biji?
askUnits = { $tens } tambah berapa lagi?
addTens = Tambah { $tens }
tooManyForBoard = Terlalu banyak. Paling banyak { $most }.
entryComplete = Totalnya { stones }. Tekan Pecahkan, atau pilih lubang untuk diubah.
pickToChange = Pilih lubang atau lumbung untuk diubah.
erase = Hapus
solve = Pecahkan
bestTurn = Giliran terbaik
lookingForBestTurn = Mencari giliran terbaik…
bestTurn-proven =
    { $stones ->
        [0] Terbukti giliran terbaik
       *[other] Terbukti terbaik: dapat { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Kemungkinan giliran terbaik
       *[other] Kemungkinan terbaik: dapat { stones }
    }
bestTurn-decisive = Meraih { stones } dan kemenangan
pitLetters = A B C D E F G
ordinal = ke-{ $number }
pitNumber = Lubang { $pit }
sowThisPit = Sebar lubang { $letter }.
bestTurnPits = Urutan lubang yang disebar: { $pits }.
nextSowingSpoken = Sebaran { $number } dari { $count }: lubang { $pit }.
sowTheirReply = Sekarang sebar lubang yang dipilih lawanmu.
showBestTurn = Lihat giliran terbaik
showTheirBestTurn = Lihat giliran terbaik lawan
showEveryPit = Lihat hasil tiap lubang
thinkLonger = Pikir lebih lama
moreTools = Lainnya

## The analysis board

analysis = Analisis
dailyNotAnalysed = Permainan harian yang belum selesai tak bisa dianalisis, jadi ini posisi awal Klasik.
analysing = Menghitung tiap lubang…
analysisBest-proven = Lubang yang menyala terbaik untuk { $name }.
analysisBest-estimated = Lubang yang menyala tampak terbaik untuk { $name }.
analysisBestSpoken-proven = Lubang { $pit } terbaik untuk { $name }.
analysisBestSpoken-estimated = Lubang { $pit } tampak terbaik untuk { $name }.
backToOpenedGame = Kembali ke permainan
backToSideLine = Kembali ke langkahmu
otherBoards = Papan lain
analyseGameInProgress = Lihat permainanku saat ini
boardsKept = Saat kamu membuka papan lain, papan sebelumnya menunggu di sini. { $kept } papan terakhir disimpan.
setUp = Susun
playOn = Mainkan
playOnNote-bottom = Permainan dari posisi ini, tidak masuk rekor. Melawan komputer, kamu memainkan baris yang dekat.
playOnNote-top = Permainan dari posisi ini, tidak masuk rekor. Melawan komputer, kamu memainkan baris yang jauh.
textAndLink = Tempel, bagikan
positionAsText = Posisi atau permainan
pasteLink = Tempel tautan
pasteLabel = Tautan, permainan, atau posisi
pasteNote = Kamu boleh menempel seluruh pesan. Permainannya akan terlihat sebelum dibuka.
readingsFound = Inilah permainan yang ditemukan.
readingsDaily = Itu tautan ke papan harian.
readingsPuzzle = Itu tautan ke teka-teki.
readingsSeveral = Ini bisa dibaca dengan lebih dari satu cara. Permainan mana yang kamu maksud?
readingsUnsure = Inikah permainan yang kamu maksud?
leftOut = Tidak dipakai:
numbering-fromZero = Dibaca dengan lubang tiap baris dinomori dari 0.
countOrder-rowThenStore = Tiap baris, lalu lumbungnya.
countOrder-storesLast = Kedua baris, lalu kedua lumbung.
countOrder-storeThenRow = Tiap lumbung, lalu barisnya.
countOrder-storesFirst = Kedua lumbung, lalu kedua baris.
countOrder-noStores = Dua baris, dengan lumbung kosong.
countOrder-drawn = Digambar seperti di atas meja.
readAsMoves = Dibaca sebagai langkah { $moves }.
numbering-round = Dibaca sebagai lubang yang dinomori keliling papan.
numbering-roundFromZero = Dibaca sebagai lubang yang dinomori keliling papan, mulai dari 0.
cardMoves =
    { $moves ->
        [0] Belum ada langkah.
       *[other] { $moves } langkah.
    }
cardTurn = Giliran { $name }.
cardOver = Permainan selesai.
cardUsualRules = Aturan Klasik
openText = Buka
openReading = Buka yang ini
openDaily = Buka Harian
openPuzzle = Buka teka-teki
shareThis = Bagikan papan ini
sharesGame =
    { $moves ->
        [0] Ini mengirim posisi dan aturannya.
       *[other] Ini mengirim seluruh permainan, berisi { $moves } langkah.
    }
sharesSideLine = Ini mengirim { $moves } langkah, berakhir dengan yang kamu coba, bukan permainan yang kamu buka.
copyText = Salin sebagai teks
shareLink = Bagikan sebagai tautan
editorResumed = Ini papan yang tadi kamu susun.
question-discardEdits = Buang papan ini?
questionDetail-discardEdits = Susunanmu akan hilang. Papan dan permainanmu yang lain tetap disimpan.
questionYes-discardEdits = Buang
questionNo-discardEdits = Lanjut menyusun
editorProblem = Papan itu belum bisa dimainkan.
boardAndRules = Papan dan aturan
sideToMove = Giliran
clearBoard = Kosongkan papan

## Puzzles

puzzles = Teka-teki
puzzlesNote = Cari satu-satunya cara
puzzleRating = Nilai { $rating }
puzzleRun = { $run } beruntun
puzzleGoal-win = Menangkan
puzzleGoal-draw = Tahan seri
puzzleTask-win = Kamu bisa menang, tapi hanya satu lubang yang memastikannya. Temukan!
puzzleTask-draw = Kamu masih bisa seri, tapi hanya satu lubang yang memastikannya. Temukan!
puzzleGoOn-win = Lanjut: cari lubang berikutnya untuk menang.
puzzleGoOn-draw = Lanjut: cari lubang berikutnya untuk menahan seri.
puzzleRepeat = Kamu pernah melihat yang ini.
puzzleRight = Itu dia! Sekarang cari berikutnya.
puzzleWrong-win = Bukan itu: kemenanganmu lepas. Coba yang lain.
puzzleWrong-draw = Bukan itu: hasil serinya lepas. Coba yang lain.
puzzleHint = Sebar lubang berlampu.
puzzleHintSpoken = Sebar lubang { $pit }.
puzzleHintCost = Dengan petunjuk, teka-teki ini tak dihitung.
puzzleUnfinished = Selesaikan dulu teka-teki ini. Petunjuk bisa membantu.
puzzleSolved = Terpecahkan!
puzzleFinished = Akhirnya bisa!
puzzleEnding = Lihat akhirnya jika main sempurna.
puzzleRatingUp = Nilaimu { $rating }, naik { $by }.
puzzleRatingDown = Nilaimu { $rating }, turun { $by }.
puzzleRatingStays = Nilaimu tetap { $rating }.
puzzleComesBack = Teka-teki ini akan muncul lagi nanti.
puzzleMissed = Kamu sempat salah pilih lubang.
puzzleWarmUp = Pemanasan
puzzleWarmUpDone = Itu tadi pemanasan.
puzzleGoal-stones = Raih { stones }
puzzleGoal-most = Simpan terbanyak
puzzleTask-stones = Raih { stones }, apa pun langkah komputer.
puzzleTask-winSoon = Menangkan permainan, apa pun langkah komputer.
puzzleTask-most = Simpan biji sebanyak mungkin dalam satu giliran. Paling banyak { $stones }.
puzzleTurns-1 = Kamu punya satu giliran.
puzzleTurns-2 = Kamu punya dua giliran.
puzzleTurns-3 = Kamu punya tiga giliran.
puzzleSoFar = Sejauh ini: { $won } dari { $stones }. Jalan lagi!
puzzleWrongInTime = Dengan lubang itu, giliranmu belum tentu cukup. Coba yang lain.
puzzleStonesWon = Kamu meraih { stones }
puzzleStored = Terkumpul { $won } dari { $stones }
puzzleSeeBest = Lihat jawaban
puzzleShareOf = Teka-teki { $game }: { $task }
puzzleTheme-emptying = Habis lebih dulu
puzzleIdea-emptying = Kosongkan sisimu lebih dulu, dan biji di sisi lawan jadi milikmu.
puzzleCaptureIdea-mangala = Buat lubang lawan jadi genap, atau berhenti di lubang kosongmu, dan kamu menembak.
puzzleCaptureIdea-oware = Buat lubang lawan berisi 2 atau 3 untuk menembaknya, juga deretan 2 atau 3 sebelumnya.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · kesulitan { $difficulty }
nextPuzzle = Teka-teki berikutnya
watchAgain = Tonton lagi
leavePuzzles = Keluar
puzzleShare-win = Teka-teki Mancala: bisakah kamu menemukan satu-satunya cara untuk menang?
puzzleShare-draw = Teka-teki Mancala: bisakah kamu menemukan satu-satunya cara untuk menahan seri?
puzzleProgress =
    { $solved ->
        [0] Nilaimu { $rating }. Pecahkan teka-teki untuk menaikkannya, dan soalnya makin sulit.
       *[other] Nilaimu { $rating }, dan kamu sudah memecahkan { $solved } teka-teki.
    }

## Puzzles: their themes

puzzleThemes = Tema
allThemes = Campuran
allThemesNote = Dipilih sesuai nilaimu
puzzlesSolvedOf = { $solved } dari { $puzzles } terpecahkan
playTheme = Mainkan teka-teki ini
puzzleTheme-capture = Tembakan
puzzleTheme-chain = Giliran ekstra beruntun
puzzleTheme-defence = Bertahan
puzzleTheme-setup = Menyiapkan tembakan
puzzleTheme-lap = Keliling papan
puzzleTheme-sweep = Menahan biji
puzzleIdea-capture = Berhenti di lubang kosongmu, dan biji di seberangnya jadi milikmu.
puzzleIdea-chain = Berhenti di lumbungmu berkali-kali, dan kamu bisa jalan terus dalam satu giliran.
puzzleIdea-defence = Lihat lubangmu yang bisa ditembak komputer, lalu amankan lebih dulu.
puzzleIdea-setup = Langkah tenang sekarang bisa memberimu tembakan di giliran nanti.
puzzleIdea-lap = Segenggam besar biji berputar penuh, dan bisa berhenti di sisimu lagi.
puzzleIdea-sweep = Tahan biji di sisimu: saat sisi lawan habis, semuanya jadi milikmu.
puzzleExample = Contoh
puzzleExample-capture = Kamu bisa langsung menembak 2. Kosongkan dulu lubang terakhirmu, dan kamu bisa menembak 6.
puzzleExample-chain = Dua lubang berakhir di lumbungmu. Sebar yang lebih dekat dulu, dan yang lain tetap sampai: kamu jalan tiga kali beruntun.
puzzleExample-defence = Komputer akan menembak lubang bertanda “!”. Kosongkan lubang itu, dan tak ada yang bisa diambil.
puzzleExample-setup = Kosongkan lubangmu di seberang 9 biji itu. Di giliranmu berikutnya, satu biji jatuh ke sana dan menembak 10.
puzzleExample-lap = Setelah giliran ekstra, 12 biji itu berputar penuh. Yang terakhir jatuh di lubang kosongmu, dan menembak.
puzzleExample-sweep = Komputer tinggal punya satu langkah. Sebar lubang yang tak memberinya biji, dan 7 biji terakhir jadi milikmu.
exampleStart = Sekarang giliranmu.
exampleSows =
    { $person ->
        [you] Kamu menyebar lubang yang menyala.
       *[other] { $name } menyebar lubang yang menyala.
    }
playExample = Tonton contoh

## How to play

help = Cara bermain
helpAim = Kumpulkan lebih banyak biji di lumbungmu, yaitu lubang besarmu, daripada lawan di lumbungnya.
helpExample = { $title }, di papan kecil
helpSow = Menyebar
helpSowText = Ketuk lubang di sisimu. Bijinya jatuh satu per satu: ke lubang-lubangmu, ke lumbungmu, lalu ke sisi lawan.
helpLap-skip = Biji melompati lumbung lawan dan lubang asalnya.
helpLap-refill = Biji melompati lumbung lawan. Lubang asalnya juga mendapat satu.
helpRelay = Jalan terus
helpRelayText = Jika biji terakhirmu jatuh di lubang berisi, ambil semuanya dan sebar lagi. Kamu berhenti di lubang kosong atau di lumbungmu.
helpExtraTurn = Giliran ekstra
helpExtraTurnText = Jika biji terakhirmu jatuh di lumbungmu, kamu jalan lagi.
helpCapture = Menembak
helpCapture-standard = Jika biji terakhirmu jatuh di lubang kosongmu, biji itu dan biji di seberangnya jadi milikmu. Jika seberang kosong, biji itu tetap di sana.
helpCapture-empty = Jika biji terakhirmu jatuh di lubang kosongmu, biji itu jadi milikmu, juga biji di seberangnya kalau ada.
helpCapture-none = Dengan aturan ini, biji tak pernah ditembak.
helpEnd = Akhir
helpEndText = Saat satu sisi kehabisan biji, pemain lain mendapat semua biji di sisinya. Lumbung yang lebih penuh menang.
tips = Tiga tips
tipExtraTurns = Ambil giliran ekstra
tipExtraTurnsText = Biasanya itu yang terbaik, tapi tak selalu. Jika ada beberapa, mulai dari yang terdekat ke lumbungmu.
tipEmptyPits = Pakai lubang kosongmu
tipEmptyPits-captures = Lubang kosongmu bisa menembak lubang berisi di seberangnya. Awasi juga lubang kosong lawan.
tipEmptyPits-relay = Sebaran berhenti di lubang kosong. Hindari, dan sisakan beberapa di jalur lawan.
tipEmptyPits-single = Tanpa tembakan, melangkah ke lubang kosongmu adalah cara aman menunggu sisi lawan habis.
tipBigPiles = Awas tumpukan besar
tipBigPiles-captures = Jika tumpukan besar disebar, kamu memberi lawan biji. Jika ditahan, bisa kena tembak.
tipBigPiles-noCaptures = Jika tumpukan besar disebar, kamu memberi lawan biji. Jika ditahan, jadi milikmu kalau sisi lawan habis lebih dulu.
keys = Tombol
keys-digits = 1 sampai 7
keysDo-digits = Sebar lubang itu, dihitung ke arah lumbungmu
keys-arrows = Panah, Enter
keysDo-arrows = Pilih lubang dan sebar
keys-tools = U, H, R
keysDo-tools = Urungkan, petunjuk, ulangi
keys-read = B
keysDo-read = Bacakan papan
keys-menu = M
keysDo-menu = Menu
keys-step = , dan .
keysDo-step = Telusuri ulasan atau analisis

## The tutorial

tutorialOffer = Baru kenal Mancala?
takeTutorial = Belajar main
declineTutorial = Lewati tutorial
leaveTutorial = Keluar
startPlaying = Mulai main
lessonOf = Tahap { $lesson } dari { $lessons }
lesson-sow = Menyebar
lessonBefore-sow = Ketuk lubang ini untuk menyebar: bijinya berkeliling, satu di tiap lubang.
lessonAfter-sow = Satu jatuh di lubang besar ini, lumbungmu. Lumbung yang lebih penuh menang.
lesson-extraTurn = Giliran ekstra
lessonBefore-extraTurn = Biji di lubang ini pas untuk sampai ke lumbungmu. Sebarkan.
lessonGoAgain = Biji terakhirmu jatuh di lumbung, jadi kamu jalan lagi. Sebar lubang lain.
lessonAfter-extraTurn = Dua kali jalan, karena yang pertama berakhir di lumbungmu.
lesson-capture = Menembak
lessonBefore-capture = Lubang ini berakhir di lubang kosongmu, di seberang enam biji. Sebarkan.
lessonAfter-capture = Tembak! Biji itu dan enam biji di seberang masuk ke lumbungmu.
lesson-sweep = Akhir
lessonBefore-sweep = Permainan selesai saat satu sisi kosong. Sebar lubang terakhirmu.
lessonAfter-sweep = Lawan mendapat biji di sisinya, dan kamu menang 27 lawan 21. Begitulah cara mainnya!

## Records

records = Rekor
recordPage-medals = { medals }
recordPage-daily = Harian
recordPage-recent = Riwayat
tally-wins = Menang
tally-losses = Kalah
tally-draws = Seri
tally-best = Terbaik
tallyBest = selisih { $by }
tallyHelped = {"*"} Pakai Urungkan atau petunjuk.
todaysBest = Terbaik hari ini
notPlayed = Belum main
streak = Beruntun
days = { $days } hari
nextBoard = Papan berikutnya
countdown =
    { $hours ->
        [0] { $minutes } mnt
       *[other] { $minutes ->
            [0] { $hours } jam
           *[other] { $hours } jam { $minutes } mnt
        }
    }
weekdays = Sen Sel Rab Kam Jum Sab Min
previousMonth = Bulan sebelumnya
nextMonth = Bulan berikutnya
recentGame = { $result }, { score }
recentAgain = Hanya akhir pertama yang dihitung.
noRecords = Selesaikan permainan melawan komputer, dan kemenanganmu dihitung di sini.
noRecentGames = 50 permainan terakhir yang selesai menunggu di sini untuk diulas.
resetRecords = Hapus rekor
resetMedals = Medalimu juga akan dihapus.
medals = Medali
medal-bronze = Perunggu
medal-silver = Perak
medal-gold = Emas
feat-win = Menangkan satu permainan.
feat-unaided = Menang tanpa petunjuk atau Urungkan.
feat-second = Jalan belakangan, dan menang tanpa bantuan.
feat-winByEight = Menang dengan selisih 8 atau lebih, tanpa bantuan.
feat-halfInOneTurn = Kumpulkan lebih dari separuh biji di giliran pertama, tanpa bantuan.
feat-holdFairStart = Raih seri dari awal adil, tanpa bantuan.
feat-draw = Raih seri dalam satu permainan.
feat-drawUnaided = Raih seri tanpa petunjuk atau Urungkan.
feat-drawSecond = Jalan belakangan, dan raih seri tanpa bantuan.
fairStartOpening = Raih seri melawan Master, tanpa petunjuk atau Urungkan.
wonFor-win = { $medal } untuk kemenangan pertama!
wonFor-unaided = { $medal }: menang tanpa bantuan!
wonFor-second = { $medal }: menang meski jalan belakangan!
wonFor-winByEight = { $medal }: menang telak!
wonFor-halfInOneTurn = { $medal } untuk giliran pertama yang hebat!
wonFor-holdFairStart = { $medal }: Master tertahan!
goalMedal = Berikutnya: { $medal }. { $feat }
goalBeat = Kalahkan level { $level }, raih { $medal }.
goalMedalFrom = Berikutnya: { $medal } dari { $level }. { $feat }
goalFirstWin = Berikutnya: menang pertama kali di level { $level }.
goalFairStart = Berikutnya: raih seri di awal adil { $number }, tanpa bantuan.
goalDaily = Di sini semua sudah diraih. Harian punya bintang baru tiap hari.
goFor = Kejar { $medal }
goingFor = Mengejar { $medal }
goingUnaided = Tanpa bantuan
goingForBigWin = Selisih 8, tanpa bantuan
goingForHalf = Separuh lebih, 1 giliran
medalsHeld = { $name }: sudah dapat { $medals }
noMedalYet = { $name }: belum ada medali
medalIsYours = Dapat!
whyFeat-holdFairStart = Master tak pernah kalah jika jalan duluan, jadi emasnya untuk hasil seri.
whyFeat-winByEight = Level { $level } hampir tak pernah kalah jika jalan duluan, jadi emasnya untuk menang telak.
whyFeat-halfInOneTurn = Level { $level } hampir selalu menang jika jalan duluan, jadi emasnya untuk menentukan hasil dalam satu giliran.
countOf = { $count } dari { $total }
starsEarned = Bintang
winsAndLosses = Menang dan kalah
fairStarts = Tantangan terakhir
fairStartsNote = Master punya { $total } “awal adil”: papan yang seimbang. Raih seri atau menang di semuanya, tanpa petunjuk atau Urungkan.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: berhasil!
finale-master = Kamu mengalahkan Master!
finale-fairStarts = Semua awal adil berhasil!
finaleWords-master = Kamu sampai di puncak, dan semua datang bersorak.
finaleWords-fairStarts = Tak ada lagi yang bisa Master ajarkan.
seeCup = Lihat pialamu
goalElsewhere = { $game } · { $goal }
question-reset = Hapus semua rekor?
questionDetail-reset = Semua hasil menang, kalah, seri, dan harian akan dihapus, begitu juga daftar permainan yang selesai, teka-teki yang terpecahkan, dan nilai teka-tekimu. Permainan yang belum selesai tetap disimpan. Ini tak bisa diurungkan.
questionNo-reset = Biarkan
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Harian #{ $number }
dailyTarget = Target: menang selisih { $by }
dailyStars = { $stars } dari 3 bintang
starsExplained = Satu bintang jika selesai, dua jika menang, tiga jika mencapai target.
nextBoardIn = Papan baru { $time } lagi.
tryAgain = Coba lagi
goOn = Lanjutkan
pastBoards = Papan lama
keepStreak = Tetap beruntun: mainkan papan kemarin
tooLateForStreak = Yang ini terlambat dimainkan, jadi tak dihitung beruntun.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, ada permainan yang belum selesai
firstTry = Percobaan pertama
tries = Percobaan
wonBy = Menang selisih { $by }
lostBy = Kalah selisih { $by }
watchTarget = Tonton permainan target
targetTitle = Permainan target
targetPlayer = Sang juara
targetOpening = Ini salah satu cara menang selisih { $by }.
targetReached = Menang selisih { $by }: itulah targetnya.
watch = Tonton
pause = Jeda
dailyShareTitle = Mancala { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Bisakah kamu menang selisih { $target }?
dailyShare-won =
    { $tries ->
        [1] Aku menang selisih { $by } di percobaan pertama. Target: menang selisih { $target }.
       *[other] Aku menang selisih { $by } dalam { $tries } percobaan. Target: menang selisih { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] Aku kalah selisih { $by } di percobaan pertama. Target: menang selisih { $target }.
       *[other] Hasil terbaikku dari { $tries } percobaan: kalah selisih { $by }. Target: menang selisih { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] Aku seri di percobaan pertama. Target: menang selisih { $target }.
       *[other] Aku seri dalam { $tries } percobaan. Target: menang selisih { $target }.
    }
aidsNone = Tanpa Urungkan, tanpa petunjuk.
aidsUndo = Pakai Urungkan.
aidsHints = Pakai petunjuk.
aidsBoth = Pakai Urungkan dan petunjuk.

## Settings

settings = Pengaturan
language = Bahasa
languageOfSystem = Sama dengan perangkat
languageMissing = Bahasa itu harus diunduh dulu. Sambungkan ke internet, lalu coba lagi.
speed = Animasi
speed-slow = Lambat
speed-normal = Normal
speed-fast = Cepat
speed-instant = Instan
theme = Tema
theme-system = Sistem
theme-light = Terang
theme-dark = Gelap
material = Papan
material-wood = Kayu dan kaca
material-slate = Batu sabak dan batu kali
material-clay = Tanah liat dan biji
standOnEnd = Tegakkan papan
standOnEndNote = Dua kolom di layar tegak, dengan milikmu di kiri.
preview = Pratinjau langkah
previewNote = Tahan atau arahkan kursor ke lubang untuk melihat akhirnya.
shortcuts = Pintasan keyboard
shortcutsNote = Angka untuk menyebar; huruf untuk urungkan, petunjuk, dan ulangi.
sound = Suara
haptics = Getaran

## About

about = Tentang
aboutVersion = Mancala, versi { $version }
aboutPrivacy = Tak ada yang keluar dari perangkat ini kecuali kamu membagikannya, mengekspornya, atau mencadangkan perangkat. Tanpa akun, iklan, atau pelacakan.
aboutTranslations = Terjemahan dibuat oleh model bahasa, dan belum diperiksa penutur asli.
licences = Lisensi
licencesNote = Mancala dibuat dengan karya-karya orang lain ini. Buka satu baris untuk membaca lisensinya.
licencesMissing = Lisensi belum diunduh. Sambungkan ke internet, lalu buka Mancala lagi.

## Export and import

yourData = Datamu
dataNote = Permainan, rekor, dan pengaturan tetap di perangkat ini. Ekspor untuk pindah ke perangkat lain.
exportData = Ekspor
importData = Impor
exported = Semua sudah diekspor.
imported = File sudah diimpor. Kamu bisa mengurungkannya di Pengaturan.
question-import = Ganti yang ada di sini?
questionDetail-import = Permainan, rekor, dan pengaturan dari file akan menggantikan yang ada di perangkat ini.
importKeeps = Permainan via tautanmu tetap ada, dan impor bisa diurungkan nanti.
importDropsOther = Salinan yang disimpan dari impor { $date } akan hilang.
questionYes-import = Ganti dengan file
questionNo-import = Jangan ganti
undoImport = Urungkan impor { $date }
redoImport = Kembalikan impor { $date }
importUndone = Datamu sebelum impor sudah kembali. Yang kamu mainkan sesudahnya tersimpan, dan bisa dikembalikan di Pengaturan.
holdings = Isi
holdingsHere = Di sini
holdingsInFile = Di file
holdings-recordedGames = Permainan tercatat
holdings-dailyDates = Hasil harian
holdings-gamesUnderWay = Permainan berjalan
holdings-gamesToReview = Permainan untuk diulas
holdings-puzzlesSolved = Teka-teki terpecahkan
holdings-linkGames = Permainan via tautan (semua tetap ada)

## Starting. The page itself holds these, so they take no argument.

start-loading = Memuat Mancala…
start-stalled = Ini agak lama. Kamu bisa menunggu, atau coba lagi.
start-failed = Mancala tidak bisa dimulai
start-retry = Coba lagi
unreadTitle = Permainanmu tidak bisa dibaca
unreadDetail = Tidak ada yang terhapus. Jika penyimpanan perangkat ini penuh atau diblokir, bereskan dulu, lalu coba lagi.
playUnsaved = Main tanpa menyimpan

## The web app: installing it, and playing offline

thisApp = Mancala di perangkat ini
install = Pasang
installHow = Caranya?
installTitle = Pasang Mancala
homeScreenSteps = Untuk memasang Mancala, ketuk tombol Bagikan di browser, lalu Tambah ke Layar Utama.
homeScreenGames = Aplikasi yang dipasang mulai dari nol. Untuk membawa permainanmu, pakai Ekspor di Pengaturan di sini, lalu Impor di sana.
installNotice-prompt = Kamu bisa menyimpan Mancala sebagai aplikasi.
installNotice-promptToKeep = Browser ini bisa menghapus permainanmu. Pasang aplikasinya agar lebih aman.
installNotice-homeScreen = Browser ini bisa menghapus permainanmu setelah seminggu tak dibuka. Aplikasi terpasang menyimpannya.
installNotice-mayBeCleared = Browser ini bisa saja menghapus permainanmu. Simpan salinan lewat Ekspor di Pengaturan.
installNotice-offlineMissing = Belum siap dimainkan tanpa internet. Mancala akan terus mencoba.
offlineCopy-preparing = Bersiap untuk main tanpa internet…
offlineCopy-ready = Siap dimainkan tanpa internet.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = Di browser ini, Mancala perlu internet untuk mulai.

## Notices

notice-newerSave = Permainanmu berasal dari Mancala yang lebih baru, dan tetap aman. Tak ada hal baru yang disimpan sampai kamu memperbarui.
noticeTitle = Perlu kamu tahu
notice-saveUnread = Permainanmu tak bisa dibaca. Selama itu, tak ada hal baru yang disimpan.
notice-saveLost = Permainan tersimpanmu rusak, jadi Mancala mulai dari nol. Jika punya file ekspor, impor di Pengaturan.
notice-backupUsed = Permainan tersimpanmu tak bisa dibaca, jadi cadangannya dipakai. Cadangan itu dari satu langkah sebelumnya.
notice-partRestored = Sebagian simpananmu rusak, dan sudah dipulihkan dari cadangan.
notice-partLost = Sebagian simpananmu rusak dan tak bisa dipulihkan. Sisanya aman.
notice-storageFull = Penyimpanan penuh, jadi langkahmu tidak tersimpan. Kosongkan sedikit ruang agar tersimpan.
notice-storageRefused = Penyimpanan tak bisa ditulisi, jadi langkahmu tidak tersimpan. Simpan salinan lewat Ekspor di Pengaturan.
notice-saveFailed = Gagal menyimpan, jadi langkah-langkah terbarumu tidak tersimpan. Simpan salinan lewat Ekspor di Pengaturan.
notice-unsavedDropped = Permainan tersimpanmu kembali ke papan. Langkah yang dibuat di sini selagi penyimpanan bermasalah sudah hilang.
notice-masterGuessed = { level-master } terpaksa menebak langkah itu. Mungkin itu bukan yang terbaik.
notice-changedElsewhere = Papan berubah karena Mancala juga terbuka di tab atau jendela lain.

## Failures

failed-badLink = Tautan itu tak bisa dibuka, dan permainanmu tetap seperti semula.
failed-badFile = Tak ada yang diimpor.
failed-badText = Itu tak bisa dibaca.
failure-badRequest = Tidak berhasil, dan tak ada yang berubah. Coba lagi.
failure-staleRevision = Papan sudah berubah. Lihat dulu, lalu coba lagi.
failure-changedSinceAsked = Ada yang berubah selagi kamu memilih, jadi tak ada yang dihapus. Lihat dulu, lalu coba lagi.
failure-emptyPit = Lubang itu kosong. Pilih yang ada bijinya.
failure-foreignPit = Lubang itu milik lawan. Pilih lubangmu sendiri.
failure-noSuchPit = Lubang itu tak ada di papan ini.
failure-outOfTurn = Sekarang giliran lawan.
failure-gameOver = Permainan itu sudah selesai.
failure-nothingToUndo = Belum ada giliran yang bisa diurungkan.
failure-hintLocked = Petunjuk terbuka setelah kamu menyelesaikan papan harian ini.
failure-dailyToCome = Hari untuk papan itu belum tiba. Datang lagi nanti, ya!
failure-dailyBeforeFirst = Harian belum dimulai pada hari itu. Pilih hari sesudahnya.
failure-targetHidden = Permainan target terbuka setelah kamu mencapai target, atau saat harinya berakhir.
failure-stopped = Komputer terhenti. Coba lagi.
failure-unexpected = Ada yang tidak beres. Permainan tersimpanmu aman. Coba lagi.
failure-clipboardRefused = Perangkat ini tidak mengizinkan menyalin. Coba lagi, atau izinkan di pengaturan perangkat.
failure-shareFailed = Gagal membagikan. Coba lagi.
failure-fileNotWritten =
    { $problem ->
        [full] Tak ada ruang untuk file itu. Kosongkan sedikit ruang, lalu coba lagi.
        [refused] File tak bisa disimpan di sana. Pilih tempat lain.
       *[other] File gagal disimpan. Coba lagi.
    }
failure-browserTooOld = Browser ini terlalu usang untuk Mancala, yang butuh Safari 16.4 atau browser lain keluaran 2023 ke atas. Perbarui, atau pakai yang lain.
failure-downloadFailed = Mancala gagal diunduh. Periksa sambungan internetmu: sebagian Wi-Fi memintamu masuk dulu.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mancala harus dimulai ulang. Permainan tersimpanmu aman. Coba lagi.

## Failures: a text or a link

failure-textTooLong = Terlalu panjang. Tempel permainannya saja.
failure-noPosition = Tak ada permainan di dalamnya. Tempel tautan dari Mancala, atau teks dari “Salin sebagai teks”.
failure-rowWithoutStore = Baris “{ $text }” perlu satu titik dua, lalu jumlah biji di lumbungnya.
failure-badCount = “{ $text }” bukan jumlah biji dari 0 sampai { $most }.
failure-badTurn = Papan harus diakhiri b, t, atau - untuk menandai giliran, bukan “{ $text }”.
failure-unevenRows = Jumlah lubang kedua baris harus sama, tapi yang satu { $bottom } dan yang lain { $top }.
failure-badPitCount = Satu baris punya 1 sampai { $most } lubang, bukan { $pits }.
failure-tooManyStones = Papan memuat paling banyak { $most } biji, bukan { $stones }.
failure-emptyRow = Satu baris kosong, jadi tak ada yang bisa jalan. Tiap baris perlu biji.
failure-stonesLeft = Tertulis permainan sudah selesai, tapi masih ada biji di lubang.
failure-badMove = “{ $text }” bukan langkah. Langkah adalah angka dari 1 sampai { $most }.
failure-badRules = Aturannya tidak lengkap. Salin semuanya, atau minta lagi.
failure-unknownRule = “{ $text }” bukan aturan. Pilih dari: { $choices }.
failure-moveAfterEnd = Langkah { $number } muncul setelah permainan selesai.
failure-moveFromEmptyPit = Langkah { $number } adalah lubang { $pit }, tapi saat itu lubangnya kosong.
failure-moveFromNoPit = Langkah { $number } adalah lubang { $pit }, tapi pemain yang mendapat giliran tak punya lubang itu.
failure-linkTooLong = Tautan terlalu panjang untuk sebuah permainan. Minta lagi.
failure-linkUnknown = Mancala versi ini tidak mengenal jenis tautan itu.
failure-linkRepeats = Tautan memuat “{ $key }” dua kali. Minta lagi.
failure-linkBadDaily = Mancala versi ini tidak mengenal papan harian itu.
failure-linkNamesBoth = Tautan memuat papan harian sekaligus permainan lain. Minta lagi.
failure-linkNamesNothing = Tautan tidak memuat permainan. Pastikan tautannya lengkap.
failure-linkDamaged = Sebagian tautan hilang atau berubah. Salin semuanya, atau minta lagi.
failure-linkNewer = Tautan ini dari Mancala yang lebih baru. Perbarui yang ini, lalu buka lagi.
failure-linkGamesFull = Kamu punya { $most } permainan via tautan, dan tak ada tempat lagi. Hapus satu di “Via tautan”, lalu coba lagi.
failure-linkCut = Ujung tautan hilang. Salin semuanya, atau minta lagi.
failure-badCountList = Angka-angka ini bukan papan yang utuh. Tulis satu baris dan lumbungnya, lalu baris lain dan lumbungnya.
failure-severalGames = Permainan di dalamnya terlalu banyak. Tempel satu per satu.
failure-linkUnknownPuzzle = Mancala versi ini tidak punya teka-teki itu. Pastikan tautannya lengkap.

## Failures: a file to import

failure-fileUnread = File tak bisa dibaca. Pilih lagi.
failure-fileEmpty = File kosong. Ekspor lagi.
failure-fileTooLarge = File ini lebih dari { $megabytes } MB dan tidak seperti yang ditulis Mancala. Pilih file hasil Ekspor.
failure-fileTooDeep = File ini bukan dari Mancala. Pilih file hasil Ekspor.
failure-fileForeign = File ini bukan dari Mancala. Pilih file hasil Ekspor.
failure-fileCutShort = Bagian akhir file hilang. Ekspor lagi.
failure-fileNotUtf8 = File ini bukan teks UTF-8: mungkin disimpan ulang oleh program lain. Pilih file hasil Ekspor.
failure-fileNotJson = File rusak di baris { $line }, atau bukan dari Mancala. Ekspor lagi.
failure-fileNewer = File ini dari Mancala yang lebih baru. Perbarui yang ini, lalu coba lagi.
failure-fileLinkGames = Dengan isi file, akan ada lebih dari { $most } permainan via tautan. Hapus beberapa, lalu coba lagi.
failure-filePartDamaged =
    { $part ->
        [games] Ada permainan yang rusak di file. Ekspor lagi.
        [records] Rekor di file rusak. Ekspor lagi.
        [recent] Ada permainan selesai yang rusak di file. Ekspor lagi.
        [preferences] Pengaturan di file rusak. Ekspor lagi.
       *[other] Sebagian file rusak. Ekspor lagi.
    }
failure-newerSaveKept = Perangkat ini punya simpanan dari Mancala yang lebih baru. Perbarui yang ini, lalu coba lagi.
failure-saveUnread = Permainanmu tidak bisa dibaca, jadi Ekspor dan Impor harus menunggu. Coba lagi nanti.
failure-importNotStored =
    { $problem ->
        [full] Tak ada yang diimpor karena penyimpanan penuh. Kosongkan sedikit ruang, lalu coba lagi.
       *[other] Tak ada yang diimpor karena perangkat ini tak bisa menyimpannya. Permainanmu tetap seperti semula.
    }
