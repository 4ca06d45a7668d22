//! The fields of a request, and what can be wrong with them.

use std::fmt::Display;
use std::str::FromStr;
use std::time::Duration;

use serde::de::DeserializeOwned;
use serde_json::{Map, Value};

use crate::format::ReadError;
use crate::model::Budget;

/// Why a request has no reply.
#[derive(Debug, thiserror::Error)]
#[non_exhaustive]
#[allow(missing_docs, reason = "the messages say what the fields are")]
pub enum RequestError {
    #[error("no route is called `{name}`; the choices are {known}")]
    Route { name: String, known: String },
    #[error("the request is not a JSON object: {0}")]
    Json(#[source] serde_json::Error),
    #[error("in `{name}`: {cause}")]
    Field { name: String, cause: String },
    #[error(transparent)]
    Unreadable(#[from] ReadError),
    /// Each field is sound, but what they ask for cannot be done.
    #[error("{0}")]
    Impossible(String),
}

impl RequestError {
    pub(super) fn field(name: &str, cause: impl Display) -> Self {
        Self::Field { name: name.to_owned(), cause: cause.to_string() }
    }

    pub(super) fn impossible(cause: impl Display) -> Self {
        Self::Impossible(cause.to_string())
    }
}

/// Each field is taken out once, so that any left over can be refused.
pub(super) struct Request {
    fields: Map<String, Value>,
    budget: Budget,
}

impl Request {
    pub fn new(text: &[u8], allowed: &Budget) -> Result<Self, RequestError> {
        let fields = serde_json::from_slice(text).map_err(RequestError::Json)?;
        let mut request = Self { fields, budget: allowed.clone() };
        if let Some(seconds) = request.take::<f64>("timeout")? {
            if seconds <= 0.0 {
                return Err(RequestError::field("timeout", "a number of seconds above 0 is needed"));
            }
            request.budget =
                request.budget.timeout_at_most(Duration::try_from_secs_f64(seconds).unwrap_or(Duration::MAX));
        }
        Ok(request)
    }

    /// `null` is as good as absent.
    pub fn take<T: DeserializeOwned>(&mut self, name: &str) -> Result<Option<T>, RequestError> {
        serde_json::from_value(self.fields.remove(name).unwrap_or_default())
            .map_err(|cause| RequestError::field(name, cause))
    }

    pub fn parse<T: FromStr<Err: Display>>(&mut self, name: &str) -> Result<Option<T>, RequestError> {
        self.take::<String>(name)?
            .map(|text| text.parse().map_err(|cause| RequestError::field(name, cause)))
            .transpose()
    }

    /// The time that the work may take, once every field is known to be understood.
    pub fn finish(self) -> Result<Budget, RequestError> {
        match self.fields.keys().next() {
            Some(unknown) => Err(RequestError::field(unknown, "this route has no such field")),
            None => Ok(self.budget),
        }
    }
}
