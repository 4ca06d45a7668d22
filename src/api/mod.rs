//! The routes of the web page, as one function from JSON to JSON that knows nothing of HTTP.
//!
//! Each [job](crate::jobs) on a puzzle is a route by itself. This module adds the three routes that take none, and
//! what release 0.1 promised of some routes beyond their jobs.

mod adapters;
mod catalogue;
mod game;
#[cfg(feature = "photo")]
mod photo;
mod read;
mod replay;

use std::time::Duration;

use serde_json::Value;

use crate::format::Record;
use crate::jobs::{self, Fields, RequestError};
use crate::model::{Budget, budget_setters};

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

    /// The names of the routes.
    pub fn routes() -> impl Iterator<Item = &'static str> {
        ["read", "generate", "catalogue"].into_iter().chain(jobs::names())
    }

    /// The reply of a route, such as `solve`, to a JSON object. Running out of time is a reply, not an error.
    pub fn respond(&self, route: &str, request: &[u8]) -> Result<Value, RequestError> {
        if !Self::routes().any(|known| known == route) {
            let known = Vec::from_iter(Self::routes()).join(", ");
            return Err(RequestError::Route { name: route.to_owned(), known });
        }
        let mut fields: Fields = serde_json::from_slice(request).map_err(RequestError::Json)?;
        let budget = self.take_budget(&mut fields)?;
        match route {
            "read" => read::respond(fields, &budget),
            "generate" => adapters::generate_with_game(fields, &budget),
            "catalogue" => catalogue::respond(fields),
            _ => {
                let record = game::take(&mut fields)?;
                run_job(route, fields, &record, &budget).map_err(game::name_its_fields_too)
            }
        }
    }

    /// The reply of the route `photo`. It stands apart, so that a program which never calls it does not carry the
    /// network, and one that calls only it does not carry the other routes.
    #[cfg(feature = "photo")]
    pub fn respond_to_photo(&self, request: &[u8]) -> Result<Value, RequestError> {
        photo::respond(serde_json::from_slice(request).map_err(RequestError::Json)?)
    }

    /// A request can lower the time limit, but not raise it.
    fn take_budget(&self, fields: &mut Fields) -> Result<Budget, RequestError> {
        let Some(seconds) = fields.remove("timeout").filter(|seconds| !seconds.is_null()) else {
            return Ok(self.budget.clone());
        };
        let seconds = seconds.as_f64().filter(|&seconds| seconds > 0.0);
        let seconds = seconds.ok_or_else(|| RequestError::field("timeout", "a number of seconds above 0 is needed"))?;
        Ok(self.budget.clone().timeout_at_most(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX)))
    }
}

fn run_job(route: &str, fields: Fields, record: &Record, budget: &Budget) -> Result<Value, RequestError> {
    match route {
        "check" => adapters::check_with_few_clashes(fields, record, budget),
        "hint" => adapters::illustrated_hint(fields, record, budget),
        "explain" => adapters::illustrated_explanation(fields, record, budget),
        "print" => adapters::print_or_refuse(fields, record, budget),
        "study" => replay::study_with_events(fields, record, budget),
        _ => jobs::run_named(route, fields, record, budget),
    }
}
