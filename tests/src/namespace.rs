//! Two devices and a cable, as network namespaces of the test's own. Nothing else can reach them.

use std::path::Path;
use std::process::Command;

use crate::{Running, succeed};

const INTERFACE: &str = "wlan0";
/// Writes every frame on an interface to a file.
const CAPTURE: &str = "
import socket, sys
tap = socket.socket(socket.AF_PACKET, socket.SOCK_RAW, socket.htons(3))
with open(sys.argv[1], 'wb', buffering=0) as file:
    print('listening', flush=True)
    while True:
        file.write(tap.recv(65536))
";

/// One device's network. It lasts as long as the process that holds it.
pub struct Namespace(Running);

impl Namespace {
    /// Two that are joined, and have no addresses yet. This needs no root.
    pub fn pair() -> [Self; 2] {
        let first = Self::held_by(Command::new("unshare").args(["--user", "--map-root-user"]));
        let second = Self::held_by(Command::new("nsenter").args(first.way_in()).arg("unshare"));
        let far_end = second.0.id();
        first.ip(&format!("link add {INTERFACE} type veth peer name {INTERFACE} netns {far_end}"));
        for namespace in [&first, &second] {
            namespace.ip("link set lo up");
            namespace.ip(&format!("link set {INTERFACE} up"));
        }
        [first, second]
    }

    fn held_by(unshare: &mut Command) -> Self {
        let mut holder =
            Running::start(unshare.args(["--net", "sh", "-c", "echo ready; exec sleep 3600"]));
        holder.wait_for("a network namespace", |log| log.contains("ready").then_some(()));
        Self(holder)
    }

    /// The arguments of `nsenter` that run a program in it.
    pub(crate) fn way_in(&self) -> [String; 4] {
        let target = format!("--target={}", self.0.id());
        [&target, "--user", "--net", "--preserve-credentials"].map(String::from)
    }

    /// Gives the device an address in a /24. Broadcasts from it fail, as they do on an iPhone.
    pub fn connect(&self, address: &str) {
        let (network, _) = address.rsplit_once('.').expect("an IPv4 address");
        self.ip(&format!("address add {address}/24 dev {INTERFACE}"));
        self.ip(&format!("route replace table local prohibit {network}.255"));
    }

    /// Takes its address away, as leaving the Wi-Fi does.
    pub fn disconnect(&self) {
        self.ip(&format!("address flush dev {INTERFACE}"));
    }

    /// Writes all that the device sends and receives to a file, until the result is dropped.
    pub fn capture(&self, file: &Path) -> Running {
        let mut command = Command::new("nsenter");
        let mut tap =
            Running::start(command.args(self.way_in()).args(["python3", "-c", CAPTURE]).arg(file));
        tap.wait_for("the capture", |log| log.contains("listening").then_some(()));
        tap
    }

    fn ip(&self, arguments: &str) {
        succeed(Command::new("nsenter").args(self.way_in()).arg("ip").args(arguments.split(' ')));
    }
}
