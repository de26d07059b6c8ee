// The real server on loopback, and Chromium on its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { chromium } from "playwright-core";

export const { SPARMINO, PAGE } = process.env;
assert(SPARMINO && PAGE, "run this through `.ci/web --check`");

/** It only ends a test that hangs. */
const PATIENCE = Number(process.env.PATIENCE ?? 120) * 1000;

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
 * Chrome, the back/forward cache is on. Of the `options`, all but `flags` are Playwright's for a context.
 */
export async function openTab(test, address, { flags = [], ...options } = {}) {
  const args = ["--enable-unsafe-swiftshader", ...flags];
  const browser = await chromium.launch({ executablePath: findChromium(), args, ignoreDefaultArgs: ["--disable-back-forward-cache"] });
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, ...options });
  const faults = [];
  context.setDefaultTimeout(PATIENCE);
  context.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  context.on("weberror", (error) => faults.push(error.error().stack));
  context.on("request", (request) => new URL(request.url()).origin === new URL(address).origin || faults.push(request.url()));
  // A page of the same site, without the game.
  await context.route("**/blank", (route) => route.fulfill({ contentType: "text/html", body: "<link rel=icon href=data:,>" }));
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

/** Where the title menu has its items. */
export const menu = (item) => [250, 176 + 44 * ["Play", "Setup", "Online", "Practice", "Replays", "Lab", "Drills", "Progress", "Open", "Settings"].indexOf(item)];

export async function firstMatch(tab) {
  await tab.pressUntil("Enter", "Controls");
  await tab.pressUntil("Enter", "Match");
}

class Tab {
  constructor(page, faults) {
    Object.assign(this, { page, faults });
  }

  async load(address) {
    await this.page.goto(address);
    await this.reach("Title");
    return this;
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
  async pick(place, file) {
    let picker;
    this.page.once("filechooser", (opened) => (picker = opened));
    // On a loaded machine a slow frame can turn a click into a long press.
    await until("the picker", async () => picker ?? this.click(...place).then(() => this.frames(10)));
    await picker.setFiles(file);
  }

  /** Clicks, and gives the path of what is downloaded. */
  async download(place) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.click(...place)]);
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

  async click(x, y) {
    await this.page.mouse.move(x, y);
    await this.frames(3);
    await this.page.mouse.click(x, y);
    await this.frames(3);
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
