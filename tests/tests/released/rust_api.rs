//! Written by `tests/tools/record_rust_api.py`. Never edit it: an error here means that
//! a program written for the release no longer compiles.

#![allow(unused, deprecated, non_snake_case, clippy::all)]

mod rules_attacks_Occupancy {
    fn call_insert(a0: &mut xiangqi_rules::attacks::Occupancy, a1: xiangqi_rules::Square) { <xiangqi_rules::attacks::Occupancy>::insert(a0, a1) }
    fn call_remove(a0: &mut xiangqi_rules::attacks::Occupancy, a1: xiangqi_rules::Square) { <xiangqi_rules::attacks::Occupancy>::remove(a0, a1) }
    fn traits_0(it: xiangqi_rules::attacks::Occupancy) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod rules_attacks_chariot {
    fn call_chariot(a0: xiangqi_rules::Square, a1: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::chariot(a0, a1) }
}

mod rules_attacks_cannon {
    fn call_cannon(a0: xiangqi_rules::Square, a1: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::cannon(a0, a1) }
}

mod rules_attacks_horse {
    fn call_horse(a0: xiangqi_rules::Square, a1: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::horse(a0, a1) }
}

mod rules_attacks_horse_origins {
    fn call_horse_origins(a0: xiangqi_rules::Square, a1: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::horse_origins(a0, a1) }
}

mod rules_attacks_horse_unblocked {
    fn call_horse_unblocked(a0: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::horse_unblocked(a0) }
}

mod rules_attacks_elephant {
    fn call_elephant(a0: xiangqi_rules::Square, a1: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::elephant(a0, a1) }
}

mod rules_attacks_advisor {
    fn call_advisor(a0: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::advisor(a0) }
}

mod rules_attacks_general {
    fn call_general(a0: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::general(a0) }
}

mod rules_attacks_soldier {
    fn call_soldier(a0: xiangqi_rules::Side, a1: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::soldier(a0, a1) }
}

mod rules_attacks_soldier_origins {
    fn call_soldier_origins(a0: xiangqi_rules::Side, a1: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::soldier_origins(a0, a1) }
}

mod rules_attacks_lines {
    fn call_lines(a0: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::lines(a0) }
}

mod rules_attacks_between {
    fn call_between(a0: xiangqi_rules::Square, a1: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { xiangqi_rules::attacks::between(a0, a1) }
}

mod rules_Bitboard {
    const _: xiangqi_rules::Bitboard = <xiangqi_rules::Bitboard>::EMPTY;
    const _: xiangqi_rules::Bitboard = <xiangqi_rules::Bitboard>::FULL;
    const fn call_of(a0: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { <xiangqi_rules::Bitboard>::of(a0) }
    const fn call_union(a0: xiangqi_rules::Bitboard, a1: xiangqi_rules::Bitboard) -> xiangqi_rules::Bitboard { <xiangqi_rules::Bitboard>::union(a0, a1) }
    const fn call_bits(a0: xiangqi_rules::Bitboard) -> u128 { <xiangqi_rules::Bitboard>::bits(a0) }
    const fn call_contains(a0: xiangqi_rules::Bitboard, a1: xiangqi_rules::Square) -> bool { <xiangqi_rules::Bitboard>::contains(a0, a1) }
    const fn call_is_empty(a0: xiangqi_rules::Bitboard) -> bool { <xiangqi_rules::Bitboard>::is_empty(a0) }
    const fn call_intersects(a0: xiangqi_rules::Bitboard, a1: xiangqi_rules::Bitboard) -> bool { <xiangqi_rules::Bitboard>::intersects(a0, a1) }
    const fn call_len(a0: xiangqi_rules::Bitboard) -> u32 { <xiangqi_rules::Bitboard>::len(a0) }
    const fn call_first(a0: xiangqi_rules::Bitboard) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_rules::Bitboard>::first(a0) }
    fn traits_0(it: xiangqi_rules::Bitboard) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::iter::Iterator<Item = xiangqi_rules::Square> + std::iter::FromIterator<xiangqi_rules::Square> + std::ops::Not<Output = xiangqi_rules::Bitboard> + std::ops::BitAnd<Output = xiangqi_rules::Bitboard> + std::ops::BitAndAssign + std::ops::BitOr<Output = xiangqi_rules::Bitboard> + std::ops::BitOrAssign + std::ops::BitXor<Output = xiangqi_rules::Bitboard> + std::ops::BitXorAssign + std::fmt::Debug { it }
}

mod rules_FenError {
    fn get_RankCount_found(it: &xiangqi_rules::FenError) -> *const usize { match it { xiangqi_rules::FenError::RankCount { found: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_RankCount(a_found: usize) -> xiangqi_rules::FenError { xiangqi_rules::FenError::RankCount { found: a_found } }
    fn get_RankLength_rank(it: &xiangqi_rules::FenError) -> *const u8 { match it { xiangqi_rules::FenError::RankLength { rank: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_RankLength_found(it: &xiangqi_rules::FenError) -> *const usize { match it { xiangqi_rules::FenError::RankLength { found: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_RankLength(a_rank: u8, a_found: usize) -> xiangqi_rules::FenError { xiangqi_rules::FenError::RankLength { rank: a_rank, found: a_found } }
    fn get_UnknownPiece_rank(it: &xiangqi_rules::FenError) -> *const u8 { match it { xiangqi_rules::FenError::UnknownPiece { rank: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_UnknownPiece_letter(it: &xiangqi_rules::FenError) -> *const char { match it { xiangqi_rules::FenError::UnknownPiece { letter: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_UnknownPiece(a_rank: u8, a_letter: char) -> xiangqi_rules::FenError { xiangqi_rules::FenError::UnknownPiece { rank: a_rank, letter: a_letter } }
    fn get_Turn_found(it: &xiangqi_rules::FenError) -> *const std::string::String { match it { xiangqi_rules::FenError::Turn { found: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Turn(a_found: std::string::String) -> xiangqi_rules::FenError { xiangqi_rules::FenError::Turn { found: a_found } }
    fn get_Counter_found(it: &xiangqi_rules::FenError) -> *const std::string::String { match it { xiangqi_rules::FenError::Counter { found: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Counter(a_found: std::string::String) -> xiangqi_rules::FenError { xiangqi_rules::FenError::Counter { found: a_found } }
    fn get_Impossible_0(it: &xiangqi_rules::FenError) -> *const xiangqi_rules::Fault { match it { xiangqi_rules::FenError::Impossible { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Impossible(a_0: xiangqi_rules::Fault) -> xiangqi_rules::FenError { xiangqi_rules::FenError::Impossible(a_0) }
    fn traits_0(it: xiangqi_rules::FenError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display + std::convert::From<xiangqi_rules::Fault> { it }
}

mod rules_START_FEN {
    const _: &str = xiangqi_rules::START_FEN;
}

mod rules_Game {
    fn call_new(a0: xiangqi_rules::Position, a1: xiangqi_rules::RuleSet) -> xiangqi_rules::Game { <xiangqi_rules::Game>::new(a0, a1) }
    fn call_rules(a0: &xiangqi_rules::Game) -> xiangqi_rules::RuleSet { <xiangqi_rules::Game>::rules(a0) }
    fn call_start<'s>(a0: &'s xiangqi_rules::Game) -> &'s xiangqi_rules::Position { <xiangqi_rules::Game>::start(a0) }
    fn call_position<'s>(a0: &'s xiangqi_rules::Game) -> &'s xiangqi_rules::Position { <xiangqi_rules::Game>::position(a0) }
    fn call_positions<'s>(a0: &'s xiangqi_rules::Game) -> &'s [xiangqi_rules::Position] { <xiangqi_rules::Game>::positions(a0) }
    fn call_moves<'s>(a0: &'s xiangqi_rules::Game) -> &'s [xiangqi_rules::Move] { <xiangqi_rules::Game>::moves(a0) }
    fn call_move_limit(a0: &xiangqi_rules::Game) -> xiangqi_rules::MoveLimit { <xiangqi_rules::Game>::move_limit(a0) }
    fn call_destinations(a0: &xiangqi_rules::Game, a1: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { <xiangqi_rules::Game>::destinations(a0, a1) }
    fn call_legal_moves(a0: &xiangqi_rules::Game) -> xiangqi_rules::MoveList { <xiangqi_rules::Game>::legal_moves(a0) }
    fn call_play(a0: &mut xiangqi_rules::Game, a1: xiangqi_rules::Move) -> std::result::Result<(), xiangqi_rules::Refusal> { <xiangqi_rules::Game>::play(a0, a1) }
    fn call_play_on(a0: &mut xiangqi_rules::Game, a1: xiangqi_rules::Move) -> std::result::Result<(), xiangqi_rules::Refusal> { <xiangqi_rules::Game>::play_on(a0, a1) }
    fn call_undo(a0: &mut xiangqi_rules::Game) -> std::option::Option<xiangqi_rules::Move> { <xiangqi_rules::Game>::undo(a0) }
    fn call_outcome(a0: &xiangqi_rules::Game) -> std::option::Option<xiangqi_rules::Outcome> { <xiangqi_rules::Game>::outcome(a0) }
    fn call_forfeit(a0: &xiangqi_rules::Game) -> std::option::Option<xiangqi_rules::Forfeit> { <xiangqi_rules::Game>::forfeit(a0) }
    fn call_looming_forfeit(a0: &xiangqi_rules::Game) -> std::option::Option<xiangqi_rules::Forfeit> { <xiangqi_rules::Game>::looming_forfeit(a0) }
    fn traits_0(it: xiangqi_rules::Game) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::default::Default { it }
}

mod rules_RuleSet {
    fn make_Standard() -> xiangqi_rules::RuleSet { xiangqi_rules::RuleSet::STANDARD }
    fn make_Capture() -> xiangqi_rules::RuleSet { xiangqi_rules::RuleSet::CAPTURE }
    const _: () = assert!(xiangqi_rules::RuleSet::STANDARD as isize == 0);
    const _: () = assert!(xiangqi_rules::RuleSet::CAPTURE as isize == 1);
    fn traits_0(it: xiangqi_rules::RuleSet) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { it }
}

mod rules_MoveLimit {
    const _: u32 = <xiangqi_rules::MoveLimit>::PLIES;
    fn call_new(a0: &xiangqi_rules::Position) -> xiangqi_rules::MoveLimit { <xiangqi_rules::MoveLimit>::new(a0) }
    fn call_after(a0: xiangqi_rules::MoveLimit, a1: &xiangqi_rules::Position, a2: bool) -> xiangqi_rules::MoveLimit { <xiangqi_rules::MoveLimit>::after(a0, a1, a2) }
    fn call_counted(a0: xiangqi_rules::MoveLimit) -> u32 { <xiangqi_rules::MoveLimit>::counted(a0) }
    fn call_is_reached(a0: xiangqi_rules::MoveLimit) -> bool { <xiangqi_rules::MoveLimit>::is_reached(a0) }
    fn traits_0(it: xiangqi_rules::MoveLimit) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod rules_Move {
    fn get_it_from(it: &xiangqi_rules::Move) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Move { from: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_to(it: &xiangqi_rules::Move) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Move { to: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_from: xiangqi_rules::Square, a_to: xiangqi_rules::Square) -> xiangqi_rules::Move { xiangqi_rules::Move { from: a_from, to: a_to } }
    const fn call_new(a0: xiangqi_rules::Square, a1: xiangqi_rules::Square) -> xiangqi_rules::Move { <xiangqi_rules::Move>::new(a0, a1) }
    fn traits_0(it: xiangqi_rules::Move) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::str::FromStr<Err = xiangqi_rules::ParseMoveError> + std::fmt::Display + std::fmt::Debug { it }
}

mod rules_MoveList {
    fn alias(it: *mut xiangqi_rules::MoveList) -> *mut arrayvec::ArrayVec<xiangqi_rules::Move, 128> { it }
}

mod rules_ParseMoveError {
    fn traits_0(it: xiangqi_rules::ParseMoveError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod rules_Ending {
    fn make_Checkmate() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Checkmate }
    fn make_Stalemate() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Stalemate }
    fn make_GeneralCaptured() -> xiangqi_rules::Ending { xiangqi_rules::Ending::GeneralCaptured }
    fn make_PerpetualCheck() -> xiangqi_rules::Ending { xiangqi_rules::Ending::PerpetualCheck }
    fn make_PerpetualChase() -> xiangqi_rules::Ending { xiangqi_rules::Ending::PerpetualChase }
    fn make_Repetition() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Repetition }
    fn make_MoveLimit() -> xiangqi_rules::Ending { xiangqi_rules::Ending::MoveLimit }
    fn make_InsufficientMaterial() -> xiangqi_rules::Ending { xiangqi_rules::Ending::InsufficientMaterial }
    fn make_Resignation() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Resignation }
    fn make_Timeout() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Timeout }
    fn make_Agreement() -> xiangqi_rules::Ending { xiangqi_rules::Ending::Agreement }
    const _: () = assert!(xiangqi_rules::Ending::Checkmate as isize == 0);
    const _: () = assert!(xiangqi_rules::Ending::Stalemate as isize == 1);
    const _: () = assert!(xiangqi_rules::Ending::GeneralCaptured as isize == 2);
    const _: () = assert!(xiangqi_rules::Ending::PerpetualCheck as isize == 3);
    const _: () = assert!(xiangqi_rules::Ending::PerpetualChase as isize == 4);
    const _: () = assert!(xiangqi_rules::Ending::Repetition as isize == 5);
    const _: () = assert!(xiangqi_rules::Ending::MoveLimit as isize == 6);
    const _: () = assert!(xiangqi_rules::Ending::InsufficientMaterial as isize == 7);
    const _: () = assert!(xiangqi_rules::Ending::Resignation as isize == 8);
    const _: () = assert!(xiangqi_rules::Ending::Timeout as isize == 9);
    const _: () = assert!(xiangqi_rules::Ending::Agreement as isize == 10);
    const fn call_name(a0: xiangqi_rules::Ending) -> &'static str { <xiangqi_rules::Ending>::name(a0) }
    fn traits_0(it: xiangqi_rules::Ending) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { it }
}

mod rules_Outcome {
    fn get_it_winner(it: &xiangqi_rules::Outcome) -> *const std::option::Option<xiangqi_rules::Side> { match it { xiangqi_rules::Outcome { winner: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_ending(it: &xiangqi_rules::Outcome) -> *const xiangqi_rules::Ending { match it { xiangqi_rules::Outcome { ending: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_winner: std::option::Option<xiangqi_rules::Side>, a_ending: xiangqi_rules::Ending) -> xiangqi_rules::Outcome { xiangqi_rules::Outcome { winner: a_winner, ending: a_ending } }
    const fn call_win(a0: xiangqi_rules::Side, a1: xiangqi_rules::Ending) -> xiangqi_rules::Outcome { <xiangqi_rules::Outcome>::win(a0, a1) }
    const fn call_draw(a0: xiangqi_rules::Ending) -> xiangqi_rules::Outcome { <xiangqi_rules::Outcome>::draw(a0) }
    const fn call_result_name(a0: xiangqi_rules::Outcome) -> &'static str { <xiangqi_rules::Outcome>::result_name(a0) }
    fn traits_0(it: xiangqi_rules::Outcome) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { it }
}

mod rules_Kind {
    fn make_General() -> xiangqi_rules::Kind { xiangqi_rules::Kind::General }
    fn make_Advisor() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Advisor }
    fn make_Elephant() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Elephant }
    fn make_Horse() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Horse }
    fn make_Chariot() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Chariot }
    fn make_Cannon() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Cannon }
    fn make_Soldier() -> xiangqi_rules::Kind { xiangqi_rules::Kind::Soldier }
    fn is_closed(it: xiangqi_rules::Kind) { match it { xiangqi_rules::Kind::General { .. } | xiangqi_rules::Kind::Advisor { .. } | xiangqi_rules::Kind::Elephant { .. } | xiangqi_rules::Kind::Horse { .. } | xiangqi_rules::Kind::Chariot { .. } | xiangqi_rules::Kind::Cannon { .. } | xiangqi_rules::Kind::Soldier { .. } => () } }
    const _: () = assert!(xiangqi_rules::Kind::General as isize == 0);
    const _: () = assert!(xiangqi_rules::Kind::Advisor as isize == 1);
    const _: () = assert!(xiangqi_rules::Kind::Elephant as isize == 2);
    const _: () = assert!(xiangqi_rules::Kind::Horse as isize == 3);
    const _: () = assert!(xiangqi_rules::Kind::Chariot as isize == 4);
    const _: () = assert!(xiangqi_rules::Kind::Cannon as isize == 5);
    const _: () = assert!(xiangqi_rules::Kind::Soldier as isize == 6);
    const _: [xiangqi_rules::Kind; 7] = <xiangqi_rules::Kind>::ALL;
    const fn call_index(a0: xiangqi_rules::Kind) -> usize { <xiangqi_rules::Kind>::index(a0) }
    const fn call_starting_count(a0: xiangqi_rules::Kind) -> u32 { <xiangqi_rules::Kind>::starting_count(a0) }
    const fn call_name(a0: xiangqi_rules::Kind) -> &'static str { <xiangqi_rules::Kind>::name(a0) }
    const fn call_letter(a0: xiangqi_rules::Kind) -> char { <xiangqi_rules::Kind>::letter(a0) }
    const fn call_from_letter(a0: char) -> std::option::Option<xiangqi_rules::Kind> { <xiangqi_rules::Kind>::from_letter(a0) }
    fn traits_0(it: xiangqi_rules::Kind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::fmt::Display { it }
}

mod rules_Piece {
    fn get_it_side(it: &xiangqi_rules::Piece) -> *const xiangqi_rules::Side { match it { xiangqi_rules::Piece { side: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_kind(it: &xiangqi_rules::Piece) -> *const xiangqi_rules::Kind { match it { xiangqi_rules::Piece { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_side: xiangqi_rules::Side, a_kind: xiangqi_rules::Kind) -> xiangqi_rules::Piece { xiangqi_rules::Piece { side: a_side, kind: a_kind } }
    const fn call_new(a0: xiangqi_rules::Side, a1: xiangqi_rules::Kind) -> xiangqi_rules::Piece { <xiangqi_rules::Piece>::new(a0, a1) }
    const fn call_index(a0: xiangqi_rules::Piece) -> usize { <xiangqi_rules::Piece>::index(a0) }
    const fn call_letter(a0: xiangqi_rules::Piece) -> char { <xiangqi_rules::Piece>::letter(a0) }
    fn call_from_letter(a0: char) -> std::option::Option<xiangqi_rules::Piece> { <xiangqi_rules::Piece>::from_letter(a0) }
    fn call_possible_points(a0: xiangqi_rules::Piece) -> xiangqi_rules::Bitboard { <xiangqi_rules::Piece>::possible_points(a0) }
    fn traits_0(it: xiangqi_rules::Piece) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { it }
}

mod rules_Side {
    fn make_Red() -> xiangqi_rules::Side { xiangqi_rules::Side::Red }
    fn make_Black() -> xiangqi_rules::Side { xiangqi_rules::Side::Black }
    fn is_closed(it: xiangqi_rules::Side) { match it { xiangqi_rules::Side::Red { .. } | xiangqi_rules::Side::Black { .. } => () } }
    const _: () = assert!(xiangqi_rules::Side::Red as isize == 0);
    const _: () = assert!(xiangqi_rules::Side::Black as isize == 1);
    const _: [xiangqi_rules::Side; 2] = <xiangqi_rules::Side>::ALL;
    const fn call_index(a0: xiangqi_rules::Side) -> usize { <xiangqi_rules::Side>::index(a0) }
    fn traits_0(it: xiangqi_rules::Side) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::ops::Not<Output = xiangqi_rules::Side> + std::fmt::Display { it }
}

mod rules_Position {
    fn call_is_check(a0: &xiangqi_rules::Position) -> bool { <xiangqi_rules::Position>::is_check(a0) }
    fn call_checkers(a0: &xiangqi_rules::Position) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::checkers(a0) }
    fn call_checkers_of(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Side) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::checkers_of(a0, a1) }
    fn call_reach(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Square) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::reach(a0, a1) }
    fn call_is_legal(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Move) -> bool { <xiangqi_rules::Position>::is_legal(a0, a1) }
    fn call_legal_moves(a0: &xiangqi_rules::Position) -> xiangqi_rules::MoveList { <xiangqi_rules::Position>::legal_moves(a0) }
    fn call_has_legal_move(a0: &xiangqi_rules::Position) -> bool { <xiangqi_rules::Position>::has_legal_move(a0) }
    fn call_for_each_legal(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Bitboard, a2: impl std::ops::FnMut(xiangqi_rules::Square, xiangqi_rules::Bitboard)) { <xiangqi_rules::Position>::for_each_legal(a0, a1, a2) }
    fn call_perft(a0: &xiangqi_rules::Position, a1: u8) -> u64 { <xiangqi_rules::Position>::perft(a0, a1) }
    fn call_setup(a0: &xiangqi_rules::Position) -> xiangqi_rules::Setup { <xiangqi_rules::Position>::setup(a0) }
    fn call_turn(a0: &xiangqi_rules::Position) -> xiangqi_rules::Side { <xiangqi_rules::Position>::turn(a0) }
    fn call_quiet_plies(a0: &xiangqi_rules::Position) -> u32 { <xiangqi_rules::Position>::quiet_plies(a0) }
    fn call_move_number(a0: &xiangqi_rules::Position) -> u32 { <xiangqi_rules::Position>::move_number(a0) }
    fn call_key(a0: &xiangqi_rules::Position) -> u64 { <xiangqi_rules::Position>::key(a0) }
    fn call_key_after(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Move) -> u64 { <xiangqi_rules::Position>::key_after(a0, a1) }
    fn call_repeats(a0: &xiangqi_rules::Position, a1: &xiangqi_rules::Position) -> bool { <xiangqi_rules::Position>::repeats(a0, a1) }
    fn call_piece_at(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Square) -> std::option::Option<xiangqi_rules::Piece> { <xiangqi_rules::Position>::piece_at(a0, a1) }
    fn call_pieces(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Side, a2: xiangqi_rules::Kind) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::pieces(a0, a1, a2) }
    fn call_by_side(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Side) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::by_side(a0, a1) }
    fn call_by_kind(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Kind) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::by_kind(a0, a1) }
    fn call_occupied(a0: &xiangqi_rules::Position) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::occupied(a0) }
    fn call_occupancy<'s>(a0: &'s xiangqi_rules::Position) -> &'s xiangqi_rules::attacks::Occupancy { <xiangqi_rules::Position>::occupancy(a0) }
    fn call_general(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Side) -> xiangqi_rules::Square { <xiangqi_rules::Position>::general(a0, a1) }
    fn call_is_insufficient_material(a0: &xiangqi_rules::Position) -> bool { <xiangqi_rules::Position>::is_insufficient_material(a0) }
    fn call_attackers(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Square, a2: &xiangqi_rules::attacks::Occupancy) -> xiangqi_rules::Bitboard { <xiangqi_rules::Position>::attackers(a0, a1, a2) }
    fn call_play(a0: &mut xiangqi_rules::Position, a1: xiangqi_rules::Move) { <xiangqi_rules::Position>::play(a0, a1) }
    fn call_after(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Move) -> xiangqi_rules::Position { <xiangqi_rules::Position>::after(a0, a1) }
    fn call_pass(a0: &mut xiangqi_rules::Position) { <xiangqi_rules::Position>::pass(a0) }
    fn call_check_move(a0: &xiangqi_rules::Position, a1: xiangqi_rules::Move) -> std::result::Result<(), xiangqi_rules::Refusal> { <xiangqi_rules::Position>::check_move(a0, a1) }
    fn call_check_move_under(a0: &xiangqi_rules::Position, a1: xiangqi_rules::RuleSet, a2: xiangqi_rules::Move) -> std::result::Result<(), xiangqi_rules::Refusal> { <xiangqi_rules::Position>::check_move_under(a0, a1, a2) }
    fn traits_0(it: xiangqi_rules::Position) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = xiangqi_rules::FenError> + std::fmt::Display + std::fmt::Debug + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::default::Default { it }
}

mod rules_Refusal {
    fn make_GameOver() -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::GameOver }
    fn get_NoPiece_square(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::NoPiece { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NoPiece(a_square: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::NoPiece { square: a_square } }
    fn get_WrongTurn_turn(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Side { match it { xiangqi_rules::Refusal::WrongTurn { turn: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_WrongTurn(a_turn: xiangqi_rules::Side) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::WrongTurn { turn: a_turn } }
    fn get_OwnPiece_square(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::OwnPiece { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_OwnPiece(a_square: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::OwnPiece { square: a_square } }
    fn get_WrongPattern_kind(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Kind { match it { xiangqi_rules::Refusal::WrongPattern { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_WrongPattern(a_kind: xiangqi_rules::Kind) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::WrongPattern { kind: a_kind } }
    fn get_PathBlocked_kind(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Kind { match it { xiangqi_rules::Refusal::PathBlocked { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_PathBlocked_square(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::PathBlocked { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_PathBlocked(a_kind: xiangqi_rules::Kind, a_square: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::PathBlocked { kind: a_kind, square: a_square } }
    fn get_LegBlocked_square(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::LegBlocked { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_LegBlocked(a_square: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::LegBlocked { square: a_square } }
    fn get_EyeBlocked_square(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::EyeBlocked { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_EyeBlocked(a_square: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::EyeBlocked { square: a_square } }
    fn make_NoScreen() -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::NoScreen }
    fn get_TooManyScreens_screens(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Bitboard { match it { xiangqi_rules::Refusal::TooManyScreens { screens: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_TooManyScreens(a_screens: xiangqi_rules::Bitboard) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::TooManyScreens { screens: a_screens } }
    fn get_LeavesPalace_kind(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Kind { match it { xiangqi_rules::Refusal::LeavesPalace { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_LeavesPalace(a_kind: xiangqi_rules::Kind) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::LeavesPalace { kind: a_kind } }
    fn make_CrossesRiver() -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::CrossesRiver }
    fn make_SoldierRetreats() -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::SoldierRetreats }
    fn make_SoldierNotAcross() -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::SoldierNotAcross }
    fn get_IgnoresCheck_by(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Bitboard { match it { xiangqi_rules::Refusal::IgnoresCheck { by: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_IgnoresCheck(a_by: xiangqi_rules::Bitboard) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::IgnoresCheck { by: a_by } }
    fn get_ExposesGeneral_by(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Bitboard { match it { xiangqi_rules::Refusal::ExposesGeneral { by: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_ExposesGeneral(a_by: xiangqi_rules::Bitboard) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::ExposesGeneral { by: a_by } }
    fn get_GeneralsFace_red(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::GeneralsFace { red: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_GeneralsFace_black(it: &xiangqi_rules::Refusal) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Refusal::GeneralsFace { black: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_GeneralsFace(a_red: xiangqi_rules::Square, a_black: xiangqi_rules::Square) -> xiangqi_rules::Refusal { xiangqi_rules::Refusal::GeneralsFace { red: a_red, black: a_black } }
    fn traits_0(it: xiangqi_rules::Refusal) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod rules_Attack {
    fn get_it_mv(it: &xiangqi_rules::Attack) -> *const xiangqi_rules::Move { match it { xiangqi_rules::Attack { mv: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_attacker(it: &xiangqi_rules::Attack) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Attack { attacker: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_target(it: &xiangqi_rules::Attack) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Attack { target: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_rules::Attack) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod rules_Forfeit {
    fn get_it_offender(it: &xiangqi_rules::Forfeit) -> *const xiangqi_rules::Side { match it { xiangqi_rules::Forfeit { offender: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_offence(it: &xiangqi_rules::Forfeit) -> *const xiangqi_rules::Offence { match it { xiangqi_rules::Forfeit { offence: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_attackers(it: &xiangqi_rules::Forfeit) -> *const xiangqi_rules::Bitboard { match it { xiangqi_rules::Forfeit { attackers: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_target(it: &xiangqi_rules::Forfeit) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Forfeit { target: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_attacks(it: &xiangqi_rules::Forfeit) -> *const std::vec::Vec<xiangqi_rules::Attack> { match it { xiangqi_rules::Forfeit { attacks: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn call_in_cycle(a0: &xiangqi_rules::Position, a1: &[xiangqi_rules::Move]) -> std::option::Option<xiangqi_rules::Forfeit> { <xiangqi_rules::Forfeit>::in_cycle(a0, a1) }
    fn call_outcome(a0: &xiangqi_rules::Forfeit) -> xiangqi_rules::Outcome { <xiangqi_rules::Forfeit>::outcome(a0) }
    fn traits_0(it: xiangqi_rules::Forfeit) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod rules_Offence {
    fn make_PerpetualCheck() -> xiangqi_rules::Offence { xiangqi_rules::Offence::PerpetualCheck }
    fn make_PerpetualChase() -> xiangqi_rules::Offence { xiangqi_rules::Offence::PerpetualChase }
    const _: () = assert!(xiangqi_rules::Offence::PerpetualCheck as isize == 0);
    const _: () = assert!(xiangqi_rules::Offence::PerpetualChase as isize == 1);
    fn traits_0(it: xiangqi_rules::Offence) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod rules_Fault {
    fn get_Misplaced_piece(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Piece { match it { xiangqi_rules::Fault::Misplaced { piece: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Misplaced_square(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Fault::Misplaced { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Misplaced(a_piece: xiangqi_rules::Piece, a_square: xiangqi_rules::Square) -> xiangqi_rules::Fault { xiangqi_rules::Fault::Misplaced { piece: a_piece, square: a_square } }
    fn get_TooMany_piece(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Piece { match it { xiangqi_rules::Fault::TooMany { piece: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_TooMany_square(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Fault::TooMany { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_TooMany(a_piece: xiangqi_rules::Piece, a_square: xiangqi_rules::Square) -> xiangqi_rules::Fault { xiangqi_rules::Fault::TooMany { piece: a_piece, square: a_square } }
    fn get_NoGeneral_side(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Side { match it { xiangqi_rules::Fault::NoGeneral { side: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NoGeneral(a_side: xiangqi_rules::Side) -> xiangqi_rules::Fault { xiangqi_rules::Fault::NoGeneral { side: a_side } }
    fn get_GeneralsFace_red(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Fault::GeneralsFace { red: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_GeneralsFace_black(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Fault::GeneralsFace { black: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_GeneralsFace(a_red: xiangqi_rules::Square, a_black: xiangqi_rules::Square) -> xiangqi_rules::Fault { xiangqi_rules::Fault::GeneralsFace { red: a_red, black: a_black } }
    fn get_WaitingSideInCheck_piece(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Piece { match it { xiangqi_rules::Fault::WaitingSideInCheck { piece: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_WaitingSideInCheck_square(it: &xiangqi_rules::Fault) -> *const xiangqi_rules::Square { match it { xiangqi_rules::Fault::WaitingSideInCheck { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_WaitingSideInCheck(a_piece: xiangqi_rules::Piece, a_square: xiangqi_rules::Square) -> xiangqi_rules::Fault { xiangqi_rules::Fault::WaitingSideInCheck { piece: a_piece, square: a_square } }
    fn traits_0(it: xiangqi_rules::Fault) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
    fn traits_1(it: xiangqi_rules::FenError) -> impl std::convert::From<xiangqi_rules::Fault> { it }
}

mod rules_Setup {
    fn get_it_board(it: &xiangqi_rules::Setup) -> *const [std::option::Option<xiangqi_rules::Piece>; 90] { match it { xiangqi_rules::Setup { board: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_turn(it: &xiangqi_rules::Setup) -> *const xiangqi_rules::Side { match it { xiangqi_rules::Setup { turn: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_quiet_plies(it: &xiangqi_rules::Setup) -> *const u32 { match it { xiangqi_rules::Setup { quiet_plies: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_move_number(it: &xiangqi_rules::Setup) -> *const u32 { match it { xiangqi_rules::Setup { move_number: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_board: [std::option::Option<xiangqi_rules::Piece>; 90], a_turn: xiangqi_rules::Side, a_quiet_plies: u32, a_move_number: u32) -> xiangqi_rules::Setup { xiangqi_rules::Setup { board: a_board, turn: a_turn, quiet_plies: a_quiet_plies, move_number: a_move_number } }
    const _: xiangqi_rules::Setup = <xiangqi_rules::Setup>::EMPTY;
    fn call_piece_at(a0: &xiangqi_rules::Setup, a1: xiangqi_rules::Square) -> std::option::Option<xiangqi_rules::Piece> { <xiangqi_rules::Setup>::piece_at(a0, a1) }
    fn call_set(a0: &mut xiangqi_rules::Setup, a1: xiangqi_rules::Square, a2: std::option::Option<xiangqi_rules::Piece>) { <xiangqi_rules::Setup>::set(a0, a1, a2) }
    fn call_pieces(a0: &xiangqi_rules::Setup) -> impl std::iter::Iterator<Item = (xiangqi_rules::Square, xiangqi_rules::Piece)> { <xiangqi_rules::Setup>::pieces(a0) }
    fn call_position(a0: &xiangqi_rules::Setup) -> std::result::Result<xiangqi_rules::Position, xiangqi_rules::Fault> { <xiangqi_rules::Setup>::position(a0) }
    fn call_position_under(a0: &xiangqi_rules::Setup, a1: xiangqi_rules::RuleSet) -> std::result::Result<xiangqi_rules::Position, xiangqi_rules::Fault> { <xiangqi_rules::Setup>::position_under(a0, a1) }
    fn call_diagram_position(a0: &xiangqi_rules::Setup) -> std::result::Result<xiangqi_rules::Position, xiangqi_rules::Fault> { <xiangqi_rules::Setup>::diagram_position(a0) }
    fn traits_0(it: xiangqi_rules::Setup) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::str::FromStr<Err = xiangqi_rules::FenError> + std::fmt::Display + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::default::Default { it }
}

mod rules_ParseSquareError {
    fn traits_0(it: xiangqi_rules::ParseSquareError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod rules_Square {
    const _: u8 = <xiangqi_rules::Square>::FILES;
    const _: u8 = <xiangqi_rules::Square>::RANKS;
    const _: usize = <xiangqi_rules::Square>::COUNT;
    const fn call_new(a0: u8, a1: u8) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_rules::Square>::new(a0, a1) }
    const fn call_from_index(a0: usize) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_rules::Square>::from_index(a0) }
    fn call_all() -> impl std::iter::DoubleEndedIterator<Item = xiangqi_rules::Square> + std::clone::Clone { <xiangqi_rules::Square>::all() }
    const fn call_index(a0: xiangqi_rules::Square) -> usize { <xiangqi_rules::Square>::index(a0) }
    const fn call_file(a0: xiangqi_rules::Square) -> u8 { <xiangqi_rules::Square>::file(a0) }
    const fn call_rank(a0: xiangqi_rules::Square) -> u8 { <xiangqi_rules::Square>::rank(a0) }
    const fn call_offset(a0: xiangqi_rules::Square, a1: i8, a2: i8) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_rules::Square>::offset(a0, a1, a2) }
    const fn call_relative_to(a0: xiangqi_rules::Square, a1: xiangqi_rules::Side) -> xiangqi_rules::Square { <xiangqi_rules::Square>::relative_to(a0, a1) }
    const fn call_mirrored(a0: xiangqi_rules::Square) -> xiangqi_rules::Square { <xiangqi_rules::Square>::mirrored(a0) }
    const fn call_is_home_of(a0: xiangqi_rules::Square, a1: xiangqi_rules::Side) -> bool { <xiangqi_rules::Square>::is_home_of(a0, a1) }
    const fn call_is_in_palace_of(a0: xiangqi_rules::Square, a1: xiangqi_rules::Side) -> bool { <xiangqi_rules::Square>::is_in_palace_of(a0, a1) }
    fn traits_0(it: xiangqi_rules::Square) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::str::FromStr<Err = xiangqi_rules::ParseSquareError> + std::fmt::Display + std::fmt::Debug { it }
    fn traits_1(it: xiangqi_rules::Bitboard) -> impl std::iter::FromIterator<xiangqi_rules::Square> { it }
}

mod records_limits_FILE_BYTES {
    const _: usize = xiangqi_records::limits::FILE_BYTES;
}

mod records_limits_UNPACKED_BYTES {
    const _: usize = xiangqi_records::limits::UNPACKED_BYTES;
}

mod records_limits_MOVES {
    const _: usize = xiangqi_records::limits::MOVES;
}

mod records_limits_NESTING {
    const _: usize = xiangqi_records::limits::NESTING;
}

mod records_limits_TAGS {
    const _: usize = xiangqi_records::limits::TAGS;
}

mod records_limits_TEXT_BYTES {
    const _: usize = xiangqi_records::limits::TEXT_BYTES;
}

mod records_limits_WARNINGS {
    const _: usize = xiangqi_records::limits::WARNINGS;
}

mod records_Bookmark {
    fn call_number(a0: xiangqi_records::Bookmark) -> usize { <xiangqi_records::Bookmark>::number(a0) }
    fn traits_0(it: xiangqi_records::Bookmark) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { it }
}

mod records_Collection {
    fn call_open(a0: impl std::convert::Into<std::vec::Vec<u8>>) -> std::result::Result<xiangqi_records::Collection, xiangqi_records::OpenError> { <xiangqi_records::Collection>::open(a0) }
    fn call_open_as(a0: impl std::convert::Into<std::vec::Vec<u8>>, a1: std::option::Option<xiangqi_records::Encoding>) -> std::result::Result<xiangqi_records::Collection, xiangqi_records::OpenError> { <xiangqi_records::Collection>::open_as(a0, a1) }
    fn call_format(a0: &xiangqi_records::Collection) -> xiangqi_records::Format { <xiangqi_records::Collection>::format(a0) }
    fn call_encoding(a0: &xiangqi_records::Collection) -> xiangqi_records::Encoding { <xiangqi_records::Collection>::encoding(a0) }
    fn call_games<'s>(a0: &'s xiangqi_records::Collection) -> xiangqi_records::Games<'s> { <xiangqi_records::Collection>::games(a0) }
    fn call_game(a0: &xiangqi_records::Collection, a1: xiangqi_records::Bookmark) -> std::result::Result<xiangqi_records::Entry, xiangqi_records::GameError> { <xiangqi_records::Collection>::game(a0, a1) }
    fn traits_0(it: xiangqi_records::Collection) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
}

mod records_Entry {
    fn get_it_record(it: &xiangqi_records::Entry) -> *const xiangqi_records::Record { match it { xiangqi_records::Entry { record: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_warnings(it: &xiangqi_records::Entry) -> *const std::vec::Vec<xiangqi_records::Warning> { match it { xiangqi_records::Entry { warnings: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_bookmark(it: &xiangqi_records::Entry) -> *const xiangqi_records::Bookmark { match it { xiangqi_records::Entry { bookmark: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_records::Entry) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod records_Games {
    fn call_progress(a0: &xiangqi_records::Games<'_>) -> f64 { <xiangqi_records::Games<'_>>::progress(a0) }
    fn traits_0<'a>(it: xiangqi_records::Games<'a>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
    fn traits_1(it: xiangqi_records::Games<'_>) -> impl std::iter::Iterator<Item = std::result::Result<xiangqi_records::Entry, xiangqi_records::GameError>> { it }
}

mod records_Encoding {
    const _: xiangqi_records::Encoding = <xiangqi_records::Encoding>::UTF_8;
    const _: xiangqi_records::Encoding = <xiangqi_records::Encoding>::UTF_16LE;
    const _: xiangqi_records::Encoding = <xiangqi_records::Encoding>::UTF_16BE;
    const _: xiangqi_records::Encoding = <xiangqi_records::Encoding>::GB18030;
    const _: xiangqi_records::Encoding = <xiangqi_records::Encoding>::BIG5;
    fn traits_0(it: xiangqi_records::Encoding) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::str::FromStr<Err = xiangqi_records::ParseEncodingError> + std::fmt::Display { it }
}

mod records_ParseEncodingError {
    fn traits_0(it: xiangqi_records::ParseEncodingError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_GameError {
    fn get_it_kind(it: &xiangqi_records::GameError) -> *const xiangqi_records::WarningKind { match it { xiangqi_records::GameError { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_game(it: &xiangqi_records::GameError) -> *const usize { match it { xiangqi_records::GameError { game: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_line(it: &xiangqi_records::GameError) -> *const std::option::Option<usize> { match it { xiangqi_records::GameError { line: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_records::GameError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_OpenError {
    fn make_Empty() -> xiangqi_records::OpenError { xiangqi_records::OpenError::Empty }
    fn make_TooLarge() -> xiangqi_records::OpenError { xiangqi_records::OpenError::TooLarge }
    fn make_UnpacksTooLarge() -> xiangqi_records::OpenError { xiangqi_records::OpenError::UnpacksTooLarge }
    fn make_UnknownFormat() -> xiangqi_records::OpenError { xiangqi_records::OpenError::UnknownFormat }
    fn get_DamagedHeader_format(it: &xiangqi_records::OpenError) -> *const xiangqi_records::Format { match it { xiangqi_records::OpenError::DamagedHeader { format: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_DamagedHeader(a_format: xiangqi_records::Format) -> xiangqi_records::OpenError { xiangqi_records::OpenError::DamagedHeader { format: a_format } }
    fn make_NoGames() -> xiangqi_records::OpenError { xiangqi_records::OpenError::NoGames }
    fn traits_0(it: xiangqi_records::OpenError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_Format {
    fn make_Pgn() -> xiangqi_records::Format { xiangqi_records::Format::Pgn }
    fn make_MoveList() -> xiangqi_records::Format { xiangqi_records::Format::MoveList }
    fn make_Wxf() -> xiangqi_records::Format { xiangqi_records::Format::Wxf }
    fn make_FenList() -> xiangqi_records::Format { xiangqi_records::Format::FenList }
    fn make_Xqf() -> xiangqi_records::Format { xiangqi_records::Format::Xqf }
    fn make_DhtmlXq() -> xiangqi_records::Format { xiangqi_records::Format::DhtmlXq }
    fn make_Cbr() -> xiangqi_records::Format { xiangqi_records::Format::Cbr }
    fn make_Cbl() -> xiangqi_records::Format { xiangqi_records::Format::Cbl }
    fn make_OldCbl() -> xiangqi_records::Format { xiangqi_records::Format::OldCbl }
    fn make_Cbf() -> xiangqi_records::Format { xiangqi_records::Format::Cbf }
    const _: () = assert!(xiangqi_records::Format::Pgn as isize == 0);
    const _: () = assert!(xiangqi_records::Format::MoveList as isize == 1);
    const _: () = assert!(xiangqi_records::Format::Wxf as isize == 2);
    const _: () = assert!(xiangqi_records::Format::FenList as isize == 3);
    const _: () = assert!(xiangqi_records::Format::Xqf as isize == 4);
    const _: () = assert!(xiangqi_records::Format::DhtmlXq as isize == 5);
    const _: () = assert!(xiangqi_records::Format::Cbr as isize == 6);
    const _: () = assert!(xiangqi_records::Format::Cbl as isize == 7);
    const _: () = assert!(xiangqi_records::Format::OldCbl as isize == 8);
    const _: () = assert!(xiangqi_records::Format::Cbf as isize == 9);
    fn traits_0(it: xiangqi_records::Format) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::fmt::Display { it }
}

mod records_MoveError {
    fn make_Unreadable() -> xiangqi_records::MoveError { xiangqi_records::MoveError::Unreadable }
    fn get_NoSuchPiece_0(it: &xiangqi_records::MoveError) -> *const xiangqi_rules::Side { match it { xiangqi_records::MoveError::NoSuchPiece { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NoSuchPiece(a_0: xiangqi_rules::Side) -> xiangqi_records::MoveError { xiangqi_records::MoveError::NoSuchPiece(a_0) }
    fn get_Illegal_0(it: &xiangqi_records::MoveError) -> *const xiangqi_rules::Refusal { match it { xiangqi_records::MoveError::Illegal { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Illegal(a_0: xiangqi_rules::Refusal) -> xiangqi_records::MoveError { xiangqi_records::MoveError::Illegal(a_0) }
    fn get_Ambiguous_0(it: &xiangqi_records::MoveError) -> *const xiangqi_rules::Move { match it { xiangqi_records::MoveError::Ambiguous { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Ambiguous_1(it: &xiangqi_records::MoveError) -> *const xiangqi_rules::Move { match it { xiangqi_records::MoveError::Ambiguous { 1: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Ambiguous(a_0: xiangqi_rules::Move, a_1: xiangqi_rules::Move) -> xiangqi_records::MoveError { xiangqi_records::MoveError::Ambiguous(a_0, a_1) }
    fn traits_0(it: xiangqi_records::MoveError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_Notation {
    fn make_SimplifiedChinese() -> xiangqi_records::Notation { xiangqi_records::Notation::SimplifiedChinese }
    fn make_TraditionalChinese() -> xiangqi_records::Notation { xiangqi_records::Notation::TraditionalChinese }
    fn make_Wxf() -> xiangqi_records::Notation { xiangqi_records::Notation::Wxf }
    fn make_Iccs() -> xiangqi_records::Notation { xiangqi_records::Notation::Iccs }
    const _: () = assert!(xiangqi_records::Notation::SimplifiedChinese as isize == 0);
    const _: () = assert!(xiangqi_records::Notation::TraditionalChinese as isize == 1);
    const _: () = assert!(xiangqi_records::Notation::Wxf as isize == 2);
    const _: () = assert!(xiangqi_records::Notation::Iccs as isize == 3);
    const _: &[xiangqi_records::Notation] = <xiangqi_records::Notation>::ALL;
    fn call_name(a0: xiangqi_records::Notation, a1: &xiangqi_rules::Position, a2: xiangqi_rules::Move) -> std::string::String { <xiangqi_records::Notation>::name(a0, a1, a2) }
    fn call_read(a0: &xiangqi_rules::Position, a1: &str) -> std::result::Result<xiangqi_rules::Move, xiangqi_records::MoveError> { <xiangqi_records::Notation>::read(a0, a1) }
    fn traits_0(it: xiangqi_records::Notation) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { it }
}

mod records_Loss {
    fn get_Tag_0(it: &xiangqi_records::Loss) -> *const std::string::String { match it { xiangqi_records::Loss::Tag { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Tag(a_0: std::string::String) -> xiangqi_records::Loss { xiangqi_records::Loss::Tag(a_0) }
    fn get_TagAltered_0(it: &xiangqi_records::Loss) -> *const std::string::String { match it { xiangqi_records::Loss::TagAltered { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_TagAltered(a_0: std::string::String) -> xiangqi_records::Loss { xiangqi_records::Loss::TagAltered(a_0) }
    fn get_CommentsAltered_0(it: &xiangqi_records::Loss) -> *const usize { match it { xiangqi_records::Loss::CommentsAltered { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_CommentsAltered(a_0: usize) -> xiangqi_records::Loss { xiangqi_records::Loss::CommentsAltered(a_0) }
    fn get_Glyphs_0(it: &xiangqi_records::Loss) -> *const usize { match it { xiangqi_records::Loss::Glyphs { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Glyphs(a_0: usize) -> xiangqi_records::Loss { xiangqi_records::Loss::Glyphs(a_0) }
    fn get_Pieces_0(it: &xiangqi_records::Loss) -> *const usize { match it { xiangqi_records::Loss::Pieces { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Pieces(a_0: usize) -> xiangqi_records::Loss { xiangqi_records::Loss::Pieces(a_0) }
    fn make_SideToMove() -> xiangqi_records::Loss { xiangqi_records::Loss::SideToMove }
    fn make_MoveCounters() -> xiangqi_records::Loss { xiangqi_records::Loss::MoveCounters }
    fn make_Rules() -> xiangqi_records::Loss { xiangqi_records::Loss::Rules }
    fn make_Nesting() -> xiangqi_records::Loss { xiangqi_records::Loss::Nesting }
    fn traits_0(it: xiangqi_records::Loss) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_Output {
    fn get_it_bytes(it: &xiangqi_records::Output) -> *const std::vec::Vec<u8> { match it { xiangqi_records::Output { bytes: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_losses(it: &xiangqi_records::Output) -> *const std::vec::Vec<xiangqi_records::Loss> { match it { xiangqi_records::Output { losses: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_records::Output) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod records_Target {
    fn get_Pgn_0(it: &xiangqi_records::Target) -> *const xiangqi_records::Notation { match it { xiangqi_records::Target::Pgn { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Pgn(a_0: xiangqi_records::Notation) -> xiangqi_records::Target { xiangqi_records::Target::Pgn(a_0) }
    fn make_DhtmlXq() -> xiangqi_records::Target { xiangqi_records::Target::DhtmlXq }
    fn make_Xqf() -> xiangqi_records::Target { xiangqi_records::Target::Xqf }
    fn traits_0(it: xiangqi_records::Target) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash { it }
}

mod records_EditError {
    fn make_NoSuchNode() -> xiangqi_records::EditError { xiangqi_records::EditError::NoSuchNode }
    fn get_UnplayableStart_0(it: &xiangqi_records::EditError) -> *const xiangqi_rules::Fault { match it { xiangqi_records::EditError::UnplayableStart { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_UnplayableStart(a_0: xiangqi_rules::Fault) -> xiangqi_records::EditError { xiangqi_records::EditError::UnplayableStart(a_0) }
    fn get_Illegal_0(it: &xiangqi_records::EditError) -> *const xiangqi_rules::Refusal { match it { xiangqi_records::EditError::Illegal { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Illegal(a_0: xiangqi_rules::Refusal) -> xiangqi_records::EditError { xiangqi_records::EditError::Illegal(a_0) }
    fn make_Full() -> xiangqi_records::EditError { xiangqi_records::EditError::Full }
    fn traits_0(it: xiangqi_records::EditError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod records_NodeId {
    const _: xiangqi_records::NodeId = <xiangqi_records::NodeId>::ROOT;
    fn traits_0(it: xiangqi_records::NodeId) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::convert::From<u32> { it }
    fn traits_1(it: u32) -> impl std::convert::From<xiangqi_records::NodeId> { it }
}

mod records_Record {
    fn call_write(a0: &xiangqi_records::Record, a1: xiangqi_records::Target) -> xiangqi_records::Output { <xiangqi_records::Record>::write(a0, a1) }
    fn call_move_list(a0: &xiangqi_records::Record, a1: xiangqi_records::Notation) -> std::string::String { <xiangqi_records::Record>::move_list(a0, a1) }
    fn call_new(a0: xiangqi_rules::Setup) -> xiangqi_records::Record { <xiangqi_records::Record>::new(a0) }
    fn call_tags<'s>(a0: &'s xiangqi_records::Record) -> &'s xiangqi_records::Tags { <xiangqi_records::Record>::tags(a0) }
    fn call_tags_mut<'s>(a0: &'s mut xiangqi_records::Record) -> &'s mut xiangqi_records::Tags { <xiangqi_records::Record>::tags_mut(a0) }
    fn call_start<'s>(a0: &'s xiangqi_records::Record) -> &'s xiangqi_rules::Setup { <xiangqi_records::Record>::start(a0) }
    fn call_start_position(a0: &xiangqi_records::Record) -> std::result::Result<xiangqi_rules::Position, xiangqi_rules::Fault> { <xiangqi_records::Record>::start_position(a0) }
    fn call_rules(a0: &xiangqi_records::Record) -> xiangqi_rules::RuleSet { <xiangqi_records::Record>::rules(a0) }
    fn call_move_count(a0: &xiangqi_records::Record) -> usize { <xiangqi_records::Record>::move_count(a0) }
    fn call_contains(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> bool { <xiangqi_records::Record>::contains(a0, a1) }
    fn call_move_at(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> std::option::Option<xiangqi_rules::Move> { <xiangqi_records::Record>::move_at(a0, a1) }
    fn call_ply(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> std::option::Option<u32> { <xiangqi_records::Record>::ply(a0, a1) }
    fn call_parent(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> std::option::Option<xiangqi_records::NodeId> { <xiangqi_records::Record>::parent(a0, a1) }
    fn call_children(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> impl std::iter::Iterator<Item = xiangqi_records::NodeId> { <xiangqi_records::Record>::children(a0, a1) }
    fn call_main_line(a0: &xiangqi_records::Record) -> impl std::iter::Iterator<Item = xiangqi_records::NodeId> { <xiangqi_records::Record>::main_line(a0) }
    fn call_line_after(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> impl std::iter::Iterator<Item = xiangqi_records::NodeId> { <xiangqi_records::Record>::line_after(a0, a1) }
    fn call_path_to(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> std::vec::Vec<xiangqi_records::NodeId> { <xiangqi_records::Record>::path_to(a0, a1) }
    fn call_subtree(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> impl std::iter::Iterator<Item = xiangqi_records::NodeId> { <xiangqi_records::Record>::subtree(a0, a1) }
    fn call_position(a0: &xiangqi_records::Record, a1: xiangqi_records::NodeId) -> std::option::Option<xiangqi_rules::Position> { <xiangqi_records::Record>::position(a0, a1) }
    fn call_comment<'s>(a0: &'s xiangqi_records::Record, a1: xiangqi_records::NodeId) -> &'s str { <xiangqi_records::Record>::comment(a0, a1) }
    fn call_set_comment(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId, a2: impl std::convert::Into<std::string::String>) { <xiangqi_records::Record>::set_comment(a0, a1, a2) }
    fn call_glyphs<'s>(a0: &'s xiangqi_records::Record, a1: xiangqi_records::NodeId) -> &'s [u8] { <xiangqi_records::Record>::glyphs(a0, a1) }
    fn call_set_glyphs(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId, a2: &[u8]) { <xiangqi_records::Record>::set_glyphs(a0, a1, a2) }
    fn call_add_move(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId, a2: xiangqi_rules::Move) -> std::result::Result<xiangqi_records::NodeId, xiangqi_records::EditError> { <xiangqi_records::Record>::add_move(a0, a1, a2) }
    fn call_promote(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId) { <xiangqi_records::Record>::promote(a0, a1) }
    fn call_promote_to_main_line(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId) { <xiangqi_records::Record>::promote_to_main_line(a0, a1) }
    fn call_delete(a0: &mut xiangqi_records::Record, a1: xiangqi_records::NodeId) { <xiangqi_records::Record>::delete(a0, a1) }
    fn traits_0(it: xiangqi_records::Record) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::convert::From<&'static xiangqi_rules::Game> + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod records_Tags {
    fn call_get<'s>(a0: &'s xiangqi_records::Tags, a1: &str) -> std::option::Option<&'s str> { <xiangqi_records::Tags>::get(a0, a1) }
    fn call_set(a0: &mut xiangqi_records::Tags, a1: &str, a2: impl std::convert::Into<std::string::String>) { <xiangqi_records::Tags>::set(a0, a1, a2) }
    fn call_remove(a0: &mut xiangqi_records::Tags, a1: &str) -> std::option::Option<std::string::String> { <xiangqi_records::Tags>::remove(a0, a1) }
    fn call_iter<'s>(a0: &'s xiangqi_records::Tags) -> impl std::iter::ExactSizeIterator<Item = (&'s str, &'s str)> { <xiangqi_records::Tags>::iter(a0) }
    fn traits_0(it: xiangqi_records::Tags) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod records_Warning {
    fn get_it_kind(it: &xiangqi_records::Warning) -> *const xiangqi_records::WarningKind { match it { xiangqi_records::Warning { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_game(it: &xiangqi_records::Warning) -> *const usize { match it { xiangqi_records::Warning { game: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_move_number(it: &xiangqi_records::Warning) -> *const std::option::Option<u32> { match it { xiangqi_records::Warning { move_number: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_line(it: &xiangqi_records::Warning) -> *const std::option::Option<usize> { match it { xiangqi_records::Warning { line: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_text(it: &xiangqi_records::Warning) -> *const std::string::String { match it { xiangqi_records::Warning { text: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_records::Warning) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::fmt::Display { it }
}

mod records_WarningKind {
    fn get_BadMove_0(it: &xiangqi_records::WarningKind) -> *const xiangqi_records::MoveError { match it { xiangqi_records::WarningKind::BadMove { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_BadMove(a_0: xiangqi_records::MoveError) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::BadMove(a_0) }
    fn make_AmbiguousMove() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::AmbiguousMove }
    fn get_OtherSideStarts_0(it: &xiangqi_records::WarningKind) -> *const xiangqi_rules::Side { match it { xiangqi_records::WarningKind::OtherSideStarts { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_OtherSideStarts(a_0: xiangqi_rules::Side) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::OtherSideStarts(a_0) }
    fn get_UnplayableStart_0(it: &xiangqi_records::WarningKind) -> *const xiangqi_rules::Fault { match it { xiangqi_records::WarningKind::UnplayableStart { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_UnplayableStart(a_0: xiangqi_rules::Fault) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::UnplayableStart(a_0) }
    fn get_BadFen_0(it: &xiangqi_records::WarningKind) -> *const xiangqi_rules::FenError { match it { xiangqi_records::WarningKind::BadFen { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_BadFen(a_0: xiangqi_rules::FenError) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::BadFen(a_0) }
    fn make_BadCounters() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::BadCounters }
    fn make_BadBoard() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::BadBoard }
    fn make_NotAGame() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::NotAGame }
    fn make_StrayText() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::StrayText }
    fn make_BadTag() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::BadTag }
    fn make_UnclosedComment() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::UnclosedComment }
    fn make_UnbalancedVariation() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::UnbalancedVariation }
    fn make_Unattached() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::Unattached }
    fn make_UndecodableText() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::UndecodableText }
    fn make_Damaged() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::Damaged }
    fn get_UnknownVersion_0(it: &xiangqi_records::WarningKind) -> *const u32 { match it { xiangqi_records::WarningKind::UnknownVersion { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_UnknownVersion(a_0: u32) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::UnknownVersion(a_0) }
    fn make_TooManyMoves() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::TooManyMoves }
    fn make_TooDeep() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::TooDeep }
    fn make_TooManyTags() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::TooManyTags }
    fn make_TooMuchText() -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::TooMuchText }
    fn get_MoreWarnings_0(it: &xiangqi_records::WarningKind) -> *const usize { match it { xiangqi_records::WarningKind::MoreWarnings { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_MoreWarnings(a_0: usize) -> xiangqi_records::WarningKind { xiangqi_records::WarningKind::MoreWarnings(a_0) }
    fn traits_0(it: xiangqi_records::WarningKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod engine_BuiltIn {
    fn call_new() -> xiangqi_engine::BuiltIn { <xiangqi_engine::BuiltIn>::new() }
    fn call_with_level(a0: xiangqi_engine::BuiltIn, a1: xiangqi_engine::Level) -> xiangqi_engine::BuiltIn { <xiangqi_engine::BuiltIn>::with_level(a0, a1) }
    fn call_with_seed(a0: xiangqi_engine::BuiltIn, a1: u64) -> xiangqi_engine::BuiltIn { <xiangqi_engine::BuiltIn>::with_seed(a0, a1) }
    fn call_with_table_megabytes(a0: xiangqi_engine::BuiltIn, a1: usize) -> xiangqi_engine::BuiltIn { <xiangqi_engine::BuiltIn>::with_table_megabytes(a0, a1) }
    fn call_with_threads(a0: xiangqi_engine::BuiltIn, a1: usize) -> xiangqi_engine::BuiltIn { <xiangqi_engine::BuiltIn>::with_threads(a0, a1) }
    fn traits_0(it: xiangqi_engine::BuiltIn) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::default::Default + xiangqi_engine::Engine { it }
}

mod engine_Engine {
    fn call_name<'s>(a0: &'s (dyn xiangqi_engine::Engine)) -> &'s str { xiangqi_engine::Engine::name(a0) }
    fn call_new_game(a0: &mut (dyn xiangqi_engine::Engine)) -> std::result::Result<(), xiangqi_engine::EngineError> { xiangqi_engine::Engine::new_game(a0) }
    fn call_search(a0: &mut (dyn xiangqi_engine::Engine), a1: &xiangqi_rules::Game, a2: &xiangqi_engine::Limits, a3: &std::sync::atomic::AtomicBool, a4: &mut dyn std::ops::FnMut(&xiangqi_engine::Report)) -> std::result::Result<xiangqi_engine::Report, xiangqi_engine::EngineError> { xiangqi_engine::Engine::search(a0, a1, a2, a3, a4) }
    fn call_options<'s>(a0: &'s (dyn xiangqi_engine::Engine)) -> &'s [xiangqi_engine::EngineOption] { xiangqi_engine::Engine::options(a0) }
    fn call_set_option(a0: &mut (dyn xiangqi_engine::Engine), a1: &str, a2: &str) -> std::result::Result<(), xiangqi_engine::EngineError> { xiangqi_engine::Engine::set_option(a0, a1, a2) }
    fn supertraits(it: impl xiangqi_engine::Engine) -> impl std::marker::Send { it }
    struct Least<T>(T);
    impl<T: std::marker::Send> xiangqi_engine::Engine for Least<T> {
        fn name(self: &Self) -> &str { panic!() }
        fn new_game(self: &mut Self) -> std::result::Result<(), xiangqi_engine::EngineError> { panic!() }
        fn search(self: &mut Self, game: &xiangqi_rules::Game, limits: &xiangqi_engine::Limits, stop: &std::sync::atomic::AtomicBool, progress: &mut dyn std::ops::FnMut(&xiangqi_engine::Report)) -> std::result::Result<xiangqi_engine::Report, xiangqi_engine::EngineError> { panic!() }
    }
    struct Most<T>(T);
    impl<T: std::marker::Send> xiangqi_engine::Engine for Most<T> {
        fn name(self: &Self) -> &str { panic!() }
        fn new_game(self: &mut Self) -> std::result::Result<(), xiangqi_engine::EngineError> { panic!() }
        fn search(self: &mut Self, game: &xiangqi_rules::Game, limits: &xiangqi_engine::Limits, stop: &std::sync::atomic::AtomicBool, progress: &mut dyn std::ops::FnMut(&xiangqi_engine::Report)) -> std::result::Result<xiangqi_engine::Report, xiangqi_engine::EngineError> { panic!() }
        fn options(self: &Self) -> &[xiangqi_engine::EngineOption] { panic!() }
        fn set_option(self: &mut Self, name: &str, _value: &str) -> std::result::Result<(), xiangqi_engine::EngineError> { panic!() }
    }
}

mod engine_EngineError {
    fn make_NoLegalMove() -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::NoLegalMove }
    fn get_Start_program(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Start { program: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Start_reason(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Start { reason: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Start(a_program: std::string::String, a_reason: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::Start { program: a_program, reason: a_reason } }
    fn get_NotAnEngine_program(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::NotAnEngine { program: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_NotAnEngine_reason(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::NotAnEngine { reason: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NotAnEngine(a_program: std::string::String, a_reason: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::NotAnEngine { program: a_program, reason: a_reason } }
    fn get_Crashed_engine(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Crashed { engine: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Crashed_reason(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Crashed { reason: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Crashed(a_engine: std::string::String, a_reason: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::Crashed { engine: a_engine, reason: a_reason } }
    fn get_Unresponsive_engine(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Unresponsive { engine: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Unresponsive_command(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::Unresponsive { command: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Unresponsive(a_engine: std::string::String, a_command: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::Unresponsive { engine: a_engine, command: a_command } }
    fn get_IllegalMove_engine(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::IllegalMove { engine: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_IllegalMove_answer(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::IllegalMove { answer: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_IllegalMove_reason(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::IllegalMove { reason: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_IllegalMove(a_engine: std::string::String, a_answer: std::string::String, a_reason: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::IllegalMove { engine: a_engine, answer: a_answer, reason: a_reason } }
    fn get_UnknownOption_name(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::UnknownOption { name: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_UnknownOption(a_name: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::UnknownOption { name: a_name } }
    fn get_OptionValue_name(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::OptionValue { name: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_OptionValue_value(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::OptionValue { value: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_OptionValue_reason(it: &xiangqi_engine::EngineError) -> *const std::string::String { match it { xiangqi_engine::EngineError::OptionValue { reason: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_OptionValue(a_name: std::string::String, a_value: std::string::String, a_reason: std::string::String) -> xiangqi_engine::EngineError { xiangqi_engine::EngineError::OptionValue { name: a_name, value: a_value, reason: a_reason } }
    fn traits_0(it: xiangqi_engine::EngineError) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::error::Error + std::fmt::Display { it }
}

mod engine_Level {
    const _: xiangqi_engine::Level = <xiangqi_engine::Level>::WEAKEST;
    const _: xiangqi_engine::Level = <xiangqi_engine::Level>::STRONGEST;
    const fn call_new(a0: u8) -> std::option::Option<xiangqi_engine::Level> { <xiangqi_engine::Level>::new(a0) }
    fn call_all() -> impl std::iter::DoubleEndedIterator<Item = xiangqi_engine::Level> + std::clone::Clone { <xiangqi_engine::Level>::all() }
    const fn call_number(a0: xiangqi_engine::Level) -> u8 { <xiangqi_engine::Level>::number(a0) }
    fn traits_0(it: xiangqi_engine::Level) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::PartialOrd + std::cmp::Ord + std::fmt::Display { it }
}

mod engine_Clock {
    fn get_it_remaining(it: &xiangqi_engine::Clock) -> *const std::time::Duration { match it { xiangqi_engine::Clock { remaining: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_increment(it: &xiangqi_engine::Clock) -> *const std::time::Duration { match it { xiangqi_engine::Clock { increment: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_remaining: std::time::Duration, a_increment: std::time::Duration) -> xiangqi_engine::Clock { xiangqi_engine::Clock { remaining: a_remaining, increment: a_increment } }
    fn traits_0(it: xiangqi_engine::Clock) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_Limits {
    fn get_it_nodes(it: &xiangqi_engine::Limits) -> *const std::option::Option<u64> { match it { xiangqi_engine::Limits { nodes: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_depth(it: &xiangqi_engine::Limits) -> *const std::option::Option<u32> { match it { xiangqi_engine::Limits { depth: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_move_time(it: &xiangqi_engine::Limits) -> *const std::option::Option<std::time::Duration> { match it { xiangqi_engine::Limits { move_time: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_clocks(it: &xiangqi_engine::Limits) -> *const std::option::Option<(xiangqi_engine::Clock, xiangqi_engine::Clock)> { match it { xiangqi_engine::Limits { clocks: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_moves_to_go(it: &xiangqi_engine::Limits) -> *const std::option::Option<u32> { match it { xiangqi_engine::Limits { moves_to_go: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_lines(it: &xiangqi_engine::Limits) -> *const usize { match it { xiangqi_engine::Limits { lines: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_root_moves(it: &xiangqi_engine::Limits) -> *const std::vec::Vec<xiangqi_rules::Move> { match it { xiangqi_engine::Limits { root_moves: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn call_nodes(a0: xiangqi_engine::Limits, a1: u64) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::nodes(a0, a1) }
    fn call_depth(a0: xiangqi_engine::Limits, a1: u32) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::depth(a0, a1) }
    fn call_move_time(a0: xiangqi_engine::Limits, a1: std::time::Duration) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::move_time(a0, a1) }
    fn call_clocks(a0: xiangqi_engine::Limits, a1: xiangqi_engine::Clock, a2: xiangqi_engine::Clock) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::clocks(a0, a1, a2) }
    fn call_lines(a0: xiangqi_engine::Limits, a1: usize) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::lines(a0, a1) }
    fn call_root_moves(a0: xiangqi_engine::Limits, a1: impl std::iter::IntoIterator<Item = xiangqi_rules::Move>) -> xiangqi_engine::Limits { <xiangqi_engine::Limits>::root_moves(a0, a1) }
    fn call_is_infinite(a0: &xiangqi_engine::Limits) -> bool { <xiangqi_engine::Limits>::is_infinite(a0) }
    fn traits_0(it: xiangqi_engine::Limits) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::default::Default { it }
}

mod engine_EngineOption {
    fn get_it_name(it: &xiangqi_engine::EngineOption) -> *const std::string::String { match it { xiangqi_engine::EngineOption { name: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_kind(it: &xiangqi_engine::EngineOption) -> *const xiangqi_engine::OptionKind { match it { xiangqi_engine::EngineOption { kind: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_default(it: &xiangqi_engine::EngineOption) -> *const std::string::String { match it { xiangqi_engine::EngineOption { default: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_engine::EngineOption) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_OptionKind {
    fn make_Check() -> xiangqi_engine::OptionKind { xiangqi_engine::OptionKind::Check }
    fn get_Spin_min(it: &xiangqi_engine::OptionKind) -> *const i64 { match it { xiangqi_engine::OptionKind::Spin { min: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Spin_max(it: &xiangqi_engine::OptionKind) -> *const i64 { match it { xiangqi_engine::OptionKind::Spin { max: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Spin(a_min: i64, a_max: i64) -> xiangqi_engine::OptionKind { xiangqi_engine::OptionKind::Spin { min: a_min, max: a_max } }
    fn get_Combo_0(it: &xiangqi_engine::OptionKind) -> *const std::vec::Vec<std::string::String> { match it { xiangqi_engine::OptionKind::Combo { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Combo(a_0: std::vec::Vec<std::string::String>) -> xiangqi_engine::OptionKind { xiangqi_engine::OptionKind::Combo(a_0) }
    fn make_Text() -> xiangqi_engine::OptionKind { xiangqi_engine::OptionKind::Text }
    fn make_Button() -> xiangqi_engine::OptionKind { xiangqi_engine::OptionKind::Button }
    fn traits_0(it: xiangqi_engine::OptionKind) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_Launch {
    fn call_new(a0: impl std::convert::Into<std::path::PathBuf>) -> xiangqi_engine::Launch { <xiangqi_engine::Launch>::new(a0) }
    fn call_argument(a0: xiangqi_engine::Launch, a1: impl std::convert::Into<std::ffi::OsString>) -> xiangqi_engine::Launch { <xiangqi_engine::Launch>::argument(a0, a1) }
    fn call_protocol(a0: xiangqi_engine::Launch, a1: xiangqi_engine::Protocol) -> xiangqi_engine::Launch { <xiangqi_engine::Launch>::protocol(a0, a1) }
    fn call_option(a0: xiangqi_engine::Launch, a1: &str, a2: &str) -> xiangqi_engine::Launch { <xiangqi_engine::Launch>::option(a0, a1, a2) }
    fn call_patience(a0: xiangqi_engine::Launch, a1: std::time::Duration) -> xiangqi_engine::Launch { <xiangqi_engine::Launch>::patience(a0, a1) }
    fn call_start(a0: &xiangqi_engine::Launch, a1: &std::sync::atomic::AtomicBool) -> std::result::Result<xiangqi_engine::Outside, xiangqi_engine::EngineError> { <xiangqi_engine::Launch>::start(a0, a1) }
    fn traits_0(it: xiangqi_engine::Launch) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod engine_Outside {
    fn call_protocol(a0: &xiangqi_engine::Outside) -> xiangqi_engine::Protocol { <xiangqi_engine::Outside>::protocol(a0) }
    fn traits_0(it: xiangqi_engine::Outside) -> impl std::marker::Send + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + xiangqi_engine::Engine { it }
}

mod engine_Protocol {
    fn make_Uci() -> xiangqi_engine::Protocol { xiangqi_engine::Protocol::Uci }
    fn make_Ucci() -> xiangqi_engine::Protocol { xiangqi_engine::Protocol::Ucci }
    const _: () = assert!(xiangqi_engine::Protocol::Uci as isize == 0);
    const _: () = assert!(xiangqi_engine::Protocol::Ucci as isize == 1);
    fn traits_0(it: xiangqi_engine::Protocol) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_Line {
    fn get_it_score(it: &xiangqi_engine::Line) -> *const xiangqi_engine::Score { match it { xiangqi_engine::Line { score: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_moves(it: &xiangqi_engine::Line) -> *const std::vec::Vec<xiangqi_rules::Move> { match it { xiangqi_engine::Line { moves: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn call_new(a0: xiangqi_engine::Score, a1: std::vec::Vec<xiangqi_rules::Move>) -> xiangqi_engine::Line { <xiangqi_engine::Line>::new(a0, a1) }
    fn traits_0(it: xiangqi_engine::Line) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_Report {
    fn get_it_best(it: &xiangqi_engine::Report) -> *const xiangqi_rules::Move { match it { xiangqi_engine::Report { best: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_depth(it: &xiangqi_engine::Report) -> *const u32 { match it { xiangqi_engine::Report { depth: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_nodes(it: &xiangqi_engine::Report) -> *const u64 { match it { xiangqi_engine::Report { nodes: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_time(it: &xiangqi_engine::Report) -> *const std::time::Duration { match it { xiangqi_engine::Report { time: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_lines(it: &xiangqi_engine::Report) -> *const std::vec::Vec<xiangqi_engine::Line> { match it { xiangqi_engine::Report { lines: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn call_new(a0: xiangqi_rules::Move, a1: std::vec::Vec<xiangqi_engine::Line>) -> xiangqi_engine::Report { <xiangqi_engine::Report>::new(a0, a1) }
    fn call_score(a0: &xiangqi_engine::Report) -> std::option::Option<xiangqi_engine::Score> { <xiangqi_engine::Report>::score(a0) }
    fn traits_0(it: xiangqi_engine::Report) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_Score {
    fn get_Centipawns_0(it: &xiangqi_engine::Score) -> *const i32 { match it { xiangqi_engine::Score::Centipawns { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Centipawns(a_0: i32) -> xiangqi_engine::Score { xiangqi_engine::Score::Centipawns(a_0) }
    fn get_Mate_0(it: &xiangqi_engine::Score) -> *const i32 { match it { xiangqi_engine::Score::Mate { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Mate(a_0: i32) -> xiangqi_engine::Score { xiangqi_engine::Score::Mate(a_0) }
    fn is_closed(it: xiangqi_engine::Score) { match it { xiangqi_engine::Score::Centipawns { .. } | xiangqi_engine::Score::Mate { .. } => () } }
    fn call_winning_chances(a0: xiangqi_engine::Score) -> f32 { <xiangqi_engine::Score>::winning_chances(a0) }
    fn traits_0(it: xiangqi_engine::Score) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::hash::Hash + std::cmp::Ord + std::cmp::PartialOrd + std::ops::Neg<Output = xiangqi_engine::Score> + std::fmt::Display { it }
}

mod engine_Event {
    fn get_Ready_name(it: &xiangqi_engine::Event) -> *const std::string::String { match it { xiangqi_engine::Event::Ready { name: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Ready_options(it: &xiangqi_engine::Event) -> *const std::vec::Vec<xiangqi_engine::EngineOption> { match it { xiangqi_engine::Event::Ready { options: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn is_Ready(it: &xiangqi_engine::Event) -> bool { matches!(it, xiangqi_engine::Event::Ready { .. }) }
    fn get_Progress_0(it: &xiangqi_engine::Event) -> *const xiangqi_engine::Report { match it { xiangqi_engine::Event::Progress { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Progress(a_0: xiangqi_engine::Report) -> xiangqi_engine::Event { xiangqi_engine::Event::Progress(a_0) }
    fn get_Done_0(it: &xiangqi_engine::Event) -> *const xiangqi_engine::Report { match it { xiangqi_engine::Event::Done { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Done(a_0: xiangqi_engine::Report) -> xiangqi_engine::Event { xiangqi_engine::Event::Done(a_0) }
    fn get_Failed_0(it: &xiangqi_engine::Event) -> *const xiangqi_engine::EngineError { match it { xiangqi_engine::Event::Failed { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Failed(a_0: xiangqi_engine::EngineError) -> xiangqi_engine::Event { xiangqi_engine::Event::Failed(a_0) }
    fn traits_0(it: xiangqi_engine::Event) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod engine_SearchThread {
    fn call_spawn(a0: impl std::ops::FnOnce(&std::sync::atomic::AtomicBool) -> std::result::Result<std::boxed::Box<dyn xiangqi_engine::Engine>, xiangqi_engine::EngineError> + std::marker::Send + 'static) -> xiangqi_engine::SearchThread { <xiangqi_engine::SearchThread>::spawn(a0) }
    fn call_search(a0: &mut xiangqi_engine::SearchThread, a1: xiangqi_rules::Game, a2: xiangqi_engine::Limits) -> u64 { <xiangqi_engine::SearchThread>::search(a0, a1, a2) }
    fn call_new_game(a0: &mut xiangqi_engine::SearchThread) { <xiangqi_engine::SearchThread>::new_game(a0) }
    fn call_set_option(a0: &mut xiangqi_engine::SearchThread, a1: &str, a2: &str) { <xiangqi_engine::SearchThread>::set_option(a0, a1, a2) }
    fn call_finish(a0: &xiangqi_engine::SearchThread) { <xiangqi_engine::SearchThread>::finish(a0) }
    fn call_cancel(a0: &mut xiangqi_engine::SearchThread) { <xiangqi_engine::SearchThread>::cancel(a0) }
    fn call_is_searching(a0: &xiangqi_engine::SearchThread) -> bool { <xiangqi_engine::SearchThread>::is_searching(a0) }
    fn call_poll(a0: &mut xiangqi_engine::SearchThread) -> std::option::Option<xiangqi_engine::Event> { <xiangqi_engine::SearchThread>::poll(a0) }
    fn traits_0(it: xiangqi_engine::SearchThread) -> impl std::marker::Send + std::marker::Unpin { it }
}

mod play_Analyst {
    fn call_new(a0: std::option::Option<xiangqi_play::Program>) -> xiangqi_play::Analyst { <xiangqi_play::Analyst>::new(a0) }
    fn call_look_at(a0: &mut xiangqi_play::Analyst, a1: std::option::Option<xiangqi_rules::Game>) { <xiangqi_play::Analyst>::look_at(a0, a1) }
    fn call_is_busy(a0: &xiangqi_play::Analyst) -> bool { <xiangqi_play::Analyst>::is_busy(a0) }
    fn call_poll(a0: &mut xiangqi_play::Analyst) -> std::option::Option<xiangqi_play::News> { <xiangqi_play::Analyst>::poll(a0) }
    fn call_findings<'s>(a0: &'s xiangqi_play::Analyst) -> std::option::Option<(&'s xiangqi_engine::Report, &'s xiangqi_rules::Position)> { <xiangqi_play::Analyst>::findings(a0) }
    fn call_name<'s>(a0: &'s xiangqi_play::Analyst) -> &'s str { <xiangqi_play::Analyst>::name(a0) }
    fn call_options<'s>(a0: &'s xiangqi_play::Analyst) -> &'s [xiangqi_engine::EngineOption] { <xiangqi_play::Analyst>::options(a0) }
    fn traits_0(it: xiangqi_play::Analyst) -> impl std::marker::Send + std::marker::Unpin { it }
}

mod play_News {
    fn make_Ready() -> xiangqi_play::News { xiangqi_play::News::Ready }
    fn make_Lines() -> xiangqi_play::News { xiangqi_play::News::Lines }
    fn get_Failed_0(it: &xiangqi_play::News) -> *const xiangqi_engine::EngineError { match it { xiangqi_play::News::Failed { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Failed(a_0: xiangqi_engine::EngineError) -> xiangqi_play::News { xiangqi_play::News::Failed(a_0) }
    fn is_closed(it: xiangqi_play::News) { match it { xiangqi_play::News::Ready { .. } | xiangqi_play::News::Lines { .. } | xiangqi_play::News::Failed { .. } => () } }
    fn traits_0(it: xiangqi_play::News) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Board {
    fn call_set_program(a0: &mut xiangqi_play::Board, a1: xiangqi_play::Program) { <xiangqi_play::Board>::set_program(a0, a1) }
    fn call_set_reply_delay(a0: &mut xiangqi_play::Board, a1: std::time::Duration) { <xiangqi_play::Board>::set_reply_delay(a0, a1) }
    fn call_needs_ticks(a0: &xiangqi_play::Board) -> bool { <xiangqi_play::Board>::needs_ticks(a0) }
    fn call_is_thinking(a0: &xiangqi_play::Board) -> bool { <xiangqi_play::Board>::is_thinking(a0) }
    fn call_tick(a0: &mut xiangqi_play::Board, a1: std::time::Instant) { <xiangqi_play::Board>::tick(a0, a1) }
    fn call_request_hint(a0: &mut xiangqi_play::Board, a1: std::time::Instant) -> bool { <xiangqi_play::Board>::request_hint(a0, a1) }
    fn call_offer_draw(a0: &mut xiangqi_play::Board, a1: std::time::Instant) -> bool { <xiangqi_play::Board>::offer_draw(a0, a1) }
    fn call_table<'s>(a0: &'s xiangqi_play::Board) -> &'s xiangqi_play::Table { <xiangqi_play::Board>::table(a0) }
    fn call_diagram<'s>(a0: &'s xiangqi_play::Board) -> std::option::Option<&'s xiangqi_play::Diagram> { <xiangqi_play::Board>::diagram(a0) }
    fn call_hand<'s>(a0: &'s xiangqi_play::Board) -> &'s xiangqi_play::Hand { <xiangqi_play::Board>::hand(a0) }
    fn call_marks<'s>(a0: &'s xiangqi_play::Board) -> &'s xiangqi_play::Marks { <xiangqi_play::Board>::marks(a0) }
    fn call_marks_mut<'s>(a0: &'s mut xiangqi_play::Board) -> &'s mut xiangqi_play::Marks { <xiangqi_play::Board>::marks_mut(a0) }
    fn call_is_paused(a0: &xiangqi_play::Board) -> bool { <xiangqi_play::Board>::is_paused(a0) }
    fn call_viewed_plies(a0: &xiangqi_play::Board) -> usize { <xiangqi_play::Board>::viewed_plies(a0) }
    fn call_setup(a0: &xiangqi_play::Board) -> xiangqi_rules::Setup { <xiangqi_play::Board>::setup(a0) }
    fn call_last_move<'s>(a0: &'s xiangqi_play::Board) -> std::option::Option<(xiangqi_rules::Move, &'s xiangqi_rules::Position)> { <xiangqi_play::Board>::last_move(a0) }
    fn call_is_check(a0: &xiangqi_play::Board) -> bool { <xiangqi_play::Board>::is_check(a0) }
    fn call_legal_moves(a0: &xiangqi_play::Board) -> std::vec::Vec<xiangqi_rules::Move> { <xiangqi_play::Board>::legal_moves(a0) }
    fn call_destinations(a0: &xiangqi_play::Board) -> xiangqi_rules::Bitboard { <xiangqi_play::Board>::destinations(a0) }
    fn call_forfeit(a0: &xiangqi_play::Board) -> std::option::Option<xiangqi_rules::Forfeit> { <xiangqi_play::Board>::forfeit(a0) }
    fn call_next_event(a0: &mut xiangqi_play::Board) -> std::option::Option<xiangqi_play::Event> { <xiangqi_play::Board>::next_event(a0) }
    fn call_has_events(a0: &xiangqi_play::Board) -> bool { <xiangqi_play::Board>::has_events(a0) }
    fn call_start(a0: &mut xiangqi_play::Board, a1: xiangqi_play::Table, a2: std::time::Instant) { <xiangqi_play::Board>::start(a0, a1, a2) }
    fn call_edit(a0: &mut xiangqi_play::Board, a1: xiangqi_play::Diagram, a2: std::time::Instant) { <xiangqi_play::Board>::edit(a0, a1, a2) }
    fn call_play(a0: &mut xiangqi_play::Board, a1: xiangqi_rules::Move, a2: std::time::Instant) -> std::result::Result<(), xiangqi_rules::Refusal> { <xiangqi_play::Board>::play(a0, a1, a2) }
    fn call_undo(a0: &mut xiangqi_play::Board, a1: std::time::Instant) -> bool { <xiangqi_play::Board>::undo(a0, a1) }
    fn call_redo(a0: &mut xiangqi_play::Board, a1: std::time::Instant) -> bool { <xiangqi_play::Board>::redo(a0, a1) }
    fn call_resign(a0: &mut xiangqi_play::Board, a1: xiangqi_rules::Side, a2: std::time::Instant) -> bool { <xiangqi_play::Board>::resign(a0, a1, a2) }
    fn call_view(a0: &mut xiangqi_play::Board, a1: usize) { <xiangqi_play::Board>::view(a0, a1) }
    fn call_input(a0: &mut xiangqi_play::Board, a1: xiangqi_play::Input, a2: &xiangqi_play::Layout, a3: std::time::Instant) { <xiangqi_play::Board>::input(a0, a1, a2, a3) }
    fn call_set_paused(a0: &mut xiangqi_play::Board, a1: bool, a2: std::time::Instant) { <xiangqi_play::Board>::set_paused(a0, a1, a2) }
    fn call_set_suspended(a0: &mut xiangqi_play::Board, a1: bool, a2: std::time::Instant) { <xiangqi_play::Board>::set_suspended(a0, a1, a2) }
    fn call_set_locked(a0: &mut xiangqi_play::Board, a1: bool) { <xiangqi_play::Board>::set_locked(a0, a1) }
    fn call_set_plays_on(a0: &mut xiangqi_play::Board, a1: bool, a2: std::time::Instant) { <xiangqi_play::Board>::set_plays_on(a0, a1, a2) }
    fn call_set_seats(a0: &mut xiangqi_play::Board, a1: xiangqi_play::Seats, a2: std::time::Instant) { <xiangqi_play::Board>::set_seats(a0, a1, a2) }
    fn call_set_time_control(a0: &mut xiangqi_play::Board, a1: std::option::Option<xiangqi_play::TimeControl>, a2: std::time::Instant) { <xiangqi_play::Board>::set_time_control(a0, a1, a2) }
    fn traits_0(it: xiangqi_play::Board) -> impl std::marker::Send + std::marker::Unpin + std::default::Default { it }
}

mod play_Event {
    fn get_Moved_0(it: &xiangqi_play::Event) -> *const xiangqi_rules::Move { match it { xiangqi_play::Event::Moved { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Moved(a_0: xiangqi_rules::Move) -> xiangqi_play::Event { xiangqi_play::Event::Moved(a_0) }
    fn get_Refused_0(it: &xiangqi_play::Event) -> *const xiangqi_rules::Move { match it { xiangqi_play::Event::Refused { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Refused_1(it: &xiangqi_play::Event) -> *const xiangqi_rules::Refusal { match it { xiangqi_play::Event::Refused { 1: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Refused(a_0: xiangqi_rules::Move, a_1: xiangqi_rules::Refusal) -> xiangqi_play::Event { xiangqi_play::Event::Refused(a_0, a_1) }
    fn get_Ended_0(it: &xiangqi_play::Event) -> *const xiangqi_rules::Outcome { match it { xiangqi_play::Event::Ended { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Ended(a_0: xiangqi_rules::Outcome) -> xiangqi_play::Event { xiangqi_play::Event::Ended(a_0) }
    fn make_Changed() -> xiangqi_play::Event { xiangqi_play::Event::Changed }
    fn get_MoveWanted_0(it: &xiangqi_play::Event) -> *const xiangqi_rules::Side { match it { xiangqi_play::Event::MoveWanted { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_MoveWanted(a_0: xiangqi_rules::Side) -> xiangqi_play::Event { xiangqi_play::Event::MoveWanted(a_0) }
    fn get_Hint_0(it: &xiangqi_play::Event) -> *const xiangqi_rules::Move { match it { xiangqi_play::Event::Hint { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Hint(a_0: xiangqi_rules::Move) -> xiangqi_play::Event { xiangqi_play::Event::Hint(a_0) }
    fn get_EngineFailed_0(it: &xiangqi_play::Event) -> *const xiangqi_engine::EngineError { match it { xiangqi_play::Event::EngineFailed { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_EngineFailed(a_0: xiangqi_engine::EngineError) -> xiangqi_play::Event { xiangqi_play::Event::EngineFailed(a_0) }
    fn traits_0(it: xiangqi_play::Event) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Marks {
    fn get_it_arrows(it: &xiangqi_play::Marks) -> *const std::vec::Vec<xiangqi_rules::Move> { match it { xiangqi_play::Marks { arrows: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_highlights(it: &xiangqi_play::Marks) -> *const xiangqi_rules::Bitboard { match it { xiangqi_play::Marks { highlights: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_refusal(it: &xiangqi_play::Marks) -> *const std::option::Option<(xiangqi_rules::Move, xiangqi_rules::Refusal)> { match it { xiangqi_play::Marks { refusal: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_arrows: std::vec::Vec<xiangqi_rules::Move>, a_highlights: xiangqi_rules::Bitboard, a_refusal: std::option::Option<(xiangqi_rules::Move, xiangqi_rules::Refusal)>) -> xiangqi_play::Marks { xiangqi_play::Marks { arrows: a_arrows, highlights: a_highlights, refusal: a_refusal } }
    fn traits_0(it: xiangqi_play::Marks) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq { it }
}

mod play_TimeControl {
    fn get_it_base(it: &xiangqi_play::TimeControl) -> *const u32 { match it { xiangqi_play::TimeControl { base: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_increment(it: &xiangqi_play::TimeControl) -> *const u32 { match it { xiangqi_play::TimeControl { increment: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_base: u32, a_increment: u32) -> xiangqi_play::TimeControl { xiangqi_play::TimeControl { base: a_base, increment: a_increment } }
    fn traits_0(it: xiangqi_play::TimeControl) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Diagram {
    fn get_it_setup(it: &xiangqi_play::Diagram) -> *const xiangqi_rules::Setup { match it { xiangqi_play::Diagram { setup: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_tool(it: &xiangqi_play::Diagram) -> *const xiangqi_play::Tool { match it { xiangqi_play::Diagram { tool: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_setup: xiangqi_rules::Setup, a_tool: xiangqi_play::Tool) -> xiangqi_play::Diagram { xiangqi_play::Diagram { setup: a_setup, tool: a_tool } }
    fn traits_0(it: xiangqi_play::Diagram) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug { it }
}

mod play_Tool {
    fn make_Move() -> xiangqi_play::Tool { xiangqi_play::Tool::Move }
    fn make_Look() -> xiangqi_play::Tool { xiangqi_play::Tool::Look }
    fn make_Erase() -> xiangqi_play::Tool { xiangqi_play::Tool::Erase }
    fn get_Place_0(it: &xiangqi_play::Tool) -> *const xiangqi_rules::Piece { match it { xiangqi_play::Tool::Place { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Place(a_0: xiangqi_rules::Piece) -> xiangqi_play::Tool { xiangqi_play::Tool::Place(a_0) }
    fn is_closed(it: xiangqi_play::Tool) { match it { xiangqi_play::Tool::Move { .. } | xiangqi_play::Tool::Look { .. } | xiangqi_play::Tool::Erase { .. } | xiangqi_play::Tool::Place { .. } => () } }
    fn traits_0(it: xiangqi_play::Tool) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Program {
    fn get_it_path(it: &xiangqi_play::Program) -> *const std::path::PathBuf { match it { xiangqi_play::Program { path: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_options(it: &xiangqi_play::Program) -> *const std::collections::BTreeMap<std::string::String, std::string::String> { match it { xiangqi_play::Program { options: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_path: std::path::PathBuf, a_options: std::collections::BTreeMap<std::string::String, std::string::String>) -> xiangqi_play::Program { xiangqi_play::Program { path: a_path, options: a_options } }
    fn traits_0(it: xiangqi_play::Program) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Hand {
    fn call_selected(a0: &xiangqi_play::Hand) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_play::Hand>::selected(a0) }
    fn call_cursor(a0: &xiangqi_play::Hand) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_play::Hand>::cursor(a0) }
    fn call_dragged(a0: &xiangqi_play::Hand) -> std::option::Option<(xiangqi_rules::Square, xiangqi_play::Point)> { <xiangqi_play::Hand>::dragged(a0) }
    fn traits_0(it: xiangqi_play::Hand) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq { it }
}

mod play_Input {
    fn get_Press_0(it: &xiangqi_play::Input) -> *const xiangqi_play::Point { match it { xiangqi_play::Input::Press { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Press(a_0: xiangqi_play::Point) -> xiangqi_play::Input { xiangqi_play::Input::Press(a_0) }
    fn get_Motion_0(it: &xiangqi_play::Input) -> *const xiangqi_play::Point { match it { xiangqi_play::Input::Motion { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Motion(a_0: xiangqi_play::Point) -> xiangqi_play::Input { xiangqi_play::Input::Motion(a_0) }
    fn get_Release_0(it: &xiangqi_play::Input) -> *const xiangqi_play::Point { match it { xiangqi_play::Input::Release { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Release(a_0: xiangqi_play::Point) -> xiangqi_play::Input { xiangqi_play::Input::Release(a_0) }
    fn make_Cancel() -> xiangqi_play::Input { xiangqi_play::Input::Cancel }
    fn get_Arrow_right(it: &xiangqi_play::Input) -> *const i8 { match it { xiangqi_play::Input::Arrow { right: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Arrow_up(it: &xiangqi_play::Input) -> *const i8 { match it { xiangqi_play::Input::Arrow { up: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Arrow(a_right: i8, a_up: i8) -> xiangqi_play::Input { xiangqi_play::Input::Arrow { right: a_right, up: a_up } }
    fn make_Confirm() -> xiangqi_play::Input { xiangqi_play::Input::Confirm }
    fn make_Escape() -> xiangqi_play::Input { xiangqi_play::Input::Escape }
    fn is_closed(it: xiangqi_play::Input) { match it { xiangqi_play::Input::Press { .. } | xiangqi_play::Input::Motion { .. } | xiangqi_play::Input::Release { .. } | xiangqi_play::Input::Cancel { .. } | xiangqi_play::Input::Arrow { .. } | xiangqi_play::Input::Confirm { .. } | xiangqi_play::Input::Escape { .. } => () } }
    fn traits_0(it: xiangqi_play::Input) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_handicap_start {
    fn call_handicap_start(a0: &str, a1: xiangqi_rules::Side) -> std::option::Option<xiangqi_rules::Setup> { xiangqi_play::handicap_start(a0, a1) }
}

mod play_Job {
    fn call_start<T>(a0: impl std::ops::FnOnce(&xiangqi_play::Watch) -> T + std::marker::Send + 'static) -> xiangqi_play::Job<T> where T: std::marker::Send + 'static { <xiangqi_play::Job<T>>::start(a0) }
    fn call_progress<T>(a0: &xiangqi_play::Job<T>) -> f32 where T: std::marker::Send + 'static { <xiangqi_play::Job<T>>::progress(a0) }
    fn call_stop<T>(a0: &xiangqi_play::Job<T>) where T: std::marker::Send + 'static { <xiangqi_play::Job<T>>::stop(a0) }
    fn call_is_finished<T>(a0: &xiangqi_play::Job<T>) -> bool where T: std::marker::Send + 'static { <xiangqi_play::Job<T>>::is_finished(a0) }
    fn call_finish<T>(a0: xiangqi_play::Job<T>) -> std::option::Option<T> where T: std::marker::Send + 'static { <xiangqi_play::Job<T>>::finish(a0) }
    fn traits_0<T>(it: xiangqi_play::Job<T>) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin { it }
    fn traits_1<T>(it: xiangqi_play::Job<T>) -> impl std::fmt::Debug where T: std::fmt::Debug { it }
}

mod play_Watch {
    fn call_progress(a0: &xiangqi_play::Watch) -> f32 { <xiangqi_play::Watch>::progress(a0) }
    fn traits_0(it: xiangqi_play::Watch) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug + std::default::Default { it }
}

mod play_Layout {
    const _: xiangqi_play::Point = <xiangqi_play::Layout>::EXTENT;
    fn call_new(a0: xiangqi_play::Point, a1: bool) -> xiangqi_play::Layout { <xiangqi_play::Layout>::new(a0, a1) }
    fn call_pitch(a0: &xiangqi_play::Layout) -> f32 { <xiangqi_play::Layout>::pitch(a0) }
    fn call_is_flipped(a0: &xiangqi_play::Layout) -> bool { <xiangqi_play::Layout>::is_flipped(a0) }
    fn call_point(a0: &xiangqi_play::Layout, a1: xiangqi_rules::Square) -> xiangqi_play::Point { <xiangqi_play::Layout>::point(a0, a1) }
    fn call_square_at(a0: &xiangqi_play::Layout, a1: xiangqi_play::Point) -> std::option::Option<xiangqi_rules::Square> { <xiangqi_play::Layout>::square_at(a0, a1) }
    fn traits_0(it: xiangqi_play::Layout) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Point {
    fn alias(it: *mut xiangqi_play::Point) -> *mut [f32; 2] { it }
}

mod play_Finished {
    fn get_Listing_0(it: &xiangqi_play::Finished) -> *const std::vec::Vec<(std::string::String, xiangqi_play::Problem)> { match it { xiangqi_play::Finished::Listing { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Listing(a_0: std::vec::Vec<(std::string::String, xiangqi_play::Problem)>) -> xiangqi_play::Finished { xiangqi_play::Finished::Listing(a_0) }
    fn get_Import_0(it: &xiangqi_play::Finished) -> *const std::vec::Vec<(std::string::String, xiangqi_play::Problem)> { match it { xiangqi_play::Finished::Import { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Import(a_0: std::vec::Vec<(std::string::String, xiangqi_play::Problem)>) -> xiangqi_play::Finished { xiangqi_play::Finished::Import(a_0) }
    fn get_Opening_0(it: &xiangqi_play::Finished) -> *const std::boxed::Box<std::result::Result<xiangqi_records::Entry, xiangqi_records::GameError>> { match it { xiangqi_play::Finished::Opening { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Opening(a_0: std::boxed::Box<std::result::Result<xiangqi_records::Entry, xiangqi_records::GameError>>) -> xiangqi_play::Finished { xiangqi_play::Finished::Opening(a_0) }
    fn is_closed(it: xiangqi_play::Finished) { match it { xiangqi_play::Finished::Listing { .. } | xiangqi_play::Finished::Import { .. } | xiangqi_play::Finished::Opening { .. } => () } }
    fn traits_0(it: xiangqi_play::Finished) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::fmt::Debug { it }
}

mod play_Library {
    fn call_new(a0: std::path::PathBuf) -> xiangqi_play::Library { <xiangqi_play::Library>::new(a0) }
    fn call_refresh(a0: &mut xiangqi_play::Library) { <xiangqi_play::Library>::refresh(a0) }
    fn call_import(a0: &mut xiangqi_play::Library, a1: std::vec::Vec<xiangqi_play::Source>) { <xiangqi_play::Library>::import(a0, a1) }
    fn call_open(a0: &mut xiangqi_play::Library, a1: usize) { <xiangqi_play::Library>::open(a0, a1) }
    fn call_cancel(a0: &xiangqi_play::Library) { <xiangqi_play::Library>::cancel(a0) }
    fn call_progress(a0: &xiangqi_play::Library) -> std::option::Option<f32> { <xiangqi_play::Library>::progress(a0) }
    fn call_is_busy(a0: &xiangqi_play::Library) -> bool { <xiangqi_play::Library>::is_busy(a0) }
    fn call_poll(a0: &mut xiangqi_play::Library) -> std::option::Option<xiangqi_play::Finished> { <xiangqi_play::Library>::poll(a0) }
    fn call_search(a0: &mut xiangqi_play::Library, a1: &str, a2: &str) { <xiangqi_play::Library>::search(a0, a1, a2) }
    fn call_shows_import(a0: &xiangqi_play::Library) -> bool { <xiangqi_play::Library>::shows_import(a0) }
    fn call_show_all(a0: &mut xiangqi_play::Library) { <xiangqi_play::Library>::show_all(a0) }
    fn call_row_count(a0: &xiangqi_play::Library) -> usize { <xiangqi_play::Library>::row_count(a0) }
    fn call_row<'s>(a0: &'s xiangqi_play::Library, a1: usize) -> std::option::Option<&'s xiangqi_play::Listing> { <xiangqi_play::Library>::row(a0, a1) }
    fn call_file_size(a0: &xiangqi_play::Library, a1: usize) -> usize { <xiangqi_play::Library>::file_size(a0, a1) }
    fn call_delete(a0: &mut xiangqi_play::Library, a1: usize, a2: bool) -> std::io::Result<()> { <xiangqi_play::Library>::delete(a0, a1, a2) }
    fn call_undo_deletion(a0: &mut xiangqi_play::Library) -> std::io::Result<()> { <xiangqi_play::Library>::undo_deletion(a0) }
    fn traits_0(it: xiangqi_play::Library) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::default::Default { it }
}

mod play_Listing {
    fn get_it_red(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { red: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_black(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { black: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_event(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { event: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_date(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { date: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_result(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { result: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_plies(it: &xiangqi_play::Listing) -> *const usize { match it { xiangqi_play::Listing { plies: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_is_study(it: &xiangqi_play::Listing) -> *const bool { match it { xiangqi_play::Listing { is_study: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_puzzle_id(it: &xiangqi_play::Listing) -> *const std::string::String { match it { xiangqi_play::Listing { puzzle_id: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_play::Listing) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod play_Problem {
    fn get_Unreadable_0(it: &xiangqi_play::Problem) -> *const std::string::String { match it { xiangqi_play::Problem::Unreadable { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Unreadable(a_0: std::string::String) -> xiangqi_play::Problem { xiangqi_play::Problem::Unreadable(a_0) }
    fn get_NotRecords_0(it: &xiangqi_play::Problem) -> *const xiangqi_records::OpenError { match it { xiangqi_play::Problem::NotRecords { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NotRecords(a_0: xiangqi_records::OpenError) -> xiangqi_play::Problem { xiangqi_play::Problem::NotRecords(a_0) }
    fn get_BadGame_0(it: &xiangqi_play::Problem) -> *const xiangqi_records::GameError { match it { xiangqi_play::Problem::BadGame { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_BadGame(a_0: xiangqi_records::GameError) -> xiangqi_play::Problem { xiangqi_play::Problem::BadGame(a_0) }
    fn get_NotKept_0(it: &xiangqi_play::Problem) -> *const std::string::String { match it { xiangqi_play::Problem::NotKept { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NotKept(a_0: std::string::String) -> xiangqi_play::Problem { xiangqi_play::Problem::NotKept(a_0) }
    fn get_SetAside_0(it: &xiangqi_play::Problem) -> *const std::path::PathBuf { match it { xiangqi_play::Problem::SetAside { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_SetAside(a_0: std::path::PathBuf) -> xiangqi_play::Problem { xiangqi_play::Problem::SetAside(a_0) }
    fn traits_0(it: xiangqi_play::Problem) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod play_Source {
    fn get_Path_0(it: &xiangqi_play::Source) -> *const std::path::PathBuf { match it { xiangqi_play::Source::Path { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Path(a_0: std::path::PathBuf) -> xiangqi_play::Source { xiangqi_play::Source::Path(a_0) }
    fn get_Bytes_0(it: &xiangqi_play::Source) -> *const std::string::String { match it { xiangqi_play::Source::Bytes { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_Bytes_1(it: &xiangqi_play::Source) -> *const std::vec::Vec<u8> { match it { xiangqi_play::Source::Bytes { 1: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Bytes(a_0: std::string::String, a_1: std::vec::Vec<u8>) -> xiangqi_play::Source { xiangqi_play::Source::Bytes(a_0, a_1) }
    fn is_closed(it: xiangqi_play::Source) { match it { xiangqi_play::Source::Path { .. } | xiangqi_play::Source::Bytes { .. } => () } }
    fn traits_0(it: xiangqi_play::Source) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod play_Lineup {
    fn call_stones<'s>(a0: &'s xiangqi_play::Lineup) -> &'s [xiangqi_play::Placed] { <xiangqi_play::Lineup>::stones(a0) }
    fn call_arrange(a0: &mut xiangqi_play::Lineup, a1: &xiangqi_rules::Setup) { <xiangqi_play::Lineup>::arrange(a0, a1) }
    fn traits_0(it: xiangqi_play::Lineup) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default { it }
}

mod play_Placed {
    fn get_it_piece(it: &xiangqi_play::Placed) -> *const xiangqi_rules::Piece { match it { xiangqi_play::Placed { piece: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_square(it: &xiangqi_play::Placed) -> *const xiangqi_rules::Square { match it { xiangqi_play::Placed { square: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_captured(it: &xiangqi_play::Placed) -> *const bool { match it { xiangqi_play::Placed { captured: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_piece: xiangqi_rules::Piece, a_square: xiangqi_rules::Square, a_captured: bool) -> xiangqi_play::Placed { xiangqi_play::Placed { piece: a_piece, square: a_square, captured: a_captured } }
    fn traits_0(it: xiangqi_play::Placed) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Attempt {
    fn call_new(a0: xiangqi_play::Puzzle) -> xiangqi_play::Attempt { <xiangqi_play::Attempt>::new(a0) }
    fn call_puzzle<'s>(a0: &'s xiangqi_play::Attempt) -> &'s xiangqi_play::Puzzle { <xiangqi_play::Attempt>::puzzle(a0) }
    fn call_game<'s>(a0: &'s xiangqi_play::Attempt) -> &'s xiangqi_rules::Game { <xiangqi_play::Attempt>::game(a0) }
    fn call_hint(a0: &xiangqi_play::Attempt) -> std::option::Option<xiangqi_rules::Move> { <xiangqi_play::Attempt>::hint(a0) }
    fn call_submit(a0: &mut xiangqi_play::Attempt, a1: xiangqi_rules::Move) { <xiangqi_play::Attempt>::submit(a0, a1) }
    fn call_poll(a0: &mut xiangqi_play::Attempt) -> std::option::Option<xiangqi_play::Verdict> { <xiangqi_play::Attempt>::poll(a0) }
    fn traits_0(it: xiangqi_play::Attempt) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::fmt::Debug { it }
}

mod play_Goal {
    fn make_Mate() -> xiangqi_play::Goal { xiangqi_play::Goal::Mate }
    fn make_Gain() -> xiangqi_play::Goal { xiangqi_play::Goal::Gain }
    fn make_Improve() -> xiangqi_play::Goal { xiangqi_play::Goal::Improve }
    fn make_Win() -> xiangqi_play::Goal { xiangqi_play::Goal::Win }
    fn make_Outplay() -> xiangqi_play::Goal { xiangqi_play::Goal::Outplay }
    fn is_closed(it: xiangqi_play::Goal) { match it { xiangqi_play::Goal::Mate { .. } | xiangqi_play::Goal::Gain { .. } | xiangqi_play::Goal::Improve { .. } | xiangqi_play::Goal::Win { .. } | xiangqi_play::Goal::Outplay { .. } => () } }
    const _: () = assert!(xiangqi_play::Goal::Mate as isize == 0);
    const _: () = assert!(xiangqi_play::Goal::Gain as isize == 1);
    const _: () = assert!(xiangqi_play::Goal::Improve as isize == 2);
    const _: () = assert!(xiangqi_play::Goal::Win as isize == 3);
    const _: () = assert!(xiangqi_play::Goal::Outplay as isize == 4);
    fn traits_0(it: xiangqi_play::Goal) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Puzzle {
    fn get_it_id(it: &xiangqi_play::Puzzle) -> *const std::string::String { match it { xiangqi_play::Puzzle { id: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_goal(it: &xiangqi_play::Puzzle) -> *const xiangqi_play::Goal { match it { xiangqi_play::Puzzle { goal: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_grade(it: &xiangqi_play::Puzzle) -> *const u8 { match it { xiangqi_play::Puzzle { grade: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_game(it: &xiangqi_play::Puzzle) -> *const xiangqi_rules::Game { match it { xiangqi_play::Puzzle { game: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_line(it: &xiangqi_play::Puzzle) -> *const std::vec::Vec<xiangqi_rules::Move> { match it { xiangqi_play::Puzzle { line: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_played(it: &xiangqi_play::Puzzle) -> *const std::option::Option<xiangqi_rules::Move> { match it { xiangqi_play::Puzzle { played: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_id: std::string::String, a_goal: xiangqi_play::Goal, a_grade: u8, a_game: xiangqi_rules::Game, a_line: std::vec::Vec<xiangqi_rules::Move>, a_played: std::option::Option<xiangqi_rules::Move>) -> xiangqi_play::Puzzle { xiangqi_play::Puzzle { id: a_id, goal: a_goal, grade: a_grade, game: a_game, line: a_line, played: a_played } }
    fn call_built_in() -> &'static [xiangqi_play::Puzzle] { <xiangqi_play::Puzzle>::built_in() }
    fn call_from_record(a0: &xiangqi_records::Record) -> std::result::Result<xiangqi_play::Puzzle, xiangqi_rules::Fault> { <xiangqi_play::Puzzle>::from_record(a0) }
    fn call_moves(a0: &xiangqi_play::Puzzle) -> usize { <xiangqi_play::Puzzle>::moves(a0) }
    fn traits_0(it: xiangqi_play::Puzzle) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Verdict {
    fn make_Wrong() -> xiangqi_play::Verdict { xiangqi_play::Verdict::Wrong }
    fn make_Slow() -> xiangqi_play::Verdict { xiangqi_play::Verdict::Slow }
    fn get_Right_0(it: &xiangqi_play::Verdict) -> *const xiangqi_rules::Move { match it { xiangqi_play::Verdict::Right { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Right(a_0: xiangqi_rules::Move) -> xiangqi_play::Verdict { xiangqi_play::Verdict::Right(a_0) }
    fn get_Solved_0(it: &xiangqi_play::Verdict) -> *const std::option::Option<xiangqi_rules::Move> { match it { xiangqi_play::Verdict::Solved { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Solved(a_0: std::option::Option<xiangqi_rules::Move>) -> xiangqi_play::Verdict { xiangqi_play::Verdict::Solved(a_0) }
    fn get_Lost_0(it: &xiangqi_play::Verdict) -> *const xiangqi_rules::Move { match it { xiangqi_play::Verdict::Lost { 0: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_Lost(a_0: xiangqi_rules::Move) -> xiangqi_play::Verdict { xiangqi_play::Verdict::Lost(a_0) }
    fn traits_0(it: xiangqi_play::Verdict) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Lapse {
    fn make_Inaccuracy() -> xiangqi_play::Lapse { xiangqi_play::Lapse::Inaccuracy }
    fn make_Mistake() -> xiangqi_play::Lapse { xiangqi_play::Lapse::Mistake }
    fn make_Blunder() -> xiangqi_play::Lapse { xiangqi_play::Lapse::Blunder }
    fn is_closed(it: xiangqi_play::Lapse) { match it { xiangqi_play::Lapse::Inaccuracy { .. } | xiangqi_play::Lapse::Mistake { .. } | xiangqi_play::Lapse::Blunder { .. } => () } }
    const _: () = assert!(xiangqi_play::Lapse::Inaccuracy as isize == 0);
    const _: () = assert!(xiangqi_play::Lapse::Mistake as isize == 1);
    const _: () = assert!(xiangqi_play::Lapse::Blunder as isize == 2);
    const _: [xiangqi_play::Lapse; 3] = <xiangqi_play::Lapse>::ALL;
    const fn call_name(a0: xiangqi_play::Lapse) -> &'static str { <xiangqi_play::Lapse>::name(a0) }
    const fn call_glyph(a0: xiangqi_play::Lapse) -> u8 { <xiangqi_play::Lapse>::glyph(a0) }
    fn traits_0(it: xiangqi_play::Lapse) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::cmp::PartialOrd + std::cmp::Ord { it }
}

mod play_Review {
    const _: u64 = <xiangqi_play::Review>::NODES;
    fn call_run(a0: &xiangqi_rules::Game, a1: u64, a2: &xiangqi_play::Watch) -> std::option::Option<xiangqi_play::Review> { <xiangqi_play::Review>::run(a0, a1, a2) }
    fn call_game<'s>(a0: &'s xiangqi_play::Review) -> &'s xiangqi_rules::Game { <xiangqi_play::Review>::game(a0) }
    fn call_moves<'s>(a0: &'s xiangqi_play::Review) -> &'s [xiangqi_play::Reviewed] { <xiangqi_play::Review>::moves(a0) }
    fn call_red_chances(a0: &xiangqi_play::Review) -> impl std::iter::Iterator<Item = f32> { <xiangqi_play::Review>::red_chances(a0) }
    fn call_accuracy(a0: &xiangqi_play::Review, a1: xiangqi_rules::Side) -> std::option::Option<f32> { <xiangqi_play::Review>::accuracy(a0, a1) }
    fn call_retries(a0: &xiangqi_play::Review, a1: xiangqi_rules::Side) -> std::vec::Vec<xiangqi_play::Puzzle> { <xiangqi_play::Review>::retries(a0, a1) }
    fn call_annotate(a0: &xiangqi_play::Review, a1: &mut xiangqi_records::Record, a2: xiangqi_records::Notation) { <xiangqi_play::Review>::annotate(a0, a1, a2) }
    fn traits_0(it: xiangqi_play::Review) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Reviewed {
    fn get_it_side(it: &xiangqi_play::Reviewed) -> *const xiangqi_rules::Side { match it { xiangqi_play::Reviewed { side: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_loss(it: &xiangqi_play::Reviewed) -> *const f32 { match it { xiangqi_play::Reviewed { loss: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_lapse(it: &xiangqi_play::Reviewed) -> *const std::option::Option<xiangqi_play::Lapse> { match it { xiangqi_play::Reviewed { lapse: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_best(it: &xiangqi_play::Reviewed) -> *const std::vec::Vec<xiangqi_rules::Move> { match it { xiangqi_play::Reviewed { best: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn traits_0(it: xiangqi_play::Reviewed) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq { it }
}

mod play_Notice {
    fn get_SetAside_path(it: &xiangqi_play::Notice) -> *const std::path::PathBuf { match it { xiangqi_play::Notice::SetAside { path: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_SetAside_cause(it: &xiangqi_play::Notice) -> *const std::string::String { match it { xiangqi_play::Notice::SetAside { cause: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_SetAside(a_path: std::path::PathBuf, a_cause: std::string::String) -> xiangqi_play::Notice { xiangqi_play::Notice::SetAside { path: a_path, cause: a_cause } }
    fn get_NotSaved_path(it: &xiangqi_play::Notice) -> *const std::path::PathBuf { match it { xiangqi_play::Notice::NotSaved { path: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_NotSaved_cause(it: &xiangqi_play::Notice) -> *const std::string::String { match it { xiangqi_play::Notice::NotSaved { cause: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_NotSaved(a_path: std::path::PathBuf, a_cause: std::string::String) -> xiangqi_play::Notice { xiangqi_play::Notice::NotSaved { path: a_path, cause: a_cause } }
    fn traits_0(it: xiangqi_play::Notice) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Store {
    fn call_open(a0: impl std::convert::Into<std::path::PathBuf>) -> xiangqi_play::Store { <xiangqi_play::Store>::open(a0) }
    fn call_library_folder(a0: &xiangqi_play::Store) -> std::path::PathBuf { <xiangqi_play::Store>::library_folder(a0) }
    fn call_take_notices(a0: &mut xiangqi_play::Store) -> std::vec::Vec<xiangqi_play::Notice> { <xiangqi_play::Store>::take_notices(a0) }
    fn call_flush(a0: &mut xiangqi_play::Store) { <xiangqi_play::Store>::flush(a0) }
    fn call_setting(a0: &xiangqi_play::Store, a1: &str) -> std::option::Option<serde_json::Value> { <xiangqi_play::Store>::setting(a0, a1) }
    fn call_set_setting(a0: &mut xiangqi_play::Store, a1: &str, a2: serde_json::Value) -> std::result::Result<(), std::string::String> { <xiangqi_play::Store>::set_setting(a0, a1, a2) }
    fn call_is_done(a0: &xiangqi_play::Store, a1: &str) -> bool { <xiangqi_play::Store>::is_done(a0, a1) }
    fn call_mark_done(a0: &mut xiangqi_play::Store, a1: &str) { <xiangqi_play::Store>::mark_done(a0, a1) }
    fn call_load_game(a0: &mut xiangqi_play::Store) -> std::option::Option<xiangqi_play::Table> { <xiangqi_play::Store>::load_game(a0) }
    fn call_save_game(a0: &mut xiangqi_play::Store, a1: xiangqi_records::Record) { <xiangqi_play::Store>::save_game(a0, a1) }
    fn call_file_game(a0: &mut xiangqi_play::Store) { <xiangqi_play::Store>::file_game(a0) }
    fn traits_0(it: xiangqi_play::Store) -> impl std::marker::Send + std::marker::Unpin { it }
}

mod play_write_atomically {
    fn call_write_atomically(a0: &std::path::Path, a1: &[u8]) -> std::io::Result<()> { xiangqi_play::write_atomically(a0, a1) }
}

mod play_Study {
    fn call_new(a0: xiangqi_records::Record) -> xiangqi_play::Study { <xiangqi_play::Study>::new(a0) }
    fn call_record<'s>(a0: &'s xiangqi_play::Study) -> &'s xiangqi_records::Record { <xiangqi_play::Study>::record(a0) }
    fn call_ply(a0: &xiangqi_play::Study) -> usize { <xiangqi_play::Study>::ply(a0) }
    fn call_line_length(a0: &xiangqi_play::Study) -> usize { <xiangqi_play::Study>::line_length(a0) }
    fn call_cursor(a0: &xiangqi_play::Study) -> xiangqi_records::NodeId { <xiangqi_play::Study>::cursor(a0) }
    fn call_node(a0: &xiangqi_play::Study, a1: usize) -> std::option::Option<xiangqi_records::NodeId> { <xiangqi_play::Study>::node(a0, a1) }
    fn call_position<'s>(a0: &'s xiangqi_play::Study, a1: usize) -> std::option::Option<&'s xiangqi_rules::Position> { <xiangqi_play::Study>::position(a0, a1) }
    fn call_moves(a0: &xiangqi_play::Study) -> impl std::iter::Iterator<Item = xiangqi_rules::Move> { <xiangqi_play::Study>::moves(a0) }
    fn call_game(a0: &xiangqi_play::Study, a1: usize) -> std::option::Option<xiangqi_rules::Game> { <xiangqi_play::Study>::game(a0, a1) }
    fn call_is_on_main_line(a0: &xiangqi_play::Study) -> bool { <xiangqi_play::Study>::is_on_main_line(a0) }
    fn call_go_to(a0: &mut xiangqi_play::Study, a1: usize) { <xiangqi_play::Study>::go_to(a0, a1) }
    fn call_select(a0: &mut xiangqi_play::Study, a1: xiangqi_records::NodeId) { <xiangqi_play::Study>::select(a0, a1) }
    fn call_follow(a0: &mut xiangqi_play::Study, a1: &[xiangqi_rules::Move], a2: usize) { <xiangqi_play::Study>::follow(a0, a1, a2) }
    fn call_play(a0: &mut xiangqi_play::Study, a1: xiangqi_rules::Move) -> std::result::Result<bool, xiangqi_records::EditError> { <xiangqi_play::Study>::play(a0, a1) }
    fn call_promote(a0: &mut xiangqi_play::Study) { <xiangqi_play::Study>::promote(a0) }
    fn call_delete(a0: &mut xiangqi_play::Study) -> bool { <xiangqi_play::Study>::delete(a0) }
    fn call_undo_deletion(a0: &mut xiangqi_play::Study) -> bool { <xiangqi_play::Study>::undo_deletion(a0) }
    fn call_set_comment(a0: &mut xiangqi_play::Study, a1: &str) { <xiangqi_play::Study>::set_comment(a0, a1) }
    fn call_set_tag(a0: &mut xiangqi_play::Study, a1: &str, a2: &str) { <xiangqi_play::Study>::set_tag(a0, a1, a2) }
    fn traits_0(it: xiangqi_play::Study) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug { it }
}

mod play_Player {
    fn make_Person() -> xiangqi_play::Player { xiangqi_play::Player::Person }
    fn make_Computer() -> xiangqi_play::Player { xiangqi_play::Player::Computer }
    fn make_Engine() -> xiangqi_play::Player { xiangqi_play::Player::Engine }
    fn make_Script() -> xiangqi_play::Player { xiangqi_play::Player::Script }
    fn is_closed(it: xiangqi_play::Player) { match it { xiangqi_play::Player::Person { .. } | xiangqi_play::Player::Computer { .. } | xiangqi_play::Player::Engine { .. } | xiangqi_play::Player::Script { .. } => () } }
    const _: () = assert!(xiangqi_play::Player::Person as isize == 0);
    const _: () = assert!(xiangqi_play::Player::Computer as isize == 1);
    const _: () = assert!(xiangqi_play::Player::Engine as isize == 2);
    const _: () = assert!(xiangqi_play::Player::Script as isize == 3);
    const fn call_name(a0: xiangqi_play::Player) -> &'static str { <xiangqi_play::Player>::name(a0) }
    fn call_from_name(a0: &str) -> std::option::Option<xiangqi_play::Player> { <xiangqi_play::Player>::from_name(a0) }
    const fn call_is_machine(a0: xiangqi_play::Player) -> bool { <xiangqi_play::Player>::is_machine(a0) }
    fn traits_0(it: xiangqi_play::Player) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::default::Default + std::cmp::PartialEq + std::cmp::Eq { it }
}

mod play_Seats {
    fn get_it_players(it: &xiangqi_play::Seats) -> *const [xiangqi_play::Player; 2] { match it { xiangqi_play::Seats { players: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn get_it_level(it: &xiangqi_play::Seats) -> *const xiangqi_engine::Level { match it { xiangqi_play::Seats { level: field, .. } => std::ptr::from_ref(field), _ => panic!() } }
    fn make_it(a_players: [xiangqi_play::Player; 2], a_level: xiangqi_engine::Level) -> xiangqi_play::Seats { xiangqi_play::Seats { players: a_players, level: a_level } }
    fn traits_0(it: xiangqi_play::Seats) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::marker::Copy + std::fmt::Debug + std::cmp::PartialEq + std::cmp::Eq + std::default::Default { it }
}

mod play_Table {
    fn call_to_record(a0: &xiangqi_play::Table) -> xiangqi_records::Record { <xiangqi_play::Table>::to_record(a0) }
    fn call_to_save(a0: &xiangqi_play::Table, a1: std::time::Instant) -> xiangqi_records::Record { <xiangqi_play::Table>::to_save(a0, a1) }
    fn call_from_save(a0: &xiangqi_records::Record) -> std::result::Result<xiangqi_play::Table, std::string::String> { <xiangqi_play::Table>::from_save(a0) }
    fn call_new(a0: xiangqi_rules::Game, a1: xiangqi_play::Seats, a2: std::option::Option<xiangqi_play::TimeControl>) -> xiangqi_play::Table { <xiangqi_play::Table>::new(a0, a1, a2) }
    fn call_game<'s>(a0: &'s xiangqi_play::Table) -> &'s xiangqi_rules::Game { <xiangqi_play::Table>::game(a0) }
    fn call_seats(a0: &xiangqi_play::Table) -> xiangqi_play::Seats { <xiangqi_play::Table>::seats(a0) }
    fn call_mover(a0: &xiangqi_play::Table) -> xiangqi_play::Player { <xiangqi_play::Table>::mover(a0) }
    fn call_time_control(a0: &xiangqi_play::Table) -> std::option::Option<xiangqi_play::TimeControl> { <xiangqi_play::Table>::time_control(a0) }
    fn call_time_left(a0: &xiangqi_play::Table, a1: std::time::Instant) -> std::option::Option<[std::time::Duration; 2]> { <xiangqi_play::Table>::time_left(a0, a1) }
    fn call_running_clock(a0: &xiangqi_play::Table) -> std::option::Option<xiangqi_rules::Side> { <xiangqi_play::Table>::running_clock(a0) }
    fn call_outcome(a0: &xiangqi_play::Table) -> std::option::Option<xiangqi_rules::Outcome> { <xiangqi_play::Table>::outcome(a0) }
    fn call_captures(a0: &xiangqi_play::Table, a1: xiangqi_rules::Side, a2: usize) -> std::vec::Vec<xiangqi_rules::Piece> { <xiangqi_play::Table>::captures(a0, a1, a2) }
    fn call_can_undo(a0: &xiangqi_play::Table) -> bool { <xiangqi_play::Table>::can_undo(a0) }
    fn call_can_redo(a0: &xiangqi_play::Table) -> bool { <xiangqi_play::Table>::can_redo(a0) }
    fn traits_0(it: xiangqi_play::Table) -> impl std::marker::Send + std::marker::Sync + std::marker::Unpin + std::panic::UnwindSafe + std::panic::RefUnwindSafe + std::clone::Clone + std::fmt::Debug + std::default::Default + std::cmp::PartialEq { it }
}
