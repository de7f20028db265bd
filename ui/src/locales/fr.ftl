### French. Translated by a language model, and not checked by native speakers.
### The player is "tu". No word gives a player's gender, and a typed name never follows "de", which
### would need eliding. A no-break space stands before ! ? : ; and inside « ».
###
### pit = trou
### store = grenier
### stone = graine (as in awalé, whatever the pieces are made of)
### sow = semer
### capture = capturer, capture
### extra turn = rejouer, tour bonus
### board = plateau; position = position
### a game = partie; a move = coup; a draw = égalité
### daily board = plateau du jour; Daily = Du jour
### hint = indice; review = bilan; puzzle = énigme
### records = scores; rating = classement
### link = lien; target = but; lesson = leçon
### Oware = Awalé; Mangala = Mangala; Kalah = Kalah; to feed = Nourrir

## The language and the app

languageName = Français
languageDirection = ltr
appName = Mancala
appSummary = Le mancala contre l’ordinateur ou entre amis, avec un plateau du jour et un coach qui calcule juste.

## Common

close = Fermer
cancel = Annuler
done = Terminé
previous = Précédent
next = Suivant
nextOne = Suivant
share = Partager
dismiss = Masquer
copied = Copié dans le presse-papiers.
copyYourself = Ici, Mancala n’a pas le droit de copier. Sélectionne ceci et copie-le toi-même.
stepDown = { $label } : { $value }. Un de moins
stepUp = { $label } : { $value }. Un de plus

## Players

you = Toi
computer = Ordinateur
player-bottom = Joueur 1
player-top = Joueur 2
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = À toi
toMove = À jouer
thinking = Réfléchit…
sowing = Sème…

## The board

board = Plateau
stones =
    { $stones ->
        [one] { $stones } graine
       *[other] { $stones } graines
    }
pitName =
    { $person ->
        [you] Ton trou { $pit }
        [computer] Trou { $pit } de l’ordinateur
       *[other] { $name }, trou { $pit }
    }
storeName =
    { $person ->
        [you] Ton grenier
        [computer] Grenier de l’ordinateur
       *[other] { $name }, grenier
    }
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, probablement { outcome }
outcome =
    { $result ->
        [win] victoire de { $lead }
        [loss] défaite de { $lead }
       *[draw] égalité
    }
badgeEstimated = { $margin } ?

## A move, as it happens

captionSowsOn = La dernière graine tombe sur d’autres : on les sème toutes.
captionSkip = Tour complet : on saute le trou de départ.
captionCapture =
    { $person ->
        [you] Tu captures { stones } !
        [computer] L’ordinateur capture { stones } !
       *[other] { $name } capture { stones } !
    }
captionNothingOpposite = Rien en face, donc pas de capture.
captionExtraTurn =
    { $person ->
        [you] Dernière graine au grenier : tu rejoues !
        [computer] Dernière graine au grenier : l’ordinateur rejoue !
       *[other] Dernière graine au grenier : { $name } rejoue !
    }
captionSweep =
    { $person ->
        [you] Un côté est vide. Tu prends le reste : { stones }.
        [computer] Un côté est vide. L’ordinateur prend le reste : { stones }.
       *[other] Un côté est vide. { $name } prend le reste : { stones }.
    }
captionChain =
    { $person ->
        [you] Tu as semé { $times } fois de suite.
        [computer] L’ordinateur a semé { $times } fois de suite.
       *[other] { $name } a semé { $times } fois de suite.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] Tu as semé { stones } du trou { $pit }.
        [computer] L’ordinateur a semé { stones } du trou { $pit }.
       *[other] { $name } a semé { stones } du trou { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] Tu as semé { stones } du trou { $pit } et tu en as capturé { $captured }.
        [computer] L’ordinateur a semé { stones } du trou { $pit } et en a capturé { $captured }.
       *[other] { $name } a semé { stones } du trou { $pit } et en a capturé { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] Tu as semé { stones } du trou { $pit } et gagné un tour bonus.
        [computer] L’ordinateur a semé { stones } du trou { $pit } et gagné un tour bonus.
       *[other] { $name } a semé { stones } du trou { $pit } et gagné un tour bonus.
    }
sowedOn = Des graines ont été ramassées { $lifts } fois.
lastSowed =
    { $person ->
        [you] Tu as semé le trou { $pit } en dernier.
        [computer] L’ordinateur a semé le trou { $pit } en dernier.
       *[other] { $name } a semé le trou { $pit } en dernier.
    }
turnOf =
    { $person ->
        [you] À toi de jouer.
        [computer] À l’ordinateur de jouer.
       *[other] À { $name } de jouer.
    }
movesFirst =
    { $person ->
        [you] Tu commences. Choisis un trou éclairé.
        [computer] L’ordinateur commence.
       *[other] { $name } commence.
    }

## Pressing a pit

previewLanding = La dernière graine tombe sur la flèche.
previewStore = La dernière graine tombe dans le grenier.
previewCapture = Ce trou capture { stones }.
previewExtraTurn = Ce trou donne un tour bonus.
previewEndsGame = Il met fin à la partie.
pitHeld = Appuie encore sur ce trou pour le semer.
refusedNothingToSow = Rien à semer pour l’instant.
refusedOtherSide =
    { $person ->
        [you] Ce trou n’est pas à toi. Choisis un trou éclairé.
        [computer] C’est à l’ordinateur de jouer. Choisis un trou éclairé.
       *[other] C’est à { $name } de jouer. Choisis un trou éclairé.
    }
refusedEmpty = Ce trou est vide. Choisis-en un avec des graines.
refusedUnmarked = Choisis le trou marqué.

## Reading out the board

readBoard = Lire le plateau à voix haute
readRow =
    { $person ->
        [you] Tes trous, à partir du trou 1 : { $pits }. Ton grenier : { $store }.
        [computer] Trous de l’ordinateur, à partir du trou 1 : { $pits }. Son grenier : { $store }.
       *[other] { $name }, ses trous, à partir du trou 1 : { $pits }. Son grenier : { $store }.
    }
gameOver = La partie est finie.

## Playing

undo = Annuler
hint = Indice
restart = Relancer
menu = Menu
undone =
    { $person ->
        [you] Tour annulé. À toi de jouer.
        [computer] Tour annulé. À l’ordinateur de jouer.
       *[other] Tour annulé. À { $name } de jouer.
    }
nothingToUndo = Tu n’as pas encore de tour à annuler.
notSaving = Non enregistré
dailyOpening = Tu commences. Gagne de { $by } pour avoir trois étoiles.
dailyClockEarly = Cet appareil se croit le { $date }. Règle sa date pour avoir le plateau de tout le monde.
question-newGame = Quitter cette partie ?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Recommencer ?
leaveGameDetail = Les coups joués seront perdus. Cela ne compte pas comme une défaite.
questionNo-restart = Continuer à jouer
questionYes-restart = { restart }
newGame = Nouvelle partie
question-earlierDaily = Quel plateau du jour ?
questionDetail-earlierDaily = Ta partie du { $date } n’est pas finie. Tu peux la finir maintenant, ou plus tard depuis le calendrier.
questionYes-earlierDaily = Jouer celui d’aujourd’hui
questionNo-earlierDaily = Finir l’ancien
restartNewDay = Un nouveau jour a commencé : tu auras le plateau d’aujourd’hui.

## The result

winsBy =
    { $person ->
        [you] Tu gagnes de { $by }
        [computer] L’ordinateur gagne de { $by }
       *[other] { $name } gagne de { $by }
    }
draw = Égalité
score = { $bottom }–{ $top }
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] Tu gagnes de { $by } !
        [computer] L’ordinateur gagne de { $by } !
       *[other] { $name } gagne de { $by } !
    }
learnFromLoss = Trouver mieux
nextOpponent-harder = Suivant : { $level }
nextOpponent-easier = Essayer { $level }
sharedResult = Mancala : { $result }.
sharedResult-won = J’ai battu le niveau { $level } de { $by } au Mancala !
sharedResult-lost = J’ai perdu de { $by } contre le niveau { $level } au Mancala.
sharedResult-drawn = J’ai fait égalité avec le niveau { $level } au Mancala.
sharedBoard-quick = Sur le petit plateau.
sharedBoard-custom = Dans une partie sur mesure.
sharedBoard-practice = Depuis une position choisie.
sharedRules = { ruleSet } : { $rules }.
sharedFairStart = { fairStartNumber }.
sharedWatch = Regarde la partie :
resultNewBest = Nouveau record !
saysBeaten-beginner = Piou ! Où sont mes graines ?
saysBeaten-easy = Oups ! J’ai sauté trop vite.
saysBeaten-casual = Hé, c’était mon astuce !
saysBeaten-steady = Tu vas trop vite pour moi !
saysBeaten-medium = Tu as piégé le renard !
saysBeaten-hard = Tu as dompté le lion.
saysBeaten-master = C’est bien rare. Je m’incline.
saysWinning-beginner = Piou ! C’est moi qui gagne ?
saysWinning-easy = Hop, hop, hourra ! Encore ?
saysWinning-casual = Malin comme un singe !
saysWinning-steady = Lentement mais sûrement.
saysWinning-medium = Un renard a toujours un plan.
saysWinning-hard = Quel courage ! Reviens vite.
saysWinning-master = Chaque partie est une leçon.
saysDrawn = Quel duel serré ! Bien joué !
resultCountedBefore = Cette partie a été comptée la première fois qu’elle s’est terminée.
resultBest = { tally-best } : { $best }.
resultDaily = Ce plateau t’a rapporté { dailyStars }.
playAgain = Rejouer
playToday = Plateau du jour
swapPlayers = Changer de côté
otherStarts = { $name } commence
sittingWins = Victoires
sittingScore = Victoires : { $first } { $bottom }, { $second } { $top }.
sittingDraws = Égalités : { $draws }
faceOf = Visage : { $name }
animal-beginner = Poussin
animal-easy = Lapin
animal-casual = Singe
animal-steady = Tortue
animal-medium = Renard
animal-hard = Lion
animal-master = Hibou
headStart = Avance
headStartFor = Pour qui
headStartNote = Ces graines sont dans son grenier dès le départ.
largePrint = Gros caractères
largePrintNote = Grands chiffres, contraste renforcé et plateau à la verticale.

## Choosing a game

chooseGame = Choisir une partie
play = Jouer
underWay = En cours
mode-classic = Classique
mode-quick = Rapide
mode-daily = Du jour
mode-twoPlayers = 2 joueurs
mode-custom = Sur mesure
mode-practice = Exercice
modeNote-classic = 6 trous, 4 graines
modeNote-quick = 4 trous, 3 graines
modeNote-daily = Le même pour tous
modeNote-twoPlayers = Sur cet appareil
modeNote-custom = Tes règles, ton plateau
modeNote-practice = Ton propre plateau
level = Niveau
levelBeaten = { $name }, battu
level-beginner = Débutant
level-easy = Facile
level-casual = Relax
level-steady = Solide
level-medium = Moyen
level-hard = Difficile
level-master = Maître
levelNote-beginner = Apprend encore, et ne prévoit jamais rien.
levelNote-easy = Prévoit deux coups, et fait des erreurs.
levelNote-casual = Voit la plupart des captures, mais pas toutes.
levelNote-steady = Prévoit trois coups, et guette les captures.
levelNote-medium = Un bon adversaire si tu joues souvent.
levelNote-hard = Voit loin, et se trompe rarement.
levelNote-master = Ne se trompe jamais en mode { mode-classic }, depuis le départ habituel.
masterAtMangala = Ne se trompe jamais au { ruleSet-mangala }. Au mieux, tu feras égalité.
masterElsewhere = Joue le meilleur coup qu’il trouve.
opponent = Adversaire
friend = Un ami
firstMove = Qui commence
faceToFace = Face à face
faceToFaceNote = Tourne chiffres, textes et résultat vers la personne d’en face.
dailyBest = { todaysBest } : { $best }.
dailyStreak = Série : { days }.
dailyOpponent = Tout le monde joue contre Moyen, et commence.

## Custom games and house rules

customGame = Partie sur mesure
setUpCustom = Créer une partie sur mesure
startGame = Commencer
ruleSet = Règles
ruleSet-classic = Classique
ruleSet-standardKalah = Kalah normal
ruleSet-avalanche = Avalanche
houseRules = Règles maison
ruleSetNote-classic = Le jeu habituel.
ruleSetNote-standardKalah = Comme Classique, mais les graines qui font tout le tour tombent aussi dans leur trou de départ.
ruleSetNote-avalanche = Pas de captures. Si ta dernière graine tombe sur d’autres, tu les ramasses toutes et tu continues.
ruleSetNote-house = Ton propre mélange de règles.
moreRules = Plus
lap = Après un tour complet
lap-skip = Sauter le trou
lap-refill = Y semer aussi
lapNote-skip = Les graines sautent leur trou de départ.
lapNote-refill = Le trou de départ reçoit lui aussi une graine.
capture = Captures
capture-standard = Normales
capture-empty = Toujours
capture-none = Jamais
captureNote-standard = Finis dans un de tes trous vides : s’il y a des graines en face, tu les gagnes avec la tienne.
captureNote-empty = Finis dans un de tes trous vides pour gagner cette graine, même si le trou d’en face est vide.
captureNote-none = Les graines ne sont jamais capturées.
sowingRule = En tombant sur d’autres graines
sowing-single = S’arrêter
sowing-relay = Continuer
sowingNote-single = Tu t’arrêtes de semer à la dernière graine.
sowingNote-relay = Si ta dernière graine tombe sur d’autres, tu les ramasses toutes et tu continues.
houseRule-refill = Aucun trou sauté
houseRule-empty = Toujours capturer
houseRule-none = Sans captures
houseRule-relay = On continue
pitsASide = Trous par côté
stonesAPit = Graines par trou
randomStart = Départ au hasard
randomStartNote = Éparpille les graines, de la même façon dans les deux rangées.
relayFirstMove = Avec ces règles, un premier tour parfait peut suffire à gagner la partie.
languageOwnGame = oware
playOwnGame = Jouer à l’{ $game }
ruleSet-oware = Awalé
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = D’Afrique de l’Ouest. Capture en faisant des 2 et des 3 dans le camp adverse.
ruleSetNote-mangala = De Turquie. Une graine reste sur place, et tu prends les trous rendus pairs.
modeNote-computer = Sept adversaires
gameOffer = { $game } : tu débutes ?
caption-stoneStays = Une graine reste sur place.
caption-captureRefused = Ce coup affamerait l’autre camp en lui prenant tout : rien n’est capturé.
caption-mustFeed = Un côté est vide : le prochain coup doit le nourrir.
captionCaptureRow = Une suite de 2 et de 3 !
captionStop-majority = Un grenier a plus de la moitié des graines. Chaque camp garde sa rangée.
captionStop-cannotFeed = Aucun coup n’atteint le côté vide. Chaque camp garde sa rangée.
captionStop-repeat = La même position est revenue. Chaque camp garde sa rangée.
captionEmptySideTakes = Qui n’a plus de graines de son côté prend celles de l’autre côté.
failure-mustFeed = L’autre côté est vide. Choisis un trou dont les graines l’atteignent.
failure-moveMustFeed = Le coup { $number } est un { $pit }, mais l’autre côté est alors vide et ce trou ne l’atteint pas.
failure-noMove = Le camp qui doit jouer n’a aucun coup permis.
lessonWatch = Sème ce trou, et regarde.
helpSow-oware = Les graines tombent une à une dans les trous suivants, des deux côtés. Jamais dans un grenier.
helpCapture-oware = Si ta dernière graine fait 2 ou 3 dans un trou adverse, tu le prends, avec les 2 et 3 juste avant.
helpRefused = Ne pas affamer
helpRefusedText = Un coup qui prendrait toutes les graines du camp adverse ne capture rien.
helpFeed = Nourrir l’adversaire
helpFeedText = Si l’autre côté est vide, tu dois semer un trou qui l’atteint.
helpEnd-oware = Plus de la moitié des graines : gagné ! On arrête aussi si aucun coup n’est permis ou si une position revient. Chacun garde sa rangée.
helpSow-mangala = Une graine reste sur place. Tu sèmes les autres, dans ton grenier aussi. Une graine seule avance d’un cran.
helpEven = Trous pairs
helpCapture-mangala = Si ta dernière graine rend pair un trou adverse, tu gagnes toutes ses graines.
helpEnd-mangala = Si ton côté est vide, même après une capture, tu prends les graines adverses. Le grenier le plus rempli gagne.
tip-smallPits = Protège tes 1 et tes 2
tipText-smallPits = Une graine de plus, et ils passent à 2 ou 3. Sème-les, ou remplis-les.
tip-bigPile = Bâtis un krou
tipText-bigPile = Ce gros tas peut faire tout le tour et capturer plusieurs trous d’un coup.
tip-waiting = Garde des coups en réserve
tipText-waiting = Les petits coups dans ton camp ne donnent aucune graine à l’adversaire, qui peut manquer de bons coups.
tip-oddPits = Surveille les trous impairs
tipText-oddPits = Une graine de plus les rend pairs. Vise ceux d’en face, et protège les tiens.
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

mode-byLink = Par lien
modeNote-byLink = Par message
byLinkNote = Joue ton tour, puis envoie son lien par message.
friendNeeds-browser = Ton adversaire n’a besoin ni d’appli ni de compte.
friendNeeds-app = Ton adversaire a aussi besoin de cette appli, mais pas d’un compte.
linkGames = Parties
newLinkGame = Inviter quelqu’un
yourName = Ton nom
linkGameKind = Partie
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Départ égal
fairStartNote = Une ou deux graines sont déplacées : si chacun joue au mieux, c’est l’égalité.
unnamedFriend = Camarade
invited = Quelqu’un t’invite
invitedBy = { $name } t’invite
linkStatus-yourTurn = À toi
linkStatus-toSend = À envoyer
linkStatus-waiting = Pas encore de réponse
linkStatus-over = Finie
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Retirer la partie avec { $name }
question-removeLinkGame = Retirer cette partie ?
questionDetail-removeLinkGame = Ta partie avec { $name } sera retirée de cet appareil. Un lien de sa part la fera revenir.
questionYes-removeLinkGame = La retirer
questionNo-removeLinkGame = La garder
send = Envoyer
sendAgain = Renvoyer
sendTurn = Envoyer ton tour
sendResultNote = Envoie ton dernier tour, pour que ton adversaire voie la fin.
linkToSend = Envoie ton tour, ou reprends-le avec Annuler.
linkOffer = Envoie le lien, et { $name } pourra commencer.
linkWaiting = { $name } pourra jouer une fois ton lien reçu. Un doute ? Renvoie-le.
linkCopied = Lien copié. Colle-le dans un message à ton adversaire.
nothingToSend = Joue d’abord tout ton tour, puis envoie-le.
rematch = Revanche
linkMessage-invitation = Viens jouer au Mancala avec moi ! À toi de jouer :
linkMessage-turn = À toi de jouer au Mancala :
linkMessage-rematch = Une autre partie de Mancala ? Tu commences :
linkMessage-over = Notre partie de Mancala est finie. Regarde la fin :
linkNews-rematch = C’est la revanche de votre dernière partie.
linkNews-own = C’est toi qui as envoyé ce lien. Voici où en est la partie.
linkNews-repeated = Tu as déjà ouvert ce lien. Voici où en est la partie.
linkNews-old = Ce lien est ancien. Voici où en est la partie.
linkNews-different = Ce lien ne correspond pas à la partie que tu avais : les deux sont gardées, dans Parties.
linkNews-answeredAfterAll = Ton adversaire a répondu au tour que tu avais annulé : la partie reprend de là.
linkGameDisplaced = Pour faire de la place, ta partie finie avec { $name } est passée dans Scores.
whoAreYou = Qui es-tu ?
linkStatus-unseated = { whoAreYou }
linkUnseated = Dis qui tu es, et la partie pourra continuer.
iAm = Je suis { $name }
sentToMe = On m’a envoyé ce lien
iSentIt = J’ai envoyé ce lien
ownMovesTitle = As-tu joué ces coups ?
ownMovesDetail = Ce lien contient des coups de ton côté qui n’ont pas été joués ici. Si ce sont les tiens, la partie reprend de là.
ownMovesAccept = Oui, ce sont les miens
ownMovesRefuse = Non, garder ma partie
changeSeat = Je suis l’autre personne
questionDetail-changeSeat = Le plateau se retourne et tu joues de l’autre côté. Les coups pas encore envoyés sont annulés.
questionYes-changeSeat = Changer de côté
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Nom de ton adversaire
linkGameNumber = Partie { $number }
nameLinkGame = Noms de la partie { $number }, avec { $name }
question-withdraw = Annuler ce tour ?
questionDetail-withdraw = Ton adversaire a peut-être déjà le lien. En cas de réponse, la partie reprend à ce tour.
questionYes-withdraw = Oui, l’annuler
questionNo-withdraw = Non, le garder
onlyUnansweredUndone = Tu ne peux annuler qu’un tour encore sans réponse.
question-sendUnsaved = Ce tour n’est pas enregistré
questionDetail-sendUnsaved = Cet appareil l’oubliera à la fermeture de l’appli. Tu peux quand même l’envoyer : la réponse contient toute la partie.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
pasteAnswer = Coller
linksOpenInSafari = Les liens s’ouvrent dans Safari, pas ici. Copie le lien reçu, puis colle-le.
readingsByLink = C’est un tour d’une partie par lien.
openTurn = Ouvrir la partie
linkGameNotAnalysed = Une partie par lien non finie ne s’analyse pas : voici donc le départ du mode Classique.

## Hints

lookingForHint = Recherche du meilleur trou…
hintLocked = Tu auras des indices une fois ce plateau du jour terminé.
hint-endsGame =
    { $medium ->
        [spoken] Le trou { $pit } met fin à la partie.
       *[shown] Ce trou met fin à la partie.
    }
hint-captures =
    { $medium ->
        [spoken] Le trou { $pit } capture { stones }.
       *[shown] Ce trou capture { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Le trou { $pit } rend pair un trou adverse, et capture { stones }.
       *[shown] Ce trou rend pair un trou adverse, et capture { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Le trou { $pit } fait un 2 ou un 3 dans le camp adverse, et capture { stones }.
       *[shown] Ce trou fait un 2 ou un 3 dans le camp adverse, et capture { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Le trou { $pit } vide ton côté : tu prends le reste, soit { stones }.
       *[shown] Ce trou vide ton côté : tu prends le reste, soit { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Le trou { $pit } nourrit le côté vide : c’est obligatoire.
       *[shown] Ce trou nourrit le côté vide : c’est obligatoire.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Le trou { $pit } donne un tour bonus. Suis les indices pour capturer { stones }.
       *[shown] Ce trou donne un tour bonus. Suis les indices pour capturer { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Le trou { $pit } donne un tour bonus.
       *[shown] Ce trou donne un tour bonus.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Le trou { $pit } est ton seul coup.
       *[shown] Ce trou est ton seul coup.
    }
hint-banks =
    { $medium ->
        [spoken] Le trou { $pit } met { stones } dans ton grenier.
       *[shown] Ce trou met { stones } dans ton grenier.
    }
hint-escapes =
    { $medium ->
        [spoken] Sème le trou { $pit } pour éviter qu’on y capture { stones }.
       *[shown] Sème ce trou pour éviter qu’on y capture { stones }.
    }
hintShields =
    { $medium ->
        [spoken] Le trou { $pit } évite la capture de { stones } dans ton trou { $marked }.
       *[shown] Le trou avec l’ampoule évite la capture de { stones } dans le trou « ! ».
    }
hintThreatens =
    { $medium ->
        [spoken] Le trou { $pit } menace de capturer le trou { $marked } de ton adversaire.
       *[shown] Le trou à l’ampoule menace le trou « ! ».
    }
hint-quiet =
    { $medium ->
        [spoken] Aucun trou n’est meilleur que le trou { $pit }.
       *[shown] Aucun trou ne vaut mieux que celui-ci.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Le trou { $pit } est probablement le meilleur.
       *[shown] C’est probablement le meilleur trou.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] Si chacun joue au mieux, tu gagnes de { $by }.
        [computer] Si chacun joue au mieux, l’ordinateur gagne de { $by }.
       *[other] Si chacun joue au mieux, { $name } gagne de { $by }.
    }
outlookProbablyWins =
    { $person ->
        [you] Si chacun joue au mieux, tu devrais gagner.
        [computer] Si chacun joue au mieux, l’ordinateur devrait gagner.
       *[other] Si chacun joue au mieux, { $name } devrait gagner.
    }
outlookSureToWin =
    { $person ->
        [you] Tu vas gagner, c’est sûr.
        [computer] L’ordinateur va gagner, c’est sûr.
       *[other] { $name } va gagner, c’est sûr.
    }
gameDecided =
    { $person ->
        [you] Tu as plus de la moitié des graines : tu vas gagner. Joue jusqu’au bout !
        [computer] L’ordinateur a plus de la moitié des graines et va gagner. Prends-en le plus possible.
       *[other] { $name } a plus de la moitié des graines et va gagner. On joue jusqu’au bout.
    }
outlookDraw = Si chacun joue au mieux, c’est l’égalité.
outlookAboutEven = La partie est à peu près équilibrée.

## The review

review = Bilan
reviewSummary = Résumé
sharedGame = Partie partagée
toStart = Aller au début
toEnd = Aller à la fin
stepBackFirst = Reviens à un coup pour jouer à partir de là.
reviewEnding = { $result }. Recule, ou glisse le long de la courbe.
reviewSeeking = { $result }. Recherche du coup qui a tout fait basculer…
moveOf = Coup { $move } sur { $moves }
finalPosition = Fin
reviewProgress = Plateaux vérifiés : { $done } sur { $total }
graphLabel = Qui gagne si chacun joue au mieux, coup par coup
graphScale = { $name } : +{ $by }
graphKey-exact = certain
graphKey-estimate = probable
graphKey-mistake = erreur
reviewedMove-shown =
    { $person ->
        [you] Tu sèmes ce trou.
        [computer] L’ordinateur sème ce trou.
       *[other] { $name } sème ce trou.
    }
reviewedMove-spoken =
    { $person ->
        [you] Tu sèmes le trou { $pit }.
        [computer] L’ordinateur sème le trou { $pit }.
       *[other] { $name } sème le trou { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] Tu sèmes le trou avec le drapeau.
        [computer] L’ordinateur sème le trou avec le drapeau.
       *[other] { $name } sème le trou avec le drapeau.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Le trou { $better } valait { stones } de plus.
       *[shown] Celui avec l’ampoule valait { stones } de plus.
    }
betterPit-probable =
    { $medium ->
        [spoken] Le trou { $better } valait probablement environ { stones } de plus.
       *[shown] Celui avec l’ampoule valait probablement mieux.
    }
mistakeTurned-proven = La partie a basculé ici.
mistakeTurned-probable = La partie a probablement basculé ici.
mistakeTitle = Coup { $move } : { $name }
mistakeCost-proven = Un autre trou valait { stones } de plus.
mistakeCost-probable = Un autre trou valait probablement environ { stones } de plus.
turningPoint-proven = Le tournant
turningPoint-probable = Sans doute le tournant
noMistakes-proven = Aucune erreur : chaque coup était parmi les meilleurs.
noMistakes-probable = Aucune erreur trouvée.
someMovesUnproven = Certains coups étaient trop difficiles à vérifier avec certitude.
stillReviewing = Vérification de chaque coup…
openInAnalysis = Ouvrir sur le plateau d’analyse
question-replacePractice = Remplacer ta partie d’exercice ?
questionDetail-replacePractice = Une autre partie d’exercice n’est pas finie. Tes autres parties sont conservées.
questionYes-replacePractice = La remplacer
questionNo-replacePractice = La garder

## The review's summary

whoseMoves = Les coups de qui
bestMoves-proven =
    { $person ->
        [you] Tu as joué le meilleur coup { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
        [computer] L’ordinateur a joué le meilleur coup { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
       *[other] { $name } a joué le meilleur coup { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
    }
bestMoves-probable =
    { $person ->
        [you] Tu as joué le meilleur coup environ { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
        [computer] L’ordinateur a joué le meilleur coup environ { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
       *[other] { $name } a joué le meilleur coup environ { $best } { $best ->
            [one] fois
           *[other] fois
        } sur { $moves }.
    }
costliestMoments =
    { $moments ->
        [one] Ce coup a coûté le plus cher.
       *[other] Ces coups ont coûté le plus cher.
    }
betterMovesFound = Tu as trouvé mieux { $found } fois sur { $moments }.
momentNumber = { $number }
momentTitle = Coup { $move }
momentAnswer-found = Tu as trouvé mieux
momentAnswer-shown = Solution montrée
findBetterMoves = Trouver mieux
nextLearner = Ensuite : { $name }
stepThrough = Revoir coup par coup
everyMistake = Toutes les erreurs, et partage

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Leçon { $number } sur { $moments }
findBetterMove = Trouve un meilleur coup
sowedInGame-shown =
    { $person ->
        [you] Tu as semé le trou avec le drapeau.
        [computer] L’ordinateur a semé le trou avec le drapeau.
       *[other] { $name } a semé le trou avec le drapeau.
    }
sowedInGame-spoken =
    { $person ->
        [you] Dans la partie, tu as semé le trou { $pit }.
        [computer] Dans la partie, l’ordinateur a semé le trou { $pit }.
       *[other] Dans la partie, { $name } a semé le trou { $pit }.
    }
whyNot = Pourquoi ?
showMe = Solution
retryMoment = Réessayer
skipMoment = Passer
grade-best =
    { $sureness ->
        [proven] Oui ! Il n’y a pas mieux
       *[probable] Oui ! Sans doute le meilleur
    }
grade-shown =
    { $sureness ->
        [proven] Il n’y a pas mieux que ce coup
       *[probable] Sans doute le meilleur coup
    }
grade-better =
    { $sureness ->
        [proven] Mieux, mais pas le meilleur
       *[probable] Sans doute mieux, pas le meilleur
    }
grade-wrong =
    { $sureness ->
        [proven] Pas celui-là
       *[probable] Sans doute pas celui-là
    }
grade-played = Le coup de la partie
attemptGain-proven = Il vaut { stones } de plus que le coup de la partie.
attemptGain-probable = Il vaut sans doute environ { stones } de plus que le coup de la partie.
attemptCost-proven = Si chacun joue au mieux, un autre trou vaut { stones } de plus.
attemptCost-probable = Un autre trou vaut sans doute environ { stones } de plus.
flaw-allowsCapture =
    { $person ->
        [you] Ce coup te laisse capturer { stones }.
        [computer] Ce coup laisse l’ordinateur capturer { stones }.
       *[other] Ce coup laisse { $name } capturer { stones }.
    }
flaw-missesCapture = Ce coup rate une capture de { stones }.
flaw-allowsSweep =
    { $person ->
        [you] La partie finit, et tu prends le reste : { stones }.
        [computer] La partie finit, et l’ordinateur prend le reste : { stones }.
       *[other] La partie finit, et { $name } prend le reste : { stones }.
    }
flaw-missesExtraTurn = Ce coup rate un tour bonus.
flaw-allowsChain =
    { $person ->
        [you] Tu peux alors semer { $times } fois de suite.
        [computer] L’ordinateur peut alors semer { $times } fois de suite.
       *[other] { $name } peut alors semer { $times } fois de suite.
    }
flaw-allowsGain =
    { $person ->
        [you] Tu peux alors gagner { stones } en un tour.
        [computer] L’ordinateur peut alors gagner { stones } en un tour.
       *[other] { $name } peut alors gagner { stones } en un tour.
    }
flaw-givesStones =
    { $person ->
        [you] Ce coup ajoute { stones } de ton côté.
        [computer] Ce coup ajoute { stones } du côté de l’ordinateur.
       *[other] Ce coup ajoute { stones } chez { $name }.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Plus tard, ce coup te laisse capturer { stones }.
        [computer] Plus tard, ce coup laisse l’ordinateur capturer { stones }.
       *[other] Plus tard, ce coup laisse { $name } capturer { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] L’autre camp n’a plus de coup, et tu prends le reste : { stones }.
        [computer] Tu n’as plus de coup, et l’ordinateur prend le reste : { stones }.
       *[other] Ce camp n’a plus de coup, et { $name } prend le reste : { stones }.
    }
flaw-missesLaterCapture = Ce coup rate une future capture de { stones }.
flaw-losesSweep = Le meilleur coup fait des réserves, et gagne { stones } de plus à la fin.
flaw-allowsEmptying = L’autre côté se vide en premier, et prend le reste : { stones }.
flaw-missesEmptying = Le meilleur coup vide son côté en premier, et prend le reste : { stones }.
merit-emptying = Ce coup mène à vider son côté en premier et à prendre le reste : { stones }.
merit-capture = Ce coup capture { stones }.
merit-laterCapture = Ce coup mène plus tard à une capture de { stones }.
merit-extraTurn = Ce coup donne un tour bonus.
merit-safety = Ce coup évite de perdre { stones } dans une capture.
merit-lastStones = Ce coup évite de laisser { stones } à l’autre camp à la fin.
merit-ownStones = Ce coup donne moins de graines à l’autre camp.
merit-weakerReply = Ce coup laisse à l’autre camp une réponse plus faible.
merit-sweep = Ce coup fait des réserves de son côté, et gagne { stones } de plus à la fin.
lessonPlaysOn = Regarde où cela mène…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Résoudre une position
solveIntro = Recopie un plateau, et découvre le meilleur tour. Quelles sont ses règles ?
solveRulesNote-standardKalah = Les jeux de messagerie l’appellent « Capture ». À choisir dans le doute.
solveRulesNote-classic = Le jeu habituel de cette appli.
solveRulesNote-avalanche = Si tu tombes sur d’autres graines, tu continues.
useTheseRules = Utiliser ces règles
resumeAnalysis = Retour à mon dernier plateau
askCount-pit = Combien de graines dans le trou éclairé ? Pour 12, touche +10 puis 2.
askCount-store = Combien de graines dans le grenier éclairé ? Tu peux laisser 0.
askCountSpoken = { $place } : combien de graines ?
askUnits = { $tens } et combien de plus ?
addTens = Ajouter { $tens }
tooManyForBoard = C’est trop. Le maximum est { $most }.
entryComplete = Ça fait { stones }. Touche Résoudre, ou un trou pour le modifier.
pickToChange = Choisis un trou ou un grenier à modifier.
erase = Effacer
solve = Résoudre
bestTurn = Meilleur tour
lookingForBestTurn = Recherche du meilleur tour…
bestTurn-proven =
    { $stones ->
        [0] Le meilleur tour, c’est prouvé
       *[other] Meilleur tour prouvé : gagne { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Sans doute le meilleur tour
       *[other] Sans doute le meilleur : gagne { stones }
    }
bestTurn-decisive = Gagne { stones } et la partie
pitLetters = A B C D E F G
ordinal =
    { $form ->
        [one] { $number }er
       *[other] { $number }e
    }
pitNumber = Trou { $pit }
sowThisPit = Sème le trou { $letter }.
bestTurnPits = Trous à semer, dans l’ordre : { $pits }.
nextSowingSpoken = Coup { $number } sur { $count } : trou { $pit }.
sowTheirReply = Sème maintenant le trou choisi par ton adversaire.
showBestTurn = Voir le meilleur tour
showTheirBestTurn = Voir son meilleur tour
showEveryPit = Voir où mène chaque trou
thinkLonger = Réfléchir encore
moreTools = Plus

## The analysis board

analysis = Analyse
dailyNotAnalysed = Une partie du jour non finie ne s’analyse pas : voici donc le départ du mode Classique.
analysing = Calcul de chaque trou…
analysisBest-proven = { $name } : le trou éclairé est le meilleur.
analysisBest-estimated = { $name } : le trou éclairé semble le meilleur.
analysisBestSpoken-proven = { $name } : le trou { $pit } est le meilleur.
analysisBestSpoken-estimated = { $name } : le trou { $pit } semble le meilleur.
backToOpenedGame = Retour à la partie
backToSideLine = Retour à tes coups
otherBoards = Autres plateaux
analyseGameInProgress = Voir ma partie en cours
boardsKept = Quand tu ouvres un autre plateau, le précédent t’attend ici. Les { $kept } derniers sont conservés.
setUp = Modifier
playOn = Jouer
playOnNote-bottom = Une partie depuis cette position, qui ne compte pas dans les scores. Contre l’ordinateur, tu joues la rangée la plus proche.
playOnNote-top = Une partie depuis cette position, qui ne compte pas dans les scores. Contre l’ordinateur, tu joues la rangée la plus éloignée.
textAndLink = Coller, envoyer
positionAsText = Position ou partie
pasteLink = Coller un lien
pasteLabel = Un lien, une partie ou une position
pasteNote = Tu peux coller un message entier. Tu verras la partie avant de l’ouvrir.
readingsFound = Voici la partie trouvée.
readingsDaily = C’est un lien vers le plateau du jour.
readingsPuzzle = C’est un lien vers une énigme.
readingsSeveral = Cela peut se lire de plusieurs façons. De quelle partie s’agit-il ?
readingsUnsure = Est-ce bien cette partie ?
leftOut = Laissé de côté :
numbering-fromZero = Lu avec les trous de chaque rangée numérotés à partir de 0.
countOrder-rowThenStore = Chaque rangée, puis son grenier.
countOrder-storesLast = Les deux rangées, puis les greniers.
countOrder-storeThenRow = Chaque grenier, puis sa rangée.
countOrder-storesFirst = Les greniers, puis les deux rangées.
countOrder-noStores = Deux rangées, avec des greniers vides.
countOrder-drawn = Dessiné comme sur la table.
readAsMoves = Lu comme les coups { $moves }.
numbering-round = Lu comme des trous numérotés tout autour du plateau.
numbering-roundFromZero = Lu comme des trous numérotés tout autour du plateau, à partir de 0.
cardMoves =
    { $moves ->
        [0] Aucun coup joué.
        [one] { $moves } coup.
       *[other] { $moves } coups.
    }
cardTurn = C’est au { $name } de jouer.
cardOver = La partie est finie.
cardUsualRules = Règles classiques
openText = Ouvrir
openReading = Ouvrir celle-ci
openDaily = Ouvrir « Du jour »
openPuzzle = Ouvrir l’énigme
shareThis = Partager ce plateau
sharesGame =
    { $moves ->
        [0] Tu envoies la position et ses règles.
        [one] Tu envoies toute la partie, avec son unique coup.
       *[other] Tu envoies toute la partie, avec ses { $moves } coups.
    }
sharesSideLine =
    { $moves ->
        [one] Tu envoies le coup que tu as essayé, pas la partie que tu as ouverte.
       *[other] Tu envoies { $moves } coups, qui finissent par ceux que tu as essayés, pas la partie que tu as ouverte.
    }
copyText = Copier en texte
shareLink = Partager un lien
editorResumed = Voici le plateau que tu préparais.
question-discardEdits = Jeter ce plateau ?
questionDetail-discardEdits = Ce que tu as préparé sera perdu. Tes autres plateaux et parties sont conservés.
questionYes-discardEdits = Le jeter
questionNo-discardEdits = Continuer à modifier
editorProblem = Ce plateau n’est pas encore jouable.
boardAndRules = Plateau et règles
sideToMove = Qui joue
clearBoard = Vider le plateau

## Puzzles

puzzles = Énigmes
puzzlesNote = Trouve le seul bon coup
puzzleRating = { $rating } points
puzzleRun = { $run } de suite
puzzleGoal-win = Joue et gagne
puzzleGoal-draw = Sauve l’égalité
puzzleTask-win = Tu peux gagner cette partie, mais un seul trou le garantit. Trouve-le !
puzzleTask-draw = Tu peux encore faire égalité, mais un seul trou le garantit. Trouve-le !
puzzleGoOn-win = Continue : trouve le prochain trou gagnant.
puzzleGoOn-draw = Continue : trouve le prochain trou qui sauve l’égalité.
puzzleRepeat = Tu as déjà vu cette énigme.
puzzleRight = C’est ça ! Trouve le suivant.
puzzleWrong-win = Pas ce trou : la victoire t’échappe. Essaies-en un autre.
puzzleWrong-draw = Pas ce trou : l’égalité t’échappe. Essaies-en un autre.
puzzleHint = Sème le trou avec l’ampoule.
puzzleHintSpoken = Sème le trou { $pit }.
puzzleHintCost = Avec un indice, cette énigme ne compte pas.
puzzleUnfinished = Finis d’abord cette énigme. Un indice peut t’aider.
puzzleSolved = Résolue !
puzzleFinished = Tu as réussi !
puzzleEnding = Regarde la fin, quand chacun joue au mieux.
puzzleRatingUp = Ton classement monte de { $by } et passe à { $rating }.
puzzleRatingDown = Ton classement baisse de { $by } et passe à { $rating }.
puzzleRatingStays = Ton classement reste à { $rating }.
puzzleComesBack = Cette énigme reviendra plus tard.
puzzleMissed = Tu as essayé un mauvais trou.
puzzleWarmUp = Échauffement
puzzleWarmUpDone = C’était un échauffement.
puzzleGoal-stones = Gagne { stones }
puzzleGoal-most = Récolte maximale
puzzleTask-stones = Gagne { stones }, quoi que fasse l’ordinateur.
puzzleTask-winSoon = Gagne la partie, quoi que fasse l’ordinateur.
puzzleTask-most = Récolte le plus de graines possible en un tour. Le maximum est { $stones }.
puzzleTurns-1 = Tu as un tour.
puzzleTurns-2 = Tu as deux tours.
puzzleTurns-3 = Tu as trois tours.
puzzleSoFar = Pour l’instant : { $won } sur { $stones }. Rejoue !
puzzleWrongInTime = Ce trou ne garantit pas d’y arriver à temps. Essaies-en un autre.
puzzleStonesWon = Tu gagnes { stones }
puzzleStored = Ta récolte : { $won } sur { $stones }
puzzleSeeBest = Voir la solution
puzzleShareOf = Énigme ({ $game }) : { $task }
puzzleTheme-emptying = Vider son côté
puzzleIdea-emptying = Vide ton côté en premier, et les graines d’en face sont à toi.
puzzleCaptureIdea-mangala = Rends pair un trou adverse, ou finis dans un de tes trous vides, et tu captures.
puzzleCaptureIdea-oware = Finis en faisant 2 ou 3 dans un trou adverse : tu le prends, avec les 2 et 3 juste avant.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · difficulté { $difficulty }
nextPuzzle = Énigme suivante
watchAgain = Revoir
leavePuzzles = Quitter
puzzleShare-win = Énigme de Mancala : trouveras-tu la seule façon de gagner ?
puzzleShare-draw = Énigme de Mancala : trouveras-tu la seule façon de sauver l’égalité ?
puzzleProgress =
    { $solved ->
        [0] Ton classement est de { $rating }. Résous des énigmes pour le faire monter : elles deviendront plus dures.
        [one] Ton classement est de { $rating }, et tu as résolu { $solved } énigme.
       *[other] Ton classement est de { $rating }, et tu as résolu { $solved } énigmes.
    }

## Puzzles: their themes

puzzleThemes = Thèmes
allThemes = Un peu de tout
allThemesNote = Selon ton classement
puzzlesSolvedOf = Résolues : { $solved } sur { $puzzles }
playTheme = Jouer ces énigmes
puzzleTheme-capture = Captures
puzzleTheme-chain = Tours bonus en série
puzzleTheme-defence = Défense
puzzleTheme-setup = Préparer une capture
puzzleTheme-lap = Le tour du plateau
puzzleTheme-sweep = Savoir attendre
puzzleIdea-capture = Finis dans un de tes trous vides, et tu prends les graines d’en face.
puzzleIdea-chain = Finis encore et encore dans ton grenier, et tu joues plein de coups en un seul tour.
puzzleIdea-defence = Repère le trou que l’ordinateur pourrait te capturer, et mets-le d’abord à l’abri.
puzzleIdea-setup = Un coup tranquille maintenant peut t’offrir une capture plus tard.
puzzleIdea-lap = Une grosse poignée fait tout le tour, et peut finir de ton côté.
puzzleIdea-sweep = Garde tes graines de ton côté : quand l’autre côté est vide, elles sont toutes à toi.
puzzleExample = Un exemple
puzzleExample-capture = Tu pourrais en capturer 2 tout de suite. Vide d’abord ton dernier trou, et tu pourras en capturer 6.
puzzleExample-chain = Deux trous finissent dans ton grenier. Sème d’abord le plus proche, et l’autre y finit toujours : tu joues trois fois de suite.
puzzleExample-defence = L’ordinateur va capturer le trou marqué « ! ». Vide ce trou, et il n’y aura rien à prendre.
puzzleExample-setup = Vide ton trou en face des 9 graines. À ton prochain tour, une graine y tombe et en capture 10.
puzzleExample-lap = Après un tour bonus, les 12 graines font le tour du plateau. La dernière finit dans un de tes trous vides, et capture.
puzzleExample-sweep = L’ordinateur n’a plus qu’un coup. Sème le trou qui ne lui donne aucune graine, et les 7 dernières sont à toi.
exampleStart = C’est à toi de jouer.
exampleSows =
    { $person ->
        [you] Tu sèmes le trou éclairé.
        [computer] L’ordinateur sème le trou éclairé.
       *[other] { $name } sème le trou éclairé.
    }
playExample = Voir l’exemple

## How to play

help = Comment jouer
helpAim = Récolte dans ton grenier, ton grand bol, plus de graines que ton adversaire dans le sien.
helpExample = { $title }, sur un petit plateau
helpSow = Semer
helpSowText = Touche un trou de ton côté. Ses graines tombent une à une : dans tes trous, dans ton grenier, puis de l’autre côté.
helpLap-skip = Les graines sautent le grenier de ton adversaire et leur trou de départ.
helpLap-refill = Les graines sautent le grenier de ton adversaire. Leur trou de départ en reçoit une aussi.
helpRelay = Continuer
helpRelayText = Si ta dernière graine tombe dans un trou qui a des graines, ramasse-les toutes et sème encore. Tu t’arrêtes dans un trou vide ou dans ton grenier.
helpExtraTurn = Tour bonus
helpExtraTurnText = Si ta dernière graine tombe dans ton grenier, tu rejoues.
helpCapture = Capture
helpCapture-standard = Si ta dernière graine tombe dans un de tes trous vides, tu la gagnes avec celles d’en face. S’il n’y a rien en face, elle reste là.
helpCapture-empty = Si ta dernière graine tombe dans un de tes trous vides, tu la gagnes, avec celles d’en face s’il y en a.
helpCapture-none = Avec ces règles, les graines ne sont jamais capturées.
helpEnd = La fin
helpEndText = Quand un côté n’a plus de graines, l’autre prend toutes les siennes. Le grenier le plus rempli gagne.
tips = Trois conseils
tipExtraTurns = Prends les tours bonus
tipExtraTurnsText = C’est souvent le mieux, mais pas toujours. Si tu en as plusieurs, commence au plus près de ton grenier.
tipEmptyPits = Utilise tes trous vides
tipEmptyPits-captures = Un de tes trous vides, face à un trou plein, peut le capturer. Surveille aussi les trous vides de ton adversaire.
tipEmptyPits-relay = On s’arrête de semer dans un trou vide. Évite-les, et laisses-en sur le chemin de ton adversaire.
tipEmptyPits-single = Sans captures, jouer vers un de tes trous vides permet d’attendre sans risque que l’autre côté se vide.
tipBigPiles = Attention aux gros tas
tipBigPiles-captures = Si tu sèmes un gros tas, tu donnes des graines. Si tu le gardes, il peut être capturé.
tipBigPiles-noCaptures = Si tu sèmes un gros tas, tu donnes des graines. Garde-le, et il est à toi si l’autre côté se vide en premier.
keys = Touches
keys-digits = 1 à 7
keysDo-digits = Semer ce trou, en comptant vers ton grenier
keys-arrows = Flèches, Entrée
keysDo-arrows = Choisir un trou et le semer
keys-tools = U, H, R
keysDo-tools = Annuler, indice, relancer
keys-read = B
keysDo-read = Lire le plateau à voix haute
keys-menu = M
keysDo-menu = Menu
keys-step = , et .
keysDo-step = Parcourir un bilan ou une analyse

## The tutorial

tutorialOffer = Tu débutes ?
takeTutorial = Apprendre
declineTutorial = Pas de tutoriel, merci
leaveTutorial = Quitter
startPlaying = Jouer
lessonOf = Étape { $lesson } sur { $lessons }
lesson-sow = Semer
lessonBefore-sow = Touche ce trou pour le semer : ses graines avancent, une par trou.
lessonAfter-sow = Une est tombée dans ce grand bol, ton grenier. Le grenier le plus rempli gagne.
lesson-extraTurn = Tour bonus
lessonBefore-extraTurn = Ce trou a juste assez de graines pour atteindre ton grenier. Sème-le.
lessonGoAgain = Ta dernière graine est dans ton grenier, donc tu rejoues. Sème un autre trou.
lessonAfter-extraTurn = Deux coups de suite, car le premier a fini dans ton grenier.
lesson-capture = Capture
lessonBefore-capture = Ce trou finit dans un de tes trous vides, en face de six graines. Sème-le.
lessonAfter-capture = Capture ! Cette graine et les six d’en face vont dans ton grenier.
lesson-sweep = La fin
lessonBefore-sweep = La partie finit quand un côté est vide. Sème ton dernier trou.
lessonAfter-sweep = L’autre côté garde ses graines, et tu gagnes 27 à 21. Voilà, tu sais tout !

## Records

records = Scores
recordPage-medals = { medals }
recordPage-daily = Du jour
recordPage-recent = Parties
tally-wins = Gagnées
tally-losses = Perdues
tally-draws = Égalités
tally-best = Record
tallyBest = de { $by }
tallyHelped = {"*"} Avec des coups annulés ou des indices.
todaysBest = Record du jour
notPlayed = Pas joué
streak = Série
days =
    { $days ->
        [one] { $days } jour
       *[other] { $days } jours
    }
nextBoard = Prochain plateau
countdown =
    { $hours ->
        [0] { $minutes } min
       *[other] { $minutes ->
            [0] { $hours } h
           *[other] { $hours } h { $minutes } min
        }
    }
weekdays = L M M J V S D
previousMonth = Mois précédent
nextMonth = Mois suivant
recentGame = { $result }, { score }
recentAgain = Seule la première fin a compté.
noRecords = Finis une partie contre l’ordinateur, et tes victoires seront comptées ici.
noRecentGames = Tes 50 dernières parties finies attendent ici leur bilan.
resetRecords = Effacer les scores
resetMedals = Tes médailles seront effacées aussi.
medals = Médailles
medal-bronze = Bronze
medal-silver = Argent
medal-gold = Or
feat-win = Gagne une partie.
feat-unaided = Gagne sans indice ni annulation.
feat-second = Joue en second et gagne sans aide.
feat-winByEight = Gagne de 8 ou plus, sans aide.
feat-halfInOneTurn = Récolte plus de la moitié des graines au premier tour, sans aide.
feat-holdFairStart = Départ égal : fais égalité sans aide.
feat-draw = Fais égalité.
feat-drawUnaided = Fais égalité sans indice ni annulation.
feat-drawSecond = Joue en second et fais égalité sans aide.
fairStartOpening = Fais égalité avec le Maître, sans indice ni annulation.
wonFor-win = { $medal } : première victoire !
wonFor-unaided = { $medal } : victoire sans aide !
wonFor-second = { $medal } : victoire en second !
wonFor-winByEight = { $medal } : large victoire !
wonFor-halfInOneTurn = { $medal } : superbe premier tour !
wonFor-holdFairStart = { $medal } : tu as tenu tête au Maître !
goalMedal = Ensuite : { $medal }. { $feat }
goalBeat = Ensuite : bats { $level } ({ $medal }).
goalMedalFrom = Ensuite : { $medal } contre { $level }. { $feat }
goalFirstWin = Ensuite : une première victoire contre { $level }.
goalFairStart = Ensuite, le départ égal { $number } : fais égalité sans aide.
goalDaily = Tu as tout gagné ici. Le mode « Du jour » offre des étoiles chaque jour.
goFor = Objectif { $medal }
goingFor = Objectif { $medal }
goingUnaided = Sans aide
goingForBigWin = 8 d’écart, sans aide
goingForHalf = Majorité en un tour
medalsHeld = { $name } : tu as { $medals }
noMedalYet = { $name } : pas encore de médaille
medalIsYours = Gagnée !
whyFeat-holdFairStart = Quand le Maître commence, il ne perd jamais : l’or récompense donc une égalité.
whyFeat-winByEight = Quand { $level } commence, il ne perd presque jamais : l’or récompense donc une large victoire.
whyFeat-halfInOneTurn = Quand { $level } commence, il gagne presque toujours : l’or récompense donc une partie décidée en un tour.
countOf = { $count } sur { $total }
starsEarned = Étoiles
winsAndLosses = Victoires et défaites
fairStarts = Le dernier défi
fairStartsNote = Le Maître a { $total } « départs égaux », où personne n’a l’avantage. Fais au moins égalité sur chacun, sans indice ni annulation.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber } : réussi !
finale-master = Tu as battu le Maître !
finale-fairStarts = Tu as réussi tous les départs égaux !
finaleWords-master = Te voilà au sommet, et tout le monde vient t’applaudir.
finaleWords-fairStarts = Le Maître n’a plus rien à t’apprendre.
seeCup = Voir ta coupe
goalElsewhere = { $game } · { $goal }
question-reset = Effacer tous les scores ?
questionDetail-reset = Toutes les victoires, défaites et égalités et tous les résultats du jour seront effacés, ainsi que la liste des parties finies, tes énigmes résolues et ton classement aux énigmes. Les parties en cours sont conservées. C’est définitif.
questionNo-reset = Les garder
questionYes-reset = { resetRecords }

## Daily's stars and archive

dailyNumber = Jour n° { $number }
dailyTarget = But : gagner de { $by }
dailyStars =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }
starsExplained = Une étoile si tu finis, deux si tu gagnes, trois si tu atteins le but.
nextBoardIn = Prochain plateau dans { $time }.
tryAgain = Réessayer
goOn = Continuer
pastBoards = Jours passés
keepStreak = Garde ta série : joue le plateau d’hier
tooLateForStreak = Celui-ci a été joué trop tard pour la série.
calendarPlayed = { $date } : { dailyStars }
calendarUnfinished = { $date } : { dailyStars }, avec une partie en cours
firstTry = Premier essai
tries = Essais
wonBy = Gagné de { $by }
lostBy = Perdu de { $by }
watchTarget = Voir la partie modèle
targetTitle = Partie modèle
targetPlayer = La star
targetOpening = Voici une façon de gagner de { $by }.
targetReached = Une victoire de { $by } : c’est le but.
watch = Regarder
pause = Pause
dailyShareTitle = Mancala · { $daily }
dailyShareRedone = { firstTry } : { $first }. { tally-best } : { $best }. { dailyTarget }.
dailyShareUnplayed = Peux-tu gagner de { $target } ?
dailyShare-won =
    { $tries ->
        [1] J’ai gagné de { $by } au premier essai. But : gagner de { $target }.
       *[other] J’ai gagné de { $by } en { $tries } essais. But : gagner de { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] J’ai perdu de { $by } au premier essai. But : gagner de { $target }.
       *[other] J’ai perdu de { $by } au meilleur de mes { $tries } essais. But : gagner de { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] J’ai fait égalité au premier essai. But : gagner de { $target }.
       *[other] J’ai fait égalité en { $tries } essais. But : gagner de { $target }.
    }
aidsNone = Sans annuler, sans indices.
aidsUndo = Avec des coups annulés.
aidsHints = Avec des indices.
aidsBoth = Avec des coups annulés et des indices.

## Settings

settings = Réglages
language = Langue
languageOfSystem = Celle de l’appareil
languageMissing = Il faut d’abord télécharger cette langue. Connecte-toi à Internet, puis réessaie.
speed = Animation
speed-slow = Lente
speed-normal = Normale
speed-fast = Rapide
speed-instant = Aucune
theme = Thème
theme-system = Système
theme-light = Clair
theme-dark = Sombre
material = Plateau
material-wood = Bois et verre
material-slate = Ardoise et galets
material-clay = Argile et graines
standOnEnd = Plateau vertical
standOnEndNote = Deux colonnes sur un écran vertical, la tienne à gauche.
preview = Aperçu du coup
previewNote = Maintiens ou survole un trou pour voir où le coup finit.
shortcuts = Raccourcis clavier
shortcutsNote = Les chiffres sèment ; les lettres annulent, donnent un indice et relancent.
sound = Son
haptics = Vibrations

## About

about = À propos
aboutVersion = Mancala, version { $version }
aboutPrivacy = Rien ne quitte cet appareil, sauf si tu le partages, l’exportes ou sauvegardes l’appareil. Ni compte, ni publicité, ni pistage.
aboutTranslations = Les traductions ont été faites par un modèle de langage, et n’ont pas été relues par des locuteurs natifs.
licences = Licences
licencesNote = Mancala est fait avec ces créations d’autres personnes. Ouvre une ligne pour lire sa licence.
licencesMissing = Les licences ne sont pas encore téléchargées. Connecte-toi à Internet, puis rouvre Mancala.

## Export and import

yourData = Tes données
dataNote = Les parties, les scores et les réglages restent sur cet appareil. Exporte-les pour passer à un autre.
exportData = Exporter
importData = Importer
exported = Tout est exporté.
imported = Le fichier est importé. Tu peux annuler cela dans les Réglages.
question-import = Remplacer ce qui est ici ?
questionDetail-import = Les parties, les scores et les réglages du fichier remplacent ceux de cet appareil.
importKeeps = Tes parties par lien restent, et tu pourras annuler l’import plus tard.
importDropsOther = La copie gardée depuis l’import du { $date } sera perdue.
questionYes-import = Tout remplacer
questionNo-import = Ne rien changer
undoImport = Annuler l’import du { $date }
redoImport = Rétablir l’import du { $date }
importUndone = Ce que tu avais avant l’import est revenu. Ce que tu as joué depuis est gardé : tu peux le rétablir dans les Réglages.
holdings = Quoi
holdingsHere = Ici
holdingsInFile = Dans le fichier
holdings-recordedGames = Parties comptées
holdings-dailyDates = Résultats du jour
holdings-gamesUnderWay = Parties en cours
holdings-gamesToReview = Parties à revoir
holdings-puzzlesSolved = Énigmes résolues
holdings-linkGames = Parties par lien (toutes gardées)

## Starting. The page itself holds these, so they take no argument.

start-loading = Chargement de Mancala…
start-stalled = C’est un peu long. Tu peux attendre, ou réessayer.
start-failed = Mancala n’a pas pu démarrer
start-retry = Réessayer
unreadTitle = Impossible de lire tes parties
unreadDetail = Rien n’a été effacé. Si le stockage de cet appareil est plein ou bloqué, règle cela, puis réessaie.
playUnsaved = Jouer sans enregistrer

## The web app: installing it, and playing offline

thisApp = Mancala sur cet appareil
install = Installer
installHow = Comment ?
installTitle = Installer Mancala
homeScreenSteps = Pour installer Mancala, touche le bouton Partager de ton navigateur, puis « Sur l’écran d’accueil ».
homeScreenGames = L’appli installée repart de zéro. Pour y retrouver tes parties, utilise Exporter dans les Réglages ici, puis Importer là-bas.
installNotice-prompt = Tu peux garder Mancala comme une appli.
installNotice-promptToKeep = Ce navigateur risque d’effacer tes parties. Installer l’appli aide à les garder.
installNotice-homeScreen = Après une semaine d’absence, ce navigateur risque d’effacer tes parties. L’appli installée les garde.
installNotice-mayBeCleared = Ce navigateur risque d’effacer tes parties. Gardes-en une copie avec Exporter, dans les Réglages.
installNotice-offlineMissing = Le jeu hors ligne n’est pas encore prêt. Mancala va réessayer.
offlineCopy-preparing = Préparation du jeu hors ligne…
offlineCopy-ready = Tu peux jouer hors ligne.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = Dans ce navigateur, Mancala a besoin d’Internet pour démarrer.

## Notices

notice-newerSave = Tes parties viennent d’un Mancala plus récent, et sont en sécurité. Rien de nouveau ne sera enregistré avant la mise à jour.
noticeTitle = Bon à savoir
notice-saveUnread = Impossible de lire tes parties. En attendant, rien de nouveau n’est enregistré.
notice-saveLost = Tes parties enregistrées étaient abîmées, alors Mancala repart de zéro. Si tu as un fichier exporté, importe-le dans les Réglages.
notice-backupUsed = Tes parties enregistrées étaient illisibles, alors leur copie de secours a été utilisée. Elle date d’un coup plus tôt.
notice-partRestored = Certaines de tes données étaient abîmées, et ont été récupérées dans la copie de secours.
notice-partLost = Certaines de tes données étaient abîmées et n’ont pas pu être récupérées. Le reste est en sécurité.
notice-storageFull = Le stockage est plein, donc tes coups ne sont pas enregistrés. Libère de la place, et ils le seront.
notice-storageRefused = Impossible d’écrire dans le stockage, donc tes coups ne sont pas enregistrés. Garde une copie avec Exporter, dans les Réglages.
notice-saveFailed = L’enregistrement a échoué, donc tes derniers coups ne sont pas enregistrés. Garde une copie avec Exporter, dans les Réglages.
notice-unsavedDropped = Ta partie enregistrée est de retour sur le plateau. Les coups joués ici pendant la panne d’enregistrement sont perdus.
notice-masterGuessed = « { level-master } » a dû deviner ce coup. Ce n’est peut-être pas le meilleur.
notice-changedElsewhere = Le plateau a changé, car Mancala est aussi ouvert dans un autre onglet ou une autre fenêtre.

## Failures

failed-badLink = Ce lien n’a pas pu être ouvert. Tes parties n’ont pas changé.
failed-badFile = Rien n’a été importé.
failed-badText = Impossible de lire ce texte.
failure-badRequest = Ça n’a pas marché, et rien n’a été modifié. Réessaie.
failure-staleRevision = Le plateau a changé. Regarde-le, puis réessaie.
failure-changedSinceAsked = Quelque chose a changé pendant que tu choisissais, donc rien n’a été effacé. Vérifie, puis réessaie.
failure-emptyPit = Ce trou est vide. Choisis-en un avec des graines.
failure-foreignPit = Ce trou est à ton adversaire. Choisis un des tiens.
failure-noSuchPit = Ce trou n’existe pas sur ce plateau.
failure-outOfTurn = C’est à ton adversaire de jouer.
failure-gameOver = Cette partie est finie.
failure-nothingToUndo = Il n’y a pas encore de tour à annuler.
failure-hintLocked = Tu auras des indices une fois ce plateau du jour terminé.
failure-dailyToCome = Le jour de ce plateau n’est pas encore arrivé. Reviens ce jour-là !
failure-dailyBeforeFirst = Le plateau du jour n’existait pas encore. Choisis un jour plus récent.
failure-targetHidden = La partie modèle s’ouvre quand tu atteins le but, ou à la fin de la journée.
failure-stopped = L’ordinateur a été interrompu. Réessaie.
failure-unexpected = Il y a eu un problème. Tes parties enregistrées sont en sécurité. Réessaie.
failure-clipboardRefused = Cet appareil n’a pas autorisé la copie. Réessaie, ou autorise-la dans les réglages de l’appareil.
failure-shareFailed = Le partage n’a pas marché. Réessaie.
failure-fileNotWritten =
    { $problem ->
        [full] Il n’y a pas de place pour le fichier. Libère de la place, puis réessaie.
        [refused] Le fichier ne peut pas être enregistré là. Choisis un autre endroit.
       *[other] Le fichier n’a pas pu être enregistré. Réessaie.
    }
failure-browserTooOld = Ce navigateur est trop ancien pour Mancala, qui demande Safari 16.4 ou un autre navigateur de 2023 ou plus récent. Mets-le à jour, ou utilises-en un autre.
failure-downloadFailed = Mancala n’a pas pu être téléchargé. Vérifie ta connexion : certains réseaux Wi-Fi demandent d’abord de s’identifier.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mancala a dû redémarrer. Tes parties enregistrées sont en sécurité. Réessaie.

## Failures: a text or a link

failure-textTooLong = C’est trop long. Colle seulement la partie.
failure-noPosition = Aucune partie n’a été trouvée. Colle un lien de Mancala, ou le texte donné par « Copier en texte ».
failure-rowWithoutStore = Il faut à la rangée « { $text } » un seul deux-points, puis les graines de son grenier.
failure-badCount = « { $text } » n’est pas un nombre de graines de 0 à { $most }.
failure-badTurn = Le plateau doit finir par b, t ou - pour dire qui joue, et non par « { $text } ».
failure-unevenRows = Les deux rangées doivent avoir autant de trous, mais l’une en a { $bottom } et l’autre { $top }.
failure-badPitCount = Une rangée a de 1 à { $most } trous, pas { $pits }.
failure-tooManyStones = Un plateau contient au plus { $most } graines, pas { $stones }.
failure-emptyRow = Une rangée est vide, donc personne ne peut jouer. Il faut une graine dans chaque rangée.
failure-stonesLeft = Le texte dit que la partie est finie, mais il reste des graines dans les trous.
failure-badMove = « { $text } » n’est pas un coup. Un coup est un nombre de 1 à { $most }.
failure-badRules = Ses règles sont incomplètes. Copie-le en entier, ou redemande-le.
failure-unknownRule = « { $text } » n’est pas une règle. Choisis parmi : { $choices }.
failure-moveAfterEnd = Le coup { $number } vient après la fin de la partie.
failure-moveFromEmptyPit = Le coup { $number } est un { $pit }, mais ce trou est vide à ce moment-là.
failure-moveFromNoPit = Le coup { $number } est un { $pit }, mais le camp qui doit jouer n’a pas ce trou.
failure-linkTooLong = Le lien est trop long pour être une partie. Redemande-le.
failure-linkUnknown = Cette version de Mancala ne connaît pas ce type de lien.
failure-linkRepeats = Le lien contient deux fois « { $key } ». Redemande-le.
failure-linkBadDaily = Cette version de Mancala ne connaît pas ce plateau du jour.
failure-linkNamesBoth = Le lien contient à la fois le plateau du jour et une autre partie. Redemande-le.
failure-linkNamesNothing = Le lien ne contient aucune partie. Vérifie qu’il est entier.
failure-linkDamaged = Un morceau du lien manque ou a changé. Copie-le en entier, ou redemande-le.
failure-linkNewer = Le lien vient d’un Mancala plus récent. Mets celui-ci à jour, puis rouvre le lien.
failure-linkGamesFull = Tu as { $most } parties par lien, et il n’y a plus de place. Retires-en une dans « Par lien », puis réessaie.
failure-linkCut = Il manque la fin du lien. Copie-le en entier, ou redemande-le.
failure-badCountList = Ces nombres ne font pas un plateau entier. Écris une rangée et son grenier, puis l’autre rangée et son grenier.
failure-severalGames = Il y a trop de parties. Colle-les une par une.
failure-linkUnknownPuzzle = Cette version de Mancala n’a pas cette énigme. Vérifie que le lien est entier.

## Failures: a file to import

failure-fileUnread = Le fichier n’a pas pu être lu. Choisis-le à nouveau.
failure-fileEmpty = Le fichier est vide. Exporte-le à nouveau.
failure-fileTooLarge = Le fichier dépasse { $megabytes } Mo et n’est pas tel que Mancala l’écrit. Choisis le fichier exporté.
failure-fileTooDeep = Le fichier ne vient pas de Mancala. Choisis le fichier créé par Exporter.
failure-fileForeign = Le fichier ne vient pas de Mancala. Choisis le fichier créé par Exporter.
failure-fileCutShort = Il manque la fin du fichier. Exporte-le à nouveau.
failure-fileNotUtf8 = Le fichier n’est pas du texte UTF-8 : un autre programme l’a peut-être réenregistré. Choisis le fichier créé par Exporter.
failure-fileNotJson = Le fichier est abîmé à la ligne { $line }, ou ne vient pas de Mancala. Exporte-le à nouveau.
failure-fileNewer = Le fichier vient d’un Mancala plus récent. Mets celui-ci à jour, puis réessaie.
failure-fileLinkGames = Avec celles du fichier, il y aurait plus de { $most } parties par lien. Retires-en, puis réessaie.
failure-filePartDamaged =
    { $part ->
        [games] Le fichier contient une partie de jeu abîmée. Exporte-le à nouveau.
        [records] Les scores du fichier sont abîmés. Exporte-le à nouveau.
        [recent] Le fichier contient une partie finie abîmée. Exporte-le à nouveau.
        [preferences] Les réglages du fichier sont abîmés. Exporte-le à nouveau.
       *[other] Un morceau du fichier est abîmé. Exporte-le à nouveau.
    }
failure-newerSaveKept = Cet appareil a des données d’un Mancala plus récent. Mets celui-ci à jour, puis réessaie.
failure-saveUnread = Impossible de lire tes parties : Exporter et Importer doivent attendre. Réessaie plus tard.
failure-importNotStored =
    { $problem ->
        [full] Rien n’a été importé, car le stockage est plein. Libère de la place, puis réessaie.
       *[other] Rien n’a été importé, car cet appareil n’a pas pu l’enregistrer. Tes parties n’ont pas changé.
    }
