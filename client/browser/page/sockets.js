// The page's side of shared/net/websocket_dialer.c: WebSockets whose events wait until the game takes them.

// As in shared/base/page.h.
const NOTHING = 0;
const OPENED = -1;
const CLOSED = -2;

// Minutes of snapshots. A socket that is this far behind is closed, and the game reconnects.
const QUEUE_CAP = 10000;

/** @typedef {{socket: WebSocket, events: (Uint8Array | number)[], reason: number}} Connection */

// Whether a game server, and not a static host, serves this page. It answers a plain request for its socket with
// "426 Upgrade Required".
export function serverHasSocket() {
    return fetch('ws', {cache: 'no-store'}).then(response => response.status === 426, () => false);
}

export class Sockets {
    /**
     * @param {() => void} onMessage
     * @param {() => void} onClose when the server or the network has closed one
     */
    constructor(onMessage, onClose) {
        /** @type {Map<number, Connection>} */
        this.connections = new Map();
        this.opened = 0;
        this.onMessage = onMessage;
        this.onClose = onClose;
    }

    /** @param {number} number */
    get(number) {
        return /** @type {Connection} */ (this.connections.get(number));
    }

    open() {
        const socket = new WebSocket(new URL('ws', location.href).href.replace(/^http/, 'ws'));
        /** @type {Connection} */
        const connection = {socket, events: [], reason: 0};
        socket.binaryType = 'arraybuffer';
        socket.onopen = () => connection.events.push(OPENED);
        socket.onmessage = message => {
            if (message.data instanceof ArrayBuffer && connection.events.length < QUEUE_CAP)
                connection.events.push(new Uint8Array(message.data));
            else
                socket.close();
            this.onMessage();
        };
        socket.onclose = closing => {
            connection.reason = /^\d{1,10}$/.test(closing.reason) ? Number(closing.reason) & 0x7fffffff : 0;
            connection.events.push(CLOSED);
            this.onClose();
        };
        this.connections.set(++this.opened, connection);
        return this.opened;
    }

    /**
     * @param {number} number
     * @param {Uint8Array} into
     */
    next(number, into) {
        const events = this.get(number).events;
        for (let event; (event = events.shift()) !== undefined;) {
            if (typeof event === 'number')
                return event;
            if (event.length > 0 && event.length <= into.length) {
                into.set(event);
                return event.length;
            }
        }
        return NOTHING;
    }

    /** @param {number} number */
    closeReason(number) {
        return this.get(number).reason;
    }

    /** @param {number} number */
    backlog(number) {
        return this.get(number).socket.bufferedAmount;
    }

    /**
     * @param {number} number
     * @param {Uint8Array} bytes
     */
    send(number, bytes) {
        const socket = this.get(number).socket;
        if (socket.readyState === WebSocket.OPEN)
            socket.send(bytes);
    }

    /**
     * @param {number} number
     * @param {number} reason
     */
    close(number, reason) {
        const socket = this.get(number).socket;
        socket.onopen = socket.onmessage = socket.onclose = null;
        socket.close(1000, String(reason));
        this.connections.delete(number);
    }
}
