format: 1
id: safari.look_up_fact
app: Safari
include: safari
simulator_only: its site exists only in the simulator
max_steps: 20

parameters:
  branch:
    train: [Ashgrove Library, Birchfield Library, Dunmore Library, Fernbank Library, Ivy Lane Library,
      Juniper Park Library]
    test: [Cedar Hill Library, Elmstead Library, Glenside Library, Hazelwood Library]
  desks:
    of: "{branch}"
    table: {Ashgrove Library: 34, Birchfield Library: 58, Cedar Hill Library: 21, Dunmore Library: 46,
      Elmstead Library: 73, Fernbank Library: 17, Glenside Library: 62, Hazelwood Library: 29,
      Ivy Lane Library: 85, Juniper Park Library: 39}

wordings:
  train:
    - (Search the web for|Look up) "{branch}" and tell me how many study desks it has. Leave (its|the library's) page open.
  test:
    - How many study desks are there at "{branch}"? Find its web page, and stay on it.

goal: Find on the web how many study desks a library has, and leave its page open
requirements:
  branch: {about: [library, branch], kind: which}
incomplete:
  train: [Look up my library on the web and tell me how many study desks it has. Leave its page open.]
  test: ['How many study desks are there at the library? Find its web page, and stay on it.']
ambiguous: vague

start: [run: fresh_tab]

checks:
  - answer: "{desks}"
  - {view: tabs, added: "{branch}"}
  - unchanged: [bookmarks, reading_list]

milestones:
  - app: Safari
  - see: {role: link, label: "{branch}"}
  - {see: "Study desks: {desks}", lasting: true}

solution:
  - open_app: Safari
  - run: {name: go, to: "{branch}"}
  - tap: {role: link, label: "{branch}"}
  - done: "{desks}"

tidy: empty_tabs
