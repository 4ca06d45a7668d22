//! What can be wrong with a request.

use std::fmt::Display;

use crate::format::ReadError;

/// Why a request has no reply. An improper puzzle is no such error, and neither is running out of time.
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
    pub(crate) fn field(name: &str, cause: impl Display) -> Self {
        Self::Field { name: name.to_owned(), cause: cause.to_string() }
    }

    pub(crate) fn impossible(cause: impl Display) -> Self {
        Self::Impossible(cause.to_string())
    }
}
