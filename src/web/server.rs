//! The routes, and the thread that serves them.

use std::convert::Infallible;
use std::sync::Arc;
use std::time::{Duration, Instant};

use axum::body::Body;
use axum::extract::{DefaultBodyLimit, Path, Query, State};
use axum::http::{StatusCode, header};
use axum::response::{IntoResponse, Redirect, Response};
use axum::routing::{get, post};
use axum::{Extension, Json, Router, middleware};
use serde::Deserialize;
use serde_json::Value;
use tokio::sync::Semaphore;

use super::opening::Opening;
use super::shared::Workbench;
use super::{access, calls, files};
use crate::games::Failure;
use crate::language::{Language, to_json};
use crate::workbench::news::News;
use crate::workbench::requests;

const MAX_BODY_BYTES: usize = 256 << 10;
/// The limit on calls running at once, each of which may have a worker process. A page makes at
/// most four at a time, so this leaves room for a few tabs.
const MAX_CALLS: usize = 16;
/// The longest that a request for news (a long poll) waits for a change before it is answered.
const NEWS_TIMEOUT: Duration = Duration::from_secs(20);
/// How often a waiting request for news checks the store, which a REPL may be writing to.
const STORE_RECHECK: Duration = Duration::from_millis(250);

type Bench = State<Arc<Workbench>>;

pub fn spawn(listener: std::net::TcpListener, bench: Arc<Workbench>) -> Result<(), Failure> {
    let prepare = || {
        let runtime = tokio::runtime::Builder::new_current_thread().enable_all().build()?;
        listener.set_nonblocking(true)?;
        let listener = runtime.block_on(async { tokio::net::TcpListener::from_std(listener) })?;
        std::io::Result::Ok((runtime, listener))
    };
    let (runtime, listener) = prepare().map_err(|cause| Failure::Internal(cause.into()))?;
    // Turn off Nagle's algorithm, which would hold back an answer's last short line until the
    // previous line had been acknowledged.
    let listener = axum::serve::ListenerExt::tap_io(listener, |it| _ = it.set_nodelay(true));
    let serve = async move { axum::serve(listener, routes(bench)).await };
    std::thread::spawn(move || runtime.block_on(serve));
    Ok(())
}

fn routes(bench: Arc<Workbench>) -> Router {
    let root = bench.address.root();
    let to_root = Redirect::to(&root);
    Router::new()
        .route("/visit/{ticket}", get(visit))
        .route("/start/{key}", post(start))
        .route("/proof/{challenge}", get(proof))
        .route(root.trim_end_matches('/'), get(async move || to_root))
        .route(&root, get(async || file(Path(files::INDEX.to_owned())).await))
        .route(&format!("{root}files/{{*name}}"), get(file))
        .route(&format!("{root}news"), get(news))
        .route(&format!("{root}ask/{{name}}"), post(ask))
        .layer(Extension(Arc::new(Semaphore::new(MAX_CALLS))))
        .layer(DefaultBodyLimit::max(MAX_BODY_BYTES))
        .layer(middleware::from_fn_with_state(Arc::clone(&bench), access::guard))
        .with_state(bench)
}

async fn visit(State(bench): Bench, Path(ticket): Path<String>) -> Response {
    match bench.address.redeem(&ticket) {
        true => Redirect::to(&bench.address.root()).into_response(),
        false => access::refusal(&bench),
    }
}

/// Serves a second `sakusen web` in the same folder, which hands over what it was asked to open.
async fn start(
    State(bench): Bench,
    Path(key): Path<String>,
    Json(opening): Json<Opening>,
) -> Response {
    if !bench.address.is_start_key(&key) {
        return access::refusal(&bench);
    }
    let open = move || Json(bench.open(opening).map_err(|failure| failure.explanation()));
    match tokio::task::spawn_blocking(open).await {
        Ok(answer) => answer.into_response(),
        Err(_) => StatusCode::INTERNAL_SERVER_ERROR.into_response(),
    }
}

async fn proof(State(bench): Bench, Path(challenge): Path<String>) -> String {
    bench.address.proof(&challenge)
}

async fn file(Path(name): Path<String>) -> Response {
    match files::find(&name) {
        Some((media_type, text)) => ([(header::CONTENT_TYPE, media_type)], text).into_response(),
        None => StatusCode::NOT_FOUND.into_response(),
    }
}

#[derive(Deserialize)]
struct PageQuery {
    lang: Option<Language>,
    /// For news: the revision that the page has. Without one, the answer comes at once.
    after: Option<String>,
}

/// Waits until there is news, or for [`NEWS_TIMEOUT`].
async fn news(State(bench): Bench, Query(query): Query<PageQuery>) -> Json<Value> {
    let (mut changes, started) = (bench.scripts.subscribe(), Instant::now());
    loop {
        let snapshot = changes.borrow_and_update().clone();
        let known = query.after.as_deref().filter(|_| started.elapsed() < NEWS_TIMEOUT);
        let language = query.lang.unwrap_or(bench.language());
        if let Some(news) = News::since(known, &snapshot, &bench.store, language) {
            return Json(to_json(&news, language));
        }
        tokio::time::timeout(STORE_RECHECK, changes.changed()).await.ok();
    }
}

/// Streams lines of JSON: progress and partial replies as they come, and then the reply or a failure.
async fn ask(
    State(bench): Bench,
    Extension(permits): Extension<Arc<Semaphore>>,
    Path(name): Path<String>,
    Query(query): Query<PageQuery>,
    Json(params): Json<Value>,
) -> Response {
    let Some(handler) = requests::find(&name) else { return StatusCode::NOT_FOUND.into_response() };
    let language = query.lang.unwrap_or(bench.language());
    let mut lines =
        calls::start(bench, handler, params, language, permits.try_acquire_owned().ok());
    let stream = futures_util::stream::poll_fn(move |context| {
        lines.poll_next(context).map(|line| line.map(Ok::<_, Infallible>))
    });
    ([(header::CONTENT_TYPE, "application/x-ndjson")], Body::from_stream(stream)).into_response()
}
