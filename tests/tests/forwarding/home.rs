//! A house behind a router, and someone outside it.

use std::net::{Ipv4Addr, SocketAddr, TcpStream};
use std::process::Command;

use giftfall_tests::real::{Machine, PATIENCE, Process, wait_until};
use tempfile::TempDir;

pub const ROUTER: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 1);
pub const HOST: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 2);
pub const HOUSEMATE: Ipv4Addr = Ipv4Addr::new(192, 0, 2, 3);
pub const ROUTER_OUTSIDE: Ipv4Addr = Ipv4Addr::new(198, 51, 100, 1);
/// miniupnpd will not report a documentation address as its own. Nothing dials this one.
pub const REPORTED: Ipv4Addr = Ipv4Addr::new(11, 22, 33, 44);

/// The chains that miniupnpd fills. Nothing else gets in from outside.
const FIREWALL: &str = "table inet filter {
    chain miniupnpd {}; chain prerouting_miniupnpd {}; chain postrouting_miniupnpd {};
    chain input { type filter hook input priority 0; };
    chain forward {
        type filter hook forward priority 0; policy drop;
        ct state established,related accept; iifname lan accept; jump miniupnpd;
    };
    chain prerouting { type nat hook prerouting priority -100; jump prerouting_miniupnpd; };
    chain postrouting {
        type nat hook postrouting priority 100; jump postrouting_miniupnpd; oifname wan masquerade;
    };
}";

#[derive(Clone, Copy, Debug)]
pub enum Protocol {
    Pcp,
    NatPmp,
    Upnp,
}

pub const PROTOCOLS: [Protocol; 3] = [Protocol::Pcp, Protocol::NatPmp, Protocol::Upnp];

impl Protocol {
    pub fn name(self) -> &'static str {
        ["PCP", "NAT-PMP", "UPnP"][self as usize]
    }
}

pub struct Home {
    pub router: Machine,
    pub host: Machine,
    pub housemate: Machine,
    pub outsider: Machine,
    folder: TempDir,
}

impl Home {
    /// Its router only does NAT, so far.
    pub fn build() -> Self {
        let [router, host, housemate, outsider] = [(); 4].map(|()| Machine::boot());
        let cable = |name, to: &Machine| {
            format!("ip link add name {name} up type veth peer name wire netns {}", to.id())
        };
        let cables = [cable("one", &host), cable("two", &housemate), cable("wan", &outsider)];
        router.run(&format!(
            "{}
            ip link add name lan up type bridge mcast_snooping 0
            ip link set one master lan; ip link set two master lan
            ip address add {ROUTER}/24 dev lan; ip address add {ROUTER_OUTSIDE}/24 dev wan
            echo 1 >/proc/sys/net/ipv4/ip_forward
            nft '{FIREWALL}'",
            cables.join("\n")
        ));
        let plug_in =
            |address| format!("ip address add {address}/24 dev wire; ip link set wire up");
        for (machine, address) in [(&host, HOST), (&housemate, HOUSEMATE)] {
            machine.run(&format!("{}; ip route add default via {ROUTER}", plug_in(address)));
        }
        outsider.run(&plug_in(Ipv4Addr::new(198, 51, 100, 2)));
        // The kernel may take a second to notice a cable.
        wait_until("the cables", || !router.run("ip link show up").contains("NO-CARRIER"));
        Self { router, host, housemate, outsider, folder: tempfile::tempdir().unwrap() }
    }

    /// miniupnpd, with only this protocol. `settings` are more lines of its configuration.
    pub fn start_router(&self, protocol: Protocol, settings: &str) -> Process {
        self.start_router_with_no_address(protocol, &format!("ext_ip={REPORTED}\n{settings}"))
    }

    /// It then takes itself to be behind another router.
    pub fn start_router_with_no_address(&self, protocol: Protocol, settings: &str) -> Process {
        let (switches, ignored) = match protocol {
            Protocol::Pcp => ("enable_natpmp=yes\nenable_upnp=no", "udp dport 5351 @th,64,8 0"),
            Protocol::NatPmp => ("enable_natpmp=yes\nenable_upnp=no", "udp dport 5351 @th,64,8 2"),
            // As most routers do, it hears a search only by multicast.
            Protocol::Upnp => ("enable_natpmp=no", "fib daddr type local udp dport 1900"),
        };
        self.router.run(&format!("nft add rule inet filter input {ignored} drop"));
        let file = self.folder.path().join("miniupnpd.conf");
        let configuration = format!(
            "ext_ifname=wan\nlistening_ip=lan\nsecure_mode=yes\n\
            uuid=00000000-0000-0000-0000-000000000001\n{switches}\n{settings}\n"
        );
        std::fs::write(&file, configuration).unwrap();
        let mut command = Command::new("miniupnpd");
        command.args(["-d", "-4", "-f"]).arg(file).arg("-P").arg(self.folder.path().join("pid"));
        let router = self.router.start(&mut command);
        router.logged(match protocol {
            Protocol::Upnp => "HTTP listening",
            _ => "Listening for NAT-PMP/PCP",
        });
        router
    }

    /// Gives everyone a global address, with no firewall between them. Returns the host's game's.
    pub fn open_ipv6(&self) -> SocketAddr {
        self.router.run(
            "ip address add 2001:db8:1::1/64 dev lan nodad
            ip address add 2001:db8:2::1/64 dev wan nodad
            echo 1 >/proc/sys/net/ipv6/conf/all/forwarding
            nft add rule inet filter forward meta nfproto ipv6 accept",
        );
        let places = [(&self.host, 1, 2), (&self.housemate, 1, 3), (&self.outsider, 2, 2)];
        for (machine, network, own) in places {
            machine.run(&format!(
                "ip address add 2001:db8:{network}::{own}/64 dev wire nodad
                ip route add default via 2001:db8:{network}::1"
            ));
        }
        "[2001:db8:1::2]:2412".parse().unwrap()
    }

    pub fn cut_the_power(&self, router: Process) {
        drop(router);
        std::fs::remove_file(self.folder.path().join("pid")).unwrap();
        self.router.run(&format!("nft flush ruleset; nft '{FIREWALL}'"));
    }

    /// As the router's firewall has them.
    pub fn mappings(&self) -> Vec<String> {
        let rules = self.router.run("nft list chain inet filter prerouting_miniupnpd");
        rules.lines().filter(|rule| rule.contains("dnat")).map(str::to_owned).collect()
    }

    pub fn lets_in(&self, way_in: SocketAddr) -> bool {
        self.outsider.within(|| TcpStream::connect_timeout(&way_in, PATIENCE).is_ok())
    }
}
