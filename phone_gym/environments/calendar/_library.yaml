format: 1

values:
  vague_calendar:
    train: [(Help me with|Sort out|Take care of) something in Calendar., My calendar needs (attention|some work).]
    test: [I have a small job for you in the Calendar app.]
  event_titles:
    train: [Eye test, Budget review, Pottery class, Tennis match, Boiler service, Design workshop,
      Parents evening, Guitar lesson, Team retro, Flu jab, Quiz night, Yoga session, Sprint 9 demo,
      Coffee catch-up]
    test: [Physio visit, Wine tasting, Board meeting, Swimming gala, Driving lesson, Gallery opening,
      Unit 3 seminar, Dress fitting]
  event_places:
    train: [Town Hall, Maple Room, North Library, Harbour Studio, Riverside Club, Old Mill,
      Garden Pavilion, West Annex]
    test: [Cedar Suite, Market Square, Boathouse, Corner Bistro, South Campus]
  # An hour later, each is still in the same half of the day.
  event_times:
    train: ["7:35 AM", "8:25 AM", "9:55 AM", "1:35 PM", "2:25 PM", "4:55 PM", "5:35 PM", "6:25 PM"]
    test: ["7:55 AM", "9:25 AM", "1:55 PM", "4:35 PM", "6:55 PM"]
  # Later than any of those.
  event_end_times:
    train: ["8:05 PM", "8:35 PM", "9:25 PM", "10:05 PM"]
    test: ["8:55 PM", "9:05 PM", "9:35 PM", "10:55 PM"]
  # Far ahead, so that no task rests on what the date is today.
  event_dates:
    train: ["March 14, 2033", "August 3, 2034", "November 21, 2033", "January 17, 2035", "May 26, 2034"]
    test: ["April 18, 2035", "October 5, 2033", "February 23, 2034", "July 30, 2035"]

routines:
  set_event_time:
    - set_value: {role: picker, column: 1, value: "{hour}"}
    - set_value: {role: picker, column: 2, value: "{minute}"}
    - set_value: {role: picker, column: 3, value: "{half}"}
  set_event_date:
    - tap: Starts date
    - tap: Show year picker
    - set_value: {role: picker, column: 1, value: "{month}"}
    - set_value: {role: picker, column: 2, value: "{year}"}
    - tap: Hide year picker
    - tap: "{weekday}, {month} {day}"
  start_event:
    - tap: Add
    - type: {label: Title, text: "{title}"}
  # Saves the event in the editor for today, from 3 to 4 PM.
  save_at_three:
    - tap: Starts time
    - set_value: {role: picker, column: 1, value: "3"}
    - set_value: {role: picker, column: 3, value: PM}
    - tap: Done
  # Both are today, from 3 to 4 PM.
  add_two_events:
    - relaunch: Calendar
    - tap: Add
    - type: {label: Title, text: "{first}"}
    - tap: Starts time
    - &three {set_value: {role: picker, column: 1, value: "3"}}
    - &afternoon {set_value: {role: picker, column: 3, value: PM}}
    - tap: Done
    - tap: Add
    - type: {label: Title, text: "{second}"}
    - tap: Starts time
    - *three
    - *afternoon
    - tap: Done

views:
  # A row's section is Today, Tomorrow or its date.
  events:
    open:
      # From the year to the month, and on to the day.
      - relaunch: Calendar
      - tap: {role: button, label: Today}
      - tap: {role: button, label: Today}
      - tap: {role: button, label: [Single Day, List]}
      - tap: List
    at: {title: ListViewContainerView}
    rows: '(?P<name>.*?), (?P<detail>(from \d|all day).*)'
    heading: 'Today|Tomorrow|[A-Z][a-z]{2} \d\d?, \d{4}'
    untitled: New Event
    to_fields: [tap: Edit]
    remove:
      - tap: {role: cell, label: "{label}"}
      - tap: Delete Event
      - tap: Delete Event
