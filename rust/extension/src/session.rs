//! A game with another device, for the add-on's `XiangqiNetworkGame` node.

use std::sync::LazyLock;
use std::time::Instant;

use godot::classes::{Crypto, Time};
use godot::prelude::*;
use xiangqi_play::{Address, Outgoing, Seeker, Session};

use crate::convert::{self, dictionary, optional, parse, side_name, string};
use crate::game_main::GameMain;
use crate::storage::XiangqiStorage;
use crate::study::XiangqiStudy;
use crate::wording::{self, tr};

/// Its key lasts as long as the program, so that an answer can be read whoever asked.
static SEEKER: LazyLock<Seeker> = LazyLock::new(Seeker::default);

/// The protocol of a game between two devices, with no transport. `XiangqiNetworkGame` carries its
/// packets, and is all that most projects need.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSession {
    session: Session,
}

#[godot_api]
impl XiangqiSession {
    /// Hosts a game with the board's start, rules and clock, on the side of its one `"person"` or else
    /// as Red. Null unless that start is the usual one or a handicap.
    #[func]
    fn host(board: Gd<GameMain>, name: GString) -> Option<Gd<Self>> {
        let id =
            format!("{}{}", Time::singleton().get_unix_time_from_system() as u64, random_hex(6));
        let code = Crypto::new_gd().generate_random_bytes(1).get(0)?;
        Session::host(board.bind().board().table(), &name.to_string(), &id, code).map(Self::of)
    }

    /// Asks for a seat, with the `secret` of `read_address`.
    #[func]
    fn join(name: GString, secret: i64) -> Gd<Self> {
        Self::of(Session::join(&name.to_string(), secret.try_into().ok()))
    }

    /// Takes up what `save` wrote: a `session`, or else an `error`.
    #[func]
    fn resume(bytes: PackedByteArray) -> VarDictionary {
        match Session::resume(bytes.as_slice()) {
            Ok(session) => dictionary! { "session": Self::of(session) },
            Err(it) => {
                dictionary! { "error": tr!("The file could not be read ({cause}).", cause = it) }
            }
        }
    }

    /// The UDP ports that a host tries in turn.
    #[func]
    fn get_ports() -> PackedInt32Array {
        Address::PORTS.map(i32::from).collect()
    }

    /// A code or an address as typed: its `host`, `port` and `secret`, which is -1 for an address. Empty
    /// if it is neither.
    #[func]
    fn read_address(text: GString) -> VarDictionary {
        Address::read(&text.to_string()).map_or_else(VarDictionary::new, |it| {
            dictionary! { "host": it.host, "port": it.port, "secret": it.code.map_or(-1, i64::from) }
        })
    }

    /// A host's code for one of its IPv4 addresses; empty if there can be none.
    #[func]
    fn get_code(&self, address: GString, port: i64) -> GString {
        optional((|| {
            Address::code_for(parse(&address).ok()?, port.try_into().ok()?, self.session.code()?)
        })())
    }

    /// The packet that asks nearby hosts for their open games, and for the one with the id `game`.
    #[func]
    fn make_query(game: GString) -> PackedByteArray {
        SEEKER.query(Some(game.to_string()).filter(|it| !it.is_empty()).as_deref()).into()
    }

    /// A host's answer to that; empty if it has none.
    #[func]
    fn advertise(&self, query: PackedByteArray, port: i64) -> PackedByteArray {
        self.session.advertise(query.as_slice(), port as u16).unwrap_or_default().into()
    }

    /// Reads such an answer: `id`, `name`, `port`, and the clock's `base` and `increment`. Empty if it is none.
    #[func]
    fn read_advert(bytes: PackedByteArray) -> VarDictionary {
        SEEKER.read(bytes.as_slice()).map_or_else(VarDictionary::new, |it| {
            let (base, increment) = it.clock.unwrap_or_default();
            dictionary! { "id": it.id, "name": it.name, "port": it.port, "base": base, "increment": increment }
        })
    }

    /// Tells of a peer that has connected or gone.
    #[func]
    fn set_connected(&mut self, peer: i64, is_connected: bool) {
        if is_connected {
            self.session.connect(peer, Instant::now())
        } else {
            self.session.disconnect(peer)
        }
    }

    /// Takes in a packet.
    #[func]
    fn receive(&mut self, peer: i64, packet: PackedByteArray) {
        self.session.receive(peer, packet.as_slice(), Instant::now());
    }

    /// Passes on what the person did at the board, and shows the game there.
    #[func(gd_self)]
    fn sync(mut this: Gd<Self>, mut board: Gd<GameMain>) {
        board.bind_mut().follow(|board, now| this.bind_mut().session.sync(board, now));
    }

    /// Writes the session to a file if it has changed, which must come before `take_outgoing`. One
    /// that fails is tried again every two seconds. Returns the error the first time.
    #[func]
    fn save(&mut self, path: GString) -> GString {
        let Some(bytes) = self.session.take_save(Instant::now()) else { return GString::new() };
        let error = convert::write(&path, &bytes).err();
        let is_news = self.session.note_save(error.is_none(), Instant::now());
        optional(error.filter(|_| is_news).map(wording::not_written))
    }

    /// What is to be sent: each has a `peer` and a `packet`. An empty packet means to close the connection.
    #[func]
    fn take_outgoing(&mut self) -> Array<VarDictionary> {
        let describe = |it| match it {
            Outgoing::Send(peer, bytes) => {
                Some(dictionary! { "peer": peer, "packet": PackedByteArray::from(bytes) })
            }
            Outgoing::Close(peer) => {
                Some(dictionary! { "peer": peer, "packet": PackedByteArray::new() })
            }
            _ => None,
        };
        self.session.take_outgoing(Instant::now()).into_iter().filter_map(describe).collect()
    }

    /// Keeps the transport's own note, such as an address, with the session.
    #[func]
    fn set_route(&mut self, route: GString) {
        self.session.set_route(&route.to_string());
    }

    /// That note.
    #[func]
    fn get_route(&self) -> GString {
        self.session.route().into()
    }

    /// Accepts or declines the guest that `get_state` names.
    #[func]
    fn admit(&mut self, is_welcome: bool) {
        self.session.admit(is_welcome, Instant::now());
    }

    /// Offers a `"draw"`, an `"undo"` or a `"rematch"`. False if that cannot be offered now.
    #[func]
    fn offer(&mut self, offer: GString) -> bool {
        parse(&offer).is_ok_and(|it| self.session.offer(it, Instant::now()))
    }

    /// Takes back this player's own offer. False if there is none.
    #[func]
    fn withdraw(&mut self) -> bool {
        self.session.withdraw(Instant::now())
    }

    /// Answers the other player's offer.
    #[func]
    fn answer(&mut self, is_accepted: bool) -> bool {
        self.session.answer(is_accepted, Instant::now())
    }

    /// Tells the other device that this one leaves for good.
    #[func]
    fn leave(&mut self) -> bool {
        self.session.leave(Instant::now())
    }

    /// The `phase`: `"hosting"`, `"joining"`, `"asking"`, `"playing"`, `"lost"`, `"left"` or `"failed"`
    /// with its `trouble` in words. Also whether it `is_host`, whether there `is_other` player yet, their
    /// `name`, the `game`'s id and `round`, the own `side`, whether it `has_handicap`, whether the host
    /// says it `is_over`, any open `offer` with whether it `is_own_offer`, and the `pieces` to
    /// compare, as FEN letters, while the session `is_fresh`.
    #[func]
    fn get_state(&self) -> VarDictionary {
        let it = &self.session;
        let ((game, round), offer) = (it.game_id().unwrap_or_default(), it.open_offer());
        dictionary! {
            "phase": <&str>::from(it.phase(Instant::now())), "trouble": optional(it.trouble().map(wording::trouble)),
            "is_host": it.code().is_some(), "is_other": it.other_name().is_some(), "name": optional(it.other_name()),
            "pieces": it.pieces(), "is_fresh": it.is_fresh(), "game": game, "round": round, "side": optional(it.own_side().map(side_name)),
            "is_over": it.table().is_some_and(|it| it.outcome().is_some()),
            "has_handicap": it.table().is_some_and(|it| *it.game().start() != Default::default()),
            "offer": optional(offer.map(|it| <&str>::from(it.0))), "is_own_offer": offer.is_some_and(|it| it.1),
        }
    }

    /// The game so far, or null if it has no move. With `saves` it is put in that library too, over
    /// any earlier copy.
    #[func]
    fn to_study(&self, saves: Option<Gd<XiangqiStorage>>) -> Option<Gd<XiangqiStudy>> {
        let Some(mut saves) = saves else {
            let record = self.session.to_record().filter(|record| record.move_count() > 0)?;
            return Some(XiangqiStudy::of(record, Vec::new()));
        };
        let date = string(Time::singleton().get_date_string_from_system()).replace("-", ".");
        let store = &mut saves.bind_mut().store;
        let filed = store.file_network_game(&self.session, Some(&date.to_string()))?;
        let (record, home) = store.study_game(filed);
        Some(XiangqiStudy::at_home(record, Vec::new(), home))
    }

    fn of(session: Session) -> Gd<Self> {
        Gd::from_object(Self { session })
    }
}

fn random_hex(bytes: i32) -> String {
    Crypto::new_gd().generate_random_bytes(bytes).hex_encode().to_string()
}
