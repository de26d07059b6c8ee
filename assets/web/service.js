// The service worker, which only reads what offline.js has kept. The page comes from the network
// whenever it can, and names the one folder that all its files come from, so builds never mix.

const HOME = new URL(".", location.href).href;
/** In milliseconds: so long a silence counts as no network. */
const PATIENCE = 4000;

/** @returns {Promise<Response | undefined>} */
async function keptPage() {
  const folders = (await caches.keys()).filter((folder) => folder.replace(/\d+\/$/, "") === HOME);
  for (const folder of folders.reverse()) {
    const page = await caches.match(`${folder}index.html`, { ignoreVary: true });
    // A host may have redirected it, which the answer to a navigation must not show.
    if (page) return new Response(page.body, { headers: { "content-type": "text/html" } });
  }
}

/**
 * @param {Request} request
 * @returns {Promise<Response>}
 */
async function newestPage(request) {
  const fresh = fetch(request, { cache: "no-cache" });
  /** @type {Promise<undefined>} */
  const silence = new Promise((resolve) => setTimeout(resolve, PATIENCE));
  const answer = await Promise.race([fresh.catch(() => undefined), silence]);
  return answer && answer.status < 500 ? answer : ((await keptPage()) ?? fresh);
}

// TypeScript cannot know a page's types and a service worker's at once.
const worker = /** @type {any} */ (self);

worker.oninstall = () => worker.skipWaiting();
worker.onactivate = () => worker.clients.claim();

/** @param {{ request: Request, respondWith: (answer: Promise<Response>) => void }} event */
worker.onfetch = (event) => {
  const { request } = event;
  const path = request.url.startsWith(HOME) ? request.url.slice(HOME.length) : undefined;
  if (path === undefined || request.method !== "GET") return;
  if (request.mode === "navigate" && /^(index\.html)?([?#]|$)/.test(path)) {
    event.respondWith(newestPage(request));
  } else if (/^\d+\//.test(path)) {
    event.respondWith(caches.match(request, { ignoreVary: true }).then((kept) => kept ?? fetch(request)));
  }
};
