//! The response to each request: a file of the page, or the work of a route within its bounds.

use std::convert::Infallible;
use std::fmt::Display;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::{BodyExt, Full, LengthLimitError, Limited};
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderName, HeaderValue};
use hyper::{Method, Request, StatusCode};
use ninefold::{Api, Cancel, RequestError};
use serde_json::json;
use tokio::sync::Semaphore;
use tokio::time::timeout;

use super::guard::Guard;
use crate::web;

type Response = hyper::Response<Full<Bytes>>;

/// For a connection to send its next request, so that idle ones do not pile up.
pub const PATIENCE: Duration = Duration::from_secs(20);
const LARGEST_BODY: usize = 2 << 20;
/// Each has a thread, so a quick request shares the cores with slow ones and does not wait for them.
const MOST_AT_WORK: usize = 16;
/// Work that has just been cancelled needs a moment to end.
const WAIT_FOR_A_THREAD: Duration = Duration::from_secs(1);

const HEADERS: [(HeaderName, &str); 4] = [
    (
        header::CONTENT_SECURITY_POLICY,
        "default-src 'none'; script-src 'self'; style-src 'self'; img-src 'self' blob:; connect-src 'self'; \
         base-uri 'none'; form-action 'none'; frame-ancestors 'none'",
    ),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-cache"),
];

pub struct Routes {
    guard: Guard,
    timeout: Duration,
    threads: Arc<Semaphore>,
}

/// Hyper drops a request's future when its client goes away, and that stops the work.
struct CancelOnDrop(Cancel);

impl Drop for CancelOnDrop {
    fn drop(&mut self) {
        self.0.cancel();
    }
}

impl Routes {
    pub fn new(guard: Guard, timeout: Duration) -> Self {
        Self { guard, timeout, threads: Arc::new(Semaphore::new(MOST_AT_WORK)) }
    }

    pub async fn respond(&self, request: Request<Incoming>) -> Result<Response, Infallible> {
        let (head, body) = request.into_parts();
        let path = head.uri.path();
        Ok(match (self.guard.check(&head.headers), path.strip_prefix("/api/"), web::file(path)) {
            (Err(why), ..) => refusal(StatusCode::FORBIDDEN, why),
            (_, Some(route), _) if head.method == Method::POST => self.work(route.to_owned(), body).await,
            (_, Some(_), _) => wrong_method("POST"),
            (_, _, Some((kind, text))) if matches!(head.method, Method::GET | Method::HEAD) => {
                response(StatusCode::OK, kind, text)
            }
            (_, _, Some(_)) => wrong_method("GET, HEAD"),
            (_, _, None) => refusal(StatusCode::NOT_FOUND, "there is no such page"),
        })
    }

    async fn work(&self, route: String, body: Incoming) -> Response {
        let body = match timeout(PATIENCE, Limited::new(body, LARGEST_BODY).collect()).await {
            Ok(Ok(body)) => body.to_bytes(),
            Ok(Err(error)) if error.is::<LengthLimitError>() => {
                return refusal(StatusCode::PAYLOAD_TOO_LARGE, "the request is over the limit of 2 MiB");
            }
            Ok(Err(error)) => return refusal(StatusCode::BAD_REQUEST, error),
            Err(_) => return refusal(StatusCode::REQUEST_TIMEOUT, "the request did not arrive in time"),
        };
        let Ok(Ok(thread)) = timeout(WAIT_FOR_A_THREAD, Arc::clone(&self.threads).acquire_owned()).await else {
            return refusal(StatusCode::SERVICE_UNAVAILABLE, "the server is busy; try again in a moment");
        };
        let cancel = CancelOnDrop(Cancel::new());
        let api = Api::new().timeout(self.timeout).cancel(&cancel.0);
        let work = tokio::task::spawn_blocking(move || {
            let _held = thread;
            let reply = if route == "photo" { api.respond_to_photo(&body) } else { api.respond(&route, &body) };
            reply.map(|reply| reply.to_string())
        });
        match work.await {
            Ok(Ok(reply)) => response(StatusCode::OK, "application/json", reply),
            Ok(Err(error @ RequestError::Route { .. })) => refusal(StatusCode::NOT_FOUND, error),
            Ok(Err(error)) => refusal(StatusCode::BAD_REQUEST, error),
            Err(_) => refusal(StatusCode::INTERNAL_SERVER_ERROR, "the server failed on this request"),
        }
    }
}

fn response(status: StatusCode, kind: &'static str, body: impl Into<Bytes>) -> Response {
    let mut response = Response::new(Full::new(body.into()));
    *response.status_mut() = status;
    let headers = HEADERS.into_iter().chain([(header::CONTENT_TYPE, kind)]);
    response.headers_mut().extend(headers.map(|(name, value)| (name, HeaderValue::from_static(value))));
    response
}

fn refusal(status: StatusCode, why: impl Display) -> Response {
    response(status, "application/json", json!({ "error": why.to_string() }).to_string())
}

fn wrong_method(allowed: &'static str) -> Response {
    let mut response = refusal(StatusCode::METHOD_NOT_ALLOWED, format_args!("this path takes {allowed}"));
    response.headers_mut().insert(header::ALLOW, HeaderValue::from_static(allowed));
    response
}
