// The page on a phone: by fingers alone, and with the phone's keyboard.

import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { text } from "node:stream/consumers";
import test from "node:test";

import { firstMatch, openTab, phone, project, serve, start, title, until, verified } from "./harness.js";

async function dropUntilResult(tab) {
  const drop = await tab.locate("Hard drop");
  await until("the result", async () => (await tab.isAt("Result")) || tab.click(drop));
}

/** A result takes no taps in its first moment. */
const leave = (tab) => until("the way out", async () => !(await tab.isAt("Result")) || tab.click("Leave"));

test("fingers play a match to its end, pause another and leave it, and the first of them starts the sound", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address, { ...phone(), flags: ["--autoplay-policy=document-user-activation-required"] });
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    AudioBufferSourceNode.prototype.start = function () {
      window.hasSounded = this.context.state === "running";
      start.call(this);
    };
  });
  await tab.load(address);
  await firstMatch(tab);
  // One thumb slides the piece to the wall while the other turns it.
  const [left, turn] = [await tab.locate("Left"), await tab.locate("Rotate right")];
  await tab.fingers(left);
  await tab.fingers(left, turn);
  await tab.frames(40);
  await tab.shoot("phone match");
  await tab.fingers();
  await dropUntilResult(tab);
  assert(await tab.page.evaluate("window.hasSounded"));
  await leave(tab);
  const [replay] = await tab.stored("/replays/");
  assert(verified(replay).finished);
  // Capitals are presses: the turn comes while left is still down.
  const keys = replay.match(/(?<=keys:\(")[^"]*/g).join("").replace(/[^a-z]/gi, "");
  assert.match(keys, /^LC(lc|cl)(Dd?)+$/);

  await firstMatch(tab);
  await tab.click("Hard drop", "Pause");
  await tab.reach("Paused");
  await tab.click("Resume");
  await tab.reach("Match");
  await tab.click("Pause", "Leave");
  await tab.reach("Title");
  assert.deepEqual(await tab.page.evaluate("[scrollX, scrollY, visualViewport.scale]"), [0, 0, 1]);
});

test("the canvas fills the safe area at the screen's own pixel ratio, however the phone is held", async (test) => {
  const tab = await title(test, await serve(test), phone(3));
  const canvas = () => tab.page.locator("canvas").evaluate((it) => [it.getBoundingClientRect().x, it.getBoundingClientRect().y, it.width, it.height]);
  assert.deepEqual(await canvas(), [0, 0, 3 * 390, 3 * 844]);
  await tab.page.setViewportSize({ width: 844, height: 390 });
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await devTools.send("Emulation.setSafeAreaInsetsOverride", { insets: { left: 47, right: 47, bottom: 21 } });
  await until("the new size", async () => String(await canvas()) === String([47, 0, 3 * 750, 3 * 369]));
  const [x, y] = await tab.locate("Practice");
  await tab.click([x + 47, y]);
  await tab.reach("Practice");
});

test("a phone joins a room from its link, and plays the round", async (test) => {
  const [link, native] = await start(test, "stderr", "join", await serve(test), "--seat", "bot", "--json");
  const result = text(native.stdout);
  const tab = await openTab(test, link, phone());
  await tab.page.goto(link);
  await tab.arrive("Controls");
  await tab.start("Room");
  await tab.shoot("phone room");
  await tab.click("READY");
  await tab.reach("Match");
  await dropUntilResult(tab);
  const { rounds } = JSON.parse(await result);
  const [kept] = (await tab.stored("/replays/")).map(verified);
  assert.equal(kept.checksum, rounds[0].checksum);
  assert(kept.seats[1].stats.keys > 0);
});

test("a drill is solved by putting the piece in its place", async (test) => {
  const tab = await title(test, await serve(test), phone());
  const drill = readFileSync(project("tests/data/formats/training-2.ron"), "utf8")
    .replace(/rows: \[.*\]/, 'rows: ["GGG.......", "GG...GGGGG", "GGG.GGGGGG"]')
    .replace("queue: [J", "queue: [T")
    .replace(/due: \d+/, "due: 0");
  await tab.call("store.js", "write", "/training.ron", new TextEncoder().encode(drill));
  await tab.click("Practice", "Today");
  await tab.start("Drill");
  await tab.locate("Board");
  const [left, , right, bottom] = (await tab.find("Board")).edges;
  const cell = (right - left) / 10;
  // One tap brings the T to the slot, and two more turn it over.
  const slot = [left + 3.5 * cell, bottom - 1.5 * cell];
  await tab.click(slot, slot, slot);
  await tab.shoot("phone drill");
  await tab.click("Hard drop");
  await tab.locate(/^Solved/);
});

test("a name is composed on the phone's keyboard, and only then is a font fetched for it", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address, phone());
  const fonts = [];
  tab.page.on("request", (request) => request.url().includes("/fonts/") && fonts.push(request.url()));
  await tab.load(address);
  await tab.click("Online", "Guest");
  // A browser raises its keyboard for a field that has the focus.
  await tab.page.locator("input:focus").waitFor();
  const devTools = await tab.page.context().newCDPSession(tab.page);
  await tab.page.keyboard.type("Ax");
  await tab.press("Backspace");
  assert.deepEqual(fonts, []);
  for (const text of ["わ", "わたなべ"]) {
    await devTools.send("Input.imeSetComposition", { text, selectionStart: text.length, selectionEnd: text.length });
    await tab.frames(3);
  }
  await devTools.send("Input.insertText", { text: "渡邊" });
  await tab.shoot("phone typing");
  await tab.press("Enter");
  await until("the name", async () => /player_name: "A渡邊"/.test(await tab.stored("/settings.ron")));
  await tab.page.locator("canvas:focus").waitFor();
  await until("its font", () => fonts.length > 0);
});
