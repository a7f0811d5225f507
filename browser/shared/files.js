// A file that a person opens or saves, and a link's fragment.

import { byId, data, say } from "./page.js";
import { saveAs } from "./requests.js";

/**
 * Anyone may have written it.
 * @param {string} name
 */
export function linked(name) {
  try {
    return JSON.parse(new URLSearchParams(location.hash.slice(1)).get(name));
  } catch {
    byId("bad-link").hidden = false;
    return null;
  }
}

/** @param {Fault[]} [errors] */
export function complain(errors = [], node = byId("problem")) {
  /** @param {Fault} fault */
  const placed = ({ line, message, problem }) =>
    line ? say("at_line", { n: line, problem: message }) : (problem ?? message);
  node.textContent = errors.map(placed).join("\n");
}

/**
 * A file is sent as bytes, since it is the referee that knows which encoding they are in.
 * @param {File} file
 */
export const inBase64 = async (file) =>
  btoa(Array.from(new Uint8Array(await file.arrayBuffer()), (byte) => String.fromCharCode(byte)).join(""));

/**
 * @type {(name: string, save: () => Promise<Reply<{ yaml: string }>>, open: (file: string) => Promise<Reply>) => void}
 */
export function offerFiles(name, save, open) {
  byId("save").onclick = async () => {
    const { yaml, errors } = await save();
    complain(errors, byId("file-problem"));
    if (!errors) saveAs(new Blob([yaml], { type: "application/yaml" }), name);
  };
  byId("open").onchange = async () => {
    const [file] = byId("open").files;
    const isNoText = file.size > data.largest_file || /^(image|video|audio)\//.test(file.type);
    const content = isNoText ? "" : await inBase64(file);
    byId("open").value = "";
    const { errors } = isNoText ? { errors: [{ message: say("not_our_file") }] } : await open(content);
    complain(errors, byId("file-problem"));
    if (!errors) scrollTo(0, 0);
  };
}

addEventListener("hashchange", () => location.reload());
