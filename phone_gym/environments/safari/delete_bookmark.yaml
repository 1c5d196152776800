format: 1
id: safari.delete_bookmark
app: Safari
include: safari
max_steps: 18

parameters:
  first: bookmark_names
  second: bookmark_names
  third: bookmark_names
  fourth: bookmark_names
  unwanted: {one_of: [first, second, third, fourth]}

wordings:
  train:
    - (Delete|Remove) (the|my) (Safari |)bookmark (called |)"{unwanted}".
  test:
    - I no longer need "{unwanted}" among my bookmarks.

goal: Delete a bookmark
requirements:
  unwanted: {about: [bookmark], kind: which}
incomplete:
  train: [(Delete|Remove) one of my (Safari |)bookmarks.]
  test: [There is a bookmark that I no longer need.]
ambiguous: vague

setup:
  - relaunch: Safari
  - run: {name: go_in_new_tab, to: example.com}
  - run: {name: bookmark, title: "{first}"}
  - run: {name: bookmark, title: "{second}"}
  - run: {name: bookmark, title: "{third}"}
  - run: {name: bookmark, title: "{fourth}"}

checks:
  - {view: bookmarks, removed: {name: "{unwanted}", detail: example.com}}
  - unchanged: [tabs, reading_list]

milestones:
  - app: Safari
  - title: Bookmarks
  - see: {label: Delete, row: "{unwanted}"}
  - {gone: &row {role: cell, label: "{unwanted}"}, after_previous: true, until: {see: *row}}

solution:
  - open_app: Safari
  - tap: More
  - tap: Bookmarks
  - swipe: {role: cell, label: "{unwanted}", direction: left}
  - tap: {label: Delete, row: "{unwanted}"}

tidy: empty_tabs
