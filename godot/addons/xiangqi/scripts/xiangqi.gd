class_name Xiangqi
extends RefCounted
## Names for the strings that [GameMain] takes and gives, like [code]Xiangqi.RED_WINS[/code].

## The sides.
const RED := "red"
const BLACK := "black"
const SIDES: PackedStringArray = [RED, BLACK]

## The kinds of piece.
const GENERAL := "general"
const ADVISOR := "advisor"
const ELEPHANT := "elephant"
const HORSE := "horse"
const CHARIOT := "chariot"
const CANNON := "cannon"
const SOLDIER := "soldier"
## In Jieqi, any piece that lies face down.
const COVERED := "covered"

## Who may play a side.
const PERSON := "person"
const COMPUTER := "computer"
const ENGINE := "engine"
const SCRIPT := "script"
## What the other device's side reads in a game between two.
const REMOTE := "remote"

## The results.
const RED_WINS := "red-wins"
const BLACK_WINS := "black-wins"
const DRAW := "draw"

## The reasons for a result.
const CHECKMATE := "checkmate"
const STALEMATE := "stalemate"
const GENERAL_CAPTURED := "general-captured"
const PERPETUAL_CHECK := "perpetual-check"
const PERPETUAL_CHASE := "perpetual-chase"
const PERPETUAL_ATTACK := "perpetual-attack"
const EARLY_REPETITION := "early-repetition"
const REPETITION := "repetition"
const MOVE_LIMIT := "move-limit"
const INSUFFICIENT_MATERIAL := "insufficient-material"
const RESIGNATION := "resignation"
const TIMEOUT := "timeout"
const AGREEMENT := "agreement"

## What one player may propose to the other.
const OFFER_DRAW := "draw"
const OFFER_UNDO := "undo"
const OFFER_REMATCH := "rematch"

## The phases of a game between two devices.
const HOSTING := "hosting"
const JOINING := "joining"
const ASKING := "asking"
const PLAYING := "playing"
const LOST := "lost"
const LEFT := "left"
const FAILED := "failed"

## How bad a move was.
const INACCURACY := "inaccuracy"
const MISTAKE := "mistake"
const BLUNDER := "blunder"

## The rule sets.
const RULES_STANDARD := "standard"
const RULES_CAPTURE := "capture"
const RULES_CHINESE := "chinese"
const RULES_JIEQI := "jieqi"

## What an exercise says about a try. Before the first one, it only has a task.
const VERDICT_TASK := "task"
const VERDICT_RIGHT := "right"
const VERDICT_WRONG := "wrong"
const VERDICT_UNJUDGED := "unjudged"
## In a puzzle.
const VERDICT_SOLVED := "solved"
const VERDICT_SLOW := "slow"
const VERDICT_LOST := "lost"
## For a guess that is not the master's move.
const VERDICT_AS_GOOD := "as-good"
const VERDICT_WORSE := "worse"
## In a lesson. A refusal is "shown" if the step set out to show it.
const VERDICT_MISSED := "missed"
const VERDICT_REFUSED := "refused"
const VERDICT_SHOWN := "shown"

## How an exercise has gone: with no help, with a hint, or with a wrong move.
const SOLVE_CLEAN := "clean"
const SOLVE_HINTED := "hinted"
const SOLVE_FAILED := "failed"

## What a puzzle asks for.
const GOAL_MATE := "mate"
const GOAL_GAIN := "gain"
const GOAL_DEFEND := "defend"
const GOAL_IMPROVE := "improve"
const GOAL_WIN := "win"
const GOAL_OUTPLAY := "outplay"

## The first course of lessons.
const COURSE_RULES := "rules"
const COURSE_JIEQI := "jieqi"
