//! A cable that delays and drops packets, so that the kernel's own TCP has to recover.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::fs::File;
use std::io::{Read, Write};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering::Relaxed};
use std::time::{Duration, Instant};

use giftfall_tests::real::Machine;
use giftfall_tests::simulated::LinkProfile;
use rustix::event::{PollFd, PollFlags, poll};
use rustix::ioctl::{Updater, ioctl, opcode};

pub const ADDRESSES: [&str; 2] = ["10.24.12.1", "10.24.12.2"];
const MAX_PACKET_BYTES: usize = 1500;
const LONGEST_WAIT: Duration = Duration::from_millis(100);

/// It carries packets until it is dropped.
pub struct Cable(Arc<AtomicBool>);

impl Cable {
    pub fn between(machines: [&Machine; 2], link: LinkProfile) -> Self {
        let devices = [0, 1].map(|end| {
            let device = machines[end].within(open_device);
            let (own, other) = (ADDRESSES[end], ADDRESSES[1 - end]);
            // Whatever this machine prefers, phones and laptops use CUBIC.
            machines[end].run(&format!(
                "ip address add {own}/32 dev cable
                ip link set cable txqueuelen 10000 up
                ip route add {other} dev cable congctl cubic"
            ));
            device
        });
        let is_cut = Arc::new(AtomicBool::new(false));
        let cable = Self(Arc::clone(&is_cut));
        std::thread::spawn(move || carry(&devices, link, &is_cut));
        cable
    }
}

impl Drop for Cable {
    fn drop(&mut self) {
        self.0.store(true, Relaxed);
    }
}

/// A TUN device named `cable`, which reads and writes bare IP packets.
#[expect(unsafe_code, reason = "only an ioctl attaches a TUN device")]
fn open_device() -> File {
    const TUNSETIFF: rustix::ioctl::Opcode = opcode::write::<i32>(b'T', 202);
    const IFF_TUN_AND_NO_PI: u16 = 0x1001;
    let device = File::options().read(true).write(true).open("/dev/net/tun").unwrap();
    let mut request = [0_u8; 40];
    request[..5].copy_from_slice(b"cable");
    request[16..18].copy_from_slice(&IFF_TUN_AND_NO_PI.to_ne_bytes());
    // SAFETY: it takes an `ifreq`, which is 40 bytes: a name, and then the flags.
    unsafe { ioctl(&device, Updater::<TUNSETIFF, _>::new(&mut request)) }.unwrap();
    rustix::io::ioctl_fionbio(&device, true).unwrap();
    device
}

fn carry(devices: &[File; 2], link: LinkProfile, is_cut: &AtomicBool) {
    let (start, mut random) = (Instant::now(), fastrand::Rng::new());
    let (mut in_flight, mut count) = (BinaryHeap::new(), 0_u64);
    let mut buffer = [0; MAX_PACKET_BYTES];
    while !is_cut.load(Relaxed) {
        for (from, mut device) in devices.iter().enumerate() {
            while let Ok(length) = device.read(&mut buffer) {
                let packet = buffer[..length].to_vec();
                // A stall holds up the whole cable, as it would both of a player's sockets.
                let arrival = link.arrival(start.elapsed(), &mut random);
                count += 1;
                if random.f64() >= link.loss {
                    // The count keeps those that wait out a stall in their order.
                    in_flight.push(Reverse((arrival, count, 1 - from, packet)));
                }
            }
        }
        let mut wait = LONGEST_WAIT;
        while let Some(Reverse((arrival, _, to, packet))) = in_flight.peek() {
            if let Some(left) = arrival.checked_sub(start.elapsed()) {
                wait = left;
                break;
            }
            (&devices[*to]).write_all(packet).unwrap();
            in_flight.pop();
        }
        let mut watched = devices.each_ref().map(|device| PollFd::new(device, PollFlags::IN));
        poll(&mut watched, wait.try_into().ok().as_ref()).unwrap();
    }
}
