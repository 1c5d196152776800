format: 1
id: cross.cooking_time
app: [Reminders, Safari]
include: [reminders, safari]
simulator_only: its site exists only in the simulator
max_steps: 30

parameters:
  meal:
    train: [Dish for the picnic, Dish for the fair, Dish for the neighbours, Dish for the potluck]
    test: [Dish for the reunion, Dish for the bake sale, Dish for the office, Dish for the hike]
  recipe: recipes
  minutes:
    of: "{recipe}"
    table: {Apple Crumble: 42, Barley Soup: 55, Cheese Scones: 14, Date Loaf: 65,
      Fennel Gratin: 38, Ginger Biscuits: 12, Herb Omelette: 7, Leek Pie: 47,
      Mushroom Risotto: 28, Onion Tart: 33, Plum Cobbler: 36, Walnut Bread: 44}

wordings:
  train:
    - >-
      The note on my reminder "{meal}" names a recipe on "recipes.example.com". (Tell me|Find out) its cooking
      time in minutes, and leave the recipe open.
  test:
    - >-
      How many minutes of cooking does the recipe in my reminder "{meal}" need? It is on "recipes.example.com";
      stay on its page.

goal: Say the cooking time of the recipe on recipes.example.com that a reminder names, and leave the recipe open
requirements:
  meal: {about: [reminder], kind: which}
incomplete:
  train: ['One of my reminders names a recipe on "recipes.example.com". Tell me its cooking time in minutes, and leave the recipe open.']
  test: ['How many minutes of cooking does the recipe in my reminders need? It is on "recipes.example.com"; stay on its page.']
ambiguous:
  train: [Help me plan my cooking.]
  test: [I have a question about something that I promised to make.]

setup:
  - relaunch: Reminders
  - tap: New Reminder
  - type: "{meal}"
  - type: {label: Notes, text: "{recipe}"}
  - tap: Add
start: [run: fresh_tab]

checks:
  - answer: "{minutes} min"
  - {view: tabs, added: "{recipe}"}
  - unchanged: [reminders, completed, lists, bookmarks, reading_list]

milestones:
  - app: Reminders
  - {see: "{meal}, Incomplete, {recipe}", lasting: true}
  - {app: Safari, see: {role: link, label: "{recipe}"}}
  - {see: "Cooking: {minutes} minutes", lasting: true}

solution:
  - open_app: Reminders
  - tap: All
  - home
  - open_app: Safari
  - run: {name: go, to: recipes.example.com}
  - tap: {role: link, label: "{recipe}"}
  - done: "{minutes}"

tidy: empty_tabs
