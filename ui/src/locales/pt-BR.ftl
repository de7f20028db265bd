### Brazilian Portuguese. Translated by a language model, and not checked by native speakers.
### The player is "você". A name takes no article, and no word gives a player's gender.
###
### pit = casa
### store = depósito
### stone = pedra
### sow = semear
### capture = capturar, captura
### extra turn = jogada extra
### board = tabuleiro; position = posição
### a game = partida; a move = jogada; a turn = vez, but turno where turns are counted; a draw = empate
### daily board = tabuleiro do dia
### hint = dica; review = revisão; puzzle = desafio
### records = recordes; rating = pontuação
### link = link; target = meta; lesson = lição
### Oware = Oware; Mangala = Mangala; Kalah = Kalah; to feed = alimentar

## The language and the app

languageName = Português (Brasil)
languageDirection = ltr
appName = Mancala
appSummary = Mancala contra o computador ou com amigos, com um tabuleiro do dia e um treinador exato.

## Common

close = Fechar
cancel = Cancelar
done = Pronto
previous = Anterior
next = Próximo
nextOne = Próximo
share = Enviar
dismiss = Dispensar
copied = Copiado para a área de transferência.
copyYourself = Aqui o Mancala não pode copiar. Selecione e copie este texto.
stepDown = { $label }: { $value }. Diminuir 1
stepUp = { $label }: { $value }. Aumentar 1

## Players

you = Você
computer = Computador
player-bottom = Jogador 1
player-top = Jogador 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Sua vez
toMove = Joga agora
thinking = Pensando…
sowing = Semeando…

## The board

board = Tabuleiro
stones =
    { $stones ->
        [0] { $stones } pedras
        [one] { $stones } pedra
       *[other] { $stones } pedras
    }
pitName =
    { $person ->
        [you] Sua casa { $pit }
        [computer] Casa { $pit } do computador
       *[other] Casa { $pit } de { $name }
    }
storeName =
    { $person ->
        [you] Seu depósito
        [computer] Depósito do computador
       *[other] Depósito de { $name }
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, provavelmente { outcome }
outcome =
    { $result ->
        [win] vence por { $lead }
        [loss] perde por { $lead }
       *[draw] empata
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = A última pedra caiu sobre outras: todas são semeadas.
captionSkip = Volta completa: a casa de saída é pulada.
captionCapture =
    { $person ->
        [you] Você captura { stones }!
        [computer] O computador captura { stones }!
       *[other] { $name } captura { stones }!
    }
captionNothingOpposite = Nada em frente, então não há captura.
captionExtraTurn =
    { $person ->
        [you] Última pedra no depósito: você joga de novo!
        [computer] Última pedra no depósito: o computador joga de novo!
       *[other] Última pedra no depósito: { $name } joga de novo!
    }
captionSweep =
    { $person ->
        [you] Um lado está vazio. Você fica com o resto: { stones }.
        [computer] Um lado está vazio. O computador fica com o resto: { stones }.
       *[other] Um lado está vazio. { $name } fica com o resto: { stones }.
    }
captionChain =
    { $person ->
        [you] Você semeou { $times } vezes seguidas.
        [computer] O computador semeou { $times } vezes seguidas.
       *[other] { $name } semeou { $times } vezes seguidas.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] Você semeou { stones } da casa { $pit }.
        [computer] O computador semeou { stones } da casa { $pit }.
       *[other] { $name } semeou { stones } da casa { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Você semeou { stones } da casa { $pit } e capturou { $captured }.
        [computer] O computador semeou { stones } da casa { $pit } e capturou { $captured }.
       *[other] { $name } semeou { stones } da casa { $pit } e capturou { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] Você semeou { stones } da casa { $pit } e ganhou uma jogada extra.
        [computer] O computador semeou { stones } da casa { $pit } e ganhou uma jogada extra.
       *[other] { $name } semeou { stones } da casa { $pit } e ganhou uma jogada extra.
    }
sowedOn = As pedras foram recolhidas { $lifts } vezes.
lastSowed =
    { $person ->
        [you] Por último, você semeou a casa { $pit }.
        [computer] Por último, o computador semeou a casa { $pit }.
       *[other] Por último, { $name } semeou a casa { $pit }.
    }
turnOf =
    { $person ->
        [you] Sua vez.
        [computer] Vez do computador.
       *[other] Vez de { $name }.
    }
movesFirst =
    { $person ->
        [you] Você começa. Escolha uma casa iluminada.
        [computer] O computador começa.
       *[other] { $name } começa.
    }

## Pressing a pit

previewLanding = A última pedra cai na seta.
previewStore = A última pedra cai no depósito.
previewCapture = Esta casa captura { stones }.
previewExtraTurn = Esta casa dá uma jogada extra.
previewEndsGame = Isso encerra a partida.
pitHeld = Toque de novo nesta casa para semear.
refusedNothingToSow = Não há nada para semear agora.
refusedOtherSide =
    { $person ->
        [you] Essa casa não é sua. Escolha uma casa iluminada.
        [computer] É a vez do computador. Escolha uma casa iluminada.
       *[other] É a vez de { $name }. Escolha uma casa iluminada.
    }
refusedEmpty = Essa casa está vazia. Escolha uma com pedras.
refusedUnmarked = Escolha a casa marcada.

## Reading out the board

readBoard = Ler o tabuleiro em voz alta
readRow =
    { $person ->
        [you] Suas casas, a partir da casa 1: { $pits }. Seu depósito: { $store }.
        [computer] Casas do computador, a partir da casa 1: { $pits }. Depósito do computador: { $store }.
       *[other] Casas de { $name }, a partir da casa 1: { $pits }. Depósito de { $name }: { $store }.
    }
gameOver = A partida acabou.

## Playing

undo = Desfazer
hint = Dica
restart = Recomeçar
menu = Menu
undone =
    { $person ->
        [you] Desfeito. Sua vez.
        [computer] Desfeito. Vez do computador.
       *[other] Desfeito. Vez de { $name }.
    }
nothingToUndo = Você ainda não tem jogada para desfazer.
notSaving = Não está salvando
dailyOpening = Você começa. Vença por { $by } para ganhar três estrelas.
dailyClockEarly = Este aparelho acha que é { $date }. Acerte a data para jogar o tabuleiro de todos.
question-newGame = Sair desta partida?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Começar de novo?
leaveGameDetail = As jogadas feitas serão perdidas. Isso não conta como derrota.
questionNo-restart = Continuar jogando
questionYes-restart = { restart }
newGame = Nova partida
question-earlierDaily = Qual tabuleiro do dia?
questionDetail-earlierDaily = Sua partida diária de { $date } não terminou. Você pode terminar agora, ou depois pelo calendário.
questionYes-earlierDaily = Jogar a de hoje
questionNo-earlierDaily = Terminar a anterior
restartNewDay = Um novo dia começou, então você recebe o tabuleiro de hoje.

## The result

winsBy =
    { $person ->
        [you] Você venceu por { $by }
        [computer] O computador venceu por { $by }
       *[other] { $name } venceu por { $by }
    }
draw = Empate
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] Você venceu por { $by }!
        [computer] O computador venceu por { $by }!
       *[other] { $name } venceu por { $by }!
    }
learnFromLoss = O que era melhor?
nextOpponent-harder = Próximo: { $level }
nextOpponent-easier = Tentar { $level }
sharedResult = Mancala: { $result }.
sharedResult-won = Venci o nível { $level } no Mancala por { $by }!
sharedResult-lost = O nível { $level } me venceu no Mancala por { $by }.
sharedResult-drawn = Empatei com o nível { $level } no Mancala.
sharedBoard-quick = No tabuleiro pequeno.
sharedBoard-custom = Em uma partida personalizada.
sharedBoard-practice = A partir de uma posição escolhida.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Veja a partida:
resultNewBest = Seu novo recorde!
saysBeaten-beginner = Piu! Cadê minhas pedras?
saysBeaten-easy = Opa! Pulei rápido demais.
saysBeaten-casual = Ei, esse truque era meu!
saysBeaten-steady = Rápido demais para o meu casco.
saysBeaten-medium = Você enganou a raposa!
saysBeaten-hard = Você domou o leão.
saysBeaten-master = Poucos conseguem. Parabéns!
saysWinning-beginner = Piu! Eu fiz isso?
saysWinning-easy = Pulo de alegria! De novo?
saysWinning-casual = Sou ligeiro! Tente me pegar.
saysWinning-steady = Devagar, pedra por pedra.
saysWinning-medium = Raposa sempre tem um plano.
saysWinning-hard = Que coragem! Volte logo.
saysWinning-master = Toda partida ensina algo.
saysDrawn = Pedra por pedra. Bom jogo!
resultCountedBefore = Esta partida já foi contada quando terminou pela primeira vez.
resultBest = { tally-best }: { $best }.
resultDaily = Neste tabuleiro você tem { dailyStars }.
playAgain = Jogar de novo
playToday = Tabuleiro de hoje
swapPlayers = Trocar de lado
otherStarts = De novo: { $name } começa
sittingWins = Vitórias
sittingScore = Vitórias: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Empates: { $draws }
faceOf = Rosto: { $name }
animal-beginner = Pintinho
animal-easy = Coelho
animal-casual = Macaco
animal-steady = Tartaruga
animal-medium = Raposa
animal-hard = Leão
animal-master = Coruja
headStart = Vantagem
headStartFor = Para quem
headStartNote = Começa com estas pedras no depósito.
largePrint = Letras grandes
largePrintNote = Números grandes, mais contraste e o tabuleiro em pé.

## Choosing a game

chooseGame = Escolha um jogo
play = Jogar
underWay = Em andamento
mode-classic = Clássico
mode-quick = Rápido
mode-daily = Diário
mode-twoPlayers = Para dois
mode-custom = Do seu jeito
mode-practice = Treino
modeNote-classic = 6 casas, 4 pedras
modeNote-quick = 4 casas, 3 pedras
modeNote-daily = O mesmo para todos
modeNote-twoPlayers = Neste aparelho
modeNote-custom = Suas regras, seu tabuleiro
modeNote-practice = Seu próprio tabuleiro
level = Nível
levelBeaten = { $name }, vencido
level-beginner = Iniciante
level-easy = Fácil
level-casual = Casual
level-steady = Firme
level-medium = Médio
level-hard = Difícil
level-master = Mestre
levelNote-beginner = Ainda está aprendendo e nunca pensa adiante.
levelNote-easy = Pensa duas jogadas à frente, e vacila.
levelNote-casual = Vê a maioria das capturas, mas não todas.
levelNote-steady = Pensa três jogadas à frente e fica de olho nas capturas.
levelNote-medium = Uma boa disputa para quem joga bastante.
levelNote-hard = Pensa bem à frente e quase nunca vacila.
levelNote-master = Nunca erra a partir do início normal do modo { mode-classic }.
masterAtMangala = Nunca erra no { ruleSet-mangala }. Você consegue no máximo empatar.
masterElsewhere = Faz a melhor jogada que encontra.
opponent = Adversário
friend = Um amigo
firstMove = Quem começa
faceToFace = Frente a frente
faceToFaceNote = Vira números, textos e resultado para quem está do outro lado.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Sequência: { days }.
dailyOpponent = Todos jogam contra o Médio e fazem a primeira jogada.

## Custom games and house rules

customGame = Partida do seu jeito
setUpCustom = Montar uma partida do seu jeito
startGame = Começar
ruleSet = Regras
ruleSet-classic = Clássico
ruleSet-standardKalah = Kalah padrão
ruleSet-avalanche = Avalanche
houseRules = Regras próprias
ruleSetNote-classic = O jogo de sempre.
ruleSetNote-standardKalah = Como o Clássico, mas as pedras que dão a volta inteira também caem na casa de onde saíram.
ruleSetNote-avalanche = Sem capturas. Se a sua última pedra cair sobre outras, você pega todas e continua.
ruleSetNote-house = Sua própria mistura de regras.
moreRules = Mais
lap = Ao dar a volta inteira
lap-skip = Pular a casa
lap-refill = Semear nela
lapNote-skip = As pedras pulam a casa de onde saíram.
lapNote-refill = A casa de onde as pedras saíram também recebe uma.
capture = Capturas
capture-standard = Normal
capture-empty = Sempre
capture-none = Nunca
captureNote-standard = Termine em uma casa vazia sua e, se houver pedras em frente, leve todas junto com a sua.
captureNote-empty = Termine em uma casa vazia sua para levar essa pedra, mesmo com a casa em frente vazia.
captureNote-none = As pedras nunca são capturadas.
sowingRule = Ao cair sobre outras pedras
sowing-single = Parar
sowing-relay = Continuar
sowingNote-single = Você para de semear na última pedra.
sowingNote-relay = Se a sua última pedra cair sobre outras, você pega todas e continua.
houseRule-refill = Sem pular casa
houseRule-empty = Captura sempre
houseRule-none = Sem capturas
houseRule-relay = Segue semeando
pitsASide = Casas por lado
stonesAPit = Pedras por casa
randomStart = Início sorteado
randomStartNote = Espalha as pedras do mesmo jeito nas duas fileiras.
relayFirstMove = Com estas regras, quem começa pode ganhar a partida sem passar a vez, se jogar com perfeição.
languageOwnGame = classic
playOwnGame = Jogar { $game }
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = Da África Ocidental. Forme 2 ou 3 do outro lado para capturar.
ruleSetNote-mangala = Da Turquia. Uma pedra fica para trás, e você captura a casa que tornar par.
modeNote-computer = Sete adversários
gameOffer = Não conhece { $game }?
caption-stoneStays = Uma pedra fica para trás.
caption-captureRefused = Isso levaria todas as pedras daquele lado, então não há captura.
caption-mustFeed = Um lado está vazio: a próxima jogada precisa dar uma pedra a ele.
captionCaptureRow = Uma sequência de 2 e 3!
captionStop-majority = Um depósito tem mais da metade das pedras. Cada lado fica com a sua fileira.
captionStop-cannotFeed = Nenhuma jogada chega ao lado vazio. Cada lado fica com a sua fileira.
captionStop-repeat = A mesma posição se repetiu. Cada lado fica com a sua fileira.
captionEmptySideTakes = Quem está com o lado vazio leva as pedras do outro.
failure-mustFeed = O outro lado está vazio. Escolha uma casa cujas pedras cheguem lá.
failure-moveMustFeed = A jogada { $number } é um { $pit }, mas o outro lado já está vazio e essa casa não chega lá.
failure-noMove = Quem deve jogar não tem nenhuma jogada permitida.
lessonWatch = Semeie esta casa e observe.
helpSow-oware = As pedras caem uma a uma nas casas seguintes, dos dois lados. Nunca entram em um depósito.
helpCapture-oware = Se sua última pedra formar 2 ou 3 do outro lado, você ganha essa casa e a sequência de 2 ou 3 logo antes.
helpRefused = Nunca todas
helpRefusedText = Uma jogada que capturaria todas as pedras do outro lado não captura nada.
helpFeed = Alimentar
helpFeedText = Se o outro lado estiver vazio, você precisa semear uma casa que chegue lá.
helpEnd-oware = Vence quem pega mais da metade. Também acaba se não der para jogar ou a posição se repetir. Cada um leva sua fileira.
helpSow-mangala = Uma pedra fica na casa. As outras caem uma a uma, também no seu depósito. Uma pedra sozinha avança.
helpEven = Casas pares
helpCapture-mangala = Se sua última pedra deixar par uma casa do outro lado, você ganha todas as pedras dela.
helpEnd-mangala = Quem fica com o lado vazio, mesmo por captura, leva as pedras do outro. Vence o depósito mais cheio.
tip-smallPits = Proteja casas com 1 e 2
tipText-smallPits = Com mais uma pedra, viram 2 ou 3. Semeie ou encha essas casas.
tip-bigPile = Junte um monte grande
tipText-bigPile = Ele pode dar a volta inteira e capturar várias casas de uma vez.
tip-waiting = Guarde jogadas
tipText-waiting = Jogadas curtas do seu lado não dão pedras, e o outro lado pode ficar sem boas opções.
tip-oddPits = Olho nas casas ímpares
tipText-oddPits = Mais uma pedra as deixa pares. Mire nas do outro lado e cuide das suas.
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

mode-byLink = Por link
modeNote-byLink = Em qualquer chat
byLinkNote = Jogue sua vez e mande o link em qualquer conversa.
friendNeeds-browser = Quem recebe não precisa de app nem de conta.
friendNeeds-app = Quem recebe também precisa deste app, mas não de conta.
linkGames = Partidas
newLinkGame = Convidar alguém
yourName = Seu nome
linkGameKind = Jogo
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Início justo
fairStartNote = Uma ou duas pedras mudam de lugar, para que o jogo perfeito dê empate.
unnamedFriend = Colega
invited = Alguém convida você
invitedBy = { $name } convida você
linkStatus-yourTurn = Sua vez
linkStatus-toSend = Falta enviar
linkStatus-waiting = Ainda sem resposta
linkStatus-over = Terminada
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Remover a partida com { $name }
question-removeLinkGame = Remover esta partida?
questionDetail-removeLinkGame = Sua partida com { $name } sai deste aparelho. Um link dessa pessoa traz a partida de volta.
questionYes-removeLinkGame = Remover
questionNo-removeLinkGame = Manter
send = Enviar
sendAgain = Reenviar
sendTurn = Enviar sua jogada
sendResultNote = Envie sua última jogada para a outra pessoa ver o final.
linkToSend = Envie sua jogada, ou toque em Desfazer.
linkOffer = Envie o link para { $name } começar.
linkWaiting = { $name } pode jogar quando seu link chegar. Na dúvida, reenvie.
linkCopied = Link copiado. Cole na conversa com quem vai jogar.
nothingToSend = Jogue sua vez até o fim, depois envie.
rematch = Revanche
linkMessage-invitation = Vem jogar Mancala comigo! É a sua vez:
linkMessage-turn = Sua vez no Mancala:
linkMessage-rematch = Mais uma partida de Mancala? Você começa:
linkMessage-over = Nossa partida de Mancala acabou. Veja como terminou:
linkNews-rematch = Esta é a revanche da última partida.
linkNews-own = Foi você que enviou esse link. A partida está assim.
linkNews-repeated = Você já abriu esse link. A partida está assim.
linkNews-old = Esse link é antigo. A partida está assim.
linkNews-different = Esse link não bate com a partida que você tinha, então as duas ficam guardadas em Partidas.
linkNews-answeredAfterAll = A jogada que você desfez foi respondida, então a partida continua dali.
linkGameDisplaced = Para abrir espaço, sua partida terminada com { $name } foi para Recordes.
whoAreYou = Quem é você?
linkStatus-unseated = { whoAreYou }
linkUnseated = Diga quem é você, e a partida pode continuar.
iAm = Sou { $name }
sentToMe = Eu recebi este link
iSentIt = Eu enviei este link
ownMovesTitle = Essas jogadas são suas?
ownMovesDetail = Este link tem jogadas do seu lado que não foram feitas aqui. Se forem suas, a partida continua a partir delas.
ownMovesAccept = Sim, são minhas
ownMovesRefuse = Não, manter a partida
changeSeat = Sou a outra pessoa
questionDetail-changeSeat = O tabuleiro gira e você joga do outro lado. As jogadas não enviadas são desfeitas.
questionYes-changeSeat = Trocar de lado
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Com quem?
linkGameNumber = Partida { $number }
nameLinkGame = Nomes da partida { $number }, com { $name }
question-withdraw = Desfazer esta jogada?
questionDetail-withdraw = O link pode já ter chegado. Se ele for respondido, a partida segue a partir dessa jogada.
questionYes-withdraw = Desfazer
questionNo-withdraw = { cancel }
onlyUnansweredUndone = Só dá para desfazer uma jogada ainda sem resposta.
question-sendUnsaved = Esta jogada não foi salva
questionDetail-sendUnsaved = Este aparelho vai esquecê-la quando o app fechar. Ainda dá para enviar: a resposta traz a partida inteira.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Colar
linksOpenInSafari = Os links abrem no Safari, não aqui. Copie o link recebido e cole.
readingsByLink = É uma jogada de uma partida por link.
openTurn = Abrir a partida
linkGameNotAnalysed = Uma partida por link não terminada não vai para a análise, então este é o início do Clássico.

## Hints

lookingForHint = Procurando a melhor casa…
hintLocked = As dicas são liberadas quando você termina este tabuleiro do dia.
hint-endsGame =
    { $medium ->
        [spoken] A casa { $pit } encerra a partida.
       *[shown] Esta casa encerra a partida.
    }
hint-captures =
    { $medium ->
        [spoken] A casa { $pit } captura { stones }.
       *[shown] Esta casa captura { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] A casa { $pit } deixa par uma casa do outro lado, e captura { stones }.
       *[shown] Esta casa deixa par uma casa do outro lado, e captura { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] A casa { $pit } forma 2 ou 3 do outro lado e captura { stones }.
       *[shown] Esta casa forma 2 ou 3 do outro lado e captura { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] A casa { $pit } esvazia o seu lado, e você leva o resto: { stones }.
       *[shown] Esta casa esvazia o seu lado, e você leva o resto: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] A casa { $pit } alimenta o lado vazio, como manda a regra.
       *[shown] Esta casa alimenta o lado vazio, como manda a regra.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] A casa { $pit } dá uma jogada extra. Siga as dicas para capturar { stones }.
       *[shown] Esta casa dá uma jogada extra. Siga as dicas para capturar { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] A casa { $pit } dá uma jogada extra.
       *[shown] Esta casa dá uma jogada extra.
    }
hint-onlyMove =
    { $medium ->
        [spoken] A casa { $pit } é sua única jogada.
       *[shown] Esta casa é sua única jogada.
    }
hint-banks =
    { $medium ->
        [spoken] A casa { $pit } põe { stones } no seu depósito.
       *[shown] Esta casa põe { stones } no seu depósito.
    }
hint-escapes =
    { $medium ->
        [spoken] Semeie a casa { $pit } para evitar a captura de { stones } dela.
       *[shown] Semeie esta casa para evitar a captura de { stones } dela.
    }
hintShields =
    { $medium ->
        [spoken] A casa { $pit } evita a captura de { stones } da sua casa { $marked }.
       *[shown] A casa com a lâmpada evita a captura de { stones } da casa com “!”.
    }
hintThreatens =
    { $medium ->
        [spoken] A casa { $pit } ameaça capturar a casa { $marked } do adversário.
       *[shown] A casa com a lâmpada ameaça capturar a casa com “!”.
    }
hint-quiet =
    { $medium ->
        [spoken] Nenhuma casa é melhor que a casa { $pit }.
       *[shown] Nenhuma casa é melhor que esta.
    }
hintProbablyBest =
    { $medium ->
        [spoken] A casa { $pit } provavelmente é a melhor.
       *[shown] Provavelmente esta é a melhor.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Com jogo perfeito, você vence por { $by }.
        [computer] Com jogo perfeito, o computador vence por { $by }.
       *[other] Com jogo perfeito, { $name } vence por { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Com jogo perfeito, você provavelmente vence.
        [computer] Com jogo perfeito, o computador provavelmente vence.
       *[other] Com jogo perfeito, { $name } provavelmente vence.
    }
outlookSureToWin =
    { $person ->
        [you] Sua vitória está garantida.
        [computer] A vitória do computador está garantida.
       *[other] A vitória de { $name } está garantida.
    }
gameDecided =
    { $person ->
        [you] Você tem mais da metade das pedras e vai vencer. Jogue até o fim!
        [computer] O computador tem mais da metade das pedras e vai vencer. Pegue o máximo que puder.
       *[other] { $name } tem mais da metade das pedras e vai vencer. A partida segue até o fim.
    }
outlookDraw = Com jogo perfeito, dá empate.
outlookAboutEven = A partida está equilibrada.

## The review

review = Revisão
reviewSummary = Resumo
sharedGame = Partida recebida
toStart = Ir para o início
toEnd = Ir para o fim
stepBackFirst = Volte até uma jogada para continuar dali.
reviewEnding = { $result }. Volte ou arraste pelo gráfico.
reviewSeeking = { $result }. Procurando a jogada que virou o jogo…
moveOf = Jogada { $move } de { $moves }
finalPosition = Fim
reviewProgress = Conferindo tabuleiros: { $done } de { $total }
graphLabel = Quem vence com jogo perfeito, jogada a jogada
graphScale = { $name }: +{ $by }
graphKey-exact = certeza
graphKey-estimate = provável
graphKey-mistake = erro
reviewedMove-shown =
    { $person ->
        [you] Você semeia esta casa.
        [computer] O computador semeia esta casa.
       *[other] { $name } semeia esta casa.
    }
reviewedMove-spoken =
    { $person ->
        [you] Você semeia a casa { $pit }.
        [computer] O computador semeia a casa { $pit }.
       *[other] { $name } semeia a casa { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Você semeia a casa da bandeira.
        [computer] O computador semeia a casa da bandeira.
       *[other] { $name } semeia a casa da bandeira.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] A casa { $better } rendia { stones } a mais.
       *[shown] A da lâmpada rendia { stones } a mais.
    }
betterPit-probable =
    { $medium ->
        [spoken] A casa { $better } provavelmente rendia cerca de { stones } a mais.
       *[shown] A da lâmpada provavelmente era melhor.
    }
mistakeTurned-proven = Isso virou o jogo.
mistakeTurned-probable = Isso provavelmente virou o jogo.
mistakeTitle = Jogada { $move }: { $name }
mistakeCost-proven = Outra casa rendia { stones } a mais.
mistakeCost-probable = Outra casa provavelmente rendia cerca de { stones } a mais.
turningPoint-proven = Virou o jogo
turningPoint-probable = Deve ter virado o jogo
noMistakes-proven = Sem erros: todas as jogadas foram as melhores.
noMistakes-probable = Nenhum erro foi encontrado.
someMovesUnproven = Algumas jogadas eram difíceis demais para conferir com certeza.
stillReviewing = Conferindo cada jogada…
openInAnalysis = Abrir no tabuleiro de análise
question-replacePractice = Substituir sua partida de treino?
questionDetail-replacePractice = Você deixou outra partida de treino sem terminar. Suas outras partidas são mantidas.
questionYes-replacePractice = Substituir
questionNo-replacePractice = Manter

## The review's summary

whoseMoves = Jogadas de quem
bestMoves-proven =
    { $person ->
        [you] Você fez a melhor jogada { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
        [computer] O computador fez a melhor jogada { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
       *[other] { $name } fez a melhor jogada { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
    }
bestMoves-probable =
    { $person ->
        [you] Você fez a melhor jogada cerca de { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
        [computer] O computador fez a melhor jogada cerca de { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
       *[other] { $name } fez a melhor jogada cerca de { $best } { $best ->
            [0] vezes
            [one] vez
           *[other] vezes
        } em { $moves }.
    }
costliestMoments =
    { $moments ->
        [one] Esta jogada custou mais caro.
       *[other] Estas jogadas custaram mais caro.
    }
betterMovesFound = Jogadas melhores encontradas: { $found } de { $moments }.
momentNumber = { $number }
momentTitle = Jogada { $move }
momentAnswer-found = Você achou uma melhor
momentAnswer-shown = Você viu uma melhor
findBetterMoves = Achar jogadas melhores
nextLearner = Agora: { $name }
stepThrough = Ver jogada a jogada
everyMistake = Todos os erros, e enviar

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Lição { $number } de { $moments }
findBetterMove = Ache uma jogada melhor
sowedInGame-shown =
    { $person ->
        [you] Você semeou a casa da bandeira.
        [computer] O computador semeou a casa da bandeira.
       *[other] { $name } semeou a casa da bandeira.
    }
sowedInGame-spoken =
    { $person ->
        [you] Na partida, você semeou a casa { $pit }.
        [computer] Na partida, o computador semeou a casa { $pit }.
       *[other] Na partida, { $name } semeou a casa { $pit }.
    }
whyNot = Por quê?
showMe = Mostrar
retryMoment = Repetir
skipMoment = Pular
grade-best =
    { $sureness ->
        [proven] Isso! Não há jogada melhor
       *[probable] Isso! Deve ser a melhor
    }
grade-shown =
    { $sureness ->
        [proven] Não há jogada melhor que esta
       *[probable] Esta deve ser a melhor
    }
grade-better =
    { $sureness ->
        [proven] Melhor, mas não a melhor
       *[probable] Parece melhor, mas não a melhor
    }
grade-wrong =
    { $sureness ->
        [proven] Essa não
       *[probable] Provavelmente não é essa
    }
grade-played = A jogada da partida
attemptGain-proven = Rende { stones } a mais que a jogada da partida.
attemptGain-probable = Deve render cerca de { stones } a mais que a jogada da partida.
attemptCost-proven = Com jogo perfeito, outra casa rende { stones } a mais.
attemptCost-probable = Outra casa deve render cerca de { stones } a mais.
flaw-allowsCapture =
    { $person ->
        [you] Isso deixa você capturar { stones }.
        [computer] Isso deixa o computador capturar { stones }.
       *[other] Isso deixa { $name } capturar { stones }.
    }
flaw-missesCapture = Isso perde a chance de capturar { stones }.
flaw-allowsSweep =
    { $person ->
        [you] A partida acaba, e você fica com o resto: { stones }.
        [computer] A partida acaba, e o computador fica com o resto: { stones }.
       *[other] A partida acaba, e { $name } fica com o resto: { stones }.
    }
flaw-missesExtraTurn = Isso perde uma jogada extra.
flaw-allowsChain =
    { $person ->
        [you] Agora você pode semear { $times } vezes seguidas.
        [computer] Agora o computador pode semear { $times } vezes seguidas.
       *[other] Agora { $name } pode semear { $times } vezes seguidas.
    }
flaw-allowsGain =
    { $person ->
        [you] Agora você pode ganhar { stones } de uma vez.
        [computer] Agora o computador pode ganhar { stones } de uma vez.
       *[other] Agora { $name } pode ganhar { stones } de uma vez.
    }
flaw-givesStones =
    { $person ->
        [you] Isso põe { stones } no seu lado.
        [computer] Isso põe { stones } no lado do computador.
       *[other] Isso põe { stones } no lado de { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Mais adiante, isso deixa você capturar { stones }.
        [computer] Mais adiante, isso deixa o computador capturar { stones }.
       *[other] Mais adiante, isso deixa { $name } capturar { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] O outro lado fica sem jogadas, e você leva o resto: { stones }.
        [computer] Você fica sem jogadas, e o computador leva o resto: { stones }.
       *[other] Este lado fica sem jogadas, e { $name } leva o resto: { stones }.
    }
flaw-missesLaterCapture = Isso perde a chance de capturar { stones } mais adiante.
flaw-losesSweep = A melhor jogada guarda mais do seu lado e rende { stones } a mais no fim.
flaw-allowsEmptying = O outro lado fica vazio primeiro e leva o resto: { stones }.
flaw-missesEmptying = A melhor jogada esvazia seu lado primeiro e leva o resto: { stones }.
merit-emptying = Assim, seu lado fica vazio primeiro e leva o resto: { stones }.
merit-capture = Isso captura { stones }.
merit-laterCapture = Isso leva a capturar { stones } mais adiante.
merit-extraTurn = Isso dá uma jogada extra.
merit-safety = Isso evita perder { stones } numa captura.
merit-lastStones = Isso evita deixar { stones } para o outro lado no fim.
merit-ownStones = Isso dá menos pedras ao outro lado.
merit-weakerReply = Isso deixa ao outro lado uma resposta mais fraca.
merit-sweep = Isso guarda mais do seu lado e rende { stones } a mais no fim.
lessonPlaysOn = Veja aonde isso leva…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Resolver uma posição
solveIntro = Copie qualquer tabuleiro e veja a melhor jogada. Quais as regras?
solveRulesNote-standardKalah = Nos jogos de chat, chama-se “Capture”. Na dúvida, use esta.
solveRulesNote-classic = O jogo de sempre deste app.
solveRulesNote-avalanche = Caiu sobre outras pedras, você continua.
useTheseRules = Usar estas regras
resumeAnalysis = Voltar ao último tabuleiro
askCount-pit = Quantas pedras há na casa iluminada? Para 12, toque em +10 e 2.
askCount-store = Quantas pedras há no depósito iluminado? Pode deixar 0.
askCountSpoken = { $place }: quantas pedras?
askUnits = { $tens } e mais quantas?
addTens = Somar { $tens }
tooManyForBoard = São pedras demais. O máximo é { $most }.
entryComplete = Ao todo, { stones }. Toque em Resolver, ou em uma casa para mudar.
pickToChange = Escolha uma casa ou um depósito para mudar.
erase = Apagar
solve = Resolver
bestTurn = Melhor jogada
lookingForBestTurn = Procurando a melhor jogada…
bestTurn-proven =
    { $stones ->
        [0] A melhor jogada, com certeza
       *[other] Com certeza a melhor: ganha { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Deve ser a melhor jogada
       *[other] Deve ser a melhor: ganha { stones }
    }
bestTurn-decisive = Ganha { stones } e a partida
pitLetters = A B C D E F G
ordinal = { $number }ª
pitNumber = Casa { $pit }
sowThisPit = Semeie a casa { $letter }.
bestTurnPits = Casas para semear, em ordem: { $pits }.
nextSowingSpoken = Jogada { $number } de { $count }: casa { $pit }.
sowTheirReply = Agora semeie a casa que o adversário escolheu.
showBestTurn = Ver a melhor jogada
showTheirBestTurn = Ver a melhor resposta
showEveryPit = Ver aonde cada casa leva
thinkLonger = Pensar mais
moreTools = Mais

## The analysis board

analysis = Análise
dailyNotAnalysed = Uma partida diária não terminada não vai para a análise, então este é o início do Clássico.
analysing = Calculando cada casa…
analysisBest-proven = { $name }: a casa iluminada é a melhor.
analysisBest-estimated = { $name }: a casa iluminada parece a melhor.
analysisBestSpoken-proven = { $name }: a casa { $pit } é a melhor.
analysisBestSpoken-estimated = { $name }: a casa { $pit } parece a melhor.
backToOpenedGame = Voltar à partida
backToSideLine = Voltar às suas jogadas
otherBoards = Outros tabuleiros
analyseGameInProgress = Mostrar minha partida atual
boardsKept = Quando você abre outro tabuleiro, o anterior espera aqui. Os últimos { $kept } são mantidos.
setUp = Montar
playOn = Jogar
playOnNote-bottom = Uma partida a partir desta posição, fora dos recordes. Contra o computador, você joga com a fileira mais próxima.
playOnNote-top = Uma partida a partir desta posição, fora dos recordes. Contra o computador, você joga com a fileira mais distante.
textAndLink = Colar, enviar
positionAsText = Posição ou partida
pasteLink = Colar um link
pasteLabel = Um link, uma partida ou uma posição
pasteNote = Pode colar uma mensagem inteira. Você verá a partida antes de abrir.
readingsFound = Esta é a partida encontrada.
readingsDaily = É um link para o tabuleiro do dia.
readingsPuzzle = É um link para um desafio.
readingsSeveral = Dá para ler isso de mais de um jeito. Qual é a partida?
readingsUnsure = É esta a partida?
leftOut = Ficou de fora:
numbering-fromZero = Lido com as casas de cada fileira numeradas a partir de 0.
countOrder-rowThenStore = Cada fileira, depois seu depósito.
countOrder-storesLast = As duas fileiras, depois os depósitos.
countOrder-storeThenRow = Cada depósito, depois sua fileira.
countOrder-storesFirst = Os depósitos, depois as duas fileiras.
countOrder-noStores = Duas fileiras, com os depósitos vazios.
countOrder-drawn = Desenhado como fica na mesa.
readAsMoves = Lido como as jogadas { $moves }.
numbering-round = Lido como casas numeradas ao redor de todo o tabuleiro.
numbering-roundFromZero = Lido como casas numeradas ao redor de todo o tabuleiro, a partir do 0.
cardMoves =
    { $moves ->
        [0] Nenhuma jogada ainda.
        [one] { $moves } jogada.
       *[other] { $moves } jogadas.
    }
cardTurn = É a vez do { $name }.
cardOver = A partida acabou.
cardUsualRules = Regras clássicas
openText = Abrir
openReading = Abrir esta
openDaily = Abrir o Diário
openPuzzle = Abrir o desafio
shareThis = Enviar este tabuleiro
sharesGame =
    { $moves ->
        [0] Envia a posição e suas regras.
        [one] Envia a partida inteira, com sua única jogada.
       *[other] Envia a partida inteira, com todas as { $moves } jogadas.
    }
sharesSideLine =
    { $moves ->
        [one] Envia a jogada que você testou, não a partida que você abriu.
       *[other] Envia { $moves } jogadas, terminando nas que você testou, não a partida que você abriu.
    }
copyText = Copiar como texto
shareLink = Enviar como link
editorResumed = Este é o tabuleiro que você estava montando.
question-discardEdits = Descartar este tabuleiro?
questionDetail-discardEdits = O que você montou será perdido. Seus outros tabuleiros e partidas são mantidos.
questionYes-discardEdits = Descartar
questionNo-discardEdits = Continuar montando
editorProblem = Ainda não dá para jogar nesse tabuleiro.
boardAndRules = Tabuleiro e regras
sideToMove = Quem joga
clearBoard = Esvaziar o tabuleiro

## Puzzles

puzzles = Desafios
puzzlesNote = Ache a única saída
puzzleRating = { $rating } pontos
puzzleRun = { $run } seguidos
puzzleGoal-win = Jogue e vença
puzzleGoal-draw = Segure o empate
puzzleTask-win = Você pode vencer esta partida, mas só uma casa garante isso. Ache qual é!
puzzleTask-draw = Você ainda pode empatar, mas só uma casa garante isso. Ache qual é!
puzzleGoOn-win = Continue: ache a próxima casa que vence.
puzzleGoOn-draw = Continue: ache a próxima casa que segura o empate.
puzzleRepeat = Você já viu este antes.
puzzleRight = Essa mesma! Agora ache a próxima.
puzzleWrong-win = Essa não: ela entrega a vitória. Tente outra.
puzzleWrong-draw = Essa não: ela perde o empate. Tente outra.
puzzleHint = Semeie a casa com a lâmpada.
puzzleHintSpoken = Semeie a casa { $pit }.
puzzleHintCost = Com dica, este desafio não conta.
puzzleUnfinished = Termine este desafio primeiro. Uma dica mostra como.
puzzleSolved = Resolvido!
puzzleFinished = Você conseguiu!
puzzleEnding = Veja como termina com jogo perfeito.
puzzleRatingUp = Sua pontuação subiu { $by } e agora é { $rating }.
puzzleRatingDown = Sua pontuação caiu { $by } e agora é { $rating }.
puzzleRatingStays = Sua pontuação continua em { $rating }.
puzzleComesBack = Este desafio vai voltar mais tarde.
puzzleMissed = Você tentou uma casa errada.
puzzleWarmUp = Aquecimento
puzzleWarmUpDone = Isso foi um aquecimento.
puzzleGoal-stones = Ganhe { stones }
puzzleGoal-most = Guarde o máximo
puzzleTask-stones = Ganhe { stones } contra qualquer defesa.
puzzleTask-winSoon = Vença a partida contra qualquer defesa.
puzzleTask-most = Guarde todas as pedras que puder em um só turno. O máximo é { $stones }.
puzzleTurns-1 = Você tem um turno.
puzzleTurns-2 = Você tem dois turnos.
puzzleTurns-3 = Você tem três turnos.
puzzleSoFar = Até agora: { $won } de { $stones }. Jogue de novo!
puzzleWrongInTime = Essa casa não garante isso a tempo. Tente outra.
puzzleStonesWon = Você ganha { stones }
puzzleStored = Você guardou { $won } de { $stones }
puzzleSeeBest = Ver a melhor
puzzleShareOf = Desafio de { $game }: { $task }
puzzleTheme-emptying = Esvaziar primeiro
puzzleIdea-emptying = Esvazie seu lado primeiro, e as pedras do outro lado são suas.
puzzleCaptureIdea-mangala = Para capturar, deixe par uma casa do outro lado ou termine numa casa vazia sua.
puzzleCaptureIdea-oware = Forme 2 ou 3 do outro lado e capture essa casa e as de 2 ou 3 logo antes dela.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · dificuldade { $difficulty }
nextPuzzle = Próximo desafio
watchAgain = Ver de novo
leavePuzzles = Sair
puzzleShare-win = Desafio de Mancala: você acha o único jeito de vencer?
puzzleShare-draw = Desafio de Mancala: você acha o único jeito de segurar o empate?
puzzleProgress =
    { $solved ->
        [0] Sua pontuação é { $rating }. Resolva desafios para subir, e eles ficam mais difíceis.
        [one] Sua pontuação é { $rating }, e você resolveu { $solved } desafio.
       *[other] Sua pontuação é { $rating }, e você resolveu { $solved } desafios.
    }

## Puzzles: their themes

puzzleThemes = Temas
allThemes = Um pouco de tudo
allThemesNote = De acordo com sua pontuação
puzzlesSolvedOf = Resolvidos: { $solved } de { $puzzles }
playTheme = Jogar estes desafios
puzzleTheme-capture = Capturas
puzzleTheme-chain = Jogadas extras em série
puzzleTheme-defence = Defesa
puzzleTheme-setup = Preparar uma captura
puzzleTheme-lap = Volta no tabuleiro
puzzleTheme-sweep = Saber esperar
puzzleIdea-capture = Termine em uma casa vazia sua e leve as pedras da casa em frente.
puzzleIdea-chain = Termine no seu depósito várias vezes e faça muitas jogadas sem passar a vez.
puzzleIdea-defence = Veja qual casa sua o computador pode capturar e proteja essa casa antes.
puzzleIdea-setup = Uma jogada discreta agora pode render uma captura mais tarde.
puzzleIdea-lap = Um punhado grande dá a volta inteira e pode terminar de novo no seu lado.
puzzleIdea-sweep = Guarde as pedras no seu lado: quando o outro lado ficar vazio, serão todas suas.
puzzleExample = Um exemplo
puzzleExample-capture = Você poderia capturar 2 agora. Esvazie antes a sua última casa e poderá capturar 6.
puzzleExample-chain = Duas casas terminam no seu depósito. Semeie primeiro a mais próxima, e a outra ainda chega lá: você joga três vezes seguidas.
puzzleExample-defence = O computador está prestes a capturar a casa com “!”. Esvazie essa casa, e não sobra nada para levar.
puzzleExample-setup = Esvazie sua casa em frente às 9 pedras. Na sua próxima vez, uma pedra cai nela e captura 10.
puzzleExample-lap = Depois de uma jogada extra, as 12 pedras dão a volta inteira. A última cai em uma casa vazia sua e captura.
puzzleExample-sweep = O computador só tem mais uma jogada. Semeie a casa que não dá pedras a ele, e as últimas 7 são suas.
exampleStart = É a sua vez.
exampleSows =
    { $person ->
        [you] Você semeia a casa iluminada.
        [computer] O computador semeia a casa iluminada.
       *[other] { $name } semeia a casa iluminada.
    }
playExample = Ver o exemplo

## How to play

help = Como jogar
helpAim = Junte no seu depósito, a sua casa grande, mais pedras do que o adversário junta no dele.
helpExample = { $title }, em um tabuleiro pequeno
helpSow = Semear
helpSowText = Toque em uma casa do seu lado. As pedras caem uma a uma: nas suas casas, no seu depósito e depois no outro lado.
helpLap-skip = As pedras pulam o depósito do adversário e a casa de onde saíram.
helpLap-refill = As pedras pulam o depósito do adversário. A casa de onde saíram também recebe uma.
helpRelay = Continuar
helpRelayText = Se a sua última pedra cair em uma casa com pedras, pegue todas e continue semeando. Você para em uma casa vazia ou no seu depósito.
helpExtraTurn = Jogada extra
helpExtraTurnText = Se a sua última pedra cair no seu depósito, você joga de novo.
helpCapture = Captura
helpCapture-standard = Se a sua última pedra cair em uma casa vazia sua, você leva essa pedra e as da casa em frente. Sem pedras em frente, ela fica.
helpCapture-empty = Se a sua última pedra cair em uma casa vazia sua, você leva essa pedra e as que houver em frente.
helpCapture-none = Com estas regras, as pedras nunca são capturadas.
helpEnd = O fim
helpEndText = Quando um lado fica sem pedras, o outro leva todas as que ainda tem. Vence o depósito mais cheio.
tips = Três dicas
tipExtraTurns = Aproveite jogadas extras
tipExtraTurnsText = Costumam ser a melhor escolha, mas nem sempre. Se tiver várias, comece pela mais próxima do seu depósito.
tipEmptyPits = Use suas casas vazias
tipEmptyPits-captures = Uma casa vazia sua em frente a uma cheia pode render uma captura. Fique de olho também nas casas vazias do adversário.
tipEmptyPits-relay = As pedras param em uma casa vazia. Desvie dessas casas e deixe algumas no caminho do adversário.
tipEmptyPits-single = Sem capturas, jogar para uma casa vazia sua é um jeito seguro de esperar o outro lado se esvaziar.
tipBigPiles = Cuidado com os montes
tipBigPiles-captures = Se semear um monte grande, você entrega pedras. Se guardar, ele pode ser capturado.
tipBigPiles-noCaptures = Se semear um monte grande, você entrega pedras. Se guardar, ele é seu caso o outro lado se esvazie primeiro.
keys = Teclas
keys-digits = 1 a 7
keysDo-digits = Semear essa casa, contando em direção ao seu depósito
keys-arrows = Setas, Enter
keysDo-arrows = Escolher uma casa e semear
keys-tools = U, H, R
keysDo-tools = Desfazer, dica, recomeçar
keys-read = B
keysDo-read = Ler o tabuleiro em voz alta
keys-menu = M
keysDo-menu = Menu
keys-step = , e .
keysDo-step = Percorrer uma revisão ou análise

## The tutorial

tutorialOffer = Primeira vez?
takeTutorial = Aprenda a jogar
declineTutorial = Pular o tutorial
leaveTutorial = Sair
startPlaying = Jogar
lessonOf = Passo { $lesson } de { $lessons }
lesson-sow = Semear
lessonBefore-sow = Toque nesta casa para semear: as pedras seguem, uma em cada casa.
lessonAfter-sow = Uma caiu nesta casa grande, o seu depósito. Vence o depósito mais cheio.
lesson-extraTurn = Jogada extra
lessonBefore-extraTurn = Esta casa tem a conta certa de pedras para chegar ao seu depósito. Semeie!
lessonGoAgain = A última pedra caiu no seu depósito, então você joga de novo. Semeie outra casa.
lessonAfter-extraTurn = Duas jogadas seguidas, porque a primeira terminou no seu depósito.
lesson-capture = Captura
lessonBefore-capture = Esta casa termina em uma casa vazia sua, em frente a seis pedras. Semeie!
lessonAfter-capture = Captura! Essa pedra e as seis da frente foram para o seu depósito.
lesson-sweep = O fim
lessonBefore-sweep = A partida acaba quando um lado fica vazio. Semeie sua última casa.
lessonAfter-sweep = O outro lado ficou com as pedras dele, e você vence por 27 a 21. O jogo é isso!

## Records

records = Recordes
recordPage-medals = { medals }
recordPage-daily = Diário
recordPage-recent = Partidas
tally-wins = Vitórias
tally-losses = Derrotas
tally-draws = Empates
tally-best = Melhor
tallyBest = por { $by }
tallyHelped = {"*"} Com dicas ou desfazendo jogadas.
todaysBest = Melhor de hoje
notPlayed = Não jogado
streak = Sequência
days =
    { $days ->
        [0] { $days } dias
        [one] { $days } dia
       *[other] { $days } dias
    }
nextBoard = Próximo tabuleiro
countdown =
    { $hours ->
        [0] { $minutes } min
       *[other] { $minutes ->
            [0] { $hours } h
           *[other] { $hours } h { $minutes } min
        }
    }
weekdays = S T Q Q S S D
previousMonth = Mês anterior
nextMonth = Próximo mês
recentGame = { $result }, { score }
recentAgain = Só o primeiro final contou.
noRecords = Termine uma partida contra o computador, e suas vitórias serão contadas aqui.
noRecentGames = Suas últimas 50 partidas terminadas esperam aqui pela revisão.
resetRecords = Zerar recordes
resetMedals = Suas medalhas também serão apagadas.
medals = Medalhas
medal-bronze = Bronze
medal-silver = Prata
medal-gold = Ouro
feat-win = Vença uma partida.
feat-unaided = Vença sem dica nem desfazer.
feat-second = Deixe o computador começar e vença sem ajuda.
feat-winByEight = Vença por 8 ou mais, sem ajuda.
feat-halfInOneTurn = Guarde mais da metade das pedras no primeiro turno, sem ajuda.
feat-holdFairStart = Empate em um início justo, sem ajuda.
feat-draw = Empate uma partida.
feat-drawUnaided = Empate sem dica nem desfazer.
feat-drawSecond = Deixe o computador começar e empate sem ajuda.
fairStartOpening = Empate com o Mestre, sem dica nem desfazer.
wonFor-win = { $medal } pela primeira vitória!
wonFor-unaided = { $medal } por vencer sem ajuda!
wonFor-second = { $medal } por vencer sem ser quem começa!
wonFor-winByEight = { $medal } pela vitória folgada!
wonFor-halfInOneTurn = { $medal } pelo ótimo 1º turno!
wonFor-holdFairStart = { $medal } por segurar o Mestre!
goalMedal = A seguir: { $medal }. { $feat }
goalBeat = Vença o { $level } e ganhe { $medal }.
goalMedalFrom = A seguir: { $medal } no { $level }. { $feat }
goalFirstWin = A seguir: a primeira vitória no { $level }.
goalFairStart = A seguir: empate no início justo { $number }, sem ajuda.
goalDaily = Você ganhou tudo aqui. O tabuleiro do dia traz novas estrelas.
goFor = Buscar { $medal }
goingFor = Valendo { $medal }
goingUnaided = Sem ajuda
goingForBigWin = Por 8, sem ajuda
goingForHalf = Maioria em 1 turno
medalsHeld = { $name }: você tem { $medals }
noMedalYet = { $name }: ainda sem medalha
medalIsYours = Ganhou!
whyFeat-holdFairStart = Quando o Mestre começa, nunca perde. Por isso o empate vale ouro.
whyFeat-winByEight = Quando o { $level } começa, quase nunca perde. Por isso uma vitória folgada vale ouro.
whyFeat-halfInOneTurn = Quando o { $level } começa, quase sempre vence. Por isso decidir a partida em um turno vale ouro.
countOf = { $count } de { $total }
starsEarned = Estrelas
winsAndLosses = Vitórias e derrotas
fairStarts = O último desafio
fairStartsNote = O Mestre tem { $total } “inícios justos”, sem vantagem para ninguém. Empate ou vença todos, sem dica nem desfazer.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber }: feito!
finale-master = Você venceu o Mestre!
finale-fairStarts = Você superou todos os inícios justos!
finaleWords-master = Você chegou ao topo, e todos vieram aplaudir.
finaleWords-fairStarts = O Mestre não tem mais nada a ensinar.
seeCup = Ver sua taça
goalElsewhere = { $game } · { $goal }
question-reset = Zerar todos os recordes?
questionDetail-reset = Todas as vitórias, derrotas, empates e resultados diários serão apagados, assim como a lista de partidas terminadas, seus desafios resolvidos e sua pontuação nos desafios. As partidas não terminadas são mantidas. Não dá para desfazer.
questionNo-reset = Manter
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Diário nº { $number }
dailyTarget = Meta: vencer por { $by }
dailyStars =
    { $stars ->
        [0] { $stars } estrelas de 3
        [one] { $stars } estrela de 3
       *[other] { $stars } estrelas de 3
    }
starsExplained = Uma estrela por terminar, duas por vencer, três por bater a meta.
nextBoardIn = Próximo tabuleiro em { $time }.
tryAgain = Tentar de novo
goOn = Continuar
pastBoards = Dias anteriores
keepStreak = Mantenha a sequência: jogue o de ontem
tooLateForStreak = Este foi jogado tarde demais para a sequência.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, com uma partida não terminada
firstTry = 1ª tentativa
tries = Tentativas
wonBy = Venceu por { $by }
lostBy = Perdeu por { $by }
watchTarget = Ver a partida modelo
targetTitle = Partida modelo
targetPlayer = Craque
targetOpening = Veja um jeito de vencer por { $by }.
targetReached = Vitória por { $by }: essa é a meta.
watch = Assistir
pause = Pausar
dailyShareTitle = Mancala { $daily }
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Você consegue vencer por { $target }?
dailyShare-won =
    { $tries ->
        [1] Venci por { $by } de primeira. Meta: vencer por { $target }.
       *[other] Venci por { $by } em { $tries } tentativas. Meta: vencer por { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] Perdi por { $by } na primeira tentativa. Meta: vencer por { $target }.
       *[other] Perdi por { $by } na melhor de { $tries } tentativas. Meta: vencer por { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] Empatei na primeira tentativa. Meta: vencer por { $target }.
       *[other] Empatei em { $tries } tentativas. Meta: vencer por { $target }.
    }
aidsNone = Sem desfazer e sem dicas.
aidsUndo = Desfazendo jogadas.
aidsHints = Com dicas.
aidsBoth = Com dicas e desfazendo jogadas.

## Settings

settings = Ajustes
language = Idioma
languageOfSystem = Igual ao do aparelho
languageMissing = Esse idioma precisa ser baixado primeiro. Conecte-se à internet e tente de novo.
speed = Animação
speed-slow = Lenta
speed-normal = Normal
speed-fast = Rápida
speed-instant = Nenhuma
theme = Tema
theme-system = Sistema
theme-light = Claro
theme-dark = Escuro
material = Tabuleiro
material-wood = Madeira e vidro
material-slate = Ardósia e pedras de rio
material-clay = Barro e sementes
standOnEnd = Tabuleiro em pé
standOnEndNote = Duas colunas com a tela em pé, e a sua fica à esquerda.
preview = Prévia da jogada
previewNote = Segure uma casa ou passe o mouse nela para ver onde termina.
shortcuts = Atalhos de teclado
shortcutsNote = Números semeiam; letras desfazem, dão dicas e recomeçam.
sound = Som
haptics = Vibração

## About

about = Sobre
aboutVersion = Mancala, versão { $version }
aboutPrivacy = Nada sai deste aparelho, a menos que você envie, exporte ou faça backup do aparelho. Não há contas, anúncios nem rastreamento.
aboutTranslations = As traduções foram feitas por um modelo de linguagem e não foram revisadas por falantes nativos.
licences = Licenças
licencesNote = O Mancala é feito com estas obras de outras pessoas. Abra uma linha para ler a licença.
licencesMissing = As licenças ainda não foram baixadas. Conecte-se à internet e abra o Mancala de novo.

## Export and import

yourData = Seus dados
dataNote = Partidas, recordes e ajustes ficam neste aparelho. Exporte para levar tudo para outro.
exportData = Exportar
importData = Importar
exported = Tudo foi exportado.
imported = O arquivo foi importado. Você pode desfazer isso em Ajustes.
question-import = Substituir o que há aqui?
questionDetail-import = As partidas, os recordes e os ajustes do arquivo substituem os deste aparelho.
importKeeps = Suas partidas por link ficam, e você pode desfazer a importação depois.
importDropsOther = A cópia guardada da importação de { $date } será perdida.
questionYes-import = Substituir pelo arquivo
questionNo-import = Manter como está
undoImport = Desfazer a importação de { $date }
redoImport = Recuperar a importação de { $date }
importUndone = Voltou o que você tinha antes de importar. O que jogou depois está guardado, e dá para recuperar em Ajustes.
holdings = O quê
holdingsHere = Aqui
holdingsInFile = No arquivo
holdings-recordedGames = Partidas registradas
holdings-dailyDates = Resultados diários
holdings-gamesUnderWay = Partidas em andamento
holdings-gamesToReview = Partidas para revisar
holdings-puzzlesSolved = Desafios resolvidos
holdings-linkGames = Partidas por link (todas ficam)

## Starting. The page itself holds these, so they take no argument.

start-loading = Carregando o Mancala…
start-stalled = Está demorando muito. Você pode esperar ou tentar de novo.
start-failed = O Mancala não conseguiu iniciar
start-retry = Tentar de novo
unreadTitle = Não foi possível ler suas partidas
unreadDetail = Nada foi apagado. Se o armazenamento deste aparelho estiver cheio ou bloqueado, resolva isso e tente de novo.
playUnsaved = Jogar sem salvar

## The web app: installing it, and playing offline

thisApp = Mancala neste aparelho
install = Instalar
installHow = Como?
installTitle = Instalar o Mancala
homeScreenSteps = Para instalar o Mancala, toque no botão Compartilhar do navegador e depois em Adicionar à Tela de Início.
homeScreenGames = O app instalado começa do zero. Para levar suas partidas, use Exportar nos Ajustes daqui e depois Importar lá.
installNotice-prompt = Você pode ter o Mancala como app.
installNotice-promptToKeep = Este navegador pode apagar suas partidas. Instalar ajuda a mantê-las.
installNotice-homeScreen = Este navegador pode apagar suas partidas após uma semana sem jogar. O app instalado as mantém.
installNotice-mayBeCleared = Este navegador pode apagar suas partidas. Guarde uma cópia com Exportar, em Ajustes.
installNotice-offlineMissing = Ainda não dá para jogar sem internet. O Mancala vai continuar tentando.
offlineCopy-preparing = Preparando para jogar sem internet…
offlineCopy-ready = Pronto para jogar sem internet.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = Neste navegador, o Mancala precisa de internet para iniciar.

## Notices

notice-newerSave = Suas partidas são de um Mancala mais novo e estão seguras. Nada novo será salvo até você atualizar.
noticeTitle = Bom saber
notice-saveUnread = Não foi possível ler suas partidas. Por enquanto, nada novo será salvo.
notice-saveLost = Suas partidas salvas estavam danificadas, então o Mancala começa do zero. Se você tem um arquivo exportado, importe em Ajustes.
notice-backupUsed = Não foi possível ler suas partidas salvas, então o backup foi usado. Ele é de uma jogada antes.
notice-partRestored = Parte dos seus dados estava danificada e foi recuperada do backup.
notice-partLost = Parte dos seus dados estava danificada e não pôde ser recuperada. O resto está seguro.
notice-storageFull = O armazenamento está cheio, então suas jogadas não estão sendo salvas. Libere espaço, e elas serão.
notice-storageRefused = Não é possível gravar no armazenamento, então suas jogadas não estão sendo salvas. Guarde uma cópia com Exportar, em Ajustes.
notice-saveFailed = Houve uma falha, e suas últimas jogadas não foram salvas. Guarde uma cópia com Exportar, em Ajustes.
notice-unsavedDropped = Sua partida salva voltou ao tabuleiro. As jogadas feitas aqui enquanto não dava para salvar foram perdidas.
notice-masterGuessed = O { level-master } teve que chutar essa jogada. Ela pode não ser a melhor.
notice-changedElsewhere = O tabuleiro mudou porque o Mancala também está aberto em outra aba ou janela.

## Failures

failed-badLink = Não foi possível abrir esse link. Suas partidas continuam como estavam.
failed-badFile = Nada foi importado.
failed-badText = Não foi possível ler isso.
failure-badRequest = Não deu certo, e nada foi alterado. Tente de novo.
failure-staleRevision = O tabuleiro mudou. Dê uma olhada e tente de novo.
failure-changedSinceAsked = Algo mudou enquanto você decidia, então nada foi apagado. Dê uma olhada e tente de novo.
failure-emptyPit = Essa casa está vazia. Escolha uma com pedras.
failure-foreignPit = Essa casa é do adversário. Escolha uma das suas.
failure-noSuchPit = Essa casa não existe neste tabuleiro.
failure-outOfTurn = É a vez do adversário.
failure-gameOver = Essa partida já acabou.
failure-nothingToUndo = Ainda não há jogada para desfazer.
failure-hintLocked = As dicas são liberadas quando você termina este tabuleiro do dia.
failure-dailyToCome = O dia desse tabuleiro ainda não chegou. Volte quando chegar!
failure-dailyBeforeFirst = Nesse dia o Diário ainda não existia. Escolha um dia mais recente.
failure-targetHidden = A partida modelo é liberada quando você bate a meta ou quando o dia acaba.
failure-stopped = O computador foi interrompido. Tente de novo.
failure-unexpected = Algo deu errado. Suas partidas salvas estão seguras. Tente de novo.
failure-clipboardRefused = Este aparelho não permitiu copiar. Tente de novo ou dê a permissão nas configurações do aparelho.
failure-shareFailed = Não foi possível enviar. Tente de novo.
failure-fileNotWritten =
    { $problem ->
        [full] Não há espaço para o arquivo. Libere espaço e tente de novo.
        [refused] O arquivo não pode ser salvo aí. Escolha outro lugar.
       *[other] Não foi possível salvar o arquivo. Tente de novo.
    }
failure-browserTooOld = Este navegador é antigo demais para o Mancala, que precisa do Safari 16.4 ou de outro navegador de 2023 em diante. Atualize ou use outro.
failure-downloadFailed = Não foi possível baixar o Mancala. Confira sua conexão: algumas redes Wi-Fi pedem login primeiro.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = O Mancala precisou reiniciar. Suas partidas salvas estão seguras. Tente de novo.

## Failures: a text or a link

failure-textTooLong = É longo demais. Cole só a partida.
failure-noPosition = Nenhuma partida foi encontrada. Cole um link do Mancala ou o texto gerado por “Copiar como texto”.
failure-rowWithoutStore = A fileira “{ $text }” precisa de um único sinal de dois-pontos, seguido das pedras do depósito.
failure-badCount = “{ $text }” não é um número de pedras de 0 a { $most }.
failure-badTurn = O tabuleiro deve terminar em b, t ou - para dizer de quem é a vez, não em “{ $text }”.
failure-unevenRows = As duas fileiras precisam do mesmo número de casas, mas uma tem { $bottom } e a outra, { $top }.
failure-badPitCount = Uma fileira tem de 1 a { $most } casas, não { $pits }.
failure-tooManyStones = Cabem no máximo { $most } pedras no tabuleiro, não { $stones }.
failure-emptyRow = Uma fileira está vazia, então ninguém pode jogar. Cada fileira precisa de uma pedra.
failure-stonesLeft = O texto diz que a partida acabou, mas ainda há pedras nas casas.
failure-badMove = “{ $text }” não é uma jogada. Uma jogada é um número de 1 a { $most }.
failure-badRules = As regras estão incompletas. Copie tudo ou peça de novo.
failure-unknownRule = “{ $text }” não é uma regra. Escolha entre: { $choices }.
failure-moveAfterEnd = A jogada { $number } vem depois do fim da partida.
failure-moveFromEmptyPit = A jogada { $number } é um { $pit }, mas nessa hora essa casa está vazia.
failure-moveFromNoPit = A jogada { $number } é um { $pit }, mas quem está na vez não tem essa casa.
failure-linkTooLong = O link é longo demais para ser uma partida. Peça de novo.
failure-linkUnknown = Esta versão do Mancala não conhece esse tipo de link.
failure-linkRepeats = O link traz “{ $key }” duas vezes. Peça de novo.
failure-linkBadDaily = Esta versão do Mancala não conhece esse tabuleiro do dia.
failure-linkNamesBoth = O link traz o tabuleiro do dia e também outra partida. Peça de novo.
failure-linkNamesNothing = O link não traz nenhuma partida. Confira se ele está inteiro.
failure-linkDamaged = Parte do link está faltando ou mudou. Copie tudo ou peça de novo.
failure-linkNewer = O link é de um Mancala mais novo. Atualize este e abra o link de novo.
failure-linkGamesFull = Você tem { $most } partidas por link, e não cabem mais. Remova uma em “Por link” e tente de novo.
failure-linkCut = Falta o final do link. Copie tudo ou peça de novo.
failure-badCountList = Estes números não são um tabuleiro inteiro. Escreva uma fileira e seu depósito, depois a outra fileira e seu depósito.
failure-severalGames = Há partidas demais. Cole uma de cada vez.
failure-linkUnknownPuzzle = Esta versão do Mancala não tem esse desafio. Confira se o link está inteiro.

## Failures: a file to import

failure-fileUnread = Não foi possível ler o arquivo. Escolha de novo.
failure-fileEmpty = O arquivo está vazio. Exporte de novo.
failure-fileTooLarge = O arquivo tem mais de { $megabytes } MB e não está como o Mancala o grava. Escolha o arquivo exportado.
failure-fileTooDeep = O arquivo não é do Mancala. Escolha o arquivo criado com Exportar.
failure-fileForeign = O arquivo não é do Mancala. Escolha o arquivo criado com Exportar.
failure-fileCutShort = Falta o final do arquivo. Exporte de novo.
failure-fileNotUtf8 = O arquivo não é texto UTF-8: talvez tenha sido salvo de novo por outro programa. Escolha o arquivo criado com Exportar.
failure-fileNotJson = O arquivo está danificado na linha { $line } ou não é do Mancala. Exporte de novo.
failure-fileNewer = O arquivo é de um Mancala mais novo. Atualize este e tente de novo.
failure-fileLinkGames = Com as do arquivo, seriam mais de { $most } partidas por link. Remova algumas e tente de novo.
failure-filePartDamaged =
    { $part ->
        [games] Uma partida do arquivo está danificada. Exporte de novo.
        [records] Os recordes do arquivo estão danificados. Exporte de novo.
        [recent] Uma partida terminada do arquivo está danificada. Exporte de novo.
        [preferences] Os ajustes do arquivo estão danificados. Exporte de novo.
       *[other] Parte do arquivo está danificada. Exporte de novo.
    }
failure-newerSaveKept = Este aparelho tem dados de um Mancala mais novo. Atualize este e tente de novo.
failure-saveUnread = Não foi possível ler suas partidas, então Exportar e Importar precisam esperar. Tente mais tarde.
failure-importNotStored =
    { $problem ->
        [full] Nada foi importado, porque o armazenamento está cheio. Libere espaço e tente de novo.
       *[other] Nada foi importado, porque este aparelho não conseguiu guardar os dados. Suas partidas continuam como estavam.
    }
