import { html } from "../board/dom.js";
import { byId, data, say } from "../shared/page.js";
import { keepClass, keepWarnings, myClasses } from "./classes.js";
import { orderForm } from "./order.js";
import { request } from "../shared/requests.js";

/** @param {string} id */
const resultsOf = (id) => `${data.base}/c/${id}/results`;

function showClasses() {
  const links = myClasses().map(({ id, made, name }) => {
    const date = new Date(made).toLocaleString(data.lang, { dateStyle: "medium", timeStyle: "short" });
    return html("a", { class: "button", href: resultsOf(id), dir: "auto" }, name || say("class_of", { date }));
  });
  byId("classes").replaceChildren(html("h2", {}, say("your_classes")), ...links);
  byId("classes").hidden = !links.length;
}

for (const event of ["pageshow", "storage"]) addEventListener(event, showClasses);
orderForm(
  (call) => request("/api/classes", call),
  ({ class: id, key, name, warnings }) => {
    keepWarnings(id, warnings);
    keepClass(id, key, name);
    location.assign(`${resultsOf(id)}#key=${key}`);
  },
);
