//! How much the server does, in all and for one address.

use std::{
    collections::HashMap,
    net::{IpAddr, Ipv6Addr},
    num::NonZeroU32,
    sync::{Arc, Mutex, MutexGuard, PoisonError},
    time::Duration,
};

use governor::{DefaultKeyedRateLimiter, Quota, RateLimiter};
use tammi_online::wire::{Code, Problem};

/// This machine's own programs, such as a bot or a benchmark, get this many addresses' worth.
const LOOPBACK_SHARES: u32 = 100;

#[derive(Clone, Debug, clap::Args)]
#[command(next_help_heading = "Limits")]
pub(crate) struct Limits {
    /// The most games that are open or have just ended
    #[arg(long, value_name = "N", default_value_t = 20_000)]
    max_games: u32,

    /// The most open games against the engine
    #[arg(long, value_name = "N", default_value_t = 200)]
    max_engine_games: u32,

    /// The most event streams
    #[arg(long, value_name = "N", default_value_t = 10_000)]
    max_streams: u32,

    /// How many of the engine's moves are thought about at once
    #[arg(long, value_name = "N", default_value = "1")]
    pub(crate) engine_threads: std::num::NonZeroU8,

    /// The requests a second from one address, which may save up five seconds' worth
    #[arg(long, value_name = "N", default_value = "20")]
    rate: std::num::NonZeroU16,

    /// How long a game with no running clock lasts when nothing happens in it
    #[arg(long, value_name = "DAYS", default_value = "7", value_parser = days)]
    pub(crate) abandon_after: Duration,

    /// Take each client's address from the end of X-Forwarded-For, which the proxy must set
    #[arg(long)]
    pub(crate) behind_proxy: bool,
}

fn days(text: &str) -> Result<Duration, &'static str> {
    let days = text.parse().ok().filter(|days: &f64| *days > 0.0 && *days <= 3660.0);
    days.map(|days| Duration::from_secs_f64(days * 86_400.0))
        .ok_or("expected a number above 0, up to 3660")
}

/// Where a request comes from. One IPv6 subscriber has a whole /64, which counts as one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) struct Address(pub(crate) IpAddr);

impl From<IpAddr> for Address {
    fn from(address: IpAddr) -> Self {
        Self(match address.to_canonical() {
            IpAddr::V6(it) if !it.is_loopback() => {
                Ipv6Addr::from_bits(it.to_bits() >> 64 << 64).into()
            }
            other => other,
        })
    }
}

/// What is in use of everything that is limited.
pub(crate) struct Allowances {
    pub(crate) games: Arc<Pool>,
    pub(crate) engine_games: Arc<Pool>,
    pub(crate) streams: Arc<Pool>,
    pub(crate) connections: Arc<Pool>,
    /// For other machines, and for this one.
    rates: [(NonZeroU32, DefaultKeyedRateLimiter<Address>); 2],
}

impl Allowances {
    pub(crate) fn new(limits: &Limits) -> Self {
        let pool = |what, total, each| Arc::new(Pool { what, total, each, used: Mutex::default() });
        let times =
            |rate: NonZeroU32, n| rate.saturating_mul(NonZeroU32::new(n).expect("it is not zero"));
        Self {
            games: pool("open or just ended games", limits.max_games, 100),
            engine_games: pool("games against the engine", limits.max_engine_games, 10),
            streams: pool("event streams", limits.max_streams, 100),
            connections: pool("connections", limits.max_streams.saturating_add(10_000), 200),
            rates: [1, LOOPBACK_SHARES].map(|shares| {
                let rate = times(limits.rate.into(), shares);
                (rate, RateLimiter::keyed(Quota::per_second(rate).allow_burst(times(rate, 5))))
            }),
        }
    }

    pub(crate) fn count_request(&self, from: Address) -> Result<(), Problem> {
        let (rate, limiter) = &self.rates[usize::from(from.0.is_loopback())];
        let refusal = |_| {
            Problem::new(Code::TooMany, format!("one address may make {rate} requests a second"))
        };
        limiter.check_key(&from).map_err(refusal)
    }

    /// Forgets the addresses that have been quiet.
    pub(crate) fn tidy(&self) {
        self.rates.iter().for_each(|(_, limiter)| limiter.retain_recent());
    }
}

/// A kind of thing, of which there may be only so many at once.
pub(crate) struct Pool {
    what: &'static str,
    total: u32,
    each: u32,
    used: Mutex<Used>,
}

#[derive(Default)]
struct Used {
    total: u32,
    by: HashMap<Address, u32>,
}

/// One of a pool's things. Dropping it gives it back.
pub(crate) struct Permit(Arc<Pool>, Option<Address>);

impl Pool {
    /// Takes one, which counts against an address if that is known.
    pub(crate) fn take(self: &Arc<Self>, by: Option<Address>) -> Result<Permit, Problem> {
        let (mut used, what) = (self.used(), self.what);
        if used.total >= self.total {
            let detail = format!("the server has its limit of {} {what}", self.total);
            return Err(Problem::new(Code::Busy, detail));
        }
        if let Some(address) = by {
            let most = self.each * if address.0.is_loopback() { LOOPBACK_SHARES } else { 1 };
            let count = used.by.entry(address).or_default();
            if *count >= most {
                return Err(Problem::new(
                    Code::TooMany,
                    format!("one address may have {most} {what}"),
                ));
            }
            *count += 1;
        }
        used.total += 1;
        Ok(Permit(self.clone(), by))
    }

    /// Takes one even past the limit, for a game that was there before the server started.
    pub(crate) fn claim(self: &Arc<Self>) -> Permit {
        self.used().total += 1;
        Permit(self.clone(), None)
    }

    fn used(&self) -> MutexGuard<'_, Used> {
        self.used.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut used = self.0.used();
        used.total -= 1;
        if let Some(address) = self.1
            && let Some(count @ 2..) = used.by.remove(&address)
        {
            used.by.insert(address, count - 1);
        }
    }
}
