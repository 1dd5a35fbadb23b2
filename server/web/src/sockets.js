// Websockets and timers.

/** `CLOSE_AND_HOLD` in the protocol. */
const CLOSE_AND_HOLD = 4000;
/** `MAX_SERVER_MESSAGE_BYTES` in the protocol. */
const MAX_MESSAGE_BYTES = 1024 * 1024;
const MAX_UNSENT_BYTES = 64 * 1024;

/** @type {Map<number, WebSocket>} */
const sockets = new Map();
let lastSocketId = 0;

/**
 * Nothing more is heard of it.
 * @type {(id: number, code: number) => void}
 */
function closeSocket(id, code) {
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
  [...sockets.keys()].forEach(loseSocket);
}

/** @type {(id: number, url: string, wanted: string, fallback: string) => void} */
function openSocket(id, url, wanted, fallback) {
  const socket = new WebSocket(url, [wanted, fallback]);
  sockets.set(id, socket);
  socket.binaryType = "arraybuffer";
  socket.onopen = () => enterGame((game) => game.on_socket_open(id, socket.protocol === wanted));
  socket.onclose = () => loseSocket(id);
  socket.onmessage = ({ data }) => {
    if (!(data instanceof ArrayBuffer) || data.byteLength > MAX_MESSAGE_BYTES) return loseSocket(id);
    enterGame((game) => game.on_socket_message(id, offer(new Uint8Array(data))));
  };
}

// A page that is put away may keep its sockets, and its player would stand there as if present.
addEventListener("pagehide", closeAllSockets);
document.addEventListener("freeze", closeAllSockets);

const socketImports = {
  /** @type {(url: number, wanted: number, fallback: number) => number} */
  open_socket(url, wanted, fallback) {
    const id = ++lastSocketId;
    try {
      openSocket(id, textAt(url), textAt(wanted), textAt(fallback));
    } catch {
      setTimeout(() => loseSocket(id));
    }
    return id;
  },
  /** @type {(id: number, message: number) => void} */
  send(id, message) {
    const socket = sockets.get(id);
    if (socket?.readyState === WebSocket.OPEN && socket.bufferedAmount < MAX_UNSENT_BYTES) {
      socket.send(bytesAt(message));
    }
  },
  close_socket: closeSocket,
  /** @param {number} ms */
  wake_after: (ms) => setTimeout(() => enterGame((game) => game.on_timer()), Math.ceil(ms)),
};
