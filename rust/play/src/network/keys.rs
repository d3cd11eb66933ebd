//! A device's secrets for one session.

use blake2::digest::{KeyInit, Mac};
use blake2::{Blake2s256, Blake2sMac256, Digest};
use serde::{Deserialize, Serialize};

/// Both sides send their keys, and each proves that it has the private half.
const HANDSHAKE: &str = "Noise_XX_25519_ChaChaPoly_BLAKE2s";
/// The same between two devices that share a secret already.
const HANDSHAKE_WITH_SECRET: &str = "Noise_XXpsk0_25519_ChaChaPoly_BLAKE2s";
/// One message, which only the holder of a key can read.
const NOTE: &str = "Noise_N_25519_ChaChaPoly_BLAKE2s";
const PROLOGUE: &[u8] = b"xiangqi 2";

pub(super) type PublicKey = [u8; 32];
/// Shows a device that it wrote something itself.
pub(super) type Seal = [u8; 32];

/// The default is a new set, from the system's source of randomness.
#[derive(Clone, Serialize, Deserialize)]
pub(super) struct Keys {
    private: [u8; 32],
    pub(super) public: PublicKey,
    sealing: [u8; 32],
}

impl Default for Keys {
    fn default() -> Self {
        let (private, public) = key_pair();
        Self { private, public, sealing: random_bytes() }
    }
}

impl Keys {
    /// `token` is the secret by which protocol 1 held a seat, for a game that was begun under it.
    pub(super) fn handshake(
        &self,
        is_caller: bool,
        token: Option<&str>,
    ) -> Option<snow::HandshakeState> {
        let secret = token.map(|token| hash(&[token.as_bytes()]));
        let builder = match &secret {
            Some(secret) => builder(HANDSHAKE_WITH_SECRET)?.psk(0, secret).ok()?,
            None => builder(HANDSHAKE)?,
        };
        let builder = builder.local_private_key(&self.private).ok()?;
        if is_caller { builder.build_initiator() } else { builder.build_responder() }.ok()
    }

    /// Reads what [`note_for`] wrote for these keys.
    pub(super) fn read_note(&self, note: &[u8]) -> Option<Vec<u8>> {
        let mut noise =
            builder(NOTE)?.local_private_key(&self.private).ok()?.build_responder().ok()?;
        read(&mut noise, note)
    }

    pub(super) fn seal(&self, content: &impl Serialize) -> Seal {
        self.mac(content).finalize().into_bytes().into()
    }

    pub(super) fn has_sealed(&self, content: &impl Serialize, seal: &Seal) -> bool {
        self.mac(content).verify_slice(seal).is_ok()
    }

    fn mac(&self, content: &impl Serialize) -> Blake2sMac256 {
        let mac = <Blake2sMac256 as KeyInit>::new(&self.sealing.into());
        mac.chain_update(serde_json::to_vec(content).unwrap_or_default())
    }
}

pub(super) fn note_for(reader: &PublicKey, content: &[u8]) -> Option<Vec<u8>> {
    write(&mut builder(NOTE)?.remote_public_key(reader).ok()?.build_initiator().ok()?, content)
}

pub(super) fn write(noise: &mut snow::HandshakeState, payload: &[u8]) -> Option<Vec<u8>> {
    /// More than the keys and tags of any handshake message.
    const ROOM: usize = 128;
    let mut message = vec![0; payload.len() + ROOM];
    let length = noise.write_message(payload, &mut message).ok()?;
    message.truncate(length);
    Some(message)
}

/// A message that is refused leaves the handshake as it was.
pub(super) fn read(noise: &mut snow::HandshakeState, message: &[u8]) -> Option<Vec<u8>> {
    let mut payload = vec![0; message.len()];
    let length = noise.read_message(message, &mut payload).ok()?;
    payload.truncate(length);
    Some(payload)
}

pub(super) fn hash(parts: &[&[u8]]) -> [u8; 32] {
    parts.iter().fold(Blake2s256::new(), Digest::chain_update).finalize().into()
}

/// A private key is just that.
pub(super) fn random_bytes() -> [u8; 32] {
    key_pair().0
}

fn key_pair() -> ([u8; 32], PublicKey) {
    let generate = || {
        let pair = builder(HANDSHAKE)?.generate_keypair().ok()?;
        Some((pair.private.try_into().ok()?, pair.public.try_into().ok()?))
    };
    generate().expect("every system has a source of randomness")
}

fn builder<'a>(pattern: &str) -> Option<snow::Builder<'a>> {
    snow::Builder::new(pattern.parse().ok()?).prologue(PROLOGUE).ok()
}
