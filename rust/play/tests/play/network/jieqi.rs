//! Jieqi between two devices, of which neither knows the deal.

use xiangqi_play::{Offer, Phase, Seats, Session, Table, Trouble};
use xiangqi_rules::{Game, Move, RuleSet, Side, Variant};

use super::world::{CODE, GUEST, HOST, World};
use super::{cheat, play};

fn seated(seed: u64) -> World {
    let game = Game::new(Variant::Jieqi.start(), RuleSet::JIEQI);
    let host = Session::host(&Table::new(game, Seats::default(), None), "Ann", "game1", CODE);
    let mut world = World::between([host.unwrap(), Session::join("Bo", Some(CODE))], seed);
    world.wait(200);
    world.sessions[HOST].admit(true, world.now);
    world.wait(400);
    world
}

fn first_move(world: &World) -> Move {
    world.games()[HOST].0[0]
}

#[test]
fn both_see_what_is_turned_over_and_only_the_captor_what_is_taken() {
    let mut world = seated(1);
    play(&mut world, "b2b9 h7h0");
    [HOST, GUEST].into_iter().for_each(|device| world.restart(device));
    let [hosts, guests] = world.games();
    assert_eq!((hosts.0.len(), &hosts), (2, &guests));
    let known = world.sessions.each_ref().map(|session| {
        let table = session.table().unwrap();
        Side::ALL.map(|side| !table.captures(side, 2, Some(side)).eq_ignore_ascii_case("x"))
    });
    assert_eq!(known, [[true, false], [false, true]]);
    world.wait(3000);
    assert!(!world.sessions[HOST].offer(Offer::Undo, world.now), "a reveal cannot be taken back");
}

#[test]
fn nothing_is_turned_over_without_the_other_device_and_each_game_has_its_own_deal() {
    let mut world = seated(1);
    world.loss = 1.0;
    assert!(world.sessions[HOST].play("a3a4".parse().unwrap(), world.now));
    world.wait(1000);
    assert_eq!(world.games().map(|it| it.0.len()), [0, 0]);
    assert!(!world.sessions[HOST].play("c3c4".parse().unwrap(), world.now), "it is bound");

    let mut turned = Vec::new();
    for _ in 0..20 {
        let mut world = seated(1);
        play(&mut world, "a3a4");
        turned.push(first_move(&world));
    }
    assert!(turned.iter().any(|&mv| mv != turned[0]));
}

#[test]
fn a_host_cannot_choose_a_piece_or_take_back_a_lift() {
    let mut world = seated(1);
    assert!(world.sessions[HOST].play("a3a4".parse().unwrap(), world.now));
    // The host has the guest's half, and the guest has yet to hear what came of it.
    world.wait(100);
    world.disks[HOST] = world.sessions[HOST].take_save(world.now);
    let true_move = first_move(&world).to_string();
    let chosen = if true_move == "a3a4R" { "a3a4C" } else { "a3a4R" };
    cheat(&mut world, HOST, &true_move, chosen);
    world.wait(5000);
    assert_eq!(world.sessions[GUEST].trouble(), Some(Trouble::Inconsistent));

    let mut world = seated(1);
    assert!(world.sessions[HOST].play("a0a1".parse().unwrap(), world.now));
    world.wait(100);
    world.disks[HOST] = world.sessions[HOST].take_save(world.now);
    cheat(&mut world, HOST, "a0a1", "a0a2");
    world.wait(5000);
    assert_eq!(world.sessions[GUEST].trouble(), Some(Trouble::Inconsistent));
}

#[test]
fn both_sides_agree_whatever_is_lost_late_or_restarted() {
    let (mut reveals, mut rounds) = (0, 0);
    for seed in 0..6 {
        let mut world = seated(seed);
        for step in 0..240 {
            if step % 40 == 0 {
                world.loss = [0.0, 0.2, 0.5][world.rng.usize(..3)];
                (world.doubling, world.lag) = (world.rng.f32(), (0, world.rng.u64(..600)));
            }
            world.act();
            world.wait(150);
            if world.rng.u8(..80) == 0 {
                world.restart(step % 2);
            }
            assert_eq!(world.sessions[GUEST].trouble(), None, "seed {seed}, step {step}");
            reveals =
                reveals.max(world.games()[HOST].0.iter().filter(|&&mv| mv != mv.points()).count());
        }
        (world.loss, world.lag) = (0.0, (0, 0));
        world.wait(8_000);
        let [hosts, guests] = world.games();
        assert_eq!((world.phases(), hosts), ([Phase::Playing; 2], guests), "seed {seed}");
        rounds += world.sessions[HOST].game_id().unwrap().1;
    }
    assert!(reveals > 4 && rounds > 8, "too little happened: {reveals}, {rounds}");
}

#[test]
fn a_game_with_every_piece_revealed_fits_a_packet() {
    let mut world = seated(1);
    loop {
        let table = world.sessions[HOST].table().unwrap();
        let position = *table.game().position();
        if table.outcome().is_some() || position.covers().unwrap().points().is_empty() {
            break;
        }
        let moves = position.legal_moves();
        let mv = moves.iter().find(|&&mv| position.is_revealing(mv)).unwrap_or(&moves[0]);
        play(&mut world, &mv.to_string());
    }
    // A guest that has forgotten is sent two sheets at once, and a long game adds 3 KB to each.
    let longest = world.capture.iter().map(|(_, bytes)| bytes.len()).max().unwrap();
    assert!(2 * (longest + 3_200) < 32 << 10, "{longest}");
}
