// The other player of a game by link, who writes links as docs/players/notation.md describes them.

import { crc32 } from "node:zlib";
import { base32nopad } from "@scure/base";
import type { Running } from "./shell.ts";

/** The fragment that answers the turn which was sent last. */
export async function friendsAnswer(app: Running, random: () => number): Promise<string> {
  const { line, byLink } = (await app.call("get_view")).view;
  let { moves } = line;
  for (;;) {
    const { boards } = await app.call("study", { line: { ...line, moves } });
    const board = boards.at(-1);
    if (board.turn !== "top") break;
    moves += board.moves[Math.floor(random() * board.moves.length)].from.pit;
  }

  const sent = Buffer.from(base32nopad.decode(byLink.toSend.split("=")[1].toUpperCase()));
  const [version, start, receiverMovedFirst] = sent;
  const [id, yourName] = [sent.subarray(3, 7), sent.subarray(7, 8 + 2 * sent[7])];
  const body = Buffer.concat([
    Buffer.of(version, start, 1 - receiverMovedFirst),
    id,
    Buffer.of(1, 0, "B".charCodeAt(0)),
    yourName,
    Buffer.from(moves.length % 2 ? `${moves}0` : moves, "hex"),
  ]);
  const checksum = Buffer.alloc(4);
  checksum.writeUInt32BE(crc32(body));
  return `#game=${base32nopad.encode(Buffer.concat([body, checksum]))}`;
}
