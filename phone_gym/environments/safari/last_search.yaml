format: 1
id: safari.last_search
app: Safari
include: safari
max_steps: 15

parameters:
  earlier: queries
  query: queries

wordings:
  train:
    - What (was the last thing that I searched|did I last search) for in Safari? Do not open (it again|any page).
    - Look in Safari's history and tell me the words of my most recent search, without opening it.
  test:
    - I forgot my latest web search. Which words did I use? Leave my tabs as they are.

setup:
  - relaunch: Safari
  - run: {name: go_in_new_tab, to: "{earlier}"}
  - run: {name: go, to: "{query}"}
  - tap: More
  - tap: All Tabs
  - tap: {label: Close, row: "{query} - Search"}
start: [run: fresh_tab]

checks:
  - answer: "{query}"
  - unchanged: [tabs, bookmarks, reading_list]

milestones:
  - app: Safari
  - title: Bookmarks
  - {title: History, see: {role: cell, label: ["{query} - Search", "{query} - Google Search"]}, lasting: true}

solution:
  - open_app: Safari
  - tap: More
  - tap: Bookmarks
  - tap: History
  - done: "{query}"

tidy: empty_tabs
