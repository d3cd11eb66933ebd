//! A slow network between two sandboxes.

use std::collections::{HashMap, VecDeque};
use std::net::{SocketAddr, UdpSocket};
use std::sync::Arc;
use std::time::{Duration, Instant};

/// Passes datagrams to `far` and the answers back, each after `lag`, until it is dropped.
pub struct Relay {
    _alive: Arc<()>,
}

impl Relay {
    /// Listens at `near`.
    pub fn start(near: SocketAddr, far: SocketAddr, lag: Duration) -> Self {
        let alive = Arc::new(());
        let (owner, front) = (Arc::downgrade(&alive), bind(near));
        std::thread::spawn(move || {
            let mut backs: HashMap<SocketAddr, Arc<UdpSocket>> = HashMap::new();
            let (mut flying, mut buffer) = (VecDeque::new(), [0; 1 << 16]);
            while owner.strong_count() > 0 {
                let due = Instant::now() + lag;
                while let Ok((length, client)) = front.recv_from(&mut buffer) {
                    let back = backs.entry(client).or_insert_with(|| bind((near.ip(), 0).into()));
                    flying.push_back((due, back.clone(), far, buffer[..length].to_vec()));
                }
                for (&client, back) in &backs {
                    while let Ok(length) = back.recv(&mut buffer) {
                        flying.push_back((due, front.clone(), client, buffer[..length].to_vec()));
                    }
                }
                while let Some((_, by, to, bytes)) =
                    flying.pop_front_if(|it| it.0 <= Instant::now())
                {
                    _ = by.send_to(&bytes, to);
                }
                std::thread::sleep(Duration::from_millis(2));
            }
        });
        Self { _alive: alive }
    }
}

fn bind(address: SocketAddr) -> Arc<UdpSocket> {
    let socket = UdpSocket::bind(address).expect("a free port");
    socket.set_nonblocking(true).expect("a socket");
    Arc::new(socket)
}
