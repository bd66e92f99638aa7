// Loads the program, opens it on the canvas, and tells it what happens to the page.

import { Browser } from "./browser.js";
import { showProgress, showTrouble, uncover } from "./cover.js";
import { fetchProgram } from "./program.js";
import { claimDesk, FileStorage } from "./storage.js";
import init, { Page } from "./tablas.js";

const LINK_MARK = "#tablas-";

/** @param {string} reason */
globalThis.reportPanic = (reason) => showTrouble("page-crashed", reason);

fetchProgram(showProgress).then(
  (bytes) => start(bytes).catch((error) => showTrouble("page-not-started", error)),
  (error) => showTrouble("DecompressionStream" in globalThis ? "page-not-loaded" : "page-not-started", error),
);

/** @param {ArrayBuffer} bytes */
async function start(bytes) {
  const program = await WebAssembly.compile(bytes);
  await init({ module_or_path: program });
  const desk = await claimDesk();
  const storage = await FileStorage.open();

  let announce;
  const browser = new Browser(program, storage, new Promise((resolve) => (announce = resolve)));
  const canvas = document.querySelector("canvas");
  const files = storage.snapshot();
  const page = await Page.open(canvas, browser, [...files.values()], desk, !hasLink());
  announce(page);

  storage.listen(files, (state) => page.reportStorage(state), (file) => page.follow(file));
  takeDrops(browser);
  addEventListener("hashchange", () => openLink(page));
  addEventListener("beforeunload", (event) => {
    page.doChores();
    if (page.wouldLoseWork()) {
      event.preventDefault();
    }
  });
  openLink(page);
  uncover();
  canvas.focus();
  globalThis.tablas = { page, program };

  // Without it, as on a site that is not served securely, the page works but needs the network.
  navigator.serviceWorker?.register("offline.js").catch(() => {});
}

/** @returns {boolean} */
function hasLink() {
  return location.hash.startsWith(LINK_MARK);
}

/**
 * The fragment is then taken out of the address, or a reload would open it again over what has been done since.
 *
 * @param {Page} page
 */
function openLink(page) {
  if (hasLink()) {
    page.paste(location.hash);
    history.replaceState(null, "", location.pathname + location.search);
  }
}

/** @param {Browser} browser */
function takeDrops(browser) {
  // The window library would take them too, as paths that lead nowhere.
  const intercept = (name, listener) => {
    const handle = (event) => {
      event.preventDefault();
      event.stopPropagation();
      listener(event);
    };
    addEventListener(name, handle, { capture: true });
  };
  intercept("dragover", () => {});
  intercept("drop", (event) => browser.upload([...event.dataTransfer.files]));
}
