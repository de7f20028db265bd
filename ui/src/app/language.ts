// Keeps the app in the language that the settings, or else the system, ask for.

import type { FluentBundle } from "@fluent/bundle";
import type { Failure } from "../generated/Failure";
import { parseMessages, useMessages } from "../locales";
import { ENGLISH, type Language } from "../locales/language";
import { languageFor, wordPage } from "../locales/page";
import type { App } from "./app";
import type { Client } from "./client";

const fetched = new Map<Language, FluentBundle>();
let inUse: Language | undefined;
let changing = Promise.resolve();

const wantedBy = (client: Client): Language => languageFor(client.view.preferences.language);

/** False if the messages cannot be had, as when the network fails before the offline copy is made. */
async function fetchMessages(language: Language): Promise<boolean> {
  try {
    if (fetched.has(language)) return true;
    const text = await (await fetch(language.url)).text();
    fetched.set(language, parseMessages(language.tag, text));
    return true;
  } catch {
    return false;
  }
}

/** False if it is in use already, or has not been fetched. */
function switchTo(client: Client, language: Language): boolean {
  const messages = fetched.get(language);
  if (!messages || language === inUse) return false;
  inUse = language;
  wordPage(language);
  // Unlike `navigator.language`, which can be "C", this is always a valid tag.
  useMessages(language.tag, messages, new Intl.DateTimeFormat().resolvedOptions().locale);
  client.host.webApp?.nameIn(language.tag);
  return true;
}

/** A language that cannot be had must not lock a player out. */
export async function startLanguage(client: Client): Promise<void> {
  for (const language of [wantedBy(client), languageFor(ENGLISH)]) {
    if (await fetchMessages(language)) return void switchTo(client, language);
  }
  throw { code: "downloadFailed" } satisfies Failure;
}

/** An import, another tab or the system may change the language too. */
export function followLanguage(app: App): void {
  const { client } = app;
  let asked: Language | undefined;
  const change = async (language: Language): Promise<void> => {
    if (!fetched.has(language)) await fetchMessages(language);
    if (language === asked && switchTo(client, language)) app.redraw();
  };
  const follow = (): void => {
    if (wantedBy(client) === asked) return;
    asked = wantedBy(client);
    changing = change(asked);
  };
  client.watch(follow);
  addEventListener("languagechange", follow);
}

/** Resolves once the language that the settings ask for is in use, or cannot be had. */
export function languageSettled(): Promise<void> {
  return changing;
}

/** With `null`, the system's. False, with nothing changed, if its messages cannot be had. */
export async function chooseLanguage(client: Client, tag: string | null): Promise<boolean> {
  if (!(await fetchMessages(languageFor(tag)))) return false;
  await client.prefer(() => ({ language: tag }));
  return true;
}
