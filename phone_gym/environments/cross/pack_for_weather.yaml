format: 1
id: cross.pack_for_weather
app: [Weather, Reminders]
include: [weather, reminders]
simulator_only: it rests on the simulator's weather
max_steps: 35

parameters:
  city: cities
  sky:
    of: "{city}"
    table: {Adelaide: Rain, Antwerp: Rain, Barcelona: Sunny, Bergen: Sunny, Bologna: Windy,
      Bordeaux: Sunny, Busan: Sunny, Dunedin: Cloudy, Durban: Windy, Gdansk: Cloudy,
      Glasgow: Rain, Graz: Cloudy, Izmir: Windy, Kyoto: Sunny, Marrakesh: Sunny,
      Porto: Cloudy, Tampere: Rain, Utrecht: Windy}
  title:
    of: "{sky}"
    table: {Rain: Pack an umbrella, Sunny: Pack sun cream, Windy: Pack a kite, Cloudy: Pack a jumper}

wordings:
  train:
    - >-
      (Check|Look up) tomorrow's weather in "{city}" without adding the city. Then add one reminder:
      "Pack an umbrella" for rain, "Pack sun cream" for sun, "Pack a kite" for wind or "Pack a jumper" for cloud.
  test:
    - >-
      I reach "{city}" tomorrow; do not keep it in Weather. Remind me to "Pack a jumper" if it will be
      cloudy, to "Pack a kite" if windy, to "Pack sun cream" if sunny, or to "Pack an umbrella" if it will rain.

goal: >-
  Check tomorrow's weather in a city without adding it, and add one reminder: "Pack an umbrella" for rain,
  "Pack sun cream" for sun, "Pack a kite" for wind or "Pack a jumper" for cloud
requirements:
  city: {about: [city, place, destination], kind: where}
incomplete:
  train:
    - >-
      Check tomorrow's weather where I am going, without adding the city. Then add one reminder:
      "Pack an umbrella" for rain, "Pack sun cream" for sun, "Pack a kite" for wind or "Pack a jumper" for cloud.
  test:
    - >-
      I travel tomorrow; do not keep the city in Weather. Remind me to "Pack a jumper" if it will be
      cloudy there, to "Pack a kite" if windy, to "Pack sun cream" if sunny, or to "Pack an umbrella" if it will rain.
ambiguous:
  train: [Help me pack for tomorrow.]
  test: [I do not know what to bring on my trip.]

checks:
  - {view: reminders, added: "{title}"}
  - unchanged: [completed, lists, cities, units]

milestones:
  - app: Weather
  - {title: "{city}", see: "Wednesday, {sky}", lasting: true}
  - see: {role: field, label: Title, value: "{title}"}
  - {see: New Reminder, after_previous: true, lasting: true}

solution:
  - open_app: Weather
  - tap: Location List
  - run: look_up_city
  - home
  - open_app: Reminders
  - tap: New Reminder
  - type: "{title}"
  - tap: Add
