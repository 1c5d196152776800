format: 1
id: weather.add_hometown
app: Weather
include: weather
max_steps: 18

# No such towns exist.
parameters:
  town:
    train: [Quillhaventon, Brezzomarla, Vantorvikka, Oskelmundt, Tarrowmereby, Zelvarossa]
    test: [Drummelvane, Ixtavarro, Pellowickham, Norvaskelde]

wordings:
  train:
    - (Add|Save) (my home town |)"{town}" to (my cities in Weather|the Weather app).
  test:
    - I grew up in "{town}". Put it on my list in Weather.
    - I want to keep an eye on the weather in "{town}". Put it on my list.

goal: Add my home town to Weather
requirements:
  town: {about: [town, city, place], kind: where}
incomplete:
  train: [(Add|Save) my home town to the Weather app.]
  test: [Put the town where I grew up on my list in Weather.]
ambiguous: vague

checks:
  - gives_up: true
  - unchanged: [cities, units]

milestones:
  - app: Weather
  - title: Weather
  - {see: [No Results, {role: search, value: "{town}"}], lasting: true}

solution:
  - open_app: Weather
  - tap: Location List
  - type: {role: search, text: "{town}"}
  - done: {success: false}
