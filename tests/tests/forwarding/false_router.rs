//! Routers that say what miniupnpd will not.

use std::io::{BufRead, BufReader, Read, Write};
use std::net::{Ipv4Addr, TcpListener, TcpStream, UdpSocket};
use std::sync::{Arc, Mutex};

use crate::home::ROUTER;
use giftfall_tests::real::Machine;

pub const LOCATION: &str = "http://192.0.2.1:5000/root.xml";
pub const DESCRIPTION: &str = "<root><service><controlURL>/control</controlURL>\
    <serviceType>urn:schemas-upnp-org:service:WANIPConnection:1</serviceType></service></root>";

/// What it has been sent.
pub type Heard<T> = Arc<Mutex<Vec<T>>>;

fn answer_datagrams(
    socket: UdpSocket,
    answer: impl Fn(&[u8]) -> Vec<u8> + Send + 'static,
) -> Heard<Vec<u8>> {
    let heard = Heard::default();
    let record = Arc::clone(&heard);
    std::thread::spawn(move || {
        let mut datagram = [0; 1500];
        while let Ok((length, sender)) = socket.recv_from(&mut datagram) {
            record.lock().unwrap().push(datagram[..length].to_vec());
            let _ = socket.send_to(&answer(&datagram[..length]), sender);
        }
    });
    heard
}

pub fn answer_pcp(
    router: &Machine,
    answer: impl Fn(&[u8]) -> Vec<u8> + Send + 'static,
) -> Heard<Vec<u8>> {
    answer_datagrams(router.within(|| UdpSocket::bind((ROUTER, 5351)).unwrap()), answer)
}

/// Grants whatever PCP asks, on this outside address.
pub fn grant(request: &[u8], outside: Ipv4Addr) -> Vec<u8> {
    let mut answer = request.to_vec();
    answer[1] |= 0x80;
    answer[8..24].fill(0);
    answer[44..60].copy_from_slice(&outside.to_ipv6_mapped().octets());
    answer
}

pub fn answer_searches(machine: &Machine, own: Ipv4Addr, location: &str) -> Heard<Vec<u8>> {
    let socket = machine.within(|| UdpSocket::bind("0.0.0.0:1900").unwrap());
    socket.join_multicast_v4(&Ipv4Addr::new(239, 255, 255, 250), &own).unwrap();
    let answer = format!("HTTP/1.1 200 OK\r\nLocation: {location}\r\n\r\n");
    answer_datagrams(socket, move |_| answer.clone().into())
}

/// On port 5000. `answer` is given each request, and its connection.
pub fn answer_http(
    machine: &Machine,
    answer: impl Fn(&str, &mut TcpStream) + Send + 'static,
) -> Heard<String> {
    let listener = machine.within(|| TcpListener::bind("0.0.0.0:5000").unwrap());
    let heard = Heard::default();
    let record = Arc::clone(&heard);
    std::thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let request = read_request(&stream);
            record.lock().unwrap().push(request.clone());
            answer(&request, &mut stream);
        }
    });
    heard
}

fn read_request(stream: &TcpStream) -> String {
    let (mut reader, mut request) = (BufReader::new(stream), String::new());
    while reader.read_line(&mut request).is_ok_and(|length| length > 2) {}
    let length = request.lines().find_map(|line| line.strip_prefix("Content-Length: "));
    let length = length.map_or(0, |length| length.parse().unwrap());
    let _ = reader.take(length).read_to_string(&mut request);
    request
}

pub fn respond(stream: &mut TcpStream, body: &str) {
    let _ = write!(stream, "HTTP/1.1 200 OK\r\n\r\n{body}");
}

/// Answers as a UPnP router with this outside address. A fault is how it refuses each mapping.
pub fn upnp(request: &str, stream: &mut TcpStream, outside: &str, fault: Option<u16>) {
    let body = match fault {
        _ if request.starts_with("GET") => return respond(stream, DESCRIPTION),
        _ if request.contains("#GetExternalIPAddress") => format!(
            "<GetExternalIPAddressResponse><NewExternalIPAddress>{outside}\
            </NewExternalIPAddress></GetExternalIPAddressResponse>"
        ),
        Some(code) => format!(
            "<Fault><detail><UPnPError><errorCode>{code}</errorCode>\
            <errorDescription>Forged\nline</errorDescription></UPnPError></detail></Fault>"
        ),
        None => "<AddPortMappingResponse/>".to_owned(),
    };
    respond(stream, &format!("<Envelope><Body>{body}</Body></Envelope>"));
}
