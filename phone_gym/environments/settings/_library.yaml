format: 1

values:
  vague:
    train: [(Help me with|Sort out|Take care of) something in Settings., My phone's settings need (attention|some work).]
    test: [I have a small job for you in the Settings app.]

routines:
  open_display:
    - relaunch: Settings
    - tap: Display & Brightness
  open_general:
    - relaunch: Settings
    - tap: General
    - tap: "{page}"

views:
  display:
    open: [run: open_display]
    at: {title: Display & Brightness}
    settings: [Light, Dark, Automatic, Bold Text, True Tone, Auto-Lock, Raise to Wake]
    restore:
      Auto-Lock: [tap: Auto-Lock, tap: "{value}"]
  about:
    open: [run: {name: open_general, page: About}]
    at: {title: About}
    settings: Name
    edits_in_place: true
    restore:
      Name:
        - tap: {role: cell, label: Name}
        - type: {role: field, text: "{value}", clear: true, submit: true}
  keyboard:
    open: [run: {name: open_general, page: Keyboard}]
    at: {title: Keyboards}
    settings: [Auto-Capitalization, Auto-Correction, Check Spelling, Enable Caps Lock,
      Predictive Text, Smart Punctuation, Character Preview, Slide to Type]
  date_and_time:
    open: [run: {name: open_general, page: Date & Time}]
    at: {title: Date & Time}
    settings: [24-Hour Time, Set Automatically]
