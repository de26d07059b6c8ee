// Nothing that a player keeps is lost to the browser, to its Back button or to a second tab.

import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import test from "node:test";

import { firstMatch, openTab, project, serve, title, until } from "./harness.js";

const MADE_ON_A_DESKTOP = project("tests/data/formats/backup-1.zip");

const unzipped = (zip, name) => execFileSync("7z", ["e", "-so", zip, name], { encoding: "utf8" });

const toFiles = (tab) => tab.click("Settings", "Files");

async function restore(tab, button, zip) {
  await tab.pick(button, zip);
  await tab.reach("Restore");
  await tab.shoot("restored");
  await tab.press("Enter");
}

const weightsAreKept = (tab) => until("the edited weights", async () => /edited/.test(await tab.stored("/weights/")));

for (const isGranted of [true, false]) {
  test(`lasting storage is asked for, and ${isGranted ? "a grant passes in silence" : "a refusal is said once there is something to lose"}`, async (test) => {
    const address = await serve(test);
    const tab = await openTab(test, address);
    if (isGranted) await tab.grantLastingStorage();
    await tab.load(address);
    await firstMatch(tab);
    await tab.press("Space");
    assert.equal(await tab.said(), "");
    await tab.pressUntil("Space", "Result");
    await tab.pressUntil("Escape", "Title");
    assert.equal(await tab.page.evaluate(() => navigator.storage.persisted()), isGranted);
    assert.match(await tab.said(), isGranted ? /^$/ : /may delete.*Back up/);
    await toFiles(tab);
  });
}

test("a desktop's backup is merged in, and all that a page has moves to another browser", async (test) => {
  const address = await serve(test);
  // That answer seats the bot that the desktop has played.
  const tab = await (await openTab(test, address)).load(address, "MisaMino");
  await firstMatch(tab);
  await tab.pressUntil("Space", "Result");
  await tab.pressUntil("Escape", "Title");
  await toFiles(tab);
  await restore(tab, "Restore", MADE_ON_A_DESKTOP);
  await until("the settings", async () => /Neon/.test(await tab.stored("/settings.ron")));
  const [records] = await tab.stored("/records.ron");
  // The win is the desktop's, and the loss this page's.
  assert.match(records, /"T-spin · level 1": \(\s*wins: 1,\s*losses: 1,/);
  assert.equal((await tab.stored("/replays/")).length, 3);

  const zip = await tab.download("Back up");
  await tab.shoot("backed up");
  assert.equal(unzipped(zip, "records.ron"), records);
  await tab.press("Enter");
  const all = await tab.stored("/");
  for (const again of [MADE_ON_A_DESKTOP, zip]) await restore(tab, "Restore", again);
  assert.deepEqual(await tab.stored("/"), all);
  await tab.page.goto(`${address}blank`);

  const other = await title(test, address);
  await other.click("Your matches");
  await restore(other, "Open a file…", zip);
  for (const kept of ["/records.ron", "/practice.ron", "/training.ron", "/replays/", "/weights/", "/openers/", "/rulesets/"]) {
    assert.deepEqual(await other.stored(kept), await tab.stored(kept));
  }
});

test("a set of 13 rounds is exported as one file, and returns to an empty library", async (test) => {
  const address = await serve(test);
  const pattern = readFileSync(project("tests/data/formats/replay-1-set.ron"), "utf8");
  const round = (number) => pattern.replace(/started:\d+/, `started:${1798516528 + 60 * number}`).replace(/round:\d+,first_to:\d+/, `round:${number},first_to:7`);
  const rounds = Array.from({ length: 13 }, (_, index) => round(index + 1));
  const tab = await openTab(test, address);
  await tab.load(address);
  await tab.page.evaluate(async (rounds) => {
    const { write } = await import(new URL("store.js", document.querySelector("script").src));
    rounds.forEach((text, index) => write(`/replays/${index}.ron`, new TextEncoder().encode(text)));
  }, rounds);
  await tab.frames(3);
  await tab.click("Your matches");
  await tab.reach("Replays");
  const file = await tab.download(/^Export/);
  await tab.page.goto(`${address}blank`);

  const other = await title(test, address);
  await other.click("Your matches");
  await other.pick("Open a file…", file);
  await other.reach("Report");
  const numbers = (await other.stored("/replays/")).map((text) => Number(text.match(/,round:(\d+)/)[1]));
  assert.deepEqual(numbers, rounds.map((_, index) => index + 1));
});

test("edited weights outlast the Back button, and Forward leads into the game again", async (test) => {
  const address = await serve(test);
  const tab = await openTab(test, address);
  await tab.page.addInitScript(() => addEventListener("pagehide", (event) => event.isTrusted && (localStorage.wasCached = event.persisted), true));
  await tab.page.goto(`${address}blank`);
  await tab.load(address);
  await tab.editWeights();
  // Playwright cannot follow a tab through the cache, so another one looks on.
  const witness = await tab.sibling();
  await witness.page.goto(`${address}blank`);
  await witness.page.evaluate(() => localStorage.clear());
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const run = async (expression) => (await devTools.send("Runtime.evaluate", { expression })).result.value;
  await run("history.back()");
  assert.equal(await until("the page's leaving", () => witness.page.evaluate("localStorage.wasCached")), "true");
  await weightsAreKept(witness);
  await run("history.forward()");
  await until("the title", async () => (await run("document.title").catch(() => "")) === "Sparmino - Title");
});

test("edited weights are stored as a tab is hidden, since it may never get another frame", async (test) => {
  const tab = await title(test, await serve(test));
  await tab.editWeights();
  await tab.page.evaluate(async () => {
    const request = requestAnimationFrame;
    window.requestAnimationFrame = () => 0;
    await new Promise((resolve) => request(() => request(resolve)));
    Object.defineProperty(document, "hidden", { value: true });
    document.dispatchEvent(new Event("visibilitychange"));
  });
  await weightsAreKept(tab);
});

test("two tabs that begin a match in one second, unaware of each other, keep both", async (test) => {
  const address = await serve(test);
  const first = await openTab(test, address);
  await first.page.context().addInitScript(() => {
    const [Real, now] = [Date, 1800000000000];
    window.Date = class extends Real {
      static now = () => now;
      constructor(...given) {
        super(...(given.length > 0 ? given : [now]));
      }
    };
    BroadcastChannel.prototype.postMessage = () => {};
  });
  const tabs = [await first.load(address), await (await first.sibling()).load(address)];
  for (const tab of tabs) {
    await firstMatch(tab);
    await tab.pressUntil("Space", "Result");
    await tab.page.goto(`${address}blank`);
  }
  const starts = (await first.stored("/replays/")).map((text) => text.match(/started:(\d+)/)[1]);
  assert.deepEqual(starts, ["1800000000", "1800000000"]);
});

test("a best from another tab shows at once", async (test) => {
  const address = await serve(test);
  const tab = await title(test, address);
  const toPractice = async () => {
    await tab.click("Practice");
    await tab.page.mouse.move(0, 0);
    await tab.frames(30);
  };
  await toPractice();
  // The best is painted under the button's label.
  const [x, y] = await tab.locate("20 lines");
  const sprintsBest = async () => (await tab.page.screenshot({ clip: { x: x - 40, y, width: 80, height: 18 } })).toString("base64");
  const none = await sprintsBest();
  const other = await (await tab.sibling()).load(address);
  await other.page.evaluate(async (logbook) => {
    const { write } = await import(new URL("store.js", document.querySelector("script").src));
    write("/practice.ron", new TextEncoder().encode(logbook));
  }, readFileSync(project("tests/data/formats/practice-1.ron"), "utf8"));
  await other.page.close();
  const shown = await until("the new best", async () => {
    const shown = await sprintsBest();
    return shown !== none && shown;
  });
  await tab.pressUntil("Escape", "Title");
  await toPractice();
  assert(shown === (await sprintsBest()));
});
