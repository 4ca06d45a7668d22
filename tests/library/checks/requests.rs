use ninefold::{Api, Budget};

use super::Choices;

const ROUTES: [&str; 10] = ["read", "generate", "print", "board", "solve", "check", "hint", "explain", "rate", "study"];

/// The first byte picks the route, and the rest is the request. A game that a reply names must be taken in turn.
pub fn request(bytes: &[u8]) {
    let mut choices = Choices(bytes);
    let (route, api) = (choices.among(&ROUTES), Api::new().budget(Budget::new().work(400)));
    let reply = match api.respond(route, choices.0) {
        Ok(reply) => reply,
        Err(error) => return assert!(!error.to_string().is_empty()),
    };
    assert!(reply.is_object());
    for game in [&reply["game"], &reply["puzzles"][0]["game"]].into_iter().filter(|game| game.is_object()) {
        if let Err(error) = api.respond("board", game.to_string().as_bytes()) {
            panic!("{error}, in {game}");
        }
    }
}
