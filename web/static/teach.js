import { html } from "../../pictures/board/dom.js";
import { Stored } from "../../pictures/page/memory.js";
import { byId, data, say } from "../../pictures/page/page.js";
import { keepKey, storedKey } from "./keys.js";
import { orderForm } from "./order.js";
import { request } from "./requests.js";

/** @param {string} id */
const resultsOf = (id) => `${data.base}/c/${id}/results`;
/** @type {Stored<{ id: string, made: number }[]>} */
const stored = new Stored("classes", []);
const classes = stored.value.filter(({ id }) => storedKey(`teacher:${id}`));

for (const { id, made } of classes) {
  const date = new Date(made).toLocaleString(data.lang, { dateStyle: "medium", timeStyle: "short" });
  byId("classes").append(html("a", { class: "button", href: resultsOf(id) }, say("class_of", { date })));
}
byId("classes").hidden = !classes.length;

orderForm(
  (call) => request("/api/classes", call),
  ({ class: id, key }) => {
    stored.update((others) => [{ id, made: Date.now() }, ...others]);
    location.assign(resultsOf(id) + keepKey(`teacher:${id}`, key));
  },
);
