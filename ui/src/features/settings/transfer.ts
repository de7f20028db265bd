// Export and import of everything, as one file.

import type { Client } from "../../app/client";
import { causeSentence, failureSentence } from "../../app/failure";
import { languageSettled } from "../../app/language";
import { LIMITS, SAVE_OPENING } from "../../generated/constants";
import type { Failure } from "../../generated/Failure";
import type { Holdings } from "../../generated/Holdings";
import type { ImportSummary } from "../../generated/ImportSummary";
import { buttonRow, note, section, table, textButton } from "../../kit/controls";
import { type Child, html } from "../../kit/dom";
import { confirm } from "../../kit/sheet";
import { toast } from "../../kit/toast";
import { sentences, t } from "../../locales";
import { shortDate } from "../../locales/format";

/** With no list iOS offers the camera too. A file that was sent on may have lost its own type. */
const FILE_TYPES = ".json,application/json,text/plain,application/octet-stream";

async function exportAll(client: Client): Promise<void> {
  const contents = await client.ask("export_save", {});
  if (contents === undefined) return;
  try {
    if (await client.host.saveFile(`mancala-${client.view.daily.today}.json`, contents))
      toast(t("exported"));
  } catch (error) {
    toast(causeSentence(error));
  }
}

function comparison({ current, incoming }: ImportSummary): Child {
  const kinds = Object.keys(current) as (keyof Holdings)[];
  const held = kinds.filter((kind) => current[kind] + incoming[kind] > 0);
  const rows = held.map((kind) => [
    t(`holdings-${kind}`),
    String(current[kind]),
    String(incoming[kind]),
  ]);
  return rows.length > 0 && table([t("holdings"), t("holdingsHere"), t("holdingsInFile")], rows);
}

/** Rejects with a `Failure`. */
async function readText(file: File): Promise<string> {
  // A film must not be read to its end. Three more bytes allow for a byte-order mark.
  const opening = await file.slice(0, SAVE_OPENING.length + 3).text();
  if (file.size > LIMITS.importBytes && !opening.startsWith(SAVE_OPENING))
    throw {
      code: "fileTooLarge",
      args: { megabytes: LIMITS.importBytes / 2 ** 20 },
    } satisfies Failure;
  try {
    return new TextDecoder("utf-8", { fatal: true }).decode(await file.arrayBuffer());
  } catch (error) {
    throw { code: error instanceof TypeError ? "fileNotUtf8" : "fileUnread" } satisfies Failure;
  }
}

async function importAll(client: Client, file: File): Promise<void> {
  const contents = await readText(file).catch((error: unknown) =>
    toast(failureSentence(error, "import_save")),
  );
  if (contents === undefined) return;
  const summary = await client.ask("inspect_import", { text: contents });
  if (!summary) return;
  const last = summary.dropsOther && client.view.lastImport;
  const detail = sentences(
    t("questionDetail-import"),
    t("importKeeps"),
    last && t("importDropsOther", { date: shortDate(last.date) }),
  );
  if (!(await confirm("import", detail, { extra: comparison(summary) }))) return;
  if (await client.send("import_save", { text: contents, replacing: summary.stamp }))
    await tell("imported");
}

/** In the language of the data that has just come into use. */
async function tell(news: "imported" | "importUndone"): Promise<void> {
  await languageSettled();
  toast(t(news));
}

/** Nothing is lost either way, so nothing is asked. */
export function undoImportRow(client: Client): Child {
  const last = client.view.lastImport;
  if (!last) return undefined;
  const run = async (): Promise<void> => {
    if (await client.send(last.undone ? "redo_import" : "undo_import", {}))
      await tell(last.undone ? "imported" : "importUndone");
  };
  const label = t(last.undone ? "redoImport" : "undoImport", { date: shortDate(last.date) });
  return buttonRow(textButton("undo-import", label, run));
}

export function transferSection(client: Client): HTMLElement {
  const picker = html("input", { type: "file", accept: FILE_TYPES, hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would not be a change.
    picker.value = "";
    if (file) await importAll(client, file);
  });
  return section(
    t("yourData"),
    note(t("dataNote")),
    buttonRow(
      textButton("export", t("exportData"), () => exportAll(client)),
      textButton("import", t("importData"), () => picker.click()),
    ),
    picker,
  );
}
