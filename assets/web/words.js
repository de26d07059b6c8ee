// The page's own texts. The build puts each language's page.ftl into index.html.

const CHOSEN = "sparmino-language";

/** @type {string | undefined} */
let language;

/** @returns {HTMLScriptElement[]} */
function catalogues() {
  return [...document.scripts].filter((script) => script.lang);
}

/**
 * The game's last language, or before its first start the browser's.
 * @returns {void}
 */
export function chooseLanguage() {
  const wanted = [...navigator.languages];
  try {
    wanted.unshift(localStorage.getItem(CHOSEN) ?? "");
  } catch {
    // The store says that storage is denied.
  }
  const own = wanted.map((locale) => catalogues().find(({ lang }) => lang.slice(0, 2) === locale.split("-")[0]));
  document.documentElement.lang = language = own.find(Boolean)?.lang ?? "en";
}

/**
 * @param {string} tag
 * @returns {void}
 */
export function setLanguage(tag) {
  document.documentElement.lang = language = tag;
  try {
    localStorage.setItem(CHOSEN, tag);
  } catch {
    // As above.
  }
}

/**
 * @param {string} id
 * @param {Record<string, unknown>} values
 * @returns {string}
 */
export function say(id, values = {}) {
  const text = catalogues().find(({ lang }) => lang === language)?.text;
  const pattern = text?.match(new RegExp(`^${id} = (.*)`, "m"))?.[1] ?? id;
  return pattern.replace(/\{ \$(\w+) \}/g, (_, name) => String(values[name]));
}
