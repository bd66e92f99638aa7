// What covers the canvas while the program loads, and again if it fails.

const cover = document.querySelector("#cover");
const bar = cover.querySelector("progress");

/** @param {number} bytes How much of the program has come. */
export function showProgress(bytes) {
  bar.value = bytes;
}

export function uncover() {
  cover.hidden = true;
}

/**
 * The first trouble stays, since any later one follows from it.
 *
 * @param {string} id An entry of the catalogues.
 * @param {unknown} reason In the browser's words, or the program's.
 */
export function showTrouble(id, reason) {
  const trouble = cover.querySelector("#trouble");
  if (trouble.textContent) {
    return;
  }
  const words = document.querySelector("#words").content;
  const tags = [...navigator.languages.map((locale) => locale.split("-")[0]), "en"];
  const sentence = tags.map((tag) => words.querySelector(`[lang="${tag}"][data-id="${id}"]`)).find(Boolean);
  trouble.lang = sentence.lang;
  trouble.textContent = sentence.textContent;
  cover.querySelector("#reason").textContent = String(reason);
  bar.hidden = true;
  cover.hidden = false;
}
