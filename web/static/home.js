import { nameForm } from "./forms.js";
import { keepKey, lastTable } from "./memory.js";
import { byId, data } from "./page.js";

const form = byId("make");
const renew = nameForm(
  form,
  "/api/tables",
  () => ({ game: "panic-lab", cards: Number(form.elements.cards.value) }),
  ({ table, key }) => location.assign(`${data.base}/t/${table}${keepKey(table, key)}`),
);
addEventListener("pageshow", () => {
  renew();
  byId("resume").hidden = !lastTable();
  byId("resume").href = `${data.base}/t/${lastTable()}`;
});
