//! Where a server listens, and what it serves.

use std::{
    net::{IpAddr, Ipv4Addr, TcpListener},
    path::{self, Path, PathBuf},
};

use anyhow::{Context, Result, ensure};
use axum::http::HeaderValue;
use clap::{Args, Command, FromArgMatches};
use tammi_online::wire::DEFAULT_PORT;
use tammi_store::Home;
use url::Url;

use crate::limits::Limits;

/// How to run a server.
#[derive(Clone, Debug, Args)]
#[command(about = None, long_about = None)]
pub struct Options {
    /// The address and port; 0.0.0.0:7421 lets other machines in, and port 0 picks a free one
    #[arg(long, value_name = "ADDRESS", default_value_t = format!("127.0.0.1:{DEFAULT_PORT}"))]
    listen: String,

    /// The file that keeps the games [default: server.db in Tammi's data folder]
    #[arg(long, value_name = "FILE")]
    db: Option<PathBuf>,

    /// The web app to serve at / [default: the one installed with Tammi, if any]
    #[arg(long, value_name = "DIR")]
    web: Option<PathBuf>,

    /// Serve no web app
    #[arg(long, conflicts_with = "web")]
    no_web: bool,

    /// Let the pages of another site use the API, as in `https://example.org`; may be repeated
    #[arg(long, value_name = "ORIGIN", value_parser = origin)]
    pub(crate) allow_origin: Vec<HeaderValue>,

    #[command(flatten)]
    pub(crate) limits: Limits,

    /// Where to listen if `listen` is taken.
    #[arg(skip)]
    spare: Option<String>,
}

impl Options {
    /// A server for those nearby, with its games in `db`. It listens at this machine's address in the local network,
    /// or on loopback if it has none, and on the usual port if that is free.
    pub fn for_the_room(db: impl Into<PathBuf>) -> Self {
        let no_flags = Self::augment_args(Command::new("")).get_matches_from([""]);
        let usual = Self::from_arg_matches(&no_flags).expect("every flag has a default");
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default().into_iter();
        // A tunnel leads elsewhere, and a bridge with nothing on it is down.
        let address =
            nearest(interfaces.filter(|it| it.is_oper_up() && !it.is_p2p()).map(|it| it.ip()));
        let (listen, spare) = (format!("{address}:{DEFAULT_PORT}"), Some(format!("{address}:0")));
        Self { db: Some(db.into()), listen, spare, ..usual }
    }

    /// Listens at this address and port instead. Port 0 picks a free one.
    #[must_use]
    pub fn listen(self, address: impl Into<String>) -> Self {
        Self { listen: address.into(), spare: None, ..self }
    }

    pub(crate) fn db(&self) -> Result<PathBuf> {
        Ok(self.db.clone().map_or_else(|| Home::find()?.data_file("server.db"), Ok)?)
    }

    pub(crate) fn bind(&self) -> Result<TcpListener> {
        TcpListener::bind(&self.listen)
            .or_else(|error| self.spare.as_ref().map_or(Err(error), TcpListener::bind))
            .with_context(|| format!("cannot listen on {}", self.listen))
    }

    pub(crate) fn site(&self, db: &Path) -> Result<Option<PathBuf>> {
        let Some(site) = &self.web else { return Ok(installed_site().filter(|_| !self.no_web)) };
        ensure!(is_site(site), "cannot serve {}: it has no index.html", site.display());
        let (root, db) = (site.canonicalize()?, path::absolute(db)?);
        let is_exposed = db
            .ancestors()
            .find_map(|it| it.canonicalize().ok())
            .is_some_and(|it| it.starts_with(&root));
        ensure!(!is_exposed, "cannot serve {}: the file of games is in it", site.display());
        Ok(Some(root))
    }
}

fn is_site(folder: &Path) -> bool {
    folder.join("index.html").is_file()
}

/// The site under this program's prefix, or beside it in Cargo's target folder.
fn installed_site() -> Option<PathBuf> {
    let program = std::env::current_exe().and_then(|it| it.canonicalize()).ok()?;
    let prefix = program.parent()?.parent()?;
    let is_cargos = prefix.join("CACHEDIR.TAG").exists();
    Some(prefix.join(if is_cargos { "web" } else { "share/tammi/web" })).filter(|it| is_site(it))
}

/// Only a private address, since nobody asked to serve the internet. Containers usually have those of 172.
fn nearest(addresses: impl Iterator<Item = IpAddr>) -> Ipv4Addr {
    let private = addresses.filter_map(|it| match it {
        IpAddr::V4(it) if it.is_private() => Some(it),
        _ => None,
    });
    let rank = |it: &Ipv4Addr| [192, 10, 172].iter().position(|&first| first == it.octets()[0]);
    private.min_by_key(rank).unwrap_or(Ipv4Addr::LOCALHOST)
}

/// As a browser writes it.
fn origin(text: &str) -> Result<HeaderValue, &'static str> {
    let url = Url::parse(text).ok().filter(|it| matches!(it.scheme(), "http" | "https"));
    let origin = url.and_then(|url| url.origin().ascii_serialization().try_into().ok());
    origin.ok_or("expected an address such as https://example.org")
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_room_is_the_home_network_and_never_the_internet() {
        let pick = |all: &[&str]| nearest(all.iter().map(|it| it.parse().unwrap())).to_string();
        assert_eq!(pick(&["127.0.0.1", "172.17.0.1", "10.8.0.2", "192.168.1.5"]), "192.168.1.5");
        assert_eq!(pick(&["203.0.113.9", "2001:db8::1"]), "127.0.0.1");
    }

    #[test]
    fn a_port_that_is_taken_gives_way_to_a_free_one() {
        let taken = TcpListener::bind("127.0.0.1:0").unwrap();
        let mut options = Options::for_the_room("").listen(taken.local_addr().unwrap().to_string());
        assert!(options.bind().is_err());
        options.spare = Some("127.0.0.1:0".to_owned());
        assert!(options.bind().is_ok());
    }
}
