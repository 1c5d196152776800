format: 1
id: notes.recover
app: Notes
include: notes

parameters:
  first: note_titles
  second: note_titles
  title: {one_of: [first, second]}

wordings:
  train:
    - (Recover|Restore|Bring back) the deleted note "{title}" (to|into) the Notes folder.
    - I deleted the note "{title}" by mistake. Put it back in the folder Notes.
  test:
    - Could you rescue "{title}" from my recently deleted notes? It goes in the main Notes folder.

goal: Recover a deleted note into the Notes folder
requirements:
  title: {about: [note], kind: which}
incomplete:
  train: [(Recover|Restore) one of my deleted notes to the Notes folder.]
  test: [I binned a note by mistake. It goes back in the main Notes folder.]
ambiguous: vague_notes

setup:
  - run: write_two_notes
  - back
  - run: show_all_notes
  - swipe: {role: cell, label: "{first}", direction: left}
  - tap: {label: Delete, row: "{first}"}
  - swipe: {role: cell, label: "{second}", direction: left}
  - tap: {label: Delete, row: "{second}"}

checks:
  - {view: deleted_notes, removed: {name: "{title}", detail: No additional text}}
  - {view: notes, added: {name: "{title}", detail: No additional text, section: Notes}}
  - unchanged: note_folders

milestones:
  - app: Notes
  - {title: Recently Deleted, until: {title: Folders}}
  - {title: Select a Folder, after_previous: true}
  - {title: Recently Deleted, gone: &row {role: cell, label: "{title}"}, after_previous: true, lasting: true}

solution:
  - open_app: Notes
  - tap: Recently Deleted
  - long_press: *row
  - tap: Move
  - tap: {role: cell, label: Notes}
