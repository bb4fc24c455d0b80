import { datagram, payloadOf, type RadioPacket } from "../radio/air.ts";
import type { SimBoard, SimMessage } from "./pxsim.ts";

/** The simulator carries the place for a signal strength along with each packet. A board leaves it off. */
const RSSI_BYTES = 4;
const PAYLOAD_BYTES = 29;

/** A simulator's radio message, as a board would put it on the air. */
export function packetOf(board: SimBoard, { payload }: SimMessage, ms: number): RadioPacket {
    const bytes = payload?.bufferData.slice(0, -RSSI_BYTES).subarray(0, PAYLOAD_BYTES) ?? new Uint8Array();
    return { ms, band: board.radioState.band, group: board.radioState.groupId, bytes: datagram(bytes) };
}

/** Unlike the editor, which ignores bands, this keeps them apart as boards do. */
export function hear(board: SimBoard, packet: RadioPacket, rssi: number): void {
    if (packet.band !== board.radioState.band) return;
    // A board pads what it receives to 32 bytes.
    const bufferData = new Uint8Array(32);
    bufferData.set(payloadOf(packet).subarray(0, PAYLOAD_BYTES));
    board.receiveMessage({ type: "radiopacket", rssi, payload: { groupId: packet.group, bufferData } });
}
