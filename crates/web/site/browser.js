// What the program asks of the browser, and what it is told in return. Its side is `src/scripts.rs` and `src/page.rs`.

import { showTrouble } from "./cover.js";
import { WorkerPool } from "./workers.js";

/** One byte more than the largest file that is opened, which is enough for the program to refuse it. */
const MOST_BYTES = 32 * 1024 * 1024 + 1;

/** A download has begun after so many milliseconds. */
const DOWNLOAD_TIME = 60_000;

export class Browser {
  address = location.href.split("#")[0];
  languages = [...navigator.languages];

  /** @type {Promise<import("./tablas.js").Page>} The program asks for things while it is still opening. */
  #page;
  #isCallDue = false;
  #storage;
  #workers;

  /**
   * @param {WebAssembly.Module} program
   * @param {import("./storage.js").FileStorage} storage
   * @param {Promise<import("./tablas.js").Page>} page
   */
  constructor(program, storage, page) {
    this.#page = page;
    this.#storage = storage;
    this.#workers = new WorkerPool(program, storage, {
      takeNews: async (number, files, news) => (await page).takeNews(number, files, news),
      loseJob: async (number, reason) => (await page).loseJob(number, reason),
    });
  }

  callSoon() {
    if (!this.#isCallDue) {
      this.#isCallDue = true;
      setTimeout(async () => {
        this.#isCallDue = false;
        (await this.#page).doChores();
      });
    }
  }

  /** @param {import("./storage.js").StoredFile[]} files */
  store(files) {
    this.#storage.store(files);
  }

  /**
   * @param {string} name
   * @param {Uint8Array} bytes
   */
  download(name, bytes) {
    const link = document.createElement("a");
    link.href = URL.createObjectURL(new Blob([bytes], { type: "application/octet-stream" }));
    link.download = name;
    link.click();
    setTimeout(() => URL.revokeObjectURL(link.href), DOWNLOAD_TIME);
  }

  pickFiles() {
    const picker = document.querySelector("#picker");
    picker.value = "";
    picker.onchange = () => this.upload([...picker.files]);
    picker.click();
  }

  /** @param {File[]} files */
  async upload(files) {
    for (const file of files) {
      // A folder that is dropped cannot be read, and is passed on as a file that holds no text.
      const bytes = await file.slice(0, MOST_BYTES).arrayBuffer().catch(() => new ArrayBuffer(1));
      (await this.#page).upload(file.name, new Uint8Array(bytes));
    }
  }

  async paste() {
    const page = await this.#page;
    const text = await navigator.clipboard?.readText().catch(() => undefined);
    if (text === undefined) {
      page.refuseClipboard();
    } else {
      page.paste(text);
    }
  }

  /** @param {Error} error */
  complain(error) {
    showTrouble("page-crashed", error);
  }

  /**
   * @param {string} request
   * @returns {number}
   */
  startJob(request) {
    return this.#workers.start(request);
  }

  /** @param {number} number */
  stopJob(number) {
    this.#workers.stop(number);
  }
}
