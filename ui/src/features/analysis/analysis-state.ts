// The session's analysis board, as the screens know it.

import type { Client } from "../../app/client";
import type { AnalysisChange } from "../../generated/AnalysisChange";
import type { AnalysisView } from "../../generated/AnalysisView";
import type { LineText } from "../../generated/LineText";
import type { Side } from "../../generated/Side";
import { toast } from "../../kit/toast";
import { t } from "../../locales";

/** With no line, on the game in progress. */
export function openBoard(client: Client, line?: LineText): Promise<AnalysisView | undefined> {
  return open(client, () => client.ask("open_analysis", { line: line ?? null }));
}

export function resumeBoard(client: Client): Promise<AnalysisView | undefined> {
  return open(client, () => client.ask("resume_analysis", {}));
}

async function open(
  client: Client,
  ask: () => Promise<AnalysisView | undefined>,
): Promise<AnalysisView | undefined> {
  const view = await client.inOrder(ask);
  if (view?.withheld)
    toast(t(client.view.byLink.onBoard ? "linkGameNotAnalysed" : "dailyNotAnalysed"));
  return view;
}

export async function openToSolve(
  client: Client,
  line: LineText,
  solveFor: Side,
): Promise<AnalysisView | undefined> {
  const view = await openBoard(client, line);
  if (!view) return undefined;
  const state = new AnalysisState(client, view);
  await state.change({ solveFor });
  return state.view;
}

export class AnalysisState {
  constructor(
    private readonly client: Client,
    public view: AnalysisView,
  ) {}

  /** With no line, the game in progress. */
  async open(line?: LineText): Promise<void> {
    this.view = (await openBoard(this.client, line)) ?? this.view;
  }

  /** Gives the view before it, or none if it was refused, which the player has then been told. */
  change(change: AnalysisChange, id?: number): Promise<AnalysisView | undefined> {
    return this.client.inOrder(async () => {
      const before = this.view;
      const view = await this.client.ask("change_analysis", { id: id ?? this.view.id, change });
      // Another tab has put an untouched board away, and this one is still showing it.
      this.view = view ?? (await this.client.ask("resume_analysis", {})) ?? this.view;
      return view && before;
    });
  }

  /** Rejects while the edited position is not one. */
  finishEditing(): Promise<void> {
    return this.client.inOrder(async () => {
      const args = { id: this.view.id, change: "finishEditor" } as const;
      this.view = await this.client.host.call("change_analysis", args);
    });
  }

  close(): void {
    void this.client.inOrder(() => this.client.send("close_analysis", {}));
  }
}
