// Export and import of everything, as one file.

import { asFailure, type Client } from "../client";
import type { Holdings } from "../generated/Holdings";
import type { ImportSummary } from "../generated/ImportSummary";
import { buttonRow, note, section, table, textButton } from "../kit/controls";
import { html } from "../kit/dom";
import { confirm } from "../kit/sheet";
import { toast } from "../kit/toast";
import { text } from "../text";

/** A little over what the session takes, so that it refuses a huge file without all of it being read. */
const READ_BYTES = 5 * 1024 * 1024 + 16;

async function exportAll(client: Client): Promise<void> {
  const contents = await client.ask("export_save", {});
  if (contents === undefined) return;
  try {
    if (await client.host.saveFile(text.exportName(client.view.daily.today), contents))
      toast(text.exported);
  } catch (error) {
    toast(text.failure(asFailure(error)));
  }
}

function comparison({ current, incoming }: ImportSummary): HTMLElement {
  const kinds = Object.keys(text.holdings) as (keyof Holdings)[];
  const rows = kinds.map((kind) => [
    text.holdings[kind],
    String(current[kind]),
    String(incoming[kind]),
  ]);
  return table([text.holdingsTitle, ...text.importColumns], rows);
}

async function importAll(client: Client, file: File): Promise<void> {
  const contents = await file
    .slice(0, READ_BYTES)
    .text()
    .catch(() => undefined);
  if (contents === undefined) return toast(text.unreadableFile);
  const summary = await client.ask("inspect_import", { text: contents });
  if (!summary || !(await confirm(text.importQuestion, "danger", comparison(summary)))) return;
  if (await client.send("import_save", { text: contents })) toast(text.imported);
}

export function transferSection(client: Client): HTMLElement {
  const picker = html("input", { type: "file", hidden: "" });
  picker.addEventListener("change", async () => {
    const file = picker.files?.[0];
    // Otherwise choosing the same file again would not be a change.
    picker.value = "";
    if (file) await importAll(client, file);
  });
  return section(
    text.yourData,
    note(text.dataNote),
    buttonRow(
      textButton("export", text.exportData, () => exportAll(client)),
      textButton("import", text.importData, () => picker.click()),
    ),
    picker,
  );
}
