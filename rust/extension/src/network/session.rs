//! A game with another device, for the add-on's `XiangqiNetworkGame` node.

use std::sync::LazyLock;
use std::time::Instant;

use godot::classes::{Crypto, Time};
use godot::prelude::*;
use xiangqi_play::{Address, Outgoing, Seeker, Session};

use crate::app::storage::XiangqiStorage;
use crate::board::GameMain;
use crate::convert::{self, optional, parse, result_classes, side_name, string};
use crate::study::XiangqiStudy;
use crate::task::XiangqiTask;
use crate::wording::{self, tr};

/// Its key lasts as long as the program, so that an answer can be read whoever asked.
static SEEKER: LazyLock<Seeker> = LazyLock::new(Seeker::default);

result_classes! {
    /// Where a host is.
    XiangqiAddress {
        /// An IP address or a name.
        host: GString,
        /// Its UDP port.
        port: i64,
        /// For `XiangqiSession.join`: part of a code, or -1 for a plain address.
        secret: i64,
    }
    /// Something for a transport to do.
    XiangqiPacket {
        /// Whom it is for.
        peer: i64,
        /// What to send. If it is empty, the connection is to be closed.
        bytes: PackedByteArray,
    }
}

/// The protocol of a game between two devices, with no transport. `XiangqiNetworkGame` carries its
/// packets, and is all that most projects need.
#[derive(GodotClass)]
#[class(no_init, base = RefCounted)]
pub(crate) struct XiangqiSession {
    pub(super) session: Session,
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

    /// The UDP ports that a host tries in turn.
    #[func]
    fn get_ports() -> PackedInt32Array {
        Address::PORTS.map(i32::from).collect()
    }

    /// Reads a code or an address as it was typed; null if it is neither.
    #[func]
    fn read_address(text: GString) -> Option<Gd<XiangqiAddress>> {
        let Address { host, port, code } = Address::read(&text.to_string())?;
        let (host, secret) = (string(host), code.map_or(-1, i64::from));
        Some(Gd::from_object(XiangqiAddress { host, port: port.into(), secret }))
    }

    /// A host's code for one of its IPv4 addresses; empty if there can be none.
    #[func]
    fn get_code(&self, address: GString, port: i64) -> GString {
        match (parse(&address), port.try_into(), self.session.code()) {
            (Ok(address), Ok(port), Some(code)) => optional(Address::code_for(address, port, code)),
            _ => GString::new(),
        }
    }

    /// The packet that asks nearby hosts for their open games, and for the one with the id `game`.
    #[func]
    fn make_query(game: GString) -> PackedByteArray {
        SEEKER.query(Some(game.to_string()).filter(|id| !id.is_empty()).as_deref()).into()
    }

    /// A host's answer to that; empty if it has none.
    #[func]
    fn advertise(&self, query: PackedByteArray, port: i64) -> PackedByteArray {
        self.session.advertise(query.as_slice(), port as u16).unwrap_or_default().into()
    }

    /// Reads such an answer: `id`, `name`, `port`, `rules`, and the clock's `base` and `increment`.
    /// Empty if it is none.
    #[func]
    fn read_advert(bytes: PackedByteArray) -> VarDictionary {
        let Some(advert) = SEEKER.read(bytes.as_slice()) else { return VarDictionary::new() };
        let (base, increment) = advert.clock.unwrap_or_default();
        vdict! {
            "id" => advert.id, "name" => advert.name, "port" => advert.port,
            "base" => base, "increment" => increment, "rules" => advert.rules,
        }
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

    /// What is to be sent now.
    #[func]
    fn take_outgoing(&mut self) -> Array<Gd<XiangqiPacket>> {
        let describe = |outgoing| {
            let (peer, bytes) = match outgoing {
                Outgoing::Send(peer, bytes) => (peer, bytes.into()),
                Outgoing::Close(peer) => (peer, PackedByteArray::new()),
            };
            Gd::from_object(XiangqiPacket { peer, bytes })
        };
        self.session.take_outgoing(Instant::now()).into_iter().map(describe).collect()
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
        parse(&offer).is_ok_and(|offer| self.session.offer(offer, Instant::now()))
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
        let session = &self.session;
        let ((game, round), offer) = (session.game_id().unwrap_or_default(), session.open_offer());
        let table = session.table().unwrap_or_default();
        vdict! {
            "phase" => <&str>::from(session.phase(Instant::now())),
            "trouble" => &optional(session.trouble().map(wording::trouble)),
            "is_host" => session.code().is_some(),
            "is_other" => session.other_name().is_some(),
            "name" => &optional(session.other_name()),
            "pieces" => session.pieces(),
            "is_fresh" => session.is_fresh(),
            "game" => game,
            "round" => round,
            "side" => &optional(session.own_side().map(side_name)),
            "is_over" => table.outcome().is_some(),
            "has_handicap" => *table.game().start() != Default::default(),
            "offer" => &optional(offer.map(|(offer, _)| <&str>::from(offer))),
            "is_own_offer" => offer.is_some_and(|(_, is_own)| is_own),
        }
    }

    /// Puts the game so far in the library of `saves`, over any earlier state of it, if it has a move.
    #[func]
    fn file(&self, mut saves: Gd<XiangqiStorage>) {
        saves.bind_mut().store.file_network_game(&self.session, Some(&convert::today()));
    }

    /// Files it, and opens it from there as a `XiangqiStudy`.
    #[func]
    fn open_study(&self, mut saves: Gd<XiangqiStorage>) -> Gd<XiangqiTask> {
        let store = &mut saves.bind_mut().store;
        match store.file_network_game(&self.session, Some(&convert::today())) {
            Some(game) => {
                XiangqiTask::of(store.open_played(game), |opened| Ok(XiangqiStudy::opened(opened)))
            }
            None => XiangqiTask::refused(tr!("There is no move to look at.")),
        }
    }

    pub(super) fn of(session: Session) -> Gd<Self> {
        Gd::from_object(Self { session })
    }
}

fn random_hex(bytes: i32) -> String {
    Crypto::new_gd().generate_random_bytes(bytes).hex_encode().to_string()
}
