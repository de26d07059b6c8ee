// Keeps this build's files, for service.js to give out without a network. Each build has a cache
// of its own, named as its folder is, which gets its index.html only when it is whole.

const FOLDER = new URL(".", import.meta.url).href;
const HOME = new URL("..", FOLDER).href;

/** @type {Promise<unknown>[]} */
const beingKept = [];

/** @returns {Promise<Cache | undefined>} There is none without HTTPS, or where storage is denied. */
async function ownCache() {
  try {
    return await caches.open(FOLDER);
  } catch {
    return undefined;
  }
}

/**
 * @param {string} name Within the build's folder.
 * @returns {Promise<Response>}
 */
export async function fetchKept(name) {
  const cache = await ownCache();
  const kept = await cache?.match(FOLDER + name, { ignoreVary: true });
  if (kept) return kept;
  const response = await fetch(FOLDER + name);
  // Some hosts answer for a missing file with a page.
  const isFile = response.ok && !response.headers.get("content-type")?.startsWith("text/html");
  if (cache && isFile) beingKept.push(cache.put(FOLDER + name, response.clone()).catch(console.warn));
  return response;
}

/**
 * @param {string[]} names All that the game needs to start.
 * @returns {Promise<void>}
 */
export async function keepForOffline(names) {
  const cache = await ownCache();
  if (!cache || !navigator.serviceWorker) return;
  await navigator.serviceWorker.register(`${HOME}service.js`);
  if (await cache.match(`${FOLDER}index.html`, { ignoreVary: true })) return;
  await Promise.all(beingKept);
  const kept = (await cache.keys()).map(({ url }) => url);
  await cache.addAll(names.map((name) => FOLDER + name).filter((url) => !kept.includes(url)));

  const older = (await caches.keys()).filter((folder) => folder !== FOLDER && folder.replace(/\d+\/$/, "") === HOME);
  const last = older.at(-1);
  if (last) {
    const held = (await (await caches.open(last)).keys()).map(({ url }) => url.slice(last.length));
    await Promise.allSettled(held.filter((name) => name.startsWith("fonts/")).map((name) => cache.add(FOLDER + name)));
  }
  await cache.add(`${FOLDER}index.html`);
  // A tab may still be running the build before this one.
  for (const folder of older) {
    await (folder === last ? (await caches.open(folder)).delete(`${folder}index.html`) : caches.delete(folder));
  }
}
