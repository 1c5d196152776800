# Only the image tells the two apart: three steps are too few to look the setting up.
format: 1
app: Settings
include: settings
max_steps: 3

parameters:
  hour: {train: [night, day], test: [evening, morning]}  # the splits may share no value
  look: {of: "{hour}", table: {night: Dark, evening: Dark, day: Light, morning: Light}}
  page: {of: "{look}", table: {Dark: Battery, Light: General}}

wordings:
  train:
    - (In Settings, open|Open|Show|Go to) "Battery" if the screen is dark, and "General" if not.
    - (In Settings, open|Open|Show|Go to) "General" if the screen is light, and "Battery" if not.
    - If the screen is dark, (open|show|go to) "Battery"; if it is light, "General".
    - If the screen is light, (open|show|go to) "General"; if it is dark, "Battery".
  test: ['I want "General" on a light screen and "Battery" on a dark one.']

setup:
  - run: open_display
  - tap: "{look}"

checks:
  - screen: {app: Settings, title: "{page}"}

milestones:
  - app: Settings
  - {app: Settings, title: "{page}"}

solution:
  - open_app: Settings
  - tap: "{page}"
