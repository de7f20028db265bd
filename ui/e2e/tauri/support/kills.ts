// An installation of the app, as a shell to be killed.

import type { Shell } from "../../support/kills/shell.ts";
import type { Installation } from "./installation.ts";

export function windowShell(installed: Installation): Shell {
  return {
    async launch() {
      const app = await installed.launch();
      return {
        evaluate: (run, argument) => app.driver.evaluate(run, argument),
        async call(command, args) {
          const reply = await app.invoke(command, args);
          if (reply.refused) throw new Error(`${command}: ${reply.refused.message}`);
          return reply;
        },
        reload: () => app.driver.send("POST", "/refresh", {}),
      };
    },
    kill: () => installed.kill(),
  };
}
