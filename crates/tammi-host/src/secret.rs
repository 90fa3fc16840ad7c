//! Tokens, invites and the names of games.

use sha2::{Digest, Sha256};
use tammi_online::wire::{GameId, Secret};

/// What is kept of a secret. The secret has 160 random bits, so a fast hash with no salt is enough, and the time
/// that a comparison takes tells nothing of it.
pub(crate) type Hash = [u8; 32];

pub(crate) fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}

pub(crate) fn draw() -> Secret {
    let mut bytes = [0; 32];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    Secret::from_bytes(bytes)
}

/// A game's invite and id follow from its opener's token, so a request that is repeated can be given them again
/// though the invite is not stored. Neither leads back to the token.
pub(crate) fn invite_for(token: &Secret) -> String {
    Secret::from_bytes(hash(&format!("invite {}", token.as_str()))).as_str().to_owned()
}

/// Sixty bits, so that nobody finds a private game by guessing.
pub(crate) fn id_for(token: &Secret) -> GameId {
    let text = Secret::from_bytes(hash(&format!("game {}", token.as_str())));
    GameId::new(&text.as_str()[..12]).expect("it is letters and digits")
}
