// Asking the server. Nothing here throws: an answer has `errors` instead, and a `status` if the server was reached.

import { html } from "../../pictures/board/dom.js";
import { data, say } from "../../pictures/page/page.js";

/** @type {(path: string, call: Call, read: (response: Response) => Promise<any>) => Promise<any>} */
async function answered(path, { body, key, method = body ? "POST" : "GET" }, read) {
  try {
    const response = await fetch(`${data.base}${path}${path.includes("?") ? "&" : "?"}lang=${data.lang}`, {
      method,
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
    });
    return { ...(await (response.ok ? read(response) : response.json())), status: response.status };
  } catch {
    return { errors: [{ message: say("offline") }] };
  }
}

/** @type {<T = any>(path: string, call?: Call) => Promise<Reply<T>>} */
export const request = (path, call = {}) => answered(path, call, (response) => response.json());

/** @type {(blob: Blob, name: string) => void} */
export const saveAs = (blob, name) => html("a", { href: URL.createObjectURL(blob), download: name }).click();

/** @type {(path: string, key: string, name: string) => Promise<Reply>} */
export const save = (path, key, name) =>
  answered(path, { key }, async (response) => saveAs(await response.blob(), name));
