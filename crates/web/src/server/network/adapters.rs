//! This computer's network adapters, and which of them a phone is likeliest to reach.

use std::net::{IpAddr, Ipv4Addr};

/// How the names of virtual machines', containers' and VPNs' adapters start on Linux and macOS, in lower case.
const VIRTUAL_STARTS: &[&str] = &[
    "docker", "br-", "veth", "virbr", "vboxnet", "vmnet", "vmenet", "vnic", "bridge", "lxc", "lxd", "incus", "cni",
    "podman", "flannel", "tun", "utun", "tap", "wg", "ppp", "ipsec", "zt", "feth", "ham",
];
/// Windows has names of several words. "vEthernet" starts as above.
const VIRTUAL_WORDS: &[&str] =
    &["virtual", "vmware", "vpn", "tailscale", "zerotier", "wireguard", "nordlynx", "hamachi", "warp", "loopback"];
/// On Windows these may be called "Ethernet 2": VirtualBox, VMware, Hyper-V, Parallels, Docker and Cisco's VPN.
const VIRTUAL_MAKERS: &[&[u8]] = &[
    &[0x0a, 0x00, 0x27],
    &[0x00, 0x50, 0x56, 0xc0],
    &[0x00, 0x15, 0x5d],
    &[0x00, 0x1c, 0x42, 0x00],
    &[0x02, 0x42],
    &[0x00, 0x05, 0x9a],
];
const VIRTUALBOX_HOST: Ipv4Addr = Ipv4Addr::new(192, 168, 56, 1);
/// Wifi is what phones are on, whatever a cable leads to.
const WIRELESS_STARTS: &[&str] = &["wl", "wi-fi", "wifi"];

#[derive(Clone, Debug)]
pub struct Adapter {
    pub name: String,
    pub ip: Ipv4Addr,
    pub is_point_to_point: bool,
    pub hardware: Option<[u8; 6]>,
}

impl Adapter {
    /// Those that are up, asked of the system each time, since a laptop changes networks.
    pub fn all() -> Vec<Self> {
        let usable = |one: if_addrs::Interface| match one.ip() {
            IpAddr::V4(ip) if one.is_oper_up() && !ip.is_loopback() && !ip.is_link_local() => Some(Self {
                ip,
                is_point_to_point: one.is_p2p,
                hardware: one.mac_addr.map(|mac| mac.octets()),
                name: one.name,
            }),
            _ => None,
        };
        if_addrs::get_if_addrs().unwrap_or_default().into_iter().filter_map(usable).collect()
    }

    pub(super) fn is_virtual(&self) -> bool {
        let name = self.name.to_lowercase();
        self.is_point_to_point
            || VIRTUAL_STARTS.iter().any(|start| name.starts_with(start))
            || VIRTUAL_WORDS.iter().any(|word| name.contains(word))
            || self.hardware.is_some_and(|mac| VIRTUAL_MAKERS.iter().any(|maker| mac.starts_with(maker)))
            || self.ip == VIRTUALBOX_HOST
    }

    /// The least is the likeliest, before any phone has come.
    pub(super) fn rank(&self) -> impl Ord + use<> {
        let is_wireless = WIRELESS_STARTS.iter().any(|start| self.name.to_lowercase().starts_with(start));
        (self.is_virtual(), !is_wireless, !self.ip.is_private(), self.ip.octets()[0] != 192, self.ip)
    }
}
