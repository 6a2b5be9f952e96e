//! Checks the host, origin and secret of every request.
//!
//! Other users of the machine, and other sites in the browser,
//! can reach a loopback port too.

use std::sync::Arc;

use axum::extract::{Request, State};
use axum::http::{HeaderName, HeaderValue, StatusCode, header};
use axum::middleware::Next;
use axum::response::{IntoResponse, Response};

use super::shared::Workbench;
use crate::language::{Message, messages};

const POLICY: &str = "default-src 'none'; script-src 'self'; style-src 'self'; \
    img-src 'self' data: blob:; connect-src 'self'; base-uri 'none'; form-action 'none'; \
    frame-ancestors 'none'";

const HEADERS: [(HeaderName, &str); 5] = [
    (header::CONTENT_SECURITY_POLICY, POLICY),
    (header::X_CONTENT_TYPE_OPTIONS, "nosniff"),
    (header::REFERRER_POLICY, "same-origin"),
    (header::CACHE_CONTROL, "no-store"),
    (HeaderName::from_static("cross-origin-resource-policy"), "same-origin"),
];

/// These paths do not need the secret: `visit` and `start` check their own tokens, and `proof`
/// reveals nothing.
const OPEN_PATHS: [&str; 3] = ["visit", "start", "proof"];

messages! {
    enum Refusal in "workbench-" { UseTheAddress }
}

pub async fn guard(State(bench): State<Arc<Workbench>>, request: Request, next: Next) -> Response {
    let mut response =
        if is_allowed(&bench, &request) { next.run(request).await } else { refusal(&bench) };
    for (name, value) in HEADERS {
        response.headers_mut().insert(name, HeaderValue::from_static(value));
    }
    response
}

pub fn refusal(bench: &Workbench) -> Response {
    let advice = Message::from(Refusal::UseTheAddress).text(bench.language());
    (StatusCode::FORBIDDEN, advice).into_response()
}

fn is_allowed(bench: &Workbench, request: &Request) -> bool {
    let headers = request.headers();
    let host = headers.get(header::HOST).and_then(|it| it.to_str().ok()).unwrap_or_default();
    let first_part = request.uri().path().split('/').nth(1).unwrap_or_default();
    bench.address.is_host(host)
        && headers.get_all(header::ORIGIN).iter().all(|it| *it == format!("http://{host}"))
        && (bench.address.is_secret(first_part) || OPEN_PATHS.contains(&first_part))
}
