use ninefold::{Api, Budget};

/// The first word names the route, and the rest is the request. A game that a reply names must be taken in turn.
pub fn request(bytes: &[u8]) {
    let Some(space) = bytes.iter().position(|&byte| byte == b' ') else { return };
    let (route, request) = bytes.split_at(space);
    let api = Api::new().budget(Budget::new().work(400));
    let reply = match api.respond(&String::from_utf8_lossy(route), request) {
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
