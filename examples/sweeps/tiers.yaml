# Instructions that say less and less, for one agent that asks and one that guesses.
#   phone-gym eval --sweep examples/sweeps/tiers.yaml --out runs/tiers
format: 1
tasks: [reminders.create, contacts.create, clock.create_alarm, calendar.create, notes.create]
split: test
seeds: 6
agents: [asking-oracle, guessing-oracle]
tiers: [detailed, standard, incomplete, ambiguous]
ask: true
