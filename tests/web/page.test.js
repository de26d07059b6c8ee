// The built page in headless Chromium, by real keys.

import assert from "node:assert/strict";
import { cpSync, readFileSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import test from "node:test";

import { BUILD, PAGE, firstMatch, home, openTab, project, serve, sparmino, start, title, until, verified } from "./harness.js";

const TTRM = project(".ci/fuzz/seeds/tetrio-match.ttrm");

test("a match is played, a weight changed, and both outlast a reload", async (test) => {
  // Under a path of its own, as on most hosts.
  cpSync(PAGE, join(home, "site/games/sparmino"), { recursive: true });
  writeFileSync(join(home, "site/index.html"), "");
  const address = `${await serve(test, join(home, "site"))}games/sparmino/`;
  const tab = await openTab(test, address);
  const began = Date.now();
  await tab.page.goto(address);
  await tab.reach("Welcome");
  test.diagnostic(`the first screen showed after ${Date.now() - began} ms`);
  await tab.arrive("Title");
  await tab.shoot("title");

  await firstMatch(tab);
  await tab.press("ArrowLeft", "Space", "x", "ArrowRight", "ArrowRight", "Space", "c", "Space");
  await tab.shoot("match");
  await tab.pressUntil("Space", "Result");
  await tab.frames(60);
  await tab.shoot("result");
  await tab.pressUntil("Escape", "Title");

  await tab.editWeights();
  await tab.shoot("lab");
  await tab.page.reload();
  await tab.reach("Title");
  assert.match((await tab.stored("/weights/")).join(), /edited/);

  await tab.click("Your matches");
  await tab.reach("Replays");
  await tab.shoot("replays");
  const [played] = (await tab.stored("/replays/")).map(verified);
  assert(played.finished && played.seats[0].name === "You" && played.seats.every((seat) => seat.stats.pieces >= 8));
});

test("a TETR.IO match is picked, reviewed and downloaded, and a wrong file is only refused", async (test) => {
  const tab = await title(test, await serve(test));
  await tab.click("Your matches");
  await tab.pick("Open a file…", TTRM);
  await tab.reach("Report");
  await until("the kept report", async () => (await tab.stored("/reviews/reports/")).at(0));
  await until("every round", async () => !(await tab.find(/^Judging/)));
  await tab.shoot("imported");
  assert.equal(readFileSync(await tab.download(/^Save picture/)).toString("latin1", 1, 4), "PNG");
  await tab.pressUntil("Escape", "Title");
  await tab.drop("notes.ron", "nothing of ours");
  await tab.frames(10);
  await tab.shoot("refused");

  await tab.page.reload();
  await tab.reach("Title");
  await tab.click("Your matches");
  await tab.reach("Replays");
  await tab.shoot("library");
  assert(verified(readFileSync(await tab.download(/^Export/))).finished);
  await tab.click("Review");
  await tab.reach("Review");
  await tab.frames(20);
  await tab.shoot("review");
  const [review] = await until("the kept review", async () => (await tab.stored("/reviews/")).at(0) && tab.stored("/reviews/"));
  assert.match(review, /piece: 1,/);

  await tab.drop("duel.ron", readFileSync(project("replays/t-spin-duel.ron"), "utf8"));
  await tab.reach("Replay");
});

test("a sprint is played, and a replay gives a clip and a sparring partner", async (test) => {
  const tab = await title(test, await serve(test));
  await tab.click("Practice", "40 lines");
  await tab.start("Match");
  await tab.pressUntil("Space", "Result");
  await tab.pressUntil("Escape", "Title");
  await tab.click("Your matches", "Progress");
  await tab.reach("Progress");
  await tab.shoot("progress");

  await tab.drop("duel.ron", readFileSync(project("replays/t-spin-duel.ron"), "utf8"));
  await tab.reach("Replay");
  await tab.press("Space", "Home");
  const size = tab.page.viewportSize();
  await tab.click("More…", "Save clip");
  // Software rendering takes a minute or two over it even at the smallest size.
  const saved = tab.page.waitForEvent("download", { timeout: 600_000 });
  await tab.page.setViewportSize({ width: 640, height: 360 });
  const clip = await saved;
  await tab.page.setViewportSize(size);
  assert.match(await text(await clip.createReadStream()), /^GIF89a/);
  await tab.reach("Replay");
  await tab.click("More…", /^Spar/);
  await tab.reach("Match");
  await until("the partner's match", async () => (await tab.stored("/replays/")).some((replay) => replay.includes('"like-')));
});

test("a link leads into a room, and the page and a native client agree on the round", async (test) => {
  const [link, native] = await start(test, "stderr", "join", await serve(test), "--seat", "bot", "--json");
  const result = text(native.stdout);
  const tab = await openTab(test, link);
  await tab.page.goto(link);
  await tab.arrive("Controls");
  await tab.start("Room");
  await tab.shoot("room");
  await tab.click("READY");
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
  await tab.reach("Welcome");
  assert.equal(await tab.page.evaluate("sounds"), 0);
  await tab.press("Escape");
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
    await tab.load(address);
    await firstMatch(tab);
    await tab.shoot(trouble);
    await tab.pressUntil("Space", "Result");
  });
}

test("without WebGL2 the page says so, in the browser's language", async (test) => {
  const address = await serve(test);
  for (const [locale, words] of Object.entries({ "de-DE": "no WebGL2", "ja-JP": "WebGL2を使えません", "zh-TW": "不支持 WebGL2", ko: "WebGL2를 쓸 수 없습니다" })) {
    const tab = await openTab(test, address, { flags: ["--disable-webgl2"], locale });
    await tab.page.goto(address);
    await tab.page.getByText(words).waitFor();
  }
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
