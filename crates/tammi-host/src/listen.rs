//! Taking connections, so that none can be held for ever, and letting them go when the server stops.

use std::{net::SocketAddr, pin::pin, sync::Arc, time::Duration};

use axum::{Router, extract::Request};
use hyper::{server::conn::http1, service::Service};
use hyper_util::{
    rt::{TokioIo, TokioTimer},
    service::TowerToHyperService,
};
use tokio::{
    net::{TcpListener, TcpStream},
    task::JoinSet,
    time::{interval, sleep, timeout},
};

use crate::{
    hall::Hall,
    limits::Address,
    routes::{LONGEST_STREAM, Refusal},
};

/// For the head of a request to come, which is also how long an idle connection is kept.
const TO_ASK: Duration = Duration::from_secs(20);
const LONGEST_HEAD: usize = 16 << 10;
/// For requests that are under way when the server stops.
const TO_FINISH: Duration = Duration::from_secs(5);

pub(crate) async fn run(
    listener: TcpListener,
    hall: Arc<Hall>,
    router: Router,
    stop: impl Future<Output = ()>,
) {
    let mut connections = JoinSet::new();
    let (mut stop, mut minutes) = (pin!(stop), interval(Duration::from_secs(60)));
    loop {
        tokio::select! {
            () = &mut stop => break,
            _ = minutes.tick() => hall.allowances.tidy(),
            Some(_) = connections.join_next() => {}
            accepted = listener.accept() => match accepted {
                Ok((stream, peer)) => _ = connections.spawn(admit(stream, peer, hall.clone(), router.clone())),
                Err(error) => {
                    tracing::warn!(%error, "cannot take a connection");
                    sleep(Duration::from_millis(100)).await;
                }
            },
        }
    }
    drop(listener);
    hall.stopping.send_replace(true);
    _ = timeout(TO_FINISH, async { while connections.join_next().await.is_some() {} }).await;
}

async fn admit(stream: TcpStream, peer: SocketAddr, hall: Arc<Hall>, router: Router) {
    let address = Address::from(peer.ip());
    match hall.allowances.connections.take(Some(address).filter(|_| !hall.limits.behind_proxy)) {
        // The longest that it can be in honest use is a stream that begins just before it is asked to close.
        Ok(_permit) => {
            _ = timeout(2 * LONGEST_STREAM + TO_FINISH, serve(stream, address, &hall, router)).await
        }
        Err(problem) => {
            let refuse = Router::new().fallback(async move || Refusal(problem));
            _ = timeout(Duration::from_secs(1), serve(stream, address, &hall, refuse)).await;
        }
    }
}

async fn serve(stream: TcpStream, peer: Address, hall: &Hall, router: Router) {
    _ = stream.set_nodelay(true);
    let router = TowerToHyperService::new(router);
    let service = hyper::service::service_fn(|mut request: Request<_>| {
        request.extensions_mut().insert(peer);
        router.call(request)
    });
    let mut builder = http1::Builder::new();
    builder.timer(TokioTimer::new()).header_read_timeout(TO_ASK).max_buf_size(LONGEST_HEAD);
    let mut connection = pin!(builder.serve_connection(TokioIo::new(stream), service));
    let mut stopping = hall.stopping.subscribe();
    tokio::select! {
        _ = &mut connection => return,
        _ = stopping.wait_for(|&is_stopping| is_stopping) => {}
        () = sleep(LONGEST_STREAM) => {}
    }
    connection.as_mut().graceful_shutdown();
    _ = connection.await;
}
