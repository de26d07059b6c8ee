// The real server on loopback, and Chromium on its page.

import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, rmSync } from "node:fs";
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

/** Starts a command that ends with the test, and gives the last word of its first line. */
export async function start(test, output, ...words) {
  const child = spawn(SPARMINO, words, inHome);
  test.after(() => child.kill());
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

/** A tab that fails its test on any console error, and on any request to another host. */
export async function openTab(test, address, ...flags) {
  const browser = await chromium.launch({ executablePath: findChromium(), args: ["--enable-unsafe-swiftshader", ...flags] });
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  const faults = [];
  page.setDefaultTimeout(PATIENCE);
  page.on("console", (message) => message.type() === "error" && faults.push(message.text()));
  page.on("pageerror", (error) => faults.push(error.stack));
  page.on("request", (request) => new URL(request.url()).origin === new URL(address).origin || faults.push(request.url()));
  const tab = new Tab(page, faults);
  test.after(async () => {
    await tab.shoot(`end of ${test.name}`);
    await browser.close();
    assert.deepEqual(faults, []);
  });
  return tab;
}

class Tab {
  constructor(page, faults) {
    Object.assign(this, { page, faults });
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
