//! Cards that two players shuffle and neither can read alone.
//!
//! A card is a point of the Ristretto group, and a lock is a number that multiplies it. Locks commute,
//! so they come off in either order. Whoever takes one off proves that it was theirs.

use std::sync::LazyLock;

use base64::Engine;
use base64::engine::general_purpose::STANDARD_NO_PAD;
use curve25519_dalek::ristretto::CompressedRistretto;
use curve25519_dalek::{RistrettoPoint, Scalar};
use serde::{Deserialize, Serialize};

use super::keys::hash;

/// Red's fifteen, then Black's.
pub(super) const CARDS: usize = 30;

/// A point or a number, as it travels.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(into = "String", try_from = "String")]
pub(super) struct Word([u8; 32]);

impl From<Word> for String {
    fn from(word: Word) -> Self {
        STANDARD_NO_PAD.encode(word.0)
    }
}

impl TryFrom<String> for Word {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        let bytes = STANDARD_NO_PAD.decode(text).ok().and_then(|bytes| bytes.try_into().ok());
        bytes.map(Self).ok_or("expected 32 bytes in Base64")
    }
}

impl Word {
    fn of(point: RistrettoPoint) -> Self {
        Self(point.compress().0)
    }

    /// None for bytes that are no point, and for the neutral one, which no lock would change.
    pub(super) fn point(self) -> Option<RistrettoPoint> {
        CompressedRistretto(self.0).decompress().filter(|_| self.0 != [0; 32])
    }
}

fn wide_hash(parts: &[&[u8]]) -> [u8; 64] {
    let (digest, mut wide) = (hash(parts), [0; 64]);
    wide[..32].copy_from_slice(&hash(&[&digest, b"low"]));
    wide[32..].copy_from_slice(&hash(&[&digest, b"high"]));
    wide
}

fn number_from(parts: &[&[u8]]) -> Scalar {
    Scalar::from_bytes_mod_order_wide(&wide_hash(parts))
}

/// The cards without a lock. They come from a hash, so nobody knows how one relates to another.
pub(super) fn faces() -> &'static [Word; CARDS] {
    static FACES: LazyLock<[Word; CARDS]> = LazyLock::new(|| {
        std::array::from_fn(|index| {
            let bytes = wide_hash(&[b"xiangqi jieqi card", &[index as u8]]);
            Word::of(RistrettoPoint::from_uniform_bytes(&bytes))
        })
    });
    &FACES
}

/// One player's secret for one game.
pub(super) struct Lock(Scalar);

impl Lock {
    pub(super) fn from_secret(secret: &[u8; 32]) -> Self {
        Self(number_from(&[b"lock", secret]))
    }

    /// What the other player checks this one's proofs against.
    pub(super) fn key(&self) -> Word {
        Word::of(RistrettoPoint::mul_base(&self.0))
    }

    /// Locks each card. That makes their bytes random, so sorting each side's cards shuffles them.
    pub(super) fn shuffle(&self, cards: &[Word]) -> Option<Vec<Word>> {
        let locked = cards.iter().map(|card| Some(Word::of(card.point()? * self.0)));
        let mut locked: Vec<Word> = locked.collect::<Option<_>>()?;
        locked.chunks_mut(CARDS / 2).for_each(<[Word]>::sort_unstable);
        Some(locked)
    }

    /// The card without this lock, for this player's own eyes.
    pub(super) fn peek(&self, locked: Word) -> Option<Word> {
        Some(Word::of(locked.point()? * self.0.invert()))
    }

    /// The same for the other player, with a Chaum-Pedersen proof.
    pub(super) fn open(&self, locked: Word) -> Option<Opened> {
        let card = self.peek(locked)?;
        let nonce = number_from(&[b"nonce", self.0.as_bytes(), &locked.0]);
        let pledges = [RistrettoPoint::mul_base(&nonce), card.point()? * nonce];
        let challenge = challenge([self.key(), locked, card], pledges);
        let response = nonce + challenge * self.0;
        Some(Opened(card, Word(challenge.to_bytes()), Word(response.to_bytes())))
    }
}

fn challenge([key, locked, card]: [Word; 3], pledges: [RistrettoPoint; 2]) -> Scalar {
    let [first, second] = pledges.map(Word::of);
    number_from(&[b"challenge", &key.0, &locked.0, &card.0, &first.0, &second.0])
}

/// A card with one lock less, then the challenge and the response that prove it.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub(super) struct Opened(pub(super) Word, Word, Word);

impl Opened {
    /// The card, if it is `locked` without the lock that `key` belongs to.
    pub(super) fn checked(self, locked: Word, key: Word) -> Option<Word> {
        let [claimed, response] = [self.1, self.2].map(|word| Scalar::from_bytes_mod_order(word.0));
        let pledges = [
            RistrettoPoint::mul_base(&response) - key.point()? * claimed,
            self.0.point()? * response - locked.point()? * claimed,
        ];
        (challenge([key, locked, self.0], pledges) == claimed).then_some(self.0)
    }
}

#[cfg(test)]
mod tests {
    use super::{CARDS, Lock, faces};

    #[test]
    fn a_card_opens_only_with_both_locks_and_no_other_passes_for_it() {
        let [first, second] = [[1; 32], [2; 32]].each_ref().map(Lock::from_secret);
        let deck = second.shuffle(&first.shuffle(faces()).unwrap()).unwrap();
        let mut seen = Vec::new();
        for (place, &locked) in deck.iter().enumerate() {
            let half = first.open(locked).unwrap();
            let alone = [half.0, second.peek(locked).unwrap()];
            assert!(alone.iter().all(|card| !faces().contains(card)));
            assert_eq!(half.checked(deck[(place + 1) % CARDS], first.key()), None);
            assert_eq!(half.checked(locked, second.key()), None);
            let face = second.peek(half.checked(locked, first.key()).unwrap()).unwrap();
            seen.push(faces().iter().position(|&known| known == face).unwrap());
        }
        assert!(!seen.is_sorted());
        seen.chunks_mut(CARDS / 2).for_each(<[usize]>::sort_unstable);
        assert_eq!(seen, Vec::from_iter(0..CARDS));
    }
}
