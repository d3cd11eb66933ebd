//! From the settings to a game. Games against an engine, a friend and another device each have their
//! own side, handicap and clock.

use std::time::Duration;

use xiangqi_engine::Level;
use xiangqi_play::{Handicap, Player, Seats, Table, TimeControl};
use xiangqi_rules::{Game, RuleSet, Side};

use crate::settings::{FriendGiver, GameChoice, Giver, Opponent, Rules, Settings, SideChoice};

/// What the player has chosen for a new game. Between friends, "the player" is Red.
pub(crate) struct Terms {
    opponent: Player,
    pub(crate) level: Level,
    side: Side,
    rules: RuleSet,
    handicap: Handicap,
    gives_handicap: bool,
    control: Option<TimeControl>,
    /// 0 if the opponent has as long as the player.
    opponents_minutes: u16,
}

impl Terms {
    /// `matched` is the level at the player's rating, if there is one yet.
    pub(crate) fn at_this_board(settings: &Settings, matched: Option<Level>) -> Self {
        let level = match (settings.opponent, matched) {
            (Opponent::Full, _) => Level::FULL,
            (Opponent::Matched, Some(level)) => level,
            _ => settings.level.0,
        };
        if settings.opponent == Opponent::Person {
            return Self {
                opponent: Player::Person,
                level,
                side: Side::Red,
                rules: rule_set(settings.variant, settings.rule_set),
                handicap: settings.friend_handicap,
                gives_handicap: settings.friend_handicap_giver == FriendGiver::Red,
                control: clock(settings.friend_clock_minutes, settings.friend_clock_increment),
                opponents_minutes: settings.clock_minutes_black,
            };
        }
        let is_outside = settings.opponent == Opponent::Engine && !settings.engine_path.is_empty();
        Self {
            opponent: if is_outside { Player::Engine } else { Player::Computer },
            level,
            side: side(settings.side),
            rules: rule_set(settings.variant, settings.computer_rule_set),
            handicap: settings.handicap,
            gives_handicap: settings.handicap_giver == Giver::Me,
            control: clock(settings.clock_minutes, settings.clock_increment),
            opponents_minutes: 0,
        }
    }

    pub(crate) fn with_another_device(settings: &Settings) -> Self {
        Self {
            // The session seats the other device once it has come.
            opponent: Player::Script,
            level: Level::WEAKEST,
            side: side(settings.network_side),
            rules: rule_set(settings.network_variant, settings.network_rule_set),
            handicap: settings.network_handicap,
            gives_handicap: settings.network_handicap_giver == Giver::Me,
            control: clock(settings.network_clock_minutes, settings.network_clock_increment),
            opponents_minutes: 0,
        }
    }

    /// A game from the start, less any handicap.
    pub(crate) fn new_game(&self) -> Table {
        let giver = if self.gives_handicap { self.side } else { !self.side };
        let start = self.handicap.start(giver).position().unwrap_or_default();
        let start = if self.rules == RuleSet::JIEQI { self.rules.variant().start() } else { start };
        self.go_on_from(Game::new(start, self.rules))
    }

    /// A game that goes on from `game`, with its moves and under its rules. An ordinary game takes the
    /// rule book that the player has chosen.
    pub(crate) fn go_on_from(&self, mut game: Game) -> Table {
        if game.rules() == RuleSet::STANDARD && self.rules == RuleSet::CHINESE {
            let moves = game.moves().to_vec();
            game = Game::new(*game.start(), self.rules);
            moves.into_iter().for_each(|mv| _ = game.play_on(mv));
        }
        // An outside engine is one for Xiangqi.
        let is_lost = self.opponent == Player::Engine && game.rules() == RuleSet::JIEQI;
        let mut players = [if is_lost { Player::Computer } else { self.opponent }; 2];
        players[self.side.index()] = Player::Person;
        let mut table =
            Table::taking_over(game, Seats { players, level: self.level }, self.control);
        if let Some(control) = self.control
            && self.opponents_minutes > 0
        {
            let mut times = [Duration::from_secs(u64::from(self.opponents_minutes) * 60); 2];
            times[self.side.index()] = Duration::from_secs(control.base.into());
            table.set_starting_times(times);
        }
        table
    }
}

fn rule_set(game: GameChoice, rules: Rules) -> RuleSet {
    match (game, rules) {
        (GameChoice::Jieqi, _) => RuleSet::JIEQI,
        (GameChoice::Xiangqi, Rules::Standard) => RuleSet::STANDARD,
        (GameChoice::Xiangqi, Rules::Capture) => RuleSet::CAPTURE,
        (GameChoice::Xiangqi, Rules::Chinese) => RuleSet::CHINESE,
    }
}

fn side(choice: SideChoice) -> Side {
    match choice {
        SideChoice::Red => Side::Red,
        SideChoice::Black => Side::Black,
        SideChoice::Random => Side::ALL[fastrand::usize(..2)],
    }
}

fn clock(minutes: u16, increment: u16) -> Option<TimeControl> {
    (minutes > 0)
        .then(|| TimeControl { base: u32::from(minutes) * 60, increment: increment.into() })
}
