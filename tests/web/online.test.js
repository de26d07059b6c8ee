// A room's link in a tab that is hidden or slow, through a relay that can fail.

import assert from "node:assert/strict";
import { once } from "node:events";
import { connect, createServer } from "node:net";
import test from "node:test";
import { setTimeout as sleep } from "node:timers/promises";

import { openTab, serve, start, until } from "./harness.js";

/** A room with a bot in its first seat, behind a relay that notes each seat given through it. */
async function relayedRoom(test) {
  const link = new URL((await start(test, "stderr", "join", await serve(test), "--seat", "bot"))[0]);
  const { hostname, port } = link;
  const room = { seats: [], pairs: [] };
  const relay = createServer((near) => {
    const far = connect(port, hostname);
    room.pairs.push([near, far]);
    far.on("data", (bytes) => room.seats.push(...[...String(bytes).matchAll(/"welcome":.*?"seat":(\w+)/g)].map((found) => found[1])));
    for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => {}).pipe(to);
  });
  await once(relay.listen(0, hostname), "listening");
  test.after(() => void relay.close());
  link.port = relay.address().port;
  return Object.assign(room, { link: link.href });
}

/** A headless tab is never hidden, so this does what a browser would: it withholds the frames. */
function allowHiding() {
  const [request, waiting] = [requestAnimationFrame, []];
  let isHidden = false;
  Object.defineProperty(document, "hidden", { get: () => isHidden });
  window.requestAnimationFrame = (draw) => request((time) => (isHidden ? waiting.push(draw) : draw(time)));
  window.setHidden = (value) => {
    isHidden = value;
    document.dispatchEvent(new Event("visibilitychange"));
    waiting.splice(0).forEach(window.requestAnimationFrame);
  };
}

test("a hidden tab keeps its seat through a cut and through a dead line", async (test) => {
  const room = await relayedRoom(test);
  const tab = await openTab(test, room.link);
  await tab.page.addInitScript(allowHiding);
  await tab.page.goto(room.link);
  await tab.arrive("Controls");
  await tab.start("Room");
  await tab.page.evaluate("setHidden(true)");
  const returnsAfter = async (trouble) => {
    room.seats.length = 0;
    await trouble();
    assert.equal(await until("the tab's return", () => room.seats[0]), "1");
  };
  await returnsAfter(() => room.pairs.splice(0).flat().forEach((end) => end.end()));
  await returnsAfter(() => room.pairs.splice(0).flat().forEach((end) => end.unpipe().unref()));
  // Longer than a seat is kept for a player who is away.
  await sleep(17_000);
  assert(room.seats.every((seat) => seat === "1"));
  await returnsAfter(() => tab.page.evaluate("setHidden(false)"));
  await tab.reach("Room");
  await tab.pressUntil("Enter", "Match");
});

test("a page that is busy for longer than the server waits still gets in", async (test) => {
  const room = await relayedRoom(test);
  const tab = await openTab(test, room.link);
  await tab.page.addInitScript(() => {
    const Real = WebSocket;
    window.WebSocket = class extends Real {
      constructor(url) {
        super(url);
        window.WebSocket = Real;
        // As when shaders are compiled just after the first frame.
        queueMicrotask(() => {
          for (const end = Date.now() + 22_000; Date.now() < end; );
        });
      }
    };
  });
  await tab.page.goto(room.link);
  await tab.arrive("Controls");
  await tab.click("START");
  await until("an answer", async () => (await tab.isAt("Room")) || tab.isAt("Not connected"));
  assert(await tab.isAt("Room"));
  assert.equal(room.seats.at(-1), "1");
});
