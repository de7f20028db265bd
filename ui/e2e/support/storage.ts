// Reads and writes the app's IndexedDB documents from outside the app.

import type { Page } from "@playwright/test";

/** Every stored document by its key: "save", "backup", and any that were set aside. */
export async function storedDocuments(page: Page) {
  const { stamp: _, ...documents } = await page.evaluate(transact, {});
  return documents;
}

/** The stored save, parsed. */
export async function storedSave(page: Page) {
  return JSON.parse((await storedDocuments(page)).save ?? "null");
}

/** Stores documents as they are. The page may be any of the app's origin. */
export async function storeDocuments(page: Page, documents: Record<string, unknown>) {
  await page.evaluate(transact, documents);
}

/** A whole save with these parts in place of a first launch's. */
export function saveWith(parts = {}) {
  const tally = { wins: 0, losses: 0, draws: 0, best: null };
  return {
    format: "mancala-kalah",
    version: 1,
    mode: "classic",
    games: {},
    records: { classic: {}, quick: {}, daily: { tally, days: {} } },
    recent: [],
    preferences: { speed: "instant", sound: false, tutorialOffered: true },
    ...parts,
  };
}

/** A saved game. Only the mode "practice" takes a position other than its own start. */
export function gameWith({
  position = "4,4,4,4,4,4:0/4,4,4,4,4,4:0/b",
  moves = "",
  rules = "skip,standard,single",
  ...others
} = {}) {
  const [lap, capture, sowing] = rules.split(",");
  const line = { position, moves, rules: capture ? { lap, capture, sowing } : rules };
  return { line, level: "easy", seed: "1", dealt: "2027-01-15", finishes: 0, ...others };
}

function transact(documents: Record<string, unknown>) {
  return new Promise<Record<string, string>>((resolve, reject) => {
    const request = indexedDB.open("mancala");
    request.onupgradeneeded = () => request.result.createObjectStore("documents");
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      const transaction = request.result.transaction("documents", "readwrite");
      const store = transaction.objectStore("documents");
      for (const [key, value] of Object.entries(documents)) {
        store.put(value, key);
        store.delete(`${key}, rest`);
        store.delete("stamp");
      }
      const [keys, values] = [store.getAllKeys(), store.getAll()];
      transaction.onabort = () => reject(transaction.error);
      transaction.oncomplete = () => {
        request.result.close();
        resolve(Object.fromEntries(keys.result.map((key, index) => [key, values.result[index]])));
      };
    };
  });
}
