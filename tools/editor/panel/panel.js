/* global addEventListener, atob, document, ImageData, location, parent, TextDecoder, TextEncoder */
const CHANNEL = "microbit-apps/display-shield";
const BUTTON_OF_KEY = {
    arrowleft: "left",
    arrowright: "right",
    arrowup: "up",
    arrowdown: "down",
    a: "a",
    enter: "a",
    b: "b",
    escape: "b",
    "`": "menu"
};

const canvas = document.querySelector("canvas");
const buttons = document.querySelectorAll("button");
let palette = new Uint8Array(48);

function send(payload) {
    const data = new TextEncoder().encode(JSON.stringify(payload));
    parent.postMessage({ type: "messagepacket", channel: CHANNEL, broadcast: true, data }, location.origin);
}

/** Like the real panel, this takes one length only. */
function decode(base64, length) {
    const bytes = Uint8Array.from(atob(base64), (character) => character.charCodeAt(0));
    if (bytes.length !== length) throw new Error(`The panel takes ${length} bytes here, not ${bytes.length}`);
    return bytes;
}

function show(colours) {
    const image = new ImageData(canvas.width, canvas.height);
    image.data.fill(255);
    colours.forEach((colour, pixel) => {
        for (let part = 0; part < 3; part++) image.data[pixel * 4 + part] = palette[colour * 3 + part];
    });
    canvas.getContext("2d").putImageData(image, 0, 0);
}

function hold(button, isHeld) {
    if (button.classList.contains("held") === isHeld) return;
    button.classList.toggle("held", isHeld);
    send({ type: isHeld ? "button-down" : "button-up", buttonId: button.id });
}

function onKey(event) {
    const id = BUTTON_OF_KEY[event.key.toLowerCase()];
    if (id === undefined) return;
    event.preventDefault();
    hold(document.getElementById(id), event.type === "keydown");
}

addEventListener("message", ({ origin, data: packet }) => {
    if (origin !== location.origin || packet.type !== "messagepacket" || packet.channel !== CHANNEL) return;
    const { type, data } = JSON.parse(new TextDecoder().decode(packet.data));
    if (type === "initialize") send({ type: "display-on" });
    else if (type === "set-palette") palette = decode(data, palette.length);
    else if (type === "show-image") show(decode(data, canvas.width * canvas.height));
});
addEventListener("keydown", onKey);
addEventListener("keyup", onKey);
addEventListener("blur", () => buttons.forEach((button) => hold(button, false)));
for (const button of buttons) {
    button.addEventListener("pointerdown", (event) => {
        button.setPointerCapture(event.pointerId);
        hold(button, true);
    });
    button.addEventListener("lostpointercapture", () => hold(button, false));
}
