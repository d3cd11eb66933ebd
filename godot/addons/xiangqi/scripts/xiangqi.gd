class_name Xiangqi
extends RefCounted
## Names for the strings that [GameMain] takes and gives, like [code]Xiangqi.RED_WINS[/code].

## The sides.
const RED := "red"
const BLACK := "black"

## The kinds of piece.
const GENERAL := "general"
const ADVISOR := "advisor"
const ELEPHANT := "elephant"
const HORSE := "horse"
const CHARIOT := "chariot"
const CANNON := "cannon"
const SOLDIER := "soldier"

## Who may play a side.
const PERSON := "person"
const COMPUTER := "computer"
const ENGINE := "engine"
const SCRIPT := "script"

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
const REPETITION := "repetition"
const MOVE_LIMIT := "move-limit"
const INSUFFICIENT_MATERIAL := "insufficient-material"
const RESIGNATION := "resignation"
const TIMEOUT := "timeout"
const AGREEMENT := "agreement"

## The rule sets.
const RULES_STANDARD := "standard"
const RULES_CAPTURE := "capture"
