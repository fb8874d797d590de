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
        self.url_at(match self.listening.ip() {
            IpAddr::V4(Ipv4Addr::UNSPECIFIED) => Ipv4Addr::LOCALHOST.into(),
            IpAddr::V6(Ipv6Addr::UNSPECIFIED) => Ipv6Addr::LOCALHOST.into(),
            chosen => chosen,
        })
    }

    /// For other devices, the likeliest first. Looked up on each call, since a laptop changes networks.
    pub fn shared_urls(&self) -> Vec<String> {
        let ip = self.listening.ip();
        if let Some(url) = &self.public_url {
            return vec![url.clone()];
        }
        if !ip.is_unspecified() {
            return if ip.is_loopback() { vec![] } else { vec![self.url_at(ip)] };
        }
        let interfaces = if_addrs::get_if_addrs().unwrap_or_default();
        let mut found: Vec<Ipv4Addr> = interfaces
            .iter()
            .filter(|interface| interface.is_oper_up())
            .filter_map(|interface| if let IpAddr::V4(ip) = interface.ip() { Some(ip) } else { None })
            .filter(|ip| !ip.is_loopback() && !ip.is_link_local())
            .collect();
        // Venues' routers favour 192.168; VPNs and container bridges favour 10 and 172.
        found.sort_by_key(|ip| ([192, 10, 172].iter().position(|&first| first == ip.octets()[0]).unwrap_or(3), *ip));
        found.into_iter().map(|ip| self.url_at(ip.into())).collect()
    }

    /// The one that browsers see, which is the same for all the servers behind a proxy.
    pub(crate) fn cookie_port(&self) -> u16 {
        let public = |url: &String| url.rsplit(':').next().and_then(|port| port.parse().ok()).unwrap_or_default();
        self.public_url.as_ref().map_or(self.listening.port(), public)
    }

    pub fn is_https(&self) -> bool {
        self.public_url.as_ref().is_some_and(|url| url.starts_with("https:"))
    }

    fn url_at(&self, ip: IpAddr) -> String {
        format!("http://{}", SocketAddr::new(ip, self.listening.port()))
    }
}
