// The built page in headless Chromium, by real keys.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";

import { PAGE, firstMatch, home, menu, openTab, project, serve, sparmino, start, title, until, verified } from "./harness.js";

const [BUILD] = readdirSync(PAGE).filter((name) => /^\d+$/.test(name));
const TTRM = project(".ci/fuzz/seeds/tetrio-match.ttrm");

const [REVIEW, EXPORT] = [[222, 109], [498, 109]];
const [SPAR, SAVE_CLIP] = [[975, 608], [1229, 608]];

test("a match is played, a weight changed, and both outlast a reload", async (test) => {
  // Under a path of its own, as on most hosts.
  cpSync(PAGE, join(home, "site/games/sparmino"), { recursive: true });
  writeFileSync(join(home, "site/index.html"), "");
  const address = `${await serve(test, join(home, "site"))}games/sparmino/`;
  const tab = await openTab(test, address);
  const began = Date.now();
  await tab.page.goto(address);
  await tab.reach("Title");
  test.diagnostic(`the title showed after ${Date.now() - began} ms`);
  await tab.shoot("title");

  await firstMatch(tab);
  await tab.press("ArrowLeft", "Space", "x", "ArrowRight", "ArrowRight", "Space", "c", "Space");
  await tab.shoot("match");
  await tab.pressUntil("Space", "Result");
  await tab.frames(60);
  await tab.shoot("result");
  await tab.pressUntil("Escape", "Title");

  await tab.click(...menu("Lab"));
  await tab.reach("Match");
  await tab.drag([1052, 235], [1130, 235]);
  await tab.shoot("lab");
  await tab.page.reload();
  await tab.reach("Title");
  assert.match((await tab.stored("/weights/")).join(), /edited/);

  await tab.click(...menu("Replays"));
  await tab.reach("Replays");
  await tab.shoot("replays");
  const [played] = (await tab.stored("/replays/")).map(verified);
  assert(played.finished && played.seats[0].name === "You" && played.seats.every((seat) => seat.stats.pieces >= 8));
});

test("a TETR.IO match is picked, reviewed and downloaded, and a wrong file is only refused", async (test) => {
  const tab = await title(test, await serve(test));
  await tab.pick(menu("Open"), TTRM);
  await tab.reach("Replay");
  await tab.shoot("imported");
  await tab.pressUntil("Escape", "Title");
  await tab.drop("notes.ron", "nothing of ours");
  await tab.frames(10);
  await tab.shoot("refused");

  await tab.page.reload();
  await tab.reach("Title");
  await tab.click(...menu("Replays"));
  await tab.reach("Replays");
  await tab.shoot("library");
  assert(verified(readFileSync(await tab.download(EXPORT))).finished);
  await tab.click(...REVIEW);
  await tab.reach("Review");
  await tab.frames(20);
  await tab.shoot("review");
  const [review] = await until("the kept review", async () => (await tab.stored("/reviews/")).at(0) && tab.stored("/reviews/"));
  assert.match(review, /piece: 1,/);

  await tab.drop("duel.ron", readFileSync(project("replays/t-spin-duel.ron"), "utf8"));
  await tab.reach("Replay");
});

test("a sprint is played, and a replay gives a clip and a sparring partner", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address);
  // The notice of a refusal would move the viewer's buttons.
  await tab.grantLastingStorage();
  await tab.load(address);
  await tab.click(...menu("Practice"));
  await tab.reach("Practice");
  await tab.pressUntil("Enter", "Match");
  await tab.pressUntil("Space", "Result");
  await tab.pressUntil("Escape", "Title");
  await tab.click(...menu("Progress"));
  await tab.reach("Progress");
  await tab.shoot("progress");

  await tab.drop("duel.ron", readFileSync(project("replays/t-spin-duel.ron"), "utf8"));
  await tab.reach("Replay");
  await tab.press("Space", "Home");
  const size = tab.page.viewportSize();
  await tab.click(...SAVE_CLIP);
  // Software rendering takes a minute or two over it even at the smallest size.
  const saved = tab.page.waitForEvent("download", { timeout: 600_000 });
  await tab.page.setViewportSize({ width: 640, height: 360 });
  const clip = await saved;
  await tab.page.setViewportSize(size);
  assert.match(await text(await clip.createReadStream()), /^GIF89a/);
  await tab.reach("Replay");
  await tab.click(...SPAR);
  await tab.reach("Match");
  await until("the partner's match", async () => (await tab.stored("/replays/")).some((replay) => replay.includes('"Like ')));
});

test("a link leads into a room, and the page and a native client agree on the round", async (test) => {
  const [link, native] = await start(test, "stderr", "join", await serve(test), "--seat", "bot", "--json");
  const result = text(native.stdout);
  const tab = await openTab(test, link);
  await tab.page.goto(link);
  await tab.reach("Room");
  await tab.shoot("room");
  await tab.click(1175, 40);
  await tab.reach("Match");
  await tab.press("Space", "Space");
  await tab.shoot("online");
  await tab.pressUntil("Space", "Result");
  const { winner, rounds } = JSON.parse(await result);
  const [kept] = (await tab.stored("/replays/")).map(verified);
  assert.deepEqual([winner, kept.winner, kept.checksum], [0, 0, rounds[0].checksum]);
  assert(kept.seats.every((seat) => seat.stats.pieces > 0));
});

test("a hidden tab pauses, keys scroll nothing, and sound starts with the first key", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address, { flags: ["--autoplay-policy=document-user-activation-required"] });
  await tab.page.addInitScript(() => {
    const { start } = AudioBufferSourceNode.prototype;
    Object.assign(window, { sounds: 0, unprevented: [] });
    AudioBufferSourceNode.prototype.start = function () {
      window.sounds++;
      start.call(this);
    };
    addEventListener("keydown", (event) => event.defaultPrevented || window.unprevented.push(event.key));
  });
  await tab.page.goto(address);
  await tab.reach("Title");
  assert.equal(await tab.page.evaluate("sounds"), 0);
  await firstMatch(tab);
  await tab.press("ArrowDown", "Space");
  await until("a sound", () => tab.page.evaluate("sounds"));
  assert.deepEqual(await tab.page.evaluate("unprevented"), []);
  await tab.page.evaluate(() => {
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await tab.reach("Paused");
});

for (const [trouble, spoil] of Object.entries({
  denied: () => Object.defineProperty(window, "indexedDB", { get: () => undefined }),
  full: () => (IDBObjectStore.prototype.put = () => {
    throw new DOMException("", "QuotaExceededError");
  }),
})) {
  test(`play goes on when storage is ${trouble}`, async (test) => {
    const address = await serve(test);
    const tab = await openTab(test, address);
    await tab.page.addInitScript(spoil);
    await tab.page.goto(address);
    await firstMatch(tab);
    await tab.shoot(trouble);
    await tab.pressUntil("Space", "Result");
  });
}

test("without WebGL2 the page says so", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address, { flags: ["--disable-webgl2"] });
  await tab.page.goto(address);
  await tab.page.getByText("no WebGL2").waitFor();
});

test("native replays verify in the browser, and the search has the native signature", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address);
  await tab.page.goto(`${address}blank`);
  await tab.page.evaluate(async (script) => {
    const { fetchModule, instantiate } = await import(script);
    window.game = await instantiate(await fetchModule(() => {}));
  }, `${address}${BUILD}/game.js`);

  const folders = [project("replays"), ...(process.env.REPLAYS ? [process.env.REPLAYS] : [])];
  for (const file of folders.flatMap((folder) => readdirSync(folder).map((name) => join(folder, name)))) {
    const replay = readFileSync(file, "utf8");
    assert.equal(await tab.page.evaluate((replay) => window.game.verify(replay), replay), verified(replay).checksum);
  }

  const [nodes, seconds] = await tab.page.evaluate(() => [...window.game.benchSearch()]);
  const [, speed, signature] = sparmino("bench", "search").match(/portable.* ([\d.]+) million.*signature (\d+)/);
  test.diagnostic(`million nodes a second: ${(nodes / seconds / 1e6).toFixed(1)} here, ${speed} portable native`);
  assert.equal(nodes, Number(signature));
});
