game: trampoline
format: 1
source: ruleskit new trampoline --seed 1
# ردیف‌های a تا e، از بالا. رنگ‌ها و حرف‌ها از ماست: آن‌ها را مانند جعبه‌ی خودتان کنید.
tiles:
  - [yellow B, blue E, blue F]
  - [red E, red D, red A, yellow D]
  - [purple C, brown D, white, green F, purple E]
  - [brown F, green A, blue B, purple B]
  - [brown C, green C, yellow A]
# جاهایی که دفترچه را می‌توان بیش از یک جور خواند.
rulings:
  throws: heaviest
  groups: together
  transfer: weight
  queue_force: true
  reach: {a2: 1, a1: 2, a3: 2, b2: 2, b3: 2, c2: 3, c4: 3, d1: 4, d4: 4}
# با نام خانه یا نام کاشی، مانند: ‪{b2: [blue 5], white: [red 2, green 3]}‬‏
pieces: {}
# برای هر نقطه‌ی پرش، از سر صف. نقطه‌ی ۱ بالای a2 است و بقیه ساعتگرد پس از آن می‌آیند.
queues:
  1: [green 5]
  2: [yellow 3]
  3: [red 4]
  4: [orange 3]
  5: [black 5]
  6: [blue 5]
# به ترتیب پخش، از بالای دسته.
stacks:
  black: [3, 3, 2, 4, 2, 3, 2, 3, 5, 5, 4, 4, 2]
  blue: [2, 4, 2, 3, 4, 4, 2, 2, 3, 5, 3, 5, 3]
  green: [4, 4, 2, 2, 3, 5, 3, 4, 5, 2, 3, 2, 3]
  yellow: [4, 3, 4, 3, 2, 5, 2, 3, 2, 5, 2, 4, 5]
  red: [5, 4, 3, 2, 3, 4, 3, 5, 3, 2, 5, 2, 2]
  orange: [2, 3, 4, 4, 3, 2, 2, 5, 4, 5, 2, 5, 3]
# به ترتیب نشستن.
players:
  - {colour: red, savings: 0}
  - {colour: green, savings: 0}
starter: red
turn: red
# برای ثبت بازی، حرکت‌هایش را بیفزایید، مانند: ‪moves: [2.1-b2 blue-c3, pass]‬‏
referee: 5
