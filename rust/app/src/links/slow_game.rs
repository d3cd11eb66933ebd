//! A game in which each move is sent as a link. Each device keeps the game as it last saw it, and
//! so notices a link that is old, or whose earlier moves were changed.

use xiangqi_play::{GAME_ID_TAG, PlayedGameId, Player, Seats, Table};
use xiangqi_records::Record;
use xiangqi_rules::{Ending, Game, Move, Side};

use super::link::{Link, LinkKind};

/// The name under which the player's own side is filed.
const OWN_NAME: &str = "Player";
/// The filed game's tag for a move that was made and not yet sent.
const UNSENT_TAG: &str = "UnsentMove";
/// A filed game's name is its id between these. The digit sorts it among the played games.
const NAME_ENDS: (&str, &str) = ("0", "-link");

/// A slow game, as one of its two players has it.
#[derive(Clone, Debug, PartialEq)]
pub struct SlowGame {
    id: PlayedGameId,
    game: Game,
    resigned: Option<Side>,
    own: Side,
    /// The player's answer, while it can still be taken back.
    unsent: Option<Move>,
}

/// How a link fits the game that this device has.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Arrival {
    /// It begins the game here, or adds the friend's answer.
    InTurn,
    /// It adds nothing, so the game stays as it was.
    Old,
    /// It adds moves of the player's own, which may have been made on another device.
    Ahead,
}

/// Why a link does not lead to a slow game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SlowGameError {
    /// It holds no game that can be played on.
    NotAGame,
    /// Its moves are not those that were played here.
    Differs,
}

impl Default for SlowGame {
    /// A new game, in which the player has Red.
    fn default() -> Self {
        Self {
            id: PlayedGameId::default(),
            game: Game::default(),
            resigned: None,
            own: Side::Red,
            unsent: None,
        }
    }
}

impl SlowGame {
    /// The game in a link, for the player whose turn it is.
    pub(crate) fn from_link(record: &Record) -> Result<Self, SlowGameError> {
        let id = record.tags().get(GAME_ID_TAG).and_then(|id| id.parse().ok());
        id.and_then(|id| Self::read(id, record)).ok_or(SlowGameError::NotAGame)
    }

    fn read(id: PlayedGameId, record: &Record) -> Option<Self> {
        // By link there is nobody to keep a deal of Jieqi.
        let start = record.start_position().ok().filter(|_| !record.is_jieqi())?;
        let mut game = Game::new(start, record.rules());
        for mv in record.main_line().filter_map(|node| record.move_at(node)) {
            game.play(mv).ok()?;
        }
        let tags = record.tags();
        let resigned = match tags.get("Result") {
            _ if tags.get("Termination") != Some(Ending::Resignation.name()) => None,
            Some("1-0") => Some(Side::Black),
            Some("0-1") => Some(Side::Red),
            _ => return None,
        };
        let own = resigned.map_or(game.position().turn(), |friend| !friend);
        Some(Self { id, game, resigned, own, unsent: None })
    }

    /// The game as it was filed on this device.
    pub(crate) fn from_filed(id: PlayedGameId, filed: &Record) -> Option<Self> {
        let mut known = Self::read(id, filed)?;
        let is_own = |side: &Side| filed.tags().get(&side.to_string()) == Some(OWN_NAME);
        known.own = Side::ALL.into_iter().find(is_own)?;
        if known.is_players_turn() {
            let unsent = filed.tags().get(UNSENT_TAG).and_then(|text| text.parse().ok());
            known.unsent = unsent.filter(|&mv| known.game.clone().play(mv).is_ok());
        }
        Some(known)
    }

    /// Joins this game from a link with the one that was `filed` here.
    pub(crate) fn after(mut self, filed: &Record) -> Result<(Self, Arrival), SlowGameError> {
        let known = Self::from_filed(self.id, filed).ok_or(SlowGameError::Differs)?;
        self.own = known.own;
        if known.follows(&self) {
            return Ok((known, Arrival::Old));
        }
        if !self.follows(&known) {
            return Err(SlowGameError::Differs);
        }
        let new_turns = &self.game.positions()[known.game.moves().len()..self.game.moves().len()];
        let acts_for_player = self.resigned == Some(self.own)
            || new_turns.iter().any(|position| position.turn() == self.own);
        Ok((self, if acts_for_player { Arrival::Ahead } else { Arrival::InTurn }))
    }

    /// Whether this is `earlier`, or what has become of it.
    fn follows(&self, earlier: &Self) -> bool {
        if earlier.resigned.is_some() {
            return self == earlier;
        }
        self.game.start() == earlier.game.start()
            && self.game.rules() == earlier.game.rules()
            && self.game.moves().starts_with(earlier.game.moves())
    }

    /// The game for a board, where only the player's own side can be moved.
    pub fn table(&self) -> Table {
        let mut game = self.game.clone();
        match self.unsent {
            Some(mv) if game.play(mv).is_ok() => self.table_of(game),
            _ => self.sent_table(),
        }
    }

    fn sent_table(&self) -> Table {
        self.table_of(self.game.clone())
    }

    fn table_of(&self, game: Game) -> Table {
        let mut seats = Seats::default();
        seats.players[(!self.own).index()] = Player::Script;
        let table = Table::new(game, seats, None);
        match self.resigned {
            Some(side) => table.resigned_by(side),
            None => table,
        }
    }

    /// Takes over the move or the resignation that was made on such a board.
    pub fn go_on_to(&mut self, table: &Table) {
        let resignation = table.outcome().filter(|outcome| outcome.ending == Ending::Resignation);
        self.resigned = resignation.and_then(|outcome| outcome.winner).map(|winner| !winner);
        self.game = table.game().clone();
        self.unsent = None;
    }

    /// Notes the move that is on such a board and not yet sent, or that there is none. Says whether
    /// that is news.
    pub fn note_unsent_move(&mut self, table: &Table) -> bool {
        let unsent = table.game().moves().get(self.game.moves().len()).copied();
        std::mem::replace(&mut self.unsent, unsent) != unsent
    }

    /// Forgets the move that is not yet sent.
    pub fn take_back(&mut self) {
        self.unsent = None;
    }

    /// The number of moves by both sides that have been sent.
    pub fn plies(&self) -> usize {
        self.game.moves().len()
    }

    /// Whether the friend is waiting for the player's link.
    pub fn is_players_turn(&self) -> bool {
        !self.is_over() && self.game.position().turn() == self.own
    }

    pub(crate) fn is_over(&self) -> bool {
        self.sent_table().outcome().is_some()
    }

    pub(crate) fn is_blank(&self) -> bool {
        self.plies() == 0 && self.unsent.is_none() && self.resigned.is_none()
    }

    /// Whether the board has a move or a resignation that this game has not.
    pub fn is_behind(&self, table: &Table) -> bool {
        table.game().moves() != self.game.moves() || table.outcome() != self.sent_table().outcome()
    }

    /// The player's side.
    pub fn own_side(&self) -> Side {
        self.own
    }

    /// What to send to the friend.
    pub fn link(&self) -> Link {
        let mut record = self.sent_table().to_record();
        record.tags_mut().set(GAME_ID_TAG, self.id.to_string());
        Link { kind: LinkKind::Move, record }
    }

    /// The name under which it is filed.
    pub(crate) fn file_name(&self) -> String {
        format!("{}{}{}", NAME_ENDS.0, self.id, NAME_ENDS.1)
    }

    /// The id in such a name.
    pub(crate) fn id_in(file_name: &str) -> Option<PlayedGameId> {
        file_name.strip_prefix(NAME_ENDS.0)?.strip_suffix(NAME_ENDS.1)?.parse().ok()
    }

    /// The game for the library. Its id there is not the link's, which a stranger could choose.
    pub(crate) fn to_record(&self, today: &str) -> Record {
        let mut record = self.sent_table().to_record();
        let tags = record.tags_mut();
        tags.set("Date", today);
        tags.set(&self.own.to_string(), OWN_NAME);
        tags.set(&(!self.own).to_string(), (!self.own).to_string());
        tags.set(GAME_ID_TAG, PlayedGameId::named(&self.file_name()).to_string());
        if let Some(mv) = self.unsent {
            tags.set(UNSENT_TAG, mv.to_string());
        }
        record
    }
}
