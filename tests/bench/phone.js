// A cheap phone: Chromium with its processor slowed four times, on a line of 10 Mbit/s.

import { playing } from "../e2e/lib/ways.js";
import { compare } from "./beside.js";
import { frames } from "./frames.js";

const SIZE = [390, 844];
const LINE = { offline: false, latency: 40, downloadThroughput: 10_000_000 / 8, uploadThroughput: -1 };

async function slowDown(page) {
  const session = await page.context().newCDPSession(page);
  await session.send("Emulation.setCPUThrottlingRate", { rate: 4 });
  await session.send("Network.enable");
  await session.send("Network.emulateNetworkConditions", LINE);
}

/** By the page's own clock, which starts as the link is followed. Nothing is cached. */
function secondsToFirstMove(folder) {
  const options = { open: "sokoban:7#|#5-#|#@$-.-#|#5-#|7#", size: SIZE, density: 1, prepare: slowDown, isGzipped: true, folder };
  return playing("touch", options, async (game) => {
    await game.arrows("R");
    await game.until("Moves 1");
    return (await game.read("performance.now()")) / 1000;
  });
}

export const link = () => compare("From link to first move at 10 Mbit/s", "s", 5, secondsToFirstMove);

export const phone = () => frames("touch", { size: SIZE, slowDown });
