//! The addresses at which this server can be reached.

use std::net::{IpAddr, Ipv4Addr, Ipv6Addr, SocketAddr};

#[derive(Clone, Debug)]
pub struct Site {
    pub listening: SocketAddr,
    /// Without a final slash.
    pub public_url: Option<String>,
}

impl Site {
    /// For a browser on this machine.
    pub fn local_url(&self) -> String {
        format!("http://{}", self.local_address())
    }

    pub fn local_address(&self) -> SocketAddr {
        let ip = match self.listening.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            chosen => chosen,
        };
        SocketAddr::new(ip, self.listening.port())
    }

    /// The one for other devices, if the command line leaves no choice. Loopback is none.
    pub(crate) fn given_url(&self) -> Option<Option<String>> {
        let ip = self.listening.ip();
        let own = || (!ip.is_unspecified()).then(|| (!ip.is_loopback()).then(|| self.url_at(ip)));
        self.public_url.clone().map(Some).or_else(own)
    }

    /// The one that browsers see, which is the same for all the servers behind a proxy.
    pub(crate) fn cookie_port(&self) -> u16 {
        let public = |url: &String| url.rsplit(':').next().and_then(|port| port.parse().ok()).unwrap_or_default();
        self.public_url.as_ref().map_or(self.listening.port(), public)
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
    }

    pub(super) fn url_at(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.listening.port()))
    }
}
