// The documents in IndexedDB. A browser runs one writing transaction on them at a time, across all
// tabs, so what a transaction has read is still there when it writes.

import { Draft, KEYS, type Key, type Values } from "./draft";

const DATABASE = "mancala";
const STORE = "documents";

export class Database {
  private connection: IDBDatabase | undefined;
  /** What was stored when this tab last looked. */
  private values: Values | undefined;

  /** Calls `change` at most once. Either all that it writes is on the disk, or this rejects. */
  async transact(change: (draft: Draft) => void): Promise<void> {
    const transaction = await this.begin();
    const store = transaction.objectStore(STORE);
    this.values = await new Promise<Values>((resolve, reject) => {
      transaction.onabort = () => reject(transaction.error);
      this.read(store, (values) => {
        const draft = new Draft(store, values);
        transaction.oncomplete = () => resolve(draft.values);
        try {
          change(draft);
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      });
    });
  }

  /** By callback, since in old browsers a transaction ends before a promise is followed up. */
  private read(store: IDBObjectStore, then: (values: Values) => void): void {
    readKeys(store, ["stamp"], ({ stamp }) => {
      if (stamp !== undefined && stamp === this.values?.stamp) then(this.values);
      else readKeys(store, KEYS, then);
    });
  }

  private async begin(): Promise<IDBTransaction> {
    const start = (connection: IDBDatabase): IDBTransaction =>
      connection.transaction(STORE, "readwrite", { durability: "strict" });
    try {
      if (this.connection) return start(this.connection);
    } catch {
      // The connection closes when site data is cleared, and on iOS after time in the background.
    }
    this.connection = await connect();
    return start(this.connection);
  }
}

function readKeys(
  store: IDBObjectStore,
  keys: readonly Key[],
  then: (values: Values) => void,
): void {
  const values: Values = {};
  for (const key of keys) {
    const request = store.get(key);
    request.onsuccess = () => {
      values[key] = request.result;
      if (Object.keys(values).length === keys.length) then(values);
    };
  }
}

function connect(): Promise<IDBDatabase> {
  return new Promise((resolve, reject) => {
    const request = indexedDB.open(DATABASE);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE);
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      request.result.onversionchange = () => request.result.close();
      resolve(request.result);
    };
  });
}
