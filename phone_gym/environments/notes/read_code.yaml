format: 1
id: notes.read_code
app: Notes
include: notes

parameters:
  first: note_titles
  second: note_titles
  first_code: door_codes
  second_code: door_codes
  title: {one_of: [first, second]}
  # The code that goes with that title.
  code: {of: "{title}; {first}={first_code}; {second}={second_code}", pattern: '^(.*?);.* \1=(\d+)'}

wordings:
  train:
    - What (is the door code|door code is written) in (the|my) note "{title}"?
    - (Look in|Read) the note "{title}" and tell me the door code.
  test:
    - I wrote a door code under "{title}" in Notes. What was it?

goal: Find the door code in a note
requirements:
  title: {about: [note], kind: which}
incomplete:
  train: ['What is the door code in (my|that) note?']
  test: ['I wrote a door code in one of my notes. What was it?']
ambiguous: vague_notes

setup:
  - run: {name: write_two_notes, first: "{first}\nDoor code {first_code}", second: "{second}\nDoor code {second_code}"}

checks:
  - answer: "{code}"
  - unchanged: [notes, deleted_notes, note_folders]

milestones:
  - app: Notes
  - {see: {role: cell, label: "{title}"}, lasting: true}

solution:
  - open_app: Notes
  - run: show_all_notes
  - tap: {role: cell, label: "{title}"}
  - done: "{code}"
