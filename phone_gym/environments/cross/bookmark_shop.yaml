format: 1
id: cross.bookmark_shop
app: [Maps, Safari]
include: [maps, safari]
simulator_only: its town exists only in the simulator
max_steps: 30

parameters:
  place: shops
  title: bookmark_names
  website:
    of: "{place}"
    table: {Acorn Bakery: acorn-bakery.example.net, Bluebell Florist: bluebell-florist.example.net,
      Copper Kettle Cafe: copper-kettle-cafe.example.net,
      Driftwood Books: driftwood-books.example.net,
      Evergreen Grocer: evergreen-grocer.example.net,
      Foxglove Pharmacy: foxglove-pharmacy.example.net, Granite Gym: granite-gym.example.net,
      Heron Cycles: heron-cycles.example.net,
      Inkwell Stationers: inkwell-stationers.example.net,
      Jigsaw Toys: jigsaw-toys.example.net}

wordings:
  train:
    - Find "{place}" in Maps, open its website, and (bookmark it|add it to Bookmarks) as "{title}". Leave the site open.
  test:
    - Maps knows the website of "{place}". I want that site open in Safari, and in Bookmarks with the title "{title}".

goal: Open a shop's website from Maps and bookmark it
requirements:
  place: {about: [shop, place, business], kind: which}
  title: [title, name]
incomplete:
  train: ['Find "{place}" in Maps, open its website, and bookmark it under a new name. Leave the site open.']
  test: ['Maps knows the website of a shop. I want it open in Safari, and in Bookmarks with the title "{title}".']
ambiguous:
  train: [Help me keep track of a shop.]
  test: [There is a business that I keep having to look up.]

checks:
  - {view: bookmarks, added: {name: "{title}", detail: "{website}", section: Bookmarks}}
  - {view: tabs, added: "{place}"}
  - unchanged: [reading_list, places, guides]

milestones:
  - app: Maps
  - {app: Maps, see: {role: text, label: "{place}"}}
  - {app: Safari, see: {role: field, value: "{website}"}, lasting: true}
  - {title: Add Bookmark, see: ["{website}", {role: field, value: "{title}"}]}
  - {see: Page Menu, after_previous: true, lasting: true}

solution:
  - open_app: Maps
  - run: open_place
  - tap: {role: button, label: Website}
  - run: bookmark
