//! `ninefold serve`

mod guard;
mod routes;

use std::io::{ErrorKind, Write};
use std::net::{IpAddr, Ipv4Addr, SocketAddr};
use std::process::ExitCode;
use std::sync::Arc;
use std::time::Duration;

use anyhow::{Context, Result, anyhow};
use guard::Guard;
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper_util::rt::{TokioIo, TokioTimer};
use routes::{PATIENCE, Routes};
use tokio::net::TcpListener;
use tokio::sync::Semaphore;

use crate::options::parse_seconds;
use crate::{output, words};

/// Serve a web page on which to enter, play, explain and watch puzzles
#[derive(clap::Args)]
#[command(after_help = EXAMPLES)]
pub struct Args {
    /// The port; 0 picks a free one
    #[arg(long, value_name = "N", default_value_t = 9999)]
    port: u16,

    /// The address to listen on; 0.0.0.0 lets in anyone on your network, with no password
    #[arg(long, value_name = "ADDRESS", default_value_t = Ipv4Addr::LOCALHOST.into())]
    host: IpAddr,

    /// A name to answer to, besides localhost and addresses in numbers
    #[arg(long, value_name = "NAME")]
    allow_host: Vec<String>,

    /// Give up on a request after this long
    #[arg(long, value_name = "SECONDS", default_value = "60", value_parser = parse_seconds)]
    timeout: Duration,
}

const EXAMPLES: &str = "\
It prints the address of the page, and runs until Ctrl-C.

Examples:
  ninefold serve
  ninefold serve --port 0";

const MOST_CONNECTIONS: usize = 200;

pub fn run(args: &Args) -> Result<ExitCode> {
    tokio::runtime::Builder::new_current_thread().enable_all().build()?.block_on(serve(args))
}

async fn serve(args: &Args) -> Result<ExitCode> {
    let listener = listen(SocketAddr::new(args.host, args.port)).await?;
    announce(listener.local_addr().context("cannot tell the port")?);
    let routes = Arc::new(Routes::new(Guard::new(&args.allow_host), args.timeout));
    let room = Arc::new(Semaphore::new(MOST_CONNECTIONS));
    loop {
        let place = Arc::clone(&room).acquire_owned().await?;
        let Ok((stream, _)) = listener.accept().await else {
            // The client went away, or the process is short of files for now.
            tokio::time::sleep(Duration::from_millis(50)).await;
            continue;
        };
        let routes = Arc::clone(&routes);
        tokio::spawn(async move {
            let service = service_fn(|request| routes.respond(request));
            let mut http = http1::Builder::new();
            http.timer(TokioTimer::new()).header_read_timeout(PATIENCE);
            // A connection that breaks is its client's business.
            _ = http.serve_connection(TokioIo::new(stream), service).await;
            drop(place);
        });
    }
}

async fn listen(address: SocketAddr) -> Result<TcpListener> {
    TcpListener::bind(address).await.map_err(|error| match error.kind() {
        ErrorKind::AddrInUse => anyhow!(
            "port {} is taken by another program; choose another with --port, or a free one with --port 0",
            address.port()
        ),
        _ => anyhow!("cannot listen on {address}: {error}"),
    })
}

/// The URL is alone on standard output, for scripts.
fn announce(mut address: SocketAddr) {
    if !address.ip().is_loopback() {
        output::tell(&words::warning("anyone who can reach this machine can use the page; there is no password"));
    }
    if address.ip().is_unspecified() {
        address.set_ip(if address.is_ipv4() {
            Ipv4Addr::LOCALHOST.into()
        } else {
            std::net::Ipv6Addr::LOCALHOST.into()
        });
    }
    output::tell("Open this address in a browser. Ctrl-C stops the server.\n");
    _ = writeln!(std::io::stdout(), "http://{address}/");
}
