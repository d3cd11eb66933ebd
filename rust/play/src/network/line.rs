//! The guest's connection to the host, which it opens again whenever the host falls silent.

use std::time::Instant;

use super::channel::{Call, Channel};
use super::keys::{Keys, PublicKey};
use super::packet::Packet;
use super::protocol::Message;
use super::stopwatch::SILENCE;

#[derive(Default)]
pub(super) struct Line {
    call: Option<Call>,
    /// It stays in use until a new handshake is complete. With it, when it was opened or last heard.
    channel: Option<(Channel, Instant)>,
    /// Repeated until the host is heard on the channel.
    confirmation: Option<Vec<u8>>,
}

impl Line {
    /// The packets that carry `message` or, until they can, open the way for it.
    pub(super) fn speak(
        &mut self,
        message: &Message,
        (keys, token): (&Keys, Option<&str>),
        now: Instant,
    ) -> Vec<Packet> {
        let is_heard = |(_, heard): &(_, Instant)| now.saturating_duration_since(*heard) < SILENCE;
        if self.call.is_none() && !self.channel.as_ref().is_some_and(is_heard) {
            self.call = Call::new(keys, token);
        }
        let confirmation = self.confirmation.clone().map(Packet::Confirmation);
        let message = self.channel.as_mut().and_then(|(channel, _)| channel.encrypt(message));
        let greeting = self.call.as_ref().map(|call| Packet::Greeting(call.greeting.clone()));
        [confirmation, message, greeting].into_iter().flatten().collect()
    }

    /// Gives the new channel, if the reply opens one to the `host` that is known or to the first.
    pub(super) fn hear_reply(
        &mut self,
        reply: &[u8],
        host: Option<PublicKey>,
        now: Instant,
    ) -> Option<&Channel> {
        let (channel, confirmation) = self.call.take_if(|call| call.hear(reply))?.confirm(host)?;
        self.confirmation = Some(confirmation);
        Some(&self.channel.insert((channel, now)).0)
    }

    pub(super) fn decrypt(
        &mut self,
        number: u64,
        encrypted: &[u8],
        now: Instant,
    ) -> Option<Message> {
        let (channel, heard) = self.channel.as_mut()?;
        let message = channel.decrypt(number, encrypted)?;
        (*heard, self.call, self.confirmation) = (now, None, None);
        Some(message)
    }
}
