import { data, say } from "../../pictures/board/page.js";

// Never fails: the answer has `errors` instead, and the `status` if the server was reached.
export async function request(path, { body, key, method = body ? "POST" : "GET" } = {}) {
  try {
    const response = await fetch(`${data.base}${path}${path.includes("?") ? "&" : "?"}lang=${data.lang}`, {
      method,
      headers: { "Content-Type": "application/json", ...(key && { Authorization: `Bearer ${key}` }) },
      body: body && JSON.stringify(body),
    });
    return { ...(await response.json()), status: response.status };
  } catch {
    return { errors: [{ message: say("offline") }] };
  }
}
