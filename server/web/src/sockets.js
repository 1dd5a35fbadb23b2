// Websockets and timers.
//
// Once a dial has failed, the next asks the server by plain HTTP first, and opens no socket while that
// is away. Firefox holds a socket back for longer after each that fails, which would outlast a held seat.
// The answer also tells why a dial fails, which no browser does.

/** `CLOSE_AND_HOLD` in the protocol. */
const CLOSE_AND_HOLD = 4000;
/** `MAX_SERVER_MESSAGE_BYTES` in the protocol. */
const MAX_MESSAGE_BYTES = 1024 * 1024;
const MAX_UNSENT_BYTES = 64 * 1024;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
/**
 * Those that wait for the server's answer.
 * @type {Set<number>}
 */
const heldDials = new Set();
let lastSocketId = 0;
/** The last socket to the page's own server did not open. */
let isHomeInDoubt = false;
let findingBeforeDial = UNASKED;

/**
 * Nothing more is heard of it.
 * @type {(id: number, code: number) => void}
 */
function closeSocket(id, code) {
  heldDials.delete(id);
  const socket = sockets.get(id);
  if (!socket) return;
  sockets.delete(id);
  socket.onopen = socket.onmessage = socket.onclose = null;
  socket.close(code);
}

/** @param {number} id */
function loseSocket(id) {
  closeSocket(id, CLOSE_AND_HOLD);
  enterGame((game) => game.on_socket_close(id));
}

function closeAllSockets() {
  [...heldDials, ...sockets.keys()].forEach(loseSocket);
}

/**
 * A cluster's other nodes cannot be asked, since the page may fetch only from its own server.
 * @param {string} url
 */
function isHome(url) {
  return url.replace("ws", "http").startsWith(rootUrl);
}

/** @type {(id: number, url: string, wanted: string, fallback: string) => void} */
function openSocket(id, url, wanted, fallback) {
  const socket = new WebSocket(url, [wanted, fallback]);
  sockets.set(id, socket);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => {
    if (isHome(url)) isHomeInDoubt = isServerAway = false;
    enterGame((game) => game.on_socket_open(id, socket.protocol === wanted));
  };
  socket.onclose = () => loseSocket(id);
  socket.onmessage = ({ data }) => {
    if (!(data instanceof ArrayBuffer) || data.byteLength > MAX_MESSAGE_BYTES) return loseSocket(id);
    enterGame((game) => game.on_socket_message(id, offer(new Uint8Array(data))));
  };
}

/** @type {(id: number, url: string, wanted: string, fallback: string) => Promise<void>} */
async function dial(id, url, wanted, fallback) {
  findingBeforeDial = UNASKED;
  if (isHome(url) && isHomeInDoubt) {
    heldDials.add(id);
    const { finding } = await askTheServer();
    if (!heldDials.delete(id)) return;
    findingBeforeDial = finding;
    if (finding === AWAY) return loseSocket(id);
  }
  isHomeInDoubt ||= isHome(url);
  openSocket(id, url, wanted, fallback);
}

// A page that is put away may keep its sockets, and its player would stand there as if present.
addEventListener("pagehide", closeAllSockets);
document.addEventListener("freeze", closeAllSockets);

const socketImports = {
  /** @type {(url: number, wanted: number, fallback: number) => number} */
  open_socket(url, wanted, fallback) {
    const id = ++lastSocketId;
    dial(id, textAt(url), textAt(wanted), textAt(fallback)).catch(() => loseSocket(id));
    return id;
  },
  /** @type {(id: number, message: number) => void} */
  send(id, message) {
    const socket = sockets.get(id);
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MAX_UNSENT_BYTES) {
      socket.send(bytesAt(message));
    }
  },
  finding_before_dial: () => findingBeforeDial,
  close_socket: closeSocket,
  /** @param {number} ms */
  wake_after: (ms) => setTimeout(() => enterGame((game) => game.on_timer()), Math.ceil(ms)),
};
