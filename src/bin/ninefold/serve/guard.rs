//! Keeps the pages of other sites from using the server through a visitor's browser.

use std::net::IpAddr;

use hyper::HeaderMap;
use hyper::header::{HOST, ORIGIN};
use hyper::http::uri::Authority;

pub struct Guard {
    names: Vec<String>,
}

impl Guard {
    pub fn new(further_names: &[String]) -> Self {
        Self { names: [&["localhost".to_owned()], further_names].concat() }
    }

    /// The error says why the request is refused.
    pub fn check(&self, headers: &HeaderMap) -> Result<(), String> {
        let host = headers.get(HOST).and_then(|host| Authority::try_from(host.as_bytes()).ok());
        let host = host.ok_or("the request has no valid Host header")?;
        // Another site can point a name of its own at this machine, but it cannot own an address in numbers.
        let name = host.host();
        let is_address = name.trim_matches(['[', ']']).parse::<IpAddr>().is_ok();
        if !is_address && !self.names.iter().any(|known| known.eq_ignore_ascii_case(name)) {
            return Err(format!("this server does not answer to the name {name}; --allow-host adds one"));
        }
        let is_own = |origin: &[u8]| {
            ["http", "https"].iter().any(|scheme| origin.eq_ignore_ascii_case(format!("{scheme}://{host}").as_bytes()))
        };
        match headers.get(ORIGIN) {
            Some(origin) if !is_own(origin.as_bytes()) => Err("requests from other sites are refused".to_owned()),
            _ => Ok(()),
        }
    }
}
