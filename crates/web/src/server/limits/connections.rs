//! Accepting connections: how many, how long one may stall, and how they end when the server stops.

use std::collections::HashMap;
use std::net::{IpAddr, SocketAddr};
use std::sync::{Arc, Mutex, PoisonError};
use std::time::Duration;

use axum::Router;
use axum::extract::ConnectInfo;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use hyper_util::server::graceful::GracefulShutdown;
use tokio::net::{TcpListener, TcpStream};
use tokio_io_timeout::TimeoutWriter;
use tower::ServiceExt;
use tower_http::timeout::TimeoutBody;

/// How long answers that are under way may take once the server is told to stop.
const GRACE: Duration = Duration::from_secs(10);

#[derive(Clone, Copy, Debug)]
pub struct Capacity {
    /// One address may have three quarters of these, so a hall can share one and nobody can take them all.
    pub connections: usize,
    /// How long a client may take to send its headers, or send or read nothing in mid-request.
    pub patience: Duration,
}

/// On a request: the address of this computer that its connection was made to.
#[derive(Clone, Copy)]
pub struct CameInBy(pub IpAddr);

#[derive(Default)]
struct Open {
    total: usize,
    by_address: HashMap<IpAddr, usize>,
}

/// One connection's place among those allowed.
struct Place(Arc<Mutex<Open>>, IpAddr);

impl Place {
    fn take(open: &Arc<Mutex<Open>>, address: IpAddr, most: usize) -> Option<Self> {
        let mut counts = open.lock().unwrap_or_else(PoisonError::into_inner);
        if counts.total >= most || counts.by_address.get(&address).is_some_and(|&own| own >= most - most / 4) {
            return None;
        }
        counts.total += 1;
        *counts.by_address.entry(address).or_default() += 1;
        Some(Self(Arc::clone(open), address))
    }
}

impl Drop for Place {
    fn drop(&mut self) {
        let mut counts = self.0.lock().unwrap_or_else(PoisonError::into_inner);
        counts.total -= 1;
        if let Some(own) = counts.by_address.remove(&self.1).filter(|&own| own > 1) {
            counts.by_address.insert(self.1, own - 1);
        }
    }
}

async fn accepted(listener: &TcpListener) -> (TcpStream, SocketAddr) {
    loop {
        match listener.accept().await {
            Ok(connection) => return connection,
            // The system has run out of something, or that client has gone already.
            Err(error) => tracing::info!("a connection was not accepted: {error}"),
        }
        tokio::time::sleep(Duration::from_millis(50)).await;
    }
}

/// Serves until `stop`, and then until the requests under way are answered.
pub(crate) async fn serve(listener: TcpListener, router: Router, capacity: Capacity, stop: impl Future<Output = ()>) {
    let (graceful, open, mut refused) = (GracefulShutdown::new(), Arc::default(), 0u64);
    let mut stop = std::pin::pin!(stop);
    loop {
        let (stream, peer) = tokio::select! {
            connection = accepted(&listener) => connection,
            () = &mut stop => break,
        };
        let Some(place) = Place::take(&open, peer.ip(), capacity.connections) else {
            refused += 1;
            if refused.is_power_of_two() {
                tracing::warn!(refused, most = capacity.connections, "too many connections");
            }
            continue;
        };
        // Without it the connection still works, only a little later.
        let _ = stream.set_nodelay(true);
        // A phone that leaves the hall says nothing, and its stream would hold a place for a quarter of an hour.
        #[cfg(target_os = "linux")]
        let _ = socket2::SockRef::from(&stream).set_tcp_user_timeout(Some(capacity.patience));
        let own = CameInBy(stream.local_addr().unwrap_or(peer).ip());
        let (mut stream, router) = (TimeoutWriter::new(stream), router.clone());
        stream.set_timeout(Some(capacity.patience));
        let answer = service_fn(move |mut request: hyper::Request<_>| {
            request.extensions_mut().insert(ConnectInfo(peer));
            request.extensions_mut().insert(own);
            router.clone().oneshot(request.map(|body| TimeoutBody::new(capacity.patience, body)))
        });
        let mut http = http1::Builder::new();
        http.timer(TokioTimer::new()).header_read_timeout(capacity.patience);
        let connection = graceful.watch(http.serve_connection(TokioIo::new(Box::pin(stream)), answer));
        tokio::spawn(async move { drop((connection.await, place)) });
    }
    drop(listener);
    if tokio::time::timeout(GRACE, graceful.shutdown()).await.is_err() {
        tracing::warn!("stopped with requests unanswered");
    }
}
