// The real server on loopback, and Chromium on its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const { SPARMINO, PAGE } = process.env;
assert(SPARMINO && PAGE, "run this through `.ci/web --check`");

/** It only ends a test that hangs. */
const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

const FIRST_DIAL = "Aggression";

export const home = mkdtempSync(join(tmpdir(), "sparmino-"));
process.on("exit", () => rmSync(home, { recursive: true }));
const inHome = { cwd: home, env: { ...process.env, SPARMINO_HOME: home } };

export const sparmino = (...words) => execFileSync(SPARMINO, words, { ...inHome, encoding: "utf8", stdio: "pipe" });

export const project = (path) => join(import.meta.dirname, "../..", path);

export function verified(text) {
  writeFileSync(join(home, "made-in-a-browser.ron"), text);
  return JSON.parse(sparmino("verify", "--json", "made-in-a-browser.ron"))[0];
}

/** The tabs that are open. They close before any server ends, which they would log as an error. */
const tabs = [];

async function closeTabs(test) {
  for (const tab of tabs.splice(0)) {
    await tab.shoot(`end of ${test.name}`);
    await tab.page.context().browser().close();
  }
}

/** Starts a command that ends with the test, and gives the last word of its first line. */
export async function start(test, output, ...words) {
  const child = spawn(SPARMINO, words, inHome);
  test.after(() => closeTabs(test).finally(() => child.kill()));
  const [line] = await once(createInterface(child[output]), "line");
  return [line.split(" ").pop(), child];
}

export async function serve(test, folder = PAGE) {
  return (await start(test, "stdout", "serve", "--listen", "0", "--web", folder))[0];
}

export async function until(what, happened) {
  for (const end = Date.now() + PATIENCE; ; await sleep(50)) {
    const result = await happened();
    if (result) return result;
    assert(Date.now() < end, `gave up waiting for ${what}`);
  }
}

function findChromium() {
  const paths = process.env.PATH.split(delimiter).flatMap((folder) => ["chromium", "google-chrome"].map((name) => join(folder, name)));
  return process.env.CHROMIUM ?? paths.find(existsSync);
}

/**
 * A tab that fails its test on any console error, and on any request to another host. As in
 * Chrome, the back/forward cache is on. Of the `options`, all but `flags` and `hasBlank` are Playwright's for a context.
 */
export async function openTab(test, address, { flags = [], hasBlank = true, ...options } = {}) {
  const args = ["--enable-unsafe-swiftshader", ...flags];
  const browser = await chromium.launch({ executablePath: findChromium(), args, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => new URL(request.url()).origin === new URL(address).origin || faults.push(request.url()));
  // A page of the same site, without the game. Any route turns the browser's cache off.
  if (hasBlank) await context.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }));
  const tab = new Tab(await context.newPage(), faults);
  tabs.push(tab);
  test.after(async () => {
    await closeTabs(test);
    assert.deepEqual(faults, []);
  });
  return tab;
}

export async function title(test, address, options) {
  return (await openTab(test, address, options)).load(address);
}

/** For `openTab`. A real pixel ratio, since an emulated one does not reach the canvas. */
export const phone = (ratio = 1) => ({
  viewport: { width: 390, height: 844 },
  hasTouch: true,
  isMobile: true,
  deviceScaleFactor: ratio,
  flags: [`--force-device-scale-factor=${ratio}`],
});

export const BUILD = readdirSync(PAGE).find((name) => /^\d+$/.test(name));

/** Against a bot that waits for the player, however slow the machine is. */
export async function firstMatch(tab) {
  await tab.click("At your pace");
  await tab.start("Match");
}

class Tab {
  constructor(page, faults) {
    Object.assign(this, { page, faults });
  }

  async load(address, answer) {
    await this.page.goto(address);
    await this.arrive("Title", answer);
    return this;
  }

  /** Reaches `place`, past the question of a first visit. */
  async arrive(place, answer = /^(Nowhere yet|はじめて遊ぶ)/) {
    await until(place, async () => (await this.isAt("Welcome")) || this.isAt(place));
    if (await this.isAt("Welcome")) await this.click(answer);
    await this.reach(place);
  }

  /** Reaches `place`, past the controls that a newcomer is shown. */
  async start(place) {
    await until(place, async () => (await this.isAt("Controls")) || this.isAt(place));
    if (await this.isAt("Controls")) await this.click("START");
    await this.reach(place);
  }

  /** Calls a function of one of the page's own scripts. */
  call(script, name, ...values) {
    return this.page.evaluate(async ([script, name, values]) => {
      const exported = await import(new URL(script, document.querySelector("script").src));
      return exported[name](...values);
    }, [script, name, values]);
  }

  /** All that the game shows under a name, from the top down. */
  async widgets() {
    return (await this.call("widgets.js", "widgets")).sort((a, b) => a.edges[1] - b.edges[1] || a.edges[0] - b.edges[0]);
  }

  /** `wanted` is a label, a pattern for one, or a test of a widget. What can be pressed comes before text. */
  async find(wanted) {
    const fits = (it) => (wanted instanceof RegExp ? wanted.test(it.label) : wanted instanceof Function ? wanted(it) : it.label === wanted);
    const found = (await this.widgets()).filter(fits);
    return found.find(({ role }) => role !== "Label") ?? found[0];
  }

  /** The middle of a widget, once it is there and at rest, and has been scrolled into view. */
  locate(wanted) {
    const { width, height } = this.page.viewportSize();
    let last;
    return until(`the widget ${wanted}`, async () => {
      const [before, edges] = [last, (await this.find(wanted))?.edges];
      if (!edges || (last = String(edges)) !== before) return undefined;
      const [x, y] = [(edges[0] + edges[2]) / 2, (edges[1] + edges[3]) / 2];
      if (y < height - 20) return [x, y];
      await this.page.mouse.move(Math.min(x, width - 30), height - 100);
      await this.page.mouse.wheel(0, y - height / 2);
      await this.frames(5);
    });
  }

  async grantLastingStorage() {
    const devTools = await this.page.context().newCDPSession(this.page);
    const { browserContextId } = (await devTools.send("Target.getTargetInfo")).targetInfo;
    await devTools.send("Browser.grantPermissions", { permissions: ["durableStorage"], browserContextId });
  }

  /** Another tab of the same browser. */
  async sibling() {
    return new Tab(await this.page.context().newPage(), this.faults);
  }

  /** The page's last notice or trouble. */
  said() {
    return this.page.locator("#said").textContent();
  }

  /** Clicks what opens the browser's picker, and picks `file`. */
  async pick(wanted, file) {
    let picker;
    this.page.once("filechooser", (opened) => (picker = opened));
    // On a loaded machine a slow frame can turn a click into a long press.
    await until("the picker", async () => picker ?? this.click(wanted).then(() => this.frames(10)));
    await picker.setFiles(file);
  }

  /** Clicks, and gives the path of what is downloaded. */
  async download(wanted) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(wanted)]);
    const path = join(mkdtempSync(join(home, "download-")), download.suggestedFilename());
    await download.saveAs(path);
    return path;
  }

  async isAt(place) {
    assert.deepEqual(this.faults, []);
    return (await this.page.title()) === `Sparmino - ${place}`;
  }

  async reach(place) {
    await until(place, () => this.isAt(place));
    await this.frames(3);
  }

  async frames(count) {
    for (let frame = 0; frame < count; frame++) {
      await this.page.evaluate(() => new Promise(requestAnimationFrame));
    }
  }

  async press(...keys) {
    for (const key of keys) {
      await this.page.keyboard.press(key);
      await this.frames(3);
    }
  }

  pressUntil(key, place) {
    return until(place, async () => (await this.isAt(place)) || this.press(key));
  }

  /** Each widget in turn, or each `[x, y]`; on a phone, with a finger. */
  async click(...all) {
    for (const wanted of all) {
      const [x, y] = Array.isArray(wanted) ? wanted : await this.locate(wanted);
      if (await this.page.evaluate("navigator.maxTouchPoints")) {
        await this.page.touchscreen.tap(x, y);
      } else {
        await this.page.mouse.move(x, y);
        await this.frames(3);
        await this.page.mouse.click(x, y);
      }
      await this.frames(3);
    }
  }

  /** Leaves fingers at just these `[x, y]`, the first having come down first. */
  async fingers(...places) {
    this.devTools ??= await this.page.context().newCDPSession(this.page);
    const touchPoints = places.map(([x, y], id) => ({ x, y, id }));
    const type = places.length === 0 ? "touchEnd" : places.length > (this.fingersDown ?? 0) ? "touchStart" : "touchMove";
    this.fingersDown = places.length;
    await this.devTools.send("Input.dispatchTouchEvent", { type, touchPoints });
    await this.frames(2);
  }

  /** Drags the lab's first dial some way. */
  async editWeights() {
    await this.click("Bot lab");
    await this.reach("Match");
    const [x, y] = await this.locate(({ role, label }) => role === "Slider" && label === FIRST_DIAL);
    await this.drag([x - 30, y], [x + 50, y]);
  }

  async drag([x, y], [toX, toY]) {
    for (const act of [(mouse) => mouse.move(x, y), (mouse) => mouse.down(), (mouse) => mouse.move(toX, toY), (mouse) => mouse.up()]) {
      await act(this.page.mouse);
      await this.frames(2);
    }
  }

  /** With SHOTS set to a folder, saves a picture there. */
  async shoot(name) {
    if (process.env.SHOTS) await this.page.screenshot({ path: join(process.env.SHOTS, `${name}.png`) });
  }

  /** The texts of the files in a folder, as IndexedDB has them. */
  stored(folder) {
    return this.page.evaluate(async (folder) => {
      const answer = (request) => new Promise((resolve) => (request.onsuccess = () => resolve(request.result)));
      const database = await answer(indexedDB.open("sparmino"));
      const files = await answer(database.transaction("files").objectStore("files").getAll(IDBKeyRange.bound(folder, `${folder}\uffff`)));
      database.close();
      return files.map((file) => new TextDecoder().decode(file.bytes));
    }, folder);
  }

  async drop(name, text) {
    await this.page.evaluate(([name, text]) => {
      const dataTransfer = new DataTransfer();
      dataTransfer.items.add(new File([text], name));
      document.querySelector("canvas").dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
    }, [name, text]);
  }
}
