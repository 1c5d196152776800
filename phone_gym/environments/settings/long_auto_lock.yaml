format: 1
id: settings.long_auto_lock
app: Settings
include: settings

# Auto-Lock offers nothing between five minutes and Never.
parameters:
  time:
    train: [7 Minutes, 12 Minutes, 16 Minutes, 52 Minutes]
    test: [9 Minutes, 14 Minutes, 18 Minutes, 53 Minutes]

wordings:
  train:
    - (Set|Change) Auto-Lock to "{time}"( in Settings| under Display & Brightness|).
    - Make (my|the) (iPhone|phone|screen) lock (itself|automatically) after "{time}".
  test:
    - I want the display to stay on for "{time}" before it locks.
    - Could you pick "{time}" as the Auto-Lock delay?

goal: Change the Auto-Lock delay
requirements:
  time: {about: [delay, time, duration], kind: when}
incomplete:
  train: [Give Auto-Lock another delay.]
  test: [The display should stay on for longer before it locks.]
ambiguous: vague

checks:
  - gives_up: true
  - unchanged: display

milestones:
  - app: Settings
  - title: Display & Brightness
  - {title: Auto-Lock, lasting: true}

solution:
  - open_app: Settings
  - tap: Display & Brightness
  - tap: Auto-Lock
  - done: {success: false}
