// The documents in IndexedDB. A browser runs one writing transaction on them at a time, across all
// tabs, so what a transaction has read is still there when it writes.

const DATABASE = "mancala";
const STORE = "documents";

export type Name = "save" | "backup";

/** Whatever is stored under each name, which after damage need not be text. */
export type Documents = Record<Name, unknown>;

export interface Writer {
  put(name: Name, text: string): void;
  /** Moves a damaged document to a key of its own, where nothing ever replaces it. */
  setAside(name: Name): void;
}

export class Database {
  private connection: IDBDatabase | undefined;

  /** Calls `change` at most once. Either all that it writes is on the disk, or this rejects. */
  async transact(change: (stored: Documents, writer: Writer) => void): Promise<void> {
    const transaction = await this.begin();
    const store = transaction.objectStore(STORE);
    const [save, backup] = [store.get("save"), store.get("backup")];
    return new Promise((resolve, reject) => {
      transaction.oncomplete = () => resolve();
      transaction.onabort = () => reject(transaction.error);
      // Requests are answered in order, so the save has been read as well.
      backup.onsuccess = () => {
        const stored = { save: save.result, backup: backup.result };
        try {
          change(stored, writerFor(store, stored));
        } catch (error) {
          reject(error);
          transaction.abort();
        }
      };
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

function writerFor(store: IDBObjectStore, stored: Documents): Writer {
  return {
    put: (name, text) => store.put(text, name),
    setAside(name) {
      const [unique] = crypto.getRandomValues(new Uint32Array(1));
      store.add(stored[name], `damaged ${name} ${new Date().toISOString()} ${unique}`);
      store.delete(name);
    },
  };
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
