import { byId, data } from "../../pictures/page/page.js";
import { fieldsOf, nameForm } from "./forms.js";
import { keepKey, lastTable } from "./keys.js";
import { sentBox } from "./my-box.js";
import { chosenRulings, showRulings } from "./rulings.js";

const form = byId("make");
const renew = nameForm(
  form,
  "/api/tables",
  () => {
    const { game, cards } = fieldsOf(form);
    return {
      game: game.value,
      ...sentBox(),
      ...(game.value === "trampoline" ? { rulings: chosenRulings() } : { cards: Number(cards.value) }),
    };
  },
  ({ table, key }) => location.assign(`${data.base}/t/${table}${keepKey(table, key)}`),
);
for (const door of byId("covers").querySelectorAll("button"))
  door.onclick = () => {
    fieldsOf(form).game.value = door.value;
    form.scrollIntoView();
    fieldsOf(form).name.focus({ preventScroll: true });
  };
addEventListener("pageshow", () => {
  [...byId("covers").querySelectorAll("button")].find(({ value }) => location.hash === `#${value}`)?.click();
  showRulings(sentBox().box?.rulings ?? {});
  byId("own-box").hidden = !sentBox().box;
  renew();
  byId("resume").hidden = !lastTable();
  byId("resume").href = `${data.base}/t/${lastTable()}`;
});
