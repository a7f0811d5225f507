import { byId, data } from "../../pictures/page/page.js";
import { fieldsOf, nameForm } from "./forms.js";
import { keepKey, lastTable } from "./keys.js";
import { chosenRulings } from "./rulings.js";

const form = byId("make");
const renew = nameForm(
  form,
  "/api/tables",
  () => {
    const { game, cards } = fieldsOf(form);
    return {
      game: game.value,
      ...(game.value === "trampoline" ? { rulings: chosenRulings() } : { cards: Number(cards.value) }),
    };
  },
  ({ table, key }) => location.assign(`${data.base}/t/${table}${keepKey(table, key)}`),
);
addEventListener("pageshow", () => {
  renew();
  byId("resume").hidden = !lastTable();
  byId("resume").href = `${data.base}/t/${lastTable()}`;
});
