// Keeps the screen on during a game, where the browser can.

let isWanted = false;
/** @type {Promise<WakeLockSentinel | void>} */
let lock = null;

// It may be refused, as on a low battery.
// eslint-disable-next-line compat/compat
const hold = () => (lock = "wakeLock" in navigator ? navigator.wakeLock.request("screen").catch(() => {}) : null);

/** @param {boolean} wanted */
export function stayAwake(wanted) {
  if (wanted === isWanted) return;
  isWanted = wanted;
  if (wanted) hold();
  else lock?.then((held) => held && held.release());
}

// A hidden page loses its lock.
document.addEventListener("visibilitychange", () => isWanted && !document.hidden && hold());
