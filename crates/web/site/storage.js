// The user's files in the browser's storage, which all of its tabs share.

/**
 * A file, or with no bytes its removal.
 *
 * @typedef {{ path: string, bytes?: Uint8Array, modified?: number }} StoredFile
 * @typedef {"kept" | "full" | "refused"} StorageState
 */

const NAME = "tablas";
const FORMAT_VERSION = 1;
const FILES = "files";

/** Holds every file in memory too, so that work goes on when the browser stores nothing. */
export class FileStorage {
  /** @type {Map<string, StoredFile>} */
  #files = new Map();
  /** @type {Map<string, StoredFile>} What the database lacks, to be tried again with the next change. */
  #unstored = new Map();
  /** @type {IDBDatabase | undefined} */
  #database;
  /** @type {StorageState} */
  #state = "kept";
  #otherTabs = new BroadcastChannel(NAME);
  /** @type {(state: StorageState) => void} */
  #onState = () => {};
  /** @type {(file: StoredFile) => void} */
  #onFileFromOtherTab = () => {};

  /** @returns {Promise<FileStorage>} */
  static async open() {
    const storage = new FileStorage();
    try {
      const database = await openDatabase();
      const files = await resultOf(database.transaction(FILES).objectStore(FILES).getAll());
      files.forEach((file) => storage.#note(file));
      storage.#database = database;
    } catch (error) {
      storage.#state = stateAfter(error);
    }
    storage.#otherTabs.onmessage = ({ data: file }) => {
      storage.#note(file);
      storage.#unstored.delete(file.path);
      storage.#onFileFromOtherTab(file);
    };
    return storage;
  }

  /** @returns {Map<string, StoredFile>} The files by their paths. A file that changes becomes another object. */
  snapshot() {
    return new Map(this.#files);
  }

  /**
   * Tells the listeners of the state, and of all that has changed since `known` was a snapshot, and goes on telling them.
   *
   * @param {Map<string, StoredFile>} known
   * @param {(state: StorageState) => void} onState
   * @param {(file: StoredFile) => void} onFileFromOtherTab
   */
  listen(known, onState, onFileFromOtherTab) {
    this.#onState = onState;
    this.#onFileFromOtherTab = onFileFromOtherTab;
    onState(this.#state);
    changesBetween(known, this.#files).forEach((file) => onFileFromOtherTab(file));
  }

  /** @param {StoredFile[]} files They are stored together or not at all. */
  store(files) {
    for (const file of files) {
      this.#note(file);
      this.#unstored.set(file.path, file);
      this.#otherTabs.postMessage(file);
    }
    if (this.#database) {
      this.#catchUp(files);
    }
  }

  /** @param {StoredFile} file */
  #note(file) {
    if (file.bytes) {
      this.#files.set(file.path, file);
    } else {
      this.#files.delete(file.path);
    }
  }

  /**
   * The new files go first and by themselves, so that a table which does not fit keeps no game from being stored.
   *
   * @param {StoredFile[]} files
   */
  async #catchUp(files) {
    try {
      await this.#write(files);
      if (this.#state !== "kept") {
        await this.#write([...this.#unstored.values()]);
        this.#setState("kept");
      }
    } catch (error) {
      this.#setState(stateAfter(error));
    }
  }

  /** @param {StoredFile[]} files */
  async #write(files) {
    const transaction = this.#database.transaction(FILES, "readwrite");
    const stored = transaction.objectStore(FILES);
    for (const file of files) {
      if (file.bytes) {
        stored.put(file);
      } else {
        stored.delete(file.path);
      }
    }
    // Without this, a page that is being left may take the transaction with it.
    transaction.commit();
    await new Promise((resolve, reject) => {
      transaction.oncomplete = resolve;
      transaction.onabort = () => reject(transaction.error);
    });
    for (const file of files.filter((file) => this.#unstored.get(file.path) === file)) {
      this.#unstored.delete(file.path);
    }
  }

  /** @param {StorageState} state */
  #setState(state) {
    this.#state = state;
    this.#onState(state);
  }
}

/**
 * @param {Map<string, StoredFile>} before
 * @param {Map<string, StoredFile>} after
 * @returns {StoredFile[]} What turns the one snapshot into the other.
 */
export function changesBetween(before, after) {
  const removed = [...before.keys()].filter((path) => !after.has(path)).map((path) => ({ path }));
  const written = [...after.values()].filter((file) => before.get(file.path) !== file);
  return [...removed, ...written];
}

/**
 * Each tab keeps its work in progress at a desk of its own, for as long as it is open.
 *
 * @returns {Promise<number>} The first that is free, from 1. A browser that has no locks to give has only that one.
 */
export async function claimDesk() {
  try {
    let desk = 1;
    while (!(await tryToHold(`${NAME}-desk-${desk}`))) {
      desk += 1;
    }
    return desk;
  } catch {
    return 1;
  }
}

/**
 * @param {string} name
 * @returns {Promise<boolean>} Whether the lock was free. It is then held for good.
 */
function tryToHold(name) {
  return new Promise((resolve, reject) => {
    const hold = (lock) => {
      resolve(lock !== null);
      return lock && new Promise(() => {});
    };
    navigator.locks.request(name, { ifAvailable: true }, hold).catch(reject);
  });
}

/** @returns {Promise<IDBDatabase>} */
function openDatabase() {
  const request = indexedDB.open(NAME, FORMAT_VERSION);
  request.onupgradeneeded = () => request.result.createObjectStore(FILES, { keyPath: "path" });
  return resultOf(request);
}

/**
 * @template T
 * @param {IDBRequest<T>} request
 * @returns {Promise<T>}
 */
function resultOf(request) {
  return new Promise((resolve, reject) => {
    request.onsuccess = () => resolve(request.result);
    request.onerror = () => reject(request.error);
  });
}

/**
 * @param {Error | null} error
 * @returns {StorageState}
 */
function stateAfter(error) {
  return error?.name === "QuotaExceededError" ? "full" : "refused";
}
