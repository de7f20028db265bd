### Spanish, neutral across Spain and the Americas. Translated by a language model, and not checked by native speakers.
### The player is "tú". No word gives a player's gender.
###
### pit = hoyo
### store = almacén
### stone = piedra
### sow = sembrar
### capture = capturar, captura
### extra turn = turno extra
### board = tablero; position = posición
### a game = partida; a move = jugada; a draw = empate
### computer = la máquina (neither "ordenador" nor "computadora" is used everywhere)
### daily board = tablero del día
### hint = pista; review = repaso; puzzle = reto
### records = récords; rating = puntuación
### link = enlace; target = meta; lesson = lección
### Oware = Oware; Mangala = Mangala; Kalah = Kalah; to feed = Dar de comer

## The language and the app

languageName = Español
languageDirection = ltr
appName = Mancala
appSummary = Mancala contra la máquina o con amigos, con un tablero del día y un entrenador exacto.

## Common

close = Cerrar
cancel = Cancelar
done = Listo
previous = Anterior
next = Siguiente
nextOne = Siguiente
share = Compartir
dismiss = Ocultar
copied = Se copió al portapapeles.
copyYourself = Aquí Mancala no puede copiar. Selecciona esto y cópialo tú.
stepDown = { $label }: { $value }. Restar 1
stepUp = { $label }: { $value }. Sumar 1

## Players

you = Tú
computer = Máquina
player-bottom = Jugador 1
player-top = Jugador 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Tu turno
toMove = En turno
thinking = Pensando…
sowing = Sembrando…

## The board

board = Tablero
stones =
    { $stones ->
        [one] { $stones } piedra
       *[other] { $stones } piedras
    }
pitName =
    { $person ->
        [you] Tu hoyo { $pit }
        [computer] Hoyo { $pit } de la máquina
       *[other] Hoyo { $pit } de { $name }
    }
storeName =
    { $person ->
        [you] Tu almacén
        [computer] Almacén de la máquina
       *[other] Almacén de { $name }
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, probablemente { outcome }
outcome =
    { $result ->
        [win] gana por { $lead }
        [loss] pierde por { $lead }
       *[draw] empata
    }
badgeEstimated = ¿{ $margin }?

## A move, as it happens

captionSowsOn = La última piedra cayó sobre otras: se siembran todas.
captionSkip = Vuelta completa: se salta el hoyo de salida.
captionCapture =
    { $person ->
        [you] ¡Capturas { stones }!
        [computer] ¡La máquina captura { stones }!
       *[other] ¡{ $name } captura { stones }!
    }
captionNothingOpposite = No hay nada enfrente: no hay captura.
captionExtraTurn =
    { $person ->
        [you] Última piedra en el almacén: ¡repites turno!
        [computer] Última piedra en el almacén: ¡la máquina repite turno!
       *[other] Última piedra en el almacén: ¡{ $name } repite turno!
    }
captionSweep =
    { $person ->
        [you] Un lado está vacío. Te llevas el resto: { stones }.
        [computer] Un lado está vacío. La máquina se lleva el resto: { stones }.
       *[other] Un lado está vacío. { $name } se lleva el resto: { stones }.
    }
captionChain =
    { $person ->
        [you] Sembraste { $times } veces seguidas.
        [computer] La máquina sembró { $times } veces seguidas.
       *[other] { $name } sembró { $times } veces seguidas.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] Sembraste { stones } del hoyo { $pit }.
        [computer] La máquina sembró { stones } del hoyo { $pit }.
       *[other] { $name } sembró { stones } del hoyo { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Sembraste { stones } del hoyo { $pit } y capturaste { $captured }.
        [computer] La máquina sembró { stones } del hoyo { $pit } y capturó { $captured }.
       *[other] { $name } sembró { stones } del hoyo { $pit } y capturó { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] Sembraste { stones } del hoyo { $pit } y ganaste un turno extra.
        [computer] La máquina sembró { stones } del hoyo { $pit } y ganó un turno extra.
       *[other] { $name } sembró { stones } del hoyo { $pit } y ganó un turno extra.
    }
sowedOn = Se recogieron piedras { $lifts } veces.
lastSowed =
    { $person ->
        [you] Lo último que sembraste fue el hoyo { $pit }.
        [computer] Lo último que sembró la máquina fue el hoyo { $pit }.
       *[other] Lo último que sembró { $name } fue el hoyo { $pit }.
    }
turnOf =
    { $person ->
        [you] Tu turno.
        [computer] Turno de la máquina.
       *[other] Turno de { $name }.
    }
movesFirst =
    { $person ->
        [you] Empiezas tú. Elige un hoyo iluminado.
        [computer] Empieza la máquina.
       *[other] Empieza { $name }.
    }

## Pressing a pit

previewLanding = La última piedra cae en la flecha.
previewStore = La última piedra cae en el almacén.
previewCapture = Este hoyo captura { stones }.
previewExtraTurn = Este hoyo da un turno extra.
previewEndsGame = Termina la partida.
pitHeld = Toca otra vez este hoyo para sembrarlo.
refusedNothingToSow = Ahora no hay nada que sembrar.
refusedOtherSide =
    { $person ->
        [you] Ese hoyo no es tuyo. Elige uno iluminado.
        [computer] Es el turno de la máquina. Elige un hoyo iluminado.
       *[other] Es el turno de { $name }. Elige un hoyo iluminado.
    }
refusedEmpty = Ese hoyo está vacío. Elige uno con piedras.
refusedUnmarked = Elige el hoyo marcado.

## Reading out the board

readBoard = Leer el tablero en voz alta
readRow =
    { $person ->
        [you] Tus hoyos, desde el 1: { $pits }. Tu almacén: { $store }.
        [computer] Hoyos de la máquina, desde el 1: { $pits }. Almacén de la máquina: { $store }.
       *[other] Hoyos de { $name }, desde el 1: { $pits }. Almacén de { $name }: { $store }.
    }
gameOver = La partida terminó.

## Playing

undo = Deshacer
hint = Pista
restart = Reiniciar
menu = Menú
undone =
    { $person ->
        [you] Turno deshecho. Te toca.
        [computer] Turno deshecho. Le toca a la máquina.
       *[other] Turno deshecho. Le toca a { $name }.
    }
nothingToUndo = Aún no tienes ningún turno que deshacer.
notSaving = No se guarda
dailyOpening = Empiezas tú. Gana por { $by } y tendrás tres estrellas.
dailyClockEarly = Este dispositivo cree que es { $date }. Ajusta su fecha para jugar el tablero de todos.
question-newGame = ¿Dejar esta partida?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = ¿Empezar de nuevo?
leaveGameDetail = Se perderán las jugadas hechas. No cuenta como derrota.
questionNo-restart = Seguir jugando
questionYes-restart = { restart }
newGame = Nueva partida
question-earlierDaily = ¿Qué tablero del día?
questionDetail-earlierDaily = Tu partida diaria del { $date } está sin terminar. Puedes terminarla ahora, o más tarde desde el calendario.
questionYes-earlierDaily = Jugar la de hoy
questionNo-earlierDaily = Terminar la anterior
restartNewDay = Empezó un nuevo día, así que te toca el tablero de hoy.

## The result

winsBy =
    { $person ->
        [you] Ganas por { $by }
        [computer] La máquina gana por { $by }
       *[other] { $name } gana por { $by }
    }
draw = Empate
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] ¡Ganas por { $by }!
        [computer] ¡La máquina gana por { $by }!
       *[other] ¡{ $name } gana por { $by }!
    }
learnFromLoss = ¿Qué era mejor?
nextOpponent-harder = Siguiente: { $level }
nextOpponent-easier = Probar { $level }
sharedResult = Mancala: { $result }.
sharedResult-won = ¡Le gané al nivel { $level } de Mancala por { $by }!
sharedResult-lost = El nivel { $level } de Mancala me ganó por { $by }.
sharedResult-drawn = Empaté con el nivel { $level } de Mancala.
sharedBoard-quick = En el tablero pequeño.
sharedBoard-custom = En una partida a medida.
sharedBoard-practice = Desde una posición elegida.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Mira la partida:
resultNewBest = ¡Nuevo récord!
saysBeaten-beginner = ¡Pío! ¿Y mis piedras?
saysBeaten-easy = ¡Uy! Salté muy rápido.
saysBeaten-casual = ¡Oye, ese era mi truco!
saysBeaten-steady = ¡No puedo seguirte el paso!
saysBeaten-medium = ¡Engañaste a un zorro!
saysBeaten-hard = Has domado al león.
saysBeaten-master = Casi nadie lo logra. ¡Bravo!
saysWinning-beginner = ¡Pío! ¿Fui yo?
saysWinning-easy = ¡Salto de alegría! ¿Otra?
saysWinning-casual = ¡A ver si me atrapas!
saysWinning-steady = Despacito, piedra a piedra.
saysWinning-medium = Un zorro siempre tiene un plan.
saysWinning-hard = ¡Qué valor! Vuelve pronto.
saysWinning-master = Cada partida enseña algo.
saysDrawn = ¡Qué igualdad! Bien jugado.
resultCountedBefore = Esta partida ya se contó la primera vez que terminó.
resultBest = { tally-best }: { $best }.
resultDaily = En este tablero llevas { dailyStars }.
playAgain = Jugar otra vez
playToday = Tablero de hoy
swapPlayers = Cambiar de lado
otherStarts = Otra: empieza { $name }
sittingWins = Victorias
sittingScore = Victorias: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Empates: { $draws }
faceOf = Cara: { $name }
animal-beginner = Pollito
animal-easy = Conejo
animal-casual = Mono
animal-steady = Tortuga
animal-medium = Zorro
animal-hard = León
animal-master = Búho
headStart = Ventaja
headStartFor = Para quién
headStartNote = Empieza con estas piedras en su almacén.
largePrint = Letra grande
largePrintNote = Números grandes, más contraste y el tablero en vertical.

## Choosing a game

chooseGame = Elige una partida
play = Jugar
underWay = En curso
mode-classic = Clásico
mode-quick = Rápido
mode-daily = Diario
mode-twoPlayers = Para dos
mode-custom = A medida
mode-practice = Práctica
modeNote-classic = 6 hoyos, 4 piedras
modeNote-quick = 4 hoyos, 3 piedras
modeNote-daily = El mismo para todos
modeNote-twoPlayers = En este dispositivo
modeNote-custom = Tus reglas, tu tablero
modeNote-practice = Tu propio tablero
level = Nivel
levelBeaten = { $name }, superado
level-beginner = Novato
level-easy = Fácil
level-casual = Casual
level-steady = Firme
level-medium = Medio
level-hard = Difícil
level-master = Maestro
levelNote-beginner = Aún está aprendiendo y nunca se anticipa.
levelNote-easy = Prevé dos jugadas, y se despista.
levelNote-casual = Ve casi todas las capturas, pero alguna se le escapa.
levelNote-steady = Prevé tres jugadas y vigila las capturas.
levelNote-medium = Un buen rival para quien juega a menudo.
levelNote-hard = Prevé muchas jugadas y rara vez falla.
levelNote-master = Nunca se equivoca desde el inicio normal del modo { mode-classic }.
masterAtMangala = Nunca se equivoca en { ruleSet-mangala }. Como mucho, puedes empatar.
masterElsewhere = Hace la mejor jugada que encuentra.
opponent = Rival
friend = Un amigo
firstMove = Quién empieza
faceToFace = Cara a cara
faceToFaceNote = Gira números, textos y resultado hacia quien está enfrente.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Racha: { days }.
dailyOpponent = Todos juegan contra Medio y mueven primero.

## Custom games and house rules

customGame = Partida a medida
setUpCustom = Crear una partida a medida
startGame = Empezar
ruleSet = Reglas
ruleSet-classic = Clásico
ruleSet-standardKalah = Kalah estándar
ruleSet-avalanche = Avalancha
houseRules = Reglas propias
ruleSetNote-classic = El juego de siempre.
ruleSetNote-standardKalah = Como Clásico, pero las piedras que dan toda la vuelta también caen en el hoyo del que salieron.
ruleSetNote-avalanche = Sin capturas. Si tu última piedra cae sobre otras, las recoges todas y sigues.
ruleSetNote-house = Tu propia mezcla de reglas.
moreRules = Más
lap = Al dar toda la vuelta
lap-skip = Saltar el hoyo
lap-refill = Sembrarlo
lapNote-skip = Las piedras se saltan el hoyo del que salieron.
lapNote-refill = El hoyo del que salieron las piedras también recibe una.
capture = Capturas
capture-standard = Normal
capture-empty = Siempre
capture-none = Nunca
captureNote-standard = Termina en un hoyo vacío tuyo y, si hay piedras enfrente, te las llevas junto con la tuya.
captureNote-empty = Termina en un hoyo vacío tuyo y te llevas esa piedra, aunque el de enfrente esté vacío.
captureNote-none = Nunca se capturan piedras.
sowingRule = Al caer sobre otras piedras
sowing-single = Parar
sowing-relay = Seguir
sowingNote-single = Tu siembra termina con la última piedra.
sowingNote-relay = Si tu última piedra cae sobre otras, las recoges todas y sigues.
houseRule-refill = Sin saltar hoyos
houseRule-empty = Captura siempre
houseRule-none = Sin capturas
houseRule-relay = Siembra seguida
pitsASide = Hoyos por lado
stonesAPit = Piedras por hoyo
randomStart = Inicio al azar
randomStartNote = Reparte las piedras al azar, igual en las dos filas.
relayFirstMove = Con estas reglas, un primer turno perfecto puede ganar toda la partida.
languageOwnGame = classic
playOwnGame = Jugar { $game }
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = De África occidental. Forma doses y treses en el otro lado para capturarlos.
ruleSetNote-mangala = De Turquía. Una piedra se queda en su hoyo, y capturas los que dejas pares.
modeNote-computer = Siete rivales
gameOffer = ¿Conoces { $game }?
caption-stoneStays = Una piedra se queda en el hoyo.
caption-captureRefused = Eso se llevaría todas las piedras de ese lado, así que no hay captura.
caption-mustFeed = Un lado está vacío: la próxima jugada debe darle una piedra.
captionCaptureRow = ¡Una fila de doses y treses!
captionStop-majority = Un almacén tiene más de la mitad de las piedras. Cada cual se lleva su fila.
captionStop-cannotFeed = Ninguna jugada llega al lado vacío. Cada cual se lleva su fila.
captionStop-repeat = Se repitió la posición. Cada cual se lleva su fila.
captionEmptySideTakes = Quien tiene su lado vacío se lleva las piedras del otro.
failure-mustFeed = El otro lado está vacío. Elige un hoyo cuyas piedras lleguen a él.
failure-moveMustFeed = La jugada { $number } es un { $pit }, pero el otro lado ya está vacío y ese hoyo no llega a él.
failure-noMove = Quien debe jugar no tiene ninguna jugada permitida.
lessonWatch = Siembra este hoyo y mira.
helpSow-oware = Las piedras caen una a una en los hoyos siguientes, por los dos lados. Nunca entran en un almacén.
helpCapture-oware = Si tu última piedra deja 2 o 3 en el otro lado, ganas ese hoyo y los anteriores seguidos con 2 o 3.
helpRefused = Nunca todas
helpRefusedText = Una jugada que capturaría todas las piedras del otro lado no captura nada.
helpFeed = Dar de comer
helpFeedText = Si el otro lado está vacío, debes sembrar un hoyo que llegue a él.
helpEnd-oware = Gana quien junta más de la mitad. También acaba si no hay jugada válida o se repite una posición. Cada cual se lleva su fila.
helpSow-mangala = Una piedra se queda en el hoyo. Las demás caen una a una, también en tu almacén. Si solo hay una, avanza.
helpEven = Hoyos pares
helpCapture-mangala = Si tu última piedra deja par un hoyo del otro lado, ganas todas sus piedras.
helpEnd-mangala = Quien tiene su lado vacío se lleva las piedras del otro, aunque lo vaciara una captura. Gana el almacén más lleno.
tip-smallPits = Cuida tus unos y doses
tipText-smallPits = Una piedra más los deja en 2 o 3. Siémbralos o llénalos.
tip-bigPile = Junta un buen montón
tipText-bigPile = Puede dar la vuelta entera y capturar varios hoyos a la vez.
tip-waiting = Guarda jugadas
tipText-waiting = Las jugadas cortas en tu lado no regalan piedras, y a tu rival se le pueden acabar las buenas.
tip-oddPits = Vigila los hoyos impares
tipText-oddPits = Una piedra más los deja pares. Apunta a los de tu rival y cuida los tuyos.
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

mode-byLink = Por enlace
modeNote-byLink = En cualquier chat
byLinkNote = Juega tu turno y envía el enlace por cualquier chat.
friendNeeds-browser = Tu rival no necesita app ni cuenta.
friendNeeds-app = Tu rival también necesita esta app, pero no una cuenta.
linkGames = Partidas
newLinkGame = Invitar a alguien
yourName = Tu nombre
linkGameKind = Partida
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Inicio justo
fairStartNote = Se mueven una o dos piedras para que, con juego perfecto, haya empate.
unnamedFriend = Rival
invited = Alguien te invita
invitedBy = { $name } te invita
linkStatus-yourTurn = Tu turno
linkStatus-toSend = Sin enviar
linkStatus-waiting = Aún sin respuesta
linkStatus-over = Terminada
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Quitar la partida con { $name }
question-removeLinkGame = ¿Quitar esta partida?
questionDetail-removeLinkGame = Tu partida con { $name } se quita de este dispositivo. Con un enlace suyo la recuperas.
questionYes-removeLinkGame = Quitarla
questionNo-removeLinkGame = Conservarla
send = Enviar
sendAgain = Reenviar
sendTurn = Enviar tu turno
sendResultNote = Envía tu último turno para que tu rival vea el final.
linkToSend = Envía tu turno, o cámbialo con Deshacer.
linkOffer = Envía el enlace para que empiece { $name }.
linkWaiting = { $name } podrá jugar cuando le llegue tu enlace. ¿Dudas? Reenvíalo.
linkCopied = Enlace copiado. Pégalo en un chat con tu rival.
nothingToSend = Primero juega todo tu turno, y luego envíalo.
rematch = Revancha
linkMessage-invitation = ¡Juega Mancala conmigo! Te toca:
linkMessage-turn = Te toca en Mancala:
linkMessage-rematch = ¿Otra partida de Mancala? Empiezas tú:
linkMessage-over = Nuestra partida de Mancala terminó. Mira cómo acabó:
linkNews-rematch = Es la revancha de tu última partida.
linkNews-own = Ese enlace lo enviaste tú. Así va la partida.
linkNews-repeated = Ya habías abierto ese enlace. Así va la partida.
linkNews-old = Ese enlace es antiguo. Así va la partida.
linkNews-different = Ese enlace no coincide con la partida que tenías, así que se guardan las dos, en Partidas.
linkNews-answeredAfterAll = Tu rival respondió al turno que deshiciste, así que la partida sigue desde ahí.
linkGameDisplaced = Para hacer sitio, tu partida terminada con { $name } ha pasado a Récords.
whoAreYou = ¿Quién eres?
linkStatus-unseated = { whoAreYou }
linkUnseated = Di quién eres y la partida podrá seguir.
iAm = Soy { $name }
sentToMe = Me enviaron este enlace
iSentIt = Yo envié este enlace
ownMovesTitle = ¿Son tuyas estas jugadas?
ownMovesDetail = Este enlace trae jugadas de tu lado que no se hicieron aquí. Si son tuyas, la partida sigue desde ellas.
ownMovesAccept = Sí, son mías
ownMovesRefuse = No, conservar mi partida
changeSeat = Soy la otra persona
questionDetail-changeSeat = El tablero se gira y juegas del otro lado. Se deshacen las jugadas que no has enviado.
questionYes-changeSeat = Cambiar de lado
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Nombre de tu rival
linkGameNumber = Partida { $number }
nameLinkGame = Nombres de la partida { $number }, con { $name }
question-withdraw = ¿Deshacer este turno?
questionDetail-withdraw = Puede que tu rival ya tenga el enlace. Si responde, la partida sigue desde ese turno.
questionYes-withdraw = Deshacerlo
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Solo puedes deshacer un turno que aún no tiene respuesta.
question-sendUnsaved = Este turno no está guardado
questionDetail-sendUnsaved = Este dispositivo lo olvidará al cerrar la app. Aun así puedes enviarlo: la respuesta trae la partida entera.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Pegar
linksOpenInSafari = Los enlaces se abren en Safari, no aquí. Copia el de tu rival y pégalo.
readingsByLink = Es un turno de una partida por enlace.
openTurn = Abrir la partida
linkGameNotAnalysed = Una partida por enlace sin terminar no se puede analizar, así que este es el inicio de Clásico.

## Hints

lookingForHint = Buscando el mejor hoyo…
hintLocked = Tendrás pistas cuando termines este tablero del día.
hint-endsGame =
    { $medium ->
        [spoken] El hoyo { $pit } termina la partida.
       *[shown] Este hoyo termina la partida.
    }
hint-captures =
    { $medium ->
        [spoken] El hoyo { $pit } captura { stones }.
       *[shown] Este hoyo captura { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] El hoyo { $pit } deja par un hoyo del otro lado, y captura { stones }.
       *[shown] Este hoyo deja par un hoyo del otro lado, y captura { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] El hoyo { $pit } forma un dos o un tres al otro lado, y captura { stones }.
       *[shown] Este hoyo forma un dos o un tres al otro lado, y captura { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] El hoyo { $pit } vacía tu lado, así que te llevas el resto: { stones }.
       *[shown] Este hoyo vacía tu lado, así que te llevas el resto: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] El hoyo { $pit } da de comer al lado vacío: es obligatorio.
       *[shown] Este hoyo da de comer al lado vacío: es obligatorio.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] El hoyo { $pit } da un turno extra. Sigue las pistas para capturar { stones }.
       *[shown] Este hoyo da un turno extra. Sigue las pistas para capturar { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] El hoyo { $pit } da un turno extra.
       *[shown] Este hoyo da un turno extra.
    }
hint-onlyMove =
    { $medium ->
        [spoken] El hoyo { $pit } es tu única jugada.
       *[shown] Este hoyo es tu única jugada.
    }
hint-banks =
    { $medium ->
        [spoken] El hoyo { $pit } lleva { stones } a tu almacén.
       *[shown] Este hoyo lleva { stones } a tu almacén.
    }
hint-escapes =
    { $medium ->
        [spoken] Siembra el hoyo { $pit } para que no te capturen { stones }.
       *[shown] Siembra este hoyo para que no te capturen { stones }.
    }
hintShields =
    { $medium ->
        [spoken] El hoyo { $pit } evita que capturen { stones } de tu hoyo { $marked }.
       *[shown] El hoyo de la bombilla evita que capturen { stones } del hoyo con “!”.
    }
hintThreatens =
    { $medium ->
        [spoken] El hoyo { $pit } amenaza con capturar el hoyo { $marked } de tu rival.
       *[shown] El hoyo de la bombilla amenaza con capturar el hoyo con “!”.
    }
hint-quiet =
    { $medium ->
        [spoken] Ningún hoyo es mejor que el { $pit }.
       *[shown] Ningún hoyo es mejor que este.
    }
hintProbablyBest =
    { $medium ->
        [spoken] El hoyo { $pit } es probablemente el mejor.
       *[shown] Probablemente este es el mejor.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Con juego perfecto, ganas por { $by }.
        [computer] Con juego perfecto, la máquina gana por { $by }.
       *[other] Con juego perfecto, { $name } gana por { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Con juego perfecto, probablemente ganas.
        [computer] Con juego perfecto, probablemente gana la máquina.
       *[other] Con juego perfecto, probablemente gana { $name }.
    }
outlookSureToWin =
    { $person ->
        [you] Tienes la victoria asegurada.
        [computer] La máquina tiene la victoria asegurada.
       *[other] { $name } tiene la victoria asegurada.
    }
gameDecided =
    { $person ->
        [you] Tienes más de la mitad de las piedras, así que ganarás. ¡Sigue hasta el final!
        [computer] La máquina tiene más de la mitad de las piedras y ganará. Consigue todas las que puedas.
       *[other] { $name } tiene más de la mitad de las piedras y ganará. Se juega hasta el final.
    }
outlookDraw = Con juego perfecto, es empate.
outlookAboutEven = La partida está casi igualada.

## The review

review = Repaso
reviewSummary = Resumen
sharedGame = Partida compartida
toStart = Ir al inicio
toEnd = Ir al final
stepBackFirst = Retrocede hasta una jugada para seguir desde ahí.
reviewEnding = { $result }. Retrocede o desliza por la gráfica.
reviewSeeking = { $result }. Buscando la jugada decisiva…
moveOf = Jugada { $move } de { $moves }
finalPosition = Final
reviewProgress = Revisando tableros: { $done } de { $total }
graphLabel = Quién gana con juego perfecto, jugada a jugada
graphScale = { $name }: +{ $by }
graphKey-exact = seguro
graphKey-estimate = probable
graphKey-mistake = error
reviewedMove-shown =
    { $person ->
        [you] Siembras este hoyo.
        [computer] La máquina siembra este hoyo.
       *[other] { $name } siembra este hoyo.
    }
reviewedMove-spoken =
    { $person ->
        [you] Siembras el hoyo { $pit }.
        [computer] La máquina siembra el hoyo { $pit }.
       *[other] { $name } siembra el hoyo { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Siembras el hoyo de la bandera.
        [computer] La máquina siembra el hoyo de la bandera.
       *[other] { $name } siembra el hoyo de la bandera.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] El hoyo { $better } era mejor por { stones }.
       *[shown] El de la bombilla era mejor por { stones }.
    }
betterPit-probable =
    { $medium ->
        [spoken] El hoyo { $better } probablemente era mejor, más o menos por { stones }.
       *[shown] El de la bombilla probablemente era mejor.
    }
mistakeTurned-proven = Esto cambió la partida.
mistakeTurned-probable = Probablemente esto cambió la partida.
mistakeTitle = Jugada { $move }: { $name }
mistakeCost-proven = Otro hoyo era mejor por { stones }.
mistakeCost-probable = Otro hoyo probablemente era mejor, más o menos por { stones }.
turningPoint-proven = Cambió la partida
turningPoint-probable = Parece que cambió la partida
noMistakes-proven = Sin errores: todas las jugadas fueron las mejores.
noMistakes-probable = No se encontraron errores.
someMovesUnproven = Algunas jugadas eran demasiado difíciles para comprobarlas con certeza.
stillReviewing = Revisando cada jugada…
openInAnalysis = Abrir en el tablero de análisis
question-replacePractice = ¿Reemplazar tu partida de práctica?
questionDetail-replacePractice = Dejaste sin terminar otra partida de práctica. Tus demás partidas se conservan.
questionYes-replacePractice = Reemplazarla
questionNo-replacePractice = Conservarla

## The review's summary

whoseMoves = Jugadas de quién
bestMoves-proven =
    { $person ->
        [you] Hiciste la mejor jugada { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
        [computer] La máquina hizo la mejor jugada { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
       *[other] { $name } hizo la mejor jugada { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
    }
bestMoves-probable =
    { $person ->
        [you] Hiciste la mejor jugada más o menos { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
        [computer] La máquina hizo la mejor jugada más o menos { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
       *[other] { $name } hizo la mejor jugada más o menos { $best } { $best ->
            [one] vez
           *[other] veces
        } de { $moves }.
    }
costliestMoments =
    { $moments ->
        [one] Esta jugada fue la que más costó.
       *[other] Estas jugadas fueron las que más costaron.
    }
betterMovesFound = Jugadas mejores encontradas: { $found } de { $moments }.
momentNumber = { $number }
momentTitle = Jugada { $move }
momentAnswer-found = Encontraste una mejor
momentAnswer-shown = Viste una mejor
findBetterMoves = Buscar jugadas mejores
nextLearner = Siguiente: { $name }
stepThrough = Ver jugada a jugada
everyMistake = Todos los errores, y compartir

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Lección { $number } de { $moments }
findBetterMove = Busca una jugada mejor
sowedInGame-shown =
    { $person ->
        [you] Sembraste el hoyo de la bandera.
        [computer] La máquina sembró el hoyo de la bandera.
       *[other] { $name } sembró el hoyo de la bandera.
    }
sowedInGame-spoken =
    { $person ->
        [you] En la partida, sembraste el hoyo { $pit }.
        [computer] En la partida, la máquina sembró el hoyo { $pit }.
       *[other] En la partida, { $name } sembró el hoyo { $pit }.
    }
whyNot = ¿Por qué?
showMe = Solución
retryMoment = Repetir
skipMoment = Saltar
grade-best =
    { $sureness ->
        [proven] ¡Sí! No hay jugada mejor
       *[probable] ¡Sí! Parece la mejor
    }
grade-shown =
    { $sureness ->
        [proven] No hay jugada mejor que esta
       *[probable] Esta parece la mejor
    }
grade-better =
    { $sureness ->
        [proven] Mejor, pero no la mejor
       *[probable] Parece mejor, pero no la mejor
    }
grade-wrong =
    { $sureness ->
        [proven] Esa no
       *[probable] Probablemente esa no
    }
grade-played = La jugada de la partida
attemptGain-proven = Supera por { stones } a la jugada de la partida.
attemptGain-probable = Probablemente supera a la de la partida, más o menos por { stones }.
attemptCost-proven = Con juego perfecto, otro hoyo es mejor por { stones }.
attemptCost-probable = Otro hoyo probablemente es mejor, más o menos por { stones }.
flaw-allowsCapture =
    { $person ->
        [you] Así puedes capturar { stones }.
        [computer] Así la máquina puede capturar { stones }.
       *[other] Así { $name } puede capturar { stones }.
    }
flaw-missesCapture = Así se escapa una captura de { stones }.
flaw-allowsSweep =
    { $person ->
        [you] La partida termina y te llevas el resto: { stones }.
        [computer] La partida termina y la máquina se lleva el resto: { stones }.
       *[other] La partida termina y { $name } se lleva el resto: { stones }.
    }
flaw-missesExtraTurn = Así se escapa un turno extra.
flaw-allowsChain =
    { $person ->
        [you] Ahora puedes sembrar { $times } veces seguidas.
        [computer] Ahora la máquina puede sembrar { $times } veces seguidas.
       *[other] Ahora { $name } puede sembrar { $times } veces seguidas.
    }
flaw-allowsGain =
    { $person ->
        [you] Ahora puedes ganar { stones } en un turno.
        [computer] Ahora la máquina puede ganar { stones } en un turno.
       *[other] Ahora { $name } puede ganar { stones } en un turno.
    }
flaw-givesStones =
    { $person ->
        [you] Esto suma { stones } a tu lado.
        [computer] Esto suma { stones } al lado de la máquina.
       *[other] Esto suma { stones } al lado de { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Así, más adelante puedes capturar { stones }.
        [computer] Así, más adelante la máquina puede capturar { stones }.
       *[other] Así, más adelante { $name } puede capturar { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] El otro lado se queda sin jugadas y te llevas el resto: { stones }.
        [computer] Te quedas sin jugadas y la máquina se lleva el resto: { stones }.
       *[other] Este lado se queda sin jugadas y { $name } se lleva el resto: { stones }.
    }
flaw-missesLaterCapture = Así se escapa una captura posterior de { stones }.
flaw-losesSweep = La mejor jugada guarda más en su lado y se lleva { stones } más al final.
flaw-allowsEmptying = El otro lado se vacía primero, y se lleva el resto: { stones }.
flaw-missesEmptying = La mejor jugada vacía primero su lado, y se lleva el resto: { stones }.
merit-emptying = Esto lleva a vaciar primero el lado propio y ganar el resto: { stones }.
merit-capture = Así se logra una captura de { stones }.
merit-laterCapture = Esto lleva a una captura posterior de { stones }.
merit-extraTurn = Esto da un turno extra.
merit-safety = Así se evita perder { stones } en una captura.
merit-lastStones = Así se evita dejar { stones } al otro lado al final.
merit-ownStones = Esto da menos piedras al otro lado.
merit-weakerReply = Esto deja al otro lado una respuesta más débil.
merit-sweep = Esto guarda más en su lado y se lleva { stones } más al final.
lessonPlaysOn = Mira adónde lleva…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Resolver una posición
solveIntro = Copia cualquier tablero y descubre su mejor turno. ¿Qué reglas usa?
solveRulesNote-standardKalah = En los juegos de chat se llama “Capture”. Si tienes dudas, elige esta.
solveRulesNote-classic = El juego habitual de esta app.
solveRulesNote-avalanche = Si caes sobre otras piedras, sigues.
useTheseRules = Usar estas reglas
resumeAnalysis = Volver a mi último tablero
askCount-pit = ¿Cuántas piedras hay en el hoyo iluminado? Para 12, toca +10 y 2.
askCount-store = ¿Cuántas piedras hay en el almacén iluminado? Puedes dejar 0.
askCountSpoken = { $place }: ¿cuántas piedras?
askUnits = ¿{ $tens } y cuántas más?
addTens = Sumar { $tens }
tooManyForBoard = Son demasiadas. El máximo es { $most }.
entryComplete = En total, { stones }. Toca Resolver, o elige un hoyo para cambiarlo.
pickToChange = Elige un hoyo o un almacén para cambiarlo.
erase = Borrar
solve = Resolver
bestTurn = Mejor turno
lookingForBestTurn = Buscando el mejor turno…
bestTurn-proven =
    { $stones ->
        [0] El mejor turno, seguro
       *[other] El mejor, seguro: gana { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Parece el mejor turno
       *[other] Parece el mejor: gana { stones }
    }
bestTurn-decisive = Gana { stones } y la partida
pitLetters = A B C D E F G
ordinal = { $number }.º
pitNumber = Hoyo { $pit }
sowThisPit = Siembra el hoyo { $letter }.
bestTurnPits = Hoyos que sembrar, en orden: { $pits }.
nextSowingSpoken = Siembra { $number } de { $count }: hoyo { $pit }.
sowTheirReply = Ahora siembra el hoyo que eligió tu rival.
showBestTurn = Ver el mejor turno
showTheirBestTurn = Ver su mejor turno
showEveryPit = Ver adónde lleva cada hoyo
thinkLonger = Pensar más
moreTools = Más

## The analysis board

analysis = Análisis
dailyNotAnalysed = Una partida diaria sin terminar no se puede analizar, así que este es el inicio de Clásico.
analysing = Calculando cada hoyo…
analysisBest-proven = { $name }: el hoyo iluminado es el mejor.
analysisBest-estimated = { $name }: el hoyo iluminado parece el mejor.
analysisBestSpoken-proven = { $name }: el hoyo { $pit } es el mejor.
analysisBestSpoken-estimated = { $name }: el hoyo { $pit } parece el mejor.
backToOpenedGame = Volver a la partida
backToSideLine = Volver a tus jugadas
otherBoards = Otros tableros
analyseGameInProgress = Ver mi partida en curso
boardsKept = Cuando abres otro tablero, el anterior te espera aquí. Se guardan los últimos { $kept }.
setUp = Editar
playOn = Jugar
playOnNote-bottom = Una partida desde esta posición que no cuenta para tus récords. Contra la máquina, juegas con la fila más cercana.
playOnNote-top = Una partida desde esta posición que no cuenta para tus récords. Contra la máquina, juegas con la fila más lejana.
textAndLink = Pegar, enviar
positionAsText = Posición o partida
pasteLink = Pegar un enlace
pasteLabel = Un enlace, una partida o una posición
pasteNote = Puedes pegar un mensaje entero. Verás la partida antes de abrirla.
readingsFound = Esta es la partida que se encontró.
readingsDaily = Es un enlace al tablero del día.
readingsPuzzle = Es un enlace a un reto.
readingsSeveral = Esto se puede leer de varias formas. ¿Qué partida buscas?
readingsUnsure = ¿Es esta la partida que buscas?
leftOut = Sin usar:
numbering-fromZero = Leído con los hoyos de cada fila numerados desde 0.
countOrder-rowThenStore = Cada fila y luego su almacén.
countOrder-storesLast = Las dos filas y luego los almacenes.
countOrder-storeThenRow = Cada almacén y luego su fila.
countOrder-storesFirst = Los almacenes y luego las dos filas.
countOrder-noStores = Dos filas, con los almacenes vacíos.
countOrder-drawn = Dibujado como se ve en la mesa.
readAsMoves = Leído como las jugadas { $moves }.
numbering-round = Leído como hoyos numerados alrededor de todo el tablero.
numbering-roundFromZero = Leído como hoyos numerados alrededor de todo el tablero, desde 0.
cardMoves =
    { $moves ->
        [0] Aún no hay jugadas.
        [one] { $moves } jugada.
       *[other] { $moves } jugadas.
    }
cardTurn = Le toca a { $name }.
cardOver = La partida terminó.
cardUsualRules = Reglas clásicas
openText = Abrir
openReading = Abrir esta
openDaily = Abrir Diario
openPuzzle = Abrir el reto
shareThis = Compartir este tablero
sharesGame =
    { $moves ->
        [0] Se envía la posición con sus reglas.
        [one] Se envía toda la partida, con su única jugada.
       *[other] Se envía toda la partida, con sus { $moves } jugadas.
    }
sharesSideLine =
    { $moves ->
        [one] Se envía la jugada que probaste, no la partida que abriste.
       *[other] Se envían { $moves } jugadas, con las que probaste al final, no la partida que abriste.
    }
copyText = Copiar como texto
shareLink = Compartir como enlace
editorResumed = Este es el tablero que estabas editando.
question-discardEdits = ¿Descartar este tablero?
questionDetail-discardEdits = Se perderá lo que editaste. Tus otros tableros y partidas se conservan.
questionYes-discardEdits = Descartar
questionNo-discardEdits = Seguir editando
editorProblem = Ese tablero aún no se puede jugar.
boardAndRules = Tablero y reglas
sideToMove = Le toca
clearBoard = Vaciar el tablero

## Puzzles

puzzles = Retos
puzzlesNote = Halla la única salida
puzzleRating = { $rating } puntos
puzzleRun = { $run } seguidos
puzzleGoal-win = Juega y gana
puzzleGoal-draw = Salva el empate
puzzleTask-win = Puedes ganar esta partida, pero solo un hoyo lo asegura. ¡Encuéntralo!
puzzleTask-draw = Aún puedes empatar, pero solo un hoyo lo asegura. ¡Encuéntralo!
puzzleGoOn-win = Sigue: busca el próximo hoyo que gana.
puzzleGoOn-draw = Sigue: busca el próximo hoyo que salva el empate.
puzzleRepeat = Este ya lo habías visto.
puzzleRight = ¡Ese es! Ahora busca el siguiente.
puzzleWrong-win = Ese no: deja escapar la victoria. Prueba otro.
puzzleWrong-draw = Ese no: deja escapar el empate. Prueba otro.
puzzleHint = Siembra el hoyo de la bombilla.
puzzleHintSpoken = Siembra el hoyo { $pit }.
puzzleHintCost = Con una pista, este reto no cuenta.
puzzleUnfinished = Primero termina este reto. Una pista te ayuda.
puzzleSolved = ¡Resuelto!
puzzleFinished = ¡Lo lograste!
puzzleEnding = Mira cómo termina con juego perfecto.
puzzleRatingUp = Tu puntuación sube { $by } y queda en { $rating }.
puzzleRatingDown = Tu puntuación baja { $by } y queda en { $rating }.
puzzleRatingStays = Tu puntuación sigue en { $rating }.
puzzleComesBack = Este reto volverá más adelante.
puzzleMissed = Probaste un hoyo equivocado.
puzzleWarmUp = Calentamiento
puzzleWarmUpDone = Eso fue un calentamiento.
puzzleGoal-stones = Gana { stones }
puzzleGoal-most = Junta el máximo
puzzleTask-stones = Gana { stones }, haga lo que haga la máquina.
puzzleTask-winSoon = Gana la partida, haga lo que haga la máquina.
puzzleTask-most = Junta en tu almacén todas las piedras que puedas en un turno. El máximo es { $stones }.
puzzleTurns-1 = Tienes un turno.
puzzleTurns-2 = Tienes dos turnos.
puzzleTurns-3 = Tienes tres turnos.
puzzleSoFar = Llevas { $won } de { $stones }. ¡Repites turno!
puzzleWrongInTime = Con ese hoyo no es seguro lograrlo a tiempo. Prueba otro.
puzzleStonesWon = Ganas { stones }
puzzleStored = Juntaste { $won } de { $stones }
puzzleSeeBest = Ver la solución
puzzleShareOf = Reto de { $game }: { $task }
puzzleTheme-emptying = Vaciar primero
puzzleIdea-emptying = Vacía primero tu lado, y las piedras del otro serán tuyas.
puzzleCaptureIdea-mangala = Deja par un hoyo del otro lado, o termina en un hoyo vacío tuyo, y capturas.
puzzleCaptureIdea-oware = Termina dejando 2 o 3 en el otro lado: capturas ese hoyo y los de 2 o 3 justo antes.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · dificultad { $difficulty }
nextPuzzle = Siguiente reto
watchAgain = Ver otra vez
leavePuzzles = Salir
puzzleShare-win = Reto de Mancala: ¿encuentras la única forma de ganar?
puzzleShare-draw = Reto de Mancala: ¿encuentras la única forma de salvar el empate?
puzzleProgress =
    { $solved ->
        [0] Tu puntuación es { $rating }. Resuelve retos para subirla, y serán más difíciles.
        [one] Tu puntuación es { $rating } y has resuelto { $solved } reto.
       *[other] Tu puntuación es { $rating } y has resuelto { $solved } retos.
    }

## Puzzles: their themes

puzzleThemes = Temas
allThemes = Un poco de todo
allThemesNote = Según tu puntuación
puzzlesSolvedOf = Resueltos: { $solved } de { $puzzles }
playTheme = Jugar estos retos
puzzleTheme-capture = Capturas
puzzleTheme-chain = Turnos extra en cadena
puzzleTheme-defence = Defensa
puzzleTheme-setup = Preparar una captura
puzzleTheme-lap = La vuelta al tablero
puzzleTheme-sweep = Saber esperar
puzzleIdea-capture = Termina en un hoyo vacío tuyo y te llevas las piedras de enfrente.
puzzleIdea-chain = Termina en tu almacén una y otra vez, y harás muchas jugadas en un solo turno.
puzzleIdea-defence = Mira qué hoyo tuyo podría capturar la máquina y ponlo a salvo antes.
puzzleIdea-setup = Una jugada tranquila ahora puede darte una captura en otro turno.
puzzleIdea-lap = Un buen puñado da toda la vuelta y puede terminar de nuevo en tu lado.
puzzleIdea-sweep = Guarda tus piedras en tu lado: cuando el otro lado se vacíe, serán todas tuyas.
puzzleExample = Un ejemplo
puzzleExample-capture = Podrías capturar 2 ahora mismo. Si antes vacías tu último hoyo, puedes capturar 6.
puzzleExample-chain = Dos hoyos terminan en tu almacén. Siembra primero el más cercano y el otro seguirá llegando: juegas tres veces seguidas.
puzzleExample-defence = La máquina va a capturar el hoyo con “!”. Vacíalo y no tendrá nada que llevarse.
puzzleExample-setup = Vacía tu hoyo frente a las 9 piedras. En tu próximo turno cae en él una piedra y captura 10.
puzzleExample-lap = Tras un turno extra, las 12 piedras dan toda la vuelta. La última cae en un hoyo vacío tuyo y captura.
puzzleExample-sweep = A la máquina le queda una jugada. Siembra el hoyo que no le da piedras y las últimas 7 serán tuyas.
exampleStart = Es tu turno.
exampleSows =
    { $person ->
        [you] Siembras el hoyo iluminado.
        [computer] La máquina siembra el hoyo iluminado.
       *[other] { $name } siembra el hoyo iluminado.
    }
playExample = Ver el ejemplo

## How to play

help = Cómo se juega
helpAim = Junta en tu almacén, tu hoyo grande, más piedras que tu rival en el suyo.
helpExample = { $title }, en un tablero pequeño
helpSow = Sembrar
helpSowText = Toca un hoyo de tu lado. Sus piedras caen una a una: por tus hoyos, en tu almacén y luego por el otro lado.
helpLap-skip = Las piedras se saltan el almacén de tu rival y el hoyo del que salieron.
helpLap-refill = Las piedras se saltan el almacén de tu rival. El hoyo del que salieron también recibe una.
helpRelay = Siembra seguida
helpRelayText = Si tu última piedra cae en un hoyo con piedras, recógelas todas y sigue sembrando. Paras en un hoyo vacío o en tu almacén.
helpExtraTurn = Turno extra
helpExtraTurnText = Si tu última piedra cae en tu almacén, vuelves a jugar.
helpCapture = Captura
helpCapture-standard = Si tu última piedra cae en un hoyo vacío tuyo, te la llevas junto con las de enfrente. Si enfrente no hay ninguna, se queda ahí.
helpCapture-empty = Si tu última piedra cae en un hoyo vacío tuyo, te la llevas, junto con las que haya enfrente.
helpCapture-none = Con estas reglas nunca se capturan piedras.
helpEnd = El final
helpEndText = Cuando un lado se queda sin piedras, el otro se lleva todas las suyas. Gana el almacén más lleno.
tips = Tres consejos
tipExtraTurns = Busca turnos extra
tipExtraTurnsText = Suelen ser lo mejor, pero no siempre. Si tienes varios, empieza por el más cercano a tu almacén.
tipEmptyPits = Usa tus hoyos vacíos
tipEmptyPits-captures = Un hoyo vacío tuyo frente a uno lleno puede capturarlo. Vigila también los hoyos vacíos de tu rival.
tipEmptyPits-relay = La siembra se detiene en un hoyo vacío. Esquívalos y deja algunos en el camino de tu rival.
tipEmptyPits-single = Sin capturas, jugar hacia un hoyo vacío tuyo es una forma segura de esperar a que el otro lado se vacíe.
tipBigPiles = Ojo con los montones
tipBigPiles-captures = Si siembras un montón grande, regalas piedras. Si lo guardas, te lo pueden capturar.
tipBigPiles-noCaptures = Si siembras un montón grande, regalas piedras. Si lo guardas, será tuyo si el otro lado se vacía primero.
keys = Teclas
keys-digits = 1 a 7
keysDo-digits = Sembrar ese hoyo, contando hacia tu almacén
keys-arrows = Flechas, Intro
keysDo-arrows = Elegir un hoyo y sembrarlo
keys-tools = U, H, R
keysDo-tools = Deshacer, pista, reiniciar
keys-read = B
keysDo-read = Leer el tablero en voz alta
keys-menu = M
keysDo-menu = Menú
keys-step = , y .
keysDo-step = Moverse por un repaso o un análisis

## The tutorial

tutorialOffer = ¿Primera vez?
takeTutorial = Aprende a jugar
declineTutorial = Sin tutorial, gracias
leaveTutorial = Salir
startPlaying = ¡A jugar!
lessonOf = Paso { $lesson } de { $lessons }
lesson-sow = Sembrar
lessonBefore-sow = Toca este hoyo para sembrarlo: sus piedras avanzan, una en cada hoyo.
lessonAfter-sow = Una cayó en este hoyo grande, tu almacén. Gana el almacén más lleno.
lesson-extraTurn = Turno extra
lessonBefore-extraTurn = Este hoyo tiene las piedras justas para llegar a tu almacén. Siémbralo.
lessonGoAgain = Tu última piedra cayó en tu almacén: vuelves a jugar. Siembra otro hoyo.
lessonAfter-extraTurn = Dos jugadas seguidas, porque la primera terminó en tu almacén.
lesson-capture = Captura
lessonBefore-capture = Este hoyo termina en uno vacío tuyo, frente a seis piedras. Siémbralo.
lessonAfter-capture = ¡Captura! Esa piedra y las seis de enfrente fueron a tu almacén.
lesson-sweep = El final
lessonBefore-sweep = La partida termina cuando un lado se vacía. Siembra tu último hoyo.
lessonAfter-sweep = El otro lado se llevó sus piedras y ganas 27 a 21. ¡Ya sabes jugar!

## Records

records = Récords
recordPage-medals = { medals }
recordPage-daily = Diario
recordPage-recent = Partidas
tally-wins = Ganadas
tally-losses = Perdidas
tally-draws = Empates
tally-best = Mejor
tallyBest = por { $by }
tallyHelped = {"*"} Con pistas o deshaciendo jugadas.
todaysBest = Lo mejor de hoy
notPlayed = Sin jugar
streak = Racha
days =
    { $days ->
        [one] { $days } día
       *[other] { $days } días
    }
nextBoard = Próximo tablero
countdown =
    { $hours ->
        [0] { $minutes } min
       *[other] { $minutes ->
            [0] { $hours } h
           *[other] { $hours } h { $minutes } min
        }
    }
weekdays = L M X J V S D
previousMonth = Mes anterior
nextMonth = Mes siguiente
recentGame = { $result }, { score }
recentAgain = Solo contó el primer final.
noRecords = Termina una partida contra la máquina, y tus victorias se contarán aquí.
noRecentGames = Tus últimas 50 partidas terminadas te esperan aquí para repasarlas.
resetRecords = Borrar récords
resetMedals = También se borran tus medallas.
medals = Medallas
medal-bronze = Bronce
medal-silver = Plata
medal-gold = Oro
feat-win = Gana una partida.
feat-unaided = Gana sin pistas ni deshacer.
feat-second = Deja empezar a tu rival y gana sin ayuda.
feat-winByEight = Gana por 8 o más, sin ayuda.
feat-halfInOneTurn = Junta más de la mitad de las piedras en tu primer turno, sin ayuda.
feat-holdFairStart = Empata desde un inicio justo, sin ayuda.
feat-draw = Empata una partida.
feat-drawUnaided = Empata sin pistas ni deshacer.
feat-drawSecond = Deja empezar a tu rival y empata sin ayuda.
fairStartOpening = Empata con el Maestro, sin pistas ni deshacer.
wonFor-win = ¡{ $medal } por tu primera victoria!
wonFor-unaided = ¡{ $medal } por ganar sin ayuda!
wonFor-second = ¡{ $medal } por ganar sin mover primero!
wonFor-winByEight = ¡{ $medal } por una gran victoria!
wonFor-halfInOneTurn = ¡{ $medal } por un gran primer turno!
wonFor-holdFairStart = ¡{ $medal } por resistir al Maestro!
goalMedal = Ahora, { $medal }. { $feat }
goalBeat = Ahora, { $medal } si vences a { $level }.
goalMedalFrom = Ahora, { $medal } contra { $level }. { $feat }
goalFirstWin = Ahora, tu primera victoria contra { $level }.
goalFairStart = Ahora, empata en el inicio justo { $number }, sin ayuda.
goalDaily = Aquí lo ganaste todo. El tablero del día trae estrellas nuevas.
goFor = Ir por { $medal }
goingFor = Vas por { $medal }
goingUnaided = Sin ayuda
goingForBigWin = Por 8, sin ayuda
goingForHalf = Mayoría en un turno
medalsHeld = { $name }: tienes { $medals }
noMedalYet = { $name }: aún sin medalla
medalIsYours = ¡Ganada!
whyFeat-holdFairStart = Si el Maestro empieza, nunca pierde. Por eso el oro se gana con un empate.
whyFeat-winByEight = Si { $level } empieza, casi nunca pierde. Por eso el oro se gana con una gran victoria.
whyFeat-halfInOneTurn = Si { $level } empieza, casi siempre gana. Por eso el oro se gana decidiendo la partida en un turno.
countOf = { $count } de { $total }
starsEarned = Estrellas
winsAndLosses = Victorias y derrotas
fairStarts = El último desafío
fairStartsNote = El Maestro tiene { $total } “inicios justos”, sin ventaja para nadie. Empata o gana en cada uno, sin pistas ni deshacer.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: ¡logrado!
finale-master = ¡Venciste al Maestro!
finale-fairStarts = ¡Superaste todos los inicios justos!
finaleWords-master = Llegaste a lo más alto, y todos vinieron a aplaudirte.
finaleWords-fairStarts = El Maestro ya no tiene nada que enseñarte.
seeCup = Ver tu copa
goalElsewhere = En { $game }: { $goal }
question-reset = ¿Borrar todos los récords?
questionDetail-reset = Se borran todas las victorias, derrotas, empates y resultados diarios, y también la lista de partidas terminadas, tus retos resueltos y tu puntuación de retos. Las partidas sin terminar se conservan. Esto no se puede deshacer.
questionNo-reset = Conservarlos
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Diario n.º { $number }
dailyTarget = Meta: ganar por { $by }
dailyStars =
    { $stars ->
        [one] { $stars } estrella de 3
       *[other] { $stars } estrellas de 3
    }
starsExplained = Una estrella por terminar, dos por ganar y tres por llegar a la meta.
nextBoardIn = Próximo tablero en { $time }.
tryAgain = Otra vez
goOn = Seguir
pastBoards = Días anteriores
keepStreak = Salva tu racha: juega el tablero de ayer
tooLateForStreak = Este se jugó demasiado tarde para la racha.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, con una partida sin terminar
firstTry = Primer intento
tries = Intentos
wonBy = Victoria por { $by }
lostBy = Derrota por { $by }
watchTarget = Ver la partida modelo
targetTitle = Partida modelo
targetPlayer = Estrella
targetOpening = Esta es una forma de ganar por { $by }.
targetReached = Victoria por { $by }: esa es la meta.
watch = Ver
pause = Pausa
dailyShareTitle = Mancala { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = ¿Puedes ganar por { $target }?
dailyShare-won =
    { $tries ->
        [1] Gané por { $by } al primer intento. Meta: ganar por { $target }.
       *[other] Gané por { $by } en { $tries } intentos. Meta: ganar por { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] Perdí por { $by } en mi primer intento. Meta: ganar por { $target }.
       *[other] Perdí por { $by } en el mejor de mis { $tries } intentos. Meta: ganar por { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] Empaté al primer intento. Meta: ganar por { $target }.
       *[other] Empaté en { $tries } intentos. Meta: ganar por { $target }.
    }
aidsNone = Sin deshacer y sin pistas.
aidsUndo = Deshaciendo jugadas.
aidsHints = Con pistas.
aidsBoth = Con pistas y deshaciendo jugadas.

## Settings

settings = Ajustes
language = Idioma
languageOfSystem = El del dispositivo
languageMissing = Primero hay que descargar ese idioma. Conéctate a internet y vuelve a intentarlo.
speed = Animación
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Ninguna
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Oscuro
material = Tablero
material-wood = Madera y vidrio
material-slate = Pizarra y guijarros
material-clay = Barro y semillas
standOnEnd = Tablero vertical
standOnEndNote = Dos columnas en una pantalla vertical, con la tuya a la izquierda.
preview = Vista previa de jugada
previewNote = Mantén el dedo o el cursor sobre un hoyo para ver dónde termina.
shortcuts = Atajos de teclado
shortcutsNote = Los números siembran; las letras deshacen, dan pistas y reinician.
sound = Sonido
haptics = Vibración

## About

about = Acerca de
aboutVersion = Mancala, versión { $version }
aboutPrivacy = Nada sale de este dispositivo, a menos que lo compartas, lo exportes o hagas una copia de seguridad del dispositivo. No hay cuentas, anuncios ni rastreo.
aboutTranslations = Las traducciones las hizo un modelo de lenguaje y no las han revisado hablantes nativos.
licences = Licencias
licencesNote = Mancala está hecho con estas obras de otras personas. Abre una fila para leer su licencia.
licencesMissing = Las licencias aún no se han descargado. Conéctate a internet y vuelve a abrir Mancala.

## Export and import

yourData = Tus datos
dataNote = Las partidas, los récords y los ajustes se quedan en este dispositivo. Expórtalos para llevarlos a otro.
exportData = Exportar
importData = Importar
exported = Se exportó todo.
imported = Se importó el archivo. Puedes deshacerlo en Ajustes.
question-import = ¿Reemplazar lo que hay aquí?
questionDetail-import = Las partidas, los récords y los ajustes del archivo reemplazan a los de este dispositivo.
importKeeps = Tus partidas por enlace se quedan, y podrás deshacer la importación más tarde.
importDropsOther = Se perderá la copia guardada de la importación del { $date }.
questionYes-import = Reemplazar
questionNo-import = Conservar lo actual
undoImport = Deshacer la importación del { $date }
redoImport = Recuperar la importación del { $date }
importUndone = Volvió lo que tenías antes de importar. Lo que jugaste después se guarda, y puedes recuperarlo en Ajustes.
holdings = Qué
holdingsHere = Aquí
holdingsInFile = En el archivo
holdings-recordedGames = Partidas registradas
holdings-dailyDates = Resultados diarios
holdings-gamesUnderWay = Partidas en curso
holdings-gamesToReview = Partidas para repasar
holdings-puzzlesSolved = Retos resueltos
holdings-linkGames = Partidas por enlace (se quedan todas)

## Starting. The page itself holds these, so they take no argument.

start-loading = Cargando Mancala…
start-stalled = Esto está tardando mucho. Puedes esperar o volver a intentarlo.
start-failed = Mancala no pudo iniciarse
start-retry = Reintentar
unreadTitle = No se pudieron leer tus partidas
unreadDetail = No se borró nada. Si el almacenamiento de este dispositivo está lleno o bloqueado, arréglalo y reintenta.
playUnsaved = Jugar sin guardar

## The web app: installing it, and playing offline

thisApp = Mancala en este dispositivo
install = Instalar
installHow = ¿Cómo?
installTitle = Instalar Mancala
homeScreenSteps = Para instalar Mancala, toca el botón Compartir de tu navegador y luego la opción de añadir a la pantalla de inicio.
homeScreenGames = La app instalada empieza de cero. Para llevar tus partidas, usa Exportar en Ajustes aquí, y luego Importar allí.
installNotice-prompt = Puedes tener Mancala como una app.
installNotice-promptToKeep = Este navegador podría borrar tus partidas. Instalar la app ayuda a conservarlas.
installNotice-homeScreen = Este navegador podría borrar tus partidas tras una semana sin jugar. La app instalada las conserva.
installNotice-mayBeCleared = Este navegador podría borrar tus partidas. Guarda una copia con Exportar, en Ajustes.
installNotice-offlineMissing = Aún no se puede jugar sin conexión. Mancala seguirá intentándolo.
offlineCopy-preparing = Preparando el juego sin conexión…
offlineCopy-ready = Ya puedes jugar sin conexión.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = En este navegador, Mancala necesita internet para iniciarse.

## Notices

notice-newerSave = Tus partidas son de un Mancala más nuevo y están a salvo. No se guardará nada nuevo hasta que actualices.
noticeTitle = Conviene saberlo
notice-saveUnread = No se pudieron leer tus partidas. Hasta que se pueda, no se guarda nada nuevo.
notice-saveLost = Tus partidas guardadas estaban dañadas, así que Mancala empieza de cero. Si tienes un archivo exportado, impórtalo en Ajustes.
notice-backupUsed = No se pudieron leer tus partidas guardadas, así que se usó su copia de seguridad. Es de una jugada antes.
notice-partRestored = Parte de tus datos estaba dañada y se recuperó de la copia de seguridad.
notice-partLost = Parte de tus datos estaba dañada y no se pudo recuperar. El resto está a salvo.
notice-storageFull = No queda espacio, así que tus jugadas no se están guardando. Libera espacio y se guardarán.
notice-storageRefused = No se puede escribir en el almacenamiento, así que tus jugadas no se están guardando. Guarda una copia con Exportar, en Ajustes.
notice-saveFailed = Falló el guardado, así que tus últimas jugadas no se guardaron. Guarda una copia con Exportar, en Ajustes.
notice-unsavedDropped = Tu partida guardada volvió al tablero. Las jugadas hechas aquí mientras no se podía guardar se perdieron.
notice-masterGuessed = «{ level-master }» tuvo que adivinar esa jugada. Puede que no sea la mejor.
notice-changedElsewhere = El tablero cambió porque Mancala también está abierto en otra pestaña o ventana.

## Failures

failed-badLink = No se pudo abrir ese enlace. Tus partidas siguen como estaban.
failed-badFile = No se importó nada.
failed-badText = No se pudo leer eso.
failure-badRequest = No funcionó, y no se cambió nada. Vuelve a intentarlo.
failure-staleRevision = El tablero cambió. Míralo y vuelve a intentarlo.
failure-changedSinceAsked = Algo cambió mientras decidías, así que no se borró nada. Revísalo y vuelve a intentarlo.
failure-emptyPit = Ese hoyo está vacío. Elige uno con piedras.
failure-foreignPit = Ese hoyo es de tu rival. Elige uno tuyo.
failure-noSuchPit = Ese hoyo no existe en este tablero.
failure-outOfTurn = Es el turno de tu rival.
failure-gameOver = Esa partida ya terminó.
failure-nothingToUndo = Aún no hay ningún turno que deshacer.
failure-hintLocked = Tendrás pistas cuando termines este tablero del día.
failure-dailyToCome = Aún no llega el día de ese tablero. ¡Vuelve entonces!
failure-dailyBeforeFirst = Ese día aún no había tablero del día. Elige uno posterior.
failure-targetHidden = La partida modelo se abre cuando llegas a la meta o cuando termina el día.
failure-stopped = Algo interrumpió a la máquina. Vuelve a intentarlo.
failure-unexpected = Algo salió mal. Tus partidas guardadas están a salvo. Vuelve a intentarlo.
failure-clipboardRefused = Este dispositivo no permitió copiar. Vuelve a intentarlo o permítelo en los ajustes del dispositivo.
failure-shareFailed = No se pudo compartir. Vuelve a intentarlo.
failure-fileNotWritten =
    { $problem ->
        [full] No hay espacio para el archivo. Libera espacio y vuelve a intentarlo.
        [refused] El archivo no se puede guardar ahí. Elige otro lugar.
       *[other] No se pudo guardar el archivo. Vuelve a intentarlo.
    }
failure-browserTooOld = Este navegador es demasiado antiguo para Mancala, que necesita Safari 16.4 u otro navegador de 2023 en adelante. Actualízalo o usa otro.
failure-downloadFailed = No se pudo descargar Mancala. Revisa tu conexión: algunas redes wifi piden iniciar sesión primero.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mancala tuvo que reiniciarse. Tus partidas guardadas están a salvo. Vuelve a intentarlo.

## Failures: a text or a link

failure-textTooLong = Es demasiado largo. Pega solo la partida.
failure-noPosition = No se encontró ninguna partida. Pega un enlace de Mancala o el texto que da “Copiar como texto”.
failure-rowWithoutStore = La fila “{ $text }” necesita un solo signo de dos puntos y, después, las piedras de su almacén.
failure-badCount = “{ $text }” no es un número de piedras de 0 a { $most }.
failure-badTurn = El tablero debe terminar en b, t o - para indicar a quién le toca, no en “{ $text }”.
failure-unevenRows = Las dos filas deben tener igual número de hoyos, pero una tiene { $bottom } y la otra { $top }.
failure-badPitCount = Una fila tiene de 1 a { $most } hoyos, no { $pits }.
failure-tooManyStones = En un tablero caben como máximo { $most } piedras, no { $stones }.
failure-emptyRow = Una fila está vacía, así que nadie puede jugar. Cada fila necesita una piedra.
failure-stonesLeft = Dice que la partida terminó, pero aún hay piedras en los hoyos.
failure-badMove = “{ $text }” no es una jugada. Una jugada es un número del 1 al { $most }.
failure-badRules = Sus reglas están incompletas. Cópialo todo o pídelo de nuevo.
failure-unknownRule = “{ $text }” no es una regla. Elige entre: { $choices }.
failure-moveAfterEnd = La jugada { $number } viene después del final de la partida.
failure-moveFromEmptyPit = La jugada { $number } es un { $pit }, pero para entonces ese hoyo está vacío.
failure-moveFromNoPit = La jugada { $number } es un { $pit }, pero quien debe jugar no tiene ese hoyo.
failure-linkTooLong = El enlace es demasiado largo para ser una partida. Pídelo de nuevo.
failure-linkUnknown = Esta versión de Mancala no conoce ese tipo de enlace.
failure-linkRepeats = El enlace trae “{ $key }” dos veces. Pídelo de nuevo.
failure-linkBadDaily = Esta versión de Mancala no conoce ese tablero del día.
failure-linkNamesBoth = El enlace trae a la vez el tablero del día y otra partida. Pídelo de nuevo.
failure-linkNamesNothing = El enlace no trae ninguna partida. Revisa que esté completo.
failure-linkDamaged = Falta una parte del enlace, o cambió. Cópialo todo o pídelo de nuevo.
failure-linkNewer = El enlace es de un Mancala más nuevo. Actualiza este y vuelve a abrirlo.
failure-linkGamesFull = Tienes { $most } partidas por enlace y no caben más. Quita una en “Por enlace” y vuelve a intentarlo.
failure-linkCut = Falta el final del enlace. Cópialo todo o pídelo de nuevo.
failure-badCountList = Estos números no son un tablero completo. Escribe una fila y su almacén, y luego la otra fila y su almacén.
failure-severalGames = Hay demasiadas partidas. Pégalas de una en una.
failure-linkUnknownPuzzle = Esta versión de Mancala no tiene ese reto. Revisa que el enlace esté completo.

## Failures: a file to import

failure-fileUnread = No se pudo leer el archivo. Elígelo de nuevo.
failure-fileEmpty = El archivo está vacío. Expórtalo de nuevo.
failure-fileTooLarge = El archivo pesa más de { $megabytes } MB y no está como lo escribe Mancala. Elige el archivo exportado.
failure-fileTooDeep = El archivo no es de Mancala. Elige el que creaste con Exportar.
failure-fileForeign = El archivo no es de Mancala. Elige el que creaste con Exportar.
failure-fileCutShort = Falta el final del archivo. Expórtalo de nuevo.
failure-fileNotUtf8 = El archivo no es texto UTF-8: quizá otro programa lo volvió a guardar. Elige el que creaste con Exportar.
failure-fileNotJson = El archivo está dañado en la línea { $line } o no es de Mancala. Expórtalo de nuevo.
failure-fileNewer = El archivo es de un Mancala más nuevo. Actualiza este y vuelve a intentarlo.
failure-fileLinkGames = Con las del archivo habría más de { $most } partidas por enlace. Quita algunas y reintenta.
failure-filePartDamaged =
    { $part ->
        [games] Una partida del archivo está dañada. Expórtalo de nuevo.
        [records] Los récords del archivo están dañados. Expórtalo de nuevo.
        [recent] Una partida terminada del archivo está dañada. Expórtalo de nuevo.
        [preferences] Los ajustes del archivo están dañados. Expórtalo de nuevo.
       *[other] Parte del archivo está dañada. Expórtalo de nuevo.
    }
failure-newerSaveKept = Este dispositivo tiene datos de un Mancala más nuevo. Actualiza este y vuelve a intentarlo.
failure-saveUnread = No se pudieron leer tus partidas, así que Exportar e Importar deben esperar. Reintenta más tarde.
failure-importNotStored =
    { $problem ->
        [full] No se importó nada porque no queda espacio. Libera espacio y vuelve a intentarlo.
       *[other] No se importó nada porque este dispositivo no pudo guardarlo. Tus partidas siguen como estaban.
    }
