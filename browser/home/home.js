import { Stored } from "../shared/memory.js";
import { byId, data } from "../shared/page.js";
import { fieldsOf, nameForm } from "../shared/forms.js";
import { keepKey, lastName, lastTable } from "../shared/keys.js";
import { sentBox } from "../shared/my-box.js";
import { chosenRulings, showRulings } from "../shared/rulings.js";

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
  // The course is a newcomer's first door, and after it the table is.
  for (const door of byId("covers").querySelectorAll("button")) {
    const hasLearnt = new Stored(`course:${door.value}`, { isDone: false }).value.isDone || Boolean(lastName());
    door.classList.toggle("main", hasLearnt);
    door.previousElementSibling.classList.toggle("main", !hasLearnt);
  }
  showRulings(sentBox().box?.rulings ?? {});
  byId("own-box").hidden = !sentBox().box;
  renew();
  byId("resume").hidden = !lastTable();
  byId("resume").href = `${data.base}/t/${lastTable()}`;
});
