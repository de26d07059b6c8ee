// The page as an installed program: its first load, a start without a network, and an update.

import assert from "node:assert/strict";
import { once } from "node:events";
import { cpSync, mkdtempSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { connect, createServer } from "node:net";
import { join } from "node:path";
import test from "node:test";

import { BUILD, PAGE, firstMatch, home, openTab, phone, serve, until } from "./harness.js";

/** A copy of the page under a path of its own, behind a relay that counts bytes and can be cut. */
async function site(test) {
  const root = mkdtempSync(join(home, "site-"));
  const site = { folder: join(root, "games/sparmino"), bytes: 0, asked: [], isCut: false };
  cpSync(PAGE, site.folder, { recursive: true });
  writeFileSync(join(root, "index.html"), "");
  const { hostname, port } = new URL(await serve(test, root));
  const ends = [];
  const relay = createServer((near) => {
    if (site.isCut) return near.destroy();
    const far = connect(port, hostname);
    ends.push(near, far);
    near.on("data", (bytes) => site.asked.push(...(String(bytes).match(/(?<=^GET )\S+/) ?? [])));
    far.on("data", (bytes) => (site.bytes += bytes.length));
    for (const [from, to] of [[near, far], [far, near]]) from.on("error", () => {}).pipe(to);
  });
  await once(relay.listen(0, hostname), "listening");
  test.after(() => void relay.close());
  site.cut = () => {
    site.isCut = true;
    ends.forEach((end) => end.destroy());
  };
  return Object.assign(site, { address: `http://${hostname}:${relay.address().port}/games/sparmino/` });
}

const isKept = (tab, build) =>
  until(`build ${build} to be kept`, () =>
    tab.page.evaluate(async (build) => navigator.serviceWorker.controller && Boolean(await caches.match(`${build}/index.html`)), build));

/** The builds from which a tab has loaded anything. */
const buildsOf = (tab) =>
  tab.page.evaluate(() => [...new Set(performance.getEntriesByType("resource").flatMap(({ name }) => name.match(/(?<=\/)\d+(?=\/)/) ?? []))]);

/** So that only the service worker can answer. */
async function goOffline(tab, site) {
  site.cut();
  await (await tab.page.context().newCDPSession(tab.page)).send("Network.clearBrowserCache");
}

test("the first load in English is under 9 MB with no font, and is enough to install and play offline", async (test) => {
  const own = await site(test);
  const tab = await openTab(test, own.address, { ...phone(), hasBlank: false });
  await tab.load(own.address);
  await isKept(tab, BUILD);
  test.diagnostic(`${own.bytes} bytes`);
  assert(own.bytes < 9e6);
  assert.deepEqual(own.asked.filter((path) => path.includes("/fonts/")), []);
  const devTools = await tab.page.context().newCDPSession(tab.page);
  const { installabilityErrors } = await devTools.send("Page.getInstallabilityErrors");
  assert.deepEqual(installabilityErrors.filter(({ errorId }) => errorId !== "in-incognito"), []);
  assert.equal((await devTools.send("Page.getAppManifest")).manifest.startUrl, own.address);

  await goOffline(tab, own);
  await tab.load(own.address);
  await firstMatch(tab);
  // The bot thinks in a worker, whose scripts must have been kept too.
  await until("the bot's move", async () => (await tab.click("Hard drop"), /keys:\("[^"]*","[^"]*D/.test(await tab.stored("/replays/"))));
});

test("an update takes over whole, with the fonts in use, and a tab of the old build plays on", async (test) => {
  const own = await site(test);
  const old = await openTab(test, own.address, { ...phone(), locale: "ja-JP" });
  await old.load(own.address);
  await isKept(old, BUILD);
  const fontsOf = (build) => own.asked.flatMap((path) => path.match(`(?<=/${build}/fonts/).*`) ?? []).sort();
  await until("the fonts", () => ["ja-bold.otf", "ja-regular.otf"].every((font) => fontsOf(BUILD).includes(font)));

  const NEXT = "12345";
  renameSync(join(own.folder, BUILD), join(own.folder, NEXT));
  for (const page of [join(own.folder, "index.html"), join(own.folder, NEXT, "index.html")]) {
    writeFileSync(page, readFileSync(page, "utf8").replaceAll(BUILD, NEXT));
  }
  const fresh = await (await old.sibling()).load(own.address);
  await isKept(fresh, NEXT);
  assert.deepEqual([await buildsOf(old), await buildsOf(fresh)], [[BUILD], [NEXT]]);
  assert.deepEqual(new Set(fontsOf(NEXT)), new Set(fontsOf(BUILD)));

  await goOffline(fresh, own);
  assert(await old.page.evaluate(async (build) => (await fetch(`${build}/worker.js`)).ok, BUILD));
  await old.page.goto("about:blank");
  // A font that had not been kept would fail to load, which is an error.
  await fresh.load(own.address);
  assert.deepEqual(await buildsOf(fresh), [NEXT]);
});
