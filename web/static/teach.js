import { recallData, rememberData } from "../../pictures/board/memory.js";
import { byId, data, html, say } from "../../pictures/board/page.js";
import { keepKey, storedKey } from "./keys.js";
import { orderForm } from "./order.js";
import { request } from "./requests.js";

const resultsOf = (id) => `${data.base}/c/${id}/results`;
const classes = (recallData("classes") ?? []).filter(({ id }) => storedKey(`teacher:${id}`));

for (const { id, made } of classes) {
  const date = new Date(made).toLocaleString(data.lang, { dateStyle: "medium", timeStyle: "short" });
  byId("classes").append(html("a", { class: "button", href: resultsOf(id) }, say("class_of", { date })));
}
byId("classes").hidden = !classes.length;

orderForm(
  (body) => request("/api/classes", { body }),
  ({ class: id, key }) => {
    rememberData("classes", [{ id, made: Date.now() }, ...classes]);
    location.assign(resultsOf(id) + keepKey(`teacher:${id}`, key));
  },
);
