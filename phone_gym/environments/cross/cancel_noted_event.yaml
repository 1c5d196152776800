format: 1
id: cross.cancel_noted_event
app: [Notes, Calendar]
include: [notes, calendar]
max_steps: 35

parameters:
  note: note_titles
  first: event_titles
  second: event_titles
  title: {one_of: [first, second]}

wordings:
  train:
    - My note "{note}" says which of today's events is off. (Delete|Remove) that event from Calendar.
    - Read the note "{note}", and delete the event that it names from today's calendar.
  test:
    - One of today's events was cancelled, and I wrote which under "{note}" in Notes. Take it out of my calendar.

goal: Delete the event that a note names
requirements:
  note: {about: [note], kind: which}
incomplete:
  train: [One of my notes says which event is off today. (Delete|Remove) that event from Calendar.]
  test: ['An event was cancelled, and I wrote which in Notes. Take it out of my calendar.']
ambiguous: vague_calendar

setup:
  - run: add_two_events
  - run: {name: write_note, text: "{note}\n{title} is off"}

checks:
  - {view: events, removed: {name: "{title}", detail: from 3:00PM to 4:00PM}}
  - unchanged: [notes, deleted_notes, note_folders]

milestones:
  - app: Notes
  - {see: {role: cell, label: "{note}"}, lasting: true}
  - {title: Event Details, see: "{title}"}
  - {see: [Delete Event, Cancel], after_previous: true}
  - see: Add
    gone: &row {role: cell, label: "{title}"}
    after_previous: true
    lasting: true

solution:
  - open_app: Notes
  - run: show_all_notes
  - tap: {role: cell, label: "{note}"}
  - home
  - open_app: Calendar
  - tap: *row
  - tap: Delete Event
  - tap: Delete Event
