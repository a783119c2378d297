// What covers the canvas while there is no game on it: a loading bar, or why it has failed.

const FAILURES = {
  download: {
    en: "The game could not be downloaded. Check your connection.",
    zh: "游戏下载失败，请检查网络连接。",
  },
  webgl: {
    en: "Fangge needs WebGL, which this browser lacks or has switched off.",
    zh: "方格需要 WebGL，但这个浏览器不支持或已将其关闭。",
  },
  crash: {
    en: "Sorry, the game has stopped. Reload to go on from your last save.",
    zh: "抱歉，游戏出错了。重新加载即可从最近的存档继续。",
  },
};

/**
 * @param {string} selector
 * @returns {HTMLElement}
 */
export function element(selector) {
  return /** @type {HTMLElement} */ (document.querySelector(selector));
}

/**
 * @param {{ en: string, zh: string }} text
 * @returns {string}
 */
export function translated(text) {
  return document.documentElement.lang.startsWith("zh") ? text.zh : text.en;
}

export function hasFailed() {
  return element("#cover p").textContent !== "";
}

/** @param {number} done From 0 to 1. */
export function showProgress(done) {
  element("#cover progress").setAttribute("value", String(done));
}

/**
 * The first failure stays: those that follow are its consequences.
 * @param {keyof typeof FAILURES} kind
 * @param {unknown} [detail]
 */
export function showFailure(kind, detail = "") {
  if (hasFailed()) return;
  const message = translated(FAILURES[kind]);
  element("#cover p").textContent = `${message}\n${detail}`;
  element("#status").textContent = message;
  element("#cover progress").hidden = true;
  element("#cover button").hidden = false;
  element("#cover").hidden = false;
  console.error(message, detail);
}
