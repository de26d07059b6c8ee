// Keyboards of other lands and makers, the clipboard, and gamepads.

import assert from "node:assert/strict";
import test from "node:test";

import { openTab, serve, title, until } from "./harness.js";

const FUMEN = "v115@9gF8DeF8DeF8DeF8NeAgH";
const CLIPBOARD = ["clipboard-read", "clipboard-write"];

/** Pastes a fumen with Ctrl and the key in V's place, which types `key`. */
async function paste(tab, key) {
  const other = await tab.sibling();
  await other.page.goto(new URL("blank", tab.page.url()).href);
  await other.page.evaluate((text) => navigator.clipboard.writeText(text), FUMEN);
  await other.page.close();
  const devTools = await tab.page.context().newCDPSession(tab.page);
  for (const type of ["rawKeyDown", "keyUp"]) {
    await devTools.send("Input.dispatchKeyEvent", { type, key, code: "KeyV", windowsVirtualKeyCode: 86, modifiers: 2 });
  }
  await tab.reach("Sandbox");
}

test("Ctrl+V pastes under a Russian layout, and a copy arrives or is said to be refused", async (test) => {
  const address = await serve(test);
  const tab = await title(test, address, { permissions: CLIPBOARD });
  await paste(tab, "м");
  const other = await tab.sibling();
  await other.page.goto(`${address}blank`);
  await other.page.evaluate(() => navigator.clipboard.writeText(""));

  // As in another site's frame, where only the old way is open.
  await tab.page.evaluate(() => void (Clipboard.prototype.writeText = () => Promise.reject(new DOMException("", "NotAllowedError"))));
  await tab.click("Copy fumen");
  await until("the copy", async () => (await other.page.evaluate(() => navigator.clipboard.readText())).startsWith("v115@"));
  assert.equal(await tab.said(), "");

  await tab.page.evaluate(() => void (document.execCommand = () => false));
  await tab.click("Copy fumen");
  assert.match(await tab.said(), /refused to copy: v115@/);
});

test("on a Mac Command serves as Ctrl, and its keys come up though the system does not say so", async (test) => {
  const tab = await title(test, await serve(test), { userAgent: "Mozilla/5.0 (Macintosh; Intel Mac OS X 10_15_7)" });
  await tab.click("Practice", "40 lines");
  await tab.start("Match");
  const ticks = async () => Number((await tab.stored("/replays/")).join().match(/.*until:(\d+)/s)?.[1]);
  await until("the countdown's end", async () => (await tab.press("Space"), (await ticks()) > 720));
  await tab.press("Space", "Space");
  const drops = async () => (await tab.stored("/replays/")).join().match(/(?<=keys:\("[^"]*)D/g)?.length ?? 0;
  const began = await ticks();
  await until("a checkpoint", async () => (await ticks()) > began + 240);
  const before = await drops();

  const devTools = await tab.page.context().newCDPSession(tab.page);
  await tab.page.keyboard.down("Meta");
  for (let press = 0; press < 2; press++) {
    await devTools.send("Input.dispatchKeyEvent", { type: "rawKeyDown", key: "z", code: "KeyZ", modifiers: 4 });
    await tab.frames(3);
  }
  await tab.page.keyboard.up("Meta");
  await until("two pieces taken back", async () => (await drops()) <= before - 2);
});

for (const padAllowsSound of [true, false]) {
  test(`a gamepad alone ${padAllowsSound ? "starts the sound" : "is told how to, where the browser wants a key"}`, async (test) => {
    const address = await serve(test);
    const tab = await openTab(test, address, { flags: ["--autoplay-policy=document-user-activation-required"] });
    await tab.page.addInitScript((padAllowsSound) => {
      const { start } = AudioBufferSourceNode.prototype;
      AudioBufferSourceNode.prototype.start = function () {
        window.hasSounded = this.context.state === "running";
        start.call(this);
      };
      if (!padAllowsSound) AudioContext.prototype.resume = () => new Promise(() => {});
    }, padAllowsSound);
    await tab.page.goto(address);
    await tab.reach("Welcome");
    // To Chromium a script from the test is a gesture, as a gamepad's button is.
    await tab.page.evaluate(() => dispatchEvent(new Event("gamepadconnected")));
    await until("the sound or the advice", async () => (padAllowsSound ? tab.page.evaluate("window.hasSounded") : /For sound/.test(await tab.said())));
  });
}
