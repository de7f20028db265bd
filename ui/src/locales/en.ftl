### Every word that the app shows or speaks, in Fluent: https://projectfluent.org/fluent/guide/
###
### A message is a whole sentence or label. Where a sentence is about a player, $name is what they
### are called, and $person is "you" (the one who holds the device), "computer" or "named".

## The language and the app

# As the language calls itself.
languageName = English
# "ltr", or "rtl" for a language that is written from right to left.
languageDirection = ltr
# In the window's title, and under the app's icon.
appName = Mancala
appSummary = Mancala against the computer or a friend, with a daily board and an exact coach.

## Common

close = Close
cancel = Cancel
done = Done
# A step back, and a step on.
previous = Previous
next = Next
# The next puzzle or lesson.
nextOne = Next
share = Share
dismiss = Dismiss
copied = Copied to the clipboard.
copyYourself = Mancala cannot copy here. Select this, and copy it yourself.
stepDown = { $label }: { $value }. One fewer
stepUp = { $label }: { $value }. One more

## Players

you = You
computer = Computer
player-bottom = Player 1
player-top = Player 2
# Two players with the same name.
namesake-bottom = { $name } (1)
namesake-top = { $name } (2)
yourTurn = Your turn
# Under the name of the player whose turn it is.
toMove = To move
thinking = Thinking…
sowing = Sowing…

## The board

board = Board
stones =
    { $stones ->
        [one] { $stones } stone
       *[other] { $stones } stones
    }
pitName =
    { $person ->
        [you] Your pit { $pit }
       *[other] { $name }'s pit { $pit }
    }
storeName =
    { $person ->
        [you] Your store
       *[other] { $name }'s store
    }
# $place is a pitName or a storeName.
placeLabel = { $place }, { stones }
placeLabelProven = { $place }, { stones }, { outcome }
placeLabelEstimated = { $place }, { stones }, probably { outcome }
# Where sowing a pit leads. $result is "win", "loss" or "draw".
outcome =
    { $result ->
        [win] wins by { $lead }
        [loss] loses by { $lead }
       *[draw] draws
    }
badgeEstimated = { $margin }?

## A move, as it happens

captionSowsOn = The last stone landed on others, so they are all sown on.
captionSkip = All the way round: the starting pit is skipped.
captionCapture =
    { $person ->
        [you] You capture { stones }!
       *[other] { $name } captures { stones }!
    }
captionNothingOpposite = Nothing opposite, so no capture.
captionExtraTurn =
    { $person ->
        [you] Last stone in the store: you go again!
       *[other] Last stone in the store: { $name } goes again!
    }
captionSweep =
    { $person ->
        [you] One side is empty, so you get the last { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
       *[other] One side is empty, so { $name } gets the last { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
    }
# $times is at least 2.
captionChain =
    { $person ->
        [you] You sowed { $times } times in a row.
       *[other] { $name } sowed { $times } times in a row.
    }

## A move, once it is over

sowed =
    { $person ->
        [you] You sowed { stones } from pit { $pit }.
       *[other] { $name } sowed { stones } from pit { $pit }.
    }
sowedAndCaptured =
    { $person ->
        [you] You sowed { stones } from pit { $pit } and captured { $captured }.
       *[other] { $name } sowed { stones } from pit { $pit } and captured { $captured }.
    }
sowedForExtraTurn =
    { $person ->
        [you] You sowed { stones } from pit { $pit } and earned an extra turn.
       *[other] { $name } sowed { stones } from pit { $pit } and earned an extra turn.
    }
sowedOn = Stones were picked up { $lifts } times.
lastSowed =
    { $person ->
        [you] You last sowed pit { $pit }.
       *[other] { $name } last sowed pit { $pit }.
    }
turnOf =
    { $person ->
        [you] Your turn.
       *[other] { $name }'s turn.
    }
movesFirst =
    { $person ->
        [you] You move first. Choose one of the lit pits.
       *[other] { $name } moves first.
    }

## Pressing a pit

previewLanding = The last stone lands at the arrow.
previewStore = The last stone lands in the store.
previewCapture = This pit captures { stones }.
previewExtraTurn = This pit earns an extra turn.
previewEndsGame = It ends the game.
pitHeld = Press this pit again to sow it.
refusedNothingToSow = There is nothing to sow now.
refusedOtherSide =
    { $person ->
        [you] That pit is not yours. Choose one of the lit pits.
       *[other] It is { $name }'s turn. Choose one of the lit pits.
    }
refusedEmpty = That pit is empty. Choose one with stones.
refusedUnmarked = Choose the marked pit.

## Reading out the board

readBoard = Read out the board
readRow =
    { $person ->
        [you] Your pits, from pit 1: { $pits }. Your store: { $store }.
       *[other] { $name }'s pits, from pit 1: { $pits }. { $name }'s store: { $store }.
    }
gameOver = The game is over.

## Playing

undo = Undo
hint = Hint
restart = Restart
menu = Menu
undone =
    { $person ->
        [you] Undone. Your turn.
       *[other] Undone. { $name }'s turn.
    }
nothingToUndo = There is no turn of yours to take back yet.
notSaving = Not saving
dailyOpening = You move first. Win by { $by } for three stars.
dailyClockEarly = This device thinks it is { $date }. Set its date to get everyone's board.
question-newGame = Leave this game?
questionYes-newGame = { newGame }
questionNo-newGame = { questionNo-restart }
question-restart = Start again?
leaveGameDetail = The moves so far will be gone. It does not count as a loss.
questionNo-restart = Keep playing
questionYes-restart = { restart }
newGame = Start a new game
question-earlierDaily = Which daily board?
questionDetail-earlierDaily = Your daily game of { $date } is unfinished. You can finish it now, or later from the calendar.
questionYes-earlierDaily = Play today's board
questionNo-earlierDaily = Finish the earlier one
restartNewDay = A new day has begun, so you get today's board.

## The result

winsBy =
    { $person ->
        [you] You win by { $by }
       *[other] { $name } wins by { $by }
    }
draw = A draw
score = { $bottom }–{ $top }
# $result is winsBy or draw.
resultAnnounced = { $result }, { score }.
celebration =
    { $person ->
        [you] You win by { $by }!
       *[other] { $name } wins by { $by }!
    }
# A button on the result of a lost game. Keep it short.
learnFromLoss = Find a better move
nextOpponent-harder = Next: { $level }
nextOpponent-easier = Try { $level }
# $result is winsBy or draw.
sharedResult = Mancala: { $result }.
# $level is a level's name, such as Medium.
sharedResult-won = I beat { $level } at Mancala by { $by }!
sharedResult-lost = { $level } beat me at Mancala by { $by }.
sharedResult-drawn = I drew with { $level } at Mancala.
sharedBoard-quick = On the small board.
sharedBoard-custom = In a custom game.
sharedBoard-practice = From a chosen position.
sharedRules = { ruleSet }: { $rules }.
sharedFairStart = { fairStartNumber }.
# Above the link.
sharedWatch = Watch the game:
resultNewBest = Your best yet!
# What each opponent says on the result: a chick, a rabbit, a monkey, a tortoise, a fox, a lion and an owl. Keep them short.
saysBeaten-beginner = Peep! Where did my stones go?
saysBeaten-easy = Oops! I hopped too fast.
saysBeaten-casual = Hey, that was my trick!
saysBeaten-steady = Too quick for my old shell.
saysBeaten-medium = You outfoxed a fox!
saysBeaten-hard = You have tamed the lion.
saysBeaten-master = Few ever do that. I bow to you.
saysWinning-beginner = Peep! Did I do that?
saysWinning-easy = Hop, hop, hooray! Again?
saysWinning-casual = Quick paws! Catch me next time.
saysWinning-steady = Slowly, slowly, stone by stone.
saysWinning-medium = A fox always has a plan.
saysWinning-hard = A brave try. Come back soon!
saysWinning-master = Every game has a lesson in it.
saysDrawn = Stone for stone. Well played!
resultCountedBefore = This game was counted when it first ended.
# $best is wonBy, lostBy or draw, here and in dailyBest.
resultBest = { tally-best }: { $best }.
resultDaily = This board has earned you { dailyStars }.
playAgain = Play again
playToday = Today's board
swapPlayers = Swap sides
# A button on the result between two people: another game, in which the other moves first.
otherStarts = Again: { $name } first
# Between the two players' numbers of wins.
sittingWins = Games won
sittingScore = Games won: { $first } { $bottom }, { $second } { $top }.
sittingDraws = Draws: { $draws }
faceOf = Face: { $name }
animal-beginner = Chick
animal-easy = Rabbit
animal-casual = Monkey
animal-steady = Tortoise
animal-medium = Fox
animal-hard = Lion
animal-master = Owl
# Stones that one player has in their store before the first move.
headStart = Head start
headStartFor = Who gets it
headStartNote = They begin with these stones in their store.
largePrint = Large print
largePrintNote = Big numbers, stronger contrast, and the board on end.

## Choosing a game

chooseGame = Choose a game
play = Play
underWay = In progress
mode-classic = Classic
mode-quick = Quick
mode-daily = Daily
mode-twoPlayers = 2 players
mode-custom = Custom
mode-practice = Practice
modeNote-classic = 6 pits, 4 stones
modeNote-quick = 4 pits, 3 stones
modeNote-daily = One board for all
modeNote-twoPlayers = On this device
modeNote-custom = House rules, any board
modeNote-practice = Your own board
level = Level
levelBeaten = { $name }, beaten
level-beginner = Beginner
level-easy = Easy
level-casual = Casual
level-steady = Steady
level-medium = Medium
level-hard = Hard
level-master = Master
levelNote-beginner = Is still learning, and never looks ahead.
levelNote-easy = Looks two moves ahead, and slips.
levelNote-casual = Spots most captures, but not all.
levelNote-steady = Looks three moves ahead, and watches for captures.
levelNote-medium = A fair fight for a keen player.
levelNote-hard = Looks far ahead, and rarely slips.
# True only from Classic's own start (4 stones in every pit), so keep that condition.
levelNote-master = Never makes a mistake from Classic’s usual start.
masterAtMangala = Never makes a mistake in { ruleSet-mangala }. A draw is the most you can get.
# Master's note where it can make mistakes.
masterElsewhere = Plays the best move that it can find.
opponent = Opponent
friend = A friend
firstMove = First move
faceToFace = Face to face
faceToFaceNote = Turns Player 2's numbers, captions and result toward them.
dailyBest = { todaysBest }: { $best }.
dailyStreak = Streak: { days }.
dailyOpponent = Everyone plays Medium, moving first.

## Custom games and house rules

customGame = Custom game
setUpCustom = Set up a custom game
startGame = Start game
ruleSet = Rules
ruleSet-classic = Classic
ruleSet-standardKalah = Standard Kalah
ruleSet-avalanche = Avalanche
houseRules = House rules
ruleSetNote-classic = The usual game.
ruleSetNote-standardKalah = Like Classic, but stones that go all the way round also drop into the pit they came from.
ruleSetNote-avalanche = No captures. If your last stone lands on others, you pick them all up and keep going.
ruleSetNote-house = Your own mix of rules.
moreRules = More
lap = Going all the way round
lap-skip = Skip the pit
lap-refill = Sow it too
lapNote-skip = The stones pass over the pit that they came from.
lapNote-refill = The pit that the stones came from gets one too.
capture = Captures
capture-standard = Usual
capture-empty = Always
capture-none = Never
captureNote-standard = End in an empty pit of yours to win that stone and those across, if there are any.
captureNote-empty = End in an empty pit of yours to win that stone, even if the pit across is empty.
captureNote-none = Stones are never captured.
sowingRule = Landing on other stones
sowing-single = Stop
sowing-relay = Keep going
sowingNote-single = Your sowing ends with its last stone.
sowingNote-relay = If your last stone lands on others, you pick them all up and keep going.
houseRule-refill = No pit skipped
houseRule-empty = Always capture
houseRule-none = No captures
houseRule-relay = Keep going
pitsASide = Pits a side
stonesAPit = Stones a pit
randomStart = Random start
randomStartNote = Scatters the stones, the same in both rows.
relayFirstMove = With these rules, a perfect first turn can win the whole game.

## Avalanche, Oware and Mangala

# The game that speakers of this language grew up with: "oware", "mangala", or "classic" for none.
languageOwnGame = classic
# A button beside takeTutorial at a first launch. $game is always that game.
playOwnGame = Play { $game }
ruleSet-oware = Oware
ruleSet-mangala = Mangala
family-classic = Kalah
ruleSetNote-oware = From West Africa. Make twos and threes on the other side to capture them.
ruleSetNote-mangala = From Türkiye. One stone stays behind. Make a pit on the other side even to capture it.
modeNote-computer = Seven opponents
gameOffer = New to { $game }?
caption-stoneStays = One stone stays behind.
caption-captureRefused = That would take every stone on that side, so nothing is captured.
caption-mustFeed = One side is empty, so the next move must give it a stone.
captionCaptureRow = A row of twos and threes!
captionStop-majority = A store has more than half of the stones. Each player keeps their own row.
captionStop-cannotFeed = No move can reach the empty side. Each player keeps their own row.
captionStop-repeat = The same position has come up again. Each player keeps their own row.
captionEmptySideTakes = The player whose side is empty takes the other side's stones.
failure-mustFeed = The other side is empty. Choose a pit whose stones reach it.
failure-moveMustFeed = Move { $number } sows pit { $pit }, but the other side is empty by then, and that pit does not reach it.
failure-noMove = The player to move has no move that the rules allow.
lessonWatch = Sow this pit, and watch.
helpSow-oware = The stones drop one by one into the next pits, on both sides. They never go into a store.
helpCapture-oware = If your last stone makes 2 or 3 on the other side, you win that pit, and each 2 or 3 in a row just before it.
helpRefused = Never all of them
helpRefusedText = A move that would capture every stone on the other side captures nothing.
helpFeed = Feed an empty side
helpFeedText = If the other side is empty, you must sow a pit that reaches it.
helpEnd-oware = More than half of the stones wins. It also ends if no move is allowed, or a position repeats. Each keeps their own row.
helpSow-mangala = One stone stays in the pit. The rest drop one by one, into your store too. A single stone just moves on.
helpEven = Even pits
helpCapture-mangala = If your last stone makes a pit on the other side even, you win all its stones.
helpEnd-mangala = The player whose side is empty takes the other side's stones, even if a capture emptied it. The fuller store wins.
tip-smallPits = Guard your ones and twos
tipText-smallPits = One more stone makes them 2 or 3. Sow them away, or fill them up.
tip-bigPile = Build a big pile
tipText-bigPile = It can go all the way round, and capture several pits at once.
tip-waiting = Keep moves in hand
tipText-waiting = Small moves on your own side give no stones away, so the other player may run out of good ones.
tip-oddPits = Watch odd pits
tipText-oddPits = One more stone makes them even. Aim at the other player's, and mind your own.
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

mode-byLink = By link
modeNote-byLink = In any chat
byLinkNote = Play a turn, then send its link in any chat.
# A link opens in any browser, unless the app was built with no web address.
friendNeeds-browser = Your friend needs no app and no account.
friendNeeds-app = Your friend needs this app too, but no account.
# A toolbar button that lists the games by link.
linkGames = Games
newLinkGame = Invite a friend
yourName = Your name
linkGameKind = Game
linkBoard-classic = { mode-classic }
linkBoard-quick = { mode-quick }
linkBoard-standardKalah = { ruleSet-standardKalah }
linkBoard-avalanche = { ruleSet-avalanche }
linkBoard-fair = { fairStart }
fairStart = Fair start
fairStartNote = One or two stones are moved, so that best play ends in a draw.
# Stands in for the name of a friend who gave none.
unnamedFriend = Friend
invited = A friend invites you
invitedBy = { $name } invites you
linkStatus-yourTurn = Your turn
linkStatus-toSend = Not sent yet
linkStatus-waiting = No answer yet
linkStatus-over = Finished
# $board is a linkBoard. The numbers are the stones in each store.
linkGameDetail = { $board } · { $yours }–{ $theirs }
removeLinkGame = Remove the game with { $name }
question-removeLinkGame = Remove this game?
questionDetail-removeLinkGame = Your game with { $name } goes from this device. A link from them brings it back.
questionYes-removeLinkGame = Remove it
questionNo-removeLinkGame = Keep it
send = Send
sendAgain = Send again
sendTurn = Send your turn
sendResultNote = Send your last turn, so that your friend sees the end.
linkToSend = Send your turn, or take it back with Undo.
linkOffer = Send the link, so that { $name } can move first.
linkWaiting = { $name } can play once your link arrives. Not sure? Send again.
linkCopied = The link is copied. Paste it in a chat with your friend.
nothingToSend = Play your whole turn first, then send it.
rematch = Rematch
# Sent in a chat, above the link.
linkMessage-invitation = Play Mancala with me! It's your turn:
linkMessage-turn = Your turn at Mancala:
linkMessage-rematch = Another game of Mancala? You move first:
linkMessage-over = Our game of Mancala is over. See how it ended:
# Said when a link is opened.
linkNews-rematch = This is a rematch of your last game.
linkNews-own = That link is one that you sent. Here is the game as it stands.
linkNews-repeated = You have opened that link before. Here is the game as it stands.
linkNews-old = That link is an old one. Here is the game as it stands.
linkNews-different = That link does not match the game that you had, so both are kept, under Games.
linkNews-answeredAfterAll = Your friend answered the turn that you took back, so the game goes on from there.
linkGameDisplaced = To make room, your finished game with { $name } has moved to Records.
# Asked when a link to a game is opened on a device that does not have the game. Also a toolbar button.
whoAreYou = Who are you?
linkStatus-unseated = { whoAreYou }
linkUnseated = Say which player you are, and the game can go on.
iAm = I am { $name }
sentToMe = This link was sent to me
iSentIt = I sent this link
ownMovesTitle = Did you play these moves?
ownMovesDetail = This link has moves on your side that were not played here. If they are yours, the game goes on from them.
ownMovesAccept = Yes, I played them
ownMovesRefuse = No, keep my game
changeSeat = I am the other player
questionDetail-changeSeat = The board turns round, and you play the other side. Moves that you have not sent are taken back.
questionYes-changeSeat = Change sides
question-changeSeat = { changeSeat }
questionNo-changeSeat = { cancel }
friendsName = Friend's name
linkGameNumber = Game { $number }
nameLinkGame = Names in game { $number }, with { $name }
question-withdraw = Take this turn back?
questionDetail-withdraw = Your friend may have its link already. If they answer it, the game goes on from that turn.
questionYes-withdraw = Take it back
questionNo-withdraw = { cancel }
onlyUnansweredUndone = You can only take back a turn that has no answer yet.
question-sendUnsaved = This turn is not saved
questionDetail-sendUnsaved = This device will forget it when the app closes. You can still send it: your friend's answer has the whole game.
questionYes-sendUnsaved = { sendTurn }
questionNo-sendUnsaved = { cancel }
# A toolbar button, for the friend's link.
pasteAnswer = Paste
linksOpenInSafari = Links open in Safari, not here. Copy your friend's link, then paste it.
readingsByLink = This is a turn of a game by link.
openTurn = Open the game
linkGameNotAnalysed = An unfinished game by link stays off the analysis board, so this is Classic's start.

## Hints

lookingForHint = Looking for the best pit…
hintLocked = Hints open once you have finished this daily board.
# $medium is "shown", where a sentence points at the board's marks, or "spoken" by a screen reader.
hint-endsGame =
    { $medium ->
        [spoken] Pit { $pit } ends the game.
       *[shown] This pit ends the game.
    }
hint-captures =
    { $medium ->
        [spoken] Pit { $pit } captures { stones }.
       *[shown] This pit captures { stones }.
    }
hint-capturesEven =
    { $medium ->
        [spoken] Pit { $pit } makes a pit on the other side even, and captures { stones }.
       *[shown] This pit makes a pit on the other side even, and captures { stones }.
    }
hint-capturesTwosAndThrees =
    { $medium ->
        [spoken] Pit { $pit } makes a two or a three on the other side, and captures { stones }.
       *[shown] This pit makes a two or a three on the other side, and captures { stones }.
    }
hint-emptiesRow =
    { $medium ->
        [spoken] Pit { $pit } empties your side, so you take the rest: { stones }.
       *[shown] This pit empties your side, so you take the rest: { stones }.
    }
hint-feeds =
    { $medium ->
        [spoken] Pit { $pit } feeds the empty side, as you must.
       *[shown] This pit feeds the empty side, as you must.
    }
hint-extraTurnThenCapture =
    { $medium ->
        [spoken] Pit { $pit } earns an extra turn. Follow the hints to capture { stones }.
       *[shown] This pit earns an extra turn. Follow the hints to capture { stones }.
    }
hint-extraTurn =
    { $medium ->
        [spoken] Pit { $pit } earns an extra turn.
       *[shown] This pit earns an extra turn.
    }
hint-onlyMove =
    { $medium ->
        [spoken] Pit { $pit } is your only move.
       *[shown] This pit is your only move.
    }
hint-banks =
    { $medium ->
        [spoken] Pit { $pit } puts { stones } in your store.
       *[shown] This pit puts { stones } in your store.
    }
hint-escapes =
    { $medium ->
        [spoken] Sow pit { $pit } to stop a capture of its { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
       *[shown] Sow this pit to stop a capture of its { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
    }
hintShields =
    { $medium ->
        [spoken] Pit { $pit } saves the { $stones ->
            [one] stone
           *[other] { $stones } stones
        } in your pit { $marked } from capture.
       *[shown] The pit with the bulb saves the { $stones ->
            [one] stone
           *[other] { $stones } stones
        } marked “!” from capture.
    }
hintThreatens =
    { $medium ->
        [spoken] Pit { $pit } threatens to capture your opponent's pit { $marked }.
       *[shown] The pit with the bulb threatens to capture the pit marked “!”.
    }
hint-quiet =
    { $medium ->
        [spoken] No pit is better than pit { $pit }.
       *[shown] No pit is better than this one.
    }
hintProbablyBest =
    { $medium ->
        [spoken] Pit { $pit } is probably best.
       *[shown] This pit is probably best.
    }

## Who stands to win

outlookWins =
    { $person ->
        [you] You win by { $by } with best play.
       *[other] { $name } wins by { $by } with best play.
    }
outlookProbablyWins =
    { $person ->
        [you] You probably win with best play.
       *[other] { $name } probably wins with best play.
    }
outlookSureToWin =
    { $person ->
        [you] You are sure to win.
       *[other] { $name } is sure to win.
    }
gameDecided =
    { $person ->
        [you] You have over half of the stones, so you will win. Play on to the end!
        [computer] The computer has over half of the stones, so it will win. Get as many as you can.
       *[other] { $name } has over half of the stones, and will win. Play on to the end.
    }
outlookDraw = It is a draw with best play.
outlookAboutEven = The game is about even.

## The review

review = Review
reviewSummary = Summary
sharedGame = Shared game
toStart = Go to the start
toEnd = Go to the end
stepBackFirst = Step back to a move to play on from there.
# $result is winsBy or draw.
reviewEnding = { $result }. Step back, or drag along the graph.
reviewSeeking = { $result }. Looking for the move that turned the game…
moveOf = Move { $move } of { $moves }
finalPosition = The end
reviewProgress = Checking: { $done } of { $total } boards
graphLabel = Who wins with best play, move by move
graphScale = { $name } by { $by }
graphKey-exact = for sure
graphKey-estimate = probably
graphKey-mistake = mistake
reviewedMove-shown =
    { $person ->
        [you] You sow this pit.
       *[other] { $name } sows this pit.
    }
reviewedMove-spoken =
    { $person ->
        [you] You sow pit { $pit }.
       *[other] { $name } sows pit { $pit }.
    }
mistakeMove-shown =
    { $person ->
        [you] You sow the flagged pit.
       *[other] { $name } sows the flagged pit.
    }
mistakeMove-spoken = { reviewedMove-spoken }
betterPit-proven =
    { $medium ->
        [spoken] Pit { $better } was { stones } better.
       *[shown] The one with the bulb was { stones } better.
    }
betterPit-probable =
    { $medium ->
        [spoken] Pit { $better } was probably about { stones } better.
       *[shown] The one with the bulb was probably better.
    }
mistakeTurned-proven = This turned the game.
mistakeTurned-probable = This probably turned the game.
mistakeTitle = Move { $move }: { $name }
mistakeCost-proven = Another pit was { stones } better.
mistakeCost-probable = Another pit was probably about { stones } better.
turningPoint-proven = Turned the game
turningPoint-probable = Probably turned the game
noMistakes-proven = No mistakes: every move was a best one.
noMistakes-probable = No mistakes were found.
someMovesUnproven = Some moves were too hard to check for sure.
stillReviewing = Checking every move…
openInAnalysis = Open on the analysis board
question-replacePractice = Replace your practice game?
questionDetail-replacePractice = An earlier game from a position is unfinished. Your other games are kept.
questionYes-replacePractice = Replace it
questionNo-replacePractice = Keep it

## The review's summary

whoseMoves = Whose moves
bestMoves-proven =
    { $person ->
        [you] You played a best move { $best } { $best ->
            [one] time
           *[other] times
        } out of { $moves }.
       *[other] { $name } played a best move { $best } { $best ->
            [one] time
           *[other] times
        } out of { $moves }.
    }
bestMoves-probable =
    { $person ->
        [you] You played a best move about { $best } { $best ->
            [one] time
           *[other] times
        } out of { $moves }.
       *[other] { $name } played a best move about { $best } { $best ->
            [one] time
           *[other] times
        } out of { $moves }.
    }
costliestMoments =
    { $moments ->
        [one] This move cost the most.
       *[other] These moves cost the most.
    }
betterMovesFound = Better moves found: { $found } of { $moments }.
momentNumber = { $number }
momentTitle = Move { $move }
momentAnswer-found = Better move found
momentAnswer-shown = Better move shown
findBetterMoves = Find the better moves
# Goes to the other player's summary.
nextLearner = Next: { $name }
stepThrough = Step through the game
everyMistake = All mistakes, and sharing

## The review's lessons. $sureness is "proven", or "probable" for an estimate, which must say so.

momentOf = Lesson { $number } of { $moments }
findBetterMove = Find a better move
sowedInGame-shown =
    { $person ->
        [you] You sowed the flagged pit.
       *[other] { $name } sowed the flagged pit.
    }
sowedInGame-spoken =
    { $person ->
        [you] In the game, you sowed pit { $pit }.
       *[other] In the game, { $name } sowed pit { $pit }.
    }
# Shows what was wrong with the move of the game.
whyNot = Why not?
showMe = Show me
# These labels share a narrow toolbar, and each should fit on one line.
retryMoment = Retry
skipMoment = Skip
grade-best =
    { $sureness ->
        [proven] Yes! That is a best move
       *[probable] Yes! That is probably best
    }
grade-shown =
    { $sureness ->
        [proven] This is a best move
       *[probable] This is probably best
    }
# Better than the move of the game.
grade-better =
    { $sureness ->
        [proven] Better, but not the best
       *[probable] Probably better, but not best
    }
grade-wrong =
    { $sureness ->
        [proven] Not that one
       *[probable] Probably not that one
    }
grade-played = The move from the game
attemptGain-proven = It is { stones } better than the move from the game.
attemptGain-probable = It is probably about { stones } better than the move from the game.
attemptCost-proven = With best play, another pit ends up { stones } better.
attemptCost-probable = Another pit probably ends up about { stones } better.
# In each flaw, $name is the opponent of the player who is learning.
flaw-allowsCapture =
    { $person ->
        [you] This lets you capture { stones }.
        [computer] This lets the computer capture { stones }.
       *[other] This lets { $name } capture { stones }.
    }
flaw-missesCapture = This misses a chance to capture { stones }.
flaw-allowsSweep =
    { $person ->
        [you] The game ends, and you get the last { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
        [computer] The game ends, and the computer gets the last { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
       *[other] The game ends, and { $name } gets the last { $stones ->
            [one] stone
           *[other] { $stones } stones
        }.
    }
flaw-missesExtraTurn = This misses an extra turn.
# $times is at least 2.
flaw-allowsChain =
    { $person ->
        [you] Now you can sow { $times } times in a row.
        [computer] Now the computer can sow { $times } times in a row.
       *[other] Now { $name } can sow { $times } times in a row.
    }
flaw-allowsGain =
    { $person ->
        [you] Now you can gain { stones } in one turn.
        [computer] Now the computer can gain { stones } in one turn.
       *[other] Now { $name } can gain { stones } in one turn.
    }
flaw-givesStones =
    { $person ->
        [you] This adds { stones } to your side.
        [computer] This adds { stones } to the computer's side.
       *[other] This adds { stones } to { $name }'s side.
    }
flaw-allowsLaterCapture =
    { $person ->
        [you] Later, this lets you capture { stones }.
        [computer] Later, this lets the computer capture { stones }.
       *[other] Later, this lets { $name } capture { stones }.
    }
flaw-runsOut =
    { $person ->
        [you] The other side runs out of moves, and you get the rest: { stones }.
        [computer] You run out of moves, and the computer gets the rest: { stones }.
       *[other] This side runs out of moves, and { $name } gets the rest: { stones }.
    }
flaw-missesLaterCapture = This misses a later capture of { stones }.
flaw-losesSweep = The best move keeps more on its own side, and gets { stones } more at the end.
# These two and the next are Mangala's, where the owner of an empty row takes the other row.
flaw-allowsEmptying = The other side empties first, and takes the rest: { stones }.
flaw-missesEmptying = The best move empties its own side first, and takes the rest: { stones }.
merit-emptying = This leads to emptying its own side first, which takes the rest: { stones }.
merit-capture = This captures { stones }.
merit-laterCapture = This leads to a later capture of { stones }.
merit-extraTurn = This earns an extra turn.
merit-safety = This avoids losing { stones } to a capture.
merit-lastStones = This avoids leaving { stones } to the other side at the end.
merit-ownStones = This gives the other side fewer stones.
merit-weakerReply = This leaves the other side a weaker reply.
merit-sweep = This keeps more on its own side, and gets { stones } more at the end.
lessonPlaysOn = Watch where it leads…

## Solve a position: copying a board from somewhere else, and being shown its best turn

solvePosition = Solve a position
solveIntro = Copy any board, and see its best turn. Which rules does it use?
solveRulesNote-standardKalah = Messenger games call it Capture. Choose this if you are not sure.
solveRulesNote-classic = This app's usual game.
solveRulesNote-avalanche = Land on other stones, and you keep going.
useTheseRules = Use these rules
resumeAnalysis = Back to my last board
# "+10" is a key of the keypad.
askCount-pit = How many stones are in the lit pit? For 12, press +10 and then 2.
askCount-store = How many stones are in the lit store? You can leave it at 0.
# $place is a pitName or a storeName.
askCountSpoken = { $place }: how many stones?
# $tens is 10, 20, 30…
askUnits = { $tens } and how many more?
addTens = Add { $tens }
tooManyForBoard = That is too many. The most is { $most }.
entryComplete = That makes { stones }. Press Solve, or pick a pit to change it.
pickToChange = Pick a pit or a store to change it.
# A button that takes back the last number.
erase = Erase
solve = Solve
bestTurn = Best turn
lookingForBestTurn = Looking for the best turn…
bestTurn-proven =
    { $stones ->
        [0] Proven best turn
       *[other] Proven best turn: wins { stones }
    }
bestTurn-probable =
    { $stones ->
        [0] Probably the best turn
       *[other] Probably best: wins { stones }
    }
bestTurn-decisive = Wins { stones }, and the game
# Seven letters, a space between them, that name the pits of a row. Never digits.
pitLetters = A B C D E F G
# When a pit is sown, in a few characters. $form is the ordinal plural category of $number.
ordinal =
    { $form ->
        [one] { $number }st
        [two] { $number }nd
        [few] { $number }rd
       *[other] { $number }th
    }
pitNumber = Pit { $pit }
# $letter is one of pitLetters.
sowThisPit = Sow pit { $letter }.
# For a screen reader. $pits is a list of numbers.
bestTurnPits = Pits to sow, in order: { $pits }.
nextSowingSpoken = Sowing { $number } of { $count }: pit { $pit }.
sowTheirReply = Now sow the pit that your opponent chose.
showBestTurn = Show the best turn
showTheirBestTurn = Show their best turn
showEveryPit = Show where each pit leads
thinkLonger = Think longer
moreTools = More

## The analysis board

analysis = Analysis
dailyNotAnalysed = An unfinished daily game stays off the analysis board, so this is Classic's start.
analysing = Working out each pit…
analysisBest-proven = The lit pit is best for { $name }.
analysisBest-estimated = The lit pit looks best for { $name }.
analysisBestSpoken-proven = Pit { $pit } is best for { $name }.
analysisBestSpoken-estimated = Pit { $pit } looks best for { $name }.
backToOpenedGame = Back to the game
backToSideLine = Back to your moves
otherBoards = Other boards
analyseGameInProgress = Show the game I am playing
boardsKept = When you open another board, the one before waits here. The last { $kept } are kept.
setUp = Set up
playOn = Play on
playOnNote-bottom = An unrecorded game from this position. Against the computer you play the near row.
playOnNote-top = An unrecorded game from this position. Against the computer you play the far row.
textAndLink = Paste, share
positionAsText = Position or game
pasteLink = Paste a link
pasteLabel = A link, a game or a position
pasteNote = You can paste a whole message. You will see the game before it opens.
readingsFound = This is the game that was found.
readingsDaily = That is a link to the daily board.
readingsPuzzle = That is a link to a puzzle.
readingsSeveral = This can be read in more than one way. Which game do you mean?
readingsUnsure = Is this the game that you mean?
leftOut = Left out:
numbering-fromZero = Read with each row's pits numbered from 0.
countOrder-rowThenStore = Each row, then its store.
countOrder-storesLast = Both rows, then the stores.
countOrder-storeThenRow = Each store, then its row.
countOrder-storesFirst = The stores, then both rows.
countOrder-noStores = Two rows, with empty stores.
countOrder-drawn = Drawn as it lies on the table.
readAsMoves = Read as the moves { $moves }.
numbering-round = Read as pits numbered all round the board.
numbering-roundFromZero = Read as pits numbered all round the board, from 0.
cardMoves =
    { $moves ->
        [0] No moves yet.
        [one] 1 move.
       *[other] { $moves } moves.
    }
cardTurn = It is { $name }'s turn.
cardOver = The game is over.
cardUsualRules = Classic rules
openText = Open
openReading = Open this one
openDaily = Open Daily
openPuzzle = Open the puzzle
shareThis = Share this board
sharesGame =
    { $moves ->
        [0] This sends the position and its rules.
        [one] This sends the whole game, with its one move.
       *[other] This sends the whole game, with all { $moves } moves.
    }
sharesSideLine =
    { $moves ->
        [one] This sends the move that you tried, not the game that you opened.
       *[other] This sends { $moves } moves, ending in those that you tried, not the game that you opened.
    }
copyText = Copy as text
shareLink = Share as a link
editorResumed = This is the board that you were setting up.
question-discardEdits = Throw away this board?
questionDetail-discardEdits = What you have set up will be gone. Your other boards and games are kept.
questionYes-discardEdits = Throw it away
questionNo-discardEdits = Keep setting up
editorProblem = That board cannot be played yet.
boardAndRules = Board and rules
sideToMove = To move
clearBoard = Clear the board

## Puzzles

puzzles = Puzzles
puzzlesNote = Find the only way
puzzleRating = Rating { $rating }
# $run is at least 2.
puzzleRun = { $run } in a row
puzzleGoal-win = Play to win
# A draw is a game that nobody wins; here it is the best that can be had.
puzzleGoal-draw = Hold the draw
puzzleTask-win = You can win this game, but only one pit makes sure of it. Find it!
puzzleTask-draw = You can still draw this game, but only one pit makes sure of it. Find it!
puzzleGoOn-win = Keep going: find the next pit that wins.
puzzleGoOn-draw = Keep going: find the next pit that holds the draw.
puzzleRepeat = You have met this one before.
puzzleRight = That's the one! Now find the next.
puzzleWrong-win = Not that pit: it gives away the win. Try another.
puzzleWrong-draw = Not that pit: it gives away the draw. Try another.
# The pit wears a picture of a light bulb.
puzzleHint = Sow the pit with the bulb.
puzzleHintSpoken = Sow pit { $pit }.
puzzleHintCost = With a hint, this puzzle does not count.
puzzleUnfinished = Finish this puzzle first. A hint shows you how.
puzzleSolved = Solved!
# Solved after a wrong pit or a hint.
puzzleFinished = You got there!
puzzleEnding = Watch how the game ends with best play.
puzzleRatingUp = Your rating is { $rating }, up { $by }.
puzzleRatingDown = Your rating is { $rating }, down { $by }.
puzzleRatingStays = Your rating stays at { $rating }.
puzzleComesBack = This puzzle will come back later.
puzzleMissed = You tried a wrong pit.
puzzleWarmUp = Warm-up
puzzleWarmUpDone = That was a warm-up.
puzzleGoal-stones = Win { stones }
puzzleGoal-most = Store the most
puzzleTask-stones = Win { stones }, whatever the computer does.
puzzleTask-winSoon = Win the game, whatever the computer does.
puzzleTask-most = Store as many stones as you can in one turn. The most is { $stones }.
puzzleTurns-1 = You have one turn.
puzzleTurns-2 = You have two turns.
puzzleTurns-3 = You have three turns.
puzzleSoFar = So far: { $won } of { $stones }. Go again!
puzzleWrongInTime = That pit is too slow, or the computer can stop it. Try another.
puzzleStonesWon = You win { stones }
puzzleStored = You stored { $won } of { $stones }
puzzleSeeBest = See the best
puzzleShareOf = { $game } puzzle: { $task }
puzzleTheme-emptying = Running out first
puzzleIdea-emptying = Empty your own side first, and the stones on the other side are yours.
puzzleCaptureIdea-mangala = Make a pit on the other side even, or end in an empty pit of yours across from stones, and you capture.
puzzleCaptureIdea-oware = End on the other side with a two or a three, and you capture it, and any more just before it.
puzzleStars = ★ { $stars }
puzzleAbout = { $theme } · difficulty { $difficulty }
nextPuzzle = Next puzzle
watchAgain = Watch again
# A toolbar button, which returns to the game. One short word.
leavePuzzles = Leave
puzzleShare-win = Mancala puzzle: can you find the only way to win?
puzzleShare-draw = Mancala puzzle: can you find the only way to hold the draw?
puzzleProgress =
    { $solved ->
        [0] Your rating is { $rating }. Solve puzzles to raise it, and they get harder.
        [one] Your rating is { $rating }, and you have solved { $solved } puzzle.
       *[other] Your rating is { $rating }, and you have solved { $solved } puzzles.
    }

## Puzzles: their themes

puzzleThemes = Themes
allThemes = A bit of everything
allThemesNote = Chosen by your rating
puzzlesSolvedOf = { $solved } of { $puzzles } solved
playTheme = Play these puzzles
puzzleTheme-capture = Captures
puzzleTheme-chain = Chains of extra turns
puzzleTheme-defence = Defending
puzzleTheme-setup = Setting up a capture
puzzleTheme-lap = Round the board
puzzleTheme-sweep = Holding back
puzzleIdea-capture = End in an empty pit of yours, and you take the stones across from it.
puzzleIdea-chain = End in your store again and again, and you make many moves in one turn.
puzzleIdea-defence = See which of your pits the computer could capture, and make it safe first.
puzzleIdea-setup = A quiet move now can leave you a capture on a later turn.
puzzleIdea-lap = A big handful goes all the way round, and can end back on your own side.
puzzleIdea-sweep = Keep your stones on your side: when the other side runs out, they are all yours.
puzzleExample = An example
# Each of these tells the example in the puzzles' data/examples.txt.
puzzleExample-capture = You could capture 2 at once. Empty your last pit first, and you can capture 6 instead.
puzzleExample-chain = Two pits end in your store. Sow the nearer one first and the other still does, so you move three times running.
puzzleExample-defence = The computer is about to capture the pit with the “!”. Empty that pit, and there is nothing to take.
puzzleExample-setup = Empty your pit across from the 9 stones. On your next turn a stone drops into it, and captures 10.
puzzleExample-lap = After an extra turn, the 12 stones go all the way round. The last ends in an empty pit of yours, and captures.
puzzleExample-sweep = The computer has one move left. Sow the pit that gives it no stones, and the last 7 are yours.
exampleStart = It is your turn.
exampleSows =
    { $person ->
        [you] You sow the lit pit.
       *[other] { $name } sows the lit pit.
    }
playExample = Watch the example

## How to play

help = How to play
helpAim = Gather more stones in your store, your big bowl, than the other player does in theirs.
helpExample = { $title }, shown on a small board
helpSow = Sow
helpSowText = Tap a pit on your side. Its stones drop one by one: along your pits, into your store, then along the other side.
helpLap-skip = The stones pass over the other player's store, and over the pit that they came from.
helpLap-refill = The stones pass over the other player's store. The pit that they came from gets one too.
helpRelay = Keep going
helpRelayText = If your last stone lands in a pit with stones, pick them all up and sow on. You stop in an empty pit or in your store.
helpExtraTurn = Extra turn
helpExtraTurnText = If your last stone lands in your store, you go again.
helpCapture = Capture
helpCapture-standard = If your last stone lands in an empty pit of yours, you win it and the stones across from it. With none across, it stays.
helpCapture-empty = If your last stone lands in an empty pit of yours, you win it, and any stones across from it.
helpCapture-none = With these rules, stones are never captured.
helpEnd = The end
helpEndText = When one side has no stones left, the other player keeps all of theirs. The fuller store wins.
tips = Three tips
tipExtraTurns = Take extra turns
tipExtraTurnsText = They are usually best, but not always. If you have several, start nearest your store.
tipEmptyPits = Use your empty pits
tipEmptyPits-captures = An empty pit of yours across from a full one can capture it. Watch the other player's empty pits too.
tipEmptyPits-relay = A sowing stops in an empty pit. Steer past them, and leave some in the other player's way.
tipEmptyPits-single = With no captures, a move into an empty pit of yours is a safe way to wait while the other side runs out.
tipBigPiles = Mind big piles
tipBigPiles-captures = Sow a big pile, and you give stones away. Keep it, and it may be captured.
tipBigPiles-noCaptures = Sow a big pile, and you give stones away. Keep it, and it is yours if the other side runs out first.
keys = Keys
keys-digits = 1 to 7
keysDo-digits = Sow that pit, counted toward your store
keys-arrows = Arrows, Enter
keysDo-arrows = Pick a pit and sow it
keys-tools = U, H, R
keysDo-tools = Undo, hint, restart
keys-read = B
keysDo-read = Read out the board
keys-menu = M
keysDo-menu = Menu
keys-step = , and .
keysDo-step = Step through a review or an analysis

## The tutorial

tutorialOffer = New to Mancala?
takeTutorial = Learn to play
declineTutorial = No tutorial, thanks
leaveTutorial = Leave
startPlaying = Start playing
lessonOf = Step { $lesson } of { $lessons }
lesson-sow = Sow
lessonBefore-sow = Tap this pit to sow it: its stones go round, one in each pit.
lessonAfter-sow = One landed in this big bowl, your store. The fuller store wins the game.
lesson-extraTurn = Extra turn
lessonBefore-extraTurn = This pit has just enough stones to reach your store. Sow it.
lessonGoAgain = Your last stone landed in your store, so you go again. Sow another pit.
lessonAfter-extraTurn = Two goes in a row, because the first one ended in your store.
lesson-capture = Capture
lessonBefore-capture = This pit ends in an empty pit of yours, across from six stones. Sow it.
lessonAfter-capture = A capture! That stone and the six across all went to your store.
lesson-sweep = The end
lessonBefore-sweep = The game ends when one side is empty. Sow your last pit.
lessonAfter-sweep = The other side kept its stones, and you win, 27 to 21. That's the whole game!

## Records

records = Records
recordPage-medals = { medals }
recordPage-daily = Daily
recordPage-recent = Games
tally-wins = Wins
tally-losses = Losses
tally-draws = Draws
tally-best = Best
tallyBest = by { $by }
# Explains the star beside a best result in a table.
tallyHelped = {"*"} With undo or hints.
todaysBest = Today's best
notPlayed = Not played
streak = Streak
days =
    { $days ->
        [one] { $days } day
       *[other] { $days } days
    }
nextBoard = Next board
countdown =
    { $hours ->
        [0] { $minutes } min
       *[other] { $minutes ->
            [0] { $hours } h
           *[other] { $hours } h { $minutes } min
        }
    }
# The calendar's seven columns from Monday, a space between them. Three letters at most.
weekdays = M T W T F S S
previousMonth = Previous month
nextMonth = Next month
# $result is winsBy or draw.
recentGame = { $result }, { score }
recentAgain = Only its first result counts.
noRecords = Finish a game against the computer, and your wins are counted here.
noRecentGames = Finished games wait here for review, the last 50 of them.
resetRecords = Reset records
resetMedals = Your medals go too.
medals = Medals
medal-bronze = Bronze
medal-silver = Silver
medal-gold = Gold
# What earns a medal, as a task.
feat-win = Win a game.
feat-unaided = Win with no hint or undo.
feat-second = Move second, and win with no hint or undo.
feat-winByEight = Win by 8 or more, with no hint or undo.
feat-halfInOneTurn = Store more than half of the stones in your first turn, with no hint or undo.
feat-holdFairStart = Get a draw from a fair start, with no hint or undo.
feat-draw = Get a draw.
feat-drawUnaided = Get a draw with no hint or undo.
feat-drawSecond = Move second, and draw with no hint or undo.
fairStartOpening = Hold Master to a draw, with no hint or undo.
# Why a medal was just won. $medal is its name.
wonFor-win = { $medal }, for a first win!
wonFor-unaided = { $medal }, for winning with no help!
wonFor-second = { $medal }, for a win moving second!
wonFor-winByEight = { $medal }, for a big win!
wonFor-halfInOneTurn = { $medal }, for a great first turn!
wonFor-holdFairStart = { $medal }, for holding Master!
# $medal is a medal's name, and $feat what earns it.
goalMedal = { $medal } is next. { $feat }
goalBeat = Next: beat { $level } for { $medal }.
goalMedalFrom = Next, { $medal } from { $level }. { $feat }
goalFirstWin = Next, a first win against { $level }.
goalFairStart = Next, hold fair start { $number } to a draw, with no hint or undo.
goalDaily = You have won it all here. Daily has new stars every day.
# A button. $medal is a medal's name.
goFor = Go for { $medal }
# Beside the game's name, above one of the next two.
goingFor = Going for { $medal }
goingUnaided = No hint or undo
goingForBigWin = Win by 8, no help
goingForHalf = Over half in one turn
# For a screen reader. $medals is a list of medals' names.
medalsHeld = { $name }: { $medals } won
noMedalYet = { $name }: no medal yet
medalIsYours = Won!
whyFeat-holdFairStart = Master never loses when it moves first, so its gold is for a draw.
whyFeat-winByEight = { $level } almost never loses when it moves first, so its gold is for a big win.
whyFeat-halfInOneTurn = { $level } nearly always wins when it moves first, so its gold is for deciding the game in one turn.
countOf = { $count } of { $total }
starsEarned = Daily stars
winsAndLosses = Wins and losses
fairStarts = The last challenge
fairStartsNote = Master has { $total } “fair starts”: boards on which neither side is ahead. Draw or win each one, with no hint or undo.
fairStartNumber = { fairStart } { $number }
fairStartHeld = { fairStartNumber } is held!
finale-master = You beat Master!
finale-fairStarts = You held every fair start!
finaleWords-master = You stand at the top of the ladder, and everyone has come to cheer.
finaleWords-fairStarts = Master has nothing left to teach you.
# A button that shows the finale again.
seeCup = See your cup
# $game is a game's name, such as Classic, and $goal one of the sentences above.
goalElsewhere = { $game } · { $goal }
question-reset = Reset all records?
questionDetail-reset = Every win, loss, draw and daily result is erased, and so are the list of finished games, your solved puzzles and your puzzle rating. Unfinished games are kept. This cannot be undone.
questionNo-reset = Keep them
questionYes-reset = { resetRecords }

## Daily's stars and archive

# $number counts the days since Daily began.
dailyNumber = Daily #{ $number }
dailyTarget = Target: win by { $by }
dailyStars =
    { $stars ->
        [one] { $stars } star of 3
       *[other] { $stars } stars of 3
    }
starsExplained = One star for finishing, two for winning, three for reaching the target.
# $time is countdown.
nextBoardIn = Next board in { $time }.
tryAgain = Try again
# Goes on with an unfinished game.
goOn = Go on
pastBoards = Past boards
keepStreak = Keep your streak: play yesterday's board
tooLateForStreak = This one was played too late for a streak.
calendarPlayed = { $date }: { dailyStars }
calendarUnfinished = { $date }: { dailyStars }, with an unfinished game
firstTry = First try
tries = Tries
wonBy = Won by { $by }
lostBy = Lost by { $by }
watchTarget = Watch the target game
targetTitle = Target game
# The name of the player who reaches the target.
targetPlayer = Star player
targetOpening = Here is one way to win by { $by }.
targetReached = A win by { $by }: that is the target.
watch = Watch
pause = Pause
# $daily is dailyNumber.
dailyShareTitle = Mancala { $daily }
# For a first try whose end was undone and bettered. $first and $best are wonBy, lostBy or draw.
dailyShareRedone = { firstTry }: { $first }. { tally-best }: { $best }. { dailyTarget }.
dailyShareUnplayed = Can you win by { $target }?
dailyShare-won =
    { $tries ->
        [1] I won by { $by } on my first try. Target: win by { $target }.
       *[other] I won by { $by } in { $tries } tries. Target: win by { $target }.
    }
dailyShare-lost =
    { $tries ->
        [1] I lost by { $by } on my first try. Target: win by { $target }.
       *[other] I lost by { $by } in my best of { $tries } tries. Target: win by { $target }.
    }
dailyShare-drawn =
    { $tries ->
        [1] I drew on my first try. Target: win by { $target }.
       *[other] I drew in { $tries } tries. Target: win by { $target }.
    }
aidsNone = No undo, no hints.
aidsUndo = With undo.
aidsHints = With hints.
aidsBoth = With undo and hints.

## Settings

settings = Settings
language = Language
languageOfSystem = Same as the device
languageMissing = That language has to be downloaded first. Go online, then try again.
speed = Animation
speed-slow = Slow
speed-normal = Normal
speed-fast = Fast
speed-instant = Instant
theme = Theme
theme-system = System
theme-light = Light
theme-dark = Dark
material = Board
material-wood = Wood and glass
material-slate = Slate and river stones
material-clay = Clay and seeds
standOnEnd = Stand the board on end
standOnEndNote = Two columns on an upright screen, with yours on the left.
preview = Move preview
previewNote = Hold or hover over a pit to see where it ends.
shortcuts = Keyboard shortcuts
shortcutsNote = Digits sow; letters undo, hint and restart.
sound = Sound
haptics = Haptics

## About

about = About
aboutVersion = Mancala, version { $version }
aboutPrivacy = Nothing leaves this device unless you share it, export it or back up the device. There are no accounts, adverts or tracking.
aboutTranslations = The translations were made by a language model, and have not been checked by native speakers.
licences = Licences
licencesNote = Mancala is made with these works by other people. Open a row to read its licence.
licencesMissing = The licences have not been downloaded yet. Go online, then open Mancala again.

## Export and import

yourData = Your data
dataNote = Games, records and settings stay on this device. Export them to move to another.
exportData = Export
importData = Import
exported = Everything is exported.
imported = The file is imported. You can undo that in Settings.
question-import = Replace what is here?
questionDetail-import = The file's games, records and settings replace those on this device.
importKeeps = Your games by link stay, and you can undo the import later.
importDropsOther = The copy that was kept from the import of { $date } will be gone.
questionYes-import = Replace with the file
questionNo-import = Keep what is here
undoImport = Undo the import of { $date }
redoImport = Bring back the import of { $date }
importUndone = What you had before the import is back. What you played since is kept, and Settings can bring it back.
holdings = What
holdingsHere = Here now
holdingsInFile = In the file
holdings-recordedGames = Recorded games
holdings-dailyDates = Daily results
holdings-gamesUnderWay = Games in progress
holdings-gamesToReview = Games to review
holdings-puzzlesSolved = Puzzles solved
holdings-linkGames = Games by link (all kept)

## Starting. The page itself holds these, so they take no argument.

start-loading = Loading Mancala…
start-stalled = This is taking a long time. You can wait, or try again.
start-failed = Mancala could not start
start-retry = Try again
unreadTitle = Your games could not be read
unreadDetail = Nothing has been erased. If this device's storage is full or blocked, put that right, then try again.
playUnsaved = Play without saving

## The web app: installing it, and playing offline

thisApp = Mancala on this device
install = Install
installHow = How?
installTitle = Install Mancala
homeScreenSteps = To install Mancala, tap your browser's Share button, then Add to Home Screen.
homeScreenGames = The installed app starts afresh. To bring your games, use Export in Settings here, then Import there.
installNotice-prompt = You can keep Mancala as an app.
installNotice-promptToKeep = This browser may clear your games. Installing helps to keep them.
installNotice-homeScreen = This browser may clear your games after a week away. The installed app keeps them.
installNotice-mayBeCleared = This browser may clear your games. Export in Settings keeps a copy.
installNotice-offlineMissing = Not ready to play offline yet. Mancala will keep trying.
offlineCopy-preparing = Getting ready to play offline…
offlineCopy-ready = Ready to play offline.
offlineCopy-missing = { installNotice-offlineMissing }
offlineCopy-unsupported = In this browser, Mancala needs the internet to start.

## Notices

notice-newerSave = Your games are from a newer Mancala, and are safe. Nothing new is saved until you update.
# The title of a sheet that shows a long notice in full.
noticeTitle = Good to know
notice-saveUnread = Your games could not be read. Nothing new is saved until they can be.
notice-saveLost = Your saved games were damaged, so Mancala starts afresh. If you have an export, import it in Settings.
notice-backupUsed = Your saved games could not be read, so their backup was used. It is from one move earlier.
notice-partRestored = Part of your save was damaged, and was restored from its backup.
notice-partLost = Part of your save was damaged and could not be brought back. The rest is safe.
notice-storageFull = Storage is full, so your moves are not being saved. Free some space, and they will be.
notice-storageRefused = Storage cannot be written to, so your moves are not being saved. Export in Settings keeps a copy.
notice-saveFailed = Saving has failed, so your latest moves are not saved. Export in Settings keeps a copy.
notice-unsavedDropped = Your saved game is back on the board. Moves made here while saving did not work could not be kept.
# Master is the strongest computer player. This happens if a part of the app has not downloaded yet.
notice-masterGuessed = Master had to guess that move. It may not be the best one.
notice-changedElsewhere = The board has changed because Mancala is also open in another tab or window.

## Failures

failed-badLink = That link could not be opened, and your games are as they were.
failed-badFile = Nothing was imported.
failed-badText = That could not be read.
failure-badRequest = That did not work, and nothing was changed. Try again.
failure-staleRevision = The board has changed. Take a look, then try again.
failure-changedSinceAsked = Something changed while you were deciding, so nothing was erased. Take a look, then try again.
failure-emptyPit = That pit is empty. Choose one with stones.
failure-foreignPit = That pit belongs to the other player. Choose one of yours.
failure-noSuchPit = This board has no such pit.
failure-outOfTurn = It is the other player's turn.
failure-gameOver = That game is over.
failure-nothingToUndo = There is no turn to take back yet.
failure-hintLocked = Hints open once you have finished this daily board.
failure-dailyToCome = That board's day has not come yet. Come back for it then!
failure-dailyBeforeFirst = Daily had not begun on that day. Pick a later one.
failure-targetHidden = The target game opens once you reach the target, or when the day is over.
failure-stopped = The computer was interrupted. Try again.
failure-unexpected = Something went wrong. Your saved games are safe. Try again.
failure-clipboardRefused = This device did not allow copying. Try again, or allow it in the device's settings.
failure-shareFailed = Sharing did not work. Try again.
failure-fileNotWritten =
    { $problem ->
        [full] There is no room for the file. Free some space, then try again.
        [refused] The file cannot be saved there. Choose another place.
       *[other] The file could not be saved. Try again.
    }
failure-browserTooOld = This browser is too old for Mancala, which needs Safari 16.4 or another browser from 2023 on. Update it, or use another one.
failure-downloadFailed = Mancala could not be downloaded. Check that you are online: some Wi-Fi asks you to sign in first.
failure-puzzlesMissing = { failure-downloadFailed }
failure-restarted = Mancala had to restart. Your saved games are safe. Try again.

## Failures: a text or a link

failure-textTooLong = It is too long. Paste only the game.
failure-noPosition = No game was found in it. Paste a link from Mancala, or the text that Copy as text gives.
failure-rowWithoutStore = The row “{ $text }” needs one colon, then the stones in its store.
failure-badCount = “{ $text }” is not a number of stones from 0 to { $most }.
failure-badTurn = The board must end in b, t or - to say whose turn it is, not in “{ $text }”.
failure-unevenRows = Both rows need as many pits, but one has { $bottom } and the other { $top }.
failure-badPitCount = A row has 1 to { $most } pits, not { $pits }.
failure-tooManyStones = A board holds at most { $most } stones, not { $stones }.
failure-emptyRow = One row is empty, so nobody can move. Each row needs a stone.
failure-stonesLeft = It says that the game is over, but there are still stones in the pits.
failure-badMove = “{ $text }” is not a move. A move is a number from 1 to { $most }.
failure-badRules = Its rules are not all there. Copy all of it, or ask for it again.
failure-unknownRule = “{ $text }” is not a rule. Choose from: { $choices }.
failure-moveAfterEnd = Move { $number } comes after the end of the game.
failure-moveFromEmptyPit = Move { $number } is a { $pit }, but that pit is empty by then.
failure-moveFromNoPit = Move { $number } is a { $pit }, but the player to move has no such pit.
failure-linkTooLong = The link is too long to be a game. Ask for it again.
failure-linkUnknown = This version of Mancala does not know that kind of link.
failure-linkRepeats = The link gives “{ $key }” twice. Ask for it again.
failure-linkBadDaily = This version of Mancala does not know that daily board.
failure-linkNamesBoth = The link has both the daily board and another game in it. Ask for it again.
failure-linkNamesNothing = The link has no game in it. Check that you have all of it.
failure-linkDamaged = Part of the link is missing or changed. Copy all of it, or ask for it again.
failure-linkNewer = The link is from a newer Mancala. Update this one, then open it again.
failure-linkGamesFull = You have { $most } games by link, and there is no room for more. Remove one under By link, then try again.
failure-linkCut = The end of the link is missing. Copy all of it, or ask for it again.
failure-badCountList = These numbers are not a whole board. List one row and its store, then the other row and its store.
failure-severalGames = There are too many games in it. Paste one at a time.
failure-linkUnknownPuzzle = This version of Mancala does not have that puzzle. Check that you have all of the link.

## Failures: a file to import

failure-fileUnread = The file could not be read. Choose it again.
failure-fileEmpty = The file is empty. Export it again.
failure-fileTooLarge = The file is over { $megabytes } MB, and is not as Mancala wrote it. Choose the file that Export made.
failure-fileTooDeep = The file is not from Mancala. Choose the file that Export made.
failure-fileForeign = The file is not from Mancala. Choose the file that Export made.
failure-fileCutShort = The end of the file is missing. Export it again.
failure-fileNotUtf8 = The file is not UTF-8 text: another program may have saved it again. Choose the file that Export made.
failure-fileNotJson = The file is damaged at line { $line }, or is not from Mancala. Export it again.
failure-fileNewer = The file is from a newer Mancala. Update this one, then try again.
failure-fileLinkGames = That would make over { $most } games by link. Remove some, then try again.
failure-filePartDamaged =
    { $part ->
        [games] A game in the file is damaged. Export it again.
        [records] The records in the file are damaged. Export it again.
        [recent] A finished game in the file is damaged. Export it again.
        [preferences] The settings in the file are damaged. Export it again.
       *[other] Part of the file is damaged. Export it again.
    }
failure-newerSaveKept = This device has a save from a newer Mancala. Update this one, then try again.
failure-saveUnread = Your games could not be read, so Export and Import have to wait. Try again later.
failure-importNotStored =
    { $problem ->
        [full] Nothing was imported, because storage is full. Free some space, then try again.
       *[other] Nothing was imported, because this device could not store it. Your games are as they were.
    }
