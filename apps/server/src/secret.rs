//! Tokens, invites and the names of games, all from the system's random numbers.

use sha2::{Digest, Sha256};
use tammi_online::wire::GameId;

/// What is kept of a secret. The secret has 160 random bits, so a fast hash with no salt is enough, and the time
/// that a comparison takes tells nothing of it.
pub(crate) type Hash = [u8; 32];

pub(crate) fn hash(secret: &str) -> Hash {
    Sha256::digest(secret).into()
}

pub(crate) fn new_secret() -> String {
    random_text::<32>()
}

/// Sixty bits, so that nobody finds a private game by guessing.
pub(crate) fn new_id() -> GameId {
    GameId::new(&random_text::<12>()).expect("it is letters and digits")
}

fn random_text<const LENGTH: usize>() -> String {
    /// Without the letters that look like digits.
    const ALPHABET: &[u8; 32] = b"0123456789abcdefghjkmnpqrstvwxyz";
    let mut bytes = [0; LENGTH];
    getrandom::fill(&mut bytes).expect("the system has random numbers");
    bytes.iter().map(|byte| char::from(ALPHABET[usize::from(byte % 32)])).collect()
}
