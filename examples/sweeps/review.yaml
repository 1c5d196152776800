# A small run with every step's screen. The guesser claims success where the checks deny it, and a
# review shows those episodes first.
#   phone-gym eval --sweep examples/sweeps/review.yaml --out runs/review
#   phone-gym review runs/review
format: 1
tasks: [reminders.create, contacts.create, clock.create_alarm]
split: test
seeds: 2
agents: [guessing-oracle, random]
tiers: [standard, incomplete]
every_step: true
