//! What a third device on the network can learn and do.

use xiangqi_play::{Phase, Seeker, Session};

use super::world::{self, CODE, GUEST, HOST, World};
use super::{BLITZ, knock, packets, play};

fn holds(bytes: &[u8], text: &str) -> bool {
    bytes.windows(text.len()).any(|part| part == text.as_bytes())
}

#[test]
fn no_packet_holds_a_name_or_a_move() {
    let table = xiangqi_play::Table::default();
    let host = Session::host(&table, "Annabel", "game1", CODE).unwrap();
    let advert = host.advertise(&Seeker::default().query(None), 9).unwrap();
    let mut world = World::between([host, Session::join("Bonifacio", Some(CODE))], 1);
    world.wait(300);
    world.sessions[HOST].admit(true, world.now);
    world.wait(300);
    play(&mut world, "h2e2 h9g7 h0g2");
    assert!(holds(world.disks[GUEST].as_ref().unwrap(), "Annabel"));
    for bytes in world.capture.iter().map(|(_, bytes)| bytes).chain([&advert]) {
        assert!(
            !["Annabel", "Bonifacio", "h2e2 h9g7", "rnbakabnr"]
                .iter()
                .any(|text| holds(bytes, text))
        );
    }
}

#[test]
fn the_pieces_are_the_same_and_stay_so_unless_a_third_device_is_between() {
    let mut world = World::seated(1, None);
    let pieces = world.sessions[HOST].pieces().to_owned();
    world.restart(GUEST);
    world.wait(2000);
    assert_eq!((pieces.len(), world.sessions.each_ref().map(Session::pieces)), (5, [&*pieces; 2]));

    // One that passes everything on has a handshake with each. Two may agree by chance, but not twice.
    let are_fooled = [(); 2].map(|()| {
        let (mut host, mut guest) = (world::host(None), Session::join("Bo", None));
        knock(&mut host, 2, &mut Session::join("Bo", None), &mut world.now);
        knock(&mut world::host(None), 2, &mut guest, &mut world.now);
        host.pieces() == guest.pieces()
    });
    assert!(are_fooled.contains(&false));
}

#[test]
fn a_device_that_repeats_the_games_id_is_told_nothing() {
    let mut world = World::seated(1, None);
    let (mut impostor, mut now) = (world::host(None), world.now);
    world.restart(GUEST);
    for _ in 0..3 {
        knock(&mut impostor, 2, &mut world.sessions[GUEST], &mut now);
    }
    assert_eq!((impostor.other_name(), world.sessions[GUEST].phase(now)), (None, Phase::Lost));
    world.now = now + std::time::Duration::from_secs(1);
    let sent = packets(&mut world.sessions[GUEST], 1, world.now);
    assert!(matches!(&sent[..], [greeting] if holds(greeting, "greet")));
    world.wait(2000);
    assert_eq!(world.phases(), [Phase::Playing; 2]);
}

#[test]
fn an_advert_is_for_its_seeker_and_a_game_under_way_tells_only_its_port() {
    let seeker = Seeker::default();
    let advert = |host: &Session, game| seeker.read(&host.advertise(&seeker.query(game), 9)?);
    let open = world::host(BLITZ);
    assert_eq!(
        advert(&open, None).map(|it| (it.name, it.clock)),
        Some(("Ann".into(), Some((10, 0))))
    );
    assert_eq!(Seeker::default().read(&open.advertise(&seeker.query(None), 9).unwrap()), None);
    let [host, _] = World::seated(1, None).sessions;
    assert_eq!(advert(&host, None), None);
    assert_eq!(advert(&host, Some("game1")).map(|it| (it.name, it.port)), Some((String::new(), 9)));
}

#[test]
fn a_game_saved_by_protocol_1_goes_on_between_the_two_that_began_it() {
    let saves = [
        include_str!("../../fixtures/v1/network-host.json"),
        include_str!("../../fixtures/v1/network-guest.json"),
    ];
    let resume = |save: &str| Session::resume(save.as_bytes()).unwrap();
    let mut world = World::between(saves.map(resume), 1);
    assert_eq!(world.games().map(|it| it.0.len()), [2, 2]);
    let mut stranger = resume(&saves[GUEST].replace("\"token\":\"", "\"token\":\"0"));
    knock(&mut world.sessions[HOST], 2, &mut stranger, &mut world.now);
    assert_eq!(world.phases(), [Phase::Lost; 2]);

    world.wait(1000);
    play(&mut world, "h0g2 h9g7");
    assert_eq!(world.sessions[HOST].pieces(), world.sessions[GUEST].pieces());
    // From now on the token alone, which was sent in the clear, holds no seat.
    [HOST, GUEST].into_iter().for_each(|device| world.restart(device));
    knock(&mut world.sessions[HOST], 2, &mut resume(saves[GUEST]), &mut world.now);
    assert_eq!(world.phases(), [Phase::Lost; 2]);
    world.wait(1000);
    assert_eq!((world.phases(), world.games().map(|it| it.0.len())), ([Phase::Playing; 2], [4, 4]));
}
