// A WebSocket to the room server that keeps coming back.

const SILENCE_MS = 40_000;
const OPENING_MS = 8000;
const FIRST_RETRY_MS = 400;
const LONGEST_RETRY_MS = 10_000;

/**
 * @param {string} roomsUrl
 * @param {{greeting: () => Greeting, onMessage: (message: ServerMessage) => void, onLost: () => void}} listeners
 */
export function keepConnected(roomsUrl, { greeting, onMessage, onLost }) {
  const url = new URL("rooms", new URL(roomsUrl, document.baseURI)).href.replace(/^http/, "ws");
  const closing = new AbortController();
  /** @type {WebSocket | undefined} */
  let socket;
  let failures = 0;
  let timer = 0;

  /** @type {(act: () => void, ms: number) => void} */
  function next(act, ms) {
    clearTimeout(timer);
    timer = setTimeout(act, ms);
  }

  function hangUp() {
    clearTimeout(timer);
    if (socket) socket.onopen = socket.onmessage = socket.onclose = null;
    socket?.close();
    socket = undefined;
  }

  function lose() {
    hangUp();
    const longest = Math.min(LONGEST_RETRY_MS, FIRST_RETRY_MS * 2 ** failures);
    failures += 1;
    // Jittered, so that a restarted server is not met by every player at once.
    next(connect, longest * (0.5 + Math.random() / 2));
    onLost();
  }

  function connect() {
    hangUp();
    next(lose, OPENING_MS);
    try {
      socket = new WebSocket(url);
    } catch {
      return next(lose, 0); // As when an https page names a plain http server.
    }
    socket.onopen = () => send(greeting());
    socket.onclose = lose;
    socket.onmessage = ({ data }) => {
      /** @type {ServerMessage} */
      const message = JSON.parse(data);
      next(lose, SILENCE_MS);
      if (message.type !== "refused") failures = 0;
      if (message.type === "ping") send({ type: "pong", ping: message.ping });
      else onMessage(message);
    };
  }

  /** @param {ClientMessage} message */
  function send(message) {
    if (socket?.readyState === WebSocket.OPEN) socket.send(JSON.stringify(message));
  }

  const retryNow = () => socket?.readyState === WebSocket.OPEN || connect();
  const { signal } = closing;
  addEventListener("online", connect, { signal });
  addEventListener("offline", lose, { signal });
  document.addEventListener("visibilitychange", () => document.hidden || retryNow(), { signal });
  connect();

  return {
    send,
    retryNow,
    close() {
      closing.abort();
      hangUp();
    },
  };
}
