import { expect, test } from "vitest";
import { invitationNote } from "./invite-sheet";

test("a friend is said to need no app only if the links open in a browser", () => {
  expect(invitationNote("https://example.org/mancala/")).toContain("needs no app");
  expect(invitationNote("mancala://open")).toContain("needs this app too");
});
