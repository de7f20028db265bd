### German. Translated by a language model, and not checked by native speakers.
### The player is "du". A name is never declined, and no word gives a player's gender.
###
### pit = Mulde
### store = Gewinnmulde
### stone = Stein
### sow = säen
### capture = fangen, Fang
### extra turn = Extrazug
### board = Brett; position = Stellung
### a game = Partie; a draw = unentschieden
### daily board = Tagesbrett
### hint = Tipp; review = Rückblick; puzzle = Rätsel
### records = Statistik; rating = Wertung
### win by 6 = mit +6 gewinnen; target = Ziel; streak = Serie
### by link = per Link; rematch = Revanche; lesson = Übung
### Oware = Oware; Mangala = Mangala; Kalah = Kalaha; to feed = Füttern

## The language and the app

languageName = Deutsch
languageDirection = ltr
appName = Mancala
appSummary = Mancala (Kalaha) gegen den Computer oder zu zweit, mit Tagesbrett und einem Trainer, der genau rechnet.

## Common

close = Schließen
cancel = Abbrechen
done = Fertig
previous = Zurück
next = Weiter
nextOne = Weiter
share = Teilen
dismiss = Ausblenden
copied = In die Zwischenablage kopiert.
copyYourself = Mancala darf hier nicht kopieren. Markiere das und kopiere es selbst.
stepDown = { $label }: { $value }. Eins weniger
stepUp = { $label }: { $value }. Eins mehr

## Players

you = Du
computer = Computer
player-bottom = Spieler 1
player-top = Spieler 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Dein Zug
toMove = Am Zug
thinking = Überlegt …
sowing = Sät …

## The board

board = Brett
stones =
    { $stones ->
        [one] { $stones } Stein
       *[other] { $stones } Steine
    }
pitName =
    { $person ->
        [you] Deine Mulde { $pit }
        [computer] Mulde { $pit } des Computers
       *[other] Mulde { $pit } von { $name }
    }
storeName =
    { $person ->
        [you] Deine Gewinnmulde
        [computer] Gewinnmulde des Computers
       *[other] Gewinnmulde von { $name }
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, wahrscheinlich { outcome }
outcome =
    { $result ->
        [win] Sieg mit { $lead } Vorsprung
        [loss] Niederlage mit { $lead } Rückstand
       *[draw] unentschieden
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = Der letzte Stein fiel auf andere: Alle werden weitergesät.
captionSkip = Einmal rundherum: Die Startmulde wird ausgelassen.
captionCapture =
    { $person ->
        [you] Du fängst { stones }!
        [computer] Der Computer fängt { stones }!
       *[other] { $name } fängt { stones }!
    }
captionNothingOpposite = Nichts gegenüber, also kein Fang.
captionExtraTurn =
    { $person ->
        [you] Ende in der Gewinnmulde: Du darfst noch mal!
        [computer] Ende in der Gewinnmulde: Der Computer darf noch mal!
       *[other] Ende in der Gewinnmulde: { $name } darf noch mal!
    }
captionSweep =
    { $person ->
        [you] Eine Seite ist leer. Du bekommst den Rest: { stones }.
        [computer] Eine Seite ist leer. Der Computer bekommt den Rest: { stones }.
       *[other] Eine Seite ist leer. { $name } bekommt den Rest: { stones }.
    }
captionChain =
    { $person ->
        [you] Du hast { $times }-mal in Folge gesät.
        [computer] Der Computer hat { $times }-mal in Folge gesät.
       *[other] { $name } hat { $times }-mal in Folge gesät.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] Du hast { stones } aus Mulde { $pit } gesät.
        [computer] Der Computer hat { stones } aus Mulde { $pit } gesät.
       *[other] { $name } hat { stones } aus Mulde { $pit } gesät.
    }
sowedAndCaptured =
    { $person ->
        [you] Du hast { stones } aus Mulde { $pit } gesät und { $captured } gefangen.
        [computer] Der Computer hat { stones } aus Mulde { $pit } gesät und { $captured } gefangen.
       *[other] { $name } hat { stones } aus Mulde { $pit } gesät und { $captured } gefangen.
    }
sowedForExtraTurn =
    { $person ->
        [you] Du hast { stones } aus Mulde { $pit } gesät und einen Extrazug bekommen.
        [computer] Der Computer hat { stones } aus Mulde { $pit } gesät und einen Extrazug bekommen.
       *[other] { $name } hat { stones } aus Mulde { $pit } gesät und einen Extrazug bekommen.
    }
sowedOn = Es wurden { $lifts }-mal Steine aufgenommen.
lastSowed =
    { $person ->
        [you] Du hast zuletzt aus Mulde { $pit } gesät.
        [computer] Der Computer hat zuletzt aus Mulde { $pit } gesät.
       *[other] { $name } hat zuletzt aus Mulde { $pit } gesät.
    }
turnOf =
    { $person ->
        [you] Du bist dran.
        [computer] Der Computer ist dran.
       *[other] { $name } ist dran.
    }
movesFirst =
    { $person ->
        [you] Du beginnst. Wähle eine leuchtende Mulde.
        [computer] Der Computer beginnt.
       *[other] { $name } beginnt.
    }

## Pressing a pit

previewLanding = Der letzte Stein landet beim Pfeil.
previewStore = Der letzte Stein fällt in die Gewinnmulde.
previewCapture = Diese Mulde fängt { stones }.
previewExtraTurn = Diese Mulde bringt einen Extrazug.
previewEndsGame = Damit endet die Partie.
pitHeld = Zum Säen noch mal auf die Mulde tippen.
refusedNothingToSow = Gerade gibt es nichts zu säen.
refusedOtherSide =
    { $person ->
        [you] Das ist nicht deine Mulde. Wähle eine leuchtende.
        [computer] Der Computer ist dran. Wähle eine leuchtende Mulde.
       *[other] { $name } ist dran. Wähle eine leuchtende Mulde.
    }
refusedEmpty = Die Mulde ist leer. Wähle eine mit Steinen.
refusedUnmarked = Wähle die markierte Mulde.

## Reading out the board

readBoard = Brett vorlesen
readRow =
    { $person ->
        [you] Deine Mulden, ab Mulde 1: { $pits }. Deine Gewinnmulde: { $store }.
        [computer] Mulden des Computers, ab Mulde 1: { $pits }. Gewinnmulde des Computers: { $store }.
       *[other] Mulden von { $name }, ab Mulde 1: { $pits }. Gewinnmulde von { $name }: { $store }.
    }
gameOver = Die Partie ist zu Ende.

## Playing

undo = Rückgängig
hint = Tipp
restart = Neustart
menu = Menü
undone =
    { $person ->
        [you] Zurückgenommen. Du bist dran.
        [computer] Zurückgenommen. Der Computer ist dran.
       *[other] Zurückgenommen. { $name } ist dran.
    }
nothingToUndo = Du hast noch keinen Zug zum Zurücknehmen.
notSaving = Speichert nicht
dailyOpening = Du beginnst. Ein Sieg mit +{ $by } bringt drei Sterne.
dailyClockEarly = Dieses Gerät zeigt den { $date }. Stell das Datum richtig, dann hast du das Brett wie alle.
question-newGame = Partie verlassen?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Von vorn anfangen?
leaveGameDetail = Die Züge gehen verloren. Das zählt nicht als Niederlage.
questionNo-restart = Weiterspielen
questionYes-restart = { restart }
newGame = Neue Partie starten
question-earlierDaily = Welches Tagesbrett?
questionDetail-earlierDaily = Deine Tagespartie vom { $date } ist noch offen. Du kannst sie jetzt zu Ende spielen oder später über den Kalender.
questionYes-earlierDaily = Heutiges Brett spielen
questionNo-earlierDaily = Alte Partie weiterspielen
restartNewDay = Ein neuer Tag hat begonnen, also bekommst du das heutige Brett.

## The result

winsBy =
    { $person ->
        [you] Du gewinnst mit +{ $by }
       *[other] { $name } gewinnt mit +{ $by }
    }
draw = Unentschieden
score = { $bottom }:{ $top }
resultAnnounced = { $result }, Endstand { score }.
celebration =
    { $person ->
        [you] Du gewinnst mit +{ $by }!
       *[other] { $name } gewinnt mit +{ $by }!
    }
learnFromLoss = Was war besser?
nextOpponent-harder = Weiter: { $level }
nextOpponent-easier = Probier „{ $level }“
sharedResult = Mancala: { $result }.
sharedResult-won =
    Ich habe in Mancala die Stufe „{ $level }“ mit { $by ->
        [one] { $by } Stein
       *[other] { $by } Steinen
    } Vorsprung besiegt!
sharedResult-lost =
    Die Stufe „{ $level }“ hat mich in Mancala mit { $by ->
        [one] { $by } Stein
       *[other] { $by } Steinen
    } Vorsprung besiegt.
sharedResult-drawn = Ich habe in Mancala gegen die Stufe „{ $level }“ unentschieden gespielt.
sharedBoard-quick = Auf dem kleinen Brett.
sharedBoard-custom = In einem eigenen Spiel.
sharedBoard-practice = Aus einer gewählten Stellung.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Schau dir die Partie an:
resultNewBest = Dein neuer Rekord!
saysBeaten-beginner = Piep! Wo sind meine Steine hin?
saysBeaten-easy = Hoppla! Zu schnell gehoppelt.
saysBeaten-casual = He, das war mein Trick!
saysBeaten-steady = Zu flink für meinen alten Panzer.
saysBeaten-medium = Schlauer als ein Fuchs!
saysBeaten-hard = Du hast den Löwen gezähmt.
saysBeaten-master = Das schaffen wenige. Respekt!
saysWinning-beginner = Piep! War ich das?
saysWinning-easy = Hopp, hopp, hurra! Noch mal?
saysWinning-casual = Flinke Pfoten! Fang mich doch.
saysWinning-steady = Schön langsam, Stein für Stein.
saysWinning-medium = Ein Fuchs hat immer einen Plan.
saysWinning-hard = Mutig! Komm bald wieder.
saysWinning-master = Jede Partie lehrt dich etwas.
saysDrawn = Kopf an Kopf. Gut gespielt!
resultCountedBefore = Diese Partie wurde schon beim ersten Mal gezählt.
resultBest = { tally-best }: { $best }.
resultDaily = Auf diesem Brett hast du { dailyStars }.
playAgain = Noch mal
playToday = Heutiges Brett
swapPlayers = Seiten tauschen
otherStarts = Jetzt beginnt { $name }
sittingWins = Siege
sittingScore = Siege: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Remis: { $draws }
faceOf = Gesicht: { $name }
animal-beginner = Küken
animal-easy = Hase
animal-casual = Affe
animal-steady = Schildkröte
animal-medium = Fuchs
animal-hard = Löwe
animal-master = Eule
headStart = Vorsprung
headStartFor = Für wen
headStartNote = Diese Steine liegen von Anfang an in der Gewinnmulde.
largePrint = Große Schrift
largePrintNote = Große Zahlen, mehr Kontrast und das Brett hochkant.

## Choosing a game

chooseGame = Spiel wählen
play = Spielen
underWay = Läuft noch
mode-classic = Klassisch
mode-quick = Schnell
mode-daily = Täglich
mode-twoPlayers = Zu zweit
mode-custom = Eigenes
mode-practice = Training
modeNote-classic = 6 Mulden, 4 Steine
modeNote-quick = 4 Mulden, 3 Steine
modeNote-daily = Ein Brett für alle
modeNote-twoPlayers = An diesem Gerät
modeNote-custom = Hausregeln, jedes Brett
modeNote-practice = Dein eigenes Brett
level = Stufe
levelBeaten = { $name }, besiegt
level-beginner = Neuling
level-easy = Leicht
level-casual = Locker
level-steady = Solide
level-medium = Mittel
level-hard = Schwer
level-master = Meister
levelNote-beginner = Lernt noch und denkt nie voraus.
levelNote-easy = Denkt zwei Züge voraus und macht Fehler.
levelNote-casual = Sieht die meisten Fänge, aber nicht alle.
levelNote-steady = Denkt drei Züge voraus und achtet auf Fänge.
levelNote-medium = Ein faires Duell für Geübte.
levelNote-hard = Denkt weit voraus und irrt sich selten.
levelNote-master = Macht vom üblichen Start in „Klassisch“ aus nie einen Fehler.
masterAtMangala = Macht in { ruleSet-mangala } nie einen Fehler. Mehr als unentschieden geht nicht.
masterElsewhere = Spielt den besten Zug, den er findet.
opponent = Gegner
friend = Freund
firstMove = Erster Zug
faceToFace = Gegenüber sitzen
faceToFaceNote = Dreht Zahlen, Texte und Ergebnis zur Person gegenüber.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Serie: { days }.
dailyOpponent = Alle spielen gegen „Mittel“ und beginnen.

## Custom games and house rules

customGame = Eigenes Spiel
setUpCustom = Eigenes Spiel einrichten
startGame = Partie starten
ruleSet = Regeln
ruleSet-classic = Klassisch
ruleSet-standardKalah = Standard-Kalaha
ruleSet-avalanche = Lawine
houseRules = Hausregeln
ruleSetNote-classic = Das übliche Spiel.
ruleSetNote-standardKalah = Wie „Klassisch“, aber Steine, die ganz herumkommen, fallen auch in ihre Startmulde.
ruleSetNote-avalanche = Kein Fangen. Fällt dein letzter Stein auf andere, nimmst du alle auf und säst weiter.
ruleSetNote-house = Dein eigener Regelmix.
moreRules = Mehr
lap = Einmal rundherum
lap-skip = Auslassen
lap-refill = Auch füllen
lapNote-skip = Die Steine lassen ihre Startmulde aus.
lapNote-refill = Auch die Startmulde bekommt einen Stein.
capture = Fangen
capture-standard = Normal
capture-empty = Immer
capture-none = Nie
captureNote-standard = Endest du in einer eigenen leeren Mulde und gegenüber liegen Steine, gewinnst du sie und deinen Stein.
captureNote-empty = Endest du in einer eigenen leeren Mulde, gewinnst du diesen Stein, auch wenn gegenüber nichts liegt.
captureNote-none = Steine werden nie gefangen.
sowingRule = Auf anderen Steinen landen
sowing-single = Stopp
sowing-relay = Weitersäen
sowingNote-single = Mit dem letzten Stein endet das Säen.
sowingNote-relay = Fällt dein letzter Stein auf andere, nimmst du alle auf und säst weiter.
houseRule-refill = Kein Auslassen
houseRule-empty = Immer fangen
houseRule-none = Kein Fangen
houseRule-relay = Weitersäen
pitsASide = Mulden pro Seite
stonesAPit = Steine pro Mulde
randomStart = Zufälliger Start
randomStartNote = Verstreut die Steine, in beiden Reihen gleich.
relayFirstMove = Mit diesen Regeln kann ein perfekter erster Zug die ganze Partie gewinnen.
languageOwnGame = classic
playOwnGame = { $game } spielen
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalaha
ruleSetNote-oware = Aus Westafrika. Mach drüben Zweier und Dreier, um sie zu fangen.
ruleSetNote-mangala = Aus der Türkei. Ein Stein bleibt liegen. Mach drüben gerade Zahlen, um zu fangen.
modeNote-computer = Sieben Gegner
gameOffer = Neu bei { $game }?
caption-stoneStays = Ein Stein bleibt liegen.
caption-captureRefused = Das wären alle Steine dieser Seite, darum wird nichts gefangen.
caption-mustFeed = Eine Seite ist leer. Der nächste Zug muss ihr einen Stein geben.
captionCaptureRow = Eine Reihe Zweier und Dreier!
captionStop-majority = Eine Gewinnmulde hat über die Hälfte der Steine. Beide behalten ihre Reihe.
captionStop-cannotFeed = Kein Zug erreicht die leere Seite. Beide behalten ihre Reihe.
captionStop-repeat = Diese Stellung gab es schon einmal. Beide behalten ihre Reihe.
captionEmptySideTakes = Wessen Seite leer ist, bekommt die Steine der anderen Seite.
failure-mustFeed = Die andere Seite ist leer. Wähle eine Mulde, deren Steine sie erreichen.
failure-moveMustFeed = Zug { $number } ist eine { $pit }, aber die andere Seite ist dann leer, und diese Mulde erreicht sie nicht.
failure-noMove = Wer am Zug ist, hat keinen erlaubten Zug.
lessonWatch = Säe aus dieser Mulde und schau zu.
helpSow-oware = Die Steine fallen einzeln in die nächsten Mulden, auf beiden Seiten, aber nie in eine Gewinnmulde.
helpCapture-oware = Ergibt dein letzter Stein drüben 2 oder 3, fängst du diese Mulde und alle mit 2 oder 3 direkt davor.
helpRefused = Nie alle
helpRefusedText = Ein Zug, der alle Steine der anderen Seite fangen würde, fängt nichts.
helpFeed = Füttern
helpFeedText = Ist die andere Seite leer, musst du so säen, dass sie einen Stein bekommt.
helpEnd-oware = Wer über die Hälfte hat, siegt. Schluss ist auch, wenn kein Zug geht oder eine Stellung wiederkehrt. Beide behalten ihre Reihe.
helpSow-mangala = Ein Stein bleibt liegen. Den Rest säst du, auch in deine Gewinnmulde. Ein einzelner Stein rückt nur weiter.
helpEven = Gerade Zahlen
helpCapture-mangala = Ergibt dein letzter Stein drüben eine gerade Zahl, fängst du die ganze Mulde.
helpEnd-mangala = Wessen Seite leer ist, bekommt die Steine der anderen, auch nach einem Fang. Wer mehr hat, siegt.
tip-smallPits = Schütze Einer und Zweier
tipText-smallPits = Ein Stein mehr macht 2 oder 3 daraus. Säe sie weg oder fülle sie auf.
tip-bigPile = Bau einen großen Haufen
tipText-bigPile = Er kann ganz herumgehen und mehrere Mulden auf einmal fangen.
tip-waiting = Heb dir Züge auf
tipText-waiting = Kleine Züge auf deiner Seite verschenken nichts. So können drüben die guten Züge ausgehen.
tip-oddPits = Achte auf ungerade Zahlen
tipText-oddPits = Ein Stein mehr, und die Zahl ist gerade. Ziele drüben auf solche Mulden und schütze deine.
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

mode-byLink = Per Link
modeNote-byLink = In jedem Chat
byLinkNote = Mach einen Zug und schick den Link in einem Chat.
friendNeeds-browser = Wer mitspielt, braucht keine App und kein Konto.
friendNeeds-app = Wer mitspielt, braucht auch diese App, aber kein Konto.
linkGames = Partien
newLinkGame = Jemanden einladen
yourName = Dein Name
linkGameKind = Spiel
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Fairer Start
fairStartNote = Ein oder zwei Steine liegen anders, damit es bei bestem Spiel unentschieden endet.
unnamedFriend = Freund
invited = Jemand lädt dich ein
invitedBy = { $name } lädt dich ein
linkStatus-yourTurn = Du bist dran
linkStatus-toSend = Nicht gesendet
linkStatus-waiting = Noch keine Antwort
linkStatus-over = Beendet
linkGameDetail = { $board } · { $yours }:{ $theirs }
removeLinkGame = Partie mit { $name } entfernen
question-removeLinkGame = Diese Partie entfernen?
questionDetail-removeLinkGame = Deine Partie mit { $name } verschwindet von diesem Gerät. Ein Link von { $name } holt sie zurück.
questionYes-removeLinkGame = Entfernen
questionNo-removeLinkGame = Behalten
send = Senden
sendAgain = Neu senden
sendTurn = Zug senden
sendResultNote = Sende deinen letzten Zug, damit ihr beide das Ende seht.
linkToSend = Sende deinen Zug oder mach ihn rückgängig.
linkOffer = Sende den Link, damit { $name } beginnen kann.
linkWaiting = { $name } kann ziehen, sobald dein Link ankommt. Unsicher? Sende ihn neu.
linkCopied = Der Link ist kopiert. Füge ihn in euren Chat ein.
nothingToSend = Spiel erst deinen Zug zu Ende, dann sende ihn.
rematch = Revanche
linkMessage-invitation = Spiel Mancala mit mir! Du bist dran:
linkMessage-turn = Du bist dran bei Mancala:
linkMessage-rematch = Noch eine Partie Mancala? Du beginnst:
linkMessage-over = Unsere Partie Mancala ist vorbei. So ging sie aus:
linkNews-rematch = Das ist die Revanche für eure letzte Partie.
linkNews-own = Diesen Link hast du selbst gesendet. So steht die Partie jetzt.
linkNews-repeated = Diesen Link hast du schon geöffnet. So steht die Partie jetzt.
linkNews-old = Dieser Link ist alt. So steht die Partie jetzt.
linkNews-different = Der Link passt nicht zu deiner Partie. Darum findest du jetzt beide unter „Partien“.
linkNews-answeredAfterAll = Dein zurückgenommener Zug wurde beantwortet. Von da geht die Partie weiter.
linkGameDisplaced = Um Platz zu schaffen, steht deine beendete Partie mit { $name } jetzt in der Statistik.
whoAreYou = Wer bist du?
linkStatus-unseated = { whoAreYou }
linkUnseated = Sag, wer du bist, dann geht die Partie weiter.
iAm = Ich bin { $name }
sentToMe = Ich habe den Link bekommen
iSentIt = Ich habe den Link gesendet
ownMovesTitle = Sind das deine Züge?
ownMovesDetail = Der Link enthält Züge auf deiner Seite, die nicht hier gespielt wurden. Sind es deine, geht die Partie damit weiter.
ownMovesAccept = Ja, das sind meine
ownMovesRefuse = Nein, Partie so lassen
changeSeat = Ich spiele die andere Seite
questionDetail-changeSeat = Das Brett dreht sich, und du spielst die andere Seite. Nicht gesendete Züge werden zurückgenommen.
questionYes-changeSeat = Seite wechseln
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Mit wem?
linkGameNumber = Partie { $number }
nameLinkGame = Namen in Partie { $number }, mit { $name }
question-withdraw = Zug zurücknehmen?
questionDetail-withdraw = Der Link ist vielleicht schon angekommen. Kommt darauf eine Antwort, geht die Partie mit diesem Zug weiter.
questionYes-withdraw = Zurücknehmen
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Zurücknehmen geht nur, solange keine Antwort da ist.
question-sendUnsaved = Der Zug ist nicht gespeichert
questionDetail-sendUnsaved = Dieses Gerät vergisst ihn, wenn die App schließt. Senden kannst du ihn trotzdem: Die Antwort enthält die ganze Partie.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Einfügen
linksOpenInSafari = Links öffnen sich in Safari, nicht hier. Kopiere den Link und füge ihn ein.
readingsByLink = Das ist ein Zug aus einer Partie per Link.
openTurn = Partie öffnen
linkGameNotAnalysed = Eine offene Partie per Link darf nicht aufs Analysebrett. Dies ist der Start von „Klassisch“.

## Hints

lookingForHint = Suche die beste Mulde …
hintLocked = Tipps gibt es, wenn du dieses Tagesbrett beendet hast.
hint-endsGame =
    { $medium ->
        [spoken] Mulde { $pit } beendet die Partie.
       *[shown] Diese Mulde beendet die Partie.
    }
hint-captures =
    { $medium ->
        [spoken] Mulde { $pit } fängt { stones }.
       *[shown] Diese Mulde fängt { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Mulde { $pit } ergibt drüben eine gerade Zahl und fängt { stones }.
       *[shown] Diese Mulde ergibt drüben eine gerade Zahl und fängt { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Mulde { $pit } ergibt drüben 2 oder 3 und fängt { stones }.
       *[shown] Diese Mulde ergibt drüben 2 oder 3 und fängt { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Mulde { $pit } leert deine Seite, also bekommst du den Rest: { stones }.
       *[shown] Diese Mulde leert deine Seite, also bekommst du den Rest: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Mulde { $pit } füttert die leere Seite. Das ist Pflicht.
       *[shown] Diese Mulde füttert die leere Seite. Das ist Pflicht.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Mulde { $pit } bringt einen Extrazug. Folge den Tipps und fange { stones }.
       *[shown] Diese Mulde bringt einen Extrazug. Folge den Tipps und fange { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Mulde { $pit } bringt einen Extrazug.
       *[shown] Diese Mulde bringt einen Extrazug.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Mulde { $pit } ist dein einziger Zug.
       *[shown] Diese Mulde ist dein einziger Zug.
    }
hint-banks =
    { $medium ->
        [spoken] Mulde { $pit } bringt { stones } in deine Gewinnmulde.
       *[shown] So bringst du { stones } in deine Gewinnmulde.
    }
hint-escapes =
    { $medium ->
        [spoken] Säe aus Mulde { $pit }, um dort { stones } vor dem Fang zu retten.
       *[shown] Säe von hier, um { stones } vor dem Fang zu retten.
    }
hintShields =
    { $medium ->
        [spoken] Mulde { $pit } rettet { stones } in deiner Mulde { $marked } vor dem Fang.
       *[shown] Die Mulde mit der Glühbirne rettet { stones } beim „!“ vor dem Fang.
    }
hintThreatens =
    { $medium ->
        [spoken] Mulde { $pit } droht, die gegnerische Mulde { $marked } zu fangen.
       *[shown] Die Mulde mit der Glühbirne droht, die Mulde mit „!“ zu fangen.
    }
hint-quiet =
    { $medium ->
        [spoken] Keine Mulde ist besser als Mulde { $pit }.
       *[shown] Keine Mulde ist besser als diese.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Mulde { $pit } ist wahrscheinlich die beste.
       *[shown] Diese Mulde ist wohl die beste.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Bei bestem Spiel gewinnst du mit +{ $by }.
        [computer] Bei bestem Spiel gewinnt der Computer mit +{ $by }.
       *[other] Bei bestem Spiel gewinnt { $name } mit +{ $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Bei bestem Spiel gewinnst wohl du.
        [computer] Bei bestem Spiel gewinnt wohl der Computer.
       *[other] Bei bestem Spiel gewinnt wohl { $name }.
    }
outlookSureToWin =
    { $person ->
        [you] Du gewinnst sicher.
        [computer] Der Computer gewinnt sicher.
       *[other] { $name } gewinnt sicher.
    }
gameDecided =
    { $person ->
        [you] Du hast über die Hälfte der Steine und gewinnst also. Spiel zu Ende!
        [computer] Der Computer hat über die Hälfte der Steine und gewinnt also. Hol noch möglichst viele.
       *[other] { $name } hat über die Hälfte der Steine und gewinnt also. Es wird zu Ende gespielt.
    }
outlookDraw = Bei bestem Spiel: unentschieden.
outlookAboutEven = Es steht ungefähr gleich.

## The review

review = Rückblick
reviewSummary = Übersicht
sharedGame = Geteilte Partie
toStart = Zum Anfang
toEnd = Zum Ende
stepBackFirst = Geh zu einem Zug zurück, um von dort weiterzuspielen.
reviewEnding = { $result }. Geh zurück oder wisch über die Kurve.
reviewSeeking = { $result }. Suche den Wendepunkt …
moveOf = Zug { $move } von { $moves }
finalPosition = Ende
reviewProgress = Geprüfte Stellungen: { $done } von { $total }
graphLabel = Wer bei bestem Spiel gewinnt, Zug für Zug
graphScale = { $name } +{ $by }
graphKey-exact = sicher
graphKey-estimate = vermutlich
graphKey-mistake = Fehler
reviewedMove-shown =
    { $person ->
        [you] Du säst aus dieser Mulde.
        [computer] Der Computer sät aus dieser Mulde.
       *[other] { $name } sät aus dieser Mulde.
    }
reviewedMove-spoken =
    { $person ->
        [you] Du säst aus Mulde { $pit }.
        [computer] Der Computer sät aus Mulde { $pit }.
       *[other] { $name } sät aus Mulde { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Du wählst die Mulde mit Fahne.
        [computer] Der Computer wählt die Mulde mit Fahne.
       *[other] { $name } wählt die Mulde mit Fahne.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Mulde { $better } war um { stones } besser.
       *[shown] Die mit der Glühbirne war um { stones } besser.
    }
betterPit-probable =
    { $medium ->
        [spoken] Mulde { $better } war wahrscheinlich um etwa { stones } besser.
       *[shown] Die mit der Glühbirne war wohl besser.
    }
mistakeTurned-proven = Das war die Wende.
mistakeTurned-probable = Das war wohl die Wende.
mistakeTitle = Zug { $move }: { $name }
mistakeCost-proven = Eine andere Mulde war um { stones } besser.
mistakeCost-probable = Eine andere Mulde war wohl um etwa { stones } besser.
turningPoint-proven = Die Wende
turningPoint-probable = Wohl die Wende
noMistakes-proven = Keine Fehler: Besser ging es in keinem Zug.
noMistakes-probable = Es wurden keine Fehler gefunden.
someMovesUnproven = Manche Züge waren zu schwer, um sie sicher zu prüfen.
stillReviewing = Prüfe jeden Zug …
openInAnalysis = Auf dem Analysebrett öffnen
question-replacePractice = Trainingspartie ersetzen?
questionDetail-replacePractice = Eine frühere Partie aus einer Stellung ist noch offen. Deine anderen Partien bleiben erhalten.
questionYes-replacePractice = Ersetzen
questionNo-replacePractice = Behalten

## The review's summary

whoseMoves = Wessen Züge
bestMoves-proven =
    { $person ->
        [you] Bei dir
        [computer] Beim Computer
       *[other] Bei { $name }
    } { $best ->
        [one] war { $best } Zug
       *[other] waren { $best } Züge
    } von { $moves } perfekt.
bestMoves-probable =
    { $person ->
        [you] Bei dir
        [computer] Beim Computer
       *[other] Bei { $name }
    } { $best ->
        [one] war etwa { $best } Zug
       *[other] waren etwa { $best } Züge
    } von { $moves } perfekt.
costliestMoments =
    { $moments ->
        [one] Dieser Zug hat am meisten gekostet.
       *[other] Diese Züge haben am meisten gekostet.
    }
betterMovesFound = Bessere Züge gefunden: { $found } von { $moments }.
momentNumber = { $number }
momentTitle = Zug { $move }
momentAnswer-found = Besseren Zug gefunden
momentAnswer-shown = Besserer Zug gezeigt
findBetterMoves = Bessere Züge finden
nextLearner = Weiter: { $name }
stepThrough = Zug für Zug ansehen
everyMistake = Alle Fehler und Teilen

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Übung { $number } von { $moments }
findBetterMove = Finde einen besseren Zug
sowedInGame-shown =
    { $person ->
        [you] Du hast die Mulde mit Fahne gewählt.
        [computer] Der Computer hat die Mulde mit Fahne gewählt.
       *[other] { $name } hat die Mulde mit Fahne gewählt.
    }
sowedInGame-spoken =
    { $person ->
        [you] In der Partie hast du aus Mulde { $pit } gesät.
        [computer] In der Partie hat der Computer aus Mulde { $pit } gesät.
       *[other] In der Partie hat { $name } aus Mulde { $pit } gesät.
    }
whyNot = Warum?
showMe = Lösung
retryMoment = Noch mal
skipMoment = Auslassen
grade-best =
    { $sureness ->
        [proven] Ja! Besser geht es nicht
       *[probable] Ja! Wohl der beste Zug
    }
grade-shown =
    { $sureness ->
        [proven] Besser geht es nicht
       *[probable] Das ist wohl der beste Zug
    }
grade-better =
    { $sureness ->
        [proven] Besser, aber nicht perfekt
       *[probable] Wohl besser, nicht perfekt
    }
grade-wrong =
    { $sureness ->
        [proven] Die ist es nicht
       *[probable] Die ist es wohl nicht
    }
grade-played = Der Zug aus der Partie
attemptGain-proven = Das ist um { stones } besser als der Zug aus der Partie.
attemptGain-probable = Das ist wohl um etwa { stones } besser als der Zug aus der Partie.
attemptCost-proven = Bei bestem Spiel ist eine andere Mulde um { stones } besser.
attemptCost-probable = Eine andere Mulde ist wohl um etwa { stones } besser.
flaw-allowsCapture =
    { $person ->
        [you] So kannst du { stones } fangen.
        [computer] So kann der Computer { stones } fangen.
       *[other] So kann { $name } { stones } fangen.
    }
flaw-missesCapture = Das verpasst die Chance, { stones } zu fangen.
flaw-allowsSweep =
    { $person ->
        [you] Die Partie endet, und du bekommst den Rest: { stones }.
        [computer] Die Partie endet, und der Computer bekommt den Rest: { stones }.
       *[other] Die Partie endet, und { $name } bekommt den Rest: { stones }.
    }
flaw-missesExtraTurn = Das verpasst einen Extrazug.
flaw-allowsChain =
    { $person ->
        [you] Jetzt kannst du { $times }-mal in Folge säen.
        [computer] Jetzt kann der Computer { $times }-mal in Folge säen.
       *[other] Jetzt kann { $name } { $times }-mal in Folge säen.
    }
flaw-allowsGain =
    { $person ->
        [you] Jetzt kannst du in einem Zug { stones } holen.
        [computer] Jetzt kann der Computer in einem Zug { stones } holen.
       *[other] Jetzt kann { $name } in einem Zug { stones } holen.
    }
flaw-givesStones =
    { $person ->
        [you] Das bringt { stones } auf deine Seite.
        [computer] Das bringt { stones } auf die Seite des Computers.
       *[other] Das bringt { stones } auf die Seite von { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] So kannst du später { stones } fangen.
        [computer] So kann der Computer später { stones } fangen.
       *[other] So kann { $name } später { stones } fangen.
    }
flaw-runsOut =
    { $person ->
        [you] Der anderen Seite gehen die Züge aus, und du bekommst den Rest: { stones }.
        [computer] Dir gehen die Züge aus, und der Computer bekommt den Rest: { stones }.
       *[other] Dieser Seite gehen die Züge aus, und { $name } bekommt den Rest: { stones }.
    }
flaw-missesLaterCapture = Das verpasst die Chance, später { stones } zu fangen.
flaw-losesSweep = Der beste Zug hält mehr zurück und bringt am Ende { stones } mehr.
flaw-allowsEmptying = Die andere Seite ist zuerst leer und bekommt den Rest: { stones }.
flaw-missesEmptying = Der beste Zug leert die eigene Seite zuerst und holt den Rest: { stones }.
merit-emptying = So wird die eigene Seite zuerst leer und bekommt den Rest: { stones }.
merit-capture = Das fängt { stones }.
merit-laterCapture = Das fängt später { stones }.
merit-extraTurn = Das bringt einen Extrazug.
merit-safety = Das verhindert, dass die andere Seite { stones } fängt.
merit-lastStones = Das verhindert, dass die andere Seite am Ende { stones } bekommt.
merit-ownStones = Das gibt der anderen Seite weniger Steine.
merit-weakerReply = Danach kann die andere Seite nur schwächer antworten.
merit-sweep = Das hält mehr zurück und bringt am Ende { stones } mehr.
lessonPlaysOn = Schau, wohin das führt …

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Stellung lösen
solveIntro = Bau ein Brett nach und sieh den besten Zug. Welche Regeln gelten?
solveRulesNote-standardKalah = In Messenger-Spielen heißt es „Capture“. Nimm das, wenn du unsicher bist.
solveRulesNote-classic = Das übliche Spiel dieser App.
solveRulesNote-avalanche = Landest du auf anderen Steinen, säst du weiter.
useTheseRules = Diese Regeln nehmen
resumeAnalysis = Zu meinem letzten Brett
askCount-pit = Wie viele Steine hat die leuchtende Mulde? Für 12 drücke +10, dann 2.
askCount-store = Wie viele Steine hat die leuchtende Gewinnmulde? 0 geht auch.
askCountSpoken = { $place }: Wie viele Steine?
askUnits = { $tens } und wie viele dazu?
addTens = { $tens } dazu
tooManyForBoard = Das sind zu viele. Mehr als { $most } geht nicht.
entryComplete = Das macht { stones }. Drücke „Lösen“ oder wähle eine Mulde zum Ändern.
pickToChange = Wähle eine Mulde oder Gewinnmulde zum Ändern.
erase = Löschen
solve = Lösen
bestTurn = Bester Zug
lookingForBestTurn = Suche den besten Zug …
bestTurn-proven =
    { $stones ->
        [0] Sicher der beste Zug
       *[other] Sicher am besten: holt { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Wohl der beste Zug
       *[other] Wohl am besten: holt { stones }
    }
bestTurn-decisive = Gewinnt { stones } und die Partie
pitLetters = A B C D E F G
ordinal = { $number }.
pitNumber = Mulde { $pit }
sowThisPit = Säe aus Mulde { $letter }.
bestTurnPits = Der Reihe nach aus diesen Mulden säen: { $pits }.
nextSowingSpoken = Schritt { $number } von { $count }: Mulde { $pit }.
sowTheirReply = Säe jetzt aus der Mulde, die dein Gegner gewählt hat.
showBestTurn = Besten Zug zeigen
showTheirBestTurn = Besten Gegenzug zeigen
showEveryPit = Zeigen, was jede Mulde bringt
thinkLonger = Länger rechnen
moreTools = Mehr

## The analysis board

analysis = Analyse
dailyNotAnalysed = Eine offene Tagespartie darf nicht aufs Analysebrett. Dies ist der Start von „Klassisch“.
analysing = Berechne jede Mulde …
analysisBest-proven = { $name }: Die leuchtende Mulde ist die beste.
analysisBest-estimated = { $name }: Die leuchtende Mulde ist wohl die beste.
analysisBestSpoken-proven = { $name }: Mulde { $pit } ist die beste.
analysisBestSpoken-estimated = { $name }: Mulde { $pit } scheint die beste zu sein.
backToOpenedGame = Zurück zur Partie
backToSideLine = Zu deinen Zügen
otherBoards = Andere Bretter
analyseGameInProgress = Laufende Partie zeigen
boardsKept = Öffnest du ein anderes Brett, wartet das vorige hier. Die letzten { $kept } bleiben erhalten.
setUp = Aufbauen
playOn = Spielen
playOnNote-bottom = Eine Partie ab dieser Stellung, die nicht gezählt wird. Gegen den Computer spielst du die vordere Reihe.
playOnNote-top = Eine Partie ab dieser Stellung, die nicht gezählt wird. Gegen den Computer spielst du die hintere Reihe.
textAndLink = Einfügen, teilen
positionAsText = Stellung oder Partie
pasteLink = Link einfügen
pasteLabel = Ein Link, eine Partie oder eine Stellung
pasteNote = Du kannst eine ganze Nachricht einfügen. Du siehst die Partie, bevor sie geöffnet wird.
readingsFound = Diese Partie wurde gefunden.
readingsDaily = Das ist ein Link zum Tagesbrett.
readingsPuzzle = Das ist ein Link zu einem Rätsel.
readingsSeveral = Das lässt sich verschieden lesen. Welche Partie meinst du?
readingsUnsure = Meinst du diese Partie?
leftOut = Weggelassen:
numbering-fromZero = Die Mulden jeder Reihe sind ab 0 gezählt.
countOrder-rowThenStore = Jede Reihe, dann ihre Gewinnmulde.
countOrder-storesLast = Beide Reihen, dann die Gewinnmulden.
countOrder-storeThenRow = Jede Gewinnmulde, dann ihre Reihe.
countOrder-storesFirst = Die Gewinnmulden, dann beide Reihen.
countOrder-noStores = Zwei Reihen, mit leeren Gewinnmulden.
countOrder-drawn = So gezeichnet, wie es auf dem Tisch liegt.
readAsMoves = Gelesen als die Züge { $moves }.
numbering-round = Gelesen als Mulden, rund ums Brett gezählt.
numbering-roundFromZero = Gelesen als Mulden, ab 0 rund ums Brett gezählt.
cardMoves =
    { $moves ->
        [0] Noch keine Züge.
        [one] 1 Zug.
       *[other] { $moves } Züge.
    }
cardTurn = { $name } ist dran.
cardOver = Die Partie ist zu Ende.
cardUsualRules = Klassische Regeln
openText = Öffnen
openReading = Diese öffnen
openDaily = „Täglich“ öffnen
openPuzzle = Rätsel öffnen
shareThis = Dieses Brett teilen
sharesGame =
    { $moves ->
        [0] Das sendet die Stellung und ihre Regeln.
        [one] Das sendet die ganze Partie mit ihrem einen Zug.
       *[other] Das sendet die ganze Partie mit allen { $moves } Zügen.
    }
sharesSideLine =
    { $moves ->
        [one] Das sendet den Zug, den du probiert hast, nicht die geöffnete Partie.
       *[other] Das sendet { $moves } Züge, am Ende die von dir probierten, nicht die geöffnete Partie.
    }
copyText = Als Text kopieren
shareLink = Als Link teilen
editorResumed = Dieses Brett hast du zuletzt aufgebaut.
question-discardEdits = Dieses Brett verwerfen?
questionDetail-discardEdits = Was du aufgebaut hast, ist dann weg. Deine anderen Bretter und Partien bleiben erhalten.
questionYes-discardEdits = Verwerfen
questionNo-discardEdits = Weiter aufbauen
editorProblem = Dieses Brett ist noch nicht spielbar.
boardAndRules = Brett und Regeln
sideToMove = Am Zug
clearBoard = Brett leeren

## Puzzles

puzzles = Rätsel
puzzlesNote = Finde den einzigen Weg
puzzleRating = Wertung { $rating }
puzzleRun = { $run } in Folge
puzzleGoal-win = Spiel auf Sieg
puzzleGoal-draw = Rette das Unentschieden
puzzleTask-win = Du kannst gewinnen, aber nur eine Mulde sichert den Sieg. Finde sie!
puzzleTask-draw = Ein Unentschieden ist noch drin, aber nur eine Mulde sichert es. Finde sie!
puzzleGoOn-win = Weiter so: Finde die nächste Mulde zum Sieg.
puzzleGoOn-draw = Weiter so: Finde die nächste Mulde zum Unentschieden.
puzzleRepeat = Dieses Rätsel kennst du schon.
puzzleRight = Genau die! Finde nun die nächste.
puzzleWrong-win = Die nicht: Sie verschenkt den Sieg. Probier eine andere.
puzzleWrong-draw = Die verschenkt das Unentschieden. Probier eine andere.
puzzleHint = Nimm die Mulde mit der Glühbirne.
puzzleHintSpoken = Säe aus Mulde { $pit }.
puzzleHintCost = Mit Tipp zählt dieses Rätsel nicht.
puzzleUnfinished = Löse erst dieses Rätsel. Ein Tipp zeigt dir, wie.
puzzleSolved = Gelöst!
puzzleFinished = Geschafft!
puzzleEnding = Sieh zu, wie es bei bestem Spiel endet.
puzzleRatingUp = Deine Wertung steigt um { $by } auf { $rating }.
puzzleRatingDown = Deine Wertung sinkt um { $by } auf { $rating }.
puzzleRatingStays = Deine Wertung bleibt bei { $rating }.
puzzleComesBack = Dieses Rätsel kommt später wieder.
puzzleMissed = Du hast eine falsche Mulde probiert.
puzzleWarmUp = Aufwärmen
puzzleWarmUpDone = Das war zum Aufwärmen.
puzzleGoal-stones = Gewinne { stones }
puzzleGoal-most = Hol das Meiste
puzzleTask-stones = Gewinne { stones }, egal was der Computer tut.
puzzleTask-winSoon = Gewinne die Partie, egal was der Computer tut.
puzzleTask-most = Sammle so viele Steine wie möglich, solange du dran bist. Es gehen höchstens { $stones }.
puzzleTurns-1 = Du hast einen Zug.
puzzleTurns-2 = Du hast zwei Züge.
puzzleTurns-3 = Du hast drei Züge.
puzzleSoFar = Bisher: { $won } von { $stones }. Du darfst noch mal!
puzzleWrongInTime = Mit dieser Mulde reichen deine Züge nicht sicher. Probier eine andere.
puzzleStonesWon = Du gewinnst { stones }
puzzleStored = { $won } von { $stones } gesammelt
puzzleSeeBest = Beste Lösung
puzzleShareOf = { $game }-Rätsel: { $task }
puzzleTheme-emptying = Zuerst leer sein
puzzleIdea-emptying = Ist deine Seite zuerst leer, gehören dir die Steine der anderen Seite.
puzzleCaptureIdea-mangala = Du fängst, wenn du drüben mit gerader Zahl endest oder bei dir in einer leeren Mulde.
puzzleCaptureIdea-oware = Endest du drüben mit 2 oder 3, fängst du sie und alle Zweier und Dreier direkt davor.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · Schwierigkeit { $difficulty }
nextPuzzle = Nächstes Rätsel
watchAgain = Noch mal ansehen
leavePuzzles = Verlassen
puzzleShare-win = Mancala-Rätsel: Findest du den einzigen Weg zum Sieg?
puzzleShare-draw = Mancala-Rätsel: Findest du den einzigen Weg zum Unentschieden?
puzzleProgress =
    { $solved ->
        [0] Deine Wertung ist { $rating }. Löse Rätsel, dann steigt sie, und die Rätsel werden schwerer.
        [one] Deine Wertung ist { $rating }, und du hast ein Rätsel gelöst.
       *[other] Deine Wertung ist { $rating }, und du hast { $solved } Rätsel gelöst.
    }

## Puzzles: their themes

puzzleThemes = Themen
allThemes = Von allem etwas
allThemesNote = Passend zu deiner Wertung
puzzlesSolvedOf = { $solved } von { $puzzles } gelöst
playTheme = Diese Rätsel spielen
puzzleTheme-capture = Fangen
puzzleTheme-chain = Extrazüge in Serie
puzzleTheme-defence = Verteidigen
puzzleTheme-setup = Einen Fang vorbereiten
puzzleTheme-lap = Rund ums Brett
puzzleTheme-sweep = Zurückhalten
puzzleIdea-capture = Endest du in einer eigenen leeren Mulde, bekommst du die Steine gegenüber.
puzzleIdea-chain = Endest du immer wieder in deiner Gewinnmulde, ziehst du viele Male hintereinander.
puzzleIdea-defence = Schau, welche deiner Mulden der Computer fangen könnte, und sichere sie zuerst.
puzzleIdea-setup = Ein stiller Zug jetzt kann dir später einen Fang bringen.
puzzleIdea-lap = Eine große Handvoll kommt ganz herum und kann wieder auf deiner Seite enden.
puzzleIdea-sweep = Halte deine Steine auf deiner Seite: Ist die andere Seite leer, gehören sie alle dir.
puzzleExample = Ein Beispiel
puzzleExample-capture = Du könntest sofort 2 fangen. Leere erst deine letzte Mulde, dann kannst du stattdessen 6 fangen.
puzzleExample-chain = Zwei Mulden enden in deiner Gewinnmulde. Nimm erst die nähere, dann passt die andere noch: So ziehst du dreimal in Folge.
puzzleExample-defence = Gleich fängt der Computer die Mulde mit dem „!“. Leere sie, dann gibt es nichts zu holen.
puzzleExample-setup = Leere deine Mulde gegenüber den 9 Steinen. Im nächsten Zug fällt ein Stein hinein und fängt 10.
puzzleExample-lap = Nach einem Extrazug wandern die 12 Steine ganz herum. Der letzte landet bei dir in einer leeren Mulde und fängt.
puzzleExample-sweep = Der Computer hat noch einen Zug. Säe so, dass er keine Steine bekommt, und die letzten 7 gehören dir.
exampleStart = Du bist dran.
exampleSows =
    { $person ->
        [you] Du säst aus der leuchtenden Mulde.
        [computer] Der Computer sät aus der leuchtenden Mulde.
       *[other] { $name } sät aus der leuchtenden Mulde.
    }
playExample = Beispiel ansehen

## How to play

help = Anleitung
helpAim = Sammle in deiner Gewinnmulde, der großen Schale, mehr Steine als dein Gegner in seiner.
helpExample = { $title }, auf einem kleinen Brett gezeigt
helpSow = Säen
helpSowText = Tippe auf eine Mulde auf deiner Seite. Ihre Steine fallen einzeln: in deine Mulden, in deine Gewinnmulde, dann in die Mulden der anderen Seite.
helpLap-skip = Die Steine lassen die gegnerische Gewinnmulde und ihre Startmulde aus.
helpLap-refill = Die Steine lassen die gegnerische Gewinnmulde aus. Auch ihre Startmulde bekommt einen.
helpRelay = Weitersäen
helpRelayText = Fällt dein letzter Stein in eine Mulde mit Steinen, nimm alle auf und säe weiter. Schluss ist in einer leeren Mulde oder in deiner Gewinnmulde.
helpExtraTurn = Extrazug
helpExtraTurnText = Fällt dein letzter Stein in deine Gewinnmulde, darfst du noch mal.
helpCapture = Fangen
helpCapture-standard = Fällt dein letzter Stein bei dir in eine leere Mulde, gewinnst du ihn und die Steine gegenüber. Liegen dort keine, bleibt er liegen.
helpCapture-empty = Fällt dein letzter Stein bei dir in eine leere Mulde, gewinnst du ihn und alles, was gegenüber liegt.
helpCapture-none = Mit diesen Regeln werden Steine nie gefangen.
helpEnd = Das Ende
helpEndText = Hat eine Seite keine Steine mehr, behält die andere alle ihre. Die vollere Gewinnmulde siegt.
tips = Drei Tipps
tipExtraTurns = Hol dir Extrazüge
tipExtraTurnsText = Sie sind meist am besten, aber nicht immer. Hast du mehrere, beginne mit dem, der deiner Gewinnmulde am nächsten ist.
tipEmptyPits = Nutze deine leeren Mulden
tipEmptyPits-captures = Mit einer leeren Mulde kannst du die volle gegenüber fangen. Achte auch auf die leeren Mulden der anderen Seite.
tipEmptyPits-relay = In einer leeren Mulde endet das Säen. Weiche ihnen aus und lass der anderen Seite welche im Weg.
tipEmptyPits-single = Ohne Fangen ist ein Zug in eine eigene leere Mulde sicher: So wartest du, bis der anderen Seite die Steine ausgehen.
tipBigPiles = Achte auf große Haufen
tipBigPiles-captures = Säst du einen großen Haufen, verschenkst du Steine. Behältst du ihn, kann er gefangen werden.
tipBigPiles-noCaptures = Säst du einen großen Haufen, verschenkst du Steine. Behältst du ihn, gehört er dir, wenn die andere Seite zuerst leer ist.
keys = Tasten
keys-digits = 1 bis 7
keysDo-digits = Aus dieser Mulde säen, zur Gewinnmulde hin gezählt
keys-arrows = Pfeile, Eingabe
keysDo-arrows = Mulde wählen und säen
keys-tools = U, H, R
keysDo-tools = Rückgängig, Tipp, Neustart
keys-read = B
keysDo-read = Brett vorlesen
keys-menu = M
keysDo-menu = Menü
keys-step = , und .
keysDo-step = Zug für Zug durch Rückblick oder Analyse

## The tutorial

tutorialOffer = Neu bei Mancala?
takeTutorial = Spielen lernen
declineTutorial = Keine Einführung, danke
leaveTutorial = Verlassen
startPlaying = Losspielen
lessonOf = Schritt { $lesson } von { $lessons }
lesson-sow = Säen
lessonBefore-sow = Tippe auf diese Mulde, um zu säen: reihum ein Stein in jede Mulde.
lessonAfter-sow = Einer fiel in diese große Schale, deine Gewinnmulde. Wer dort mehr hat, gewinnt.
lesson-extraTurn = Extrazug
lessonBefore-extraTurn = Diese Steine reichen genau bis in deine Gewinnmulde. Säe sie.
lessonGoAgain = Dein letzter Stein fiel in deine Gewinnmulde: Du darfst noch mal. Säe weiter.
lessonAfter-extraTurn = Zwei Züge in Folge, denn der erste endete in deiner Gewinnmulde.
lesson-capture = Fangen
lessonBefore-capture = Dieser Zug endet bei dir in einer leeren Mulde, gegenüber von sechs Steinen. Säe!
lessonAfter-capture = Gefangen! Dein Stein und die sechs gegenüber sind in deiner Gewinnmulde.
lesson-sweep = Das Ende
lessonBefore-sweep = Ist eine Seite leer, endet die Partie. Säe aus deiner letzten Mulde.
lessonAfter-sweep = Die andere Seite behält ihre Steine, und du gewinnst 27 zu 21. Das ist schon alles!

## Records

records = Statistik
recordPage-medals = { medals }
recordPage-daily = Täglich
recordPage-recent = Partien
tally-wins = Siege
tally-losses = Verloren
tally-draws = Remis
tally-best = Rekord
tallyBest = +{ $by }
tallyHelped = {"*"} Mit Zurücknehmen oder Tipps.
todaysBest = Tagesrekord
notPlayed = Nicht gespielt
streak = Serie
days =
    { $days ->
        [one] { $days } Tag
       *[other] { $days } Tage
    }
nextBoard = Nächstes Brett
countdown =
    { $hours ->
        [0] { $minutes } Min.
       *[other] { $minutes ->
            [0] { $hours } Std.
           *[other] { $hours } Std. { $minutes } Min.
        }
    }
weekdays = Mo Di Mi Do Fr Sa So
previousMonth = Voriger Monat
nextMonth = Nächster Monat
recentGame = { $result }, Endstand { score }
recentAgain = Nur das erste Ende zählte.
noRecords = Beende eine Partie gegen den Computer, dann werden deine Siege hier gezählt.
noRecentGames = Die letzten 50 beendeten Partien warten hier auf den Rückblick.
resetRecords = Statistik löschen
resetMedals = Auch deine Medaillen sind dann weg.
medals = Medaillen
medal-bronze = Bronze
medal-silver = Silber
medal-gold = Gold
feat-win = Gewinne eine Partie.
feat-unaided = Gewinne ohne Tipp und Zurücknehmen.
feat-second = Lass den Computer beginnen und gewinne ohne Hilfe.
feat-winByEight = Gewinne ohne Hilfe mit mindestens +8.
feat-halfInOneTurn = Hol im ersten Zug ohne Hilfe mehr als die Hälfte der Steine.
feat-holdFairStart = Fairer Start: Spiel ohne Hilfe unentschieden.
feat-draw = Spiel eine Partie unentschieden.
feat-drawUnaided = Spiel ohne Tipp und Zurücknehmen unentschieden.
feat-drawSecond = Lass den Computer beginnen und spiel ohne Hilfe unentschieden.
fairStartOpening = Schaffe ein Unentschieden gegen den Meister, ohne Tipp und Zurücknehmen.
wonFor-win = { $medal } für den ersten Sieg!
wonFor-unaided = { $medal } für den Sieg ohne Hilfe!
wonFor-second = { $medal }, obwohl der Computer anfing!
wonFor-winByEight = { $medal } für den hohen Sieg!
wonFor-halfInOneTurn = { $medal } für den starken ersten Zug!
wonFor-holdFairStart = { $medal }: Du hast dem Meister standgehalten!
goalMedal = Als Nächstes: { $medal }. { $feat }
goalBeat = Als Nächstes: { $medal } gegen „{ $level }“.
goalMedalFrom = Als Nächstes: { $medal } gegen „{ $level }“. { $feat }
goalFirstWin = Als Nächstes: ein erster Sieg gegen „{ $level }“.
goalFairStart = Als Nächstes: fairer Start { $number }. Spiel ohne Hilfe unentschieden.
goalDaily = Hier hast du alles gewonnen. Das Tagesbrett hat täglich neue Sterne.
goFor = Hol dir { $medal }
goingFor = Es geht um { $medal }
goingUnaided = Ohne Hilfe
goingForBigWin = Mit +8, ohne Hilfe
goingForHalf = Mehrheit in einem Zug
medalsHeld = { $name }: { $medals } gewonnen
noMedalYet = { $name }: noch keine Medaille
medalIsYours = Gewonnen!
whyFeat-holdFairStart = Beginnt der Meister, verliert er nie. Darum gibt es Gold für ein Unentschieden.
whyFeat-winByEight = Beginnt die Stufe „{ $level }“, verliert sie fast nie. Darum gibt es Gold für einen hohen Sieg.
whyFeat-halfInOneTurn = Beginnt die Stufe „{ $level }“, gewinnt sie fast immer. Darum gibt es Gold, wenn du die Partie in einem Zug entscheidest.
countOf = { $count } von { $total }
starsEarned = Tagessterne
winsAndLosses = Siege und Niederlagen
fairStarts = Die letzte Prüfung
fairStartsNote = Der Meister hat { $total } „faire Starts“: Niemand liegt vorn. Spiel jeden mindestens unentschieden, ohne Tipp und Zurücknehmen.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: geschafft!
finale-master = Meister besiegt!
finale-fairStarts = Alle fairen Starts geschafft!
finaleWords-master = Du stehst ganz oben, und alle jubeln dir zu.
finaleWords-fairStarts = Der Meister kann dir nichts mehr beibringen.
seeCup = Dein Pokal
goalElsewhere = { $game } · { $goal }
question-reset = Ganze Statistik löschen?
questionDetail-reset = Alle Siege, Niederlagen, Unentschieden und Tagesergebnisse werden gelöscht, ebenso die Liste beendeter Partien, deine gelösten Rätsel und deine Rätselwertung. Offene Partien bleiben erhalten. Das lässt sich nicht rückgängig machen.
questionNo-reset = Behalten
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Tagesbrett { $number }
dailyTarget = Ziel: Sieg mit +{ $by }
dailyStars =
    { $stars ->
        [one] { $stars } Stern von 3
       *[other] { $stars } Sterne von 3
    }
starsExplained = Ein Stern fürs Durchspielen, zwei für den Sieg, drei für das erreichte Ziel.
nextBoardIn = Nächstes Brett in { $time }
tryAgain = Noch mal
goOn = Weiterspielen
pastBoards = Frühere Bretter
keepStreak = Rette deine Serie: Spiel das Brett von gestern
tooLateForStreak = Für eine Serie wurde dieses Brett zu spät gespielt.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, mit offener Partie
firstTry = Erster Versuch
tries = Versuche
wonBy = Sieg mit +{ $by }
lostBy = Niederlage mit −{ $by }
watchTarget = Zielpartie ansehen
targetTitle = Zielpartie
targetPlayer = Profi
targetOpening = So kann man mit +{ $by } gewinnen.
targetReached = Ein Sieg mit +{ $by }: Das ist das Ziel.
watch = Ansehen
pause = Pause
dailyShareTitle = Mancala-{ $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Schaffst du einen Sieg mit +{ $target }?
dailyShare-won =
    { $tries ->
        [1] Ich habe im ersten Versuch mit +{ $by } gewonnen. Ziel: Sieg mit +{ $target }.
       *[other] Ich habe in { $tries } Versuchen einen Sieg mit +{ $by } geschafft. Ziel: Sieg mit +{ $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] Ich habe im ersten Versuch mit −{ $by } verloren. Ziel: Sieg mit +{ $target }.
       *[other] Ich habe im besten von { $tries } Versuchen mit −{ $by } verloren. Ziel: Sieg mit +{ $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] Ich habe im ersten Versuch unentschieden gespielt. Ziel: Sieg mit +{ $target }.
       *[other] Ich habe in { $tries } Versuchen ein Unentschieden geschafft. Ziel: Sieg mit +{ $target }.
    }
aidsNone = Ohne Zurücknehmen, ohne Tipps.
aidsUndo = Mit Zurücknehmen.
aidsHints = Mit Tipps.
aidsBoth = Mit Zurücknehmen und Tipps.

## Settings

settings = Einstellungen
language = Sprache
languageOfSystem = Wie das Gerät
languageMissing = Diese Sprache muss erst heruntergeladen werden. Geh online und versuch es noch mal.
speed = Animation
speed-slow = Langsam
speed-normal = Normal
speed-fast = Schnell
speed-instant = Sofort
theme = Design
theme-system = System
theme-light = Hell
theme-dark = Dunkel
material = Brett
material-wood = Holz und Glas
material-slate = Schiefer und Kiesel
material-clay = Ton und Samen
standOnEnd = Brett hochkant stellen
standOnEndNote = Zwei Spalten im Hochformat, deine ist links.
preview = Zugvorschau
previewNote = Halte eine Mulde gedrückt oder zeige darauf, um zu sehen, wo der Zug endet.
shortcuts = Tastenkürzel
shortcutsNote = Ziffern säen; Buchstaben für Rückgängig, Tipp und Neustart.
sound = Ton
haptics = Vibration

## About

about = Über die App
aboutVersion = Mancala, Version { $version }
aboutPrivacy = Nichts verlässt dieses Gerät, außer du teilst oder exportierst es oder sicherst das Gerät. Es gibt keine Konten, keine Werbung und kein Tracking.
aboutTranslations = Die Übersetzungen stammen von einem Sprachmodell und wurden nicht muttersprachlich geprüft.
licences = Lizenzen
licencesNote = In Mancala stecken diese Werke anderer Leute. Öffne eine Zeile, um die Lizenz zu lesen.
licencesMissing = Die Lizenzen sind noch nicht heruntergeladen. Geh online und öffne Mancala noch mal.

## Export and import

yourData = Deine Daten
dataNote = Partien, Statistik und Einstellungen bleiben auf diesem Gerät. Exportiere sie, um auf ein anderes umzuziehen.
exportData = Exportieren
importData = Importieren
exported = Alles ist exportiert.
imported = Die Datei ist importiert. In den Einstellungen kannst du das rückgängig machen.
question-import = Ersetzen, was hier ist?
questionDetail-import = Partien, Statistik und Einstellungen aus der Datei ersetzen die auf diesem Gerät.
importKeeps = Deine Partien per Link bleiben, und du kannst den Import später rückgängig machen.
importDropsOther = Die Kopie, die vom Import am { $date } aufbewahrt wurde, geht verloren.
questionYes-import = Durch Datei ersetzen
questionNo-import = Alles behalten
undoImport = Import vom { $date } rückgängig machen
redoImport = Import vom { $date } zurückholen
importUndone = Der Stand vor dem Import ist zurück. Was du seitdem gespielt hast, kannst du in den Einstellungen zurückholen.
holdings = Was
holdingsHere = Jetzt hier
holdingsInFile = In der Datei
holdings-recordedGames = Gezählte Partien
holdings-dailyDates = Tagesergebnisse
holdings-gamesUnderWay = Laufende Partien
holdings-gamesToReview = Partien im Rückblick
holdings-puzzlesSolved = Gelöste Rätsel
holdings-linkGames = Partien per Link (alle bleiben)

## Starting. The page itself holds these, so they take no argument.

start-loading = Mancala wird geladen …
start-stalled = Das dauert lange. Du kannst warten oder es noch mal versuchen.
start-failed = Mancala konnte nicht starten
start-retry = Noch mal versuchen
unreadTitle = Deine Partien ließen sich nicht lesen
unreadDetail = Nichts wurde gelöscht. Falls der Speicher dieses Geräts voll oder gesperrt ist, ändere das und versuch es noch mal.
playUnsaved = Ohne Speichern spielen

## The web app: installing it, and playing offline

thisApp = Mancala auf diesem Gerät
install = Installieren
installHow = Wie?
installTitle = Mancala installieren
homeScreenSteps = Um Mancala zu installieren, tippe im Browser auf „Teilen“ und dann auf „Zum Home-Bildschirm“.
homeScreenGames = Die installierte App beginnt von vorn. Um deine Partien mitzunehmen, wähle hier in den Einstellungen „Exportieren“ und dort „Importieren“.
installNotice-prompt = Du kannst Mancala als App behalten.
installNotice-promptToKeep = Dieser Browser löscht vielleicht deine Partien. Installieren hilft, sie zu behalten.
installNotice-homeScreen = Nach einer Woche Pause löscht dieser Browser vielleicht deine Partien. Die installierte App behält sie.
installNotice-mayBeCleared = Dieser Browser löscht vielleicht deine Partien. „Exportieren“ in den Einstellungen sichert eine Kopie.
installNotice-offlineMissing = Noch nicht bereit fürs Spielen ohne Internet. Mancala versucht es weiter.
offlineCopy-preparing = Spielen ohne Internet wird vorbereitet …
offlineCopy-ready = Bereit fürs Spielen ohne Internet.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = In diesem Browser braucht Mancala zum Starten Internet.

## Notices

notice-newerSave = Deine Partien stammen aus einem neueren Mancala und sind sicher. Bis du aktualisierst, wird nichts Neues gespeichert.
noticeTitle = Gut zu wissen
notice-saveUnread = Deine Partien ließen sich nicht lesen. Bis das geht, wird nichts Neues gespeichert.
notice-saveLost = Deine gespeicherten Partien waren beschädigt, darum beginnt Mancala von vorn. Hast du einen Export, importiere ihn in den Einstellungen.
notice-backupUsed = Deine gespeicherten Partien waren nicht lesbar, darum wurde ihre Sicherung geladen. Sie ist einen Zug älter.
notice-partRestored = Ein Teil deines Spielstands war beschädigt und wurde aus der Sicherung zurückgeholt.
notice-partLost = Ein Teil deines Spielstands war beschädigt und ließ sich nicht retten. Der Rest ist sicher.
notice-storageFull = Der Speicher ist voll, darum werden deine Züge nicht gespeichert. Schaffe Platz, dann geht es wieder.
notice-storageRefused = Der Speicher lässt sich nicht beschreiben, darum werden deine Züge nicht gespeichert. „Exportieren“ in den Einstellungen sichert eine Kopie.
notice-saveFailed = Das Speichern hat nicht geklappt, deine letzten Züge sind nicht gespeichert. „Exportieren“ in den Einstellungen sichert eine Kopie.
notice-unsavedDropped = Deine gespeicherte Partie ist wieder auf dem Brett. Züge, die du hier gemacht hast, als das Speichern nicht ging, sind verloren.
notice-masterGuessed = Der Meister musste bei diesem Zug raten. Vielleicht ist es nicht der beste.
notice-changedElsewhere = Das Brett hat sich geändert, weil Mancala auch in einem anderen Tab oder Fenster offen ist.

## Failures

failed-badLink = Der Link ließ sich nicht öffnen. Deine Partien sind unverändert.
failed-badFile = Es wurde nichts importiert.
failed-badText = Das ließ sich nicht lesen.
failure-badRequest = Das hat nicht geklappt, und nichts wurde geändert. Versuch es noch mal.
failure-staleRevision = Das Brett hat sich geändert. Schau es dir an und versuch es noch mal.
failure-changedSinceAsked = Während du überlegt hast, hat sich etwas geändert, darum wurde nichts gelöscht. Schau nach und versuch es noch mal.
failure-emptyPit = Die Mulde ist leer. Wähle eine mit Steinen.
failure-foreignPit = Die Mulde gehört der anderen Seite. Wähle eine von deinen.
failure-noSuchPit = Diese Mulde gibt es auf dem Brett nicht.
failure-outOfTurn = Die andere Seite ist dran.
failure-gameOver = Diese Partie ist zu Ende.
failure-nothingToUndo = Es gibt noch keinen Zug zum Zurücknehmen.
failure-hintLocked = Tipps gibt es, wenn du dieses Tagesbrett beendet hast.
failure-dailyToCome = Der Tag für dieses Brett kommt erst noch. Schau dann wieder vorbei!
failure-dailyBeforeFirst = An dem Tag gab es noch kein Tagesbrett. Wähle einen späteren.
failure-targetHidden = Die Zielpartie gibt es, wenn du das Ziel erreichst oder der Tag vorbei ist.
failure-stopped = Der Computer wurde unterbrochen. Versuch es noch mal.
failure-unexpected = Etwas ist schiefgegangen. Deine gespeicherten Partien sind sicher. Versuch es noch mal.
failure-clipboardRefused = Dieses Gerät hat das Kopieren nicht erlaubt. Versuch es noch mal oder erlaube es in den Geräteeinstellungen.
failure-shareFailed = Das Teilen hat nicht geklappt. Versuch es noch mal.
failure-fileNotWritten =
    { $problem ->
        [full] Für die Datei ist kein Platz. Schaffe Platz und versuch es noch mal.
        [refused] Dort lässt sich die Datei nicht speichern. Wähle einen anderen Ort.
       *[other] Die Datei ließ sich nicht speichern. Versuch es noch mal.
    }
failure-browserTooOld = Dieser Browser ist zu alt. Mancala braucht Safari 16.4 oder einen anderen Browser ab 2023. Aktualisiere ihn oder nimm einen anderen.
failure-downloadFailed = Mancala ließ sich nicht herunterladen. Prüfe, ob du online bist: In manchen WLANs musst du dich erst anmelden.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mancala musste neu starten. Deine gespeicherten Partien sind sicher. Versuch es noch mal.

## Failures: a text or a link

failure-textTooLong = Es ist zu lang. Füge nur die Partie ein.
failure-noPosition = Darin wurde keine Partie gefunden. Füge einen Link aus Mancala ein oder den Text von „Als Text kopieren“.
failure-rowWithoutStore = Die Reihe „{ $text }“ braucht einen Doppelpunkt und danach die Steine in ihrer Gewinnmulde.
failure-badCount = „{ $text }“ ist keine Steinzahl von 0 bis { $most }.
failure-badTurn = Das Brett muss auf b, t oder - enden, damit klar ist, wer dran ist, nicht auf „{ $text }“.
failure-unevenRows = Beide Reihen brauchen gleich viele Mulden, aber eine hat { $bottom } und die andere { $top }.
failure-badPitCount = Eine Reihe hat 1 bis { $most } Mulden, nicht { $pits }.
failure-tooManyStones = Auf ein Brett passen höchstens { $most } Steine, nicht { $stones }.
failure-emptyRow = Eine Reihe ist leer, darum kann niemand ziehen. Jede Reihe braucht einen Stein.
failure-stonesLeft = Die Partie soll zu Ende sein, aber in den Mulden liegen noch Steine.
failure-badMove = „{ $text }“ ist kein Zug. Ein Zug ist eine Zahl von 1 bis { $most }.
failure-badRules = Die Regeln sind nicht vollständig. Kopiere alles oder lass es dir noch mal schicken.
failure-unknownRule = „{ $text }“ ist keine Regel. Wähle aus: { $choices }.
failure-moveAfterEnd = Zug { $number } kommt nach dem Ende der Partie.
failure-moveFromEmptyPit = Zug { $number } ist eine { $pit }, aber diese Mulde ist dann leer.
failure-moveFromNoPit = Zug { $number } ist eine { $pit }, aber wer am Zug ist, hat keine solche Mulde.
failure-linkTooLong = Der Link ist zu lang für eine Partie. Lass ihn dir noch mal schicken.
failure-linkUnknown = Diese Version von Mancala kennt solche Links nicht.
failure-linkRepeats = Im Link steht „{ $key }“ zweimal. Lass ihn dir noch mal schicken.
failure-linkBadDaily = Diese Version von Mancala kennt dieses Tagesbrett nicht.
failure-linkNamesBoth = Der Link enthält das Tagesbrett und noch eine Partie. Lass ihn dir noch mal schicken.
failure-linkNamesNothing = Der Link enthält keine Partie. Prüfe, ob er vollständig ist.
failure-linkDamaged = Ein Teil des Links fehlt oder wurde verändert. Kopiere ihn ganz oder lass ihn dir noch mal schicken.
failure-linkNewer = Der Link stammt aus einem neueren Mancala. Aktualisiere die App und öffne ihn noch mal.
failure-linkGamesFull = Du hast { $most } Partien per Link, für mehr ist kein Platz. Entferne eine unter „Per Link“ und versuch es noch mal.
failure-linkCut = Das Ende des Links fehlt. Kopiere ihn ganz oder lass ihn dir noch mal schicken.
failure-badCountList = Diese Zahlen sind kein ganzes Brett. Nenne eine Reihe und ihre Gewinnmulde, dann die andere Reihe und ihre Gewinnmulde.
failure-severalGames = Darin stehen zu viele Partien. Füge immer nur eine ein.
failure-linkUnknownPuzzle = Diese Version von Mancala hat dieses Rätsel nicht. Prüfe, ob der Link vollständig ist.

## Failures: a file to import

failure-fileUnread = Die Datei ließ sich nicht lesen. Wähle sie noch mal.
failure-fileEmpty = Die Datei ist leer. Exportiere sie noch mal.
failure-fileTooLarge = Die Datei ist größer als { $megabytes } MB und nicht so, wie Mancala sie schreibt. Wähle die exportierte Datei.
failure-fileTooDeep = Die Datei stammt nicht von Mancala. Wähle die Datei, die „Exportieren“ erstellt hat.
failure-fileForeign = Die Datei stammt nicht von Mancala. Wähle die Datei, die „Exportieren“ erstellt hat.
failure-fileCutShort = Das Ende der Datei fehlt. Exportiere sie noch mal.
failure-fileNotUtf8 = Die Datei ist kein UTF-8-Text: Vielleicht hat ein anderes Programm sie neu gespeichert. Wähle die Datei, die „Exportieren“ erstellt hat.
failure-fileNotJson = Die Datei ist in Zeile { $line } beschädigt oder stammt nicht von Mancala. Exportiere sie noch mal.
failure-fileNewer = Die Datei stammt aus einem neueren Mancala. Aktualisiere die App und versuch es noch mal.
failure-fileLinkGames = Mit denen aus der Datei wären es über { $most } Partien per Link. Entferne einige und versuch es noch mal.
failure-filePartDamaged =
    { $part ->
        [games] Eine Partie in der Datei ist beschädigt. Exportiere die Datei noch mal.
        [records] Die Statistik in der Datei ist beschädigt. Exportiere die Datei noch mal.
        [recent] Eine beendete Partie in der Datei ist beschädigt. Exportiere die Datei noch mal.
        [preferences] Die Einstellungen in der Datei sind beschädigt. Exportiere die Datei noch mal.
       *[other] Ein Teil der Datei ist beschädigt. Exportiere die Datei noch mal.
    }
failure-newerSaveKept = Auf diesem Gerät liegt ein Spielstand aus einem neueren Mancala. Aktualisiere die App und versuch es noch mal.
failure-saveUnread = Deine Partien ließen sich nicht lesen, also müssen Export und Import warten. Versuch es später noch mal.
failure-importNotStored =
    { $problem ->
        [full] Es wurde nichts importiert, weil der Speicher voll ist. Schaffe Platz und versuch es noch mal.
       *[other] Es wurde nichts importiert, weil dieses Gerät es nicht speichern konnte. Deine Partien sind unverändert.
    }
