//! The Noise handshake and the encrypted channel that it opens, over packets that may be lost, late
//! or doubled.
//!
//! Two people compare a few pieces to see that no third device is between them. So few would be easy
//! to match by trying many keys, so the guest commits to its key and a random number before it hears
//! from the host, as Bluetooth's numeric comparison does. A third device then has one blind guess.

use super::keys::{self, Keys, PublicKey};
use super::packet::Packet;
use super::protocol::Message;

const PIECES: &[u8; 14] = b"KABNRCPkabnrcp";
const PIECES_COMPARED: usize = 5;
/// The length of the tag that authenticates a message.
const TAG_BYTES: usize = 16;

pub(super) struct Channel {
    noise: snow::StatelessTransportState,
    pub(super) other: PublicKey,
    /// FEN letters, which are the same at both ends unless a third device is between them.
    pub(super) pieces: String,
    sent: u64,
    /// Earlier messages than this are replayed or outdated.
    first_expected: u64,
}

impl Channel {
    fn after(noise: snow::HandshakeState) -> Option<Self> {
        let mut number = u64::from_le_bytes(*noise.get_handshake_hash().first_chunk()?);
        let mut pieces = String::new();
        for _ in 0..PIECES_COMPARED {
            pieces.push(PIECES[(number % PIECES.len() as u64) as usize].into());
            number /= PIECES.len() as u64;
        }
        let other = noise.get_remote_static()?.try_into().ok()?;
        let noise = noise.into_stateless_transport_mode().ok()?;
        Some(Self { noise, other, pieces, sent: 0, first_expected: 0 })
    }

    /// Whether any message has come through it.
    pub(super) fn is_heard(&self) -> bool {
        self.first_expected > 0
    }

    pub(super) fn encrypt(&mut self, message: &Message) -> Option<Packet> {
        let (plain, number) = (serde_json::to_vec(message).ok()?, self.sent);
        let mut encrypted = vec![0; plain.len() + TAG_BYTES];
        self.noise.write_message(number, &plain, &mut encrypted).ok()?;
        self.sent += 1;
        Some(Packet::Encrypted(number, encrypted))
    }

    /// None if it is forged, damaged, replayed or overtaken.
    pub(super) fn decrypt(&mut self, number: u64, encrypted: &[u8]) -> Option<Message> {
        if number < self.first_expected {
            return None;
        }
        let mut plain = vec![0; encrypted.len()];
        let length = self.noise.read_message(number, encrypted, &mut plain).ok()?;
        self.first_expected = number.saturating_add(1);
        serde_json::from_slice(&plain[..length]).ok()
    }
}

/// A guest's handshake, which waits for the host's reply.
pub(super) struct Call {
    noise: snow::HandshakeState,
    number: [u8; 32],
    pub(super) greeting: Vec<u8>,
}

impl Call {
    pub(super) fn new(keys: &Keys, token: Option<&str>) -> Option<Self> {
        let (mut noise, number) = (keys.handshake(true, token)?, keys::random_bytes());
        let greeting = keys::write(&mut noise, &keys::hash(&[&keys.public, &number]))?;
        Some(Self { noise, number, greeting })
    }

    /// Says whether `reply` answers this call. If so, [`Self::confirm`] comes next.
    pub(super) fn hear(&mut self, reply: &[u8]) -> bool {
        keys::read(&mut self.noise, reply).is_some()
    }

    /// Gives the channel and the last message of the handshake. Another than the `host` that is known
    /// already is told nothing, not even who is calling.
    pub(super) fn confirm(mut self, host: Option<PublicKey>) -> Option<(Channel, Vec<u8>)> {
        if host.is_some_and(|host| self.noise.get_remote_static() != Some(&host)) {
            return None;
        }
        let confirmation = keys::write(&mut self.noise, &self.number)?;
        Some((Channel::after(self.noise)?, confirmation))
    }
}

/// A host's handshake, which waits for the guest's confirmation.
pub(super) struct Answer {
    noise: snow::HandshakeState,
    commitment: Vec<u8>,
    /// What the confirmation has revealed.
    number: Vec<u8>,
    pub(super) greeting: Vec<u8>,
    pub(super) reply: Vec<u8>,
}

impl Answer {
    pub(super) fn new(keys: &Keys, token: Option<&str>, greeting: Vec<u8>) -> Option<Self> {
        let mut noise = keys.handshake(false, token)?;
        let commitment = keys::read(&mut noise, &greeting)?;
        let reply = keys::write(&mut noise, &[])?;
        Some(Self { noise, commitment, number: Vec::new(), greeting, reply })
    }

    /// Says whether `confirmation` belongs to this handshake. If so, [`Self::open`] comes next.
    pub(super) fn hear(&mut self, confirmation: &[u8]) -> bool {
        keys::read(&mut self.noise, confirmation).map(|number| self.number = number).is_some()
    }

    /// None if the guest has not kept to what it committed to.
    pub(super) fn open(self) -> Option<Channel> {
        let revealed = keys::hash(&[self.noise.get_remote_static()?, &self.number]);
        if revealed[..] == self.commitment { Channel::after(self.noise) } else { None }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_guest_that_changes_its_number_after_the_reply_gets_no_channel() {
        for is_honest in [true, false] {
            let mut call = Call::new(&Keys::default(), None).unwrap();
            let mut answer = Answer::new(&Keys::default(), None, call.greeting.clone()).unwrap();
            assert!(call.hear(&answer.reply));
            call.number[0] ^= u8::from(!is_honest);
            let (guests, confirmation) = call.confirm(None).unwrap();
            assert!(answer.hear(&confirmation));
            assert_eq!(answer.open().map(|hosts| hosts.pieces), is_honest.then_some(guests.pieces));
        }
    }
}
