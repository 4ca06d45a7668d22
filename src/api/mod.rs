//! The requests of the web page, as one function from JSON to JSON that knows nothing of HTTP.

mod advice;
mod drawing;
mod files;
mod game;
mod request;
mod search;

use request::Request;
pub use request::RequestError;
use serde_json::Value;

use crate::format::Record;
use crate::model::{Budget, budget_setters};

type Reply = Result<Value, RequestError>;
type Route = fn(Request) -> Reply;

const ROUTES: [(&str, Route); 10] = [
    ("read", files::read),
    ("generate", files::generate),
    ("print", files::print),
    ("board", drawing::board),
    ("solve", advice::solve),
    ("check", advice::check),
    ("hint", advice::hint),
    ("explain", advice::explain),
    ("rate", advice::rate),
    ("study", search::study),
];

/// Answers the requests of the web page, which `docs/routes.md` describes. Each takes one thread.
///
/// ```
/// let reply = ninefold::Api::new().respond("solve", br#"{"puzzle": ".2.4...3....4..."}"#)?;
/// assert_eq!(reply["solution"], "3214142323414132");
/// # Ok::<(), ninefold::RequestError>(())
/// ```
#[derive(Clone, Debug, Default)]
#[must_use]
pub struct Api {
    budget: Budget,
}

impl Api {
    /// With no time limit, but for what a request sets itself.
    pub fn new() -> Self {
        Self::default()
    }

    budget_setters! {
        /// Gives up on a request after this much time.
        budget
    }

    /// The reply of a route, such as `solve`, to a JSON object. Running out of time is a reply, not an error.
    pub fn respond(&self, route: &str, request: &[u8]) -> Result<Value, RequestError> {
        let Some((_, respond)) = ROUTES.iter().find(|(name, _)| *name == route) else {
            return Err(RequestError::Route { name: route.to_owned(), known: ROUTES.map(|(name, _)| name).join(", ") });
        };
        respond(Request::new(request, &self.budget)?)
    }

    /// The fields by which a request names this puzzle and its player's progress. It is `None` for rules that no format
    /// can state.
    #[doc(hidden)]
    pub fn game(record: &Record) -> Option<Value> {
        game::fields(record)
    }
}
