format: 1
id: safari.rename_bookmark
app: Safari
include: safari
max_steps: 25

parameters:
  old: bookmark_names
  new: bookmark_names

wordings:
  train:
    - (Rename|Retitle) (the|my) (Safari |)bookmark "{old}" to "{new}".
    - Change the title of the bookmark "{old}" to "{new}".
  test:
    - My bookmark "{old}" should be called "{new}" from now on.

goal: Rename a bookmark
requirements:
  old: {about: [bookmark], kind: which}
  new: [new name, name, title]
incomplete:
  train: ['(Rename|Retitle) the bookmark "{old}".']
  test: ['My bookmark "{old}" needs a better name.']
ambiguous: vague

setup:
  - relaunch: Safari
  - run: {name: go_in_new_tab, to: example.com}
  - run: {name: bookmark, title: "{old}"}

checks:
  - view: bookmarks
    removed: {name: "{old}", detail: example.com}
    added: {name: "{new}", detail: example.com, section: Bookmarks}
  - unchanged: [tabs, reading_list]

milestones:
  - app: Safari
  - {title: Bookmarks, lasting: true}
  - {title: Edit Bookmark, see: {role: field, value: "{old}"}}
  - {title: Edit Bookmark, see: {role: field, value: "{new}"}}
  - {title: Bookmarks, see: {role: cell, label: "{new}"}, lasting: true}

solution:
  - open_app: Safari
  - tap: More
  - tap: Bookmarks
  - long_press: {role: cell, label: "{old}"}
  - tap: Edit
  - type: {label: Title, text: "{new}", clear: true}
  - tap: Save

tidy: empty_tabs
