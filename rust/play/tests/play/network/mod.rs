//! A game between two devices, over a network that does its worst.

mod jieqi;
mod privacy;
mod world;

use std::time::{Duration, Instant};

use world::{CODE, GUEST, HOST, PEERS, World};
use xiangqi_play::{Offer, Outgoing, Phase, Session, TimeControl, Trouble};
use xiangqi_rules::{Ending, Outcome, Side};

const BLITZ: Option<TimeControl> = Some(TimeControl { base: 10, increment: 0 });

fn play(world: &mut World, moves: &str) {
    for mv in moves.split(' ') {
        let device = world.games()[HOST].0.len() % 2;
        assert!(world.sessions[device].play(mv.parse().unwrap(), world.now), "{mv}");
        world.wait(700);
    }
}

fn packets(session: &mut Session, to: i64, now: Instant) -> Vec<Vec<u8>> {
    let sent = |item| match item {
        Outgoing::Send(peer, bytes) if peer == to => Some(bytes),
        _ => None,
    };
    session.take_outgoing(now).into_iter().filter_map(sent).collect()
}

/// Lets the two talk for two seconds.
fn knock(host: &mut Session, peer: i64, guest: &mut Session, now: &mut Instant) {
    for _ in 0..4 {
        *now += Duration::from_millis(500);
        packets(guest, 1, *now).iter().for_each(|it| host.receive(peer, it, *now));
        packets(host, peer, *now).iter().for_each(|it| guest.receive(1, it, *now));
    }
}

/// A changed app, which has the device's keys: it starts from its file with one part of that changed.
fn cheat(world: &mut World, device: usize, part: &str, forged: &str) {
    let text = String::from_utf8(world.disks[device].clone().unwrap()).unwrap();
    assert!(text.contains(part), "{text}");
    world.disks[device] = Some(text.replace(part, forged).into());
    world.restart(device);
}

#[test]
fn both_sides_agree_whatever_is_lost_late_replayed_forged_unsaved_or_restarted() {
    let (mut plies, mut rounds) = (0, 0);
    for seed in 0..std::env::var("XIANGQI_SEEDS").map_or(60, |count| count.parse().unwrap()) {
        let mut world = World::seated(seed, BLITZ.filter(|_| seed % 2 == 0));
        let mut told = vec![world.games()[HOST].clone()];
        for step in 0..400 {
            if step % 40 == 0 {
                world.loss = [0.0, 0.2, 0.6, 1.0][world.rng.usize(..4)];
                (world.doubling, world.lag) = (world.rng.f32(), (0, world.rng.u64(..2500)));
                world.is_full = [(); 2].map(|()| world.rng.u8(..4) == 0);
            }
            world.act();
            world.replay();
            for _ in 0..3 {
                told.push(world.games()[HOST].clone());
                world.wait(50);
            }
            told.dedup();
            if world.rng.u8(..80) == 0 {
                world.restart(step % 2);
            }
            assert_eq!(world.sessions[GUEST].trouble(), None, "seed {seed}, step {step}");
            let (moves, _) = &world.games()[GUEST];
            assert!(told.iter().any(|it| it.0.starts_with(moves)), "seed {seed}, step {step}");
        }
        (world.loss, world.lag) = (0.0, (0, 0));
        world.wait(15_000);
        let [hosts, guests] = world.games();
        assert_eq!((world.phases(), hosts), ([Phase::Playing; 2], guests), "seed {seed}");
        assert_eq!(world.sessions[HOST].game_id(), world.sessions[GUEST].game_id());
        plies += told.len();
        rounds += world.sessions[HOST].game_id().unwrap().1;
    }
    assert!(plies > 1000 && rounds > 100, "too little happened: {plies}, {rounds}");
}

#[test]
fn damaged_packets_and_files_never_panic() {
    (0..60).for_each(world::play_with_damage);
}

#[test]
fn a_side_whose_disk_was_full_catches_up_after_a_kill() {
    for behind in [&[HOST][..], &[GUEST], &[HOST, GUEST]] {
        let mut world = World::seated(1, None);
        play(&mut world, "h2e2 h9g7");
        world.is_full[behind[0]] = true;
        play(&mut world, "h0g2 i9h9 i0h0 b9c7");
        behind.iter().for_each(|&device| world.is_full[device] = true);
        behind.iter().for_each(|&device| world.restart(device));
        assert_eq!(world.games()[behind[0]].0.len(), 2);
        assert!(!world.sessions[behind[0]].offer(Offer::Draw, world.now), "on an old ledger");
        world.wait(5000);
        play(&mut world, "c3c4 g6g5");
        assert_eq!(
            (world.games().map(|it| it.0.len()), world.phases()),
            ([8, 8], [Phase::Playing; 2])
        );

        world.is_full = [false; 2];
        world.wait(2100);
        [HOST, GUEST].into_iter().for_each(|device| world.restart(device));
        assert_eq!(world.games().map(|it| it.0.len()), [8, 8], "the save is tried again");
    }
}

#[test]
fn an_offer_can_be_withdrawn_by_its_maker_alone() {
    for device in [HOST, GUEST] {
        let mut world = World::seated(1, None);
        assert!(world.sessions[device].offer(Offer::Draw, world.now));
        world.wait(700);
        assert!(!world.sessions[1 - device].withdraw(world.now));
        assert!(world.sessions[device].withdraw(world.now));
        world.wait(700);
        assert!(!world.sessions[1 - device].answer(true, world.now));
        assert_eq!(world.sessions.each_ref().map(Session::open_offer), [None; 2]);
    }
}

#[test]
fn a_take_back_a_draw_and_a_rematch_each_need_consent() {
    let mut world = World::seated(1, None);
    play(&mut world, "h2e2 h9g7");
    for (offer, is_accepted, plies) in [
        (Offer::Undo, false, 2),
        (Offer::Undo, true, 1),
        (Offer::Draw, true, 1),
        (Offer::Rematch, true, 0),
    ] {
        assert!(world.sessions[GUEST].offer(offer, world.now));
        assert!(!world.sessions[GUEST].answer(true, world.now), "one's own offer");
        world.wait(700);
        assert!(world.sessions[HOST].answer(is_accepted, world.now));
        world.wait(700);
        let outcome = (offer == Offer::Draw).then_some(Outcome::draw(Ending::Agreement));
        assert_eq!(world.games().map(|it| (it.0.len(), it.1)), [(plies, outcome); 2]);
    }
    assert_eq!(world.sessions[GUEST].own_side(), Some(Side::Red));
}

#[test]
fn lag_costs_the_guest_no_time_and_both_see_the_same_flag_fall() {
    let mut world = World::seated(1, BLITZ);
    world.lag = (250, 250);
    play(
        &mut world,
        &["b0c2 b9c7 h0g2 h9g7", "a3a4 a6a5 c3c4 c6c5 e3e4 e6e5 g3g4 g6g5 i3i4"].join(" "),
    );
    // Each of Black's six moves took 0.45 s at its board, and 0.95 s as the host saw it.
    world.wait(6000);
    assert_eq!(world.games().map(|it| it.1), [None; 2]);
    world.wait(3500);
    assert_eq!(world.games().map(|it| it.1), [Some(Outcome::win(Side::Red, Ending::Timeout)); 2]);
}

#[test]
fn the_clocks_stand_still_while_a_device_is_away() {
    let mut world = World::seated(1, BLITZ);
    play(&mut world, "h2e2");
    world.loss = 1.0;
    world.wait(60_000);
    assert_eq!(world.phases(), [Phase::Lost; 2]);
    world.loss = 0.0;
    world.wait(1000);
    play(&mut world, "h9g7");
    assert_eq!(world.games().map(|it| (it.0.len(), it.1)), [(2, None); 2]);
}

#[test]
fn only_the_accepted_guest_gets_the_seat() {
    let (mut host, mut now) = (world::host(None), Instant::now());
    let mut wrong = Session::join("Cy", Some(CODE + 1));
    knock(&mut host, 2, &mut wrong, &mut now);
    assert_eq!((wrong.trouble(), host.other_name()), (Some(Trouble::WrongCode), None));

    let mut unwanted = Session::join("[b]Di\u{202e}\n[/b]", None);
    knock(&mut host, 3, &mut unwanted, &mut now);
    assert_eq!((unwanted.phase(now), host.other_name()), (Phase::Asking, Some("[b]Di [/b]")));
    host.admit(false, now);
    knock(&mut host, 3, &mut unwanted, &mut now);
    assert_eq!(unwanted.trouble(), Some(Trouble::Declined));

    let mut world = World::seated(1, None);
    world.restart(HOST);
    // Not even on the guest's own connection.
    for peer in [4, PEERS[GUEST]] {
        let mut namesake = Session::join("Bo", Some(CODE));
        knock(&mut world.sessions[HOST], peer, &mut namesake, &mut world.now);
        assert_eq!((namesake.trouble(), namesake.game_id()), (Some(Trouble::Taken), None));
        world.wait(4000);
        assert_eq!(world.phases(), [Phase::Playing; 2]);
    }
}

#[test]
fn neither_side_believes_an_impossible_move() {
    let mut world = World::seated(1, None);
    play(&mut world, "h2e2");
    assert!(!world.sessions[HOST].play("h0g2".parse().unwrap(), world.now), "out of turn");
    for forged in ["h9h5", "h0g2"] {
        assert!(world.sessions[GUEST].play("h9g7".parse().unwrap(), world.now));
        world.disks[GUEST] = world.sessions[GUEST].take_save(world.now);
        cheat(&mut world, GUEST, "h9g7", forged);
        world.wait(2000);
        assert_eq!(
            (world.games().map(|it| it.0.len()), world.phases()),
            ([1, 1], [Phase::Playing; 2])
        );
    }
    cheat(&mut world, HOST, "h2e2", "h2e2 e9e8");
    world.wait(5000);
    assert_eq!(world.sessions[GUEST].trouble(), Some(Trouble::Inconsistent));
    assert_eq!(world.games()[GUEST].0.len(), 1);
}

#[test]
fn a_host_does_not_catch_up_with_a_game_that_it_never_sealed() {
    let mut world = World::seated(1, None);
    play(&mut world, "h2e2");
    cheat(&mut world, GUEST, "h2e2", "h2h9");
    cheat(&mut world, GUEST, "\"revision\":2", "\"revision\":9");
    world.wait(2000);
    assert_eq!(format!("{:?}", world.games()[HOST].0), "[h2e2]");
}

#[test]
fn another_version_is_named_only_before_there_is_a_host() {
    for (version, trouble) in [(1, Trouble::OlderPeer), (3, Trouble::NewerPeer)] {
        let packet = format!(r#"{{"xiangqi":{version},"type":"hello"}}"#);
        let (mut guest, mut world) = (Session::join("Bo", None), World::seated(1, None));
        guest.receive(1, packet.as_bytes(), world.now);
        assert_eq!(guest.trouble(), Some(trouble));

        world.sessions[HOST].receive(2, packet.as_bytes(), world.now);
        let answer = packets(&mut world.sessions[HOST], 2, world.now).concat();
        assert!(answer.starts_with(br#"{"xiangqi":2,"#));
        for device in [HOST, GUEST] {
            world.sessions[device].receive(PEERS[1 - device], packet.as_bytes(), world.now);
        }
        play(&mut world, "h2e2 h9g7");
    }
}

#[test]
fn a_crowd_a_flood_and_a_huge_packet_are_shut_out() {
    let (mut host, now) = (world::host(None), Instant::now());
    let closed = |host: &mut Session| -> Vec<_> {
        host.take_outgoing(now).into_iter().filter(|it| matches!(it, Outgoing::Close(_))).collect()
    };
    (2..7).for_each(|peer| host.connect(peer, now));
    assert_eq!(closed(&mut host), [Outgoing::Close(6)]);

    let hello = packets(&mut Session::join("Bo", None), 1, now).remove(0);
    (0..100).for_each(|_| host.receive(2, &hello, now));
    assert_eq!(closed(&mut host), []);
    host.receive(2, &hello, now);
    host.receive(3, &[hello, vec![b' '; 32 << 10]].concat(), now);
    assert_eq!(closed(&mut host), [Outgoing::Close(2), Outgoing::Close(3)]);
}
