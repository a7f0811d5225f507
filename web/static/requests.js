// Asking the server. Nothing here throws: an answer has `errors` instead, and a `status` if the server was reached.

import { data, html, say } from "../../pictures/board/page.js";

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

export const request = (path, options = {}) => answered(path, options, (response) => response.json());

export const saveAs = (blob, name) => html("a", { href: URL.createObjectURL(blob), download: name }).click();

export const save = (path, key, name) =>
  answered(path, { key }, async (response) => saveAs(await response.blob(), name));
